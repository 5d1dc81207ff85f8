survey: {en: "Survey `{path}`.", es: "Relevá `{path}`."}
constants: {en: "constants and their values", es: "las constantes y sus valores"}
classes: {en: "classes and what they do", es: "las clases y qué hacen"}
functions: {en: "public functions", es: "las funciones públicas"}
chatter: {en: "I had a good look round, and this is what I found.", es: "Miré bastante y esto es lo que encontré."}
open_question: {en: "Is the {name} limit still used?", es: "¿Se sigue usando el límite de {name}?"}

brief_for.hint_1:
  en: "Imagine handing it to somebody who has just walked in. They need the job, what to look for, how to answer and how briefly."
  es: "Imaginá que se lo das a alguien que recién llega. Necesita la tarea, qué buscar, cómo responder y con qué extensión."
brief_for.hint_2:
  en: "One f-string of three lines will do. Start with `question` as it is, on a line of its own."
  es: "Alcanza con un f-string de tres líneas. Empezá con `question` tal cual, en su propia línea."
brief_for.hint_3:
  en: "Second line: `What I need: {{wanted}}.` Third: ask for one finding a line, with its path and line, in `{{max_tokens}} tokens` at most."
  es: "Segunda línea: `Necesito: {{wanted}}.` Tercera: pedí un hallazgo por línea, con su ruta y su línea, en `{{max_tokens}} tokens` como máximo."
brief_for.case: {en: "a survey in search of {wanted}", es: "un relevamiento en el que importan {wanted}"}
brief_for.no_question:
  en: "The brief does not hold the question, word for word. The subagent has no other way to learn it."
  es: "El encargo no trae la pregunta, palabra por palabra. El subagente no tiene otra forma de conocerla."
brief_for.no_wanted:
  en: "The brief does not put first what is wanted ({wanted}), so the subagent will choose for itself what to leave out."
  es: "El encargo no pone primero lo que se busca ({wanted}), así que el subagente va a elegir por su cuenta qué deja afuera."
brief_for.no_size:
  en: "The brief does not give the size of the answer, {tokens} tokens."
  es: "El encargo no dice la extensión de la respuesta, {tokens} tokens."
brief_for.misread:
  en: "The brief reads as another job than the question's, or as one on another folder."
  es: "El encargo se lee como una tarea distinta de la pregunta, o sobre otra carpeta."
no_place:
  en: "The brief does not ask where each finding is. The simulator cites by habit, but a real model may not, and a finding with no path and line is not let in."
  es: "El encargo no pregunta dónde está cada hallazgo. El simulador cita por costumbre, pero un modelo real puede no hacerlo, y un hallazgo sin ruta ni línea no entra."

my_brief.ours:
  en: |-
    I am comparing the settings of several packages, and yours is {{package}}.
    List its constants with their values, and leave out classes and functions.
    Give each one's path and line, in at most 200 tokens.
  es: |-
    Estoy comparando la configuración de varios paquetes, y a vos te toca {{package}}.
    Listá sus constantes con sus valores, y dejá afuera las clases y las funciones.
    Dame la ruta y la línea de cada una, en 200 tokens como máximo.
my_brief.hint_1:
  en: "Imagine handing it to a colleague who has just walked in. Which folder is theirs, and what will you compare afterwards?"
  es: "Imaginá que se lo das a alguien que recién llega. ¿Qué carpeta le toca, y qué vas a comparar después?"
my_brief.hint_2:
  en: "A report has room for about seven findings. Ask for the one kind that you need, and say how you will check each."
  es: "En un informe entran unos siete hallazgos. Pedí el único tipo que necesitás, y decí cómo vas a comprobar cada uno."
my_brief.no_slot:
  en: "The brief has no `{{package}}`, so no subagent would know which folder is its own."
  es: "El encargo no tiene `{{package}}`, así que ningún subagente sabría qué carpeta le toca."
