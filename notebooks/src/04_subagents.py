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

# %% lang="en"
lab.predict(
    "The coordinator has been talking with you, and now starts a subagent. What does the subagent know of that talk?",
    ["All of it.", "A summary of it.", "The last question and answer.", "Nothing."],
)

# %% lang="es"
lab.predict(
    "El coordinador venía hablando con vos y ahora lanza un subagente. ¿Qué sabe el subagente de esa charla?",
    ["Todo.", "Un resumen.", "La última pregunta y su respuesta.", "Nada."],
)

# %% [markdown] lang="en"
# ## Two narrow questions
#
# We ask the coordinator something, so that it has a conversation. Then `fan_out` starts one subagent for each task, in parallel: one finds the test files, and the other follows a refund from package to package. Here are their reports. Under each, the simulator says how it read its task.

# %% [markdown] lang="es"
# ## Dos preguntas acotadas
#
# Le preguntamos algo al coordinador, para que tenga una conversación. Después `fan_out` lanza un subagente por tarea, en paralelo: uno busca los archivos de test y el otro sigue un reembolso de paquete en paquete. Estos son sus informes. Debajo de cada uno, el simulador dice cómo leyó su tarea.

# %% lang="en"
planner = lab.new_agent()
planner.ask("Where is `RefundRequest` defined?")

inventory = lab.Task("tests", "find all the test files")
refund = lab.Task("refund", "trace the dependencies of the refund flow")
tests, flow = lab.Subagents().fan_out(planner, [inventory, refund])

lab.show(tests)

# %% lang="es"
planner = lab.new_agent()
planner.ask("¿Dónde se define `RefundRequest`?")

inventory = lab.Task("pruebas", "encontrá todos los archivos de test")
refund = lab.Task("reembolso", "rastreá las dependencias del flujo de reembolsos")
tests, flow = lab.Subagents().fan_out(planner, [inventory, refund])

lab.show(tests)

# %%
lab.show(flow)

# %% [markdown] lang="en"
# The first list did not fit in a report, so it gives counts and says how to get the rest. Under the second report, compare how full the window got with what was handed back. The searches and the files stay in its window, which is then thrown away. Each line that does come back has a path and line, so it can be checked without reading everything again.
#
# What about the other direction? This is that subagent's whole first request. It has a **system prompt** (the standing instructions, the same on every call), the tools and one message:

# %% [markdown] lang="es"
# La primera lista no entraba en un informe, así que da cantidades y dice cómo pedir el resto. Al pie del segundo informe, compará cuánto se llenó la ventana con lo que devolvió. Las búsquedas y los archivos quedan en su ventana, que después se descarta. Cada renglón que sí vuelve trae ruta y línea, así que se puede comprobar sin leer todo otra vez.
#
# ¿Y en el otro sentido? Este es el primer pedido de ese subagente, completo. Lleva el **prompt de sistema** (las instrucciones fijas, iguales en cada llamada), las herramientas y un mensaje:

# %%
lab.show(flow.trace.requests()[0])

# %% [markdown] lang="en"
# Not a word about `RefundRequest`. This is **context isolation**: all that a subagent knows of your work is that one message, its **brief**. "The flow we discussed" would mean nothing to it.
#
# ## Forty packages
#
# Somewhere in this repo, two packages give the same constant different values. To **survey** a package is to list what it defines. We survey them all in two ways, with the same tools and the same limit on each answer. First, one agent does it all, in a window large enough to hold it. (On a paid model this is the most expensive cell of the lesson. With `size="small"` in `lab.start`, only a few packages are surveyed.)

# %% [markdown] lang="es"
# Ni una palabra sobre `RefundRequest`. Esto es el **aislamiento de contexto** (context isolation): lo único que un subagente sabe de tu trabajo es ese mensaje, su **encargo** (brief). «El flujo del que hablamos» no le diría nada.
#
# ## Cuarenta paquetes
#
# En algún lugar de este repo, dos paquetes le dan valores distintos a una misma constante. **Relevar** un paquete es listar lo que define. Vamos a relevarlos todos de dos maneras, con las mismas herramientas y el mismo límite por respuesta. Primero, un solo agente hace todo, con una ventana lo bastante grande. (Con un modelo pago, es la celda más cara de la lección. Con `size="small"` en `lab.start` se relevan solo unos pocos paquetes.)

