title: The results of plain damage
note: >-
  A player loses life (120.3a), a creature has it marked (120.3e), a planeswalker loses loyalty (120.3c) and a battle
  defense (120.3h). Nothing else can be dealt any (120.1).
players:
  - {name: Alice, battlefield: [Grizzly Bears]}
  - name: Bob
    battlefield:
      - Hill Giant
      - {card: Jace Beleren, counters: {loyalty: 3, defense: 4}}
      - {card: Invasion of Zendikar, counters: {defense: 3, loyalty: 4}}
      - Sol Ring
questions:
  - do:
      - damage: {amount: 2, source: Grizzly Bears, to: [Bob, Hill Giant, Jace Beleren, Invasion of Zendikar, Sol Ring]}
    watch:
      - {life: Bob}
      - {poison: Bob}
      - {life: Alice}
      - {damage: Hill Giant}
      - {counters: Hill Giant, kind: "-1/-1"}
      - {counters: Jace Beleren, kind: loyalty}
      - {counters: Jace Beleren, kind: defense}
      - {damage: Jace Beleren}
      - {counters: Invasion of Zendikar, kind: defense}
      - {counters: Invasion of Zendikar, kind: loyalty}
      - {damage: Sol Ring}
    expect: {outcomes: [[18, 0, 20, 2, 0, 1, 4, 0, 1, 4, 0]]}
---
title: Infect, wither and toxic
note: >-
  Infect gives a player poison (120.3b), and both it and wither give a creature counters (120.3d). Toxic adds poison to
  combat damage to a player only (120.3g).
players:
  - {name: Alice, battlefield: [Glistener Elf, Boggart Ram-Gang, Bilious Skulldweller]}
  - {name: Bob, battlefield: [Colossal Dreadmaw, Jace Beleren]}
questions:
  - do: [{damage: {amount: 2, source: Glistener Elf, to: [Bob, Colossal Dreadmaw, Jace Beleren]}}]
    watch:
      - {life: Bob}
      - {poison: Bob}
      - {damage: Colossal Dreadmaw}
      - {counters: Colossal Dreadmaw, kind: "-1/-1"}
      - {counters: Colossal Dreadmaw, kind: poison}
      - {counters: Jace Beleren, kind: "-1/-1"}
    expect: {outcomes: [[20, 2, 0, 2, 0, 0]]}
  - do: [{damage: {amount: 3, source: Boggart Ram-Gang, to: [Bob, Colossal Dreadmaw]}}]
    watch: [{life: Bob}, {poison: Bob}, {damage: Colossal Dreadmaw}, {counters: Colossal Dreadmaw, kind: "-1/-1"}]
    expect: {outcomes: [[17, 0, 0, 3]]}
  - do: [{damage: {amount: 2, source: Bilious Skulldweller, to: [Bob, Jace Beleren], combat: true}}]
    watch: [{life: Bob}, {poison: Bob}, {counters: Jace Beleren, kind: poison}, {zone: Jace Beleren}]
    expect: {outcomes: [[18, 1, 0, battlefield]]}
  - do: [{damage: {amount: 2, source: Bilious Skulldweller, to: Bob}}]
    watch: [{life: Bob}, {poison: Bob}]
    expect: {outcomes: [[18, 0]]}
  - do: [{damage: {amount: 1, source: Bilious Skulldweller, to: Colossal Dreadmaw}}]
    watch: [{zone: Colossal Dreadmaw}]
    expect: {outcomes: [[graveyard]]}
---
title: Toxic twice
note: "The total toxic value adds up every instance, equal or not (120.3g, 702.164b)."
players:
  - name: Alice
    battlefield:
      - Bilious Skulldweller
      - {custom: Venom Banner, type: Enchantment, text: "Creatures you control have toxic 1."}
  - {name: Bob}
questions:
  - do: [{damage: {amount: 1, source: Bilious Skulldweller, to: Bob, combat: true}}]
    watch: [{poison: Bob}]
    expect: {outcomes: [[2]]}
