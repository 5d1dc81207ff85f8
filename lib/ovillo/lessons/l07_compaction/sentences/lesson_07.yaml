survey:
  en: "Survey `packages/{package}`, in at most 400 tokens."
  es: "Relevá `packages/{package}`, en 400 tokens como máximo."

my_focus.ours:
  en: |-
    I am going back to the refund bug. Keep what we found in bookings and refunds,
    and the open questions. Drop hotels, baggage, loyalty and insurance.
  es: |-
    Vuelvo al error de los reembolsos. Conservá lo que encontramos en bookings y refunds,
    y las preguntas abiertas. Descartá hotels, baggage, loyalty e insurance.
my_focus.hint_1:
  en: "The summariser does not know where you are going next. Tell it, as you would tell a colleague who is taking over."
  es: "Quien resume no sabe por dónde vas a seguir. Decíselo, como a alguien que te releva."
my_focus.hint_2:
  en: "Name both parts of the code that the bug is in, and ask for what is still unresolved. Anything more takes room from those."
  es: "Nombrá las dos partes del código donde está el error, y pedí lo que sigue sin resolver. Todo lo demás les saca lugar."
my_focus.lost:
  en: "Only {percent}% of the findings on `{package}` survived, and you are going back there."
  es: "Sobrevivió solo el {percent} % de los hallazgos de `{package}`, y vas a volver ahí."
my_focus.no_questions:
  en: "This open question was lost: {question}"
  es: "Se perdió esta pregunta abierta: {question}"
my_focus.detours:
  en: "Wasted: most of what was found in {packages} is still in the window, and you are done with it."
  es: "Se desperdicia: casi todo lo que se encontró en {packages} sigue en la ventana, y ya no lo necesitás."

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
  en: "The focus does not ask to keep `{name}`."
  es: "El foco no pide conservar `{name}`."
write_focus.extra:
  en: "The focus names `{name}`, which is not among these leads and would take room from them."
  es: "El foco nombra `{name}`, que no está entre estos indicios y les sacaría lugar."
write_focus.no_questions:
  en: "The focus does not ask to keep what is still unresolved."
  es: "El foco no pide conservar lo que sigue sin resolver."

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
