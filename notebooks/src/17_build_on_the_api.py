# %% [markdown] lang="en"
# # 17 · Build it on the API
#
# Until now the agent was ours, and you fitted parts to it. Here you build your own: one file, which does not import `ovillo`, and which you can take to work. It surveys a repo one package at a time, compares the reports, follows up what it finds, answers from its notes, and picks up after a crash.
#
# There are eight stages of about ten minutes, and you can stop after any of them. In each you write one or two short functions, and an **audit** tests your program from outside, on the simulator. It needs no key. At the end your agent gets all 40 packages, is killed halfway, and has to find the refund bug.

# %% [markdown] lang="es"
# # 17 · Construilo sobre la API
#
# Hasta acá el agente era nuestro y vos le agregabas piezas. Ahora construís el tuyo: un solo archivo, que no importa `ovillo` y que te podés llevar al trabajo. Releva un repo de a un paquete, compara los informes, le da seguimiento a lo que encuentra, responde con sus notas y retoma después de una caída.
#
# Son ocho etapas de unos diez minutos, y podés cortar después de cualquiera. En cada una escribís una o dos funciones cortas, y una **auditoría** (audit) prueba tu programa desde afuera, con el simulador. No hace falta ninguna clave. Al final tu agente recibe los 40 paquetes, se cae a mitad de camino y tiene que encontrar el error de los reembolsos.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %%
project = lab.Workshop("api")
project

# %% [markdown] lang="en"
# **Open [my_work/explorer_api/explorer.py](my_work/explorer_api/explorer.py), and drag its tab to the right, so that it sits beside this lesson.** The plumbing is written. The nine functions marked `TODO` are yours, and each has a docstring that says what it should do. Beside the file is `techniques/`, a copy of the functions from lessons 02 to 08, which you are now free to use.
#
# The program is run in two ways:
#
# | Command | It calls | To |
# |---|---|---|
# | `python explorer.py REPO STATE` | `explore` | survey, integrate and follow up, keeping its work in the folder `STATE` |
# | `python explorer.py REPO STATE QUESTION` | `answer` | answer from the notes in that folder |
#
# The audit runs those commands on a small repo of three packages with made-up names. It sees what the API would see, and what your program prints. It never reads your code, so any version that works will pass.
#
# ## 1 · The loop and its tools
#
# A model cannot open a file. Each request lists **tools**, each with a name, a description and a JSON schema, and the model replies with the calls that it would like you to make. Your file builds them from four small classes. This is how `Read` reaches the API, less a few titles:
#
# ```json
# {"name": "Read", "description": "Read a range of lines from a file.",
#  "input_schema": {"type": "object", "required": ["path"], "properties": {
#    "path": {"type": "string"},
#    "start": {"type": "integer", "default": 1},
#    "end": {"type": "integer", "default": 100000}}}}
# ```
#
# Three of the tools look at the code. The fourth, `Report`, is how the model says that it has finished. Two functions are ready for you: `send` makes one request, and `use` carries out one call.

# %% [markdown] lang="es"
# **Abrí [mi_trabajo/explorer_api/explorer.py](mi_trabajo/explorer_api/explorer.py) y arrastrá su pestaña a la derecha, para tenerlo al lado de esta lección.** Lo rutinario ya está escrito. Las nueve funciones marcadas con `TODO` son tuyas; el código y sus docstrings están en inglés, y acá te explicamos cada una. Junto al archivo está `techniques/`, una copia de las funciones de las lecciones 02 a 08, que ahora podés usar.
#
# El programa se ejecuta de dos maneras:
#
# | Comando | Llama a | Para |
# |---|---|---|
# | `python explorer.py REPO STATE` | `explore` | relevar, integrar y dar seguimiento, guardando el trabajo en la carpeta `STATE` |
# | `python explorer.py REPO STATE QUESTION` | `answer` | responder con las notas de esa carpeta |
#
# La auditoría ejecuta esos comandos sobre un repo chico, de tres paquetes con nombres inventados. Ve lo que vería la API y lo que imprime tu programa. Nunca lee tu código, así que pasa cualquier versión que funcione.
#
# ## 1 · El bucle y sus herramientas
#
# Un modelo no puede abrir un archivo. Cada pedido enumera **herramientas** (tools), cada una con su nombre, su descripción y su esquema JSON, y el modelo responde con las llamadas que quiere que hagas. Tu archivo las arma a partir de cuatro clases chicas. Así le llega `Read` a la API, salvo por algunos títulos:
#
# ```json
# {"name": "Read", "description": "Read a range of lines from a file.",
#  "input_schema": {"type": "object", "required": ["path"], "properties": {
#    "path": {"type": "string"},
#    "start": {"type": "integer", "default": 1},
#    "end": {"type": "integer", "default": 100000}}}}
# ```
#
# Tres de las herramientas miran el código. Con la cuarta, `Report`, el modelo avisa que terminó. Ya tenés hechas dos funciones: `send` manda un pedido y `use` ejecuta una llamada.

