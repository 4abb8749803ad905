title: Sacrificing what forbids a mana ability allows it
note: 601.2g, 605.3a, 602.5. The Tower makes two by sacrificing the Ouphe, and only then can Sol Ring make two.
players:
  - name: Alice
    battlefield: [Phyrexian Tower, Collector Ouphe, Sol Ring]
    hand: [Juggernaut]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{4}"}
    also:
      payable: true
      more: false
      unread: []
      ways: [{activations: [{card: Phyrexian Tower, makes: {B: 2}}, {card: Sol Ring, makes: {C: 2}}], used_up: 1}]
  - can_pay: {player: Alice, cost: "{5}"}
    also: {payable: false, unread: []}
  - do: [{cast: Juggernaut}, {resolve: all}]
    watch: [{zone: Juggernaut}, {zone: Collector Ouphe}, {tapped: Sol Ring}]
    expect: {outcomes: [[battlefield, graveyard, true]]}
  - do: [{pay: {player: Alice, cost: "{1}"}}]
    watch: [{pool: Alice}, {tapped: Sol Ring}]
    expect: {outcomes: [[{}, false], [B, false]]}
---
title: A payment that needs an enabling activation is listed beside those that do not
note: 601.2g. The Tower makes one beside three Wastes, or two beside two Wastes or Sol Ring.
players:
  - name: Alice
    battlefield: [Phyrexian Tower, Collector Ouphe, Sol Ring, 3 Wastes]
  - name: Bob
questions:
  - do: [{pay: {player: Alice, cost: "{4}"}}]
    watch: [{zone: Collector Ouphe}, {tapped: Sol Ring}]
    expect: {outcomes: [[battlefield, false], [graveyard, false], [graveyard, true]]}
