"""Reads the sentences of an effect one by one, and folds each into those before it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pyrules.terms import head, split, substitute
from pyrules.wording import unread
from pyrules.wording.changes import keeping_types
from pyrules.wording.grammar import GRAMMAR
from pyrules.wording.logic import UNREAD_CONDITION, conj, draining, holds, parts_of, require, rewrite, seq, words
from pyrules.wording.parser import Unreadable, build
from pyrules.wording.resolution import SETS_RESULT, effect, named, then, uses_pick, with_the_rest
from pyrules.wording.results import require_clear_result
from pyrules.wording.scope import Scope
from pyrules.wording.tokens import Tokens, spell_out, tokenize

_MAX_SENTENCES = 12
_ROUNDINGS = {f"round {way} each time": f", each rounded {way}" for way in ("up", "down")}
_OPTIONAL_COST = re.compile(r"kicked|bargained|promised|paid|\bbeheld|additional cost|as you cast ~|wa collected")
_ALWAYS_POSSIBLE = {"draw", "gain_life", "lose_life", "create", "damage", "nothing", "add", "modify", "look"}
_REPLACING = {"replacing", "replacing_while"}
_DURATIONS = {"end_of_turn", "your_next_turn", "end_of_your_next_turn", "end_of_combat", "while_source"}
_PLAIN_MOVES = ("sacrifice", "discard", "move", "enter", "destroy")
# No condition can tell beforehand that a card can't enter the battlefield.
_IF_KEPT_OUT = "if(none(result),unread(effect),nothing)"
_DEVOTION = build("of(chosen,devotion(chosen))")


def without_instead(tokens: Tokens) -> Tokens:
    """ "Instead" may stand almost anywhere, so the grammar leaves it out, except in "instead of"."""
    following = [token.word for token in tokens[1:]] + [""]
    return tuple(
        token for token, after in zip(tokens, following, strict=False) if token.word != "instead" or after == "of"
    )


def is_replacement(tokens: Tokens) -> bool:
    return any(token.word in ("instead", "prevent", "regenerate") for token in tokens)


@dataclass
class Body:
    """The effect of a spell or ability, so far."""

    scope: Scope
    steps: list[Any] = field(default_factory=list)
    limit: Any = "any"
    is_repriced: bool = False
    triggers_once: bool = False
    has_unread_target: bool = False
    last_form: str = ""

    def read(self, sentences: list[Tokens]) -> "Body":
        if len(sentences) == 2 and spell_out(sentences[1]) in _ROUNDINGS:
            sentences = [sentences[0] + tokenize(_ROUNDINGS[spell_out(sentences[1])])]
        for sentence in sentences[:_MAX_SENTENCES]:
            if not self._try(sentence):
                self._give_up(sentence)
        if rest := tuple(token for sentence in sentences[_MAX_SENTENCES:] for token in sentence):
            self._give_up(rest)
        return self

    def effect(self) -> Any:
        """Without its targets."""
        done: Any = "nothing"
        for step in self.steps:
            done = then(done, step)
        done = rewrite(_within_branch(done), _finish)
        unreads = [part for part in split("seq", done) if head(part) == "unread"]
        return seq(*[part for part in split("seq", done) if head(part) != "unread"], *dict.fromkeys(unreads))

    def targeted(self) -> Any:
        done = _from_graveyard_once(self.effect(), self.scope.targets)
        for target in reversed(self.scope.targets):
            done = ("target", *target, done)
        return done

    def _try(self, sentence: Tokens) -> bool:
        bare = without_instead(sentence)
        for parsed in GRAMMAR.parse("sentence", bare):
            attempt = Body(**{**vars(self), "scope": self.scope.copy(), "steps": [*self.steps]})
            try:
                said = words(parsed)
                require("unsaid" not in said or not said & _DURATIONS)
                require(not said & _REPLACING or is_replacement(sentence))
                # Targets are given in order, so none can be numbered after one that was not read.
                require(not self.has_unread_target or "new_target" not in said)
                # Whether such a target is needed at all depends on the condition (601.2c).
                is_unsure = "new_target" in said and holds(parsed, UNREAD_CONDITION) and self.scope.card.is_spell
                require(not is_unsure or not _OPTIONAL_COST.search(spell_out(sentence)))
                takes_instead = said & _REPLACING or ("replace_by" in said and not said & {"prevent", "shield"})
                if len(bare) < len(sentence) and not takes_instead:
                    attempt._instead(parsed)
                else:
                    attempt._fold(parsed)
                whole = attempt.effect()
                require("theirs" not in words(whole) and not uses_pick(whole))
                require_clear_result(whole)
            except Unreadable:
                continue
            if any(token.word == "where" for token in sentence):
                attempt.scope.bound["x"] = None
            attempt.scope.end_clause()
            attempt.last_form = head(parsed)
            vars(self).update(vars(attempt))
            return True
        return False

    def _give_up(self, sentence: Tokens) -> None:
        text = spell_out(sentence)
        parts = unread.effects(sentence)
        if "instead" in text.split() and "would" not in text and self.steps:
            undone = self.steps.pop()
            parts += [("unread", "mana")] if "add" in words(undone) else []
            parts += [part for part in parts_of(undone) if head(part) == "unread" and part[1] != "condition"]
        if re.search(r"\bactivate this ability|^x can't be|^spend only|^use this ability", text):
            self.limit = conj(self.limit, ("unread", "limit"))
        self.is_repriced |= bool(re.search(r"this ability 's activation cost|this ability cost", text))
        self.is_repriced |= text.startswith("x is ") and self.scope.bound.get("x") == "x"  # 107.3c
        self.steps.append(seq(*parts))
        self.has_unread_target |= ("unread", "target") in parts
        self.scope.forget()
        if "x is" in text or "pay" in text:
            self.scope.bound["x"] = None

    def _last(self) -> Any:
        require(self.steps and not any(head(part) == "unread" for part in split("seq", self.steps[-1])))
        return self.steps.pop()

    def _fold(self, parsed: Any) -> None:
        name = head(parsed)
        if name == "limited":
            self.limit = conj(self.limit, self.scope.resolve(parsed[1]))
        elif name == "repriced":
            self.is_repriced = True
        elif name == "triggers_once":
            self.triggers_once = True
        elif name == "name_types":
            self.scope.bound["the_types"] = self.scope.resolve(parsed[1])
        elif name in _BRANCHES:
            name = "else" if name == "otherwise" and self.last_form == "if" else name
            self.steps.append(_at_end(self._last(), lambda last: _BRANCHES[name](last, effect(self.scope, parsed[1]))))
        elif name in _AMENDMENTS:
            self._amend(name, [self.scope.resolve(part) for part in parsed[1:]] if isinstance(parsed, tuple) else [])
        elif "prevented" in words(parsed) and self.scope.replaced is None:
            self._after_prevention(parsed)
        else:
            done = effect(self.scope, parsed)
            require(not self.steps or not _permits_unmoved(self.steps[-1], done))
            require(not self.steps or not _moves_again(self.steps[-1], done))
            if self.steps and _is_other_case(self.steps[-1], done):
                done = _else(self.steps.pop(), done)
            if self.steps and words(parsed) & {"those", "they"}:
                self.steps[-1], done = _with_same_group(self.steps[-1], done)
            self.steps.append(done)

    def _amend(self, name: str, arguments: list[Any]) -> None:
        before = self._last()
        after = _AMENDMENTS[name](before, *arguments)
        require(after != before or name == "still_its_types")
        self.steps.append(after)

    def _after_prevention(self, parsed: Any) -> None:
        last = self._last()
        left = last[-1] if head(last) == "pick" else last
        require(head(left) == "until" and left[3][0] == "replace" and head(left[3][4]) in ("prevent", "shield"))
        inner = self.scope.copy()
        inner.bound |= {"prevented": "that", "source": "event_source"}
        also = ("also", effect(inner, parsed))
        require(inner.targets == self.scope.targets)
        left = (*left[:3], (*left[3][:4], ("and", left[3][4], also)))
        self.steps.append((*last[:-1], left) if head(last) == "pick" else left)

    def _instead(self, parsed: Any) -> None:
        """A self-replacement (614.15). It must be the same kind of effect as the one that it replaces."""
        require(head(parsed) in ("if", "if_after") and "new_target" not in words(parsed))
        usual = self._last()
        self.scope.mentions = [mention for mention in self.scope.mentions if mention.ref != "result"]
        if head(usual) == "damage" and usual[1] == "self":
            parsed = rewrite(parsed, _dealt_by_self)
        _, condition, special, _ = effect(self.scope, parsed)
        require("result" not in words(condition) and "result" not in words(special))
        require([head(part) for part in split("seq", usual)] == [head(part) for part in split("seq", special)])
        if "forever" in words(special) - words(usual):
            # "It gets -4/-4 instead" lasts as long as what it replaces.
            durations = words(usual) & _DURATIONS
            require(len(durations) == 1)
            special = substitute(special, {"forever": durations.pop()})
        self.steps.append(("if", condition, special, usual))


def _dealt_by_self(part: Any) -> Any:
    """In "it deals 3 damage instead", the source is the same."""
    is_dealing = head(part) == "by" and part[1] == "pronoun" and head(part[2]) == "damage"
    return ("by", "self", part[2]) if is_dealing else part


def _from_graveyard_once(done: Any, targets: list[Any]) -> Any:
    """One card may be the target of two instructions. The second does not follow it out of the graveyard."""
    buried = [("target", one[0]) for one in targets if one[3][:2] == ("all", "graveyard")]
    moves = [part for part in _compounds(done) if part[0] in ("move", "enter") and part[1] in buried]
    later = [move for move in moves if move[1] != moves[0][1] and move[2:] != moves[0][2:]]
    return substitute(done, {move: (move[0], ("only", move[1], ("in", "graveyard")), *move[2:]) for move in later})


def _within_branch(done: Any) -> Any:
    """What is said of the objects that an optional step moved or made is done only if that step is."""
    steps: list[Any] = []
    for step in split("seq", done):
        longer = _extended(steps[-1], step) if steps and _follows_up(steps[-1], step) else None
        steps[-1 if longer else len(steps) :] = [longer or step]
    return seq(*steps)


def _follows_up(branch: Any, step: Any) -> bool:
    if head(step) == "shuffle":
        return head(branch) == "may" and holds(branch, "library") and "pick" in words(branch)
    if head(branch) == "may" and head(branch[2]) == "look" and head(step) == "if" and step[3] == "nothing":
        return head(step[1]) == "some" and step[1][1][:2] == ("only", "result")
    taken = [
        part[1]
        for part in parts_of(branch)
        if head(part) == "enter" or (head(part) == "apply" and "control" in words(part[2]))
    ]
    return any(_is_about(ref, step) for ref in taken + ["result"] * bool(words(branch) & SETS_RESULT))


def _is_about(ref: Any, step: Any) -> bool:
    if head(step) == "until" and step[3][0] == "triggered":
        return all(_is_about(ref, part) for part in split("seq", step[3][4]))
    return head(step) in ("apply", "move", "sacrifice", "destroy", "enter", "tap", "untap") and named(step[1]) == ref


def _extended(branch: Any, step: Any) -> Any:
    """The branch with the step at its end. None unless it does something on one way only."""
    index = {"may": 2, "if": 2, "may_pay": 3}.get(head(branch))
    if not index or branch[index + 1 :] not in ((), ("nothing",)):
        return None
    return (*branch[:index], _within_branch(seq(branch[index], step)), *branch[index + 1 :])


def _is_other_case(last: Any, done: Any) -> bool:
    """Whether the two test one card for opposite things, as in "if it's a land card" and "if it's a nonland card"."""
    match last, done:
        case ("if", ("some", ("only", "result", first)), _, "nothing"), (
            "if",
            ("some", ("only", "result", second)),
            *_,
        ):
            replaces_result = bool(words(last[2]) & SETS_RESULT)
            return replaces_result and any(("non", part) in split("and", second) for part in split("and", first))
    return False


def _with_same_group(last: Any, done: Any) -> tuple[Any, Any]:
    """ "Those creatures" are the ones that `last` acted on, even if others fit their description afterwards."""
    *before, step = split("seq", last)
    if head(step) not in ("untap", "put_counters") or head(step[1]) != "all" or done[:2] != ("apply", step[1]):
        return last, done
    everyone = ("count", step[1])
    pick = ("pick", "you", everyone, everyone, step[1], (step[0], "picked", *step[2:]))
    return seq(*before, pick), ("apply", "picked", *done[2:])


def _permits_unmoved(last: Any, done: Any) -> bool:
    """Whether `done` lets a player cast a card that `last` may have left where it was."""
    cards = {part[2] for part in parts_of(done) if head(part) in ("may_cast", "may_play")} - {"result"}
    uncertain = [part for part in split("seq", last) if head(part) in ("if", "may")]
    return any(holds(part, ("move", card, "exile")) for part in uncertain for card in cards)


def _moves_again(last: Any, done: Any) -> bool:
    """Of two tests of one card, the second is meant only for a card that the first did not put into play."""
    is_test = head(last) == head(done) == "if" and "result" in words(done[1])
    return is_test and "enter" in words(last) and any(part[:2] == ("move", "result") for part in _compounds(done))


def _compounds(term: Any) -> list[Any]:
    return [part for part in parts_of(term) if isinstance(part, tuple)]


# A player who found nothing may have searched or not.
_THOSE_WHO_SEARCHED = "each(A,if(some(only(picked,owned_by(each))),shuffle(each),may(each,shuffle(each))))"


def _is_same_for_all(step: Any) -> bool:
    if head(step) in ("discard", "move"):
        return all(head(ref) == "all" and ref[2] == ("owned_by", "each") for ref in split("both", step[1]))
    return (
        head(step) in ("draw", "create", "shuffle") and step[1] == "each" and "each" not in words(("rest", *step[2:]))
    )


def _all_at_once(players: Any, done: Any) -> Any:
    """Players who each move their own objects do so at the same time (101.4). None if it is not that simple."""
    is_offer = done[:2] == ("may", "each")
    if is_offer and all(map(_is_same_for_all, split("seq", done[2]))):
        # Whoever accepts picks themself. Then each instruction is followed by all of those (608.2e).
        return ("pick", players, 0, 1, "picker", substitute(done[2], {"each": "picked"}))
    if is_offer and done[2][:2] == ("pick", "each") and (done[2][3] == 1 or done[2][2] == 0):
        most, choices = (substitute(part, {"each": "picker"}) for part in done[2][3:5])
        move = done[2][5]
        move = (*move[:2], "owners", move[3]) if move[:3] == ("enter", "picked", "each") else move
        is_theirs = head(move) != "enter" or holds(choices, ("owned_by", "picker"))
        is_plain = head(move) in _PLAIN_MOVES and "each" not in words(move)
        return ("pick", players, 0, most, choices, move) if is_plain and is_theirs else None
    match done:
        case (
            "may",
            "each",
            ("seq", ("pick", "each", 0, most, cards, ("enter", "picked", "each", how)), ("shuffle", _)),
        ):
            then = seq(("enter", "picked", "owners", how), build(_THOSE_WHO_SEARCHED, players))
            return ("pick", players, 0, most, cards, then) if "each" not in words(cards) else None
    if head(done) not in _PLAIN_MOVES or head(done[1]) != "all" or players not in ("players", "opponents"):
        return None
    ties = {(tie, "each"): (tie, players) for tie in ("controlled_by", "owned_by")}
    theirs = conj(*[ties.get(part, part) for part in split("and", done[1][2])])
    rest = ("owners", done[3]) if done[0] == "enter" and holds(done[1], ("owned_by", "each")) else done[2:]
    whole = (done[0], ("all", done[1][1], theirs), *rest)
    return None if "each" in words(whole) else whole


def _adding_once(first: Any, second: Any, *rest: Any) -> Any:
    """All the mana of one activation is one event, so "tapped for mana" triggers once (106.12a)."""
    if head(first) == head(second) == "add" and first[1::2] == second[1::2] and first[2][0] == second[2][0] == "of":
        types, amount = first[2][1:]
        if types == second[2][1] and types in tuple("wubrgc"):
            return seq(("add", first[1], ("of", types, ("plus", amount, second[2][2])), first[3]), *rest)
    return seq(first, second, *rest)


def _measured_before_drawing(done: Any) -> Any:
    """A revealed card that is drawn leaves no last known information behind."""
    match split("seq", done):
        case [("draw", _, ("total", _, "result")) as draw, (verb, who, ("total", _, "result") as size), *rest]:
            return seq(("set_fact", "value_of_x", "you", size), draw, (verb, who, ("fact", "value_of_x", "you")), *rest)
    return done


def _finish(part: Any) -> Any:
    if head(part) == "each" and isinstance(part, tuple):
        return _all_at_once(part[1], part[2]) or part
    if head(part) == "seq" and len(split("seq", part)) > 1:
        return _measured_before_drawing(_adding_once(*split("seq", part)))
    if head(part) == "pick" and part[-1] == "nothing":
        # Nothing that was read uses this pick, so some later word has lost it.
        return ("unread", "effect")
    if not isinstance(part, tuple) or part[0] != "name":
        return part
    if head(part[3]) == "add" and part[3][2] == _DEVOTION:
        return ("add", part[3][1], "by_devotion", part[3][3])
    # A choice that this effect does not use is kept for the card's other abilities.
    return part if words(part[3]) & {"chosen", "add_chosen"} else seq(part[3], ("unread", "lasting"))


def _at_end(done: Any, change: Callable[[Any], Any]) -> Any:
    """Change the last thing that the effect does."""
    if head(done) == "seq" and head(done[2]) != "shuffle":
        return seq(done[1], _at_end(done[2], change))
    return change(done)


def _possible(done: Any) -> Any:
    """The condition under which a player can do all of it."""
    name = head(done)
    if name in _ALWAYS_POSSIBLE or (name == "discard" and head(done[1]) == "all"):
        return "true"
    if name == "pick":
        require(done[2] != 0 and "that" not in words(done[2]) and done[1] not in ("players", "opponents"))
        choices = substitute(done[4], {"picker": done[1]})
        require(head(done[5]) != "tap" or holds(choices, ("non", "tapped")))
        require(head(done[5]) in ("sacrifice", "discard", "move", "tap", "enter"))
        return ("some", choices) if done[2] == 1 else ("compare", ("count", choices), "ge", done[2])
    if name == "move" and head(done[1]) == "only" and head(done[1][2]) == "in":
        return ("some", done[1])
    if name == "remove_counters":
        require("that" not in words(done[3]))
        is_there = ("some", ("only", done[1], ("or", ("in", "battlefield"), ("in", "exile"))))
        enough = ("compare", ("counters", done[2], done[1]), "ge", done[3])
        return conj(is_there, enough) if done[1] == "self" else enough
    require(name in ("sacrifice", "tap") and named(done[1]) in ("self", "attached", "it"))
    if named(done[1]) != done[1]:
        return ("some", done[1])
    able = ("non", "tapped") if name == "tap" else ("controlled_by", "you") if done[1] == "self" else "any"
    return ("some", ("only", done[1], conj(("in", "battlefield"), able)))


def _if(condition: Any, yes: Any, no: Any) -> Any:
    return yes if condition == "true" else ("if", condition, yes, no)


def _if_done(last: Any, more: Any) -> Any:
    name = head(last)
    if name == "if" and last[3] == "nothing":
        return ("if", last[1], _if_done(last[2], more), "nothing")
    if name == "may_pay":
        require(last[3] == "nothing")
        return (*last[:3], more, last[4])
    if name == "may":
        return ("may", last[1], _if_done(last[2], more))
    return _if(_possible(last), then(_unless_kept_out(last), more), "nothing")


def _if_not_done(last: Any, other: Any) -> Any:
    if head(last) == "may_pay":
        require(last[4] == "nothing")
        return (*last[:4], other)
    if head(last) != "may":
        return _if_impossible(last, other)
    done = last[2]
    condition, done = (done[1], done[2]) if head(done) == "if" and done[3] == "nothing" else (_possible(done), done)
    return _if(condition, ("choose", last[1], _unless_kept_out(done), other), other)


def _if_impossible(last: Any, other: Any) -> Any:
    condition = _possible(last)
    require(condition != "true")
    # It is a cost, so it is done in full or not at all (118.12).
    return ("if", condition, _unless_kept_out(last), other)


def _unless_kept_out(done: Any) -> Any:
    is_entering = head(done[5] if head(done) == "pick" else done) == "enter"
    return seq(done, build(_IF_KEPT_OUT)) if is_entering else done


def _otherwise(last: Any, other: Any) -> Any:
    if head(last) != "if":
        return _if_not_done(last, other)
    require(last[3] == "nothing")
    # After "you may ... if", it also covers declining.
    done = ("choose", last[2][1], _unless_kept_out(last[2][2]), other) if head(last[2]) == "may" else last[2]
    return ("if", last[1], done, other)


def _else(last: Any, other: Any) -> Any:
    require(head(last) == "if" and last[3] == "nothing")
    return (*last[:3], other)


def _countered_to(counter: Any, place: Any) -> Any:
    ways = [(*counter[:2], one) for one in split("or", place)]
    return ways[0] if len(ways) == 1 else ("choose", "you", *ways)


def _drained(done: Any) -> Any:
    require(head(done) == "lose_life" and "you" not in words(done[1]))
    return draining(done)


def _token_text(done: Any, abilities: Any) -> Any:
    """ "It has" goes on describing the token (111.3), so another that is created instead does not have it."""
    last = split("seq", done)[-1]
    made = [part for part in parts_of(last) if head(part) == "create" and head(part[2]) == "token"]
    given = [part[1] for part in split("and", abilities) if head(part) == "grant"]
    require(len({part[2] for part in made}) == 1 and not any(head(one) == "defining" for one in given))
    token = made[0][2]
    return seq(*split("seq", done)[:-1], substitute(last, {token: (*token[:2], conj(token[2], abilities))}))


def _each(name: str, change: Callable[..., Any]) -> Callable[..., Any]:
    return lambda done, *more: rewrite(
        done, lambda part: change(part, *more) if isinstance(part, tuple) and part[0] == name else part
    )


_BRANCHES = {
    "if_done": _if_done,
    "if_not_done": _if_not_done,
    "if_impossible": _if_impossible,
    "otherwise": _otherwise,
    "else": _else,
}
_AMENDMENTS: dict[str, Callable[..., Any]] = {
    "restricted": _each("add", lambda add, use: (*add[:3], use if add[3] == "any" else ("unread", "restriction"))),
    "no_regeneration": _each("destroy", lambda destroy: ("bury", destroy[1])),
    "still_its_types": _each("apply", lambda apply: (*apply[:2], keeping_types(apply[2]), apply[3])),
    "countered_to": _each("counter", _countered_to),
    "the_rest": with_the_rest,
    "drained": _drained,
    "token_text": _token_text,
}
