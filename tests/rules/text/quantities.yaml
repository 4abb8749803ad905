title: Counting and summing
note: A pile of tokens counts once for each token, and so do its sizes and counters. One token's own power is its own.
players:
  - name: Alice
    battlefield:
      - Serra Angel
      - {card: Grizzly Bears, counters: {"+1/+1": 1, charge: 4}}
      - {token: Elf, type: Creature — Elf, power: 1, toughness: 1, count: 3, counters: {"+1/+1": 1}}
      - {custom: Head Count, type: Land, text: "{T}: Add {R} for each creature you control."}
      - custom: Muscle
        type: Land
        text: "{T}: Add an amount of {R} equal to the total power of creatures you control."
      - custom: Champion
        type: Land
        text: "{T}: Add an amount of {R} equal to the greatest power among creatures you control."
      - {custom: Plus Count, type: Land, text: "{T}: Add {R} for each +1/+1 counter on creatures you control."}
      - {custom: All Count, type: Land, text: "{T}: Add {R} for each counter on creatures you control."}
      - {custom: Rivals, type: Land, text: "{T}: Add {R} for each opponent you have."}
      - custom: Hoard
        type: Land
        text: "{T}: Add an amount of {R} equal to the greatest number of artifacts an opponent controls."
      - custom: Powers
        type: Land
        text: "{T}: Add an amount of {R} equal to the number of different powers among creatures you control."
  - {name: Bob, battlefield: [3 Treasure, Forest, Shivan Dragon]}
  - {name: Cara, battlefield: [Sol Ring, Mox Ruby]}
questions:
  - {do: [{tap: Head Count}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 5}]]}}
  - {do: [{tap: Muscle}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 13}]]}}
  - {do: [{tap: Champion}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - {do: [{tap: Plus Count}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - {do: [{tap: All Count}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 8}]]}}
  - {do: [{tap: Rivals}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Hoard}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Powers}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
---
title: Devotion is counted before abilities are lost
note: See 700.5a.
players:
  - name: Alice
    battlefield: [Altar of the Pantheon, Nykthos, {custom: Hush, type: Enchantment, text: "Artifacts lose all abilities."}]
  - Bob
questions:
  - {could_produce: Nykthos, expect: {types: [W, U, B, R, G, C]}}
---
title: Devotion that is increased by one
note: See 700.5a.
players:
  - {name: Alice, battlefield: [Altar of the Pantheon, Nykthos], graveyard: [Altar of the Pantheon]}
  - {name: Bob, pool: CC, battlefield: [Nykthos, Altar of the Pantheon, Altar of the Pantheon]}
  - {name: Carol, battlefield: [Nykthos], graveyard: [Altar of the Pantheon]}
questions:
  - {could_produce: Alice/Nykthos, expect: {types: [W, U, B, R, G, C]}}
  - {could_produce: Carol/Nykthos, expect: {types: [C]}}
  - do: [{activate: {source: Bob/Nykthos, ability: 2}}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[WW], [UU], [BB], [RR], [GG]]}
---
title: A permanent adds nothing to devotion until it has entered
note: By 614.12 the God is no creature as it enters, though it is one right afterwards.
players:
  - {name: Alice, battlefield: [Mahamoti Djinn, Air Elemental], graveyard: [{card: "Thassa, God of the Sea", id: god}]}
  - {name: Bob, battlefield: [Containment Priest]}
questions:
  - {do: [{enter: {card: god, controller: Alice}}], watch: [{zone: god}], expect: {outcomes: [[battlefield]]}}
---
title: One of several tokens has its own size
note: Each token is an object of its own (111.1).
players:
  - name: Alice
    battlefield: [Damping Sphere]
  - name: Bob
    battlefield:
      - token: Sprout
        count: 3
        type: Land Creature — Plant
        power: 1
        toughness: 1
        text: "{T}: Add an amount of {G} equal to this creature's power."
questions:
  - {could_produce: Sprout, expect: {types: [G]}}
