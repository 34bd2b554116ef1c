"""/beholden recruit"""

from collections.abc import Sequence

from discord import ButtonStyle
from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.beholden.accounts import GroupName
from bot.cogs.genius.dice import throws
from bot.cogs.genius.options import Modifier, Rating
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor, modifier_for
from bot.core import waiting
from bot.core.answers import Answer
from bot.core.cards import text
from bot.core.cards.card import Button, Card, Saved, Tone, to
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.help import Rule, Usage
from bot.core.options import NewName, OwnCharacter
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from rules.genius import recruiting
from rules.genius.recruiting import Candidate, Prospect, Reaction, Recruited
from rules.genius.sheet.genius import Genius

DECIDE = "recruit.decide"

_TOLD: dict[Reaction, str] = {
    "recoils": "**{recruit} recoils.** There is no new try until Inspiration rises.",
    "is unmoved": "**{recruit} is unmoved,** and can be tried again.",
    "wavers": "**{recruit} joins {group}, unless they spend a Willpower.** The GM says which.",
    "joins": "**{recruit} joins {group}.**",
    "resists": "**{recruit} spends a Willpower, and resists.**",
}
_TONES: dict[Reaction, Tone] = {"wavers": Tone.WAITING, "joins": Tone.GOOD, "resists": Tone.BAD}


def recruited(result: Recruited) -> Card:
    throw = result.throw
    return Card(
        title=f"Recruiting: {throws.verdict(throw)}" if throw else "Recruiting",
        who=result.name,
        tone=throws.TONES[throw.outcome] if throw else _TONES[result.answer],
        lines=[
            _TOLD[result.answer].format(recruit=escape(result.recruit), group=escape(result.group)),
            *(throws.thrown(throw) if throw else []),
            text.changes(result.changes),
        ],
    )


def with_decision(result: Recruited, card: Card, saved: Saved) -> Card:
    candidate = saved.of(Candidate)
    if not (candidate and candidate.is_waiting):
        return card
    return card.but(shows=candidate.key).with_controls(
        Button("They join", to(DECIDE, candidate, True), ButtonStyle.success, for_gm=True),
        Button("They resist", to(DECIDE, candidate, False), for_gm=True),
    )


class Recruiting(Cog):
    @TABLES.command()
    async def recruit(
        self,
        table: GeniusTable,
        name: NewName,
        resolve: Rating,
        willpower: Range[int, 1, 20],
        modifier: Modifier = 0,
        group: GroupName | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Show off a wonder to win a new beholden: Inspiration + Presence, less their Resolve

        Args:
            name: Who is shown it
            resolve: Their Resolve
            willpower: Their Willpower, which you pay in Mania
            modifier: For how it was shown: see /help. Only a GM can add dice
            group: Which group they would join. If you have none, a name for the one they start
        """
        genius = await table.character(character)
        record = recruiting.recruit(
            as_actor(table, genius),
            Prospect(name, resolve, willpower),
            group,
            modifier_for(table, modifier),
            await table.documents.all(Candidate, character=genius.id),
            table.dice,
        )
        [card] = await table.apply([record])
        if card.controls and not table.is_gm:
            return card.but(ping=table.ping_gms("Do they spend a Willpower?"))
        return card

    @TABLES.control(DECIDE, gm=True)
    async def decide(self, table: GeniusTable, click: Click, joins: bool) -> Answer:
        candidate, [genius] = await waiting.clicked(table, Candidate, click)
        if not joins:
            return await table.apply(candidate.cancel([genius]))
        return await table.apply(recruiting.admit(candidate, genius, table.house_rules))


def live_card(candidate: Candidate, cast: Sequence[Genius], table: GeniusTable) -> Card:
    result = recruiting.describe(candidate, cast[0])
    return with_decision(result, recruited(result), Saved([candidate]))


RULES = (
    Rule(
        name="Recruiting",
        text=(
            "To win a new beholden, show them a wonder. Pay Mania equal to their Willpower, "
            "and roll Inspiration + Presence against their Resolve.\n"
            "**Modifiers:** −3 if they orphaned a wonder by handling it, −1 if they only "
            "looked, −1 for a minute or two of talk, +1 for over an hour, and +3 for a great "
            "adventure together.\n"
            "On a success they join you unless they spend a Willpower, and on an exceptional "
            "success they cannot resist. After a failure you can try again. After a dramatic "
            "failure you must first raise your Inspiration."
        ),
        commands=["beholden recruit"],
        rulings=[
            "Their Resolve is subtracted from your pool.",
            "Your limit on Mania in a turn does not apply to this cost.",
            "The GM decides whether they spend the Willpower. Only the GM can add a bonus.",
            "A recruit adds one to a group's head count, but no dot of Number.",
            "A genius's first recruit starts a group of Number 1.",
        ],
    ),
)

USAGE = (
    Usage(
        "beholden recruit",
        ["/beholden recruit name:Ada resolve:2 willpower:4"],
        words=(
            "hire, convert, hire an assistant, hire a henchman, more beholden, get more "
            "beholden, new beholden, enlist"
        ),
        tip="For the `modifier`, see `/help topic:Recruiting`.",
    ),
)


FEATURE = Feature(
    documents=[Candidate],
    cards=[recruited],
    next_steps=[with_decision],
    waits=[shown_by(live_card)],
    rules=RULES,
    usage=USAGE,
)
