"""The reply path. An Exchange answers one interaction, in time and with the right privacy."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import discord
from discord import Interaction, InteractionType

from bot.core import menus, open_forms
from bot.core.cards import people, render, symbols, text
from bot.core.cards.card import Card, Form, Ping
from bot.core.discord_errors import BLOCKED_CONTENT, NOT_DELIVERED, retrying
from bot.core.first_response import FirstResponse, Kind
from bot.core.invocation import command_of
from bot.core.private_cards import PrivateCards
from bot.core.secret_options import SecretMode
from rules.errors import RuleError
from rules.model import Key
from rules.secrecy import Audience

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5
NOTICE_AFTER = 3.0
QUEUED = "Queued behind other heavy work. The answer will come here."
UNDER_WAY = "Under way. The answer will come here."
IN_PARTY = "Igor cannot ping the GM role, so this waits in `/party`."
QUICK_UPLOAD = 100_000
"""The bytes of files that a first response may carry: they must arrive within Discord's 3 s."""
_THINKING = {True: Kind.THINKING_PRIVATELY, False: Kind.THINKING_PUBLICLY}
_CLOSED: dict[str, Any] = {"content": "Done.", "embeds": [], "view": None, "attachments": []}
EMBEDS_A_MESSAGE = 10

T = TypeVar("T")
Step = Callable[[], Awaitable[object]]


