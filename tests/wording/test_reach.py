"""How often a trigger fires, and how far a line that is not understood is taken to reach."""

import pytest

from pyrules.cards.face import Face
from pyrules.wording import compile_text

PERMANENT = Face("Orin, Test Pilot", "{G}", ("Legendary",), ("Creature",))
SPELL = Face("Trial", "{R}", types=("Sorcery",))


def terms(text, face=PERMANENT):
    return [ability.text for ability in compile_text(face, text)]


@pytest.mark.parametrize(
    ("head", "pattern"),
    [
        ("you create a token", "create(is(you),any,any)"),
        ("you create one or more tokens", "once(create(is(you),any,any))"),
        ("one or more time counters are put on Orin", 'counters(any,is(self),"time",any)'),
        ("a time counter is put on Orin", "unread(counters)"),
        ("Orin is dealt damage", "once(damage(any,is(self),any))"),
        ("Orin attacks or becomes the target of a spell", "unread(target)"),
    ],
)
def test_triggers(head, pattern):
    assert terms(f"Whenever {head}, scry 1.") == [f"triggered(battlefield,true,{pattern},scry(you,1))"]


def test_labelled_alternatives_are_not_all_done():
    assert terms("Team Red — Draw a card.\nTeam Blue — Scry 1.", SPELL) == ["spell(unread(effect))"]


def test_one_sentence_is_one_effect():
    assert terms("Enchanted creature has reach, and it loses all other abilities.") == [
        "static(battlefield,true,attached,and(grant(keyword(reach)),lose_abilities))"
    ]


def test_the_same_is_true_for_other_keywords():
    first, second = terms(
        "As long as an Elf card with flying is in a graveyard, ~ has flying. The same is true for reach."
    )
    assert second == first.replace("flying", "reach")


@pytest.mark.parametrize(
    ("text", "term"),
    [
        (
            "You may spend red mana as though it were mana of any color.",
            "rule(battlefield,true,spend_as_any_color(you,r))",
        ),
        ("{T}, Hum: Add that much {C}.", "activated(battlefield,and(tap_self,unread(cost)),any,unread(mana))"),
        ("{T}: Roll a die.\n1 — Add {G}.", "activated(battlefield,tap_self,any,seq(unread(effect),unread(mana)))"),
        ("You may play this card from your graveyard.", "unread(anywhere,play,is(self))"),
        ("Orin has the power of a rhyme.", "unread(battlefield,size,is(self))"),
        ("Spells with mana value equal to a rhyme can't be cast.", "unread(battlefield,cast,any)"),
        ("Escalate {1}", "unread(anywhere,cast,is(self))"),
        ("Enchant land card in a graveyard", "unread(battlefield,state,is(self))"),
        (
            "Orin enters tapped if it rhymes with your deck, sort of.",
            "replace(battlefield,true,enter(is(self)),unread(effect))",
        ),
        ("Orin can't block or transform.", "unread(battlefield,types,is(self))"),
        (
            "Orin gets +1/+1 for each rhyme and has lifelink.",
            "static(battlefield,unread(condition),all(battlefield,is(self)),grant(keyword(lifelink)))",
        ),
        ("Orin's power is equal to its rhymes.", "static(anywhere,true,self,unread(size))"),
        ("Walls can't search libraries.", "unread(battlefield,move,in(library))"),
        (
            "If a spell or ability causes you to discard Orin, hum instead.",
            "replace(hand,true,discard(any,is(self)),unread(effect))",
        ),
    ],
)
def test_lines(text, term):
    assert term in terms(text)


def test_unknown_protection_touches_only_damage_targets_and_attachments():
    term, while_attached = terms("Elves have protection from the chosen color.")
    assert "or(enchanted,equipped)" in while_attached
    assert term.endswith("and(grant(unread(battlefield,damage,is(self))),grant(unread(battlefield,target,is(self))))))")
