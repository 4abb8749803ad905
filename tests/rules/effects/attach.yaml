title: An Aura that was not cast
note: >-
  Its controller chooses what it enchants, among what it can (303.4f, 702.16c). Hexproof is no bar. With nothing, it
  stays (303.4g).
players:
  - {name: Alice, graveyard: [Dead Weight, Curse of Death's Hold], battlefield: [Sol Ring]}
  - {name: Bob, battlefield: [Gladecover Scout, Grizzly Bears, White Knight]}
questions:
  - do: [{enter: {card: Dead Weight, controller: Alice}}]
    watch: [{zone: Gladecover Scout}, {zone: Grizzly Bears}, {zone: Dead Weight}]
    expect: {outcomes: [[graveyard, battlefield, graveyard], [battlefield, graveyard, graveyard]]}
  - do: [{enter: {card: Dead Weight, controller: Alice}}]
    watch: [{count: Bob/Bear}]
    expect: {outcomes: [[0], [1]]}
    best: {min: {count: Bob/Bear}, for: Alice}
    also: {best: {forced: 0}}
  - do: [{enter: {card: Dead Weight, controller: Alice}}]
    watch: [{count: Bob/Bear}]
    expect: {outcomes: [[0], [1]]}
    best: {max: {count: Bob/Bear}, for: Bob}
    also: {best: {forced: 0}}
  - do: [{enter: {card: Curse of Death's Hold, controller: Alice}}]
    watch: [{zone: Gladecover Scout}]
    expect: {outcomes: [[graveyard], [battlefield]]}
---
title: An Aura whose hosts are not understood is reported
players: [{name: Alice, pool: WWWW, hand: [Replenish], graveyard: [Animate Dead, Grizzly Bears]}, Bob]
questions:
  - {do: [{cast: Replenish}, {resolve: all}], watch: [{zone: Grizzly Bears}], expect: {unread: [Animate Dead]}}
---
title: Attaching to the same object does nothing
note: So it gets no new timestamp (701.3b), and a later effect still takes its ability away.
players:
  - {name: Alice, pool: C, battlefield: [Grizzly Bears, {card: Paradise Mantle, attached_to: Grizzly Bears}, Humility]}
  - Bob
questions:
  - do: [{activate: {source: Paradise Mantle, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{could_produce: Grizzly Bears}]
    expect: {outcomes: [[[]]]}
---
title: An Aura with nothing to enchant
note: "It does not enter at all (303.4g)."
players:
  - {name: Alice, hand: [Wild Growth], battlefield: [Sol Ring], graveyard: [Forest]}
  - {name: Bob}
questions:
  - do: [{enter: {card: Wild Growth, controller: Alice}}]
    watch: [{zone: Wild Growth}]
    expect: {outcomes: [[hand]]}
---
title: One of several like tokens
note: "An Aura is on a single one (303.4, 303.4d)."
players:
  - {name: Alice, hand: [Dead Weight]}
  - name: Bob
    battlefield: [{token: Soldier, type: Creature — Soldier, colors: [W], power: 1, toughness: 1, count: 3}]
questions:
  - do: [{enter: {card: Dead Weight, controller: Alice}}]
    watch: [{count: Bob/Soldier}]
    expect: {outcomes: [[2]]}
---
title: Moving an Equipment
note: >-
  It leaves the old creature for the new (701.3a). It does not move to what it cannot equip (701.3b, 301.5, 702.16d).
players:
  - name: Alice
    hand: [{custom: Refit, type: Sorcery, cost: "{0}", text: "Attach target Equipment to target permanent."}]
    battlefield:
      - Hill Giant
      - Grizzly Bears
      - {card: Darksteel Plate, attached_to: Hill Giant}
      - Tel-Jilad Chosen
      - Forest
  - {name: Bob}
questions:
  - do:
      - {cast: {card: Refit, targets: [Darksteel Plate, Grizzly Bears]}}
      - {resolve: all}
      - {destroy: [Hill Giant, Grizzly Bears]}
    watch: [{zone: Hill Giant}, {zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard, battlefield]]}
  - do: [{cast: {card: Refit, targets: [Darksteel Plate, Tel-Jilad Chosen]}}, {resolve: all}, {destroy: Hill Giant}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
  - do: [{cast: {card: Refit, targets: [Darksteel Plate, Forest]}}, {resolve: all}, {destroy: Hill Giant}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
  - do: [{cast: {card: Refit, targets: [Darksteel Plate, Hill Giant]}}, {resolve: all}, {destroy: Hill Giant}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
---
title: Moving an Aura
note: "It does not move to what it cannot enchant (303.4j, 701.3)."
players:
  - name: Alice
    hand: [{custom: Rebind, type: Sorcery, cost: "{0}", text: "Attach target Aura to target permanent."}]
    battlefield: [Hill Giant, Grizzly Bears, {card: Dead Weight, attached_to: Hill Giant}, Forest]
  - {name: Bob}
questions:
  - do: [{cast: {card: Rebind, targets: [Dead Weight, Forest]}}, {resolve: all}]
    watch: [{zone: Dead Weight}]
    expect: {outcomes: [[battlefield]]}
  - do: [{cast: {card: Rebind, targets: [Dead Weight, Grizzly Bears]}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard]]}
---
title: Enchant and protection are read for their own permanents
note: "\"You\" is the Aura's controller (303.4f), and the chosen colour is the creature's (702.16c)."
players:
  - name: Alice
    hand:
      - custom: Own Burden
        type: Enchantment — Aura
        text: "Enchant creature you control\nEnchanted creature gets -5/-5."
        colors: [B]
    battlefield: [Hill Giant, {card: Voice of All, chosen: {color: B}}]
  - {name: Bob, battlefield: [Grizzly Bears]}
questions:
  - do: [{enter: {card: Own Burden, controller: Alice}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
---
title: Only what is named, and still there
note: "Other Equipment stays where it is, and a creature that has left cannot be equipped (701.3b)."
players:
  - name: Alice
    hand:
      - {custom: Refit, type: Sorcery, cost: "{0}", text: "Attach target Equipment to target creature."}
      - custom: Lose It
        type: Sorcery
        cost: "{0}"
        text: "Exile target creature. Attach target Equipment to that creature."
    battlefield: [Hill Giant, Grizzly Bears, {card: Darksteel Plate, attached_to: Hill Giant}, Bonesplitter]
  - {name: Bob}
questions:
  - do:
      - {cast: {card: Refit, targets: [Bonesplitter, Grizzly Bears]}}
      - {resolve: all}
      - {destroy: [Hill Giant, Grizzly Bears]}
    watch: [{zone: Hill Giant}, {zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield, graveyard]]}
  - do: [{cast: {card: Lose It, targets: [Grizzly Bears, Darksteel Plate]}}, {resolve: all}, {destroy: Hill Giant}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[battlefield]]}
---
title: An Aura that enters, and a player's protection
note: >-
  It cannot enchant a player who has protection from it, so another must be chosen (303.4f, 702.16c). A card in the
  hand protects nobody, and neither does an effect whose condition is false.
players:
  - name: Alice
    battlefield: [Llanowar Elves]
    graveyard: [Curse of Death's Hold]
    hand: [{custom: Spare Ward, type: Enchantment, text: "You have protection from black."}]
  - name: Bob
    battlefield:
      - Gladecover Scout
      - custom: Black Ward
        type: Enchantment
        text: "As long as you have 20 or more life, you have protection from black."
      - {custom: Red Ward, type: Enchantment, text: "You have protection from red."}
questions:
  - do: [{enter: {card: Curse of Death's Hold, controller: Alice}}]
    watch: [{zone: Curse of Death's Hold}, {zone: Llanowar Elves}, {zone: Gladecover Scout}]
    expect: {outcomes: [[battlefield, graveyard, battlefield]]}
    also: {unread: []}
  - do: [{lose_life: {player: Bob, amount: 1}}, {enter: {card: Curse of Death's Hold, controller: Bob}}]
    watch: [{zone: Llanowar Elves}, {zone: Gladecover Scout}]
    expect: {outcomes: [[graveyard, battlefield], [battlefield, graveyard]]}
---
title: A player's protection that is in doubt
note: "It is reported only for an Aura that could enchant that player (303.4f, 702.16c)."
players:
  - {name: Alice, graveyard: [Curse of Death's Hold, Wild Growth], battlefield: [Forest]}
  - name: Bob
    battlefield:
      - Forest
      - custom: Crown Ward
        type: Enchantment
        text: "As long as you control a Forest or you're the monarch, you have protection from black."
questions:
  - do: [{enter: {card: Curse of Death's Hold, controller: Alice}}]
    watch: [{zone: Curse of Death's Hold}]
    expect: {outcomes: [[battlefield]]}
    also: {assumed: [{card: Crown Ward}]}
  - do: [{enter: {card: Wild Growth, controller: Alice}}]
    watch: [{zone: Wild Growth}]
    expect: {outcomes: [[battlefield]]}
    also: {unread: [], assumed: []}
---
title: A creature and an Aura that enter together
note: "Only the Aura is attached to something, and its own controller chooses what (303.4f)."
players:
  - {name: Alice, pool: WWWWWW, hand: [Open the Vaults], graveyard: [Ornithopter], battlefield: [Soul Warden]}
  - {name: Bob, graveyard: [Dead Weight], battlefield: [Hill Giant]}
questions:
  - do: [{cast: Open the Vaults}, {resolve: all}]
    watch: [{count: Alice/Soul Warden}, {life: Alice}]
    expect: {outcomes: [[0, 21], [1, 21]]}
    best: {min: {count: Alice/Soul Warden}, for: Bob}
    also: {best: {forced: 0}}
---
title: Protection from all but one colour
note: "An Aura of that colour may enchant the creature or the player (303.4f, 702.16c)."
players:
  - {name: Alice, graveyard: [Dead Weight, Curse of Death's Hold]}
  - name: Bob
    battlefield:
      - custom: Shade Ward
        type: Creature
        power: 1
        toughness: 1
        text: "Protection from nonblack\nYou have protection from nonblack."
questions:
  - do: [{enter: {card: Dead Weight, controller: Alice}}]
    watch: [{zone: Shade Ward}]
    expect: {outcomes: [[graveyard]]}
  - do: [{enter: {card: Curse of Death's Hold, controller: Alice}}]
    watch: [{zone: Shade Ward}]
    expect: {outcomes: [[graveyard], [battlefield]]}
---
title: A Curse cannot enter on a player with protection from everything
note: Bob is no legal choice (303.4f, 702.16j), so it enchants Alice.
players:
  - {name: Alice, battlefield: [Llanowar Elves], graveyard: [Curse of Death's Hold]}
  - name: Bob
    battlefield: [Gladecover Scout, {custom: Ward, type: Enchantment, text: You have protection from everything.}]
questions:
  - do: [{enter: {card: Curse of Death's Hold, controller: Alice}}]
    watch: [{zone: Llanowar Elves}, {zone: Gladecover Scout}]
    expect: {outcomes: [[graveyard, battlefield]]}
---
title: Equip planeswalker
note: It is attached as though that were a creature (702.6e).
players: [{name: Alice, battlefield: [{card: "Luxior, Giada's Gift", id: sword}, Jace Beleren], pool: C}]
questions:
  - do:
      - {activate: {source: sword, ability: 1, targets: [Jace Beleren]}}
      - {resolve: all}
      - {damage: {amount: 1, source: Shock, to: Jace Beleren}}
    watch: [{damage: Jace Beleren}]
    expect: {outcomes: [[1]]}
---
title: Only a creature can be equipped
note: An effect that tries anything else leaves the Equipment where it is (301.5, 701.3b).
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Jace Beleren
      - Forest
      - custom: Plate
        type: Artifact - Equipment
        attached_to: Grizzly Bears
        text: "Equipped creature has indestructible.\n{0}: Attach this Equipment to target permanent."
      - {custom: Magnet, type: Artifact, text: "{0}: Attach target Equipment to target permanent."}
questions:
  - do: [{activate: {source: Plate, targets: [Forest]}}, {resolve: all}, {destroy: Grizzly Bears}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield]]}
    also: {unread: []}
  - do: [{activate: {source: Magnet, targets: [Plate, Jace Beleren]}}, {resolve: all}, {destroy: Grizzly Bears}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield]]}
    also: {unread: []}
---
title: An Aura that stays in the graveyard is not reported
note: Only one that enters needs something to enchant (303.4f).
players: [{name: Alice, pool: BBBB, hand: [Zombify], graveyard: [Animate Dead, Grizzly Bears]}, Bob]
questions:
  - do: [{cast: {card: Zombify, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}]
    expect: {outcomes: [[battlefield]]}
    also: {unread: []}
