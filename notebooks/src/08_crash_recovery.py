# %% [markdown] lang="en"
# # 08 · Crash recovery
#
# Before going home you start a survey of the whole monorepo: one task a package, and then an integration pass that compares what they found, as in [lesson 04](lesson:04). In the night the machine runs out of memory, and the system kills your coordinator.
#
# In about 20 minutes you will kill that run yourself, see what is left of it, and resume it without paying for any finished task twice.

# %% [markdown] lang="es"
# # 08 · Recuperación tras una caída
#
# Antes de irte a casa dejás corriendo un relevamiento de todo el monorepo: una tarea por paquete y, al final, una pasada de integración que compara lo encontrado, como en la [lección 04](lesson:04). De madrugada la máquina se queda sin memoria y el sistema mata a tu coordinador.
#
# La **recuperación tras una caída** (crash recovery) es lo que hacés a la mañana. En unos 20 minutos vas a matar esa corrida, ver qué queda de ella y retomarla sin pagar dos veces ninguna tarea terminada.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## A real crash
#
# `lab.map_repo(folder)` runs the survey, with `lab.Recovery` saving its work to a folder as it goes. We will need several temporary folders.

# %% [markdown] lang="es"
# ## Una caída de verdad
#
# `lab.map_repo(folder)` hace el relevamiento, y `lab.Recovery` va guardando el trabajo en una carpeta. Vamos a necesitar varias carpetas temporales.

# %%
import atexit
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

scratch = TemporaryDirectory()
atexit.register(scratch.cleanup)


def new_folder():
    return Path(mkdtemp(dir=scratch.name))


def copy_of(folder):
    return shutil.copytree(folder, new_folder(), dirs_exist_ok=True)


# %% [markdown] lang="en"
# To stage the crash, an exception would not do, because a program gets to tidy up after one. `lab.kill_at_barrier` runs a function in another process, and kills that process when the function calls `barrier`. Only what you pass to `barrier` comes back: here, the tokens spent.
#
# A task goes in **steps** of a few files, and `watch` is called after each. We run one task at a time (`at_once=1`), and strike after the first step of `lounges`.

# %% [markdown] lang="es"
# Para provocar la caída no sirve una excepción, porque le da al programa la oportunidad de dejar todo en orden. `lab.kill_at_barrier` corre una función en otro proceso y lo mata cuando ella llama a `barrier`. Solo vuelve lo que le pases a `barrier`: acá, los tokens gastados.
#
# Cada tarea avanza en **pasos** de unos pocos archivos, y después de cada uno se llama a `watch`. Corremos las tareas de a una (`at_once=1`) y cortamos tras el primer paso de `lounges`.

# %%
crashed, LOUNGES = new_folder(), "packages/lounges"


def night_run(barrier):
    tokens = {}

    def watch(task):
        tokens[task.id] = task.tokens
        if task.id == LOUNGES:
            barrier(sum(tokens.values()))

    lab.map_repo(crashed, subagents=lab.Subagents(at_once=1), watch=watch)


spent_overnight = lab.kill_at_barrier(night_run)
lab.show(crashed)

# %% [markdown] lang="en"
# ## If the results were only in memory
#
# Forget the folder for a moment. Many coordinators take their tasks from a queue and collect the results in a list. The queue is a service of its own and outlives the process. The list does not.

# %% [markdown] lang="es"
# ## Si los resultados estuvieran solo en memoria
#
# Olvidate un momento de la carpeta. Muchos coordinadores toman las tareas de una cola y juntan los resultados en una lista. La cola es un servicio aparte y sobrevive al proceso; la lista, no.

# %% lang="en"
lab.predict(
    "Such a coordinator restarts, and carries on with what is left in its queue. How does it end?",
    ["With an error.", "With the right report.", "With a wrong report, and no error."],
)

# %% lang="es"
lab.predict(
    "Un coordinador así arranca de nuevo y sigue con lo que queda en la cola. ¿Cómo termina?",
    ["Con un error.", "Con el informe correcto.", "Con un informe equivocado, y sin dar error."],
)

