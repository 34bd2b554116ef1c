"""/dirtywork, and the buttons and menus of its card."""

from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext.commands import Cog

from bot.cogs.genius.beholden.accounts import GroupName, ledger_of
from bot.cogs.genius.dirty_work import cards
from bot.cogs.genius.dirty_work.help import RULES, USAGE
from bot.cogs.genius.options import Heads
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.party import queue_for_gms
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.cards.text import signed
from bot.core.click import Click
from bot.core.options import Note, OwnCharacter
from bot.core.plugin import Feature
from bot.core.secret_options import Secret
from bot.core.waiting import Clicker, Wait
from rules import names, values
from rules.genius.beholden import beholden
from rules.genius.dirty_work import dirty_work
from rules.genius.dirty_work.dirty_work import Sender
from rules.genius.dirty_work.job import ACTIVITIES, Activity, Circumstance, Job, Target
from rules.genius.sheet.genius import Genius


class DirtyWorkCommands(Cog):
    @TABLES.command()
    @app_commands.choices(
        activity=[Choice(name=f"{a} ({signed(n)})", value=a.value) for a, n in ACTIVITIES.items()],
        target=[Choice(name=cards.target_label(target), value=target.value) for target in Target],
    )
    async def dirtywork(
        self,
        table: GeniusTable,
        activity: str,
        target: str,
        rating: Range[int, 0, 10] | None = None,
        opposition: Heads | None = None,
        sent: Heads | None = None,
        mania: Range[int, 0, 24] = 0,
        modifier: Range[int, -50, 50] = 0,
        goal: Note | None = None,
        group: GroupName | None = None,
        safe: bool = False,
        character: OwnCharacter | None = None,
        secret: Secret | None = None,
    ) -> Answer:
        """Send beholden on a job

        Args:
            activity: What they are to do
            target: Who they are up against
            rating: The Prowess, rank or Inspiration of a target that has one
            opposition: How many heads oppose them
            sent: How many of the group go (default: all)
            mania: Mania to spend on them, a die a point. The card has a menu for it too
            modifier: Any other dice to add or take
            goal: The job, in your own words
            group: Which beholden, if there are several groups
            safe: It is not dangerous, so it needs no roll
            character: Who sends them (default: your current character)
            secret: Only the player and the GM see it (default: no, unless a secret job came before)
        """
        sender = await _sender(table, await table.character(character))
        if secret is False and sender.ledger.betrays_secret:
            sender = dirty_work.disclosed(sender)
            await table.save(sender.ledger)
        job = Job(
            character=sender.genius.id,
            group=beholden.find(sender.genius, group).id,
            activity=Activity(activity),
            target=Target(target),
            goal=names.tidy(goal or ""),
            rating=rating,
            opposition=opposition,
            sent=sent,
            modifier=modifier,
            safe=safe,
            mania=mania,
            secret=bool(secret),
        )
        job = dirty_work.screened(job, sender.ledger)
        job = dirty_work.propose(job, sender)
        card = await _advance(table, job, sender)
        if job.secret and not secret:
            card = cards.with_why_secret(card)
        # The GM's own card answers the command, since Discord shows a public answer's options.
        aside = None
        if table.is_gm and rating is not None:
            warning = dirty_work.warning(job, sender)
            aside = cards.gm_warning(warning, job) if warning else cards.gm_rating(job)
        return (aside, card)

    @TABLES.control(cards.APPROVE, gm=True)
    async def approve(self, table: GeniusTable, click: Click) -> Answer:
        job, sender = await _clicked(table, click)
        if job.lacks_rating:
            return cards.adjust_form(job)
        return InPlace(*await _approve(table, job, sender))

    @TABLES.control(cards.ADJUST, gm=True, write=False)
    async def adjust(self, table: GeniusTable, click: Click) -> Answer:
        job, _ = await _clicked(table, click)
        return cards.adjust_form(job)

    @TABLES.control(cards.ADJUSTED, gm=True)
    async def adjusted(self, table: GeniusTable, click: Click) -> Answer:
        def number(key: str, what: str) -> int | None:
            return values.number(text, what) if (text := click.typed[key].strip()) else None

        job, sender = await _clicked(table, click)
        job = job.but(
            modifier=number("modifier", "The adjustment") or 0,
            target=Target(click.typed["target"] or job.target),
            rating=number("rating", "The target's rating"),
            opposition=number("opposition", "The opposition"),
            safe=click.typed["safe"] == "yes" if click.typed["safe"] else job.safe,
        )
        return InPlace(*await _approve(table, job, sender))

    @TABLES.control(cards.VETO, gm=True)
    async def veto(self, table: GeniusTable, click: Click) -> Answer:
        job, sender = await _clicked(table, click)
        return InPlace(*await table.apply(job.cancel([sender.genius], "vetoed")))

    @TABLES.control(cards.CANCEL)
    async def cancel(self, table: GeniusTable, click: Click) -> Answer:
        job, sender = await _clicked(table, click)
        return InPlace(*await table.apply(job.cancel([sender.genius])))

    @TABLES.control(cards.MODIFIERS)
    async def choose_modifiers(self, table: GeniusTable, click: Click) -> Answer:
        circumstances = tuple(one for one in Circumstance if one in click.chosen)
        lowest_rank = min((int(value) for value in click.chosen if value.isdigit()), default=0)
        job, sender = await _clicked(table, click)
        chosen = job.but(circumstances=circumstances, wonder_rank=lowest_rank)
        amended = await table.save(dirty_work.amend(job, chosen, sender))
        card = await waiting.card(table, amended)
        reopened = job.approved and not amended.approved
        return InPlace(_calling(card, table, amended, sender) if reopened else card)

    @TABLES.control(cards.MANIA)
    async def choose_mania(self, table: GeniusTable, click: Click) -> Answer:
        job, _ = await _clicked(table, click)
        job = await table.save(job.but(mania=int(click.chosen[0])))
        return InPlace(await waiting.card(table, job))

    @TABLES.control(cards.ROLL)
    async def roll(self, table: GeniusTable, click: Click) -> Answer:
        return InPlace(await _resolve(table, *await _clicked(table, click)))


