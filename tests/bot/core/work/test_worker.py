import importlib
import pkgutil
from functools import partial

import pytest

from bot import cogs
from bot.core.work.worker import Worker
from tests.bot.core.work import jobs


@pytest.fixture
async def worker():
    worker = Worker(niceness=0)
    yield worker
    worker.stop()


async def test_a_worker_imports_no_discord(worker):
    for module in pkgutil.walk_packages(cogs.__path__, "bot.cogs."):
        if module.name.endswith(".jobs"):
            await worker.run(partial(exec, f"import {module.name}", {}))
    loaded = await worker.run(jobs.packages_loaded)
    assert "rules" in loaded
    assert not loaded & {"discord", "aiohttp"}


async def test_a_jobs_error_comes_back_with_its_traceback(worker):
    with pytest.raises(ModuleNotFoundError) as raised:
        await worker.run(partial(importlib.import_module, "nowhere"))
    assert "in import_module" in str(raised.value.__cause__)


async def test_what_a_job_prints_goes_to_the_log_and_not_into_its_result(worker, capfd):
    assert await worker.run(jobs.noisy) == "the result"
    assert capfd.readouterr().err.splitlines() == ["From Python", "As C would write it"]


async def test_jobs_do_not_arrive_on_descriptor_0(worker):
    assert await worker.run(jobs.standard_input) == b""
