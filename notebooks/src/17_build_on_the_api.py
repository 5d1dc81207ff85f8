# %% [markdown] lang="en"
# # 17 · Build it on the API
#
# Until now the agent was ours, and you fitted parts to it. Here you build your own: one file, which does not import `ovillo`, and which you can take to work. It surveys a repo one package at a time, compares the reports, follows up what it finds, answers from its notes, and picks up after a crash.
#
# There are ten stages of about ten minutes, and you can stop after any of them. In each you write one or two short parts. A few quick tests try each part alone, and an **audit** tests the whole program from outside, on the simulator. It needs no key. At the end your agent gets all 40 packages, is killed halfway, and has to find the refund bug.

# %% [markdown] lang="es"
# # 17 · Construilo sobre la API
#
# Hasta acá el agente era nuestro y vos le agregabas piezas. Ahora construís el tuyo: un solo archivo, que no importa `ovillo` y que te podés llevar al trabajo. Releva un repo de a un paquete, compara los informes, le da seguimiento a lo que encuentra, responde con sus notas y retoma después de una caída.
#
# Son diez etapas de unos diez minutos, y podés cortar después de cualquiera. En cada una escribís una o dos partes cortas. Unos tests rápidos prueban cada parte por separado, y una **auditoría** (audit) prueba el programa entero desde afuera, con el simulador. No hace falta ninguna clave. Al final tu agente recibe los 40 paquetes, se cae a mitad de camino y tiene que encontrar el error de los reembolsos.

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
# **Open [my_work/explorer_api/explorer.py](my_work/explorer_api/explorer.py), and drag its tab to the right, so that it sits beside this lesson.** The parts marked `TODO` are yours, and the wiring between them is written. Beside the file is `techniques/`, a copy of the functions from lessons 02 to 08, which you are now free to use. The program is run in two ways:
#
# | Command | It calls | To |
# |---|---|---|
# | `python explorer.py REPO STATE` | `explore` | survey, integrate and follow up, keeping its work in the folder `STATE` |
# | `python explorer.py REPO STATE QUESTION` | `answer` | answer from the notes in that folder |
#
# Each part has a **first draft**, and all but the loop make a common mistake. Run its check to see the mistake caught. Then rewrite the part, save the file (Ctrl+S, or ⌘S), and run the check again. After a break or a restart, run just the two cells above, and carry on from where you were.
#
# ## 1 · The tools
#
# A model cannot open a file. Each request lists **tools**, each with a name, a description and a JSON schema, and the model replies with the calls that it would like you to make. In your file a tool is a small class:

# %% [markdown] lang="es"
# **Abrí [mi_trabajo/explorer_api/explorer.py](mi_trabajo/explorer_api/explorer.py) y arrastrá su pestaña a la derecha, para tenerlo al lado de esta lección.** Las partes marcadas con `TODO` son tuyas, y lo que las conecta ya está escrito. El código y sus docstrings están en inglés; acá te explicamos cada parte. Junto al archivo está `techniques/`, una copia de las funciones de las lecciones 02 a 08, que ahora podés usar. El programa se ejecuta de dos maneras:
#
# | Comando | Llama a | Para |
# |---|---|---|
# | `python explorer.py REPO STATE` | `explore` | relevar, integrar y dar seguimiento, guardando el trabajo en la carpeta `STATE` |
# | `python explorer.py REPO STATE QUESTION` | `answer` | responder con las notas de esa carpeta |
#
# Cada parte trae un **primer borrador**, y todos menos el del bucle cometen un error común. Ejecutá su control para ver cómo se detecta. Después reescribila, guardá el archivo (Ctrl+S o ⌘S) y ejecutá el control de nuevo. Tras una pausa o un reinicio, ejecutá solo las dos celdas de arriba y seguí desde donde estabas.
#
# ## 1 · Las herramientas
#
# Un modelo no puede abrir un archivo. Cada pedido enumera **herramientas** (tools), cada una con su nombre, su descripción y su esquema JSON, y el modelo responde con las llamadas que quiere que hagas. En tu archivo, una herramienta es una clase chica:

# %%
project.show("Search", "Claim")

