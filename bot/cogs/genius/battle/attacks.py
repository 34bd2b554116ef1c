"""Attacks, typed or lined up from the board's menu."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from discord import Interaction
from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import Cog

from bot.cogs.genius.battle import board, lineup_cards, state
from bot.cogs.genius.battle.lineup import Lineup
from bot.cogs.genius.battle.preview import Preview
from bot.cogs.genius.battle.state import OwnCombatant
from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.options import Modifier, WoundName
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import answers, suggest
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, Form
from bot.core.click import Click, StaleError
from bot.core.exchange import was_private
from bot.core.options import NewName
from bot.core.table import NoCharacterError
from rules import names
from rules.errors import RuleError
from rules.genius.arms.equipped import UNARMED
from rules.genius.battle import armament, attack, turns
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.blow import Blow, Cover, Distance, Move, Spot
from rules.genius.character.genius import Genius
from rules.genius.dice import notation
from rules.genius.dice.terms import Notation
from rules.genius.health.track import Wound
from rules.genius.limits import BLOWS

MoveName = Literal["all-out", "charge", "short burst", "medium burst", "long burst", "grapple"]
SpotName = Literal["torso", "limb", "head", "hand", "eye", "heart"]
RangeName = Literal["close", "short", "medium", "long"]
CoverName = Literal["barely", "partly", "substantially"]
LONGEST_TARGETS = 600


async def _weapon_names(table: GeniusTable, given: Namespace) -> Iterable[str]:
    attacker = await _attacker(table, await state.load(table), given.character)
    return (one.name for one in (*armament.weapons_of(attacker), UNARMED))


async def _target_names(interaction: Interaction, typed: str) -> Iterable[str]:
    """After a comma, the list so far with each name that could come next."""
    async with TABLES.as_player(interaction, write=False) as table:
        known = [one.row.name for one in (await state.load(table)).known]
    earlier, comma, last = typed.rpartition(",")
    if (whole := suggest.containing(typed, known)) or not comma:
        return whole
    return [f"{earlier}, {name}" for name in suggest.containing(last, known)]


WeaponInHand = Transform[str, suggest.from_table(_weapon_names, TABLES)]
Targets = Transform[str, suggest.Suggested(_target_names, LONGEST_TARGETS)]


class Attacks(Cog):
    @TABLES.command("attack")
    async def attack_(
        self,
        table: GeniusTable,
        target: Targets,
        pool: OwnPool | None = None,
        kind: WoundName | None = None,
        ranged: bool | None = None,
        source: NewName | None = None,
        character: OwnCombatant | None = None,
        weapon: WeaponInHand | None = None,
        move: MoveName | None = None,
        at: SpotName | None = None,
        range: RangeName | None = None,  # noqa: A002
        cover: CoverName | None = None,
        modifier: Modifier = 0,
        count: Range[int, 1, BLOWS.most] = 1,
    ) -> Answer:
        """Attack: Igor takes off Defense and armor, and applies the damage

        Args:
            target: Who is attacked. For a burst, separate names with commas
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
            count: How many of the row attack
        """
        fight = await state.load(table)
        attacker = await _attacker(table, fight, character)
        blow = Blow(
            notation=await _read(table, pool, attacker) if pool else None,
            kind=Wound(kind) if kind else None,
            ranged=ranged,
            source=source or "",
            typed=pool or "",
            weapon=armament.find_weapon(attacker, weapon) if weapon else None,
            move=Move(move) if move else None,
            at=Spot(at) if at else None,
            distance=Distance(range) if range else None,
            cover=Cover(cover) if cover else None,
            modifier=modifier,
            count=count,
        )
        typed_figures = bool(pool or weapon or modifier)
        return await strike(table, fight, attacker, _targets(fight, target), blow, typed_figures)

    @TABLES.control(lineup_cards.AIM, write=False)
    async def aim(self, table: GeniusTable, click: Click) -> Answer:
        fight = await state.load(table, click)
        if (attacker := fight.up) is None:
            raise StaleError
        state.require_control(table, attacker)
        if click.chosen[0] == lineup_cards.SOMEONE_ELSE:
            return lineup_cards.targets(fight, Lineup.usual(attacker), attacker)
        return _preview(table, fight, Lineup.usual(attacker, int(click.chosen[0])))

    @TABLES.control(lineup_cards.ADJUST, write=False)
    async def adjust(self, table: GeniusTable, click: Click) -> Answer:
        """It only looks ahead, so it goes by the battle as it now is."""
        shown = _preview(table, await state.load(table), Lineup.read(click.chosen[0]))
        return InPlace(shown) if isinstance(shown, Card) else shown

    @TABLES.control(lineup_cards.TARGETS, write=False)
    async def list_targets(self, table: GeniusTable, click: Click, packed: str) -> Answer:
        fight, lineup = await state.load(table), Lineup.read(packed)
        attacker, _ = _cast(table, fight, lineup)
        return InPlace(lineup_cards.targets(fight, lineup, attacker))

    @TABLES.control(lineup_cards.SWING)
    async def swing(self, table: GeniusTable, click: Click, packed: str) -> Answer:
        fight, lineup = await state.load(table, click), Lineup.read(packed)
        attacker, targets = _cast(table, fight, lineup)
        blow = lineup.blow(attacker)
        return InPlace(*await strike(table, fight, attacker, targets, blow))

    @TABLES.control(lineup_cards.LAST_SWING)
    async def swing_and_end_turn(self, table: GeniusTable, click: Click, packed: str) -> Answer:
        fight, lineup = await state.load(table, click), Lineup.read(packed)
        attacker, targets = _cast(table, fight, lineup)
        struck = InPlace(*await _resolve(table, fight, attacker, targets, lineup.blow(attacker)))
        advance = turns.finish(await state.load(table), table.clock, table.dice)
        moved_on = (await state.carry_out(table, advance)).after()

        async def show(interaction: Interaction) -> None:
            await struck(interaction)
            await answers.show(interaction, moved_on)

        return show

    @TABLES.control(lineup_cards.TYPE_POOL, write=False)
    async def type_pool(self, table: GeniusTable, click: Click, packed: str) -> Answer:
        fight, lineup = await state.load(table, click), Lineup.read(packed)
        attacker, targets = _cast(table, fight, lineup)
        return lineup_cards.pool_form(fight.battle, lineup, attacker.row, targets[0].row)

    @TABLES.control(lineup_cards.STRIKE)
    async def strike_with_pool(self, table: GeniusTable, click: Click, packed: str) -> Answer:
        boxes, lineup = click.typed, Lineup.read(packed)
        fight = await state.load(table, click)
        attacker, targets = _cast(table, fight, lineup)
        blow = replace(
            lineup.choices,
            notation=lineup.boosting(await _read(table, boxes["pool"], attacker)),
            kind=None if boxes["kind"] == lineup_cards.BY_POOL else Wound(boxes["kind"]),
            ranged=lineup_cards.REACH[boxes["ranged"]][0],
            source=boxes["source"],
            typed=boxes["pool"],
        )
        cards = await strike(table, fight, attacker, targets, blow)
        return InPlace(*cards) if was_private(table.interaction) else cards


async def strike_with(
    table: GeniusTable, genius: Genius, weapon: str, target: str, pool: str | None
) -> list[Card]:
    """What /battle attack does when it is given only these."""
    fight = await state.load(table)
    if (attacker := fight.of_sheet(genius.id)) is None:
        raise RuleError(f"{genius.name} is not in this battle. Join with /battle join.")
    typed = await _read(table, pool, attacker) if pool else None
    blow = Blow(typed, typed=pool or "", weapon=armament.find_weapon(attacker, weapon))
    return await strike(table, fight, attacker, _targets(fight, target), blow, typed_figures=True)


async def strike(
    table: GeniusTable,
    fight: Battlefield,
    attacker: Fighter,
    targets: Sequence[Fighter],
    blow: Blow,
    typed_figures: bool = False,
) -> list[Card]:
    """Make the attack. `typed_figures` says that the command's options hold part of the pool."""
    *cards, last = await _resolve(table, fight, attacker, targets, blow, typed_figures)
    return [*cards, board.with_end_turn(last, fight.battle, attacker)]