---
title: Lifelink
note: >-
  The source's controller gains the life (120.3f), once for each source (702.15e), and for each of several like tokens
  dealt damage. Deathtouch destroys (702.2b). No damage to an artifact means no gain (120.1).
players:
  - {name: Alice, battlefield: [Vampire Nighthawk, Child of Night, Cleric Class]}
  - name: Bob
    battlefield:
      - {token: Soldier, type: Creature — Soldier, colors: [W], power: 1, toughness: 1, count: 3}
      - Colossal Dreadmaw
      - Sol Ring
questions:
  - do: [{damage: {amount: 2, source: Vampire Nighthawk, to: [Bob, Colossal Dreadmaw]}}]
    watch: [{life: Alice}, {zone: Colossal Dreadmaw}]
    expect: {outcomes: [[25, graveyard]]}
    also: {assumed: []}
  - do: [{damage: [{amount: 2, source: Vampire Nighthawk, to: Bob}, {amount: 2, source: Child of Night, to: Bob}]}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[26, 16]]}
  - do: [{damage: {amount: 2, source: Child of Night, to: Sol Ring}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: Lifelink and a life total with a floor
note: "The whole damage event happens at once, so Worship sees the total after the gain (120.4d)."
players:
  - {name: Alice, life: 2, battlefield: [Worship, Child of Night]}
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do:
      - damage:
          - {amount: 5, source: Hill Giant, to: Alice, combat: true}
          - {amount: 2, source: Child of Night, to: Bob, combat: true}
    watch: [{life: Alice}]
    expect: {outcomes: [[1]]}
---
title: Redirection
note: >-
  The damage goes to the new recipient, and stays combat damage. If that cannot be dealt damage, the effect does nothing
  (614.9).
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - custom: Decoy
        type: Artifact
        text: "All damage that would be dealt to you is dealt to this artifact instead."
  - {name: Bob, battlefield: [Colossal Dreadmaw, {card: Pariah, attached_to: Colossal Dreadmaw}]}
questions:
  - do: [{damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}]
    watch: [{life: Bob}, {damage: Colossal Dreadmaw}]
    expect: {outcomes: [[20, 3]]}
  - do: [{damage: {amount: 3, source: Shock, to: Alice}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[17]]}
---
title: Redirection from like tokens
note: "Each of three tokens would be dealt 2, and all 6 go to the Giant (614.9)."
players:
  - {name: Alice, pool: RR, hand: [Pyroclasm]}
  - name: Bob
    battlefield:
      - {token: Soldier, type: Creature — Soldier, colors: [W], power: 1, toughness: 1, count: 3}
      - custom: Tall Guard
        type: Creature — Giant
        power: 2
        toughness: 20
        text: >-
          All damage that would be dealt to you and other permanents you control is dealt to this creature instead.
questions:
  - do: [{cast: Pyroclasm}, {resolve: all}]
    watch: [{count: Bob/Soldier}, {damage: Tall Guard}]
    expect: {outcomes: [[3, 8]]}
---
title: Lifelink against like tokens
note: "Damage to three tokens is three times the damage, and as much life (120.3f)."
players:
  - name: Alice
    battlefield:
      - custom: Leech Cloud
        type: Creature — Leech
        power: 0
        toughness: 5
        text: "Lifelink\n{T}: This creature deals 1 damage to each creature your opponents control."
  - name: Bob
    battlefield: [{token: Soldier, type: Creature — Soldier, colors: [W], power: 1, toughness: 1, count: 3}]
questions:
  - do: [{activate: Leech Cloud}, {resolve: all}]
    watch: [{life: Alice}, {count: Bob/Soldier}]
    expect: {outcomes: [[23, 0]]}
---
title: Who is in combat
note: >-
  Whatever deals or is dealt combat damage is attacking if the active player controls it, and blocking if not (510.1).
players:
  - name: Alice
    battlefield:
      - Dolmen Gate
      - Hill Giant
      - custom: Trench
        type: Enchantment
        text: "Prevent all damage that would be dealt to blocking creatures you control."
  - name: Bob
    battlefield:
      - Dolmen Gate
      - Colossal Dreadmaw
      - custom: Pike Wall
        type: Enchantment
        text: "If a blocking creature would deal damage to a permanent or player, it deals double that damage instead."
questions:
  - do: [{damage: {amount: 1, source: Colossal Dreadmaw, to: Hill Giant, combat: true}}]
    watch: [{damage: Hill Giant}]
    expect: {outcomes: [[0]]}
  - do: [{damage: {amount: 2, source: Hill Giant, to: Colossal Dreadmaw, combat: true}}]
    watch: [{damage: Colossal Dreadmaw}]
    expect: {outcomes: [[2]]}
  - do: [{damage: {amount: 2, source: Colossal Dreadmaw, to: Alice, combat: true}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[16]]}
  - do: [{damage: {amount: 2, source: Colossal Dreadmaw, to: [Alice, Hill Giant]}}]
    watch: [{life: Alice}, {damage: Hill Giant}]
    expect: {outcomes: [[18, 2]]}
---
title: Counters from damage and "if an effect would"
note: "Combat damage is no effect, so Doubling Season leaves its counters alone (614.16)."
players:
  - {name: Alice, battlefield: [Glistener Elf]}
  - {name: Bob, battlefield: [Doubling Season, Colossal Dreadmaw]}
questions:
  - do: [{damage: {amount: 1, source: Glistener Elf, to: Colossal Dreadmaw, combat: true}}]
    watch: [{counters: Colossal Dreadmaw, kind: "-1/-1"}]
    expect: {outcomes: [[1]]}
  - do: [{damage: {amount: 1, source: Glistener Elf, to: Colossal Dreadmaw}}]
    watch: [{counters: Colossal Dreadmaw, kind: "-1/-1"}]
    expect: {outcomes: [[2]]}
---
title: Damage is remembered
note: "Kumano exiles only what it damaged (120.1, 614.1a)."
players:
  - {name: Alice, battlefield: ["Kumano, Master Yamabushi"]}
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{damage: {amount: 3, source: Kumano, to: Hill Giant}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[exile]]}
  - do: [{damage: {amount: 3, source: Shock, to: Hill Giant}}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[graveyard]]}
