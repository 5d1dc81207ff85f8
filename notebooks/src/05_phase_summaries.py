# %% [markdown] lang="en"
# # 05 · Phase summaries
#
# You need tests for four functions that have none. You split the job in two **phases**. In phase 1, an agent explores and finds the **test helpers**: the functions that the existing tests use to build a booking or a payment. In phase 2, four subagents write one test each.
#
# A subagent is an agent with a window of its own, which starts with nothing but its task. In about 20 minutes you will see what that does to phase 2, and write the few lines that carry phase 1 across.

# %% [markdown] lang="es"
# # 05 · Resúmenes de fase
#
# Necesitás pruebas para cuatro funciones que no tienen ninguna. Dividís el trabajo en dos **fases**. En la fase 1, un agente explora y encuentra los **auxiliares de las pruebas** (test helpers): las funciones con las que las pruebas existentes arman una reserva o un pago. En la fase 2, cuatro subagentes escriben una prueba cada uno.
#
# Un subagente es un agente con su propia ventana, que arranca sin más que su tarea. En unos 20 minutos vas a ver qué consecuencias tiene eso para la fase 2, y a escribir las pocas líneas que le hacen llegar la fase 1.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## Phase 1: explore
#
# The explorer is asked three things. This is the answer that phase 2 will need:

# %% [markdown] lang="es"
# ## Fase 1: explorar
#
# Le hacemos tres preguntas al explorador. Esta es la respuesta que va a necesitar la fase 2 (las descripciones son los docstrings del repo, que está en inglés):

# %% lang="en"
explorer = lab.new_agent()
survey = explorer.ask("Survey `packages/refunds`.")
helpers = explorer.ask("Find the test helpers.")
flow = explorer.ask("Trace `process_refund_request` through its dependencies.")

lab.show(helpers, by=explorer)

# %% lang="es"
explorer = lab.new_agent()
survey = explorer.ask("Relevá `packages/refunds`.")
helpers = explorer.ask("Buscá los auxiliares de las pruebas.")
flow = explorer.ask("Seguí `process_refund_request` a través de sus dependencias.")

lab.show(helpers, by=explorer)

# %% [markdown] lang="en"
# They are in the notifications package, in a file named for email previews. Nobody would guess that: the agent found them by reading what the existing tests import.

# %% [markdown] lang="es"
# Están en el paquete de notificaciones, en un archivo cuyo nombre habla de vistas previas. Nadie lo adivinaría: el agente los encontró leyendo qué importan las pruebas existentes.

# %% lang="en"
lab.predict(
    "Phase 1 has found the helpers. Now a subagent is told to write a test. What does it do?",
    ["It imports the helpers.", "It asks where they are.", "It searches, and may write its own."],
)

# %% lang="es"
lab.predict(
    "La fase 1 ya encontró los auxiliares. Ahora un subagente tiene que escribir una prueba. ¿Qué hace?",
    ["Importa los auxiliares.", "Pregunta dónde están.", "Busca, y tal vez escribe los suyos."],
)

# %% [markdown] lang="en"
# ## Phase 2: write the tests
#
# `lab.write_tests` gives each task to a new subagent, and really runs the test that comes back, on a throwaway copy of the repo. (Tests from a real model are not run until you ask, with `lab.show(cold.run())`.)
#
# The first column says what the subagents were told of phase 1. The others add up all four, so a helper that two tests use counts twice. **Open a test that fails.**

# %% [markdown] lang="es"
# ## Fase 2: escribir las pruebas
#
# `lab.write_tests` le da cada tarea a un subagente nuevo y ejecuta de verdad la prueba que vuelve, sobre una copia descartable del repo. (Las pruebas de un modelo real no se ejecutan hasta que lo pidas, con `lab.show(cold.run())`.)
#
# La primera columna dice qué se les contó de la fase 1. Las demás suman los cuatro subagentes, así que un auxiliar usado en dos pruebas cuenta dos veces. **Abrí una prueba que falle.**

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
# Each subagent listed the repo's files again, saw no helpers and wrote its own. For them there was no phase 1: it is in the explorer's conversation, which they never see.
#
# That isolation holds for any model. What a subagent does about it is simulated. Unasked, the simulator looks for helpers only under their usual names, such as `conftest` or `fixtures`, and when it writes its own it puts `None` in the harder fields, which is why tests fail. A real model may dig further, and its tests may pass. You would still pay for the digging, or be left with a second set of helpers to maintain.
#
# ## Two tempting fixes
#
# You could remind them that phase 1 happened. Or you could give them all of it: `lab.inject` puts a text at the start of each task, as the subagent's **initial context**.

