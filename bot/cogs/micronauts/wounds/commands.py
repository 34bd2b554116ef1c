"""/micro grit, aid, heal and set"""

from collections.abc import Iterable
from functools import partial

from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import GroupCog

from bot.cogs.micronauts.fights import controls, state
from bot.cogs.micronauts.table import TABLES, Bonus, MicroTable, TypedPool, bonus_dice, players
from bot.cogs.micronauts.wounds import aftermath
from bot.core import suggest
from bot.core.answers import Answer
from bot.core.options import AnyCharacter, Note, OwnCharacter, OwnOrAll
from rules import names
from rules.micronauts.fights import extras, overrule
from rules.micronauts.limits import GRIT
from rules.micronauts.wounds import healing, wounds


async def _statuses(table: MicroTable, _: Namespace) -> Iterable[str]:
    return table.house_rules.ladder.statuses


Status = Transform[str, suggest.from_table(_statuses, TABLES)]
Grit = Range[int, 0, GRIT.most]


class WoundCommands(GroupCog):
    @TABLES.command()
    async def grit(
        self, table: MicroTable, amount: Grit, character: OwnCharacter | None = None
    ) -> Answer:
        """Choose how much Grit to spend on the wounds that are waiting

        Args:
            amount: Points of Grit. Each cancels one lost status
            character: Whose wounds (default: your current persona)
        """
        persona = await table.character(character)
        arena = wounds.spend_grit(await state.of_persona(table, persona), persona.id, amount)
        cards = await table.apply(arena.updates)
        all_have_chosen = arena.fight.id == table.channel and not arena.fight.waiting
        return partial(controls.reply_then_repost, cards) if all_have_chosen else cards

    @TABLES.command()
    async def aid(
        self,
        table: MicroTable,
        patient: AnyCharacter | None = None,
        calling: bool = False,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Try first aid on an injury. Each gets one attempt

        Args:
            patient: Who is treated (default: the medic)
            calling: Add Calling to Technical, where it fits
            character: The medic (default: your current persona)
        """
        medic = await table.character(character)
        treated = await table.anyone(patient) if patient else medic
        aid = healing.first_aid(medic, treated, table.house_rules, table.dice, calling=calling)
        return await table.apply([aid])

    @TABLES.command(gm=True)
    async def heal(
        self,
        table: MicroTable,
        character: OwnOrAll | None = None,
        status: Status | None = None,
    ) -> Answer:
        """Declare plot healing, which restores status and Grit (GM)

        Args:
            character: Who (default: every player's persona)
            status: Heal only as far as this (default: the top of the ladder)
        """
        patients = await table.several(character) if character else await players(table)
        return await aftermath.heal(table, patients, status)

    @TABLES.command("set", gm=True)
    async def set_(
        self,
        table: MicroTable,
        character: OwnCharacter | None = None,
        status: Status | None = None,
        grit: Grit | None = None,
        enemies: TypedPool | None = None,
        bonus: Bonus | None = None,
        reason: Note | None = None,
    ) -> Answer:
        """Overrule a status, Grit, the enemy pool or the bonus dice allowed (GM)

        Args:
            character: Whose status, Grit or fight
            status: Their new status. It replaces any wounds that are waiting
            grit: The Grit that they have left
            enemies: The extras that now stand, such as 4d6+d10
            bonus: Which of Fate and Calling are allowed (with no character: in every fight here)
            reason: Why, for the history
        """
        personal = character is not None or status is not None or grit is not None
        persona = await table.character(character) if personal else None
        arena = overrule.apply(
            await (state.of_persona(table, persona) if persona else state.here(table)),
            persona,
            table.channel,
            status=status,
            grit=grit,
            foes=extras.read(enemies) if enemies else None,
            bonus=bonus_dice(bonus) if bonus else None,
            reason=names.tidy(reason or ""),
        )
        return await table.apply(arena.updates)
