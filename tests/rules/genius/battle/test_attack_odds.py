from statistics import mean

import pytest

from rules.genius.battle.attack_options import Move, Spot
from rules.genius.conditions.condition import KnownCondition
from tests.dice import seeded
from tests.rules.genius.battle.skirmish import field, foe, hero, outlook, strike


def test_one_blow_by_hand():
    seen = outlook(field(hero(), foe(health=2)), "Ada", "Ogre", pool="5 noagain")
    assert (seen.hit, seen.damage, seen.drop) == pytest.approx((1 - 0.7**2, 0.6, 0.3**2))


def test_a_full_track_of_bashing_drops_only_those_who_fail_their_stamina():
    fight = field(hero(traits="bashing 6"), foe())
    seen = outlook(fight, "Ogre", "Ada", pool="4 noagain", kind="bashing")
    assert seen.drop == pytest.approx(0.3 * 0.7**2)


def test_the_helpless_and_the_grappled():
    fight = field(hero("Sword"), foe(health=7, under=[KnownCondition.HELPLESS]), foe("Rat"))
    seen = outlook(fight, "Ada", "Ogre")
    assert (seen.hit, seen.damage, seen.drop) == (1, 7, 1)
    assert outlook(fight, "Ada", "Rat", move=Move.GRAPPLE).hit == pytest.approx(1 - 0.7**3)


@pytest.mark.parametrize(
    ("target", "choices"),
    [
        (hero("Kevlar vest", traits="lethal 2"), {"weapon": "light pistol"}),
        (hero(traits="size 2, stamina 5"), {"weapon": "club", "at": Spot.HEAD}),
        (foe("Ada", count=2, health=3, under=[KnownCondition.BRACED]), {"weapon": "knife"}),
    ],
)
def test_the_odds_of_a_whole_row_are_what_the_dice_then_do(target, choices):
    fight, dice = field(target, foe("Thugs", count=4, attack=5)), seeded(1)
    seen = outlook(fight, "Thugs", "Ada", count=4, **choices)
    trials = [strike(fight, "Thugs", "Ada", dice, count=4, **choices) for _ in range(1200)]
    dropped = (now.find("Ada").is_helpless for now, _ in trials)
    assert mean(result.damage > 0 for _, result in trials) == pytest.approx(seen.hit, abs=0.03)
    assert mean(result.damage for _, result in trials) == pytest.approx(seen.damage, abs=0.2)
    assert mean(dropped) == pytest.approx(seen.drop, abs=0.04)


@pytest.mark.parametrize("weapon", ["sword", "heavy pistol", "unarmed"])
def test_a_player_sees_the_same_odds_whatever_the_gm_has_hidden(weapon):
    foes = foe(), foe(health=1, defense=9, armor="riot gear", weapon="spear")
    ada = hero("Sword", "Heavy pistol")
    weak, strong = (
        outlook(field(ada, one), "Ada", "Ogre", for_gm=False, weapon=weapon) for one in foes
    )
    assert weak == strong
    assert weak.drop is None


def test_the_largest_rows_are_worked_out_too():
    fight = field(foe("Guns", count=20, attack=40, weapon="50L firearms"), foe(count=20, health=50))
    seen = outlook(fight, "Guns", "Ogre", count=20)
    assert (seen.damage, seen.drop) == pytest.approx((20 * 87 / 3, 1))
