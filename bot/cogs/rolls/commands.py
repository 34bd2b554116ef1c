"""/roll in any game, with the buttons of secret rolls and of contests between players."""

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from bot.cogs.rolls import contests, screen
from bot.cogs.rolls.options import Opponent, Pool, Versus
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards import text
from bot.core.click import Click, StaleError
from bot.core.client import Igor
from bot.core.exchange import reply
from bot.core.handlers import command
from bot.core.options import OwnCharacter
from bot.core.plugin import Feature, RollOptions
from bot.core.secret_options import SecretRollOption
from bot.core.table import AnyTable
from bot.core.tables import ANY_GAME, NoCampaignError
from rules.consequences import Delete
from rules.errors import RuleError

_UNSTATED_KIND = "secret roll"
"""That of the roll behind a button from 0.1.0, which does not say."""


class RollCommands(Cog):
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @command()
    async def roll(
        self,
        interaction: Interaction,
        pool: Pool,
        versus: Versus | None = None,
        secret: SecretRollOption | None = None,
        character: OwnCharacter | None = None,
        opponent: Opponent | None = None,
    ) -> None:
        """Roll a pool of d10s, or plain dice

        Args:
            pool: Such as 7, int+science 9again, wits+firearms wp or 2d6+1. A comment starts with #
            versus: A pool to contest it with
            secret: gm: only you and the GM see it. blind: only the GM does
            character: Who rolls (default: your current character)
            opponent: Who rolls the versus pool: a character, or a foe in this battle
        """
        if opponent and " # " in opponent:
            # Typed last, a comment lands in the last option.
            opponent, _, comment = opponent.partition(" # ")
            pool = f"{pool} # {comment}"
        options = RollOptions(pool, versus, character, opponent, secret)
        try:
            await ANY_GAME.answer(interaction, lambda table: _roll(table, options))
        except NoCampaignError as no_campaign:
            bot = Igor.of(interaction)
            plain = bot.plugins.plain_dice
            if plain is None or character or opponent or secret == "blind":
                raise
            await reply(interaction, plain.outside(options, bot.dice, str(no_campaign)))

    @ANY_GAME.control(screen.PEEK, gm=True, write=False, private=True)
    async def peek(self, table: AnyTable, click: Click, kind: str = _UNSTATED_KIND) -> Answer:
        secret = await screen.clicked(table, click, kind)
        return table.plugins.card_for(secret.rolled)

    @ANY_GAME.control(screen.REVEAL, gm=True)
    async def reveal(self, table: AnyTable, click: Click, kind: str = _UNSTATED_KIND) -> Answer:
        secret = await screen.clicked(table, click, kind)
        await table.documents.delete(secret)
        return InPlace(await table.record(secret.revealed()))

    @ANY_GAME.control(contests.ANSWER)
    async def answer(self, table: AnyTable, click: Click, kind: str, boost: str = "") -> Answer:
        contest, cast = await waiting.clicked(table, contests.model_of(table, kind), click)
        if (added := {"": "", **contests.boosts(table)}.get(boost)) is None:
            raise StaleError
        record = contest.answered(cast, f"{contest.versus} {added}", table.house_rules, table.dice)
        [card] = await table.apply([Delete(contest), record])
        return InPlace(card.but(lines=[text.quote(contest.rolled.note), *card.lines]))

    @ANY_GAME.control(contests.CALL_OFF)
    async def call_off(self, table: AnyTable, click: Click, kind: str) -> Answer:
        return await waiting.cancel(table, contests.model_of(table, kind), click)


async def _roll(table: AnyTable, options: RollOptions) -> Answer:
    """Plain dice mean the same in every game. Anything else is this game's to read."""
    rolls, plain = table.plugin.rolls, table.plugins.plain_dice
    if plain and rolls is not plain.rolls and (not rolls or await plain.covers(table, options)):
        rolls = plain.rolls
    if rolls is None:
        raise RuleError(f"{table.game.title} does not support /roll.")
    return await rolls.roll(table, options)


FEATURE = Feature(
    cogs=[RollCommands],
    cards=[contests.called_off],
    waits=[screen.waits, waiting.shown_by(contests.live_card)],
)
