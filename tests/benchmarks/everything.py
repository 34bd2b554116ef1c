"""The CPU time of every command, control and autocomplete, as the walks play them on SimCord.

Each walk is played in an ordinary campaign and in one ten times the size, in turns.
IGOR_BENCH_DETAIL=1 lists more than the five worst, and IGOR_BENCH_WALKS=a,b plays only those.
"""

import asyncio
import gc
import os
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean, median

import simcord
from simcord.http import router

from bot.app import create_bot
from bot.demo import internals, typed
from tests.benchmarks.measure import at_most_times, under
from tests.bot.table import Server
from tests.bot.walk import script
from tests.bot.walk.scripts import FEATURES
from tests.bot.walk.walker import LevelDice, Walker, snapshot

ROUNDS = 3
ORDINARY, LARGE = 1, 10
WALKS = {
    "genius": ("genius", script.GENIUS + script.EITHER),
    "micronauts": ("micronauts", script.MICRONAUTS),
    **{name: (feature.SYSTEM, feature.SCRIPT) for name, feature in FEATURES.items()},
}
TOUCH_EVERY_SHEET = {"/next day", "/campaign rules"}


class Meter:
    """Counts all the process's threads while Igor answers, less SimCord's serving of requests."""

    def __init__(self, env):
        self.seconds, self.used_worker, self.name = 0, False, ""
        bot, settle, serve = env.bot, env._settle_internal, router.dispatch
        admit, run_job = bot.admit, bot.workers.run

        def started(interaction):
            bot.workers._jobs_by_user.clear()
            self.name = interaction.data.get("custom_id", "").partition(":")[0]
            self.seconds, self.used_worker = -time.process_time(), False
            asyncio.current_task().add_done_callback(ended)
            return admit(interaction)

        def ended(_):
            self.seconds += time.process_time()

        def serve_uncounted(backend, method, path, *arguments, **options):
            # A walk puts the database back after each press, so an old board must still be there.
            if method == "DELETE" and path.startswith("/channels/"):
                return None
            self.seconds += time.thread_time()
            try:
                return serve(backend, method, path, *arguments, **options)
            finally:
                self.seconds -= time.thread_time()

        def note_job(*arguments, **options):
            self.used_worker = True
            return run_job(*arguments, **options)

        async def settle_after_the_answer(**options):
            for _ in range(3):
                await asyncio.sleep(0)
            if bot._answering:
                await asyncio.wait(bot._answering)
            await settle(**options)

        bot.admit, bot.workers.run = started, note_job
        router.dispatch, env._settle_internal = serve_uncounted, settle_after_the_answer


@dataclass
class TimedWalker(Walker):
    """Only the one who has the right acts."""

    meter: Meter = None
    times: dict = None
    walk_name: str = ""
    step: int = 0

    async def _attempt(self, right, act, what):
        server = self.server
        person = server.player if right in {script.OWNER, script.ANYONE} else server.gm
        self.step += 1
        if is_command := what.startswith("/"):
            await self._type(person, what)
        said = await act(person)
        self._note(f"/{server.command_in(what)}" if is_command else self.meter.name, what)
        return said

    async def _type(self, person, line):
        """Ask for suggestions in each option that has them, empty and partly typed."""
        server = self.server
        name, values = typed.parse(line, internals.synced_commands(server.env), server.resolve)
        [command] = [c for c in server.env.bot.tree.walk_commands() if c.qualified_name == name]
        for option in (one.display_name for one in command.parameters if one.autocomplete):
            others = {k: v for k, v in values.items() if k != option and isinstance(v, str)}
            for text in {"", str(values.get(option, ""))[:4]}:
                suggesting = f"suggestions for /{name} {option}:"
                if suggesting + text not in self.commands:
                    self.commands.add(suggesting + text)
                    await person.suggestions(name, option, text, **others)
                    self._note(suggesting, suggesting + text)

    async def _refuse_and_correct(self, form, control):
        """Only a form's nonsense would be timed."""

    def _note(self, name, what):
        if not self.meter.used_worker:
            self.times[name][what, self.walk_name, self.step].append(self.meter.seconds)