# %% [markdown] lang="en"
# It has two choices: start over, or carry on. An empty folder plays the part of its empty memory.

# %% [markdown] lang="es"
# Tiene dos caminos: empezar de cero o seguir. Para imitar su memoria en blanco, le damos una carpeta vacía.

# %%
started_over = lab.map_repo(new_folder())

queue = [task.id for task in started_over.tasks]
carried_on = lab.map_repo(new_folder(), packages=queue[queue.index(LOUNGES) :])

made_by = lab.made_by(carried_on.trace.model, carried_on.trace.estimated)

# %% lang="en"
rows = [["Start over", started_over.conclusion], ["Carry on", carried_on.conclusion]]
lab.table(["", "What the report concludes"], rows, made_by)

# %% lang="es"
rows = [["Empezar de cero", started_over.conclusion], ["Seguir", carried_on.conclusion]]
lab.table(["", "Qué concluye el informe"], rows, made_by)

# %% [markdown] lang="en"
# Starting over finds two packages that disagree, and pays for the whole night again. Carrying on is worse: the findings from `fares` died with the process, so the report says that all is well. Only the count of folders gives it away.
#
# ## What is on disk
#
# Our run kept more than that. After each step, a task **exports its state** to a file: what it has read and what it has found. When it ends, it exports its result. A **manifest** lists every task, its status and where its result is. Here are three of its entries:

# %% [markdown] lang="es"
# Empezar de cero encuentra dos paquetes que no coinciden, y vuelve a pagar toda la noche. Seguir es peor: los hallazgos de `fares` murieron con el proceso, así que el informe dice que está todo bien. Solo lo delata la cantidad de carpetas.
#
# ## Qué hay en el disco
#
# A nuestra corrida le fue mejor. Después de cada paso, la tarea **exporta su estado** (state export) a un archivo: qué leyó y qué encontró. Cuando termina, exporta su resultado. Un **manifiesto** (manifest) enumera las tareas, cómo está cada una y dónde quedó su resultado. Estas son tres de sus entradas:

# %%
manifest = json.loads((crashed / "manifest.json").read_text(encoding="utf-8"))["tasks"]
around = ["packages/ledger", LOUNGES, "packages/loyalty"]
lab.show(json.dumps({task: manifest[task] for task in around}, indent=2))

# %% [markdown] lang="en"
# The result is written first and the manifest second, so `done` never points to a file that is not there. Notice that `lounges` still says `running`. A killed process has no chance to correct that.
#
# ## Your turn: what is left to do?
#
# `tasks` are today's packages. `statuses` is what the manifest says, as in `{"packages/ledger": "done"}`. A status is `pending`, `running`, `done` or `failed` (say, because the API was overloaded). Packages may have been added or deleted since the crash.
#
# Return the tasks that the new coordinator must run to leave no gap in its report, in the order of `tasks`.

# %% [markdown] lang="es"
# Primero se escribe el resultado y después el manifiesto, así que `done` nunca apunta a un archivo que no está. Fijate que `lounges` sigue diciendo `running`: un proceso al que mataron no llega a corregirlo.
#
# ## Te toca: ¿qué falta hacer?
#
# `tasks` son los paquetes de hoy. `statuses` es lo que dice el manifiesto, por ejemplo `{"packages/ledger": "done"}`. Una tarea puede estar `pending` (sin empezar), `running` (empezada), `done` (terminada) o `failed` (falló, digamos, porque la API estaba saturada). Desde la caída se pueden haber agregado o borrado paquetes.
#
# Devolvé las tareas que tiene que correr el nuevo coordinador para que el informe no tenga huecos, en el orden de `tasks`.


# %% lang="en" tags=["exercise:pending_tasks"]
def pending_tasks(tasks: list[str], statuses: dict[str, str]) -> list[str]:
    """The tasks to run now."""
    ...


# %% lang="es" tags=["exercise:pending_tasks"]
def pending_tasks(tasks: list[str], statuses: dict[str, str]) -> list[str]:
    """Las tareas que hay que correr ahora."""
    ...


# %%
lab.check(pending_tasks)

