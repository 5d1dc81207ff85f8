# %% [markdown] lang="en"
# # 00 · Start here
#
# It is your first Monday at a travel company. Refunds are coming out wrong, the people who wrote the code have left, and you have a coding agent to help you find your way. For the first twenty minutes it is brilliant. An hour later it is telling you how booking systems "typically" work.
#
# It has lost the thread. In this course you watch that happen, see why, write the fixes and measure them. You need no API key and no network, only some Python.
#
# This first lesson takes about 15 minutes. Run each cell with **Shift+Enter**.

# %% [markdown] lang="es"
# # 00 · Empezá acá
#
# Es tu primer lunes en una agencia de viajes. Los reembolsos salen mal, quienes escribieron el código ya no están y tenés un agente de programación para orientarte. Los primeros veinte minutos es brillante. Una hora después te está contando cómo «suelen» funcionar los sistemas de reservas.
#
# Perdió el hilo. En este curso vas a ver cómo pasa, entender por qué, escribir los remedios y medirlos. No hace falta clave de API ni conexión: alcanza con saber algo de Python.
#
# Esta primera lección lleva unos 15 minutos. Ejecutá cada celda con **Shift+Enter**.

# %% [markdown] lang="en"
# ## One call to a model
#
# Everything in this course is built on the call below: messages go in, and a reply comes out. The client is Anthropic's own library. Here a simulator answers it instead of Claude, whatever `model` says. We ask about a constant in the company's code.

# %% [markdown] lang="es"
# ## Una llamada a un modelo
#
# Todo el curso se apoya en la llamada de abajo: entran mensajes y sale una respuesta. El cliente es la biblioteca de Anthropic. Acá le contesta un simulador en vez de Claude, diga lo que diga `model`. Le preguntamos por una constante del código de la empresa.

# %% lang="en"
from ovillo.simulator.simulated import offline_client

client = offline_client()  # with a key, this is anthropic.Anthropic()
reply = client.messages.create(
    model="claude-haiku-5-5",
    max_tokens=1_000,
    messages=[{"role": "user", "content": "What is the value of `FARE_HOLD_MINUTES`?"}],
)

print(*(block.text for block in reply.content if block.type == "text"))
print(f"Model: simulated. Stop reason: {reply.stop_reason}. Tokens in: {reply.usage.input_tokens}.")

# %% lang="es"
from ovillo.simulator.simulated import offline_client

client = offline_client()  # con una clave, sería anthropic.Anthropic()
reply = client.messages.create(
    model="claude-haiku-5-5",
    max_tokens=1_000,
    messages=[{"role": "user", "content": "¿Cuál es el valor de `FARE_HOLD_MINUTES`?"}],
)

print(*(block.text for block in reply.content if block.type == "text"))
print(
    f"Modelo: simulado. Paró por: {reply.stop_reason}. Tokens leídos: {reply.usage.input_tokens}."
)

# %% [markdown] lang="en"
# That figure is a guess. A model knows only what is in the call, and the code was not. `lab`, the course's small library, repeats this same call in a loop and lets the model read the code.

# %% [markdown] lang="es"
# Esa cifra es inventada. Un modelo solo sabe lo que viene en la llamada, y el código no venía. `lab`, la pequeña biblioteca del curso, repite esta misma llamada en un bucle y deja que el modelo lea el código.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## The code base
#
# The company is invented, but its code runs. It has what makes old code hard: classes with almost the same name, dead copies and comments that lie. You can browse it in the `sample_repo` folder.

# %% [markdown] lang="es"
# ## El código
#
# La empresa es inventada, pero su código funciona. Tiene todo lo que hace difícil al código viejo: clases que se llaman casi igual, copias muertas y comentarios que mienten. Podés recorrerlo en la carpeta `sample_repo`.

# %% lang="en"
repo = lab.sample_repo()
files = repo.files("packages")
packages = {path.split("/")[1] for path in files}
lines = sum(len(repo.lines(path)) for path in files)

lab.table(["Packages", "Files", "Lines"], [[len(packages), len(files), lines]])

# %% lang="es"
repo = lab.sample_repo()
files = repo.files("packages")
packages = {path.split("/")[1] for path in files}
lines = sum(len(repo.lines(path)) for path in files)

