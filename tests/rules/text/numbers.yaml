title: A player's numbers
note: Each zone is counted for its owner alone (400.1), and a player has counters too (122.1).
players:
  - name: Alice
    hand: 3
    library: 7
    poison: 3
    graveyard: [4 Forest]
    battlefield:
      - {custom: Hand Gauge, type: Land, text: "{T}: Add {R} for each card in your hand."}
      - custom: Library Gauge
        type: Land
        text: "{T}: Add an amount of {R} equal to the number of cards in your library."
      - custom: Grave Gauge
        type: Land
        text: "{T}: Add {C}. If an opponent has two or more cards in their graveyard, add {R} instead."
      - custom: Deep Gauge
        type: Land
        text: "{T}: Add {C}. If an opponent has three or more cards in their graveyard, add {R} instead."
      - custom: Energy Gauge
        type: Land
        text: "{T}: Add {C}. If you have three or more poison counters, add {R} instead."
  - {name: Bob, hand: 2, graveyard: [2 Island]}
questions:
  - {do: [{tap: Hand Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Library Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 7}]]}}
  - {could_produce: Grave Gauge, expect: {types: [R]}}
  - {could_produce: Deep Gauge, expect: {types: [C]}}
  - {could_produce: Energy Gauge, expect: {types: [R]}}
---
title: A split card is both of its halves, except on the stack
note: By 709.4b its mana value is the sum. By 202.3b a back face has that of its front.
players:
  - {name: Alice, pool: BBR, battlefield: [Dark Confidant], hand: [Feed the Swarm, Wear // Tear], library: [Fire // Ice]}
  - {name: Bob, battlefield: [Insectile Aberration, Sol Ring, Eidolon of the Great Revel]}
questions:
  - {do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[16]]}}
  - do: [{cast: {card: Feed the Swarm, targets: [Insectile Aberration]}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17]]}
---
title: The half that is cast has only its own characteristics
note: By 709.3b Tear is not red.
players:
  - {name: Alice, pool: W, battlefield: [Runaway Steam-Kin], hand: [Wear // Tear]}
  - {name: Bob, battlefield: [Rest in Peace]}
questions:
  - do: [{cast: Tear}, {resolve: all}]
    watch: [{counters: Runaway Steam-Kin, kind: +1/+1}]
    expect: {outcomes: [[0]]}
---
title: Only creatures have power on the battlefield
note: By 208.3 a Vehicle that is not a creature has no power or toughness there, but it has both in a graveyard.
players:
  - name: Alice
    graveyard: [Smuggler's Copter]
    battlefield:
      - Smuggler's Copter
      - Myr Sire
      - custom: Power Gauge
        type: Land
        text: "{T}: Add an amount of {R} equal to the total power of artifacts you control."
      - custom: Bulk Gauge
        type: Land
        text: "{T}: Add an amount of {R} equal to the total toughness of artifacts you control."
      - custom: Grave Gauge
        type: Land
        text: "{T}: Add an amount of {R} equal to the total power of artifact cards in your graveyard."
questions:
  - {do: [{tap: Power Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
  - {do: [{tap: Bulk Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
  - {do: [{tap: Grave Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
---
title: X in a mana value
note: >-
  By 202.3e it counts on the stack and nowhere else.
  Off the stack X is 0 (107.3g), but it is known as the spell enters (107.3m).
players:
  - name: Alice
    pool: CCCC
    hand: [Walking Ballista]
    battlefield:
      - custom: Appraiser
        type: Enchantment
        text: Whenever you cast a spell, you gain life equal to its mana value.
      - custom: Usher
        type: Enchantment
        text: Whenever a creature enters, each opponent loses life equal to its mana value.
  - Bob
questions:
  - do: [{cast: {card: Walking Ballista, x: 2}}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}, {counters: Walking Ballista, kind: "+1/+1"}]
    expect: {outcomes: [[24, 20, 2]]}
  - do: [{enter: {card: Walking Ballista, controller: Alice}}]
    watch: [{zone: Walking Ballista}]
    expect: {outcomes: [[graveyard]]}
---
title: A spell's own abilities know its X
note: 107.3a. The trigger on casting draws half of X.
players:
  - {name: Alice, pool: GUCCCC, hand: [Hydroid Krasis]}
questions:
  - {do: [{cast: {card: Hydroid Krasis, x: 4}}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[2]]}}
---
title: A Class starts at level 1
note: "716.2d. A level that the state gives is taken as it is."
players:
  - name: Alice
    battlefield:
      - {custom: Novice, type: Enchantment — Class, text: "{T}: Add {C}.\n{1}: Level 2\n{T}: Add {R}."}
      - custom: Adept
        type: Enchantment — Class
        facts: {level: 2}
        text: "{T}: Add {C}.\n{1}: Level 2\n{T}: Add {R}."
    pool: C
questions:
  - do: [{activate: {source: Novice, ability: 2}}, {resolve: all}]
    watch: [{could_produce: Novice}]
    expect: {outcomes: [[[R, C]]]}
  - {do: [{activate: {source: Adept, ability: 2}}], expect: {legal: false}}
  - {could_produce: Novice, expect: {types: [C]}, also: {assumed: [{card: Novice}]}}
  - {could_produce: Adept, expect: {types: [R, C]}}
---
title: A permanent that was cast for X has a mana value without it
note: 202.3e. Its cost is {X}{G}, so its mana value is 1.
players:
  - name: Alice
    pool: GCCC
    hand: [Mistcutter Hydra]
    battlefield:
      - custom: Usher
        type: Enchantment
        text: Whenever a creature with mana value 1 enters, you gain 1 life.
questions:
  - {do: [{cast: {card: Mistcutter Hydra, x: 3}}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
---
title: A spell has one mana value, with its X
note: By 202.3e the Hydra cast for X = 3 has mana value 4 on the stack, and not 1.
players:
  - name: Alice
    pool: GCCC
    hand: [Mistcutter Hydra]
    battlefield:
      - {custom: Small Bell, type: Enchantment, text: "Whenever you cast a spell with mana value 1, you gain 1 life."}
      - {custom: Big Bell, type: Enchantment, text: "Whenever you cast a spell with mana value 4, you gain 2 life."}
questions:
  - {do: [{cast: {card: Mistcutter Hydra, x: 3}}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[22]]}}
---
title: Life, a mana value, counters and a fact
note: Each is read as the state gives it, and the mana value from the cost (202.3).
players:
  - name: Alice
    life: 7
    facts: {life_gained: 5}
    battlefield:
      - {custom: Vigor, type: Land, text: "{T}: Add an amount of {R} equal to your life total."}
      - {custom: Battery, type: Land, counters: {charge: 2}, text: "{T}: Add {R} for each charge counter on this land."}
      - {custom: Gain, type: Land, text: "{T}: Add an amount of {R} equal to the amount of life you gained this turn."}
      - custom: Grave Gauge
        type: Land
        text: "{T}: Add an amount of {R} equal to the total mana value of cards in your graveyard."
    graveyard: [Fireball, Grizzly Bears]
questions:
  - {do: [{tap: Vigor}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 7}]]}}
  - {do: [{tap: Battery}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Gain}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 5}]]}}
  - {do: [{tap: Grave Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
---
title: A player's counters are counted
note: Players have counters too (122.1).
players:
  - name: Alice
    energy: 3
    battlefield: [{custom: Dynamo, type: Artifact, text: "{T}: Proliferate."}]
questions:
  - {do: [{activate: Dynamo}, {resolve: all}], watch: [{energy: Alice}], expect: {outcomes: [[3], [4]]}}
