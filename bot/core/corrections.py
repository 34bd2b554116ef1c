"""The buttons on a refusal, which open a form or run a command again."""

from discord import Interaction
from discord.ext.commands import Cog

from bot.core import open_forms, refused_forms, unclear_options
from bot.core.cards.card import Card
from bot.core.cards.text import escape
from bot.core.click import Click, StaleError
from bot.core.client import Igor
from bot.core.exchange import Exchange, ask, update
from bot.core.handlers import control
from bot.core.invocation import Invocation
from rules.errors import RuleError


class Corrections(Cog):
    @control(open_forms.CORRECT, private=True)
    async def correct_form(
        self, interaction: Interaction, click: Click, is_stale: bool, origin: str
    ) -> None:
        if click.id != interaction.user.id:
            raise RuleError("That form is not yours.")
        draft = await refused_forms.draft_on_clicked_card(interaction)
        interaction.extras[open_forms.REOPENING] = draft
        exchange = Exchange.of(interaction)
        exchange.campaign = click.campaign
        if not is_stale:
            await ask(interaction, draft.form)
            return
        # Only what opened the form can tell what it should hold now.
        await exchange.finish()
        match draft.opener:
            case Invocation():
                await draft.opener.run(interaction)
            case Click(action=action) if handler := Igor.of(interaction).controls.get(action):
                await handler(interaction, draft.opener)
            case _:
                raise StaleError

    @control(unclear_options.RESPELL, private=True)
    async def respell(
        self, interaction: Interaction, click: Click, start: int, end: int, new: str
    ) -> None:
        typed = unclear_options.on_clicked_card(interaction)
        await _run_again(interaction, unclear_options.respelt(typed, start, end, new))

    @control(unclear_options.SET_OPTION, private=True)
    async def set_option(
        self, interaction: Interaction, click: Click, option: str, value: str
    ) -> None:
        typed = unclear_options.on_clicked_card(interaction)
        await _run_again(interaction, typed.with_options({option: value}))

    @control(unclear_options.MOVE_OPTIONS, private=True)
    async def move_options(self, interaction: Interaction, click: Click, meaning: int) -> None:
        typed = unclear_options.on_clicked_card(interaction)
        await _run_again(interaction, unclear_options.moved(typed, interaction, meaning))

    @control(unclear_options.KEEP_AS_TYPED, private=True)
    async def keep_as_typed(self, interaction: Interaction, click: Click) -> None:
        await _run_again(interaction, unclear_options.on_clicked_card(interaction))


async def _run_again(interaction: Interaction, meant: Invocation) -> None:
    # A second press can arrive before the buttons have gone.
    if not (interaction.message and Igor.of(interaction).is_new(interaction.message.id)):
        raise StaleError
    options = (f"{name}:{text}" for name, text in meant.options.items())
    line = escape(" ".join([f"/{meant.name}", *options]))
    await update(interaction, Card(title="Read as", lines=[line], private=True))
    await Exchange.of(interaction).finish()
    await meant.run(interaction)
