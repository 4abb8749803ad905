title: Where a spell goes
note: >-
  A permanent spell enters (608.3a), an Aura on its target (608.3c). Anything else goes to the graveyard (608.2n), and
  an ability just ends.
players:
  - name: Alice
    pool: GGR
    hand: [Llanowar Elves, Wild Growth, Shock]
    battlefield: [Forest, Prodigal Pyromancer]
  - name: Bob
questions:
  - do: [{cast: Llanowar Elves}, {resolve: all}]
    watch: [{zone: Llanowar Elves}]
    expect: {outcomes: [[battlefield]]}
  - do: [{cast: {card: Wild Growth, targets: [Forest]}}, {resolve: all}, {tap: Forest}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RGGG]]}
  - do: [{cast: {card: Shock, targets: [Bob]}}, {resolve: all}]
    watch: [{zone: Shock}, {life: Bob}]
    expect: {outcomes: [[graveyard, 18]]}
  - do: [{activate: {source: Prodigal Pyromancer, targets: [Bob]}}, {resolve: top}]
    watch: [{stack: all}, {graveyard: Alice}]
    expect: {outcomes: [[[], 0]]}
---
title: A chapter resolves though its counter is gone
note: Its condition is about the counters as they were put (714.2b).
players:
  - name: Alice
    battlefield:
      - {card: History of Benalia, id: saga, counters: {lore: 1}}
      - {custom: Eraser, type: Artifact, text: "{T}: Remove a lore counter from target enchantment."}
  - Bob
questions:
  - do:
      - {counters: {to: saga, kind: lore, amount: 1}}
      - {activate: {source: Eraser, targets: [saga]}}
      - {resolve: all}
    watch: [{count: Alice/Knight}, {counters: saga, kind: lore}]
    expect: {outcomes: [[1, 1]]}
---
title: A permanent spell that cannot enter
note: 608.3e sends it to the graveyard.
players:
  - name: Alice
    pool: G
    hand: [Llanowar Elves]
    battlefield: [{custom: Wall, type: Enchantment, text: "Creatures can't enter the battlefield."}]
  - name: Bob
questions:
  - do: [{cast: Llanowar Elves}, {resolve: all}]
    watch: [{zone: Llanowar Elves}]
    expect: {outcomes: [[graveyard]]}
---
title: Targets are checked again
note: 608.2b. With no legal target nothing of the spell happens. With some, it does what it can to those.
players:
  - name: Alice
    pool: RRWG
    hand: [Arc Trail, Lightning Helix, Wild Growth]
    battlefield: [Forest]
  - name: Bob
    pool: G
    battlefield: [Hill Giant]
    hand: [Ranger's Guile]
questions:
  - do: [{cast: {card: Lightning Helix, targets: [Hill Giant]}}, {destroy: Hill Giant}, {resolve: all}]
    watch: [{life: Alice}, {zone: Lightning Helix}]
    expect: {outcomes: [[20, graveyard]]}
  - do: [{cast: {card: Lightning Helix, targets: [Hill Giant]}}, {cast: Ranger's Guile}, {resolve: all}]
    watch: [{life: Alice}, {damage: Hill Giant}]
    expect: {outcomes: [[20, 0]]}
  - do: [{cast: {card: Arc Trail, targets: [Hill Giant, Bob]}}, {cast: Ranger's Guile}, {resolve: all}]
    watch: [{life: Bob}, {damage: Hill Giant}]
    expect: {outcomes: [[19, 0]]}
  - do:
      - {cast: {card: Wild Growth, targets: [Forest]}}
      - {destroy: Forest}
      - {enter: {card: Eidolon of Blossoms, controller: Alice}}
      - {resolve: top}
      - {resolve: top}
    watch: [{zone: Wild Growth}, {stack: all}]
    expect: {outcomes: [[graveyard, []]]}
---
title: The intervening if is checked again
note: 603.4, 608.2a.
players:
  - name: Alice
    life: 40
    battlefield: [Felidar Sovereign]
  - name: Bob
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[Alice]]}
  - do: [{begin: {step: upkeep, player: Alice}}, {lose_life: {player: Alice, amount: 1}}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[ongoing]]}
---
title: An Adventure
note: >-
  715.3d. Once it resolves it is exiled, and the creature may be cast from there. One that fails goes to the graveyard.
players:
  - name: Alice
    pool: {R: 7}
    hand: [Bonecrusher Giant, Shock]
  - name: Bob
    battlefield: [Hill Giant]
questions:
  - do: [{cast: {card: Stomp, targets: [Bob]}}, {resolve: all}]
    watch: [{zone: Bonecrusher Giant}, {life: Bob}]
    expect: {outcomes: [[exile, 18]]}
  - do: [{cast: {card: Stomp, targets: [Bob]}}, {resolve: all}, {cast: Bonecrusher Giant}, {resolve: all}]
    watch: [{count: Alice/Giant}]
    expect: {outcomes: [[1]]}
  - do: [{cast: {card: Stomp, targets: [Bob]}}, {cast: {card: Shock, targets: [Bob]}}, {resolve: top}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Stomp]]]}
  - do: [{cast: {card: Stomp, targets: [Bob]}}, {resolve: all}, {cast: {card: Stomp, targets: [Bob]}}]
    expect: {legal: false, rule: "601.3"}
  - do: [{cast: {card: Stomp, targets: [Hill Giant]}}, {destroy: Hill Giant}, {resolve: all}]
    watch: [{zone: Bonecrusher Giant}]
    expect: {outcomes: [[graveyard]]}
