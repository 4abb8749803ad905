title: A test after a return to the battlefield is about the new permanent
note: By 400.7 the Bears come back as themselves, so they are no Spirit, while the Geist still is one.
players:
  - {name: Alice, pool: U, hand: [Essence Flux], battlefield: [Grizzly Bears, Chapel Geist]}
  - Bob
questions:
  - do: [{cast: {card: Essence Flux, targets: [Chapel Geist]}}, {resolve: all}]
    watch: [{counters: Chapel Geist, kind: "+1/+1"}]
    expect: {outcomes: [[1]]}
  - do: [{cast: {card: Essence Flux, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{counters: Grizzly Bears, kind: "+1/+1"}]
    expect: {outcomes: [[0]]}
---
title: A card is exiled from the graveyard only if the discard put it there
players:
  - {name: Alice, pool: BBB, battlefield: [Necropotence], hand: [Mind Rot, Blightsteel Colossus, Shock]}
  - Bob
questions:
  - do: [{cast: {card: Mind Rot, targets: [Alice]}}, {resolve: all}]
    watch: [{zone: Shock}, {zone: Blightsteel Colossus}]
    expect: {outcomes: [[exile, library]]}
---
title: Other lands are other than the one that entered
players:
  - {name: Alice, battlefield: ["Valakut, the Molten Pinnacle", 4 Mountain], hand: [Taiga, Badlands]}
  - Bob
questions:
  - do: [{enter: {card: Taiga, controller: Alice}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
  - do: [{enter: {card: Taiga, controller: Alice}}, {enter: {card: Badlands, controller: Alice}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20], [17]]}
---
title: The second half of a card with aftermath is not cast from the hand
note: By 702.127a it is cast only from a graveyard.
players:
  - {name: Alice, pool: WWWWW, hand: [Dawn]}
  - Bob
questions:
  - {do: [{cast: Dawn}], expect: {legal: false}}
---
title: A creature card that is drawn is paid for or discarded
players:
  - {name: Alice, battlefield: [Breathstealer's Crypt], library: [Grizzly Bears, Forest]}
  - Bob
questions:
  - {do: [{draw: {player: Alice, amount: 1}}], watch: [{hand: Alice}, {life: Alice}], expect: {outcomes: [[0, 20], [1, 17]]}}
---
title: Damage from two sources cannot be paid for with the same cards
players:
  - {name: Alice, battlefield: [Nefarious Lich], graveyard: [4 Forest]}
  - {name: Bob, battlefield: [Grizzly Bears, Hill Giant]}
questions:
  - do:
      - damage:
          - {amount: 2, source: Grizzly Bears, to: Alice, combat: true}
          - {amount: 3, source: Hill Giant, to: Alice, combat: true}
    watch: [{lost: Alice}]
    expect: {outcomes: [[true]]}
---
title: A keyword that is given in unread words is in doubt, and mana abilities are not
players:
  - name: Alice
    battlefield:
      - Llanowar Elves
      - {custom: Odd Banner, type: Artifact, text: Each creature that rhymes has lifelink and indestructible.}
  - Bob
questions:
  - {could_produce: Llanowar Elves, expect: {types: [G]}}
  - {do: [{damage: {amount: 1, source: Llanowar Elves, to: Bob}}], watch: [{life: Alice}], expect: {unread: [Odd Banner]}}
  - {do: [{destroy: Llanowar Elves}], watch: [{zone: Llanowar Elves}], expect: {unread: [Odd Banner]}}