# %% lang="en"
packages = lab.packages_to_survey()
tasks = [lab.Task(name, f"Survey `packages/{name}`.") for name in packages]

alone = lab.new_agent(window=1_000_000)
for task in tasks:
    alone.ask(f"{task.question} Answer in at most 200 tokens.")

verdict = alone.ask("Integrate the findings. Say where two of them disagree.")
lab.show(verdict, by=alone)

# %% lang="es"
packages = lab.packages_to_survey()
tasks = [lab.Task(name, f"Relevá `packages/{name}`.") for name in packages]

alone = lab.new_agent(window=1_000_000)
for task in tasks:
    alone.ask(f"{task.question} Respondé en 200 tokens como máximo.")

verdict = alone.ask("Integrá los hallazgos. Decí dónde dos de ellos no coinciden.")
lab.show(verdict, by=alone)

# %% [markdown] lang="en"
# It missed it. Both values were in its request, and the simulator overlooked one, as in [lesson 01](lesson:01). That is a matter of chance: with another `seed=` in `lab.new_agent`, or with a real model, it may well be found. What no model escapes is the size of that request.
#
# Now one subagent for each package. Each sees one side of the disagreement at most, so each will report nothing amiss. It takes an **integration pass**: `lab.integrate` puts all the reports before the coordinator and asks it to compare them.
#
# In the picture, each block of rows is one agent's window, and the constant is marked in gold. The **peak** is the main agent's largest request. The **total** adds up every request of every agent.

# %% [markdown] lang="es"
# No lo vio. Los dos valores estaban en su pedido y el simulador pasó uno por alto, como en la [lección 01](lesson:01). Eso es cuestión de azar: con otra semilla (`seed=` en `lab.new_agent`), o con un modelo real, bien puede encontrarlo. De lo que no se salva ningún modelo es del tamaño de ese pedido.
#
# Ahora, un subagente por paquete. Cada uno ve, como mucho, un lado del desacuerdo, así que ninguno va a notar nada raro. Hace falta una **pasada de integración** (integration pass): `lab.integrate` le pone todos los informes delante al coordinador y le pide que los compare.
#
# En el dibujo, cada bloque de filas es la ventana de un agente, y la constante va en dorado. El **pico** es el pedido más grande del agente principal. El **total** suma todos los pedidos de todos los agentes.

# %% lang="en"
CONSTANT = "LATE_CANCEL_CUTOFF_HOURS"

coordinator = lab.new_agent()
reports = lab.Subagents(max_tokens=200).fan_out(coordinator, tasks)
verdict = lab.integrate(coordinator, reports)

lab.windows({"One agent": alone, "A coordinator and its subagents": coordinator}, about=CONSTANT)

# %% lang="es"
CONSTANT = "LATE_CANCEL_CUTOFF_HOURS"

coordinator = lab.new_agent()
reports = lab.Subagents(max_tokens=200).fan_out(coordinator, tasks)
verdict = lab.integrate(coordinator, reports)

lab.windows(
    {"Un solo agente": alone, "Un coordinador y sus subagentes": coordinator}, about=CONSTANT
)

# %% [markdown] lang="en"
# The reading is the same in both; what changes is who holds it. The coordinator holds only reports (pink), and most of its window is free for your plan. And its verdict?

# %% [markdown] lang="es"
# La lectura es la misma en los dos casos; lo que cambia es quién la carga. El coordinador solo tiene informes (en rosa), y casi toda su ventana queda libre para tu plan. ¿Y su veredicto?

# %%
lab.show(verdict, by=coordinator)

