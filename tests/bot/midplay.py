"""The midplay fixtures, put on a simulated server with their own ids so that play can go on."""

import gzip
import json
from itertools import chain
from pathlib import Path
from unittest.mock import patch

from simcord import ResponseMessage
from simcord.backend import serializers

from tests.bot.table import Person, Said

RELEASED = Path(__file__).parents[1] / "released"
SEEN = json.loads((RELEASED / "midplay.json").read_bytes())
DATABASE = gzip.decompress((RELEASED / "schema-1-midplay.db.gz").read_bytes())
SEEN_2 = json.loads((RELEASED / "midplay-2.json").read_bytes())
DATABASE_2 = gzip.decompress((RELEASED / "schema-2-midplay.db.gz").read_bytes())
SEEN_16D93CB = json.loads((RELEASED / "midplay-16d93cb.json").read_bytes())
DATABASE_16D93CB = gzip.decompress((RELEASED / "schema-2-16d93cb.db.gz").read_bytes())
SEEN_3 = json.loads((RELEASED / "midplay-3.json").read_bytes())
DATABASE_3 = gzip.decompress((RELEASED / "schema-3.db.gz").read_bytes())

ROW, BUTTON, MENU = 1, 2, 3
EPHEMERAL = 64


class OldCard(Said):
    """Stands for messages that the release posted. Each control has its old id."""

    def __init__(self, posted):
        self.posted = posted

    @property
    def messages(self):
        return self.posted


class Midplay:
    """`waiting` holds the old cards, by their names in the release's JSON file."""

    def __init__(self, server, seen=SEEN, database=DATABASE):
        self.server, self.channels = server, {}
        for name, id_ in seen["people"].items():
            with self._next_id(id_):
                user = server.env.create_user(name)
            server.people[name] = Person(server, server.guild.add_member(user))
        self.gail, self.pat, self.olly, self.nia = map(
            server.people.get, ("Gail", "Pat", "Olly", "Nia")
        )
        server.gm, server.player, server.other = self.gail, self.pat, self.olly
        for name, channel in seen["channels"].items():
            self.channels[name] = self._channel(name, channel)
        server.channel = self.channels["table"]
        self.waiting = {
            name: OldCard([self._post(card) for card in cards])
            for name, cards in seen["waiting"].items()
        }
        server.file.write_bytes(database)

    def copy_of(self, card):
        """A card from the JSON file, as a new message that no earlier click has edited."""
        return OldCard([self._post(card | {"message": self.server.env.backend.snowflake()})])

    def _next_id(self, id_):
        backend = self.server.env.backend
        ids = chain([id_], iter(backend.snowflake, None))
        return patch.object(backend, "snowflake", side_effect=ids)

    def _channel(self, name, channel):
        with self._next_id(channel["id"]):
            if "parent" not in channel:
                return self.server.guild.create_text_channel(name)
            members = map(self.server.people.get, channel.get("members", ()))
            return self.server.thread(self.channels[channel["parent"]], *members)

    def _post(self, card):
        env = self.server.env
        buttons = [
            {"type": BUTTON, "style": 1, "label": label, "custom_id": custom_id}
            for label, custom_id in card["controls"].items()
        ]
        rows = [{"type": ROW, "components": buttons[n : n + 5]} for n in range(0, len(buttons), 5)]
        for placeholder, menu in card.get("menus", {}).items():
            options = [{"label": label, "value": value} for label, value in menu["options"].items()]
            control = {"type": MENU, "placeholder": placeholder, "custom_id": menu["custom_id"]}
            rows.append({"type": ROW, "components": [control | {"options": options}]})
        with self._next_id(card["message"]):
            message = env.backend.create_message(
                self.channels[card["channel"]].id,
                env.backend.bot_user.id,
                components=rows,
                **self._private_to(card.get("shown_to")),
            )
        return ResponseMessage(env, message)

    def _private_to(self, name):
        if not name:
            return {}
        backend = self.server.env.backend
        user = serializers.user_payload(backend.get_user(self.server.people[name].id))
        command = {"id": "1", "type": 2, "user": user, "authorizing_integration_owners": {}}
        return {"flags": EPHEMERAL, "interaction_metadata": command}
