"""Any file or pasted text as a sheet, and a sheet as a stat block."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from rules import internal, limits, names, sheet_file, yaml_tree
from rules.character import Character
from rules.errors import RuleError
from rules.game import Game
from rules.house_rules import HouseRules
from rules.reading import fields, ratings, scanner, tokens
from rules.reading.builder import NAME, Reading, SheetBuilder
from rules.reading.vocabulary import Fact, Heading, Label, Passage, Trait, Unread, Value, Vocabulary
from rules.sheet_file import LineError, Stray
from rules.yaml_tree import Node, Pairs

_NOT_TEXT = {
    "PDFs": ".pdf",
    "pictures": ".png .jpg .jpeg .gif .webp .heic",
    "word processors' files": ".doc .docx .odt .rtf .pages",
    "workbooks": ".xls .xlsx .ods .numbers",
}
_PLAIN_HEADINGS = (
    "Stats, Statistics, Stat, Traits, Trait, Other Traits, Advantages, Derived, Derived Traits, "
    "Basics, Details, Primary, Secondary, Tertiary, Rating, Dots, Dice, Value, Score, Level"
)
_OTHER_LABELS = (
    "Player, Player Name, Played By, Real Name, Chronicle, Campaign, Faction, Aesthetic, Age, "
    "Apparent Age, Date of Birth, Eye Color, Eye Colour, Hair Color, Hair Colour, Gender"
)
"""Igor has no place for these, but knowing them shows where the label before them ends."""
_RATED = re.compile(ratings.PATTERN)
_JSON = re.compile(r"\s*(```\w*\s*)?\{(?![{|])")
_COMMENT_LINE = re.compile(r"^[ \t]*+(?://.*|/\*.*\*/)", re.MULTILINE)
_NOTHING_FOUND = "Igor finds no traits in that. A sheet has their names and ratings, such as:"


def check_is_text(file_name: str, game: Game[Any, Any]) -> None:
    suffix = PurePosixPath(file_name).suffix.lower()
    if kind := next((kind for kind, known in _NOT_TEXT.items() if suffix in known.split()), None):
        raise RuleError(
            f"Igor does not read {kind}. Run /{game.sheet_command} import with no file, and paste "
            f"or type the traits into the form, such as:\n{game.vocabulary.example}"
        )


def read_file(data: bytes, game: Game[Any, Any]) -> Reading:
    if data.startswith(b"%PDF-"):
        check_is_text("sheet.pdf", game)
    return read(sheet_file.text_of(data), game)


def read(text: str, game: Game[Any, Any], name: str | None = None) -> Reading:
    """Igor's own file is held to its format, so that a mistake in it is reported by its line."""
    if not (root := _as_file(text, game)):
        limits.SHEET_TEXT.check(len(text))
        builder = SheetBuilder(game.sheet)
        builder.add(scanner.scan(text, _vocabulary(game)))
        if not builder.has_traits:
            raise RuleError(f"{_NOTHING_FOUND}\n{game.vocabulary.example}")
        return builder.finish(name, game.vocabulary.expected)
    strays: list[Stray] = []
    reader, model = sheet_file.Reader(strays), sheet_file.with_name(game.sheet)
    given = reader.read(root, model, ())
    reader.validated(model, {"name": "?"} | given)
    builder = SheetBuilder(game.sheet, given)
    builder.add(_scanned(strays, game))
    return replace(builder.finish(name, game.vocabulary.expected), is_exact=not strays)


def write(character: Character[Any], game: Game[Any, Any], rules: HouseRules) -> list[str]:
    vocabulary = game.vocabulary
    return [
        f"Name: {fields.quoted(character.name)}",
        *vocabulary.write(character, rules),
        *fields.lines(character.sheet, vocabulary.written | {sheet_file.NOTES}),
    ]


