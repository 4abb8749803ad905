"""The way in: one scenario and one of its questions."""

from collections.abc import Iterator

from pyrules import limits
from pyrules.errors import InputError
from pyrules.game.game import Game, Interest
from pyrules.game.setup import first_state
from pyrules.questions import collector, could_produce
from pyrules.questions.results import Answer, Order
from pyrules.scenario.model import BadQuestion, CanPay, CouldProduce, Line, Question, Scenario


@collector.paused()
def answer(scenario: Scenario, question: Question, seconds: float = limits.SECONDS) -> Answer:
    if isinstance(question, BadQuestion):
        raise InputError(question.message)
    if isinstance(question, CouldProduce):
        game = Game(scenario, seconds, Interest(only_mana=True))
        return could_produce.answer(game, first_state(game), question)
    # Imported late, so that the commonest question starts quickly.
    if isinstance(question, CanPay):
        from pyrules.questions import paying

        return paying.answer(scenario, question, seconds)
    from pyrules.questions import lines

    return lines.answer(scenario, question, seconds)


def all_orders(scenario: Scenario, question: Line, seconds: float = limits.SECONDS) -> Iterator[Order]:
    """Every order, lazily. The time limit applies to finding each next one."""
    from pyrules.questions import lines

    return lines.all_orders(scenario, question, seconds)
