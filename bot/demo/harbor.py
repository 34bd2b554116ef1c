"""Glass Harbor, the campaign that the demo opens on, and the scenes that are played in it."""

import re
from contextlib import suppress

from simcord import InteractionResult

from bot.cogs.sheets.import_cards import ADMIT, PASTED_BOXES
from bot.core.cards import notices
from bot.core.cards.text import unmarked
from bot.demo import internals
from bot.demo.stage import Press, ReadyCampaign, RefusedError, Stage, Visitor

NEWCOMERS = (
    "Ada Quill",
    "Bettina Roke",
    "Cora Lisle",
    "Dagny Thorne",
    "Elke Marsh",
    "Freya Wick",
    "Greta Sund",
    "Hester Crane",
)
FORUM_POST = """\
[b]Name:[/b] {name}
Catalyst: Staunen, Virtue: Hope, Vice: Pride
Int ●●●●○  Wits ●●●○○  Res ●●○○○
Str 2, Dex 3, Stam 2
Pre 2, Man 1, Comp 3
Crafts 4 (Clocks), Science 3 (Optics), Firearms 2
Automata 2, Skafoi 1
Merits: Resources 2, Danger Sense
Health 8
She still owes the harbormaster 3 favors."""
INVENTIONS = (
    "Clockwork Owl",
    "Tireless Butler",
    "Pocket Kraken",
    "Brass Canary",
    "Magnetic Mule",
    "Fog Winch",
    "Walking Lamp",
    "Tide Engine",
)
CAPTAIN = "Captain Voss"

_ARMS = (
    "/gear add Kevlar vest character:Vesna",
    (
        "/wonder add Neural Lash axiom:epikrato rank:1 size:2 weapon:4B firearms "
        "variables:fragile, mania cost 1 faults:Whispers character:Vesna"
    ),
    "/gear add Sword character:Tobias",
)
_STORY = (
    "/note add title:The centrifuge text:It is in the precinct's cellar, and still spinning.",
    "/note add title:The informer text:The ferryman reports to Captain Voss. secret:true",
)
_MINIONS = (
    "/battle bring character:Vesna",
    "/battle minions side:allies name:Tin Hounds count:12 prowess:2",
    "/battle minions side:enemies name:Etherite Marines count:30 prowess:2",
)
_AMBUSH = (
    f"/battle add {CAPTAIN} initiative:3 health:8 attack:5 weapon:rapier armor:kevlar vest",
    "/battle add Gunners initiative:2 count:2 attack:3 weapon:light revolver",
)


async def set_up(stage: Stage) -> None:
    gm, player, other = stage.people
    await player.perform("/character import vesna.yaml")
    await other.perform("/character import tobias.yaml")
    await gm.perform("/character use Vesna", *_ARMS)
    await gm.perform("/next scene title:The Stake-out")
    # An execution needs a failure behind it.
    job = await gm.perform(
        "/dirtywork activity:surveillance target:trained goal:Watch the precinct"
    )
    stage.dice.load([2, 5, 7])
    await player.click(job.response, label="Roll")
    await gm.perform(*_STORY)
    stage.dice.load([9, 4, 8, 10, 6, 8, 2, 9, 3, 5])
    await player.perform("/roll int+science.optics # Reading the signal lamp")
    await gm.perform("/xp award 3 character:all", "/next scene title:The Pier")
    # These wait on the GM's screen.
    await other.perform("/transgression 5 deed:Tested a serum on the ferryman secret:true")
    await player.perform("/dirtywork activity:theft target:guard goal:Borrow a tugboat")
    await gm.perform("/call wits+composure # Oars in the fog", "/battle start", *_MINIONS)


HARBOR = ReadyCampaign("Glass Harbor", set_up)


async def paste_a_character(stage: Stage, visitor: Visitor) -> InteractionResult:
    """Open the import form on a forum post, under a name that nobody has yet."""
    name = await _unused_name(stage)
    # The GM's own would be hidden from the table.
    owner = stage.other if visitor is stage.gm else visitor
    option = "" if owner is visitor else f"player:{owner.name}"
    answer = await visitor.perform(f"/character import {option}")
    internals.prefill(answer, PASTED_BOXES[0], FORUM_POST.format(name=name))

    async def confirm_and_switch_back(press: Press) -> InteractionResult:
        """An import becomes its owner's current character, but the examples need the last one."""
        before = await _current_character(owner)
        confirmed = await press()
        newcomer = await _current_character(owner)
        if before and newcomer != before:
            await owner.quietly(f"/character use {before}")
            switch = f"To play {newcomer} instead, {owner.name} pastes /character use {newcomer}"
            await stage.post(notices.note(f"{owner.name} still plays {before}", switch))
        return confirmed

    visitor.on_next_press[ADMIT] = confirm_and_switch_back
    return answer


async def fight(stage: Stage, visitor: Visitor) -> InteractionResult:
    """Show the ambush as it was left. If it is not under way, add it to the channel's battle."""
    gm = stage.gm
    board = await gm.quietly("/battle show")
    if board is None:
        await gm.perform("/battle start", *_MINIONS)
    if board is None or CAPTAIN not in str(board.to_dict()):
        for name in "Vesna", "Tobias":
            await gm.quietly(f"/battle join character:{name}")
        await gm.perform(f"/battle set {hero_of(stage, visitor)} score:16", *_AMBUSH)
        has_begun = board is not None and "Turn" in (board.title or "")
        if not has_begun:
            await gm.perform("/battle next")
    await stage.reset_page()
    return await gm.perform("/battle show")


async def design_a_wonder(stage: Stage, visitor: Visitor) -> InteractionResult:
    """Open the draft of the first invention that has not been built yet."""
    hero = hero_of(stage, visitor)
    *lines, last = (f"/wonder design {name} character:{hero}" for name in INVENTIONS)
    for line in lines:
        with suppress(RefusedError):
            return await visitor.perform(line)
    return await visitor.perform(last)


async def execute(stage: Stage, visitor: Visitor) -> InteractionResult:
    """Olly has no say over Vesna's beholden, so Pat does it in the open."""
    line = "/beholden execute character:Vesna"
    if visitor is not stage.other:
        return await visitor.perform(line)
    asked = await stage.player.perform(line)
    return await stage.player.click(asked.response, label="Confirm")


async def _unused_name(stage: Stage) -> str:
    for name in NEWCOMERS:
        if not await stage.gm.quietly(f"/character show {name}"):
            return name
    raise RefusedError("Every example character has been imported.")


async def _current_character(player: Visitor) -> str | None:
    sheet = await player.quietly("/character show")
    return re.sub(r" \(page \d+ of \d+\)$", "", unmarked(sheet.title or "")) if sheet else None


def hero_of(stage: Stage, visitor: Visitor) -> str:
    return "Tobias" if visitor is stage.other else "Vesna"
