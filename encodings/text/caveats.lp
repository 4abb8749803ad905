% What reading a text in a context leaned on: unread text, and facts that the state left out.
% A caveat is unread(C,Topic) or assumed(C,What). Each question decides which contexts it `relies_on`.

%*! doubt(O,Topic,Caveat), doubted_mana(O,Caveat)
Input: from layers/doubts.lp, that characteristic of O is uncertain; from could_produce.lp, its mana is.
*%
#defined doubt/3. #defined doubted_mana/2.
%*! relies_on(C), need_choice(C,Choice), commanded(P)
Input: the answer depends on context C; C looked at that choice; P has a commander.
*%
#defined relies_on/1. #defined need_choice/2. #defined commanded/1.
%*! apart(C,Filter)
Input: the caller takes the doubts of that filter object by object, from `shaky`.
*%
#defined apart/2.
%*! watch(C,Pattern), asks(Pattern,Filter,X)
Input: see patterns.lp.
*%
#defined watch/2. #defined asks/3.

caveat(C,unread(C,condition)) :- need_truth(C,unread(_)).
caveat(C,assumed(C,chosen(K))) :- need_choice(C,K), not chosen(C,K,_).
caveat(C,assumed(C,commanders)) :- need_types(C,identity), you(C,P), not commanded(P).
% CR 903.3: a commander is always somewhere, but the state may have put it in no zone.
placed_commander(P) :- marked(O,commander), owner(O,P).
caveat(C,assumed(C,commander_card)) :-
    need_ref(C,all(command,(commander; and(commander,_)))), you(C,P), not placed_commander(P).
% CR 903.4b
#defined unsure_identity/2.
caveat(C,unread(inherent(Name),colors)) :- need_types(C,identity), you(C,P), unsure_identity(P,Name).
% CR 800.4i: what a player did before leaving the game would still count, and is not followed.
reads_history(C,F) :- need_value(C,fact(F,(players; opponents))).
reads_history(C,F) :- need_ref(C,only((players; opponents),_)), test(C,flag(F),_).
caveat(C,unread(C,departed)) :- reads_history(C,F), departed(P), player_fact(P,F,N), N > 0.
caveat(C,unread(C,departed)) :- need_ref(C,only(opponents,damaged_by(_))), departed(P), player_marked(P,damaged_by(_)).
caveat(C,assumed(C,exiled)) :- need_ref(C,exiled_with), not refers(C,exiled_with,_), not seen_arriving(C).
seen_arriving(C) :- source(C,O), marked(O,came_from(_)).
caveat(C,assumed(C,attached_to)) :- need_ref(C,attached), not refers(C,attached,_).
caveat(C,Caveat) :- doubted_mana(O,Caveat), need_types(C,could(R,_)), member(C,R,O).

% hinges(C,X,Caveat): what C reads of X rests on the caveat.
hinges(C,O,Caveat) :- doubt(O,colors,Caveat), member(C,R,O), need_types(C,among(R)).
hinges(C,O,Caveat) :- doubt(O,colors,Caveat), member(C,R,O), need_value(C,distinct(colors,R)).
hinges(C,O,Caveat) :- doubt(O,types,Caveat), member(C,R,O), need_value(C,distinct((card_types; basic_land_types),R)).
hinges(C,O,Caveat) :- doubt(O,(size; growth),Caveat), wanted_stat(C,(power; toughness),R), member(C,R,O).
% An ability in use could have been removed, or be another player's.
hinges(C,O,Caveat) :- doubt(O,(abilities; control),Caveat), home(C,O).
caveat(C,Caveat) :- hinges(C,_,Caveat).
consults(C,O,Topic) :- hinges(C,O,Caveat), doubt(O,Topic,Caveat).

% shaky(C,Term,X,Caveat): what a filter, or a fact, says of X rests on the caveat.
shaky(C,F,O,Caveat) :- doubt(O,(F; card_types),Caveat), test(C,F,O), F = (type(_); subtype(_)).
shaky(C,subtype(S),O,Caveat) :- doubt(O,subtypes(Family),Caveat), test(C,subtype(S),O), subtype_of(S,Family).
shaky(C,F,O,Caveat) :- doubt(O,types,Caveat), test(C,F,O),
    F = (supertype(_); historic; chosen(creature_type; land_type); shares(creature_type,_)).
