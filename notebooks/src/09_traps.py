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

# %% lang="en"
lab.predict(
    "The agent forgets things. You move it to a window so large that it never compacts. What happens?",
    [
        "Every answer is right, at the same cost.",
        "Every answer is right, at a higher cost.",
        "Some answers are still wrong, at a higher cost.",
    ],
)

# %% lang="es"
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
# Four agents go through the same long session, in which a colleague edits some files. Each differs from the first in one thing.

# %% [markdown] lang="es"
# ## 1. Una ventana más grande, o «recordá»
#
# Cuatro agentes pasan por la misma sesión larga, durante la cual alguien edita algunos archivos. Cada uno se diferencia del primero en una sola cosa.

# %%
WINDOW = 16_000


def long_session(repo, seed):
    return lab.plan(repo, seed, topics=8, surveys=10, edits=2)


# %% lang="en"
rivals = [
    lab.Strategy("as_it_is", window=WINDOW),
    lab.Strategy("remember", window=WINDOW, reminder="Remember everything that you find."),
    lab.Strategy("big_window", window=1_000_000),
    lab.Strategy("notes", window=WINDOW, parts=[lab.Compaction(), lab.Notes()]),
]
lab.show(lab.compare(rivals, long_session, seeds=[0]))

# %% lang="es"
rivals = [
    lab.Strategy("tal_cual", window=WINDOW),
    lab.Strategy("que_recuerde", window=WINDOW, reminder="Recordá todo lo que encuentres."),
    lab.Strategy("ventana_grande", window=1_000_000),
    lab.Strategy("notas", window=WINDOW, parts=[lab.Compaction(), lab.Notes()]),
]
lab.show(lab.compare(rivals, long_session, seeds=[0]))

# %% [markdown] lang="en"
# "Remember" leaves the agent guessing. The simulator ignores it by assumption, but no model can obey it once compaction has taken the fact out of the request.
#
# The big window does help: nothing is lost, so the generic answers go. But an old read is still an old read, and the whole history is sent on every call. (Prompt caching, a discount on text that was sent before, lowers that price, and these totals ignore it. It freshens nothing.)
#
# **The remedy** is to keep findings outside the window, each with a fingerprint of its lines: the notes of [lesson 06](lesson:06).
#
# ## 2. The main agent reads everything
#
# Two agents survey the same packages with the same tools. One reads the files itself. The other hands each package to a subagent.

# %% [markdown] lang="es"
# Con «recordá», el agente sigue adivinando. El simulador lo ignora porque así lo supusimos, pero ningún modelo puede obedecerlo una vez que la compactación sacó el dato del pedido.
#
# La ventana grande sí ayuda: no se pierde nada y desaparecen las respuestas genéricas. Pero una lectura vieja sigue siendo vieja, y el historial entero viaja en cada llamada. (El caché de prompts, un descuento sobre el texto ya enviado, baja ese precio, y estos totales no lo cuentan. Pero no actualiza nada.)
#
# **El remedio** es guardar los hallazgos fuera de la ventana, cada uno con la huella de sus líneas: las notas de la [lección 06](lesson:06).
#
# ## 2. El agente principal lee todo
#
# Dos agentes relevan los mismos paquetes con las mismas herramientas. Uno lee los archivos él mismo. El otro le encarga cada paquete a un subagente.

# %%
PACKAGES = [f"packages/{name}" for name in ("bookings", "fares", "payments", "refunds", "visas")]
whole_files = lab.Tools(max_hits=None, max_lines=None)

reader = lab.new_agent(whole_files, [lab.Compaction()])
coordinator = lab.new_agent(whole_files, [lab.Compaction(), lab.Subagents(whole_files)])

# %% lang="en"
for package in PACKAGES:
    for agent in (reader, coordinator):
        agent.ask(f"Survey `{package}`, in at most 300 tokens.")

surveyed = {"It reads everything": reader, "It delegates": coordinator}
lab.windows(surveyed)

# %% lang="es"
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
# We survey the packages of trap 2 in another process, and kill it once `refunds` is done. Then we run the survey in an empty folder, and in the one that the dead process left.

# %% [markdown] lang="es"
# *Vos* viste las dos fases, y por eso parecen un solo trabajo. Un subagente nunca vio la primera: repite llamadas del explorador y escribe auxiliares que ya existen.
#
# **El remedio** es un resumen de la fase 1 en el contexto inicial de cada subagente: [lección 05](lesson:05).
#
# ## 4. Empezar de cero tras una caída
#
# Relevamos los paquetes de la trampa 2 en otro proceso y lo matamos apenas termina con `refunds`. Después corremos el relevamiento en una carpeta vacía y en la que dejó el proceso muerto.

# %%
from tempfile import TemporaryDirectory


def doomed(barrier):
    def watch(task):
        if (task.id, task.status) == ("packages/refunds", "done"):
            barrier()

    lab.map_repo(crashed, packages=PACKAGES, subagents=lab.Subagents(at_once=1), watch=watch)


