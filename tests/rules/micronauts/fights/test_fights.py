import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import RuleError
from rules.micronauts.fights import orders, overrule, rounds
from rules.micronauts.fights.fight import Arena, Fight
from rules.micronauts.fights.tactics import Stance, Terrain
from rules.micronauts.persona.traits import BONUSES
from rules.micronauts.threat import matchups
from rules.micronauts.wounds import healing, wounds
from rules.micronauts.wounds.injuries import Injury
from rules.secrecy import GMS
from tests.dice import ScriptedDice, seeded
from tests.rules.micronauts.examples import RULES, battle, duel, kessa, persona

SMALL = "strength D8, duel D6, endurance D6"


def told(rule, arena, *choices):
    """What a rule makes of the arena, and the results that it adds."""
    after = rule(arena, *choices)
    return after, after.results[len(arena.results) :]


def play(arena, *faces):
    dice = ScriptedDice(*faces)
    arena, results = told(rounds.play, arena, dice)
    assert not dice.left
    assert sorted(face for one in results for _, face in one.faces()) == sorted(faces)
    return arena, *results


@pytest.mark.parametrize(
    ("traits", "choice", "pool"),
    [
        ("", {}, (12, 10, 10, 8, 8, 6)),
        ("", {"stance": Stance.RANGED}, (10, 8, 6, 6)),
        ("weapon blast", {}, (10, 10, 8, 6, 6)),
        ("weapon blast", {"stance": Stance.MELEE, "terrain": Terrain.AIR}, (12, 8, 8, 6, 4)),
        ("", {"terrain": Terrain.SPACE, "bonus": BONUSES}, (12, 10, 8, 8, 8, 6, 6, 6)),
        ("status bruised", {}, (12, 10, 10, 8, 8, 6)),
        ("status critical", {}, (12, 10, 10, 8)),
    ],
)
def test_combat_pools(traits, choice, pool):
    arena = orders.join(battle("d6", allowed=BONUSES), kessa(traits), **choice)
    assert arena.pool(1) == pool


def test_injuries_never_take_the_last_die():
    assert battle("d6", persona(1, f"{SMALL}, status critical")).pool(1) == (8,)


def test_precision_and_duel_is_for_duels_and_adds_no_weapon():
    hero = kessa("weapon blast")
    arena = orders.join(duel(hero, persona(2, SMALL)), hero, Stance.ONE_ON_ONE)
    assert arena.pool(1) == (12, 10, 8, 6, 6)
    with pytest.raises(RuleError, match="for a duel"):
        orders.join(battle("d6"), hero, Stance.ONE_ON_ONE)


def test_bonus_dice_go_when_the_gm_withdraws_them():
    arena = orders.join(battle("d6", allowed=BONUSES), kessa(), bonus=BONUSES)
    assert (
        len(overrule.apply(arena, None, arena.fight.id, bonus=()).pool(1)) == len(arena.pool(1)) - 2
    )


def test_everyone_meets_the_same_wound_pool_and_only_its_dice_fight_on():
    arena = battle("d10+2d6", persona(1, SMALL), persona(2, SMALL))
    arena, result = play(arena, *(5, 1, 1, 1), *(9, 5, 4), *(4, 2), 6, 2)
    assert arena.fight.foes == (10, 6)
    [hurt] = result.hurts
    assert (hurt.persona, hurt.after, hurt.injury) == (2, "Bruised", Injury(die=10))


def test_a_protector_fights_with_two_dice_and_lends_duel_armour():
    arena = orders.protect(battle("d12", persona(2, SMALL)), kessa("grit 0"), 2)
    assert arena.pool(1) == (12, 10)
    arena, result = play(arena, *(1, 1), *(1, 1), 12, 9, *(1, 9, 1, 1, 1), *(1, 1, 1, 1))
    assert [die.sides for die in result.roll.resisted[2].lead] == [6, 12, 8, 6, 6]
    assert [hurt.persona for hurt in result.hurts] == [1]


