title: What a player had as they left
note: The trigger resolves after Bob's objects have left (800.4a), and uses his last known information (800.4i).
players:
  - {name: Alice, battlefield: [Cavern-Hoard Dragon, Mind Stone, {card: Arcane Signet, owner: Bob}]}
  - {name: Bob, life: 3, battlefield: [2 Sol Ring, Forest], hand: [Mox Opal]}
  - {name: Carol, battlefield: [Ornithopter]}
questions:
  - do: [{damage: {amount: 6, source: Cavern-Hoard Dragon, to: Bob, combat: true}}, {resolve: all}]
    watch: [{count: Alice/Treasure}]
    expect: {outcomes: [[2]]}
---
title: The cards of a player who has left
note: Each zone is read as it last was (800.4i).
players:
  - name: Alice
    battlefield:
      - custom: Hand
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain life equal to the number of cards in that
          player's hand.
      - custom: Library
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain life equal to the number of cards in that
          player's library.
      - custom: Graveyard
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain life equal to the number of cards in that
          player's graveyard.
      - custom: Instants
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life for each instant card in that player's
          graveyard.
      - custom: Both Zones
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain X life, where X is the number of instant cards
          in that player's graveyard plus the number of instant cards in that player's hand.
  - {name: Bob, life: 3, hand: [2 Shock], library: [4 Island], graveyard: [Opt, 2 Forest]}
  - {name: Carol, hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Hand, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{damage: {amount: 3, source: Library, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[4]]}
  - do: [{damage: {amount: 3, source: Graveyard, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[3]]}
  - do: [{damage: {amount: 3, source: Instants, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 3, source: Both Zones, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[3]]}
---
title: Conditions on what they controlled
note: They use last known information (800.4i). What a permanent wore is not kept, and is reported.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Some
        type: Enchantment
        text: "Whenever this enchantment deals damage to a player, you gain 1 life if that player controls a Forest."
      - custom: No Creatures
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life if that player controls no creatures.
      - custom: More
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life if that player controls more lands than
          you.
      - custom: Equipped
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life for each equipped creature that player
          controls.
      - custom: Own Equipped
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life for each equipped creature you control.
  - {name: Bob, life: 3, battlefield: [Hill Giant, 2 Forest]}
  - Carol
questions:
  - do: [{damage: {amount: 3, source: Some, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 3, source: No Creatures, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
  - do: [{damage: {amount: 3, source: More, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 3, source: Equipped, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {unread: [Equipped]}
  - do: [{damage: {amount: 3, source: Own Equipped, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
    also: {unread: [], assumed: []}
---
title: Only text about that very player finds what has left
note: Bob's cards leave with him, whoever controls them (800.4a). Each text mentions him, but counts something else.
players:
  - name: Alice
    battlefield:
      - custom: Everyone
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life for each creature on the battlefield.
          That player mills a card.
      - custom: Opponents
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life for each creature your opponents
          control. That player mills a card.
      - custom: Greatest
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain life equal to the greatest number of creatures
          an opponent controls. That player mills a card.
      - custom: Sum
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain X life, where X is the number of creatures on
          the battlefield plus the number of lands that player controls.
  - {name: Bob, life: 3, battlefield: [2 Hill Giant, 2 Forest]}
  - {name: Carol, battlefield: [Grizzly Bears, {card: Craw Wurm, count: 2, owner: Bob}]}
questions:
  - do: [{damage: {amount: 3, source: Everyone, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 3, source: Opponents, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 3, source: Greatest, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 3, source: Sum, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[3]]}
---
title: A creature that goes back to its owner
note: Bob's Aura leaves with him (800.4a). He last controlled the Bears (800.4i), and Alice owns them only once.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Theirs
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life for each creature that player controls.
      - custom: Mine
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life for each creature you own. That player
          mills a card.
  - {name: Bob, life: 3, battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
  - Carol
questions:
  - do: [{damage: {amount: 3, source: Theirs, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 3, source: Mine, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: What they did is assumed unless it is given
note: Their actions can still be found (800.4i).
players:
  - name: Alice
    battlefield:
      - custom: Lifegain
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life if that player gained life this turn.
      - custom: Spells
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life if that player has cast two or more
          spells this turn.
  - {name: Bob, life: 3, facts: {spells_cast: 2}}
  - Carol
questions:
  - do: [{damage: {amount: 3, source: Lifegain, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
    also: {assumed: [{card: Lifegain}]}
  - do: [{damage: {amount: 3, source: Spells, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
    also: {unread: [], assumed: []}
---
title: A creature that died as they lost was still theirs
note: The state-based actions are one event (704.3, 800.4i).
players:
  - name: Alice
    battlefield:
      - custom: Census
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, you gain 1 life for each creature that player controls.
  - {name: Bob, life: 3, battlefield: [Hill Giant]}
  - Carol
questions:
  - do: [{damage: {amount: 3, source: Census, to: [Bob, Hill Giant]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: A player who loses in the middle of a resolution
note: He leaves at once (104.3e, 800.4a). What he had counts once, whatever the effect goes on to do (800.4i).
players:
  - name: Alice
    battlefield:
      - custom: Doom
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, that player loses the game. You gain 1 life for each
          land that player controls.
      - custom: Scorch All
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, that player loses the game. Destroy all lands. You gain
          1 life for each land that player controls.
      - custom: Rivals
        type: Enchantment
        text: >-
          Whenever this enchantment deals damage to a player, that player loses the game. You gain 1 life for each
          land your opponents control.
  - {name: Bob, battlefield: [Hill Giant, 2 Forest]}
  - Carol
questions:
  - do: [{damage: {amount: 3, source: Doom, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{damage: {amount: 3, source: Scorch All, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{damage: {amount: 3, source: Rivals, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
---
title: A creature that the trigger remembers counts once
note: See 800.4i.
players:
  - name: Alice
    battlefield:
      - custom: Watcher
        type: Enchantment
        text: "Whenever a creature is dealt damage, you gain 1 life for each creature its controller controls."
  - {name: Bob, life: 3, battlefield: [Hill Giant, Craw Wurm]}
  - Carol
questions:
  - do: [{damage: {amount: 3, source: Shock, to: [Bob, Craw Wurm]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
---
title: Their other creatures
note: See 800.4i.
players:
  - name: Alice
    battlefield:
      - custom: Watcher
        type: Enchantment
        text: >-
          Whenever a creature is dealt damage, you gain 1 life for each creature its controller controls other than
          that creature.
  - {name: Bob, life: 3, battlefield: [Hill Giant, Craw Wurm]}
  - Carol
questions:
  - do: [{damage: {amount: 3, source: Shock, to: [Bob, Craw Wurm]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: A card that left with them
note: It was last an opponent's (608.2h, 800.4a). Alice's own creature is not.
players:
  - name: Alice
    battlefield:
      - Giant Spider
      - custom: Watcher
        type: Enchantment
        text: "Whenever a creature is dealt damage, you gain 1 life if it's a creature an opponent controls."
  - {name: Bob, life: 3, battlefield: [Craw Wurm]}
  - Carol
questions:
  - do: [{damage: {amount: 3, source: Shock, to: [Bob, Craw Wurm]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 3, source: Shock, to: [Bob, Giant Spider]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
---
title: A player who has left is no opponent
note: The Wurm has last known information (608.2h), but no opponent controls a land now (800.4a).
players:
  - name: Alice
    battlefield:
      - custom: Watcher
        type: Enchantment
        text: "Whenever a creature is dealt damage, you gain 1 life if it's green and an opponent controls a land."
  - {name: Bob, life: 3, battlefield: [Craw Wurm, Forest]}
  - Carol
questions:
  - do: [{damage: {amount: 3, source: Shock, to: [Bob, Craw Wurm]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
---
title: A spell that left with them
note: It has last known information too (608.2h, 800.4a).
players:
  - name: Alice
    battlefield:
      - custom: Critic
        type: Enchantment
        text: "Whenever an opponent casts a spell, you gain life equal to that spell's mana value."
  - {name: Bob, pool: UU, hand: [Think Twice]}
  - Carol
questions:
  - do: [{cast: Think Twice}, {lose_life: {player: Bob, amount: 20}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
