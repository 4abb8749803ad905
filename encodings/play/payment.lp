% CR 601.2g, 605.3a: which mana abilities to activate for a cost. The answer sets that are minimal in `activates`
% are the payments with no activation to spare.

#include "sources.lp".

{ activates(A,1..N) } :- action(A,N).
:- activates(A,I), I > 1, not activates(A,I-1).
{ chooses(A,I,W) : way(A,W) } = 1 :- activates(A,I).
% Which copy does what is of no interest, so they go in the order of their ways.
:- chooses(A,I,W), chooses(A,I+1,V), V < W.
#heuristic activates(A,I). [1,false]
% If every activation is forced, clasp has nothing to minimise and lists each flow of the mana. This atom is never forced.
{ spare }.
#heuristic spare. [1,false]
% CR 118.3, 118.10
:- stock(R,N), #sum { M,A,I : activates(A,I), consumes(A,R,M) } > N.

% Mana flows from providers to sinks. The pool and all abilities that take no mana are the one provider `free`.
costly(A) :- takes(A,_,_,_).
node(A,I,at(A,I)) :- action(A,N), I = 1..N, costly(A).
node(A,I,free) :- action(A,N), I = 1..N, not costly(A).
provides(free,K) :- pooled(K,_).
provides(P,K) :- node(A,_,P), makes(A,_,K,_).
wants(cost,cost,S,N) :- need(cost,S,N), S != generic.
% Generic mana is whatever is left, unless some mana may not be spent on this (CR 106.6).
wants(cost,cost,generic,N) :- need(cost,generic,N), kind(K), not allowed(K,cost).
wants(at(A,I),A,S,N) :- node(A,I,at(A,I)), takes(A,_,S,N).
{ flows(P,K,Sink,S,1..N) } :- provides(P,K), wants(Sink,Use,S,N), pays(K,S), allowed(K,Use).
:- wants(cost,_,S,N), not #count { P,K,J : flows(P,K,cost,S,J) } = N.
:- wants(at(A,I),A,S,_), not #sum { 1,P,K,J : flows(P,K,at(A,I),S,J); -N,W : chooses(A,I,W), takes(A,W,S,N) } = 0.
:- provides(P,K), #sum { 1,Sink,S,J : flows(P,K,Sink,S,J); -N : pooled(K,N), P = free;
    -N,A,I,W : chooses(A,I,W), makes(A,W,K,N), node(A,I,P) } > 0.
% CR 602.2b: an ability is paid for before it makes its mana.
#edge (P,Sink) : flows(P,_,Sink,_,_), P != free.

% CR 107.4b: there is enough in all. An activation counts at its best until its way is chosen, which prunes early.
gain(A,W,N) :- way(A,W), N = #sum { M,K : makes(A,W,K,M); -M,S : takes(A,W,S,M) }.
top_gain(A,N) :- action(A,_), N = #max { M : gain(A,_,M) }.
:- #sum { N,A,I : activates(A,I), top_gain(A,N); M-N,A,I,W : chooses(A,I,W), gain(A,W,M), top_gain(A,N);
    N,K : pooled(K,N); -N,cost,S : need(cost,S,N) } < 0.

#show activates/2.
#show chooses/3.
