title: Each layer works on the result of those before it
note: By 613.1 the stolen land is Alice's when her effects on types, colours and abilities look for it.
players:
  - name: Alice
    battlefield:
      - {custom: Green Gift, type: Artifact, text: 'Green permanents you control have "{T}: Add {R}."'}
      - {custom: Green Paint, type: Artifact, text: Swamps you control are green.}
      - {custom: Bog, type: Artifact, text: Lands you control are Swamps in addition to their other types.}
      - {card: Annex, attached_to: Island}
  - {name: Bob, battlefield: [Island, Plains]}
questions:
  - {could_produce: Island, expect: {types: [U, B, R]}}
  - {could_produce: Plains, expect: {types: [W]}}
---
title: An effect goes on with the same objects after its ability is gone
note: >-
  613.6. March of the Machines is a creature and loses its ability to Humility in layer 6, and the Lotus is no longer a
  noncreature artifact, yet in layer 7 the Lotus still gets its mana value, after Humility (613.7).
players:
  - name: Alice
    battlefield:
      - Humility
      - Opalescence
      - March of the Machines
      - Gilded Lotus
  - name: Bob
    battlefield:
      - {custom: Scales, type: Land, text: "{T}: Add an amount of {R} equal to the greatest power among artifacts."}
questions:
  - {do: [{tap: Scales}], watch: [{pool: Bob}], expect: {outcomes: [[{R: 5}]]}}
---
title: A begun effect keeps its objects
note: By 613.6 the Lions, made green and so no longer fitting the filter, still get the ability, and nothing else does.
players:
  - name: Alice
    battlefield:
      - Savannah Lions
      - Grizzly Bears
      - custom: Swap
        type: Artifact
        text: 'White creatures are green and have "{T}: Add {W}."'
questions:
  - {could_produce: Savannah Lions, expect: {types: [W]}}
  - {could_produce: Grizzly Bears, expect: {types: []}}
---
title: An effect whose ability is gone still counts for its controller
note: 613.6. The Totem began in layer 4, lost its ability in layer 6, and sets its size in layer 7 from Alice's lands.
players:
  - name: Alice
    battlefield:
      - Dress Down
      - custom: Totem
        type: Artifact
        text: >-
          As long as you control a land, this artifact is a creature in addition to its other types and has base power
          and base toughness each equal to the number of lands you control.
      - 2 Forest
      - {custom: Scales, type: Land, text: "{T}: Add an amount of {R} equal to the greatest power among artifacts."}
questions:
  - {do: [{tap: Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 3}]]}}
---
title: A static ability applies only while its condition holds
note: The World Tree's grant (613.1f) needs six lands.
players:
  - {name: Alice, battlefield: [The World Tree, 4 Plains]}
  - {name: Bob, battlefield: [The World Tree, 5 Island]}
questions:
  - {could_produce: Plains, expect: {types: [W]}}
  - {could_produce: Island, expect: {types: [W, U, B, R, G]}}
---
title: A characteristic-defining ability works in every zone, and first
note: 604.3 gives the Courier its colours in a graveyard. By 613.3 the older Darkest Hour still overrides them.
players:
  - {name: Alice, battlefield: [Corrupted Grafstone], graveyard: [Transguild Courier]}
  - {name: Bob, battlefield: [Darkest Hour, Transguild Courier, Meteor Crater]}
questions:
  - {could_produce: Corrupted Grafstone, expect: {types: [W, U, B, R, G]}}
  - {could_produce: Meteor Crater, expect: {types: [B]}}
---
title: A granted ability is as new as its grant
note: By 613.7a the old Equipment's new ability is later than Gravity Sphere, and the other Equipment's is earlier.
players:
  - name: Alice
    battlefield:
      - &gauge {custom: Wind Gauge, type: Artifact, text: "{T}: Add {U} for each creature you control with flying."}
      - Grizzly Bears
      - {card: Bonesplitter, attached_to: Grizzly Bears}
      - {card: Rune of Flight, attached_to: Bonesplitter, timestamp: 2}
  - name: Bob
    battlefield:
      - *gauge
      - Savannah Lions
      - {card: Short Sword, attached_to: Savannah Lions}
      - {card: Rune of Flight, attached_to: Short Sword}
      - {card: Gravity Sphere, timestamp: 1}
questions:
  - {could_produce: Alice/Wind Gauge, expect: {types: [U]}}
  - {could_produce: Bob/Wind Gauge, expect: {types: []}}
---
title: An effect waits for one that takes away what it looks for
note: >-
  By 613.8a the older grant depends on the loss of flying, and on the effect that gives its condition a second colour.
