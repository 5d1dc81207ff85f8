# %% [markdown] lang="en"
# # 18 · Build it on the Agent SDK
#
# In [lesson 17](lesson:17) you wrote the loop and the tools. The **Claude Agent SDK** brings its own: each conversation runs in a Claude Code process, a child of your program. That leaves you less to write, and some new things to get wrong.
#
# You will build the same agent, for the same audit, in four stages of about ten minutes. Then you will let the model do the delegating, and see what that costs. The SDK, its tools and its requests are real. The model behind them is the simulator, so you need no key.

# %% [markdown] lang="es"
# # 18 · Construilo sobre el Agent SDK
#
# En la [lección 17](lesson:17) escribiste el bucle y las herramientas. El **Claude Agent SDK** trae los suyos: cada conversación corre en un proceso de Claude Code, hijo de tu programa. Te queda menos por escribir, y algunas formas nuevas de equivocarte.
#
# Vas a construir el mismo agente, para la misma auditoría, en cuatro etapas de unos diez minutos. Después vas a dejar que delegue el modelo, y a ver cuánto cuesta eso. El SDK, sus herramientas y sus pedidos son reales. El modelo que responde es el simulador, así que no necesitás clave.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% tags=["needs-sdk"]
project = lab.Workshop("sdk")
project

# %% [markdown] lang="en"
# **Open [my_work/explorer_sdk/explorer.py](my_work/explorer_sdk/explorer.py) beside this lesson.** The integration, the hand-over and the notes are as in lesson 17, and are written. The five functions marked `TODO` are yours. As before: run a check to see the draft fail, rewrite the function, save, and run the check again. After a break, run just the two cells above.
#
# The SDK is asynchronous. A function declared with `async def` does nothing until it is awaited, so call it as `await converse(code, brief)`. While one conversation waits, the others go on.
#
# ## 1 · A conversation with limits
#
# The SDK's defaults suit a person at a terminal, who is there to approve things. Nobody is watching this agent, so its options take away all that it does not need:

# %% [markdown] lang="es"
# **Abrí [mi_trabajo/explorer_sdk/explorer.py](mi_trabajo/explorer_sdk/explorer.py) al lado de esta lección.** La integración, el traspaso y las notas son como en la lección 17, y ya están escritos. Las cinco funciones marcadas con `TODO` son tuyas. Igual que antes: ejecutá un control para ver fallar el borrador, reescribí la función, guardá y ejecutalo de nuevo. Tras una pausa, ejecutá solo las dos celdas de arriba.
#
# El SDK es asíncrono. Una función declarada con `async def` no hace nada hasta que se la espera, así que se llama con `await converse(code, brief)`. Mientras una conversación espera, las demás avanzan.
#
# ## 1 · Una conversación con límites
#
# Los valores por defecto del SDK están pensados para una persona frente a una terminal, que está ahí para aprobar. A este agente no lo mira nadie, así que sus opciones le sacan todo lo que no necesita:

# %% tags=["needs-sdk"]
project.show("options")

# %% [markdown] lang="en"
# `tools` says what exists. `allowed_tools`, which sounds the same, only approves in advance: naming Read there would approve reads outside the repo too. `CLOSED` is a list of rules that keep the tools out of secret files.
#
# **Write `async def converse(code, brief)`.** If `sum(spent)` has reached `MAX_USD`, `raise Unfinished("no money left")`. Otherwise make a copy of the options with `replace(options(code), ...)`, and three more:
#
# | Option | Value | Without it |
# |---|---|---|
# | `output_format` | `{"type": "json_schema", "schema": Report.model_json_schema()}` | The report is free text |
# | `max_turns` | `MAX_TURNS` | A lost subagent goes on searching |
# | `max_budget_usd` | `min(TASK_USD, MAX_USD - sum(spent))` | A few large turns can cost anything |
#
# Then read the conversation with `async for message in query(prompt=brief, options=...)`. You need only the message that is a `ResultMessage`, but let the loop run to its end, so that the child is closed.
#
# - Append its `total_cost_usd` (or 0, if that is `None`) to `spent`.
# - Its `structured_output` is the report, as a dict. If `is_error` is true or there is no report, raise `Unfinished` after the loop. Do not go by `subtype`, which can say `"success"` after an API error.
# - Return `accept(code, Report(**report))`.

