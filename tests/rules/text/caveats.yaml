title: What the state leaves out is reported
note: A choice (607.5a), a commander (903.4), exiled cards (607.2a) and facts of the turn are taken not to be there.
players:
  - name: Alice
    facts: {life_gained: 0}
    battlefield:
      - Command Tower
      - Chrome Mox
      - Coldsteel Heart
      - {card: Grizzly Bears, facts: {monstrous: false}}
      - {custom: Crown, type: Land, text: "{T}: Add {C}. If you're the monarch, add {R} instead."}
      - {custom: Gain, type: Land, text: "{T}: Add an amount of {R} equal to the amount of life you gained this turn."}
      - {custom: Monster, type: Land, text: "{T}: Add {C}. If this land is monstrous, add {R} instead."}
      - {custom: Monsters, type: Land, text: "{T}: Add {R} for each monstrous creature you control."}
      - {custom: Attack Gauge, type: Land, text: "{T}: Add {R} for each attacking creature."}
      - {custom: Kin Gauge, type: Land, text: "{T}: Add {R} for each creature you control of the chosen creature type."}
      - {custom: Foe Gauge, type: Land, text: "{T}: Add {R} for each artifact creature of the chosen creature type."}
      - custom: Loose Aura
        type: Enchantment — Aura
        text: "{T}: Add an amount of {R} equal to enchanted creature's power."
      - {custom: Dork Gauge, type: Land, text: "{T}: Add {R} for each creature you control with a mana ability."}
  - {name: Bob, commanders: ["Talrand, Sky Summoner"], battlefield: [Savannah Lions], facts: {monarch: false}}
questions:
  - {could_produce: Command Tower, expect: {types: []}, also: {assumed: [{card: Command Tower}]}}
  - {could_produce: Chrome Mox, expect: {types: []}, also: {assumed: [{card: Chrome Mox}]}}
  - {could_produce: Coldsteel Heart, expect: {types: []}, also: {assumed: [{card: Coldsteel Heart}]}}
  - {could_produce: Crown, expect: {types: [C]}, also: {assumed: [{card: Crown, key: facts.monarch}]}}
  - {could_produce: Gain, expect: {types: []}, also: {assumed: []}}
  - {could_produce: Monster, expect: {types: [C]}, also: {assumed: [{card: Monster}]}}
  - {could_produce: Monsters, expect: {types: []}, also: {assumed: []}}
  - {could_produce: Attack Gauge, expect: {types: []}, also: {assumed: []}}
  - {could_produce: Kin Gauge, expect: {types: []}, also: {assumed: [{card: Kin Gauge}]}}
  - {could_produce: Foe Gauge, expect: {types: []}, also: {assumed: []}}
  - {could_produce: Loose Aura, expect: {types: []}, also: {assumed: [{card: Loose Aura}]}}
  - {could_produce: Dork Gauge, also: {unread: [{card: Dork Gauge}]}}
---
title: What a departed player did this turn is reported where it would count
note: See 800.4i.
players:
  - {name: Alice, battlefield: [{card: Slumbering Cerberus, tapped: true}, "Teysa, Opulent Oligarch"]}
  - Bob
  - {name: Carol, life: 3, facts: {creatures_died: 0}, battlefield: [Hill Giant]}
questions:
  - do: [{destroy: Hill Giant}, {lose_life: {player: Carol, amount: 3}}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{tapped: Slumbering Cerberus}]
    expect: {unread: [Slumbering Cerberus, "Teysa, Opulent Oligarch"]}
  - do: [{lose_life: {player: Carol, amount: 3}}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{tapped: Slumbering Cerberus}]
    expect: {unread: ["Teysa, Opulent Oligarch"]}
  - do: [{lose_life: {player: Carol, amount: 1}}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{count: Alice/Clue}]
    expect: {outcomes: [[1]]}
---
title: A colour identity that is chosen before the game is reported
note: See 903.4b.
players:
  - {name: Alice, commanders: [The Prismatic Piper], battlefield: [Command Tower, Forest]}
  - {name: Bob, commanders: ["Krenko, Mob Boss"], battlefield: [Command Tower]}
