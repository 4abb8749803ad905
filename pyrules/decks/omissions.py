"""What an opposing card does to a mana base that `could_produce` does not show."""

from collections.abc import Iterator

from pyrules.cards.face import Face
from pyrules.decks.cards import is_permanent, parts


def of(face: Face) -> Iterator[str]:
    words = {word for ability in face.abilities for word in ability.words}
    lasting = [ability for ability in face.abilities if ability.words & {"until", "apply"}]
    if any(ban[2] == "any" for ability in face.abilities for ban in parts(ability.term, "cant_activate")):
        yield f"{face.name} stops abilities from being activated. Sources that it stops are still counted (106.7)."
    if "untap_step" in words:
        yield f"What {face.name} does to untapping is not counted."
    if "attached" in words:
        yield f"{face.name} is attached to nothing here."
    if is_permanent(face) and any(ability.term[0] in ("activated", "triggered") for ability in lasting):
        yield f"The activated and triggered abilities of {face.name} were not used."
    if not is_permanent(face) and not lasting:
        yield f"{face.name} leaves no effect in force. What it does at once is not counted."
