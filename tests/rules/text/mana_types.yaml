title: Types of mana that the board defines
note: >-
  Colourless is a type and no colour (106.1a, 106.1b). The colour identity is that of your own commanders (903.4), and
  where nothing defines a type there is no mana (106.5).
players:
  - name: Alice
    commanders: ["Torbran, Thane of Red Fell"]
    battlefield: [Command Tower, Meteor Crater, Exotic Orchard, {card: Coldsteel Heart, chosen: {color: W}}, Watchwolf]
  - name: Bob
    commanders: ["Talrand, Sky Summoner"]
    battlefield: [Swamp, Wastes, Reflecting Pool, Horned Turtle, Sol Ring]
questions:
  - {could_produce: Command Tower, expect: {types: [R]}, also: {assumed: []}}
  - {could_produce: Meteor Crater, expect: {types: [W, G]}}
  - {could_produce: Coldsteel Heart, expect: {types: [W]}}
  - {do: [{tap: Exotic Orchard}], watch: [{pool: Alice}], expect: {outcomes: [[B]]}}
  - {do: [{tap: Reflecting Pool}], watch: [{pool: Bob}], expect: {outcomes: [[B], [C]]}}
---
title: A type that the land produced
note: 106.12a. Mana Flare follows the mana that was made, and not all that the land could make.
players:
  - {name: Alice, battlefield: [Bayou, Mana Flare, Birds of Paradise]}
questions:
  - {do: [{tap: Bayou}], watch: [{pool: Alice}], expect: {outcomes: [[BB], [GG]]}}
  - {could_produce: Birds of Paradise, expect: {types: [W, U, B, R, G]}}
---
title: One of two colours, and a colour that was not chosen
note: The Isle offers either (106.7). A choice that was not made defines no type (607.5a, 106.5).
players:
  - {name: Alice, battlefield: [{card: Thriving Isle, chosen: {color: R}}, Coldsteel Heart]}
questions:
  - {could_produce: Thriving Isle, expect: {types: [U, R]}}
  - {could_produce: Coldsteel Heart, expect: {types: []}, also: {assumed: [{card: Coldsteel Heart}]}}
---
title: Each trigger has the type that its own land produced
note: >-
  With a target it is no mana ability (605.5a), so the Forest's trigger still waits while the Island's resolves
  (106.12a).
players:
  - name: Alice
    battlefield:
      - Forest
      - Island
      - custom: Echo
        type: Enchantment
        text: Whenever you tap a land for mana, target opponent adds one mana of any type that land produced.
  - Bob
questions:
  - {do: [{tap: Forest}, {tap: Island}, {resolve: top}], watch: [{pool: Bob}], expect: {outcomes: [[U]]}}
