% CR 118, 601.2h: paying the parts of a cost other than mana, {T} and {Q}. Each answer set is one way.

#include "../text/conditions.lp".
#include "../text/selection.lp".

%*! owed(K,Cost), payer(P), named(X)
Input: the Kth part of the cost; who pays; and, if there are any, the only objects to sacrifice.
*%
#defined owed/2. #defined payer/1. #defined named/1.

relies_on(this).
need_amount(this,Q) :- owed(_,(pay_life(Q); loyalty(Q); mill(Q); remove_counters(_,_,Q); put_counters(_,_,Q))).
reported(unread(this,cost)) :- owed(_,unread(_)).

% CR 614.17b: a cost cannot be paid if it includes an event that can't happen.
ban(e(O,I),C,Pattern) :- has(O,I,rule(Z,C,cant(Pattern))), functions(O,Z).
bears(R,C) :- ban(R,C,lose_life(_)), owed(_,pay_life(_)).
bears(R,C) :- ban(R,C,counters(_,_,_,_)), owed(_,put_counters(_,_,_)).
bears(R,C) :- ban(R,C,untap(_)), owed(_,spend(untap,_,_)).
need_truth(R,C) :- bears(R,C).
relies_on(R) :- bears(R,_).

% CR 119.4: no more life than the player has.
emit(lose_life(P,payment),unit,Q,K) :- owed(K,pay_life(Q)), payer(P).
requires(K,compare(max(0,tally(P,life)),ge,Q),"119.4") :- owed(K,pay_life(Q)), payer(P).
% CR 119.8, 810.9h
test(R,F,Q) :- ban(R,_,lose_life(F)), payer(P), teammate(P,Q).
requires(K,compare(Q,le,0),"119.8") :- owed(K,pay_life(Q)), ban(R,C,lose_life(F)), holds(R,C), matches(R,F,_).

% CR 606.4, 606.6: loyalty counters that are put as a cost are put by no effect.
emit(counters(P,O,cost),counters("loyalty"),Q,K) :- owed(K,loyalty(Q)), source(this,O), payer(P).
emit(remove_counters(O),counters("loyalty"),minus(0,Q),K) :- owed(K,loyalty(Q)), source(this,O).
requires(K,compare(plus(tally(O,counters("loyalty")),Q),ge,0),"606.6") :- owed(K,loyalty(Q)), source(this,O).

% CR 118.3: counters go on or come off one holder, which must have enough.
counter_cost(K,R,Q) :- owed(K,(remove_counters(R,_,Q); put_counters(R,_,Q))).
need_ref(this,R) :- counter_cost(_,R,_).
holder(K,X) :- counter_cost(K,R,_), subject(this,R,X).
unpayable(K) :- counter_cost(K,_,_), not holder(K,_).
{ holding(K,X) : holder(K,X) } = 1 :- holder(K,_).
emit(remove_counters(X),counters(Kind),Q,K) :- owed(K,remove_counters(_,Kind,Q)), holding(K,X).
requires(K,compare(tally(X,counters(Kind)),ge,Q),"118.3") :- owed(K,remove_counters(_,Kind,Q)), holding(K,X).
emit(counters(P,X,cost),counters(Kind),Q,K) :- owed(K,put_counters(_,Kind,Q)), holding(K,X), payer(P).
counter_ban(R,C,K,Putter,F) :-
    ban(R,C,counters(Putter,F,Banned,any)), owed(K,put_counters(_,Kind,_)), Banned = (any; Kind).
test(R,Putter,P) :- counter_ban(R,_,_,Putter,_), payer(P).
test(R,F,X) :- counter_ban(R,_,K,_,F), counter_cost(K,Whom,_), within(this,Whom,X).
requires(K,compare(Q,le,0),"614.17b") :- counter_ban(R,C,K,Putter,F), counter_cost(K,_,Q), holds(R,C),
    matches(R,Putter,_), holding(K,X), matches(R,F,X).

% CR 701.17b
emit(mill(P),unit,Q,K) :- owed(K,mill(Q)), payer(P).
requires(K,compare(tally(P,library),ge,Q),"701.17b") :- owed(K,mill(Q)), payer(P).

% Objects that are spent.
need_ref(this,R) :- owed(_,spend(_,_,R)).
need_value(this,Q) :- owed(_,spend(_,Q,_)).
candidate(K,Action,O) :- owed(K,spend(Action,_,R)), subject(this,R,O).
% CR 701.21a, 701.26a, 701.26b, 701.9a
victim(K,O) :- candidate(K,sacrifice,O), zone(O,battlefield), controller(O,P), payer(P).
offer(K,O) :- victim(K,O), not named(_).
offer(K,O) :- victim(K,O), named(O).
offer(K,O) :- victim(K,O), owed(K,spend(_,_,self)).
offer(K,O) :- candidate(K,tap,O), not marked(O,tapped).
offer(K,O) :- candidate(K,untap,O), marked(O,tapped), not stuck(O).
test(R,F,O) :- ban(R,_,untap(F)), zone(O,battlefield).
stuck(O) :- ban(R,C,untap(F)), holds(R,C), matches(R,F,O).
offer(K,O) :- candidate(K,(discard; exile; to_hand; reveal),O).
between(K,N,N) :- owed(K,spend(_,Q,_)), value(this,Q,N).
between(K,cap,cap) :- owed(K,spend(_,every,_)).
unpayable(K) :- short(K), not owed(K,spend(_,every,_)).
% CR 118.3, 118.10: one object cannot leave its zone for two costs.
uses_up(K) :- owed(K,spend((sacrifice; discard; exile; to_hand),_,_)).
used_up(K,O,N) :- uses_up(K), take(K,O,N), N != all.
used_up(K,O,W) :- uses_up(K), take(K,O,all), weight(O,W).
:- offer(_,O), weight(O,W), #sum { N,K : used_up(K,O,N) } > W.

settle(K,sacrifice(spent(K))) :- owed(K,spend(sacrifice,_,_)).
settle(K,discard(spent(K))) :- owed(K,spend(discard,_,_)).
settle(K,move(spent(K),exile)) :- owed(K,spend(exile,_,_)).
settle(K,move(spent(K),hand)) :- owed(K,spend(to_hand,_,_)).
settle(K,tap(spent(K))) :- owed(K,spend(tap,_,_)).
settle(K,untap(spent(K))) :- owed(K,spend(untap,_,_)).

#show emit/4.
#show requires/3.
#show unpayable/1.
#show settle/2.
