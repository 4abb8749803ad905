"""Compiles a line that is a static ability, sentence by sentence where it must."""

import re
from contextlib import suppress
from typing import Any

from pyrules.terms import head, split
from pyrules.wording import unread
from pyrules.wording.doubtful import narrowed
from pyrules.wording.events import open_event
from pyrules.wording.grammar import GRAMMAR
from pyrules.wording.logic import (
    as_filter,
    conj,
    holds,
    is_simple,
    require,
    under,
    words,
)
from pyrules.wording.parser import Unreadable, build
from pyrules.wording.resolution import statics, uses_pick
from pyrules.wording.scope import Card, Mention, Scope
from pyrules.wording.sentences import Body, is_replacement, without_instead
from pyrules.wording.tokens import Tokens, cut, is_inside_list, respell, spell_out, tokenize

_OFF_BATTLEFIELD = build("none(only(self,in(battlefield)))")
# In "has haste if ..., flying if ...", more abilities follow the first condition.
_GIFTS_WITH_CONDITIONS = r"\bhave [^.,]* (if|as long as) [^.]*(?:,|and) (?:(?!have|get)\S+ ){1,2}\1 "
_BEFORE_ABILITIES = ("control", "types", "colors")
_UNREAD_EFFECT = ("unread", "effect")


def static_line(card: Card, tokens: Tokens) -> list[Any]:
    read = _read_static(card, tokens, [])
    if read is not None:
        return read
    first, *rest = cut(tokens, ".") or [tokens]
    if len(rest) == 1 and (read := _for_each_keyword(card, first, rest[0])):
        return read
    if rest and is_replacement(first) and (read := _read_static(card, first, rest)):
        return read
    if first[0].word == "if" and (awaited := _unread_replacement(card, first)):
        return awaited
    if not rest and (entering := _unread_entering(card, first)):
        return entering
    if rest:
        parts = [_read_static(card, sentence, []) for sentence in (first, *rest)]
        if "choose" in words(("parts", *(parts[0] or ()))):
            # As effects of their own, later sentences could apply before the choice that they use.
            parts[1:] = [None if "chosen" in words(("parts", *(part or ()))) else part for part in parts[1:]]
        if parts[0] and parts[0][0][0] == "replace" and re.match(r"(?:if|when) (?:you|they) do", spell_out(rest[0])):
            return [(*parts[0][0][:4], _UNREAD_EFFECT)]
        is_about_casting = spell_out(first).startswith("you may cast ~")
        if (
            parts[0] is not None
            and not is_about_casting
            and not re.search(r"instead|otherwise|this effect|this way|same is true", spell_out(tokens))
        ):
            sentences = zip(parts, (first, *rest), strict=True)
            return [one for part, sentence in sentences for one in part or _unread_static(card, sentence, first)]
    return _unread_static(card, tokens, tokens)


def _for_each_keyword(card: Card, first: Tokens, second: Tokens) -> list[Any]:
    """A sentence about flying, and "the same is true for" other keywords."""
    listed = spell_out(second).removeprefix("the same is true for ")
    read = _read_static(card, first, []) if listed != spell_out(second) and "flying" in spell_out(first) else None
    if not read or len(read) != 1 or head(read[0]) != "static":
        return []
    for name in re.split(" , (?:and )?| and ", listed):
        if name == "protection":
            read += [("unread", "battlefield", topic, as_filter(read[0][3])) for topic in ("damage", "target")]
            continue
        more = _read_static(card, tokenize(respell(first).replace("flying", name)), [])
        if not more:
            return []
        if name == "hexproof" and head(more[0]) == "static":
            # A "hexproof from" counts, and is passed on as it is (702.11e).
            more[0] = (*more[0][:4], conj(more[0][4], build("grant(unread(battlefield,target,is(self)))")))
        read += more
    return read


def _static_scope(card: Card, tokens: Tokens) -> Scope:
    scope = Scope(card)
    text = spell_out(tokens)
    if (card.has_x and "enter" in text) or text.startswith("as a additional"):
        scope.bound["x"] = "x"
    if text.startswith("as it enter"):
        scope.mentions.append(Mention("self"))
    return scope


