title: Only a counter that names a keyword gives one
note: An indestructible counter does (122.1b), and a charge counter does not.
players:
  - name: Alice
    battlefield: [{card: Grizzly Bears, counters: {indestructible: 1}}, {card: Hill Giant, counters: {charge: 1}}]
questions:
  - do: [{destroy: [Grizzly Bears, Hill Giant]}]
    watch: [{zone: Grizzly Bears}, {zone: Hill Giant}]
    expect: {outcomes: [[battlefield, graveyard]]}
