title: Paying life
note: 119.4. A player needs as much life as the payment, and may always pay none.
players:
  - name: Alice
    life: 1
    battlefield: [Mana Confluence, {custom: Vein, type: Artifact, text: "Pay 2 life: Draw a card."}]
  - name: Bob
    life: -1
    battlefield: [Platinum Angel, {custom: Well, type: Artifact, text: "Pay X life: You gain X life."}]
questions:
  - do: [{tap: Mana Confluence}]
    watch: [{life: Alice}]
    expect: {outcomes: [[0]]}
  - do: [{activate: Vein}]
    expect: {legal: false, rule: "119.4"}
  - do: [{activate: {source: Well, x: 0}}]
    watch: [{life: Alice}]
    expect: {legal: true}
  - do: [{activate: {source: Well, x: 1}}]
    expect: {legal: false, rule: "119.4"}
---
title: An additional cost that is not understood is reported
players:
  - name: Alice
    pool: R
    hand: [{custom: Odd Rite, type: Sorcery, cost: "{R}", text: "As an additional cost to cast this spell, juggle a moon.\nYou gain 1 life."}]
  - Bob
questions:
  - {do: [{cast: Odd Rite}], watch: [{life: Alice}], expect: {unread: [Odd Rite]}}
---
title: A ban on untapping that is not in force stops no cost
players:
  - name: Alice
    pool: CC
    battlefield:
      - {card: Pili-Pala, tapped: true}
      - {custom: Winder, type: Artifact, text: "Untap a tapped creature you control: You gain 1 life."}
      - {custom: Frost, type: Artifact, text: "As long as this artifact is tapped, creatures can't become untapped."}
  - Bob
questions:
  - {do: [{activate: Winder}], watch: [{tapped: Pili-Pala}], expect: {outcomes: [[false]]}}
---
title: What can't become untapped is not untapped as a cost
note: See 614.17b.
players:
  - name: Alice
    battlefield:
      - {custom: Winder, type: Artifact, text: "Untap a tapped creature you control: You gain 1 life."}
      - {card: Grizzly Bears, tapped: true}
      - {card: Hill Giant, tapped: true}
      - {card: Blossombind, attached_to: Grizzly Bears}
  - Bob
questions:
  - {do: [{activate: Winder}], watch: [{tapped: Hill Giant}], expect: {outcomes: [[false]]}}
---
title: Life that cannot be lost cannot be paid
note: 119.8, and for a teammate 810.9h. The other team is not bound.
players:
  - name: Alice
    team: A
    battlefield: [Mana Confluence, Phyrexian Altar, Ornithopter]
  - name: Ann
    team: A
    battlefield: [Platinum Emperion]
    hand: [Platinum Emperion]
  - name: Bob
    team: B
    battlefield: [Mana Confluence]
  - name: Ben
    team: B
    hand: [Platinum Emperion]
