"""Findings, the GM's subjects, and the unmada field."""

from collections.abc import Iterable, Sequence

from bot.cogs.genius.dice import throws
from bot.core.cards import notices
from bot.core.cards.card import Address, Button, Card, Field, Tone, to
from bot.core.cards.notices import Page
from bot.core.cards.text import block, changes, escape, labelled, signed
from rules.genius.analysis import findings
from rules.genius.analysis.analysis import RARITY, Analysed
from rules.genius.analysis.findings import Finding
from rules.genius.analysis.subjects import Facts, FieldSensed, Rarity, Subject, SubjectChanged
from rules.genius.dice.pools import Outcome

OPEN = "analysis.open"
PAGE = "subject.page"
POST = "subject.post"
REMOVE = "subject.remove"

NOTHING = "You learn nothing more, and cannot try again in this scene."


def analysed(result: Analysed) -> Card:
    """A player's card has one title and one colour, whatever the dice did."""
    told, costs = _lines(result.findings) or NOTHING, block(changes(result.costs))
    card = Card(title=f"Analysis: {result.subject}", who=result.name, lines=[told, costs])
    if (screen := result.screen) is None:
        return card
    verdict, roll = f"**{screen.outcome.upper()}**", ["No new roll: the pool was no larger."]
    if throw := screen.throw:
        roll = throws.thrown(throw)
        if throw.outcome is not screen.outcome:
            verdict = f"**{throws.verdict(throw)}**, but their earlier {screen.outcome} stands."
    lied = screen.outcome is Outcome.DRAMATIC_FAILURE
    untold = [one for one in screen.truth if lied or one not in result.findings]
    return card.but(
        tone=throws.TONES[screen.outcome],
        lines=[verdict, *roll, costs],
        fields=[
            Field("What they were told (false)" if lied else "What they were told", told),
            Field("The truth" if lied else "What they were not told", _lines(untold)),
        ],
    )


def studying(analyst: str, subject: str, entry: int) -> Card:
    """Says that there was a study, and nothing of it."""
    return Card(
        title=f"Studies {subject}",
        who=analyst,
        tone=Tone.WAITING,
        lines=["Only they and the GM can see what they found."],
        controls=[Button("Findings", Address(OPEN, entry))],
        private=False,
    )


def field_sensed(result: FieldSensed) -> Card:
    exact = f"It comes from Inspiration {result.inspiration}." if result.inspiration else ""
    return Card(title=result.summary(), tone=Tone.WAITING, lines=[exact])


def dossier(subject: Subject, truth: Facts | None) -> Field:
    """For the GM. Without a truth, the sheet or item that it stood for has gone."""
    rarity = f"{subject.rarity} {signed(RARITY[subject.rarity])}"
    notes = [
        "" if subject.visible else "not on show",
        "from a sheet" if subject.character else "",
        f"made by {escape(truth.creator)}" if truth and truth.creator else "",
        "" if subject.rarity is Rarity.ORDINARY else rarity,
        f"partly concealed {signed(-subject.cover)}" if subject.cover else "",
    ]
    facts = _lines(findings.of(truth, exceptional=True)) if truth else "It is no longer there."
    remarks = ", ".join(filter(None, notes))
    return Field(subject.name, f"*{remarks}*\n{facts}" if remarks else facts)


def changed(result: SubjectChanged, *dossiers: Field) -> Card:
    return Card(
        title=f"Subject {result.how}",
        lines=[] if dossiers else [escape(result.subject)],
        fields=dossiers,
    )


def with_post(card: Card, subject: Subject) -> Card:
    if not subject.visible:
        return card
    # It checks no revision, since only the name is posted, and that never changes.
    return card.with_controls(Button("Post its name", Address(POST, subject.id)))


def on_show(subject: Subject) -> Card:
    return Card(
        title=subject.name,
        who="Something to analyze",
        tone=Tone.WAITING,
        lines=["A genius can study it with `/analyze`."],
        private=False,
    )


def roster(page: Page[Subject], dossiers: Sequence[Field], field: FieldSensed) -> Card:
    """Players get no dossiers, and so only the names."""
    listed = [] if dossiers else [f"• {escape(subject.name)}" for subject in page.items]
    exact = f" (Inspiration {field.inspiration})" if field.inspiration else ""
    return Card(
        title=f"Subjects for analysis{page.suffix}",
        lines=[
            labelled("Unmada field", (field.band or "none") + exact),
            *listed,
            "" if page.items else "Nothing is on show. The GM uses `/subject add`.",
        ],
        fields=dossiers,
        controls=page.buttons(lambda other: to(PAGE, None, other)),
    )


def confirm_remove(subject: Subject) -> Card:
    return notices.confirmation(Card(title=f"Remove {subject.name}?"), to(REMOVE, subject))


def _lines(found: Iterable[Finding]) -> str:
    return "\n".join(labelled(one.question, escape(one.answer)) for one in found)
