"""Whole abilities on a board: each answer is right, or says what it did not read."""

import pytest

from pyrules import replies
from pyrules.cards.face import Face
from pyrules.wording import compile_text

RESOLVE = {"resolve": "all"}


def card(text, kind="Enchantment", name="Probe Card", **more):
    return {"custom": name, "type": kind, "text": text, **more}


def ask(alice, steps, watch, bob=None, **state):
    """The watched value of each outcome, and whether anything was reported as unread."""
    players = [{"name": "Alice", **alice}, {"name": "Bob", **(bob or {})}]
    question = {"do": steps, "watch": [watch]}
    (reply,) = replies.reply_to_data({"players": players, "questions": [question], **state})["answers"]
    return sorted(outcome["values"][0] for outcome in reply["outcomes"]), bool(reply["unread"])


def begin(step, player="Alice"):
    return [{"begin": {"step": step, "player": player}}, RESOLVE]


def compiled(text):
    return " ".join(ability.text for ability in compile_text(Face("Orin", "{G}", (), ("Creature",)), text))


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("{T}: Put a manabond counter on target creature.", "unread(lasting)"),
        ("All graveyards are also your graveyards.", "unread(battlefield,size,any)"),
        ("Keyword → Vigilance; or islandwalk.", "unread(battlefield,abilities,any)"),
        ("If a creature would get +1/+1, instead it hums.", "unread(battlefield,size,any)"),
        ('Change the text of each sorcery by replacing "a" with "b."', "unread(battlefield,cast,any)"),
        ("At the beginning of the game, choose a color. Elves hum.", "unread(battlefield,colors,any)"),
        ("Counters remain on ~ as it moves to any zone.", "unread(anywhere,enter,is(self))"),
        ("This spell costs {1} less to cast for each creature that attacked this turn.", "unread(stack,cast,is(self))"),
        ("This spell costs {X} less to cast, where X is the total power of Elves.", "minus(0,max(0,total(power,"),
        ("If ~ is on the battlefield or in the command zone and you hum, Elves get +1/+0.", "static(anywhere,"),
        ("{G}: Put ~ onto the battlefield from the command zone.", "activated(command,"),
        ("{B}: Scry 1. Activate no more times each turn than the number of Swamps you control.", "unread(limit)"),
        ("Whenever a card in your graveyard is put into your hand, scry 1.", "),graveyard,hand)"),
        ("Whenever one or more Elf cards leave your graveyard, scry 1.", "once(leave("),
        ("If a card would leave your graveyard, exile it instead.", "unread(battlefield,move,any)"),
        ("Creatures played by your opponents enter tapped.", "and(type(land),non(token))))),unread(effect))"),
        ("Elves have devoid.", "set_colors(c)"),
        (
            "~ has lifelink if you hum, haste if you sing, and flying if you dance.",
            "unread(battlefield,abilities,is(self))",
        ),
        (
            'Elves have "{T}: Exile target land until ~ leaves the battlefield."',
            "grant(unread(battlefield,move,is(self)))",
        ),
        ("{X}: Choose one —\n• Scry X.\n• You gain X life. Spend only white mana on X.", "unread(limit)"),
        ("If you hum, lands are Elves. The same is true for cards in your hand.", "all(hand,any),unread(types)"),
        ("Whenever ~ deals 4 or more damage, scry 1.", "unread(damage)"),
        (
            "Elves get +1/+1. If ~ leaves the battlefield, this effect continues until end of turn.",
            "unread(battlefield,move,is(self))",
        ),
        (
            "{2}: The next time a land source of your choice would deal damage to you this turn, prevent that damage.",
            "damage(and(is(picked),type(land)),",
        ),
        ("Specialize {6}. You may also activate this ability if ~ is in your graveyard.", "activated(anywhere,"),
        ("Flying, hexproof from humming", "keyword(flying) unread("),
        (
            "Whenever you draw a card, scry 1. This ability also triggers if ~ is in exile.",
            "triggered(anywhere,unread(condition),",
        ),
        ("Spells cost {3} less to cast if they are from these sets:", "unread(battlefield,cast,any)"),
        ("Whenever you exert a creature, scry 1.", "unread(tap)"),
        ("Whenever one or more Elves fight, scry 1.", "unread(cast)"),
        ("~ has the text box of each card exiled with it.", "unread(battlefield,enter,any)"),
        ('"This turn" effects don\'t end.', "unread(battlefield,begin,any)"),
        ("{5}:", "activated(battlefield,mana("),
        ("Each Elf stations permanents using its toughness rather than its power.", "unread(battlefield,activate,any)"),
        ("Elves get +1/+1 for each Elf other than ~.", "non(is(self))"),
        (
            "{0}: Choose an Elf. Elves other than ~ and the chosen creature get -2/-2 until end of turn.",
            "unread(lasting)",
        ),
        ("Elves can't transform.", "keyword(hears_transform)"),
        ("~ has all card names.", "unread(battlefield,types,is(self))"),
        ("The stack is now first in, first out.", "unread(battlefield,cast,any)"),
        ("Read ahead", "entered_this_turn)),self,grant(unread(battlefield,counters,is(self))))"),
        ("Whenever you draw a card while you're the monarch, scry 1.", "unread(draw)"),
    ],
)
def test_reading(text, part):
    assert part in compiled(text)


