"""Says what words that were not understood could touch, erring towards too much.

The patterns run over stems (see `tokens.stem`), with each quotation as a lone quote mark.
"""

import re
from itertools import chain, pairwise
from typing import Any

from pyrules.wording.logic import nest
from pyrules.wording.parser import build
from pyrules.wording.tokens import Tokens, spell_out

_ADDS_MANA = (
    r"\badd\b(?! (?:a|one|two|\d+) (?:lore|to|\S+ counter)| (?:it|that(?! much| many)|the)\b)|\bproduce\b|for mana"
    r"|\bdouble [^,]*\bmana\b(?! value)|\badd the mana"
)
_LASTS = (
    r"\buntil\b|this turn|\bnext\b|as long as|rest of the game|\bemblem|\bbecome\b"
    r"|\bgain (?!\S+ life\b|life\b|that much)"
    r"|\bhave\b|\blose (?:all|\")|perpetually|\bcan't\b|\bwould\b|exchange|\bis (?:a|still)\b|\bget [+-]|phase out"
    r"|\bchoose\b|monstros|earthbend|airbend|\bsuspect|\bdetain|face down|\bring\b|\bcontrol of|\bunlock|\bprepared"
    r"|(?:prevented|cast|played) this way|^(?:it|they) is\b|change the text|(?:manabond|primeval) counter"
    # A delayed trigger, but not a reflexive one (603.12).
    r"|^when (?!(?:you|they) (?:do|don't|pay|[^,]* this way)\b)"
)
_EVENT_TOPICS = {
    "mana": r"for mana|\badd\b|\bproduce\b|(?<!isn't a )(?<!isn't )(?<!they is )mana ability(?! of ~ cost)",
    "damage": r"\bdamage\b",
    "life": r"\blife\b",
    "draw": r"\bdraw\b(?! step)",
    "mill": r"\bmill",
    "tokens": r"\bcreate|\binvestigate",
    "counters": r"(?<!would )\bcounter\b(?! target| that| it\b| a spell)|proliferate|\{e\}",
    "enter": r"\benter(?:ing)?\b|onto the battlefield|come into play",
    "move": r"\bdie\b|\bdying|\bleave|put into|\bsacrifice|\bdiscard|\bexiled?\b(?! with)|\breturn|\bexploit|\bmove to",
    "destroy": r"\bdestroy|regenerat",
    "tap": r"\btap\b|become (?:un)?tapped|\buntap\b(?! step| during)|is tapped for",
    "lose": r"(?:lose|win) the game",
}
_TRIGGER_TOPICS = _EVENT_TOPICS | {
    "cast": r"\bcast\b|\bexpend|commit a crime|\bcountered|\bplay (?:a|another|one or more) (?!land)",
    "play": r"\bplay\b",
    "activate": r"\bactivate|commit a crime|\bcycle|\bcrew|\bsaddle|\bexert",
    "target": r"the target|commit a crime",
    "begin": r"^at\b(?! (?:the )?end of combat)|at the beginning",
    "tap": _EVENT_TOPICS["tap"] + r"|\bexert",
}
# These happen without an event of their own, so the trigger is reported for whatever could lead to them.
_NO_EVENT = (
    r"\bscry|\bsurveil|\bsearch|\bshuffle|\btransform|attached\b(?! to it)|gain control|\btrigger|\bevolve|you pay"
    r"|proliferate|, enchant ,|commit a crime|\bfight"
)
_ON_A_STATE = r"when (?:(?:~|you|a player|a opponent) (?:have|control)|there is|the chosen color is(?:n't)?) "
_ANY_START = (*_TRIGGER_TOPICS, "begin")
# Nothing that is read can do these, and an effect that is not read is reported itself.
_NEVER = (
    r"\battack|\bblock|end of combat|turned face up|face up|\bmutate|\bunlock|\broll|\bflip|\bclash|\bvote|\bventure"
    r"|dungeon|\bring\b|\bexplore|\bconnive|\bphase (?:in|out)|monstrous|\bspecialize|\bplaneswalk\b|chaos? ensue"
    r"|in motion|encounter|\bcrank|\bvisit|become (?:day|night)|\bforage|\bgift|\bdiscover|manifest|\bexert|\bsticker"
    r"|\bplotted|\bforetell|evidence|\bsolve|bend\b|\bconjure|\bseek|become level|\bcopy|\bkick|\bmonarch|attraction"
)
_RULE_TOPICS = _EVENT_TOPICS | {
    "cast": r"\bcast\b(?! cost| have| this turn)|\bcountered|\bflash\b|\bplay (?:that |the exiled )?card",
    "play": r"\bplay\b(?! with)",
    "activate": r"\bactivate",
    "pay": r"\bcost\b|\bpay\b|\bspend|unspent|mana of any",
    "target": r"\btarget|hexproof|shroud",
    "triggers": r"\btrigger",
    "begin": r"would begin your|\bskip",
    "state": r"legend rule|toughness rather|lethal damage|\bpoison|0 or less life",
}
_CHARACTERISTIC_TOPICS = {
    "types": (
        r"(?<!that )(?<!if it )(?<!cost )\b(?:is|isn't|become)\b(?! increased| equal"
        r"| each equal| dealt| put| created)|lose all .*type|have [^.]*type in addition"
        r"|have all (?:card )?name"
    ),
    "colors": r"(?<!that )(?<!if it )\b(?:is|become)\b.*\b(?:white|blue|black|red|green|color|colorless|copy)\b",
    "abilities": r"\b(?:have|gain|lose)\b(?! base| no max| \S+ life\b| life\b)|\"|\bcopy\b|text box"
    r"|have base power and toughness \S+ (?:,|and) (?!is\b|can't)",
    "size": r"get \S*-|base (?:power|toughness)|(?:power|toughness) is|have the power"
    r"|\b[\dx]+/[\dx]+|\bswitch|\bcopy\b",
    "growth": r"get (?:a additional |twice )?\+|\+[\dx]+/\+[\dx]+(?! counter)",
    "control": r"^you control|gain control",
}
_INERT = {
    "deck": (
        r"can be your commander|\bdeck\b|\bdraft|opening hand|\bante\b|\bmulligan"
        r"|starting player|before the game|deckbuilding|is banned|^[^a-z]*$"
    ),
    "casting_option": (
        r"rather than pay ~ 's mana cost|you may cast ~ (?:without paying"
        r"|for|by)"
    ),
    "hand_size": r"maximum hand size",
    "turn": (
        r"\bcoin\b|\bdice\b|planar|\bvote\b|if you would copy|^~ can't be copied$|^while voting"
        r"|can't venture|can't become night"
        r"|neither day nor night|\bskip (?:your|their|that) (?:untap step|turn)|extra turn"
    ),
    "untap_step": r"untap step",
    "information": (
        r"^(?:you may look at|play with|(?:each )?(?:player|your opponent) play with)"
        r"(?!.*(?:you may (?:play|cast)|surveil))"
    ),
}
_COMBAT = (
    r"\battack\b|\bblock\b|be blocked|be attacked|\bassign|\bgoaded|\bcrew\b(?! \d)|\bexert\b|\bsaddle\b"
    r"|landwalk|\bbanding"
)
_NOT_ONLY_COMBAT = (
    r"\b(?:get|gain|lose|cast|activated?|\"|enter|would|become|when"
    r"|prevent|base|sacrificed|transform|station)\b|\"|(?<!if it )(?<!may )(?<!didn't )\bhave\b"
)
# A condition, a count or a reason does not say what the line changes.
_ASIDE = re.compile(
    r"^(?:as long as|during|for each|if(?![^,]*(?:would|cause|tap|trigger))) [^,]*,"
    r"|\b(?:as long as|for each|where x is|unless|equal to) (?:(?! (?:,|and) (?:it )?(?:get|have|lose) | can't )[^.])*"
)
# A line may mention the deck or the draft, and still do something in the game.
_BEYOND_DECK = r"\benter\b|\bcost \{|\bspend\b|\bcopy\b|rest of the game|you may play"
_AFTERTHOUGHT = r"it is still|this effect don't remove|the \w+ cost is|any player may pay"
_IDLE = r"if [^,]*(?:coin|dice|extra turn|would copy|neither day)|while voting"
# Lines that only permit, forbid or price casting, playing and activating.
_CASTING = (
    r"[^.]*(?:\b(?:may|can|can't) (?:\w+ )?(?:play|cast|activate|spend)\b"
    r"|to (?:cast|activate)\b|\bcost \{|rather than pay"
    r"|spell [^.]*\bcast\b[^.]* have|card [^.]* have (?:flashback|escape|retrace|foretell|unearth|miracle|\w*cycling))"
)
_BEYOND_CASTING = r"\benter\b|\bget [+-]|^[^.]*\bwould (?!cost)|lifelink|deathtouch|wither|have all|\""
_BEYOND_CASTING += r"|^(?![^.]*(?:spell|card)[^.]* have)[^.]*(?:control|~|enchanted-object) have "
_SPENDING = "replace(A,true,{},unread(effect))"
_SEARCHING = ["unread(A,move,in(library))", "unread(A,enter,card)"]
_NARROW = {
    r"[^.,]*(?:can't|would|while they is)[^.,]* search|you may look at .* surveil": _SEARCHING,
    r"[^.,]* can't cause you to (?:discard|sacrifice)|if a effect cause you to discard a card , discard it": [
        _SPENDING.format("either(discard(is(you),any),sacrifice(is(you),any))"),
        _SPENDING.format("move(controlled_by(you),battlefield,exile)"),
    ],
    r"[^.,]* (?:don't )?cause [^.,]*ability [^.,]*to trigger(?: , that ability trigger a additional time)?$": [
        "unread(A,triggers,any)"
    ],
    r"if you would proliferate , proliferate": ["unread(A,counters,has_counter(any))"],
    r"if a spell or ability [^.,]* to discard ~ ,": ["replace(hand,true,discard(any,is(self)),unread(effect))"],
    r"if [^.,]* would lose unspent mana|[^.,]* losing unspent mana": ["unread(A,mana,player)", "unread(A,pay,any)"],
    # No event stands for these, so the line is reported for whatever could lead to them.
    r"if [^.,]* would (?:scry|surveil|counter a spell)": [
        f"unread(A,{topic},any)" for topic in ("cast", "activate", "triggers")
    ],
    r"~ can be attached only": ["unread(A,activate,is(self))", "unread(A,state,is(self))"],
    r"damage isn't removed [^.,]*$": ["unread(A,damage,permanent)", "unread(A,begin,any)"],
    r"[^.,]* can boast [^.,]*$": ["unread(A,activate,flag(attacked))"],
    r"[^.,]* can't cycle card$": ["unread(A,activate,keyword(cycling))"],
    r"[^.,]* station [^.,]* (?:as though its power|using its toughness)": ["unread(A,activate,any)"],
    r"[^.,]*spell [^.,]* can't be cast$|you may plot [^.,]*$": ["unread(A,cast,any)"],
}
# What a line touches although its verbs do not show it.
_BESIDES = {
    r"^(?:you|(?:each )?player)(?: and [^.]*)? have [^.]*(?:protection|hexproof|shroud)": [
        "unread(A,damage,player)",
        "unread(A,target,player)",
    ],
    r"^it have (?:flashback|escape|retrace|jump-start)": ["unread(A,cast,is(self))"],
    r"can't be enchanted": ["unread(A,state,is(attached))", 'unread(A,enter,subtype("Aura"))'],
    r"^the \w+ control enchanted-object": ["unread(A,control,is(attached))"],
    r"^counter remain on ~": ["unread(A,enter,is(self))", "unread(A,cast,is(self))"],
    r"be played": ["unread(A,play,any)"],
    r"don't lose the game": ["unread(A,lose,any)"],
    r'" don\'t apply': ["unread(A,state,any)"],
    r"^lethal damage": ["unread(A,damage,permanent)", "unread(A,size,type(creature))"],
    r"^while [^,]* is searching": _SEARCHING,
    r"effect don't end|^cumulative upkeep": ["unread(A,begin,any)"],
    r"card [^.]*have madness": ["unread(A,move,in(hand))"],
    r"while activating": ["unread(A,activate,any)"],
}
# The subject is cards or spells.
_OF_CARDS = (
    r"^(?:(?!\b(?:have|gain|get|is|may|if|would|enter|as)\b)[^.,])*\b(?:card|spell|everywhere)\b"
    r"[^.]*\b(?:have|gain|is|become)\b|same is true for [^.]*\bcard"
)
_PLACES = {"graveyard": "graveyard", "hand": "hand", "library": "library", "exile": "exile", "stack": "spell"}
_EVERYTHING = ("types", "abilities", "size", "colors", "control", *_EVENT_TOPICS)
_OF_PLAY = ("cast", "play", "activate", "target", "begin", "state")
# These change what other text means, or are a row of a table of options, so their own words are no guide.
_UNBOUNDED = r"^change the text|^all graveyard is|would get [+-]|→|^at the beginning of the game [^.]*\. "
_UNBOUNDED += r"|^the (?:stack is|phase of|number of \S+ counter on ~ is)|^all instance of"
_BORROWED_TEXT = r"text box|full text|(?:triggered|all) ability of|is a copy of"


