from tests.bot.walk.script import ANYONE, OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import
anyone  /character import vesna.yaml
anyone  /character import tobias.yaml
owner   /character set wits 4 character:Vesna
owner   /character import vesna.yaml
owner   Confirm
owner   /character export format:text character:Vesna
"""
CONTROLS = {
    ANYONE: "sheet.paste",
    OWNER: """
        sheet.admit import.correct import.pick import.open import.save import.ask_name import.name
    """,
}
NAMES = ""