# %%
project.show("send", "use")

# %% [markdown] lang="en"
# **Write `converse(code, brief)`,** the loop that every agent has at its centre.
#
# 1. Start a list of messages with `{"role": "user", "content": brief}`.
# 2. Get a reply with `send(messages)`. Its `content` is a list of blocks.
# 3. For each block whose `type` is `"tool_use"`, call `use(code, block)`. If that gives a `Summary`, it is the accepted report: return it. Anything else is a result for the model.
# 4. Append two messages: the `"assistant"`'s, whose content is `reply.content` untouched, and then the `"user"`'s, whose content is the list of **all** the results. If there were no calls, send the text ``"Call `Report` now."`` in place of that list.
# 5. Go back to step 2. After `MAX_TURNS` requests, `raise Unfinished("no report")`.
#
# Save the file (Ctrl+S, or ⌘S), and run the cell. **Expect a cross:** a cross that counts tokens means that your loop works, and shows you the next thing to mend. A dash means that the audit could not get that far, and the error is shown under it.

# %% [markdown] lang="es"
# **Escribí `converse(code, brief)`,** el bucle que todo agente tiene en el centro.
#
# 1. Empezá una lista de mensajes con `{"role": "user", "content": brief}`.
# 2. Pedí una respuesta con `send(messages)`. Su `content` es una lista de bloques.
# 3. Por cada bloque cuyo `type` sea `"tool_use"`, llamá a `use(code, block)`. Si devuelve un `Summary`, es el informe aceptado: devolvelo. Cualquier otra cosa es un resultado para el modelo.
# 4. Agregá dos mensajes: el del `"assistant"`, con `reply.content` tal cual, y después el del `"user"`, con la lista de **todos** los resultados. Si no hubo llamadas, en lugar de esa lista mandá el texto ``"Call `Report` now."``.
# 5. Volvé al paso 2. Después de `MAX_TURNS` pedidos, `raise Unfinished("sin informe")`.
#
# Guardá el archivo (Ctrl+S o ⌘S) y ejecutá la celda. **Lo esperable es una cruz:** si cuenta tokens, tu bucle anda, y te muestra lo próximo que hay que arreglar. Un guion quiere decir que la auditoría no llegó hasta ahí, y el error aparece debajo.

# %%
project.check("converse")

# %% [markdown] lang="en"
# The audit put a file of 5,000 lines in the repo and had the model ask for all of it. A description can ask for restraint, but only your code can enforce it ([lesson 02](lesson:02)).
#
# From here on each function has a **first draft**, which runs and makes a common mistake. Run its check first, to see the mistake caught. Then rewrite the function, save, and run the check again.
#
# **Rewrite `cap(lines)`,** which every tool's output goes through. Join at most `MAX_LINES` of the lines into one text. Pass each through `search.snippet(line)`, since one minified line can fill a window. If you left any out, add a last line that says how many.

# %% [markdown] lang="es"
# La auditoría puso en el repo un archivo de 5.000 líneas e hizo que el modelo lo pidiera entero. Una descripción puede pedir mesura, pero solo tu código puede imponerla ([lección 02](lesson:02)).
#
# De acá en más, cada función trae un **primer borrador**, que anda y comete un error común. Ejecutá primero su control, para ver cómo se detecta el error. Después reescribí la función, guardá y ejecutalo de nuevo.
#
# **Reescribí `cap(lines)`,** por donde pasa la salida de todas las herramientas. Uní en un solo texto `MAX_LINES` líneas como mucho. Pasá cada una por `search.snippet(line)`, porque una sola línea minificada puede llenar una ventana. Si dejaste alguna afuera, agregá una última línea que diga cuántas.

# %% tags=["nbval-ignore-output"]
project.check("cap")

# %% [markdown] lang="en"
# ## 2 · A conversation for each package
#
# A subagent is nothing more than another call to `converse`: a new list of messages, of which only the report comes back ([lesson 04](lesson:04)). Since the rest is thrown away, the report is checked on its way out:

