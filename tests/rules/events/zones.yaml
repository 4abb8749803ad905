title: Destruction
note: >-
  It moves a permanent to its owner's graveyard (701.8, 701.8a, 400.3), unless that is indestructible (702.12b). The
  move is an event inside it (616.1g).
players:
  - name: Alice
    battlefield:
      - {card: Grizzly Bears, owner: Bob}
      - Darksteel Myr
      - custom: Moon Ox
        type: Creature — Ox
        power: 2
        toughness: 2
        text: "This creature has indestructible as long as the moon is full."
  - {name: Bob}
questions:
  - do: [{destroy: [Grizzly Bears, Darksteel Myr]}]
    watch: [{graveyard: Bob}, {graveyard: Alice}]
    expect: {outcomes: [[1, 0]]}
  - do: [{destroy: Moon Ox}]
    watch: [{zone: Moon Ox}]
    expect: {outcomes: [[graveyard]], unread: [Moon Ox]}
  - do: [{move: {card: Darksteel Myr, to: graveyard}}]
    watch: [{zone: Darksteel Myr}]
    expect: {outcomes: [[graveyard]]}
---
title: A back face that is written in a graveyard is its front
note: See 712.8a.
players: [{name: Alice, pool: B, graveyard: [Insectile Aberration], hand: [Reanimate]}, Bob]
questions:
  - do: [{cast: {card: Reanimate, targets: [Insectile Aberration]}}, {resolve: all}]
    watch: [{count: Alice/Wizard}]
    expect: {outcomes: [[1]]}
---
title: Umbra armor and shield counters
note: >-
  The Aura goes instead, and the damage with it (702.89a). A shield counter stops effects only (122.1c). The controller
  chooses (616.1).
players:
  - {name: Alice, battlefield: [{card: Runeclaw Bear, counters: {shield: 2}, damage: 2}]}
  - name: Bob
    battlefield:
      - {card: Hill Giant, damage: 1, counters: {shield: 2}}
      - {card: Hyena Umbra, attached_to: Hill Giant}
      - Grizzly Bears
      - {card: Holy Strength, attached_to: Grizzly Bears}
questions:
  - do: [{destroy: Hill Giant}]
    watch: [{zone: Hyena Umbra}, {damage: Hill Giant}, {counters: Hill Giant, kind: shield}, {zone: Runeclaw Bear}]
    expect: {outcomes: [[graveyard, 0, 2, graveyard], [battlefield, 1, 1, graveyard]], chooser: Bob}
  - do: [{destroy: Grizzly Bears}]
    watch: [{zone: Grizzly Bears}, {zone: Hyena Umbra}]
    expect: {outcomes: [[graveyard, battlefield]]}
---
title: Regeneration and its bans
note: "A ban stops regeneration alone, for what it names, while it is in force (701.19c)."
players:
  - name: Alice
    hand: [Wrath of God, {custom: Spare Rot, type: Enchantment, text: "Creatures can't be regenerated."}]
    pool: WWWW
    battlefield:
      - custom: Night Rot
        type: Enchantment
        text: "As long as you control a Swamp, green creatures can't be regenerated."
  - name: Bob
    battlefield: [Mossbridge Troll, Clergy of the Holy Nimbus, {card: Grizzly Bears, counters: {shield: 1}}]
questions:
  - do: [{destroy: Mossbridge Troll}]
    watch: [{zone: Mossbridge Troll}, {tapped: Mossbridge Troll}]
    expect: {outcomes: [[battlefield, true]]}
  - do: [{cast: Wrath of God}, {resolve: all}]
    watch: [{zone: Mossbridge Troll}, {zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard, battlefield]]}
  - do:
      - {enter: {card: Swamp, controller: Alice}}
      - {destroy: [Mossbridge Troll, Clergy of the Holy Nimbus, Grizzly Bears]}
    watch: [{zone: Mossbridge Troll}, {zone: Clergy of the Holy Nimbus}, {zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard, battlefield, battlefield]]}
