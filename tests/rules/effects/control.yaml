title: Conditions and offers
note: "A condition picks one branch. An offer is decided on resolution by the player named (608.2d)."
players:
  - name: Alice
    hand:
      - custom: Rite
        type: Sorcery
        cost: "{0}"
        text: "If you control a Swamp, you gain 3 life. Otherwise, you lose 1 life."
      - {custom: Boon, type: Sorcery, cost: "{0}", text: "Target player may draw a card."}
      - Twiddle
    pool: U
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{cast: Rite}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[19]]}
  - do: [{enter: {card: Swamp, controller: Alice}}, {cast: Rite}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[23]]}
  - do: [{cast: {card: Boon, targets: [Bob]}}, {resolve: all}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[0], [1]]}
    best: {max: {hand: Bob}, for: Alice}
    also: {best: {possible: 1, forced: 0}}
  - do: [{cast: {card: Boon, targets: [Bob]}}, {resolve: all}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[0], [1]]}
    best: {max: {hand: Bob}, for: Bob}
    also: {best: {forced: 1}}
  - do: [{cast: {card: Twiddle, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{tapped: Hill Giant}]
    expect: {outcomes: [[true], [false]]}
---
title: Damage to each player in an amount of their own is dealt at once
note: By 608.2f it is one event, so lifelink gains life once.
players:
  - {name: Alice, pool: RR, hand: [Price of Progress], battlefield: [Soulfire Grand Master, "Ajani's Pridemate", Tundra]}
  - {name: Bob, battlefield: [2 Taiga]}
questions:
  - do: [{cast: Price of Progress}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}, {counters: "Ajani's Pridemate", kind: +1/+1}]
    expect: {outcomes: [[24, 16, 1]]}
---
title: The rest go only after the chosen cards have entered
note: So by 608.2c the land has no Swamp in hand to reveal.
players: [{name: Alice, pool: GGUUURR, hand: [Genesis Ultimatum], library: [Foreboding Ruins, Swamp, Shock, Opt, Opt]}, Bob]
questions:
  - do: [{cast: Genesis Ultimatum}, {resolve: all}]
    watch: [{count: Alice/Swamp}, {count: Alice/Foreboding Ruins}, {hand: Alice}]
    expect: {outcomes: [[0, 0, 5], [1, 0, 4], [0, 1, 4], [1, 1, 3]]}
  - do: [{cast: Genesis Ultimatum}, {resolve: all}, {tap: Foreboding Ruins}]
    expect: {legal: false}
---
title: Unless
note: "The player named pays, from their own mana, or the rest happens (118.12)."
players:
  - {name: Alice, hand: [Mana Leak], pool: UU}
  - {name: Bob, hand: [Ornithopter], battlefield: [3 Forest]}
turn: {active: Bob}
questions:
  - do: [{cast: Ornithopter}, {cast: {card: Mana Leak, targets: [Ornithopter]}}, {resolve: all}]
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[battlefield], [graveyard]]}
  - do: [{destroy: Forest}, {cast: Ornithopter}, {cast: {card: Mana Leak, targets: [Ornithopter]}}, {resolve: all}]
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[graveyard]]}
---
title: Unless, with nobody to pay
note: "The cost is not paid, so the rest happens (118.12)."
players:
  - name: Alice
    battlefield:
      - custom: Bound Imp
        type: Creature — Imp
        power: 1
        toughness: 1
        text: "{T}: You gain 2 life unless the chosen player pays 1 life."
  - {name: Bob}
questions:
  - do: [{activate: Bound Imp}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[22]]}
    also: {assumed: [{card: Bound Imp}]}
---
title: Naming a colour or a land type
note: "Each is tried, and the player named decides (608.2d)."
players:
  - name: Alice
    battlefield:
      - Wastes
      - {custom: Lamp, type: Artifact, text: "{T}: Choose a color. Add two mana of that color."}
      - Dream Thrush
  - {name: Bob}
