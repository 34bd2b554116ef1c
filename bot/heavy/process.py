"""Run by the worker process as it starts."""

import multiprocessing
import os
import signal
import threading


def settle_in() -> None:
    """Leave Ctrl-C and the processor to the bot, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