# %% [markdown] lang="en"
# To resume is to run the same survey on the same folder. We use a copy, so that you can run the cell again.

# %% [markdown] lang="es"
# Retomar es correr el mismo relevamiento sobre la misma carpeta. Usamos una copia, para que puedas repetir la celda.

# %%
morning = copy_of(crashed)
resumed = lab.map_repo(morning, pending=lab.use(pending_tasks))
lab.show(resumed)

# %% [markdown] lang="en"
# Our measures are **tasks redone**, **tokens wasted** and whether the **report is the same**. The run that started over was never interrupted, so it also tells us what an unbroken run costs and says.

# %% [markdown] lang="es"
# Medimos las **tareas repetidas**, los **tokens desperdiciados** y si el **informe es el mismo**. La corrida que empezó de cero no tuvo interrupciones, así que también nos dice cuánto cuesta y qué informa una corrida sin caídas.


# %%
def cost_of_crash(run):
    redone = sum(task.ran and manifest[task.id]["status"] == "done" for task in run.tasks)
    wasted = spent_overnight + run.trace.total_tokens() - started_over.trace.total_tokens()
    return redone, wasted, run.report == started_over.report


# %% lang="en"
rows = [["Start over", *cost_of_crash(started_over)], ["Resume", *cost_of_crash(resumed)]]
lab.table(["", "Tasks redone", "Tokens wasted", "Same report"], rows, made_by)

# %% lang="es"
rows = [["Empezar de cero", *cost_of_crash(started_over)], ["Retomar", *cost_of_crash(resumed)]]
lab.table(["", "Tareas repetidas", "Tokens desperdiciados", "Mismo informe"], rows, made_by)

# %% [markdown] lang="en"
# We were kind, and killed it just after an export. A crash in mid-step also wastes that step, for each subagent at work. And a real model words things differently each time: it would keep the finished results, but not match another run letter for letter.
#
# ## The resume prompt
#
# The subagent that began `lounges` is gone, along with its conversation. Its replacement knows only what it is told, so the coordinator builds a **resume prompt** from the exported state: what is left, what has been read, and what was found.

# %% [markdown] lang="es"
# Se la hicimos fácil: la matamos justo después de exportar. Una caída en medio de un paso desperdicia también ese paso, por cada subagente que esté trabajando. Y un modelo real nunca redacta igual: conservaría los resultados terminados, pero no coincidiría letra por letra con otra corrida.
#
# ## El prompt de reanudación
#
# El subagente que empezó `lounges` ya no existe, y su conversación tampoco. El que lo reemplaza sabe solo lo que le digan, así que el coordinador arma con el estado exportado un **prompt de reanudación** (resume prompt): qué falta, qué se leyó y qué se encontró.

# %%
first_message = resumed.trace.requests(LOUNGES)[0].messages[0]
lab.show(first_message["content"][0]["text"], max_lines=6)

# %% [markdown] lang="en"
# ## Can you trust the folder?
#
# Saved work can go bad. So each export carries two **checksums**, short hashes like the fingerprint of a note: one of itself, and one of the package that it describes. Choose a mishap for the finished run, and guess which tasks will run again.

# %% [markdown] lang="es"
# ## ¿Se puede confiar en la carpeta?
#
# El trabajo guardado se puede echar a perder. Por eso cada archivo exportado lleva dos **sumas de control** (checksums), hashes cortos como la huella de una nota: una de sí mismo y otra del paquete que describe. Elegí un percance para la corrida terminada y adiviná qué tareas se van a repetir.


# %%
def run_again_after(mishap):
    folder, repo = copy_of(morning), lab.sample_repo().scratch()
    if mishap == "edit":
        repo.write("packages/fares/surcharges.py", "NIGHT_SURCHARGE_CENTS = 450\n")
    if mishap == "damage":
        for export in folder.glob("*/*hotels*"):
            export.write_bytes(export.read_bytes()[:100])
    if mishap == "loss":
        (folder / "manifest.json").unlink()
    return lab.show(lab.map_repo(folder, repo))


