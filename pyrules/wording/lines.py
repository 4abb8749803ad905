"""Compiles one line of a text box: keywords, or an activated, triggered or static ability."""

import re
from contextlib import suppress
from typing import Any

from pyrules.terms import head, join, split, substitute
from pyrules.wording import unread
from pyrules.wording.events import open_event, open_never
from pyrules.wording.grammar import GRAMMAR
from pyrules.wording.keywords import expand
from pyrules.wording.logic import (
    UNREAD_CONDITION,
    conj,
    finishing,
    holds,
    parts_of,
    require,
    rewrite,
    seq,
    under,
    words,
)
from pyrules.wording.parser import Unreadable, build
from pyrules.wording.patterns import EACH_PLAYER
from pyrules.wording.resolution import HEARS_TRANSFORM, note_difference
from pyrules.wording.scope import Card, Mention, Scope
from pyrules.wording.sentences import Body
from pyrules.wording.static_lines import static_line
from pyrules.wording.tokens import Tokens, cut, is_inside_list, respell, spell_out, tokenize

_LOYALTY = re.compile(r"\[?([+-]?)([0-9]{1,6}|X)\]?: ")
_MODAL = re.compile(
    r"(?:^|(?<=[,.] ))[Cc]hoose (one|two|three|one or both|one or more|up to one|up to two|any number)"
    r"( that hasn't been chosen(?: this turn)?)?(?: —|\.)?$"
)
_ON_TRANSFORM = re.compile(r"(?:when|as(?! long)) [^,]*\btransform\b|[^.\"]*can't [^.]*\btransform\b")
_MODES = {
    "one": (1, 1), "two": (2, 2), "three": (3, 3), "one or both": (1, 2), "one or more": (1, None),
    "up to one": (0, 1), "up to two": (0, 2), "any number": (0, None),
}  # fmt: skip
_ELSEWHERE = re.compile(
    r"~ is (?:(?:at |on )?the top (?:card )?of|on the stack|on the battlefield or|in (?:the|your) command zone)"
    r"|^~ can't be countered|^you can't cast ~|(?:cast|choose|find|reveal) ~ |^counter remain on ~"
)
_MAX_MODES = 12
_MAX_COSTS = 8
_EVENT_WORDS = {"that", "it", "that_player", "event_source"}
# Triggers are tested after the draw, when `first_draw` no longer holds. The turn's first card is certainly the draw
# step's first, but a later one may be too, which provisos.py reports.
_NOT_FIRST_DRAW = build(
    "or(none(only(that_player,active)),or(not_during(draw),compare(fact(cards_drawn,that_player),ge,2)))"
)
_ALL_OPPONENTS = r"damage to your opponent$|^when your opponent is dealt"
# The door that was cast is unlocked as the Room enters (709.5d). No step unlocks one later.
_UNLOCKING = spell_out(tokenize("When you unlock this door"))
_UNLOCKED = build("enter(and(is(self),flag(cast)))")
# The game itself may do these as a step begins, by rules that are not followed. Day and night change just before.
_BY_THE_GAME = {
    r"when you crank": "begin(upkeep,is(you))",
    r"when (?:day become night|night become day)": "begin(upkeep,any)",
    r"when you (?:roll to )?visit": "begin(main1,is(you))",
}
_YOURS = ("controlled_by", "you")
_CAST = ("flag", "cast")
_OWN_HISTORY = {"times_resolved", "added_mana"}
_UNREAD_EFFECT = ("unread", "effect")
_UNREAD_COST = ("unread", "cost")


