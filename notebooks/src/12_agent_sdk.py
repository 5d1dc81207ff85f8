# %% [markdown] lang="en"
# # 12 · The Agent SDK
#
# At work you will not write the agent's loop. The **Claude Agent SDK** runs Claude Code as a child process, and the loop, the tools and compaction all live there. What you hand it is options. Where does each technique go?
#
# In about 20 minutes you will fit four of them to the real SDK, and see where the product differs from the principle. The SDK, its tools and its requests are real. The model behind them is the simulator, unless you add `model="claude"` to `lab.start` ([lesson 11](lesson:11) gives the cost, and what is untested).

# %% [markdown] lang="es"
# # 12 · El Agent SDK
#
# En el trabajo no vas a escribir el bucle del agente. El **Claude Agent SDK** ejecuta Claude Code como proceso hijo, y ahí viven el bucle, las herramientas y la compactación. Vos le pasás opciones. ¿Dónde va cada técnica?
#
# En unos 20 minutos vas a montar cuatro sobre el SDK real y a ver en qué se aparta el producto del principio. El SDK, sus herramientas y sus pedidos son reales. El modelo que responde es el simulador, salvo que agregues `model="claude"` en `lab.start` (la [lección 11](lesson:11) explica el costo y qué falta probar).

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## One question
#
# The **bench** is a scratch copy of the sample repo and a model served on this machine. `bench.settings` points the SDK at both, and keeps your own keys and settings out of its reach. From there on it is the code that you would write at work. The SDK is asynchronous, and a notebook lets you `await` straight from a cell.

# %% [markdown] lang="es"
# ## Una pregunta
#
# El **banco de pruebas** (`bench`) es una copia descartable del repo de ejemplo y un modelo que atiende en esta máquina. `bench.settings` apunta el SDK a los dos y deja fuera de su alcance tus claves y tu configuración. De ahí en más, es el código que escribirías en el trabajo. El SDK es asincrónico, y en un notebook podés usar `await` directamente en la celda.

# %%
bench = lab.sdk_bench()

# %% lang="en" tags=["needs-sdk"]
from dataclasses import replace

from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

options = ClaudeAgentOptions(
    **bench.settings,
    system_prompt="Answer briefly. Give each claim a line, ending in (path:line).",
    tools=["Read", "Grep", "Glob"],  # the defaults have Bash, Write and Edit, and no Grep
    permission_mode="dontAsk",  # refuse whatever would need approval
    wait_for_background_agents=True,  # or a turn ends before its subagents report
    max_turns=20,
)

# %% lang="es" tags=["needs-sdk"]
from dataclasses import replace

from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

options = ClaudeAgentOptions(
    **bench.settings,
    system_prompt="Respondé breve. Poné cada afirmación en una línea, terminada en (ruta:línea).",
    tools=["Read", "Grep", "Glob"],  # por defecto vienen Bash, Write y Edit, y no viene Grep
    permission_mode="dontAsk",  # rechaza todo lo que necesitaría aprobación
    wait_for_background_agents=True,  # si no, el turno termina antes de que informen los subagentes
    max_turns=20,
)


# %% lang="en" tags=["needs-sdk"]
async def session(options, *prompts):
    """One conversation: for each prompt, the messages that the SDK streamed back."""
    turns = []
    async with ClaudeSDKClient(options) as client:  # leaving this block ends the child process
        for prompt in prompts:
            await client.query(prompt)
            turns.append([message async for message in client.receive_response()])
    return turns


HOLD = "What is the value of `FARE_HOLD_MINUTES`?"
[turn] = await session(options, HOLD)
lab.show(bench, turn)


# %% lang="es" tags=["needs-sdk"]
async def session(options, *prompts):
    """Una conversación: por cada prompt, los mensajes que fue devolviendo el SDK."""
    turns = []
    async with ClaudeSDKClient(options) as client:  # al salir del bloque termina el proceso hijo
        for prompt in prompts:
            await client.query(prompt)
            turns.append([message async for message in client.receive_response()])
    return turns


HOLD = "¿Cuál es el valor de `FARE_HOLD_MINUTES`?"
[turn] = await session(options, HOLD)
lab.show(bench, turn)

