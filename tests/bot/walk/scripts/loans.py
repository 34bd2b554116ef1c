from tests.bot.walk.script import OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
anyone  /character import tobias.yaml
owner   /wonder lend Aether Goggles to:Vesna character:Tobias
owner   /gear wear Aether Goggles character:Vesna
owner   /wonder havoc Aether Goggles character:Vesna
owner   /mania channel 1 device:Aether Goggles character:Vesna
owner   /wonder return Aether Goggles character:Vesna
"""
CONTROLS = {OWNER: "wonder.shut_down"}
NAMES = "Aether Goggles"
