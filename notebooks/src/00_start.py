# %% [markdown] lang="en"
# # 00 · Start here
#
# It is your first Monday at a travel company. Refunds are coming out wrong, the people who wrote the code have left, and you have a coding agent to help you find your way. For the first twenty minutes it is brilliant. An hour later it is telling you how booking systems "typically" work.
#
# It has lost the thread. In this course you watch that happen, see why, write the fixes and measure them. You need no API key and no network, only some Python.
#
# This first lesson takes about 15 minutes. Run each cell with **Shift+Enter**.
#
# ## One call to a model
#
# Everything in this course is built on the call below: messages go in, and a reply comes out. The client is Anthropic's own library. Here a simulator answers it instead of Claude, whatever `model` says. We ask about a constant in the company's code.

# %% [markdown] lang="es"
# # 00 · Empezá acá
#
# Es tu primer lunes en una agencia de viajes. Los reembolsos salen mal, quienes escribieron el código ya no están y tenés un agente de programación para orientarte. Los primeros veinte minutos es brillante. Una hora después te está contando cómo «suelen» funcionar los sistemas de reservas.
#
# Perdió el hilo. En este curso vas a ver cómo pasa, entender por qué, escribir los remedios y medirlos. No hace falta clave de API ni conexión: alcanza con saber algo de Python.
#
# Esta primera lección lleva unos 15 minutos. Ejecutá cada celda con **Shift+Enter**.
#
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
# ## One question, turn by turn
#
# An **agent** is a model in a loop. The model cannot see your disk. It can only ask for a **tool**, such as a search or a file read. The loop runs the tool, adds the output to the conversation and calls the model again, until the model answers.
#
# Ours works on `sample_repo`: forty invented packages, with look-alike names and comments that lie. Sizes are in **tokens**, pieces of three or four characters. **Click a tool's row to see what it returned.**

# %% [markdown] lang="es"
# ## Una pregunta, turno por turno
#
# Un **agente** es un modelo dentro de un bucle. El modelo no ve tu disco: solo puede pedir una **herramienta** (tool), como una búsqueda o la lectura de un archivo. El bucle la ejecuta, agrega la salida a la conversación y vuelve a llamar al modelo, hasta que responde.
#
# El nuestro trabaja en `sample_repo`: cuarenta paquetes inventados, con nombres parecidos y comentarios que mienten. Los tamaños van en **tokens**, pedacitos de tres o cuatro caracteres. **Hacé clic en la fila de una herramienta para ver qué devolvió.**

# %% lang="en"
agent = lab.new_agent()
agent.ask("What is the value of `FARE_HOLD_MINUTES`?")

lab.show(agent.trace, calls=True)

# %% lang="es"
agent = lab.new_agent()
agent.ask("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")

lab.show(agent.trace, calls=True)

# %% [markdown] lang="en"
# Each call in this **trace** is larger than the last. The model remembers nothing between calls, so **the whole conversation is sent again every time**.
#
# ## What the window holds
#
# All that is sent in one call is the **request**, and it must fit in the model's **context window**. In the map below, each block is a message or a tool's output. The gold diamonds are the **evidence**: the lines that answer our question.
#
# After that question we have the agent **survey** some packages: report what is in each. Move the slider to add more. Which colour takes over?

# %% [markdown] lang="es"
# En esta **traza** (trace), cada llamada es más grande que la anterior. El modelo no recuerda nada entre una y otra, así que **la conversación entera se reenvía cada vez**.
#
# ## Qué hay en la ventana
#
# Todo lo que se manda en una llamada es el **pedido** (request), y tiene que entrar en la **ventana de contexto** (context window) del modelo. En el mapa de abajo, cada bloque es un mensaje o la salida de una herramienta. Los rombos dorados son la **evidencia**: las líneas que responden nuestra pregunta.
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
# A reply says why the model stopped: `"tool_use"` (it wants a tool), `"end_turn"` (it has answered), `"max_tokens"` or `"refusal"`. Replace the `...` so that the loop goes on only if the model wants a tool **and** `steps`, the calls made so far, is under `max_steps`. Then run the check. It has hints, and in the end the solution.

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
# Cada respuesta dice por qué paró el modelo: `"tool_use"` (quiere una herramienta), `"end_turn"` (ya respondió), `"max_tokens"` o `"refusal"`. Reemplazá los `...` para que el bucle siga solo si el modelo quiere una herramienta **y** `steps`, las llamadas hechas, es menor que `max_steps`. Después ejecutá la comprobación: trae pistas y, al final, la solución.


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
# Once your function passes, `lab.use` puts it in the loop; until then, ours runs. Here it follows a refund through the code. **Lower the limit:** your rule stops the agent, and half an answer is not passed off as a whole one.

# %% [markdown] lang="es"
# Cuando tu función pasa, `lab.use` la pone en el bucle; mientras tanto corre la nuestra. Acá sigue un reembolso a través del código. **Bajá el límite:** tu regla frena al agente, y media respuesta no pasa por entera.

# %% lang="en"
my_rule = lab.use(keep_going)


def follow_a_refund(max_steps):
    agent = lab.new_agent(keep_going=my_rule, max_steps=max_steps)
    try:
        answer = agent.ask("Trace `process_refund_request` through its dependencies.")
    except lab.OvilloError as stopped:
        return lab.show(str(stopped), by=agent)
    return lab.show(answer, max_lines=6, by=agent)


