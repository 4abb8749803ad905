% CR 603.8: abilities that trigger on a state of the game, unless they are already on the stack.

#include "text/conditions.lp".

sentinel(e(O,I),and(K,If)) :- has(O,I,triggered(Z,If,state(K),_)), functions(O,Z).
need_truth(C,K) :- sentinel(C,K).
relies_on(C) :- sentinel(C,_).
raised(e(O,I)) :- sentinel(e(O,I),K), holds(e(O,I),K), not bound(_,origin,e(O,I)).

#show raised/1.
