# What a wrong option reveals. `lesson` is the one that shows the belief failing.

higher_max_tokens:
  lesson: "01"
  name:
    en: "A higher `max_tokens`"
    es: "Subir `max_tokens`"
  remedy:
    en: "`max_tokens` limits the reply, so look instead at what the request holds."
    es: "`max_tokens` limita la respuesta: fijate, en cambio, qué contiene el pedido."

blame_the_model:
  lesson: "01"
  name:
    en: "Blaming the model's ability"
    es: "Culpar a la capacidad del modelo"
  remedy:
    en: >-
      Check whether the evidence is still in the request before changing the model or its effort.
    es: "Antes de cambiar el modelo o su esfuerzo, revisá si la evidencia sigue en el pedido."

just_randomness:
  lesson: "01"
  name:
    en: "Putting it down to chance"
    es: "Atribuirlo al azar"
  remedy:
    en: >-
      Treat answers that drift as a session grows as a context problem, and check them against the
      code.
    es: >-
      Si las respuestas cambian a medida que crece la sesión, tratalo como un problema de contexto y
      contrastalas con el código.

fits_so_fine:
  lesson: "01"
  name:
    en: "If it fits, it gets used"
    es: "Si entra, se usa"
  remedy:
    en: >-
      Measure answers as well as tokens, since evidence can be buried or summarised away in a window
      with room to spare.
    es: >-
      Medí las respuestas además de los tokens: la evidencia puede quedar enterrada o perderse en un
      resumen aunque sobre ventana.

fluent_is_right:
  lesson: "01"
  name:
    en: "Judging an answer by its form"
    es: "Juzgar una respuesta por su forma"
  remedy:
    en: "Compare answers with facts in the code, whatever their tone, length or consistency."
    es: >-
      Compará las respuestas con hechos del código, más allá de su tono, su largo o su coherencia.

misread_sign:
  lesson: "01"
  name:
    en: "Misreading the signs"
    es: "Leer mal las señales"
  remedy:
    en: >-
      Tell generic, outdated and contradictory answers apart by what the agent had read and what
      changed afterwards.
    es: >-
      Distinguí las respuestas genéricas, desactualizadas y contradictorias según qué había leído el
      agente y qué cambió después.

every_fault_is_degradation:
  lesson: "01"
  name:
    en: "Calling every fault degradation"
    es: "Llamar degradación a cualquier falla"
  remedy:
    en: >-
      Call it degradation when the agent had the fact and lost hold of it; other faults have other
      causes.
    es: >-
      Hablá de degradación cuando el agente tenía el dato y lo perdió; las demás fallas tienen otras
      causas.

only_swap_grep:
  lesson: "02"
  name:
    en: "Just swapping Read for Grep"
    es: "Solo cambiar Read por Grep"
  remedy:
    en: >-
      Scope and cap the search, then read the lines around a hit; the tool's name limits nothing.
    es: >-
      Acotá la búsqueda, ponele un tope y leé las líneas cercanas al resultado: el nombre de la
      herramienta no limita nada.

tighter_is_better:
  lesson: "02"
  name:
    en: "The less output, the better"
    es: "Cuanto menos salida, mejor"
  remedy:
    en: "Measure what a limit misses as well as the tokens it saves."
    es: "Medí lo que un límite deja afuera, además de los tokens que ahorra."

capped_is_complete:
  lesson: "02"
  name:
    en: "Taking a partial result for the whole"
    es: "Tomar un resultado parcial por el total"
  remedy:
    en: >-
      Have the tool say what it left out, and search again before claiming that a list is complete.
    es: >-
      Hacé que la herramienta diga qué omitió y volvé a buscar antes de dar una lista por completa.

more_output_is_safer:
  lesson: "02"
  name:
    en: "More output, to be safe"
    es: "Más salida, por las dudas"
  remedy:
    en: "Narrow the pattern, the path or the line range instead of pulling in more text."
    es: "Afiná el patrón, la ruta o el rango de líneas en vez de traer más texto."

