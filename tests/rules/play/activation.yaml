title: The tap and untap symbols, and summoning sickness
note: >-
  {T} needs an untapped permanent (107.5) and {Q} a tapped one (107.6). A creature needs to have been there since the
  turn began (302.6) or to have haste (702.10c). Other permanents, and costs with neither symbol, do not wait.
players:
  - name: Alice
    pool: CC
    battlefield:
      - {card: Llanowar Elves, summoning_sick: true}
      - {card: Sol Ring, summoning_sick: true}
      - {card: Forest, tapped: true}
      - {card: Pili-Pala, id: up}
      - {card: Pili-Pala, id: down, tapped: true}
      - {card: Pili-Pala, id: new, tapped: true, summoning_sick: true}
      - {card: Wall of Roots, summoning_sick: true}
      - custom: Runner
        type: Creature - Elf
        power: 1
        toughness: 1
        summoning_sick: true
        text: "Haste\n{T}: Add {R}."
  - name: Bob
questions:
  - do: [{tap: Llanowar Elves}]
    expect: {legal: false, rule: "302.6"}
  - do: [{tap: Sol Ring}]
    watch: [{tapped: Sol Ring}]
    expect: {outcomes: [[true]]}
  - do: [{tap: Forest}]
    expect: {legal: false, rule: "107.5"}
  - do: [{activate: up}]
    expect: {legal: false, rule: "107.6"}
  - do: [{activate: down}]
    watch: [{tapped: down}]
    expect: {outcomes: [[false]]}
  - do: [{activate: new}]
    expect: {legal: false, rule: "302.6"}
  - do: [{activate: Wall of Roots}]
    watch: [{pool: Alice}, {tapped: Wall of Roots}]
    expect: {outcomes: [[GCC, false]]}
  - do: [{tap: Runner}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RCC]]}
  - do: [{tap: down}]
    expect: {legal: false, rule: "106.12"}
---
title: A ban on untapping that is not in force stops no untap symbol
players:
  - name: Alice
    pool: CC
    battlefield:
      - {card: Pili-Pala, tapped: true}
      - {custom: Winder, type: Artifact, text: "Untap a tapped creature you control: You gain 1 life."}
      - {custom: Frost, type: Artifact, text: "As long as this artifact is tapped, creatures can't become untapped."}
  - Bob
questions:
  - {do: [{activate: Pili-Pala}], watch: [{tapped: Pili-Pala}], expect: {outcomes: [[false]]}}
---
title: A permanent that can't become untapped cannot pay with the untap symbol
note: See 614.17b.
players:
  - name: Alice
    pool: CC
    battlefield:
      - {card: Pili-Pala, id: bound, tapped: true}
      - {card: Pili-Pala, id: free, tapped: true}
      - {card: Blossombind, attached_to: bound}
  - Bob
questions:
  - {do: [{activate: bound}], expect: {legal: false}, also: {rule: 614.17b}}
  - {do: [{activate: free}], watch: [{tapped: free}], expect: {outcomes: [[false]]}}
---
title: As though it had haste
note: The Elixir lifts 302.6 for its controller's creatures alone.
players:
  - name: Alice
    battlefield: [Thousand-Year Elixir, {card: Llanowar Elves, summoning_sick: true}]
  - name: Bob
    battlefield: [{card: Elvish Mystic, summoning_sick: true}]
