cap_hits.hint_1:
  en: "Build a list of lines from `hits[:max_hits]`, and join it with newlines at the end."
  es: "Armá una lista de líneas a partir de `hits[:max_hits]` y, al final, unila con saltos de línea."
cap_hits.hint_2:
  en: "A line is `hit.path`, `hit.line` and `hit.text[:160]`, with a colon and no space between them."
  es: "Cada línea lleva `hit.path`, `hit.line` y `hit.text[:160]`, separados por dos puntos y sin espacios."
cap_hits.hint_3:
  en: "The count is `len(hits) - max_hits`. Append the notice only when that is above zero."
  es: "La cuenta es `len(hits) - max_hits`. Agregá el aviso solo si da más que cero."
cap_hits.few: {en: "fewer hits than the cap", es: "menos coincidencias que el tope"}
cap_hits.many: {en: "more hits than the cap", es: "más coincidencias que el tope"}
cap_hits.exact: {en: "exactly as many hits as the cap", es: "tantas coincidencias como el tope"}
cap_hits.one_over: {en: "one hit too many", es: "una coincidencia de más"}
cap_hits.long: {en: "a very long line", es: "una línea larguísima"}
cap_hits.flood: {en: "a broad word", es: "una palabra muy común"}
cap_hits.bad_line:
  en: "Line {number} should be `{line}`."
  es: "La línea {number} tendría que ser `{line}`."
cap_hits.needless:
  en: "Nothing was left out, so nothing should follow the hits."
  es: "No quedó nada afuera, así que después de las coincidencias no va nada."
cap_hits.too_many:
  en: "Only {cap} hits should be shown, and then one line for the notice."
  es: "Tienen que verse solo {cap} coincidencias y, después, una línea con el aviso."
cap_hits.silent:
  en: "A last line should say how many were left out. Its first number should be {count}."
  es: "Una última línea tiene que decir cuántas quedaron afuera. Su primer número tendría que ser {count}."

read_range.hint_1:
  en: "Settle the true `start` and `end` first. An editor's line 1 is `lines[0]`."
  es: "Primero ajustá `start` y `end`. La línea 1 de un editor es `lines[0]`."
read_range.hint_2:
  en: "`start` is at least 1. Then `end` is the smallest of `end`, `len(lines)` and `start + max_lines - 1`."
  es: "`start` vale 1 como mínimo. Después, `end` es el menor entre `end`, `len(lines)` y `start + max_lines - 1`."
read_range.middle: {en: "three lines from the middle", es: "tres líneas del medio"}
read_range.single: {en: "a single line", es: "una sola línea"}
read_range.capped: {en: "a range longer than the cap", es: "un rango más largo que el tope"}
read_range.past_end: {en: "a range that runs past the end", es: "un rango que se pasa del final"}
read_range.before_start: {en: "a range that starts before line 1", es: "un rango que empieza antes de la línea 1"}
read_range.outside: {en: "a range wholly past the end", es: "un rango que cae entero después del final"}

cheat_sheet.when:
  en: "Whole files, logs and searches flood the window"
  es: "Los archivos enteros, los logs y las búsquedas inundan la ventana"
cheat_sheet.do:
  en: "Paths, line numbers and short snippets, under a cap. Then read only the range you need. Of a log, keep the end, and the rest in a file."
  es: "Rutas, números de línea y fragmentos cortos, con un tope. Después leé solo el rango que haga falta. De un log, conservá el final y guardá el resto en un archivo."
cheat_sheet.but:
  en: "A tight cap misses things, so it must say what it left out."
  es: "Un tope chico pierde cosas: tiene que avisar qué dejó afuera."

term.scoped_search: {en: "scoped search", es: "búsqueda acotada"}
term.scoped_search_is:
  en: "A search that returns paths, line numbers and short snippets, under a cap."
  es: "Una búsqueda que devuelve rutas, números de línea y fragmentos cortos, con un tope."
term.cap: {en: "cap", es: "tope"}
term.cap_is:
  en: "The most hits or lines that a tool returns in one call."
  es: "El máximo de coincidencias o de líneas que devuelve una herramienta por llamada."
term.ranged_read: {en: "ranged read", es: "lectura por rango"}
term.ranged_read_is:
  en: "Reading some lines of a file rather than all of it."
  es: "Leer algunas líneas de un archivo en lugar del archivo entero."
