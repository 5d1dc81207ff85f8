# %% [markdown] lang="en"
# # 16 · Switch it on in Claude Code
#
# On Monday you are back in Claude Code. Your `CLAUDE.md` asks for small searches and checked citations, and two hours into the session nothing makes sure of either. What must always happen goes in a **hook**: a program that Claude Code runs at a fixed moment, whatever the model remembers.
#
# In about 25 minutes you will write one, see it correct an answer in the real Claude Code, and compare a session with and without the course's **plugin**. A 30-minute practice in your own Claude Code follows. In this notebook the model is the simulator, so you need no key.

# %% [markdown] lang="es"
# # 16 · Activalo en Claude Code
#
# El lunes volvés a Claude Code. Tu `CLAUDE.md` pide búsquedas chicas y citas comprobadas, y a las dos horas de sesión nada garantiza ni una cosa ni la otra. Lo que tiene que pasar siempre va en un **hook**: un programa que Claude Code ejecuta en un momento fijo, se acuerde o no el modelo.
#
# En unos 25 minutos vas a escribir uno, vas a verlo corregir una respuesta en el Claude Code de verdad y vas a comparar una sesión con y sin el **plugin** del curso. Después viene una práctica de 30 minutos en tu propio Claude Code. En este notebook el modelo es el simulador, así que no necesitás una clave.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## A hook is a script
#
# It reads one JSON object, the **event**, and may print one in reply. That is the whole protocol, so you can try a hook with no Claude Code at all. This one adds a sentence to any prompt that mentions refunds.

# %% [markdown] lang="es"
# ## Un hook es un script
#
# Lee un objeto JSON, el **evento**, y puede imprimir otro como respuesta. Ese es todo el protocolo, así que un hook se puede probar sin Claude Code. Este le agrega una oración a cualquier prompt que hable de reembolsos.

# %% lang="en"
import json
import subprocess
import sys

reminder = """
import json, sys

event = json.load(sys.stdin.buffer)
if "refund" in event["prompt"]:
    added = {"hookEventName": "UserPromptSubmit", "additionalContext": "Refunds are in cents."}
    print(json.dumps({"hookSpecificOutput": added}))
"""
event = json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": "Fix the refund."})

print(subprocess.check_output([sys.executable, "-c", reminder], input=event, text=True))

# %% lang="es"
import json
import subprocess
import sys

reminder = """
import json, sys

event = json.load(sys.stdin.buffer)
if "reembolso" in event["prompt"]:
    added = {"hookEventName": "UserPromptSubmit", "additionalContext": "Los reembolsos van en centavos."}
    print(json.dumps({"hookSpecificOutput": added}))
"""
event = json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": "Arreglá el reembolso."})

print(subprocess.check_output([sys.executable, "-c", reminder], input=event, text=True))

# %% [markdown] lang="en"
# ## Your turn: a `Stop` hook
#
# `Stop` runs when the agent has finished an answer. Write a script that sends the answer back if it quotes code that is not on the line that it cites.
#
# | Its event has | Which is |
# |---|---|
# | `last_assistant_message` | The answer |
# | `cwd` | The repo's folder |
# | `stop_hook_active` | True if a hook has already sent this answer back. Let it stand then, or the two could go round for ever |
#
# A claim looks like `` `LIMIT = 20` (shop/rates.py:3) ``. This pattern finds its code, its path and its line:
#
# ```python
# CLAIM = "`([^`]+)` [(]([^ :()]+):([0-9]+)[)]"
# ```
#
# To send the answer back, print `{"decision": "block", "reason": "…"}` as JSON. Put in the reason each wrong claim's path, and its line **as it is now**. A missing file or line is wrong too. If all is well, print nothing.
#
# A hook can open files that the model may not, such as `.env`. So treat a file as missing unless `Read` has already shown it. The session's transcript lists those files:
#
# ```python
# shown = set()
# for record in open(event["transcript_path"], "rb"):
#     match json.loads(record):
#         case {"toolUseResult": {"file": {"filePath": path}}}:
#             shown.add(Path(event["cwd"], path))
# ```

