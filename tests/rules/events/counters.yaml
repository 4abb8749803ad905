title: Kinds of counter, and who gets them
note: >-
  An effect changes the kinds and recipients that it names (122.1). The recipient's controller orders the effects
  (616.1).
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Hardened Scales, Doubling Season, Grizzly Bears]}
questions:
  - do: [{counters: {to: Grizzly Bears, kind: "+1/+1", amount: 1}}]
    watch: [{counters: Grizzly Bears, kind: "+1/+1"}]
    expect: {outcomes: [[3], [4]], chooser: Bob}
  - do:
      - {counters: {to: Grizzly Bears, kind: charge, amount: 1}}
      - {counters: {to: Hill Giant, kind: "+1/+1", amount: 1}}
      - {counters: {to: Bob, kind: energy, amount: 1}}
    watch: [{counters: Grizzly Bears, kind: charge}, {counters: Hill Giant, kind: "+1/+1"}, {energy: Bob}]
    expect: {outcomes: [[2, 1, 1]]}
---
title: A team's ban on poison holds only while it is in force, and only for that team
players:
  - name: Alice
    team: A
    battlefield: [{custom: Tonic, type: Artifact, text: "As long as this artifact is untapped, you can't get poison counters."}]
  - {name: Bob, team: A, battlefield: [{custom: Tapper, type: Artifact, text: "{T}: Tap target artifact."}]}
  - {name: Carol, team: B}
  - {name: Dave, team: B}
questions:
  - {do: [{counters: {to: Bob, kind: poison}}], watch: [{poison: Bob}], expect: {outcomes: [[0]]}}
  - do: [{activate: {source: Tapper, targets: [Tonic]}}, {resolve: all}, {counters: {to: Bob, kind: poison}}]
    watch: [{poison: Bob}]
    expect: {outcomes: [[1]]}
---
title: Poison that one player can't get, their teammate can't
note: See 810.10c.
players:
  - {name: Alice, team: A, battlefield: ["Melira, Sylvok Outcast"]}
  - {name: Bob, team: A}
  - {name: Carol, team: B}
  - {name: Dave, team: B}
questions:
  - {do: [{counters: {to: Bob, kind: poison}}], watch: [{poison: Bob}], expect: {outcomes: [[0]]}}
  - {do: [{counters: {to: Dave, kind: poison}}], watch: [{poison: Dave}], expect: {outcomes: [[1]]}}
  - {do: [{counters: {to: Bob, kind: energy}}], watch: [{energy: Bob}], expect: {outcomes: [[1]]}}
---
title: Who puts the counters
note: "The spell's controller does, or for those that it enters with, the permanent's (122.6, 122.6a)."
players:
  - {name: Alice, battlefield: ["Vorinclex, Monstrous Raider"]}
  - {name: Bob, battlefield: [Grizzly Bears]}
questions:
  - do:
      - {counters: {to: Grizzly Bears, kind: "+1/+1", amount: 3}}
      - {counters: {to: Alice, kind: poison, amount: 3, by: Bob}}
    watch: [{counters: Grizzly Bears, kind: "+1/+1"}, {poison: Alice}]
    expect: {outcomes: [[6, 1]]}
  - do: [{enter: {card: Jace Beleren, controller: Bob}}]
    watch: [{counters: Jace Beleren, kind: loyalty}]
    expect: {outcomes: [[1]]}
---
title: A cost becomes an effect
note: "Doubling Season passes over a loyalty cost until another replacement effect has changed it (614.16)."
players:
  - {name: Alice, battlefield: [Doubling Season, Jace Beleren], hand: ["Vorinclex, Monstrous Raider"]}
  - {name: Bob}
questions:
  - do: [{activate: Jace Beleren}]
    watch: [{counters: Jace Beleren, kind: loyalty}]
    expect: {outcomes: [[5]]}
  - do: [{enter: {card: Vorinclex, controller: Alice}}, {activate: Jace Beleren}]
    watch: [{counters: Jace Beleren, kind: loyalty}]
    expect: {outcomes: [[11]]}
---
title: A ban on one kind
note: "It leaves the other kinds of the same event (614.17, 122.6)."
players:
  - name: Alice
    battlefield: ["Melira, Sylvok Outcast"]
    hand:
      - custom: Tired Ox
        type: Creature — Ox
        power: 3
        toughness: 3
        text: "This creature enters with a -1/-1 counter and a charge counter on it."
  - {name: Bob}
questions:
  - do: [{enter: {card: Tired Ox, controller: Alice}}]
    watch: [{zone: Tired Ox}, {counters: Tired Ox, kind: "-1/-1"}, {counters: Tired Ox, kind: charge}]
    expect: {outcomes: [[battlefield, 0, 1]]}
---
title: Counters in another zone
note: "A card may be given counters as it moves, and Doubling Season does not count those (122.1, 122.6)."
players:
  - {name: Alice, battlefield: [Dauthi Voidwalker]}
  - {name: Bob, battlefield: [Grizzly Bears, Doubling Season]}
questions:
  - do: [{destroy: Grizzly Bears}]
    watch: [{zone: Grizzly Bears}, {counters: Grizzly Bears, kind: void}]
    expect: {outcomes: [[exile, 1]]}
