% CR 603: which abilities trigger on one event that has just happened.

#include "text/patterns.lp".
#include "text/effect_tree.lp".
#include "events/all.lp".
#include "events/actions.lp".

%*! just_moved(O), just_arrived(O)
Input: the last known information of an object that changed zones in this moment; the object that it became.
*%
#defined just_moved/1. #defined just_arrived/1.

% CR 603.10a: when something leaves a zone, the game looks back in time to the abilities that there were.
looks_back(O,Z) :- just_moved(O), marked(O,was_in(Z)), leaving(_).
wears(X,A) :- looks_back(A,battlefield), marked(A,attached_to(X)).
% CR 704.3: and to the opponents that there were, of whom one may have lost at that moment.
refers(C,opponents,P) :- need_ref(C,opponents), departed(P), leaving(O), controller(O,P), you(C,Q), player(Q).
works(O,Z) :- functions(O,Z).
works(O,Z) :- looks_back(O,Z).
too_late(O,P) :- just_arrived(O), leaving(_), has(O,_,triggered(_,_,P,_)), not from_anywhere(P).

listener(e(O,I),K,P,E) :- has(O,I,triggered(Z,K,P,E)), functions(O,Z), not too_late(O,P).
% CR 603.6c, 603.10: it does not for a card that is put into a graveyard "from anywhere", or from another zone.
listener(e(O,I),K,P,E) :- has(O,I,triggered(Z,K,P,E)), looks_back(O,Z), not from_anywhere(P).
from_anywhere(P) :- has(_,_,triggered(_,_,P,_)), P = (move(_,Z,graveyard); once(move(_,Z,graveyard))),
    Z != battlefield.
% Such a trigger sees the card as it is there. Objects are numbered card*1000 + generation.
judged_after(move(F,Z,graveyard)) :- pattern(move(F,Z,graveyard)), Z != battlefield.
asks(move(F,From,To),F,O+1) :- judged_after(move(F,From,To)), event(move(O,_,_)).
% CR 603.10: so does a trigger on discarding another card.
judged_after(discard(A,B)) :- pattern(discard(A,B)), B != is(self), event(move(_,graveyard,_)).
asks(discard(A,B),B,O+1) :- judged_after(discard(A,B)), event(move(O,_,_)).
% CR 603.10a: a card that is cast, or enters, has also left where it was. Only what was there before can see that.
left(O-1,Z) :- event(enter(O,_,_,_,_); cast(_,O)), marked(O,came_from(Z)), pattern(leave(_,Z)).
left(O,Z) :- event(move(O,_,_)), marked(O,was_in(Z)), pattern(leave(_,Z)), not destination(Z).
shaped(leave(F,Z)) :- pattern(leave(F,Z)), left(_,Z).
asks(leave(F,Z),F,O; leave(F,Z),witnessed,O) :- pattern(leave(F,Z)), left(O,Z).
fits(e(O,I),witnessed,X) :- test(e(O,I),witnessed,X), not just_arrived(O).
% CR 113.6k: a card's trigger on its own move, or on being cycled, works wherever the card comes from.
listener(e(O,I),K,P,E) :- has(O,I,triggered(anywhere,K,P,E)), party(O).
watch(C,P) :- listener(C,_,P,_).
need_truth(C,K) :- listener(C,K,P,_), shaped(P).
contains(C,E) :- listener(C,_,P,E), shaped(P).

