title: {en: "Diagnosis of a Claude Code session", es: "Diagnóstico de una sesión de Claude Code"}
overview:
  en: "Steps: {steps} · Tokens sent: {total} · Largest request: {peak} · Symptoms: {symptoms}"
  es: "Pasos: {steps} · Tokens enviados: {total} · Pedido más grande: {peak} · Síntomas: {symptoms}"
healthy:
  en: "This session is healthy: its window stayed small, and it shows none of the symptoms. That says how it used its window, not whether its work is right."
  es: "Esta sesión está sana: la ventana se mantuvo chica y no hay ningún síntoma. Eso habla de cómo usó su ventana, no de si su trabajo está bien."
no_one_cause:
  en: "The window reached {peak} tokens. No one cause stands out, and most changes of task leave no sure sign in a transcript. If it held several tasks, use `/clear` between them. Within one task, use `/compact` with a focus."
  es: "La ventana llegó a {peak} tokens. No sobresale ninguna causa, y la mayoría de los cambios de tarea no deja una señal segura en la transcripción. Si hubo varias tareas, usá `/clear` entre una y otra. Dentro de una misma tarea, usá `/compact` con un foco."
what_ifs: {en: "Did a new task begin at one of these prompts?", es: "¿Empezó otra tarea en alguno de estos prompts?"}
what_ifs.columns: {en: "Step|Prompt|A fresh start saves, %", es: "Paso|Prompt|Ahorro al empezar de cero, %"}
what_ifs.limit:
  en: "Not checked: most prompts go on with a task, and are no place to start afresh. The figure is a what-if about tokens, which allows for a hand-over."
  es: "Sin comprobar: la mayoría de los prompts siguen con una tarea, y no son lugar para empezar de cero. La cifra es una cuenta sobre los tokens, y ya incluye el resumen."
no_replies:
  en: "The model never replied in this session, so there is nothing to diagnose."
  es: "En esta sesión el modelo no llegó a responder, así que no hay nada que diagnosticar."
cost: {en: "Cost:", es: "Costo:"}
remedy: {en: "Remedy:", es: "Remedio:"}
at_line: {en: "line {line} of the transcript", es: "línea {line} de la transcripción"}

# The picture
picture:
  en: "The window over {steps} steps, which peaks at {peak} tokens"
  es: "La ventana a lo largo de {steps} pasos, con un pico de {peak} tokens"
how_to_read:
  en: "The height is the size of each request. A band is something that entered the window, and it runs right for as long as it was sent again. Under the axis is each subagent's window and the report that came back."
  es: "La altura es el tamaño de cada pedido. Cada franja es algo que entró en la ventana, y sigue hacia la derecha mientras se lo vuelve a enviar. Debajo del eje van la ventana de cada subagente y el informe que devolvió."
click: {en: "Click a step to see it.", es: "Hacé clic en un paso para verlo."}
axis: {en: "step", es: "paso"}
compacted: {en: "compacted: {before} → {after}", es: "compactación: {before} → {after}"}
subagent: {en: "subagent: {peak} → {report}", es: "subagente: {peak} → {report}"}
summary: {en: "the summary", es: "el resumen"}

# Where the tokens went
shares: {en: "The tokens were spent on:", es: "Los tokens se fueron en:"}
named.mcp: {en: "The dearest MCP servers: {names}.", es: "Los servidores MCP que más pesaron: {names}."}
named.instructions: {en: "The dearest instructions: {names}.", es: "Las instrucciones que más pesaron: {names}."}
cache:
  en: "Fresh: {fresh} · Read from the cache: {cached} · Written to it again: {rewritten}. A token read from the cache costs a small part of one written to it."
  es: "Nuevos: {fresh} · Leídos de la caché: {cached} · Reescritos en la caché: {rewritten}. Leer un token de la caché cuesta una fracción de lo que cuesta escribirlo."
pauses:
  en: "Pauses after which most of the window was written to the cache again: {count}. The dearest lasted {minutes} minutes, before step {step}, and rewrote {tokens} tokens."
  es: "Pausas tras las que hubo que reescribir en la caché la mayor parte de la ventana: {count}. La más cara duró {minutes} minutos, antes del paso {step}, y obligó a reescribir {tokens} tokens."
