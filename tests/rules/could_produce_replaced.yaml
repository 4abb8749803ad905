title: Only a mana ability with a tap symbol is tapping for mana
note: >-
  106.12 needs {T} and a mana ability. By 605.1a an ability with a target is none, and neither is one that moves a
  card from a library, so 106.12b leaves those alone.
players:
  - name: Alice
    battlefield:
      - Infernal Darkness
      - Forest
      - Sol Ring
      - {custom: Free Spring, type: Land, text: "{1}: Add {U}."}
      - {custom: Gift Spring, type: Land, text: "{T}: Target player adds {U}."}
      - {custom: Deep Spring, type: Land, text: "{T}: Add {U}. Draw a card."}
      - {custom: Mill Spring, type: Land, text: "{T}, Mill a card: Add {U}."}
      - {custom: Toll Spring, type: Land, text: "{1}, {T}: Add {U}."}
    graveyard: [Ritual of Subdual]
questions:
  - {could_produce: Forest, expect: {types: [B]}, also: {unread: []}}
  - {could_produce: Sol Ring, expect: {types: [C]}}
  - {could_produce: Free Spring, expect: {types: [U]}}
  - {could_produce: Gift Spring, expect: {types: [U]}}
  - {could_produce: Deep Spring, expect: {types: [U]}}
  - {could_produce: Mill Spring, expect: {types: [U]}}
  - {could_produce: Toll Spring, expect: {types: [B]}}
---
title: False Dawn changes coloured mana from any ability of its controller
note: It does not ask for tapping (106.12), and colourless is not a colour (106.1a).
players:
  - {name: Alice, battlefield: [Lotus Cobra, Shivan Reef]}
  - {name: Bob, battlefield: [Island]}
effects: [{card: False Dawn, controller: Alice}]
questions:
  - {could_produce: Lotus Cobra, expect: {types: [W]}}
  - {could_produce: Shivan Reef, expect: {types: [W, C]}}
  - {could_produce: Island, expect: {types: [U]}}
---
title: Each effect applies once, in any order, until none is left
note: >-
  614.5 and 616.1f. Mana Reflection makes the Forest's mana two, which Damping Sphere then replaces, and Infernal
  Darkness may come before or after. Bob's mana is never doubled, so it always ends black.
players:
  - {name: Alice, battlefield: [Forest, Mana Reflection, Damping Sphere, Infernal Darkness]}
  - {name: Bob, battlefield: [Island]}
questions:
  - {could_produce: Forest, expect: {types: [B, C]}, also: {unread: []}}
  - {could_produce: Island, expect: {types: [B]}}
---
title: An effect that makes one mana can keep Damping Sphere away
note: By 616.1f, Contamination first leaves one mana, and the Sphere first is followed by Contamination.
players:
  - {name: Alice, battlefield: [Ancient Tomb, Contamination, Damping Sphere]}
questions:
  - {could_produce: Ancient Tomb, expect: {types: [B]}}
---
title: Two copies of an effect are two effects, and many more are no burden
note: >-
  614.5 gives each copy its own turn. White becomes blue, blue becomes white, and so on while a copy is left, so only
  a second copy of the first effect can bring the mana back to blue.
players:
  - name: Alice
    battlefield:
      - Plains
      - custom: Blue Shift
        count: 2
        type: Enchantment
        text: If you tap a land for {W}, it produces {U} instead of any other type.
      - custom: White Shift
        type: Enchantment
        text: If you tap a land for {U}, it produces {W} instead of any other type.
  - {name: Bob, battlefield: [Forest, 20 Mana Reflection, Pulse of Llanowar]}
questions:
  - {could_produce: Plains, expect: {types: [U]}, also: {unread: []}}
  - {could_produce: Forest, expect: {types: [W, U, B, R, G]}}
---
title: Copies with different choices are different effects
note: Each names its own colour (607.2d), and one with no colour chosen does nothing (607.5a).
players:
  - name: Alice
    battlefield:
      - Wastes
      - &lens
        custom: Lens
        type: Artifact
        chosen: {color: W}
        text: If you tap a land for mana, it produces mana of the chosen color instead of any other type.
      - {<<: *lens, chosen: {color: U}}
      - {<<: *lens, chosen: {color: B}}
  - name: Bob
    battlefield: [Forest, Sol Ring, {<<: *lens, chosen: {}}]
