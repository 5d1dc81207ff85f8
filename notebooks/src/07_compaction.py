# %% [markdown] lang="en"
# # 07 · Compaction
#
# You are chasing a refund bug. You began in `bookings` and `refunds`, then spent a while in four packages that turned out to have nothing to do with it. The window is filling up, and you want to go back to the bug without starting again.
#
# **Compaction** replaces the conversation with a summary. In about 25 minutes you will see what a summary drops, write the **focus** that tells it what to keep, and see what making room costs.

# %% [markdown] lang="es"
# # 07 · Compactación
#
# Estás detrás de un error en los reembolsos. Empezaste por `bookings` y `refunds`, y después pasaste un rato en cuatro paquetes que no tenían nada que ver. La ventana se está llenando y querés volver al error sin empezar de cero.
#
# **Compactar** (compaction) es reemplazar la conversación por un resumen. En unos 25 minutos vas a ver qué pierde un resumen, escribir el **foco** (focus) que le indica qué conservar y ver cuánto cuesta hacer lugar.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## The session so far
#
# `lab.survivors` looks in the window for each **finding** that the agent has reported: a claim with its path and line. One square is one finding. The last row is the **open questions**.

# %% [markdown] lang="es"
# ## La sesión hasta acá
#
# `lab.survivors` busca en la ventana cada **hallazgo** (finding) que informó el agente: una afirmación con ruta y línea. Cada cuadrado es uno. La última fila son las **preguntas abiertas**.


# %% lang="en"
def survey(agent, *packages):
    for package in packages:
        agent.ask(f"Survey `packages/{package}`, in at most 400 tokens.")
    return agent


def session():
    return survey(
        lab.new_agent(), "bookings", "refunds", "hotels", "baggage", "loyalty", "insurance"
    )


lab.show(lab.survivors(session()))


# %% lang="es"
def survey(agent, *packages):
    for package in packages:
        agent.ask(f"Relevá `packages/{package}`, en 400 tokens como máximo.")
    return agent


def session():
    return survey(
        lab.new_agent(), "bookings", "refunds", "hotels", "baggage", "loyalty", "insurance"
    )


lab.show(lab.survivors(session()))

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "You compact, and the summary has room for about a third of these. Which does it keep?",
    ["Those about the bug.", "A few from each package.", "The earliest.", "The most recent."],
)

# %% lang="es" jupyter={"source_hidden": true}
lab.predict(
    "Compactás, y en el resumen entra más o menos un tercio. ¿Cuáles conserva?",
    ["Los del error.", "Algunos de cada paquete.", "Los primeros.", "Los más recientes."],
)

# %% [markdown] lang="en"
# ## With no focus, and with one
#
# `compact` makes one more call to the model, asking for a summary of 1,000 tokens. The reply becomes the whole history. A focus is one more line in that request.

# %% [markdown] lang="es"
# ## Sin foco y con foco
#
# `compact` hace una llamada más al modelo y le pide un resumen de 1.000 tokens. La respuesta pasa a ser todo el historial. El foco es una línea más en ese pedido.


# %% lang="en"
def compacted(focus):
    agent = session()
    lab.Compaction(focus=focus).compact(agent)
    return agent


def kept_with(focus):
    return lab.show(lab.survivors(compacted(focus)))


focus = "keep the findings about bookings, the class names and the open questions"
lab.side_by_side({"No focus": kept_with(""), "With the focus": kept_with(focus)})


# %% lang="es"
def compacted(focus):
    agent = session()
    lab.Compaction(focus=focus).compact(agent)
    return agent


def kept_with(focus):
    return lab.show(lab.survivors(compacted(focus)))


focus = "conservá los hallazgos sobre las reservas, los nombres de clases y las preguntas abiertas"
lab.side_by_side({"Sin foco": kept_with(""), "Con el foco": kept_with(focus)})

# %% [markdown] lang="en"
# The measure is **findings kept, in and out of focus**. The two summaries are about the same size: a focus makes no more room, it chooses who gets it. Without one, the summariser cannot know where you are going.
#
# Here is what that does to your next question:

