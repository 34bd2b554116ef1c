"""A wonder as a sheet lists it, and the figures that follow from its design."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from rules import names
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.arms.armor import Armor
from rules.genius.arms.weapons import Weapon
from rules.genius.effects.duration import SCENE, Duration
from rules.genius.effects.effect import SUCCESSES
from rules.genius.effects.effects import NO_EFFECTS, Effects
from rules.genius.effects.trait_pool import TraitPool
from rules.genius.sheet.items import Charge, Count, Equipment, Faults, Label, Rank
from rules.genius.stats import OwnStats
from rules.genius.traits import Axiom
from rules.genius.variables import figures, table, variable
from rules.genius.variables.spelling import Variables
from rules.genius.variables.table import KnownVariable
from rules.genius.variables.variable import Variable
from rules.internal import Internal
from rules.model import Frozen
from rules.state_of_play import ByDifference, InPlay, Latest, Rooted


class Embodiment(StrEnum):
    ORDINARY = "ordinary"
    INTERNALIZED = "internalized"
    GRAFTED = "grafted"
    FORMULATION = "formulation"


_FORMS = {
    table.GRAFTED: (Embodiment.GRAFTED,),
    table.INTERNALIZED: (Embodiment.INTERNALIZED, Embodiment.FORMULATION),
    table.INTEGRAL: (Embodiment.ORDINARY,),
}
"""The forms that each of these variables allows, the usual one first."""


def _conceals(variables: tuple[Variable, ...] | None) -> bool:
    return any(variable.amount(variables, one) for one in (table.CONCEALED, table.NORMAL_LOOKING))


class Hands(StrEnum):
    """Who works a wonder that a character has."""

    SELF = "self"
    BEHOLDEN = "beholden"
    MORTAL = "mortal"
    CREATURE = "creature"


class Loan(Frozen):
    """A lent wonder stays on its lender's sheet, where it binds their Mania."""

    borrower: int | None
    """None if it has only gone to the lender's beholden, or to someone without a sheet."""
    hands: Hands
    carried: bool = True
    worn: bool = False


class Timer(Frozen):
    """When a Charge-up or a Slow Reload runs out. One with nothing set has run out."""

    battle: int = 0
    """The serial of the battle whose turns it counts. Outside that battle it has run out."""
    turn: int = 0
    overnight: bool = False


class WonderUsage(Frozen):
    """What a designed wonder remembers of being used."""

    spent: Annotated[int, Field(ge=0)] = 0
    """Of its Limited Uses."""
    mania: Annotated[Charge, Latest] = 0
    """What its latest use took, which analysis can tell."""
    charging: Timer | None = None
    """None until it is charged for its next use."""
    reloading: Timer | None = None


