"""Version 2 to 3, in which what a condition does is a list of effects."""

from migrations.step import Json, Rewrite, Step

_LISTS = {"Beholden", "Capacitors", "Derangements", "Faults", "Gear", "Vulnerabilities", "Wonders"}


def _condition(body: Json) -> None:
    known, dice, to = body.pop("known", None), body.pop("dice", 0), body.pop("to", ())
    clauses = [known] if known else []
    if dice:
        clauses.append(f"dice {dice:+} to {' and '.join(to)}" if to else f"dice {dice:+}")
    if clauses:
        body["does"] = ", ".join(clauses)


def _holder(body: Json) -> None:
    for one in body.get("conditions", ()):
        _condition(one)


def _battle(body: Json) -> None:
    for row in (*body.get("rows", ()), *body.get("departed", ())):
        _holder(row)


def _result(result: Json) -> None:
    for one in filter(None, (result.get("before"), result.get("after"))):
        _condition(one)


def _sheet_changed(result: Json) -> None:
    """Mark each change in which a whole entry of a list came or went."""
    for one in result.get("changes", ()):
        head, _, entry = one["label"].partition(": ")
        if head in _LISTS and ": " not in entry and {one["before"], one["after"]} & {"none", "no"}:
            one["is_entry"] = True


STEPS = (
    Step(
        each={"character": _holder, "battle": _battle},
        results=[
            Rewrite(["genius.condition.changed"], _result),
            Rewrite(["sheet.changed"], _sheet_changed),
        ],
        game="genius",
    ),
)