# %% [markdown] lang="es"
# Cada subagente volvió a listar los archivos del repo, no vio auxiliares y escribió los suyos. Para ellos no hubo fase 1: quedó en la conversación del explorador, que nunca ven.
#
# Ese aislamiento vale para cualquier modelo. Lo que hace el subagente al respecto es simulado. Si no se lo piden, el simulador busca auxiliares solo con sus nombres habituales, como `conftest` o `fixtures`, y cuando escribe los suyos pone `None` en los campos difíciles: por eso fallan las pruebas. Un modelo real puede escarbar más, y sus pruebas pueden pasar. Igual pagarías esa búsqueda, o te quedaría un segundo juego de auxiliares para mantener.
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
# Both get the helpers used, and both cost more tokens than saying nothing. The reminder says that helpers exist but not where, so all four repeat the hunt. The transcript ends the repetition, but each subagent carries every search and read of phase 1 on every call. In a longer exploration it would also carry the ideas that were later abandoned, with nothing to mark them.
#
# Phase 2 needs what phase 1 concluded, not how it got there. Those conclusions are its **findings**: claims, each with a path and line.

# %% [markdown] lang="es"
# Con los dos se usan los auxiliares, pero se gastan más tokens que sin decir nada. El recordatorio dice que existen y no dónde están, así que los cuatro repiten la búsqueda. La transcripción evita la repetición, pero cada subagente carga, en cada llamada, con todas las búsquedas y lecturas de la fase 1. En una exploración más larga cargaría también con las ideas que después se descartaron, sin nada que las señale.
#
# La fase 2 necesita las conclusiones de la fase 1, no el camino. Esas conclusiones son sus **hallazgos**: afirmaciones, cada una con su ruta y su línea.

# %% lang="en"
findings = [f for answer in (survey, helpers, flow) for f in lab.Summary.parse(answer).findings]

sizes = {
    "the transcript": lab.count_tokens(transcript),
    f"its {len(findings)} findings": sum(finding.tokens for finding in findings),
}
source = lab.made_by(explorer.model.label, estimated=True)
lab.bars("Phase 1, in tokens", sizes.items(), caption=source)

# %% lang="es"
findings = [f for answer in (survey, helpers, flow) for f in lab.Summary.parse(answer).findings]

sizes = {
    "la transcripción": lab.count_tokens(transcript),
    f"sus {len(findings)} hallazgos": sum(finding.tokens for finding in findings),
}
source = lab.made_by(explorer.model.label, estimated=True)
lab.bars("La fase 1, en tokens", sizes.items(), caption=source)

# %% [markdown] lang="en"
# ## Your turn: write the summary
#
# Most of those findings are no use for writing tests. A **phase summary** is written for the phase that will read it. In your own words, and in 300 tokens or fewer, tell the four subagents what they need so that they neither search again nor write helpers of their own. The explorer's answer is at the top of this lesson.
#
# The check puts your text before the four tasks, and judges what the subagents do.

# %% [markdown] lang="es"
# ## Te toca: escribí el resumen
#
# La mayoría de esos hallazgos no sirve para escribir pruebas. Un **resumen de fase** (phase summary) se escribe pensando en la fase que lo va a leer. Con tus palabras, y en 300 tokens o menos, contales a los cuatro subagentes lo que necesitan para no buscar de nuevo ni escribir sus propios auxiliares. La respuesta del explorador está al principio de esta lección.
#
# La comprobación pone tu texto delante de las cuatro tareas y evalúa lo que hacen los subagentes.

