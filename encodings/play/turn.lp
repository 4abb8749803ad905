% CR 500, 514: what ends on the way to a later step.

#include "timing.lp".
#include "../changes.lp".

%*! passes(I,P,Step)
Input: the Ith step that begins on the way, the last included, in a turn of P. A turn begins with `untap`.
*%
#defined passes/3.

begins(I,Q,S) :- passes(I,P,S), teammate(P,Q).
% CR 800.4m: what lasts until a departed player's turn ends when that turn would have begun.
begins(I,P,S) :- passes(I,P,S).
new_turn :- passes(_,_,untap).
lasts(E,Duration,P) :- marked(E,lasts(Duration)), bound(E,you,P).

% CR 514.2, 500.5a, 500.4, 611.2a
ceases(E) :- lasts(E,end_of_turn,_), new_turn.
ceases(E) :- lasts(E,end_of_combat,_), passes(_,_,main2).
ceases(E) :- lasts(E,your_next_turn,P), begins(_,P,untap).
ceases(E) :- lasts(E,your_next_upkeep,P), begins(_,P,upkeep).
ceases(E) :- lasts(E,your_next_end_step,P), begins(_,P,end).
ceases(E) :- lasts(E,end_of_your_next_turn,P), begins(I,P,untap), passes(J,_,untap), I < J.
mark(E,lasts(end_of_turn)) :- lasts(E,end_of_your_next_turn,P), begins(_,P,untap).

% CR 500.5, 106.4: pools empty, but for what an effect keeps.
wanted_rule(keeps_mana(Who,T)) :- stated_rule(_,_,keeps_mana(Who,T)).
need_ref(R,Who) :- stated_rule(R,_,keeps_mana(Who,_)).
need_types(R,T) :- stated_rule(R,_,keeps_mana(_,T)).
kept(P,T) :- in_force(R,keeps_mana(Who,Types)), member(R,Who,P), types(R,Types,T), not fleeting(R).
fleeting(e(E,I)) :- has(E,I,_), ceases(E).
#defined pool/3.
change(P,pool(T,Tag),minus(0,tally(P,pool(T,Tag)))) :- pool(P,T,Tag), not kept(P,T).
about(begin,P) :- arrives(P,_).
about((mana; pay),P) :- pool(P,_,_).
unmark(P,drew_this_step) :- player_marked(P,drew_this_step).

% CR 514.2: damage wears off, and "this turn" starts afresh.
change(O,damage,minus(0,tally(O,damage))) :- new_turn, damage(O,_).
unmark(O,M) :- new_turn, marked(O,M), M = (entered_this_turn; used(_); damaged_by(_)).
for_this_turn(life_gained; life_lost; cards_drawn; lands_played; lands_entered; spells_cast; creatures_died).
unmark(P,damaged_by(X)) :- new_turn, player_marked(P,damaged_by(X)).
for_this_turn(damaged; attacked; blocked; saddled; times_resolved; added_mana; speed_rose).
change(X,fact(F),minus(0,tally(X,fact(F)))) :- new_turn, known(X,F,_), for_this_turn(F).
% CR 511.3: any later step is after the combat at hand.
change(O,fact(F),minus(0,tally(O,fact(F)))) :- fact(O,F,_), F = (attacking; blocking).
unmark(O,in_combat(Role)) :- marked(O,in_combat(Role)).
% CR 302.6
held_by(O,P) :- zone(O,battlefield), controller(O,P), begins(_,P,untap).

% CR 725.2, 726.2, 728.1: abilities that no object has are not followed.
arrives(P,S) :- begins(I,P,S), not passes(I+1,_,_).
reported(unread(inherent("The monarch"),effect)) :- player_fact(P,monarch,N), N > 0, arrives(P,end).
reported(unread(inherent("The initiative"),effect)) :- player_fact(P,initiative,N), N > 0, arrives(P,upkeep).
reported(unread(inherent("Rad counters"),effect)) :- player_counters(P,"rad",_), arrives(P,main1).

#show held_by/2.
