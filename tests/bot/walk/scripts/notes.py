from tests.bot.walk.script import ANYONE, OWNER

SYSTEM = "micronauts"
MANY = "anyone  /note add Remark title:Clue\n" * 10
SCRIPT = f"""
anyone  /note add Remark title:Clue secret:yes
owner   Reveal
{MANY}
anyone  /note list
anyone  /note list search:clue
"""
CONTROLS = {
    OWNER: "note.ask_delete note.ask_edit note.delete note.edit note.reveal",
    ANYONE: "note.open note.page",
}
NAMES = "Clue"
