# %% [markdown] lang="en"
# # 09 · Four traps
#
# Your team's agent has had a bad week, and at the review there are four proposals:
#
# 1. Give it a bigger window, or tell it to remember.
# 2. Let the main agent read everything, so that nothing is missed.
# 3. Just start phase 2, since phase 1 already did the exploring.
# 4. After a crash, run it all again to be safe.
#
# Each sounds like common sense. In about 25 minutes you will run each beside its remedy, and then diagnose five runs that come with no label.

# %% [markdown] lang="es"
# # 09 · Cuatro trampas
#
# El agente de tu equipo tuvo una mala semana, y en la reunión aparecen cuatro propuestas:
#
# 1. Darle una ventana más grande, o pedirle que recuerde.
# 2. Que el agente principal lea todo, así no se escapa nada.
# 3. Largar la fase 2 sin más, que la fase 1 ya exploró.
# 4. Después de una caída, correr todo de nuevo, por las dudas.
#
# Las cuatro suenan a sentido común. En unos 25 minutos vas a probar cada una al lado de su remedio, y después vas a diagnosticar cinco corridas que llegan sin etiqueta.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "The agent forgets things. You move it to a window so large that it never compacts. What happens?",
    [
        "Every answer is right, at the same cost.",
        "Every answer is right, at a higher cost.",
        "Some answers are still wrong, at a higher cost.",
    ],
)

# %% lang="es" jupyter={"source_hidden": true}
lab.predict(
    "El agente se olvida de cosas. Lo pasás a una ventana tan grande que nunca compacta. ¿Qué ocurre?",
    [
        "Acierta siempre, al mismo costo.",
        "Acierta siempre, a un costo mayor.",
        "Sigue errando algunas, a un costo mayor.",
    ],
)

# %% [markdown] lang="en"
# ## 1. A bigger window, or "remember"
#
# Four agents go through one long session, in which a colleague edits some files.

# %% [markdown] lang="es"
# ## 1. Una ventana más grande, o «recordá»
#
# Cuatro agentes pasan por una misma sesión larga, en la que alguien edita algunos archivos.

# %% lang="en"
WINDOW = 16_000


def long_session(repo, seed):
    return lab.plan(repo, seed, topics=8, surveys=10, edits=2)


rivals = [
    lab.Strategy("as_it_is", window=WINDOW),
    lab.Strategy("remember", window=WINDOW, reminder="Remember everything that you find."),
    lab.Strategy("big_window", window=1_000_000),
    lab.Strategy("notes", window=WINDOW, parts=[lab.Compaction(), lab.Notes()]),
]
lab.show(lab.compare(rivals, long_session, seeds=[0]))

# %% lang="es"
WINDOW = 16_000


def long_session(repo, seed):
    return lab.plan(repo, seed, topics=8, surveys=10, edits=2)


rivals = [
    lab.Strategy("tal_cual", window=WINDOW),
    lab.Strategy("que_recuerde", window=WINDOW, reminder="Recordá todo lo que encuentres."),
    lab.Strategy("ventana_grande", window=1_000_000),
    lab.Strategy("notas", window=WINDOW, parts=[lab.Compaction(), lab.Notes()]),
]
lab.show(lab.compare(rivals, long_session, seeds=[0]))

# %% [markdown] lang="en"
# No model can "remember" a fact that compaction took out of the request. The big window does help: nothing is lost. But an old read is still an old read, and the whole history is sent on every call. Caching lowers that price, and freshens nothing.
#
# **The remedy** is to keep findings outside the window, each with a fingerprint of its lines: the notes of [lesson 06](lesson:06).
#
# ## 2. The main agent reads everything
#
# Two agents survey the same packages. One reads the files itself, and the other hands each package to a subagent.

