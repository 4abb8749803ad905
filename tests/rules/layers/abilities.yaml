title: Keywords are gained and lost in timestamp order
note: Layer 6 (613.1f). A keyword counter gives its keyword (122.1b).
players:
  - name: Alice
    battlefield:
      - &gauge {custom: Wind Gauge, type: Artifact, text: "{T}: Add {U} for each creature you control with flying."}
      - Serra Angel
      - {custom: Weight, type: Artifact, text: Creatures you control lose flying.}
  - name: Bob
    battlefield:
      - *gauge
      - Grizzly Bears
      - {custom: Weight, type: Artifact, text: Creatures you control lose flying.}
      - Levitation
  - name: Cara
    battlefield:
      - *gauge
      - {card: Grizzly Bears, counters: {flying: 1}}
      - {card: Savannah Lions, counters: {trample: 1}}
questions:
  - {could_produce: Alice/Wind Gauge, expect: {types: []}}
  - {could_produce: Bob/Wind Gauge, expect: {types: [U]}}
  - {do: [{tap: Cara/Wind Gauge}], watch: [{pool: Cara}], expect: {outcomes: [[U]]}}
---
title: Having the activated abilities of others
note: Those of land types count too (305.6).
players:
  - {name: Alice, battlefield: [Manascape Refractor, "Marvin, Murderous Mimic", Llanowar Elves, Mox Jet, Necrotic Ooze]}
  - {name: Bob, battlefield: [Island, Wastes, Birds of Paradise], graveyard: [Iron Myr, Plains]}
questions:
  - {could_produce: Manascape Refractor, expect: {types: [U, C]}}
  - {could_produce: Necrotic Ooze, expect: {types: [R]}}
  - {could_produce: "Marvin, Murderous Mimic", expect: {types: [R, G]}}
---
title: Borrowing waits for effects on the lenders
note: By 613.8a it depends on them, though it is older.
players:
  - {name: Alice, battlefield: [Drana and Linvala]}
  - {name: Bob, battlefield: [Llanowar Elves, {card: Lignify, attached_to: Llanowar Elves}, Leaden Myr]}
questions:
  - {could_produce: Drana and Linvala, expect: {types: [B]}}
---
title: Borrowing takes what was granted later
note: See 613.8a.
players:
  - {name: Alice, battlefield: [Drana and Linvala]}
  - {name: Bob, battlefield: [Hill Giant, Citanul Hierophants]}
questions:
  - {could_produce: Drana and Linvala, expect: {types: [G]}}
---
title: A doubt about a lender is a doubt about the borrower
players:
  - {name: Alice, battlefield: [Drana and Linvala, Mox Jet]}
  - name: Bob
    battlefield:
      - {custom: Odd Elf, type: Creature, power: 1, toughness: 1, text: 'As long as the moon is full, this creature has "{T}: Add {G}."'}
questions:
  - {could_produce: Drana and Linvala, expect: {unread: [Odd Elf]}}
  - {could_produce: Mox Jet, expect: {types: [B]}}
---
title: Losing all abilities takes what came before and spares what comes after
note: 613.1f and 613.7, for printed abilities, granted ones and keywords alike.
players:
  - name: Alice
    battlefield:
      - &gauge {custom: Wind Gauge, type: Artifact, text: "{T}: Add {U} for each creature you control with flying."}
      - Birds of Paradise
      - Cryptolith Rite
      - Levitation
      - Sol Ring
  - name: Bob
    battlefield: [*gauge, Birds of Paradise, Humility, Citanul Hierophants, Levitation]
  - name: Cara
    battlefield: [Llanowar Elves, Cryptolith Rite]
questions:
  - {could_produce: Alice/Birds of Paradise, expect: {types: []}}
  - {could_produce: Alice/Wind Gauge, expect: {types: []}}
  - {could_produce: Sol Ring, expect: {types: [C]}}
  - {could_produce: Bob/Birds of Paradise, expect: {types: []}}
  - {could_produce: Bob/Wind Gauge, expect: {types: [U]}}
  - {could_produce: Llanowar Elves, expect: {types: [W, U, B, R, G]}}
---
title: Independent effects on abilities go by timestamp
note: 613.7 with no dependency in layer 6 (613.1f).
players:
  - name: Alice
    battlefield:
      - {custom: Wind Gauge, type: Artifact, text: "{T}: Add {U} for each creature you control with flying."}
      - Grizzly Bears
      - Cryptolith Rite
      - Levitation
      - Humility
questions:
  - {could_produce: Grizzly Bears, expect: {types: []}}
  - {could_produce: Wind Gauge, expect: {types: []}}
---
title: A granted static ability works in layer 6 too
note: The Rune gives the Equipment an ability that gives the creature flying, all within 613.1f.
players:
  - name: Alice
    battlefield:
      - {custom: Wind Gauge, type: Artifact, text: "{T}: Add {U} for each creature you control with flying."}
      - Grizzly Bears
      - {card: Bonesplitter, attached_to: Grizzly Bears}
      - {card: Rune of Flight, attached_to: Bonesplitter}
