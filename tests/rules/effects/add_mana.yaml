title: Ways to add mana
note: "One type for all, one of each, different colours, or any mix (106.3)."
players:
  - name: Alice
    battlefield:
      - Gilded Lotus
      - Bloom Tender
      - Hill Giant
      - Firemind Vessel
      - {custom: Twin Spring, type: Land, text: "{T}: Add two mana in any combination of {R} and/or {G}."}
      - {custom: Deep Spring, type: Land, text: "{T}: Add {G} for each creature you control."}
  - {name: Bob}
questions:
  - do: [{tap: Gilded Lotus}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[WWW], [UUU], [BBB], [RRR], [GGG]]}
  - do: [{tap: Bloom Tender}, {tap: Deep Spring}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RGGG]]}
  - do: [{tap: Firemind Vessel}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[WU], [WB], [WR], [WG], [UB], [UR], [UG], [BR], [BG], [RG]]}
  - do: [{tap: Twin Spring}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RR], [RG], [GG]]}
---
title: Devotion
note: "As much as the devotion to the colour chosen, which may be none (106.3, 700.5). The player who adds it chooses."
players:
  - {name: Alice, battlefield: [Nyx Lotus, Leatherback Baloth, Hill Giant]}
  - {name: Bob}
questions:
  - do: [{tap: Nyx Lotus}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[GGG], [R], [{}]]}
---
title: No type, or too much to list
note: "With no type there is no mana (106.5). A mix of very many is refused."
players:
  - name: Alice
    battlefield:
      - Exotic Orchard
      - {custom: Void Spring, type: Land, text: "{T}: Add two mana in any combination of the chosen colors."}
      - custom: Vast Spring
        type: Land
        text: "{T}: Add X mana in any combination of colors, where X is your life total."
    life: 500
  - {name: Bob}
questions:
  - do: [{tap: Exotic Orchard}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - do: [{tap: Vast Spring}]
    watch: [{pool: Alice}]
    also: {error: limit}
---
title: What mana remembers
note: "Its restriction (106.6), and whether its source was snow (107.4h)."
players:
  - {name: Alice, battlefield: [Snow-Covered Forest, Island, Ancient Ziggurat]}
  - {name: Bob}
questions:
  - do: [{tap: Snow-Covered Forest}, {pay: {player: Alice, cost: "{S}"}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - do: [{destroy: Snow-Covered Forest}, {tap: Island}, {pay: {player: Alice, cost: "{S}"}}]
    watch: [{pool: Alice}]
    expect: {legal: false}
  - do:
      - {destroy: [Snow-Covered Forest, Island]}
      - {tap: Ancient Ziggurat}
      - {pay: {player: Alice, cost: "{1}", for: Sol Ring}}
    watch: [{pool: Alice}]
    expect: {legal: false}
  - do: [{tap: Ancient Ziggurat}, {pay: {player: Alice, cost: "{W}", for: Savannah Lions}}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
---
title: Tapped for mana, or not
note: "Only an ability with the tap symbol counts (106.12)."
players:
  - {name: Alice, battlefield: [Mana Reflection, Forest, Blood Pet]}
  - {name: Bob}
questions:
  - do: [{tap: Forest}, {activate: Blood Pet}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[BGG]]}
---
title: Who chooses the colour
note: "The player who adds the mana (106.3)."
players:
  - name: Alice
    hand: [{custom: Gift, type: Sorcery, cost: "{0}", text: "Target player adds one mana of any color."}]
  - name: Bob
    battlefield:
      - custom: Red Toll
        type: Enchantment
        text: "Whenever you cast a spell, you may pay {R}. If you do, you gain 1 life."
    hand: [{custom: Idle, type: Instant, cost: "{0}", text: "Scry 1."}]
questions:
  - do: [{cast: {card: Gift, targets: [Bob]}}, {resolve: all}, {cast: Idle}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20], [21]]}
    best: {max: {life: Bob}, for: Bob}
    also: {best: {forced: 21}}
  - do: [{cast: {card: Gift, targets: [Bob]}}, {resolve: all}]
    watch: [{pool: Alice}, {pool: Bob}]
    expect: {outcomes: [[{}, W], [{}, U], [{}, B], [{}, R], [{}, G]]}
---
title: A mix of nothing
note: "With no type to mix there is no mana (106.5), nor with an amount of 0."
players:
  - name: Alice
    life: 500
    battlefield:
      - custom: Idle Spring
        type: Land
        text: "{T}: Add X mana in any combination of colors, where X is the number of creatures you control."
      - {custom: Void Spring, type: Land, text: "{T}: Add one mana of the chosen color for each land you control."}
  - {name: Bob}
questions:
  - do: [{tap: Idle Spring}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
  - do: [{tap: Void Spring}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
---
title: The colour is not the caster's choice
note: "The player who adds the mana chooses it (106.3), and a large number elsewhere is no bar."
players:
  - name: Alice
    hand: [{custom: Gift, type: Sorcery, cost: "{0}", text: "Target player adds one mana of any color."}]
  - name: Bob
    battlefield:
      - custom: Red Toll
        type: Enchantment
        text: "Whenever you cast a spell, you may pay {R}. If you do, you gain 1 life."
    hand: [{custom: Idle, type: Instant, cost: "{0}", text: "Scry 1."}]
questions:
  - do: [{cast: {card: Gift, targets: [Bob]}}, {resolve: all}, {cast: Idle}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20], [21]]}
    best: {min: {life: Bob}, for: Alice}
    also: {best: {forced: 21}}
---
title: Large numbers that are not mana
note: "Only a mix of mana is limited in size (106.3)."
players:
  - name: Alice
    life: 500
    hand:
      - custom: Plenty
        type: Sorcery
        cost: "{0}"
        text: "If you have 300 or more life, add two mana in any combination of {R} and/or {G}."
  - {name: Bob}
questions:
  - do: [{cast: Plenty}, {resolve: all}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RR], [RG], [GG]]}
