"""Experience: awards, prices and the log."""

from collections.abc import Iterable, Sequence

from bot.core.cards import notices, text
from bot.core.cards.card import Button, Card, Field, Tone, to
from bot.core.cards.text import escape
from rules.entry import Entry
from rules.genius.editing.prices import Purchase
from rules.genius.experience import ExperienceMoved, Offer, Quote
from rules.genius.sheet.genius import Genius

BUY = "xp.buy"
LOG_PAGE = "xp.page"
LINES_A_PAGE = 10


def moved(result: ExperienceMoved) -> Card:
    amount = result.after - result.before
    verb = "Gains" if amount > 0 else "Loses"
    if result.purchases:
        verb = "Spends"
    return Card(
        title=f"{verb} {abs(amount)} experience",
        who=result.name,
        tone=Tone.GOOD,
        lines=[
            text.quote(result.note),
            "" if result.how in {"awarded", "spent"} else result.cause,
            *_itemised(result.purchases),
            f"Experience {result.before} → **{result.after}**",
        ],
    )


def with_how_to_spend(award: Card) -> Card:
    return award.but(fields=[*award.fields, Field("To spend it", "`/xp spend science +1`")])


def quoted(offer: Offer, quote: Quote) -> Card:
    result = offer.result
    question = Card(
        title=f"Spend {offer.price} experience?",
        who=result.name,
        lines=[
            *_itemised(result.purchases),
            f"Experience {result.before} → **{result.after}**",
            *(f"⚠️ {escape(caution)}" for caution in offer.cautions),
        ],
    )
    return notices.confirmation(question, to(BUY, quote), harmless=True)


def log(genius: Genius, entries: Sequence[Entry], *, is_latest: bool) -> Card:
    """The entries come newest first, with one more than a page if there are older ones."""
    shown, has_older = entries[:LINES_A_PAGE], len(entries) > LINES_A_PAGE
    unspent, spent = genius.sheet.experience, genius.advancement.spent
    lines = [_line(one, one.result) for one in shown if isinstance(one.result, ExperienceMoved)]
    return Card(
        title=f"Experience: {unspent} unspent, {spent} spent",
        who=genius.name,
        lines=lines or ["Nothing yet. The GM gives it with `/xp award`."],
        private=True,
    ).with_controls(
        None if is_latest else Button("Latest", to(LOG_PAGE, genius, None)),
        Button("Older", to(LOG_PAGE, genius, shown[-1].number)) if has_older else None,
    )


def _itemised(purchases: Iterable[Purchase]) -> list[str]:
    lines = []
    for one in purchases:
        working = f"{' + '.join(map(str, one.costs))} = " if len(one.costs) > 1 else ""
        lines.append(f"{escape(one.label)} costs {working}**{one.price}**")
    return lines


def _line(entry: Entry, result: ExperienceMoved) -> str:
    cause = text.quote(result.note) or escape(result.cause)
    amount = text.signed(result.after - result.before)
    return f"**{amount}** {cause} · *chapter {entry.chapter}, {result.after} unspent*"
