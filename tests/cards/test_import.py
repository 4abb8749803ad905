import gzip
import json

import pytest

from pyrules.cards import build, rows, store, table
from pyrules.cards.compiler import UNKNOWN_COLORS
from pyrules.cards.coverage import Coverage, coverage
from pyrules.cards.face import Ability, Face
from pyrules.cards.importer import import_file
from pyrules.errors import InputError, LimitError

pytestmark = pytest.mark.usefixtures("data_folder")


def card(name, type_line="Land", **fields):
    return {"object": "card", "name": name, "layout": "normal", "type_line": type_line, "colors": [], **fields}


def side(name, type_line, **fields):
    return {"name": name, "type_line": type_line, **fields}


BOG = card("Quaking Wugbog", oracle_text="{T}: Add {B}.\n{T}: Add {G}.", color_identity=["G", "B"])
CARDS = [
    BOG,
    card("Wug Siege", "Battle — Siege", mana_cost="{R}", colors=["R"], defense="4"),
    {
        "name": "Wugling // Wug Elder",
        "layout": "transform",
        "card_faces": [
            side("Wugling", "Creature — Elf", mana_cost="{G}", colors=["G"], power="1+*", toughness="1"),
            side("Wug Elder", "Creature — Elf", mana_cost="", colors=["B"], power="4", toughness="4"),
        ],
    },
    {
        "name": "Wug // Wugs",
        "layout": "split",
        "colors": ["R", "U"],
        "card_faces": [side("Wug", "Instant", mana_cost="{R}"), side("Wugs", "Instant", mana_cost="{1}{U}")],
    },
    {"name": "Wug Cube // Wug Cube", "layout": "reversible_card", "card_faces": [card("Wug Cube", "Artifact")] * 2},
    {"name": "Forest // Forest", "layout": "art_series", "card_faces": [side("Forest", "Card")] * 2},
    card("Llanowar Elves", "Token Creature — Wug", layout="token"),
]


@pytest.fixture
def save(tmp_path):
    def write(content):
        path = tmp_path / "cards"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return write


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(CARDS, indent=2).encode("utf-8-sig"),
        gzip.compress("\r\n".join(map(json.dumps, CARDS)).encode(), mtime=0),
        json.dumps({"object": "list", "data": CARDS}).encode(),
    ],
    ids=["array", "gzipped lines", "search page"],
)
def test_scryfall_layouts(save, content):
    steps = []
    result = import_file(save(content), lambda done, total: steps.append((done, total)))
    assert (result.faces, result.new, result.total) == (7, 7, 7)
    assert steps[-1] == (len(content), len(content))
    assert table.find("quaking wugbog").identity == "BG"
    assert table.find("Wug Siege").defense == 4
    assert (table.find("Wugling // Wug Elder").power, table.find("Wug Elder").colors) == (1, "B")
    assert (table.find("Wug").colors, table.find("Wugs").colors) == ("R", "U")
    assert (table.find("Wug Cube").faces, table.find("Wug Cube").layout) == ((), "normal")
    assert table.find("Llanowar Elves").subtypes == ("Elf", "Druid")
    assert table.oracle_line("Quaking Wugbog", 2) == "{T}: Add {G}."
    assert table.oracle_line("Quaking Wugbog", 3) is table.oracle_line("Forest", 1) is None


def test_mtgjson(save):
    both = {"name": "Wug Adept // Wug Sage", "layout": "transform", "colorIdentity": ["U"]}
    front = {**both, "faceName": "Wug Adept", "side": "a", "type": "Creature", "manaCost": "{U}"}
    back = {**both, "faceName": "Wug Sage", "side": "b", "type": "Planeswalker", "text": "[+1]: Draw a card."}
    import_file(save({"meta": {}, "data": {both["name"]: [back, front]}}))
    assert (table.find(both["name"]).name, table.find("Wug Adept").colors) == ("Wug Adept", "U")
    assert table.oracle_line("Wug Sage", 1) == "+1: Draw a card."
    assert Ability(UNKNOWN_COLORS) in table.find("Wug Sage").abilities


