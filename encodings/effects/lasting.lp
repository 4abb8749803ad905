% CR 611.2: instructions that leave something in force.

% CR 611.2c, 608.2h: an effect on characteristics fixes its objects and its numbers as it resolves.
need_ref(this,R) :- do(apply(R,_,_)).
remembers(locked,O) :- do(apply(R,_,_)), on(R,O), not strayed(R,O), not player(O).
% CR 109.3: a player has no characteristics to change.
reported(unread(this,effect)) :- do(apply(R,_,_)), on(R,P), player(P).
lasting(static(battlefield,true,locked,Change),Duration,unlimited) :- do(apply(R,Change,Duration)), on(R,_).
applied(Change) :- do(apply(_,Change,_)).
applied(A; B) :- applied(and(A,B)).
fixes(Q) :- applied(set_power(Q); set_toughness(Q); boost(Q,_); boost(_,Q)).
need_amount(this,Q) :- fixes(Q).
% CR 608.2h: and who is to gain control.
need_ref(this,controller(R)) :- applied(control(controller(R))).
fixes_player(controller(R),P) :- applied(control(controller(R))), member(this,controller(R),P).

% CR 611.2a, 603.7
lasting(Ability,Duration,Uses) :- do(until(Duration,Uses,Ability)).
% CR 608.2h: "equipped creature" is the one that it equips now.
remembers(attached,X) :- do(until(_,_,_)), source(this,O), marked(O,attached_to(X)), not follows_host.
remembers(attached,nothing) :-
    do(until(_,_,replace(_,_,_,_))), source(this,O), not marked(O,attached_to(_)), not follows_host.
% CR 611.2c: where damage goes instead is read as it would be dealt.
follows_host :- do(until(_,_,replace(_,_,_,redirect(attached)))).
need_amount(this,Q) :- do(until(_,points(Q),_)).
