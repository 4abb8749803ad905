title: Its own abilities
note: >-
  They count if they are about it alone (614.12, 614.17d). Those about permanents in general wait until it is there.
players:
  - name: Alice
    hand: [Rusted Sentinel, Orb of Dreams, "Mowu, Loyal Companion", Tatterkite, Solemnity]
    battlefield:
      - custom: Nursery
        type: Enchantment
        text: "Each permanent you control enters with an additional +1/+1 counter on it."
  - {name: Bob}
questions:
  - do: [{enter: {card: Rusted Sentinel, controller: Alice}}, {enter: {card: Orb of Dreams, controller: Alice}}]
    watch: [{tapped: Rusted Sentinel}, {tapped: Orb of Dreams}, {counters: Orb of Dreams, kind: "+1/+1"}]
    expect: {outcomes: [[true, false, 1]]}
  - do:
      - {enter: {card: Mowu, controller: Alice}}
      - {enter: {card: Tatterkite, controller: Alice}}
      - {enter: {card: Solemnity, controller: Alice}}
    watch:
      - {counters: Mowu, kind: "+1/+1"}
      - {counters: Tatterkite, kind: "+1/+1"}
      - {counters: Solemnity, kind: "+1/+1"}
    expect: {outcomes: [[2, 0, 1]]}
---
title: An Aura that enters on something is not reported
players: [{name: Alice, pool: G, hand: [Rancor], battlefield: [Grizzly Bears]}, Bob]
questions:
  - {do: [{cast: Rancor}, {resolve: all}], watch: [{zone: Rancor}], expect: {outcomes: [[battlefield]]}}
---
title: A copy that is no creature has no creature types
note: See 205.1a.
players: [{name: Alice, pool: UUUU, battlefield: [Priest of Titania, Universal Automaton], hand: ["Machine God's Effigy"]}, Bob]
questions:
  - do: [{cast: "Machine God's Effigy"}, {resolve: all}]
    watch: [{count: Alice/Elf}]
    expect: {outcomes: [[2]]}
---
title: A token that is an Aura is reported
players:
  - {name: Alice, battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}, Extravagant Replication]}
  - Bob
questions:
  - {do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}], watch: [{count: Alice/Aura}], expect: {unread: [Rancor]}}
