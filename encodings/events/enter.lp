% enter(Object,Controller,Tapped,Copy,Marks): something enters the battlefield (CR 614.12). Copy is `none` or
% copy(Original,Exceptions), and Marks is a list that ends in `none`. The parts are `unit` and counters(Kind).
% The object is in the zone `entering`, with the characteristics that it would have on the battlefield.

%*! printed_counters(O,Kind,N)
Input: the loyalty or defense printed on the entering object.
*%
#defined printed_counters/3.

topic(enter) :- event(enter(_,_,_,_,_)).
affected(O) :- event(enter(O,_,_,_,_)).
party(O) :- event(enter(O,_,_,_,_)).
role(it,O; that_player,P) :- event(enter(O,P,_,_,_)).

shaped(enter(F)) :- pattern(enter(F)), event(enter(_,_,_,_,_)).
asks(enter(F),F,O) :- pattern(enter(F)), event(enter(O,_,_,_,_)), not looks_at_card(F).

%*! looks_at_card(Filter)
Input: the filter of a ban on cards entering from some zone. It is about card(O), the card as it lies there.
*%
#defined looks_at_card/1.
asks(enter(F),F,card(O)) :- looks_at_card(F), event(enter(O,_,_,_,_)).

% CR 614.12, 614.17d: its own abilities count only if they affect it alone.
candidate(e(O,I),K,P,M) :- has(O,I,replace(battlefield,K,P,M)), zone(O,entering),
    P = (enter(is(self)); enter(and(is(self),_)); counters(_,is(self),_,_)).
prohibition(e(O,I),K,P) :- has(O,I,rule(battlefield,K,cant(P))), zone(O,entering),
    P = (enter(is(self)); counters(_,is(self),_,_)).
reported(unread(e(O,I),enter)) :- has(O,I,unread(battlefield,enter,_)), zone(O,entering).
% CR 306.5b, 310.4b
has(O,printed_counters,replace(battlefield,true,enter(is(self)),with_counters(K,N))) :-
    printed_counters(O,K,N), is(O,type(planeswalker; battle)).
% CR 614.12: until it has entered, the card is still one of those in its graveyard, or in exile.
counts_itself(R,all(Z,F),O) :- looks_at(R,_,all(Z,F)), Z = (graveyard; exile), zone(O,entering), marked(O,came_from(Z)).
test(R,F,O) :- counts_itself(R,all(_,F),O).
within(R,All,O) :- counts_itself(R,All,O).
member(R,all(Z,F),O) :- counts_itself(R,all(Z,F),O), matches(R,F,O).
% CR 709.5d: doors are not followed, and those of a Room that was not cast are both locked.
reported(unread(own(O),enter)) :- event(enter(O,_,_,_,_)), is(O,subtype("Room")), not marked(O,came_from(stack)).
reported(unread(own(O),enter)) :- event(enter(O,_,_,copy(_,_),_)), is(O,subtype("Room")).
% CR 303.4f: what an Aura would enchant is not followed if it is a copy or a token.
reported(unread(own(O),enter)) :- event(enter(O,_,_,_,_)), is(O,subtype("Aura")), not marked(O,attached_to(_)).
% CR 400.4a
barred(unit,rule("400.4a")) :- event(enter(O,_,_,_,_)), is(O,type(instant; sorcery)).
% CR 111.8
barred(unit,rule("111.8")) :- event(enter(O,_,_,_,_)), marked(O,token), marked(O,came_from(Z)), Z != nowhere.

