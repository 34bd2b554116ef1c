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
    print("Anything at all")
    return "the outcome"
