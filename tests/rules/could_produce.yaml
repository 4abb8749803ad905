title: Every ability counts, wherever it works and whatever sets it off
note: >-
  106.7 asks about any ability of the permanent. The Spirit Guide's works only in a hand, and a chapter ability
  (714.2b) has no condition left to fail once it has triggered.
players:
  - name: Alice
    battlefield:
      - Elvish Spirit Guide
      - {card: The First Eruption, counters: {lore: 1}}
      - Lotus Cobra
      - Grizzly Bears
      - Koth of the Hammer
      - Mountain
questions:
  - {could_produce: Elvish Spirit Guide, expect: {types: [G]}}
  - {could_produce: The First Eruption, expect: {types: [R]}}
  - {could_produce: Lotus Cobra, expect: {types: [W, U, B, R, G]}}
  - {could_produce: Grizzly Bears, expect: {types: []}}
  - {could_produce: Koth of the Hammer, expect: {types: [R]}}
---
title: A land in another zone feeds nothing
note: 106.7 is about permanents, and 102.2 says whose lands the Orchard reads.
players:
  - {name: Alice, battlefield: [Exotic Orchard, Plains]}
  - {name: Bob, battlefield: [Island, Wastes, Mox Ruby], hand: [Shivan Reef], graveyard: [Forest]}
questions:
  - {could_produce: Exotic Orchard, expect: {types: [U]}, also: {unread: [], assumed: []}}
---
title: An intervening if is checked on resolution
note: By 603.4 and 608.2a the ability does nothing if its condition is false as it resolves.
players:
  - name: Alice
    battlefield: [{card: Blinkmoth Urn, id: down, tapped: true}, {card: Blinkmoth Urn, id: up}]
questions:
  - {could_produce: down, expect: {types: []}}
  - {could_produce: up, expect: {types: [C]}}
---
title: Only the branch that would be taken counts
note: 106.7 looks at what resolving now would do.
players:
  - name: Alice
    battlefield:
      - {card: Gemstone Caverns, id: lucky, counters: {luck: 1}}
      - {card: Gemstone Caverns, id: plain}
      - custom: Nested Spring
        type: Land
        text: "{T}: If you control a Forest, you may add {G}."
      - custom: Dry Spring
        type: Land
        text: "{T}: If you control a Swamp, you may add {B}."
      - custom: Double Spring
        type: Land
        text: "{T}: If you control a Swamp, you may pay 1 life. If you do, add {B}."
      - custom: Late Spring
        type: Land
        text: "{T}: If you control a Forest, add {G} if you control a land."
      - Forest
questions:
  - {could_produce: lucky, expect: {types: [W, U, B, R, G]}}
  - {could_produce: plain, expect: {types: [C]}}
  - {could_produce: Nested Spring, expect: {types: [G]}}
  - {could_produce: Dry Spring, expect: {types: []}}
  - {could_produce: Double Spring, expect: {types: []}}
  - {could_produce: Late Spring, expect: {types: [G]}}
---
title: A condition that no mana hangs on is no cause for doubt
note: The Priest's unread condition and the Elevator's fact decide other things than the mana of 106.7.
players:
  - name: Alice
    battlefield:
      - Farrelite Priest
      - Temur Elevator
      - {custom: Odd Well, type: Land, text: "{T}: Add {C}. If the moon is full, add {U} instead."}
      - {custom: Odd Mine, type: Land, text: "{T}: Add mana as the moon directs."}
questions:
  - {could_produce: Farrelite Priest, expect: {types: [W]}, also: {unread: []}}
  - {could_produce: Temur Elevator, expect: {types: [U, R, G]}, also: {assumed: []}}
  - {could_produce: Odd Well, expect: {unread: [Odd Well]}}
  - {could_produce: Odd Mine, expect: {unread: [Odd Mine]}}