# %% [markdown] lang="en"
# Open a call to see what the SDK's own tool returned. The last row says how the simulator read the prompt, so look there first if a prompt of your own does something unexpected. A call that was denied and a hook that crashed get rows too.
#
# ## Your turn: a hook that caps Grep
#
# You cannot rewrite Grep, but you can stand in front of it. A **hook** is a function of yours that the SDK calls at a fixed moment. A `PreToolUse` hook gets a call's arguments in `data["tool_input"]`, and replaces them all by returning:
#
# ```python
# {"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": new_arguments}}
# ```
#
# Grep's `head_limit` is the most lines that it returns: 250 if left out, and no limit if 0. Make sure that it is never more than `MAX_LINES`. Leave a smaller limit, and every other argument, as the model wrote it.

# %% [markdown] lang="es"
# Abrí una llamada para ver qué devolvió la herramienta del SDK. La última fila dice cómo leyó el prompt el simulador: si un prompt tuyo hace algo inesperado, fijate primero ahí. Una llamada denegada y un hook que falló también tienen su fila.
#
# ## Te toca: un hook que acota Grep
#
# No podés reescribir Grep, pero sí interceptarlo. Un **hook** es una función tuya que el SDK llama en un momento fijo. Un hook `PreToolUse` recibe los argumentos de la llamada en `data["tool_input"]` y los reemplaza a todos si devuelve:
#
# ```python
# {"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": new_arguments}}
# ```
#
# El `head_limit` de Grep es el máximo de líneas que devuelve: 250 si no se indica, y sin límite si vale 0. Asegurate de que nunca pase de `MAX_LINES`. Si el modelo pidió un límite menor, dejalo como está, igual que los demás argumentos.

# %% lang="en" tags=["exercise:cap_grep"]
MAX_LINES = 20


async def cap_grep(data: dict, tool_use_id: str, context: dict) -> dict:
    """The same search, with a `head_limit` of at most MAX_LINES."""
    ...


# %% lang="es" tags=["exercise:cap_grep"]
MAX_LINES = 20


async def cap_grep(data: dict, tool_use_id: str, context: dict) -> dict:
    """La misma búsqueda, con un `head_limit` de MAX_LINES como mucho."""
    ...


# %%
lab.check(cap_grep)
hook = lab.use(cap_grep)

# %% lang="en" tags=["needs-sdk"]
from claude_agent_sdk import HookMatcher

capped = replace(options, hooks={"PreToolUse": [HookMatcher(matcher="Grep", hooks=[hook])]})

[before] = await session(options, "Who uses `Booking`?")
[after] = await session(capped, "Who uses `Booking`?")
lab.side_by_side({"No hook": lab.show(bench, before), "With the hook": lab.show(bench, after)})

# %% lang="es" tags=["needs-sdk"]
from claude_agent_sdk import HookMatcher

capped = replace(options, hooks={"PreToolUse": [HookMatcher(matcher="Grep", hooks=[hook])]})

[before] = await session(options, "¿Quién usa `Booking`?")
[after] = await session(capped, "¿Quién usa `Booking`?")
lab.side_by_side({"Sin hook": lab.show(bench, before), "Con el hook": lab.show(bench, after)})

# %% [markdown] lang="en"
# A prompt only asks; a hook runs on every call to the tool that its `matcher` names, inside subagents too. The price is the same as in [lesson 02](lesson:02): the capped answer is incomplete, so this is the wrong tool when you need every use. And Grep's last line says that it stopped, but not how much it left out.
#
# **This hook works because our `tools` name Grep and leave out Bash.** With the default tools on Linux and macOS there is no Grep: the model searches through Bash, and a hook on Grep never runs. There you cap Bash's output, with the setting that closes [lesson 02](lesson:02). In the SDK it goes in `env`.
#
# ## What a subagent inherits
#
# In the SDK the model starts subagents itself, with the `Agent` tool, choosing among the definitions that you give it. In phase 1 our coordinator surveys a package. In phase 2 it hands out questions about that same package.

