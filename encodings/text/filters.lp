% Whether an object or player matches a Filter.

#include "references.lp".

%*! test(C,Filter,X)
Input: `matches` is wanted for X. Atoms are settled first, in `fits`, so that `non` can read them.
*%
#defined test/3.
%*! could_make(O,T), in_combat(O,Role)
Input: the results of could_produce.lp, and what the event at hand says of O.
*%
#defined could_make/2. #defined in_combat/2.

test(C,(A; B),X) :- test(C,and(A,B),X).
test(C,(A; B),X) :- test(C,or(A,B),X).
test(C,F,X) :- test(C,non(F),X).

matches(C,F,X) :- fits(C,F,X).
matches(C,non(F),X) :- test(C,non(F),X), not fits(C,F,X).
matches(C,and(A,B),X) :- test(C,and(A,B),X), matches(C,A,X), matches(C,B,X).
matches(C,or(A,B),X) :- test(C,or(A,B),X), matches(C,(A; B),X).

% Characteristics (CR 109.3).
fits(C,any,X) :- test(C,any,X).
fits(C,F,O) :- test(C,F,O), is(O,F).
% CR 702.11e
fits(C,keyword(hexproof),O) :- test(C,keyword(hexproof),O), is(O,keyword(hexproof_from(_))).
fits(C,named(N),O) :- test(C,named(N),O), name(O,N).
% CR 702.73a, 205.3m: "every creature type" means the creature types, so never Food.
fits(C,subtype(S),O) :- test(C,subtype(S),O), is(O,all_creature_types), subtype_of(S,creature).
% CR 105.2
fits(C,colorless,O) :- test(C,colorless,O), not player(O), not is(O,color(_)).
fits(C,monocolored,O) :- test(C,monocolored,O), #count { K : is(O,color(K)) } = 1.
fits(C,multicolored,O) :- test(C,multicolored,O), #count { K : is(O,color(K)) } > 1.
% CR 110.4a, 700.6
fits(C,permanent_card,O) :-
    test(C,permanent_card,O), is(O,type(artifact; battle; creature; enchantment; land; planeswalker)).
fits(C,historic,O) :- test(C,historic,O), is(O,(supertype(legendary); type(artifact); subtype("Saga"))).

% What it is, and where.
fits(C,player,P) :- test(C,player,P), player(P).
fits(C,permanent,O) :- test(C,permanent,O), permanent(O).
fits(C,spell,O) :- test(C,spell,O), zone(O,stack), not marked(O,ability).
fits(C,spell,O) :- test(C,spell,O), marked(O,was_in(stack)).
fits(C,card,O) :- test(C,card,O), zone(O,_), not marked(O,token), not marked(O,ability).
fits(C,in(Z),O) :- test(C,in(Z),O), zone(O,Z).
% CR 603.10a, 400.7j: an ability that watches an event looks back. A resolving effect finds what it moved.
fits(C,in(battlefield),O) :- test(C,in(battlefield),O), permanent(O), C != this.
fits(C,in(Z),O) :- test(C,in(Z),O), home(C,H), followed(H,O,New), zone(New,Z).
fits(C,from(Z),O) :- test(C,from(Z),O), marked(O,came_from(Z)).

% Status (CR 110.5) and memory.
fits(C,token,O) :- test(C,token,O), marked(O,token).
fits(C,tapped,O) :- test(C,tapped,O), marked(O,tapped).
fits(C,commander,O) :- test(C,commander,O), marked(O,commander).
fits(C,entered_this_turn,O) :- test(C,entered_this_turn,O), marked(O,entered_this_turn).
fits(C,mode(M),O) :- test(C,mode(M),O), marked(O,chosen(mode,M)).
need_choice(C,mode) :- test(C,mode(_),_).
in_combat(O,Role) :- marked(O,in_combat(Role)).
fits(C,attacking,O) :- test(C,attacking,O), in_combat(O,attacking).
fits(C,blocking,O) :- test(C,blocking,O), in_combat(O,blocking).
fits(C,attacking,O) :- test(C,attacking,O), fact(O,attacking,N), N > 0.
fits(C,blocking,O) :- test(C,blocking,O), fact(O,blocking,N), N > 0.
fits(C,flag(F),X) :- test(C,flag(F),X), known(X,F,N), N > 0.
fits(C,has_counter(K),X) :- test(C,has_counter(K),X), counters_on(X,K,_).
fits(C,has_counter(any),X) :- test(C,has_counter(any),X), counters_on(X,_,_).
% CR 303.4b, 301.5a, 700.9
fits(C,enchanted,X) :- test(C,enchanted,X), wears(X,A), is(A,subtype("Aura")).
fits(C,equipped,O) :- test(C,equipped,O), wears(O,A), is(A,subtype("Equipment")).
fits(C,modified,O) :- test(C,modified,O), counters(O,_,_).
fits(C,modified,O) :- test(C,modified,O), wears(O,A), is(A,subtype("Equipment")).
fits(C,modified,O) :- test(C,modified,O), wears(O,A), is(A,subtype("Aura")), controller(A,P), controller(O,P).
fits(C,F,O) :- test(C,F,O), marked(O,was(F)).
wears(X,A) :- marked(A,attached_to(X)), zone(A,battlefield).

% Players.
fits(C,active,P) :- test(C,active,P), active(P).
% CR 504.1: in the draw step, the turn's draws so far are taken to be that step's unless the steps show otherwise.
fits(C,first_draw,P) :- test(C,first_draw,P), active(P), step(draw), not player_marked(P,drew_this_step).