def test_imports_add_up_and_come_before_shipped_cards(save):
    import_file(save([BOG]))
    result = import_file(save([card("Grizzly Bears", "Creature — Bear", power="3", toughness="3")]))
    assert (result.faces, result.new, result.total) == (1, 0, 2)
    assert (table.find("Grizzly Bears").power, table.find("Quaking Wugbog").types) == (3, ("Land",))
    assert table.search("Quaking Wug", 5) == ["Quaking Wugbog"]


def test_a_real_card_wins_over_a_playtest_card_of_its_name(save):
    joke = card("Quaking Wugbog", "Sorcery", set_type="funny")
    import_file(save([joke, BOG, joke]))
    assert table.find("Quaking Wugbog").types == ("Land",)


@pytest.mark.parametrize(
    ("content", "kind", "message"),
    [
        (json.dumps(CARDS).encode()[:-40], InputError, "cut short"),
        (gzip.compress(json.dumps(CARDS).encode(), mtime=0)[:-9], InputError, "cut short"),
        (b"4 Forest", InputError, "card 1 is not a card"),
        (b"", InputError, "Scryfall bulk file"),
        (b"[]", InputError, "holds no cards"),
        (b'[{"name": "Wug"}]', InputError, "card 1 lacks the field 'type_line'"),
        (b'[{"name": 1, "type_line": []}]', InputError, "card 1 is not a card"),
        (b"[" * 100_000, LimitError, "1,000 levels of nesting"),
        (b"[[" + b"1," * 2_100_000, LimitError, "4,000,000 bytes for one card"),
    ],
    ids=range(9),
)
def test_a_bad_file_leaves_the_old_cards_whole(save, data_folder, content, kind, message):
    before = import_file(save([BOG])).path.read_bytes()
    with pytest.raises(kind, match=message):
        import_file(save(content))
    assert [path.read_bytes() for path in data_folder.iterdir()] == [before]


def test_an_interrupted_import_leaves_the_old_cards_whole(save, data_folder, monkeypatch):
    before = import_file(save([BOG])).path.read_bytes()

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("os.fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        import_file(save(CARDS))
    assert [path.read_bytes() for path in data_folder.iterdir()] == [before]


def test_cards_of_another_grammar_are_compiled_again(save):
    path = import_file(save([BOG])).path
    fresh = table.find("Quaking Wugbog")
    stale = Face(**{**vars(fresh), "abilities": (Ability(("keyword", "stale"), 1),)})
    table.forget()
    path.write_text(f"{rows.header('older')}\n{rows.write_row(stale, BOG['oracle_text'], keep_text=True)}\n")
    assert table.find("Quaking Wugbog") == fresh
    import_file(save([card("Wug Flats")]))
    assert "stale" not in path.read_text()
    assert table.find("Quaking Wugbog") == fresh


def test_a_store_of_another_format_is_named_and_can_be_replaced(save, data_folder):
    data_folder.mkdir()
    store.path().write_text("#pyrules-cards\t999\tx\n")
    with pytest.raises(InputError, match="Import them again"):
        table.find("Forest")
    assert import_file(save([BOG])).total == 1
    assert table.find("Forest").name == "Forest"


def test_build_keeps_facts_and_no_text(save, tmp_path):
    assert build.build(save(CARDS), tmp_path) == 7
    (row,) = rows.RowFile(tmp_path / "cards.tsv").with_key("quakingwugbog")
    assert (row.face().types, row.text) == (("Land",), None)


def test_coverage_counts_lines_and_cards():
    taps = Ability(("activated", "battlefield", "tap_self", "any", ("add", "you", ("of", "g", 1), "any")), 1)
    doubles = Ability(("replace", "battlefield", "true", ("gain_life", "any"), ("amount", 2)), 1)
    puzzles = Ability(("unread", "battlefield", "life", "any"), 2)
    faces = [Face("A", types=("Land",), abilities=(taps, puzzles)), Face("B", abilities=(doubles,))]
    figures = {row.family: row for row in coverage(faces)}
    assert figures["all cards"] == Coverage("all cards", 2, 1, 3, 2)
    assert figures["lands"] == Coverage("lands", 1, 0, 2, 1)
    assert figures["mana sources"] == Coverage("mana sources", 1, 1, 1, 1)
    assert figures["replacement: life"] == Coverage("replacement: life", 2, 1, 2, 1)