questions:
  - do: [{tap: Llanowar Elves}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
  - do: [{tap: Elvish Mystic}]
    expect: {legal: false, rule: "302.6"}
---
title: What is a mana ability
note: >-
  By 605.1a an ability with a target, a loyalty cost, or a card that moves to or from a library uses the stack. So it is
  not tapping for mana (106.12).
players:
  - name: Alice
    pool: C
    graveyard: [Forest]
    battlefield:
      - Millikin
      - Chromatic Sphere
      - Deathrite Shaman
      - Koth of the Hammer
      - Mountain
      - custom: Seeker
        type: Artifact
        text: "{T}: Add {G}. Search your library for a land card, put it into your hand, then shuffle."
      - {custom: Leaper, type: Artifact, text: "{T}: Add {G}. Put this artifact on top of its owner's library."}
  - name: Bob
questions:
  - do: [{activate: Millikin}]
    watch: [{stack: all}, {pool: Alice}]
    expect: {outcomes: [[[Millikin], C]]}
  - do: [{activate: Chromatic Sphere}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Chromatic Sphere]]]}
  - do: [{activate: Deathrite Shaman}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Deathrite Shaman]]]}
  - do: [{activate: {source: Koth of the Hammer, ability: 2}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Koth of the Hammer]]]}
  - do: [{activate: Seeker}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Seeker]]]}
  - do: [{activate: Leaper}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Leaper]]]}
  - do: [{activate: Mountain}]
    watch: [{stack: all}, {pool: Alice}]
    expect: {outcomes: [[[], RC]]}
  - do: [{tap: Millikin}]
    expect: {legal: false, rule: "106.12"}
---
title: An ability works in its own zone
note: 113.6. Cycling works from the hand and the Skeleton from the graveyard, and neither does on the battlefield.
players:
  - name: Alice
    pool: BB
    hand: [{card: Barren Moor, id: held}]
    graveyard: [{card: Reassembling Skeleton, id: dead}]
    battlefield: [{card: Barren Moor, id: laid}, {card: Reassembling Skeleton, id: alive}]
  - name: Bob
questions:
  - do: [{activate: {source: held, ability: 2}}, {resolve: all}]
    watch: [{drew: Alice}, {zone: held}]
    expect: {outcomes: [[1, graveyard]]}
  - do: [{activate: {source: laid, ability: 2}}]
    expect: {legal: false, rule: "113.6"}
  - do: [{tap: held}]
    expect: {legal: false, rule: "113.6"}
  - do: [{activate: dead}, {resolve: all}]
    watch: [{zone: dead}]
    expect: {outcomes: [[battlefield]]}
  - do: [{activate: alive}]
    expect: {legal: false, rule: "113.6"}
---
title: Sorcery timing and loyalty
note: Equip follows 602.5d. A planeswalker uses one loyalty ability each turn, at the same times (606.3).
players:
  - name: Alice
    pool: CC
    battlefield: [Bonesplitter, Prodigal Pyromancer, Chandra Nalaar]
  - name: Bob
questions:
  - do: [{activate: Bonesplitter}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{activate: {source: Prodigal Pyromancer, targets: [Bob]}}, {activate: Bonesplitter}]
    expect: {legal: false, rule: "602.5d"}
  - do:
      - {activate: {source: Prodigal Pyromancer, targets: [Bob]}}
      - {activate: {source: Chandra Nalaar, targets: [Bob]}}
    expect: {legal: false, rule: "606.3"}
  - do:
      - {activate: {source: Chandra Nalaar, targets: [Bob]}}
      - {resolve: all}
      - {activate: {source: Chandra Nalaar, ability: 2}}
    expect: {legal: false, rule: "606.3"}
  - do:
      - {activate: {source: Chandra Nalaar, targets: [Bob]}}
      - {activate: {source: Prodigal Pyromancer, targets: [Bob]}}
      - {resolve: all}
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
  - do:
      - {activate: {source: Prodigal Pyromancer, targets: [Bob]}}
      - {resolve: all}
      - {activate: {source: Chandra Nalaar, targets: [Bob]}}
      - {resolve: all}
      - {begin: {step: main1, player: Alice}}
      - {activate: {source: Chandra Nalaar, targets: [Bob]}}
    watch: [{counters: Chandra Nalaar, kind: "loyalty"}]
    expect: {outcomes: [[8]]}
---
title: A planeswalker's other abilities are not loyalty abilities
note: 606.3 limits only the abilities with a loyalty cost.
players:
  - name: Alice
    battlefield: [{custom: Sage, type: Planeswalker, loyalty: 3, text: "+1: You gain 1 life.\n{0}: You gain 2 life."}]
  - name: Bob
questions:
  - do:
      - {activate: {source: Sage, ability: 2}}
      - {resolve: all}
      - {activate: Sage}
      - {activate: {source: Sage, ability: 2}}
      - {resolve: all}
    watch: [{life: Alice}]
    expect: {outcomes: [[25]]}
