from bot.cogs.help.books import BOOKS
from bot.demo import internals, laboratory
from bot.demo.server import open_stage
from tests.bot.table import Said, text_of
from tests.examples import RULES

EXPECTED = {
    "Analyze": "Analysis: The humming crate",
    "Surgery": "Install Second Heart?",
    "Draw Mania": "Leyden Flask 9 → 7",
    "Build": "Building: ",
    "Mortal hands": "Havoc: ",
}


async def test_every_button_of_the_laboratory_plays():
    async with open_stage() as stage:
        sheet = Said(await laboratory.open_table(stage, stage.player))
        assert "Load 5.5: Unencumbered" in sheet
        assert "Draw Mania" in text_of(stage.channel.history(viewer=stage.player)[-1])
        assert EXPECTED.keys() == laboratory.TOUR.scenes.keys()
        for label, expected in EXPECTED.items():
            assert expected in Said(await laboratory.TOUR.scenes[label](stage, stage.player))
        assert "Spontaneous generation" in Said(await stage.gm.run("/subject list"))


async def test_the_help_names_real_commands_and_settings(server):
    known = {
        f"{command['name']} {option['name']}" if option["type"] == 1 else command["name"]
        for command in internals.synced_commands(server.env)
        for option in command.get("options") or []
    }
    for rule in BOOKS["genius"].rules:
        assert known >= set(rule.commands)
        assert type(RULES).model_fields.keys() >= set(rule.settings)
