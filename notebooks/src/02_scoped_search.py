# %% [markdown] lang="en"
# # 02 · Scoped search
#
# You want the class that represents a booking. You are new to the code base, so you start with the obvious word: `booking`. The agent does as it is told, and searches a travel company's code for it.
#
# Whatever a tool returns stays in the window, and is sent again on every later call. A **scoped search** returns only enough to choose the next step. In about 20 minutes you will write one, and find out what it can hide.

# %% [markdown] lang="es"
# # 02 · Búsqueda acotada
#
# Buscás la clase que representa una reserva. Recién llegás a esta base de código, así que empezás por la palabra obvia: `booking`. El agente te hace caso y la busca en el código de una empresa de viajes.
#
# Todo lo que devuelve una herramienta se queda en la ventana y se vuelve a enviar en cada llamada. Una **búsqueda acotada** (scoped search) devuelve lo justo para decidir el próximo paso. En unos 20 minutos vas a escribir una y a descubrir qué puede ocultar.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% lang="en"
lab.predict(
    "How much of the agent's 32,000-token window does that one search need?",
    ["A tenth of it.", "About half.", "All of it.", "Several windows."],
)

# %% lang="es"
lab.predict(
    "La ventana del agente tiene 32.000 tokens. ¿Cuánto necesita esa sola búsqueda?",
    ["Una décima parte.", "Más o menos la mitad.", "La ventana entera.", "Varias ventanas."],
)

# %% [markdown] lang="en"
# ## One broad word
#
# `lab.Tools` holds the agent's tools, and we can call them ourselves. With `max_hits=None` the search returns every **hit**: each line that matches.

# %% [markdown] lang="es"
# ## Una palabra demasiado común
#
# `lab.Tools` reúne las herramientas del agente, y podemos llamarlas a mano. Con `max_hits=None`, la búsqueda devuelve todas las **coincidencias** (hits): cada línea donde aparece la palabra.

# %% lang="en"
repo = lab.sample_repo()
flood = lab.Tools(max_hits=None).search(repo, "booking")
tokens = lab.count_tokens(flood)  # an estimate, from the length

lab.table(["Hits", "Tokens", "Windows"], [[len(flood.splitlines()), tokens, tokens / 32_000]])

# %% lang="es"
repo = lab.sample_repo()
flood = lab.Tools(max_hits=None).search(repo, "booking")
tokens = lab.count_tokens(flood)  # una estimación, a partir del largo

lab.table(
    ["Coincidencias", "Tokens", "Ventanas"], [[len(flood.splitlines()), tokens, tokens / 32_000]]
)

# %% [markdown] lang="en"
# It does not fit, and nobody needed it. A search is there to decide **what to open next**. For that, a few hits are enough, each as a path, a line number and a short snippet. Here is the same search with a **cap** of five:

# %% [markdown] lang="es"
# No entra, y además nadie la necesitaba. Una búsqueda sirve para decidir **qué abrir después**. Para eso alcanzan unas pocas coincidencias, cada una con su ruta, su número de línea y un fragmento corto. Esta es la misma búsqueda con un **tope** de cinco:

# %%
capped = lab.Tools(max_hits=5)

lab.show(capped.search(repo, "booking"))

# %% [markdown] lang="en"
# These are merely the first five in path order, and none is the class we want. The useful line is the last, the **notice** of what was left out. From it the agent knows to ask a better question, with **a more exact pattern** or **a narrower path**:

# %% [markdown] lang="es"
# Son apenas las primeras cinco por orden de ruta, y ninguna es la clase que buscamos. La línea que sirve es la última: el **aviso** de lo que quedó afuera. Gracias a él, el agente sabe que tiene que preguntar mejor, con **un patrón más preciso** o **una ruta más acotada**:

# %%
lab.show(capped.search(repo, "class Booking", path="packages/bookings"))

# %% [markdown] lang="en"
# ## Your turn: cap a search
#
# Each hit has a `path`, a `line` and a `text`. Return one string, with:
#
# - a line `path:line:text` for each of the first `max_hits` hits, its text cut to 160 characters;
# - then, only if some were left out, one more line that says how many. The words are up to you, so long as that count is its first number.

