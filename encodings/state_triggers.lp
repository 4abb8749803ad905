% CR 603.8: abilities that trigger on a state of the game, unless they are already on the stack.

#include "text/conditions.lp".

sentinel(e(O,I),and(K,If)) :- has(O,I,triggered(Z,If,state(K),_)), functions(O,Z).
need_truth(C,K) :- sentinel(C,K).
relies_on(C) :- sentinel(C,_).
raised(e(O,I)) :- sentinel(e(O,I),K), holds(e(O,I),K), not bound(_,origin,e(O,I)).

% CR 603.2d
echo(e(O,I),K,F) :- has(O,I,rule(Z,K,extra_trigger(F,any))), functions(O,Z).
need_truth(R,K) :- echo(R,K,_).
test(R,F,O) :- echo(R,_,F), sentinel(e(O,_),_).
again(e(O,I),R) :- raised(e(O,I)), echo(R,K,F), holds(R,K), matches(R,F,O).

#show raised/1.
#show again/2.
