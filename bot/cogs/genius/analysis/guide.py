"""/subject add with only a name: a menu of kinds, then a form with what that kind needs."""

from collections.abc import Sequence
from typing import Any

from bot.core.cards.card import Box, Card, Form, Menu, Option, Tone, to
from bot.core.click import Click
from rules import values
from rules.genius.analysis.subjects import SubjectKind
from rules.genius.traits import Axiom

PICK = "subject.pick"
SAVE = "subject.save"

SHEET = "sheet"


def _menu(key: str, label: str, choices: Sequence[str], *, usual: str = "") -> Box:
    options = [Option(one.capitalize(), one, chosen=one == usual) for one in choices]
    return Box(key, label, options=options, required=True)


_RANK = _menu("rank", "Rank", "12345", usual="1")
_SUPPORT = Box("support", "Support Axioms", hint="If any. Separate them with commas.")
_FAULTS = Box(
    "faults", "Faults", hint="Separate them with commas. An exceptional success reveals them."
)
_CREATOR = Box("creator", "Creator", hint="Only if the characters would know of them.")
_MANIA = Box("mania", "Mania held")
_NUMBERS = {"rank": "The rank", "rating": "The rating", "mania": "The Mania"}

_BOXES: dict[str, Sequence[Box]] = {
    SubjectKind.WONDER: [
        _menu("axioms", "Primary Axiom", list(Axiom)),
        _RANK,
        _SUPPORT,
        _FAULTS,
        _CREATOR,
    ],
    SubjectKind.AUTOMATON: [_RANK, _SUPPORT, _FAULTS, _CREATOR, _MANIA],
    SubjectKind.CAPACITOR: [_MANIA],
    SubjectKind.GENIUS: [
        Box("rating", "Inspiration", "1", required=True),
        _menu("axioms", "Highest Axiom", list(Axiom)),
        Box("catalyst", "Catalyst"),
        Box("foundation", "Foundation"),
        _MANIA,
    ],
    SHEET: [
        Box("character", "Character", hint="The name on the sheet.", required=True),
        Box("item", "Their wonder or capacitor", hint="Leave it empty for the character."),
    ],
    SubjectKind.CLOCKSTOPPER: [
        Box("rating", "Acedia", "1", required=True),
        Box("void", "Highest Void"),
    ],
    SubjectKind.MANE: [Box("idea", "The idea that it was born of"), _MANIA],
    SubjectKind.LARVA: [_menu("transgressive", "Is it transgressive?", ["no", "yes"], usual="no")],
    SubjectKind.MORTAL: [
        Box("influences", "Axioms at work on it", hint="If any. Separate them with commas.")
    ],
}


def opening(name: str) -> Card:
    """The name is the card's heading, where the next steps read it: it may not fit in an id."""
    labels = {SHEET: "Someone or something on a sheet"}
    options = [Option(labels.get(kind, kind.capitalize()), kind) for kind in _BOXES]
    return Card(
        title="What is it really?",
        who=name,
        tone=Tone.WAITING,
        lines=["Players will see only its name. `/subject set` changes anything later."],
        controls=[Menu("Kind", to(PICK), options)],
    )


def form(kind: str) -> Form:
    title = "From a sheet" if kind == SHEET else f"{kind.capitalize()}: hidden facts"
    return Form(title, to(SAVE, None, kind), _BOXES[kind])


def facts(click: Click) -> dict[str, Any]:
    """The boxes that were filled in, as the command's options would give them."""
    given: dict[str, Any] = {key: text for key, text in click.typed.items() if text.strip()}
    for key in given.keys() & _NUMBERS:
        given[key] = values.number(given[key], _NUMBERS[key])
    if "transgressive" in given:
        given["transgressive"] = given["transgressive"] == "yes"
    if "creator" in given:
        given["creator_known"] = True
    return given