def _topics(table: dict[str, str], text: str) -> list[str]:
    return [topic for topic, pattern in table.items() if re.search(pattern, text)]


def _anything(text: str) -> list[str]:
    return list(dict.fromkeys([*_EVERYTHING, *_topics(_RULE_TOPICS, text)]))


def effects(sentence: Tokens) -> list[Any]:
    text = spell_out(sentence)
    kinds = ["mana"] if re.search(_ADDS_MANA, text) else []
    kinds += ["lasting"] if re.search(_LASTS, text) else []
    kinds = kinds or ["effect"]
    return [
        ("unread", kind)
        for kind in kinds + ["target"] * bool(re.search(r"\btarget\b|\b(?:support|earthbend) [\dx]", text))
    ]


def trigger(head: Tokens) -> Any:
    if re.match(_ON_A_STATE, spell_out(head)):
        return ("state", ("unread", "condition"))
    heads = re.split(r" (?:and|or) (?=when |at the beginning)", spell_out(head))
    return nest("either", "never", *[("unread", topic) for topic in dict.fromkeys(chain(*map(_heard, heads)))])


def _heard(text: str) -> list[str]:
    event = re.sub(r"\b(?:while|with|that|if|during) .*", "", text)
    is_combat = re.search(r"\b(?:attack|block|blocked)\b", event) and not re.search(
        r"enter|die|damage|cast|leave|target|\btap|fight|sacrifice|draw|beginning", event
    )
    topics = [] if is_combat and not text.startswith("at the beginning") else _topics(_TRIGGER_TOPICS, text)
    if text.startswith("at the beginning") and " when " not in text:
        topics = ["begin"]
    elif re.search(_NO_EVENT, text) or not (topics or is_combat or re.search(_NEVER, text)):
        topics = list(dict.fromkeys([*topics, *_ANY_START]))
    return topics


