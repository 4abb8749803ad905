% Instructions that decide which other instructions happen, and to whom.

#include "../text/selection.lp".

need_truth(this,K) :- do(if(K,_,_)).
then(A) :- do(if(K,A,_)), holds(this,K).
then(B) :- do(if(K,_,B)), not holds(this,K).

% CR 608.2d: the choices that an effect offers are made as it resolves.
offered(Who,(E; nothing)) :- do(may(Who,E)).
offered(Who,(A; B)) :- do(choose(Who,A,B)).
% CR 118.12
offered(Who,(seq(pay(Cost),A); B)) :- do(may_pay(Who,Cost,A,B)).
need_ref(this,Who) :- offered(Who,_).
deciding(P) :- offered(Who,_), member(this,Who,P), seat(P,N), N <= M : member(this,Who,Q), seat(Q,M).
{ then(E) : offered(_,E) } = 1 :- deciding(_).
then(B) :- do(may_pay(_,_,_,B)), not deciding(_).
binds(payer,P) :- deciding(P).
decider(P) :- deciding(P).

need_ref(this,Who) :- do(name(Who,_,_)).
decider(P) :- do(name(Who,_,_)), member(this,Who,P).
{ binds(chosen(color),K) : color(K) } = 1 :- do(name(_,color,_)).
{ binds(chosen(land_type),S) : basic_land_type(S,_) } = 1 :- do(name(_,land_type,_)).
then(E) :- do(name(_,_,E)).

% CR 101.4: in turn order, from the active player.
need_ref(this,R) :- do(for_each(_,R,_)).
in_turn(N,P) :- do(for_each(_,R,_)), on(R,P), seat(P,N), not sits_out(P).
in_turn(N,O) :- do(for_each(_,R,_)), on(R,O), controller(O,P), seat(P,N).
then(for_each(each,R,E)) :- do(each(R,E)).
% CR 608.2f: what can happen to them all at the same time does.
at_once :- do(for_each(each,_,(damage(_,_,_); gain_life(_,_); lose_life(_,_); put_counters(_,_,_); create(_,_,_,_)))).
% CR 810.9d: a team's life total is set for one of its players.
{ sits_out(P); sits_out(Q) } = 1 :- do(for_each(_,R,set_life(each,_))), on(R,P), on(R,Q), teammate(P,Q), P < Q.

% CR 608.2h: the number of times is read once.
need_value(this,Q) :- do(repeat(Q,_)).
then(seq(E,repeat(N-1,E))) :- do(repeat(Q,E)), value(this,Q,N), N > 0.
oversized :- do(repeat(Q,_)), value(this,Q,N), N > most_at_once.

% CR 608.2e: each player chooses in turn, and then it all happens at once.
then(seq(forget(picked),seq(for_each(picker,Who,pick_one(Min,Max,R)),E))) :- do(pick(Who,Min,Max,R,E)).
need_ref(this,R) :- do(pick_one(_,_,R)).
need_value(this,(Min; Max)) :- do(pick_one(Min,Max,_)).
% CR 609.7a: of what is on the stack, only a spell can be chosen.
offer(picked,X) :- do(pick_one(_,_,R)), on(R,X), not marked(X,ability).
between(picked,A,B) :- do(pick_one(Min,Max,_)), value(this,Min,A), value(this,Max,B).
between(picked,A,cap) :- do(pick_one(Min,any,_)), value(this,Min,A).
% CR 609.7a: a source of damage may also be one that something on the stack or in force refers to, wherever it is.
elsewhere(F,O) :- do(pick_one(_,_,both(all(battlefield,F),all(stack,_)))), bound(H,_,O), zone(H,_),
    zone(O,(gone; graveyard; exile; hand; library)).
% Or one in the command zone.
elsewhere(F,O) :- do(pick_one(_,_,both(all(battlefield,F),all(stack,_)))), zone(O,command).
test(this,F,O) :- elsewhere(F,O).
offer(picked,O) :- elsewhere(F,O), matches(this,F,O).
decider(P) :- do(pick_one(_,_,_)), bound(this,picker,P).

% CR 608.2c: the cards that were not picked are set aside, since the instruction before them has a `result` of its own.
need_ref(this,only(result,non(is(picked)))) :- do(before_the_rest(_,_)).
binds(rest,X) :- on(only(result,non(is(picked))),X), do(before_the_rest(_,_)).
% So is one that was picked, but could not enter.
then(seq(E,seq(aside(move(both(rest,only(summoned,in(library))),Place)),forget(rest)))) :- do(before_the_rest(E,Place)).

% CR 701.22a, 701.25a: the cards that stay go back on top together, and so in any order.
sorts(Who,Q,bottom) :- do(scry(Who,Q)).
sorts(Who,Q,graveyard) :- do(surveil(Who,Q)).
then(for_each(looker,Who,seq(look(looker,Q),pick(looker,0,any,result,
    together(move(picked,Place),move(only(result,non(is(picked))),top)))))) :- sorts(Who,Q,Place).
then(for_each(looker,Who,seq(look(looker,Q),move(result,exile)))) :- do(exile_top(Who,Q)).
% CR 701.34a
then(pick(you,0,any,both(all(battlefield,has_counter(any)),only(players,has_counter(any))),one_more_of_each(picked))) :-
    do(proliferate).
% CR 701.19a
then(seq(heal(R),tap(R))) :- do(regenerate(R)).
