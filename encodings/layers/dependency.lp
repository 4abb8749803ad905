% CR 613.8: which effect of a layer applies next.

%*! waiting(E,Timestamp), defining(E)
Input: the effects not yet applied, and which are characteristic-defining.
*%
#defined waiting/2. #defined defining/1.
%*! now(E,O), tried(F), after(F,E,O), moves(F,E)
Input: E would affect O now, and would if F were applied first. F changes who controls E's source, or what E gives.
*%
#defined now/2. #defined tried/1. #defined after/3. #defined moves/2.

% CR 613.8a. An effect that changes what it would itself affect is a loop of one, and so waits for nothing.
depends(E,F) :- tried(F), now(E,O), not after(F,E,O).
depends(E,F) :- after(F,E,O), not now(E,O).
depends(E,F) :- moves(F,E).

% CR 613.8b: an effect waits for those that it depends on, unless they are in a loop with it.
reaches(E,F) :- depends(E,F).
reaches(E,G) :- reaches(E,F), depends(F,G).
held_back(E) :- depends(E,F), not reaches(F,E).

% CR 613.3, 613.7: characteristic-defining abilities never wait, and are done before any other effect is next.
ready(E,(0,T,E)) :- waiting(E,T), defining(E).
ready(E,(1,T,E)) :- waiting(E,T), not held_back(E).
next(E) :- ready(E,Rank), Rank <= Other : ready(_,Other).

#show next/1.
