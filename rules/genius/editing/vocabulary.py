"""The words of a genius's sheet in plain text."""

from collections.abc import Callable, Iterator
from functools import partial

from rules import names
from rules.genius import merits
from rules.genius.editing import listed_things, meanings, monsters, stat_block
from rules.genius.editing.typed_groups import RATINGS
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.traits import CHOICES, Attribute, Axiom, Category, Kind, Skill, usual_spelling
from rules.reading import fields, ratings
from rules.reading.vocabulary import Claim, Fact, Heading, Label, Term, Trait, Value, Vocabulary

_DERIVED: dict[str, Callable[[Genius, GeniusRules], int]] = {
    "Health": lambda genius, _: genius.sheet.health,
    "Defense": lambda genius, _: genius.sheet.defense,
    "Initiative": lambda genius, _: genius.sheet.initiative,
    "Speed": lambda genius, _: genius.sheet.listed_speed,
    "Willpower": lambda genius, _: genius.sheet.most_willpower,
    "Mania": lambda genius, rules: genius.most_mania(rules),
    "Mania a turn": lambda genius, rules: genius.sheet.turn_limit(rules),
}
_OF_A_THING = ("name", "axioms", "size", "armor", "derived", "faults", "damage", "concept")


def _traits() -> Iterator[Term]:
    for attribute in Attribute:
        read = partial(meanings.rated, ("attributes", attribute))
        yield Trait(attribute.title(), read, core=True, group="attributes")
    for skill in Skill:
        read_skill = partial(meanings.skill, skill)
        yield Trait(skill.title(), read_skill, core=True, qualified=True, group="skills")
    for axiom in Axiom:
        yield Trait(axiom.title(), partial(meanings.axiom, axiom), core=True, group="axioms")
    for merit in merits.KNOWN:
        yield Trait(names.title(merit), meanings.merit, qualified=True, group="merits")
    for aspect in RATINGS[1:]:
        yield Trait(aspect.title(), partial(meanings.group_rating, aspect), group="aspects")


def _advantages() -> Iterator[Term]:
    for name, *spellings in (
        ("Inspiration", "Insp"),
        ("Obligation", "Morality"),
    ):
        key = name.lower()
        yield Trait(name, partial(meanings.rated, (key,)), spellings=spellings, group=key)
    yield Trait("Size", partial(meanings.rated, ("size",)), group="size", everyday=True)
    unspent = "XP", "Exp", "Unspent XP", "Unspent Experience"
    yield Trait("Experience", meanings.experience, spellings=unspent, group="experience")
    for key, name in (*stat_block.OVERRIDES.items(), *stat_block.CURRENT.items()):
        yield Trait(name, partial(meanings.rated, (key,)), group="derived")
    for name, *spellings in (
        ("Health", "Health Levels", "HP"),
        ("Defense", "Defence", "Def"),
        ("Initiative", "Init", "Initiative Mod", "Initiative Modifier"),
        ("Speed",),
        ("Willpower", "WP"),
        ("Mania", "Mania Max", "Max Mania", "Maximum Mania"),
    ):
        yield Trait(name, meanings.derived, spellings=spellings, group="derived")
    yield Trait("Mania/per Turn", meanings.mania_and_turn, group="derived")
    for field in ("catalyst", "foundation"):
        for choice in CHOICES[field]:
            yield Trait(
                choice, partial(meanings.implied, field, choice), spellings=[choice.rstrip("s")]
            )


def _headings() -> Iterator[Term]:
    for name, *spellings in (("Attributes", "Attribute"), ("Skills", "Skill", "Abilities")):
        by_category = [f"{category} {name}" for category in Category]
        yield Heading(name, spellings=[*spellings, *by_category], group=name.lower())
    yield Heading("Axioms", spellings=["Axiom"], group="axioms")
    yield Heading("Merits", meanings.merit, spellings=["Merit", "Merits and Flaws"], group="merits")
    for word in (*Category, "power", "finesse", "resistance"):
        yield Heading(word.title())