questions:
  - do: [{tap: Alice/Mana Confluence}]
    expect: {legal: false, rule: "119.8"}
  - do: [{tap: Bob/Mana Confluence}]
    watch: [{life: Bob}]
    expect: {outcomes: [[29]]}
  - do: [{activate: Phyrexian Altar}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: A ban with a condition
note: 119.8 and 614.17b apply only while the condition holds, and one that is not understood is reported.
players:
  - name: Alice
    battlefield:
      - Mana Confluence
      - Devoted Druid
      - custom: Ward
        type: Enchantment
        text: "As long as you control a Swamp, you can't lose life.\nAs long as you control a Swamp, counters can't be
          put on creatures."
  - name: Bob
    life: 1
    battlefield: [{custom: Vein, type: Artifact, text: "Pay 2 life: Draw a card."}]
    hand: [{custom: Charm, type: Enchantment, text: "As long as you are humming, you can't lose life."}]
questions:
  - do: [{tap: Mana Confluence}]
    watch: [{life: Alice}]
    expect: {outcomes: [[19]]}
  - do: [{activate: {source: Devoted Druid, ability: 2}}]
    watch: [{counters: Devoted Druid, kind: "-1/-1"}]
    expect: {outcomes: [[1]]}
  - do: [{enter: {card: Swamp, controller: Alice}}, {tap: Mana Confluence}]
    expect: {legal: false, rule: "119.8"}
  - do: [{enter: {card: Swamp, controller: Alice}}, {activate: {source: Devoted Druid, ability: 2}}]
    expect: {legal: false, rule: "614.17b"}
  - do: [{enter: {card: Charm, controller: Bob}}, {activate: Vein}]
    expect: {legal: false, rule: "119.4", unread: [Charm]}
---
title: Counters that can't be put cannot pay a cost
note: 614.17b. Melira stops -1/-1 counters, on her controller's creatures.
players:
  - name: Alice
    battlefield: [Devoted Druid, Wall of Roots, "Melira, Sylvok Outcast"]
  - name: Bob
    battlefield: [Devoted Druid]
questions:
  - do: [{activate: {source: Alice/Devoted Druid, ability: 2}}]
    expect: {legal: false, rule: "614.17b"}
  - do: [{activate: Wall of Roots}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]]}
  - do: [{activate: {source: Bob/Devoted Druid, ability: 2}}]
    watch: [{life: Alice}]
    expect: {legal: true}
---
title: Loyalty costs
note: 606.4, 606.6. They are put by no effect, so Doubling Season leaves them alone.
players:
  - name: Alice
    battlefield: [{card: Koth of the Hammer, counters: {loyalty: 3}}, Mountain, Doubling Season]
  - name: Bob
questions:
  - do: [{activate: Koth of the Hammer}]
    watch: [{counters: Koth of the Hammer, kind: "loyalty"}]
    expect: {outcomes: [[4]]}
  - do: [{activate: {source: Koth of the Hammer, ability: 2}}]
    watch: [{counters: Koth of the Hammer, kind: "loyalty"}]
    expect: {outcomes: [[1]]}
  - do: [{activate: {source: Koth of the Hammer, ability: 3}}]
    expect: {legal: false, rule: "606.6"}
---
title: Removing counters
note: 118.3. The permanent or player must have them.
players:
  - name: Alice
    energy: 1
    battlefield: [2 Aether Hub, {card: Mana Bloom, id: full, counters: {charge: 2}}, {card: Mana Bloom, id: empty}]
  - name: Bob
questions:
  - do: [{activate: full}]
    watch: [{counters: full, kind: "charge"}]
    expect: {outcomes: [[1]]}
  - do: [{activate: empty}]
    expect: {legal: false, rule: "118.3"}
  - do: [{activate: {source: Aether Hub, ability: 2}}]
    watch: [{energy: Alice}]
    expect: {outcomes: [[0]]}
  - do: [{activate: {source: Aether Hub, ability: 2}}, {activate: {source: Aether Hub, ability: 2}}]
    expect: {legal: false, rule: "118.3"}
---
title: Counters cannot come off what has left
note: 118.3. The cost of a trigger is paid on resolution, when its source may be gone.
players:
  - name: Alice
    battlefield:
      - custom: Jar
        type: Artifact
        counters: {charge: 1}
        text: "Whenever a creature enters, you lose 3 life unless you remove a charge counter from this artifact."
  - name: Bob
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17], [20]]}
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}, {destroy: Jar}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17]]}
---
title: Milling as a cost
note: 701.17b. It takes a card in the library.
players:
  - name: Alice
    library: 1
    battlefield: [2 Millikin]
  - name: Bob
questions:
  - do: [{activate: Millikin}]
    watch: [{library: Alice}, {graveyard: Alice}]
    expect: {outcomes: [[0, 1]]}
  - do: [{activate: Millikin}, {activate: Millikin}]
    expect: {legal: false, rule: "701.17b"}
---
title: Sacrificing
note: 701.21a, 601.2h. A player sacrifices only what they control, and the step may say which.
players:
  - name: Alice
    pool: BC
    hand: [Village Rites]
    battlefield: [Phyrexian Altar, Grizzly Bears, Ornithopter, Mind Stone]
  - name: Bob
    battlefield: [Hill Giant]