---
title: Different kinds among objects
note: >-
  Colours, names, card types and basic land types (305.6) count once each. Devotion (700.5) counts the symbols on your
  permanents.
players:
  - name: Alice
    graveyard: [Ornithopter, Grizzly Bears, Shock]
    battlefield:
      - Watchwolf
      - 2 Grizzly Bears
      - Bayou
      - Forest
      - Desert
      - Boggart Ram-Gang
      - {token: Llanowar Elves, count: 2}
      - {custom: Hues, type: Land, text: "{T}: Add {R} for each color among permanents you control."}
      - {custom: Names, type: Land, text: "{T}: Add {R} for each differently named creature you control."}
      - {custom: Domain, type: Land, text: "{T}: Add {R} for each basic land type among lands you control."}
      - {custom: Delirium, type: Land, text: "{T}: Add {R} for each card type among cards in your graveyard."}
      - {custom: Faith, type: Land, text: "{T}: Add an amount of {R} equal to your devotion to red and green."}
      - {custom: Piety, type: Land, text: "{T}: Add an amount of {R} equal to your devotion to white."}
  - {name: Bob, battlefield: [Island, Horned Turtle, Savannah Lions], graveyard: [Forest]}
questions:
  - {do: [{tap: Hues}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Names}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - {do: [{tap: Domain}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 2}]]}}
  - {do: [{tap: Delirium}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Faith}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 8}]]}}
  - {do: [{tap: Piety}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 1}]]}}
---
title: Arithmetic
note: >-
  Halves are rounded as the text says (107.1a), and a result below zero is zero (107.1b). Each is read both as an amount
  and inside a continuous effect.
players:
  - name: Alice
    life: 7
    facts: {life_gained: 5, life_lost: 18}
    battlefield:
      - custom: Up
        type: Creature — Elf
        text: Up's power and toughness are each equal to half your life total, rounded up.
      - custom: Down
        type: Creature — Cat
        text: Down's power and toughness are each equal to half your life total, rounded down.
      - custom: Less
        type: Creature — Bear
        text: Less's power and toughness are each equal to your life total minus 4.
      - custom: Twice
        type: Creature — Ox
        text: Twice's power and toughness are each equal to twice your life total.
      - {custom: Half Up, type: Land, text: "{T}: Add an amount of {R} equal to half your life total, rounded up."}
      - {custom: Half Down, type: Land, text: "{T}: Add an amount of {R} equal to half your life total, rounded down."}
      - {custom: Debt, type: Land, text: "{T}: Add an amount of {R} equal to your life total minus 9."}
      - {custom: Start, type: Land, text: "{T}: Add an amount of {R} equal to your starting life total."}
      - {custom: Gain, type: Land, text: "{T}: Add an amount of {R} equal to the amount of life you gained this turn."}
      - custom: Elf Scales
        type: Land
        text: "{T}: Add an amount of {R} equal to the total power of Elves you control."
      - custom: Cat Scales
        type: Land
        text: "{T}: Add an amount of {R} equal to the total power of Cats you control."
      - custom: Bear Scales
        type: Land
        text: "{T}: Add an amount of {R} equal to the total power of Bears you control."
      - {custom: Ox Scales, type: Land, text: "{T}: Add an amount of {R} equal to the total power of Oxen you control."}
  - {name: Bob, facts: {life_gained: 1}}
