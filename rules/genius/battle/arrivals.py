"""Joining the main battle: a sheet, copies of one, or quick foes."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from rules import names
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.acting import weapon_pools
from rules.genius.battle import hiding, initiative
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle, Row
from rules.genius.battle.foes import Foe
from rules.genius.battle.secondary import BattleResult, Side
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import equipped
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius
from rules.genius.stats import MOST_PROTECTION, Stats
from rules.genius.track import Damage


@dataclass(frozen=True)
class JoinOptions:
    """How one of the GM's sheets comes in."""

    count: int = 1
    alias: str | None = None
    hidden: bool = False

    def check(self, genius: Genius) -> None:
        if not genius.hidden and self != OPENLY:
            raise RuleError("Only the GM's own sheets can have a count or an alias, or be hidden.")
        limits.COPIES.check(self.count)


OPENLY = JoinOptions()


class Entered(BattleResult):
    TAG: ClassVar = "genius.battle.entered"

    name: str
    true_name: str = ""
    count: int
    score: int
    hidden: bool
    """They are the GM's, so players see no figures."""
    unseen: bool = False
    modifier: int | None
    parts: dict[str, int] = {}
    """What a sheet's modifier is made of."""
    stats: Stats | None = None
    copies: dict[str, int] = {}
    """The others who came in with them, and their scores."""

    def summary(self) -> str:
        who = names.times(self.name, self.count)
        others = f", with {len(self.copies)} more" if self.copies else ""
        return f"{who} joins the battle at initiative {self.score}{others}"

    def for_players(self) -> Self:
        return self.but(modifier=None, parts={}, true_name="", stats=None) if self.hidden else self


def join(
    fight: Battlefield, genius: Genius, side: Side, dice: Dice, how: JoinOptions = OPENLY
) -> tuple[Battle, Entered]:
    """Several at once, or one whose sheet is in already, are copies with a row each."""
    genius.require_active()
    how.check(genius)
    if not genius.hidden:
        require_absent(fight, genius)
    is_copy = how.count > 1 or bool(fight.of_sheet(genius.id))
    actor = SheetActor.of(genius.but(conditions=()) if is_copy else genius, fight.rules)
    name = names.checked(how.alias) if how.alias else genius.public_name
    row = Row(
        name=name,
        true_name="" if name == genius.name else genius.name,
        hidden=how.hidden,
        side=side,
        modifier=actor.initiative,
        boost=actor.initiative_change,
        character=genius.id,
    )
    fight = fight.now(fight.battle, genius)
    if is_copy:
        row = row.but(is_copy=True, stats=_copied(actor.genius, fight.rules))
    else:
        still_out = (one for one in fight.battle.removed if one.name != row.name)
        fight = fight.now(fight.battle.but(removed=tuple(still_out)))
    battle, entered = enter(fight, [row] * how.count, dice)
    return battle, entered.but(parts=actor.initiative_parts)


def require_absent(fight: Battlefield, genius: Genius) -> None:
    if fight.of_sheet(genius.id):
        raise RuleError(f"{genius.name} is in this battle already.")


def foe_row(foe: Foe, count: int, rules: GeniusRules, *, hidden: bool = False) -> Row:
    stats = foe.stats.over_defaults(None, rules)
    return Row(
        name=foe.name,
        hidden=hidden,
        side=foe.side,
        modifier=stats.initiative,
        stats=stats,
        count=count,
    )


def _copied(genius: Genius, rules: GeniusRules) -> Stats:
    """Its Defense has the armor's penalty in it. Its attack is for if the sheet is deleted."""
    unhurt = SheetActor.of(genius, rules).with_damage(Damage())
    wielded = next(iter(equipped.weapons(genius)), equipped.UNARMED)
    return Stats(
        attack=max(0, weapon_pools.pool(unhurt, wielded).size - wielded.weapon.dice_to_hit),
        health=unhurt.track.health,
        defense=min(unhurt.defense, MOST_PROTECTION),
        armor=replace(equipped.armor(genius, all_on=True), defense=0),
        initiative=unhurt.initiative,
        weapon=None if wielded is equipped.UNARMED else wielded.weapon,
    )


def enter(fight: Battlefield, rows: list[Row], dice: Dice) -> tuple[Battle, Entered]:
    """Roll initiative for one row, or for several copies, and put them in the order."""
    battle, placed = fight.battle, []
    if not fight.for_gm and len(battle.rows) >= limits.ROWS.most:
        # The limit would tell a player how many rows are hidden.
        raise RuleError("This battle cannot take anyone else now. Ask the GM.")
    limits.ROWS.check(len(battle.rows) + len(rows))
    for new in rows:
        battle, row = initiative.enter(battle, new, dice)
        placed.append(row)
    first, *copies = placed
    fighter = fight.fighter(first)
    return battle, Entered(
        name=first.name,
        true_name=first.true_name,
        count=first.count,
        score=first.score,
        hidden=fighter.owner is None,
        unseen=first.hidden,
        modifier=first.modifier,
        stats=first.stats,
        copies={row.name: row.score for row in copies},
        audience=hiding.audience(fighter),
    )
