citation_status.hint_1:
  en: "Go in the order of the table, and return as soon as something fails. `repo.lines` raises on a file that is not there."
  es: "Seguí el orden de la tabla y devolvé apenas algo falle. `repo.lines` da un error si el archivo no existe."
citation_status.hint_2:
  en: "The range is good if `1 <= citation.start <= citation.end <= len(lines)`."
  es: "El rango está bien si `1 <= citation.start <= citation.end <= len(lines)`."
citation_status.hint_3:
  en: "The cited lines are `lines[citation.start - 1 : citation.end]`. Join them, and pass them to `quotes_match` after `finding.claim`."
  es: "Las líneas citadas son `lines[citation.start - 1 : citation.end]`. Unilas y pasáselas a `quotes_match`, después de `finding.claim`."
citation_status.true: {en: "the cited line says just that", es: "la línea citada dice exactamente eso"}
citation_status.other_value: {en: "the cited line now holds another value", es: "la línea citada ahora tiene otro valor"}
citation_status.no_file: {en: "a file that does not exist", es: "un archivo que no existe"}
citation_status.past_end: {en: "a line past the end of a file of {count} lines", es: "una línea posterior al final de un archivo de {count} líneas"}
citation_status.other_line: {en: "the code is in the file, one line above the cited one", es: "el código está en el archivo, una línea antes de la citada"}
citation_status.line_below:
  en: "the code is in the file, one line below the cited one"
  es: "el código está en el archivo, una línea después de la citada"
citation_status.part_of_a_word:
  en: "the quote is there only as part of a longer name or number"
  es: "lo citado está solo como parte de un nombre o un número más largo"
citation_status.part_of_a_line:
  en: "the claim quotes one whole word of the line"
  es: "la afirmación cita una palabra entera de la línea"
citation_status.two_quotes:
  en: "two quotes, both of which must be there"
  es: "dos fragmentos citados, y tienen que estar los dos"
citation_status.signs:
  en: "the quote differs from the line in one sign"
  es: "lo citado difiere de la línea en un signo"
citation_status.first_line:
  en: "the code is on the first line of the file and of the range"
  es: "el código está en la primera línea del archivo y del rango"
citation_status.range: {en: "the code is on the last line of the cited range", es: "el código está en la última línea del rango citado"}
citation_status.last_line: {en: "the last line of a file of {count} lines", es: "la última línea de un archivo de {count} líneas"}
citation_status.runs_over: {en: "a range that runs past the end of a file of {count} lines", es: "un rango que se pasa del final de un archivo de {count} líneas"}
citation_status.line_zero: {en: "a range that starts at line 0", es: "un rango que empieza en la línea 0"}

is_fresh.hint_1:
  en: "Compare `read.text` with one line of the file: `lines[read.line - 1]`."
  es: "Compará `read.text` con una sola línea del archivo: `lines[read.line - 1]`."
is_fresh.hint_2:
  en: "Check first that the file is still that long, and call `.strip()` on both texts."
  es: "Fijate primero que el archivo siga teniendo esa línea, y aplicá `.strip()` a los dos textos."
is_fresh.same: {en: "an old read of a file that has not changed", es: "una lectura vieja de un archivo que no cambió"}
is_fresh.edited: {en: "the value on that line was edited", es: "cambió el valor de esa línea"}
is_fresh.elsewhere: {en: "another line was edited", es: "cambió otra línea"}
is_fresh.pushed_down: {en: "the line was pushed down the file", es: "la línea se corrió hacia abajo"}
is_fresh.spaces: {en: "only spaces were added at the end", es: "solo se agregaron espacios al final"}
is_fresh.indented: {en: "an indented line that has not changed", es: "una línea con sangría que no cambió"}
is_fresh.reindented:
  en: "only spaces were added at the start"
  es: "solo se agregaron espacios al principio"
is_fresh.last_line: {en: "the last line of the file", es: "la última línea del archivo"}
is_fresh.shorter: {en: "the file no longer has that line", es: "el archivo ya no llega hasta esa línea"}
is_fresh.just_edited: {en: "the line was edited just after the read", es: "la línea cambió justo después de la lectura"}

cheat_sheet.when:
  en: "Claims no longer match the code"
  es: "Lo que el agente afirma ya no coincide con el código"
cheat_sheet.do:
  en: "A path and line for every claim, from a fresh read. Check them, and bounce what fails."
  es: "Ruta y línea para cada afirmación, de una lectura fresca. Comprobalas y rebotá las que fallen."
cheat_sheet.but:
  en: "Rereading costs calls. An unchecked citation proves nothing."
  es: "Releer cuesta llamadas. Una cita sin comprobar no prueba nada."

term.citation: {en: "citation", es: "cita"}
term.citation_is:
  en: "The path and line that back a claim, so that a program can check it."
  es: "La ruta y la línea que respaldan una afirmación, para que un programa pueda comprobarla."
term.finding: {en: "finding", es: "hallazgo"}
term.finding_is:
  en: "A claim about the code, with its citation."
  es: "Una afirmación sobre el código, con su cita."
term.fresh_read: {en: "fresh read", es: "lectura fresca"}
term.fresh_read_is:
  en: "A read made for this very answer."
  es: "Una lectura hecha para esa misma respuesta."
term.stale: {en: "stale", es: "desactualizado"}
term.stale_is:
  en: "True when it was read, but the file has changed since."
  es: "Era cierto cuando se leyó, pero el archivo cambió después."
term.fingerprint: {en: "fingerprint", es: "huella"}
term.fingerprint_is:
  en: "A short hash of the cited lines, which shows whether they have changed."
  es: "Un hash corto de las líneas citadas, que muestra si cambiaron."
