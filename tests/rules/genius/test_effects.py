"""The language of effects."""

import random
from dataclasses import dataclass

import pytest

from rules.errors import RuleError
from rules.genius.acting.affecting import Affected
from rules.genius.effects import effect
from rules.genius.effects.duration import read_duration
from rules.genius.effects.effect import AMOUNT, Amount, Effect, Timing
from rules.genius.effects.effects import read_effects
from rules.genius.effects.trait_pool import read_trait_pool
from rules.genius.sheet.actor import SheetActor
from rules.genius.track import Damage, Wound
from tests.dice import ScriptedDice
from tests.examples import RULES, vesna

TYPED = {
    "heal successes": "heal successes",
    "Heals 2 agg": "heal 2 aggravated",
    "heal 1 bashing a turn": "heal 1 bashing a turn",
    "heal 1 a day": "heal 1 a day",
    "2L per round": "damage 2 lethal a turn",
    "damage rank bashing": "damage rank bashing",
    "STR +2": "strength +2",
    "+1 defence": "defense +1",
    "size -successes": "size -successes",
    "stealth +2": "dice +2 to stealth",
    "armour 2/4 bulletproof": "armor 2/4 bulletproof",
    "armor rank": "armor rank",
    "dice +rank to stealth, larceny": "dice +rank to stealth and larceny",
    "-2 dice": "dice -2",
    "Stunned, and prone.": "stunned, prone",
    "condition Enthralled": "condition Enthralled",
    "cure Poisoned; repair successes": "cure Poisoned, repair successes",
    "none": "",
}


@pytest.mark.parametrize(("typed", "printed"), TYPED.items())
def test_what_is_typed_prints_as_text_that_reads_the_same(typed, printed):
    assert str(read_effects(typed)) == printed
    assert read_effects(printed) == read_effects(typed)


@pytest.mark.parametrize("read", [read_effects, read_duration, read_trait_pool])
def test_any_text_is_refused_or_prints_back_to_the_same(read):
    others = ["wits+science", "-resolve", "9again", "3 turns", "successes turns", "the scene"]
    words = [*TYPED, *" ".join([*TYPED, *others]).split(), *others, *',;+-/"()0é\n']
    rng, understood = random.Random(1), 0
    for _ in range(3000):
        text = rng.choice([" ", ", ", ""]).join(rng.choices(words, k=rng.randint(1, 4)))
        try:
            found = read(text)
        except RuleError:
            continue
        understood += 1
        assert read(str(found)) == found, text
    assert understood > 20


def affected(does, damage, affordable=None):
    actor = SheetActor.of(vesna().having(damage=damage), RULES)
    bearer = Affected(actor, "", ScriptedDice(), affordable)
    bearer.run(read_effects(does), Timing.AT_ONCE)
    return bearer.actor.track.damage


@pytest.mark.parametrize(
    ("does", "affordable", "left"),
    [
        ("heal 3", None, Damage(bashing=1, aggravated=1)),
        ("heal 2 aggravated", None, Damage(bashing=2, lethal=1)),
        ("heal 9 bashing", None, Damage(lethal=2, aggravated=1)),
        ("heal 3", 1, Damage(bashing=2, lethal=1, aggravated=1)),
    ],
)
def test_healing_takes_the_worst_first_as_far_as_it_is_paid_for(does, affordable, left):
    assert affected(does, Damage(bashing=2, lethal=2, aggravated=1), affordable) == left


def test_a_new_kind_of_effect_is_one_class(request):
    @dataclass(frozen=True)
    class Soothe(Effect):
        PATTERN = rf"soothe (?P<amount>{AMOUNT})"
        EXAMPLE = "soothe 2"
        in_words, helps, timing = "turns lethal wounds to bashing", True, Timing.AT_ONCE

        amount: Amount

        @classmethod
        def read(cls, found):
            return cls(Amount.read(found["amount"]))

        def __str__(self):
            return f"soothe {self.amount}"

        def apply(self, bearer):
            bearer.heal(self.amount.value, Wound.LETHAL)
            bearer.hurt(self.amount.value, Wound.BASHING)

    request.addfinalizer(read_effects.cache_clear)
    request.addfinalizer(lambda: effect.KINDS.remove(Soothe))
    rolled = str(read_effects("Soothe successes").given(successes=2, rank=1))
    assert affected(rolled, Damage(lethal=3)) == Damage(bashing=2, lethal=1)
