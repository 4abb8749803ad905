title: Drawing
note: >-
  Cards come off the top (121.1). A player who draws from too few loses (121.4), and has drawn only what was there.
players:
  - {name: Alice, library: [Forest, Island]}
  - {name: Bob}
questions:
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{zone: Forest}, {zone: Island}, {drew: Alice}, {lost: Alice}]
    expect: {outcomes: [[hand, library, 1, false]]}
  - do: [{draw: {player: Alice, amount: 3}}]
    watch: [{drew: Alice}, {lost: Alice}]
    expect: {outcomes: [[2, true]]}
---
title: A commander that is drawn is reported
note: It could go to the command zone instead (903.9b).
players: [{name: Alice, commanders: [Isamaru], library: [Forest, Isamaru]}, Bob]
questions:
  - {do: [{draw: {player: Alice, amount: 1}}], watch: [{hand: Alice}], expect: {outcomes: [[1]]}}
  - {do: [{draw: {player: Alice, amount: 2}}], watch: [{hand: Alice}], expect: {unread: ["Isamaru, Hound of Konda"]}}
---
title: One card at a time
note: "Each draw is replaced on its own (121.2, 121.6b), even from an empty library (121.6a)."
players:
  - {name: Alice, library: 3, battlefield: [Laboratory Maniac, Thought Reflection]}
  - {name: Bob}
questions:
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{hand: Alice}, {result: game}]
    expect: {outcomes: [[2, ongoing]]}
  - do: [{draw: {player: Alice, amount: 2}}]
    watch: [{hand: Alice}, {result: game}]
    expect: {outcomes: [[3, Alice]]}
  - do: [{draw: {player: Bob, amount: 2}}]
    watch: [{hand: Bob}, {hand: Alice}]
    expect: {outcomes: [[2, 0]]}
---
title: The number drawn comes first
note: "An effect on the instruction applies before those on each draw (121.2a, 616.1g)."
players:
  - {name: Alice, battlefield: [Alms Collector]}
  - {name: Bob, battlefield: [Thought Reflection, Notion Thief]}
questions:
  - do: [{draw: {player: Bob, amount: 3}}]
    watch: [{hand: Bob}, {hand: Alice}]
    expect: {outcomes: [[4, 0]]}
  - do: [{draw: {player: Alice, amount: 3}}]
    watch: [{hand: Bob}, {hand: Alice}]
    expect: {outcomes: [[3, 3]]}
---
title: The drawing player orders the effects
note: "They are the affected player (616.1)."
players:
  - {name: Alice, battlefield: [Notion Thief]}
  - {name: Bob, battlefield: [Thought Reflection]}
questions:
  - do: [{draw: {player: Bob, amount: 1}}]
    watch: [{hand: Alice}, {hand: Bob}]
    expect: {outcomes: [[1, 0], [2, 0]], chooser: Bob}
---
title: A limit on draws
note: "It applies card by card, to those players, while it is in force (121.2b)."
players:
  - name: Alice
    battlefield:
      - "Narset, Parter of Veils"
      - custom: Night Seal
        type: Enchantment
        text: "As long as you control a Swamp, each player can't draw more than one card each turn."
    hand: [Spirit of the Labyrinth]
  - {name: Bob, library: 9}
questions:
  - do: [{draw: {player: Alice, amount: 3}}, {draw: {player: Bob, amount: 3}}]
    watch: [{drew: Alice}, {drew: Bob}]
    expect: {outcomes: [[3, 1]]}
  - do: [{enter: {card: Swamp, controller: Alice}}, {draw: {player: Alice, amount: 3}}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[1]]}
  - do: [{draw: {player: Bob, amount: 1}}, {mill: {player: Bob, amount: 2}}]
    watch: [{graveyard: Bob}]
    expect: {outcomes: [[2]]}
---
title: A limit on draws that is in doubt
note: "Its condition was not read, so a draw reports it (121.2b)."
players:
  - name: Alice
    battlefield:
      - custom: Moon Seal
        type: Enchantment
        text: "As long as the moon is full, each player can't draw more than one card each turn."
  - {name: Bob}
