"""A channel's fight: a basic battle, duels, or both, moving round by round together."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from rules.consequences import Record, Update
from rules.micronauts.dice.pools import Pool
from rules.micronauts.fights import clash, tactics
from rules.micronauts.fights.clash import Assist, Combatant
from rules.micronauts.fights.tactics import Stance, Tactics
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.persona.traits import Trait
from rules.model import Document, DocumentChange, Frozen, Key, Result, character_keys
from rules.secrecy import Audience


class Duel(Frozen):
    hero: int
    rival: int
    allowed: tuple[Trait, ...] = ()
    immune: bool = False

    @property
    def pair(self) -> tuple[int, int]:
        return self.hero, self.rival


class Interference(Frozen):
    duellist: int
    stance: Stance


class WaitingWound(Frozen):
    steps: int
    die: int
    """The sides of the largest die that got through."""
    secret: bool = False
    """That die is a villain's."""


class Fight(Document):
    """Personas appear in it by their ids."""

    KIND: ClassVar = "micronauts.fight"
    BY_CHANNEL: ClassVar = True
    LINKED_TO: ClassVar = True

    serial: int = 0
    """The revision at which this stage began. Buttons carry it, so one pick spoils no other."""
    round: int = 1
    foes: Pool = ()
    """The extras left. With none, there is no basic battle."""
    called: dict[int, str] = {}
    """Their names, by the sides of their die."""
    allowed: tuple[Trait, ...] = ()
    """The bonus dice allowed in the basic battle."""
    party: tuple[int, ...] = ()
    wards: dict[int, int] = {}
    """Whom each protector protects."""
    duels: tuple[Duel, ...] = ()
    interference: dict[int, Interference] = {}
    tactics: dict[int, Tactics] = {}
    waiting: dict[int, WaitingWound] = {}
    """Wounds that wait for a choice of Grit."""

    @property
    def is_on(self) -> bool:
        return bool(self.foes or self.duels or self.waiting)

    @property
    def is_waiting(self) -> bool:
        return self.is_on

    @property
    def stage(self) -> tuple[object, ...]:
        """What a button was drawn for. When it changes, so does the serial."""
        return self.round, bool(self.waiting), bool(self.foes), self.duellists

    @property
    def duellists(self) -> list[int]:
        return [id_ for duel in self.duels for id_ in duel.pair]

    @property
    def everyone(self) -> set[int]:
        return {*self.party, *self.duellists, *self.interference, *self.waiting}

    def begins_stage(self, before: "Fight | None") -> bool:
        return self.is_on and not (before and self.serial and before.stage == self.stage)

    def links(self) -> Iterable[Key]:
        return character_keys(self.everyone)

    def aliases(self) -> Iterable[Key]:
        """Return its personas' keys, so that another fight with one of them hears of this one."""
        return self.links()

    def after_linked_change(self, change: DocumentChange[Any]) -> "Fight | None":
        """Drop the personas who were deleted or entered another fight. None means it is over."""
        gone = self.everyone.difference(change.remaining(self.everyone))
        if isinstance(change.after, Fight) and change.after.id != self.id:
            gone = change.after.everyone
        left = self.without(gone)
        return left if left.is_on else None

    def duel_of(self, id_: int) -> Duel | None:
        return next((duel for duel in self.duels if id_ in duel.pair), None)

    def allowed_for(self, id_: int) -> tuple[Trait, ...]:
        duel = self.duel_of(id_)
        return duel.allowed if duel else self.allowed

    def without_wound(self, id_: int) -> "Fight":
        return self.but(waiting={one: wound for one, wound in self.waiting.items() if one != id_})

    def steps_waiting(self, id_: int) -> int:
        return self.waiting[id_].steps if id_ in self.waiting else 0

    def without(self, gone: Collection[int]) -> "Fight":
        """Return the fight without these personas, or the duels and orders that needed them."""
        party = tuple(id_ for id_ in self.party if self.foes and id_ not in gone)
        duels = tuple(duel for duel in self.duels if set(duel.pair).isdisjoint(gone))
        fighting = {*party, *(id_ for duel in duels for id_ in duel.pair)}
        open_to_help = {id_ for duel in duels if not duel.immune for id_ in duel.pair}
        return self.but(
            party=party,
            duels=duels,
            wards={id_: ward for id_, ward in self.wards.items() if {id_, ward} <= set(party)},
            interference={
                id_: one
                for id_, one in self.interference.items()
                if id_ not in gone and one.duellist in open_to_help
            },
            tactics={id_: one for id_, one in self.tactics.items() if id_ in fighting},
            waiting={id_: wound for id_, wound in self.waiting.items() if id_ not in gone},
        )


