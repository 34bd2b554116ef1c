"""Damage to a row, with or without a sheet behind it."""

from rules import names
from rules.consequences import Record
from rules.dice import Dice
from rules.genius.battle import hiding, secondary
from rules.genius.battle.battlefield import Fighter
from rules.genius.battle.combatants import Battle
from rules.genius.sheet import injury
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import Damaged, Injury
from rules.genius.track import Damage, Wound


def wound(
    battle: Battle, target: Fighter, amount: int, kind: Wound, source: str, dice: Dice
) -> Record:
    """Damage that no attack roll led to."""
    battle, sheets, harm = hurt(battle, target, amount, kind, source, dice)
    audience = hiding.audience(target)
    return Record(Damaged(injury=harm, note=names.tidy(source), audience=audience), battle, *sheets)


def hurt(
    battle: Battle, target: Fighter, amount: int, kind: Wound, source: str, dice: Dice
) -> tuple[Battle, list[Genius], Injury]:
    """The battle and any sheet as the damage leaves them."""
    row = target.row
    after, harm = injury.hurt(target.actor, amount, kind, source, dice)
    if after.character:
        return battle, [after.character], harm
    harm = harm if row.count == 1 else harm.but(name=f"One of {row.name}")
    if not after.is_down:
        return battle.with_row(row.id, damage=after.track.damage), [], harm
    battle = battle.with_row(
        row.id, count=row.count - 1, fallen=row.fallen + 1, damage=Damage(), attacks_met=0
    )
    losses = secondary.move_group(battle.secondary, row.minions, 1, "through", "fallen")
    return battle.but(secondary=losses), [], harm