# %% [markdown] lang="es"
# `tools` dice qué herramientas existen. `allowed_tools`, que suena parecido, solo aprueba de antemano: nombrar ahí a Read aprobaría también las lecturas fuera del repo. `CLOSED` es una lista de reglas que les cierran a las herramientas los archivos secretos.
#
# **Escribí `async def converse(code, brief)`.** Si `sum(spent)` llegó a `MAX_USD`, `raise Unfinished("sin presupuesto")`. Si no, hacé una copia de las opciones con `replace(options(code), ...)` y tres más:
#
# | Opción | Valor | Sin ella |
# |---|---|---|
# | `output_format` | `{"type": "json_schema", "schema": Report.model_json_schema()}` | El informe es texto libre |
# | `max_turns` | `MAX_TURNS` | Un subagente perdido sigue buscando |
# | `max_budget_usd` | `min(TASK_USD, MAX_USD - sum(spent))` | Unos pocos turnos grandes pueden costar cualquier cosa |
#
# Después leé la conversación con `async for message in query(prompt=brief, options=...)`. Solo necesitás el mensaje que es un `ResultMessage`, pero dejá que el bucle llegue al final, para que se cierre el proceso hijo.
#
# - Agregá a `spent` su `total_cost_usd` (o 0, si es `None`).
# - Su `structured_output` es el informe, como dict. Si `is_error` es verdadero o no hay informe, lanzá `Unfinished` después del bucle. No te guíes por `subtype`, que puede decir `"success"` después de un error de la API.
# - Devolvé `accept(code, Report(**report))`.

# %% tags=["needs-sdk", "nbval-ignore-output"]
project.check("converse")

# %% [markdown] lang="en"
# The SDK's tools have caps of their own, but generous ones: by default a Read can return 25,000 tokens. You cannot rewrite them, so you stand in front of them with a **hook**: a function of yours that Claude Code calls before each tool call, and that can change its arguments ([lesson 12](lesson:12) has more). If a hook raises an exception, the call goes ahead unchanged and nobody is told.
#
# **Rewrite `cap(call, tool_use_id, context)`.** `call["tool_name"]` is `"Read"` or `"Grep"`, and `call["tool_input"]` is a dict of its arguments. Read counts its lines in `limit`, and Grep in `head_limit`. Lower that argument to `MAX_LINES` if it is higher, missing or 0, leave the others as they are, and return:
#
# ```python
# {"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": all_the_arguments}}
# ```

# %% [markdown] lang="es"
# Las herramientas del SDK tienen sus propios topes, pero generosos: por defecto, un Read puede devolver 25.000 tokens. No las podés reescribir, así que las interceptás con un **hook**: una función tuya que Claude Code llama antes de cada llamada a una herramienta, y que puede cambiarle los argumentos (hay más en la [lección 12](lesson:12)). Si un hook lanza una excepción, la llamada sigue sin cambios y nadie se entera.
#
# **Reescribí `cap(call, tool_use_id, context)`.** `call["tool_name"]` es `"Read"` o `"Grep"`, y `call["tool_input"]` es un dict con sus argumentos. Read cuenta las líneas en `limit`, y Grep, en `head_limit`. Si ese argumento pasa de `MAX_LINES`, falta o vale 0, ponelo en `MAX_LINES`; dejá los demás como están y devolvé:
#
# ```python
# {"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": todos_los_argumentos}}
# ```

# %% tags=["needs-sdk", "nbval-ignore-output"]
project.check("cap")

