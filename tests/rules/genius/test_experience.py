import pytest

from rules.campaign import Campaign
from rules.errors import RuleError
from rules.game import Editor
from rules.genius import experience
from rules.genius.editing import creation
from tests.examples import RULES
from tests.rules.genius.character.test_creation import ada

EDITOR = Editor(Campaign(name="Harbor", system="genius", gms=()), is_gm=False, known=[])


def offer(typed, traits="xp 100", rules=RULES):
    return experience.offer(ada(traits), typed, EDITOR, rules)


@pytest.mark.parametrize(
    ("typed", "price"),
    [
        ("wits 4", 20),
        ("science 5", 15),
        ("crafts +2", 12 + 15),
        ("brawl 1", 3),
        ("science.lasers", 3),
        ("Occult 2 (Ghosts)", 3 + 6 + 3),
        ("merit fame 1", 2),
        ("resources 3", 6),
        ("giant", 2 + 4 + 6 + 8),
        ("obligation 8", 24),
        ("epikrato 3", 15),
        ("automata 1", 7),
        ("inspiration 2, automata 2", 16 + 7 + 14),
        ("beholden prowess 2", 4),
        ("beholden Interns (number 2)", 2 + 4),
    ],
)
def test_a_purchase_has_its_price_and_leaves_the_sheet_legal(typed, price):
    made = offer(typed)
    assert (made.price, made.buyer.sheet.experience) == (price, 100 - price)
    verdict = creation.check(made.buyer)
    assert (verdict.faults, verdict.remarks) == ([], [])


def test_the_house_rule_sets_the_price():
    assert offer("science 5", rules=RULES.but(xp_costs=(5, 1, 2, 3, 5, 7, 8, 2, 3))).price == 5


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("wits 7", "costs 110 experience, and Ada has 100"),
        ("science 4", "has that already"),
        ("science 1", "would lower Science 4 → 1"),
        ("resources 0, wits 4", "would lower Resources 2 → 0"),
        ("no science.optics", "not refunded"),
        ("automata 2", "not favored"),
        ("favored automata, automata 2", "does not buy Favored"),
        ("res 3, willpower 0", "does not buy Willpower"),
        ("xp 500, wits 4", "does not buy Experience"),
        ("giant 1", "has 4 dots"),
    ],
)
def test_refusals(typed, cause):
    with pytest.raises(RuleError, match=cause):
        offer(typed)


def test_the_price_comes_with_any_caution():
    assert offer("quick healer").cautions == ["Quick Healer needs Stamina 4."]
    shrunk = offer("small-framed 1", "xp 2, lethal 7")
    assert "dealt again" in shrunk.cautions[0]
    assert (shrunk.buyer.sheet.damage.lethal, shrunk.buyer.sheet.damage.aggravated) == (5, 1)
