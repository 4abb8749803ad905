title: Where and when an effect works
note: "It must be in force before the event (614.4), in its own zone, with its condition true (614.1)."
players:
  - name: Alice
    hand: [Furnace of Rath]
    battlefield:
      - custom: Night Forge
        type: Enchantment
        text: >-
          As long as you control a Swamp, if a source would deal damage to an opponent, it deals double that damage
          instead.
  - {name: Bob}
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]], orders: 1, chooser: null}
  - do: [{enter: {card: Swamp, controller: Alice}}, {damage: {amount: 2, source: Shock, to: [Alice, Bob]}}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[18, 16]]}
---
title: Each effect once, in any order
note: >-
  An effect gets one chance (614.5), and the look is repeated after each (616.1e, 616.1f). The affected player or the
  object's controller chooses (616.1).
players:
  - {name: Alice, battlefield: [Furnace of Rath, "Torbran, Thane of Red Fell"]}
  - {name: Bob, battlefield: [{custom: Big Wall, type: Creature — Wall, power: 0, toughness: 20}]}
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[14], [12]], orders: 2, chooser: Bob}
  - do: [{damage: {amount: 2, source: Shock, to: Big Wall}}]
    watch: [{damage: Big Wall}]
    expect: {outcomes: [[6], [8]], orders: 2, chooser: Bob}