---
title: Commander damage
note: "Only combat damage from a commander counts towards 21 (903.10a)."
players:
  - {name: Alice, commanders: ["Isamaru, Hound of Konda"], battlefield: ["Isamaru, Hound of Konda", Hill Giant]}
  - {name: Bob, life: 40}
questions:
  - do:
      - {damage: {amount: 11, source: Isamaru, to: Bob, combat: true}}
      - {damage: {amount: 10, source: Isamaru, to: Bob, combat: true}}
    watch: [{lost: Bob}]
    expect: {outcomes: [[true]]}
  - do:
      - {damage: {amount: 20, source: Isamaru, to: Bob, combat: true}}
      - {damage: {amount: 1, source: Isamaru, to: Bob}}
      - {damage: {amount: 1, source: Hill Giant, to: Bob, combat: true}}
    watch: [{lost: Bob}]
    expect: {outcomes: [[false]]}
---
title: The source, the recipient and its player
note: "An effect can name each party to the damage, and the recipient's side orders the effects (616.1)."
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - Crumbling Sanctuary
      - custom: Thorn Field
        type: Enchantment
        text: "Whenever a creature is dealt damage, that creature's controller loses 1 life."
  - name: Bob
    battlefield:
      - Hill Giant
      - custom: Mirror Coat
        type: Enchantment
        text: "If a creature would deal damage to you, it deals that damage to its controller instead."
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Bob}}]
    watch: [{life: Bob}, {exile: Bob}]
    expect: {outcomes: [[20, 2]]}
  - do: [{damage: {amount: 2, source: Shock, to: Hill Giant}}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[19, 20]]}
  - do: [{damage: {amount: 2, source: Grizzly Bears, to: Bob}}]
    watch: [{exile: Alice}, {exile: Bob}]
    expect: {outcomes: [[2, 0], [0, 2]], chooser: Bob}
---
title: Keywords that are in doubt
note: >-
  Lifelink, toxic and protection change what damage does (120.3), so a condition on them that was not read is reported,
  and only where it matters.