ignore_the_noise:
  lesson: "02"
  name:
    en: "Asking the model to ignore the noise"
    es: "Pedirle al modelo que ignore el ruido"
  remedy:
    en: "Cut output before it enters the context, where it is resent on every turn."
    es: "Recortá la salida antes de que entre al contexto, donde se reenvía en cada turno."

prompt_as_limit:
  lesson: "02"
  name:
    en: "An instruction as a guarantee"
    es: "Una instrucción como garantía"
  remedy:
    en: "Enforce in code whatever has to hold every time."
    es: "Imponé con código lo que tenga que cumplirse siempre."

wrong_flood:
  lesson: "02"
  name:
    en: "Trimming the wrong output"
    es: "Recortar la salida equivocada"
  remedy:
    en: "Count tokens by source and limit the largest one first."
    es: "Contá los tokens por origen y limitá primero el más grande."

paid_once:
  lesson: "02"
  name:
    en: "Text is paid for once"
    es: "El texto se paga una sola vez"
  remedy:
    en: "Whatever is in the window is sent again with every request, so count it that many times."
    es: "Lo que está en la ventana se reenvía con cada pedido: contalo esa cantidad de veces."

location_is_optional:
  lesson: "02"
  name:
    en: "Facts without a location"
    es: "Datos sin ubicación"
  remedy:
    en: "Keep the path and lines with each fact, so that one short read can check it."
    es: >-
      Guardá la ruta y las líneas junto a cada dato, así alcanza una lectura corta para comprobarlo.

citation_is_proof:
  lesson: "03"
  name:
    en: "A citation proves the claim"
    es: "La cita prueba la afirmación"
  remedy:
    en: "Compare the cited lines, as they are now, with what the claim says."
    es: "Compará las líneas citadas, tal como están ahora, con lo que se afirma."

once_read_always_true:
  lesson: "03"
  name:
    en: "Once read, always true"
    es: "Lo leído vale para siempre"
  remedy:
    en: "Read the lines again whenever the file may have changed since the last read."
    es: "Releé las líneas cuando el archivo pueda haber cambiado desde la última lectura."

self_check:
  lesson: "03"
  name:
    en: "Letting the model vouch for itself"
    es: "Dejar que el modelo se avale solo"
  remedy:
    en: "Check against the files, since a second look at the same context repeats its errors."
    es: "Comprobá contra los archivos: una segunda mirada al mismo contexto repite sus errores."

any_change_invalidates:
  lesson: "03"
  name:
    en: "Any change voids everything"
    es: "Cualquier cambio invalida todo"
  remedy:
    en: "Use a fingerprint of the cited lines to recheck just the claims whose evidence changed."
    es: >-
      Usá una huella de las líneas citadas para revisar solo las afirmaciones cuya evidencia cambió.

subagent_for_lookup:
  lesson: "04"
  name:
    en: "A subagent for a one-line look-up"
    es: "Un subagente para consultar una línea"
  remedy:
    en: "Delegate work that reads much and reports little, and do small look-ups directly."
    es: "Delegá el trabajo que lee mucho e informa poco, y hacé directamente las consultas chicas."

raw_output_back:
  lesson: "04"
  name:
    en: "Subagents that return what they read"
    es: "Subagentes que devuelven lo que leyeron"
  remedy:
    en: >-
      Ask for a bounded summary with citations, and leave the raw output in the subagent's context.
    es: "Pedí un resumen acotado y con citas, y dejá la salida cruda en el contexto del subagente."

vague_brief:
  lesson: "04"
  name:
    en: "A broad or vague brief"
    es: "Un encargo amplio o vago"
  remedy:
    en: "Give a subagent one question, a scope and the shape of its report."
    es: "Dale al subagente una pregunta, un alcance y el formato del informe."

