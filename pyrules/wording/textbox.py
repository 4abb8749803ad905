"""Compiles a whole text box: modes, levels, chapters, and the lines of an instant or sorcery."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from pyrules.cards.face import Ability, Face
from pyrules.terms import head, quote
from pyrules.wording import unique, unread
from pyrules.wording.keywords import GIFT_PROMISED
from pyrules.wording.lines import compile_line, effect_with_modes
from pyrules.wording.logic import UNREAD_CONDITION, conj, finishing, seq, tidy, under
from pyrules.wording.parser import build
from pyrules.wording.provisos import ascending, settled
from pyrules.wording.scope import Card, Mention, Scope
from pyrules.wording.supplemental import placed
from pyrules.wording.tokens import GRANTER, SELF, numbered_lines, tokenize

_MAX_QUOTE_DEPTH = 2
_LABEL = re.compile(r"([^—:\"{•]{1,45}|\d+\+?) — (?=\S)")
_NO_LABEL = re.compile(
    r"^(?:Companion|Partner|Modular|Suspend \d+)$|[Cc]hooses?\b(?! [A-Z])|^(?:When|Whenever|At|If) [a-z~]|gains the"
)
# These say when their line applies: a side, a stage, the result of a roll.
_CASE_LABEL = re.compile(r"\d+(?: or \d+)?|Stage \d|Team .*|[♦☐].*|Spring|Summer|Winter")
_UNTIL_IT_LEAVES = re.compile(r'^[^"]*until ~ leaves the battlefield')
_CHAPTERS = ("I", "II", "III", "IV", "V", "VI", "VII")
_LEVEL_BAND = re.compile(r"LEVEL ([0-9]{1,4})(?:-([0-9]{1,4})|\+)")
_CLASS_LEVEL = re.compile(r"((?:\{\w+(?:/\w)?\})+): Level ([0-9])")
_STATION = re.compile(r"(?:STATION )?([0-9]{1,4})\+(?: \| |$)")
_SIZE = re.compile(r"([0-9]{1,4}|\*)/([0-9]{1,4}|\*)")
_MODE = re.compile(r"• ?|\+ (?:\{\w+\})+ — |(?:\{P\})+ — |[0-9]+(?:[—-][0-9]+|\+| or less)? \| ")
_DIE_RESULT = re.compile(r"[0-9]+(?: or [0-9]+)? — ")
_LIMITS = {
    "exhaust": "once",
    "boast": "and(once_each_turn,provided(some(only(self,flag(attacked)))))",
    "forecast": "and(once_each_turn,provided(and(some(only(you,active)),during(upkeep))))",
    "power-up": "and(once,unread(limit))",
}
_CONDITIONS = {
    "max speed": "compare(fact(speed,you),ge,4)",
    "solved": "some(only(self,flag(solved)))",
    "∞": "some(only(self,flag(harnessed)))",
}
_LORE = 'counters("lore",self)'
_FIRST_LORE = 'replace(battlefield,true,enter(is(self)),with_counters("lore",1))'
_CHAPTER = (
    f'triggered(battlefield,compare({_LORE},ge,A),amount(gt,minus({_LORE},A),counters(any,is(self),"lore",any)),B)'
)


@dataclass
class _Line:
    number: int
    text: str
    modes: list[str] = field(default_factory=list)


def compile_text(face: Face, text: str) -> tuple[Ability, ...]:
    """The abilities of a face with this text. Whatever is not understood becomes an `unread` term."""
    lines = numbered_lines(face, text)
    box = _TextBox(face, _grouped(lines))
    compiled = [(number, settled(placed(face.types, term), dict(lines)[number])) for number, term in box.compile()]
    abilities = [Ability(tidy(term), number) for number, terms in compiled for term in terms]
    return tuple(dict.fromkeys(abilities) if "Stickers" in face.types else abilities)


def _grouped(lines: list[tuple[int, str]]) -> list[_Line]:
    grouped: list[_Line] = []
    for number, text in lines:
        is_roll = grouped and re.search(r"\b[Rr]oll\b", grouped[-1].text)
        mode = _MODE.match(text) or (_DIE_RESULT.match(text) if is_roll else None)
        if mode and grouped and _takes_modes(grouped[-1].text, text):
            grouped[-1].modes.append(_without_label(text[mode.end() :]))
        else:
            grouped.append(_Line(number, text))
    return grouped


def _takes_modes(header: str, line: str) -> bool:
    """Modes that are chosen as a permanent enters are abilities of their own, and so are a station's rows."""
    if _STATION.match(line) and not re.search(r"\bd[0-9]+\b", header):
        return False
    return not re.search(r"enters, choose [A-Z]|^•", header)