# %% [markdown] lang="es"
# ## Te toca: un hook `Stop`
#
# `Stop` se ejecuta cuando el agente terminó una respuesta. Escribí un script que la devuelva si trae código que no está en la línea citada.
#
# | Su evento trae | Que es |
# |---|---|
# | `last_assistant_message` | La respuesta |
# | `cwd` | La carpeta del repo |
# | `stop_hook_active` | Verdadero si un hook ya devolvió esta respuesta. En ese caso dejala pasar, o podrían quedar dando vueltas para siempre |
#
# Una afirmación tiene esta forma: `` `LIMIT = 20` (shop/rates.py:3) ``. Este patrón encuentra su código, su ruta y su línea:
#
# ```python
# CLAIM = "`([^`]+)` [(]([^ :()]+):([0-9]+)[)]"
# ```
#
# Para devolver la respuesta, imprimí `{"decision": "block", "reason": "…"}` como JSON. En `reason` poné la ruta de cada afirmación errónea y su línea **tal como está ahora**. Un archivo o una línea que no existen también son un error. Si está todo bien, no imprimas nada.
#
# Un hook puede abrir archivos que el modelo tiene prohibidos, como `.env`. Por eso, tratá como inexistente todo archivo que `Read` no haya mostrado antes. La transcripción de la sesión dice cuáles son:
#
# ```python
# shown = set()
# for record in open(event["transcript_path"], "rb"):
#     match json.loads(record):
#         case {"toolUseResult": {"file": {"filePath": path}}}:
#             shown.add(Path(event["cwd"], path))
# ```

# %% tags=["exercise:stop_hook"]
stop_hook = r"""
...
"""

# %%
lab.check(stop_hook)

# %%
script = lab.use(stop_hook)

# %% [markdown] lang="en"
# ## Give it to Claude Code
#
# We use the bench of [lesson 12](lesson:12): the Agent SDK's own Claude Code, on a scratch copy of the sample repo. A few lines of JSON say when to run your script. At work they go in `.claude/settings.json`.

# %% [markdown] lang="es"
# ## Dáselo a Claude Code
#
# Usamos el banco de pruebas de la [lección 12](lesson:12): el Claude Code que trae el Agent SDK, sobre una copia descartable del repo de ejemplo. Unas pocas líneas de JSON dicen cuándo ejecutar tu script. En el trabajo van en `.claude/settings.json`.

# %%
bench = lab.sdk_bench("16")

# %% tags=["needs-sdk"]
file, settings = bench.folder / "stop.py", bench.folder / "settings.json"
command = {"type": "command", "command": sys.executable, "args": [str(file)]}

file.write_text(script, encoding="utf-8")
with settings.open("w") as out:
    json.dump({"hooks": {"Stop": [{"hooks": [command]}]}}, out)

# %% [markdown] lang="en"
# In our session, a teammate changes a constant after the agent has read it. Claude Code normally searches through Bash. We give it Grep, whose calls are easier to read.

# %% [markdown] lang="es"
# En nuestra sesión, alguien del equipo cambia una constante después de que el agente la leyó. Claude Code suele buscar con Bash. Nosotros le damos Grep, que tiene llamadas más fáciles de leer.

# %% lang="en" tags=["needs-sdk"]
from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

SYSTEM = "Answer briefly. Give each claim a line, ending in (path:line)."
HOLD, TEAMMATE = "What is the value of `FARE_HOLD_MINUTES`?", None

# %% lang="es" tags=["needs-sdk"]
from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

SYSTEM = "Respondé breve. Poné cada afirmación en una línea, terminada en (ruta:línea)."
HOLD, TEAMMATE = "¿Cuál es el valor de `FARE_HOLD_MINUTES`?", None

# %% tags=["needs-sdk"]
holds = bench.repo / "packages/inventory/holds.py"
original = lab.sample_repo().text("packages/inventory/holds.py")
basics = {"system_prompt": SYSTEM, "tools": ["Read", "Grep", "Glob", "Agent"]}


async def session(prompts, **extra):
    holds.write_text(original, "utf-8")
    options = ClaudeAgentOptions(**bench.settings, **basics, **extra, permission_mode="dontAsk")
    async with ClaudeSDKClient(options) as client:
        for prompt in prompts:
            if prompt is TEAMMATE:
                holds.write_text(original.replace("MINUTES = 23", "MINUTES = 45"), "utf-8")
            else:
                await client.query(prompt)
                turn = [message async for message in client.receive_response()]
    return turn


