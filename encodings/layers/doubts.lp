% Which characteristics of which objects rest on unread text or on a fact left out. Nothing is reported here:
% text/caveats.lp reports a doubt once a question looks at that characteristic.

#include "layer.lp".

topic(E,Topic) :- part(E,unread(Topic)).
topic(E,control) :- part(E,control(_)).
topic(E,types) :- part(E,(add_type(_); remove_type(_); add_subtype(_); add_supertype(_); remove_supertype(_))).
topic(E,types) :- part(E,(all_creature_types; clear_subtypes(_); add_chosen(_))).
% Finer topics beside `types`: one card type or subtype, any card type, and any subtype of one family.
topic(E,type(T)) :- part(E,(add_type(T); remove_type(T))).
topic(E,subtype(S)) :- part(E,add_subtype(S)).
topic(E,card_types) :- part(E,set_types).
topic(E,subtypes(T)) :- part(E,(clear_subtypes(T); remove_type(T))).
topic(E,subtypes(creature)) :- part(E,(all_creature_types; add_chosen(creature_type))).
topic(E,subtypes(land)) :- part(E,(set_land_type; add_chosen(land_type))).
topic(E,colors) :- part(E,(set_colors(_); add_colors(_))).
topic(E,keyword(K)) :- part(E,(grant(keyword(K)); lose(K))).
topic(E,abilities) :- part(E,(lose_abilities; borrow(_))).
topic(E,grants(A)) :- part(E,grant(A)), not part(E,grant(keyword(K))) : A = keyword(K).
topic(E,size) :- part(E,(set_power(_); set_toughness(_); switch)).
topic(E,growth) :- part(E,boost(_,_)).
topic(E,size) :- part(E,boost(_,T)), T < 0.
topic(E,size) :- part(E,boost(_,(minus(_,_); times(-1,_)))).
in_layer(E,Topic) :- topic(E,Topic).

need_value(E,Q) :- part(E,(set_power(Q); set_toughness(Q); boost(Q,_); boost(_,Q))).
need_choice(E,K) :- part(E,add_chosen(K)).
need_types(E,T) :- part(E,(set_colors(T); add_colors(T))).
% CR 613.8 is not followed within layer 7: a size that is read from a size is flagged instead.
caveat(E,unread(E,size)) :- wanted_stat(E,(power; toughness),_), topic(E,(size; growth)).
caveat(E,unread(E,size)) :- test(E,stat((power; toughness),_,_),_), topic(E,(size; growth)).
need_ref(E,R) :- part(E,borrow(R)).
caveat(E,Caveat) :-
    part(E,borrow(R)), member(E,R,X), doubt(X,(abilities; grants(activated(_,_,_,_)); subtype(_); subtypes(land)),Caveat).
% What a permanent could produce is known only after the layers.
shaky(E,F,O,unread(E,condition)) :- test(E,F,O), F = (could_produce(_); shares(could_produce,_)).

% A doubtful effect may reach whatever its Ref means. A doubt in that Ref's filter touches only the object in doubt.
scope(E,R) :- continuous(E,_,R,_).
scope(E,(A; B)) :- scope(E,both(A,B)).
apart(E,F) :- scope(E,all(Z,F)), not looks_at(E,_,all(Z,F)).
reach(E,O) :- continuous(E,_,R,_), member(E,R,O).
reach(E,O) :- locked(E,O).
doubted(O,Topic,unread(E,Topic)) :- part(E,unread(Topic)), affects(E,O).
doubted(O,Topic,Caveat) :- caveat(E,Caveat), topic(E,Topic), reach(E,O).
doubted(O,Topic,Caveat) :- shaky(E,F,O,Caveat), scope(E,all(Z,F)), zone(O,Z), topic(E,Topic).
doubted(O,card_types,unread(E,types)) :- doubted(O,types,unread(E,types)).

% A doubt spreads to the effects that look at it. An unread line does not take away its own card's other abilities.
own_line(O,unread(e(O,I),abilities)) :- has(O,I,_).
doubt(O,Topic,Caveat) :- doubted(O,Topic,Caveat), not own_line(O,Caveat).

about((types; colors; abilities; size; growth; control),O) :- has(_,_,unread(_,_,_)), zone(O,(battlefield; entering)).
doubted(O,Topic,unread(E,Topic)) :- unread_touches(O,unread(E,Topic)).

#show doubted/3.
