"""Plays cards of the shipped table on one small board, and prints each internal error.

uv run python benchmarks/sweep.py --seed 0 --size 2000

Each card is cast. A permanent is also activated, deals and takes damage, sees a turn go by, and is destroyed.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pyrules.cards import table
from pyrules.cards.face import Face
from pyrules.replies import reply_to_data

Data = dict[str, Any]
SECONDS = 2
RESOLVE = {"resolve": "all"}


def board(zone: str, entry: Data, steps: list[Data]) -> Data:
    alice: Data = {
        "name": "Alice",
        "pool": "WWWUUUBBBRRRGGG",
        "battlefield": ["Forest", {"card": "Ornithopter", "id": "thopter"}],
        "hand": ["Island"],
        "graveyard": ["Llanowar Elves"],
        "library": ["Plains", "9 Unknown card"],
    }
    alice[zone] = [*alice[zone], entry]
    bob = {"name": "Bob", "battlefield": [{"card": "Hill Giant", "id": "giant"}], "hand": ["Shock"]}
    return {"players": [alice, bob], "questions": [{"do": steps, "watch": [{"life": "Bob"}]}]}


def scenarios(face: Face) -> Iterator[Data]:
    card = {"card": face.name, "id": "it"}
    turn = [step for name in ("end", "upkeep") for step in ({"begin": {"step": name, "player": "Alice"}}, RESOLVE)]
    yield board("hand", card, [{"play" if "Land" in face.types else "cast": "it"}, RESOLVE, *turn])
    if {"Instant", "Sorcery"} & set(face.types):
        return
    card |= {"attached_to": "thopter"} if {"Aura", "Equipment"} & set(face.subtypes) else {}
    kinds = Counter(ability.term[0] for ability in face.abilities)
    for number in range(1, kinds["activated"] + 1):
        yield board("battlefield", card, [{"activate": {"source": "it", "ability": number}}, RESOLVE, *turn[:2]])
    if kinds["triggered"] or kinds["replace"]:
        blows = [{"amount": 1, "source": "it", "to": "Bob", "combat": True}] * ("Creature" in face.types)
        blows.append({"amount": 2, "source": "giant", "to": "thopter"})
        yield board("battlefield", card, [{"damage": blows}, RESOLVE, {"destroy": "it"}, RESOLVE, *turn[:2]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--size", type=int, default=2000)
    arguments = parser.parse_args()
    faces = [face for face in table.all_faces() if face.abilities]
    random.Random(arguments.seed).shuffle(faces)
    tally: Counter[str] = Counter()
    for face in faces[: arguments.size]:
        for scenario in scenarios(face):
            reply = reply_to_data(scenario, SECONDS)
            error = reply.get("answers", [reply])[0].get("error", {"kind": "answered"})
            tally[error["kind"]] += 1
            if error["kind"] == "internal":
                print(face.name, scenario["questions"][0]["do"][0], error["message"], sep="\t", flush=True)
    print(dict(tally))


if __name__ == "__main__":
    main()
