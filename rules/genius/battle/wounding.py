"""Damage to a row, with or without a sheet behind it."""

from rules import names
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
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
    """Without a sheet there is no Stamina to roll: a full track puts that one member down."""
    require_hurtable(target)
    row, before = target.row, target.track
    if target.body:
        genius, harm = injury.hurt(target.body, amount, kind, source, dice)
        return battle, [genius], harm.but(name=row.name) if row.true_name else harm
    assert before  # noqa: S101
    weakness = injury.vulnerability(target.pattern.sheet, source) if target.pattern else ""
    after = before.wounded(amount, Wound.AGGRAVATED if weakness else kind)
    harm = Injury(
        name=row.name if row.count == 1 else f"One of {row.name}",
        hidden=target.owner is None,
        amount=amount,
        kind=kind,
        vulnerable_to=weakness,
        before=before,
        after=after,
        state="down" if after.is_full else "hurt",
    )
    if not after.is_full:
        return battle.with_row(row.id, damage=after.damage), [], harm
    battle = battle.with_row(
        row.id, count=row.count - 1, fallen=row.fallen + 1, damage=Damage(), attacks_met=0
    )
    losses = secondary.move_group(battle.secondary, row.minions, 1, "through", "fallen")
    return battle.but(secondary=losses), [], harm


def require_hurtable(target: Fighter) -> None:
    if target.state in {"down", "dead"}:
        raise RuleError(f"{target.row.name} is down already. Pick another target.")
