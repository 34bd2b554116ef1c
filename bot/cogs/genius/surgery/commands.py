"""/wonder install and /wonder extract"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import Cog

from bot.cogs.genius.options import Modifier, Rating
from bot.cogs.genius.surgery import cards
from bot.cogs.genius.surgery.help import RULES, USAGE
from bot.cogs.genius.table import TABLES, GeniusTable, modifier_for
from bot.cogs.genius.wonders.options import OwnWonder
from bot.core import suggest, waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.options import AnyCharacter, OwnCharacter
from bot.core.plugin import Feature
from bot.core.waiting import Clicker, shown_by
from rules import names, naming
from rules.errors import RuleError
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Beholden
from rules.genius.sheet.wonder import Wonder
from rules.genius.surgery import surgery
from rules.genius.surgery.operation import Crew, Operation, Speed, SurgeryPlan
from rules.naming import Candidate


async def _installers(table: GeniusTable, genius: Genius) -> list[Candidate[Any]]:
    people = await table.candidates()
    taken = {names.key(one.name) for one in people}
    crews = (
        Candidate(one, f"{one.name} (beholden)" if one.key in taken else one.name)
        for one in genius.sheet.beholden
    )
    return [*crews, *people]


async def _installer_names(table: GeniusTable, given: Namespace) -> Iterable[str]:
    return (one.name for one in await _installers(table, await table.character(given.character)))


Installer = Transform[str, suggest.from_table(_installer_names, TABLES)]


class Surgery(Cog):
    async def _plan(
        self,
        table: GeniusTable,
        wonder: OwnWonder,
        installer: Installer | None = None,
        speed: Speed = Speed.HOUR,
        conscious: bool | None = None,
        attribute: Rating | None = None,
        skill: Range[int, 0, 10] | None = None,
        modifier: Modifier = 0,
        willpower: bool = False,
        foolhardy: bool = False,
        patient: AnyCharacter | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Install a wonder in a body. The danger is shown first

        Args:
            wonder: Which wonder
            installer: A character, or your beholden (default: you)
            speed: A minute is -2 and a turn -4, both with Wits (default: an hour)
            conscious: The patient is awake, which doubles the damage
            attribute: For beholden: their Intelligence, or Wits in haste
            skill: For beholden: their Medicine, or Academics for a formulation
            modifier: Anything else. Only a GM can add dice
            willpower: Spend Willpower for 3 dice, if you operate
            foolhardy: The GM judges an installation unusually dangerous
            patient: Who gets the wonder, if not you
            character: Who orders it (default: your current character)
        """
        command = table.interaction.command
        genius = await table.actor(character)
        host = await table.anyone(patient) if patient else genius
        found = inventory.find(genius, Wonder, wonder)
        surgeon, crew = await _surgeon(table, genius, installer, attribute, skill)
        operation = Operation(
            id=genius.id,
            wonder=found.id,
            removing=command is not None and command.name == "extract",
            patient=host.id,
            installer=surgeon.id,
            crew=crew,
            speed=speed,
            conscious=conscious,
            modifier=modifier_for(table, modifier),
            willpower=willpower,
            foolhardy=foolhardy,
            awaiting=tuple({one.id for one in (host, surgeon) if not table.may_act_for(one)}),
        )
        card = await _next_step(table, _plan_of(table, operation, [genius, host, surgeon]))
        # The private card goes first, since Discord shows a public answer's options to all.
        asked = notices.note("Asked", "The others have to accept first.")
        return (None if card.private else asked, card)

    # The two operations are rolled alike, so they take the same options.
    install = TABLES.command("install", private=True)(_plan)
    extract = TABLES.command("extract", private=True)(_plan)
    extract.description = "Take a wonder out of the body. The danger is shown first"

    @TABLES.control(cards.ACCEPT)
    async def accept(self, table: GeniusTable, click: Click) -> Answer:
        plan = await _clicked(table, click)
        theirs = {one.id for one in (plan.patient, plan.installer) if table.may_act_for(one)}
        left = tuple(id_ for id_ in plan.operation.awaiting if id_ not in theirs)
        plan = replace(plan, operation=plan.operation.but(awaiting=left))
        return InPlace(await _next_step(table, plan, public=True))

    @TABLES.control(cards.CALL_OFF)
    async def call_off(self, table: GeniusTable, click: Click) -> Answer:
        operation, cast = await waiting.clicked(table, Operation, click, Clicker.INVOLVED)
        await table.apply(operation.cancel(cast))
        return InPlace(cards.called_off())

    @TABLES.control(cards.OPERATE)
    async def operate(self, table: GeniusTable, click: Click) -> Answer:
        plan = await _clicked(table, click)
        if plan.danger == plan.operation.shown:
            shown = await table.apply(surgery.operate(plan, table.clock, table.dice))
        else:
            card = await _next_step(table, plan, public=not table.from_private_card)
            shown = [card.but(lines=["**The figures have changed. Look again.**", *card.lines])]
        return InPlace(*shown)


async def _surgeon(
    table: GeniusTable, genius: Genius, typed: str | None, attribute: int | None, skill: int | None
) -> tuple[Genius, Crew | None]:
    what = "character or group of beholden"
    chosen = naming.one(typed, await _installers(table, genius), what) if typed else None
    if isinstance(chosen, Beholden):
        if attribute is None or skill is None:
            raise RuleError(f"{chosen.name} have no sheet, so give their attribute and skill.")
        return genius, Crew(name=chosen.name, attribute=attribute, skill=skill)
    if (attribute, skill) != (None, None):
        raise RuleError("Give attribute and skill only when the installer is your beholden.")
    return await table.anyone_by_id(chosen.id) if chosen else genius, None


def _plan_of(table: GeniusTable, operation: Operation, cast: Sequence[Genius]) -> SurgeryPlan:
    orderer, patient, installer = cast
    return SurgeryPlan(operation, orderer, patient, installer, table.house_rules, table.is_gm)


async def _clicked(table: GeniusTable, click: Click) -> SurgeryPlan:
    return _plan_of(table, *await waiting.clicked(table, Operation, click))


async def _next_step(table: GeniusTable, plan: SurgeryPlan, *, public: bool = False) -> Card:
    plan.begin()
    plan = replace(plan, operation=await table.save(plan.operation.but(shown=plan.danger)))
    if plan.operation.awaiting:
        return cards.request(plan).but(shows=plan.operation.key)
    card = cards.danger(plan, public=public and not plan.audience.private)
    ping = table.ping(plan.patient.players, "The patient has the last word.")
    return card.but(ping=ping, shows=plan.operation.key)


def live_card(operation: Operation, cast: Sequence[Genius], table: GeniusTable) -> Card:
    plan = _plan_of(table, operation, cast)
    if operation.awaiting:
        return cards.request(plan)
    return cards.danger(plan, public=not plan.audience.private)


FEATURE = Feature(
    documents=[Operation],
    cards=[cards.operated],
    next_steps=[cards.with_fault],
    waits=[shown_by(live_card)],
    rules=RULES,
    usage=USAGE,
)
