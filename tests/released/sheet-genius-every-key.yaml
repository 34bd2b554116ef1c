name: Ingrid Allkeys
catalyst: Grimm
foundation: Artificers
inspiration: 4
obligation: 6
mania: 9
mania_max: 40
mania_per_turn: 5
bound_elsewhere: 3
willpower: 4
size: 6
armor: 2
attributes:
  intelligence: 5
  wits: 4
  resolve: 3
  strength: 2
  dexterity: 3
  stamina: 4
  presence: 2
  manipulation: 1
  composure: 3
skills:
  academics: 3
  animal ken: 1
  athletics: 1
  brawl: 1
  computer: 1
  crafts: 4
  drive: 2
  empathy: 1
  expression: 2
  firearms: 3
  intimidation: 3
  investigation: 2
  larceny: 1
  medicine: 2
  occult: 1
  persuasion: 1
  politics: 1
  science: 3
  socialize: 1
  stealth: 1
  streetwise: 2
  subterfuge: 1
  survival: 1
  weaponry: 2
specialties:
  crafts:
  - Clockwork
  - Glassblowing
  science:
  - Acoustics
axioms:
  apokalypsi: 1
  automata: 3
  epikrato: 1
  exelixi: 2
  katastrofi: 2
  metaptropi: 1
  prostasia: 2
  skafoi: 1
favored:
- automata
- prostasia
universalist:
- katastrofi
merits:
  laboratory equipment: 2
  strong back: 1
  universalist: 1
damage:
  bashing: 2
  lethal: 1
  aggravated: 1
unconscious: true
rested: 90
vulnerabilities:
- silver
derangements:
- Fixation
faults:
- Ticks audibly
unmada: true
beholden:
- name: Glassblowers
  number: 2
  prowess: 3
  ability: 2
  heads: 4
  stats:
    attack: 5
    health: 8
    defense: 3
    armor: 1
    initiative: 4
wonders:
- name: Tin Soldiers
  size: 4
  carried: false
  worn: false
  axiom: automata
  rank: 2
  support:
    katastrofi: 1
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: false
  faults:
  - Rusts
  count: 3
  combat: true
  stats:
    attack: 6
    health: 5
    defense: 1
    armor: 3
    initiative: 2
- name: Mirror Coat
  size: 3
  carried: true
  worn: true
  axiom: prostasia
  rank: 2
  form: ordinary
  installed: false
  botched: false
  orphan: false
  concealed: true
  count: 1
  combat: false
- name: Crooked Spine
  size: 2
  carried: true
  worn: false
  axiom: exelixi
  rank: 1
  form: grafted
  installed: true
  botched: true
  orphan: false
  concealed: false
  count: 1
  combat: false
- name: Nagging Theorem
  size: 0
  carried: true
  worn: false
  axiom: apokalypsi
  rank: 1
  form: formulation
  installed: true
  botched: false
  orphan: true
  concealed: false
  count: 1
  combat: false
- name: Heirloom Lung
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
  maker: Grandmother Ødegård
  maker_inspiration: 6
capacitors:
- name: Copper Belt
  size: 2
  carried: true
  worn: true
  kind: compressor
  mania: 7
- name: Great Codex
  size: 6
  carried: false
  worn: false
  kind: codex
  mania: 18
gear:
- name: Lab coat
  size: 2
  carried: true
  worn: true
  clothing: true
- name: Anvil
  size: 5
  carried: false
  worn: false
  clothing: false
- name: Toolbox
  size: 3
  carried: true
  worn: false
  clothing: false