questions:
  - {do: [{tap: Half Up}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - {do: [{tap: Half Down}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Debt}], watch: [{pool: Alice}], expect: {outcomes: [[{}]]}}
  - {do: [{tap: Start}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 20}]]}}
  - {do: [{tap: Gain}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 5}]]}}
  - {do: [{tap: Elf Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4}]]}}
  - {do: [{tap: Cat Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Bear Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
  - {do: [{tap: Ox Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 14}]]}}
---
title: The greatest of several
note: The Armor looks for its controller's commanders in every zone (903.3).
players:
  - name: Alice
    commanders: ["Isamaru, Hound of Konda", "Torbran, Thane of Red Fell"]
    battlefield: [Viridian Joiner, "Isamaru, Hound of Konda", {card: Tangleweave Armor, attached_to: Viridian Joiner}]
    command: ["Torbran, Thane of Red Fell"]
questions:
  - {do: [{tap: Viridian Joiner}], watch: [{pool: Alice}], expect: {outcomes: [[{G: 5}]]}}
---
title: Amounts are exact at any size
note: >-
  The game has no largest number (107.1). Where only the rules' own arithmetic could find one, the question is refused.
players:
  - name: Alice
    life: 7000000001
    facts: {life_gained: 3000000001}
    battlefield:
      - {token: Elf, type: Creature — Elf, power: 1, toughness: 1, count: 5000000001}
      - {custom: Head Count, type: Land, text: "{T}: Add {R} for each creature you control."}
      - {custom: Vigor, type: Land, text: "{T}: Add an amount of {R} equal to your life total."}
      - custom: Battery
        type: Land
        counters: {charge: 9000000001, time: 1}
        text: "{T}: Add {R} for each charge counter on this land."
      - {custom: Gain, type: Land, text: "{T}: Add an amount of {R} equal to the amount of life you gained this turn."}
      - {custom: Few, type: Land, text: "{T}: Add an amount of {R} equal to the number of Forests you control."}
questions:
  - {do: [{tap: Head Count}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 5000000001}]]}}
  - {do: [{tap: Vigor}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 7000000001}]]}}
  - {do: [{tap: Battery}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 9000000001}]]}}
  - {do: [{tap: Gain}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3000000001}]]}}
  - {do: [{tap: Few}], watch: [{pool: Alice}], expect: {outcomes: [[{}]]}}
---
title: A difference of a huge number
note: A number past the limit is refused rather than wrapped or cut short (107.1).
players:
  - name: Alice
    life: 7000000001
    battlefield:
      - {custom: Gauge, type: Land, text: "{T}: Add an amount of {R} equal to your life total minus 9."}
questions:
  - {could_produce: Gauge, also: {error: limit}}
---
title: Half of a huge number
note: A number past the limit is refused rather than wrapped or cut short (107.1).
players:
  - name: Alice
    life: 7000000001
    battlefield:
      - {custom: Gauge, type: Land, text: "{T}: Add an amount of {R} equal to half your life total, rounded up."}
questions:
  - {could_produce: Gauge, also: {error: limit}}
---
title: A huge product
note: A number past the limit is refused rather than wrapped or cut short (107.1).
players:
  - name: Alice
    life: 1000000
    battlefield:
      - {custom: Gauge, type: Land, text: "{T}: Add an amount of {R} equal to 5000 times your life total."}
questions:
  - {could_produce: Gauge, also: {error: limit}}
---
title: A huge total
note: A number past the limit is refused rather than wrapped or cut short (107.1).
players:
  - name: Alice
    battlefield:
      - {token: Titan, type: Creature — Giant, power: 5000, toughness: 1, count: 1000000}
      - custom: Gauge
        type: Land
        text: "{T}: Add an amount of {R} equal to the total power of creatures you control."
questions:
  - {could_produce: Gauge, also: {error: limit}}
---
title: A huge number of counters on many tokens
note: A number past the limit is refused rather than wrapped or cut short (107.1).
players:
  - name: Alice
    battlefield:
      - {token: Food, count: 1000000, counters: {charge: 5000}}
      - {custom: Gauge, type: Land, text: "{T}: Add {R} for each charge counter on artifacts you control."}
questions:
  - {could_produce: Gauge, also: {error: limit}}
---
title: Counters on a pile, past the limit
note: The amount cannot be found exactly (107.1), so the question is refused.
players:
  - name: Alice
    battlefield:
      - {token: Food, count: 1000000, counters: {charge: 3}}
      - {custom: Gauge, type: Land, text: "{T}: Add {R} for each charge counter on artifacts you control."}
questions:
  - {do: [{tap: Gauge}], watch: [{pool: Alice}], also: {error: limit}}
