"""Changes to SimCord's browser page, where it differs from Discord or cannot take a paste."""

import asyncio
import json
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from simcord import Env
from simcord.interactions import command_leaves
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

from bot.demo import internals

# Changes to the picker, so that Enter sends a command that has been filled in.
_ENTER_SENDS = {
    # Free text goes as typed, unless an arrow key has moved to one of Igor's suggestions.
    "if (listItems.length) suggestionListbox.setActive": (
        'if (listItems.length && !heading.startsWith("OPTIONS MATCHING")) '
        "suggestionListbox.setActive"
    ),
    # The list would open again on what was just picked from it, and take the next Enter too.
    "renderCompose({ focus: Boolean(next) });": (
        "renderCompose({ focus: Boolean(next) }); if (!next) clearPopup();"
    ),
    # The page drops a command while it is fetching suggestions.
    "function validateAndRun() {": (
        "function validateAndRun() { "
        'if (pendingKind && pendingKind !== "run_command") return setTimeout(validateAndRun, 20);'
    ),
}


class PatchError(Exception):
    """SimCord's page is not the one that the patch was written for."""


def patch(env: Env, scratch: Path) -> None:
    """The changed scripts are served from `scratch`."""
    _follow_new_messages(scratch)
    serve_changed(scratch / "commands.js", _pasted_commands(env) | _ENTER_SENDS)
    _unpick_edited_menus(scratch)
    # Discord shows names for the mentions in an embed's text.
    for part in "embed_description", "embed_field_value":
        _FIELD_POLICIES[part]["mentions"] = True


def divert_chat(preview: Preview) -> None:
    """Hand whatever is typed to its viewer's `paste`, so that none of it is ever a message."""
    prepare = preview._prepare_action

    def prepare_action(page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        plan = prepare(page, kind, body)  # it validates, and does nothing yet
        return partial(paste, page, body["content"]) if kind == "send_message" else plan

    async def paste(page: Any, text: str, action: Any, cursor: int) -> dict[str, Any]:
        if answer := await page.viewer.paste(text):
            # The way of a command from the page's picker, which opens any form.
            answered = asyncio.sleep(0, answer)
            return await preview._run_interaction_action(
                page, action, cursor, answered, republish_all=True
            )
        receipt = preview._finish_action(page, action, "settled", cursor)
        preview._publish_message_pages()
        return receipt

    preview._prepare_action = prepare_action  # type: ignore[method-assign]


def tick_at_each_action(preview: Preview) -> None:
    """Move SimCord's clock to the present before each action, since it stands still otherwise."""
    prepare = preview._prepare_action

    def prepare_action(page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        internals.catch_up(preview.env, datetime.now(UTC))
        # Else the page would say that what has just happened is still to come.
        preview._advance_presentation_time()
        return prepare(page, kind, body)

    preview._prepare_action = prepare_action  # type: ignore[method-assign]


def serve_changed(copy: Path, changes: Mapping[str, str]) -> None:
    script = (files("simcord.preview") / "static" / copy.name).read_text(encoding="utf-8")
    for old, new in changes.items():
        if (count := script.count(old)) != 1:
            raise PatchError(f"SimCord's {copy.name} has {old!r} {count} times, not once.")
        script = script.replace(old, new)
    copy.write_text(script, encoding="utf-8")
    PreviewServer._STATIC_FILES[f"/{copy.name}"] = str(copy)


def _follow_new_messages(scratch: Path) -> None:
    """Stay at the newest message until the reader scrolls up.

    SimCord lets go whenever it finds itself short of the bottom, as when a chart has just loaded.
    """
    new_tail = "if ((snapshot.history?.hasAfter || hasNewTail)"
    follow = 'state.scrollIntent = {policy: "bottom"}; reconcileScrollIntent();'
    to_bottom = "ui.timeline.scrollTop = ui.timeline.scrollHeight - ui.timeline.clientHeight;"
    not_scrolled_up = (
        'state.scrollIntent?.policy === "bottom" && ui.timeline.scrollTop >= state.followedTo'
    )
    serve_changed(
        scratch / "timeline.js",
        {
            "clientHeight <= 1 ": f"clientHeight <= 120 || {not_scrolled_up} ",
            to_bottom: f"{to_bottom} state.followedTo = ui.timeline.scrollTop;",
            new_tail: f"if (hasNewTail) {{ {follow} }} {new_tail}",
        },
    )


def _pasted_commands(env: Env) -> dict[str, str]:
    """Changes that keep the picker from taking the Enter after a pasted command with no options."""
    whole = [
        f"/{' '.join(path)}"
        for command in internals.synced_commands(env)
        for path, spec in command_leaves(command)
        if not any(option.get("required") for option in spec.get("options") or [])
    ]
    intercept = "function intercept(event) {"
    return {
        intercept: f"""let pasted = false;
        input.addEventListener("input", (event) => {{ pasted = event.data?.length !== 1; }});
        {intercept}
          const whole = pasted && {json.dumps(whole)}.includes(input.value.trim());
          if (whole && !draft && event.key === "Enter") {{ closeBrowse(); return false; }}"""
    }


def _unpick_edited_menus(scratch: Path) -> None:
    """A menu keeps its pick for good. In Discord, an edit to its message clears it."""
    observe = "function observe(snapshot, validatedControl) {"
    serve_changed(
        scratch / "select-drafts.js",
        {
            observe: observe
            + """
            for (const key of [...state.drafts.keys()]) {
              const id = key.split(":")[1];
              const edited = (shown) => shown?.messages?.[id]?.edited_timestamp;
              if (edited(snapshot) !== edited(state.snapshot) && state.dropdown?.key !== key) {
                state.drafts.delete(key);
                state.selectDrafts.delete(key);
              }
            }"""
        },
    )
