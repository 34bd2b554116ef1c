"""Random histories in memory, undone in any order."""

from random import Random

import pytest

from rules.campaign import Campaign
from rules.errors import RuleError
from rules.genius.game import GENIUS
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.items import Capacitor
from rules.genius.sheet.sheet import Sheet
from rules.genius.track import Wound
from rules.micronauts.game import MICRONAUTS
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.wounds.injuries import Injuries, Injury
from rules.undo.actions import Action, Edit
from rules.undo.replay import Context, Replay

RULES = GeniusRules()
LADDER = MicronautsRules().ladder.statuses


class History:
    """What the store keeps: the documents, and each standing action's old state."""

    def __init__(self, game, *documents):
        self.models = {"character": game.character, Injuries.KIND: Injuries}
        campaign = Campaign(id=1, name="Test", system=game.system, gms=())
        self.context = Context(game, campaign, self.load)
        self.bodies = {one.key: self.dump(one) for one in documents}
        self.old, self.count = {}, 0

    def load(self, key, body):
        return self.models[key[0]].model_validate_json(body).but(id=key[1])

    def dump(self, document):
        body = document.model_dump_json(exclude={"id", "revision"})
        return self.load(document.key, body).model_dump_json(exclude={"id", "revision"})

    def documents(self):
        return [self.load(key, body) for key, body in sorted(self.bodies.items()) if body]

    def act(self, *saved, deleted=()):
        new = {one.key: self.dump(one) for one in saved} | {one.key: None for one in deleted}
        self.count += 1
        self.old[self.count] = {key: self.bodies.get(key) for key in new}
        self.bodies |= new
        return self.count

    def edits(self, number):
        later = [old for other, old in self.old.items() if other > number]
        return [
            Edit(key, body, next((old[key] for old in later if key in old), self.bodies[key]))
            for key, body in self.old[number].items()
        ]

    def undo(self, first):
        replay = Replay(self.context)
        for number in (one for one in self.old if one >= first):
            list(replay.add(Action(number, number, actor=1), self.edits(number)))
        self.bodies |= replay.bodies
        for (number, key), body in replay.old_bodies.items():
            self.old[number][key] = body
        for action in replay.undone:
            del self.old[action.number]
        return [action.number for action in replay.undone]


def genius(id_, mania=5):
    sheet = Sheet(inspiration=1, mania=mania)
    return Genius(id=id_, name=f"Genius {id_}", owner=id_, game="genius", sheet=sheet)


def total_mania(history):
    sheets = [one.sheet for one in history.documents()]
    return sum(sheet.mania + sum(one.mania for one in sheet.capacitors) for sheet in sheets)


def act_at_random(history, chance):
    one, other = chance.sample(history.documents(), 2)
    sheet, n, new_id = one.sheet, chance.randint(1, 3), history.count + 10
    jars, signed = sheet.capacitors, chance.choice([n, -n])
    charged = tuple(jar.but(mania=jar.mania + signed) for jar in jars[:1])
    given = other.sheet.capacitors + jars[:1]
    choices = [
        [one.having(mania=sheet.mania + signed)],
        [one.having(mania=sheet.mania - n), other.having(mania=other.sheet.mania + n)],
        [one.having(experience=sheet.experience + signed)],
        [one.having(damage=sheet.track.wounded(n, chance.choice(list(Wound))).damage)],
        [one.having(damage=sheet.track.healed(n).damage)],
        [one.having(attributes=sheet.attributes | {"stamina": n})],
        [one.having(capacitors=(*jars, Capacitor(id=new_id, name=f"Jar {n}", size=3)))],
        [one.having(capacitors=(*charged, *jars[1:]), mania=sheet.mania - signed * len(charged))],
        [one.having(capacitors=jars[1:]), other.having(capacitors=given)],
        [one.having(capacitors=jars[1:])],
        [genius(new_id)],
    ]
    if one.id > 2 and chance.random() < 0.2:
        return history.act(deleted=[one])
    saved = chance.choice(choices)
    try:
        saved = [history.load(each.key, history.dump(each)) for each in saved]
    except (ValueError, RuleError):
        return None
    return history.act(*saved) if all(map(is_legal, saved)) else None


def is_legal(character):
    sheet = character.sheet
    return 0 <= sheet.mania <= 10 and sheet.damage.total <= sheet.health


@pytest.mark.filterwarnings("ignore:Pydantic serializer")
@pytest.mark.parametrize("seed", range(25))
def test_any_undo_conserves_mania_and_undoing_everything_gives_the_start(seed):
    chance, history = Random(seed), History(GENIUS, genius(1), genius(2))
    start, mania_made, stood = history.documents(), {}, 0

    def undo_any():
        number, before = chance.choice(list(history.old)), total_mania(history)
        undone = history.undo(number)
        assert total_mania(history) == before - sum(mania_made[one] for one in undone)
        assert all(map(is_legal, history.documents()))
        jars = [jar.id for one in history.documents() for jar in one.sheet.capacitors]
        assert len(jars) == len(set(jars))
        return sum(later > number for later in history.old)

    for _ in range(40):
        before = total_mania(history)
        if number := act_at_random(history, chance):
            mania_made[number] = total_mania(history) - before
            if chance.random() < 0.15:
                stood += undo_any()
    while history.old:
        stood += undo_any()
    assert history.documents() == start
    assert stood


def test_another_field_or_thing_stands_and_the_same_one_does_not():
    history = History(GENIUS, genius(1))

    def edit(**changes):
        return history.act(history.documents()[0].having(**changes))

    jar, flask = Capacitor(id=1, name="Jar", size=1), Capacitor(id=2, name="Flask", size=1)
    first = edit(concept="Baker", capacitors=(jar,))
    edit(vice="Pride")
    edit(capacitors=(jar, flask))
    same_field = edit(concept="Tailor")
    same_thing = edit(capacitors=(jar.but(size=2), flask))
    assert history.undo(first) == [first, same_field, same_thing]
    assert history.documents() == [genius(1).having(vice="Pride", capacitors=(flask,))]


@pytest.mark.parametrize(("second", "stands"), [(2, True), (len(LADDER) - 1, False)])
def test_a_personas_wound_goes_by_the_difference_unless_they_were_put_out(second, stands):
    def at(rung):
        return Persona(
            id=1, name="Kessa", owner=1, game="micronauts", sheet={"status": LADDER[rung]}
        )

    def injuries(*dice):
        return Injuries(id=1, untreated=tuple(Injury(die=die) for die in dice))

    history = History(MICRONAUTS, at(0))
    mistake = history.act(at(1), injuries(4))
    history.act(at(second), injuries(4, 6))
    history.undo(mistake)
    assert history.documents() == ([at(1), injuries(6)] if stands else [at(0)])
