% The value of a Quantity.

#include "filters.lp".
#include "numbers.lp".

%*! need_value(C,Q), need_amount(C,Q)
Input: `value` is wanted here, where it stops at `cap`; or Q is the amount of an event, and must be exact at any size.
For an amount only the leaves are read here. They are shown as `leaf`, and the arithmetic is left to the caller.
*%
#defined need_value/2. #defined need_amount/2.

operation(Q,A,B) :- need_amount(_,Q), Q = (plus(A,B); minus(A,B); times(A,B); min(A,B); max(A,B)).
operation(Q,A,A) :- need_amount(_,Q), Q = (half_up(A); half_down(A)).
need_amount(C,(A; B)) :- need_amount(C,Q), operation(Q,A,B).
% An amount may also name `that` and tally(X,Key), which the caller reads.
need_leaf(C,x) :- need_amount(C,x).
need_leaf(C,starting_life) :- need_amount(C,starting_life).
need_leaf(C,count(R)) :- need_amount(C,count(R)).
need_leaf(C,total(S,R)) :- need_amount(C,total(S,R)).
need_leaf(C,greatest(S,R)) :- need_amount(C,greatest(S,R)).
need_leaf(C,counters(K,R)) :- need_amount(C,counters(K,R)).
need_leaf(C,most(R,F)) :- need_amount(C,most(R,F)).
need_leaf(C,distinct(A,R)) :- need_amount(C,distinct(A,R)).
need_leaf(C,devotion(T)) :- need_amount(C,devotion(T)).
need_leaf(C,fact(F,R)) :- need_amount(C,fact(F,R)).
need_value(C,Q) :- need_leaf(C,Q).
leaf(C,Q,N) :- need_leaf(C,Q), value(C,Q,N).
% A leaf that reached the cap is the sum of these tallies.
addend(C,count(R),X,copies) :- leaf(C,count(R),cap), member(C,R,X).
addend(C,total(life,R),P,life) :- leaf(C,total(life,R),cap), member(C,R,P).
addend(C,counters(K,R),X,counters(L)) :- leaf(C,counters(K,R),cap), member(C,R,X), counters_on(X,L,_), K = (L; any).
addend(C,fact(F,R),X,fact(F)) :- leaf(C,fact(F,R),cap), member(C,R,X).

% What each leaf looks at.
looks_at(C,count(R),R) :- need_value(C,count(R)).
looks_at(C,total(S,R),R) :- need_value(C,total(S,R)).
looks_at(C,greatest(S,R),R) :- need_value(C,greatest(S,R)).
looks_at(C,counters(K,R),R) :- need_value(C,counters(K,R)).
looks_at(C,distinct(A,R),R) :- need_value(C,distinct(A,R)).
looks_at(C,fact(F,R),R) :- need_value(C,fact(F,R)).
looks_at(C,most(R,F),(R; all(battlefield,F))) :- need_value(C,most(R,F)).
need_ref(C,R) :- looks_at(C,_,R).
need_types(C,T) :- need_value(C,devotion(T)).
wanted_stat(C,S,R) :- need_value(C,total(S,R)).
wanted_stat(C,S,R) :- need_value(C,greatest(S,R)).
wanted_stat(C,power,R) :- need_value(C,distinct(powers,R)).
need_stat(X,S) :- wanted_stat(C,S,R), within(C,R,X).
% Everything that a Ref could mean, whatever its filters say.
within(C,R,X) :- refers(C,R,X).
within(C,all(Z,F),O) :- need_ref(C,all(Z,F)), test(C,F,O), zone(O,Z).
within(C,only(R,F),X) :- need_ref(C,only(R,F)), refers(C,R,X).
within(C,both(A,B),X) :- need_ref(C,both(A,B)), within(C,(A; B),X).

weight(O,N) :- copies(O,N).
weight(P,1) :- player(P).
weight(P,1) :- departed(P).
% In a sum, X counts once for each copy that it stands for. But an object's own numbers are those of one copy.
totals(C,R) :- need_value(C,(total(_,R); counters(_,R))).
multiple(C,R,X,K) :- totals(C,R), member(C,R,X), weight(X,K), R != self, R != affected.
multiple(C,R,X,1) :- totals(C,R), member(C,R,X), R = (self; affected).

