from tests.bot.walk.script import ANYONE, OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
anyone  /roll 5d10+2 # Remark versus:3 secret:gm
owner   /roll 10x perception 8again rote # Remark character:Vesna
owner   /roll init character:Vesna
anyone  /roll 3 # Remark Secret: GM
anyone  /teamwork 3 # Secret:gm
anyone  /gear add pistol
owner   /character edit character:Vesna
"""
CONTROLS = {ANYONE: "reading option.keep option.move option.set", OWNER: "form.correct"}
NAMES = ""
