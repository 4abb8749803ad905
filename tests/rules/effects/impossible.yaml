title: No choosing to mill more than there is
note: 701.17b.
players:
  - {name: Alice, library: 2, hand: [&sifter {custom: Sifter, type: Artifact, text: "When this artifact enters, you may mill three cards.", id: short}]}
  - {name: Bob, library: 3, hand: [{<<: *sifter, id: enough}]}
questions:
  - {do: [{enter: {card: short, controller: Alice}}, {resolve: all}], watch: [{library: Alice}], expect: {outcomes: [[2]]}}
  - {do: [{enter: {card: enough, controller: Bob}}, {resolve: all}], watch: [{library: Bob}], expect: {outcomes: [[0], [3]]}}
---
title: A draw that is forbidden cannot be chosen
note: Not even if part of it is allowed (121.2b, 121.3), and whoever chooses (121.3a).
players:
  - name: Alice
    hand: [Forest]
    battlefield:
      - {custom: Lens, type: Artifact, text: "{0}: You may draw two cards. If you do, you lose 1 life."}
      - {custom: Glass, type: Artifact, text: "{0}: You may draw a card. If you do, you lose 1 life."}
  - {name: Bob, hand: ["Narset, Parter of Veils", Maralen of the Mornsong]}
questions:
  - do: [{move: {card: "Narset, Parter of Veils", to: battlefield}}, {activate: Lens}, {resolve: all}]
    watch: &watch [{drew: Alice}, {life: Alice}]
    expect: {outcomes: [[0, 20]]}
  - do: [{move: {card: "Narset, Parter of Veils", to: battlefield}}, {activate: Glass}, {activate: Glass}, {resolve: all}]
    watch: *watch
    expect: {outcomes: [[0, 20], [1, 19]]}
  - do: [{move: {card: Maralen of the Mornsong, to: battlefield}}, {activate: Glass}, {resolve: all}]
    watch: *watch
    expect: {outcomes: [[0, 20]]}
  - do: [{enter: {card: "Narset, Parter of Veils", controller: Alice}}, {activate: Lens}, {resolve: all}]
    watch: *watch
    expect: {outcomes: [[0, 20], [2, 19]]}
---
title: Life and counters that can't be had cannot be chosen
note: See 608.2d, with 119.7, 119.8 and 614.17b.
players:
  - name: Alice
    battlefield:
      - {custom: Knife, type: Artifact, text: "{0}: You may lose 1 life. If you do, draw a card."}
      - {custom: Cup, type: Artifact, text: "{0}: You may gain 1 life. If you do, draw a card."}
  - Bob
questions:
  - do: [{enter: {card: Platinum Emperion, controller: Alice}}, {activate: Knife}, {activate: Cup}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[0]]}
  - do: [{enter: {card: Platinum Emperion, controller: Bob}}, {activate: Knife}, {activate: Cup}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[0], [1], [2]]}
  - do: [{enter: {card: Solemnity, controller: Bob}}, {enter: {card: Glint-Sleeve Artisan, controller: Alice}}, {resolve: all}]
    watch: [{count: Alice/Servo}]
    expect: {outcomes: [[1]]}
---
title: A ban that unread text may lift
note: The choice rests on it (608.2d).
players:
  - name: Alice
    battlefield:
      - {custom: Glass, type: Artifact, text: "{0}: You may draw a card."}
      - Maralen of the Mornsong
      - {custom: Veil, type: Artifact, text: "As long as the moon is full, all creatures lose all abilities."}
questions:
  - {do: [{activate: Glass}, {resolve: all}], expect: {unread: [Veil]}}
---
title: A forbidden draw later in an option is reported
note: See 121.3.
players:
  - {name: Alice, battlefield: [Ruin Grinder], hand: [Maralen of the Mornsong]}
  - Bob
questions:
  - {do: [{destroy: Ruin Grinder}, {resolve: all}], also: {unread: []}}
  - do: [{move: {card: Maralen of the Mornsong, to: battlefield}}, {destroy: Ruin Grinder}, {resolve: all}]
    expect: {unread: [Ruin Grinder]}
---
title: A limit on draws is held against the whole amount
note: Two cards for one creature are more than Narset allows (121.2b, 121.3).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Lens, type: Artifact, text: "{0}: You may draw two cards for each creature you control."}
  - {name: Bob, battlefield: ["Narset, Parter of Veils"]}
questions:
  - {do: [{activate: Lens}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[0]]}, also: {unread: []}}
---
title: A ban forbids the choice only while its condition holds
note: See 608.2d and 611.3a.
players:
  - name: Alice
    hand: [Forest]
    battlefield:
      - {custom: Cup, type: Artifact, text: "{0}: You may gain 1 life. If you do, draw a card."}
      - {custom: Drought, type: Enchantment, text: "As long as you control a Forest, you can't gain life."}
questions:
  - {do: [{activate: Cup}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[0], [1]]}}
  - {do: [{play: Forest}, {activate: Cup}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[0]]}}
---
title: An option for each of several, or of none
note: It is not impossible (608.2d), and does as much as it can (609.3).
players:
  - name: Alice
    battlefield:
      - {custom: Knife, type: Artifact, text: "{0}: You may have each opponent lose 1 life."}
      - {custom: Banner, type: Artifact, text: "{0}: You may put a +1/+1 counter on each creature you control and draw a card."}
  - {name: Bob, battlefield: [Platinum Emperion]}
  - Cara
questions:
  - {do: [{activate: Knife}, {resolve: all}], watch: [{life: Bob}, {life: Cara}], expect: {outcomes: [[20, 20], [20, 19]]}}
  - {do: [{activate: Banner}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[0], [1]]}}
