title: Tapping and untapping
note: >-
  Each is an event that triggers can see (701.26). A stun counter goes instead of untapping, one at a time (122.1d).
players:
  - name: Alice
    hand:
      - {custom: Lull, type: Sorcery, cost: "{0}", text: "Tap target creature."}
      - {custom: Wake, type: Sorcery, cost: "{0}", text: "Untap all creatures."}
    battlefield:
      - custom: Toll Bell
        type: Enchantment
        text: "Whenever a creature an opponent controls becomes tapped, that player loses 1 life."
      - Mesmeric Orb
      - Runeclaw Bear
  - name: Bob
    battlefield:
      - Grizzly Bears
      - {card: Hill Giant, tapped: true, counters: {stun: 2}}
      - {card: Gray Ogre, tapped: true}
questions:
  - do: [{cast: {card: Lull, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{tapped: Grizzly Bears}, {life: Bob}, {library: Bob}]
    expect: {outcomes: [[true, 19, 40]]}
  - do: [{cast: {card: Lull, targets: [Runeclaw Bear]}}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[20, 20]]}
  - do: [{cast: Wake}, {resolve: all}]
    watch: [{tapped: Gray Ogre}, {tapped: Hill Giant}, {counters: Hill Giant, kind: stun}, {library: Bob}, {life: Bob}]
    expect: {outcomes: [[false, true, 1, 39, 20]]}
---
title: A permanent that can't untap
note: "The ban is on that one permanent, and comes before its stun counter (614.17c, 701.26)."
players:
  - name: Alice
    hand: [{custom: Wake, type: Sorcery, cost: "{0}", text: "Untap all creatures."}]
    battlefield: [{card: Blossombind, attached_to: Hill Giant}]
  - {name: Bob, battlefield: [{card: Hill Giant, tapped: true, counters: {stun: 1}}, {card: Gray Ogre, tapped: true}]}
questions:
  - do: [{cast: Wake}, {resolve: all}]
    watch: [{tapped: Gray Ogre}, {tapped: Hill Giant}, {counters: Hill Giant, kind: stun}]
    expect: {outcomes: [[false, true, 1]]}
---
title: Two effects on one untapping
note: "The permanent's controller orders them (616.1, 122.1d)."
players:
  - name: Alice
    hand: [{custom: Wake, type: Sorcery, cost: "{0}", text: "Untap all creatures."}]
    battlefield:
      - custom: Tar
        type: Enchantment
        text: "If a creature would become untapped, put a -1/-1 counter on it instead."
  - {name: Bob, battlefield: [{card: Hill Giant, tapped: true, counters: {stun: 1}}]}
questions:
  - do: [{cast: Wake}, {resolve: all}]
    watch: [{counters: Hill Giant, kind: stun}, {counters: Hill Giant, kind: "-1/-1"}]
    expect: {outcomes: [[0, 0], [1, 1]], chooser: Bob}
---
title: Unread text about tapping
note: "It could stop the event (614.17), so it is reported."
players:
  - name: Alice
    hand: [{custom: Lull, type: Sorcery, cost: "{0}", text: "Tap target creature."}]
    battlefield:
      - {custom: Odd Glue, type: Enchantment, text: "Permanents can't become tapped on weekdays."}
      - Hill Giant
  - {name: Bob}
questions:
  - do: [{cast: {card: Lull, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{tapped: Hill Giant}]
    expect: {outcomes: [[true]], unread: [Odd Glue]}
---
title: Unread text and other events
note: "It is not reported where nothing taps (701.26)."
players:
  - name: Alice
    battlefield: [{custom: Odd Glue, type: Enchantment, text: "Permanents can't become tapped on weekdays."}]
  - {name: Bob}
questions:
  - do: [{gain_life: {player: Alice, amount: 1}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
---
title: The player whose permanent became tapped
note: "That player is its controller, and no other (701.26a)."
players:
  - {name: Alice, battlefield: [Forest]}
  - name: Bob
    battlefield:
      - custom: Toll
        type: Enchantment
        text: "Whenever a land an opponent controls becomes tapped, that player loses 1 life."
questions:
  - {do: [{tap: Forest}, {resolve: all}], watch: [{life: Alice}, {life: Bob}], expect: {outcomes: [[19, 20]]}}