# %% [markdown] lang="en"
# The library `pydantic` turns each class into a schema, and later checks the model's arguments against it. The docstring becomes the description, and a field with no default is required. This is how `Search` reaches the API, less a few titles:
#
# ```json
# {"name": "Search", "description": "Search the files under a folder for lines that hold this exact text.",
#  "input_schema": {"type": "object", "required": ["text"], "properties": {
#    "text": {"type": "string"},
#    "path": {"type": "string", "default": ""}}}}
# ```
#
# **Write the schema of `Read`.** The draft has only a `path`, so the model could never ask for part of a file. Add two integers, `start` and `end`, with defaults that take in any whole file. Lines are counted from 1.

# %% [markdown] lang="es"
# La biblioteca `pydantic` convierte cada clase en un esquema, y después controla contra él los argumentos del modelo. El docstring pasa a ser la descripción, y un campo sin valor por defecto es obligatorio. Así le llega `Search` a la API, salvo por algunos títulos:
#
# ```json
# {"name": "Search", "description": "Search the files under a folder for lines that hold this exact text.",
#  "input_schema": {"type": "object", "required": ["text"], "properties": {
#    "text": {"type": "string"},
#    "path": {"type": "string", "default": ""}}}}
# ```
#
# **Escribí el esquema de `Read`.** El borrador solo tiene `path`, así que el modelo nunca podría pedir una parte de un archivo. Agregale dos enteros, `start` y `end`, con valores por defecto que abarquen cualquier archivo entero. Las líneas se cuentan desde 1.

# %% tags=["nbval-ignore-output"]
project.check("Read")

# %% [markdown] lang="en"
# The last tool looks at nothing. The model calls `Report` to say that it has finished, and the call's arguments are its answer. That is a **structured report**: code can check it, where free text would have to be parsed.
#
# **Write the schema of `Report`.** In the draft a finding is any string, so nothing obliges the model to say where it saw it. Make `findings` a list of `Claim`, the class shown above. Add `open_questions`, a list of strings that is empty by default, so that the model has somewhere to put a doubt.

# %% [markdown] lang="es"
# La última herramienta no mira nada. El modelo llama a `Report` para avisar que terminó, y los argumentos de esa llamada son su respuesta. Eso es un **informe estructurado** (structured report): el código lo puede controlar, mientras que un texto libre habría que interpretarlo.
#
# **Escribí el esquema de `Report`.** En el borrador un hallazgo es una cadena cualquiera, así que nada obliga al modelo a decir dónde lo vio. Hacé que `findings` sea una lista de `Claim`, la clase que viste arriba. Agregá `open_questions`, una lista de cadenas vacía por defecto, para que el modelo tenga dónde poner una duda.

# %% tags=["nbval-ignore-output"]
project.check("Report")

# %% [markdown] lang="en"
# ## 2 · The loop
#
# `send(messages)` makes one request, with all four tools. `use` carries out one call. Here and everywhere, `code` is the repo: a `Folder`, which can list, search and read it, and `code.lines(path)` gives a file's lines.

# %% [markdown] lang="es"
# ## 2 · El bucle
#
# `send(messages)` manda un pedido, con las cuatro herramientas. `use` ejecuta una llamada. Acá y en todo el archivo, `code` es el repo: un `Folder`, que sabe listarlo, buscar en él y leerlo; `code.lines(path)` da las líneas de un archivo.

# %%
project.show("use")

# %% [markdown] lang="en"
# **Write `converse(code, brief)`,** the loop that every agent has at its centre.
#
# 1. Start a list of messages with `{"role": "user", "content": brief}`.
# 2. Get a reply with `send(messages)`. Its `content` is a list of blocks.
# 3. For each block whose `type` is `"tool_use"`, call `use(code, block)`. If that gives a `Summary`, it is the accepted report: return it. Anything else is a result for the model.
# 4. Append two messages: the `"assistant"`'s, whose content is `reply.content` untouched, and then the `"user"`'s, whose content is the list of **all** the results. If there were no calls, send the text ``"Call `Report` now."`` in place of that list.
# 5. Go back to step 2. After `MAX_TURNS` requests, `raise Unfinished("no report")`.

