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

moodle_shuffles:
  en: "GIFT cannot ask for an order to be kept. In Moodle, untick \"Shuffle the choices?\" in these questions: {ids}."
  es: "GIFT no permite pedir que se respete un orden. En Moodle, desactivá la mezcla de las opciones en estas preguntas: {ids}."
not_reread:
  en: "{path} has a problem now, so its questions are as they were when it was last read. `ovillo quiz check` says what is wrong."
  es: "Ahora {path} tiene un problema, así que sus preguntas siguen como la última vez que se leyó. `ovillo quiz check` dice qué está mal."

columns:
  en: "Columns read ({place}): {headings}."
  es: "Columnas leídas ({place}): {headings}."
key_read: {en: "{place}: {stem} Options: {count}. Answer: {key}", es: "{place}: {stem} Opciones: {count}. Respuesta: {key}"}
field_id: {en: "id", es: "id"}
field_topic: {en: "topic", es: "tema"}
field_difficulty: {en: "difficulty", es: "dificultad"}
field_stem: {en: "question", es: "pregunta"}
field_exhibit: {en: "exhibit", es: "anexo"}
field_answer: {en: "answer", es: "respuesta"}
field_text: {en: "option", es: "opción"}
field_wrong: {en: "wrong answer", es: "respuesta incorrecta"}
field_why: {en: "why", es: "explicación"}
field_misconception: {en: "misconception", es: "idea equivocada"}
field_shuffle: {en: "shuffle", es: "mezclar"}
is_true: {en: "True", es: "Verdadero"}
is_false: {en: "False", es: "Falso"}

empty:
  en: "{path} holds no questions. YAML needs a list under `questions:`; a spreadsheet needs rows below the headings."
  es: "{path} no tiene preguntas. En YAML va una lista debajo de `questions:`; en una planilla, filas debajo de los encabezados."
no_headings:
  en: "{path}: no row of headings was found. A spreadsheet needs at least: question, A, B, answer. A YAML file's name must end in .yaml."
  es: "{path}: no hay una fila de encabezados. Una planilla necesita al menos: pregunta, A, B, respuesta. El nombre de un archivo YAML tiene que terminar en .yaml."
repeated:
  en: "{path}, {place}: \"{name}\" is given twice. Keep one."
  es: "{path}, {place}: «{name}» aparece dos veces. Dejá una."
key_twice: {en: "\"{name}\" is given twice", es: "«{name}» aparece dos veces"}
from_zero:
  en: "{path}, {place}: \"{name}\" counts from 0. Head the options A, B, C or 1, 2, 3, and give the answers in the same way."
  es: "{path}, {place}: «{name}» cuenta desde 0. Encabezá las opciones con A, B, C o con 1, 2, 3, y escribí las respuestas de la misma manera."
bad_yaml:
  en: "{path}: line {line} is not valid YAML ({cause}). Indent with spaces, and put quotes round a text that has a colon or begins with a backtick."
  es: "{path}: la línea {line} no es YAML válido ({cause}). Sangrá con espacios y poné entre comillas los textos que tengan dos puntos o empiecen con un acento grave."

extra_cells:
  en: "there are more cells than headings. Put quotes round a text that contains {delimiter!r}."
  es: "hay más celdas que encabezados. Poné entre comillas los textos que contengan {delimiter!r}."
unknown_key:
  en: "\"{key}\" does not belong here. A question has id, topic, difficulty, stem, exhibit, a list of options, answer, why and shuffle; an option has text, correct, why and misconception."
  es: "«{key}» no va acá. Una pregunta lleva id, tema, dificultad, enunciado, anexo, una lista de opciones, respuesta, explicación y mezclar; una opción lleva texto, correcta, explicación e idea equivocada."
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
  en: "the answer \"{value}\" must be one or more of the letters {letters}, or an option's whole text."
  es: "la respuesta «{value}» tiene que ser una o más de las letras {letters}, o el texto completo de una opción."
two_readings:
  en: "the answer \"{value}\" could be either of two: it names option {by_label}, and it is the text of option {by_text}. Write \"Option {by_label}\" or \"Option {by_text}\"."
  es: "la respuesta «{value}» se puede leer de dos maneras: nombra la opción {by_label} y es el texto de la opción {by_text}. Escribí «Opción {by_label}» u «Opción {by_text}»."
bad_shuffle:
  en: "shuffle must be yes or no, not \"{value}\"."
  es: "mezclar tiene que ser sí o no, y dice «{value}»."
gap_moves_letters:
  en: "\"{text}\" names an option, and an empty cell among the options would change their letters. Close the gap."
  es: "«{text}» nombra una opción, y una celda vacía entre las opciones les cambiaría la letra. No dejes el hueco."
stored_date:
  en: "under \"{heading}\" the spreadsheet stored a date or a time ({value}), and not what you typed. Type it again with an apostrophe first."
  es: "en «{heading}» la planilla guardó una fecha o una hora ({value}), y no lo que escribiste. Volvé a escribirlo con un apóstrofo adelante."
all_correct:
  en: "every option is marked correct."
  es: "todas las opciones figuran como correctas."
same_options: {en: "two options have the same text.", es: "dos opciones tienen el mismo texto."}
bad_difficulty:
  en: "the difficulty must be 1, 2 or 3, or easy, medium or hard, not \"{value}\"."
  es: "la dificultad tiene que ser 1, 2 o 3, o bien fácil, media o difícil, y dice «{value}»."
same_question:
  en: "this repeats the id, or the whole question, of {place}."
  es: "repite el id, o la pregunta entera, de la {place}."

ignored: {en: "\"{name}\" was ignored.", es: "se ignoró «{name}»."}
half_translated:
  en: "part of the question is in one language only, and will be shown in it in both editions."
  es: "parte de la pregunta está en un solo idioma, y se va a mostrar así en las dos ediciones."
no_explanation:
  en: "there is no explanation, so a student who misses it will not learn why."
  es: "no hay explicación, así que quien la falle no va a saber por qué."
keeps_its_order:
  en: "the options keep their order, because of \"{text}\"."
  es: "las opciones conservan su orden, por «{text}»."
stored_error:
  en: "under \"{heading}\" is {value}, so the spreadsheet may have taken the text for a formula. If so, type it with an apostrophe first."
  es: "en «{heading}» dice {value}: puede que la planilla haya tomado el texto por una fórmula. Si es así, escribilo con un apóstrofo adelante."
stored_number:
  en: "the number under \"{heading}\" will be shown as {value}, without its format. To keep a % or a currency, type it with an apostrophe first."
  es: "el número de «{heading}» se va a mostrar como {value}, sin su formato. Para conservar un % o una moneda, escribilo con un apóstrofo adelante."
longest_wins:
  en: "the longest option is the right one in {longest} of {total} single-answer questions, which students soon notice."
  es: "la opción más larga es la correcta en {longest} de {total} preguntas de una sola respuesta, y eso se nota enseguida."
