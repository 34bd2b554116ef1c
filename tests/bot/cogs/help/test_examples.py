"""Every command has an example in /help, and Igor accepts each as it is printed."""

import re

import pytest

from bot.cogs.help.command_pages import GM_ONLY
from bot.cogs.help.library import Library
from bot.demo import internals, typed
from bot.games import PLUGINS
from tests.bot.walk.walker import LevelDice, snapshot, steps, was_refused

# An example passes if it is accepted in one of its game's scenes, each of which follows the last.
GENIUS = (
    """
    gm      /campaign create Glass Harbor
    player  /character import vesna.yaml
    other   /character import tobias.yaml
    gm      /character create Crake traits:wits 3
    other   /wonder lend Aether Goggles to:Vesna
    gm      /xp award 30 character:Vesna
    gm      /subject add The humming crate kind:wonder axiom:skafoi rank:2
    player  /wonder add Raygun axiom:katastrofi rank:1
    player  /wonder add Second Heart axiom:exelixi rank:1 form:internalized
    player  /capacitor add Leyden Jar size:2 mania:5
    player  /gear add Heavy pistol
    player  /macro save zap pool:3
    player  /condition add Poisoned dice:-1
    player  /damage 2 kind:bashing
    player  /willpower spend 2
    player  /mania spend 3
    """,
    """
    gm      /battle start
    gm      /battle add Thug initiative:-5 attack:4 count:3
    gm      /battle minions enemies name:Robots count:20 prowess:2
    """,
    """
    player  /battle join
    player  /battle bring
    gm      /battle next
    """,
    """
    player  /battle delay
    """,
    """
    gm      /battle end
    gm      Confirm
    gm      /wonder set Second Heart installed:yes character:Vesna
    player  /dirtywork theft target:guard
    gm      Approve
    player  Roll
    gm      /battle start
    player  /battle bring count:2 main:yes
    gm      /battle minions enemies name:Robots count:20 prowess:2
    """,
    """
    gm      /campaign release
    """,
)
MICRONAUTS = (
    """
    gm      /campaign create Glass Harbor system:micronauts
    player  /persona import kessa.yaml
    other   /persona create Brakk traits:strength D10, duel D8, endurance D8, technical D12
    gm      /persona create Warden traits:strength D12, duel D12, endurance D6
    """,
    """
    gm      /micro battle 14d6
    player  /micro join
    other   /micro join
    """,
    """
    gm      /micro round
    """,
    """
    player  /micro grit 0
    gm      /micro end
    gm      Confirm
    gm      /micro heal character:Brakk
    gm      /micro duel Brakk villain:Warden
    """,
    """
    gm      /micro end
    gm      Confirm
    gm      /micro duel Kessa villain:Warden
    """,
    """
    gm      /campaign release
    """,
)
SCENES = {"genius": GENIUS, "micronauts": MICRONAUTS}


@pytest.fixture
def dice():
    return LevelDice()


def library_of(server, *systems):
    plugins = [PLUGINS.games[system] for system in systems]
    return Library(server.env.bot.tree.walk_commands(), PLUGINS.shared, plugins)


def examples_on(page):
    fields = (field for field in page.fields if field.name.startswith("Example"))
    return [line for field in fields for line in re.findall("`(.+)`", field.text)]


def shown_in(guide):
    """The commands with options in its steps."""
    return [span for span in guide.detail.split("`")[1::2] if re.match(r"/.+:", span)]


async def test_every_command_and_rule_has_an_example(server):
    shown = set()
    for system in PLUGINS.games:
        library = library_of(server, system)
        assert [
            page.title for page in library.commands + library.topics if not examples_on(page)
        ] == []
        for page in library.commands:
            assert examples_on(page)[0].startswith(page.title)
            shown.add(page.title)
    tree = {f"/{one.qualified_name}" for one in server.env.bot.tree.walk_commands()}
    assert tree - shown == set(), "Add a Usage to the feature"
    features = [*PLUGINS.shared, *(one for game in PLUGINS.games.values() for one in game.features)]
    assert {f"/{usage.command}" for feature in features for usage in feature.usage} <= tree


async def set_scene(server, scene):
    said = None
    for who, _, text in steps(re.sub(r"(?m)^ +", "", scene)):
        person = getattr(server, who)
        said = await (person.run(text) if text.startswith("/") else person.click(said, text))
        assert not was_refused(said), (text, said)


@pytest.mark.parametrize("system", PLUGINS.games)
async def test_every_example_is_accepted_from_those_whom_its_page_names(server, system):
    library, synced = library_of(server, system), internals.synced_commands(server.env)
    server.people["@Olly"] = server.other
    who = {
        page.title: field.text
        for page in library.commands
        for field in page.fields
        if field.name == "Who can use it"
    }
    waiting = {
        line: set() for page in library.commands + library.topics for line in examples_on(page)
    }
    waiting |= {line: set() for guide in library.guides for line in shown_in(guide)}

    for scene in SCENES[system]:
        await set_scene(server, scene)
        if "campaign.jsonl" not in server.files:
            export = await server.gm.run("/campaign export")
            server.files["campaign.jsonl"] = (await export.file())[1]
        with snapshot(server) as restore:
            for line in list(waiting):
                command = f"/{typed.parse(line, synced, server.resolve, strict=True)[0]}"
                # Discord takes a pasted command only if each option is named.
                assert re.fullmatch(rf"{command}( \w+:.+)?", line)
                said = await attempt(server, line, who[command], restore)
                waiting[line].add(said.text)
                if not was_refused(said):
                    del waiting[line]
    assert not waiting, "\n".join(f"{line}: {refusals}" for line, refusals in waiting.items())


async def attempt(server, line, who, restore):
    """As a player, and then as the GM if the page says that it may take one."""
    said = await server.player.run(line)
    if who == GM_ONLY:
        assert was_refused(said), line
    if was_refused(said) and re.search(r"(^T|Only t)he GM", who):
        said = await server.gm.run(line)
    if not was_refused(said):
        restore()
    return said
