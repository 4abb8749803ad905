% What players do, which triggers and "can't" effects watch but nothing replaces:
% cast(Player,Spell), play_land(Player,Land), activate(Player,Source), targeted(Object,Player,By), begin(Step,Player).

acts(cast,P,O) :- event(cast(P,O)).
acts(play,P,O) :- event(play_land(P,O)).
acts(activate,P,O) :- event(activate(P,O)).
acts(target,P,O) :- event(targeted(O,P,_)).
topic(Topic) :- acts(Topic,_,_).
party(P; O) :- acts(_,P,O).
role(that_player,P; it,O) :- acts(_,P,O).
role(event_source,S) :- event(targeted(_,_,S)).

% CR 601.2i
shaped(cast(A,B)) :- pattern(cast(A,B)), event(cast(_,_)).
asks(cast(A,B),A,P; cast(A,B),B,O) :- pattern(cast(A,B)), event(cast(P,O)).
% CR 305.1, 305.4: putting a land onto the battlefield is not playing it.
shaped(play_land(A,B)) :- pattern(play_land(A,B)), event(play_land(_,_)).
asks(play_land(A,B),A,P; play_land(A,B),B,O) :- pattern(play_land(A,B)), event(play_land(P,O)).
% CR 702.29c: a source that was discarded for the cost was activated in the hand.
fits(C,in(hand),O) :- test(C,in(hand),O), event(activate(_,O)), marked(O,was_in(hand)).
shaped(activate(A,B)) :- pattern(activate(A,B)), event(activate(_,_)).
asks(activate(A,B),A,P; activate(A,B),B,O) :- pattern(activate(A,B)), event(activate(P,O)).
% CR 603.2e
shaped(targeted(A,B)) :- pattern(targeted(A,B)), event(targeted(_,_,_)).
asks(targeted(A,B),A,O; targeted(A,B),B,P) :- pattern(targeted(A,B)), event(targeted(O,P,_)).

% CR 603.2b
topic(begin) :- event(begin(_,_)).
role(that_player,P) :- event(begin(_,P)).
shaped(begin(S,F)) :- pattern(begin(S,F)), event(begin(S,_)).
asks(begin(S,F),F,P) :- pattern(begin(S,F)), event(begin(S,P)).
