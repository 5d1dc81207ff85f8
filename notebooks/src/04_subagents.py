# %% [markdown] lang="en"
# # 04 · Subagents
#
# You are planning a change to refunds, and the plan lives in one conversation. It needs facts: which tests exist, what a refund goes through, what is in forty packages. Every file read to get them stays in the window, on top of the plan.
#
# A **subagent** is a second agent, with a window of its own, that gets one narrow question and hands back a short report. The agent that keeps the overview is the **coordinator**. In about 25 minutes you will send out forty subagents and find a fault that none of them can see.

# %% [markdown] lang="es"
# # 04 · Subagentes
#
# Estás planeando un cambio en los reembolsos, y el plan vive en una conversación. Le faltan datos: qué pruebas hay, por dónde pasa un reembolso, qué contienen cuarenta paquetes. Cada archivo que se lee para averiguarlo queda en la ventana, encima del plan.
#
# Un **subagente** (subagent) es otro agente, con su propia ventana, que recibe una pregunta acotada y devuelve un informe corto. El agente que conserva la visión de conjunto es el **coordinador**. En unos 25 minutos vas a lanzar cuarenta subagentes y encontrar una falla que ninguno de ellos puede ver.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "The coordinator has been talking with you, and now starts a subagent. What does the subagent know of that talk?",
    ["All of it.", "A summary of it.", "The last question and answer.", "Nothing."],
)

# %% lang="es" jupyter={"source_hidden": true}
lab.predict(
    "El coordinador venía hablando con vos y ahora lanza un subagente. ¿Qué sabe el subagente de esa charla?",
    ["Todo.", "Un resumen.", "La última pregunta y su respuesta.", "Nada."],
)

# %% [markdown] lang="en"
# ## Two narrow questions
#
# We talk to the coordinator, and then `fan_out` starts one subagent for each task, in parallel.

# %% [markdown] lang="es"
# ## Dos preguntas acotadas
#
# Hablamos con el coordinador, y después `fan_out` lanza un subagente por tarea, en paralelo.

# %% lang="en"
planner = lab.new_agent()
planner.ask("Where is `RefundRequest` defined?")

inventory = lab.Task("tests", "find all the test files")
refund = lab.Task("refund", "trace the dependencies of the refund flow")
tests, flow = lab.Subagents().fan_out(planner, [inventory, refund])

display(lab.show(tests, max_lines=4), lab.show(flow, max_lines=4))

# %% lang="es"
planner = lab.new_agent()
planner.ask("¿Dónde se define `RefundRequest`?")

inventory = lab.Task("pruebas", "encontrá todos los archivos de test")
refund = lab.Task("reembolso", "rastreá las dependencias del flujo de reembolsos")
tests, flow = lab.Subagents().fan_out(planner, [inventory, refund])

display(lab.show(tests, max_lines=4), lab.show(flow, max_lines=4))

# %% [markdown] lang="en"
# Under each report, compare how full that window got with what came back. The searches and the files are thrown away with it. And in the other direction? This is the second subagent's whole first request:

# %% [markdown] lang="es"
# Al pie de cada informe, compará cuánto se llenó esa ventana con lo que volvió. Las búsquedas y los archivos se descartan con ella. ¿Y en el otro sentido? Este es el primer pedido del segundo subagente, completo:

# %%
lab.show(flow.trace.requests()[0])

# %% [markdown] lang="en"
# Not a word about `RefundRequest`. This is **context isolation**: all that a subagent knows of your work is that one message, its **brief**. "The flow we discussed" would mean nothing to it.
#
# ## Forty packages
#
# Somewhere, two packages give one constant different values. First, a single agent **surveys** them all, listing what each defines, in a window large enough. (On a paid model, add `size="small"` to `lab.start`.)

# %% [markdown] lang="es"
# Ni una palabra sobre `RefundRequest`. Esto es el **aislamiento de contexto** (context isolation): lo único que un subagente sabe de tu trabajo es ese mensaje, su **encargo** (brief). «El flujo del que hablamos» no le diría nada.
#
# ## Cuarenta paquetes
#
# En algún lugar, dos paquetes le dan valores distintos a una constante. Primero, un solo agente los **releva** todos, listando qué define cada uno, con una ventana bien grande. (Con un modelo pago, agregá `size="small"` a `lab.start`.)

# %% lang="en"
packages = lab.packages_to_survey()
tasks = [lab.Task(name, f"Survey `packages/{name}`.") for name in packages]

