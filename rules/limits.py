"""The most that Igor accepts. The manual's table of limits is generated from this module."""

from dataclasses import dataclass

from rules.errors import RuleError


@dataclass(frozen=True)
class Limit:
    most: int
    of: str

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise RuleError(f"That is over the limit of {self.most:,} {self.of}.")


DICE = Limit(100, "dice in a pool")
SIDES = Limit(1000, "sides on a die")
POOL_TEXT = Limit(500, "characters in a typed pool, with its comment")
POOL_WORDS = Limit(20, "words that name traits in a pool")
FORM_TEXT = Limit(4000, "characters in one box of a form; use the command instead")
NAME = Limit(60, "characters in a name")
NOTE = Limit(300, "characters in a goal or reason")
SHEET_BYTES = Limit(768 * 1024, "bytes in a sheet file")
SHEET_DEPTH = Limit(8, "levels of nesting in a sheet file")
SHEET_VALUES = Limit(10_000, "values in a sheet file")
MERITS = Limit(40, "Merits on a sheet")
SPECIALTIES = Limit(30, "specialties on a sheet")
BEHOLDEN_GROUPS = Limit(10, "groups of beholden on a sheet")
WONDERS = Limit(100, "wonders on a sheet")
CAPACITORS = Limit(20, "capacitors on a sheet")
GEAR = Limit(60, "pieces of gear on a sheet")
FAULTS = Limit(20, "faults in one wonder or genius")
SUBJECTS = Limit(200, "subjects for analysis in a campaign")
VICTIMS = Limit(10, "victims of an explosion rolled at once")
MINIONS = Limit(100_000, "minions on a side")
MINION_GROUPS = Limit(12, "groups of minions on a side")
ROWS = Limit(100, "rows in an initiative order")
TRAIT_DICE = Limit(10, "dice in a persona's trait")
SPECIES_DICE = Limit(4, "species dice for a persona")
OTHER_TRAITS = Limit(20, "other traits for a persona")
GRIT = Limit(20, "points of Grit for a persona")
RUNGS = Limit(10, "statuses on the status ladder")
STATUS_NAME = Limit(24, "characters in the name of a status")
PARTY = Limit(10, "personas in a basic battle")
DUELS = Limit(4, "duels at once in a channel")
INTERFERERS = Limit(10, "personas interfering in one round")
CHARACTERS = Limit(500, "characters in a campaign")
CAMPAIGNS = Limit(50, "campaigns in a server")
MACROS = Limit(50, "macros for one person in a campaign")
HELPERS = Limit(10, "helpers on one roll")
EXTENDED_ROLLS = Limit(100, "rolls in an extended action")
UNDO = Limit(200, "changes that can be undone, counting back from the latest")
EXPORT_PARTS = Limit(10, "parts of 8 MB in an export")
CAMPAIGN_BYTES = Limit(100 * 1024**2, "bytes in a campaign file, as uploaded")
CAMPAIGN_UNPACKED = Limit(1024**3, "bytes in a campaign file, once unpacked")
CAMPAIGN_LINE = Limit(4 * 1024**2, "bytes in one line of a campaign file")
CAMPAIGN_DOCUMENTS = Limit(200_000, "sheets and other documents in a campaign file")
CAMPAIGN_ENTRIES = Limit(2_000_000, "history entries in a campaign file")
HEAVY_JOBS = Limit(30, "charts, forecasts, exports and imports a minute for one person")
GMS = Limit(20, "GMs and GM roles in a campaign")