# %% [markdown] lang="en"
# Confident, and wrong. Look for the gold: `fares` and `refunds` each saw the constant, yet only one of the two values reached the coordinator. A short report has to leave things out, and nobody told the subagents what mattered. Left to choose, the simulator lists classes first.
#
# ## Your turn: write the brief
#
# Write the one message that each of the forty subagents will get, in your own words. Put `{package}` where its folder goes. Whoever reads it has seen nothing else, so say:
#
# - what you need from that folder, in order to find the disagreement;
# - how you will be able to check each finding;
# - how long the answer may be. The coordinator lets in 200 tokens of each report.
#
# The check sends your brief to three subagents, and judges what comes back.

# %% [markdown] lang="es"
# Muy seguro, y equivocado. Buscá el dorado: `fares` y `refunds` vieron la constante, pero al coordinador le llegó uno solo de los dos valores. Un informe corto tiene que dejar cosas afuera, y nadie les dijo a los subagentes qué importaba. Si lo dejan elegir, el simulador empieza por las clases.
#
# ## Te toca: escribí el encargo
#
# Escribí, con tus palabras, el único mensaje que va a recibir cada uno de los cuarenta subagentes. Poné `{package}` donde va su carpeta. Quien lo lee no vio nada más, así que decile:
#
# - qué necesitás de esa carpeta para encontrar el desacuerdo;
# - cómo vas a poder comprobar cada hallazgo;
# - cuánto puede ocupar la respuesta. El coordinador deja entrar 200 tokens de cada informe.
#
# La comprobación les manda tu encargo a tres subagentes y evalúa lo que vuelve.

# %% tags=["exercise:my_brief"]
my_brief = """
...
"""

# %%
lab.check(my_brief)

# %% [markdown] lang="en"
# The same forty tasks and the same budget, with your brief:

# %% [markdown] lang="es"
# Las mismas cuarenta tareas y el mismo presupuesto, con tu encargo:

# %% lang="en"
brief = lab.use(my_brief)
team = lab.Subagents(max_tokens=200, write_brief=lambda question, size: question)
briefs = [lab.Task(name, brief.replace("{package}", f"packages/{name}")) for name in packages]

briefed = lab.new_agent()
verdict = lab.integrate(briefed, team.fan_out(briefed, briefs))
lab.windows({"With the new brief": briefed}, about=CONSTANT)

# %% lang="es"
brief = lab.use(my_brief)
team = lab.Subagents(max_tokens=200, write_brief=lambda question, size: question)
briefs = [lab.Task(name, brief.replace("{package}", f"packages/{name}")) for name in packages]

briefed = lab.new_agent()
verdict = lab.integrate(briefed, team.fan_out(briefed, briefs))
lab.windows({"Con el encargo nuevo": briefed}, about=CONSTANT)

# %%
lab.show(verdict, by=briefed)

# %% [markdown] lang="en"
# Both halves reached the coordinator, and it found what no single report holds. Before you act on it, read the two cited lines: two short reads, not two packages.
#
# How short can a report be? Raise the budget until the pair is found, and then see what a generous one does to the coordinator's window.

# %% [markdown] lang="es"
# Las dos mitades llegaron al coordinador, que encontró lo que no está en ningún informe por separado. Antes de actuar, leé las dos líneas citadas: son dos lecturas cortas, no dos paquetes.
#
# ¿Qué tan corto puede ser un informe? Subí el presupuesto hasta que aparezca el par, y después mirá qué le hace uno generoso a la ventana del coordinador.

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
# ## What it costs
#
# The peak says how much room is left, and the total is the bill. They need not move together.
#
# Our requests carry a very short system prompt and three small tools. The Agent SDK's own come to roughly 4,000 tokens a request, so the last column adds that **overhead**. The last two rows are a tiny job: looking up one constant.

# %% [markdown] lang="es"
# ## Cuánto cuesta
#
# El pico dice cuánto lugar queda, y el total es la cuenta. No tienen por qué moverse juntos.
#
# Nuestros pedidos llevan un prompt de sistema muy corto y tres herramientas chicas. Los del Agent SDK rondan los 4.000 tokens por pedido, y la última columna suma ese **costo fijo**. Las últimas dos filas son un trabajo mínimo: consultar una constante.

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
# On the survey, subagents lower both the peak and the total, because the lone agent sends its whole history again on every call. Do not count on that. The overhead multiplies the subagents' total several times and barely moves the other. And these totals ignore **prompt caching**, with which the API charges far less for a history that it has just been sent.
#
# On the look-up, delegating frees next to no room and adds to the bill. **Isolation lowers the peak; the total can go either way.** Delegate when the reading is large and the answer is small. Do not delegate when the job takes a call or two, or when you need the code itself in front of you, to edit it.
#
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
# End to end, the cut takes whole packages, and one of the two values with them. Taking turns, it takes only the tail of each report.