def compile_line(card: Card, text: str, modes: list[str]) -> list[Any] | None:
    """The line's abilities. None if it is part of what an instant or sorcery does."""
    if loyalty := _LOYALTY.match(text):
        amount: Any = "x" if loyalty[2] == "X" else int(loyalty[2])
        signed = amount if loyalty[1] != "-" else ("minus", 0, "x") if amount == "x" else -amount
        return [_activated(card, ("loyalty", signed), text[loyalty.end() :], modes)]
    tokens = tokenize(text)
    bare = tokens[:-1] if tokens and tokens[-1].word == "." else tokens
    if not bare:
        return []
    if keywords := _keywords(card, bare):
        return keywords
    if listed := _partly_keywords(card, tokens):
        return listed
    first = [token.word for token in cut(bare, ".")[0]] if bare[0].word != "." else []
    has_cost = ":" in first and not _is_stray_colon(card, text, modes)
    if not has_cost and not card.is_spell and (anything := unread.unbounded(bare, "battlefield")):
        return anything
    if has_cost and first[0] not in ("when", "at"):
        cost, _, rest = text.partition(":")
        ability = _activated(card, _cost(tokenize(cost)), rest.strip(), modes, _activation_zone(text))
        return [ability, *_uncounterable_rider(ability, rest)]
    is_trigger = bare[0].word == "when" or spell_out(bare[:2]) in ("at the", "at end")
    if card.is_spell and not _is_apart_from_spell(spell_out(bare)):
        return None
    abilities = (
        [triggered(card, text, modes)] if is_trigger else [_reaching(one, bare) for one in static_line(card, bare)]
    )
    if modes and all(ability[0] == "inert" for ability in abilities):
        abilities += [one for mode in modes for one in _unread_mode(card, mode)]
    return [*abilities, HEARS_TRANSFORM] if _ON_TRANSFORM.match(spell_out(bare)) else abilities


def _is_stray_colon(card: Card, text: str, modes: list[str]) -> bool:
    """What stands before it is no known cost, and it is in a spell's text or has no sentence after it."""
    before, _, after = text.partition(":")
    if after and ("{" in before or "~" in before):
        return False
    is_odd = card.is_spell or not (modes or text.endswith((".", '"')))
    return is_odd and _cost(tokenize(before)) == _UNREAD_COST


def _unread_mode(card: Card, text: str) -> list[Any]:
    """An ability that the card may have been given by a choice that no state records."""
    return [under(UNREAD_CONDITION, ability) for ability in compile_line(card, text, []) or []]


def _reaching(ability: Any, tokens: Tokens) -> Any:
    """A line that was not read in full must be in force wherever its card has to be for it to matter."""
    is_unsure = ability[0] == "unread" or (
        ability[0] in ("static", "rule", "replace") and ("unread" in words(ability[2]) or head(ability[-1]) == "unread")
    )
    is_elsewhere = ability[0] == "rule" and any(
        head(part) == "cast" and part[2:] == (("is", "self"),) for part in parts_of(ability)
    )
    if ability[1] == "battlefield" and (is_elsewhere or (is_unsure and _ELSEWHERE.search(spell_out(tokens)))):
        return (ability[0], "anywhere", *ability[2:])
    return ability


def _uncounterable_rider(ability: Any, text: str) -> list[Any]:
    """Nothing remembers which mana paid for a spell, so countering any that it could have paid for is reported."""
    if "and that spell can't be countered" not in text:
        return []
    # What was chosen for the source is forgotten once it leaves.
    restrictions = [part[1] for part in parts_of(ability) if head(part) == "spells"]
    uses = [conj("any", *[part for part in split("and", use) if head(part) != "chosen"]) for use in restrictions]
    return [("unread", "anywhere", "cast", conj(("in", "stack"), ("controlled_by", "you"), use)) for use in uses]


def _is_apart_from_spell(text: str) -> bool:
    apart = (
        r"when you (?:cast|cycle|discard) ~|as a additional cost|(?:[^.]*, )?~ (?:cost|can't be (?:countered|copied))"
        r"|cast ~|(?:[^.]*, )?you (?:may|can't) (?:cast ~|[^.]*rather than pay ~)"
        r"|spend only|if ~ (?:would be put|is in your)"
        r"|(?:when|at the|as long).*~ (?:from your graveyard|is in your (?:graveyard|library))"
        r"|treat ~|when ~ is (?:put|countered)|when a spell or ability .* discard ~"
        r"|(?:when|at the)[^.]*~ (?:is (?:exiled|in exile|suspended)|while it is exiled|from exile)"
        r"|a deck can|remove ~ from your deck|~ is (?:colorless|all color)$|x can't be [^.]*$"
        r"|(?:[^.]*, )?~ have flash|as long as ~ is on the stack|if ~ wa kicked , it have split second"
        r"|you may reveal ~ from your opening hand|when the creature ~ haunt"
        r"|if [^\"]*\"[^.]* \. when you do , return ~ from"
    )
    return re.match(apart, text) is not None