alone = lab.new_agent(window=1_000_000)
for task in tasks:
    alone.ask(f"{task.question} Answer in at most 200 tokens.")

lone_verdict = alone.ask("Integrate the findings. Say where two of them disagree.")
lab.show(lone_verdict, by=alone)

# %% lang="es"
packages = lab.packages_to_survey()
tasks = [lab.Task(name, f"Relevá `packages/{name}`.") for name in packages]

alone = lab.new_agent(window=1_000_000)
for task in tasks:
    alone.ask(f"{task.question} Respondé en 200 tokens como máximo.")

lone_verdict = alone.ask("Integrá los hallazgos. Decí dónde no coinciden.")
lab.show(lone_verdict, by=alone)

# %% [markdown] lang="en"
# Both values were in its request, and the simulator overlooked one. Another model might find it, but none escapes the size of that request.
#
# Now one subagent for each package. None sees both values, so it takes an **integration pass**: the coordinator compares the reports. The **peak** is its largest request; the **total** adds up every agent's. The constant is in gold.

# %% [markdown] lang="es"
# Los dos valores estaban en su pedido, y el simulador pasó uno por alto. Otro modelo quizá lo encuentre, pero ninguno se salva del tamaño de ese pedido.
#
# Ahora, un subagente por paquete. Ninguno ve los dos valores, así que hace falta una **pasada de integración** (integration pass): el coordinador compara los informes. El **pico** es su pedido más grande; el **total** suma los de todos. La constante va en dorado.

# %% lang="en"
CONSTANT = "LATE_CANCEL_CUTOFF_HOURS"

coordinator = lab.new_agent()
reports = lab.Subagents(max_tokens=200).fan_out(coordinator, tasks)
first_verdict = lab.integrate(coordinator, reports)

lab.windows({"One agent": alone, "A coordinator and its subagents": coordinator}, about=CONSTANT)

# %% lang="es"
CONSTANT = "LATE_CANCEL_CUTOFF_HOURS"

coordinator = lab.new_agent()
reports = lab.Subagents(max_tokens=200).fan_out(coordinator, tasks)
first_verdict = lab.integrate(coordinator, reports)

lab.windows(
    {"Un solo agente": alone, "Un coordinador y sus subagentes": coordinator}, about=CONSTANT
)

# %% [markdown] lang="en"
# The coordinator holds only the reports, which are summaries (pink), and has room for your plan. And its verdict?

# %% [markdown] lang="es"
# El coordinador solo tiene los informes, que son resúmenes (en rosa), y le queda lugar para tu plan. ¿Y su veredicto?

# %%
lab.show(first_verdict, by=coordinator)

# %% [markdown] lang="en"
# Confident, and wrong. `fares` and `refunds` each saw the constant, yet only one value reached the coordinator. A short report leaves things out, and nobody told the subagents what mattered.
#
# ## Your turn: write the brief
#
# Write the one message that each subagent will get, in your own words, with `{package}` where its folder goes. Suppose that you do not know which constant it is. Say:
#
# - what you need from that folder, in order to find the disagreement;
# - how you will be able to check each finding;
# - how long the answer may be. The coordinator lets in 200 tokens of each report.

# %% [markdown] lang="es"
# Muy seguro, y equivocado. `fares` y `refunds` vieron la constante, pero al coordinador le llegó un solo valor. Un informe corto deja cosas afuera, y nadie les dijo a los subagentes qué importaba.
#
# ## Te toca: escribí el encargo
#
# Escribí, con tus palabras, el único mensaje que va a recibir cada subagente, con `{package}` donde va su carpeta. Hacé de cuenta que no sabés cuál es la constante. Decile:
#
# - qué necesitás de esa carpeta para encontrar el desacuerdo;
# - cómo vas a poder comprobar cada hallazgo;
# - cuánto puede ocupar la respuesta. El coordinador deja entrar 200 tokens de cada informe.

# %% tags=["exercise:my_brief"]
my_brief = """
...
"""

# %%
lab.check(my_brief)

# %% lang="en"
brief = lab.use(my_brief)
team = lab.Subagents(max_tokens=200, write_brief=lambda question, size: question)
briefs = [lab.Task(name, brief.replace("{package}", f"packages/{name}")) for name in packages]

briefed = lab.new_agent()
briefed_verdict = lab.integrate(briefed, team.fan_out(briefed, briefs))
display(
    lab.windows({"With the new brief": briefed}, about=CONSTANT),
    lab.show(briefed_verdict, by=briefed),
)

