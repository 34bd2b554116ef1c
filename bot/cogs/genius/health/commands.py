"""/damage and /heal"""

from collections.abc import Iterable
from contextlib import suppress

from discord import Interaction
from discord.app_commands import Range, Transform
from discord.ext.commands import Cog

from bot.cogs.genius import targets
from bot.cogs.genius.health import cards, rest
from bot.cogs.genius.health.help import RULES, USAGE
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.genius.targets import OwnTargets
from bot.cogs.genius.wonders.options import OwnWonder
from bot.core import suggest
from bot.core.answers import Answer
from bot.core.options import NewName, OwnOrAll
from bot.core.plugin import Feature
from rules import durations, limits
from rules.errors import RuleError, UnclearOptionError
from rules.genius.battle import hazards
from rules.genius.battle.targets import heal, wound
from rules.genius.rest import RestOffer
from rules.genius.sheet import inventory
from rules.genius.sheet.wonder import Wonder
from rules.genius.track import Wound
from rules.genius.wonders import damage

Amount = Range[int, 1, 200]


async def _hazards(_: Interaction, typed: str) -> Iterable[str]:
    """Offer the table's lines, or once a figure is typed, what it would do."""
    offered = suggest.containing(typed, hazards.OFFERED)
    if any(map(str.isdigit, typed)):
        with suppress(RuleError):
            hazards.read(typed)
            offered = [typed.strip()]
    return (f"{one}{suggest.ASIDE}{hazards.read(one).in_words}" for one in offered)


HazardName = Transform[
    str, suggest.Suggested(_hazards, limits.NAME.most, asides=r"\d+ (?:lethal|bashing).*")
]


class HealthCommands(Cog):
    @TABLES.command()
    async def damage(
        self,
        table: GeniusTable,
        amount: Amount | None = None,
        kind: Wound | None = None,
        source: NewName | None = None,
        character: OwnOrAll | None = None,
        target: OwnTargets | None = None,
        hazard: HazardName | None = None,
        item: OwnWonder | None = None,
    ) -> Answer:
        """Deal damage to a character, a foe or a wonder

        Args:
            amount: How many
            kind: Of what kind
            source: Such as fire, in case they are vulnerable to it
            character: Which character. A GM can type all (default: your current one)
            target: Instead of a character: a foe or a list, such as Thug x3 or all Thug
            hazard: Instead of an amount and kind: such as fall 12, bonfire or poison 5
            item: A wonder of that character's, which takes the damage instead
        """
        if item:
            if hazard or target or not amount:
                raise RuleError("With item, give an amount, and name its owner as character.")
            owner = await table.character(character)
            wonder = inventory.find(owner, Wonder, item)
            return await table.apply([damage.deal(owner, wonder, amount)])
        if hazard:
            if kind:
                raise RuleError("A hazard has its own kind of damage. Leave out kind.")
            met = hazards.read(hazard, amount)
            return await targets.apply_to_own(
                table,
                character,
                target,
                f"Everyone: {met}",
                lambda one: [hazards.suffer(one, met, source or "", table.clock, table.dice)],
            )
        if amount and not kind:
            kinds = {one.title(): ("kind", one.value) for one in Wound}
            raise UnclearOptionError("Give its kind: bashing, lethal or aggravated.", kinds)
        if not (amount and kind):
            raise RuleError("Give an amount and its kind, such as 2 lethal, or else a hazard.")
        return await targets.apply_to_own(
            table,
            character,
            target,
            f"Everyone takes {amount} {kind}",
            lambda one: [wound(one, amount, kind, source or "", table.dice)],
        )

    @TABLES.command()
    async def heal(
        self,
        table: GeniusTable,
        amount: Amount | None = None,
        kind: Wound | None = None,
        rest: Range[str, 1, 60] | None = None,
        character: OwnOrAll | None = None,
        target: OwnTargets | None = None,
    ) -> Answer:
        """Heal wounds, by amount or by time rested

        Args:
            amount: How many wounds
            kind: Of what kind (default: the lightest first)
            rest: Instead of an amount: the time rested, such as 45 minutes or 2 days
            character: Which character. A GM can type all (default: your current one)
            target: Instead of a character: a foe or a list, such as Thug x3 or all Thug
        """
        if (amount is None) == (rest is None) or (rest and kind):
            raise RuleError(
                "Give either an amount (and perhaps a kind), or the time rested as rest."
            )
        minutes = durations.minutes_in(rest) if rest else None
        return await targets.apply_to_own(
            table,
            character,
            target,
            "Everyone heals",
            lambda one: [heal(one, amount or 0, kind, minutes)],
        )


FEATURE = Feature(
    cogs=[HealthCommands, rest.RestControls],
    documents=[RestOffer],
    cards=[cards.damaged, cards.reeled, cards.healed],
    waits=[rest.waits],
    rules=RULES,
    usage=USAGE,
)
