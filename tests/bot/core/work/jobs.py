"""Jobs for a worker process to import."""

import importlib
import os
import sys
import time


def held(gate, module, name, *arguments):
    """Say which process this is, and do the real job only once the gate is open."""
    (gate / str(os.getpid())).touch()
    while not (gate / "open").exists():
        time.sleep(0.005)
    return getattr(importlib.import_module(module), name)(*arguments)


def packages_loaded():
    return {name.partition(".")[0] for name in sys.modules}


def noisy():
    print("From Python")
    os.write(1, b"As C would write it\n")
    return "the result"


def standard_input():
    """What descriptor 0 holds, or False if it is not the null device."""
    return os.path.samestat(os.fstat(0), os.stat(os.devnull)) and os.read(0, 1)  # noqa: PTH116
