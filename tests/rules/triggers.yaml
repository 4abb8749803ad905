title: An ability triggers where it works, on what it names
note: 603.2. The Warden in the hand sees nothing, and Bloodghast works from the graveyard.
players:
  - name: Alice
    battlefield: [Soul Warden]
    hand: [Essence Warden]
    graveyard: [Bloodghast]
  - name: Bob
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Soul Warden]]]}
  - do: [{enter: {card: Forest, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Bloodghast]]]}
  - do: [{enter: {card: Sol Ring, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: Only an Aura whose host has left is found in the graveyard
note: By 400.7f. An Equipment, or an Aura that saw another creature die, is a new object there.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - custom: Lucky Charm
        type: Enchantment — Aura
        text: "Enchant creature\nWhenever a creature dies, return this card to its owner's hand."
        attached_to: Grizzly Bears
      - custom: Lucky Blade
        type: Artifact — Equipment
        text: "Whenever a creature dies, return this card to its owner's hand."
        attached_to: Grizzly Bears
  - Bob
questions:
  - do: [{destroy: Hill Giant}, {destroy: Lucky Charm}, {resolve: all}]
    watch: [{zone: Lucky Charm}]
    expect: {outcomes: [[graveyard]]}
  - do: [{destroy: Grizzly Bears}, {destroy: Lucky Blade}, {resolve: all}]
    watch: [{zone: Lucky Charm}, {zone: Lucky Blade}]
    expect: {outcomes: [[hand, graveyard]]}
---
title: Leaving the battlefield looks back in time
note: 603.10a. The Artist sees what dies with it. "From anywhere" does not look back (603.6c).
players:
  - name: Alice
    battlefield:
      - Zulaport Cutthroat
      - Grizzly Bears
      - Profane Memento
      - custom: Shrine
        type: Enchantment
        text: "Whenever one or more creature cards are put into your graveyard from anywhere, you gain 1 life."
    hand: [Blood Artist]
  - name: Bob
    battlefield: [Hill Giant]
questions:
  - do: [{destroy: [Zulaport Cutthroat, Grizzly Bears, Shrine]}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Zulaport Cutthroat, Zulaport Cutthroat]]]}
  - do: [{destroy: Hill Giant}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Profane Memento]]]}
  - do: [{destroy: [Hill Giant, Profane Memento]}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{destroy: Shrine}, {move: {card: Blood Artist, to: graveyard}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: Entering does not look back
note: >-
  603.10. Only what is there after the event counts, so a card that leaves the graveyard sees nothing enter with it.
players:
  - name: Alice
    pool: W
    graveyard: [Bloodghast, Forest]
    hand:
      - custom: Dawn
        type: Sorcery
        cost: "{W}"
        text: "Return all permanent cards from your graveyard to the battlefield."
  - name: Bob
questions:
  - do: [{cast: Dawn}, {resolve: top}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: A card's trigger on its own move
note: 113.6k. It works whichever zone the card leaves, if that is the one that it names.
players:
  - name: Alice
    library: [Narcomoeba, 5 Unknown card]
    hand:
      - {card: Narcomoeba, id: held}
      - custom: Ghost
        type: Creature - Spirit
        power: 1
        toughness: 1
        text: "When this creature is put into a graveyard from anywhere, you gain 1 life."
    battlefield: [Wild Mongrel]
  - name: Bob
questions:
  - do: [{mill: {player: Alice, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Narcomoeba]]]}
  - do: [{move: {card: held, to: graveyard}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{move: {card: Ghost, to: graveyard}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{enter: {card: Ghost, controller: Alice}}, {destroy: Ghost}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: The intervening if
note: 603.4. With the condition false the ability does not trigger at all.
players:
  - name: Alice
    life: 39
    battlefield: [Felidar Sovereign]
  - name: Bob
questions:
  - do: [{begin: {step: upkeep, player: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{gain_life: {player: Alice, amount: 1}}, {begin: {step: upkeep, player: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Felidar Sovereign]]]}
---
title: Once for each occurrence, or once for all
note: 603.2c. "One or more" triggers once, and "only once each turn" not again until the next.
players:
  - name: Alice
    battlefield:
      - Soul Warden
      - {custom: Gate, type: Enchantment, text: "Whenever one or more creatures enter, draw a card."}
  - name: Bob
    battlefield: [Morbid Opportunist, Hill Giant, Grizzly Bears, Craw Wurm]
questions:
  - do: [{create: {player: Alice, token: Soldier, type: Creature, power: 1, toughness: 1, amount: 3}}, {resolve: all}]
    watch: [{gained: Alice}, {drew: Alice}]
    expect: {outcomes: [[3, 1]]}
  - do: [{enter: {card: Ornithopter, controller: Alice}}, {enter: {card: Memnite, controller: Alice}}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{destroy: [Hill Giant, Grizzly Bears]}, {destroy: Craw Wurm}, {resolve: all}]
    watch: [{drew: Bob}]
    expect: {outcomes: [[1]]}
  - do:
      - {destroy: Hill Giant}
      - {resolve: all}
      - {begin: {step: upkeep, player: Bob}}
      - {destroy: Craw Wurm}
      - {resolve: all}
    watch: [{drew: Bob}]
    expect: {outcomes: [[2]]}
  - do: [{enter: {card: Sol Ring, controller: Alice}}, {destroy: Craw Wurm}, {resolve: all}]
    watch: [{drew: Bob}]
    expect: {outcomes: [[1]]}
---
title: Like tokens trigger once each
note: 603.2c. Three Pests that die gain 3 life, not 9. Each of two watchers sees both of them die.
players:
  - name: Alice
    pool: BB
    battlefield:
      - token: Pest
        type: Creature
        power: 1
        toughness: 1
        count: 3
        text: "When this creature dies, you gain 1 life."
    hand: [{custom: Sweep, type: Sorcery, cost: "{B}", text: "Destroy all creatures."}]
  - name: Bob
    battlefield:
      - token: Mourner
        type: Creature
        power: 1
        toughness: 1
        count: 2
        text: "Whenever a creature you control dies, you gain 1 life."
questions:
  - do: [{cast: Sweep}, {resolve: all}]
    watch: [{gained: Alice}, {gained: Bob}]
    expect: {outcomes: [[3, 4]]}
---
title: Creating tokens
note: 603.2c. Each token that is created is an occurrence.
players:
  - name: Alice
    battlefield: [Rosie Cotton of South Lane, Hill Giant]
  - name: Bob
questions:
  - do: [{create: {player: Alice, token: Food, amount: 2}}, {resolve: all}]
    watch: [{counters: Hill Giant, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
---
title: A draw that fails triggers nothing
note: 121.4. The Angel keeps Alice in the game, and only the card that she really draws counts.
players:
  - name: Alice
    library: 1
    battlefield: [Platinum Angel, "Sheoldred, the Apocalypse"]
  - name: Bob
questions:
  - do: [{draw: {player: Alice, amount: 3}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{draw: {player: Bob, amount: 2}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[16]]}
---
title: A delayed trigger fires once
note: 603.7b. One with a duration fires each time.
players:
  - name: Alice
    battlefield:
      - custom: Clock
        type: Artifact
        text: "{0}: At the beginning of the next end step, you gain 1 life.\n{0}: Whenever a creature enters this turn,
          you gain 1 life."
  - name: Bob
questions:
  - do:
      - {activate: Clock}
      - {resolve: all}
      - {begin: {step: end, player: Alice}}
      - {resolve: all}
      - {begin: {step: end, player: Bob}}
      - {resolve: all}
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do:
      - {activate: Clock}
      - {resolve: all}
      - {enter: {card: Ornithopter, controller: Alice}}
      - {begin: {step: end, player: Alice}}
      - {resolve: all}
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do:
      - {activate: {source: Clock, ability: 2}}
      - {resolve: all}
      - {enter: {card: Ornithopter, controller: Alice}}
      - {enter: {card: Memnite, controller: Alice}}
      - {resolve: all}
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
---
title: Triggered mana abilities
note: 605.1b, 605.4a. One resolves at once if it triggers on mana, adds mana and has no target.
players:
  - name: Alice
    battlefield: [Forest, {card: Wild Growth, attached_to: Forest}, Island]
    hand:
      - Manabarbs
      - {custom: Gift, type: Enchantment, text: "Whenever a player taps a land for mana, target player adds {G}."}
      - {custom: Bloom, type: Enchantment, text: "Whenever a creature enters, add {G}."}
  - name: Bob
questions:
  - do: [{tap: Forest}]
    watch: [{pool: Alice}, {stack: all}]
    expect: {outcomes: [[GG, []]]}
  - do: [{enter: {card: Manabarbs, controller: Alice}}, {tap: Island}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Manabarbs]]]}
  - do: [{enter: {card: Gift, controller: Alice}}, {tap: Island}]
    watch: [{pool: Alice}, {stack: all}]
    expect: {outcomes: [[U, [Gift]]]}
  - do: [{enter: {card: Bloom, controller: Alice}}, {enter: {card: Ornithopter, controller: Alice}}]
    watch: [{pool: Alice}, {stack: all}]
    expect: {outcomes: [[{}, [Bloom]]]}
---
title: X in a trigger
note: 107.3m. A permanent's trigger on its own entering has the X of the spell, or 0 if it was not cast.
players:
  - name: Alice
    pool: {G: 5}
    hand: ["Gadwick, the Wizened", Hydroid Krasis]
    battlefield: [3 Island]
  - name: Bob
questions:
  - do: [{cast: {card: Gadwick, x: 3}}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[3]]}
  - do: [{enter: {card: Gadwick, controller: Alice}}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[0]]}
  - do: [{cast: {card: Hydroid Krasis, x: 4}}, {resolve: top}]
    watch: [{gained: Alice}, {zone: Hydroid Krasis}]
    expect: {outcomes: [[2, stack]]}
---
title: Events that trigger nothing
note: 603.2. Hushbringer stops triggers on creatures entering and dying, even as it dies itself (603.10a).
players:
  - name: Alice
    battlefield:
      - Soul Warden
      - Zulaport Cutthroat
      - Grizzly Bears
      - Hushbringer
      - {custom: Forge, type: Enchantment, text: "Whenever an artifact enters, you gain 1 life."}
  - name: Bob
questions:
  - do: [{enter: {card: Ornithopter, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{enter: {card: Sol Ring, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Forge]]]}
  - do: [{destroy: [Grizzly Bears, Hushbringer]}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{move: {card: Hushbringer, to: hand}}, {enter: {card: Hill Giant, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Soul Warden]]]}
---
title: Triggering once more
note: 603.2d. Each such effect adds one, for the sources and events that it names. Teysa counts as she dies.
players:
  - name: Alice
    battlefield: [Soul Warden, 2 Panharmonicon, Zulaport Cutthroat, Teysa Karlov, Ajani's Pridemate]
    hand: [Panharmonicon]
  - name: Bob
    battlefield: [Essence Warden]
questions:
  - do: [{enter: {card: Ornithopter, controller: Alice}}, {resolve: all}]
    watch: [{gained: Alice}, {gained: Bob}, {counters: Ajani's Pridemate, kind: "+1/+1"}]
    expect: {outcomes: [[3, 1, 3]]}
  - do: [{destroy: Teysa Karlov}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
---
title: Triggering once more on any event
note: 603.2d.
players:
  - name: Alice
    battlefield: [Harmonic Prodigy, Essence Warden, Soul Warden]
  - name: Bob
questions:
  - do: [{enter: {card: Ornithopter, controller: Alice}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[3]]}
---
title: Conditions on effects that change triggering
note: 603.2d, 604.1. They count only while the condition holds.
players:
  - name: Alice
    battlefield:
      - Soul Warden
      - custom: Horn
        type: Enchantment
        text: "As long as you control a Swamp, if a creature entering causes a triggered ability of a permanent you
          control to trigger, that ability triggers an additional time."
      - custom: Gag
        type: Enchantment
        text: "As long as you control an Island, creatures entering don't cause abilities to trigger."
  - name: Bob
questions:
  - do: [{enter: {card: Ornithopter, controller: Alice}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{enter: {card: Swamp, controller: Alice}}, {enter: {card: Ornithopter, controller: Alice}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{enter: {card: Island, controller: Alice}}, {enter: {card: Ornithopter, controller: Alice}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
---
title: Unread effects on triggering
note: They are reported when an ability could have triggered (603.2).
players:
  - name: Alice
    battlefield:
      - Soul Warden
      - custom: Horn
        type: Enchantment
        text: "As long as you are humming, if a creature entering causes a triggered ability of a permanent you control
          to trigger, that ability triggers an additional time."
      - custom: Gag
        type: Enchantment
        text: "As long as you are humming, creatures entering don't cause abilities to trigger."
      - {custom: Bell, type: Enchantment, text: "Abilities trigger while humming."}
  - name: Bob
    battlefield:
      - Essence Warden
      - {custom: Forge, type: Enchantment, text: "Whenever an enchantment enters, you gain 1 life."}
questions:
  - do: [{enter: {card: Ornithopter, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Essence Warden, Soul Warden]]], unread: [Bell, Gag, Horn]}
  - do: [{enter: {card: Sol Ring, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{enter: {card: Fervor, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Forge]]], unread: [Bell]}
  - do: [{destroy: Soul Warden}, {enter: {card: Ornithopter, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Essence Warden]]], unread: [Bell, Gag]}
  - do: [{destroy: [Soul Warden, Essence Warden]}, {enter: {card: Ornithopter, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: Unread triggers
note: >-
  A trigger that could fire (603.2) is reported if the stack is watched or resolved, and only on an event of its kind.
players:
  - name: Alice
    battlefield:
      - {custom: Chime, type: Enchantment, text: "Whenever a creature enters while humming, you gain 1 life."}
      - {custom: Gong, type: Enchantment, text: "Whenever a creature enters, if you are humming, you gain 1 life."}
  - name: Bob
questions:
  - do: [{enter: {card: Ornithopter, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]], unread: [Chime, Gong]}
  - do: [{enter: {card: Sol Ring, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]], unread: [Chime]}
  - do: [{enter: {card: Ornithopter, controller: Alice}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: Unread triggers that could add mana
note: They would not wait for the stack (605.4a), so they are reported whatever is watched.
players:
  - name: Alice
    battlefield:
      - Forest
      - Sol Ring
      - {custom: Chime, type: Enchantment, text: "Whenever a player taps a land for mana while humming, add {G}."}
      - {custom: Gong, type: Enchantment, text: "Whenever a player taps a land for mana, if you are humming, add {G}."}
      - custom: Barb
        type: Enchantment
        text: "Whenever a player taps a land for mana while humming, you gain 1 life."
      - custom: Thorn
        type: Enchantment
        text: "Whenever a player taps a land for mana, if you are humming, you gain 1 life."
      - {custom: Seed, type: Enchantment, text: "Whenever a creature enters while humming, add {G}."}
      - {custom: Root, type: Enchantment, text: "Whenever a creature enters, if you are humming, add {G}."}
  - name: Bob
questions:
  - do: [{tap: Forest}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]], unread: [Chime, Gong]}
  - do: [{tap: Sol Ring}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[CC]], unread: [Chime]}
  - do: [{enter: {card: Ornithopter, controller: Alice}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
---
title: A trigger that depends on a choice left out
note: 607.2d. With nothing chosen it does not trigger, and the answer says what it assumed.
players:
  - name: Alice
    battlefield: [Forest, Caged Sun]
  - name: Bob
    battlefield: [Kindred Discovery]
questions:
  - do: [{tap: Forest}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
    also: {assumed: [{key: chosen.color}]}
  - do: [{destroy: Caged Sun}, {enter: {card: Ornithopter, controller: Bob}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
    also: {assumed: [{key: chosen.creature_type}]}
  - do: [{destroy: Caged Sun}, {enter: {card: Ornithopter, controller: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
    also: {assumed: []}
  - do: [{destroy: Caged Sun}, {gain_life: {player: Bob, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
    also: {assumed: []}
---
title: Doubts about what triggers
note: 603.2. The object's type, or an ability that it may have been given, rests on a condition that is not understood.
players:
  - name: Alice
    battlefield:
      - {custom: Forge, type: Enchantment, text: "Whenever an artifact enters, you gain 1 life."}
      - custom: Chrome
        type: Enchantment
        text: "As long as you are humming, all creatures are artifacts in addition to their other types."
  - name: Bob
    hand:
      - custom: Gift
        type: Enchantment
        text: "As long as you are humming, lands you control have \"Whenever you gain life, draw a card.\""
    battlefield: [Island]
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]], unread: [Chrome]}
  - do: [{enter: {card: Forest, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{enter: {card: Gift, controller: Bob}}, {gain_life: {player: Bob, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]], unread: [Gift]}
  - do: [{enter: {card: Gift, controller: Bob}}, {lose_life: {player: Bob, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: A trigger speaks of its event
note: >-
  603.2. "That player" is the one whose step began. Teammates each have an upkeep trigger (805.4d), but "each upkeep" is
  one.
players:
  - name: Alice
    team: A
    battlefield:
      - {custom: Rack, type: Artifact, text: "At the beginning of each opponent's upkeep, that player loses 1 life."}
      - {custom: Font, type: Artifact, text: "At the beginning of each upkeep, you gain 1 life."}
  - name: Ann
    team: A
  - name: Bob
    team: B
  - name: Ben
    team: B
questions:
  - do: [{begin: {step: upkeep, player: Bob}}, {resolve: all}]
    watch: [{lost_life: Bob}, {lost_life: Ben}, {gained: Alice}]
    expect: {outcomes: [[1, 1, 1]]}
---
title: Damage dealt at the same time is one occurrence
note: 603.2c. The Reckoner is dealt damage once, however many sources deal it.
players:
  - name: Alice
    battlefield:
      - custom: Ox
        type: Creature - Ox
        power: 1
        toughness: 9
        text: "Whenever this creature is dealt damage, you gain that much life.\nWhenever this creature deals damage,
          draw a card."
  - name: Bob
    battlefield: [Hill Giant, Craw Wurm]
questions:
  - do: [{damage: [{amount: 1, source: Hill Giant, to: Ox}, {amount: 2, source: Craw Wurm, to: Ox}]}, {resolve: top}]
    watch: [{gained: Alice}, {stack: all}]
    expect: {outcomes: [[3, []]]}
  - do: [{damage: {amount: 1, source: Ox, to: [Hill Giant, Bob]}}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[1]]}
---
title: A card that arrives too late
note: >-
  603.10a. The Traitor must already be in the graveyard when the other creature dies. A card's "from anywhere" trigger
  looks at the game afterwards (603.6c).
players:
  - name: Alice
    battlefield: [Nether Traitor, Hill Giant]
  - name: Bob
questions:
  - do: [{destroy: [Nether Traitor, Hill Giant]}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{destroy: Nether Traitor}, {destroy: Hill Giant}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Nether Traitor]]]}
---
title: Cycling a card triggers its own ability
note: 702.29c. The ability triggers from wherever the card has gone.
players:
  - name: Alice
    pool: GGG
    hand: [Agonasaur Rex]
  - name: Bob
questions:
  - do: [{activate: Agonasaur Rex}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Agonasaur Rex, Agonasaur Rex]]]}
---
title: Ward
note: 702.21a. It counters an opponent's spell or ability that is not paid for.
players:
  - name: Alice
    pool: R
    hand: [Shock]
    battlefield: [Prodigal Pyromancer]
  - name: Bob
    battlefield: [Tomakul Honor Guard]
questions:
  - do: [{cast: {card: Shock, targets: [Tomakul Honor Guard]}}, {resolve: all}]
    watch: [{zone: Tomakul Honor Guard}]
    expect: {outcomes: [[battlefield]]}
  - do: [{activate: {source: Prodigal Pyromancer, targets: [Tomakul Honor Guard]}}, {resolve: all}]
    watch: [{zone: Tomakul Honor Guard}]
    expect: {outcomes: [[battlefield]]}
---
title: Damage to two players is two occurrences
note: 603.2c. Like tokens that each return do so once (702.93a).
players:
  - name: Alice
    battlefield:
      - custom: Imp
        type: Creature - Imp
        power: 1
        toughness: 1
        text: "Whenever this creature deals damage to a player, draw a card."
    hand: [{custom: Sweep, type: Sorcery, cost: "{0}", text: "Destroy all creatures."}]
  - name: Bob
    battlefield: [{token: Cub, type: Creature, power: 1, toughness: 1, count: 2, text: Undying}]
questions:
  - do: [{damage: {amount: 1, source: Imp, to: [Alice, Bob]}}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{cast: Sweep}, {resolve: top}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Cub, Cub]]]}
---
title: Doubts that a trigger does not depend on
note: 603.2 asks only about the types of what enters here, and 603.2d only about creatures that enter.
players:
  - name: Alice
    battlefield:
      - {custom: Forge, type: Enchantment, text: "Whenever an artifact enters, you gain 1 life."}
      - custom: Horn
        type: Enchantment
        text: "As long as you are humming, if a creature entering causes a triggered ability of a permanent you control
          to trigger, that ability triggers an additional time."
    hand:
      - {custom: Feast, type: Enchantment, text: "Creatures get +1/+1 for each hum."}
      - {custom: Frost, type: Enchantment, text: "As long as you are humming, enchantments lose all abilities."}
  - name: Bob
questions:
  - do: [{enter: {card: Sol Ring, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Forge]]]}
  - do: [{enter: {card: Feast, controller: Alice}}, {enter: {card: Hill Giant, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: Survivors look back in time too
note: Under Humility the Cutthroat has no ability just before the deaths (603.10a), though it has one afterwards.
players:
  - {name: Alice, battlefield: [Humility, Zulaport Cutthroat, Hill Giant]}
  - {name: Bob}
questions:
  - do: [{destroy: [Humility, Hill Giant]}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
  - do: [{destroy: Humility}, {destroy: Hill Giant}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[19]]}
---
title: Each token of a pile has its own trigger
note: Three tokens trigger three times (603.2c), and each trigger speaks of one of them.
players:
  - name: Alice
    battlefield:
      - token: Imp
        type: Creature — Imp
        power: 1
        toughness: 1
        count: 3
        text: At the beginning of your upkeep, this creature deals 1 damage to each opponent.
  - {name: Bob}
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17]]}
---
title: A delayed ability remembers the spell's target without targeting it
note: The countered spell is long gone, and its controller may still draw (603.7c).
players:
  - {name: Alice, pool: GG, hand: [Grizzly Bears]}
  - {name: Bob, pool: UU, hand: [Arcane Denial]}
questions:
  - do:
      - {cast: {card: Grizzly Bears}}
      - {cast: {card: Arcane Denial, targets: [Grizzly Bears]}}
      - {resolve: all}
      - {begin: {step: upkeep, player: Bob}}
      - {resolve: all}
    watch: [{drew: Alice}, {drew: Bob}]
    expect: {outcomes: [[0, 1], [1, 1], [2, 1]]}
---
title: What a spell gains, the permanent keeps
note: The haste that the creature spell gained lets the creature tap at once (400.7a, 302.6).
players:
  - name: Alice
    pool: G
    hand: [Llanowar Elves]
    battlefield:
      - {custom: Spur, type: Enchantment, text: "Whenever you cast a creature spell, it gains haste until end of turn."}
  - {name: Bob}
questions:
  - do: [{cast: {card: Llanowar Elves}}, {resolve: all}, {tap: Llanowar Elves}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
---
title: A card that arrives in the graveyard with the land
note: "A trigger on a move from anywhere does not look back in time (603.6c), so the card that has arrived sees it."
players:
  - {name: Alice, library: [Centaur Vinecrasher, Forest]}
  - {name: Bob}
questions:
  - {do: [{mill: {player: Alice, amount: 2}}], watch: [{stack: all}], expect: {outcomes: [[[Centaur Vinecrasher]]]}}
---
title: Triggers on other events are not looked at
note: "So life totals too great to compare are no obstacle (603.4)."
players:
  - name: Alice
    life: 3000000
    battlefield:
      - custom: Pride
        type: Enchantment
        text: "At the beginning of your upkeep, if you have more life than an opponent, draw a card."
  - {name: Bob, life: 4000000}
questions:
  - {do: [{draw: {player: Alice, amount: 1}}], watch: [{stack: all}], expect: {outcomes: [[[]]]}}
---
title: Doubts about an ability that would not trigger anyway
note: >-
  They are not reported (603.2). A type that was never chosen is, once an ability of a creature triggers that might
  have triggered again (603.2d).
players:
  - {name: Alice, battlefield: [Ajani's Pridemate, Roaming Throne]}
  - name: Bob
    battlefield:
      - Ajani's Pridemate
      - custom: Hush
        type: Enchantment
        text: "As long as you're the monarch, creatures you control lose all abilities."
  - {name: Carol}
questions:
  - do: [{gain_life: {player: Carol, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
    also: {assumed: []}
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Ajani's Pridemate]]]}
    also: {assumed: [{card: Roaming Throne}]}
---
title: From anywhere looks at the card in the graveyard
note: By 603.6c it is no leaves-the-battlefield trigger, and there the Giant is no land.
players:
  - name: Alice
    battlefield: [The Gitrog Monster, Forest, Hill Giant, {card: Song of the Dryads, attached_to: Hill Giant}]
  - {name: Bob}
questions:
  - {do: [{destroy: Hill Giant}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[0]]}}
  - {do: [{destroy: Forest}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[1]]}}
---
title: A creature that died earlier does not see later deaths
note: The game looks back only to just before the event (603.10a), though the first trigger still waits.
players:
  - {name: Alice, battlefield: [Zulaport Cutthroat, Grizzly Bears]}
  - Bob
questions:
  - do: [{destroy: Zulaport Cutthroat}, {destroy: Grizzly Bears}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[19]]}
---
title: A type that was not chosen is no matter where nothing could trigger again
note: By 603.2d the Horn is about creatures that enter, and the Throne about Bob's creatures.
players:
  - name: Alice
    battlefield:
      - Ajani's Pridemate
      - custom: Horn
        type: Enchantment
        text: |-
          As this enchantment enters, choose a creature type.
          If a creature entering causes a triggered ability of a creature you control of the chosen type to trigger, that ability triggers an additional time.
  - {name: Bob, battlefield: [Roaming Throne]}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Ajani's Pridemate]]]}
    also: {assumed: []}
---
title: Once for each recipient, or for each source
note: All the damage of one moment is one event for each of them (603.2c).
players:
  - {name: Alice, battlefield: [Five-Alarm Fire, Hill Giant, Grizzly Bears]}
  - {name: Bob, battlefield: [Rite of Passage, Craw Wurm, Colossal Dreadmaw]}
questions:
  - do:
      - damage:
          - {amount: 1, source: Hill Giant, to: [Craw Wurm, Colossal Dreadmaw], combat: true}
          - {amount: 1, source: Grizzly Bears, to: Craw Wurm, combat: true}
      - {resolve: all}
    watch:
      - {counters: Five-Alarm Fire, kind: blaze}
      - {counters: Craw Wurm, kind: +1/+1}
      - {counters: Colossal Dreadmaw, kind: +1/+1}
    expect: {outcomes: [[2, 1, 1]]}
---
title: One source deals damage to several like tokens
note: It triggers once, for all of it (603.2c).
players:
  - {name: Alice, pool: RR, battlefield: [Tamanoa, "Ajani's Pridemate", Pyrohemia]}
  - {name: Bob, battlefield: [{token: Wall, type: Creature, power: 0, toughness: 4, count: 3}]}
questions:
  - do: [{activate: Pyrohemia}, {resolve: all}]
    watch: [{gained: Alice}, {counters: "Ajani's Pridemate", kind: +1/+1}]
    expect: {outcomes: [[7, 1]]}
---
title: Dying does not cause a trigger on the sacrifice
note: So it is neither doubled nor stopped (603.2d, 701.21a), as the rulings on both cards say.
players:
  - {name: Alice, battlefield: [Smothering Abomination, Teysa Karlov, Grizzly Bears, "Ashnod's Altar"]}
questions:
  - do: [&feed {activate: {source: "Ashnod's Altar", sacrifice: [Grizzly Bears]}}, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{enter: {card: Hushbringer, controller: Alice}}, *feed, {resolve: all}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[1]]}
---
title: A trigger "from anywhere" does not look back to what stops triggers
note: See 603.6c, and the ruling on Hushbringer.
players:
  - name: Alice
    battlefield:
      - Serra Avatar
      - Hushbringer
      - Grizzly Bears
      - custom: Bell
        type: Artifact
        text: Whenever a creature card is put into your graveyard from anywhere, you gain 1 life.
questions:
  - do: [{destroy: Serra Avatar}, {resolve: all}]
    watch: [{zone: Serra Avatar}, {gained: Alice}]
    expect: {outcomes: [[library, 0]]}
  - do: [{destroy: [Hushbringer, Grizzly Bears]}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
---
title: Entering from a graveyard causes a trigger on leaving it
note: So it is doubled or stopped (603.2d, 603.10a), as the ruling on Hushbringer says.
players:
  - {name: Alice, battlefield: ["Syr Konrad, the Grim", Panharmonicon], graveyard: [Grizzly Bears]}
  - {name: Bob, hand: [Torpor Orb]}
questions:
  - do: [{move: {card: Grizzly Bears, to: battlefield}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
  - do: [{move: {card: Torpor Orb, to: battlefield}}, {move: {card: Grizzly Bears, to: battlefield}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
---
title: The first of two gains at one time
note: Each source with lifelink causes a gain of its own (702.15e).
players: [{name: Alice, battlefield: [Attended Healer, Vampire Nighthawk, Child of Night]}, Bob]
questions:
  - do:
      - &both
        damage:
          - {amount: 2, source: Vampire Nighthawk, to: Bob, combat: true}
          - {amount: 2, source: Child of Night, to: Bob, combat: true}
      - *both
      - {resolve: all}
    watch: [{count: Alice/Cat}]
    expect: {outcomes: [[1]]}
---
title: Only once each turn, whatever would have it trigger again
note: See 101.2 and 603.2d.
players: [{name: Alice, battlefield: [Spiteful Banditry, Teysa Karlov]}, {name: Bob, battlefield: [Grizzly Bears]}]
questions:
  - {do: [{destroy: Grizzly Bears}, {resolve: all}], watch: [{count: Alice/Treasure}], expect: {outcomes: [[1]]}}
---
title: Milling from an empty library triggers nothing
note: See 701.17b.
players: [{name: Alice, battlefield: [{card: "Lo and Li, Royal Advisors", id: twins}]}, {name: Bob, library: 1}]
questions:
  - do: [&mill {mill: {player: Bob, amount: 2}}, *mill, {resolve: all}]
    watch: [{counters: twins, kind: +1/+1}]
    expect: {outcomes: [[1]]}
---
title: A cycled card that has no abilities in the graveyard
note: It would trigger from there (702.29c), as the ruling on Yixlid Jailer says.
players: [{name: Alice, pool: GGG, hand: [Krosan Tusker], battlefield: [Yixlid Jailer]}]
questions:
  - {do: [{activate: Krosan Tusker}], watch: [{stack: all}], expect: {outcomes: [[[Krosan Tusker]]]}}
---
title: A trigger on a card going from the library to the hand is reported at a draw
note: See 121.1.
players:
  - name: Alice
    battlefield: [{custom: Rift, type: Artifact, text: "Whenever a creature card is put into your hand from your library, you gain 1 life."}]
questions:
  - {do: [{draw: {player: Alice, amount: 1}}, {resolve: all}], expect: {unread: [Rift]}}
---
title: An Aura that moves before its upkeep trigger resolves
note: '"That creature" is still the one that it enchanted (608.2k).'
players:
  - name: Alice
    battlefield:
      - {card: Essence Flare, attached_to: Hill Giant}
      - Hill Giant
      - Craw Wurm
      - {custom: Crane, type: Artifact, text: "{0}: Attach target Aura to target creature."}
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {activate: {source: Crane, targets: [Essence Flare, Craw Wurm]}}, {resolve: all}]
    watch: [{counters: Hill Giant, kind: -0/-1}]
    expect: {outcomes: [[1]]}
---
title: Several kinds of counter at once
note: One event on one creature triggers once (603.2c).
players:
  - {name: Alice, battlefield: [Generous Patron, {custom: Lamp, type: Artifact, text: "{0}: Proliferate."}]}
  - {name: Bob, battlefield: [{card: Hill Giant, counters: {+1/+1: 1, flying: 1}}]}
questions:
  - {do: [{activate: Lamp}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[0], [1]]}}
---
title: Cards leave a graveyard
note: By any way, as they were there, and seen only by what was on the battlefield before (603.10a).
players:
  - name: Alice
    pool: BBBBBB
    hand: [Zombie Apocalypse]
    graveyard:
      - "Heliod, Sun-Crowned"
      - Forest
      - Walking Corpse
      - {custom: Late, type: Creature - Zombie, power: 1, toughness: 1, text: "Whenever one or more cards leave your graveyard, you gain 10 life."}
    battlefield:
      - {custom: Tomb, type: Artifact, text: "Whenever one or more creature cards leave your graveyard, you gain 1 life."}
questions:
  - {do: [{move: {card: Walking Corpse, to: exile}}, {resolve: all}], watch: &gained [{gained: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{move: {card: Forest, to: battlefield}}, {resolve: all}], watch: *gained, expect: {outcomes: [[0]]}}
  - {do: [{cast: Zombie Apocalypse}, {resolve: all}], watch: *gained, expect: {outcomes: [[1]]}}
  - do: [{move: {card: "Heliod, Sun-Crowned", to: battlefield}}, {resolve: top}]
    watch: *gained
    expect: {outcomes: [[1]]}
---
title: Once for each player that one or more creatures damage
note: See 603.2c.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - Craw Wurm
      - {custom: Horn, type: Artifact, text: "Whenever one or more creatures you control deal combat damage to a player, you gain 1 life."}
  - Bob
  - Cara
questions:
  - do:
      - damage:
          - {amount: 2, source: Grizzly Bears, to: Bob, combat: true}
          - {amount: 3, source: Hill Giant, to: Bob, combat: true}
          - {amount: 6, source: Craw Wurm, to: Cara, combat: true}
      - {resolve: all}
    watch: [{gained: Alice}]
    expect: {outcomes: [[2]]}
---
title: A team skips a step together
note: See 805.8.
players:
  - {name: Alice, team: x, battlefield: [Gibbering Descent]}
  - {name: Dan, team: x, battlefield: [Phyrexian Arena]}
  - {name: Bob, team: y}
  - {name: Cara, team: y}
questions:
  - {do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}], watch: [{drew: Dan}], expect: {outcomes: [[0]]}}
---
title: A chapter is not caused by entering
note: It triggers on the lore counter (122.6, 714.2b).
players: [{name: Alice, battlefield: ["Yarok, the Desecrated"]}]
questions:
  - do: [{enter: {card: History of Benalia, controller: Alice}}, {resolve: all}]
    watch: [{count: Alice/Knight}]
    expect: {outcomes: [[1]]}
---
title: It was equipped as its Equipment left
note: So the effect on that trigger still applies (603.10a).
players: [{name: Alice, battlefield: [{card: "Cloud, Midgar Mercenary", id: cloud}, {card: Krovod Haunch, attached_to: cloud}]}]
questions:
  - {do: [{destroy: Krovod Haunch}], watch: [{stack: all}], expect: {outcomes: [[[Krovod Haunch, Krovod Haunch]]]}}
---
title: Triggers on each of several like tokens
note: Each has its own (603.2c), and does not find it once it has ceased to exist (111.7).
players:
  - {name: Alice, pool: RC, hand: [Dual Shot], battlefield: [Patron of the Vein]}
  - name: Bob
    battlefield: [{token: Rat, type: Creature, power: 1, toughness: 1, count: 3}]
    hand: [Unsettled Mariner]
questions:
  - do: [&shot {cast: {card: Dual Shot, targets: [Rat, Rat]}}, {resolve: all}]
    watch: [{counters: Patron of the Vein, kind: +1/+1}]
    expect: {outcomes: [[2]]}
  - do: [{move: {card: Unsettled Mariner, to: battlefield}}, *shot, {resolve: all}]
    watch: [{counters: Patron of the Vein, kind: +1/+1}]
    expect: {outcomes: [[0]]}
---
title: Like tokens with undying stay gone
note: See 111.8.
players:
  - name: Alice
    battlefield: ["Mikaeus, the Unhallowed", Pernicious Deed, {token: Rat, type: Creature, power: 1, toughness: 1, count: 3}]
questions:
  - do: [{activate: {source: Pernicious Deed, x: 0}}, {resolve: all}]
    watch: [{count: Alice/Rat}]
    expect: {outcomes: [[0]]}
---
title: A trigger does not follow a card into a library
note: See 400.7e.
players: [{name: Alice, battlefield: [It That Betrays]}, {name: Bob, battlefield: [Darksteel Colossus, "Ashnod's Altar"]}]
questions:
  - {do: [{activate: "Ashnod's Altar"}, {resolve: all}], watch: [{zone: Darksteel Colossus}], expect: {outcomes: [[library]]}}
---
title: A trigger sees what a permanent enters as
note: It is never on the battlefield without the type (603.6b, 614.1c).
players: [{name: Alice, battlefield: [Master Biomancer, {card: Kindred Discovery, chosen: {creature_type: Mutant}}]}]
questions:
  - {do: [{enter: {card: Memnite, controller: Alice}}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[1]]}}
---
title: Only the battlefield and a graveyard are looked back to
note: From a library or the stack, the card counts as it is in the graveyard (603.10), as the ruling on Yixlid Jailer says.
players:
  - {name: Alice, library: [Narcomoeba], hand: [Bonecrusher Giant], pool: RR, battlefield: ["Syr Konrad, the Grim"]}
  - {name: Bob, battlefield: [Hill Giant], hand: [Yixlid Jailer]}
questions:
  - do: [{move: {card: Yixlid Jailer, to: battlefield}}, {mill: {player: Alice, amount: 1}}, {resolve: all}]
    watch: [{zone: Narcomoeba}]
    expect: {outcomes: [[graveyard]]}
  - do: [{cast: {card: Stomp, targets: [Hill Giant]}}, {move: {card: Hill Giant, to: exile}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[19]]}
---
title: A source that leaves along with what it watched
note: It is not found (400.7e), but for an Aura in the graveyard (400.7f).
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}, Magus of the Bridge]}
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{destroy: [Magus of the Bridge, Hill Giant]}, {resolve: all}]
    watch: [{zone: Magus of the Bridge}]
    expect: {outcomes: [[graveyard]]}
  - do: [{destroy: [Grizzly Bears, Angelic Destiny]}, {resolve: all}]
    watch: [{zone: Angelic Destiny}]
    expect: {outcomes: [[hand]]}
---
title: A card that stays in the graveyard has not left it
note: Tormod stays the only Zombie (400.6).
players: [{name: Alice, battlefield: ["Tormod, the Desecrator"], graveyard: [Mox Diamond]}]
questions:
  - do: [{move: {card: Mox Diamond, to: battlefield}}, {resolve: all}]
    watch: [{count: Alice/Zombie}]
    expect: {outcomes: [[1]]}
---
title: What leaving the battlefield does not cause
note: A trigger on the sacrifice (701.21a), or one that does not look back to the effect (603.6c).
players:
  - name: Alice
    pool: CC
    battlefield: [{card: Gandalf the White, owner: Bob}, Tireless Tracker, Clue, Profane Memento]
  - Bob
questions:
  - {do: [{activate: Clue}, {resolve: all}], watch: [{counters: Tireless Tracker, kind: +1/+1}], expect: {outcomes: [[1]]}}
  - {do: [{destroy: Gandalf the White}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
---
title: An extra trigger by a size that the event changed is reported
note: The size before it would count (603.10a).
players:
  - {name: Alice, battlefield: [{card: "Delney, Streetwise Lookout", id: lookout}, Midnight Reaper, Grizzly Bears]}
  - {name: Bob, battlefield: ["Kaervek, the Spiteful"]}
questions:
  - {do: [{destroy: [Grizzly Bears, "Kaervek, the Spiteful"]}, {resolve: all}], expect: {unread: ["Delney, Streetwise Lookout"]}}
---
title: A discarded card counts as it is in the graveyard
note: The trigger does not look back (603.10).
players:
  - name: Alice
    hand: [Bartered Cow]
    battlefield:
      - {custom: Chute, type: Artifact, text: "{0}: Discard a card."}
      - {custom: Bell, type: Artifact, text: "Whenever you discard a creature card, you gain 1 life."}
      - {custom: Gong, type: Artifact, text: "Whenever you discard a land card, you gain 10 life."}
  - name: Bob
    hand: [Serra Angel]
    battlefield:
      - {custom: Slide, type: Artifact, text: "{0}: Discard a card."}
      - {custom: Kite, type: Artifact, text: "Whenever you discard a creature card with flying, you gain 1 life."}
questions:
  - do: [{activate: Chute}, {resolve: all}]
    watch: &watch [{count: Alice/Food}, {gained: Alice}]
    expect: {outcomes: [[1, 1]]}
  - do: [{enter: {card: Yixlid Jailer, controller: Alice}}, {activate: Chute}, {resolve: all}]
    watch: *watch
    expect: {outcomes: [[0, 1]]}
  - do: [{enter: {card: Yixlid Jailer, controller: Alice}}, {activate: Slide}, {resolve: all}]
    watch: [{gained: Bob}]
    expect: {outcomes: [[0]]}
---
title: Dealt damage by two sources, as one of two events
note: It triggers once (603.2c).
players:
  - {name: Alice, battlefield: [Hill Giant, {card: Cryoshatter, attached_to: Hill Giant}]}
  - {name: Bob, battlefield: [Grizzly Bears, Gray Ogre]}
questions:
  - do: [{damage: [{source: Grizzly Bears, to: Hill Giant, amount: 1}, {source: Gray Ogre, to: Hill Giant, amount: 1}]}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Cryoshatter]]]}
---
title: A creature dies as its controller loses
note: It was an opponent's (603.10a, 704.3).
players: [{name: Alice, battlefield: [Sangromancer]}, {name: Bob, life: 1, battlefield: [Grizzly Bears]}, Cara]
questions:
  - do: [{damage: {source: Shock, amount: 2, to: [Bob, Grizzly Bears]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0], [3]]}
---
title: A trigger on discarding this card is about no other
note: See 603.2.
players:
  - {name: Alice, graveyard: [Bartered Cow], hand: [Forest], battlefield: [{custom: Chute, type: Artifact, text: "{0}: Discard a card."}]}
questions:
  - {do: [{activate: Chute}, {resolve: all}], watch: [{count: Alice/Food}], expect: {outcomes: [[0]]}}
---
title: Damage to your opponents is one occurrence
note: However many of them are dealt it at once (603.2c).
players: [{name: Alice, battlefield: ["Malcolm, Keen-Eyed Navigator"]}, Bob, Carol]
questions:
  - do: [{damage: {amount: 1, source: Malcolm, to: [Bob, Carol]}}]
    watch: [{stack: all}]
    expect: {outcomes: [[["Malcolm, Keen-Eyed Navigator"]]]}
---
title: An Aura that left earlier is not looked back to
note: The creature was no longer enchanted just before it died (603.10a).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {card: Rancor, attached_to: Grizzly Bears}
      - {custom: Urn, type: Artifact, text: "Whenever an enchanted creature dies, you gain 1 life."}
questions:
  - {do: [{destroy: [Rancor, Grizzly Bears]}, {resolve: all}], watch: &gained [{gained: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{destroy: Rancor}, {destroy: Grizzly Bears}, {resolve: all}], watch: *gained, expect: {outcomes: [[0]]}}
---
title: A player who left earlier is no opponent
note: Only Cara's life counts for the intervening "if" (603.4, 800.4a).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Urn, type: Artifact, text: "Whenever a creature dies, if an opponent has 10 or less life, you gain 1 life."}
  - {name: Bob, battlefield: [Forest]}
  - Cara
questions:
  - do: [{lose_life: {player: Bob, amount: 20}}, {destroy: Grizzly Bears}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
  - do: [{lose_life: {player: Cara, amount: 10}}, {destroy: Grizzly Bears}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Urn]]]}
---
title: A player who loses was never their own opponent
note: Bob's Gag was about the creatures of others (109.5, 603.10a).
players:
  - {name: Alice, battlefield: [{custom: Urn, type: Artifact, text: "Whenever a creature dies, you gain 1 life."}]}
  - name: Bob
    life: 1
    battlefield:
      - Grizzly Bears
      - {custom: Gag, type: Artifact, text: "Creatures your opponents control dying don't cause abilities to trigger."}
  - Cara
questions:
  - do: [{damage: {source: Shock, amount: 2, to: [Bob, Grizzly Bears]}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
    also: {unread: []}
---
title: Each card that leaves is judged by itself, and by where it was
note: A land that leaves too changes nothing, and the battlefield is no graveyard (603.2, 603.10a).
players:
  - name: Alice
    graveyard: [Forest, Walking Corpse]
    battlefield:
      - Grizzly Bears
      - {custom: Broom, type: Artifact, text: "{0}: Exile all graveyards."}
      - {custom: Tomb, type: Artifact, text: "Whenever one or more creature cards leave your graveyard, you gain 1 life."}
questions:
  - {do: [{activate: Broom}, {resolve: all}], watch: &gained [{gained: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{move: {card: Grizzly Bears, to: exile}}, {resolve: all}], watch: *gained, expect: {outcomes: [[0]]}}
---
title: A step is skipped only by that player, and only while the condition holds
note: With a card in hand Alice has her upkeep, and Bob always has his (614.10).
players:
  - {name: Alice, hand: [Forest], battlefield: [Gibbering Descent]}
  - {name: Bob, battlefield: [Phyrexian Arena]}
questions:
  - {do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}], watch: [{lost_life: Alice}], expect: {outcomes: [[1]]}}
  - do: [{play: Forest}, {begin: {step: upkeep, player: Bob}}, {resolve: all}]
    watch: [{drew: Bob}]
    expect: {outcomes: [[1]]}
---
title: A creature that has no abilities in the graveyard still triggers on dying
note: It triggers from the battlefield (603.10a).
players: [{name: Alice, battlefield: [Doomed Traveler, Yixlid Jailer]}]
questions:
  - {do: [{destroy: Doomed Traveler}, {resolve: all}], watch: [{count: Alice/Spirit}], expect: {outcomes: [[1]]}}
---
title: A trigger on a card going from the library to the hand is not reported without a draw
note: Gaining life moves no card (119.3).
players:
  - name: Alice
    battlefield: [{custom: Rift, type: Artifact, text: "Whenever a creature card is put into your hand from your library, you gain 1 life."}]
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{stack: all}], expect: {outcomes: [[[]]]}, also: {unread: []}}
---
title: A trigger that a fact left out kept from firing
note: The state does not say whether the creature was attacking as it died (603.10a).
turn: {step: combat}
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {card: Hill Giant, facts: {attacking: true}}
      - {custom: Urn, type: Artifact, text: "Whenever an attacking creature dies, you gain 1 life."}
questions:
  - do: [{destroy: Grizzly Bears}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
    also: {assumed: [{card: Urn, key: facts.attacking}]}
  - {do: [{destroy: Hill Giant}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}, also: {assumed: []}}
---
title: Facts that cannot change what triggers
note: Whoever is the monarch, Alice's Cup does not hear Bob (603.2), and no land entered for Bob's Drum (603.2d).
players:
  - {name: Alice, battlefield: [{custom: Cup, type: Artifact, text: "Whenever you gain life, if you're the monarch, draw a card."}]}
  - name: Bob
    battlefield:
      - custom: Drum
        type: Artifact
        text: >-
          As long as you're the monarch, if a land entering causes a triggered ability of a permanent you control to
          trigger, that ability triggers an additional time.
questions:
  - do: [{gain_life: {player: Bob, amount: 1}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
    also: {assumed: [], unread: []}
---
title: An extra trigger by a size that stays, or of a source that does not trigger
note: The size before the event (603.10a) makes no difference, so nothing is reported.
players:
  - name: Alice
    battlefield:
      - "Delney, Streetwise Lookout"
      - Grizzly Bears
      - {custom: Mourner, type: Creature, power: 2, toughness: 2, text: "Whenever a Bear dies, you gain 1 life."}
  - {name: Bob, battlefield: [&kaervek "Kaervek, the Spiteful"]}
questions:
  - {do: [{destroy: Grizzly Bears}, {resolve: all}], watch: &gained [{gained: Alice}], expect: {outcomes: [[2]]}, also: {unread: []}}
  - {do: [{destroy: *kaervek}, {resolve: all}], watch: *gained, expect: {outcomes: [[0]]}, also: {unread: []}}
---
title: A size that the event changed, and that no extra trigger on it reads
note: Teysa asks for no size, and the Drum is about entering (603.2d). The Mourner's "if" holds before and after (603.4).
players:
  - name: Alice
    battlefield:
      - Teysa Karlov
      - custom: Mourner
        type: Creature
        power: 5
        toughness: 5
        text: Whenever a creature dies, if you control a creature with power 4 or greater, you gain 1 life.
      - custom: Drum
        type: Artifact
        text: >-
          If a land entering causes a triggered ability of a creature you control with power 2 or less to trigger, that
          ability triggers an additional time.
  - {name: Bob, battlefield: [&kaervek "Kaervek, the Spiteful"]}
questions:
  - {do: [{destroy: *kaervek}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[2]]}, also: {unread: []}}
---
title: A player who left is no opponent, though their creature is remembered
note: The Scale's trigger still knows the Giant (608.2h). Only Cara's life counts for the Urn (603.4, 800.4a).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Scale, type: Artifact, text: "Whenever a Giant dies, you gain life equal to its toughness."}
      - {custom: Urn, type: Artifact, text: "Whenever a Bear dies, if an opponent has 10 or less life, you gain 1 life."}
  - {name: Bob, battlefield: [Hill Giant]}
  - Cara
questions:
  - do: [{destroy: Hill Giant}, {lose_life: {player: Bob, amount: 20}}, {destroy: Grizzly Bears}]
    watch: [{stack: all}]
    expect: {outcomes: [[[Scale]]]}
---
title: A doubt about a source that does not trigger
note: The Warden does not trigger on itself (603.2), so its power is nothing to Delney (603.2d).
players:
  - name: Alice
    battlefield:
      - "Delney, Streetwise Lookout"
      - {custom: Crown, type: Artifact, text: "As long as you're the monarch, Clerics get +2/+2."}
questions:
  - do: [{enter: {card: Soul Warden, controller: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
    also: {assumed: []}