def _keywords(card: Card, tokens: Tokens) -> list[Any]:
    sentences = cut(tokens, ".")
    for entries in GRAMMAR.parse("keywords", sentences[0]) if sentences else ():
        abilities = [ability for entry in split("and", entries) for ability in expand(entry)]
        if len(sentences) > 1 and abilities[-1][0] == "activated":
            body = Body(Scope(card)).read(sentences[1:])
            _, zone, cost, limit, done = abilities[-1]
            cost = conj(cost, _UNREAD_COST) if body.is_repriced or body.steps else cost
            zone = "anywhere" if "also activate" in spell_out(tokens) else zone
            abilities[-1] = ("activated", zone, cost, conj(limit, body.limit), done)
        elif len(sentences) > 1 and abilities[-1][0] not in ("inert", "unread") and entries[1] != "suspend":
            return []
        return abilities
    return []


def _partly_keywords(card: Card, tokens: Tokens) -> list[Any]:
    """A list of keywords keeps those that are known."""
    if any(token.word in (".", ":", '"', "—") for token in tokens) or len(items := cut(tokens, ",")) < 2:
        return []
    known = [_keywords(card, item) for item in items]
    if not known[0] or all(known):
        return []
    return [one for item, read in zip(items, known, strict=True) for one in read or static_line(card, item)]


def _cost(tokens: Tokens) -> Any:
    whole = GRAMMAR.parse("costs", tokens)
    if whole:
        return whole[0]
    parts = [(GRAMMAR.parse("cost", piece) or [_UNREAD_COST])[0] for piece in cut(tokens, ",")]
    known = [part for part in parts if head(part) in ("mana", "tap_self", "untap_self") or part[-1] == "self"]
    return conj(*known[:_MAX_COSTS], _UNREAD_COST)


def effect_with_modes(scope: Scope, text: str, modes: list[str]) -> tuple[Body, Any]:
    if not modes:
        body = Body(scope).read(cut(tokenize(text), "."))
        return body, body.targeted()
    header = _MODAL.match(text)
    if header is None or len(modes) > _MAX_MODES:
        parts = [part for line in (text, *modes) for part in unread.effects(tokenize(line))]
        return Body(scope.copy()).read(cut(tokenize(text), ".")), seq(*dict.fromkeys(parts))
    options = []
    for mode in modes:
        inner = scope.copy()
        inner.first_target, inner.targets = scope.first_target, []
        body = Body(inner).read(cut(tokenize(mode), "."))
        options.append(body.targeted())
        scope.first_target += len(body.scope.targets)
    least, most = _MODES[header[1]]
    modal = ("modal", least, most or len(modes), join("or", options, "nothing"))
    return Body(scope), finishing(modal, _UNREAD_EFFECT) if header[2] else modal


def _with_record(done: Any, condition: Any = "true") -> Any:
    """No step keeps these facts up to date, so what an ability does to them is an unread effect."""
    return finishing(done, _UNREAD_EFFECT) if words(("uses", done, condition)) & _OWN_HISTORY else done


