% CR 701.3, 303.4: instructions that attach an Aura or an Equipment, or put an Aura onto the battlefield.

#include "../text/selection.lp".

attachment(O) :- do(enter(_,_,_); attach(_,_)), is(O,subtype("Aura")).
attachment(O) :- do(attach(_,_)), is(O,subtype("Equipment")).
site(O) :- attachment(_), zone(O,battlefield).
site(P) :- attachment(_), player(P).

% CR 303.4j, 301.5, 702.16c, 702.16d: what it cannot be attached to.
home(own(O),O) :- attachment(O).
home(own(O),O) :- site(O).
test(own(O),F,X) :- is(O,keyword(enchant(F))), site(X).
test(own(X),F,O) :- attachment(O), is(X,keyword(protection(F))).
unfit(O,X) :- is(O,keyword(enchant(F))), site(X), not matches(own(O),F,X).
unfit(O,X) :- is(O,subtype("Equipment")), site(X), not is(X,type(creature)), not as_creature(X).
% CR 702.6e: only "equip planeswalker" can still target one that is no creature.
as_creature(X) :- do(attach(self,target(N))), bound(this,target(N),X), is(X,type(planeswalker)).
unfit(O,X) :- is(X,keyword(protection(F))), matches(own(X),F,O).
% CR 702.16c: a player may have protection too.
warding(e(O,I),K,Who,F) :- has(O,I,rule(Z,K,player_has(Who,protection(F)))), functions(O,Z).
need_truth(R,K) :- warding(R,K,_,_).
need_ref(R,Who) :- warding(R,_,Who,_).
test(R,F,O) :- warding(R,_,_,F), attachment(O).
unfit(O,P) :- warding(R,K,Who,F), holds(R,K), member(R,Who,P), matches(R,F,O).
could_enchant(X) :- is(O,keyword(enchant(F))), to(_,O), matches(own(O),F,X).
relies_on(R) :- warding(R,_,Who,_), member(R,Who,P), could_enchant(P).

% CR 303.4f, 303.4g: an Aura that was not cast enters on something that it can enchant, or stays where it is.
offer(host(O),X) :- arriving(O,_,_), is(O,keyword(enchant(_))), site(X), not unfit(O,X).
reported(unread(e(O,I),enter)) :- arriving(O,_,_), attachment(O), has(O,I,unread(anywhere,enter,_)).
decider(P) :- arriving(O,P,_), offer(host(O),_).
emit(enter(O,P,Tapped,none,and(attached_to(X),none)),unit,1,once) :- arriving(O,P,Tapped), take(host(O),X,_).

% CR 701.3a, 701.3b, 303.4d: it moves to one of those named, if it can, and otherwise stays as it is.
need_ref(this,Host) :- do(attach(_,Host)).
attaching(O,X) :- to(attach(_,Host),O), on(Host,X).
offer(host(O),X) :- attaching(O,X), site(X), not unfit(O,X), not marked(O,attached_to(X)).
mark(O,attached_to(X)) :- take(host(O),X,_), zone(O,battlefield).
unmark(O,attached_to(Old)) :- take(host(O),_,_), marked(O,attached_to(Old)).

between(host(O),1,1) :- offer(host(O),_).
