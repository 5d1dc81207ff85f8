helper: {en: "`{name}` is a test helper", es: "`{name}` es un auxiliar de pruebas"}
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
my_summary.checklist_1:
  en: "It gives the helpers' file, and their names."
  es: "Da el archivo de los auxiliares y sus nombres."
my_summary.checklist_2:
  en: "Every path and name in it is as the repo has it."
  es: "Cada ruta y cada nombre están tal como figuran en el repo."
my_summary.checklist_3:
  en: "It tells the subagents to use them, and not to write their own."
  es: "Les dice a los subagentes que los usen y que no escriban otros."
my_summary.checklist_4:
  en: "It makes sense to someone who saw nothing of phase 1."
  es: "Se entiende sin haber visto nada de la fase 1."
my_summary.no_lead:
  en: "The summary gives neither the helpers' file nor any of their names, so each subagent has to hunt again or write its own."
  es: "El resumen no da el archivo de los auxiliares ni ninguno de sus nombres, así que cada subagente tiene que volver a buscarlos o escribir los suyos."
my_summary.forbids:
  en: "The subagents did not use the repo's helpers, because of this: “{said}”"
  es: "Los subagentes no usaron los auxiliares del repo, por esto: «{said}»"
my_summary.no_name:
  en: "The repo has no `{name}`. A wrong name reaches every subagent at once."
  es: "En el repo no existe `{name}`. Un nombre equivocado les llega a todos los subagentes a la vez."
my_summary.no_file:
  en: "The repo has no file `{path}`. A wrong path reaches every subagent at once."
  es: "En el repo no existe el archivo `{path}`. Una ruta equivocada les llega a todos los subagentes a la vez."
my_summary.no_place:
  en: "The summary does not give the file that the helpers are in, so each subagent has to search for it again."
  es: "El resumen no da el archivo en el que están los auxiliares, así que cada subagente tiene que volver a buscarlo."
my_summary.listed:
  en: "Wasted: the subagents listed the repo's files to find the one that you meant. Its whole path would spare them that."
  es: "Se desperdicia: los subagentes listaron los archivos del repo para dar con el que nombraste. Con la ruta completa se lo ahorran."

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
