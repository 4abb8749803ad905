import pytest

from pyrules.display import values
from pyrules.display.text import columns, inert, styled, unstyled
from pyrules.display.words import describe
from pyrules.questions.phrases import digits
from pyrules.questions.results import LineAnswer, Outcome, TraceLine, Unread


def told(*outcomes: Outcome, orders: int, unread: tuple[Unread, ...] = ()) -> list[str]:
    answer = LineAnswer(True, unread, (), ("life: Bob",), "Bob", orders, outcomes)
    return list(map(unstyled, describe(answer)))


def test_control_characters_become_visible() -> None:
    assert inert("a\x1b[2J\r\n\x9b\u202e\ud800é") == "a\\x1b[2J\\r\\n\\x9b\\u202e\\ud800é"
    assert unstyled(styled("\x1b[31m{G}", "bold")) == "\\x1b[31m{G}"


def test_columns_allow_for_colour_and_wide_letters() -> None:
    rows = [[styled("森", "bold"), "", "1"], ["abc", "", "100"]]
    assert list(map(unstyled, columns(rows, right=[2]))) == ["森     1", "abc  100"]


def test_numbers_of_any_length() -> None:
    assert digits(-(10**6000)) == "-1" + ",000" * 2000


@pytest.mark.parametrize(
    ("probe", "value", "words"),
    [
        ("life: You", 1000, "Your life: 1,000"),
        ("count: Bob/Food", 2, "Bob's Food: 2"),
        ("tapped: You/Forest", True, "Your Forest tapped: yes"),
        ("zone: Fire // Ice", "exile", "Fire // Ice's zone: exile"),
        ("pool: Bob", {"B": 1, "G": 70}, "Bob's pool: 1×{B} 70×{G}"),
        ("pool: Bob", {}, "Bob's pool: no mana"),
        ("stack", (), "stack: none"),
    ],
)
def test_watched_values(probe: str, value: object, words: str) -> None:
    assert values.outcome((value,), [probe]) == words


def test_an_order_that_makes_no_difference() -> None:
    same = [Outcome((life,), 6, ("A", "A", "B")) for life in (1, 2)]
    assert told(*same, orders=6)[0].startswith("The order makes no difference: all 6 orders give the same 2 outcomes.")
    assert told(*same, orders=7)[0] == "7 orders give 2 outcomes. Bob chooses (616.1)."


def test_a_long_run_of_copies_is_one_line() -> None:
    trace = (TraceLine("event", "1 damage"), *(TraceLine("effect", f"{2**n} damage", card="A") for n in range(1, 6)))
    assert told(Outcome((-12,), 120, ("A",) * 5, trace=trace), orders=120)[2:] == [
        "Bob's life: -12",
        "  event  1 damage",
        "  A ×5   32 damage",
    ]


def test_unread_cards_are_never_left_out() -> None:
    assert told(Outcome((1,), 1, ()), orders=1, unread=(Unread("Odd Rock", "it is odd"),))[-2:] == [
        "This answer may be wrong. Text that could change it was not followed:",
        "  Odd Rock: it is odd",
    ]
