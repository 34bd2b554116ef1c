"""/beholden recruit"""

from collections.abc import Sequence

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.beholden.accounts import GroupName
from bot.cogs.genius.options import Modifier, Rating
from bot.cogs.genius.recruiting import cards
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor, modifier_for
from bot.core import waiting
from bot.core.answers import Answer
from bot.core.cards.card import Card, Saved
from bot.core.click import Click
from bot.core.options import NewName, OwnCharacter
from rules.genius import recruiting
from rules.genius.recruiting import Candidate, Prospect
from rules.genius.sheet.genius import Genius


class Recruiting(Cog):
    @TABLES.command()
    async def recruit(
        self,
        table: GeniusTable,
        name: NewName,
        resolve: Rating,
        willpower: Range[int, 1, 20],
        modifier: Modifier = 0,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Show off a wonder to win a new beholden: Inspiration + Presence, less their Resolve

        Args:
            name: Who is shown it
            resolve: Their Resolve
            willpower: Their Willpower, which you pay in Mania
            modifier: For how it was shown: see /help. Only a GM can add dice
            group: Which group they would join. If you have none, a name for the one they start
        """
        genius = await table.character(character)
        record = recruiting.recruit(
            as_actor(table, genius),
            Prospect(name, resolve, willpower),
            group,
            modifier_for(table, modifier),
            await table.documents.all(Candidate, character=genius.id),
            table.dice,
        )
        [card] = await table.apply([record])
        if card.controls and not table.is_gm:
            return card.but(ping=table.call_gms("Do they spend a Willpower?"))
        return card

    @TABLES.control(cards.DECIDE, gm=True)
    async def decide(self, table: GeniusTable, click: Click, joins: bool) -> Answer:
        candidate, [genius] = await waiting.clicked(table, Candidate, click)
        if not joins:
            return await table.apply(candidate.cancel([genius]))
        return await table.apply(recruiting.admit(candidate, genius, table.house_rules))


def live_card(candidate: Candidate, cast: Sequence[Genius], table: GeniusTable) -> Card:
    result = recruiting.describe(candidate, cast[0])
    return cards.with_decision(result, cards.recruited(result), Saved([candidate]))
