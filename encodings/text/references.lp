% Whom and what a Ref means.
%
% Text is read in a context C: an ability e(O,I), the resolving effect `this`, or on(C,X) for C with one object in
% view. Everything under text/ works on demand. No demand may depend on a result of `matches`, or grounding would
% leave the work to the solver.

#include "../board.lp".

%*! need_ref(C,Ref)
Input: the members of Ref are wanted. `refers` answers for simple Refs and `member` for all.
*%
#defined need_ref/2.
%*! bound(H,Ref,X), followed(H,Old,New), role(Ref,X)
Input: what a spell, an ability on the stack or a lasting effect H remembers, and what the event at hand supplies.
*%
#defined bound/3. #defined followed/3. #defined role/2.
%*! in_view(C)
Input: contexts of the form on(C,X).
*%
#defined in_view/1.

home(e(O,I),O) :- has(O,I,_).
home(this,this) :- bound(this,you,_).
home(on(C,X),H) :- in_view(on(C,X)), home(C,H).

need_ref(C,(A; B)) :- need_ref(C,both(A,B)).
need_ref(C,R) :- need_ref(C,controller(R)).
need_ref(C,R) :- need_ref(C,owner(R)).
need_ref(C,R) :- need_ref(C,only(R,_)).

% CR 113.7, 109.5: an ability's source, and who "you" is.
source(C,O) :- home(C,H), bound(H,self,O).
source(C,O) :- home(C,O), not bound(O,you,_).
you(C,P) :- home(C,H), bound(H,you,P).
you(C,P) :- home(C,O), controller(O,P), not bound(O,you,_).

refers(C,self,O) :- need_ref(C,self), source(C,O).
refers(C,you,P) :- need_ref(C,you), you(C,P).
refers(C,opponents,Q) :- need_ref(C,opponents), you(C,P), opponent(P,Q).
refers(C,team,Q) :- need_ref(C,team), you(C,P), teammate(P,Q).
refers(C,players,P) :- need_ref(C,players), player(P).
refers(C,active_player,P) :- need_ref(C,active_player), active(P).
refers(C,given(X),X) :- need_ref(C,given(X)).
refers(C,R,X) :- need_ref(C,R), home(C,H), bound(H,R,X).
refers(C,R,X) :- need_ref(C,R), role(R,X), home(C,H), not bound(H,R,_).
refers(on(C,X),affected,X) :- need_ref(on(C,X),affected).
refers(on(C,X),it,X) :- need_ref(on(C,X),it).
% CR 303.4m, 301.5f
refers(C,attached,X) :- need_ref(C,attached), source(C,O), marked(O,attached_to(X)), home(C,H), not bound(H,attached,_).
% CR 607.2a
refers(C,exiled_with,X) :- need_ref(C,exiled_with), source(C,O), marked(X,exiled_with(O)), zone(X,exile).
refers(C,chosen_player,P) :- need_ref(C,chosen_player), chosen(C,player,P).
refers(C,controller(R),P) :- need_ref(C,controller(R)), refers(C,R,O), controller(O,P).
refers(C,owner(R),P) :- need_ref(C,owner(R)), refers(C,R,O), owner(O,P).
refers(C,both(A,B),X) :- need_ref(C,both(A,B)), refers(C,(A; B),X).

% CR 607.2d: a choice made for the source, or by the effect itself.
chosen(C,K,V) :- home(C,H), bound(H,chosen(K),V).
chosen(C,K,V) :- source(C,O), marked(O,chosen(K,V)), home(C,H), not bound(H,chosen(K),_).
need_choice(C,player) :- need_ref(C,chosen_player).

%*! narrowed(Filter)
Input: the caller itself says which objects are worth testing.
*%
#defined narrowed/1.
test(C,F,O) :- need_ref(C,all(Z,F)), not narrowed(F), zone(O,Z).
test(C,F,X) :- need_ref(C,only(R,F)), refers(C,R,X).

member(C,R,X) :- refers(C,R,X).
member(C,all(Z,F),O) :- need_ref(C,all(Z,F)), matches(C,F,O), zone(O,Z), not vanishing(O).
member(C,only(R,F),X) :- need_ref(C,only(R,F)), refers(C,R,X), matches(C,F,X).
member(C,both(A,B),X) :- need_ref(C,both(A,B)), member(C,(A; B),X).

% CR 400.7, 400.7j: an effect can act on what is still there, and on what it moved itself.
subject(C,R,X) :- member(C,R,X), not zone(X,gone), player(X) : not zone(X,_).
subject(C,R,New) :- member(C,R,X), home(C,H), followed(H,X,New), zone(New,Z), Z != gone.
