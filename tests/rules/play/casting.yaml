title: Where a card may be cast or played from
note: >-
  Casting (601.2) needs leave: 601.3 and 305.1 allow a player's own hand. A land is never cast (305.9), and a card with
  no mana cost cannot be paid for (118.6).
players:
  - name: Alice
    pool: RG
    hand: [Shock, Forest, Dryad Arbor, Ancestral Vision]
    graveyard: [Lightning Bolt, Island]
  - name: Bob
    pool: R
    hand: [Lava Spike]
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{zone: Shock}]
    expect: {outcomes: [[stack]]}
  - do: [{cast: {card: Lightning Bolt, targets: [Bob]}}]
    expect: {legal: false, rule: "601.3"}
  - do: [{cast: {card: Lava Spike, by: Alice}}]
    expect: {legal: false, rule: "601.3"}
  - do: [{play: Forest}]
    watch: [{zone: Forest}]
    expect: {outcomes: [[battlefield]]}
  - do: [{play: Island}]
    expect: {legal: false, rule: "305.1"}
  - do: [{play: Shock}]
    expect: {legal: false, rule: "305.1"}
  - do: [{cast: Dryad Arbor}]
    expect: {legal: false, rule: "305.9"}
  - do: [{cast: Ancestral Vision}]
    expect: {legal: false, rule: "118.6"}
---
title: A refusal that rests on X says that X was assumed
players: [{name: Alice, pool: GGG, hand: [Endless One]}, {name: Bob, battlefield: [Void Winnower]}]
questions:
  - {do: [{cast: Endless One}], expect: {legal: false}, also: {assumed: [{card: Endless One}]}}
---
title: Effects that give permission
note: >-
  601.3. The Crucible covers its controller's lands. Gravecrawler needs a Zombie. Leave to cast is not leave to play a
  land (305.9).
players:
  - name: Alice
    pool: BR
    battlefield: [Crucible of Worlds, "Emry, Lurker of the Loch"]
    graveyard: [Forest, Shock, Gravecrawler, Seat of the Synod, Ornithopter]
  - name: Bob
    graveyard: [Island]
questions:
  - do: [{play: Forest}]
    watch: [{zone: Forest}]
    expect: {outcomes: [[battlefield]]}
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    expect: {legal: false, rule: "601.3"}
  - do: [{play: {card: Island, by: Alice}}]
    expect: {legal: false, rule: "305.1"}
  - do: [{begin: {step: main1, player: Bob}}, {play: {card: Forest, by: Bob}}]
    expect: {legal: false, rule: "305.1"}
  - do: [{cast: Gravecrawler}]
    expect: {legal: false, rule: "601.3"}
  - do: [{enter: {card: Walking Corpse, controller: Alice}}, {cast: Gravecrawler}]
    watch: [{zone: Gravecrawler}]
    expect: {outcomes: [[stack]]}
  - do: [{activate: {source: Emry, targets: [Ornithopter]}}, {resolve: all}, {cast: Ornithopter}]
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[stack]]}
  - do:
      - {destroy: Crucible of Worlds}
      - {activate: {source: Emry, targets: [Seat of the Synod]}}
      - {resolve: all}
      - {play: Seat of the Synod}
    expect: {legal: false, rule: "305.1"}
---
title: A permission matters only away from the hand
note: 601.3. Another way to cast a card, which no step takes, is reported where it could have made the cast legal.
players:
  - name: Alice
    pool: RRRRR
    hand: [Shock, {card: Fireblast, id: held}]
    graveyard: [Lightning Bolt, {card: Fireblast, id: spent}]
    battlefield:
      - Mountain
      - {custom: Tomb, type: Enchantment, text: "As long as you are humming, you may play lands from your graveyard."}
  - name: Bob
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Lightning Bolt, targets: [Bob]}}]
    expect: {legal: false, rule: "601.3", unread: [Tomb]}
  - do: [{cast: {card: held, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{destroy: Tomb}, {cast: {card: spent, targets: [Bob]}}]
    expect: {legal: false, rule: "601.3", unread: [Fireblast]}
---
title: Instants and flash
note: 117.1a, 702.8a. Yeva gives flash to her controller's green creatures.
players:
  - name: Alice
    pool: GGWWR
    hand: [Shock, Ambush Viper, Llanowar Elves, Savannah Lions]
    battlefield: ["Yeva, Nature's Herald"]
  - name: Bob
    pool: G
    hand: [Elvish Mystic]
turn: {active: Alice, step: end}
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{destroy: Yeva}, {cast: Ambush Viper}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: Llanowar Elves}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: Savannah Lions}]
    expect: {legal: false, rule: "117.1a"}
  - do: [{cast: Elvish Mystic}]
    expect: {legal: false, rule: "117.1a"}