def test_a_ward_has_one_protector_who_fights_fully_once_the_ward_is_out():
    arena = orders.protect(battle("d6", persona(2, SMALL)), kessa(), 2)
    with pytest.raises(RuleError, match="P1 already protects P2"):
        orders.protect(arena, persona(3, SMALL), 2)
    assert len(overrule.apply(arena, arena.cast[2], arena.fight.id, status="out").pool(1)) == 6


def test_the_round_waits_for_grit():
    arena, _ = play(battle("2d6", persona(1, f"{SMALL}, grit 5")), 1, 1, 6, 6, 6, 6, 1)
    with pytest.raises(RuleError, match="waits for P1"):
        rounds.play(arena, ScriptedDice())
    with pytest.raises(RuleError, match="at most 2"):
        wounds.spend_grit(arena, 1, 3)
    for grit, status, injured in (0, "Wounded", True), (1, "Bruised", True), (2, "Healthy", False):
        after, [result] = told(wounds.spend_grit, arena, 1, grit)
        assert (after.cast[1].sheet.status, after.cast[1].sheet.grit_left) == (status, 5 - grit)
        assert bool(result.hurt.injury) is injured


def test_grit_that_cannot_help_is_not_asked_for_and_the_extras_win():
    hero = persona(1, f"{SMALL}, grit 1, status critical")
    arena, _ = play(battle("2d6", hero), 1, 6, 6, 6, 6, 1)
    arena, [ending] = told(rounds.conclude, arena)
    assert (ending.players_won, arena.fight.is_on, arena.cast[1].sheet.grit_left) == (
        False,
        False,
        1,
    )


def test_a_duel_wounds_either_way_and_a_villain_spends_no_grit():
    arena = duel(persona(1, SMALL), persona(2, f"{SMALL}, grit 3", hidden=True))
    arena, won = play(arena, *(8, 6), *(1, 1), *(8, 6), 1)
    assert (won.hurts[0].after, arena.pool(2)) == ("Wounded", (8,))
    arena, lost = play(arena, *(1, 1), 8, 7, 6)
    assert (lost.hurts[0].persona, lost.hurts[0].injury) == (1, Injury(die=8, secret=True))
    for result in won, lost:
        shown = result.for_players()
        rolls = [shown.roll.clash, *shown.roll.resisted.values()]
        assert {die.owner for roll in rolls for die in roll.lead + roll.opposition} == {1}
        assert not any(roll.removed_by or roll.pips for roll in rolls)
        assert shown.hurts[0].injury is None


def test_clearing_the_pool_with_no_survivors_wounds_nobody():
    _, result = play(duel(persona(1, SMALL), persona(2, SMALL)), 5, 3, 5, 3)
    assert result.verdict == "nobody is wounded"


def test_interference_takes_one_round_away_from_the_battle():
    helper = persona(3, SMALL)
    arena = duel(persona(1, SMALL), persona(2, SMALL), battle("d4", helper))
    arena = orders.interfere(arena, helper, 2, None)
    arena, fought, duelled = play(arena, *(4, 1, 6), *(2, 2), *(2, 2), *(8, 1), *(1, 1), 6)
    assert fought.roll.clash.lead == ()
    assert [die.owner for die in duelled.roll.wound_pool] == [3, 3]
    assert (arena.fight.interference, arena.pool(3)) == ({}, (8, 6))


def test_immunity_turns_interference_away():
    arena = orders.interfere(duel(kessa(), persona(2, SMALL)), persona(3, SMALL), 1, None)
    arena = orders.set_immunity(arena, kessa(), immune=True)
    assert not arena.assists()
    with pytest.raises(RuleError, match="immunity"):
        orders.interfere(arena, persona(3, SMALL), 1, None)


def test_a_persona_who_is_deleted_or_given_to_the_gm_drops_out():
    arena = duel(persona(1, SMALL), persona(2, SMALL), battle("d6", persona(3, SMALL)))
    cast = {1: arena.cast[1], 3: arena.cast[3].but(owner=None)}
    assert Arena.of(arena.fight, cast, RULES).fight.everyone == set()


