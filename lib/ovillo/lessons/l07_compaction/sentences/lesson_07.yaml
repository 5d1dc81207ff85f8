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
my_focus.checklist_1:
  en: "It asks to keep what was found in both `bookings` and `refunds`."
  es: "Pide conservar lo que se encontró en `bookings` y también en `refunds`."
my_focus.checklist_2:
  en: "It asks to keep the open questions."
  es: "Pide conservar las preguntas abiertas."
my_focus.checklist_3:
  en: "It does not ask to keep the four packages that you are done with."
  es: "No pide conservar los cuatro paquetes con los que ya terminaste."
my_focus.unasked:
  en: "The focus does not ask for what is still unresolved. The simulator had room for it this time, and a real model may keep only what it is asked for."
  es: "El foco no pide lo que sigue sin resolver. Esta vez al simulador le sobró lugar, pero un modelo real puede conservar solo lo que le piden."
my_focus.lost:
  en: "Only {percent}% of the findings on `{package}` survived, and you are going back there."
  es: "Sobrevivió solo el {percent} % de los hallazgos de `{package}`, y vas a volver ahí."
my_focus.no_questions:
  en: "This open question was lost: {question}"
  es: "Se perdió esta pregunta abierta: {question}"
my_focus.detours:
  en: "Wasted: most of what was found in {packages} is still in the window, and you are done with it."
  es: "Se desperdicia: casi todo lo que se encontró en {packages} sigue en la ventana, y ya no lo necesitás."

should_compact.hint_1:
  en: "There are two limits, and `mid_question` chooses between them."
  es: "Hay dos límites, y `mid_question` decide cuál rige."
should_compact.hint_2:
  en: "The limits are shares of the window: compare `tokens` with `0.5 * window` or `0.85 * window`."
  es: "Los límites son fracciones de la ventana: compará `tokens` con `0.5 * window` o con `0.85 * window`."
should_compact.pause: {en: "between questions, {percent}% full", es: "entre dos preguntas, al {percent} %"}
should_compact.busy: {en: "in mid-question, {percent}% full", es: "en medio de una pregunta, al {percent} %"}
should_compact.at_the_limit: {en: "exactly {percent}% full, which is not more than {percent}%", es: "justo al {percent} %, que no es más del {percent} %"}
should_compact.past_the_limit: {en: "one token past {percent}%", es: "un token por encima del {percent} %"}
should_compact.over: {en: "already past the window", es: "ya pasado de la ventana"}

cheat_sheet.when:
  en: "An interactive session fills up in mid-task"
  es: "Una sesión interactiva se llena a mitad de la tarea"
cheat_sheet.do:
  en: "`/compact` with a focus that names what to keep: the subject, exact names, open questions."
  es: "`/compact` con un foco que diga qué conservar: el tema, los nombres exactos, las preguntas abiertas."
cheat_sheet.but:
  en: "It loses detail each time, and the cache starts again. Write findings down first."
  es: "Cada vez pierde detalle, y la caché empieza de cero. Anotá antes los hallazgos."

term.compaction: {en: "compaction", es: "compactación"}
term.compaction_is:
  en: "Replacing a conversation with a summary of it to make room. In Claude Code, `/compact`."
  es: "Reemplazar una conversación por su resumen para hacer lugar. En Claude Code, `/compact`."
term.focus: {en: "focus", es: "foco"}
term.focus_is:
  en: "The instruction that tells a compaction what to keep."
  es: "La instrucción que le dice a una compactación qué conservar."
