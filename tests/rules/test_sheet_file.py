import json

import pytest
import yaml

from rules import sheet_file
from rules.errors import RuleError
from tests.examples import VESNA_FILE, read_genius, vesna

TEXT = VESNA_FILE.decode()
START = "name: A\nattributes:\n  wits: 3\n"
"""Enough to mark a text as Igor's own file."""


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        f"```yaml\n{TEXT}\n```".encode(),
        TEXT.replace(" ", "\xa0").encode(),
        TEXT.replace("\n", "\r\n").encode(),
        f"---\n{TEXT}\n---\n".encode(),
        json.dumps(yaml.safe_load(TEXT), indent="\t").encode(),
        TEXT.replace("wits: 3", 'Wits: "3"').encode(),
        TEXT.replace("wits: 3", "WITS: ●●●○○").encode(),
        TEXT.replace("laboratory equipment", "Laboratory_Equipment").encode(),
        TEXT.replace("[Optics]", "Optics").encode(),
        TEXT.replace("Directors", "directors ").encode(),
        TEXT.replace("skills:\n", "size:\narmor: ''\ndamage: null\nskills:\n  brawl: 0\n").encode(),
    ],
)
def test_files_as_people_save_them(saved):
    assert read_genius(saved) == vesna()


@pytest.mark.parametrize("key", ["animal ken", "Animal Ken", "animal_ken", "animal-ken"])
def test_keys_in_any_spelling(key):
    assert read_genius(f"name: A\nskills:\n  {key}: 2".encode()).sheet.skills == {"animal ken": 2}


@pytest.mark.parametrize("name", ["No", "007", "Zoë O’Hara", "null", "*x: [y]", "2001-01-01"])
def test_an_export_imports_as_the_same_character(name):
    genius = vesna("lethal 1, willpower 0, mania 0, mania_per_turn 0, derangement Yes").but(
        name=name
    )
    assert read_genius(sheet_file.write(genius.name, genius.sheet)) == genius


def test_only_the_name_is_required():
    genius = read_genius(b"name: No")
    assert (genius.name, genius.sheet.mania, genius.sheet.willpower) == ("No", 0, 2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.replace("wits", "witz"), "Line 9: 'witz' is not a key here. Did you mean wits?"),
        (
            TEXT.replace("skills", "skils"),
            "Line 17: 'skils' is not a key here. Did you mean skills",
        ),
        (TEXT.replace("resolve", "Wits"), "Line 10: 'wits' is already given on line 9"),
        (TEXT.replace("  wits", "\twits"), "Line 9: there is a tab"),
        (
            TEXT.replace("strength: 1", "strength: 30"),
            "Line 11: Strength can be at most 10, not 30",
        ),
        (TEXT.replace("wits: 3", "wits: three"), "Line 9: Wits must be a whole number"),
        (TEXT.replace("wits: 3", "wits: [3]"), "Line 9: Wits takes a single value"),
        (TEXT.replace("    number: 3\n", ""), "Line 35: Number is missing"),
        (TEXT.replace("mania: 12", "mania: 99"), "Mania 99 is more than this sheet can hold"),
        (START + "wonders:\n- support: skafoi", "Line 5: Support needs 'key: value' lines"),
        (START + "concept: A: B", "Line 4: this is not valid YAML"),
        (START + "---\nname: B", "Line 5: a second sheet"),
        ("name: " + "x" * 61, "60 characters"),
        ("name: Zoë".encode("cp1252"), "not UTF-8 text"),
        (START + "a: &a [x]\nb: [*a, *a]", "Line 5: Igor does not follow YAML aliases"),
        (START + "faults: " + "[" * 9 + "]" * 9, "8 levels of nesting"),
        (START + "faults: " + "[" * 100_000, "nesting"),
        (START + "faults: [" + "1," * 100_000, "10,000 values"),
        ("#" * 800_000, "786,432 bytes"),
    ],
    ids=lambda value: repr(value[-30:]),
)
def test_files_with_mistakes(data, cause):
    with pytest.raises(RuleError) as refusal:
        read_genius(data if isinstance(data, bytes) else data.encode())
    assert cause in str(refusal.value)