@pytest.mark.parametrize(("player", "life"), [("Alice", 20), ("Bob", 21)])
def test_a_skipped_step_triggers_nothing(player, life):
    text = "Skip your draw step.\nAt the beginning of each player's draw step, you gain 1 life."
    assert ask({"battlefield": [card(text)]}, begin("draw", player), {"life": "Alice"}) == ([life], False)


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("Whenever you crank this Contraption, you gain 1 life.", "upkeep"),
        ("Whenever day becomes night or night becomes day, you gain 1 life.", "upkeep"),
        ("Visit — You gain 1 life.", "main1"),
    ],
)
def test_what_the_game_does_as_a_step_begins_is_reported(text, step):
    alice = {"battlefield": [card(text)]}
    assert ask(alice, begin(step), {"life": "Alice"}) == ([20], True)
    assert ask(alice, begin("end"), {"life": "Alice"}) == ([20], False)


def test_an_unread_ability_under_an_unread_condition_is_reported():
    alice = {"battlefield": [card('As long as you hum, ~ has "Life gain can\'t hum."')]}
    assert ask(alice, [{"gain_life": {"player": "Alice", "amount": 1}}], {"life": "Alice"})[1]


def test_a_spell_with_ascend_gives_the_blessing_first():
    text = "Ascend\nDestroy all lands. If you have the city's blessing, you gain 5 life."
    alice = {"battlefield": ["10 Forest"], "hand": [card(text, "Sorcery", cost="{0}")]}
    assert ask(alice, [{"cast": "Probe Card"}, RESOLVE], {"life": "Alice"}) == ([25], False)


def test_vanishing_hears_of_any_removal_of_the_last_counter():
    fading = card("Vanishing 2\n{0}: Remove a time counter from ~.", counters={"time": 2})
    remove = [{"activate": "Probe Card"}, RESOLVE]
    for steps, zone in [(remove, "battlefield"), (remove * 2, "graveyard"), (remove + begin("upkeep"), "graveyard")]:
        assert ask({"battlefield": [fading]}, steps, {"zone": "Probe Card"}) == ([zone], False)


@pytest.mark.parametrize(
    ("rider", "milled"),
    [(" and mill that many cards.", 3), (". Mill a card for each 1 damage prevented this way.", 0)],
)
def test_unpreventable_damage_still_counts_unless_it_must_be_prevented(rider, milled):
    text = f"Damage can't be prevented.\nIf damage would be dealt to you, prevent that damage{rider}"
    steps = [{"damage": {"amount": 3, "source": "Shock", "to": "Alice"}}]
    assert ask({"battlefield": [card(text)]}, steps, {"graveyard": "Alice"})[0] == [milled]


def test_the_caster_stays_the_same_after_a_theft():
    hero = card("When ~ enters, if you cast it, you gain 5 life.", cost="{0}")
    theft = card("Gain control of target enchantment.", "Instant", "Theft", cost="{0}")
    steps = [{"cast": "Probe Card"}, {"resolve": "top"}, {"cast": {"card": "Theft", "targets": ["Probe Card"]}}]
    assert ask({"hand": [hero]}, [*steps, RESOLVE], {"life": "Alice"}, {"hand": [theft]}) == ([25], False)


