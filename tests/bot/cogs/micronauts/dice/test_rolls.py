import pytest

from tests.bot.cogs.micronauts.play import seen_by


async def test_task_rolls(table, player, dice):
    dice.load(6, 4, 5)
    assert "Task Roll: 6" in await player.run("/micro task 3d6")
    dice.load(7, 2, 8, 1)
    said = await player.run("/micro task Str + agility + D4 # @everyone, jump! target:9")
    assert "Task Roll: FAILURE (8 against 9)" in said.public
    assert "Strength D8 + d8, Agility D10 + d8, D4 = D10 + 2D8 + D4" in said.public
    await table.refuses(player.run("/micro task agilty"), "Did you mean Agility")
    assert await player.suggestions("micro task", "pool", "duel+a") == [
        "duel+agility",
        "duel+armour",
    ]


async def test_a_pool_roll_shows_what_removed_what(table, gm, player, dice):
    line = "/micro contest lead:d10+2d6 opposition:4d6"
    dice.load(9, 5, 2, 6, 4, 3, 3)
    assert "9 removes 6, 3 · 5 removes 4\nRemaining D6 3" in (await player.run(line)).public
    await gm.run("/campaign rules boosts value:on")
    dice.load(9, 5, 2, 6, 4, 3, 3)
    assert "5 + 2 (boost) removes 3" in (await player.run(line)).public


@pytest.mark.parametrize(
    "line",
    [
        "/roll precision vs 4",
        "/roll precision VS. 4 # Aim",
        "/roll precision # Aim versus:4",
        "/micro task precision vs4",
    ],
)
async def test_a_number_to_roll_against_is_a_target(table, player, dice, line):
    dice.load(5)
    assert "Task Roll: SUCCESS (5 against 4)" in (await player.run(line)).public


async def test_dice_or_traits_to_roll_against_make_a_pool_roll(table, gm, player, dice):
    dice.load(5, 4, 3)
    assert "Pool Roll: 1 opposing die remains" in await player.run("/roll precision versus:2d4")
    dice.load(5, 4)
    said = await gm.run("/roll 1d6 versus:agility opponent:Brakk")
    assert "Brakk\nPool Roll: the lead clears" in said.public
    for line, cause in {
        "/roll agility vs duel": "opponent option",
        "/roll agility vs duel opponent:Kessa": "both sides",
        "/roll agility vs 4 opponent:Kessa": "a pool of their own",
        "/roll agility vs 4 versus:5": "two things",
        "/roll agility vs": "Say what it is against",
        "/roll agility vs 0": "from 1 to",
    }.items():
        await table.refuses(player.run(line), cause)


async def test_a_blind_roll_is_peeked_at_and_revealed_once(table, gm, player, dice):
    dice.load(5)
    said = await player.run("/roll precision # Through the keyhole secret:blind")
    assert "Kessa Vorn\nA blind roll" in said.public
    assert "Task Roll" not in said
    await table.refuses(player.click(said, "Peek"), "Only a GM")
    assert "Task Roll: 5" in (await gm.click(said, "Peek")).private
    await table.restart()
    await gm.click(said, "Reveal")
    assert "Revealed: Task Roll: 5\n“Through the keyhole”" in said.public
    assert "Reveal" in (await gm.confirm("/undo")).buttons


async def test_a_villains_roll_is_revealed_without_its_traits(table, gm, other, dice):
    dice.load(11, 3)
    said = await gm.run("/micro contest strength opposition:precision opponent:Kessa")
    assert not said.public
    await gm.click(said, "Reveal")
    assert "Revealed: Pool Roll: the lead clears" in seen_by(table, other)
    assert "Strength D14" not in seen_by(table, other)


async def test_a_revealed_comment_goes_with_its_authors_data(table, gm, player, dice):
    dice.load(5)
    await gm.click(await player.run("/roll precision # Keyhole secret:gm"), "Reveal")
    question = await player.click(await player.run("/privacy"), "Erase my data")
    await player.click(question, "Confirm")
    assert "Keyhole" not in "".join(table.stored())


async def test_another_player_throws_their_own_opposition(table, gm, player, other, dice):
    dice.load(5)
    said = await player.run("/roll precision # Arm wrestling versus:agi+d4 opponent:Brakk")
    assert "Waiting for Brakk, with agility+D4" in said.public
    await table.refuses(player.click(said, "Roll"), "not yours")
    await table.restart()
    dice.load(4, 3)
    await other.click(said, "Roll")
    assert "Pool Roll: 1 opposing die remains\n“Arm wrestling”" in said.public
    assert "3 dice" in await gm.run("/history stats")


async def test_a_villain_is_contested_under_an_alias_and_shows_no_dice(table, gm, player, dice):
    await gm.run("/persona create Karza traits:duel D20")
    await gm.run("/persona introduce Karza name:The Baron")
    dice.load(5, 11)
    said = await player.run("/micro contest precision opposition:duel opponent:Baron")
    assert "The Baron\nPool Roll: the opposition holds" in said.public
    dice.load(5)
    assert "clears" in await player.run("/roll precision vs agility opponent:Baron")
    call = await gm.run("/call precision who:Kessa versus:duel opponent:Karza")
    dice.load(5, 11)
    await player.click(call, "Roll")
    assert "the opposition holds" in call.public
    dice.load(5, 11)
    await gm.click(await player.run("/roll precision vs duel opponent:Baron secret:gm"), "Reveal")
    assert "D20" not in seen_by(table, player)
    dice.load(11)
    await gm.click(await gm.run("/roll duel character:Karza"), "Reveal")
    assert "Karza" not in seen_by(table, player)
