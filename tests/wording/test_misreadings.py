"""Wordings whose plainest reading would give a wrong answer and report nothing."""

import pytest

from pyrules import replies
from pyrules.cards.face import Face
from pyrules.wording import compile_text

PERMANENT = Face("Orin, Test Pilot", "{G}", ("Legendary",), ("Creature",))
RESOLVE = {"resolve": "all"}


def compiled(text):
    return " ".join(ability.text for ability in compile_text(PERMANENT, text))


def answer(alice, steps, watch, **state):
    players = [{"name": "Alice", **alice}, "Bob"]
    return replies.reply_to_data({"players": players, "questions": [{"do": steps, "watch": [watch]}], **state})[
        "answers"
    ][0]


def values(reply):
    return [outcome["values"] for outcome in reply["outcomes"]]


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "{T}: Add {G}. Spend this mana only to activate abilities of Elves.",
            'abilities(and(subtype("Elf"),permanent))',
        ),
        ("{T}: Add {G}. Spend this mana only to activate abilities of Elf sources.", 'abilities(subtype("Elf"))'),
        ("Whenever another creature deals damage to equipped creature, scry 1.", "non(is(attached))"),
        ("Whenever one or more Elves deal damage to your opponents, scry 1.", "once(damage("),
        ("Whenever one or more Elves deal damage to one of your opponents, scry 1.", "once_per_recipient("),
        ("Whenever one or more Elves deal damage to an opponent, scry 1.", "once_per_recipient("),
        ("Whenever your opponents are dealt combat damage, scry 1.", "once(damage("),
        ("If a source would deal damage to you, prevent that damage.", "damage(non(player),"),
        ("Prevent all damage that would be dealt to you.", "damage(any,"),
        ("{T}: Return all Elves to their owners' hands. Draw that many cards.", "count(only(result,in(hand)))"),
        ("{T}: Create a Food token. When that token hums, scry 1.", "unread(lasting)"),
        ("{T}: You may hum. When you do, scry 1.", "any,unread(effect))"),
        ("Whenever an Elf dies, exile it if it's a land card. You may play that card this turn.", "unread(lasting)"),
        ("Whenever an Elf dies, exile it. You may play that card this turn.", "may_play(you,it)"),
        ("{T}: Target creature's owner shuffles it into their library.", "move(target(1),shuffled)"),
        ("{T}: ~ deals damage equal to the number of age counters on it to any target.", 'counters("age",self)'),
        ("{T}: Tap target land. Exile ~ with two time counters on it.", 'put_counters(self,"time",2)'),
        ("{T}: Target opponent puts a +1/+1 counter on ~.", "unread(effect)"),
        ("{T}: Choose an Elf card in your hand, then choose a land you control. Exile the chosen cards.", "unread("),
        ("{T}: Choose target Elf. When it dies this turn, scry 1. Target Orc fights that creature.", "unread("),
        ("{T}: Exile the top card of your library. You may cast it this turn if it's an Elf spell.", "unread("),
        ("{T}: Shuffle up to two target cards from your graveyard into your library.", "shuffle(you)"),
        ("{T}: Double the amount of each type of unspent mana you have.", "unread(mana)"),
        ("{X}: Scry X. Spend only black mana on X.", "unread(limit)"),
        ("{T}: Tap target Elf or Orc creature.", 'and(or(subtype("Elf"),subtype("Orc")),type(creature))'),
        ("{T}: Tap target enchanted creature or enchantment creature.", "or(and(enchanted,type(creature)),and("),
        ("Enchanted creature has shroud as long as you control another creature.", "non(is(attached))"),
        ("Whenever an Elf dealt damage by ~ this turn dies, put a +1/+1 counter on that Elf.", "unread(effect)"),
        ("You may have ~ enter tapped. If you do, hum.", "enter(is(self)),unread(effect))"),
        ("Other Elves enter with a hat on them.", 'enter(and(non(is(self)),subtype("Elf"))),unread(effect))'),
        ("{T}: Look at the top card of your library. If a land card is revealed this way, scry 1.", "unread("),
        ("{T}: Scry 1, then you may mill a card. If a land card is milled this way, draw a card.", "unread("),
        ("Protection from non-Elf creatures", 'keyword(protection(and(non(subtype("Elf")),type(creature))))'),
        ("Whenever ~ or enchanted creature dies, scry 1.", "or(is(self),is(attached))"),
        ("Counters can't be put on lands.", "and(type(land),permanent)"),
        ("Whenever a spell you control deals damage, scry 1.", "once(damage("),
        ("{T}: Mill two cards. Create a Food token. Draw a card for each land card milled this way.", "unread(effect)"),
        ("{T}: Exile target card from a graveyard. If it was a land card, scry 1.", "some(only(target(1),"),
        ("{T}: Mill a card. If a land card was milled this way, scry 1.", "some(only(result,"),
        ("{T}: Draw X cards, where X is half your life total, rounded up.", "draw(you,half_up(total(life,you)))"),
        ("{T}: You and Elves you control gain hexproof until end of turn.", "player_has(you,hexproof))),apply("),
        ("Impending 3—{G}", 'has_counter("time"))),self,unread(types))'),
        ("You have protection from the chosen card name.", "unread(battlefield,damage,player)"),
        ("Each Elf card in your graveyard has humming.", "unread(battlefield,cast,"),
        ("Land cards you own that aren't on the battlefield are Hums.", "all(hand,"),
        ("While an opponent is searching their library, they hum.", "unread(battlefield,enter,card)"),
        ("As long as ~ isn't on the battlefield, it's an Insect.", "static(anywhere,"),
        ("This spell has flash as long as you control a Spirit.", "static(anywhere,"),
        ("At the beginning of your upkeep, if ~ is in your graveyard or on the battlefield, hum.", "red(anywhere,"),
        ("At the beginning of your upkeep, if ~ is the only card in your graveyard, scry 1.", "triggered(graveyard,"),
        ("Whenever a time counter is removed from ~ while it's exiled, scry 1.", "triggered(exile,"),
    ],
)
def test_reading(text, part):
    assert part in compiled(text)