def is_one_thought(text: str) -> bool:
    """Later sentences, if any, only qualify the first."""
    return all(re.match(_AFTERTHOUGHT, sentence) for sentence in text.rstrip(" .").split(" . ")[1:])


def _narrowly(text: str, zone: str) -> list[Any]:
    """Lines whose topic is wide, but which can touch only a few of its events."""
    if not is_one_thought(text) or re.search(r"\bget\b|\bhave\b|\"", text):
        return []
    for pattern, terms in _NARROW.items():
        if re.match(pattern, text):
            return [build(term, zone) for term in terms]
    return []


def unbounded(tokens: Tokens, zone: str) -> list[Any]:
    """The terms for a line that could touch anything at all, if it is one."""
    if not re.search(_UNBOUNDED, spell_out(tokens)):
        return []
    return [("unread", zone, topic, "any") for topic in (*_EVERYTHING, *_OF_PLAY)]


def any_ability(tokens: Tokens, zone: str) -> list[Any]:
    """The terms for a line that gives abilities which may bear on other objects than their holder, if it is one."""
    is_quoted = any(
        token.word == '"' and ":" not in token.raw and before.word in ("have", "with")
        for before, token in pairwise(tokens)
    )
    if not is_quoted and not re.search(_BORROWED_TEXT, spell_out(tokens)):
        return []
    return [("unread", zone, topic, "any") for topic in (*_EVERYTHING, *_OF_PLAY)]