class Exchange:
    def __init__(
        self, interaction: Interaction, *, private: bool, secret_mode: SecretMode | None = None
    ) -> None:
        self.interaction = interaction
        self.secret_mode = secret_mode
        self._always_private = private or secret_mode is not None
        self.audience: Audience | None = None
        """That of the first result that the handler recorded."""
        self.hides_options = False
        """Whether a public answer must come as a later message, which shows no options."""
        self.caller_card: Card | None = None
        """What the caller may know beyond the public cards. It is sent ahead of them."""
        self.consequences: list[Card] = []
        """The cards of what followed from the action. They are sent behind its answer."""
        self.campaign = 0
        self.footer = ""
        self.is_gm = False
        self.allows_emoji = True
        self.committed = False
        self.has_posted = False
        self.is_queued = False
        self.alongside: dict[int, Step] = {}
        """By channel, what to do while the answer is on its way. To post, it awaits `answered`."""
        self.answered = asyncio.Event()
        self.afterwards: list[Step] = []
        """What to do, all at once, when the handler has answered."""
        self.last_step: Step | None = None
        """What to do after even that, so that nothing in the channel waits for it."""
        self.on_live_card: Callable[[Key, int], Awaitable[None]] | None = None
        """Is given what a card that was posted in the open `shows`, and its message's id."""
        # A button that runs a command again makes a second Exchange for the same interaction.
        self._first: FirstResponse = interaction.extras.setdefault("first", FirstResponse())
        self._started: list[asyncio.Future[object]] = []
        self._has_replaced_thinking = False
        self._has_apologised = False
        self._has_edited = False
        self._notice: discord.WebhookMessage | None = None
        self._answering = asyncio.Lock()
        self._timer: asyncio.TimerHandle | asyncio.Task[None]
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        interaction.extras["exchange"] = self

    @staticmethod
    def of(interaction: Interaction) -> "Exchange":
        exchange: Exchange = interaction.extras["exchange"]
        return exchange

    def stop_timer(self) -> None:
        self._timer.cancel()

    def start_alongside(self) -> list[asyncio.Future[object]]:
        """Start what has not been started yet, and return all that has."""
        while self.committed and self.alongside:
            _, step = self.alongside.popitem()
            self._started.append(asyncio.ensure_future(step()))
        return self._started

    def take_consequences(self) -> list[Card]:
        cards, self.consequences = self.consequences, []
        return cards if self.committed else []

    @property
    def has_answered(self) -> bool:
        return self.has_posted or self._has_edited

    async def finish(self) -> None:
        self.stop_timer()
        for work in self._started:
            work.cancel()
        if self._notice:
            with suppress(*NOT_DELIVERED):
                await self._notice.delete()

    @property
    def private(self) -> bool:
        """Whether a card that does not say is private: like the result, else the clicked card."""
        if self._always_private:
            return True
        if self.audience:
            return self.audience.private
        # A button that runs a command again answers as that command would.
        return command_of(self.interaction) is None and is_from_private_card(self.interaction)

    def is_private(self, card: Card) -> bool:
        return self.private if card.private is None else card.private

    async def send(self, card: Card) -> int | None:
        """Post a new message, and return its id."""
        if not self.is_private(card):
            await self.send_caller_card()
        card = await people.named(card, self.interaction, self.campaign)
        message = await _dropping_blocked_pictures(self._send, card)
        if message and card.shows and self.on_live_card and not self.is_private(card):
            await self.on_live_card(card.shows, message)
        if message and card.controls and self.is_private(card):
            PrivateCards.of(self.interaction).remember(message, self.interaction)
        return message

    async def send_caller_card(self) -> None:
        card, self.caller_card = self.caller_card, None
        if card:
            await self.send(card)

    async def _send(self, card: Card) -> int | None:
        private, self.has_posted = self.is_private(card), True
        try:
            return await self._respond(card, private)
        except discord.HTTPException as error:
            channel = self._fallback_channel(error)
        if not private:
            return (await channel.send(**self._new_message(card, private))).id
        if not self._has_apologised:
            self._has_apologised = True
            advice = "It did happen: see /history show." if self.committed else "Try it again."
            apology = f"Discord lost Igor's private answer to you. {advice}"
            await channel.send(**ping_message(Ping([self.interaction.user.id], apology)))
        return None

    async def edit(self, card: Card | None) -> None:
        """Change the message that was clicked to this card, or with none, close it."""
        if card is None:
            await self._edit(None)
        else:
            card = await people.named(card, self.interaction, self.campaign)
            await _dropping_blocked_pictures(self._edit, card)

    async def _edit(self, card: Card | None) -> None:
        def changes() -> dict[str, Any]:
            if card is None:
                return _CLOSED
            return {"content": None, **self.message(card, "attachments")}

        interaction, self._has_edited = self.interaction, True
        try:
            async with self._answering:
                if card and _is_slow_to_upload(card):
                    await self._defer(self.private)
                if not self._first.kind:
                    await self._first.make(
                        Kind.EDIT, lambda: interaction.response.edit_message(**changes())
                    )
                    if self._first.kind is Kind.EDIT:
                        return
                await retrying(lambda: interaction.edit_original_response(**changes()))
        except discord.HTTPException as error:
            self._fallback_channel(error)
            if card:
                await self.send(card.but(ping=None))

    async def ping(self, ping: Ping) -> None:
        if not (ping.users or ping.roles):
            return
        try:
            await retrying(lambda: self.interaction.followup.send(**ping_message(ping)))
        except discord.HTTPException as error:
            await self._fallback_channel(error).send(**ping_message(ping))

    async def show(self, form: Form) -> None:
        async with self._answering:
            if not self._first.kind:
                modal = render.modal(form, self.campaign)
                await self._first.make(
                    Kind.FORM, lambda: self.interaction.response.send_modal(modal)
                )
                if self._first.kind is Kind.FORM:
                    return
            raise RuleError("Igor was too busy to open the form in time. Try again.")

    def message(self, card: Card, files_as: str) -> dict[str, Any]:
        """Keyword arguments for discord.py, which calls files attachments in an edit."""
        if card.ping and card.ping.misses_gms and not self.is_private(card):
            card = card.but(lines=[*card.lines, IN_PARTY])
        if self.is_private(card) and not self.is_gm:
            card = card.without_gm_buttons()
        bot: Any = self.interaction.client
        style = symbols.Style(bot.dice_emoji.codes) if self.allows_emoji else symbols.IN_WORDS
        embed, files = render.embed_and_files(card, self.footer, style)
        below = [render.embed_and_files(one, self.footer, style)[0] for one in card.below]
        view = render.view(card.controls, self.campaign, style)
        return {"embeds": [embed, *below], "view": view, files_as: files}

    def can_share(self, card: Card, later: Card) -> bool:
        """Whether they can be one message. A click redraws all of one, so it rules that out."""
        if later.ping or self.is_private(card) != self.is_private(later):
            return False
        if any(one.controls or one.shows or one.portrait for one in (card, later)):
            return False
        drawn = [self.message(one, "files") for one in (card, later)]
        embeds = [embed for one in drawn for embed in one["embeds"]]
        fits = len(embeds) <= EMBEDS_A_MESSAGE and sum(map(len, embeds)) <= render.EMBED_SIZE
        return fits and not any(one["files"] for one in drawn)

    def _new_message(self, card: Card, private: bool) -> dict[str, Any]:
        ping = ping_message(card.ping) if card.ping and not private else {}
        return self.message(card, "files") | ping

    async def _respond(self, card: Card, private: bool) -> int | None:
        interaction, response = self.interaction, self.interaction.response
        # Drawn for each try, since sending uses up its files.
        message = partial(self._new_message, card, private)
        async with self._answering:
            would_show_options = self.hides_options and not private
            if would_show_options or _is_slow_to_upload(card):
                await self._defer(private)
            if not self._first.kind and menus.needs_first_response(interaction):
                await self._first.make(Kind.ACKNOWLEDGEMENT, response.edit_message)
            if not self._first.kind:
                answer = await self._first.make(
                    Kind.MESSAGE, lambda: response.send_message(**message(), ephemeral=private)
                )
                if self._first.kind is Kind.MESSAGE:
                    return answer.message_id if answer else await self._first_message_id()
            if self._is_thinking:
                if self._first.kind is _THINKING[private] and not would_show_options:
                    return await self._replace_thinking(card, private)
                return await self._drop_thinking(card, private)
        return await self._follow_up(card, private)

    async def _drop_thinking(self, card: Card, private: bool) -> int:
        """Send the card as a message of its own, and delete the deferred reply."""
        interaction = self.interaction
        # Else the follow-up would take the deferred reply's place, and its privacy.
        await retrying(lambda: interaction.edit_original_response(content="Done."))
        self._has_replaced_thinking = True
        try:
            return await self._follow_up(card, private)
        finally:
            # It goes, since Discord shows everyone the options behind a public answer.
            with suppress(discord.NotFound):
                await retrying(interaction.delete_original_response)

    @property
    def _is_thinking(self) -> bool:
        return self._first.kind in _THINKING.values() and not self._has_replaced_thinking

    async def _first_message_id(self) -> int | None:
        with suppress(*NOT_DELIVERED):
            return (await retrying(self.interaction.original_response)).id
        return None

    async def _follow_up(self, card: Card, private: bool) -> int:
        # If the first try landed unheard, a card twice is better than the rest never sent.
        send = partial(self.interaction.followup.send, ephemeral=private, wait=True)
        sent = await retrying(lambda: send(**self._new_message(card, private)))
        return sent.id

    async def _replace_thinking(self, card: Card, private: bool) -> int:
        edit = partial(self.interaction.edit_original_response, content=None)
        sent = await retrying(lambda: edit(**self.message(card, "attachments")))
        self._has_replaced_thinking = True
        if card.ping and not private:
            # An edit notifies nobody.
            await self.ping(card.ping)
        return sent.id

    def _fallback_channel(self, error: discord.HTTPException) -> discord.PartialMessageable:
        """The channel itself, when the interaction has expired or Discord has failed it."""
        if error.status not in {401, 404} and error.status < 500:
            raise error
        log.warning("Could not answer interaction %s: %s", self.interaction.id, error)
        self.stop_timer()
        return self.interaction.client.get_partial_messageable(self.interaction.channel_id or 0)

    def _start_deferring(self) -> None:
        self._timer = asyncio.create_task(self._defer_unprompted())

    async def _defer_unprompted(self) -> None:
        async with self._answering:
            try:
                await self._defer(self.private)
            except NOT_DELIVERED as error:
                log.warning("Could not defer interaction %s: %s", self.interaction.id, error)
                return
        await asyncio.sleep(NOTICE_AFTER - DEFER_AFTER)
        async with self._answering:
            if not self.has_answered:
                with suppress(*NOT_DELIVERED):
                    await self._give_notice(QUEUED if self.is_queued else UNDER_WAY)

    async def _give_notice(self, notice: str) -> None:
        """The answer will replace a command's notice. A click's is a message, to be deleted."""
        if not self._is_thinking:
            self._notice = await self.interaction.followup.send(notice, ephemeral=True, wait=True)
        else:
            await self.interaction.edit_original_response(content=notice)

    async def _defer(self, private: bool) -> None:
        """Unless it has been answered already. The caller holds `_answering`."""
        interaction = self.interaction
        if self._first.kind:
            return
        # A click is acknowledged silently, which leaves the privacy of its answer open.
        thinking = interaction.type is InteractionType.application_command or (
            interaction.message is None
        )
        private = private or self.hides_options
        await self._first.make(
            _THINKING[private] if thinking else Kind.ACKNOWLEDGEMENT,
            lambda: interaction.response.defer(thinking=thinking, ephemeral=private),
        )


