"""Printed cards that are easy to misread, one for each kind of misreading.

A row of readings.tsv holds a card and a part that its terms must have, or must not have if it starts with "!".
"""

from pathlib import Path

import pytest

from pyrules.cards import table

ROWS = [row.split("\t") for row in Path(__file__).with_name("readings.tsv").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(("card", "part"), ROWS)
def test_reading(card, part):
    terms = " ".join(ability.text for ability in table.find(card).abilities)
    assert (part.removeprefix("!") in terms) != part.startswith("!"), terms
