import pytest

from rules.errors import RuleError
from rules.genius.battle.attack_options import Cover, Distance, Move, Spot
from rules.genius.conditions.condition import KnownCondition
from rules.genius.sheet import equipped, gear
from rules.genius.sheet.genius import Held
from rules.genius.sheet.wonder import Hands, Loan, Wonder
from rules.genius.track import Wound
from tests.dice import hits
from tests.examples import actor
from tests.rules.genius.battle.skirmish import field, foe, hero, parts, strike

DART = gear.new("Dart", weapon="1L athletics")
ARSENAL = ("Sword", "Heavy pistol", "Small SMG", "Great ax", "Rapier", "Brass knuckles", DART)
STRONG = "Strength 3, Weaponry 2"
GUN = "Dexterity 3, Firearms 2, Heavy pistol 3"
MELEE = "Defense -2, armor -1"


def armed(*others):
    return field(hero(*ARSENAL, traits="stamina 5, size 15"), *(others or [foe()]))


@pytest.mark.parametrize(
    ("choices", "pool"),
    [
        ({}, f"Strength 3, Brawl 2, {MELEE}"),
        ({"weapon": "brass"}, f"Strength 3, Brawl 2, Brass knuckles 1, {MELEE}"),
        ({"weapon": "sword"}, f"{STRONG}, Sword 3, {MELEE}"),
        ({"weapon": "dart"}, f"Dexterity 3, Athletics 2, Dart 1, {MELEE}"),
        ({"weapon": "heavy"}, f"{GUN}, armor -3"),
        ({"weapon": "heavy", "distance": Distance.CLOSE}, f"{GUN}, Defense -2, armor -3"),
        ({"weapon": "heavy", "distance": Distance.MEDIUM}, f"{GUN}, medium range -2, armor -3"),
        ({"weapon": "heavy", "distance": Distance.LONG}, f"{GUN}, long range -4, armor -3"),
        ({"weapon": "heavy", "cover": Cover.PARTLY}, f"{GUN}, partly covered -2, armor -3"),
        ({"weapon": "heavy", "at": Spot.EYE, "modifier": 2}, f"{GUN}, at the eye -5, 2, armor -3"),
        ({"weapon": "sword", "move": Move.ALL_OUT}, f"{STRONG}, Sword 3, all-out 2, {MELEE}"),
        ({"weapon": "great"}, f"{STRONG}, Great ax 5, too weak -1, {MELEE}"),
        ({"weapon": "rapier"}, f"{STRONG}, Rapier 2, {MELEE}, piercing 1"),
        ({"weapon": "sword", "pool": "wp"}, f"{STRONG}, Willpower 3, Sword 3, {MELEE}"),
        ({"weapon": "sword", "pool": "+2"}, f"{STRONG}, 2, Sword 3, {MELEE}"),
        (
            {"weapon": "sword", "pool": "mania 1 device"},
            f"{STRONG}, Mania 1, Sword 3, {MELEE}",
        ),
        ({"weapon": "sword", "pool": "wits+weaponry"}, f"Wits 3, Weaponry 2, Sword 3, {MELEE}"),
        ({"pool": "heavy pistol -2"}, "Dexterity 3, Firearms 2, -2, Heavy pistol 3, armor -3"),
        ({"pool": "wp"}, f"Strength 3, Brawl 2, Willpower 3, {MELEE}"),
        ({"pool": "7"}, f"7, {MELEE}"),
        ({"pool": "7", "ranged": True}, "7, armor -3"),
        ({"pool": "7", "move": Move.SHORT_BURST}, "7, short burst 1, armor -3"),
        (
            {"pool": "dex+firearms", "ranged": False},
            "Dexterity 3, Firearms 2, Defense -2, armor -3",
        ),
        ({"move": Move.GRAPPLE}, "Strength 3, Brawl 2, Defense -2"),
    ],
)
def test_each_modifier_is_a_line_of_the_pool(choices, pool):
    _, result = strike(armed(), "Ada", "Ogre", **choices)
    assert parts(result.strikes[0]) == pool


