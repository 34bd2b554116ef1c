"""/willpower, and what /mania shares with it."""

from collections.abc import Callable

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.cards.card import Card
from bot.core.exchange import reply
from bot.core.handlers import command
from bot.core.options import Note, OwnCharacter
from rules.genius.character.sheet import Genius
from rules.genius.house_rules import GeniusRules
from rules.genius.points import points
from rules.genius.points.points import Points, PointsMoved

Amount = Range[int, 1, 1000]
Move = Callable[[Genius, Points, int, str, GeniusRules], tuple[Genius, PointsMoved]]


async def move(
    table: GeniusTable, genius: Genius, rule: Move, kind: Points, amount: int, note: str
) -> Card:
    genius, result = rule(genius, kind, amount, note, table.house_rules)
    return await table.record(result, genius)


class PointCommands(GroupCog):
    """A subclass is named for the points that it moves."""

    kind: Points

    @command()
    async def spend(
        self,
        interaction: Interaction,
        amount: Amount,
        reason: Note | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Spend points outside a roll

        Args:
            amount: How many
            reason: On what
        """
        await self._move(interaction, points.spend, amount, reason, character)

    @command()
    async def gain(
        self,
        interaction: Interaction,
        amount: Amount,
        source: Note | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Regain points, up to the most that the character can hold

        Args:
            amount: How many
            source: From what
        """
        await self._move(interaction, points.gain, amount, source, character)

    async def _move(
        self, interaction: Interaction, rule: Move, amount: int, note: str | None, who: str | None
    ) -> None:
        async with TABLES.as_player(interaction) as table:
            card = await move(
                table, await table.character(who), rule, self.kind, amount, note or ""
            )
        await reply(interaction, card)


class WillpowerCommands(PointCommands, name="willpower", description="Spend and regain Willpower"):
    kind: Points = "willpower"