---
title: X and that much, inside a condition
note: A resolving spell knows its X (107.3a), and a trigger the amount of its event (603.2).
players:
  - name: Alice
    pool: WWWWWW
    battlefield:
      - custom: Echo
        type: Enchantment
        text: Whenever you lose life, creatures you control get +1/+0 until end of turn for each 1 life you lost.
      - Viridian Joiner
    hand:
      - {custom: Boon, type: Sorcery, cost: "{X}", text: "You gain X life. If X is 3 or more, draw a card."}
questions:
  - {do: [{cast: {card: Boon, x: 3}}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{cast: {card: Boon, x: 2}}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[0]]}}
  - do: [{lose_life: {player: Alice, amount: 2}}, {resolve: all}, {tap: Viridian Joiner}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[WWWWWWGGG]]}
---
title: That many, as a number to choose
note: The trigger remembers the amount of its event (603.2).
players:
  - name: Alice
    battlefield:
      - {custom: Pact, type: Enchantment, text: "Whenever you lose life, sacrifice that many lands."}
      - 5 Forest
questions:
  - do: [{lose_life: {player: Alice, amount: 2}}, {resolve: all}]
    watch: [{count: Alice/Forest}]
    expect: {outcomes: [[3]]}
---
title: Targets among several kinds of thing
note: Hexproof (702.11b, 702.11c) is looked for on all that "any target" or "target opponent" could mean.
players:
  - {name: Alice, pool: R, hand: [Shock], battlefield: [Prodigal Sorcerer]}
  - {name: Bob, battlefield: [Slippery Bogle, Leyline of Sanctity, Llanowar Elves]}
questions:
  - {do: [{cast: {card: Shock, targets: [Slippery Bogle]}}], expect: {legal: false}}
  - {do: [{cast: {card: Shock, targets: [Bob]}}], expect: {legal: false}}
  - {do: [{cast: {card: Shock, targets: [Llanowar Elves]}}], expect: {legal: true}}
---
title: A second target that must be another player
note: Hexproof (702.11c) also guards a player who is named through a filter.
players:
  - name: Alice
    battlefield:
      - custom: Sling
        type: Artifact
        text: "{T}: This artifact deals 1 damage to any target and 2 damage to any other target."
  - {name: Bob, battlefield: [Leyline of Sanctity]}
  - Cara
questions:
  - {do: [{activate: {source: Sling, targets: [Alice, Bob]}}], expect: {legal: false}}
  - {do: [{activate: {source: Sling, targets: [Alice, Cara]}}], expect: {legal: true}}
---
title: X, a sum and a fact, as amounts
note: X is what was announced (107.3m). 106.7 works the sum out too, and finds mana with no creature there.
players:
  - name: Alice
    pool: GGGG
    hand: [Walking Ballista]
    battlefield:
      - custom: Crowd
        type: Land
        text: "{T}: Add an amount of {R} equal to 1 plus the number of creatures you control."
      - custom: Revenge
        type: Land
        text: "{T}: Add an amount of {R} equal to the amount of life your opponents lost this turn."
  - {name: Bob, facts: {life_lost: 2}}
questions:
  - do: [{cast: {card: Walking Ballista, x: 2}}, {resolve: all}]
    watch: [{counters: Walking Ballista, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
  - {could_produce: Crowd, expect: {types: [R]}}
  - {could_produce: Revenge, expect: {types: [R]}}
---
title: Small halves and products are not refused
note: Only a number past the limit is (107.1).
players:
  - name: Alice
    battlefield:
      - {custom: Half, type: Land, text: "{T}: Add an amount of {R} equal to half your life total, rounded up."}
      - {custom: Twice, type: Land, text: "{T}: Add an amount of {R} equal to twice your life total."}
questions:
  - {could_produce: Half, expect: {types: [R]}}
  - {could_produce: Twice, expect: {types: [R]}}
---
title: A huge number that is not summed does no harm
note: The Titans' power and charge counters are past the limit (107.1), but their toughness and time counters are not.
players:
  - name: Alice
    battlefield:
      - token: Titan
        type: Creature — Giant
        power: 5000
        toughness: 1
        count: 100000
        counters: {charge: 5000, time: 1}
      - custom: Bulk Gauge
        type: Land
        text: "{T}: Add an amount of {R} equal to the total toughness of creatures you control."
      - custom: Time Gauge
        type: Land
        text: "{T}: Add {R} for each time counter on creatures you control with power 1 or greater."
questions:
  - {do: [{tap: Bulk Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 100000}]]}}
  - {do: [{tap: Time Gauge}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 100000}]]}}
