"""Fills in a move's braces, with the same draw in each world.

A pick is a function of the `Draw`. It gives a value for the accounts, and its text in each world.
"""

import re
from dataclasses import dataclass, field
from random import Random

from tests.bot.model import cast
from tests.bot.model.move import GM, OWNER, PLAYER

BRACES = re.compile(r"\{(.+?)\}")
PLAYERS = ("Pat", "Olly")
THINGS = ("Raygun", "Flask", "Lantern", "Kite", "Mirror", "Pump", "Sextant", "Tuba", "Umbrella")
STRAYING = 0.08
"""How often a player tries what is not theirs, or names what they should not know of."""
STEPPING_IN = 0.15
"""How often the GM acts for a player's character."""


class NothingToPickError(Exception):
    """The move cannot be tried just now."""


@dataclass
class Draw:
    random: Random
    worlds: list
    move: object
    more_picks: dict
    person: str = ""
    picks: dict = field(default_factory=dict)

    def lines(self):
        self._cast()
        return self.filled(self.move.line)

    def filled(self, template):
        """A player knows no secrets, and so types the same in both worlds."""
        lines = [template, template]
        for word in BRACES.findall(template):
            texts = self._texts(word)
            lines = [
                line.replace(f"{{{word}}}", str(text), 1)
                for line, text in zip(lines, texts, strict=True)
            ]
        return lines if self.by_gm else [lines[0], lines[0]]

    @property
    def state(self):
        return self.worlds[0].state

    @property
    def by_gm(self):
        return self.person == "Gail"

    @property
    def is_secret(self):
        me = self.picks.get("me")
        return self.by_gm and (me is None or self.is_masked(me))

    def is_masked(self, character):
        found = (world.state.characters.get(character, {}) for world in self.worlds)
        return len({one.get("name") for one in found}) > 1

    def hides(self, word):
        """Whether that word's pick can be a secret."""
        return word not in self.move.shows.split()

    def one_of(self, options):
        if not (options := list(options)):
            raise NothingToPickError
        return self.random.choice(options)

    def named(self, word, listing):
        """Any of the things with an id and a name that `listing` finds in a state."""
        first, second = ({x["id"]: x["name"] for x in listing(w.state)} for w in self.worlds)
        both = (id_ for id_ in first if id_ in second)
        id_ = self.one_of(id_ for id_ in both if self.hides(word) or first[id_] == second[id_])
        return id_, first[id_], second[id_]

    def on_shelf(self, word, shelf):
        return self.named(word, lambda state: state.shelf(self.picks["me"], shelf))

    def character(self, word, among):
        id_ = self.one_of(id_ for id_ in among if self.hides(word) or not self.is_masked(id_))
        return id_, *(self.label(world.state, id_) for world in self.worlds)

    def label(self, state, id_):
        name = state.characters[id_]["name"]
        twins = [one for one in state.characters.values() if one["name"] == name]
        return f"{name} (#{id_})" if self.by_gm and len(twins) > 1 else name

    def meant_by_a_player(self, id_):
        """A hidden character's name may be an open one's too."""
        characters = self.state.characters
        twins = (one for one in characters.values() if one["name"] == characters[id_]["name"])
        return next((one["id"] for one in twins if one["owner"]), id_)

    def _cast(self):
        usual = "Gail" if self.move.by == GM else self.random.choice(PLAYERS)
        if "{me}" in self.move.line or "{my_sheet}" in self.move.line:
            among = self.move.among(self.state) if self.move.among else self.state.characters
            self.picks["me"], *_ = self.character("me", among)
            owner = self.worlds[0].name_of(self.state.characters[self.picks["me"]]["owner"])
            if self.move.by == PLAYER:
                usual = owner or usual
            elif self.move.by == OWNER:
                usual = owner if owner and self.random.random() > STEPPING_IN else "Gail"
        strays = self.random.random() < STRAYING
        self.person = self.person or (self.random.choice(PLAYERS) if strays else usual)
        if "me" in self.picks and not self.by_gm:
            self.picks["me"] = self.meant_by_a_player(self.picks["me"])

    def _texts(self, word):
        if "|" in word:
            return [self.random.choice(word.split("|"))] * 2
        if "~" in word:
            return word.split("~") if self.is_secret else word.split("~")[:1] * 2
        self.picks[word], *texts = (PICKS | self.more_picks)[word](self)
        return texts


def played(state):
    return [id_ for id_, one in state.characters.items() if one["owner"]]


def alike(value):
    return value, value, value


def me(draw):
    return draw.character("me", [draw.picks["me"]])


def other(draw):
    """A character besides `{me}`."""
    knows_all = draw.by_gm or draw.random.random() < STRAYING
    known = (id_ for id_, one in draw.state.characters.items() if knows_all or one["owner"])
    return draw.character("other", (id_ for id_ in known if id_ != draw.picks.get("me")))


def stranger(draw):
    """Another player's character, for what needs their consent."""
    mine = draw.state.characters[draw.picks["me"]]["owner"]
    theirs = (id_ for id_, one in draw.state.characters.items() if one["owner"] not in {mine, None})
    return draw.character("stranger", theirs)


def sheets(draw):
    """The game's command for sheets."""
    return alike({"genius": "character", "micronauts": "persona"}[draw.worlds[0].system])


def player(draw):
    return alike(draw.random.choice(PLAYERS))


def amount(draw):
    return alike(draw.random.choice((1, 1, 2, 3)))


def name(draw):
    """For a character. Players sometimes hit on what a secret one is called."""
    masks = draw.random.choice(cast.MASKS)

    if draw.is_secret and draw.hides("name"):
        return masks[0], *masks
    free = cast.free_names(draw.state)
    return alike(masks[0] if draw.random.random() < 0.3 else draw.one_of(free))


def label(draw):
    """A name for anything but a character."""
    return alike(draw.random.choice(THINGS))


def sheet(draw):
    """A file with someone new."""
    return _upload(draw, name(draw)[1:])


def my_sheet(draw):
    """A file that gives `{me}` a fresh sheet."""
    return _upload(draw, [w.state.characters[draw.picks["me"]]["name"] for w in draw.worlds])


def _upload(draw, names):
    """A GM's file goes to whoever has its name, who has to be the same character in each world."""
    namesakes = [
        {id_ for id_, one in world.state.characters.items() if one["name"] == name}
        for world, name in zip(draw.worlds, names, strict=True)
    ]
    if draw.by_gm and namesakes[0] != namesakes[1]:
        raise NothingToPickError
    for index, world in enumerate(draw.worlds):
        secret = index if draw.by_gm and names[0] != names[1] else None
        called = names[index if draw.by_gm else 0]
        world.server.files["sheet.json"] = cast.sheet_file(world.system, called, secret)
    return alike("sheet.json")


PICKS = {
    pick.__name__: pick
    for pick in (me, other, stranger, sheets, player, amount, name, label, sheet, my_sheet)
}