with TemporaryDirectory() as crashed, TemporaryDirectory() as empty:
    lab.kill_at_barrier(doomed)
    afresh, resumed = (lab.map_repo(folder, packages=PACKAGES) for folder in (empty, crashed))


def cost(run):
    return sum(task.ran for task in run.tasks), run.trace.total_tokens()


source = lab.made_by(resumed.trace.model, resumed.trace.estimated)

# %% lang="en"
rows = [
    ["Start over", *cost(afresh), None],
    ["Resume", *cost(resumed), resumed.report == afresh.report],
]
lab.table(["After the crash", "Tasks run", "Tokens", "Same report"], rows, source)

# %% lang="es"
rows = [
    ["Empezar de cero", *cost(afresh), None],
    ["Retomar", *cost(resumed), resumed.report == afresh.report],
]
lab.table(["Tras la caída", "Tareas corridas", "Tokens", "Mismo informe"], rows, source)

# %% [markdown] lang="en"
# Starting over buys no safety: the report is the same, and every finished task is paid for twice. Resuming pays only for the last task and the integration pass.
#
# **The remedy** is exported state and a manifest: [lesson 08](lesson:08).
#
# ## Why not just reread?
#
# There is a simpler rule than any of these: demand a citation from a fresh read, every time ([lesson 03](lesson:03)). It needs no file and no second agent. Here it is on **look-ups**, whose answer is one line of code, with an edit along the way.

# %% [markdown] lang="es"
# Empezar de cero no da ninguna seguridad extra: el informe es el mismo y cada tarea terminada se paga dos veces. Al retomar se pagan solo la última tarea y la pasada de integración.
#
# **El remedio** es el estado exportado, con su manifiesto: [lección 08](lesson:08).
#
# ## ¿Y por qué no releer, nada más?
#
# Hay una regla más simple que todas estas: exigir siempre una cita de una lectura fresca ([lección 03](lesson:03)). No hace falta ningún archivo ni un segundo agente. Acá la probamos con **consultas puntuales**, que se responden con una línea de código, y con una edición en el medio.

# %% lang="en"
PARTS = {"citations": lab.CitationCheck(), "notes": lab.Notes(), "subagents": lab.Subagents()}

# %% lang="es"
PARTS = {"citas": lab.CitationCheck(), "notas": lab.Notes(), "subagentes": lab.Subagents()}


# %%
def each_alone(seeds=(0,), **session):
    rivals = [
        lab.Strategy(name, lab.Tools(), [lab.Compaction(), part], WINDOW)
        for name, part in PARTS.items()
    ]
    return lab.compare(
        rivals, lambda repo, seed: lab.plan(repo, seed, surveys=0, **session), seeds=seeds
    )


lab.show(each_alone(topics=3, edits=1), "verdicts", "tool_calls")

# %% [markdown] lang="en"
# Citations and notes both get every answer right, and notes do it with half the calls. But the gap is only one search and one read for each repeated question, and rereading leaves you no file to maintain. With subagents alone, one answer is stale: the main agent repeats a report from before the edit.
#
# A fresh read cannot be lost or stale, and it lands at the end of the request, where it is not buried. That it is then *always* understood is the simulator's assumption; a real model can misread.
#
# Now three **multi-hop** questions. Each traces a flow, such as a refund, from function to function across packages.

# %% [markdown] lang="es"
# Las citas y las notas aciertan todo, y las notas lo hacen con la mitad de las llamadas. Pero la diferencia es de apenas una búsqueda y una lectura por pregunta repetida, y releer no te deja ningún archivo que mantener. Con subagentes solos, una respuesta sale desactualizada: el agente principal repite un informe anterior a la edición.
#
# Una lectura fresca no está perdida ni desactualizada, y queda al final del pedido, donde nada la entierra. Que además se entienda *siempre* es un supuesto del simulador; un modelo real puede leer mal.
#
# Ahora, tres preguntas **de varios saltos** (multi-hop). Cada una sigue un flujo, como el de un reembolso, de función en función y de paquete en paquete.

# %%
lab.show(each_alone(topics=lab.flow_probes(), edits=0), "verdicts", "tool_calls", "total_tokens")

# %% [markdown] lang="en"
# Rereading is still right, and still doubles the calls. But each repeated question now means walking a whole flow again, so the gap is dozens of calls, and the bill is more than twice that of notes. Notes keep the result of the walk, and a subagent keeps the walk out of the main window.
#
# So reread what is cheap to find, because it is simpler, and keep what was expensive. And before you change code, reread in any case: a kept answer can miss an edit, as the subagents did on the look-ups.
#
# ## Five runs with no label
#
# At work a trap does not announce itself. Each trace below is a run made just now, with one row for each question. Four have a fault and one is sound. **Go through them, open the tool calls, and decide what each needs.**