---
title: A ban on regeneration that is in doubt
note: "Its condition was not read, so it is reported where something would regenerate (701.19c)."
players:
  - name: Alice
    battlefield:
      - {custom: Moon Rot, type: Enchantment, text: "As long as the moon is full, creatures can't be regenerated."}
      - Mossbridge Troll
      - Hill Giant
  - {name: Bob}
questions:
  - do: [{destroy: Mossbridge Troll}]
    watch: [{zone: Mossbridge Troll}]
    expect: {outcomes: [[battlefield]], unread: [Moon Rot]}
  - do: [{destroy: Hill Giant}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
---
title: From where and to where
note: >-
  A finality counter changes only the way from the battlefield to a graveyard (122.1h). Dying is that same move (700.4).
players:
  - name: Alice
    battlefield: [{card: Grizzly Bears, counters: {finality: 2}}, Hill Giant, Sol Ring]
    hand:
      - Gray Ogre
      - {custom: Wake, type: Sorcery, cost: "{0}", text: "If a creature died this turn, you gain 3 life."}
  - {name: Bob}
questions:
  - do:
      - {destroy: [Grizzly Bears, Sol Ring]}
      - {move: {card: Gray Ogre, to: graveyard}}
      - {move: {card: Hill Giant, to: hand}}
      - {cast: Wake}
      - {resolve: all}
    watch: [{zone: Grizzly Bears}, {life: Alice}]
    expect: {outcomes: [[exile, 20]]}
    also: {assumed: [{card: Wake}]}
  - do: [{move: {card: Grizzly Bears, to: hand}}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[hand]]}
  - do: [{destroy: Hill Giant}, {cast: Wake}, {resolve: all}]
    watch: [{zone: Hill Giant}, {life: Alice}]
    expect: {outcomes: [[graveyard, 23]]}
---
title: Deaths of one moment
note: >-
  A creature with no toughness and one with lethal damage die together (704.3), so the first sees the second die
  (603.10a).
players:
  - {name: Alice, battlefield: [{card: Zulaport Cutthroat, counters: {"-1/-1": 1}}, {card: Hill Giant, damage: 3}]}
  - {name: Bob}
