name: Orrin Allkeys
species: d6
grit: 4
grit_spent: 1
status: Bruised
weapon_kind: blast
traits:
  strength: D6 + d6
  precision: D10
  duel: D6
  blast: D12 + D4
  agility: D8
  fly: D8 + d6
  pilot: D10
  weapon: D8
  endurance: D8 + d6
  armour: D6
  technical: D12
  fate: D4
  calling: D6
other_traits:
  diplomacy: D8 + d6
  navigation: D10
notes: Nia keeps a secret
