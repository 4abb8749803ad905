% Whether a Pattern fits the event at hand. Replacement effects, "can't" effects and triggers all ask here.

#include "conditions.lp".

%*! event(E), part(Key)
Input: one event, without its amounts. It has a positive amount of each part: `unit`, or types of mana, kinds of
token, or counters(Kind).
*%
#defined event/1. #defined part/1.
%*! watch(C,Pattern)
Input: `sees` is wanted.
*%
#defined watch/2.
%*! shaped(P), asks(P,Filter,X), picks_parts(P), picked_part(C,P,Key), topic(Topic), party(X)
From events/: P is about this kind of event, and fits if each X matches its Filter. P may be about some parts only.
The event belongs to that topic, and involves X.
*%
#defined shaped/1. #defined asks/3. #defined picks_parts/1. #defined picked_part/3. #defined topic/1. #defined party/1.

wraps(Outer,P) :- pattern(Outer), Outer = (amount(_,_,P); once(P); once_each_turn(P); once_per_recipient(P)).
wraps(either(A,B),(A; B)) :- pattern(either(A,B)).
pattern(P) :- watch(_,P).
watch(C,P) :- watch(C,Outer), wraps(Outer,P).
shaped(Outer) :- wraps(Outer,P), shaped(P).

test(C,F,X) :- watch(C,P), shaped(P), asks(P,F,X).
fitting(C,P) :- watch(C,P), shaped(P), not wraps(P,_), matches(C,F,X) : asks(P,F,X).
covers(C,P,K) :- fitting(C,P), part(K), not picks_parts(P).
covers(C,P,K) :- fitting(C,P), picked_part(C,P,K).
covers(C,Outer,K) :- watch(C,Outer), wraps(Outer,P), covers(C,P,K).
sees(C,P) :- covers(C,P,_).

% Amounts are not known here, so a test on one is handed back as a guard.
need_amount(C,Q) :- watch(C,amount(_,Q,P)), shaped(P).
guard(C,compare(that,Op,Q)) :- sees(C,amount(Op,Q,_)).

about(Topic,X) :- topic(Topic), party(X).
