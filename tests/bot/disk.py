"""What is really in a data folder."""

import asyncio
import sqlite3
from contextlib import closing

from bot.store import scrubbing


def contents(folder):
    """Every byte under it."""
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        [(version,)] = db.execute("PRAGMA user_version")
        return [f"schema {version}", *db.iterdump()]


async def until_scrubbed(folder):
    async with asyncio.timeout(30):
        while scrubbing.owed(folder):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