---
title: A ban on cards in a zone looks at them as they lie there
players:
  - {name: Alice, battlefield: [March of the Machines], graveyard: [{card: "Thassa, God of the Sea", id: god}, Sol Ring]}
  - {name: Bob, battlefield: [Grafdigger's Cage]}
questions:
  - {do: [{enter: {card: god, controller: Alice}}], watch: [{zone: god}], expect: {outcomes: [[graveyard]]}}
  - {do: [{enter: {card: Sol Ring, controller: Alice}}], watch: [{zone: Sol Ring}], expect: {outcomes: [[battlefield]]}}
---
title: A copy of an Aura is reported
note: Its controller would choose what it enchants (303.4f).
players:
  - {name: Alice, pool: UUU, hand: [Copy Enchantment]}
  - {name: Bob, battlefield: [Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}
questions:
  - {do: [{cast: Copy Enchantment}, {resolve: all}], watch: [{count: Alice/Aura}], expect: {unread: [Pacifism]}}
---
title: What the spell was
note: "Its X and the mana spent on it carry over to its entering and its triggers (107.3m, 400.7d, 614.12)."
players:
  - name: Alice
    pool: WU
    hand:
      - Skyreach Manta
      - Pentad Prism
      - Endless One
      - custom: Echo Elk
        type: Creature — Elk
        power: 1
        toughness: 1
        text: "When this creature enters, if you cast it, you gain X life."
        cost: "{X}"
  - {name: Bob}
questions:
  - do: [{cast: Pentad Prism}, {resolve: all}]
    watch: [{counters: Pentad Prism, kind: charge}, {counters: Pentad Prism, kind: "+1/+1"}]
    expect: {outcomes: [[2, 0]]}
  - do: [{cast: {card: Endless One, x: 2}}, {resolve: all}]
    watch: [{counters: Endless One, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
  - do: [{cast: {card: Echo Elk, x: 2}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[22]]}
  - do: [{enter: {card: Echo Elk, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: Printed counters
note: "A planeswalker enters with its loyalty (306.5b) and a battle with its defense (310.4b)."
players:
  - {name: Alice, battlefield: [Doubling Season]}
  - {name: Bob, hand: [{custom: Old Siege, type: Battle, defense: 3}]}
questions:
  - do: [{enter: {card: Jace Beleren, controller: Alice}}, {enter: {card: Old Siege, controller: Bob}}]
    watch: [{counters: Jace Beleren, kind: loyalty}, {counters: Old Siege, kind: defense}]
    expect: {outcomes: [[6, 3]]}
---
title: What cannot enter
note: >-
  An instant stays where it is (400.4a), and so does a token that has left (111.8) and a card that an effect bars
  (614.17d).
players:
  - name: Alice
    hand: [Shock, Cloudshift]
    graveyard: [Grizzly Bears]
    battlefield:
      - {token: Soldier, type: Creature — Soldier, colors: [W], power: 1, toughness: 1, count: 1}
      - Grafdigger's Cage
      - Soul Warden
    pool: W
  - {name: Bob}
questions:
  - do: [{enter: {card: Shock, controller: Alice}}, {enter: {card: Grizzly Bears, controller: Alice}}]
    watch: [{zone: Shock}, {zone: Grizzly Bears}]
    expect: {outcomes: [[hand, graveyard]]}
  - do: [{cast: {card: Cloudshift, targets: [Soldier]}}, {resolve: all}]
    watch: [{zone: Soldier}, {life: Alice}]
    expect: {outcomes: [[gone, 20]]}
  - do: [{create: {player: Alice, token: Food, amount: 1}}]
    watch: [{count: Alice/Food}]
    expect: {outcomes: [[1]]}
---
title: Another controller
note: "That comes first (616.1b), and the new controller's effects apply from then on."
players:
  - name: Alice
    battlefield:
      - custom: Nursery
        type: Enchantment
        text: "Each creature you control enters with an additional +1/+1 counter on it."
  - {name: Bob, battlefield: [Blind Obedience]}
effects: [{card: Gather Specimens, controller: Alice}]
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Bob}}]
    watch: [{controller: Grizzly Bears}, {counters: Grizzly Bears, kind: "+1/+1"}, {tapped: Grizzly Bears}]
    expect: {outcomes: [[Alice, 1, true]]}
---
title: Entering as a copy
note: "That comes before other effects (616.1c), and the copied abilities then apply (707.5). Exceptions are kept."
players:
  - {name: Alice, battlefield: [Rusted Sentinel, Forest]}
  - {name: Bob, battlefield: [Grizzly Bears]}
questions:
  - do: [{enter: {card: Clone, controller: Alice}}]
    watch: [{zone: Clone}, {subtypes: Clone}, {tapped: Clone}]
    expect:
      outcomes: [[battlefield, [Golem], true], [battlefield, [Bear], false], [graveyard, [Shapeshifter], false]]
  - do: [{enter: {card: Phantasmal Image, controller: Alice}}]
    watch: [{subtypes: Phantasmal Image}]
    expect: {outcomes: [[[Golem, Illusion]], [[Bear, Illusion]], [[Illusion]]]}
  - do: [{enter: {card: Vesuva, controller: Alice}}]
    watch: [{subtypes: Vesuva}, {tapped: Vesuva}]
    expect: {outcomes: [[[Forest], true], [[], false]]}
---
title: A copy is judged as the copy
note: "The Clone has copied before Blind Obedience can apply (616.1c), so there is nothing to order."
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - {name: Bob, battlefield: [Blind Obedience]}
questions:
  - do: [{enter: {card: Clone, controller: Alice}}]
    watch: [{zone: Clone}, {tapped: Clone}]
    expect: {outcomes: [[battlefield, true], [graveyard, false]], chooser: null}
---
title: Choices as it enters
note: "Each answer is a line, and the permanent remembers it (614.12a) through the effects that follow."
players:
  - {name: Alice, hand: 0}
  - {name: Bob, hand: 7}
  - {name: Carol, hand: 5}
questions:
  - do: [{enter: {card: Thriving Isle, controller: Alice}}]
    watch: [{could_produce: Thriving Isle}, {tapped: Thriving Isle}]
    expect: {outcomes: [[[W, U], true], [[U, B], true], [[U, R], true], [[U, G], true]]}
  - do: [{enter: {card: Black Vise, controller: Alice}}, {begin: {step: upkeep, player: Bob}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17], [20]]}
  - do:
      - {enter: {card: Stuffy Doll, controller: Alice}}
      - {damage: {amount: 2, source: Shock, to: Stuffy Doll}}
      - {resolve: all}
    watch: [{life: Alice}, {life: Bob}, {life: Carol}]
    expect: {outcomes: [[18, 20, 20], [20, 18, 20], [20, 20, 18]]}
  - do: [{enter: {card: Frontier Siege, controller: Alice}}, {begin: {step: main2, player: Alice}}, {resolve: all}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[GG], [{}]]}
---
title: Choosing a type or a name
note: "The types and names in the game are each tried, and one more for all the rest (614.12a)."
players:
  - {name: Alice, battlefield: [Wastes, Prodigal Sorcerer]}
  - {name: Bob}
questions:
  - do: [{enter: {card: Realmwright, controller: Alice}}]
    watch: [{subtypes: Wastes}]
    expect: {outcomes: [[[Plains]], [[Island]], [[Swamp]], [[Mountain]], [[Forest]]]}
  - do: [{enter: {card: Adaptive Automaton, controller: Alice}}]
    watch: [{creature_types: Adaptive Automaton}]
    expect: {outcomes: [[[Construct]], [[Construct, Human]], [[Construct, Wizard]], [[Construct, Sorcerer]]]}
  - do:
      - {enter: {card: Pithing Needle, controller: Alice}}
      - {activate: {source: Prodigal Sorcerer, targets: [Bob]}}
      - {resolve: all}
    watch: [{life: Bob}]
    expect: {outcomes: [[19]]}
---
title: A chosen name
note: "It may be that of any card in the game, or of none (614.12a)."
players:
  - name: Alice
    battlefield: [{custom: Name Ward, type: Enchantment}]
    hand:
      - custom: Name Trap
        type: Enchantment
        text: "As this enchantment enters, choose a card name.\nCreatures with the chosen name get -3/-3."
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{enter: {card: Name Trap, controller: Alice}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard], [battlefield]]}
---
title: Tapped or untapped
note: "The effect applied last wins (616.1f), and the controller of the land chooses (616.1)."
players:
  - {name: Alice, battlefield: [Root Maze]}
  - {name: Bob, battlefield: [Spelunking]}
questions:
  - do: [{enter: {card: Forest, controller: Bob}}]
    watch: [{tapped: Forest}]
    expect: {outcomes: [[true], [false]], chooser: Bob}
---
title: Sent elsewhere
note: "It never enters, and gets none of the counters that it would have had (614.6, 614.12)."
players:
  - {name: Alice, battlefield: [Containment Priest]}
  - {name: Bob}
questions:
  - do: [{enter: {card: Spike Feeder, controller: Alice}}]
    watch: [{zone: Spike Feeder}, {counters: Spike Feeder, kind: "+1/+1"}]
    expect: {outcomes: [[exile, 0]]}
  - do: [{enter: {card: Mox Diamond, controller: Alice}}]
    watch: [{zone: Mox Diamond}]
    expect: {outcomes: [[graveyard]]}
---
title: Entering with a type or an ability
note: "The permanent that arrives has it (614.1c)."
players:
  - name: Alice
    battlefield: [Master Biomancer]
    hand: [{custom: Rowdy Elf, type: Creature — Elf, power: 1, toughness: 1, text: "Riot\n{T}: Add {G}."}]
  - {name: Bob}
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}]
    watch: [{subtypes: Grizzly Bears}, {counters: Grizzly Bears, kind: "+1/+1"}]
    expect: {outcomes: [[[Bear, Mutant], 2]]}
  - do: [{enter: {card: Rowdy Elf, controller: Alice}}, {tap: Rowdy Elf}]
    watch: [{pool: Alice}, {counters: Rowdy Elf, kind: "+1/+1"}]
    expect: {outcomes: [[G, 2]]}
