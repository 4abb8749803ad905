% CR 613.1f: layer 6, abilities.

#include "layer.lp".
#include "../land_abilities.lp".
#include "../keyword_counters.lp".

% CR 122.1b: a keyword counter gives its keyword.
has(O,counter(K),static(anywhere,true,self,grant(keyword(Keyword)))) :- counters(O,K,_), keyword_counter(K,Keyword).
% CR 613.7c: it is as old as the last of its kind that was put, or else as its object.
dated(e(O,counter(K)),T) :- marked(O,stamped(T,K)), pending(e(O,counter(K))).

in_layer(E,grant(A)) :- part(E,grant(A)).
% Most keywords are simply had or not had. CR 702.164b: each instance of toxic counts.
cumulative(keyword(toxic(N))) :- part(_,grant(keyword(toxic(N)))).
plain(keyword(K)) :- part(_,grant(keyword(K))), not cumulative(keyword(K)).
adds(E,O,A) :- part(E,grant(A)), affects(E,O), plain(A).
adds(E,O,ability(E,A)) :- part(E,grant(A)), affects(E,O), not plain(A).
% A static ability that arrives here may itself belong to this layer, so the effects must go one at a time.
entangled(E,E) :- adds(E,_,ability(E,static(_,_,_,_))).

%*! lends(O,Ability)
Input: an activated ability that O has so far. It is given only where something borrows.
*%
#defined lends/2.
% CR 305.6: with those of its land types.
lends(O,A) :- has(O,land(_),A).
mana_source(O) :- part(_,borrow(_)), zone(O,_).
in_layer(E,borrow(R)) :- part(E,borrow(R)).
need_ref(E,R) :- part(E,borrow(R)).
lender(E,X) :- part(E,borrow(R)), member(E,R,X).
adds(E,O,ability(E,A)) :- affects(E,O), lender(E,X), lends(X,A), not rationed(A).
% CR 602.5c: a limit on its use is for that one card's ability, so like abilities of two cards stay apart.
rationed(A) :- lends(_,A), A = activated(_,_,(once; once_each_turn; and(_,_)),_).
adds(E,O,ability(E,activated(Z,Cost,and(Limit,lent_by(X)),Effect))) :-
    affects(E,O), lender(E,X), lends(X,A), rationed(A), A = activated(Z,Cost,Limit,Effect).
% CR 613.8a: what it gives depends on any effect that changes the lenders' activated abilities.
feeds(F,E) :- lender(E,X), changes(F,X,(abilities; ability(_,activated(_,_,_,_)))), E != F.
entangled(E,F) :- feeds(F,E).
#show feeds/2.

in_layer(E,lose(K)) :- part(E,lose(K)).
removes(E,O,keyword(K)) :- part(E,lose(K)), affects(E,O).
% CR 702.11e
removes(E,O,keyword(hexproof_from(F))) :- part(E,lose(hexproof)), affects(E,O), could_have(O,keyword(hexproof_from(F))).

in_layer(E,lose_abilities) :- part(E,lose_abilities).
wipes(E,O) :- part(E,lose_abilities), affects(E,O).
removes(E,O,abilities) :- wipes(E,O).
removes(E,O,keyword(K)) :- wipes(E,O), could_have(O,keyword(K)).
removes(E,O,ability(F,A)) :- wipes(E,O), adds(F,O,ability(F,A)).
adds(E,O,blanked) :- wipes(E,O).