# %% lang="en"
mishaps = {"Code edited": "edit", "Exports cut off": "damage", "Manifest deleted": "loss"}
lab.chooser("Mishap", mishaps, run_again_after)

# %% lang="es"
mishaps = {"Código editado": "edit", "Archivos cortados": "damage", "Sin manifiesto": "loss"}
lab.chooser("Percance", mishaps, run_again_after)

# %% [markdown] lang="en"
# An edit costs one task, plus the integration pass, since there is something new to compare. Damaged exports cost only their task. A lost manifest costs nothing, because it is only an index, and is rebuilt from the results.
#
# All this has a price: a format to maintain, and a disk that outlives the machine (a container's own does not). A run that takes a minute is simpler to start over. And a step that was cut short runs twice, which is harmless for reading code but not for sending a refund.
#
# ## Edit the manifest yourself
#
# This cell keeps a small survey in your workspace, where a restart cannot reach it.
#
# 1. Run it twice. The second time, everything is reused.
# 2. Find [my_work/survey/manifest.json](my_work/survey/manifest.json) in the file browser, right-click it and choose Open With > Editor. Change one package's `"done"` to `"pending"`, and save.
# 3. Choose Kernel > Restart Kernel. Run this lesson's first code cell, and then the one below again.

# %% [markdown] lang="es"
# La edición cuesta una tarea, más la pasada de integración, porque hay algo nuevo que comparar. Los archivos dañados cuestan solo su tarea. Perder el manifiesto no cuesta nada, porque es solo un índice y se reconstruye con los resultados.
#
# Todo esto tiene su precio: un formato que mantener y un disco que dure más que la máquina (el de un contenedor no sirve). Si la corrida tarda un minuto, es más simple empezar de cero. Además, el paso interrumpido se hace dos veces: para leer código da igual, pero para enviar un reembolso, no.
#
# ## Editá vos el manifiesto
#
# Esta celda guarda un relevamiento chico en tu espacio de trabajo, donde un reinicio no lo alcanza.
#
# 1. Ejecutala dos veces. La segunda vez se reutiliza todo.
# 2. Buscá [mi_trabajo/relevamiento/manifest.json](mi_trabajo/relevamiento/manifest.json) en el explorador de archivos, hacé clic derecho y elegí Abrir Con > Editor. Cambiá el `"done"` de un paquete por `"pending"` y guardá.
# 3. En el menú, elegí Reiniciar el intérprete. Ejecutá la primera celda de código de esta lección, y después otra vez la de abajo.

# %% lang="en"
three = ["packages/fares", "packages/ledger", "packages/refunds"]
lab.show(lab.map_repo("my_work/survey", packages=three))

# %% lang="es"
three = ["packages/fares", "packages/ledger", "packages/refunds"]
lab.show(lab.map_repo("mi_trabajo/relevamiento", packages=three))

# %% [markdown] lang="en"
# Only the package that you marked is worked on. The new process knew nothing but what the folder says. Before you go on, choose Run > Run All Above Selected Cell.
#
# ## Optional: an export that cannot be torn
#
# Opening a file to write it empties it first. Here is a real kill at that very moment:

# %% [markdown] lang="es"
# Solo se trabaja en el paquete que marcaste. El proceso nuevo no sabía más que lo que dice la carpeta. Antes de seguir, elegí Ejecutar > Ejecutar todo por encima de la celda seleccionada.
#
# ## Opcional: exportar sin dejar nada a medias
#
# Abrir un archivo para escribirlo empieza por vaciarlo. Matemos un proceso justo en ese momento:

# %%
torn = copy_of(morning) / "manifest.json"


def plain_write(barrier):
    with torn.open("w", encoding="utf-8") as file:
        barrier()
        file.write("{}")


lab.kill_at_barrier(plain_write)
torn.read_text(encoding="utf-8")

# %% [markdown] lang="en"
# The file is empty: it has neither the old text nor the new. An **atomic** write leaves one or the other, whenever it is killed. Write `text`, in UTF-8, to a draft in the same folder, named after the file. Close the draft, then put it in the file's place with `Path.replace`, which takes a single step.

