"""/xp: awards, prices, refunds and the log."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from discord import ButtonStyle
from discord.app_commands import Range
from discord.ext.commands import GroupCog

from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import everyone, waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices, text
from bot.core.cards.card import Button, Card, Field, Tone, to
from bot.core.cards.symbols import WARNING
from bot.core.cards.text import escape
from bot.core.click import Click, StaleError
from bot.core.help import Rule, Usage
from bot.core.options import Note, OwnCharacter, OwnOrAll
from bot.core.plugin import Feature
from bot.core.waiting import shown_by
from bot.store import history
from bot.store.history import Filter
from rules.consequences import Delete, Record
from rules.entry import Entry
from rules.genius import experience
from rules.genius.editing.prices import Purchase
from rules.genius.experience import ExperienceMoved, Offer, Quote, RefundDropped, RefundRequest
from rules.genius.sheet.genius import Genius
from rules.genius.topics import GeniusTopic
from rules.genius.traits import Attribute, Axiom, Skill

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
    return f"{WARNING}{escape(words)}"


def log_card(genius: Genius, entries: Sequence[Entry], *, is_latest: bool) -> Card:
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


Traits = Range[str, 1, 300]


class ExperienceCommands(GroupCog, name="xp", description="Award and spend experience"):
    @TABLES.command(gm=True)
    async def award(
        self,
        table: GeniusTable,
        amount: Range[int, -1000, 1000],
        reason: Note | None = None,
        character: OwnOrAll | None = None,
    ) -> Answer:
        """Give experience to the party, or to one character (GM)

        Args:
            amount: How many points. A negative amount takes them back
            reason: For what
            character: Who (default: all)
        """

        def award(genius: Genius) -> list[Record]:
            return [experience.award(genius, amount, reason or "")]

        title = "Experience for all" if amount > 0 else "Experience taken back"
        if character:
            shown = await everyone.do(table, character, title, award)
        else:
            party = [one.id for one in await everyone.party(table)]
            shown = await everyone.do_to_each(table, party, title, award)
        return list(map(with_how_to_spend, shown)) if amount > 0 else shown

    @TABLES.command(private=True)
    async def spend(
        self, table: GeniusTable, trait: Traits, character: OwnCharacter | None = None
    ) -> Answer:
        """See what a trait costs in experience, and buy it

        Args:
            trait: Such as science 5, science +1, science.optics or merit fame 1. science -1 refunds
        """
        genius = await table.character(character)
        offer = experience.offer(genius, trait, await table.editor(), table.house_rules)
        if offer.is_refund:
            request = experience.request_refund(genius, trait, offer, table.house_rules)
            card = await waiting.card(table, await table.save(request))
            return card if table.is_gm else card.but(ping=table.ping_gms("A refund awaits you."))
        quote = Quote(
            id=genius.id,
            asker=table.user,
            sheet_revision=genius.revision,
            typed=trait,
            price=offer.price,
        )
        return quoted(offer, await table.save(quote))

    @TABLES.command(write=False, private=True)
    async def log(self, table: GeniusTable, character: OwnCharacter | None = None) -> Answer:
        """List the experience that a character has gained and spent"""
        return await _log(table, await table.character(character), None)

    @TABLES.control(BUY)
    async def buy(self, table: GeniusTable, click: Click) -> Answer:
        genius, quote = await table.character_by_id(click.id), await table.clicked(Quote, click)
        if quote.sheet_revision != genius.revision:
            raise StaleError
        offer = experience.offer(genius, quote.typed, await table.editor(), table.house_rules)
        if offer.price != quote.price:
            raise StaleError
        return InPlace(*await table.apply([Delete(quote), Record(offer.result, offer.buyer)]))

    @TABLES.control(REFUND, gm=True)
    async def refund(self, table: GeniusTable, click: Click) -> Answer:
        request, [genius] = await waiting.clicked(table, RefundRequest, click)
        updates = experience.refund(request, genius, await table.editor(), table.house_rules)
        return InPlace(*await table.apply(updates))

    @TABLES.control(DROP_REFUND)
    async def drop_refund(self, table: GeniusTable, click: Click) -> Answer:
        return await waiting.cancel(table, RefundRequest, click)

    @TABLES.control(LOG_PAGE, write=False, private=True)
    async def turn(self, table: GeniusTable, click: Click, before: int | None = None) -> Answer:
        return InPlace(await _log(table, await table.character_by_id(click.id), before))


async def _log(table: GeniusTable, genius: Genius, before: int | None) -> Card:
    """The sums must add up, so an entry made out of the caller's sight loses only its reason."""
    wanted = Filter(character=genius.id, topic=GeniusTopic.EXPERIENCE, undone=False)
    viewer = table.viewer
    everything, in_sight = [
        await history.older(table.db, table.campaign.id, who, wanted, before, LINES_A_PAGE + 1)
        for who in (replace(viewer, is_gm=True), viewer)
    ]
    seen = {entry.number for entry in in_sight}
    entries = [
        entry if entry.number in seen else replace(entry, result=entry.result.but(note=""))
        for entry in everything
    ]
    return log_card(genius, entries, is_latest=before is None)


