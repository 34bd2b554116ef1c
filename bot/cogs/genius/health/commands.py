"""/damage and /heal"""

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.battle import state
from bot.cogs.genius.battle.state import OwnCombatant
from bot.cogs.genius.options import WoundName
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.core import everyone
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.options import NewName, OwnOrAll
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius import durations
from rules.genius.battle import mending, wounding
from rules.genius.sheet import healing, injury
from rules.genius.sheet.genius import Genius
from rules.genius.track import Wound

Amount = Range[int, 1, 200]


class HealthCommands(Cog):
    @TABLES.command()
    async def damage(
        self,
        table: GeniusTable,
        amount: Amount,
        kind: WoundName,
        source: NewName | None = None,
        character: OwnOrAll | None = None,
        target: OwnCombatant | None = None,
    ) -> Answer:
        """Deal damage to a character or a foe

        Args:
            amount: How many
            kind: Of what kind
            source: Such as fire, in case they are vulnerable to it
            character: Which character. A GM can type all (default: your current one)
            target: Instead of a character: someone in this channel's battle
        """
        blow = amount, Wound(kind), source or ""
        if target is None:
            title = f"Everyone takes {amount} {kind}"
            return await everyone.do(
                table,
                character,
                title,
                lambda one: [injury.wound(as_actor(table, one), *blow, table.dice)],
            )
        fight, victim = await state.load_target(table, target, character)
        return await table.apply([wounding.wound(fight.battle, victim, *blow, table.dice)])

    @TABLES.command()
    async def heal(
        self,
        table: GeniusTable,
        amount: Amount | None = None,
        kind: WoundName | None = None,
        rest: Range[str, 1, 60] | None = None,
        character: OwnOrAll | None = None,
        target: OwnCombatant | None = None,
    ) -> Answer:
        """Heal wounds, by amount or by time rested

        Args:
            amount: How many wounds
            kind: Of what kind (default: the lightest first)
            rest: Instead of an amount: the time rested, such as 45 minutes or 2 days
            character: Which character. A GM can type all (default: your current one)
            target: Instead of a character: someone in this channel's battle
        """
        if (amount is None) == (rest is None) or (rest and kind):
            raise RuleError(
                "Give either an amount (and perhaps a kind), or the time rested as rest."
            )
        wound = Wound(kind) if kind else None
        cure = amount or 0, wound, rest
        if target is None and await everyone.is_several(table, character):
            return await _mend_the_living(table, character, *cure)
        if target is None:
            return await mend(table, await table.character(character), *cure)
        fight, patient = await state.load_target(table, target, character)
        if patient.actor.character:
            return await mend(table, patient.actor.character, *cure)
        if amount is None:
            raise RuleError(f"{patient.row.name} has no sheet to count rest on. Give an amount.")
        return await table.apply([mending.heal(fight, patient, amount, wound)])


async def mend(
    table: GeniusTable, genius: Genius, amount: int, kind: Wound | None, rest: str | None
) -> Card:
    if genius.is_dead:
        table.require_gm("bring back the dead")
    told = _mended(table, genius, amount, kind, rest)
    return await table.record(told.result, *told.changed)


async def _mend_the_living(
    table: GeniusTable, typed: str | None, amount: int, kind: Wound | None, rest: str | None
) -> list[Card]:
    def cure(genius: Genius) -> list[Record]:
        genius.require_active()
        return [_mended(table, genius, amount, kind, rest)]

    return await everyone.do(table, typed, "Everyone heals", cure)


def _mended(
    table: GeniusTable, genius: Genius, amount: int, kind: Wound | None, rest: str | None
) -> Record:
    if rest:
        genius, result = healing.rest(genius, durations.minutes_in(rest), table.house_rules)
    else:
        genius, result = healing.heal(genius, amount, kind, table.house_rules)
    return Record(result, genius)
