"""Conditions that do something each turn or each day, such as burning or regeneration."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from rules.campaign import Campaign
from rules.consequences import OnLinkedSheets, Record, Update, WithLinks
from rules.dice import Dice
from rules.genius.acting import points
from rules.genius.acting.affecting import Affected, Befell
from rules.genius.battle import endings
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle
from rules.genius.battle.targets import Target, Whom
from rules.genius.conditions.condition import Condition, recurring
from rules.genius.effects.effect import Timing
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.model import DocumentChange


def at_turn_start(
    fight: Battlefield, fighter: Fighter, dice: Dice
) -> tuple[Battlefield, list[Record]]:
    """Run each once a turn, however often its bearer delays."""
    stamp, events = fight.battle.turn_stamp, []
    for one in recurring(fighter.actor.conditions, Timing.EACH_TURN):
        if one.last_turn != stamp and not fight.again(fighter).actor.is_gone:
            fight, result = _run(fight, Whom(row=fighter.row.id), one, Timing.EACH_TURN, dice)
            stamping = partial(_stamped, one.key, stamp)
            fight, _ = endings.passing(fight, fight.again(fighter), stamping)
            events += [Record(result)] if _is_news(result) else []
    return fight, events


def waiting(genius: Genius) -> list[Condition]:
    """Return those that wait for someone to say that a turn has passed."""
    if genius.derived.in_initiative or genius.is_dead:
        return []
    return recurring(genius.conditions, Timing.EACH_TURN)


def another_turn(sheets: Battlefield, bearer: int, one: Condition, dice: Dice) -> list[Update]:
    """Let a turn pass outside a battle. `sheets` has the bearer's, and any payer's."""
    after, result = _run(sheets, Whom(character=bearer), one, Timing.EACH_TURN, dice)
    one = next((now for now in after.cast[bearer].conditions if now.key == one.key), one)
    left = None if one.lasts == "this turn" else endings.turn_finished(one.but(under_way=False))
    stamp = str(sheets.cast[bearer].revision)
    step = partial(_replaced, one.key, left and left.but(since=one.since, last_turn=stamp))
    updates: list[Update] = [Record(result, *after.changed_since(sheets))]
    return [*updates, *endings.on_sheet(step, after.cast[bearer])]


def follow(change: DocumentChange[Any], rules: GeniusRules, dice: Dice) -> Iterator[Update]:
    """Run the daily ones for each day that has passed."""
    before, after = change.before, change.after
    if not (isinstance(before, Campaign) and after and after.clock.day > before.clock.day):
        return
    step = partial(_days_pass, after.clock.day - before.clock.day, rules, dice)

    def on_sheet(genius: Genius) -> Iterator[Update]:
        if recurring(genius.conditions, Timing.EACH_DAY):
            yield WithLinks(genius.key, step)

    yield OnLinkedSheets(on_sheet)
    for battle in change.linked_of(Battle):
        yield WithLinks(battle.key, step)


def _days_pass(
    days: int, rules: GeniusRules, dice: Dice, holder: Genius | Battle, linked: Sequence[Any]
) -> Iterator[Update]:
    if isinstance(holder, Genius):
        fight = Battlefield.among(Battle(), [*linked, holder], rules)
        bearers = [Whom(character=holder.id)]
    else:
        fight = Battlefield.among(holder, linked, rules)
        bearers = [Whom(row=row.id) for row in holder.rows if row.stats and row.count]
    for whom in bearers:
        for one in recurring(Target.of(fight, whom).actor.conditions, Timing.EACH_DAY):
            times = 1 if one.lasts in {"day", "scene"} or one.is_counted_in_turns else days
            after, result = _run(fight, whom, one, Timing.EACH_DAY, dice, times)
            if _is_news(result):
                yield Record(result, *after.documents_since(fight))
            else:
                yield from after.documents_since(fight)
            fight = after


def _run(
    fight: Battlefield, whom: Whom, one: Condition, timing: Timing, dice: Dice, times: int = 1
) -> tuple[Battlefield, Befell]:
    """Days stop counting for the dying, since nobody dies without the GM being asked."""
    target, price = Target.of(fight, whom), fight.rules.healing_mania
    payer = fight.cast.get(one.source.payer or 0) if one.source else None
    affected = Affected(target.actor, one.name, dice)
    if one.source and one.source.payer and price:
        spare = points.spare_mania(payer, fight.rules) if payer else 0
        affected.affordable = spare // price
    for _ in range(times):
        if timing is Timing.EACH_DAY and one.does.harm and affected.actor.state == "dying":
            break
        affected.recur(one, timing)
    fight = fight.with_documents(target.updated(affected.actor))
    paid = price * affected.impact.healed if payer else 0
    if payer and paid:
        fight = fight.now(fight.battle, points.pay(fight.cast[payer.id], fight.rules, mania=paid))
    audience = target.audience.telling(target.actor.owner if timing is Timing.EACH_DAY else None)
    result = Befell(cause=one.name, impacts=(affected.impact,), audience=audience)
    # The price would give away a concealed wonder, or an NPC's Mania.
    return fight, result.but(paid=paid if one.giver and payer and payer.owner else 0)


def _is_news(result: Befell) -> bool:
    return any(one.events or one.unpaid or one.spared for one in result.impacts)


def _stamped(key: str, stamp: str, one: Condition) -> Condition:
    return one.but(last_turn=stamp) if one.key == key else one


def _replaced(key: str, new: Condition | None, one: Condition) -> Condition | None:
    return new if one.key == key else one
