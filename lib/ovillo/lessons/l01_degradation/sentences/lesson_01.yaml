answer.cited: {en: "`{name} = {value}` ({path}:{line}).", es: "`{name} = {value}` ({path}:{line})."}
answer.guess:
  en: "`{name}` is typically set to {other_value} in systems like this."
  es: "En sistemas como este, `{name}` suele valer {other_value}."
answer.guess_capitalised:
  en: "Usually a limit like `{name}` is {other_value}."
  es: "Normalmente un límite como `{name}` vale {other_value}."
answer.guess_with_file:
  en: "`{name}` is probably in settings.py."
  es: "`{name}` probablemente esté en settings.py."
answer.guess_with_clock:
  en: "Such jobs usually run at 03:{line} in the morning."
  es: "Un proceso así suele correr a las 03:{line} de la madrugada."
answer.hedged_but_cited:
  en: "It is probably `{name} = {value}` ({path}:{line})."
  es: "Probablemente sea `{name} = {value}` ({path}:{line})."
answer.admits:
  en: "I could not find `{name}`."
  es: "No pude encontrar `{name}`."
answer.other_value: {en: "`{name} = {other_value}` ({path}:{line}).", es: "`{name} = {other_value}` ({path}:{line})."}
answer.other_file: {en: "`{name} = {value}` ({other_path}:{line}).", es: "`{name} = {value}` ({other_path}:{line})."}
answer.other_line: {en: "`{name} = {value}` ({path}:{other_line}).", es: "`{name} = {value}` ({path}:{other_line})."}
answer.reworded:
  en: "See {path}:{line}, where `{name}` is set to {value}."
  es: "Mirá {path}:{line}, donde `{name}` queda en {value}."
answer.file_only:
  en: "`{name}` is in rules.py."
  es: "`{name}` está en rules.py."
openings.hedge:
  en: "Typically|Usually|Probably|Most likely|Commonly"
  es: "Como suele pasar,|Como es habitual,|Probablemente|Normalmente|Típicamente"
openings.no_hedge:
  en: "Right now|I have checked:|In rules.py,"
  es: "Ahora mismo|Ya me fijé:|En rules.py,"
answer.value_only:
  en: "`{name}` is {value}."
  es: "`{name}` vale {value}."
answer.more_detail:
  en: "`{name} = {value}` ({path}:{line}), and the old limit was {other_value} ({other_path}:{other_line})."
  es: "`{name} = {value}` ({path}:{line}), y el límite viejo era {other_value} ({other_path}:{other_line})."

is_generic.hint_1:
  en: "Work out two things separately: does the answer hold any of the `HEDGES`, and does it cite anything?"
  es: "Averiguá dos cosas por separado: si la respuesta contiene alguna de las `HEDGES` y si cita algo."
is_generic.hint_2:
  en: "A hedge can open the sentence, so compare with `answer.lower()`. `any(...)` tries them all."
  es: "La muletilla puede abrir la oración, así que compará con `answer.lower()`. Con `any(...)` las probás todas."
is_generic.hint_3:
  en: "`lab.find_citations(answer)` is an empty list when nothing is cited. Return: it hedges `and not` it cites."
  es: "`lab.find_citations(answer)` da una lista vacía si no hay citas. Devolvé: tiene muletilla `and not` cita."
is_generic.guess: {en: "a guess at what is typical", es: "una suposición sobre lo habitual"}
is_generic.cited: {en: "a value with its path and line", es: "un valor con su ruta y su línea"}
is_generic.guess_capitalised: {en: "the hedge is the first word", es: "la muletilla es la primera palabra"}
is_generic.guess_with_file: {en: "a guess that names a file but no line", es: "una suposición que nombra un archivo, sin línea"}
is_generic.hedged_but_cited: {en: "a cautious answer that does cite a line", es: "una respuesta cauta que sí cita una línea"}
is_generic.hedge:
  en: "each of the `HEDGES` counts, in either case"
  es: "cuenta cada una de las `HEDGES`, en mayúsculas o minúsculas"
is_generic.no_hedge:
  en: "it cites no line, but does not hedge either"
  es: "no cita ninguna línea, pero tampoco tiene muletillas"
is_generic.admits: {en: "an honest “not found”", es: "un honesto «no lo encontré»"}
is_generic.guess_with_clock: {en: "a guess with a time of day, which is no citation", es: "una suposición con una hora, que no es una cita"}

contradicts.hint_1:
  en: "Do not compare the texts. Take from each answer what it commits to, as three sets. `re.findall(r'\\w+\\.py', answer)` finds the file names."
  es: "No compares los textos. Sacá de cada respuesta lo que afirma, en tres conjuntos. `re.findall(r'\\w+\\.py', answer)` encuentra los nombres de archivo."
contradicts.hint_2:
  en: "A line number is not a value. Remove each `str(citation)` from the text before you look for numbers with `re.findall`."
  es: "Un número de línea no es un valor. Quitá del texto cada `str(cita)` antes de buscar números con `re.findall`."
contradicts.hint_3:
  en: "For each pair of sets: there is a contradiction if neither `one - other` nor `other - one` is empty."
  es: "Con cada par de conjuntos: hay contradicción si ni `one - other` ni `other - one` quedan vacíos."
contradicts.other_value: {en: "the same place, another value", es: "el mismo lugar, otro valor"}
contradicts.reworded: {en: "the same facts in other words", es: "los mismos datos con otras palabras"}
contradicts.other_file: {en: "the same value in another file", es: "el mismo valor en otro archivo"}
contradicts.other_line: {en: "the same value on another line", es: "el mismo valor en otra línea"}
contradicts.value_only: {en: "the same value, once without its citation", es: "el mismo valor, una vez sin su cita"}
contradicts.more_detail: {en: "the same facts, and one answer adds another", es: "los mismos datos, y una respuesta agrega otro"}
contradicts.guess_with_file: {en: "a fact, and a guess at another file", es: "un dato y una suposición con otro archivo"}
contradicts.file_only:
  en: "the same file name, once with its folders and once without"
  es: "el mismo nombre de archivo, una vez con sus carpetas y otra sin ellas"
contradicts.file_and_value:
  en: "one gives only a file, and the other only a value"
  es: "una da solo un archivo y la otra solo un valor"
contradicts.admits: {en: "one answer commits to nothing", es: "una de las respuestas no afirma nada"}
contradicts.guess: {en: "a fact, and a guess at another value", es: "un dato y una suposición con otro valor"}

term.degradation: {en: "context degradation", es: "degradación del contexto"}
term.degradation_is:
  en: "An agent losing hold of facts it already found, because output buried them or compaction dropped them."
  es: "Cuando un agente pierde datos que ya había encontrado, porque la salida de las herramientas los enterró o la compactación los descartó."
term.dilution: {en: "dilution", es: "dilución"}
term.dilution_is:
  en: "A fact is still in the request, but among so much else that the model overlooks it."
  es: "El dato sigue en el pedido, pero entre tantas otras cosas que el modelo lo pasa por alto."
term.loss: {en: "loss", es: "pérdida"}
term.loss_is:
  en: "A fact is no longer in the request, because a compaction dropped it."
  es: "El dato ya no está en el pedido, porque lo descartó una compactación."
term.part: {en: "part", es: "pieza"}
term.part_is:
  en: "In this kit, a technique that plugs into the agent loop."
  es: "En este kit, una técnica que se enchufa en el bucle del agente."
term.generic: {en: "generic answer", es: "respuesta genérica"}
term.generic_is:
  en: "One that would fit any code base, because it names nothing in this one."
  es: "La que serviría para cualquier base de código, porque no nombra nada de esta."
