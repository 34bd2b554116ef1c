"""Heavy commands beside each other. A gate holds the long ones, so that nothing here is timed."""

import asyncio
import os
import signal
import sys
from functools import partial
from subprocess import PIPE

import pytest

from bot.cogs.genius.battle import jobs as battle_jobs
from bot.cogs.genius.odds import jobs as odds_jobs
from bot.cogs.history import jobs as history_jobs
from bot.core import client
from bot.core.work.lanes import Lane
from tests.bot.core.work import jobs
from tests.processes import descendants
from tests.wire import GM, PLAYER, Wire

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")

own_workers = pytest.mark.parametrize("lasting_workers", [None], ids=["its own"])
"""In place of the fixture, for a test of how they start and stop."""

HERE, THERE, YONDER = 1000, 2000, 3000
EXPORT, EXPORTED = "/history export", "History exported"
FORECAST = "/battle forecast allies:2 at 1 enemies:20 at 1"


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def answered(*commands):
    await until(lambda: all(command.task.done() for command in commands))


class Gate:
    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch

    def hold(self, module, name):
        job = partial(jobs.held, self.folder, module.__name__, name)
        self.monkeypatch.setattr(module, name, job)

    async def reached(self):
        """The process whose job is waiting at it."""
        await until(lambda: any(self.folder.iterdir()))
        return int(next(self.folder.iterdir()).name)

    def open(self):
        (self.folder / "open").touch()


@pytest.fixture
def gate(tmp_path_factory, monkeypatch):
    return Gate(tmp_path_factory.mktemp("gate"), monkeypatch)


@pytest.fixture
async def wire(tmp_path):
    wire = await Wire.open(tmp_path)
    for guild in HERE, THERE, YONDER:
        await wire.furnish(guild)
    yield wire
    await wire.bot.close()


async def queue(wire, guild, who, line):
    """Start a command, and wait until it has its place."""
    command = wire.start(guild, who, line)
    await asyncio.sleep(0)
    # The guild's lock is first come, first served.
    await wire.run(guild, who, "/campaign rules")
    return command


async def test_a_chart_waits_for_no_export_forecast_or_huge_sum(wire, gate):
    gate.hold(history_jobs, "export")
    gate.hold(battle_jobs, "battle_forecast")
    long = [await queue(wire, HERE, PLAYER, EXPORT) for _ in range(30)]
    long += [await queue(wire, HERE, GM, line) for line in (FORECAST, "/odds 100d1000")]
    await answered(chart := wire.start(THERE, GM, "/odds 9"))
    assert ".png" in chart.text
    assert not any(command.task.done() for command in long)
    wire.bot.workers.wind_down(0)


async def test_a_forecast_waits_for_no_export(wire, gate):
    gate.hold(history_jobs, "export")
    export = await queue(wire, HERE, PLAYER, EXPORT)
    await wire.run(THERE, GM, FORECAST)
    assert not export.task.done()
    gate.open()


async def test_exports_take_turns_between_servers_and_between_people(wire, gate):
    gate.hold(history_jobs, "export")
    askers = [(HERE, PLAYER)] * 4 + [(HERE, GM), (THERE, GM)]
    commands, order = [], []
    for asker in askers:
        commands.append(await queue(wire, *asker, EXPORT))
        commands[-1].task.add_done_callback(lambda _, asker=asker: order.append(asker))
    gate.open()
    await answered(*commands)
    assert order[:4] == [(HERE, PLAYER), (THERE, GM), (HERE, GM), (HERE, PLAYER)]
    assert all(EXPORTED in command.text for command in commands)


async def test_a_killed_worker_fails_only_the_job_that_it_was_running(wire, gate):
    gate.hold(history_jobs, "export")
    running, *waiting = [await queue(wire, guild, GM, EXPORT) for guild in (HERE, THERE, HERE)]
    os.kill(await gate.reached(), signal.SIGKILL)
    await answered(running)
    assert "was stopped" in running.text
    assert "Ask again" in running.text
    gate.open()
    await answered(*waiting)
    assert all(EXPORTED in command.text for command in waiting)