players:
  - name: Alice
    battlefield:
      - custom: Moon Bat
        type: Creature — Bat
        power: 2
        toughness: 2
        text: "This creature has lifelink as long as the moon is full."
      - custom: Moon Mite
        type: Creature — Mite
        power: 2
        toughness: 2
        text: "This creature has toxic 1 as long as the moon is full."
  - name: Bob
    battlefield:
      - custom: Moon Knight
        type: Creature — Knight
        power: 4
        toughness: 4
        text: "This creature has protection from red as long as the moon is full."
questions:
  - do: [{damage: {amount: 1, source: Moon Bat, to: Bob}}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]], unread: [Moon Bat]}
  - do: [{damage: {amount: 1, source: Moon Mite, to: Bob, combat: true}}]
    watch: [{poison: Bob}]
    expect: {outcomes: [[0]], unread: [Moon Mite]}
  - do: [{damage: {amount: 1, source: Moon Mite, to: Bob}}]
    watch: [{poison: Bob}]
    expect: {outcomes: [[0]]}
  - do: [{damage: {amount: 1, source: Shock, to: Moon Knight}}]
    watch: [{damage: Moon Knight}]
    expect: {outcomes: [[1]], unread: [Moon Knight]}
  - do: [{damage: {amount: 1, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[19]]}
---
title: Unread text about damage
note: "It could be a replacement effect (614.1), so it is reported when damage is dealt, and not otherwise."
players:
  - name: Alice
    battlefield:
      - custom: Odd Lens
        type: Enchantment
        text: "If a source would deal damage, it deals damage equal to the day of the month instead."
  - {name: Bob}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Bob}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[19]], unread: [Odd Lens]}
  - do: [{draw: {player: Bob, amount: 1}}]
    watch: [{hand: Bob}]
    expect: {outcomes: [[1]]}
---
title: Like tokens deal damage one by one
note: "Each token is a source of its own (120.2a), so each is made to deal 1 more."
players:
  - name: Alice
    battlefield:
      - token: Imp
        type: Creature — Imp
        power: 1
        toughness: 1
        count: 3
        text: "At the beginning of your upkeep, this creature deals 1 damage to each opponent."
      - custom: War Horn
        type: Enchantment
        text: "If a source you control would deal damage to an opponent, it deals that much damage plus 1 instead."
  - {name: Bob}
questions:
  - do: [{begin: {step: upkeep, player: Alice}}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[14]]}
---
title: A commander that leaves and returns
note: "Its damage still adds up (903.10a)."
players:
  - {name: Alice, commanders: ["Isamaru, Hound of Konda"], battlefield: ["Isamaru, Hound of Konda"]}
  - {name: Bob, life: 40}
questions:
  - do:
      - {damage: {amount: 11, source: Isamaru, to: Bob, combat: true}}
      - {move: {card: Isamaru, to: command}}
      - {enter: {card: Isamaru, controller: Alice}}
      - {damage: {amount: 10, source: Isamaru, to: Bob, combat: true}}
    watch: [{lost: Bob}]
    expect: {outcomes: [[true]]}
---
title: The player of a damaged creature
note: "\"That player\" is its controller (120.3e, 109.4)."
players:
  - name: Alice
    battlefield:
      - custom: Thorn Field
        type: Enchantment
        text: "Whenever a source deals damage to a creature an opponent controls, that player loses 1 life."
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Hill Giant}}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[19, 20]]}
---
title: A static line about damage that was not read
note: "It could change any damage (614.2), so it is reported then and not otherwise."
players:
  - name: Alice
    battlefield:
      - custom: Odd Ox
        type: Creature — Ox
        power: 2
        toughness: 2
        text: "This creature can't be dealt damage on weekdays."
  - {name: Bob}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Odd Ox}}]
    watch: [{damage: Odd Ox}]
    expect: {outcomes: [[1]], unread: [Odd Ox]}
  - do: [{lose_life: {player: Bob, amount: 1}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[19]]}
