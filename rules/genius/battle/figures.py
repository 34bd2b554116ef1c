"""The traits that manoeuvres ask for, from a sheet or in place of one."""

from math import ceil

from rules.genius.acting import sheet_pools
from rules.genius.battle.battlefield import Fighter
from rules.genius.dice.pools import Pool
from rules.genius.sheet import encumbrance, modifiers
from rules.genius.sheet.modifiers import Modifier
from rules.genius.track import Damage
from rules.genius.traits import Attribute


def pool(fighter: Fighter, *traits: str) -> Pool:
    """Without a sheet, their attack dice stand for any pool of traits."""
    if fighter.body:
        return sheet_pools.of_traits(fighter.body, *traits, rules=fighter.rules)
    if fighter.pattern:
        unhurt = fighter.pattern.having(damage=Damage()).but(conditions=())
        built = sheet_pools.of_traits(unhurt, *traits, rules=fighter.rules)
    else:
        built = Pool.of("attack dice", _attack_dice(fighter)).but(traits=traits)
    # In a row with a count, someone unhurt does the rolling.
    if fighter.track and fighter.row.count == 1:
        built = built.plus(Modifier.WOUNDS, fighter.track.penalty)
    return modifiers.under(built, fighter.row.conditions)


def rating(fighter: Fighter, attribute: Attribute) -> int:
    """Without a sheet, half their attack dice, rounded up."""
    if fighter.pattern:
        return encumbrance.laden(fighter.pattern, fighter.rules).attributes[attribute]
    return ceil(_attack_dice(fighter) / 2)


def stamina(fighter: Fighter) -> Pool:
    """The pool against a knockout, which is no action."""
    pool = Pool.of("Stamina", rating(fighter, Attribute.STAMINA)).but(traits=(Attribute.STAMINA,))
    return modifiers.under(pool, fighter.conditions, is_action=False)


def _attack_dice(fighter: Fighter) -> int:
    """A quick foe that was given none has a minion's."""
    stats = fighter.row.stats
    usual, *_ = fighter.rules.minion_stats
    return usual if stats is None or stats.attack is None else stats.attack
