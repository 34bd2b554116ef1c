"""What the random play is made of. `moves/` has a file a feature, and every file there is played.

To add a command, put a line in its feature's `MOVES`:

    Move("/mania spend {amount} character:{me}", mania=accounts.spent),
    Move("/subject add {label} rank:{2~4} kind:{wonder|larva}", by=GM),
    Press("job.roll", mania=price_of_a_job),

`{word}` is drawn from what exists (picks.py), `{a|b}` is either, and `{a~b}` is a secret: a in one
world and b in the other, unless `{me}` is someone whom the players may come to know. A move with
no `mania` may not change the total (accounts.py). One that rightly tells players of a pick says so,
as in `shows="me"`. Only declared buttons are pressed. The file may also have:

    LOOKS       lines that change nothing, which players type to compare the two worlds
    REFERENCES  each stored field that holds an id
    PICKS       more words for braces

IGOR_TEST_SEEDS=20 plays twenty seeds, and IGOR_TEST_SEEDS=7-7 only the seventh.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from tests.bot.model import accounts

OWNER, GM, PLAYER = "owner", "gm", "player"
"""Who usually tries it. OWNER is whoever plays `{me}`, or whoever was shown the button.

A press can also be `by` a word of the move before, such as "stranger", for that character's player.
"""


@dataclass(frozen=True, kw_only=True, eq=False)
class Deed:
    by: str = OWNER
    mania: Callable = accounts.kept
    shows: str = ""
    """The words whose picks it rightly reveals to players, and which are thus never secrets."""
    reveals: bool = False
    """It may rightly show a secret figure, though never a true name behind an alias."""
    faces: tuple[int, ...] = ()
    """Instead of random dice: these, and then the last of them over and over."""


@dataclass(frozen=True, eq=False)
class Move(Deed):
    line: str
    among: Callable | None = field(default=None, kw_only=True)
    """From the state to the characters who can be `{me}`, for a move that few can make."""
    weight: float = field(default=1, kw_only=True)

    def __str__(self):
        return self.line


@dataclass(frozen=True, eq=False)
class Press(Deed):
    """A button, menu or form, by the action that its id begins with."""

    action: str
    typed: dict[str, str] = field(default_factory=dict, kw_only=True)
    """For a form: what goes in its boxes, with braces as in a move."""

    def __str__(self):
        return self.action


@dataclass(frozen=True)
class Reference:
    kind: str
    path: str
    """Keys with dots between. `*` is every item of a list or dict, and `@` every key of a dict."""
    to: str | Callable
    """A kind of document, a shelf, or a function from the state and the document to ids."""


@dataclass(frozen=True)
class Repertoire:
    moves: list[Move]
    presses: dict[str, Press]
    looks: list[Move]
    references: list[Reference]
    picks: dict[str, Callable]


def repertoire(system):
    folders = [Path(__file__).with_name("moves") / name for name in ("either", system)]
    files = [file for folder in folders for file in sorted(folder.glob("*.py"))]
    features = [import_module(f"{__package__}.moves.{f.parent.name}.{f.stem}") for f in files]

    def every(name):
        return [one for feature in features for one in getattr(feature, name, ())]

    return Repertoire(
        moves=[one for one in every("MOVES") if isinstance(one, Move)],
        presses={one.action: one for one in every("MOVES") if isinstance(one, Press)},
        looks=[Move(line, by=PLAYER) for line in every("LOOKS")],
        references=every("REFERENCES"),
        picks={pick.__name__: pick for pick in every("PICKS")},
    )