# %% [markdown] lang="es"
# Ningún modelo puede «recordar» un dato que la compactación sacó del pedido. La ventana grande sí ayuda: no se pierde nada. Pero una lectura vieja sigue siendo vieja, y el historial entero viaja en cada llamada. La caché baja ese precio, pero no actualiza nada.
#
# **El remedio** es guardar los hallazgos fuera de la ventana, cada uno con la huella de sus líneas: las notas de la [lección 06](lesson:06).
#
# ## 2. El agente principal lee todo
#
# Dos agentes relevan los mismos paquetes. Uno lee los archivos él mismo, y el otro le encarga cada paquete a un subagente.

# %% lang="en"
PACKAGES = [f"packages/{name}" for name in ("bookings", "fares", "payments", "refunds", "visas")]
whole_files = lab.Tools(max_hits=None, max_lines=None)

reader = lab.new_agent(whole_files, [lab.Compaction()])
coordinator = lab.new_agent(whole_files, [lab.Compaction(), lab.Subagents(whole_files)])

for package in PACKAGES:
    for agent in (reader, coordinator):
        agent.ask(f"Survey `{package}`, in at most 300 tokens.")

surveyed = {"It reads everything": reader, "It delegates": coordinator}
lab.windows(surveyed)

# %% lang="es"
PACKAGES = [f"packages/{name}" for name in ("bookings", "fares", "payments", "refunds", "visas")]
whole_files = lab.Tools(max_hits=None, max_lines=None)

reader = lab.new_agent(whole_files, [lab.Compaction()])
coordinator = lab.new_agent(whole_files, [lab.Compaction(), lab.Subagents(whole_files)])

for package in PACKAGES:
    for agent in (reader, coordinator):
        agent.ask(f"Relevá `{package}`, en 300 tokens como máximo.")

surveyed = {"Lee todo": reader, "Delega": coordinator}
lab.windows(surveyed)

# %% [markdown] lang="en"
# After a handful of packages the first window is over half full, mostly of files that nobody will look at again. A few more and it must compact, which squeezes your plan along with them.
#
# **The remedy** is to have the reading done in other windows, and take back only reports: [lesson 04](lesson:04).
#
# ## 3. Phase 2 inherits from phase 1
#
# An explorer finds the repo's test helpers. Then subagents write tests, first with only their task, and then with the explorer's findings in front of it.

# %% [markdown] lang="es"
# Con un puñado de paquetes, la primera ventana ya pasó la mitad, y casi todo son archivos que nadie va a volver a mirar. Con unos pocos más tiene que compactar, y ahí tu plan se comprime junto con ellos.
#
# **El remedio** es que la lectura se haga en otras ventanas y vuelvan solo informes: [lección 04](lesson:04).
#
# ## 3. La fase 2 hereda de la fase 1
#
# Un explorador encuentra los auxiliares de prueba del repo. Después, unos subagentes escriben pruebas: primero solo con su tarea, y luego con los hallazgos del explorador por delante.

# %% lang="en"
explorer = lab.new_agent()
found = explorer.ask("Find the test helpers.")

untested = ["needs_manual_review", "itinerary_headline"]
tasks = [lab.Task(name, f"Write a test for `{name}`.") for name in untested]
phase = lab.write_tests(explorer, {"nothing": tasks, "the findings": lab.inject(found, tasks)})
lab.show(phase)

# %% lang="es"
explorer = lab.new_agent()
found = explorer.ask("Buscá los auxiliares de las pruebas.")

untested = ["needs_manual_review", "itinerary_headline"]
tasks = [lab.Task(name, f"Escribí una prueba para `{name}`.") for name in untested]
phase = lab.write_tests(explorer, {"nada": tasks, "los hallazgos": lab.inject(found, tasks)})
lab.show(phase)

# %% [markdown] lang="en"
# *You* saw both phases, so it feels like one job. A subagent never saw the first: it repeats some of the explorer's calls and writes helpers that already exist.
#
# **The remedy** is a summary of phase 1 in each subagent's initial context: [lesson 05](lesson:05).
#
# ## 4. Start over after a crash
#
# One folder holds the work of a run that got through four of those five packages. We finish the survey there, and in an empty folder.

