from bot.games import PLUGINS
from tests.rules.micronauts.examples import RULES


async def test_each_game_points_to_its_own_commands(table, gm, player, dice):
    await table.refuses(player.run("/mania spend 1"), "use /persona")
    dice.load(3, 4)
    assert "7" in (await player.run("/roll 2d6")).public
    elsewhere = table.guild.create_text_channel("lab")
    await gm.run("/campaign create Lab", at=elsewhere)
    await table.refuses(gm.run("/micro battle 2d6", at=elsewhere), "plays Genius")


async def test_roll_and_character_mean_this_games_own(table, gm, player, other, dice):
    assert (await player.run("/character show")).text == (await player.run("/persona show")).text
    await other.run("/character create Ada traits:agility D8, duel D6")
    await other.run("/character set duel D10")
    dice.load(9, 3, 9, 3, 9, 3)
    task = await other.run("/micro task agility+duel")
    roll = await other.run("/roll agility+duel")
    assert roll.public.splitlines()[:-1] == task.public.splitlines()[:-1]
    assert "Rolled blind" in await other.run("/roll agility+duel secret:blind")

    assert "Kessa" in await gm.run("/character import kessa.yaml")


async def test_the_help_names_real_commands_and_every_setting(server):
    real = {command.qualified_name for command in server.env.bot.tree.walk_commands()}
    named = {command for rule in PLUGINS.games["micronauts"].rules for command in rule.commands}
    assert {name for name in real if name.startswith("micro ")} <= named <= real
    settings = {setting for rule in PLUGINS.games["micronauts"].rules for setting in rule.settings}
    assert settings == set(RULES.model_dump()) - {"announce_edits", "emoji", "remind_after"}