def static(tokens: Tokens, zone: str, subject: Any) -> list[Any]:
    """`subject` matches whatever the line's first noun phrase stands for, or is `any`."""
    found = _by_topic(tokens, zone, subject)
    if found[0][0] != "unread":
        return found
    text = _ASIDE.sub("", spell_out(tokens)).strip()
    topics = {part[2] for part in found if part[0] == "unread"}
    if re.match(r"during [^,]*upkeep , (?!.*\b(?:may|can't|would|cost)\b)", spell_out(tokens)):
        # An old way to write a trigger.
        found.append(("unread", zone, "begin", "any"))
    found += [build(term, zone) for pattern, terms in _BESIDES.items() if re.search(pattern, text) for term in terms]
    if re.search(_OF_CARDS, text):
        subject = "any" if "same is true" in text else subject
        # A doubt about characteristics reaches only permanents, so cards and spells need terms of their own.
        found += [("unread", zone, topic, subject) for topic in ("cast", "activate") if "abilities" in topics]
        named = [place for place, word in _PLACES.items() if word in text.split()]
        places = named if named and "on the battlefield" not in text else _PLACES
        changed = [topic for topic in ("types", "colors") if topic in topics and "cost is" not in text]
        found += [
            ("static", zone, "true", ("all", place, subject), ("unread", topic))
            for place in places
            for topic in changed
        ]
    return list(dict.fromkeys(found))


