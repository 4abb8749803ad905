"""What "it", "that player", "X" and "that much" mean at one point of an ability's text."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pyrules.cards import subtypes
from pyrules.terms import head, quote, split, unquote
from pyrules.wording.keywords import OTHER_PROTECTION, expand
from pyrules.wording.logic import OTHER, conj, is_simple, negate, nouns, only_if, require, words
from pyrules.wording.parser import Unreadable, build

_PLAYER_REFS = {"you", "players", "opponents", "team", "that_player", "controller", "owner", "chosen_player"}
_PLAYER_REFS |= {"active_player", "picker"}
_CARD_NOUNS = {"creature", "land", "artifact", "enchantment", "planeswalker", "battle"}
_PUBLIC_ZONES = ("battlefield", "graveyard", "exile")
_SUBTYPES = {
    "creature": subtypes.CREATURE_TYPES,
    "land": subtypes.LAND_TYPES,
    "artifact": subtypes.ARTIFACT_TYPES,
    "enchantment": subtypes.ENCHANTMENT_TYPES,
}
_TAKES_SIMPLE_REF = {"is", "controlled_by", "owned_by", "attached_to", "damaged_by", "only", "controller", "owner"}
_STRAY = {"half", "several", "each_token", "nth", "first_time", "while", "ruling", "inert", "some_of", "only_theirs"}
_STRAY |= {"needs_duration", "unsaid", "doer", "moved"}


class Mention(NamedTuple):
    """Something that later words may refer back to. With no Ref, the vocabulary cannot name it."""

    ref: Any
    is_player: bool = False
    nouns: frozenset[Any] = frozenset()
    is_plural: bool = False


@dataclass(frozen=True)
class Card:
    """What the words of one line need to know about the rest of the card."""

    name: str
    subtypes: tuple[str, ...]
    is_creature: bool
    is_spell: bool
    has_x: bool
    chosen_type: str
    has_additional_cost: bool
    compile_quoted: Callable[[str], list[Any]]


@dataclass
class Scope:
    card: Card
    mentions: list[Mention] = field(default_factory=list)
    # Those of the clause being resolved. Its own subject is "itself", never "it".
    fresh: list[Mention] = field(default_factory=list)
    targets: list[Any] = field(default_factory=list)
    first_target: int = 1
    # The meaning of each marker that has one here, such as `x`, `that` and `subject`.
    bound: dict[Any, Any] = field(default_factory=lambda: {"subject": "you", "payer": "you"})
    replaced: Any = None

    def copy(self) -> "Scope":
        return replace(
            self, mentions=[*self.mentions], fresh=[*self.fresh], targets=[*self.targets], bound={**self.bound}
        )

    def end_clause(self) -> None:
        self.mentions += self.fresh
        self.fresh = []

    def forget(self) -> None:
        """After words that were not read, nothing can be referred back to."""
        self.mentions, self.fresh = [], []
        self.bound = {key: value for key, value in self.bound.items() if key in ("subject", "payer", "x")}

    def resolve(self, term: Any) -> Any:
        """The term without markers."""
        if isinstance(term, int):
            return term
        name = "other" if term == OTHER else head(term)
        require(name not in _STRAY)
        if name in _RESOLVERS:
            return _RESOLVERS[name](self, term)
        if isinstance(term, str):
            return term
        if name in ("controller", "owner"):
            return self._player_of(term)
        outer = self.bound.get("noun", frozenset())
        self.bound["noun"] = nouns(term) if name == "all" else outer
        resolved = (name, *map(self.resolve, term[1:]))
        self.bound["noun"] = outer
        _check(resolved)
        return self._as_it_is(resolved)

    def _as_it_is(self, term: Any) -> Any:
        """Tests read an object as it was before the effect moved it, but these words are about the new permanent."""
        arrived = self.bound.get("arrived") or ()
        if term[0] in ("some", "none") and head(term[1]) == "only" and term[1][1] in arrived:
            return (term[0], ("all", "battlefield", conj(("is", term[1][1]), term[1][2])))
        if term[0] == "some" and term[1][:2] == ("only", "it") and self._is_card_now(term[1][2]):
            here, dead, exiled = (("all", zone, conj(("is", "it"), term[1][2])) for zone in _PUBLIC_ZONES)
            return ("some", ("both", here, ("both", dead, exiled)))
        if term[0] == "total" and term[1] in ("power", "toughness") and term[2] in arrived:
            return (*term[:2], ("all", "battlefield", ("is", term[2])))
        if term[0] == "compare" and head(term[1]) == "total" and term[1][2] == "result" and term[2] in ("le", "lt"):
            # A sum over nothing is small too.
            return ("and", ("some", "result"), term)
        return term

    def _is_card_now(self, match: Any) -> bool:
        """After an event about a permanent, "if it's a card" asks about the card where it went (400.7e)."""
        known = {noun for one in self.mentions if one.ref == "it" for noun in one.nouns}
        return (
            "card" in split("and", match) and bool(known & {"attached", "creature"}) and not known & {"card", "spell"}
        )

    def _player_of(self, term: Any) -> Any:
        inner = self.resolve(term[1])
        require(is_simple(inner) and not is_players(inner))
        # A spell calls its controller "you", so "her controller" is that of someone else.
        require(not self.card.is_spell or (term[0], inner) != ("controller", "self"))
        return self.note(Mention((term[0], inner), is_player=True))

    def note(self, mention: Mention) -> Any:
        self.fresh.append(mention)
        return mention.ref

    def recall(self, fits: Callable[[Mention], bool], *, fresh_first: bool = False) -> Any:
        order = [*self.mentions, *self.fresh] if fresh_first else [*self.fresh, *self.mentions]
        for mention in reversed(order):
            if fits(mention):
                require(mention.ref is not None)
                return self.note(mention)
        raise Unreadable

    def lookup(self, marker: Any) -> Any:
        require(self.bound.get(marker) is not None)
        return self.bound[marker]


def is_players(ref: Any) -> bool:
    return head(ref[1] if head(ref) == "only" else ref) in _PLAYER_REFS


def _check(term: Any) -> None:
    """The limits that the vocabulary puts on arguments."""
    name = term[0]
    if name in _TAKES_SIMPLE_REF or name == "shares":
        require(is_simple(term[2] if name == "shares" else term[1]))
    elif name == "stat":
        limit = term[3]
        require(isinstance(limit, int) or limit == "x" or (head(limit) in ("total", "counters") and limit[2] == "self"))
    elif name == "compare":
        require("that" not in words(term))
    elif name == "non":
        require(term[1] != "any")


def _self(scope: Scope, _: Any) -> Any:
    return "self" if scope.card.is_spell else scope.note(Mention("self"))


def _self_from(scope: Scope, term: Any) -> Any:
    """After an event on the battlefield, the card may be in the graveyard of an owner who did not control it."""
    is_yours = ("owned_by", "you") in split("and", term[1])
    was_in_play = any(one.ref in ("attached", "self") for one in scope.mentions)
    ref = _self(scope, term)
    return ("only", ref, ("owned_by", "you")) if is_yours and was_in_play else ref


def _pronoun(scope: Scope, _: Any) -> Any:
    if scope.bound.get("changed") == "affected" and not scope.fresh and not scope.mentions:
        return "affected"
    return scope.recall(lambda mention: not mention.is_player and not mention.is_plural)


def _possessor(scope: Scope, _: Any) -> Any:
    if "possessor" in scope.bound:
        return scope.bound["possessor"]
    fresh, earlier = ([one.ref for one in group if not one.is_player] for group in (scope.fresh, scope.mentions))
    require(not (fresh[-1:] == ["self"] and earlier and earlier[-1] != "self"))
    return scope.recall(lambda mention: not mention.is_player and not mention.is_plural, fresh_first=True)


def _earlier_possessor(scope: Scope, _: Any) -> Any:
    """An "its" that stands before the clause's target is not that target."""
    fresh, scope.fresh = scope.fresh, []
    ref = _pronoun(scope, _)
    scope.fresh = fresh
    return ref


