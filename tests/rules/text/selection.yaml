title: Choosing among objects
note: A player who must choose more than there are takes all (101.3), and otherwise any that many (608.2d).
players:
  - name: Alice
    battlefield:
      - {custom: Cull, type: Artifact, text: "{T}: Target player sacrifices two creatures."}
      - {custom: Trim, type: Artifact, text: "{T}: Sacrifice any number of Foods."}
      - 3 Food
  - {name: Bob, battlefield: [Grizzly Bears]}
  - {name: Cara, battlefield: [2 Savannah Lions, Watchwolf]}
  - {name: Dan, battlefield: [{token: Elf, type: Creature — Elf, power: 1, toughness: 1, count: 1000}, Giant Spider]}
questions:
  - do: [{activate: {source: Cull, targets: [Bob]}}, {resolve: all}]
    watch: [{graveyard: Bob}]
    expect: {outcomes: [[1]]}
  - do: [{activate: {source: Cull, targets: [Cara]}}, {resolve: all}]
    watch: [{count: Cara/Cat}, {count: Cara/Wolf}]
    expect: {outcomes: [[0, 1], [1, 0]]}
  - do: [{activate: {source: Cull, targets: [Dan]}}, {resolve: all}]
    watch: [{count: Dan/Elf}, {count: Dan/Spider}]
    expect: {outcomes: [[998, 1], [999, 0]]}
  - {do: [{activate: Trim}, {resolve: all}], watch: [{count: Alice/Food}], expect: {outcomes: [[0], [1], [2], [3]]}}
---
title: Too many ways to choose are refused, but many like objects are few ways
note: Objects that nothing tells apart give one choice for each number of them (608.2d).
players:
  - name: Alice
    battlefield:
      - {custom: Trim, type: Artifact, text: "{T}: Sacrifice any number of Foods."}
      - {custom: Purge, type: Artifact, text: "{T}: Sacrifice 500 Foods."}
      - {custom: Raze, type: Artifact, text: "{T}: Sacrifice twelve lands."}
      - 300 Food
      - 24 Forest
questions:
  - {do: [{activate: Trim}, {resolve: all}], watch: [{count: Alice/Food}], also: {error: limit}}
  - {do: [{activate: Purge}, {resolve: all}], watch: [{count: Alice/Food}], expect: {outcomes: [[0]]}}
  - {do: [{activate: Raze}, {resolve: all}], watch: [{count: Alice/Forest}], expect: {outcomes: [[12]]}}
---
title: A cost that needs more than there is
note: By 118.3 it cannot be paid.
players:
  - name: Alice
    battlefield: [Grizzly Bears, {custom: Altar, type: Artifact, text: "Sacrifice two creatures: You gain 1 life."}]
questions:
  - {do: [{activate: Altar}], expect: {legal: false}}
---
title: A choice that is too large is refused, and not called impossible
note: 250 of the Foods could be chosen (608.2d), but that is past the limit.
players:
  - name: Alice
    battlefield: [{custom: Purge, type: Artifact, text: "{T}: Sacrifice 250 Foods."}, 300 Food]
questions:
  - {do: [{activate: Purge}, {resolve: all}], watch: [{count: Alice/Food}], also: {error: limit}}
---
title: Of two like creatures, either can sacrifice the other
note: The source is not on offer for "another" (602.2b), so its twin does not wait for it to be taken.
players:
  - {name: Alice, battlefield: [2 Woe Strider]}
questions:
  - do: [{activate: Woe Strider}]
    watch: [{count: Alice/Woe Strider}]
    expect: {outcomes: [[1]]}