questions:
  - do: [{activate: {source: Dream Thrush, targets: [Wastes]}}, {resolve: all}]
    watch: [{subtypes: Wastes}]
    expect: {outcomes: [[[Plains]], [[Island]], [[Swamp]], [[Mountain]], [[Forest]]]}
  - do: [{tap: Lamp}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[WW], [UU], [BB], [RR], [GG]]}
---
title: Who names
note: "The colour is up to the ability's controller (608.2d)."
players:
  - {name: Alice, battlefield: [Tidal Visionary, Hill Giant]}
  - {name: Bob, battlefield: [Sphere of Law]}
questions:
  - do:
      - {activate: {source: Tidal Visionary, targets: [Hill Giant]}}
      - {resolve: all}
      - {damage: {amount: 3, source: Hill Giant, to: Bob}}
    watch: [{life: Bob}]
    expect: {outcomes: [[17], [19]]}
    best: {min: {life: Bob}, for: Alice}
    also: {best: {forced: 17}}
  - do:
      - {activate: {source: Tidal Visionary, targets: [Hill Giant]}}
      - {resolve: all}
      - {damage: {amount: 3, source: Hill Giant, to: Bob}}
    watch: [{life: Bob}]
    expect: {outcomes: [[17], [19]]}
    best: {max: {life: Bob}, for: Bob}
    also: {best: {forced: 17}}
---
title: For each player and each object
note: "Each in turn (101.4), with its own amount."
players:
  - name: Alice
    battlefield: [{card: Hill Giant, counters: {"+1/+1": 1}}, {card: Grizzly Bears, counters: {"+1/+1": 3}}]
    hand:
      - Biorhythm
      - custom: Swell
        type: Sorcery
        cost: "{0}"
        text: "Double the number of +1/+1 counters on each creature you control."
    pool: GGGGGGGG
  - {name: Bob, battlefield: [Gray Ogre]}
questions:
  - do: [{cast: Biorhythm}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[2, 1]]}
  - do: [{cast: Swell}, {resolve: all}]
    watch: [{counters: Hill Giant, kind: "+1/+1"}, {counters: Grizzly Bears, kind: "+1/+1"}]
    expect: {outcomes: [[2, 6]]}
---
title: Each player picks
note: "All choose, and then it happens at once (608.2e). A player picks as many as there are, and decides alone."
players:
  - name: Alice
    battlefield: [Zulaport Cutthroat]
    hand:
      - Innocent Blood
      - Mind Rot
      - {custom: Offering, type: Sorcery, cost: "{0}", text: "Sacrifice any number of creatures."}
    pool: BBB
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears], hand: [Forest]}
questions:
  - do: [{cast: Innocent Blood}, {resolve: all}]
    watch: [{zone: Zulaport Cutthroat}, {zone: Hill Giant}, {zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard, graveyard, battlefield], [graveyard, battlefield, graveyard]]}
  - do: [{cast: Innocent Blood}, {resolve: all}]
    watch: [{count: Bob/Giant}]
    expect: {outcomes: [[0], [1]]}
    best: {max: {count: Bob/Giant}, for: Bob}
    also: {best: {forced: 1}}
  - do: [{cast: Innocent Blood}, {resolve: all}]
    watch: [{count: Bob/Giant}]
    expect: {outcomes: [[0], [1]]}
    best: {min: {count: Bob/Giant}, for: Alice}
    also: {best: {forced: 1}}
  - do: [{cast: {card: Mind Rot, targets: [Bob]}}, {resolve: all}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[0]]}
  - do: [{enter: {card: Gray Ogre, controller: Alice}}, {cast: Offering}, {resolve: all}]
    watch: [{graveyard: Alice}]
    expect: {outcomes: [[1], [2], [3]]}
---
title: Scry, surveil and exiling from the top
note: "Any go to the bottom (701.22a) or the graveyard (701.25a), and the rest stay on top in any order."
players:
  - name: Alice
    library: [Forest, Island, Swamp, Plains]
    hand:
      - {custom: Peek, type: Sorcery, cost: "{0}", text: "Scry 2."}
      - {custom: Dig, type: Sorcery, cost: "{0}", text: "Surveil 1."}
      - {custom: Burn Off, type: Sorcery, cost: "{0}", text: "Exile the top two cards of your library."}
  - {name: Bob}
