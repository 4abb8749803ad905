title: Losing by life, cards or poison
note: 704.5a, 704.5b, 704.5c. An empty library alone does no harm.
players:
  - name: Alice
    library: 1
    poison: 8
  - name: Bob
questions:
  - do: [{lose_life: {player: Alice, amount: 19}}]
    watch: [{lost: Alice}]
    expect: {outcomes: [[false]]}
  - do: [{lose_life: {player: Alice, amount: 20}}]
    watch: [{lost: Alice}, {lost: Bob}]
    expect: {outcomes: [[true, false]]}
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{lost: Alice}]
    expect: {outcomes: [[false]]}
  - do: [{draw: {player: Alice, amount: 2}}]
    watch: [{lost: Alice}]
    expect: {outcomes: [[true]]}
  - do: [{counters: {to: Alice, kind: poison, amount: 1}}]
    watch: [{lost: Alice}]
    expect: {outcomes: [[false]]}
  - do: [{counters: {to: Alice, kind: poison, amount: 2}}]
    watch: [{lost: Alice}]
    expect: {outcomes: [[true]]}
---
title: A creature whose size is not understood is reported when it is asked about
players:
  - {name: Alice, life: 21, battlefield: [Roiling Horror, Hill Giant]}
  - Bob
questions:
  - {do: [{lose_life: {player: Alice, amount: 5}}], watch: [{zone: Roiling Horror}], expect: {unread: [Roiling Horror]}}
  - {do: [{lose_life: {player: Alice, amount: 5}}], watch: [{zone: Hill Giant}], expect: {outcomes: [[battlefield]]}}
---
title: Like tokens stay one count where the legend rule does not touch them
players: [{name: Alice, battlefield: [{token: Treasure, count: 1000}, "Krenko, Mob Boss"]}, Bob]
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{count: Alice/Treasure}], expect: {outcomes: [[1000]]}}
---
title: A thousand like legends leave one
note: See 704.5j.
players: [{name: Alice, battlefield: [{token: Soldier, type: Legendary Creature — Soldier, power: 1, toughness: 1, count: 1000}]}, Bob]
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{count: Alice/Soldier}], expect: {outcomes: [[1]]}}
---
title: Persist that could not return a card leaves nothing behind
players: [{name: Alice, battlefield: [Kitchen Finks, "Grafdigger's Cage"]}, Bob]
questions:
  - do: [{destroy: Kitchen Finks}, {resolve: all}, {destroy: "Grafdigger's Cage"}, {enter: {card: Kitchen Finks, controller: Alice}}]
    watch: [{counters: Kitchen Finks, kind: "-1/-1"}]
    expect: {outcomes: [[0]]}
---
title: An ability resolves after its source has left with its owner
note: It uses last known information (113.7a).
players: [{name: Alice, battlefield: [{card: Prodigal Pyromancer, owner: Bob}]}, Bob, Carol]
questions:
  - do: [{activate: {source: Prodigal Pyromancer, targets: [Carol]}}, {lose_life: {player: Bob, amount: 20}}, {resolve: all}]
    watch: [{life: Carol}]
    expect: {outcomes: [[19]]}
---
title: An effect outlasts a permanent that left with its owner
players: [{name: Alice, pool: RRR, hand: [Act of Treason]}, {name: Bob, battlefield: [Grizzly Bears]}, Carol]
questions:
  - do:
      - {cast: {card: Act of Treason, targets: [Grizzly Bears]}}
      - {resolve: all}
      - {lose_life: {player: Bob, amount: 20}}
      - {gain_life: {player: Alice, amount: 1}}
    watch: [{life: Alice}, {count: Alice/Bear}]
    expect: {outcomes: [[21, 0]]}
---
title: The legend rule leaves one of several like tokens
note: See 704.5j.
players:
  - {name: Alice, pool: WW, battlefield: [Leyline of Singularity, Doubling Season], hand: [Raise the Alarm]}
  - Bob
questions:
  - {do: [{cast: Raise the Alarm}, {resolve: all}], watch: [{count: Alice/Soldier}], expect: {outcomes: [[1]]}}
---
title: A trigger on a permanent that leaves with its owner is reported
note: It would trigger by 603.6c.
players:
  - {name: Alice, battlefield: [{card: Reveillark, owner: Bob}], graveyard: [Grizzly Bears]}
  - {name: Bob, battlefield: [Thragtusk]}
  - {name: Carol, battlefield: [Hill Giant]}
questions:
  - {do: [{lose_life: {player: Bob, amount: 20}}], watch: [{zone: Grizzly Bears}], expect: {unread: [Reveillark]}}
  - {do: [{lose_life: {player: Carol, amount: 20}}], watch: [{zone: Grizzly Bears}], expect: {outcomes: [[graveyard]]}}
---
title: A failed draw counts until the next check only
note: 704.5b. Once the Angel has seen Alice through it, losing the Angel does not lose her the game.
players:
  - name: Alice
    library: 0
    battlefield: [Platinum Angel]
  - name: Bob
questions:
  - do: [{draw: {player: Alice, amount: 1}}, {destroy: Platinum Angel}]
    watch: [{lost: Alice}]
    expect: {outcomes: [[false]]}
---
title: A team loses together
note: 704.6a, 704.6b. It takes fifteen poison counters between the two, and ten on one is not enough.
players:
  - name: Alice
    team: A
    poison: 9
  - name: Ann
    team: A
    poison: 4
  - name: Bob
    team: B
    poison: 8
  - name: Ben
    team: B
