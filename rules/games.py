"""The games that a campaign can be played in, by the name of their system."""

from typing import Any

from rules.game import Game
from rules.genius.game import GENIUS
from rules.micronauts.game import MICRONAUTS

GAMES: dict[str, Game[Any, Any]] = {game.system: game for game in (GENIUS, MICRONAUTS)}
