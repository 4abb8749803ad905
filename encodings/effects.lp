% CR 608.2c: one instruction of a resolving spell or ability. It says which events happen, or what to do next.
% Each answer set is one way to make the choices that the instruction leaves open.

#include "text/conditions.lp".
#include "changes.lp".
#include "effects/control.lp".
#include "effects/impossible.lp".
#include "effects/events.lp".
#include "effects/attach.lp".
#include "effects/add_mana.lp".
#include "effects/lasting.lp".

%*! do(Effect)
Input: the instruction, in the context `this`.
*%
#defined do/1.

do(A; B) :- do(together(A,B)).
relies_on(this).
reported(unread(this,effect)) :- do(unread(_)).
on(R,X) :- subject(this,R,X), not estranged(R,X).

%*! emit(Event,Key,Amount,Why)
An event with that amount of a part. Why keeps equal amounts of one part apart, so that they add up.
*%
#show emit/4.
#show decider/1.
#show binds/2.
#show in_turn/2.
#show at_once/0.
#show lasting/3.
#show fixes/1.
#show fixes_player/2.
#show remembers/2.
#show forgets/1.
#show loses_track/1.
