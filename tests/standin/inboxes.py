"""Direct messages on the stand-in: Igor writes to an inbox, and its owner presses a button."""

from dataclasses import dataclass, field

from aiohttp import web
from discord import ChannelType, InteractionType

from tests.standin import world
from tests.standin.api import PREFIX, Api
from tests.standin.people import Answer


@dataclass
class Inbox:
    owner: int
    id: int = field(default_factory=world.snowflake)
    guild = None

    def payload(self):
        recipients = [world.user(self.owner)]
        return {"id": str(self.id), "type": ChannelType.private.value, "recipients": recipients}


class ApiWithInboxes(Api):
    def __init__(self, things):
        super().__init__(things)
        self._inboxes = {}

    def routes(self):
        opening = web.post(f"{PREFIX}/users/@me/channels", self._serving(self._open_inbox))
        return [opening, *super().routes()]

    def messages_to(self, person):
        inbox = self._inboxes.get(person.id)
        sent = self.world.messages.values()
        return [one for one in sent if one.channel is inbox and not one.is_private]

    def _open_inbox(self, request, body, files):
        owner = int(body["recipient_id"])
        return self._inboxes.setdefault(owner, Inbox(owner)).payload()

    def _channel(self, request):
        id_ = int(request.match_info["channel"])
        inbox = next((one for one in self._inboxes.values() if one.id == id_), None)
        return inbox or super()._channel(request)


async def press(stand_in, message, label):
    """As Discord sends it: to shard 0, with a user but no guild and no member."""
    [button] = [
        one
        for row in message.body["components"]
        for one in row["components"]
        if one["label"] == label
    ]
    inbox = message.channel
    interaction = world.Interaction(inbox, message)
    stand_in.world.interactions[interaction.id] = interaction
    payload = {
        "id": str(interaction.id),
        "token": str(interaction.id),
        "type": InteractionType.component.value,
        "version": 1,
        "application_id": str(world.APPLICATION),
        "authorizing_integration_owners": {world.GUILD_INSTALL: "0"},
        "attachment_size_limit": 10 * 1024**2,
        "context": 1,
        "channel": inbox.payload(),
        "user": world.user(inbox.owner),
        "message": message.payload(),
        "data": {"custom_id": button["custom_id"], "component_type": button["type"]},
    }
    await stand_in.gateway.sessions[0].dispatch("INTERACTION_CREATE", payload)
    return Answer(interaction)