# %% [markdown] lang="es"
# ## Te toca: ponele un tope a la búsqueda
#
# Cada coincidencia tiene `path`, `line` y `text`. Devolvé un solo texto, con:
#
# - una línea `path:line:text` por cada una de las primeras `max_hits` coincidencias, con `text` recortado a 160 caracteres;
# - después, solo si quedó alguna afuera, una línea más que diga cuántas. Redactala como quieras, siempre que su primer número sea esa cantidad.


# %% lang="en" tags=["exercise:cap_hits"]
def cap_hits(hits: list[lab.Hit], max_hits: int) -> str:
    """What the model is shown of a search."""
    ...


# %% lang="es" tags=["exercise:cap_hits"]
def cap_hits(hits: list[lab.Hit], max_hits: int) -> str:
    """Lo que el modelo ve de una búsqueda."""
    ...


# %%
lab.check(cap_hits)

# %% [markdown] lang="en"
# Now your function writes what the agent sees. We ask for a class that is used all over the repo. Open the first search and look at its last line (our version gives only the count, in brackets). That notice is why there is a second search, for definitions only.

# %% [markdown] lang="es"
# Ahora tu función escribe lo que ve el agente. Le preguntamos por una clase que se usa en todo el repo. Abrí la primera búsqueda y mirá su última línea (nuestra versión da solo la cantidad, entre corchetes). Por ese aviso hay una segunda búsqueda, solo de definiciones.

# %% lang="en"
my_tools = lab.Tools(max_hits=20, cap_hits=lab.use(cap_hits))

agent = lab.new_agent(my_tools)
agent.ask("Where is `Money` defined?")
lab.show(agent.trace)

# %% lang="es"
my_tools = lab.Tools(max_hits=20, cap_hits=lab.use(cap_hits))

agent = lab.new_agent(my_tools)
agent.ask("¿Dónde se define `Money`?")
lab.show(agent.trace)

# %% [markdown] lang="en"
# Now ask who imports that class, with that cap and with one that gives no notice. For the second we cut the list first, so that your function thinks that nothing was left out. Compare how the answers begin.

# %% [markdown] lang="es"
# Ahora preguntamos quién importa esa clase, con ese tope y con uno que no avisa. Para el segundo recortamos la lista de antemano, así tu función cree que no quedó nada afuera. Compará cómo empiezan las respuestas.


# %% lang="en"
def silent(hits, max_hits):
    return my_tools.cap_hits(hits[:max_hits], max_hits)


def importers(tools):
    agent = lab.new_agent(tools)
    return lab.show(agent.ask("Who imports `Money`?"), max_lines=3, by=agent)


quiet = lab.Tools(max_hits=20, cap_hits=silent)
lab.side_by_side({"With a notice": importers(my_tools), "With none": importers(quiet)})


# %% lang="es"
def silent(hits, max_hits):
    return my_tools.cap_hits(hits[:max_hits], max_hits)


def importers(tools):
    agent = lab.new_agent(tools)
    return lab.show(agent.ask("¿Quién importa `Money`?"), max_lines=3, by=agent)


quiet = lab.Tools(max_hits=20, cap_hits=silent)
lab.side_by_side({"Con aviso": importers(my_tools), "Sin aviso": importers(quiet)})

# %% [markdown] lang="en"
# Neither list is complete, and only one says so. No model could do better with the second: nothing in its request shows that hits are missing. A cap that keeps quiet turns "not shown" into "not there".
#
# ## What the cap saves
#
# The measure is **tokens per answer**: all that was sent and received to answer one question. To find the definition, the cap cost an extra search. Did it pay?

# %% [markdown] lang="es"
# Ninguna de las dos listas está completa, y solo una lo dice. Ningún modelo podría hacerlo mejor con la segunda: nada en su pedido muestra que faltan coincidencias. Un tope que no avisa convierte «no te lo muestro» en «no está».
#
# ## Lo que ahorra el tope
#
# La medida son los **tokens por respuesta**: todo lo que se envió y se recibió para contestar una pregunta. Para encontrar la definición, el tope costó una búsqueda más. ¿Valió la pena?

# %% lang="en"
rows = []
for name in ["canned_booking", "Money", "FareHold"]:
    for label, tools in [("no cap", lab.Tools(max_hits=None)), ("capped", my_tools)]:
        agent = lab.new_agent(tools)
        agent.ask(f"Where is `{name}` defined?")
        rows.append((f"`{name}`, {label}", agent.trace.total_tokens()))

