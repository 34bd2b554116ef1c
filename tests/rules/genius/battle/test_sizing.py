"""An encounter's figures, against fights that are played by the real rules."""

from math import sqrt
from statistics import mean, stdev

import pytest

from rules.clock import Clock
from rules.dice import draw
from rules.errors import RuleError
from rules.genius.battle import arrivals, attack, encounters, sizing, turns
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle
from rules.genius.battle.encounters import Encounter
from rules.genius.battle.secondary import SIDES, Side
from rules.genius.explosion import Blast
from tests.dice import seeded
from tests.examples import RULES
from tests.rules.genius.battle.skirmish import field, foe, hero, strike

PARTY = [hero("heavy pistol", "kevlar vest"), hero("sword", name="Bo", id_=2)]
FIGHTS = 200


def prepared(*rows):
    encounter = Encounter(name="Docks")
    for row in rows:
        encounter = encounter.with_row(row)
    return encounter


def sized_up(encounter, party=PARTY):
    return sizing.size_up(sizing.rehearsal(encounter, {}, party, RULES), seeded(0))


def standing(fight, side):
    rows = (one for one in fight.fighters if one.row.side is side and not one.actor.track.is_full)
    return [one for one in rows for _ in range(one.standing)]


def real_fight(encounter, dice):
    """Return the winner, the turn, and who in the party fell."""
    fight = Battlefield(Battle(id=1), {}, RULES, for_gm=True)
    fight = encounters.put_on(fight, encounter, {}, dice).fight
    for genius in PARTY:
        fight = fight.now(arrivals.join(fight, genius, Side.ALLIES, dice)[0], genius)
    while True:
        fight = turns.finish(fight, Clock(), dice).fight
        side, group = fight.up.row.side, fight.up.row.group_id
        for one in [one for one in standing(fight, side) if one.row.group_id == group]:
            target = draw(standing(fight, side.other), dice)
            options = sizing.usual_attack(fight, fight.again(one)).options
            [record] = attack.resolve(fight, fight.again(one), [target], options, Clock(), dice)
            fight = fight.with_documents(d for d in record.changed if not isinstance(d, Blast))
            if not standing(fight, side.other):
                up = {one.row.name for one in standing(fight, Side.ALLIES)}
                return side, fight.battle.turn, {one.name for one in PARTY} - up


def assert_near(figure, samples):
    """Within three standard errors, and 0.02 for the forecast's own."""
    assert abs(figure - mean(samples)) <= 3 * stdev(samples) / sqrt(len(samples)) + 0.02


@pytest.mark.parametrize(
    "rows",
    [
        [foe("Thug", count=4, health=5, attack=5, armor="0", weapon="knife")],
        [foe(health=12, attack=8), foe("Gunman", health=5, attack=4, weapon="light pistol")],
        [foe("Sapper", count=2, health=6, attack=3, armor="0", weapon="3L blast 2")],
    ],
    ids=["a gang", "a brute and a gunman", "blasts"],
)
def test_who_wins_when_and_who_falls_match_real_fights(rows):
    encounter, dice = prepared(*rows), seeded(1)
    found, fights = sized_up(encounter), [real_fight(encounter, dice) for _ in range(FIGHTS)]
    wins = found.sides[Side.ALLIES].wins
    assert 0.15 < wins[-1] < 0.85, "A foregone fight would prove little"
    for side in SIDES:
        for by in 4, 6, sizing.MOST_TURNS:
            won = [winner is side and turn <= by for winner, turn, _ in fights]
            assert_near(found.sides[side].wins[by - 1], won)
    for risk in found.party:
        assert_near(risk.falls, [risk.name in fallen for *_, fallen in fights])


def test_damage_a_turn_matches_real_attacks_that_wear_down_defense():
    thugs, dice = foe("Thug", count=4, attack=3, weapon="knife"), seeded(2)
    party = [one.having(size=30) for one in PARTY]

    def one_turn():
        fight, dealt = field(thugs, *party), 0
        for _ in range(thugs.count):
            fight, result = strike(fight, "Thug", draw(party, dice).name, dice)
            dealt += result.damage
        return dealt

    damage = sized_up(prepared(thugs), party).sides[Side.ENEMIES].damage
    assert_near(damage, [one_turn() for _ in range(600)])


def test_turns_to_drop_a_foe_match_real_attacks():
    ogre, ada, dice = foe(health=5), PARTY[0], seeded(3)

    def turns_taken():
        fight, taken = field(ada, ogre), 0
        while fight.find("Ogre").standing:
            fight, taken = strike(fight, "Ada", "Ogre", dice)[0], taken + 1
        return taken

    turns_needed = sized_up(prepared(ogre), [ada]).sides[Side.ALLIES].turns
    assert_near(turns_needed, [turns_taken() for _ in range(400)])


def test_each_die_of_a_shot_is_worth_a_third_of_a_wound():
    found = sized_up(prepared(foe("Gunman", attack=3, weapon="3L firearms")), PARTY[1:])
    assert found.sides[Side.ENEMIES].damage == pytest.approx(2, abs=1e-6)


def test_the_usual_attack_is_the_last_weapon_used_or_else_the_best():
    armed = hero("knife", "sword")
    knife = armed.but(last_weapon=armed.sheet.gear[0].id)
    attacks = [sized_up(prepared(foe()), [one]).party[0].attack for one in (armed, knife)]
    assert attacks == ["sword, 8 dice", "knife, 6 dice"]


def test_a_side_with_nobody_is_refused():
    with pytest.raises(RuleError, match="The allies have nobody"):
        sized_up(prepared(foe()), [])