# %% tags=["needs-sdk"]
turn = await session([HOLD, TEAMMATE, HOLD], settings=str(settings))

lab.show(bench, turn)

# %% [markdown] lang="en"
# That is the second question. The agent answered from memory, your script sent the answer back, and it read the code again. Take `settings=` out and run the cell again to see the old value stand. It also stands if your script crashes: Claude Code goes on without it, and the picture says so.
#
# ## The plugin
#
# Your hook knows one way of citing, and covers one technique. A **plugin** is a folder of hooks, subagents and skills that Claude Code loads as one. Ours is made of the parts that you met in the course:
#
# | When | The plugin | Lesson |
# |---|---|---|
# | After a read or a search | Shortens a flood, and says how to get the rest | [02](lesson:02) |
# | After an answer or a report | Checks its citations, and sends it back once | [03](lesson:03) |
# | You ask for `ovillo:explorer` | Gives you a read-only subagent with a bounded report | [04](lesson:04) |
# | A subagent starts | Gives it the summary that `/ovillo:phase` wrote | [05](lesson:05) |
# | Before a prompt, or after a start or a compaction | Puts back the notes that still hold. `/ovillo:note` records them | [06](lesson:06) |
# | Before any compaction | Adds a focus and the open questions | [07](lesson:07) |
# | A subagent ends | Saves its report for the next session | [08](lesson:08) |
#
# Here is a longer session. Yesterday's note is in the repo for both runs.

# %% [markdown] lang="es"
# Esa es la segunda pregunta. El agente respondió de memoria, tu script le devolvió la respuesta y él volvió a leer el código. Sacá `settings=` y ejecutá la celda de nuevo para ver cómo queda el valor viejo. También queda si tu script falla: Claude Code sigue sin él, y el dibujo lo avisa.
#
# ## El plugin
#
# Tu hook conoce una sola manera de citar y cubre una sola técnica. Un **plugin** es una carpeta con hooks, subagentes y skills que Claude Code carga de una vez. El nuestro está hecho con las piezas que viste en el curso:
#
# | Cuándo | El plugin | Lección |
# |---|---|---|
# | Después de una lectura o una búsqueda | Recorta una inundación y dice cómo conseguir el resto | [02](lesson:02) |
# | Después de una respuesta o un informe | Comprueba las citas y, si fallan, lo devuelve una vez | [03](lesson:03) |
# | Pedís `ovillo:explorer` | Te da un subagente de solo lectura, con un informe acotado | [04](lesson:04) |
# | Arranca un subagente | Le pasa el resumen que escribió `/ovillo:phase` | [05](lesson:05) |
# | Antes de un prompt, al arrancar o tras una compactación | Repone las notas que siguen valiendo. `/ovillo:note` las anota | [06](lesson:06) |
# | Antes de cualquier compactación | Agrega un foco y las preguntas abiertas | [07](lesson:07) |
# | Termina un subagente | Guarda su informe para la sesión siguiente | [08](lesson:08) |
#
# Esta es una sesión más larga. La nota de ayer está en el repo en las dos corridas.

# %% lang="en" tags=["needs-sdk"]
NOTE = "- `classify_cancellation` is a function (packages/refunds/policy.py:13)\n"
SURVEY = "Use the `general-purpose` subagent.\n- Survey `packages/ledger`, in at most 300 tokens."
WHERE = "Where is `classify_cancellation` defined?"
PROMPTS = [HOLD, "Who uses `notifications`?", SURVEY, WHERE, TEAMMATE, "/compact", HOLD]

_ = (bench.repo / "NOTES.md").write_text(NOTE, "utf-8")

# %% lang="es" tags=["needs-sdk"]
NOTE = "- `classify_cancellation` es una función (packages/refunds/policy.py:13)\n"
SURVEY = (
    "Usá el subagente `general-purpose`.\n- Relevá `packages/ledger`, en 300 tokens como máximo."
)
WHERE = "¿Dónde se define `classify_cancellation`?"
PROMPTS = [HOLD, "¿Quién usa `notifications`?", SURVEY, WHERE, TEAMMATE, "/compact", HOLD]