---
title: Like tokens that are each a source
note: "Each entering token deals its own damage (120.2b), and each is made to deal 1 more."
players:
  - name: Alice
    battlefield:
      - Warstorm Surge
      - custom: War Horn
        type: Enchantment
        text: "If a source you control would deal damage to an opponent, it deals that much damage plus 1 instead."
  - {name: Bob}
questions:
  - do:
      - {create: {player: Alice, token: Imp, amount: 2, type: Creature — Imp, power: 1, toughness: 5}}
      - {resolve: all}
    watch: [{life: Bob}]
    expect: {outcomes: [[20], [18], [16]]}
---
title: Combat damage and other damage
note: >-
  An effect on one kind leaves the other alone (120.2a, 120.2b). A creature that takes no part is not attacking (510.1).
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - Dolmen Gate
      - Grizzly Bears
      - custom: Rally
        type: Enchantment
        text: "Whenever a creature you control deals damage to a player, you gain 1 life for each attacking creature."
  - {name: Bob}
effects: [{card: Fog, controller: Bob}]
questions:
  - do: [{damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[20]]}
  - do: [{damage: {amount: 3, source: Hill Giant, to: Bob}}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[17, 20]]}
---
title: Deathtouch and what has left
note: "Only the creature dealt damage is destroyed (702.2b). A card in exile cannot be dealt any (120.1)."
players:
  - name: Alice
    battlefield: [Vampire Nighthawk]
    hand:
      - custom: Late Blow
        type: Sorcery
        cost: "{0}"
        text: "Lifelink\nExile target creature. Late Blow deals 2 damage to it."
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears]}
questions:
  - do: [{damage: {amount: 1, source: Vampire Nighthawk, to: Hill Giant}}]
    watch: [{zone: Hill Giant}, {zone: Grizzly Bears}]
    expect: {outcomes: [[graveyard, battlefield]]}
  - do: [{cast: {card: Late Blow, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: A million like tokens
note: "They are dealt damage as one count when nothing tells them apart (120.3e)."
players:
  - name: Alice
    pool: RR
    hand: [Pyroclasm]
    battlefield: [{token: Soldier, type: Creature — Soldier, colors: [W], power: 1, toughness: 1, count: 1000000}]
  - {name: Bob, battlefield: [Palisade Giant]}
questions:
  - do: [{cast: Pyroclasm}, {resolve: all}]
    watch: [{count: Alice/Soldier}]
    expect: {outcomes: [[0]]}
  - do: [{damage: {amount: 2, source: Shock, to: Bob}}]
    watch: [{damage: Palisade Giant}]
    expect: {outcomes: [[2]]}
---
title: Damage to a creature is no loss of life
note: "Only players lose life (120.3a)."
players:
  - name: Alice
    battlefield: [{custom: Grief, type: Enchantment, text: "Whenever a player loses life, you draw a card."}]
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{damage: {amount: 2, source: Shock, to: Hill Giant}}, {resolve: all}]
    watch: [{hand: Alice}]
    expect: {outcomes: [[0]]}
---
title: Tokens that deal damage together
note: "Each is a source of its own (120.2b), so each is made to deal 1 more."
players:
  - name: Alice
    battlefield:
      - custom: War Horn
        type: Enchantment
        text: "If a source you control would deal damage to an opponent, it deals that much damage plus 1 instead."
    hand:
      - custom: Volley
        type: Sorcery
        cost: "{0}"
        text: "Create three 1/1 red Imp creature tokens. Those tokens deal 1 damage to each opponent."
  - {name: Bob}
questions:
  - do: [{cast: Volley}, {resolve: all}]
    watch: [{life: Bob}]
    expect: {outcomes: [[14]]}
---
title: A bystander is not attacking
note: "Only a creature that deals or is dealt combat damage is known to be in combat (510.1)."
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - Grizzly Bears
      - custom: Rally
        type: Enchantment
        text: >-
          If a source you control would deal damage to an opponent, it deals that much damage plus X instead, where X is
          the number of attacking creatures.
  - {name: Bob}
questions:
  - do: [{damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}]
    watch: [{life: Bob}]
    expect: {outcomes: [[16]]}
---
title: The player of a damaged creature, and what counts as blocking
note: "That player is its controller. A planeswalker that is dealt combat damage is not blocking (510.1)."
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - custom: Venom Vat
        type: Artifact
        text: "Whenever a creature is dealt damage, that player gets a poison counter."
      - {custom: Parapet, type: Artifact, text: "Prevent all damage that would be dealt to blocking permanents."}
  - {name: Bob, battlefield: [Hill Giant, Jace Beleren]}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Hill Giant}}, {resolve: all}]
    watch: [{poison: Bob}, {counters: Hill Giant, kind: poison}]
    expect: {outcomes: [[1, 0]]}
  - do: [{damage: {amount: 2, source: Grizzly Bears, to: Jace Beleren, combat: true}}]
    watch: [{counters: Jace Beleren, kind: loyalty}]
    expect: {outcomes: [[1]]}