async def campaign(env, folder, dice, system, size):
    """Times its size: a player's sheet, 9 of the GM's, 100 rolls, 5 notes and 2 subjects."""
    server = Server(env, folder, dice)
    gm, sheet = server.gm, "/character" if system == "genius" else "/persona"
    server.join("Nia")
    await gm.run(f"/campaign create Glass Harbor system:{system}")
    server.files["campaign.jsonl"] = (await (await gm.run("/campaign export")).file())[1]
    await gm.run(f"{sheet} create {script.HIDDEN}")
    example = server.files["tobias.yaml" if system == "genius" else "kessa.yaml"].decode()
    for number in range(10 * size):
        who = server.join(f"Member {number}") if number % 10 == 0 else gm
        text = re.sub("(?m)^name: .*", f"name: Extra {number:03}", example)
        said = await who.run(f"{sheet} import", file=("extra.yaml", text.encode()))
        assert f"Extra {number:03}" in said, said
    lines = ["/roll 5"] * 100 + ["/note add The harbor master lied"] * 5
    for line in lines * size:
        await gm.run(line)
    for number in range(2 * size * (system == "genius")):
        await gm.run(f"/subject add Thing {number} kind:mortal")
    return server


async def time_rolls(server, meter):
    seconds = []
    with snapshot(server) as restore:
        await server.player.run("/character import vesna.yaml")
        for _ in range(10):
            assert "8 dice" in await server.player.run("/roll int+science")
            seconds.append(meter.seconds)
        restore()
    return seconds


async def play(server, meter, times, name):
    # A script counts its entries from a campaign that has only two.
    [(entries,)] = server.query("SELECT count(*) FROM history")
    text = re.sub(r"(?<=entry:)\d+", lambda found: str(int(found[0]) + entries - 2), WALKS[name][1])
    gc.freeze()
    with snapshot(server) as restore:
        await TimedWalker(server, [], str, meter=meter, times=times, walk_name=name).walk(text)
        restore()


def _against_a_roll(times, rolls):
    """Each on its slowest input."""
    for name, uses in times.items():
        (what, walk, _), slowest = max(uses.items(), key=lambda use: median(use[1]))
        yield f"`{what if name.startswith('/') else name}`, in {walk}", slowest, rolls


def _against_the_ordinary(large, ordinary):
    """Each as the mean of its inputs."""
    for name in large.keys() & ordinary.keys() - TOUCH_EVERY_SHEET:
        if uses := large[name].keys() & ordinary[name].keys():
            ours, theirs = (
                fmean(median(one[name][use]) for use in uses) for one in (large, ordinary)
            )
            yield f"`{name}`", [ours], [theirs]


def _worst(work, comparisons, most):
    ranked = sorted(comparisons, key=lambda one: median(one[1]) / median(one[2]), reverse=True)
    rows = [at_most_times(f"{work}: {what}", *times, most) for what, *times in ranked]
    over = sum(not row.holds for row in rows)
    listed = 40 if os.environ.get("IGOR_BENCH_DETAIL") else 5
    return [under(f"{work}: of {len(rows)}, those over {most} times", over, 1, ""), *rows[:listed]]


async def figures(folder):
    names = os.environ.get("IGOR_BENCH_WALKS", ",".join(WALKS)).split(",")
    dice, rolls = LevelDice(), []
    times = {size: defaultdict(lambda: defaultdict(list)) for size in (ORDINARY, LARGE)}
    bot = create_bot(folder, dice)
    async with simcord.run(bot) as env:
        internals.hurry(env)
        internals.ignore_background_timers(env, bot)
        meter, env.settle_timeout = Meter(env), 60
        servers = {
            (system, size): await campaign(env, folder, dice, system, size)
            for system in {"genius", *(WALKS[name][0] for name in names)}
            for size in times
        }
        for name in names * ROUNDS:
            for size, own in times.items():
                await play(servers[WALKS[name][0], size], meter, own, name)
            dice.face = 2
            rolls += await time_rolls(servers["genius", ORDINARY], meter)
        await bot.close()
    by_size = _against_the_ordinary(times[LARGE], times[ORDINARY])
    return [
        *_worst("CPU against a `/roll`", _against_a_roll(times[ORDINARY], rolls), 8),
        *_worst("CPU in a campaign ten times the size", by_size, 1.5),
    ]
