% CR 122.1b: the kinds of counter that give a keyword.

keyword_counter("flying",flying; "first strike",first_strike; "double strike",double_strike; "deathtouch",deathtouch;
    "decayed",decayed; "exalted",exalted; "haste",haste; "hexproof",hexproof; "indestructible",indestructible;
    "lifelink",lifelink; "menace",menace; "reach",reach; "shadow",shadow; "trample",trample; "vigilance",vigilance).
