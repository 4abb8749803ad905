% CR 615: prevention effects.

% CR 702.16e, 702.16j
has(O,protection(F),replace(battlefield,true,damage(F,is(self),any),prevent(that))) :-
    event(damage(_,O,_)), is(O,keyword(protection(F))).
has(O,protects(I),replace(Z,K,damage(F,is(Who),any),prevent(that))) :-
    has(O,I,rule(Z,K,player_has(Who,protection(F)))).
% CR 122.1c: any number of shield counters make one effect.
has(O,shield_counter,replace(battlefield,true,damage(any,is(self),any),
                             and(prevent(that),also(remove_counters(self,"shield",1))))) :-
    event(damage(_,O,_)), counters(O,"shield",_).

% CR 615.12: a prevention effect still applies to unpreventable damage, but prevents none of it.
ban(e(O,I),K,P) :- has(O,I,rule(Z,K,unpreventable(P))), functions(O,Z).
watch(R,P) :- ban(R,_,P).
need_truth(R,K) :- ban(R,K,P), shaped(P).
unpreventable :- ban(R,K,P), holds(R,K), sees(R,P).
preventing(R,A) :- doing(R,A,(prevent(_); shield)).
in_vain(R,A) :- preventing(R,A), unpreventable.

% CR 615.10
need_amount(R,Q) :- does(R,_,prevent(Q)).
prevents(R,A,max(0,min(that,Q))) :- doing(R,A,prevent(Q)), not unpreventable.
takes(R,A,unit) :- prevents(R,A,_).
gives(R,A,none,unit,minus(that,N),whole) :- prevents(R,A,N).
% CR 609.7b: an effect for the next time only is not used up by damage of which it would prevent none.
guard(e(O,I),compare(N,gt,0)) :- prevents(e(O,I),_,N), marked(O,single_use).
% CR 615.5, 120.4d: the rest of the effect is part of the damage event, and may ask how much was prevented.
rider_amount(R,A,N) :- prevents(R,A,N).
% It replaces nothing, so effects that have had their chance get another. It does not forestall unpreventable damage.
afresh(R,A) :- preventing(R,A), doing(R,A,also(_)).
riders_last :- afresh(_,_), unpreventable.
rider_amount(R,A,0) :- preventing(R,A), unpreventable, not that_many(R,A).
% CR 615.12: "remove that many counters" counts the damage, prevented or not.
that_many(R,A) :- doing(R,A,regardless).
% CR 120.4b, 510.2: one counter pays for all the damage of one moment.
once_for_all(R,A) :- doing(R,A,also(remove_counters(self,_,1))).

% CR 615.8: "the next time a creature would deal damage" is about one source, and the caller reports a second.
% "The next time damage would be dealt" is about all the damage of that moment.
one_source(e(O,I)) :- marked(O,single_use), candidate(e(O,I),_,damage(F,_,_),_), F != any.

% CR 615.7: a shield prevents up to the `points` that O has left, and loses as many. The affected player shares
% them out among simultaneous sources, but cannot hold any back.
shield(e(O,I),A,O) :- doing(e(O,I),A,shield), not unpreventable.
guard(e(O,I),compare(tally(O,points),gt,0)) :- doing(e(O,I),_,shield).
