"""A menu keeps its pick until its message is edited, so every pick must end in an edit."""

import pytest

from bot.core import exchange


async def pick(person, said, placeholder, value):
    """Asserts that the menu's message was edited, and that nothing in it changed."""
    message, _ = said.control(placeholder)
    stored = person.server.env.backend.get_message(person.server.channel.id, message.id)
    stored.edited_timestamp = None
    before = stored.content, stored.embeds, stored.components
    answer = await person.choose(said, placeholder, value)
    assert stored.edited_timestamp
    assert (stored.content, stored.embeds, stored.components) == before
    return answer


@pytest.fixture
async def battle(table, gm, player, dice):
    await gm.run("/battle start")
    dice.load(10, 1)
    await player.run("/battle join")
    await gm.run("/battle add Ogre initiative:0")
    await gm.click(table.board, "Begin")
    return table.board


async def test_a_pick_answered_by_a_form(battle, gm):
    await gm.click(battle, "Next")
    assert (await pick(gm, battle, "Attack", 1)).result.modal


async def test_a_refused_pick(battle, other):
    assert "not yours" in (await pick(other, battle, "Attack", 2)).private


async def test_a_pick_from_a_private_menu_answered_by_a_new_message(table, gm):
    history = await gm.run("/history show")
    [opened] = (await pick(gm, history, "Open an entry", 1)).result.followups
    assert opened.ephemeral


async def test_a_pick_whose_answer_was_deferred(table, gm, monkeypatch):
    history = await gm.run("/history show")
    monkeypatch.setattr(exchange, "QUICK_UPLOAD", -1)  # so that every answer is deferred
    assert (await pick(gm, history, "Open an entry", 1)).result.deferred