@dataclass(frozen=True)
class Arena:
    """A fight, with the sheets of those in it, and what the rules have made of it so far."""

    fight: Fight
    cast: Mapping[int, Persona]
    rules: MicronautsRules
    changed: Mapping[Key, Document] = field(default_factory=dict)
    results: tuple[Result, ...] = ()

    @classmethod
    def of(cls, fight: Fight, cast: Mapping[int, Persona], rules: MicronautsRules) -> "Arena":
        """Build one without deleted personas, or the GM's in places that would show their dice."""
        rivals = {duel.rival for duel in fight.duels}
        staying = {id_ for id_, one in cast.items() if not one.hidden or id_ in rivals}
        fight = fight.without(fight.everyone - staying)
        return cls(fight if fight.is_on else Fight(id=fight.id), cast, rules)

    @property
    def updates(self) -> list[Update]:
        return [*self.changed.values(), *map(Record, self.results)]

    def with_result(self, result: Result, audience: Audience) -> "Arena":
        return replace(self, results=(*self.results, result.but(audience=audience)))

    def with_document(self, document: Document) -> "Arena":
        if document == self.fight:
            return self
        arena = replace(self, changed={**self.changed, document.key: document})
        if isinstance(document, Fight):
            return replace(arena, fight=document)
        return arena.with_personas(document) if isinstance(document, Persona) else arena

    def but(self, **changes: Any) -> "Arena":
        return self.with_document(self.fight.but(**changes))

    def without(self, *gone: int) -> "Arena":
        return self.with_document(self.fight.without(gone))

    def pruned(self) -> "Arena":
        """Drop what no longer applies, such as the party of a battle that is over."""
        return self.without()

    def with_personas(self, *personas: Persona) -> "Arena":
        return replace(self, cast={**self.cast, **{one.id: one for one in personas}})

    def personas(self, *ids: int) -> list[Persona]:
        return [self.cast[id_] for id_ in ids]

    def name(self, id_: int) -> str:
        return self.cast[id_].public_name

    def rung(self, id_: int) -> int:
        return self.rules.ladder.rung(self.cast[id_].sheet.status)

    def is_out(self, id_: int) -> bool:
        return self.rung(id_) == self.rules.ladder.out

    def tactics(self, id_: int) -> Tactics:
        chosen = self.fight.tactics.get(id_) or tactics.usual(self.cast[id_].sheet)
        allowed = self.fight.allowed_for(id_)
        return chosen.but(bonus=tuple(trait for trait in chosen.bonus if trait in allowed))

    def combatant(self, id_: int) -> Combatant:
        persona = self.cast[id_]
        sheet, ward = persona.sheet, self.fight.wards.get(id_)
        # Interfering takes a persona's round, though the extras can still wound them.
        busy = id_ in self.fight.interference
        return Combatant(
            id=id_,
            full_pool=() if busy else sheet.pool(*self.tactics(id_).traits(sheet)),
            resisting=sheet.pool(*tactics.RESISTING),
            protecting=sheet.pool(*tactics.PROTECTING),
            ward=ward if ward and not busy and not self.is_out(ward) else None,
            rung=self.rung(id_),
            grit=0 if persona.hidden else sheet.grit_left,
        )

    def pool(self, *ids: int) -> Pool:
        """Return what these personas would roll now, together."""
        each = (clash.combat_pool(self.combatant(id_), self.rules.ladder) for id_ in ids)
        return tuple(sides for pool in each for sides in pool)

    def assists(self) -> list[Assist]:
        return [
            Assist(id_, one.duellist, self.cast[id_].sheet.pool(*tactics.STANCES[one.stance]))
            for id_, one in self.fight.interference.items()
            if not self.is_out(id_)
        ]