@own_workers
@pytest.mark.parametrize(
    ("lane", "module", "job", "line", "success"),
    [
        (Lane.QUICK, odds_jobs, "odds", "/odds 9", ".png"),
        (Lane.BULK, history_jobs, "export", EXPORT, EXPORTED),
    ],
    ids=["chart", "export"],
)
async def test_a_stuck_job_is_killed_at_its_time_limit_and_the_next_one_runs(
    wire, gate, lane, module, job, line, success
):
    gate.hold(module, job)
    stuck, waiting = [await queue(wire, guild, GM, line) for guild in (HERE, THERE)]
    worker = await gate.reached()
    await wire.skip(lane.time_limit.most / 2)
    assert not stuck.task.done()
    await wire.skip(lane.time_limit.most / 2)
    await answered(stuck)
    assert f"took too long, so Igor stopped it: the limit is {lane.time_limit.most}" in stuck.text
    await until(lambda: worker not in descendants())
    # Its time in the queue does not count.
    gate.open()
    await answered(waiting)
    assert success in waiting.text


@own_workers
async def test_a_worker_killed_between_jobs_fails_none(wire):
    others = descendants()
    await wire.run(HERE, GM, EXPORT)
    [worker] = descendants() - others
    os.kill(worker, signal.SIGKILL)
    await wire.run(HERE, GM, EXPORT)


@own_workers
async def test_closing_tells_everyone_to_ask_again_within_the_grace_period(wire, gate):
    gate.hold(history_jobs, "export")
    running, *waiting = [await queue(wire, HERE, GM, EXPORT) for _ in range(4)]
    worker = await gate.reached()
    closing = asyncio.create_task(wire.bot.close())
    late = wire.start(THERE, GM, "/odds 9")
    await answered(*waiting, late)
    assert not running.task.done()
    await wire.skip(client.HEAVY_WORK_GRACE)
    await closing
    assert all("Ask again when it is back" in one.text for one in (running, *waiting, late))
    await until(lambda: worker not in descendants())


async def test_closing_lets_a_job_finish_if_it_can(wire, gate, monkeypatch):
    for grace in "HEAVY_WORK_GRACE", "SHUTDOWN_GRACE":
        monkeypatch.setattr(client, grace, 120)
    gate.hold(history_jobs, "export")
    running = await queue(wire, HERE, GM, EXPORT)
    await gate.reached()
    closing = asyncio.create_task(wire.bot.close())
    await asyncio.sleep(0)
    gate.open()
    await closing
    assert EXPORTED in running.text


@pytest.mark.parametrize(("ending", "told"), [("SIGTERM", 4), ("SIGKILL", 0)])
async def test_neither_the_bot_nor_its_worker_waits_for_an_export(tmp_path, gate, ending, told):
    program = sys.executable, "-m", "tests.bot.core.work.stuck_bot", tmp_path, gate.folder
    bot = await asyncio.create_subprocess_exec(*program, stdout=PIPE, stderr=PIPE)
    await gate.reached()
    bot.send_signal(signal.Signals[ending])
    # The worker shares the bot's standard error, so this returns only when both have gone.
    answers, log = await asyncio.wait_for(bot.communicate(), 120)
    assert answers.count(b"Ask again when it is back") == told
    assert b"Traceback" not in log


@own_workers
async def test_idle_workers_stop_and_start_again(wire):
    others = descendants()
    for line in EXPORT, FORECAST:
        await wire.run(HERE, GM, line)
    await wire.skip(200)
    await wire.run(HERE, GM, EXPORT)
    assert len(descendants() - others) == 2
    await wire.skip(200)
    await until(lambda: len(descendants() - others) == 1)
    await wire.skip(200)
    await until(lambda: not descendants() - others)
    await wire.run(HERE, GM, EXPORT)


async def test_slow_work_says_that_it_is_queued_or_under_way(wire, gate):
    gate.hold(history_jobs, "export")
    running, waiting = [await queue(wire, HERE, GM, EXPORT) for _ in range(2)]
    await gate.reached()
    await until(lambda: "Under way" in running.text and "Queued" in waiting.text)
    gate.open()
    await answered(running, waiting)
    for command in running, waiting:
        answer, _ = command.said[-1]
        assert EXPORTED in answer
        assert '"content":null' in answer.replace(" ", "")
