title: Teammates and opponents
note: By 102.2 and 102.3 an opponent is a player of another team. 106.1a and 106.1b tell colours from types.
players:
  - name: Alice
    team: A
    battlefield:
      - Exotic Orchard
      - custom: Team Pool
        type: Artifact
        text: "{T}: Add one mana of any type that a land your team controls could produce."
  - {name: Bob, team: A, battlefield: [Wastes, Island]}
  - {name: Cara, team: B, battlefield: [Swamp, Ancient Tomb]}
  - {name: Dan, team: B, battlefield: [Mountain]}
questions:
  - {could_produce: Exotic Orchard, expect: {types: [B, R]}}
  - {could_produce: Team Pool, expect: {types: [U, B, R, C]}}
---
title: A token that has just left is no card in its new zone
note: See 108.2b and 111.7.
players:
  - name: Alice
    battlefield:
      - {token: Soldier, type: Creature — Soldier, power: 1, toughness: 1}
      - custom: Ledger
        type: Artifact
        text: |
          {T}: Destroy target creature. You gain life equal to the number of creature cards in your graveyard.
          {T}: Destroy target creature. You gain life equal to the number of cards in your graveyard.
          {T}: Return target creature to its owner's hand. You gain life equal to the number of cards in your hand.
          {T}: Put target creature on top of its owner's library. You gain life equal to the number of cards in your library.
    hand: 1
    graveyard: [Hill Giant]
    library: 1
  - Bob
questions:
  - {do: [{activate: {source: Ledger, ability: 1}}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
  - {do: [{activate: {source: Ledger, ability: 2}}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
  - {do: [{activate: {source: Ledger, ability: 3}}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
  - {do: [{activate: {source: Ledger, ability: 4}}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
---
title: An effect on opponents outlasts its controller
note: It uses last known information about that player (800.4i).
players: [{name: Alice, pool: W, hand: [Silence]}, {name: Bob, pool: R, hand: [Shock]}, Carol]
questions:
  - do: [{cast: Silence}, {resolve: all}, {lose_life: {player: Alice, amount: 20}}, {cast: {card: Shock, targets: [Carol]}}]
    expect: {legal: false}
---
title: An ability works in its own zone
note: By 113.6 Blood Moon does nothing from a graveyard, where the Portal's ability works. 305.6 gives the Forest's own.
players:
  - {name: Alice, battlefield: [Bayou], graveyard: [Blood Moon, Riftstone Portal]}
  - {name: Bob, battlefield: [Island], hand: [Riftstone Portal]}
effects: [{card: Deep Water, controller: Bob}]
questions:
  - {could_produce: Bayou, expect: {types: [W, B, G]}}
  - {could_produce: Island, expect: {types: [U]}}
---
title: What is about to be a permanent, or last was one, counts as one
note: >-
  110.1. Kismet's effect sees the permanent as it would be (614.12), and a trigger on leaving sees it as it last was
  (608.2h). A card in a hand is neither.
players:
  - name: Alice
    battlefield:
      - {custom: Toll Gate, type: Enchantment, text: "Permanents your opponents control enter tapped."}
      - {custom: Mourner, type: Enchantment, text: "Whenever a permanent is put into a graveyard, you gain 1 life."}
      - Mana Reflection
      - Forest
  - {name: Bob, battlefield: [Sol Ring], hand: [Grizzly Bears]}
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Bob}}]
    watch: [{tapped: Grizzly Bears}]
    expect: {outcomes: [[true]]}
  - do: [{destroy: Sol Ring}, {move: {card: Grizzly Bears, to: graveyard}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
  - {do: [{tap: Forest}], watch: [{pool: Alice}], expect: {outcomes: [[GG]]}}
---
title: A card that has left has no ability in force
note: Its last known information (608.2h) answers questions about it, but nothing of it works any more (113.6).
players:
  - name: Alice
    battlefield: [Forest]
    graveyard: [Riftstone Portal]
questions:
  - do: [{move: {card: Riftstone Portal, to: exile}}]
    watch: [{could_produce: Forest}]
    expect: {outcomes: [[[G]]]}
---
title: The starting life total without commanders
note: It is 20 (103.4); a team's would be 30 (810.4).
players:
  - {name: Alice, life: 5, hand: [Resolute Archangel]}
  - {name: Bob}
questions:
  - do: [{enter: {card: Resolute Archangel, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: The starting life total with commanders
note: It is 40 (903.7).
players:
  - {name: Alice, life: 5, commanders: [Teysa Karlov], hand: [Resolute Archangel]}
  - {name: Bob}
questions:
  - do: [{enter: {card: Resolute Archangel, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[40]]}
---
title: What a resolved ability left in force works as if from the battlefield
note: Deep Water's effect (611.2) changes what Alice's land makes, though the card is nowhere on the board.
players: [{name: Alice, battlefield: [Forest]}]
effects: [{card: Deep Water, controller: Alice}]
questions:
  - {could_produce: Forest, expect: {types: [U]}}
---
title: With commanders, 30 life is below the starting total
note: It is 40 (903.7) and nothing else.
players:
  - name: Alice
    life: 30
    commanders: [Teysa Karlov]
    battlefield:
      - custom: Vigor Gauge
        type: Land
        text: "{T}: Add {C}. If your life total is greater than your starting life total, add {R} instead."
questions:
  - {could_produce: Vigor Gauge, expect: {types: [C]}, also: {unread: []}}
---
title: An ability that works from several zones does not work from last known information
note: >-
  The Patron's first ability works in the command zone and on the battlefield (113.6b). Its waiting trigger still
  remembers it as a permanent (608.2h), but that has no abilities in force.
players:
  - name: Alice
    battlefield:
      - custom: Patron
        type: Creature — Human
        power: 1
        toughness: 1
        text: |-
          Whenever you gain life, if Patron is in the command zone or on the battlefield, draw a card.
          When this creature dies, you gain 1 life.
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{destroy: Patron}, {resolve: all}], watch: [{drew: Alice}, {life: Alice}], expect: {outcomes: [[0, 21]]}}
---
title: A trigger that works from anywhere fires once
note: It sees the card in the graveyard (603.6c), and the permanent that it was does not trigger too.
players:
  - name: Alice
    battlefield:
      - custom: Relic
        type: Artifact
        text: When this artifact is put into a graveyard from anywhere, you gain 1 life.
questions:
  - {do: [{destroy: Relic}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