questions:
  - do: [{activate: Phyrexian Altar}]
    watch: [{zone: Grizzly Bears}, {zone: Ornithopter}]
    expect: {outcomes: [[graveyard, battlefield], [battlefield, graveyard]]}
  - do: [{activate: {source: Phyrexian Altar, sacrifice: [Ornithopter]}}]
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[graveyard]]}
  - do: [{activate: {source: Phyrexian Altar, sacrifice: [Hill Giant]}}]
    expect: {legal: false, rule: "118.3"}
  - do: [{destroy: [Grizzly Bears, Ornithopter]}, {cast: Village Rites}]
    expect: {legal: false, rule: "118.3"}
  - do: [{activate: {source: Mind Stone, ability: 2}}]
    watch: [{zone: Mind Stone}]
    expect: {outcomes: [[graveyard]]}
---
title: One object pays one cost
note: 118.10. The same permanent is not sacrificed twice, though it may be tapped and then sacrificed.
players:
  - name: Alice
    battlefield:
      - Ornithopter
      - custom: Pyre
        type: Enchantment
        text: "Sacrifice a creature, Sacrifice an artifact: You gain 1 life.\nTap an untapped creature you control,
          Sacrifice a creature: You gain 1 life.\nSacrifice this enchantment, Sacrifice a creature: You gain 1 life."
  - name: Bob
    battlefield:
      - {token: Servo, type: Artifact Creature - Servo, power: 1, toughness: 1, count: 2}
      - custom: Kiln
        type: Enchantment
        text: "Sacrifice a creature, Sacrifice an artifact: You gain 1 life.\nSacrifice two creatures, Sacrifice an
          artifact: You gain 1 life."
