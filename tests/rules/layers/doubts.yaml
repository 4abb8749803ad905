title: A doubtful effect is reported where its layer is looked at
note: >-
  Each effect has a condition that is not understood. The layers of 613.1 are apart, so a doubt about colours says
  nothing about sizes, keywords or creature types.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Moon Paint, type: Enchantment, text: "As long as the moon is full, Bears are blue."}
      - {custom: Moon Wings, type: Enchantment, text: "As long as the moon is full, Bears have flying."}
      - {custom: Moon Food, type: Enchantment, text: "As long as the moon is full, Bears get +1/+1."}
      - custom: Moon Mold
        type: Enchantment
        text: As long as the moon is full, Bears have base power and toughness 1/1.
      - {custom: Color Gauge, type: Land, text: "{T}: Add {C} for each blue creature."}
      - {custom: Wind Gauge, type: Land, text: "{T}: Add {C} for each creature with flying."}
      - {custom: Haste Gauge, type: Land, text: "{T}: Add {C} for each creature with haste."}
      - {custom: Size Gauge, type: Land, text: "{T}: Add {C} for each creature with power 3 or greater."}
      - {custom: Elf Gauge, type: Land, text: "{T}: Add {C} for each Elf."}
questions:
  - {could_produce: Color Gauge, also: {unread: [{card: Moon Paint}]}}
  - {could_produce: Wind Gauge, also: {unread: [{card: Moon Wings}]}}
  - {could_produce: Haste Gauge, also: {unread: []}}
  - {could_produce: Size Gauge, also: {unread: [{card: Moon Food}, {card: Moon Mold}]}}
  - {could_produce: Elf Gauge, also: {unread: []}}
---
title: A doubt about creature types does not touch lands
note: Only card types and land types bear on 305.6 and on what counts as a land.
players:
  - name: Alice
    battlefield: [Exotic Orchard, Priest of Titania]
  - name: Bob
    battlefield: [Forest, Birds of Paradise, Xenograft, Adaptive Automaton]
questions:
  - {could_produce: Exotic Orchard, expect: {types: [G]}, also: {assumed: []}}
  - {could_produce: Birds of Paradise, expect: {types: [W, U, B, R, G]}, also: {assumed: []}}
  - {could_produce: Priest of Titania, also: {assumed: [{card: Adaptive Automaton}, {card: Xenograft}]}}
---
title: Doubts about card types, land types and abilities
note: Each could change the abilities that 305.6 gives, or take them away.
players:
  - name: Alice
    battlefield:
      - Plains
      - Island
      - Swamp
      - Mountain
      - Forest
      - Sol Ring
      - custom: Moon Bog
        type: Enchantment
        text: As long as the moon is full, all Plains are Swamps in addition to their other types.
      - {custom: Moon Hush, type: Enchantment, text: "As long as the moon is full, Islands lose all abilities."}
      - custom: Moon Cage
        type: Enchantment — Aura
        attached_to: Mountain
        text: "Enchant permanent\nAs long as the moon is full, enchanted permanent is an enchantment."
      - custom: Moon Soil
        type: Enchantment
        text: As long as the moon is full, artifacts are lands in addition to their other types.
      - custom: Moon Gate
        type: Enchantment
        text: As long as the moon is full, all Forests are Gates in addition to their other types.
questions:
  - {could_produce: Plains, also: {unread: [{card: Moon Bog}]}}
  - {could_produce: Island, also: {unread: [{card: Moon Hush}]}}
  - {could_produce: Swamp, also: {unread: []}}
  - {could_produce: Mountain, also: {unread: [{card: Moon Cage}]}}
  - {could_produce: Forest, also: {unread: []}}
  - {could_produce: Sol Ring, also: {unread: [{card: Moon Soil}]}}
---
title: A doubt in a filter touches the objects that it might have picked
note: No name was chosen (607.5a), and the state does not say which creature is monstrous.
players:
  - name: Alice
    battlefield:
      - Alpine Moon
      - Forest
      - {card: Grizzly Bears, facts: {monstrous: true}}
      - Savannah Lions
      - {custom: Monster Rite, type: Enchantment, text: 'Monstrous creatures you control have "{T}: Add {R}."'}
  - {name: Bob, battlefield: [Island, Sol Ring]}
questions:
  - {could_produce: Island, expect: {types: [U]}, also: {assumed: [{card: Alpine Moon}]}}
  - {could_produce: Forest, also: {assumed: []}}
  - {could_produce: Sol Ring, also: {assumed: []}}
  - {could_produce: Grizzly Bears, expect: {types: [R]}, also: {assumed: []}}
  - {could_produce: Savannah Lions, expect: {types: []}, also: {assumed: [{card: Monster Rite}]}}
---
title: A doubt spreads to the effects that rest on it
note: >-
  The Sliver may have lost the ability that it shares (613.1f), the Lantern may be Alice's (613.1b), and Cara's
  Elves may be a Sliver.
