title: Last known size counts each counter once
note: By 608.2h the creature is seen as it last was, a 4/4.
players:
  - {name: Alice, pool: WRR, hand: [Swords to Plowshares, Fling], battlefield: [{card: Hill Giant, counters: {"+1/+1": 2}}]}
  - {name: Bob, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}]}
questions:
  - do: [{cast: {card: Swords to Plowshares, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[24]]}
  - {do: [{cast: {card: Fling, targets: [Bob]}}, {resolve: all}], watch: [{life: Bob}], expect: {outcomes: [[15]]}}
---
title: A delayed trigger finds what the effect moved
note: 603.7c and 400.7j.
players:
  - {name: Alice, pool: WWW, hand: [Ghostway], battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bob}
questions:
  - do: [{cast: Ghostway}, {resolve: all}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{zone: Hill Giant}, {zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield, battlefield]]}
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
title: Another card is not the one that the source became
note: 400.7e lets the trigger find its own card, which "another" then leaves out.
players:
  - {name: Alice, battlefield: [Myr Retriever], graveyard: [Sol Ring]}
  - {name: Bob}
questions:
  - do: [{destroy: Myr Retriever}, {resolve: all}]
    watch: [{zone: Myr Retriever}, {zone: Sol Ring}]
    expect: {outcomes: [[graveyard, hand]]}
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
title: A boost by its own power
note: 608.2h fixes X at 4, so the 8/8 survives 7 damage and not 8.
players:
  - {name: Alice, pool: GGGG, battlefield: [Chameleon Colossus]}
  - {name: Bob}
questions:
  - do: [{activate: Chameleon Colossus}, {resolve: all}, {damage: {amount: 7, source: Shock, to: Chameleon Colossus}}]
    watch: [{zone: Chameleon Colossus}]
    expect: {outcomes: [[battlefield]]}
  - do: [{activate: Chameleon Colossus}, {resolve: all}, {damage: {amount: 8, source: Shock, to: Chameleon Colossus}}]
    watch: [{zone: Chameleon Colossus}]
    expect: {outcomes: [[graveyard]]}
---
title: Players remember damage for the turn
note: Bloodthirst (702.54a) asks whether an opponent was dealt damage this turn. 514.2 starts afresh.
players:
  - {name: Alice, hand: [Stormblood Berserker]}
  - {name: Bob}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Bob}}, {enter: {card: Stormblood Berserker, controller: Alice}}]
    watch: &counters [{counters: Stormblood Berserker, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
    also: {assumed: []}
  - do:
      - {damage: {amount: 1, source: Shock, to: Bob}}
      - {begin: {step: main1, player: Bob}}
      - {enter: {card: Stormblood Berserker, controller: Alice}}
    watch: *counters
    expect: {outcomes: [[0]]}
    also: {assumed: [{key: facts.damaged}]}
---
title: Damage that the state gives
note: Damage that is marked was dealt this turn (514.2). For a player it is a fact.
players:
  - {name: Alice, hand: [Stormblood Berserker, Downwind Ambusher]}
  - {name: Bob, facts: {damaged: 1}, battlefield: [{card: Craw Wurm, damage: 1}]}
questions:
  - do: [{enter: {card: Stormblood Berserker, controller: Alice}}]
    watch: [{counters: Stormblood Berserker, kind: "+1/+1"}]
    expect: {outcomes: [[2]]}
  - do: [{enter: {card: Downwind Ambusher, controller: Alice}}, {resolve: all}]
    watch: [{zone: Craw Wurm}]
    expect: {outcomes: [[battlefield], [graveyard]]}
---
title: Hexproof from a quality is hexproof
note: 702.11e.
players:
  - name: Alice
    pool: GBB
    hand: [Cast Down]
    battlefield: [Bonds of Mortality, {custom: Gauge, type: Land, text: "{T}: Add {R} for each creature with hexproof."}]
  - {name: Bob, battlefield: [Knight of Grace]}
questions:
  - do: [{activate: Bonds of Mortality}, {resolve: all}, {cast: {card: Cast Down, targets: [Knight of Grace]}}, {resolve: all}]
    watch: [{zone: Knight of Grace}]
    expect: {outcomes: [[graveyard]]}
  - {could_produce: Gauge, expect: {types: [R]}}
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
title: No choosing to mill more than there is
note: 701.17b.
players:
  - {name: Alice, library: 2, hand: [&sifter {custom: Sifter, type: Artifact, text: "When this artifact enters, you may mill three cards.", id: short}]}
  - {name: Bob, library: 3, hand: [{<<: *sifter, id: enough}]}
questions:
  - {do: [{enter: {card: short, controller: Alice}}, {resolve: all}], watch: [{library: Alice}], expect: {outcomes: [[2]]}}
  - {do: [{enter: {card: enough, controller: Bob}}, {resolve: all}], watch: [{library: Bob}], expect: {outcomes: [[0], [3]]}}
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
title: Doors and abilities without a source are reported
note: 709.5d locks both doors. 725.2, 726.2 and 728.1 are triggered abilities of no object.
players:
  - {name: Alice, facts: {monarch: 1}}
  - {name: Bob, facts: {initiative: 1}}
questions:
  - {do: [{enter: {card: Steaming Sauna, controller: Alice}}], watch: [{drew: Alice}], also: {unread: [{card: Steaming Sauna}]}}
  - {do: [{begin: {step: end, player: Alice}}], watch: [{drew: Alice}], also: {unread: [{card: The monarch}]}}
  - {do: [{begin: {step: upkeep, player: Bob}}], watch: [{drew: Alice}], also: {unread: [{card: The initiative}]}}
  - do: [{counters: {to: Bob, kind: rad}}, {begin: {step: main1, player: Bob}}]
    watch: [{drew: Alice}]
    also: {unread: [{card: Rad counters}]}