% Relations.
need_ref(C,R) :- test(C,is(R),_).
need_ref(C,R) :- test(C,controlled_by(R),_).
need_ref(C,R) :- test(C,owned_by(R),_).
need_ref(C,R) :- test(C,attached_to(R),_).
need_ref(C,R) :- test(C,damaged_by(R),_).
need_ref(C,R) :- test(C,shares(_,R),_).
fits(C,is(R),X) :- test(C,is(R),X), refers(C,R,X).
% CR 400.7e: so "another" leaves out the card that the source has become.
fits(C,is(R),New) :- test(C,is(R),New), refers(C,R,Old), home(C,H), followed(H,Old,New).
fits(C,controlled_by(R),O) :- test(C,controlled_by(R),O), controller(O,P), refers(C,R,P).
fits(C,owned_by(R),O) :- test(C,owned_by(R),O), owner(O,P), refers(C,R,P).
fits(C,attached_to(R),O) :- test(C,attached_to(R),O), marked(O,attached_to(X)), refers(C,R,X).
% CR 608.2h: what was attached to a permanent as it left, wherever that is now.
fits(C,attached_to(R),A) :- test(C,attached_to(R),A), refers(C,R,O), marked(O,wore(A)), R = (self; it).
worn(C,F,A) :- need_ref(C,all(battlefield,F)), F = (and(_,attached_to(R)); and(attached_to(R),_)),
    home(C,H), bound(H,R,O), marked(O,wore(A)), zone(A,gone).
test(C,F,A) :- worn(C,F,A).
member(C,all(battlefield,F),A) :- worn(C,F,A), matches(C,F,A).
fits(C,damaged_by(R),O) :- test(C,damaged_by(R),O), marked(O,damaged_by(X)), refers(C,R,X).
% CR 514.2: damage that is still marked was dealt this turn.
fits(C,damaged_by(players),O) :- test(C,damaged_by(players),O), damage(O,_).
fits(C,damaged_by(players),O) :- test(C,damaged_by(players),O), marked(O,damaged_by(unknown)).
% CR 800.4i: whether or not the source's controller is still in the game.
fits(C,damaged_by(players),P) :- test(C,damaged_by(players),P), player_marked(P,damaged_by(_)).
fits(C,damaged_by(players),P) :- test(C,damaged_by(players),P), player_fact(P,damaged,N), N > 0.
fits(C,shares(color,R),O) :- test(C,shares(color,R),O), refers(C,R,X), is(X,color(K)), is(O,color(K)).
fits(C,shares(name,R),O) :- test(C,shares(name,R),O), refers(C,R,X), name(X,N), name(O,N).
fits(C,shares(creature_type,R),O) :-
    test(C,shares(creature_type,R),O), refers(C,R,X), creature_type(X,S), creature_type(O,S).
creature_type(O,S) :- is(O,subtype(S)), subtype_of(S,creature).
creature_type(O,S) :- is(O,subtype(S)), is(O,type(creature)), not subtype_of(S,_).
creature_type(O,S) :- is(O,all_creature_types), subtype_of(S,creature).

% CR 106.7, as a filter.
fits(C,could_produce(T),O) :- test(C,could_produce(T),O), could_make(O,T).
fits(C,shares(could_produce,R),O) :-
    test(C,shares(could_produce,R),O), refers(C,R,X), could_make(X,T), could_make(O,T).

% CR 607.2d
fits(C,chosen(color),O) :- test(C,chosen(color),O), chosen(C,color,K), is(O,color(K)).
fits(C,chosen(land_type),O) :- test(C,chosen(land_type),O), chosen(C,land_type,S), is(O,subtype(S)).
fits(C,chosen(creature_type),O) :- test(C,chosen(creature_type),O), chosen(C,creature_type,S), creature_type(O,S).
fits(C,chosen(card_name),O) :- test(C,chosen(card_name),O), chosen(C,card_name,N), name(O,N).

% Numbers. The bound is read here, below the sums of quantities.lp.
need_stat(X,S) :- test(_,stat(S,_,_),X).
need_stat(O,mana_value) :- test(_,parity(_),O).
need_stat(O,S) :- test(C,stat(_,_,total(S,self)),_), source(C,O).
bound_is(C,N,N) :- test(C,stat(_,_,N),_), N <= cap.
bound_is(C,x,N) :- test(C,stat(_,_,x),_), x_is(C,N).
bound_is(C,total(S,self),N) :- test(C,stat(_,_,total(S,self)),_), source(C,O), N = #sum { V : stat(O,S,V) }.
bound_is(C,counters(K,self),N) :-
    test(C,stat(_,_,counters(K,self)),_), source(C,O), N = #sum { M,L : counters(O,L,M), K = (L; any) }.
compared(A,Op,B) :- test(C,stat(S,Op,Q),X), stat(X,S,A), bound_is(C,Q,B).
fits(C,stat(S,Op,Q),X) :- test(C,stat(S,Op,Q),X), stat(X,S,A), bound_is(C,Q,B), so(A,Op,B).
fits(C,parity(N\2),O) :- test(C,parity(N\2),O), stat(O,mana_value,N).

so(A,Op,B) :- compared(A,Op,B), A < B, Op = (lt; le; ne).
so(A,Op,A) :- compared(A,Op,A), Op = (le; eq; ge).
so(A,Op,B) :- compared(A,Op,B), A > B, Op = (gt; ge; ne).
