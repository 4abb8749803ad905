% Instructions that cause events, or change the state outright.

% Each instruction's recipients and amount.
operand(E,R,Q) :- do(E), E = (gain_life(R,Q); lose_life(R,Q); set_life(R,Q); draw(R,Q); mill(R,Q); look(R,Q)).
operand(E,R,Q) :- do(E), E = (damage(_,R,Q); create(R,_,Q,_); put_counters(R,_,Q); remove_counters(R,_,Q)).
operand(E,R,Q) :- do(E), E = set_fact(_,R,Q).
operand(E,R,1) :- do(E), E = (destroy(R); bury(R); sacrifice(R); discard(R); move(R,_); enter(R,_,_); counter(R,_)).
operand(E,R,1) :- do(E), E = (tap(R); untap(R); heal(R); attach(R,_); transform(R); win(R); lose(R); shuffle(R)).
operand(E,R,1) :- do(E), E = (end(R); one_more_of_each(R)).
need_ref(this,R) :- operand(_,R,_).
need_amount(this,Q) :- operand(_,_,Q).
to(E,X) :- operand(E,R,_), on(R,X).

% CR 113.7a: a source that has left deals damage as it last was.
need_ref(this,From) :- do(damage(From,_,_)).
emit(damage(S,X,noncombat),unit,Q,damage(From,R,Q)) :- to(damage(From,R,Q),X), dealing(From,S).
dealing(From,S) :- member(this,From,S), not returned(S,_).
% CR 400.7j: one that the effect has put onto the battlefield deals it as it is there.
dealing(From,New) :- member(this,From,S), returned(S,New).
returned(Old,New) :- followed(this,Old,New), zone(New,battlefield).

emit(gain_life(P,effect),unit,Q,R) :- to(gain_life(R,Q),P).
emit(lose_life(P,effect),unit,Q,R) :- to(lose_life(R,Q),P).
% CR 119.5, 810.9c: the player gains or loses the difference. An amount below 1 is no event (119.9).
% CR 810.9d: of teammates, only the one whom they choose.
{ sets_life(P,Q) : to(set_life(R,Q),P), side(P,Team) } = 1 :- to(set_life(R,Q),Member), side(Member,Team).
emit(gain_life(P,effect),unit,minus(Q,tally(P,life)),set) :- sets_life(P,Q).
emit(lose_life(P,effect),unit,minus(tally(P,life),Q),set) :- sets_life(P,Q).

emit(draws(P),unit,Q,R) :- to(draw(R,Q),P).
emit(mill(P),unit,Q,R) :- to(mill(R,Q),P).
top_cards(P,Q,result) :- to(look(_,Q),P).
shuffles(P) :- to(shuffle(_),P).
% CR 701.24c: even if the object has gone, or goes elsewhere.
shuffles(P) :- do(move(R,shuffled)), member(this,R,O), owner(O,P), not zone(O,library).

% CR 707.2
need_ref(this,Of) :- do(create(_,copy_of(Of),_,_)).
is_copy(copy_of(Of)) :- do(create(_,copy_of(Of),_,_)).
emit(create(P,Tapped,effect),Token,Q,R) :- to(create(R,Token,Q,Tapped),P), not is_copy(Token).
emit(create(P,Tapped,effect),copy_of(O),times(Q,tally(O,copies)),R) :-
    to(create(R,copy_of(Of),Q,Tapped),P), member(this,Of,O).

emit(counters(P,X,effect),counters(K),Q,R) :- to(put_counters(R,K,Q),X), you(this,P), not strayed(R,X).
% CR 400.7, 122.2: text that gives counters or changes characteristics means the object that it named. It means the
% card that this became only if that is a permanent, or if the text says so: "exile it with a counter on it".
strayed(R,New) :- do(put_counters(R,_,_); apply(R,_,_)), member(this,R,Old), followed(this,Old,New),
    not zone(New,battlefield), not means_card(R).
means_card(result; paid).
means_card(R) :- bound(this,exiled(R),_).
binds(exiled(R),true) :- do(move(R,exile)).
% CR 603.7c, 400.7: after "put it onto the battlefield", "it" is the permanent. A card that could not enter is none.
binds(summoned,O) :- to(enter(_,_,_),O).
stayed(O) :- bound(this,summoned,O), not zone(O,battlefield), not zone(O,gone).
strayed(R,O) :- on(R,O), stayed(O).
loses_track(O) :- stayed(O), do(until(_,_,triggered(_,_,_,_))), not source(this,O).
% CR 701.34a, 701.34b: a team gets one poison counter at most.
emit(counters(P,X,effect),counters(K),1,R) :-
    to(one_more_of_each(R),X), counters_on(X,K,_), you(this,P), not passed_over(X,K).
