title: Casting and playing
note: "A trigger sees who cast or played what (601.2i, 305.1). A land put onto the battlefield was not played (305.4)."
players:
  - name: Alice
    hand: [Forest, Ornithopter, {custom: Idle, type: Sorcery, cost: "{0}", text: "You gain 1 life."}]
    battlefield:
      - custom: Own Toll
        type: Enchantment
        text: |-
          Whenever an opponent casts a spell, you gain 5 life.
          Whenever an opponent plays a land, you gain 5 life.
  - name: Bob
    battlefield:
      - custom: Toll
        type: Enchantment
        text: |-
          Whenever a player casts a creature spell, that player loses 1 life.
          Whenever a player plays a land, that player loses 2 life.
questions:
  - do: [{cast: Ornithopter}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[19]]}
  - do: [{cast: Idle}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
  - do: [{play: Forest}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[18]]}
  - do: [{enter: {card: Forest, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: Only cycling sets off a cycling trigger
note: See 702.29c.
players:
  - name: Alice
    pool: BBGGG
    battlefield: ["Sedris, the Traitor King"]
    hand: [{card: Naya Sojourners, id: held}]
    graveyard: [{card: Naya Sojourners, id: dead}]
  - Bob
questions:
  - {do: [{activate: held}], watch: [{stack: all}], expect: {outcomes: [[[Naya Sojourners, Naya Sojourners]]]}}
  - {do: [{activate: {source: dead, ability: 2}}], watch: [{stack: all}], expect: {outcomes: [[[Naya Sojourners]]]}}
---
title: Activating and targeting
note: "A trigger sees who activated, what became a target (603.2e), and the spell that targeted it."
players:
  - {name: Alice, battlefield: [Prodigal Sorcerer, Crackdown Construct], hand: [Shock], pool: R}
  - name: Bob
    battlefield:
      - Burning-Tree Shaman
      - Cephalid Aristocrat
      - Crackdown Construct
      - custom: Glass Ox
        type: Creature — Ox
        power: 1
        toughness: 1
        text: >-
          Whenever this creature becomes the target of a spell or ability an opponent controls, counter that spell or
          ability.
questions:
  - do: [{activate: {source: Prodigal Sorcerer, targets: [Bob]}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Burning-Tree Shaman, Crackdown Construct, Prodigal Sorcerer]]]}
  - do: [{activate: {source: Prodigal Sorcerer, targets: [Cephalid Aristocrat]}}, {resolve: all}]
    watch: [{life: Alice}, {library: Bob}]
    expect: {outcomes: [[19, 38]]}
  - do: [{cast: {card: Shock, targets: [Glass Ox]}}, {resolve: all}]
    watch: [{zone: Glass Ox}, {life: Alice}, {library: Bob}]
    expect: {outcomes: [[battlefield, 20, 40]]}
  - do: [{activate: {source: Prodigal Sorcerer, targets: [Glass Ox]}}, {resolve: all}]
    watch: [{zone: Glass Ox}, {graveyard: Alice}]
    expect: {outcomes: [[battlefield, 0]]}
---
title: The beginning of a step
note: "Only the triggers for that step and that player (603.2b)."
players:
  - {name: Alice, battlefield: [Sulfuric Vortex, Phyrexian Arena]}
  - {name: Bob}
questions:
  - do: [{begin: {step: upkeep, player: Bob}}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[20, 18]]}
  - do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[17, 20]]}
  - do: [{begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[20, 20]]}
---
title: Triggers that were not read
note: "Each is reported when an action of its kind is taken (603.2)."
players:
  - name: Alice
    hand: [Ornithopter]
    battlefield:
      - {custom: Odd Ear, type: Enchantment, text: "Whenever a player casts a spell on a weekday, you gain 1 life."}
      - {custom: Odd Clock, type: Enchantment, text: "At the beginning of each leap day's upkeep, you gain 1 life."}
  - {name: Bob}
questions:
  - do: [{cast: Ornithopter}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]], unread: [Odd Ear]}
  - do: [{begin: {step: upkeep, player: Bob}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]], unread: [Odd Clock]}
---
title: Whatever became a target
note: "A trigger can name it (603.2e), and one that was not read is reported."
players:
  - name: Alice
    hand: [Shock]
    pool: R
    battlefield:
      - custom: Snare
        type: Enchantment
        text: "Whenever a creature becomes the target of a spell or ability, tap it."
      - custom: Odd Eye
        type: Enchantment
        text: "Whenever a creature becomes the target of a spell or ability on a weekday, you gain 1 life."
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{cast: {card: Shock, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{tapped: Hill Giant}]
    expect: {outcomes: [[true]], unread: [Odd Eye]}
---
title: Unread text about casting
note: "It is reported when a spell is cast (601.2i), and not for other things that happen."
players:
  - {name: Alice, hand: [Ornithopter]}
  - {name: Bob, battlefield: [Mana Maze]}
questions:
  - {do: [{cast: Ornithopter}], expect: {legal: true, unread: [Mana Maze]}}
  - {do: [{gain_life: {player: Alice, amount: 1}}], expect: {legal: true}, also: {unread: []}}
---
title: A player becomes a target
note: See 603.2e.
players:
  - {name: Alice, pool: R, hand: [Shock]}
  - {name: Bob, battlefield: [Unsettled Mariner]}
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
---
title: A discarded card is no longer in the hand
note: Only a cycled card's own ability is taken to be activated there (702.29c, 603.4).
players:
  - name: Alice
    hand: [Forest]
    battlefield:
      - {custom: Urn, type: Artifact, text: "Whenever you discard a card, if it's in your hand, you gain 1 life.\n{0}: Discard a card."}
questions:
  - {do: [{activate: Urn}, {resolve: all}], watch: [{zone: Forest}, {life: Alice}], expect: {outcomes: [[graveyard, 20]]}}