---
title: An Omen
note: 720.3d. Once it resolves it is shuffled into the library.
players:
  - name: Alice
    pool: UUR
    hand: [Dirgur Island Dragon, Shock]
  - name: Bob
    battlefield: [Hill Giant]
questions:
  - do: [{cast: {card: Skimming Strike, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{library: Alice}, {graveyard: Alice}]
    expect: {outcomes: [[40, 0]]}
  - do: [{cast: {card: Skimming Strike, targets: [Hill Giant]}}, {cast: {card: Shock, targets: [Bob]}}, {resolve: top}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Skimming Strike]]]}
  - do: [{cast: {card: Skimming Strike, targets: [Hill Giant]}}, {destroy: Hill Giant}, {resolve: all}]
    watch: [{library: Alice}, {graveyard: Alice}]
    expect: {outcomes: [[40, 1]]}
---
title: Unread text on a resolving spell
note: It could change where the card goes (608.2n).
players:
  - name: Alice
    pool: WR
    hand: [Shock, {custom: Echo, type: Instant, cost: "{W}", text: "You gain 1 life.\nRebound"}]
  - name: Bob
questions:
  - do: [{cast: Echo}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]], unread: [Echo]}
  - do: [{cast: Echo}, {cast: {card: Shock, targets: [Bob]}}, {resolve: top}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
---
title: Each thing on the stack goes its own way
note: >-
  An ability that resolves takes no other with it (608.2n). An Adventure goes straight to exile (715.3d). An instant
  does not try to enter the battlefield (608.3).
players:
  - name: Alice
    pool: RRRR
    hand: [Bonecrusher Giant, Shock]
    battlefield:
      - Displaced Dinosaurs
      - {custom: Font, type: Artifact, text: "{0}: You gain 1 life."}
      - custom: Urn
        type: Artifact
        text: "Whenever a creature card is put into your graveyard from anywhere, draw a card."
      - custom: Vase
        type: Artifact
        text: "Whenever an instant card is put into your graveyard from anywhere, draw a card."
  - {name: Bob}
questions:
  - {do: [{activate: Font}, {activate: Font}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[22]]}}
  - do: [{cast: {card: Stomp, targets: [Bob]}}, {resolve: all}]
    watch: [{exile: Alice}, {drew: Alice}]
    expect: {outcomes: [[1, 0]]}
  - do: [{cast: {card: Shock, targets: [Bob]}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
    also: {unread: []}
