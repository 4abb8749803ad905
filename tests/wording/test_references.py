"""What pronouns, "other" and "that many" stand for, and that they are left unread where that is unclear."""

import pytest

from pyrules.cards.face import Face
from pyrules.wording import compile_text

PERMANENT = Face("Orin, Test Pilot", "{G}", ("Legendary",), ("Creature",))
SPELL = Face("Trial", "{R}", types=("Sorcery",))


def compiled(text, face=PERMANENT):
    return " ".join(ability.text for ability in compile_text(face, text))


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Whenever Orin attacks, untap it.", "untap(self)"),
        ("Whenever an Elf attacks, untap it.", "untap(it)"),
        ("Whenever enchanted creature attacks, untap it.", "untap(attached)"),
        (
            "Whenever Orin becomes the target of a spell or ability, counter that spell unless its controller pays {9}",
            "may_pay(controller(event_source)",
        ),
        ("Whenever an Elf deals damage to a creature, untap that Elf.", "untap(event_source)"),
        ("Whenever an Elf dies, you choose a land you control and tap it.", "tap(picked)"),
        ("Whenever an Elf dies, create a Food token and exile that card.", "move(it,exile)"),
        ("Whenever you gain life, discard your hand, then mill that many cards.", "mill(you,count(result))"),
        ("When Orin dies, it deals 9 damage to each opponent and each Elf they control.", "controlled_by(opponents)"),
        ("{T}: Tap target Elf. Tap target Aura. Untap that creature.", "untap(target(1))"),
        ("{T}: Tap target land. Untap another target creature.", "and(type(creature),non(is(self)))"),
        ("{T}: Tap enchanted creature. If the gift was promised, exile it.", "move(attached,exile)"),
        ("{T}: Choose target opponent. The chosen player mills a card.", "mill(target(1),1)"),
        ("{T}: Put a card exiled with Orin into your hand.", "pick(you,1,1,exiled_with,"),
        ("{T}: Two target opponents each discard their hands, then mill a card.", "mill(target(1),1)"),
        ("{G}: Return this card and target land card from your graveyard to your hand.", "activated(graveyard,"),
        ("If you would get one or more {E}, you get that many plus two {E} instead.", "amount(plus(that,2))"),
        ("{T}: A player of your choice adds {G}.", "pick(you,1,1,players,add(picked,"),
        ("Enchanted creature gets +9/+9 for each other enchantment you control.", "non(is(self))"),
        ("Elves get +9/+9 for each time counter on them.", 'counters("time",affected)'),
        ("Whenever an Elf or another Wall you control dies, scry 1.", 'and(subtype("Elf"),controlled_by(you))'),
        ("Activated abilities of lands can't be activated.", "and(type(land),permanent)"),
    ],
)
def test_on_a_permanent(text, part):
    assert part in compiled(text)
    assert "unread" not in compiled(text)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Tap target Elf. If this spell was kicked, it deals 9 damage to that creature.", "damage(self,target(1),9)"),
        ("Tap target Elf. Exile the top card of your library. Untap that creature. Exile that card.", "move(result,"),
        (
            "Target Elf gets -1/-1 until end of turn. It gets -9/-9 instead if you control a Wall.",
            "boost(-9,-9),end_of_turn)",
        ),
        ("Target player puts the cards in their hand into exile, then mills that many cards.", "count(result)"),
        ("You gain life and draw cards equal to your devotion to red.", "draw(you,fact(value_of_x,you))"),
        ("Each opponent mills cards equal to the life that player lost this turn.", "fact(life_lost,each)"),
        ("Choose a color. Tap all lands of that color.", "name(you,color,"),
        ("If you control an Elf, you may draw a card. Otherwise, scry 9.", "may(you,draw(you,1)),scry(you,9))"),
    ],
)
def test_on_a_spell(text, part):
    assert part in compiled(text, SPELL)
    assert "unread" not in compiled(text, SPELL)


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a creature enters, tap all other creatures.",
        "Whenever a creature deals damage to a creature, tap that creature.",
        "Whenever an opponent casts a spell, each other player mills a card.",
        "When Orin dies, that player mills a card.",
        "{T}: Target Elf deals 1 damage to target Wall. Exile it.",
        "{T}: Each player reveals the top card of their library, then exiles it.",
        "{T}: Tap target Elf. Until end of turn, whenever a Wall dies, mill a card. Exile it.",
        "{T}: Tap each creature with toughness greater than its power.",
        "{T}: Exile two target cards from an opponent's graveyard.",
        "As ~ enters, choose a color. ~ enters with a time counter on it for each Elf of the chosen color.",
        "{T}: Exile a card from each graveyard.",
        "{T}: Exile the top card of your library. You may sacrifice an Elf. You may play that card this turn.",
        "{T}: Mill a card. If it's a land card, create a Food token. If it's an Elf card, put it into your hand.",
        "{T}: Reveal the top card of your library. Draw a card. You gain life equal to that card's mana value.",
    ],
)
def test_what_is_unclear_is_unread(text):
    assert "unread(" in compiled(text)


def test_a_name_that_is_also_a_type():
    wall = Face("Wall, the Tall", "{G}", ("Legendary",), ("Creature",))
    assert compiled("{T}: Return Wall to its owner's hand.", wall).endswith("move(self,hand))")
