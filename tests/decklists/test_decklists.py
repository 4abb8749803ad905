import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import decklists
from pyrules.errors import InputError, LimitError, PyrulesError

LEADER = "Éowyn, Fearless Knight"
STYLES = {
    "plain text": f"1 {LEADER} *CMDR*\n4x Plains\nFire/Ice x2\n\nSideboard (3)\nInstants:\n3 Shock",
    "Arena": f"About\nName Riders\n\nCommander\n1 {LEADER} (LTR) 201\n\nDeck\n4 Plains (LTR) 262\n"
    "2 Fire /// Ice (MH2) 290\n\nSideboard\n3 Shock (M21) 159",
    "Moxfield": f"COMMANDER:\n1 {LEADER} (LTR) 201 *F* #!Removal\n\nMAINBOARD:\n3 Plains (PLST) LTR-262\n"
    "1 Plains (LTR) 263★\n2 Fire / Ice (MH2) 290 #Two for one\n\nSIDEBOARD:\n3 Shock (M21) 159",
    "Archidekt": f"1x {LEADER} (ltr) 201 [Commander{{top}}] ^Have,#37d67a^\n4x Plains (ltr) 262 *F* [Land]\n"
    "2x Fire // Ice (mh2) 290 [Tokens,Sideboard]\n3x Shock (m21) 159 [Sideboard]",
    ".dec": f"//NAME: Riders\n// Commander\n  1 {LEADER}\n// Land (4)\n  4 [LTR] Plains # basics\n"
    "  2 Fire // Ice // cheap\nSB:  3 Shock",
    "Forge": f"[metadata]\nName=Riders\nDeck Type=x\n[Commander]\n1 {LEADER}|LTR\n[Main]\n4 Plains+|LTR|2\n"
    "2 Fire // Ice|MH2\n[Sideboard]\n3 Shock|M21",
    "XMage": f"NAME:Riders\n1 [LTR:201] {LEADER} # !Commander\n4 [LTR:262] Plains\n2 [MH2:290] Fire // Ice\n"
    "SB: 3 [M21:159] Shock\nLAYOUT MAIN:(1,1)(NONE,false,50)|([LTR:201])",
    "CSV": f'sep=;\nMy deck\n\nQty;Card Name;Board\n1;"{LEADER}";commander\n4,0;Plains;main\n;;\n2;Fire // Ice;main\n'
    "3;Shock;sideboard\n10;Total;",
    "Cockatrice": f'<?xml version="1.0" encoding="UTF-8"?>\n<cockatrice_deck><zone name="commander">'
    f'<card number="1" name="{LEADER}"/></zone><zone name="main"><card number="4" name="Plains"/>'
    '<card number="2" name="Fire // Ice"/></zone><zone name="side"><card number="3" name="Shock"/></zone>'
    "</cockatrice_deck>",
}


def counts(deck):
    return {face.name: count for count, face in deck.cards}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r"), ("utf-16", "\r\n"), ("cp1252", "\r\n")]
)
def test_every_style_gives_the_same_deck(style, encoding, line_end):
    deck = decklists.read(STYLES[style].replace("\n", line_end).encode(encoding, errors="ignore"), "deck")
    assert counts(deck) == {LEADER: 1, "Plains": 4, "Fire": 2}
    assert [face.name for face in deck.commanders] == [LEADER]
    assert (deck.style, deck.size, deck.left_out, deck.unknown) == (style, 7, (("sideboard", 3),), ())


@pytest.mark.parametrize(
    "text",
    [
        "1 [LTR:262] Plains\nSB: 1 [LTR:201] NAME",
        "99 Plains\n\n1 NAME\n",
        '<Deck><Cards Quantity="99" Sideboard="false" Name="Plains"/>'
        '<Cards Quantity="1" Sideboard="true" Name="NAME"/></Deck>',
    ],
)
def test_a_commander_in_the_sideboard_is_in_the_deck(text):
    deck = decklists.read(text.replace("NAME", LEADER))
    assert ([face.name for face in deck.commanders], counts(deck)[LEADER], deck.left_out) == ([LEADER], 1, ())


