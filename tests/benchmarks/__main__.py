"""`make bench`: every figure beside what it is measured against. Name parts to run only those."""

import asyncio
import importlib
import logging
import subprocess
import sys
import tempfile
from pathlib import Path

PARTS = (
    "handler",
    "trips",
    "everything",
    "attack",
    "effects",
    "dice",
    "shard",
    "history",
    "story",
    "forecast",
    "queue",
    "uploads",
    "parsers",
    "sheets",
    "party",
    "memory",
)


def run_part(name):
    logging.getLogger("discord").setLevel(logging.ERROR)
    # Beside the code, since the system's temporary folder may be in memory, where a sync is free.
    with tempfile.TemporaryDirectory(dir=".", prefix=".bench-") as folder:
        part = importlib.import_module(f"tests.benchmarks.{name}")
        figures = asyncio.run(part.figures(Path(folder)))
    print(*figures, sep="\n", flush=True)
    return all(figure.holds for figure in figures)


if __name__ == "__main__":
    if len(parts := sys.argv[1:] or PARTS) == 1:
        sys.exit(not run_part(*parts))
    print("| Work | Igor | Against | Result | Target | |\n|---|--:|--:|--:|---|---|", flush=True)
    # A process each, so that one part's imports and memory are not another's.
    runs = [
        subprocess.run([sys.executable, "-m", __package__, part], check=False) for part in parts
    ]
    sys.exit(any(run.returncode for run in runs))
