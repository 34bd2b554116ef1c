"""A row as the GM sets it by hand."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import hiding, initiative
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Row
from rules.genius.battle.roster import Announced
from rules.genius.track import Damage


@dataclass(frozen=True)
class Overruling:
    score: int | None = None
    count: int | None = None
    hidden: bool | None = None
    alias: str | None = None


def overrule(
    fight: Battlefield, fighter: Fighter, to: Overruling, dice: Dice
) -> tuple[Battle, Announced]:
    battle, row = fight.battle, fighter.row
    if to == Overruling():
        raise RuleError("Give a score, hidden, an alias, or for quick foes a count.")
    if to == Overruling(hidden=False) and not row.hidden:
        raise RuleError(f"{row.name} is not hidden.")
    if to.score is not None:
        battle = initiative.set_score(battle, row, to.score, dice)
    if to.count is not None:
        battle = _recounted(battle, row, to.count)
    if to.hidden:
        battle = hiding.hide(battle, fighter)
    if to.alias:
        battle = hiding.disguise(battle, fighter, to.alias)
    if to.hidden is False:
        battle = hiding.reveal(battle, battle.row(row.id))
    return battle, _announced(row, fight.fighter(battle.row(row.id)), to)


def _recounted(battle: Battle, row: Row, count: int) -> Battle:
    if row.minions or not row.stats:
        raise RuleError("Only quick foes from /battle add have a count that can be set.")
    return battle.with_row(row.id, count=count, damage=row.damage if count else Damage())


def _announced(before: Row, fighter: Fighter, to: Overruling) -> Announced:
    """Nothing public links an alias to the name before it, until the alias is dropped."""
    row, audience = fighter.row, hiding.audience(fighter)
    if before.hidden and not row.hidden:
        return Announced(event=f"{row.name} appears, at initiative {row.score}", audience=audience)
    said = []
    if to.score is not None:
        said.append(f"initiative {row.score}")
    if to.count is not None:
        said.append(f"{row.count:,} standing")
    if to.hidden:
        said.append("hidden")
    if to.alias and row.true_name:
        said.append(f"the alias {row.name}")
        audience = audience.only()
    elif to.alias:
        said.append(f"their true name, {row.name}")
    return Announced(event=f"The GM sets {before.name} to {' and '.join(said)}", audience=audience)
