import pytest

from bot.games import CATALOGUE, PLUGINS
from rules import house_rules


async def test_guides_need_no_campaign(server, player):
    contents = await player.run("/help")
    assert "Micronauts" in contents.private
    assert "/campaign create" in await player.click(contents, "First evening: GM")
    assert "/character create" in await player.run("/help player")


async def test_a_rule_comes_with_its_ruling_setting_and_command(table, gm, player):
    await gm.run("/campaign rules battle_push value:margin")
    for typed in ("secondary", "battle_push", "/battle minions"):
        rule = await player.run(f"/help {typed}")
        for part in (
            "Igor's reading",
            "battle_push margin (changed from successes)",
            "/battle tick",
        ):
            assert part in rule
    assert "not the book's word" in await player.run("/help mania")
    assert await player.suggestions("help", "topic", "exec") == ["Summary execution"]
    await table.refuses(player.run("/help initative"), "Did you mean Initiative?")


@pytest.mark.parametrize("system", PLUGINS.games)
async def test_every_rule_opens_and_names_real_commands_and_settings(server, gm, system):
    await gm.run(f"/campaign create Game system:{system}")
    commands = {command.qualified_name for command in server.env.bot.tree.walk_commands()}
    for rule in PLUGINS.games[system].rules:
        assert set(rule.commands) <= commands
        card = await gm.run(f"/help {rule.name}")
        assert card.text.startswith(rule.name)
        assert not card.messages[0].attachments
    explained = {name for rule in PLUGINS.games[system].rules for name in rule.settings}
    settings = {
        setting.name for setting in house_rules.settings(CATALOGUE.games[system].house_rules())
    }
    assert explained | {"announce_edits"} == settings