lab.table(["Paquetes", "Archivos", "Líneas"], [[len(packages), len(files), lines]])

# %% [markdown] lang="en"
# ## One question, turn by turn
#
# An **agent** is a model in a loop. The model cannot see your disk. It can only ask for a **tool**, such as a search or a file read. The loop runs the tool, adds the output to the conversation and calls the model again, until the model answers. Our model is a simulator, and we will come to what that means.
#
# Sizes are counted in **tokens**, pieces of text of three or four characters. Click a tool's row to see what it returned, and watch the size of each call to the model.

# %% [markdown] lang="es"
# ## Una pregunta, turno por turno
#
# Un **agente** es un modelo dentro de un bucle. El modelo no ve tu disco: solo puede pedir una **herramienta** (tool), como una búsqueda o la lectura de un archivo. El bucle la ejecuta, agrega la salida a la conversación y vuelve a llamar al modelo, hasta que el modelo responde. El nuestro es un simulador; más abajo vemos qué implica.
#
# Los tamaños se miden en **tokens**, pedacitos de texto de tres o cuatro caracteres. Hacé clic en la fila de una herramienta para ver qué devolvió, y fijate en el tamaño de cada llamada al modelo.

# %% lang="en"
agent = lab.new_agent()
agent.ask("What is the value of `FARE_HOLD_MINUTES`?")

lab.show(agent.trace, calls=True)

# %% lang="es"
agent = lab.new_agent()
agent.ask("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")

lab.show(agent.trace, calls=True)

# %% [markdown] lang="en"
# Each call is larger than the last. The model remembers nothing between calls, so **the whole conversation is sent again every time**. This record of a run is its **trace**, and every figure in the course is computed from one.
#
# ## What the window holds
#
# All that is sent in one call is the **request**, and it must fit in the model's **context window**. The picture below is a map of it. It reads like a page, from the top left, and each block is one message or one tool's output. The first holds the agent's standing instructions, its **system prompt**, and the list of its tools. The gold diamonds are the **evidence**: the lines that hold the answer to our question.
#
# After that question we have the agent **survey** some packages: report what is in each. Move the slider to add more. Which colour takes over?

# %% [markdown] lang="es"
# Cada llamada es más grande que la anterior. El modelo no recuerda nada entre una y otra, así que **la conversación entera se vuelve a mandar cada vez**. Este registro de una corrida es su **traza** (trace), y de una traza sale cada cifra del curso.
#
# ## Qué hay en la ventana
#
# Todo lo que se manda en una llamada es el **pedido** (request), y tiene que entrar en la **ventana de contexto** (context window) del modelo. El dibujo de abajo es su mapa. Se lee como una página, desde arriba a la izquierda, y cada bloque es un mensaje o la salida de una herramienta. El primero lleva las instrucciones fijas del agente, su **prompt de sistema** (system prompt), y la lista de sus herramientas. Los rombos dorados son la **evidencia**: las líneas que contienen la respuesta a nuestra pregunta.
#
# Después de esa pregunta le hacemos **relevar** algunos paquetes: informar qué hay en cada uno. Mové el deslizador para sumar más. ¿Qué color se queda con todo?


# %% lang="en"
def window_after(surveys):
    agent = lab.new_agent(lab.Tools(max_hits=None, max_lines=None))  # no limits on its tools
    agent.ask("What is the value of `FARE_HOLD_MINUTES`?")
    for package in ["bookings", "refunds", "payments", "ledger", "fares"][:surveys]:
        agent.ask(f"Survey `packages/{package}`, in at most 300 tokens.")
    return lab.show(agent, about="FARE_HOLD_MINUTES")


lab.chooser("Packages surveyed", range(6), window_after, start=3)


# %% lang="es"
def window_after(surveys):
    agent = lab.new_agent(lab.Tools(max_hits=None, max_lines=None))  # herramientas sin límites
    agent.ask("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")
    for package in ["bookings", "refunds", "payments", "ledger", "fares"][:surveys]:
        agent.ask(f"Relevá `packages/{package}`, en 300 tokens como máximo.")
    return lab.show(agent, about="FARE_HOLD_MINUTES")


lab.chooser("Paquetes relevados", range(6), window_after, start=3)