# %% [markdown] lang="es"
# Un prompt es solo una indicación; un hook corre en cada llamada a la herramienta que nombra su `matcher`, también dentro de los subagentes. El precio es el de la [lección 02](lesson:02): la respuesta acotada queda incompleta, así que no sirve cuando necesitás todos los usos. Y la última línea de Grep avisa que cortó, pero no cuánto dejó afuera.
#
# **Este hook sirve porque nuestro `tools` nombra a Grep y deja afuera a Bash.** Con las herramientas por defecto, en Linux y macOS no hay Grep: el modelo busca con Bash, y un hook sobre Grep no corre nunca. Ahí lo que se acota es la salida de Bash, con el ajuste que cierra la [lección 02](lesson:02). En el SDK va en `env`.
#
# ## Qué hereda un subagente
#
# En el SDK es el modelo el que lanza los subagentes, con la herramienta `Agent`, y elige entre las definiciones que le das. En la fase 1, nuestro coordinador releva un paquete. En la fase 2, reparte preguntas sobre ese mismo paquete.

# %% lang="en"
lab.predict(
    "What does the subagent's first request hold of the coordinator's survey?",
    [
        "The whole conversation.",
        "A summary that the SDK writes.",
        "The names of the files read.",
        "Nothing.",
    ],
)

# %% lang="es"
lab.predict(
    "¿Qué trae el primer pedido del subagente sobre lo que relevó el coordinador?",
    [
        "Toda la conversación.",
        "Un resumen que escribe el SDK.",
        "Los nombres de los archivos leídos.",
        "Nada.",
    ],
)

# %% lang="en" tags=["needs-sdk"]
from claude_agent_sdk import AgentDefinition

JOB = "Answers one question about the code, citing (path:line)."
PHASE_2 = """Give each task to the `explorer` subagent, word for word and one at a time.
- What is the value of `FARE_HOLD_MINUTES`?
- Where is `HoldSweeper` defined?"""

explorer = AgentDefinition(description=JOB, prompt=JOB, tools=["Read", "Grep", "Glob"])
team = replace(capped, tools=[*options.tools, "Agent"], agents={"explorer": explorer})

phase_1, phase_2 = await session(team, "Survey `packages/inventory`.", PHASE_2)
lab.show(bench, phase_2)

# %% lang="es" tags=["needs-sdk"]
from claude_agent_sdk import AgentDefinition

JOB = "Responde una pregunta sobre el código y cita (ruta:línea)."
PHASE_2 = """Pasale cada tarea al subagente `explorer`, textual y de a una.
- ¿Cuál es el valor de `FARE_HOLD_MINUTES`?
- ¿Dónde se define `HoldSweeper`?"""

explorer = AgentDefinition(description=JOB, prompt=JOB, tools=["Read", "Grep", "Glob"])
team = replace(capped, tools=[*options.tools, "Agent"], agents={"explorer": explorer})

phase_1, phase_2 = await session(team, "Relevá `packages/inventory`.", PHASE_2)
lab.show(bench, phase_2)

# %% [markdown] lang="en"
# The subagents searched and read for things that the coordinator had just found. Their tool output stayed out of its window, which is their point. But why did they have to look? The bench saw every request on its way to the model, and this is the last subagent's first:

# %% [markdown] lang="es"
# Los subagentes buscaron y leyeron cosas que el coordinador acababa de encontrar. La salida de sus herramientas no entró en la ventana del coordinador: para eso están. Pero ¿por qué tuvieron que buscar? El banco vio pasar todos los pedidos al modelo, y este es el primero del último subagente:

# %% tags=["needs-sdk"]
lab.show(bench.subagents[-1]) if bench.subagents else None

# %% [markdown] lang="en"
# Its own prompt, its tools and its task. There is no survey, and not even the coordinator's system prompt. What phase 2 should know, you have to put there.
#
# ## Optional: a subagent that starts with the summary
#
# Return the arguments of an `AgentDefinition`, as a dict with three keys:
#
# - `description`, by which the coordinator chooses a subagent: the `job`.
# - `prompt`, the subagent's system prompt: the `job` and, unless it is empty, the `summary` between `<summary>` and `</summary>`.
# - `tools`: a list of those of the coordinator's `tools` that are `READ_ONLY`.

# %% [markdown] lang="es"
# Su propio prompt, sus herramientas y su tarea. No está el relevamiento, y ni siquiera el prompt de sistema del coordinador. Lo que la fase 2 tenga que saber, lo tenés que poner vos.
#
# ## Opcional: un subagente que arranca con el resumen
#
# Devolvé los argumentos de un `AgentDefinition`, en un dict con tres claves:
#
# - `description`, con la que el coordinador elige un subagente: el trabajo, `job`.
# - `prompt`, el prompt de sistema del subagente: `job` y, salvo que esté vacío, `summary` entre `<summary>` y `</summary>`.
# - `tools`: una lista con las herramientas del coordinador (`tools`) que estén en `READ_ONLY`.

