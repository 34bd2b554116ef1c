"""The book's rules of thumb for the size of a fight. They are advice, and never refusals."""

from collections.abc import Iterator

from rules import names
from rules.genius.battle.combatants import Battlefield
from rules.genius.battle.secondary import Side
from rules.genius.character.traits import Attribute


def on(fight: Battlefield) -> Iterator[str]:
    party = [one.body for one in fight.fighters if one.body and one.owner]
    masters = {id_: genius for id_, genius in fight.cast.items() if not genius.hidden}
    servants = sum(g.heads for g in fight.battle.secondary.groups if g.character in masters)
    presence = max(
        (one.sheet.attributes[Attribute.PRESENCE] for one in masters.values()), default=0
    )
    if servants > presence:
        yield (
            f"{servants:,} servants are here, and with a highest Presence of {presence} only "
            f"{presence} can conveniently follow the group. With more, the book suggests smaller "
            "parties, or a massive battle."
        )
    foes = sum(one.standing for one in fight.fighters if one.row.side is Side.ENEMIES)
    if party and (foes or fight.battle.turn) and not len(party) <= 2 * foes <= 4 * len(party):
        yield (
            f"The main battle has {names.count(foes, 'foe')} against "
            f"{names.count(len(party), 'player character')}. The book suggests from half to "
            f"double their number: {-(-len(party) // 2)} to {2 * len(party)}."
        )