# %% [markdown] lang="es"
# *Vos* viste las dos fases, y por eso parecen un solo trabajo. Un subagente nunca vio la primera: repite llamadas del explorador y escribe auxiliares que ya existen.
#
# **El remedio** es un resumen de la fase 1 en el contexto inicial de cada subagente: [lección 05](lesson:05).
#
# ## 4. Empezar de cero tras una caída
#
# Una carpeta tiene el trabajo de una corrida que llegó a hacer cuatro de esos cinco paquetes. Terminamos el relevamiento ahí, y en una carpeta vacía.

# %% lang="en"
from tempfile import TemporaryDirectory

with TemporaryDirectory() as unfinished, TemporaryDirectory() as empty:
    lab.map_repo(unfinished, packages=PACKAGES[:4])
    afresh, resumed = (lab.map_repo(folder, packages=PACKAGES) for folder in (empty, unfinished))


def cost(run):
    return sum(task.ran for task in run.tasks), run.trace.total_tokens()


source = lab.made_by(resumed.trace.model, resumed.trace.estimated)

rows = [
    ["Start over", *cost(afresh), None],
    ["Resume", *cost(resumed), resumed.report == afresh.report],
]
lab.table(["After the crash", "Tasks run", "Tokens", "Same report"], rows, source)

# %% lang="es"
from tempfile import TemporaryDirectory

with TemporaryDirectory() as unfinished, TemporaryDirectory() as empty:
    lab.map_repo(unfinished, packages=PACKAGES[:4])
    afresh, resumed = (lab.map_repo(folder, packages=PACKAGES) for folder in (empty, unfinished))


def cost(run):
    return sum(task.ran for task in run.tasks), run.trace.total_tokens()


source = lab.made_by(resumed.trace.model, resumed.trace.estimated)

rows = [
    ["Empezar de cero", *cost(afresh), None],
    ["Retomar", *cost(resumed), resumed.report == afresh.report],
]
lab.table(["Tras la caída", "Tareas corridas", "Tokens", "Mismo informe"], rows, source)

# %% [markdown] lang="en"
# Starting over buys no safety: the report is the same, and every finished task is paid for twice.
#
# **The remedy** is exported state and a manifest: [lesson 08](lesson:08).
#
# ## Five runs with no label
#
# At work a trap does not announce itself. Each trace below is a run made just now, with one row for each question. Four have a fault and one is sound. **Go through them, open the tool calls, and decide what each needs.**

# %% [markdown] lang="es"
# Empezar de cero no da ninguna seguridad: el informe es el mismo, y cada tarea terminada se paga dos veces.
#
# **El remedio** es el estado exportado, con su manifiesto: [lección 08](lesson:08).
#
# ## Cinco corridas sin etiqueta
#
# En el trabajo, las trampas no se anuncian. Cada traza de abajo es una corrida recién hecha, con una fila por pregunta. Cuatro tienen un problema y una está sana. **Recorrelas, abrí las llamadas y decidí qué necesita cada una.**

# %% lang="en"
incidents = lab.incidents()

lab.chooser("Trace", incidents, lab.show, start=incidents["B"])

# %% lang="es"
incidents = lab.incidents()

lab.chooser("Traza", incidents, lab.show, start=incidents["B"])

# %% [markdown] lang="en"
# ## Your turn: diagnose a trace
#
# Each row is a *turn*, with its `agent` (`"main"` or a subagent's name), `question`, `answer`, `peak_tokens` and `calls` (a text for each tool call). Try these symptoms **in this order**, and stop at the first that the trace has:
#
# 1. The same `question` goes to subagents twice.
# 2. A subagent makes a call that `main` also made.
# 3. Asked a question again, `main` makes no call and gives an answer different from its first.
# 4. The peak of `main` is over half the `window`.
#
# Return its remedy: `"notes"`, `"subagents"`, `"phase_summary"` or `"manifest"`. Which goes with which is for you to say. With no symptom, return `"none"`.

