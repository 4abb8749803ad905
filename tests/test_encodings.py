"""The encodings as programs: whole, and as the solver slices them."""

import re
from pathlib import Path

import clingo
import pytest
from labelled import all_labelled
from same_answers import shown

from pyrules.cards import table
from pyrules.solver import slicing, solve, source, trimming, unfolding

ENCODINGS = source.ENCODINGS
PACKAGE = Path(source.__file__).parents[1]
FILES = sorted(path.relative_to(ENCODINGS).as_posix() for path in ENCODINGS.rglob("*.lp"))
INCLUDED = {s.file for file in FILES for s in source.statements(file) if s.file != file}
PROGRAMS = [file for file in FILES if file not in INCLUDED and not file.endswith("all.lp")]


@pytest.mark.parametrize("file", PROGRAMS)
def test_clingo_has_no_message_about_a_program(file):
    """An undefined atom is a misspelt predicate, or an input that is not declared."""
    messages = []
    control = clingo.Control(logger=lambda _, message: messages.append(message), message_limit=1000)
    control.load(str(ENCODINGS / file))
    control.ground([("base", [])])
    assert [message for message in messages if "already included" not in message] == []


@pytest.mark.parametrize("labelled", all_labelled()[::20], ids=lambda labelled: labelled.name)
def test_a_slice_has_the_answer_sets_of_its_whole_program(labelled, monkeypatch):
    solve_slice, checked = solve.Solver.solve_slice, set()

    def checking(solver, rules, facts, options=(), most=None):
        models, file = solve_slice(solver, rules, facts, options, most), rules.file
        if not options and (key := (file, rules.text)) not in checked:
            checked.add(key)
            names = slicing.program(file).names
            texts = [group.text for name, group in facts.items() if name in names]
            whole = "\n".join([*(statement.text for statement in source.statements(file)), *texts])
            assert shown(solver._run(whole, (), None)) == shown(models), file
        return models

    monkeypatch.setattr(solve.Solver, "solve_slice", checking)
    assert list(labelled.faults()) == []
    assert checked


@pytest.mark.parametrize(
    ("rule", "short"),
    [
        ("a(X) :- b(X), not gone(X,f(_)), not c(X).", "a(X) :- b(X); not c(X)."),
        ("a(X) :- b(X,_,f(_)), not gone.", "a(X) :- b(X,Any0,f(Any1))."),
        ("a(X) :- b(X,_), c(X,_).", "a(X) :- b(X,_); c(X,_)."),
        ("a :- not c(_).", "a :- not c(_)."),
        ("a :- b(X); not gone(Y) : c(X,Y), not gone(X).", "a :- b(X); not gone(Y) : c(X,Y), not gone(X)."),
    ],
)
def test_trimming_drops_only_what_cannot_matter(rule, short):
    assert trimming.trimmed(rule, trimming.negated_in(rule) & {"gone"}) == short


@pytest.mark.parametrize(
    ("program", "rules"),
    [
        ("h(f(X)) :- i(X). s(Y) :- h(f(Y)). s(Y) :- h(g(Y)).", ["s(Y) :- i(Y)."]),
        ("h :- i(X). s(Y) :- h, i(Y).", ["s(Y) :- i(Y)."]),
        ("h(X) :- i(X). s(Y) :- h(Y), not i(_).", []),
        ("h(X) :- i(X). s(X) :- h(f(X)), not h(X).", ["h(X) :- i(X).", "s(X) :- h(f(X)); not h(X)."]),
        ("h(X) :- i(X). s(X+1) :- h(X).", ["h(X) :- i(X).", "s(X+1) :- h(X)."]),
        ("i(a) :- s(b). s(X) :- i(X).", ["i(a) :- s(b).", "s(X) :- i(X)."]),
    ],
)
def test_unfolding_keeps_what_is_shown_given_negated_or_summed(program, rules):
    found = unfolding.unfolded(f"{program} #show s/1.", ("i",)).splitlines()[:-1]
    assert [re.sub(r"V\d+", "Y", rule) for rule in found] == rules


def test_only_a_slice_that_is_used_often_on_small_boards_is_unfolded():
    program = "often(X) :- i(X).\ns(X) :- often(X).\n#show s/1."
    forms = [unfolding.quickest_form(program, ("i",), 10) for _ in range(unfolding.USES_BEFORE_UNFOLDING + 1)]
    assert ["often" in form for form in forms] == [True] * unfolding.USES_BEFORE_UNFOLDING + [False]
    assert unfolding.quickest_form(program, ("i",), unfolding.SMALL_BOARD + 1) == program


def test_every_name_that_the_grammar_emits_is_known_to_the_engine():
    """A term that no rule matches would be silently false."""
    sources = [*ENCODINGS.rglob("*.lp"), *(p for part in ("game", "engine") for p in (PACKAGE / part).glob("*.py"))]
    known = {word for path in sources for word in re.findall(r"\w+", re.sub(r"% .*", "", path.read_text("utf-8")))}
    emitted = {name for text in (PACKAGE / "cards/data").glob("*.tsv") for name in _functors(text)}
    assert emitted - known == set()


def _functors(path):
    abilities = re.sub(
        r'"[^"]*"', "", "\n".join(line.rpartition("\t")[2] for line in path.read_text("utf-8").splitlines())
    )
    return set(re.findall(r"\b([a-z_]+)\(", abilities))


def test_no_card_is_named_in_an_encoding_or_in_the_package():
    names = {face.name for face in table.all_faces() if len(face.name.split()) > 1}
    # Neighbours in the list of subtypes can spell a card's name by chance.
    for path in [*ENCODINGS.rglob("*.lp"), *(path for path in PACKAGE.rglob("*.py") if path.name != "subtypes.py")]:
        words = re.findall(r"[\w',-]+", path.read_text("utf-8"))
        phrases = {" ".join(words[start : start + size]) for size in (2, 3, 4) for start in range(len(words))}
        assert {phrase.rstrip(",") for phrase in phrases} & names <= {"Time Lord", "Two-Headed Giant"}, path
