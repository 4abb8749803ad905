title: An effect waits for one that would end it or narrow it
note: By 613.8a Urborg depends on Blood Moon, which takes its ability, so the older Urborg never applies.
players:
  - {name: Alice, battlefield: ["Urborg, Tomb of Yawgmoth", Plains, Blood Moon]}
questions:
  - {could_produce: Plains, expect: {types: [W]}}
---
title: An effect waits for one that would widen it
note: By 613.8a Conversion depends on Blood Moon, which makes more Mountains, so nonbasic lands end as Plains.
players:
  - {name: Alice, battlefield: [Conversion, Bayou, Blood Moon, Forest]}
questions:
  - {could_produce: Bayou, expect: {types: [W]}}
  - {could_produce: Forest, expect: {types: [G]}}
---
title: Effects in a loop go by timestamp
note: Each of the three would change what the next applies to, so 613.8b falls back on 613.7 and the oldest starts.
players:
  - name: Alice
    battlefield:
      - Plains
      - Island
      - Swamp
      - {custom: Flood, type: Enchantment, text: All Plains are Islands.}
      - {custom: Rot, type: Enchantment, text: All Islands are Swamps.}
      - {custom: Drain, type: Enchantment, text: All Swamps are Plains.}
questions:
  - {could_produce: Plains, expect: {types: [W]}}
  - {could_produce: Island, expect: {types: [W]}}
  - {could_produce: Swamp, expect: {types: [W]}}
---
title: Two effects that each widen the other
note: A loop (613.8b), so the older applies first and the newer has the last word.
players:
  - name: Alice
    battlefield:
      - Plains
      - Island
      - {custom: Flood, type: Enchantment, text: All Plains are Islands., timestamp: 2}
      - {custom: Drain, type: Enchantment, text: All Islands are Plains., timestamp: 1}
questions:
  - {could_produce: Plains, expect: {types: [U]}}
---
title: Effects that do not depend on each other keep their order
note: >-
  Conversion waits for Blood Moon (613.8a) and for the newest Aura, which changes what it
  would apply to. The others keep their timestamp order (613.7).
players:
  - name: Alice
    battlefield:
      - Bayou
      - Taiga
      - {card: Evil Presence, attached_to: Bayou}
      - Conversion
      - Blood Moon
      - {card: Spreading Seas, attached_to: Taiga}
questions:
  - {could_produce: Bayou, expect: {types: [W]}}
  - {could_produce: Taiga, expect: {types: [U]}}
---
title: A characteristic-defining ability goes first and depends on nothing
note: 613.3 puts changeling before the older effects, though one of them takes the ability away (305.7, 613.8a).
players:
  - name: Alice
    battlefield:
      - Blood Moon
      - {custom: Shifting Bog, type: Land Creature — Shapeshifter, power: 1, toughness: 1, text: Changeling}
      - {custom: Elf Census, type: Artifact, text: "{T}: Add {G} for each Elf you control."}
questions:
  - {could_produce: Elf Census, expect: {types: [G]}}
---
title: The order is worked out again after each effect
note: >-
  Blood Moon waits for Ashaya (613.8a), whose creatures then are nonbasic lands and lose their text (305.7). That is
  too late to undo Ashaya's effect.
players:
  - {name: Alice, battlefield: [Blood Moon, Birds of Paradise, "Ashaya, Soul of the Wild"]}
questions:
  - {could_produce: Birds of Paradise, expect: {types: [R]}}
---
title: Taking an ability away is no dependency for an effect that has begun
note: >-
  The Totem's effect began in layer 4, so it goes on whatever Humility does (613.6). By 613.8a it does not wait, and
  the newer Humility has the last word (613.7).
players:
  - name: Alice
    battlefield:
      - custom: Totem
        type: Artifact
        text: 'Artifacts you control are 2/2 creatures in addition to their other types and have "{T}: Add {G}."'
      - Humility
questions:
  - {could_produce: Totem, expect: {types: []}}
---
title: An effect waits for one that changes who controls its source
note: By 613.8a the older Annex depends on Steal Enchantment, which changes who its "you" is (109.5).
players:
  - {name: Alice, battlefield: [Swamp]}
  - {name: Bob, battlefield: [{card: Annex, attached_to: Swamp}]}
  - {name: Cara, battlefield: [Reflecting Pool, {card: Steal Enchantment, attached_to: Annex}]}
questions:
  - {could_produce: Reflecting Pool, expect: {types: [B]}}
