title: The later change of control wins
note: Layer 2 (613.1b), in timestamp order (613.7).
players:
  - name: Alice
    battlefield: [Island, Exotic Orchard, {card: Confiscate, attached_to: Swamp}]
  - {name: Bob, battlefield: [Swamp, Mountain, Reflecting Pool]}
  - {name: Cara, battlefield: [Reflecting Pool, {card: Annex, attached_to: Swamp}]}
questions:
  - {could_produce: Bob/Reflecting Pool, expect: {types: [R]}}
  - {could_produce: Cara/Reflecting Pool, expect: {types: [B]}}
  - {do: [{destroy: Annex}], watch: [{controller: Swamp}], expect: {outcomes: [[Alice]]}}
---
title: An earlier player's later Aura wins too
note: Only timestamps decide (613.7), not seats.
players:
  - {name: Alice, battlefield: [Reflecting Pool, {card: Confiscate, attached_to: Swamp, timestamp: 1}]}
  - {name: Bob, battlefield: [Swamp]}
  - {name: Cara, battlefield: [{card: Annex, attached_to: Swamp}]}
questions:
  - {could_produce: Reflecting Pool, expect: {types: [B]}}
---
title: Stealing the Aura steals the land
note: Who "you" is follows the Aura's controller (109.5), so Annex depends on Steal Enchantment (613.8a).
players:
  - {name: Alice, battlefield: [Swamp]}
  - {name: Bob, battlefield: [{card: Annex, attached_to: Swamp}]}
  - {name: Cara, battlefield: [Reflecting Pool, {card: Steal Enchantment, attached_to: Annex}]}
questions:
  - {could_produce: Reflecting Pool, expect: {types: [B]}}
---
title: Control goes back when the thief leaves the game
note: By 800.4a the effect that gave Alice control ends.
players:
  - Alice
  - {name: Bob, battlefield: [Grizzly Bears]}
  - Cara
effects: [{card: Act of Treason, controller: Alice, target: Grizzly Bears}]
questions:
  - do: [{lose_life: {player: Alice, amount: 20}}]
    watch: [{zone: Grizzly Bears}, {controller: Grizzly Bears}]
    expect: {outcomes: [[battlefield, Bob]]}
---
title: A player in the condition gains no control
note: Only "you" (109.5) takes the land in layer 2 (613.1b).
players:
  - name: Alice
    battlefield:
      - Reflecting Pool
      - custom: Envy
        type: Enchantment — Aura
        attached_to: Swamp
        text: "Enchant land\nAs long as an opponent controls a Forest, you control enchanted land."
  - {name: Bob, battlefield: [Swamp, Forest]}
questions:
  - {could_produce: Reflecting Pool, expect: {types: [B]}, also: {unread: []}}
