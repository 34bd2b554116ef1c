"""Every use of SimCord's internals, which is why its version is pinned exactly."""

import json
from datetime import UTC, datetime
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from simcord import Env
from simcord.interactions import command_leaves
from simcord.preview._server import PreviewServer


def hurry(env: Env) -> None:
    """SimCord waits out a 50 ms poll after every action. This makes it about 2 ms."""
    env._settle_internal = partial(env._settle_internal, idle=0.001)  # type: ignore[method-assign]


def dress(env: Env) -> None:
    """Give the bot its name, and the messages today's date."""
    env.backend.bot_user.name = "Igor"
    env.backend.clock._epoch = datetime.now(UTC)


def patch_page(env: Env, scratch: Path) -> None:
    """Serve two of the page's scripts with changes."""
    # SimCord's timeline stops following new messages once they fill the page.
    new_tail = "if ((snapshot.history?.hasAfter || hasNewTail)"
    follow = 'state.scrollIntent = {policy: "bottom"}; reconcileScrollIntent();'
    _serve_changed(
        scratch / "timeline.js",
        {
            "clientHeight <= 1 ": "clientHeight <= 120 ",
            new_tail: f"if (hasNewTail) {{ {follow} }} {new_tail}",
        },
    )
    # Its picker takes the Enter after a pasted command that has no options. Let it through.
    whole = [
        f"/{' '.join(path)}"
        for command in synced_commands(env)
        for path, spec in command_leaves(command)
        if not any(option.get("required") for option in spec.get("options") or [])
    ]
    intercept = "function intercept(event) {"
    _serve_changed(
        scratch / "commands.js",
        {
            intercept: f"""let pasted = false;
            input.addEventListener("input", (event) => {{ pasted = event.data?.length !== 1; }});
            {intercept}
              const whole = pasted && {json.dumps(whole)}.includes(input.value.trim());
              if (whole && !draft && event.key === "Enter") {{ closeBrowse(); return false; }}"""
        },
    )


def _serve_changed(copy: Path, changes: dict[str, str]) -> None:
    script = (files("simcord.preview") / "static" / copy.name).read_text(encoding="utf-8")
    for old, new in changes.items():
        script = script.replace(old, new)
    copy.write_text(script, encoding="utf-8")
    PreviewServer._STATIC_FILES[f"/{copy.name}"] = str(copy)


def synced_commands(env: Env) -> list[dict[str, Any]]:
    return list(env.backend.commands[None].values())
