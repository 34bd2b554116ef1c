"""/micro task and contest, and what /roll does in Micronauts."""

import re
from contextlib import suppress

from discord.app_commands import Range, Transform
from discord.ext.commands import GroupCog

from bot.cogs.micronauts.dice import cards
from bot.cogs.micronauts.dice.help import RULES, USAGE
from bot.cogs.micronauts.table import TABLES, MicroTable
from bot.cogs.rolls import contests, screen
from bot.cogs.rolls.options import Opponent, pool_option
from bot.core.answers import Answer
from bot.core.cards.card import Card
from bot.core.options import OwnCharacter
from bot.core.plugin import Feature, RollOptions, TypedRolls
from bot.core.secret_options import RollSecrecy
from bot.core.table import AnyTable
from rules import limits
from rules.errors import RuleError
from rules.micronauts.dice import open_contests, pools, rolls
from rules.micronauts.dice import versus as attempts
from rules.micronauts.dice.open_contests import PersonaContest
from rules.micronauts.dice.secret_rolls import SecretRoll
from rules.micronauts.dice.versus import Attempt
from rules.micronauts.game import MICRONAUTS
from rules.micronauts.persona.traits import Trait


async def _completions(
    table: AnyTable | None, typed: str, who: str | None, is_rivals: bool
) -> list[str]:
    """The text with its last word finished as each trait that it could be."""
    known: list[str] = list(Trait)
    if table and table.game is MICRONAUTS and (who or not is_rivals):
        with suppress(RuleError):
            known += (await table.character(who)).sheet.other_traits
    last = re.split(r"[\s+,-]", typed)[-1]
    start = typed.removesuffix(last)
    fitting = (trait for trait in known if trait.startswith(last.lower()))
    return [start + trait for trait in fitting if trait not in start.lower()]


TraitPool = Transform[str, pool_option("character", _completions)]
OpposingPool = Transform[str, pool_option("opponent", _completions)]


class RollCommands(GroupCog):
    @TABLES.command()
    async def task(
        self,
        table: MicroTable,
        pool: TraitPool,
        target: Range[int, 1, limits.SIDES.most] | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Make a Task Roll, whose value is its highest die

        Args:
            pool: Traits and dice, such as agility+duel+D6. A comment starts with #
            target: The number to reach
            character: Who rolls (default: your current persona)
        """
        return await _roll(table, attempts.parse(pool, str(target) if target else None), character)

    @TABLES.command()
    async def contest(
        self,
        table: MicroTable,
        lead: TraitPool,
        opposition: OpposingPool,
        character: OwnCharacter | None = None,
        opponent: Opponent | None = None,
    ) -> Answer:
        """Make a Pool Roll outside a fight, and see which die removed which

        Args:
            lead: Traits and dice, such as strength+duel. A comment starts with #
            opposition: The dice to remove, such as 4d6, or an opponent's traits
            character: Who leads (default: your current persona)
            opponent: Whose traits the opposition uses
        """
        typed = Attempt(pools.parse(lead), opposition=pools.parse(opposition))
        return await _roll(table, typed, character, opponent)


async def _roll_typed(table: MicroTable, typed: RollOptions) -> list[Card]:
    attempt = attempts.parse(typed.pool, typed.versus)
    return await _roll(table, attempt, typed.character, typed.opponent, typed.secret)


async def _roll(
    table: MicroTable,
    typed: Attempt,
    character: str | None,
    opponent: str | None = None,
    secret: RollSecrecy | None = None,
) -> list[Card]:
    """Loose dice need no persona. A GM's roll for a villain is secret, asked for or not."""
    persona = await table.character(character) if typed.lead.traits or character else None
    rival = await table.anyone(opponent) if opponent else None
    rules, unseen = table.house_rules, False
    if rival and typed.opposition and not table.may_act_for(rival):
        asked, unseen = rolls.asked_of_anyone(typed.opposition), rival.hidden
        if contests.must_ask(table, rival):
            contests.require_open(rival, secret)
            lead = typed.lead, persona
            contest = open_contests.begin(lead, asked, rival, table.user, rules, table.dice)
            await table.record(contest.rolled)
            return await contests.ask(table, contest, rival)
        typed = typed._replace(opposition=asked)
    result = rolls.attempt(typed, persona, rival, rules, table.dice, unseen=unseen)
    if secret or result.audience.private:
        return await screen.record(table, SecretRoll.of(result, table.user), secret)
    return [await table.record(result)]


ROLLS = TypedRolls(_roll_typed, _completions)


FEATURE = Feature(
    documents=[SecretRoll, PersonaContest],
    cards=[cards.task, cards.lead_thrown, cards.contest, cards.revealed],
    rules=RULES,
    usage=USAGE,
)