subagents_are_free:
  lesson: "04"
  name:
    en: "Subagents always save tokens"
    es: "Los subagentes siempre ahorran tokens"
  remedy:
    en: >-
      Track the coordinator's peak and the total separately, since each subagent has its own
      overhead.
    es: >-
      Medí por separado el pico del coordinador y el total: cada subagente tiene su propio costo
      fijo.

skip_integration:
  lesson: "04"
  name:
    en: "Skipping the integration pass"
    es: "Saltear la pasada de integración"
  remedy:
    en: "Compare the reports with each other to find the facts that span packages."
    es: "Cruzá los informes entre sí para encontrar los hechos que abarcan varios paquetes."

arbitrary_split:
  lesson: "04"
  name:
    en: "Splitting work with no regard to its seams"
    es: "Repartir sin respetar los límites naturales"
  remedy:
    en: "Split by package or by question, so that each subagent can finish its part alone."
    es: "Dividí por paquete o por pregunta, para que cada subagente pueda terminar su parte solo."

structure_is_automatic:
  lesson: "04"
  name:
    en: "Trusting a report's shape"
    es: "Confiar en el formato del informe"
  remedy:
    en: "Ask for the structure and size you need, and validate each report before merging it."
    es: "Pedí la estructura y el tamaño que necesitás, y validá cada informe antes de combinarlo."

api_keeps_history:
  lesson: "04"
  name:
    en: "The API carries a conversation over"
    es: "La API arrastra la conversación"
  remedy:
    en: >-
      A model sees the messages that your program sends in that request, so look at how it builds
      them.
    es: "El modelo ve los mensajes que tu programa envía en ese pedido: fijate cómo los arma."

subagents_inherit:
  lesson: "05"
  name:
    en: "Subagents inherit the conversation"
    es: "Los subagentes heredan la conversación"
  remedy:
    en: >-
      Put what an ordinary subagent needs in its initial context; it has not seen the conversation.
    es: "Poné en el contexto inicial lo que necesita un subagente común: no vio la conversación."

fork_is_isolated:
  lesson: "05"
  name:
    en: "Confusing a fork with a fresh subagent"
    es: "Confundir un fork con un subagente nuevo"
  remedy:
    en: >-
      A fork copies the parent's whole conversation, noise included; use an ordinary subagent for a
      clean start.
    es: >-
      Un fork copia toda la conversación del padre, con ruido y todo; para arrancar limpio, usá un
      subagente común.

subagent_starts_blank:
  lesson: "05"
  name:
    en: "A new context holds only the task"
    es: "Un contexto nuevo trae solo la tarea"
  remedy:
    en: "It also has its own system prompt and CLAUDE.md; hand over what lived in the conversation."
    es: >-
      También tiene su propio prompt de sistema y CLAUDE.md; traspasá lo que vivía en la
      conversación.

whole_transcript:
  lesson: "05"
  name:
    en: "Passing on the whole transcript"
    es: "Pasar la transcripción entera"
  remedy:
    en: "Pass on the findings the next step needs, without the tool output that led to them."
    es: >-
      Pasá los hallazgos que necesita el paso siguiente, sin la salida de herramientas que llevó a
      ellos.

vague_summary:
  lesson: "05"
  name:
    en: "A summary of activity instead of facts"
    es: "Un resumen de actividad en vez de datos"
  remedy:
    en: >-
      Keep exact names, locations, decisions and open questions, and drop the story of the search.
    es: >-
      Conservá nombres exactos, ubicaciones, decisiones y preguntas abiertas, y descartá el relato
      de la búsqueda.

explore_again:
  lesson: "05"
  name:
    en: "Letting each agent find it again"
    es: "Que cada agente lo descubra de nuevo"
  remedy:
    en: "Hand over what is already known instead of paying to rediscover it."
    es: "Entregá lo que ya se sabe en vez de pagar por redescubrirlo."