questions:
  - do: [{draw: {player: Alice, amount: 1}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
---
title: Sacrificing and discarding
note: "Each is a move that a trigger can tell from any other, with its player and its card (701.21a, 701.9a)."
players:
  - name: Alice
    battlefield: [Bloodbriar, Blood Pet, Hill Giant, Megrim]
    hand: [{custom: Purge, type: Sorcery, cost: "{0}", text: "Each player discards a card."}, Gray Ogre]
  - {name: Bob, battlefield: [Blood Pet], hand: [Forest]}
questions:
  - do:
      - {activate: Alice/Blood Pet}
      - {resolve: all}
      - {activate: Bob/Blood Pet}
      - {resolve: all}
      - {destroy: Hill Giant}
      - {resolve: all}
    watch: [{counters: Bloodbriar, kind: "+1/+1"}, {life: Bob}]
    expect: {outcomes: [[1, 20]]}
  - do: [{cast: Purge}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}, {counters: Bloodbriar, kind: "+1/+1"}]
    expect: {outcomes: [[18, 20, 0]]}
  - do: [{move: {card: Forest, to: graveyard}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
---
title: The rest of the effect
note: "It comes once the card has moved, and reads the creature as it last was (608.2h)."
players:
  - {name: Alice, battlefield: [Ravenous Slime]}
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{destroy: Hill Giant}]
    watch: [{zone: Hill Giant}, {counters: Ravenous Slime, kind: "+1/+1"}]
    expect: {outcomes: [[exile, 3]]}
---
title: A commander's way home
note: >-
  From a hand or library it is a replacement effect, which its owner decides (903.9b). From a graveyard or exile it
  comes afterwards (903.9a).
players:
  - {name: Alice, battlefield: [{card: "Isamaru, Hound of Konda", owner: Bob}, Hill Giant]}
  - {name: Bob, commanders: ["Isamaru, Hound of Konda"]}
questions:
  - do: [{move: {card: Isamaru, to: hand}}]
    watch: [{zone: Isamaru}, {hand: Bob}]
    expect: {outcomes: [[hand, 1], [command, 0]]}
    best: {max: {hand: Bob}, for: Alice}
    also: {best: {possible: 1, forced: 0}}
  - do: [{move: {card: Isamaru, to: hand}}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[1], [0]]}
    best: {max: {hand: Bob}, for: Bob}
    also: {best: {forced: 1}}
  - do: [{move: {card: Isamaru, to: library}}]
    watch: [{zone: Isamaru}]
    expect: {outcomes: [[library], [command]]}
  - do: [{destroy: [Isamaru, Hill Giant]}]
    watch: [{zone: Isamaru}, {zone: Hill Giant}]
    expect: {outcomes: [[graveyard, graveyard], [command, graveyard]]}
  - do: [{move: {card: Hill Giant, to: hand}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[hand]]}
---
title: A commander is asked again
note: "The effect may apply a second time once another has changed the move, which makes four orders (903.9b)."
players:
  - name: Alice
    commanders: ["Isamaru, Hound of Konda"]
    battlefield:
      - "Isamaru, Hound of Konda"
      - custom: Undertow
        type: Enchantment
        text: "If a creature would leave the battlefield, shuffle it into its owner's library instead."
  - {name: Bob}
questions:
  - do: [{move: {card: Isamaru, to: hand}}]
    watch: [{zone: Isamaru}]
    expect: {outcomes: [[library], [command]], orders: 4}
---
title: Within a library
note: "A card put on the bottom has not changed zones (400.7), so a commander stays there (903.9b)."
players:
  - name: Alice
    commanders: ["Isamaru, Hound of Konda"]
    library: ["Isamaru, Hound of Konda", Forest]
    hand: [{custom: Peek, type: Sorcery, cost: "{0}", text: "Scry 1."}]
  - {name: Bob}
questions:
  - do: [{cast: Peek}, {resolve: all}]
    watch: [{zone: Isamaru}]
    expect: {outcomes: [[library]]}
---
title: A token goes no further
note: "Once in the hand it cannot be discarded (111.8)."
players:
  - name: Alice
    battlefield: [{token: Soldier, type: Creature — Soldier, colors: [W], power: 1, toughness: 1, count: 1}]
    hand:
      - custom: Sweep
        type: Sorcery
        cost: "{0}"
        text: "Return all creatures to their owners' hands. Then exile all cards from your hand."
      - custom: Twice
        type: Sorcery
        cost: "{0}"
        text: "Exile target creature, then put it into its owner's graveyard."
  - name: Bob
    battlefield:
      - custom: Grave Toll
        type: Enchantment
        text: "Whenever a creature is put into a graveyard from anywhere, you gain 1 life."
questions:
  - do: [{cast: {card: Twice, targets: [Soldier]}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
---
title: Unread text about leaving
note: "It could replace the destruction or the move (614.1), so it is reported."
players:
  - name: Alice
    battlefield:
      - {custom: Odd Charm, type: Enchantment, text: "Creatures can't be destroyed on weekdays."}
      - Hill Giant
  - name: Bob
    battlefield:
      - custom: Odd Chain
        type: Enchantment
        text: "Creatures can't be returned to hands or leave the battlefield on weekdays."
questions:
  - do: [{destroy: Hill Giant}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]], unread: [Odd Charm, Odd Chain]}
  - do: [{move: {card: Hill Giant, to: hand}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[hand]], unread: [Odd Chain]}
---
title: The rest comes with the move
note: "A creature that leaves in the same moment does not see the Zombie enter (614.6, 603.6a)."
players:
  - {name: Alice, battlefield: ["Kalitas, Traitor of Ghet", Soul Warden]}
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{destroy: [Soul Warden, Hill Giant]}, {resolve: all}]
    watch: [{count: Alice/Zombie}, {life: Alice}]
    expect: {outcomes: [[1, 20]]}