# %% [markdown] lang="es"
# ## 2 · Una conversación por paquete
#
# Un subagente no es más que otra llamada a `converse`: una lista de mensajes nueva, de la que solo vuelve el informe ([lección 04](lesson:04)). Como el resto se descarta, el informe se controla a la salida:

# %%
project.show("accept")

# %% [markdown] lang="en"
# The schema vouches for the report's shape, and `accept` for its citations. When it raises, `use` hands the objection to the model as an error, and your loop gives it another try.
#
# The draft of `delegate` gives every task to one conversation. **Rewrite `delegate(code, manifest, tasks)`.** Call `attempt(code, manifest, task)` for each task, and return a dict from each `task.id` to what that gave. For now, think of `attempt` as `converse`; stages 7 and 8 add the rest.
#
# Run them in parallel, but no more than `AT_ONCE` at a time, or 40 packages will meet the API's rate limit together. `subagents.fan_out(work, tasks, AT_ONCE)` calls `work(task)` in threads, and returns a list of the outcomes in the tasks' order.

# %% [markdown] lang="es"
# El esquema responde por la forma del informe, y `accept`, por sus citas. Cuando lanza una excepción, `use` le pasa la objeción al modelo como un error, y tu bucle le da otra oportunidad.
#
# El borrador de `delegate` le da todas las tareas a una sola conversación. **Reescribí `delegate(code, manifest, tasks)`.** Llamá a `attempt(code, manifest, task)` por cada tarea, y devolvé un dict que a cada `task.id` le asigne lo que dio esa llamada. Por ahora, pensá en `attempt` como si fuera `converse`; las etapas 7 y 8 agregan el resto.
#
# Hacelas en paralelo, pero no más de `AT_ONCE` a la vez, o los 40 paquetes van a chocar juntos contra el límite de pedidos de la API. `subagents.fan_out(work, tasks, AT_ONCE)` llama a `work(task)` en hilos y devuelve la lista de resultados, en el orden de las tareas.

# %% tags=["nbval-ignore-output"]
project.check("delegate")

# %% [markdown] lang="en"
# When it holds, the picture has a lane for each package. If their bars take turns, they ran in parallel.
#
# ## 3 · The integration pass
#
# Isolation has a price: no subagent can see that its package contradicts another. So one more conversation gets all the reports. The draft joins them and cuts the text to fit, and whichever came last falls off the end.
#
# **Rewrite `integration(reports)`,** which returns that conversation's brief. `reports` maps each package to its `Summary`, or to `None` if its survey failed.
#
# - `Summary.merge(summaries)` makes one from a list. It takes a finding from each in turn, so a cut falls on all alike.
# - `.within(100_000)` keeps a summary to that many tokens.
# - `subagents.integration(summary, failed)` writes the brief. `failed` lists the packages with no report, because "nothing found" and "nobody looked" must not read alike.

# %% [markdown] lang="es"
# Cuando se cumple, el gráfico tiene un carril por paquete. Si sus barras se alternan, corrieron en paralelo.
#
# ## 3 · La pasada de integración
#
# El aislamiento tiene un precio: ningún subagente puede ver que su paquete contradice a otro. Por eso hay una conversación más, que recibe todos los informes. El borrador los une y recorta el texto para que entre, y el que venía último se cae.
#
# **Reescribí `integration(reports)`,** que devuelve el encargo de esa conversación. En `reports`, cada paquete tiene su `Summary`, o `None` si su relevamiento falló.
#
# - `Summary.merge(summaries)` hace uno solo a partir de una lista. Toma un hallazgo de cada uno, por turno, así que un recorte los afecta a todos por igual.
# - `.within(100_000)` limita un resumen a esa cantidad de tokens.
# - `subagents.integration(summary, failed)` escribe el encargo. `failed` es la lista de los paquetes sin informe, porque «no se encontró nada» y «nadie miró» no pueden leerse igual.

# %% tags=["nbval-ignore-output"]
project.check("integration")

# %% [markdown] lang="en"
# ## 4 · The hand-over to phase 2
#
# The integration has found a constant with two values. Phase 2 sends new subagents to look into it.

# %% [markdown] lang="es"
# ## 4 · El traspaso a la fase 2
#
# La integración encontró una constante con dos valores. La fase 2 manda subagentes nuevos a investigarla.

