"""Every command of both games, in an order that plays, and who has the right to each.

A new command or control fails the walk until it is listed here.
"""

GM, OWNER, ANYONE = "gm", "owner", "anyone"
AS_GM = "as_gm"
"""The owner's right, used by the GM, who is offered more."""
ANY_GM = "any_gm"
"""Likewise for anyone's right."""

HIDDEN = "Moriarty"
"""The GM's character, whom no player may hear of."""

# Each line is a right, perhaps the face that all its dice show (otherwise 2), and a command or a
# button of the card before.
GENIUS = """
gm      /campaign rules bound_mania value:off
anyone  /character import vesna.yaml
anyone  /character import tobias.yaml
anyone  /character create Newcomer
owner   /character set mania 0 character:Newcomer
owner   /character give Nia character:Newcomer
owner   Confirm
owner   /character share Nia character:Tobias
owner   /character share character:Tobias
owner   /character use Vesna
owner   /character set wits 4 character:Vesna
owner   /character import vesna.yaml
owner   /character edit character:Vesna
owner   /character export character:Vesna
owner   /character show character:Tobias
gm      /character introduce Moriarty name:Stranger
anyone  /character list
gm      /character introduce Moriarty hide:yes
owner   /character delete character:Tobias
anyone  /roll 3
owner   /roll wits # Remark versus:100 8again rote character:Vesna
owner   /roll wits secret:blind character:Vesna
owner   /odds wits character:Vesna
anyone  /macro save zap pool:3
anyone  /macro list
anyone  /macro delete zap
owner   /extended start wits # Remark target:5 character:Vesna
anyone  /extended list
owner   /teamwork wits # Remark character:Vesna
owner   /mania spend 3 reason:Remark character:Vesna
anyone  /undo
owner   /mania gain 1 character:Vesna
owner   /mania gain source:Deep Inspiration character:Vesna
owner   /mania gain source:rant character:Vesna
owner   /mania transfer 1 to:Tobias character:Vesna
owner   /mania transfer 3 to:Newcomer character:Vesna
owner   /mania channel 1 device:Toaster character:Vesna
owner   /willpower spend 1 character:Vesna
owner   /willpower gain 1 character:Vesna
owner   /damage 2 kind:lethal source:Toaster character:Vesna
owner   /heal 1 character:Vesna
gm      /next day
owner   /transgression 4 deed:Remark character:Vesna
owner   /character show character:Vesna
owner   /beholden add Interns number:2 prowess:1 character:Vesna
owner   /beholden set Interns prowess:2 character:Vesna
owner   /beholden remove Interns character:Vesna
owner   /dirtywork theft target:guard goal:Remark group:Night Shift character:Vesna
owner   /dirtywork kidnapping target:genius rating:2 goal:Remark group:Night Shift character:Vesna
gm      Approve
owner 1 Roll
owner   /beholden show character:Vesna
as_gm   Lose Number
gm      /beholden overrule locked_out:no forgive:yes group:Night Shift character:Vesna
owner   /beholden execute Interns character:Vesna
gm      /next chapter
owner   /wonder add Raygun axiom:katastrofi rank:1 faults:Toaster character:Tobias
owner 8 /wonder build Toaster axiom:automata rank:1 character:Tobias
owner   /wonder set Raygun size:2 character:Tobias
owner   /wonder list character:Tobias
owner   /wonder lend Raygun to:Vesna character:Tobias
owner   /wonder use Raygun pool:3 # Remark character:Vesna
owner   /wonder return Raygun character:Vesna
owner   /wonder lend Raygun to:Vesna character:Tobias
owner   /wonder lend Raygun character:Tobias
owner 8 /wonder havoc Raygun character:Tobias
owner   /wonder havoc Raygun character:Tobias
owner   /wonder remove Toaster character:Tobias
owner   /wonder install Second Heart installer:Newcomer character:Tobias
owner   /wonder install Second Heart installer:Vesna character:Tobias
owner   Confirm
owner   /heal 50 character:Tobias
owner   /wonder extract Second Heart character:Tobias
owner   /wonder orphan Second Heart character:Tobias
gm      /subject add Crate kind:wonder axiom:skafoi rank:2 faults:Toaster
gm      /subject set Crate rank:3
anyone  /subject list
gm      /subject field 4
owner 8 /analyze Crate character:Vesna
gm      /subject remove Crate
owner   /capacitor add Battery size:2 mania:5 character:Vesna
owner 1 /capacitor build Bomb size:0 modifier:-20 character:Vesna
owner   /capacitor charge Battery amount:1 character:Vesna
owner   /capacitor draw Battery amount:1 character:Vesna
owner   /capacitor havoc Battery character:Vesna
owner   /capacitor power Battery load:lights character:Vesna
owner   /capacitor list character:Vesna
owner   /capacitor remove Battery character:Vesna
owner   /capacitor give Battery to:Newcomer character:Vesna
owner   /gear add Anvil size:3 character:Vesna
owner   /gear wear Anvil character:Vesna
owner   /gear list character:Vesna
owner   /gear remove Anvil character:Vesna
gm      /battle start
owner   /battle join character:Vesna
gm      /battle add Ogre initiative:0 count:100000 attack:5
owner   /battle bring Night Shift count:1 main:yes character:Vesna
owner   /battle bring Night Shift character:Vesna
gm      /battle minions enemies name:Robots count:100000 prowess:10
gm      /battle forecast
gm      /battle tick
gm      /battle set Vesna score:99
gm      /battle next
owner   /battle attack Ogre pool:3 # Remark character:Vesna
anyone  /battle show
owner   /battle delay
owner   /battle act character:Vesna
owner   /battle next
gm      /battle return Night Shift
gm    8 /battle tick
gm      /battle remove Ogre
gm      /battle end
gm      Confirm
gm      /battle start
gm      /battle minions allies name:Interns count:1 prowess:1
gm      /battle minions enemies name:Robots count:1 prowess:0
gm    8 /battle tick
gm      /campaign rules battle_line value:thins
gm    8 /battle tick
"""

