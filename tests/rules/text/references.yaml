title: Sets of players
note: "109.5 says who \"you\" is, and 102.3 who your team and opponents are."
players:
  - name: Alice
    team: A
    battlefield:
      - Forest
      - {custom: Everyone, type: Land, text: "{T}: Add {R} for each player."}
      - {custom: Team Gauge, type: Land, text: "{T}: Add {R} for each Forest your team controls."}
      - {custom: Turn Gauge, type: Land, text: "{T}: Add {R} for each Forest the active player controls."}
      - custom: Pick Gauge
        type: Land
        chosen: {player: Dan}
        text: "{T}: Add {R} for each Island the chosen player controls."
      - {custom: Blank Gauge, type: Land, text: "{T}: Add {R} for each Island the chosen player controls."}
  - {name: Bob, team: A, battlefield: [2 Forest]}
  - {name: Cara, team: B, battlefield: [Forest, Island]}
  - {name: Dan, team: B, battlefield: [4 Island]}
questions:
  - {do: [{tap: Everyone}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - {do: [{tap: Team Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Turn Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Pick Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - do: [{tap: Blank Gauge}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
    also: {assumed: [{card: Blank Gauge}]}
---
title: An Equipment that has left remembers a creature that has left too
note: Both are last known information (608.2h), and a card in a graveyard gets no counter.
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Blade of the Bloodchief, attached_to: Grizzly Bears}]}
  - Bob
questions:
  - do: [{destroy: [Blade of the Bloodchief, Grizzly Bears]}, {resolve: all}]
    watch: [{counters: Grizzly Bears, kind: +1/+1}]
    expect: {outcomes: [[0]]}
---
title: What is attached, and what was exiled with it
note: >-
  An Aura (303.4m) or Equipment (301.5f) means what it is attached to. Linked abilities (607.2a) find the cards that
  are still in exile, and a choice (607.2d) is that of the ability's source (113.7).
players:
  - name: Alice
    battlefield:
      - {card: Chrome Mox, id: red, exiled: [Shock]}
      - {card: Chrome Mox, id: blue, exiled: [Opt]}
      - Grizzly Bears
      - Savannah Lions
      - {card: Paradise Mantle, attached_to: Grizzly Bears}
      - Forest
      - {card: Utopia Sprawl, attached_to: Forest, chosen: {color: U}}
questions:
  - {could_produce: red, expect: {types: [R]}, also: {assumed: []}}
  - {do: [{move: {card: Shock, to: graveyard}}], watch: [{could_produce: red}], expect: {outcomes: [[[]]]}}
  - {could_produce: Grizzly Bears, expect: {types: [W, U, B, R, G]}}
  - {could_produce: Savannah Lions, expect: {types: []}}
  - {do: [{tap: Forest}], watch: [{pool: Alice}], expect: {outcomes: [[UG]]}}
---
title: Controllers and owners
note: A creature's controller need not be its owner (108.3, 110.2).
players:
  - name: Alice
    battlefield:
      - custom: Tax
        type: Artifact
        text: "{T}: Target creature's controller loses 1 life and its owner gains 2 life."
      - {card: Grizzly Bears, owner: Bob}
      - {custom: Quake, type: Artifact, text: "{T}: This artifact deals 1 damage to each creature and each player."}
  - Bob
questions:
  - do: [{activate: {source: Tax, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[19, 22]]}
  - do: [{activate: Quake}, {resolve: all}]
    watch: [{life: Bob}, {damage: Grizzly Bears}]
    expect: {outcomes: [[19, 1]]}
---
title: An effect finds what it moved, and loses what something else moved
note: By 400.7 a card that changes zones is a new object, but 400.7j lets the same effect follow it.
players:
  - name: Alice
    pool: WW
    hand: [Cloudshift]
    battlefield:
      - {card: Grizzly Bears, tapped: true}
      - {custom: Moth, type: Creature — Insect, power: 1, toughness: 1, text: "{0}: Exile this creature."}
questions:
  - do: [{cast: {card: Cloudshift, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}, {tapped: Grizzly Bears}]
    expect: {outcomes: [[battlefield, false]]}
  - do: [{activate: Moth}, {destroy: Moth}, {resolve: all}]
    watch: [{zone: Moth}]
    expect: {outcomes: [[graveyard]]}
---
title: A lasting effect remembers its controller and its choice
note: Its "you" (109.5) and its colour are those from when it resolved.
players:
  - {name: Alice, battlefield: [Forest, {card: Hall of Gemstone, chosen: {color: R}}]}
  - {name: Bob, battlefield: [Wastes]}
effects:
  - {card: Hall of Gemstone, controller: Alice, chosen: {color: W}}
  - {card: Deep Water, controller: Bob}
questions:
  - {could_produce: Forest, expect: {types: [W]}}
  - {could_produce: Wastes, expect: {types: [W, U]}}
---
title: A static ability's source, its controller and their opponents
note: By 109.5 "you" is the controller of the object that has the ability (113.7).
players:
  - name: Alice
    battlefield:
      - Exotic Orchard
      - Reflecting Pool
      - Forest
      - {custom: Battery, type: Artifact, counters: {charge: 1}, text: "{T}: Add {R} for each charge counter on this artifact."}
  - {name: Bob, battlefield: [Island]}
questions:
  - {could_produce: Exotic Orchard, expect: {types: [U]}}
  - {could_produce: Reflecting Pool, expect: {types: [U, G]}}
  - {could_produce: Battery, expect: {types: [R]}}
---
title: The object of the event, and the object being changed
note: >-
  Naked Singularity reads the land that is tapped (106.12b), March of the Machines each artifact that it affects
  (613.4b), and the Bell's intervening "if" the creature that enters (603.4).
players:
  - name: Alice
    battlefield:
      - Naked Singularity
      - Plains
      - March of the Machines
      - {custom: Scales, type: Enchantment, text: "{T}: Add an amount of {R} equal to the total power of artifacts."}
      - custom: Bell
        type: Enchantment
        text: Whenever a creature enters, if it's a Bear, you gain 1 life.
    hand: [Grizzly Bears]
questions:
  - {could_produce: Plains, expect: {types: [R]}}
  - {do: [{tap: Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 5}]]}}
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
---
title: A lasting effect's "it" is what it was made for
note: The shield (615.1) is for the creature that entered, and not for whatever is later dealt damage.
players:
  - name: Alice
    hand: [Grizzly Bears]
    battlefield:
      - Giant Spider
      - custom: Nursery
        type: Enchantment
        text: Whenever a creature enters, prevent all damage that would be dealt to it this turn.
questions:
  - do:
      - {enter: {card: Grizzly Bears, controller: Alice}}
      - {resolve: all}
      - {damage: {amount: 1, source: Shock, to: [Grizzly Bears, Giant Spider]}}
    watch: [{damage: Grizzly Bears}, {damage: Giant Spider}]
    expect: {outcomes: [[0, 1]]}
---
title: A card that has left exile is no longer exiled with anything
note: The linked ability (607.2a) loses it, though a waiting trigger still remembers it (400.7).
players:
  - name: Alice
    battlefield:
      - {card: Chrome Mox, exiled: [Shock]}
      - custom: Bell
        type: Enchantment
        text: Whenever a card is put into a graveyard from exile, you gain life equal to its mana value.
questions:
  - do: [{move: {card: Shock, to: graveyard}}]
    watch: [{could_produce: Chrome Mox}, {stack: all}]
    expect: {outcomes: [[[], [Bell]]]}
  - {do: [{move: {card: Shock, to: graveyard}}, {tap: Chrome Mox}], watch: [{pool: Alice}], expect: {outcomes: [[{}]]}}
---
title: Damage to a creature's controller is not dealt to the creature
note: The controller (110.2) is a player.
players:
  - name: Alice
    battlefield: [{custom: Sling, type: Artifact, text: "{T}: This artifact deals 1 damage to target creature's controller."}]
  - {name: Bob, battlefield: [Giant Spider]}
questions:
  - do: [{activate: Sling}, {resolve: all}]
    watch: [{life: Bob}, {damage: Giant Spider}]
    expect: {outcomes: [[19, 0]]}
---
title: One filter in two places of a text
note: >-
  The Bears are a creature card in a graveyard but no creature (109.2). Bob's land is tapped (110.5) and the Mirror
  is not.
players:
  - name: Alice
    graveyard: [Grizzly Bears]
    battlefield:
      - custom: Head Count
        type: Land
        text: "{T}: If there is a creature card in your graveyard, add {R} for each creature."
      - custom: Mirror
        type: Artifact
        text: "{T}: Add {C}. If this artifact is tapped and an opponent controls a tapped land, add {R} instead."
  - {name: Bob, battlefield: [{card: Forest, tapped: true}]}
questions:
  - {could_produce: Head Count, expect: {types: []}, also: {unread: []}}
  - {could_produce: Mirror, expect: {types: [C]}, also: {unread: []}}
---
title: Only the trigger on a move follows the card, and only that far
note: >-
  The trigger on dying finds the card in the graveyard (400.7e), unless it has moved again. The trigger on damage never
  does (400.7), whichever resolves first.
players:
  - name: Alice
    battlefield:
      - custom: Moth
        type: Creature — Insect
        power: 1
        toughness: 1
        text: |-
          Whenever this creature is dealt damage, exile it.
          When this creature dies, you gain 1 life.
      - {custom: Wisp, type: Creature — Spirit, power: 1, toughness: 1, text: "When this creature dies, return it to its owner's hand."}
      - {custom: Bell, type: Enchantment, text: "Whenever a card leaves your graveyard, you gain 1 life."}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Moth}}, {resolve: all}]
    watch: [{zone: Moth}]
    expect: {outcomes: [[graveyard]]}
  - do: [{destroy: Wisp}, {move: {card: Wisp, to: exile}}, {resolve: all}]
    watch: [{zone: Wisp}, {life: Alice}, {hand: Alice}]
    expect: {outcomes: [[exile, 21, 0]]}
