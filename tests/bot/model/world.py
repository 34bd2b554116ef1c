"""One of the two servers that are played side by side, and what its players can see."""

import json
import re
import sqlite3
from contextlib import closing

from tests.bot.model.state import State
from tests.bot.table import components

UNSEEN = re.compile(r'"(custom_id|id|url)": ("[^"]*"|\d+)|<t:\d+|\d{4}-\d\d-\d\dT[\d:.+]+')
"""Times, and what Discord does not show."""
SNOWFLAKE = re.compile(r"\d{15,}")


class World:
    def __init__(self, server, system):
        self.server, self.system = server, system
        self.state = None
        self._messages = {}

    def name_of(self, user):
        return next((name for name, one in self.server.people.items() if one.id == user), None)

    def refresh(self):
        self.state = State.read(self.server.file)

    def bookmark(self):
        with closing(sqlite3.connect(self.server.file)) as live:
            kept = sqlite3.connect(":memory:")
            live.backup(kept)
        return kept

    async def rewind(self, bookmark):
        with closing(sqlite3.connect(self.server.file)) as live:
            bookmark.backup(live)
        # The board in the channel may still show what has been taken back.
        await self.server.gm.run("/battle show" if self.system == "genius" else "/micro show")
        self.news()
        self.refresh()

    def news(self):
        """The channel's public messages that have come or changed since this was last asked."""
        found = self.server.env.backend.messages.get(self.server.channel.id, {})
        now = {id_: _body(one) for id_, one in found.items() if not one.flags & 64}
        before, self._messages = self._messages, now
        return [self.plain(body) for id_, body in now.items() if before.get(id_) != body]

    async def answer(self, said):
        """All that the person who asked was given: messages, files and any form."""
        parts = [said.result.modal]
        for message in said.messages:
            embeds = [embed.to_dict() for embed in message.embeds]
            parts += [message.content, embeds, components(message), message.ephemeral]
            parts += [(await file.read()).decode("latin-1") for file in message.attachments]
        return self.plain(parts)

    def plain(self, value):
        """Text in which nothing differs between servers but what was played."""
        text = UNSEEN.sub("", json.dumps(value, ensure_ascii=False))
        return SNOWFLAKE.sub(lambda found: self.name_of(int(found[0])) or "#", text)


def _body(message):
    return message.content, list(message.embeds), list(message.components)