lab.bars("Tokens per answer", rows, caption=lab.made_by(agent.trace.model, agent.trace.estimated))

# %% lang="es"
rows = []
for name in ["canned_booking", "Money", "FareHold"]:
    for label, tools in [("sin tope", lab.Tools(max_hits=None)), ("con tope", my_tools)]:
        agent = lab.new_agent(tools)
        agent.ask(f"¿Dónde se define `{name}`?")
        rows.append((f"`{name}`, {label}", agent.trace.total_tokens()))

lab.bars(
    "Tokens por respuesta", rows, caption=lab.made_by(agent.trace.model, agent.trace.estimated)
)

# %% [markdown] lang="en"
# The more common the name, the more the cap saves. For a rare one such as `FareHold` it changes nothing.
#
# ## The larger flood
#
# Most names are rare, so what fills the window in an ordinary session? The other tool. An agent that can only read whole files takes in all of one to use a few lines. A **ranged read** takes a first and a last line, which the search has just supplied, and has a cap of its own, `max_lines`.
#
# Here are short sessions, with each cap alone. Each asks twice about six names, and in between has the agent survey three packages. The second answer about each name is the one scored.

# %% [markdown] lang="es"
# Cuanto más común es el nombre, más ahorra el tope. Con uno poco usado, como `FareHold`, no cambia nada.
#
# ## La inundación más grande
#
# Si casi todos los nombres se usan poco, ¿qué llena la ventana en una sesión cualquiera? La otra herramienta. Un agente que solo puede leer archivos enteros se traga uno completo para usar unas líneas. Una **lectura por rango** recibe la primera y la última línea, que la búsqueda acaba de indicar, y tiene su propio tope, `max_lines`.
#
# Estas son sesiones cortas, con cada tope por separado. Cada una pregunta dos veces por seis nombres y, en el medio, le hace relevar tres paquetes al agente. De cada nombre se puntúa la segunda respuesta.


# %% lang="en"
def short_session(repo, seed):
    return lab.plan(repo, seed, topics=6, surveys=3, edits=0)


strategies = [
    lab.Strategy("no_caps", lab.Tools(max_hits=None, max_lines=None)),
    lab.Strategy("capped_search", lab.Tools(max_hits=20, max_lines=None)),
    lab.Strategy("ranged_reads", lab.Tools(max_hits=None, max_lines=40)),
]
lab.show(lab.compare(strategies, short_session, seeds=range(2)), "total_tokens", "correct")


# %% lang="es"
def short_session(repo, seed):
    return lab.plan(repo, seed, topics=6, surveys=3, edits=0)


strategies = [
    lab.Strategy("sin_topes", lab.Tools(max_hits=None, max_lines=None)),
    lab.Strategy("tope_de_busqueda", lab.Tools(max_hits=20, max_lines=None)),
    lab.Strategy("lectura_por_rango", lab.Tools(max_hits=None, max_lines=40)),
]
lab.show(lab.compare(strategies, short_session, seeds=range(2)), "total_tokens", "correct")

# %% [markdown] lang="en"
# The search cap makes almost no difference here. With ranged reads the agent finds the definitions first and reads only around them, and it answers just as well. You want both: the cap for the occasional broad word, and the range for every day.
#
# ## What a cap can hide
#
# You are about to change the signature of `load_live_booking`, so you need **every** file that uses it. The share of them that the answer names is its **recall**. Move the cap, and find the lowest at which you could trust the list.

# %% [markdown] lang="es"
# Acá el tope de la búsqueda casi no se nota. Con lecturas por rango, el agente primero ubica las definiciones y lee solo lo que las rodea, y responde igual de bien. Te convienen las dos cosas: el tope para la palabra común que aparece cada tanto, y el rango para todos los días.
#
# ## Lo que un tope puede ocultar
#
# Estás por cambiar la firma de `load_live_booking`, así que necesitás **todos** los archivos que la usan. La proporción que aparece en la respuesta es su **cobertura** (recall). Mové el deslizador y buscá el tope más bajo con el que podrías confiar en la lista.

# %% lang="en"
users = {path for path, code in repo.texts().items() if "load_live_booking" in code}
users.remove("packages/bookings/shelf.py")  # where it is defined


