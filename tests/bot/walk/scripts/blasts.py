from tests.bot.walk.script import OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
owner   /gear add Bomb weapon:concussion grenade count:5 character:Vesna
owner   /gear set Bomb count:9 character:Vesna
owner   /gear add Musket weapon:3L clip 1 character:Vesna
gm      /campaign rules ammunition value:on
gm      /battle start
owner   /battle join character:Vesna
gm      /battle add Ogre initiative:0 count:30 health:50 attack:5
gm      /battle set Vesna score:99
owner   /battle attack Ogre weapon:Musket character:Vesna
owner   /battle do reload character:Vesna
owner 8 /battle attack Ogre x20 weapon:Bomb modifier:5 pool:+1 # Remark character:Vesna
owner   /battle attack Ogre weapon:Bomb character:Vesna
gm      /battle next
"""
CONTROLS = {OWNER: "battle.caught battle.reload"}
NAMES = "Musket"
