% CR 613.1d: layer 4, types.

#include "layer.lp".

adding(E,add_type(T),type(T)) :- part(E,add_type(T)).
adding(E,add_supertype(S),supertype(S)) :- part(E,add_supertype(S)).
adding(E,add_subtype(S),subtype(S)) :- part(E,add_subtype(S)).
adding(E,all_creature_types,all_creature_types) :- part(E,all_creature_types).
adding(E,add_chosen(K),subtype(S)) :- part(E,add_chosen(K)), chosen(E,K,S).
in_layer(E,Part) :- adding(E,Part,_).
adds(E,O,X) :- adding(E,_,X), affects(E,O).
% CR 205.3d: a subtype needs its card type.
undone(E,O,subtype(S)) :- adds(E,O,subtype(S)), subtype_of(S,Family), not ends_as(O,T) : carries(T,Family).
ends_as(O,T) :- affects(_,O), is(O,type(T)), not loses(O,type(T)).
ends_as(O,T) :- adds(E,O,type(T)), rank(E,A), B <= A : drops(F,O,T), applies(F,O), rank(F,B).
% CR 205.3c, 308.2: which card types carry each family of subtypes.
carries(T,T) :- could_have(_,type(T)).
carries(kindred,creature).

in_layer(E,remove_supertype(S)) :- part(E,remove_supertype(S)).
removes(E,O,supertype(S)) :- part(E,remove_supertype(S)), affects(E,O).

% CR 205.1a: setting card types replaces the old ones, and subtypes go with their card type.
in_layer(E,remove_type(T)) :- part(E,remove_type(T)).
drops(E,O,T) :- part(E,remove_type(T)), affects(E,O).
drops(E,O,T) :- part(E,set_types), affects(E,O), could_have(O,type(T)), not part(E,add_type(T)).
removes(E,O,type(T)) :- drops(E,O,T).
keeps(E,O,Family) :- drops(E,O,_), is(O,type(T)), carries(T,Family), not drops(E,O,T).
clears(E,O,Family) :- drops(E,O,T), carries(T,Family), not keeps(E,O,Family).
in_layer(E,clear_subtypes(T)) :- part(E,clear_subtypes(T)).
clears(E,O,T) :- part(E,clear_subtypes(T)), affects(E,O).
removes(E,O,subtype(S)) :- clears(E,O,T), could_have(O,subtype(S)), subtype_of(S,T).
% An invented subtype belongs to its creature, or else to whatever bears it.
removes(E,O,subtype(S)) :-
    clears(E,O,T), is(O,type(T)), is(O,subtype(S)), not subtype_of(S,_), T = creature : is(O,type(creature)).
removes(E,O,all_creature_types) :- clears(E,O,creature).

% CR 305.7: a land set to a basic land type loses its old land types and the abilities of its rules text.
sets_land_type(E,O) :- part(E,set_land_type), affects(E,O), adding(E,_,subtype(_)).
clears(E,O,land) :- sets_land_type(E,O).
removes(E,O,abilities) :- sets_land_type(E,O).

reads(E,O) :- test(E,(chosen(_); historic; shares(creature_type,_)),O).
entangled(E,F) :- test(E,subtype(_),O), changes(F,O,all_creature_types), E != F.
