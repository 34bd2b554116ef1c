"""A row as the GM sets it by hand."""

from dataclasses import dataclass

from rules import names
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import groups, hiding, initiative, naming
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Row
from rules.genius.battle.roster import Announced
from rules.genius.battle.secondary import Side


@dataclass(frozen=True)
class RowChanges:
    score: int | None = None
    count: int | None = None
    hidden: bool | None = None
    alias: str | None = None
    name: str | None = None
    health: int | None = None
    side: Side | None = None


def overrule(
    fight: Battlefield, fighter: Fighter, to: RowChanges, dice: Dice
) -> tuple[Battle, Announced]:
    battle, row = fight.battle, fighter.row
    if to == RowChanges():
        raise RuleError("Give something to change, such as a score, a side, a name or hidden.")
    if to == RowChanges(hidden=False) and not row.hidden:
        raise RuleError(f"{row.name} is not hidden.")
    if to.score is not None:
        battle = initiative.set_score(battle, row, to.score, dice)
    battle = _with_figures(battle, row, to)
    if to.hidden:
        battle = hiding.hide(battle, fighter)
    if to.alias:
        battle = hiding.disguise(battle, fight.fighter(battle.row(row.id)), to.alias)
    if to.hidden is False:
        battle = hiding.reveal(battle, battle.row(row.id))
    return battle, _announced(row, fight.fighter(battle.row(row.id)), to)


def _with_figures(battle: Battle, row: Row, to: RowChanges) -> Battle:
    if to.count is not None:
        battle = _recounted(battle, row, to.count)
    if to.health is not None:
        battle = _with_health(battle, row, to.health)
    if to.side:
        battle = _with_side(battle, row, to.side)
    return _renamed(battle, battle.row(row.id), to.name) if to.name else battle


def _recounted(battle: Battle, row: Row, count: int) -> Battle:
    if row.minions or not row.stats:
        raise RuleError("Only quick foes from /battle add have a count that can be set.")
    return groups.recount(battle, row, count)


def _with_health(battle: Battle, row: Row, health: int) -> Battle:
    if not row.stats:
        raise RuleError(f"{row.name}'s Health is on their sheet. Change it with /character set.")
    for member in battle.members(row):
        if member.damage.total >= health:
            raise RuleError(
                f"{member.name} has {names.count(member.damage.total, 'wound')}, and so needs more "
                "Health than that. To put them down, use /damage."
            )
    return battle.with_group(row, stats=row.stats.but(health=health))


def _with_side(battle: Battle, row: Row, side: Side) -> Battle:
    if row.minions:
        raise RuleError(f"{row.name} came from the minions' battle, and keep their side.")
    return battle.with_group(row, side=side)


def _renamed(battle: Battle, row: Row, name: str) -> Battle:
    if row.sheet_id:
        raise RuleError(
            f"{row.name} is a sheet. Rename it with /character set, or give an NPC an alias."
        )
    return naming.rename(battle, [row], names.checked(name))


def _announced(before: Row, fighter: Fighter, to: RowChanges) -> Announced:
    """Nothing public links an alias to the name before it, until the alias is dropped."""
    row, audience = fighter.row, hiding.audience(fighter)
    if before.hidden and not row.hidden:
        return Announced(event=f"{row.name} appears, at initiative {row.score}", audience=audience)
    said = []
    if to.score is not None:
        said.append(f"initiative {row.score}")
    if to.count is not None:
        said.append(f"{to.count:,} standing")
    if to.health is not None:
        said.append(f"Health {to.health}")
        audience = audience if fighter.owner else audience.only()
    if to.side:
        said.append(f"the {to.side}' side")
    if to.name and not to.alias:
        said.append(f"the name {row.name}")
    if to.hidden:
        said.append("hidden")
    if to.alias and row.true_name:
        said.append(f"the alias {row.name}")
        audience = audience.only()
    elif to.alias:
        said.append(f"their true name, {row.name}")
    return Announced(event=f"The GM sets {before.name} to {' and '.join(said)}", audience=audience)
