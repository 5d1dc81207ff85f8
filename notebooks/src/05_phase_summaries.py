# %% [markdown] lang="en"
# # 05 · Phase summaries
#
# You need tests for four functions that have none. You split the job in two **phases**. In phase 1, an agent explores and finds the **test helpers**: the functions that the existing tests use to build a booking or a payment. In phase 2, four subagents write one test each.
#
# A subagent starts with nothing but its task. In about 25 minutes you will see what that does to phase 2, and write the few lines that carry phase 1 across.

# %% [markdown] lang="es"
# # 05 · Resúmenes de fase
#
# Necesitás pruebas para cuatro funciones que no tienen ninguna. Dividís el trabajo en dos **fases**. En la fase 1, un agente explora y encuentra los **auxiliares de las pruebas** (test helpers): las funciones con las que las pruebas existentes arman una reserva o un pago. En la fase 2, cuatro subagentes escriben una prueba cada uno.
#
# Un subagente arranca sin más que su tarea. En unos 25 minutos vas a ver qué le hace eso a la fase 2, y a escribir las pocas líneas que le acercan la fase 1.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## Phase 1: explore

# %% [markdown] lang="es"
# ## Fase 1: explorar

# %% lang="en"
explorer = lab.new_agent()
survey = explorer.ask("Survey `packages/refunds`.")
helpers = explorer.ask("Find the test helpers.")
flow = explorer.ask("Trace `process_refund_request` through its dependencies.")
findings = [f for answer in (survey, helpers, flow) for f in lab.Summary.parse(answer).findings]

lab.show(helpers, by=explorer)

# %% lang="es"
explorer = lab.new_agent()
survey = explorer.ask("Relevá `packages/refunds`.")
helpers = explorer.ask("Buscá los auxiliares de las pruebas.")
flow = explorer.ask("Seguí `process_refund_request` a través de sus dependencias.")
findings = [f for answer in (survey, helpers, flow) for f in lab.Summary.parse(answer).findings]

lab.show(helpers, by=explorer)

# %% [markdown] lang="en"
# The helpers are in a file named for email previews. Nobody would guess that: the agent found them by reading what the tests import.

# %% [markdown] lang="es"
# Los auxiliares están en un archivo de vistas previas de correos. Nadie lo adivinaría: el agente los encontró leyendo qué importan las pruebas.

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "Phase 1 has found the helpers. Now a subagent is told to write a test. What does it do?",
    ["It imports the helpers.", "It asks where they are.", "It searches, and may write its own."],
)

# %% lang="es" jupyter={"source_hidden": true}
lab.predict(
    "La fase 1 ya encontró los auxiliares. Ahora un subagente tiene que escribir una prueba. ¿Qué hace?",
    ["Importa los auxiliares.", "Pregunta dónde están.", "Busca, y tal vez escribe los suyos."],
)

# %% [markdown] lang="en"
# ## Phase 2: write the tests
#
# `lab.write_tests` gives each task to a new subagent, and really runs the test that comes back. (A real model's are not run until you call `cold.run()`.) The first column says what the subagents were told. **Open a test that fails.**

# %% [markdown] lang="es"
# ## Fase 2: escribir las pruebas
#
# `lab.write_tests` le da cada tarea a un subagente nuevo y ejecuta de verdad la prueba que vuelve. (Las de un modelo real esperan a que llames a `cold.run()`.) La primera columna dice qué se les contó. **Abrí una prueba que falle.**

# %% lang="en"
untested = [
    "goodwill_credit_cents",
    "needs_manual_review",
    "itinerary_headline",
    "points_earned_on_leg",
]
tasks = [lab.Task(name, f"Write a test for `{name}`.") for name in untested]

cold = lab.write_tests(explorer, {"nothing": tasks})
lab.show(cold)

# %% lang="es"
untested = [
    "goodwill_credit_cents",
    "needs_manual_review",
    "itinerary_headline",
    "points_earned_on_leg",
]
tasks = [lab.Task(name, f"Escribí una prueba para `{name}`.") for name in untested]

