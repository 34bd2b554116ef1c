"""/extended and /teamwork"""

from dataclasses import replace
from typing import Any

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import Cog, GroupCog

from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.efforts import cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.exchange import ask, reply, update, was_private
from bot.core.handlers import command, control
from bot.core.options import OwnCharacter
from rules import secrecy
from rules.errors import RuleError
from rules.genius import efforts, limits
from rules.genius.character.sheet import Genius
from rules.genius.dice import notation
from rules.genius.dice.rolls import Entrant, dice_of
from rules.genius.efforts import Effort, Extended, Progress, Teamwork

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
            card = await _roll_on(table, await table.save(action), aside=False)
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
            card = await _as_it_stands(table, action)
        await reply(interaction, card)

    @control(cards.CONTINUE)
    async def roll_on(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            action = await table.clicked(Extended, click)
            card = await _roll_on(table, action, aside=was_private(interaction))
        await update(interaction, card)

    @control(cards.GIVE_UP)
    async def give_up(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            action = await table.clicked(Extended, click)
            result, leader = efforts.describe(action, "given up"), await _leader(table, action)
            card = await table.record(_seen(table, result, leader, aside=was_private(interaction)))
            await table.documents.delete(action)
        await update(interaction, card)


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
            await table.record(
                efforts.Rallied(name=team.name, note=team.goal, audience=secrecy.about(leader))
            )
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
            roll = (await typed_pools.throw(table, helper)).roller
            team = await table.save(team.joined(table.user, helper.genius, roll))
            leader = await table.documents.get(Genius, team.character or 0)
            card = await table.record(efforts.helped(helper.genius, leader, roll))
        await update(interaction, cards.call_for_help(team), card)

    @control(cards.LEAD)
    async def lead(self, interaction: Interaction, click: Click) -> None:
        async with TABLES.as_player(interaction) as table:
            team = await table.clicked(Teamwork, click)
            leader = await _entrant(table, team)
            helped = replace(leader, notation=team.aided(leader.notation))
            result = (await typed_pools.throw(table, helped)).but(note=team.goal)
            await table.documents.delete(team)
            card = await table.record(result)
        await update(interaction, card)


async def reopen_extended(action: Extended, table: GeniusTable) -> Card:
    return await _as_it_stands(table, action)


async def reopen_teamwork(team: Teamwork, table: GeniusTable) -> Card:
    audience = team.audience(await _leader(table, team), table.open_gates)
    return cards.call_for_help(team).but(private=audience.private)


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
        "gate": table.gate,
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


async def _roll_on(table: GeniusTable, action: Extended, *, aside: bool) -> Card:
    roller = await _entrant(table, action)
    going_on, result = efforts.advance(action, (await typed_pools.throw(table, roller)).roller)
    if going_on is None:
        await table.documents.delete(action)
    return await table.record(_seen(table, result, roller.genius, aside=aside), going_on)


async def _as_it_stands(table: GeniusTable, action: Extended) -> Card:
    leader = await _leader(table, action)
    aside = action.audience(leader, table.open_gates).private
    card = table.card(_seen(table, efforts.describe(action), leader, aside=aside))
    return cards.with_next_roll(card, action)


def _seen(table: GeniusTable, result: Progress, leader: Genius | None, *, aside: bool) -> Progress:
    """Out of sight of where it began, an action goes on `aside`, for its roller and the GMs."""
    audience = secrecy.about(leader)
    return result.but(
        audience=audience.only(table.user) if aside and not audience.private else audience
    )


async def _still_open(table: GeniusTable, click: Click) -> Teamwork:
    if team := await table.documents.get(Teamwork, click.id):
        return team
    raise StaleError
