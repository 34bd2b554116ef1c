"""Notes each request to Discord, from whichever process makes it, for the test run to check."""

import json
import os
from pathlib import Path

FOLDER = "IGOR_TEST_JOURNAL"
"""The environment variable that says where. While it is unset, nothing is noted."""


def note(method, path, query, body):
    if folder := os.environ.get(FOLDER):
        with Path(folder, f"{os.getpid()}.jsonl").open("a", encoding="utf-8") as file:
            file.write(json.dumps([method, path, sorted(query or ()), body]) + "\n")


def note_route(route, query, text):
    """The same, from a discord.py Route and the JSON that would be sent to it."""
    if FOLDER in os.environ:
        note(route.method, route.url.removeprefix(route.BASE), query, json.loads(text))


def follow_simcord():
    from simcord.http import router  # noqa: PLC0415

    dispatch = router.dispatch

    def noting(backend, method, path, **options):
        note(method, path, options.get("params"), options.get("json"))
        return dispatch(backend, method, path, **options)

    router.dispatch = noting


def drain(folder):
    """The requests since it was last called, as (method, path, query's names, body)."""
    for file in list(folder.iterdir()):
        # The last piece is empty, or is a line that was cut short when its process was killed.
        *lines, _ = file.read_text(encoding="utf-8").split("\n")
        file.unlink()
        yield from map(json.loads, lines)
