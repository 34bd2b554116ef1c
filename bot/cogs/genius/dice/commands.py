"""What /roll does in Genius, and with plain dice anywhere. Also Roll again."""

import re

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius import targets
from bot.cogs.genius.dice import cards, suggestions, typed_pools
from bot.cogs.genius.dice.help import RULES, USAGE
from bot.cogs.rolls import contests, screen
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.client import Igor
from bot.core.exchange import reply
from bot.core.handlers import control
from bot.core.plugin import Feature, PlainDice, RollOptions, TypedRolls
from bot.core.secret_options import RollSecrecy
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.acting import rolls
from rules.genius.acting.opponents import GeniusContest
from rules.genius.acting.rolled import Request, Rolled, SecretRoll
from rules.genius.acting.rolls import Entrant
from rules.genius.dice import tokens
from rules.genius.sheet.genius import Genius


class RollAgain(Cog):
    @ANY_GAME.control(cards.AGAIN)
    async def again(self, table: AnyTable, click: Click) -> Answer:
        entry = await table.entry(click.id)
        if not (entry and not entry.undone and isinstance(entry.result, Rolled)):
            raise StaleError
        if entry.actor != table.user or (request := entry.result.request) is None:
            raise RuleError("That roll is not yours. Type /roll to make your own.")
        # A second click on a roll that costs points finds the sheet changed, and pays nothing.
        if click.revision and click.revision != await _revision(table, request):
            raise StaleError
        typed = f"{request.pool} #{entry.result.note}"
        sides = await typed_pools.sides(
            table, typed, request.versus, request.character, request.opponent
        )
        return await _roll(table, *sides, None)

    @control(cards.AGAIN_OUTSIDE)
    async def again_outside(self, interaction: Interaction, click: Click, pool: str) -> None:
        await reply(interaction, _roll_outside(RollOptions(pool), Igor.of(interaction).dice, ""))


async def _roll_typed(table: AnyTable, typed: RollOptions) -> list[Card]:
    sides = await typed_pools.sides(
        table, typed.pool, typed.versus, typed.character, typed.opponent
    )
    return await _roll(table, *sides, typed.secret)


def _roll_outside(typed: RollOptions, dice: Dice, why_no_sheet: str) -> Card:
    sides = typed_pools.outside(typed.pool, typed.versus, why_no_sheet)
    _, result = rolls.resolve(*sides, typed_pools.BOOK_RULES, dice)
    return cards.unrecorded(result, None if typed.versus else typed.pool)


async def _is_plain(table: AnyTable, typed: RollOptions) -> bool:
    """Whether the pools have only dice, and macros of them."""
    macros = await typed_pools.macros_of(table)
    pools = filter(None, [typed.pool, typed.versus])
    dice = (tokens.without_comment(macros.expand(pool))[0] for pool in pools)
    return not any("word" in tokens.kinds(re.sub(r"\[[^\[\]]*\]", "", one)) for one in dice)


def _request(roller: Entrant, rival: Entrant | None) -> Request:
    return Request(
        pool=roller.notation.spelling,
        versus=rival.notation.spelling if rival and not roller.notation.versus else None,
        character=roller.genius.id if roller.genius else None,
        opponent=rival.genius.id if rival and rival.genius else None,
    )


async def _revision(table: AnyTable, request: Request) -> int:
    ids = filter(None, (request.character, request.opponent))
    sheets = [await table.anyone_by_id(id_) for id_ in ids]
    return max((sheet.revision for sheet in sheets if table.may_act_for(sheet)), default=0)


async def _roll(
    table: AnyTable, roller: Entrant, rival: Entrant | None, secret: RollSecrecy | None
) -> list[Card]:
    """Roll and record. A GM's roll for a hidden character is secret, asked for or not."""
    if rival and rival.genius and contests.must_ask(table, rival.genius):
        contests.require_open(rival.genius, secret)
        return await _challenge(table, roller, rival, rival.genius)
    result = await typed_pools.throw(table, roller, rival, secret=secret is not None)
    request = _request(roller, rival)
    if secret or result.audience.private:
        kept = SecretRoll(rolled=result, user=table.user, character=request.character)
        return await screen.record(table, kept, secret)
    if rival and rival.foe is not None:
        # A row has no lasting id by which to roll it again.
        return [await table.record(result)]
    card = await table.record(result.but(request=request))
    paid = result.roller.costs or (result.opponent and result.opponent.costs)
    revision = await _revision(table, request) if paid else 0
    return [card.with_controls(cards.again_button(table.last_entry or 0, revision))]


async def _challenge(
    table: AnyTable, roller: Entrant, rival: Entrant, opponent: Genius
) -> list[Card]:
    """Roll the caller's side, and leave the other to its player."""
    rolls.dice_of(roller, rival, typed_pools.rules_of(table))
    result = await typed_pools.throw(table, roller)
    await table.record(result)
    contest = GeniusContest(
        user=table.user,
        character=roller.genius.id if roller.genius else None,
        opponent=opponent.id,
        versus=rival.notation.spelling,
        rolled=result.for_players(),
    )
    return await contests.ask(table, contest, opponent)


ROLLS = TypedRolls(_roll_typed, suggestions.for_pool, targets.all_names)
PLAIN_DICE = PlainDice(ROLLS, _is_plain, _roll_outside)


FEATURE = Feature(
    cogs=[RollAgain],
    documents=[SecretRoll, GeniusContest],
    cards=[cards.rolled],
    rules=RULES,
    usage=USAGE,
)
