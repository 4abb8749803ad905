title: Fixed as it resolves
note: "The objects (611.2c) and the numbers (608.2h) do not change afterwards, and the effect ends on time (611.2a)."
players:
  - name: Alice
    battlefield: [Grizzly Bears, 2 Forest]
    hand:
      - custom: Surge
        type: Sorcery
        cost: "{0}"
        text: >-
          Creatures you control get +X/+X and gain trample until end of turn, where X is the number of lands you
          control.
  - {name: Bob}
questions:
  - do: [{cast: Surge}, {resolve: all}, {destroy: Forest}, {damage: {amount: 3, source: Shock, to: Grizzly Bears}}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield]]}
  - do:
      - {cast: Surge}
      - {resolve: all}
      - {enter: {card: Runeclaw Bear, controller: Alice}}
      - {damage: {amount: 3, source: Shock, to: Runeclaw Bear}}
    watch: [{zone: Runeclaw Bear}]
    expect: {outcomes: [[graveyard]]}
  - do:
      - {cast: Surge}
      - {resolve: all}
      - {begin: {step: upkeep, player: Bob}}
      - {damage: {amount: 2, source: Shock, to: Grizzly Bears}}
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard]]}
---
title: A shield on the equipped creature stays when the Equipment moves
note: The creature was fixed as the ability resolved (608.2h).
players:
  - {name: Alice, pool: CCC, battlefield: [Grizzly Bears, Hill Giant, {card: Ring of Xathrid, attached_to: Grizzly Bears}]}
  - Bob
questions:
  - do:
      - {activate: Ring of Xathrid}
      - {resolve: all}
      - {activate: {source: Ring of Xathrid, ability: 2, targets: [Hill Giant]}}
      - {resolve: all}
      - {destroy: Hill Giant}
      - {destroy: Grizzly Bears}
    watch: [{zone: Grizzly Bears}, {zone: Hill Giant}]
    expect: {outcomes: [[battlefield, graveyard]]}
---
title: Shields and delayed triggers
note: "An effect may leave a shield of some size (611.2), or a trigger for later (603.7)."
players:
  - name: Alice
    battlefield: [2 Plains]
    hand:
      - custom: Guard
        type: Sorcery
        cost: "{0}"
        text: >-
          Prevent the next X damage that would be dealt to you this turn, where X is the number of lands you control.
      - {custom: Later, type: Sorcery, cost: "{0}", text: "At the beginning of the next end step, you gain 2 life."}
  - {name: Bob}
questions:
  - do: [{cast: Guard}, {resolve: all}, {destroy: Plains}, {damage: {amount: 5, source: Shock, to: Alice}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17]]}
  - do:
      - {cast: Later}
      - {resolve: all}
      - {begin: {step: end, player: Alice}}
      - {resolve: all}
      - {begin: {step: end, player: Bob}}
      - {resolve: all}
    watch: [{life: Alice}]
    expect: {outcomes: [[22]]}
---
title: A boost for a permanent that has left
note: "The card in the graveyard is a new object, and has its printed power (400.7, 611.2c)."
players:
  - name: Alice
    battlefield: [Nantuko Husk]
    hand:
      - custom: Recall Strength
        type: Instant
        cost: "{0}"
        text: "Exile target creature card from a graveyard. You gain life equal to its power."
  - {name: Bob}
questions:
  - do: [{activate: Nantuko Husk}, {resolve: all}, {cast: Recall Strength}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[22]]}
---
title: A delayed trigger finds what the effect moved
note: 603.7c and 400.7j.
players:
  - {name: Alice, pool: WWW, hand: [Ghostway], battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bob}
questions:
  - do: [{cast: Ghostway}, {resolve: all}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{zone: Hill Giant}, {zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield, battlefield]]}
---
title: A boost by its own power
note: 608.2h fixes X at 4, so the 8/8 survives 7 damage and not 8.
players:
  - {name: Alice, pool: GGGG, battlefield: [Chameleon Colossus]}
  - {name: Bob}
questions:
  - do: [{activate: Chameleon Colossus}, {resolve: all}, {damage: {amount: 7, source: Shock, to: Chameleon Colossus}}]
    watch: [{zone: Chameleon Colossus}]
    expect: {outcomes: [[battlefield]]}
  - do: [{activate: Chameleon Colossus}, {resolve: all}, {damage: {amount: 8, source: Shock, to: Chameleon Colossus}}]
    watch: [{zone: Chameleon Colossus}]
    expect: {outcomes: [[graveyard]]}
---
title: A lasting effect's equipped creature is that of its own source
note: The shield (615.1) is for what the Charm equips as it resolves (608.2h), and not for the Splitter's creature.
players:
  - name: Alice
    battlefield:
      - Giant Spider
      - Hill Giant
      - {card: Bonesplitter, attached_to: Hill Giant}
      - custom: Charm
        type: Artifact — Equipment
        attached_to: Giant Spider
        text: "{0}: Prevent all damage that would be dealt to equipped creature this turn."