summary_too_early:
  lesson: "05"
  name:
    en: "Starting before the findings exist"
    es: "Arrancar antes de tener los hallazgos"
  remedy:
    en: "Finish and summarise a phase before launching the work that depends on it."
    es: "Terminá y resumí una fase antes de lanzar el trabajo que depende de ella."

notes_at_end:
  lesson: "06"
  name:
    en: "Notes left until the end"
    es: "Notas que quedan para el final"
  remedy:
    en: "Record each finding when it is confirmed, and consult the notes before each new question."
    es: "Anotá cada hallazgo al confirmarlo y consultá las notas antes de cada pregunta nueva."

notes_never_rechecked:
  lesson: "06"
  name:
    en: "Notes that are never rechecked"
    es: "Notas que nunca se revisan"
  remedy:
    en: "Store a fingerprint with each finding and read the code again when it no longer matches."
    es: "Guardá una huella con cada hallazgo y releé el código cuando deje de coincidir."

claude_md_findings:
  lesson: "06"
  name:
    en: "CLAUDE.md as a store of findings"
    es: "CLAUDE.md como depósito de hallazgos"
  remedy:
    en: >-
      Keep CLAUDE.md for lasting instructions, and a task's findings in a notes file of their own.
    es: >-
      Reservá CLAUDE.md para instrucciones duraderas y llevá los hallazgos de cada tarea a un
      archivo de notas aparte.

notes_load_themselves:
  lesson: "06"
  name:
    en: "Saved means known"
    es: "Si está guardado, el agente lo sabe"
  remedy:
    en: "A file helps once its content is in the request, so read it or inject it."
    es: "Un archivo sirve cuando su contenido está en el pedido: leelo o inyectalo."

notes_as_dump:
  lesson: "06"
  name:
    en: "Notes as a dump"
    es: "Notas como depósito de todo"
  remedy:
    en: "Keep findings short and load the ones that bear on the question."
    es: "Escribí hallazgos breves y cargá los que tengan que ver con la pregunta."

guesses_as_findings:
  lesson: "06"
  name:
    en: "Guesses recorded as findings"
    es: "Suposiciones anotadas como hallazgos"
  remedy:
    en: "File what has not been confirmed in the code under open questions."
    es: "Lo que no confirmaste en el código va a preguntas abiertas."

memory_misread:
  lesson: "06"
  name:
    en: "Mistaking what built-in memory does"
    es: "Confundir qué hace la memoria incorporada"
  remedy:
    en: >-
      It is files that the model writes and reads; sharing them and checking them against the code
      is up to you.
    es: >-
      Son archivos que el modelo escribe y lee; compartirlos y contrastarlos con el código te toca a
      vos.

compact_is_lossless:
  lesson: "07"
  name:
    en: "Compacting as if nothing were lost"
    es: "Compactar como si no se perdiera nada"
  remedy:
    en: >-
      Each compaction drops detail that will not return by itself, so save what matters outside the
      conversation first.
    es: >-
      Cada compactación descarta detalles que no vuelven por sí solos: antes, guardá lo importante
      fuera de la conversación.

read_then_compact:
  lesson: "07"
  name:
    en: "Reading everything, then compacting"
    es: "Leer todo y después compactar"
  remedy:
    en: "Keep bulk out of the context to begin with; a summary cannot foresee your questions."
    es: >-
      Evitá de entrada que el volumen llegue al contexto: un resumen no puede prever tus preguntas.

unfocused_compact:
  lesson: "07"
  name:
    en: "Compacting without a useful focus"
    es: "Compactar sin un foco útil"
  remedy:
    en: "Name the subject and the kinds of fact that the remaining work needs."
    es: "Nombrá el tema y los tipos de datos que necesita el trabajo que falta."

focus_is_guarantee:
  lesson: "07"
  name:
    en: "A focus guarantees what survives"
    es: "El foco garantiza lo que sobrevive"
  remedy:
    en: "A focus steers a summary; keep on disk what you cannot afford to lose."
    es: "El foco orienta el resumen; lo que no podés perder, guardalo en disco."

