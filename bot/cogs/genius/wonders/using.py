"""/wonder use, and the buttons before and after it."""

from dataclasses import replace

from discord.ext.commands import Cog

from bot.cogs.genius import targets
from bot.cogs.genius.battle import attacks, board
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.dice.typed_pools import expanded
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.genius.targets import AnyTargets
from bot.cogs.genius.wonders import listing, use_cards
from bot.cogs.genius.wonders.options import WonderAtHand
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards import text
from bot.core.cards.card import MENU_SIZE, Card
from bot.core.click import Click
from bot.core.options import OwnCharacter
from bot.core.waiting import Clicker
from rules import naming
from rules.errors import RuleError
from rules.genius.acting import havoc
from rules.genius.acting.havoc import Contact, Handling
from rules.genius.acting.wonder_use import WonderUse
from rules.genius.battle.targets import Target, Whom
from rules.genius.dice import notation
from rules.genius.sheet import possessions
from rules.genius.sheet.wonder import Hands
from rules.genius.wonders import consent, using
from rules.genius.wonders.aiming import UsePlan
from rules.genius.wonders.consent import Gift, ProposedUse


class WonderUsing(Cog):
    @TABLES.command()
    async def use(
        self,
        table: GeniusTable,
        wonder: WonderAtHand,
        pool: OwnPool | None = None,
        user: Hands | None = None,
        handling: Handling = Handling.ORDINARY,
        in_lab: bool = False,
        character: OwnCharacter | None = None,
        target: AnyTargets | None = None,
    ) -> Answer:
        """Use a wonder: roll it, pay for it and apply what it does

        Args:
            wonder: One of your own, or a borrowed one
            pool: Adds to its own, such as wp or +2; or all of it, such as dex+science
            user: Who uses it (default: as it was lent, else your own)
            handling: For Havoc: how a mortal treats it
            in_lab: For Havoc: it is in its own laboratory
            character: Who has it (default: your current character)
            target: Anyone, or a list such as Tobias, Thug x3 (default: you)
        """
        genius = await table.character(character)
        use = WonderUse.of(possessions.find_wonder(genius, wonder), genius, user)
        return await _use(table, use, pool or "", target or "", Contact(handling, in_lab))

    @TABLES.control(use_cards.PREPARE, write=False, private=True)
    async def prepare(self, table: GeniusTable, click: Click) -> Answer:
        genius, held = await listing.clicked(table, click, int(click.chosen[0]))
        return await _preview(table, await _plan(table, WonderUse.of(held, genius)))

    @TABLES.control(use_cards.ASK_USE, write=False, private=True)
    async def ask_use(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        if held.wonder.has_effect:
            return await _preview(table, await _plan(table, WonderUse.of(held, genius)))
        return use_cards.form(held, genius)

    @TABLES.control(use_cards.ASK_MORE, write=False, private=True)
    async def ask_more(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        return use_cards.form(held, genius)

    @TABLES.control(use_cards.USE)
    async def use_as_typed(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        pool, target = click.typed["pool"].strip(), click.typed.get("target", "").strip()
        shown = await _use(table, WonderUse.of(held, genius), pool, target)
        return await listing.refreshed(table, click, wonder, shown)

    @TABLES.control(use_cards.USE_ON)
    async def use_on(
        self, table: GeniusTable, click: Click, wonder: int, by_default: bool = False
    ) -> Answer:
        genius, held = await listing.clicked(table, click, wonder)
        if not (by_default or click.chosen):
            raise RuleError("Pick at least one target.")
        shown = await _use(table, WonderUse.of(held, genius), "", ", ".join(click.chosen))
        return await listing.refreshed(table, click, wonder, shown)

    @TABLES.control(use_cards.ACCEPT)
    async def accept_use(self, table: GeniusTable, click: Click) -> Answer:
        proposed, cast = await waiting.clicked(table, ProposedUse, click)
        accepting = [one for one in cast if one.id in proposed.awaited and table.may_act_for(one)]
        if len(accepting) < len(proposed.awaited):
            await table.apply([consent.accept(proposed, accepting)])
            proposed, _ = await waiting.clicked(table, ProposedUse, click, Clicker.ANYONE)
            return InPlace(await waiting.card(table, proposed))
        genius = await table.anyone_by_id(proposed.character)
        held = possessions.still(genius, proposed.wonder)
        sheets = [await table.anyone_by_id(id_) for id_ in proposed.targets]
        fight = await targets.battlefield(table, genius, *sheets)
        use = WonderUse(held, genius, proposed.hands)
        plan = UsePlan(as_actor(table, genius), use, fight, contact=proposed.contact)
        plan = consent.as_proposed(proposed, plan)
        await table.documents.delete(proposed)
        return InPlace(*await _carry_out(table, plan) or [use_cards.ACCEPTED])

    @TABLES.control(use_cards.DECLINE)
    async def decline_use(self, table: GeniusTable, click: Click) -> Answer:
        return await waiting.cancel(table, ProposedUse, click)

    @TABLES.control(use_cards.REFUSE)
    async def refuse_help(self, table: GeniusTable, click: Click) -> Answer:
        if (gift := await table.documents.get(Gift, click.id)) is None:
            raise RuleError("That has been refused already, or its scene is over.")
        genius = await table.character_by_id(gift.character)
        return await table.apply(consent.refuse(gift, genius, table.house_rules))


async def _use(
    table: GeniusTable, use: WonderUse, pool: str, target: str, contact: Contact = havoc.ORDINARY
) -> list[Card]:
    """Attack with a wonder that is only a weapon, and use any other."""
    genius, wonder = use.user, use.wonder
    target = naming.with_self(target, genius.name)
    if target and wonder.weapon and not wonder.has_effect:
        if use != WonderUse.of(use.held, genius) or contact != havoc.ORDINARY:
            raise RuleError("The character attacks in person. Leave out user, handling and in_lab.")
        things = possessions.portable(genius)
        [name] = (name for name, item in things.items() if item.id == wonder.id)
        return await attacks.strike_with(table, genius, name, target, pool)
    plan = await _plan(table, use, contact)
    if written_out := pool and await expanded(table, pool, genius):
        typed = notation.parse(written_out, pool, may_be_empty=bool(wonder.pool))
        plan = replace(plan, typed=typed)
    if target:
        fight, chosen = await targets.several(table, target, plan.fight)
        plan = replace(plan, fight=fight).at(chosen)
    elif wonder.needs_target:
        return [await _preview(table, plan)]
    elif wonder.does and use.in_person:
        plan = plan.at([Whom(character=genius.id)])
    if not (asked := consent.awaited(plan, table.user)):
        return await _carry_out(table, plan)
    proposed, result = consent.propose(plan, asked, written_out)
    card = await waiting.card(table, await table.save(proposed))
    await table.record(result)
    players = [player for one in asked for player in one.players]
    lines = [text.quote(result.note), *card.lines]
    return [card.but(lines=lines, ping=table.ping(players, "Accept or decline."))]


async def _plan(table: GeniusTable, use: WonderUse, contact: Contact = havoc.ORDINARY) -> UsePlan:
    fight = await targets.battlefield(table, use.user)
    return UsePlan(as_actor(table, use.user), use, fight, contact=contact)


async def _carry_out(table: GeniusTable, plan: UsePlan) -> list[Card]:
    cards = await table.apply(using.use(plan, table.user, table.clock, table.dice))
    fighter = plan.fight.of_sheet(plan.actor.genius.id)
    if cards and fighter and plan.use.in_person and table.may_act_for(plan.actor.genius):
        cards[0] = board.with_end_turn(cards[0], plan.fight.battle, fighter)
    return cards


async def _preview(table: GeniusTable, plan: UsePlan) -> Card:
    """Show the odds against each target whose traits the caller may know."""
    plan.begin()
    chances: dict[str, float | None] = {}
    for name, target in await targets.offered(table, plan.fight, MENU_SIZE):
        is_known = not plan.wonder.against or table.is_gm or _plays(table, target)
        chances[name] = plan.chance(target) if plan.own_pool and is_known else None
    return use_cards.preview(plan, chances)


def _plays(table: GeniusTable, target: Target) -> bool:
    return bool(target.sheet and table.may_act_for(target.sheet))
