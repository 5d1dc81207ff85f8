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
contradicts:
  it gives the same result on every input:
    - lines = {citation for citation in find_citations(answer)}
    - pairs = zip(_commitments(earlier), _commitments(later), strict=False)
    - return any((other and (not (one <= other or other <= one)) for one, other in pairs))
    - return any((one and (not (one <= other or other <= one)) for one, other in pairs))
    - return any((one and other and (not (one < other or other <= one)) for one, other in pairs))
    - return any((one and other and (not (one <= other or other < one)) for one, other in pairs))
  the lesson does not say whether 12px is a number, or how long a file's ending may be:
    - numbers = re.findall('(?<![\\w:.-])\\d+(?:\\.\\d+)?', answer)
    - files = {path.rpartition('/')[2] for path in re.findall('[\\w/.-]+\\.\\w{1,4}', answer)}
cap_hits:
  the notice may be in any words:
    - lines.append(f'{len(hits) - max_hits}]')
    - lines.append(f'[+{len(hits) - max_hits}')
accept_report:
  a list serves for a tuple:
    - return Summary(checked, summary.open_questions, summary.left_out).within(max_tokens)
merge_summaries:
  any sequence serves for a tuple:
    - return Summary(findings, tuple(questions), sum((s.left_out for s in summaries)))
    - return Summary(tuple(findings), questions, sum((s.left_out for s in summaries)))
inject:
  the lesson speaks of no context of spaces, asks for no new list, and allows any alteration:
    - "if not context:"
    - return tasks
    - quoted = context.replace('</context>', '')
resume_prompt:
  the prompt may be in any words, and an empty block says nothing:
    - "if True:"
    - lines = ['Survey ' + ', '.join((f'`{path}`' for path in todo))]
    - lines = ['Survey ' + ', '.join((f'`{path}`' for path in todo)) + '']
    - lines = ['Survey ' + ''.join((f'`{path}`' for path in todo)) + '.']
    - lines.append('You have already read ' + ', '.join((f'`{path}`' for path in done)))
    - lines.append('You have already read ' + ', '.join((f'`{path}`' for path in done)) + '')
    - lines.append('You have already read ' + ''.join((f'`{path}`' for path in done)) + '.')
diagnose:
  it gives the same result on every input:
    - "if len(set(tasks)) != len(tasks):"
design_probe:
  a name has no signs to escape, and the lesson does not say how to round:
    - lines.insert(int(depth * len(lines)), evidence)
    - names_it = re.compile(f'\\b{name}\\b')
find_floods:
  it gives the same result on every input:
    - end = step
    - end = step + 0
    - "while end != len(sizes) and sizes[end] >= sizes[end - 1]:"
stop_hook:
  the reason may be in any words:
    - "wrong.append(f'{path}{number}: {now}')"
    - wrong.append(f'{path}:{number}{now}')
    - "print(json.dumps({'decision': 'block', 'reason': ' | '.join(wrong)}))"
    - "print(json.dumps({'decision': 'block', 'reason': '' + ' | '.join(wrong)}))"
    - "print(json.dumps({'decision': 'block', 'reason': 'Read again. In the files that you have read, those lines now say: ' + ''.join(wrong)}))"
  the pattern finds no negative number:
    - now = lines[int(number) - 1] if 0 != int(number) <= len(lines) else ''
