title: Mana anywhere in an effect
note: >-
  106.7 counts each mode, choice and option. What can add mana without a target or a library is a mana ability (605.1a,
  605.5a).
players:
  - name: Alice
    battlefield:
      - Infernal Darkness
      - {custom: Sequence, type: Artifact, text: "{T}: You gain 1 life. Add {R}."}
      - {custom: Modes, type: Artifact, text: "{T}: Choose one —\n• Add {R}.\n• Add {G}."}
      - {custom: Pairs, type: Artifact, text: "{T}: Add {W}{U} or {B}{R}."}
      - {custom: Toll, type: Artifact, text: "{T}: You may pay 2 life. If you do, add {R}. If you don't, add {C}."}
      - {custom: Option, type: Artifact, text: "{T}: You may add {U}."}
      - {custom: Everyone, type: Artifact, text: "{T}: Each player adds {G} for each Forest they control."}
      - custom: Blast
        type: Artifact
        text: "{T}: This artifact deals 1 damage to you and 2 damage to each opponent and you add {R}."
      - {custom: Gift, type: Land, text: "{T}: Target player adds {U}."}
      - {custom: Lookout, type: Land, text: "{T}: Add {U}. Surveil 1."}
      - {custom: Homing, type: Land, text: "{T}: Add {U}. Put this land on top of its owner's library."}
      - {custom: Plain, type: Land, text: "{T}: Add {U}. Scry 1."}
      - {custom: Odd Aim, type: Land, text: "{T}: Add {U}. Target creature sings."}
  - {name: Bob, battlefield: [Forest]}
questions:
  - {could_produce: Sequence, expect: {types: [R]}}
  - {could_produce: Modes, expect: {types: [R, G]}}
  - {could_produce: Pairs, expect: {types: [W, U, B, R]}}
  - {could_produce: Toll, expect: {types: [R, C]}}
  - {could_produce: Option, expect: {types: [U]}}
  - {could_produce: Everyone, expect: {types: [G]}}
  - {could_produce: Blast, expect: {types: [R]}}
  - {could_produce: Gift, expect: {types: [U]}}
  - {could_produce: Lookout, expect: {types: [U]}}
  - {could_produce: Homing, expect: {types: [U]}}
  - {could_produce: Plain, expect: {types: [B]}}
  - {could_produce: Odd Aim, expect: {types: [U]}}
---
title: Mana abilities that the steps can use
note: An ability that might add mana is one (605.1a), and so is a trigger on tapping for mana that adds some (605.1b).
players:
  - name: Alice
    battlefield:
      - {custom: Odd Mine, type: Land, text: "{T}: Add mana as the moon directs."}
      - Forest
      - {card: Wild Growth, attached_to: Forest}
questions:
  - {do: [{tap: Odd Mine}], expect: {legal: true, unread: [Odd Mine]}}
  - {do: [{tap: Forest}], watch: [{pool: Alice}], expect: {outcomes: [[GG]]}}
---
title: Mana after a choice, or in one branch of a condition
note: Each ability could add mana, so it is a mana ability (605.1a) and counts for 106.7.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Champion
        type: Artifact
        text: "{T}: Choose a creature you control. Add an amount of {R} equal to its power."
      - {custom: Prism, type: Artifact, text: "{T}: Choose a color. Add one mana of that color."}
      - {custom: Den, type: Artifact, text: "{T}: Add {C}. If you control a Bear, add {G} instead."}
questions:
  - {could_produce: Champion, expect: {types: [R]}}
  - {could_produce: Prism, expect: {types: [W, U, B, R, G]}}
  - {do: [{tap: Den}], watch: [{pool: Alice}], expect: {outcomes: [[G]]}}