---
title: When a land may be played
note: On one's own turn (305.3), in a main phase with an empty stack (305.1), and once (305.2).
players:
  - name: Alice
    pool: RRR
    hand: [Forest, Island, Shock, Sudden Shock]
  - name: Bob
    hand: [Swamp]
    battlefield: [Exploration]
    lands_played: 1
questions:
  - do: [{play: Swamp}]
    expect: {legal: false, rule: "305.3"}
  - do: [{begin: {step: end, player: Alice}}, {play: Forest}]
    expect: {legal: false, rule: "305.1"}
  - do: [{cast: {card: Sudden Shock, targets: [Bob]}}, {play: Forest}]
    expect: {legal: false, rule: "305.1"}
  - do: [{play: Forest}, {play: Island}]
    expect: {legal: false, rule: "305.2"}
  - do: [{play: Forest}, {cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Shock, targets: [Bob]}}, {resolve: all}, {play: Forest}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{play: Forest}, {begin: {step: main1, player: Alice}}, {play: Island}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Additional land plays add up
note: 305.2. Two effects that each give one more allow three lands.
players:
  - name: Alice
    lands_played: 2
    hand: [Forest, Island]
    battlefield: [2 Exploration]
  - name: Bob
    lands_played: 1
questions:
  - do: [{play: Forest}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{play: Forest}, {play: Island}]
    expect: {legal: false, rule: "305.2"}
  - do: [{destroy: Exploration}, {play: Forest}]
    expect: {legal: false, rule: "305.2"}
---
title: Effects that forbid casting
note: 101.2. The Magistrate looks at where the spell comes from, and the Abolisher at whose turn it is.
players:
  - name: Alice
    pool: B
    graveyard: [Gravecrawler]
    hand: [Carrion Feeder]
    battlefield: [Walking Corpse, Grand Abolisher, Swamp]
  - name: Bob
    pool: R
    hand: [Shock]
    battlefield: [Drannith Magistrate, Mountain]