# %% [markdown] lang="es"
# La medida son los **hallazgos conservados, dentro y fuera del foco**. Los dos resúmenes miden casi lo mismo: el foco no agrega lugar, decide quién lo ocupa. Sin él, quien resume no sabe hacia dónde vas.
#
# Mirá qué pasa con tu próxima pregunta:


# %% lang="en"
def next_question(focus):
    agent = compacted(focus)
    agent.ask("What is the value of `GREEN_SCREEN_COLUMNS`?")
    return lab.show(agent.trace.turns()[-1])


lab.side_by_side({"No focus": next_question(""), "With the focus": next_question(focus)})


# %% lang="es"
def next_question(focus):
    agent = compacted(focus)
    agent.ask("¿Cuál es el valor de `GREEN_SCREEN_COLUMNS`?")
    return lab.show(agent.trace.turns()[-1])


lab.side_by_side({"Sin foco": next_question(""), "Con el foco": next_question(focus)})

# %% [markdown] lang="en"
# One agent has to find the value again, and the other still has it.
#
# A good focus names the subject and the details that you will need, and leaves something out. **Try each of these.**

# %% [markdown] lang="es"
# Un agente tiene que volver a buscar el valor, y el otro todavía lo tiene.
#
# Un buen foco nombra el tema y los detalles que vas a necesitar, y deja algo afuera. **Probá cada uno.**

# %% lang="en"
focuses = {
    "Vague": "Keep what matters.",
    "Everything": "Keep bookings, refunds, hotels, baggage, loyalty and insurance.",
    "By exclusion": "Forget hotels, baggage, loyalty and insurance.",
    "No subject": "Keep the class names.",
    "Precise": "Keep refunds: class names, constants and open questions.",
}
lab.chooser("Focus", focuses, lambda focus: lab.side_by_side({focus: kept_with(focus)}))

# %% lang="es"
focuses = {
    "Vago": "Conservá lo importante.",
    "Todo": "Conservá bookings, refunds, hotels, baggage, loyalty e insurance.",
    "Por descarte": "Olvidate de hotels, baggage, loyalty e insurance.",
    "Sin tema": "Conservá los nombres de clases.",
    "Preciso": "Conservá refunds: nombres de clases, constantes y preguntas abiertas.",
}
lab.chooser("Foco", focuses, lambda focus: lab.side_by_side({focus: kept_with(focus)}))

# %% [markdown] lang="en"
# ## Your turn: write a focus
#
# Write your own, as you would after `/compact`. The bug is somewhere in `bookings` and `refunds`. You will need most of what was found in both, and whatever is still unresolved there.

# %% [markdown] lang="es"
# ## Te toca: escribí un foco
#
# Escribí el tuyo, como lo harías después de `/compact`. El error está en `bookings` y `refunds`. Vas a necesitar casi todo lo que se encontró en los dos, y lo que siga sin resolver ahí.

# %% tags=["exercise:my_focus"]
my_focus = """
...
"""

# %%
lab.check(my_focus)

# %% lang="en"
focus = lab.use(my_focus)

lab.side_by_side({"No focus": kept_with(""), "With your focus": kept_with(focus)})

# %% lang="es"
focus = lab.use(my_focus)

lab.side_by_side({"Sin foco": kept_with(""), "Con tu foco": kept_with(focus)})

# %% [markdown] lang="en"
# A focus asks, and nothing enforces it. Each summary is made from the one before, so losses add up. What you cannot afford to lose belongs in a notes file ([lesson 06](lesson:06)).
#
# ## What making room costs
#
# With **prompt caching**, the API remembers a request for five minutes. As far as the next one *starts* the same way, it is read from the cache at a tenth of the price or less. From the first difference on, it is written again, at a quarter over the price.

# %% [markdown] lang="es"
# Un foco pide, y nada obliga a cumplirlo. Cada resumen sale del anterior, así que las pérdidas se acumulan. Lo que no podés perder va en un archivo de notas ([lección 06](lesson:06)).
#
# ## Cuánto cuesta hacer lugar
#
# Con la **caché de prompts** (prompt caching), la API recuerda un pedido por cinco minutos. Hasta donde el siguiente *empieza* igual, se lee de la caché a un décimo del precio, o menos. Desde la primera diferencia se vuelve a escribir, un cuarto más caro que el precio normal.