# %% [markdown] lang="es"
# **Escribí `converse(code, brief)`,** el bucle que todo agente tiene en el centro.
#
# 1. Empezá una lista de mensajes con `{"role": "user", "content": brief}`.
# 2. Pedí una respuesta con `send(messages)`. Su `content` es una lista de bloques.
# 3. Por cada bloque cuyo `type` sea `"tool_use"`, llamá a `use(code, block)`. Si devuelve un `Summary`, es el informe aceptado: devolvelo. Cualquier otra cosa es un resultado para el modelo.
# 4. Agregá dos mensajes: el del `"assistant"`, con `reply.content` tal cual, y después el del `"user"`, con la lista de **todos** los resultados. Si no hubo llamadas, en lugar de esa lista mandá el texto ``"Call `Report` now."``.
# 5. Volvé al paso 2. Después de `MAX_TURNS` pedidos, `raise Unfinished("sin informe")`.

# %% tags=["nbval-ignore-output"]
project.check("converse")

# %% [markdown] lang="en"
# You now have an agent. Give it a question about the sample repo. In the picture each bar is one turn of your loop.

# %% [markdown] lang="es"
# Ya tenés un agente. Hacele una pregunta sobre el repo de ejemplo. En el gráfico, cada barra es una vuelta de tu bucle.

# %% lang="en" tags=["nbval-ignore-output"]
project.run("What is the value of `FARE_HOLD_MINUTES`?")

# %% lang="es" tags=["nbval-ignore-output"]
project.run("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")

# %% [markdown] lang="en"
# ## 3 · Two limits
#
# From here on the audit joins in. It runs your program on a small repo of three packages with made-up names, and judges it by what the API would see and by what it prints. This time it puts in a file of 5,000 lines, and has the model ask for all of it. A description can ask for restraint, but only your code can enforce it ([lesson 02](lesson:02)).
#
# **Rewrite `cap(lines)`,** which every tool's output goes through. Join at most `MAX_LINES` of the lines into one text. Pass each through `search.snippet(line)`, since one minified line can fill a window. If you left any out, add a last line that says how many.

# %% [markdown] lang="es"
# ## 3 · Dos límites
#
# De acá en más se suma la auditoría. Ejecuta tu programa sobre un repo chico, de tres paquetes con nombres inventados, y lo juzga por lo que vería la API y por lo que imprime. Esta vez agrega un archivo de 5.000 líneas y hace que el modelo lo pida entero. Una descripción puede pedir mesura, pero solo tu código puede imponerla ([lección 02](lesson:02)).
#
# **Reescribí `cap(lines)`,** por donde pasa la salida de todas las herramientas. Uní en un solo texto `MAX_LINES` líneas como mucho. Pasá cada una por `search.snippet(line)`, porque una sola línea minificada puede llenar una ventana. Si dejaste alguna afuera, agregá una última línea que diga cuántas.

# %% tags=["nbval-ignore-output"]
project.check("cap")

# %% [markdown] lang="en"
# The other limit is money. `MAX_TURNS` bounds one conversation, but a run has dozens. Every request goes through `send`, so that is where the **budget** belongs. Each reply says what it used, in four counts with different prices:
#
# | In `reply.usage` | Counts | A token costs at most |
# |---|---|---|
# | `input_tokens` | Input that the cache played no part in | 1 input token |
# | `cache_creation_input_tokens` | Input that was written to the cache | 1.25 |
# | `cache_read_input_tokens` | Input that was read from it | 0.1 |
# | `output_tokens` | The reply | 5 |
#
# **Add the budget to `send`,** and keep what the draft has.
#
# - Before the request: if `sum(spent)` has reached `MAX_USD`, `raise Unfinished("no money left")`.
# - Straight after it: add up the four counts with those weights, and append their cost in dollars to the list `spent`. A million input tokens cost `USD_PER_MILLION`. The two cache counts can be `None`.

