from tests.bot.model.move import GM, Move, Press, Reference


def subject(draw):
    """One that is a secret has other facts in each world, or stands for a secret character."""
    first, second = (world.state.all("subject") for world in draw.worlds)

    def is_secret(id_):
        return first[id_] != second[id_] or draw.is_masked(first[id_]["character"])

    id_ = draw.one_of(id_ for id_ in first if draw.hides("subject") or not is_secret(id_))
    return id_, first[id_]["name"], second[id_]["name"]


def exhibits(state, document):
    """What has left the game is remembered as gone."""
    if document["gone"]:
        return [document["item"]]
    return [one["id"] for holder, _, one in state.things() if holder == document["character"]]


PICKS = [subject]
MOVES = [
    Move("/subject add {label} kind:wonder axiom:{skafoi~exelixi} rank:{2~4}", by=GM),
    Move("/subject add {label} character:{me}", by=GM),
    Move("/subject add {label} character:{me} item:{wonder}", by=GM),
    Move("/subject add {label} character:{me} item:{capacitor}", by=GM),
    Move("/subject set {subject} rarity:{common~unique}", by=GM, weight=0.5),
    Move("/subject remove {subject}", by=GM),
    Press("subject.remove", by=GM),
    Move("/analyze {subject} character:{me}", shows="subject", weight=2),
]
LOOKS = ["/subject list"]
REFERENCES = [
    Reference("subject", "character", "character"),
    Reference("subject", "item", exhibits),
    Reference("study", "analyst", "character"),
    Reference("study", "subject", "subject"),
]