questions:
  - do: [{draw: {player: Alice, amount: 2}}]
    watch: [{drew: Alice}]
    expect: {outcomes: [[2]], unread: [Moon Seal]}
  - do: [{mill: {player: Alice, amount: 2}}]
    watch: [{graveyard: Alice}]
    expect: {outcomes: [[2]]}
---
title: The first draw of the draw step
note: "Only the first escapes the effect (504.1, 121.2)."
players:
  - {name: Alice, battlefield: [Teferi's Ageless Insight]}
  - {name: Bob}
turn: {step: draw}
questions:
  - do: [{draw: {player: Alice, amount: 2}}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[3]]}
---
title: A draw in the upkeep
note: "It is not the first of the draw step (504.1)."
players:
  - {name: Alice, battlefield: [Teferi's Ageless Insight]}
  - {name: Bob}
turn: {step: upkeep}
questions:
  - do: [{draw: {player: Alice, amount: 1}}, {begin: {step: draw, player: Alice}}, {draw: {player: Alice, amount: 1}}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[3]]}
---
title: Dredge
note: "It is optional, works from its owner's graveyard (702.52a), and needs enough cards in the library (702.52b)."
players:
  - {name: Alice, graveyard: [Stinkweed Imp], library: 5}
  - {name: Bob, graveyard: [Golgari Thug], library: 3, hand: [Darkblast]}
questions:
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{zone: Stinkweed Imp}, {library: Alice}]
    expect: {outcomes: [[hand, 0], [graveyard, 4]]}
  - do: [{draw: {player: Bob, amount: 1}}]
    watch: [{zone: Golgari Thug}, {library: Bob}]
    expect: {outcomes: [[graveyard, 2]]}
---
title: Milling
note: >-
  The top cards go to the graveyard (701.17, 701.17a), as many as there are (701.17b). Every player told to mill does
  so.
players:
  - name: Alice
    battlefield: [Bruvac the Grandiloquent]
    library: 9
    hand: [{custom: Low Tide, type: Sorcery, cost: "{0}", text: "Each player mills two cards."}]
  - {name: Bob, library: 5}
questions:
  - do: [{mill: {player: Alice, amount: 2}}, {mill: {player: Bob, amount: 2}}]
    watch: [{graveyard: Alice}, {graveyard: Bob}]
    expect: {outcomes: [[2, 4]]}
  - do: [{mill: {player: Bob, amount: 3}}]
    watch: [{graveyard: Bob}, {lost: Bob}]
    expect: {outcomes: [[5, false]]}
  - do: [{cast: Low Tide}, {resolve: all}]
    watch: [{library: Alice}, {library: Bob}]
    expect: {outcomes: [[7, 1]]}
  - do: [{draw: {player: Bob, amount: 2}}]
    watch: [{hand: Bob}, {graveyard: Bob}]
    expect: {outcomes: [[2, 0]]}
---
title: The player who draws
note: "\"That player\" is the one who drew (121.1)."
players:
  - {name: Alice, battlefield: [Underworld Dreams]}
  - {name: Bob}
questions:
  - do: [{draw: {player: Bob, amount: 2}}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[18, 20]]}
---
title: Unread text about libraries
note: "It could replace the event (614.1), so it is reported for that kind of event only."
players:
  - name: Alice
    battlefield:
      - {custom: Odd Book, type: Enchantment, text: "Players draw only on weekdays."}
      - {custom: Odd Mill, type: Enchantment, text: "Players mill only on weekdays."}
  - {name: Bob}
questions:
  - do: [{draw: {player: Alice, amount: 1}}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[1]], unread: [Odd Book]}
  - do: [{mill: {player: Alice, amount: 1}}]
    watch: [{graveyard: Alice}]
    expect: {outcomes: [[1]], unread: [Odd Mill]}
---
title: An effect on the number of cards drawn
note: "It replaces an instruction to draw (121.2a), and no other event of that size."
players:
  - {name: Alice, battlefield: [Alms Collector]}
  - {name: Bob}
questions:
  - do: [{gain_life: {player: Bob, amount: 3}}]
    watch: [{life: Bob}, {hand: Alice}]
    expect: {outcomes: [[23, 0]]}
