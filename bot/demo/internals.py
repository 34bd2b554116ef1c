"""Every use of SimCord's internals but its page's, which is why its version is pinned exactly."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

import discord
from simcord import ChannelHandle, Env, InteractionResult
from simcord.backend.cdn import CDN_BASE
from simcord.backend.serializers import user_payload

from bot.core.cards import dice_faces
from bot.core.client import Igor

TIMER_HORIZON = 0.05
"""Once Igor has answered, the seconds for which an action still waits on its timers."""


def hurry(env: Env) -> None:
    """SimCord waits out a 50 ms poll after every action. This makes it about 2 ms."""
    env._settle_internal = partial(env._settle_internal, idle=0.001)  # type: ignore[method-assign]


def ignore_background_timers(env: Env, bot: Igor) -> None:
    """End each action when Igor has answered it.

    SimCord waits for every timer that is due within its timeout, such as an idle worker's. So it
    is given a short timeout, again and again for as long as there is work.
    """
    settle = env._settle_internal

    async def settle_until_answered(**options: Any) -> None:
        if options.get("_deadline"):
            # SimCord is moving its clock, and then waits for no timer.
            await settle(**options)
            return
        options["timeout"] = TIMER_HORIZON
        async with asyncio.timeout(env.settle_timeout):
            while True:
                with suppress(TimeoutError):
                    await settle(**options)
                    if not bot._answering:
                        return
                    await asyncio.wait(bot._answering, timeout=TIMER_HORIZON)

    env._settle_internal = settle_until_answered  # type: ignore[method-assign]


def catch_up(env: Env, now: datetime) -> None:
    """Move the clock to `now`, so that limits by the minute run out.

    It always moves a little, because the page knows of an edit by its time.
    """
    env.backend.advance_clock(max((now - env.now()).total_seconds(), 0.001))


def dress(env: Env) -> None:
    """Give the bot its name, and the messages today's date."""
    env.backend.bot_user.name = "Igor"
    env.backend.clock._epoch = datetime.now(UTC)


def whisper(env: Env, channel: ChannelHandle, reader: int, embed: discord.Embed) -> None:
    """Post a message of the bot's that one person sees, with no interaction behind it."""
    env.backend.create_message(
        channel.id,
        env.backend.bot_user.id,
        embeds=[dict(embed.to_dict())],
        flags=discord.MessageFlags(ephemeral=True).value,
        interaction_metadata={
            "id": str(env.backend.snowflake()),
            "type": discord.InteractionType.component.value,
            "user": user_payload(env.backend.get_user(reader)),
        },
        broadcast=False,
    )


def synced_commands(env: Env) -> list[dict[str, Any]]:
    """The slash commands, without the items of Apps menus."""
    slash = discord.AppCommandType.chat_input.value
    return [one for one in env.backend.commands[None].values() if one["type"] == slash]


def prefill(answer: InteractionResult, key: str, text: str) -> None:
    """Put text in a box of the form that has just opened."""
    form: Any = answer._interaction.modal
    [box] = (one["component"] for one in form["components"] if one["component"]["custom_id"] == key)
    box["value"] = text


async def upload_dice(env: Env, bot: Igor) -> None:
    """SimCord throws away an emoji's picture, so its page is given each one directly."""
    await bot.dice_emoji.load(uploads=True)
    faces = {face.name: face for face in dice_faces.ALL}
    for emoji in env.backend.application_emojis.values():
        picture = dice_faces.picture(faces[emoji.name])
        env.backend.cdn._blobs[f"{CDN_BASE}/emojis/{emoji.id}.png"] = picture
