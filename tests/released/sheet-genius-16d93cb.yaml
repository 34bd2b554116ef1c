name: Dr. Vesna Halloran
concept: Optician
virtue: Hope
vice: Envy
catalyst: Neid
foundation: Directors
inspiration: 3
obligation: 7
mania: 11
bound_elsewhere: 0
willpower: 2
experience: 3
size: 5
armor: 0
attributes:
  intelligence: 4
  wits: 3
  resolve: 2
  strength: 1
  dexterity: 3
  stamina: 2
  presence: 3
  manipulation: 2
  composure: 2
skills:
  academics: 2
  computer: 2
  crafts: 1
  firearms: 2
  intimidation: 2
  medicine: 3
  persuasion: 3
  science: 4
  stealth: 2
  subterfuge: 2
specialties:
  science:
  - Optics
axioms:
  automata: 1
  epikrato: 2
merits:
  laboratory equipment: 2
damage:
  bashing: 0
  lethal: 0
  aggravated: 0
unconscious: false
rested: 0
unmada: false
beholden:
- name: The Night Shift
  number: 3
  prowess: 4
  ability: 1
  heads: 8
- name: Interns
  number: 2
  prowess: 1
  ability: 0
  heads: 5
wonders:
- name: Raygun
  size: 2
  carried: true
  worn: false
  weapon: 3L firearms
  axiom: katastrofi
  rank: 1
  variables: Limited Uses (Inspiration), Mania Cost 1, Runs on tea +1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  count: 1
  combat: false
- name: Slow Lens
  size: 0
  carried: true
  worn: false
  weapon: 1B firearms
  axiom: apokalypsi
  rank: 1
  variables: Charge-up (3 turns), Mania Cost 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  count: 1
  combat: false
- name: Worn Cloak
  size: 1
  carried: true
  worn: true
  armor: 1/2
  axiom: prostasia
  rank: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  count: 1
  combat: false
- name: Mortal Torch
  size: 1
  carried: true
  worn: false
  axiom: apokalypsi
  rank: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  count: 1
  combat: false
- name: Crew Radio
  size: 0
  carried: true
  worn: false
  axiom: apokalypsi
  rank: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  count: 1
  combat: false
- name: Faulty Kettle
  size: 0
  carried: true
  worn: false
  axiom: epikrato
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
- name: Secret Ring
  size: 0
  carried: true
  worn: false
  axiom: epikrato
  rank: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: true
  faults:
  - Pat hears it hum
  count: 1
  combat: false
gear:
- name: Small SMG
  size: 1
  carried: true
  worn: false
  weapon: Small SMG 2L firearms strength 2 25/50/100 autofire
  clothing: false
- name: Kevlar vest
  size: 2
  carried: true
  worn: true
  armor: 1/2 bulletproof
  clothing: false
portrait: https://example.com/vesna.png
notes: Pat hides a letter