questions:
  - do: [{cast: Peek}, {resolve: all}, {draw: {player: Alice, amount: 1}}, {mill: {player: Alice, amount: 1}}]
    watch: [{zone: Forest}, {zone: Island}, {zone: Swamp}]
    expect:
      outcomes:
        - [hand, graveyard, library]
        - [graveyard, hand, library]
        - [hand, library, graveyard]
        - [library, hand, graveyard]
        - [library, library, hand]
  - do: [{cast: Dig}, {resolve: all}, {draw: {player: Alice, amount: 1}}]
    watch: [{zone: Forest}, {zone: Island}]
    expect: {outcomes: [[hand, library], [graveyard, hand]]}
  - do: [{cast: Burn Off}, {resolve: all}]
    watch: [{exile: Alice}, {zone: Swamp}]
    expect: {outcomes: [[2, library]]}
---
title: Proliferate
note: "Any of those with counters get one more of each kind (701.34a)."
players:
  - name: Alice
    hand: [{custom: Spread, type: Sorcery, cost: "{0}", text: "Proliferate."}]
    battlefield: [{card: Hill Giant, counters: {"+1/+1": 1, charge: 2}}]
  - {name: Bob, poison: 1}
questions:
  - do: [{cast: Spread}, {resolve: all}]
    watch: [{counters: Hill Giant, kind: "+1/+1"}, {counters: Hill Giant, kind: charge}, {poison: Bob}]
    expect: {outcomes: [[1, 2, 1], [2, 3, 1], [1, 2, 2], [2, 3, 2]]}
---
title: Regenerating
note: "The damage is removed and the creature is tapped (701.19a)."
players:
  - {name: Alice, battlefield: [Drudge Skeletons], pool: B}
  - {name: Bob}
questions:
  - do: [{activate: Drudge Skeletons}, {resolve: all}, {damage: {amount: 2, source: Shock, to: Drudge Skeletons}}]
    watch: [{zone: Drudge Skeletons}, {tapped: Drudge Skeletons}, {damage: Drudge Skeletons}]
    expect: {outcomes: [[battlefield, true, 0]]}
---
title: A total for each player of a team
note: "The team chooses the one whose total is set (810.9d)."
players:
  - {name: Alice, team: x, hand: [Biorhythm], pool: GGGGGGGG, battlefield: [Hill Giant]}
  - {name: Bob, team: x, battlefield: [2 Gray Ogre]}
  - {name: Carol, team: y, battlefield: [Grizzly Bears]}
  - {name: Dave, team: y, battlefield: [Runeclaw Bear]}
questions:
  - do: [{cast: Biorhythm}, {resolve: all}]
    watch: [{life: Alice}, {life: Carol}]
    expect: {outcomes: [[1, 1], [2, 1]]}
---
title: Only the players named take a turn
note: "Each opponent does it (101.4), both of a team, unless it sets their life total (810.9d)."
players:
  - name: Alice
    team: x
    hand:
      - {custom: Tax, type: Sorcery, cost: "{0}", text: "Each opponent loses 1 life for each creature they control."}
      - {custom: Tithe, type: Sorcery, cost: "{0}", text: "Each opponent discards a card."}
      - Forest
    battlefield: [Hill Giant]
  - {name: Bob, team: x}
  - {name: Carol, team: y, battlefield: [Gray Ogre], hand: 1}
  - {name: Dave, team: y, battlefield: [2 Grizzly Bears], hand: 1}
questions:
  - do: [{cast: Tax}, {resolve: all}]
    watch: [{life: Alice}, {life: Carol}]
    expect: {outcomes: [[30, 27]]}
  - do: [{cast: Tithe}, {resolve: all}]
    watch: [{hand: Alice}, {hand: Carol}, {hand: Dave}]
    expect: {outcomes: [[2, 0, 0]]}