# %% [markdown] lang="en"
# ## 2 · A few at a time
#
# Each conversation is now a process of over 100 MB. `asyncio.gather` starts everything that it is given, so 40 packages would be 40 processes.
#
# **Rewrite `delegate(code, manifest, tasks)`.** As before, it returns a dict from each `task.id` to what `await attempt(code, manifest, task)` gave.
#
# - Make one `asyncio.Semaphore(AT_ONCE)`, for all the tasks.
# - Write an inner `async def` for one task, which calls `attempt` inside `async with` that semaphore.
# - `await asyncio.gather(*coroutines)` runs them, and gives their results in order.

# %% [markdown] lang="es"
# ## 2 · De a pocos
#
# Ahora cada conversación es un proceso de más de 100 MB. `asyncio.gather` lanza todo lo que recibe, así que 40 paquetes serían 40 procesos.
#
# **Reescribí `delegate(code, manifest, tasks)`.** Como antes, devuelve un dict que a cada `task.id` le asigna lo que dio `await attempt(code, manifest, task)`.
#
# - Creá un solo `asyncio.Semaphore(AT_ONCE)`, para todas las tareas.
# - Escribí adentro una `async def` para una tarea, que llame a `attempt` dentro de un `async with` sobre ese semáforo.
# - `await asyncio.gather(*corrutinas)` las ejecuta y da sus resultados en orden.

# %% tags=["needs-sdk", "nbval-ignore-output"]
project.check("delegate")

# %% [markdown] lang="en"
# ## 3 · Retry a failed subagent
#
# Claude Code retries a single request by itself. A whole subagent can still fail: the outage lasts, it runs out of turns, or its report is not borne out. The draft saves that as an empty report.
#
# **Rewrite `attempt(code, manifest, task)`.** Keep its first two lines, which load a saved report. Then try up to `ATTEMPTS` times, with `await asyncio.sleep(PAUSE_SECONDS)` between tries:
#
# - If `converse` gives a report, save it with `manifest.finish`, as the draft does, and return it.
# - If it raises `ClaudeSDKError` or `Unfinished`, call `manifest.fail(task.id, str(error))`, and go round again.
#
# When no tries are left, return `None`. Each try is a new conversation: resuming the old one would bring back the window that went wrong. In the picture, a retry is a second lane with the same name.

# %% [markdown] lang="es"
# ## 3 · Reintentá un subagente que falló
#
# Claude Code reintenta por su cuenta un pedido suelto. Igual puede fallar un subagente entero: la sobrecarga dura, se queda sin turnos o el código no respalda su informe. El borrador guarda eso como un informe vacío.
#
# **Reescribí `attempt(code, manifest, task)`.** Conservá sus dos primeras líneas, que cargan un informe guardado. Después intentá hasta `ATTEMPTS` veces, con `await asyncio.sleep(PAUSE_SECONDS)` entre un intento y otro:
#
# - Si `converse` da un informe, guardalo con `manifest.finish`, como hace el borrador, y devolvelo.
# - Si lanza `ClaudeSDKError` o `Unfinished`, llamá a `manifest.fail(task.id, str(error))` y probá otra vez.
#
# Cuando no queden intentos, devolvé `None`. Cada intento es una conversación nueva: retomar la anterior traería de vuelta la ventana que salió mal. En el gráfico, un reintento es un segundo carril con el mismo nombre.

# %% tags=["needs-sdk", "nbval-ignore-output"]
project.check("attempt")

# %% [markdown] lang="en"
# ## 4 · The child that lives on

# %% [markdown] lang="es"
# ## 4 · El hijo que sigue vivo

# %% lang="en"
lab.predict(
    "Your program is killed in the middle of a survey. What does its Claude Code process do?",
    ["It dies too.", "It waits, and sends nothing.", "It goes on calling the API."],
)

# %% lang="es"
lab.predict(
    "Matan tu programa en medio de un relevamiento. ¿Qué hace su proceso de Claude Code?",
    ["Muere también.", "Espera, sin mandar nada.", "Sigue llamando a la API."],
)