---
title: Every payment that the board offers counts
note: 106.7 ignores whether a cost can be paid, but the amount still comes from what could be paid.
players:
  - name: Alice
    battlefield: [Priest of Yawgmoth, Ornithopter, Food Chain, Springjack Pasture, Dwarven Hold, Kyren Toy]
  - name: Bob
    battlefield:
      - Priest of Yawgmoth
      - Sol Ring
      - Springjack Pasture
      - {token: Goat, type: Creature — Goat, power: 0, toughness: 1}
      - {card: Dwarven Hold, counters: {storage: 1}}
      - Wizard's Rockets
questions:
  - {could_produce: Bob/Priest of Yawgmoth, expect: {types: [B]}}
  - {could_produce: Alice/Springjack Pasture, expect: {types: [C]}}
  - {could_produce: Bob/Springjack Pasture, expect: {types: [W, U, B, R, G, C]}}
  - {could_produce: Alice/Dwarven Hold, expect: {types: []}}
  - {could_produce: Bob/Dwarven Hold, expect: {types: [R]}}
  - {could_produce: Kyren Toy, expect: {types: [C]}}
  - {could_produce: Food Chain, expect: {types: [W, U, B, R, G]}}
  - {could_produce: Wizard's Rockets, expect: {types: [W, U, B, R, G]}}
---
title: Nothing worth sacrificing or revealing
note: An amount of zero is no mana (106.7), whichever artifact is sacrificed and whichever cards are revealed.
players:
  - {name: Alice, battlefield: [Priest of Yawgmoth, Ornithopter], hand: [Sol Ring]}
  - {name: Bob, battlefield: [Metalworker], hand: [Forest]}
  - {name: Cara, battlefield: [Metalworker], hand: [Sol Ring]}
questions:
  - {could_produce: Priest of Yawgmoth, expect: {types: []}}
  - {could_produce: Bob/Metalworker, expect: {types: []}}
  - {could_produce: Cara/Metalworker, expect: {types: [C]}}
---
title: Small and large payments under Damping Sphere
note: Each payment is a different event for 106.12b, so one mana keeps its colour and more becomes colourless.
players:
  - name: Alice
    battlefield:
      - Damping Sphere
      - {card: Dwarven Hold, id: one, counters: {storage: 1}}
      - {card: Dwarven Hold, id: three, counters: {storage: 3}}
      - custom: Bone Pit
        type: Land
        text: "{T}, Sacrifice a creature: Add an amount of {B} equal to the sacrificed creature's power."
      - custom: Twin Store
        type: Land
        counters: {charge: 1}
        text: "{T}, Remove X charge counters from this land: Add twice X {R}."
      - {custom: Toll Bridge, type: Land, text: "{X}, {T}: Add X {U}."}
      - Llanowar Elves
      - Grizzly Bears
questions:
  - {could_produce: one, expect: {types: [R]}}
  - {could_produce: three, expect: {types: [R, C]}}
  - {could_produce: Bone Pit, expect: {types: [B, C]}}
  - {could_produce: Twin Store, expect: {types: [C]}}
  - {could_produce: Toll Bridge, expect: {types: [U, C]}}
---
title: Any legal target counts
note: 106.7 covers abilities with targets, though by 605.5a they are not mana abilities.
players:
  - name: Alice
    battlefield:
      - {custom: Dowsing Rod, type: Artifact, text: "{T}: Add one mana of any type that target land could produce."}
      - {custom: Dye Vat, type: Artifact, text: "{T}: Add one mana of any of target creature's colors."}
      - Island
  - {name: Bob, battlefield: [Wastes, Grizzly Bears]}
questions:
  - {could_produce: Dowsing Rod, expect: {types: [U, C]}}
  - {could_produce: Dye Vat, expect: {types: [G]}}
---
title: A condition on what was paid may go either way
note: 106.7 is the union over the payments.
players:
  - name: Alice
    battlefield:
      - custom: Red Altar
        type: Artifact
        text: "{T}, Sacrifice a creature: Add {C}. If the sacrificed creature was red, add {R} instead."
      - custom: Big Altar
        type: Artifact
        text: >-
          {T}, Sacrifice a creature: Add {C}. If the sacrificed creature's power was 4 or greater, add {R} instead.
      - custom: Deep Store
        type: Artifact
        counters: {charge: 3}
        text: "{T}, Remove X charge counters from this artifact: Add {C}. If X is 3 or more, add {R} instead."
      - custom: Toll Gate
        type: Artifact
        text: "{X}, {T}: Add {C}. If X is 3 or more and you control a creature, add {R} instead."
      - custom: Forest Shrine
        type: Artifact
        text: "{X}, {T}: Add X {C}. If you control a creature, add {G} instead."
      - Shivan Dragon
      - Grizzly Bears
questions:
  - {could_produce: Red Altar, expect: {types: [R, C]}}
  - {could_produce: Big Altar, expect: {types: [R, C]}}
  - {could_produce: Deep Store, expect: {types: [R, C]}}
  - {could_produce: Toll Gate, expect: {types: [R, C]}}
  - {could_produce: Forest Shrine, expect: {types: [G]}}
---
title: The event behind a trigger may be any
note: 106.7 lets the ability resolve, so its amount and its object are whatever an event could give.
players:
  - name: Alice
    battlefield:
      - Mana Echoes
      - Mana Flare
      - {custom: Font, type: Enchantment, text: "Whenever you gain life, add that much {W}."}
      - custom: Prism Arch
        type: Enchantment
        text: Whenever a creature enters, add one mana of any of that creature's colors.
      - custom: Grove Arch
        type: Enchantment
        text: Whenever a creature enters, its controller adds {G} for each Forest they control.
      - custom: Red Arch
        type: Enchantment
        text: Whenever a creature enters, if it's red, add {R}.
      - custom: Slow Well
        type: Artifact
        text: "{T}: Put a charge counter on this artifact. Add {R} for each charge counter on this artifact."
      - custom: Wrong Well
        type: Artifact
        text: "{T}: Put a time counter on this artifact. Add {R} for each charge counter on this artifact."
      - Forest
      - Grizzly Bears
questions:
  - {could_produce: Mana Echoes, expect: {types: [C]}}
  - {could_produce: Mana Flare, expect: {types: []}, note: "No land produced anything, so 106.5 leaves no type."}
  - {could_produce: Font, expect: {types: [W]}}
  - {could_produce: Prism Arch, expect: {types: [W, U, B, R, G]}}
  - {could_produce: Grove Arch, expect: {types: [G]}}
  - {could_produce: Red Arch, expect: {types: [R]}}
  - {could_produce: Slow Well, expect: {types: [R]}}
  - {could_produce: Wrong Well, expect: {types: []}}
---
title: A colour named on resolution may be any
note: 106.7 includes every choice, but 106.5 gives nothing for a colour that was never chosen.
players:
  - name: Alice
    battlefield:
      - {card: Astral Cornucopia, counters: {charge: 1}}
      - Coldsteel Heart
      - Nykthos, Shrine to Nyx
      - Llanowar Elves
      - custom: Color Wheel
        type: Artifact
        text: "{T}: Choose a color. Add {C} for each permanent of the chosen color."
      - custom: Fixed Wheel
        type: Artifact
        chosen: {color: G}
        text: "{T}: Add {C} for each permanent of the chosen color."
questions:
  - {could_produce: Astral Cornucopia, expect: {types: [W, U, B, R, G]}, also: {assumed: [], unread: []}}
  - {could_produce: Coldsteel Heart, expect: {types: []}, also: {assumed: [{card: Coldsteel Heart}]}}
  - {could_produce: Nykthos, expect: {types: [G, C]}}
  - {could_produce: Color Wheel, expect: {unread: [Color Wheel]}}
  - {could_produce: Fixed Wheel, expect: {types: [C]}, also: {unread: []}}
---
title: Mana in several parts, under Damping Sphere
note: A part with no type or amount drops out (106.5), and what is left is the size that 106.12b sees.
players:
  - name: Alice
    battlefield:
      - Damping Sphere
      - Azorius Chancery
      - {custom: Half Spring, id: unchosen, type: Land, text: "{T}: Add {B} and one mana of the chosen color."}
      - custom: Half Spring
        id: chosen
        type: Land
        chosen: {color: R}
        text: "{T}: Add {B} and one mana of the chosen color."
      - custom: Elf Spring
        type: Land
        text: "{T}: Add {B} and an amount of {G} equal to the number of Elves you control."
      - custom: Bear Spring
        type: Land
        text: "{T}: Add {B} and an amount of {G} equal to the number of Bears you control."
      - custom: Mirror Spring
        type: Land
        text: "{T}: Add {U} and one mana of any color that a Gate an opponent controls could produce."
      - custom: Vivid Spring
        type: Land
        text: "{T}: For each color among permanents you control, add one mana of that color."
      - Grizzly Bears
  - name: Bob
    battlefield:
      - custom: Vivid Spring
        type: Land
        text: "{T}: For each color among permanents you control, add one mana of that color."
      - Watchwolf
questions:
  - {could_produce: Azorius Chancery, expect: {types: [C]}}
  - {could_produce: unchosen, expect: {types: [B]}, also: {assumed: [{card: Half Spring}]}}
  - {could_produce: chosen, expect: {types: [C]}}
  - {could_produce: Elf Spring, expect: {types: [B]}}
  - {could_produce: Bear Spring, expect: {types: [C]}}
  - {could_produce: Mirror Spring, expect: {types: [U]}}
  - {could_produce: Alice/Vivid Spring, expect: {types: [G]}}
  - {could_produce: Bob/Vivid Spring, expect: {types: [C]}}
---
title: Reasons for each type
note: The reasons name the deciding rule, 106.7, 305.6, 106.1a, 106.5 or 106.12b.
players:
  - name: Alice
    battlefield: [Exotic Orchard, Gaea's Cradle, Meteor Crater, Sol Ring]
  - {name: Bob, battlefield: [Reflecting Pool, Island, Ancient Tomb, Pulse of Llanowar, Forest]}
  - {name: Cara, battlefield: [Reflecting Pool, Azorius Chancery]}
questions:
  - could_produce: Cara/Reflecting Pool
    why: true
    also:
      reasons:
        - {text: "Cara's Azorius Chancery could produce it"}
        - {text: "Cara's Azorius Chancery could produce it"}
        - {text: no permanent that it reads could produce it}
        - {}
        - {}
        - {text: none of its abilities would add it}
  - could_produce: Exotic Orchard
    why: true
    also: {reasons: [{}, {}, {}, {}, {}, {rule: "106.1a"}]}
  - could_produce: Gaea's Cradle
    why: true
    also: {reasons: [{text: "no ability of it would add any just now: an amount is 0"}, {}, {}, {}, {}, {}]}
  - could_produce: Sol Ring
    why: true
    also: {reasons: [{text: none of its abilities would add it}, {}, {}, {}, {}, {text: its own ability adds it}]}
  - could_produce: Meteor Crater
    why: true
    also: {reasons: [{rule: "106.5"}, {}, {}, {}, {}, {}]}
  - could_produce: Island
    also:
      reasons:
        - text: >-
            its land type Island gives it an ability that adds {U}, and that can end as {W} under Pulse of Llanowar
        - {rule: "305.6"}
        - {}
        - {}
        - {}
---
title: Doubts follow the chain, and no further
note: Text that is not understood is reported for the permanents whose answer under 106.7 it could change.
players:
  - name: Alice
    battlefield:
      - Exotic Orchard
      - Forest
      - custom: Odd Altar
        type: Artifact
        text: "Juggle a land: Add one mana of any type the sacrificed land could produce."
      - {custom: Odd Lamp, type: Artifact, text: "Juggle a land: Add {R}."}
      - {custom: Tally Stone, type: Artifact, text: "{T}: Add {R} for each land that could produce {C}."}
  - name: Bob
    battlefield:
      - Island
      - {custom: Odd Mine, type: Land, text: "{T}: Add mana as the moon directs."}
questions:
  - {could_produce: Exotic Orchard, expect: {types: [U], unread: [Odd Mine]}}
  - {could_produce: Forest, expect: {types: [G]}, also: {unread: []}}
  - {could_produce: Odd Altar, expect: {unread: [Odd Altar]}}
  - {could_produce: Odd Lamp, expect: {types: [R]}, also: {unread: []}}
  - {could_produce: Tally Stone, expect: {unread: [Tally Stone]}}
---
title: An unread line about mana touches only what adds mana
note: It might be a replacement effect under 106.12b, which cannot make a permanent with no such ability produce any.
players:
  - name: Alice
    battlefield:
      - {custom: Odd Law, type: Enchantment, text: "If a permanent juggles mana, it produces moonlight instead."}
      - Forest
      - Grizzly Bears
      - Rhystic Study
questions:
  - {could_produce: Forest, expect: {types: [G], unread: [Odd Law]}}
  - {could_produce: Grizzly Bears, expect: {types: []}, also: {unread: []}}
  - {could_produce: Rhystic Study, expect: {types: []}, also: {unread: []}}
---
title: An ability that might have been granted matters only if it adds mana
note: A grant in layer 6 (613.1f) under a condition that is not understood.
players:
  - name: Alice
    battlefield:
      - Forest
      - Grizzly Bears
      - custom: Moon Lantern
        type: Artifact
        text: 'As long as the moon is full, lands you control have "{T}: Add {U}."'
      - custom: Moon Bow
        type: Artifact
        text: 'As long as the moon is full, creatures you control have "{T}: You gain 1 life."'
questions:
  - {could_produce: Forest, expect: {types: [G], unread: [Moon Lantern]}}
  - {could_produce: Grizzly Bears, expect: {types: []}, also: {unread: []}}
---
title: An X that an unread cost might limit
note: The cost is ignored (106.7), but what it spends may decide the amount.
players:
  - name: Alice
    battlefield: [Chicago Loop]
questions:
  - {could_produce: Chicago Loop, expect: {unread: [Chicago Loop]}}
---
title: What one choice leaves open does not unsettle the rest
note: Only the part that depends on a payment or an event may turn out any way under 106.7.
players:
  - name: Alice
    battlefield:
      - Damping Sphere
      - 2 Llanowar Elves
      - custom: Muscle Spring
        type: Land
        text: "{T}: Add an amount of {G} equal to the total power of creatures you control."
      - custom: Empty Store
        type: Land
        text: "{T}, Remove X charge counters from this land: Add an amount of {R} equal to X plus one."
      - custom: Bog Arch
        type: Enchantment
        text: Whenever a creature enters, its controller adds {B} for each Swamp you control.
      - custom: Crowd Spring
        type: Artifact
        text: "{T}: Add {C}. If you control three or more creatures and you have 5 or more life, add {R} instead."
      - custom: Toll Spring
        type: Artifact
        text: >-
          {X}, {T}: Add X {C}. If you control three or more creatures, add {R} instead.
questions:
  - {could_produce: Muscle Spring, expect: {types: [C]}}
  - {could_produce: Empty Store, expect: {types: [R]}}
  - {could_produce: Bog Arch, expect: {types: []}}
  - {could_produce: Crowd Spring, expect: {types: [C]}}
  - {could_produce: Toll Spring, expect: {types: [C]}}
---
title: A whole board at once
note: Each row answers 106.7 for one permanent, with its own reasons and doubts.
players:
  - name: Alice
    battlefield:
      - Exotic Orchard
      - Grizzly Bears
      - {custom: Odd Law, type: Enchantment, text: "If a permanent juggles mana, it produces moonlight instead."}
      - {custom: Dry Spring, type: Land, text: "{T}: If you control a Swamp, add {B} for each Zombie you control."}
      - custom: Dull Spring
        type: Land
        text: "{T}: If you control a Swamp, add one mana of any of this land's colors."
  - {name: Bob, battlefield: [Island]}
questions:
  - could_produce: all
    also:
      all:
        - {types: [U], unread: [{card: Odd Law}]}
        - {types: [], unread: []}
        - {types: [], unread: []}
        - {types: []}
        - {types: []}
        - {types: [U]}
  - could_produce: Exotic Orchard
    why: true
    also: {reasons: [{}, {}, {}, {}, {}, {rule: "106.7"}]}
  - could_produce: Dry Spring
    why: true
    also: {reasons: [{text: it has no ability that would add mana}, {}, {}, {}, {}, {}]}
  - could_produce: Dull Spring
    why: true
    also: {reasons: [{rule: "106.7"}, {}, {}, {}, {}, {}]}
---
title: What is settled stays so beside what is open
note: >-
  Under 106.7 the creature that enters or is sacrificed may be a Bear, but Alice controls no Island. The Battery gets
  its counter only after it has counted (608.2c).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Bell
        type: Land
        text: Whenever a creature enters, if it's a Bear, add {R} for each Island you control.
      - custom: Altar
        type: Land
        text: "Sacrifice a creature: If the sacrificed creature was a Bear, add {R}. If you control an Island, add {U}."
      - custom: Battery
        type: Land
        text: "{T}: Add {R} for each charge counter on this land. Put a charge counter on this land. You gain 1 life."
questions:
  - {could_produce: Bell, expect: {types: []}, also: {unread: []}}
  - {could_produce: Altar, expect: {types: [R]}, also: {unread: []}}
  - {could_produce: Battery, expect: {types: []}, also: {unread: []}}
---
title: The reason for a type that is replaced, and for one that is borrowed
note: >-
  Under 106.12b the Swamp's own type is gone. Bob controls no Gate, so under 106.7 the Lens has its green from the
  Forest alone.
players:
  - name: Alice
    battlefield:
      - Swamp
      - {custom: Red Crown, type: Artifact, text: "If you tap a land for mana, it produces {R} instead of any other type."}
  - name: Bob
    battlefield:
      - Mox Emerald
      - Forest
      - custom: Lens
        type: Enchantment
        text: >-
          {T}: Add one mana of any type that a Forest you control could produce. If you control a Gate, add one mana of
          any type that an artifact could produce.
questions:
  - could_produce: Swamp
    why: true
    also: {reasons: [{}, {}, {rule: "106.12b", text: "it would add it, but no order of Red Crown leaves any"}, {}, {}, {}]}
  - {could_produce: Lens, also: {reasons: [{text: "Bob's Forest could produce it"}]}}
---
title: An ability that only sets up a later trigger leans on nothing
note: It adds no mana as it resolves (106.7, 603.7), whoever is the monarch.
players:
  - name: Alice
    battlefield:
      - custom: Muck
        type: Land
        text: >-
          At the beginning of your upkeep, if you're the monarch, until end of turn, whenever you tap a Swamp for mana,
          add an additional {B}.
questions:
  - {could_produce: Muck, expect: {types: []}, also: {assumed: [], unread: []}}
---
title: Only what could be paid gives the amount
note: The Bears are untapped, so the only creature on offer has power 0, and that is no mana (106.5).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {card: Ornithopter, tapped: true}
      - custom: Weary Altar
        type: Artifact
        text: "Sacrifice a tapped creature: Add an amount of {G} equal to the sacrificed creature's power."
questions:
  - {could_produce: Weary Altar, expect: {types: []}, also: {unread: []}}
