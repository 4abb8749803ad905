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
title: The hand of a player who has left
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain life equal to the number of cards in that player's hand."}]
  - name: Bob
    life: 3
    battlefield: [Hill Giant, 2 Forest]
    hand: [2 Shock]
    library: [4 Island]
    graveyard: [3 Opt]
  - {name: Carol, battlefield: [Grizzly Bears], hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
---
title: Their library
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain life equal to the number of cards in that player's library."}]
  - name: Bob
    life: 3
    battlefield: [Hill Giant, 2 Forest]
    hand: [2 Shock]
    library: [4 Island]
    graveyard: [3 Opt]
  - {name: Carol, battlefield: [Grizzly Bears], hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[4]]}
---
title: Their graveyard
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain life equal to the number of cards in that player's graveyard."}]
  - name: Bob
    life: 3
    battlefield: [Hill Giant, 2 Forest]
    hand: [2 Shock]
    library: [4 Island]
    graveyard: [3 Opt]
  - {name: Carol, battlefield: [Grizzly Bears], hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[3]]}
---
title: Some of their graveyard
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain 1 life for each instant card in that player's graveyard."}]
  - name: Bob
    life: 3
    battlefield: [Hill Giant, 2 Forest]
    hand: [2 Shock]
    library: [4 Island]
    graveyard: [3 Opt]
  - {name: Carol, battlefield: [Grizzly Bears], hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[3]]}
---
title: A condition on what they controlled
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain 1 life if that player controls a Forest."}]
  - name: Bob
    life: 3
    battlefield: [Hill Giant, 2 Forest]
    hand: [2 Shock]
    library: [4 Island]
    graveyard: [3 Opt]
  - {name: Carol, battlefield: [Grizzly Bears], hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: A condition on what they did not control
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain 1 life if that player controls no creatures."}]
  - name: Bob
    life: 3
    battlefield: [Hill Giant, 2 Forest]
    hand: [2 Shock]
    library: [4 Island]
    graveyard: [3 Opt]
  - {name: Carol, battlefield: [Grizzly Bears], hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
---
title: A count of the whole battlefield leaves them out
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain 1 life for each creature on the battlefield."}]
  - name: Bob
    life: 3
    battlefield: [Hill Giant, 2 Forest]
    hand: [2 Shock]
    library: [4 Island]
    graveyard: [3 Opt]
  - {name: Carol, battlefield: [Grizzly Bears], hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
---
title: So does a count of what opponents control
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain 1 life for each creature your opponents control."}]
  - name: Bob
    life: 3
    battlefield: [Hill Giant, 2 Forest]
    hand: [2 Shock]
    library: [4 Island]
    graveyard: [3 Opt]
  - {name: Carol, battlefield: [Grizzly Bears], hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: What their permanents wore is reported
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain 1 life for each equipped creature that player controls."}]
  - name: Bob
    life: 3
    battlefield: [Hill Giant, 2 Forest]
    hand: [2 Shock]
    library: [4 Island]
    graveyard: [3 Opt]
  - {name: Carol, battlefield: [Grizzly Bears], hand: [Opt], library: [Opt], graveyard: [Opt]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {unread: [Raider]}
---
title: A comparison with what they controlled
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain 1 life if that player controls more lands than you."}]
  - {name: Bob, life: 3, battlefield: [Hill Giant, 2 Forest]}
  - {name: Carol, battlefield: [Grizzly Bears]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: What they did is assumed
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain 1 life if that player has cast two or more spells this turn."}]
  - {name: Bob, life: 3, battlefield: [Hill Giant, 2 Forest]}
  - {name: Carol, battlefield: [Grizzly Bears]}
questions:
  - do: [{damage: {amount: 3, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
    also: {assumed: [{card: Raider}]}
---
title: A creature that died as they lost was still theirs
note: The state-based actions are one event (704.3, 800.4i).
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, you gain 1 life for each creature that player controls."}]
  - {name: Bob, life: 3, battlefield: [Hill Giant, 2 Forest]}
  - {name: Carol, battlefield: [Grizzly Bears]}
questions:
  - do: [{damage: [{amount: 3, source: Raider, to: Bob, combat: true}, {amount: 3, source: Shock, to: Hill Giant}]}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: Nothing counts twice while they are leaving
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever this creature deals combat damage to a player, that player loses the game. You gain 1 life for each land that player controls."}]
  - {name: Bob, life: 3, battlefield: [Hill Giant, 2 Forest]}
  - {name: Carol, battlefield: [Grizzly Bears]}
questions:
  - do: [{damage: {amount: 1, source: Raider, to: Bob, combat: true}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
---
title: Their other creatures
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever a creature an opponent controls is dealt damage, you gain 1 life for each creature its controller controls other than that creature."}]
  - {name: Bob, life: 3, battlefield: [Hill Giant, Craw Wurm]}
  - {name: Carol, battlefield: [Grizzly Bears]}
questions:
  - do: [{damage: {amount: 3, source: Shock, to: [Bob, Craw Wurm]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: A card that left with them
note: See 800.4i.
players:
  - name: Alice
    battlefield: [{custom: Raider, type: Creature, power: 3, toughness: 3, text: "Whenever a creature an opponent controls is dealt damage, you gain 1 life if it's a creature an opponent controls."}]
  - {name: Bob, life: 3, battlefield: [Craw Wurm]}
  - {name: Carol, battlefield: [Grizzly Bears]}
questions:
  - do: [{damage: {amount: 3, source: Shock, to: [Bob, Craw Wurm]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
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