questions:
  - do: [{cast: Gravecrawler}]
    expect: {legal: false, rule: "101.2"}
  - do: [{cast: Carrion Feeder}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Shock, targets: [Alice]}}]
    expect: {legal: false, rule: "101.2"}
  - do: [{begin: {step: upkeep, player: Bob}}, {cast: {card: Shock, targets: [Alice]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: One spell each turn
note: 101.2. The limit counts the spells of the player whom it binds, and no lands.
players:
  - name: Alice
    pool: RR
    hand: [2 Shock, Forest]
    battlefield: [{card: Curse of Exhaustion, attached_to: Alice}]
  - name: Bob
    pool: RR
    hand: [2 Lightning Bolt]
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
    also: {assumed: [{key: facts.spells_cast}]}
  - do: [{cast: {card: Shock, targets: [Bob]}}, {cast: {card: Shock, targets: [Bob]}}]
    expect: {legal: false, rule: "101.2"}
  - do: [{cast: {card: Shock, targets: [Bob]}}, {resolve: all}, {play: Forest}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{play: Forest}]
    watch: [{life: Alice}]
    expect: {legal: true}
    also: {assumed: []}
  - do: [{play: Forest}, {cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Lightning Bolt, targets: [Alice]}}, {cast: {card: Lightning Bolt, targets: [Alice]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
    also: {assumed: []}
---
title: A spell that was cast before the steps
note: 101.2, with the fact stated.
players:
  - name: Alice
    pool: R
    hand: [Shock]
    battlefield: [Rule of Law]
    facts: {spells_cast: 1}
  - name: Bob
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    expect: {legal: false, rule: "101.2"}
    also: {assumed: []}
---
title: A legendary sorcery
note: 205.4e asks for a legendary creature or planeswalker on the caster's side of the battlefield.
players:
  - name: Alice
    pool: WWWWW
    hand: [Urza's Ruinous Blast, "Isamaru, Hound of Konda", Swords to Plowshares]
    battlefield: [Savannah Lions, Mox Opal]
  - name: Bob
    battlefield: ["Yeva, Nature's Herald"]
questions:
  - do: [{cast: Urza's Ruinous Blast}]
    expect: {legal: false, rule: "205.4e"}
  - do: [{enter: {card: Isamaru, controller: Alice}}, {cast: Urza's Ruinous Blast}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{enter: {card: Chandra Nalaar, controller: Alice}}, {cast: Urza's Ruinous Blast}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: Isamaru}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: Swords to Plowshares}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Costs go up and down
note: 601.2f. Increases and reductions change only the generic part. Affinity works as the spell is proposed (601.2a).
players:
  - name: Alice
    pool: RRRR
    hand: [Shock, Lightning Strike, Frogmite, Raging Goblin]
    battlefield: [2 Goblin Electromancer, 3 Ornithopter]
  - name: Bob
    pool: RRR
    hand: [Lightning Bolt]
    battlefield: ["Thalia, Guardian of Thraben"]
questions:
  - do: [{cast: {card: Lightning Bolt, targets: [Alice]}}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[R]]}
  - do: [{cast: {card: Shock, targets: [Bob]}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RRR]]}
  - do: [{cast: {card: Lightning Strike, targets: [Bob]}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RRR]]}
  - do: [{cast: Raging Goblin}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RRR]]}
  - do: [{cast: Frogmite}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RRR]]}
---
title: The commander tax
note: >-
  903.8. Only its owner casts a commander from the command zone, for {2} more for each earlier such cast of it. A
  partner's casts do not count.
players:
  - name: Alice
    pool: {W: 9}
    commanders: ["Isamaru, Hound of Konda", "Yoshimaru, Ever Faithful"]
    command: ["Isamaru, Hound of Konda", "Yoshimaru, Ever Faithful", Savannah Lions]
  - name: Bob
    pool: WWW
    commanders: ["Kytheon, Hero of Akros"]
    command: ["Kytheon, Hero of Akros"]
    facts: {commander_casts: 1}
    battlefield: [Vedalken Orrery]
questions:
  - do: [{cast: Isamaru}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{W: 8}]]}
    also: {assumed: [{key: facts.commander_casts}]}
  - do: [{cast: Isamaru}, {resolve: all}, {move: {card: Isamaru, to: command}}, {cast: Isamaru}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{W: 5}]]}
  - do: [{cast: Isamaru}, {resolve: all}, {cast: Yoshimaru}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{W: 7}]]}
  - do: [{cast: Kytheon}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[{}]]}
    also: {assumed: []}
  - do: [{cast: Isamaru}, {cast: Kytheon}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[{}]]}
  - do: [{cast: {card: Kytheon, by: Alice}}]
    expect: {legal: false, rule: "601.3"}
  - do: [{cast: Savannah Lions}]
    expect: {legal: false, rule: "601.3"}
---
title: A commander elsewhere
note: 903.8 gives no leave to cast a commander from another zone, and taxes no cast from the hand.
players:
  - name: Alice
    pool: WWW
    commanders: ["Isamaru, Hound of Konda", "Yoshimaru, Ever Faithful"]
    hand: ["Isamaru, Hound of Konda"]
    graveyard: ["Yoshimaru, Ever Faithful"]
    facts: {commander_casts: 1}
  - name: Bob
