"""Conditions that run out by themselves: with turns, the clock, a wonder, a hold or the battle."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

from rules import names, secrecy
from rules.campaign import Campaign
from rules.clock import Clock
from rules.consequences import OnLinkedSheets, Record, Update, WithLinks
from rules.genius.battle import hiding, holds, targets
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Row
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Condition, Conditions
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.model import CHARACTER, DocumentChange, Frozen, Result, Topic

Step = Callable[[Condition], Condition | None]
"""What some passing of time leaves of a condition."""
Endings = list[tuple[Fighter, str]]


class Ending(Frozen):
    name: str
    condition: str


class Lapsed(Result):
    TAG: ClassVar = "genius.condition.lapsed"
    TOPIC: ClassVar = Topic.HEALTH

    endings: tuple[Ending, ...]

    def summary(self) -> str:
        each = (f"{one.condition} ends for {one.name}" for one in self.endings)
        return f"Conditions: {names.listing(each, 'and')}"


def turn_finished(one: Condition) -> Condition | None:
    """Its bearer has had their turn."""
    if one.lasts != "turns":
        return one
    left = one.turns if one.under_way else one.turns - 1
    return one.but(turns=left, under_way=False, since=None) if left > 0 else None


def turn_over(one: Condition) -> Condition | None:
    """Everyone has had theirs."""
    return None if one.lasts == "this turn" else one


def passing(fight: Battlefield, fighter: Fighter, step: Step) -> tuple[Battlefield, Endings]:
    row, body = fighter.row, fighter.actor.character
    if (left := _left(row.conditions, step)) != row.conditions:
        fight = fight.now(fight.battle.with_row(row.id, conditions=left))
        if row.stats and row.count and fight.again(fighter).actor.is_down:
            # Their Health has shrunk to their wounds.
            fight = fight.now(targets.with_fallen(fight.battle, row, 1))
    if body and (left := _left(body.conditions, step)) != body.conditions:
        fight = fight.now(fight.battle, body.but(conditions=left))
    notable = condition.without(fighter.actor.conditions, *condition.STANCES)
    return fight, [(fighter, one.name) for one in notable if not step(one)]


def tell(ended: Endings) -> Iterator[Record]:
    for alike, audience in hiding.apart(ended):
        endings = tuple(Ending(name=one.row.name, condition=name) for one, name in alike)
        yield Record(Lapsed(endings=endings, audience=audience))


def follow(change: DocumentChange[Any], rules: GeniusRules) -> Iterator[Update]:
    """The endings that any change brings about."""
    before, after = change.before, change.after
    if isinstance(before, Campaign) and after and after.clock != before.clock:
        by_the_clock = partial(_time_passed, after.clock)
        yield OnLinkedSheets(partial(on_sheet, by_the_clock))
        for battle in change.linked_of(Battle):
            yield WithLinks(battle.key, partial(_on_rows, by_the_clock, rules))
    if isinstance(before, Genius) and (unsustained := _when_source_stops(before, after)):
        yield WithLinks(before.key, lambda genius, _: on_sheet(unsustained, genius))
        yield OnLinkedSheets(partial(on_sheet, unsustained))
        for battle in change.linked_of(Battle):
            yield WithLinks(battle.key, partial(_on_rows, unsustained, rules))
    if isinstance(before, Battle):
        staying = {row.sheet_id for row in after.rows} if after else set()
        for row in before.rows:
            if row.sheet_id and row.sheet_id not in staying:
                yield WithLinks((CHARACTER, row.sheet_id), partial(_out_of_battle, row))
    for battle in [after] if isinstance(after, Battle) else change.linked_of(Battle):
        if holds.any_in(battle):
            yield WithLinks(battle.key, partial(_broken_holds, rules))


def _when_source_stops(before: Genius, after: Genius | None) -> Step | None:
    """End what a wonder kept up, once it is switched off, broken, orphaned or gone."""
    was, now = (
        {one.id for one in genius.sheet.wonders if one.is_sustaining} if genius else set()
        for genius in (before, after)
    )

    def unless_stopped(one: Condition) -> Condition | None:
        source = one.source
        if source and (source.wonder in was - now or (not after and source.payer == before.id)):
            return None
        return one

    return unless_stopped if was - now or not after else None


def _time_passed(clock: Clock, one: Condition) -> Condition | None:
    """It compares two times, so the clock may have jumped any distance."""
    since = one.since
    if since is None:
        return one
    if one.lasts == "day":
        return one if clock.day == since.day else None
    if one.lasts == "chapter":
        return one if clock.chapter == since.chapter else None
    return one if clock.is_running(since.chapter, since.scene) else None


def on_sheet(step: Step, genius: Genius, also: Conditions = ()) -> Iterator[Update]:
    left = _left(genius.conditions, step)
    ended = [*(one for one in genius.conditions if not step(one)), *also]
    if left != genius.conditions:
        yield genius.but(conditions=left)
    # The table hears the end of what it saw a wonder do to one of the GM's characters.
    seen = [one for one in ended if genius.owner or (one.giver and genius.known_as)]
    unseen = [one for one in ended if one not in seen]
    for some, audience in (seen, secrecy.openly(genius)), (unseen, secrecy.about(genius)):
        name = genius.name if audience.private else genius.public_name
        if endings := tuple(Ending(name=name, condition=one.name) for one in some):
            yield Record(Lapsed(endings=endings, audience=audience))


def _out_of_battle(row: Row, genius: Genius, _: Sequence[Any]) -> Iterator[Update]:
    """What was counted in the battle's turns ends, as does whatever went with the row."""
    gone = condition.without(row.conditions, *condition.STANCES)
    return on_sheet(lambda one: None if one.is_counted_in_turns else one, genius, gone)


def _on_rows(
    step: Step, rules: GeniusRules, battle: Battle, linked: Sequence[Any]
) -> Iterator[Update]:
    fight, ended = Battlefield.among(battle, linked, rules), []
    for fighter in fight.fighters:
        if not fighter.row.sheet_id:
            fight, its_own = passing(fight, fighter, step)
            ended += its_own
    if ended:
        yield fight.battle
        yield from tell(ended)


def _broken_holds(rules: GeniusRules, battle: Battle, linked: Sequence[Any]) -> Iterator[Update]:
    """A hold ends when either of the two falls or leaves, and so does what it kept up."""
    fight = Battlefield.among(battle, linked, rules)
    standing = {one.row.id: one for one in fight.fighters if one.standing}
    ended: Endings = []
    for holder in fight.fighters:
        if holder.row.holding and (holder.is_helpless or holder.row.holding not in standing):
            battle = battle.with_row(holder.row.id, holding=None)
            ended.append((holder, "the hold"))
    battle = holds.loosened(battle)
    for one in standing.values():
        kept = battle.row(one.row.id).conditions
        ended += ((one, pin.name) for pin in one.row.conditions if pin not in kept)
    if battle != fight.battle:
        yield battle
        yield from tell(ended)


def _left(conditions: Conditions, step: Step) -> Conditions:
    return tuple(filter(None, map(step, conditions)))