% CR 603.2, 603.4: the intervening "if" is checked now, and again on resolution.
fires(C,Key) :- listener(C,K,P,_), covers(C,P,Key), holds(C,K), not spent(C), not muted(C).
spent(e(O,I)) :- marked(O,used(I)).
noted(e(O,I),used(I)) :- fires(e(O,I),_), listener(e(O,I),_,once_each_turn(_),_).
% CR 603.2c: once for each occurrence, unless it says "one or more".
batched(C) :- fires(C,_), listener(C,_,(once(_); once_each_turn(_); begin(_,_)),_).
% Each of several like tokens triggers once for what happens to itself.
demands(P,F) :- asks(P,F,_).
demands(P,(A; B)) :- demands(P,and(A,B)).
batched(e(O,I)) :- fires(e(O,I),_), listener(e(O,I),_,P,_), demands(P,is(self)), copies(O,N), N > 1.
% "Is dealt damage" is once for each recipient, and "deals damage" for each source, of all that is dealt at one time.
summed(C,recipient(X)) :- listener(C,_,(damage(any,_,_); either(_,damage(any,_,_))),_), event(damage(_,X,_)).
summed(C,recipient(X)) :- listener(C,_,once_per_recipient(_),_), event(damage(_,X,_)).
summed(C,source(S)) :- listener(C,_,damage(_,any,_),_), event(damage(S,_,_)).
occurrences(tally(O,copies)) :-
    fires(_,_), event(enter(O,_,_,_,_); move(O,_,_); damage(_,O,_); counters(_,O,_); tap(O); untap(O)).
occurrences(tally(O,copies)) :- fires(_,_), event(targeted(O,_,_)).
occurrences(that) :- fires(_,_), event(create(_,_,_)).
% CR 702.15e: of several gains at one time, one is the first of the turn. The turn's total already counts the others.
counts_later(C) :- sees(C,amount(eq,fact(life_gained,_),_)).
% CR 121.4: a draw from an empty library is no draw.
guard(C,compare(tally(P,fact(failed_draws)),eq,0)) :- fires(C,_), event(draw(P)).
% CR 701.17b: nor is anything milled from one.
guard(C,compare(tally(P,library),gt,0)) :- fires(C,_), event(mill(P)).
binding(R,X) :- role(R,X), fires(_,_).
% CR 400.7f: what an Aura enchanted has left, and it is about to follow.
binding(fallen,A) :- fires(e(A,_),_), is(A,subtype("Aura")), marked(A,attached_to(X)), event(move(X,_,_)).
% CR 608.2k: "that creature" is the one whose controller's step began.
recalls(e(A,I),attached,X) :- sees(e(A,I),begin(_,is(controller(attached)))), marked(A,attached_to(X)).
% CR 603.7b: a delayed trigger fires once, unless it has a duration.
last_time(e(O,I)) :- fires(e(O,I),_), marked(O,single_use).
% CR 605.1b, 605.4a: a triggered mana ability does not wait for the stack.
immediate(C) :- fires(C,_), event(mana(_,_,_,_)), adds_mana(C), not has_target(C).
% CR 107.3m
inherits_x(C,N) :- fires(C,_), x_given(C,N).

% CR 603.2d: effects that stop an event from triggering abilities, or have it trigger them once more.
muting(e(O,I),K,P) :- has(O,I,rule(Z,K,no_trigger(P))), works(O,Z).
watch(R,P) :- muting(R,_,P).
need_truth(R,K) :- muting(R,K,_).
muted(C) :- listener(C,_,_,_), muting(R,K,P), holds(R,K), sees(R,P), not spared(C,R).
% CR 805.8: a step that one player skips, their team skips.
skipping(R,K,F) :- muting(R,K,begin(S,F)), event(begin(S,_)).
test(R,F,Q) :- skipping(R,_,F), event(begin(_,P)), teammate(P,Q).
muted(C) :- listener(C,_,_,_), skipping(R,K,F), holds(R,K), matches(R,F,_).
% CR 702.29c: cycling or discarding a card triggers it from where it ends up, and it may have no abilities there.
muted(e(O,I)) :- listener(e(O,I),_,_,_), event(activate(_,O); move(O,_,discard)), is(O+1,blanked).
echo(e(O,I),K,F,P) :- has(O,I,rule(Z,K,extra_trigger(F,P))), works(O,Z).
shaped(any) :- pattern(any).
watch(R,P) :- echo(R,_,_,P).
need_truth(R,K) :- echo(R,K,_,_).
test(R,F,O) :- echo(R,_,F,_), attends(e(O,_)).
% CR 101.2: but not one that triggers only once each turn.
again(e(O,I),R) :- fires(e(O,I),_), echo(R,K,F,P), holds(R,K), sees(R,P), matches(R,F,O), not spared(e(O,I),R),
    not noted(e(O,I),_).
