title: Hybrid and Phyrexian symbols
note: 601.2b, 107.4. Each half of a hybrid symbol will do (107.4e), and 2 life pays a Phyrexian one (107.4f).
players:
  - name: Alice
    pool: WWU
  - name: Bob
questions:
  - do: [{pay: {player: Alice, cost: "{W/U}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[WU], [WW]]}
  - do: [{pay: {player: Alice, cost: "{W/U}{W/U}{W}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - do: [{pay: {player: Alice, cost: "{2/U}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[WW], [U], [W]]}
  - do: [{pay: {player: Alice, cost: "{2/B}{1}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - do: [{pay: {player: Alice, cost: "{U/P}"}}]
    watch: [{pool: Alice}, {life: Alice}]
    expect: {outcomes: [[WW, 20], [WWU, 18]]}
  - do: [{pay: {player: Alice, cost: "{W/U/P}"}}]
    watch: [{pool: Alice}, {life: Alice}]
    expect: {outcomes: [[WW, 20], [WU, 20], [WWU, 18]]}
  - do: [{pay: {player: Alice, cost: "{B/G}"}}]
    expect: {legal: false, rule: "118.3"}
---
title: A large cost with one hybrid symbol
note: "Only that symbol can be paid in two ways (107.4e)."
players:
  - {name: Alice, pool: {W: 6, U: 5, B: 5, R: 5, G: 5, C: 5}}
  - {name: Bob}
questions:
  - do:
      - pay:
          player: Alice
          cost: "{W/U}{W}{W}{W}{W}{W}{U}{U}{U}{U}{U}{B}{B}{B}{B}{B}{R}{R}{R}{R}{R}{G}{G}{G}{G}{G}{C}{C}{C}{C}{C}"
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