# %% [markdown] lang="es"
# El otro límite es la plata. `MAX_TURNS` acota una conversación, pero una corrida tiene decenas. Todos los pedidos pasan por `send`, así que ahí va el **presupuesto** (budget). Cada respuesta dice cuánto usó, en cuatro cantidades de distinto precio:
#
# | En `reply.usage` | Cuenta | Un token cuesta como mucho |
# |---|---|---|
# | `input_tokens` | La entrada que no pasó por la caché | 1 token de entrada |
# | `cache_creation_input_tokens` | La entrada que se escribió en la caché | 1,25 |
# | `cache_read_input_tokens` | La entrada que se leyó de la caché | 0,1 |
# | `output_tokens` | La respuesta | 5 |
#
# **Agregale el presupuesto a `send`,** sin sacar lo que trae el borrador.
#
# - Antes del pedido: si `sum(spent)` llegó a `MAX_USD`, `raise Unfinished("sin presupuesto")`.
# - Apenas vuelve: sumá las cuatro cantidades con esos pesos y agregá su costo, en dólares, a la lista `spent`. Un millón de tokens de entrada cuesta `USD_PER_MILLION`. Las dos cantidades de la caché pueden ser `None`.

# %% tags=["nbval-ignore-output"]
project.check("send")

# %% [markdown] lang="en"
# ## 4 · A conversation for each package
#
# A subagent is nothing more than another call to `converse`: a new list of messages, of which only the report comes back ([lesson 04](lesson:04)). The rest is thrown away, so the report must be checked on its way out. Your schema vouches for its shape, but a `line` can be an integer and still be the wrong one.
#
# **Rewrite `accept(code, report)`.** Keep the draft's first line, which turns the claims into `said.findings`.
#
# - `citations.check(finding, code.lines)` compares one finding with the file. Keep only those whose result's `is_wrong` is false, and give each its fingerprint with `citations.stamped`, as the draft does.
# - If you kept fewer than half of `report.findings`, `raise ValueError(citations.objection(results, code.lines))`, with the results of all the checks. That text shows the lines as they really are. `use` hands it to the model as an error, and your loop gives it another try.
# - Otherwise return the draft's `Summary`, cut to size with `.within(REPORT_TOKENS)`.

# %% [markdown] lang="es"
# ## 4 · Una conversación por paquete
#
# Un subagente no es más que otra llamada a `converse`: una lista de mensajes nueva, de la que solo vuelve el informe ([lección 04](lesson:04)). El resto se descarta, así que hay que controlar el informe a la salida. Tu esquema responde por su forma, pero un `line` puede ser un entero y aun así estar mal.
#
# **Reescribí `accept(code, report)`.** Conservá la primera línea del borrador, que convierte las afirmaciones en `said.findings`.
#
# - `citations.check(finding, code.lines)` compara un hallazgo con el archivo. Quedate solo con aquellos cuyo resultado tenga `is_wrong` en falso, y ponele a cada uno su huella con `citations.stamped`, como hace el borrador.
# - Si te quedaste con menos de la mitad de `report.findings`, `raise ValueError(citations.objection(resultados, code.lines))`, con los resultados de todas las comparaciones. Ese texto muestra las líneas tal como son. `use` se lo pasa al modelo como un error, y tu bucle le da otra oportunidad.
# - Si no, devolvé el `Summary` del borrador, recortado con `.within(REPORT_TOKENS)`.

# %% tags=["nbval-ignore-output"]
project.check("accept")

# %% [markdown] lang="en"
# The draft of `delegate` gives every task to one conversation. **Rewrite `delegate(code, manifest, tasks)`.** Call `attempt(code, manifest, task)` for each task, and return a dict from each `task.id` to what that gave. A `Task` has an `id` and a `question`, which is its brief. For now, think of `attempt` as `converse`, and just pass `manifest` on: stages 9 and 10 use it to save the work.
#
# Run them in parallel, but no more than `AT_ONCE` at a time, or 40 packages will meet the API's rate limit together. `subagents.fan_out(work, tasks, AT_ONCE)` calls `work(task)` in threads, and returns a list of the outcomes in the tasks' order.

# %% [markdown] lang="es"
# El borrador de `delegate` le da todas las tareas a una sola conversación. **Reescribí `delegate(code, manifest, tasks)`.** Llamá a `attempt(code, manifest, task)` por cada tarea, y devolvé un dict que a cada `task.id` le asigne lo que dio esa llamada. Una `Task` tiene un `id` y una `question`, que es su encargo. Por ahora, pensá en `attempt` como si fuera `converse` y pasale `manifest` sin tocarlo: las etapas 9 y 10 lo usan para guardar el trabajo.
#
# Hacelas en paralelo, pero no más de `AT_ONCE` a la vez, o los 40 paquetes van a chocar juntos contra el límite de pedidos de la API. `subagents.fan_out(work, tasks, AT_ONCE)` llama a `work(task)` en hilos y devuelve la lista de resultados, en el orden de las tareas.

