% CR 106.7: the types of mana that each permanent could produce.
%
% Amounts matter only as none, one (1), or two or more (2). The recursion is founded, so a loop of permanents that
% only read each other supports nothing.

#include "text/conditions.lp".
#include "text/effect_tree.lp".
#include "text/yields.lp".
#include "land_abilities.lp".
#include "could_produce_replaced.lp".
#include "could_produce_index.lp".

% Any ability counts. Its costs, restrictions, zone and trigger are ignored.
ability(e(O,I),O,Cost,E) :- has(O,I,activated(_,Cost,_,E)), mana_source(O).
ability(e(O,I),O,free,E) :- has(O,I,triggered(_,_,_,E)), mana_source(O).
contains(C,E) :- ability(C,_,_,E).
cost(C,Cost) :- ability(C,_,Cost,_).
cost(C,(A; B)) :- cost(C,and(A,B)).

% CR 608.2a, 603.4: conditions that are checked on resolution do count, where mana hangs on them.
% CR 714.2b: a chapter's condition only says which counter triggered it.
condition(e(O,I),K) :-
    has(O,I,triggered(_,K,_,_)), not has(O,I,triggered(_,_,amount(_,_,counters(_,_,"lore",_)),_)).
need_truth(C,K) :- condition(C,K).
need_truth(C,K) :- contains(C,if(K,A,B)), has_mana(C,(A; B)).
has_mana(C,E) :- contains(C,E), E = (add(_,_,_); unread(mana)).
has_mana(C,Outer) :- inside(C,Outer,E), has_mana(C,E).
has_mana(C,if(K,A,B)) :- contains(C,if(K,A,B)), has_mana(C,(A; B)).
runs(C,E) :- ability(C,_,_,E), may_hold(C,K) : condition(C,K).
runs(C,E) :- runs(C,Outer), inside(C,Outer,E).
runs(C,A) :- runs(C,if(K,A,_)), may_hold(C,K).
runs(C,B) :- runs(C,if(K,_,B)), not holds(C,K).
runs(C,B) :- runs(C,if(K,_,B)), unsettled(C,K).
may_hold(C,K) :- holds(C,K).
may_hold(C,K) :- unsettled(C,K).

% Where the mana depends on what is paid, targeted or picked, every choice that the board offers counts.
% A quantity then has several values.
drawn_from(C,paid,R) :- need_ref(C,paid), cost(C,spend(_,_,R)).
drawn_from(C,picked,R) :- need_ref(C,picked), contains(C,pick(_,_,_,R,_)).
drawn_from(C,target(N),R) :- need_ref(C,target(N)), contains(C,target(N,_,_,R,_)).
need_ref(C,R) :- drawn_from(C,_,R).
member(C,Ref,X) :- drawn_from(C,Ref,R), member(C,R,X).
within(C,Ref,X) :- drawn_from(C,Ref,R), within(C,R,X).
read(C,total(S,Ref),N) :- drawn_from(C,Ref,_), need_value(C,total(S,Ref)), member(C,Ref,X), stat(X,S,N).
x_range(C,counters(K,R)) :- cost(C,remove_counters(R,K,x)).
x_range(C,count(R)) :- cost(C,spend(_,x,R)).
need_value(C,Q) :- x_range(C,Q).
read(C,x,(1; N)) :- x_range(C,Q), value(C,Q,N), N > 0.
chosen(C,color,T) :- contains(C,name(_,color,_)), color(T).

% What only a real resolution would settle, such as its event, may turn out any way.
open(C,R) :- need_ref(C,R), R = (it; that_player; event_source; result; each).
open(C,R) :- need_ref(C,R), R = (controller(Of); owner(Of); only(Of,_)), loose(C,Of).
open(C,all(Z,F)) :- loose(C,R), test(C,(controlled_by(R); owned_by(R); shares(_,R)),_), need_ref(C,all(Z,F)).
loose(C,R) :- open(C,R).
loose(C,R) :- drawn_from(C,R,_).
unknown(C,that) :- need_value(C,that).
unknown(C,x) :- need_value(C,x), not x_range(C,_).
unknown(C,Q) :- open(C,R), looks_at(C,Q,R).
unknown(C,counters(K,R)) :-
    contains(C,seq(put_counters(R,L,_),Rest)), has_mana(C,Rest), need_value(C,counters(K,R)), K = (L; any).
read(C,Q,(1; 100)) :- unknown(C,Q).
wavers(C,Q) :- unknown(C,Q).
wavers(C,x) :- x_range(C,_).
wavers(C,Q) :- drawn_from(C,R,_), looks_at(C,Q,R).
unsettled(C,K) :- loose(C,R), need_truth(C,K), K = (some(R); none(R)).
unsettled(C,K) :- wavers(C,Q), need_truth(C,K), K = (compare(Q,_,_); compare(_,_,Q)).
unsettled(C,K) :- unsettled(C,A), need_truth(C,K), K = (and(A,_); and(_,A); or(A,_); or(_,A)).