# %% lang="en" tags=["exercise:define_subagent"]
READ_ONLY = ["Read", "Grep", "Glob"]


def define_subagent(job: str, summary: str, tools: list[str]) -> dict:
    """A subagent that knows what the last phase found, and can change nothing."""
    ...


# %% lang="es" tags=["exercise:define_subagent"]
READ_ONLY = ["Read", "Grep", "Glob"]


def define_subagent(job: str, summary: str, tools: list[str]) -> dict:
    """Un subagente que sabe lo que encontró la fase anterior y no puede cambiar nada."""
    ...


# %%
lab.check(define_subagent)
define = lab.use(define_subagent)

# %% lang="en" tags=["needs-sdk"]
summary = phase_1[-1].result or ""  # a turn's last message holds its answer
briefed = AgentDefinition(**define(JOB, summary, team.tools))

[informed] = await session(replace(team, agents={"explorer": briefed}), PHASE_2)
turns = {"phase 2 with the summary": informed, "phase 2 without it": phase_2, "phase 1": phase_1}
lab.chooser("Showing", turns, lambda turn: lab.show(bench, turn))

# %% lang="es" tags=["needs-sdk"]
summary = phase_1[-1].result or ""  # el último mensaje de un turno trae su respuesta
briefed = AgentDefinition(**define(JOB, summary, team.tools))

[informed] = await session(replace(team, agents={"explorer": briefed}), PHASE_2)
turns = {"fase 2 con el resumen": informed, "fase 2 sin el resumen": phase_2, "fase 1": phase_1}
lab.chooser("A la vista", turns, lambda turn: lab.show(bench, turn))

# %% [markdown] lang="en"
# The same answers, and no subagent touched the code. The summary is now paid for in every request of every subagent, and nothing tells them if the code has changed since.
#
# ## Notes that outlive `/compact`
#
# A Python function becomes a tool through an **in-process MCP server** (MCP is the protocol by which the SDK talks to outside tools). This one appends findings to a file. The model knows it as `mcp__<server>__<tool>`, and `allowed_tools` lets it run without approval. `add_dirs` lets the model read the file, which is outside the repo.

# %% [markdown] lang="es"
# Las mismas respuestas, y ningún subagente tocó el código. A cambio, el resumen se paga en cada pedido de cada subagente, y nada les avisa si el código cambió.
#
# ## Notas que sobreviven a `/compact`
#
# Una función de Python se vuelve herramienta mediante un **servidor MCP en el mismo proceso** (MCP es el protocolo con el que el SDK habla con herramientas externas). Esta agrega hallazgos a un archivo. El modelo la conoce como `mcp__<servidor>__<herramienta>`, y `allowed_tools` la deja correr sin aprobación. Con `add_dirs`, el modelo puede leer el archivo, que está fuera del repo.

# %% lang="en" tags=["needs-sdk"]
from claude_agent_sdk import create_sdk_mcp_server, tool

notes = bench.folder / "NOTES.md"


@tool("add", "Before you answer, save what you confirmed, with its (path:line).", {"findings": str})
async def add(arguments):
    with notes.open("a", encoding="utf-8") as file:
        print(arguments["findings"], file=file)
    return {"content": [{"type": "text", "text": "Saved."}]}


server = create_sdk_mcp_server("notes", tools=[add])
noting = replace(
    options,
    mcp_servers={"notes": server},
    allowed_tools=["mcp__notes__add"],
    add_dirs=[notes.parent],
)

# %% lang="es" tags=["needs-sdk"]
from claude_agent_sdk import create_sdk_mcp_server, tool

notes = bench.folder / "NOTAS.md"


@tool(
    "add", "Antes de responder, guardá lo que confirmaste, con su (ruta:línea).", {"findings": str}
)
async def add(arguments):
    with notes.open("a", encoding="utf-8") as file:
        print(arguments["findings"], file=file)
    return {"content": [{"type": "text", "text": "Guardado."}]}


server = create_sdk_mcp_server("notes", tools=[add])
noting = replace(
    options,
    mcp_servers={"notes": server},
    allowed_tools=["mcp__notes__add"],
    add_dirs=[notes.parent],
)

