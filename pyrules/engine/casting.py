"""Casts a spell (CR 601.2) or plays a land (CR 305.1). encodings/play/casting.lp says whether that is allowed."""

from pyrules.cards.face import Face
from pyrules.engine import costs, events, targeting, triggers
from pyrules.engine.activation import Request
from pyrules.engine.tasks import Fork, Note, go, refuse, task, within
from pyrules.game import zones
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import Event, Frame, State
from pyrules.mana import COLORS, is_payable
from pyrules.solver.facts import words_of
from pyrules.solver.solve import AnswerSet
from pyrules.terms import Compound, Term, head, join, quote, unquote

# The step settles these. Any other fact that the state gives for the card, such as a kicker, goes on to the spell.
_OF_CASTING = ("cast", "cast_from_hand", "mana_spent", "colors_spent")


def _permission(game: Game, state: State, action: Compound) -> tuple[AnswerSet, Fork | None]:
    _, player, card = action
    atoms: list[Compound] = [("event", action), ("part", "unit"), ("actor", player)]
    atoms += [("costless",)] * (not state.board[card].face.cost)
    zone, defining = state.board[card].zone, (a for a in state.board[card].face.abilities if a.term[0] == "defining")
    atoms += [("counts_own_zone", card)] * any(ability.words & {zone, f"{zone}_size"} for ability in defining)
    model = game.ask("play/casting.lp", state, atoms, ("rule", "unread", "inert"))[0]
    if "forbidden" not in model:
        return model, None
    _, rule, reason = min(model["forbidden"], key=lambda row: row[0])
    return model, refuse(state, unquote(rule), reason, card)


def _proposed(state: State, card: int, face: Face, player: str, x: int = 0) -> State:
    draft = Draft(state)
    draft.split(card, 1)
    draft.edit(card, face=face, card=face, controller=player)
    draft.remark(card, ["proposed"] * (face.layout == "split"))
    draft.add(card, "x", x)
    return draft.done()


def play(game: Game, state: State, card: int, face: Face, player: str) -> Fork:
    state = _proposed(state, card, face, player)
    model, refusal = _permission(game, state, ("play_land", player, card))
    if refusal:
        return refusal
    draft = Draft(state)
    for name in model.column("tallied"):
        draft.add(player, ("fact", name), 1)
    entering = events.propose([Event(("enter", card, player, "untapped", "none", "none"))])
    return go(draft.done(), *entering, task(_played, player, card + 1))


def _played(game: Game, state: State, player: str, land: int) -> Fork:
    return go(state, *triggers.notice(game, state, (Event(("play_land", player, land)),)))


def cast(game: Game, state: State, card: int, face: Face, player: str, request: Request) -> Fork:
    state = _proposed(state, card, face, player, request.x or 0)
    has_x = "{X}" in face.cost or any(a.term[0] == "additional_cost" and "x" in a.words for a in face.abilities)
    if request.x is None and has_x:
        game.report(
            state.with_frame(Frame((("you", player),), face.name)), game.view(state), [("assumed", "this", "x")]
        )
    if face.layout == "prepare" and face.name != face.faces[0]:
        game.report(state, game.view(state), [("unread", ("own", card), "prepared")])
    model, refusal = _permission(game, state, ("cast", player, card))
    if refusal:
        return refusal
    draft = Draft(state)
    spell = zones.move(draft, card, "stack", game.view(state).sized(card))
    stated = (row for row in state.board[card].tallies if head(row[0]) == "fact" and row[0][1] not in _OF_CASTING)
    draft.edit(spell, controller=player, tallies=tuple(stated))
    draft.add(spell, "x", request.x or 0)
    for name in model.column("remembered"):
        draft.add(spell, ("fact", name), 1)
    frame = Frame((("self", spell), ("you", player)), face.name, x=request.x or 0, script=_script(face))
    frame = frame._replace(line=next((a.line for a in face.abilities if a.term[0] == "spell"), 0))
    if not is_payable(face.cost):
        game.report(state.with_frame(frame), game.view(state), [("unread", "this", "cost")])
    additional = [ability.term[1] for ability in face.abilities if ability.term[0] == "additional_cost"]
    cost = join("and", [("mana", quote(face.cost if is_payable(face.cost) else "")), *additional], "free")
    surcharge = sum(amount for _, amount in model["surcharge"])
    tasks = within(
        frame,
        task(targeting.choose, request.targets),
        *costs.pay(cost, player, ("spell", spell), with_abilities=True, named=request.sacrifice, surcharge=surcharge),
        task(_finish, spell, tuple(model.column("tallied"))),
        task(targeting.announce, ("cast", player, spell)),
    )
    return go(draft.done(), *tasks, notes=(Note("casts", state, card, "601.2", None, player),))


def _script(face: Face) -> Term:
    """What the spell does, with its targets. An Aura targets what it will enchant (CR 303.4a)."""
    for ability in face.abilities:
        match ability.term:
            case ("spell", effect):
                return join("seq", [effect], "nothing")
            case ("keyword", ("enchant", host)) if words_of(host) & {"in", "unread"}:
                return ("seq", ("unread", "target"), ("unread", "effect"))
            case ("keyword", ("enchant", host)):
                hosts = ("both", ("all", "battlefield", host), ("only", "players", host))
                return ("target", 1, 1, 1, hosts, "nothing")
    return "nothing"


def _finish(game: Game, state: State, spell: int, tallied: tuple[Term, ...]) -> Fork:
    """CR 601.2i: the spell is cast, and remembers its choices and the mana spent on it."""
    draft, frame = Draft(state), state.frame
    spent = [(ref[1], amount) for ref, amount in frame.refs if isinstance(ref, tuple) and ref[0] == "mana_spent"]
    draft.add(spell, ("fact", "mana_spent"), sum(amount for _, amount in spent))
    if game.mentions(state, "colors_spent"):  # Or payments that differ in nothing else would stay apart.
        draft.add(spell, ("fact", "colors_spent"), len({kind for kind, _ in spent if kind.upper() in COLORS}))
    refs = tuple(pair for pair in frame.refs if head(pair[0]) not in ("mana_spent", "spent", "result"))
    draft.edit(spell, frame=frame._replace(refs=refs, followed=zones.in_public(state, frame.followed)))
    for name in tallied:
        draft.add(frame.members("you")[0], ("fact", name), 1)
    return go(draft.done())