@pytest.mark.parametrize(("other", "is_reported"), [("Rancor", True), ("Bonesplitter", False)])
def test_unread_protection_reports_what_may_fall_off(other, is_reported):
    ward = card("Enchanted creature has protection from the chosen color.", "Enchantment - Aura")
    worn = [{**one, "attached_to": "Grizzly Bears"} for one in (ward, {"card": other})]
    steps = [{"gain_life": {"player": "Alice", "amount": 1}}]
    assert ask({"battlefield": ["Grizzly Bears", *worn]}, steps, {"zone": other})[1] == is_reported


def test_an_unread_state_trigger_is_reported():
    alice = {"battlefield": [card("When ~ has eight hats on it, sacrifice it.")]}
    assert ask(alice, [{"gain_life": {"player": "Alice", "amount": 1}}, RESOLVE], {"zone": "Probe Card"})[1]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("When ~ enters, if you cast it from your hand, each player gains 5 life.", ([20], False)),
        ("When ~ enters, if you cast it, each player gains 5 life.", ([25], True)),
    ],
)
def test_a_permanent_may_enter_under_another_than_its_caster(text, answer):
    thief = card("If a creature would enter under an opponent's control, it enters under your control instead.")
    alice = {"hand": [card(text, "Creature", "Hero", cost="{0}", power=1, toughness=1)]}
    assert ask(alice, [{"cast": "Hero"}, RESOLVE], {"life": "Alice"}, {"battlefield": [thief]}) == answer


@pytest.mark.parametrize(("recipients", "life"), [("creatures", 23), ("a creature", 24)])
def test_counters_on_several_permanents_are_one_event_in_the_plural(recipients, life):
    text = f"Whenever one or more +1/+1 counters are put on {recipients} you control, you gain that much life."
    more = card("If you would gain life, you gain that much life plus 1 instead.", name="More")
    spell = card("Put a +1/+1 counter on each creature.", "Sorcery", "Spell", cost="{0}")
    alice = {"battlefield": [card(text), more, "Grizzly Bears", "Hill Giant"], "hand": [spell]}
    assert ask(alice, [{"cast": "Spell"}, RESOLVE], {"life": "Alice"}) == ([life], False)


def reports(alice, bob, steps):
    players = [{"name": "Alice", **alice}, {"name": "Bob", **bob}]
    return bool(replies.reply_to_data({"players": players, "questions": [{"do": steps}]})["answers"][0]["unread"])


@pytest.mark.parametrize(("exiled", "expected"), [("Knight of Malice", True), ("Serra Angel", False)])
def test_hexproof_that_is_passed_on_may_be_a_variant(exiled, expected):
    text = "~ has flying as long as a card exiled with it has flying. The same is true for haste and hexproof."
    alice = {"battlefield": [card(text, "Creature", power=3, toughness=3, exiled=[exiled])]}
    steps = [{"cast": {"card": "Shock", "targets": ["Probe Card"]}}]
    assert reports(alice, {"hand": ["Shock"], "pool": "R"}, steps) == expected


@pytest.mark.parametrize("is_stolen", [True, False])
def test_protection_from_your_opponents_is_reported_once_its_holder_changes_sides(is_stolen):
    ward = card("{0}: Target creature gains protection from each of your opponents until end of turn.")
    gift = card("{0}: Target opponent gains control of target creature.", name="Gift")
    steps = [{"activate": {"source": "Probe Card", "targets": ["Hill Giant"]}}, RESOLVE]
    steps += [{"activate": {"source": "Gift", "targets": ["Bob", "Hill Giant"]}}, RESOLVE] * is_stolen
    steps += [{"cast": {"card": "Shock", "targets": ["Hill Giant"]}}]
    assert reports({"battlefield": [ward, gift, "Hill Giant"]}, {"hand": ["Shock"], "pool": "R"}, steps) == is_stolen