# %% lang="es"
brief = lab.use(my_brief)
team = lab.Subagents(max_tokens=200, write_brief=lambda question, size: question)
briefs = [lab.Task(name, brief.replace("{package}", f"packages/{name}")) for name in packages]

briefed = lab.new_agent()
briefed_verdict = lab.integrate(briefed, team.fan_out(briefed, briefs))
display(
    lab.windows({"Con el encargo nuevo": briefed}, about=CONSTANT),
    lab.show(briefed_verdict, by=briefed),
)

# %% [markdown] lang="en"
# Your brief runs even if it fails the check. With a good one, both diamonds reach the coordinator, and it finds what no single report holds. How short can a report be? **Raise the budget until the pair is found, and then beyond.**

# %% [markdown] lang="es"
# Tu encargo corre aunque no pase la comprobación. Con uno bueno, los dos rombos llegan al coordinador, que encuentra lo que no está en ningún informe. ¿Qué tan corto puede ser un informe? **Subí el presupuesto hasta que aparezca el par, y después más.**

# %% lang="en"
narrow = [lab.Task(name, f"List the constants in packages/{name}.") for name in packages]


def outcome(max_tokens):
    coordinator = lab.new_agent()
    reports = lab.Subagents(max_tokens=max_tokens).fan_out(coordinator, narrow)
    verdict = lab.integrate(coordinator, reports)
    return lab.side_by_side({"Window": lab.show(coordinator), "Verdict": lab.show(verdict)})


lab.chooser("Tokens for each report", [50, 100, 150, 200, 300, 500, 700], outcome, start=100)

# %% lang="es"
narrow = [lab.Task(name, f"Listá las constantes de packages/{name}.") for name in packages]


def outcome(max_tokens):
    coordinator = lab.new_agent()
    reports = lab.Subagents(max_tokens=max_tokens).fan_out(coordinator, narrow)
    verdict = lab.integrate(coordinator, reports)
    return lab.side_by_side({"Ventana": lab.show(coordinator), "Veredicto": lab.show(verdict)})


lab.chooser("Tokens por informe", [50, 100, 150, 200, 300, 500, 700], outcome, start=100)

# %% [markdown] lang="en"
# **Isolation lowers the peak; the total can go either way.** A real subagent pays for its own instructions and tools, and caching makes one long history cheap. Delegate when the reading is large and the answer small. Do not, for a call or two, or for code that you are about to edit.
#
# ## Check yourself

# %% [markdown] lang="es"
# **El aislamiento baja el pico; el total puede subir o bajar.** Un subagente real paga sus propias instrucciones y herramientas, y la caché abarata un historial largo. Delegá si hay mucho para leer y la respuesta es corta. No lo hagas por una o dos llamadas, ni con código que vas a editar.
#
# ## Ponete a prueba

# %%
lab.quiz("04")

# %% [markdown] lang="en"
# ## Recap
#
# - A subagent reads in its own window and knows only its brief: the question, what is wanted, the form and the size.
# - Only a short, cited report comes back. That lowers the coordinator's peak, and not always the total.
# - What lies between two packages is in neither report. Ask for the facts, and compare them in an integration pass.
#
# **In Claude Code,** the model delegates with the `Agent` tool. **In the Agent SDK,** a subagent is an `AgentDefinition`. A *fork* is not isolated: it inherits the conversation.
#
# **Simulated:** that a report holds what was asked. A real model may invent one, so check it. **The code** is [subagents.py](technique:subagents); `lab.techniques.subagents??` shows it.
#
# Next: [05 · Phase summaries](lesson:05). On the 90-minute route: [06 · The notes file](lesson:06)

# %% [markdown] lang="es"
# ## En resumen
#
# - Un subagente lee en su propia ventana y solo conoce su encargo: la pregunta, qué se busca, la forma y la extensión.
# - Lo único que vuelve es un informe corto y con citas. Eso baja el pico del coordinador, pero no siempre el total.
# - Lo que pasa entre dos paquetes no está en ninguno de los dos informes. Pedí los datos y comparalos en una pasada de integración.
#
# **En Claude Code,** el modelo delega con la herramienta `Agent`. **En el Agent SDK,** un subagente es un `AgentDefinition`. Un *fork* no está aislado: hereda la conversación.
#
# **Es simulado:** que el informe traiga lo pedido. Un modelo real puede inventarlo: comprobalo. **El código** es [subagents.py](technique:subagents); lo ves con `lab.techniques.subagents??`.
#
# Sigue: [05 · Resúmenes de fase](lesson:05). En el recorrido de 90 minutos: [06 · El archivo de notas](lesson:06)