# %% lang="en"
lab.predict(
    "The draft's whole brief is “Follow up what the integration found.” What will that subagent do?",
    ["Open the two files that disagree.", "Start exploring from scratch.", "Ask the integration."],
)

# %% lang="es"
lab.predict(
    "El encargo del borrador dice solo «Dale seguimiento a lo que encontró la integración». ¿Qué hace ese subagente?",
    [
        "Abre los dos archivos que se contradicen.",
        "Explora desde cero.",
        "Le pregunta a la integración.",
    ],
)

# %% [markdown] lang="en"
# Run the check, and look at the last lane, which lists and reads the whole repo again. That subagent was not there, and knows only what its first message says ([lesson 05](lesson:05)).
#
# **Rewrite `follow_ups(found)`,** which returns a list of tasks.
#
# - `found.findings` are the integration's findings, and `finding.citation.symbol` is the name that each is about, or `None`. Make one `Task(name, FOLLOW_UP.format(name))` for each **different** name.
# - `phases.hand_over(str(found), tasks)` returns the same tasks, each opening with those findings.

# %% [markdown] lang="es"
# Ejecutá el control y mirá el último carril, que vuelve a listar y leer el repo entero. Ese subagente no estuvo ahí, y solo sabe lo que dice su primer mensaje ([lección 05](lesson:05)).
#
# **Reescribí `follow_ups(found)`,** que devuelve una lista de tareas.
#
# - `found.findings` son los hallazgos de la integración, y `finding.citation.symbol` es el nombre del que habla cada uno, o `None`. Armá una `Task(name, FOLLOW_UP.format(name))` por cada nombre **distinto**.
# - `phases.hand_over(str(found), tasks)` devuelve las mismas tareas, cada una encabezada por esos hallazgos.

# %% tags=["nbval-ignore-output"]
project.check("follow_ups")

# %% [markdown] lang="en"
# That is a whole survey, and a good place for a break. When you come back, run this lesson's first two code cells and carry on from here.
#
# ## 5 · Notes
#
# After each phase your program adds the findings to `NOTES.md`, in `STATE`. A question comes later, in a new process, so that file is all it has. The draft pastes the whole of it, which works for three packages and fills the window for 300 ([lesson 06](lesson:06)).
#
# **Rewrite `answer(code, file, question)`.** Keep the draft's first line, which reads the notes.
#
# - `notes.select(written.findings, question, NOTES_TOKENS)` gives those that bear on the question. Pass only these to `briefing`.
# - Before you return the report, keep it for next time with `notes.write_down(file, report, code.lines)`.

# %% [markdown] lang="es"
# Con eso tenés un relevamiento completo, y es un buen momento para una pausa. Cuando vuelvas, ejecutá las dos primeras celdas de código de esta lección y seguí desde acá.
#
# ## 5 · Las notas
#
# Después de cada fase, tu programa agrega los hallazgos a `NOTES.md`, en `STATE`. La pregunta llega más tarde, en un proceso nuevo, así que ese archivo es todo lo que tiene. El borrador lo pega entero: con tres paquetes funciona, y con 300 llena la ventana ([lección 06](lesson:06)).
#
# **Reescribí `answer(code, file, question)`.** Conservá la primera línea del borrador, que lee las notas.
#
# - `notes.select(written.findings, question, NOTES_TOKENS)` da las que tienen que ver con la pregunta. Pasale solo esas a `briefing`.
# - Antes de devolver el informe, guardalo para la próxima con `notes.write_down(file, report, code.lines)`.

# %% tags=["nbval-ignore-output"]
project.check("answer")

# %% [markdown] lang="en"
# ## 6 · Fresh citations
#
# Now the audit changes that constant's value, and asks again. The draft sends the old note as if it were true. `accept` would catch a report that repeated it, but you would have paid for a wrong answer first ([lesson 03](lesson:03)).
#
# **Rewrite `briefing(code, recalled)`,** which returns the text that goes before the question.
#
# - `notes.up_to_date(note, code.lines)` compares a note's fingerprint with the file. It gives the note, with its new line number if it has moved, or `None` if its lines have changed. Make a dict, `now`, from each note to that.
# - `notes.with_evidence(note, code.lines)` writes out one note, with the line that it cites. Join those that are still good, one under another.
# - Return `notes.briefing(that_text, now)`, which puts it in tags, and tells the model to read again if a note was withheld.

