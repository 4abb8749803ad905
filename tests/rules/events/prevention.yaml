title: Protection
note: >-
  Damage from a source with the quality is prevented, to a permanent (702.16e) or to a player, who may have protection
  from everything (702.16j).
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bob, battlefield: [Kor Firewalker]}
effects: [{card: The One Ring, controller: Bob}]
questions:
  - do: [{damage: {amount: 1, source: Hill Giant, to: Kor Firewalker}}]
    watch: [{damage: Kor Firewalker}]
    expect: {outcomes: [[0]]}
  - do: [{damage: {amount: 1, source: Grizzly Bears, to: [Kor Firewalker, Bob, Alice]}}]
    watch: [{damage: Kor Firewalker}, {life: Bob}, {life: Alice}]
    expect: {outcomes: [[1, 20, 19]]}
---
title: What one effect prevents at one moment is one amount
note: So there is one gain of life (615.5).
players:
  - {name: Alice, pool: W, battlefield: ["Ajani's Pridemate"], hand: [Awe Strike]}
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do:
      - {cast: {card: Awe Strike, targets: [Hill Giant]}}
      - {resolve: all}
      - {damage: {amount: 1, source: Hill Giant, to: [Alice, "Ajani's Pridemate"]}}
      - {resolve: all}
    watch: [{life: Alice}, {counters: "Ajani's Pridemate", kind: +1/+1}]
    expect: {outcomes: [[22, 1]]}
---
title: The rest of a prevention effect is a new event
note: By 615.5 it comes afterwards, so 614.5 does not keep a doubler from applying to it as well.
players:
  - {name: Alice, pool: RW, hand: [Deflecting Palm]}
  - {name: Bob, pool: R, battlefield: [Furnace of Rath], hand: [Lightning Bolt]}
questions:
  - do: [{cast: {card: Lightning Bolt, targets: [Alice]}}, {cast: Deflecting Palm}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[20, 14], [20, 8], [14, 20]]}
---
title: Damage that cannot be prevented is dealt before the rest of the effect
note: See 615.5 and 615.12.
players:
  - {name: Alice, battlefield: [Weeping Angel]}
  - {name: Bob, battlefield: [Leyline of Punishment, Ripjaw Raptor]}
questions:
  - do: [{damage: {amount: 2, source: Weeping Angel, to: Ripjaw Raptor, combat: true}}, {resolve: all}]
    watch: [{drew: Bob}]
    expect: {outcomes: [[1]]}
---
title: Prevention follows a permanent spell onto the battlefield
note: See 400.7c.
players:
  - {name: Alice, pool: W, battlefield: [{card: "Circle of Protection: Red", id: circle}]}
  - {name: Bob, pool: RRR, hand: [Goblin Chainwhirler]}
turn: {active: Bob}
questions:
  - do: [{cast: Goblin Chainwhirler}, {activate: circle}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: Shield counters against damage
note: "One counter goes however many there are (122.1c), and for all the damage of one moment (120.4b, 510.2)."
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bob, battlefield: [{card: Runeclaw Bear, counters: {shield: 3}}, Colossal Dreadmaw]}
questions:
  - do:
      - damage:
          - {amount: 3, source: Hill Giant, to: Runeclaw Bear, combat: true}
          - {amount: 2, source: Grizzly Bears, to: Runeclaw Bear, combat: true}
    watch: [{damage: Runeclaw Bear}, {counters: Runeclaw Bear, kind: shield}]
    expect: {outcomes: [[0, 2]]}
  - do: [{damage: {amount: 2, source: Shock, to: Colossal Dreadmaw}}]
    watch: [{damage: Colossal Dreadmaw}]
    expect: {outcomes: [[2]]}
---
title: A fixed amount from each source
note: >-
  It applies to each source in full (615.10), and never prevents more than there is. The rest of an effect knows how
  much that was (615.5).
players:
  - {name: Alice, battlefield: [Hill Giant, Grizzly Bears]}
  - name: Bob
    battlefield:
      - custom: Soft Wall
        type: Enchantment
        text: >-
          If a source would deal damage to you, prevent 2 of that damage. You gain life equal to the damage prevented
          this way.
questions:
  - do:
      - damage:
          - {amount: 3, source: Hill Giant, to: Bob, combat: true}
          - {amount: 1, source: Grizzly Bears, to: Bob, combat: true}
    watch: [{lost_life: Bob}, {gained: Bob}]
    expect: {outcomes: [[1, 3]]}
---
title: An amount read from the board
note: "The amount that a static effect prevents is counted as the damage would be dealt (615.10)."
players:
  - {name: Alice}
  - name: Bob
    battlefield:
      - 2 Plains
      - custom: Field Wall
        type: Enchantment
        text: >-
          If a source would deal damage to you, prevent X of that damage, where X is the number of lands you control.