# %% tags=["exercise:my_summary"]
my_summary = """
...
"""

# %%
lab.check(my_summary)

# %% [markdown] lang="en"
# Your summary now opens every task. This is the first of the four:

# %% [markdown] lang="es"
# Ahora tu resumen encabeza cada tarea. Esta es la primera de las cuatro:

# %%
summary = lab.use(my_summary)
informed = lab.inject(summary, tasks)

lab.show(informed[0].question)

# %% [markdown] lang="en"
# Now phase 2 again:

# %% [markdown] lang="es"
# Repitamos la fase 2:

# %% lang="en"
summarised = lab.write_tests(explorer, {"the summary": informed})
lab.show(cold, tempted, summarised)

# %% lang="es"
summarised = lab.write_tests(explorer, {"el resumen": informed})
lab.show(cold, tempted, summarised)

# %% [markdown] lang="en"
# The summary does what the transcript did, for a small part of the tokens. The calls that remain are new work: finding and reading the function to be tested. (These are bare tests, which check only the type of the result. The point is what they are built from.)
#
# We recorded a small real model on a simpler job, giving a value that phase 1 had found. With only the question, its subagent repeated the search every time. Here it has the summary:

# %% [markdown] lang="es"
# El resumen logra lo mismo que la transcripción, con una fracción de los tokens. Las llamadas que quedan son trabajo nuevo: encontrar y leer la función que hay que probar. (Son pruebas mínimas, que solo comprueban el tipo del resultado. Lo que importa acá es con qué están armadas.)
#
# Grabamos un modelo real chico en una tarea más simple: dar un valor que la fase 1 ya había encontrado. Solo con la pregunta, su subagente repitió la búsqueda todas las veces. Acá tiene el resumen:

# %%
lab.real_exchange("subagent_summary")

# %% [markdown] lang="en"
# No search, and the right value. But when the summary lacked that value, the same model made one up every time. One line between the summary and the task sent it back to the code in most trials ([lesson 11](lesson:11)). `lab.hand_over` is `lab.inject` with that line:

# %% [markdown] lang="es"
# Ninguna búsqueda, y el valor correcto. Pero cuando al resumen le faltaba ese valor, el mismo modelo lo inventó todas las veces. Una línea entre el resumen y la tarea lo mandó de vuelta al código en la mayoría de los ensayos ([lección 11](lesson:11)). `lab.hand_over` es `lab.inject` con esa línea:

# %%
lab.show(lab.hand_over(summary, tasks)[0].question)

# %% [markdown] lang="en"
# ## What it costs
#
# A summary is a bet on what the next phase will need, and every subagent pays for it on every call. Try each of these, and look at the helpers and at the tokens.

# %% [markdown] lang="es"
# ## Cuánto cuesta
#
# Un resumen es una apuesta sobre lo que va a necesitar la fase siguiente, y cada subagente lo paga en cada llamada. Probá cada uno de estos, y mirá los auxiliares y los tokens.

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
# A wrong or outdated line reaches all four subagents at once, and here none of them says so. A vague one sends the simulator back to the search. One exact name is a lead: the simulator opens its file and finds the others. Every finding works too, and you pay for those that nobody uses. So hand over only confirmed findings, with their citations, and spend the budget on what cannot be guessed: names, paths, signatures, decisions, and constraints such as "never call the real mailer".
#
# You need no summary if the same agent carries on with room to spare, or if the next task depends on nothing that was found.
#
# ## Optional: inject it
#
# Write `lab.inject` yourself. Return a new `lab.Task(id, question)` for every task. Each question opens with the context between `<context>` and `</context>`, so that the model can tell what is known from what is asked, and ends with the original `task.question`. With an empty context, leave the tasks as they are. If the context itself holds `</context>`, alter that so that it cannot end the block early.

# %% [markdown] lang="es"
# ## Opcional: inyectalo
#
# Escribí tu propio `lab.inject`. Devolvé un `lab.Task(id, question)` nuevo por cada tarea. Cada pregunta empieza con el contexto entre `<context>` y `</context>`, para que el modelo distinga lo que se sabe de lo que se pide, y termina con el `task.question` original. Si el contexto está vacío, dejá las tareas como están. Si el contexto contiene `</context>`, alteralo para que no cierre el bloque antes de tiempo.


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
# ## Check yourself