@pytest.mark.parametrize(
    ("targets", "choices", "reason"),
    [
        ("Ogre", {"weapon": "heavy", "move": Move.ALL_OUT}, "Brawl or Weaponry"),
        ("Ogre", {"weapon": "dart", "move": Move.CHARGE}, "close attack"),
        ("Ogre", {"weapon": "heavy", "move": Move.SHORT_BURST}, "no autofire"),
        ("Ogre", {"weapon": "sword", "move": Move.LONG_BURST}, "takes a firearm"),
        ("Ogre", {"weapon": "sword", "distance": Distance.LONG}, "Only a shot or a throw"),
        ("Ogre", {"weapon": "sword", "move": Move.GRAPPLE}, "bare hands"),
        ("Ogre", {"move": Move.GRAPPLE, "at": Spot.HEAD}, "cannot specify"),
        ("Ogre", {"count": 2}, "1 standing"),
        ("Ogre", {"pool": "2d6", "weapon": "sword"}, "pool of d10s"),
        ("Ogre", {"weapon": "katana"}, "no weapon of Ada's"),
        ("Ada", {}, "both attacker and target"),
        ("Ogre,Rats", {"weapon": "small", "move": Move.SHORT_BURST}, "That is 2 targets"),
        ("Ogre,Rats,Rats,Rats", {"weapon": "small", "move": Move.MEDIUM_BURST}, "up to three"),
        ("Ogre,Ogre", {"weapon": "small", "move": Move.MEDIUM_BURST}, "listed too often"),
    ],
)
def test_what_cannot_be_combined_is_refused(targets, choices, reason):
    with pytest.raises(RuleError, match=reason):
        strike(armed(foe(), foe("Rats", count=5)), "Ada", targets, **choices)


@pytest.mark.parametrize(
    ("armor", "choices", "kind"),
    [
        ("0", {"pool": "str+brawl"}, "bashing"),
        ("0", {"pool": "str+brawl", "kind": Wound.LETHAL}, "lethal"),
        ("0", {"pool": "5"}, "lethal"),
        ("0", {"pool": "str+weaponry+2B"}, "bashing"),
        ("0", {"pool": "str+brawl+1L"}, "lethal"),
        ("0", {}, "bashing"),
        ("kevlar", {"weapon": "sword"}, "lethal"),
        ("kevlar", {"weapon": "heavy"}, "bashing"),
        ("kevlar", {"weapon": "heavy", "kind": Wound.AGGRAVATED}, "aggravated"),
        ("1/2", {"weapon": "heavy"}, "lethal"),
    ],
)
def test_the_kind_of_damage(armor, choices, kind):
    _, result = strike(armed(foe(armor=armor)), "Ada", "Ogre", lambda sides: 8, **choices)
    assert result.strikes[0].injury.kind == kind


@pytest.mark.parametrize(("piercing", "armor", "kind"), [(2, -2, "bashing"), (3, -1, "lethal")])
def test_piercing_must_beat_the_bulletproof_piece_and_not_the_best(piercing, armor, kind):
    fight = field(hero("Kevlar vest", traits="armor 4"), foe(weapon=f"0L firearms ap {piercing}"))
    _, result = strike(fight, "Ogre", "Ada", hits(1, of=6 + armor))
    assert result.strikes[0].injury.kind == kind


def test_the_usual_weapon_is_the_last_used_else_the_only_one_else_fists():
    assert strike(field(hero("Club"), foe()), "Ada", "Ogre")[1].weapon == "Club"
    fight, first = strike(armed(), "Ada", "Ogre")
    fight, _ = strike(fight, "Ada", "Ogre", weapon="rapier")
    fight, _ = strike(fight, "Ada", "Ogre", pool="5")
    next_battle = field(fight.cast[1], foe())
    assert (first.weapon, strike(next_battle, "Ada", "Ogre")[1].weapon) == ("Unarmed", "Rapier")


def test_a_weapon_brings_its_again_rule_and_its_name_as_a_source():
    gun = gear.new("Lightning gun", weapon="0B firearms 9again")
    fight = field(hero(gun), hero(traits="vulnerability lightning", name="Bo", id_=2))
    _, result = strike(fight, "Ada", "Bo", [9, 2, 2, 2, 2, 8])
    assert result.strikes[0].injury.after.damage.aggravated == 2


@pytest.mark.parametrize(
    ("merit", "trait"), [("(Rapier)", "Dexterity 4"), ("(Knife)", "Strength 3")]
)
def test_fighting_finesse_is_for_its_own_weapon(merit, trait):
    fencer = hero("Rapier", traits=f"dex 4, merit Fighting Finesse {merit} 2")
    assert parts(strike(field(fencer, foe()), "Ada", "Ogre")[1].strikes[0]).startswith(trait)


def test_all_out_gives_up_defense_and_cannot_follow_its_use():
    fight, _ = strike(armed(), "Ada", "Ogre", move=Move.CHARGE)
    assert parts(strike(fight, "Ogre", "Ada")[1].strikes[0]) == "attack 6"
    with pytest.raises(RuleError, match="used their Defense"):
        strike(fight, "Ogre", "Ada", move=Move.ALL_OUT)


def test_a_spear_keeps_only_the_unarmed_away_and_wears_down_with_defense():
    fight = field(hero("Spear"), foe(count=5))
    _, fists = strike(fight, "Ogre", "Ada", weapon="unarmed", count=5)
    _, knives = strike(fight, "Ogre", "Ada", weapon="knife", count=5)
    assert [one.pool.size for one in fists.strikes] == [2, 3, 4, 5, 6]
    assert [one.pool.size for one in knives.strikes] == [4, 5, 6, 7, 7]


