"""/analyze"""

from collections.abc import Iterable
from typing import Any

from discord.app_commands import Namespace, Transform
from discord.ext.commands import Cog

from bot.cogs.genius import targets
from bot.cogs.genius.analysis import cards
from bot.cogs.genius.analysis.help import RULES, USAGE
from bot.cogs.genius.analysis.subjects import SubjectCommands, on_show, truth_of
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor, in_scene, one_in_scene
from bot.cogs.genius.wonders.options import Gizmo
from bot.core import suggest
from bot.core.answers import Answer
from bot.core.click import Click
from bot.core.options import OwnCharacter
from bot.core.plugin import Feature
from rules import names, naming
from rules.errors import RuleError
from rules.genius.analysis import analysis, subjects
from rules.genius.analysis.analysis import Examination, Study
from rules.genius.analysis.subjects import Subject, UnmadaField
from rules.genius.sheet import possessions
from rules.naming import Candidate


async def _candidates(table: GeniusTable) -> list[Candidate[Any]]:
    """Return the GM's subjects, and the name of anyone else who can be studied."""
    listed = [Candidate(one, one.name) for one in await on_show(table)]
    taken = {names.key(one.name) for one in listed}
    people = (one for one in await targets.nameable(table) if names.key(one.name) not in taken)
    return [*listed, *people]


async def _names(table: GeniusTable, _: Namespace) -> Iterable[str]:
    return (one.name for one in await _candidates(table))


async def _find(table: GeniusTable, typed: str) -> Subject:
    found = naming.one(typed, await _candidates(table), "subject or character")
    if isinstance(found, Subject):
        return found
    target = await targets.one(table, found)
    name, sheet = target.actor.name, target.actor.trait_sheet
    if sheet is None:
        raise RuleError(f"The GM has not said what {name} is, and can with /subject add.")
    visible = bool(sheet.owner or sheet.known_as or (target.row and not target.row.hidden))
    return subjects.of_character(sheet, name, await table.documents.all(Subject), visible=visible)


Studied = Transform[str, suggest.from_table(_names, TABLES)]


class AnalysisCommands(Cog):
    @TABLES.command(private=True)
    async def analyze(
        self,
        table: GeniusTable,
        subject: Studied,
        touch: bool = True,
        hasty: bool = False,
        gizmo: Gizmo | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Study something for a minute. You see the findings, and only the GM the dice

        Args:
            subject: What or whom to study
            touch: You can touch it; otherwise -2 (default: yes)
            hasty: Take only a turn, for -2
            gizmo: A wonder of Apokalypsi that helps, adding its rank
            character: Who studies it (default: your current character)
        """
        genius, found = await table.character(character), await _find(table, subject)
        if (truth := await truth_of(table, found)) is None:
            raise RuleError(f"{found.name} is no longer there to be studied.")
        aid = possessions.find_wonder(genius, gizmo) if gizmo else None
        examination = Examination(touch, hasty, aid)
        studied = {"subject": found.id} if found.id else {"sheet": found.character or 0}
        records = analysis.analyse(
            as_actor(table, genius),
            found,
            truth,
            examination,
            await one_in_scene(table, Study, analyst=genius.id, **studied),
            await in_scene(table, Study, **studied),
            table.clock,
            table.dice,
        )
        shown = await table.apply(records)
        if found.visible and not genius.hidden:
            shown.append(cards.studying(genius.name, found.name, table.last_entry or 0))
        return shown

    @TABLES.control(cards.OPEN, write=False, private=True)
    async def open_findings(self, table: GeniusTable, click: Click) -> Answer:
        entry = await table.entry(click.id)
        if entry is None:
            raise RuleError("Only the analyst's player and the GM can see those findings.")
        return table.plugins.card_for(entry.result)


FEATURE = Feature(
    cogs=[AnalysisCommands, SubjectCommands],
    documents=[UnmadaField, Study, Subject],
    cards=[cards.analysed, cards.field_sensed, cards.changed],
    rules=RULES,
    usage=USAGE,
)
