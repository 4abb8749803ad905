% CR 613.4: layer 7, power and toughness.

#include "layer.lp".

%*! size_counter(Kind,Power,Toughness)
Input: what a kind of counter such as +1/+1 spells out.
*%
#defined size_counter/3.

setting(E,power,Q) :- part(E,set_power(Q)).
setting(E,toughness,Q) :- part(E,set_toughness(Q)).
boosting(E,power,P; E,toughness,T) :- part(E,boost(P,T)).
sizing(E,Q) :- setting(E,_,Q).
sizing(E,Q) :- boosting(E,_,Q).
in_layer(E,size) :- sizing(E,_).
in_layer(E,switch) :- part(E,switch).

% Nothing says whether an effect varies once its ability is gone (CR 613.6), so it is taken to.
varies(E) :- sizing(E,_), not continuous(E,_,_,_).
need_value(E,Q) :- sizing(E,Q), not varies(E).
in_view(on(E,O)) :- varies(E), zone(O,(battlefield; entering)).
need_value(on(E,O),Q) :- sizing(E,Q), in_view(on(E,O)).
worth(E,O,Q,N) :- affects(E,O), value((E; on(E,O)),Q,N).

resized(O) :- affects(_,O).
% CR 608.2h: last known information has its counters in it already.
resized(O) :- bonus(O,_,_,_,_), not zone(O,gone).
printed(O,power,N) :- resized(O), power(O,N).
printed(O,toughness,N) :- resized(O), toughness(O,N).

% CR 613.4a, 613.4b: the last effect that sets it.
set(O,S,Rank,N) :- setting(E,S,Q), worth(E,O,Q,N), rank(E,Rank).
base(O,S,N) :- set(O,S,Rank,N), Rank >= Other : set(O,S,Other,_).
base(O,S,N) :- printed(O,S,N), not set(O,S,_,_).
% CR 613.4c, 122.1a
bonus(O,S,E,Q,N) :- boosting(E,S,Q), worth(E,O,Q,N).
bonus(O,power,counter,K,N*P; O,toughness,counter,K,N*T) :- counters(O,K,N), size_counter(K,P,T).
% CR 122.1j
bonus(O,power,hone,A,N) :- counters(A,"hone",N), is(A,subtype("Equipment")), wears(O,A).
modified(O,S,N+M) :- base(O,S,N), M = #sum { B,E,Q : bonus(O,S,E,Q,B) }.
% CR 613.4d
switched(O) :- resized(O), N = #count { E : part(E,switch), affects(E,O) }, N\2 = 1.
size(O,P,T) :- modified(O,power,P), modified(O,toughness,T), not switched(O).
size(O,T,P) :- modified(O,power,P), modified(O,toughness,T), switched(O).

#show size/3.
