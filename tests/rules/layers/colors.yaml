title: New colours replace the old unless they are added
note: 105.3, in layer 5 (613.1e). With no colour chosen, nothing changes (607.5a).
players:
  - name: Alice
    battlefield: [Meteor Crater, Grizzly Bears, {card: Sinister Strength, attached_to: Grizzly Bears}]
  - name: Bob
    battlefield:
      - Meteor Crater
      - Savannah Lions
      - custom: Dye
        type: Artifact
        chosen: {color: R}
        text: Creatures you control are the chosen color in addition to their other colors.
  - name: Cara
    battlefield:
      - Meteor Crater
      - Llanowar Elves
      - {custom: Wash, type: Artifact, text: Creatures you control are the chosen color.}
  - name: Dan
    battlefield:
      - Meteor Crater
      - Watchwolf
      - {custom: Bleach, type: Artifact, text: Creatures you control are colorless.}
      - {custom: Clear Gauge, type: Artifact, text: "{T}: Add {C} for each colorless creature you control."}
questions:
  - {could_produce: Alice/Meteor Crater, expect: {types: [B]}}
  - {could_produce: Bob/Meteor Crater, expect: {types: [W, R]}}
  - {could_produce: Cara/Meteor Crater, expect: {types: [G]}, also: {assumed: [{card: Wash}]}}
  - {could_produce: Dan/Meteor Crater, expect: {types: []}}
  - {could_produce: Clear Gauge, expect: {types: [C]}}
---
title: An effect on multicoloured creatures waits for one that adds a colour
note: 613.8a makes the older effect depend on the newer.
players:
  - name: Alice
    battlefield:
      - Meteor Crater
      - Grizzly Bears
      - {custom: Blur, type: Artifact, text: Multicolored creatures are blue.}
      - {custom: Dye, type: Artifact, text: Creatures you control are red in addition to their other colors.}
questions:
  - {could_produce: Meteor Crater, expect: {types: [U]}}
---
title: A colour in the condition is not painted
note: Devotion to green (700.5) turns the effect on, and the Bears are then only blue (105.3).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Meteor Crater
      - custom: Dye
        type: Artifact
        text: As long as your devotion to green is one or greater, creatures you control are blue.
questions:
  - {could_produce: Meteor Crater, expect: {types: [U]}, also: {unread: []}}