class Wonder(Equipment):
    axiom: Axiom
    rank: Rank
    support: dict[Axiom, Rank] = {}
    variables: Variables | None = None
    """None if it was never designed. Then it has no Core Modifier, not even for its Size."""
    does: Effects = NO_EFFECTS
    pool: TraitPool | None = None
    against: TraitPool | None = None
    lasts: Duration | None = None
    """None is for the scene."""
    about: Annotated[str, Field(max_length=limits.ABOUT.most)] = ""
    form: Embodiment = Field(default=Embodiment.ORDINARY, validate_default=True)
    installed: Annotated[bool, InPlay, Rooted] = False
    botched: Annotated[bool, InPlay] = False
    """In the body, but installed so badly that it does not work."""
    orphan: Annotated[bool, InPlay] = False
    concealed: bool = Field(default=False, validate_default=True)
    faults: Annotated[Faults, InPlay] = ()
    damage: Annotated[int, Field(ge=0, le=1000), InPlay, ByDifference] = 0
    """The Structure that it has lost."""
    count: Count = 1
    combat: bool = False
    stats: OwnStats | None = None
    maker: Label = ""
    """Empty if the sheet's own genius made it."""
    maker_inspiration: Annotated[int, Field(ge=1, le=10)] | None = None
    made_by: Annotated[int | None, Internal] = None
    """The character whom `maker` names, if they have a sheet."""
    bound_to: Annotated[int | None, Internal] = None
    """The other character whose Mania it binds, since surgery took it from their sheet."""
    automaton: Annotated[int | None, Internal] = None
    """The character that it is, if it has been given a sheet."""
    loan: Annotated[Loan | None, Internal] = None
    usage: Annotated[WonderUsage, Internal] = WonderUsage()
    is_on: Annotated[bool, Internal] = False
    """Until it is switched off, or the scene ends."""
    sustains: Annotated[bool, Internal] = False
    """Whether a condition that it gave may still be in force."""

    @field_validator("form")
    @classmethod
    def _form_by_variables(cls, form: Embodiment, info: ValidationInfo) -> Embodiment:
        for known, forms in _FORMS.items():
            if variable.amount(info.data.get("variables"), known):
                if form not in {*forms, Embodiment.ORDINARY}:
                    raise ValueError(f"{known.name} and the form {form} exclude each other.")
                return form if form in forms else forms[0]
        return form

    @field_validator("concealed")
    @classmethod
    def _concealed_by_variables(cls, concealed: bool, info: ValidationInfo) -> bool:
        return concealed or _conceals(info.data.get("variables"))

    @field_validator("loan")
    @classmethod
    def _only_what_can_be_lent(cls, loan: Loan | None, info: ValidationInfo) -> Loan | None:
        """A loan ends when its wonder turns orphan, or is remade to go into a body."""
        ordinary = info.data.get("form") is Embodiment.ORDINARY
        return loan if ordinary and not info.data.get("orphan") else None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        ordinary = self.form is Embodiment.ORDINARY
        if self.installed and ordinary:
            problem = "is ordinary, so it cannot be installed. Give it another form"
        elif self.botched and not self.installed:
            problem = "can be botched only if it is installed"
        elif self.count > 1 and not ordinary:
            problem = "goes into a body, so its count must be 1"
        elif self.combat and not (ordinary and self.axiom is Axiom.AUTOMATA):
            problem = "can fight only if it is an ordinary wonder of Automata"
        elif self.automaton and self.count > 1:
            problem = "has a sheet, so its count must be 1"
        elif self.axiom in self.support:
            problem = f"cannot have {self.axiom.title()} as both primary and support Axiom"
        else:
            return self
        raise ValueError(f"{self.name} {problem}.")

    @model_validator(mode="after")
    def _effect_makes_sense(self) -> Self:
        try:
            self.does.check_typed()
        except RuleError as refusal:
            raise ValueError(str(refusal)) from None
        if self.pool and self.pool.subtracts:
            raise ValueError("A wonder's pool adds its traits, as in int+medicine.")
        turns = self.lasts if self.lasts and self.lasts.turns.of == SUCCESSES else None
        needs_roll = self.does.needing(SUCCESSES) or turns or self.against
        if needs_roll and not self.pool:
            raise ValueError(f"'{needs_roll}' needs a roll. Give a pool too, such as int+science.")
        return self

    @property
    def has_effect(self) -> bool:
        return bool(self.does or self.pool)

    @property
    def only_helps(self) -> bool:
        return bool(self.does) and self.does.only_help

    @property
    def needs_target(self) -> bool:
        """Any other effect is for its user, unless they name someone."""
        return bool(self.against) or self.does.harm

    @property
    def terms(self) -> str:
        """What it does to a target, in plain words."""
        otherwise = f"Armor {self.armor}" if self.armor else "The GM says what it does"
        sentences = [
            names.capitalised(self.does.in_words) or otherwise,
            f"It lasts {(self.lasts or SCENE).in_words}" if self.does.lasting else "",
            self.resistance,
        ]
        return "".join(f"{one}. " for one in sentences if one).strip()

    @property
    def resistance(self) -> str:
        if not self.against:
            return ""
        if self.against.subtracts:
            return f"The target's {self.against.in_words} comes off the pool"
        return f"The target resists with {self.against.in_words}"

    @property
    def is_running(self) -> bool:
        """Whether there is anything to switch off."""
        return self.is_on or self.is_sustaining

    @property
    def is_sustaining(self) -> bool:
        return self.sustains and not (self.orphan or self.botched or self.is_broken)

    def __str__(self) -> str:
        notes = [
            f"{self.axioms} ×{self.count}" if self.count > 1 else self.axioms,
            f"Size {self.size}",
            *self.arms,
            f"does: {self.does}" if self.does else "",
            f"pool {self.pool}" if self.pool else "",
            *(one.label for one in self.variables or ()),
            "" if self.form is Embodiment.ORDINARY else self.form,
            *(flag for flag in ("installed", "orphan", "concealed") if getattr(self, flag)),
            "fights" if self.combat else "",
            f"made by {self.maker}" if self.maker else "",
            f"faults: {'; '.join(self.faults)}" if self.faults else "",
        ]
        return ", ".join(filter(None, notes))

    @property
    def axioms(self) -> str:
        return " + ".join(f"{axiom.title()} {level}" for axiom, level in self.needs.items())

    @property
    def needs(self) -> dict[Axiom, int]:
        return {self.axiom: self.rank, **self.support}

    @property
    def prerequisites(self) -> dict[Axiom, int]:
        """All the Axioms that it takes to build, with those that its variables call for."""
        dots = [one.known.metaptropi for one in self.variables or () if one.known]
        most = max([self.needs.get(Axiom.METAPTROPI, 0), *dots])
        return self.needs | {Axiom.METAPTROPI: most} if most else self.needs

    def amount_of(self, known: KnownVariable) -> int:
        return variable.amount(self.variables, known)

    @property
    def mania_cost(self) -> int:
        """As designed, so it may be negative. A price never is."""
        return self.amount_of(table.MANIA_COST)

    @property
    def costs_each_use(self) -> bool:
        return any(one.is_each_use for one in self.variables or ())

    @property
    def price_to_use(self) -> int:
        """The Mania that its next use takes."""
        is_paid_for = self.is_on or self.amount_of(table.LIMITED_USES)
        return 0 if is_paid_for and not self.costs_each_use else max(0, self.mania_cost)

    @property
    def price_to_load(self) -> int:
        """The Mania for each of its Limited Uses. Only a GM restores those with No Reload."""
        is_free = (self.costs_each_use and self.mania_cost > 0) or self.amount_of(table.NO_RELOAD)
        return 0 if is_free else max(1, self.mania_cost)

    @property
    def needs_switching_on(self) -> bool:
        """Whether being on makes a difference: to its armor, or to the price of its next use."""
        has_cost, is_limited = self.mania_cost > 0, bool(self.amount_of(table.LIMITED_USES))
        if self.armor:
            return has_cost or is_limited
        return has_cost and not (is_limited or self.costs_each_use)

    @property
    def is_off(self) -> bool:
        """A wonder that needs no switching on is never off."""
        return self.needs_switching_on and not self.is_on

    def switched_on(self) -> Self:
        return self.but(is_on=True)

    @property
    def has_scene_state(self) -> bool:
        return self.kitbashed or (self != self.after_scene() if self.sustains else self.is_on)

    def after_scene(self) -> Self:
        outlasts = self.lasts and self.lasts.lasts in {"day", "chapter", "until removed"}
        return self.but(is_on=False, sustains=self.sustains and bool(outlasts))

    def after_night(self) -> Self:
        timers = ((name, getattr(self.usage, name)) for name in ("charging", "reloading"))
        over = {name: Timer() for name, timer in timers if timer and timer.overnight}
        return self.but(usage=self.usage.but(**over)) if over else self

    def redesigned(self, variables: tuple[Variable, ...]) -> Self:
        """With other variables, and without the form and concealment that the old ones gave."""
        dropped = (
            one for one in _FORMS if self.amount_of(one) and not variable.amount(variables, one)
        )
        return self.but(
            variables=variables,
            form=Embodiment.ORDINARY if any(dropped) else self.form,
            concealed=self.concealed and not _conceals(self.variables),
        )

    @property
    def core_modifier(self) -> int | None:
        if self.variables is None:
            return None
        return figures.size_modifier(self.size) + sum(figures.modifiers(self.variables))

    @property
    def durability(self) -> int:
        return figures.durability(self.size, self.variables or ())

    @property
    def structure(self) -> int:
        return self.size + self.durability

    @property
    def structure_left(self) -> int:
        return max(0, self.structure - self.damage)

    @property
    def is_broken(self) -> bool:
        """It does nothing until it is repaired. Any damage breaks a Fragile one."""
        return self.damage > 0 and bool(self.amount_of(table.FRAGILE) or not self.structure_left)

    @property
    def damage_penalty(self) -> int:
        return -1 if self.damage > self.durability else 0

    @property
    def as_weapon(self) -> Weapon | None:
        return self.weapon and figures.weapon(self.weapon, self.variables or ())

    @property
    def as_armor(self) -> Armor | None:
        return None if self.armor is None else figures.armor(self.armor, self.variables or ())

    @property
    def binds(self) -> int:
        """The Mania that it takes from its maker."""
        return 0 if self.orphan else self.rank * self.count

    @property
    def bulk(self) -> float:
        weightless = self.installed or self.orphan or self.form is Embodiment.FORMULATION
        return 0 if weightless or self.loan else super().bulk * self.count

    @property
    def is_digging(self) -> bool:
        return self.orphan and self.installed and self.form is not Embodiment.FORMULATION

    @property
    def confusion(self) -> int:
        """The dice that it takes from its host's Mental Attributes."""
        addles = self.orphan and self.installed and self.form is Embodiment.FORMULATION
        return self.rank if addles else 0

    @property
    def borrower(self) -> int | None:
        return self.loan.borrower if self.loan else None

    def as_borrowed(self) -> Self:
        """As whoever has it on loan carries it."""
        loan = self.loan
        return self.but(loan=None, carried=loan.carried, worn=loan.worn) if loan else self

    def without(self, character: int) -> Self:
        """With nothing left that ties it to a character who is gone."""
        ties = {
            "loan": self.borrower,
            "made_by": self.made_by,
            "bound_to": self.bound_to,
            "automaton": self.automaton,
        }
        return self.but(**{name: None for name, id_ in ties.items() if id_ == character})

    @property
    def public_name(self) -> str:
        return "something concealed" if self.concealed else self.name