# %% [markdown] lang="es"
# El archivo quedó vacío: no tiene ni el texto viejo ni el nuevo. Una escritura **atómica** deja uno de los dos, la maten cuando la maten. Escribí `text`, en UTF-8, en un borrador de la misma carpeta, con un nombre derivado del nombre del archivo. Cerrá el borrador y ponelo en el lugar del archivo con `Path.replace`, que lo hace de una sola vez.


# %% lang="en" tags=["exercise:export_atomically"]
def export_atomically(path: Path, text: str) -> None:
    """At every moment, `path` holds all of its old text or all of the new."""
    ...


# %% lang="es" tags=["exercise:export_atomically"]
def export_atomically(path: Path, text: str) -> None:
    """En todo momento, `path` tiene entero el texto viejo o entero el nuevo."""
    ...


# %%
lab.check(export_atomically)

# %% [markdown] lang="en"
# Now the run writes through that function, and mends the manifest that we tore. (To survive a power cut too, the kit's own export calls `os.fsync` on the draft.)

# %% [markdown] lang="es"
# Ahora la corrida escribe con esa función y repara el manifiesto que rompimos. (Para aguantar también un corte de luz, la del kit llama a `os.fsync` sobre el borrador).

# %%
lab.map_repo(torn.parent, export=lab.use(export_atomically))
lab.show(torn.read_text(encoding="utf-8"), max_lines=8)

# %% [markdown] lang="en"
# ## Optional: write the resume prompt
#
# Return a prompt, in your own words, that:
#
# - asks the agent to look through the files in `todo`;
# - if any are `done`, says in another sentence that those need no reading;
# - if there are `findings`, gives them, one a line, between `<context>` and `</context>`.

# %% [markdown] lang="es"
# ## Opcional: escribí el prompt de reanudación
#
# Devolvé un prompt, con tus palabras, que:
#
# - le pida al agente que revise los archivos de `todo`;
# - si hay archivos en `done`, diga en otra oración que esos no hace falta leerlos;
# - si hay hallazgos en `findings`, los dé uno por línea, entre `<context>` y `</context>`.


# %% lang="en" tags=["exercise:resume_prompt"]
def resume_prompt(todo: list[str], done: list[str], findings: list[str]) -> str:
    """All that a new subagent needs to take the next step."""
    ...


# %% lang="es" tags=["exercise:resume_prompt"]
def resume_prompt(todo: list[str], done: list[str], findings: list[str]) -> str:
    """Todo lo que necesita un subagente nuevo para dar el paso siguiente."""
    ...


# %%
lab.check(resume_prompt)

# %%
continued = lab.map_repo(copy_of(crashed), packages=[LOUNGES], resume_prompt=lab.use(resume_prompt))
afresh, onward = (run.trace.total_tokens(LOUNGES) for run in (started_over, continued))

# %% lang="en"
rows = [("From its first file", afresh), ("From its exported state", onward)]
lab.bars("Tokens to finish `lounges`", rows, caption=made_by)

# %% lang="es"
rows = [("Desde el primer archivo", afresh), ("Desde el estado exportado", onward)]
lab.bars("Tokens para terminar `lounges`", rows, caption=made_by)

# %% [markdown] lang="en"
# The saving comes from the files that are not read again. The simulator would manage without the findings, which only add tokens here. They are there so that a real model can relate what it reads next to what was found before.
#
# ## Check yourself

# %% [markdown] lang="es"
# El ahorro viene de los archivos que no se releen. El simulador se arreglaría sin los hallazgos, que acá solo suman tokens. Están para que un modelo real pueda relacionar lo que lee ahora con lo que se encontró antes.
#
# ## Ponete a prueba

# %%
lab.quiz("08")

