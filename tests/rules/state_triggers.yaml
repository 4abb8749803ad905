title: A state that lasts only during a resolution triggers
note: See 603.8.
players: [{name: Alice, pool: W, battlefield: [Emperor Crocodile, Grizzly Bears], hand: [Cloudshift]}, Bob]
questions:
  - do: [{cast: {card: Cloudshift, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{zone: Emperor Crocodile}]
    expect: {outcomes: [[graveyard]]}
---
title: State triggers
note: >-
  603.8. One triggers when its state comes about, and not again while it is on the stack. An intervening "if" counts.
players:
  - name: Alice
    battlefield: [Emperor Crocodile, Grizzly Bears, Opal Avenger]
    hand: [Emperor Crocodile]
  - name: Bob
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{destroy: Grizzly Bears}, {gain_life: {player: Alice, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Emperor Crocodile]]]}
  - do: [{destroy: Grizzly Bears}, {resolve: all}]
    watch: [{graveyard: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{lose_life: {player: Alice, amount: 10}}, {resolve: top}]
    watch: [{stack: all}, {count: Alice/Soldier}]
    expect: {outcomes: [[[], 1]]}
---
title: A state trigger that triggers an additional time
note: See 603.2d.
players: [{name: Alice, battlefield: ["Delney, Streetwise Lookout", Skeleton Ship, Island]}]
questions:
  - {do: [{destroy: Island}], watch: [{stack: all}], expect: {outcomes: [[[Skeleton Ship, Skeleton Ship]]]}}
---
title: A state trigger that an effect on triggers does not reach
note: Delney is about Alice's creatures, and Bob's Drum needs a Forest (603.2d).
players:
  - {name: Alice, battlefield: ["Delney, Streetwise Lookout"]}
  - name: Bob
    battlefield:
      - Skeleton Ship
      - Island
      - custom: Drum
        type: Artifact
        text: >-
          As long as you control a Forest, if a triggered ability of a creature you control triggers, that ability
          triggers an additional time.
questions:
  - {do: [{destroy: Island}], watch: &stack [{stack: all}], expect: {outcomes: [[[Skeleton Ship]]]}, also: {unread: []}}
  - do: [{enter: {card: Forest, controller: Bob}}, {destroy: Island}]
    watch: *stack
    expect: {outcomes: [[[Skeleton Ship, Skeleton Ship]]]}