---
title: Mana for one player, counted for another
note: "The player who adds the mana chooses its colour, and nobody else gets any (106.3, 106.4)."
players:
  - name: Alice
    battlefield: [Grizzly Bears]
    hand:
      - custom: Tithe
        type: Sorcery
        cost: "{0}"
        text: "Target player adds X mana of any one color, where X is the number of creatures you control."
  - {name: Bob, hand: [Dark Ritual]}
questions:
  - do: [{cast: {card: Tithe, targets: [Bob]}}, {resolve: all}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[{}]]}
---
title: Who chooses the colour of a counted amount
note: "It is the player who adds the mana (106.3), though the text speaks of another."
players:
  - name: Alice
    battlefield: [Grizzly Bears]
    hand:
      - custom: Tithe
        type: Sorcery
        cost: "{0}"
        text: "Target player adds X mana of any one color, where X is the number of creatures you control."
  - name: Bob
    battlefield:
      - {custom: Red Toll, type: Enchantment, text: "Whenever you gain life, you may pay {R}. If you do, draw a card."}
questions:
  - do: [{cast: {card: Tithe, targets: [Bob]}}, {resolve: all}, {gain_life: {player: Bob, amount: 1}}, {resolve: all}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[0], [1]]}
    best: {max: {hand: Bob}, for: Bob}
    also: {best: {forced: 1}}
---
title: A combination of no mana, and a great amount of one type
note: "A negative amount is none (107.1b), and so is mana of no type (106.5). Only a combination has a limit."
players:
  - name: Alice
    battlefield:
      - Gaea's Cradle
      - {token: Soldier, type: Creature — Soldier, power: 1, toughness: 1, count: 300}
      - custom: Frail Druid
        type: Creature
        power: 2
        toughness: 4
        counters: {"-1/-1": 3}
        text: "{T}: Add X mana in any combination of colors, where X is this creature's power."
      - custom: Clear Prism
        type: Artifact
        text: "{T}: Exile the top card of your library. Add two mana in any combination of its colors."
  - {name: Bob}
questions:
  - {do: [{tap: Frail Druid}], watch: [{pool: Alice}], expect: {outcomes: [[{}]]}}
  - {do: [{activate: Clear Prism}, {resolve: all}], watch: [{pool: Alice}], expect: {outcomes: [[{}]]}}
  - {do: [{tap: Gaea's Cradle}], watch: [{pool: Alice}], expect: {outcomes: [[{G: 301}]]}}
