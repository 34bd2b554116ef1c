"""/character"""

from typing import ClassVar

from bot.cogs.genius.beholden.accounts import ledger_of
from bot.cogs.genius.character import buttons, cards
from bot.cogs.genius.character.help import RULES, USAGE
from bot.cogs.genius.health import cards as health_cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.genius.wonders.listing import known_names
from bot.cogs.sheets.cards import checked
from bot.cogs.sheets.commands import SheetCommands
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.cards.text import escape
from bot.core.options import OwnCharacter
from bot.core.plugin import Feature
from rules.genius.battle import labels
from rules.genius.editing import creation
from rules.genius.game import GENIUS
from rules.genius.obligation import DegenerationCheck
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.unmada import UnmadaCheck


class CharacterCommands(SheetCommands, name="character", description="Genius character sheets"):
    game: ClassVar = GENIUS

    @TABLES.command(write=False, private=True)
    async def check(self, table: GeniusTable, character: OwnCharacter | None = None) -> Answer:
        """Compare a sheet with the rules of creation"""
        genius = await table.character(character)
        return checked(genius, creation.check(genius))


async def pages(table: GeniusTable, genius: Genius) -> list[Card]:
    # A sheet can be posted, so a secret check is only in /party.
    checks = [
        c for c in await table.documents.all(DegenerationCheck, character=genius.id) if not c.secret
    ]
    unmada = await table.documents.all(UnmadaCheck, character=genius.id)
    ledger, known = await ledger_of(table, genius), await known_names(table, genius)
    return cards.pages(genius, ledger, checks, table.house_rules, unmada, known, table.clock)


def party_summary(table: GeniusTable, genius: Genius) -> str:
    """Other players see what a battle's board would show them: wounds, and conditions by name."""
    sheet, rules = genius.sheet, table.house_rules
    alarm = cards.alarm(genius)
    if genius.is_dead:
        return alarm
    lines = [f"{health_cards.track(genius.track)} {alarm}".strip()]
    if table.may_act_for(genius):
        points = [f"Willpower **{sheet.willpower}**/{sheet.most_willpower}"]
        if sheet.mania_ceiling(rules):
            points.append(f"Mania **{sheet.mania}**/{genius.most_mania(rules)}")
        defense = SheetActor.of(genius, rules).defense
        lines += [" · ".join(points), f"Obligation **{sheet.obligation}** · Defense **{defense}**"]
        conditions = labels.on_sheet(genius)
    else:
        conditions = [one.brief for one in (*genius.conditions, *genius.derived.conditions)]
    if conditions := [*conditions, *labels.shields(genius)]:
        lines.append(f"*{escape(', '.join(conditions))}*")
    return "\n".join(lines)


FEATURE = Feature(cogs=[CharacterCommands, buttons.SheetButtons], rules=RULES, usage=USAGE)