---
title: An Aura destroyed along with its creature
note: "Umbra armor still saves the creature (702.89a, 614.4)."
players:
  - {name: Alice, hand: [Planar Cleansing], pool: WWWWWW}
  - {name: Bob, battlefield: [Hill Giant, {card: Hyena Umbra, attached_to: Hill Giant}]}
questions:
  - do: [{cast: Planar Cleansing}, {resolve: all}]
    watch: [{zone: Hill Giant}, {zone: Hyena Umbra}]
    expect: {outcomes: [[battlefield, graveyard]]}
---
title: A shield counter and lethal damage
note: "It does nothing against the state-based action (122.1c), so only the Aura applies (702.89a)."
players:
  - {name: Alice}
  - name: Bob
    battlefield:
      - {card: Grizzly Bears, damage: 3, counters: {shield: 1}}
      - {card: Hyena Umbra, attached_to: Grizzly Bears}
questions:
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{zone: Hyena Umbra}, {counters: Grizzly Bears, kind: shield}]
    expect: {outcomes: [[graveyard, 1]], chooser: null}
---
title: Each destination is its own
note: "An effect on moves to a library leaves the others alone (903.9b, 903.9a)."
players:
  - name: Alice
    commanders: ["Isamaru, Hound of Konda"]
    battlefield: ["Isamaru, Hound of Konda", Zulaport Cutthroat]
  - {name: Bob}
questions:
  - do: [{destroy: Isamaru}, {resolve: all}]
    watch: [{zone: Isamaru}, {life: Bob}]
    expect: {outcomes: [[graveyard, 19], [command, 19]]}
---
title: A ban in doubt and another shield
note: "It could stop only regeneration (701.19c), so it is not reported for a shield counter."
players:
  - name: Alice
    battlefield:
      - {custom: Moon Rot, type: Enchantment, text: "As long as the moon is full, creatures can't be regenerated."}
      - {card: Hill Giant, counters: {shield: 1}}
  - {name: Bob}