---
title: Each choice belongs to the player who is told to make it
note: "Not to another whom the text mentions, nor to one who chose earlier (608.2d)."
players:
  - name: Alice
    battlefield: [Grizzly Bears, Hill Giant]
    hand:
      - custom: Offering
        type: Instant
        cost: "{0}"
        text: "Target opponent chooses a creature you control. Destroy that creature."
  - name: Bob
    hand:
      - {custom: Edict, type: Instant, cost: "{0}", text: "Target player sacrifices a creature. You may gain 3 life."}
questions:
  - do: [{cast: Offering}, {resolve: all}]
    watch: [{count: Alice/Giant}]
    expect: {outcomes: [[0], [1]]}
    best: {min: {count: Alice/Giant}, for: Bob}
    also: {best: {forced: 0}}
  - do: [{cast: {card: Edict, targets: [Alice]}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20], [23]]}
    best: {max: {life: Bob}, for: Bob}
    also: {best: {forced: 23}}
---
title: Up to two, and a type that was chosen earlier
note: "Any number up to two may be chosen (608.2d). An effect uses the choice that was made for its source (607.2d)."
players:
  - name: Alice
    battlefield:
      - {card: Forest, tapped: true}
      - {card: Island, tapped: true}
      - custom: Survey Stone
        type: Artifact
        chosen: {land_type: Forest}
        text: |-
          As this artifact enters, choose a basic land type.
          {T}: Draw a card. You gain 1 life for each land of the chosen type you control.
  - {name: Bob}
questions:
  - do: [{enter: {card: Cloud of Faeries, controller: Alice}}, {resolve: all}]
    watch: [{tapped: Forest}, {tapped: Island}]
    expect: {outcomes: [[true, true], [true, false], [false, true], [false, false]]}
  - do: [{activate: Survey Stone}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
---
title: Each player's share of one result
note: Under 608.2c, "that many" is what each discarded, whatever was created for the player before.
players:
  - {name: Alice, pool: BBBBB, hand: [Awaken the Erstwhile, Forest]}
  - {name: Bob, hand: 3}
questions:
  - do: [{cast: Awaken the Erstwhile}, {resolve: all}]
    watch: [{count: Alice/Zombie}, {count: Bob/Zombie}]
    expect: {outcomes: [[1, 3]]}
---
title: The results of all players add up
note: By 400.7j the effect finds every card that was milled, from either library.
players:
  - {name: Alice, hand: ["Gyruda, Doom of Depths"], library: [Grizzly Bears, 3 Forest]}
  - {name: Bob, library: [Hill Giant, 3 Island]}
questions:
  - do: [{enter: {card: Gyruda, controller: Alice}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}, {zone: Hill Giant}]
    expect: {outcomes: [[battlefield, graveyard], [graveyard, battlefield]]}
---
title: Each player creates tokens at the same time
note: So Bob's enter while Alice's are there, and hers while his are (608.2f).
players:
  - name: Alice
    pool: GGG
    hand: [Waiting in the Weeds]
    battlefield:
      - Forest
      - custom: Lookout Post
        type: Artifact
        text: Whenever one or more creatures enter, you gain 1 life.
  - {name: Bob, battlefield: [2 Forest]}
questions:
  - do: [{cast: Waiting in the Weeds}, {resolve: all}]
    watch: [{life: Alice}, {count: Alice/Cat}, {count: Bob/Cat}]
    expect: {outcomes: [[21, 1, 2]]}
---
title: A source of your choice may have left
note: The ability on the stack still refers to it (609.7a).
players:
  - {name: Alice, pool: W, battlefield: [{card: "Circle of Protection: Red", id: circle}]}
  - {name: Bob, battlefield: [Mogg Fanatic, Hill Giant]}
questions:
  - do: [{activate: {source: Mogg Fanatic, targets: [Alice]}}, {activate: circle}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[19], [20]]}
