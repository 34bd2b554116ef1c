"""With IGOR_TEST_OPENAPI set, a test fails if any request that it caused breaks the description."""

import os
import tempfile
from pathlib import Path

import pytest

from tests.openapi import journal

VARIABLE = "IGOR_TEST_OPENAPI"


class RequestCheck:
    def __init__(self, description, folder):
        self._description, self._folder = description, folder

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self):
        try:
            return (yield)
        finally:
            requests = journal.drain(self._folder)
            faults = [fault for one in requests for fault in self._description.violations(*one)]
            if faults:
                told = ["Discord's description forbids this:", *dict.fromkeys(faults)]
                pytest.fail("\n".join(told), pytrace=False)

    def pytest_report_header(self):
        return f"requests are checked against {os.environ[VARIABLE]}"


def install(config):
    if not (path := os.environ.get(VARIABLE)):
        return
    if not Path(path).is_file():
        raise pytest.UsageError(f"{VARIABLE} must name Discord's openapi.json, not {path}")
    from tests.openapi.description import Description  # noqa: PLC0415

    scratch = tempfile.TemporaryDirectory(prefix="igor-requests-")
    config.add_cleanup(scratch.cleanup)
    os.environ[journal.FOLDER] = scratch.name
    journal.follow_simcord()
    config.pluginmanager.register(RequestCheck(Description(Path(path)), Path(scratch.name)))
