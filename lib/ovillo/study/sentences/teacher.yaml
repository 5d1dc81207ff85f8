at_line: {en: "line {line}: {text}", es: "línea {line}: {text}"}
problem: {en: "Problem, {text}", es: "Problema, {text}"}
remark: {en: "Remark, {text}", es: "Observación, {text}"}
checked:
  en: "Questions read correctly: {ready}. Problems: {problems}."
  es: "Preguntas bien leídas: {ready}. Problemas: {problems}."
unusable:
  en: "{path} cannot be used until these are mended:"
  es: "{path} no se puede usar hasta corregir esto:"
exported: {en: "Wrote {path} (questions: {count}).", es: "Quedó escrito {path} (preguntas: {count})."}
would_overwrite:
  en: "{path} is the file of questions itself. Give --out another name."
  es: "{path} es el propio archivo de preguntas. Poné otro nombre en --out."

binary:
  en: "this is not a text file. In the spreadsheet, choose Save As or Download, then CSV."
  es: "no es un archivo de texto. En la planilla, elegí Guardar como o Descargar, y después CSV."
empty:
  en: "it holds no questions. YAML needs a list under `questions:`; CSV needs rows below the headings."
  es: "no tiene preguntas. En YAML va una lista debajo de `questions:`; en CSV, filas debajo de los encabezados."
no_headings:
  en: "no row of headings was found. A CSV needs at least: question, A, B, answer. A YAML file's name must end in .yaml."
  es: "no hay una fila de encabezados. Un CSV necesita al menos: pregunta, A, B, respuesta. El nombre de un archivo YAML tiene que terminar en .yaml."
repeated:
  en: "line {line}: \"{name}\" is given twice. Keep one."
  es: "línea {line}: «{name}» aparece dos veces. Dejá una."
bad_yaml:
  en: "line {line} is not valid YAML ({cause}). Indent with spaces, and put quotes round a text that has a colon or begins with a backtick."
  es: "la línea {line} no es YAML válido ({cause}). Sangrá con espacios y poné entre comillas los textos que tengan dos puntos o empiecen con un acento grave."

extra_cells:
  en: "there are more cells than headings. Put quotes round a text that contains {delimiter!r}."
  es: "hay más celdas que encabezados. Poné entre comillas los textos que contengan {delimiter!r}."
unknown_key:
  en: "\"{key}\" does not belong here. A question has id, topic, difficulty, stem, exhibit, a list of options, answer and why; an option has text, correct, why and misconception."
  es: "«{key}» no va acá. Una pregunta lleva id, tema, dificultad, enunciado, anexo, una lista de opciones, respuesta y explicación; una opción lleva texto, correcta, explicación e idea equivocada."
not_text:
  en: "line {line} should be a text, or one text under `en` and one under `es`. Put quotes round a text that has a colon or brackets."
  es: "la línea {line} tendría que ser un texto, o un texto en `en` y otro en `es`. Poné entre comillas los textos con dos puntos o corchetes."
bad_flag:
  en: "option {letter} has `correct: {value}`. Write true or false."
  es: "la opción {letter} tiene `correct: {value}`. Escribí true o false."
two_keys:
  en: "the answer is given both with `answer` and with `correct`. Keep one."
  es: "la respuesta figura en `answer` y también en `correct`. Dejá una."
no_stem: {en: "the question has no text.", es: "la pregunta no tiene enunciado."}
option_count:
  en: "a question needs 2 to {most} options."
  es: "una pregunta necesita de 2 a {most} opciones."
no_answer:
  en: "no option is marked correct. Give its letter as the answer."
  es: "ninguna opción figura como correcta. Poné su letra como respuesta."
bad_answer:
  en: "the answer \"{value}\" must be one or more of the letters {letters}."
  es: "la respuesta «{value}» tiene que ser una o más de las letras {letters}."
all_correct:
  en: "every option is marked correct."
  es: "todas las opciones figuran como correctas."
same_options: {en: "two options have the same text.", es: "dos opciones tienen el mismo texto."}
bad_difficulty:
  en: "the difficulty must be 1, 2 or 3, not \"{value}\"."
  es: "la dificultad tiene que ser 1, 2 o 3, no «{value}»."
same_question:
  en: "this repeats the id, or the whole question, of line {line}."
  es: "repite el id, o la pregunta entera, de la línea {line}."

ignored: {en: "\"{name}\" was ignored.", es: "se ignoró «{name}»."}
half_translated:
  en: "part of the question is in one language only, and will be shown in it in both editions."
  es: "parte de la pregunta está en un solo idioma, y se va a mostrar así en las dos ediciones."
no_explanation:
  en: "there is no explanation, so a student who misses it will not learn why."
  es: "no hay explicación, así que quien la falle no va a saber por qué."
needs_its_place:
  en: "an option speaks of the ones above it, but options are shuffled."
  es: "una opción habla de las anteriores, pero las opciones se mezclan."
longest_wins:
  en: "the longest option is the right one in {longest} of {total} single-answer questions, which students soon notice."
  es: "la opción más larga es la correcta en {longest} de {total} preguntas de una sola respuesta, y eso se nota enseguida."