def _read_static(card: Card, tokens: Tokens, more: list[Tokens]) -> list[Any] | None:
    def go_on(scope: Scope, done: Any) -> Any:
        body = Body(scope, [done]).read(more)
        require(not body.scope.targets and not body.has_unread_target)
        return body.effect()

    bare = without_instead(tokens)
    for parsed in GRAMMAR.parse("static", bare):
        scope = _static_scope(card, tokens)
        said = words(parsed)
        try:
            require(is_replacement(tokens) or not said & {"replacing", "replacing_while"})
            require(len(bare) == len(tokens) or said & {"replacing", "replacing_while", "replace_by"})
            require(not more or said & {"replacing", "replacing_while"})
            abilities = statics(scope, parsed, go_on=go_on if more else None)
            require(not scope.targets and not any(map(uses_pick, abilities)))
        except Unreadable:
            continue
        return [_in_own_zone(_for_each_source(ability, tokens)) for ability in _merged(abilities)]
    return None


def _for_each_source(ability: Any, tokens: Tokens) -> Any:
    """Unlike an effect on "all damage", one on "a source" may take one source's damage and leave another's."""
    match ability:
        case ("replace", zone, condition, ("damage", "any", *rest), change) if (
            words(change) & {"redirect", "instead"} or ("prevent", "that") in split("and", change)
        ) and spell_out(tokens).startswith("if a source would"):
            return ("replace", zone, condition, ("damage", ("non", "player"), *rest), change)
    return ability


def _merged(abilities: list[Any]) -> list[Any]:
    """One sentence about one thing is one effect, so "loses all other abilities" spares what it gives."""
    merged: list[Any] = []
    for ability in abilities:
        if merged and ability[0] == "static" and merged[-1][:4] == ability[:4]:
            merged[-1] = (*ability[:4], conj(merged[-1][4], ability[4]))
        else:
            merged.append(ability)
    return merged


def _in_own_zone(ability: Any) -> Any:
    """An ability that says where its card is, or that follows its card from anywhere, works there (113.6)."""
    if ability[0] not in ("static", "rule", "replace"):
        return ability
    is_own_move = ability[0] == "replace" and head(ability[3]) == "move" and holds(ability[3][1], ("is", "self"))
    says_zone = any(
        head(part) == "some"
        and part[1][:2] == ("only", "self")
        and words(part) & {"graveyard", "command", "exile", "hand"}
        for part in split("and", ability[2])
    )
    says_zone = says_zone or holds(ability[2], _OFF_BATTLEFIELD)
    # "This spell has flash", or cascade.
    is_for_casting = ability[0] == "static" and ability[3] == "self" and _helps_casting(ability[4])
    is_elsewhere = (is_own_move and ability[3][2] == "any") or says_zone or is_for_casting
    return (ability[0], "anywhere", *ability[2:]) if is_elsewhere else ability


def _helps_casting(change: Any) -> bool:
    given = [part[1] for part in split("and", change) if head(part) == "grant"]
    return any(one[1] in ("flash", "split_second", "stack") or one[:2] == ("unread", "anywhere") for one in given)


def _unread_replacement(card: Card, sentence: Tokens) -> list[Any]:
    for _, parsed in sorted(GRAMMAR.prefixes("awaited", sentence), key=lambda parse: -parse[0]):
        scope = Scope(card)
        try:
            pattern = open_event(scope, parsed[1] if head(parsed) == "each_token" else parsed)
            require(not scope.targets and head(pattern) not in ("once", "never") and "leave" not in words(pattern))
        except Unreadable:
            continue
        return [_in_own_zone(("replace", "battlefield", "true", pattern, ("unread", "effect")))]
    return []