# %% lang="en"
from ovillo.simulator.simulated import offline_client

full = session().request()
question = {"role": "user", "content": "What is the value of `GREEN_SCREEN_COLUMNS`?"}


def send(client, history, **options):
    usage = client.beta.messages.create(
        model="claude-haiku-5-5",
        max_tokens=1_000,
        system=full.system,
        tools=full.tools,
        messages=[*lab.techniques.compaction.without_thinking(history), question],
        cache_control={"type": "ephemeral"},
        **options,
    ).usage
    read, written = usage.cache_read_input_tokens, usage.cache_creation_input_tokens
    return read, written, round(0.1 * read + 1.25 * written + usage.input_tokens)


# %% lang="es"
from ovillo.simulator.simulated import offline_client

full = session().request()
question = {"role": "user", "content": "¿Cuál es el valor de `GREEN_SCREEN_COLUMNS`?"}


def send(client, history, **options):
    usage = client.beta.messages.create(
        model="claude-haiku-5-5",
        max_tokens=1_000,
        system=full.system,
        tools=full.tools,
        messages=[*lab.techniques.compaction.without_thinking(history), question],
        cache_control={"type": "ephemeral"},
        **options,
    ).usage
    read, written = usage.cache_read_input_tokens, usage.cache_creation_input_tokens
    return read, written, round(0.1 * read + 1.25 * written + usage.input_tokens)


# %% [markdown] lang="en"
# We send the full window twice. Then we make room in two ways: by having the API **clear** old tool output, as `lab.ClearOldOutput` does, and by compacting. Clearing keeps the answers, and needs no summary.

# %% [markdown] lang="es"
# Mandamos la ventana llena dos veces. Después hacemos lugar de dos maneras: le pedimos a la API que **borre** la salida vieja de las herramientas, como hace `lab.ClearOldOutput`, y compactamos. Borrar conserva las respuestas y no necesita ningún resumen.

# %% lang="en"
edit = {
    "type": "clear_tool_uses_20250919",
    "trigger": {"type": "input_tokens", "value": 10_000},
    "keep": {"type": "tool_uses", "value": 2},
}
clearing = {"betas": ["context-management-2025-06-27"], "context_management": {"edits": [edit]}}

client = offline_client()
bills = [
    ["The full window", *send(client, full.messages)],
    ["The same again", *send(client, full.messages)],
    ["Cleared", *send(client, full.messages, **clearing)],
    ["Cleared, again", *send(client, full.messages, **clearing)],
    ["Compacted", *send(client, compacted(focus).messages)],
]
headers = ["Request", "Read from cache", "Written", "Price, in plain tokens"]
lab.table(headers, bills, lab.made_by("simulated", estimated=True))

# %% lang="es"
edit = {
    "type": "clear_tool_uses_20250919",
    "trigger": {"type": "input_tokens", "value": 10_000},
    "keep": {"type": "tool_uses", "value": 2},
}
clearing = {"betas": ["context-management-2025-06-27"], "context_management": {"edits": [edit]}}

client = offline_client()
bills = [
    ["La ventana llena", *send(client, full.messages)],
    ["Otra vez la misma", *send(client, full.messages)],
    ["Tras borrar", *send(client, full.messages, **clearing)],
    ["Tras borrar, otra vez", *send(client, full.messages, **clearing)],
    ["Tras compactar", *send(client, compacted(focus).messages)],
]
headers = ["Pedido", "Leído de la caché", "Escrito", "Precio, en tokens comunes"]
lab.table(headers, bills, lab.made_by("simulated", estimated=True))

# %% [markdown] lang="en"
# A long window is cheap to send again. Clearing changes its start, so the smaller request costs more, once, and takes several calls to pay that back. Compacting also pays for the summary, which this table leaves out. So **make room seldom, in large steps, and for the sake of the answers.** Cached tokens still fill the window.
#
# ## Check yourself