async def reply(interaction: Interaction, *parts: Card | Step | None) -> None:
    """Post the cards, then the action's consequences, in as few messages as will hold them.

    A step, such as posting the board, is run in its place among them.
    """
    exchange, given = Exchange.of(interaction), list(filter(None, parts))
    if not given:
        return
    # A step may be about to post the board, which would make an edit of it a waste.
    if all(isinstance(part, Card) for part in given):
        exchange.start_alongside()
    consequences = exchange.take_consequences()
    try:
        for part in await _sharing_messages(exchange, [*given, *consequences]):
            await (exchange.send(part) if isinstance(part, Card) else part())
    except Exception:
        # They may call for someone, so they get a try of their own.
        exchange.consequences += consequences
        raise


async def _sharing_messages(exchange: Exchange, parts: Iterable[Card | Step]) -> list[Card | Step]:
    """Put each card below the last one of the same privacy, if they can share a message."""
    joined: list[Card | Step] = []
    latest: dict[bool, tuple[int, Card]] = {}
    for part in parts:
        if not isinstance(part, Card):
            joined.append(part)
            continue
        # Names count toward a message's size.
        card = await people.named(part, exchange.interaction, exchange.campaign)
        private = exchange.is_private(card)
        place, above = latest.get(private, (0, None))
        if above and exchange.can_share(above, card):
            card = joined[place] = above.but(below=[*above.below, card])
        else:
            place = len(joined)
            joined.append(card)
        latest[private] = place, card
    return joined