def _unread_entering(card: Card, sentence: Tokens) -> list[Any]:
    """A line on how other things enter touches only those things."""
    for end, parsed in sorted(GRAMMAR.prefixes("one", sentence), key=lambda parse: -parse[0]):
        how = spell_out(sentence[end:])
        if parsed != ("is", "self") and re.match(
            r"enter (?:with|as a copy|tapped)\b(?!.*\band (?:have|get|can't))", how
        ):
            with suppress(Unreadable):
                match = conj(Scope(card).resolve(parsed), ("non", "token") if "spent to cast" in how else "any")
                require("in" not in words(match))
                return [("replace", "battlefield", "true", ("enter", match), _UNREAD_EFFECT)]
    return []


def _unread_static(card: Card, tokens: Tokens, first: Tokens) -> list[Any]:
    text = spell_out(tokens)
    own = re.search(r"~ is in (?:your|a|the) (graveyard|hand|command|library)|~ isn't on the battlefield", text)
    own = own or re.search(r"(?:cast|play|discard|exile|reveal|return) ~ (?:from|any time)", text)
    zone = "anywhere" if own or card.is_spell else "battlefield"
    start = [token.word for token in tokens].index(",") + 1 if re.match("(as long as|during) [^.]* , ", text) else 0
    zone = "stack" if card.is_spell and not own and re.match(r"[^.]*~ can't be countered[^.]*$", text) else zone
    subject = _subject(card, tokens[start:])
    if subject == "any" and tokens[start : start + 1] and tokens[start].word in ("it", "they"):
        subject = _subject(card, first[3:] if text.startswith("as long as") and first == tokens else first)
    abilities = unread.static(tokens, zone, subject)
    if not re.search(_GIFTS_WITH_CONDITIONS, text):
        abilities = narrowed(card, tokens, abilities)
    if any(one[0] == "unread" and one[2] == "abilities" for one in abilities):
        abilities += [one for one in unread.any_ability(tokens, zone) if one not in abilities]
    condition = _leading_condition(card, tokens) if zone == "battlefield" and unread.is_one_thought(text) else "true"
    return _all_under(condition, abilities)


def _all_under(condition: Any, abilities: list[Any]) -> list[Any]:
    """What starts before layer 6 outlasts the loss of abilities there (613.6), so it must not be a granted one."""
    doubts = [one for one in abilities if one[0] == "unread" and one[2] in (*_BEFORE_ABILITIES, "size", "growth")]
    if condition == "true" or not any(one[2] in _BEFORE_ABILITIES for one in doubts):
        doubts = []
    early = [("static", one[1], condition, ("all", "battlefield", one[3]), ("unread", one[2])) for one in doubts]
    return [*_merged(early), *[under(condition, one) for one in abilities if one not in doubts]]


def _leading_condition(card: Card, tokens: Tokens) -> Any:
    for end, parsed in GRAMMAR.prefixes("opening", tokens):
        if not is_inside_list(tokens, end - 1):
            with suppress(Unreadable):
                scope = Scope(card)
                condition = scope.resolve(parsed)
                require(not scope.targets)
                return condition
    return "true"


def _subject(card: Card, tokens: Tokens) -> Any:
    """A filter for the sentence's subject, if that is the only thing that the sentence changes."""
    verbs = (
        "get",
        "have",
        "is",
        "lose",
        "gain",
        "become",
        "can't",
        "isn't",
        "'s",
        "with",
        "that",
        "of",
        "enter",
        "attacking",
        "attached",
    )
    text = spell_out(tokens)
    if re.search(r"\baffect\b|\band (?:other |each |all |enchanted-object |~ |you |creature )", text):
        return "any"
    for end, parsed in sorted(GRAMMAR.prefixes("affected", tokens), key=lambda parse: -parse[0]):
        if end < len(tokens) and tokens[end].word in verbs:
            scope = Scope(card)
            try:
                ref = scope.resolve(parsed)
                require(
                    not scope.targets and (tokens[end].word not in verbs[8:] or is_simple(ref) or " in " not in text)
                )
            except Unreadable:
                continue
            return as_filter(ref)
    return "any"