cold = lab.write_tests(explorer, {"nada": tasks})
lab.show(cold)

# %% [markdown] lang="en"
# Each subagent listed the files again, saw no helpers and wrote its own. For them there was no phase 1.
#
# ## Two tempting fixes
#
# You could remind them that phase 1 happened. Or you could give them all of it: `lab.inject` puts a text at the start of each task, as the subagent's **initial context**.

# %% [markdown] lang="es"
# Cada subagente volvió a listar los archivos, no vio auxiliares y escribió los suyos. Para ellos no hubo fase 1.
#
# ## Dos arreglos tentadores
#
# Podrías recordarles que hubo una fase 1. O podrías dársela entera: `lab.inject` pone un texto al principio de cada tarea, como **contexto inicial** (initial context) del subagente.

# %% lang="en"
reminder = "Reuse the helpers that were found in phase 1."
blocks = [block for message in explorer.messages for block in message["content"]]
transcript = "\n".join(block.get("text") or block.get("content", "") for block in blocks)

tempting = {
    "a reminder": [lab.Task(task.id, f"{task.question} {reminder}") for task in tasks],
    "the transcript": lab.inject(transcript, tasks),
}
tempted = lab.write_tests(explorer, tempting)
lab.show(cold, tempted)

# %% lang="es"
reminder = "Reusá los auxiliares que se encontraron en la fase 1."
blocks = [block for message in explorer.messages for block in message["content"]]
transcript = "\n".join(block.get("text") or block.get("content", "") for block in blocks)

tempting = {
    "un recordatorio": [lab.Task(task.id, f"{task.question} {reminder}") for task in tasks],
    "la transcripción": lab.inject(transcript, tasks),
}
tempted = lab.write_tests(explorer, tempting)
lab.show(cold, tempted)

# %% [markdown] lang="en"
# Both work, and both cost more than saying nothing. The reminder does not say where, so all four repeat the hunt. The transcript makes each carry every search and read of phase 1, on every call. Phase 2 needs what phase 1 concluded, not how it got there.
#
# ## Your turn: write the summary
#
# A **phase summary** is written for the phase that will read it. In your own words, and in 300 tokens or fewer, tell the subagents what they need so that they neither search again nor write helpers of their own. The explorer's answer is at the top of this lesson.

# %% [markdown] lang="es"
# Los dos funcionan, y los dos cuestan más que no decir nada. El recordatorio no dice dónde, así que los cuatro repiten la búsqueda. Con la transcripción, cada uno carga todas las búsquedas y lecturas de la fase 1, en cada llamada. La fase 2 necesita las conclusiones, no el camino.
#
# ## Te toca: escribí el resumen
#
# Un **resumen de fase** (phase summary) se escribe para la fase que lo va a leer. Con tus palabras, y en 300 tokens o menos, contales a los subagentes lo que necesitan para no buscar de nuevo ni escribir sus propios auxiliares. La respuesta del explorador está al principio de esta lección.

# %% tags=["exercise:my_summary"]
my_summary = """
...
"""

# %%
lab.check(my_summary)

# %% lang="en"
summary = lab.use(my_summary)
informed = lab.inject(summary, tasks)

summarised = lab.write_tests(explorer, {"the summary": informed})
lab.show(cold, tempted, summarised)

# %% lang="es"
summary = lab.use(my_summary)
informed = lab.inject(summary, tasks)

summarised = lab.write_tests(explorer, {"el resumen": informed})
lab.show(cold, tempted, summarised)

# %% [markdown] lang="en"
# The summary does what the transcript did, for a small part of the tokens.
#
# ## Between two tasks of your own
#
# The same hand-over serves with no subagent. When you start a new task in a long session, the last one's files go on being sent. Here one agent carries on after phase 1, and another starts afresh. `lab.hand_over` gives it your summary, and tells it to look up what that leaves out.