---
title: Once each turn, and once only
note: 602.5b. The first kind of limit starts afresh each turn, and exhaust never does.
players:
  - name: Alice
    battlefield:
      - Wall of Roots
      - {custom: Keg, type: Artifact, text: "Exhaust — {0}: You gain 1 life.\n{0}: You gain 2 life."}
  - name: Bob
questions:
  - do: [{activate: Wall of Roots}, {activate: Wall of Roots}]
    expect: {legal: false, rule: "602.5b"}
  - do: [{activate: Wall of Roots}, {begin: {step: upkeep, player: Bob}}, {activate: Wall of Roots}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
  - do: [{activate: Keg}, {resolve: all}, {begin: {step: upkeep, player: Bob}}, {activate: Keg}]
    expect: {legal: false, rule: "602.5b"}
  - do: [{activate: Keg}, {activate: {source: Keg, ability: 2}}, {activate: {source: Keg, ability: 2}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[25]]}
---
title: A condition on activating
note: 602.5. The Temple needs five lands. A limit that is not understood forbids nothing, and is reported.
players:
  - name: Alice
    battlefield:
      - Temple of the False God
      - 3 Forest
      - {custom: Drone, type: Artifact, text: "{T}: Add {G}. Activate only while humming."}
      - {custom: Urn, type: Artifact, text: "{0}: You gain 1 life. Activate only if a creature died this turn."}
  - name: Bob
    battlefield: [Temple of the False God, 4 Island]
questions:
  - do: [{tap: Alice/Temple of the False God}]
    expect: {legal: false, rule: "602.5"}
  - do: [{tap: Bob/Temple of the False God}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[CC]]}
  - do: [{tap: Drone}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]], unread: [Drone]}
  - do: [{activate: Urn}]
    expect: {legal: false, rule: "602.5"}
    also: {assumed: [{key: facts.creatures_died}]}
