"""Changes to who is in the main battle, and the traffic between it and the secondary one."""

import re
from collections.abc import Mapping
from typing import ClassVar

from rules import names
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.battle import automata, hiding, holds, initiative, secondary
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Row
from rules.genius.battle.secondary import BattleResult, Minions, Redeployed, Secondary, Side, Tick
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden
from rules.genius.stats import OwnStats
from rules.model import Weight

_WHOSE_TURN = re.compile(r"Turn \d+: .* is up|Turn \d+: waiting for the GM|.* act when you like")


class Announced(BattleResult):
    """Something that happened in a battle and takes only a sentence to tell."""

    TAG: ClassVar = "genius.battle.announced"
    WEIGHT: ClassVar = Weight.MINOR

    event: str

    @property
    def base_weight(self) -> Weight:
        """It goes by the words, which are all that earlier versions stored."""
        return Weight.BOOKKEEPING if _WHOSE_TURN.fullmatch(self.event) else Weight.ROUTINE

    def retold(self) -> str:
        return self.event if self.event == "A battle begins" else ""

    def summary(self) -> str:
        return self.event


def begin(channel: int) -> Record:
    return Record(Announced(event="A battle begins"), Battle(id=channel))


def remove(battle: Battle, fighter: Fighter) -> tuple[Battle, Announced]:
    """Minions who leave this way have withdrawn from both battles."""
    row = fighter.row
    minions = secondary.lose(battle.secondary, row.minions, row.count, "withdrawn")
    after = initiative.leave(battle, row).but(secondary=minions, played_through=battle.turns_played)
    if not row.minions:
        after = after.but(removed=(*battle.removed, fighter.as_survivor.but(left=True)))
    event = f"{row.name} leaves the battle"
    return after, Announced(event=event, audience=hiding.audience(fighter))


def step_in(battle: Battle, fighter: Fighter) -> tuple[Battle, Announced]:
    said = Announced(event=f"{fighter.row.name} steps in next", audience=hiding.audience(fighter))
    return initiative.step_in(battle, fighter.row), said


def muster(battle: Battle, new: Minions) -> tuple[Battle, Redeployed]:
    after, result = secondary.muster(battle.secondary, new)
    return battle.but(secondary=after), result


def bring(fight: Battlefield, new: Minions, dice: Dice, *, main: bool) -> tuple[Battle, Redeployed]:
    """Add minions to the line, or straight to the main battle, where an orphan always goes."""
    if not main and new.side is not Side.NOBODY:
        return muster(fight.battle, new)
    mustered, result = secondary.muster(fight.battle.secondary, new)
    after = secondary.move(mustered, result.moved, "line", "through")
    battle = _arrive(fight.battle.but(secondary=after), result.moved, fight.rules, dice)
    return battle, result.but(how="join the main battle", after=after)


def tick(fight: Battlefield, dice: Dice) -> tuple[Battle, Tick]:
    after, result = secondary.tick(fight.battle.secondary, fight.rules, dice)
    singly = result.outcome == "tide shift" and not fight.rules.shared_initiative
    battle = _arrive(
        fight.battle.but(secondary=after), result.pushed, fight.rules, dice, singly=singly
    )
    # Where the main battle is run elsewhere, a tick is all that marks a turn's end.
    return battle if battle.turn else initiative.refreshed(battle), result


def clear_line(fight: Battlefield, dice: Dice, *, join: bool) -> tuple[Battle, Redeployed]:
    after, result = secondary.clear_line(fight.battle.secondary, join=join)
    arriving = result.moved if join else {}
    return _arrive(fight.battle.but(secondary=after), arriving, fight.rules, dice), result


def send_back(battle: Battle, group: Minions, count: int) -> tuple[Battle, Redeployed]:
    """The latest to arrive go first, and within a row the unhurt."""
    after, result = secondary.send_back(battle.secondary, group, count)
    own = (row for row in battle.rows if row.minions == group.id)
    for row in sorted(own, key=lambda row: -row.id):
        going = min(count, row.count)
        count -= going
        if going and going == row.count:
            battle = initiative.leave(battle, row)
        else:
            battle = battle.with_row(row.id, count=row.count - going)
    return battle.but(secondary=after), result


def beholden_as_minions(
    battle: Secondary,
    genius: Genius,
    group: Beholden,
    side: Side,
    count: int | None,
    rules: GeniusRules,
) -> Minions:
    """Take some of a sheet's group, by default all that are not in this battle yet."""
    is_orphan = automata.is_orphan(genius, group.id)
    afield = [one for one in battle.groups if one.troop == group.id]
    brought = next((one for one in afield if (one.side is Side.NOBODY) == is_orphan), None)
    at_home = group.head_count(rules) - sum(one.heads for one in afield)
    if at_home <= 0:
        raise RuleError(f"All of {group.name} are in this battle already.")
    if count and count > at_home:
        raise RuleError(f"{group.name} have only {at_home} heads to bring.")
    taken = [one.name for one in battle.groups]
    return Minions(
        name=brought.name if brought else names.numbered(group.name, taken),
        side=Side.NOBODY if is_orphan else side,
        prowess=group.prowess,
        line=count or at_home,
        stats=group.stats or OwnStats(),
        character=genius.id,
        troop=group.id,
    )


def _arrive(
    battle: Battle,
    moved: Mapping[str, int],
    rules: GeniusRules,
    dice: Dice,
    *,
    singly: bool = False,
) -> Battle:
    """Give minions who have come through their place in the order."""
    for group in battle.secondary.groups:
        if not (count := moved.get(group.name)):
            continue
        stats = group.stats.over_defaults(group.prowess, rules)
        batches = [1] * count if singly else [count]
        for arriving in batches:
            kin = _row_to_share(battle, group, rules)
            if kin:
                battle = battle.with_row(kin.id, count=kin.count + arriving)
            else:
                row = Row(
                    name=group.name,
                    side=group.side,
                    modifier=stats.initiative,
                    character=group.master,
                    stats=stats,
                    minions=group.id,
                    count=arriving,
                )
                battle, _ = initiative.enter(battle, row, dice)
    return battle


def _row_to_share(battle: Battle, group: Minions, rules: GeniusRules) -> Row | None:
    """Not one that is in a hold or under a condition, which the newcomers would take on."""
    kin = [row for row in battle.rows if row.minions == group.id]
    # A tick is never refused, so with the order full they share a row regardless.
    if len(battle.rows) >= limits.ROWS.most:
        return next(iter(kin), None)
    kin.sort(key=lambda row: (not row.count, bool(row.damage.total)))
    free = (row for row in kin if not holds.involve(battle, row) and not _is_marked(row))
    return next(free, None) if rules.shared_initiative else None


def _is_marked(row: Row) -> bool:
    return any(not one.is_this_turns_stance for one in row.conditions)
