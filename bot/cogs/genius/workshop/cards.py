"""Building, and projects."""

from discord import ButtonStyle

from bot.cogs.genius.dice import throws
from bot.cogs.genius.wonders import cards as wonder_cards
from bot.core.cards import notices, text
from bot.core.cards.card import Button, Card, Saved, Tone, to
from bot.core.cards.text import escape, labelled
from bot.core.waiting import ON_GM
from rules import names
from rules.clock import Clock
from rules.genius.dice import odds
from rules.genius.dice.pools import Pool
from rules.genius.sheet.genius import Genius
from rules.genius.workshop import schedule
from rules.genius.workshop.building import Built
from rules.genius.workshop.projects import Begun, Finished, Project

ROLL = "project.roll"
ASK_ABANDON = "project.ask"
ABANDON = "project.abandon"


def built(result: Built) -> Card:
    throw = result.throw
    took = "" if result.days is None else schedule.span(result.days)
    if result.kitbash:
        fate = ". It falls apart when the scene ends." if throw.successes else ""
        took = f"a {result.kitbash}{fate}"
    return Card(
        title=f"Building: {throws.verdict(throw)}",
        who=result.name,
        tone=throws.TONES[throw.outcome],
        lines=[
            f"**{escape(result.summary())}.**",
            *throws.thrown(throw),
            labelled("Time", took),
            text.block(text.changes(result.changes)),
        ],
    )


def with_fault(result: Built, card: Card, saved: Saved) -> Card:
    builder = saved.of(Genius)
    if not (builder and result.is_wonder and result.throw.successes):
        return card
    [wonder] = (one for one in builder.sheet.wonders if one.name == result.item)
    fault = text.block(
        "It has a fault, for the GM to name or waive.", ON_GM if result.audience.reader else ""
    )
    card = card.but(lines=[*card.lines, fault])
    return card.with_controls(*wonder_cards.fault_buttons(builder, wonder))


def begun(result: Begun) -> Card:
    done = f"It is done on day **{result.due:,}**, and then comes the roll." if result.days else ""
    return Card(
        title="A project begins",
        who=result.name,
        tone=Tone.WAITING,
        lines=[f"{escape(result.summary())}.", done],
    )


def finished(result: Finished) -> Card:
    lines = [f"{escape(result.summary())}. It is time to roll."]
    return Card(title="The work is done", who=result.name, tone=Tone.WAITING, lines=lines)


def with_roll(result: Begun | Finished, card: Card, saved: Saved) -> Card:
    project = saved.of(Project)
    return card.with_controls(*roll_buttons(project)) if project else card


def roll_buttons(project: Project) -> list[Button]:
    if not project.ready:
        return []
    plain, willed = ButtonStyle.primary, ButtonStyle.secondary
    if project.effort.willpower:
        plain, willed = willed, plain
    return [
        Button("Roll", to(ROLL, project, False), plain),
        Button("Roll with Willpower", to(ROLL, project, True), willed),
    ]


def project_buttons(project: Project) -> list[Button]:
    return [*roll_buttons(project), Button("Abandon the project", to(ASK_ABANDON, project))]


def progress(project: Project, clock: Clock) -> str:
    left = project.days_left(clock)
    state = f"{names.count(left, 'day')} left of {project.days:,}, until day {project.due:,}"
    wonder = project.wonder
    return (
        f"**{escape(wonder.name)}** · {wonder.axioms} · Size {wonder.size}\n"
        f"{'**Ready to roll**' if project.ready else state}"
    )


def ready(project: Project, builder: Genius, pool: Pool) -> Card:
    return Card(
        title=f"{project.wonder.name} is ready to roll",
        who=builder.name,
        tone=Tone.WAITING,
        lines=prospects(pool),
        controls=project_buttons(project),
    )


def prospects(pool: Pool) -> list[str]:
    return [throws.arithmetic(pool), *throws.chances(odds.outcomes(pool), decimals=1)]


def confirm_abandon(project: Project, builder: Genius, clock: Clock) -> Card:
    worked = project.days - project.days_left(clock)
    question = Card(
        title=f"Abandon {project.wonder.name}?",
        who=builder.name,
        lines=[f"That throws away {names.count(worked, 'day')} of work." if worked else ""],
    )
    return notices.confirmation(question, to(ABANDON, project))
