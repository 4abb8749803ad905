"""The stated limits. docs/limits.md explains each."""

FILE_BYTES = 10_000_000
NESTING = 32
YAML_ALIASES = 1_000
# Scalars, lists and mappings in one scenario, counting an alias as all that it stands for.
VALUES = 500_000
PLAYERS = 16
OBJECTS = 5_000
QUESTIONS = 1_000
STEPS = 200
NAME_LENGTH = 200
TEXT_LENGTH = 4_000
# In one scenario. Text is compiled as it is read, before any question's clock starts.
TEXT_IN_ALL = 500_000
DIGITS = 1_000
DECK_LINES = 100_000
REPORT_CARDS = 1_000
OPPOSING_CARDS = 10
# One card's record in a file to import. The file itself may have any size.
CARD_RECORD_BYTES = 4_000_000
CARD_NESTING = 1_000
MANA_COST = 1_000

SECONDS = 30
GRAPH_EDGES = 30_000
AMOUNT_NODES = 1_000_000
DRAWN_NODES = 2_000
OUTCOMES = 20_000
PAYMENTS = 2_000
PAYMENT_TRIALS = 600
STACK = 200
RESOLUTIONS = 300
# clingo's integers wrap at 32 bits, so numbers that it must compare or add stop here.
SOLVER_NUMBER = 2_000_000
