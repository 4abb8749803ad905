"""Checks, in every solve, that text/ answers only what it was asked.

An answer that nobody asked for changes no result, but makes grounding quadratic on a large board.
"""

# Each kind of answer, and the demand that it needs.
DEMANDS = {
    "fits(C,F,X)": "test(C,F,X)",
    "refers(C,R,_X)": "need_ref(C,R)",
    "member(C,R,_X)": "need_ref(C,R)",
    "within(C,R,_X)": "need_ref(C,R)",
    "types(C,T,_X)": "need_types(C,T)",
    "stat(X,S,_N)": "need_stat(X,S)",
    "read(C,Q,_N)": "need_value(C,Q)",
    "variety(C,Q,_V)": "need_value(C,Q)",
    "multiple(C,R,_X,_N)": "totals(C,R)",
}


def audited(run):
    """Wraps `Solver._run`."""

    def auditing(solver, text, options, most):
        rules = [
            f"unasked({answer}) :- {answer}, not {demand}."
            for answer, demand in DEMANDS.items()
            if f"\n{answer.partition('(')[0]}(" in text
        ]
        models = run(solver, "\n".join([text, *rules, *["#show unasked/1."] * bool(rules)]), options, most)
        assert not (unasked := [model["unasked"][:3] for model in models if "unasked" in model]), unasked[0]
        return models

    return auditing
