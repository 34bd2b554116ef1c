"""Lining up an attack from the board's menu, and making it."""

from dataclasses import replace

from discord import Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.battle import attacks, lineup_cards, state
from bot.cogs.genius.battle.lineup import MOST_TARGETS, Lineup
from bot.cogs.genius.battle.preview import Preview
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import answers
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card, Form
from bot.core.click import Click, StaleError
from rules.errors import RuleError
from rules.genius.battle import turns
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.track import Wound


class LineupControls(Cog):
    @TABLES.control(lineup_cards.AIM, write=False)
    async def aim(self, table: GeniusTable, click: Click) -> Answer:
        fight = await state.load(table, click)
        if (attacker := fight.up) is None:
            raise StaleError
        return _aim(table, fight, attacker, click.chosen[0])

    @TABLES.control(lineup_cards.AMBUSH, gm=True, write=False)
    async def ambush(self, table: GeniusTable, click: Click, row: int) -> Answer:
        """It is good for as long as they wait, whoever has acted meanwhile."""
        fight = await state.load(table)
        return _aim(table, fight, state.clicked_row(fight.lurking, row), click.chosen[0])

    @TABLES.control(lineup_cards.ADJUST, write=False)
    async def adjust(self, table: GeniusTable, click: Click) -> Answer:
        """It only looks ahead, so it goes by the battle as it now is."""
        shown = _preview(table, await state.load(table), Lineup.read(click.chosen[0]))
        return InPlace(shown) if isinstance(shown, Card) else shown

    @TABLES.control(lineup_cards.CAUGHT, write=False)
    async def pick_caught(self, table: GeniusTable, click: Click, packed: str) -> Answer:
        rows = tuple(int(value.partition(".")[0]) for value in click.chosen)
        if not 0 < len(set(rows)) <= MOST_TARGETS:
            raise RuleError(
                f"Pick from 1 to {MOST_TARGETS} rows. For more, list them in /battle attack."
            )
        shown = _preview(table, await state.load(table), Lineup.read(packed).but(targets=rows))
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
        options = lineup.options(attacker)
        return InPlace(*await attacks.strike(table, fight, attacker, targets, options))

    @TABLES.control(lineup_cards.LAST_SWING)
    async def swing_and_end_turn(self, table: GeniusTable, click: Click, packed: str) -> Answer:
        fight, lineup = await state.load(table, click), Lineup.read(packed)
        attacker, targets = _cast(table, fight, lineup)
        options = lineup.options(attacker)
        struck = InPlace(*await attacks.resolve(table, fight, attacker, targets, options))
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
        options = replace(
            lineup.choices,
            notation=lineup.boosting(await attacks.read_pool(table, boxes["pool"], attacker)),
            kind=None if boxes["kind"] == lineup_cards.BY_POOL else Wound(boxes["kind"]),
            ranged=lineup_cards.REACH[boxes["ranged"]][0],
            source=boxes["source"],
            typed=boxes["pool"],
        )
        cards = await attacks.strike(table, fight, attacker, targets, options)
        return InPlace(*cards) if table.from_private_card else cards


def _aim(table: GeniusTable, fight: Battlefield, attacker: Fighter, chosen: str) -> Card | Form:
    state.require_control(table, attacker)
    if chosen == lineup_cards.SOMEONE_ELSE:
        return lineup_cards.targets(fight, Lineup.usual(fight, attacker), attacker)
    if chosen.startswith(lineup_cards.BLAST):
        foes = (one for one in fight.known if one.row.side != attacker.row.side and one.standing)
        weapon, first = int(chosen.removeprefix(lineup_cards.BLAST)), next(foes, attacker)
        return _preview(table, fight, Lineup(attacker.row.id, weapon, targets=(first.row.id,)))
    return _preview(table, fight, Lineup.usual(fight, attacker, int(chosen)))


def _cast(table: GeniusTable, fight: Battlefield, lineup: Lineup) -> tuple[Fighter, list[Fighter]]:
    attacker, targets = lineup.cast(fight)
    state.require_control(table, attacker)
    return attacker, targets


def _preview(table: GeniusTable, fight: Battlefield, lineup: Lineup) -> Card | Form:
    """Someone with neither a sheet nor attack dice has nothing to show, so is asked for a pool."""
    attacker, targets = _cast(table, fight, lineup)
    row = attacker.row
    has_dice = not attacker.plain_stats or attacker.plain_stats.attack is not None
    if not (has_dice or row.last_attack.pool):
        return lineup_cards.pool_form(fight.battle, lineup, row, targets[0].row)
    return Preview.opening(fight, lineup).card()
