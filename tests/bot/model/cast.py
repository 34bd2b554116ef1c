"""The names and sheets that play begins with, and that it draws on later."""

import json

NAMES = ("Ada", "Bruno", "Cleo", "Dmitri", "Edith", "Farouk", "Greta", "Hugo", "Ines", "Jorge")
MASKS = (("Moriarty", "Nemo"), ("Rotwang", "Zarkov"), ("Strangelove", "Quatermass"))
"""What a secret character is called in each world. A player may happen on one of these names."""
NEVER_TYPED = {*(second for _, second in MASKS), "Lurker"}
"""The second world's secret names. No player types one, so none can be an echo."""


def sheet_file(system, name, secret=None):
    """`secret` is 0 or 1 for a secret character in that world."""
    sheet = _genius(name, secret) if system == "genius" else _persona(secret)
    return json.dumps({"name": name, **sheet}).encode()


def post(system, name):
    traits = {
        "genius": "Int ●●●○○, Wits 2, Stam 3\nScience 3 (Optics), Katastrofi 2\nOwes 3 favors.",
        "micronauts": "Strength D8, Duel D10, Agility D6\nOwes 3 favors.",
    }
    return f"[b]Name:[/b] {name}\n{traits[system]}"


def free_names(state):
    taken = {one["name"] for one in state.characters.values()}
    return [one for one in NAMES if one not in taken]


def _genius(name, secret):
    def figure(usual, *secrets):
        return usual if secret is None else secrets[secret]

    wonders = [
        {"name": "Raygun", "axiom": "katastrofi", "rank": 1},
        {"name": "Hounds", "axiom": "automata", "rank": 2, "count": 2, "combat": True},
        {
            "name": figure(f"{name}'s heart", "Gills", "Gills"),
            "axiom": "exelixi",
            "rank": 1,
            "form": "internalized",
        },
        {
            "name": figure("Ring", "Venom", "Xylophone"),
            "axiom": figure("prostasia", "epikrato", "skafoi"),
            "rank": 1,
            "concealed": True,
            "faults": [figure("Hums", "Reeks", "Glows")],
        },
    ]
    return {
        "catalyst": figure("Neid", "Grimm", "Klagen"),
        "inspiration": figure(3, 4, 5),
        "obligation": figure(7, 6, 5),
        "mania": figure(6, 7, 8),
        "attributes": {"intelligence": figure(3, 4, 5), "wits": figure(2, 3, 4), "stamina": 3},
        "skills": {"science": figure(3, 4, 2), "medicine": 3, "crafts": 2, "intimidation": 2},
        "axioms": {"katastrofi": 2, "automata": 2, "exelixi": figure(2, 3, 4)},
        "beholden": [{"name": "Interns", "number": 3, "prowess": figure(3, 2, 4)}],
        "wonders": wonders,
        "capacitors": [{"name": "Flask", "size": 2, "mania": 4}],
        "gear": [{"name": "Anvil", "size": 2}],
    }


def _persona(secret):
    die = "D8" if secret is None else ("D6", "D12")[secret]
    traits = ("strength", "duel", "agility", "weapon", "endurance", "technical")
    return {"grit": 3 if secret is None else 1 + secret, "traits": dict.fromkeys(traits, die)}