def _as_file(text: str, game: Game[Any, Any]) -> Node | None:
    """Return its YAML, unless it is no YAML, or a stat block that is YAML only by accident."""
    bare = _COMMENT_LINE.sub("", text)
    is_json = _JSON.match(bare)
    is_meant = is_json or _is_nested_as_file(text, game)
    try:
        root = yaml_tree.parse(bare if is_json else text)
    except RuleError as error:
        if is_meant or isinstance(error, yaml_tree.TooManyValuesError):
            raise
        return None
    if not isinstance(root.value, Pairs):
        return None
    entries = {yaml_tree.as_text(key): value for key, value in root.value.items}
    _refuse_misspelt_keys(root.value, game)
    if is_meant or any(map(_lists_things, entries.values())):
        return root
    strays = list(sheet_file.strays_in(root, sheet_file.with_name(game.sheet)))
    if "name" not in map(names.key, entries) or any(map(_is_read, _scanned(strays, game))):
        return None
    # One value may hide more, as in `Name: Ada, Wits 3`.
    own = entries.keys() - {stray.key for stray in strays}
    plain = (Stray((), key, entries[key]) for key in own if isinstance(entries[key].value, str))
    return None if any(sum(map(_is_read, _scanned([one], game))) > 1 for one in plain) else root


def _is_read(passage: Passage) -> bool:
    return any(not isinstance(fact, Unread) for fact in passage.facts)


def _lists_things(node: Node) -> bool:
    items = node.value if isinstance(node.value, list) else []
    return any(isinstance(item.value, Pairs) and len(item.value.items) > 1 for item in items)


def _is_nested_as_file(text: str, game: Game[Any, Any]) -> bool:
    """Whether it has Igor's keys as Igor spells them, and some of its nesting."""
    keys = "|".join(internal.public_fields(game.sheet))
    nested = re.search(rf"^({keys}): *(\r?\n[ \t]+[\w-]|[\[{{])", text, re.MULTILINE)
    return bool(nested and re.search("^name:", text, re.MULTILINE))


def _refuse_misspelt_keys(pairs: Pairs, game: Game[Any, Any]) -> None:
    """`Voice` is no slip for `Vice` on a sheet that has both, nor `Side: Lemuria` for `Size`."""
    vocabulary = _vocabulary(game)
    had = {term for key, _ in pairs.items for term in vocabulary.meanings(yaml_tree.as_text(key))}
    absent = [term for term in vocabulary.terms if term.group and term not in had]
    rated = [term.name.lower() for term in absent if isinstance(term, Trait)]
    own = {"name", *map(names.key, internal.public_fields(game.sheet))}
    worded = own & {term.name.lower() for term in absent if not isinstance(term, Trait)}
    for node, value in pairs.items:
        key = yaml_tree.as_text(node)[:60]
        is_rated = _RATED.match(yaml_tree.as_text(value))
        meant = names.misspelt(key, [*worded, *rated] if is_rated else worded)
        if meant and not vocabulary.meanings(key):
            raise LineError(node.line, f"'{key}' is not a key here. Did you mean {meant}?")


def _scanned(strays: Iterable[Stray], game: Game[Any, Any]) -> Iterator[Passage]:
    """Read a file's stray keys as text. Those of a wonder or a group are not the character's."""
    vocabulary, room = _vocabulary(game), limits.SHEET_STRAYS.most
    for stray in strays:
        value = yaml_tree.as_text(stray.node)
        line = f"{stray.key}: {value}"
        may_read = len(line) <= room and not any(isinstance(step, int) for step in stray.under)
        if may_read and (_RATED.match(value) or _has_term(stray.key, vocabulary)):
            room -= len(line)
            yield from scanner.scan(line, vocabulary)
        else:
            yield Passage(line, [Unread(line)])


def _has_term(text: str, vocabulary: Vocabulary) -> bool:
    return any(token.meanings for token in tokens.split(text, vocabulary))


@cache
def _vocabulary(game: Game[Any, Any]) -> Vocabulary:
    """The game's words, then those of any sheet."""
    own = game.vocabulary
    spellings = "Character Name", "Character", "Full Name"
    name = Label("Name", _name, spellings=spellings, group="name", everyday=True)
    headings = (Heading(word, group="other") for word in _PLAIN_HEADINGS.split(", "))
    rest = (
        fields.term(game.sheet, field)
        for field in internal.public_fields(game.sheet)
        if not own.meanings(field) and field != sheet_file.NOTES
    )
    notes = Label("Notes", _unread, spellings=("Note",), heads_list=True, group=sheet_file.NOTES)
    others = (Label(word, lambda _: (), group="other") for word in _OTHER_LABELS.split(", "))
    return replace(own, terms=[*own.terms, name, notes, *headings, *rest, *others])


def _name(text: str) -> Iterator[Fact]:
    yield Value(NAME, fields.unquoted(text))


def _unread(text: str) -> Iterator[Fact]:
    yield Unread(text)
