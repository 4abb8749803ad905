% Finds the objects that a filter could match by their type and controller. Testing every filter on every object would
% make a large board quadratic.

#include "text/quantities.lp".

%*! asks_for(Filter,Type,Whose), asks_no_more(Filter)
Input: a `narrowed` filter asks for that kind of type, or `any`, under the control of `you`, `opponents` or `players`.
*%
#defined asks_for/3. #defined asks_no_more/1.

need_ref(C,Whose) :- need_ref(C,all(_,F)), asks_for(F,_,Whose).
sought(C,Z,F,Type,P) :- need_ref(C,all(Z,F)), asks_for(F,Type,Whose), refers(C,Whose,P).
at_hand(Z,Type,P,O) :- asks_for(_,Type,_), is(O,Type), zone(O,Z), controller(O,P).
at_hand(Z,any,P,O) :- zone(O,Z), controller(O,P), asks_for(_,any,_).
test(C,F,O) :- sought(C,Z,F,Type,P), not asks_no_more(F), at_hand(Z,Type,P,O).
member(C,all(Z,F),O) :- sought(C,Z,F,Type,P), asks_no_more(F), at_hand(Z,Type,P,O).
within(C,all(Z,F),O) :- sought(C,Z,F,Type,P), at_hand(Z,Type,P,O), wanted_stat(C,_,_).

hard_to_place(Z,O) :- is(O,all_creature_types), zone(O,Z).
hard_to_place(Z,O) :- doubt(O,_,_), zone(O,Z).
test(C,F,O) :- need_ref(C,all(Z,F)), hard_to_place(Z,O).