questions:
  - do: [{cast: Isamaru}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[WW]]}
  - do: [{cast: Yoshimaru}]
    expect: {legal: false, rule: "601.3"}
---
title: A permanent remembers how it was cast
note: 601.2i, 400.7d.
players:
  - name: Alice
    pool: CC
    hand:
      - custom: Idol
        type: Artifact
        cost: "{1}"
        text: "When this artifact enters, if you cast it, you gain 1 life.\nWhen this artifact enters, if you cast it
          from your hand, you gain 2 life."
    battlefield: ["Emry, Lurker of the Loch"]
  - name: Bob
questions:
  - do: [{cast: Idol}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[3]]}
  - do: [{enter: {card: Idol, controller: Alice}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[0]]}
  - do:
      - {move: {card: Idol, to: graveyard}}
      - {activate: {source: Emry, targets: [Idol]}}
      - {resolve: all}
      - {cast: Idol}
      - {resolve: all}
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
---
title: A card is judged as the spell that it will be
note: 601.2a. The rules that speak of spells, or of their controller, see the proposed card as one.
players:
  - name: Alice
    pool: CC
    hand: [Sol Ring]
    battlefield: [{custom: Lens, type: Artifact, text: "Spells you control cost {1} less to cast."}]
  - name: Bob
questions:
  - do: [{cast: Sol Ring}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[CC]]}
---
title: X counts as the spell is proposed
note: 601.2a, 202.3e. The Winnower forbids even mana values.
players:
  - name: Alice
    pool: CC
    hand: [Endless One]
  - name: Bob
    battlefield: [Void Winnower]
questions:
  - do: [{cast: {card: Endless One, x: 1}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{cast: {card: Endless One, x: 2}}]
    expect: {legal: false, rule: "101.2"}
---
title: A limit of two spells
note: 101.2.
players:
  - name: Alice
    pool: RRR
    hand: [3 Shock]
    battlefield: [{custom: Law, type: Enchantment, text: "Each player can't cast more than two spells each turn."}]
  - name: Bob
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}, {cast: {card: Shock, targets: [Bob]}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do:
      - {cast: {card: Shock, targets: [Bob]}}
      - {cast: {card: Shock, targets: [Bob]}}
      - {cast: {card: Shock, targets: [Bob]}}
    expect: {legal: false, rule: "101.2"}
---
title: Only a partner's casts are left out of the tax
note: 903.8. Another player's commander of the same name is none, nor is a copy, nor what the commander was before.
players:
  - name: Alice
    pool: {W: 7}
    commanders: ["Kytheon, Hero of Akros"]
    command: [{card: "Kytheon, Hero of Akros", id: mine}]
    battlefield: [Mirror Gallery, {card: Clone, copy_of: "Kytheon, Hero of Akros"}]
  - name: Bob
    commanders: ["Kytheon, Hero of Akros"]
    command: ["Kytheon, Hero of Akros"]
questions:
  - do:
      - {cast: mine}
      - {resolve: all}
      - {activate: mine}
      - {resolve: all}
      - {move: {card: mine, to: command}}
      - {cast: mine}
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
---
title: Another player's card
note: 601.2a. Whoever casts a spell controls it, so affinity counts their artifacts.
players:
  - name: Alice
    pool: CC
    battlefield:
      - 2 Ornithopter
      - custom: Spade
        type: Enchantment
        text: "{0}: You may cast target artifact card from an opponent's graveyard this turn."
  - name: Bob
    graveyard: [Frogmite]
questions:
  - do: [{activate: Spade}, {resolve: all}, {cast: {card: Frogmite, by: Alice}}, {resolve: all}]
    watch: [{controller: Frogmite}]
    expect: {outcomes: [[Alice]]}
---
title: No spell while one with split second waits
note: 702.61a.
players:
  - name: Alice
    pool: RRR
    hand: [Sudden Shock, Shock]
  - name: Bob
questions:
  - do: [{cast: {card: Sudden Shock, targets: [Bob]}}, {cast: {card: Shock, targets: [Bob]}}]
    expect: {legal: false, rule: "702.61a"}
---
title: An effect on costs gives no permission
note: "It does not let a card be cast from the graveyard (601.3), or at another time (117.1a)."
players:
  - name: Alice
    hand: [Ornithopter]
    graveyard: [Memnite]
    battlefield:
      - custom: Ossuary
        type: Artifact
        text: "Spells you cast cost {1} less to cast for each creature card in your graveyard."
  - {name: Bob}
questions:
  - {do: [{cast: Memnite}], expect: {legal: false, rule: "601.3"}}
  - {do: [{begin: {step: end, player: Alice}}, {cast: Ornithopter}], expect: {legal: false, rule: "117.1a"}}
---
title: Doubts about spells, and doubts about lands
note: "Playing a land is not casting a spell (305.1), so each leans only on its own effects."
players:
  - name: Alice
    hand: [Forest, Ornithopter]
    battlefield:
      - custom: Spell Charter
        type: Artifact
        text: |-
          As long as you're the monarch, you may cast spells as though they had flash.
          As long as you're the monarch, spells you cast cost {1} less to cast.
      - custom: Land Charter
        type: Artifact
        text: "As long as you're the monarch, you may play an additional land on each of your turns."
      - {custom: Life Charter, type: Artifact, text: "As long as you're the monarch, your opponents can't gain life."}
  - {name: Bob}
questions:
  - {do: [{play: Forest}], expect: {legal: true}, also: {assumed: [{card: Land Charter}]}}
  - {do: [{cast: Ornithopter}], expect: {legal: true}, also: {assumed: [{card: Spell Charter}]}}
---
title: A fact that the state gives for a card goes on to the spell
note: That is how a scenario says that it is kicked (702.33d).
players:
  - {name: Alice, pool: R, hand: [{card: Burst Lightning, facts: {times_kicked: 1}}]}
  - Bob
questions:
  - do: [{cast: {card: Burst Lightning, targets: [Bob]}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[16]]}
---
title: A card exiled for a spell's cost is exiled with the permanent
note: See 607.2q.
players:
  - {name: Alice, pool: WWWWWW, battlefield: [Grizzly Bears], hand: [Fear of Abduction]}
questions:
  - do: [{cast: Fear of Abduction}, {resolve: all}, {destroy: Fear of Abduction}, {resolve: all}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[hand]]}
