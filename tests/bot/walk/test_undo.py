"""Random play in either game, undone step by step, passes back through each earlier state."""

import random

import pytest

from tests.bot.walk import script
from tests.bot.walk.walker import controls_on, snapshot, steps
from tests.dice import seeded

LINES = {
    system: [
        text
        for _, _, text in steps(lines)
        if text.startswith("/") and not any(word in text for word in ("undo", "odds", "forecast"))
    ]
    for system, lines in {"genius": script.GENIUS, "micronauts": script.MICRONAUTS}.items()
}


@pytest.fixture
def dice(seed):
    return seeded(seed)


def documents(server):
    return server.query("SELECT kind, id, body FROM documents ORDER BY 1, 2")


def actions(server):
    return server.query("SELECT count(DISTINCT action) FROM history")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("system", LINES)
async def test_every_earlier_state_comes_back_exactly(server, gm, player, system, seed):
    chance, lines = random.Random(seed), LINES[system]
    server.join("Nia")
    await gm.run(f"/campaign create Game system:{system}")
    # Mostly in the script's order, so that most commands find what they need.
    order = sorted(range(len(lines)), key=lambda n: n + chance.gauss(0, 4) * (n > 4))
    queue, states, offered = [lines[n] for n in order] * (1 if system == "genius" else 4), [], []
    while queue:
        before, count = documents(server), actions(server)
        with snapshot(server) as restore:
            if offered and chance.random() < 0.6:
                said = await chance.choice(offered).send(gm)
            else:
                line = queue.pop(0)
                said = await (player if " import " in line or " create " in line else gm).run(line)
            offered = list(controls_on(server, said))
            if actions(server) != count:
                states.append(before)
            elif documents(server) != before:
                restore()  # a preference or a half-made choice, which undo passes over
    assert len(states) > 25
    for state in reversed(states):
        await gm.confirm("/undo")
        assert documents(server) == state
    await server.refuses(gm.run("/undo"), "nothing left")
