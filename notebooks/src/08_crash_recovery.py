# %% [markdown] lang="en"
# # 08 · Crash recovery
#
# Before going home you start a survey of a monorepo: one task a package, and then an integration pass that compares what they found, as in [lesson 04](lesson:04). In the night the machine runs out of memory, and the system kills your coordinator.
#
# In about 25 minutes you will kill that run yourself, see what is left of it, and resume it without paying for any finished task twice.

# %% [markdown] lang="es"
# # 08 · Recuperación tras una caída
#
# Antes de irte a casa dejás corriendo un relevamiento de un monorepo: una tarea por paquete y, al final, una pasada de integración que compara lo encontrado, como en la [lección 04](lesson:04). De madrugada la máquina se queda sin memoria y el sistema mata a tu coordinador.
#
# La **recuperación tras una caída** (crash recovery) es lo que hacés a la mañana. En unos 25 minutos vas a matar esa corrida, ver qué queda de ella y retomarla sin pagar dos veces ninguna tarea terminada.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## A real crash
#
# `lab.map_repo` runs the survey, here of eight packages, and saves its work to a folder as it goes. We will need several folders.

# %% [markdown] lang="es"
# ## Una caída de verdad
#
# `lab.map_repo` hace el relevamiento, acá de ocho paquetes, y va guardando el trabajo en una carpeta. Vamos a necesitar varias.

# %%
import atexit
import json
import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

names = ["bookings", "fares", "hotels", "ledger", "lounges", "loyalty", "payments", "refunds"]
survey = partial(lab.map_repo, packages=[f"packages/{name}" for name in names])

scratch = TemporaryDirectory()
atexit.register(scratch.cleanup)


def new_folder():
    return Path(mkdtemp(dir=scratch.name))


def copy_of(folder):
    return shutil.copytree(folder, new_folder(), dirs_exist_ok=True)


# %% [markdown] lang="en"
# An exception is no crash, because a program gets to tidy up after one. `lab.kill_at_barrier` runs a function in another process, and kills it when it calls `barrier`. A task goes in **steps** of a few files. We strike after the first step of `lounges`.

# %% [markdown] lang="es"
# Una excepción no es una caída, porque el programa llega a dejar todo en orden. `lab.kill_at_barrier` corre una función en otro proceso y lo mata cuando ella llama a `barrier`. Cada tarea avanza en **pasos** de pocos archivos. Cortamos tras el primer paso de `lounges`.

# %%
crashed, LOUNGES = new_folder(), "packages/lounges"


def night_run(barrier):
    tokens = {}

    def watch(task):
        tokens[task.id] = task.tokens
        if task.id == LOUNGES:
            barrier(sum(tokens.values()))

    survey(crashed, subagents=lab.Subagents(at_once=1), watch=watch)


spent_overnight = lab.kill_at_barrier(night_run)
lab.show(crashed)

# %% [markdown] lang="en"
# ## If the results were only in memory
#
# Many coordinators take their tasks from a queue and collect the results in a list. The queue outlives the process. The list does not.

# %% [markdown] lang="es"
# ## Si los resultados estuvieran solo en memoria
#
# Muchos coordinadores toman las tareas de una cola y juntan los resultados en una lista. La cola sobrevive al proceso; la lista, no.

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "Such a coordinator restarts, and carries on with what is left in its queue. How does it end?",
    ["With an error.", "With the right report.", "With a wrong report, and no error."],
)

# %% lang="es" jupyter={"source_hidden": true}
lab.predict(
    "Un coordinador así arranca de nuevo y sigue con lo que queda en la cola. ¿Cómo termina?",
    ["Con un error.", "Con el informe correcto.", "Con un informe equivocado, y sin dar error."],
)

# %% lang="en"
started_over = survey(new_folder())

queue = [task.id for task in started_over.tasks]
carried_on = survey(new_folder(), packages=queue[queue.index(LOUNGES) :])

made_by = lab.made_by(carried_on.trace.model, carried_on.trace.estimated)

rows = [["Start over", started_over.conclusion], ["Carry on", carried_on.conclusion]]
lab.table(["", "What the report concludes"], rows, made_by)

# %% lang="es"
started_over = survey(new_folder())

queue = [task.id for task in started_over.tasks]
carried_on = survey(new_folder(), packages=queue[queue.index(LOUNGES) :])

made_by = lab.made_by(carried_on.trace.model, carried_on.trace.estimated)

rows = [["Empezar de cero", started_over.conclusion], ["Seguir", carried_on.conclusion]]
lab.table(["", "Qué concluye el informe"], rows, made_by)

# %% [markdown] lang="en"
# Starting over finds two packages that disagree, and pays for the whole night again. Carrying on is worse: the findings from `fares` died with the process, so the report says that all is well. Only the count of folders gives it away.
#
# ## What is on disk
#
# Our run kept more. After each step, a task **exports its state** to a file: what it has read and found. When it ends, it exports its result. A **manifest** lists every task, its status and where its result is:

