"""Fifty at once give what some order of them would."""

import json

import pytest

from tests.dice import seeded


@pytest.fixture
def dice():
    return seeded(1)


def fifty_clicks(people, said, label):
    message, custom_id = said.control(label)
    return (people[n % len(people)].actor.click(message, custom_id=custom_id) for n in range(50))


def fifty_commands(table, person, name, **options):
    return (person.actor.slash(table.channel, name, **options) for _ in range(50))


def granted(answers):
    return sum("can't do that" not in answer for answer in answers)


def entries(table, tag):
    return [json.loads(r) for (r,) in table.query("SELECT result FROM history WHERE tag = ?", tag)]


async def test_one_card(table, gm, player):
    job = await gm.run("/dirtywork surveillance target:guard mania:1 character:Vesna")
    assert granted(await table.at_once(*fifty_clicks([gm, player], job, "Roll"))) == 1
    assert "11/16" in await player.run("/character show")


async def test_one_character(table, player):
    assert (
        granted(await table.at_once(*fifty_commands(table, player, "mania spend", amount=1))) == 12
    )
    assert [spent["after"] for spent in entries(table, "genius.points")] == list(range(11, -1, -1))


async def test_one_battle(table, gm, player):
    await gm.run("/battle start")
    await gm.run("/battle add Ogre initiative:3")
    assert granted(await table.at_once(*fifty_clicks([player], table.board, "Join"))) == 1
    await gm.click(table.board, "Begin")
    assert granted(await table.at_once(*fifty_clicks([gm], table.board, "Next"))) == 1
    assert granted(await table.at_once(*fifty_commands(table, gm, "battle next"))) == 50
    assert "Turn 26: " in table.board
    shown = [
        m for m in table.channel.history() if m.embeds and m.embeds[0].title.startswith("Turn")
    ]
    assert len(shown) == 1


async def test_one_undo(table, gm, player):
    for _ in range(3):
        await player.run("/mania spend 1")
    assert granted(await table.at_once(*fifty_clicks([gm], await gm.run("/undo"), "Confirm"))) == 1
    assert "10/16" in await player.run("/character show")


async def test_one_capacitor(table, player):
    await player.run("/capacitor add Jar size:2 mania:0")
    charges = fifty_commands(table, player, "capacitor charge", capacitor="Jar", amount=1)
    stored = granted(await table.at_once(*charges))
    assert stored == 10
    assert f"{12 - stored}/16" in await player.run("/character show")