def test_a_row_rolls_in_turn_and_stops_when_the_target_is_down():
    fight = field(hero(), foe("Thugs", count=4, attack=5, weapon="knife"))
    after, result = strike(fight, "Thugs", "Ada", hits(3, of=3) + hits(4, of=4), count=4)
    assert (result.damage, result.unspent, after.find("Ada").actor.state) == (7, 2, "dying")


def test_a_burst_rolls_for_each_target_and_hits_different_members_of_a_row():
    fight = armed(foe(armor="0"), foe("Rats", count=3, armor="0", health=3))
    dice = hits(1, of=9) + hits(2, of=9) + hits(1, of=9)
    choices = {"weapon": "small", "move": Move.MEDIUM_BURST, "pool": "wp"}
    after, result = strike(fight, "Ada", "Ogre,Rats,Rats", dice, **choices)
    assert parts(result.strikes[2]).endswith("Small SMG 2, medium burst 2, 3 targets -3")
    assert [(row.count, row.damage.total) for row in after.battle.rows[1:]] == [
        (1, 1),
        (1, 2),
        (1, 1),
        (1, 0),
    ]
    assert after.cast[1].sheet.willpower == 3


@pytest.mark.parametrize(("weapon", "dice"), [("heavy", -2), ("sword", 2)])
def test_the_prone(weapon, dice):
    _, result = strike(armed(foe(under=[KnownCondition.PRONE])), "Ada", "Ogre", weapon=weapon)
    assert f"prone target {dice}" in parts(result.strikes[0])


def test_the_helpless_take_the_pool_less_armor_with_no_roll():
    _, result = strike(
        armed(foe(under=[KnownCondition.HELPLESS])), "Ada", "Ogre", [], weapon="sword"
    )
    assert (result.damage, result.strikes[0].throw) == (5 + 3 - 1, None)


@pytest.mark.parametrize(
    ("damage", "stamina", "out_for"), [(4, [], 0), (5, hits(1, of=3), 0), (6, hits(0, of=3), 6)]
)
def test_a_blow_to_the_head_for_the_targets_size_may_knock_out(damage, stamina, out_for):
    dice = hits(damage, of=12 - 3 - 3) + stamina
    after, result = strike(armed(), "Ada", "Ogre", dice, pool="12", at=Spot.HEAD)
    assert (result.strikes[0].out_for, after.find("Ogre").is_helpless) == (out_for, out_for > 0)


def test_a_grapple_takes_hold_and_does_no_damage():
    after, result = strike(armed(), "Ada", "Ogre", hits(2, of=3), move=Move.GRAPPLE)
    assert (after.find("Ada").row.holding, result.damage) == (2, 0)
    assert result.summary() == "Ada takes hold of Ogre"


def test_only_what_is_in_hand_or_worn_counts():
    left = gear.new("Sword").but(carried=False)
    genius = hero(left, gear.new("Plate", worn=False), "Flak jacket", "Rope", traits="size 20")
    assert (equipped.weapons(genius), equipped.armor(genius).rating) == ([], "2/3")
    assert actor(genius).defense == field(genius).find("Ada").defense == 2
    assert actor(hero("Plate")).speed == 11 - 3
    for name, reason in (("sword", "left behind"), ("rope", "not a weapon")):
        with pytest.raises(RuleError, match=reason):
            equipped.find_weapon(genius, name)


def test_a_borrowed_wonder_keeps_its_penalty_and_a_mortals_havoc():
    loan = Loan(borrower=1, hands=Hands.SELF)
    ray = Wonder(id=9, name="Ray", axiom="katastrofi", rank=2, weapon="4L firearms", loan=loan)
    maker = hero(name="Bo", id_=2).having(wonders=(ray,))
    mortal = hero(traits="inspiration 0").with_derived(borrowed=(Held(owner=maker, wonder=ray),))
    assert equipped.weapons(maker) == []
    _, result, havoc = strike(field(mortal, maker), "Ada", "Bo", [*hits(3, of=7), 8])
    assert parts(result.strikes[0]).endswith("Ray 4, a mortal's hands -2")
    [lender] = havoc.changed
    assert (havoc.result.fate, lender.sheet.damage.lethal) == ("gains a fault", 3)


def test_the_disarmed_use_their_fists():
    fight = field(hero(), foe(weapon="sword", under=[KnownCondition.DISARMED]))
    assert strike(fight, "Ogre", "Ada")[1].weapon == "Unarmed"
    with pytest.raises(RuleError, match="is disarmed"):
        strike(fight, "Ogre", "Ada", weapon="sword")