def _choice_label(field: str, *spellings: str) -> Label:
    def expects(word: str) -> bool:
        return bool(usual_spelling(field, word))

    read = partial(meanings.choice, field)
    return Label(field.title(), read, expects, spellings=spellings, group=field)


def _find_skill(words: str) -> Skill | None:
    traits = (term for term in VOCABULARY.meanings(words) if isinstance(term, Trait))
    return next((Skill(trait.name.lower()) for trait in traits if trait.group == "skills"), None)


def _misspelt_trait(claim: Claim) -> Iterator[Fact]:
    """Read `Acadmics 2` as Academics, and say so."""
    if not claim.name.isalpha() or len(claim.name) < _SHORTEST_MISSPELLING:
        return
    # Comparing spellings is slow, so only those with nearly the same letters are tried.
    used = set(claim.name.lower())
    alike = {trait.name: trait for trait, letters in _CORE_LETTERS if len(letters ^ used) <= 3}
    if alike and (meant := names.misspelt(claim.name, alike)):
        first, *rest = alike[meant].read(claim._replace(name=meant))
        guess = f"'{claim.name}' is read as {meant}. Did you mean that?"
        yield first._replace(guess=guess) if isinstance(first, Value) else first
        yield from rest


def _labels() -> Iterator[Term]:
    yield from map(_choice_label, ("virtue", "vice", "catalyst"))
    yield _choice_label("foundation", "Baramin")
    yield Label("Armor", meanings.armor, ratings.is_rating, spellings=["Armour"], group="armor")
    yield Label(
        "Specialties",
        partial(meanings.specialties, _find_skill),
        spellings=["Specialty", "Specialities", "Speciality", "Skill Specialties"],
        heads_list=True,
        mentions=frozenset({"skills"}),
        group="specialties",
    )
    yield Label(
        "Favored",
        meanings.favored,
        spellings=["Favoured", "Favored Axioms", "Favoured Axioms"],
        heads_list=True,
        mentions=frozenset({"axioms"}),
        group="favored",
    )
    yield Label(
        "Beholden",
        meanings.beholden,
        meanings.introduces_beholden,
        heads_list=True,
        mentions=frozenset({"aspects"}),
        group="beholden",
    )
    yield Label(
        "Laboratory",
        meanings.laboratory,
        lambda word: word.startswith("("),
        spellings=["Lab"],
        heads_list=True,
        mentions=frozenset({"size", "gear"}),
        group="laboratory",
    )
    yield fields.term(Sheet, "universalist", "Universalist Axioms")
    shelf = partial(Label, heads_list=True, sealed=True, mentions=frozenset(_OF_A_THING))
    yield shelf("Wonders", listed_things.wonders, spellings=["Wonder"], group="wonders")
    yield fields.term(Sheet, "capacitors", mentions=_OF_A_THING)
    kit = "Equipment", "Inventory", "Possessions", "Weapons", "Weapon"
    yield shelf("Gear", listed_things.gear, spellings=kit, group="gear")
    yield shelf(
        "Attacks",
        partial(listed_things.gear, are_attacks=True),
        spellings=["Attack", "Natural Attacks", "Natural Weapons", "Weapons/Attacks"],
        mentions=frozenset(_OF_A_THING) - {"armor", "derived"},
        group="gear",
    )
    yield Label("Kind", meanings.kind, lambda word: word.lower() in list(Kind), group="kind")


_CORE_LETTERS = [
    (term, set(term.name.lower())) for term in _traits() if isinstance(term, Trait) and term.core
]
_SHORTEST_MISSPELLING = 5

VOCABULARY = Vocabulary(
    terms=[*_traits(), *_advantages(), *_labels(), *_headings()],
    example="Name: Ada Quill\nInt 4, Wits 3, Crafts 3 (Clocks), Automata 2\nMerits: Resources 2",
    write=stat_block.lines,
    written=stat_block.COVERED,
    expected=[("attributes", attribute) for attribute in Attribute],
    derived=_DERIVED,
    read_unknown=_misspelt_trait,
    read_leftover=monsters.leftover,
)
