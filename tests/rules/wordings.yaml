title: The chosen cards are the targets, and not what was sacrificed since
players:
  - {name: Alice, pool: BBB, hand: [Victimize], battlefield: [Grizzly Bears], graveyard: [Hill Giant, Craw Wurm]}
  - Bob
questions:
  - do: [{cast: {card: Victimize, targets: [Hill Giant, Craw Wurm]}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}, {zone: Hill Giant}, {zone: Craw Wurm}]
    expect: {outcomes: [[graveyard, battlefield, battlefield]]}
---
title: Triggers that need a caster or a time counter
players:
  - {name: Alice, battlefield: [Wild Pair], exile: [Phthisis]}
  - {name: Bob, pool: GG, hand: [Grizzly Bears]}
turn: {active: Bob}
questions:
  - {do: [{cast: Grizzly Bears}, {resolve: top}], watch: [{stack: all}], expect: {outcomes: [[[]]]}}
  - {do: [{begin: {step: upkeep, player: Alice}}], watch: [{stack: all}], expect: {outcomes: [[[]]]}}
---
title: A trigger that targets an opponent may be a crime
players: [{name: Alice, battlefield: ["Magda, the Hoardmaster"], hand: [Sunscorched Desert]}, Bob]
questions:
  - {do: [{play: Sunscorched Desert}, {resolve: all}], watch: [{life: Bob}], expect: {unread: ["Magda, the Hoardmaster"]}}
---
title: Amass adds a type only to an Army that lacks it
note: See 701.47a.
players:
  - name: Alice
    battlefield: [Dreadhorde Invasion, Maskwood Nexus, {token: Orc Army, type: Creature — Orc Army, power: 1, toughness: 1}]
  - Bob
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}, {destroy: Maskwood Nexus}]
    watch: [{count: Alice/Zombie}]
    expect: {outcomes: [[0]]}
---
title: A ban on the name of what was returned is reported
players: [{name: Alice, graveyard: [Reflector Mage]}, {name: Bob, battlefield: [Grizzly Bears]}]
questions:
  - do: [{enter: {card: Reflector Mage, controller: Alice}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}]
    expect: {unread: [Reflector Mage]}
---
title: A card's own return does not show it a card leaving the graveyard
note: See 603.10a.
players: [{name: Alice, graveyard: [{card: "Tormod, the Desecrator", id: it}]}, Bob]
questions:
  - {do: [{enter: {card: it, controller: Alice}}, {resolve: all}], watch: [{count: Alice/Zombie}], expect: {outcomes: [[1]]}}
---
title: Unread text is reached from a state that is already under way
players:
  - name: Alice
    battlefield: [{card: Ixalan's Binding, exiled: [Grizzly Bears]}]
    exile: [{card: 17-Year Cicadas, counters: {time: 1}}]
  - Bob
questions:
  - {do: [{destroy: Ixalan's Binding}], watch: [{zone: Grizzly Bears}], expect: {unread: [Ixalan's Binding]}}
  - {do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}], watch: [{life: Alice}], expect: {unread: [17-Year Cicadas]}}