---
title: What entering leaves behind
note: "It entered this turn, lands are counted, and a trigger can name it and its controller (400.7, 603.6a)."
players:
  - name: Alice
    hand:
      - custom: Harvest
        type: Sorcery
        cost: "{0}"
        text: "If a land entered the battlefield under your control this turn, you gain 3 life."
      - {custom: Cull, type: Sorcery, cost: "{0}", text: "Destroy all creatures that entered this turn."}
    battlefield:
      - Hill Giant
      - custom: Toll
        type: Enchantment
        text: "Whenever a creature enters, tap it and that creature's controller loses 1 life."
  - {name: Bob}
questions:
  - do: [{enter: {card: Forest, controller: Alice}}, {cast: Harvest}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[23]]}
  - do: [{enter: {card: Sol Ring, controller: Alice}}, {cast: Harvest}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
    also: {assumed: [{card: Harvest}]}
  - do: [{enter: {card: Grizzly Bears, controller: Bob}}, {resolve: all}]
    watch: [{tapped: Grizzly Bears}, {life: Bob}]
    expect: {outcomes: [[true, 19]]}
  - do: [{enter: {card: Grizzly Bears, controller: Bob}}, {resolve: all}, {cast: Cull}, {resolve: all}]
    watch: [{zone: Grizzly Bears}, {zone: Hill Giant}]
    expect: {outcomes: [[graveyard, battlefield]]}
---
title: Unread text about entering
note: "Its own is reported, and so is another permanent's (614.12), but not that of a card that stays in the hand."
players:
  - name: Alice
    hand:
      - {custom: Odd Ox, type: Creature — Ox, power: 2, toughness: 2, text: "Creatures enter sideways on weekdays."}
  - {name: Bob}
questions:
  - do: [{enter: {card: Odd Ox, controller: Alice}}]
    watch: [{zone: Odd Ox}]
    expect: {outcomes: [[battlefield]], unread: [Odd Ox]}
  - do: [{enter: {card: Hill Giant, controller: Alice}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
---
title: Unread text on another permanent
note: "It could change how a creature enters (614.12)."
players:
  - {name: Alice}
  - name: Bob
    battlefield:
      - {custom: Odd Ox, type: Creature — Ox, power: 2, toughness: 2, text: "Creatures enter sideways on weekdays."}
questions:
  - do: [{enter: {card: Hill Giant, controller: Alice}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]], unread: [Odd Ox]}
---
title: Two choices
note: "The permanent remembers both, in whichever order they were made (614.12a)."
players:
  - name: Alice
    hand:
      - custom: Grudge
        type: Enchantment
        text: |-
          As this enchantment enters, choose a color.
          As this enchantment enters, choose an opponent.
          At the beginning of your upkeep, the chosen player loses 1 life.
          Creatures of the chosen color get -3/-3.
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{enter: {card: Grudge, controller: Alice}}, {begin: {step: upkeep, player: Alice}}, {resolve: all}]
    watch: [{life: Bob}, {zone: Hill Giant}]
    expect: {outcomes: [[19, graveyard], [19, battlefield]]}
---
title: A type that nothing has
note: "It may be chosen even when every creature in the game shares one (614.12a)."
players:
  - name: Alice
    hand:
      - custom: Plague
        type: Enchantment
        text: "As this enchantment enters, choose a creature type.\nCreatures of the chosen type get -3/-3."
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{enter: {card: Plague, controller: Alice}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard], [battlefield]]}
---
title: The effect finds what entered
note: "\"They\" are the permanents that it put there (400.7j), and not the cards that it milled before."
players:
  - name: Alice
    library: [Forest]
    graveyard: [Llanowar Elves]
    hand:
      - custom: Rise
        type: Sorcery
        cost: "{0}"
        text: >-
          Mill a card. Return all creature cards from your graveyard to the battlefield. They gain haste until end of
          turn.
  - {name: Bob}
