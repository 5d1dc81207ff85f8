cap_grep.hint_1:
  en: "`updatedInput` replaces the call's arguments whole. Start from a copy of `data[\"tool_input\"]`, and change one key."
  es: "`updatedInput` reemplaza todos los argumentos de la llamada. Partí de una copia de `data[\"tool_input\"]` y cambiá una sola clave."
cap_grep.hint_2:
  en: "A missing `head_limit` and a `head_limit` of 0 both need the cap. `asked.get(\"head_limit\") or MAX_LINES` covers the two; then take the `min`."
  es: "Tanto si falta `head_limit` como si vale 0, hay que poner el tope. `asked.get(\"head_limit\") or MAX_LINES` cubre los dos casos; después quedate con el `min`."
cap_grep.none: {en: "the model names no limit", es: "el modelo no pone ningún límite"}
cap_grep.large: {en: "the model asks for more lines than the cap", es: "el modelo pide más líneas que el tope"}
cap_grep.exact: {en: "the model asks for just as many lines as the cap", es: "el modelo pide justo las líneas del tope"}
cap_grep.small: {en: "the model asks for fewer lines than the cap", es: "el modelo pide menos líneas que el tope"}
cap_grep.zero: {en: "the model asks for 0, which means no limit", es: "el modelo pide 0, que significa sin límite"}
cap_grep.narrowed: {en: "the search has other arguments too", es: "la búsqueda trae además otros argumentos"}
cap_grep.envelope:
  en: "The SDK looks for the change under `hookSpecificOutput`, beside `\"hookEventName\": \"PreToolUse\"`."
  es: "El SDK busca el cambio dentro de `hookSpecificOutput`, junto a `\"hookEventName\": \"PreToolUse\"`."
cap_grep.permission:
  en: "Leave `permissionDecision` out. This hook sets how much a search returns, not whether it is allowed."
  es: "No pongas `permissionDecision`. Este hook decide cuánto devuelve una búsqueda, no si está permitida."
cap_grep.limit:
  en: "Grep would run with a `head_limit` of {got}, and it should be {limit}."
  es: "Grep correría con `head_limit` en {got}, y tendría que ser {limit}."
cap_grep.rest:
  en: "The other arguments must reach Grep as they were: `updatedInput` replaces them all."
  es: "Los demás argumentos tienen que llegarle a Grep tal como estaban: `updatedInput` los reemplaza a todos."

define_subagent.hint_1:
  en: "The coordinator reads `description` to choose a subagent. The subagent reads only `prompt`, so the job goes in both."
  es: "El coordinador lee `description` para elegir un subagente. El subagente lee solamente `prompt`, así que el trabajo va en los dos."
define_subagent.hint_2:
  en: "Keep the tools that are in `READ_ONLY`, instead of dropping those you know to be dangerous. Add the `<summary>` block only `if summary`."
  es: "Quedate con las herramientas que están en `READ_ONLY`, en vez de sacar las que sabés que son peligrosas. Agregá el bloque `<summary>` solo `if summary`."
define_subagent.a_job: {en: "Answers questions about {package}.", es: "Responde preguntas sobre {package}."}
define_subagent.plain: {en: "one finding, and tools that only read", es: "un hallazgo y herramientas que solo leen"}
define_subagent.powerful: {en: "the coordinator can also edit, run commands and delegate", es: "el coordinador además puede editar, ejecutar comandos y delegar"}
define_subagent.first_phase: {en: "there is no earlier phase", es: "no hay una fase anterior"}
define_subagent.fewer: {en: "the coordinator lacks Glob, and has a tool of its own", es: "el coordinador no tiene Glob, y sí una herramienta propia"}
define_subagent.keys:
  en: "Return a dict with exactly the keys `description`, `prompt` and `tools`. With no `tools`, a subagent gets them all."
  es: "Devolvé un dict con las claves `description`, `prompt` y `tools`, ni más ni menos. Sin `tools`, el subagente recibe todas."
define_subagent.description:
  en: "`description` should be the job and nothing else: it sits in the coordinator's window."
  es: "`description` tiene que ser el trabajo y nada más: ocupa lugar en la ventana del coordinador."
define_subagent.job:
  en: "The job is not in `prompt`, and the subagent never sees `description`."
  es: "El trabajo no está en `prompt`, y el subagente nunca ve `description`."
define_subagent.summary:
  en: "`prompt` should hold the whole summary, between `<summary>` and `</summary>`."
  es: "`prompt` tiene que traer el resumen entero, entre `<summary>` y `</summary>`."
define_subagent.empty:
  en: "An empty `<summary>` reads as if an earlier phase had found nothing. Leave the tags out."
  es: "Un `<summary>` vacío da a entender que una fase anterior no encontró nada. No pongas las etiquetas."
define_subagent.tools:
  en: "`tools` should list the coordinator's tools that only read: {safe}."
  es: "`tools` tiene que listar las herramientas del coordinador que solo leen: {safe}."
