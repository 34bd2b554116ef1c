"""/micro threat and forecast"""

from discord import Interaction
from discord.ext.commands import GroupCog

from bot.cogs.micronauts.dice.commands import TraitPool
from bot.cogs.micronauts.fights import board, state
from bot.cogs.micronauts.fights.commands import start_battle, start_duel
from bot.cogs.micronauts.table import TABLES, MicroTable, TypedPool, players
from bot.cogs.micronauts.threat import cards, simulating
from bot.cogs.micronauts.threat.help import RULES, USAGE
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.exchange import reply
from bot.core.options import OwnCharacter
from bot.core.plugin import Feature
from rules import names
from rules.errors import RuleError
from rules.micronauts.dice import pools, rolls
from rules.micronauts.fights import extras
from rules.micronauts.fights.fight import Arena
from rules.micronauts.threat import matchups
from rules.micronauts.threat.threat import Force


class ThreatCommands(GroupCog):
    @TABLES.command(write=False, private=True)
    async def threat(
        self,
        table: MicroTable,
        pool: TraitPool | None = None,
        versus: TypedPool | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Show the threat code of a pool, a persona or the party, and rate a match-up

        Args:
            pool: Traits and dice, a persona's name, or party (default: the fight here, or you)
            versus: The opponent: dice such as 12d6, or a persona's name
            character: Whose traits or combat pool (default: your current persona)
        """
        arena = await state.here(table)
        shown: list[Card] = []
        if not (pool or versus or character):
            fights = matchups.of(arena, villains=table.is_gm)
            shown = [cards.matchup(*matchups.forces(arena, one)) for one in fights]
        if not shown:
            own = await _force(table, arena, pool, character)
            other = await _force(table, arena, versus, character) if versus else None
            shown = [cards.matchup(own, other) if other else cards.code(own)]
        return shown

    @TABLES.command(write=False, private=True)
    async def forecast(
        self,
        table: MicroTable,
        enemies: TypedPool | None = None,
        villain: OwnCharacter | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Show the odds of this fight or a planned one, with the likely rounds and wounds

        Args:
            enemies: Extras to try the party against, such as 24d6
            villain: An opponent to try a duel against
            character: Who duels, or who faces the extras alone
        """
        return await _forecast(table, enemies, villain, character)

    @TABLES.control(board.FORECAST, write=False, private=True)
    async def forecast_here(self, table: MicroTable, click: Click) -> Answer:
        return await _forecast(table, None, None, None)

    @TABLES.control(cards.START_BATTLE, gm=True)
    async def start_planned_battle(self, table: MicroTable, click: Click, enemies: str) -> Answer:
        return await start_battle(table, enemies)

    @TABLES.control(cards.START_DUEL, gm=True)
    async def start_planned_duel(
        self, table: MicroTable, click: Click, hero: int, rival: int
    ) -> Answer:
        pair = await table.character_by_id(hero), await table.character_by_id(rival)
        return await start_duel(table, *pair)


async def _forecast(
    table: MicroTable, enemies: str | None, villain: str | None, character: str | None
) -> Answer:
    matchups.require_one_kind(extras=bool(enemies), villain=bool(villain))
    arena, start, only = await state.here(table), None, None
    if villain:
        hero, rival = await table.character(character), await table.character(villain)
        if not (hero.hidden or arena.fight.duel_of(hero.id)):
            start = cards.start_duel(hero, rival)
        arena = matchups.planned_duel(arena, hero, rival)
    elif enemies:
        foes = extras.read(enemies)
        if not arena.fight.foes:
            start = cards.start_battle(foes)
        arena = matchups.planned_battle(await _party(table, arena, character), foes.dice)
    elif character:
        only = (await table.character(character)).id
    fights = matchups.to_forecast(arena, only, villains=table.is_gm)

    async def simulate_and_show(interaction: Interaction) -> None:
        results = await simulating.run(interaction, fights, arena)
        for fight, result in zip(fights, results, strict=True):
            card = cards.forecast(result, matchups.forces(arena, fight), arena)
            await reply(interaction, card.with_controls(start))

    return simulate_and_show


async def _party(table: MicroTable, arena: Arena, alone: str | None = None) -> Arena:
    """Take as the party the persona named, else those in the battle here, else every player's."""
    if alone is None and arena.fight.party:
        return arena
    personas = [await table.character(alone)] if alone else await players(table)
    return matchups.as_party(arena, personas)


async def _force(table: MicroTable, arena: Arena, text: str | None, character: str | None) -> Force:
    if text is None:
        return matchups.persona_force(arena, await table.character(character))
    if names.key(text) in {"party", "the party"}:
        return matchups.party_force(await _party(table, arena))
    try:
        typed = pools.parse(text)
        built = rolls.build(typed, await table.character(character) if typed.traits else None)
    except RuleError:
        if not names.matches(text, await table.roster(), lambda entry: entry.name):
            raise
        return matchups.persona_force(arena, await table.character(text))
    return Force(built.name, built.pool)


FEATURE = Feature(rules=RULES, usage=USAGE)