questions:
  - do: [{cast: Rise}, {resolve: all}, {tap: Llanowar Elves}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
---
title: Entering together
note: "Neither is there yet for the other (614.12), and the life for both lands must be there to pay (614.12b)."
players:
  - name: Alice
    life: 3
    graveyard: [Master Biomancer, Grizzly Bears, Steam Vents, Blood Crypt]
    hand:
      - custom: Rise
        type: Sorcery
        cost: "{0}"
        text: "Return all permanent cards from your graveyard to the battlefield."
  - {name: Bob}
questions:
  - do: [{cast: Rise}, {resolve: all}]
    watch: [{counters: Grizzly Bears, kind: "+1/+1"}, {life: Alice}, {tapped: Steam Vents}, {tapped: Blood Crypt}]
    expect: {outcomes: [[0, 3, true, true], [0, 1, false, true], [0, 1, true, false]]}
---
title: Abilities of a card that is not entering
note: "One about its own counters does nothing from the graveyard (113.6, 614.12)."
players:
  - name: Alice
    graveyard: ["Mowu, Loyal Companion", Tatterkite]
    hand:
      - custom: Bequest
        type: Sorcery
        cost: "{0}"
        text: "Put a +1/+1 counter on each creature card in your graveyard."
  - {name: Bob}
questions:
  - do: [{cast: Bequest}, {resolve: all}]
    watch: [{counters: Mowu, kind: "+1/+1"}, {counters: Tatterkite, kind: "+1/+1"}]
    expect: {outcomes: [[1, 1]]}
---
title: A second token
note: "One that entered earlier is no bar to it (111.8)."
players:
  - {name: Alice, life: 20}
  - {name: Bob}
questions:
  - do: [{create: {player: Alice, token: Food, amount: 1}}, {create: {player: Alice, token: Clue, amount: 1}}]
    watch: [{count: Alice/Food}, {count: Alice/Clue}]
    expect: {outcomes: [[1, 1]]}
---
title: Only creature types
note: "A land type in the game cannot be chosen as one (614.12a, 205.3m)."
players:
  - {name: Alice, battlefield: [Forest]}
  - {name: Bob}
questions:
  - do: [{enter: {card: Adaptive Automaton, controller: Alice}}]
    watch: [{subtypes: Adaptive Automaton}, {count: Alice/Forest}]
    expect: {outcomes: [[[Construct], 1], [[Construct, another], 1]]}
---
title: Tapped, then untapped, then tapped
note: "Each effect overrides what the instruction said (616.1f), and a change of controller keeps it (616.1b)."
players:
  - name: Alice
    hand:
      - custom: Plant
        type: Sorcery
        cost: "{0}"
        text: "Return all land cards from your graveyard to the battlefield tapped."
    graveyard: [Forest]
    battlefield: [Spelunking]
  - {name: Bob}
effects: [{card: Gather Specimens, controller: Bob}]
questions:
  - do: [{cast: Plant}, {resolve: all}]
    watch: [{tapped: Forest}]
    expect: {outcomes: [[false]]}
  - do: [{enter: {card: Rusted Sentinel, controller: Alice}}]
    watch: [{tapped: Rusted Sentinel}, {controller: Rusted Sentinel}]
    expect: {outcomes: [[true, Bob]]}
---
title: Facts stay with their own permanent
note: "The one that enters does not take on another's (400.7, 400.7d)."
players:
  - {name: Alice, battlefield: [{card: Goblin Glory Chaser, facts: {renowned: true}}]}
  - {name: Bob}
questions:
  - do:
      - {enter: {card: Topan Freeblade, controller: Alice}}
      - {damage: {amount: 2, source: Topan Freeblade, to: Bob, combat: true}}
      - {resolve: all}
    watch: [{counters: Topan Freeblade, kind: "+1/+1"}]
    expect: {outcomes: [[1]]}
---
title: Each effect changes one thing
note: "A change of controller, a choice and a status all carry through each other (616.1b, 616.1f)."
players:
  - {name: Alice, battlefield: [Root Maze]}
  - name: Bob
    hand:
      - custom: Tame Ox
        type: Artifact Creature — Ox
        power: 2
        toughness: 2
        text: "As this creature enters, choose a color.\n{T}: Add one mana of the chosen color."
effects: [{card: Gather Specimens, controller: Alice}]
questions:
  - do: [{enter: {card: Tame Ox, controller: Bob}}]
    watch: [{controller: Tame Ox}, {tapped: Tame Ox}]
    expect: {outcomes: [[Alice, true]]}
  - do: [{move: {card: Tame Ox, to: graveyard}}, {enter: {card: Sol Ring, controller: Bob}}]
    watch: [{controller: Sol Ring}, {tapped: Sol Ring}]
    expect: {outcomes: [[Bob, true]]}
---
title: A type that only a later step brings in can be chosen
note: The choice is made as it enters (614.12a), and may be Goblin although no Goblin is in the game yet.
players:
  - {name: Alice, hand: [Metallic Mimic]}
  - {name: Bob}
questions:
  - do:
      - {enter: {card: Metallic Mimic, controller: Alice}}
      - {create: {player: Alice, token: Goblin, type: Creature — Goblin, power: 1, toughness: 1}}
    watch: [{counters: Goblin, kind: "+1/+1"}]
    expect: {outcomes: [[0], [1]]}
---
title: Control is settled first
note: >-
  Gather Specimens applies before the others (616.1b). The creature is then Alice's, so Bob's own effect no longer
  applies to it.
players:
  - {name: Alice}
  - {name: Bob, battlefield: [Grumgully the Generous], hand: [Grizzly Bears]}
effects: [{card: Gather Specimens, controller: Alice}]
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Bob}}]
    watch: [{controller: Grizzly Bears}, {counters: Grizzly Bears, kind: "+1/+1"}]
    expect: {outcomes: [[Alice, 0]], orders: 1}
