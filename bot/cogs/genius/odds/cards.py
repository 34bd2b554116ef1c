"""Exact odds for a pool."""

from collections.abc import Iterator

from bot.cogs.genius.dice import throws
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.text import labelled
from rules.genius.dice import prospects
from rules.genius.dice.pools import Pool
from rules.genius.dice.prospects import ContestChances, Prospects
from rules.genius.dice.terms import Notation, Number, PlainDice


def odds(found: Prospects, who: str, chart: bytes) -> Card:
    goal = "win" if found.contest else "succeed"
    headline = f"{found.average:.2f} on average"
    if found.contest or found.is_pool:
        headline = f"{_percent(found.chance)} to {goal}"
    lines = [labelled("Pool" if found.is_pool else "Dice", _spelled(found.own))]
    alone, fields = list(_alone(found)), []
    if found.rival and found.contest:
        lines += [labelled("Against", _spelled(found.rival)), _ends(found.contest)]
        fields.append(Field("Your roll by itself", "\n".join(alone)))
    elif found.is_pool:
        lines += alone
    steps = (text.tied(f"`{score}`", _percent(chance)) for score, chance in found.at_least.items())
    at_least = "At least this many successes" if found.is_pool else "At least this total"
    boosts = (
        f"{label}: **{_percent(chance)}**, average {average:.2f}"
        for label, (chance, average) in found.boosts.items()
    )
    return Card(
        title=f"Odds: {headline}",
        who=who,
        tone=Tone.WAITING,
        lines=lines,
        fields=[
            *fields,
            Field(at_least, " · ".join(steps)),
            Field(f"Chance to {goal} with more dice", "\n".join(boosts)),
        ],
        files={"odds.png": chart},
        footer="Calculated exactly. Nothing was rolled or spent.",
    )


def against_unknown(card: Card, found: Prospects, opponent: str) -> Card:
    """Add to a pool's own odds how it would fare against some likely pools."""
    sizes = prospects.against_likely_pools(found.own) if isinstance(found.own, Pool) else {}
    steps = (text.tied(f"`{size}`", _percent(chance)) for size, chance in sizes.items())
    return card.but(
        lines=[*card.lines, f"Only the GM knows {text.escape(opponent)}'s pool."],
        fields=[Field("Chance to win against this many dice", " · ".join(steps)), *card.fields],
    )


def _spelled(dice: Pool | Notation) -> str:
    if isinstance(dice, Pool):
        return throws.arithmetic(dice)
    terms = []
    for term in dice.terms:
        if isinstance(term, PlainDice):
            terms.append(f"{'+' if term.sign > 0 else '−'} {term.count}d{term.sides}")
        elif isinstance(term, Number):
            terms.append(f"{'−' if term.value < 0 else '+'} {abs(term.value)}")
    return " ".join(terms).removeprefix("+ ")


def _ends(contest: ContestChances) -> str:
    ends = {"win": contest.win, "tie": contest.tie, "loss": contest.loss}
    return " · ".join(f"**{_percent(chance)}** {end}" for end, chance in ends.items())


def _alone(found: Prospects) -> Iterator[str]:
    if found.is_pool:
        yield from throws.chances(found.outcomes, decimals=1)
    yield labelled("Average", f"{found.average:.2f}{' successes' if found.is_pool else ''}")


def _percent(chance: float) -> str:
    return text.percent(chance, decimals=1)