@pytest.mark.parametrize(
    ("text", "size", "left_out"),
    [
        ("60 Plains\n\n15 Shock", 60, {"sideboard": 15}),
        (f"60 Plains\n\n1 {LEADER}", 60, {"sideboard": 1}),
        ("45 Plains\n\n15 Shock", 60, {}),
        ("88 Plains\n\n12 Shock", 100, {}),
        ("60 Plains\nMaybeboard\n2 Shock\n1 Not a card", 60, {"maybeboard": 3}),
        ("93 Plains\n//Maybe\n7 Shock", 100, {}),
        ("100 Plains\n//Maybe\n7 Shock", 100, {"maybeboard": 7}),
        ("1x Shock (m21) 1 [Cut{noDeck}{noPrice},Burn]\n1 Plains", 1, {"maybeboard": 1}),
        ("Companion\n1 Lurrus of the Dream-Den\n\n60 Plains", 60, {"companion": 1}),
        ("Tokens\n1 Raise the Alarm\n2 Soldier", 1, {"tokens": 2}),
        ("My Zxqv Brew\n\nLands (2)\n2 Plains\n0 Island\n== Creatures ==\n- 1 Grizzly Bears", 3, {}),
        ("Plains\nPlains\n1996 World Champion\nHazmat Suit (Used)\nTorbran", 5, {}),
        (f"Name,Count\n{LEADER},2", 2, {}),
        ("4,Plains\nShock\t2\nIsland,3", 9, {}),
    ],
)
def test_sections_and_typed_lists(text, size, left_out):
    deck = decklists.read(text)
    assert (deck.size, dict(deck.left_out), deck.unknown) == (size, left_out, ())


def test_either_face_means_the_card():
    assert counts(decklists.read("1 Insectile Aberration\n2 Delver of Secrets")) == {"Delver of Secrets": 3}


def test_an_unknown_name_is_reported_and_the_rest_is_read():
    deck = decklists.read("1 Forest\n\n2 Lightnin Bolt (M10) 146\n1 Island", "burn.txt")
    assert deck.unknown == (decklists.Unknown("Lightnin Bolt", 3, 2, "Lightning Bolt"),)
    assert (deck.size, deck.title) == (2, "burn")


@pytest.mark.parametrize(
    ("text", "kind", "message"),
    [
        ("", InputError, "deck: holds no cards"),
        ("Count,Name\n1,Forest\nmany,Island", InputError, "deck:3: 'many' is not a number"),
        ('Count,Name,Set,Foil\n1,"Forest,a,b\n1,Island,a,b\n1,Swamp,a,b', InputError, "deck:2: broken CSV"),
        ("99999999999 Forest", InputError, "below a million"),
        ("<Deck>\n<Cards", InputError, "deck:2: broken XML"),
        ("<html></html>", InputError, "neither an MTGO nor a Cockatrice deck"),
        ('<!DOCTYPE Deck [<!ENTITY a "b">]><Deck>&a;</Deck>', InputError, "entities"),
        ("\n" * 100_001, LimitError, "100,000 lines"),
    ],
    ids=range(8),
)
def test_errors(text, kind, message):
    with pytest.raises(kind, match=message):
        decklists.read(text)


@settings(derandomize=True, deadline=None, database=None, max_examples=250)
@given(
    st.sampled_from(list(STYLES.values())),
    st.integers(0, 250),
    st.integers(0, 20),
    st.text('[]()<>"#*|/,;:\n\t x1²', max_size=6),
)
def test_a_damaged_list_gives_a_deck_or_an_error(text, start, length, junk):
    with contextlib.suppress(PyrulesError):
        assert all(count > 0 for count, _ in decklists.read(text[:start] + junk + text[start + length :]).cards)


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(st.binary(max_size=40))
def test_any_bytes_give_a_deck_or_an_error(data):
    with contextlib.suppress(PyrulesError):
        decklists.read(data)


def test_a_card_may_have_the_name_of_a_heading():
    deck = decklists.read("Library\n1 Library\n2 Forest\n1 Sideboard\n1 Island")
    assert ([(count, face.name) for count, face in deck.cards], deck.left_out) == (
        [(1, "Library"), (2, "Forest")],
        (("sideboard", 1),),
    )
