"""/extended and /teamwork"""

from dataclasses import replace
from typing import Any

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import Cog, GroupCog

from bot.cogs.genius.dice import cards as roll_cards
from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.efforts import cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.undo.commands import reopened
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.errors import StaleError
from bot.core.exchange import ask, reply, update
from bot.core.handlers import command, control
from bot.core.options import OwnCharacter
from bot.store.history import EVERYONE, GMS
from rules import limits
from rules.errors import RuleError
from rules.genius import efforts
from rules.genius.character.sheet import Genius
from rules.genius.dice import notation
from rules.genius.dice.notation import Number
from rules.genius.dice.rolls import Entrant, dice_of
from rules.genius.efforts import Effort, Extended, Helped, Helper, Teamwork

LISTED = 25


class ExtendedCommands(GroupCog, name="extended", description="Actions that take several rolls"):
    @command()
    async def start(
        self,
        interaction: Interaction,
        pool: OwnPool,
        target: Range[int, 1, 1000],
        rolls: Range[int, 1, limits.EXTENDED_ROLLS.most] | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Make the first roll of an extended action. Its card keeps the running total

        Args:
            pool: What each roll is. A comment after # names the goal
            target: The successes needed
            rolls: The most rolls allowed
            character: Who (default: your current character)
        """
        async with TABLES.as_player(interaction) as table:
            action = Extended(
                **await _begin(table, pool, character), target=target, limit=rolls or 0
            )
            card = await _roll_on(table, await table.save(action))
        await reply(interaction, card)

    @command("list", private=True)
    async def list_(self, interaction: Interaction) -> None:
        """Your latest extended actions that are still under way"""
        async with TABLES.as_player(interaction, write=False) as table:
            own = await table.documents.all(Extended, user=table.user)
        await reply(interaction, cards.under_way(own[-LISTED:]))

    @control(cards.RESUME)
    async def resume(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction, write=False) as table:
            action = await table.documents.get(Extended, int(click.chosen[0]))
            if action is None:
                raise StaleError
            await _leader(table, action)
        await reply(interaction, cards.with_next_roll(efforts.describe(action), action))

    @control(cards.CONTINUE)
    async def roll_on(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            card = await _roll_on(table, await table.clicked(Extended, click))
        await update(interaction, card)

    @control(cards.GIVE_UP)
    async def give_up(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            action = await table.clicked(Extended, click)
            result = efforts.describe(action, "given up")
            await table.record(result, about=await _leader(table, action))
            await table.documents.delete(action)
        await update(interaction, cards.progress(result))


class TeamworkCommands(Cog):
    @command()
    async def teamwork(
        self, interaction: Interaction, pool: OwnPool, character: OwnCharacter | None = None
    ) -> None:
        """Ask for help with a roll: each helper's successes are dice for you

        Args:
            pool: Your pool. A comment after # names the goal
            character: Who leads (default: your current character)
        """
        async with TABLES.as_player(interaction) as table:
            begun = await _begin(table, pool, character)
            team = Teamwork(
                **begun, helpers_pool=notation.without_points(begun["pool"], specialty=False)
            )
            leader, team = await _leader(table, team), await table.save(team)
            await table.record(efforts.Rallied(name=team.name, note=team.goal), about=leader)
        await reply(interaction, cards.call_for_help(team))

    @control(cards.OFFER_HELP)
    async def offer_help(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction, write=False) as table:
            team = await _still_open(table, click)
        await ask(interaction, cards.help_form(team))

    @control(cards.HELP)
    async def help_(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            team = await _still_open(table, click)
            helper = await typed_pools.entrant(table, click.typed["pool"], None)
            character = helper.genius.id if helper.genius else None
            efforts.require_pool(helper.notation)
            team.check_helper(table.user, character)
            side = (await typed_pools.throw(table, helper)).roller
            new = Helper(user=table.user, character=character, name=side.name, successes=side.score)
            team, result = (
                await table.save(team.but(helpers=(*team.helpers, new))),
                Helped(helper=side),
            )
            leader = await table.documents.get(Genius, team.character or 0)
            secret = bool(leader and leader.hidden)
            await table.record(result, about=helper.genius, audience=GMS if secret else EVERYONE)
        await update(interaction, cards.call_for_help(team), cards.helped(result.for_players()))

    @control(cards.LEAD)
    async def lead(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            team = await table.clicked(Teamwork, click)
            leader = await _entrant(table, team)
            terms = [*leader.notation.terms, Number(team.bonus, "teamwork")]
            helped = replace(leader, notation=replace(leader.notation, terms=terms))
            result = (await typed_pools.throw(table, helped)).but(note=team.goal)
            await table.documents.delete(team)
            await table.record(result, about=leader.genius)
        await update(interaction, roll_cards.rolled(result))


@reopened.register
async def _reopen_extended(action: Extended, table: GeniusTable) -> Card:
    return cards.with_next_roll(efforts.describe(action), action)


@reopened.register
async def _reopen_teamwork(team: Teamwork, table: GeniusTable) -> Card:
    return cards.call_for_help(team)


async def _begin(table: GeniusTable, typed: str, character: str | None) -> dict[str, Any]:
    """The fields of a new Effort."""
    leader = await typed_pools.entrant(table, typed, character)
    efforts.require_pool(leader.notation)
    dice_of(leader, None, table.house_rules)
    pool, goal = notation.without_comment(await typed_pools.expanded(table, typed))
    return {
        "user": table.user,
        "character": leader.genius.id if leader.genius else None,
        "name": leader.genius.name if leader.genius else "",
        "pool": pool.strip(),
        "goal": goal,
    }


async def _leader(table: GeniusTable, effort: Effort) -> Genius | None:
    """Their character, if the caller may act for them."""
    if effort.character is None:
        if effort.user != table.user and not table.is_gm:
            raise RuleError("That roll is not yours. Only its player or the GM can.")
        return None
    genius = await table.character_by_id(effort.character)
    if genius.hidden:
        table.keep_private()
    return genius


async def _entrant(table: GeniusTable, effort: Effort) -> Entrant:
    return Entrant(notation.parse(effort.pool), await _leader(table, effort))


async def _roll_on(table: GeniusTable, action: Extended) -> Card:
    roller = await _entrant(table, action)
    going_on, result = efforts.advance(action, (await typed_pools.throw(table, roller)).roller)
    await table.record(result, about=roller.genius)
    if going_on is None:
        await table.documents.delete(action)
    return cards.with_next_roll(result, going_on and await table.save(going_on))


async def _still_open(table: GeniusTable, click: Click) -> Teamwork:
    if team := await table.documents.get(Teamwork, click.id):
        return team
    raise StaleError