@pytest.mark.parametrize(("others", "drawn"), [([], 1), ([-2], 1), ([-1], 0)])
def test_a_negative_power_may_be_the_greatest(others, drawn):
    text = "Whenever a creature enters, draw a card if its power is greater than each other creature's power."
    first, *rest = (card("", "Creature", f"Imp {n}", power=p, toughness=1) for n, p in enumerate([-1, *others]))
    steps = [{"enter": {"card": "Imp 0", "controller": "Alice"}}, RESOLVE]
    assert ask({"battlefield": [card(text), *rest], "hand": [first]}, steps, {"drew": "Alice"}) == ([drawn], False)


def test_one_or_more_creatures_trigger_once_for_each_player():
    text = "Whenever one or more creatures you control deal combat damage to a player, that player mills a card."
    hits = {"Grizzly Bears": "Bob", "Hill Giant": "Carol", "Craw Wurm": "Carol"}
    damage = [{"amount": 1, "source": source, "to": player, "combat": True} for source, player in hits.items()]
    question = {"do": [{"damage": damage}, RESOLVE], "watch": [{"graveyard": "Bob"}, {"graveyard": "Carol"}]}
    players = [{"name": "Alice", "battlefield": [card(text), *hits]}, "Bob", "Carol"]
    (reply,) = replies.reply_to_data({"players": players, "questions": [question]})["answers"]
    assert ([outcome["values"] for outcome in reply["outcomes"]], reply["unread"]) == ([[1, 1]], [])


@pytest.mark.parametrize(
    ("types", "text", "zone"),
    [
        (("Instant",), "Whenever a player casts a spell, if ~ is in your library, hum.", "library"),
        (("Instant",), "Whenever ~ is countered, hum.", "anywhere"),
        (("Instant", "Creature"), "When ~ enters, draw a card.", "battlefield"),
    ],
)
def test_a_trigger_on_an_instant_is_no_part_of_its_effect(types, text, zone):
    ability = compile_text(Face("Orin", "{G}", (), types), text)[0]
    assert ability.term[:2] == ("triggered", zone)


@pytest.mark.parametrize(
    ("kind", "text"), [("Instant", "Destroy target Magic: The Gathering avatar."), ("Instant Creature", "Flying")]
)
def test_an_odd_spell_is_reported(kind, text):
    size = {"power": 1, "toughness": 1} if "Creature" in kind else {}
    assert reports({"hand": [card(text, kind, cost="{0}", **size)]}, {}, [{"cast": "Probe Card"}, RESOLVE])


@pytest.mark.parametrize(("ascend", "life"), [("Ascend\n", 25), ("", 20)])
def test_ten_permanents_give_the_blessing_only_with_ascend(ascend, life):
    text = ascend + "At the beginning of your upkeep, if you have the city's blessing, you gain 5 life."
    assert ask({"battlefield": ["9 Forest", card(text)]}, begin("upkeep"), {"life": "Alice"}) == ([life], False)


def test_cards_that_are_not_on_the_battlefield_may_be_on_the_stack():
    text = "Elves are blue. The same is true for spells you control and cards you own that aren't on the battlefield."
    assert "all(stack,or(and(spell,controlled_by(you)),and(card,owned_by(you))))" in compiled(text)


@pytest.mark.parametrize(
    ("step", "drawn", "answer"), [("upkeep", 1, (1, False)), ("draw", 0, (0, False)), ("draw", 1, (1, True))]
)
def test_a_draw_that_may_be_the_first_of_its_step_is_reported_as_it_triggers(step, drawn, answer):
    text = "Whenever an opponent draws a card except the first one they draw in each of their draw steps, scry 1."
    steps = [{"draw": {"player": "Alice", "amount": 1}}]
    bob = {"battlefield": [card(text)]}
    (stack,), is_reported = ask({"cards_drawn": drawn}, steps, {"stack": "all"}, bob, turn={"step": step})
    assert (len(stack), is_reported) == answer


