"""Everyday wording reads as its usual spelling does."""

import pytest

from rules import durations, names, story
from rules.errors import RuleError
from rules.genius.acting.rolled import Contestant, Rolled
from rules.genius.arms.weapons import read_weapon
from rules.genius.battle import hazards
from rules.genius.dice import pools
from rules.genius.editing.typed_traits import TypedSheet
from rules.genius.effects.duration import read_duration
from rules.genius.effects.effects import read_effects
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import gear
from rules.genius.sheet.sheet import Sheet
from rules.genius.variables import spelling as variables
from tests.dice import HIT, MISS, ScriptedDice


def traits(text):
    return TypedSheet(Sheet(), text, GeniusRules()).sheet


@pytest.mark.parametrize(
    ("read", "typed", "usual"),
    [
        (read_effects, "heals 1 lethal per success", "heal successes"),
        (read_effects, "+1 strength for each success", "strength +successes"),
        (read_effects, "+2 strength and +1 stamina", "strength +2, stamina +1"),
        (read_effects, "gives +2 to stealth and larceny", "dice +2 to stealth, larceny"),
        (read_effects, "grants 3 armor", "armor 3"),
        (read_effects, "flying, speed +15", "condition Flying, speed +15"),
        (read_effects, "immobilizes the target", "immobilized"),
        (read_effects, "puts out fire", "cure fire"),
        (read_effects, "+2 perception", "dice +2 to perception"),
        (variables.read, "costs 2 mania a use", "mania cost 2 a use"),
        (read_duration, "until morning", "day"),
        (read_duration, "1 hour", "scene"),
        (read_duration, "the rest of the fight", "scene"),
        (read_duration, "12 hours", "day"),
        (durations.minutes_in, "overnight", "8 hours"),
        (durations.minutes_in, "a good night's sleep", "8 hours"),
        (durations.minutes_in, "all day", "1 day"),
        (read_weapon, "bite 2L", "2L brawl"),
        (read_weapon, "crowbar 2B", "2B"),
        (read_weapon, "ray gun 3L", "3L firearms"),
        (read_weapon, "swords", "sword"),
        (hazards.read, "fall 20 feet", "fall 7"),
        (hazards.read, "fall 10m", "fall 11"),
        (hazards.read, "electrocution 4", "electricity 4"),
        (traits, "specialty medicine surgery", "medicine.surgery"),
        (traits, "science specialty: optics", "science.optics"),
        (traits, "intimidate to 3", "intimidation 3"),
    ],
)
def test_it_reads_the_same(read, typed, usual):
    assert read(typed) == read(usual)


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (read_effects, "heal 2 per success"),
        (read_effects, "stuned"),
        (read_weapon, "rifel 5L"),
        (read_weapon, "firarms 3L"),
        (hazards.read, "fire 3 feet"),
    ],
)
def test_what_would_be_a_guess_is_still_refused(read, typed):
    with pytest.raises(RuleError):
        read(typed)


@pytest.mark.parametrize("typed", ["Dr Quill", "the doctor's lamp", "my lamps"])
def test_a_name_can_lose_a_word_or_gain_an_article(typed):
    known = ["Dr. Ada Quill", "Doctor's Lamp"]
    assert names.find(typed, known, "thing") == known["lamp" in typed]


def test_a_leather_jacket_is_not_taken_for_flak():
    assert gear.new("leather jacket").armor is None
    assert "Flak jacket" in gear.suggestions("flack jacket")


def test_a_recap_does_not_give_a_nameless_opponents_luck_to_the_roller():
    def thrown(face):
        pool = pools.Pool(parts=(pools.Part(label="dice", dice=5),))
        return pools.roll(pool, ScriptedDice(*[face] * 5))

    cleo, guard = Contestant(name="Cleo", thrown=thrown(MISS)), Contestant(thrown=thrown(HIT))
    told = story.retold(Rolled(roller=cleo, opponent=guard))
    assert told == "Cleo's opponent: exceptional success (5)"
    assert story.retold(Rolled(roller=guard)) == "A roll: exceptional success (5)"


def test_a_nickname_in_quotes_is_a_name():
    assert names.find("jinx", ['Jasper "Jinx" Teague', "Oona"], "character").startswith("Jasper")
