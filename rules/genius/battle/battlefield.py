"""A battle with the sheets behind its rows, and the figures that follow from both."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from rules import names, naming
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.acting import attempt
from rules.genius.arms.armor import NO_ARMOR
from rules.genius.battle.combatants import Battle, Row, Survivor
from rules.genius.conditions import condition
from rules.genius.conditions.condition import Condition, KnownCondition
from rules.genius.house_rules import GeniusRules
from rules.genius.merits import Merit
from rules.genius.sheet.actor import OTHER_ACT, Actor, CopyActor, SheetActor, StatsActor
from rules.genius.sheet.equipped import Wielded
from rules.genius.sheet.genius import Genius
from rules.genius.stats import Stats
from rules.genius.traits import Skill
from rules.naming import Candidate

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

    @property
    def plain_stats(self) -> Stats | None:
        """The figures of a quick foe or a minion. None for anyone who has a sheet's traits."""
        return None if self.actor.trait_sheet else self.row.stats or _NO_STATS

    @property
    def usual_weapon(self) -> Wielded | None:
        return self.actor.usual_weapon(self.row.last_attack.weapon)

    @property
    def can_act(self) -> bool:
        return not attempt.inability(self.actor)

    def under(self, *kinds: KnownCondition) -> Condition | None:
        return self.actor.under(*kinds)

    @property
    def as_survivor(self) -> Survivor:
        """The helpless are out of the fight, whatever their wounds."""
        out = self.standing if self.is_helpless else 0
        is_stable = self.actor.state == "dying" and self.genius and self.genius.sheet.stable
        return Survivor(
            name=self.row.name,
            true_name=self.row.true_name,
            side=self.row.side,
            hidden=self.owner is None,
            unseen=self.row.hidden,
            state="down" if out or is_stable else self.actor.state,
            standing=self.standing - out,
            fallen=self.row.fallen + out,
        )


