title: Winning and losing by an effect
note: "The winner's opponents lose, and the game is over (104.1, 104.2b). A ban holds for the players that it names."
players:
  - name: Alice
    hand:
      - {custom: Crown, type: Sorcery, cost: "{0}", text: "You win the game."}
      - {custom: Doom, type: Sorcery, cost: "{0}", text: "Target player loses the game."}
      - Platinum Angel
  - {name: Bob, hand: [Abyssal Persecutor]}
  - {name: Carol, life: 20}
questions:
  - do: [{cast: Crown}, {resolve: all}]
    watch: [{result: game}, {lost: Alice}, {lost: Bob}, {lost: Carol}]
    expect: {outcomes: [[Alice, false, true, true]]}
  - do: [{cast: {card: Doom, targets: [Bob]}}, {resolve: all}]
    watch: [{result: game}, {lost: Bob}, {lost: Carol}]
    expect: {outcomes: [[ongoing, true, false]]}
  - do: [{enter: {card: Platinum Angel, controller: Alice}}, {cast: Crown}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[Alice]]}
  - do: [{enter: {card: Platinum Angel, controller: Bob}}, {cast: Crown}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[ongoing]]}
  - do: [{enter: {card: Platinum Angel, controller: Alice}}, {cast: {card: Doom, targets: [Bob]}}, {resolve: all}]
    watch: [{lost: Bob}]
    expect: {outcomes: [[true]]}
  - do: [{enter: {card: Platinum Angel, controller: Alice}}, {cast: {card: Doom, targets: [Alice]}}, {resolve: all}]
    watch: [{lost: Alice}]
    expect: {outcomes: [[false]]}
---
title: Losing is replaced
note: "The player who would lose orders the effects (616.1, 104.3b)."
players:
  - name: Alice
    battlefield:
      - custom: Mercy
        type: Enchantment
        text: "If a player would lose the game, instead that player's life total becomes 3."
  - {name: Bob, battlefield: [Exquisite Archangel]}
questions:
  - do: [{lose_life: {player: Bob, amount: 25}}]
    watch: [{life: Bob}, {lost: Bob}]
    expect: {outcomes: [[20, false], [3, false]], chooser: Bob}
---
title: Teams win and lose together
note: "What one player can't do, the team can't (810.8a)."
players:
  - name: Alice
    team: x
    hand:
      - {custom: Crown, type: Sorcery, cost: "{0}", text: "You win the game."}
      - {custom: Doom, type: Sorcery, cost: "{0}", text: "Target player loses the game."}
  - name: Bob
    team: x
    battlefield:
      - {custom: Night Oath, type: Enchantment, text: "As long as you control a Swamp, you can't win the game."}
      - {custom: Day Oath, type: Enchantment, text: "As long as you control a Plains, you can't lose the game."}
  - {name: Carol, team: y}
  - {name: Dave, team: y}
questions:
  - do: [{enter: {card: Plains, controller: Bob}}, {cast: Crown}, {resolve: all}]
    watch: [{result: game}, {lost: Bob}, {lost: Dave}]
    expect: {outcomes: [[x, false, true]]}
  - do: [{enter: {card: Swamp, controller: Bob}}, {cast: Crown}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[ongoing]]}
  - do: [{enter: {card: Swamp, controller: Bob}}, {cast: {card: Doom, targets: [Alice]}}, {resolve: all}]
    watch: [{result: game}, {lost: Bob}]
    expect: {outcomes: [[y, true]]}
  - do: [{enter: {card: Plains, controller: Bob}}, {cast: {card: Doom, targets: [Alice]}}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[ongoing]]}
  - do: [{enter: {card: Plains, controller: Bob}}, {cast: {card: Doom, targets: [Carol]}}, {resolve: all}]
    watch: [{result: game}, {lost: Dave}]
    expect: {outcomes: [[x, true]]}
---
title: Unread text about losing
note: "It could stop a loss (104.3b), so it is reported when one is due."
players:
  - {name: Alice, battlefield: [Phyrexian Unlife]}
  - {name: Bob}
questions:
  - do: [{lose_life: {player: Alice, amount: 20}}]
    watch: [{lost: Alice}]
    expect: {unread: [Phyrexian Unlife]}
---
title: A teammate's ban that is in doubt
note: "Its condition was not read, so it is reported for the team (810.8a)."
players:
  - {name: Alice, team: x}
  - name: Bob
    team: x
    battlefield:
      - {custom: Moon Oath, type: Enchantment, text: "As long as the moon is full, you can't lose the game."}
  - {name: Carol, team: y, hand: [{custom: Doom, type: Instant, cost: "{0}", text: "Target player loses the game."}]}
  - {name: Dave, team: y}