my_brief.no_findings:
  en: "No finding came back from `{folder}`. The subagent said: {said}"
  es: "De `{folder}` no volvió ningún hallazgo. El subagente dijo: {said}"
my_brief.pasted:
  en: "The subagent for `{folder}` pasted code. That is what it was meant to keep out of the coordinator's window, and none of it was let in."
  es: "El subagente de `{folder}` pegó código. Es justo lo que tenía que dejar fuera de la ventana del coordinador, y no entró nada."
my_brief.crowded_out:
  en: "The report on `{folder}` spent its room on other things, such as {others}, and lacks values that you need. Constants in it: {constants}."
  es: "El informe de `{folder}` gastó su lugar en otras cosas, como {others}, y le faltan valores que necesitás. Constantes que trae: {constants}."
my_brief.too_few:
  en: "The report on `{folder}` stops before a value that you need. Constants in it: {constants}. There is room for {tokens} tokens."
  es: "El informe de `{folder}` termina antes de un valor que necesitás. Constantes que trae: {constants}. Hay lugar para {tokens} tokens."
my_brief.cut:
  en: "Wasted: a subagent wrote {written} tokens, and only {tokens} are let in. Tell it the size, and it chooses what goes."
  es: "Se desperdicia: un subagente escribió {written} tokens, y solo entran {tokens}. Si le decís la extensión, elige qué deja afuera."

accept_report.hint_1:
  en: "Three steps: parse the reply, drop the findings that the code does not bear out, and only then cut to the budget."
  es: "Son tres pasos: interpretar la respuesta, descartar los hallazgos que el código no respalda y, recién entonces, recortar al presupuesto."
accept_report.hint_2:
  en: "Test `cited.path in repo.files()` before reading. The cited lines are `repo.lines(cited.path)[cited.start - 1 : cited.end]`."
  es: "Antes de leer, comprobá `cited.path in repo.files()`. Las líneas citadas son `repo.lines(cited.path)[cited.start - 1 : cited.end]`."
accept_report.hint_3:
  en: "End with `lab.Summary(checked, summary.open_questions, summary.left_out).within(max_tokens)`."
  es: "Terminá con `lab.Summary(checked, summary.open_questions, summary.left_out).within(max_tokens)`."
accept_report.sound: {en: "a short, true report", es: "un informe corto y cierto"}
accept_report.chatter: {en: "a report that opens with small talk", es: "un informe que empieza con charla"}
accept_report.no_file: {en: "one finding cites a file that does not exist", es: "un hallazgo cita un archivo que no existe"}
accept_report.other_line: {en: "one finding cites the wrong line", es: "un hallazgo cita la línea equivocada"}
accept_report.past_the_end: {en: "one finding cites a line past the end of the file", es: "un hallazgo cita una línea más allá del final del archivo"}
accept_report.question: {en: "a report with an open question", es: "un informe con una pregunta abierta"}
accept_report.long: {en: "a true report that ignores its budget", es: "un informe cierto que no respeta el presupuesto"}
accept_report.unsound:
  en: "It lets in a finding whose name is not on the cited lines."
  es: "Deja pasar un hallazgo cuyo nombre no está en las líneas citadas."
accept_report.too_long:
  en: "The summary is longer than {tokens} tokens."
  es: "El resumen pasa de {tokens} tokens."
accept_report.too_short:
  en: "It drops a true finding for which there was room."
  es: "Descarta un hallazgo cierto para el que había lugar."
accept_report.no_questions:
  en: "The open questions are lost. The coordinator needs to know what is not settled."
  es: "Se pierden las preguntas abiertas. El coordinador necesita saber qué quedó sin resolver."
accept_report.silent:
  en: "It cuts findings without counting them in `left_out`, so the report looks complete."
  es: "Recorta hallazgos sin contarlos en `left_out`, y el informe parece completo."

