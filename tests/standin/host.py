"""The `igor` command in a process of its own, started as a host would: from a folder with .env."""

import asyncio
import os
import sys
from pathlib import Path

from tests.standin.waiting import PATIENCE

ROOT = Path(__file__).parents[2]


def environment(port):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("IGOR_", "DISCORD_"))
    }
    return inherited | {"IGOR_TEST_PORT": str(port), "PYTHONPATH": str(ROOT)}


class Process:
    def __init__(self, process, log_file):
        self._process, self._log_file = process, log_file

    @classmethod
    async def start(cls, folder, port, *arguments, launcher="tests.standin.launcher"):
        log_file = folder / f"{arguments[0]}.log"
        with log_file.open("wb") as log:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", launcher, *arguments),
                cwd=folder,
                env=environment(port),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return cls(process, log_file)

    @property
    def log(self):
        return self._log_file.read_text(encoding="utf-8")

    @property
    def is_running(self):
        return self._process.returncode is None

    def terminate(self):
        self._process.terminate()

    async def exit_code(self):
        return await asyncio.wait_for(self._process.wait(), PATIENCE)

    async def kill(self):
        if self.is_running:
            self._process.kill()
        await self._process.wait()