def _bearer(scope: Scope, marker: Any) -> Any:
    """The "it" of "counters on it", which may be the subject of its own clause."""
    earlier = [one.ref for one in scope.mentions if not one.is_player]
    require(scope.bound["subject"] != "self" or not earlier or earlier[-1] == "self")
    return _pronoun(scope, marker)


def _they(scope: Scope, _: Any) -> Any:
    if scope.bound.get("changed") == "affected" and not scope.fresh and not scope.mentions:
        return "affected"
    return scope.recall(lambda mention: mention.is_player or mention.is_plural)


def _the(scope: Scope, term: Any) -> Any:
    noun = term[1]
    if noun == "recipient":
        return scope.lookup("recipient")
    if noun == "player":
        return scope.recall(lambda mention: mention.is_player, fresh_first=True)
    if noun == "source":
        return scope.note(Mention(scope.lookup("source"), nouns=frozenset({"spell"})))

    has_seen_card = any("unseen" in mention.nouns for mention in scope.mentions)

    def fits(mention: Mention) -> bool:
        if noun == "card" and has_seen_card and head(mention.ref or 0) == "target" and "battlefield" in mention.nouns:
            return False
        if term[0] == "those" and not mention.is_plural:
            return False
        if mention.is_player or mention.ref == "self" or "ambiguous" in mention.nouns:
            return False
        if "unseen" in mention.nouns:
            return bool(noun == "card")
        kinds = _kinds(mention)
        if noun in ("token", "spell") or (noun.startswith('"') and kinds):
            return noun in mention.nouns
        return noun not in _CARD_NOUNS or not kinds or noun in kinds

    def is_created(mention: Mention) -> bool:
        return mention.ref == "result" and "token" in mention.nouns

    # A token is no card, and is "that token" wherever another noun could mean something else.
    has_rival = noun != "token" and any(fits(one) and not is_created(one) and one.ref for one in scope.mentions)
    return scope.recall(lambda one: fits(one) and not (is_created(one) and (has_rival or noun == "card")))


