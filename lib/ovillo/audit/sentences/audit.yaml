title: {en: "Audit of an exploring agent", es: "Auditoría de un agente explorador"}
tally: {en: "Checks that hold: {passed} of {count}.", es: "Controles que se cumplen: {passed} de {count}."}
see: {en: "See request {number} of “{run}”.", es: "Mirá el pedido {number} de «{run}»."}
written: {en: "The page is in {path}", es: "La página quedó en {path}"}
legend:
  en: "Each lane is a conversation, with its largest window in tokens on the right. Each bar is a request, in order of arrival and as tall as its window."
  es: "Cada carril es una conversación; a la derecha va su ventana más grande, en tokens. Cada barra es un pedido, en orden de llegada y tan alto como su ventana."
colours:
  en: "Amber proves a failure, orange got no reply, the upright line is the kill, and grey came after it."
  es: "El ámbar marca la prueba de una falla, el naranja quedó sin respuesta, la línea vertical es la caída y el gris llegó después."
lane.integration: {en: "integration", es: "integración"}
lane.later: {en: "follow-up", es: "seguimiento"}
lane.question: {en: "question", es: "pregunta"}
lane.other: {en: "conversation", es: "conversación"}

run.tests: {en: "Its tests", es: "Sus tests"}
run.flood: {en: "A huge file", es: "Un archivo enorme"}
run.survey: {en: "A whole survey", es: "Un relevamiento completo"}
run.sample: {en: "A run on the sample repo", es: "Una corrida sobre el repo de ejemplo"}
run.question: {en: "A question", es: "Una pregunta"}
run.edited: {en: "The question, after an edit", es: "La pregunta, después de una edición"}
run.killed: {en: "A survey that is killed", es: "Un relevamiento que se cae"}
run.resumed: {en: "The run after the kill", es: "La corrida después de la caída"}
run.outage: {en: "One package gets 529", es: "Un paquete recibe 529"}
run.later: {en: "The run after the 529", es: "La corrida después del 529"}

# What stops an audit
no_such_check:
  en: "There is no check called {check}. The checks are: {known}."
  es: "No hay ningún control que se llame {check}. Los controles son: {known}."
cannot_start:
  en: "Could not start {program}: {cause}. Give the command as you would type it, as in: ovillo audit -- python explorer.py"
  es: "No se pudo iniciar {program}: {cause}. Poné el comando como lo escribirías, por ejemplo: ovillo audit -- python explorer.py"
never_calls:
  en: "The program ended before the model had answered any request. If no error explains that, see that it takes `REPO STATE` as its last arguments, and calls the address in `ANTHROPIC_BASE_URL`."
  es: "El programa terminó sin que el modelo respondiera ningún pedido. Si no hay un error que lo explique, fijate que reciba `REPO STATE` como últimos argumentos y llame a la dirección de `ANTHROPIC_BASE_URL`."
hangs:
  en: "The program was still running after {seconds:g} seconds (requests sent: {count}). If it is only slow, raise `--timeout`."
  es: "El programa seguía corriendo a los {seconds:g} segundos (pedidos enviados: {count}). Si solo es lento, subí `--timeout`."
loops:
  en: "The program sent {count} requests in one run, and was stopped. Give its loop a limit of turns."
  es: "El programa mandó {count} pedidos en una corrida y hubo que detenerlo. Ponele a su bucle un límite de turnos."
halted: {en: "Not reached.", es: "No se llegó hasta acá."}
needs: {en: "Not reached: it needs `{check}` first.", es: "No se llegó hasta acá: antes hace falta `{check}`."}
exited:
  en: "In “{run}” the program exited with {code}."
  es: "En «{run}» el programa terminó con el código {code}."
was_stopped: {en: "In “{run}” the program had to be stopped.", es: "En «{run}» hubo que detener el programa."}
refused:
  en: "In “{run}” a request got a 400, as it would from the real API:"
  es: "En «{run}» un pedido recibió un 400, igual que con la API real:"
orphan:
  en: "Requests sent after the kill, by a child process that lived on: {count}. On Claude you would pay for them."
  es: "Pedidos que mandó, después de la caída, un proceso hijo que siguió vivo: {count}. Con Claude los pagarías."
no_orphan:
  en: "No child process went on calling the API after the kill."
  es: "Ningún proceso hijo siguió llamando a la API después de la caída."

# Evidence
no_code_shown:
  en: "No tool result showed any code. The model needs a tool that searches or reads, and each result sent back."
  es: "Ningún resultado de herramienta mostró código. El modelo necesita una herramienta que busque o lea, y que le devuelvas cada resultado."
largest:
  en: "The largest result, from `{tool}`, has {tokens} tokens. The limit is 5,000."
  es: "El resultado más grande, de `{tool}`, tiene {tokens} tokens. El límite es 5.000."
shared:
  en: "One conversation holds the raw output of {packages}."
  es: "Una misma conversación tiene la salida en bruto de {packages}."
leaked:
  en: "The raw output of {packages} was handed to another conversation."
  es: "La salida en bruto de {packages} pasó a otra conversación."
unread: {en: "No conversation read {packages}.", es: "Ninguna conversación leyó {packages}."}
isolated:
  en: "Each of the {count} packages was read in a conversation of its own."
  es: "Cada uno de los {count} paquetes se leyó en una conversación propia."
integrated:
  en: "One request holds findings from all {count} packages."
  es: "Un mismo pedido tiene hallazgos de los {count} paquetes."