MICRONAUTS = """
anyone  /persona import kessa.yaml
anyone  /persona create Brakk traits:grit 1, strength D10, duel D8, endurance D8, technical D12
gm      /persona create Warden traits:strength D12, duel D12, endurance D6 player:Nia
owner   /persona give Nia character:Brakk
owner   /persona use Kessa
owner   /persona set grit 4 character:Kessa
owner   /persona edit character:Kessa
owner   /persona export character:Kessa
owner   /persona show character:Kessa
gm      /persona introduce Moriarty name:Stranger
anyone  /persona list
gm      /persona introduce Moriarty hide:yes
owner   /persona delete character:Brakk
owner   /micro task agility character:Kessa
owner   /micro contest agility opposition:3d6 character:Kessa
owner   /micro threat character:Kessa
gm      /micro battle 12d6 bonus:both
owner   /micro join character:Kessa
owner   /micro join character:Brakk
anyone  /micro show
owner   /micro protect Kessa character:Brakk
owner   /micro forecast character:Kessa
owner   /micro leave character:Brakk
gm      /micro round
owner   /micro grit 0 character:Kessa
owner   /micro aid Kessa character:Brakk
gm      /micro heal
gm      /micro end
gm      Confirm
gm      /micro duel Kessa villain:Warden
owner   /micro interfere Kessa character:Brakk
owner   /micro immunity character:Kessa
gm      /micro set Kessa status:Wounded reason:Remark
"""

EITHER = """
anyone  /help
anyone  /privacy
anyone  /campaign show
gm      /next scene
gm      /campaign gm Nia
anyone  /history show
anyone  /history stats
anyone  /history export
gm      /campaign export
gm      /campaign use Glass Harbor
gm      /campaign delete
gm      /campaign release
anyone  /roll 3
anyone  /campaign import campaign.jsonl name:Copy
owner   /campaign release
anyone  /campaign create Another
"""

CONTROLS = {
    GM: """
        battle.clear battle.end battle.losses battle.take_losses battle.tick blast.ask blast.scorch
        campaign.delete check.ask_level check.ask_name check.set_level check.set_name check.waive
        fault.ask fault.name job.adjust job.adjusted job.approve job.veto loss.heads loss.recount
        micro.end micro.round reverie.ask reverie.grant roll.peek roll.reveal subject.remove
        unmada.rule
    """,
    OWNER: """
        analysis.open battle.aim battle.delay battle.next battle.step_in
        beholden.remove capacitor.give check.reopen check.roll extended.resume extended.roll
        extended.stop guide.done guide.open guide.pick guide.save health.rest inventory.page
        inventory.remove job.cancel job.mania job.modifiers job.roll loss.ask loss.take macro.delete
        mania.accept mania.call_off
        micro.grit roll.again sheet.delete sheet.edit sheet.give sheet.page sheet.post
        sheet.replace sheet.step surgery.accept surgery.call_off surgery.operate team.lead
        undo.confirm unmada.reopen unmada.roll wonder.dig wonder.orphan wonder.shut_down
    """,
    ANYONE: """
        battle.details battle.join digest.page dismiss help.open history.open history.page
        macro.page micro.join micro.pick micro.protect privacy.ask privacy.download privacy.erase
        privacy.messages roll.anew sheet.list subject.page team.help team.offer
    """,
}