def ask_with(max_hits):
    agent = lab.new_agent(lab.Tools(max_hits, cap_hits=my_tools.cap_hits))
    answer = agent.ask("Who uses `load_live_booking`?")
    return agent, answer, {citation.path for citation in lab.find_citations(answer)}


def recall_with(max_hits):
    agent, answer, named = ask_with(max_hits)
    rows = [("Files named", len(named & users)), ("Files missed", len(users - named))]
    source = lab.made_by(agent.trace.model, agent.trace.estimated)
    chart = lab.bars(
        f"Recall: {len(named & users) / len(users):.0%}", rows, caption=source, top=len(users)
    )
    opening = lab.show(answer, max_lines=3)
    return lab.side_by_side({"Against the code": chart, "The answer": opening})


lab.chooser("Cap on hits", [5, 10, 20, 40, 80], recall_with, start=20)

# %% lang="es"
users = {path for path, code in repo.texts().items() if "load_live_booking" in code}
users.remove("packages/bookings/shelf.py")  # donde se define


def ask_with(max_hits):
    agent = lab.new_agent(lab.Tools(max_hits, cap_hits=my_tools.cap_hits))
    answer = agent.ask("¿Quién usa `load_live_booking`?")
    return agent, answer, {citation.path for citation in lab.find_citations(answer)}


def recall_with(max_hits):
    agent, answer, named = ask_with(max_hits)
    rows = [("Archivos nombrados", len(named & users)), ("Archivos que faltan", len(users - named))]
    source = lab.made_by(agent.trace.model, agent.trace.estimated)
    chart = lab.bars(
        f"Cobertura: {len(named & users) / len(users):.0%}", rows, caption=source, top=len(users)
    )
    opening = lab.show(answer, max_lines=3)
    return lab.side_by_side({"Frente al código": chart, "La respuesta": opening})


lab.chooser("Tope de coincidencias", [5, 10, 20, 40, 80], recall_with, start=20)

# %% [markdown] lang="en"
# Even our usual cap of 20 misses a caller. The answer says that it may be incomplete, and it can say so only because of the notice.
#
# A cap is a default, not a rule. When the task is to find **one** thing, narrow the search. When it is to find **all** of them, and the notice says that a few are missing, raise the cap or search folder by folder: short lines are cheap, and a missed caller is not.
#
# ## Optional: a ranged read
#
# Return lines `start` to `end`, both included and counted from 1, one to a line as `f"{number}\t{text}"`. Leave out numbers that the file does not have, and return at most the first `max_lines` of the rest.

# %% [markdown] lang="es"
# Hasta con nuestro tope habitual, de 20, falta un archivo. La respuesta advierte que puede estar incompleta, y solo puede advertirlo gracias al aviso.
#
# Un tope es un valor por defecto, no una ley. Si la tarea es encontrar **una** cosa, acotá la búsqueda. Si es encontrarlas **todas** y el aviso dice que faltan unas pocas, subí el tope o buscá carpeta por carpeta: unas líneas cortas salen baratas; una llamada que se te escapa, no.
#
# ## Opcional: una lectura por rango
#
# Devolvé las líneas de `start` a `end`, ambas incluidas y contadas desde 1, una por renglón y con la forma `f"{number}\t{text}"`. Salteá los números que el archivo no tiene y, del resto, devolvé como mucho las primeras `max_lines`.


# %% lang="en" tags=["exercise:read_range"]
def read_range(lines: list[str], start: int, end: int, max_lines: int) -> str:
    """What the model is shown of a file."""
    ...


# %% lang="es" tags=["exercise:read_range"]
def read_range(lines: list[str], start: int, end: int, max_lines: int) -> str:
    """Lo que el modelo ve de un archivo."""
    ...


# %%
lab.check(read_range)

# %% lang="en"
ranged = lab.Tools(read_range=lab.use(read_range))

panes = {}
for label, tools in [("Whole file", lab.Tools(max_lines=None)), ("Ranged read", ranged)]:
    agent = lab.new_agent(tools)
    agent.ask("What is the value of `FARE_HOLD_MINUTES`?")
    panes[label] = lab.show(agent.trace)

lab.side_by_side(panes)

# %% lang="es"
ranged = lab.Tools(read_range=lab.use(read_range))