---
title: A land is tapped before or after the effect on its types ends
note: 601.2g, 305.7. Each Tundra makes red while the Magus is there, and white or blue once it is gone.
players:
  - name: Alice
    battlefield: [Ashnod's Altar, Magus of the Moon, 2 Tundra]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{W}"}
    also: {payable: true, unread: []}
  - can_pay: {player: Alice, cost: "{2}{R}{W}"}
    also:
      unread: []
      ways: [{activations: [{card: Tundra, makes: {R: 1}}, {card: Ashnod's Altar}, {card: Tundra, makes: {W: 1}}]}]
  - can_pay: {player: Alice, cost: "{R}{W}{U}"}
    also: {payable: false, unread: []}
---
title: Sacrificing a replacement effect enlarges a mana ability
note: 601.2g, 614.1a. The Sphere and the Ironworks make two each, and the Tomb two once the Sphere is gone.
players:
  - name: Alice
    battlefield: [Krark-Clan Ironworks, Damping Sphere, Ancient Tomb]
  - name: Bob
questions:
  - do: [{pay: {player: Alice, cost: "{6}"}}]
    watch: [{life: Alice}, {graveyard: Alice}]
    expect: {outcomes: [[18, 2]]}
  - can_pay: {player: Alice, cost: "{7}"}
    also: {payable: false, unread: []}
---
title: A card sacrificed for mana is in the graveyard for the next ability
note: 601.2g, 605.3b.
players:
  - name: Alice
    battlefield: [Skirk Prospector, Corrupted Grafstone]
  - name: Bob
    battlefield: [2 Blood Pet, Deathbloom Ritualist]
questions:
  - can_pay: {player: Alice, cost: "{R}{R}"}
    also: {payable: true, unread: []}
  - can_pay: {player: Alice, cost: "{R}{G}"}
    also: {payable: false, unread: []}
  - do: [{pay: {player: Bob, cost: "{G}"}}]
    watch: [{pool: Bob}, {graveyard: Bob}]
    expect: {outcomes: [[B, 1]]}
  - can_pay: {player: Bob, cost: "{B}{B}{G}{G}"}
    also: {payable: true, unread: []}
  - can_pay: {player: Bob, cost: "{G}{G}{G}"}
    also: {payable: false, unread: []}
---
title: A land sacrificed for mana gives abilities from the graveyard
note: 601.2g, 113.6b. With the Portal in the graveyard, the Swamp taps for white.
players:
  - name: Alice
    battlefield: [Squandered Resources, Riftstone Portal, Swamp]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{C}{C}{W}"}
    also: {payable: true, unread: []}
---
title: A counter put on as a cost gives a mana ability
note: 601.2g, 613.1f. Rishkar has no counter, and the Wall's own ability is once each turn.
players:
  - name: Alice
    battlefield: [Wall of Roots, "Rishkar, Peema Renegade"]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{2}"}
    also: {payable: true, unread: []}
  - can_pay: {player: Alice, cost: "{3}"}
    also: {payable: false, unread: []}
---
title: Life gained or lost for mana changes an amount of mana
note: 601.2g. The Sanctum goes after the Talisman and before the Tomb, for 1 + 4 + 2.
players:
  - name: Alice
    life: 3
    battlefield: [Pristine Talisman, Sanctum of the Sun, Ancient Tomb]
  - name: Bob
    life: 3
    battlefield: [Ancient Tomb, Sanctum of the Sun]
questions:
  - do: [{pay: {player: Alice, cost: "{7}"}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[2]]}
  - can_pay: {player: Alice, cost: "{8}"}
    also: {payable: false, unread: []}
  - can_pay: {player: Bob, cost: "{5}"}
    also: {unread: [], ways: [{activations: [{card: Sanctum of the Sun}, {card: Ancient Tomb}]}]}
  - do: [{pay: {player: Bob, cost: "{5}"}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[1]]}
---
title: Life gained for mana can be paid
note: 601.2g, 119.4. Alice goes to 9 life and pays it all. Bob goes to 2, which a Phyrexian symbol takes.
players:
  - name: Alice
    life: 8
    battlefield: [Treasonous Ogre, Pristine Talisman]
  - name: Bob
    life: 1
    battlefield: [Pristine Talisman]
questions:
  - can_pay: {player: Alice, cost: "{4}"}
    also: {payable: true, unread: [], ways: [{life: 8}]}
  - can_pay: {player: Alice, cost: "{5}"}
    also: {payable: false, unread: []}
  - can_pay: {player: Bob, cost: "{W/P}"}
    also: {payable: true, unread: []}
  - do: [{pay: {player: Bob, cost: "{W/P}"}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[0]]}
---
title: A permanent that untaps as a cost can be tapped again
note: 601.2g, 107.6. Sol Ring pays for the untap, which makes one mana, and the Rite's ability makes another.
players:
  - name: Alice
    battlefield: [{card: Pili-Pala, tapped: true}, Sol Ring, Cryptolith Rite]
  - name: Bob
    battlefield: [{card: Pili-Pala, tapped: true}, Sol Ring]
questions:
  - can_pay: {player: Alice, cost: "{G}{G}"}
    also: {payable: true, unread: []}
  - can_pay: {player: Alice, cost: "{3}"}
    also: {payable: false, unread: []}
  - can_pay: {player: Bob, cost: "{G}{G}"}
    also: {payable: false, unread: []}
---
title: An ability that an earlier one shrinks may still make enough
note: 601.2g, 700.5. A Blood Pet pays for Nykthos with the Swamp, which leaves a devotion of 4. The other Pets make 2.
players:
  - name: Alice
    battlefield: ["Nykthos, Shrine to Nyx", 3 Blood Pet, Black Knight, Swamp]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{6}"}
    also: {payable: true, unread: []}
  - can_pay: {player: Alice, cost: "{7}"}
    also: {payable: false, unread: []}
---
title: Mana that was made first pays for X in a mana ability
note: 601.2g, 107.3a.
players:
  - name: Alice
    battlefield: [Wizard's Rockets, 2 Wastes]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{W}{U}"}
    also: {payable: true, unread: []}
  - can_pay: {player: Alice, cost: "{3}"}
    also: {payable: false, unread: []}
---
title: Like Treasures that each trigger an ability are one payment
note: 601.2g, 603.2. Five are sacrificed, whichever they are and whatever they make.
players:
  - name: Alice
    battlefield: [6 Treasure, Mirkwood Bats]
    hand: [Mulldrifter]
  - name: Bob
questions:
  - do: [{cast: Mulldrifter}, {resolve: all}]
    watch: [{life: Bob}, {count: Alice/Treasure}]
    expect: {outcomes: [[15, 1]]}
---
title: Sources that only count each other leave a refusal exact
note: 118.3. The lands make 1 + 1 + 1 + 1 + 1 + 1, the Opal, Elves and Talisman one each, and the Treasures three.
players:
  - name: Alice
    battlefield:
      [Mana Confluence, Reflecting Pool, Gaea's Cradle, Urza's Tower, 2 Forest, Mox Opal, Llanowar Elves,
       Pristine Talisman, 3 Treasure]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{13}"}
    also: {payable: false, unread: [], missing: "It needs 13 mana in all, and the board can make only 12."}
---
title: A search that is cut off names the card
note: 601.2g. Any of the ten lands could be tapped before the Magus goes, and those orders pass the limit.
players:
  - name: Alice
    battlefield:
      [Ashnod's Altar, Magus of the Moon, Tundra, Bayou, Taiga, Savannah, Badlands, Plateau, Scrubland,
       Tropical Island, Volcanic Island, Underground Sea]
  - name: Bob
questions:
  - can_pay: {player: Alice, cost: "{W}{U}{R}"}
    also: {payable: true, unread: [{card: Ashnod's Altar}]}
  - do: [{pay: {player: Alice, cost: "{13}"}}]
    also: {legal: false, unread: [{card: Ashnod's Altar}]}