questions:
  - {could_produce: Wind Gauge, expect: {types: [U]}}
---
title: Instances of toxic add up
note: 702.164b, for one that is printed and two that are granted.
players:
  - name: Alice
    battlefield:
      - Bilious Skulldweller
      - {custom: Venom, count: 2, type: Enchantment, text: Creatures you control have toxic 1.}
  - Bob
questions:
  - do: [{damage: {amount: 1, source: Bilious Skulldweller, to: Bob, combat: true}}]
    watch: [{poison: Bob}]
    expect: {outcomes: [[3]]}
---
title: Losing all abilities takes the mana ability of a land type
note: That ability comes with the type in layer 4 (305.6), so layer 6 removes it (613.1f).
players: [{name: Alice, battlefield: [Dryad Arbor, Forest, Humility]}]
questions:
  - {could_produce: Dryad Arbor, expect: {types: []}}
  - {could_produce: Forest, expect: {types: [G]}}
---
title: Hexproof from a quality is hexproof
note: 702.11e.
players:
  - name: Alice
    pool: GBB
    hand: [Cast Down]
    battlefield: [Bonds of Mortality, {custom: Gauge, type: Land, text: "{T}: Add {R} for each creature with hexproof."}]
  - {name: Bob, battlefield: [Knight of Grace]}
questions:
  - do: [{activate: Bonds of Mortality}, {resolve: all}, {cast: {card: Cast Down, targets: [Knight of Grace]}}, {resolve: all}]
    watch: [{zone: Knight of Grace}]
    expect: {outcomes: [[graveyard]]}
  - {could_produce: Gauge, expect: {types: [R]}}
---
title: Losing flying leaves hexproof from a quality
note: Only losing hexproof takes it (702.11e), so the Knight still cannot be targeted by a black spell (702.11d).
players:
  - {name: Alice, pool: BB, hand: [Cast Down], battlefield: [Gravity Sphere]}
  - {name: Bob, battlefield: [Knight of Grace]}
questions:
  - {do: [{cast: {card: Cast Down, targets: [Knight of Grace]}}], expect: {legal: false}}
---
title: A permanent has the activated abilities of others
note: >-
  The Mimic gains them in layer 6 (613.1f), with that of a land type (305.6), from Bob's lands alone. It waits for the
  newer Gift, which adds to them (613.8a).
players:
  - name: Alice
    battlefield:
      - {custom: Mimic, type: Artifact, text: This artifact has all activated abilities of all lands your opponents control.}
      - Swamp
    hand: [{custom: Gift, type: Enchantment, text: 'Lands have "{T}: Add {R}."'}]
  - {name: Bob, battlefield: [Island, Wastes]}
questions:
  - {could_produce: Mimic, expect: {types: [U, C]}, also: {unread: []}}
  - do: [{enter: {card: Gift, controller: Alice}}]
    watch: [{could_produce: Mimic}]
    expect: {outcomes: [[[U, R, C]]]}
---
title: A keyword counter is as old as its putting
note: By 613.7c it is newer than a Humility that was there, and older than one that comes later.
players:
  - name: Alice
    battlefield:
      - {card: Grizzly Bears, counters: {lifelink: 1}}
      - Hill Giant
      - Humility
  - Bob
questions:
  - do: [{damage: {amount: 1, source: Grizzly Bears, to: Bob}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
  - do: [{counters: {to: Hill Giant, kind: lifelink}}, {damage: {amount: 1, source: Hill Giant, to: Bob}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
  - do:
      - {counters: {to: Hill Giant, kind: lifelink}}
      - {enter: {card: Dress Down, controller: Bob}}
      - {damage: {amount: 1, source: Hill Giant, to: Bob}}
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: Like abilities that are borrowed from two cards
note: Each can be used once a turn (602.5c).
players: [{name: Alice, battlefield: [Necrotic Ooze], graveyard: [2 Basking Rootwalla], pool: GGGGGG}]
questions:
  - do: [&first {activate: {source: Necrotic Ooze, ability: 1}}, {activate: {source: Necrotic Ooze, ability: 2}}]
    expect: {legal: true}
  - {do: [*first, *first], expect: {legal: false, rule: 602.5b}}
---
title: Each borrowed ability is had once
note: The Ooze has one from the Rootwalla and one from the Elves, and none from the battlefield (613.1f, 602.5c).
players:
  - name: Alice
    pool: GGGG
    battlefield: [Necrotic Ooze, Frilled Oculus]
    graveyard: [Basking Rootwalla, Llanowar Elves, Grizzly Bears]
questions:
  - do: [{activate: {source: Necrotic Ooze, ability: 1}}, {activate: {source: Necrotic Ooze, ability: 2}}]
    expect: {legal: true}
  - {do: [{activate: {source: Necrotic Ooze, ability: 3}}], expect: {legal: false}}