def _the_chosen(scope: Scope, term: Any) -> Any:
    """What was targeted or picked, whatever has been mentioned since."""
    chosen = [one for one in scope.mentions if not one.is_player and head(one.ref or 0) in ("target", "picked")]
    require(len({one.ref for one in chosen}) <= 1)
    return scope.note(chosen[-1]) if chosen else _the(scope, ("the", term[1]))


def _this_way(scope: Scope, term: Any) -> Any:
    require(scope.bound.get("result_of") == term[1])
    return scope.resolve(("only", "result", conj(term[2], scope.bound.get("as_sent") or "any")))


def _as_it_was(scope: Scope, term: Any) -> Any:
    """A target that the effect has just moved. Conditions read its last known information."""
    ref = scope.resolve(term[1])
    return only_if(head(ref) == "target" and ref == scope.bound.get("moved"), ref)


def _is(scope: Scope, term: Any) -> Any:
    """ "That creature", said of a target that may be a planeswalker, is about it only if it is a creature."""
    match = ("is", scope.resolve(term[1]))
    _check(match)
    other_kind = {("the", "creature"): "planeswalker", "pronoun": "battle"}.get(term[1])
    is_mixed = other_kind and scope.fresh and other_kind in scope.fresh[-1].nouns
    return conj(match, ("type", "creature")) if is_mixed else match


def _rival(scope: Scope, term: Any) -> Any:
    """What the subject fights is not the subject."""
    rival = scope.resolve(term[1])
    return only_if(rival != scope.bound["subject"], rival)


def _kinds(mention: Mention) -> set[Any]:
    """The card types that it was called by, or that its subtypes belong to."""
    names = {unquote(noun) for noun in mention.nouns if str(noun).startswith('"')}
    return set(mention.nouns & _CARD_NOUNS) or {kind for kind, known in _SUBTYPES.items() if names & known}


def _new_target(scope: Scope, term: Any) -> Any:
    fresh = [*scope.fresh]
    least, most, choices = (scope.resolve(part) for part in term[1:])
    scope.fresh = fresh + [mention for mention in scope.fresh[len(fresh) :] if head(mention.ref) == "target"]
    ref = ("target", scope.first_target + len(scope.targets))
    require("that" not in words(("bounds", least, most)) and not words(choices) & {"result", "picked", "each"})
    scope.targets.append((ref[1], least, most, choices))
    if ("controlled_by", "opponents") in split("and", choices[-1] if head(choices) == "all" else "any"):
        scope.note(Mention(("controller", ref), is_player=True))
    if head(choices) == "both" and is_players(choices[1]):
        scope.note(Mention(None, is_player=True))
    return scope.note(Mention(ref, is_players(choices), nouns(choices), most != 1))


def _other(scope: Scope, marker: Any) -> Any:
    """ "Other" is other than the subject, or than the targets so far, or else than the card itself."""
    targets = [("target", number) for number, *_, choices in scope.targets if not is_players(choices)]
    subject = scope.bound.get("changed") or scope.bound["subject"]
    kinds = _kinds(Mention(None, nouns=scope.bound.get("noun", frozenset())))
    if not scope.card.is_spell and kinds:
        # "Other" needs something of the same kind to be other than.
        earlier = [_kinds(Mention(None, nouns=nouns(target[3]))) for target in scope.targets]
        if marker == "other_target" and earlier and all(known and not known & kinds for known in earlier):
            return OTHER
        if subject == "attached" and kinds <= {"enchantment", "artifact"}:
            return OTHER
    if marker == "other_target" and targets:
        return conj(*[("non", ("is", target)) for target in targets])
    if not is_players(subject) and subject not in ("self", "each", *[("target", one[0]) for one in scope.targets]):
        require(is_simple(subject))
        return ("non", ("is", subject))
    if targets:
        require(len(targets) == 1 and (scope.card.is_spell or subject == targets[0]))
        return ("non", ("is", targets[0]))
    if "creature" in kinds and not scope.card.is_creature and {"Aura", "Equipment"} & set(scope.card.subtypes):
        require(all(one.ref != "self" for one in scope.mentions))
        return ("non", ("is", "attached"))
    objects = {mention.ref for mention in (*scope.mentions, *scope.fresh) if not mention.is_player}
    require(objects <= {"self", "it", "paid", "event_source", None})
    # After "whenever a creature enters", it may as well be other than that creature.
    require(not any(one.ref in ("it", "event_source") and "creature" in _kinds(one) for one in scope.mentions))
    if any(one.ref == "it" and "self" not in one.nouns and kinds & _kinds(one) for one in scope.mentions):
        return ("non", ("is", "it"))
    return ("non", ("is", "self"))