# %% [markdown] lang="en"
# ## Recap
#
# - Each agent exports its state as it goes and its result when it ends: atomically, and to a place that outlives the process.
# - On restart, the coordinator reads the manifest, reuses what is `done` and runs everything else.
# - An interrupted task goes on from a resume prompt, which says what is left and carries what was found.
#
# **In Claude Code,** `claude --resume` brings back a conversation; **in the Agent SDK,** the `resume` option does. Neither is a list of finished tasks: the manifest is yours to write. For a repo of your own, `ovillo explore --repo REPO --state FOLDER` runs this lesson's survey.
#
# ## The same in Claude Code
#
# `SubagentStop` exports the report of each `explorer` ([lesson 04](lesson:04)) as it finishes. `SessionStart` tells the next session what is done.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "SubagentStop": [{"matcher": "explorer", "hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/reports.py\""}
#   ]}],
#   "SessionStart": [{"hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/reports.py\""}
#   ]}]
# }}
# ```
#
# `.claude/hooks/reports.py`
#
# ```python
# import json, os, sys
# from pathlib import Path
#
# event = json.load(sys.stdin.buffer)
# folder = Path(os.environ["CLAUDE_PROJECT_DIR"], ".claude", "reports")
# folder.mkdir(exist_ok=True)
# if report := event.get("last_assistant_message"):
#     draft = folder / f"{event['agent_id']}.tmp"
#     draft.write_text(report, "utf-8")
#     draft.replace(draft.with_suffix(".md"))
# elif done := sorted(folder.glob("*.md"), key=os.path.getmtime):
#     sys.stdout.reconfigure(encoding="utf-8")
#     print(f"{len(done)} finished reports are in {folder}. Do not redo them. The latest:")
#     for file in done[-50:]:
#         print(file.name, file.read_text("utf-8").partition("\n")[0][:120])
# ```
#
# The folder is the manifest: a report is there whole or not at all. No state is saved, so an interrupted subagent starts again. Empty the folder when the job is over, and keep it out of git.
#
# Next: [09 · Four traps](lesson:09)

# %% [markdown] lang="es"
# ## En resumen
#
# - Cada agente exporta su estado a medida que avanza y su resultado al terminar: de forma atómica y a un lugar que sobreviva al proceso.
# - Al volver a arrancar, el coordinador lee el manifiesto, reutiliza lo que está `done` y corre todo lo demás.
# - Una tarea interrumpida sigue con un prompt de reanudación, que dice qué falta y trae lo que se encontró.
#
# **En Claude Code,** `claude --resume` recupera una conversación; **en el Agent SDK,** lo hace la opción `resume`. Ninguno de los dos es una lista de tareas terminadas: el manifiesto corre por tu cuenta. Para un repo tuyo, `ovillo explore --repo REPO --state CARPETA` hace el relevamiento de esta lección.
#
# ## Lo mismo en Claude Code
#
# `SubagentStop` exporta el informe de cada `explorer` ([lección 04](lesson:04)) apenas termina. `SessionStart` le cuenta a la sesión siguiente qué está hecho.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "SubagentStop": [{"matcher": "explorer", "hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/reports.py\""}
#   ]}],
#   "SessionStart": [{"hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/reports.py\""}
#   ]}]
# }}
# ```
#
# `.claude/hooks/reports.py`
#
# ```python
# import json, os, sys
# from pathlib import Path
#
# event = json.load(sys.stdin.buffer)
# folder = Path(os.environ["CLAUDE_PROJECT_DIR"], ".claude", "reports")
# folder.mkdir(exist_ok=True)
# if report := event.get("last_assistant_message"):
#     draft = folder / f"{event['agent_id']}.tmp"
#     draft.write_text(report, "utf-8")
#     draft.replace(draft.with_suffix(".md"))
# elif done := sorted(folder.glob("*.md"), key=os.path.getmtime):
#     sys.stdout.reconfigure(encoding="utf-8")
#     print(f"Hay {len(done)} informes terminados en {folder}. No los repitas. Los últimos:")
#     for file in done[-50:]:
#         print(file.name, file.read_text("utf-8").partition("\n")[0][:120])
# ```
#
# La carpeta hace de manifiesto: un informe está entero o no está. No se guarda estado, así que un subagente interrumpido empieza de cero. Vaciá la carpeta al terminar el trabajo, y no la subas a git.
#
# Sigue: [09 · Cuatro trampas](lesson:09)
