name: Kessa Vorn
species: d8
grit: 3
grit_spent: 0
status: Healthy
weapon_kind: melee
traits:
  strength: D8 + d8
  precision: D6
  duel: D12 + D6
  blast: D6
  agility: D10 + d8
  fly: D4
  pilot: D6
  weapon: D10
  endurance: D8 + D6 + d8
  armour: D6 + d8
  technical: D8
  fate: D6
  calling: D8
retired: false
