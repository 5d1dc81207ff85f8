chatter: {en: "I had a good look round, and this is what I found.", es: "Miré bastante y esto es lo que encontré."}
unnamed: {en: "One of the limits is set here", es: "Acá se fija uno de los límites"}
open_question: {en: "Is the {name} limit still used?", es: "¿Se sigue usando el límite de {name}?"}

my_brief.ours:
  en: |-
    I am comparing the settings of several packages, and yours is {{package}}.
    List its constants with their values, and leave out classes and functions.
    Give each one's path and line, in at most 200 tokens.
  es: |-
    Estoy comparando las constantes de varios paquetes, y a vos te toca {{package}}.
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
my_brief.checklist_1:
  en: "It names the folder, as `{{package}}`, and the job can be done from inside it."
  es: "Nombra la carpeta, como `{{package}}`, y la tarea se puede hacer sin salir de ella."
my_brief.checklist_2:
  en: "It asks for all the constants, with their values, and for nothing else."
  es: "Pide todas las constantes, con sus valores, y nada más."
my_brief.checklist_3:
  en: "It asks for the path and line of each."
  es: "Pide la ruta y la línea de cada una."
my_brief.checklist_4:
  en: "It sets a ceiling of 200 tokens or fewer."
  es: "Fija un tope de 200 tokens o menos."
my_brief.checklist_5:
  en: "It makes sense to someone who has seen nothing of your conversation."
  es: "Se entiende sin haber visto nada de tu conversación."
my_brief.unseen:
  en: "The subagent saw nothing of your conversation, so it cannot tell what this points to: “{said}”"
  es: "El subagente no vio nada de tu conversación, así que no sabe a qué apunta esto: «{said}»"
my_brief.other_packages:
  en: "A subagent sees one package, so it has nothing to compare with: “{said}” Ask for the values, and compare them yourself."
  es: "Un subagente ve un solo paquete, así que no tiene con qué comparar: «{said}» Pedí los valores y comparalos vos."
my_brief.other_kinds:
  en: "A report has room for about seven findings, and this spends it on more than constants: “{said}”"
  es: "En un informe entran unos siete hallazgos, y esto gasta el lugar en algo más que constantes: «{said}»"
my_brief.paste:
  en: "This asks for the code itself, which is what a subagent is meant to keep out of your window: “{said}”"
  es: "Esto pide el código mismo, que es lo que un subagente tiene que dejar fuera de tu ventana: «{said}»"
my_brief.too_large:
  en: "The coordinator lets in {tokens} tokens and cuts the rest, and the brief allows more."
  es: "El coordinador deja entrar {tokens} tokens y corta el resto, y el encargo permite más."
my_brief.too_few:
  en: "The report on `{folder}` stops before a value that you need. There is room for {tokens} tokens."
  es: "El informe de `{folder}` termina antes de un valor que necesitás. Hay lugar para {tokens} tokens."
my_brief.lacks_constants:
  en: "The brief does not ask for the constants, so each subagent will choose for itself what to report."
  es: "El encargo no pide las constantes, así que cada subagente va a elegir por su cuenta qué informa."
my_brief.lacks_values:
  en: "The brief does not ask for the values. The simulator gives them by habit, but a real model may give only names."
  es: "El encargo no pide los valores. El simulador los da por costumbre, pero un modelo real puede dar solo los nombres."
my_brief.lacks_places:
  en: "The brief does not ask where each finding is. The simulator cites by habit, but a real model may not, and a finding with no path and line is not let in."
  es: "El encargo no pregunta dónde está cada hallazgo. El simulador cita por costumbre, pero un modelo real puede no hacerlo, y un hallazgo sin ruta ni línea no entra."
my_brief.lacks_size:
  en: "The brief sets no ceiling in tokens or words. Only {tokens} tokens are let in, and a subagent that knows that chooses what goes."
  es: "El encargo no fija un tope en tokens ni en palabras. Entran solo {tokens} tokens, y un subagente que lo sabe elige qué deja afuera."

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
accept_report.line_above: {en: "a finding's name is just after the lines that it cites", es: "el nombre de un hallazgo está justo después de las líneas que cita"}
accept_report.line_below: {en: "a finding's name is just before the line that it cites", es: "el nombre de un hallazgo está justo antes de la línea que cita"}
accept_report.range: {en: "findings cite several lines, with the name on the last or a middle one", es: "los hallazgos citan varias líneas, con el nombre en la última o en una del medio"}
accept_report.no_name: {en: "one finding is about no name", es: "un hallazgo no trata de ningún nombre"}
accept_report.left_out: {en: "the subagent had already left findings out", es: "el subagente ya había dejado hallazgos afuera"}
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
