name: Zeph
grit: 3
grit_spent: 0
status: Bruised
weapon_kind: melee
traits:
  strength: D8
  duel: D8
  endurance: D8
  fate: D4
