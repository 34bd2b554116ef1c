"""What a genius's death does to their minions."""

import json

import pytest

from tests.dice import hits


def battle(table):
    [(body,)] = table.query("SELECT body FROM documents WHERE kind = 'battle'")
    return json.loads(body)


def hounds(table):
    """Their groups' sides and counts, and their rows' sides, masters and counts."""
    stored = battle(table)
    groups = [one for one in stored["secondary"]["groups"] if "Hounds" in one["name"]]
    rows = [one for one in stored["rows"] if "Hounds" in one["name"]]
    return (
        [(one["side"], one["line"], one.get("through", 0)) for one in groups],
        [(one["side"], one.get("character"), one.get("count", 1)) for one in rows],
    )


@pytest.fixture
async def die(table, gm, player, dice):
    """Vesna has two hounds on the line and one in the main battle. Call it to kill her."""
    await gm.run("/wonder add Hounds axiom:automata rank:1 character:Vesna")
    await gm.run("/wonder set Hounds combat:true count:3 character:Vesna")
    await gm.run("/battle start")
    await gm.run("/battle minions side:enemies name:Robots count:2 prowess:0")
    dice.load(5)
    await player.run("/battle bring Hounds count:1 main:true")
    await player.run("/battle bring Hounds")
    assert hounds(table)[0] == [("allies", 2, 1)]

    async def die(*faces):
        dice.load(*faces)
        await gm.run("/damage 20 kind:aggravated character:Vesna")

    return die


async def test_orphans_fight_for_nobody_and_the_gm_runs_them(table, gm, player, dice, die):
    await die(*hits(1, of=1))
    assert hounds(table) == ([("nobody", 0, 1)], [("nobody", None, 1)])
    assert "Orphans, fighting for nobody" in table.board
    await table.refuses(gm.run("/battle tick"), "allies have nobody on the line")
    await table.refuses(gm.run("/battle return Hounds"), "holds the line for nobody")
    await table.refuses(player.run("/battle bring Hounds"), "Only the GM can bring")
    await gm.run("/battle bring Hounds character:Vesna")
    assert hounds(table) == ([("nobody", 0, 3)], [("nobody", None, 3)])
    await gm.click(table.board, "Begin")
    await table.refuses(player.run("/battle next"), "not yours")
    assert "Hounds" in await gm.confirm("/battle end")


async def test_automata_that_the_death_destroys_fall(table, gm, die):
    await die(*hits(0, of=1))
    [group], [row] = hounds(table)
    assert (group, row[2]) == (("allies", 0, 0), 0)
    assert "3 fallen" in table.board
    await gm.confirm("/undo")
    assert hounds(table)[0] == [("allies", 2, 1)]


async def test_the_gm_fields_the_deads_beholden_and_an_orphan_adds_no_dice(table, gm, dice, die):
    await die(*hits(1, of=1))
    await gm.run("/battle bring Night Shift count:1 character:Vesna")
    dice.load(*hits(0, of=1 + 4 + 2))
    assert "STALEMATE" in await gm.run("/battle tick")
