title: The last player wins, and with none it is a draw
note: 104.2a, 104.4a.
players:
  - name: Alice
    battlefield: [Prodigal Pyromancer]
  - name: Bob
  - name: Carol
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{result: game}]
    expect: {outcomes: [[ongoing]]}
  - do: [{lose_life: {player: Bob, amount: 20}}]
    watch: [{result: game}]
    expect: {outcomes: [[ongoing]]}
  - do: [{damage: {amount: 20, source: Shock, to: [Bob, Carol]}}]
    watch: [{result: game}]
    expect: {outcomes: [[Alice]]}
  - do: [{damage: {amount: 20, source: Shock, to: [Alice, Bob, Carol]}}]
    watch: [{result: game}]
    expect: {outcomes: [[draw]]}
---
title: The last team wins
note: 104.2c.
players:
  - name: Alice
    team: A
  - name: Ann
    team: A
  - name: Bob
    team: B
  - name: Ben
    team: B
questions:
  - do: [{lose_life: {player: Ben, amount: 30}}]
    watch: [{result: game}]
    expect: {outcomes: [[A]]}
---
title: A player alone wins only by an effect
note: 104.2b. Nobody has left, so being the only player is no win.
players:
  - name: Alice
    library: 1
    battlefield: [Laboratory Maniac]
turn: {active: Alice, step: draw}
questions:
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{result: game}]
    expect: {outcomes: [[ongoing]]}
  - do: [{draw: {player: Alice, amount: 2}}]
    watch: [{result: game}]
    expect: {outcomes: [[Alice]]}
---
title: A player alone has not won
note: No opponent has left the game (104.2a).
players: [Alice]
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{result: game}], expect: {outcomes: [[ongoing]]}}
