% The numbers that one object or player has.

#include "../board.lp".

%*! need_stat(X,Stat), number(H,Name,N)
Input: a wanted number; and the `x` or `that` which a resolving effect remembers.
*%
#defined need_stat/2. #defined number/3.

% CR 208.3: a permanent that is not a creature has no power or toughness.
sizeless(O) :- need_stat(O,(power; toughness)), permanent(O), not is(O,type(creature)).
stat(O,power,N) :- need_stat(O,power), power(O,N), not sizeless(O).
stat(O,toughness,N) :- need_stat(O,toughness), toughness(O,N), not sizeless(O).
% CR 202.3e: X counts only on the stack, and for a spell that is being proposed.
stat(O,mana_value,N+Xs*X) :- need_stat(O,mana_value), printed_value(O,N,Xs), announced(O,X), not permanent(O).
stat(O,mana_value,N) :- need_stat(O,mana_value), printed_value(O,N,_), not announced(O,_).
stat(O,mana_value,N) :- need_stat(O,mana_value), printed_value(O,N,_), permanent(O).
stat(P,life,N) :- need_stat(P,life), life(P,N).
stat(P,hand_size,N) :-
    need_stat(P,hand_size), N = #sum { K,O : zone(O,hand), owner(O,P), copies(O,K), not vanishing(O);
                                       K,O : record(O,hand), owner(O,P), copies(O,K) }.
stat(P,library_size,N) :-
    need_stat(P,library_size), N = #sum { K,O : zone(O,library), owner(O,P), copies(O,K), not vanishing(O);
                                          K,O : record(O,library), owner(O,P), copies(O,K) }.
stat(P,graveyard_size,N) :-
    need_stat(P,graveyard_size), N = #sum { K,O : zone(O,graveyard), owner(O,P), copies(O,K), not vanishing(O);
                                            K,O : record(O,graveyard), owner(O,P), copies(O,K) }.
% From departed.lp.
#defined record/2.

counters_on(O,K,N) :- counters(O,K,N).
counters_on(P,K,N) :- player_counters(P,K,N).

known(O,F,N) :- fact(O,F,N).
known(P,F,N) :- player_fact(P,F,N).
% CR 716.2d: a Class starts at level 1.
known(O,level,1) :- is(O,subtype("Class")), not fact(O,level,_).

% CR 107.3a, 107.3m: X is what was announced, for the spell and for its abilities that apply as it enters.
x_given(C,N) :- home(C,H), number(H,x,N).
x_given(C,N) :- home(C,O), announced(O,N), event(enter(O,_,_,_,_)).
% CR 107.3g: anywhere else it is 0.
x_is(C,N) :- x_given(C,N).
x_is(C,0) :- home(C,_), not x_given(C,_).
#defined event/1.