# %% [markdown] lang="es"
# ## Ponete a prueba

# %%
lab.quiz("05")

# %% [markdown] lang="en"
# ## What this rests on
#
# **True of any model:** a new subagent knows nothing of phase 1, and a transcript costs more to carry than a summary.
#
# **Simulated:** the size of the saving. Most of the tokens in the *nothing* row go on listing the whole repo (`lists_repo`). Unasked, the simulator does not dig for helpers (`hunts_for_helpers`), and it always follows a summary's lead (`follows_leads`). To see the lesson with a habit the other way, add `flip="lists_repo"` to `lab.start` and run it all again.

# %% [markdown] lang="es"
# ## En qué se apoya esto
#
# **Vale para cualquier modelo:** un subagente nuevo no sabe nada de la fase 1, y cargar una transcripción cuesta más que cargar un resumen.
#
# **Es simulado:** el tamaño del ahorro. Casi todos los tokens de la fila *nada* se van en listar el repo entero (`lists_repo`). Si no se lo piden, el simulador no escarba en busca de auxiliares (`hunts_for_helpers`), y siempre sigue la pista de un resumen (`follows_leads`). Para ver la lección con un hábito invertido, agregá `flip="lists_repo"` a `lab.start` y volvé a ejecutar todo.

# %% [markdown] lang="en"
# ## Recap
#
# - Phase 2 inherits nothing. If new subagents repeat work, they were not told what had been found.
# - Put a summary in each one's initial context: confirmed findings, with exact names and paths, chosen for that phase. Tell them to look up what it leaves out.
# - A reminder brings back the search, and the transcript brings along everything else.
#
# **In Claude Code and the Agent SDK,** the summary goes in the `prompt` of the `Agent` tool call, or in the `AgentDefinition`. What every task needs belongs in `CLAUDE.md`, which subagents get too when project settings are loaded, except the built-in `Explore` and `Plan`. A *fork* inherits the whole conversation, and so is like pasting the transcript.
#
# ## The same in Claude Code
#
# When a phase ends, ask: *Write what we confirmed to PHASE.md, with exact names and paths.* This hook then puts that file in the first request of every new subagent, whatever its brief says.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "SubagentStart": [{"hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/phase.py\""}
#   ]}]
# }}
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
#
# Rewrite or delete the file when the phase changes, or subagents will go on getting the old one.
#
# Next: [06 · The notes file](lesson:06)

# %% [markdown] lang="es"
# ## En resumen
#
# - La fase 2 no hereda nada. Si los subagentes nuevos repiten trabajo, es que nadie les dijo qué se había encontrado.
# - Poné un resumen en el contexto inicial de cada uno: hallazgos confirmados, con nombres y rutas exactos, elegidos para esa fase. Pediles que busquen lo que le falte.
# - Un recordatorio hace repetir la búsqueda, y la transcripción arrastra todo lo demás.
#
# **En Claude Code y en el Agent SDK,** el resumen va en el `prompt` de la llamada a la herramienta `Agent`, o en el `AgentDefinition`. Lo que necesitan todas las tareas va en `CLAUDE.md`, que los subagentes también reciben cuando se carga la configuración del proyecto, salvo `Explore` y `Plan`, que vienen incluidos. Un *fork* hereda toda la conversación, así que se parece a pegar la transcripción.
#
# ## Lo mismo en Claude Code
#
# Al terminar una fase, pedile: *Escribí en FASE.md lo que confirmamos, con nombres y rutas exactos.* Con este hook, ese archivo entra en el primer pedido de cada subagente nuevo, diga lo que diga su encargo.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "SubagentStart": [{"hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/phase.py\""}
#   ]}]
# }}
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
#
# Reescribí o borrá el archivo cuando cambie la fase; si no, los subagentes van a seguir recibiendo el viejo.
#
# Sigue: [06 · El archivo de notas](lesson:06)