---
title: What got the counters, and whose it is
note: "A trigger can name the permanent, its controller, or the player who got them (122.1)."
players:
  - name: Alice
    battlefield:
      - custom: Tax Stone
        type: Enchantment
        text: >-
          Whenever one or more +1/+1 counters are put on a creature, tap it and that creature's controller loses 1 life.
      - custom: Leech Stone
        type: Enchantment
        text: "If an opponent would get one or more poison counters, that player loses that much life instead."
  - {name: Bob, battlefield: [Grizzly Bears]}
questions:
  - do: [{counters: {to: Grizzly Bears, kind: "+1/+1", amount: 2}}, {resolve: all}]
    watch: [{tapped: Grizzly Bears}, {life: Bob}]
    expect: {outcomes: [[true, 19]]}
  - do: [{counters: {to: Bob, kind: poison, amount: 2}}]
    watch: [{poison: Bob}, {life: Bob}]
    expect: {outcomes: [[0, 18]]}
---
title: Unread text about counters
note: "It could change those that are put on or entered with (122.6), and is reported only then."
players:
  - name: Alice
    battlefield:
      - {custom: Odd Abacus, type: Enchantment, text: "Players can't put counters on permanents on weekdays."}
      - Grizzly Bears
  - {name: Bob}
questions:
  - do: [{counters: {to: Grizzly Bears, kind: "+1/+1", amount: 1}}]
    watch: [{counters: Grizzly Bears, kind: "+1/+1"}]
    expect: {outcomes: [[1]], unread: [Odd Abacus]}
  - do: [{enter: {card: Jace Beleren, controller: Alice}}]
    watch: [{counters: Jace Beleren, kind: loyalty}]
    expect: {outcomes: [[3]], unread: [Odd Abacus]}
  - do: [{enter: {card: Forest, controller: Alice}}]
    watch: [{zone: Forest}]
    expect: {outcomes: [[battlefield]]}
---
title: The player of a permanent with counters
note: "\"That player\" is its controller (122.1, 109.4)."
players:
  - name: Alice
    battlefield:
      - custom: Tax Stone
        type: Enchantment
        text: >-
          Whenever one or more +1/+1 counters are put on a creature an opponent controls, that player loses 1 life.
  - {name: Bob, battlefield: [Grizzly Bears]}
questions:
  - do: [{counters: {to: Grizzly Bears, kind: "+1/+1", amount: 2}}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[19, 20]]}
---
title: Unread text and the removal of counters
note: "It could stop that too (122.1), so it is reported."
players:
  - name: Alice
    battlefield: [{custom: Odd Abacus, type: Enchantment, text: "You can't get counters on weekdays."}, Jace Beleren]
  - {name: Bob}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Jace Beleren}}]
    watch: [{counters: Jace Beleren, kind: loyalty}]
    expect: {outcomes: [[2]], unread: [Odd Abacus]}
---
title: The player of an object's counters, and a counted number of counters
note: "That player is the creature's controller, not the creature (122.1). The count is made as it enters (122.6)."
players:
  - name: Alice
    battlefield:
      - 2 Forest
      - custom: Dynamo
        type: Artifact
        text: "Whenever one or more +1/+1 counters are put on a creature an opponent controls, that player gets {E}."
    hand:
      - custom: Sapling
        type: Creature
        power: 1
        toughness: 1
        text: "This creature enters with a +1/+1 counter on it for each land you control."
  - {name: Bob, battlefield: [Grizzly Bears]}
questions:
  - do: [{counters: {to: Grizzly Bears, kind: "+1/+1"}}, {resolve: all}]
    watch: [{energy: Bob}, {counters: Grizzly Bears, kind: energy}]
    expect: {outcomes: [[1, 0]]}
  - do: [{enter: {card: Sapling, controller: Alice}}]
    watch: [{counters: Sapling, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
---
title: A trigger on removing the last counter of a kind
note: Vanishing (702.63a) sees its own time counters come off, and no others.
players:
  - name: Alice
    battlefield:
      - {card: Aven Riftwatcher, id: last, counters: {time: 1}}
      - {card: Aven Riftwatcher, id: early, counters: {time: 2}}
      - {card: Aven Riftwatcher, id: timeless, counters: {"+1/+1": 1}}
      - {custom: File, type: Artifact, text: "{0}: Remove a +1/+1 counter from target creature."}
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}]
    watch: &zones [{zone: last}, {zone: early}, {zone: timeless}]
    expect: {outcomes: [[graveyard, battlefield, battlefield]]}
  - do: [{activate: {source: File, targets: [timeless]}}, {resolve: all}]
    watch: *zones
    expect: {outcomes: [[battlefield, battlefield, battlefield]]}
  - do: [{counters: {to: early, kind: time}}, {resolve: all}]
    watch: *zones
    expect: {outcomes: [[battlefield, battlefield, battlefield]]}
---
title: A keyword counter gets a new timestamp only from another of its kind
note: See 613.7c.
players:
  - {name: Alice, battlefield: [{card: Grizzly Bears, counters: {indestructible: 1}}, Humility]}
questions:
  - do: [{counters: {to: Grizzly Bears, kind: indestructible}}, {destroy: Grizzly Bears}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield]]}
  - do: [{counters: {to: Grizzly Bears, kind: +1/+1}}, {destroy: Grizzly Bears}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard]]}
