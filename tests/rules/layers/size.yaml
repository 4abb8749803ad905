title: Setting comes before adding, whatever the timestamps
note: >-
  613.4. Tarmogoyf's own size (613.4a) gives way to the older Aura (613.4b), which gives way to a newer one. Counters
  (122.1a) and bonuses then add up (613.4c).
players:
  - name: Alice
    battlefield:
      - &scales
        custom: Scales
        type: Artifact
        text: >-
          {T}: Add an amount of {R} equal to the total power of creatures you control. Add an amount of {G} equal to
          the total toughness of creatures you control.
      - 2 Glorious Anthem
      - {card: Gigantiform, attached_to: Alice/Tarmogoyf}
      - {card: Tarmogoyf, counters: {"+1/+1": 2, "-0/-1": 3, charge: 1}}
    graveyard: [Forest, Ornithopter]
  - {name: Bob, battlefield: [*scales, Tarmogoyf]}
  - name: Cara
    battlefield:
      - *scales
      - Grizzly Bears
      - {card: Gigantiform, attached_to: Grizzly Bears}
      - {card: Lignify, attached_to: Grizzly Bears}
questions:
  - {do: [{tap: Alice/Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 12, G: 9}]]}}
  - {do: [{tap: Bob/Scales}], watch: [{pool: Bob}], expect: {outcomes: [[{R: 3, G: 4}]]}}
  - {do: [{tap: Cara/Scales}], watch: [{pool: Cara}], expect: {outcomes: [[{G: 4}]]}}
---
title: Switching comes last, and twice is not at all
note: 613.4d follows 613.4c.
players:
  - name: Alice
    battlefield:
      - &scales
        custom: Scales
        type: Artifact
        text: >-
          {T}: Add an amount of {R} equal to the total power of creatures you control. Add an amount of {G} equal to
          the total toughness of creatures you control.
      - Horned Turtle
      - {card: Bonesplitter, attached_to: Horned Turtle, timestamp: 1}
  - {name: Bob, battlefield: [*scales, Giant Spider]}
effects:
  - {card: Twisted Image, controller: Alice, target: Horned Turtle}
  - {card: Twisted Image, controller: Alice, target: Giant Spider}
  - {card: Twisted Image, controller: Bob, target: Giant Spider}
questions:
  - {do: [{tap: Alice/Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 4, G: 3}]]}}
  - {do: [{tap: Bob/Scales}], watch: [{pool: Bob}], expect: {outcomes: [[{R: 2, G: 4}]]}}
---
title: Each object gets its own size
note: March of the Machines sets each artifact by its own mana value (613.4b), and a pile of tokens by that of one.
players:
  - name: Alice
    battlefield:
      - March of the Machines
      - Sol Ring
      - {token: Mind Stone, count: 3}
      - custom: Scales
        type: Land
        text: "{T}: Add an amount of {R} equal to the total power of creatures you control."
questions:
  - {do: [{tap: Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 7}]]}}
---
title: Counters alone change a size
note: 122.1a. A hone counter helps the creature that its Equipment is on (122.1j), and does nothing on an Aura.
players:
  - name: Alice
    battlefield: [{card: Viridian Joiner, counters: {"-1/-1": 1}}]
  - name: Bob
    battlefield:
      - Viridian Joiner
      - {custom: Blade, type: Artifact — Equipment, attached_to: Bob/Viridian Joiner, counters: {hone: 2}}
      - {card: Pacifism, attached_to: Bob/Viridian Joiner, counters: {hone: 4}}
questions:
  - {could_produce: Alice/Viridian Joiner, expect: {types: []}}
  - {do: [{tap: Bob/Viridian Joiner}], watch: [{pool: Bob}], expect: {outcomes: [[GGG]]}}
---
title: A switch and nothing else
note: 613.4d swaps the printed numbers.
players:
  - {name: Alice, battlefield: [Viridian Joiner]}
  - {name: Bob, battlefield: [{card: Viridian Joiner, counters: {"+1/+0": 3}}]}
effects:
  - {card: Twisted Image, controller: Alice, target: Alice/Viridian Joiner}
  - {card: Twisted Image, controller: Alice, target: Bob/Viridian Joiner}
questions:
  - {do: [{tap: Alice/Viridian Joiner}], watch: [{pool: Alice}], expect: {outcomes: [[GG]]}}
  - {do: [{tap: Bob/Viridian Joiner}], watch: [{pool: Bob}], expect: {outcomes: [[GG]]}}
---
title: Each object gets its own size from an ability that is gone
note: By 613.6 the Forge's effect goes on in 613.4b, though the Forge lost its abilities in layer 6.
players:
  - name: Alice
    battlefield:
      - Dress Down
      - custom: Forge
        type: Artifact
        cost: "{3}"
        text: Each noncreature artifact is an artifact creature with power and toughness each equal to its mana value.
      - Gilded Lotus
      - {custom: Scales, type: Land, text: "{T}: Add an amount of {R} equal to the total power of creatures you control."}
questions:
  - {do: [{tap: Scales}], watch: [{pool: Alice}], expect: {outcomes: [[{R: 8}]]}}
---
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
