"""/wonder build, and the projects that it starts."""

from collections.abc import Sequence

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.belongings.options import ArmorText, WeaponText
from bot.cogs.genius.options import List, Modifier, Rank, Size
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor, modifier_for
from bot.cogs.genius.workshop import cards
from bot.cogs.genius.workshop.help import RULES, USAGE
from bot.cogs.genius.workshop.options import VariablesText, projects_of
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Card
from bot.core.click import Click, StaleError
from bot.core.options import NewName, OwnCharacter
from bot.core.plugin import Feature
from bot.core.secret_options import GmSecret
from bot.core.waiting import shown_by
from rules import names
from rules.genius.limits import BUILDING_DAYS
from rules.genius.sheet import typed_options
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Embodiment, Wonder
from rules.genius.traits import Axiom, Skill
from rules.genius.workshop import building, projects
from rules.genius.workshop.building import BuildEffort, Kitbash
from rules.genius.workshop.drafts import WonderDraft
from rules.genius.workshop.projects import Project, SecretProject


class Builder(Cog):
    @TABLES.command()
    async def build(
        self,
        table: GeniusTable,
        name: NewName,
        axiom: Axiom,
        rank: Rank,
        size: Size = 1,
        support: List | None = None,
        form: Embodiment | None = None,
        combat: bool = False,
        concealed: bool | None = None,
        skill: Skill | None = None,
        modifier: Modifier = 0,
        willpower: bool = False,
        alone: bool = False,
        secret: GmSecret = False,
        character: OwnCharacter | None = None,
        variables: VariablesText | None = None,
        weapon: WeaponText | None = None,
        armor: ArmorText | None = None,
        project: bool = False,
        days: Range[int, 0, BUILDING_DAYS.most] | None = None,
        kitbash: Kitbash | None = None,
    ) -> Answer:
        """Roll to build a wonder, now or when its days have passed

        Args:
            name: What it is called
            axiom: Its primary Axiom
            rank: Its rank
            size: Its Size (default: 1)
            support: Its other Axioms, such as exelixi 1, skafoi 2
            form: Whether it goes into a body, and how
            combat: It is an automaton that can fight
            concealed: It is concealed or normal-looking
            skill: The key Skill (default: its Axiom's usual one, or Science if that is better)
            modifier: For haste and the like. Only a GM can add dice
            willpower: Spend Willpower for 3 dice
            alone: Build it without the beholden's help
            secret: For a GM: do it in secret
            character: Who builds (default: your current character)
            variables: Such as fragile, mania cost 2; or none
            weapon: Such as 3L firearms
            armor: Such as 2/3
            project: Take the building time, and roll when it has passed
            days: For a GM: a project of this many days
            kitbash: Throw it together with Wits and Mania, to last the scene
        """
        genius = await table.character(character)
        wonder = typed_options.altered_wonder(
            Wonder(name=names.checked(name), axiom=axiom, rank=rank, size=size),
            genius,
            variables,
            support=support,
            form=form,
            combat=combat,
            concealed=concealed,
            weapon=weapon,
            armor=armor,
        )
        effort = BuildEffort(
            modifier=modifier_for(table, modifier),
            willpower=willpower,
            alone=alone,
            secret=secret,
            kitbash=kitbash,
        )
        plan = as_actor(table, genius), wonder, skill or building.key_skill(genius, wonder), effort
        if days is not None:
            table.require_gm("set how many days a project takes")
        if project or days is not None:
            under_way = await projects_of(table, genius)
            return await table.apply(projects.start(*plan, under_way, table.clock, days))
        return await table.apply(building.build_wonder(*plan, table.dice))

    @TABLES.control(cards.ROLL)
    async def roll(self, table: GeniusTable, click: Click, willpower: bool) -> Answer:
        project, genius = await _clicked(table, click)
        rolled = projects.roll(project, as_actor(table, genius), table.dice, willpower=willpower)
        # The card that was clicked may hold other builders' buttons too, so it stays.
        return await table.apply(rolled)

    @TABLES.control(cards.ASK_ABANDON, write=False, private=True)
    async def ask_abandon(self, table: GeniusTable, click: Click) -> Answer:
        return cards.confirm_abandon(*await _clicked(table, click), table.clock)

    @TABLES.control(cards.ABANDON)
    async def abandon(self, table: GeniusTable, click: Click) -> Answer:
        return InPlace(*await table.apply(projects.abandon(*await _clicked(table, click))))


def live_card(project: Project | SecretProject, cast: Sequence[Genius], table: GeniusTable) -> Card:
    [builder], effort = cast, project.effort.but(willpower=False)
    pool = building.wonder_pool(as_actor(table, builder), project.wonder, project.skill, effort)
    return cards.ready(project, builder, pool)


async def _clicked(table: GeniusTable, click: Click) -> tuple[Project, Genius]:
    builder = await table.character_by_id(click.id)
    for project in await projects_of(table, builder):
        if project.revision == click.revision:
            if project.effort.secret:
                table.require_gm("touch a secret project")
            return project, builder
    raise StaleError


FEATURE = Feature(
    documents=[WonderDraft, Project, SecretProject],
    cards=[cards.built, cards.begun, cards.finished],
    next_steps=[cards.with_fault, cards.with_roll],
    waits=[shown_by(live_card)],
    rules=RULES,
    usage=USAGE,
)
