% CR 608.2d: a player cannot choose an option that is impossible. An option is judged by its first instruction.

opens(E,First) :- do(may(_,E); choose(_,E,_)), E = (First; seq(First,_)).
would(E,mill,Who,Q) :- opens(E,mill(Who,Q)).
would(E,draw,Who,Q) :- opens(E,draw(Who,Q)).
would(E,gain_life,Who,Q) :- opens(E,gain_life(Who,Q)).
would(E,lose_life,Who,Q) :- opens(E,lose_life(Who,Q)).
would(E,counters(Kind),Who,Q) :- opens(E,put_counters(Who,Kind,Q)).
need_ref(this,Who) :- would(_,_,Who,_).

% CR 701.17b
need_value(this,(Q; total(library_size,Who))) :- would(_,mill,Who,Q).
:- then(E), would(E,mill,Who,Q), value(this,Q,N), value(this,total(library_size,Who),M), M < N.

% CR 121.3, 121.3a, 119.7, 119.8, 614.17b: what can't happen.
stated_ban(e(O,I),K,Rule) :- has(O,I,rule(Z,K,Rule)), functions(O,Z), weighing.
weighing :- would(_,_,_,_).
ban(E,R,K,F) :- would(E,draw,_,_), stated_ban(R,K,cant(draw(F))).
ban(E,R,K,F) :- would(E,gain_life,_,_), stated_ban(R,K,cant(gain_life(F))).
ban(E,R,K,F) :- would(E,lose_life,_,_), stated_ban(R,K,cant(lose_life(F))).
ban(E,R,K,F) :- would(E,counters(Kind),_,_), stated_ban(R,K,cant(counters(any,F,(any; Kind),_))).
% CR 121.2b: more cards than a limit leaves, though some could be drawn.
ban(E,R,K,F) :- would(E,draw,_,_), stated_ban(R,K,draw_limit(F,_)).
need_value(this,Q) :- would(_,draw,_,Q), stated_ban(_,_,draw_limit(_,_)).
within_limit(R,P) :- would(_,draw,_,Q), value(this,Q,N), stated_ban(R,_,draw_limit(_,Most)), player(P),
    #sum { Drawn : player_fact(P,cards_drawn,Drawn) } <= Most-N.

need_truth(R,K) :- ban(_,R,K,_).
test(R,F,X) :- ban(E,R,_,F), would(E,_,Who,_), within(this,Who,X).
relies_on(R) :- ban(_,R,_,_).
forbidden(E,X) :- ban(E,R,K,F), holds(R,K), matches(R,F,X), not within_limit(R,X).
:- then(E), would(E,_,Who,_), forbidden(E,_), forbidden(E,X) : on(Who,X).

% CR 121.3: a draw that comes later in an option, or in an offer to several players, is not followed.
later(E) :- do(may(_,seq(discard(_),E)); pick(_,0,1,picker,E)).
later(A; B) :- later(seq(A,B)).
weighing :- later(draw(_,_)).
reported(unread(this,impossible)) :- later(draw(_,_)), stated_ban(_,_,(cant(draw(_)); draw_limit(_,_))).