% CR 106.5: no type, or no amount, is no mana.
yield(C,Y) :- contains(C,add(_,Y,_)).
need_value(C,Q) :- draws_on(C,_,_,Q).
amount(C,Q,1) :- value(C,Q,1).
amount(C,Q,2) :- value(C,Q,N), N > 1.
offers(C,Types,T,own) :- types(C,Types,T).
offers(C,among(R),T,own) :- need_types(C,among(R)), open(C,R), color(T).
offers(C,could(R,K),T,could(R,K)) :- reads(C,could(R,K),O), could(O,T), counts_as(T,K).
reads(C,could(R,K),O) :- need_types(C,could(R,K)), member(C,R,O).
gives(C,Y,T,N,Why) :- draws_on(C,Y,Types,Q), offers(C,Types,T,Why), amount(C,Q,N).
gives(C,each_of(Types),T,2,Why) :- yield(C,each_of(Types)), offers(C,Types,T,Why), offers(C,Types,U,_), T != U.
gives(C,each_of(Types),T,1,Why) :- yield(C,each_of(Types)), offers(C,Types,T,Why), T = U : types(C,Types,U).
gives(C,by_devotion,T,N,own) :- yield(C,by_devotion), amount(C,devotion(T),N).
gives(C,Y,T,2,Why) :- yield(C,Y), Y = (and(A,B); and(B,A)), gives(C,A,T,_,Why), gives(C,B,_,_,_).
gives(C,Y,T,N,Why) :- yield(C,Y), Y = (and(A,B); and(B,A)), gives(C,A,T,N,Why), nil(C,B).
% A part that may come to nothing. One that reads other permanents is taken to, which can only understate an amount.
% An inner `and` is a run of symbols, and comes to nothing only if the whole does.
nil(C,Y) :- draws_on(C,Y,_,Q), value(C,Q,N), N < 1.
nil(C,Y) :- draws_on(C,Y,Types,_), not types(C,Types,_).
makes(C,T,N,Why) :- runs(C,add(_,Y,_)), gives(C,Y,T,N,Why).

% CR 106.7: only what is left after all replacement effects, in any order.
could(O,T) :- ability(C,O,_,_), ends(C,_,T).

% Reasons. An ability makes one type, which ends as another or is lost. It may have the type only by way of the
% permanents that it reads. `lacks` says why one makes nothing.
%*! asked(O)
Input: the permanents to answer for.
*%
#defined asked/1.
concerns(O) :- asked(O).
concerns(O) :- concerns(X), reads(e(X,_),_,O).
result(O,I,From,T) :- concerns(O), ends(e(O,I),From,T).
lost(O,I,T) :- asked(O), makes(e(O,I),T,_,_), not could(O,T).
borrowed(O,I,T) :- makes(e(O,I),T,_,could(_,_)), not makes(e(O,I),T,_,own).
lender(O,I,X) :- makes(e(O,I),_,_,Types), reads(e(O,I),Types,X).
recolorer(O,I,R) :- concerns(O), replaces(R,e(O,I)).
lacks(O,I,amount) :- asked(O), runs(e(O,I),add(_,Y,_)), draws_on(e(O,I),Y,_,Q), not amount(e(O,I),Q,_).
lacks(O,I,type) :- asked(O), runs(e(O,I),add(_,Y,_)), draws_on(e(O,I),Y,T,_), not offers(e(O,I),T,_,_).
lacks(O,I,color(X)) :- asked(O), reads(e(O,I),could(_,colors),X), could(X,c).
lacks(O,I,mirror) :- asked(O), need_types(e(O,I),could(_,_)).

% What each answer leaned on.
about(mana,O) :- mana_source(O).
flaw(O,Caveat) :- unread_touches(O,Caveat), ability(C,O,_,_), adds_mana(C).
flaw(O,unread(C,mana)) :- ability(C,O,_,_), runs(C,unread(mana)).
flaw(O,unread(C,cost)) :- cost(C,unread(_)), ability(C,O,_,_), need_value(C,x).
flaw(O,Caveat) :- caveat(C,Caveat), ability(C,O,_,_), adds_mana(C).
% Not followed: a filter that asks this very question, or that depends on a colour named along the way.
shaky(C,F,O,unread(C,condition)) :- test(C,F,O), F = (could_produce(_); shares(could_produce,_)).
shaky(C,chosen(color),O,unread(C,condition)) :- test(C,chosen(color),O), contains(C,name(_,color,_)).
flaw(O,Caveat) :- doubt(O,(type(land); card_types; subtypes(land); abilities),Caveat).
flaw(O,Caveat) :- doubt(O,subtype(S),Caveat), basic_land_type(S,_).
flaw(O,Caveat) :- doubt(O,grants(A),Caveat), mana_ability_text(A).
flaw(O,Caveat) :- reads(e(O,_),_,X), flaw(X,Caveat).
#defined mana_ability_text/1.
flawed(O,Caveat) :- asked(O), flaw(O,Caveat).

#show result/4.
#show lost/3.
#show borrowed/3.
#show lender/3.
#show recolorer/3.
#show lacks/3.
#show flawed/2.
