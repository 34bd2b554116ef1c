"""/call, and the buttons of its card."""

from collections.abc import Sequence
from typing import Any, Literal

from discord import Interaction
from discord.app_commands import Transform
from discord.ext.commands import Cog

from bot.cogs.calls import cards, state
from bot.cogs.calls.state import AnyRival
from bot.cogs.rolls.options import Opponent
from bot.core import everyone, suggest, waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, Ping
from bot.core.click import Click, StaleError
from bot.core.help import Usage
from bot.core.options import OwnOrAll
from bot.core.plugin import Feature
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from bot.core.waiting import Clicker, shown_by
from rules import calls, contests, limits, secrecy
from rules.calls import Call, RollCalled
from rules.character import Character, Seat
from rules.errors import RuleError


async def _pools(interaction: Interaction, typed: str) -> list[str]:
    async with ANY_GAME.as_gm(interaction, write=False) as table:
        return suggest.containing(typed, state.rules_of(table).examples)


CalledPool = Transform[str, suggest.Suggested(_pools, limits.POOL_TEXT.most)]


class CallCommands(Cog):
    @ANY_GAME.command(gm=True, private=True)
    async def call(
        self,
        table: AnyTable,
        pool: CalledPool,
        who: OwnOrAll | None = None,
        secret: Literal["gm", "blind"] | None = None,
        versus: CalledPool | None = None,
        opponent: Opponent | None = None,
    ) -> Answer:
        """Ask the party for a roll, each from their own sheet (GM)

        Args:
            pool: Such as wits+composure, or in Micronauts agility vs 7. A comment starts with #
            who: Names, separated by commas (default: every player's character)
            secret: gm: each sees only their own. blind: Igor rolls them all now, for you alone
            versus: A pool that contests each of the rolls. Players do not see it
            opponent: Who rolls the versus pool
        """
        typed = pool
        pool, note = await state.rules_of(table).read(table, typed)
        if opponent and not versus:
            raise RuleError(contests.NO_VERSUS)
        rival = await state.rules_of(table).rival(table, versus, opponent) if versus else None
        able, refusals = state.sift(table, await _cast(table, who, rival), pool, rival)
        if not able:
            raise calls.refusal(refusals, typed, note) if refusals else everyone.refused_for_all([])
        asked = [] if secret == "blind" else [one for one in able if not one.hidden]
        audience = secrecy.openly(*asked) if asked else secrecy.GMS
        await table.record(RollCalled(pool=pool, note=note, audience=audience))
        public = await _ask(table, pool, rival, asked, secret=secret == "gm") if asked else None
        rolls = [
            (one.name, await state.roll(table, one, pool, rival, "blind"))
            for one in able
            if one not in asked
        ]
        # It goes first, since Discord shows everyone the options behind a public answer.
        aside = cards.results(f"Rolled blind: {pool}" if rolls else "For the GM", note, rolls)
        aside = aside.but(
            lines=[*aside.lines, cards.against(rival)],
            fields=[*aside.fields, everyone.left_out(map(str, refusals))],
        )
        return [aside if rolls or refusals or rival else None, public]

    @ANY_GAME.control(cards.ROLL)
    async def roll(self, table: AnyTable, click: Click, boost: str = "") -> Answer:
        call, _ = await waiting.clicked(table, Call, click, Clicker.ANYONE)
        own = [one.id for one in await state.awaited(table, call) if table.user in one.players]
        if not own:
            advice = " Roll the rest rolls for everyone who is left." if table.is_gm else ""
            raise RuleError(f"None of your characters has a roll to make here.{advice}")
        pool = call.pool
        if boost:
            if boost not in (boosts := state.rules_of(table).boosts):
                raise StaleError
            # Points are spent for one character at a time, the current one first.
            seat = await table.documents.get(Seat, table.user)
            own = [seat.character if seat and seat.character in own else own[0]]
            pool = f"{pool} {boosts[boost]}"
        cast = [await table.character_by_id(one) for one in own]
        able, refusals = state.sift(table, cast, pool, await state.rival_of(table, call))
        if not able:
            raise refusals[0]
        return await _show(table, await _answer(table, call, able, pool), refusals)

    @ANY_GAME.control(cards.ROLL_THE_REST, gm=True)
    async def roll_the_rest(self, table: AnyTable, click: Click) -> Answer:
        call = await _open(table, click)
        cast = await table.documents.several(table.game.character, call.awaiting)
        rival = await state.rival_of(table, call)
        able, refusals = state.sift(table, list(cast.values()), call.pool, rival)
        if not able:
            raise RuleError(f"{refusals[0]} Close ends the call.")
        call = await _answer(table, call, able, call.pool)
        return await _show(table, call.but(awaiting=()), refusals)

    @ANY_GAME.control(cards.CLOSE, gm=True)
    async def close(self, table: AnyTable, click: Click) -> Answer:
        call = await _open(table, click)
        [closed] = call.cancel([])
        audience = secrecy.GMS if waiting.is_out_of_sight(table, call) else secrecy.EVERYONE
        await table.record(closed.result.but(audience=audience), *closed.changed)
        return InPlace(await _redrawn(table, call.but(awaiting=())))

    @ANY_GAME.control(cards.RESULTS, write=False, private=True)
    async def results(self, table: AnyTable, click: Click) -> Answer:
        call, _ = await waiting.clicked(table, Call, click, Clicker.ANYONE)
        card = await _results(table, call)
        if not card.fields:
            raise RuleError("None of those rolls is yours. Only their players and the GM see them.")
        return card


