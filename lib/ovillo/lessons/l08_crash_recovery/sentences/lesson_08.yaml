pending_tasks.hint_1:
  en: "Only one status proves that a task's result is safe. Which?"
  es: "Hay un solo estado que prueba que el resultado de una tarea está a salvo. ¿Cuál?"
pending_tasks.hint_2:
  en: "Go through `tasks`, not through `statuses`. For a task that the manifest has never heard of, `statuses.get(task)` gives `None`."
  es: "Recorré `tasks`, no `statuses`. Si el manifiesto no conoce una tarea, `statuses.get(task)` da `None`."
pending_tasks.hint_3:
  en: 'Keep each task for which `statuses.get(task) != "done"`.'
  es: 'Quedate con cada tarea que cumpla `statuses.get(task) != "done"`.'
pending_tasks.not_begun: {en: "one task is done and one was never begun", es: "una tarea terminó y la otra nunca empezó"}
pending_tasks.running: {en: "a task says `running`, but its process is dead", es: "una tarea figura como `running`, pero su proceso murió"}
pending_tasks.failed: {en: "a task failed, and those after it finished", es: "una tarea falló y las siguientes terminaron"}
pending_tasks.all_done: {en: "everything is done", es: "está todo listo"}
pending_tasks.new: {en: "a package was added after the crash", es: "después de la caída se agregó un paquete"}
pending_tasks.removed: {en: "a package was deleted after the crash", es: "después de la caída se borró un paquete"}
pending_tasks.order: {en: "the manifest lists the tasks in another order", es: "el manifiesto tiene las tareas en otro orden"}
pending_tasks.first_run: {en: "the manifest is empty", es: "el manifiesto está vacío"}

export_atomically.hint_1:
  en: "Never open `path` itself for writing: that empties it at once."
  es: "Nunca abras `path` para escribir: eso lo vacía en el acto."
export_atomically.hint_2:
  en: '`path.with_name(path.name + ".tmp")` is a draft in the same folder, with a name of its own.'
  es: '`path.with_name(path.name + ".tmp")` es un borrador en la misma carpeta y con nombre propio.'
export_atomically.hint_3:
  en: '`draft.write_text(text, encoding="utf-8")` writes it and closes it. Then call `draft.replace(path)`.'
  es: '`draft.write_text(text, encoding="utf-8")` lo escribe y lo cierra. Después llamá a `draft.replace(path)`.'
export_atomically.first: {en: "the file does not exist yet", es: "el archivo todavía no existe"}
export_atomically.again: {en: "the file holds an earlier state", es: "el archivo tiene un estado anterior"}
export_atomically.accents: {en: "the text has accents and signs", es: "el texto tiene tildes y símbolos"}
export_atomically.two_files: {en: "two tasks export to the same folder", es: "dos tareas exportan a la misma carpeta"}
not_written:
  en: "At the end, `{name}` should hold `{text}`, in UTF-8."
  es: "Al terminar, `{name}` debería contener `{text}`, en UTF-8."
torn:
  en: "For a moment, `{name}` was empty or half written. A kill right then would leave it so."
  es: "Por un instante, `{name}` estuvo vacío o a medio escribir. Una caída justo ahí lo dejaría así."
absent:
  en: "For a moment, `{name}` did not exist. A kill right then would lose the earlier state."
  es: "Por un instante, `{name}` no existió. Con una caída justo ahí se perdería el estado anterior."
draft_elsewhere:
  en: "Put the draft in the same folder as the file. Another folder may be on another disk, where a move is a copy."
  es: "Poné el borrador en la misma carpeta que el archivo. Otra carpeta puede estar en otro disco, y ahí mover es copiar."
draft_left:
  en: "The draft `{name}` was left behind."
  es: "Quedó suelto el borrador `{name}`."
draft_shared:
  en: "Both files used the draft `{name}`. Subagents export at the same time, and would write over each other."
  es: "Los dos archivos usaron el borrador `{name}`. Los subagentes exportan a la vez y se pisarían."

resume_prompt.hint_1:
  en: "Build a list of lines and join them at the end. The first step of a task has only the first line."
  es: "Armá una lista de líneas y unilas al final. El primer paso de una tarea lleva solo la primera."
resume_prompt.hint_2:
  en: 'Join the paths with `", ".join(...)`, each between backticks. Keep `todo` and `done` in separate sentences.'
  es: 'Uní las rutas con `", ".join(...)`, cada una entre comillas invertidas. `todo` y `done` van en oraciones distintas.'
resume_prompt.hint_3:
  en: 'If there are findings, add `["<context>", *findings, "</context>"]` to the lines.'
  es: 'Si hay hallazgos, sumá `["<context>", *findings, "</context>"]` a las líneas.'
resume_prompt.checklist_1:
  en: "It asks the agent to look through the files in `todo`."
  es: "Le pide al agente que revise los archivos de `todo`."
resume_prompt.checklist_2:
  en: "It says that those in `done` need no reading."
  es: "Dice que no hace falta leer los de `done`."
resume_prompt.first_step: {en: "nothing has been read yet", es: "todavía no se leyó nada"}
resume_prompt.no_findings: {en: "one file was read, and nothing was found in it", es: "se leyó un archivo y no se encontró nada"}
resume_prompt.halfway: {en: "three files were read, with a finding in each", es: "se leyeron tres archivos, con un hallazgo en cada uno"}
no_order:
  en: "The prompt should ask the agent to look through these files, and no others: {paths}."
  es: "El prompt tiene que pedirle al agente que revise estos archivos, y ninguno más: {paths}."
not_told:
  en: "The prompt does not say that the files in `done` need no reading."
  es: "El prompt no dice que no hace falta leer los archivos de `done`."
no_finding:
  en: "This finding should be on a line of its own, between `<context>` and `</context>`: {finding}"
  es: "Este hallazgo tiene que ir en una línea propia, entre `<context>` y `</context>`: {finding}"

cheat_sheet.when:
  en: "A killed run loses its work"
  es: "Una caída se lleva todo lo hecho"
cheat_sheet.do:
  en: "Each agent exports its result and state, and then the manifest records it. On resuming, run whatever is not done, with earlier results in the prompts."
  es: "Cada agente exporta su resultado y su estado, y recién después se anota en el manifiesto (manifest). Al retomar, corré todo lo que no esté terminado, con los resultados previos en los prompts."
cheat_sheet.but:
  en: "The storage must outlive the process. A failed task never counts as done."
  es: "El almacenamiento tiene que sobrevivir al proceso. Una tarea fallida nunca cuenta como terminada."

term.crash_recovery: {en: "crash recovery", es: "recuperación tras una caída"}
term.crash_recovery_is:
  en: "Resuming a killed run at the cost of only its unfinished tasks."
  es: "Retomar una corrida interrumpida pagando solo las tareas que quedaron sin terminar."
term.export: {en: "state export", es: "exportación del estado"}
term.export_is:
  en: "An agent's result and state, saved where they outlive the process."
  es: "El resultado y el estado de un agente, guardados donde sobrevivan al proceso."
term.manifest: {en: "manifest", es: "manifiesto"}
term.manifest_is:
  en: "The file that lists a run's tasks, the status of each and where its export is."
  es: "El archivo que enumera las tareas de una corrida, cómo está cada una y dónde quedó lo que exportó."
term.resume_prompt: {en: "resume prompt", es: "prompt de reanudación"}
term.resume_prompt_is:
  en: "The prompt that gives a restarted agent its task and the results so far."
  es: "El prompt que le da a un agente reiniciado su tarea y los resultados obtenidos hasta ahí."