def _chosen_player(scope: Scope, _: Any) -> Any:
    """One chosen by this effect, or else the one chosen for the card."""
    here = [one for one in scope.mentions if one.is_player and head(one.ref or 0) in ("target", "picked")]
    require(len({one.ref for one in here}) <= 1)
    return scope.note(here[0] if here else Mention("chosen_player", is_player=True))


def _other_players(scope: Scope, _: Any) -> Any:
    require(not any(mention.is_player and mention.ref != "you" for mention in (*scope.mentions, *scope.fresh)))
    return ("only", "players", ("non", ("is", "you")))


def _the_exiled(scope: Scope, _: Any) -> Any:
    if "exiled" not in scope.bound:
        require(not scope.card.is_spell)
        return scope.note(Mention("exiled_with"))
    return scope.lookup("exiled")


def _quoted(scope: Scope, term: Any) -> Any:
    return conj("unchanged", *[("grant", ability) for ability in scope.card.compile_quoted(term[1])])


def _grant_keyword(scope: Scope, term: Any) -> Any:
    require("enchant" not in words(term))
    abilities = expand(term[1])
    # The choice was made for the granter, not for what has the keyword.
    if words(term) & {"chosen", "chosen_player"} and scope.bound.get("changed") != "self":
        require("protection" in words(term))
        abilities = expand(build(OTHER_PROTECTION))
    return conj(*[ability[1] if ability[0] == "defining" else ("grant", ability) for ability in abilities])


def _of_kind(scope: Scope, term: Any) -> Any:
    require(head(scope.replaced) == "counters" and scope.replaced[3] == term[1])
    return scope.resolve(term[2])


def _controlled_as(scope: Scope, term: Any) -> Any:
    require(term[1] == "any" or head(term[1]) == "is")
    return "any" if term[1] == "any" else scope.resolve(("controlled_by", term[1][1]))


def _bound(scope: Scope, marker: Any) -> Any:
    return scope.lookup(marker)


_RESOLVERS: dict[str, Callable[[Scope, Any], Any]] = {
    **dict.fromkeys(
        (
            "subject", "object", "payer", "x", "that", "prevented", "the_paid", "the_result", "the_types",
            "the_difference", "the_removed", "defending_player",
        ),
        _bound,
    ),
    "self": _self,
    "self_from": _self_from,
    "this_spell": lambda scope, _: only_if(scope.card.is_spell, "self"),
    "attached": lambda scope, _: scope.note(Mention("attached")),
    "enchanted_player": lambda scope, _: scope.note(Mention("attached", is_player=True)),
    "chosen_player": _chosen_player,
    "unnamed_self": lambda *_: "self",
    "that_color": lambda scope, _: only_if(scope.bound.get("the_types") == "chosen", ("chosen", "color")),
    "pronoun": _pronoun,
    "possessor": _possessor,
    "earlier_possessor": _earlier_possessor,
    "bearer": _bearer,
    "they": _they,
    "the": _the,
    "those": _the,
    "the_chosen": _the_chosen,
    "is": _is,
    "rival": _rival,
    "this_way": _this_way,
    "as_it_was": _as_it_was,
    "other": _other,
    "other_target": _other,
    "other_players": _other_players,
    "an_exiled": lambda *_: "exiled_with",
    "the_exiled": _the_exiled,
    "new_target": _new_target,
    "source": lambda *_: "any",
    "chosen_type": lambda scope, _: only_if(scope.card.chosen_type, scope.card.chosen_type),
    "set_chosen_type": lambda scope, _: (
        "set_land_type" if scope.card.chosen_type == "land_type" else ("clear_subtypes", "creature")
    ),
    "quoted": _quoted,
    "grant_keyword": _grant_keyword,
    "lose_keyword": lambda _, term: ("lose", term[1]),
    "of_kind": _of_kind,
    "controlled_as": _controlled_as,
    "opposite": lambda scope, term: negate(scope.resolve(term[1])),
    "army_name": lambda _, term: quote(f"{unquote(term[1])} Army"),
}  # fmt: skip
