"""/battle attack, and what every way of attacking goes through."""

from collections.abc import Iterable, Sequence

from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import Cog

from bot.cogs.genius.battle import board, state
from bot.cogs.genius.battle.state import OwnCombatant
from bot.cogs.genius.conditions import menus
from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.options import Modifier
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import suggest
from bot.core.answers import Answer
from bot.core.caller import NoCharacterError
from bot.core.cards import notices
from bot.core.cards.card import Card
from bot.core.options import NewName
from rules.errors import RuleError
from rules.genius.battle import attack
from rules.genius.battle.ammunition import NeedsReloadingError
from rules.genius.battle.attack_options import AttackOptions, Cover, Distance, Move, Spot
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.dice import notation
from rules.genius.dice.terms import Notation
from rules.genius.limits import BLOWS
from rules.genius.sheet.equipped import UNARMED
from rules.genius.sheet.genius import Genius
from rules.genius.track import Wound
from rules.naming import Candidate


async def _weapon_names(table: GeniusTable, given: Namespace) -> Iterable[str]:
    attacker = await _attacker(table, await state.load(table), given.character)
    return (one.name for one in (*attacker.actor.weapons, UNARMED))


async def _combatants(table: GeniusTable) -> list[Candidate[tuple[Fighter, ...]]]:
    return (await state.load(table)).candidates


WeaponInHand = Transform[str, suggest.from_table(_weapon_names, TABLES)]
Targets = Transform[str, suggest.list_from_table(_combatants, TABLES)]


class Attacks(Cog):
    @TABLES.command("attack")
    async def attack_(
        self,
        table: GeniusTable,
        target: Targets,
        pool: OwnPool | None = None,
        kind: Wound | None = None,
        ranged: bool | None = None,
        source: NewName | None = None,
        character: OwnCombatant | None = None,
        weapon: WeaponInHand | None = None,
        move: Move | None = None,
        at: Spot | None = None,
        range: Distance | None = None,  # noqa: A002
        cover: Cover | None = None,
        modifier: Modifier = 0,
        count: Range[int, 1, BLOWS.most] = 1,
    ) -> Answer:
        """Attack: Igor takes off Defense and armor, and applies the damage

        Args:
            target: Who is attacked. For a burst or a blast, a list such as Ogre, Thug x2
            pool: Such as 6 or dex+firearms+2; or wp or +2, to add to the weapon's
            kind: The damage it does (default: the weapon's)
            ranged: It is a firearm, so Defense does not apply
            source: Such as fire, in case they are vulnerable
            character: Who attacks (default: whoever of yours is up)
            weapon: Gear, a wonder or unarmed (default: the last used)
            move: A special attack
            at: A called shot: where to hit
            range: Close is within two yards (default: short)
            cover: How well the target is covered
            modifier: Any other dice
            count: How many of the group attack
        """
        fight = await state.load(table)
        attacker = await _attacker(table, fight, character)
        options = AttackOptions(
            notation=await read_pool(table, pool, attacker) if pool else None,
            kind=kind,
            ranged=ranged,
            source=source or "",
            typed=pool or "",
            weapon=attacker.actor.find_weapon(weapon) if weapon else None,
            move=move,
            at=at,
            distance=range,
            cover=cover,
            modifier=modifier,
            count=count,
        )
        targets = fight.find_targets(target)
        return await strike(table, fight, attacker, targets, options)


async def strike_with(
    table: GeniusTable, genius: Genius, weapon: str, target: str, pool: str | None
) -> list[Card]:
    """What /battle attack does when it is given only these."""
    fight = await state.load(table)
    if (attacker := fight.of_sheet(genius.id)) is None:
        raise RuleError(f"{genius.name} is not in this battle. Join with /battle join.")
    typed = await read_pool(table, pool, attacker) if pool else None
    options = AttackOptions(typed, typed=pool or "", weapon=attacker.actor.find_weapon(weapon))
    return await strike(table, fight, attacker, fight.find_targets(target), options)


async def strike(
    table: GeniusTable,
    fight: Battlefield,
    attacker: Fighter,
    targets: Sequence[Fighter],
    options: AttackOptions,
) -> list[Card]:
    """Make the attack, and offer to end the turn."""
    try:
        *cards, last = await resolve(table, fight, attacker, targets, options)
    except NeedsReloadingError as error:
        reload = menus.reload_button(fight.battle, attacker, error.gun)
        return [notices.refusal(str(error)).with_controls(reload)]
    return [*cards, board.with_end_turn(last, fight.battle, attacker)]


async def resolve(
    table: GeniusTable,
    fight: Battlefield,
    attacker: Fighter,
    targets: Sequence[Fighter],
    options: AttackOptions,
) -> list[Card]:
    state.require_control(table, attacker)
    records = attack.resolve(fight, attacker, targets, options, table.clock, table.dice)
    first, *rest = await table.apply(records)
    if fight.rules.ammunition:
        after = await state.load(table)
        first = first.with_controls(board.reload_if_empty(after, after.again(attacker)))
    return [first, *rest]


async def read_pool(table: GeniusTable, typed: str, attacker: Fighter) -> Notation:
    text = await typed_pools.expanded(table, typed, attacker.actor.trait_sheet)
    return notation.parse(text, typed, may_be_empty=True)


async def _attacker(table: GeniusTable, fight: Battlefield, typed: str | None) -> Fighter:
    attacker = fight.find_actor(typed) if typed else await _likely_attacker(table, fight)
    state.require_control(table, attacker)
    return attacker


async def _likely_attacker(table: GeniusTable, fight: Battlefield) -> Fighter:
    up = fight.up
    if up and (table.user in up.players or (table.is_gm and up.owner is None)):
        return up
    try:
        own = fight.of_sheet((await table.character()).id)
    except NoCharacterError:
        own = None
    if attacker := own or (up if table.is_gm else None):
        return attacker
    raise state.NotInBattleError("Press Join, or say who attacks with the character option.")