---
title: One effect makes another apply
note: "Only the doubled damage is enough for Divine Presence (616.2). A replaced event never happens (614.6, 614.1a)."
players:
  - {name: Alice, battlefield: [Furnace of Rath, Divine Presence, Sulfuric Vortex]}
  - {name: Bob}
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17]], orders: 1, chooser: null}
  - do: [{gain_life: {player: Bob, amount: 2}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
---
title: What can't happen
note: "No effect gets to replace it (614.17, 614.17c). The ban must be in force, and about this player."
players:
  - name: Alice
    hand: [Leyline of Punishment]
    battlefield:
      - Tainted Remedy
      - custom: Night Drought
        type: Enchantment
        text: "As long as you control a Swamp, your opponents can't gain life."
  - {name: Bob}
questions:
  - do: [{gain_life: {player: Bob, amount: 2}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
  - do:
      - {enter: {card: Swamp, controller: Alice}}
      - {gain_life: {player: Bob, amount: 2}}
      - {gain_life: {player: Alice, amount: 2}}
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[20, 22]]}
---
title: Control comes first, then copying
note: >-
  These wait for each other, and all else waits for them (616.1b, 616.1c, 616.1d). Self-replacement (616.1a) is over
  before there is an event.
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - {name: Bob, battlefield: [Essence of the Wild], hand: [Rusted Sentinel]}
effects: [{card: Gather Specimens, controller: Alice}]
questions:
  - do: [{enter: {card: Rusted Sentinel, controller: Bob}}]
    watch: [{controller: Rusted Sentinel}, {subtypes: Rusted Sentinel}, {tapped: Rusted Sentinel}]
    expect: {outcomes: [[Alice, [Golem], true]], orders: 1, chooser: null}
  - do: [{enter: {card: Essence of the Wild, controller: Alice}}, {move: {card: Rusted Sentinel, to: battlefield}}]
    watch: [{tapped: Rusted Sentinel}, {subtypes: Rusted Sentinel}]
    expect: {outcomes: [[false, [Avatar]]]}
---
title: Players choose in turn order
note: "The active player's choice comes first (101.4), whoever is listed first."
players:
  - {name: Alice, battlefield: [Furnace of Rath, Urza's Armor]}
  - {name: Bob, battlefield: [Urza's Armor]}
turn: {active: Bob}
questions:
  - do: [{damage: {amount: 2, source: Shock, to: [Alice, Bob]}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17], [18]], chooser: Bob}
---
title: A "may" is its controller's
note: "The effect's \"you\" decides (109.5), so Bob can deny what Alice would like."
players:
  - {name: Alice}
  - {name: Bob, battlefield: [Obstinate Familiar]}
questions:
  - do: [{draw: {player: Bob, amount: 1}}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[0], [1]]}
    best: {max: {hand: Bob}, for: Alice}
    also: {best: {possible: 1, forced: 0}}
  - do: [{draw: {player: Bob, amount: 1}}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[0], [1]]}
    best: {max: {hand: Bob}, for: Bob}
    also: {best: {possible: 1, forced: 1}}
---
title: Paying inside an effect
note: "The choice is made before the land enters (614.12a), and only what can be paid can be chosen (118.12)."
players:
  - {name: Alice, life: 5}
  - {name: Bob, life: 1}
questions:
  - do: [{enter: {card: Steam Vents, controller: Alice}}]
    watch: [{tapped: Steam Vents}, {life: Alice}]
    expect: {outcomes: [[true, 5], [false, 3]]}
  - do: [{enter: {card: Steam Vents, controller: Bob}}]
    watch: [{tapped: Steam Vents}, {life: Bob}]
    expect: {outcomes: [[true, 1]]}
---
title: The next time only
note: "The effect is used up once it has applied (614.3), but not when it is declined (609.7b). Others last."
players:
  - name: Alice
    hand:
      - custom: Whim
        type: Sorcery
        cost: "{0}"
        text: "The next time you would draw a card this turn, you may gain 5 life instead."
  - {name: Bob}
effects: [{card: Words of Worship, controller: Bob}, {card: Fog, controller: Bob}]
questions:
  - do: [{draw: {player: Bob, amount: 3}}]
    watch: [{hand: Bob}, {life: Bob}]
    expect: {outcomes: [[2, 25]]}
  - do:
      - {cast: Whim}
      - {resolve: all}
      - {draw: {player: Alice, amount: 1}}
      - {enter: {card: Boon Reflection, controller: Alice}}
      - {draw: {player: Alice, amount: 1}}
    watch: [{hand: Alice}, {life: Alice}]
    expect: {outcomes: [[1, 25], [1, 30], [2, 20]]}
  - do:
      - {enter: {card: Hill Giant, controller: Alice}}
      - {damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}
      - {damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
---
title: What else happens
note: "The rest of an effect is done once, with the amount of the event (614.6)."
players:
  - name: Alice
    battlefield:
      - "Kalitas, Traitor of Ghet"
      - custom: Land Forge
        type: Enchantment
        text: >-
          If a source would deal damage to an opponent, it deals that much damage plus X instead, where X is the number
          of lands you control.
      - 2 Swamp
  - {name: Bob, battlefield: [Grizzly Bears]}
questions:
  - do: [{destroy: Grizzly Bears}]
    watch: [{zone: Grizzly Bears}, {count: Alice/Zombie}]
    expect: {outcomes: [[exile, 1]]}
  - do: [{damage: {amount: 1, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[17]]}
---
title: Effects that were not wholly read
note: "An unread modification or condition is reported only when the event fits the effect (614.1, 614.17)."
players:
  - name: Alice
    battlefield:
      - {custom: Odd Cup, type: Enchantment, text: "If you would gain life, sing a song instead."}
      - custom: Moon Forge
        type: Enchantment
        text: >-
          As long as the moon is full, if a source would deal damage to an opponent, it deals double that damage
          instead.
  - name: Bob
    battlefield: [{custom: Moon Drought, type: Enchantment, text: "As long as the moon is full, you can't gain life."}]
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]], unread: [Odd Cup]}
  - do: [{gain_life: {player: Bob, amount: 1}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[21]], unread: [Moon Drought]}
  - do: [{damage: {amount: 1, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[19]], unread: [Moon Forge]}
  - do: [{damage: {amount: 1, source: Shock, to: Alice}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[19]]}
---
title: A choice that the state left out
note: "Whether the effect applies depends on it (607.2d), so the answer says what it assumed, for that kind of event."
players:
  - {name: Alice, battlefield: [Metallic Mimic]}
  - {name: Bob}
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}]
    watch: [{counters: Grizzly Bears, kind: "+1/+1"}]
    expect: {outcomes: [[0]]}
    also: {assumed: [{card: Metallic Mimic}]}
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[1]]}
    also: {assumed: []}