---
title: A huge number of counters is that of the object named
note: The game has no largest number (107.1), and the Chalice's counters are not the Battery's.
players:
  - name: Alice
    battlefield:
      - {card: Everflowing Chalice, counters: {charge: 4}}
      - custom: Battery
        type: Land
        counters: {charge: 9000000001}
        text: "{T}: Add {R} for each charge counter on this land."
questions:
  - {do: [{tap: Battery}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 9000000001}]]}}
---
title: A player is guarded against "any other target"
note: Bob has hexproof (702.11c), so the Sling can only aim at Alice.
players:
  - name: Alice
    battlefield: [{custom: Sling, type: Artifact, text: "{T}: This artifact deals 1 damage to any other target."}]
  - {name: Bob, battlefield: [Leyline of Sanctity]}
questions:
  - {do: [{activate: Sling}, {resolve: all}], watch: [{life: Alice}, {life: Bob}], expect: {outcomes: [[19, 20]]}}
---
title: An effect on several like tokens reads each by itself
note: Each token is an object of its own (111.1), with one slime counter, so it is 3/3.
players:
  - {name: Alice, battlefield: ["Toxrill, the Corrosive"]}
  - name: Bob
    battlefield:
      - {token: Beast, type: Creature — Beast, power: 4, toughness: 4, count: 2, counters: {slime: 1}}
      - {custom: Scales, type: Land, text: "{T}: Add an amount of {R} equal to the total power of Beasts."}
questions:
  - {do: [{tap: Scales}], watch: [{pool: Bob}], expect: {outcomes: [[{R: 6}]]}}
---
title: Two waiting triggers each have their own amount
note: Each remembers its own event (603.2), so the later one takes one land while the earlier still waits.
players:
  - name: Alice
    battlefield:
      - {custom: Pact, type: Enchantment, text: "Whenever you lose life, sacrifice that many lands."}
      - 5 Forest
questions:
  - do: [{lose_life: {player: Alice, amount: 3}}, {lose_life: {player: Alice, amount: 1}}, {resolve: top}]
    watch: [{count: Alice/Forest}]
    expect: {outcomes: [[4]]}
---
title: A player's poison counters are the team's
note: See 810.10a.
players:
  - {name: Alice, team: x, hand: [Phyresis Outbreak], pool: BBB}
  - {name: Dan, team: x}
  - {name: Bob, team: y, battlefield: [Hill Giant, Colossal Dreadmaw]}
  - {name: Cara, team: y, poison: 3}
questions:
  - do: [{cast: Phyresis Outbreak}, {resolve: all}]
    watch: [{zone: Hill Giant}, {zone: Colossal Dreadmaw}]
    expect: {outcomes: [[graveyard, battlefield]]}
---
title: An opponent's poison counters are not yours
note: Only teammates share them (810.10a).
players:
  - name: Alice
    poison: 1
    battlefield: [{custom: Antidote, type: Artifact, text: "{T}: You gain 1 life for each poison counter you have."}]
  - {name: Bob, poison: 4}
questions:
  - {do: [{activate: Antidote}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
---
title: Colours and powers in one amount
note: Two colours (105.2) and a greatest power of 3.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - custom: Prism
        type: Artifact
        text: >-
          {T}: You gain X life, where X is the number of colors among creatures you control plus the greatest power
          among creatures you control.
questions:
  - {do: [{activate: Prism}, {resolve: all}], watch: [{gained: Alice}], expect: {outcomes: [[5]]}}
