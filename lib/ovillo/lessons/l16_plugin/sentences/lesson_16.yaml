stop_hook.hint_1:
  en: "Start as `reminder` does. `re.findall(CLAIM, answer)` gives a `(code, path, number)` for each claim. The file is `Path(event[\"cwd\"], path)`, and line 1 is `lines[0]`."
  es: "Empezá igual que `reminder`. `re.findall(CLAIM, answer)` da un `(code, path, number)` por cada afirmación. El archivo es `Path(event[\"cwd\"], path)`, y la línea 1 es `lines[0]`."
stop_hook.hint_2:
  en: "Treat a missing line, or a file that is missing or not in `shown`, as an empty line. Collect what is wrong in a list, and print once, at the end, with `json.dumps`. Print nothing if the list is empty or `stop_hook_active` is true."
  es: "Tratá una línea que no existe, o un archivo que no existe o no está en `shown`, como una línea vacía. Juntá en una lista lo que esté mal e imprimí una sola vez, al final, con `json.dumps`. No imprimas nada si la lista está vacía o si `stop_hook_active` es verdadero."
stop_hook.our_reason: {en: "Read again. In the files that you have read, those lines now say:", es: "Volvé a leer. En los archivos que leíste, esas líneas ahora dicen:"}
stop_hook.chatter: {en: "Done. All the tests pass.", es: "Listo. Pasan todos los tests."}

stop_hook.stale: {en: "the value has changed since it was read", es: "el valor cambió desde que se leyó"}
stop_hook.true: {en: "the claim is true", es: "la afirmación es cierta"}
stop_hook.no_claim: {en: "the answer makes no claim about code", es: "la respuesta no afirma nada sobre el código"}
stop_hook.second_time: {en: "the answer has already been sent back once", es: "la respuesta ya se devolvió una vez"}
stop_hook.other_line: {en: "the code is in the file, but on another line", es: "el código está en el archivo, pero en otra línea"}
stop_hook.later: {en: "the first claim is true and the second is not", es: "la primera afirmación es cierta y la segunda no"}
stop_hook.part: {en: "the claim quotes part of the file's first line", es: "la afirmación cita una parte de la primera línea del archivo"}
stop_hook.line_zero: {en: "the claim cites line 0, which no file has", es: "la afirmación cita la línea 0, que ningún archivo tiene"}
stop_hook.two_wrong: {en: "two claims are wrong", es: "hay dos afirmaciones erróneas"}
stop_hook.past_the_end: {en: "the file does not have that many lines", es: "el archivo no tiene tantas líneas"}
stop_hook.no_file: {en: "the file does not exist", es: "el archivo no existe"}
stop_hook.unshown: {en: "no Read has shown the file", es: "ningún Read mostró el archivo"}

stop_hook.leak:
  en: "Your reason quotes {path}, which no Read has shown. Treat that file as missing."
  es: "Tu motivo cita {path}, que ningún Read mostró. Tratá ese archivo como si no existiera."
stop_hook.given: {en: "Its input was: {event}", es: "Su entrada fue: {event}"}
stop_hook.exit_code:
  en: "The script ended with exit code {code}. Claude Code reads its JSON only after a 0."
  es: "El script terminó con el código de salida {code}. Claude Code solo lee su JSON después de un 0."
stop_hook.not_json:
  en: "It must print one JSON object, made with `json.dumps`, or nothing at all."
  es: "Tiene que imprimir un solo objeto JSON, hecho con `json.dumps`, o no imprimir nada."
stop_hook.let_through:
  en: "It let this answer through. To send it back, print `\"decision\": \"block\"` and a `\"reason\"`."
  es: "Dejó pasar esta respuesta. Para devolverla, imprimí `\"decision\": \"block\"` y un `\"reason\"`."
stop_hook.blocked:
  en: "It sent this answer back, and should have let it stand."
  es: "Devolvió esta respuesta, y tenía que dejarla pasar."
stop_hook.reason:
  en: "The `reason` is all that the model is told, and it lacks `{text}`."
  es: "El `reason` es todo lo que se le dice al modelo, y le falta `{text}`."

term.plugin: {en: "plugin", es: "plugin"}
term.plugin_is:
  en: "A folder of hooks, subagents and skills that Claude Code loads as one, in any repo."
  es: "Una carpeta con hooks, subagentes y skills que Claude Code carga de una vez, en cualquier repo."
