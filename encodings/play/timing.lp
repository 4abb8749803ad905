% When a player may act, and which effects forbid it.

#include "../text/patterns.lp".
#include "../events/actions.lp".

%*! actor(P)
Input: the player who wants to act.
*%
#defined actor/1.

% CR 307.1, 505.6a: "as a sorcery".
not_now(not_their_turn) :- actor(P), not active(P).
not_now(not_main_phase) :- not step(main1), not step(main2).
not_now(stack_not_empty) :- zone(_,stack).
% CR 702.61a
split_second :- zone(O,stack), is(O,keyword(split_second)).

% CR 604.1: the effects on the rules that are in force. Only the kinds that a question names as `wanted_rule` are read.
#defined wanted_rule/1.
stated_rule(e(O,I),K,Rule) :- has(O,I,rule(Z,K,Rule)), functions(O,Z).
need_truth(R,K) :- stated_rule(R,K,Rule), wanted_rule(Rule).
in_force(R,Rule) :- stated_rule(R,K,Rule), holds(R,K).
relies_on(R) :- stated_rule(R,_,Rule), wanted_rule(Rule).
reported(Caveat) :- unread_touches(_,Caveat).
