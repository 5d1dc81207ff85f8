# %% [markdown] lang="en"
# # 07 · Compaction
#
# You are chasing a refund bug. You began in `bookings` and `refunds`, then spent a while in four packages that turned out to have nothing to do with it. The window is filling up, and you want to go back to the bug without starting again.
#
# **Compaction** replaces the conversation with a summary. In about 20 minutes you will see what a summary drops, and write the **focus** that tells it what to keep.

# %% [markdown] lang="es"
# # 07 · Compactación
#
# Estás detrás de un error en los reembolsos. Empezaste por `bookings` y `refunds`, y después pasaste un rato en cuatro paquetes que no tenían nada que ver. La ventana se está llenando y querés volver al error sin empezar de cero.
#
# **Compactar** (compaction) es reemplazar la conversación por un resumen. En unos 20 minutos vas a ver qué pierde un resumen y vas a escribir el **foco** (focus) que le indica qué conservar.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## The session so far
#
# A **finding** is a claim with its path and line. `lab.survivors` collects those that the agent has reported, and looks for each in the window. One square is one finding; rest the pointer on it to read it. The last row is the **open questions**: what the agent noticed and could not settle.

# %% [markdown] lang="es"
# ## La sesión hasta acá
#
# Un **hallazgo** (finding) es una afirmación con su ruta y su línea. `lab.survivors` junta los que informó el agente y busca cada uno en la ventana. Cada cuadrado es un hallazgo; pasá el puntero por encima para leerlo. La última fila son las **preguntas abiertas**: lo que el agente notó y no pudo resolver.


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

# %% lang="en"
lab.predict(
    "You compact, and the summary has room for about a third of these. Which does it keep?",
    ["Those about the bug.", "A few from each package.", "The earliest.", "The most recent."],
)

# %% lang="es"
lab.predict(
    "Compactás, y en el resumen entra más o menos un tercio. ¿Cuáles conserva?",
    ["Los del error.", "Algunos de cada paquete.", "Los primeros.", "Los más recientes."],
)

# %% [markdown] lang="en"
# ## With no focus, and with one
#
# `compact` makes one more call to the model: it sends the conversation, and an instruction to summarise it in 1,000 tokens. The reply becomes the whole history. Here is how the simulator's begins:

# %% [markdown] lang="es"
# ## Sin foco y con foco
#
# `compact` hace una llamada más al modelo: le manda la conversación y la orden de resumirla en 1.000 tokens. La respuesta pasa a ser todo el historial. Así empieza la del simulador:

# %%
agent = session()
summary = lab.Compaction().compact(agent)

lab.show(summary, max_lines=4, by=agent)

# %% [markdown] lang="en"
# Every package is listed as covered, so nothing seems to be missing. Now count the findings, and try again with a focus: one more line in that instruction, which says what to keep.

# %% [markdown] lang="es"
# Todos los paquetes figuran como vistos, así que no parece faltar nada. Ahora contemos los hallazgos, y probemos de nuevo con un foco: una línea más en esa orden, que dice qué conservar.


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
# Under each picture, the simulator says how it read the instruction. The two summaries are about the same size. A focus makes no more room; it chooses who gets it. Our measure is **findings kept, in and out of focus**, and what one side gains the other loses.
#
# With no focus, the summariser cannot know where you are going next. The simulator then keeps the most recent, and a real model makes a guess of its own. Here is what that does to your next question:

# %% [markdown] lang="es"
# Debajo de cada dibujo, el simulador dice cómo leyó la orden. Los dos resúmenes miden casi lo mismo. El foco no agrega lugar: decide quién lo ocupa. Nuestra medida son los **hallazgos conservados, dentro y fuera del foco**, y lo que gana un lado lo pierde el otro.
#
# Sin foco, quien resume no puede saber hacia dónde vas. El simulador se queda entonces con lo más reciente, y un modelo real hace su propia apuesta. Mirá qué pasa con tu próxima pregunta:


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
# One agent has to find the value again, and the other still has it. That is the mild case: in [lesson 01](lesson:01) the summary listed the constant itself as covered, so the agent guessed instead of searching.
#
# ## What makes a good focus
#
# Try each of these. A good one names the subject of the remaining work and the kinds of detail that you will need, and leaves something out.

# %% [markdown] lang="es"
# Un agente tiene que volver a buscar el valor y el otro todavía lo tiene. Y este es el caso leve: en la [lección 01](lesson:01) el resumen daba por vista la constante misma, y el agente adivinó en vez de buscar.
#
# ## Qué tiene un buen foco
#
# Probá cada uno de estos. Un buen foco nombra el tema del trabajo que falta y el tipo de detalle que vas a necesitar, y deja algo afuera.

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
# A focus on everything is no better than a focus on "what matters", and class names with no subject do not lead back to the bug. Saying what to leave out frees the room too, though it does not say what to fill it with.
#
# The simulator follows any focus that it can read. A small real model was harder to steer: naming a package changed next to nothing in its summaries. Naming the constant itself seemed to help:

