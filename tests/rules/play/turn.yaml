title: Effects end on time
note: >-
  611.2a. This turn's effects end with it (514.2), those for a combat when it is over (500.5a), and those until a step
  as it begins (500.4). Each is watched by whether Bob may target Alice.
players:
  - name: Alice
    battlefield:
      - custom: Dial
        type: Artifact
        text: "{0}: Until end of turn, you have hexproof.\n{0}: Until end of combat, you have hexproof.\n{0}: Until your
          next turn, you have hexproof.\n{0}: Until your next upkeep, you have hexproof.\n{0}: Until your next end step,
          you have hexproof.\n{0}: Until the end of your next turn, you have hexproof."
  - name: Bob
    battlefield: [Prodigal Pyromancer]
questions:
  - do:
      - {activate: {source: Dial, ability: 1}}
      - {resolve: all}
      - {begin: {step: end, player: Alice}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    expect: {legal: false, rule: "601.2c"}
  - do:
      - {activate: {source: Dial, ability: 1}}
      - {resolve: all}
      - {begin: {step: upkeep, player: Bob}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    watch: [{life: Alice}]
    expect: {legal: true}
  - do:
      - {activate: {source: Dial, ability: 2}}
      - {resolve: all}
      - {begin: {step: combat, player: Alice}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    expect: {legal: false, rule: "601.2c"}
  - do:
      - {activate: {source: Dial, ability: 2}}
      - {resolve: all}
      - {begin: {step: main2, player: Alice}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    watch: [{life: Alice}]
    expect: {legal: true}
  - do:
      - {activate: {source: Dial, ability: 3}}
      - {resolve: all}
      - {begin: {step: end, player: Bob}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    expect: {legal: false, rule: "601.2c"}
  - do:
      - {activate: {source: Dial, ability: 3}}
      - {resolve: all}
      - {begin: {step: upkeep, player: Alice}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    watch: [{life: Alice}]
    expect: {legal: true}
  - do:
      - {activate: {source: Dial, ability: 4}}
      - {resolve: all}
      - {begin: {step: end, player: Bob}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    expect: {legal: false, rule: "601.2c"}
  - do:
      - {activate: {source: Dial, ability: 4}}
      - {resolve: all}
      - {begin: {step: upkeep, player: Alice}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    watch: [{life: Alice}]
    expect: {legal: true}
  - do:
      - {activate: {source: Dial, ability: 5}}
      - {resolve: all}
      - {begin: {step: main2, player: Alice}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    expect: {legal: false, rule: "601.2c"}
  - do:
      - {activate: {source: Dial, ability: 5}}
      - {resolve: all}
      - {begin: {step: end, player: Alice}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    watch: [{life: Alice}]
    expect: {legal: true}
  - do:
      - {activate: {source: Dial, ability: 6}}
      - {resolve: all}
      - {begin: {step: end, player: Bob}}
      - {begin: {step: end, player: Alice}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    expect: {legal: false, rule: "601.2c"}
  - do:
      - {activate: {source: Dial, ability: 6}}
      - {resolve: all}
      - {begin: {step: upkeep, player: Alice}}
      - {begin: {step: upkeep, player: Bob}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    watch: [{life: Alice}]
    expect: {legal: true}
  - do:
      - {begin: {step: end, player: Bob}}
      - {activate: {source: Dial, ability: 6}}
      - {resolve: all}
      - {begin: {step: upkeep, player: Bob}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    watch: [{life: Alice}]
    expect: {legal: true}
  - do:
      - {begin: {step: upkeep, player: Bob}}
      - {activate: {source: Dial, ability: 6}}
      - {resolve: all}
      - {begin: {step: upkeep, player: Alice}}
      - {activate: {source: Prodigal Pyromancer, targets: [Alice]}}
    expect: {legal: false, rule: "601.2c"}
---
title: An effect that is not understood may be waiting for a later step
players: [Alice, Bob]
turn: {active: Bob}
effects: [{card: Slaughter Pact, controller: Alice}]
questions:
  - {do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}], watch: [{lost: Alice}], expect: {unread: [Slaughter Pact]}}
---
title: Pools empty
note: 500.5, 106.4. An effect may keep some types for some players, for as long as it lasts itself.
players:
  - name: Alice
    pool: GRU
    battlefield:
      - {custom: Grove, type: Enchantment, text: "You don't lose unspent green mana as steps and phases end."}
      - custom: Ember
        type: Artifact
        text: "{0}: Until end of turn, you don't lose unspent red mana as steps and phases end."
  - name: Bob
    pool: G
questions:
  - do: [{begin: {step: combat, player: Alice}}]
    watch: [{pool: Alice}, {pool: Bob}]
    expect: {outcomes: [[G, {}]]}
  - do: [{activate: Ember}, {resolve: all}, {begin: {step: end, player: Alice}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RG]]}
  - do: [{activate: Ember}, {resolve: all}, {begin: {step: upkeep, player: Bob}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
---
title: An unread line about unspent mana
note: It could keep the mana that 500.5 would take, so it matters when there is some.
players:
  - name: Alice
    battlefield: [Forest, {custom: Vat, type: Enchantment, text: "Unspent mana hums."}]
  - name: Bob
questions:
  - do: [{tap: Forest}, {begin: {step: combat, player: Alice}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]], unread: [Vat]}
  - do: [{begin: {step: combat, player: Alice}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
---
title: A new turn starts afresh
note: 514.2. Damage wears off and what happened "this turn" is forgotten, but not before the turn ends.
players:
  - name: Alice
    lands_played: 1
    hand: [Forest]
    battlefield:
      - custom: Axe
        type: Artifact
        text: "{0}: Destroy target creature that was dealt damage this turn.\n{0}: Destroy target creature that entered
          this turn."
  - name: Bob
    battlefield: [{card: Hill Giant, entered_this_turn: true, tapped: true}]
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Hill Giant}}, {begin: {step: end, player: Alice}}, {activate: Axe}]
    watch: [{damage: Hill Giant}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 1, source: Shock, to: Hill Giant}}, {begin: {step: upkeep, player: Bob}}]
    watch: [{damage: Hill Giant}, {tapped: Hill Giant}]
    expect: {outcomes: [[0, true]]}
  - do: [{damage: {amount: 1, source: Shock, to: Hill Giant}}, {begin: {step: upkeep, player: Bob}}, {activate: Axe}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{begin: {step: end, player: Alice}}, {activate: {source: Axe, ability: 2}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{begin: {step: upkeep, player: Bob}}, {activate: {source: Axe, ability: 2}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{begin: {step: main2, player: Alice}}, {play: Forest}]
    expect: {legal: false, rule: "305.2"}
  - do: [{begin: {step: main1, player: Alice}}, {play: Forest}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Combat ends
note: 511.3. Nothing is attacking afterwards.
players:
  - name: Alice
    battlefield: [{card: Hill Giant, facts: {attacking: true}}]
  - name: Bob
    battlefield: [{custom: Pike, type: Artifact, text: "{0}: Destroy target attacking creature."}]
turn: {active: Alice, step: combat}
questions:
  - do: [{activate: Pike}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{begin: {step: main2, player: Alice}}, {activate: Pike}]
    expect: {legal: false, rule: "601.2c"}
---
title: Summoning sickness ends with its controller's turn
note: 302.6. Teammates share their turn (805.4).
players:
  - name: Alice
    team: A
    battlefield: [{card: Llanowar Elves, summoning_sick: true}]
  - name: Ann
    team: A
    battlefield: [{card: Elvish Mystic, summoning_sick: true}]
  - name: Bob
    team: B
  - name: Ben
    team: B
questions:
  - do: [{begin: {step: end, player: Bob}}, {tap: Llanowar Elves}]
    expect: {legal: false, rule: "302.6"}
  - do: [{begin: {step: upkeep, player: Alice}}, {tap: Llanowar Elves}, {tap: Elvish Mystic}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Each draw step has its own first draw
note: 504.1. The Archive doubles every draw but that one.
players:
  - name: Alice
    battlefield: [Alhammarret's Archive]
  - name: Bob
turn: {active: Alice, step: draw}
questions:
  - do: [{draw: {player: Alice, amount: 1}}, {draw: {player: Alice, amount: 1}}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[3]]}
  - do: [{draw: {player: Alice, amount: 1}}, {begin: {step: draw, player: Alice}}, {draw: {player: Alice, amount: 1}}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[2]]}
---
title: Mana is kept only while the condition holds
note: 500.5, 604.1.
players:
  - name: Alice
    pool: G
    battlefield:
      - custom: Grove
        type: Enchantment
        text: "As long as you control a Swamp, you don't lose unspent green mana as steps and phases end."
  - name: Bob
questions:
  - do: [{begin: {step: combat, player: Alice}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - do: [{enter: {card: Swamp, controller: Alice}}, {begin: {step: combat, player: Alice}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
---
title: Other facts outlast combat and the turn
note: 511.3 ends attacking alone. A Class keeps its level (716.2b).
players:
  - name: Alice
    battlefield: [{card: Wizard Class, facts: {level: 3}}, Hill Giant]
  - name: Bob
questions:
  - do: [{begin: {step: main2, player: Alice}}, {draw: {player: Alice, amount: 1}}, {resolve: all}]
    watch: [{counters: Hill Giant, kind: "+1/+1"}]
    expect: {outcomes: [[1]]}
  - do: [{begin: {step: upkeep, player: Bob}}, {draw: {player: Alice, amount: 1}}, {resolve: all}]
    watch: [{counters: Hill Giant, kind: "+1/+1"}]
    expect: {outcomes: [[1]]}
---
title: Stated facts about this turn end with it
note: 514.2. An attack last turn does not turn on raid.
players:
  - name: Alice
    facts: {attacked: 1}
    hand: [Storm Fleet Spy]
  - name: Bob
questions:
  - do: [{enter: {card: Storm Fleet Spy, controller: Alice}}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{begin: {step: main1, player: Alice}}, {enter: {card: Storm Fleet Spy, controller: Alice}}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[0]]}
---
title: An effect ends when its departed controller's turn would have begun
note: Bob has left, and his effect lasts through Alice's turn but not into Carol's (800.4m).
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - name: Bob
    pool: C
    hand:
      - custom: Long Calm
        type: Instant
        cost: "{1}"
        text: Until your next turn, prevent all damage that would be dealt to creatures.
  - {name: Carol}
questions:
  - do:
      - {cast: {card: Long Calm}}
      - {resolve: all}
      - {lose_life: {player: Bob, amount: 20}}
      - {damage: {amount: 2, source: Shock, to: Hill Giant}}
    watch: [{damage: Hill Giant}]
    expect: {outcomes: [[0]]}
  - do:
      - {cast: {card: Long Calm}}
      - {resolve: all}
      - {lose_life: {player: Bob, amount: 20}}
      - {begin: {step: upkeep, player: Carol}}
      - {damage: {amount: 2, source: Shock, to: Hill Giant}}
    watch: [{damage: Hill Giant}]
    expect: {outcomes: [[2]]}
---
title: Abilities without a source are reported
note: 725.2, 726.2 and 728.1 are triggered abilities of no object.
players:
  - {name: Alice, facts: {monarch: 1}}
  - {name: Bob, facts: {initiative: 1}}
questions:
  - {do: [{begin: {step: end, player: Alice}}], watch: [{drew: Alice}], also: {unread: [{card: The monarch}]}}
  - {do: [{begin: {step: upkeep, player: Bob}}], watch: [{drew: Alice}], also: {unread: [{card: The initiative}]}}
  - do: [{counters: {to: Bob, kind: rad}}, {begin: {step: main1, player: Bob}}]
    watch: [{drew: Alice}]
    also: {unread: [{card: Rad counters}]}
---
title: A player who is not the monarch and has no initiative
note: Neither 725.2 nor 726.2 triggers.
players: [{name: Alice, facts: {monarch: false}}, {name: Bob, facts: {initiative: false}}]
questions:
  - {do: [{begin: {step: end, player: Alice}}], watch: [{drew: Alice}], expect: {outcomes: [[0]]}, also: {unread: []}}
  - {do: [{begin: {step: upkeep, player: Bob}}], watch: [{drew: Bob}], expect: {outcomes: [[0]]}, also: {unread: []}}
