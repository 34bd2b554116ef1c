from tests.bot.walk.script import OWNER

SYSTEM = "genius"
SCRIPT = """
anyone  /character import vesna.yaml
anyone  /character create Newcomer traits:wits 2
owner   /character give Nia character:Newcomer
owner   Confirm
gm      /call wits versus:wits opponent:Newcomer
owner   /extended start wits target:9 versus:3 character:Vesna
gm      /character introduce Moriarty name:Stranger
owner   /roll wits # Remark versus:resolve+composure character:Vesna opponent:Stranger
owner   /odds wits versus:resolve character:Vesna opponent:Stranger
owner   /roll wits # Remark versus:resolve+composure character:Vesna opponent:Newcomer
owner   /extended start wits # Remark target:9 versus:wits character:Vesna opponent:Stranger
owner   /extended start wits # Remark target:9 versus:wits character:Vesna opponent:Newcomer
gm      /character introduce Moriarty hide:yes
gm      /call wits # Remark versus:wits opponent:Moriarty
owner   Roll
"""
CONTROLS = {OWNER: "contest.call_off contest.roll"}
NAMES = "Stranger"
