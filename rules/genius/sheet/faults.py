"""Faults that the dice give, which the GM then names or waives."""

from rules import names, values
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius import limits
from rules.genius.sheet import inventory
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import UNNAMED_FAULT
from rules.genius.sheet.wonder import Wonder


def with_unnamed(faults: tuple[str, ...]) -> tuple[str, ...]:
    """Add a fault for the GM to name. A full list stays as it is, since the roll is made."""
    return (*faults, UNNAMED_FAULT)[: limits.FAULTS.most]


def name(genius: Genius, wonder: Wonder | None, fault: str, vulnerability: str) -> Record:
    """Name a fault that the dice gave to a wonder, or else to the genius."""
    sheet, fault = genius.sheet, names.checked(fault, "fault")
    faults = list((wonder or sheet).faults)
    if UNNAMED_FAULT not in faults:
        raise RuleError("That fault has its name already, or was waived.")
    faults[faults.index(UNNAMED_FAULT)] = fault
    if wonder:
        after = inventory.replace(genius, wonder, wonder.but(faults=tuple(faults)))
    else:
        sheet = sheet.but(faults=tuple(faults))
        if weakness := names.tidy(vulnerability):
            names.checked(weakness, "vulnerability")
            sheet = sheet.but(vulnerabilities=(*sheet.vulnerabilities, weakness))
            fault += f" (vulnerable to {weakness})"
        after = genius.but(sheet=values.validated(sheet))
    event = f"The fault in {(wonder or genius).name} is: {fault}"
    return Record(inventory.happened(genius, "A fault", event, concealed=True), after)


def waive(genius: Genius, wonder: Wonder) -> Record:
    faults = list(wonder.faults)
    if UNNAMED_FAULT not in faults:
        raise RuleError("That fault has been named or waived already.")
    faults.remove(UNNAMED_FAULT)
    event = f"The GM waives the fault in {wonder.name}"
    after = inventory.replace(genius, wonder, wonder.but(faults=tuple(faults)))
    return Record(inventory.happened(genius, "No fault", event, concealed=True), after)
