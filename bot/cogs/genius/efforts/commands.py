"""/extended and /teamwork"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from discord.app_commands import Range
from discord.ext.commands import Cog, GroupCog

from bot.cogs.genius.dice import typed_pools
from bot.cogs.genius.dice.suggestions import OwnPool, RivalPool
from bot.cogs.genius.efforts import cards
from bot.cogs.genius.efforts.help import RULES, USAGE
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.rolls import contests
from bot.cogs.rolls.options import Opponent
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.options import OwnCharacter
from bot.core.plugin import Feature
from bot.core.waiting import Clicker, shown_by
from rules.contests import NO_VERSUS
from rules.errors import RuleError
from rules.genius import efforts, limits
from rules.genius.acting.rolls import Entrant, dice_of
from rules.genius.dice import notation
from rules.genius.efforts import Extended, Rallied, Teamwork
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
        versus: RivalPool | None = None,
        opponent: Opponent | None = None,
    ) -> Answer:
        """Make the first roll of an extended action or a race. Its card keeps the totals

        Args:
            pool: What each roll is. A comment after # names the goal
            target: The successes needed
            rolls: The most rolls allowed
            character: Who (default: your current character)
            versus: A pool that races it to the target, as in a chase
            opponent: Who rolls the versus pool
        """
        leader = await _leader(table, pool, character)
        action = Extended(**_fields(table, leader), target=target, limit=rolls or 0)
        cast = [leader.genius] if leader.genius else []
        if versus:
            rival = await typed_pools.rival(table, versus, opponent)
            action = efforts.racing(action, leader, rival, by_gm=table.is_gm)
            cast += [rival.genius] if rival.genius else []
        elif opponent:
            raise RuleError(NO_VERSUS)
        return await _roll_on(table, await table.save(action), cast)

    @TABLES.command("list", write=False, private=True)
    async def list_(self, table: GeniusTable) -> Answer:
        """List your unfinished extended actions"""
        own = await table.documents.all(Extended, user=table.user)
        return cards.under_way(own[-LISTED:])

    @TABLES.control(cards.RESUME, write=False)
    async def resume(self, table: GeniusTable, click: Click) -> Answer:
        chosen = replace(click, id=int(click.chosen[0]))
        action, _ = await waiting.clicked(table, Extended, chosen)
        return await waiting.card(table, action)

    @TABLES.control(cards.CONTINUE)
    async def roll_on(self, table: GeniusTable, click: Click) -> Answer:
        return InPlace(*await _roll_on(table, *await waiting.clicked(table, Extended, click)))

    @TABLES.control(cards.GIVE_UP)
    async def give_up(self, table: GeniusTable, click: Click) -> Answer:
        return await waiting.cancel(table, Extended, click)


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
        leader = await _leader(table, pool, character)
        shown = "" if leader.conceals else leader.notation.spelling
        helpers_pool = notation.without_points(shown, specialty=False)
        team = await table.save(Teamwork(**_fields(table, leader), helpers_pool=helpers_pool))
        audience = team.audience([leader.genius] if leader.genius else [])
        await table.record(Rallied(name=team.name, note=team.goal, audience=audience))
        return await waiting.card(table, team)

    @TABLES.control(cards.OFFER_HELP, write=False)
    async def offer_help(self, table: GeniusTable, click: Click) -> Answer:
        team, _ = await waiting.clicked(table, Teamwork, click, Clicker.ANYONE)
        return cards.help_form(team)

    @TABLES.control(cards.HELP)
    async def help_(self, table: GeniusTable, click: Click) -> Answer:
        team, cast = await waiting.clicked(table, Teamwork, click, Clicker.ANYONE)
        helper = await typed_pools.entrant(table, click.typed["pool"], None)
        character = helper.genius.id if helper.genius else None
        efforts.require_pool(helper.notation)
        team.check_helper(table.user, character)
        roll = (await typed_pools.throw(table, helper)).roller
        team = await table.save(team.joined(table.user, helper.genius, roll))
        card = await table.record(efforts.helped(team, cast, helper.genius, roll))
        return InPlace(await waiting.card(table, team), card)

    @TABLES.control(cards.LEAD)
    async def lead(self, table: GeniusTable, click: Click) -> Answer:
        team, cast = await waiting.clicked(table, Teamwork, click)
        leader = efforts.leader(team, cast)
        result = await typed_pools.throw(
            table, replace(leader, notation=team.aided(leader.notation))
        )
        audience = team.audience(cast) if team.secret else result.audience
        await table.documents.delete(team)
        return InPlace(await table.record(result.but(note=team.goal, audience=audience)))


def live_card(effort: Extended | Teamwork, cast: Sequence[Genius], table: GeniusTable) -> Card:
    if isinstance(effort, Teamwork):
        return cards.call_for_help(effort)
    return cards.with_next_roll(cards.progress(efforts.describe(effort, cast)), effort)


async def _leader(table: GeniusTable, typed: str, character: str | None) -> Entrant:
    leader = await typed_pools.entrant(table, typed, character)
    efforts.require_pool(leader.notation)
    dice_of(leader, None, table.house_rules)
    return leader


def _fields(table: GeniusTable, leader: Entrant) -> dict[str, Any]:
    """Return those of a new Effort."""
    return {
        "user": table.user,
        "character": leader.genius.id if leader.genius else None,
        "name": leader.name,
        "pool": leader.notation.spelling,
        "goal": leader.notation.comment,
    }


async def _roll_on(table: GeniusTable, action: Extended, cast: Sequence[Genius]) -> list[Card]:
    """In a race between two players, each roll calls the other."""
    for_both = not (action.opponent and contests.must_ask(table, cast[-1]))
    updates = efforts.advance(action, cast, table.house_rules, table.dice, for_both=for_both)
    [card] = await table.apply(updates)
    if action.opponent and (now := await table.documents.get(Extended, action.id)):
        players = [user for one in cast if one.id in now.waits_for() for user in one.players]
        card = card.but(ping=None if table.is_gm else table.ping(players, "Your roll in the race."))
    return [card]


FEATURE = Feature(
    cogs=[ExtendedCommands, TeamworkCommands],
    documents=[Extended, Teamwork],
    cards=[cards.progress, cards.rallied, cards.helped],
    next_steps=[cards.with_action],
    waits=[shown_by(live_card)],
    rules=RULES,
    usage=USAGE,
)
