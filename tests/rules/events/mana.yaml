title: More mana
note: >-
  Only tapping for mana counts (106.12, 106.12b), by the player and of the source named. Each type is doubled (106.3)
  and reaches the pool (106.4).
players:
  - {name: Alice, battlefield: [Mana Reflection, Azorius Chancery, Blood Pet]}
  - {name: Bob, battlefield: [Forest]}
questions:
  - do: [{tap: Azorius Chancery}, {tap: Forest}]
    watch: [{pool: Alice}, {pool: Bob}]
    expect: {outcomes: [[WWUU, G]]}
  - do: [{activate: Blood Pet}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[B]]}
---
title: Restrictions stay on the extra mana
note: "Neither of the two can pay for a noncreature spell (106.6a)."
players:
  - {name: Alice, battlefield: [Mana Reflection, Ancient Ziggurat]}
  - {name: Bob}
questions:
  - do: [{tap: Ancient Ziggurat}, {pay: {player: Alice, cost: "{1}", for: Sol Ring}}]
    watch: [{pool: Alice}]
    expect: {legal: false}
---
title: Another type
note: "The amount is kept, and only the types named change (106.12b). With no colour chosen, nothing does (607.5a)."
players:
  - name: Alice
    battlefield:
      - Azorius Chancery
      - Ancient Tomb
      - custom: Tint
        type: Enchantment
        text: |-
          As this enchantment enters, choose a color.
          If a land is tapped for mana, it produces mana of the chosen color instead of any other type.
  - {name: Bob, battlefield: [Coral Atoll, Island]}
effects: [{card: Hall of Gemstone, controller: Bob, chosen: {color: R}}]
questions:
  - do: [{tap: Azorius Chancery}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[RR]]}
    also: {assumed: [{card: Tint}]}
  - do: [{tap: Coral Atoll}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[RC]]}
---
title: A type of your choice
note: "Each colour is an outcome (106.12b)."
players:
  - {name: Alice, battlefield: [Pulse of Llanowar, Forest]}
  - {name: Bob}
questions:
  - do: [{tap: Forest}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[W], [U], [B], [R], [G]]}
---
title: Another type and amount
note: "One mana is left, whatever there was. The player who taps orders the effects (616.1, 106.12b)."
players:
  - {name: Alice, battlefield: [Contamination]}
  - {name: Bob, battlefield: [Azorius Chancery, Mana Reflection, Sol Ring]}
questions:
  - do: [{tap: Azorius Chancery}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[B], [BB]], chooser: Bob}
  - do: [{tap: Sol Ring}]
    watch: [{pool: Bob}]
    expect: {outcomes: [[CCCC]]}
---
title: Triggers on mana
note: "They see who tapped, which land, and the types produced, and may ask for one type (106.12a)."
players:
  - name: Alice
    battlefield:
      - Mana Flare
      - {custom: Ash Tax, type: Enchantment, text: "Whenever a player taps a land for {C}, destroy that land."}
  - {name: Bob, battlefield: [Forest, Wastes]}
questions:
  - do: [{tap: Forest}, {resolve: all}]
    watch: [{pool: Bob}, {zone: Forest}]
    expect: {outcomes: [[GG, battlefield]]}
  - do: [{tap: Wastes}, {resolve: all}]
    watch: [{pool: Bob}, {zone: Wastes}]
    expect: {outcomes: [[CC, graveyard]]}
---
title: Unread text about mana
note: "It could replace the mana (106.12b), so it is reported."
players:
  - name: Alice
    battlefield:
      - Forest
      - {custom: Odd Prism, type: Enchantment, text: "Lands produce twice as much mana on weekdays."}
  - {name: Bob}
questions:
  - do: [{tap: Forest}]
    watch: [{pool: Alice}]
    expect: {outcomes: [[G]], unread: [Odd Prism]}
---
title: Unread text and other events
note: "It is not reported where no mana is produced (106.3)."
players:
  - name: Alice
    battlefield: [{custom: Odd Prism, type: Enchantment, text: "Lands produce twice as much mana on weekdays."}]
  - {name: Bob}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
---
title: One player taps it, and another gets the mana
note: It is the first who taps it for mana (106.12).
players:
  - {name: Alice, battlefield: [Victory Chimes, Mana Reflection]}
  - {name: Bob, battlefield: [Nyxbloom Ancient]}
questions:
  - do: [{tap: Victory Chimes}]
    watch: [{pool: Alice}, {pool: Bob}]
    expect: {outcomes: [[CC, ""], ["", CC]]}
---
title: Mana that is added without tapping
note: A trigger on adding it needs no {T} (605.1b).
players:
  - name: Alice
    battlefield: [{card: Caged Sun, chosen: {color: green}}, {custom: Spring, type: Land, text: "Pay 1 life: Add {G}."}]
questions:
  - {do: [{activate: Spring}], watch: [{pool: Alice}], expect: {outcomes: [[GG]]}}