---
title: Choices that are made on the way in
note: >-
  A declined copy leaves the land tapped (614.1c). Colourless is no colour to choose (105.4). A land cannot
  help to pay for its own entering (614.12a). Only a planeswalker gets its printed loyalty (306.5b).
players:
  - name: Alice
    battlefield: [Forest]
    hand:
      - Root Maze
      - Vesuva
      - Coldsteel Heart
      - custom: Sink Flats
        type: Land
        text: "As this land enters, you may sacrifice a land. If you don't, it enters tapped."
      - {custom: Squire of Sparks, type: Creature, power: 1, toughness: 1, loyalty: 3}
  - {name: Bob}
questions:
  - do: [{enter: {card: Root Maze, controller: Alice}}, {play: Vesuva}]
    watch: [{tapped: Vesuva}]
    expect: {outcomes: [[true]]}
  - do: [{enter: {card: Coldsteel Heart, controller: Alice}}]
    watch: [{could_produce: Coldsteel Heart}]
    expect: {outcomes: [[[W]], [[U]], [[B]], [[R]], [[G]]]}
  - do: [{play: Sink Flats}]
    watch: [{zone: Forest}, {tapped: Sink Flats}]
    expect: {outcomes: [[graveyard, false], [battlefield, true]]}
  - do: [{enter: {card: Squire of Sparks, controller: Alice}}]
    watch: [{counters: Squire of Sparks, kind: loyalty}]
    expect: {outcomes: [[0]]}
