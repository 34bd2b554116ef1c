"""Whatever is typed or uploaded, only a result or a RuleError comes out."""

import contextlib
import random
from collections.abc import Iterator

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from bot.games import CATALOGUE
from rules import sheet_file
from rules.errors import RuleError
from rules.genius.acting import sheet_pools
from rules.genius.dice import notation
from rules.micronauts.dice import pools
from rules.reading import sheets
from tests.examples import SHEETS, actor, vesna
from tests.parsers import MACROS, PARSERS

SAMPLES = {"vesna.yaml": "genius", "tobias.yaml": "genius", "kessa.yaml": "micronauts"}
JUNK = [
    *(b"", b"\n", b"  ", b"\t", b":", b"- ", b"[", b"}", b'"', b"*a", b"&a ", b"!!set ", b"? "),
    *(b"-1", b"9" * 5000, b"1e9", b"null", b"\xff", b"\x00", "²٣●".encode(), b'"\\ud800"'),
]
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(JUNK)), min_size=1, max_size=3
)
WORDS = [
    "d",
    "D",
    "6",
    "12",
    "0",
    "999999999999",
    "+",
    "-",
    ",",
    ":",
    "=",
    ".",
    "(",
    ")",
    "x",
    "wits",
    "duel",
    "merit",
    "species",
    "grit",
    "status",
    "none",
    "²",
]
TYPED = st.lists(st.sampled_from([*WORDS, " ", " "]), max_size=10).map("".join) | st.text(
    max_size=20
)
ODD_TEXT = [
    *"ßẞİıſǰŉΐﬃ\u212aǆ㎏½…™¨\ufdfa",  # Folding or normalising changes their length, or makes ASCII.
    *"\t\n\r\x0b\x1c\x85\xa0\u2003\u2009\u2028\u202f\u3000\u200b\u200d\ufeff\u0301\ufe0f",
    *"٣३３²①〇፩𝟗",
    *"()[]\"'’,;:.#!+-−±_/\\*●○ （，",
    *("0", "9" * 12, "none", "default", "no ", '""', "()", " vs ", "d", "x"),
]


def odd_variant(rng, seeds, limit):
    """One of the seeds, with odd text put in or over it, and at times stretched to the limit."""
    text = rng.choice(seeds)
    for _ in range(rng.randint(1, 3)):
        start = rng.choice([0, len(text), rng.randint(0, len(text))])
        piece = rng.choice([rng.choice(ODD_TEXT)] * 3 + [rng.choice(seeds)])
        piece *= rng.choice([1] * 6 + [2, 59, limit])
        text = text[:start] + piece + text[start + rng.choice([0, 0, 1, 3, limit]) :]
    return text[:limit]


def assert_refused_or_storable(parser, text):
    with contextlib.suppress(RuleError):
        read = parser.read(text)
        if isinstance(read, Iterator):
            list(read)
        if not isinstance(read, BaseModel):
            return
        try:
            stored = type(read).model_validate_json(read.model_dump_json())
        except RuleError as late:
            pytest.fail(f"{text!r} was read, but cannot be stored: {late}")
        assert stored.model_dump() == read.model_dump(), text


@pytest.mark.parametrize("parser", PARSERS, ids=lambda parser: parser.name)
def test_odd_text_is_refused_or_gives_what_can_be_stored(parser):
    rng = random.Random(20)
    for _ in range(40):
        assert_refused_or_storable(parser, odd_variant(rng, parser.examples, parser.limit))


@pytest.mark.parametrize("last", "ßİﬃ")
def test_a_macros_name_is_measured_as_it_is_stored(last):
    with pytest.raises(RuleError, match="A name can have 60"):
        MACROS.but(pools={}).saving("z" * 59 + last, "7", None)


def completed(game, sheet):
    blank = game.character(name="Ada", owner=1, game=game.system, sheet=sheet)
    return game.complete(blank, game.house_rules())


def mangled(data, edits):
    for place, length, junk in edits:
        start = int(place * len(data))
        data = data[:start] + junk + data[start + length :]
    return data


@pytest.mark.parametrize("sample", SAMPLES)
@given(edits=EDITS)
def test_a_mangled_sheet_is_refused_or_survives_a_round_trip(sample, edits):
    game = CATALOGUE.games[SAMPLES[sample]]

    def read(data):
        reading = sheets.read_file(data, game)
        return reading.name, completed(game, reading.sheet).sheet

    try:
        character = read(mangled((SHEETS / sample).read_bytes(), edits))
    except RuleError:
        return
    assert read(sheet_file.write(*character)) == character


@pytest.mark.parametrize("system", CATALOGUE.games)
@given(text=TYPED)
def test_typed_traits_are_refused_or_give_a_sheet_that_can_be_stored(system, text):
    game = CATALOGUE.games[system]
    with contextlib.suppress(RuleError):
        rules = game.house_rules()
        sheet = game.set_traits(completed(game, game.sheet()), text, rules).sheet
        assert game.sheet.model_validate_json(sheet.model_dump_json()) == sheet


@given(TYPED)
def test_a_micronauts_pool_is_refused_or_holds_something(text):
    with contextlib.suppress(RuleError):
        typed = pools.parse(text)
        assert typed.traits or typed.dice


def test_a_pool_of_endless_traits_is_refused_before_any_is_looked_up():
    with pytest.raises(RuleError, match="20 words"):
        sheet_pools.build(notation.parse("inte " * 99), actor(vesna()))
