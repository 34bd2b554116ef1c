"""The example characters."""

from importlib.resources import files

from rules import sheet_file
from rules.genius.character.sheet import Genius, Sheet
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules

RULES = GeniusRules()
SHEETS = files("bot.demo") / "sheets"
VESNA_FILE = (SHEETS / "vesna.yaml").read_bytes()


def read_genius(data):
    name, sheet = sheet_file.read(data, Sheet)
    return Genius(id=1, name=name, owner=1, game="genius", sheet=GENIUS.complete(sheet, RULES))


def vesna(traits=""):
    """Inspiration 3, Mania 12, Presence 3, Intimidation 2; beholden of Number 3 and Prowess 4."""
    genius = read_genius(VESNA_FILE)
    return genius.but(sheet=GENIUS.set_traits(genius.sheet, traits, RULES))