# %% [markdown] lang="es"
# ## Te toca: diagnosticá una traza
#
# Cada fila es un *turno*, con su `agent` (`"main"` o el nombre de un subagente), `question`, `answer`, `peak_tokens` y `calls` (un texto por cada llamada a una herramienta). Revisá estos síntomas **en este orden** y quedate con el primero que la traza tenga:
#
# 1. La misma `question` se les encarga dos veces a los subagentes.
# 2. Un subagente hace una llamada que `main` también hizo.
# 3. Ante una pregunta repetida, `main` no hace ninguna llamada y responde distinto de la primera vez.
# 4. El pico de `main` supera la mitad de `window`.
#
# Devolvé su remedio: `"notes"`, `"subagents"`, `"phase_summary"` o `"manifest"`. Cuál va con cuál lo decidís vos. Si no hay síntomas, devolvé `"none"`.


# %% lang="en" tags=["exercise:diagnose"]
def diagnose(turns: list, window: int) -> str:
    """The remedy for the first symptom that this trace has."""
    main = [turn for turn in turns if turn.agent == "main"]
    others = [turn for turn in turns if turn.agent != "main"]
    ...


# %% lang="es" tags=["exercise:diagnose"]
def diagnose(turns: list, window: int) -> str:
    """El remedio para el primer síntoma que tenga esta traza."""
    main = [turn for turn in turns if turn.agent == "main"]
    others = [turn for turn in turns if turn.agent != "main"]
    ...


# %%
lab.check(diagnose)

# %% [markdown] lang="en"
# Each job now runs again, with the remedy that your function prescribes.

# %% [markdown] lang="es"
# Ahora cada trabajo corre de nuevo, con el remedio que recete tu función.

# %% lang="en"
prescribe = lab.use(diagnose)

treated = []
for letter, run in incidents.items():
    remedy = prescribe(run.turns, run.window)
    treated.append([letter, f"`{remedy}`", run.measure, run.harm, run.rerun(remedy).harm])

lab.table(["Trace", "Remedy", "Measure", "Before", "After"], treated, source)

# %% lang="es"
prescribe = lab.use(diagnose)

treated = []
for letter, run in incidents.items():
    remedy = prescribe(run.turns, run.window)
    treated.append([letter, f"`{remedy}`", run.measure, run.harm, run.rerun(remedy).harm])

lab.table(["Traza", "Remedio", "Medida", "Antes", "Después"], treated, source)

# %% [markdown] lang="en"
# Each remedy moves its own measure. Try a wrong one, such as `incidents["D"].rerun("notes").harm`: a good technique does nothing for another's symptom. These rules are only a first look. A stale answer shows none of these symptoms, and takes a citation check to find.
#
# ## Check yourself

# %% [markdown] lang="es"
# Cada remedio mueve su propia medida. Probá uno equivocado, como `incidents["D"].rerun("notes").harm`: una buena técnica no hace nada por un síntoma ajeno. Estas reglas son solo un primer vistazo. Una respuesta desactualizada no da ninguno de estos síntomas: se encuentra con un control de citas.
#
# ## Ponete a prueba

# %%
lab.quiz("09")

# %% [markdown] lang="en"
# ## Recap
#
# - Generic or contradictory answers need notes or subagents. "Remember" brings nothing back, and a bigger window still goes stale.
# - A main window full of files needs subagents, and new subagents that repeat work need the last phase's summary.
# - A crash needs exported state and a manifest.
#
# **In Claude Code,** `/context` shows what fills the main window, and a subagent, unless it is a fork, starts without the conversation. **In the Agent SDK,** `resume` brings back a conversation, which is not a record of the tasks that are done.
#
# **Simulated:** the share of right answers, and that each symptom has one cause.
#
# Next: [10 · Capstone](lesson:10)

