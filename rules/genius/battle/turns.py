"""The order of a turn: who is called next, and all that happens between one turn and the next."""

from dataclasses import dataclass, field

from rules.campaign import Clock
from rules.consequences import Told
from rules.dice import Dice
from rules.errors import RuleError
from rules.genius.battle import initiative, roster
from rules.genius.battle.combatants import Battlefield
from rules.genius.battle.roster import Announced
from rules.genius.character.sheet import Genius
from rules.genius.health import injury
from rules.genius.wonders import orphans


@dataclass(frozen=True)
class Advance:
    fight: Battlefield
    events: list[Told] = field(default_factory=list)
    new_turn: bool = False
    called: bool = False
    """Whether someone else is up now."""


def finish(fight: Battlefield, clock: Clock, dice: Dice) -> Advance:
    """Whoever is up has acted, or the GM begins the fight."""
    if not fight.battle.rows and not fight.battle.turn:
        raise RuleError("Nobody has joined yet. /battle tick runs the minions' battle alone.")
    return go_on(fight, fight.now(initiative.finish(fight.battle)), clock, dice, finished=True)


def go_on(
    before: Battlefield, after: Battlefield, clock: Clock, dice: Dice, *, finished: bool = False
) -> Advance:
    """After any change, call whoever is next. If the last actor has gone, the turn ends."""
    lost_its_actor = before.battle.up is not None and after.battle.up is None
    fight = after.now(initiative.call_next(after).but(played_at=clock))
    new_turn = fight.battle.up is None and (finished or lost_its_actor)
    events: list[Told] = []
    if new_turn:
        fight, events = _between_turns(fight, dice)
    called = new_turn or fight.battle.up != before.battle.up
    if called:
        events.append(Told(Announced(event=fight.headline), quiet=True))
    return Advance(fight, events, new_turn, called)


def _between_turns(fight: Battlefield, dice: Dice) -> tuple[Battlefield, list[Told]]:
    events = []
    if fight.battle.turn and fight.battle.secondary.contested:
        battle, tick = roster.tick(fight, dice)
        fight = fight.now(battle)
        events.append(Told(tick))
    fight = fight.now(initiative.new_turn(fight.battle))
    for genius in [one.body for one in fight.fighters if one.body]:
        endured, suffered = _endure(genius, dice)
        fight = fight.now(fight.battle, endured)
        events += suffered
    return fight.now(initiative.call_next(fight)), events


def _endure(genius: Genius, dice: Dice) -> tuple[Genius, list[Told]]:
    """What befalls a character by itself as each turn begins."""
    events = []
    if injury.is_reeling(genius.sheet):
        genius, reeled = injury.stay_conscious(genius, dice)
        events.append(Told(reeled, genius))
    for wonder in orphans.diggers(genius):
        genius, dug = orphans.dig(genius, wonder, dice)
        events.append(Told(dug, genius))
    return genius, events