---
title: What belongs to entering alone
note: "X is 0 in the graveyard (107.3g). Unread text about entering has no bearing on a spell that does not enter."
players:
  - name: Alice
    pool: RRRR
    battlefield: [Displaced Dinosaurs]
    hand:
      - Blaze
      - custom: Appraise
        type: Instant
        cost: "{0}"
        text: "Exile target card from a graveyard. You gain life equal to its mana value."
  - {name: Bob}
questions:
  - do: [{cast: {card: Blaze, x: 3, targets: [Bob]}}, {resolve: all}, {cast: Appraise}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
    also: {unread: []}
---
title: A card that enters from the graveyard counts itself
note: 614.12 applies the effect before the card has moved.
players:
  - {name: Alice, graveyard: [Diregraf Colossus, Gravecrawler, Forest], hand: [Golgari Grave-Troll]}
  - {name: Bob}
questions:
  - do: [{enter: {card: Diregraf Colossus, controller: Alice}}]
    watch: [{counters: Diregraf Colossus, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
  - do: [{enter: {card: Golgari Grave-Troll, controller: Alice}}]
    watch: [{counters: Golgari Grave-Troll, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
---
title: A Room that was not cast is reported
note: 709.5d locks both doors.
players: [Alice]
questions:
  - {do: [{enter: {card: Steaming Sauna, controller: Alice}}], watch: [{drew: Alice}], also: {unread: [{card: Steaming Sauna}]}}
---
title: A permanent that came from the graveyard is no longer counted there
note: Only the card that is entering still is (614.12). The Bears have become a new object (400.7).
players:
  - {name: Alice, graveyard: [Grizzly Bears, Hill Giant], hand: [Golgari Grave-Troll]}
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}, {enter: {card: Golgari Grave-Troll, controller: Alice}}]
    watch: [{counters: Golgari Grave-Troll, kind: "+1/+1"}]
    expect: {outcomes: [[1]]}
---
title: A Room is reported only as it enters without being cast
note: The half that was cast enters unlocked (709.5d).
players:
  - name: Alice
    pool: R
    hand: [{custom: Attic, cost: "{R}", type: Enchantment — Room, text: You have no maximum hand size.}]
    battlefield: [{custom: Cellar, type: Enchantment — Room, text: "If you would gain life, you gain twice that much life instead."}]
questions:
  - {do: [{cast: Attic}, {resolve: all}], watch: [{zone: Attic}], expect: {outcomes: [[battlefield]]}, also: {unread: []}}
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{life: Alice}], expect: {outcomes: [[22]]}, also: {unread: []}}
---
title: A land type is no creature type to choose
note: The choice is among the creature types (205.3m), so the Arbor never becomes an Island.
players:
  - {name: Alice, hand: [Xenograft], battlefield: [Dryad Arbor, Island]}
questions:
  - do: [{enter: {card: Xenograft, controller: Alice}}]
    watch: [{could_produce: Dryad Arbor}]
    expect: {outcomes: [[[G]]]}
---
title: Permanents that enter together, and whose order matters
note: Their controller would order their timestamps (613.7m), which is not followed.
players:
  - {name: Alice, pool: WWWW, hand: [Replenish], graveyard: [Humility, Levitation]}
questions:
  - do: [{cast: Replenish}, {resolve: all}]
    watch: [{zone: Humility}]
    expect: {outcomes: [[battlefield]], unread: [Humility]}
---
title: A copy that is no creature gets no creature type
note: See 205.3d.
players: [{name: Alice, battlefield: [Mutavault], hand: [{card: "Sakashima's Student", id: student}], pool: C}]
questions:
  - do: [{activate: {source: Mutavault, ability: 2}}, {resolve: all}, {enter: {card: student, controller: Alice}}]
    watch: [{subtypes: student}]
    expect: {outcomes: [[[]], [[Human, Ninja]]]}
---
title: A card that enters from exile sees itself there
note: See 614.12, and the ruling on Ulamog, the Defiler.
players: [{name: Alice, exile: [{card: "Ulamog, the Defiler", id: titan}]}]
questions:
  - {do: [{enter: {card: titan, controller: Alice}}], watch: [{counters: titan, kind: +1/+1}], expect: {outcomes: [[10]]}}
---
title: A copy of a Room is reported
note: Neither of its doors was cast (709.5d).
players: [{name: Alice, pool: UUU, hand: [Copy Enchantment]}, {name: Bob, battlefield: [Torture Pit]}]
questions:
  - {do: [{cast: Copy Enchantment}, {resolve: all}], also: {unread: [{}]}}
---
title: An entering permanent does not count itself
note: So it is no creature yet for replacement effects (614.12).
players: [{name: Alice, battlefield: [2 Sol Ring]}, {name: Bob, battlefield: [Authority of the Consuls]}]
questions:
  - {do: [{enter: {card: Rusted Relic, controller: Alice}}], watch: [{tapped: Rusted Relic}], expect: {outcomes: [[false]]}}