@pytest.mark.parametrize(
    ("step", "life"), [({"cast": "Den"}, 29), ({"enter": {"card": "Den", "controller": "Alice"}}, 20)]
)
def test_a_door_is_unlocked_by_casting_it(step, life):
    room = {
        "custom": "Den",
        "type": "Enchantment - Room",
        "cost": "{G}",
        "text": "When you unlock this door, you gain 9 life.",
    }
    assert values(answer({"pool": "G", "hand": [room]}, [step, RESOLVE], {"life": "Alice"})) == [[life]]


@pytest.mark.parametrize(
    ("active", "step", "cards", "life", "is_exact"),
    [
        ("Bob", "draw", 1, 20, True),
        ("Bob", "draw", 3, 22, False),
        ("Bob", "main1", 2, 22, True),
        ("Alice", "draw", 1, 21, True),
    ],
)
def test_the_first_draw_of_a_draw_step_does_not_trigger(active, step, cards, life, is_exact):
    text = (
        "Whenever an opponent draws a card except the first one they draw in each of their draw steps, you gain 1 life."
    )
    reply = answer(
        {"battlefield": [{"custom": "Spy", "type": "Artifact", "text": text}]},
        [{"draw": {"player": "Bob", "amount": cards}}, RESOLVE],
        {"life": "Alice"},
        turn={"active": active, "step": step},
    )
    assert values(reply) == [[life]]
    assert (not reply["unread"]) == is_exact


@pytest.mark.parametrize(("card", "is_exact"), [("Voldaren Pariah", False), ("Vildin-Pack Outcast", True)])
def test_a_trigger_on_the_face_that_comes_up_is_reported(card, is_exact):
    alice = {"pool": "RRRRRRR", "battlefield": [card, "3 Grizzly Bears"]}
    steps = [{"activate": {"source": card, "ability": 2 if is_exact else 1}}, RESOLVE]
    assert (not answer(alice, steps, {"life": "Bob"})["unread"]) == is_exact


def test_flashback_leaves_a_cast_from_the_hand_exact():
    reply = answer({"pool": "UU", "hand": ["Think Twice"]}, [{"cast": "Think Twice"}, RESOLVE], {"zone": "Think Twice"})
    assert (values(reply), reply["unread"]) == ([["graveyard"]], [])


def test_the_first_draw_exception_spares_the_other_event():
    text = "When ~ enters and whenever an opponent draws a card except the first one they draw in each of their draw "
    spy = {"custom": "Spy", "type": "Artifact", "text": text + "steps, you gain 1 life."}
    steps = [{"enter": {"card": "Spy", "controller": "Alice"}}, RESOLVE]
    assert values(answer({"hand": [spy]}, steps, {"life": "Alice"}, turn={"step": "draw"})) == [[21]]
