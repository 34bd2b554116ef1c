"""The whole command tree and every control, as each kind of person and at the longest input."""

import re
from functools import partial
from itertools import product

import pytest
from discord import app_commands

from rules import limits
from tests.bot.walk import script
from tests.bot.walk.scripts import FEATURES
from tests.bot.walk.walker import LevelDice, Walker, steps
from tests.examples import SHEETS

NAMES = (
    "Dr. Vesna Halloran|Vesna|Tobias Okonkwo-Reyes|Tobias|Newcomer|The Night Shift|Night Shift|"
    "Interns|Second Heart|Raygun|Toaster|Crate|Battery|Bomb|Anvil|Ogre|Robots|Kessa Vorn|Kessa|"
    "Brakk|Warden|Glass Harbor"
)
SHORT_FORMS = {
    "Dr. Vesna Halloran": "Vesna",
    "Tobias Okonkwo-Reyes": "Tobias",
    "The Night Shift": "Night Shift",
    "Kessa Vorn": "Kessa",
}


def at_the_limit(text, names=NAMES):
    """Every name and comment as long as allowed, in characters that double when escaped."""

    def padded(match):
        return SHORT_FORMS.get(match[0], match[0]).ljust(limits.NAME.most, "*")

    return re.sub(names, padded, text).replace("Remark", "*" * limits.NOTE.most)


@pytest.fixture
def dice():
    return LevelDice()


async def crowd(server):
    """Enough of everything that each list has a second page."""
    gm, player = server.gm, server.player
    wonders = "".join(f"- {{name: W{n}{'w' * 50}, axiom: skafoi, rank: 1}}\n" for n in range(60))
    file = "hoard.yaml", f"name: Hoarder\nwonders:\n{wonders}".encode()
    await player.run("/character import", file=file)
    gift = "{name: Gift, axiom: skafoi, rank: 1, maker: Patron}"
    await player.run("/character create Patron traits:wits 1")
    for number in range(26):
        file = "extra.yaml", f"name: Extra {number}\nwonders: [{gift}]".encode()
        await player.run("/character import", file=file)
        await player.run(f"/macro save extra{number} pool:3")
        await gm.run(f"/subject add Extra {number} kind:mortal")
    # Those imports were most of what one person may ask of the workers in a minute.
    await server.env.advance_time(60)


async def walker_at(server, reword):
    server.join("Nia")
    outsider = server.join("Otto")
    await outsider.run("/campaign create Elsewhere", at=server.guild.create_text_channel("annex"))
    server.files = {
        file.name: reword(file.read_text("utf-8")).encode() for file in SHEETS.iterdir()
    }
    return Walker(server, [server.other, outsider], reword)


def controls_of(feature):
    return set(" ".join(feature.CONTROLS.values()).split())


@pytest.mark.parametrize("longest", [False, True], ids=["ordinary", "longest"])
@pytest.mark.parametrize("name", FEATURES)
async def test_a_features_walk(server, gm, name, longest):
    feature = FEATURES[name]
    names = "|".join(filter(None, [feature.NAMES, NAMES]))
    walker = await walker_at(server, partial(at_the_limit, names=names) if longest else str)
    await gm.run(walker.reword(f"/campaign create Glass Harbor system:{feature.SYSTEM}"))
    sheet = {"genius": "/character", "micronauts": "/persona"}[feature.SYSTEM]
    await gm.run(f"{sheet} create {script.HIDDEN}")
    await walker.walk(feature.SCRIPT)
    assert controls_of(feature) - walker.controls == set()


@pytest.mark.parametrize("reword", [str, at_the_limit], ids=["ordinary", "longest"])
async def test_the_walk(server, gm, reword):
    walker = await walker_at(server, reword)
    await gm.run("/campaign create Spiral Gate system:micronauts")
    await gm.run(f"/persona create {script.HIDDEN} traits:duel D8")
    await walker.walk(script.MICRONAUTS)
    await gm.run("/campaign release")
    await gm.run(reword("/campaign create Glass Harbor"))
    await gm.run(f"/character create {script.HIDDEN} traits:genius, wits 3")
    server.files["campaign.jsonl"] = (await (await gm.run("/campaign export")).file())[1]
    await crowd(server)
    await walker.walk("owner /character show Hoarder\nowner /wonder list character:Hoarder")
    await walker.walk("owner /damage 9 kind:aggravated character:Patron")
    await walker.walk(script.GENIUS + script.EITHER)

    bot = server.env.bot
    tree = {
        c.qualified_name for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)
    }
    for feature in FEATURES.values():
        lines = (text for _, _, text in steps(feature.SCRIPT) if text.startswith("/"))
        walker.commands.update(map(server.command_in, lines))
        walker.controls.update(controls_of(feature))
    assert (tree - walker.commands, bot.controls.keys() - walker.controls) == (set(), {"retired"})


async def test_no_suggestion_gives_a_player_what_is_not_theirs(table, gm, player, other):
    await player.run("/character import tobias.yaml")
    await gm.run(f"/character create {script.HIDDEN} traits:genius, merit secret lair 3")
    await gm.run("/beholden add Secret Police number:1 prowess:1")
    await gm.run("/wonder add Secret Weapon axiom:skafoi rank:1")
    await gm.run("/subject add Secret Door kind:mane visible:no")
    await gm.run("/macro save secret pool:3")
    await other.run("/character create Ada traits:wits 2")
    offered = {gm: set(), other: set()}
    for command in table.env.bot.tree.walk_commands():
        options = {o.display_name: o for o in getattr(command, "parameters", [])}
        whose = [
            {"character": name}
            for name in (script.HIDDEN, "Vesna", "Tobias")
            if "character" in options
        ]
        for name in (name for name, option in options.items() if option.autocomplete):
            for person, filled in product(offered, [{}] + whose * (name != "character")):
                offered[person].update(
                    await person.suggestions(command.qualified_name, name, **filled)
                )
    for secret in (
        script.HIDDEN,
        "Secret Police",
        "Secret Weapon",
        "Secret Door",
        "Night Shift",
        "Leyden",
    ):
        assert [secret in " ".join(names) for names in offered.values()] == [True, False], secret


async def test_a_form_checks_again_when_it_is_sent(table, gm, player, other):
    await gm.run("/campaign gm Olly")
    form = await other.click(await player.run("/dirtywork theft target:guard"), "Adjust")
    await gm.run("/campaign gm Olly remove:yes")
    await table.refuses(other.submit(form), "Only a GM")


async def test_options_that_take_more_right_than_their_command(table, gm, player, other):
    await gm.run("/battle start")
    await table.refuses(player.run("/battle bring side:enemies"), "Only a GM")
    await table.refuses(player.run("/battle join side:enemies"), "Only a GM")
    await table.refuses(other.run("/roll 1 versus:wits wp opponent:Vesna"), "not yours")
