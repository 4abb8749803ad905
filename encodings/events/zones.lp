% destroy(Object,Cause) (CR 701.8), where Cause is `effect`, `rule` or `buried` (by an effect, with no regeneration).
% move(Object,Place,Action): any other change of zone, where Action is `sacrifice`, `discard` or `effect`.

leaving(O) :- event(destroy(O,_); move(O,_,_)).
topic(destroy) :- event(destroy(_,_)).
topic(move) :- event(move(_,_,_)).
affected(O) :- leaving(O).
party(O) :- leaving(O).
role(it,O) :- leaving(O).
role(that_player,P) :- leaving(O), controller(O,P).

shaped(destroy(F)) :- pattern(destroy(F)), event(destroy(_,_)).
asks(destroy(F),F,O) :- pattern(destroy(F)), event(destroy(O,_)).
% CR 702.12b
barred(unit,rule("702.12b")) :- event(destroy(O,_)), is(O,keyword(indestructible)).
inspects(O,keyword(indestructible)) :- event(destroy(O,_)).
% CR 702.89a: it is the original effect that destroys the Aura.
has(A,umbra_armor,replace(battlefield,true,destroy(is(attached)),instead(seq(heal(it),on_behalf(destroy(self)))))) :-
    event(destroy(_,_)), is(A,keyword(umbra_armor)).
inspects(A,keyword(umbra_armor)) :- event(destroy(O,_)), wears(O,A).
% CR 122.1c: only against an effect.
has(O,shield_counter,replace(battlefield,true,destroy(is(self)),instead(remove_counters(self,"shield",1)))) :-
    event(destroy(O,Cause)), Cause != rule, counters(O,"shield",_).
% CR 701.19c
regenerates(R) :- does(R,_,instead(regenerate(_))).
excluded(R) :- regenerates(R), event(destroy(_,buried)).
no_regeneration(e(O,I),K,F) :- has(O,I,rule(Z,K,cant_regenerate(F))), functions(O,Z), event(destroy(_,_)).
need_truth(R,K) :- no_regeneration(R,K,_).
test(R,F,O) :- no_regeneration(R,_,F), event(destroy(O,_)).
excluded(R) :- regenerates(R), no_regeneration(S,K,F), holds(S,K), matches(S,F,O), leaving(O).
relies_on(S) :- no_regeneration(S,_,_), regenerates(R), sees(R,_).
% CR 701.8a, 616.1g, 704.3: the move is all that there is to it, and happens with the other events of that moment.
container :- event(destroy(_,_)).
follows(move(O,graveyard,effect),unit,1) :- event(destroy(O,_)).

% CR 400.3: a card goes to its owner's library, hand or graveyard.
origin(Z) :- event(move(O,_,_)), zone(O,Z), Z != gone.
origin(Z) :- event(move(O,_,_)), marked(O,was_in(Z)).
destination(library) :- event(move(_,(top; bottom; shuffled),_)).
destination(Z) :- event(move(_,Z,_)).
% CR 400.7: a card that moves within its library has not changed zones.
shaped(move(F,From,To)) :- pattern(move(F,From,To)), origin(A), destination(B), A != B, From = (any; A), To = (any; B).
asks(move(F,From,To),F,O) :- pattern(move(F,From,To)), event(move(O,_,_)), not judged_after(move(F,From,To)).
#defined judged_after/1.
% CR 111.8: a token that has left the battlefield goes no further.
barred(unit,rule("111.8")) :- event(move(O,_,_)), marked(O,token), zone(O,(hand; library; graveyard; exile; command)).
% CR 701.21a, 701.9a
shaped(sacrifice(A,B)) :- pattern(sacrifice(A,B)), event(move(_,_,sacrifice)).
asks(sacrifice(A,B),A,P; sacrifice(A,B),B,O) :- pattern(sacrifice(A,B)), event(move(O,_,_)), controller(O,P).
shaped(discard(A,B)) :- pattern(discard(A,B)), event(move(_,_,discard)).
asks(discard(A,B),A,P) :- pattern(discard(A,B)), event(move(O,_,_)), controller(O,P).
asks(discard(A,B),B,O) :- pattern(discard(A,B)), event(move(O,_,_)), not judged_after(discard(A,B)).

becomes(R,A,X,move(O,Place,Action)) :- doing(R,A,to(Place)), option(R,A,X), event(move(O,_,Action)).
% What else an effect does comes once the object has moved, so that it can find it.
riders_last :- event(move(_,_,_)).
% CR 122.1h: any number of finality counters make one effect.
has(O,finality_counter,replace(battlefield,true,move(is(self),battlefield,graveyard),to(exile))) :-
    event(move(O,_,_)), counters(O,"finality",_).
% CR 903.9b: its owner decides, and it may apply again to the same event.
has(O,commander,replace(anywhere,true,either(move(is(self),any,hand),move(is(self),any,library)),
                        one_of(to(command),decline))) :-
    event(move(O,_,_)), marked(O,commander).
renewed(e(O,commander)) :- has(O,commander,_).
decided_elsewhere(e(O,commander)) :- has(O,commander,_).
decider(e(O,commander),P) :- has(O,commander,_), owner(O,P).

% CR 603.10a, 608.2h: what it wore is part of its last known information, wherever that goes.
mark(O,was(enchanted)) :- event(move(O,_,_)), wears(O,A), is(A,subtype("Aura")).
mark(O,was(equipped; modified)) :- event(move(O,_,_)), wears(O,A), is(A,subtype("Equipment")).
mark(O,was(modified)) :- event(move(O,_,_)), wears(O,A), is(A,subtype("Aura")), controller(A,P), controller(O,P).
mark(O,wore(A)) :- event(move(O,_,_)), wears(O,A).
moves(O,Place) :- event(move(O,Place,_)).
% CR 400.7j, 608.2h: "that card" is the same card wherever a replacement effect sent it.
result(O) :- event(move(O,_,_)).
% CR 903.9a
arrives_with(O,may_go_home) :- event(move(O,(graveyard; exile),_)), marked(O,commander).
% CR 700.4
change(P,fact(creatures_died),tally(O,copies)) :-
    event(move(O,graveyard,_)), zone(O,battlefield), is(O,type(creature)), controller(O,P).