questions:
  - do: [{counters: {to: Alice, kind: poison, amount: 1}}]
    watch: [{result: game}]
    expect: {outcomes: [[ongoing]]}
  - do: [{counters: {to: Alice, kind: poison, amount: 2}}]
    watch: [{result: game}]
    expect: {outcomes: [[B]]}
  - do: [{lose_life: {player: Ann, amount: 30}}]
    watch: [{lost: Alice}]
    expect: {outcomes: [[true]]}
---
title: Commander damage
note: 704.6c counts combat damage from one commander.
players:
  - name: Alice
    commanders: ["Isamaru, Hound of Konda"]
    battlefield: ["Isamaru, Hound of Konda", Hill Giant]
  - name: Bob
    life: 40
questions:
  - do:
      - {damage: {amount: 20, source: Isamaru, to: Bob, combat: true}}
      - {damage: {amount: 1, source: Hill Giant, to: Bob, combat: true}}
      - {damage: {amount: 1, source: Isamaru, to: Bob}}
    watch: [{lost: Bob}]
    expect: {outcomes: [[false]]}
  - do:
      - {damage: {amount: 20, source: Isamaru, to: Bob, combat: true}}
      - {move: {card: Isamaru, to: command}}
      - {enter: {card: Isamaru, controller: Alice}}
      - {damage: {amount: 1, source: Isamaru, to: Bob, combat: true}}
    watch: [{lost: Bob}]
    expect: {outcomes: [[true]]}
---
title: Tokens cease to exist
note: 704.5d. A card stays where it goes.
players:
  - name: Alice
    battlefield: [Food, Treasure, Sol Ring]
  - name: Bob
questions:
  - do: [{move: {card: Food, to: hand}}, {move: {card: Sol Ring, to: hand}}]
    watch: [{zone: Food}, {zone: Treasure}, {hand: Alice}]
    expect: {outcomes: [[gone, battlefield, 1]]}