---
title: Damage to what may be a creature
note: "Whether it can be dealt damage rests on a fact that was left out (120.1)."
players:
  - name: Alice
    battlefield:
      - custom: Throne
        type: Artifact
        text: "As long as you're the monarch, this artifact is a 4/4 Golem artifact creature."
  - {name: Bob}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: Throne}}]
    watch: [{damage: Throne}]
    expect: {outcomes: [[0]]}
    also: {assumed: [{card: Throne}]}
---
title: What fought is still in combat as it dies
note: It leaves combat only at a later step (506.4, 511.3).
players:
  - {name: Alice, battlefield: [Death Tyrant, Grizzly Bears, Hill Giant]}
  - {name: Bob, battlefield: [Runeclaw Bear]}
turn: {step: combat}
questions:
  - do:
      - damage:
          - {amount: 2, source: Grizzly Bears, to: Runeclaw Bear, combat: true}
          - {amount: 2, source: Runeclaw Bear, to: Grizzly Bears, combat: true}
      - {resolve: all}
    watch: [{count: Alice/Zombie}]
    expect: {outcomes: [[2]]}
  - do:
      - {damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}
      - {begin: {step: main2, player: Alice}}
      - {destroy: Hill Giant}
      - {resolve: all}
    watch: [{count: Alice/Zombie}]
    expect: {outcomes: [[0]]}
  - do: [{destroy: Hill Giant}, {resolve: all}]
    watch: [{count: Alice/Zombie}]
    also: {assumed: [{key: facts.attacking, fact: "attacking is 0; set `facts.attacking` on the creature if not"}]}
---
title: Combat damage to the monarch, or to the player with the initiative
note: It would pass on (725.2, 726.2), as it does when the monarch leaves the game (725.4).
players:
  - {name: Alice, battlefield: [Hill Giant]}
  - {name: Bob, facts: {monarch: 1}}
  - {name: Cara, facts: {initiative: 1}}
  - {name: Dan, facts: {monarch: 0, initiative: 0}}
questions:
  - do: [{damage: {amount: 3, source: Hill Giant, to: Bob, combat: true}}]
    also: {unread: [{card: The monarch}]}
  - do: [{damage: {amount: 3, source: Hill Giant, to: Cara, combat: true}}]
    also: {unread: [{card: The initiative}]}
  - do: [{damage: {amount: 3, source: Hill Giant, to: Dan, combat: true}}, {lose_life: {player: Dan, amount: 20}}]
    also: {unread: []}
  - do: [{lose_life: {player: Bob, amount: 20}}]
    also: {unread: [{card: The monarch}]}
---
title: A spell that a step only names has what spells are given
note: Here that is deathtouch (702.2b).
players: [{name: Alice, battlefield: [Pestilent Spirit]}, {name: Bob, battlefield: [Hill Giant]}]
questions:
  - {do: [{damage: {amount: 1, source: Shock, to: Hill Giant}}], watch: [{zone: Hill Giant}], expect: {outcomes: [[graveyard]]}}
---
title: One choice for all the damage of a moment
note: >-
  The damage is one event (120.4), for which one effect is chosen (616.1). The rulings on Pariah and Force Bubble agree.
  An effect on each source, or on some of the damage, may still come first for one source only.
