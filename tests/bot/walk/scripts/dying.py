from tests.bot.walk.script import ANYONE, GM

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
anyone  /character import tobias.yaml
gm      /battle start
gm      /battle join character:all
owner   /damage 3 kind:lethal character:Vesna
owner   /aid Vesna care:hospital modifier:1 character:Tobias
owner   /damage 4 kind:lethal character:Vesna
owner   /aid Vesna character:Tobias
gm      /next scene
gm      Stabilize
owner   /damage 6 kind:aggravated character:Vesna
gm      A minute passes
"""
CONTROLS = {GM: "dying.die dying.fate dying.minute dying.stabilize", ANYONE: "dying.aid"}
NAMES = ""
