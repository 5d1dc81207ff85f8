write_focus.hint_1:
  en: "The names are the keys of `leads`. The packages are inside its values."
  es: "Los nombres son las claves de `leads`. Los paquetes están dentro de sus valores."
write_focus.hint_2:
  en: "`path.split('/')[1]` is the package. A set removes repeats, and `sorted` fixes the order."
  es: "`path.split('/')[1]` es el paquete. Un conjunto saca los repetidos y `sorted` fija el orden."
write_focus.hint_3:
  en: "Join each list with `', '.join(...)`, and put both in a sentence that ends with “and the open questions”."
  es: "Uní cada lista con `', '.join(...)` y poné las dos en una oración que termine con «y las preguntas abiertas»."
write_focus.one: {en: "one lead", es: "un solo indicio"}
write_focus.two: {en: "leads in two packages", es: "indicios en dos paquetes"}
write_focus.shared: {en: "four leads in three packages", es: "cuatro indicios en tres paquetes"}
write_focus.nested: {en: "files in subfolders", es: "archivos en subcarpetas"}
write_focus.missing:
  en: "The focus should name `{name}`, spelled as in the code."
  es: "El foco tiene que nombrar `{name}`, escrito como en el código."
write_focus.extra:
  en: "The focus names `{name}`, which is not among these leads and would take room from them."
  es: "El foco nombra `{name}`, que no está entre estos indicios y les sacaría lugar."
write_focus.file:
  en: "Name the package, not the file: the work will reach the files beside it."
  es: "Nombrá el paquete y no el archivo: el trabajo va a llegar a los archivos vecinos."
write_focus.no_questions:
  en: "The focus should ask for the “open questions”, in those words."
  es: "El foco tiene que pedir las «preguntas abiertas», con esas palabras."

should_compact.hint_1:
  en: "There are two limits, and `mid_question` chooses between them."
  es: "Hay dos límites, y `mid_question` decide cuál rige."
should_compact.hint_2:
  en: "The limits are shares of the window: compare `tokens` with `0.5 * window` or `0.85 * window`."
  es: "Los límites son fracciones de la ventana: compará `tokens` con `0.5 * window` o con `0.85 * window`."
should_compact.pause: {en: "between questions, {percent}% full", es: "entre dos preguntas, al {percent} %"}
should_compact.busy: {en: "in mid-question, {percent}% full", es: "en medio de una pregunta, al {percent} %"}
should_compact.half: {en: "exactly half full, which is not more than half", es: "justo a la mitad, que no es más de la mitad"}
should_compact.over: {en: "already past the window", es: "ya pasado de la ventana"}

cheat_sheet.when:
  en: "An interactive session fills up in mid-task"
  es: "Una sesión interactiva se llena a mitad de la tarea"
cheat_sheet.do:
  en: "`/compact` with a focus that names what to keep: the subject, exact names, open questions."
  es: "`/compact` con un foco que diga qué conservar: el tema, los nombres exactos, las preguntas abiertas."
cheat_sheet.but:
  en: "It loses detail each time. Write findings down first."
  es: "Cada vez pierde detalle. Anotá antes los hallazgos."

term.compaction: {en: "compaction", es: "compactación"}
term.compaction_is:
  en: "Replacing a conversation with a summary of it to make room. In Claude Code, `/compact`."
  es: "Reemplazar una conversación por su resumen para hacer lugar. En Claude Code, `/compact`."
term.focus: {en: "focus", es: "foco"}
term.focus_is:
  en: "The instruction that tells a compaction what to keep."
  es: "La instrucción que le dice a una compactación qué conservar."
