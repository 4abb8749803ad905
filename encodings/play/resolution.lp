% CR 608: what the top of the stack does as it resolves. Its context is `this`.

#include "targets.lp".

%*! resolving(O), intervening(Condition)
Input: the top of the stack, and its intervening "if".
*%
#defined resolving/1. #defined intervening/1.

% CR 608.2a, 603.4
need_truth(this,K) :- intervening(K).
fails("603.4") :- intervening(K), not holds(this,K), not chapter(K).
% CR 714.2b: a chapter's condition is about the counters as they were put.
chapter(K) :- intervening(K), K = compare(counters("lore",self),ge,_).
% CR 608.2b: illegal targets are left out, and with no legal one it does not resolve.
considered(X) :- bound(this,target(_),X).
keeps(N,X) :- bound(this,target(N),X), legal(N,X).
fails("608.2b") :- considered(_), not keeps(_,_).

spell(O) :- resolving(O), not marked(O,ability).
permanent_spell(O) :- spell(O), is(O,type(artifact; battle; creature; enchantment; planeswalker)).
% CR 608.3a, 608.3c
emit(enter(O,P,untapped,none,none),unit,1,"608.3a") :- permanent_spell(O), actor(P), not keeps(_,_).
emit(enter(O,P,untapped,none,and(attached_to(X),none)),unit,1,"608.3c") :- permanent_spell(O), actor(P), keeps(_,X).
% CR 608.2n, 608.3e: what is still on the stack afterwards goes to the graveyard, or ceases to exist.
finally(move(only(given(O),in(stack)),graveyard)) :- spell(O), not sent_away(O,_).
finally(end(given(O))) :- resolving(O), marked(O,ability).
% CR 715.3d, 720.3d: an Adventure that resolves is exiled, to be played as its other half. An Omen is shuffled in.
sent_away(O,seq(move(given(O),exile),until(forever,unlimited,rule(battlefield,true,Permission)))) :-
    spell(O), is(O,subtype("Adventure")), not fails(_),
    Permission = may_play(you,only(result,non(subtype("Adventure")))).
sent_away(O,move(given(O),shuffled)) :- spell(O), is(O,subtype("Omen")), not fails(_).
finally(Effect) :- sent_away(_,Effect).

#show fails/1.
#show keeps/2.
#show emit/4.
#show finally/1.
