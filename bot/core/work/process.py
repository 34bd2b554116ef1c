"""A worker process's program: pickled jobs come in on standard input, and outcomes go out."""

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, NoReturn

Job = Callable[[], Any]


def serve(niceness: int) -> NoReturn:
    """Leave Ctrl-C and the processor to the bot, and run its jobs one at a time."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # A stray print would garble an outcome.
    outcomes, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        pickle.dump(_outcome(jobs.get()), outcomes)
        outcomes.flush()


def _outcome(job: Job) -> tuple[Any, str | None]:
    """What it returned, or else what it raised and the traceback."""
    try:
        return job(), None
    except Exception as error:  # noqa: BLE001
        return error, traceback.format_exc()


def _listen(jobs: SimpleQueue[Job]) -> NoReturn:
    """The pipe closes when the bot ends, even if it is killed, so no worker outlives it."""
    try:
        with os.fdopen(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            while pipe.peek():
                jobs.put(pickle.load(pipe))  # noqa: S301
    except Exception:  # noqa: BLE001
        traceback.print_exc()
    os._exit(0)


if __name__ == "__main__":
    serve(int(sys.argv[1]))