questions:
  - {could_produce: Alice/Command Tower, expect: {unread: [The Prismatic Piper]}}
  - {could_produce: Forest, expect: {types: [G]}}
  - {could_produce: Bob/Command Tower, expect: {types: [R]}}
---
title: Last known information keeps its doubts
players:
  - name: Alice
    pool: W
    hand: [Swords to Plowshares]
    battlefield: [{custom: Odd Ox, type: Creature, power: 2, toughness: 2, text: "This creature gets +1/+1 for each moon in the sky."}]
  - Bob
questions:
  - do: [{cast: {card: Swords to Plowshares, targets: [Odd Ox]}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {unread: [Odd Ox]}
---
title: A doubt counts only where the rest of the filter fits
note: >-
  Bob's Bears may be blue, an Elf, an artifact or larger (613.1). That is nothing to text about Alice's own
  creatures.
players:
  - name: Alice
    battlefield:
      - Savannah Lions
      - {custom: Moon Paint, type: Enchantment, text: "As long as the moon is full, Bears are blue."}
      - custom: Moon Mask
        type: Enchantment
        text: As long as the moon is full, Bears are Elf artifacts in addition to their other types.
      - {custom: Moon Food, type: Enchantment, text: "As long as the moon is full, Bears get +1/+1."}
      - {custom: My Blue, type: Land, text: "{T}: Add {R} for each blue creature you control."}
      - {custom: Any Blue, type: Land, text: "{T}: Add {R} for each blue creature."}
      - {custom: Not Blue, type: Land, text: "{T}: Add {R} for each nonblue creature."}
      - {custom: My Not Blue, type: Land, text: "{T}: Add {R} for each nonblue creature you control."}
      - {custom: Blue Or Red, type: Land, text: "{T}: Add {R} for each creature that's blue or red."}
      - {custom: Blue Artifact, type: Land, text: "{T}: Add {R} for each blue artifact."}
      - {custom: Any Land, type: Land, text: "{T}: Add {R} for each land."}
      - {custom: Any Forest, type: Land, text: "{T}: Add {R} for each Forest."}
      - {custom: Any Elf, type: Land, text: "{T}: Add {R} for each Elf."}
      - {custom: Any Relic, type: Land, text: "{T}: Add {R} for each historic permanent."}
      - {custom: My Hues, type: Land, text: "{T}: Add {R} for each color among permanents you control."}
      - {custom: All Hues, type: Land, text: "{T}: Add {R} for each color among creatures."}
      - {custom: All Kinds, type: Land, text: "{T}: Add {R} for each card type among creatures."}
      - {custom: My Kinds, type: Land, text: "{T}: Add {R} for each card type among creatures you control."}
      - custom: My Power
        type: Land
        text: "{T}: Add an amount of {R} equal to the greatest power among creatures you control."
      - {custom: All Power, type: Land, text: "{T}: Add an amount of {R} equal to the greatest power among creatures."}
      - custom: My Crater
        type: Land
        text: "{T}: Choose a color of a permanent you control. Add one mana of that color."
  - {name: Bob, battlefield: [Grizzly Bears, Meteor Crater]}
questions:
  - {could_produce: My Blue, also: {unread: []}}
  - {could_produce: Any Blue, also: {unread: [{card: Moon Paint}]}}
  - {could_produce: Not Blue, also: {unread: [{card: Moon Paint}]}}
  - {could_produce: My Not Blue, also: {unread: []}}
  - {could_produce: Blue Or Red, also: {unread: [{card: Moon Paint}]}}
  - {could_produce: Blue Artifact, also: {unread: [{card: Moon Mask}, {card: Moon Paint}]}}
  - {could_produce: Any Land, also: {unread: []}}
  - {could_produce: Any Forest, also: {unread: []}}
  - {could_produce: Any Elf, also: {unread: [{card: Moon Mask}]}}
  - {could_produce: Any Relic, also: {unread: [{card: Moon Mask}]}}
  - {could_produce: My Hues, also: {unread: []}}
  - {could_produce: All Hues, also: {unread: [{card: Moon Paint}]}}
  - {could_produce: All Kinds, also: {unread: [{card: Moon Mask}]}}
  - {could_produce: My Kinds, also: {unread: []}}
  - {could_produce: My Power, also: {unread: []}}
  - {could_produce: All Power, also: {unread: [{card: Moon Food}]}}
  - {could_produce: My Crater, also: {unread: []}}
  - {could_produce: Meteor Crater, also: {unread: [{card: Moon Paint}]}}
---
title: Doubts about control and land types
note: Bob's Island may be Alice's (613.1b), and his Plains a Swamp (613.1d).
players:
  - name: Alice
    battlefield:
      - custom: Moon Leash
        type: Enchantment — Aura
        attached_to: Island
        text: "Enchant land\nAs long as the moon is full, you control enchanted land."
      - {custom: Moon Bog, type: Enchantment, text: "As long as the moon is full, all Plains are Swamps."}
      - {custom: My Islands, type: Land, text: "{T}: Add {R} for each Island you control."}
      - {custom: Swamps, type: Land, text: "{T}: Add {R} for each Swamp."}
      - {custom: Beasts, type: Land, text: "{T}: Add {R} for each creature you control."}
  - {name: Bob, battlefield: [Island, Plains]}
questions:
  - {could_produce: My Islands, also: {unread: [{card: Moon Leash}]}}
  - {could_produce: Swamps, also: {unread: [{card: Moon Bog}]}}
  - {could_produce: Beasts, also: {unread: []}}
---
title: The steps report what they leaned on
note: Doubts about what a land could produce (106.7) reach the abilities that read it as they resolve.
players:
  - name: Alice
    battlefield:
      - Exotic Orchard
      - Coldsteel Heart
      - {custom: Grey Gauge, type: Artifact, text: "{T}: Add {R} for each land that could produce {C}."}
      - {custom: Forest Pool, type: Artifact, text: "{T}: Add one mana of any type that a Forest could produce."}
      - Forest
  - name: Bob
    battlefield:
      - Island
      - {custom: Odd Mine, type: Land, text: "{T}: Add mana as the moon directs."}
questions:
  - {do: [{tap: Exotic Orchard}], watch: [{pool: Alice}], expect: {outcomes: [[U]], unread: [Odd Mine]}}
  - {do: [{tap: Grey Gauge}], watch: [{pool: Alice}], expect: {unread: [Odd Mine]}}
  - {do: [{tap: Forest Pool}], watch: [{pool: Alice}], expect: {outcomes: [[G]]}, also: {assumed: []}}
  - {do: [{tap: Coldsteel Heart}], watch: [{pool: Alice}], also: {assumed: [{card: Coldsteel Heart}]}}
---
title: How an object arrived is known if the steps brought it
note: A creature that was put onto the battlefield was not cast (601.2), so no fact is missing.
players:
  - name: Alice
    hand:
      - custom: Guest
        type: Creature — Human
        power: 1
        toughness: 1
        text: When this creature enters, if you cast it, you gain 1 life.
questions:
  - do: [{enter: {card: Guest, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
    also: {assumed: []}
---
title: Doubts that the rules themselves look at
note: Indestructible (702.12b) would stop the destruction, and a trigger (603.2) would fire for an Elf.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Moon Hide, type: Enchantment, text: "As long as the moon is full, Bears have indestructible."}
      - custom: Moon Mask
        type: Enchantment
        text: As long as the moon is full, Cats are Elves in addition to their other types.
      - {custom: Elf Bell, type: Enchantment, text: "Whenever an Elf becomes tapped, you gain 1 life."}
      - {custom: Cat Dork, type: Creature — Cat, power: 1, toughness: 1, text: "{T}: Add {W}."}
questions:
  - {do: [{destroy: Grizzly Bears}], watch: [{zone: Grizzly Bears}], expect: {unread: [Moon Hide]}}
  - {do: [{tap: Cat Dork}, {resolve: all}], watch: [{life: Alice}], expect: {unread: [Moon Mask]}}
---
title: An ability that may have been removed
note: The Scales would add a counter (614.1a), unless the unread Aura takes their ability (613.1f).
players:
  - name: Alice
    battlefield:
      - Hardened Scales
      - Grizzly Bears
      - custom: Moon Hush
        type: Enchantment — Aura
        attached_to: Hardened Scales
        text: "Enchant permanent\nAs long as the moon is full, enchanted permanent loses all abilities."
questions:
  - do: [{counters: {to: Grizzly Bears, kind: "+1/+1"}}]
    watch: [{counters: Grizzly Bears, kind: "+1/+1"}]
    expect: {outcomes: [[2]], unread: [Moon Hush]}
---
title: A trigger that may have been missed
note: The Lions may be blue (613.1e), and then damage to them would trigger (603.2).
players:
  - name: Alice
    battlefield:
      - Savannah Lions
      - {custom: Moon Paint, type: Enchantment, text: "As long as the moon is full, Cats are blue."}
      - {custom: Blue Bell, type: Enchantment, text: "Whenever a blue creature is dealt damage, you gain 1 life."}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Savannah Lions}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]], unread: [Moon Paint]}
