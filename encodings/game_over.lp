% CR 104: whether the game is over.

#include "board.lp".

% CR 104.2a, 104.2c: the last side left wins.
winner(T) :- side(_,T), T = U : side(_,U).
% CR 104.4a
drawn :- not player(_).

#show winner/1.
#show drawn/0.
