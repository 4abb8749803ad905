% gain_life(Player,Source) and lose_life(Player,Why) (CR 119.3). Why is `damage`, `payment` or `effect`.

life_of(P) :- event(gain_life(P,_); lose_life(P,_)).
topic(life) :- life_of(_).
affected(P) :- life_of(P).
party(P) :- life_of(P).
role(that_player,P) :- life_of(P).

shaped(gain_life(F)) :- pattern(gain_life(F)), event(gain_life(_,_)).
asks(gain_life(F),F,P) :- pattern(gain_life(F)), event(gain_life(P,_)).
% CR 119.4: paying life is losing it.
shaped(lose_life(F)) :- pattern(lose_life(F)), event(lose_life(_,_)).
asks(lose_life(F),F,P) :- pattern(lose_life(F)), event(lose_life(P,_)).
% CR 120.4c
shaped(life_from_damage(F)) :- pattern(life_from_damage(F)), event(lose_life(_,damage)).
% CR 810.9: all such text is about "your life total", which damage to a teammate reduces too.
asks(life_from_damage(F),is(team),P) :- pattern(life_from_damage(F)), event(lose_life(P,_)).

% CR 810.9g, 810.9h: what one player can't gain or lose, their team can't.
team_ban(R,K,F) :- prohibition(R,K,gain_life(F)), event(gain_life(_,_)).
team_ban(R,K,F) :- prohibition(R,K,lose_life(F)), event(lose_life(_,_)).
test(R,F,Q) :- team_ban(R,_,F), life_of(P), teammate(P,Q).
barred(unit,R) :- team_ban(R,K,F), holds(R,K), matches(R,F,_).
relies_on(R) :- team_ban(R,_,F), matches(R,F,_).

% CR 120.4c: a floor, which is a plain number, stops a life total that would pass it from above.
guard(R,compare(minus(tally(P,life),that),lt,Q)) :- doing(R,_,floor(Q)), life_of(P).
guard(R,compare(tally(P,life),ge,Q)) :- doing(R,_,floor(Q)), life_of(P).
takes(R,A,unit) :- doing(R,A,floor(_)).
gives(R,A,none,unit,minus(tally(P,life),Q),whole) :- doing(R,A,floor(Q)), life_of(P).

% CR 702.179d: speed goes up by an ability that no object has. It is followed only on a permanent that starts engines.
engines(P) :- is(O,keyword(start_your_engines)), zone(O,battlefield), controller(O,P).
reported(unread(inherent("Speed"),effect)) :-
    event(lose_life(Q,_)), player_fact(P,speed,1..3), opponent(P,Q), active(P), not engines(P).

% CR 810.9: it happens to the player, and changes the team's total.
change(Q,life,that) :- event(gain_life(P,_)), side(P,T), side(Q,T).
change(P,fact(life_gained),that) :- event(gain_life(P,_)).
change(Q,life,minus(0,that)) :- event(lose_life(P,_)), side(P,T), side(Q,T).
change(P,fact(life_lost),that) :- event(lose_life(P,_)).
