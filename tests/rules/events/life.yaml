title: Gaining and losing life
note: >-
  An effect sees only its own kind of event and its own players (119.3). Paying life is losing it (119.4), and so is
  being dealt damage (120.4c).
players:
  - {name: Alice, battlefield: [Boon Reflection, Bloodletter of Aclazotz]}
  - {name: Bob, battlefield: [Greed], pool: B}
questions:
  - do: [{gain_life: {player: Alice, amount: 3}}, {gain_life: {player: Bob, amount: 3}}]
    watch: [{life: Alice}, {life: Bob}, {gained: Alice}]
    expect: {outcomes: [[26, 23, 6]]}
  - do: [{lose_life: {player: Alice, amount: 3}}, {lose_life: {player: Bob, amount: 3}}]
    watch: [{life: Alice}, {life: Bob}, {lost_life: Bob}]
    expect: {outcomes: [[17, 14, 6]]}
  - do: [{activate: Greed}]
    watch: [{life: Bob}]
    expect: {outcomes: [[16]]}
  - do: [{damage: {amount: 2, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[16]]}
---
title: A gain that becomes a loss
note: "The player who would gain chooses the order (616.1), and is the one who loses the life (119.3)."
players:
  - {name: Alice, battlefield: [Tainted Remedy]}
  - {name: Bob, battlefield: [Boon Reflection]}
questions:
  - do: [{gain_life: {player: Bob, amount: 3}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17], [14]], chooser: Bob}
---
title: A floor under the life total
note: "It changes the result of damage alone (120.4c), only where the total would pass it, and not from below."
players:
  - {name: Alice, life: 5, battlefield: [Ali from Cairo, Platinum Angel]}
  - {name: Bob, life: 5}
questions:
  - do: [{damage: {amount: 9, source: Shock, to: [Alice, Bob]}}]
    watch: [{life: Alice}, {lost_life: Alice}, {life: Bob}]
    expect: {outcomes: [[1, 4, -4]]}
  - do: [{damage: {amount: 2, source: Shock, to: Alice}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[3]]}
  - do: [{lose_life: {player: Alice, amount: 7}}, {damage: {amount: 2, source: Shock, to: Alice}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[-4]]}
---
title: A team's life
note: >-
  Each player gains and loses for the team's total (810.9). What one can't gain or lose, neither can (810.9g, 810.9h).
players:
  - name: Alice
    team: x
    battlefield: [{custom: Dry Well, type: Enchantment, text: "You can't gain life."}]
    hand: [Platinum Emperion]
  - name: Bob
    team: x
    battlefield:
      - {custom: Night Ward, type: Enchantment, text: "As long as you control a Swamp, you can't lose life."}
  - {name: Carol, team: y}
  - {name: Dave, team: y}
questions:
  - do:
      - {gain_life: {player: Bob, amount: 3}}
      - {gain_life: {player: Carol, amount: 3}}
      - {lose_life: {player: Alice, amount: 1}}
    watch: [{life: Alice}, {life: Bob}, {life: Dave}, {gained: Dave}]
    expect: {outcomes: [[29, 29, 33, 0]]}
  - do:
      - {enter: {card: Swamp, controller: Bob}}
      - {lose_life: {player: Alice, amount: 3}}
      - {lose_life: {player: Carol, amount: 3}}
    watch: [{life: Alice}, {life: Dave}]
    expect: {outcomes: [[30, 27]]}
---
title: A ban on losing life
note: "It leaves the team free to gain (810.9h)."
players:
  - {name: Alice, team: x, battlefield: [{custom: Ward, type: Enchantment, text: "You can't lose life."}]}
  - {name: Bob, team: x}
  - {name: Carol, team: y}
  - {name: Dave, team: y}
questions:
  - do: [{gain_life: {player: Bob, amount: 3}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[33]]}
---
title: Unread text about life
note: "It could replace the change (614.1), so it is reported for that kind of event only."
players:
  - name: Alice
    battlefield:
      - custom: Odd Cup
        type: Enchantment
        text: "If you would gain life, you gain life equal to the day of the month instead."
      - {custom: Odd Font, type: Enchantment, text: "Life totals change only on weekdays."}
  - {name: Bob}
questions:
  - do: [{lose_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[19]], unread: [Odd Font]}
  - do: [{draw: {player: Bob, amount: 1}}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[1]]}
---
title: A teammate's ban that is in doubt
note: "Its condition was not read, so it is reported for the team (810.9g)."
players:
  - {name: Alice, team: x}
  - name: Bob
    team: x
    battlefield: [{custom: Moon Drought, type: Enchantment, text: "As long as the moon is full, you can't gain life."}]
  - {name: Carol, team: y}
  - {name: Dave, team: y}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[31]], unread: [Moon Drought]}
  - do: [{gain_life: {player: Dave, amount: 1}}]
    watch: [{life: Dave}]
    expect: {outcomes: [[31]]}
---
title: Not gaining is one thing, and not losing another
note: "Each effect stops only what it names (119.7, 119.8). A trigger that is never resolved changes no answer."
players:
  - {name: Alice, battlefield: [{custom: Drought, type: Enchantment, text: "You can't gain life."}]}
  - name: Bob
    battlefield:
      - {custom: Stasis Cell, type: Enchantment, text: "You can't lose life."}
      - {custom: Royal Cup, type: Artifact, text: "Whenever you gain life, if you're the monarch, draw a card."}
questions:
  - {do: [{lose_life: {player: Alice, amount: 2}}], watch: [{life: Alice}], expect: {outcomes: [[18]]}}
  - do: [{gain_life: {player: Bob, amount: 2}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[22]]}
    also: {assumed: []}
---
title: A floor holds against damage to a teammate
note: The life total is the team's (810.9).
players:
  - {name: Alice, team: x, life: 3, battlefield: [Worship, Grizzly Bears]}
  - {name: Bob, team: x}
  - {name: Cara, team: y}
  - {name: Dan, team: y}
questions:
  - {do: [{damage: {amount: 5, source: Shock, to: Bob}}], watch: [{life: Alice}], expect: {outcomes: [[1]]}}
---
title: Speed without a permanent that starts engines
note: It would go up all the same (702.179d).
players: [{name: Alice, facts: {speed: 3}, graveyard: [Goblin Surveyor]}, Bob]
questions:
  - {do: [&drain {lose_life: {player: Bob, amount: 1}}], also: {unread: [{card: Speed}]}}
  - {do: [{move: {card: Goblin Surveyor, to: battlefield}}, *drain], also: {unread: []}}
---
title: Speed goes up only for an opponent's loss on your own turn
note: No other loss is reported (702.179d), and no other permanent stands in for one that starts engines.
players: [{name: Alice, facts: {speed: 2}, battlefield: [Forest]}, Bob]
questions:
  - {do: [&drain {lose_life: {player: Bob, amount: 1}}], also: {unread: [{card: Speed}]}}
  - {do: [{lose_life: {player: Alice, amount: 1}}], also: {unread: []}}
  - {do: [{begin: {step: upkeep, player: Bob}}, *drain], also: {unread: []}}