# %% tags=["nbval-ignore-output"]
project.check("delegate")

# %% [markdown] lang="en"
# When it holds, the picture has a lane for each package. If their bars take turns, they ran in parallel.
#
# ## 5 · The integration pass
#
# Isolation has a price: no subagent can see that its package contradicts another. So one more conversation gets all the reports. The draft joins them and cuts the text to fit, and whichever came last falls off the end.
#
# **Rewrite `integration(reports)`,** which returns that conversation's brief. `reports` maps each package to its `Summary`, or to `None` if its survey failed.
#
# - `Summary.merge(summaries)` makes one from a list, which must hold no `None`. It takes a finding from each in turn, so a cut falls on all alike.
# - `.within(100_000)` keeps a summary to that many tokens, so that the brief fits in a window.
# - `subagents.integration(summary, failed)` writes the brief. `failed` lists the packages with no report, because "nothing found" and "nobody looked" must not read alike.

# %% [markdown] lang="es"
# Cuando se cumple, el gráfico tiene un carril por paquete. Si sus barras se alternan, corrieron en paralelo.
#
# ## 5 · La pasada de integración
#
# El aislamiento tiene un precio: ningún subagente puede ver que su paquete contradice a otro. Por eso hay una conversación más, que recibe todos los informes. El borrador los une y recorta el texto para que entre, y el que venía último se cae.
#
# **Reescribí `integration(reports)`,** que devuelve el encargo de esa conversación. En `reports`, cada paquete tiene su `Summary`, o `None` si su relevamiento falló.
#
# - `Summary.merge(summaries)` hace uno solo a partir de una lista, que no puede tener ningún `None`. Toma un hallazgo de cada uno, por turno, así que un recorte los afecta a todos por igual.
# - `.within(100_000)` limita un resumen a esa cantidad de tokens, para que el encargo entre en una ventana.
# - `subagents.integration(summary, failed)` escribe el encargo. `failed` es la lista de los paquetes sin informe, porque «no se encontró nada» y «nadie miró» no pueden leerse igual.

# %% tags=["nbval-ignore-output"]
project.check("integration")

# %% [markdown] lang="en"
# ## 6 · The hand-over to phase 2
#
# The integration has found a constant with two values. Phase 2 sends new subagents to look into it.

# %% [markdown] lang="es"
# ## 6 · El traspaso a la fase 2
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
# Run the check, and look at the last lane's name: it has read all three packages again. That subagent was not there, and knows only what its first message says ([lesson 05](lesson:05)).
#
# **Rewrite `follow_ups(found)`,** which returns a list of tasks.
#
# - `found.findings` are the integration's findings, and `finding.citation.symbol` is the name that each is about, or `None`. Make one `Task(name, FOLLOW_UP.format(name))` for each **different** name.
# - `phases.hand_over(str(found), tasks)` returns the same tasks, each opening with those findings.

# %% [markdown] lang="es"
# Ejecutá el control y mirá el nombre del último carril: volvió a leer los tres paquetes. Ese subagente no estuvo ahí, y solo sabe lo que dice su primer mensaje ([lección 05](lesson:05)).
#
# **Reescribí `follow_ups(found)`,** que devuelve una lista de tareas.
#
# - `found.findings` son los hallazgos de la integración, y `finding.citation.symbol` es el nombre del que habla cada uno, o `None`. Armá una `Task(name, FOLLOW_UP.format(name))` por cada nombre **distinto**.
# - `phases.hand_over(str(found), tasks)` devuelve las mismas tareas, cada una encabezada por esos hallazgos.

# %% tags=["nbval-ignore-output"]
project.check("follow_ups")