# %% [markdown] lang="es"
# Empezar de cero encuentra dos paquetes que no coinciden, y vuelve a pagar toda la noche. Seguir es peor: los hallazgos de `fares` murieron con el proceso, así que el informe dice que está todo bien. Solo lo delata la cantidad de carpetas.
#
# ## Qué hay en el disco
#
# Nuestra corrida guardó más. Después de cada paso, la tarea **exporta su estado** (state export) a un archivo: qué leyó y qué encontró. Al terminar, exporta su resultado. Un **manifiesto** (manifest) enumera las tareas, cómo está cada una y dónde quedó su resultado:

# %%
manifest = json.loads((crashed / "manifest.json").read_text(encoding="utf-8"))["tasks"]
around = ["packages/ledger", LOUNGES, "packages/loyalty"]
lab.show(json.dumps({task: manifest[task] for task in around}, indent=2))

# %% [markdown] lang="en"
# The result is written first and the manifest second, so `done` never points to a file that is not there. Notice that `lounges` still says `running`. A killed process has no chance to correct that.
#
# ## Your turn: what is left to do?
#
# `statuses` is what the manifest says, as in `{"packages/ledger": "done"}`; a task can also be `pending`, `running` or `failed`. `tasks` are today's packages, which may have changed since the crash. Return those that must run to leave no gap in the report, in their order.

# %% [markdown] lang="es"
# Primero se escribe el resultado y después el manifiesto, así que `done` nunca apunta a un archivo que no está. Fijate que `lounges` sigue diciendo `running`: un proceso al que mataron no llega a corregirlo.
#
# ## Te toca: ¿qué falta hacer?
#
# `statuses` es lo que dice el manifiesto, como `{"packages/ledger": "done"}`; una tarea también puede estar `pending`, `running` o `failed`. `tasks` son los paquetes de hoy, que pueden haber cambiado desde la caída. Devolvé, en su orden, los que hay que correr para que el informe no tenga huecos.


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
# To resume is to run the same survey on the same folder, here a copy. The measures are **tasks redone**, **tokens wasted** and whether the **report is the same** as that of an unbroken run.

# %% [markdown] lang="es"
# Retomar es correr el mismo relevamiento sobre la misma carpeta; acá, una copia. Medimos las **tareas repetidas**, los **tokens desperdiciados** y si el **informe es el mismo** que sin caída.

# %% lang="en"
morning = copy_of(crashed)
resumed = survey(morning, pending=lab.use(pending_tasks))


def cost_of_crash(run):
    redone = sum(task.ran and manifest[task.id]["status"] == "done" for task in run.tasks)
    wasted = spent_overnight + run.trace.total_tokens() - started_over.trace.total_tokens()
    return redone, wasted, run.report == started_over.report


rows = [["Start over", *cost_of_crash(started_over)], ["Resume", *cost_of_crash(resumed)]]
lab.table(["", "Tasks redone", "Tokens wasted", "Same report"], rows, made_by)

# %% lang="es"
morning = copy_of(crashed)
resumed = survey(morning, pending=lab.use(pending_tasks))


def cost_of_crash(run):
    redone = sum(task.ran and manifest[task.id]["status"] == "done" for task in run.tasks)
    wasted = spent_overnight + run.trace.total_tokens() - started_over.trace.total_tokens()
    return redone, wasted, run.report == started_over.report


rows = [["Empezar de cero", *cost_of_crash(started_over)], ["Retomar", *cost_of_crash(resumed)]]
lab.table(["", "Tareas repetidas", "Tokens desperdiciados", "Mismo informe"], rows, made_by)

# %% [markdown] lang="en"
# We killed it just after an export. A crash in mid-step also wastes that step.
#
# The subagent that began `lounges` is gone. Its replacement knows only what it is told, so the coordinator builds a **resume prompt** from the exported state:

# %% [markdown] lang="es"
# La matamos justo después de exportar. Una caída en medio de un paso desperdicia también ese paso.
#
# El subagente que empezó `lounges` ya no existe. El que lo reemplaza sabe solo lo que le digan, así que el coordinador arma con el estado exportado un **prompt de reanudación** (resume prompt):

# %%
first_message = resumed.trace.requests(LOUNGES)[0].messages[0]
lab.show(first_message["content"][0]["text"], max_lines=6)

# %% [markdown] lang="en"
# ## Can you trust the folder?
#
# Each export carries two **checksums**: a hash of itself, and one of its package. **Choose a mishap, and guess which tasks will run again.**

