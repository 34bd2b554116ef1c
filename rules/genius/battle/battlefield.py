"""A battle with the sheets behind its rows, and the figures that follow from both."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rules import names
from rules.errors import RuleError
from rules.genius.arms.armor import NO_ARMOR
from rules.genius.battle.combatants import Battle, Row
from rules.genius.battle.survivors import Survivor
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Condition, KnownCondition
from rules.genius.house_rules import GeniusRules
from rules.genius.merits import Merit
from rules.genius.sheet.actor import OTHER_ACT, Actor, CopyActor, SheetActor, StatsActor
from rules.genius.sheet.genius import Genius
from rules.genius.stats import Stats
from rules.genius.traits import Skill

BRACE = 2
DODGE_MERITS = {Merit.BRAWLING_DODGE: Skill.BRAWL, Merit.WEAPONRY_DODGE: Skill.WEAPONRY}


_NO_STATS = Stats(attack=0, health=1, defense=0, armor=NO_ARMOR, initiative=0)


@dataclass(frozen=True)
class Fighter:
    """An actor's place in a battle, and what the turn so far has done to their Defense."""

    row: Row
    genius: Genius | None
    """Their sheet, the one that they are a copy of, or their master's."""
    rules: GeniusRules
    by_gm: bool = False
    turn_stamp: str = ""

    @cached_property
    def actor(self) -> Actor:
        row, genius = self.row, self.genius
        common: dict[str, Any] = {
            "name": row.name,
            "rules": self.rules,
            "owner": self.owner,
            "by_gm": self.by_gm,
        }
        if genius and not row.stats:
            has_acted = self.turn_stamp in genius.spending.acted
            action = row.action or (OTHER_ACT if has_acted else "")
            conditions = (*genius.conditions, *row.conditions)
            return SheetActor(genius=genius, conditions=conditions, action=action, **common)
        common |= {"conditions": row.conditions, "action": row.action, "damage": row.damage}
        if row.stats is None:
            # Their sheet has been deleted.
            return StatsActor(stats=_NO_STATS, count=0, **common)
        if genius and row.is_copy:
            return CopyActor(original=genius, stats=row.stats, count=row.count, **common)
        return StatsActor(stats=row.stats, count=row.count, **common)

    @property
    def owner(self) -> int | None:
        """The player who runs them, or None for the GM."""
        return self.genius.owner if self.genius else None

    @property
    def players(self) -> tuple[int, ...]:
        """The owner, and whoever they share the character with."""
        return self.genius.players if self.genius else ()

    @property
    def standing(self) -> int:
        return 0 if self.actor.is_down else self.row.count

    @property
    def defense(self) -> int:
        """What is left of it this turn, against the next attack."""
        if not self.can_defend:
            return 0
        whole = self.dodge if self.under(KnownCondition.DODGING) else self.actor.defense
        return max(0, whole - self.row.attacks_met) + (
            BRACE if self.under(KnownCondition.BRACED) else 0
        )

    @property
    def dodge(self) -> int:
        """Twice their Defense, or with a Merit, Defense and its Skill if that is more."""
        actor = self.actor
        skills = (actor.skill(skill) for merit, skill in DODGE_MERITS.items() if actor.merit(merit))
        return actor.defense + max([actor.defense, *skills])

    @property
    def can_defend(self) -> bool:
        return bool(self.standing) and not self.under(*condition.NO_DEFENSE)

    @property
    def is_helpless(self) -> bool:
        return not self.standing or bool(self.under(*condition.HELPLESS))

    def under(self, *kinds: KnownCondition) -> Condition | None:
        return self.actor.under(*kinds)

    @property
    def as_survivor(self) -> Survivor:
        return Survivor(
            name=self.row.name,
            true_name=self.row.true_name,
            side=self.row.side,
            hidden=self.owner is None,
            unseen=self.row.hidden,
            state=self.actor.state,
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
        genius = self.cast.get(row.character or 0)
        return Fighter(row, genius, self.rules, self.for_gm, self.battle.turn_stamp)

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
