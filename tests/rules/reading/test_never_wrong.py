"""Each trait of a random sheet is read right, or is listed as not read. None is read wrongly."""

import os
import random
from collections import Counter

from rules import names
from rules.errors import RuleError
from rules.genius.game import GENIUS
from rules.genius.traits import CHOICES
from rules.reading import sheets
from tests.rules.reading.random_sheets import Writer

SEEDS = int(os.environ.get("IGOR_TEST_SHEETS", "300"))


def traits_read(reading):
    sheet = reading.sheet
    found = {(label,): getattr(sheet, label) for label in CHOICES} | {("name",): reading.name}
    for kind in ("attributes", "skills", "specialties", "axioms", "merits"):
        found |= {(kind, name.lower()): value for name, value in getattr(sheet, kind).items()}
    found |= {("favored", axiom): True for axiom in sheet.favored}
    found["size",] = sheet.size != GENIUS.sheet().size and sheet.size
    missing = {("attributes", name.lower()) for name in reading.missing}
    return {key: value for key, value in found.items() if value and key not in missing}


def outcomes(seed):
    """Yield right, listed, wrong or lost for each trait, with the trait."""
    written = Writer(random.Random(seed)).sheet()
    try:
        reading = sheets.read(written.text, GENIUS)
    except RuleError as refusal:
        is_clear = str(refusal).startswith(("Line ", "Igor finds no traits"))
        yield from (("listed" if is_clear else "lost", key) for key in written.traits)
        return
    found = traits_read(reading)
    unread = names.squash(" ".join(passage.text for passage in reading.unread))
    for key in written.traits.keys() | found.keys():
        if key in found:
            yield "right" if found[key] == written.traits.get(key) else "wrong", key
        else:
            word = key[-1][:3] if key[0] == "attributes" else key[-1]
            words = [word, *written.traits[key]] if key[0] == "specialties" else [word]
            is_listed = any(names.squash(one) in unread for one in words)
            yield "listed" if is_listed else "lost", key


def test_a_trait_is_read_right_or_listed_as_not_read():
    found = [(seed, *outcome) for seed in range(SEEDS) for outcome in outcomes(seed)]
    assert [one for one in found if one[1] in ("wrong", "lost")] == []
    counts = Counter(outcome for _, outcome, _ in found)
    assert counts["right"] >= 0.95 * len(found)
