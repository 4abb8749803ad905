% Whether a Condition holds. Including this file brings in all the rest of text/.

#include "quantities.lp".
#include "mana_types.lp".
#include "caveats.lp".
#include "departed.lp".

%*! need_truth(C,Condition)
Input: `holds` is wanted.
*%
#defined need_truth/2.

need_truth(C,(A; B)) :- need_truth(C,and(A,B)).
need_truth(C,(A; B)) :- need_truth(C,or(A,B)).
need_ref(C,R) :- need_truth(C,some(R)).
need_ref(C,R) :- need_truth(C,none(R)).
need_value(C,(A; B)) :- need_truth(C,compare(A,_,B)).

holds(C,true) :- need_truth(C,true).
holds(C,and(A,B)) :- need_truth(C,and(A,B)), holds(C,A), holds(C,B).
holds(C,or(A,B)) :- need_truth(C,or(A,B)), holds(C,(A; B)).
holds(C,some(R)) :- need_truth(C,some(R)), member(C,R,_).
holds(C,none(R)) :- need_truth(C,none(R)), not member(C,R,_).
holds(C,during(S)) :- need_truth(C,during(S)), step(S).
holds(C,not_during(S)) :- need_truth(C,not_during(S)), not step(S).

% CR 107.1b: a comparison uses a negative number where an amount would use 0.
signed(C,greatest(S,R),N) :-
    value(C,greatest(S,R),0), member(C,R,O), stat(O,S,_), N = #max { V : member(C,R,X), stat(X,S,V) }.
comparand(C,Q,N) :- signed(C,Q,N).
comparand(C,Q,N) :- value(C,Q,N), not signed(C,Q,_).
gap(C,compare(A,Op,B),X-Y) :- need_truth(C,compare(A,Op,B)), comparand(C,A,X), comparand(C,B,Y).
holds(C,compare(A,lt,B)) :- gap(C,compare(A,lt,B),D), D < 0.
holds(C,compare(A,le,B)) :- gap(C,compare(A,le,B),D), D <= 0.
holds(C,compare(A,eq,B)) :- gap(C,compare(A,eq,B),0).
holds(C,compare(A,ne,B)) :- gap(C,compare(A,ne,B),D), D != 0.
holds(C,compare(A,ge,B)) :- gap(C,compare(A,ge,B),D), D >= 0.
holds(C,compare(A,gt,B)) :- gap(C,compare(A,gt,B),D), D > 0.
oversized :- need_truth(C,compare(A,_,B)), value(C,A,cap), value(C,B,cap).