---
title: Effects that forbid activating
note: 602.5. Null Rod stops every ability of an artifact, and the Needle all but mana abilities of the named card.
players:
  - name: Alice
    pool: CCCC
    battlefield: [Sol Ring, Forest, Rogue's Passage, Prodigal Pyromancer]
  - name: Bob
    battlefield: [Null Rod, {card: Pithing Needle, chosen: {card_name: Rogue's Passage}}]
questions:
  - do: [{tap: Sol Ring}]
    expect: {legal: false, rule: "602.5"}
  - do: [{tap: Forest}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{tap: Rogue's Passage}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{activate: {source: Rogue's Passage, ability: 2}}]
    expect: {legal: false, rule: "602.5"}
  - do: [{activate: {source: Prodigal Pyromancer, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Split second leaves only mana abilities
note: 702.61a.
players:
  - name: Alice
    pool: RR
    hand: [Sudden Shock]
    battlefield: [Prodigal Pyromancer, Forest]
  - name: Bob
questions:
  - do: [{cast: {card: Sudden Shock, targets: [Bob]}}, {activate: {source: Prodigal Pyromancer, targets: [Bob]}}]
    expect: {legal: false, rule: "702.61a"}
  - do: [{cast: {card: Sudden Shock, targets: [Bob]}}, {tap: Forest}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
---
title: Every X that can be paid is tried
note: 107.3a. A step that leaves X open may announce any value that the rest of the cost allows.
players:
  - name: Alice
    life: 2
    pool: C
    battlefield:
      - {card: Fungal Reaches, counters: {storage: 1}}
      - {card: Chandra Nalaar, counters: {loyalty: 2}}
      - Copper-Leaf Angel
      - {custom: Vein, type: Artifact, text: "Pay X life: You gain X life."}
  - name: Bob
questions:
  - do: [{activate: {source: Fungal Reaches, ability: 3}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}], [R], [G]]}
  - do: [{activate: {source: Chandra Nalaar, ability: 2}}]
    watch: [{counters: Chandra Nalaar, kind: "loyalty"}]
    expect: {outcomes: [[2], [1], [0]]}
  - do: [{activate: Copper-Leaf Angel}, {resolve: all}]
    watch: [{counters: Copper-Leaf Angel, kind: "+1/+1"}]
    expect: {outcomes: [[0], [1]]}
  - do: [{activate: Vein}]
    watch: [{life: Alice}]
    expect: {outcomes: [[2], [1], [0]]}
---
title: Unread text that bears on an activation
note: A line about activating is reported, and so is a doubt about haste where 302.6 asks for it.
players:
  - name: Alice
    battlefield:
      - {card: Llanowar Elves, summoning_sick: true}
      - Elvish Mystic
      - {card: Wall of Roots, summoning_sick: true}
      - {custom: Spur, type: Enchantment, text: "Creatures you control have haste as long as you are humming."}
  - name: Bob
    hand: [{custom: Gag, type: Enchantment, text: "Players can't activate abilities while humming."}]
questions:
  - do: [{tap: Llanowar Elves}]
    expect: {legal: false, rule: "302.6", unread: [Spur]}
  - do: [{tap: Elvish Mystic}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{activate: Wall of Roots}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{enter: {card: Gag, controller: Bob}}, {tap: Elvish Mystic}]
    watch: [{life: Alice}]
    expect: {legal: true, unread: [Gag]}
---
title: Abilities that may have been given or taken away
note: What a permanent can activate (602.1) is in doubt under an effect whose condition is not understood.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Gift
        type: Enchantment
        text: "As long as you are humming, creatures you control have \"{T}: Add {G}.\""
      - Forest
  - name: Bob
    battlefield:
      - Island
      - {custom: Frost, type: Enchantment, text: "As long as you are humming, Islands lose all abilities."}
questions:
  - do: [{tap: Grizzly Bears}]
    expect: {legal: false, rule: "106.12", unread: [Gift]}
  - do: [{tap: Island}]
    watch: [{life: Alice}]
    expect: {legal: true, unread: [Frost]}
  - do: [{tap: Forest}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: A ban on artifacts leaves cards in the hand alone
note: 602.5, 109.2.
players:
  - name: Alice
    hand: [Simian Spirit Guide]
  - name: Bob
    battlefield: ["Linvala, Keeper of Silence"]
questions:
  - do: [{activate: Simian Spirit Guide}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[R]]}
---
title: Several limits at once
note: 602.5b and 602.5d both bind. A limit that is met may still lean on unread text (602.5).
players:
  - name: Alice
    battlefield:
      - {custom: Keg, type: Artifact, text: "{0}: You gain 1 life. Activate only as a sorcery and only once each turn."}
      - {custom: Urn, type: Artifact, text: "{0}: You gain 1 life. Activate only if you control no artifact creatures."}
    hand:
      - custom: Chrome
        type: Enchantment
        text: "As long as you are humming, all creatures are artifacts in addition to their other types."
  - name: Bob
questions:
  - do: [{activate: Keg}, {resolve: all}, {activate: Keg}]
    expect: {legal: false, rule: "602.5b"}
  - do: [{begin: {step: end, player: Alice}}, {activate: Keg}]
    expect: {legal: false, rule: "602.5d"}
  - do: [{enter: {card: Chrome, controller: Alice}}, {enter: {card: Hill Giant, controller: Alice}}, {activate: Urn}]
    watch: [{life: Alice}]
    expect: {legal: true, unread: [Chrome]}
---
title: A doubt about a permanent that has no ability
note: 602.1. Its type may give it one (305.6).
players:
  - name: Alice
    battlefield:
      - Wastes
      - Maze of Ith
      - custom: Bog
        type: Enchantment
        text: "As long as you are humming, all lands are Swamps in addition to their other types."
  - name: Bob
questions:
  - do: [{tap: Maze of Ith}]
    expect: {legal: false, rule: "106.12", unread: [Bog]}
---
title: Only the cost bounds X, and only the ability in use is doubted
note: "X may be as great as the counters allow (107.3a). A restriction that is met forbids nothing (602.5)."
players:
  - name: Alice
    battlefield:
      - Forest
      - custom: Cistern
        type: Artifact
        counters: {charge: 2}
        text: |-
          Remove X charge counters from this artifact: You gain X life. Activate only if you control one or more lands.
          {T}: Draw a card. Activate only if you control a Forest or you're the monarch.
  - {name: Bob}
questions:
  - do: [{activate: Cistern}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0], [1], [2]]}
    also: {assumed: []}
---
title: A cost that is not understood is reported though the rest cannot be paid
note: The mana is missing (118.3), but the unread part could change what is due.
players:
  - {name: Alice, battlefield: [{custom: Odd Lamp, type: Artifact, text: "Pay 30 life, {2}, Juggle a land: Draw a card."}]}
questions:
  - {do: [{activate: Odd Lamp}], expect: {legal: false, unread: [Odd Lamp]}}
---
title: A source that is sacrificed as "a creature" stays in the graveyard
note: The effect does not find it there (400.7), as the ruling on Ghost Council of Orzhova says.
players: [{name: Alice, battlefield: [Ghost Council of Orzhova], pool: W}]
questions:
  - do: [{activate: Ghost Council of Orzhova}, {resolve: all}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{zone: Ghost Council of Orzhova}]
    expect: {outcomes: [[graveyard]]}
---
title: A cost that both taps and untaps is reported
note: Its parts would be paid in turn (601.2h).
players: [{name: Alice, battlefield: [Snow Mercy]}]
questions:
  - {do: [{activate: Snow Mercy}], expect: {unread: [Snow Mercy]}}
---
title: A source is tapped after its targets are chosen
note: >-
  Targets come before costs (601.2c), so the source is still an untapped creature then. A mana ability has no targets
  (605.1a).
players:
  - name: Alice
    battlefield:
      - {custom: Medic, type: Creature - Elf, power: 1, toughness: 1, text: "{T}: Put a +1/+1 counter on target untapped creature."}
      - Forest
  - name: Bob
questions:
  - do: [{activate: {source: Medic, ability: 1}}]
    watch: [{tapped: Medic}]
    expect: {outcomes: [[true]]}
  - do: [{tap: Forest}]
    watch: [{tapped: Forest}]
    expect: {outcomes: [[true]]}
---
title: The mana of a plain tap
note: >-
  It has one type (106.3), and pays {S} only if its source is snow as it is made (107.4h), which is after the cost
  (605.3b).
players:
  - name: Alice
    battlefield: [Forest, Birds of Paradise]
    hand: [Arcum's Astrolabe]
  - {name: Bob, battlefield: [Snow-Covered Island, Rimebound Dead]}
questions:
  - {do: [{tap: Birds of Paradise}], watch: [{pool: Alice}], expect: {outcomes: [[W], [U], [B], [R], [G]]}}
  - {do: [{tap: Forest}, {cast: Arcum's Astrolabe}], expect: {legal: false}}
  - {do: [{tap: Snow-Covered Island}, {activate: Rimebound Dead}], expect: {legal: true}}
  - do: [{tap: Forest}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
    also: {solved: [play/activation.lp, event.lp, triggers.lp, state_based.lp]}
---
title: A source that is snow only once it is tapped
note: Its mana is made after the cost is paid (107.4h, 605.3b).
players:
  - name: Alice
    battlefield: [Forest, {custom: Frost, type: Enchantment, text: Tapped lands are snow.}]
    hand: [Arcum's Astrolabe]
  - name: Bob
questions:
  - {do: [{tap: Forest}, {cast: Arcum's Astrolabe}], expect: {legal: true}}
---
title: Tapping for mana is an event that other text can see
note: The land becomes tapped as a cost (107.5), and that triggers once (603.2).
players:
  - name: Alice
    battlefield: [City of Brass]
  - name: Bob
questions:
  - do: [{tap: City of Brass}, {resolve: all}]
    watch: [{life: Alice}, {tapped: City of Brass}]
    expect: {outcomes: [[19, true]]}
---
title: A trigger on a state sees a source that is tapped only for a moment
note: Lotus Petal is tapped and then sacrificed, and a state that brief is enough (603.8).
players:
  - name: Alice
    battlefield:
      - Lotus Petal
      - {custom: Alarm, type: Enchantment, text: "When you control a tapped artifact, you gain 1 life."}
  - name: Bob
questions:
  - do: [{tap: Lotus Petal}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