questions:
  - do: [{activate: Charm}, {resolve: all}, {damage: {amount: 1, source: Shock, to: [Giant Spider, Hill Giant]}}]
    watch: [{damage: Giant Spider}, {damage: Hill Giant}]
    expect: {outcomes: [[0, 1]]}
---
title: Control goes to the controller of what has left
note: That is its last controller, and not its owner (608.2h).
players: [{name: Alice, battlefield: [Starke of Rath]}, {name: Bob, battlefield: [{card: Hill Giant, owner: Alice}]}]
questions:
  - do: [{activate: {source: Starke of Rath, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{controller: Starke of Rath}]
    expect: {outcomes: [[Bob]]}
---
title: A keyword given to a player is reported
note: Only objects have characteristics (109.3).
players: [{name: Alice, hand: ["Sarah's Wings"], pool: W}]
questions:
  - {do: [{cast: {card: "Sarah's Wings", targets: [Alice]}}, {resolve: all}], expect: {unread: ["Sarah's Wings"]}}
---
title: A delayed trigger speaks of the controller of what has left
note: That is its last controller, and not its owner (608.2h).
players:
  - name: Alice
    battlefield:
      - {custom: Hook, type: Artifact, text: "{0}: Destroy target creature. Its controller draws a card at the beginning of the next end step."}
  - {name: Bob, battlefield: [{card: Hill Giant, owner: Alice}]}
questions:
  - do: [{activate: Hook}, {resolve: all}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{drew: Bob}]
    expect: {outcomes: [[1]]}
---
title: An effect in the state on all that a spell untapped
note: It needs no target (611.2c).
players: [{name: Alice, battlefield: [Hill Giant]}]
effects: [{card: Join Shields, controller: Alice}]
questions:
  - {do: [{destroy: Hill Giant}], watch: [{zone: Hill Giant}], expect: {outcomes: [[battlefield]]}, also: {assumed: []}}
---
title: A shield for the equipped creature, when there is none
note: It is not for one that is equipped later (608.2h).
players: [{name: Alice, pool: CCC, battlefield: [{card: Ring of Xathrid, id: ring}, Hill Giant]}]
questions:
  - do: [{activate: ring}, {resolve: all}, {activate: {source: ring, ability: 2}}, {resolve: all}, {destroy: Hill Giant}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
---
title: Damage is redirected to what the Aura enchants by then
note: See 611.2c.
players:
  - {name: Alice, pool: WWU, hand: [Saving Grace, Aura Finesse], battlefield: [Hill Giant, Gray Ogre]}
questions:
  - do:
      - {cast: {card: Saving Grace, targets: [Hill Giant]}}
      - {resolve: all}
      - {cast: {card: Aura Finesse, targets: [Saving Grace, Gray Ogre]}}
      - {resolve: all}
      - {damage: {source: Shock, to: Alice, amount: 1}}
    watch: [{damage: Hill Giant}, {damage: Gray Ogre}]
    expect: {outcomes: [[0, 1]]}
---
title: Damage is redirected to a creature that is equipped only later
note: The effect changes no characteristics, so its objects are not fixed (611.2c).
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - custom: Decoy
        type: Artifact - Equipment
        text: "{0}: All damage that would be dealt to you this turn is dealt to equipped creature instead.\nEquip {0}"
questions:
  - do:
      - {activate: Decoy}
      - {resolve: all}
      - {activate: {source: Decoy, ability: 2}}
      - {resolve: all}
      - {damage: {source: Shock, to: Alice, amount: 2}}
    watch: [{life: Alice}, {damage: Hill Giant}]
    expect: {outcomes: [[20, 2]]}
---
title: A change of colour for a permanent that the effect destroyed
note: The card in the graveyard is a new object (400.7).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Brush, type: Artifact, text: "{0}: Destroy target creature. That creature becomes black until end of turn."}
      - {custom: Ledger, type: Enchantment, text: "{0}: You gain 1 life for each black card in your graveyard."}
questions:
  - do: [{activate: Brush}, {resolve: all}, {activate: Ledger}, {resolve: all}]
    watch: [{zone: Grizzly Bears}, {life: Alice}]
    expect: {outcomes: [[graveyard, 20]]}
    also: {unread: []}
---
title: A trigger for this turn sees a creature that is equipped only later
note: With none equipped, it named no particular object (603.7b, 301.5f).
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - custom: Charm
        type: Artifact - Equipment
        text: "{0}: Whenever equipped creature deals damage this turn, you gain 1 life.\nEquip {0}"
questions:
  - do:
      - {activate: Charm}
      - {resolve: all}
      - {activate: {source: Charm, ability: 2}}
      - {resolve: all}
      - {damage: {source: Hill Giant, to: Hill Giant, amount: 1}}
      - {resolve: all}
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