# %% [markdown] lang="en"
# We ask for our constant, move on to other packages, compact with a focus on those, and ask again. `/compact` is sent like any other prompt. Open the summary and look for the value.

# %% [markdown] lang="es"
# Preguntamos por nuestra constante, pasamos a otros paquetes, compactamos con el foco puesto en ellos y volvemos a preguntar. `/compact` se manda como cualquier otro prompt. Abrí el resumen y buscá el valor.

# %% lang="en" tags=["needs-sdk"]
WORK = [HOLD, "Survey `packages/bookings`.", "Survey `packages/refunds`."]
COMPACT = "/compact Keep the class names in bookings and refunds, and the open questions."

notes.write_text("", encoding="utf-8")
*_, compaction, forgotten = await session(noting, *WORK, COMPACT, HOLD)

print("On disk:", notes.read_text(encoding="utf-8").partition("\n")[0])
lab.show(bench, compaction + forgotten)

# %% lang="es" tags=["needs-sdk"]
WORK = [HOLD, "Relevá `packages/bookings`.", "Relevá `packages/refunds`."]
COMPACT = (
    "/compact Conservá los nombres de las clases de bookings y refunds, y las preguntas abiertas."
)

notes.write_text("", encoding="utf-8")
*_, compaction, forgotten = await session(noting, *WORK, COMPACT, HOLD)

print("En el disco:", notes.read_text(encoding="utf-8").partition("\n")[0])
lab.show(bench, compaction + forgotten)

# %% [markdown] lang="en"
# The summary spent its room on the focus, and the simulator guessed. (Claude may write a longer summary, or search again.) The value is safe on disk, and that is no help: nothing brings the notes back into the window by itself.
#
# A `SessionStart` hook that matches `compact` runs after each compaction, and what it returns goes into the next request. **Past about 10,000 characters, the model gets only the first 2,000 of it.** So ours keeps under the limit: it sends the newest notes, and says how many it left out and where they are.

# %% [markdown] lang="es"
# El resumen gastó su espacio en el foco y el simulador adivinó. (Claude quizás escriba un resumen más largo, o vuelva a buscar.) El valor está a salvo en el disco, y no sirve de nada: las notas no vuelven solas a la ventana.
#
# Un hook `SessionStart` con el matcher `compact` corre después de cada compactación, y lo que devuelve entra en el pedido siguiente. **Si pasa de unos 10.000 caracteres, al modelo le llegan solo los primeros 2.000.** Por eso el nuestro no llega al límite: manda las notas más nuevas, y avisa cuántas dejó afuera y dónde están.


# %% lang="en" tags=["needs-sdk"]
async def put_notes_back(data, tool_use_id, context):
    whole = notes.read_text(encoding="utf-8")
    newest = whole if len(whole) <= 9_000 else whole[-9_000:].partition("\n")[2]  # whole lines
    text = f"<notes>\n{newest}</notes>"
    if left_out := whole.count("\n") - newest.count("\n"):
        text += f"\n{left_out} older notes were left out. Search for them in {notes}"
    return {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": text}}


# %% lang="es" tags=["needs-sdk"]
async def put_notes_back(data, tool_use_id, context):
    whole = notes.read_text(encoding="utf-8")
    newest = whole if len(whole) <= 9_000 else whole[-9_000:].partition("\n")[2]  # sin cortes
    text = f"<notes>\n{newest}</notes>"
    if left_out := whole.count("\n") - newest.count("\n"):
        text += f"\nQuedaron afuera {left_out} notas más viejas. Buscalas en {notes}"
    return {"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": text}}


# %% tags=["needs-sdk"]
hooks = {"SessionStart": [HookMatcher(matcher="compact", hooks=[put_notes_back])]}

notes.write_text("", encoding="utf-8")
*_, compaction, remembered = await session(replace(noting, hooks=hooks), *WORK, COMPACT, HOLD)
lab.show(bench, compaction + remembered)

