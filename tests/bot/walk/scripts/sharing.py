SYSTEM = "micronauts"
SCRIPT = """
anyone  /persona import kessa.yaml
owner   /persona share Nia character:Kessa
owner   /persona share character:Kessa
"""
CONTROLS = {}
NAMES = ""
