SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
anyone  /character import tobias.yaml
owner   /damage hazard:fall 3 source:Toaster character:Vesna, Tobias
owner   /damage hazard:thirst character:Vesna
gm      /next day count:3
owner   /damage hazard:fire 1 character:Tobias
owner   Another turn
gm      /battle start
gm      /battle add Ogre initiative:0 count:30 health:50
gm      /damage hazard:socket target:Ogre x20
gm      /damage hazard:explosion 1 target:Ogre x3, Vesna
gm      /battle next
"""
CONTROLS = {}
NAMES = ""
