from tests.bot.walk.script import ANYONE, OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import
anyone  /character import vesna.yaml
owner   /character export format:text character:Vesna
"""
CONTROLS = {ANYONE: "sheet.paste", OWNER: "sheet.admit"}
NAMES = ""