---
title: What the state does say is not reported
note: The Aura is attached (303.4m), the choice was made (607.2d), and combat damage shows who attacks (510.1).
turn: {step: combat}
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Leech
        type: Enchantment — Aura
        attached_to: Grizzly Bears
        text: "Enchant creature\n{T}: Add an amount of {R} equal to enchanted creature's power."
      - {card: Three Tree City, chosen: {creature_type: Bear}}
      - custom: War Drum
        type: Artifact
        text: If an attacking creature would deal damage, it deals double that damage instead.
  - Bob
questions:
  - {could_produce: Leech, expect: {types: [R]}, also: {assumed: []}}
  - {could_produce: Three Tree City, expect: {types: [W, U, B, R, G, C]}, also: {assumed: []}}
  - do: [{damage: {amount: 2, source: Grizzly Bears, to: Bob, combat: true}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[16]]}
    also: {assumed: []}
---
title: A commander and an exiled card that the state gives are not reported
note: They settle the colour identity (903.4) and the linked ability (607.2a).
players:
  - name: Alice
    commanders: ["Talrand, Sky Summoner"]
    battlefield: [Command Tower, {card: Chrome Mox, exiled: [Shock]}]
questions:
  - {could_produce: Command Tower, expect: {types: [U]}, also: {assumed: []}}
  - {could_produce: Chrome Mox, expect: {types: [R]}, also: {assumed: []}}
