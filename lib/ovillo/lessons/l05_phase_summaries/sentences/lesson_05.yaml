topic: {en: "helper", es: "auxiliar"}
other_topic: {en: "nightly", es: "nocturna"}
helper: {en: "`{name}` is a test helper", es: "`{name}` es un auxiliar de pruebas"}
other: {en: "`{name}` is a nightly job", es: "`{name}` es una tarea nocturna"}
long_helper:
  en: "`{name}` is a test helper that builds a whole season of sailings, with their crews, fares and passenger lists"
  es: "`{name}` es un auxiliar que arma una temporada entera de salidas, con tripulaciones, tarifas y listas de pasajeros"
task: {en: "Write a test for `{name}`.", es: "Escribí una prueba para `{name}`."}
find_helpers: {en: "Find the test helpers.", es: "Buscá los auxiliares de las pruebas."}

my_summary.ours:
  en: |-
    The tests build their data with the functions in packages/notifications/preview_data.py:
    canned_traveller, canned_leg, canned_quote, canned_payment, canned_booking and
    canned_refund_request. Import them, and do not write your own.
  es: |-
    Las pruebas arman sus datos con las funciones de packages/notifications/preview_data.py:
    canned_traveller, canned_leg, canned_quote, canned_payment, canned_booking y
    canned_refund_request. Importalas, y no escribas otras.
my_summary.hint_1:
  en: "Whoever reads it is about to write a test, and has seen nothing. What took the explorer longest to find?"
  es: "Quien lo lea está por escribir una prueba, y no vio nada. ¿Qué fue lo que más le costó encontrar al explorador?"
my_summary.hint_2:
  en: "Saying that helpers exist starts a search. Their file and their names, from the answer at the top of this lesson, end it."
  es: "Decir que hay auxiliares abre una búsqueda. Su archivo y sus nombres, que están en la primera respuesta de esta lección, la cierran."
my_summary.too_long:
  en: "The summary has {spent} tokens, and the budget is {tokens}. Every subagent pays for it on every call."
  es: "El resumen tiene {spent} tokens, y el presupuesto es de {tokens}. Cada subagente lo paga en cada llamada."
my_summary.reinvented:
  en: "The subagent for `{task}` did not use the repo's helpers, and wrote its own: {names}. The summary gave it no file or name that leads to them, or told it to leave them alone."
  es: "El subagente de `{task}` no usó los auxiliares del repo y escribió los suyos: {names}. El resumen no le dio un archivo ni un nombre que lleve a ellos, o le dijo que no los usara."
my_summary.hunted:
  en: "The helpers were used, but the subagents had to hunt for them, and repeated {calls} calls of phase 1. Say where they are."
  es: "Los auxiliares se usaron, pero los subagentes tuvieron que buscarlos y repitieron {calls} llamadas de la fase 1. Decí dónde están."
my_summary.listed:
  en: "Wasted: the subagents listed the repo's files to find the one that you meant. Its whole path would spare them that."
  es: "Se desperdicia: los subagentes listaron los archivos del repo para dar con el que nombraste. Con la ruta completa se lo ahorran."

summarise_phase.hint_1:
  en: "First put the findings in order of importance. Then go down the list, spending the budget."
  es: "Primero ordená los hallazgos por importancia. Después recorré la lista gastando el presupuesto."
summarise_phase.hint_2:
  en: "`dict.fromkeys(findings)` drops repeats. `sorted` keeps ties in order and puts `False` first, so sort by `topic.lower() not in f.claim.lower()`."
  es: "`dict.fromkeys(findings)` quita los repetidos. `sorted` respeta el orden en los empates y pone `False` primero: ordená por `topic.lower() not in f.claim.lower()`."
summarise_phase.hint_3:
  en: "If `finding.tokens <= max_tokens`, add the line and subtract its tokens. If not, go on to the next: a shorter one may fit."
  es: "Si `finding.tokens <= max_tokens`, agregá la línea y restá sus tokens. Si no, pasá al siguiente: puede entrar uno más corto."
