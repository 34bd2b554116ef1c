"""What each word of a genius's sheet in plain text means, given what stands beside it."""

import re
from collections.abc import Callable, Iterator

from rules import names
from rules.errors import RuleError
from rules.genius import merits, traits
from rules.genius.editing.typed_groups import RATINGS, UNNAMED
from rules.genius.sheet.sheet import Beholden
from rules.genius.traits import Axiom, Skill
from rules.reading import fields, marks, ratings, tokens
from rules.reading.vocabulary import Blank, Claim, Fact, ListEntry, Stated, Unread, Value

_GROUP_RATING = re.compile(rf"({'|'.join(RATINGS)})[\s:=)\]]*({ratings.PATTERN})", re.IGNORECASE)
_SPECIALTY = re.compile(r"^spec(?:iali?t(?:y|ies)|s?\.|s?(?=:))[ :]*", re.IGNORECASE)
_EVERYDAY_WORDS = {"barfly", "common sense", "disarm", "fresh start", "gunslinger", "inspiring"}
"""Merits that a title or a description may use as plain words: `Ada, Gunslinger`."""
_REMARK_WORDS = frozenset(
    [
        "i",
        "me",
        "my",
        "he",
        "him",
        "his",
        "she",
        "her",
        "they",
        "them",
        "their",
        "you",
        "your",
        "we",
        "it",
        "is",
        "was",
        "were",
        "are",
        "has",
        "have",
        "had",
        "did",
        "does",
        "can",
        "will",
        "not",
        "no",
        "but",
        "because",
        "about",
        "after",
        "at",
        "by",
        "for",
        "from",
        "since",
        "when",
        "if",
        "with",
        "only",
        "see",
        "below",
        "above",
        "page",
        "free",
        "bought",
        "raised",
        "needs",
        "requires",
        "pre",
        "prereq",
        "prerequisite",
        "prerequisites",
        "unskilled",
        "untrained",
        "xp",
        "exp",
        "dot",
        "dots",
        "bonus",
        "total",
        "skill",
        "skills",
        "rusty",
        "self-taught",
    ]
)
_LONGEST_DETAIL = 4
"""In words."""
_STARS = (marks.FOOTNOTE, marks.UNCLEAR_STAR)
_DOTS_IN_DETAIL = re.compile(rf"(.*)[,;] *(?:(\d+) dots?|(?!\d)({ratings.PATTERN}))", re.IGNORECASE)
_SPENT = re.compile(r"(\d{1,3}) (?:spent|used)", re.IGNORECASE)
_ROOM = re.compile(rf"(size|equipment|security)[\s:=)]*({ratings.PATTERN})", re.IGNORECASE)
_NEXT_SPECIALTY = re.compile(r"(?i)(?<=[)\]]) +(?![(\[])|(?<!animal) (?=(?:animal )?\w++:)")


def is_remark(detail: str) -> bool:
    """Whether words in brackets are a remark, such as `see below`, and name nothing."""
    for entry in fields.entries(detail):
        words = entry.split()
        is_titled = len(words) > 1 and words[0].istitle() and words[-1].istitle()
        has_figure = re.search(rf"(?<![\w-])(?:[+-]?\d+\b|[{ratings.FULL}*])|[!?]", entry)
        is_wordy = len(words) > _LONGEST_DETAIL or not _REMARK_WORDS.isdisjoint(
            word.strip(".:").lower() for word in words
        )
        if not entry.startswith('"') and (has_figure or (is_wordy and not is_titled)):
            return True
    return False


def _note(name: str, remark: str) -> Unread:
    """Leave only the remark unread, so that what was read is not listed twice."""
    return Unread(f"Note on {name}: {marks.FOOTNOTE if remark in _STARS else remark}")


def _leftover(claim: Claim) -> list[Fact]:
    return [_note(claim.name, detail) for detail in claim.details]


def rated(path: tuple[str, ...], claim: Claim) -> list[Fact]:
    return [Value(path, ratings.dots(claim.ratings)), *_leftover(claim)]


def experience(claim: Claim) -> list[Fact]:
    """`XP 5/35` gives what is unspent, and what was earned."""
    if any(map(_SPENT.search, claim.details)):
        raise RuleError("Give only what is unspent.")
    match [ratings.figures(rating) for rating in claim.ratings]:
        case [[unspent, earned]] if unspent <= earned:
            guess = f"Experience {unspent}/{earned} is read as {unspent} unspent."
            return [Value(("experience",), unspent, guess), *_leftover(claim)]
        case [[_, _]]:
            raise RuleError("Give only what is unspent.")
    return rated(("experience",), claim)


