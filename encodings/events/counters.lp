% counters(Putter,Recipient,Cause) and remove_counters(X) (CR 122). The parts are counters(Kind).

#include "../keyword_counters.lp".

counted(X) :- event(counters(_,X,_); remove_counters(X)).
topic(counters) :- counted(_).
affected(X) :- counted(X).
party(X) :- counted(X).
role(it,X) :- counted(X).
role(that_player,P) :- counted(P), player(P).
role(that_player,P) :- counted(O), controller(O,P).

puts(P,X,Cause) :- event(counters(P,X,Cause)).
% CR 122.6, 122.6a: counters that a permanent enters with are put on it, by its controller.
puts(P,O,effect) :- event(enter(O,P,_,_,_)), part(counters(_)).
topic(counters) :- puts(_,_,_).

% CR 614.16: "if an effect would" leaves out costs and combat damage, until a replacement effect has had a hand in it.
shaped(counters(A,B,K,Cause)) :- pattern(counters(A,B,K,Cause)), puts(_,_,By), Cause = (any; By).
becomes(R,A,none,counters(P,X,effect)) :- doing(R,A,amount(_)), event(counters(P,X,_)).
asks(counters(A,B,K,C),A,P; counters(A,B,K,C),B,X) :- pattern(counters(A,B,K,C)), puts(P,X,_).
picks_parts(counters(A,B,K,Cause)) :- shaped(counters(A,B,K,Cause)).
picked_part(C,counters(A,B,K,Cause),counters(Kind)) :-
    watch(C,counters(A,B,K,Cause)), part(counters(Kind)), K = (any; Kind).

% CR 603.10: a trigger on removing them sees what is left.
shaped(remove_counters(F,K)) :- pattern(remove_counters(F,K)), event(remove_counters(_)), part(counters(K)).
asks(remove_counters(F,K),F,X) :- pattern(remove_counters(F,K)), event(remove_counters(X)).

% CR 810.10c: poison counters that one player can't get, their team can't.
poison_ban(R,K,F) :- prohibition(R,K,counters(_,F,("poison"; any),_)), part(counters("poison")).
test(R,F,Q) :- poison_ban(R,_,F), event(counters(_,P,_)), teammate(P,Q).
barred(counters("poison"),R) :- poison_ban(R,K,F), holds(R,K), event(counters(_,P,_)), teammate(P,Q), matches(R,F,Q).

change(X,counters(K),part(counters(K))) :- event(counters(_,X,_)), part(counters(K)).
% CR 613.7c: only the timestamp of a keyword counter can matter.
stamps(O,K) :- event(counters(_,O,_)), part(counters(K)), keyword_counter(K,_).
change(X,counters(K),minus(0,part(counters(K)))) :- event(remove_counters(X)), part(counters(K)).

% For entering and for other changes of zone.
need_amount(R,Q) :- does(R,_,with_counters(_,Q)).
gives(R,A,X,counters(K),Q,whole) :- doing(R,A,with_counters(K,Q)), option(R,A,X).
carries(O,counters(K),part(counters(K))) :- moves(O,_), part(counters(K)).