---
title: Toughness and damage
note: No toughness is not destruction (704.5f). Lethal damage (704.5g) and deathtouch (704.5h) are.
players:
  - name: Alice
    battlefield: [Hill Giant, Darksteel Myr, Typhoid Rats, Sol Ring]
    hand: [Walking Ballista]
  - name: Bob
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Hill Giant}}]
    watch: [{zone: Hill Giant}, {zone: Sol Ring}, {zone: Walking Ballista}]
    expect: {outcomes: [[battlefield, battlefield, hand]]}
  - do: [{damage: {amount: 3, source: Shock, to: Hill Giant}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
  - do: [{damage: {amount: 1, source: Typhoid Rats, to: Hill Giant}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
  - do: [{damage: {amount: 3, source: Typhoid Rats, to: Darksteel Myr}}]
    watch: [{zone: Darksteel Myr}]
    expect: {outcomes: [[battlefield]]}
  - do: [{counters: {to: Darksteel Myr, kind: "-1/-1"}}]
    watch: [{zone: Darksteel Myr}]
    expect: {outcomes: [[graveyard]]}
  - do: [{enter: {card: Walking Ballista, controller: Alice}}]
    watch: [{zone: Walking Ballista}]
    expect: {outcomes: [[graveyard]]}
---
title: Regeneration answers damage once
note: 704.5h looks only at damage since the last check. Regeneration is no help against 704.5f.
players:
  - name: Alice
    pool: BB
    battlefield:
      - Drudge Skeletons
      - Typhoid Rats
      - {custom: Wither, type: Creature - Elemental, power: 1, toughness: 1, text: "Wither\nDeathtouch"}
  - name: Bob
questions:
  - do:
      - {activate: Drudge Skeletons}
      - {resolve: all}
      - {damage: {amount: 1, source: Typhoid Rats, to: Drudge Skeletons}}
    watch: [{zone: Drudge Skeletons}]
    expect: {outcomes: [[battlefield]]}
  - do: [{activate: Drudge Skeletons}, {resolve: all}, {damage: {amount: 1, source: Wither, to: Drudge Skeletons}}]
    watch: [{zone: Drudge Skeletons}]
    expect: {outcomes: [[graveyard]]}
---
title: A size that is not understood
note: 704.5f is not applied to a creature that unread text may hold up, until something happens to it.
players:
  - name: Alice
    battlefield:
      - Typhoid Rats
      - {custom: Blob, type: Creature - Ooze, power: 0, toughness: 0, text: "This creature gets +1/+1 for each hum."}
  - name: Bob
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{zone: Blob}]
    expect: {outcomes: [[battlefield]]}
  - do: [{damage: {amount: 1, source: Shock, to: Blob}}]
    watch: [{zone: Blob}]
    expect: {outcomes: [[graveyard]], unread: [Blob]}
  - do: [{counters: {to: Blob, kind: "-1/-1"}}]
    watch: [{zone: Blob}]
    expect: {outcomes: [[graveyard]], unread: [Blob]}
  - do: [{move: {card: Blob, to: hand}}, {enter: {card: Blob, controller: Alice}}]
    watch: [{zone: Blob}]
    expect: {outcomes: [[graveyard]], unread: [Blob]}
---
title: Unread sizes that could change who dies
note: 704.5g. A bonus matters to a creature that would die, and a penalty to one that was harmed and lives.
players:
  - name: Alice
    battlefield: [Hill Giant]
    hand:
      - {custom: Feast, type: Enchantment, text: "Creatures get +1/+1 for each hum."}
      - {custom: Famine, type: Enchantment, text: "Creatures get -1/-1 for each hum."}
  - name: Bob
questions:
  - do: [{enter: {card: Feast, controller: Alice}}, {damage: {amount: 3, source: Shock, to: Hill Giant}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]], unread: [Feast]}
  - do: [{enter: {card: Feast, controller: Alice}}, {damage: {amount: 1, source: Shock, to: Hill Giant}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
  - do: [{enter: {card: Famine, controller: Alice}}, {damage: {amount: 1, source: Shock, to: Hill Giant}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]], unread: [Famine]}
  - do: [{enter: {card: Famine, controller: Alice}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
---
title: Toughness and damage both past the limit
note: 704.5g cannot be decided then, and the question is refused.
players:
  - name: Alice
    battlefield: [{custom: Titan, type: Creature - Giant, power: 1, toughness: 3000000}]
  - name: Bob
questions:
  - do: [{damage: {amount: 2500000, source: Shock, to: Titan}}]
    watch: [{zone: Titan}]
    also: {error: limit}
  - do: [{damage: {amount: 5, source: Shock, to: Titan}}]
    watch: [{zone: Titan}]
    expect: {outcomes: [[battlefield]]}
---
title: Planeswalkers and battles
note: 704.5i, 704.5w. A Siege would stay for its own trigger (704.5v, 310.12b), which is reported.
players:
  - name: Alice
    battlefield:
      - {card: Chandra Nalaar, counters: {loyalty: 2}}
      - {custom: Skirmish, type: Battle, defense: 2}
      - {card: Invasion of Zendikar, counters: {defense: 3}}
      - Invasion of Ixalan
  - name: Bob
questions:
  - do: [{damage: {amount: 1, source: Shock, to: [Chandra Nalaar, Skirmish]}}]
    watch: [{zone: Chandra Nalaar}, {zone: Skirmish}, {zone: Invasion of Ixalan}]
    expect: {outcomes: [[battlefield, battlefield, battlefield]]}
  - do: [{damage: {amount: 2, source: Shock, to: [Chandra Nalaar, Skirmish]}}]
    watch: [{zone: Chandra Nalaar}, {zone: Skirmish}]
    expect: {outcomes: [[graveyard, graveyard]]}
  - do: [{damage: {amount: 3, source: Shock, to: Invasion of Zendikar}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]], unread: [Invasion of Zendikar]}
---
title: The legend rule
note: 704.5j. It binds legendary permanents of one name and one controller, who keeps either.
players:
  - name: Alice
    battlefield: [{card: Mox Opal, id: old, tapped: true}, Mox Amber, 2 Sol Ring]
    hand: [{card: Mox Opal, id: new}]
  - name: Bob
    battlefield: [{card: Mox Opal, id: theirs}]
questions:
  - do: [{enter: {card: new, controller: Alice}}]
    watch: [{zone: old}, {zone: new}, {zone: theirs}, {graveyard: Alice}]
    expect: {outcomes: [[battlefield, graveyard, battlefield, 1], [graveyard, battlefield, battlefield, 1]]}
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{graveyard: Alice}, {graveyard: Bob}]
    expect: {outcomes: [[0, 0]]}
---
title: The controller chooses which legend stays
note: 704.5j. Bob can always keep the copy that he wants, and Alice has no say.
players:
  - name: Alice
  - name: Bob
    battlefield: [{card: Mox Opal, id: old, counters: {charge: 1}}]
    hand: [{card: Mox Opal, id: new}]
questions:
  - do: [{enter: {card: new, controller: Bob}}]
    watch: [{counters: old, kind: "charge"}]
    best: {max: {counters: old, kind: charge}, for: Bob}
    expect: {outcomes: [[0], [1]]}
    also: {best: {forced: 1}}
  - do: [{enter: {card: new, controller: Bob}}]
    watch: [{counters: old, kind: "charge"}]
    best: {max: {counters: old, kind: charge}, for: Alice}
    expect: {outcomes: [[0], [1]]}
    also: {best: {forced: 0}}
---
title: Exemptions from the legend rule
note: 704.5j gives way to an effect, for the permanents that it names and while its condition holds.
players:
  - name: Alice
    battlefield: [Mirror Box, 2 Mox Opal]
  - name: Bob
    battlefield: [2 Mox Amber]
    hand:
      - {custom: Glass, type: Enchantment, text: "As long as you control a Swamp, the \"legend rule\" doesn't apply."}
      - Mirror Gallery
      - Mox Amber
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{count: Alice/Mox Opal}, {count: Bob/Mox Amber}]
    expect: {outcomes: [[2, 1]]}
  - do: [{enter: {card: Glass, controller: Bob}}]
    watch: [{count: Bob/Mox Amber}]
    expect: {outcomes: [[1]]}
  - do:
      - {enter: {card: Swamp, controller: Bob}}
      - {enter: {card: Glass, controller: Bob}}
      - {enter: {card: Mox Amber, controller: Bob}}
    watch: [{count: Bob/Mox Amber}]
    expect: {outcomes: [[2]]}
---
title: The world rule
note: 704.5k keeps the newest, whoever controls it.
players:
  - name: Alice
    pool: BBBB
    battlefield: [Concordant Crossroads, Sol Ring]
    hand: [Nether Void, Arboria]
  - name: Bob
    hand: [Gravity Sphere]
questions:
  - do: [{enter: {card: Gravity Sphere, controller: Bob}}]
    watch: [{zone: Concordant Crossroads}, {zone: Gravity Sphere}, {zone: Sol Ring}]
    expect: {outcomes: [[graveyard, battlefield, battlefield]]}
  - do: [{cast: Nether Void}]
    watch: [{zone: Concordant Crossroads}, {zone: Nether Void}]
    expect: {outcomes: [[battlefield, stack]]}
---
title: Auras need something to enchant
note: 704.5m. The host may leave, stop fitting, or gain protection (702.16c), even from an Aura that gives protection.
players:
  - name: Alice
    pool: W
    battlefield:
      - Hill Giant
      - {card: Spirit Mantle, attached_to: Hill Giant}
      - {card: Curse of Exhaustion, attached_to: Bob}
      - Holy Strength
    hand:
      - Unholy Strength
      - custom: Bless
        type: Instant
        cost: "{W}"
        text: "Target creature gains protection from white until end of turn."
      - {custom: Root, type: Instant, cost: "{W}", text: "Target creature becomes a land."}
      - Song of the Dryads
  - name: Bob
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{zone: Spirit Mantle}, {zone: Curse of Exhaustion}, {zone: Holy Strength}, {zone: Unholy Strength}]
    expect: {outcomes: [[battlefield, battlefield, graveyard, hand]]}
  - do: [{destroy: Hill Giant}]
    watch: [{zone: Spirit Mantle}]
    expect: {outcomes: [[graveyard]]}
  - do: [{cast: Bless}, {resolve: all}]
    watch: [{zone: Spirit Mantle}]
    expect: {outcomes: [[graveyard]]}
---
title: A host that is no longer a creature
note: >-
  The Aura dies (704.5m), and the Equipment only comes off (704.5n, 301.5c). So does what is no longer an Equipment
  (704.5p).
players:
  - name: Alice
    pool: GGG
    battlefield:
      - Hill Giant
      - {card: Holy Strength, attached_to: Hill Giant}
      - {card: Lightning Greaves, attached_to: Bears}
      - {card: Grizzly Bears, id: Bears}
      - {card: Vulshok Morningstar, attached_to: Hill Giant}
    hand: [Song of the Dryads]
  - name: Bob
questions:
  - do: [{cast: {card: Song of the Dryads, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{zone: Holy Strength}, {zone: Vulshok Morningstar}]
    expect: {outcomes: [[graveyard, battlefield]]}
  - do:
      - {cast: {card: Song of the Dryads, targets: [Hill Giant]}}
      - {resolve: all}
      - {destroy: Song of the Dryads}
      - {damage: {amount: 3, source: Shock, to: Hill Giant}}
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
  - do:
      - {cast: {card: Song of the Dryads, targets: [Vulshok Morningstar]}}
      - {resolve: all}
      - {destroy: Song of the Dryads}
      - {damage: {amount: 5, source: Shock, to: Hill Giant}}
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
  - do: [{damage: {amount: 5, source: Shock, to: Hill Giant}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
---
title: Attachments that cannot stay
note: >-
  Equipment comes off when it becomes a creature (704.5p) or its bearer has protection (702.16d). An Aura that becomes a
  creature dies (303.4d). A Fortification needs a land (301.6). A bestowed creature stays on.
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - {card: Vulshok Morningstar, attached_to: Hill Giant}
      - Tel-Jilad Chosen
      - {card: Slagwurm Armor, attached_to: Tel-Jilad Chosen}
      - Forest
      - {card: Darksteel Garrison, id: good, attached_to: Forest}
      - Sol Ring
      - {card: Darksteel Garrison, id: bad, attached_to: Sol Ring}
      - Grizzly Bears
      - {card: Boon Satyr, attached_to: Grizzly Bears}
      - {card: Wild Growth, attached_to: Forest}
    hand: [{custom: Waking, type: Enchantment, text: "Auras are 1/1 creatures in addition to their other types."}]
  - name: Bob
questions:
  - do:
      - {enter: {card: March of the Machines, controller: Alice}}
      - {damage: {amount: 3, source: Shock, to: Hill Giant}}
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
  - do: [{damage: {amount: 1, source: Shock, to: Tel-Jilad Chosen}}]
    watch: [{zone: Tel-Jilad Chosen}]
    expect: {outcomes: [[graveyard]]}
  - do: [{gain_life: {player: Alice, amount: 1}}, {destroy: [Forest, Sol Ring]}]
    watch: [{zone: Forest}, {zone: Sol Ring}]
    expect: {outcomes: [[battlefield, graveyard]]}
  - do: [{gain_life: {player: Alice, amount: 1}}, {damage: {amount: 2, source: Shock, to: Grizzly Bears}}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield]]}
  - do: [{enter: {card: Waking, controller: Alice}}]
    watch: [{zone: Wild Growth}]
    expect: {outcomes: [[graveyard]]}
---
title: Counters cancel
note: 704.5q. A creature that dies at that moment is remembered with both kinds (704.8), so undying does not return it.
players:
  - name: Alice
    battlefield:
      - {card: Young Wolf, counters: {"+1/+1": 1}}
      - {card: Darksteel Myr, counters: {"+1/+1": 2}, damage: 9}
      - {card: Strangleroot Geist, counters: {"+1/+1": 1}, damage: 1}
  - name: Bob
questions:
  - do: [{counters: {to: Young Wolf, kind: "-1/-1"}}]
    watch: [{counters: Young Wolf, kind: "+1/+1"}, {counters: Young Wolf, kind: "-1/-1"}]
    expect: {outcomes: [[0, 0]]}
  - do: [{counters: {to: Young Wolf, kind: "-1/-1", amount: 2}}, {resolve: all}]
    watch: [{zone: Young Wolf}]
    expect: {outcomes: [[graveyard]]}
  - do: [{counters: {to: Strangleroot Geist, kind: "-1/-1"}}, {resolve: all}]
    watch: [{zone: Strangleroot Geist}]
    expect: {outcomes: [[graveyard]]}
  - do: [{counters: {to: Darksteel Myr, kind: "-1/-1"}}]
    watch: [{counters: Darksteel Myr, kind: "+1/+1"}, {counters: Darksteel Myr, kind: "-1/-1"}]
    expect: {outcomes: [[1, 0]]}
---
title: One Role for each player
note: 704.5z keeps the newest of one player's Roles on one permanent.
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - Grizzly Bears
      - {card: Holy Strength, attached_to: Hill Giant}
      - {token: Monster, attached_to: Hill Giant}
      - {token: Royal, attached_to: Hill Giant}
      - {token: Sorcerer, attached_to: Grizzly Bears}
      - {card: Unholy Strength, attached_to: Hill Giant}
  - name: Bob
    battlefield: [{token: Cursed, attached_to: Hill Giant}]
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{zone: Monster}, {zone: Royal}, {zone: Sorcerer}, {zone: Cursed}, {zone: Holy Strength}]
    expect: {outcomes: [[gone, battlefield, battlefield, battlefield, battlefield]]}
---
title: A commander may go home
note: 903.9a. The choice comes once, when it has just arrived.
players:
  - name: Alice
    commanders: ["Isamaru, Hound of Konda"]
    battlefield: ["Isamaru, Hound of Konda"]
    pool: B
    hand: [Unearth]
  - name: Bob
questions:
  - do: [{destroy: Isamaru}]
    watch: [{zone: Isamaru}]
    expect: {outcomes: [[graveyard], [command]]}
  - do: [{move: {card: Isamaru, to: exile}}]
    watch: [{zone: Isamaru}]
    expect: {outcomes: [[exile], [command]]}
  - do: [{destroy: Isamaru}, {cast: {card: Unearth, targets: [Isamaru]}}, {resolve: all}]
    watch: [{zone: Isamaru}]
    expect: {outcomes: [[battlefield]]}
  - do: [{destroy: Isamaru}]
    watch: [{graveyard: Alice}]
    best: {max: {graveyard: Alice}, for: Bob}
    expect: {outcomes: [[0], [1]]}
    also: {best: {forced: 0}}
  - do: [{destroy: Isamaru}]
    watch: [{graveyard: Alice}]
    best: {max: {graveyard: Alice}, for: Alice}
    expect: {outcomes: [[0], [1]]}
    also: {best: {forced: 1}}
---
title: A player leaves a game that goes on
note: 800.4a. Their cards and abilities go with them. What they only controlled is exiled, unless an Aura held it.
players:
  - name: Alice
    battlefield: [Sol Ring, {card: Curse of Exhaustion, attached_to: Bob}]
  - name: Bob
    battlefield: [Prodigal Pyromancer, {card: Hill Giant, owner: Alice}, {card: Control Magic, attached_to: Craw Wurm}]
    hand: [Forest]
  - name: Carol
    battlefield: [Craw Wurm]
questions:
  - do: [{lose_life: {player: Bob, amount: 20}}]
    watch:
      - {zone: Hill Giant}
      - {controller: Craw Wurm}
      - {zone: Sol Ring}
      - {zone: Curse of Exhaustion}
      - {hand: Bob}
      - {count: Bob/Prodigal Pyromancer}
    expect: {outcomes: [[exile, Carol, battlefield, graveyard, 0, 0]]}
  - do: [{activate: {source: Prodigal Pyromancer, targets: [Alice]}}, {lose_life: {player: Bob, amount: 20}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: What a departed player left in force stays
note: 800.4a takes objects and ends control, but not other effects.
players:
  - name: Alice
    battlefield: [Hill Giant]
  - name: Bob
    pool: G
    hand: [Giant Growth]
  - name: Carol
questions:
  - do:
      - {cast: Giant Growth}
      - {resolve: all}
      - {lose_life: {player: Bob, amount: 20}}
      - {damage: {amount: 3, source: Shock, to: Hill Giant}}
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
---
title: For as long as its source stays
note: 611.2b. The effect ends for good, even if the card comes back.
players:
  - name: Alice
    hand: [Sower of Temptation]
  - name: Bob
    battlefield: [Hill Giant]
questions:
  - do: [{enter: {card: Sower of Temptation, controller: Alice}}, {resolve: all}]
    watch: [{controller: Hill Giant}]
    expect: {outcomes: [[Alice], [Bob]]}
  - do: [{enter: {card: Sower of Temptation, controller: Alice}}, {resolve: all}, {destroy: Sower of Temptation}]
    watch: [{controller: Hill Giant}]
    expect: {outcomes: [[Bob]]}
---
title: Unread text about state-based actions
note: >-
  It is reported where 704.5 would take a permanent that it touches, and a state trigger's condition (603.8) always.
players:
  - name: Alice
    battlefield: [Hill Giant]
    hand:
      - {custom: Lore, type: Enchantment, text: "The rule on 0 or less life hums."}
      - custom: Fuse
        type: Enchantment
        text: "When you have 10 or less life, if you are humming, sacrifice this enchantment."
  - name: Bob
questions:
  - do: [{enter: {card: Fuse, controller: Alice}}, {lose_life: {player: Alice, amount: 10}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]], unread: [Fuse]}
  - do: [{enter: {card: Lore, controller: Alice}}, {counters: {to: Hill Giant, kind: "-1/-1", amount: 3}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]], unread: [Lore]}
  - do: [{enter: {card: Lore, controller: Alice}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
---
title: Control ends when its player leaves
note: 800.4a. The creature goes back, and is not exiled.
players:
  - name: Alice
    pool: RRR
    hand: [Act of Treason]
  - name: Bob
    battlefield: [Hill Giant]
  - name: Carol
questions:
  - do: [{cast: Act of Treason}, {resolve: all}, {lose_life: {player: Alice, amount: 20}}]
    watch: [{zone: Hill Giant}, {controller: Hill Giant}]
    expect: {outcomes: [[battlefield, Bob]]}
---
title: An Aura that enchants only its controller's permanents
note: >-
  303.4c, 704.5m. It falls off when the host changes sides. Protection from a chosen colour takes it off too (702.16c).
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - {card: Bloodfire Infusion, attached_to: Hill Giant}
      - {card: Voice of All, chosen: {color: B}}
      - {card: Unholy Strength, attached_to: Voice of All}
  - name: Bob
    battlefield: [{custom: Hook, type: Enchantment, text: "{0}: Gain control of target creature."}]
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{zone: Bloodfire Infusion}, {zone: Unholy Strength}]
    expect: {outcomes: [[battlefield, graveyard]]}
  - do: [{activate: {source: Hook, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{zone: Bloodfire Infusion}]
    expect: {outcomes: [[graveyard]]}
---
title: What is no creature, or not on the battlefield
note: 704.5g and 704.5q pass these by.
players:
  - name: Alice
    battlefield: [{card: Smuggler's Copter, damage: 5}]
    exile: [{card: Hill Giant, counters: {"+1/+1": 1, "-1/-1": 1}}]
  - name: Bob
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{zone: Smuggler's Copter}, {counters: Hill Giant, kind: "+1/+1"}]
    expect: {outcomes: [[battlefield, 1]]}
---
title: A creature dies once, and a token is remembered
note: >-
  With no toughness only 704.5f applies, so no shield is used. A token that has ceased (704.5d) still has its last known
  power.
players:
  - name: Alice
    battlefield: [Zulaport Cutthroat, {card: Hill Giant, damage: 1}]
  - name: Bob
    battlefield:
      - token: Imp
        type: Creature
        power: 2
        toughness: 1
        text: "When this creature dies, you gain life equal to its power."
questions:
  - do: [{counters: {to: Hill Giant, kind: "-1/-1", amount: 3}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{destroy: Imp}, {resolve: all}]
    watch: [{gained: Bob}]
    expect: {outcomes: [[2]]}
---
title: A creature that the state has attached
note: 704.5p is not applied to it, since it may be an Aura by text that is not read.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Licid
        type: Creature - Licid
        power: 1
        toughness: 1
        attached_to: Grizzly Bears
        text: "Enchanted creature gets +2/+2."
  - name: Bob
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}, {damage: {amount: 2, source: Shock, to: Grizzly Bears}}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield]]}
---
title: A Curse falls off a player who gains protection from it
note: An Aura on a player with protection from it goes to the graveyard (702.16c, 704.5m). One on another player stays.
players:
  - name: Alice
    battlefield:
      - {card: Curse of Bloodletting, id: mine, attached_to: Alice}
      - {card: Curse of Bloodletting, id: theirs, attached_to: Bob}
  - {name: Bob, hand: [The One Ring], pool: CCCC}
turn: {active: Bob}
questions:
  - do: [{cast: {card: The One Ring}}, {resolve: all}]
    watch: [{zone: mine}, {zone: theirs}]
    expect: {outcomes: [[battlefield, graveyard]]}
---
title: An Aura on a player who has protection
note: >-
  It is put into the graveyard only if that player has protection from it now (702.16c, 704.5m). A doubt about that is
  reported only for a player who is enchanted.
players:
  - name: Alice
    battlefield:
      - {card: Curse of the Pierced Heart, attached_to: Alice}
      - {card: Curse of Death's Hold, attached_to: Bob}
      - {card: Curse of the Bloody Tome, attached_to: Bob}
      - {custom: Black Ward, type: Enchantment, text: "You have protection from black."}
  - name: Bob
    life: 18
    battlefield:
      - custom: Blue Ward
        type: Enchantment
        text: "As long as you have 20 or more life, you have protection from blue."
      - {custom: Red Ward, type: Enchantment, text: "You have protection from red."}
    hand:
      - {custom: Crown Ward, type: Enchantment, text: "As long as you're the monarch, you have protection from black."}
    graveyard: [{custom: Lost Ward, type: Enchantment, text: "You have protection from black."}]
  - {name: Carol}
questions:
  - do: [{gain_life: {player: Bob, amount: 1}}]
    watch: [{count: Alice/Curse}]
    expect: {outcomes: [[3]]}
  - do: [{gain_life: {player: Bob, amount: 2}}]
    watch: [{count: Alice/Curse}, {zone: Curse of the Bloody Tome}]
    expect: {outcomes: [[2, graveyard]]}
  - do: [{enter: {card: Crown Ward, controller: Bob}}]
    watch: [{count: Alice/Curse}]
    expect: {outcomes: [[3]]}
    also: {assumed: [{card: Crown Ward}]}
  - do: [{enter: {card: Crown Ward, controller: Carol}}]
    watch: [{count: Alice/Curse}]
    expect: {outcomes: [[3]]}
    also: {assumed: []}
---
title: Attachments that stay
note: >-
  An enchanted Equipment stays on its creature (704.5n). A Role is not displaced by one that has left (704.5z). An Aura
  card that is a creature is in no danger in the hand (704.5p).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {card: Darksteel Axe, attached_to: Grizzly Bears}
      - {card: Indestructibility, attached_to: Darksteel Axe}
      - {token: Monster, attached_to: Grizzly Bears}
      - {token: Cursed, attached_to: Grizzly Bears}
    hand:
      - Fling
      - {custom: Living Charm, type: Enchantment Creature — Aura, power: 1, toughness: 1}
    pool: RR
  - {name: Bob}
questions:
  - do: [{destroy: Cursed}, {cast: {card: Fling, targets: [Bob]}}, {resolve: all}]
    watch: [{life: Bob}, {zone: Living Charm}]
    expect: {outcomes: [[15, hand]]}
---
title: An Aura that falls off remembers its creature
note: "It goes to the graveyard from where it was (704.5m), so its trigger finds the enchanted creature (608.2h)."
players:
  - name: Alice
    battlefield:
      - White Knight
      - custom: Parting Hex
        type: Enchantment — Aura
        colors: [B]
        attached_to: White Knight
        text: "Enchant creature\nWhen this Aura leaves the battlefield, tap enchanted creature."
  - {name: Bob}
questions:
  - do: [{gain_life: {player: Bob, amount: 1}}, {resolve: all}]
    watch: [{zone: Parting Hex}, {tapped: White Knight}]
    expect: {outcomes: [[graveyard, true]]}
---
title: Sizes that need no second look
note: >-
  Any amount of damage is lethal to a small creature (704.5g). One with no toughness is not destroyed, even after
  deathtouch, so it does not regenerate (704.5f, 704.5h). A land has no toughness to doubt.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Sag, type: Enchantment, text: "As long as you're the monarch, lands you control get -1/-1."}
  - {name: Bob, pool: G, battlefield: [Blight Mamba, River Boa, {card: Basilisk Collar, attached_to: Blight Mamba}]}
questions:
  - do: [{damage: {amount: 3000000, source: Shock, to: Grizzly Bears}}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard]]}
  - do: [{activate: River Boa}, {resolve: all}, {damage: {amount: 1, source: Blight Mamba, to: River Boa}}]
    watch: [{zone: River Boa}]
    expect: {outcomes: [[graveyard]], gives: [{order: [], values: [graveyard]}]}
  - do: [{enter: {card: Forest, controller: Alice}}]
    watch: [{count: Alice/Forest}]
    expect: {outcomes: [[1]]}
    also: {assumed: []}
---
title: The player with two legends chooses
note: "A player with only one has no say (704.5j)."
players:
  - {name: Alice, battlefield: ["Isamaru, Hound of Konda"]}
  - {name: Bob, battlefield: [{card: Karakas, id: old, tapped: true}, {card: Karakas, id: new, counters: {charge: 1}}]}
questions:
  - do: [{gain_life: {player: Bob, amount: 1}}]
    watch: [{counters: new, kind: charge}]
    expect: {outcomes: [[0], [1]]}
    best: {max: {counters: new, kind: charge}, for: Bob}
    also: {best: {forced: 1}}
---
title: A departed player's creature is still remembered
note: "It died as its owner lost (704.3), and the trigger uses its last known information (608.2h, 800.4a)."
players:
  - name: Alice
    battlefield:
      - {custom: Urn, type: Artifact, text: "Whenever a creature dies, you gain life equal to its toughness."}
  - {name: Bob, life: 3, battlefield: [Hill Giant]}
  - {name: Carol}
questions:
  - do: [{damage: {amount: 3, source: Shock, to: [Bob, Hill Giant]}}, {resolve: all}]
    watch: [{life: Alice}, {lost: Bob}]
    expect: {outcomes: [[23, true]]}
---
title: A Saga is sacrificed once its last chapter has left the stack
note: 704.5s and 714.4, however the chapter leaves it.
players:
  - {name: Alice, battlefield: [{card: History of Benalia, counters: {lore: 2}}, {card: The Eldest Reborn, counters: {lore: 2}}]}
  - {name: Bob}
questions:
  - do: [{counters: {to: History of Benalia, kind: lore}}]
    watch: [{zone: History of Benalia}]
    expect: {outcomes: [[battlefield]]}
  - do: [{counters: {to: History of Benalia, kind: lore}}, {resolve: all}]
    watch: [{zone: History of Benalia}, {zone: The Eldest Reborn}]
    expect: {outcomes: [[graveyard, battlefield]]}
  - note: Its last chapter has no target, and so is removed from the stack (603.3d).
    do: [{counters: {to: The Eldest Reborn, kind: lore}}]
    watch: [{zone: The Eldest Reborn}]
    expect: {outcomes: [[graveyard]]}
---
title: A finished Saga does not wait for other spells, or for what its chapter left in force
note: Only a chapter ability of its own that is still on the stack keeps it (704.5s).
players:
  - name: Alice
    pool: R
    hand: [Shock]
    battlefield:
      - custom: Tale
        type: Enchantment — Saga
        counters: {lore: 1}
        text: |-
          I — You gain 1 life.
          II — Until end of turn, whenever you gain life, this Saga deals 1 damage to each opponent.
      - {card: History of Benalia, counters: {lore: 3}}
  - Bob
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{zone: History of Benalia}]
    expect: {outcomes: [[graveyard]]}
  - do: [{counters: {to: Tale, kind: lore}}, {resolve: all}]
    watch: [{zone: Tale}]
    expect: {outcomes: [[graveyard]]}
---
title: A Curse stays on a player whose protection is from other enchantments
note: >-
  The Curse is black, so 702.16c does not put it into the graveyard. No legend is about, so it does not matter whether
  704.5j applies.
players:
  - name: Alice
    battlefield:
      - {custom: Ward, type: Enchantment, text: You have protection from red enchantments.}
      - custom: Gallery
        type: Artifact
        text: As long as you're the monarch, the "legend rule" doesn't apply to permanents you control.
  - {name: Bob, battlefield: [{card: Curse of Death's Hold, attached_to: Alice}]}
questions:
  - do: [{gain_life: {player: Bob, amount: 1}}]
    watch: [{zone: Curse of Death's Hold}]
    expect: {outcomes: [[battlefield]]}
    also: {assumed: [], unread: []}
---
title: Lore counters on what is no Saga
note: Only a Saga with chapters is sacrificed (704.5s).
players:
  - {name: Alice, battlefield: [{card: History of Benalia, counters: {lore: 1}}, Sol Ring]}
questions:
  - {do: [{counters: {to: Sol Ring, kind: lore}}], watch: [{zone: Sol Ring}], expect: {outcomes: [[battlefield]]}}
---
title: Only permanents leave the battlefield with their owner
note: Bob's creature card is in his graveyard (800.4a), and Cara's Gong does not work from her hand (113.6).
players:
  - {name: Alice, battlefield: [{custom: Bell, type: Enchantment, text: "Whenever a creature leaves the battlefield, you gain 1 life."}]}
  - {name: Bob, graveyard: [Grizzly Bears], battlefield: [Forest]}
  - {name: Cara, hand: [{custom: Gong, type: Enchantment, text: "Whenever a land leaves the battlefield, you gain 1 life."}]}
questions:
  - {do: [{lose_life: {player: Bob, amount: 20}}], watch: [{life: Alice}], expect: {outcomes: [[20]]}, also: {unread: []}}
---
title: The city's blessing stays
note: With ascend and ten permanents, it is for the rest of the game (702.131b).
players:
  - name: Alice
    battlefield: [Orazca Relic, 7 Treasure]
    hand: [Forest, Island]
  - {name: Bob, battlefield: [Wayward Swordtooth, 9 Mountain]}
questions:
  - do: [{play: Forest}, {move: {card: Island, to: battlefield}}, {destroy: Forest}, {activate: {source: Orazca Relic, ability: 2}}]
    expect: {legal: true}
  - do: [{play: Forest}, {activate: {source: Orazca Relic, ability: 2}}]
    expect: {legal: false}
---
title: An Aura whose restriction is unread
note: It may have become illegal (303.4c).
players:
  - name: Alice
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, {card: Daybreak Coronet, attached_to: Grizzly Bears}]
questions:
  - {do: [{destroy: Holy Strength}], expect: {unread: [Daybreak Coronet]}}
---
title: Other triggers on a permanent that leaves with its owner
note: They are reported, however they are worded (603.6c).
players:
  - name: Alice
    battlefield:
      - Sally Sparrow
      - {card: Grizzly Bears, owner: Bob}
      - {custom: Bell, type: Artifact, text: "Whenever a creature an opponent controls leaves the battlefield, you gain 1 life."}
  - {name: Bob, life: 1, battlefield: [Hill Giant]}
  - Cara
questions:
  - {do: [{lose_life: {player: Bob, amount: 1}}], expect: {unread: [Sally Sparrow, Bell]}}
---
title: Ten permanents without ascend
note: The blessing takes a permanent that has ascend (702.131b). One in the hand is none.
players:
  - name: Alice
    hand: [Wayward Swordtooth]
    battlefield:
      - 10 Forest
      - {custom: Key, type: Artifact, text: "{T}: Draw a card. Activate only if you have the city's blessing."}
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}, {activate: Key}], expect: {legal: false, rule: "602.5"}}
  - {do: [{move: {card: Wayward Swordtooth, to: battlefield}}, {activate: Key}], expect: {legal: true}}
---
title: Lore counters on a Saga in exile
note: Only a permanent is sacrificed (704.5s).
players: [{name: Alice, exile: [{card: History of Benalia, counters: {lore: 3}}]}]
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{zone: History of Benalia}], expect: {outcomes: [[exile]]}}
---
title: The monarch leaves the game
note: The monarchy would pass on (725.4), which is reported. It stays where it is when another player leaves.
players: [Alice, {name: Bob, facts: {monarch: true}}, {name: Cara, facts: {monarch: false}}]
questions:
  - {do: [{lose_life: {player: Bob, amount: 20}}], watch: [{lost: Bob}], also: {unread: [{card: The monarch}]}}
  - {do: [{lose_life: {player: Cara, amount: 20}}], watch: [{lost: Cara}], expect: {outcomes: [[true]]}, also: {unread: []}}
---
title: An Equipment's unread line on state-based actions
note: No creature has damage for it to bear on (704.5g), and it says nothing of what the Equipment may be attached to.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Odd Mail
        type: Artifact - Equipment
        attached_to: Grizzly Bears
        text: Lethal damage dealt to creatures you control is determined by their power rather than their toughness.
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{zone: Grizzly Bears}], expect: {outcomes: [[battlefield]]}, also: {unread: []}}
