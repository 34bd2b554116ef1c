"""/next: the passing of time."""

from functools import partial
from typing import Any

from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.cogs import recap
from bot.cogs.party import left_over
from bot.cogs.sheets.changes import rework_all
from bot.core import places
from bot.core.answers import Answer, Later
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from bot.core.help import Usage
from bot.core.plugin import Feature
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME
from rules import campaign, limits
from rules.campaign import TimePassed
from rules.character import Character
from rules.clock import Span
from rules.consequences import Record

Title = Range[str, 1, limits.TITLE.most]


class ClockCommands(GroupCog, name="next", description="Move the campaign's clock on (GM)"):
    @ANY_GAME.command(gm=True)
    async def scene(self, table: AnyTable, title: Title = "", here: bool = False) -> Answer:
        """Start a new scene (GM)

        Args:
            title: What to call it on cards, in the history and in recaps
            here: Only for this channel or thread, which then keeps a scene of its own
        """
        return await _question(table) or await _advance(table, "scene", title, here=here)

    @ANY_GAME.command(gm=True)
    async def day(
        self, table: AnyTable, count: Range[int, 1, limits.DAYS.most] = 1, title: Title = ""
    ) -> Answer:
        """Start a new day, which brings back some Mania (GM)

        Args:
            count: How many days pass (default: 1)
            title: What to call the scene that it opens with
        """
        if question := await _question(table):
            return question
        shown, new_day = await _advance(table, "day", title, days=count), table.plugin.new_day
        return [*shown, *await new_day(table, count)] if new_day else shown

    @ANY_GAME.command(gm=True)
    async def chapter(self, table: AnyTable, title: Title = "") -> Answer:
        """Start a new chapter, which resets dirty work's uses and penalties (GM)

        Args:
            title: What to call the new chapter on cards, in the history and in recaps
        """
        if question := await _question(table):
            return question
        shown, waiting = await _advance(table, "chapter", title), await left_over(table)

        async def with_recap() -> Answer:
            return [
                *shown,
                *await recap.of_chapter(table, table.campaign.clock.chapter - 1),
                waiting,
            ]

        return Later(with_recap)


async def _question(table: AnyTable) -> Card | None:
    ask = table.plugin.before_time_passes
    return await ask(table) if ask else None


async def _advance(
    table: AnyTable, span: Span, title: str, *, here: bool = False, days: int = 1
) -> list[Card]:
    is_open = table.visible_in in places.open_to_all(table.interaction)
    after, result = campaign.pass_time(
        table.campaign,
        span,
        table.channel,
        here=here,
        days=days,
        title=title,
        visible_in=0 if is_open else table.visible_in,
    )
    await table.save(after)
    overnight = await rework_all(table, partial(_after, table, days)) if span == "day" else ()
    return await table.apply([Record(result.but(effects=overnight))])


def _after(table: AnyTable, days: int, character: Character[Any]) -> Character[Any]:
    for _ in range(0 if character.retired else days):
        before, character = character, table.game.new_day(character, table.house_rules)
        if character == before:
            break
    return character


def time_passed(result: TimePassed) -> Card:
    passed = f"{result.count} {result.span}s pass" if result.count > 1 else f"A new {result.span}"
    return Card(
        title=f"{passed}: {result.title}" if result.title else passed,
        tone=Tone.WAITING,
        lines=[f"{'Here it' if result.here else 'It'} is **{result.clock}**."],
        fields=[
            Field("Meanwhile" if result.count > 1 else "Overnight", text.changes(result.effects))
        ],
    )


USAGE = (
    Usage(
        "next scene",
        ["/next scene", "/next scene title:The Docks"],
        words="new scene, end scene, play by post, scene title, name a scene",
    ),
    Usage(
        "next day",
        ["/next day", "/next day count:7"],
        words=(
            "new day, downtime, time skip, pass time, night, morning, week, calendar, clock, "
            "advance time, tomorrow, skip ahead, time, month, year, days pass, fast forward, "
            "later, wait a day, overnight, end the day, days"
        ),
    ),
    Usage(
        "next chapter",
        ["/next chapter", "/next chapter title:Low Tide"],
        words=(
            "new chapter, new session, end session, next session, new story, new episode, new "
            "adventure, reset uses, session over, chapter title, arc, wrap up the session, "
            "chapters"
        ),
    ),
)

FEATURE = Feature(cogs=[ClockCommands], cards=[time_passed], usage=USAGE)
