"""/party: the party, what is waiting, and the secret deeds that the GM has yet to read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.core import boards, direct_messages, everyone, wait_times, waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices, text
from bot.core.cards.card import Address, Button, Card, Field, Menu, Option, Ping, Tone, to
from bot.core.cards.digest import MOST_PINGED
from bot.core.cards.notices import Page
from bot.core.cards.symbols import LOCK
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.help import Article, Usage
from bot.core.plugin import Feature
from bot.core.reminders import Reminders
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.core.waiting import Party, Wait, shown_by
from bot.store import history
from bot.store import waits as stored_waits
from rules import names
from rules.character import Character
from rules.errors import RuleError
from rules.model import Document, Key
from rules.pending import Dropped, Pending
from rules.unread_secrets import UnreadSecret

OPEN = "party.open"
PAGE = "party.page"
CHOOSE = "party.choose"
NUDGE = "party.nudge"
ASK_DROP = "party.ask_drop"
DROP = "party.drop"

Verb = Literal["Nudge", "Drop"]
ACTIONS: dict[Verb, str] = {"Nudge": NUDGE, "Drop": ASK_DROP}
TITLE_SHOWN = 60
HOUR = 3600
NOT_WAITING = "That is no longer waiting for you. /party shows what is."


class NumberedWait(NamedTuple):
    """Its line and its button share a number, so the button needs no names."""

    number: int
    document: Document
    wait: Wait
    title: str
    since: int
    """When it last moved on, in Unix time, or 0 if that is not known."""

    @property
    def address(self) -> str:
        return f"{self.document.id} {self.wait.part} {self.document.KIND}"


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
    number, document, wait, *_ = numbered
    # It checks no revision, since it draws the card as things stand by then.
    address = Address(OPEN, document.id).carrying(wait.part, document.KIND)
    style = ButtonStyle.primary if urgent else ButtonStyle.secondary
    return Button(f"{number}. {names.capitalised(wait.what)}", address, style)


def line(numbered: NumberedWait) -> str:
    lock = LOCK if numbered.wait.audience.private else ""
    parts = [
        f"`{numbered.number}` {lock}{escape(_what(numbered.wait))}",
        text.quote(text.opening(numbered.title, TITLE_SHOWN)),
        f"<t:{numbered.since}:R>" if numbered.since else "",
    ]
    return " · ".join(filter(None, parts))


def dropped_card(result: Dropped) -> Card:
    return Card(title="Dropped by the GM", lines=[escape(names.capitalised(result.what))])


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
            raise RuleError(NOT_WAITING)
        if wait.card:
            card = await wait.live_card(table)
            # Nobody can tell whether this channel could see where it began.
            return card.but(private=True) if wait.visible_in is None else card
        return boards.post if document.id == table.channel else fight_elsewhere(document)

    @ANY_GAME.control(CHOOSE, write=False, private=True)
    async def choose(self, table: AnyTable, click: Click, verb: Verb, page: int) -> Answer:
        on_page = Page.of(await in_order(table), page, A_PAGE).items
        options = [
            Option(names.capitalised(_what(one.wait)), one.address, _detail(one))
            for one in _open_to(verb, table, on_page)
        ]
        if not options:
            raise RuleError(NOT_WAITING)
        return Card(
            title=f"{verb} which?", controls=[Menu("Choose one", to(ACTIONS[verb]), options)]
        )

    @ANY_GAME.control(NUDGE)
    async def nudge(self, table: AnyTable, click: Click, address: str = "") -> Answer:
        _, document, wait, *_ = await _chosen("Nudge", table, address or click.chosen[0])
        stored = await stored_waits.of_campaign(table.db, table.campaign.id)
        row = wait_times.row_for(table, document, wait, stored.get((document.key, wait.part)))
        if (left := row.nudged_at + HOUR - table.now) > 0:
            minutes = names.count(-(-left // 60), "minute")
            raise RuleError(f"That was nudged less than an hour ago. Try again in {minutes}.")
        await stored_waits.put(table.db, [row._replace(nudged_at=table.now)])

        card, ping = await wait.live_card(table), _ping(table, wait)
        if card.private or wait.visible_in is None:
            await direct_messages.nudge(table, wait)
            why = "Not everyone here may know of that, so Igor is sending a direct message."
            return notices.note("Nudged", why)
        if wait.card:
            return card.but(ping=ping)
        if document.id == table.channel:
            return partial(boards.post, ping=ping)
        return fight_elsewhere(document).but(private=False, ping=ping)

    @ANY_GAME.control(ASK_DROP, gm=True, write=False, private=True)
    async def ask_drop(self, table: AnyTable, click: Click, address: str = "") -> Answer:
        chosen = await _chosen("Drop", table, address or click.chosen[0])
        lines = [line(chosen), f"It stops waiting on {escape(on_whom(chosen.wait))}."]
        document = chosen.document
        return notices.confirmation(Card("Drop this?", lines), to(DROP, document, document.KIND))

    @ANY_GAME.control(DROP, gm=True)
    async def drop(self, table: AnyTable, click: Click, kind: str) -> Answer:
        document = await table.documents.at((kind, click.id))
        if not isinstance(document, Pending):
            raise RuleError(NOT_WAITING)
        pending, cast = await waiting.clicked(table, type(document), click)
        quietly = waiting.is_out_of_sight(table, pending)
        cards = await table.apply(pending.drop(cast, quietly=quietly))
        return InPlace(*cards or [notices.note("Dropped", "It is no longer waiting.")])


def _open_to(verb: Verb, table: AnyTable, waits: Sequence[NumberedWait]) -> list[NumberedWait]:
    """Return those that the caller can nudge, or drop. A fight is ended by its own command."""
    if verb == "Drop":
        return [one for one in waits if table.is_gm and _can_be_dropped(one.document)]
    return [
        one
        for one in waits
        if _other_players(table, one.wait) or (one.wait.is_on_gm and not table.is_gm)
    ]


def _can_be_dropped(document: Document) -> bool:
    return isinstance(document, Pending) and document.CAN_BE_DROPPED


def _verb_button(verb: Verb, waits: Sequence[NumberedWait], page: int) -> Button:
    """With several to choose from, it opens a menu."""
    is_one = len(waits) == 1
    return Button(
        verb, to(ACTIONS[verb], None, waits[0].address) if is_one else to(CHOOSE, None, verb, page)
    )


def _detail(numbered: NumberedWait) -> str:
    return " · ".join(filter(None, [f"On {on_whom(numbered.wait)}", numbered.title]))


async def _chosen(verb: Verb, table: AnyTable, address: str) -> NumberedWait:
    for one in _open_to(verb, table, await in_order(table)):
        if one.address == address:
            return one
    raise RuleError(NOT_WAITING)


def _other_players(table: AnyTable, wait: Wait) -> list[int]:
    others = (one for one in wait.awaited_players if table.user not in one.players)
    return [user for one in others for user in one.players]


def _ping(table: AnyTable, wait: Wait) -> Ping:
    words = "A nudge: this is waiting for you."
    ping = table.ping_gms(words) if wait.is_on_gm and not table.is_gm else Ping([], words)
    return replace(ping, users=[*_other_players(table, wait), *ping.users][:MOST_PINGED])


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
    offered = {verb: _open_to(verb, table, waits[stretch]) for verb in ACTIONS}
    buttons += (_verb_button(verb, some, page.number) for verb, some in offered.items() if some)
    return party_card(members, waits[stretch], buttons, page)


async def in_order(table: AnyTable) -> list[NumberedWait]:
    """What waits on the caller comes first."""
    known = await waiting.known(table)
    known.sort(key=lambda one: (not one[1].is_on_caller(table), on_whom(one[1])))
    stored = await stored_waits.of_campaign(table.db, table.campaign.id)
    titles = await _titles(table, [one for one, _ in known if isinstance(one, Pending)])

    def numbered(number: int, document: Document, wait: Wait) -> NumberedWait:
        row = stored.get((document.key, wait.part))
        since = row.since if row else wait_times.began(document)
        return NumberedWait(number, document, wait, titles.get(document.key, ""), since)

    return [numbered(number, *one) for number, one in enumerate(known, 1)]


async def _titles(table: AnyTable, waiting_ones: Sequence[Pending]) -> dict[Key, str]:
    numbers = [one.title_entry for one in waiting_ones if one.title_entry]
    entries = await history.numbered(table.db, table.campaign.id, table.viewer, numbers)
    comments = {number: entry.result.note for number, entry in entries.items()}
    return {one.key: comments.get(one.title_entry, one.title) for one in waiting_ones}


SEEN = "party.seen"


class UnreadSecretControls(Cog):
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
    entry = await table.entry(unread.entry)
    card = table.plugins.card_for(entry.result) if entry else Card(title="No longer in the history")
    return card.with_controls(Button("Seen", to(SEEN, unread), ButtonStyle.primary))


USAGE = (
    Usage(
        "party",
        ["/party"],
        words=(
            "gm screen, overview, dashboard, pending, waiting, to do, lost card, nudge, poke, "
            "everyone's health, party status, what do i need to do, outstanding, tasks, waiting "
            "on, ping, who is holding things up, lost a button, open tasks"
        ),
        tip=(
            "The GM sees everyone's figures. A player sees their own, and how others are doing. "
            "**Nudge** pings whom something waits for, and the GM can **Drop** it."
        ),
    ),
)


REMINDERS = Article(
    "Reminders",
    [
        (
            "Igor can ping whoever has held up a turn, a call or a check. The GM sets "
            "`remind_after` to a number of hours, or to 0 for none."
        ),
        "They are pinged once in its channel, and the GM after as long again.",
        "For a secret, they get a direct message that does not say what it is.",
    ],
    commands=["campaign rules", "party"],
    examples=["/campaign rules setting:remind_after value:24"],
    words=(
        "remind, slow player, absent player, afk, stalled, timer, notifications, ping, "
        "inactive, holding up the game, hasn't posted, not responding, deadline, timeout, "
        "hurry a player up"
    ),
)

FEATURE = Feature(
    cogs=[PartyCommands, UnreadSecretControls, Reminders],
    documents=[UnreadSecret],
    cards=[dropped_card],
    waits=[shown_by(unread_secret_card)],
    usage=USAGE,
    articles=[REMINDERS],
)
