from tests.bot.walk.script import GM, OWNER

SYSTEM = "genius"
_PAGES_OF_AWARDS = "\n".join(["gm      /xp award 5 reason:Remark character:Vesna"] * 11)
SCRIPT = f"""
anyone  /character import vesna.yaml
owner   /character set virtue Hope, vice Wrath, concept Raygun, notes Remark character:Vesna
owner   /character check character:Vesna
owner   /willpower spend 3 character:Vesna
owner   /character show character:Vesna
owner   /willpower gain source:vice character:Vesna
{_PAGES_OF_AWARDS}
owner   /xp spend science +1, crafts.Raygun character:Vesna
owner   Confirm
owner   /xp spend science -1 character:Vesna
gm      Confirm
owner   /xp spend science -1 character:Vesna
owner   Call it off
owner   /xp log character:Vesna
owner   /damage 6 kind:bashing character:Vesna
owner   /character set size 3 character:Vesna
owner   Confirm
anyone  /character create Ghost traits:aggravated 6
owner   /character delete character:Ghost
owner   Confirm
anyone  /character create Ghost traits:wits 2
owner   Call it off
anyone  /character create Ghost traits:wits 2
gm      Approve
"""
CONTROLS = {
    OWNER: "sheet.claim sheet.concept sheet.concept_save sheet.confirm xp.buy xp.page "
    "xp.drop_refund sheet.drop_return",
    GM: "xp.refund sheet.allow_return",
}
NAMES = ""