_ = (bench.repo / "NOTES.md").write_text(NOTE, "utf-8")

# %% lang="en"
lab.predict(
    "The constant changes just before the compaction, and is asked for just after it. With the plugin, which part gets the answer right?",
    ["The compaction's focus.", "The notes.", "The citation check.", "None: it stays wrong."],
)

# %% lang="es"
lab.predict(
    "La constante cambia justo antes de la compactación, y se pregunta por ella justo después. Con el plugin, ¿qué parte hace que la respuesta salga bien?",
    ["El foco de la compactación.", "Las notas.", "El control de citas.", "Ninguna: sigue mal."],
)

# %% [markdown] lang="en"
# ### Without it

# %% [markdown] lang="es"
# ### Sin el plugin

# %% tags=["needs-sdk"]
turn = await session(PROMPTS)
without = bench.diagnose(turn[-1].session_id)

display(lab.show(bench, turn), lab.show(without))

# %% [markdown] lang="en"
# That is the last answer, and the diagnosis of [lesson 15](lesson:15). See what share of the tokens one search took. The summary drops the constant, so the agent has neither the old value nor the new one.
#
# ### With it
#
# `lab.write_plugin` does what `ovillo plugin` does in a terminal. Read the table of what the plugin did, under the picture.

# %% [markdown] lang="es"
# Ahí están la última respuesta y el diagnóstico de la [lección 15](lesson:15). Fijate qué parte de los tokens se llevó una sola búsqueda. El resumen deja afuera la constante, así que el agente no tiene ni el valor viejo ni el nuevo.
#
# ### Con el plugin
#
# `lab.write_plugin` hace lo mismo que `ovillo plugin` en una terminal. Leé la tabla de lo que hizo el plugin, debajo del gráfico.

# %% tags=["needs-sdk"]
plugin = lab.write_plugin(bench.folder / "plugin")
turn = await session(PROMPTS, plugins=[{"type": "local", "path": str(plugin)}])
with_it = bench.diagnose(turn[-1].session_id)

display(lab.show(bench, turn), lab.show(with_it))

# %% [markdown] lang="en"
# This time the summary kept the constant, but with the value that the agent had read, which was out of date. No note was about it. Only the citation check looked at the file.
#
# ### Its two commands
#
# `/ovillo:note` asks the agent to end its answer with a block of findings. A hook checks each one against the code, and adds it to `NOTES.md` with a fingerprint of its line.

# %% [markdown] lang="es"
# Esta vez el resumen conservó la constante, pero con el valor que el agente había leído, ya desactualizado. Ninguna nota hablaba de ella. Solo el control de citas miró el archivo.
#
# ### Sus dos comandos
#
# `/ovillo:note` le pide al agente que cierre su respuesta con un bloque de hallazgos. Un hook comprueba cada uno contra el código y lo agrega a `NOTES.md`, con la huella de su línea.

# %% tags=["needs-sdk"]
with_plugin = [{"type": "local", "path": str(plugin)}]
turn = await session([HOLD, "/ovillo:note"], plugins=with_plugin)

display(lab.show(bench, turn), lab.show((bench.repo / "NOTES.md").read_text("utf-8")))

# %% [markdown] lang="en"
# The constant got in. The agent also dictated yesterday's note again, and that went back, because no tool had shown its line in this session.
#
# `/ovillo:phase` asks for the same kind of block, and keeps it for every subagent that starts later. Here a subagent is asked about a package that only the coordinator surveyed. Count its searches.

# %% [markdown] lang="es"
# La constante entró. El agente también volvió a dictar la nota de ayer, y esa rebotó, porque ninguna herramienta había mostrado su línea en esta sesión.
#
# `/ovillo:phase` pide un bloque del mismo tipo y lo guarda para cada subagente que arranque después. Acá a un subagente le preguntan por un paquete que solo relevó el coordinador. Contá sus búsquedas.

# %% lang="en" tags=["needs-sdk"]
ASK = "Use the `general-purpose` subagent.\n- Where is `FareQuote` defined?"
turn = await session(["Survey `packages/fares`.", "/ovillo:phase", ASK], plugins=with_plugin)

