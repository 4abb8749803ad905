% CR 704: state-based actions. They all happen at once, and each answer set is one way to make their choices.

#include "text/conditions.lp".
#include "changes.lp".

%*! emit(Event,Key,Amount,Rule), provided(Event,Guard,Rule)
An event that happens; one that happens if the guard holds.
*%

%*! failed_to_draw(P), poisoned(P)
Input: P tried to draw from an empty library since the last check; P has some poison counters.
*%
#defined failed_to_draw/1. #defined poisoned/1.

% CR 704.5a, 704.6a, 704.5b
provided(lose_game(P),compare(tally(P,life),le,0),"704.5a") :- player(P).
emit(lose_game(P),unit,1,"704.5b") :- failed_to_draw(P).
change(P,fact(failed_draws),minus(0,tally(P,fact(failed_draws)))) :- failed_to_draw(P).
% CR 704.5c, 704.6b
provided(lose_game(P),compare(tally(P,counters("poison")),ge,10),"704.5c") :- poisoned(P), P = Q : teammate(P,Q).
provided(lose_game(P),compare(plus(tally(P,counters("poison")),tally(Q,counters("poison"))),ge,15),"704.6b") :-
    poisoned(P), teammate(P,Q), P != Q.
% CR 704.6c. The damage is counted by card, as events/damage.lp explains.
provided(lose_game(P),compare(tally(P,fact(commander_damage(O/1000))),ge,21),"704.6c") :-
    player(P), marked(O,commander).

% CR 702.131b: ascend is no state-based action, but this is as soon as anything could tell.
ascending(P) :- zone(O,battlefield), is(O,keyword(ascend)), controller(O,P).
change(P,fact(citys_blessing),minus(1,tally(P,fact(citys_blessing)))) :-
    ascending(P), #sum { N,O : zone(O,battlefield), controller(O,P), copies(O,N) } >= 10.

% CR 704.5d
ceases(O) :- marked(O,token), zone(O,Z), Z != battlefield, Z != gone.

on_battlefield(O,T) :- zone(O,battlefield), is(O,type(T)).
emit(move(O,graveyard,effect),unit,1,Rule) :- dies(O,Rule).
% CR 704.5f. Where unread text gives a creature its size, the state as written is taken to be stable.
dies(O,"704.5f") :- on_battlefield(O,creature), toughness(O,T), T <= 0, not propped_up(O).
propped_up(O) :- doubt(O,(size; growth),unread(_,_)), not disturbed(O).
%*! asked_about(O)
Input: the question names O, or watches everything.
*%
#defined asked_about/1.
inspects(O,size) :- asked_about(O), toughness(O,T), T <= 0, on_battlefield(O,creature).
disturbed(O) :- marked(O,(entered_this_turn; deathtouched)).
disturbed(O) :- damage(O,_).
disturbed(O) :- counters(O,"-1/-1",_).
inspects(O,size) :- disturbed(O), on_battlefield(O,creature).
inspects(O,(size; growth; types)) :- dies(O,"704.5f").
% CR 704.5g, 704.5h
sturdy(O,T) :- on_battlefield(O,creature), toughness(O,T), T > 0.
lethal(O,"704.5g") :- sturdy(O,T), damage(O,N), N >= T.
lethal(O,"704.5h") :- sturdy(O,_), marked(O,deathtouched).
emit(destroy(O,rule),unit,1,Rule) :- lethal(O,Rule).
unmark(O,deathtouched) :- marked(O,deathtouched).
inspects(O,growth) :- lethal(O,_).
oversized :- toughness(O,cap), damage(O,cap).
% CR 704.5i
dies(O,"704.5i") :- on_battlefield(O,planeswalker), not counters(O,"loyalty",_).
% CR 704.5v, 704.5w. The card data gives no defense, so a battle that was dealt no damage is taken to have some.
dies(O,"704.5w") :- on_battlefield(O,battle), not counters(O,"defense",_), marked(O,damaged_by(_)).
% CR 310.12b: what a Siege does when it is defeated is not followed.
reported(unread(own(O),state)) :- dies(O,"704.5w"), is(O,subtype("Siege")).

%*! has_triggered(O)
Input: an ability of O is waiting to be put on the stack.
*%
#defined has_triggered/1.
% CR 704.5s, 714.4
chapter(O,N) :- has(O,_,triggered(_,compare(_,ge,N),amount(_,_,counters(_,_,"lore",_)),_)), is(O,subtype("Saga")).
unfinished(O) :- chapter(O,_), has_triggered(O).
unfinished(O) :- chapter(O,_), bound(A,self,O), zone(A,stack).
emit(move(O,graveyard,sacrifice),unit,1,"704.5s") :-
    chapter(O,_), zone(O,battlefield), counters(O,"lore",L), not unfinished(O), N <= L : chapter(O,N).

% CR 704.5j: the legend rule.
exemption(e(O,I),K,F) :- has(O,I,rule(Z,K,no_legend_rule(F))), functions(O,Z).
need_truth(R,K) :- exemption(R,K,_).
test(R,F,O) :- exemption(R,_,F), is(O,supertype(legendary)).
exempt(O) :- exemption(R,K,F), holds(R,K), matches(R,F,O).
legend(P,N,O) :- zone(O,battlefield), is(O,supertype(legendary)), name(O,N), controller(O,P), not exempt(O).
clash(P,N) :- legend(P,N,A), legend(P,N,B), A < B.
{ keeps(O) : legend(P,N,O), not twin(_,O) } = 1 :- clash(P,N).
dies(O,"704.5j") :- clash(P,N), legend(P,N,O), not keeps(O).
decider(P) :- clash(P,_).
% One of several like tokens may be the one to keep, so the caller sets one apart and asks again.
single_out(O) :- legend(_,_,O), copies(O,K), K > 1, not twin(_,O).
% CR 704.5k
dies(O,"704.5k") :- is(O,supertype(world)), is(N,supertype(world)), zone(O,battlefield), zone(N,battlefield),
    timestamp(O,Old), timestamp(N,New), Old < New.

