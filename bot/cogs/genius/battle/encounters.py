"""Prepared encounters: finding one by name, the controls on its card, and starting it."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from discord.app_commands import Namespace
from discord.ext.commands import Cog

from bot.cogs.genius.battle import encounter_cards as cards
from bot.cogs.genius.battle import state
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import suggest
from bot.core.answers import Answer, InPlace
from bot.core.cards import notices
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.secret_options import SecretMode
from rules import limits, names, values
from rules.consequences import Delete, Record
from rules.errors import RuleError
from rules.genius.battle import encounters, roster
from rules.genius.battle.arrivals import JoinOptions
from rules.genius.battle.combatants import Row
from rules.genius.battle.encounters import Encounter
from rules.genius.battle.secondary import Minions, Side
from rules.genius.sheet.genius import Genius


async def _every(table: GeniusTable) -> list[Encounter]:
    table.require_gm("prepare encounters")
    return await table.documents.all(Encounter)


async def _names(table: GeniusTable, _: Namespace) -> Iterable[str]:
    return (one.name for one in reversed(await _every(table)))


EncounterName = Annotated[
    str, suggest.from_table(_names, TABLES, limits.NAME.most), SecretMode.PRIVATE_REPLY
]


async def find(table: GeniusTable, typed: str) -> Encounter:
    if not (known := await _every(table)):
        raise RuleError("There are no encounters yet. Give /battle add an encounter to begin one.")
    return names.find(typed, known, "encounter", lambda one: one.name)


async def find_or_new(table: GeniusTable, typed: str) -> Encounter:
    """Only a whole name counts, since the start of one may be meant for a new encounter."""
    known = await _every(table)
    found = next((one for one in known if one.unique_name() == names.key(typed)), None)
    return found or encounters.new(typed, known)


async def card(table: GeniusTable, encounter: Encounter, page: int = 1) -> Card:
    return cards.card(encounter, await table.documents.several(Genius, encounter.cast), page)


async def save(table: GeniusTable, encounter: Encounter, place: int | None = None) -> Card:
    """Store and record it. Its card opens at the part in that place, by default the last."""
    stored = await table.save(encounter)
    await table.record(encounters.news(stored, "changed" if encounter.id else "prepared"))
    place = len(cards.parts(stored)) if place is None else place
    shown = await card(table, stored, place // cards.PARTS_A_PAGE + 1)
    return shown.but(who="" if encounter.id else "New, and only for GMs")


async def start(table: GeniusTable, encounter: Encounter) -> Answer:
    """Add it to this channel's battle, which begins now if there is none."""
    if not await state.load_if_any(table):
        await table.apply([roster.begin(table.channel)])
    fight, sheets = await state.load(table), await table.documents.several(Genius, encounter.cast)
    arrival = encounters.put_on(fight, encounter, sheets, table.dice)
    await table.apply(Record(result, quiet=True) for result in arrival.results)
    follow_up = await state.store(table, fight, arrival.fight)
    hidden = [row.name for row in encounter.rows if row.hidden]
    note = notices.note(
        f"{encounter.name} is on the table",
        *arrival.left_out,
        f"Hidden: {names.listing(hidden, 'and')}." if hidden else "",
        "" if fight.battle.turn else "Players press Join, or you use /battle join character:all.",
    )
    return follow_up.after(note, state.advice_for(table, fight, follow_up.fight), new_board=True)


class EncounterControls(Cog):
    @TABLES.control(cards.PAGE, gm=True, write=False)
    async def turn_encounter_page(self, table: GeniusTable, click: Click, page: int) -> Answer:
        return InPlace(await card(table, await table.clicked(Encounter, click), page))

    @TABLES.control(cards.START, gm=True)
    async def start_encounter(self, table: GeniusTable, click: Click) -> Answer:
        encounter = await table.clicked(Encounter, click)
        if await state.load_if_any(table):
            raise RuleError(
                "This channel has a battle already. To add the encounter to it, use /battle start "
                f"encounter:{encounter.name}."
            )
        return await start(table, encounter)

    @TABLES.control(cards.ASK_CHANGE, gm=True, write=False)
    async def ask_change_encounter(self, table: GeniusTable, click: Click) -> Answer:
        return cards.change_form(await table.clicked(Encounter, click), int(click.chosen[0]))

    @TABLES.control(cards.CHANGE, gm=True)
    async def change_encounter(self, table: GeniusTable, click: Click, place: int) -> Answer:
        encounter = await table.clicked(Encounter, click)
        sheets = await table.documents.several(Genius, encounter.cast)
        after = _changed(encounter, cards.parts(encounter)[place], click.typed, sheets)
        return InPlace(await save(table, after, place))

    @TABLES.control(cards.ASK_RENAME, gm=True, write=False)
    async def ask_rename_encounter(self, table: GeniusTable, click: Click) -> Answer:
        return cards.rename_form(await table.clicked(Encounter, click))

    @TABLES.control(cards.RENAME, gm=True)
    async def rename_encounter(self, table: GeniusTable, click: Click) -> Answer:
        encounter = await table.clicked(Encounter, click)
        others = [one for one in await _every(table) if one.id != encounter.id]
        name = encounters.free_name(click.typed["name"], others)
        return InPlace(await save(table, encounter.but(name=name), 0))

    @TABLES.control(cards.ASK_DELETE, gm=True, write=False, private=True)
    async def ask_delete_encounter(self, table: GeniusTable, click: Click) -> Answer:
        return cards.confirm_delete(await table.clicked(Encounter, click))

    @TABLES.control(cards.DELETE, gm=True)
    async def delete_encounter(self, table: GeniusTable, click: Click) -> Answer:
        encounter = await table.clicked(Encounter, click)
        deleted = Record(encounters.news(encounter, "deleted"))
        return InPlace(*await table.apply([Delete(encounter), deleted]))

    @TABLES.control(cards.ASK_SAVE, gm=True, write=False)
    async def ask_save_encounter(self, table: GeniusTable, click: Click) -> Answer:
        await state.load(table)
        return cards.save_form()

    @TABLES.control(cards.SAVE, gm=True, private=True)
    async def save_encounter(self, table: GeniusTable, click: Click) -> Answer:
        empty = encounters.new(click.typed["name"], await _every(table))
        return await save(table, encounters.saved_from(await state.load(table), empty), 0)


def _changed(
    encounter: Encounter,
    part: Row | Minions,
    typed: Mapping[str, str],
    sheets: Mapping[int, Genius],
) -> Encounter:
    """Apply the form that changes one row or group."""
    count = values.number(typed["count"], "How many")
    if count < 0:
        raise RuleError("How many cannot be less than 0, which removes them.")
    if not count:
        return encounter.without(part)
    side, hidden = Side(typed["side"].removesuffix(cards.HIDDEN)), cards.HIDDEN in typed["side"]
    if isinstance(part, Minions):
        prowess = values.number(typed["prowess"], "Prowess")
        group = values.validated(part.but(line=count, side=side, prowess=prowess))
        return encounter.without(part).with_minions(group)
    if part.stats:
        figures = {
            key: values.number(typed[key], key.title()) if typed[key].strip() else None
            for key in ("attack", "health", "defense")
        }
        stats = values.validated(part.stats.but(**figures))
        return encounter.with_row(part.but(count=count, side=side, hidden=hidden, stats=stats))
    if (genius := sheets.get(part.character or 0)) is None:
        raise RuleError(f"{part.name}'s sheet has been deleted. Enter 0 to remove them.")
    how = JoinOptions(count, typed["alias"].strip() or None, hidden)
    return encounter.with_sheet(genius, side, how, part.id)