---
title: Parties whose characteristics are in doubt
note: "Whether an effect applies depends on them (614.1), but not on those of bystanders."
players:
  - name: Alice
    battlefield:
      - custom: Moon Idol
        type: Artifact
        text: "As long as the moon is full, this artifact is a 2/2 creature in addition to its other types."
      - Furnace of Rath
      - Hill Giant
  - name: Bob
    battlefield:
      - custom: Moon Mask
        type: Enchantment — Aura
        text: "Enchant permanent\nAs long as the moon is full, enchanted permanent loses all abilities."
        attached_to: Furnace of Rath
      - Urza's Armor
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Moon Idol}}]
    watch: [{damage: Moon Idol}]
    expect: {outcomes: [[0]], unread: [Moon Idol, Moon Mask]}
  - do: [{destroy: Furnace of Rath}]
    watch: [{zone: Furnace of Rath}]
    expect: {outcomes: [[graveyard]], unread: [Moon Mask]}
  - do: [{destroy: Hill Giant}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
  - do: [{damage: {amount: 1, source: Shock, to: Alice}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[18]], unread: [Moon Mask]}
---
title: An effect that may have been granted
note: "It is reported for the kind of event that it would replace (614.1)."
players:
  - name: Alice
    battlefield:
      - custom: Moon Cloak
        type: Enchantment
        text: >-
          As long as the moon is full, creatures you control have "If you would gain life, you gain twice that much life
          instead."
      - Hill Giant
  - {name: Bob}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]], unread: [Moon Cloak]}
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[1]]}
---
title: A ban in doubt
note: "Its condition was not read, so the event that it would stop reports it (614.17)."
players:
  - name: Alice
    battlefield:
      - {custom: Moon Cage, type: Enchantment, text: "As long as the moon is full, players can't draw cards."}
  - {name: Bob}
questions:
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[1]], unread: [Moon Cage]}
---
title: An effect in doubt that does not fit
note: "That its permanent may have lost its abilities does not matter to an event that it would not change (614.1)."
players:
  - {name: Alice, battlefield: [Boon Reflection]}
  - name: Bob
    battlefield:
      - custom: Moon Mask
        type: Enchantment — Aura
        text: "Enchant permanent\nAs long as the moon is full, enchanted permanent loses all abilities."
        attached_to: Boon Reflection
questions:
  - do: [{gain_life: {player: Bob, amount: 1}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[21]]}
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[22]], unread: [Moon Mask]}
---
title: An effect that cannot apply
note: "Regeneration is not offered against a ban (701.19c, 614.17)."
players:
  - {name: Alice, hand: [Wrath of God], pool: WWWW}
  - {name: Bob, battlefield: [Mossbridge Troll]}
questions:
  - do: [{cast: Wrath of God}, {resolve: all}]
    watch: [{zone: Mossbridge Troll}]
    expect: {outcomes: [[graveyard]]}
---
title: A commander's owner decides
note: "Not its controller (109.5, 903.9b)."
players:
  - {name: Alice, battlefield: [{card: "Isamaru, Hound of Konda", owner: Bob}]}
  - {name: Bob, commanders: ["Isamaru, Hound of Konda"]}
questions:
  - do: [{move: {card: Isamaru, to: hand}}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[1], [0]]}
    best: {max: {hand: Bob}, for: Alice}
    also: {best: {forced: 0}}
---
title: Alternatives that are closed
note: "Only those whose condition holds can be chosen (614.1)."
players:
  - {name: Alice, battlefield: [Naked Singularity, Plains]}
  - {name: Bob}
questions:
  - do: [{tap: Plains}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[R]]}