merge_summaries.hint_1:
  en: "Deal the findings like cards: the first of each summary, then the second of each, and so on."
  es: "Repartí los hallazgos como naipes: el primero de cada resumen, después el segundo de cada uno, y así."
merge_summaries.hint_2:
  en: "`itertools.zip_longest(*lists)` gives those rounds, with `None` for a list that has run out."
  es: "`itertools.zip_longest(*listas)` te da esas rondas, con `None` en el lugar de una lista que se terminó."
merge_summaries.hint_3:
  en: "`dict.fromkeys(items)` drops repeats and keeps the order. Do the same for the questions, and `sum` the `left_out`."
  es: "`dict.fromkeys(items)` quita los repetidos y conserva el orden. Hacé lo mismo con las preguntas y sumá los `left_out`."
merge_summaries.turns: {en: "two summaries take turns", es: "dos resúmenes se turnan"}
merge_summaries.uneven: {en: "summaries of different lengths", es: "resúmenes de distinto largo"}
merge_summaries.repeat: {en: "two subagents found the same thing", es: "dos subagentes encontraron lo mismo"}
merge_summaries.disagree: {en: "one name with two values: both must stay", es: "un nombre con dos valores: tienen que quedar los dos"}
merge_summaries.rest: {en: "open questions, and counts of what was left out", es: "preguntas abiertas y cuentas de lo que quedó afuera"}
merge_summaries.none: {en: "no summaries at all", es: "ningún resumen"}
merge_summaries.differs:
  en: "It should read:\n{expected}\nYours reads:\n{got}"
  es: "Debería decir:\n{expected}\nEl tuyo dice:\n{got}"

cheat_sheet.when:
  en: "Verbose exploration crowds out the overview"
  es: "El detalle de la exploración tapa la visión de conjunto"
cheat_sheet.do:
  en: "One narrow question each, its own context, and a short report (a structured summary) as its only output. Split a monorepo by package, then run an integration pass."
  es: "Una pregunta acotada para cada uno, contexto propio y un informe corto (un resumen estructurado) como única salida. Dividí el monorepo por paquete y cerrá con una pasada de integración."
cheat_sheet.but:
  en: "Each has a start-up cost: not for a one-line look-up. Alone, none sees across packages."
  es: "Cada uno tiene un costo de arranque: no son para consultar una línea. Por separado, ninguno ve lo que pasa entre paquetes."

term.subagent: {en: "subagent", es: "subagente"}
term.subagent_is:
  en: "An agent with a context of its own, which answers one narrow question and returns only a report."
  es: "Un agente con contexto propio, que responde una pregunta acotada y devuelve solo un informe."
term.coordinator: {en: "coordinator", es: "coordinador"}
term.coordinator_is:
  en: "The agent that delegates, keeps the overview and combines the reports."
  es: "El agente que delega, conserva la visión de conjunto y combina los informes."
term.isolation: {en: "context isolation", es: "aislamiento de contexto"}
term.isolation_is:
  en: "A subagent does not see the coordinator's conversation, and what it reads stays out of it."
  es: "El subagente no ve la conversación del coordinador, y lo que lee no entra en ella."
term.brief: {en: "brief", es: "encargo"}
term.brief_is:
  en: "What a subagent is told: its question, its scope and the form of its answer."
  es: "Lo que se le dice a un subagente: su pregunta, su alcance y la forma de la respuesta."
term.report: {en: "report", es: "informe"}
term.report_is:
  en: "The short, cited summary that a subagent hands back."
  es: "El resumen corto y con citas que devuelve un subagente."
term.survey: {en: "survey", es: "relevar"}
term.survey_is:
  en: "To list what a package defines."
  es: "Enumerar lo que define un paquete."
term.integration: {en: "integration pass", es: "pasada de integración"}
term.integration_is:
  en: "A last step that reads every report, to find what no single one shows."
  es: "Un último paso que lee todos los informes para encontrar lo que ninguno muestra por separado."