players:
  - name: Alice
    battlefield:
      - Serra Angel
      - {custom: Sky Gift, type: Artifact, text: 'Creatures you control with flying have "{T}: Add {U}."'}
      - Gravity Sphere
  - name: Bob
    battlefield:
      - custom: Prism Gift
        type: Artifact
        text: As long as there are two or more colors among permanents you control, creatures you control are blue.
      - Grizzly Bears
      - Meteor Crater
      - {custom: Dye, type: Artifact, text: Creatures you control are red in addition to their other colors.}
questions:
  - {could_produce: Serra Angel, expect: {types: []}}
  - {could_produce: Meteor Crater, expect: {types: [U]}}
---
title: A granted ability that sets a size is as new as its grant
note: By 613.7a the Joiner's new ability is later than the Aura, though the Joiner is older, so it wins in 613.4b.
players:
  - name: Alice
    battlefield:
      - Viridian Joiner
      - {card: Gigantiform, attached_to: Viridian Joiner}
      - custom: Mold
        type: Artifact
        text: 'Elves have "This creature has base power and toughness 3/3."'
questions:
  - {do: [{tap: Viridian Joiner}], watch: [{pool: Alice}], expect: {outcomes: [[GGG]]}}
---
title: A later effect undoes only what it names
note: Each characteristic is settled by the last effect that touches it (613.7), so flying outlasts the loss of trample.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Levitation
      - {custom: Soft Ground, type: Enchantment, text: Creatures lose trample.}
      - {custom: Wind Gauge, type: Artifact, text: "{T}: Add {U} for each creature you control with flying."}
questions:
  - {could_produce: Wind Gauge, expect: {types: [U]}}
---
title: A begun effect does not take in objects that come to fit it
note: By 613.6 the set was fixed in layer 5, before the Bears turned white.
players:
  - name: Alice
    battlefield:
      - Savannah Lions
      - Grizzly Bears
      - custom: Swap
        type: Artifact
        text: 'White creatures are green and have "{T}: Add {W}."'
      - {custom: Counterswap, type: Artifact, text: Green creatures are white.}
questions:
  - {could_produce: Grizzly Bears, expect: {types: []}}
  - {could_produce: Savannah Lions, expect: {types: [W]}}
---
title: Changeling works in a graveyard
note: It is a characteristic-defining ability (702.73a, 604.3).
players:
  - name: Alice
    battlefield: [{custom: Elf Gauge, type: Land, text: "{T}: Add {G} for each Elf card in your graveyard."}]
    graveyard: [Changeling Outcast]
questions:
  - {could_produce: Elf Gauge, expect: {types: [G]}}
---
title: A later effect removes what was printed and what was added
note: By 613.7 and 305.7 the newest Aura leaves the land neither its own types nor that of the older Aura.
players:
  - name: Alice
    battlefield: [Taiga, {card: Evil Presence, attached_to: Taiga}, {card: Spreading Seas, attached_to: Taiga}]
questions:
  - {could_produce: Taiga, expect: {types: [U]}}
---
title: An effect whose ability is removed first undoes nothing
note: Gravity Sphere waits for the Aura that takes its ability (613.8a), so the older Levitation stands.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Levitation
      - Gravity Sphere
      - custom: Hush
        type: Enchantment — Aura
        attached_to: Gravity Sphere
        text: "Enchant permanent\nEnchanted permanent loses all abilities."
      - {custom: Wind Gauge, type: Artifact, text: "{T}: Add {U} for each creature you control with flying."}
questions:
  - {could_produce: Wind Gauge, expect: {types: [U]}}
---
title: A granted ability is newer than an effect that waited for the grant
note: >-
  The Net depends on the Gift (613.8a), and so applies after it. The ability that the Gift gave has the Gift's timestamp
  and not that of the Bears (613.7a), so it applies after the Net.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Net, type: Artifact, text: Creatures with trample lose flying.}
      - {custom: Gift, type: Artifact, text: 'Bears have trample and "This creature has flying."'}
      - {custom: Wind Gauge, type: Artifact, text: "{T}: Add {U} for each creature you control with flying."}
questions:
  - {could_produce: Wind Gauge, expect: {types: [U]}, also: {unread: []}}
---
title: A granted ability defines no characteristic
note: So it sets power and toughness in timestamp order (604.3a).
players:
  - {name: Alice, pool: BGGGG, graveyard: [5 Grizzly Bears], battlefield: [{card: "Svogthos, the Restless Tomb", id: tomb}, Living Plane]}
questions:
  - do: [{activate: {source: tomb, ability: 2}}, {resolve: all}, {damage: {amount: 2, source: Shock, to: tomb}}]
    watch: [{zone: tomb}]
    expect: {outcomes: [[battlefield]]}
---
title: A card in a graveyard has a timestamp
note: It gets one as it arrives there (613.7d).
players:
  - name: Alice
    battlefield: [Mountain, Humility, Cryptolith Rite, {card: Memnite, summoning_sick: true}]
    hand: [Anger]
questions:
  - {do: [{move: {card: Anger, to: graveyard}}, {tap: Memnite}], expect: {legal: true}}
