% mana(Player,Source,How,Tag): mana is produced (CR 106.3). Its parts are the types. How is `tapped` if the source is
% tapped for mana (106.12). The Tag holds restrictions, which stay on all the mana however much it becomes (106.6a).

topic(mana) :- event(mana(_,_,_,_)).
affected(P) :- event(mana(P,_,_,_)).
party(P; O) :- event(mana(P,O,_,_)).
% CR 106.12: its controller taps it for mana, whoever gets the mana.
role(that_player,P; it,O) :- event(mana(_,O,_,_)), controller(O,P).
role(produced,T) :- event(mana(_,_,_,_)), part(T).

% CR 106.12a, 106.12b: only if mana, or mana of the named type, is produced.
shaped(mana(A,B,How,T)) :- pattern(mana(A,B,How,T)), event(mana(_,_,Made,_)), How = (any; Made).
asks(mana(A,B,any,T),A,P; mana(A,B,any,T),B,O) :- pattern(mana(A,B,any,T)), event(mana(P,O,_,_)).
asks(mana(A,B,tapped,T),A,P; mana(A,B,tapped,T),B,O) :-
    pattern(mana(A,B,tapped,T)), event(mana(_,O,_,_)), controller(O,P).
picks_parts(mana(A,B,H,T)) :- shaped(mana(A,B,H,T)).
need_types(C,T) :- watch(C,mana(A,B,H,T)), shaped(mana(A,B,H,T)).
picked_part(C,mana(A,B,H,T),K) :- watch(C,mana(A,B,H,T)), types(C,T,K), part(K).

% "Instead of any other type" keeps the amount. With no colour chosen it does nothing (607.5a).
need_types(R,(Old; New)) :- does(R,_,mana_type(Old,New)).
recolors(R,A,K,T) :- does(R,A,mana_type(Old,New)), types(R,Old,K), part(K), types(R,New,T).
chooses_inside(R,A) :- recolors(R,A,_,_).
choice(R,A,T) :- recolors(R,A,_,T).
takes(R,A,K) :- option(R,A,T), recolors(R,A,K,T).
gives(R,A,T,T,that,part(K)) :- option(R,A,T), recolors(R,A,K,T).

% "Instead of any other type and amount".
need_types(R,New) :- does(R,_,mana_only(New)).
chooses_inside(R,A) :- does(R,A,mana_only(_)).
choice(R,A,T) :- does(R,A,mana_only(New)), types(R,New,T).
takes(R,A,K) :- doing(R,A,mana_only(_)), part(K).
gives(R,A,T,T,1,whole) :- doing(R,A,mana_only(_)), option(R,A,T).

% CR 106.4
change(P,pool(T,Tag),part(T)) :- event(mana(P,_,_,Tag)), part(T).