% CR 616.1b
need_ref(R,Who) :- does(R,_,under(Who)).
tier(R,2) :- does(R,_,under(_)).
chooses_inside(R,A) :- does(R,A,under(_)).
choice(R,A,under(P)) :- does(R,A,under(Who)), member(R,Who,P).
% CR 616.1c, 707.5
need_ref(R,Of) :- does(R,_,copy(Of,_)).
tier(R,3) :- does(R,_,copy(_,_)).
chooses_inside(R,A) :- does(R,A,copy(_,_)).
choice(R,A,copy(X,Except)) :- does(R,A,copy(Of,Except)), member(R,Of,X), not twin(_,X).
% CR 614.12a: a choice that is made as it enters.
need_types(R,T) :- does(R,_,choose(color,T)).
need_ref(R,Who) :- does(R,_,choose(player,Who)).
listed(R,A,K,Options) :- does(R,A,choose(K,Options)), K = (mode; land_type; creature_type), Options != any.
listed(R,A,K,(X; Y)) :- listed(R,A,K,or(X,Y)).
% CR 105.4: colourless is not a colour.
answer(R,A,color,K) :- does(R,A,choose(color,T)), types(R,T,K), color(K).
answer(R,A,player,P) :- does(R,A,choose(player,Who)), member(R,Who,P).
answer(R,A,K,S) :- listed(R,A,K,S), S < or(0,0).
% Of the creature types and names, those in the game or `foreseen` in a step stand for themselves.
% One more stands for all the rest.
answer(R,A,creature_type,S) :- does(R,A,choose(creature_type,any)), is(_,subtype(S)), subtype_of(S,creature).
answer(R,A,card_name,N) :- does(R,A,choose(card_name,any)), name(_,N).
#defined foreseen/2.
answer(R,A,K,V) :- does(R,A,choose(K,any)), foreseen(K,V).
answer(R,A,K,"another") :- does(R,A,choose(K,any)), K = (creature_type; card_name).
chooses_inside(R,A) :- does(R,A,choose(_,_)).
choice(R,A,chosen(K,V)) :- answer(R,A,K,V).

% The event afterwards. Between "tapped" and "untapped", the effect applied last wins (616.1f).
entry(R,A,X) :- option(R,A,X), not does(R,A,to(_)).
new_controller(R,A,under(P),P) :- entry(R,A,under(P)).
new_controller(R,A,X,P) :- entry(R,A,X), event(enter(_,P,_,_,_)), not does(R,A,under(_)).
new_status(R,A,S) :- does(R,A,S), S = (tapped; untapped).
new_status(R,A,S) :- entry(R,A,_), event(enter(_,_,S,_,_)), not does(R,A,tapped), not does(R,A,untapped).
new_copy(R,A,X,X) :- entry(R,A,X), does(R,A,copy(_,_)).
new_copy(R,A,X,Copy) :- entry(R,A,X), event(enter(_,_,_,Copy,_)), not does(R,A,copy(_,_)).
new_marks(R,A,X,and(X,Marks)) :- entry(R,A,X), event(enter(_,_,_,_,Marks)), does(R,A,choose(_,_)).
new_marks(R,A,X,Marks) :- entry(R,A,X), event(enter(_,_,_,_,Marks)), not does(R,A,choose(_,_)).
becomes(R,A,X,enter(O,P,S,Copy,Marks)) :-
    event(enter(O,_,_,_,_)), new_controller(R,A,X,P), new_status(R,A,S), new_copy(R,A,X,Copy), new_marks(R,A,X,Marks).
% CR 614.1c: "it enters as a Mutant", or with haste, is about the permanent, so that waits until there is one.
riders_last :- event(enter(_,_,_,_,_)), doing(_,_,also(apply(it,_,_))).
% Sent elsewhere instead, it gets none of the counters that it would have entered with.
becomes(R,A,X,move(O,Place,effect)) :- doing(R,A,to(Place)), option(R,A,X), event(enter(O,_,_,_,_)).
takes(R,A,counters(K)) :- doing(R,A,to(_)), part(counters(K)).

moves(O,battlefield) :- event(enter(O,_,_,_,_)).
result(O) :- event(enter(O,_,_,_,_)).
arrives_as(O,P,Copy) :- event(enter(O,P,_,Copy,_)).
arrives_with(O,entered_this_turn) :- event(enter(O,_,_,_,_)).
arrives_with(O,tapped) :- event(enter(O,_,tapped,_,_)).
entry_marks(Marks) :- event(enter(_,_,_,_,Marks)).
entry_marks(Marks) :- entry_marks(and(_,Marks)).
arrives_with(O,Mark) :- event(enter(O,_,_,_,_)), entry_marks(and(Mark,_)).
change(P,fact(lands_entered),tally(O,copies)) :- event(enter(O,P,_,_,_)), is(O,type(land)).
% CR 400.7d, 107.3m: a permanent remembers how the spell that it was had been cast.
carries(O,x,N) :- event(enter(O,_,_,_,_)), announced(O,N).
carries(O,fact(F),N) :- event(enter(O,_,_,_,_)), fact(O,F,N).
