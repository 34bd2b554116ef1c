"""Finds the commands in pasted text, however it was copied."""

import re
import unicodedata

from rules.errors import RuleError

# Before the slash may come indentation, a list's number or bullet, quotation marks or a backtick.
_COMMAND = re.compile(r"(?P<lead>[\W\d]*?)(?P<command>/.*)")
_FENCE = "```"


def commands(text: str) -> list[str]:
    """A line that is no command continues the one before, since it may hold `secret:gm`."""
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    found: list[str] = []
    for line in visible.splitlines():
        if start := _COMMAND.fullmatch(line):
            found.append(start["command"].strip().removesuffix("`" if "`" in start["lead"] else ""))
        elif found and not line.strip().startswith(_FENCE):
            found[-1] += f" {line.strip()}"
    if not found:
        raise RuleError(
            "The demo has no chat. Start a command with a slash, as in /roll 7, "
            "or say help for the welcome."
        )
    return [" ".join(command.split()) for command in found]