questions:
  - do: [{destroy: Hill Giant}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
---
title: Unread text and other events
note: "It is not reported where nothing moves (400.7)."
players:
  - name: Alice
    battlefield: [{custom: Odd Chain, type: Enchantment, text: "Creatures can't leave the battlefield on weekdays."}]
  - {name: Bob}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
---
title: From one zone only
note: "An effect on dying leaves a discarded card alone (700.4)."
players:
  - {name: Alice, battlefield: [Ravenous Slime]}
  - {name: Bob, hand: [Hill Giant]}
questions:
  - do: [{move: {card: Hill Giant, to: graveyard}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
---
title: The order of an effect and its event
note: "Only a change of zone has the rest of the effect wait. A land's life is paid before it enters (614.12a)."
players:
  - name: Alice
    hand: [Steam Vents]
    battlefield:
      - custom: Fill
        type: Enchantment
        text: "Whenever a land enters, if you have 20 or more life, you draw a card."
  - {name: Bob}
questions:
  - do: [{enter: {card: Steam Vents, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}, {stack: all}, {hand: Alice}]
    expect: {outcomes: [[20, [], 1], [18, [], 0]]}
  - do: [{enter: {card: Steam Vents, controller: Alice}}]
    watch: [{life: Alice}, {stack: all}]
    expect: {outcomes: [[20, [Fill]], [18, []]]}
---
title: A commander under another player's control
note: "Its owner decides, whoever sits first (903.9b)."
players:
  - {name: Alice, commanders: ["Isamaru, Hound of Konda"]}
  - {name: Bob, battlefield: [{card: "Isamaru, Hound of Konda", owner: Alice}]}
questions:
  - do: [{move: {card: Isamaru, to: hand}}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[1], [0]]}
    best: {max: {hand: Alice}, for: Alice}
    also: {best: {forced: 1}}
---
title: Each move has its own origin
note: >-
  A discarded card does not die because another just did (700.4). A card that moves within its library is not put into
  it (400.7).
players:
  - name: Alice
    library: [Forest, Island]
    battlefield: [Grizzly Bears, {custom: Urn, type: Artifact, text: "Whenever a creature dies, you gain 1 life."}]
    hand:
      - Hill Giant
      - {custom: Purge, type: Sorcery, cost: "{0}", text: "Sacrifice a creature, then discard a card."}
  - name: Bob
    battlefield: ["Wan Shi Tong, All-Knowing"]
    library: [Forest, Island]
    hand: [{custom: Glance, type: Instant, cost: "{0}", text: "Scry 1."}]
questions:
  - {do: [{cast: Purge}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
  - {do: [{cast: Glance}, {resolve: all}], watch: [{count: Bob/Spirit}], expect: {outcomes: [[1]]}}
---
title: A token that has died holds up nothing else
note: "It goes to the graveyard, where only it can go no further (111.8). The rest of the spell happens."
players:
  - {name: Alice, pool: GGGG, hand: [Natural End]}
  - {name: Bob, battlefield: [Food]}
questions:
  - do: [{cast: Natural End}, {resolve: all}]
    watch: [{count: Bob/Food}, {life: Alice}]
    expect: {outcomes: [[0, 23]]}
---
title: One creature is destroyed as another is put into the graveyard
note: "Both happen at once (704.3), so a creature that dies then sees both, and the loser of the game loses."
players:
  - {name: Alice, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bob}
questions:
  - do: [{damage: {amount: 20, source: Shock, to: [Grizzly Bears, Alice]}}]
    watch: [{zone: Grizzly Bears}, {result: game}]
    expect: {outcomes: [[graveyard, Bob]]}
---
title: What was returned this way
note: "A commander that goes to the command zone instead was not returned to a hand (903.9b, 614.6)."
players:
  - name: Alice
    commanders: ["Isamaru, Hound of Konda"]
    battlefield: ["Isamaru, Hound of Konda", Grizzly Bears]
    hand:
      - custom: Recall All
        type: Sorcery
        cost: "{0}"
        text: "Return all creatures to their owners' hands. You gain 1 life for each creature returned this way."
  - {name: Bob}
questions:
  - do: [{cast: Recall All}, {resolve: all}]
    watch: [{zone: "Isamaru, Hound of Konda"}, {gained: Alice}]
    expect: {outcomes: [[hand, 2], [command, 1]]}
---
title: Regeneration is forbidden only to those named
note: "An artifact regenerates though creatures can't (701.19c). Where nothing is destroyed, nobody asks."
players:
  - name: Alice
    life: 3000000
    battlefield:
      - Welding Jar
      - Sol Ring
      - Grizzly Bears
      - {custom: Blight, type: Enchantment, text: "As long as you control a creature, creatures can't be regenerated."}
    hand:
      - custom: Pride
        type: Enchantment
        text: "As long as you have more life than an opponent, creatures can't be regenerated."
  - {name: Bob, life: 4000000}
questions:
  - do: [{activate: {source: Welding Jar, targets: [Sol Ring]}}, {resolve: all}, {destroy: Sol Ring}]
    watch: [{zone: Sol Ring}]
    expect: {outcomes: [[battlefield]]}
  - do: [{enter: {card: Pride, controller: Alice}}, {draw: {player: Bob, amount: 1}}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[1]]}
---
title: A land card reaches the graveyard though the permanent was no land
note: A trigger on "from anywhere" does not look back (603.6c).
players:
  - name: Alice
    battlefield:
      - The Gitrog Monster
      - Forest
      - {custom: Cage, type: Enchantment — Aura, attached_to: Forest, text: "Enchant permanent\nEnchanted permanent is an enchantment."}
questions:
  - {do: [{destroy: Forest}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[1]]}}
---
title: An artifact regenerates though creatures cannot
note: The ban (701.19c) is about creatures, and the Bears only turn it on.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Sol Ring
      - Welding Jar
      - {custom: Blight, type: Enchantment, text: "As long as you control a creature, creatures can't be regenerated."}
questions:
  - do: [{activate: {source: Welding Jar, targets: [Sol Ring]}}, {resolve: all}, {destroy: Sol Ring}]
    watch: [{zone: Sol Ring}]
    expect: {outcomes: [[battlefield]]}
---
title: What it wore as it left
note: It is known though the Aura or Equipment left too (603.10a, 608.2h).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - Craw Wurm
      - {card: Bonesplitter, attached_to: Grizzly Bears}
      - {card: Holy Strength, attached_to: Hill Giant}
      - custom: Ledger
        type: Artifact
        text: |-
          Whenever an equipped creature dies, you gain 1 life.
          Whenever an enchanted creature dies, you gain 10 life.
          Whenever a modified creature dies, you gain 100 life.
  - {name: Bob, battlefield: [{card: Pacifism, attached_to: Craw Wurm}]}
questions:
  - do: [{destroy: [Grizzly Bears, Bonesplitter]}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[101]]}
  - do: [{destroy: [Hill Giant, Holy Strength]}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[110]]}
  - do: [{destroy: [Craw Wurm, Pacifism]}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[10]]}