players:
  - name: Alice
    battlefield:
      - Gemhide Sliver
      - Metallic Sliver
      - custom: Odd Curse
        type: Enchantment — Aura
        attached_to: Gemhide Sliver
        text: "Enchant creature\nEnchanted creature loses all abilities that rhyme."
      - custom: Moon Leash
        type: Enchantment — Aura
        attached_to: Chromatic Lantern
        text: "Enchant artifact\nAs long as the moon is full, you control enchanted artifact."
  - {name: Bob, battlefield: [Island, Chromatic Lantern]}
  - {name: Cara, battlefield: [Llanowar Elves, Xenograft, Forest]}
questions:
  - {could_produce: Metallic Sliver, also: {unread: [{card: Odd Curse}]}}
  - {could_produce: Island, also: {unread: [{card: Moon Leash}]}}
  - {could_produce: Llanowar Elves, also: {assumed: [{card: Xenograft}]}}
  - {could_produce: Forest, also: {unread: [], assumed: []}}
---
title: An unread line does not put its own card's other lines in doubt
note: It may give its card unknown abilities (613.1f), but the grant beside it stands.
players:
  - name: Alice
    battlefield:
      - Forest
      - custom: Odd Lantern
        type: Artifact
        text: "Lands you control have \"{T}: Add {U}.\"\nThis artifact has all abilities that rhyme."
questions:
  - {could_produce: Forest, expect: {types: [U, G]}, also: {unread: []}}
  - {could_produce: Odd Lantern, expect: {unread: [Odd Lantern]}}
---
title: An unread line about types may change any card type
note: Nothing says that it leaves the land a land (205.1a).
players:
  - name: Alice
    battlefield:
      - Forest
      - Island
      - {custom: Odd Wood, type: Enchantment, text: Forests are every type that rhymes.}
questions:
  - {could_produce: Forest, expect: {unread: [Odd Wood]}}
  - {could_produce: Island, also: {unread: []}}
---
title: Sizes and types that rest on later results are reported
note: Dependency (613.8) is not followed within layer 7, and no layer can know what a land could produce (106.7).
players:
  - name: Alice
    battlefield:
      - Viridian Joiner
      - {custom: Underdog, type: Enchantment, text: Creatures you control with power 2 or less get +1/+1.}
  - name: Bob
    battlefield:
      - Viridian Joiner
      - custom: Mimicry
        type: Enchantment
        text: Creatures you control get +X/+0, where X is the greatest power among creatures your opponents control.
  - name: Cara
    battlefield:
      - Wastes
      - custom: Grey Bog
        type: Enchantment
        text: Lands you control that could produce {C} are Swamps in addition to their other types.
questions:
  - {could_produce: Alice/Viridian Joiner, expect: {unread: [Underdog]}}
  - {could_produce: Bob/Viridian Joiner, expect: {unread: [Mimicry, Underdog]}}
  - {could_produce: Wastes, expect: {unread: [Grey Bog]}}
---
title: A doubtful penalty could kill, and a doubtful bonus could not
note: 704.5f looks at toughness, so only what could lower it is reported for a creature that lives.
players:
  - name: Alice
    battlefield:
      - {custom: Moon Blight, type: Enchantment, text: "As long as you're the monarch, Bears get -2/-2."}
      - {custom: Moon Food, type: Enchantment, text: "As long as you're the monarch, Cats get +1/+1."}
      - custom: Moon Drain
        type: Enchantment
        text: As long as you're the monarch, Elves get -X/-X, where X is the number of enchantments you control.
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}]
    watch: [{zone: Grizzly Bears}]
    also: {assumed: [{card: Moon Blight}]}
  - do: [{enter: {card: Savannah Lions, controller: Alice}}]
    watch: [{zone: Savannah Lions}]
    also: {assumed: []}
  - do: [{enter: {card: Llanowar Elves, controller: Alice}}]
    watch: [{zone: Llanowar Elves}]
    also: {assumed: [{card: Moon Drain}]}
---
title: Choices and facts that an effect needs
note: A colour (607.2d) or a number that the state leaves out is reported for all that the effect reaches.
players:
  - name: Alice
    battlefield:
      - Viridian Joiner
      - custom: Feast
        type: Enchantment
        text: Creatures you control get +X/+0, where X is the amount of life you gained this turn.
  - name: Bob
    battlefield:
      - Forest
      - Sol Ring
      - custom: Moon Bloom
        type: Enchantment
        text: 'All monstrous Forests and all monstrous artifacts have "{T}: Add {U}."'
questions:
  - {could_produce: Viridian Joiner, also: {assumed: [{card: Feast}]}}
  - {could_produce: Forest, also: {assumed: [{card: Moon Bloom}]}}
