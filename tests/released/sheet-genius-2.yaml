name: Tobias Okonkwo-Reyes
concept: Ship's surgeon
virtue: Hope
vice: Wrath
catalyst: Staunen
foundation: Progenitors
inspiration: 2
obligation: 5
mania: 6
bound_elsewhere: 0
willpower: 4
experience: 28
size: 5
armor: 0
attributes:
  intelligence: 4
  wits: 2
  resolve: 3
  strength: 2
  dexterity: 2
  stamina: 3
  presence: 2
  manipulation: 2
  composure: 2
skills:
  academics: 1
  animal ken: 3
  athletics: 2
  brawl: 2
  crafts: 3
  empathy: 1
  medicine: 4
  science: 4
  weaponry: 3
axioms:
  apokalypsi: 1
  automata: 2
  exelixi: 2
merits:
  laboratory equipment: 3
  strong back: 1
damage:
  bashing: 0
  lethal: 2
  aggravated: 0
unconscious: false
rested: 0
vulnerabilities:
- lightning
derangements:
- Paranoia
unmada: false
wonders:
- name: Second Heart
  size: 1
  carried: true
  worn: false
  axiom: exelixi
  rank: 2
  form: internalized
  installed: false
  botched: false
  orphan: false
  concealed: false
  count: 1
  combat: false
- name: Aether Goggles
  size: 1
  carried: true
  worn: true
  axiom: apokalypsi
  rank: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  faults:
  - Hums near cats
  count: 1
  combat: false
- name: Brass Hounds
  size: 3
  carried: false
  worn: false
  axiom: automata
  rank: 2
  support:
    exelixi: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  count: 2
  combat: true
- name: Pocket Sun
  size: 1
  carried: true
  worn: false
  axiom: exelixi
  rank: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  faults:
  - A fault for the GM to name
  count: 1
  combat: false
- name: Raygun
  size: 1
  carried: true
  worn: false
  weapon: 3L firearms
  axiom: katastrofi
  rank: 1
  variables: Limited Uses (Inspiration), Teapot +1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  count: 1
  combat: false
capacitors:
- name: Leyden Flask
  size: 2
  carried: true
  worn: false
  kind: capacitor
  mania: 8
gear:
- name: Surgical kit
  size: 2
  carried: true
  worn: false
  clothing: false
- name: Sandbag
  size: 6
  carried: true
  worn: false
  clothing: false
- name: Cleaver
  size: 1
  carried: true
  worn: false
  weapon: 2L weaponry piercing 1
  clothing: false
- name: Flak jacket
  size: 3
  carried: true
  worn: true
  armor: 2/3 bulletproof defense -1
  clothing: false
portrait: https://example.com/tobias.png
notes: Olly hides a letter
