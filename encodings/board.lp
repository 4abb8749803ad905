% The board: what every other encoding may read, and what follows from it at once.
% Players are constants and objects are numbers. Numbers in facts stop at `cap`.

#const cap = 2000000.

%*! player(P), side(P,Team), seat(P,N), active(P), step(S)
P is in the game, on a team (a team of one is named after its player). Seats count in turn order from the active player.
*%
#defined player/1. #defined side/2. #defined seat/2. #defined active/1. #defined step/1.
%*! zone(O,Z), owner(O,P), controller(O,P), copies(O,N), timestamp(O,T)
O stands for N objects that do not differ. Beside the game's zones there are `entering` (614.12), `effect` (what a
resolved spell or ability left in force) and `gone` (last known information, 608.2h). The owner stands in as the
controller of a card that has none.
*%
#defined zone/2. #defined owner/2. #defined controller/2. #defined copies/2. #defined timestamp/2.
%*! is(O,Characteristic), name(O,Name), power(O,N), toughness(O,N), printed_value(O,N,Xs), pip(O,I,Color)
Characteristics: type(T), supertype(S), subtype(S), color(C), keyword(K), all_creature_types, and `blanked` once all
abilities were removed. The mana cost has value N and Xs X symbols, and its Ith symbol is of that colour.
*%
#defined is/2. #defined name/2. #defined power/2. #defined toughness/2. #defined printed_value/3. #defined pip/3.
%*! marked(O,Mark), player_marked(P,Mark)
Status and memory, such as tapped, token, attached_to(X), chosen(Choice,Value) or was_in(Zone).
*%
#defined marked/2. #defined player_marked/2.
%*! counters(O,Kind,N), fact(O,Name,N), damage(O,N), announced(O,X), and the players' own numbers *%
#defined counters/3. #defined fact/3. #defined damage/2. #defined announced/2.
#defined life/2. #defined heads/1. #defined commanded/1. #defined player_counters/3. #defined player_fact/3.
%*! has(O,I,Ability)
The abilities that the question could need, in the terms of docs/vocabulary.md. e(O,I) names the ability.
*%
#defined has/3.
%*! subtype_of(S,Type), twin(A,B)
CR 205.3: which card type a subtype belongs to. Nothing tells A from B, and B is the next such object.
*%
#defined subtype_of/2. #defined twin/2.

% CR 102.2, 102.3: opponents are the players who are not on your team.
teammate(P,Q) :- side(P,T), side(Q,T).
opponent(P,Q) :- side(P,T), side(Q,U), T != U.
% CR 800.4i: an effect of a player who has left still knows who their opponents were. Teams leave together.
departed(P) :- player_marked(P,lost).
opponent(P,Q) :- departed(P), player(Q).

% CR 110.1, 608.2h, 614.12: also what last was a permanent, and what is about to be one.
permanent(O) :- zone(O,battlefield).
permanent(O) :- zone(O,entering).
permanent(O) :- marked(O,was_in(battlefield)).

% CR 108.2b, 111.7: until a token that has left ceases to exist, it is still none of the cards in its zone.
vanishing(O) :- marked(O,token), zone(O,(hand; library; graveyard; exile)).

% CR 113.6: an ability works in its own zone.
functions(O,Z) :- zone(O,Z), has(O,_,_).
functions(O,anywhere) :- zone(O,Z), has(O,_,_), Z != gone.
functions(O,battlefield) :- zone(O,effect).

% CR 305.6
basic_land_type("Plains",w; "Island",u; "Swamp",b; "Mountain",r; "Forest",g).
% CR 106.1a, 106.1b
color(w; u; b; r; g).
mana_type(w; u; b; r; g; c).

% CR 103.4, 810.4, 903.7: by how many `heads` a side has, and whether anyone is `commanded`.
starting_life(10+10*Heads) :- heads(Heads), not commanded(_).
starting_life(20+20*Heads) :- heads(Heads), commanded(_).