read(C,N,N) :- need_value(C,N), N <= cap.
read(C,x,N) :- need_value(C,x), x_is(C,N).
read(C,that,N) :- need_value(C,that), home(C,H), number(H,that,N).
read(C,starting_life,N) :- need_value(C,starting_life), starting_life(N).
read(C,count(R),N) :- need_value(C,count(R)), N = #sum { K,X : member(C,R,X), weight(X,K), not early(R,X) }.
% CR 614.12: a permanent that has yet to enter is not counted among those on the battlefield.
early(all(battlefield,F),O) :- marked(O,arriving), need_value(_,count(all(battlefield,F))).
read(C,total(S,R),N) :- need_value(C,total(S,R)), N = #sum { V*K,X : multiple(C,R,X,K), stat(X,S,V) }.
read(C,greatest(S,R),N) :- need_value(C,greatest(S,R)), N = #max { 0; V : member(C,R,X), stat(X,S,V) }.
read(C,counters(K,R),N) :- need_value(C,counters(K,R)),
    N = #sum { V*W,X,L : multiple(C,R,X,W), counters_on(X,L,V), K = (L; any);
               V,P,"poison" : team_counters(C,K,R,P,V) }.
% CR 810.10a: a player has their team's poison counters.
team_counters(C,"poison",R,Q,N) :-
    need_value(C,counters("poison",R)), member(C,R,P), teammate(P,Q), player_counters(Q,"poison",N).
read(C,fact(F,R),N) :- need_value(C,fact(F,R)), N = #sum { V,X : member(C,R,X), known(X,F,V) }.
held(C,most(R,F),N) :- need_value(C,most(R,F)), member(C,R,P),
    N = #sum { K,O : member(C,all(battlefield,F),O), controller(O,P), copies(O,K) }.
read(C,most(R,F),N) :- need_value(C,most(R,F)), N = #max { 0; V : held(C,most(R,F),V) }.
read(C,distinct(A,R),N) :- need_value(C,distinct(A,R)), N = #count { V : variety(C,distinct(A,R),V) }.
variety(C,distinct(colors,R),K) :- need_value(C,distinct(colors,R)), member(C,R,O), is(O,color(K)).
variety(C,distinct(card_types,R),T) :- need_value(C,distinct(card_types,R)), member(C,R,O), is(O,type(T)).
variety(C,distinct(names,R),N) :- need_value(C,distinct(names,R)), member(C,R,O), name(O,N).
variety(C,distinct(powers,R),N) :- need_value(C,distinct(powers,R)), member(C,R,O), stat(O,power,N).
variety(C,distinct(basic_land_types,R),S) :-
    need_value(C,distinct(basic_land_types,R)), member(C,R,O), is(O,subtype(S)), basic_land_type(S,_).
% CR 700.5, 614.12: a permanent that has yet to enter adds nothing to it.
% CR 700.5a: it is counted before any ability is lost.
#defined printed_keyword/2.
read(C,devotion(T),N) :- need_value(C,devotion(T)), you(C,P),
    N = #sum { K,O,I : pip(O,I,Color), types(C,T,Color), zone(O,battlefield), controller(O,P), copies(O,K),
                       not marked(O,arriving);
               K,O : printed_keyword(O,more_devotion), zone(O,battlefield), controller(O,P), copies(O,K) }.

need_value(C,(A; B)) :- need_value(C,(plus(A,B); minus(A,B); times(A,B); max(A,B))).
need_value(C,A) :- need_value(C,(half_up(A); half_down(A))).
raw(C,Q,N) :- read(C,Q,N).
raw(C,plus(A,B),X+Y) :- need_value(C,plus(A,B)), value(C,A,X), value(C,B,Y).
raw(C,minus(A,B),X-Y) :- need_value(C,minus(A,B)), value(C,A,X), value(C,B,Y).
raw(C,times(A,B),X*Y) :- need_value(C,times(A,B)), value(C,A,X), value(C,B,Y).
raw(C,max(A,B),(X+Y+|X-Y|)/2) :- need_value(C,max(A,B)), value(C,A,X), value(C,B,Y).
raw(C,half_up(A),(X+1)/2) :- need_value(C,half_up(A)), value(C,A,X).
raw(C,half_down(A),X/2) :- need_value(C,half_down(A)), value(C,A,X).
value(C,Q,(|N+cap|-|N-cap|)/2) :- raw(C,Q,N).

% A number at the cap stands for any greater one. These would give a wrong result from it, or wrap.
oversized :- need_value(C,minus(A,B)), value(C,(A; B),cap).
oversized :- need_value(C,(half_up(A); half_down(A))), value(C,A,cap).
oversized :- need_value(C,times(A,B)), value(C,A,X), value(C,B,Y), |X| > 500*cap/(|Y|+1).
oversized :- need_value(C,total(S,R)), multiple(C,R,X,K), stat(X,S,V), |V| > 50*cap/K.
oversized :- need_value(C,counters(K,R)), multiple(C,R,X,W), counters_on(X,L,V), K = (L; any), V > 50*cap/W.
oversized :- addend(C,counters(_,R),X,_), multiple(C,R,X,W), W > 1.

#show leaf/3.
#show addend/4.
#show oversized/0.
