preamble: {en: "instructions", es: "instrucciones"}
talk: {en: "conversation", es: "conversación"}
search: {en: "searches", es: "búsquedas"}
read: {en: "file reads", es: "lecturas"}
summary: {en: "summaries", es: "resúmenes"}
notes: {en: "notes", es: "notas"}
evidence: {en: "the evidence", es: "la evidencia"}

correct: {en: "correct", es: "correcta"}
generic: {en: "generic", es: "genérica"}
wrong: {en: "wrong", es: "errónea"}
stale: {en: "stale", es: "desactualizada"}

window:
  en: "The context window: {tokens} of {window} tokens in use"
  es: "La ventana de contexto: {tokens} de {window} tokens en uso"
step: {en: "Step", es: "Paso"}
session:
  en: "The session: how full the window is after each step"
  es: "La sesión: cuánto se llenó la ventana después de cada paso"
session_key:
  en: "The gold thread is where the evidence sits. Under each step, the answer it would get: {signs}"
  es: "El hilo dorado marca dónde está la evidencia. Debajo de cada paso, la respuesta que daría: {signs}"
filled:
  en: "The window at step {step}: {tokens} of {window} tokens"
  es: "La ventana en el paso {step}: {tokens} de {window} tokens"
not_yet:
  en: "Our question has not been asked yet. This step was: {doing}"
  es: "Todavía no hicimos nuestra pregunta. Este paso fue: {doing}"
present:
  en: "<b>In the window.</b> The evidence is in the request, with {tokens} tokens after it."
  es: "<b>En la ventana.</b> La evidencia está en el pedido, con {tokens} tokens después."
summarised:
  en: "<b>Kept by the summary.</b> The file's text is gone, but the finding survived."
  es: "<b>La conservó el resumen.</b> El texto del archivo ya no está, pero el hallazgo sobrevivió."
buried:
  en: "<b>Buried.</b> The evidence is still in the request, under {tokens} later tokens, and the model passed over it."
  es: "<b>Enterrada.</b> La evidencia sigue en el pedido, debajo de {tokens} tokens posteriores, y el modelo la pasó por alto."
read_summary:
  en: "Read the summary"
  es: "Leé el resumen"
lost:
  en: "<b>Lost.</b> The evidence is nowhere in the request. No model could answer from this window."
  es: "<b>Perdida.</b> La evidencia no está en ninguna parte del pedido. Ningún modelo podría responder con esta ventana."