def _activated(card: Card, parsed_cost: Any, text: str, modes: list[str], zone: str = "battlefield") -> Any:
    scope = Scope(card)
    scope.bound["x"] = "x"
    try:
        cost = scope.resolve(parsed_cost)
    except Unreadable:
        cost = _UNREAD_COST
    spent = [part for part in split("and", cost) if head(part) == "spend" and part[3] != "self"]
    scope.fresh = [mention for mention in scope.fresh if mention.ref == "self"]
    if len(spent) == 1:
        scope.bound["the_paid"] = "paid"
        scope.note(Mention("paid", nouns=frozenset(words(spent[0][3])), is_plural=spent[0][2] != 1))
        if spent[0][1] == "exile":
            scope.bound["exiled"] = "paid"
    scope.end_clause()
    has_x = "x" in words(cost) or "{X}" in repr(cost) or holds(cost, _UNREAD_COST)
    scope.bound["x"] = "x" if has_x else None
    if any(head(part) == "remove_counters" and part[3] == "x" for part in split("and", cost)):
        scope.bound |= {"the_removed": "x", "that": "x"}
    body, done = effect_with_modes(scope, text, modes)
    cost = conj(cost, _UNREAD_COST) if body.is_repriced else cost
    # No value is tried for an X that only describes what is spent.
    is_unchosen = any(part[2] != "x" and "x" in words(part[3]) for part in spent) and "{X}" not in repr(cost)
    is_rationed = re.search(r'^[^"]*\. (?:Activate no more times|Spend only [^.]* on X)', " ".join([text, *modes]))
    is_unsure = (is_unchosen or is_rationed) and not holds(body.limit, ("unread", "limit"))
    limit = conj(body.limit, ("unread", "limit")) if is_unsure else body.limit
    return ("activated", zone, cost, limit, _with_record(done))


def _activation_zone(text: str) -> str:
    cost, _, effect = text.split('"')[0].partition(":")
    if re.search("[Dd]iscard ~", cost):
        return "hand"
    if re.search(
        r"~ is (?:on the stack|in any zone|on the battlefield or)|Activate anywhere|~ from your graveyard or"
        r"|also activate",
        effect,
    ):
        return "anywhere"
    if re.search(r"~ (?:from exile|is suspended|is in exile)", cost + effect) and "xile ~" not in cost + effect:
        return "exile"
    own = re.search(
        r"(?:(?<!on )~ (?:onto the battlefield )?from|~ is in|(?:eturn|xile) ~ and [^.]* from)"
        r" (?:your|the) (graveyard|hand|command|library)",
        cost + effect,
    )
    return own[1] if own and not re.search("acrifice ~", cost) else "battlefield"


def triggered(card: Card, text: str, modes: list[str]) -> Any:
    tokens = tokenize(text)
    commas = [index for index, token in enumerate(tokens) if token.word == ","]
    parses = [parse for parse in GRAMMAR.prefixes("trigger", tokens) if parse[0] in commas]
    condition: Any = "true"
    scope, pattern, end = Scope(card), None, 0
    for end, parsed in sorted(parses, key=lambda parse: -parse[0]):
        if is_inside_list(tokens, end):
            continue
        scope = Scope(card)
        try:
            pattern, condition = _open_trigger(scope, parsed)
            break
        except Unreadable:
            continue
    if pattern is None:
        end = next((index for index in commas if not is_inside_list(tokens, index)), len(tokens))
        scope = Scope(card)
        pattern = _UNLOCKED if spell_out(tokens[:end]) == _UNLOCKING else unread.trigger(tokens[:end])
        if not spell_out(tokens).startswith(("when ~ ", "when you ")):
            scope.mentions += [Mention(None, is_player=True), Mention(None)]
    if pattern == "never":
        open_never(scope, _first_subject(spell_out(tokens[:end])))
        for start, step in _BY_THE_GAME.items():
            if re.match(start, spell_out(tokens)):
                pattern, condition = build(step), UNREAD_CONDITION
    if card.has_x and (
        holds(pattern, ("enter", ("is", "self"))) or holds(pattern, ("cast", ("is", "you"), ("is", "self")))
    ):
        scope.bound["x"] = "x"
    pattern, rest = _as_it_was(scope, pattern, tokens[end + 1 :])
    if rest and rest[0].word == "if" and not any(token.word == "instead" for token in cut(rest, ".")[0]):
        scope, intervening, rest = _intervening(scope, rest)
        pattern, intervening = _cast_by_you(pattern, intervening)
        condition = conj(condition, intervening)
    body, done = effect_with_modes(scope, respell(rest), modes)
    if head(pattern) == "damage" and pattern[1] == "any" and spell_out(tokens).startswith("when a source deal"):
        # Unlike "is dealt damage", it triggers for each source.
        pattern = ("damage", ("non", "player"), *pattern[2:])
    if re.search(r"\. this ability (?:also trigger|trigger only) if", spell_out(tokens)):
        condition = conj(condition, UNREAD_CONDITION)
    if body.triggers_once and pattern != "never":
        pattern = ("once_each_turn", pattern[1] if head(pattern) == "once" else pattern)
    if body.limit != "any" or body.is_repriced or _is_about_the_dead(pattern, done):
        done = ("unread", "effect")
    if "first_draw" in words(pattern):
        pattern = rewrite(pattern, lambda part: "any" if part == ("non", "first_draw") else part)
        # The other half of an `either` is the card's own entering, which must still trigger.
        is_due = ("or", build("some(only(that_player,is(you)))"), _NOT_FIRST_DRAW)
        condition = conj(condition, is_due if head(pattern) == "either" else _NOT_FIRST_DRAW)
    if re.search(_ALL_OPPONENTS, spell_out(tokens[:end])):
        # "Your opponents" are one recipient between them, unlike "an opponent" (603.2c).
        pattern = ("once", pattern) if head(pattern) == "damage" and pattern[1] == "any" else pattern
    elif head(pattern) == "once" and head(pattern[1]) == "damage" and pattern[1][2] in EACH_PLAYER:
        pattern = ("once_per_recipient", pattern[1])
    elif _is_one_blow(pattern) and not words(("uses", condition, done)) & _EVENT_WORDS:
        pattern = ("once", pattern)
    return ("triggered", _trigger_zone(pattern, spell_out(tokens)), condition, pattern, _with_record(done, condition))