@pytest.mark.parametrize(("others", "is_reported"), [(["Forest"], True), ([], False)])
def test_an_unread_change_of_type_is_no_granted_ability(others, is_reported):
    text = "As long as you control a land, Bears are humming Elves."
    assert "grant" not in compiled(text)
    alice = {"battlefield": [*others, "Grizzly Bears", card(text)]}
    steps = [{"gain_life": {"player": "Alice", "amount": 1}}]
    assert ask(alice, steps, {"subtypes": "Grizzly Bears"})[1] == is_reported


def test_a_second_boast_is_reported():
    lift = card("Creatures you control can boast twice during each of your turns rather than once.", name="Lift")
    hero = card("Boast — {0}: You gain 1 life.", "Creature", power=1, toughness=1, facts={"attacked": 1})
    assert reports({"battlefield": [lift, hero]}, {}, [{"activate": "Probe Card"}] * 2)


@pytest.mark.parametrize(("damage", "left"), [(2, 3), (3, 0)])
def test_like_tokens_count_each_other(damage, left):
    elves = {"token": "Elf", "type": "Creature - Elf", "power": 1, "toughness": 1, "count": 3}
    spell = card(f"~ deals {damage} damage to each creature.", "Sorcery", "Spell", cost="{0}")
    alice = {"battlefield": [card("Each Elf gets +1/+1 for each other Elf."), elves], "hand": [spell]}
    assert ask(alice, [{"cast": "Spell"}, RESOLVE], {"count": "Alice/Elf"}) == ([left], False)


def test_a_chapter_may_have_a_name():
    face = Face("Orin", "{G}", (), ("Enchantment",), ("Saga",))
    assert 'compare(counters("lore",self),ge,2)' in compile_text(face, "II Anger — Draw a card.")[0].text


def test_given_madness_is_reported_on_a_discard():
    gorger = card("Each creature card you own that isn't on the battlefield has madness. The madness cost is its cost.")
    loot = card("Whenever you gain life, discard a card.", name="Loot")
    alice = {"battlefield": [gorger, loot], "hand": ["Hill Giant"]}
    assert reports(alice, {}, [{"gain_life": {"player": "Alice", "amount": 1}}, RESOLVE])


def test_a_trigger_during_an_opponents_turn_outlasts_that_opponent():
    text = "Whenever you cast a spell during an opponent's turn, you gain 5 life."
    bolt = card("{0}: Target player loses 20 life.", name="Doom")
    steps = [{"cast": {"card": "Shock", "targets": ["Carol"]}}, {"activate": {"source": "Doom", "targets": ["Bob"]}}]
    players = [{"name": "Alice", "battlefield": [card(text), bolt], "hand": ["Shock"], "pool": "R"}, "Bob", "Carol"]
    question = {"do": [*steps, RESOLVE], "watch": [{"life": "Alice"}]}
    for active, life in [("Bob", 25), ("Alice", 20)]:
        (reply,) = replies.reply_to_data({"players": players, "turn": {"active": active}, "questions": [question]})[
            "answers"
        ]
        assert [outcome["values"] for outcome in reply["outcomes"]] == [[life]]


@pytest.mark.parametrize("kind", ["Sorcery", "Enchantment"])
@pytest.mark.parametrize("is_promised", [True, False])
def test_a_promised_gift_is_reported(kind, is_promised):
    text = "Gift a card\n" + ("You gain 1 life." if kind == "Sorcery" else "Flying")
    alice = {"hand": [card(text, kind, cost="{0}", facts={"gift_promised": is_promised})]}
    assert reports(alice, {}, [{"cast": "Probe Card"}, RESOLVE]) == is_promised


@pytest.mark.parametrize(("turns", "life"), [(1, 23), (2, 24)])
def test_speed_rises_once_each_turn_whatever_starts_the_engines(turns, life):
    engines = [card("Start your engines!", name=name) for name in ("One", "Two")]
    gauge = card("{0}: You gain life equal to your speed.")
    drain = [{"lose_life": {"player": "Bob", "amount": 1}}, RESOLVE] * 2
    steps = [*(begin("upkeep") + drain + begin("upkeep", "Bob")) * turns, {"activate": "Probe Card"}, RESOLVE]
    assert ask({"battlefield": [*engines, gauge], "facts": {"speed": 2}}, steps, {"life": "Alice"}) == ([life], False)