def _with_dots_from_details(claim: Claim) -> Claim:
    """The rating may share the brackets, as in `Allies (Dockers, 2 dots)`."""
    if claim.ratings or not claim.details:
        return claim
    if marks.UNCLEAR_STAR in claim.details:
        raise RuleError("The star may be a dot or a footnote mark. Give the rating in digits.")
    if found := _DOTS_IN_DETAIL.fullmatch(claim.details[0]):
        details = [found[1].strip(), *claim.details[1:]]
        return claim._replace(ratings=[found[2] or found[3]], details=details)
    if any(re.search(ratings.PATTERN, one) for one in claim.details if one not in _STARS):
        raise RuleError("It has no rating outside its brackets.")
    return claim


def _dots_if_any(path: tuple[str, ...], claim: Claim) -> Fact:
    return Value(path, ratings.dots(claim.ratings)) if claim.ratings else Blank(claim.name)


def skill(which: Skill, claim: Claim) -> Iterator[Fact]:
    claim = _with_dots_from_details(claim)
    if is_remark(claim.qualifier):
        return
    if claim.ratings or not claim.details:
        yield _dots_if_any(("skills", which), claim)
    if claim.qualifier:
        guess = f"{claim.qualifier} is read as a specialty of {claim.name}."
        yield ListEntry(("specialties", which), fields.unquoted(claim.qualifier), guess)
    for detail in claim.details:
        yield from _specialties_in(which, detail)


def _specialties_in(which: Skill, detail: str) -> list[Fact]:
    listed = _SPECIALTY.sub("", detail)
    if is_remark(listed):
        return [_note(which.title(), detail)]
    named = map(fields.unquoted, fields.entries(listed))
    return [ListEntry(("specialties", which), name) for name in named]


def specialties(find_skill: Callable[[str], Skill | None], text: str) -> Iterator[Fact]:
    """`Medicine (Surgery)`, `Surgery (Medicine)` or `Medicine: Surgery`, with or without commas."""
    for listed in fields.entries(text):
        for entry in [listed] if '"' in listed else _NEXT_SPECIALTY.split(listed):
            first, *rest = re.split(r"[(\[:\t]| [–—-] ", entry.rstrip(")]"), maxsplit=1)
            second = "".join(rest)
            which, name = find_skill(first), second
            if rest and not which:
                which, name = find_skill(second), first
            if which and name.strip() and not re.search(r" [–—-] ", name):
                yield from _specialties_in(which, name.strip())
            else:
                yield Unread(entry, "A specialty needs its Skill, as in Science (Optics).")


def axiom(which: Axiom, claim: Claim) -> Iterator[Fact]:
    claim = _with_dots_from_details(claim)
    yield _dots_if_any(("axioms", which), claim)
    for detail in claim.details:
        if detail in _STARS:
            yield ListEntry(("favored",), which, f"The star marks {claim.name} as favored.")
        elif detail.lower() in ("favored", "favoured"):
            yield ListEntry(("favored",), which)
        else:
            yield _note(claim.name, detail)


def favored(text: str) -> Iterator[Fact]:
    for entry in fields.entries(re.sub(r"/| and ", ",", text)):
        rating = [one for one in re.findall(ratings.PATTERN, entry) if one not in ("*", "★")]
        which = names.find(re.sub(ratings.PATTERN, "", entry)[:60], Axiom, "Axiom")
        yield ListEntry(("favored",), which)
        if rating:
            yield Value(("axioms", which), ratings.dots(rating))


def merit(claim: Claim) -> Iterator[Fact]:
    claim = _with_dots_from_details(claim)
    if is_remark(claim.qualifier):
        return
    remarks = [detail for detail in claim.details if is_remark(detail)]
    details = [detail for detail in claim.details if not is_remark(detail)]
    bracketed = (f"({detail})" for detail in (claim.qualifier, *details) if detail)
    name = " ".join([fields.unquoted(claim.name), *bracketed])
    path, dots = ("merits", merits.as_stored(name)), merits.only_rating(name)
    could_be_prose = claim.name.lower() in _EVERYDAY_WORDS and not claim.is_among_its_kind
    if dots and not claim.ratings and not could_be_prose:
        yield Value(path, dots)
    else:
        yield Value(path, ratings.dots(claim.ratings))
    yield from (_note(claim.name, remark) for remark in remarks)


