title:
  en: "Keeping the thread in a large code base"
  es: "Cómo no perder el hilo en una base de código grande"
idea:
  en: "A model knows only what is in its request. In a long exploration, tool output buries early findings and compaction drops them. So let less in, keep what matters outside the context, and hand it over on purpose."
  es: "Un modelo sabe solo lo que está en su pedido. En una exploración larga, la salida de las herramientas entierra los primeros hallazgos y la compactación los descarta. Por eso: dejá entrar menos, guardá lo importante fuera del contexto y transmitilo de forma explícita."
saved:
  en: "Saved as {path}. To print it, {copy} and open that in your browser."
  es: "Quedó guardada como {path}. Para imprimirla, {copy} y abrila en tu navegador."
copy: {en: "download a copy", es: "descargá una copia"}
unofficial:
  en: "ovillo. Model-written and unofficial. Numbers in brackets are lessons."
  es: "ovillo. Escrito por un modelo; no es material oficial. Los números entre paréntesis son lecciones."

signs:
  en: "Three signs of context degradation (01)"
  es: "Tres señales de degradación del contexto (01)"
sign_generic: {en: "Generic.", es: "Genérica."}
sign_generic_is:
  en: "It describes a typical pattern where it once named the class."
  es: "Describe un patrón típico donde antes nombraba la clase."
sign_outdated: {en: "Outdated.", es: "Desactualizada."}
sign_outdated_is:
  en: "It answers from memory about a file that has since changed."
  es: "Responde de memoria sobre un archivo que ya cambió."
sign_inconsistent: {en: "Contradictory.", es: "Contradictoria."}
sign_inconsistent_is:
  en: "One question gets different answers in one session."
  es: "La misma pregunta recibe respuestas distintas en una sesión."

remedies: {en: "From symptom to remedy", es: "Del síntoma al remedio"}
symptom: {en: "You see", es: "Si ves que"}
remedy: {en: "Use", es: "Usá"}
limit: {en: "But", es: "Pero"}

traps: {en: "Four traps (09)", es: "Cuatro trampas (09)"}
trap_window:
  en: "A bigger window, or “remember what you found”."
  es: "Una ventana más grande, o «recordá lo que encontraste»."
trap_window_is:
  en: "The first costs more and keeps the noise and the stale reads. The second stores nothing."
  es: "Lo primero cuesta más y conserva el ruido y las lecturas viejas. Lo segundo no guarda nada."
trap_reads_all: {en: "The main agent reads everything.", es: "El agente principal lee todo."}
trap_reads_all_is:
  en: "It spends on detail the context it needs for coordinating."
  es: "Gasta en detalles el contexto que necesita para coordinar."
trap_inherits: {en: "Phase 2 inherits from phase 1.", es: "La fase 2 hereda de la fase 1."}
trap_inherits_is:
  en: "Unless it is a fork, a subagent sees none of the conversation."
  es: "Salvo que sea un fork, un subagente no ve nada de la conversación."
trap_starts_over: {en: "Start over after a crash.", es: "Empezar de cero tras una caída."}
trap_starts_over_is:
  en: "It pays again for finished work, and is just as exposed to the next crash."
  es: "Paga otra vez el trabajo terminado y queda igual de expuesto a la próxima."

at_work: {en: "In Claude Code (12, 15, 16)", es: "En Claude Code (12, 15, 16)"}
at_work_steps:
  en: "What must always happen goes in a hook, and not in a prompt. `ovillo diagnose` shows where a session lost the thread, and `ovillo plugin` writes the hooks."
  es: "Lo que tiene que pasar siempre va en un hook, no en un prompt. `ovillo diagnose` muestra dónde perdió el hilo una sesión, y `ovillo plugin` escribe los hooks."

scenario: {en: "Reading a scenario", es: "Para leer un escenario"}
scenario_steps:
  en: "Ask where the fact is now: buried in the request, dropped from it, out of date, never passed on, or lost with the process. Find the constraint that rules options out. Prefer the option that changes what the next request holds to one that asks the model to try harder."
  es: "Preguntate dónde está el dato ahora: enterrado en el pedido, descartado, desactualizado, nunca transmitido o perdido con el proceso. Buscá la restricción que elimina opciones. Preferí la que cambia lo que va a contener el próximo pedido a la que le pide al modelo que se esfuerce más."
