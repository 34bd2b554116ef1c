"""A genius in a few lines, for /party."""

from bot.cogs.genius.character import cards
from bot.cogs.genius.health import cards as health_cards
from bot.cogs.genius.table import GeniusTable
from bot.core.cards.text import escape
from rules.genius.battle import labels
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius


def glance(table: GeniusTable, genius: Genius) -> str:
    """Other players see what a battle's board would show them: wounds, and conditions by name."""
    sheet, rules = genius.sheet, table.house_rules
    alarm = cards.alarm(sheet)
    if genius.is_dead:
        return alarm
    lines = [f"{health_cards.track(sheet.track)} {alarm}".strip()]
    if table.may_act_for(genius):
        points = [f"Willpower **{sheet.willpower}**/{sheet.most_willpower}"]
        if sheet.mania_ceiling(rules):
            points.append(f"Mania **{sheet.mania}**/{genius.most_mania(rules)}")
        defense = SheetActor.of(genius, rules).defense
        lines += [" · ".join(points), f"Obligation **{sheet.obligation}** · Defense **{defense}**"]
        conditions = labels.on_sheet(genius)
    else:
        conditions = [one.brief for one in (*genius.conditions, *genius.derived.conditions)]
    if conditions:
        lines.append(f"*{escape(', '.join(conditions))}*")
    return "\n".join(lines)