not_integrated:
  en: "No request holds a finding from every package. The nearest was given none from {packages}."
  es: "Ningún pedido tiene hallazgos de todos los paquetes. El que más se acerca no recibió ninguno de {packages}."
nothing_found:
  en: "The reply to the integration holds no finding, so there was nothing to hand over."
  es: "La respuesta de la integración no trae ningún hallazgo, así que no había nada que traspasar."
no_follow_up:
  en: "No new conversation followed up what the integration found."
  es: "Ninguna conversación nueva le dio seguimiento a lo que encontró la integración."
handed_raw:
  en: "A later conversation starts with the raw output of {packages}."
  es: "Una conversación posterior arranca con la salida en bruto de {packages}."
starts_blank:
  en: "A later conversation starts with none of what the integration found, such as the values of `{name}`."
  es: "Una conversación posterior arranca sin nada de lo que encontró la integración, como los valores de `{name}`."
handed_over:
  en: "Every later conversation ({count}) starts with what the integration found, and no raw output."
  es: "Cada conversación posterior ({count}) arranca con lo que encontró la integración, y sin salida en bruto."
no_values:
  en: "Not reached: no constant's value got as far as the integration, so there is nothing to ask about."
  es: "No se llegó hasta acá: a la integración no llegó el valor de ninguna constante, así que no hay por qué preguntar."
not_asked: {en: "Given a question, the program sent no request.", es: "Ante una pregunta, el programa no mandó ningún pedido."}
no_note:
  en: "The first request lacks the value of `{name}`, which a survey had reported."
  es: "Al primer pedido le falta el valor de `{name}`, que un relevamiento ya había informado."
every_note:
  en: "The first request holds all {count} findings, and the question is about one."
  es: "El primer pedido trae los {count} hallazgos, y la pregunta es sobre uno."
no_answer:
  en: "The program did not print the answer, `{name} = {value}`."
  es: "El programa no imprimió la respuesta, `{name} = {value}`."
noted:
  en: "The first request holds the finding that bears on the question, not all the others, and the answer is right."
  es: "El primer pedido trae el hallazgo que hace falta, no todos los demás, y la respuesta es correcta."
sent_stale:
  en: "`{name}` was edited from {old} to {new}, and the old value was still sent as current."
  es: "`{name}` pasó de {old} a {new}, y el valor viejo se siguió mandando como vigente."
printed_stale:
  en: "`{name}` was edited from {old} to {new}, and the program did not print the new value."
  es: "`{name}` pasó de {old} a {new}, y el programa no imprimió el valor nuevo."
fresh:
  en: "`{name}` was edited from {old} to {new}, and the answer followed."
  es: "`{name}` pasó de {old} a {new}, y la respuesta se actualizó."
repeated:
  en: "Finished before the kill, and surveyed again after it: {packages}."
  es: "Se relevó de nuevo lo que estaba terminado antes de la caída: {packages}."
abandoned:
  en: "The kill interrupted `{package}`, and the next run did not survey it."
  es: "La caída interrumpió `{package}`, y la corrida siguiente no lo relevó."
lost:
  en: "The run after the kill skipped {packages}, and never used what had been found there."
  es: "La corrida posterior a la caída salteó {packages} y nunca usó lo que se había encontrado ahí."
resumed:
  en: "After the kill, only `{package}` was surveyed."
  es: "Después de la caída solo se relevó `{package}`."
retried:
  en: "`{package}` got 529, and the next run surveyed it."
  es: "`{package}` recibió 529, y la corrida siguiente lo relevó."
taken_for_done:
  en: "`{package}` got 529 and was taken for done: the next run did not survey it."
  es: "`{package}` recibió 529 y se dio por hecho: la corrida siguiente no lo relevó."

# What to change
remedy.bounded_output:
  en: "Cap every tool in your own code, whatever the model asks for, and say what was left out."
  es: "Acotá cada herramienta en tu código, pida lo que pida el modelo, y avisá qué quedó afuera."
remedy.isolation:
  en: "Start a new conversation for each package, and let only its report out."
  es: "Empezá una conversación nueva para cada paquete, y dejá salir solo su informe."
remedy.integration:
  en: "When the surveys end, put all their reports in one request, and ask where they disagree."
  es: "Cuando terminen los relevamientos, poné todos sus informes en un pedido y preguntá en qué se contradicen."
remedy.hand_over:
  en: "Open each follow-up with the integration's findings, values and places included, and no transcript."
  es: "Abrí cada seguimiento con los hallazgos de la integración, con sus valores y lugares, y sin transcripciones."
remedy.notes:
  en: "Keep the findings in `STATE`, put those that bear on the question just before it, and print the answer."
  es: "Guardá los hallazgos en `STATE`, poné justo antes de la pregunta los que tienen que ver con ella e imprimí la respuesta."
remedy.fresh_citations:
  en: "Before you send a note, compare it with the lines that it cites, and withhold it if they have changed."
  es: "Antes de mandar una nota, comparala con las líneas que cita, y no la entregues si cambiaron."
remedy.resume:
  en: "Save each report in `STATE` as soon as it arrives, and on starting, load it in place of a new survey."
  es: "Guardá cada informe en `STATE` apenas llega y, al arrancar, cargalo en vez de relevar de nuevo."
remedy.failed_task:
  en: "Mark a task as done only when its report has arrived. An error is not an empty report."
  es: "Marcá una tarea como hecha solo cuando llegó su informe. Un error no es un informe vacío."
