"""/analyze"""

from discord.ext.commands import Cog

from bot.cogs.genius.analysis import cards
from bot.cogs.genius.analysis.help import RULES, USAGE
from bot.cogs.genius.analysis.subjects import SubjectCommands, SubjectName, find, truth_of
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor, in_scene, one_in_scene
from bot.cogs.genius.wonders.options import Gizmo
from bot.core.answers import Answer
from bot.core.click import Click
from bot.core.options import OwnCharacter
from bot.core.plugin import Feature
from bot.store import history
from rules.errors import RuleError
from rules.genius.analysis import analysis
from rules.genius.analysis.analysis import Analysed, Examination, Study
from rules.genius.analysis.subjects import Subject, UnmadaField
from rules.genius.sheet import possessions


class AnalysisCommands(Cog):
    @TABLES.command(private=True)
    async def analyze(
        self,
        table: GeniusTable,
        subject: SubjectName,
        touch: bool = True,
        hasty: bool = False,
        gizmo: Gizmo | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Study something for a minute. You see the findings, and only the GM the dice

        Args:
            subject: What to study
            touch: You can touch it; otherwise -2 (default: yes)
            hasty: Take only a turn, for -2
            gizmo: A wonder of Apokalypsi that helps, adding its rank
            character: Who studies it (default: your current character)
        """
        genius, found = await table.character(character), await find(table, subject)
        if (truth := await truth_of(table, found)) is None:
            raise RuleError(f"{found.name} is no longer there to be studied.")
        aid = possessions.find_wonder(genius, gizmo) if gizmo else None
        examination = Examination(touch, hasty, aid)
        records = analysis.analyse(
            as_actor(table, genius),
            found,
            truth,
            examination,
            await one_in_scene(table, Study, analyst=genius.id, subject=found.id),
            await in_scene(table, Study, subject=found.id),
            table.clock,
            table.dice,
        )
        [result], shown = [one.result for one in records], await table.apply(records)
        assert isinstance(result, Analysed)  # noqa: S101
        noticed = cards.studying(result, table.last_entry or 0) if result.audience.reader else None
        return (*shown, noticed)

    @TABLES.control(cards.OPEN, write=False, private=True)
    async def open_findings(self, table: GeniusTable, click: Click) -> Answer:
        entry = await history.entry(table.db, table.campaign.id, table.viewer, click.id)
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
