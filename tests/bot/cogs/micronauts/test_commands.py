import re

from bot.games import PLUGINS
from tests.bot.cogs.micronauts.play import spaced
from tests.rules.micronauts.examples import RULES


async def test_a_sheet_is_shown_edited_and_exported(table, player):
    shown = await player.run("/persona show")
    assert "Species dice d8" in shown
    assert "T6 (12-9) D12 + 2D10 + 2D8 + D6" in shown
    form = await player.run("/persona edit")
    said = await player.submit(form, {"Moving": "Agility D12 + d8\nPilot D6"})
    assert "Agility D10 + d8 → D12 + d8" in said.public
    assert "Fly D4 → none" in said.private
    file = await (await player.run("/persona export")).file()
    assert "already matches" in await player.run("/persona import", file=file)
    await table.refuses(player.run("/persona set duel D8 + d6"), "reads as a species die")


async def test_guided_creation(table, player):
    guide = await player.run("/persona create Zed")
    await player.choose(guide, "Weapon kind", "blast")
    await player.choose(guide, "Grit", 2)
    form = await player.click(guide, "Species and traits")
    basics, *_ = form.boxes
    typed = {basics: form.boxes[basics].replace("none", "d6"), "Fighting": "Blast D10 + d6"}
    said = await player.submit(form, typed)
    assert "Grit 2 of 2" in said
    assert "Combat pool (ranged, ground)\nT2 (10-8) D10 + D6" in said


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


async def test_threat(table, gm, player):
    assert "T6 (10-6)" in await player.run("/micro threat D10+D6+D6+D6+D4+D4")
    assert "T3 (10-8)" in await gm.run("/micro threat Brakk")
    assert "T6 (12-9)" in await player.run("/micro threat party")  # Brakk's sheet is not theirs
    said = await gm.run("/micro threat party versus:12d6")
    assert "winnable, but slowly" in said.private
    assert "T9 (12-9)" in said
    assert "no verdict" in await player.run("/micro threat versus:6d12")
    assert "anyone's fight" in await gm.run("/micro threat Kessa versus:Warden")


async def test_forecasts_throw_no_real_dice_and_change_nothing(table, gm, player):
    await gm.run("/micro battle 12d6")
    await player.run("/micro join")
    before = table.stored()
    for person, line in (player, ""), (gm, "enemies:20d6"), (gm, "villain:Warden character:Brakk"):
        said = await person.run(f"/micro forecast {line}")
        assert re.search(r"Forecast: .?\d+% to win \(±\d", said.private)
        assert not said.public
    assert "Warden" in said
    assert table.stored() == before


async def test_each_game_points_to_its_own_commands(table, gm, player, dice):
    await table.refuses(player.run("/character show"), "use /persona")
    await table.refuses(player.run("/roll wits"), "/micro task")
    dice.load(3, 4)
    assert "7" in (await player.run("/roll 2d6")).public
    elsewhere = table.guild.create_text_channel("lab")
    await gm.run("/campaign create Lab", at=elsewhere)
    await table.refuses(gm.run("/micro battle 2d6", at=elsewhere), "plays Genius")


async def test_the_help_names_real_commands_and_every_setting(server):
    real = {command.qualified_name for command in server.env.bot.tree.walk_commands()}
    named = {command for rule in PLUGINS.games["micronauts"].rules for command in rule.commands}
    assert {name for name in real if name.startswith("micro ")} <= named <= real
    settings = {setting for rule in PLUGINS.games["micronauts"].rules for setting in rule.settings}
    assert settings == set(RULES.model_dump()) - {"announce_edits"}


async def test_other_traits(table, player, other, dice):
    assert "Stealth" in (await player.run("/persona set other stealth D6 + d8")).public
    await player.run("/persona set steal D12 + d8, other lore D4")
    await player.run("/persona set species d4")
    assert "Other traits\nLore D4\nStealth D12 + d4" in await player.run("/persona show")
    dice.load(1, 9, 2)
    assert "= D12 + D10 + D4" in await player.run("/micro task stealth+agility")
    assert "T2 (12-8)" in await player.run("/micro threat stealth")
    assert await player.suggestions("micro task", "pool", "ste") == ["stealth"]
    assert not await other.suggestions("micro task", "pool", "ste", character="Kessa")
    await table.refuses(player.run("/micro task stelth"), "Did you mean Stealth")
    await table.refuses(player.run("/micro task stealth+ste"), "twice")
    await table.refuses(other.run("/micro task stealth"), "no trait called")
    file = "zed.yaml", b"name: Zed\nother_traits:\n  Duel: D6"
    await table.refuses(player.run("/persona import", file=file), "already means something")
    form = await player.run("/persona edit")
    *_, box = form.boxes
    said = await player.submit(form, {box: form.boxes[box].replace("Other Lore D4", "")})
    assert "Lore D4 → none" in said.private


async def test_traits_follow_a_species_die_changed_in_the_form(table, player):
    form = await player.run("/persona edit")
    _, basics, *_ = form.boxes
    said = await player.submit(form, {basics: form.boxes[basics].replace("d8", "d10")})
    assert "Strength D8 + d8 → D8 + d10" in said


async def test_the_largest_sheet_fits_discord(table, player):
    traits = ", ".join(f"other {letter * 24} 10D1000" for letter in "abcdefghijklmnopqrst")
    assert "T" + "t" * 23 in await player.run(f"/persona create Zed traits:{traits}")
    form = await player.run("/persona edit")
    assert "Zed → Zee" in await player.submit(form, {"name": "Zee"})