# %% [markdown] lang="es"
# Releer sigue dando bien y sigue duplicando las llamadas. Pero ahora cada pregunta repetida obliga a recorrer un flujo entero: la diferencia es de decenas de llamadas, y se gasta más del doble de tokens que con notas. Las notas guardan el resultado, y un subagente deja el recorrido fuera de la ventana principal.
#
# Así que releé lo que es barato de encontrar, que es más simple, y guardá lo que salió caro. Y antes de cambiar código, releé igual: una respuesta guardada puede no enterarse de una edición, como les pasó a los subagentes con las consultas puntuales.
#
# ## Cinco corridas sin etiqueta
#
# En el trabajo, las trampas no se anuncian. Cada traza de abajo es una corrida recién hecha, con una fila por pregunta. Cuatro tienen un problema y una está sana. **Recorrelas, abrí las llamadas y decidí qué necesita cada una.**

# %%
incidents = lab.incidents()

# %% lang="en"
lab.chooser("Trace", incidents, lab.show, start=incidents["B"])

# %% lang="es"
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
# A diagnosis is tested by its treatment. Each job now runs again, with the remedy that your function prescribes.

# %% [markdown] lang="es"
# Un diagnóstico se comprueba con el tratamiento. Ahora cada trabajo corre de nuevo, con el remedio que recete tu función.

# %%
prescribe = lab.use(diagnose)

treated = []
for letter, run in incidents.items():
    remedy = prescribe(run.turns, run.window)
    treated.append([letter, f"`{remedy}`", run.measure, run.harm, run.rerun(remedy).harm])

# %% lang="en"
lab.table(["Trace", "Remedy", "Measure", "Before", "After"], treated, source)

# %% lang="es"
lab.table(["Traza", "Remedio", "Medida", "Antes", "Después"], treated, source)

# %% [markdown] lang="en"
# Each remedy moves its own measure. Try a wrong one, such as `incidents["D"].rerun("notes").harm`: a good technique does nothing for another's symptom. Only B has two cures, since subagents also spare it the compactions.
#
# These four rules are a first look, not a proof. A subagent may repeat a read in order to check it, a real model rewords its answers, and a stale answer shows none of these symptoms: it takes a citation check or a fingerprint to find that.
#
# ## Check yourself

# %% [markdown] lang="es"
# Cada remedio mueve su propia medida. Probá con uno equivocado, como `incidents["D"].rerun("notes").harm`: una buena técnica no hace nada por un síntoma ajeno. Solo B tiene dos curas, porque los subagentes también le ahorran las compactaciones.
#
# Estas cuatro reglas son un primer vistazo, no una demostración. Un subagente puede repetir una lectura para verificarla, un modelo real responde lo mismo con otras palabras, y una respuesta desactualizada no da ninguno de estos síntomas: para encontrarla hace falta un control de citas o una huella.
#
# ## Ponete a prueba

# %%
lab.quiz("09")

# %% [markdown] lang="en"
# ## What this rests on
#
# **True of any model:** a larger window freshens nothing, a subagent inherits nothing, and starting over pays twice.
#
# **Simulated:** the share of right answers, and that each symptom has one cause and its remedy cures it. The simulator trusts what the request says was covered (`answers_from_memory`, `lists_topics`), and guesses when the evidence is gone (`bluffs`). To see the lesson with a habit the other way, add `flip="bluffs"` to `lab.start` and run it all again.

# %% [markdown] lang="es"
# ## En qué se apoya esto
#
# **Vale para cualquier modelo:** una ventana más grande no actualiza nada, un subagente no hereda nada, y empezar de cero es pagar dos veces.
#
# **Es simulado:** la proporción de respuestas correctas, y que cada síntoma tenga una sola causa y su remedio lo cure. El simulador confía en lo que el pedido da por visto (`answers_from_memory`, `lists_topics`) y adivina cuando la evidencia ya no está (`bluffs`). Para ver la lección con un hábito invertido, agregá `flip="bluffs"` a `lab.start` y volvé a ejecutar todo.

# %% [markdown] lang="en"
# ## Recap
#
# - Generic or contradictory answers need notes or subagents, and a main window full of files needs subagents. "Remember" brings nothing back, and a bigger window costs more and still goes stale.
# - New subagents that repeat work need the last phase's summary. A crash needs exported state and a manifest.
# - Reread what is cheap to find. Keep what was expensive, and check it before you act on it.
#
# **In Claude Code,** `/context` shows what fills the main window, and a subagent, unless it is a fork, starts without the conversation. **In the Agent SDK,** `resume` brings back a conversation, which is not a record of the tasks that are done.
#
# Next: [10 · Capstone](lesson:10)

# %% [markdown] lang="es"
# ## En resumen
#
# - Las respuestas genéricas o contradictorias piden notas o subagentes, y una ventana principal llena de archivos, subagentes. Un «recordá» no recupera nada, y una ventana más grande sale más cara y se desactualiza igual.
# - Los subagentes nuevos que repiten trabajo piden el resumen de la fase anterior. Una caída pide estado exportado y un manifiesto.
# - Releé lo que es barato de encontrar. Guardá lo que salió caro y comprobalo antes de actuar.
#
# **En Claude Code,** `/context` muestra qué llena la ventana principal, y un subagente, salvo que sea un fork, arranca sin la conversación. **En el Agent SDK,** `resume` recupera una conversación, que no es un registro de las tareas terminadas.
#
# Sigue: [10 · Proyecto final](lesson:10)
