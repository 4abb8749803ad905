% lose_game(Player) and win_game(Player) (CR 104).

ending_for(P) :- event(lose_game(P); win_game(P)).
topic(lose) :- ending_for(_).
affected(P) :- ending_for(P).
party(P) :- ending_for(P).
role(that_player,P) :- ending_for(P).

shaped(lose_game(F)) :- pattern(lose_game(F)), event(lose_game(_)).
asks(lose_game(F),F,P) :- pattern(lose_game(F)), event(lose_game(P)).
shaped(win_game(F)) :- pattern(win_game(F)), event(win_game(_)).
asks(win_game(F),F,P) :- pattern(win_game(F)), event(win_game(P)).

% CR 810.8a: teams win and lose as one, and what one player can't do, the team can't.
ending_ban(R,K,F) :- prohibition(R,K,lose_game(F)), event(lose_game(_)).
ending_ban(R,K,F) :- prohibition(R,K,win_game(F)), event(win_game(_)).
test(R,F,Q) :- ending_ban(R,_,F), ending_for(P), teammate(P,Q).
barred(unit,R) :- ending_ban(R,K,F), holds(R,K), matches(R,F,_).
relies_on(R) :- ending_ban(R,_,F), matches(R,F,_).
% An effect that replaces one player's loss would replace the team's, which is not followed.
reported(unread(R,lose)) :- candidate(R,_,lose_game(_),_), event(lose_game(P)), you(R,Q), teammate(P,Q), P != Q.
mark(Q,lost) :- event(lose_game(P)), teammate(P,Q).
% CR 104.1, 104.2b
mark(Q,won) :- event(win_game(P)), teammate(P,Q).
mark(Q,lost) :- event(win_game(P)), opponent(P,Q).
% CR 603.9: a trigger sees the player as they were. Teams leave together.
fits(C,F,P) :- test(C,F,P), F = (is(opponents; players); player), event(lose_game(P)), departed(P).