# %% [markdown] lang="es"
# Reenviar una ventana larga sale barato. Borrar le cambia el principio, así que el pedido más chico cuesta más, una vez, y tarda varias llamadas en compensarlo. Compactar paga además el resumen, que la tabla no cuenta. **Hacé lugar pocas veces, de a mucho y por el bien de las respuestas.** Los tokens en caché llenan la ventana igual.
#
# ## Ponete a prueba

# %%
lab.quiz("07")

# %% [markdown] lang="en"
# ## Recap
#
# - When a conversation fills up in mid-task, compact with a focus: the subject, the names and the open questions.
# - A focus chooses what is lost, and guarantees nothing. Keep in a file whatever must survive.
# - Adding to a cached window is cheap. Changing it is not.
#
# **In Claude Code,** type `/compact` and then your focus. **In the Agent SDK,** send the same text as a prompt. **In the API,** clearing is *context editing*, and it can compact for you too:
#
# ```python
# # At a threshold, like lab.Compaction() as a part. The default trigger is 150,000 tokens.
# at_a_threshold = {
#     "betas": ["compact-2026-01-12"],
#     "context_management": {"edits": [{
#         "type": "compact_20260112",
#         "trigger": {"type": "input_tokens", "value": 100_000},
#         "instructions": "Summarise the work so far. Keep the findings on refunds.",
#     }]},
# }
# # Now, like compact(agent). Send the block that comes back first, from then on.
# on_demand = {
#     "betas": ["compact-2026-09-04"],
#     "compaction": {"type": "summarize", "instructions": "Summarise the work so far. Keep…"},
# }
# ```
#
# Unlike a focus, `instructions` *replace* the summariser's prompt. These parameters come from the client library; none of this lesson was run against the real API.
#
# **Simulated:** what a summary keeps; a small real model followed a focus far less. **The code** is [compaction.py](technique:compaction); `lab.techniques.compaction??` shows it.
#
# Next: [08 · Crash recovery](lesson:08)

# %% [markdown] lang="es"
# ## En resumen
#
# - Si una conversación se llena en medio de una tarea, compactá con un foco: el tema, los nombres y las preguntas abiertas.
# - El foco elige qué se pierde y no garantiza nada. Guardá en un archivo lo que tenga que sobrevivir.
# - Agregarle algo a una ventana en caché es barato. Cambiarla, no.
#
# **En Claude Code,** escribí `/compact` y tu foco. **En el Agent SDK,** mandá ese texto como prompt. **En la API,** borrar se llama *context editing*, y también puede compactar por vos:
#
# ```python
# # Al llegar a un umbral, como la pieza lab.Compaction(). Por defecto son 150.000 tokens.
# at_a_threshold = {
#     "betas": ["compact-2026-01-12"],
#     "context_management": {"edits": [{
#         "type": "compact_20260112",
#         "trigger": {"type": "input_tokens", "value": 100_000},
#         "instructions": "Resumí el trabajo hecho. Conservá los hallazgos sobre refunds.",
#     }]},
# }
# # Ahora, como compact(agent). De ahí en más, mandá primero el bloque que vuelve.
# on_demand = {
#     "betas": ["compact-2026-09-04"],
#     "compaction": {"type": "summarize", "instructions": "Resumí el trabajo hecho. Conservá…"},
# }
# ```
#
# A diferencia de un foco, las `instructions` *reemplazan* el prompt de quien resume. Los parámetros salen de la biblioteca cliente; nada de esta lección se probó contra la API real.
#
# **Es simulado:** qué conserva un resumen; un modelo real chico respetó mucho menos el foco. **El código** es [compaction.py](technique:compaction); lo ves con `lab.techniques.compaction??`.
#
# Sigue: [08 · Recuperación tras una caída](lesson:08)

# %% [markdown] lang="en"
# ## Optional: three in a row
#
# We work, compact, and work again. Follow the `bookings` row, which is in focus throughout. (The simulator reports a package that it has not met yet as not understood.)

# %% [markdown] lang="es"
# ## Opcional: tres seguidas
#
# Trabajamos, compactamos y seguimos trabajando. Mirá la fila de `bookings`, que está siempre dentro del foco. (El simulador marca como no entendido un paquete que todavía no vio.)