lab.chooser("max_steps", [3, 5, 30], follow_a_refund, start=30)

# %% lang="es"
my_rule = lab.use(keep_going)


def follow_a_refund(max_steps):
    agent = lab.new_agent(keep_going=my_rule, max_steps=max_steps)
    try:
        answer = agent.ask("Seguí `process_refund_request` a través de sus dependencias.")
    except lab.OvilloError as stopped:
        return lab.show(str(stopped), by=agent)
    return lab.show(answer, max_lines=6, by=agent)


lab.chooser("max_steps", [3, 5, 30], follow_a_refund, start=30)

# %% [markdown] lang="en"
# ## What is simulated
#
# The loop, the tools and the files are real. **The model is a simulator**: a small program that sees only the request, and can look things up in code but not reason about it. Its window is 32,000 tokens, a scale model of today's million.
#
# Whether the evidence is **in the request** is a fact, for any model. What the model **does with it** is simulated, so no simulated figure is about Claude. [Lesson 11](lesson:11) lists the assumptions, and tries them on real models.
#
# ## Recap
#
# - An agent is a loop, and the context window is all that it knows.
# - Every call sends the whole window again, and most of the window is tool output.
# - What is in the request is a fact. What the model does with it is, here, simulated.
#
# **In Claude Code,** `/context` draws your session's window. **In the Agent SDK,** `query()` runs the loop and `max_turns` is your `max_steps`.
#
# ## Three routes
#
# - **The essentials, in 90 minutes:** this lesson, then [01](lesson:01), [04](lesson:04) and [06](lesson:06). Stop at each recap; what follows it is optional.
# - **The course, with its project:** lessons 01 to [11](lesson:11) in order, then [17](lesson:17) and [18](lesson:18), where you build an explorer of your own. Lessons [12](lesson:12), [13](lesson:13), [15](lesson:15) and [16](lesson:16) take it all to work.
# - **Exam preparation:** the questions below, the lessons that they suggest, [09](lesson:09), and the [mock exam](lesson:14).
#
# Next: [01 · Context degradation](lesson:01)

# %% [markdown] lang="es"
# ## Qué es simulado
#
# El bucle, las herramientas y los archivos son reales. **El modelo es un simulador**: un programa chico que solo ve el pedido, y que sabe buscar en el código, pero no razonar sobre él. Su ventana es de 32.000 tokens: una maqueta del millón de hoy.
#
# Que la evidencia **esté en el pedido** es un hecho, para cualquier modelo. Lo que el modelo **hace con ella** es simulado, así que ninguna cifra simulada habla de Claude. La [lección 11](lesson:11) enumera los supuestos y los pone a prueba con modelos reales.
#
# ## En resumen
#
# - Un agente es un bucle, y la ventana de contexto es todo lo que sabe.
# - Cada llamada vuelve a mandar la ventana entera, que es sobre todo salida de herramientas.
# - Lo que hay en el pedido es un hecho. Lo que el modelo hace con eso, acá, es simulado.
#
# **En Claude Code,** `/context` dibuja la ventana de tu sesión. **En el Agent SDK,** `query()` ejecuta el bucle y `max_turns` es tu `max_steps`.
#
# ## Tres recorridos
#
# - **Lo esencial, en 90 minutos:** esta lección, y después la [01](lesson:01), la [04](lesson:04) y la [06](lesson:06). Pará en cada resumen; lo que sigue es opcional.
# - **El curso, con su proyecto:** de la 01 a la [11](lesson:11), en orden, y después la [17](lesson:17) y la [18](lesson:18), donde construís tu propio explorador. La [12](lesson:12), la [13](lesson:13), la [15](lesson:15) y la [16](lesson:16) llevan todo al trabajo.
# - **Preparar el examen:** las preguntas de abajo, las lecciones que te sugieran, la [09](lesson:09) y el [simulacro](lesson:14).
#
# Sigue: [01 · Degradación del contexto](lesson:01)

# %% [markdown] lang="en"
# ## Optional: where to begin

# %% [markdown] lang="es"
# ## Opcional: por dónde empezar

# %%
lab.diagnostic()

# %% [markdown] lang="en"
# ## Optional: ask it yourself
#
# Ask anything about this repo, in your own words, and watch the calls. Try "How long is a fare held?" or "Who calls send_money_back?". Each question goes to a new agent. Under the answer, the simulator says how it read you, and which words it did not understand.

# %% [markdown] lang="es"
# ## Opcional: preguntale vos
#
# Preguntá lo que quieras sobre este repo, con tus palabras, y mirá las llamadas. Probá con «¿Qué hay en el paquete de pagos?» o «¿Quién llama a send_money_back?». Cada pregunta va a un agente nuevo. Debajo de la respuesta, el simulador dice cómo te leyó y qué palabras no entendió.

# %%
lab.ask_box()

# %% [markdown] lang="en"
# ## Your progress
#
# It is kept on this machine, and shared by both languages.

# %% [markdown] lang="es"
# ## Tu progreso
#
# Se guarda en esta máquina, y es el mismo en los dos idiomas.

# %%
lab.progress()