async def together(*work: Awaitable[object]) -> None:
    """Run them at once, each to its end, and then raise the first failure.

    It gains nothing for one interaction's follow-ups, which discord.py sends one at a time.
    """
    for outcome in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome


async def update(interaction: Interaction, card: Card, *more: Card | None) -> None:
    """Put the card in place of the one that was clicked, then post any others.

    A message cannot change its privacy. Where the two differ the card is posted anew, and a
    private question that it answers is closed.
    """
    exchange, clicked = Exchange.of(interaction), interaction.message
    exchange.start_alongside()
    if clicked and exchange.is_private(card) == clicked.flags.ephemeral:
        await exchange.edit(card)
        if card.ping and not clicked.flags.ephemeral:
            # An edit notifies nobody.
            await exchange.ping(card.ping)
        await reply(interaction, *more)
    elif not (clicked and clicked.flags.ephemeral):
        await reply(interaction, card, *more)
    elif poster := PrivateCards.of(interaction).poster_of(clicked, interaction):
        await together(reply(interaction, card, *more), _close(poster, clicked.id))
    else:
        await exchange.edit(None)
        await reply(interaction, card, *more)


async def _close(poster: discord.Webhook, message: int) -> None:
    # A question that stays open does no harm, as its buttons are stale.
    with suppress(*NOT_DELIVERED):
        await retrying(lambda: poster.edit_message(message, **_CLOSED))


def is_from_private_card(interaction: Interaction) -> bool:
    """Whether the click was on a card that only its reader can see."""
    card = interaction.message
    return bool(card and card.flags.ephemeral and not open_forms.stands_in_for_public_card(card))


async def ask(interaction: Interaction[Any], form: Form) -> None:
    await Exchange.of(interaction).show(interaction.client.open_forms.opening(interaction, form))


async def _dropping_blocked_pictures(deliver: Callable[[Card], Awaitable[T]], card: Card) -> T:
    """If Discord blocks a card that has a chart or a portrait, deliver it without, saying why."""
    try:
        return await deliver(card)
    except discord.HTTPException as error:
        files = {name: data for name, data in card.files.items() if not name.endswith(".png")}
        plain = card.but(files=files, portrait="")
        if error.code not in BLOCKED_CONTENT or plain == card:
            raise
        why = f"*Sent without its picture. {BLOCKED_CONTENT[error.code]}*"
    return await deliver(plain.but(lines=[*card.lines, why]))


def _is_slow_to_upload(card: Card) -> bool:
    """Its text counts too, since a card that is too long is attached as a file."""
    parts = [*card.files.values(), *filter(None, card.lines), *(one.text for one in card.fields)]
    return sum(map(len, parts)) > QUICK_UPLOAD


def ping_message(ping: Ping) -> dict[str, Any]:
    """Return the keyword arguments for discord.py that notify those people, and nobody else."""
    # One person may be called for two characters, and Discord refuses a repeated id.
    ids = list(dict.fromkeys(ping.users))
    users = [discord.Object(id_) for id_ in ids]
    roles = [discord.Object(id_) for id_ in ping.roles]
    called = [*map(text.mention, ids), *map(text.role, ping.roles)]
    return {
        "content": " ".join([*called, text.escape(ping.text)]),
        "allowed_mentions": discord.AllowedMentions(
            users=users, roles=roles or False, everyone=False
        ),
    }
