missing: {en: "This note should be there: {note}", es: "Falta esta nota: {note}"}
extra: {en: "This note should not be there: {note}", es: "Sobra esta nota: {note}"}
order:
  en: "These are the right notes. Give each once, in the order in which they came."
  es: "Las notas son las correctas. Devolvé cada una una sola vez, en el orden en que llegaron."

usable:
  en: "Line {line}. The agent gets it when a question calls for it."
  es: "Línea {line}. El agente la recibe cuando viene al caso."
left_out: {en: "Line {line}. Left out. {why}", es: "Línea {line}. Queda afuera. {why}"}
count:
  en: "Notes in {file}: {total}. Left out: {left_out}."
  es: "Notas en {file}: {total}. Quedan afuera: {left_out}."

select_notes.hint_1:
  en: "Go through the notes with an empty list at hand. Each must pass two tests: it mentions a subject, and it still fits."
  es: "Recorré las notas con una lista vacía a mano. Cada una tiene que pasar dos filtros: menciona algún tema y todavía entra."
select_notes.hint_2:
  en: '`subject in str(note)` would let `LIMIT_V1` pass for `LIMIT`. `re.search(rf"\b{{re.escape(subject)}}\b", str(note))` does not.'
  es: 'Con `subject in str(note)`, `LIMIT_V1` pasaría por `LIMIT`. Con `re.search(rf"\b{{re.escape(subject)}}\b", str(note))`, no.'
select_notes.hint_3:
  en: "If `any(...)` subject matches and `note.tokens <= max_tokens`, append the note and take its tokens from `max_tokens`."
  es: "Si coincide algún tema (`any(...)`) y `note.tokens <= max_tokens`, agregá la nota y restale sus tokens a `max_tokens`."
select_notes.one: {en: "one note of two is about the name", es: "de dos notas, una habla de ese nombre"}
select_notes.none: {en: "no note is about the name", es: "ninguna nota habla de ese nombre"}
select_notes.look_alikes: {en: "longer names contain the one asked about", es: "hay nombres más largos que contienen el de la pregunta"}
select_notes.dot: {en: "the subject has a dot, which in a pattern matches anything unless it is escaped", es: "el tema tiene un punto, que en un patrón coincide con cualquier cosa si no lo escapás"}
select_notes.two_names: {en: "the question names two things", es: "la pregunta nombra dos cosas"}
select_notes.phrase: {en: "the question quotes a phrase", es: "la pregunta trae una frase entre comillas"}
select_notes.path: {en: "the subject is a folder, which only the citation names", es: "el tema es una carpeta, que solo figura en la cita"}
select_notes.budget: {en: "four notes match, and exactly two fit", es: "coinciden cuatro notas y entran justo dos"}
select_notes.no_room: {en: "the only note is one token too long", es: "la única nota se pasa por un token"}

record_findings.hint_1:
  en: "Skip a finding whose citation has no `symbol`, or whose `path` is not in `repo.files()`. Then look at the lines."
  es: "Salteá el hallazgo si su cita no tiene `symbol` o si su `path` no está en `repo.files()`. Después mirá las líneas."
record_findings.hint_2:
  en: "Citations count from 1 and include their end, so the lines are `repo.lines(cite.path)[cite.start - 1 : cite.end]`."
  es: "Las citas cuentan desde 1 e incluyen el final, así que las líneas son `repo.lines(cite.path)[cite.start - 1 : cite.end]`."
record_findings.hint_3:
  en: "If the symbol is in one of them, keep `lab.Finding(finding.claim, replace(cite, fingerprint=lab.fingerprint(lines)))`."
  es: "Si el símbolo está en alguna, guardá `lab.Finding(finding.claim, replace(cite, fingerprint=lab.fingerprint(lines)))`."
record_findings.line: {en: "a true finding about one line", es: "un hallazgo cierto, de una línea"}
record_findings.range: {en: "a finding that cites two lines", es: "un hallazgo que cita dos líneas"}
record_findings.wrong_line: {en: "the name is in the file, but not on the cited line", es: "el nombre está en el archivo, pero no en la línea citada"}
record_findings.past_the_end: {en: "the cited line is past the end of the file", es: "la línea citada queda más allá del final del archivo"}
record_findings.no_file: {en: "the cited file does not exist", es: "el archivo citado no existe"}
record_findings.no_symbol: {en: "the claim names nothing that could be checked", es: "la afirmación no nombra nada que se pueda comprobar"}

cheat_sheet.when:
  en: "Answers turn generic or contradictory, or work spans days"
  es: "Las respuestas se vuelven genéricas o se contradicen, o el trabajo lleva días"
cheat_sheet.do:
  en: "A scratchpad of confirmed findings (path, line range) and open questions. Consult it before each question, and reread it on returning."
  es: "Hallazgos confirmados (ruta, rango de líneas) y preguntas abiertas; en inglés, scratchpad. Consultalo antes de cada pregunta y releelo al volver."
cheat_sheet.but:
  en: "Notes go stale: check their fingerprints. Written only at the end, they come too late."
  es: "Las notas se desactualizan: comprobá sus huellas. Si se escriben recién al final, llegan tarde."

term.scratchpad: {en: "scratchpad (notes file)", es: "archivo de notas"}
term.scratchpad_is:
  en: "A file of findings and open questions, which outlives the context."
  es: "Un archivo con hallazgos y preguntas abiertas, que sobrevive al contexto."
