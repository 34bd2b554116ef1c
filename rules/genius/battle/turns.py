"""The order of a turn: who is called next, and all that happens between one turn and the next."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rules import names
from rules.clock import Clock
from rules.consequences import Record
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius import orphans
from rules.genius.battle import endings, hiding, initiative, recurrences, roster
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Phase, Row
from rules.genius.battle.endings import Endings, Step
from rules.genius.battle.roster import Announced
from rules.genius.battle.secondary import Tick
from rules.genius.conditions import condition
from rules.genius.conditions.condition import KnownCondition
from rules.genius.sheet import injury
from rules.genius.sheet.actor import SheetActor
from rules.genius.sheet.genius import Genius


@dataclass(frozen=True)
class Advance:
    fight: Battlefield
    events: list[Record] = field(default_factory=list)
    new_turn: bool = False
    called: bool = False
    """Whether someone else is up now."""
    sheets: list[Genius] = field(default_factory=list)
    """Those that have changed, to be saved after the events."""
    lurkers: list[Fighter] = field(default_factory=list)
    """The hidden rows whose place has just come."""


def finish(fight: Battlefield, clock: Clock, dice: Dice) -> Advance:
    """Whoever is up has acted, or the GM begins the fight."""
    if not fight.battle.rows and not fight.battle.turn:
        raise RuleError("Nobody has joined yet. /battle tick runs the minions' battle alone.")
    return go_on(fight, fight, clock, dice, finished=True)


def tick_by_hand(fight: Battlefield, clock: Clock, dice: Dice) -> tuple[Advance, Tick]:
    """Where the main battle is run elsewhere, conditions take a tick for the end of a turn."""
    turn = _Turn(fight, dice, previous=None)
    if not fight.battle.turn:
        turn.run_down_conditions()
    battle, tick = roster.tick(turn.fight, dice)
    advance = go_on(fight, turn.fight.now(battle), clock, dice)
    events = [*turn.events, *advance.events]
    return replace(advance, events=events, sheets=advance.fight.changed_since(fight)), tick


def after_ambush(before: Battlefield, after: Battlefield, clock: Clock, dice: Dice) -> Advance:
    """If whoever is up has been surprised, that is the end of their turn."""
    group = after.members(after.up.row) if after.up else []
    caught = bool(group) and all(
        one.under(KnownCondition.SURPRISED) for one in group if one.standing
    )
    return go_on(before, after, clock, dice, finished=caught)


def go_on(
    before: Battlefield, after: Battlefield, clock: Clock, dice: Dice, *, finished: bool = False
) -> Advance:
    """After any change, call whoever is next. If the last actor has gone, the turn ends."""
    turn = _Turn(after.now(after.battle.but(played_at=clock)), dice, previous=before.battle.up)
    if finished:
        turn.finish()
    turn.pass_the_hidden()
    lost_its_actor = before.battle.up is not None and turn.fight.battle.up is None
    turn.call_next()
    new_turn = turn.fight.battle.up is None and (finished or lost_its_actor)
    if new_turn:
        turn.end()
        turn.begin_another()
        turn.call_next()
    turn.report()
    fight, events = turn.fight, turn.events
    called = new_turn or fight.battle.up != before.battle.up
    if called:
        events.append(Record(Announced(event=fight.headline), quiet=True))
    for row in turn.lurkers.values():
        event = f"{fight.group_name(row)} is hidden and delaying, and can act when you like"
        audience = hiding.audience(fight.fighter(row))
        events.append(Record(Announced(event=event, audience=audience), quiet=True))
    sheets = fight.changed_since(after)
    lurkers = [one for one in fight.lurking if one.row.group_id in turn.lurkers]
    return Advance(fight, events, new_turn, called, sheets, lurkers)


@dataclass
class _Turn:
    """The working state of one `go_on`. It gathers its news, as a whole side may be passed over."""

    fight: Battlefield
    dice: Dice
    previous: int | None
    events: list[Record] = field(default_factory=list)
    passed: list[tuple[Fighter, str]] = field(default_factory=list)
    ended: Endings = field(default_factory=list)
    lurkers: dict[int, Row] = field(default_factory=dict)

    def finish(self) -> None:
        if up := self.fight.up:
            for member in self.fight.members(up.row):
                self._pass(member, endings.turn_finished)
            self.previous = up.row.id
        self.fight = self.fight.now(initiative.finish(self.fight.battle))

    def pass_the_hidden(self) -> None:
        if (up := self.fight.up) and up.row.hidden:
            self.lurkers[up.row.group_id] = up.row
            self.fight = self.fight.now(initiative.lurk(self.fight.battle))

    def call_next(self) -> None:
        """Those with no action left are passed over, and that counts as their turn."""
        while self.fight.battle.up is None:
            self.fight = self.fight.now(initiative.call_next(self.fight))
            if not (up := self.fight.up):
                return
            if up.row.phase is not Phase.WAITING:
                moved = initiative.move_below(self.fight.battle, up.row, self.previous)
                self.fight = self.fight.now(moved)
            for member in self.fight.members(up.row):
                self._recur(member)
            excuses = [
                (one, _why_passed_over(one)) for one in self.fight.members(up.row) if one.standing
            ]
            if all(why for _, why in excuses):
                self.passed += excuses
                self.finish()
            self.pass_the_hidden()

    def end(self) -> None:
        if not self.fight.battle.turn:
            return
        self.run_down_conditions()
        if self.fight.battle.secondary.contested:
            battle, tick = roster.tick(self.fight, self.dice)
            self.fight = self.fight.now(battle)
            self.events.append(Record(tick))

    def run_down_conditions(self) -> None:
        for one in self.fight.fighters:
            # Those who are down are never called, but time passes for them too.
            if one.actor.conditions and one.row.phase is not Phase.ACTED:
                self._recur(self.fight.again(one))
                self._pass(self.fight.again(one), endings.turn_finished)
            if one.actor.conditions:
                self._pass(self.fight.again(one), endings.turn_over)
        self.report()

    def begin_another(self) -> None:
        self.fight = self.fight.now(initiative.new_turn(self.fight.battle))
        for actor in [one.actor for one in self.fight.fighters]:
            if not isinstance(actor, SheetActor):
                continue
            endured, suffered = _start_of_turn(actor, self.dice)
            self.fight = self.fight.now(self.fight.battle, endured)
            self.events += suffered

    def report(self) -> None:
        self.events += [*_passed_over(self.passed), *endings.tell(self.ended)]
        self.passed, self.ended = [], []

    def _recur(self, fighter: Fighter) -> None:
        self.fight, events = recurrences.at_turn_start(self.fight, fighter, self.dice)
        self.events += events

    def _pass(self, fighter: Fighter, step: Step) -> None:
        self.fight, ended = endings.passing(self.fight, fighter, step)
        self.ended += ended


def _why_passed_over(fighter: Fighter) -> str:
    """Why they have no action, if they have none. An attack out of turn does not cost the turn."""
    if stopped := fighter.under(*condition.NO_ACTION):
        return stopped.name
    action = fighter.row.other_action
    return f"used to {action}" if action else ""


def _passed_over(passed: list[tuple[Fighter, str]]) -> Iterator[Record]:
    for alike, audience in hiding.apart(passed):
        who = names.listing((f"{one.row.name} ({why})" for one, why in alike), "and")
        yield Record(Announced(event=f"No action for {who}", audience=audience))


def _start_of_turn(actor: SheetActor, dice: Dice) -> tuple[Genius, list[Record]]:
    """What befalls a character by itself as each turn begins."""
    genius, events = actor.genius, []
    if injury.is_reeling(actor):
        genius, reeled = injury.stay_conscious(actor, dice)
        events.append(Record(reeled, genius))
    for wonder in orphans.diggers(genius):
        genius, dug = orphans.dig(actor.with_sheet(genius), wonder, dice)
        events.append(Record(dug, genius))
    return genius, events
