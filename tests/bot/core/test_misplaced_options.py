"""An option typed inside another one is never taken for text without asking."""

import pytest
from discord import AppCommandOptionType, app_commands

from bot.core import misplaced_options
from tests.bot.table import Said
from tests.dice import hits

KEEP = "Keep it as text"


@pytest.mark.parametrize(
    "pool",
    [
        "2 # robbing Tobias secret:gm",
        "2 # robbing Tobias Secret: GM",
        "2 # robbing Tobias (SECRET : gm).",
        "2 # robbing Tobias, secret=gm",
        "2 secret：gm # robbing Tobias",
    ],
)
async def test_a_secret_typed_in_the_pool_is_rolled_in_secret(table, player, dice, pool):
    asked = await table.refuses(player.run("/roll", pool=pool), "inside the pool option")
    assert asked.buttons == ["Use secret:gm"]
    await table.restart()
    dice.load(8, 2)
    roll = await player.click(asked, "Use secret:gm")
    assert "“robbing Tobias”" in roll.private
    assert "A secret roll" in roll.public
    assert "Tobias" not in roll.public


async def test_it_needs_no_campaign(server, player, dice):
    in_private = Said(await player.actor.user.slash("roll", pool="2 secret:gm"))
    assert in_private.buttons == ["Use secret:gm"]
    asked = await player.run("/roll", pool="2 versus:1 # a race")
    dice.load(8, 8, 2)
    roll = await player.click(asked, "Use versus:1")
    assert "WIN, 2 to 0" in roll.public
    assert "“a race”" in roll.public
    assert not server.stored()


async def test_prose_can_be_kept(table, player, dice):
    asked = await player.run("/roll", pool="2 # the secret: he lies")
    assert asked.buttons == ["Use secret:gm", "Use secret:blind", KEEP]
    dice.load(8, 2)
    assert "“the secret: he lies”" in (await player.click(asked, KEEP)).public


async def test_kept_text_is_asked_about_only_once(table, player, dice):
    asked = await player.click(await player.run("/roll", pool="2 8 # opponent: a door"), KEEP)
    dice.load(7, 2)
    assert "“opponent: a door”" in (await player.click(asked, "8-again")).public


async def test_several_options_of_each_type_at_once(table, player):
    await player.run("/character import tobias.yaml")
    typed = "Anvil Size: 3, worn:Yes character: Dr. Vesna"
    asked = await table.refuses(player.run("/gear add", name=typed), "size, worn and character")
    await player.click(asked, "Use size:3 worn:True character:Dr. Vesna")
    exported = (await (await player.run("/character export character:Vesna")).file())[1].decode()
    assert "name: Anvil\n  size: 3\n  carried: true\n  worn: true" in exported


async def test_a_choice_beside_it_is_kept(table, player):
    await player.run("/character import tobias.yaml")
    asked = await player.run("/damage 2 kind:lethal", source="fire character:Vesna")
    hurt = await player.click(asked, "Use character:Vesna")
    assert "Vesna" in hurt.public
    assert "2 lethal" in hurt.public


async def test_the_other_game_too(server, gm, player, dice):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    asked = await player.run("/character create", name="Kessa traits:grit 3")
    await player.click(asked, "Use traits:grit 3")
    assert "Kessa" in await player.run("/persona list")


@pytest.mark.parametrize(
    ("command", "options", "buttons"),
    [
        ("/gear add", {"name": "Anvil size:5000"}, [KEEP]),
        ("/roll", {"pool": "secret:gm"}, []),
        ("/roll", {"pool": "2 secret:true"}, ["Use secret:gm", "Use secret:blind"]),
        ("/roll", {"pool": '2 # "robbing Tobias secret:gm"'}, ["Use secret:gm"]),
        ("/character create", {"name": "Ada player:Pat"}, [KEEP]),
        ("/teamwork", {"pool": "3 # robbing Tobias secret:gm"}, [KEEP]),
    ],
)
async def test_only_what_could_be_meant_is_offered(table, player, command, options, buttons):
    assert (await table.refuses(player.run(command, **options), "only text")).buttons == buttons


async def test_other_colons_are_left_alone(table, player, dice):
    dice.load(*hits(0, of=2))
    assert (
        "note: topsecret: 5"
        in (await player.run("/roll", pool="pool:2 # note: topsecret: 5")).public
    )
    await player.run("/character create Ada", traits="Wits: 3, Concept: a name: any")
    assert "3 words" in await player.run("/character set", traits='notes "my character: grumpy"')
    assert "Wits 3" in (await player.run("/character edit")).boxes["Attributes"]
    job = await player.run(
        "/dirtywork theft target:guard character:Vesna", goal="the target: Tobias"
    )
    assert "the target: Tobias" in job.public


async def test_every_option_is_found_in_every_other(server):
    pairs = [
        (command, container, option)
        for command in server.env.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
        for container in command.parameters
        if container.type is AppCommandOptionType.string and not container.choices
        for option in command.parameters
        if option.name != container.name
    ]
    assert len(pairs) > 500
    for command, container, option in pairs:
        typed = {container.display_name: f"words {option.display_name.title()}: 1"}
        [found] = misplaced_options.find(command, typed).misplaced
        assert found.option.name == option.name