---
title: Casting a prepare spell is reported
note: Only its copy can be cast (722.3).
players: [{name: Alice, hand: [Restore Relic], graveyard: [Hill Giant], pool: RRWW}]
questions:
  - {do: [{cast: Restore Relic}], expect: {unread: [Restore Relic]}}
---
title: A land with flash
note: It can be played at any time in its owner's turn (702.8a).
players: [{name: Alice, battlefield: ["Teferi, Mage of Zhalfir"], hand: [Dryad Arbor, Forest]}]
turn: {step: end}
questions:
  - {do: [{play: Dryad Arbor}], expect: {legal: true}}
  - {do: [{play: Forest}], expect: {legal: false}}
---
title: A cost that depends on a size that counts the hand is reported
note: The card has left the hand by then (601.2a).
players: [{name: Alice, battlefield: ["Goreclaw, Terror of Qal Sisma"], hand: [Maro, 3 Shock], pool: GG}]
questions:
  - {do: [{cast: Maro}], expect: {unread: [Maro]}}
---
title: An X in an additional cost that the step leaves out
note: It would be announced (601.2b).
players: [{name: Alice, pool: RR, hand: [Harvest Pyre], graveyard: [Forest], battlefield: [Hill Giant]}]
questions:
  - {do: [{cast: Harvest Pyre}], also: {assumed: [{key: x}]}}
---
title: A cost that reads a printed power
note: The Wurm's power counts no cards, so it is certain that it costs {2} less (601.2f).
players: [{name: Alice, pool: GGGG, hand: [Craw Wurm], battlefield: ["Goreclaw, Terror of Qal Sisma"]}]
questions:
  - {do: [{cast: Craw Wurm}], expect: {legal: true}, also: {unread: []}}
