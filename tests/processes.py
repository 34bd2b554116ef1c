"""What Linux says of this process and those that it started."""

import os
import re
from contextlib import suppress
from pathlib import Path


def _status(pid, field):
    found = re.search(rf"^{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text(), re.MULTILINE)
    return int(found[1]) if found else 0


def descendants(ancestor=None):
    found = set()
    for folder in Path("/proc").glob("[0-9]*"):
        # It may end while it is being looked at.
        with suppress(OSError):
            if _status(folder.name, "PPid") == (ancestor or os.getpid()):
                found |= {int(folder.name), *descendants(int(folder.name))}
    return found


def resident_megabytes():
    """Summed over them all, so that memory which they share counts more than once."""
    return sum(_status(pid, "VmRSS") for pid in {os.getpid(), *descendants()}) / 1024