---
title: Counting a land does not ask what it could produce
note: Only the Forest is read under 106.7, so the Mine's unread ability changes nothing.
players:
  - name: Alice
    battlefield:
      - Forest
      - {custom: Odd Mine, type: Land, text: "{T}: Add mana as the moon directs."}
      - custom: Census
        type: Artifact
        text: "{T}: For each land, add one mana of any type that a Forest could produce."
questions:
  - {do: [{tap: Census}], watch: [{pool: Alice}], expect: {outcomes: [[GG]]}, also: {unread: []}}
---
title: Each filter is in doubt only by what could change it
note: >-
  The Bears may have no creature types (613.1d), may fly (613.1f) and may be larger (613.4c). The Ring may be an
  enchantment and nothing else (205.1a). None of that taps either.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Moon Hood, type: Enchantment, text: "As long as the moon is full, green creatures lose all creature types."}
      - {custom: Moon Wings, type: Enchantment, text: "As long as the moon is full, green creatures have flying."}
      - {custom: Moon Food, type: Enchantment, text: "As long as the moon is full, green creatures get +1/+1."}
      - {custom: Bear Gauge, type: Land, text: "{T}: Add {R} for each Bear you control."}
      - {custom: Gate Gauge, type: Land, text: "{T}: Add {R} for each Gate you control."}
      - {custom: Wind Gauge, type: Land, text: "{T}: Add {R} for each green creature with flying."}
      - {custom: Size Gauge, type: Land, text: "{T}: Add {R} for each green creature with power 3 or greater."}
      - {custom: Tap Gauge, type: Land, text: "{T}: Add {R} for each tapped permanent."}
  - name: Bob
    battlefield:
      - Sol Ring
      - custom: Moon Cage
        type: Enchantment — Aura
        attached_to: Sol Ring
        text: "Enchant permanent\nAs long as the moon is full, enchanted permanent is an enchantment."