def _by_topic(tokens: Tokens, zone: str, subject: Any) -> list[Any]:
    whole = spell_out(tokens)
    text = _ASIDE.sub("", whole).strip()
    if "same is true" in whole:
        first = _ASIDE.sub("", whole.partition(" . ")[0])
        wide = subject if subject == ("is", "self") else "any"
        return [("unread", zone, topic, wide) for topic in _topics(_CHARACTERISTIC_TOPICS, first) or _anything(whole)]
    if "have the full text" in whole:
        return [("unread", zone, topic, subject) for topic in ("types", "colors", "abilities", "size")]
    if re.search(r"~ is the chosen color|have the color identity", whole):
        return [build("static(anywhere,true,self,unread(colors))")]
    if re.match(r"(?:if [^,]*, )?you may exert ~ as (?:it|~) attack", whole):
        return [("inert", "combat")]
    for reason, pattern in _INERT.items():
        is_all = reason in ("deck", "casting_option") or re.match(_IDLE, whole) or not re.search(_NOT_ONLY_COMBAT, text)
        if is_all and re.search(pattern, whole) and not (reason == "deck" and re.search(_BEYOND_DECK, whole)):
            return [("inert", reason)]
    if re.search(_COMBAT, text) and not re.search(_NOT_ONLY_COMBAT, text):
        return [("inert", "combat")]
    if re.match(r"you may play ~|cast ~ |you can't cast ~|you may cast ~|spend only|~ can't be cast", text):
        return [("unread", "anywhere", topic, ("is", "self")) for topic in ["cast", *["play"] * ("play ~" in text)]]
    if re.match(
        r"~ cost|x can't be|this ability cost|as a additional cost to cast ~|you may .* cast ~", text
    ) or re.match(r"you can't [^.]*(?:to cast ~|as you cast it)$", text):
        return [("unread", "anywhere", "cast", ("is", "self"))]
    if re.match(_CASTING, text) and not re.search(_BEYOND_CASTING, text):
        topics = _topics(
            {
                "cast": "cast|spell|card|rather",
                "play": r"\bplay\b",
                "activate": "activat|ability|equip|card [^.]* have|rather than pay that",
            },
            text,
        )
        return [
            ("unread", zone, topic, "any")
            for topic in (*topics, *["pay"] * bool(re.search("cost|pay|spend|have", text)))
        ]
    if narrow := _narrowly(text, zone):
        return narrow
    if re.match(r"as ~ is turned face up|~ escape with", text):
        return [("inert", "casting_option")]
    if re.match(r"(?:as ~ enter|~ enter|it enter|you may have ~ enter|if ~ would enter)", text):
        return [("replace", "battlefield", "true", ("enter", ("is", "self")), ("unread", "effect"))]
    if re.match(r"as ~ transform|if ~ would be put", text):
        return [("unread", "anywhere", "move", ("is", "self"))]
    is_about_events = re.search(
        r"\bwould\b|\bcan't\b|\bmay\b|\bcost\b|\benter\b|\btrigger|^if\b|\bprevent|(?:be the|choosing) target", text
    )
    changed = (
        []
        if is_about_events and not re.search(r"\bget [+-]|\bhave\b|\"", text)
        else _topics(_CHARACTERISTIC_TOPICS, text)
    )
    touched = _topics(_RULE_TOPICS, text) if is_about_events or not changed else []
    if re.match(r"~ 's (?:power|toughness)[^.]* is", text):
        # Unless it has a condition, it works in every zone (604.3).
        if whole.startswith("~") and "as long as" not in whole:
            return [build("static(anywhere,true,self,unread(size))")]
        changed, subject = ["size"], ("is", "self")
    reach = subject if is_one_thought(text) else "any"
    found = [("unread", zone, topic, reach) for topic in changed] + [
        ("unread", zone, topic, "any") for topic in touched
    ]
    if re.search(r"can't [^.]*\btransform", text):
        found.append(("unread", zone, "types", reach))
    # With no word to go by, it could be anything, even a way to use the card from the hand.
    own = [("unread", "anywhere", topic, ("is", "self")) for topic in ("cast", "activate")]
    return found or [*[("unread", zone, topic, reach) for topic in (*_anything(whole), *_OF_PLAY)], *own]