# %% [markdown] lang="es"
# Un foco que lo abarca todo no es mejor que pedir «lo importante», y pedir nombres de clases sin un tema no lleva de vuelta al error. Decir qué dejar afuera también libera lugar, aunque no dice con qué llenarlo.
#
# El simulador sigue cualquier foco que pueda leer. A un modelo real chico costó más guiarlo: nombrar un paquete casi no cambió sus resúmenes. Nombrar la constante sí pareció ayudar:

# %%
lab.real_exchange("compact_name")

# %% [markdown] lang="en"
# So give exact names where you have them, and read the summary afterwards. We have not measured how closely Claude follows a focus.

# %% [markdown] lang="es"
# Así que, cuando tengas los nombres exactos, ponelos, y después leé el resumen. No medimos cuánto respeta Claude un foco.

# %% [markdown] lang="en"
# ## Your turn: write a focus
#
# The focus above forgot `refunds`. Write your own, as you would after `/compact`. The bug is somewhere in `bookings` and `refunds`, and you will need most of what was found in both, and whatever is still unresolved there.
#
# The check compacts this same session with your text, and judges what survives.

# %% [markdown] lang="es"
# ## Te toca: escribí un foco
#
# El foco de arriba se olvidó de `refunds`. Escribí el tuyo, como lo harías después de `/compact`. El error está en algún lugar de `bookings` y `refunds`, y vas a necesitar casi todo lo que se encontró en los dos, y lo que siga sin resolver ahí.
#
# La comprobación compacta esta misma sesión con tu texto y evalúa lo que sobrevive.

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
# That is a focus at its best. When more has been found than fits, findings in focus are dropped too.
#
# ## Three in a row
#
# The bug leads on into `payments` and `ledger`, so this time the focus names all four packages from the start. We work, compact, and work again. Follow the `bookings` row, which is in focus throughout. (The simulator reports a package that it has not met yet as not understood.)

# %% [markdown] lang="es"
# Así rinde un foco en el mejor de los casos. Cuando hay más hallazgos de los que entran, se pierden también algunos del foco.
#
# ## Tres seguidas
#
# El error sigue por `payments` y `ledger`, así que esta vez el foco nombra los cuatro paquetes desde el principio. Trabajamos, compactamos y seguimos trabajando. Mirá la fila de `bookings`, que está siempre dentro del foco. (El simulador marca como no entendido un paquete que todavía no vio.)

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
# The second summary drops `bookings` altogether: a focus asks, and nothing enforces it. The findings grow and the summary does not. Each summary is made from the one before, so what one drops, no later one can bring back.
#
# Compaction is the tool for carrying on now, in mid-task. What you cannot afford to lose belongs in a notes file ([lesson 06](lesson:06)). Compaction leaves files alone, and the agent can read them back afterwards.
#
# ## The cheap alternative
#
# Most of the window is old tool output, and the answers already say what was found in it. `lab.ClearOldOutput` drops that output and keeps the rest word for word.

# %% [markdown] lang="es"
# El segundo resumen pierde `bookings` por completo: el foco es una indicación, y nada obliga a cumplirla. Los hallazgos crecen y el resumen no. Cada resumen se hace a partir del anterior, así que lo que uno pierde ya no lo recupera ninguno.
#
# Compactar sirve para seguir ahora, en medio de una tarea. Lo que no podés permitirte perder va en un archivo de notas ([lección 06](lesson:06)). La compactación no toca los archivos, y el agente puede releerlos después.
#
# ## La alternativa barata
#
# La mayor parte de la ventana es salida vieja de herramientas, y las respuestas ya dicen qué se encontró ahí. `lab.ClearOldOutput` borra esa salida y deja el resto palabra por palabra.

# %% lang="en"
rows = []
for label, make_room in [
    ("Compact", lab.Compaction(focus).compact),
    ("Clear", lab.ClearOldOutput().clear),
]:
    agent = session()
    before, spent = agent.request().tokens, agent.trace.total_tokens()
    make_room(agent)
    left = lab.survivors(agent)
    rows.append(
        [label, before, left.tokens, f"{left.kept():.0%}", agent.trace.total_tokens() - spent]
    )

headers = ["", "Tokens before", "Tokens after", "Findings kept", "Tokens spent on it"]
lab.table(headers, rows, caption=lab.made_by(agent.trace.model, agent.trace.estimated))

# %% lang="es"
rows = []
for label, make_room in [
    ("Compactar", lab.Compaction(focus).compact),
    ("Borrar", lab.ClearOldOutput().clear),
]:
    agent = session()
    before, spent = agent.request().tokens, agent.trace.total_tokens()
    make_room(agent)
    left = lab.survivors(agent)
    rows.append(
        [label, before, left.tokens, f"{left.kept():.0%}", agent.trace.total_tokens() - spent]
    )

headers = ["", "Tokens antes", "Tokens después", "Hallazgos conservados", "Tokens que costó"]
lab.table(headers, rows, caption=lab.made_by(agent.trace.model, agent.trace.estimated))

