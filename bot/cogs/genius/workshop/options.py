"""Options for designing a wonder."""

from collections.abc import Iterable

from discord import Interaction
from discord.app_commands import Namespace, Transform

from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import suggest
from rules.genius.limits import VARIABLES_TEXT
from rules.genius.sheet.genius import Genius
from rules.genius.variables.table import KNOWN
from rules.genius.variables.variable import Variable
from rules.genius.workshop.drafts import WonderDraft
from rules.genius.workshop.projects import Project, SecretProject
from rules.limits import NAME

_SPELLINGS = [
    Variable.of(known, amount).label
    for known in KNOWN.values()
    for amount in (known.amounts if known.grades else [None])
]


async def drafts_of(table: GeniusTable, genius: Genius) -> list[WonderDraft]:
    return await table.documents.all(WonderDraft, character=genius.id)


async def projects_of(table: GeniusTable, genius: Genius) -> list[Project]:
    found = [await table.documents.get(kind, genius.id) for kind in (Project, SecretProject)]
    return [project for project in found if project]


async def _draft_names(table: GeniusTable, given: Namespace) -> Iterable[str]:
    drafts = await drafts_of(table, await table.character(given.character))
    return (draft.wonder.name for draft in drafts)


async def _next_variable(_: Interaction, typed: str) -> Iterable[str]:
    """The list so far, with each variable that could end it."""
    earlier, comma, last = typed.rpartition(",")
    fitting = suggest.containing(last, _SPELLINGS if comma else [*_SPELLINGS, "none"])
    return [f"{earlier}, {one}" for one in fitting] if comma else fitting


DraftName = Transform[str, suggest.from_table(_draft_names, TABLES, NAME.most)]
VariablesText = Transform[str, suggest.Suggested(_next_variable, VARIABLES_TEXT.most)]