questions:
  - do: [{cast: {card: Doom, targets: [Alice]}}, {resolve: all}]
    watch: [{lost: Alice}]
    expect: {outcomes: [[true]], unread: [Moon Oath]}
  - do: [{cast: {card: Doom, targets: [Dave]}}, {resolve: all}]
    watch: [{lost: Dave}]
    expect: {outcomes: [[true]]}
---
title: Unread text and other events
note: "It is not reported where nobody would lose (104.3b)."
players:
  - name: Alice
    battlefield: [{custom: Odd Pact, type: Enchantment, text: "Players can't lose the game on weekdays."}]
  - {name: Bob}
questions:
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[1]]}
---
title: Not losing is one thing, and not winning another
note: "Each effect stops only what it names (101.2). The game ends at once when a player wins (104.1)."
players:
  - name: Alice
    battlefield: [{custom: Anchor, type: Artifact, text: "You can't lose the game."}]
    hand: [{custom: Triumph, type: Sorcery, cost: "{0}", text: "You win the game. Draw a card."}]
  - {name: Bob, battlefield: [{custom: Millstone Collar, type: Artifact, text: "You can't win the game."}]}
questions:
  - do: [{cast: Triumph}, {resolve: all}]
    watch: [{result: game}, {drew: Alice}]
    expect: {outcomes: [[Alice, 0]]}
  - {do: [{lose_life: {player: Bob, amount: 20}}], watch: [{result: game}], expect: {outcomes: [[Alice]]}}
---
title: A doubtful effect for another player
note: "Only an effect that could keep this player from losing is reported (104.3b)."
players:
  - name: Alice
    battlefield:
      - custom: Anchor
        type: Artifact
        text: "As long as you control a creature and you dance, you can't lose the game."
      - Grizzly Bears
  - {name: Bob}
questions:
  - {do: [{lose_life: {player: Bob, amount: 20}}], watch: [{result: game}], expect: {outcomes: [[Alice]]}}
  - do: [{lose_life: {player: Alice, amount: 20}}]
    watch: [{result: game}]
    expect: {outcomes: [[Bob]], unread: [Anchor]}
---
title: A trigger on losing the game
note: It sees the player who has just left (603.9).
players: [{name: Alice, battlefield: [Share the Spoils]}, Bob, Cara]
questions:
  - do: [{lose_life: {player: Bob, amount: 20}}, {resolve: all}]
    watch: [{exile: Alice}, {exile: Cara}]
    expect: {outcomes: [[1, 1]]}
---
title: Replacing a teammate's loss is reported
note: The team loses as one (810.8a).
players:
  - {name: Alice, team: x, battlefield: [Exquisite Archangel]}
  - {name: Bob, team: x, library: 0}
  - {name: Cara, team: y}
  - {name: Dan, team: y}
questions:
  - {do: [{draw: {player: Bob, amount: 1}}], expect: {unread: [Exquisite Archangel]}}
---
title: Replacing one's own loss, or none of the team's, is not reported
note: The effect is about its controller (109.5), whose opponents lose as a team (810.8a).
players:
  - name: Alice
    team: x
    battlefield: [Exquisite Archangel, {custom: Trap, type: Artifact, text: "{0}: Target player loses the game."}]
  - {name: Bob, team: x}
  - {name: Cara, team: y}
  - {name: Dan, team: y}
questions:
  - do: [{activate: {source: Trap, targets: [Alice]}}, {resolve: all}]
    watch: [{result: game}, {zone: Exquisite Archangel}]
    expect: {outcomes: [[ongoing, exile]]}
    also: {unread: []}
  - do: [{activate: {source: Trap, targets: [Cara]}}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[x]]}
    also: {unread: []}
---
title: A player who loses is not their own opponent
note: A ban for opponents does not save its controller (102.2, 704.5a).
players: [{name: Alice, battlefield: [Abyssal Persecutor]}, Bob, Cara]
questions:
  - {do: [{lose_life: {player: Alice, amount: 20}}], watch: [{lost: Alice}], expect: {outcomes: [[true]]}}
---
title: A trigger on one player's loss does not see another's
note: See 603.9.
players:
  - name: Alice
    battlefield:
      - {custom: Last Word, type: Enchantment, text: "When you lose the game, each opponent loses 5 life."}
  - Bob
  - Cara
questions:
  - do: [{lose_life: {player: Bob, amount: 20}}, {resolve: all}]
    watch: [{life: Cara}]
    expect: {outcomes: [[20]]}
    also: {unread: []}
