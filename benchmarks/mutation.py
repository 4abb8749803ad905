"""Deletes each rule and each body literal of the encodings in turn, and runs the labelled scenarios that cover it.

A mutant is killed when a scenario fails. Deleting a literal often leaves a variable unbound, which clingo rejects:
such mutants test nothing, and are counted apart. A literal gets only so many scenarios, so its score is a lower bound.
plain_orders.lp is left out: it is the oracle of a property test, and no answer depends on it.
"""

import argparse
import json
import os
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any

from mutants import Labelled, Mutant, all_labelled, coverage_of, is_safe, killer, mutants

from pyrules.solver.source import ENCODINGS
from pyrules.workers import DeadlineError, Pool, WorkerDiedError

# Which rules each scenario loads, and which scenario last killed each mutant. It only saves time.
MEMORY = Path(__file__).parents[1] / ".mutation"
# A deadline that passes counts as a kill, so a batch must be far too small to pass it unaided.
BATCH = 40


def _path(key: object) -> Path:
    return MEMORY / sha256(repr(key).encode()).hexdigest()[:24]


def recall(key: object) -> Any:
    return json.loads(_path(key).read_text()) if _path(key).exists() else None


def remember(key: object, value: object) -> None:
    MEMORY.mkdir(exist_ok=True)
    (draft := _path(key).with_suffix(f".{os.getpid()}")).write_text(json.dumps(value))
    draft.replace(_path(key))


class Run:
    def __init__(self, pool: Pool, most: int, quick: bool) -> None:
        self.pool, self.most, self.quick = pool, most, quick
        self.covering: dict[str, list[Labelled]] = defaultdict(list)
        self.passing: dict[str, Labelled] = {}

    def cover(self, labelled: Labelled) -> None:
        rules = recall(labelled) if self.quick else None
        if (rules := rules or self.pool.run(coverage_of, labelled, seconds=300)) is None:
            print(f"fails as it is, and is left out: {labelled.name}")
            return
        remember(labelled, rules)
        self.passing[labelled.name] = labelled
        for rule in rules:
            self.covering[rule].append(labelled)

    def suspects(self, mutant: Mutant) -> list[Labelled]:
        """The last killer, the scenarios named after this encoding, and then others that load the rule."""
        own = [s for s in self.passing.values() if s.file == f"tests/rules/{mutant.file.removesuffix('.lp')}.yaml"]
        covering = sorted(self.covering[mutant.rule], key=lambda s: sha256((s.name + mutant.rule).encode()).digest())
        last = [self.passing[name] for name in [recall(mutant)] if name in self.passing]
        others = covering[: self.most] if mutant.literal else covering
        ordered = [*last, *sorted(own, key=lambda s: s not in covering), *others]
        return list({s.name: s for s in ordered}.values())

    def judge(self, mutant: Mutant) -> str:
        if not is_safe(mutant.text):
            return "unsafe"
        if self.quick and recall(mutant) in self.passing:
            return "killed"
        suspects = self.suspects(mutant)
        batches = (suspects[start : start + BATCH] for start in range(0, len(suspects), BATCH))
        try:
            name = next(filter(None, (self.pool.run(killer, mutant, batch, seconds=120) for batch in batches)), None)
        except (DeadlineError, WorkerDiedError):
            return "killed"
        remember(mutant, name)
        if name is None:
            rule = " ".join(mutant.rule.split())
            print(f"{mutant.file}: " + (f"without `{mutant.literal}`: " if mutant.literal else "") + rule, flush=True)
        return "killed" if name else "survived"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="files or folders under encodings/ (default: all)")
    parser.add_argument("--only", choices=["rules", "literals"])
    parser.add_argument("--most", type=int, default=40, help="scenarios to try on a literal, beyond the encoding's own")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--quick", action="store_true", help="trust earlier kills and coverage; not for a score")
    arguments = parser.parse_args()
    every = sorted(path.relative_to(ENCODINGS).as_posix() for path in ENCODINGS.rglob("*.lp"))
    chosen = [file for file in every if file.startswith(tuple(arguments.files or [""])) and file != "plain_orders.lp"]
    found = [mutant for file in chosen for mutant in mutants(file, arguments.only)]
    pool = Pool(arguments.jobs)
    try:
        with ThreadPoolExecutor(arguments.jobs) as threads:
            run = Run(pool, arguments.most, arguments.quick)
            list(threads.map(run.cover, all_labelled()))
            verdicts = Counter(zip((bool(m.literal) for m in found), threads.map(run.judge, found), strict=True))
    finally:
        pool.close()
    for is_literal, kind in enumerate(("rules", "literals")):
        killed, survived, unsafe = (verdicts[is_literal, verdict] for verdict in ("killed", "survived", "unsafe"))
        if killed + survived:
            print(
                f"{kind}: {killed} of {killed + survived} killed ({killed / (killed + survived):.1%}); {unsafe} unsafe"
            )


if __name__ == "__main__":
    main()