# %% [markdown] lang="es"
# Uno tras otro, el recorte se lleva paquetes enteros, y con ellos uno de los dos valores. Por turnos, se lleva solo el final de cada informe.

# %% [markdown] lang="en"
# ## Check yourself

# %% [markdown] lang="es"
# ## Ponete a prueba

# %%
lab.quiz("04")

# %% [markdown] lang="en"
# ## What this rests on
#
# **True of any model:** a subagent knows only its brief, and the coordinator holds only the reports, which the code cuts to size. That is where the lower peak comes from.
#
# **Simulated:** that a report holds what the brief asked for (`follows_focus`), and that the lone agent can overlook a value (`dilution`). A small real model, given a brief like ours, invented its report ([lesson 11](lesson:11)), so always check what comes back. To see the lesson with a habit the other way, add `flip="follows_focus"` to `lab.start` and run it all again.

# %% [markdown] lang="es"
# ## En qué se apoya esto
#
# **Vale para cualquier modelo:** un subagente solo conoce su encargo, y el coordinador solo recibe los informes, que el código recorta. De ahí sale el pico más bajo.
#
# **Es simulado:** que el informe traiga lo que pidió el encargo (`follows_focus`) y que el agente solitario pueda pasar por alto un valor (`dilution`). Un modelo real chico, con un encargo como el nuestro, inventó su informe ([lección 11](lesson:11)): comprobá siempre lo que vuelve. Para ver la lección con un hábito invertido, agregá `flip="follows_focus"` a `lab.start` y volvé a ejecutar todo.

# %% [markdown] lang="en"
# ## Recap
#
# - A subagent reads in its own window and knows only its brief: the question, what is wanted, the form and the size.
# - Only a short, cited report comes back. That lowers the coordinator's peak, and not always the total.
# - What lies between two packages is in neither report. Ask for the facts, and compare them in an integration pass.
#
# **In Claude Code,** the model delegates with the `Agent` tool. **In the Agent SDK,** you describe a subagent with an `AgentDefinition`. Its report is free text, so asking for a structure and checking it are up to you. A *fork* is the exception to isolation: it inherits the conversation.
#
# ## The same in Claude Code
#
# A subagent is one file in your repo.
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
# Then ask: *Have one explorer survey each of these packages, and compare their reports.* The `tools` line is enforced, and the rest only asks. Subagents run in the background, so the reports arrive after Claude's first reply.
#
# Next: [05 · Phase summaries](lesson:05)

# %% [markdown] lang="es"
# ## En resumen
#
# - Un subagente lee en su propia ventana y solo conoce su encargo: la pregunta, qué se busca, la forma y la extensión.
# - Lo único que vuelve es un informe corto y con citas. Eso baja el pico del coordinador, pero no siempre el total.
# - Lo que pasa entre dos paquetes no está en ninguno de los dos informes. Pedí los datos y comparalos en una pasada de integración.
#
# **En Claude Code,** el modelo delega con la herramienta `Agent`. **En el Agent SDK,** un subagente se describe con un `AgentDefinition`. Su informe es texto libre: pedir una estructura y comprobarla corre por tu cuenta. Un *fork* es la excepción al aislamiento, porque hereda la conversación.
#
# ## Lo mismo en Claude Code
#
# Un subagente es un archivo de tu repo.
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
# Después pedile: *Mandá un explorer a relevar cada uno de estos paquetes y compará sus informes.* La línea `tools` se hace cumplir; el resto son indicaciones. Los subagentes corren en segundo plano, así que los informes llegan después de la primera respuesta de Claude.
#
# Sigue: [05 · Resúmenes de fase](lesson:05)
