"""/willpower, and what /mania shares with it."""

from collections.abc import Callable

from discord.app_commands import Transform
from discord.ext.commands import GroupCog

from bot.cogs.genius.options import Amount
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import everyone, suggest
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.options import Note, OwnCharacter, OwnOrAll
from rules import limits
from rules.consequences import Record
from rules.genius import virtue_and_vice
from rules.genius.acting import points
from rules.genius.acting.points import Points, PointsMoved
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius

Move = Callable[[Genius, Points, int, str, GeniusRules], tuple[Genius, PointsMoved]]


SourceName = Transform[str, suggest.among(virtue_and_vice.NATURES, limits.NOTE.most)]


async def move(
    table: GeniusTable, genius: Genius, rule: Move, kind: Points, amount: int, note: str
) -> Card:
    genius, result = rule(genius, kind, amount, note, table.house_rules)
    return await table.record(result, genius)


class PointCommands(GroupCog):
    """A subclass is named for the points that it moves."""

    kind: Points

    @TABLES.command()
    async def spend(
        self,
        table: GeniusTable,
        amount: Amount,
        reason: Note | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Spend points outside a roll

        Args:
            amount: How many
            reason: On what
        """
        genius = await table.character(character)
        return await move(table, genius, points.spend, self.kind, amount, reason or "")


class WillpowerCommands(PointCommands, name="willpower", description="Spend and regain Willpower"):
    kind: Points = "willpower"

    @TABLES.command()
    async def gain(
        self,
        table: GeniusTable,
        amount: Amount | None = None,
        source: SourceName | None = None,
        character: OwnOrAll | None = None,
    ) -> Answer:
        """Regain Willpower, up to the most that the character can hold

        Args:
            amount: How much. Igor works it out for a Virtue or Vice
            source: From what. Virtue restores all, once a chapter; Vice one, once a scene
            character: Which character. A GM can type all (default: your current one)
        """

        def regain(genius: Genius) -> list[Record]:
            return [
                virtue_and_vice.regain(genius, amount, source or "", table.clock, table.house_rules)
            ]

        return await everyone.do(table, character, "Willpower for all", regain)
