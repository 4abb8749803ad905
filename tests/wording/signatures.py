"""The sorts of docs/vocabulary.md, and a checker for terms."""

from functools import cache

from pyrules.terms import parse_all, render

_ZONES = "battlefield hand graveyard exile command stack"
_ATOMS = """player permanent spell card token type(Type) supertype(Supertype) subtype(Text) named(Text) color(Color)
    keyword(Keyword) colorless monocolored multicolored permanent_card historic commander tapped entered_this_turn
    attacking blocking enchanted equipped modified has_counter(Kind) in(Zone) from(Zone) is(Simple)
    controlled_by(Simple) owned_by(Simple) attached_to(Simple) damaged_by(Simple) chosen(Choice) mode(Text)
    stat(Stat,Op,Bound) parity(Number) shares(Shared,Simple) could_produce(Mana) has_mana_ability active first_draw
    flag(Name)"""
_SORTS = {
    "Zone": f"{_ZONES} library",
    "Where": "Zone anywhere",
    "AnyZone": "Zone any",
    "Place": f"{_ZONES} top bottom shuffled",
    "Color": "w u b r g",
    "Mana": "Color c",
    "Op": "lt le eq ne ge gt",
    "Step": "upkeep draw main1 combat main2 end",
    "Kind": "Text any",
    "Stat": "power toughness mana_value life hand_size library_size graveyard_size",
    "Choice": "color land_type creature_type player card_name mode",
    "Type": "artifact battle creature enchantment instant kindred land planeswalker sorcery",
    "Supertype": "basic legendary snow world",
    "Shared": "color name creature_type could_produce",
    "Topic": """types colors abilities size growth control mana damage life draw mill tokens counters enter move destroy
        tap lose cast play activate pay target triggers begin state""",
    "Reason": "combat untap_step deck information hand_size turn casting_option",
    "Ability": """keyword(Keyword) static(Where,Condition,Ref,Change) defining(Change) rule(Where,Condition,Rule)
        replace(Where,Condition,Pattern,Modification) triggered(Where,Condition,Trigger,Whole)
        activated(Where,Cost,Limit,Whole) spell(Whole) additional_cost(Cost) inert(Reason)
        unread(Where,Topic,Filter)""",
    "Keyword": "Name protection(Filter) hexproof_from(Filter) enchant(Filter) toxic(Number) dredge(Number)",
    "Simple": """self you opponents players team active_player chosen_player attached target(Number) it that_player
        event_source paid picked picker each result exiled_with affected controller(Simple) owner(Simple)
        both(Simple,Simple)""",
    "Ref": "Simple both(Ref,Ref) all(Zone,Filter) only(Simple,Filter)",
    "Atom": _ATOMS,
    "Filter": "Atom any and(Filter,Filter) or(Filter,Filter) non(Atom)",
    "Bound": "Number x total(Stat,self) counters(Kind,self)",
    "Among": "colors basic_land_types card_types names powers",
    "Q": """Number x that count(Ref) total(Stat,Ref) greatest(Stat,Ref) counters(Kind,Ref) most(Ref,Filter)
        distinct(Among,Ref) devotion(Types) starting_life fact(Name,Ref) plus(Q,Q) minus(Q,Q) times(Q,Q) half_up(Q)
        half_down(Q) max(Q,Q)""",
    "Most": "Q any",
    "Spent": "Number x every",
    "Condition": """true and(Condition,Condition) or(Condition,Condition) some(Ref) none(Ref) compare(Q,Op,Q)
        during(Step) not_during(Step) unread(condition)""",
    "Cause": "any effect",
    "How": "any tapped",
    "Combat": "any combat noncombat",
    "Trigger": "Pattern once(Pattern) once_each_turn(Pattern) once_per_recipient(Pattern)",
    "Pattern": """mana(Filter,Filter,How,Types) damage(Filter,Filter,Combat) gain_life(Filter) lose_life(Filter)
        life_from_damage(Filter) draw(Filter) draws(Filter) mill(Filter) create(Filter,Filter,Cause)
        counters(Filter,Filter,Kind,Cause) enter(Filter) destroy(Filter) tap(Filter) untap(Filter)
        move(Filter,AnyZone,AnyZone) sacrifice(Filter,Filter) discard(Filter,Filter) lose_game(Filter) win_game(Filter)
        cast(Filter,Filter) play_land(Filter,Filter) begin(Step,Filter) targeted(Filter,Filter) activate(Filter,Filter)
        remove_counters(Filter,Text) leave(Filter,Zone)
        state(Condition) either(Pattern,Pattern) amount(Op,Q,Pattern) never unread(Topic)""",
    "Modification": "Alternative one_of(Modification,Modification)",
    "Options": "Types Ref Text or(Options,Options)",
    "Alternative": """and(Alternative,Alternative) decline provided(Condition) paying(Cost) instead(Effect) also(Effect)
        amount(Q) prevent(Q) regardless shield redirect(Ref) floor(Q) add_tokens(Token,Q) swap_tokens(Token) to(Place)
        with_counters(Kind,Q) tapped untapped under(Ref) copy(Ref,Change) choose(Choice,Options) mana_type(Types,Types)
        mana_only(Types) unread(effect)""",
    "Whole": "Targeted modal(Number,Number,Modes)",
    "Modes": "Targeted or(Modes,Modes)",
    "Targeted": "Effect target(Number,Q,Most,Ref,Targeted)",
    "Tapped": "tapped untapped",
    "Controller": "Ref owners",
    "Unread": "mana lasting effect target",
    "Uses": "unlimited once points(Q)",
    "Effect": """nothing seq(Effect,Effect) together(Effect,Effect) before_the_rest(Effect,Place)
        if(Condition,Effect,Effect) may(Ref,Effect) repeat(Q,Effect)
        choose(Ref,Effect,Effect) may_pay(Ref,Cost,Effect,Effect) each(Ref,Effect) pick(Ref,Q,Most,Ref,Effect)
        name(Ref,Choice,Effect) add(Ref,Yield,Restriction) damage(Ref,Ref,Q) gain_life(Ref,Q) lose_life(Ref,Q)
        set_life(Ref,Q) draw(Ref,Q) mill(Ref,Q) exile_top(Ref,Q) look(Ref,Q) scry(Ref,Q) surveil(Ref,Q) shuffle(Ref)
        create(Ref,Token,Q,Tapped) put_counters(Ref,Kind,Q) remove_counters(Ref,Kind,Q) proliferate destroy(Ref)
        bury(Ref) sacrifice(Ref) discard(Ref) move(Ref,Place) enter(Ref,Controller,Tapped) counter(Ref,Place) tap(Ref)
        untap(Ref) attach(Ref,Ref) regenerate(Ref) heal(Ref) transform(Ref) win(Ref) lose(Ref) set_fact(Name,Ref,Q)
        apply(Ref,Change,Duration) until(Duration,Uses,Ability) unread(Unread)""",
    "Duration": """resolution
        end_of_turn your_next_turn end_of_your_next_turn your_next_end_step your_next_upkeep end_of_combat
        while_source forever""",
    "Token": "predefined(Text) copy_of(Ref) token(Text,Change)",
    "Yield": "of(Types,Q) mix(Types,Q) different(Types,Number) each_of(Types) by_devotion and(Yield,Yield)",
    "Types": "Mana or(Types,Types) colors any chosen identity among(Ref) could(Ref,colors) could(Ref,any) produced",
    "Restriction": """any spells(Filter) abilities(Filter) or(Restriction,Restriction) not_spells(Filter) never
        unread(restriction) unread(rider)""",
    "Change": """and(Change,Change) control(Ref) add_type(Type) remove_type(Type) set_types add_supertype(Supertype)
        remove_supertype(Supertype) add_subtype(Text) add_chosen(Choice) all_creature_types clear_subtypes(Type)
        set_land_type set_colors(Types) add_colors(Types) grant(Ability) lose(Keyword) lose_abilities set_power(Q)
        borrow(Ref)
        set_toughness(Q) boost(Q,Q) switch unchanged unread(Topic)""",
    "Action": "sacrifice discard exile tap untap to_hand reveal",
    "Cost": """free and(Cost,Cost) mana(Text) tap_self untap_self pay_life(Q) loyalty(Q) remove_counters(Ref,Kind,Q)
        put_counters(Ref,Kind,Q) mill(Q) unread(cost) spend(Action,Spent,Ref)""",
    "Limit": "any and(Limit,Limit) sorcery once_each_turn once provided(Condition) unread(limit)",
    "Which": "any nonmana",
    "AnyPattern": "Pattern any",
    "Rule": """cant(Pattern) unpreventable(Pattern) draw_limit(Filter,Number) spell_limit(Filter,Number)
        player_has(Ref,Keyword) extra_lands(Ref,Q) may_play(Ref,Ref) may_cast(Ref,Ref) flash(Filter,Filter)
        uncounterable(Filter) cost_change(Filter,Filter,Q) cant_activate(Filter,Which) as_though_haste(Filter)
        no_trigger(Pattern) extra_trigger(Filter,AnyPattern) keeps_mana(Ref,Types) any_color(Ref)
        spend_as_any_color(Ref,Types)        no_legend_rule(Filter) cant_regenerate(Filter)""",
}
_PRIMITIVE = {
    "Number": lambda term: isinstance(term, int) and abs(term) < 1_000_000,
    "Text": lambda term: isinstance(term, str) and term.startswith('"'),
    "Name": lambda term: isinstance(term, str) and term.isidentifier() and term.isascii() and term[0].islower(),
}


@cache
def _forms(sort):
    """The sort's forms by their name, with those of the sorts that it includes. Primitive sorts are under None."""
    forms = {}
    for form in parse_all(_SORTS[sort]) if sort in _SORTS else [sort]:
        if form in _SORTS:
            for name, included in _forms(form).items():
                forms.setdefault(name, []).extend(included)
        else:
            name = None if form in _PRIMITIVE else form[0] if isinstance(form, tuple) else form
            forms.setdefault(name, []).append(form)
    return forms


@cache
def fault(term, sort="Ability"):
    """The innermost part of the term that is not of its sort, or None."""
    forms = _forms(sort)
    if any(_PRIMITIVE[form](term) for form in forms.get(None, ())):
        return None
    found = f"{render(term)[:80]} is no {sort}"
    for form in forms.get(term[0] if isinstance(term, tuple) else term, ()):
        if form == term:
            return None
        if isinstance(form, tuple) and isinstance(term, tuple) and len(form) == len(term):
            found = next(filter(None, map(fault, term[1:], form[1:])), None)
            if found is None:
                return None
    return found