async def waits(job: Job, table: GeniusTable) -> list[Wait]:
    if (genius := await table.documents.get(Genius, job.character)) is None:
        return []
    sender = await _sender(table, genius)
    job = dirty_work.screened(job, sender.ledger)
    return await waiting.of_pending(
        table, job, lambda *_: cards.open_job(dirty_work.brief(job, sender), job)
    )


async def _sender(table: GeniusTable, genius: Genius) -> Sender:
    return Sender(as_actor(table, genius), await ledger_of(table, genius))


async def _clicked(table: GeniusTable, click: Click) -> tuple[Job, Sender]:
    job, [genius] = await waiting.clicked(table, Job, click, Clicker.INVOLVED)
    sender = await _sender(table, genius)
    return dirty_work.screened(job, sender.ledger), sender


async def _approve(table: GeniusTable, job: Job, sender: Sender) -> list[Card]:
    job = dirty_work.approve(job, sender)
    if not job.approved and (warning := dirty_work.warning(job, sender)):
        job = await table.save(job)
        return [await waiting.card(table, job), cards.gm_warning(warning, job)]
    return [await _advance(table, job, sender)]


async def _advance(table: GeniusTable, job: Job, sender: Sender) -> Card:
    """Record where the job stands. A safe one is done as soon as it is approved."""
    job = await table.save(job)
    if job.approved and job.safe:
        return await _resolve(table, job, sender)
    await table.record(dirty_work.brief(job, sender))
    return _calling(await waiting.card(table, job), table, job, sender)


def _calling(card: Card, table: GeniusTable, job: Job, sender: Sender) -> Card:
    """Call whoever must act next, unless they have just acted."""
    if not job.approved:
        return card.but(ping=table.ping_gms("Dirty work awaits the GM."))
    approved = "The job is approved: pick your Mania and roll."
    return card.but(ping=table.ping(sender.genius.players, approved))


async def _resolve(table: GeniusTable, job: Job, sender: Sender) -> Card:
    genius, ledger, result = dirty_work.resolve(job, sender, table.dice)
    await table.documents.delete(job)
    card = await table.record(result, genius, ledger)
    if job.secret:
        await queue_for_gms(table, genius, f"secret {job.activity}")
    return cards.with_losses(card, result, genius, job.group)


FEATURE = Feature(
    cogs=[DirtyWorkCommands],
    documents=[Job],
    cards=[cards.briefing, cards.dropped, cards.done],
    waits=[waits],
    rules=RULES,
    usage=USAGE,
)
