"""A worker process's program: pickled jobs come in on standard input, and results go out."""

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import IO, Any, NoReturn

Job = Callable[[], Any]


def serve(niceness: int) -> NoReturn:
    """Run the bot's jobs one at a time, at a lower priority and ignoring Ctrl-C."""
    job_pipe, result_pipe = _detach_pipes()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(job_pipe, jobs), daemon=True).start()
    while True:
        pickle.dump(_run(jobs.get()), result_pipe)
        result_pipe.flush()


def _detach_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Move the bot's pipes off descriptors 0 and 1, where any library could touch them.

    On Windows, importing numpy blocks while another thread is reading descriptor 0. And anything
    written to descriptor 1, even by C code, would corrupt a result.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    empty = os.open(os.devnull, os.O_RDONLY)
    os.dup2(empty, 0)
    os.close(empty)
    os.dup2(2, 1)
    # Its buffer would be lost when the process is killed.
    sys.stdout = sys.stderr
    return pipes


def _run(job: Job) -> tuple[Any, str | None]:
    """Return the job's result and None, or its exception and the traceback."""
    try:
        return job(), None
    except Exception as error:  # noqa: BLE001
        return error, traceback.format_exc()


def _read_jobs(pipe: IO[bytes], jobs: SimpleQueue[Job]) -> NoReturn:
    """Queue jobs until the pipe closes, then exit, so that no worker outlives a killed bot."""
    try:
        while True:
            jobs.put(pickle.load(pipe))  # noqa: S301
    except EOFError:
        pass
    except Exception:  # noqa: BLE001
        traceback.print_exc()
    os._exit(0)


if __name__ == "__main__":
    serve(int(sys.argv[1]))