# %% [markdown] lang="en"
# ## Optional: the bill
#
# The Agent SDK's own instructions and tools add roughly 4,000 tokens to each request: the last column. These totals ignore caching ([lesson 07](lesson:07)).

# %% [markdown] lang="es"
# ## Opcional: la cuenta
#
# Las instrucciones y herramientas del Agent SDK suman unos 4.000 tokens por pedido: es la última columna. Estos totales no cuentan la caché ([lección 07](lesson:07)).

# %% lang="en"
direct, delegated = lab.new_agent(), lab.new_agent(parts=[lab.Subagents()])
for agent in (direct, delegated):
    agent.ask("What is the value of `FARE_HOLD_MINUTES`?")

runs = {
    "The survey, one agent": alone.trace,
    "The survey, subagents": briefed.trace,
    "One look-up, one agent": direct.trace,
    "One look-up, a subagent": delegated.trace,
}
rows = [
    [name, run.peak_tokens(), run.total_tokens(), run.total_tokens() + 4_000 * len(run.requests())]
    for name, run in runs.items()
]
headers = ["Job", "Peak tokens", "Total tokens", "Total with the overhead"]
lab.table(headers, rows, lab.made_by(alone.model.label, alone.model.estimated))

# %% lang="es"
direct, delegated = lab.new_agent(), lab.new_agent(parts=[lab.Subagents()])
for agent in (direct, delegated):
    agent.ask("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")

runs = {
    "El relevamiento, un agente": alone.trace,
    "El relevamiento, subagentes": briefed.trace,
    "Una consulta, un agente": direct.trace,
    "Una consulta, un subagente": delegated.trace,
}
rows = [
    [name, run.peak_tokens(), run.total_tokens(), run.total_tokens() + 4_000 * len(run.requests())]
    for name, run in runs.items()
]
headers = ["Trabajo", "Pico de tokens", "Total de tokens", "Total con el costo fijo"]
lab.table(headers, rows, lab.made_by(alone.model.label, alone.model.estimated))

# %% [markdown] lang="en"
# ## Optional: check what comes back
#
# A brief asks; it does not enforce. Turn a subagent's reply into a summary that is safe to let in:
#
# 1. `lab.Summary.parse(reply)` gives its `findings`, `open_questions` and `left_out` (a count).
# 2. Keep a finding only if its `citation.path` is in `repo.files()`, and its `citation.symbol` (the name that it is about), if it has one, is on lines `citation.start` to `citation.end` of `repo.lines(path)`. Lines count from 1, and both ends are included.
# 3. Build a `lab.Summary(findings, open_questions, left_out)`. Its `.within(max_tokens)` cuts it to size.

# %% [markdown] lang="es"
# ## Opcional: controlá lo que vuelve
#
# Un encargo pide, pero no obliga. Convertí la respuesta de un subagente en un resumen que el coordinador pueda recibir sin riesgo:
#
# 1. `lab.Summary.parse(reply)` te da sus `findings`, sus `open_questions` y `left_out` (cuántos quedaron afuera).
# 2. Conservá un hallazgo solo si su `citation.path` está en `repo.files()` y su `citation.symbol` (el nombre del que habla), si lo tiene, aparece entre las líneas `citation.start` y `citation.end` de `repo.lines(path)`. Las líneas se cuentan desde 1, con los dos extremos incluidos.
# 3. Armá un `lab.Summary(findings, open_questions, left_out)`. Su método `.within(max_tokens)` lo recorta.


# %% lang="en" tags=["exercise:accept_report"]
def accept_report(repo: lab.Repo, reply: str, max_tokens: int) -> lab.Summary:
    """Only what the code bears out, and only as much as fits."""
    ...


# %% lang="es" tags=["exercise:accept_report"]
def accept_report(repo: lab.Repo, reply: str, max_tokens: int) -> lab.Summary:
    """Solo lo que el código respalda, y solo lo que entra."""
    ...


# %%
lab.check(accept_report)

# %% [markdown] lang="en"
# This subagent is never told the size, so only your function holds it to the budget:

# %% [markdown] lang="es"
# A este subagente nadie le dice la extensión, así que solo tu función lo mantiene dentro del presupuesto:

# %%
careless = lab.Subagents(
    max_tokens=150, write_brief=lambda question, size: question, accept=lab.use(accept_report)
)
[report] = careless.fan_out(lab.new_agent(), [tasks[packages.index("refunds")]])
lab.show(report)