---
title: A trigger on something unknown may hear any event
players: [{name: Alice, battlefield: [Thrummingbird, "Venser, Corpse Puppet"]}, Bob]
questions:
  - do: [{damage: {amount: 1, source: Thrummingbird, to: Bob, combat: true}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {unread: ["Venser, Corpse Puppet"]}
---
title: Mana protects a spell after its land has left
players:
  - {name: Alice, pool: G, hand: [Llanowar Elves], battlefield: [{card: Cavern of Souls, chosen: {creature_type: Elf}}]}
  - {name: Bob, pool: UU, hand: [Counterspell]}
questions:
  - do: [{cast: Llanowar Elves}, {destroy: Cavern of Souls}, {cast: Counterspell}, {resolve: all}]
    watch: [{zone: Llanowar Elves}]
    expect: {unread: [Cavern of Souls]}
---
title: You and another player draw in turn order
note: See 121.2c.
players:
  - {name: Alice, library: 0, battlefield: [Loran of the Third Path, Laboratory Maniac]}
  - {name: Bob, library: 0, battlefield: [Laboratory Maniac]}
turn: {active: Bob}
questions:
  - {do: [{activate: Loran of the Third Path}, {resolve: all}], watch: [{result: game}], expect: {outcomes: [[Bob]]}}
---
title: The lands that each player searches for enter at once
note: See 101.4.
players:
  - name: Alice
    library: [Forest]
    battlefield: [Veteran Explorer, {custom: Tally, type: Artifact, text: "Whenever one or more lands enter, you gain 1 life."}]
  - {name: Bob, library: [Island]}
questions:
  - do: [{destroy: Veteran Explorer}, {resolve: all}]
    watch: [{life: Alice}, {zone: Forest}, {zone: Island}]
    expect: {outcomes: [[20, library, library], [21, battlefield, library], [21, library, battlefield], [21, battlefield, battlefield]]}
---
title: A station's last row sets its size
note: By 721.2b, so it overrides an older effect.
players:
  - {name: Alice, battlefield: ["Kudo, King Among Bears", {card: Lumen-Class Frigate, counters: {charge: 12}}]}
  - Bob
questions:
  - {do: [{damage: {amount: 4, source: Shock, to: Lumen-Class Frigate}}], watch: [{zone: Lumen-Class Frigate}], expect: {outcomes: [[battlefield]]}}
---
title: A champion gives back what it exiled
players: [{name: Alice, battlefield: [{card: Changeling Titan, exiled: [Grizzly Bears]}]}, Bob]
questions:
  - {do: [{destroy: Changeling Titan}, {resolve: all}], watch: [{count: Alice/Bear}], expect: {outcomes: [[1]]}}
---
title: What deals more damage instead is still the spell
note: By 702.15b Bob would gain life if his creature were the source.
players:
  - {name: Alice, pool: R, hand: [Frost Bite], battlefield: [3 Snow-Covered Swamp]}
  - {name: Bob, battlefield: [Vampire Nighthawk]}
questions:
  - do: [{cast: {card: Frost Bite, targets: [Vampire Nighthawk]}}, {resolve: all}]
    watch: [{life: Bob}, {zone: Vampire Nighthawk}]
    expect: {outcomes: [[20, graveyard]]}
---
title: An enchanted permanent's controller sacrifices that permanent
players:
  - {name: Alice, battlefield: [{card: Reality Acid, attached_to: Hill Giant, counters: {time: 3}}]}
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - {do: [{destroy: Reality Acid}, {resolve: all}], watch: [{zone: Hill Giant}], expect: {outcomes: [[graveyard]]}}
---
title: What a token "has" belongs to that token, and not to one created instead
note: 111.3.
players:
  - {name: Alice, battlefield: [Divine Visitation], pool: GG, hand: [Nest Invader]}
  - Bob
questions:
  - do: [{cast: Nest Invader}, {resolve: all}, {pay: {player: Alice, cost: "{1}"}}]
    watch: [{pool: Alice}]
    expect: {legal: false}
---
title: A card in a hand is not a creature
note: By 109.2 channel's 4 damage is not doubled.
players:
  - {name: Alice, pool: RRRR, hand: [Ghost-Lit Raider], battlefield: [Gratuitous Violence]}
  - {name: Bob, battlefield: [Colossal Dreadmaw]}
questions:
  - do: [{activate: {source: Ghost-Lit Raider, ability: 2, targets: [Colossal Dreadmaw]}}, {resolve: all}]
    watch: [{damage: Colossal Dreadmaw}]
    expect: {outcomes: [[4]]}
---
title: Players sacrifice at the same time
note: By 101.4 and 603.10a the Noble sees both creatures die.
players:
  - {name: Alice, pool: CCCCCCC, hand: [All Is Dust], battlefield: [Falkenrath Noble]}
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - {do: [{cast: All Is Dust}, {resolve: top}], watch: [{stack: all}], expect: {outcomes: [[[Falkenrath Noble, Falkenrath Noble]]]}}
---
title: Nothing is left to exile a token that was not made
players:
  - {name: Alice, battlefield: [Flameshadow Conjuring]}
  - Bob
questions:
  - do: [{enter: {card: Hill Giant, controller: Alice}}, {resolve: all}, {begin: {step: end, player: Alice}}]
    watch: [{stack: all}]
    expect: {outcomes: [[[]]]}
---
title: Cumulative upkeep does nothing once the permanent has left
note: 702.24a. By 106.7 the Braid could produce red mana.
players:
  - {name: Alice, battlefield: [{card: Braid of Fire, counters: {age: 2}}, Jack-in-the-Mox]}
  - Bob
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {destroy: Braid of Fire}, {resolve: all}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - {could_produce: Braid of Fire, expect: {types: [R]}}
  - {could_produce: Jack-in-the-Mox, expect: {unread: [Jack-in-the-Mox]}}
---
title: A vanguard works from the command zone, and a plane for whoever's turn it is
note: By 901.6 Bob controls Alice's plane on his turn, which is reported.
turn: {active: Bob}
players:
  - name: Alice
    command:
      - {custom: Patron, type: Vanguard, text: "If you would gain life, you gain twice that much life instead."}
      - The Western Cloud
  - {name: Bob, battlefield: [Craw Wurm, Hill Giant]}
questions:
  - {do: [{gain_life: {player: Alice, amount: 2}}], watch: [{life: Alice}], expect: {outcomes: [[24]]}}
  - do: [{damage: {amount: 1, source: Hill Giant, to: Craw Wurm}}]
    watch: [{damage: Craw Wurm}]
    expect: {unread: [The Western Cloud]}
---
title: Each creature counts the others that share a type with it
note: Three Bears are 4/4 each, three Soldier tokens 3/3 each, and the Giant stays 3/3.
players:
  - {name: Alice, battlefield: [Coat of Arms, Runeclaw Bear, Hill Giant]}
  - {name: Bob, battlefield: [2 Grizzly Bears]}
questions:
  - {do: [{damage: {amount: 3, source: Shock, to: Runeclaw Bear}}], watch: [{zone: Runeclaw Bear}], expect: {outcomes: [[battlefield]]}}
  - {do: [{damage: {amount: 4, source: Shock, to: Runeclaw Bear}}], watch: [{zone: Runeclaw Bear}], expect: {outcomes: [[graveyard]]}}
  - {do: [{damage: {amount: 3, source: Shock, to: Hill Giant}}], watch: [{zone: Hill Giant}], expect: {outcomes: [[graveyard]]}}
  - do:
      - create: {player: Bob, token: Soldier, type: Creature — Soldier, power: 1, toughness: 1, amount: 3}
      - damage: {amount: 2, source: Shock, to: Soldier}
    watch: [{count: Bob/Soldier}]
    expect: {outcomes: [[3]]}
  - do:
      - create: {player: Bob, token: Soldier, type: Creature — Soldier, power: 1, toughness: 1, amount: 3}
      - damage: {amount: 3, source: Shock, to: Soldier}
    watch: [{count: Bob/Soldier}]
    expect: {outcomes: [[2]]}
---
title: Greater power than each other creature
note: Of two like tokens, neither is greater than the other.
players:
  - {name: Alice, battlefield: ["Selvala, Heart of the Wilds"]}
  - Bob
questions:
  - {do: [{enter: {card: Hill Giant, controller: Bob}}, {resolve: all}], watch: [{drew: Bob}], expect: {outcomes: [[0], [1]]}}
  - {do: [{enter: {card: Grizzly Bears, controller: Bob}}, {resolve: all}], watch: [{drew: Bob}], expect: {outcomes: [[0]]}}
  - do: [{create: {player: Bob, token: Beast, type: Creature — Beast, power: 4, toughness: 4, amount: 2}}, {resolve: all}]
    watch: [{drew: Bob}]
    expect: {outcomes: [[0]]}
---
title: Parley counts the cards that all players reveal
players:
  - {name: Alice, battlefield: ["Selvala, Explorer Returned"], library: [Shock]}
  - {name: Bob, library: [Forest]}
  - {name: Cara, library: [Hill Giant]}
questions:
  - do: [{activate: {source: "Selvala, Explorer Returned"}}, {resolve: all}]
    watch: [{pool: Alice}, {life: Alice}, {drew: Bob}]
    expect: {outcomes: [[GG, 22, 1]]}
  - {could_produce: "Selvala, Explorer Returned", expect: {types: [G]}}
---
title: Countering a spell that may have been paid for with mana that protects it is reported
players:
  - {name: Alice, pool: G, hand: [Grizzly Bears], battlefield: [{card: Cavern of Souls, chosen: {creature_type: Bear}}]}
  - {name: Bob, pool: UU, hand: [Counterspell]}
questions:
  - do: [{cast: Grizzly Bears}, {cast: {card: Counterspell, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}]
    expect: {unread: [Cavern of Souls]}
  - {do: [{cast: Grizzly Bears}, {resolve: all}], watch: [{zone: Grizzly Bears}], expect: {outcomes: [[battlefield]]}}
---
title: Mana that is added in two clauses is one event
note: By 106.12a Kinnan adds one mana, to the Battery's three.
players:
  - {name: Alice, battlefield: [{card: Black Mana Battery, counters: {charge: 2}}, "Kinnan, Bonder Prodigy"]}
  - Bob
questions:
  - {do: [{activate: {source: Black Mana Battery, ability: 2, x: 2}}], watch: [{pool: Alice}], expect: {outcomes: [[BBBB]]}}
---
title: Cards that are put back in any order
players:
  - {name: Alice, pool: U, hand: [Index], library: [Forest, Shock]}
  - Bob
questions:
  - do: [{cast: Index}, {resolve: all}, {draw: {player: Alice, amount: 1}}]
    watch: [{zone: Forest}, {zone: Shock}]
    expect: {outcomes: [[hand, library], [library, hand]]}
---
title: What an exiled card was
players:
  - {name: Alice, pool: G, battlefield: [Scavenging Ooze]}
  - {name: Bob, graveyard: [Hill Giant, Shock]}
questions:
  - do: [{activate: {source: Scavenging Ooze, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
  - do: [{activate: {source: Scavenging Ooze, targets: [Shock]}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: A trigger on any of three moves
players:
  - {name: Alice, battlefield: ["Syr Konrad, the Grim", Hill Giant], graveyard: [Craw Wurm], library: [Grizzly Bears, Shock]}
  - Bob
questions:
  - {do: [{destroy: Hill Giant}, {resolve: all}], watch: [{life: Bob}], expect: {outcomes: [[19]]}}
  - {do: [{mill: {player: Alice, amount: 2}}, {resolve: all}], watch: [{life: Bob}], expect: {outcomes: [[19]]}}
  - {do: [{move: {card: Craw Wurm, to: exile}}, {resolve: all}], watch: [{life: Bob}], expect: {outcomes: [[19]]}}
  - {do: [{enter: {card: Craw Wurm, controller: Alice}}, {resolve: all}], watch: [{life: Bob}], expect: {outcomes: [[19]]}}
---
title: A card leaves a graveyard by entering the battlefield, or by being cast
players:
  - {name: Alice, pool: B, battlefield: [Desecrated Tomb, Diregraf Ghoul], graveyard: [Gravecrawler]}
  - Bob
questions:
  - do: [{enter: {card: Gravecrawler, controller: Alice}}, {resolve: all}]
    watch: [{count: Alice/Bat}]
    expect: {outcomes: [[1]]}
  - {do: [{cast: Gravecrawler}, {resolve: all}], watch: [{count: Alice/Bat}], expect: {outcomes: [[1]]}}
---
title: A draw leaves alone what was discarded this way
players:
  - {name: Alice, battlefield: [Lord Windgrace], hand: [Forest]}
  - Bob
questions:
  - {do: [{activate: {source: Lord Windgrace}}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[2]]}}
---
title: Searches for two lands
note: By 701.23b each may fail to find.
players:
  - {name: Alice, pool: CC, battlefield: [Krosan Verge, Myriad Landscape], library: [2 Forest, Plains]}
  - Bob
questions:
  - do: [{activate: {source: Krosan Verge, ability: 2}}, {resolve: all}]
    watch: [{count: Alice/Forest}, {count: Alice/Plains}]
    expect: {outcomes: [[0, 0], [1, 0], [0, 1], [1, 1]]}
  - do: [{activate: {source: Myriad Landscape, ability: 2}}, {resolve: all}]
    watch: [{count: Alice/Forest}, {count: Alice/Plains}]
    expect: {outcomes: [[0, 0], [1, 0], [0, 1], [2, 0]]}
---
title: A source whose name or id is also a spell's
note: The permanent is meant, so lifelink applies (702.15b). Its card's Adventure is a spell.
players:
  - name: Alice
    battlefield:
      - {custom: Ruin, type: Creature, power: 1, toughness: 1, text: Lifelink}
      - {card: Vampire Nighthawk, id: fireball}
      - Bonecrusher Giant
      - Whip of Erebos
  - Bob
questions:
  - {do: [{damage: {amount: 1, source: Ruin, to: Bob}}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{damage: {amount: 1, source: fireball, to: Bob}}], watch: [{gained: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{damage: {amount: 1, source: Stomp, to: Bob}}], watch: [{gained: Alice}], expect: {outcomes: [[0]]}}
