"""Names the people on a card, just before it is sent.

A mention inside an embed is a raw id on any client that has not cached that user. So a card holds
`person(id)`, which becomes a link to their profile. The link reads as the name that the interaction
carries, or else as their part at the table. No name is stored, and Discord is not asked for any.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import discord
from discord import Interaction

from bot.core.cards import text
from bot.core.cards.card import Card
from bot.store import campaigns
from bot.store.documents import Documents
from rules import names
from rules.personal import ERASED_USER

PROFILE = "https://discord.com/users/"

_PERSON = re.compile(r"(?<!\\)<person (?P<id>\d+) (?P<role>[\w ]*)>")
_LINKED_NAME = re.compile(rf"\[(?P<name>@(?:\\.|[^]\\])+)]\({re.escape(PROFILE)}(?P<id>\d+)\)")


def person(user: int, role: str = "") -> str:
    """A placeholder for a card's lines or fields.

    Give a `role`, such as "a GM", where naming their character would tell the reader nothing.
    """
    return "Someone" if user == ERASED_USER else f"<person {user} {role}>"


async def named(card: Card, interaction: Interaction, campaign: int) -> Card:
    """Return the card with its placeholders filled in. Call it without the guild's lock."""
    found = _PERSON.findall("\n".join([*card.lines, *(field.text for field in card.fields)]))
    if not found:
        return card
    known = dict(_names_in(interaction))
    needs_parts = any(int(user) not in known and not role for user, role in found)
    parts = await _parts_at_table(interaction, campaign) if needs_parts else {}

    def fill(match: re.Match[str]) -> str:
        user, role = int(match["id"]), match["role"]
        if user in known:
            return _link(known[user], user)
        part = None if role else parts.get(user)
        label = part or role or "someone"
        link = _link(names.capitalised(label) if _starts_line(match) else label, user)
        # These words fit several people, so the mention follows for clients that can show it.
        return link if part else f"{link} ({text.mention(user)})"

    return card.but(
        lines=[_PERSON.sub(fill, line) for line in card.lines],
        fields=[replace(field, text=_PERSON.sub(fill, field.text)) for field in card.fields],
    )


def _starts_line(match: re.Match[str]) -> bool:
    return match.string[: match.start()][-1:] in {"", "\n"}


def _link(label: str, user: int) -> str:
    return f"[{label}]({PROFILE}{user})"


def _names_in(interaction: Interaction) -> Iterator[tuple[int, str]]:
    """Yield, as markdown, the names on the clicked card, in the options, and the caller's own."""
    for embed in interaction.message.embeds if interaction.message else ():
        for match in _LINKED_NAME.finditer(embed.description or ""):
            yield int(match["id"]), match["name"]
    for one in [*(value for _, value in interaction.namespace), interaction.user]:
        if isinstance(one, discord.Member | discord.User):
            yield one.id, text.escape(f"@{one.display_name}")


async def _parts_at_table(interaction: Interaction[Any], campaign_id: int) -> dict[int, str]:
    """Return markdown such as "Ada's player" by user id. Hidden characters are never read."""
    store = interaction.client.store
    async with store.transaction(interaction.guild_id or 0, write=False) as db:
        campaign = await campaigns.get(db, campaign_id)
        if campaign is None:
            return {}
        roster = await Documents(db, campaign).roster(only_players=True)
    parts: dict[int, str] = {}
    if len(campaign.gms) == 1:
        parts[campaign.gms[0].id] = "the GM"
    for one in roster:
        if one.owner:
            parts.setdefault(one.owner, f"{text.escape(one.name)}'s player")
    for one in roster:
        if one.shared_with:
            parts.setdefault(one.shared_with, f"{text.escape(one.name)}'s second player")
    return parts
