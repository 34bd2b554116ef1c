"""/extended and /teamwork"""

from dataclasses import replace
from functools import partial
from typing import Any

from discord.app_commands import Range
from discord.ext.commands import Cog, GroupCog

from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool
from bot.cogs.genius.efforts import cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.exchange import was_private
from bot.core.options import OwnCharacter
from bot.core.waiting import Wait
from rules import secrecy
from rules.character import Listed
from rules.errors import RuleError
from rules.genius import efforts, limits
from rules.genius.acting.rolls import Entrant, dice_of
from rules.genius.dice import notation
from rules.genius.efforts import Effort, Extended, Progress, Teamwork
from rules.genius.sheet.genius import Genius

LISTED = 25


class ExtendedCommands(GroupCog, name="extended", description="Actions that take several rolls"):
    @TABLES.command()
    async def start(
        self,
        table: GeniusTable,
        pool: OwnPool,
        target: Range[int, 1, 1000],
        rolls: Range[int, 1, limits.EXTENDED_ROLLS.most] | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Make the first roll of an extended action. Its card keeps the running total

        Args:
            pool: What each roll is. A comment after # names the goal
            target: The successes needed
            rolls: The most rolls allowed
            character: Who (default: your current character)
        """
        action = Extended(**await _begin(table, pool, character), target=target, limit=rolls or 0)
        return await _roll_on(table, await table.save(action), aside=False)

    @TABLES.command("list", write=False, private=True)
    async def list_(self, table: GeniusTable) -> Answer:
        """List your unfinished extended actions"""
        own = await table.documents.all(Extended, user=table.user)
        return cards.under_way(own[-LISTED:])

    @TABLES.control(cards.RESUME, write=False)
    async def resume(self, table: GeniusTable, click: Click) -> Answer:
        action = await table.documents.get(Extended, int(click.chosen[0]))
        if action is None:
            raise StaleError
        return _as_it_stands(table, action, await _leader(table, action))

    @TABLES.control(cards.CONTINUE)
    async def roll_on(self, table: GeniusTable, click: Click) -> Answer:
        action = await table.clicked(Extended, click)
        return InPlace(await _roll_on(table, action, aside=was_private(table.interaction)))

    @TABLES.control(cards.GIVE_UP)
    async def give_up(self, table: GeniusTable, click: Click) -> Answer:
        action = await table.clicked(Extended, click)
        result, leader = efforts.describe(action, "given up"), await _leader(table, action)
        card = await table.record(
            _seen(table, result, leader, aside=was_private(table.interaction))
        )
        await table.documents.delete(action)
        return InPlace(card)


class TeamworkCommands(Cog):
    @TABLES.command()
    async def teamwork(
        self, table: GeniusTable, pool: OwnPool, character: OwnCharacter | None = None
    ) -> Answer:
        """Ask for help with a roll: each helper's successes are dice for you

        Args:
            pool: Your pool. A comment after # names the goal
            character: Who leads (default: your current character)
        """
        begun = await _begin(table, pool, character)
        team = Teamwork(
            **begun, helpers_pool=notation.without_points(begun["pool"], specialty=False)
        )
        leader, team = await _leader(table, team), await table.save(team)
        await table.record(
            efforts.Rallied(name=team.name, note=team.goal, audience=secrecy.about(leader))
        )
        return cards.call_for_help(team)

    @TABLES.control(cards.OFFER_HELP, write=False)
    async def offer_help(self, table: GeniusTable, click: Click) -> Answer:
        team = await _still_open(table, click)
        return cards.help_form(team)

    @TABLES.control(cards.HELP)
    async def help_(self, table: GeniusTable, click: Click) -> Answer:
        team = await _still_open(table, click)
        helper = await typed_pools.entrant(table, click.typed["pool"], None)
        character = helper.genius.id if helper.genius else None
        efforts.require_pool(helper.notation)
        team.check_helper(table.user, character)
        roll = (await typed_pools.throw(table, helper)).roller
        team = await table.save(team.joined(table.user, helper.genius, roll))
        leader = await table.documents.get(Genius, team.character or 0)
        card = await table.record(efforts.helped(helper.genius, leader, roll))
        return InPlace(cards.call_for_help(team), card)

    @TABLES.control(cards.LEAD)
    async def lead(self, table: GeniusTable, click: Click) -> Answer:
        team = await table.clicked(Teamwork, click)
        leader = await _entrant(table, team)
        helped = replace(leader, notation=team.aided(leader.notation))
        result = (await typed_pools.throw(table, helped)).but(note=team.goal)
        if was_private(table.interaction) and not result.audience.private:
            result = result.but(audience=result.audience.only(table.user))
        await table.documents.delete(team)
        return InPlace(await table.record(result))


async def waits(effort: Extended | Teamwork, table: GeniusTable) -> list[Wait]:
    leader = await table.documents.get(Genius, effort.character or 0)
    roller = leader or Listed(0, "", effort.user)
    if isinstance(effort, Teamwork):
        what, draw = "teamwork to roll", partial(cards.call_for_help, effort)
    else:
        what = f"extended action at {sum(effort.scores)} of {effort.target}"
        draw = partial(_as_it_stands, table, effort, leader)
    return [Wait(what, draw, secrecy.about(leader), roller, [roller], effort.gate)]


async def _begin(table: GeniusTable, typed: str, character: str | None) -> dict[str, Any]:
    """The fields of a new Effort."""
    leader = await typed_pools.entrant(table, typed, character)
    efforts.require_pool(leader.notation)
    dice_of(leader, None, table.house_rules)
    return {
        "user": table.user,
        "character": leader.genius.id if leader.genius else None,
        "name": leader.genius.name if leader.genius else "",
        "pool": leader.notation.spelling,
        "goal": leader.notation.comment,
        "gate": table.visible_in,
    }


async def _leader(table: GeniusTable, effort: Effort) -> Genius | None:
    """Their character, if the caller may act for them."""
    if effort.character is None:
        if effort.user != table.user and not table.is_gm:
            raise RuleError("That roll is not yours. Ask its player or the GM.")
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


def _as_it_stands(table: GeniusTable, action: Extended, leader: Genius | None) -> Card:
    aside = action.audience(leader, table.open_channels).private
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
