"""The book's rules of thumb for the size of a fight. They are advice, and never refusals."""

from math import ceil

from rules import names
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.secondary import SIDES, Side
from rules.genius.traits import Attribute


def on(fight: Battlefield) -> list[str]:
    return [tip for advise in (_on_servants, _on_foes) if (tip := advise(fight))]


def fresh(before: Battlefield, after: Battlefield) -> list[str]:
    """Each tip comes once: as the fight begins, or later with the arrival that calls for it."""
    if not after.battle.turn:
        return []
    if not before.battle.turn:
        return on(after)
    return [
        tip for advise in (_on_servants, _on_foes) if (tip := advise(after)) and not advise(before)
    ]


def _on_servants(fight: Battlefield) -> str | None:
    """Where there is a secondary battle, the GM has done as the book suggests."""
    if all(map(fight.battle.secondary.of, SIDES)):
        return None
    servants = sum(one.standing for one in fight.fighters if one.row.minions and one.owner)
    masters = (genius for genius in fight.cast.values() if not genius.hidden)
    presence = max((one.sheet.attributes[Attribute.PRESENCE] for one in masters), default=0)
    if servants <= presence:
        return None
    return (
        f"{servants:,} servants are in the main battle, and with a highest Presence of {presence} "
        f"only {presence} can conveniently follow the group. With more, the book suggests smaller "
        "parties, or a massive battle."
    )


def _on_foes(fight: Battlefield) -> str | None:
    party = sum(1 for one in fight.fighters if one.row.sheet_id and one.owner)
    foes = sum(one.standing for one in fight.fighters if one.row.side is Side.ENEMIES)
    still_gathering = not foes and not fight.battle.turn
    if not party or still_gathering or party / 2 <= foes <= 2 * party:
        return None
    return (
        f"The main battle has {names.count(foes, 'foe')} against "
        f"{names.count(party, 'player character')}. The book suggests from half to "
        f"double their number: {ceil(party / 2)} to {2 * party}."
    )