# %% [markdown] lang="en"
# Your questions and the answers are a sliver. The window fills with tool output, most of it needed once or never.
#
# ## Your turn: when does the loop stop?
#
# This is the heart of the loop. `lab.Agent??` shows the rest.
#
# ```python
# for steps in count(1):
#     reply = model.send(conversation)
#     if not keep_going(reply.stop_reason, steps, max_steps):
#         break
#     conversation += run_tools(reply)
# ```
#
# Every reply says why the model stopped: `"tool_use"` (it wants a tool), `"end_turn"` (it has answered), `"max_tokens"` (it was cut off) or `"refusal"`. `steps` is the number of calls to the model so far.
#
# Replace the `...` so that the loop goes on only if the model wants a tool **and** fewer than `max_steps` calls have been made. Then run the check. It has hints, and in the end the solution.

# %% [markdown] lang="es"
# Tus preguntas y las respuestas son una franja mínima. La ventana se llena con la salida de las herramientas, que en su mayor parte hizo falta una vez o ninguna.
#
# ## Te toca: ¿cuándo para el bucle?
#
# Este es el corazón del bucle. El resto lo ves con `lab.Agent??`.
#
# ```python
# for steps in count(1):
#     reply = model.send(conversation)
#     if not keep_going(reply.stop_reason, steps, max_steps):
#         break
#     conversation += run_tools(reply)
# ```
#
# Cada respuesta dice por qué se detuvo el modelo: `"tool_use"` (quiere una herramienta), `"end_turn"` (ya respondió), `"max_tokens"` (se cortó) o `"refusal"` (se negó). `steps` es la cantidad de llamadas al modelo hechas hasta ahora.
#
# Reemplazá los `...` para que el bucle siga solo si el modelo quiere una herramienta **y** se hicieron menos de `max_steps` llamadas. Después ejecutá la comprobación: trae pistas y, al final, la solución.


# %% lang="en" tags=["exercise:keep_going"]
def keep_going(stop_reason: str, steps: int, max_steps: int) -> bool:
    """Should the loop run the tools and call the model again?"""
    ...


# %% lang="es" tags=["exercise:keep_going"]
def keep_going(stop_reason: str, steps: int, max_steps: int) -> bool:
    """¿El bucle tiene que ejecutar las herramientas y volver a llamar al modelo?"""
    ...


# %%
lab.check(keep_going)

# %% [markdown] lang="en"
# Once your function passes, `lab.use` puts it in the agent's loop. Until then the lesson goes on with ours. Here it takes the simulated model through a question of many calls: following a refund through the code.

# %% [markdown] lang="es"
# Cuando tu función pasa, `lab.use` la pone en el bucle del agente. Mientras tanto, la lección sigue con la nuestra. Acá guía al modelo simulado en una pregunta que lleva muchas llamadas: seguir un reembolso a través del código.

# %% lang="en"
agent = lab.new_agent(keep_going=lab.use(keep_going), max_steps=30)

lab.show(agent.ask("Trace `process_refund_request` through its dependencies."))

# %% lang="es"
agent = lab.new_agent(keep_going=lab.use(keep_going), max_steps=30)

lab.show(agent.ask("Seguí `process_refund_request` a través de sus dependencias."))

# %% [markdown] lang="en"
# Try `max_steps=3`: your rule stops the agent in mid-search, and you get an error instead of half an answer passed off as a whole one.
#
# ## Ask it yourself
#
# Ask anything about this repo, in your own words, and watch the calls. Try "How long is a fare held?" or "Who calls send_money_back?". Each question goes to a new agent. Under the answer, the simulator says how it read you, and which words it did not understand.

# %% [markdown] lang="es"
# Probá con `max_steps=3`: tu regla frena al agente en plena búsqueda, y recibís un error en vez de media respuesta disfrazada de entera.
#
# ## Preguntale vos
#
# Preguntá lo que quieras sobre este repo, con tus palabras, y mirá las llamadas. Probá con «¿Qué hay en el paquete de pagos?» o «¿Quién llama a send_money_back?». Cada pregunta va a un agente nuevo. Debajo de la respuesta, el simulador dice cómo te leyó y qué palabras no entendió.

# %%
lab.ask_box()