questions:
  - do: [{damage: {amount: 5, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17]]}
---
title: Damage that can't be prevented
note: >-
  A prevention effect still applies and does the rest of what it says, with nothing prevented, and a shield is not worn
  down (615.12).
players:
  - {name: Alice, battlefield: [Questing Beast, Hill Giant]}
  - {name: Bob, battlefield: [{card: Colossal Dreadmaw, counters: {shield: 1}}, Vigor]}
effects: [{card: Mending Hands, controller: Bob, target: Bob}]
questions:
  - do: [{damage: {amount: 3, source: Hill Giant, to: Colossal Dreadmaw, combat: true}}]
    watch:
      - {damage: Colossal Dreadmaw}
      - {counters: Colossal Dreadmaw, kind: shield}
      - {counters: Colossal Dreadmaw, kind: "+1/+1"}
    expect: {outcomes: [[3, 0, 0]]}
  - do:
      - {damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}
      - {damage: {amount: 5, source: Hill Giant, to: Bob}}
    watch: [{life: Bob}]
    expect: {outcomes: [[16]]}
  - do: [{damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17]]}
---
title: A ban on prevention must be in force
note: >-
  It does nothing from the hand, or while its condition is false (615.12). A condition that was not read is reported.
players:
  - name: Alice
    hand: [Leyline of Punishment]
    battlefield:
      - {custom: Day Flame, type: Enchantment, text: "As long as you control a Mountain, damage can't be prevented."}
      - {custom: Moon Flame, type: Enchantment, text: "As long as the moon is full, combat damage can't be prevented."}
      - Hill Giant
  - {name: Bob, battlefield: [Urza's Armor]}
questions:
  - do: [{damage: {amount: 3, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
  - do: [{enter: {card: Mountain, controller: Alice}}, {damage: {amount: 3, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17]]}
  - do: [{damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]], unread: [Moon Flame]}
---
title: The next time, in vain
note: "An effect for the next time that prevents nothing is not used up (609.7b, 615.12)."
players:
  - {name: Alice, battlefield: [Questing Beast, Hill Giant]}
  - {name: Bob}
effects: [{card: "Circle of Protection: Red", controller: Bob, target: Hill Giant}]
questions:
  - do:
      - {damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}
      - {damage: {amount: 2, source: Hill Giant, to: Bob}}
    watch: [{life: Bob}]
    expect: {outcomes: [[17]]}
  - do: [{damage: {amount: 3, source: Hill Giant, to: Bob}}, {damage: {amount: 2, source: Hill Giant, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
---
title: A shield is worn down
note: >-
  It prevents so much and no more. Its player shares it among sources of one moment, and cannot keep any back (615.7).
  Once it is spent there is nothing to order.
players:
  - {name: Alice, battlefield: [Child of Night, Hill Giant]}
  - {name: Bob, battlefield: [Urza's Armor]}
effects:
  - {card: Mending Hands, controller: Alice, target: Hill Giant}
  - {card: Samite Healer, controller: Bob, target: Bob}
questions:
  - do: [{damage: {amount: 3, source: Shock, to: Hill Giant}}, {damage: {amount: 3, source: Shock, to: Hill Giant}}]
    watch: [{damage: Hill Giant}]
    expect: {outcomes: [[2]]}
  - do:
      - damage:
          - {amount: 2, source: Child of Night, to: Bob, combat: true}
          - {amount: 3, source: Hill Giant, to: Bob, combat: true}
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[18, 20], [18, 21]]}
  - do: [{damage: {amount: 3, source: Shock, to: Bob}}, {damage: {amount: 3, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17]], orders: 2}
---
title: The rest is part of the damage event
note: "The life is gained as the other damage is dealt (615.5, 120.4d), so Worship leaves the total at 1."
players:
  - {name: Alice}
  - {name: Bob, life: 2, battlefield: [Worship, Grizzly Bears]}
effects: [{card: Candles' Glow, controller: Bob, target: Bob}]
questions:
  - do: [{damage: {amount: 9, source: Shock, to: Bob}}]
    watch: [{life: Bob}, {gained: Bob}]
    expect: {outcomes: [[1, 3]]}
---
title: A ban on some damage
note: "Damage from other sources can still be prevented (615.12)."
players:
  - {name: Alice, battlefield: [Questing Beast]}
  - {name: Bob, battlefield: [Hill Giant, Urza's Armor]}
questions:
  - do: [{damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
  - do: [{damage: {amount: 3, source: Questing Beast, to: Bob, combat: true}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17]]}
---
title: The rest of a prevention effect happens once
note: "Whether or not the damage can be prevented (615.5, 615.12)."
players:
  - name: Alice
    battlefield:
      - custom: Lens
        type: Artifact
        text: "If a source would deal damage to you, prevent that damage and draw a card."
  - {name: Bob, hand: [Leyline of Punishment]}
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Alice}}]
    watch: [{life: Alice}, {hand: Alice}]
    expect: {outcomes: [[20, 1]]}
  - do: [{enter: {card: Leyline of Punishment, controller: Bob}}, {damage: {amount: 2, source: Shock, to: Alice}}]
    watch: [{life: Alice}, {hand: Alice}]
    expect: {outcomes: [[18, 1]]}
---
title: A condition on unpreventable damage, where none is dealt
note: "It is not looked at (615.12), so life totals too great to compare are no obstacle."
players:
  - name: Alice
    life: 3000000
    battlefield:
      - custom: Pride
        type: Enchantment
        text: "As long as you have more life than an opponent, damage can't be prevented."
  - {name: Bob, life: 4000000}
questions:
  - {do: [{draw: {player: Alice, amount: 1}}], watch: [{hand: Alice}], expect: {outcomes: [[1]]}}
---
title: Counters come off for unpreventable damage too
note: 615.12 keeps the rest of the effect, and "that many" is the damage.
players:
  - {name: Alice, battlefield: [{card: Ugin's Conjurant, counters: {"+1/+1": 5}}]}
  - {name: Bob, battlefield: [Leyline of Punishment]}
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Ugin's Conjurant}}]
    watch: [{counters: Ugin's Conjurant, kind: "+1/+1"}, {damage: Ugin's Conjurant}]
    expect: {outcomes: [[3, 2]]}
---
title: The next time, when several sources deal damage at once
note: >-
  A shield against "a creature" is for one source (615.8), and which one is not followed. A shield against "damage"
  takes all of it, as the ruling on Mirrorwood Treefolk says.
players:
  - {name: Alice, pool: RWWWWW, battlefield: [{card: Circle of Solace, chosen: {creature_type: Giant}}, Mirrorwood Treefolk]}
  - {name: Bob, battlefield: [Hill Giant, Craw Giant]}
questions:
  - do:
      - {activate: Circle of Solace}
      - {resolve: all}
      - {damage: [{amount: 3, source: Hill Giant, to: Alice}, {amount: 6, source: Craw Giant, to: Alice}]}
    watch: [{life: Alice}]
    expect: {unread: [Circle of Solace]}
  - do:
      - {activate: {source: Mirrorwood Treefolk, targets: [Bob]}}
      - {resolve: all}
      - damage:
          - {amount: 3, source: Hill Giant, to: Mirrorwood Treefolk}
          - {amount: 6, source: Craw Giant, to: Mirrorwood Treefolk}
    watch: [{life: Bob}]
    expect: {outcomes: [[11]]}
---
title: A shield that would prevent nothing stays
note: Half of 1, rounded down, does not use it up (609.7b).
players: [{name: Alice, battlefield: [Dark Sphere]}, {name: Bob, battlefield: [Hill Giant]}]
questions:
  - do:
      - {activate: Dark Sphere}
      - {resolve: all}
      - {damage: {amount: 1, source: Hill Giant, to: Alice}}
      - {damage: {amount: 6, source: Hill Giant, to: Alice}}
    watch: [{life: Alice}]
    expect: {outcomes: [[13], [16]]}
---
title: That many cards are exiled for unpreventable damage too
note: 615.12 keeps the rest of the effect, and "that many" is the damage.
players:
  - {name: Alice, battlefield: [Gloom Surgeon]}
  - {name: Bob, battlefield: [Leyline of Punishment, Hill Giant]}
questions:
  - do: [{damage: {amount: 3, source: Hill Giant, to: Gloom Surgeon, combat: true}}]
    watch: [{exile: Alice}, {zone: Gloom Surgeon}]
    expect: {outcomes: [[3, graveyard]]}
---
title: Damage that cannot be prevented does not hold up another effect's rest
note: Life that is gained instead is part of the damage event, so Worship sees it (120.4d).
players:
  - name: Alice
    life: 2
    battlefield:
      - Worship
      - custom: Martyr
        type: Creature
        power: 1
        toughness: 1
        text: "If damage would be dealt to this creature, you gain that much life instead."
  - {name: Bob, battlefield: [{custom: Edict, type: Enchantment, text: "Damage can't be prevented."}]}
questions:
  - do: [{damage: {amount: 5, source: Shock, to: [Alice, Martyr]}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[2]]}