@dataclass(frozen=True)
class Battlefield:
    """A battle with the sheets that it refers to, by their ids."""

    battle: Battle
    cast: Mapping[int, Genius]
    rules: GeniusRules
    for_gm: bool = False
    """Whether it is a GM who asks, and so may know of hidden rows and true names."""

    @classmethod
    def among(cls, battle: Battle, linked: Iterable[Any], rules: GeniusRules) -> "Battlefield":
        """Return the battle with the sheets that are among some documents."""
        return cls(battle, {one.id: one for one in linked if isinstance(one, Genius)}, rules)

    @property
    def fighters(self) -> list[Fighter]:
        """Everyone, for the rules. Whatever is shown comes from `in_sight` or `known`."""
        return list(map(self.fighter, self.battle.rows))

    @property
    def payers(self) -> set[int]:
        """The characters who pay for conditions that heal."""
        holders: list[Row | Genius] = [*self.battle.rows, *self.cast.values()]
        sources = (one.source for holder in holders for one in holder.conditions)
        return {source.payer for source in sources if source and source.payer}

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
        """Of a group, the first row that still has its action."""
        row = next((row for row in self.battle.rows if row.id == self.battle.up), None)
        if row is None:
            return None
        members = self.members(row)
        # Of rows that have acted, the largest is the likeliest to have a member who has not.
        acted = sorted((one for one in members if one.row.action), key=lambda one: -one.row.count)
        fresh = (one for one in members if not one.row.action)
        return min([*fresh, *acted], key=lambda one: not one.can_act)

    def members(self, row: Row) -> list[Fighter]:
        return list(map(self.fighter, self.battle.members(row)))

    def group_name(self, row: Row) -> str:
        return self.battle.members(row)[0].name

    @property
    def up_in_sight(self) -> Fighter | None:
        return up if (up := self.up) and not up.row.hidden else None

    @property
    def lurking(self) -> list[Fighter]:
        """The hidden rows whose place has come, and that have not acted."""
        waiting = (row for row in self.battle.rows if row.is_lurking)
        return [one for one in map(self.fighter, waiting) if one.can_act]

    @property
    def survivors(self) -> list[Survivor]:
        """One for each character or group, but for minions, whom their own battle counts."""
        groups: dict[int, Survivor] = {}
        for fighter in (one for one in self.fighters if not one.row.minions):
            own = fighter.as_survivor
            if rest := groups.get(fighter.row.group_id):
                own = rest.but(
                    standing=rest.standing + own.standing, fallen=rest.fallen + own.fallen
                )
            groups[fighter.row.group_id] = own
        return list(groups.values())

    @property
    def headline(self) -> str:
        up = self.up_in_sight
        who = f"{self.group_name(up.row)} is up" if up else "waiting for the GM"
        return f"Turn {self.battle.turn}: {who}" if self.battle.turn else "Battle"

    @cached_property
    def candidates(self) -> list[Candidate[tuple[Fighter, ...]]]:
        """The names that the asker can type. A group's stands for all of its rows."""
        kin: dict[tuple[str, int], list[Fighter]] = {}
        known = sorted(self.known, key=lambda one: (one.row.hidden, one.row.id))
        for one in sorted(known, key=lambda one: one.row.name != one.row.group_name):
            player_character = one.row.id if one.owner and one.row.sheet_id else 0
            kin.setdefault((names.key(one.row.group_name), player_character), []).append(one)
        groups = {all_[0].row.group_name: all_ for all_ in kin.values() if len(all_) > 1}
        rows = {one.row.name: [one] for one in self.known}
        grouped = {one.row.name for members in groups.values() for one in members} - set(groups)
        return [
            replace(self._candidate(name, members), is_member=name in grouped)
            for name, members in (rows | groups).items()
        ]

    def _candidate(self, name: str, members: list[Fighter]) -> Candidate[tuple[Fighter, ...]]:
        row, sheet = members[0].row, members[0].actor.character
        return Candidate(
            tuple(members),
            name,
            other_name=row.true_name if self.for_gm else "",
            count=max(1, sum(one.row.count for one in members)),
            in_party=bool(members[0].owner and sheet and not sheet.is_companion),
        )

    def find(self, typed: str) -> Fighter:
        """Return the row with that name."""
        return naming.one(typed, self.candidates, "combatant")[0]

    def find_actor(self, typed: str) -> Fighter:
        """Like `find`, but a group's name means its first member who can act."""
        members = naming.one(typed, self.candidates, "combatant")
        return min(members, key=lambda one: (not one.can_act, not one.standing))

    def find_rows(self, typed: str) -> list[Fighter]:
        """Return the whole rows that a list names. `all Thug` is every row of that group."""
        rows: list[Fighter] = []
        for chosen in naming.several(typed, self.candidates, "combatant"):
            if 1 < chosen.count < sum(one.row.count for one in chosen.value):
                raise RuleError("To take away some of a group, use /battle set with count.")
            rows += chosen.value if chosen.count > 1 else chosen.value[:1]
        return list({one.row.id: one for one in rows}.values())

    def find_targets(self, typed: str) -> list[Fighter]:
        """Return the rows that a list names, each once for every member that is meant."""
        targets: list[Fighter] = []
        for chosen in naming.several(typed, self.candidates, "combatant"):
            limits.BLOWS.check(len(targets) + chosen.count)
            members = (one for one in chosen.value for _ in range(one.standing))
            targets += list(islice(members, chosen.count)) or chosen.value[:1]
        return targets

    def changed_since(self, before: "Battlefield") -> list[Genius]:
        return [one for id_, one in self.cast.items() if one is not before.cast.get(id_)]

    def documents_since(self, before: "Battlefield") -> list[Battle | Genius]:
        sheets = self.changed_since(before)
        return [*sheets] if self.battle is before.battle else [self.battle, *sheets]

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

    def with_documents(self, documents: Iterable[Battle | Genius]) -> "Battlefield":
        fight = self
        for one in documents:
            fight = fight.now(one) if isinstance(one, Battle) else fight.now(fight.battle, one)
        return fight

    def now(self, battle: Battle, *changed: Genius) -> "Battlefield":
        return replace(self, battle=battle, cast={**self.cast, **{one.id: one for one in changed}})
