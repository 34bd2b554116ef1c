name: Tobias Okonkwo-Reyes
catalyst: Staunen
foundation: Progenitors
inspiration: 2
obligation: 6
mania: 6
bound_elsewhere: 0
willpower: 4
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
  science: 3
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
  lethal: 0
  aggravated: 0
unconscious: false
rested: 0
vulnerabilities:
- lightning
faults:
- A fault for the GM to name
unmada: false
wonders:
- name: Second Heart
  size: 1
  carried: true
  worn: false
  axiom: exelixi
  rank: 2
  form: internalized
  installed: true
  botched: true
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
- name: Raygun
  size: 2
  carried: true
  worn: false
  axiom: katastrofi
  rank: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  faults:
  - Toaster
  - A fault for the GM to name
  count: 1
  combat: false
- name: Toaster
  size: 1
  carried: true
  worn: false
  axiom: automata
  rank: 1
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
  mania: 9
gear:
- name: Surgical kit
  size: 2
  carried: true
  worn: false
  clothing: false