% CR 704.5m, 704.5n
present(O) :- zone(O,battlefield).
present(P) :- player(P).
attachment(A,X) :- marked(A,attached_to(X)), zone(A,battlefield).
home(own(A),A) :- attachment(A,_).
test(own(A),F,X) :- attachment(A,X), is(A,keyword(enchant(F))).
misplaced(A) :- attachment(A,X), not present(X).
misplaced(A) :- attachment(A,X), is(A,keyword(enchant(F))), not matches(own(A),F,X).
% CR 301.5c, 301.6
misplaced(A) :- attachment(A,X), is(A,subtype("Equipment")), not is(X,type(creature)).
misplaced(A) :- attachment(A,X), is(A,subtype("Fortification")), not is(X,type(land)).
% CR 704.5p, 303.4d. A plain creature that the state has attached is taken to be an Aura, and is let be.
attachable(A) :- attachment(A,_), is(A,subtype("Aura"; "Equipment"; "Fortification")).
misplaced(A) :- attachable(A), is(A,type(creature; battle)).
misplaced(A) :- attachment(A,_), not attachable(A), not is(A,type(creature)).
% CR 702.16c, 702.16d
home(own(X),X) :- attachment(_,X).
test(own(X),F,A) :- attachment(A,X), is(X,keyword(protection(F))).
misplaced(A) :- is(X,keyword(protection(F))), matches(own(X),F,A).
warding(e(O,I),K,Who,F) :- has(O,I,rule(Z,K,player_has(Who,protection(F)))), functions(O,Z).
need_truth(R,K) :- warding(R,K,_,_).
need_ref(R,Who) :- warding(R,_,Who,_).
test(R,F,A) :- warding(R,_,_,F), attachment(A,_).
relies_on(R) :- warding(R,_,Who,_), refers(R,Who,P), attachment(_,P).
misplaced(A) :- warding(R,K,Who,F), holds(R,K), refers(R,Who,P), attachment(A,P), matches(R,F,A).
dies(A,"704.5m") :- zone(A,battlefield), is(A,subtype("Aura")), not attachment(A,_).
dies(A,"704.5m") :- is(A,subtype("Aura")), misplaced(A).
unmark(A,attached_to(X)) :- attachment(A,X), misplaced(A), not is(A,subtype("Aura")).

% CR 704.5q. What leaves at the same time keeps both kinds in its last known information (704.8).
doomed(O) :- dies(O,_).
doomed(O) :- lethal(O,_), not is(O,keyword(indestructible)).
cancels(O,min(tally(O,counters("+1/+1")),tally(O,counters("-1/-1")))) :-
    counters(O,"+1/+1",_), counters(O,"-1/-1",_), zone(O,battlefield), not doomed(O).
change(O,counters("+1/+1"; "-1/-1"),minus(0,N)) :- cancels(O,N).
% CR 704.5z
dies(A,"704.5z") :- attachment(A,X), attachment(B,X), is(A,subtype("Role")), is(B,subtype("Role")),
    controller(A,P), controller(B,P), timestamp(A,Old), timestamp(B,New), Old < New.

% CR 903.9a
{ emit(move(O,command,effect),unit,1,"903.9a") } :- marked(O,may_go_home), not zone(O,gone).
unmark(O,may_go_home) :- marked(O,may_go_home).
decider(P) :- marked(O,may_go_home), owner(O,P).

% CR 800.4a: when a player leaves a game that goes on, what they own leaves with them, abilities too.
ceases(O) :- departed(P), owner(O,P), zone(O,Z), Z != gone, Z != effect.
emit(move(O,exile,effect),unit,1,"800.4a") :-
    departed(P), controller(O,P), zone(O,(battlefield; stack)), not ceases(O).
% CR 725.4: the monarchy would pass on.
reported(unread(inherent("The monarch"),effect)) :- departed(P), player_fact(P,monarch,N), N > 0.
% CR 603.6c: abilities that trigger as a permanent leaves in this way are not followed.
hears(e(O,I),Pattern) :- departed(_), has(O,I,triggered(Z,_,Pattern,_)), functions(O,Z), controller(O,P), player(P).
hears(C,P) :- hears(C,(once(P); once_each_turn(P); either(P,_); either(_,P))).
watcher(C,F) :- hears(C,move(F,battlefield,any)).
refers(C,opponents,P) :- watcher(C,_), need_ref(C,opponents), departed(P).
test(C,F,X) :- watcher(C,F), departed(P), owner(X,P), zone(X,battlefield).
reported(unread(C,trigger)) :- watcher(C,F), matches(C,F,_).

% CR 611.2b: an effect that lasts while its source stays ends for good when it leaves.
ceases(E) :- marked(E,lasts(while_source)), bound(E,self,O), not zone(O,battlefield).
ceases(E) :- marked(E,lasts(resolution)).

about(state,O) :- zone(O,battlefield).
reported(Caveat) :- unread_touches(O,Caveat), doomed(O).
% CR 303.4c: what an Aura may enchant can be unread.
reported(unread(e(A,I),state)) :- unread_touches(A,unread(e(A,I),state)), is(A,subtype("Aura")).

#show emit/4.
#show provided/3.
#show decider/1.
#show single_out/1.
