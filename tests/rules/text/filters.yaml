title: Characteristics
note: >-
  109.3 lists them. 105.2 tells colourless from one colour and several, 110.4a names the permanent cards, and 700.6 the
  historic ones.
players:
  - name: Alice
    graveyard: [Forest, Pacifism, Shock]
    battlefield:
      - Grizzly Bears
      - Watchwolf
      - Transguild Courier
      - Serra Angel
      - Isamaru, Hound of Konda
      - {card: History of Benalia, counters: {lore: 1}}
      - {token: Soldier, type: Creature — Soldier, power: 1, toughness: 1}
      - Snow-Covered Forest
      - {custom: Green Gauge, type: Land, text: "{T}: Add {R} for each green creature."}
      - {custom: Nongreen Gauge, type: Land, text: "{T}: Add {R} for each nongreen creature."}
      - {custom: Either Gauge, type: Land, text: "{T}: Add {R} for each creature that's a Bear or an Angel."}
      - {custom: Name Gauge, type: Land, text: "{T}: Add {R} for each creature named Watchwolf."}
      - {custom: Clear Gauge, type: Land, text: "{T}: Add {R} for each colorless creature."}
      - {custom: Mono Gauge, type: Land, text: "{T}: Add {R} for each monocolored creature."}
      - {custom: Multi Gauge, type: Land, text: "{T}: Add {R} for each multicolored creature."}
      - {custom: History Gauge, type: Land, text: "{T}: Add {R} for each historic permanent."}
      - {custom: Grave Gauge, type: Land, text: "{T}: Add {R} for each permanent card in your graveyard."}
      - {custom: Token Gauge, type: Land, text: "{T}: Add {R} for each creature token."}
      - {custom: Wing Gauge, type: Land, text: "{T}: Add {R} for each creature with flying."}
