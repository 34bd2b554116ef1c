"""Foes remembered, copied, healed, hidden and disguised."""

import pytest

from rules.genius import limits
from rules.limits import Limit
from tests.bot.table import text_of
from tests.dice import seeded


@pytest.fixture
def dice():
    return seeded(4)


@pytest.fixture
async def board(table, gm, player):
    """Vesna alone, before the first turn. The GM has a Moriarty."""
    await gm.run("/character create Moriarty traits:str 3, brawl 2, sta 3, vulnerability fire")
    await gm.run("/battle start")
    await player.run("/battle join")
    return table.board


async def exported(person, kind):
    _, file = await (await person.run(f"/history export {kind}")).file()
    return file.decode()


async def all_that_is_known_to(person, table):
    """What a player can read, by every road."""
    looks = [await person.run(line) for line in ("/history show", "/battle show")]
    looks += [await person.click(table.board, "Details"), await person.run("/battle attack zz")]
    looks += [await person.run("/battle next"), await person.run("/battle act")]
    found = [look.text for look in looks if look.messages]
    found += [await exported(person, kind) for kind in ("json", "csv")]
    found += await person.suggestions("battle attack", "target")
    found += [text_of(one) for one in table.channel.history() if not one.flags.ephemeral]
    return "\n".join(found)


async def test_the_second_meeting_is_just_a_name(table, gm, player, board):
    await gm.run("/battle add Thug initiative:3 health:8 attack:4 weapon:knife armor:kevlar vest")
    await gm.confirm("/battle end")
    await gm.run("/battle start")
    assert await gm.suggestions("battle add", "name") == ["Thug"]
    assert await player.suggestions("battle add", "name") == []
    again = await gm.run("/battle add thu count:3")
    assert "Thug ×3" in again
    for line in "Health 8, Defense 2, attack 4", "Weapon Knife 1L", "Armor 1/2 bulletproof":
        assert line in again.private
    await gm.run("/battle add thug attack:5 weapon:none")
    assert "attack 5\nArmor 1/2" in await gm.run("/battle add thug")


async def test_the_longest_unmet_foe_makes_room(gm, board, monkeypatch):
    monkeypatch.setattr(limits, "FOES", Limit(2, "foes"))
    for name in "Ape", "Bat", "Ape", "Cur":
        await gm.run(f"/battle add {name} initiative:0")
    assert await gm.suggestions("battle add", "name") == ["Cur", "Ape"]


async def test_copies_of_a_sheet_have_their_own_wounds(table, gm, player, board):
    await gm.run("/battle join count:2")
    await gm.run("/battle join")
    await gm.run("/battle join")
    await gm.run("/damage 8 kind:lethal target:Moriarty 2")
    await gm.run("/damage 2 kind:lethal source:fire target:Moriarty 4")
    assert "🟥🟥⬜" in await gm.click(board, "Details")
    for line in (
        "Moriarty · unhurt",
        "Moriarty 2 · down",
        "Moriarty 3 · unhurt",
        "Moriarty 4 · hurt",
    ):
        assert line in board
    assert "unhurt" in await gm.run("/character show")
    assert "Strength 3, Brawl +2" in await gm.run(
        "/battle attack Vesna pool:str+brawl character:Moriarty"
    )
    await table.refuses(player.run("/battle join count:2"), "Only the GM's own sheets")
    await table.refuses(gm.click(board, "Join"), "in this battle already")


async def test_foes_are_healed_behind_the_screen_and_the_fallen_get_up(table, gm, player, board):
    await gm.run("/battle add Rats initiative:0 count:2 health:3")
    await table.refuses(gm.run("/heal 1 target:Rats"), "no wounds")
    assert "Takes 3 lethal\nDOWN" in (await gm.run("/damage 3 kind:lethal target:Rats")).public
    assert "Takes 2 bashing\nHurt." in (await gm.run("/damage 2 kind:bashing target:Rats")).public
    assert "Rats 2\n- Wounds 2 → 0" in await gm.run("/undo")
    for line in "/damage 1 kind:lethal", "/heal 1":
        await table.refuses(gm.run(f"{line} character:Vesna target:Rats"), "not both")
    await table.refuses(player.run("/heal 1 target:Rats"), "not yours")
    await table.refuses(gm.run("/heal rest:1 day target:Rats"), "Give an amount")
    healed = await gm.run("/heal 5 target:Rats")
    assert "Heals 2 wounds" in healed.private
    assert not healed.public
    assert "🟧🟧⬜" in await gm.run("/heal 1 target:Rats")
    assert "Rats · hurt" in board
    assert "Rats 2 · unhurt" in board
    await player.run("/damage 2 kind:lethal")
    assert "Heals 1 wound" in (await player.run("/heal 1 target:Vesna")).public