questions:
  - do: [{activate: Pyre}]
    expect: {legal: false, rule: "118.3"}
  - do: [{enter: {card: Sol Ring, controller: Alice}}, {activate: Pyre}]
    watch: [{graveyard: Alice}]
    expect: {outcomes: [[2]]}
  - do:
      - {enter: {card: Sol Ring, controller: Alice}}
      - {enter: {card: Grizzly Bears, controller: Alice}}
      - {activate: Pyre}
    watch: [{graveyard: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{activate: {source: Pyre, ability: 2}}]
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[graveyard]]}
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}, {activate: {source: Pyre, ability: 2}}]
    watch: [{zone: Ornithopter}, {tapped: Ornithopter}]
    expect: {outcomes: [[graveyard, false], [battlefield, true], [battlefield, false]]}
  - do: [{activate: {source: Pyre, ability: 3, sacrifice: [Ornithopter]}}]
    watch: [{graveyard: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{activate: Kiln}]
    watch: [{count: Bob/Servo}]
    expect: {outcomes: [[0]]}
  - do: [{activate: {source: Kiln, ability: 2}}]
    expect: {legal: false, rule: "118.3"}
---
title: Tapping and untapping other permanents
note: 701.26a, 701.26b. Summoning sickness does not matter without the symbol.
players:
  - name: Alice
    battlefield: [{card: Heritage Druid, summoning_sick: true}, 2 Llanowar Elves, Benthic Explorers]
  - name: Bob
    battlefield: [Swamp]
questions:
  - do: [{activate: Heritage Druid}]
    watch: [{pool: Alice}, {tapped: Heritage Druid}]
    expect: {outcomes: [[GGG, true]]}
  - do: [{tap: Llanowar Elves}, {activate: Heritage Druid}]
    expect: {legal: false, rule: "118.3"}
  - do: [{activate: Benthic Explorers}]
    expect: {legal: false, rule: "118.3"}
  - do: [{tap: Swamp}, {activate: Benthic Explorers}]
    watch: [{pool: Alice}, {tapped: Swamp}]
    expect: {outcomes: [[B, false]]}
---
title: Discarding, exiling and returning
note: 701.9a, 118.3. A whole hand may be discarded though it is empty.
players:
  - name: Alice
    pool: R
    hand: [Simian Spirit Guide, Shock]
    graveyard: [2 Island]
    battlefield: [Grim Lavamancer, Quirion Ranger, Forest, Lion's Eye Diamond]
  - name: Bob
    battlefield: [Lion's Eye Diamond, Wild Mongrel]
questions:
  - do: [{activate: Simian Spirit Guide}]
    watch: [{zone: Simian Spirit Guide}]
    expect: {outcomes: [[exile]]}
  - do: [{activate: {source: Grim Lavamancer, targets: [Bob]}}]
    watch: [{exile: Alice}]
    expect: {outcomes: [[2]]}
  - do: [{activate: {source: Quirion Ranger, targets: [Grim Lavamancer]}}]
    watch: [{zone: Forest}]
    expect: {outcomes: [[hand]]}
  - do: [{activate: Alice/Lion's Eye Diamond}]
    watch: [{hand: Alice}, {graveyard: Alice}]
    expect: {outcomes: [[0, 5]], unread: [Lion's Eye Diamond]}
  - do: [{activate: Bob/Lion's Eye Diamond}]
    watch: [{life: Alice}]
    expect: {legal: true, unread: [Lion's Eye Diamond]}
  - do: [{activate: Wild Mongrel}]
    expect: {legal: false, rule: "118.3"}
---
title: A cost that is not understood
note: It is taken as paid (118.1), and reported.
players:
  - name: Alice
    battlefield: [{custom: Harp, type: Artifact, text: "Hum a tune: You gain 1 life."}]
  - name: Bob
questions:
  - do: [{activate: Harp}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]], unread: [Harp]}
---
title: X in a cost
note: 107.3a. The value that was announced is what is paid.
players:
  - name: Alice
    pool: C
    battlefield: [{custom: Well, type: Artifact, text: "Pay X life: You gain X life."}, Chandra Nalaar, Hill Giant]
  - name: Bob
questions:
  - do: [{activate: {source: Well, x: 3}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17]]}
  - do: [{activate: {source: Chandra Nalaar, ability: 2, x: 2}}]
    watch: [{counters: Chandra Nalaar, kind: "loyalty"}]
    expect: {outcomes: [[4]]}
---
title: What has left, or is another's, cannot be sacrificed
note: 701.21a.
players:
  - name: Alice
    battlefield:
      - custom: Idol
        type: Artifact
        text: "Whenever a creature enters, you lose 3 life unless you sacrifice this artifact."
      - custom: Doll
        type: Artifact
        text: "When this artifact is put into a graveyard from the battlefield, you lose 3 life unless you sacrifice
          it."
  - name: Bob
    battlefield: [{custom: Hook, type: Enchantment, text: "{0}: Gain control of target artifact."}]
questions:
  - do: [{enter: {card: Hill Giant, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17], [20]]}
  - do: [{enter: {card: Hill Giant, controller: Alice}}, {activate: {source: Hook, targets: [Idol]}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17]]}
  - do: [{destroy: Doll}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17]]}
---
title: A cost that is counted from the board
note: 702.24a. Cumulative upkeep asks for its life once for each age counter.
players:
  - name: Alice
    battlefield: [{card: Gallowbraid, counters: {age: 2}}]
  - name: Bob
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}]
    watch: [{life: Alice}, {zone: Gallowbraid}]
    expect: {outcomes: [[17, battlefield], [20, graveyard]]}
---
title: A doubt about what could be spent
note: 118.3. The Giant would do if it were an artifact.
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - {custom: Forge, type: Enchantment, text: "Sacrifice an artifact: You gain 1 life."}
      - custom: Chrome
        type: Enchantment
        text: "As long as you are humming, all creatures are artifacts in addition to their other types."
  - name: Bob
questions:
  - do: [{activate: Forge}]
    expect: {legal: false, rule: "118.3", unread: [Chrome]}
---
title: Half a ban on losing life
note: "Life can be paid unless its whole condition holds (119.8)."
players:
  - name: Alice
    battlefield:
      - Forest
      - custom: Two Springs
        type: Enchantment
        text: "As long as you control a Forest and an Island, you can't lose life."
      - {custom: Leech Jar, type: Artifact, text: "Pay 1 life: Draw a card."}
  - {name: Bob}
questions:
  - {do: [{activate: Leech Jar}], watch: [{life: Alice}], expect: {outcomes: [[19]]}}
---
title: Doubtful bans on other costs
note: "A sacrifice takes no life and puts no counter (614.17b), so they are not reported."
players:
  - name: Alice
    battlefield:
      - Zuran Orb
      - Forest
      - custom: Royal Ward
        type: Enchantment
        text: |-
          As long as you're the monarch, you can't lose life.
          As long as you're the monarch, counters can't be put on creatures.
  - {name: Bob}
questions:
  - {do: [{activate: Zuran Orb}], watch: [{zone: Forest}], expect: {outcomes: [[graveyard]]}, also: {assumed: []}}
---
title: Costs that find nothing to use
note: "What is tapped can't be tapped for a cost, nor what is untapped be untapped (118.3, 701.26a, 701.26b)."
players:
  - name: Alice
    battlefield:
      - {card: Forest, tapped: true}
      - Island
      - custom: Root Tap
        type: Enchantment — Aura
        attached_to: Forest
        text: "Enchant land\nTap enchanted land: Draw a card."
      - custom: Root Lift
        type: Enchantment — Aura
        attached_to: Island
        text: "Enchant land\nUntap enchanted land: Draw a card."
  - {name: Bob}
questions:
  - {do: [{activate: Root Tap}], expect: {legal: false, rule: "118.3"}}
  - {do: [{activate: Root Lift}], expect: {legal: false, rule: "118.3"}}
---
title: Two costs in counters are both paid
note: The total cost has both parts (601.2f, 601.2h).
players:
  - name: Alice
    battlefield:
      - custom: Still
        type: Artifact
        counters: {charge: 2}
        text: "Remove a charge counter from this artifact, Put a brick counter on this artifact: You gain 1 life."
questions:
  - do: [{activate: Still}]
    watch: [{counters: Still, kind: charge}, {counters: Still, kind: brick}]
    expect: {outcomes: [[1, 1]]}
---
title: A ban on counters for creatures leaves an artifact's cost payable
note: The cost includes no event that can't happen (614.17b). The Bears only turn the ban on.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Still, type: Artifact, text: "Put a brick counter on this artifact: You gain 1 life."}
      - {custom: Seal, type: Enchantment, text: "As long as you control a creature, counters can't be put on creatures."}
questions:
  - {do: [{activate: Still}], watch: [{counters: Still, kind: brick}], expect: {outcomes: [[1]]}}
---
title: What a cost sent to a library is not found
note: See 400.7j, and the ruling on Rescue from the Underworld.
players: [{name: Alice, pool: BBBBB, hand: [Rescue from the Underworld], battlefield: [Darksteel Colossus], graveyard: [Hill Giant]}]
questions:
  - do: [{cast: Rescue from the Underworld}, {resolve: all}, {begin: {step: upkeep, player: Alice}}, {resolve: all}]
    watch: [{zone: Darksteel Colossus}, {zone: Hill Giant}]
    expect: {outcomes: [[library, battlefield]]}
---
title: A ban on untapping other creatures
note: The Bears are not blue, so they can be untapped for a cost (614.17b).
players:
  - name: Alice
    battlefield:
      - {card: Grizzly Bears, tapped: true}
      - {custom: Frost, type: Enchantment, text: "Blue creatures can't become untapped."}
      - {custom: Crank, type: Artifact, text: "Untap a tapped creature you control: You gain 1 life."}
questions:
  - {do: [{activate: Crank}], watch: [{tapped: Grizzly Bears}], expect: {outcomes: [[false]]}, also: {unread: []}}