# %% [markdown] lang="en"
# Clearing needs no model call and loses no reported finding, so try it first. It frees less, though. Whatever was seen and never reported is gone, and the answers go on piling up until only a summary will do.
#
# ## Optional: choose when to compact
#
# Given to an agent as a part, `lab.Compaction()` acts by itself when the window is 85% full, wherever that catches it. You may prefer a pause between questions, when no work is half done. Return `True` if the window is more than half full between questions, or more than 85% full in mid-question.

# %% [markdown] lang="es"
# ## Opcional: elegí cuándo compactar
#
# Si se la das al agente como pieza, `lab.Compaction()` actúa sola cuando la ventana llega al 85 %, aunque el agente esté en plena búsqueda. Quizá prefieras una pausa entre preguntas, cuando no hay nada a medio hacer. Devolvé `True` si la ventana pasa de la mitad entre dos preguntas, o del 85 % en medio de una.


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
# Compacting early makes the calls smaller, so the session costs less. It also means more summaries, and each is another chance to lose something. Two sessions may or may not show that loss; try `seeds=range(10)`.

# %% [markdown] lang="es"
# Compactar temprano achica las llamadas, y la sesión cuesta menos. También implica más resúmenes, y cada uno es otra ocasión de perder algo. Con dos sesiones esa pérdida puede verse o no; probá con `seeds=range(10)`.

# %% [markdown] lang="en"
# ## Check yourself

# %% [markdown] lang="es"
# ## Ponete a prueba

# %%
lab.quiz("07")

# %% [markdown] lang="en"
# ## What this rests on
#
# **True of any model:** what a summary leaves out is gone from the request, and no later summary can bring it back.
#
# **Simulated:** what the summary keeps. The simulator follows a focus perfectly (`follows_focus`) and keeps to its length (`keeps_budget`). To see the lesson with a habit the other way, add `flip="follows_focus"` to `lab.start` and run it all again.

# %% [markdown] lang="es"
# ## En qué se apoya esto
#
# **Vale para cualquier modelo:** lo que un resumen deja afuera ya no está en el pedido, y ningún resumen posterior puede recuperarlo.
#
# **Es simulado:** qué conserva el resumen. El simulador sigue el foco a la perfección (`follows_focus`) y respeta el largo pedido (`keeps_budget`). Para ver la lección con un hábito invertido, agregá `flip="follows_focus"` a `lab.start` y volvé a ejecutar todo.

# %% [markdown] lang="en"
# ## Recap
#
# - When a conversation fills up in mid-task, compact with a focus: the subject, the names that you will follow, and the details and open questions that you need.
# - A focus chooses what is lost, and guarantees nothing. Losses add up from one summary to the next.
# - Clear old tool output first, and keep in a file whatever must survive.
#
# **In Claude Code,** type `/compact` and then your focus. **In the Agent SDK,** send the same text as a prompt; a `PreCompact` hook sees the focus as `custom_instructions`. In the API, clearing old tool output is called *context editing*.
#
# ## The same in Claude Code
#
# An automatic compaction does not wait for you to type a focus. Keep one in a file, and a `PreCompact` hook adds it to every compaction, after any that you type.
#
# `FOCUS.md`
#
# ```markdown
# Keep the refund flow: exact names, values, path:line citations and open questions.
# ```
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "PreCompact": [{"hooks": [
#     {"type": "command", "command": "cat \"$CLAUDE_PROJECT_DIR/FOCUS.md\""}
#   ]}]
# }}
# ```
#
# Change the file when your task changes: an old focus keeps the wrong things.
#
# Next: [08 · Crash recovery](lesson:08)

# %% [markdown] lang="es"
# ## En resumen
#
# - Si una conversación se llena en medio de una tarea, compactá con un foco: el tema, los nombres que vas a seguir, y los detalles y las preguntas abiertas que necesitás.
# - El foco elige qué se pierde y no garantiza nada. Las pérdidas se acumulan de un resumen al siguiente.
# - Primero borrá la salida vieja de las herramientas, y guardá en un archivo lo que tenga que sobrevivir.
#
# **En Claude Code,** escribí `/compact` y, a continuación, tu foco. **En el Agent SDK,** mandá ese mismo texto como prompt; un hook `PreCompact` recibe el foco en `custom_instructions`. En la API, borrar la salida vieja se llama *context editing*.
#
# ## Lo mismo en Claude Code
#
# Una compactación automática no espera a que escribas un foco. Guardá uno en un archivo, y un hook `PreCompact` lo agrega a todas las compactaciones, a continuación del que escribas vos.
#
# `FOCO.md`
#
# ```markdown
# Conservá el flujo de reembolsos: nombres y valores exactos, citas ruta:línea y preguntas abiertas.
# ```
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "PreCompact": [{"hooks": [
#     {"type": "command", "command": "cat \"$CLAUDE_PROJECT_DIR/FOCO.md\""}
#   ]}]
# }}
# ```
#
# Cambiá el archivo cuando cambie tu tarea: un foco viejo conserva lo que no sirve.
#
# Sigue: [08 · Recuperación tras una caída](lesson:08)