# %% [markdown] lang="es"
# El resumen logra lo mismo que la transcripción, con una fracción de los tokens.
#
# ## Entre dos tareas tuyas
#
# El mismo traspaso sirve sin subagentes. Si empezás otra tarea en una sesión larga, los archivos de la anterior se siguen enviando. Acá un agente sigue después de la fase 1 y otro empieza de cero. `lab.hand_over` le da tu resumen y le pide buscar lo que ahí falte.

# %% lang="en"
long_session, fresh = lab.new_agent(), lab.new_agent()
long_session.messages += explorer.messages

long_session.ask(tasks[0].question)
fresh.ask(lab.hand_over(summary, tasks)[0].question)
lab.windows({"Carrying on": long_session, "A fresh start": fresh})

# %% lang="es"
long_session, fresh = lab.new_agent(), lab.new_agent()
long_session.messages += explorer.messages

long_session.ask(tasks[0].question)
fresh.ask(lab.hand_over(summary, tasks)[0].question)
lab.windows({"Seguir": long_session, "Empezar de cero": fresh})

# %% [markdown] lang="en"
# Do that when a task is over, and not in the middle of one: what you still need would have to be read again.
#
# ## What it costs
#
# A summary is a bet on what comes next. **Try each of these, and watch the helpers and the tokens.**

# %% [markdown] lang="es"
# Hacelo cuando una tarea terminó, no en el medio: habría que releer lo que todavía necesitás.
#
# ## Cuánto cuesta
#
# Un resumen es una apuesta sobre lo que viene. **Probá cada uno, y mirá los auxiliares y los tokens.**

# %% lang="en"
summaries = {
    "Wrong": "This repo has no test helpers.",
    "Vague": "We found some useful test helpers.",
    "One name": "For bookings there is `canned_booking`.",
    "Every finding": "\n".join(f"- {finding}" for finding in findings),
}


def phase_two(name):
    return lab.show(lab.write_tests(explorer, {name: lab.inject(summaries[name], tasks)}))


lab.chooser("Summary", list(summaries), phase_two)

# %% lang="es"
summaries = {
    "Erróneo": "Este repo no tiene auxiliares de pruebas.",
    "Vago": "Encontramos unos auxiliares de pruebas útiles.",
    "Un nombre": "Para las reservas está `canned_booking`.",
    "Todos los hallazgos": "\n".join(f"- {finding}" for finding in findings),
}


def phase_two(name):
    return lab.show(lab.write_tests(explorer, {name: lab.inject(summaries[name], tasks)}))


lab.chooser("Resumen", list(summaries), phase_two)

# %% [markdown] lang="en"
# A wrong line reaches all four subagents at once, and a vague one sends them back to the search. So hand over only confirmed findings, and spend the budget on what cannot be guessed: names, paths, decisions and constraints.
#
# ## Check yourself

# %% [markdown] lang="es"
# Una línea errónea les llega a los cuatro a la vez, y una vaga los manda a buscar de nuevo. Pasá solo hallazgos confirmados, y gastá el presupuesto en lo que no se adivina: nombres, rutas, decisiones y restricciones.
#
# ## Ponete a prueba

# %%
lab.quiz("05")

# %% [markdown] lang="en"
# ## Recap
#
# - Phase 2 inherits nothing. If new subagents repeat work, they were not told what had been found.
# - Put a summary in each one's initial context: confirmed findings, with exact names and paths.
# - Between two tasks of your own, hand over in the same way, and start afresh.
#
# **In Claude Code and the Agent SDK,** the summary goes in the `Agent` call's `prompt`, or in the `AgentDefinition`. Between tasks, ask for a summary, type `/clear` and paste it.
#
# **Simulated:** the size of the saving, and that tests fail without the helpers. **The code** is [phases.py](technique:phases); `lab.techniques.phases??` shows it.
#
# Next: [06 · The notes file](lesson:06)

