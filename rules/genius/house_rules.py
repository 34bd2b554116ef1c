import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from rules import limits, names
from rules.genius.limits import BUILDING_DAYS, MINIONS
from rules.genius.traits import ABBREVIATIONS, LABORATORY, Attribute, Skill
from rules.house_rules import About, Basis, HouseRules

# A menu holds 25 options, and the Mania menu needs one for each amount from 0.
ManiaPerTurn = Annotated[int, Field(ge=0, le=24)]
Mania = Annotated[int, Field(ge=0, le=1000)]
Heads = Annotated[int, Field(ge=1, le=MINIONS.most)]
_Figure = Annotated[int, Field(ge=0, le=20)]
_TEN = Field(min_length=10, max_length=10)


LESS_RANK = " - rank"


def _sum_of(*extra: str, ranked: bool = False) -> AfterValidator:
    """Checks a pool of traits and whole numbers, and spells it out with " + " between them."""
    known = ("inspiration", "obligation", LABORATORY, *Attribute, *Skill, *extra)

    def spell(term: str) -> str:
        if term.isdecimal():
            limits.DICE.check(int(term))
            return str(int(term))
        return ABBREVIATIONS.get(term) or names.find(term, known, "trait")

    def spell_out(text: str) -> str:
        text, less_rank = re.subn(r"- ?rank\b", "", names.key(text)) if ranked else (text, 0)
        added = " + ".join(spell(term.strip()) for term in names.key(text).split("+"))
        return added + LESS_RANK if less_rank else added

    return AfterValidator(spell_out)


class GeniusRules(HouseRules):
    dirty_work_approval: Annotated[
        bool, About(Basis.RULING, "A player's dirty work waits for the GM to approve it.")
    ] = True
    battle_line: Annotated[
        Literal["holds", "thins"],
        About(
            Basis.RULING,
            "Whether a side's line holds as its minions push through, or thins until it is empty.",
        ),
    ] = "holds"
    battle_push: Annotated[
        Literal["successes", "margin"],
        About(
            Basis.RULING,
            "What caps a push, besides Number Rank: the winner's own successes, or the margin.",
        ),
    ] = "successes"
    shared_initiative: Annotated[
        bool, About(Basis.RULING, "Minions who push through share the score of their kind.")
    ] = True
    minion_stats: Annotated[
        tuple[_Figure, Annotated[_Figure, Field(ge=1)], _Figure, _Figure, _Figure],
        About(
            Basis.DEFAULT,
            "A minion's attack dice, Health, Defense, armor and initiative. "
            "Its Prowess is added to the first and the last.",
        ),
    ] = (3, 7, 2, 0, 3)
    mania_max: Annotated[
        tuple[Mania, ...], _TEN, About(Basis.DEFAULT, "Most Mania held, for Inspiration 1 to 10.")
    ] = (10, 12, 16, 20, 25, 30, 40, 60, 80, 100)
    mania_per_turn: Annotated[
        tuple[ManiaPerTurn, ...],
        _TEN,
        About(Basis.DEFAULT, "Most Mania spent in a turn, for Inspiration 1 to 10."),
    ] = (1, 2, 3, 4, 5, 6, 7, 8, 10, 15)
    daily_mania: Annotated[Mania, About(Basis.DEFAULT, "Mania regained on each new day.")] = 1
    bound_mania: Annotated[
        bool, About(Basis.DEFAULT, "Each wonder lowers its maker's most Mania by its rank.")
    ] = True
    healing_mania: Annotated[
        _Figure, About(Basis.DEFAULT, "Mania that a wonder takes for each wound that it heals.")
    ] = 1
    build_pool: Annotated[
        str,
        _sum_of("key skill", "beholden ability", ranked=True),
        About(Basis.DEFAULT, "The pool to build a wonder, or a capacitor, which has no rank."),
    ] = "inspiration + intelligence + key skill + laboratory equipment + beholden ability - rank"
    build_days: Annotated[
        tuple[Annotated[int, Field(ge=0, le=BUILDING_DAYS.most)], ...],
        Field(min_length=7, max_length=7),
        About(
            Basis.DEFAULT,
            "Days to build a wonder of Size 0-5, 6-10, 11-15, 16-20, 21-25, 26-30 and more.",
        ),
    ] = (1, 7, 30, 365, 3650, 36_500, 365_000)
    kitbash: Annotated[
        tuple[_Figure, _Figure],
        About(Basis.DEFAULT, "Dice lost for kitbashing in a minute, and in a turn."),
    ] = (2, 4)
    unmada_pool: Annotated[
        str, _sum_of(), About(Basis.DEFAULT, "The pool for an unmada check.")
    ] = "inspiration"
    encumbrance: Annotated[
        bool, About(Basis.RULING, "The optional rule: a heavy load slows and weakens its bearer.")
    ] = False
    ammunition: Annotated[
        bool, About(Basis.RULING, "Shots in a battle are counted, and empty guns need reloading.")
    ] = False
    degeneration_dice: Annotated[
        tuple[Annotated[int, Field(ge=1, le=10)], ...],
        _TEN,
        About(Basis.DEFAULT, "Dice in a degeneration check, for transgression levels 1 to 10."),
    ] = (2, 2, 2, 3, 3, 3, 4, 4, 5, 5)
    xp_costs: Annotated[
        tuple[_Figure, ...],
        Field(min_length=9, max_length=9),
        About(
            Basis.DEFAULT,
            "Experience for a new dot, times its rating: Attribute, Skill, Merit, Obligation, "
            "favored Axiom, other Axiom, Inspiration, beholden. Last, a specialty.",
        ),
    ] = (5, 3, 2, 3, 5, 7, 8, 2, 3)
    heads_by_number: Annotated[
        tuple[Heads, ...],
        Field(min_length=5, max_length=5),
        About(Basis.DEFAULT, "Heads in a group of beholden, for Number 1 to 5."),
    ] = (1, 5, 11, 29, 49)