clear_mid_task:
  lesson: "07"
  name:
    en: "Starting afresh in mid-task"
    es: "Empezar de cero a mitad de la tarea"
  remedy:
    en: >-
      Clear the conversation between unrelated tasks, and carry findings and decisions forward
      within one.
    es: >-
      Limpiá la conversación entre tareas sin relación; dentro de una misma tarea, conservá
      hallazgos y decisiones.

compact_at_wrong_time:
  lesson: "07"
  name:
    en: "Compacting at the wrong moment"
    es: "Compactar en mal momento"
  remedy:
    en: "Compact at a natural break, once the detail has been used and before the window forces it."
    es: >-
      Compactá en una pausa natural, con el detalle ya aprovechado y antes de que la ventana te
      obligue.

cache_misread:
  lesson: "07"
  name:
    en: "Mistaking what the cache saves"
    es: "Confundir qué ahorra la caché"
  remedy:
    en: >-
      An unchanged prefix is cheap to send again and takes the same room; all that follows an edit
      is paid for anew.
    es: >-
      Un prefijo sin cambios es barato de reenviar y ocupa el mismo lugar; todo lo que sigue a una
      edición se paga de nuevo.

api_edit_misread:
  lesson: "07"
  name:
    en: "Mistaking what the API clears or summarises"
    es: "Confundir qué borra o resume la API"
  remedy:
    en: >-
      Clearing drops old tool results and writes nothing; compaction writes the summary that its
      prompt asks for.
    es: >-
      El borrado quita resultados viejos y no escribe nada; la compactación escribe el resumen que
      pide su prompt.

retries_as_recovery:
  lesson: "08"
  name:
    en: "Retries as crash recovery"
    es: "Reintentos como recuperación tras una caída"
  remedy:
    en: "Retries and handlers need a living process; recovery needs state saved before it dies."
    es: >-
      Los reintentos y los manejadores necesitan un proceso vivo; para recuperarse hace falta estado
      guardado antes de la caída.

logs_as_recovery:
  lesson: "08"
  name:
    en: "Logs as crash recovery"
    es: "Logs como recuperación tras una caída"
  remedy:
    en: "Export results and status in a form that the next run loads and verifies."
    es: "Exportá resultados y estado en un formato que la próxima corrida cargue y verifique."

volatile_state:
  lesson: "08"
  name:
    en: "State that dies with the run"
    es: "Estado que muere con la corrida"
  remedy:
    en: "Keep the manifest and the results on storage that outlives the process and its container."
    es: >-
      Guardá el manifiesto y los resultados en un almacenamiento que sobreviva al proceso y a su
      contenedor.

resume_restores_all:
  lesson: "08"
  name:
    en: "Resuming a conversation restores the run"
    es: "Retomar la conversación restaura la corrida"
  remedy:
    en: >-
      A transcript records a conversation; use a manifest to know which tasks have verified results.
    es: >-
      Una transcripción registra una conversación; para saber qué tareas tienen resultados
      verificados, usá un manifiesto.

rerun_everything:
  lesson: "08"
  name:
    en: "Rerunning finished work to be safe"
    es: "Repetir lo terminado, por las dudas"
  remedy:
    en: "Reuse the results that verify and run just the rest."
    es: "Reutilizá los resultados que pasan la verificación y ejecutá solo el resto."

save_at_end:
  lesson: "08"
  name:
    en: "Saving results at the end"
    es: "Guardar los resultados al final"
  remedy:
    en: "Export each task's result as soon as that task finishes."
    es: "Exportá el resultado de cada tarea apenas termina."

done_without_evidence:
  lesson: "08"
  name:
    en: "Done because no error arrived"
    es: "Terminada porque no hubo error"
  remedy:
    en: >-
      Count a task as done when its result is stored and verifies, and treat the rest as unfinished.
    es: >-
      Contá una tarea como terminada cuando su resultado está guardado y verificado; las demás
      siguen sin terminar.

