"""The words of a genius's sheet in plain text, and what each one means."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rules import names
from rules.errors import RuleError
from rules.genius.character import listed_things, merits, stat_block
from rules.genius.character.genius import Genius
from rules.genius.character.sheet import Beholden, Sheet
from rules.genius.character.traits import (
    BARAMINS,
    CATALYSTS,
    FOUNDATIONS,
    VICES,
    VIRTUES,
    Attribute,
    Axiom,
    Category,
    Skill,
)
from rules.genius.house_rules import GeniusRules
from rules.reading import fields, ratings, tokens
from rules.reading.vocabulary import (
    Blank,
    Claim,
    Entry,
    Fact,
    Heading,
    Label,
    Stated,
    Term,
    Trait,
    Unread,
    Value,
    Vocabulary,
)

_DERIVED: dict[str, Callable[[Genius, GeniusRules], int]] = {
    "Health": lambda genius, _: genius.sheet.health,
    "Defense": lambda genius, _: genius.sheet.defense,
    "Initiative": lambda genius, _: genius.sheet.initiative,
    "Speed": lambda genius, _: genius.sheet.speed,
    "Willpower": lambda genius, _: genius.sheet.most_willpower,
    "Mania": lambda genius, rules: genius.most_mania(rules),
    "Mania a turn": lambda genius, rules: genius.sheet.turn_limit(rules),
}
_CHOICES = {
    "virtue": VIRTUES,
    "vice": VICES,
    "catalyst": CATALYSTS,
    "foundation": (*FOUNDATIONS, *BARAMINS, "Rogue"),
}
_ASPECTS = ("number", "prowess", "ability")
_ASPECT = re.compile(rf"({'|'.join(_ASPECTS)})[\s:=)\]]*({ratings.PATTERN})", re.IGNORECASE)
_SPECIALTY = re.compile(r"^spec(?:iali?t(?:y|ies)|s?\.|s?(?=:))[ :]*", re.IGNORECASE)
_OF_A_THING = ("name", "axioms", "size", "armor", "derived", "faults", "damage", "concept")


def _leftover(claim: Claim) -> list[Fact]:
    return [Unread(f"{claim.name} ({detail})") for detail in claim.details]


def _rating(path: tuple[str, ...], claim: Claim) -> list[Fact]:
    return [Value(path, ratings.dots(claim.ratings)), *_leftover(claim)]


def _dots_if_any(path: tuple[str, ...], claim: Claim) -> Fact:
    return Value(path, ratings.dots(claim.ratings)) if claim.ratings else Blank(claim.name)


def _skill(skill: Skill, claim: Claim) -> Iterator[Fact]:
    if claim.ratings or not claim.details:
        yield _dots_if_any(("skills", skill), claim)
    for detail in claim.details:
        if ratings.is_rating(detail) or "unskilled" in detail.lower():
            yield Unread(f"{claim.name} ({detail})")
        else:
            for name in fields.entries(_SPECIALTY.sub("", detail)):
                yield Entry(("specialties", skill), fields.unquoted(name))


def _specialties(text: str) -> Iterator[Fact]:
    """`Medicine (Surgery)`, `Surgery (Medicine)` or `Medicine: Surgery`."""
    for entry in fields.entries(text):
        parts = re.split(r"[(\[:\t]| [–—-] ", entry.rstrip(")]"), maxsplit=1)
        for skill, name in (parts, parts[::-1]) if len(parts) == 2 else ():
            known = [term for term in VOCABULARY.meanings(skill) if term.group == "skills"]
            if known and not ratings.is_rating(name):
                yield from _skill(Skill(known[0].name.lower()), Claim(skill, details=[name]))
                break
        else:
            yield Unread(entry, "A specialty needs its Skill, as in Science (Optics).")


def _axiom(axiom: Axiom, claim: Claim) -> Iterator[Fact]:
    yield _dots_if_any(("axioms", axiom), claim)
    if [detail.lower() for detail in claim.details] in (["favored"], ["favoured"]):
        yield Entry(("favored",), axiom)
    else:
        yield from _leftover(claim)


def _favored(text: str) -> Iterator[Fact]:
    for entry in fields.entries(re.sub(r"/| and ", ",", text)):
        rating = re.findall(ratings.PATTERN, entry)
        axiom = names.find(re.sub(ratings.PATTERN, "", entry)[:60], Axiom, "Axiom")
        yield Entry(("favored",), axiom)
        if rating:
            yield Value(("axioms", axiom), ratings.dots(rating))


def _merit(claim: Claim) -> Iterator[Fact]:
    name = " ".join([fields.unquoted(claim.name), *(f"({detail})" for detail in claim.details)])
    path, terms = ("merits", merits.as_stored(name)), merits.terms(name)
    if not claim.ratings and terms and terms.least == terms.most:
        yield Value(path, terms.most)
    else:
        yield Value(path, ratings.dots(claim.ratings))


def _beholden(text: str) -> Iterator[Fact]:
    """A group as Igor writes one, or as a Merit: `Beholden (Number 3, Prowess 2)`."""
    aspects = {name.lower(): ratings.dots([dots]) for name, dots in _ASPECT.findall(text)}
    rest = names.tidy(re.sub(r"[()\[\],;:.–—-]", " ", _ASPECT.sub("", text)))
    if re.search(r"\(number: ", text):
        yield from fields.thing("beholden", Beholden, text)
    elif aspects:
        name = rest if rest and not ratings.is_rating(rest) else "Beholden"
        yield Entry(("beholden",), {"name": name} | aspects)
    elif ratings.is_rating(rest) and (number := ratings.dots([rest])):
        guess = f"Beholden {number} is read as Number {number}, Prowess 0 and Ability 0."
        yield Entry(("beholden",), {"name": "Beholden", "number": number}, guess)


def _aspect(aspect: str, claim: Claim) -> Iterator[Fact]:
    yield Entry(("beholden",), {"name": "Beholden", aspect: ratings.dots(claim.ratings)})


def _introduces_beholden(word: str) -> bool:
    return ratings.is_rating(word) or word.startswith(("(", "[")) or word.lower() in _ASPECTS


def _derived(claim: Claim) -> Iterator[Fact]:
    """`Willpower 3/4` gives the points held. `Mania 12/2` gives the most, and the most a turn."""
    if not claim.ratings:
        yield Blank(claim.name)
    for rating in claim.ratings[:1]:
        is_track = ratings.is_empty_track(rating)
        match claim.name, [len(rating.replace(" ", ""))] if is_track else ratings.figures(rating):
            case _, [most]:
                yield Stated(claim.name, most)
            case "Willpower" | "Mania", [held, most] if held <= most:
                yield from (Value((claim.name.lower(),), held), Stated(claim.name, most))
            case "Mania", [most, a_turn]:
                yield from (Stated("Mania", most), Stated("Mania a turn", a_turn))
            case "Health", [left, most] if left == most:
                yield Stated("Health", most)
            case _:
                raise RuleError("It has more than one rating.")
    if marked := [one for one in claim.ratings[1:] if not ratings.is_empty_track(one)]:
        yield Unread(f"{claim.name} {' '.join(marked)}", "Igor reads only the first figure.")
    yield from _leftover(claim)


def _mania_and_turn(claim: Claim) -> Iterator[Fact]:
    for rating in claim.ratings:
        figures = ratings.figures(rating)
        yield from map(Stated, ("Mania", "Mania a turn")[-len(figures) :], figures)


def _usual(options: Sequence[str], typed: str) -> str | None:
    spellings = names.squash(typed), names.squash(typed) + "s"
    return next((option for option in options if names.squash(option) in spellings), None)


def _choice(field: str, text: str) -> Iterator[Fact]:
    """Words that explain a known choice go to the notes: `Hope. She never gives up.`"""
    first, *rest = re.split(r"[.,:(]| [–—-] ", text, maxsplit=1)
    if usual := _usual(_CHOICES[field], first.removeprefix("The ")):
        yield Value((field,), usual)
        if any(rest):
            yield Unread(f"{field.title()}: {text}")
    else:
        yield Value((field,), fields.unquoted(text).removesuffix("."))


def _implied(field: str, choice: str, claim: Claim) -> Iterator[Fact]:
    if not claim.ratings:
        yield from (Value((field,), choice), *_leftover(claim))


def _choices(field: str, *spellings: str) -> Label:
    def expects(word: str) -> bool:
        return bool(_usual(_CHOICES[field], word))

    return Label(field.title(), partial(_choice, field), expects, spellings=spellings, group=field)


def _armor(text: str) -> Iterator[Fact]:
    yield Value(("armor",), re.sub(tokens.BRACKET, "", fields.unquoted(text)).strip(" ."))
    if re.search(tokens.BRACKET, text):
        yield Unread(f"Armor: {text}")


def _traits() -> Iterator[Term]:
    for attribute in Attribute:
        read = partial(_rating, ("attributes", attribute))
        yield Trait(attribute.title(), read, abbreviated=True, group="attributes")
    for skill in Skill:
        yield Trait(skill.title(), partial(_skill, skill), abbreviated=True, group="skills")
    for axiom in Axiom:
        yield Trait(axiom.title(), partial(_axiom, axiom), abbreviated=True, group="axioms")
    for merit in merits.KNOWN:
        yield Trait(names.title(merit), _merit, qualified=True, group="merits")
    for aspect in _ASPECTS[1:]:
        yield Trait(aspect.title(), partial(_aspect, aspect), group="aspects")


def _advantages() -> Iterator[Term]:
    for name, *spellings in (
        ("Inspiration", "Insp"),
        ("Obligation", "Morality"),
        ("Size",),
        ("Experience", "XP", "Exp", "Unspent XP", "Unspent Experience"),
    ):
        key = name.lower()
        yield Trait(name, partial(_rating, (key,)), spellings=spellings, group=key)
    for key, name in (*stat_block.OVERRIDES.items(), *stat_block.CURRENT.items()):
        yield Trait(name, partial(_rating, (key,)), group="derived")
    for name, *spellings in (
        ("Health", "Health Levels", "HP"),
        ("Defense", "Defence", "Def"),
        ("Initiative", "Init", "Initiative Mod", "Initiative Modifier"),
        ("Speed",),
        ("Willpower", "WP"),
        ("Mania", "Mania Max", "Max Mania", "Maximum Mania"),
    ):
        yield Trait(name, _derived, spellings=spellings, group="derived")
    yield Trait("Mania/per Turn", _mania_and_turn, group="derived")
    for field in ("catalyst", "foundation"):
        for choice in _CHOICES[field]:
            yield Trait(choice, partial(_implied, field, choice), spellings=[choice.rstrip("s")])


def _headings() -> Iterator[Term]:
    yield Heading("Attributes", spellings=["Attribute"], group="attributes")
    yield Heading("Skills", spellings=["Skill", "Abilities"], group="skills")
    yield Heading("Axioms", spellings=["Axiom"], group="axioms")
    yield Heading("Merits", _merit, spellings=["Merit", "Merits and Flaws"], group="merits")
    for word in (*Category, "power", "finesse", "resistance"):
        yield Heading(word.title())


def _labels() -> Iterator[Term]:
    yield from map(_choices, ("virtue", "vice", "catalyst"))
    yield _choices("foundation", "Baramin")
    yield Label("Armor", _armor, ratings.is_rating, spellings=["Armour"], group="armor")
    yield Label(
        "Specialties",
        _specialties,
        spellings=["Specialty", "Specialities", "Speciality", "Skill Specialties"],
        heads_list=True,
        mentions=frozenset({"skills"}),
        group="specialties",
    )
    yield Label(
        "Favored",
        _favored,
        spellings=["Favoured", "Favored Axioms", "Favoured Axioms"],
        heads_list=True,
        mentions=frozenset({"axioms"}),
        group="favored",
    )
    yield Label(
        "Beholden",
        _beholden,
        _introduces_beholden,
        heads_list=True,
        mentions=frozenset({"aspects"}),
        group="beholden",
    )
    yield fields.term(Sheet, "universalist", "Universalist Axioms")
    shelf = partial(Label, heads_list=True, sealed=True, mentions=frozenset(_OF_A_THING))
    yield shelf("Wonders", listed_things.wonders, spellings=["Wonder"], group="wonders")
    yield fields.term(Sheet, "capacitors", mentions=_OF_A_THING)
    kit = "Equipment", "Inventory", "Possessions", "Weapons", "Weapon", "Attacks"
    yield shelf("Gear", listed_things.gear, spellings=kit, group="gear")


VOCABULARY = Vocabulary(
    terms=[*_traits(), *_advantages(), *_labels(), *_headings()],
    example="Name: Ada Quill\nInt 4, Wits 3, Crafts 3 (Clocks), Automata 2\nMerits: Resources 2",
    write=stat_block.lines,
    written=stat_block.COVERED,
    expected=[("attributes", attribute) for attribute in Attribute],
    derived=_DERIVED,
)