# %% [markdown] lang="es"
# ## 6 · Citas frescas
#
# Ahora la auditoría cambia el valor de esa constante y vuelve a preguntar. El borrador manda la nota vieja como si fuera cierta. `accept` frenaría un informe que la repitiera, pero antes habrías pagado una respuesta falsa ([lección 03](lesson:03)).
#
# **Reescribí `briefing(code, recalled)`,** que devuelve el texto que va antes de la pregunta.
#
# - `notes.up_to_date(note, code.lines)` compara la huella de una nota con el archivo. Devuelve la nota, con su nuevo número de línea si se movió, o `None` si sus líneas cambiaron. Armá un dict, `now`, que a cada nota le asigne eso.
# - `notes.with_evidence(note, code.lines)` escribe una nota, con la línea que cita. Uní las que siguen valiendo, una debajo de otra.
# - Devolvé `notes.briefing(ese_texto, now)`, que lo pone entre etiquetas y, si se retuvo alguna nota, le dice al modelo que vuelva a leer.

# %% tags=["nbval-ignore-output"]
project.check("briefing")

# %% [markdown] lang="en"
# ## 7 · A manifest
#
# This time the audit lets two surveys finish, kills your program during the third, and runs it again. No `except` or `finally` runs after that kill: what was not yet on disk is gone ([lesson 08](lesson:08)).
#
# **Rewrite `once(code, manifest, task)`,** so that no task is paid for twice.
#
# - `manifest.work(task.id)` gives what an earlier run saved, or `None`. If there is something, return `Summary.from_dict(saved)`.
# - Otherwise converse, as the draft does. Save the report **at once** with `manifest.finish(task.id, asdict(report))`, and return it.
#
# The draft's check takes a little longer, because the audit waits to see whether anything gets saved.

# %% [markdown] lang="es"
# ## 7 · Un manifiesto
#
# Esta vez la auditoría deja terminar dos relevamientos, mata tu programa durante el tercero y lo vuelve a ejecutar. Después de esa caída no corre ningún `except` ni `finally`: lo que no estaba en disco se perdió ([lección 08](lesson:08)).
#
# **Reescribí `once(code, manifest, task)`,** para no pagar dos veces ninguna tarea.
#
# - `manifest.work(task.id)` da lo que guardó una corrida anterior, o `None`. Si hay algo, devolvé `Summary.from_dict(saved)`.
# - Si no, conversá, como hace el borrador. Guardá el informe **enseguida** con `manifest.finish(task.id, asdict(report))` y devolvelo.
#
# Con el borrador, el control tarda un poco más, porque la auditoría espera a ver si se guarda algo.

# %% tags=["nbval-ignore-output"]
project.check("once")

# %% [markdown] lang="en"
# Notice that there is no code for resuming. Every run does what the manifest lacks, and the first run is only the case in which it lacks everything.
#
# ## 8 · A task that fails
#
# When the API is overloaded it answers 529, and the client raises once its own retries are spent. The draft is right to catch that, so that the other packages go on. But it saves an empty report, and from then on that package counts as surveyed, with nothing in it.
#
# **Rewrite `attempt(code, manifest, task)`.** Return what `once` gives. If that raises `anthropic.APIError` or `Unfinished`, record it with `manifest.fail(task.id, str(error))`, print it to `sys.stderr`, and return `None`.

# %% [markdown] lang="es"
# Fijate que no hay código para retomar. Cada corrida hace lo que le falta al manifiesto, y la primera es solo el caso en que le falta todo.
#
# ## 8 · Una tarea que falla
#
# Cuando la API está sobrecargada responde 529, y el cliente lanza una excepción si se le acaban sus propios reintentos. El borrador hace bien en atraparla, para que sigan los demás paquetes. Pero guarda un informe vacío, y desde ese momento el paquete figura como relevado, sin nada adentro.
#
# **Reescribí `attempt(code, manifest, task)`.** Devolvé lo que dé `once`. Si lanza `anthropic.APIError` o `Unfinished`, registralo con `manifest.fail(task.id, str(error))`, imprimilo en `sys.stderr` y devolvé `None`.

# %% tags=["nbval-ignore-output"]
project.check("attempt")

# %% [markdown] lang="en"
# ## All eight
#
# A later change can break an earlier stage, so here is the whole audit. It runs your program eight times.

# %% [markdown] lang="es"
# ## Los ocho juntos
#
# Un cambio posterior puede romper una etapa anterior, así que acá va la auditoría completa. Ejecuta tu programa ocho veces.

