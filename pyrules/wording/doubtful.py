"""Narrows an unread line that only gives known abilities, so that mana abilities and the like stay certain."""

import re
from contextlib import suppress
from typing import Any

from pyrules.terms import head, split
from pyrules.wording.grammar import GRAMMAR
from pyrules.wording.logic import UNREAD_CONDITION, conj, require
from pyrules.wording.parser import Unreadable
from pyrules.wording.scope import Card, Scope
from pyrules.wording.tokens import Tokens, spell_out

# After these, "have" describes something and gives nothing.
_NOT_GIVING = ("you", "didn't", "don't", "that", "opponent", "player")
_AFTER_ABILITIES = re.compile(r"$|\. |as long as |if |during |, where |(?:, )?and (?:get|is|can't) ")
_OF_SPELLS = re.compile(r"(?:the top card of your library|[^.,]*\bspell you cast[^.,]*) have ")
_FELT_LATER = re.compile(r"creature|permanent|artifact|enter|lifelink|deathtouch|wither|infect|damage")


def narrowed(card: Card, tokens: Tokens, abilities: list[Any]) -> list[Any]:
    """The line's unread terms, with finer ones in place of the topic `abilities` where that is safe."""
    vague = [one for one in abilities if one[0] == "unread" and one[2] == "abilities"]
    others = [one for one in abilities if one not in vague]
    text = spell_out(tokens)
    is_anything = any(one[0] == "unread" and one[2] == "mill" for one in others)
    if len(vague) != 1 or is_anything or re.search(r"\blose\b|\bcopy\b|text box|full text|same is true", text):
        return abilities
    if _OF_SPELLS.match(text) and not _FELT_LATER.search(" ".join(token.raw.lower() for token in tokens)):
        return others or abilities
    with suppress(Unreadable):
        return [*others, *_in_doubt(vague[0][1], vague[0][3], _given(card, tokens))] or abilities
    return abilities


def _given(card: Card, tokens: Tokens) -> list[Any]:
    """Every ability that the line gives."""
    given, read = [], set[int]()
    for index, token in enumerate(tokens):
        if token.word not in ("have", "gain") or (index and tokens[index - 1].word in _NOT_GIVING):
            continue
        rest = tokens[index + 1 :]
        parses = [
            one for one in GRAMMAR.prefixes("abilities", rest) if _AFTER_ABILITIES.match(spell_out(rest[one[0] :]))
        ]
        require(parses)
        end, parsed = min(parses, key=lambda parse: (-parse[0], repr(parse[1]).count("'unread'")))
        changes = [part for part in split("and", Scope(card).resolve(parsed)) if part != "unchanged"]
        require(all(head(change) == "grant" for change in changes))
        given += [change[1] for change in changes]
        read |= set(range(index, index + 1 + end))
    require(all(token.word not in ('"', "base") or index in read for index, token in enumerate(tokens)))
    return given


def _in_doubt(zone: str, reach: Any, given: list[Any]) -> list[Any]:
    """The encodings report a doubtful keyword, trigger or replacement effect wherever it could matter."""
    terms: list[Any] = []
    grants = []
    for ability in given:
        require(ability[0] in ("keyword", "triggered", "replace", "activated", "unread", "inert"))
        require(ability[0] in ("keyword", "inert") or ability[1] == "battlefield")
        if ability[0] == "unread":
            terms.append(("unread", zone, ability[2], reach if ability[3] == ("is", "self") else "any"))
        elif ability[0] != "inert":
            grants.append(("grant", ability))
        if ability[0] == "activated":
            terms.append(("unread", zone, "activate", reach))
    if grants:
        terms.append(("static", zone, UNREAD_CONDITION, ("all", "battlefield", reach), conj(*grants)))
    return list(dict.fromkeys(terms))