questions:
  - {could_produce: Bear Gauge, also: {unread: [{card: Moon Hood}]}}
  - {could_produce: Gate Gauge, also: {unread: []}}
  - {could_produce: Wind Gauge, also: {unread: [{card: Moon Wings}]}}
  - {could_produce: Size Gauge, also: {unread: [{card: Moon Food}]}}
  - {could_produce: Tap Gauge, also: {unread: []}}
---
title: In combat, a creature that the state says nothing of may be attacking
note: Attackers were declared (508.1) before the state was written.
turn: {step: combat}
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Attack Gauge, type: Land, text: "{T}: Add {R} for each attacking creature."}
questions:
  - {could_produce: Attack Gauge, expect: {types: []}, also: {assumed: [{card: Attack Gauge}]}}
---
title: A filter in doubt is reported though it is also a part of one that is not
note: >-
  Alice's artifacts may be creatures (613.1d). They are no creatures of an opponent's, but each text also asks whether
  they are creatures at all.
players:
  - name: Alice
    hand: [Sol Ring]
    battlefield:
      - custom: Moon Spark
        type: Enchantment
        text: As long as the moon is full, artifacts you control are creatures in addition to their other types.
      - custom: Head Count
        type: Land
        text: "{T}: If an opponent controls a creature, add {R} for each creature."
      - custom: Mirror
        type: Artifact
        text: "{T}: Add {C}. If this artifact is a creature and an opponent controls a creature, add {R} instead."
      - custom: Bell
        type: Enchantment
        text: Whenever a creature enters, if an opponent controls a creature, you gain 1 life.
  - {name: Bob, battlefield: [Grizzly Bears]}
questions:
  - {could_produce: Head Count, expect: {unread: [Moon Spark]}}
  - {could_produce: Mirror, expect: {types: [C], unread: [Moon Spark]}}
  - do: [{enter: {card: Sol Ring, controller: Alice}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]], unread: [Moon Spark]}
---
title: A condition is not reported if its effect would not apply anyway
note: The Ward could only replace (614.1a) Alice's own life gain.
players:
  - name: Alice
    battlefield:
      - custom: Moon Ward
        type: Enchantment
        text: As long as the moon is full, if you would gain life, you gain twice that much life instead.
  - Bob
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{life: Alice}], also: {unread: [{card: Moon Ward}]}}
  - {do: [{gain_life: {player: Bob, amount: 1}}], watch: [{life: Bob}], also: {unread: []}}
---
title: An unread line is reported only from its own zone, and for what it speaks of
note: The Ward does not work from a graveyard (113.6), and the other line is about Bears alone.
players:
  - name: Alice
    graveyard: [{custom: Odd Ward, type: Enchantment, text: "If a source would deal damage, it sings instead."}]
    battlefield:
      - Grizzly Bears
      - {custom: Odd Spell, type: Enchantment, text: "Bears can't rhyme."}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Grizzly Bears}}]
    watch: [{damage: Grizzly Bears}]
    also: {unread: [{card: Odd Spell}]}
  - {do: [{damage: {amount: 1, source: Shock, to: Alice}}], watch: [{life: Alice}], also: {unread: []}}
---
title: A doubt in an effect's filter is about that object alone
note: The Bears are known to be monstrous, so the grant (613.1f) reaches them whatever the Lions are.
players:
  - name: Alice
    battlefield:
      - {card: Grizzly Bears, facts: {monstrous: true}}
      - Savannah Lions
      - {custom: Monster Rite, type: Enchantment, text: 'Monstrous creatures you control have "{T}: Add {R}."'}
