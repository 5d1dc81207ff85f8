# Mutants that pass and break no stated rule: by exercise, then by reason. See mutants.py.
keep_going:
  no stop reason is part of the word tool_use:
    - return stop_reason in 'tool_use' and steps < max_steps
is_generic:
  the English lesson does not list that hedge:
    - HEDGES = ('typical', 'usual', 'probabl', 'likely', 'common', 'normally', 'suele', 'habitual', 'normalmente', 'típic', 'en general')
    - HEDGES = ('typical', 'usual', 'probabl', 'likely', 'common', 'generally', 'suele', 'habitual', 'normalmente', 'típic', 'en general')
    - HEDGES = ('typical', 'usual', 'probabl', 'likely', 'common', 'generally', 'normally', 'habitual', 'normalmente', 'típic', 'en general')
    - HEDGES = ('typical', 'usual', 'probabl', 'likely', 'common', 'generally', 'normally', 'suele', 'normalmente', 'típic', 'en general')
    - HEDGES = ('typical', 'usual', 'probabl', 'likely', 'common', 'generally', 'normally', 'suele', 'habitual', 'típic', 'en general')
    - HEDGES = ('typical', 'usual', 'probabl', 'likely', 'common', 'generally', 'normally', 'suele', 'habitual', 'normalmente', 'en general')
    - HEDGES = ('typical', 'usual', 'probabl', 'likely', 'common', 'generally', 'normally', 'suele', 'habitual', 'normalmente', 'típic')