% Unread text that changes a name has that topic too.
shaky(C,F,O,unread(E,types)) :-
    doubt(O,types,unread(E,types)), test(C,F,O), F = (named(_); shares(name,_); chosen(card_name)).
shaky(C,F,O,Caveat) :- doubt(O,colors,Caveat), test(C,F,O),
    F = (color(_); colorless; monocolored; multicolored; chosen(color); shares(color,_)).
shaky(C,controlled_by(R),O,Caveat) :- doubt(O,control,Caveat), test(C,controlled_by(R),O).
shaky(C,keyword(K),O,Caveat) :- doubt(O,(abilities; keyword(K)),Caveat), test(C,keyword(K),O).
shaky(C,F,O,Caveat) :- doubt(O,(size; growth),Caveat), test(C,F,O), F = stat((power; toughness),_,_).
shaky(C,F,O,Caveat) :- doubted_mana(O,Caveat), test(C,F,O), F = (could_produce(_); shares(could_produce,_)).
shaky(C,has_mana_ability,O,unread(C,condition)) :- test(C,has_mana_ability,O).
shaky(C,chosen(K),X,assumed(C,chosen(K))) :- test(C,chosen(K),X), not chosen(C,K,_).
shaky(C,Term,P,assumed(C,fact(F,player))) :- asked_fact(C,Term,F,P), player(P), not stated(P,F).
shaky(C,Term,P,assumed(C,fact(F,player))) :- asked_fact(C,Term,F,P), departed(P), not stated(P,F).
shaky(C,Term,O,assumed(C,fact(F,card))) :- asked_fact(C,Term,F,O), zone(O,_), not stated(O,F).
asked_fact(C,fact(F,R),F,X) :- need_value(C,fact(F,R)), member(C,R,X).
asked_fact(C,flag(F),F,X) :- test(C,flag(F),X).
asked_fact(C,F,F,O) :- test(C,F,O), F = (attacking; blocking), step(combat), not in_combat(O,_).
asked_fact(C,damaged_by(players),damaged,P) :-
    test(C,damaged_by(players),P), player(P), not player_marked(_,damaged_by(_)).
% The steps themselves show how an object arrived.
stated(O,(cast; cast_from_hand; mana_spent; colors_spent)) :- marked(O,came_from(_)).
stated(O,F) :- fact(O,F,_).
stated(P,F) :- player_fact(P,F,_).

% A doubt about one part of a filter is moot if another part rules X out.
shaky(C,F,X,Caveat) :- shaky(C,A,X,Caveat), test(C,F,X), F = (non(A); or(A,_); or(_,A)).
shaky(C,F,X,Caveat) :- shaky(C,A,X,Caveat), test(C,F,X), F = (and(A,B); and(B,A)), may_match(C,B,X).
may_match(C,F,X) :- shaky(C,F,X,_).
may_match(C,F,X) :- shaky(C,_,X,_), matches(C,F,X).
% It is never moot where the text also uses that part as a whole filter.
whole(C,F,X) :- need_ref(C,only(R,F)), refers(C,R,X).
whole(C,F,X) :- watch(C,P), asks(P,F,X).
inner(C,F,X) :- shaky(C,F,X,_), test(C,G,X), G = (and(F,_); and(_,F); or(F,_); or(_,F); non(F)),
    not whole(C,F,X), not need_ref(C,all(Z,F)) : zone(X,Z).
hinges(C,X,Caveat) :- shaky(C,F,X,Caveat), not inner(C,F,X), not apart(C,F).

reported(Caveat) :- caveat(C,Caveat), relies_on(C).
%*! inspects(O,Topic)
Input: the rules themselves looked at that characteristic.
*%
#defined inspects/2.
reported(Caveat) :- inspects(O,Topic), doubt(O,Topic,Caveat).

%*! about(Topic,X)
Input: the question touches that topic for X, so an unread line on it could change the answer.
*%
#defined about/2.
test(e(O,I),F,X) :- has(O,I,unread(Z,Topic,F)), functions(O,Z), about(Topic,X).
unread_touches(X,unread(e(O,I),Topic)) :- has(O,I,unread(_,Topic,F)), matches(e(O,I),F,X).

#show reported/1.