def laboratory(text: str) -> Iterator[Fact]:
    """`Laboratory (Size 1, Equipment 1)` is a Merit for each."""
    if ratings.is_rating(text):
        yield Value(("merits", "laboratory"), ratings.dots([text]))
    elif not re.search(r"\w", _ROOM.sub("", text)):
        for aspect, dots in _ROOM.findall(text):
            yield Value(("merits", f"laboratory {aspect.lower()}"), ratings.dots([dots]))


def beholden(text: str) -> Iterator[Fact]:
    """A group as Igor writes one, or as a Merit: `Beholden (Number 3, Prowess 2)`."""
    given = {name.lower(): ratings.dots([dots]) for name, dots in _GROUP_RATING.findall(text)}
    rest = names.tidy(re.sub(r"[()\[\],;:.–—-]", " ", _GROUP_RATING.sub("", text)))
    if re.search(r"\(number: ", text):
        yield from fields.thing("beholden", Beholden, text)
    elif given:
        name = rest if rest and not ratings.is_rating(rest) else UNNAMED
        yield ListEntry(("beholden",), {"name": name} | given)
    elif ratings.is_rating(rest) and (number := ratings.dots([rest])):
        guess = f"Beholden {number} is read as Number {number}, Prowess 0 and Ability 0."
        yield ListEntry(("beholden",), {"name": UNNAMED, "number": number}, guess)


def group_rating(which: str, claim: Claim) -> Iterator[Fact]:
    yield ListEntry(("beholden",), {"name": UNNAMED, which: ratings.dots(claim.ratings)})


def introduces_beholden(word: str) -> bool:
    return ratings.is_rating(word) or word.startswith(("(", "[")) or word.lower() in RATINGS


def derived(claim: Claim) -> Iterator[Fact]:
    """`Willpower 3/4` gives the points held. `Mania 12/2` gives the most, and the most a turn."""
    spent = _SPENT.fullmatch(claim.details[0]) if claim.details else None
    if spent and claim.name in ("Willpower", "Mania") and "/" not in "".join(claim.ratings):
        most = ratings.dots(claim.ratings)
        yield from (Value((claim.name.lower(),), most - int(spent[1])), Stated(claim.name, most))
        claim = claim._replace(details=claim.details[1:])
    elif not claim.ratings:
        yield Blank(claim.name)
    else:
        first = claim.ratings[0]
        boxes = len(first.replace(" ", ""))
        figures = [boxes] if ratings.is_empty_track(first) else ratings.figures(first)
        match claim.name, figures:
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


def mania_and_turn(claim: Claim) -> Iterator[Fact]:
    for rating in claim.ratings:
        figures = ratings.figures(rating)
        yield from map(Stated, ("Mania", "Mania a turn")[-len(figures) :], figures)


def choice(field: str, text: str) -> Iterator[Fact]:
    """Words that explain a known choice go to the notes: `Hope. She never gives up.`"""
    first, *rest = re.split(r"[.,:(]| [–—-] ", text, maxsplit=1)
    if usual := traits.usual_spelling(field, first.removeprefix("The ")):
        yield Value((field,), usual)
        if remark := "".join(rest).strip(" )"):
            yield _note(field.title(), remark)
    elif text[0] != '"' and traits.usual_spelling(field, first.partition(" ")[0]):
        raise RuleError("If all of that is its name, put it in quotes.")
    else:
        yield Value((field,), fields.unquoted(text).removesuffix("."))


def implied(field: str, name: str, claim: Claim) -> Iterator[Fact]:
    if not claim.ratings:
        yield from (Value((field,), name), *_leftover(claim))


def armor(text: str) -> Iterator[Fact]:
    yield Value(("armor",), re.sub(tokens.BRACKETED, "", fields.unquoted(text)).strip(" ."))
    yield from (_note("Armor", remark[1:-1]) for remark in re.findall(tokens.BRACKETED, text))


def kind(text: str) -> Iterator[Fact]:
    yield Value(("kind",), names.key(fields.unquoted(text)).removesuffix("."))
