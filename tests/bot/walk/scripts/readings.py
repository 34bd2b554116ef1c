from tests.bot.walk.script import ANYONE

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
anyone  /roll 5d10+2 # Remark versus:3 secret:gm
owner   /roll 10x perception 8again rote # Remark character:Vesna
owner   /roll init character:Vesna
"""
CONTROLS = {ANYONE: "reading"}
NAMES = ""
