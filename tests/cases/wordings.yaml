title: A target of the kicked part is chosen only if the spell was kicked
note: CR 601.2c
players:
  - name: Alice
    pool: UU
    hand: [Jilt]
  - name: Bob
    battlefield: [Grizzly Bears]
questions:
  - do: [{cast: {card: Jilt, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[hand]]}
---
title: A creature that has changed hands is not sacrificed at the end step
note: CR 701.21a
players:
  - name: Alice
    pool: BRRR
    hand: [Macabre Mockery]
  - name: Bob
    pool: U
    hand: [{custom: Reclaim It, type: Instant, cost: "{U}", text: Gain control of target creature.}]
    graveyard: [Grizzly Bears]
questions:
  - do: [{cast: Macabre Mockery}, {resolve: all}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard]]}
  - do:
      - {cast: Macabre Mockery}
      - {resolve: all}
      - {cast: Reclaim It}
      - {resolve: all}
      - {begin: {step: end, player: Alice}}
      - {resolve: all}
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield]]}
---
title: Each investigation is replaced on its own
note: CR 701.16a, 614.1a
players:
  - name: Alice
    pool: WW
    battlefield: [Peregrin Took]
    hand: [Declaration in Stone]
  - name: Bob
    battlefield: [{card: Grizzly Bears, id: bear}, 2 Grizzly Bears, Peregrin Took]
questions:
  - do: [{enter: {card: Wavesifter, controller: Alice}}, {resolve: all}]
    watch: [{count: Alice/Clue}, {count: Alice/Food}]
    expect: {outcomes: [[2, 2]]}
  - do: [{cast: {card: Declaration in Stone, targets: [bear]}}, {resolve: all}]
    watch: [{count: Bob/Clue}, {count: Bob/Food}]
    expect: {outcomes: [[3, 3]]}
---
title: All who accept discard their hands before any of them draws
note: CR 101.4, 608.2e
players:
  - name: Alice
    battlefield: [Ruin Grinder]
    hand: 1
  - name: Bob
    battlefield: [Notion Thief]
    hand: 2
questions:
  - do: [{destroy: Ruin Grinder}, {resolve: all}]
    watch: [{hand: Alice}, {hand: Bob}]
    expect: {outcomes: [[1, 2], [0, 9], [1, 7], [0, 14]]}
---
title: X is measured once for all the instructions that share it
note: CR 608.2h
players:
  - name: Alice
    battlefield:
      - Graveborn Muse
      - custom: Grave Draw
        type: Enchantment
        text: If you would draw a card, create a 2/2 black Zombie creature token instead.
  - name: Bob
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}]
    watch: [{life: Alice}, {count: Alice/Zombie}]
    expect: {outcomes: [[19, 2]]}
---
title: A second land reaches the hand although the first cannot enter
note: CR 609.3
players:
  - name: Alice
    pool: GGG
    hand: [Cultivate]
    library: [Forest, Island]
    battlefield: [Worms of the Earth]
  - name: Bob
    hand: [Kodama's Reach]
    library: [Forest]
questions:
  - do: [{cast: Cultivate}, {resolve: all}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[0], [1]]}
  - do: [{begin: {step: main1, player: Bob}}, {enter: {card: Gilded Lotus, controller: Bob}}, {cast: Kodama's Reach}, {resolve: all}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[0]]}
---
title: A draw that is replaced reveals nothing
note: CR 614.11b
players:
  - name: Alice
    battlefield: [Breathstealer's Crypt]
    graveyard: [Golgari Brownscale]
    library: [Hill Giant, Forest, Island]
  - name: Bob
questions:
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{zone: Golgari Brownscale}, {lost_life: Alice}, {zone: Hill Giant}]
    expect: {outcomes: [[hand, 0, graveyard], [graveyard, 0, graveyard], [graveyard, 3, hand]]}
---
title: A card deals damage with the power that it has in exile
note: CR 400.7j, 604.3
players:
  - name: Alice
    battlefield: [Selfless Exorcist]
  - name: Bob
    graveyard: [Lhurgoyf, Grizzly Bears]
questions:
  - do: [{activate: {source: Selfless Exorcist, targets: [Lhurgoyf]}}, {resolve: all}]
    watch: [{damage: Selfless Exorcist}]
    expect: {outcomes: [[1]]}
---
title: A revealed card is measured although it has been drawn
note: CR 608.2h
players:
  - name: Alice
    pool: GGGGGGG
    hand: [Nissa's Revelation]
    library: [9 Hill Giant]
  - name: Bob
questions:
  - do: [{cast: Nissa's Revelation}, {resolve: all}]
    watch: [{life: Alice}, {hand: Alice}]
    expect: {outcomes: [[23, 3]]}
---
title: After a death, "if it's a Samurai card" asks about the card in the graveyard
note: CR 400.7e
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - Devoted Retainer
      - {card: Xenograft, chosen: {creature_type: Samurai}}
      - {card: "Oathkeeper, Takeno's Daisho", attached_to: Hill Giant}
  - name: Bob
    battlefield: [{card: "Oathkeeper, Takeno's Daisho", attached_to: Devoted Retainer}]
questions:
  - do: [{destroy: [Hill Giant, Devoted Retainer]}, {resolve: all}]
    watch: [{zone: Hill Giant}, {zone: Devoted Retainer}]
    expect: {outcomes: [[graveyard, battlefield]]}
---
title: '"Those creatures" leaves out what has only just become one'
note: CR 608.2c
players:
  - name: Alice
    pool: GGGWW
    hand: [Join Shields]
    battlefield:
      - {card: Grizzly Bears, tapped: true}
      - custom: Waking Idol
        type: Artifact
        text: As long as you control an untapped Bear, Waking Idol is a 2/2 Golem artifact creature.
  - name: Bob
questions:
  - do: [{cast: Join Shields}, {resolve: all}, {destroy: [Grizzly Bears, Waking Idol]}]
    watch: [{zone: Grizzly Bears}, {zone: Waking Idol}]
    expect: {outcomes: [[battlefield, graveyard]]}
---
title: Each token that "the token" has become is tested on its own
note: CR 614.1a
players:
  - name: Alice
    pool: CC
    battlefield: ["Ultron, Artificial Malevolence", "Chatterfang, Squirrel General"]
  - name: Bob
questions:
  - do: [{enter: {card: Sol Ring, controller: Alice}}, {resolve: all}]
    watch: [{count: Alice/Robot}]
    expect: {outcomes: [[1], [2]]}
  - do: [{enter: {card: Bottle Gnomes, controller: Alice}}, {resolve: all}]
    watch: [{count: Alice/Robot}]
    expect: {outcomes: [[1]]}
