"""Experience: awards, prices and the log."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.cogs.genius.table import GeniusTable
from bot.core.cards import notices, text
from bot.core.cards.card import Button, Card, Field, Tone, to
from bot.core.cards.text import escape
from rules.entry import Entry
from rules.genius.editing.prices import Purchase
from rules.genius.experience import ExperienceMoved, Offer, Quote, RefundDropped, RefundRequest
from rules.genius.sheet.genius import Genius

BUY = "xp.buy"
REFUND = "xp.refund"
DROP_REFUND = "xp.drop_refund"
LOG_PAGE = "xp.page"
LINES_A_PAGE = 10


def moved(result: ExperienceMoved) -> Card:
    amount = result.after - result.before
    verb = "Gains" if amount > 0 else "Loses"
    if result.purchases:
        verb = "Gets back" if result.purchases[0].is_refund else "Spends"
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
            *map(_caution, offer.cautions),
        ],
    )
    return notices.confirmation(question, to(BUY, quote), harmless=True)


def refund_request(request: RefundRequest, cast: Sequence[Genius], table: GeniusTable) -> Card:
    return Card(
        title=f"Refund {-sum(one.price for one in request.purchases)} experience?",
        who=cast[0].name,
        tone=Tone.WAITING,
        lines=[*_itemised(request.purchases), *map(_caution, request.cautions)],
        controls=[
            Button("Confirm", to(REFUND, request), ButtonStyle.success, for_gm=True),
            Button("Call it off", to(DROP_REFUND, request)),
        ],
    )


def refund_dropped(result: RefundDropped) -> Card:
    return Card(title="No refund", who=result.name)


def _caution(words: str) -> str:
    return f"⚠️ {escape(words)}"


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
        each = (str(abs(cost)) for cost in one.costs)
        working = f"{' + '.join(each)} = " if len(one.costs) > 1 else ""
        verb = "gives back" if one.is_refund else "costs"
        lines.append(f"{escape(one.label)} {verb} {working}**{abs(one.price)}**")
    return lines


def _line(entry: Entry, result: ExperienceMoved) -> str:
    cause = text.quote(result.note) or escape(result.cause)
    amount = text.signed(result.after - result.before)
    return f"**{amount}** {cause} · *chapter {entry.chapter}, {result.after} unspent*"