---
title: An Aura with umbra armor is destroyed this way
note: The spell destroys it in the creature's place (702.89a).
players:
  - {name: Alice, hand: [Culling Ritual], pool: BBGG}
  - {name: Bob, battlefield: [Grizzly Bears, {card: Bear Umbra, attached_to: Grizzly Bears}]}
questions:
  - do: [{cast: Culling Ritual}, {resolve: all}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[B], [G]]}
---
title: Umbra armor that unread text may give
note: See 702.89a.
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - {card: Pacifism, attached_to: Hill Giant}
      - {custom: Charm, type: Artifact, text: "As long as the moon is full, Auras you control have umbra armor."}
questions:
  - {do: [{destroy: Hill Giant}], expect: {unread: [Charm]}}
---
title: What another card's effect exiles is not exiled with the source
note: See 607.2a and 614.14.
players: [{name: Alice, pool: R, hand: [Island], battlefield: [{card: Bomat Courier, exiled: [Forest]}, Rest in Peace]}]
questions:
  - {do: [{activate: Bomat Courier}, {resolve: all}], watch: [{hand: Alice}], expect: {outcomes: [[1]]}}
---
title: A granted ability is not linked to a printed one
note: See 607.1.
players:
  - name: Alice
    battlefield:
      - Petradon
      - {custom: Gift, type: Enchantment, text: 'Creatures you control have "{T}: Exile target card from a graveyard."'}
  - {name: Bob, graveyard: [Serra Angel]}
questions:
  - do: [{activate: {source: Petradon, ability: 2}}, {resolve: all}, {destroy: Petradon}, {resolve: all}]
    watch: [{zone: Serra Angel}]
    expect: {outcomes: [[exile]]}
---
title: That card, wherever it went
note: >-
  A commander that goes to the command zone instead (903.9b) is still the card that was revealed (400.7j, 608.2h), but
  is not among those that were shuffled in (614.6).
players:
  - name: Alice
    commanders: [Teysa Karlov]
    battlefield: ["Yuriko, the Tiger's Shadow"]
    library: [Teysa Karlov]
  - name: Bob
    commanders: ["Isamaru, Hound of Konda"]
    hand: [Whirlpool Rider, "Isamaru, Hound of Konda", Forest]
    library: [3 Forest]
questions:
  - do: [{damage: {amount: 1, source: Yuriko, to: Bob, combat: true}}, {resolve: all}]
    watch: [{lost_life: Bob}, {zone: Teysa Karlov}]
    expect: {outcomes: [[5, hand], [5, command]]}
  - do: [{enter: {card: Whirlpool Rider, controller: Bob}}, {resolve: all}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[2], [1]], unread: ["Isamaru, Hound of Konda"]}
