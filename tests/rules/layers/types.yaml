title: Setting a land type takes the old types and the rules text
note: 305.7, in layer 4 (613.1d). An ability that another effect grants stays, and so does a basic land.
players:
  - name: Alice
    battlefield:
      - Tropical Island
      - Ancient Tomb
      - Plains
      - Blood Moon
      - {card: Abundant Growth, attached_to: Urza's Tower}
      - Urza's Tower
questions:
  - {could_produce: Tropical Island, expect: {types: [R]}}
  - {could_produce: Ancient Tomb, expect: {types: [R]}}
  - {could_produce: Plains, expect: {types: [W]}}
  - {could_produce: Urza's Tower, expect: {types: [W, U, B, R, G]}}
---
title: Chosen land types
note: With a type chosen, 305.7 applies. With none, the effect does nothing (607.5a). Adding a type takes nothing away.
players:
  - name: Alice
    battlefield:
      - Ancient Tomb
      - Shivan Reef
      - {card: Convincing Mirage, attached_to: Ancient Tomb, chosen: {land_type: Swamp}}
      - {card: Phantasmal Terrain, attached_to: Shivan Reef}
  - {name: Bob, battlefield: [Wastes, {card: Realmwright, chosen: {land_type: Forest}}]}
questions:
  - {could_produce: Ancient Tomb, expect: {types: [B]}}
  - {could_produce: Shivan Reef, expect: {types: [U, R, C]}, also: {assumed: [{card: Phantasmal Terrain}]}}
  - {could_produce: Wastes, expect: {types: [G, C]}}
---
title: Subtypes go with their card type
note: >-
  205.1a and 205.3c. Creature types also belong to kindreds (308.2), so they go only when neither type is left. A land
  that stays a land keeps its land types.
players:
  - name: Alice
    battlefield:
      - Bitterblossom
      - Gingerbrute
      - Changeling Outcast
      - Dryad Arbor
      - {custom: Blorp, type: Creature — Blorp, power: 1, toughness: 1}
      - {card: Song of the Dryads, attached_to: Bitterblossom}
      - {card: Song of the Dryads, attached_to: Gingerbrute}
      - {card: Song of the Dryads, attached_to: Changeling Outcast}
      - {card: Song of the Dryads, attached_to: Blorp}
      - {card: Imprisoned in the Moon, attached_to: Dryad Arbor}
      - {custom: Elf Census, type: Artifact, text: "{T}: Add {G} for each Elf you control."}
      - {custom: Beast Census, type: Artifact, text: "{T}: Add {G} for each creature you control."}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{subtypes: Bitterblossom}, {subtypes: Gingerbrute}, {subtypes: Dryad Arbor}, {subtypes: Blorp}]
    expect: {outcomes: [[[Forest], [Forest], [Forest], [Forest]]]}
  - {could_produce: Elf Census, expect: {types: []}}
  - {could_produce: Beast Census, expect: {types: []}}
---
title: Losing one card type
note: By 205.1a a God that is not a creature is not a God, unless it is also a kindred. Its other subtypes stay.
players:
  - name: Alice
    battlefield:
      - Thassa, God of the Sea
      - custom: Elf Idol
        type: Kindred Artifact Creature — Elf Food
        power: 1
        toughness: 1
        text: As long as your devotion to green is less than five, this permanent isn't a creature.
      - Gaea's Cradle
  - name: Bob
    battlefield: [Gaea's Cradle, "Nylea, God of the Hunt", 4 Wild Growth]
questions:
  - {could_produce: Alice/Gaea's Cradle, expect: {types: []}}
  - {could_produce: Bob/Gaea's Cradle, expect: {types: [G]}}
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{subtypes: "Thassa, God of the Sea"}, {subtypes: Elf Idol}]
    expect: {outcomes: [[[], [Elf, Food]]]}
---
title: Setting and losing creature types
note: >-
  Only subtypes of that family (205.3) are replaced, by 205.1a, invented ones too. Changeling (702.73a) comes first by
  613.3.
players:
  - name: Alice
    battlefield:
      - {card: Conspiracy, chosen: {creature_type: Goblin}}
      - Dryad Arbor
      - Changeling Outcast
      - {custom: Blorp, type: Creature — Blorp, power: 1, toughness: 1}
  - name: Bob
    battlefield:
      - {custom: Blorp Land, type: Land Creature — Forest Blorp, power: 1, toughness: 1}
      - {custom: Odd Land, type: Land — Blorp}
      - Blood Moon
      - Llanowar Elves
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch:
      - {subtypes: Dryad Arbor}
      - {subtypes: Changeling Outcast}
      - {subtypes: Blorp}
      - {subtypes: Blorp Land}
      - {subtypes: Odd Land}
    expect: {outcomes: [[[Goblin, Mountain], [Goblin], [Goblin], [Blorp, Mountain], [Mountain]]]}
---
title: Losing all creature types or all land types
note: Layer 4 (613.1d) may take a family of subtypes and add none.
players:
  - name: Alice
    battlefield: [Priest of Titania, Bayou, {card: Lithoform Blight, attached_to: Bayou}, Cabal Coffers]
effects: [{card: Amoeboid Changeling, ability: 2, controller: Alice, target: Priest of Titania}]
questions:
  - {could_produce: Priest of Titania, expect: {types: []}}
  - {could_produce: Cabal Coffers, expect: {types: []}}
---
title: A subtype needs its card type
note: 205.3d keeps a land from becoming a Goblin, and lets a kindred or a land creature be one.
players:
  - name: Alice
    battlefield:
      - Forest
      - Bitterblossom
      - Grizzly Bears
      - &mask
        custom: Goblin Mask
        type: Enchantment — Aura
        attached_to: Forest
        text: "Enchant permanent\nEnchanted permanent is a Goblin in addition to its other types."
      - {<<: *mask, attached_to: Bitterblossom}
      - {<<: *mask, attached_to: Grizzly Bears}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{subtypes: Forest}, {subtypes: Bitterblossom}, {subtypes: Grizzly Bears}]
    expect: {outcomes: [[[Forest], [Faerie, Goblin], [Bear, Goblin]]]}
---
title: Supertypes come and go
note: Layer 4 (613.1d) covers supertypes.
players:
  - name: Alice
    battlefield:
      - Snow-Covered Forest
      - Melting
      - {custom: Snow Gauge, type: Artifact, text: "{T}: Add {C} for each snow land you control."}
  - name: Bob
    battlefield:
      - Forest
      - {card: Glittering Frost, attached_to: Bob/Forest}
      - {custom: Snow Gauge, type: Artifact, text: "{T}: Add {C} for each snow land you control."}
questions:
  - {could_produce: Alice/Snow Gauge, expect: {types: []}}
  - {could_produce: Bob/Snow Gauge, expect: {types: [C]}}
---
title: An effect on one creature type waits for one that gives them all
note: By 613.8a Life and Limb depends on the newer Nexus, which makes the Bears a Saproling.
players:
  - {name: Alice, battlefield: [Life and Limb, Grizzly Bears, Maskwood Nexus]}
questions:
  - {could_produce: Grizzly Bears, expect: {types: [G]}}
---
title: An effect on historic lands waits for one that makes artifacts
note: By 613.8a the older effect depends on the newer (700.6).
players:
  - name: Bob
    battlefield:
      - custom: Old Bog
        type: Enchantment
        text: Historic lands you control are Swamps in addition to their other types.
      - Island
      - {custom: Plating, type: Enchantment, text: "Lands you control are artifacts in addition to their other types."}
questions:
  - {could_produce: Island, expect: {types: [U, B]}}
---
title: Setting card types touches only what the effect affects
note: By 205.1a the enchanted Bears stop being a creature, and the Lions, which another effect changes, do not.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Savannah Lions
      - {custom: Paint, type: Enchantment, text: Cats are artifacts in addition to their other types.}
      - {card: Song of the Dryads, attached_to: Grizzly Bears}
      - Gaea's Cradle
      - {custom: Blorp Land, type: Land — Blorp}
      - {custom: Wipe, type: Enchantment, text: Lands lose all creature types.}
questions:
  - do: [{tap: Gaea's Cradle}]
    watch: [{pool: Alice}, {subtypes: Savannah Lions}, {subtypes: Blorp Land}]
    expect: {outcomes: [[G, [Cat], [Blorp]]]}
---
title: No land type is set if none was chosen
note: That part of the ability then has no effect (607.5a), so 305.7 takes nothing away.
players:
  - name: Alice
    battlefield:
      - Forest
      - custom: Mirage
        type: Enchantment — Aura
        attached_to: Forest
        text: |-
          Enchant land
          As this Aura enters, choose a basic land type.
          Enchanted land is an artifact in addition to its other types and is the chosen type.
questions:
  - {could_produce: Forest, expect: {types: [G]}, also: {unread: [], assumed: [{card: Mirage}]}}
---
title: An effect on many objects gives a subtype only to those of its card type
note: By 205.3d the Ring, which is no creature, cannot be an Elf.
players:
  - name: Alice
    battlefield:
      - Sol Ring
      - Ornithopter
      - {custom: Mask, type: Enchantment, text: Artifacts you control are Elves in addition to their other types.}
questions:
  - do: [{tap: Sol Ring}]
    watch: [{subtypes: Sol Ring}, {subtypes: Ornithopter}]
    expect: {outcomes: [[[], [Elf, Thopter]]]}
---
title: A subtype does not come after its card type has gone
note: >-
  One with the Stars leaves only an enchantment (205.1a), whether the type was printed or given. So neither land can
  then become a Swamp or a Zombie (205.3d).
players:
  - name: Alice
    battlefield:
      - Dryad Arbor
      - Island
      - {card: Living Terrain, attached_to: Island}
      - {card: One with the Stars, attached_to: Dryad Arbor}
      - {card: One with the Stars, attached_to: Island}
      - custom: Bog Mark
        type: Enchantment - Aura
        attached_to: Dryad Arbor
        text: "Enchant permanent\nEnchanted permanent is a Swamp in addition to its other types."
      - custom: Grave Mark
        type: Enchantment - Aura
        attached_to: Island
        text: "Enchant permanent\nEnchanted permanent is a Zombie in addition to its other types."
questions:
  - {could_produce: Dryad Arbor, expect: {types: []}, also: {unread: []}}
  - {do: [], watch: [{subtypes: Dryad Arbor}, {subtypes: Island}], expect: {outcomes: [[[], []]]}}
---
title: A subtype comes after its card type has returned
note: The newer Aura makes it a land again, so it can be a Swamp (205.3d, 613.7).
players:
  - name: Alice
    battlefield:
      - Dryad Arbor
      - {card: One with the Stars, attached_to: Dryad Arbor}
      - custom: Bog Mark
        type: Enchantment - Aura
        attached_to: Dryad Arbor
        text: "Enchant permanent\nEnchanted permanent is a Swamp land in addition to its other types."
questions:
  - {could_produce: Dryad Arbor, expect: {types: [B]}, also: {unread: []}}