---
title: Doubts about a whole family of subtypes
note: Each effect could add or remove (205.1a) subtypes of one family, and leaves the other families alone.
players:
  - name: Alice
    battlefield:
      - Llanowar Elves
      - Forest
      - Azorius Guildgate
      - custom: Moon Hood
        type: Enchantment — Aura
        attached_to: Llanowar Elves
        text: "Enchant creature\nAs long as the moon is full, enchanted creature loses all creature types."
      - {card: Convincing Mirage, attached_to: Azorius Guildgate}
      - {custom: Elf Gauge, type: Artifact, text: "{T}: Add {C} for each Elf."}
      - {custom: Gate Gauge, type: Artifact, text: "{T}: Add {C} for each Gate."}
      - custom: Kin Gauge
        type: Artifact
        chosen: {creature_type: Elf}
        text: "{T}: Add {C} for each creature of the chosen creature type."
questions:
  - {could_produce: Elf Gauge, expect: {types: [C], unread: [Moon Hood]}, also: {assumed: []}}
  - {could_produce: Gate Gauge, expect: {types: [C]}, also: {assumed: [{card: Convincing Mirage}]}}
  - {could_produce: Kin Gauge, expect: {types: [C], unread: [Moon Hood]}}
---
title: A doubt reaches the objects that an effect began with
note: By 613.6 the Ring keeps the effect, though it is no longer a noncreature artifact.
players:
  - name: Alice
    battlefield:
      - Sol Ring
      - custom: Spark
        type: Enchantment
        text: >-
          Each noncreature artifact is an artifact creature with power and toughness each equal to the amount of life
          you gained this turn.
      - {custom: Scales, type: Land, text: "{T}: Add an amount of {R} equal to the greatest power among artifacts."}
questions:
  - {could_produce: Scales, expect: {types: []}, also: {assumed: [{card: Spark}]}}
---
title: Doubts about a supertype and a colour that was not chosen
note: The Bears may be legendary (205.4a), and the Lions have whichever colour was chosen (607.2d).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Savannah Lions
      - {custom: Moon Crown, type: Enchantment, text: "As long as the moon is full, Bears are legendary."}
      - {custom: Dye, type: Enchantment, text: "As this enchantment enters, choose a color.\nCats are the chosen color."}
      - {custom: Legend Gauge, type: Land, text: "{T}: Add {C} for each legendary creature."}
      - {custom: Color Gauge, type: Land, text: "{T}: Add {C} for each blue creature."}
questions:
  - {could_produce: Legend Gauge, also: {unread: [{card: Moon Crown}], assumed: []}}
  - {could_produce: Color Gauge, also: {unread: [], assumed: [{card: Dye}]}}
---
title: An effect of an earlier layer may read a size
note: Only layer 7 changes sizes (613.4), so an effect of layer 6 cannot depend on such a change (613.8a).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Small Gift, type: Enchantment, text: 'Creatures with power 2 or less have "{T}: Add {U}."'}
      - custom: Team Gift
        type: Enchantment
        text: 'As long as the total power of creatures you control is 2 or greater, Bears have "{T}: Add {R}."'
questions:
  - {could_produce: Grizzly Bears, expect: {types: [U, R]}, also: {unread: []}}
---
title: A doubt does not reach a card that only the condition looks at
note: No colour was chosen (607.5a), but the effect could only change permanents.
players:
  - name: Alice
    graveyard: [Shock]
    battlefield:
      - custom: Forge
        type: Enchantment
        text: >-
          As long as there is a card of the chosen color in your graveyard, permanents of the chosen color are artifacts
          in addition to their other types.
      - {custom: Grave Gauge, type: Land, text: "{T}: Add {C} for each artifact card in your graveyard."}
questions:
  - {could_produce: Grave Gauge, expect: {types: []}, also: {unread: [], assumed: []}}
---
title: Borrowed abilities are in doubt if the lender's are
note: Bob's Forest may be an Island too (305.6). The Echo borrows from no land, and the Gift only counts them.
players:
  - name: Alice
    battlefield:
      - {custom: Mimic, type: Artifact, text: This artifact has all activated abilities of all lands your opponents control.}
      - {custom: Echo, type: Enchantment, text: This enchantment has all activated abilities of all creatures you control.}
      - Llanowar Elves
  - name: Bob
    battlefield:
      - Forest
      - custom: Moon Tide
        type: Enchantment
        text: As long as the moon is full, lands you control are Islands in addition to their other types.
  - name: Cara
    battlefield:
      - Grizzly Bears
      - {custom: Gift, type: Enchantment, text: 'As long as an opponent controls a land, Bears have "{T}: Add {R}."'}
questions:
  - {could_produce: Mimic, expect: {types: [G], unread: [Moon Tide]}}
  - {could_produce: Echo, expect: {types: [G]}, also: {unread: []}}
  - {could_produce: Grizzly Bears, expect: {types: [R]}, also: {unread: []}}
---
title: Unread text on types outlasts the loss of abilities
note: It would have applied in an earlier layer (613.6).
players:
  - name: Alice
    battlefield: [Humility, Grizzly Bears, {custom: Piper, type: Creature, power: 1, toughness: 1, text: Bears are humming Elves.}]
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{subtypes: Grizzly Bears}], expect: {unread: [Piper]}}