# %% [markdown] lang="en"
# ## Optional: merge the reports
#
# Forty reports may not fit, and then the end of the list is cut. Return one `lab.Summary(findings, open_questions, left_out)` in which they take turns: the first finding of each summary, then the second of each, and so on. Drop exact repeats, but keep two findings that disagree. Keep each open question once, in order, and add up the `left_out`.

# %% [markdown] lang="es"
# ## Opcional: uní los informes
#
# Puede que cuarenta informes no entren, y entonces se corta el final de la lista. Devolvé un solo `lab.Summary(findings, open_questions, left_out)` en el que se turnen: el primer hallazgo de cada resumen, después el segundo de cada uno, y así. Quitá los repetidos exactos, pero conservá dos hallazgos que no coinciden. Dejá cada pregunta abierta una sola vez, en orden, y sumá los `left_out`.


# %% lang="en" tags=["exercise:merge_summaries"]
def merge_summaries(summaries: list[lab.Summary]) -> lab.Summary:
    """One summary, in which a cut falls on every package alike."""
    ...


# %% lang="es" tags=["exercise:merge_summaries"]
def merge_summaries(summaries: list[lab.Summary]) -> lab.Summary:
    """Un solo resumen, en el que un recorte afecta a todos los paquetes por igual."""
    ...


# %%
lab.check(merge_summaries)

# %% [markdown] lang="en"
# Here the reports are long and the coordinator's window is half the usual size. Watch how many folders each verdict covers.

# %% [markdown] lang="es"
# Acá los informes son largos y la ventana del coordinador mide la mitad de lo habitual. Fijate cuántas carpetas abarca cada veredicto.


# %% lang="en"
def end_to_end(summaries):
    return lab.Summary(tuple(finding for summary in summaries for finding in summary.findings))


def verdict_with(merge):
    cramped = lab.new_agent(window=16_000)
    return lab.show(lab.integrate(cramped, long_reports, merge), by=cramped)


wordy = [lab.Task(task.id, f"{task.question} Constants first.") for task in tasks]
long_reports = lab.Subagents().fan_out(lab.new_agent(), wordy)

merges = {"End to end": end_to_end, "Taking turns": lab.use(merge_summaries)}
lab.side_by_side({name: verdict_with(merge) for name, merge in merges.items()})


# %% lang="es"
def end_to_end(summaries):
    return lab.Summary(tuple(finding for summary in summaries for finding in summary.findings))


def verdict_with(merge):
    cramped = lab.new_agent(window=16_000)
    return lab.show(lab.integrate(cramped, long_reports, merge), by=cramped)


wordy = [lab.Task(task.id, f"{task.question} Primero las constantes.") for task in tasks]
long_reports = lab.Subagents().fan_out(lab.new_agent(), wordy)

merges = {"Uno tras otro": end_to_end, "Por turnos": lab.use(merge_summaries)}
lab.side_by_side({name: verdict_with(merge) for name, merge in merges.items()})

# %% [markdown] lang="en"
# End to end, the cut takes whole packages. Taking turns, it takes each report's tail.
#
# ## The same in Claude Code
#
# `.claude/agents/explorer.md`
#
# ```markdown
# ---
# name: explorer
# description: Answers one narrow question about one package, with cited findings.
# tools: Read, Grep, Glob
# ---
# Search with Grep, with `output_mode: "content"` and `head_limit: 20`. Then read only those ranges.
# Open your report with the question. In at most 300 words, list each finding with its (path:line),
# and then what you could not confirm.
# ```
#
# Then ask: *Have one explorer survey each of these packages, and compare their reports.* Only the `tools` line is enforced.

# %% [markdown] lang="es"
# Uno tras otro, el recorte se lleva paquetes enteros. Por turnos, el final de cada informe.
#
# ## Lo mismo en Claude Code
#
# `.claude/agents/explorer.md`
#
# ```markdown
# ---
# name: explorer
# description: Responde una pregunta acotada sobre un paquete, con hallazgos citados.
# tools: Read, Grep, Glob
# ---
# Buscá con Grep, con `output_mode: "content"` y `head_limit: 20`. Después leé solo esos rangos.
# Empezá tu informe con la pregunta. En 300 palabras como máximo, listá cada hallazgo con su
# (ruta:línea), y después lo que no pudiste confirmar.
# ```
#
# Después pedile: *Mandá un explorer a relevar cada uno de estos paquetes y compará sus informes.* Solo la línea `tools` se hace cumplir.