---
title: An effect with a choice that does not fit
note: "It is not applied to another player's event (614.1)."
players:
  - {name: Alice, battlefield: [Hill Giant, Colossal Dreadmaw, {card: Pariah, attached_to: Colossal Dreadmaw}]}
  - {name: Bob}
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Bob}}]
    watch: [{life: Bob}, {damage: Colossal Dreadmaw}]
    expect: {outcomes: [[18, 0]]}
---
title: Two copy effects
note: "They are of one tier (616.1c), so either may come first, and an effect that does not fit holds up nothing."
players:
  - {name: Alice, battlefield: [Essence of the Wild, Hill Giant]}
  - {name: Bob, battlefield: [Essence of the Wild]}
questions:
  - do: [{enter: {card: Clone, controller: Alice}}]
    watch: [{subtypes: Clone}]
    expect: {outcomes: [[[Avatar]]], chooser: Alice}
---
title: A party's own effect in doubt
note: "The entering creature may have lost the ability that taps it (614.12), and that is reported."
players:
  - {name: Alice}
  - name: Bob
    battlefield:
      - {custom: Moon Hush, type: Enchantment, text: "As long as the moon is full, creatures lose all abilities."}
questions:
  - do: [{enter: {card: Rusted Sentinel, controller: Alice}}]
    watch: [{tapped: Rusted Sentinel}]
    expect: {outcomes: [[true]], unread: [Moon Hush]}
---
title: A filter in doubt
note: >-
  Whether the effect fits rests on a bystander (614.1), so that is reported, even though the effect was not applied.
players:
  - name: Alice
    battlefield:
      - custom: Moon Idol
        type: Artifact
        text: "As long as the moon is full, this artifact is a 2/2 creature in addition to its other types."
      - Worship
  - {name: Bob}
questions:
  - do: [{damage: {amount: 25, source: Shock, to: Alice}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[-5]], unread: [Moon Idol]}
---
title: A ban is not a replacement effect
note: "An effect whose own condition is false stays out of the order (614.17, 614.4)."
players:
  - name: Alice
    battlefield:
      - Mesmeric Orb
      - custom: Night Cup
        type: Enchantment
        text: "As long as you control a Swamp, if you would gain life, you gain twice that much life instead."
      - custom: Moon Forge
        type: Enchantment
        text: >-
          As long as the moon is full, if a source would deal damage to an opponent, it deals double that damage
          instead.
      - Metallic Mimic
  - {name: Bob}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]], orders: 1}
    also: {assumed: []}
---
title: Who decides for a commander
note: "The rule names the owner (903.9b), and overrides the effect's \"you\" (109.5)."
players:
  - {name: Alice, commanders: ["Isamaru, Hound of Konda"]}
  - {name: Bob, battlefield: [{card: "Isamaru, Hound of Konda", owner: Alice}]}
questions:
  - do: [{move: {card: Isamaru, to: library}}]
    watch: [{library: Alice}]
    expect: {outcomes: [[41], [40]]}
    best: {max: {library: Alice}, for: Alice}
    also: {best: {forced: 41}}
---
title: Effects on other kinds of event are not looked at
note: "So life totals too great to compare are no obstacle (614.1, 614.17)."
players:
  - name: Alice
    life: 3000000
    battlefield:
      - custom: Pride
        type: Enchantment
        text: |-
          As long as you have more life than an opponent, prevent all damage that would be dealt to you.
          As long as you have more life than an opponent, your opponents can't gain life.
    hand:
      - custom: Proud Tower
        type: Land
        text: "This land enters tapped unless you have more life than an opponent."
  - {name: Bob, life: 4000000}
questions:
  - {do: [{draw: {player: Alice, amount: 1}}], watch: [{drew: Alice}], expect: {outcomes: [[1]]}}