fills.preamble: {en: "there before any work", es: "lo que había antes de empezar"}
fills.instructions: {en: "instruction files and skills", es: "archivos de instrucciones y skills"}
fills.mcp: {en: "MCP tools", es: "herramientas MCP"}
fills.thinking: {en: "thinking", es: "razonamiento"}
fills.talk: {en: "conversation", es: "conversación"}
fills.search: {en: "searches", es: "búsquedas"}
fills.read: {en: "file reads", es: "lecturas"}
fills.summary: {en: "summaries and reports", es: "resúmenes e informes"}
fills.command: {en: "commands and other tools", es: "comandos y otras herramientas"}
fills.edit: {en: "edits", es: "ediciones"}
fills.added: {en: "added by Claude Code", es: "lo que agregó Claude Code"}

# One step
step: {en: "Step {step}: a request of {tokens} tokens", es: "Paso {step}: un pedido de {tokens} tokens"}
prompt: {en: "the user", es: "quien pregunta"}
reply: {en: "the reply", es: "la respuesta"}
window:
  en: "The context map of this request. What the step's own calls brought back arrives in the next one."
  es: "El mapa de contexto de este pedido. Lo que trajeron las llamadas de este paso llega en el siguiente."
no_such_step:
  en: "There is no step {step}: this session has {steps}."
  es: "No hay un paso {step}: esta sesión tiene {steps}."

# The rest of the report. A table's headings are separated by bars.
others: {en: "Other symptoms", es: "Otros síntomas"}
compactions: {en: "Compactions", es: "Compactaciones"}
compactions.columns:
  en: "Step|Trigger|Tokens before|Files read|Named in the summary|Read again"
  es: "Paso|Tipo|Tokens antes|Archivos leídos|Nombrados en el resumen|Releídos"
trigger.auto: {en: "automatic", es: "automática"}
trigger.manual: {en: "manual", es: "manual"}
trigger.unknown: {en: "not recorded", es: "sin dato"}
subagents: {en: "Subagents", es: "Subagentes"}
subagents.columns: {en: "Step|Task|Its largest request|Its report", es: "Paso|Tarea|Su pedido más grande|Su informe"}
first_rows: {en: "These are the first {count}. `--json` gives them all.", es: "Se muestran solo {count}. Con `--json` sale todo."}
focus: {en: "A focus for /compact, to edit", es: "Un foco para /compact, para que lo edites"}
notes: {en: "A first NOTES.md, to check and edit", es: "Un primer NOTES.md, para que lo revises y lo edites"}

made_by: {en: "Model: {model}. Claude Code: {version}.", es: "Modelo: {model}. Claude Code: {version}."}
scripted: {en: "a script", es: "un guion"}
unknown: {en: "not recorded", es: "sin dato"}
counted:
  en: "The size of each request is the API's own count; how it divides among its contents is an estimate."
  es: "El tamaño de cada pedido es el que contó la API; cómo se reparte entre lo que contiene es una estimación."
estimated: {en: "Token counts are estimates.", es: "Las cantidades de tokens son estimadas."}
mid_turn:
  en: "It ends in mid-turn: the session is still running, or was cut off and can go on with `claude --resume`."
  es: "Termina en medio de un turno: la sesión sigue en marcha, o se cortó y se puede retomar con `claude --resume`."
skipped: {en: "Lines that could not be read: {count}.", es: "Líneas que no se pudieron leer: {count}."}
unread_subagents:
  en: "Subagents whose own records were not found beside the transcript: {count}."
  es: "Subagentes cuyos registros no están junto a la transcripción: {count}."
no_repo: {en: "No repo was given, so citations were not checked.", es: "No se indicó un repo, así que no se comprobaron las citas."}

# The page
private:
  en: "This page quotes the transcript, which may hold code and secrets. `--anonymous` writes one that is fit to share."
  es: "Esta página cita la transcripción, que puede tener código y secretos. Con `--anonymous` sale una que se puede compartir."
written: {en: "Wrote {path}", es: "Se escribió {path}"}
out_is_a_transcript:
  en: "{path} is a transcript, or is named like one, and those are never written to. Choose a name that ends in .html."
  es: "{path} es una transcripción o tiene nombre de transcripción, y ahí nunca se escribe. Elegí un nombre que termine en .html."
