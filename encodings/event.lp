% One event: how it may be replaced, and what happens when nothing more applies to it.

#include "replacement.lp".
#include "events/all.lp".
#include "changes.lp".

%*! becomes(R,A,X,Event), follows(Event,Key,Amount), follows_first(Event), repeats(Event)
From events/: the event after that option, if it differs. The events that are this one's results, which inherit its
applied effects (614.5); those of them that go first; an event that happens once for each unit of this one.
A `container` is nothing but its results.
*%
#defined becomes/4. #defined follows/3. #defined follows_first/1. #defined repeats/1.

#show barred/2.
#show guard/2.
#show concerns/2.
#show renewed/1.
#show affected/1.
#show chooser/1.
#show precedence/1.
#show decider/2.
#show option/3.
#show declines/2.
#show becomes/4.
#show takes/3.
#show gives/6.
#show rider/4.
#show riders_last/0.
#show waits/1.
#show one_source/1.
#show afresh/2.
#show once_for_all/2.
#show shield/3.
#show rider_role/2.
#show sweeps/2.
#show single_out/1.
#show container/0.
#show follows/3.
#show follows_first/1.
#show repeats/1.