# %% [markdown] lang="es"
# ## ¿Se puede confiar en la carpeta?
#
# Cada archivo exportado lleva dos **sumas de control** (checksums): un hash de sí mismo y otro de su paquete. **Elegí un percance y adiviná qué tareas se repiten.**


# %% lang="en"
def run_again_after(mishap):
    folder, repo = copy_of(morning), lab.sample_repo().scratch()
    if mishap == "edit":
        repo.write("packages/fares/surcharges.py", "NIGHT_SURCHARGE_CENTS = 450\n")
    if mishap == "damage":
        for export in folder.glob("*/*hotels*"):
            export.write_bytes(export.read_bytes()[:100])
    if mishap == "loss":
        (folder / "manifest.json").unlink()
    return lab.show(survey(folder, repo))


mishaps = {"Code edited": "edit", "Exports cut off": "damage", "Manifest deleted": "loss"}
lab.chooser("Mishap", mishaps, run_again_after)


# %% lang="es"
def run_again_after(mishap):
    folder, repo = copy_of(morning), lab.sample_repo().scratch()
    if mishap == "edit":
        repo.write("packages/fares/surcharges.py", "NIGHT_SURCHARGE_CENTS = 450\n")
    if mishap == "damage":
        for export in folder.glob("*/*hotels*"):
            export.write_bytes(export.read_bytes()[:100])
    if mishap == "loss":
        (folder / "manifest.json").unlink()
    return lab.show(survey(folder, repo))


mishaps = {"Código editado": "edit", "Archivos cortados": "damage", "Sin manifiesto": "loss"}
lab.chooser("Percance", mishaps, run_again_after)

# %% [markdown] lang="en"
# An edit costs its task and the integration pass, and damage only its task. A lost manifest is rebuilt from the results.
#
# The price is a format to maintain, and a disk that outlives the machine. A one-minute run is simpler to start over. And a step that was cut short runs twice, which is harmless for reading code but not for sending a refund.
#
# ## Check yourself

# %% [markdown] lang="es"
# Una edición cuesta su tarea y la pasada de integración; un daño, solo su tarea. Un manifiesto perdido se reconstruye con los resultados.
#
# El precio es un formato que mantener y un disco que dure más que la máquina. Una corrida de un minuto es más simple repetirla. Además, el paso interrumpido se hace dos veces: para leer código da igual; para enviar un reembolso, no.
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
# **In Claude Code and the Agent SDK,** `resume` brings back a conversation, not a list of finished tasks. `ovillo explore` runs this survey on your own repo.
#
# **Simulated:** that two runs word a report alike. **The code** is [recovery.py](technique:recovery); `lab.techniques.recovery??` shows it.
#
# Next: [09 · Four traps](lesson:09)

# %% [markdown] lang="es"
# ## En resumen
#
# - Cada agente exporta su estado a medida que avanza y su resultado al terminar: de forma atómica y a un lugar que sobreviva al proceso.
# - Al volver a arrancar, el coordinador lee el manifiesto, reutiliza lo que está `done` y corre todo lo demás.
# - Una tarea interrumpida sigue con un prompt de reanudación, que dice qué falta y trae lo que se encontró.
#
# **En Claude Code y en el Agent SDK,** `resume` recupera una conversación, no una lista de tareas terminadas. `ovillo explore` hace este relevamiento en tu repo.
#
# **Es simulado:** que dos corridas redacten igual. **El código** es [recovery.py](technique:recovery); lo ves con `lab.techniques.recovery??`.
#
# Sigue: [09 · Cuatro trampas](lesson:09)

# %% [markdown] lang="en"
# ## Optional: an export that cannot be torn
#
# Opening a file to write it empties it first. Here is a real kill at that very moment:

# %% [markdown] lang="es"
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
# An **atomic** write leaves the old text or the new, whenever it is killed. Write `text`, in UTF-8, to a draft in the same folder, named after the file. Close the draft, then put it in the file's place with `Path.replace`.

# %% [markdown] lang="es"
# Una escritura **atómica** deja el texto viejo o el nuevo, la maten cuando la maten. Escribí `text`, en UTF-8, en un borrador de la misma carpeta, con un nombre derivado del archivo. Cerralo y ponelo en su lugar con `Path.replace`.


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

# %%
survey(torn.parent, export=lab.use(export_atomically))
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

# %% lang="en"
continued = lab.map_repo(copy_of(crashed), packages=[LOUNGES], resume_prompt=lab.use(resume_prompt))
afresh, onward = (run.trace.total_tokens(LOUNGES) for run in (started_over, continued))

rows = [("From its first file", afresh), ("From its exported state", onward)]
lab.bars("Tokens to finish `lounges`", rows, caption=made_by)

# %% lang="es"
continued = lab.map_repo(copy_of(crashed), packages=[LOUNGES], resume_prompt=lab.use(resume_prompt))
afresh, onward = (run.trace.total_tokens(LOUNGES) for run in (started_over, continued))

