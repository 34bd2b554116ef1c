from bot.demo import internals
from bot.games import PLUGINS
from tests.examples import RULES


async def test_the_help_names_real_commands_and_settings(server):
    known = {
        f"{command['name']} {option['name']}" if option["type"] == 1 else command["name"]
        for command in internals.synced_commands(server.env)
        for option in command.get("options") or []
    }
    for rule in PLUGINS.games["genius"].rules:
        assert known >= set(rule.commands)
        assert type(RULES).model_fields.keys() >= set(rule.settings)
