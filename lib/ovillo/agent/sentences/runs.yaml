survey:
  prompt: recovery.SURVEY
  es: "Relevá {paths}. Poné primero las constantes."
already_read:
  prompt: recovery.ALREADY_READ
  es: "Ya leíste {paths}."

inside_repo:
  en: "{path} is inside the repo, which is never written to. Choose a state folder outside it."
  es: "{path} está dentro del repo, y ahí nunca se escribe. Elegí una carpeta de estado que quede afuera."
in_use:
  en: "Another run is using {path}. Wait for it to end, or stop it."
  es: "Hay otra corrida usando {path}. Esperá a que termine o detenela."
not_a_run:
  en: "{path} holds a manifest or a report that ovillo did not write. Choose another folder."
  es: "En {path} hay un manifiesto o un informe que no escribió ovillo. Elegí otra carpeta."
another_repo:
  en: "{path} holds a run on another repo, not on {name}. Choose another folder; this one is unchanged."
  es: "{path} guarda una corrida sobre otro repo, no sobre {name}. Elegí otra carpeta; esta quedó como estaba."
another_model:
  en: "{path} holds a run made by the model {model}. Resume it with that model, or choose another folder."
  es: "{path} guarda una corrida hecha con el modelo {model}. Retomala con ese modelo o elegí otra carpeta."
no_package:
  en: "The repo has no package called {name}. Its packages have names such as: {known}."
  es: "El repo no tiene ningún paquete llamado {name}. Sus paquetes se llaman, por ejemplo: {known}."
empty_repo:
  en: "There is no text file to survey in {name}."
  es: "En {name} no hay ningún archivo de texto para relevar."
bad_delay:
  en: "--delay takes a number of seconds from 0 to {most}."
  es: "--delay lleva una cantidad de segundos entre 0 y {most}."

task_running:
  en: "{id}: {files_done} of {files} files"
  es: "{id}: {files_done} de {files} archivos"
task_done:
  en: "{id}: done"
  es: "{id}: listo"
task_failed:
  en: "{id}: failed. {error}"
  es: "{id}: falló. {error}"
finished:
  en: "Packages done: {done} of {tasks}. Reused from an earlier run: {reused}. The report is in {path}."
  es: "Paquetes listos: {done} de {tasks}. Tomados de una corrida anterior: {reused}. El informe está en {path}."
run_again:
  en: "The report has gaps. Run the same command again to retry only those."
  es: "El informe tiene huecos. Repetí el mismo comando para reintentar solo esos."

about:
  en: "Packages surveyed: {done} of {tasks}. Model: {model}. Each section is a selection of what was found, and every citation was checked against the code."
  es: "Paquetes relevados: {done} de {tasks}. Modelo: {model}. Cada sección es una selección de lo encontrado, y todas las citas se comprobaron contra el código."
gaps:
  en: "\n## Gaps\n"
  es: "\n## Huecos\n"
gap:
  en: "- `{task}` was not finished: {cause}"
  es: "- `{task}` quedó sin terminar: {cause}"
no_integration:
  en: "- The packages were not compared: {cause}"
  es: "- No se compararon los paquetes: {cause}"
nothing_to_compare:
  en: "There are no findings to compare."
  es: "No hay hallazgos para comparar."
open_question:
  en: "- To find out: {question}"
  es: "- Para averiguar: {question}"
unverified:
  en: "- (A claim was removed here: the code does not bear out its citation.)"
  es: "- (Acá se quitó una afirmación: el código no respalda su cita.)"

no_barrier:
  en: "The function ended without reaching the barrier, so there was nothing to kill."
  es: "La función terminó sin llegar a la barrera, así que no hubo nada que matar."
no_manifest:
  en: "There is no readable manifest in {name}."
  es: "En {name} no hay un manifiesto que se pueda leer."
done: {en: "done", es: "terminada"}
running: {en: "begun", es: "empezada"}
pending: {en: "not begun", es: "sin empezar"}
failed: {en: "failed", es: "fallida"}
reused: {en: "reused from disk", es: "tomada del disco"}
ran: {en: "worked on in this run", es: "hecha en esta corrida"}
spent:
  en: "Tokens spent by this run: {tokens}."
  es: "Tokens que gastó esta corrida: {tokens}."