players:
  - name: Alice
    battlefield:
      - Colossal Dreadmaw
      - Craw Wurm
      - {card: Pariah, attached_to: Colossal Dreadmaw}
      - {card: Pariah, attached_to: Craw Wurm}
  - {name: Bob, battlefield: [Grizzly Bears, Llanowar Elves]}
  - {name: Carol, battlefield: [{card: Force Bubble, id: bubble}, Wall of Stone, {card: Pariah, attached_to: Wall of Stone}]}
  - {name: Dave, battlefield: [Nine Lives, Hill Giant, {card: Pariah, attached_to: Hill Giant}]}
  - {name: Erin, battlefield: [Urza's Armor, Wall of Wood, {card: Pariah, attached_to: Wall of Wood}]}
questions:
  - do: [{damage: [{amount: 2, source: Grizzly Bears, to: Alice}, {amount: 1, source: Llanowar Elves, to: Alice}]}]
    watch: [{damage: Colossal Dreadmaw}, {damage: Craw Wurm}]
    expect: {outcomes: [[3, 0], [0, 3]], orders: 2}
  - do: [{damage: [{amount: 2, source: Grizzly Bears, to: Carol}, {amount: 1, source: Llanowar Elves, to: Carol}]}]
    watch: [{damage: Wall of Stone}, {counters: bubble, kind: depletion}]
    expect: {outcomes: [[3, 0], [0, 3]]}
  - do: [{damage: [{amount: 1, source: Grizzly Bears, to: Dave}, {amount: 1, source: Llanowar Elves, to: Dave}]}]
    watch: [{damage: Hill Giant}, {counters: Nine Lives, kind: incarnation}]
    expect: {outcomes: [[2, 0], [1, 1], [0, 2]]}
  - do: [{damage: [{amount: 1, source: Grizzly Bears, to: Erin}, {amount: 1, source: Llanowar Elves, to: Erin}]}]
    watch: [{damage: Wall of Wood}]
    expect: {outcomes: [[2], [1], [0]]}
---
title: One redirection for all of a player's recipients
note: >-
  By the ruling on Gideon's Sacrifice the damage cannot be split. Other effects are chosen for each recipient (616.1).
players:
  - name: Alice
    battlefield:
      - {card: Palisade Giant, id: left}
      - {card: Palisade Giant, id: right}
      - Craw Wurm
  - {name: Bob, battlefield: [Vigor, {card: Palisade Giant, id: guard}, Hill Giant, Grizzly Bears]}
questions:
  - do: [{damage: {amount: 1, source: Shock, to: [Alice, Craw Wurm]}}]
    watch: [{damage: left}, {damage: right}]
    expect: {outcomes: [[2, 0], [0, 2]]}
  - do: [{damage: {amount: 1, source: Shock, to: [Hill Giant, Grizzly Bears]}}]
    watch: [{counters: guard, kind: +1/+1}]
    expect: {outcomes: [[2], [1], [0]]}
  - do: [{damage: [{amount: 1, source: Shock, to: Hill Giant}, {amount: 1, source: Craw Wurm, to: Hill Giant}]}]
    watch: [{counters: guard, kind: +1/+1}]
    expect: {outcomes: [[2], [0]]}
---
title: A redirection of one source's damage is chosen for each source
note: Each source's damage is replaced on its own (616.1).
players:
  - name: Alice
    battlefield:
      - &guard
        custom: Guard
        id: left
        type: Creature
        power: 0
        toughness: 9
        text: "If a source would deal damage to you, that damage is dealt to this creature instead."
      - {<<: *guard, id: right}
  - {name: Bob, battlefield: [Hill Giant, Grizzly Bears]}
questions:
  - do: [{damage: [{amount: 3, source: Hill Giant, to: Alice}, {amount: 2, source: Grizzly Bears, to: Alice}]}]
    watch: [{damage: left}, {damage: right}]
    expect: {outcomes: [[5, 0], [3, 2], [2, 3], [0, 5]]}
