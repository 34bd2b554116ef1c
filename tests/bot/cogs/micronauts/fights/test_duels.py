import re

from tests.bot.cogs.micronauts.play import no_board, seen_by

VILLAINS_DICE = re.compile(r"D1[468]|(needs|against) 1[468]|T2 |Grit 9")


async def test_a_duel_with_interference(table, gm, player, other, dice):
    await gm.run("/micro duel hero:Kessa villain:Warden")
    dice.load(*[2] * 6, 16, 1, 15, *[3] * 4)
    said = await gm.click(table.board, "Round")
    assert "Kessa Vorn faces 1 step" in said.public
    assert "Warden D16 16 · D14 1" in said.private
    await player.choose(table.board, "Grit for Kessa Vorn", 0)

    await other.run("/micro interfere Kessa")
    assert "Brakk adds D10 + D8 for Kessa Vorn" in table.board
    await table.restart()
    dice.load(*[1] * 6, 9, 8, 9, 1, *[6] * 6, 7)
    said = await gm.click(table.board, "Round")
    assert "Brakk, interfering D10 9 · D8 8" in said.public
    assert "Warden is Out" in said.public
    assert "Kessa Vorn wins the duel" in said.public
    assert no_board(table)

    for command in "/party", "/persona show character:Kessa":
        assert "First aid needs 16" in (await gm.run(command)).private
    assert "First aid needs ?" in (await gm.run("/persona show character:Kessa post:true")).public
    assert "First aid needs ?" in await player.run("/party")
    assert "the GM knows the target" in await player.click(said, "First aid")
    await gm.run("/persona use Brakk")
    assert "0% to reach 16" in (await gm.click(said, "First aid")).private

    dice.load(10)
    assert "a target that the GM knows" in await other.run("/micro aid Kessa")
    await player.run("/persona show")
    await player.run("/history show")
    for [entry] in table.query("SELECT number FROM history"):
        await player.run(f"/history show entry:{entry}")
    assert not VILLAINS_DICE.search(seen_by(table, player))
    assert not any(VILLAINS_DICE.search(s) for [s] in table.query("SELECT summary FROM history"))
    assert "against 16" in await gm.run(f"/history show entry:{entry}")


async def test_a_duel_beside_a_battle(table, gm, player, other, dice):
    await gm.run("/micro battle d6")
    for person in player, other:
        await person.run("/micro join")
    await gm.run("/micro duel hero:Kessa villain:Warden bonus:calling")
    await player.choose(table.board, "Your bonus dice", "calling")
    await table.refuses(other.choose(table.board, "Your bonus dice", "calling"), "not allowed")
    assert "Battle and duel: round 1" in table.board
    dice.load(*[6, 6, 6, 1], *[1] * 7, 1, 1, *[1] * 5, 18)
    said = await gm.click(table.board, "Round")
    assert "VICTORY" in said.public
    assert "Warden resists" in said.public
    assert "Duel: round 2" in table.board
    assert "ends the duel of Kessa Vorn and Warden" in await gm.confirm("/micro end Warden")
    assert no_board(table)


async def test_two_players_duel_in_the_open(table, gm, player, other, dice):
    await gm.run("/micro duel hero:Kessa villain:Brakk")
    dice.load(*[6, 5, 4, 1, 1, 1], *[6, 5, 1], *[5, 3, 2], 5, 3)
    said = await gm.run("/micro round")
    assert "6 removes 6 · 5 removes 5" in said.public
    assert not said.private
    assert table.pinged() == [other.id]


async def test_duelling_immunity(table, gm, player, other):
    await gm.run("/micro duel hero:Kessa villain:Warden")
    await table.refuses(player.run("/micro interfere Kessa"), "only one fight")
    await table.refuses(other.run("/micro immunity"), "not in a duel")
    await table.refuses(other.run("/micro interfere Warden stance:ranged"), "no Precision-Blast")
    await other.run("/micro interfere Warden")
    await player.run("/micro immunity")
    assert "Brakk" not in table.board
    await table.refuses(other.run("/micro interfere Warden"), "immunity")
    await table.refuses(player.run("/micro immunity False"), "Only a GM")
    assert "Gives up duelling immunity" in (await gm.run("/micro immunity False")).public


async def test_a_villain_stays_behind_the_screen(table, gm, player, dice):
    await gm.run("/micro duel hero:Kessa villain:Warden")
    for line in "task duel", "contest d4 opposition:duel opponent:Warden":
        dice.load(*[1] * (1 + ("contest" in line)))
        assert "D16" in (await gm.run(f"/micro {line}")).private
    assert "air" in (await gm.choose(table.board, "Your terrain", "air")).private
    for line in "threat", "threat Warden", "set status:bruised grit:8", "heal Warden":
        said = await gm.run(f"/micro {line}")
        assert said.private
        assert not said.public
    assert "Threat T6 (12-9)" in await player.run("/micro threat")
    await table.refuses(player.run("/micro forecast"), "for the GM only")
    for line in "forecast villain:Warden", "aid Warden", "threat character:Warden":
        await table.refuses(player.run(f"/micro {line}"), "no character called")
    await table.refuses(player.run("/micro threat Warden"), "no trait called")
    assert await player.suggestions("micro forecast", "villain") == ["Kessa Vorn"]
    await player.run("/history show")
    assert not VILLAINS_DICE.search(seen_by(table, player))


async def test_a_duel_decided_by_an_edit_ends_at_once(table, gm):
    await gm.run("/micro duel hero:Kessa villain:Warden")
    said = await gm.run("/persona set status out character:Warden")
    assert "Kessa Vorn wins the duel" in said.public
    assert no_board(table)


async def test_deleting_the_villain_takes_the_duel_down(table, gm):
    await gm.run("/micro duel hero:Kessa villain:Warden")
    await gm.confirm("/persona delete Warden")
    assert no_board(table)
    await gm.run("/micro duel hero:Kessa villain:Brakk")
    assert "Duel with Brakk" in table.board


async def test_interfere_asks_whose_side_only_between_two_players(table, gm, player):
    nia = table.join("Nia")
    await nia.run("/persona create Zed traits:strength D4")
    await gm.run("/micro duel Kessa villain:Brakk")
    sides = await nia.click(table.board, "Interfere")
    assert sides.buttons == ["Kessa Vorn", "Brakk"]
    await nia.click(sides, "Brakk")
    assert "Zed adds D4 for Brakk" in table.board
    await player.run("/micro immunity")
    assert "Interfere" not in table.board.buttons


async def test_a_villain_duels_and_is_treated_under_an_alias(table, gm, player, other, dice):
    await gm.run("/persona create Karza traits:strength D4, endurance D4")
    await gm.run("/persona introduce Karza name:The Baron")
    await gm.run("/micro duel Brakk villain:Karza")
    dice.load(5, 5, 5, 1, 5, 1, 1, 1)
    await gm.run("/micro round")
    dice.load(10)
    assert "Brakk treats The Baron" in (await other.run("/micro aid Baron")).public
    seen = seen_by(table, player) + (await player.run("/history show")).text
    assert "The Baron" in seen
    assert "Karza" not in seen
