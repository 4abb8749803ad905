title: The times for a sorcery
note: 307.1, 505.6a. It takes one's own turn, a main phase and an empty stack.
players:
  - name: Alice
    battlefield: [2 Mountain]
    hand: [Lava Spike, Shock]
  - name: Bob
questions:
  - do: [{cast: {card: Lava Spike, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{begin: {step: main2, player: Alice}}, {cast: {card: Lava Spike, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{begin: {step: combat, player: Alice}}, {cast: {card: Lava Spike, targets: [Bob]}}]
    expect: {legal: false, rule: "117.1a"}
  - do: [{begin: {step: main1, player: Bob}}, {cast: {card: Lava Spike, targets: [Bob]}}]
    expect: {legal: false, rule: "117.1a"}
  - do: [{cast: {card: Shock, targets: [Bob]}}, {cast: {card: Lava Spike, targets: [Bob]}}]
    expect: {legal: false, rule: "117.1a"}
---
title: Split second counts only on the stack
note: 702.61a.
players:
  - name: Alice
    pool: RRR
    hand: [Sudden Shock, Shock]
  - name: Bob
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Sudden Shock, targets: [Bob]}}, {cast: {card: Shock, targets: [Bob]}}]
    expect: {legal: false, rule: "702.61a"}
  - do: [{cast: {card: Sudden Shock, targets: [Bob]}}, {resolve: all}, {cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: A rule is in force where its source works and while its condition holds
note: 604.1. A condition that is not understood is reported by the questions that the rule could change.
players:
  - name: Alice
    lands_played: 1
    pool: R
    hand: [Forest, Exploration, Shock]
    battlefield:
      - custom: Plough
        type: Enchantment
        text: "As long as you are humming, you may play an additional land on each of your turns."
  - name: Bob
questions:
  - do: [{play: Forest}]
    expect: {legal: false, rule: "305.2", unread: [Plough]}
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{destroy: Plough}, {enter: {card: Exploration, controller: Alice}}, {play: Forest}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: An unread line about casting
note: It could forbid the spell (601.3), and has no bearing on a land.
players:
  - name: Alice
    pool: R
    hand: [Forest, Shock]
    battlefield: [{custom: Hush, type: Enchantment, text: "Spells that players cast must hum."}]
  - name: Bob
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true, unread: [Hush]}
  - do: [{play: Forest}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Only the effects that bear on casting, and only while they hold
note: >-
  Half a condition is not enough (604.1). An effect of another kind is not looked at, so it is not reported, and life
  totals too great to compare are no obstacle. A spell without split second can be answered (702.61a).
players:
  - name: Alice
    life: 3000000
    pool: R
    hand: [Ornithopter, Shock]
    battlefield:
      - Forest
      - custom: Two Springs
        type: Enchantment
        text: "As long as you control a Forest and an Island, you can't cast spells."
      - custom: Pride
        type: Enchantment
        text: "As long as you have more life than an opponent, you may play an additional land on each of your turns."
      - custom: Hush
        type: Enchantment
        text: "As long as you're the monarch, creatures you control lose all abilities."
      - Azusa, Lost but Seeking
  - {name: Bob, life: 4000000}
questions:
  - do: [{cast: Ornithopter}, {cast: {card: Shock, targets: [Bob]}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Shock, Ornithopter]]]}
    also: {assumed: []}
