title: Tokens of several kinds
note: >-
  Each effect changes the kinds that it names, for its own player (614.16, 616.1). The creator owns the tokens (111.2).
players:
  - {name: Alice, battlefield: [Xorn, Academy Manufactor]}
  - {name: Bob, battlefield: [Doubling Season]}
questions:
  - do: [{create: {player: Alice, token: Treasure, amount: 1}}]
    watch: [{count: Alice/Treasure}, {count: Alice/Food}, {count: Alice/Clue}]
    expect: {outcomes: [[2, 2, 2], [2, 1, 1]], chooser: Alice}
  - do: [{create: {player: Alice, token: Blood, amount: 2}}]
    watch: [{count: Alice/Blood}, {count: Alice/Treasure}]
    expect: {outcomes: [[2, 0]]}
  - do: [{create: {player: Bob, token: Treasure, amount: 2, tapped: true}}]
    watch: [{count: Bob/Treasure}, {count: Bob/Food}, {tapped: Treasure}]
    expect: {outcomes: [[4, 0, true]]}
---
title: Only the tokens that match are swapped
note: "The Squirrel becomes an Angel if it is there in time, and the Food never does (614.1a, 616.2)."
players:
  - {name: Alice, battlefield: ["Chatterfang, Squirrel General", Divine Visitation]}
  - {name: Bob}
questions:
  - do: [{create: {player: Alice, token: Food, amount: 2}}]
    watch: [{count: Alice/Food}, {count: Alice/Angel}, {count: Alice/Squirrel}]
    expect: {outcomes: [[2, 2, 1]]}
---
title: Entering is an event inside creating
note: "Effects on the number come first, and then each token enters (616.1g)."
players:
  - {name: Alice, battlefield: [Parallel Lives]}
  - {name: Bob, battlefield: [Blind Obedience]}
questions:
  - do: [{create: {player: Alice, token: Food, amount: 1}}]
    watch: [{count: Alice/Food}, {tapped: Food}]
    expect: {outcomes: [[2, true]], chooser: null}
---
title: An amount of extra tokens
note: "It is counted when the tokens would be created (614.1a), and \"that player\" is their creator."
players:
  - name: Alice
    battlefield:
      - 2 Forest
      - custom: Tithe Barn
        type: Enchantment
        text: >-
          If one or more tokens would be created under your control, those tokens plus X Food tokens are created
          instead, where X is the number of lands you control.
  - name: Bob
    battlefield:
      - custom: Toll Gate
        type: Enchantment
        text: "If an opponent would create one or more Treasure tokens, that player loses 1 life instead."
questions:
  - do: [{create: {player: Alice, token: Clue, amount: 1}}]
    watch: [{count: Alice/Food}, {life: Alice}]
    expect: {outcomes: [[2, 20]]}
  - do: [{create: {player: Alice, token: Treasure, amount: 1}}]
    watch: [{count: Alice/Food}, {life: Alice}]
    expect: {outcomes: [[2, 19], [0, 19]]}
---
title: Tokens that become copies
note: "They copy what the effect names (707.2, 614.1a)."
players:
  - name: Alice
    battlefield:
      - custom: Echo Idol
        type: Artifact
        text: "If you would create a token, instead create a token that's a copy of this artifact."
  - {name: Bob}
questions:
  - do: [{create: {player: Alice, token: Clue, amount: 2}}]
    watch: [{count: Alice/Echo Idol}, {count: Alice/Clue}]
    expect: {outcomes: [[3, 0]]}
---
title: Unread text about tokens
note: "It could replace their creation (614.1), so it is reported then and not otherwise."
players:
  - {name: Alice, battlefield: [{custom: Odd Mint, type: Enchantment, text: "Tokens are created only on weekdays."}]}
  - {name: Bob}
questions:
  - do: [{create: {player: Alice, token: Clue, amount: 1}}]
    watch: [{count: Alice/Clue}]
    expect: {outcomes: [[1]], unread: [Odd Mint]}
---
title: Unread text and other events
note: "It is not reported where no token is created (111.2)."
players:
  - {name: Alice, battlefield: [{custom: Odd Mint, type: Enchantment, text: "Tokens are created only on weekdays."}]}
  - {name: Bob}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
---
title: A trigger on one kind of token
note: "It is the token that must be a creature, whatever else the ability looks at (111.1, 603.2)."
players:
  - name: Alice
    battlefield:
      - {token: Soldier, type: Creature — Soldier, power: 1, toughness: 1}
      - custom: Muster Bell
        type: Artifact
        text: "Whenever you create a creature token, if you control a creature, you gain 1 life."
  - {name: Bob}
questions:
  - {do: [{create: {player: Alice, token: Food}}], watch: [{stack: all}], expect: {outcomes: [[[]]]}}
---
title: A permanent in the condition is no token being created
note: The Bears turn the effect on (614.1a), but a Treasure is no creature token.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Larder
        type: Enchantment
        text: >-
          As long as you control a creature, if you would create one or more creature tokens, instead create those
          tokens plus an additional Food token.
questions:
  - do: [{create: {player: Alice, token: Treasure}}]
    watch: [{count: Alice/Food}]
    expect: {outcomes: [[0]]}
---
title: A token does not share a name with the card that its subtype spells
note: It is a Forest Token (111.4).
players: [{name: Alice, battlefield: [Generated Horizons, {card: Extraplanar Lens, exiled: [Forest]}]}]
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}, {pay: {player: Alice, cost: "{G}{G}"}}]
    expect: {legal: false}
