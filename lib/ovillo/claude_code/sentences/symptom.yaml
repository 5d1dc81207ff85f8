# For each kind: its name, its evidence (figures only, so that it can be shown to anyone), its remedy.
more: {en: "and {count} more", es: "y {count} más"}

carried_over: {en: "Finished work carried over", es: "Trabajo terminado a cuestas"}
carried_over.evidence:
  en: "The work had {closed}, and at step {step} the agent turned to another subject, with {tokens} tokens of earlier work in the window. If that prompt began a new task, starting afresh there with a hand-over of {hand_over} tokens would have sent about {percent}% fewer tokens. That is a what-if about tokens, not about the answers. It allows for the files to read again: {files}."
  es: "El trabajo ya tenía {closed}, y en el paso {step} el agente pasó a otro tema, con {tokens} tokens de trabajo anterior en la ventana. Si el prompt de ese paso abrió otra tarea, empezando de cero ahí con un resumen de {hand_over} tokens se habría enviado cerca de un {percent} % menos. Es una cuenta sobre los tokens, y no dice nada de las respuestas. Ya incluye los archivos que habría que releer: {files}."
carried_over.size: {en: "a fresh start here sends {percent}% less", es: "de cero desde acá, {percent} % menos"}
carried_over.cost: {en: "About {cost} tokens that a fresh start would not have sent.", es: "Unos {cost} tokens que no se habrían enviado empezando de cero."}
carried_over.remedy:
  en: "Between tasks, have it write down what the next one needs (the plugin's `/ovillo:phase`), and then `/clear`."
  es: "Entre una tarea y otra, pedile que anote lo que va a necesitar la siguiente (con el plugin, `/ovillo:phase`) y después usá `/clear`."
closed.commit: {en: "been committed", es: "su commit"}
closed.pull_request: {en: "its pull request", es: "su pull request"}
closed.merge: {en: "been merged", es: "su merge"}

cold_return: {en: "Back to a cold cache", es: "Vuelta con la caché fría"}
cold_return.evidence:
  en: "This request came {minutes} minutes after the last reply, when the cache had expired, so {tokens} tokens of the window were written to it again. Prompts in all that came after an hour or more, and rewrote most of the window: {count}."
  es: "Este pedido salió {minutes} minutos después de la última respuesta, con la caché ya vencida, y hubo que volver a escribir ahí {tokens} tokens de la ventana. Total de prompts que llegaron después de una hora o más y reescribieron la mayor parte de la ventana: {count}."
cold_return.size: {en: "{tokens} written again", es: "{tokens} reescritos"}
cold_return.cost:
  en: "{cost} tokens written again. At the API's rates, the surcharge is at least {percent}% of the price of all the session's input."
  es: "{cost} tokens reescritos. Con las tarifas de la API, ese recargo es por lo menos el {percent} % del precio de toda la entrada de la sesión."
cold_return.remedy:
  en: "Before you leave a large window, run `/compact` with a focus, while the cache still holds it. If the task is done, hand over and `/clear` instead."
  es: "Antes de dejar una ventana grande, ejecutá `/compact` con un foco, mientras sigue en la caché. Si la tarea terminó, mejor dejá un resumen y usá `/clear`."

flood: {en: "Flood", es: "Inundación"}
flood.read:
  en: "One read put {tokens} tokens in the window. Lines: {lines}. Later requests that carried it: {requests}."
  es: "Una sola lectura metió {tokens} tokens en la ventana. Líneas: {lines}. Pedidos posteriores que la cargaron: {requests}."
flood.search:
  en: "One search put {tokens} tokens in the window. Lines: {lines}. Later requests that carried it: {requests}."
  es: "Una sola búsqueda metió {tokens} tokens en la ventana. Líneas: {lines}. Pedidos posteriores que la cargaron: {requests}."
flood.command:
  en: "One tool's output put {tokens} tokens in the window. Lines: {lines}. Later requests that carried it: {requests}."
  es: "La salida de una sola herramienta metió {tokens} tokens en la ventana. Líneas: {lines}. Pedidos posteriores que la cargaron: {requests}."
flood.mcp:
  en: "One MCP tool's result put {tokens} tokens in the window. Later requests that carried it: {requests}."
  es: "El resultado de una sola herramienta MCP metió {tokens} tokens en la ventana. Pedidos posteriores que lo cargaron: {requests}."
