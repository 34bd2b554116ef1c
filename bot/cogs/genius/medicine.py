"""/aid, the card of someone who is dying, and the question that /next asks about them."""

from collections.abc import Sequence
from contextlib import suppress

from discord import ButtonStyle, Interaction
from discord.ext.commands import Cog

from bot.cogs.genius.dice import throws
from bot.cogs.genius.health import cards as health_cards
from bot.cogs.genius.options import Modifier
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.core import unclear_options, waiting
from bot.core.answers import Answer, InPlace
from bot.core.caller import NoCharacterError
from bot.core.cards import notices
from bot.core.cards.card import MENU_SIZE, Address, Button, Card, Menu, Option, Saved, Tone, to
from bot.core.cards.text import escape, labelled
from bot.core.click import Click, StaleError
from bot.core.exchange import Exchange, update
from bot.core.help import Rule, Usage
from bot.core.options import AnyCharacter, OwnCharacter
from bot.core.plugin import Feature
from rules import names
from rules.errors import RuleError
from rules.genius import medicine
from rules.genius.medicine import Care, Dying, DyingNews, Treated
from rules.genius.sheet.genius import Genius
from rules.genius.track import Track

AID = "dying.aid"
MINUTE = "dying.minute"
STABILIZE = "dying.stabilize"
DIE = "dying.die"
FATE = "dying.fate"


def aid_button(patient: int, label: str = "First aid", *, on_own_card: bool = False) -> Button:
    """Several people may press it at once, so it checks no revision."""
    return Button(label, Address(AID, patient).carrying(int(on_own_card)), ButtonStyle.success)


def news_card(result: DyingNews) -> Card:
    return Card(
        title=result.event.removeprefix("is ").capitalize(),
        who=result.name,
        tone=Tone.GOOD if result.event == "is stable" else Tone.DIRE,
        lines=[health_cards.boxes(result.track)],
    )


def dying_card(dying: Dying, cast: Sequence[Genius], table: GeniusTable) -> Card:
    [genius] = cast
    return _emergency(dying, genius.name, genius.track)


def with_first_aid(result: DyingNews, card: Card, saved: Saved) -> Card:
    if (dying := saved.of(Dying)) and result.track.is_dying:
        return _emergency(dying, result.name, result.track).but(private=card.private)
    return card


def _emergency(dying: Dying, name: str, track: Track) -> Card:
    return Card(
        title=f"Dying: {names.count(track.damage.lethal, 'minute')} left",
        who=name,
        tone=Tone.DIRE,
        lines=[
            health_cards.boxes(track),
            "Anyone can try first aid: one success on Dexterity + Medicine stabilizes them.",
        ],
        controls=[
            aid_button(dying.character, on_own_card=True),
            Button("A minute passes", to(MINUTE, dying), for_gm=True),
            Button("Stabilize", to(STABILIZE, dying), for_gm=True),
        ],
        shows=dying.key,
    )


def treated_card(result: Treated) -> Card:
    outcome = result.outcome.removeprefix("is ")
    before, after = result.before, result.after
    is_dying = after and after.is_dying and result.care is Care.FIRST_AID and not outcome
    return Card(
        title=f"{result.care.capitalize()}: {outcome.upper() or throws.verdict(result.throw)}",
        who=" treats ".join(dict.fromkeys([result.medic, result.patient])),
        tone=throws.TONES[result.throw.outcome],
        lines=[
            *throws.thrown(result.throw),
            labelled("Successes today", "{} of {}".format(*result.progress))
            if result.progress
            else "",
            "**Still dying.**" if is_dying else "",
            *(health_cards.before_and_after(before, after) if before and after else ()),
        ],
    )