# %% [markdown] lang="en"
# That is a whole survey, and a good place for a break.
#
# ## 7 · Notes
#
# After each phase your program adds the findings to `NOTES.md`, in `STATE`. A question comes later, in a new process, so that file is all it has. The draft pastes the whole of it, which works for three packages and fills the window for 300 ([lesson 06](lesson:06)).
#
# **Rewrite `answer(code, file, question)`.** Keep the draft's first line, which reads the notes.
#
# - `notes.select(written.findings, question, NOTES_TOKENS)` gives those that bear on the question. Pass only these to `briefing`.
# - Before you return the report, keep it for next time with `notes.write_down(file, report, code.lines)`.

# %% [markdown] lang="es"
# Con eso tenés un relevamiento completo, y es un buen momento para una pausa.
#
# ## 7 · Las notas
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
# ## 8 · Fresh citations
#
# Now the audit changes that constant's value, and asks again. The draft sends the old note as if it were true. `accept` would catch a report that repeated it, but you would have paid for a wrong answer first ([lesson 03](lesson:03)).
#
# **Rewrite `briefing(code, recalled)`,** which returns the text that goes before the question.
#
# - `notes.up_to_date(note, code.lines)` compares a note's fingerprint with the file. It gives the note, with its new line number if it has moved, or `None` if its lines have changed. Make a dict, `now`, from each note to that.
# - `notes.with_evidence(note, code.lines)` writes out one note, with the line that it cites. Join those that are still good, one under another.
# - Return `notes.briefing(that_text, now)`, which puts it in tags, and tells the model to read again if a note was withheld.

# %% [markdown] lang="es"
# ## 8 · Citas frescas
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
# ## 9 · A manifest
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
# ## 9 · Un manifiesto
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
# ## 10 · A task that fails
#
# When the API is overloaded it answers 529, and the client raises once its own retries are spent. The draft is right to catch that, so that the other packages go on. But it saves an empty report, and from then on that package counts as surveyed, with nothing in it.
#
# **Rewrite `attempt(code, manifest, task)`.** Return what `once` gives. If that raises `anthropic.APIError` or `Unfinished`, record it with `manifest.fail(task.id, str(error))`, print it to `sys.stderr`, and return `None`.

# %% [markdown] lang="es"
# Fijate que no hay código para retomar. Cada corrida hace lo que le falta al manifiesto, y la primera es solo el caso en que le falta todo.
#
# ## 10 · Una tarea que falla
#
# Cuando la API está sobrecargada responde 529, y el cliente lanza una excepción si se le acaban sus propios reintentos. El borrador hace bien en atraparla, para que sigan los demás paquetes. Pero guarda un informe vacío, y desde ese momento el paquete figura como relevado, sin nada adentro.
#
# **Reescribí `attempt(code, manifest, task)`.** Devolvé lo que dé `once`. Si lanza `anthropic.APIError` o `Unfinished`, registralo con `manifest.fail(task.id, str(error))`, imprimilo en `sys.stderr` y devolvé `None`.

# %% tags=["nbval-ignore-output"]
project.check("attempt")

# %% [markdown] lang="en"
# ## All eight checks
#
# A later change can break an earlier stage, so here is the whole audit. It runs your program eight times, which takes from half a minute to a couple of minutes on a busy computer.

# %% [markdown] lang="es"
# ## Los ocho controles
#
# Un cambio posterior puede romper una etapa anterior, así que acá va la auditoría completa. Ejecuta tu programa ocho veces, y eso lleva medio minuto, o un par si la máquina está ocupada.

# %% tags=["nbval-ignore-output"]
project.audit()

# %% [markdown] lang="en"
# ## Forty packages, killed halfway
#
# Now the sample repo. Some of its travellers are told that they cancelled on time, and yet lose over a third of what they paid. Nobody tells your agent that. We start it, and kill it after 20 packages. The upright line is the kill. The orange requests got no reply, so the next run does those packages again.

# %% [markdown] lang="es"
# ## Cuarenta paquetes y una caída a mitad de camino
#
# Ahora, el repo de ejemplo. A algunos pasajeros les avisan que cancelaron a tiempo y, sin embargo, pierden más de un tercio de lo que pagaron. A tu agente nadie se lo dice. Lo ponemos en marcha y lo matamos después de 20 paquetes. La línea vertical es la caída. Los pedidos naranjas quedaron sin respuesta, así que la próxima corrida repite esos paquetes.

