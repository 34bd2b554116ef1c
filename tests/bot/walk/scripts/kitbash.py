from tests.bot.walk.script import OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
owner 8 /wonder build Toaster axiom:automata rank:1 size:4 kitbash:minute character:Vesna
owner 8 /capacitor build Battery size:1 kitbash:turn character:Vesna
owner   /damage 3 item:Toaster character:Vesna
owner   /wonder set Toaster damage:2 character:Vesna
owner   /wonder list wonder:Toaster character:Vesna
owner   Give it a sheet
owner   /damage 9 kind:aggravated character:Toaster
gm      /next scene
"""
CONTROLS = {OWNER: "wonder.give_sheet wonder.repair"}
NAMES = ""