---
title: Damage is more than its results, and does not hold up the rest of an effect
note: Unlike a destruction, it stays an event of its own. Worship sees the life that Awe Strike gives (120.4d).
players:
  - {name: Alice, life: 2, pool: W, hand: [Awe Strike], battlefield: [Worship, Hill Giant]}
  - {name: Bob, battlefield: [Tyrranax Atrocity, Gray Ogre]}
turn: {active: Bob, step: combat}
questions:
  - do:
      - {cast: {card: Awe Strike, targets: [Gray Ogre]}}
      - {resolve: all}
      - damage:
          - {amount: 4, source: Tyrranax Atrocity, to: Alice, combat: true}
          - {amount: 2, source: Gray Ogre, to: Alice, combat: true}
    watch: [{life: Alice}, {poison: Alice}]
    expect: {outcomes: [[1, 3]]}
---
title: A discarded card is judged in the graveyard
note: A trigger on discarding does not look back in time (603.10).
players:
  - name: Alice
    hand: [Grizzly Bears]
    battlefield:
      - {custom: Ash, type: Enchantment, text: "All cards in graveyards are black."}
      - {custom: Urn, type: Artifact, text: "Whenever you discard a black card, you gain 1 life.\n{0}: Discard a card."}
questions:
  - {do: [{activate: Urn}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
---
title: What it wore is remembered until its trigger resolves
note: The condition reads last known information (603.4, 608.2h). What came off earlier is no part of that.
players:
  - name: Alice
    battlefield:
      - &squire
        custom: Squire
        id: armed
        type: Creature
        power: 1
        toughness: 1
        text: |-
          Whenever you draw a card, if this creature is equipped, you gain 1 life.
          Whenever you draw a card, if this creature is modified, you gain 100 life.
      - {card: Bonesplitter, attached_to: armed}
  - name: Bob
    battlefield:
      - <<: *squire
        id: blessed
        text: |-
          Whenever you draw a card, if this creature is enchanted, you gain 10 life.
          Whenever you draw a card, if this creature is modified, you gain 100 life.
      - {card: Holy Strength, attached_to: blessed}
questions:
  - do: [&alice {draw: {player: Alice, amount: 1}}, {destroy: armed}, {resolve: all}]
    watch: &gains [{gained: Alice}, {gained: Bob}]
    expect: {outcomes: [[101, 0]]}
  - do: [&bob {draw: {player: Bob, amount: 1}}, {destroy: blessed}, {resolve: all}]
    watch: *gains
    expect: {outcomes: [[0, 110]]}
  - {do: [*alice, {destroy: Bonesplitter}, {destroy: armed}, {resolve: all}], watch: *gains, expect: {outcomes: [[0, 0]]}}
  - {do: [*bob, {destroy: Holy Strength}, {destroy: blessed}, {resolve: all}], watch: *gains, expect: {outcomes: [[0, 0]]}}
---
title: A Fortification does not modify a land
note: Only counters, Equipment and its controller's Auras do (700.9).
players:
  - name: Alice
    battlefield:
      - Dryad Arbor
      - {card: Darksteel Garrison, attached_to: Dryad Arbor}
      - {custom: Ledger, type: Artifact, text: "Whenever a modified creature dies, you gain 1 life."}
questions:
  - {do: [{move: {card: Dryad Arbor, to: graveyard}}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[0]]}}
---
title: A ban on regeneration is not about what meets its condition
note: The artifact is not black, so it regenerates (701.19c).
players:
  - name: Alice
    battlefield:
      - Walking Corpse
      - {custom: Idol, type: Artifact, text: "{0}: Regenerate this artifact."}
      - custom: Blight
        type: Enchantment - Aura
        attached_to: Walking Corpse
        text: |-
          Enchant permanent
          As long as enchanted permanent is a black permanent, black permanents can't be regenerated.
questions:
  - {do: [{activate: Idol}, {resolve: all}, {destroy: Idol}], watch: [{zone: Idol}], expect: {outcomes: [[battlefield]]}}
