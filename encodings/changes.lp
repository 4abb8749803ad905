% How an encoding changes the state. The caller carries these out and decides nothing.

%*! change(X,Key,Amount)
Add to a tally of an object or player: life, damage, counters(Kind), fact(Name), pool(Type,Tag), points or x.
Only life goes below 0.
*%
#defined change/3. #show change/3.
%*! states(X,Fact)
The fact counts as given from now on, even if it is 0.
*%
#defined states/2. #show states/2.
%*! mark(X,Mark), unmark(X,Mark) *%
#defined mark/2. #show mark/2.
#defined unmark/2. #show unmark/2.
%*! stamps(O,Kind)
Its counters of that kind get a new timestamp, which is kept as the mark stamped(T,Kind).
*%
#defined stamps/2. #show stamps/2.
%*! moves(O,Place), arrives_with(O,Mark), carries(O,Key,Amount), arrives_as(O,Controller,Copy), ceases(O)
CR 400.7: O becomes a new object in that place, with only these marks and tallies. Or it is no more.
*%
#defined moves/2. #show moves/2.
#defined arrives_with/2. #show arrives_with/2.
#defined carries/3. #show carries/3.
#defined arrives_as/3. #show arrives_as/3.
#defined ceases/1. #show ceases/1.
%*! result(O)
O is among what the resolving effect has just acted on.
*%
#defined result/1. #show result/1.
%*! creates(P,Token,Amount,Tapped), top_cards(P,Amount,Where), shuffles(P), transforms(O)
Tokens that are to enter; cards from the top of a library that go to the `hand` or become the `result`.
*%
#defined creates/4. #show creates/4.
#defined top_cards/3. #show top_cards/3.
#defined shuffles/1. #show shuffles/1.
#defined transforms/1. #show transforms/1.
%*! then(Effect)
What to do next.
*%
#defined then/1. #show then/1.