unsafe_write:
  lesson: "08"
  name:
    en: "Writes that a crash can split"
    es: "Escrituras que una caída puede partir"
  remedy:
    en: "Write to a temporary file and rename it: the result first, then the manifest."
    es: "Escribí en un archivo temporal y renombralo: primero el resultado, después el manifiesto."

resume_without_results:
  lesson: "08"
  name:
    en: "Resuming without the earlier results"
    es: "Reanudar sin los resultados anteriores"
  remedy:
    en: "Load the saved results and state into the prompts of the agents that continue."
    es: "Cargá los resultados y el estado guardados en los prompts de los agentes que continúan."

bigger_window:
  lesson: "09"
  name:
    en: "A bigger window"
    es: "Una ventana más grande"
  remedy:
    en: >-
      Control what enters the context; more room costs more and keeps the noise and the outdated
      reads.
    es: >-
      Controlá qué entra al contexto: más lugar cuesta más y conserva el ruido y las lecturas
      viejas.

tell_to_remember:
  lesson: "09"
  name:
    en: "Telling the model to remember"
    es: "Decirle al modelo que recuerde"
  remedy:
    en: "Store findings outside the context and put them back in the request when they are needed."
    es: >-
      Guardá los hallazgos fuera del contexto y volvé a ponerlos en el pedido cuando hagan falta.

main_reads_everything:
  lesson: "09"
  name:
    en: "A main agent that reads everything"
    es: "Un agente principal que lee todo"
  remedy:
    en: "Delegate the reading and keep the coordinator's context for the overview."
    es: "Delegá la lectura y reservá el contexto del coordinador para la visión de conjunto."

search_wrong_symptom:
  lesson: "09"
  name:
    en: "Scoped search for the wrong symptom"
    es: "Búsqueda acotada para el síntoma equivocado"
  remedy:
    en: "Scoping reduces what comes in; it does not restore, refresh or hand over a finding."
    es: "Acotar reduce lo que entra; no recupera, no actualiza ni transmite un hallazgo."

citations_wrong_symptom:
  lesson: "09"
  name:
    en: "Citations for the wrong symptom"
    es: "Citas para el síntoma equivocado"
  remedy:
    en: "Fresh citations catch unsupported and outdated claims, at the price of more reading."
    es: >-
      Las citas recién leídas detectan afirmaciones viejas o sin respaldo, a costa de más lectura.

subagents_wrong_symptom:
  lesson: "09"
  name:
    en: "Subagents for the wrong symptom"
    es: "Subagentes para el síntoma equivocado"
  remedy:
    en: "Subagents isolate bulky reading; they do not store, share or refresh what was found."
    es: >-
      Los subagentes aíslan la lectura voluminosa; no guardan, no comparten ni actualizan lo
      encontrado.

summary_wrong_symptom:
  lesson: "09"
  name:
    en: "A phase summary for the wrong symptom"
    es: "Un resumen de fase para el síntoma equivocado"
  remedy:
    en: >-
      A phase summary informs the next agents; it neither checks facts nor survives a crash by
      itself.
    es: >-
      Un resumen de fase informa a los agentes que siguen; por sí solo no verifica datos ni
      sobrevive a una caída.

notes_wrong_symptom:
  lesson: "09"
  name:
    en: "Notes for the wrong symptom"
    es: "Notas para el síntoma equivocado"
  remedy:
    en: >-
      Notes preserve findings; they do not free the window, notice edits by themselves or track
      tasks.
    es: >-
      Las notas conservan hallazgos; no liberan la ventana, no detectan cambios por sí solas ni
      registran tareas.

compact_wrong_symptom:
  lesson: "09"
  name:
    en: "Compaction for the wrong symptom"
    es: "Compactación para el síntoma equivocado"
  remedy:
    en: >-
      Compaction frees room in one conversation; it does not refresh facts or pass them to anyone
      else.
    es: "Compactar libera lugar en una conversación; no actualiza los datos ni se los pasa a nadie."