# %% [markdown] lang="en"
# The notes take back part of the room that compaction freed. Once they no longer fit, the newest may not be the ones you need. The hook that closes [lesson 06](lesson:06) picks those that bear on each prompt.
#
# ## Where the product differs from the principle
#
# | The principle | The SDK (version 0.2.205) |
# |---|---|
# | An unbounded search floods the window | Grep, when it is offered, stops at 250 lines or about 20,000 characters, and Bash at 30,000 characters. Read returns up to 25,000 tokens a call, so it is the larger flood. |
# | A subagent gets only its brief | True of the one you saw. It also gets `CLAUDE.md` if project settings are loaded (the built-in `Explore` and `Plan` do not), and the built-in `fork` subagent inherits the whole conversation. The bench turns both off. |
# | It returns a structured summary | It returns free text, so ask for a structure and check it. By default it also runs in the background and reports later; the bench turns that off so that results repeat, and this lesson's code works either way. |
# | Every claim cites a fresh read | Nothing checks that. A `Stop` hook gets the answer, and can send it back with `{"decision": "block", "reason": ...}`. |
# | `/compact` keeps what the focus names | The focus is more text in a prompt. It guarantees nothing. |
# | A crash loses what was in memory | The conversation is on disk, and `resume=` restores it. That is the old window, not a list of what is done. A `SubagentStop` hook gets each subagent's name and report, and can save them; `PostToolUse` on `Agent` cannot, since it runs when a background subagent is launched. |
#
# ## Check yourself

# %% [markdown] lang="es"
# ## En qué se aparta el producto del principio
#
# | El principio | El SDK (versión 0.2.205) |
# |---|---|
# | Una búsqueda sin tope inunda la ventana | Grep, cuando está, corta en 250 líneas o unos 20.000 caracteres, y Bash en 30.000 caracteres. Read devuelve hasta 25.000 tokens por llamada, así que inunda más. |
# | Un subagente recibe solo su encargo | Vale para el que viste. También recibe `CLAUDE.md` si se carga la configuración del proyecto (`Explore` y `Plan`, no), y el subagente `fork`, que viene incluido, hereda toda la conversación. El banco apaga las dos cosas. |
# | Devuelve un resumen estructurado | Devuelve texto libre: la estructura hay que pedirla y controlarla. Además, por defecto corre en segundo plano e informa más tarde; el banco lo apaga para que los resultados se repitan, y el código de esta lección sirve en los dos casos. |
# | Cada afirmación cita una lectura fresca | Nada lo controla. Un hook `Stop` recibe la respuesta y puede rebotarla con `{"decision": "block", "reason": ...}`. |
# | `/compact` conserva lo que nombra el foco | El foco es más texto en un prompt. No garantiza nada. |
# | Una caída se lleva lo que había en memoria | La conversación queda en el disco y `resume=` la recupera. Eso es la ventana vieja, no una lista de lo que está hecho. Un hook `SubagentStop` recibe el nombre y el informe de cada subagente, y puede guardarlos; `PostToolUse` sobre `Agent` no, porque corre al lanzar un subagente en segundo plano. |
#
# ## Ponete a prueba

# %%
lab.quiz("12")

# %% [markdown] lang="en"
# ## Recap
#
# - What must always happen goes in a hook: `PreToolUse` caps a search, and `SessionStart` puts notes back.
# - A subagent knows its `AgentDefinition` and its task. A phase summary has to go in one of the two.
# - The SDK keeps the conversation. The notes and the manifest are yours to keep, and [lesson 18](lesson:18) builds a whole agent that keeps both.
#
# **In Claude Code,** a hook is a command that `.claude/settings.json` names, and a subagent is a Markdown file in `.claude/agents/`. Lessons 02 to 08 each close with the lines to copy, and [lesson 16](lesson:16) puts them together in a plugin.
#
# Next: [13 · Your own repo](lesson:13)

# %% [markdown] lang="es"
# ## En resumen
#
# - Lo que tiene que pasar siempre va en un hook: `PreToolUse` acota una búsqueda y `SessionStart` repone las notas.
# - Un subagente conoce su `AgentDefinition` y su tarea. El resumen de fase tiene que ir en uno de los dos.
# - El SDK guarda la conversación. Las notas y el manifiesto corren por tu cuenta: la [lección 18](lesson:18) construye un agente entero que lleva las dos cosas.
#
# **En Claude Code,** un hook es un comando que figura en `.claude/settings.json`, y un subagente es un archivo Markdown en `.claude/agents/`. Las lecciones 02 a 08 cierran con las líneas para copiar, y la [16](lesson:16) las junta en un plugin.
#
# Sigue: [13 · Tu propio repo](lesson:13)