questions:
  - {do: [{tap: Green Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Nongreen Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Either Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Name Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
  - {do: [{tap: Clear Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
  - {do: [{tap: Mono Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Multi Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: History Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Grave Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Token Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
  - {do: [{tap: Wing Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
---
title: What a sacrificed land could produce is remembered
note: It is last known information (608.2h).
players:
  - {name: Alice, battlefield: [Mana Web]}
  - {name: Bob, battlefield: [Crystal Vein, Wastes, Swamp]}
questions:
  - do: [{activate: {source: Crystal Vein, ability: 2}}, {resolve: all}]
    watch: [{tapped: Wastes}, {tapped: Swamp}]
    expect: {outcomes: [[true, false]]}
---
title: Creature types
note: >-
  A changeling has every creature type (702.73a), which by 205.3m leaves out Food. An invented type is a creature type
  on a creature.
players:
  - name: Alice
    battlefield:
      - Changeling Outcast
      - Llanowar Elves
      - Grizzly Bears
      - Gingerbrute
      - Forest
      - {custom: Blorp, type: Creature — Blorp, power: 1, toughness: 1}
      - {custom: Blorp Land, type: Land — Blorp}
      - {custom: Bear Gauge, type: Land, text: "{T}: Add {R} for each Bear."}
      - {custom: Food Gauge, type: Land, text: "{T}: Add {R} for each Food."}
      - custom: Kin Gauge
        type: Artifact Creature — Food Elf Blorp
        power: 1
        toughness: 1
        text: "{T}: Add {R} for each other permanent that shares a creature type with this creature."
      - custom: Shifting Gauge
        type: Creature — Shapeshifter
        power: 1
        toughness: 1
        text: "{T}: Add {R} for each other permanent that shares a creature type with this creature.\nChangeling"
questions:
  - {do: [{tap: Bear Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Food Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Kin Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - {do: [{tap: Shifting Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 5}]]}}
---
title: Status and what is attached
note: >-
  110.5 covers tapped. Enchanted (303.4b) and equipped (301.5a) go by the kind of attachment, and modified (700.9)
  leaves out another player's Aura.
players:
  - name: Alice
    commanders: ["Isamaru, Hound of Konda"]
    battlefield:
      - {card: Grizzly Bears, tapped: true, counters: {"+1/+1": 1}}
      - {card: Savannah Lions, entered_this_turn: true, counters: {charge: 1}}
      - Watchwolf
      - Serra Angel
      - Horned Turtle
      - Isamaru, Hound of Konda
      - {card: Bonesplitter, attached_to: Watchwolf}
      - {card: Holy Strength, attached_to: Serra Angel}
      - {custom: Tap Gauge, type: Land, text: "{T}: Add {R} for each tapped creature."}
      - {custom: New Gauge, type: Land, text: "{T}: Add {R} for each creature that entered this turn."}
      - {custom: Plus Gauge, type: Land, text: "{T}: Add {R} for each creature with a +1/+1 counter on it."}
      - {custom: Counter Gauge, type: Land, text: "{T}: Add {R} for each creature with a counter on it."}
      - {custom: Aura Gauge, type: Land, text: "{T}: Add {R} for each enchanted creature you control."}
      - {custom: Gear Gauge, type: Land, text: "{T}: Add {R} for each equipped creature you control."}
      - {custom: Mod Gauge, type: Land, text: "{T}: Add {R} for each modified creature."}
      - {custom: Chief Gauge, type: Land, text: "{T}: Add {R} for each commander you control."}
  - name: Bob
    battlefield:
      - Giant Spider
      - {card: Pacifism, attached_to: Horned Turtle}
      - {card: Short Sword, attached_to: Isamaru}
questions:
  - {do: [{tap: Tap Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
  - {do: [{tap: New Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
  - {do: [{tap: Plus Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
  - {do: [{tap: Counter Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Aura Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Gear Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Mod Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 5}]]}}
  - {do: [{tap: Chief Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
---
title: Relations
note: Control, ownership, attachment and a shared colour (105.2).
players:
  - name: Alice
    battlefield:
      - {card: Grizzly Bears, owner: Bob}
      - Savannah Lions
      - {card: Holy Strength, attached_to: Savannah Lions}
      - {card: Rancor, attached_to: Aura Gauge}
      - {custom: Control Gauge, type: Land, text: "{T}: Add {R} for each creature an opponent controls."}
      - {custom: Owner Gauge, type: Land, text: "{T}: Add {R} for each creature you own."}
      - custom: Aura Gauge
        type: Creature — Elf
        cost: "{2}{G}"
        power: 2
        toughness: 3
        text: "{T}: Add {R} for each Aura attached to this creature."
      - custom: Hue Gauge
        type: Creature — Elf
        cost: "{2}{G}"
        power: 2
        toughness: 3
        text: "{T}: Add {R} for each other creature that shares a color with this creature."
  - {name: Bob, battlefield: [Watchwolf, Horned Turtle]}
questions:
  - {do: [{tap: Control Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Owner Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Aura Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
  - {do: [{tap: Hue Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
---
title: Choices
note: Each filter reads the choice made for its own source (607.2d).
players:
  - name: Alice
    battlefield:
      - 2 Grizzly Bears
      - Savannah Lions
      - Changeling Outcast
      - 3 Forest
      - Island
      - custom: Color Gauge
        type: Land
        chosen: {color: G}
        text: "{T}: Add {R} for each permanent of the chosen color."
      - custom: Name Gauge
        type: Land
        chosen: {card_name: Forest}
        text: "{T}: Add {R} for each permanent with the chosen name."
      - custom: Kin Gauge
        type: Land
        chosen: {creature_type: Cat}
        text: "{T}: Add {R} for each creature of the chosen creature type."
      - custom: Land Gauge
        type: Land
        chosen: {land_type: Island}
        text: "As this land enters, choose a basic land type.\n{T}: Add {R} for each land of the chosen type."
questions:
  - {do: [{tap: Color Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Name Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Kin Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Land Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
---
title: Comparing numbers
note: Sizes and mana values are compared with a number, with the source's own power and with its counters. Zero is even.
players:
  - name: Alice
    battlefield:
      - Llanowar Elves
      - Grizzly Bears
      - Serra Angel
      - Ornithopter
      - custom: Below Gauge
        type: Creature — Elf
        cost: "{2}{G}"
        power: 2
        toughness: 3
        text: "{T}: Add {R} for each creature with power less than this creature's power."
      - {custom: Most Gauge, type: Land, text: "{T}: Add {R} for each creature with power 1 or less."}
      - {custom: Least Gauge, type: Land, text: "{T}: Add {R} for each creature with power 2 or greater."}
      - custom: Above Gauge
        type: Creature — Elf
        cost: "{2}{G}"
        power: 2
        toughness: 3
        text: "{T}: Add {R} for each creature with toughness greater than this creature's power."
      - custom: Same Gauge
        type: Land
        counters: {charge: 3, time: 2}
        text: "{T}: Add {R} for each creature with mana value equal to the number of charge counters on this land."
      - {custom: Even Gauge, type: Land, text: "{T}: Add {R} for each creature with an even mana value."}
      - {custom: Odd Gauge, type: Land, text: "{T}: Add {R} for each creature with an odd mana value."}
      - {custom: Other Gauge, type: Land, text: "{T}: Add {R} unless you have exactly 20 life."}
      - {custom: Yet Another Gauge, type: Land, text: "{T}: Add {R} unless you have exactly 7 life."}
questions:
  - {do: [{tap: Below Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Most Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Least Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - {do: [{tap: Above Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Same Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Even Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Odd Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - {do: [{tap: Other Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{}]]}}
  - {do: [{tap: Yet Another Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
---
title: Attacking and blocking, as the state says
note: >-
  A creature is in combat only if the scenario says so (508.1k), and in combat one that it says nothing of is reported.
turn: {step: combat}
players:
  - name: Alice
    battlefield:
      - {card: Grizzly Bears, facts: {attacking: true, blocking: false}}
      - {card: Watchwolf, facts: {attacking: true, blocking: false}}
      - {card: Savannah Lions, facts: {attacking: false, blocking: false}}
      - {custom: Attack Gauge, type: Land, text: "{T}: Add {R} for each attacking creature."}
      - {custom: Block Gauge, type: Land, text: "{T}: Add {R} for each blocking creature."}
  - {name: Bob, battlefield: [{card: Giant Spider, facts: {blocking: true}}]}
questions:
  - do: [{tap: Attack Gauge}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{R: 2}]]}
    also: {assumed: [{card: Attack Gauge}]}
  - {do: [{tap: Block Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}, also: {assumed: []}}
---
title: Flags, modes and whose turn it is
note: A fact counts from 1. The Siege has the ability of the mode chosen for it (607.2d).
turn: {active: Bob}
players:
  - name: Alice
    battlefield:
      - {card: Frontier Siege, id: khans, chosen: {mode: Khans}}
      - {card: Frontier Siege, id: dragons, chosen: {mode: Dragons}}
      - {card: Frontier Siege, id: neither}
      - custom: Monster
        type: Land
        facts: {monstrous: true}
        text: "{T}: Add {C}. If this land is monstrous, add {R} instead."
      - custom: Pet
        type: Land
        facts: {monstrous: false, level: 2}
        text: "{T}: Add {C}. If this land is monstrous, add {R} instead."
      - {custom: Day Gauge, type: Land, text: "{T}: Add {C}. If it's your turn, add {R} instead."}
  - Bob
questions:
  - {could_produce: Monster, expect: {types: [R]}}
  - {could_produce: Pet, expect: {types: [C]}}
  - {could_produce: khans, expect: {types: [G]}}
  - {could_produce: dragons, expect: {types: []}}
  - {could_produce: neither, expect: {types: []}, also: {assumed: [{card: Frontier Siege}]}}
  - {could_produce: Day Gauge, expect: {types: [C]}}
---
title: Could produce, as a filter
note: 106.7 inside other text. Mana Web taps the lands that share a type with the one tapped.
players:
  - name: Alice
    battlefield:
      - Mana Web
      - {custom: Grey Gauge, type: Artifact, text: "{T}: Add {R} for each land that could produce {C}."}
  - {name: Bob, battlefield: [Forest, Bayou, Swamp, Wastes]}
questions:
  - {do: [{tap: Grey Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[R]]}}
  - do: [{tap: Forest}, {resolve: all}]
    watch: [{tapped: Bayou}, {tapped: Swamp}]
    expect: {outcomes: [[true, false]]}
---
title: Players, spells and cards
note: A token is not a card (108.2b), and an ability on the stack is not a spell (112.1).
players:
  - name: Alice
    battlefield:
      - Benevolent Unicorn
      - Prodigal Sorcerer
      - Mountain
      - {token: Soldier, type: Creature — Soldier, power: 1, toughness: 1}
      - custom: Card Counter
        type: Enchantment
        text: Whenever a card is put into a graveyard from anywhere, you gain 1 life.
    hand: [Lightning Bolt]
  - Bob
questions:
  - do: [{cast: {card: Lightning Bolt, targets: [Bob]}}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[18, 21]]}
  - {do: [{damage: {amount: 2, source: Shock, to: Bob}}], watch: [{life: Bob}], expect: {outcomes: [[19]]}}
  - do: [{activate: {source: Prodigal Sorcerer, targets: [Bob]}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[19]]}
  - {do: [{destroy: Soldier}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[20]]}}
---
title: What a resolving effect finds, and where things came from
note: >-
  A creature that has died is no longer on the battlefield, but its own trigger finds the card in the graveyard
  (400.7j). A trigger on leaving looks back (603.10a).
players:
  - name: Alice
    battlefield:
      - custom: Martyr
        type: Creature — Human
        power: 1
        toughness: 1
        text: >-
          When this creature dies, you gain 1 life. If this card is in your graveyard, you gain 2 life. If this
          creature is on the battlefield, you gain 4 life.
      - custom: Digger
        type: Enchantment
        text: Whenever a creature enters from a graveyard, you gain 1 life.
    graveyard: [Grizzly Bears]
    hand: [Savannah Lions]
questions:
  - {do: [{destroy: Martyr}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[23]]}}
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
  - do: [{enter: {card: Savannah Lions, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: Damaged by this source
note: Frostwielder exiles only what it dealt damage to this turn (614.1a).
players:
  - {name: Alice, battlefield: [Frostwielder, Prodigal Sorcerer]}
  - {name: Bob, battlefield: [Llanowar Elves]}
questions:
  - do: [{damage: {amount: 1, source: Frostwielder, to: Llanowar Elves}}]
    watch: [{zone: Llanowar Elves}]
    expect: {outcomes: [[exile]]}
  - do: [{damage: {amount: 1, source: Prodigal Sorcerer, to: Llanowar Elves}}]
    watch: [{zone: Llanowar Elves}]
    expect: {outcomes: [[graveyard]]}
---
title: The first draw of a draw step
note: Only the active player's first draw in that step (504.1) escapes the Archive.
turn: {step: draw}
players:
  - {name: Alice, battlefield: [Alhammarret's Archive]}
  - {name: Bob, battlefield: [Alhammarret's Archive]}
questions:
  - {do: [{draw: {player: Alice, amount: 2}}], watch: [{drew: Alice}], expect: {outcomes: [[3]]}}
  - {do: [{draw: {player: Bob, amount: 1}}], watch: [{drew: Bob}], expect: {outcomes: [[2]]}}
  - do: [{begin: {step: end, player: Alice}}, {draw: {player: Alice, amount: 1}}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[2]]}
---
title: Combat damage shows who attacks and who blocks
note: A creature that deals combat damage on its controller's turn is attacking (510.1), and otherwise blocking.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: War Drum
        type: Artifact
        text: If an attacking creature would deal damage, it deals double that damage instead.
      - {custom: Soft Wall, type: Artifact, text: Prevent all damage that would be dealt by blocking creatures.}
  - {name: Bob, battlefield: [Giant Spider]}
questions:
  - do: [{damage: {amount: 2, source: Grizzly Bears, to: Bob, combat: true}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[16]]}
  - do: [{damage: {amount: 1, source: Giant Spider, to: Grizzly Bears, combat: true}}]
    watch: [{damage: Grizzly Bears}]
    expect: {outcomes: [[0]]}
---
title: A bound of X, and a shared name
note: X is what was announced (107.3a).
players:
  - {name: Alice, pool: BBBB, hand: [Forced March]}
  - name: Bob
    battlefield: [Llanowar Elves, Grizzly Bears, Forest, Island, {card: Extraplanar Lens, exiled: [Forest]}]
questions:
  - do: [{cast: {card: Forced March, x: 1}}, {resolve: all}]
    watch: [{zone: Llanowar Elves}, {zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard, battlefield]]}
  - {do: [{tap: Bob/Forest}, {tap: Island}], watch: [{pool: Bob}], expect: {outcomes: [[UGG]]}}
---
title: A creature that dies was on the battlefield
note: The trigger looks back (603.10a).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Sexton
        type: Enchantment
        text: Whenever a creature dies, if it was on the battlefield, you gain 1 life.
questions:
  - {do: [{destroy: Grizzly Bears}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
---
title: Each comparison has its own bound
note: Power and toughness (208.1) are each compared with their own number, and counters are those on the source.
players:
  - name: Alice
    battlefield:
      - Llanowar Elves
      - {card: Grizzly Bears, counters: {charge: 1}}
      - Serra Angel
      - custom: Band Gauge
        type: Land
        text: >-
          {T}: Add {R} for each creature with power 4 or greater. Add {G} for each creature with power 2 or greater.
      - custom: Dial Gauge
        type: Land
        counters: {charge: 5}
        text: "{T}: Add {R} for each creature with mana value equal to the number of charge counters on this land."
questions:
  - {do: [{tap: Band Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[RGG]]}}
  - {do: [{tap: Dial Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[R]]}}
---
title: What is a spell, a card or a permanent
note: An ability on the stack is no spell (112.1), a player is no card (108.2), and a spell is no permanent (110.1).
players:
  - name: Alice
    pool: UU
    hand: [Counterspell]
    battlefield:
      - Prodigal Sorcerer
      - {custom: Sleeve, type: Artifact, text: Prevent all damage that would be dealt to cards.}
      - {custom: Wall, type: Artifact, text: Prevent all damage that would be dealt by permanents.}
  - Bob
questions:
  - {do: [{activate: {source: Prodigal Sorcerer, targets: [Bob]}}, {cast: Counterspell}], expect: {legal: false}}
  - {do: [{damage: {amount: 2, source: Shock, to: Bob}}], watch: [{life: Bob}], expect: {outcomes: [[18]]}}
  - {do: [{damage: {amount: 2, source: Prodigal Sorcerer, to: Bob}}], watch: [{life: Bob}], expect: {outcomes: [[20]]}}
---
title: A card in a hand is not on the battlefield
note: Edgar's eminence ability has an intervening "if" (603.4) that names two zones.
players:
  - {name: Alice, pool: B, hand: [Edgar Markov, Vampire of the Dire Moon]}
questions:
  - do: [{cast: Vampire of the Dire Moon}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Vampire of the Dire Moon]]]}
---
title: A Fortification does not modify
note: 700.9 names counters, Equipment and Auras.
players:
  - name: Alice
    battlefield:
      - Dryad Arbor
      - {card: Darksteel Garrison, attached_to: Dryad Arbor}
      - {custom: Mod Gauge, type: Land, text: "{T}: Add {R} for each modified creature."}
questions:
  - {could_produce: Mod Gauge, expect: {types: []}}
---
title: On your own turn
note: The active player is the one whose turn it is (102.1).
players:
  - name: Alice
    battlefield: [{custom: Day Gauge, type: Land, text: "{T}: Add {C}. If it's your turn, add {R} instead."}]
questions:
  - {could_produce: Day Gauge, expect: {types: [R]}}
---
title: Two bounds in one filter
note: The Lions' power (208.1) is held against 4, though the Bears' equal toughness is held against 2.
players:
  - name: Alice
    battlefield:
      - Savannah Lions
      - Grizzly Bears
      - custom: Band Gauge
        type: Land
        text: "{T}: Add {R} for each creature with power 4 or greater or toughness 2 or greater."
questions:
  - {do: [{tap: Band Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[R]]}}
---
title: One trigger does not find the card by another's right
note: >-
  Only the trigger on dying can find the new object in the graveyard (400.7e). To the other it is a new object (400.7),
  whichever resolves first.
players:
  - name: Alice
    battlefield:
      - custom: Moth
        type: Creature — Insect
        power: 1
        toughness: 1
        text: |-
          Whenever this creature is dealt damage, draw a card. If it's in a graveyard, you gain 2 life.
          When this creature dies, you gain 1 life.
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Moth}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
    also: {unread: []}
---
title: Another card is not the one that the source became
note: 400.7e lets the trigger find its own card, which "another" then leaves out.
players:
  - {name: Alice, battlefield: [Myr Retriever], graveyard: [Sol Ring]}
  - {name: Bob}
questions:
  - do: [{destroy: Myr Retriever}, {resolve: all}]
    watch: [{zone: Myr Retriever}, {zone: Sol Ring}]
    expect: {outcomes: [[graveyard, hand]]}
---
title: Damage that the state gives
note: Damage that is marked was dealt this turn (514.2). For a player it is a fact.
players:
  - {name: Alice, hand: [Stormblood Berserker, Downwind Ambusher]}
  - {name: Bob, facts: {damaged: 1}, battlefield: [{card: Craw Wurm, damage: 1}]}
questions:
  - do: [{enter: {card: Stormblood Berserker, controller: Alice}}]
    watch: [{counters: Stormblood Berserker, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
  - do: [{enter: {card: Downwind Ambusher, controller: Alice}}, {resolve: all}]
    watch: [{zone: Craw Wurm}]
    expect: {outcomes: [[battlefield], [graveyard]]}
---
title: Hexproof from a quality counts as hexproof
note: An effect that looks for hexproof finds it (702.11e).
players:
  - name: Alice
    battlefield:
      - Knight of Grace
      - Grizzly Bears
      - {custom: Gauge, type: Land, text: "{T}: Add {R} for each creature with hexproof."}
questions:
  - {do: [{tap: Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[R]]}}
---
title: A player who was dealt damage, and one who was not
note: Bloodthirst (702.54a) counts damage from the steps, and none where the state gives 0.
players:
  - {name: Alice, hand: [Stormblood Berserker]}
  - {name: Bob, facts: {damaged: 0}}
questions:
  - do: [{enter: {card: Stormblood Berserker, controller: Alice}}]
    watch: &counters [{counters: Stormblood Berserker, kind: "+1/+1"}]
    expect: {outcomes: [[0]]}
  - do: [{damage: {amount: 1, source: Shock, to: Bob}}, {enter: {card: Stormblood Berserker, controller: Alice}}]
    watch: *counters
    expect: {outcomes: [[2]]}
---
title: A token that is about to be created is colourless
note: A Treasure has no colour (111.10a, 105.2c), and the Soldier has one.
players:
  - name: Alice
    battlefield:
      - custom: Mint
        type: Artifact
        text: If you would create one or more colorless tokens, create twice that many of those tokens instead.
questions:
  - do: [{create: {player: Alice, token: Treasure}}]
    watch: [{count: Alice/Treasure}]
    expect: {outcomes: [[2]]}
  - do: [{create: {player: Alice, token: Soldier, type: Creature — Soldier, colors: W, power: 1, toughness: 1}}]
    watch: [{count: Alice/Soldier}]
    expect: {outcomes: [[1]]}
---
title: Protection looks at the spell, and at nothing else that has the quality
note: >-
  Bob's Giant is red, is his and has mana value 4. Smother is black, is Alice's and has mana value 2, so 702.16b does not
  stop it.
players:
  - name: Alice
    pool: BB
    hand: [Smother]
    battlefield:
      - Mistmeadow Skulk
      - {card: True-Name Nemesis, chosen: {player: Bob}}
      - custom: Voice
        type: Creature — Angel
        power: 2
        toughness: 2
        chosen: {color: red}
        text: "As this creature enters, choose a color.\nThis creature has protection from the chosen color."
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - {do: [{cast: {card: Smother, targets: [Mistmeadow Skulk]}}], expect: {legal: true}}
  - {do: [{cast: {card: Smother, targets: [True-Name Nemesis]}}], expect: {legal: true}}
  - {do: [{cast: {card: Smother, targets: [Voice]}}], expect: {legal: true}}
---
title: Another card may be one that moved with the source
note: The trigger finds its own card in the graveyard (400.7e), and "another" leaves out only that.
players: [{name: Alice, battlefield: [Myr Retriever, Sol Ring]}]
questions:
  - do: [{destroy: [Myr Retriever, Sol Ring]}, {resolve: all}]
    watch: [{zone: Myr Retriever}, {zone: Sol Ring}]
    expect: {outcomes: [[graveyard, hand]]}
---
title: What was attached to a permanent that has left
note: Its last known information counts (608.2h).
players:
  - name: Alice
    battlefield:
      - {card: "Kemba, Kha Regent", id: kemba}
      - {card: Bonesplitter, attached_to: kemba}
      - {card: Short Sword, attached_to: kemba}
      - {card: Holy Strength, attached_to: kemba}
      - Leonin Scimitar
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {destroy: kemba}, {destroy: Short Sword}, {resolve: all}]
    watch: [{count: Alice/Cat}]
    expect: {outcomes: [[2]]}
---
title: A rebalanced card has the name that its text uses
note: See 201.2.
players: [{name: Alice, battlefield: [A-Earthquake Dragon], hand: [{card: A-Earthquake Dragon, id: second}], pool: G}]
questions:
  - {do: [{cast: second}], expect: {legal: false}}
---
title: A target is no longer attached to another that has left
note: Both are then illegal (608.2b).
players:
  - {name: Alice, hand: [Fiery Annihilation], pool: RRR}
  - {name: Bob, battlefield: [Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}]}
questions:
  - do: [{cast: {card: Fiery Annihilation, targets: [Hill Giant, Bonesplitter]}}, {destroy: Hill Giant}, {resolve: all}]
    watch: [{zone: Bonesplitter}]
    expect: {outcomes: [[battlefield]]}
---
title: A creature that dealt combat damage is still attacking
note: It stays in combat until the phase ends (506.4, 511.3).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Banner, type: Artifact, text: "{T}: You gain 1 life for each attacking creature."}
  - Bob
turn: {step: combat}
questions:
  - do: [{damage: {amount: 2, source: Grizzly Bears, to: Bob, combat: true}}, {activate: Banner}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: A creature that died was enchanted
note: The trigger reads last known information (608.2h), though the Aura has gone too.
players:
  - name: Alice
    battlefield:
      - {custom: Martyr, type: Creature, power: 1, toughness: 1, text: "Whenever a creature dies, you gain 1 life if it's enchanted."}
      - {card: Holy Strength, attached_to: Martyr}
questions:
  - {do: [{destroy: Martyr}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
---
title: Other cards include those that the effect moved
note: The effect finds the milled cards (400.7j), and they are not its source.
players:
  - name: Alice
    library: [2 Grizzly Bears]
    battlefield:
      - custom: Digger
        type: Creature
        power: 1
        toughness: 1
        text: When this creature dies, mill two cards. You gain 1 life for each creature card in your graveyard other than this card.
questions:
  - {do: [{destroy: Digger}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[2]]}}
---
title: Each creature that died wore only its own Equipment
note: See 608.2h.
players:
  - name: Alice
    battlefield:
      - {custom: Squire, type: Creature, power: 1, toughness: 1, text: "When this creature dies, you gain 1 life for each Equipment attached to it."}
      - Doomed Traveler
      - {card: Bonesplitter, attached_to: Squire}
      - {card: Short Sword, attached_to: Doomed Traveler}
questions:
  - {do: [{destroy: [Squire, Doomed Traveler]}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
---
title: An Aura that fell off is not on the battlefield
note: It is in the graveyard (704.5m) by the time that the trigger counts (608.2h).
players:
  - name: Alice
    battlefield:
      - {custom: Martyr, type: Creature, power: 1, toughness: 1, text: "When this creature dies, you gain life equal to its power plus the number of Auras you control."}
      - {card: Pacifism, attached_to: Martyr}
questions:
  - {do: [{destroy: Martyr}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
---
title: Equipment that was destroyed is no longer attached
note: It has left (400.7), though triggers on the stack still remember it and its earlier bearer.
players:
  - name: Alice
    battlefield:
      - {custom: Squire, type: Creature, power: 1, toughness: 1, text: "{T}: You gain 1 life for each Equipment attached to this creature."}
      - Doomed Traveler
      - custom: Heirloom
        type: Artifact — Equipment
        attached_to: Doomed Traveler
        text: |-
          {0}: Attach this Equipment to target creature you control.
          When this Equipment is put into a graveyard from the battlefield, draw a card.
questions:
  - do:
      - destroy: Doomed Traveler
      - activate: {source: Heirloom, targets: [Squire]}
      - resolve: top
      - destroy: Heirloom
      - activate: Squire
      - resolve: top
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
---
title: Damage from a player who has since left
note: Bloodthirst asks only whether an opponent was dealt damage this turn (702.54a, 800.4i).
players:
  - Alice
  - Bob
  - {name: Carol, battlefield: [Grizzly Bears]}
questions:
  - do:
      - damage: {amount: 2, source: Grizzly Bears, to: Bob}
      - lose_life: {player: Carol, amount: 20}
      - enter: {card: Scab-Clan Mauler, controller: Alice, id: mauler}
    watch: [{counters: mauler, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
---
title: A trigger on lands of the chosen type
note: It means the type that was chosen for its source (607.2d).
players:
  - name: Alice
    hand: [Forest, Island]
    battlefield:
      - Bayou
      - custom: Surveyor
        type: Enchantment
        chosen: {land_type: Forest}
        text: |-
          As this enchantment enters, choose a basic land type.
          Whenever a land of the chosen type enters, you gain 1 life.
questions:
  - {do: [{play: Forest}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{play: Island}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[0]]}}
