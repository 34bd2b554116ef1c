"""Uploads the dice emoji that the application lacks, in the background. Till then dice are text."""

import asyncio
import logging

import discord

from bot.core.cards import dice_faces
from bot.core.discord_errors import CONNECTION_LOST

log = logging.getLogger(__name__)

FIRST_RETRY_AFTER = 30.0
LONGEST_RETRY_AFTER = 6 * 3600.0


class DiceEmoji:
    def __init__(self, client: discord.Client) -> None:
        self.codes: dict[str, str] = {}
        """What to write in a card for each emoji, by its name."""
        self._client = client
        self._task: asyncio.Task[None] | None = None

    def start(self, *, uploads: bool) -> None:
        """Of several processes one uploads, and the others look until all are there."""
        self._task = asyncio.create_task(self._keep_trying(uploads=uploads))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def load(self, *, uploads: bool) -> bool:
        """Return whether the application has them all."""
        had = {one.name: str(one) for one in await self._client.fetch_application_emojis()}
        missing = [face for face in dice_faces.ALL if face.name not in had]
        if missing and not uploads:
            return False
        for face in missing:
            image = await asyncio.to_thread(dice_faces.picture, face)
            made = await self._client.create_application_emoji(name=face.name, image=image)
            had[face.name] = str(made)
        if missing:
            log.info("Uploaded %s dice emoji.", len(missing))
        # All at once, so that no card mixes emoji with text.
        self.codes = had
        return True

    async def _keep_trying(self, *, uploads: bool) -> None:
        delay = FIRST_RETRY_AFTER
        while True:
            try:
                if await self.load(uploads=uploads):
                    return
            except (discord.HTTPException, *CONNECTION_LOST, OSError) as error:
                log.warning(
                    "Could not upload the dice emoji (%s). Dice are shown as text meanwhile.",
                    str(error) or "no answer",
                )
            await asyncio.sleep(delay)
            delay = min(delay * 2, LONGEST_RETRY_AFTER)