questions:
  - {could_produce: Wastes, expect: {types: [W, U, B]}, also: {assumed: []}}
  - {could_produce: Forest, expect: {types: [G]}, also: {assumed: [{card: Lens}]}}
  - {could_produce: Sol Ring, expect: {types: [C]}, also: {assumed: []}}
---
title: Too many different effects are refused
note: The orders of 616.1f are followed for sixteen effects at most.
players:
  - name: Alice
    battlefield:
      - Forest
      - custom: Lens
        count: 17
        type: Artifact
        chosen: {color: W}
        text: If you tap a land for {U}, it produces mana of the chosen color instead of any other type.
questions:
  - {could_produce: Forest, also: {error: limit}}
---
title: Alternatives go by the land that is tapped
note: Under 106.12b a land with two of the named types may follow either, and one with neither is left alone.
players:
  - {name: Alice, battlefield: [Reality Twist, Savannah, Island, Swamp]}
questions:
  - {could_produce: Savannah, expect: {types: [B, R]}}
  - {could_produce: Island, expect: {types: [U]}}
  - {could_produce: Swamp, expect: {types: [G]}}
---
title: An effect on one type of one land
note: The Gnomes' effect replaces white mana only (106.12b).
players:
  - {name: Alice, battlefield: [Tundra, Plains]}
effects: [{card: Quarum Trench Gnomes, controller: Alice, target: Tundra}]
questions:
  - {could_produce: Tundra, expect: {types: [U, C]}}
  - {could_produce: Plains, expect: {types: [W]}}
---
title: A replacement effect under a condition
note: It applies only while the condition holds (106.12b), and a fact left out is reported for the lands concerned.
players:
  - name: Alice
    facts: {monarch: true}
    battlefield:
      - Forest
      - &crown
        custom: Dark Crown
        type: Artifact
        text: As long as you're the monarch, if you tap a land for mana, it produces {B} instead of any other type.
  - {name: Bob, battlefield: [Island, Sol Ring, *crown]}
questions:
  - {could_produce: Forest, expect: {types: [B]}, also: {assumed: []}}
  - {could_produce: Island, expect: {types: [U]}, also: {assumed: [{card: Dark Crown}]}}
  - {could_produce: Sol Ring, expect: {types: [C]}, also: {assumed: []}}
---
title: A replacement effect that waits for a choice
note: No name was chosen (607.5a), so it applies to nothing, and only the lands that it might have named say so.
players:
  - name: Alice
    battlefield:
      - Forest
      - Sol Ring
      - custom: Dark Writ
        type: Artifact
        text: If you tap a land with the chosen name for mana, it produces {B} instead of any other type.
  - {name: Bob, battlefield: [Island]}
questions:
  - {could_produce: Forest, expect: {types: [G]}, also: {assumed: [{card: Dark Writ}]}}
  - {could_produce: Sol Ring, expect: {types: [C]}, also: {assumed: []}}
  - {could_produce: Island, expect: {types: [U]}, also: {assumed: []}}
---
title: Effects that take the mana away or do something more
note: >-
  If the event is replaced by one with no mana, 106.7 finds no type. Mana added anew is not followed, and is reported.
players:
  - name: Alice
    battlefield:
      - Forest
      - {custom: Tithe, type: Enchantment, text: "If you tap a land for mana, you gain 1 life instead."}
  - name: Bob
    battlefield:
      - Island
      - custom: Dark Tithe
        type: Enchantment
        text: If you tap a land for mana, it produces {B} instead of any other type and you gain 1 life.
  - name: Cara
    battlefield:
      - Plains
      - {custom: Red Tithe, type: Enchantment, text: "If you tap a land for mana, add {R} instead."}
  - name: Dan
    battlefield:
      - Swamp
      - {custom: Odd Tithe, type: Enchantment, text: "If you tap a land for mana, it sings instead."}
questions:
  - {could_produce: Forest, expect: {types: []}, also: {unread: []}}
  - {could_produce: Island, expect: {types: [B]}, also: {unread: []}}
  - {could_produce: Plains, also: {unread: [{card: Red Tithe}]}}
  - {could_produce: Swamp, expect: {types: [B], unread: [Odd Tithe]}}