def _cast_by_you(pattern: Any, condition: Any) -> tuple[Any, Any]:
    """Who cast a permanent is who controls it as it enters, and not as the trigger resolves."""
    for ref in ("self", "it") if head(pattern) == "enter" else ():
        if (said := ("some", ("only", ref, ("and", _YOURS, _CAST)))) in split("and", condition):
            condition = substitute(condition, {said: ("some", ("only", ref, _CAST))})
            if ref == "it" and _YOURS not in split("and", pattern[1]):
                pattern = ("enter", conj(pattern[1], _YOURS))
    return pattern, condition


def _is_about_the_dead(pattern: Any, done: Any) -> bool:
    """Nothing gives counters to a creature that has died, so "that creature" was some other."""
    return (
        head(pattern) == "move" and pattern[2:] == ("battlefield", "graveyard") and done[:2] == ("put_counters", "it")
    )


def _first_subject(text: str) -> str:
    if own := re.match(r"when (~|enchanted-object) (?!or |and )", text):
        return "self" if own[1] == "~" else "attached"
    return "one" if re.match(r"when (?:a|another|~ or) (?!player|opponent)", text) else "unknown"


def _is_one_blow(pattern: Any) -> bool:
    """ "Is dealt damage" triggers once for all simultaneous sources, and "deals damage" for all recipients."""
    ends = set(pattern[1:3]) if head(pattern) == "damage" else set()
    if ends and pattern[2] == "any" and "spell" in split("and", pattern[1]):
        return True
    return "any" in ends and bool(ends & {("is", "self"), ("is", "attached"), ("is", "you")})


def _as_it_was(scope: Scope, pattern: Any, rest: Tokens) -> tuple[Any, Tokens]:
    """An "if" about what the leaving object was cannot change, so it joins the pattern."""
    if head(pattern) == "move" and rest and rest[0].word == "if":
        for end, match in GRAMMAR.prefixes("past", rest[1:]):
            if spell_out(rest[end + 1 : end + 2]) == "," and not is_inside_list(rest, end + 1):
                with suppress(Unreadable):
                    return ("move", conj(pattern[1], scope.copy().resolve(match)), *pattern[2:]), rest[end + 2 :]
    return pattern, rest


