"""A form closes when it is sent, so its refusal has a button that opens it again as typed.

The text travels in a file on the private refusal. So Igor stores none of it, only its author can
see it, and the button works after a restart.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import ButtonStyle, Interaction, InteractionType
from pydantic import TypeAdapter

from bot.core.cards import notices
from bot.core.cards.card import Address, Button, Card, Field, Form
from bot.core.cards.text import escape
from bot.core.click import Click, StaleError
from bot.core.exchange import Exchange, is_from_private_card
from bot.core.open_forms import CORRECT, REOPENING, Draft
from rules.errors import RuleError

DRAFT_FILE = "form.draft"

_DRAFT = TypeAdapter(Draft)
_OUT_OF_DATE = (
    "That form is out of date: what it shows changed while it was open. "
    "Correct it opens the current one, with your changes in it."
)


class CorrectableError(RuleError):
    """A command's refusal, whose options can be corrected in a form that has the same boxes."""

    def __init__(self, message: str, form: Form, typed: dict[str, str]) -> None:
        super().__init__(message)
        self.draft = Draft(form, None, typed)


async def send(refusal: Card, error: Exception, interaction: Interaction[Any]) -> None:
    """Send any refusal. If it is of a form, add the button, or failing that the text itself."""
    exchange, click = Exchange.of(interaction), Click.of(interaction)
    draft: Draft | None = None
    typed: Mapping[str, str] = {}
    if reopened := interaction.extras.get(REOPENING):
        typed = reopened.typed
    elif isinstance(error, CorrectableError):
        draft, typed = error.draft, error.draft.typed
    elif click and interaction.type is InteractionType.modal_submit and not exchange.committed:
        draft = interaction.client.open_forms.submitted(interaction.user.id, click)
        exchange.campaign, typed = click.campaign, click.typed
    if draft:
        is_stale = isinstance(error, StaleError)
        # A server can be barred from uploading files.
        with suppress(discord.HTTPException):
            await exchange.send(_with_button(refusal, draft, interaction, is_stale=is_stale))
            return
    await exchange.send(_with_text(refusal, typed) if typed else refusal)


async def draft_on_clicked_card(interaction: Interaction) -> Draft:
    files = interaction.message.attachments if interaction.message else []
    try:
        [file] = (one for one in files if one.filename == DRAFT_FILE)
        return _DRAFT.validate_json(await file.read())
    except ValueError:
        raise StaleError from None


def _with_button(refusal: Card, draft: Draft, interaction: Interaction, *, is_stale: bool) -> Card:
    """The corrected form will come from this card, so it passes on what the first card told."""
    embeds = interaction.message.embeds if interaction.message else []
    origin = "private" if is_from_private_card(interaction) else "public"
    address = Address(CORRECT, interaction.user.id).carrying(is_stale, origin)
    return (notices.refusal(_OUT_OF_DATE) if is_stale else refusal).but(
        who=refusal.who or ((embeds[0].author.name or "") if embeds else ""),
        controls=[*refusal.controls, Button("Correct it", address, ButtonStyle.primary)],
        files={DRAFT_FILE: _DRAFT.dump_json(draft)},
    )


def _with_text(refusal: Card, typed: Mapping[str, str]) -> Card:
    text = "\n".join(filter(None, typed.values()))
    return refusal.but(fields=[*refusal.fields, Field("What you typed", escape(text))])