questions:
  - {could_produce: Grizzly Bears, expect: {types: [R]}, also: {assumed: []}}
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
title: A ban by a name that was not chosen is reported
note: It forbids nothing (607.5a), but it would under 602.5 if the state gave the name.
players:
  - {name: Alice, battlefield: [Prodigal Sorcerer]}
  - {name: Bob, battlefield: [Pithing Needle]}
questions:
  - do: [{activate: {source: Prodigal Sorcerer, targets: [Bob]}}]
    expect: {legal: true}
    also: {assumed: [{card: Pithing Needle}]}
---
title: A creature with no damage marked was dealt none
note: Damage stays until the cleanup step (514.2), so nothing is assumed.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Gauge, type: Land, text: "{T}: Add {R} for each creature that was dealt damage this turn."}
questions:
  - {could_produce: Gauge, expect: {types: []}, also: {assumed: [], unread: []}}
---
title: A commander that is in no zone
note: It would be somewhere (903.3).
players:
  - {name: Alice, pool: CCC, commanders: ["Zacama, Primal Calamity"], battlefield: [Cactus Preserve]}
  - {name: Bob, pool: CCC, commanders: [Edgar Markov], command: [Edgar Markov], battlefield: [Cactus Preserve]}
questions:
  - do: [{activate: {source: Alice/Cactus Preserve, ability: 2}}, {resolve: all}]
    also: {assumed: [{key: command}]}
  - do: [{activate: {source: Bob/Cactus Preserve, ability: 2}}, {resolve: all}]
    also: {assumed: []}
---
title: Damage by or to a player who has left
note: It was still dealt (800.4i).
players: [Alice, Bob, {name: Cara, battlefield: [Hill Giant]}]
questions:
  - do:
      - {damage: {source: Hill Giant, to: Bob, amount: 1}}
      - {lose_life: {player: Cara, amount: 20}}
      - &raider {enter: {card: Stormblood Berserker, controller: Alice}}
    watch: [{counters: Stormblood Berserker, kind: +1/+1}]
    expect: {outcomes: [[2]]}
  - {do: [{damage: {source: Shock, to: Bob, amount: 20}}, *raider], expect: {unread: [Stormblood Berserker]}}
---
title: A name that unread text may change
note: See 201.2.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {card: Spy Kit, attached_to: Grizzly Bears}
      - {custom: Roll, type: Artifact, text: "{0}: You gain 1 life for each permanent named Hill Giant."}
questions:
  - {do: [{activate: Roll}, {resolve: all}], expect: {unread: [Spy Kit]}}
---
title: Nothing is assumed of what a newcomer has exiled
note: The steps show all that it did (400.7, 607.2a).
players:
  - {name: Alice, hand: [Fiend Hunter]}
  - {name: Bob, battlefield: [{card: Fiend Hunter, id: old}]}
questions:
  - do: [{destroy: old}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
    also: {assumed: [{card: Fiend Hunter}]}
  - do: [{enter: {card: Alice/Fiend Hunter, controller: Alice}}, {destroy: Alice/Fiend Hunter}, {resolve: top}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
    also: {assumed: []}
---
title: A doubt about types does not touch a filter on status
note: Whatever the bestowed card is (702.103b), it is a tapped permanent.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {card: Nyxborn Rollicker, attached_to: Grizzly Bears, tapped: true}
      - {custom: Idle Spring, type: Land, text: "{T}: Add {G} for each tapped permanent you control."}
questions:
  - {could_produce: Idle Spring, expect: {types: [G]}, also: {unread: []}}
---
title: A fact of a player who has left is not assumed if the steps showed it
note: What they did can still be found (800.4i).
players:
  - name: Alice
    battlefield:
      - custom: Envy
        type: Enchantment
        text: Whenever this enchantment deals damage to a player, you gain 1 life if that player gained life this turn.
  - {name: Bob, life: 2}
  - Carol
questions:
  - do: [{gain_life: {player: Bob, amount: 1}}, {damage: {amount: 3, source: Envy, to: Bob}}, {resolve: all}]
    watch: [{gained: Alice}]
    expect: {outcomes: [[1]]}
    also: {assumed: []}