class Medicine(Cog):
    @TABLES.command()
    async def aid(
        self,
        table: GeniusTable,
        patient: AnyCharacter,
        care: Care = Care.FIRST_AID,
        modifier: Modifier = 0,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Give first aid or hospital care

        Args:
            patient: Who is treated
            care: First aid stabilizes, or heals bashing. A hospital eases worse wounds
            modifier: Dice for equipment or conditions
            character: The medic (default: your current character)
        """
        medic = await table.character(character)
        return await _treat(table, medic, await table.anyone(patient), care, modifier)

    @TABLES.control(AID)
    async def press_aid(self, table: GeniusTable, click: Click, on_own_card: bool) -> Answer:
        patient = await table.anyone_by_id(click.id)
        if not await _dying(table, patient):
            raise StaleError
        cards = await _treat(table, await _clicking_medic(table), patient, Care.FIRST_AID, 0)
        if not on_own_card:
            return cards
        await table.settle()
        still = await _dying(table, patient)
        return InPlace(await waiting.card(table, still), *cards) if still else InPlace(*cards)

    @TABLES.control(MINUTE, gm=True)
    async def minute(self, table: GeniusTable, click: Click) -> Answer:
        dying, [genius] = await waiting.clicked(table, Dying, click)
        if genius.sheet.damage.lethal == 1:
            question = Card(title="This minute is their last. Do they die?", who=genius.name)
            return notices.confirmation(question, to(DIE, dying))
        genius = await table.character_by_id(genius.id)
        return InPlace(*await table.apply([medicine.minute_passes(dying, genius)]))

    @TABLES.control(STABILIZE, gm=True)
    async def stabilize(self, table: GeniusTable, click: Click) -> Answer:
        return InPlace(*await table.apply([medicine.stabilize(await _clicked(table, click))]))

    @TABLES.control(DIE, gm=True)
    async def die(self, table: GeniusTable, click: Click) -> Answer:
        return InPlace(*await table.apply([medicine.die(await _clicked(table, click))]))

    @TABLES.control(FATE, gm=True, write=False, private=True)
    async def answer_fate(self, table: GeniusTable, click: Click) -> Answer:
        """Run the /next that asked. It finds this click, so that all is one action."""
        asked = unclear_options.on_clicked_card(table.interaction)

        async def go_on(interaction: Interaction) -> None:
            await update(interaction, notices.note("Time goes on"))
            await Exchange.of(interaction).finish()
            await asked.run(interaction)

        _require_current(table, click)
        return go_on


async def ask_fates(table: GeniusTable) -> Card | None:
    """Before time passes: ask what became of the dying, or carry out the GM's answer."""
    # Those who were dying before an upgrade have no `Dying` until their sheet next changes.
    documents = [one async for one in table.documents.waiting()]
    patients = [one for one in documents if isinstance(one, Genius) and one.needs_stabilizing]
    newest = max((one.id for one in documents if isinstance(one, Dying)), default=0)
    if (click := Click.of(table.interaction)) and click.action == FATE:
        _require_current(table, click)
        fate, newest_asked = click.argument.split(",")
        if newest <= int(newest_asked):
            for one in patients if fate != "dying" else ():
                dies = fate == "dead" or str(one.id) in click.chosen
                await table.record_consequence(
                    medicine.die(one) if dies else medicine.stabilize(one)
                )
            return None
    return _question(table, patients, newest) if patients else None


def _question(table: GeniusTable, patients: Sequence[Genius], newest: int) -> Card:
    def answer(fate: str) -> Address:
        return to(FATE, table.campaign, fate, newest)

    options = [Option(one.name, str(one.id)) for one in patients[:MENU_SIZE]]
    who = escape(names.listing((one.name for one in patients), "and"))
    card = Card(
        title="What became of the dying?",
        tone=Tone.WAITING,
        lines=[f"Dying: **{who}**.", "Time goes on once you answer."],
        private=True,
    ).with_controls(
        Button("Stabilize", answer("stable"), ButtonStyle.success),
        Button("They die", answer("dead"), ButtonStyle.danger),
        Button("Still dying", answer("dying")),
        Menu("These die, and the rest are stable", answer("some"), options, several=True)
        if len(options) > 1
        else None,
    )
    return unclear_options.holding_command(card, table.interaction)


def _require_current(table: GeniusTable, click: Click) -> None:
    if click.revision != table.campaign.revision:
        raise StaleError


async def _clicked(table: GeniusTable, click: Click) -> Genius:
    dying, _ = await waiting.clicked(table, Dying, click)
    return await table.character_by_id(dying.character)


async def _clicking_medic(table: GeniusTable) -> Genius:
    """A GM's current character is often just the NPC that they made last."""
    if not table.is_gm:
        return await table.character()
    with suppress(NoCharacterError):
        current = await table.character()
        if current.known_as or not current.hidden:
            return current
    raise RuleError("Say who the medic is, with /aid and its character option.")


async def _dying(table: GeniusTable, patient: Genius) -> Dying | None:
    return next(iter(await table.documents.all(Dying, character=patient.id)), None)


async def _treat(
    table: GeniusTable, medic: Genius, patient: Genius, care: Care, modifier: int
) -> list[Card]:
    dying, actor = await _dying(table, patient), as_actor(table, medic)
    return await table.apply(
        medicine.treat(actor, patient, care, modifier, dying, table.clock, table.dice)
    )


RULES = (
    Rule(
        name="First aid and hospital care",
        text=(
            "First aid is Dexterity + Medicine, a roll a minute. One success stabilizes someone "
            "who is dying. For anyone else, successes that add up to their wounds heal one "
            "bashing, once a day.\n"
            "Hospital care is Intelligence + Medicine, a roll an hour. Ten successes turn an "
            "aggravated wound lethal, or five a lethal one bashing, the worst first."
        ),
        commands=["aid"],
        rulings=[
            "Neither needs permission from the patient's player.",
            "In a battle, first aid takes the action.",
            "All medics' successes on one patient add up, until the day ends.",
        ],
        defaults=["Hospital care eases one wound a day, and only once the patient is stable."],
        words="stabilize, stable",
    ),
)
USAGE = (
    Usage(
        "aid",
        ["/aid patient:Vesna"],
        words=(
            "first aid, medic, doctor, hospital, bandage, patch up, treat wounds, save a friend, "
            "medkit, cpr, er, emergency room, ambulance, nurse, paramedic, stitch, medicine, "
            "stop bleeding, tend, surgery to heal wounds"
        ),
    ),
)

FEATURE = Feature(
    cogs=[Medicine],
    documents=[Dying],
    cards=[news_card, treated_card],
    next_steps=[with_first_aid],
    waits=[waiting.shown_by(dying_card)],
    rules=RULES,
    usage=USAGE,
)
