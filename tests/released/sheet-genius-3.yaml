name: Dr. Vesna Halloran
catalyst: Neid
foundation: Directors
inspiration: 5
kind: genius
obligation: 7
mania: 17
bound_elsewhere: 0
willpower: 4
experience: 0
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
  automata: 2
  epikrato: 2
merits:
  laboratory equipment: 2
damage:
  bashing: 0
  lethal: 2
  aggravated: 0
unconscious: false
stable: false
rested: 0
unmada: false
retired: false
beholden:
- name: The Night Shift
  number: 3
  prowess: 4
  ability: 1
  heads: 8
wonders:
- name: Balm
  size: 1
  carried: true
  worn: false
  axiom: exelixi
  rank: 2
  variables: Mania Cost 1
  does: heal 1, strength +rank, armor 1/2
  lasts: day
  about: A green lamp
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  damage: 0
  count: 1
  combat: false
- name: Trumpet
  size: 1
  carried: true
  worn: false
  axiom: epikrato
  rank: 2
  variables: Slow Reload (1 turn)
  does: condition Controlled, wits -successes
  pool: manipulation+science 9-again
  against: -resolve
  lasts: successes turns
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  damage: 0
  count: 1
  combat: false
- name: Butler
  size: 4
  carried: false
  worn: false
  axiom: automata
  rank: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  faults:
  - A fault for the GM to name
  damage: 1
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
  faults:
  - A fault for the GM to name
  damage: 0
  count: 1
  combat: false