passed_over(P,"poison") :- to(one_more_of_each(_),Q), teammate(P,Q), Q < P, counters_on(Q,"poison",_).
emit(remove_counters(X),counters(K),min(Q,tally(X,counters(K))),R) :- to(remove_counters(R,K,Q),X).

emit(destroy(O,effect),unit,1,once) :- to(destroy(_),O), zone(O,battlefield).
emit(destroy(O,buried),unit,1,once) :- to(bury(_),O), zone(O,battlefield).
% CR 701.21a, 701.9a
emit(move(O,graveyard,sacrifice),unit,1,once) :- to(sacrifice(_),O), zone(O,battlefield), not taken_away(O).
% CR 701.21a: "sacrifice it" does nothing once another player controls it.
taken_away(O) :- to(sacrifice(self; result),O), you(this,P), not controller(O,P).
emit(move(O,graveyard,discard),unit,1,once) :- to(discard(_),O), zone(O,hand).
emit(move(O,Place,effect),unit,1,once) :- to(move(_,Place),O), not zone(O,Place).

% CR 400.7f: a `fallen` Aura is found in the graveyard. Objects are numbered card*1000 + generation.
followed(this,A,A+1) :- bound(this,fallen,A), zone(A+1,graveyard).

% CR 701.6a
countering(O,Place) :- to(counter(_,Place),O), zone(O,stack).
immunity(e(O,I),K,F) :- has(O,I,rule(Z,K,uncounterable(F))), functions(O,Z), do(counter(_,_)).
need_truth(R,K) :- immunity(R,K,_).
test(R,F,O) :- immunity(R,_,F), zone(O,stack).
relies_on(R) :- immunity(R,_,_).
immune(O) :- immunity(R,K,F), holds(R,K), matches(R,F,O).
emit(move(O,Place,effect),unit,1,once) :- countering(O,Place), not immune(O).
about(cast,O) :- zone(O,stack).
reported(Caveat) :- unread_touches(O,Caveat), countering(O,_).

% CR 110.2a
need_ref(this,Who) :- do(enter(_,Who,_)).
arriving(O,P,Tapped) :- to(enter(_,Who,Tapped),O), member(this,Who,P), not zone(O,battlefield).
arriving(O,P,Tapped) :- to(enter(_,owners,Tapped),O), owner(O,P), not zone(O,battlefield).
emit(enter(O,P,Tapped,none,none),unit,1,once) :- arriving(O,P,Tapped), not is(O,subtype("Aura")).

% CR 701.26a, 701.26b
emit(tap(O),unit,1,once) :- to(tap(_),O), zone(O,battlefield), not marked(O,tapped).
emit(untap(O),unit,1,once) :- to(untap(_),O), marked(O,tapped).
change(O,damage,minus(0,tally(O,damage))) :- to(heal(_),O).
% CR 701.19a: it has still been dealt damage this turn, by whatever the state left unsaid.
mark(O,damaged_by(unknown)) :- to(heal(_),O), damage(O,_).
% CR 701.27a, 702.145b, 702.145e
transforms(O) :- to(transform(_),O), zone(O,battlefield), not is(O,keyword(daybound)), not is(O,keyword(nightbound)).

emit(win_game(P),unit,1,once) :- to(win(_),P).
emit(lose_game(P),unit,1,once) :- to(lose(_),P).
change(X,fact(F),minus(Q,tally(X,fact(F)))) :- to(set_fact(F,_,Q),X).
states(X,F) :- to(set_fact(F,_,_),X).
ceases(O) :- to(end(_),O).

% CR 400.7: an object that moves for another part of the text is no longer this target.
sends(R) :- do(destroy(R); bury(R); sacrifice(R); move(R,_); enter(R,_,_); counter(R,_)).
binds(displaced(N,O),true) :- sends(R), R != each, on(R,O), bound(this,target(N),O), not need_ref(this,target(N)).
forgets(displaced(N,O)) :- sends(target(N)), bound(this,displaced(N,O),_), not zone(O,gone).
estranged(target(N),New) :- bound(this,displaced(N,O),_), followed(this,O,New).
% CR 701.17c: a milled card that went back into the library is not found.
estranged(R,New) :- subject(this,R,New), R = only(result,_), bound(this,result,O), followed(this,O,New),
    marked(O,was_in(library)), zone(New,library).

% "This way" is about the last instruction that moves objects.
forgets(result) :- do(E), E = (destroy(_); bury(_); sacrifice(_); discard(_); move(_,_)).
forgets(result) :- do(E), E = (enter(_,_,_); create(_,_,_,_); counter(_,_)).
