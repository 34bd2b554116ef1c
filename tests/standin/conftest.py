import pytest

from tests.standin.host import Process
from tests.standin.server import StandIn
from tests.standin.waiting import until
from tests.standin.world import TOKEN


@pytest.fixture
async def stand_in():
    async with StandIn().listening() as listening:
        yield listening
    assert not listening.api.deprecated
    assert not listening.api.failures, "A planned failure met no request"
    assert not listening.api.lost_answers, "A planned loss met no request"


@pytest.fixture
async def igor(stand_in, tmp_path):
    """Starts a subcommand in `tmp_path`. What it logs is shown if the test fails."""
    started = []

    async def start(*arguments, token=TOKEN):
        (tmp_path / ".env").write_text(f"DISCORD_TOKEN={token}\n")
        started.append(await Process.start(tmp_path, stand_in.port, *arguments))
        return started[-1]

    yield start
    for process in started:
        await process.kill()
        print(process.log)
        assert "Traceback" not in process.log
        assert TOKEN not in process.log


@pytest.fixture
def connect(igor, stand_in):
    """Starts `igor run`, and waits until each of its shards is on the gateway."""

    async def start():
        process, sessions = await igor("run"), stand_in.gateway.sessions
        await until(lambda: len(sessions) == stand_in.world.shard_count or not process.is_running)
        assert process.is_running
        return process

    return start