# %% tags=["nbval-ignore-output"]
project.run(kill_after=20)

# %% [markdown] lang="en"
# Run it again, with the same state folder. Look at which packages get a lane, at how small each window stays, and at what it prints.

# %% [markdown] lang="es"
# Ejecutalo de nuevo, con la misma carpeta de estado. Fijate qué paquetes tienen carril, qué tamaño alcanza cada ventana y qué imprime.

# %% tags=["nbval-ignore-output"]
project.run()

# %% [markdown] lang="en"
# One cut-off has two values, so between them a cancellation is on time for one package and late for the other. `fares` was surveyed before the kill and `refunds` after it, by different processes. No survey saw both, and the integration did.
#
# The findings are in [NOTES.md](my_work/explorer_api/sample_state/NOTES.md). Ask the question of stage 2 again. With a note, it takes one request and no search.

# %% [markdown] lang="es"
# Un mismo plazo tiene dos valores, así que, entre uno y otro, una cancelación llega a tiempo para un paquete y tarde para el otro. `fares` se relevó antes de la caída y `refunds`, después, en procesos distintos. Ningún relevamiento vio los dos; la integración, sí.
#
# Los hallazgos están en [NOTES.md](mi_trabajo/explorer_api/sample_state/NOTES.md). Repetí la pregunta de la etapa 2. Como hay una nota, alcanza con un pedido y no hace falta buscar.

# %% lang="en" tags=["nbval-ignore-output"]
project.run("What is the value of `FARE_HOLD_MINUTES`?")

# %% lang="es" tags=["nbval-ignore-output"]
project.run("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")

# %% [markdown] lang="en"
# ## Take it with you
#
# Copy the folder anywhere. With a key in `ANTHROPIC_API_KEY` it calls Claude, unchanged, and stops asking once a run has spent 5 dollars. [Its README](my_work/explorer_api/README.md) has the commands. After any change, run `python test_explorer.py` and `ovillo audit -- python explorer.py`. The audit asks for nothing but the two commands at the top of this lesson. So you can start again from an empty file, in any language, and put your own command after the `--`.
#
# The audit shows that your code carries the right things between requests, which is true of any model. The replies were the simulator's, and this program has not been run against the real API. Start with a small repo, and read its reports: `SURVEY` asks for constants first because that is where this repo's bug lies, and yours may call for another brief.
#
# ## Check yourself

# %% [markdown] lang="es"
# ## Llevátelo
#
# Copiá la carpeta adonde quieras. Con una clave en `ANTHROPIC_API_KEY` llama a Claude, sin cambios, y deja de pedir cuando una corrida gastó 5 dólares. Los comandos están en [su README](mi_trabajo/explorer_api/README.md). Después de cualquier cambio, ejecutá `python test_explorer.py` y `ovillo audit -- python explorer.py`. La auditoría solo exige los dos comandos del principio de esta lección. Así que podés empezar de nuevo desde un archivo vacío, en cualquier lenguaje, y poner tu propio comando después de `--`.
#
# La auditoría muestra que tu código lleva lo que corresponde de un pedido a otro, y eso vale para cualquier modelo. Las respuestas fueron del simulador, y este programa no se probó con la API real. Empezá con un repo chico y leé sus informes: `SURVEY` pide primero las constantes porque ahí está el error de este repo, y el tuyo quizás necesite otro encargo.
#
# ## Ponete a prueba

# %%
lab.quiz("17")

# %% [markdown] lang="en"
# ## Recap
#
# - An agent is a loop, and a subagent is the same loop with a new list of messages.
# - Code decides what goes into each request: the caps, the reports, the hand-over and the notes.
# - Save each result as it arrives, and never let a failure pass for an empty result.
#
# Next: [18 · Build it on the Agent SDK](lesson:18)

# %% [markdown] lang="es"
# ## En resumen
#
# - Un agente es un bucle, y un subagente es el mismo bucle con una lista de mensajes nueva.
# - El código decide qué entra en cada pedido: los topes, los informes, el traspaso y las notas.
# - Guardá cada resultado apenas llega, y que una falla nunca pase por un resultado vacío.
#
# Sigue: [18 · Construilo sobre el Agent SDK](lesson:18)
