% CR 800.4i: what text reads of a player who has left the game is their last known information.
% As they lose, each object of theirs leaves a record in the zone `gone`, marked record_of(O).

% A record counts once the object is no longer there, or no longer theirs (CR 800.4a).
lingers(R) :- marked(R,record_of(O)), marked(R,was_in(Z)), zone(O,Z), controller(O,P), controller(R,P).
record(R,Z) :- marked(R,record_of(_)), marked(R,was_in(Z)), not lingers(R).

% Text may count the records, but not choose them or act on them.
measured(C,Z,F) :- looks_at(C,_,all(Z,F)).
measured(C,Z,F) :- need_truth(C,(some(all(Z,F)); none(all(Z,F)))).
test(C,F,R) :- measured(C,Z,F), record(R,Z).
member(C,all(Z,F),R) :- measured(C,Z,F), record(R,Z), singles_out(C,F,R).
% It must ask about that very player. "Each creature" finds only what is in the game.
singles_out(C,controlled_by(Who),R) :- matches(C,controlled_by(Who),R), controller(R,P), departed(P).
singles_out(C,owned_by(Who),R) :- matches(C,owned_by(Who),R), owner(R,P), departed(P).
singles_out(C,F,R) :- singles_out(C,A,R), matches(C,F,R), F = (and(A,_); and(_,A); or(A,_); or(_,A)).
held(C,most(Who,F),N) :- need_value(C,most(Who,F)), member(C,Who,P), departed(P),
    N = #sum { K,R : record(R,battlefield), matches(C,F,R), controller(R,P), copies(R,K) }.
fits(C,is(Ref),R) :- test(C,is(Ref),R), marked(R,record_of(O)), refers(C,Ref,O).
% A record does not keep what it wore, or what mana it could make.
shaky(C,F,R,unread(C,departed)) :- test(C,F,R), record(R,_), F = (enchanted; equipped; modified; could_produce(_)).

% Teams leave together, so the player was an opponent of everyone who is left.
fits(C,controlled_by(opponents),O) :- test(C,controlled_by(opponents),O), controller(O,P), departed(P),
    need_ref(C,only(Who,_)), refers(C,Who,O).
