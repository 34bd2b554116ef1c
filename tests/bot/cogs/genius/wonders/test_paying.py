import json

FIELD = "/wonder add Field axiom:prostasia rank:1 armor:3 variables:mania cost 1"


def sheet(server, name="Vesna"):
    bodies = (json.loads(body) for [body] in server.query("SELECT body FROM documents"))
    return next(body["sheet"] for body in bodies if name in body.get("name", ""))


def wonder(server, name):
    return next(one for one in sheet(server)["wonders"] if one["name"] == name)


async def test_a_wonder_stays_on_until_its_own_scene_ends(lab, gm, other):
    thread = lab.thread(lab.channel)
    await other.run(FIELD)
    await gm.run("/next scene here:true", at=thread)
    await other.run("/wonder use Field", at=thread)
    await gm.run("/next scene")
    assert wonder(lab, "Field")["is_on"]
    await gm.run("/next scene", at=thread)
    assert not wonder(lab, "Field")["is_on"]
    await gm.confirm("/undo")
    assert wonder(lab, "Field")["is_on"]
