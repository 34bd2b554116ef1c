"""What people wait for: `igor run` on the stand-in, with 100 ms added to every request.

An evening is played several times, each in a new server. An action is timed from its dispatch on
the gateway until a request takes effect. IGOR_BENCH_DETAIL=1 lists every action.
"""

import os
import time
from collections import defaultdict
from statistics import median

from tests.benchmarks.measure import at_most_times
from tests.examples import SHEETS
from tests.standin.host import Process
from tests.standin.people import Person
from tests.standin.server import StandIn
from tests.standin.waiting import until
from tests.standin.world import TOKEN

ROUNDS = 9
DELAY = 0.1
QUIET = 0.15
"""The seconds without a request after which an action is over."""
RESULT, BOARD, ALL = "result", "board", "all"
ON_THE_BOARD = "battle.details"
"""A button that every board has, and no other public card."""


class Evening:
    def __init__(self, stand_in, guild, times):
        self.api, self.world, self.guild, self.times = stand_in.api, stand_in.world, guild, times
        self.gm, self.player = Person(stand_in, guild), Person(stand_in, guild)

    @property
    def board(self):
        [found] = [
            message
            for message in self.world.messages.values()
            if message.channel is self.guild.table and ON_THE_BOARD in str(message.body)
        ]
        return found

    async def do(self, action, name="", *rows):
        """Wait until all is sent, and note the action's times for those rows."""
        self.api.served.clear()
        started = time.perf_counter()
        answer = await action
        await until(self._is_quiet)
        assert "Igor can't do that" not in answer.text, answer.text
        with_cards = [one for one in self.api.served if "'embeds': [{" in str(one.body)]
        counted = {
            RESULT: [one for one in with_cards if not one.path.startswith("/channels/")][:1],
            BOARD: [one for one in with_cards if ON_THE_BOARD in str(one.body)],
            ALL: self.api.served,
        }
        for row in rows:
            assert counted[row], (name, row, answer.text)
            # Else the turns that end without one would hide it in the median.
            tick = ", with a tick" if row is ALL and "Tick " in answer.text else ""
            self.times[row][name + tick].append(counted[row][-1].at - started)
        return answer

    async def type(self, who, line, *rows):
        return await self.do(who.run(line), f"`{line}`", *rows)

    def _is_quiet(self):
        served = self.api.served
        return served and not self.api.waiting and time.perf_counter() - served[-1].at > QUIET

    async def prepare(self):
        sheet = "vesna.yaml", (SHEETS / "vesna.yaml").read_bytes()
        await self.type(self.gm, "/campaign create Glass Harbor")
        imported = await self.player.run("/character import", file=sheet)
        await imported.showing("A new character")
        for line in (
            "/gear add Light pistol",
            "/wonder add Ray axiom:epikrato rank:1",
            "/wonder effect Ray does:prone pool:int+science against:resolve",
        ):
            await self.type(self.player, line)

    async def play_a_scene(self):
        gm, player = self.gm, self.player
        await self.do(player.run("/bare"), "bare", RESULT)
        roll = await self.type(player, "/roll int+science", RESULT)
        await self.do(player.click(roll, "Roll again"), "**Roll again**", RESULT)
        await self.type(gm, "/roll 6 secret:gm", RESULT)
        await self.type(player, "/character show", RESULT)
        await self.type(player, "/willpower spend 1", RESULT)
        await self.type(player, "/mania spend 2", RESULT)
        await self.do(player.run("/bare"), "bare", RESULT)
        question = await self.type(player, "/undo", RESULT)
        await self.do(player.click(question, "Confirm"), "Undo's **Confirm**", RESULT, ALL)
        call = await self.type(gm, "/call wits+composure", RESULT)
        await self.do(player.click(call, "Roll"), "A call's **Roll**", RESULT, ALL)
        await self.type(gm, "/party", RESULT)

    async def fight(self):
        gm, player = self.gm, self.player
        await self.type(gm, "/battle start")
        await self.do(player.press(self.board, "Join"), "**Join**", RESULT, ALL)
        await self.type(gm, "/battle add Ogre initiative:-10 health:30 attack:4", RESULT)
        await self.type(gm, "/battle minions enemies name:Robots count:40 prowess:5")
        await self.type(gm, "/battle minions allies name:Interns count:40 prowess:1")
        await self.do(gm.press(self.board, "Begin"), "**Begin**", ALL)
        await self.do(player.run("/bare"), "bare", RESULT)
        await self.type(player, "/battle attack Ogre pool:+8", RESULT, BOARD)
        preview = await self.do(player.pick(self.board, "Attack", "Ogre"))
        attack = await self.do(player.click(preview, "Attack"), "**Attack**", RESULT, ALL)
        await self.do(player.click(attack, "End turn"), "**End turn**", RESULT, ALL)
        await self.type(gm, "/damage 2 kind:lethal character:Vesna", RESULT, BOARD)
        await self.type(player, "/wonder use Ray target:Ogre pool:+8", RESULT, BOARD)
        await self.type(player, "/heal 1", RESULT)
        await self.type(gm, "/condition add Stunned character:Vesna lasts:1 turn")
        for _ in range(3):
            await self.do(gm.press(self.board, "Next"), "**Next**", RESULT, ALL)
        await self.type(gm, "/damage 7 kind:lethal character:Vesna", BOARD, ALL)
        for _ in range(3):
            await self.type(gm, "/battle next", ALL)
        await self.type(gm, "/heal 7 character:Vesna", BOARD, ALL)
        await self.type(gm, "/next chapter", ALL)


def _slowest(work, times, bare, most):
    if os.environ.get("IGOR_BENCH_DETAIL"):
        print(*(at_most_times(name, own, bare, most) for name, own in times.items()), sep="\n")
    name = max(times, key=lambda name: median(times[name]))
    work = f"{work}, the slowest of {len(times)} actions ({name}), against a bare command"
    return at_most_times(work, times[name], bare, most)


async def figures(folder):
    times = defaultdict(lambda: defaultdict(list))
    (folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    async with StandIn().listening() as stand_in:
        evenings = [Evening(stand_in, stand_in.world.add_guild(), times) for _ in range(ROUNDS)]
        launcher = "tests.benchmarks.bare_launcher"
        igor = await Process.start(folder, stand_in.port, "run", launcher=launcher)
        try:
            await until(lambda: stand_in.gateway.sessions)
            stand_in.api.delay = DELAY
            for evening in evenings:
                await evening.prepare()
                await evening.play_a_scene()
                await evening.fight()
        finally:
            igor.terminate()
            await igor.exit_code()
    assert "ERROR" not in igor.log, igor.log
    bare = times[RESULT].pop("bare")
    return [
        _slowest("Until the result is on screen", times[RESULT], bare, 1.15),
        _slowest("Until the board is current", times[BOARD], bare, 1.3),
        _slowest("Until all is sent", times[ALL], bare, 2.2),
    ]
