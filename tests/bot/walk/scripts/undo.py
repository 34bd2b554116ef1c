"""Undoing an action together with all that came after it."""

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
owner   /mania spend 1 character:Vesna
owner   /willpower spend 1 character:Vesna
owner   /undo entry:4
owner   Undo all since
"""
CONTROLS = {"owner": "undo.ask_all undo.confirm_all"}
NAMES = ""
