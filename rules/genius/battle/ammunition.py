"""What an attack uses up: rounds, if that house rule is on, and thrown explosives."""

from rules.errors import RuleError
from rules.genius.battle.attack_options import Move
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.sheet import inventory
from rules.genius.sheet.equipped import Wielded
from rules.model import Change, changed

BURST_ROUNDS = {Move.SHORT_BURST: 3, Move.MEDIUM_BURST: 10, Move.LONG_BURST: 20}


class NeedsReloadingError(RuleError):
    def __init__(self, message: str, gun: Wielded) -> None:
        super().__init__(message)
        self.gun = gun


def rounds_left(fight: Battlefield, fighter: Fighter, gun: Wielded | None) -> int | None:
    """Return None where nothing is counted, as for a group of quick foes or minions."""
    row = fighter.row
    if not (fight.rules.ammunition and gun and gun.weapon.clip):
        return None
    if row.minions or row.count + row.fallen > 1 or len(fight.battle.members(row)) > 1:
        return None
    return max(0, gun.weapon.clip - _fired(fighter).get(gun.id, 0))


def in_words(fight: Battlefield, fighter: Fighter, gun: Wielded | None) -> str:
    left = rounds_left(fight, fighter, gun)
    return f"{left} of {gun.weapon.clip} rounds" if gun and left is not None else ""


def require_rounds(fight: Battlefield, fighter: Fighter, gun: Wielded, move: Move | None) -> None:
    left, needed = rounds_left(fight, fighter, gun), _rounds_for(move)
    if left is None or left >= needed:
        return
    if needed > gun.weapon.clip:
        raise RuleError(f"A {move} takes {needed} rounds, and {gun.name} holds {gun.weapon.clip}.")
    state = f"has {left} of the {needed} rounds for a {move}" if left else "is empty"
    raise NeedsReloadingError(f"{gun.name} {state}. Reloading takes an action.", gun)


def spend(
    fight: Battlefield, fighter: Fighter, wielded: Wielded, move: Move | None
) -> tuple[Battlefield, tuple[Change, ...]]:
    genius = fighter.actor.character
    if genius and is_used_up(fighter, wielded):
        gear = next(one for one in genius.sheet.gear if one.id == wielded.id)
        rest = gear.but(count=gear.count - 1) if gear.count > 1 else None
        after = fight.now(fight.battle, inventory.replace(genius, gear, rest))
        return after, changed(gear.name, gear.count, gear.count - 1)
    if (left := rounds_left(fight, fighter, wielded)) is None:
        return fight, ()
    return _with_rounds(fight, fighter, wielded, left, left - _rounds_for(move))


def is_used_up(fighter: Fighter, wielded: Wielded) -> bool:
    """A wonder is limited by its own variables, and only a sheet has a stock to count."""
    return wielded.weapon.is_thrown_explosive and bool(fighter.actor.character) and not wielded.held


def gun_to_reload(fight: Battlefield, fighter: Fighter, id_: int | None = None) -> Wielded | None:
    """Return that gun if it is not full. With no id: an empty one first, then their usual one."""

    def left(gun: Wielded) -> int | None:
        return rounds_left(fight, fighter, gun)

    guns = (one for one in fighter.actor.weapons if id_ in {None, one.id})
    spent = (gun for gun in guns if left(gun) not in {None, gun.weapon.clip})
    return min(spent, key=lambda gun: (bool(left(gun)), gun != fighter.usual_weapon), default=None)


def reload(
    fight: Battlefield, fighter: Fighter, gun: Wielded
) -> tuple[Battlefield, tuple[Change, ...]]:
    return _with_rounds(fight, fighter, gun, rounds_left(fight, fighter, gun) or 0, gun.weapon.clip)


def _rounds_for(move: Move | None) -> int:
    return BURST_ROUNDS.get(move, 1) if move else 1


def _fired(fighter: Fighter) -> dict[int, int]:
    return (fighter.actor.character or fighter.row).fired


def _with_rounds(
    fight: Battlefield, fighter: Fighter, gun: Wielded, before: int, after: int
) -> tuple[Battlefield, tuple[Change, ...]]:
    counts = _fired(fighter) | {gun.id: gun.weapon.clip - after}
    fired = {id_: rounds for id_, rounds in counts.items() if rounds}
    if genius := fighter.actor.character:
        fight = fight.now(fight.battle, genius.but(fired=fired))
    else:
        fight = fight.now(fight.battle.with_row(fighter.row.id, fired=fired))
    return fight, changed("Rounds", before, after)
