"""/damage and /heal, and a new day's natural healing."""

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.battle import state
from bot.cogs.genius.battle.state import OwnCombatant
from bot.cogs.genius.health import cards
from bot.cogs.genius.options import WoundName
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.options import NewName, OwnCharacter
from rules.character import Listed
from rules.errors import RuleError
from rules.genius.battle import attack, mending
from rules.genius.character.sheet import Genius
from rules.genius.health import injury
from rules.genius.health.injury import DAY, RestOffer
from rules.genius.health.track import Wound

Amount = Range[int, 1, 200]


class HealthCommands(Cog):
    @TABLES.command()
    async def damage(
        self,
        table: GeniusTable,
        amount: Amount,
        kind: WoundName,
        source: NewName | None = None,
        character: OwnCharacter | None = None,
        target: OwnCombatant | None = None,
    ) -> Answer:
        """Mark wounds on a Health track

        Args:
            amount: How many
            kind: Of what kind
            source: Such as fire, in case they are vulnerable to it
            target: Instead of a character: someone in this channel's battle
        """
        blow = amount, Wound(kind), source or ""
        if target is None:
            harm = injury.wound(await table.character(character), *blow, table.dice)
        else:
            fight = await state.load(table)
            state.require_control(table, victim := fight.find(target))
            harm = attack.wound(fight.battle, victim, *blow, table.dice)
        return await table.apply([harm])

    @TABLES.command()
    async def heal(
        self,
        table: GeniusTable,
        amount: Amount | None = None,
        kind: WoundName | None = None,
        rest: Range[str, 1, 60] | None = None,
        character: OwnCharacter | None = None,
        target: OwnCombatant | None = None,
    ) -> Answer:
        """Heal wounds, by amount or by time rested

        Args:
            amount: How many wounds
            kind: Of what kind (default: the lightest first)
            rest: Instead of an amount: the time rested, such as 45 minutes or 2 days
            target: Instead of a character: someone in this channel's battle
        """
        if (amount is None) == (rest is None) or (rest and kind):
            raise RuleError(
                "Give either an amount (and perhaps a kind), or the time rested as rest."
            )
        wound = Wound(kind) if kind else None
        if target is None:
            return await mend(table, await table.character(character), amount or 0, wound, rest)
        fight = await state.load(table)
        state.require_control(table, patient := fight.find(target))
        if patient.body:
            return await mend(table, patient.body, amount or 0, wound, rest)
        if amount is None:
            raise RuleError(f"{patient.row.name} has no sheet to count rest on. Give an amount.")
        return await table.apply([mending.heal(fight, patient, amount, wound)])

    @TABLES.control(cards.REST)
    async def rest_for_the_day(self, table: GeniusTable, click: Click) -> Answer:
        offer = await table.documents.get(RestOffer, click.id)
        if offer is None:
            raise StaleError
        due = [one for one in await _convalescents(table) if one.id in offer.characters]
        resting = list(filter(table.may_act_for, due))
        if not resting:
            raise RuleError("Nobody of yours is still due this day's rest.")
        left = tuple(one.id for one in due if one not in resting)
        await (table.save(offer.but(characters=left)) if left else table.documents.delete(offer))
        shown = []
        for one in resting:
            genius = await table.character_by_id(one.id)
            genius, result = injury.rest(genius, DAY, table.house_rules)
            shown.append(await table.record(result, genius))
        return shown


async def mend(
    table: GeniusTable, genius: Genius, amount: int, kind: Wound | None, rest: str | None
) -> Card:
    if genius.is_dead:
        table.require_gm("bring back the dead")
    if rest:
        genius, result = injury.rest(genius, injury.minutes_in(rest), table.house_rules)
    else:
        genius, result = injury.heal(genius, amount, kind, table.house_rules)
    return await table.record(result, genius)


async def offer_rest(table: GeniusTable) -> list[Card]:
    wounded = await _convalescents(table)
    if not wounded:
        return []
    offer = await table.save(RestOffer(characters=tuple(one.id for one in wounded)))
    public = [one.name for one in wounded if one.owner is not None]
    return [
        cards.rest_offer(offer, public or [one.name for one in wounded]).but(private=not public)
    ]


async def _convalescents(table: GeniusTable) -> list[Listed]:
    return [
        Listed(one.id, one.name, one.owner, one.shared_with)
        async for one in table.documents.each(Genius)
        if injury.is_convalescent(one.sheet)
    ]
