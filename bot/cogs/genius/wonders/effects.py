"""/wonder effect"""

from collections.abc import Mapping

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.belongings import shelves
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.cogs.genius.wonders import effect_cards
from bot.cogs.genius.wonders.options import OwnWonder
from bot.core.answers import Answer
from bot.core.cards.card import Address, Card, Form
from bot.core.click import Click
from bot.core.options import OwnCharacter
from bot.core.refused_forms import CorrectableError
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.sheet import inventory, typed_options
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.wonder import Wonder

Text = Range[str, 1, 100]


class WonderEffects(Cog):
    @TABLES.command(private=True)
    async def effect(
        self,
        table: GeniusTable,
        wonder: OwnWonder,
        does: Range[str, 1, limits.EFFECT_TEXT.most] | None = None,
        pool: Text | None = None,
        against: Text | None = None,
        lasts: Text | None = None,
        about: Range[str, 1, limits.ABOUT.most] | None = None,
        character: OwnCharacter | None = None,
    ) -> Answer:
        """Say what a wonder does. With only its name, open a form

        Args:
            wonder: Which wonder
            does: Such as heal successes, or strength +2, armor 3; or none
            pool: Such as int+medicine, or none
            against: What resists, such as resolve+composure or -defense
            lasts: Such as 3 turns or day (default: the scene)
            about: What it is, in your words
        """
        genius = await table.character(character)
        found = inventory.find(genius, Wonder, wonder)
        typed = {"does": does, "pool": pool, "against": against, "lasts": lasts, "about": about}
        if not (given := {key: text for key, text in typed.items() if text}):
            return _form(genius, found)
        try:
            return await _save(table, genius, found, given)
        except RuleError as refusal:
            raise CorrectableError(str(refusal), _form(genius, found), given) from refusal

    @TABLES.control(effect_cards.ASK_EFFECT, write=False, private=True)
    async def ask_effect(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius = await table.character_by_id(click.id)
        return _form(genius, inventory.still(genius, Wonder, wonder))

    @TABLES.control(effect_cards.SAVE_EFFECT, private=True)
    async def save_effect(self, table: GeniusTable, click: Click, wonder: int) -> Answer:
        genius = await table.character_by_id(click.id)
        given = {key: click.typed[key] for key in typed_options.EFFECT_READERS}
        return await _save(table, genius, inventory.still(genius, Wonder, wonder), given)


def _form(genius: Genius, wonder: Wonder) -> Form:
    address = Address(effect_cards.SAVE_EFFECT, genius.id).carrying(wonder.id)
    return effect_cards.form(wonder, address)


async def _save(
    table: GeniusTable, genius: Genius, old: Wonder, typed: Mapping[str, str]
) -> list[Card]:
    """The edit's card reads the effect back in plain words."""
    new = typed_options.altered_wonder(old, genius, **typed)
    first, *rest = await shelves.edit(table, genius, inventory.replace(genius, old, new))
    read_back = first.but(
        title=f"What {new.name} does",
        lines=[*first.lines, *effect_cards.lines(new)],
        # With nothing before it, the changes would only say the same again.
        fields=first.fields if effect_cards.lines(old) else (),
    )
    return [read_back, *rest]