def _open_trigger(scope: Scope, parsed: Any) -> tuple[Any, Any]:
    """The Pattern, and a Condition for what the pattern cannot say."""
    name = head(parsed)
    if name == "first_time":
        # Life is the only thing whose earlier events this turn are known.
        inner = parsed[1]
        require(inner in ("never", ("gain_life", ("is", "you")), ("lose_life", ("is", "you"))))
        pattern = open_event(scope, inner)
        fact = ("fact", "life_gained" if head(inner) == "gain_life" else "life_lost", "you")
        return (pattern if pattern == "never" else ("amount", "eq", fact, pattern)), "true"
    if name == "nth":
        _, fact, number, inner = parsed
        pattern = open_event(scope, inner)
        # The event's amount is 1, and the fact already counts it.
        return ("amount", "eq", ("minus", ("fact", fact, "that_player"), number - 1), pattern), "true"
    if name == "while":
        pattern = open_event(scope, parsed[1])
        condition = scope.resolve(parsed[2])
        # Unlike an intervening "if" it is not tested again, so only what lasts while the stack is full will do.
        # A trigger on mana is taken to add some, and so not to wait (605.4a).
        lasting = _TIMES | _MONARCH if head(pattern) == "mana" else _TIMES
        require(pattern == "never" or words(condition) <= lasting)
        # It must still hold if that opponent leaves the game (800.4j).
        return pattern, substitute(condition, {build("some(only(opponents,active))"): build("none(only(team,active))")})
    if name == "create":
        return open_event(scope, ("once", parsed)), "true"
    if name == "each_token":
        return open_event(scope, parsed[1]), "true"
    if name == "amount":
        # What is dealt to several at once would have to be added up first.
        require(head(parsed[3]) != "damage" or parsed[3][2] != "any")
    if name == "state":
        require(not words(parsed) & {"fact", "flag"})
    return open_event(scope, parsed), "true"


_TIMES: set[Any] = {"some", "none", "only", "you", "opponents", "active", "and", "during"}
_TIMES |= {"upkeep", "draw", "combat", "end"}
_MONARCH: set[Any] = {"compare", "fact", "monarch", "ge", 1}


def _intervening(scope: Scope, tokens: Tokens) -> tuple[Scope, Any, Tokens]:
    tokens = tokens[1:]
    commas = [index for index, token in enumerate(tokens) if token.word == "," and not is_inside_list(tokens, index)]
    for end, parsed in sorted(GRAMMAR.prefixes("condition", tokens), key=lambda parse: -parse[0]):
        if end in commas:
            attempt = scope.copy()
            try:
                condition = attempt.resolve(parsed)
            except Unreadable:
                continue
            attempt.end_clause()
            note_difference(attempt, condition)
            return attempt, condition, tokens[end + 1 :]
    if commas and tokens[0].word == "~":
        scope.mentions.append(Mention("self"))
    return scope, UNREAD_CONDITION, tokens[commas[0] + 1 :] if commas else tokens


def _trigger_zone(pattern: Any, text: str) -> str:
    if re.match(r"when you (?:cast or )?cycle ~|[^,]* (?:and|or) (?:when )?you (?:cast|cycle|discard) ~", text):
        return "anywhere"
    if re.match(r"when the creature ~ haunt|when [^,]* ~ , if it is exiled", text):
        return "exile"
    if re.match(r"when you cast ~", text):
        return "stack" if head(pattern) == "cast" else "anywhere"
    if re.match(
        r"when (?:you discard ~|.* to discard ~|~ (?:die or )?is put into [^,]* from (?!the battlefield))", text
    ):
        return "anywhere"
    if re.search(r"~ is (?:in [^,.]* or on the battlefield|on the battlefield or i[nf])|also trigger", text):
        return "anywhere"
    is_own_move = re.match(r"when ~ (?:die|is put|leave|enter)|when enchanted-object (?:die|is put|leave)", text)
    own = re.search(
        r"(?<!on )~ (?:from|is in|is the only [^,.]* in) (?:your|the) (graveyard|hand|command|library)"
        r"|~ (?:while it )?is (?:in )?(exile|suspend)(?!\w* from)",
        text,
    )
    own = own or re.match(r"at the [^:]* ~ 's [^:]* return it from your (graveyard)", text)
    return "battlefield" if is_own_move or not own else own[1] or "exile"
