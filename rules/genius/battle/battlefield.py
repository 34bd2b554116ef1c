"""A battle with the sheets behind its rows, and the figures that follow from both."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules import names
from rules.errors import RuleError
from rules.genius import merits
from rules.genius.arms.armor import NO_ARMOR, Armor
from rules.genius.battle.combatants import Battle, Row
from rules.genius.battle.survivors import Survivor
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Condition, Conditions, KnownCondition
from rules.genius.house_rules import GeniusRules
from rules.genius.merits import Merit
from rules.genius.sheet import encumbrance, equipped, injury
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.injury import State
from rules.genius.sheet.sheet import Sheet
from rules.genius.track import Track
from rules.genius.traits import Skill

BRACE = 2
DODGE_MERITS = {Merit.BRAWLING_DODGE: Skill.BRAWL, Merit.WEAPONRY_DODGE: Skill.WEAPONRY}


@dataclass(frozen=True)
class Fighter:
    """A row with the sheet behind it. A sheet that has been deleted leaves its row down."""

    row: Row
    genius: Genius | None
    rules: GeniusRules

    @property
    def body(self) -> Genius | None:
        return None if self.row.stats else self.genius

    @property
    def pattern(self) -> Genius | None:
        """The sheet to read traits and weapons from. Only a `body` is ever changed."""
        return self.genius if self.row.is_copy else self.body

    @property
    def owner(self) -> int | None:
        """The player who runs them, or None for the GM."""
        return self.genius.owner if self.genius else None

    @property
    def players(self) -> tuple[int, ...]:
        """The owner, and whoever they share the character with."""
        return self.genius.players if self.genius else ()

    @property
    def track(self) -> Track | None:
        if stats := self.row.stats:
            return Track(health=stats.health, damage=self.row.damage)
        return self.genius.sheet.track if self.genius else None

    @property
    def state(self) -> State:
        if self.body:
            return injury.state_of(self.body.sheet)
        if not self.row.stats or not self.row.count:
            return "down"
        return "hurt" if self.row.damage.total else "unhurt"

    @property
    def standing(self) -> int:
        return 0 if injury.veiled(self.state) == "down" else self.row.count

    @property
    def defense(self) -> int:
        """What is left of it this turn, against the next attack."""
        if not self.can_defend:
            return 0
        whole = self.dodge if self.under(KnownCondition.DODGING) else self.usual_defense
        return max(0, whole - self.row.attacks_met) + (
            BRACE if self.under(KnownCondition.BRACED) else 0
        )

    @property
    def usual_defense(self) -> int:
        figures = encumbrance.laden(self.body, self.rules) if self.body else self.row.stats
        changes = self.armor.defense + condition.on_defense(self.conditions)
        return max(0, figures.defense + changes) if figures else 0

    @property
    def dodge(self) -> int:
        """Twice their Defense, or with a Merit, Defense and its Skill if that is more."""
        usual, sheet = self.usual_defense, self.pattern.sheet if self.pattern else Sheet()
        skills = (
            skill for merit, skill in DODGE_MERITS.items() if merits.dots(sheet.merits, merit)
        )
        return usual + max([usual, *(sheet.skills.get(skill, 0) for skill in skills)])

    @property
    def can_defend(self) -> bool:
        return bool(self.standing) and not self.under(*condition.NO_DEFENSE)

    @property
    def is_helpless(self) -> bool:
        return not self.standing or bool(self.under(*condition.HELPLESS))

    @property
    def conditions(self) -> Conditions:
        return (*self.body.conditions, *self.row.conditions) if self.body else self.row.conditions

    def under(self, *kinds: KnownCondition) -> Condition | None:
        return condition.among(self.conditions, *kinds)

    @property
    def armor(self) -> Armor:
        if self.body:
            return equipped.armor(self.body)
        return self.row.stats.armor if self.row.stats else NO_ARMOR

    @property
    def as_survivor(self) -> Survivor:
        return Survivor(
            name=self.row.name,
            true_name=self.row.true_name,
            side=self.row.side,
            hidden=self.owner is None,
            unseen=self.row.hidden,
            state=self.state,
            standing=self.standing,
            fallen=self.row.fallen,
        )


@dataclass(frozen=True)
class Battlefield:
    """A battle with the sheets that it refers to, by their ids."""

    battle: Battle
    cast: Mapping[int, Genius]
    rules: GeniusRules
    for_gm: bool = False
    """Whether it is a GM who asks, and so may know of hidden rows and true names."""

    @property
    def fighters(self) -> list[Fighter]:
        """Everyone, for the rules. Whatever is shown comes from `in_sight` or `known`."""
        return list(map(self.fighter, self.battle.rows))

    def fighter(self, row: Row) -> Fighter:
        return Fighter(row, self.cast.get(row.character or 0), self.rules)

    @property
    def in_sight(self) -> list[Fighter]:
        """Those who may be on a public card."""
        return [one for one in self.fighters if not one.row.hidden]

    @property
    def known(self) -> list[Fighter]:
        """Those whom the asker may name, or be shown in private."""
        return self.fighters if self.for_gm else self.in_sight

    @property
    def up(self) -> Fighter | None:
        return next((one for one in self.fighters if one.row.id == self.battle.up), None)

    @property
    def up_in_sight(self) -> Fighter | None:
        return up if (up := self.up) and not up.row.hidden else None

    @property
    def headline(self) -> str:
        who = f"{up.row.name} is up" if (up := self.up_in_sight) else "waiting for the GM"
        return f"Turn {self.battle.turn}: {who}" if self.battle.turn else "Battle"

    def find(self, typed: str) -> Fighter:
        """A GM may also type a true name."""
        called = [(one.row.name, one) for one in self.known]
        if self.for_gm and names.key(typed) not in {names.key(name) for name, _ in called}:
            true = [(one.row.true_name, one) for one in self.fighters if one.row.true_name]
            fitting = names.matches(typed, [*called, *true], lambda pair: pair[0])
            if len(meant := {one.row.name: one for _, one in fitting}) > 1:
                raise RuleError(f"'{typed}' could be {names.listing(meant)}. Type one of those.")
            if meant:
                return fitting[0][1]
        return names.find(typed, called, "combatant", lambda pair: pair[0])[1]

    def changed_since(self, before: "Battlefield") -> list[Genius]:
        return [one for id_, one in self.cast.items() if one is not before.cast.get(id_)]

    def again(self, fighter: Fighter) -> Fighter:
        """The same combatant, as they now are."""
        return self.fighter(self.battle.row(fighter.row.id))

    def putting(self, fighter: Fighter, new: Condition) -> "Battlefield":
        """With a condition that the battle's rules set, and that goes with the row."""
        row = self.battle.row(fighter.row.id)
        own = condition.adding(row.conditions, new)
        return self.now(self.battle.with_row(row.id, conditions=own))

    def of_sheet(self, character: int) -> Fighter | None:
        return next((one for one in self.fighters if one.row.sheet_id == character), None)

    def now(self, battle: Battle, *changed: Genius) -> "Battlefield":
        return replace(self, battle=battle, cast={**self.cast, **{one.id: one for one in changed}})