manifest_wrong_symptom:
  lesson: "09"
  name:
    en: "A manifest for the wrong symptom"
    es: "Un manifiesto para el síntoma equivocado"
  remedy:
    en: >-
      A manifest tells a restarted run what is finished; it does not change what a running agent
      sees.
    es: >-
      El manifiesto le dice a una corrida reiniciada qué está terminado; no cambia lo que ve un
      agente en marcha.

hook_at_wrong_event:
  lesson: "12"
  name:
    en: "Mistaking when a hook runs"
    es: "Confundir cuándo corre un hook"
  remedy:
    en: "Choose the event at which what you need exists, and what you want to change is still ahead."
    es: "Elegí el evento en el que ya existe lo que necesitás y todavía no pasó lo que querés cambiar."

hook_contract:
  lesson: "12"
  name:
    en: "Guessing what a hook's output does"
    es: "Adivinar qué hace la salida de un hook"
  remedy:
    en: "Run the hook, and look at what reached the tool or the model's next request."
    es: "Corré el hook y fijate qué le llegó a la herramienta o al pedido siguiente del modelo."

sdk_defaults:
  lesson: "12"
  name:
    en: "Taking one SDK option for another"
    es: "Tomar una opción del SDK por otra"
  remedy:
    en: "Set the tools, the permissions and the wait for subagents each with its own option."
    es: "Fijá las herramientas, los permisos y la espera de los subagentes, cada cosa con su opción."

usage_misread:
  lesson: "15"
  name:
    en: "Misreading a transcript's counts"
    es: "Leer mal las cifras de una transcripción"
  remedy:
    en: "Add the three input counts, cached tokens included, once for each message id."
    es: "Sumá las tres cifras de entrada, caché incluida, una vez por cada id de mensaje."

size_is_cost:
  lesson: "15"
  name:
    en: "Taking a size for a cost"
    es: "Tomar un tamaño por un costo"
  remedy:
    en: "Multiply what entered the window by the number of requests that carried it."
    es: "Multiplicá lo que entró a la ventana por la cantidad de pedidos en los que viajó."

named_is_kept:
  lesson: "15"
  name:
    en: "A file that the summary names is kept"
    es: "Si el resumen nombra un archivo, lo conserva"
  remedy:
    en: "A summary tends to keep names and drop contents, so write down what each file showed."
    es: "Un resumen suele conservar nombres y descartar contenidos: anotá qué mostró cada archivo."

healthy_is_right:
  lesson: "15"
  name:
    en: "No symptom, so the answers are right"
    es: "Sin síntomas, las respuestas están bien"
  remedy:
    en: "A transcript shows what a session did and cost; check its claims against the code."
    es: "Una transcripción muestra qué hizo y qué costó una sesión; lo que afirma, contrastalo con el código."

cost_before_doubt:
  lesson: "15"
  name:
    en: "Curing the dearest symptom first"
    es: "Curar primero el síntoma más caro"
  remedy:
    en: "Settle what puts the result in doubt before what only cost tokens."
    es: "Resolvé lo que pone en duda el resultado antes que lo que solo costó tokens."

transcript_is_harmless:
  lesson: "15"
  name:
    en: "Sharing a transcript as if it were a log"
    es: "Compartir una transcripción como si fuera un log"
  remedy:
    en: "It holds prompts, code and whatever a command printed, so share only its figures."
    es: "Contiene prompts, código y todo lo que imprimió cada comando: compartí solo sus cifras."

stand_in_is_claude:
  lesson: "16"
  name:
    en: "Taking a stand-in's results for Claude's"
    es: "Tomar los resultados de un sustituto por los de Claude"
  remedy:
    en: "A stand-in shows what reaches the model; measure the answers on sessions of your own."
    es: "Un sustituto muestra qué le llega al modelo; las respuestas, medilas en sesiones tuyas."