@pytest.mark.parametrize(("face", "status"), [(6, "Bruised"), (5, "Wounded")])
def test_first_aid_is_one_attempt_on_the_latest_injury(face, status):
    hurt = kessa("status wounded").but(injuries=(Injury(die=10), Injury(die=6)))
    hurt, injuries = healing.first_aid(hurt, hurt, RULES, ScriptedDice(face)).changed
    assert (hurt.sheet.status, injuries.untreated) == (status, (Injury(die=10),))
    with pytest.raises(RuleError, match="best die is a D8"):
        healing.first_aid(hurt, hurt.but(injuries=injuries.untreated), RULES, ScriptedDice())


@pytest.mark.parametrize(
    "later", [Injury(die=12), Injury(die=12, secret=True), Injury(die=4, secret=True)]
)
def test_a_medic_treats_the_injury_that_they_are_known_to_reach(later):
    hurt = kessa("status wounded, technical D10").but(injuries=(Injury(die=6), later))
    aid = healing.first_aid(hurt, hurt, RULES, ScriptedDice(6))
    treated, injuries = aid.changed
    assert (aid.result.injury.die, treated.sheet.status) == (6, "Bruised")
    assert injuries.untreated == (later,)


def test_partial_plot_healing_makes_nobody_worse():
    party = kessa("status out, grit spent 3"), kessa("grit spent 1", id_=2)
    changed = healing.plot_healing(party, [], "wounded", RULES).changed
    healed = [(one.sheet.status, one.sheet.grit_left) for one in changed]
    assert healed == [("Wounded", 3), ("Healthy", 3)]


@given(st.integers(0, 10_000), st.integers(1, 30), st.booleans())
def test_any_fight_ends_and_can_be_stored_on_the_way(seed, foes, boosts):
    arena = battle(f"{foes}d6", kessa(), persona(2, SMALL), boosts=boosts)
    arena = duel(kessa(id_=3), persona(4, "duel 5D8, armour D8", hidden=True), arena)
    dice = seeded(seed)
    while arena.fight.is_on:
        assert arena.fight.round < 200
        before = len(arena.fight.foes)
        arena, results = told(rounds.play, arena, dice)
        assert len(arena.fight.foes) <= before
        for stored in arena.fight, *results:
            assert dict(type(stored).model_validate_json(stored.model_dump_json())) == {
                name: GMS if name == "audience" else value for name, value in stored
            }
        for id_, wound in arena.fight.waiting.items():
            arena = wounds.spend_grit(arena, id_, max(wounds.grit_choices(arena, id_, wound.steps)))
        arena = rounds.conclude(arena)
    assert arena.fight == Fight(id=1, round=arena.fight.round)


def test_a_planned_battle_ignores_the_tactics_of_a_duel():
    arena = orders.join(duel(kessa(), kessa(id_=2)), kessa(), Stance.ONE_ON_ONE)
    assert matchups.as_party(arena, [kessa()]).tactics(1).stance is Stance.MELEE


def test_first_aid_that_makes_whole_leaves_nothing_to_treat():
    hurt = kessa("status bruised").but(injuries=(Injury(die=6),) * 2)
    aid = healing.first_aid(hurt, hurt, RULES, lambda sides: sides)
    assert (aid.changed[-1].untreated, aid.result.untreated) == ((), 0)


def test_a_round_names_everyone_in_it_with_the_hero_first():
    arena = duel(persona(2, SMALL), persona(1, SMALL, hidden=True))
    _, result = play(orders.interfere(arena, persona(3, SMALL), 2, None), *[1] * 6, *[1] * 2, 6)
    assert (result.audience.characters, result.audience.private) == ((2, 1, 3), False)


def test_a_stored_fight_that_names_a_deleted_persona_is_tidied():
    arena = battle("d6", persona(1, SMALL), persona(2, SMALL))
    [tidied] = rounds.after_change(arena.fight, arena.personas(2), RULES)
    assert list(tidied.links()) == [arena.cast[2].key]
