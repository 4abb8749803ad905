title: No mana ability is activated that the payment could do without
note: 601.2g, 605.3a.
players:
  - name: Alice
    battlefield: [2 Forest, Sol Ring, Island]
  - name: Bob
questions:
  - do: [{pay: {player: Alice, cost: "{1}{G}"}}]
    watch: [{pool: Alice}, {tapped: Sol Ring}, {tapped: Island}]
    expect: {outcomes: [[{}, false, false], [{}, false, true], [C, true, false]]}
  - do: [{pay: {player: Alice, cost: "{G}{G}{U}{2}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - can_pay: {player: Alice, cost: "{G}{G}"}
    also: {payable: true, more: false, ways: [{activations: [{card: Forest}, {card: Forest}]}]}
---
title: Unknown cards pay one at a time
players: [{name: Alice, battlefield: [Skirge Familiar], hand: 3}, Bob]
questions:
  - {can_pay: {player: Alice, cost: "{B}{B}{B}"}, expect: {legal: true}}
  - {can_pay: {player: Alice, cost: "{B}{B}{B}{B}"}, expect: {legal: false}}
---
title: A filter is paid for before it makes mana
note: 602.2b. Two Signets cannot start each other, and one land starts both.
players:
  - name: Alice
    battlefield: [Azorius Signet, Rakdos Signet]
    hand: [Forest]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{W}"}
    also: {payable: false}
  - can_pay: {player: Alice, cost: "{1}"}
    also: {payable: false}
  - do: [{play: Forest}, {pay: {player: Alice, cost: "{W}{U}{B}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - do: [{play: Forest}, {pay: {player: Alice, cost: "{W}{U}{B}{R}"}}]
    expect: {legal: false, rule: "118.3"}
  - do: [{play: Forest}, {pay: {player: Alice, cost: "{G}{W}"}}]
    expect: {legal: false, rule: "118.3"}
  - do: [{play: Forest}, {pay: {player: Alice, cost: "{W}{B}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[U], [R]]}
---
title: A filter takes only the mana that it asks for
note: 602.2b. The Gate needs white or blue, and mana kept for creature spells cannot feed it (106.6).
players:
  - name: Alice
    battlefield: [Mystic Gate, Forest, Ancient Ziggurat]
  - name: Bob
    battlefield: [Mystic Gate, Plains]
questions:
  - can_pay: {player: Alice, cost: "{U}{U}", for: Counterspell}
    also:
      payable: false
      missing: "Each part could be paid, but not all at once: the sources are needed twice, or cannot get started."
  - do: [{pay: {player: Bob, cost: "{U}{U}"}}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[{}]]}
---
title: One resource pays once
note: 118.3, 118.10. One creature cannot be tapped for both Drums, and a dual land makes one of its colours.
players:
  - name: Alice
    battlefield: [2 Springleaf Drum, Ornithopter, Tundra]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{2}"}
    also: {payable: true}
  - can_pay: {player: Alice, cost: "{3}"}
    also:
      payable: false
      missing: "Each part could be paid, but not all at once: the sources are needed twice, or cannot get started."
  - can_pay: {player: Alice, cost: "{W}{U}{B}"}
    also: {payable: false}
  - can_pay: {player: Alice, cost: "{B}{W}"}
    also: {payable: true, ways: [{activations: [{}, {}]}]}
---
title: Like sources make different mana
note: 605.3a. Each copy chooses for itself.
players:
  - name: Alice
    battlefield: [3 Tundra]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{W}{U}{U}"}
    also: {payable: true, ways: [{activations: [{}, {}, {}], left: {}}]}
  - do: [{pay: {player: Alice, cost: "{W}{U}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
---
title: A payment that needs every link of a chain
note: 602.2b. The Forest cannot feed the Gate, but it can feed the Signet that does.
players:
  - name: Alice
    battlefield: [Mystic Gate, Forest, Azorius Signet]
  - name: Bob
    pool: W
    battlefield: [Mystic Gate]
questions:
  - do: [{pay: {player: Alice, cost: "{U}{U}"}}]
    watch: [{tapped: Azorius Signet}, {tapped: Forest}]
    expect: {outcomes: [[true, true]]}
  - do: [{pay: {player: Alice, cost: "{U}{U}{U}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - do: [{pay: {player: Bob, cost: "{U}{U}"}}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[{}]]}
---
title: A filter that only another filter can feed
note: 602.2b. The Gate alone, or with the Forest, makes no blue.
players:
  - name: Alice
    battlefield: [Mystic Gate, Forest, Orzhov Signet]
  - name: Bob
questions:
  - do: [{pay: {player: Alice, cost: "{U}{U}"}}]
    watch: [{tapped: Orzhov Signet}]
    expect: {outcomes: [[true]]}
---
title: Restricted mana does not count towards other costs
note: 106.6. The Temple gives one mana here, so the Forest is needed too.
players:
  - name: Alice
    battlefield: [Eldrazi Temple, Forest]
  - name: Bob
questions:
  - do: [{pay: {player: Alice, cost: "{2}", for: Mind Stone}}]
    watch: [{tapped: Forest}]
    expect: {outcomes: [[true]]}
---
title: The least painful way comes first
note: >-
  601.2g leaves the choice to the player. Among hundreds of ways, the answer begins with the one that costs no life.
players:
  - name: Alice
    battlefield:
      - Brushland
      - Karplusan Forest
      - Llanowar Wastes
      - Yavimaya Coast
      - Mana Confluence
      - Horizon Canopy
      - Nurturing Peatland
      - Waterlogged Grove
      - Elves of Deep Shadow
      - Talisman of Unity
      - Talisman of Impulse
      - 3 Forest
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{G}{G}{G}"}
    also: {ways: [{life: 0}, {life: 1}, {life: 1}, {life: 1}, {life: 1}], more: true}
---
title: Like lands are not told apart
note: "Any ten of the lands pay (601.2g). Only the number of Forests tells ways apart, so there are 11 and not 184,756."
players:
  - {name: Alice, battlefield: [10 Forest, 10 Island]}
  - {name: Bob}
questions:
  - {do: [{pay: {player: Alice, cost: "{10}"}}], watch: [{pool: Alice}], expect: {outcomes: [[{}]]}}
---
title: Like sources that make the same mana are listed together
note: Which Treasure makes which colour is no part of a way to pay (601.2g).
players: [{name: Alice, battlefield: [6 Treasure]}]
questions:
  - can_pay: {player: Alice, cost: "{B}{B}{G}{G}{R}{R}"}
    also:
      ways:
        - activations: [{makes: {B: 1}}, {makes: {B: 1}}, {makes: {G: 1}}, {makes: {G: 1}}, {makes: {R: 1}}, {makes: {R: 1}}]
---
title: A source counts for what its chosen way makes
note: The Spring makes {U} or two mana, but not both, so the generic part (107.4b) takes the Forest.
players:
  - name: Alice
    battlefield: [Forest, {custom: Spring, type: Land, text: "{T}: Add {U} or {C}{C}."}]
questions:
  - {do: [{pay: {player: Alice, cost: "{1}{U}"}}], watch: [{tapped: Forest}], expect: {outcomes: [[true]]}}
  - {can_pay: {player: Alice, cost: "{2}{U}"}, expect: {legal: false}}
  - {can_pay: {player: Alice, cost: "{3}"}, expect: {legal: true}}
---
title: A payment that needs every source is one way
note: The Signets can pay for each other (601.2g, 602.2b) in thousands of orders, and all of them tap the same cards.
players:
  - name: Alice
    battlefield: [Forest, Azorius Signet, Boros Signet, Dimir Signet, Golgari Signet, Izzet Signet, Simic Signet]
questions:
  - can_pay: {player: Alice, cost: "{7}"}
    also: {payable: true, more: false, ways: [{life: 0}]}
  - {do: [{pay: {player: Alice, cost: "{7}"}}], watch: [{pool: Alice}], expect: {outcomes: [[{}]]}}
