"""A feature's own walk, played in a fresh campaign. Each module here has:

SYSTEM    the game
SCRIPT    its steps, written as in `script.py`. The GM has a hidden Moriarty, and Nia is a member
CONTROLS  the buttons, menus and forms that it adds, by who may use them
NAMES     the names in it that the longest walk pads, with `|` between, the longer first
"""

import importlib
import pkgutil

FEATURES = {
    module.name: importlib.import_module(f"{__name__}.{module.name}")
    for module in pkgutil.iter_modules(__path__)
}
