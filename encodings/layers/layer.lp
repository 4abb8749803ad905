% CR 613: one layer, whichever it is. Each file beside this one says which parts of a Change belong to its layer
% (`in_layer`), and what they add and remove. The caller solves the layers in order (613.1), each on the last's result.

#include "../text/conditions.lp".

%*! begun(E,Change), locked(E,O)
Input: E applied to these objects in an earlier layer.
*%
#defined begun/2. #defined locked/2.
%*! done(E), alone(E), varies(E)
Input: E was already applied in this layer; only E is to be applied now; E's Change mentions `affected`.
*%
#defined done/1. #defined alone/1. #defined varies/1.
#defined in_layer/2. #defined adds/3. #defined removes/3. #defined reads/2.

continuous(e(O,I),Condition,R,Change) :- has(O,I,static(Z,Condition,R,Change)), functions(O,Z).
% CR 604.3: in every zone.
continuous(e(O,I),true,self,Change) :- has(O,I,defining(Change)).
% CR 604.3a: one that an effect granted defines nothing, and goes by its timestamp.
defining(e(O,I)) :- has(O,I,defining(_)), not by_grant(I).
by_grant(granted(E,N)) :- has(_,granted(E,N),defining(_)).
% CR 613.6: once begun, an effect goes on in later layers even if its ability is gone.
home(e(O,I),O) :- begun(e(O,I),_).
part(E,Change) :- begun(E,Change).
part(E,Change) :- continuous(E,_,_,Change).
part(E,(A; B)) :- part(E,and(A,B)).

pending(E) :- in_layer(E,_), not done(E).
need_truth(E,Condition) :- pending(E), continuous(E,Condition,_,_).
need_ref(E,R) :- pending(E), continuous(E,_,R,_).
affects(E,O) :- pending(E), locked(E,O).
affects(E,O) :- continuous(E,Condition,R,_), not begun(E,_), holds(E,Condition), subject(E,R,O).
applies(E,O) :- affects(E,O), not alone(_).
applies(E,O) :- affects(E,O), alone(E).

% CR 613.3, 613.7: characteristic-defining abilities first, then timestamp order.
rank(E,(0,0,E)) :- pending(E), defining(E).
rank(E,(1,T,E)) :- dated(E,T), not defining(E), T >= Other : dated(E,Other).
% CR 613.7a: a granted ability is no older than the effect that granted it.
dated(e(O,I),T) :- pending(e(O,I)), timestamp(O,T).
dated(E,T) :- pending(E), E = e(_,granted(e(O,_),_)), timestamp(O,T).

% The last effect to touch a characteristic decides. Within one effect, removing comes before adding.
could_have(O,X) :- adds(_,O,X).
could_have(O,X) :- affects(_,O), is(O,X).
undone(E,O,X) :- adds(E,O,X), removes(F,O,X), applies(F,O), rank(E,A), rank(F,B), A < B.
loses(O,X) :- removes(E,O,X), applies(E,O).
gains(O,X) :- adds(E,O,X), applies(E,O), not undone(E,O,X).

% CR 613.8a: E may depend on F if F changes what E looks at, or removes E's ability. dependency.lp then decides.
changes(F,O,X) :- adds(F,O,X), not is(O,X).
changes(F,O,X) :- removes(F,O,X).
entangled(E,F) :- test(E,X,O), changes(F,O,X), E != F.
entangled(E,F) :- reads(E,O), changes(F,O,_), E != F.
reads(E,O) :- looks_at(E,distinct(_,R),R), within(E,R,O).
entangled(e(O,I),F) :- pending(e(O,I)), removes(F,O,abilities), e(O,I) != F.
waiting(E,T) :- entangled(_,_), rank(E,(_,T,_)).

#show affects/2.
#show entangled/2.
#show gains/2.
#show loses/2.
#show waiting/2.
#show defining/1.