# %% [markdown] lang="en"
# ## What is simulated
#
# The loop, the tools, the files and the `anthropic` client are real. **The model is a simulator**: a small program that stands in for one, as a flight simulator does for a plane. It sees only the request, never the disk or the right answers, and it can look things up in code but cannot reason about it. Its window is 32,000 tokens, a scale model of today's million.
#
# Keep two things apart. Whether the evidence is **in the request** is a fact, and holds for any model. What the model **does with it** is simulated. These are its main assumptions, and each lesson says which ones it rests on:
#
# | The simulator assumes that a model | Switch in `lab.Assumptions` |
# |---|---|
# | can overlook facts in the middle of a long request, at a rate that we invented | `dilution`, `k` |
# | does not look again at what it seems to have covered | `answers_from_memory` |
# | guesses when the evidence is gone, instead of searching again | `bluffs` |
# | never overlooks what it has just read | `perfect_rereads` |
# | does as a brief, a focus or a correction says | `follows_focus`, `rereads_when_told` |
#
# No simulated figure is a figure about Claude. [Lesson 11](lesson:11) puts the same questions to a real model and shows where the simulator is wrong.
#
# ## Where to go next
#
# If all this is new, go straight to [lesson 01](lesson:01). If not, these questions will suggest where to begin.

# %% [markdown] lang="es"
# ## Qué es simulado
#
# El bucle, las herramientas, los archivos y el cliente `anthropic` son reales. **El modelo es un simulador**: un programa chico que hace de modelo, como un simulador de vuelo hace de avión. Solo ve el pedido, nunca el disco ni las respuestas correctas, y sabe buscar cosas en el código, pero no razonar sobre él. Su ventana es de 32.000 tokens: una maqueta del millón que tienen los modelos de hoy.
#
# No mezcles dos cosas. Que la evidencia **esté en el pedido** es un hecho y vale para cualquier modelo. Lo que el modelo **hace con ella** es simulado. Estos son sus supuestos principales, y cada lección dice en cuáles se apoya:
#
# | El simulador supone que un modelo | Se cambia en `lab.Assumptions` |
# |---|---|
# | puede pasar por alto datos en el medio de un pedido largo, con una frecuencia que inventamos | `dilution`, `k` |
# | no vuelve a mirar lo que parece haber visto ya | `answers_from_memory` |
# | adivina cuando la evidencia ya no está, en vez de volver a buscar | `bluffs` |
# | nunca pasa por alto lo que acaba de leer | `perfect_rereads` |
# | hace lo que dice un encargo, un foco o una corrección | `follows_focus`, `rereads_when_told` |
#
# Ninguna cifra simulada es una cifra sobre Claude. La [lección 11](lesson:11) le hace las mismas preguntas a un modelo real y muestra dónde se equivoca el simulador.
#
# ## Por dónde seguir
#
# Si todo esto es nuevo para vos, pasá directo a la [lección 01](lesson:01). Si no, estas preguntas te van a sugerir por dónde empezar.

# %%
lab.diagnostic()

# %% [markdown] lang="en"
# Come back to the cell below at any time to see how far you are. Your progress is kept on this machine and is shared by both languages.

# %% [markdown] lang="es"
# Volvé a la celda de abajo cuando quieras para ver cuánto avanzaste. Tu progreso se guarda en esta máquina y es el mismo en los dos idiomas.

# %%
lab.progress()

# %% [markdown] lang="en"
# ## Recap
#
# - An agent is a loop, and the context window is all that it knows.
# - Every call sends the whole window again, and most of the window is tool output.
# - What is in the request is a fact. What the model does with it is, here, simulated.
#
# **In Claude Code,** `/context` draws your session's window. **In the Agent SDK,** `query()` runs the loop and `max_turns` is your `max_steps`.
#
# Next: [01 · Context degradation](lesson:01)

# %% [markdown] lang="es"
# ## En resumen
#
# - Un agente es un bucle, y la ventana de contexto es todo lo que sabe.
# - Cada llamada vuelve a mandar la ventana entera, que es sobre todo salida de herramientas.
# - Lo que hay en el pedido es un hecho. Lo que el modelo hace con eso, acá, es simulado.
#
# **En Claude Code,** `/context` dibuja la ventana de tu sesión. **En el Agent SDK,** `query()` ejecuta el bucle y `max_turns` es tu `max_steps`.
#
# Sigue: [01 · Degradación del contexto](lesson:01)