async def _cast(table: AnyTable, who: str | None, rival: AnyRival) -> list[Character[Any]]:
    listed = await everyone.named(table, who) if who else await everyone.party(table)
    if not who and rival and rival.character:
        listed = [one for one in listed if one.id != rival.character.id] or listed
    limits.CALLED.check(len(listed))
    return [await table.character_by_id(one.id) for one in listed]


async def _ask(
    table: AnyTable, pool: str, rival: AnyRival, cast: Sequence[Character[Any]], *, secret: bool
) -> Card:
    awaiting, entry = tuple(one.id for one in cast), table.last_entry or 0
    call = Call(pool=pool, entry=entry, secret=secret, awaiting=awaiting)
    if rival:
        opponent = rival.character.id if rival.character else None
        call = call.but(versus=rival.pool, opponent=opponent, foe=rival.foe)
    card = await state.card_seen_from(table, await table.save(call), table.open_channels)
    players = [user for one in cast for user in one.players if user != table.user]
    ping = Ping(players, "The GM calls for a roll.") if players else None
    return card.but(private=False, ping=ping, footer=table.footer)


async def _open(table: AnyTable, click: Click) -> Call:
    call, _ = await waiting.clicked(table, Call, click)
    if not call.is_waiting:
        raise RuleError("That call has no rolls left to make.")
    return call


def _is_secret(table: AnyTable, call: Call) -> bool:
    """Rolls made out of sight of where it began are secret too."""
    return call.secret or waiting.is_out_of_sight(table, call)


async def _answer(table: AnyTable, call: Call, cast: Sequence[Character[Any]], pool: str) -> Call:
    rival = await state.rival_of(table, call)
    for character in cast:
        await state.roll(table, character, pool, rival, "gm" if _is_secret(table, call) else None)
        call = call.answered(character, table.last_entry or 0)
    return call


async def _redrawn(table: AnyTable, call: Call) -> Card:
    card = await state.card_seen_from(table, call, table.open_channels)
    return card.but(private=waiting.is_out_of_sight(table, call))


async def _show(table: AnyTable, call: Call, refusals: Sequence[RuleError]) -> Answer:
    """Save the call and redraw it. Secret rolls and refusals go to the caller alone."""
    call = await table.save(call)
    card, secret = await _redrawn(table, call), _is_secret(table, call)
    if not secret and not refusals:
        return InPlace(card)
    own = await _results(table, call) if secret else Card(title="Not everyone could roll")
    left_out = everyone.left_out(map(str, refusals))
    return InPlace(card, own.but(fields=[*own.fields, left_out], private=True))


async def _results(table: AnyTable, call: Call) -> Card:
    return cards.results(f"Results: {call.pool}", *await state.seen_by(table, call, table.viewer))


USAGE = (
    Usage(
        "call",
        words=(
            "group roll, everyone roll, ask for a roll, request a roll, party roll, perception "
            "for everyone, roll for all players, ask a player to roll, make the players roll, "
            "prompt, have the table roll, table roll perception"
        ),
        tip=("The players are pinged. Each presses **Roll**, and the results collect on one card."),
    ),
)


FEATURE = Feature(
    cogs=[CallCommands],
    documents=[Call],
    cards=[cards.called, cards.closed],
    waits=[shown_by(state.live_card)],
    usage=USAGE,
)
