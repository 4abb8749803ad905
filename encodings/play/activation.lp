% CR 602, 605, 606: the activated abilities of one object, and what forbids each. The rest of the cost is in costs.lp.

#include "timing.lp".
#include "../text/effect_tree.lp".
#include "../land_abilities.lp".

%*! activating(O), sick(O)
Input: the objects in question, whose activated abilities are the only ones given; those that their controller has not
held since their turn began.
*%
#defined activating/1. #defined sick/1.
%*! taps_unwatched
Input: no text and no trace could notice a permanent becoming tapped, so that need not be an event of its own.
*%
#defined taps_unwatched/0.

mana_source(O) :- activating(O).
ability(O,I,Cost,E) :- has(O,I,activated(_,Cost,_,E)).
contains(e(O,I),E) :- ability(O,I,_,E).
cost(e(O,I),Cost) :- ability(O,I,Cost,_).
cost(C,(A; B)) :- cost(C,and(A,B)).
limit(e(O,I),Limit) :- has(O,I,activated(_,_,Limit,_)).
limit(C,(A; B)) :- limit(C,and(A,B)).

% CR 605.1a: a mana ability moves no card to or from a library.
touches_library(C) :- cost(C,mill(_)).
mana_ability(C) :- adds_mana(C), not has_target(C), not cost(C,loyalty(_)), not touches_library(C).
% CR 106.12
taps_for_mana(C) :- mana_ability(C), cost(C,tap_self).

% CR 113.6
forbidden(e(O,I),"113.6",wrong_zone) :- has(O,I,activated(Z,_,_,_)), not functions(O,Z).
% CR 107.5, 107.6
forbidden(e(O,I),"107.5",already_tapped) :- cost(e(O,I),tap_self), marked(O,tapped).
forbidden(e(O,I),"107.6",already_untapped) :- cost(e(O,I),untap_self), not marked(O,tapped).
symbol_cost(e(O,I),tap(O)) :- cost(e(O,I),tap_self).
symbol_cost(e(O,I),untap(O)) :- cost(e(O,I),untap_self).
% CR 601.2c, 605.1a: targets are chosen before costs are paid, but a mana ability has none.
noted(C,tapped) :- taps_for_mana(C), taps_unwatched.
symbol_event(C,Event) :- symbol_cost(C,Event), not noted(C,tapped).
% CR 106.3, 107.4h, 605.3b: nothing then comes between "{T}:" and "Add {G}", so its mana event is known already.
plain_yield(e(O,I),mana(P,O,tapped,tag(any,none,plain)),T,1) :-
    taps_unwatched, ability(O,I,tap_self,add(you,of(T,1),any)), mana_type(T), actor(P), not is(O,supertype(snow)).
% CR 614.17b
wanted_rule(cant(untap(F))) :- stated_rule(_,_,cant(untap(F))), cost(_,untap_self).
test(R,F,O) :- stated_rule(R,_,cant(untap(F))), activating(O).
forbidden(e(O,I),"614.17b",banned(R)) :- cost(e(O,I),untap_self), in_force(R,cant(untap(F))), matches(R,F,O).
% CR 302.6, 702.10c
waits(O) :- sick(O), is(O,type(creature)), not is(O,keyword(haste)).
wanted_rule(as_though_haste(F)) :- stated_rule(_,_,as_though_haste(F)).
test(R,F,O) :- stated_rule(R,_,as_though_haste(F)), activating(O).
hastened(O) :- in_force(R,as_though_haste(F)), matches(R,F,O).
forbidden(e(O,I),"302.6",summoning_sick) :- symbol_cost(e(O,I),_), waits(O), not hastened(O).
inspects(O,keyword(haste)) :- symbol_cost(e(O,_),_), sick(O).

% CR 602.5d, 606.3
forbidden(C,"602.5d",Why) :- limit(C,sorcery), not_now(Why).
forbidden(C,"606.3",Why) :- cost(C,loyalty(_)), not_now(Why).
forbidden(e(O,I),"606.3",already_used) :- cost(e(O,I),loyalty(_)), marked(O,used(loyalty)).
noted(C,used(loyalty)) :- cost(C,loyalty(_)).
% CR 602.5b
noted(e(O,I),used(I)) :- limit(e(O,I),once_each_turn).
noted(e(O,I),exhausted(I)) :- limit(e(O,I),once).
forbidden(e(O,I),"602.5b",already_used) :- marked(O,(used(I); exhausted(I))).
% CR 602.5. A restriction that is unread is reported, and forbids nothing.
need_truth(C,K) :- limit(C,provided(K)).
forbidden(C,"602.5",restriction) :- limit(C,provided(K)), not holds(C,K).
wanted_rule(cant_activate(F,Which)) :- stated_rule(_,_,cant_activate(F,Which)).
test(R,F,O) :- stated_rule(R,_,cant_activate(F,_)), activating(O).
forbidden(e(O,I),"602.5",banned(R)) :- ability(O,I,_,_), in_force(R,cant_activate(F,any)), matches(R,F,O).
forbidden(e(O,I),"602.5",banned(R)) :-
    ability(O,I,_,_), not mana_ability(e(O,I)), in_force(R,cant_activate(F,nonmana)), matches(R,F,O).
% CR 702.61a
forbidden(e(O,I),"702.61a",split_second) :- ability(O,I,_,_), not mana_ability(e(O,I)), split_second.

% CR 107.3a: how great X could be.
x_source(C,counters(K,R)) :- cost(C,remove_counters(R,K,x)).
x_source(C,counters("loyalty",self)) :- cost(C,loyalty(minus(0,x))).
x_source(C,count(R)) :- cost(C,spend(_,x,R)).
x_source(C,total(life,you)) :- cost(C,pay_life(x)).
need_value(C,Q) :- x_source(C,Q).
x_at_most(C,N) :- x_source(C,Q), value(C,Q,N).

% What using an ability would lean on.
leans(C,Caveat) :- caveat(C,Caveat).
reported(Caveat) :- forbidden(C,_,restriction), caveat(C,Caveat).
leans(C,unread(C,limit)) :- limit(C,unread(_)).
leans(C,unread(C,cost)) :- cost(C,unread(_)).
% CR 601.2h: {T} and {Q} in one cost would be paid one after the other.
reported(unread(C,cost)) :- cost(C,tap_self), cost(C,untap_self).
about(activate,O) :- activating(O).
inspects(O,(types; abilities; control)) :- activating(O).
inspects(O,grants(activated(Z,Cost,Limit,E))) :- activating(O), doubt(O,grants(activated(Z,Cost,Limit,E)),_).

#show ability/4.
#show mana_ability/1.
#show taps_for_mana/1.
#show forbidden/3.
#show symbol_event/2.
#show noted/2.
#show plain_yield/4.
#show x_at_most/2.
#show leans/2.
