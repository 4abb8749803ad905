title: Life, cards and damage
note: >-
  Each instruction reaches those it names, with its amount (608.2c). A source that has left deals damage as it last was
  (113.7a).
players:
  - name: Alice
    battlefield:
      - 2 Swamp
      - custom: Leech Bomb
        type: Creature — Leech
        power: 1
        toughness: 1
        text: "Lifelink\nSacrifice this creature: It deals 2 damage to each opponent."
    hand:
      - custom: Drain
        type: Sorcery
        cost: "{0}"
        text: >-
          Each opponent loses X life, where X is the number of Swamps you control. You gain 1 life. Draw two cards. Each
          opponent mills three cards.
  - {name: Bob}
questions:
  - do: [{cast: Drain}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}, {hand: Alice}, {graveyard: Bob}]
    expect: {outcomes: [[18, 21, 2, 3]]}
  - do: [{activate: Leech Bomb}, {resolve: all}]
    watch: [{life: Bob}, {life: Alice}]
    expect: {outcomes: [[18, 22]]}
---
title: An Aura's trigger finds it in the graveyard
note: By 400.7f, but only where it went there with what it enchanted, or for lack of it.
players:
  - name: Alice
    battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}]
  - Bob
questions:
  - {do: [{destroy: Grizzly Bears}, {resolve: all}], watch: [{zone: Angelic Destiny}], expect: {outcomes: [[hand]]}}
  - do: [{destroy: [Grizzly Bears, Angelic Destiny]}, {resolve: all}]
    watch: [{zone: Angelic Destiny}]
    expect: {outcomes: [[hand]]}
---
title: A card that was searched for goes on top after the shuffle
players: [{name: Alice, pool: B, hand: [Vampiric Tutor], library: [4 Forest, Shock]}, Bob]
questions:
  - do: [{cast: Vampiric Tutor}, {resolve: all}, {draw: {player: Alice, amount: 1}}]
    watch: [{zone: Shock}, {library: Alice}]
    expect: {outcomes: [[hand, 4], [library, 4]]}
---
title: An Aura's activated ability does not find it in the graveyard
note: It is a new object (400.7), and 400.7f is only for triggers.
players:
  - name: Alice
    pool: UU
    battlefield: [Grizzly Bears, {card: Shimmering Wings, attached_to: Grizzly Bears}]
  - Bob
questions:
  - do: [{activate: Shimmering Wings}, {destroy: Grizzly Bears}, {resolve: all}]
    watch: [{zone: Shimmering Wings}]
    expect: {outcomes: [[graveyard]]}
