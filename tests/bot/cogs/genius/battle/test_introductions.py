"""Joining in a list, and the name by which players know an NPC during a battle and after it."""

import pytest

from tests.dice import seeded


@pytest.fixture
def dice():
    return seeded(4)


@pytest.fixture
async def board(table, gm, player):
    await gm.run("/character create Professor Crake")
    await gm.run("/battle start")
    return table.board


def known_as(table):
    query = "SELECT body ->> 'known_as' FROM documents WHERE body ->> 'name' = 'Professor Crake'"
    return table.query(query)[0][0] or ""


async def test_an_alias_holds_through_reveal_and_after_the_battle(table, gm, player, board):
    await gm.run("/battle join character:Crake alias:The Stranger")
    await gm.confirm("/battle end")
    assert known_as(table) == "The Stranger"
    revealed = await gm.click(await gm.run("/roll wits character:Crake"), "Reveal")
    assert "The Stranger" in revealed.public
    assert "Crake" not in revealed.public + (await player.run("/history show")).text
    await gm.run("/battle start")
    await gm.run("/battle join character:Crake")
    assert "The Stranger" in board


async def test_a_hidden_npc_is_introduced_only_when_seen(table, gm, board):
    await gm.run("/battle join character:Crake hidden:yes")
    assert known_as(table) == ""
    await gm.run("/battle set Crake hidden:no")
    assert known_as(table) == "Professor Crake"


async def test_the_board_and_the_introduction_follow_each_other(table, gm, board):
    await gm.run("/battle join character:Crake")
    await gm.run("/character introduce Crake name:The Doctor")
    assert "The Doctor" in board
    await gm.run("/battle set The Doctor alias:none")
    assert known_as(table) == "Professor Crake"


async def test_a_list_or_the_party_joins_at_once(table, gm, player, board):
    await table.refuses(player.run("/battle join character:all"), "Only a GM")
    await gm.run("/battle join character:all")
    assert "Vesna" in board
    assert "Crake" not in board
    assert "in this battle already" in await gm.run("/battle join character:Vesna, Crake")
    assert "Crake" in board


async def test_a_target_needs_no_battle(table, gm, player, board):
    await gm.confirm("/battle end")
    said = await gm.run("/damage 2 kind:lethal target:Vesna, Crake")
    assert "Vesna" in said.public
    assert "Crake" not in said.public
    assert "Crake" in said.private
    await table.refuses(player.run("/heal 1 target:Crake"), "no target called")
    assert await player.suggestions("heal", "target") == ["Dr. Vesna Halloran"]
