title: A filter finds only its type, zone and controller
players:
  - name: Alice
    battlefield: [Gaea's Cradle, Meteor Crater, Mox Amber, Exotic Orchard, Rest in Peace, Plains]
    graveyard: [Hill Giant]
  - name: Bob
    battlefield: [{card: Gaea's Cradle, id: theirs}, "Krenko, Mob Boss", Island, Mox Jet]
    graveyard: [Mountain]
questions:
  - {could_produce: Alice/Gaea's Cradle, expect: {types: []}}
  - {could_produce: theirs, expect: {types: [G]}}
  - {could_produce: Meteor Crater, expect: {types: [W]}}
  - {could_produce: Mox Amber, expect: {types: []}}
  - {could_produce: Exotic Orchard, expect: {types: [U, G]}}
---
title: The rest of a filter is still tested
players:
  - {name: Alice, battlefield: [Mox Amber, "Krenko, Mob Boss", Sword of the Animist, Search for Azcanta, Grizzly Bears]}
  - Bob
questions:
  - {could_produce: Mox Amber, expect: {types: [R]}}
---
title: The sizes of what a filter finds are read
players:
  - {name: Alice, battlefield: [Bighorner Rancher]}
  - Bob
questions:
  - {could_produce: Bighorner Rancher, expect: {types: [G]}}
---
title: A changeling is found under every creature type
note: See 702.73a.
players:
  - {name: Alice, battlefield: [{custom: Elf Shrine, type: Land, text: "{T}: Add {G} for each Elf you control."}, Universal Automaton]}
  - {name: Bob, battlefield: [{custom: Elf Shrine, type: Land, text: "{T}: Add {G} for each Elf you control."}], graveyard: [Universal Automaton]}
questions:
  - {could_produce: Alice/Elf Shrine, expect: {types: [G]}}
  - {could_produce: Bob/Elf Shrine, expect: {types: []}}
---
title: An object whose types are in doubt is tested whatever they seem
players:
  - name: Alice
    battlefield:
      - Gaea's Cradle
      - {custom: Odd Idol, type: Artifact, text: "As long as the moon is full, this artifact is a creature in addition to its other types."}
  - Bob
questions:
  - {could_produce: Gaea's Cradle, expect: {unread: [Odd Idol]}}