async def test_a_hidden_foes_place_passes_with_no_sign(table, gm, player, board):
    await gm.run("/battle add Sniper initiative:-20 attack:4 hidden:yes")
    await gm.run("/battle set Sniper score:-5")
    await gm.run("/damage 1 kind:lethal target:Sniper")
    await gm.click(board, "Begin")
    await table.refuses(player.click(board, "Delay"), "Nobody is left to wait for")
    assert not (await player.click(board, "Next")).private
    assert "Turn 2: Dr. Vesna Halloran is up" in board
    assert gm.id not in table.pinged()
    assert "A secret waits for you" in gm.actor.user.dm_channel.history()[-1].content
    assert "Sniper, hidden" in await gm.run("/party")
    await table.refuses(player.run("/battle attack Sniper pool:3"), "no combatant called")
    assert "Sniper" not in await all_that_is_known_to(player, table)
    assert "Sniper" in (await gm.run("/battle show")).private
    shot = await gm.run("/battle attack Vesna character:Sniper")
    assert "Sniper → " in shot.public
    assert "Out of turn" not in shot
    assert "Sniper · hurt · ✓" in board


async def test_a_hidden_foe_strikes_from_the_gms_own_card(table, gm, player, board):
    await gm.run("/battle add Sniper initiative:40 attack:4 hidden:yes")
    card = await gm.click(board, "Begin")
    assert "can act when you like" in card.private
    assert "Turn 1: Dr. Vesna Halloran is up" in board
    assert "Step in" not in board
    assert not (await gm.run("/battle act")).public
    assert "Sniper" not in await all_that_is_known_to(player, table)
    card = await gm.run("/battle act")
    assert (
        "Sniper → " in (await gm.click(await gm.choose(card, "Sniper attacks", 1), "Attack")).public
    )


async def test_the_recap_leaves_out_whoever_was_never_seen(table, gm, player, board):
    for name in "Sniper", "Spotter":
        await gm.run(f"/battle add {name} initiative:0 hidden:yes")
    assert not (await gm.run("/battle remove Spotter")).public
    recap = await gm.confirm("/battle end")
    export = await exported(player, "json")
    assert not any(name in recap.public + export for name in ("Sniper", "Spotter"))


async def test_no_number_counts_a_hidden_row(table, gm, board):
    for _ in range(2):
        await gm.run("/battle add Guard initiative:0 hidden:yes")
    assert "Guard\n" in await gm.run("/battle add Guard")
    assert await gm.suggestions("battle set", "target", "guard 3") == ["Guard 3"]
    assert "Guard 2 appears" in (await gm.run("/battle set Guard 3 hidden:no")).public
    assert "Guard 3" not in board
    await gm.run("/battle add Guard attack:3 hidden:yes")
    assert "Guard 3 → " in (await gm.run("/battle attack Vesna character:Guard 4")).public


async def test_hidden_rows_are_in_no_count_or_menu(table, gm, player, board):
    await gm.run("/battle join count:16 alias:Thug")
    await gm.run("/battle set Vesna score:99")
    await gm.click(board, "Begin")
    await gm.run("/battle show")
    before = board.text, (await player.click(board, "Details")).text
    await gm.run("/battle join count:20 hidden:yes")
    assert "2 more rows" in board
    assert (board.text, (await player.click(board, "Details")).text) == before


async def test_an_alias_hides_a_name_everywhere(table, gm, player, board):
    typed = [
        "/battle join character:Moriarty alias:The Stranger",
        "/battle set Moriarty score:-5",
        "/damage 2 kind:lethal target:Moriarty",
        "/battle attack Vesna pool:str+brawl character:Mori",
    ]
    for line in typed:
        said = await gm.run(line)
        assert "The Stranger" in said.public
        # Discord shows the options behind the first answer only.
        assert said.result.response is None or said.result.response.ephemeral
    await player.run("/battle attack Stranger pool:30")
    assert "Moriarty" not in await all_that_is_known_to(player, table)
    assert "Really Moriarty" in await gm.click(board, "Details")
    await table.refuses(gm.run("/battle set Vesna alias:Nobody"), "is a player's")
    assert "true name, Moriarty" in (await gm.run("/battle set Stranger alias:none")).public
    assert "Moriarty" in board
