% CR 118.3: a quick proof that a cost cannot be paid, which also says what is missing.

#include "sources.lp".

% `short` names the sets of symbols for which even the best use of every source falls short.
symbol_bit(w,1; u,2; b,4; r,8; g,16; c,32; snow,64).
subset(G) :- G = 1..127, need(cost,S,_) : symbol_bit(S,B), G & B != 0.
in_group(G,S) :- subset(G), symbol_bit(S,B), G & B != 0.
in_group(all,S) :- need(cost,S,_).
tight(G) :- in_group(G,_).
helps(G,K) :- in_group(G,S), pays(K,S), allowed(K,cost).
helps(all,K) :- kind(K).
gain(G,A,N) :- tight(G), way(A,W), N = #sum { M,K : makes(A,W,K,M), helps(G,K); -M,S : takes(A,W,S,M), G = all }.
%*! owner(A,Source), uses(Source,N)
Input: the actions of one source are done at most N times in all.
*%
#defined owner/2. #defined uses/2.
best(G,Source,N) :- tight(G), uses(Source,_), N = #max { 0; M : gain(G,A,M), owner(A,Source) }.
reach(G,N) :- tight(G),
    N = #sum { M*U,source(Source) : best(G,Source,M), uses(Source,U); M,pool(K) : pooled(K,M), helps(G,K) }.
demand(G,N) :- tight(G), N = #sum { M,S : need(cost,S,M), in_group(G,S) }.
short(G,Need,Have) :- demand(G,Need), reach(G,Have), Have < Need.
missing(G,S) :- short(G,_,_), in_group(G,S).

#show short/3.
#show missing/2.
