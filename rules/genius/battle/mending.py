"""Healing those who have a row but no sheet. The track is that of the one who is being hit."""

from rules import secrecy
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius.battle import secondary
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.sheet.healing import Healed, healed_track
from rules.genius.track import Wound


def heal(fight: Battlefield, target: Fighter, amount: int, kind: Wound | None) -> Record:
    """With nobody hurt, one of the fallen gets up, from a track full of that kind or of lethal."""
    battle, row, before = fight.battle, target.row, target.actor.track
    if not (row.stats or target.genius):
        raise RuleError(f"{row.name}'s sheet has been deleted.")
    if row.fallen and not before.damage.total:
        if not fight.for_gm:
            raise RuleError(f"Only a GM can get the fallen of {row.name} back on their feet.")
        before = before.wounded(before.health, kind or Wound.LETHAL)
        risen = secondary.move_group(battle.secondary, row.minions, 1, "fallen", "through")
        battle = battle.with_row(row.id, count=row.count + 1, fallen=row.fallen - 1)
        battle = battle.but(secondary=risen)
    after = healed_track(row.name, before, amount, kind)
    result = Healed(
        name=row.name if row.count + row.fallen == 1 else f"One of {row.name}",
        before=before,
        after=after,
        audience=secrecy.about(target.genius) if target.genius else secrecy.GMS,
    )
    return Record(result, battle.with_row(row.id, damage=after.damage))