# %% lang="en"
compaction = lab.Compaction(focus="Keep bookings, refunds, payments and ledger.")

agent, panes = lab.new_agent(), {}
for number, packages in enumerate([["bookings"], ["refunds", "payments"], ["ledger"]], 1):
    compaction.compact(survey(agent, *packages))
    panes[f"After compaction {number}"] = lab.show(lab.survivors(agent))

lab.side_by_side(panes)

# %% lang="es"
compaction = lab.Compaction(focus="Conservá bookings, refunds, payments y ledger.")

agent, panes = lab.new_agent(), {}
for number, packages in enumerate([["bookings"], ["refunds", "payments"], ["ledger"]], 1):
    compaction.compact(survey(agent, *packages))
    panes[f"Tras la compactación {number}"] = lab.show(lab.survivors(agent))

lab.side_by_side(panes)

# %% [markdown] lang="en"
# The findings grow and the summary does not. What one summary drops, no later one can bring back.
#
# ## Optional: choose when to compact
#
# As a part, `lab.Compaction()` acts when the window is 85% full. You may prefer a pause, when no work is half done. Return `True` if the window is more than half full between questions, or more than 85% full in mid-question.

# %% [markdown] lang="es"
# Los hallazgos crecen y el resumen no. Lo que un resumen pierde, ya no lo recupera ninguno.
#
# ## Opcional: elegí cuándo compactar
#
# Como pieza, `lab.Compaction()` actúa cuando la ventana llega al 85 %. Quizá prefieras una pausa, sin nada a medio hacer. Devolvé `True` si la ventana pasa de la mitad entre dos preguntas, o del 85 % en medio de una.


# %% lang="en" tags=["exercise:should_compact"]
def should_compact(tokens: int, window: int, mid_question: bool) -> bool:
    """Asked before each call to the model. `tokens` is the size of the request."""
    ...


# %% lang="es" tags=["exercise:should_compact"]
def should_compact(tokens: int, window: int, mid_question: bool) -> bool:
    """Se consulta antes de cada llamada al modelo. `tokens` es el tamaño del pedido."""
    ...


# %%
lab.check(should_compact)


# %% lang="en"
def script(repo, seed):
    return lab.plan(repo, seed, topics=8, surveys=8, edits=0)


late = lab.Strategy("when_full", parts=[lab.Compaction()])
early = lab.Strategy("at_a_pause", parts=[lab.Compaction(when=lab.use(should_compact))])
lab.show(lab.compare([late, early], script, seeds=range(2)))


# %% lang="es"
def script(repo, seed):
    return lab.plan(repo, seed, topics=8, surveys=8, edits=0)


late = lab.Strategy("al_llenarse", parts=[lab.Compaction()])
early = lab.Strategy("en_una_pausa", parts=[lab.Compaction(when=lab.use(should_compact))])
lab.show(lab.compare([late, early], script, seeds=range(2)))

# %% [markdown] lang="en"
# Compacting early sends fewer tokens, before caching. Each extra summary is another chance to lose something.
#
# ## The same in Claude Code
#
# An automatic compaction does not wait for your focus. This hook adds one to every compaction. For `PYTHON`, write the path that `import sys; sys.executable` gives.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {"PreCompact": [{"hooks": [
#   {"type": "command", "command": "PYTHON", "args": ["-X", "utf8", "-c",
#     "print('Keep exact names, values, path:line citations and open questions.')"]}
# ]}]}}
# ```

# %% [markdown] lang="es"
# Compactar temprano envía menos tokens, sin contar la caché. Cada resumen de más es otra ocasión de perder algo.
#
# ## Lo mismo en Claude Code
#
# Una compactación automática no espera tu foco. Este hook les agrega uno a todas. En vez de `PYTHON`, poné la ruta que da `import sys; sys.executable`.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {"PreCompact": [{"hooks": [
#   {"type": "command", "command": "PYTHON", "args": ["-X", "utf8", "-c",
#     "print('Conservá nombres y valores exactos, citas ruta:línea y preguntas abiertas.')"]}
# ]}]}}
# ```
