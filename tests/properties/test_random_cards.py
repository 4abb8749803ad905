"""Text that follows the grammar with no regard for sense is played to an answer or a refusal."""

import random

import pytest
from wording.test_any_text import _text

from pyrules.replies import reply_to_data

TYPES = ["Creature - Elf", "Land", "Artifact", "Enchantment - Aura", "Instant"]
RESOLVE = {"resolve": "all"}


def scenario(seed):
    rng = random.Random(seed)
    card = {"custom": "Trial", "type": rng.choice(TYPES), "cost": "{1}", "power": 1, "toughness": 1, "text": _text(rng)}
    mine = {"name": "A", "pool": "WUBRGC", "hand": [{**card, "id": "held"}], "library": 5}
    mine["battlefield"] = ["Forest", {**card, "id": "it"}] if card["type"] != "Instant" else ["Forest"]
    hit = {"damage": {"amount": 2, "source": "Grizzly Bears", "to": ["A"]}}
    lines = [[{"cast": "held"}, RESOLVE], [hit, {"draw": {"player": "A", "amount": 1}}, {"tap": "Forest"}, RESOLVE]]
    if card["type"] != "Instant":
        lines += [[{"activate": "it"}, RESOLVE], [{"destroy": "it"}, RESOLVE]]
    questions = [{"could_produce": "all", "why": True}, *({"do": line, "why": True} for line in lines)]
    return {"players": [mine, {"name": "B", "battlefield": ["Grizzly Bears"]}], "questions": questions}


def faults(seed):
    reply = reply_to_data(scenario(seed), seconds=5)
    errors = [answer["error"] for answer in reply.get("answers", [reply]) if "error" in answer]
    return [error["message"] for error in errors if error["kind"] == "internal"]


@pytest.mark.parametrize("seed", range(30))
def test_a_random_card_is_no_internal_error(seed):
    assert faults(seed) == []