# %% [markdown] lang="es"
# ## En resumen
#
# - Las respuestas genéricas o contradictorias piden notas o subagentes. Un «recordá» no recupera nada, y una ventana más grande se desactualiza igual.
# - Una ventana principal llena de archivos pide subagentes, y los subagentes nuevos que repiten trabajo, el resumen de la fase anterior.
# - Una caída pide estado exportado y un manifiesto.
#
# **En Claude Code,** `/context` muestra qué llena la ventana principal, y un subagente, salvo que sea un fork, arranca sin la conversación. **En el Agent SDK,** `resume` recupera una conversación, que no es un registro de las tareas terminadas.
#
# **Es simulado:** la proporción de aciertos, y que cada síntoma tenga una sola causa.
#
# Sigue: [10 · Proyecto final](lesson:10)

# %% [markdown] lang="en"
# ## Optional: why not just reread?
#
# Demanding a fresh read every time ([lesson 03](lesson:03)) needs no file and no second agent. **Try it on both kinds of question.** A *look-up* is answered by one line, and here a file is edited along the way. A *flow* is traced from function to function, across packages.

# %% [markdown] lang="es"
# ## Opcional: ¿y por qué no releer, nada más?
#
# Exigir siempre una lectura fresca ([lección 03](lesson:03)) no requiere archivos ni otro agente. **Probalo con los dos tipos de pregunta.** Una *consulta* se responde con una línea, y acá alguien edita un archivo en el medio. Un *flujo* se sigue de función en función, entre paquetes.

# %% lang="en"
PARTS = {"citations": lab.CitationCheck(), "notes": lab.Notes(), "subagents": lab.Subagents()}


def each_alone(seeds=(0,), **session):
    rivals = [
        lab.Strategy(name, lab.Tools(), [lab.Compaction(), part], WINDOW)
        for name, part in PARTS.items()
    ]
    return lab.compare(
        rivals, lambda repo, seed: lab.plan(repo, seed, surveys=0, **session), seeds=seeds
    )


def compare_on(kind):
    return lab.show(each_alone(**kind), "verdicts", "tool_calls")


# %% lang="es"
PARTS = {"citas": lab.CitationCheck(), "notas": lab.Notes(), "subagentes": lab.Subagents()}


def each_alone(seeds=(0,), **session):
    rivals = [
        lab.Strategy(name, lab.Tools(), [lab.Compaction(), part], WINDOW)
        for name, part in PARTS.items()
    ]
    return lab.compare(
        rivals, lambda repo, seed: lab.plan(repo, seed, surveys=0, **session), seeds=seeds
    )


def compare_on(kind):
    return lab.show(each_alone(**kind), "verdicts", "tool_calls")


# %% lang="en"
kinds = {"Look-ups": {"topics": 3, "edits": 1}, "Flows": {"topics": lab.flow_probes(), "edits": 0}}
lab.chooser("Questions", kinds, compare_on)

# %% lang="es"
kinds = {
    "Consultas": {"topics": 3, "edits": 1},
    "Flujos": {"topics": lab.flow_probes(), "edits": 0},
}
lab.chooser("Preguntas", kinds, compare_on)

# %% [markdown] lang="en"
# Rereading is right on both. On look-ups it costs a few calls more than notes; on flows, dozens. So reread what is cheap to find, and keep what was expensive. Before you change code, reread in any case: with subagents alone, one look-up came back stale.

# %% [markdown] lang="es"
# Releer acierta en los dos. En las consultas cuesta unas pocas llamadas más que las notas; en los flujos, decenas. Así que releé lo que es barato de encontrar y guardá lo que salió caro. Antes de cambiar código, releé igual: con subagentes solos, una consulta volvió desactualizada.