flood.step:
  en: "This step grew the window by {tokens} tokens. Later requests that carried them: {requests}."
  es: "Este paso agrandó la ventana en {tokens} tokens. Pedidos posteriores que los cargaron: {requests}."
flood.size: {en: "{tokens} × {requests} requests", es: "{tokens} × {requests} pedidos"}
flood.cost: {en: "{cost} tokens, over the requests that carried it.", es: "{cost} tokens, sumando todos los pedidos en los que viajó."}
flood.remedy_read:
  en: "Have it search for the name first, and read only the lines around the hit, with `offset` and `limit`."
  es: "Pedile que primero busque el nombre y lea solo las líneas que lo rodean, con `offset` y `limit`."
flood.remedy_search:
  en: "Have it search one folder at a time, list files before lines (`-l`), and cap the output (`| head -20`, `BASH_MAX_OUTPUT_LENGTH`)."
  es: "Pedile que busque en una carpeta por vez, que liste archivos antes que líneas (`-l`) y que ponga un tope (`| head -20`, `BASH_MAX_OUTPUT_LENGTH`)."
flood.remedy_command:
  en: "Have it ask for less, filter the output, or send it to a file that it then searches. Or give the look-up to a subagent."
  es: "Pedile que traiga menos, que filtre la salida o que la mande a un archivo y después busque ahí. O encargale la consulta a un subagente."
flood.remedy_mcp:
  en: "Have it use the tool's own filters, or call it from a subagent that sends back only the answer."
  es: "Pedile que use los filtros de la herramienta, o que la llame un subagente que devuelva solo la respuesta."
flood.remedy_step:
  en: "Have it cap its searches and read line ranges, not whole files."
  es: "Pedile que les ponga tope a las búsquedas y que lea rangos de líneas, no archivos enteros."

compaction_loss: {en: "Lost in compaction", es: "Perdido al compactar"}
compaction_loss.evidence:
  en: "Of the files read before ({read}), the summary names {named}. Reads, searches and reports that the agent then fetched again: {again}, with {tokens} tokens."
  es: "De los archivos leídos antes ({read}), el resumen nombra {named}. Lecturas, búsquedas e informes que el agente volvió a traer después: {again}, con {tokens} tokens."
compaction_loss.size: {en: "{tokens} fetched again", es: "{tokens} traídos de nuevo"}
compaction_loss.cost: {en: "{cost} tokens, over the requests that carried them.", es: "{cost} tokens, sumando todos los pedidos en los que viajaron."}
compaction_loss.remedy:
  en: "Run `/compact` yourself at a pause, with a focus that asks for `path:line`. A file that it will edit must still be read again, but a few lines will then do."
  es: "Ejecutá vos `/compact` en una pausa, con un foco que pida `ruta:línea`. Un archivo que vaya a editar lo va a tener que releer igual, pero le van a alcanzar unas líneas."

stale_claim: {en: "Claim from memory", es: "Afirmación de memoria"}
stale_claim.evidence:
  en: "It quoted a line as it read it at step {read}, though somebody else had changed that line by step {changed}."
  es: "Citó una línea tal como la leyó en el paso {read}, aunque para el paso {changed} ya la había cambiado alguien más."
stale_claim.cost: {en: "A claim that may be wrong, with whatever rests on it.", es: "Una afirmación que puede ser falsa, y todo lo que se apoye en ella."}
stale_claim.remedy:
  en: "Ask for a `path:line` from a fresh read with every claim about code."
  es: "Pedí que cada afirmación sobre el código traiga una `ruta:línea` recién leída."

bad_citation: {en: "Citation that does not hold", es: "Cita que no se sostiene"}
bad_citation.evidence:
  en: "Citations in this message that do not hold in the repo as it is now: {count}."
  es: "Citas de este mensaje que no se sostienen en el repo tal como está ahora: {count}."
bad_citation.cost: {en: "An answer that you cannot rely on: it was wrong, or the code has changed since.", es: "Una respuesta en la que no podés confiar, porque estaba mal o porque el código cambió después."}
bad_citation.remedy:
  en: "Have it read those lines again before you rely on them. `ovillo cite` checks any answer or notes file."
  es: "Pedile que relea esas líneas antes de confiar en ellas. `ovillo cite` comprueba cualquier respuesta o archivo de notas."