async def _resolve(
    table: GeniusTable,
    fight: Battlefield,
    attacker: Fighter,
    targets: Sequence[Fighter],
    blow: Blow,
    typed_figures: bool = False,
) -> list[Card]:
    state.require_control(table, attacker)
    blow = armament.with_named_weapon(attacker, blow)
    if blow.weapon and blow.weapon.concealed:
        table.hide_options()
    told = attack.resolve(fight, attacker, targets, blow, table.clock, table.dice)
    cards = await table.apply(told)
    typed_a_secret = typed_figures and attacker.owner is None
    whole = table.behind_the_screen(told[0].result) if typed_a_secret else None
    return [whole, *cards] if whole else cards


async def _read(table: GeniusTable, typed: str, attacker: Fighter) -> Notation:
    text = await typed_pools.expanded(table, typed, attacker.pattern)
    return notation.parse(text, typed, may_be_empty=True)


def _cast(table: GeniusTable, fight: Battlefield, lineup: Lineup) -> tuple[Fighter, list[Fighter]]:
    attacker, targets = lineup.cast(fight)
    state.require_control(table, attacker)
    return attacker, targets


def _preview(table: GeniusTable, fight: Battlefield, lineup: Lineup) -> Card | Form:
    """Someone with neither a sheet nor attack dice has nothing to show, so is asked for a pool."""
    attacker, targets = _cast(table, fight, lineup)
    row = attacker.row
    has_dice = attacker.pattern or (row.stats and row.stats.attack is not None)
    if not (has_dice or row.last_attack.pool):
        return lineup_cards.pool_form(fight.battle, lineup, row, targets[0].row)
    return Preview.opening(fight, lineup).card()


def _targets(fight: Battlefield, typed: str) -> list[Fighter]:
    """A name may itself have a comma in it."""
    listed = [part for part in typed.split(",") if part.strip()]
    if len(listed) < 2:
        return [fight.find(typed)]
    if any(names.key(one.row.name) == names.key(typed) for one in fight.known):
        return [fight.find(typed)]
    BLOWS.check(len(listed))
    return [fight.find(part.strip()) for part in listed]


async def _attacker(table: GeniusTable, fight: Battlefield, typed: str | None) -> Fighter:
    attacker = fight.find(typed) if typed else await _likely_attacker(table, fight)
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
    raise RuleError("Say who attacks with the character option, or join with /battle join.")