summarise_phase.all_fit: {en: "everything fits", es: "entra todo"}
summarise_phase.some_fit: {en: "room for two findings of three", es: "hay lugar para dos hallazgos de tres"}
summarise_phase.topic_last: {en: "the findings on the topic came last", es: "los hallazgos del tema llegaron al final"}
summarise_phase.room_left: {en: "there is room left after the topic", es: "sobra lugar después del tema"}
summarise_phase.other_topic: {en: "the next phase is about something else", es: "la fase siguiente trata de otra cosa"}
summarise_phase.capitals: {en: "the topic is in capitals", es: "el tema está en mayúsculas"}
summarise_phase.repeat: {en: "one thing was found twice", es: "algo se encontró dos veces"}
summarise_phase.too_long: {en: "the first finding is too long, and the second fits", es: "el primer hallazgo es demasiado largo y el segundo entra"}
summarise_phase.no_room: {en: "no room for anything", es: "no hay lugar para nada"}
summarise_phase.broken:
  en: "This line is not one whole finding, with its citation: {line}"
  es: "Esta línea no es un hallazgo entero, con su cita: {line}"
summarise_phase.twice:
  en: "A finding is there twice, and every subagent would pay for both."
  es: "Un hallazgo aparece dos veces, y cada subagente pagaría por las dos."
summarise_phase.over:
  en: "These findings cost {spent} tokens, and the budget is {tokens}."
  es: "Estos hallazgos cuestan {spent} tokens, y el presupuesto es de {tokens}."
summarise_phase.order:
  en: "The findings on the topic go first, and otherwise they keep their order. The first should be: {finding}"
  es: "Los hallazgos del tema van primero, y por lo demás conservan su orden. El primero tendría que ser: {finding}"
summarise_phase.missing:
  en: "This one should have had a place: {finding}"
  es: "Este tendría que haber entrado: {finding}"

inject.hint_1:
  en: "A task cannot be changed, so make a new one for each: `lab.Task(task.id, new_question)`."
  es: "Una tarea no se puede modificar, así que creá una nueva por cada una: `lab.Task(task.id, nueva_pregunta)`."
inject.hint_2:
  en: "The new question has four lines: `<context>`, the context, `</context>` and `task.question`. Deal with the empty context first."
  es: "La pregunta nueva tiene cuatro partes: `<context>`, el contexto, `</context>` y `task.question`. Resolvé antes el caso del contexto vacío."
inject.hint_3:
  en: "`context.replace(\"</context>\", \"&lt;/context>\")` keeps a tag in the text from ending the block."
  es: "`context.replace(\"</context>\", \"&lt;/context>\")` evita que una etiqueta del texto cierre el bloque."
inject.one: {en: "one task", es: "una tarea"}
inject.many: {en: "three tasks, none of which sees the others", es: "tres tareas, y ninguna ve a las otras"}
inject.closing_tag: {en: "the context quotes code that holds the closing tag", es: "el contexto cita código que contiene la etiqueta de cierre"}
inject.empty: {en: "there is nothing to hand over", es: "no hay nada que pasar"}
inject.other_ids:
  en: "The same tasks should come back, with the same ids, in the same order."
  es: "Tienen que volver las mismas tareas, con los mismos id y en el mismo orden."
inject.not_inside:
  en: "The task `{task}` should open with `<context>`, and hold the whole context before the first `</context>`."
  es: "La tarea `{task}` tiene que empezar con `<context>` y traer todo el contexto antes del primer `</context>`."
inject.no_question:
  en: "The task `{task}` should have its own question after `</context>`."
  es: "La tarea `{task}` tiene que traer su pregunta después de `</context>`."

cheat_sheet.when:
  en: "New subagents repeat earlier work"
  es: "Los subagentes nuevos repiten trabajo ya hecho"
cheat_sheet.do:
  en: "Summarise the phase, and put that in the initial context of each next-phase subagent."
  es: "Resumí la fase y poné ese resumen en el contexto inicial (initial context) de cada subagente de la siguiente."
cheat_sheet.but:
  en: "What it omits is unknown to them. The whole transcript brings the noise back."
  es: "Lo que el resumen omite, no lo saben. La transcripción entera trae de vuelta el ruido."

term.phase_summary: {en: "phase summary", es: "resumen de fase"}
term.phase_summary_is:
  en: "What one phase found, cut down to what the next one needs."
  es: "Lo que encontró una fase, reducido a lo que necesita la siguiente."
term.initial_context: {en: "initial context", es: "contexto inicial"}
term.initial_context_is:
  en: "All that an agent's first request holds, and so all it knows when it starts."
  es: "Todo lo que contiene el primer pedido de un agente, y por lo tanto todo lo que sabe al empezar."
