"""/micro grit, aid, heal and set"""

from collections.abc import Iterable

from discord import Interaction
from discord.app_commands import Namespace, Range, Transform
from discord.ext.commands import GroupCog

from bot.cogs.micronauts.fights import cards as fight_cards
from bot.cogs.micronauts.fights import state, turns
from bot.cogs.micronauts.fights.state import settle
from bot.cogs.micronauts.table import (
    TABLES,
    Bonus,
    MicroTable,
    TypedPool,
    bonus_dice,
    players,
)
from bot.cogs.micronauts.wounds import cards
from bot.core import suggest
from bot.core.exchange import reply
from bot.core.handlers import command
from bot.core.options import AnyCharacter, Note, OwnCharacter
from rules import names, secrecy
from rules.errors import RuleError
from rules.micronauts.fights import orders, overrule
from rules.micronauts.fights.fight import Arena
from rules.micronauts.limits import GRIT
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.wounds import healing


async def _statuses(table: MicroTable, _: Namespace) -> Iterable[str]:
    return table.house_rules.ladder.statuses


Status = Transform[str, suggest.from_table(_statuses, TABLES)]
Grit = Range[int, 0, GRIT.most]


class WoundCommands(GroupCog):
    @command()
    async def grit(
        self, interaction: Interaction, amount: Grit, character: OwnCharacter | None = None
    ) -> None:
        """Choose how much Grit to spend on the wounds that are waiting

        Args:
            amount: Each point saves one step down the ladder
            character: Whose wounds (default: your current persona)
        """
        async with TABLES.as_player(interaction) as table:
            persona = await table.character(character)
            arena = await _arena(table, persona)
            news = await turns.spend_grit(table, arena, persona, amount)
        last = len(arena.fight.waiting) == 1 and arena.fight.id == table.channel
        await (news.post(interaction) if last else reply(interaction, *news.cards))

    @command()
    async def aid(
        self,
        interaction: Interaction,
        patient: AnyCharacter | None = None,
        calling: bool = False,
        character: OwnCharacter | None = None,
    ) -> None:
        """Try first aid on an injury. Each gets one attempt

        Args:
            patient: Who is treated (default: the medic)
            calling: Add Calling to Technical, where it fits
            character: The medic (default: your current persona)
        """
        async with TABLES.as_player(interaction) as table:
            medic = await table.character(character)
            before = await table.anyone(patient) if patient else medic
            injuries = await state.injuries_of(table, before.id)
            treated, injuries, result = healing.first_aid(
                medic, before, injuries, table.house_rules, table.dice, calling=calling
            )
            await table.record(
                result.but(audience=secrecy.about(medic if medic.hidden else treated)),
                treated,
                injuries,
            )
        private = medic.hidden or treated.hidden
        await reply(interaction, cards.aided(result if private else result.for_players()))

    @command()
    async def heal(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        status: Status | None = None,
    ) -> None:
        """Declare plot healing, which restores status and Grit (GM)

        Args:
            character: Who (default: every player's persona)
            status: Heal only as far as this (default: the top of the ladder)
        """
        async with TABLES.as_gm(interaction) as table:
            one = await table.character(character) if character else None
            patients = [one] if one else await players(table)
            arena, result = healing.plot_healing(await _arena(table, one), patients, status)
            endings = await settle(table, arena, result, about=one)
        await reply(interaction, cards.healed(result), *map(fight_cards.ended, endings))

    @command("set")
    async def set_(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        status: Status | None = None,
        grit: Grit | None = None,
        enemies: TypedPool | None = None,
        bonus: Bonus | None = None,
        reason: Note | None = None,
    ) -> None:
        """Overrule a status, Grit, the enemy pool or the bonus dice allowed (GM)

        Args:
            character: Whose status, Grit or fight
            status: Their new status. It replaces any wounds that are waiting
            grit: The Grit that they have left
            enemies: The extras that now stand, such as 4d6+d10
            bonus: Which of Fate and Calling are allowed (with no character: in every fight here)
            reason: Why, for the history
        """
        async with TABLES.as_gm(interaction) as table:
            personal = character is not None or status is not None or grit is not None
            persona = await table.character(character) if personal else None
            arena, result = overrule.apply(
                await _arena(table, persona),
                persona,
                status=status,
                grit=grit,
                foes=orders.extras(enemies) if enemies else None,
                bonus=bonus_dice(bonus) if bonus else None,
            )
            if enemies and arena.fight.id != table.channel:
                raise RuleError(
                    "That persona is fighting in another channel. Set the enemies apart."
                )
            result = result.but(note=names.tidy(reason or ""))
            endings = await settle(table, arena, result, about=persona)
        await reply(interaction, fight_cards.overruled(result), *map(fight_cards.ended, endings))


async def _arena(table: MicroTable, persona: Persona | None) -> Arena:
    """The persona's own fight, wherever that is, or else the one here."""
    own = await state.fight_of(table, persona) if persona else None
    return own or await state.here(table)
