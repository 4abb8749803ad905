% draws(Player): an instruction to draw some cards. draw(Player): drawing (CR 121). mill(Player): milling (701.17).

%*! draws_watched
Input: some ability speaks of drawing a card. Without one, the cards may as well be drawn together.
*%
#defined draws_watched/0.

library_of(P) :- event(draws(P); draw(P); mill(P)).
topic(draw) :- event(draws(_); draw(_)).
topic(mill) :- event(mill(_)).
affected(P) :- library_of(P).
party(P) :- library_of(P).
role(that_player,P) :- library_of(P).

% CR 121.2a, 616.1g: effects on the number drawn come before those on each draw.
shaped(draws(F)) :- pattern(draws(F)), event(draws(_)).
asks(draws(F),F,P) :- pattern(draws(F)), event(draws(P)).
% CR 121.2, 121.6b: one at a time, each finished before the next.
repeats(draw(P)) :- event(draws(P)), draws_watched.
follows(draw(P),unit,that) :- event(draws(P)), not draws_watched.

% CR 121.6a: even from an empty library.
shaped(draw(F)) :- pattern(draw(F)), event(draw(_)).
asks(draw(F),F,P) :- pattern(draw(F)), event(draw(P)).

% CR 121.2b
draw_limit(e(O,I),K,F,N) :- has(O,I,rule(Z,K,draw_limit(F,N))), functions(O,Z), event(draw(_)).
need_truth(R,K) :- draw_limit(R,K,_,_).
test(R,F,P) :- draw_limit(R,_,F,_), event(draw(P)).
relies_on(R) :- draw_limit(R,_,_,_).
barred(unit,R) :- draw_limit(R,K,F,N), holds(R,K), matches(R,F,P), player_fact(P,cards_drawn,Drawn), Drawn >= N.

% CR 702.52a, 702.52b
has(O,dredge,replace(graveyard,compare(total(library_size,you),ge,N),draw(is(you)),
                     one_of(instead(seq(mill(you,N),move(self,hand))),decline))) :-
    is(O,keyword(dredge(N))).

% CR 121.1, 121.4
top_cards(P,that,hand) :- event(draw(P)).
change(P,fact(cards_drawn),min(that,tally(P,library))) :- event(draw(P)).
change(P,fact(failed_draws),max(0,minus(that,tally(P,library)))) :- event(draw(P)).
mark(P,drew_this_step) :- event(draw(P)), step(draw).

% CR 701.17a, 701.17b
shaped(mill(F)) :- pattern(mill(F)), event(mill(_)).
asks(mill(F),F,P) :- pattern(mill(F)), event(mill(P)).
top_cards(P,that,result) :- event(mill(P)).
then(move(result,graveyard)) :- event(mill(_)).
