"""/party: the party, what is waiting, and the secret deeds that the GM has yet to read."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.core import boards, everyone, waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices, text
from bot.core.cards.card import Address, Button, Card, Field, Tone, to
from bot.core.cards.notices import Page
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.help import Usage
from bot.core.plugin import Feature
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.core.waiting import Party, Wait, shown_by
from bot.store import history
from rules import names
from rules.character import Character
from rules.errors import RuleError
from rules.model import Document
from rules.unread_secrets import UnreadSecret

OPEN = "party.open"
PAGE = "party.page"


class NumberedWait(NamedTuple):
    """Its line and its button share a number, so the button needs no names."""

    number: int
    document: Document
    wait: Wait


def party_card(
    members: Sequence[Field],
    waits: Sequence[NumberedWait],
    buttons: Sequence[Button],
    page: Page[int],
) -> Card:
    nothing = [] if waits or page.number > 1 else [Field("Waiting", "Nothing.")]
    return Card(
        title=f"The party{page.suffix}",
        tone=Tone.WAITING if waits else Tone.PLAIN,
        lines=["" if members or page.number > 1 else "No player has a character yet."],
        fields=[*members, *_by_whom(waits), *nothing],
        controls=[*buttons, *page.buttons(lambda other: to(PAGE, None, other))],
    )


def left_over_card(waits: Sequence[NumberedWait], total: int) -> Card:
    more = total - len(waits)
    rest = f", which has {more} more" if more else ""
    return Card(
        title=f"Still waiting: {names.count(total, 'thing')}",
        tone=Tone.WAITING,
        lines=[f"Deal with them now, or later from `/party`{rest}."],
        fields=_by_whom(waits),
        controls=[button(numbered) for numbered in waits],
        private=True,
    )


def on_whom(wait: Wait) -> str:
    awaited = (_name(one) if one.owner else "the GM" for one in wait.on)
    return names.listing(dict.fromkeys(awaited), "and") or "the GM"


def button(numbered: NumberedWait, *, urgent: bool = True) -> Button:
    number, document, wait = numbered
    # It checks no revision, since it draws the card as things stand by then.
    address = Address(OPEN, document.id).carrying(wait.part, document.KIND)
    style = ButtonStyle.primary if urgent else ButtonStyle.secondary
    return Button(f"{number}. {names.capitalised(wait.what)}", address, style)


def line(numbered: NumberedWait) -> str:
    lock = "🔒 " if numbered.wait.audience.private else ""
    return f"`{numbered.number}` {lock}{escape(_what(numbered.wait))}"


def fight_elsewhere(fight: Document) -> Card:
    where = "It has lost its channel." if fight.is_stranded else text.channel(fight.id)
    return Card(title="That fight is in another channel", lines=[where], private=True)


def _by_whom(waits: Sequence[NumberedWait]) -> list[Field]:
    lines: dict[str, list[str]] = {}
    for numbered in waits:
        lines.setdefault(on_whom(numbered.wait), []).append(line(numbered))
    return [Field(f"Waiting on {whom}", "\n".join(those)) for whom, those in lines.items()]


def _what(wait: Wait) -> str:
    """With whose it is, unless the heading says that."""
    if wait.whose is None or (wait.whose in wait.on and wait.whose.owner):
        return names.capitalised(wait.what)
    return f"{_name(wait.whose)}: {wait.what}"


def _name(party: Party) -> str:
    return party.name or "a player"


A_PAGE = 10
"""Characters, and then as many things that are waiting."""


class PartyCommands(Cog):
    @ANY_GAME.command(write=False, private=True)
    async def party(self, table: AnyTable) -> Answer:
        """Show the party, and everything that is waiting for someone"""
        return await _party(table, 1)

    @ANY_GAME.control(PAGE, write=False, private=True)
    async def turn_page(self, table: AnyTable, click: Click, page: int) -> Answer:
        return InPlace(await _party(table, page))

    @ANY_GAME.control(OPEN, write=False)
    async def open_(self, table: AnyTable, click: Click, part: int, kind: str) -> Answer:
        document = await table.documents.at((kind, click.id))
        waits = await waiting.of(table, document) if document and document.is_waiting else []
        wait = next((one for one in waits if one.part == part and one.concerns(table)), None)
        if document is None or wait is None:
            raise RuleError("That is no longer waiting for you. /party shows what is.")
        if wait.card:
            card = await wait.live_card(table)
            # Nobody can tell whether this channel could see where it began.
            return card.but(private=True) if wait.visible_in is None else card
        return boards.post if document.id == table.channel else fight_elsewhere(document)


async def left_over(table: AnyTable) -> Card | None:
    """For the caller alone, since some of it may be secret."""
    await table.settle()
    waits = await in_order(table)
    return left_over_card(waits[:A_PAGE], len(waits)) if waits else None


async def _party(table: AnyTable, number: int) -> Card:
    listed, waits = await everyone.party(table), await in_order(table)
    listed.sort(key=lambda one: table.user not in one.players)
    page = Page.of(range(max(len(listed), len(waits))), number, A_PAGE)
    stretch = slice((page.number - 1) * A_PAGE, page.number * A_PAGE)
    shown = await table.documents.several(table.game.character, [c.id for c in listed[stretch]])
    members = [Field(one.name, table.plugin.party_summary(table, one)) for one in shown.values()]
    buttons = [
        button(numbered, urgent=numbered.wait.is_on_caller(table))
        for numbered in waits[stretch]
        if numbered.wait.concerns(table)
    ]
    return party_card(members, waits[stretch], buttons, page)


async def in_order(table: AnyTable) -> list[NumberedWait]:
    """What waits on the caller comes first."""
    known = await waiting.known(table)
    known.sort(key=lambda one: (not one[1].is_on_caller(table), on_whom(one[1])))
    return [
        NumberedWait(number, document, wait) for number, (document, wait) in enumerate(known, 1)
    ]


SEEN = "party.seen"


class ConfidenceControls(Cog):
    @ANY_GAME.control(SEEN, gm=True, private=True)
    async def seen(self, table: AnyTable, click: Click) -> Answer:
        unread, cast = await waiting.clicked(table, UnreadSecret, click)
        await table.apply(unread.cancel(cast))
        return InPlace(notices.note("Seen", "It is off your list, and stays in the history."))


async def queue_for_gms(table: AnyTable, character: Character[Any], what: str) -> None:
    """Leave the secret entry that was just recorded for the GM to read, unless a GM made it."""
    if table.last_entry and not table.is_gm:
        await table.save(UnreadSecret(character=character.id, entry=table.last_entry, what=what))


async def unread_secret_card(unread: UnreadSecret, cast: object, table: AnyTable) -> Card:
    entry = await history.entry(table.db, table.campaign.id, table.viewer, unread.entry)
    card = table.plugins.card_for(entry.result) if entry else Card(title="No longer in the history")
    return card.with_controls(Button("Seen", to(SEEN, unread), ButtonStyle.primary))


USAGE = (
    Usage(
        "party",
        ["/party"],
        words="gm screen, overview, dashboard, pending, waiting, to do, lost card",
        tip=(
            "The GM sees everyone's figures. A player sees their own, and how the others are doing."
        ),
    ),
)


FEATURE = Feature(
    cogs=[PartyCommands, ConfidenceControls],
    documents=[UnreadSecret],
    waits=[shown_by(unread_secret_card)],
    usage=USAGE,
)
