% damage(Source,Recipient,Kind): damage is dealt (CR 120). Kind is `combat` or `noncombat`.

#include "prevention.lp".

topic(damage) :- event(damage(_,_,_)).
affected(X) :- event(damage(_,X,_)).
party(S; X) :- event(damage(S,X,_)).
role(event_source,S; it,X) :- event(damage(S,X,_)).
role(that_player,P) :- event(damage(_,P,_)), player(P).
role(that_player,P) :- event(damage(_,O,_)), controller(O,P).
% CR 120.2a: each of several like sources deals its own damage.
single_out(S) :- event(damage(S,_,_)), zone(S,battlefield), copies(S,N), N > 1.
% CR 614.9, 615.7: and each of several like recipients has its own damage to pass on, or to wear a shield down with.
single_out(O) :- event(damage(_,O,_)), copies(O,N), N > 1, doing(_,_,(redirect(_); shield)).

% CR 510.1: whatever deals combat damage, or is dealt it as a creature, is attacking or blocking.
fights(S) :- event(damage(S,_,combat)).
fights(O) :- event(damage(_,O,combat)), is(O,type(creature)).
in_combat(O,attacking) :- fights(O), controller(O,P), active(P).
in_combat(O,blocking) :- fights(O), controller(O,P), not active(P).
% CR 506.4, 511.3: and stays so until a later step.
mark(O,in_combat(Role)) :- fights(O), in_combat(O,Role).
% CR 725.2, 726.2: abilities that no object has are not followed.
reported(unread(inherent("The monarch"),effect)) :- event(damage(_,P,combat)), player_fact(P,monarch,N), N > 0.
reported(unread(inherent("The initiative"),effect)) :- event(damage(_,P,combat)), player_fact(P,initiative,N), N > 0.

shaped(damage(A,B,K)) :- pattern(damage(A,B,K)), event(damage(_,_,Kind)), K = (any; Kind).
asks(damage(A,B,K),A,S; damage(A,B,K),B,X) :- pattern(damage(A,B,K)), event(damage(S,X,_)).

% CR 120.1: only these can be dealt damage.
damageable(P) :- player(P).
damageable(O) :- zone(O,battlefield), is(O,type(creature; planeswalker; battle)).
barred(unit,rule("120.1")) :- event(damage(_,X,_)), not damageable(X).

% CR 614.9: redirection does nothing unless the new recipient can be dealt damage.
need_ref(R,To) :- does(R,_,redirect(To)).
chooses_inside(R,A) :- does(R,A,redirect(_)).
choice(R,A,X) :- does(R,A,redirect(To)), member(R,To,X), damageable(X).
becomes(R,A,X,damage(S,X,K)) :- doing(R,A,redirect(_)), option(R,A,X), event(damage(S,_,K)).

% CR 120.4, 616.1: simultaneous damage is one event, so an effect on all of it, from any source, is chosen once for
% each recipient. The rulings on redirection make it once for all that one player chooses for.
takes_whole(R) :- candidate(R,_,damage(any,_,_),_), doing(R,_,(redirect(_); instead(_); prevent(that))).
sweeps(R,X) :- takes_whole(R), affected(X).
sweeps(R,P) :- takes_whole(R), doing(R,_,redirect(_)), role(that_player,P).

% CR 120.3, 120.4c: the results, each an event that can be replaced in its turn.
% CR 614.16: counters from combat damage are put by no effect.
cause(combat,rule; noncombat,effect).
dealer(P,Cause) :- event(damage(S,_,K)), controller(S,P), cause(K,Cause).
source_has(Keyword) :- event(damage(S,_,_)), is(S,keyword(Keyword)).
inspects(X,(type(creature; planeswalker; battle); card_types)) :- event(damage(_,X,_)).
inspects(S,keyword(lifelink; infect; wither; deathtouch)) :- event(damage(S,_,_)).
inspects(S,keyword(toxic(N))) :- event(damage(S,_,combat)), doubt(S,keyword(toxic(N)),_).
inspects(X,keyword(protection(F))) :- event(damage(_,X,_)), doubt(X,keyword(protection(F)),_).
% CR 120.3a, 120.3b
follows(lose_life(P,damage),unit,that) :- event(damage(_,P,_)), player(P), not source_has(infect).
follows(counters(D,P,Cause),counters("poison"),that) :-
    event(damage(_,P,_)), player(P), source_has(infect), dealer(D,Cause).
% CR 120.3c, 120.3h
follows(remove_counters(O),counters("loyalty"),that) :- event(damage(_,O,_)), is(O,type(planeswalker)).
follows(remove_counters(O),counters("defense"),that) :- event(damage(_,O,_)), is(O,type(battle)).
% CR 120.3d, 120.3e
withers :- source_has(wither; infect).
follows(counters(D,O,Cause),counters("-1/-1"),that) :-
    event(damage(_,O,_)), is(O,type(creature)), withers, dealer(D,Cause).
change(O,damage,that) :- event(damage(_,O,_)), is(O,type(creature)), not withers.
% CR 120.3f, 702.15e: one gain for each source. It counts before an effect asks how low life would go (120.4d).
follows(gain_life(D,S),unit,times(that,tally(X,copies))) :- event(damage(S,X,_)), source_has(lifelink), dealer(D,_).
follows_first(gain_life(D,S)) :- event(damage(S,_,_)), source_has(lifelink), dealer(D,_).
% CR 120.3g
follows(counters(D,P,rule),counters("poison"),N) :-
    event(damage(_,P,combat)), player(P), source_has(toxic(N)), dealer(D,_).
% CR 702.2b
mark(O,deathtouched) :- event(damage(_,O,_)), is(O,type(creature)), source_has(deathtouch).
% For "dealt damage by ... this turn".
mark(X,damaged_by(S; D)) :- event(damage(S,X,_)), dealer(D,_).
% CR 903.10a: it is counted by card, whatever zones that has been through. Objects are numbered card*1000 + generation.
change(P,fact(commander_damage(S/1000)),that) :- event(damage(S,P,combat)), player(P), marked(S,commander).