def _label(text: str) -> str:
    """An ability word or flavour word, or a keyword that is written like one."""
    match = _LABEL.match(text)
    return match[1] if match and not _NO_LABEL.search(match[1]) else ""


def _without_label(text: str) -> str:
    return text[len(_label(text)) + 3 :] if _label(text) else text


def _limited(label: str, abilities: list[Any]) -> list[Any]:
    limit = build(_LIMITS.get(label.lower(), "any"))
    return [(*one[:3], conj(one[3], limit), one[4]) if head(one) == "activated" else one for one in abilities]


def _held_until(text: str) -> list[Any]:
    """A state may be written with an "until it leaves the battlefield" already in force."""
    return [build("unread(battlefield,move,is(self))")] if _UNTIL_IT_LEAVES.search(text) else []


class _TextBox:
    def __init__(self, face: Face, lines: list[_Line]) -> None:
        self.face = face
        self.lines = lines
        whole = " ".join(line.text for line in lines)
        chosen = re.search(r"[Cc]hoose a (creature type|basic land type)", whole)
        self.card = Card(
            name=face.name,
            subtypes=face.subtypes,
            is_creature="Creature" in face.types,
            is_spell=face.is_instant_or_sorcery and "Creature" not in face.types,
            has_x="X" in face.cost or bool(re.search(r"additional cost to cast ~, [^.]*\bX\b", whole)),
            chosen_type="" if not chosen else "creature_type" if chosen[1] == "creature type" else "land_type",
            has_additional_cost=bool(re.search(r"additional cost to cast ~, (?:sacrifice|discard)", whole)),
            compile_quoted=self._quoted,
        )
        self.depth = 0
        # The level or the like that the lines being read belong to.
        self.band: Any = "true"
        self.has_chapters = False

    def compile(self) -> list[tuple[int, Any]]:
        compiled: list[tuple[int, Any]] = []
        spell: list[_Line] = []
        for line in self.lines:
            abilities = self._line(line)
            if abilities is None:
                spell.append(
                    line if self._is_case(_label(line.text)) else replace(line, text=_without_label(line.text))
                )
            else:
                compiled += [(line.number, ability) for ability in (*abilities, *_held_until(line.text))]
        if spell:
            compiled.append((spell[0].number, ("spell", self._spell(spell))))
            if any(re.search(r"\. (?:X can't be|Spend only)", line.text) for line in spell):
                compiled.append((spell[0].number, build("unread(anywhere,cast,is(self))")))
        if not self.card.is_spell and self.face.is_instant_or_sorcery:
            # By the rules it could not enter the battlefield (400.4a), but it is meant to.
            compiled += [(line.number, build("unread(anywhere,cast,is(self))")) for line in self.lines[:1]]
        if self.has_chapters:
            compiled.append((self.lines[0].number, build(_FIRST_LORE)))
        return sorted(compiled, key=lambda entry: entry[0])

    def _is_case(self, label: str) -> bool:
        cases = [_label(line.text) for line in self.lines if _CASE_LABEL.fullmatch(_label(line.text))]
        return len(cases) > 1 and label in cases

    def _spell(self, lines: list[_Line]) -> Any:
        scope = Scope(self.card)
        scope.bound["x"] = "x" if self.card.has_x else None
        if self.card.has_additional_cost:
            scope.bound["the_paid"] = "paid"
        text = " ".join(line.text if line.text[-1] in '."—' else line.text + "." for line in lines)
        done = effect_with_modes(scope, text, [mode for line in lines for mode in line.modes])[1]
        if any(re.match("Gift an? ", line.text) for line in self.lines):
            done = finishing(done, build(f"if({GIFT_PROMISED},unread(effect),nothing)"))
        return ascending(done) if any(line.text == "Ascend" for line in self.lines) else done

    def _quoted(self, quotation: str) -> list[Any]:
        text = re.sub(r"(?<= )'(?!s\b)(.+)'(?!\w)", r'"\1"', quotation.strip('"').rstrip(","))
        if self.depth >= _MAX_QUOTE_DEPTH:
            return unread.static(tokenize(text), "battlefield", "any")
        self.depth += 1
        try:
            card = replace(self.card, subtypes=(), is_spell=False, has_x=False, chosen_type="")
            return _limited(_label(text), compile_line(card, _without_label(text), []) or []) + _held_until(text)
        finally:
            self.depth -= 1

    def _line(self, line: _Line) -> list[Any] | None:
        text = line.text
        if (known := unique.abilities(text)) is not None:
            return [under(self.band, ability) for ability in known]
        if band := _LEVEL_BAND.fullmatch(text):
            level = ("counters", '"level"', "self")
            ceiling = ("compare", level, "le", int(band[2])) if band[2] else "true"
            self.band = conj(("compare", level, "ge", int(band[1])), ceiling)
            return []
        if (size := _SIZE.fullmatch(text)) and self.band != "true":
            change = build("and(set_power(A),set_toughness(B))", *(int(n.replace("*", "0")) for n in size.groups()))
            return [("static", "battlefield", self.band, "self", change)]
        if step := _CLASS_LEVEL.fullmatch(text):
            return [self._class_level(step[1], int(step[2]))]
        extra = []
        if station := _STATION.match(text):
            self.band = ("compare", ("counters", '"charge"', "self"), "ge", int(station[1]))
            text = text[station.end() :]
            later = [other for other in self.lines if other.number > line.number and _STATION.match(other.text)]
            if self.face.power is not None and not later:
                base = (("set_power", self.face.power), ("set_toughness", self.face.toughness or 0))
                extra = [("static", "battlefield", self.band, "self", conj(("add_type", "creature"), *base))]
        abilities = self._labelled(text, line.modes)
        return None if abilities is None else extra + [under(self.band, ability) for ability in abilities]

    def _class_level(self, cost: str, level: int) -> Any:
        self.band = ("compare", ("fact", "level", "self"), "ge", level)
        has_trigger = any(f"becomes level {level}" in line.text for line in self.lines)
        effect = seq(("set_fact", "level", "self", level), *[("unread", "effect")] * has_trigger)
        limit = build("and(sorcery,provided(compare(fact(level,self),eq,A)))", level - 1)
        return ("activated", "battlefield", ("mana", quote(cost)), limit, effect)

    def _labelled(self, text: str, modes: list[str]) -> list[Any] | None:
        is_mode = text.startswith("•")
        text = text.removeprefix("•").strip()
        label = _label(text)
        text = _without_label(text)
        numerals = re.split(",? ", label) if "Saga" in self.face.subtypes else label.split(", ")
        chapters = [_CHAPTERS.index(numeral) + 1 for numeral in numerals if numeral in _CHAPTERS]
        if chapters:
            self.has_chapters = True
            scope = Scope(self.card, [Mention("self")])
            effect = effect_with_modes(scope, _without_label(text), modes)[1]
            return [build(_CHAPTER, chapter, effect) for chapter in chapters]
        if label == "To solve":
            return [build("triggered(battlefield,none(only(self,flag(solved))),begin(end,is(you)),unread(lasting))")]
        if label in ("Visit", "Prize"):
            # Its controller rolls to visit it as their first main phase begins (717.4).
            effect = effect_with_modes(Scope(self.card), text, modes)[1]
            return [("triggered", "battlefield", UNREAD_CONDITION, build("begin(main1,is(you))"), effect)]
        if re.match(r'~ (?:has|gains) "[^"]*"\.?$', text):
            text = text.replace(GRANTER, SELF)
        abilities = compile_line(self.card, text, modes)
        if abilities is None:
            return None
        abilities = _limited(label, abilities)
        if self.card.is_spell:
            # An instant or sorcery is never on the battlefield.
            abilities = [(one[0], "anywhere", *one[2:]) if one[1] == "battlefield" else one for one in abilities]
        condition = build(_CONDITIONS.get(label.lower(), "true"))
        if self._is_case(label):
            condition = UNREAD_CONDITION
        if is_mode and label:
            condition = ("some", ("only", "self", ("mode", quote(label))))
        return [under(condition, ability) for ability in abilities]
