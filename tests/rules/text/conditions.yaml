title: Comparisons
note: Each is tried on both sides of its bound, with three creatures. 608.2c follows the text as it resolves.
players:
  - name: Alice
    battlefield:
      - 3 Grizzly Bears
      - custom: At Least Three
        type: Land
        text: "{T}: Add {C}. If you control three or more creatures, add {R} instead."
      - custom: At Least Four
        type: Land
        text: "{T}: Add {C}. If you control four or more creatures, add {R} instead."
      - custom: At Most Three
        type: Land
        text: "{T}: Add {C}. If you control three or fewer creatures, add {R} instead."
      - {custom: At Most Two, type: Land, text: "{T}: Add {C}. If you control two or fewer creatures, add {R} instead."}
      - {custom: Just Three, type: Land, text: "{T}: Add {C}. If you control exactly three creatures, add {R} instead."}
      - {custom: Just Two, type: Land, text: "{T}: Add {C}. If you control exactly two creatures, add {R} instead."}
      - custom: Under Four
        type: Land
        text: "{T}: Add {C}. If you control fewer than four creatures, add {R} instead."
      - custom: Under Three
        type: Land
        text: "{T}: Add {C}. If you control fewer than three creatures, add {R} instead."
      - custom: Outnumbered
        type: Land
        text: "{T}: Add {C}. If an opponent controls more creatures than you, add {R} instead."
      - custom: Outgunned
        type: Land
        text: "{T}: Add {C}. If an opponent controls more artifacts than you, add {R} instead."
      - {custom: Not Three, type: Land, text: "{T}: Add {R} unless you control exactly three creatures."}
      - {custom: Not Two, type: Land, text: "{T}: Add {R} unless you control exactly two creatures."}
  - {name: Bob, battlefield: [3 Savannah Lions, Sol Ring]}
questions:
  - {could_produce: At Least Three, expect: {types: [R]}}
  - {could_produce: At Least Four, expect: {types: [C]}}
  - {could_produce: At Most Three, expect: {types: [R]}}
  - {could_produce: At Most Two, expect: {types: [C]}}
  - {could_produce: Just Three, expect: {types: [R]}}
  - {could_produce: Just Two, expect: {types: [C]}}
  - {could_produce: Under Four, expect: {types: [R]}}
  - {could_produce: Under Three, expect: {types: [C]}}
  - {could_produce: Outnumbered, expect: {types: [C]}}
  - {could_produce: Outgunned, expect: {types: [R]}}
  - {could_produce: Not Three, expect: {types: []}}
  - {could_produce: Not Two, expect: {types: [R]}}
---
title: And, or, some and none
note: Conditions are read as the ability resolves (608.2c).
players:
  - name: Alice
    battlefield:
      - Forest
      - Grizzly Bears
      - {custom: Both, type: Land, text: "{T}: Add {C}. If you control a Forest and a Bear, add {R} instead."}
      - {custom: First Only, type: Land, text: "{T}: Add {C}. If you control a Forest and a Swamp, add {R} instead."}
      - {custom: Second Only, type: Land, text: "{T}: Add {C}. If you control a Swamp and a Bear, add {R} instead."}
      - custom: Either
        type: Land
        text: "{T}: Add {C}. If you control a Swamp or you have 5 or more life, add {R} instead."
      - custom: Neither
        type: Land
        text: "{T}: Add {C}. If you control a Swamp or you have 5 or less life, add {R} instead."
      - {custom: No Swamp, type: Land, text: "{T}: Add {C}. If you control no Swamps, add {R} instead."}
      - {custom: No Forest, type: Land, text: "{T}: Add {C}. If you control no Forests, add {R} instead."}
questions:
  - {could_produce: Both, expect: {types: [R]}}
  - {could_produce: First Only, expect: {types: [C]}}
  - {could_produce: Second Only, expect: {types: [C]}}
  - {could_produce: Either, expect: {types: [R]}}
  - {could_produce: Neither, expect: {types: [C]}}
  - {could_produce: No Swamp, expect: {types: [R]}}
  - {could_produce: No Forest, expect: {types: [C]}}
---
title: During a step
note: The main phases are those of 505.1.
players:
  - name: Alice
    battlefield:
      - {custom: Noon, type: Land, text: "{T}: Add {C}. If it's your main phase, add {R} instead."}
      - {custom: Night, type: Land, text: "{T}: Add {R} unless it's your main phase."}
questions:
  - {could_produce: Noon, expect: {types: [R]}}
  - {could_produce: Night, expect: {types: []}}
  - do: [{begin: {step: end, player: Alice}}]
    watch: [{could_produce: Noon}, {could_produce: Night}]
    expect: {outcomes: [[[C], [R]]]}
---
title: Two numbers that are both too large to compare
note: The question is refused rather than guessed (107.1).
players:
  - name: Alice
    life: 3000000
    battlefield:
      - {custom: Envy, type: Land, text: "{T}: Add {C}. If an opponent has more life than you, add {R} instead."}
  - {name: Bob, life: 4000000}
questions:
  - {could_produce: Envy, also: {error: limit}}
---
title: One huge number
note: A huge number still compares with a small one (107.1).
players:
  - name: Alice
    battlefield:
      - {token: Soldier, type: Creature — Soldier, power: 0, toughness: 1, count: 3000000}
      - {custom: Army, type: Land, text: "{T}: Add {C}. If you control three or more creatures, add {R} instead."}
      - custom: Outnumbered
        type: Land
        text: "{T}: Add {C}. If an opponent controls more creatures than you, add {R} instead."
  - Bob
questions:
  - {could_produce: Army, expect: {types: [R]}}
  - {could_produce: Outnumbered, expect: {types: [C]}}
---
title: An ability with no condition always applies
note: A static ability is simply true (604.1).
players: [{name: Alice, battlefield: [Bayou, Blood Moon]}]
questions:
  - {could_produce: Bayou, expect: {types: [R]}}
---
title: The greatest of negative numbers
note: A comparison does not round it up to 0 (107.1b).
players:
  - {name: Alice, life: -3, hand: [Sunset Revelry], pool: WW, battlefield: [Platinum Angel]}
  - {name: Bob, life: -5, battlefield: [Platinum Angel]}
questions:
  - {do: [{cast: Sunset Revelry}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[-3]]}}
  - do: [{gain_life: {player: Bob, amount: 4}}, {cast: Sunset Revelry}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[1]]}
---
title: The greatest power where nothing has one
note: A number that cannot be determined is 0 (107.2), and an artifact that is no creature has no power (208.3).
players:
  - name: Alice
    battlefield:
      - Sol Ring
      - custom: Bully
        type: Creature
        power: 2
        toughness: 2
        text: "{T}: You gain 1 life if this creature's power is greater than the greatest power among creatures your opponents control."
      - custom: Tinker
        type: Creature
        power: 2
        toughness: 2
        text: "{T}: You gain 1 life if this creature's power is greater than the greatest power among artifacts you control."
  - Bob
questions:
  - {do: [{activate: Bully}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{activate: Tinker}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