out_is_no_file:
  en: "{path} exists and is not a file. Choose a name that ends in .html."
  es: "{path} ya existe y no es un archivo. Elegí un nombre que termine en .html."
needs_a_file:
  en: "--html and --repo need a transcript. Run `ovillo diagnose` alone to list this folder's."
  es: "--html y --repo necesitan una transcripción. Ejecutá `ovillo diagnose` solo para ver las de esta carpeta."

# Choosing a session
none_here:
  en: "Claude Code has no sessions for this folder in {path}. Run this in the folder where you start Claude Code, or give a transcript's path."
  es: "Claude Code no tiene sesiones de esta carpeta en {path}. Ejecutá esto en la carpeta donde abrís Claude Code, o indicá la ruta de una transcripción."
pick_one: {en: "To diagnose one: ovillo diagnose FILE", es: "Para diagnosticar una: ovillo diagnose ARCHIVO"}
none_anywhere:
  en: "There are no sessions in {path}. If yours are on another machine, bring one .jsonl file here and give its path to `lab.diagnose`."
  es: "No hay sesiones en {path}. Si las tuyas están en otra máquina, traé un archivo .jsonl y pasale su ruta a `lab.diagnose`."
list: {en: "List my sessions", es: "Ver mis sesiones"}
diagnose: {en: "Diagnose", es: "Diagnosticar"}
anonymous: {en: "Hide prompts, code and names", es: "Ocultar prompts, código y nombres"}
save: {en: "Save an anonymous page", es: "Guardar una página anónima"}
file_name: {en: "session", es: "sesion"}
saved:
  en: "Saved `{path}` beside this notebook. It has the figures, and no prompt, code or name."
  es: "Se guardó `{path}` junto a este notebook. Tiene las cifras, y ningún prompt, código ni nombre."
unopened:
  en: "Run this cell for a button that lists your own sessions. Nothing of them is saved in this notebook."
  es: "Ejecutá esta celda y aparece un botón para ver tus propias sesiones. Nada de ellas se guarda en este notebook."

plugin: {en: "What the ovillo plugin did", es: "Lo que hizo el plugin de ovillo"}
plugin.columns: {en: "Action|Times|In all", es: "Acción|Veces|En total"}
plugin.cut: {en: "Shortened a read or a search|lines left out", es: "Recortó una lectura o una búsqueda|líneas que quedaron afuera"}
plugin.guarded: {en: "Stopped a write that would have lost lines|files", es: "Frenó una escritura que habría perdido líneas|archivos"}
plugin.citations: {en: "Sent an answer back|citations that failed", es: "Devolvió una respuesta|citas que fallaron"}
plugin.still_wrong: {en: "Warned that a second answer was still wrong|citations", es: "Avisó que una segunda respuesta seguía mal|citas"}
plugin.report: {en: "Sent back a long or uncited report|reports", es: "Devolvió un informe largo o sin citas|informes"}
plugin.phase_saved: {en: "Saved a phase summary|findings", es: "Guardó un resumen de fase|hallazgos"}
plugin.phase: {en: "Gave a subagent the phase summary|findings", es: "Le dio el resumen de fase a un subagente|hallazgos"}
plugin.notes: {en: "Put notes back|notes", es: "Repuso notas|notas"}
plugin.questions: {en: "Put open questions back|questions", es: "Repuso preguntas abiertas|preguntas"}
plugin.recorded: {en: "Wrote to NOTES.md|findings and questions", es: "Escribió en NOTES.md|hallazgos y preguntas"}
plugin.refused: {en: "Refused to store a finding|findings", es: "Se negó a guardar un hallazgo|hallazgos"}
plugin.compaction: {en: "Gave a compaction its focus|compactions", es: "Le dio su foco a una compactación|compactaciones"}
plugin.exported: {en: "Saved a subagent's report|reports", es: "Guardó el informe de un subagente|informes"}
plugin.recovery: {en: "Told of earlier subagents|tasks", es: "Informó sobre subagentes anteriores|tareas"}
plugin.break: {en: "Offered a fresh start|tokens in the window", es: "Propuso empezar de cero|tokens en la ventana"}
plugin.fault: {en: "Reported a fault of its own|faults", es: "Informó una falla propia|fallas"}