% CR 122.6, 714.2b: entering does not cause what triggers on the counters that it enters with.
spared(C,R) :- sees(C,counters(_,_,_,_)), sees(R,enter(_)), not sees(C,enter(_)).
% CR 701.21a: dying does not cause what triggers on the sacrifice.
on_dying(R) :- sees(R,move(_,battlefield,graveyard)), muting(R,_,_).
on_dying(R) :- sees(R,move(_,battlefield,(graveyard; any))), echo(R,_,_,_).
spared(C,R) :- on_dying(R), sees(C,sacrifice(_,_)).
% CR 603.6c: a trigger "from anywhere" does not look back, to the effect or to its own card as a creature.
spared(C,e(S,J)) :- sees(e(S,J),_), just_moved(S), listener(C,_,P,_), from_anywhere(P).
spared(e(O,I),R) :- on_dying(R), just_arrived(O), listener(e(O,I),_,_,_).

% What the triggers leaned on matters only if the stack is later resolved or watched, so it is kept apart.
% An unread trigger that could add mana would not wait for the stack.
unheard(C) :- watch(C,unread(Topic)), topic(Topic).
contains(C,E) :- listener(C,_,_,E), unheard(C).
pending(unread(C,trigger)) :- unheard(C).
reported(unread(C,trigger)) :- unheard(C), event(mana(_,_,_,_)), adds_mana(C).
% CR 121.1: a draw is not followed as a change of zone.
pending(unread(C,trigger)) :- event(draw(_)), watch(C,move(_,(library; any),hand)), listener(C,_,_,_).
% An ability attends to this kind of event, and hears it if its pattern fits.
attends(C) :- listener(C,_,P,_), shaped(P).
hears(C) :- listener(C,_,P,_), sees(C,P).
pending(Caveat) :- hears(C), caveat(C,Caveat).
reported(Caveat) :- hears(C), caveat(C,Caveat), event(mana(_,_,_,_)), adds_mana(C).
reported(assumed(D,What)) :- caveat(C,assumed(D,What)), adds_mana(C).
pending(Caveat) :- attends(C), party(O), consults(C,O,Topic), doubt(O,Topic,Caveat).
pending(assumed(C,chosen(K))) :- attends(C), caveat(C,assumed(C,chosen(K))).
pending(assumed(C,fact(F,On))) :- attends(C), party(X), hinges(C,X,assumed(C,fact(F,On))).
pending(Caveat) :- hears(_), muting(R,_,P), sees(R,P), caveat(R,Caveat).
pending(Caveat) :- fires(e(O,_),_), echo(R,_,F,P), sees(R,P), matches(R,F,O), caveat(R,Caveat).
pending(Caveat) :- fires(e(O,_),_), echo(R,_,F,P), sees(R,P), shaky(R,F,O,Caveat).
% CR 603.10a: the source would be judged by the size that it had before the event.
#defined resized/1.
pending(unread(R,triggers)) :- resized(O), fires(e(O,_),_), echo(R,_,_,P), sees(R,P), test(R,stat(_,_,_),O).
about(triggers,O) :- attends(e(O,_)).
pending(unread(C,triggers)) :- unread_touches(O,unread(C,triggers)), fires(e(O,_),_).
watch(granted(O),P) :- doubt(O,grants(triggered(_,_,P,_)),_).
pending(Caveat) :- doubt(O,grants(triggered(_,_,P,_)),Caveat), shaped(P).

#show fires/2.
#show guard/2.
#show noted/2.
#show batched/1.
#show counts_later/1.
#show summed/2.
#show occurrences/1.
#show last_time/1.
#show immediate/1.
#show inherits_x/2.
#show again/2.
#show binding/2.
#show recalls/3.
#show pending/1.