---
title: Half a condition, and what can't happen
note: "An effect applies only if its whole condition holds (614.1). Counters that can't be put are not (614.17)."
players:
  - name: Alice
    battlefield:
      - Forest
      - Grizzly Bears
      - Solemnity
      - custom: Two Springs
        type: Enchantment
        text: "As long as you control a Forest and an Island, prevent all damage that would be dealt to you."
  - {name: Bob}
questions:
  - {do: [{damage: {amount: 2, source: Shock, to: Alice}}], watch: [{life: Alice}], expect: {outcomes: [[18]]}}
  - do: [{counters: {to: Grizzly Bears, kind: "+1/+1"}}]
    watch: [{counters: Grizzly Bears, kind: "+1/+1"}]
    expect: {outcomes: [[0]]}
---
title: The rest of an effect knows how much was prevented
note: "One of the three damage is prevented, and one life is gained (615.5)."
players:
  - name: Alice
    battlefield:
      - custom: Salve
        type: Enchantment
        text: >-
          If a source would deal damage to you, prevent 1 of that damage. You gain life equal to the damage prevented
          this way.
  - {name: Bob}
questions:
  - do: [{damage: {amount: 3, source: Lightning Bolt, to: Alice}}]
    watch: [{gained: Alice}, {life: Alice}]
    expect: {outcomes: [[1, 19]]}
---
title: Only the doubts that bear on the event
note: "Unread text about damage bears on damage (614.1). A ban on regeneration does not bear on a shield counter."
players:
  - name: Alice
    battlefield:
      - {card: Grizzly Bears, counters: {shield: 1}}
      - Triple Threat
      - {custom: Blight, type: Enchantment, text: "As long as you're the monarch, creatures can't be regenerated."}
  - {name: Bob}
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]], unread: [Triple Threat]}
  - do: [{destroy: Grizzly Bears}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield]]}
    also: {assumed: []}
---
title: One doubt on both the source and the effect's holder
note: "If the Bears were red, Torbran's effect would apply (614.1), so the doubt is reported."
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Torbran, Thane of Red Fell
      - {custom: War Paint Pot, type: Artifact, text: "As long as you're the monarch, all creatures are red."}
  - {name: Bob}
questions:
  - do: [{damage: {amount: 2, source: Grizzly Bears, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[18]]}
    also: {assumed: [{card: War Paint Pot}]}
---
title: Cards are drawn after the rest of the damage
note: By 121.7 the hand is still empty as the other creature is dealt its damage.
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - custom: Lookout
        type: Creature
        power: 0
        toughness: 4
        text: Whenever this creature is dealt damage, if you have no cards in hand, each opponent loses 1 life.
  - {name: Bob, battlefield: [Swans of Bryn Argoll]}
questions:
  - do: [{damage: {amount: 1, source: Hill Giant, to: [Swans of Bryn Argoll, Lookout]}}]
    watch: [{stack: all}, {hand: Alice}]
    expect: {outcomes: [[[Lookout], 1]]}
---
title: What is destroyed instead leaves together with the rest
note: The Aura is destroyed in the same event (614.6, 702.89a), so it sees the other creature die (603.10a).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Hill Giant
      - custom: Mourning Umbra
        type: Enchantment - Aura
        attached_to: Grizzly Bears
        text: "Enchant creature\nUmbra armor\nWhenever a creature dies, you gain 1 life."
questions:
  - do: [{destroy: [Grizzly Bears, Hill Giant]}, {resolve: all}]
    watch: [{life: Alice}, {zone: Grizzly Bears}]
    expect: {outcomes: [[21, battlefield]]}
---
title: Exiled instead of losing, and destroyed at the same time
note: Both are part of one event (704.3). Its controller would choose the zone, which is not followed.
players:
  - {name: Alice, life: 5, battlefield: [Exquisite Archangel]}
  - {name: Bob, battlefield: [Craw Wurm]}
questions:
  - do: [{damage: {amount: 6, source: Craw Wurm, to: [Alice, Exquisite Archangel]}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]], unread: [Exquisite Archangel]}