lab.show(bench, turn)

# %% lang="es" tags=["needs-sdk"]
ASK = "Usá el subagente `general-purpose`.\n- ¿Dónde se define `FareQuote`?"
turn = await session(["Relevá `packages/fares`.", "/ovillo:phase", ASK], plugins=with_plugin)

lab.show(bench, turn)

# %% [markdown] lang="en"
# It made none, because the summary was in its first request.
#
# ## What it costs
#
# - **A capped search is a partial one.** The list of who uses `notifications` is now incomplete, and the agent is told so. When you need every hit, ask for them, or raise the cap in the plugin's `ovillo.toml`.
# - **An answer that goes back is paid for twice,** and notes take room in each prompt that they bear on.
# - **It checks citations, and not reasoning.** A wrong explanation that cites a real line passes.
# - **Its effect on Claude's answers has not been measured.** What reached the window here is real. What the model did with it is simulated: the simulator always reads again when it is sent back, and Claude may not.
#
# A hook runs with your permissions, so read one before you install it. Ours grants no permission and uses no network. In your repo it writes only `NOTES.md` and `.ovillo-plugin/`, which git ignores.
#
# ## Practice: 30 minutes in your own Claude Code
#
# This uses your own account. Copy the `sample_repo` folder of your workspace somewhere else, and run `git init` in the copy. Then, in a terminal (if you start the course with `start.py`, type `python path/to/start.py` in place of `ovillo`):
#
# ```
# ovillo plugin ~/ovillo-plugin
# cd path/to/the/copy
# claude --plugin-dir ~/ovillo-plugin
# ```
#
# | Minutes | Do this | Look for |
# |--:|---|---|
# | 4 | Type `/context`. Ask *Who uses `notifications`?* and type `/context` again | `/context` is the window as it is now. How much was used before you asked, and how much did one question add? |
# | 6 | Ask *Use the Explore agent to trace `process_refund_request`*. Ask the same of `ovillo:explorer` | Both work in another window. Explore is built in, and is not given `CLAUDE.md`. Which report could you check line by line? |
# | 4 | Ask for the value of `FARE_HOLD_MINUTES`, and type `/ovillo:note` | The finding and its fingerprint, in `NOTES.md` |
# | 4 | Change that constant in your editor, and ask again | Did Claude read again, or did the plugin send its answer back? |
# | 3 | Ask it to read all of `packages/ledger`. Type `/rewind`, go back to before that prompt, and type `/context` | `/rewind` takes a detour out of the window and keeps what came before it word for word. `/compact` would summarise both |
# | 6 | Type `/ovillo:phase write tests for refunds`, then `/clear`. Ask a subagent for one such test | `/clear` empties the window, so use it between tasks. The notes and the summary are on disk. Did the subagent explore again? |
# | 3 | Leave, run `ovillo diagnose` to list the sessions, and diagnose the longest | Its first symptom, and what the plugin did |
#
# We have not run this practice on Claude, so take the last column as questions. To keep the plugin on in every repo, run `ovillo plugin ~/.claude/skills/ovillo`. To remove it, delete that folder.
#
# ## Check yourself

