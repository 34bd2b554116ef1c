"""Someone who types out a page of the manual, from top to bottom."""

from collections import deque

from bot.core.cards import notices
from bot.demo import internals, typed
from tests.bot.manual import pages


def command_names(env):
    """Every command and group, as typed."""
    names = set()
    for command in internals.synced_commands(env):
        names.add(f"/{command['name']}")
        for option in command.get("options") or []:
            if option["type"] == typed.Kind.subcommand.value:
                names.add(f"/{command['name']} {option['name']}")
    return names


def runnable(text, env):
    """All but the bare mentions of real commands. A mention of any other fails when it is run."""
    names = command_names(env)
    return [one for one in pages.examples(text) if one.fenced or one.line not in names]


class Reader:
    def __init__(self, server, text):
        self.server, self.text = server, text
        self.unread = deque(runnable(text, server.env))
        server.people["@Pat"], server.people["@Olly"] = server.player, server.other

    async def gm(self, *lines):
        return await self.type(self.server.gm, *lines)

    async def player(self, *lines):
        return await self.type(self.server.player, *lines)

    async def other(self, *lines):
        return await self.type(self.server.other, *lines)

    async def type(self, person, *lines):
        """Presses any Confirm, and fails on a refusal. Returns the last answer."""
        commands = internals.synced_commands(self.server.env)
        for line in lines:
            typed.parse(line, commands, self.server.resolve, strict=True)
            said = await person.run(line)
            if "Confirm" in said.buttons:
                said = await person.click(said, "Confirm")
            assert notices.refusal("").title not in said, f"{line}\n{said}"
        return said

    async def read_until(self, start):
        """Stops before the next example that starts so."""
        assert any(one.line.startswith(start) for one in self.unread), f"No example of {start}"
        while not self.unread[0].line.startswith(start):
            await self.read_one()

    async def read_one(self):
        example = self.unread.popleft()
        return await (self.gm if example.by_gm else self.player)(example.line)

    async def finish(self):
        while self.unread:
            await self.read_one()
