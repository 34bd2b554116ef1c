from tests.bot.model import accounts
from tests.bot.model.move import GM, Move, Press, Reference


def battle(draw):
    """No text. It keeps a move for when there is a battle."""
    return draw.one_of(draw.state.all("battle")), "", ""


def row(draw):
    return draw.named("row", lambda state: state.all("battle").get(1, {"rows": []})["rows"])


def fighters(state):
    listed = (one for found in state.all("battle").values() for one in found["rows"])
    return [one["character"] for one in listed if one["character"]]


def the_gms(state):
    return [id_ for id_, one in state.characters.items() if not one["owner"]]


def troops(state, document):
    return state.ids("beholden") | state.ids("wonders")


def minions(state, document):
    return [group["id"] for group in document["secondary"]["groups"]]


def rows(state, document):
    return [one["id"] for one in document["rows"]]


PICKS = [battle, row]
MOVES = [
    Move("/battle start", by=GM, weight=2),
    Move("/battle join {battle} character:{me}", shows="me", weight=3),
    Move("/battle add {battle} Ogre initiative:{0|9} count:2 attack:4", by=GM),
    Move(
        "/battle bring {battle} {Interns|Hounds} main:{yes|no} character:{me}", shows="me", weight=3
    ),
    Move(
        "/battle minions {battle} {enemies|allies} name:{label} count:6 prowess:3", by=GM, weight=3
    ),
    Move("/battle add {battle} Ogre", by=GM, weight=0.5),
    Move("/battle add {battle} {Sniper~Lurker} initiative:{0|9} attack:{4~6} hidden:yes", by=GM),
    Move("/battle join {battle} character:{me} count:{1|2} hidden:yes", by=GM, among=the_gms),
    Move("/battle join {battle} character:{me} alias:Stranger", by=GM, among=the_gms),
    Move("/battle set {row} alias:Shadow hidden:{yes|no}", by=GM),
    Move("/damage {amount} kind:lethal target:{row}", by=GM),
    Move("/heal {amount} target:{row}", by=GM),
    Move("/battle set {row} health:{4|9} side:{allies|enemies}", by=GM, weight=0.5),
    Move("/battle set {row} name:{Brute|Troll}", by=GM, weight=0.5),
    Move("/battle set {row} count:{1|3}", by=GM, weight=0.5),
    Move("/battle join {battle} character:all", by=GM),
    Move("/campaign rules battle_line value:{thins|holds}", by=GM, weight=0.5),
    Move("/damage 2 kind:lethal target:all {row}", by=GM),
    Move("/battle next {battle}", by=GM, weight=3),
    Move("/battle tick {battle}", by=GM),
    Move(
        "/battle attack {row} pool:5 mania {amount} character:{me}",
        shows="me",
        among=fighters,
        mania=accounts.spent,
        weight=3,
    ),
    Move("/battle remove {row}", by=GM),
    Move("/battle end {battle}", by=GM, weight=0.4),
    Press("battle.end", by=GM),
]
LOOKS = ["/battle show"]
REFERENCES = [
    Reference("battle", "rows.*.character", "character"),
    Reference("battle", "rows.*.minions", minions),
    Reference("battle", "up", rows),
    Reference("battle", "departed.*.character", "character"),
    Reference("battle", "secondary.groups.*.character", "character"),
    Reference("battle", "secondary.groups.*.troop", troops),
    Reference("casualties", "character", "character"),
    Reference("casualties", "troop", troops),
]
