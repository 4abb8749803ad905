title: Every legal choice of targets is tried
note: 601.2c. A trigger with no legal target leaves the stack (603.3d).
players:
  - name: Alice
    pool: RUU
    hand:
      - Shock
      - {custom: Nip, type: Instant, cost: "{U}", text: "Tap up to one target creature."}
      - {custom: Gust, type: Instant, cost: "{U}", text: "Tap any number of target creatures."}
  - name: Bob
    battlefield: [Hill Giant, Craw Wurm]
questions:
  - do: [{cast: Shock}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}, {damage: Hill Giant}]
    expect: {outcomes: [[18, 20, 0], [20, 18, 0], [20, 20, 2], [20, 20, 0]]}
  - do: [{cast: {card: Shock, targets: [Bob]}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
  - do: [{cast: Nip}, {resolve: all}]
    watch: [{tapped: Hill Giant}, {tapped: Craw Wurm}]
    expect: {outcomes: [[false, false], [true, false], [false, true]]}
  - do: [{cast: Gust}, {resolve: all}]
    watch: [{tapped: Hill Giant}, {tapped: Craw Wurm}]
    expect: {outcomes: [[false, false], [true, false], [false, true], [true, true]]}
  - do: [{enter: {card: Manic Vandal, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: The same target twice, or another
note: 115.3. Each use of the word may take the same object, unless it says "other".
players:
  - name: Alice
    pool: RRGW
    hand: [Arc Trail, Seeds of Strength]
  - name: Bob
    battlefield: [Hill Giant, Sylvan Caryatid]
questions:
  - do: [{cast: {card: Seeds of Strength, targets: [Hill Giant, Hill Giant, Hill Giant]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Arc Trail, targets: [Bob, Bob]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: {card: Arc Trail, targets: [Bob, Sylvan Caryatid]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: {card: Arc Trail, targets: [Hill Giant, Bob]}}, {resolve: all}]
    watch: [{damage: Hill Giant}, {life: Bob}]
    expect: {outcomes: [[2, 19]]}
  - do: [{cast: {card: Arc Trail, targets: [Bob]}}, {resolve: all}]
    watch: [{damage: Hill Giant}, {life: Alice}, {life: Bob}]
    expect: {outcomes: [[1, 20, 18], [0, 19, 18]]}
---
title: Another of several like tokens
note: 115.3. Two of a kind are two objects.
players:
  - name: Alice
    pool: RR
    hand: [Arc Trail]
  - name: Bob
    battlefield: [{token: Goblin, type: Creature - Goblin, power: 1, toughness: 1, count: 2}, Hill Giant]
questions:
  - do: [{cast: {card: Arc Trail, targets: [Goblin, Goblin]}}, {resolve: all}]
    watch: [{count: Bob/Goblin}]
    expect: {outcomes: [[0]]}
---
title: A target that depends on an earlier one
note: 601.2c. The cards must be in the graveyard of the player who is targeted.
players:
  - name: Alice
    pool: G
    hand: [Dwell on the Past]
    graveyard: [Forest]
  - name: Bob
    graveyard: [Island]
questions:
  - do: [{cast: {card: Dwell on the Past, targets: [Bob, Island]}}, {resolve: all}]
    watch: [{zone: Island}]
    expect: {outcomes: [[library]]}
  - do: [{cast: {card: Dwell on the Past, targets: [Bob, Forest]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: Dwell on the Past}, {resolve: all}]
    watch: [{zone: Forest}, {zone: Island}]
    expect: {outcomes: [[graveyard, graveyard], [library, graveyard], [graveyard, library]]}
---
title: Only the targets that a step names are looked into
note: 601.2c. A doubt about another possible target does not touch the answer.
players:
  - name: Alice
    pool: RR
    hand: [Shock, Arc Trail]
  - name: Bob
    battlefield:
      - Grizzly Bears
      - {custom: Cloak, type: Enchantment, text: "Creatures you control have hexproof as long as you are humming."}
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: Shock}]
    watch: [{life: Alice}]
    expect: {legal: true, unread: [Cloak]}
---
title: A few named targets among many
note: "Any number may be chosen (601.2c). Naming them keeps the other choices out of the question."
players:
  - name: Alice
    hand:
      - {custom: Lull, type: Instant, cost: "{0}", text: "Tap any number of target permanents."}
      - custom: Rout
        type: Instant
        cost: "{0}"
        text: "Destroy target permanent. Tap any number of other target permanents."
  - name: Bob
    battlefield:
      [Plains, Island, Swamp, Mountain, Forest, Wastes, Tundra, Taiga, Bayou, Badlands, Savannah, Scrubland, Plateau,
       Tropical Island, Volcanic Island, Underground Sea]
questions:
  - do: [{cast: {card: Lull, targets: [Plains, Island]}}, {resolve: all}]
    watch: [{tapped: Plains}, {tapped: Island}, {tapped: Swamp}]
    expect: {outcomes: [[true, true, false]]}
  - do: [{cast: {card: Rout, targets: [Plains, Island]}}, {resolve: all}]
    watch: [{zone: Plains}, {tapped: Island}, {tapped: Swamp}]
    expect: {outcomes: [[graveyard, true, false]]}
---
title: Another target must still fit its own description
note: "Two like tokens are two creatures, but neither is an artifact (115.1, 601.2c)."
players:
  - name: Alice
    hand:
      - {custom: Jolt Apart, type: Instant, cost: "{0}", text: "Tap target creature. Destroy another target artifact."}
  - {name: Bob, battlefield: [{token: Soldier, type: Creature — Soldier, power: 1, toughness: 1, count: 2}]}
questions:
  - {do: [{cast: Jolt Apart}], expect: {legal: false, rule: "601.2c"}}
