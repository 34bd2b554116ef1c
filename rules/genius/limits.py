"""The most that Igor accepts of mad science."""

from rules.limits import Limit

WONDERS = Limit(100, "wonders on a sheet")
CAPACITORS = Limit(20, "capacitors on a sheet")
GEAR = Limit(60, "pieces of gear on a sheet")
FAULTS = Limit(20, "faults in one wonder or genius")
SUBJECTS = Limit(200, "subjects for analysis in a campaign")
VICTIMS = Limit(10, "victims of an explosion rolled at once")
