"""/damage and /heal"""

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius import targets
from bot.cogs.genius.options import WoundName
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.genius.targets import OwnTargets
from bot.core.answers import Answer
from bot.core.options import NewName, OwnOrAll
from rules.errors import RuleError
from rules.genius import durations
from rules.genius.battle.targets import heal, wound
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
        target: OwnTargets | None = None,
    ) -> Answer:
        """Deal damage to a character or a foe

        Args:
            amount: How many
            kind: Of what kind
            source: Such as fire, in case they are vulnerable to it
            character: Which character. A GM can type all (default: your current one)
            target: Instead of a character: a foe or a list, such as Thug x3 or all Thug
        """
        return await targets.apply_to_own(
            table,
            character,
            target,
            f"Everyone takes {amount} {kind}",
            lambda one: [wound(one, amount, Wound(kind), source or "", table.dice)],
        )

    @TABLES.command()
    async def heal(
        self,
        table: GeniusTable,
        amount: Amount | None = None,
        kind: WoundName | None = None,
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
            lambda one: [heal(one, amount or 0, Wound(kind) if kind else None, minutes)],
        )
