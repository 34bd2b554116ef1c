"""The most that Igor accepts in any game. The manual lists these, and each game's own."""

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
FORM_TEXT = Limit(4000, "characters in one box of a form; use the command instead")
ENTRIES = Limit(200, "entries in one typed list, such as of traits")
NAME = Limit(60, "characters in a name")
NOTE = Limit(300, "characters in a goal or reason")
TITLE = Limit(60, "characters in the title of a scene or chapter")
RECAP = Limit(80, "events in a recap, which has two cards at most; Download has them all")
NOTE_TITLE = Limit(100, "characters in a note's title")
NOTE_TEXT = Limit(1900, "characters in a note's text")
NOTE_SEARCH = Limit(60, "characters in a search of the notes")
HISTORY_SEARCH = Limit(40, "characters in a search of the history")
NOTES = Limit(500, "notes by one person in a campaign")
SHEET_BYTES = Limit(768 * 1024, "bytes in a sheet file")
SHEET_TEXT = Limit(100_000, "characters in a sheet that is not YAML or JSON")
SHEET_DEPTH = Limit(8, "levels of nesting in a sheet file")
SHEET_VALUES = Limit(10_000, "values in a sheet file")
SHEET_STRAYS = Limit(10_000, "characters under a file's unknown keys that are searched for traits")
SHEET_REFUSALS = Limit(100, "passages that do not fit on a sheet, after which the rest is not read")
CHARACTERS = Limit(500, "characters in a campaign")
CAMPAIGNS = Limit(50, "campaigns in a server")
UNDO = Limit(200, "changes that can be undone, counting back from the latest")
EXPORT_PARTS = Limit(10, "parts of 8 MB in an export")
CAMPAIGN_BYTES = Limit(100 * 1024**2, "bytes in a campaign file, as uploaded")
CAMPAIGN_UNPACKED = Limit(1024**3, "bytes in a campaign file, once unpacked")
CAMPAIGN_LINE = Limit(4 * 1024**2, "bytes in one line of a campaign file")
CAMPAIGN_DOCUMENTS = Limit(200_000, "sheets and other documents in a campaign file")
CAMPAIGN_ENTRIES = Limit(2_000_000, "history entries in a campaign file")
HEAVY_JOBS = Limit(30, "charts, forecasts, exports and imports a minute for one person")
SHEET_SECONDS = Limit(60, "seconds of work on a sheet")
CHART_SECONDS = Limit(120, "seconds of work on a chart of odds")
FORECAST_SECONDS = Limit(300, "seconds of work on a forecast, or on odds for a very large sum")
# Discord takes a private answer for 15 minutes.
EXPORT_SECONDS = Limit(840, "seconds of work on statistics, an export or a campaign's import")
NAMED = Limit(50, "names in one list")
NAMES_TEXT = Limit(NAMED.most * (NAME.most + 2), "characters in a list of names")
ASKED_TRAITS = Limit(4, "traits in a pool that is named for an opponent")
ASKED_DICE = Limit(20, "dice added to or taken from those traits")
CALLED = Limit(20, "characters in one call for a roll; name them with who")
DAYS = Limit(366, "days that pass at once")
NUDGES = Limit(1, "nudge an hour for each thing that waits")
GMS = Limit(20, "GMs and GM roles in a campaign")
