"""/mania"""

from collections.abc import Iterable, Sequence

from discord.app_commands import Transform

from bot.cogs.genius import unmada
from bot.cogs.genius.options import Amount, from_sheet
from bot.cogs.genius.points import cards
from bot.cogs.genius.points.commands import PointCommands, WillpowerCommands
from bot.cogs.genius.points.help import RULES, USAGE
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.core import everyone, suggest, waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.options import AnyCharacter, OwnCharacter, OwnOrAll
from bot.core.plugin import Feature
from bot.core.secret_options import GmSecret
from rules import limits, names, values
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius.acting import attempt, points
from rules.genius.acting.attempt import Takes
from rules.genius.acting.havoc import Rampage
from rules.genius.acting.points import Points
from rules.genius.mania import channeling, mania
from rules.genius.mania.mania import Habits, ManiaOffer, ManiaSource, Reverie
from rules.genius.sheet.genius import Genius


def _outlets(genius: Genius) -> Iterable[str]:
    return (one.name for one in channeling.outlets(genius))


Device = Transform[str, from_sheet(_outlets, limits.NAME.most)]
SourceName = Transform[str, suggest.among(list(map(str, ManiaSource)), limits.NOTE.most)]


class ManiaCommands(PointCommands, name="mania", description="Spend, regain and pass on Mania"):
    kind: Points = "mania"

    @TABLES.command()
    async def gain(
        self,
        table: GeniusTable,
        amount: Amount | None = None,
        source: SourceName | None = None,
        secret: GmSecret = False,
        character: OwnOrAll | None = None,
    ) -> Answer:
        """Regain Mania, up to the most that the character can hold

        Args:
            amount: How much. Igor works it out for a rant or editing
            source: From what. A rant, editing and Deep Inspiration have rules of their own
            secret: For a GM: do it in secret
            character: Which character. A GM can type all (default: your current one)
        """
        note, kind = names.tidy(source or ""), mania.source_in(source or "")

        def regain(genius: Genius) -> list[Record]:
            genius, result = points.gain(genius, "mania", amount or 0, note, table.house_rules)
            return [Record(result, genius)]

        if await everyone.is_several(table, character):
            if kind in (ManiaSource.RANT, ManiaSource.EDITING) or not amount:
                raise RuleError(
                    "For several characters, give an amount. A rant or editing is for one."
                )
            return await everyone.do(table, character, f"Everyone gains {amount} Mania", regain)
        genius = await table.character(character)
        if kind is ManiaSource.DEEP_INSPIRATION and not (amount and table.is_gm):
            shown = [await _sink(table, genius, amount, secret=secret)]
        elif kind in (ManiaSource.RANT, ManiaSource.EDITING):
            if secret and not genius.hidden:
                raise RuleError("That leaves a check for the player, so it cannot be secret.")
            shown = await _indulge(table, genius, kind, amount, note)
        elif amount:
            shown = await table.apply(regain(genius))
        else:
            raise RuleError("Give an amount, or as source a rant, editing or Deep Inspiration.")
        return shown

    @TABLES.command()
    async def transfer(
        self,
        table: GeniusTable,
        amount: Amount,
        to: AnyCharacter,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Pass Mania to another character by talking

        Args:
            amount: How much, up to your Inspiration plus theirs
            to: Who gets it. It counts toward their safe draw for the scene
            character: Who gives it (default: your current character)
        """
        giver, taker = await table.character(character), await table.anyone(to)
        is_safe = not taker.hidden and await unmada.is_safe(table, taker, amount)
        if is_safe or table.may_act_for(taker):
            return await _transfer(table, giver, taker, amount)
        actors = as_actor(table, giver), as_actor(table, taker)
        offer, result = mania.offer(*actors, amount, table.visible_in)
        await table.record(result)
        card = cards.offer(await table.save(offer), giver, taker)
        return card.but(ping=table.ping_gms("Do they take it?")) if taker.hidden else card

    @TABLES.control(cards.ACCEPT)
    async def accept(self, table: GeniusTable, click: Click) -> Answer:
        offer, [giver, taker] = await waiting.clicked(table, ManiaOffer, click)
        await table.documents.delete(offer)
        return InPlace(*await _transfer(table, giver, taker, offer.amount))

    @TABLES.control(cards.CALL_OFF)
    async def call_off(self, table: GeniusTable, click: Click) -> Answer:
        return await waiting.cancel(table, ManiaOffer, click)

    @TABLES.command()
    async def channel(
        self,
        table: GeniusTable,
        amount: Amount,
        device: Device | None = None,
        secret: GmSecret = False,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Channel Mania into a wonder or any other device

        Args:
            amount: How much
            device: Into what. A capacitor is charged, and a wonder run amok calms down
            secret: For a GM: do it in secret
        """
        actor = as_actor(table, await table.character(character))
        rampages = await table.documents.all(Rampage)
        return await table.apply(channeling.channel(actor, amount, device or "", rampages))

    @TABLES.control(cards.ASK_AMOUNT, gm=True, write=False)
    async def ask_amount(self, table: GeniusTable, click: Click) -> Answer:
        reverie, _ = await waiting.clicked(table, Reverie, click)
        return cards.amount_form(reverie)

    @TABLES.control(cards.GRANT, gm=True)
    async def grant(self, table: GeniusTable, click: Click) -> Answer:
        if (amount := values.number(click.typed["amount"], "The Mania")) < 1:
            raise RuleError("Give at least 1 Mania, or ignore this card.")
        reverie, [genius] = await waiting.clicked(table, Reverie, click)
        source = ManiaSource.DEEP_INSPIRATION
        genius, result = points.gain(genius, "mania", amount, source, table.house_rules)
        await table.documents.delete(reverie)
        audience = reverie.audience([genius])
        return InPlace(await table.record(result.but(audience=audience), genius))


async def _transfer(table: GeniusTable, giver: Genius, taker: Genius, amount: int) -> list[Card]:
    giver, taker, result = mania.transfer(as_actor(table, giver), as_actor(table, taker), amount)
    return await unmada.take_in(table, taker, amount, await table.record(result, giver, taker))


def live_card(pending: ManiaOffer | Reverie, cast: Sequence[Genius], table: GeniusTable) -> Card:
    if isinstance(pending, Reverie):
        return cards.awaiting_amount(mania.sink(cast[0]), pending)
    return cards.offer(pending, *cast)


async def _sink(table: GeniusTable, genius: Genius, asked: int | None, *, secret: bool) -> Card:
    attempt.check_able(as_actor(table, genius), Takes.NOTHING)
    result = mania.sink(genius)
    secret = secret or result.audience.private
    reverie = await table.save(Reverie(id=genius.id, asked=asked, secret=secret))
    await table.record(result)
    ping = None if table.is_gm else table.ping_gms("How much Mania does it bring?")
    return cards.awaiting_amount(result, reverie).but(ping=ping)


async def _indulge(
    table: GeniusTable, genius: Genius, source: ManiaSource, amount: int | None, note: str
) -> list[Card]:
    habits, rules = await table.documents.get(Habits, genius.id), table.house_rules
    genius, habits, result = mania.indulge(
        as_actor(table, genius), habits or Habits(id=genius.id), source, table.clock.day, amount
    )
    gain = Record(result.but(note="" if names.key(note) == source else note), genius, habits)
    return await table.apply([gain, *mania.entailed(genius, source, rules)])


FEATURE = Feature(
    cogs=[ManiaCommands, WillpowerCommands],
    documents=[Reverie, Habits, ManiaOffer],
    cards=[cards.points_moved, cards.flowed],
    waits=[waiting.shown_by(live_card)],
    rules=RULES,
    synonyms=["mania mana", "willpower wp"],
    usage=USAGE,
)