---
title: A lasting effect's source is the creature alone
note: The shield (615.1) compares with the Warden's power, and the Bears' is no greater.
players:
  - name: Alice
    battlefield:
      - custom: Warden
        type: Creature — Human
        power: 2
        toughness: 2
        text: >-
          {0}: Prevent all damage that would be dealt this turn by creatures with power greater than this creature's
          power.
  - {name: Bob, battlefield: [Grizzly Bears, Serra Angel]}
questions:
  - do:
      - {activate: Warden}
      - {resolve: all}
      - {damage: [{amount: 2, source: Grizzly Bears, to: Alice}, {amount: 4, source: Serra Angel, to: Alice}]}
    watch: [{life: Alice}]
    expect: {outcomes: [[18]]}
---
title: The controllers of two things
note: The words "those creatures" mean both, and each has its own controller (110.2).
players:
  - name: Alice
    battlefield:
      - custom: Envoy
        type: Creature — Human
        power: 1
        toughness: 1
        text: "{0}: Untap this creature and target creature. Those creatures' controllers draw a card."
  - {name: Bob, battlefield: [Grizzly Bears]}
  - Cara
questions:
  - do: [{activate: {source: Envoy, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{drew: Alice}, {drew: Bob}, {drew: Cara}]
    expect: {outcomes: [[1, 1, 0]]}
---
title: A delayed trigger on a card that has moved on
note: It finds nothing (603.7c).
players: [{name: Alice, battlefield: [The Locust God]}]
questions:
  - do:
      - {destroy: The Locust God}
      - {move: {card: The Locust God, to: exile}}
      - {resolve: all}
      - {begin: {step: end, player: Alice}}
      - {resolve: all}
    watch: [{zone: The Locust God}]
    expect: {outcomes: [[exile]]}
---
title: A token in a graveyard is not among its cards
note: It is there until state-based actions are checked (111.7), but it is no card (108.2b).
players:
  - name: Alice
    graveyard: [Grizzly Bears]
    battlefield:
      - {token: Elf, type: Creature — Elf, power: 1, toughness: 1}
      - {custom: Pyre, type: Artifact, text: "{T}: Destroy all creatures. You gain 1 life for each creature card in your graveyard."}
questions:
  - {do: [{activate: Pyre}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
---
title: That creature is the one that was enchanted as the ability triggered
note: It stays so when the Aura moves (608.2k).
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - Craw Wurm
      - custom: Wasting
        type: Enchantment — Aura
        attached_to: Hill Giant
        text: |-
          Enchant creature
          At the beginning of the upkeep of enchanted creature's controller, put a -1/-1 counter on that creature.
          {0}: Attach this Aura to target creature.
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {activate: {source: Wasting, targets: [Craw Wurm]}}, {resolve: all}]
    watch: [{counters: Hill Giant, kind: "-1/-1"}, {counters: Craw Wurm, kind: "-1/-1"}]
    expect: {outcomes: [[1, 0]]}