# %% [markdown] lang="es"
# No hizo ninguna, porque el resumen venía en su primer pedido.
#
# ## Lo que cuesta
#
# - **Una búsqueda con tope es parcial.** La lista de quién usa `notifications` ahora está incompleta, y al agente se le avisa. Cuando necesites todos los resultados, pedilos, o subí el tope en el `ovillo.toml` del plugin.
# - **Una respuesta devuelta se paga dos veces,** y las notas ocupan lugar en cada prompt con el que tienen que ver.
# - **Comprueba citas, no razonamientos.** Una explicación equivocada que cita una línea real pasa el control.
# - **No se midió su efecto sobre las respuestas de Claude.** Lo que llegó a la ventana acá es real. Lo que el modelo hizo con eso es simulado: el simulador siempre vuelve a leer cuando le devuelven una respuesta, y Claude puede no hacerlo.
#
# Un hook corre con tus permisos, así que leelo antes de instalarlo. El nuestro no otorga permisos ni usa la red. En tu repo solo escribe `NOTES.md` y `.ovillo-plugin/`, que git ignora.
#
# ## Práctica: 30 minutos en tu propio Claude Code
#
# Esto usa tu propia cuenta. Copiá a otro lado la carpeta `sample_repo` de tu espacio de trabajo y ejecutá `git init` en la copia. Después, en una terminal (si abrís el curso con `start.py`, escribí `python ruta/a/start.py` en lugar de `ovillo`):
#
# ```
# ovillo plugin ~/ovillo-plugin --lang es
# cd ruta/a/la/copia
# claude --plugin-dir ~/ovillo-plugin
# ```
#
# | Minutos | Hacé esto | Fijate |
# |--:|---|---|
# | 4 | Escribí `/context`. Preguntá *¿Quién usa `notifications`?* y escribí `/context` otra vez | `/context` es la ventana tal como está ahora. ¿Cuánto había ocupado antes de preguntar, y cuánto agregó una sola pregunta? |
# | 6 | Pedí *Usá el agente Explore para seguir `process_refund_request`*. Pedile lo mismo a `ovillo:explorer` | Los dos trabajan en otra ventana. Explore viene incorporado y no recibe `CLAUDE.md`. ¿Qué informe podrías comprobar línea por línea? |
# | 4 | Preguntá el valor de `FARE_HOLD_MINUTES` y escribí `/ovillo:note` | El hallazgo y su huella, en `NOTES.md` |
# | 4 | Cambiá esa constante en tu editor y volvé a preguntar | ¿Claude volvió a leer, o el plugin le devolvió la respuesta? |
# | 3 | Pedile que lea todo `packages/ledger`. Escribí `/rewind`, volvé a antes de ese prompt y escribí `/context` | `/rewind` saca un desvío de la ventana y deja lo anterior palabra por palabra. `/compact` resumiría las dos cosas |
# | 6 | Escribí `/ovillo:phase escribir tests de reembolsos` y después `/clear`. Pedile a un subagente uno de esos tests | `/clear` vacía la ventana, así que usalo entre una tarea y otra. Las notas y el resumen están en el disco. ¿El subagente volvió a explorar? |
# | 3 | Salí, ejecutá `ovillo diagnose` para listar las sesiones y diagnosticá la más larga | Su primer síntoma, y lo que hizo el plugin |
#
# No hicimos esta práctica con Claude, así que tomá la última columna como preguntas. Para dejar el plugin activo en todos tus repos, ejecutá `ovillo plugin ~/.claude/skills/ovillo --lang es`. Para quitarlo, borrá esa carpeta.
#
# ## Ponete a prueba

# %%
lab.quiz("16")

# %% [markdown] lang="en"
# ## Recap
#
# - An instruction asks, and a hook makes sure. A hook is a script with JSON in and JSON out, which you can test by itself.
# - A hook that sends an answer back should do it once, and show the lines as they are now.
# - Switch the techniques on, then diagnose a real session to see which of them earned its cost.
#
# **In Claude Code,** hooks go in `.claude/settings.json` or in a plugin, and `/hooks` lists them. **In the Agent SDK,** the same files are the options `settings` and `plugins`.
#
# If you are in a class, the button at the end of [lesson 14](lesson:14) packs this exercise with the others.
#
# Next: [17 · Build it on the API](lesson:17)

# %% [markdown] lang="es"
# ## En resumen
#
# - Una instrucción pide, y un hook garantiza. Un hook es un script con JSON de entrada y de salida, que podés probar por separado.
# - Un hook que devuelve una respuesta tiene que hacerlo una sola vez, y mostrar las líneas como están ahora.
# - Activá las técnicas y después diagnosticá una sesión real para ver cuáles valieron lo que cuestan.
#
# **En Claude Code,** los hooks van en `.claude/settings.json` o en un plugin, y `/hooks` los lista. **En el Agent SDK,** esos mismos archivos son las opciones `settings` y `plugins`.
#
# Si cursás con docente, el botón que cierra la [lección 14](lesson:14) junta este ejercicio con los demás.
#
# Sigue: [17 · Construilo sobre la API](lesson:17)
