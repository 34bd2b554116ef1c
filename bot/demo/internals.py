"""Every use of SimCord's internals, which is why its version is pinned exactly."""

from datetime import UTC, datetime
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from simcord import Env
from simcord.preview._server import PreviewServer


def hurry(env: Env) -> None:
    """SimCord waits out a 50 ms poll after every action. This makes it about 2 ms."""
    env._settle_internal = partial(env._settle_internal, idle=0.001)  # type: ignore[method-assign]


def dress(env: Env) -> None:
    """Give the bot its name, and the messages today's date."""
    env.backend.bot_user.name = "Igor"
    env.backend.clock._epoch = datetime.now(UTC)


def keep_replies_in_view(scratch: Path) -> None:
    """The page stops following new messages once they fill it, as its slack is one pixel."""
    script = (files("simcord.preview") / "static" / "timeline.js").read_text(encoding="utf-8")
    patched = scratch / "timeline.js"
    patched.write_text(script.replace("clientHeight <= 1 ", "clientHeight <= 120 "), "utf-8")
    PreviewServer._STATIC_FILES["/timeline.js"] = str(patched)


def synced_commands(env: Env) -> list[dict[str, Any]]:
    return list(env.backend.commands[None].values())
