from tests.bot.walk.script import OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
owner   /gear add Assault rifle character:Vesna
owner   /gear add Cleaver weapon:2L piercing 1 armor:1/2 bulletproof character:Vesna
owner   /gear set Cleaver weapon:great ax size:2 character:Vesna
gm      /battle start
owner   10 /battle join character:Vesna
gm      /battle add Ogre initiative:0 count:20 attack:5 weapon:shotgun armor:flak jacket
gm      /battle add Robots initiative:-5 health:50
owner   /battle attack Ogre, Ogre, Robots weapon:Assault rifle move:long burst character:Vesna
owner   /battle attack Robots weapon:Cleaver pool:wp # Remark at:head character:Vesna
gm      /battle attack Vesna count:20 range:long cover:partly character:Ogre
gm      /battle next
"""
CONTROLS = {OWNER: "battle.adjust battle.targets battle.swing battle.type battle.strike"}
NAMES = "Cleaver"