---
title: A card that could not enter goes with the rest
note: See 608.2d.
players:
  - {name: Alice, battlefield: ["Gishath, Sun's Avatar", Grafdigger's Cage], library: [Colossal Dreadmaw, Forest, Island]}
  - Bob
questions:
  - do:
      - {damage: {source: "Gishath, Sun's Avatar", to: Bob, amount: 2, combat: true}}
      - {resolve: all}
      - {draw: {player: Alice, amount: 1}}
    watch: [{zone: Island}]
    expect: {outcomes: [[hand]]}
---
title: The order on top of a library is a choice
note: So the best of it can be forced, until a shuffle (401.4).
players:
  - name: Alice
    library: [Grizzly Bears, Forest, Hill Giant]
    battlefield:
      - {custom: Lens, type: Artifact, text: "{0}: Look at the top three cards of your library, then put them back in any order."}
      - {custom: Drum, type: Artifact, text: "{0}: Shuffle your library."}
      - {custom: Urn, type: Artifact, text: "Whenever a land card is put into your graveyard from anywhere, you gain 1 life."}
questions:
  - do: [{activate: Lens}, {resolve: all}, {mill: {player: Alice, amount: 1}}, {resolve: all}]
    watch: [{life: Alice}]
    best: {max: {life: Alice}}
    also: {best: {forced: 21}}
  - do: [{activate: Drum}, {activate: Lens}, {resolve: all}, {mill: {player: Alice, amount: 1}}, {resolve: all}]
    watch: [{life: Alice}]
    best: {max: {life: Alice}}
    also: {best: {forced: 20}}
---
title: A source of your choice in the command zone
note: See 609.7a.
players:
  - {name: Alice, pool: W, battlefield: [Haazda Shield Mate]}
  - name: Bob
    command: [{custom: Tyrant, type: Creature, power: 1, toughness: 1, text: "At the beginning of each end step, if Tyrant is in the command zone, it deals 1 damage to each opponent."}]
questions:
  - do: [{activate: Haazda Shield Mate}, {resolve: all}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[19], [20]]}
---
title: Too many repetitions are refused
note: Each is an event of its own (608.2c). A large number that counts no repetitions is no obstacle.
players:
  - name: Alice
    hand: 300
    pool: {C: 201}
    battlefield:
      - {custom: Dossier, type: Artifact, text: "{X}: Investigate X times."}
      - {custom: Scales, type: Artifact, text: "{0}: If there are 250 or more cards in your hand, draw a card."}
questions:
  - {do: [{activate: {source: Dossier, x: 2}}, {resolve: all}], watch: [{count: Alice/Clue}], expect: {outcomes: [[2]]}}
  - {do: [{activate: {source: Dossier, x: 201}}, {resolve: all}], also: {error: passes the limit}}
  - {do: [{activate: Scales}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[1]]}}
---
title: A source of your choice outside the battlefield
note: A card may be chosen wherever it is, but only if something refers to it (609.7a).
players:
  - {name: Alice, pool: W, battlefield: [{card: "Circle of Protection: Red", id: circle}]}
  - name: Bob
    pool: R
    hand: [Shock]
    battlefield: [Hill Giant]
    graveyard:
      - custom: Ember
        type: Creature
        cost: "{R}"
        power: 1
        toughness: 1
        text: "Whenever you gain life, if this card is in your graveyard, it deals 1 damage to each opponent."
questions:
  - do: [{gain_life: {player: Bob, amount: 1}}, {activate: circle}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[19], [20]]}
  - do: [{destroy: Hill Giant}, {cast: {card: Shock, targets: [Alice]}}, {activate: circle}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: Neither a player nor an ability is a source to choose
note: The ability is on the stack and refers to its controller, but only the artifact can be chosen (609.7a).
players:
  - name: Alice
    battlefield:
      - custom: Idol
        type: Artifact
        text: "{0}: The next time a source of your choice would deal damage to you this turn, prevent that damage."
questions:
  - do: [{activate: Idol}, {resolve: all}, {damage: {amount: 1, source: Idol, to: Alice}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