---
title: Setting a life total
note: "The player gains or loses the difference (119.5), and no difference is no event (119.9)."
players:
  - {name: Alice, battlefield: [Ajani's Pridemate, Boon Reflection]}
  - {name: Bob}
questions:
  - do: [{set_life: {player: Alice, amount: 23}}, {resolve: all}]
    watch: [{life: Alice}, {counters: Ajani's Pridemate, kind: "+1/+1"}]
    expect: {outcomes: [[26, 1]]}
  - do: [{set_life: {player: Alice, amount: 20}}, {set_life: {player: Alice, amount: 15}}, {resolve: all}]
    watch: [{life: Alice}, {lost_life: Alice}, {counters: Ajani's Pridemate, kind: "+1/+1"}]
    expect: {outcomes: [[15, 5, 0]]}
---
title: Setting a team's life total
note: "Only the player named gains or loses (810.9c). If both are named, the team chooses one (810.9d)."
players:
  - name: Alice
    team: x
    hand: [{custom: Level, type: Sorcery, cost: "{0}", text: "Each player's life total becomes 35."}]
  - {name: Bob, team: x, battlefield: [Boon Reflection]}
  - {name: Carol, team: y}
  - {name: Dave, team: y}
questions:
  - do: [{set_life: {player: Bob, amount: 10}}]
    watch: [{life: Alice}, {lost_life: Alice}, {lost_life: Bob}]
    expect: {outcomes: [[10, 0, 20]]}
  - do: [{cast: Level}, {resolve: all}]
    watch: [{life: Alice}, {life: Carol}]
    expect: {outcomes: [[35, 35], [40, 35]]}
---
title: Proliferating a team's poison
note: "Only one of the two gets another (701.34a, 701.34b)."
players:
  - {name: Alice, team: x, hand: [{custom: Spread, type: Sorcery, cost: "{0}", text: "Proliferate."}]}
  - {name: Bob, team: x, poison: 1}
  - {name: Carol, team: y, poison: 7}
  - {name: Dave, team: y, poison: 6, energy: 1}
questions:
  - do: [{cast: Spread}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[ongoing]]}
---
title: Looking and shuffling
note: "What is looked at can be picked from. After a shuffle any card may be on top (701.24a)."
players:
  - name: Alice
    library: [Forest, Island]
    hand: [{custom: Stir, type: Sorcery, cost: "{0}", text: "Shuffle your library."}]
    battlefield: [Thoughtpicker Witch]
    pool: B
  - {name: Bob, library: [Swamp, Plains, Mountain]}
questions:
  - do: [{cast: Stir}, {resolve: all}, {draw: {player: Alice, amount: 1}}]
    watch: [{zone: Forest}]
    expect: {outcomes: [[hand], [library]]}
  - do: [{activate: {source: Thoughtpicker Witch, targets: [Bob]}}, {resolve: all}]
    watch: [{zone: Swamp}, {zone: Plains}, {zone: Mountain}]
    expect: {outcomes: [[exile, library, library], [library, exile, library]]}
---
title: Tokens and copies
note: "A copy has the copiable values alone (707.2)."
players:
  - name: Alice
    battlefield: [{card: Hill Giant, counters: {"+1/+1": 1}}]
    hand:
      - {custom: Twin, type: Sorcery, cost: "{0}", text: "Create a token that's a copy of target creature."}
      - custom: Feast
        type: Sorcery
        cost: "{0}"
        text: "Create a Food token and a token that's a copy of target creature."
  - {name: Bob}
questions:
  - do: [{cast: {card: Twin, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{count: Alice/Giant}]
    expect: {outcomes: [[2]]}
  - do: [{cast: {card: Feast, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{count: Alice/Giant}, {count: Alice/Food}]
    expect: {outcomes: [[2, 1]]}
---
title: Counters on and off
note: "No more come off than there are (122.1)."
players:
  - name: Alice
    battlefield: [{card: Hill Giant, counters: {charge: 1}}]
    hand:
      - custom: Shift
        type: Sorcery
        cost: "{0}"
        text: "Remove two charge counters from target creature. Put two +1/+1 counters on it."
  - {name: Bob}
questions:
  - do: [{cast: {card: Shift, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{counters: Hill Giant, kind: charge}, {counters: Hill Giant, kind: "+1/+1"}]
    expect: {outcomes: [[0, 2]]}
---
title: Moving objects
note: "To sacrifice (701.21a) or discard (701.9a) is not to destroy. \"This way\" counts the last such instruction."
players:
  - name: Alice
    battlefield: [Darksteel Myr, Hill Giant, Sol Ring]
    hand:
      - {custom: Give Up, type: Sorcery, cost: "{0}", text: "Sacrifice all creatures you control."}
      - custom: Ruin
        type: Sorcery
        cost: "{0}"
        text: "Destroy all artifacts. Destroy all creatures. You gain 1 life for each creature destroyed this way."
      - {custom: Forget, type: Sorcery, cost: "{0}", text: "Discard your hand."}
  - {name: Bob, battlefield: [Ornithopter]}
questions:
  - do: [{cast: Give Up}, {resolve: all}]
    watch: [{zone: Darksteel Myr}, {zone: Ornithopter}]
    expect: {outcomes: [[graveyard, battlefield]]}
  - do: [{cast: Ruin}, {resolve: all}]
    watch: [{life: Alice}, {graveyard: Alice}]
    expect: {outcomes: [[21, 3]]}
  - do: [{cast: Forget}, {resolve: all}]
    watch: [{hand: Alice}, {graveyard: Alice}]
    expect: {outcomes: [[0, 3]]}
---
title: The card is no longer a permanent
note: >-
  Once exiled by the same effect it cannot be destroyed, sacrificed, tapped or discarded (400.7, 701.21a, 701.9a,
  701.26a).
players:
  - name: Alice
    battlefield: [Hill Giant]
    hand:
      - custom: Overkill
        type: Sorcery
        cost: "{0}"
        text: >-
          Exile target creature. Tap it. Destroy it. Sacrifice it. Discard it. Destroy it. It can't be regenerated.
  - {name: Bob}
questions:
  - do: [{cast: {card: Overkill, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{zone: Hill Giant}]
    expect: {outcomes: [[exile]]}
---
title: Countering
note: "The spell goes to the graveyard (701.6a), unless an effect in force says that it can't be countered."
players:
  - name: Alice
    hand:
      - Ornithopter
      - {custom: Sure Thing, type: Sorcery, cost: "{0}", text: "This spell can't be countered.\nYou gain 1 life."}
      - {custom: Maybe, type: Sorcery, cost: "{0}", text: "You gain 1 life."}
      - Gaea's Herald
    battlefield:
      - custom: Night Veil
        type: Enchantment
        text: "As long as you control a Swamp, creature spells you control can't be countered."
  - {name: Bob, hand: [Counterspell], pool: UU}
questions:
  - do: [{cast: Ornithopter}, {cast: {card: Counterspell, targets: [Ornithopter]}}, {resolve: all}]
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[graveyard]]}
  - do: [{cast: Sure Thing}, {cast: {card: Counterspell, targets: [Sure Thing]}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[21]]}
  - do:
      - {enter: {card: Swamp, controller: Alice}}
      - {cast: Ornithopter}
      - {cast: {card: Counterspell, targets: [Ornithopter]}}
      - {resolve: all}
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[battlefield]]}
  - do:
      - {enter: {card: Swamp, controller: Alice}}
      - {cast: Maybe}
      - {cast: {card: Counterspell, targets: [Maybe]}}
      - {resolve: all}
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: Countering in doubt
note: "Text that was not read could keep the spell from being countered (701.6a), so it is reported."
players:
  - name: Alice
    hand: [Ornithopter]
    battlefield:
      - custom: Moon Veil
        type: Enchantment
        text: "As long as the moon is full, creature spells you control can't be countered."
      - {custom: Odd Veil, type: Enchantment, text: "Spells with long names can't be countered."}
  - {name: Bob, hand: [Counterspell], pool: UU}
questions:
  - do: [{cast: Ornithopter}, {cast: {card: Counterspell, targets: [Ornithopter]}}, {resolve: all}]
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[graveyard]], unread: [Moon Veil, Odd Veil]}
---
title: Onto the battlefield
note: "Under the player told to put it there, unless the effect names its owner (110.2a)."
players:
  - name: Alice
    hand:
      - Reanimate
      - custom: Blink
        type: Sorcery
        cost: "{0}"
        text: "Exile target creature, then return it to the battlefield tapped under its owner's control."
    pool: B
    battlefield: [{card: Grizzly Bears, owner: Bob}]
  - {name: Bob, graveyard: [Hill Giant]}
questions:
  - do: [{cast: {card: Reanimate, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{controller: Hill Giant}, {life: Alice}]
    expect: {outcomes: [[Alice, 16]]}
  - do: [{cast: {card: Blink, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{controller: Grizzly Bears}, {tapped: Grizzly Bears}]
    expect: {outcomes: [[Bob, true]]}
---
title: Only a change of status is an event
note: "What is tapped cannot be tapped again (701.26a), nor the untapped untapped (701.26b)."
players:
  - name: Alice
    hand:
      - {custom: Lull, type: Sorcery, cost: "{0}", text: "Tap all lands."}
      - {custom: Wake, type: Sorcery, cost: "{0}", text: "Untap all lands."}
    battlefield: [Mesmeric Orb, City of Brass]
  - {name: Bob, battlefield: [{card: City of Brass, tapped: true}]}
questions:
  - do: [{cast: Lull}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[19, 20]]}
  - do: [{cast: Wake}, {resolve: all}]
    watch: [{library: Alice}, {library: Bob}]
    expect: {outcomes: [[40, 39]]}
---
title: Transforming
note: "The other face is up (701.27a)."
players:
  - {name: Alice, battlefield: [Vildin-Pack Outcast], pool: RRRRRRR}
  - {name: Bob}
questions:
  - do: [{activate: {source: Vildin-Pack Outcast, ability: 2}}, {resolve: all}]
    watch: [{subtypes: Vildin-Pack Outcast}]
    expect: {outcomes: [[[Eldrazi, Werewolf]]]}
---
title: The end of the game
note: "An effect can make a player win or lose (104.2b, 104.3e)."
players:
  - name: Alice
    hand:
      - {custom: Crown, type: Sorcery, cost: "{0}", text: "You win the game."}
      - {custom: Doom, type: Sorcery, cost: "{0}", text: "You lose the game."}
  - {name: Bob}
questions:
  - do: [{cast: Crown}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[Alice]]}
  - do: [{cast: Doom}, {resolve: all}]
    watch: [{result: game}]
    expect: {outcomes: [[Bob]]}
---
title: Designations
note: "A creature becomes renowned once (702.112a)."
players:
  - {name: Alice, battlefield: [{card: Topan Freeblade, facts: {renowned: false}}]}
  - {name: Bob}
questions:
  - do:
      - {damage: {amount: 2, source: Topan Freeblade, to: Bob, combat: true}}
      - {resolve: all}
      - {damage: {amount: 3, source: Topan Freeblade, to: Bob, combat: true}}
      - {resolve: all}
    watch: [{counters: Topan Freeblade, kind: "+1/+1"}]
    expect: {outcomes: [[1]]}
---
title: The token just made
note: "\"That token\" is the one that the last instruction made (608.2c)."
players:
  - name: Alice
    hand:
      - custom: Feast
        type: Sorcery
        cost: "{0}"
        text: "Create two Food tokens. Create a Clue token. Sacrifice that token."
  - {name: Bob}
questions:
  - do: [{cast: Feast}, {resolve: all}]
    watch: [{count: Alice/Food}, {count: Alice/Clue}]
    expect: {outcomes: [[2, 0]]}
---
title: No longer yours to sacrifice
note: "Only its controller can sacrifice a permanent (701.21a)."
players:
  - {name: Alice, battlefield: [Ball Lightning]}
  - {name: Bob, hand: [{custom: Snatch, type: Instant, cost: "{0}", text: "Gain control of target creature."}]}
questions:
  - do: [{begin: {step: end, player: Alice}}, {cast: {card: Snatch, targets: [Ball Lightning]}}, {resolve: all}]
    watch: [{zone: Ball Lightning}]
    expect: {outcomes: [[battlefield]]}
  - do: [{begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{zone: Ball Lightning}]
    expect: {outcomes: [[graveyard]]}
---
title: Proliferating poison outside a team
note: "Every player chosen gets one, and so does a team's only poisoned player (701.34a, 701.34b)."
players:
  - {name: Alice, poison: 1, hand: [{custom: Spread, type: Sorcery, cost: "{0}", text: "Proliferate."}]}
  - {name: Bob, poison: 1}
questions:
  - do: [{cast: Spread}, {resolve: all}]
    watch: [{poison: Alice}, {poison: Bob}]
    expect: {outcomes: [[1, 1], [1, 2], [2, 1], [2, 2]]}
---
title: Proliferating for either teammate
note: "The poison may go to either of them, and other counters to both (701.34b)."
players:
  - {name: Alice, team: x, energy: 1, hand: [{custom: Spread, type: Sorcery, cost: "{0}", text: "Proliferate."}]}
  - {name: Bob, team: x, poison: 1}
  - {name: Carol, team: y}
  - {name: Dave, team: y}
questions:
  - do: [{cast: Spread}, {resolve: all}]
    watch: [{energy: Alice}, {poison: Bob}]
    expect: {outcomes: [[1, 1], [1, 2], [2, 1], [2, 2]]}
---
title: Already there, or no longer there
note: "A permanent does not enter again (400.7), and a card in exile does not become tapped (701.26a)."
players:
  - name: Alice
    battlefield:
      - Hill Giant
      - Soul Warden
      - {custom: Toll Bell, type: Enchantment, text: "Whenever a creature becomes tapped, you gain 1 life."}
    hand:
      - {custom: Again, type: Sorcery, cost: "{0}", text: "Tap target creature. Return it to the battlefield."}
      - custom: Home Again
        type: Sorcery
        cost: "{0}"
        text: "Tap target creature. Return it to the battlefield under its owner's control."
      - {custom: Gone, type: Sorcery, cost: "{0}", text: "Exile target creature. Tap it."}
  - {name: Bob}
questions:
  - do: [{cast: {card: Again, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{tapped: Hill Giant}, {life: Alice}]
    expect: {outcomes: [[true, 21]]}
  - do: [{cast: {card: Home Again, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{tapped: Hill Giant}, {life: Alice}]
    expect: {outcomes: [[true, 21]]}
  - do: [{cast: {card: Gone, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{life: Alice}]
    expect: {outcomes: [[20]]}
---
title: A doubt that arrives late
note: "Unread text that could stop the countering is reported as it happens (701.6a)."
players:
  - name: Alice
    hand: [Ornithopter, {custom: Odd Veil, type: Enchantment, text: "Spells with long names can't be countered."}]
  - {name: Bob, hand: [Counterspell], pool: UU}
questions:
  - do:
      - {cast: Ornithopter}
      - {cast: {card: Counterspell, targets: [Ornithopter]}}
      - {enter: {card: Odd Veil, controller: Alice}}
      - {resolve: top}
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[graveyard]], unread: [Odd Veil]}
---
title: Two poisoned teammates
note: "The team gets one more counter, not two (701.34b)."
players:
  - {name: Alice, team: x, poison: 1, hand: [{custom: Spread, type: Sorcery, cost: "{0}", text: "Proliferate."}]}
  - {name: Bob, team: x, poison: 3}
  - {name: Carol, team: y}
  - {name: Dave, team: y}
questions:
  - do: [{cast: Spread}, {resolve: all}]
    watch: [{poison: Alice}]
    expect: {outcomes: [[4], [5]]}
---
title: A source that the effect put there
note: "It deals the damage as the permanent that it now is (400.7j), here with lifelink."
players:
  - name: Alice
    battlefield: [{custom: Red Banner, type: Enchantment, text: "Creatures you control have lifelink."}]
    graveyard: [Hill Giant]
    hand:
      - custom: Rise Up
        type: Sorcery
        cost: "{0}"
        text: >-
          Return target creature card from your graveyard to the battlefield. That creature deals 2 damage to each
          opponent.
  - {name: Bob}
questions:
  - do: [{cast: {card: Rise Up, targets: [Hill Giant]}}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[22, 18]]}
---
title: A counter for a permanent that has left
note: >-
  The card is a new object, which the text does not mean (400.7, 122.2), even where it was exiled instead. Text that
  exiles it with counters, or brings it back first, does mean it (400.7j).
players:
  - name: Alice
    pool: UUUU
    battlefield: [Carrion Feeder, Jhoira of the Ghitu, Chapel Geist]
    hand:
      - Suspend
      - Essence Flux
      - custom: Wilt
        type: Instant
        cost: "{0}"
        text: "Destroy target creature. Put a +1/+1 counter on that creature."
      - custom: Stow
        type: Instant
        cost: "{0}"
        text: "Exile a creature you control. Put a takeover counter on it."
  - {name: Bob, hand: [Rest in Peace]}
questions:
  - do: [{activate: {source: Carrion Feeder, sacrifice: [Carrion Feeder]}}, {resolve: all}]
    watch: [{zone: Carrion Feeder}, {counters: Carrion Feeder, kind: "+1/+1"}]
    expect: {outcomes: [[graveyard, 0]]}
  - do: [{cast: {card: Wilt, targets: [Chapel Geist]}}, {resolve: all}]
    watch: [{zone: Chapel Geist}, {counters: Chapel Geist, kind: "+1/+1"}]
    expect: {outcomes: [[graveyard, 0]]}
    also: {unread: []}
  - do: [{enter: {card: Rest in Peace, controller: Bob}}, {cast: {card: Wilt, targets: [Chapel Geist]}}, {resolve: top}]
    watch: [{zone: Chapel Geist}, {counters: Chapel Geist, kind: "+1/+1"}]
    expect: {outcomes: [[exile, 0]]}
  - do: [{cast: {card: Suspend, targets: [Chapel Geist]}}, {resolve: all}]
    watch: [{zone: Chapel Geist}, {counters: Chapel Geist, kind: time}]
    expect: {outcomes: [[exile, 2]], unread: [Suspend]}
  - do: [{cast: {card: Essence Flux, targets: [Chapel Geist]}}, {resolve: all}]
    watch: [{zone: Chapel Geist}, {counters: Chapel Geist, kind: "+1/+1"}]
    expect: {outcomes: [[battlefield, 1]]}
  - do: [{activate: Jhoira of the Ghitu}, {resolve: all}]
    watch: [{zone: Suspend}, {counters: Suspend, kind: time}]
    expect: {outcomes: [[exile, 4], [hand, 0]], unread: [Jhoira of the Ghitu]}
  - do: [{cast: Stow}, {resolve: all}]
    watch: [{zone: Chapel Geist}, {counters: Chapel Geist, kind: takeover}]
    expect: {outcomes: [[exile, 1], [battlefield, 0]]}
---
title: A sacrificed source deals damage as it last was
note: "It had lifelink on the battlefield, which the card in the graveyard lacks (113.7a, 702.15b)."
players:
  - {name: Alice, battlefield: [Mogg Fanatic, {card: Basilisk Collar, attached_to: Mogg Fanatic}]}
  - {name: Bob}
questions:
  - do: [{activate: {source: Mogg Fanatic, targets: [Bob]}}, {resolve: all}]
    watch: [{life: Alice}, {life: Bob}]
    expect: {outcomes: [[21, 19]]}
---
title: Counters for what has come back, and for cards that are named as cards
note: "The effect finds the permanent that it returned (400.7j). A card in a graveyard can hold a counter (122.1)."
players:
  - name: Alice
    battlefield:
      - custom: Revenant
        type: Creature
        power: 1
        toughness: 1
        text: "When this creature dies, return it to the battlefield. Put a +1/+1 counter on it."
      - Grizzly Bears
    hand:
      - custom: Embalming
        type: Instant
        cost: "{0}"
        text: "Destroy target creature. Put a corpse counter on each creature card in your graveyard."
  - {name: Bob}
questions:
  - do: [{destroy: Revenant}, {resolve: all}]
    watch: [{counters: Revenant, kind: "+1/+1"}]
    expect: {outcomes: [[1]]}
  - do: [{cast: {card: Embalming, targets: [Grizzly Bears]}}, {resolve: all}]
    watch: [{counters: Grizzly Bears, kind: corpse}]
    expect: {outcomes: [[1]]}
---
title: Proliferating on either head of a team
note: "Chosen alone, either teammate gets a poison counter with their other counters (701.34a, 701.34b)."
players:
  - {name: Alice, team: A, pool: UUU, hand: [Steady Progress]}
  - {name: Amy, team: A}
  - {name: Bob, team: B, poison: 1}
  - {name: Bea, team: B, poison: 1, energy: 1}
questions:
  - do: [{cast: Steady Progress}, {resolve: all}]
    watch: [{poison: Bea}, {energy: Bea}]
    expect: {outcomes: [[2, 1], [3, 1], [3, 2]]}
---
title: Regeneration, and destruction that allows none
note: "Regenerating removes the damage (701.19a). Terror's victim can't be regenerated (701.19c)."
players:
  - {name: Alice, pool: BBG, battlefield: [River Boa], hand: [Terror]}
  - {name: Bob}
questions:
  - do: [{activate: River Boa}, {resolve: all}, {damage: {amount: 2, source: Shock, to: River Boa}}]
    watch: [{zone: River Boa}, {damage: River Boa}]
    expect: {outcomes: [[battlefield, 0]]}
  - do: [{activate: River Boa}, {resolve: all}, {cast: Terror}, {resolve: all}]
    watch: [{zone: River Boa}]
    expect: {outcomes: [[graveyard]]}
---
title: Instructions for an object that is in the wrong zone
note: >-
  Only a spell is countered (701.6a), and only a permanent transforms (701.27a). A card that stays in its zone stays
  the same object (400.7). An Aura with nothing to enchant does not enter (303.4g).
players:
  - name: Alice
    pool: R
    battlefield: [Delver of Secrets]
    graveyard: [{card: Hill Giant, counters: {corpse: 1}}]
    hand:
      - Shock
      - Wild Growth
      - custom: Unsay
        type: Instant
        cost: "{0}"
        text: "Return target spell to its owner's hand. Counter that spell."
      - {custom: Wring, type: Instant, cost: "{0}", text: "Destroy target creature. Transform that creature."}
  - {name: Bob}
questions:
  - do: [{cast: {card: Shock, targets: [Bob]}}, {cast: Unsay}, {resolve: all}]
    watch: [{zone: Shock}, {subtypes: Delver of Secrets}]
    expect: {outcomes: [[hand, [Human, Wizard]]]}
  - do: [{cast: Wring}, {resolve: all}]
    watch: [{zone: Delver of Secrets}, {subtypes: Delver of Secrets}]
    expect: {outcomes: [[graveyard, [Human, Wizard]]]}
  - do: [{move: {card: Hill Giant, to: graveyard}}]
    watch: [{counters: Hill Giant, kind: corpse}]
    expect: {outcomes: [[1]]}
  - do: [{enter: {card: Wild Growth, controller: Alice}}]
    watch: [{zone: Wild Growth}, {subtypes: Delver of Secrets}]
    expect: {outcomes: [[hand, [Human, Wizard]]]}
---
title: Doubts about countering, where nothing is countered
note: "They cannot change what enters (701.6a), so they are not reported."
players:
  - name: Alice
    battlefield:
      - custom: Royal Seal
        type: Artifact
        text: "As long as you're the monarch, spells you control can't be countered."
  - {name: Bob}
questions:
  - do: [{enter: {card: Grizzly Bears, controller: Alice}}]
    watch: [{count: Alice/Bear}]
    expect: {outcomes: [[1]]}
    also: {assumed: []}
---
title: A predefined token transforms
note: An Incubator is double-faced (111.10i, 701.27a).
players:
  - {name: Alice, pool: CC, battlefield: [{token: Incubator, id: egg, counters: {+1/+1: 2}}]}
questions:
  - do: [{activate: egg}, {resolve: all}]
    watch: [{subtypes: egg}]
    expect: {outcomes: [[[Phyrexian]]]}
---
title: The library is shuffled though the card has gone
note: See 701.24c.
players:
  - name: Alice
    battlefield: [{custom: Wisp, type: Creature, power: 1, toughness: 1, text: "When this creature dies, shuffle it into its owner's library."}]
    library: [Forest, Island]
questions:
  - do: [{destroy: Wisp}, {move: {card: Wisp, to: exile}}, {resolve: all}, {draw: {player: Alice, amount: 1}}]
    watch: [{zone: Island}]
    expect: {outcomes: [[hand], [library]]}
---
title: A card that could not enter is not the permanent
note: It gets no counter, and no delayed trigger finds it (603.7c, 400.7).
players:
  - name: Alice
    graveyard: [Grizzly Bears]
    battlefield:
      - Grafdigger's Cage
      - custom: Bier
        type: Artifact
        text: "{0}: Return target creature card from your graveyard to the battlefield. Put a +1/+1 counter on it. Exile it at the beginning of the next end step."
questions:
  - do: [{activate: Bier}, {resolve: all}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{zone: Grizzly Bears}, {counters: Grizzly Bears, kind: +1/+1}]
    expect: {outcomes: [[graveyard, 0]]}
---
title: One object as two targets
note: Once it has moved for one of them, it is not the other (400.7).
players:
  - name: Alice
    pool: UUUUUU
    hand: [Swirling Torrent]
    battlefield:
      - {custom: Gate, type: Artifact, text: "{0}: Destroy target artifact. Exile target creature with a time counter on it."}
  - {name: Bob, battlefield: [Darksteel Myr]}
questions:
  - do: [{cast: {card: Swirling Torrent, targets: [Darksteel Myr, Darksteel Myr]}}, {resolve: all}]
    watch: [{zone: Darksteel Myr}]
    expect: {outcomes: [[library]]}
  - do: [{activate: {source: Gate, targets: [Darksteel Myr, Darksteel Myr]}}, {resolve: all}]
    watch: [{zone: Darksteel Myr}, {counters: Darksteel Myr, kind: time}]
    expect: {outcomes: [[exile, 1]]}
---
title: Declining to reveal a card after a scry
note: No card is then revealed (608.2d).
players: [{name: Alice, hand: [Elven Farsight], pool: G, library: [4 Grizzly Bears]}]
questions:
  - {do: [{cast: Elven Farsight}, {resolve: all}], watch: [{drew: Alice}], expect: {outcomes: [[0], [1]]}}
---
title: A target that the effect has moved under another name
note: It is a new object (400.7), as the rulings on both cards say.
players: [{name: Alice, battlefield: [Body Snatcher]}, {name: Bob, graveyard: [Ornithopter]}]
questions:
  - {do: [{destroy: Body Snatcher}, {resolve: top}], watch: [{zone: Body Snatcher}], expect: {outcomes: [[exile]]}}
  - do: [{enter: {card: Master Skald, controller: Bob}}, {resolve: all}]
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[exile], [graveyard]]}
---
title: A fact that is set to 0 is not assumed
note: X is determined once (608.2h).
players: [{name: Alice, pool: BBBBB, hand: [Sanguimancy]}]
questions:
  - {do: [{cast: Sanguimancy}, {resolve: all}], also: {assumed: []}}
---
title: A milled card that is shuffled back is not among the milled cards
note: See 701.17c.
players: [{name: Alice, library: [Progenitus]}]
questions:
  - do: [{enter: {card: "Gyruda, Doom of Depths", controller: Alice}}, {resolve: all}]
    watch: [{zone: Progenitus}]
    expect: {outcomes: [[library]]}
---
title: Daybound and nightbound permanents cannot be transformed
note: Only day and night do that (702.145b, 702.145e).
players:
  - name: Alice
    battlefield:
      - {card: Tavern Ruffian, id: day}
      - {card: Tavern Smasher, id: night}
      - {custom: Moon, type: Artifact, text: "{0}: Transform target creature."}
questions:
  - do: [{activate: {source: Moon, targets: [day]}}, {activate: {source: Moon, targets: [night]}}, {resolve: all}]
    watch: [{subtypes: day}, {subtypes: night}]
    expect: {outcomes: [[[Human, Warrior, Werewolf], [Werewolf]]]}
---
title: Damage that is removed was still dealt
note: See 701.19a.
players:
  - {name: Alice, battlefield: [{card: Troll Ascetic, damage: 1}], pool: GG}
questions:
  - do:
      - {activate: Troll Ascetic}
      - {resolve: all}
      - {destroy: Troll Ascetic}
      - {enter: {card: Final-Sting Faerie, controller: Alice}}
      - {resolve: all}
    watch: [{zone: Troll Ascetic}]
    expect: {outcomes: [[graveyard]]}
---
title: Which permanents can transform
note: >-
  A modal card can (712.3), unless into an instant or sorcery (712.10). A copy stays a copy (712.9). A token has the
  faces of the card that it copies, and not of what that card only copies (707.8a).
players:
  - name: Alice
    battlefield:
      - {card: Tony Stark, id: modal}
      - {card: "Agadeem, the Undercrypt", id: land}
      - {card: Delver of Secrets, copy_of: Elite Vanguard, id: copy}
      - {card: Clone, copy_of: Delver of Secrets, id: clone}
      - {card: Delver of Secrets, id: real}
      - {custom: Moon, type: Artifact, text: "{0}: Transform target permanent."}
      - {custom: Mirror, type: Artifact, text: "{0}: Create a token that's a copy of target creature. Transform that token."}
questions:
  - do: [{activate: {source: Moon, targets: [modal]}}, {resolve: all}]
    watch: [{subtypes: modal}]
    expect: {outcomes: [[[Hero, Human]]]}
  - do: [{activate: {source: Moon, targets: [land]}}, {resolve: all}]
    watch: [{count: "Alice/Agadeem, the Undercrypt"}]
    expect: {outcomes: [[1]]}
  - do: [{activate: {source: Moon, targets: [copy]}}, {resolve: all}]
    watch: [{subtypes: copy}]
    expect: {outcomes: [[[Human, Soldier]]]}
  - do: [{activate: {source: Mirror, targets: [real]}}, {resolve: all}]
    watch: [{count: Alice/Insectile Aberration}]
    expect: {outcomes: [[1]]}
  - do: [{activate: {source: Mirror, targets: [clone]}}, {resolve: all}]
    watch: [{count: Alice/Insectile Aberration}]
    expect: {outcomes: [[0]]}
---
title: Only the library that a card is shuffled into is shuffled
note: See 701.24a and 701.24c.
players:
  - name: Alice
    library: [Forest, Island]
    battlefield:
      - Grizzly Bears
      - {custom: Broom, type: Artifact, text: "{0}: Shuffle target creature into its owner's library."}
      - {custom: Sling, type: Artifact, text: "{0}: Return target creature to its owner's hand."}
  - {name: Bob, battlefield: [Hill Giant]}
questions:
  - do: [{activate: {source: Broom, targets: [Hill Giant]}}, {resolve: all}, &draw {draw: {player: Alice, amount: 1}}]
    watch: [{zone: Forest}, {zone: Hill Giant}]
    expect: {outcomes: [[hand, library]]}
  - do: [{activate: {source: Sling, targets: [Grizzly Bears]}}, {resolve: all}, *draw]
    watch: [{zone: Forest}, {zone: Grizzly Bears}]
    expect: {outcomes: [[hand, hand]]}
---
title: A card that could not enter is still the source of its delayed trigger
note: See 603.7e.
players:
  - name: Alice
    battlefield: [Grafdigger's Cage]
    graveyard:
      - custom: Ember
        type: Creature
        power: 1
        toughness: 1
        text: >-
          {0}: Return this card from your graveyard to the battlefield. At the beginning of the next end step,
          Ember deals 1 damage to each opponent.
  - Bob
questions:
  - do: [{activate: Ember}, {resolve: all}, {begin: {step: end, player: Alice}}, {resolve: all}]
    watch: [{zone: Ember}, {life: Bob}]
    expect: {outcomes: [[graveyard, 19]]}
---
title: Only a permanent can be sacrificed
note: See 701.21a.
players:
  - name: Alice
    battlefield:
      - Grizzly Bears
      - {custom: Trapdoor, type: Artifact, text: "{0}: Exile target creature you control. Its controller sacrifices it."}
questions:
  - {do: [{activate: Trapdoor}, {resolve: all}], watch: [{zone: Grizzly Bears}], expect: {outcomes: [[exile]]}, also: {unread: []}}
---
title: A milled card is found in the graveyard
note: Though another went back into the library (701.17c).
players: [{name: Alice, library: [Progenitus, Grizzly Bears]}]
questions:
  - do: [{enter: {card: "Gyruda, Doom of Depths", controller: Alice}}, {resolve: all}]
    watch: [{zone: Progenitus}, {zone: Grizzly Bears}]
    expect: {outcomes: [[library, battlefield]]}
---
title: A target that has moved under another name stays lost
note: It is a new object for every later instruction about the target (400.7).
players:
  - name: Alice
    battlefield:
      - custom: Snatcher
        type: Creature
        power: 1
        toughness: 1
        text: >-
          When this creature dies, exile it and return target creature card from your graveyard to the battlefield.
          Return that card to its owner's hand.
questions:
  - {do: [{destroy: Snatcher}, {resolve: top}], watch: [{zone: Snatcher}], expect: {outcomes: [[exile]]}}
---
title: A creature that never left the battlefield still gets its counter
note: It is the same object (400.7).
players:
  - name: Alice
    battlefield:
      - custom: Phoenix
        type: Creature
        power: 1
        toughness: 1
        text: |-
          Indestructible
          {0}: Destroy this creature. Return this creature to the battlefield. Put a +1/+1 counter on this creature.
questions:
  - {do: [{activate: Phoenix}, {resolve: all}], watch: [{counters: Phoenix, kind: +1/+1}], expect: {outcomes: [[1]]}}
---
title: A card that was scried is among those looked at next
note: It has not changed zones (701.22a).
players:
  - name: Alice
    library: [Forest]
    battlefield:
      - custom: Lens
        type: Artifact
        text: "{0}: Scry 1. Look at the top two cards of your library. You may put a land card from among them onto the battlefield."
questions:
  - {do: [{activate: Lens}, {resolve: all}], watch: [{zone: Forest}], expect: {outcomes: [[library], [battlefield]]}}
---
title: A card that could not enter may still be cast
note: It has not changed zones, so it is the card that the permission names (400.7).
players:
  - name: Alice
    graveyard: [Ornithopter]
    battlefield:
      - {custom: Lid, type: Artifact, text: "Creature cards in graveyards can't enter the battlefield."}
      - custom: Bier
        type: Artifact
        text: "{0}: Return target creature card from your graveyard to the battlefield. You may cast that card this turn."
questions:
  - do: [{activate: Bier}, {resolve: all}, {cast: Ornithopter}, {resolve: all}]
    watch: [{zone: Ornithopter}]
    expect: {outcomes: [[battlefield]]}