panes = {}
for label, tools in [("Archivo entero", lab.Tools(max_lines=None)), ("Lectura por rango", ranged)]:
    agent = lab.new_agent(tools)
    agent.ask("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")
    panes[label] = lab.show(agent.trace)

lab.side_by_side(panes)

# %% [markdown] lang="en"
# The answer is the same. Compare the two reads: the difference would stay in the window for the rest of the session.
#
# ## Check yourself

# %% [markdown] lang="es"
# La respuesta es la misma. Compará las dos lecturas: esa diferencia se quedaría en la ventana el resto de la sesión.
#
# ## Ponete a prueba

# %%
lab.quiz("02")

# %% [markdown] lang="en"
# ## What this rests on
#
# **True of any model:** what a tool returns is sent again on every later call, and a cap hides hits.
#
# **Simulated:** which calls it makes, that it acts on a notice and passes it on to you (`heeds_notices`), and which answers of a session it gets wrong (`dilution`, `bluffs`). To see the lesson with a habit the other way, add `flip="heeds_notices"` to `lab.start` and run it all again.

# %% [markdown] lang="es"
# ## En qué se apoya esto
#
# **Vale para cualquier modelo:** lo que devuelve una herramienta se reenvía en cada llamada posterior, y un tope oculta coincidencias.
#
# **Es simulado:** qué llamadas hace, que atienda un aviso y te lo transmita (`heeds_notices`), y en qué respuestas de una sesión se equivoca (`dilution`, `bluffs`). Para ver la lección con un hábito invertido, agregá `flip="heeds_notices"` a `lab.start` y volvé a ejecutar todo.

# %% [markdown] lang="en"
# ## Recap
#
# - A search returns paths, line numbers and short snippets, under a cap, and says how many it left out.
# - Whole-file reads are usually the larger flood. Search first, then read a range.
# - Narrow the search to find one thing. Raise the cap when you need them all.
#
# **In Claude Code,** the range is `Read`'s `offset` and `limit`. On Linux and macOS there is no `Grep` tool by default: searches go through `Bash`, so that is what you cap. **In the Agent SDK,** naming `Grep` in `tools` brings it back, and a `PreToolUse` hook can then set its `head_limit` on every call.
#
# ## The same in Claude Code
#
# Put this in your repo. If the file is already there, add the keys to it.
#
# `.claude/settings.json`
#
# ```json
# {"env": {
#   "BASH_MAX_OUTPUT_LENGTH": "4000",
#   "CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS": "3000"
# }}
# ```
#
# A search that prints more than 4,000 characters now comes back as its start, its size and the path of a file with the rest. A long file comes a page at a time. Both caps hold in subagents too. The first also cuts test logs, and the model can lift the second for one call.
#
# Next: [03 · Citations](lesson:03)

# %% [markdown] lang="es"
# ## En resumen
#
# - Una búsqueda devuelve rutas, números de línea y fragmentos cortos, con un tope, y dice cuánto dejó afuera.
# - Leer archivos enteros suele inundar más. Primero buscá y después leé un rango.
# - Para encontrar una cosa, acotá la búsqueda. Si las necesitás todas, subí el tope.
#
# **En Claude Code,** el rango son el `offset` y el `limit` de `Read`. En Linux y macOS, por defecto no hay herramienta `Grep`: las búsquedas pasan por `Bash`, y eso es lo que hay que acotar. **En el Agent SDK,** `Grep` vuelve si lo nombrás en `tools`, y entonces un hook `PreToolUse` puede fijar su `head_limit` en cada llamada.
#
# ## Lo mismo en Claude Code
#
# Poné esto en tu repo. Si el archivo ya existe, agregale las claves.
#
# `.claude/settings.json`
#
# ```json
# {"env": {
#   "BASH_MAX_OUTPUT_LENGTH": "4000",
#   "CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS": "3000"
# }}
# ```
#
# Una búsqueda que imprime más de 4.000 caracteres ahora devuelve el principio, su tamaño y la ruta de un archivo con el resto. Un archivo largo llega de a una página. Los dos topes valen también en los subagentes. El primero recorta además la salida de las pruebas, y el modelo puede levantar el segundo para una llamada.
#
# Sigue: [03 · Citas](lesson:03)
