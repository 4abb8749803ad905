"""Compares the answer sets of two forms of one program."""

from pyrules.solver.unfolding import unfolded

_compared = set()


def shown(models):
    return sorted(sorted((name, str(rows)) for name, rows in model._rows.items()) for model in models)


def unfolding_compared(solve_slice, run):
    """Wraps `Solver.solve_slice`, to solve each slice unfolded too, the first time that it is used."""

    def comparing(solver, rules, facts, options=(), most=None):
        models = solve_slice(solver, rules, facts, options, most)
        if rules.text and not options and not most and rules.text not in _compared:
            _compared.add(rules.text)
            text = "\n".join([unfolded(rules.text, rules.inputs), *(facts[name].text for name in rules.inputs)])
            assert shown(run(solver, text, (), None)) == shown(models), text
        return models

    return comparing
