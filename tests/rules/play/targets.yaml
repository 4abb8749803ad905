title: Shroud and hexproof
note: >-
  702.18a stops everyone. 702.11b stops opponents only, and 702.11d only their spells of that quality. None of them
  works off the battlefield.
players:
  - name: Alice
    pool: RB
    hand: [Shock, Disfigure, Raise Dead]
    battlefield: [Gladecover Scout, Elvish Lookout, {card: Knight of Grace, id: mine}]
    graveyard: [Slippery Bogle, Deadly Insect]
  - name: Bob
    battlefield: [Sylvan Caryatid, {card: Knight of Grace, id: theirs}]
questions:
  - do: [{cast: {card: Shock, targets: [Elvish Lookout]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: {card: Shock, targets: [Gladecover Scout]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Shock, targets: [Sylvan Caryatid]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: {card: Shock, targets: [theirs]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Disfigure, targets: [theirs]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: {card: Disfigure, targets: [mine]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Raise Dead, targets: [Deadly Insect]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Protection
note: 702.16b. It stops its controller too, and abilities by the qualities of their source.
players:
  - name: Alice
    pool: RB
    hand: [Shock, Disfigure]
    battlefield: [White Knight, Prodigal Pyromancer, Prodigal Sorcerer]
  - name: Bob
    battlefield: [{custom: Veil, type: Enchantment, text: "You have protection from red."}]
questions:
  - do: [{cast: {card: Disfigure, targets: [White Knight]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: {card: Shock, targets: [White Knight]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{activate: {source: Prodigal Pyromancer, targets: [Bob]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{activate: {source: Prodigal Sorcerer, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Shock, targets: [Alice]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Players with hexproof
note: 702.11c. A teammate is no opponent.
players:
  - name: Alice
    team: A
    pool: R
    hand: [Shock]
  - name: Ann
    team: A
    battlefield: [Leyline of Sanctity]
  - name: Bob
    team: B
    battlefield: [Leyline of Sanctity]
  - name: Ben
    team: B
questions:
  - do: [{cast: {card: Shock, targets: [Ann]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: {card: Shock, targets: [Ben]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: A spell cannot target itself
note: 115.5, 601.2c. A permanent's ability may target that permanent.
players:
  - name: Alice
    pool: UUR
    hand: [Counterspell, Shock]
    battlefield: [Prodigal Pyromancer]
  - name: Bob
questions:
  - do: [{cast: Counterspell}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: {card: Shock, targets: [Bob]}}, {cast: Counterspell}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
  - do: [{activate: {source: Prodigal Pyromancer, targets: [Prodigal Pyromancer]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Doubts about a target
note: What could make a target illegal (115.2) is reported for the targets that are considered.
players:
  - name: Alice
    pool: R
    hand: [Shock, {custom: Fog Bank, type: Enchantment, text: "Creatures can't be the targets of humming spells."}]
  - name: Bob
    battlefield:
      - Grizzly Bears
      - {custom: Cloak, type: Enchantment, text: "Creatures you control have hexproof as long as you are humming."}
      - custom: Veil
        type: Enchantment
        text: "Creatures you control have protection from red as long as you are humming."
      - custom: Mist
        type: Enchantment
        text: "Creatures you control have hexproof from red as long as you are humming."
questions:
  - do: [{cast: {card: Shock, targets: [Grizzly Bears]}}]
    watch: [{life: Alice}]
    expect: {legal: true, unread: [Cloak, Mist, Veil]}
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{enter: {card: Fog Bank, controller: Alice}}, {cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true, unread: [Fog Bank]}
---
title: Protection from a chosen colour
note: 702.16b, 607.2d. With none chosen it stops nothing, and the answer says so.
players:
  - name: Alice
    pool: R
    hand: [Shock]
  - name: Bob
    battlefield: [{card: Voice of All, id: red, chosen: {color: R}}, {card: Voice of All, id: blank}]
questions:
  - do: [{cast: {card: Shock, targets: [red]}}]
    expect: {legal: false, rule: "601.2c"}
  - do: [{cast: {card: Shock, targets: [blank]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
    also: {assumed: [{key: chosen.color}]}
---
title: A spell's trigger may target the spell
note: 115.5 forbids only targeting itself, and the trigger is another object.
players:
  - name: Alice
    pool: U
    hand:
      - custom: Doubt
        type: Instant
        cost: "{U}"
        text: "When you cast this spell, counter target spell.\nDraw a card."
  - name: Bob
questions:
  - do: [{cast: Doubt}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[0]]}
---
title: A doubt about what fits the target's description
note: 601.2c. The Giant would be a legal target if it were an artifact.
players:
  - name: Alice
    pool: RR
    hand: [Shatter]
    battlefield:
      - Hill Giant
      - custom: Chrome
        type: Enchantment
        text: "As long as you are humming, all creatures are artifacts in addition to their other types."
  - name: Bob
questions:
  - do: [{cast: Shatter}]
    expect: {legal: false, rule: "601.2c", unread: [Chrome]}
---
title: Doubts about a target, and about what is not one
note: "Only the chosen target's protection matters (702.16b). A doubt is laid at the card that causes it."
players:
  - name: Alice
    pool: U
    hand: [Jump]
    battlefield:
      - Hill Giant
      - custom: Chosen Ward
        type: Creature
        power: 1
        toughness: 1
        text: "As this creature enters, choose a color.\nThis creature has protection from the chosen color."
  - name: Bob
    battlefield:
      - Grizzly Bears
      - custom: Hush
        type: Enchantment
        text: "As long as you're the monarch, creatures you control lose all abilities."
questions:
  - {do: [{cast: {card: Jump, targets: [Hill Giant]}}], expect: {legal: true}, also: {assumed: []}}
  - {do: [{cast: {card: Jump, targets: [Grizzly Bears]}}], expect: {legal: true}, also: {assumed: [{card: Hush}]}}