# %% tags=["nbval-ignore-output"]
project.audit()

# %% [markdown] lang="en"
# ## Forty packages, killed halfway
#
# Now the sample repo. Some of its travellers are told that they cancelled on time, and yet lose over a third of what they paid. Nobody tells your agent that. We start it, and kill it after 20 packages.

# %% [markdown] lang="es"
# ## Cuarenta paquetes y una caída a mitad de camino
#
# Ahora, el repo de ejemplo. A algunos pasajeros les avisan que cancelaron a tiempo y, sin embargo, pierden más de un tercio de lo que pagaron. A tu agente nadie se lo dice. Lo ponemos en marcha y lo matamos después de 20 paquetes.

# %% tags=["nbval-ignore-output"]
project.run(kill_after=20)

# %% [markdown] lang="en"
# Run it again, with the same state folder. Look at which packages get a lane, at how small each window stays, and at what it prints.

# %% [markdown] lang="es"
# Ejecutalo de nuevo, con la misma carpeta de estado. Fijate qué paquetes tienen carril, qué chica queda cada ventana y qué imprime.

# %% tags=["nbval-ignore-output"]
project.run()

# %% [markdown] lang="en"
# One cut-off has two values, so between them a cancellation is on time for one package and late for the other. `fares` was surveyed before the kill and `refunds` after it, by different processes. No survey saw both, and the integration did.
#
# The findings are in [NOTES.md](my_work/explorer_api/sample_state/NOTES.md). Ask about any of them. With a note, it takes one request and no search.

# %% [markdown] lang="es"
# Un mismo plazo tiene dos valores, así que, entre uno y otro, una cancelación llega a tiempo para un paquete y tarde para el otro. `fares` se relevó antes de la caída y `refunds`, después, en procesos distintos. Ningún relevamiento vio los dos; la integración, sí.
#
# Los hallazgos están en [NOTES.md](mi_trabajo/explorer_api/sample_state/NOTES.md). Preguntá por cualquiera. Si hay una nota, alcanza con un pedido y no hace falta buscar.

# %% lang="en" tags=["nbval-ignore-output"]
project.run("What is the value of `FARE_HOLD_MINUTES`?")

# %% lang="es" tags=["nbval-ignore-output"]
project.run("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")

# %% [markdown] lang="en"
# ## Take it with you
#
# Copy the folder anywhere. With a key in `ANTHROPIC_API_KEY` it calls Claude, unchanged, and stops asking once a run has spent 5 dollars. [Its README](my_work/explorer_api/README.md) has the commands. After any change, or for an agent in another language, run `ovillo audit -- python explorer.py` with your own command after the `--`.
#
# The audit shows that your code carries the right things between requests, which is true of any model. The replies were the simulator's, and this program has not been run against the real API. Start with a small repo, and read its reports: `SURVEY` asks for constants first because that is where this repo's bug lies, and yours may call for another brief.
#
# ## Recap
#
# - An agent is a loop, and a subagent is the same loop with a new list of messages.
# - Code decides what goes into each request: the caps, the reports, the hand-over and the notes.
# - Save each result as it arrives, and never let a failure pass for an empty result.
#
# Next: [18 · Build it on the Agent SDK](lesson:18)

# %% [markdown] lang="es"
# ## Llevátelo
#
# Copiá la carpeta adonde quieras. Con una clave en `ANTHROPIC_API_KEY` llama a Claude, sin cambios, y deja de pedir cuando una corrida gastó 5 dólares. Los comandos están en [su README](mi_trabajo/explorer_api/README.md). Después de cualquier cambio, o con un agente en otro lenguaje, ejecutá `ovillo audit -- python explorer.py` con tu propio comando después de `--`.
#
# La auditoría muestra que tu código lleva lo que corresponde de un pedido a otro, y eso vale para cualquier modelo. Las respuestas fueron del simulador, y este programa no se probó con la API real. Empezá con un repo chico y leé sus informes: `SURVEY` pide primero las constantes porque ahí está el error de este repo, y el tuyo quizás necesite otro encargo.
#
# ## En resumen
#
# - Un agente es un bucle, y un subagente es el mismo bucle con una lista de mensajes nueva.
# - El código decide qué entra en cada pedido: los topes, los informes, el traspaso y las notas.
# - Guardá cada resultado apenas llega, y que una falla nunca pase por un resultado vacío.
#
# Sigue: [18 · Construilo sobre el Agent SDK](lesson:18)