---
title: Amounts and mixtures that are not followed are reported
note: 106.12b can ask for a type or an amount. Types are followed one by one, and amounts only up to two.
players:
  - name: Alice
    battlefield:
      - Forest
      - custom: Cap
        type: Enchantment
        text: If you tap a land for three or more mana, it produces {B} instead of any other type and amount.
  - name: Bob
    battlefield:
      - Simic Growth Chamber
      - Tropical Island
      - custom: Blight
        type: Enchantment
        text: If you tap a land for {G}, it produces {B} instead of any other type and amount.
  - name: Cara
    battlefield:
      - Azorius Chancery
      - custom: Rot
        type: Enchantment
        text: If you tap a land for mana, it produces {B} instead of any other type and amount.
  - name: Dan
    battlefield:
      - Gruul Turf
      - custom: Glut
        type: Enchantment
        text: "If you tap a land for {G}, it produces twice as much of that mana instead."
questions:
  - {could_produce: Forest, also: {unread: [{card: Cap}]}}
  - {could_produce: Simic Growth Chamber, also: {unread: [{card: Blight}]}}
  - {could_produce: Tropical Island, expect: {types: [U, B]}, also: {unread: []}}
  - {could_produce: Azorius Chancery, expect: {types: [B]}, also: {unread: []}}
  - {could_produce: Gruul Turf, expect: {types: [R, G]}, also: {unread: []}}
---
title: A doubt about one permanent does not touch the lands beside it
note: The Ring may be a land, and so under Contamination (106.12b). The Forest is one either way.
players:
  - name: Alice
    battlefield:
      - Contamination
      - Forest
      - Sol Ring
      - custom: Moon Soil
        type: Enchantment
        text: As long as the moon is full, artifacts are lands in addition to their other types.
questions:
  - {could_produce: Forest, expect: {types: [B]}, also: {unread: []}}
  - {could_produce: Sol Ring, expect: {types: [C], unread: [Moon Soil]}}
  - {could_produce: all, also: {all: [{}, {unread: []}, {unread: [{card: Moon Soil}]}, {}]}}
---
title: Each permanent of a board meets its own replacement effects
note: 106.12b looks at the land that is tapped, and Bob's effect at Bob's lands alone.
players:
  - {name: Alice, battlefield: [Reality Twist, Plains, Swamp, Sol Ring]}
  - {name: Bob, battlefield: [Wastes]}
effects: [{card: Deep Water, controller: Bob}]
questions:
  - could_produce: all
    also: {all: [{types: []}, {types: [R]}, {types: [G]}, {types: [C]}, {types: [U]}]}
---
title: An ability that adds no mana meets no replacement effect
note: It only sets up a later trigger (603.7), so 106.12b has no mana to change, whoever is the monarch.
players:
  - name: Alice
    battlefield:
      - {custom: Muck, type: Land, text: "{T}: Until end of turn, whenever you tap a Swamp for mana, add an additional {B}."}
      - custom: Dark Crown
        type: Artifact
        text: As long as you're the monarch, if you tap a land for mana, it produces {B} instead of any other type.
questions:
  - {could_produce: Muck, expect: {types: []}, also: {assumed: [], unread: []}}
---
title: Half of a condition is not enough
note: The effect (106.12b) is in force only while all of its condition holds (604.1).
players:
  - name: Alice
    battlefield:
      - Forest
      - custom: Dark Crown
        type: Artifact
        text: >-
          As long as you control a Forest and an opponent controls a Swamp, if you tap a land for mana, it produces {B}
          instead of any other type.
  - Bob
questions:
  - {could_produce: Forest, expect: {types: [G]}, also: {unread: []}}
---
title: A colour in the condition is not the mana that is replaced
note: Devotion to green (700.5) turns the effect on, and it is about white mana alone (106.12b).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Forest
      - Plains
      - custom: Dark Crown
        type: Artifact
        text: >-
          As long as your devotion to green is one or greater, if you tap a land for {W}, it produces {B} instead of any
          other type.
questions:
  - {could_produce: Forest, expect: {types: [G]}, also: {unread: []}}
  - {could_produce: Plains, expect: {types: [B]}}
