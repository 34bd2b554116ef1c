from tests.bot.cogs.micronauts.play import spaced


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
    assert "9 removes 6, 3 · 5 removes 4\nRemaining D6 3" in spaced((await player.run(line)).public)
    await gm.run("/campaign rules boosts value:on")
    dice.load(9, 5, 2, 6, 4, 3, 3)
    assert "5 + 2 (boost) removes 3" in spaced((await player.run(line)).public)
