"""The encodings as programs: whole, and as the solver slices them."""

import re
from pathlib import Path

import clingo
import pytest
from labelled import all_labelled

from pyrules.cards import table
from pyrules.solver import slicing, solve, source, trimming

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


def _shown(models):
    return sorted(sorted((name, str(rows)) for name, rows in model._rows.items()) for model in models)


@pytest.mark.parametrize("labelled", all_labelled()[::20], ids=lambda labelled: labelled.name)
def test_a_slice_has_the_answer_sets_of_its_whole_program(labelled, monkeypatch):
    sliced_solve, checked = solve.Solver.solve, set()

    def checking(solver, file, facts, options=(), most=None):
        models = sliced_solve(solver, file, facts, options, most)
        if not options and (key := (file, solve.slice_for(file, facts).text)) not in checked:
            checked.add(key)
            names = slicing.program(file).names
            texts = [group.text for name, group in facts.items() if name in names]
            whole = "\n".join([*(statement.text for statement in source.statements(file)), *texts])
            assert _shown(solver._run(whole, (), None)) == _shown(models), file
        return models

    monkeypatch.setattr(solve.Solver, "solve", checking)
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
