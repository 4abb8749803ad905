title: Events that a pattern fits
note: A trigger needs every part of its event to fit (603.2), either of two events, or an amount that is large enough.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Tollkeeper
        type: Enchantment
        text: Whenever a creature you control enters or dies, you gain 1 life.
      - custom: Big Hit
        type: Enchantment
        text: If a source would deal 4 or more damage to you, it deals 3 damage to you instead.
      - {custom: Muster, type: Enchantment, text: "Whenever one or more artifacts you control enter, draw a card."}
  - {name: Bob, battlefield: [Savannah Lions]}
questions:
  - {do: [{destroy: Grizzly Bears}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[21]]}}
  - {do: [{destroy: Savannah Lions}, {resolve: all}], watch: [{life: Alice}], expect: {outcomes: [[20]]}}
  - do: [{create: {player: Alice, token: Food, amount: 2}}, {resolve: all}]
    watch: [{drew: Alice}, {life: Alice}]
    expect: {outcomes: [[1, 20]]}
  - {do: [{damage: {amount: 5, source: Savannah Lions, to: Alice}}], watch: [{life: Alice}], expect: {outcomes: [[17]]}}
  - {do: [{damage: {amount: 2, source: Savannah Lions, to: Alice}}], watch: [{life: Alice}], expect: {outcomes: [[18]]}}
---
title: A pattern about some parts of an event
note: Only the named kind of counter is added to (614.1a), and the amount in a pattern may be read from the board.
players:
  - name: Alice
    battlefield: [Hardened Scales, Grizzly Bears, {card: The First Eruption, counters: {lore: 1}}]
questions:
  - do: [{counters: {to: Grizzly Bears, kind: "+1/+1"}}, {counters: {to: Grizzly Bears, kind: charge}}]
    watch: [{counters: Grizzly Bears, kind: "+1/+1"}, {counters: Grizzly Bears, kind: charge}]
    expect: {outcomes: [[2, 1]]}
  - do: [{counters: {to: The First Eruption, kind: lore}}, {resolve: all}]
    watch: [{pool: Alice}, {damage: Grizzly Bears}]
    expect: {outcomes: [[RR, 0]]}
---
title: An unread line is reported for events of its topic
note: It could be a replacement effect (614.1) on the objects or the players involved.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Odd Ward, type: Enchantment, text: "If you would gain life, sing instead of dancing."}
      - {custom: Odd Shield, type: Enchantment, text: Creatures you control rhyme with damage.}
  - Bob
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}], watch: [{life: Alice}], expect: {unread: [Odd Ward]}}
  - do: [{damage: {amount: 1, source: Shock, to: Grizzly Bears}}]
    watch: [{damage: Grizzly Bears}]
    expect: {unread: [Odd Shield]}
---
title: One pattern inside another
note: The inner event of "one or more" (603.2c) is matched like any other.
players:
  - name: Alice
    battlefield:
      - {custom: Muster, type: Enchantment, text: "Whenever one or more creatures die, you gain 1 life."}
      - Grizzly Bears
      - Savannah Lions
questions:
  - do: [{destroy: [Grizzly Bears, Savannah Lions]}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
---
title: An unread line about some objects, or about their controllers
note: It could be a replacement effect (614.1), and is reported only if the event involves what it speaks of.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Odd Bear, type: Creature — Bear, power: 2, toughness: 2, text: Protection from rhymes}
      - {custom: Odd Law, type: Enchantment, text: "If a player would juggle counters, they sing instead."}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Odd Bear}}]
    watch: [{damage: Odd Bear}]
    expect: {unread: [Odd Bear]}
  - do: [{counters: {to: Grizzly Bears, kind: charge}}]
    watch: [{counters: Grizzly Bears, kind: charge}]
    expect: {unread: [Odd Law]}
---
title: The amount of one event does not bear on the other
note: Either event triggers it (603.2), and only the damage needs to be 4 or more.
players:
  - name: Alice
    battlefield:
      - {custom: Diary, type: Enchantment, text: "Whenever you gain life or a source deals 4 or more damage to you, draw a card."}
questions:
  - {do: [{gain_life: {player: Alice, amount: 1}}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{damage: {amount: 2, source: Shock, to: Alice}}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[0]]}}