# %% [markdown] lang="es"
# ## En resumen
#
# - La fase 2 no hereda nada. Si los subagentes nuevos repiten trabajo, nadie les dijo qué se había encontrado.
# - Poné un resumen en el contexto inicial de cada uno: hallazgos confirmados, con nombres y rutas exactos.
# - Entre dos tareas tuyas, hacé el mismo traspaso y empezá de cero.
#
# **En Claude Code y en el Agent SDK,** el resumen va en el `prompt` de la llamada a `Agent`, o en el `AgentDefinition`. Entre tareas, pedí un resumen, escribí `/clear` y pegalo.
#
# **Es simulado:** el tamaño del ahorro, y que las pruebas fallen sin los auxiliares. **El código** es [phases.py](technique:phases); lo ves con `lab.techniques.phases??`.
#
# Sigue: [06 · El archivo de notas](lesson:06)

# %% [markdown] lang="en"
# ## Optional: inject it
#
# Return a new `lab.Task(id, question)` for every task. Each question opens with the context between `<context>` and `</context>`, and ends with the original `task.question`. With an empty context, leave the tasks as they are. Alter any `</context>` in the context, so that it cannot end the block early.

# %% [markdown] lang="es"
# ## Opcional: inyectalo
#
# Devolvé un `lab.Task(id, question)` nuevo por tarea. Cada pregunta empieza con el contexto entre `<context>` y `</context>`, y termina con el `task.question` original. Si el contexto está vacío, dejá las tareas como están. Alterá todo `</context>` del contexto, para que no cierre el bloque antes de tiempo.


# %% lang="en" tags=["exercise:inject"]
def inject(context: str, tasks: list[lab.Task]) -> list[lab.Task]:
    """The same tasks, each opening with the context."""
    ...


# %% lang="es" tags=["exercise:inject"]
def inject(context: str, tasks: list[lab.Task]) -> list[lab.Task]:
    """Las mismas tareas, cada una con el contexto al principio."""
    ...


# %%
lab.check(inject)

# %% lang="en"
lab.show(lab.write_tests(explorer, {"the summary": lab.use(inject)(summary, tasks)}))

# %% lang="es"
lab.show(lab.write_tests(explorer, {"el resumen": lab.use(inject)(summary, tasks)}))

# %% [markdown] lang="en"
# ## The same in Claude Code
#
# When a phase ends, ask: *Write what we confirmed to PHASE.md, with exact names and paths.* This hook gives that file to every new subagent, until you delete it. For `PYTHON`, write the path that `import sys; sys.executable` gives.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {"SubagentStart": [{"hooks": [
#   {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/phase.py"]}
# ]}]}}
# ```
#
# `.claude/hooks/phase.py`
#
# ```python
# import json, os
# from pathlib import Path
#
# file = Path(os.environ["CLAUDE_PROJECT_DIR"], "PHASE.md")
# if file.exists():
#     summary = file.read_text("utf-8", "replace")
#     if len(summary) > 9_000:  # a hook's output is cut near 10,000 characters
#         summary = f"It is too long to include. Read {file} first."
#     output = {"hookEventName": "SubagentStart", "additionalContext": f"<summary>{summary}</summary>"}
#     print(json.dumps({"hookSpecificOutput": output}))
# ```

# %% [markdown] lang="es"
# ## Lo mismo en Claude Code
#
# Al terminar una fase, pedile: *Escribí en FASE.md lo que confirmamos, con nombres y rutas exactos.* Este hook le da ese archivo a cada subagente nuevo, hasta que lo borres. En vez de `PYTHON`, poné la ruta que da `import sys; sys.executable`.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {"SubagentStart": [{"hooks": [
#   {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/phase.py"]}
# ]}]}}
# ```
#
# `.claude/hooks/phase.py`
#
# ```python
# import json, os
# from pathlib import Path
#
# file = Path(os.environ["CLAUDE_PROJECT_DIR"], "FASE.md")
# if file.exists():
#     summary = file.read_text("utf-8", "replace")
#     if len(summary) > 9_000:  # la salida de un hook se corta cerca de los 10.000 caracteres
#         summary = f"Es demasiado largo para incluirlo. Antes que nada, leé {file}"
#     output = {"hookEventName": "SubagentStart", "additionalContext": f"<summary>{summary}</summary>"}
#     print(json.dumps({"hookSpecificOutput": output}))
# ```
