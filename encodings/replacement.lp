% CR 614, 616: one step of replacement. Which effects apply to the event, who chooses, and what each would make of it.
% This file knows no kind of event. Those are in events/.
%
% Amounts stay outside. Wherever one matters, a term over `that` (the amount) and tally(X,Key) says what to work out.

#include "text/patterns.lp".
#include "text/alternatives.lp".

%*! affected(X), tier(R,N), excluded(R), chooses_inside(R,A), choice(R,A,X)
From events/: whom or what the event affects; the place of R in 616.1b to 616.1d; R cannot apply after all;
alternative A of R has a choice of its own, and X is one answer to it.
*%
#defined affected/1. #defined tier/2. #defined excluded/1. #defined chooses_inside/2. #defined choice/3.

candidate(e(O,I),K,P,M) :- has(O,I,replace(Z,K,P,M)), functions(O,Z).
watch(R,P) :- candidate(R,_,P,_).
need_truth(R,K) :- candidate(R,K,P,_), shaped(P).
modification(R,M) :- candidate(R,_,P,M), shaped(P).

% CR 614.17, 614.17c: what can't happen is dropped before any effect sees it.
prohibition(e(O,I),K,P) :- has(O,I,rule(Z,K,cant(P))), functions(O,Z).
watch(R,P) :- prohibition(R,_,P).
need_truth(R,K) :- prohibition(R,K,P), shaped(P).
barred(Key,R) :- prohibition(R,K,P), holds(R,K), covers(R,P,Key).

% CR 614.1, 614.4, 616.1f, 616.2: applicability is judged afresh on the event as it now is.
concerns(R,Key) :- candidate(R,K,P,_), holds(R,K), covers(R,P,Key), not excluded(R).
applies(R) :- option(R,_,_).
% CR 614.5: an effect gets one chance at an event and at the events that replace it, unless it is `renewed`.
% The caller keeps the list of those that have had theirs.
#defined renewed/1.

% CR 616.1a to 616.1e: an effect waits for any of an earlier tier. Self-replacement (616.1a) is settled as the spell
% resolves, before there is an event.
guard(R,after(S)) :- applies(R), tier(S,N), applies(S), N < M : tier(R,M).

% CR 616.1: the affected player chooses, or the affected object's controller, or else its owner.
chooser(P) :- affected(P), player(P).
chooser(P) :- affected(O), controller(O,P).
% CR 101.4: the events of one moment are taken in the turn order of their choosers.
precedence(N) :- chooser(P), seat(P,N).
% CR 109.5: a "may" inside an effect is up to its controller.
decider(R,P) :- applies(R), you(R,P), not decided_elsewhere(R).
#defined decided_elsewhere/1.

option(R,A,none) :- concerns(R,_), available(R,A), not chooses_inside(R,A).
option(R,A,X) :- concerns(R,_), available(R,A), choice(R,A,X).
doing(R,A,Part) :- option(R,A,_), does(R,A,Part).
declines(R,A) :- doing(R,A,decline).

% CR 614.1a, 614.6: `takes` removes a part of the event and `gives` adds to one. A `rider` is what happens besides.
takes(R,A,Key) :- doing(R,A,instead(_)), concerns(R,Key).
rider(R,A,E,that) :- doing(R,A,instead(E)).
rider(R,A,E,that) :- doing(R,A,also(E)), not rider_amount(R,A,_).
rider(R,A,E,N) :- doing(R,A,also(E)), rider_amount(R,A,N).
#defined rider_amount/3.
% CR 121.7: cards are drawn after what is left of the event.
waits(draw(Who,Q)) :- rider(_,_,draw(Who,Q),_), event(damage(_,_,_)).
rider_role(Ref,X) :- rider(_,_,_,_), role(Ref,X).
% CR 614.12a, 118.12: an alternative that cannot be paid for is a line that goes no further.
rider(R,A,pay(Cost),0) :- doing(R,A,paying(Cost)).
need_amount(R,Q) :- does(R,_,amount(Q)).
takes(R,A,Key) :- doing(R,A,amount(_)), concerns(R,Key).
gives(R,A,none,Key,Q,part(Key)) :- doing(R,A,amount(Q)), concerns(R,Key).
% CR 614.3, 609.7b: an effect for the next time only is then used up, unless it changed nothing.
in_vain(R,A) :- declines(R,A).
rider(e(O,I),A,end(given(O)),0) :- option(e(O,I),A,_), marked(O,single_use), not in_vain(e(O,I),A).

% What the step leaned on. An effect whose modification is unread changes nothing, and is reported.
reported(unread(R,effect)) :- doing(R,_,unread(_)).
relies_on(R) :- sees(R,_).
reported(Caveat) :- watch(R,P), shaped(P), caveat(R,Caveat), not settled_elsewhere(R,Caveat).
settled_elsewhere(R,unread(R,condition)) :- watch(R,_).
settled_elsewhere(R,Caveat) :- doubt(O,(abilities; control),Caveat), home(R,O).
reported(Caveat) :- unread_touches(_,Caveat).
inspects(O,(abilities; control)) :- party(O).
watch(granted(O),P) :- doubt(O,grants(replace(_,_,P,_); rule(_,_,cant(P))),_).
reported(Caveat) :- doubt(O,grants(replace(_,_,P,_); rule(_,_,cant(P))),Caveat), shaped(P).