RULES = (
    Rule(
        name="Experience",
        text=(
            "You spend experience to buy dots. A new dot costs its rating times 5 for an "
            "Attribute, 3 for a Skill and 2 for a Merit. Obligation costs its rating times 3, "
            "as Morality does. A specialty costs 3."
        ),
        commands=["xp award", "xp spend", "xp log"],
        rulings=[
            (
                "You pay for each dot in turn, so Science 2 to 4 costs 9 + 12. A Merit with a "
                "fixed rating is paid for in the same way."
            ),
            "You cannot spend more experience than you have. The dead earn none.",
            "`science -1` gives a dot back for its price, once the GM confirms.",
            (
                "If you lack a Merit's prerequisite, Igor says so beside the price, but lets you "
                "buy it."
            ),
        ],
        defaults=[
            (
                "A new dot costs its rating times 5 for a favored Axiom, 7 for any other Axiom, 8 "
                "for Inspiration, and 2 for the Number, Prowess or Ability of beholden."
            ),
        ],
        settings=["xp_costs"],
        examples=["/xp spend trait:science +1"],
        words=(
            "xp costs, prices, exp, experience points, cost of a dot, cost of a skill, cost of "
            "an axiom, cost of an attribute"
        ),
    ),
)

USAGE = (
    Usage(
        "xp award",
        ["/xp award amount:3 reason:The heist character:all"],
        words=(
            "give xp, hand out xp, grant xp, reward, award exp, beats, milestone, gave too much "
            "xp, take xp away, end of session xp, xp for everyone"
        ),
    ),
    Usage(
        "xp spend",
        ["/xp spend trait:science +1", "/xp spend trait:merit fame 1"],
        names=[f"raise {trait}" for trait in (*Attribute, *Skill, *Axiom)],
        words=(
            "level up, advance, buy dots, raise a skill, improve, upgrade, learn, train, raise "
            "inspiration, advancement, buy a merit, buy a skill, buy a specialty, purchase, "
            "level, refund, respec, get better, become stronger, smarter, faster, new axiom, new "
            "dot, spend xp, spend experience, sell back a dot, buy inspiration"
        ),
        tip="Igor shows the price, and waits for **Confirm**.",
    ),
    Usage(
        "xp log",
        ["/xp log"],
        words="how much xp, how much xp do i have, xp total, unspent xp, xp left",
    ),
)


FEATURE = Feature(
    cogs=[ExperienceCommands],
    documents=[Quote, RefundRequest],
    cards=[moved, refund_dropped],
    waits=[shown_by(refund_request)],
    rules=RULES,
    usage=USAGE,
)
