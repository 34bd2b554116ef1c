"""First aid and plot healing: their cards, their buttons, and the list of who is hurt."""

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.cogs.micronauts.dice import throws
from bot.cogs.micronauts.persona import aid_targets
from bot.cogs.micronauts.table import TABLES, MicroTable, players
from bot.cogs.micronauts.wounds.help import RULES, USAGE
from bot.core import everyone
from bot.core.answers import Answer, InPlace
from bot.core.cards import text
from bot.core.cards.card import Button, Card, Field, Saved, Tone, to
from bot.core.cards.notices import Page
from bot.core.cards.text import escape, percent
from bot.core.click import Click
from bot.core.plugin import Feature
from rules import names
from rules.errors import RuleError
from rules.micronauts.dice import pools
from rules.micronauts.fights.fight import Fight
from rules.micronauts.fights.rounds import BattleRound, Ended
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.wounds import healing
from rules.micronauts.wounds.healing import FirstAidResult, Healed, Treatment
from rules.micronauts.wounds.injuries import Injuries

PATIENTS = "micro.patients"
TREAT = "micro.treat"
HEAL = "micro.heal"

A_PAGE = 5


def first_aid_card(result: FirstAidResult) -> Card:
    target = f"**{result.injury.die}**" if result.injury else "a target that the GM knows"
    left = names.count(result.untreated, "injury", "injuries")
    return Card(
        title=f"First aid: {result.verdict.upper()}",
        who=" treats ".join(dict.fromkeys([result.medic.name, result.patient])),
        tone=Tone.GOOD if result.changes else Tone.BAD,
        lines=[
            f"**{max(die.face for die in result.dice)}** against {target}",
            *throws.thrown(result.medic, result.dice),
            text.block(
                text.changes(result.changes) or "That was this injury's one attempt.",
                f"{left} still to treat." if result.untreated else "",
            ),
        ],
    )


def healed_card(result: Healed) -> Card:
    return Card(
        title="Plot healing",
        tone=Tone.GOOD,
        fields=[Field(name, text.changes(changes)) for name, changes in result.changes.items()],
    )


def offer_healing(result: BattleRound | Ended, card: Card, saved: Saved) -> Card:
    if isinstance(result, BattleRound) and result.roll.clash.remaining:
        return card
    return card.with_controls(
        Button("First aid", to(PATIENTS), ButtonStyle.success),
        Button("Plot healing", to(HEAL), for_gm=True),
    )


class AftermathControls(Cog):
    @TABLES.control(PATIENTS, write=False, private=True)
    async def patients(self, table: MicroTable, click: Click, page: int = 0) -> Answer:
        card = await _patients(table, await table.character(), page)
        return InPlace(card) if page else card

    @TABLES.control(TREAT)
    async def treat(self, table: MicroTable, click: Click, medic_id: int, calling: bool) -> Answer:
        medic = await table.character_by_id(medic_id)
        patient = await table.anyone_by_id((await table.clicked(Injuries, click)).id)
        aid = healing.first_aid(medic, patient, table.house_rules, table.dice, calling=calling)
        shown = await table.apply([aid])
        return InPlace(await _patients(table, medic, 1), *shown)

    @TABLES.control(HEAL, gm=True)
    async def heal(self, table: MicroTable, click: Click) -> Answer:
        return await heal(table, await players(table), None)


async def heal(table: MicroTable, patients: list[Persona], status: str | None) -> list[Card]:
    fights = await table.documents.all(Fight)
    return await table.apply([healing.plot_healing(patients, fights, status, table.house_rules)])


async def _patients(table: MicroTable, medic: Persona, number: int) -> Card:
    """List the players' personas with an injury to treat, and this medic's chance with each."""
    await table.settle()
    injured = {one.id: one for one in await table.documents.all(Injuries) if one.untreated}
    party = await everyone.party(table)
    page = Page.of([one.id for one in party if one.id in injured], number, A_PAGE)
    fields, buttons = [], []
    for patient in (await table.documents.several(Persona, page.items)).values():
        if not (targets := aid_targets(patient, table.house_rules, for_gm=table.is_gm)):
            continue
        lines = [f"{escape(patient.sheet.status)} · first aid needs {targets}"]
        ways, refusal = _treatments(table, medic, patient)
        for calling, treatment in ways.items():
            lines.append(_chance_line(treatment, calling=calling, for_gm=table.is_gm))
            label = f"{patient.name}, with Calling" if calling else f"Treat {patient.name}"
            buttons.append(Button(label, to(TREAT, injured[patient.id], medic.id, int(calling))))
        fields.append(Field(patient.name, "\n".join([*lines, refusal])))
    return Card(
        title=f"First aid{page.suffix}",
        who=medic.name,
        tone=Tone.WAITING if fields else Tone.PLAIN,
        lines=["Each injury gets one attempt." if fields else "No injury is left to treat."],
        fields=fields,
        controls=[*buttons, *page.buttons(lambda other: to(PATIENTS, None, other))],
        private=True,
    )


def _treatments(
    table: MicroTable, medic: Persona, patient: Persona
) -> tuple[dict[bool, Treatment], str]:
    """Return the treatments without and with Calling, where they differ, or why there are none."""
    ways: dict[bool, Treatment] = {}
    refusal = ""
    for calling in False, True:
        try:
            treatment = healing.treatment(medic, patient, table.house_rules, calling=calling)
        except RuleError as error:
            refusal = escape(str(error))
        else:
            if all(treatment.built.pool != one.built.pool for one in ways.values()):
                ways[calling] = treatment
    return ways, "" if ways else refusal


def _chance_line(treatment: Treatment, *, calling: bool, for_gm: bool) -> str:
    pool = f"{'With Calling' if calling else 'Technical'}, {pools.show(treatment.built.pool)}"
    if treatment.injury.secret and not for_gm:
        return f"{pool}: the GM knows the target"
    return f"{pool}: **{percent(treatment.chance)}** to reach {treatment.injury.die}"


FEATURE = Feature(
    cogs=[AftermathControls],
    documents=[Injuries],
    cards=[first_aid_card, healed_card],
    next_steps=[offer_healing],
    rules=RULES,
    usage=USAGE,
)