# %% tags=["needs-sdk", "nbval-ignore-output"]
project.check("leash")

# %% [markdown] lang="en"
# `resume` holds, but look at the grey bars after the kill. The SDK ends its children when Python exits in good order, and a kill gives it no chance to. The child carries on, at your expense, for a report that nobody will read. `max_turns` and `max_budget_usd` are enforced in the child, so they put a ceiling on that. A hook can end it sooner.
#
# It cannot be a Python callback like `cap`, which dies with your program. It has to be a **command** that the child runs for itself. `WATCH`, at the top of your file, is a two-line program that is given a process id and prints `{"continue": false}` if that process is gone.
#
# **Rewrite `leash()`** to return these settings as text, with `json.dumps`. `PostToolBatch` is the moment after a round of tool calls, just before the next request.
#
# ```python
# {"hooks": {"PostToolBatch": [{"hooks": [{"type": "command", "command": ..., "args": [...]}]}]}}
# ```
#
# The `command` is this same Python, `sys.executable`. Its `args` are three strings: `"-c"`, `WATCH`, and `str(os.getpid())`, which is your program's process id. Run the check above again, until no request comes after the kill.
#
# ## All eight checks
#
# The whole audit starts some thirty Claude Code processes, so give it a minute, or three on a busy computer.

# %% [markdown] lang="es"
# `resume` se cumple, pero mirá las barras grises después de la caída. El SDK termina sus procesos hijos cuando Python sale en orden, y una caída no le da esa oportunidad. El hijo sigue gastando tu plata en un informe que no va a leer nadie. `max_turns` y `max_budget_usd` se aplican en el hijo, así que le ponen un techo. Un hook puede cortarlo antes.
#
# No puede ser una función de Python como `cap`, que muere con tu programa. Tiene que ser un **comando** que el hijo ejecute por su cuenta. `WATCH`, al principio de tu archivo, es un programa de dos líneas que recibe un id de proceso e imprime `{"continue": false}` si ese proceso ya no existe.
#
# **Reescribí `leash()`** (la correa) para que devuelva esta configuración como texto, con `json.dumps`. `PostToolBatch` es el momento que sigue a una tanda de llamadas a herramientas, justo antes del próximo pedido.
#
# ```python
# {"hooks": {"PostToolBatch": [{"hooks": [{"type": "command", "command": ..., "args": [...]}]}]}}
# ```
#
# El `command` es este mismo Python, `sys.executable`. Sus `args` son tres cadenas: `"-c"`, `WATCH` y `str(os.getpid())`, que es el id de proceso de tu programa. Volvé a ejecutar el control de arriba hasta que no llegue ningún pedido después de la caída.
#
# ## Los ocho controles
#
# La auditoría completa lanza unos treinta procesos de Claude Code, así que dale un minuto, o tres si la máquina está ocupada.

# %% tags=["needs-sdk", "nbval-ignore-output"]
project.audit()

# %% [markdown] lang="en"
# ## Who delegates: the code or the model?
#
# In your program a `for` decides which subagents there are. The SDK has another way: define a subagent, give the model the `Agent` tool, and say what you want. [by_model.py](my_work/explorer_sdk/by_model.py), in your folder, is the whole survey done like that, in about 30 lines. Read it, and then audit it.

# %% [markdown] lang="es"
# ## ¿Quién delega: el código o el modelo?
#
# En tu programa, el que decide qué subagentes hay es un `for`. El SDK ofrece otro camino: definís un subagente, le das al modelo la herramienta `Agent` y le decís qué querés. [by_model.py](mi_trabajo/explorer_sdk/by_model.py), en tu carpeta, es el relevamiento entero hecho así, en unas 30 líneas. Leelo, y después auditalo.

# %% tags=["needs-sdk", "nbval-ignore-output"]
project.audit("isolation", "integration", "resume", file="by_model.py")

