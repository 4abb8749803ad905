% CR 601.2, 601.3, 305: whether a card may be cast or played now, and what it costs.
% The event is the proposed cast(Player,Card) or play_land(Player,Card).

#include "timing.lp".

casting(O) :- event(cast(_,O)).
playing(O) :- event(play_land(_,O)).
card(O) :- casting(O).
card(O) :- playing(O).
% CR 601.2a: it is judged as the spell that it will be.
fits(C,from(Z),O) :- test(C,from(Z),O), zone(O,Z).
functions(O,stack) :- casting(O).

% CR 601.3, 305.1, 903.8: from the hand, the command zone, or wherever an effect allows.
permitted :- card(O), zone(O,hand), owner(O,P), actor(P).
permitted :- casting(O), zone(O,command), marked(O,commander), owner(O,P), actor(P).
permission(R,may_play(Who,What),Who,What) :- stated_rule(R,_,may_play(Who,What)).
permission(R,may_cast(Who,What),Who,What) :- stated_rule(R,_,may_cast(Who,What)), casting(_).
wanted_rule(Rule) :- permission(_,Rule,_,_), card(O), not zone(O,hand).
need_ref(R,(Who; What)) :- permission(R,_,Who,What).
permitted :- permission(R,Rule,Who,What), in_force(R,Rule), actor(P), member(R,Who,P), card(O), member(R,What,O).
forbidden(1,"601.3",no_permission) :- casting(_), not permitted.
forbidden(1,"305.1",no_permission) :- playing(_), not permitted.
% CR 305.9
forbidden(0,"305.9",land_is_not_cast) :- casting(O), is(O,type(land)).
forbidden(0,"305.1",not_a_land) :- playing(O), not is(O,type(land)).
% CR 205.4e: a legendary instant or sorcery takes a legendary creature or planeswalker.
legend_at_hand :-
    actor(P), controller(O,P), zone(O,battlefield), is(O,supertype(legendary)), is(O,type(creature; planeswalker)).
forbidden(4,"205.4e",no_legend) :-
    casting(O), is(O,supertype(legendary)), is(O,type(instant; sorcery)), not legend_at_hand.
% CR 118.6
forbidden(5,"118.6",no_mana_cost) :- casting(_), costless.
#defined costless/0.

% CR 117.1a, 702.8a
quick :- casting(O), is(O,(type(instant); keyword(flash))).
wanted_rule(flash(A,B)) :- stated_rule(_,_,flash(A,B)), casting(_).
watch(R,cast(A,B)) :- stated_rule(R,_,flash(A,B)).
quick :- in_force(R,flash(A,B)), sees(R,cast(A,B)).
forbidden(2,"117.1a",Why) :- casting(_), not quick, not_now(Why).
% CR 702.61a
forbidden(2,"702.61a",split_second) :- casting(_), split_second.
% CR 305.1, 305.3
forbidden(2,"305.3",not_their_turn) :- playing(_), not_now(not_their_turn).
% CR 702.8a: flash lets a land be played at any time in that turn.
forbidden(3,"305.1",Why) :- playing(O), not_now(Why), not is(O,keyword(flash)).
% CR 305.2
wanted_rule(extra_lands(Who,Q)) :- stated_rule(_,_,extra_lands(Who,Q)), playing(_).
need_ref(R,Who) :- stated_rule(R,_,extra_lands(Who,_)).
need_value(R,Q) :- stated_rule(R,_,extra_lands(_,Q)).
land_plays(N+1) :- actor(P), N = #sum { V,R : in_force(R,extra_lands(Who,Q)), member(R,Who,P), value(R,Q,V) }.
forbidden(4,"305.2",no_land_play) :-
    playing(_), actor(P), land_plays(N), player_fact(P,lands_played,Played), Played >= N.

% CR 101.2
wanted_rule(cant(P)) :- shaped(P).
watch(R,P) :- stated_rule(R,_,cant(P)).
forbidden(4,"101.2",banned(R)) :- in_force(R,cant(P)), sees(R,P).
wanted_rule(spell_limit(F,N)) :- stated_rule(_,_,spell_limit(F,N)), casting(_).
test(R,F,P) :- stated_rule(R,_,spell_limit(F,_)), actor(P).
limited(R,P,N) :- in_force(R,spell_limit(F,N)), matches(R,F,P).
forbidden(4,"101.2",banned(R)) :- limited(R,P,N), player_fact(P,spells_cast,Cast), Cast >= N.
reported(assumed(R,fact(spells_cast,player))) :- limited(R,P,_), not stated(P,spells_cast).

% CR 601.2f: the generic part of the total cost goes up and down.
wanted_rule(cost_change(A,B,Q)) :- stated_rule(_,_,cost_change(A,B,Q)), casting(_).
watch(R,cast(A,B)) :- stated_rule(R,_,cost_change(A,B,_)).
need_value(R,Q) :- stated_rule(R,_,cost_change(_,_,Q)).
surcharge(R,N) :- in_force(R,cost_change(A,B,Q)), sees(R,cast(A,B)), value(R,Q,N).
% CR 903.8: the tax counts the casts that the state gives, and those of the steps that were not of a partner.
taxed(O,P) :- casting(O), zone(O,command), actor(P).
partner(Name) :- actor(P), owner(O,P), marked(O,commander), name(O,Name), not casting(O), not zone(O,gone).
surcharge(tax,2*N) :- taxed(_,P), player_fact(P,commander_casts,N).
surcharge(tax(Name),2*N) :- taxed(_,P), player_fact(P,casts_of(Name),N), not partner(Name).
reported(assumed(e(O,commander),fact(commander_casts,player))) :- taxed(O,P), not stated(P,commander_casts).
% CR 601.2a: it is still where it was, so a size that counts the cards there is one out.
#defined counts_own_zone/1.
reported(unread(own(O),pay)) :- counts_own_zone(O), test(_,stat((power; toughness),_,_),O).

% What the spell and the game remember of it.
remembered(cast) :- casting(_).
remembered(cast_from_hand) :- casting(O), zone(O,hand).
tallied(spells_cast) :- casting(_).
tallied(casts_of(Name)) :- taxed(O,_), name(O,Name).
tallied(lands_played) :- playing(_).

% A card that could be cast some other way may be allowed after all.
reported(unread(e(O,I),cast)) :- casting(O), has(O,I,inert(casting_option)), not permitted.

#show forbidden/3.
#show surcharge/2.
#show remembered/1.
#show tallied/1.
