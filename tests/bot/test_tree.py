"""The command tree against Discord's limits, which SimCord does not check, and the manual."""

from pathlib import Path

import discord
import pytest

from bot import reference
from bot.demo import internals

DOCS = Path(__file__).parents[2] / "docs"


def counted_characters(spec):
    assert 0 < len(spec["description"]) <= 100, spec["name"]
    # discord.py fills in a missing description, and shortens a long one, with an ellipsis.
    assert not spec["description"].endswith("…"), spec["name"]
    options, choices = spec.get("options") or [], spec.get("choices") or []
    assert max(len(options), len(choices)) <= 25, spec["name"]
    assert all(len(choice["name"]) <= 100 for choice in choices)
    own = spec["name"] + spec["description"] + "".join(f"{c['name']}{c['value']}" for c in choices)
    return len(own) + sum(map(counted_characters, options))


async def test_the_commands_fit_discord(server):
    commands = internals.synced_commands(server.env)
    assert len(commands) <= 100
    assert max(map(counted_characters, commands)) <= 8000


async def test_battle_has_room_to_grow(server):
    [battle] = [one for one in internals.synced_commands(server.env) if one["name"] == "battle"]
    assert counted_characters(battle) <= 7000


async def test_commands_that_need_a_server_are_offered_only_in_one(server):
    contexts = {one["name"]: one["contexts"] for one in internals.synced_commands(server.env)}
    elsewhere = {name for name, offered in contexts.items() if offered != [0]}
    assert elsewhere == {"roll", "odds", "help", "privacy"}
    assert all({0, 1} <= set(contexts[name]) for name in elsewhere)


async def test_no_privileged_intents(server):
    assert server.env.bot.intents == discord.Intents(guilds=True)


@pytest.mark.parametrize("name", reference.pages())
def test_the_generated_pages_are_current(name):
    assert (DOCS / name).read_text(encoding="utf-8") == reference.pages()[name], "Run: make docs"