rows = [("Desde el primer archivo", afresh), ("Desde el estado exportado", onward)]
lab.bars("Tokens para terminar `lounges`", rows, caption=made_by)

# %% [markdown] lang="en"
# ## Optional: edit the manifest yourself
#
# Run this cell twice: the second time, everything is reused. Then right-click `my_work/survey/manifest.json` in the file browser, open it with the editor, change one `"done"` to `"pending"`, and save. Restart the kernel, and run the first code cell and this one again.

# %% [markdown] lang="es"
# ## Opcional: editá vos el manifiesto
#
# Ejecutá esta celda dos veces: la segunda se reutiliza todo. Después, en el explorador de archivos, hacé clic derecho en `mi_trabajo/relevamiento/manifest.json`, abrilo con el editor, cambiá un `"done"` por `"pending"` y guardá. Reiniciá el intérprete (kernel) y volvé a ejecutar la primera celda de código y esta.

# %% lang="en"
three = ["packages/fares", "packages/ledger", "packages/refunds"]
lab.show(lab.map_repo("my_work/survey", packages=three))

# %% lang="es"
three = ["packages/fares", "packages/ledger", "packages/refunds"]
lab.show(lab.map_repo("mi_trabajo/relevamiento", packages=three))

# %% [markdown] lang="en"
# ## The same in Claude Code
#
# These hooks save the report of each `explorer` ([lesson 04](lesson:04)), and tell the next session what is done. For `PYTHON`, write the path that `import sys; sys.executable` gives.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "PostToolUse": [{"matcher": "SubagentHandback", "hooks": [
#     {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/reports.py"]}
#   ]}],
#   "SubagentStop": [{"hooks": [
#     {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/reports.py"]}
#   ]}],
#   "SessionStart": [{"hooks": [
#     {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/reports.py"]}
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
#
#
# def export(report, file):
#     draft = file.with_suffix(".tmp")
#     draft.write_text(report, "utf-8")
#     draft.replace(file)
#
#
# if event["hook_event_name"] == "SessionStart":
#     if done := sorted(folder.glob("*.md"), key=os.path.getmtime):
#         sys.stdout.reconfigure(encoding="utf-8")
#         print(f"{len(done)} finished reports are in {folder}. Do not redo them. The latest:")
#         for file in done[-50:]:
#             print(file.name, file.read_text("utf-8").partition("\n")[0][:120])
# elif event.get("agent_type") == "explorer":
#     # In auto mode the report comes through a tool, and the last message is only a goodbye.
#     handed_back = folder / f"{event['agent_id']}.handback.md"
#     if event["hook_event_name"] == "PostToolUse":
#         export(event["tool_input"]["message"], handed_back)
#     elif event.get("last_assistant_message") and not handed_back.exists():
#         export(event["last_assistant_message"], folder / f"{event['agent_id']}.md")
# ```
#
# The folder is the manifest: keep it out of git, and empty it when the job is over. An interrupted subagent starts again.

# %% [markdown] lang="es"
# ## Lo mismo en Claude Code
#
# Estos hooks guardan el informe de cada `explorer` ([lección 04](lesson:04)) y le cuentan a la sesión siguiente qué está hecho. En vez de `PYTHON`, poné la ruta que da `import sys; sys.executable`.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "PostToolUse": [{"matcher": "SubagentHandback", "hooks": [
#     {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/reports.py"]}
#   ]}],
#   "SubagentStop": [{"hooks": [
#     {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/reports.py"]}
#   ]}],
#   "SessionStart": [{"hooks": [
#     {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/reports.py"]}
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
#
#
# def export(report, file):
#     draft = file.with_suffix(".tmp")
#     draft.write_text(report, "utf-8")
#     draft.replace(file)
#
#
# if event["hook_event_name"] == "SessionStart":
#     if done := sorted(folder.glob("*.md"), key=os.path.getmtime):
#         sys.stdout.reconfigure(encoding="utf-8")
#         print(f"Hay {len(done)} informes terminados en {folder}. No los repitas. Los últimos:")
#         for file in done[-50:]:
#             print(file.name, file.read_text("utf-8").partition("\n")[0][:120])
# elif event.get("agent_type") == "explorer":
#     # En modo auto el informe llega por una herramienta, y el último mensaje es solo un saludo.
#     handed_back = folder / f"{event['agent_id']}.handback.md"
#     if event["hook_event_name"] == "PostToolUse":
#         export(event["tool_input"]["message"], handed_back)
#     elif event.get("last_assistant_message") and not handed_back.exists():
#         export(event["last_assistant_message"], folder / f"{event['agent_id']}.md")
# ```
#
# La carpeta hace de manifiesto: no la subas a git, y vaciala al terminar. Un subagente interrumpido empieza de cero.