# %% [markdown] lang="en"
# Isolation and integration come for nothing: the first lane is the coordinator, and only reports reach it. But the list of what is done lives in that conversation, so a kill costs all of it. A `SubagentStop` hook could save each report. You would then have to tell the next coordinator what to skip, and trust it to.
#
# | | By code | By the model |
# |---|---|---|
# | The tasks | Known before you start | Depend on what turns up |
# | Every one is done | The loop guarantees it | You ask, and then check |
# | Report | A schema, checked | Free text |
# | Retries and saved work | Ordinary code | Hooks and prompts |
# | The coordinator's window | There is none | Grows with each report |
#
# So delegate **by code** when you can list the tasks and need every one, as in a survey or a migration. Delegate **by the model** when the next question depends on the last answer, as in chasing one bug. They combine well: code for phase 1, and the `Agent` tool inside a follow-up.
#
# ## Take it with you
#
# [The folder's README](my_work/explorer_sdk/README.md) says how to run it on Claude, under the same 5-dollar limit. The SDK caches its prompts by itself. It has been run on Linux, with the simulator, and not against the real API. To see it killed halfway through all 40 packages, and then find the refund bug, run `project.run(kill_after=20)` and `project.run()` in two new cells. Allow a couple of minutes for each.
#
# ## Check yourself

# %% [markdown] lang="es"
# El aislamiento y la integración salen gratis: el primer carril es el coordinador, y solo le llegan informes. Pero la lista de lo que está hecho vive en esa conversación, así que una caída se la lleva entera. Un hook `SubagentStop` podría guardar cada informe. Después tendrías que decirle al próximo coordinador qué saltear, y confiar en que lo haga.
#
# | | Con código | Con el modelo |
# |---|---|---|
# | Las tareas | Se conocen de antemano | Dependen de lo que aparezca |
# | Que se hagan todas | Lo garantiza el bucle | Lo pedís, y después lo controlás |
# | El informe | Un esquema, controlado | Texto libre |
# | Reintentos y trabajo guardado | Código común | Hooks y prompts |
# | La ventana del coordinador | No hay | Crece con cada informe |
#
# Entonces, delegá **con código** cuando podés enumerar las tareas y las necesitás todas, como en un relevamiento o una migración. Delegá **con el modelo** cuando la próxima pregunta depende de la última respuesta, como al perseguir un error. Se combinan bien: código para la fase 1, y la herramienta `Agent` dentro de un seguimiento.
#
# ## Llevátelo
#
# [El README de la carpeta](mi_trabajo/explorer_sdk/README.md) explica cómo ejecutarlo con Claude, con el mismo límite de 5 dólares. El SDK usa la caché de prompts por su cuenta. Se probó en Linux, con el simulador, y no con la API real. Para verlo caerse a mitad de los 40 paquetes y después encontrar el error de los reembolsos, ejecutá `project.run(kill_after=20)` y `project.run()` en dos celdas nuevas. Calculá un par de minutos para cada una.
#
# ## Ponete a prueba

# %%
lab.quiz("18")

# %% [markdown] lang="en"
# ## Recap
#
# - The SDK gives you the loop and the tools. What goes into each conversation, and what is kept of it, is still up to your code.
# - Give every subagent a schema, a limit of turns and a budget, and run only a few at a time.
# - A subagent is a process. It can fail alone, and it can outlive you.
#
# This is the last lesson. If you are in a class, the button at the end of [lesson 14](lesson:14) packs both programs with your exercises.

# %% [markdown] lang="es"
# ## En resumen
#
# - El SDK te da el bucle y las herramientas. Qué entra en cada conversación, y qué se guarda de ella, lo sigue decidiendo tu código.
# - Dale a cada subagente un esquema, un límite de turnos y un presupuesto, y ejecutá solo unos pocos a la vez.
# - Un subagente es un proceso. Puede fallar solo, y puede sobrevivirte.
#
# Esta es la última lección. Si cursás con docente, el botón que cierra la [lección 14](lesson:14) junta los dos programas con tus ejercicios.
