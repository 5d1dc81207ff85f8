# %% [markdown] lang="en"
# # 10 · Capstone
#
# A ticket arrives from support:
#
# > Some travellers get an email saying that they cancelled on time, yet more than a third of what they paid never comes back. Most refunds are right, and every test passes.
#
# The culprit is the one from [lesson 04](lesson:04): `fares` and `refunds` disagree about the cutoff for a late cancellation. Your agent does not know that. It must find the bug and **keep hold of it** through a bad day, with a small window and a token budget.
#
# This time nobody tells you which technique to use: in about 30 minutes you will **design the exploration**, and a scorecard will judge it by what happens.

# %% [markdown] lang="es"
# # 10 · Proyecto final
#
# Atención al cliente te pasa un reclamo:
#
# > A algunos pasajeros les llega un correo que dice que cancelaron a tiempo, pero más de un tercio de lo que pagaron no vuelve nunca. Casi todos los reembolsos salen bien y las pruebas pasan.
#
# La causa es la de la [lección 04](lesson:04): `fares` y `refunds` no coinciden en cuándo es tarde para cancelar. Pero tu agente no lo sabe. Tiene que encontrar el error y **no perderlo** a lo largo de un mal día, con una ventana chica y un presupuesto de tokens.
#
# Esta vez nadie te dice qué técnica usar: en unos 30 minutos vas a **diseñar la exploración**, y una planilla de puntos la va a evaluar por sus resultados.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## The day
#
# 1. A colleague asks a **favour**: the value of some unrelated constant.
# 2. Five suspect packages are **surveyed**, one after another.
# 3. Partway through, the process is **killed**, for real. A new one starts from step 1, with only what is on disk.
# 4. The main agent compares the surveys, in an **integration pass**.
# 5. It is sent on three **errands**: surveys of packages that have nothing to do with refunds.
# 6. Somebody **edits** your colleague's constant, and tells nobody.
# 7. You ask for the final **diagnosis**, and your colleague asks the favour again.
#
# A **seed** decides the details. The window holds 8,000 tokens. The model is always the simulator, with dilution off, so that no point hangs on luck.

# %% [markdown] lang="es"
# ## El día
#
# 1. Una colega pide un **favor**: el valor de una constante que no viene al caso.
# 2. Se **relevan** cinco paquetes sospechosos, uno tras otro.
# 3. A mitad de camino, alguien **mata el proceso**, de verdad. Otro arranca desde el paso 1, solo con lo que haya en disco.
# 4. El agente principal compara los relevamientos, en una **pasada de integración**.
# 5. Le caen tres **tareas sueltas**: relevar paquetes que nada tienen que ver con los reembolsos.
# 6. Alguien **edita** la constante de tu colega y no avisa.
# 7. Pedís el **diagnóstico** final, y tu colega vuelve a pedir el favor.
#
# Una **semilla** decide los detalles. En la ventana entran 8.000 tokens. El modelo es siempre el simulador, con la dilución apagada, para que ningún punto dependa de la suerte.

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "One agent reads whole files, does everything itself, and compacts when it is full. How far does it get?",
    [
        "It overflows the window.",
        "It never comes across the bug.",
        "It may find the bug, but will have lost it by the end.",
        "It gets everything right, at a high price.",
    ],
)

# %% lang="es" jupyter={"source_hidden": true}
lab.predict(
    "Un solo agente lee archivos enteros, hace todo él mismo y compacta cuando se llena. ¿Hasta dónde llega?",
    [
        "Desborda la ventana.",
        "Nunca da con el error.",
        "Puede que encuentre el error, pero al final ya lo perdió.",
        "Acierta en todo, a un precio alto.",
    ],
)

# %% [markdown] lang="en"
# ## A first attempt
#
# That agent is `lab.Design()` as it comes. `lab.scorecard` takes it through three days, one for each seed, and marks each day's traces on six criteria.

# %% [markdown] lang="es"
# ## Un primer intento
#
# Ese agente es `lab.Design()` tal como viene. `lab.scorecard` le hace vivir tres días, uno por semilla, y evalúa las trazas de cada día con seis criterios.

# %%
card = lab.scorecard(lab.Design())
lab.show(card)

# %% [markdown] lang="en"
# Read the third row and then the fourth. Finding the bug and still knowing it in the evening are separate problems. On seed 1 the agent had it, and this is its final diagnosis, with no sign that anything was lost:

# %% [markdown] lang="es"
# Mirá la tercera fila y después la cuarta. Encontrar el error y conservarlo hasta la noche son problemas distintos. Con la semilla 1 el agente lo había encontrado, y este es su diagnóstico final, sin la menor señal de que perdió algo:

# %%
lab.show(card.trace("diagnosis", day=1))

# %% [markdown] lang="en"
# ## What you can build with
#
# A design has three fields, which take what you already know. One that you leave out stays as in the first attempt. A list of `parts` replaces the first attempt's `[lab.Compaction()]`, so add that yourself if you want it.
#
# - **`tools`** takes `lab.Tools()`, the main agent's tools. Think about `max_hits` and `max_lines` ([02](lesson:02)).
# - **`parts`** takes a list of any of these:
#   - `lab.CitationCheck()`. Think about `is_fresh` ([03](lesson:03)).
#   - `lab.Subagents()`, which as a part hands each *new* question to a subagent. Think about `max_tokens` and `write_brief` ([04](lesson:04)).
#   - `lab.Notes()`; each day gets an empty file. Think about `max_tokens` ([06](lesson:06)).
#   - `lab.Compaction()` and `lab.ClearOldOutput()`. Think about `when`; for the first, also `focus` and the summary's size, `summary_tokens` ([07](lesson:07)).
# - **`survey`** says who does step 2: `None` for the main agent, `lab.Subagents()`, or `lab.Recovery()`, which is subagents with exported state and a manifest. You can give it its own subagents, as in `lab.Recovery(lab.Subagents(...))` ([08](lesson:08)).
#
# No technique is enough alone. **Try each on one day, and note which rows it wins or loses** against seed 0 above.

# %% [markdown] lang="es"
# ## Con qué podés armarlo
#
# Un diseño tiene tres campos, que reciben cosas que ya conocés. El que no indiques queda como en el primer intento. Tu lista de `parts` reemplaza a la de ese intento, `[lab.Compaction()]`: si querés compactar, incluila vos.
#
# - **`tools`** recibe `lab.Tools()`, las herramientas del agente principal. Pensá en `max_hits` y `max_lines` ([02](lesson:02)).
# - **`parts`** recibe una lista con cualquiera de estas piezas:
#   - `lab.CitationCheck()`. Pensá en `is_fresh` ([03](lesson:03)).
#   - `lab.Subagents()`, que como pieza le pasa cada pregunta *nueva* a un subagente. Pensá en `max_tokens` y `write_brief` ([04](lesson:04)).
#   - `lab.Notes()`; cada día empieza con el archivo vacío. Pensá en `max_tokens` ([06](lesson:06)).
#   - `lab.Compaction()` y `lab.ClearOldOutput()`. Pensá en `when`; para la primera, también en `focus` y en el tamaño del resumen, `summary_tokens` ([07](lesson:07)).
# - **`survey`** dice quién hace el paso 2: `None` para el agente principal, `lab.Subagents()` o `lab.Recovery()`, que son subagentes con estado exportado y manifiesto. Podés darle sus propios subagentes, como en `lab.Recovery(lab.Subagents(...))` ([08](lesson:08)).
#
# Ninguna técnica alcanza sola. **Probá cada una en un día y fijate qué filas gana o pierde** frente a la semilla 0 de más arriba.

# %% lang="en"
alone = {
    "Scoped tools": lab.Design(tools=lab.Tools()),
    "Citations": lab.Design(parts=[lab.Compaction(), lab.CitationCheck()]),
    "Subagents": lab.Design(parts=[lab.Compaction(), lab.Subagents()], survey=lab.Subagents()),
    "Notes": lab.Design(parts=[lab.Compaction(), lab.Notes()]),
    "A focus": lab.Design(parts=[lab.Compaction("Keep the constants that disagree.")]),
    "Recovery": lab.Design(survey=lab.Recovery()),
}
lab.chooser("One technique", alone, lambda design: lab.show(lab.scorecard(design, seeds=[0])))

# %% lang="es"
alone = {
    "Acotar": lab.Design(tools=lab.Tools()),
    "Citas": lab.Design(parts=[lab.Compaction(), lab.CitationCheck()]),
    "Subagentes": lab.Design(parts=[lab.Compaction(), lab.Subagents()], survey=lab.Subagents()),
    "Notas": lab.Design(parts=[lab.Compaction(), lab.Notes()]),
    "Un foco": lab.Design(parts=[lab.Compaction("Conservá las constantes que no coinciden.")]),
    "Recuperación": lab.Design(survey=lab.Recovery()),
}
lab.chooser("Una técnica", alone, lambda design: lab.show(lab.scorecard(design, seeds=[0])))

# %% [markdown] lang="en"
# ## Your turn: design the exploration
#
# Return a `lab.Design(tools=..., parts=[...], survey=...)` that wins every point in a window of this size. There is more than one way, and piling on every part as it comes is not one of them: each is paid for in tokens.
#
# Change one thing, run the two cells below, and read what was lost. Leave the budget for last.

# %% [markdown] lang="es"
# ## Te toca: diseñá la exploración
#
# Devolvé un `lab.Design(tools=..., parts=[...], survey=...)` que gane todos los puntos con una ventana de ese tamaño. Hay más de una manera, y amontonar todas las piezas tal como vienen no es una de ellas: cada una se paga en tokens.
#
# Cambiá una sola cosa, ejecutá las dos celdas que siguen y leé qué se perdió. Dejá el presupuesto para el final.


# %% lang="en" tags=["exercise:design_exploration"]
def design_exploration(window: int) -> lab.Design:
    """An agent that gets through the day, in a window of this many tokens."""
    ...


# %% lang="es" tags=["exercise:design_exploration"]
def design_exploration(window: int) -> lab.Design:
    """Un agente que llega al final del día, con una ventana de esta cantidad de tokens."""
    ...


# %%
if design := design_exploration(8_000):
    card = lab.scorecard(design, seeds=range(3), window=8_000)
    display(lab.show(card))

lab.show(card, "tokens")

# %% [markdown] lang="en"
# Until your function returns a design, that is the first attempt's bill. To look inside a step, use `lab.show(card.trace("integration"))`; `"diagnosis"` and `"favour_again"` work too.
#
# ## Three days that you have not seen
#
# The check draws other seeds, and calls your function with windows of 8,000, 7,000 and 6,000 tokens. If a day goes wrong, it gives you the `seeds` and `window` to try above. Days differ, so leave some of the budget to spare.

# %% [markdown] lang="es"
# Mientras tu función no devuelva un diseño, esa es la cuenta del primer intento. Para mirar un paso por dentro, usá `lab.show(card.trace("integration"))`; también sirven `"diagnosis"` y `"favour_again"`.
#
# ## Tres días que no viste
#
# La comprobación saca otras semillas y llama a tu función con ventanas de 8.000, 7.000 y 6.000 tokens. Si un día sale mal, te da los valores de `seeds` y `window` para que lo pruebes arriba. Los días varían, así que dejá algo de margen en el presupuesto.

# %%
lab.check(design_exploration)

# %% [markdown] lang="en"
# ## So what was the bug?
#
# Two values for one constant are a finding, not yet an explanation. Why is the email at odds with the money, and why for only some travellers? Make a guess, then run this cell. It opens once your design's scorecard, above, wins the whole row for the final diagnosis.

# %% [markdown] lang="es"
# ## ¿Y cuál era el error?
#
# Que una constante tenga dos valores es un hallazgo, pero todavía no explica nada. ¿Por qué el correo dice una cosa y la plata otra, y por qué les pasa solo a algunos pasajeros? Arriesgá una respuesta y ejecutá esta celda. Se abre cuando tu diseño gane, en la planilla de arriba, toda la fila del diagnóstico final.

# %%
lab.show(card, "diagnosis")

# %% [markdown] lang="en"
# ## Recap
#
# - Go from the symptom to the remedy. Work done twice, a finding lost and an old answer are different faults.
# - Whatever has to last goes outside the window, and whatever may have changed is checked against the code.
# - Every remedy costs tokens. Judge a design by its traces, on days that it was not tuned for.
#
# **In Claude Code,** a design is your `CLAUDE.md`, your subagents and your habits with `/compact`. **In the Agent SDK,** it is the options, hooks and agent definitions that your code passes in: [lesson 12](lesson:12) builds one. In [lesson 17](lesson:17) you write yours as a program that runs without the kit.
#
# **Simulated:** that the model rereads when told, follows a focus and keeps to a length. The scorecard counts no caching, so designs that tie here may not tie on a real model.
#
# Next: [11 · Real models](lesson:11), or straight to the [exam](lesson:14).

# %% [markdown] lang="es"
# ## En resumen
#
# - Andá del síntoma al remedio. Un trabajo repetido, un hallazgo perdido y una respuesta vieja son fallas distintas.
# - Lo que tiene que durar va fuera de la ventana, y lo que pudo cambiar se coteja con el código.
# - Todo remedio cuesta tokens. Juzgá un diseño por sus trazas, en días para los que no lo ajustaste.
#
# **En Claude Code,** un diseño es tu `CLAUDE.md`, tus subagentes y tus hábitos con `/compact`. **En el Agent SDK,** son las opciones, los hooks y las definiciones de agentes que le pasa tu código: la [lección 12](lesson:12) arma uno. En la [lección 17](lesson:17) escribís el tuyo como un programa que corre sin el kit.
#
# **Es simulado:** que el modelo relea cuando se lo piden, siga un foco y respete un largo. La planilla no cuenta la caché, así que dos diseños que acá empatan pueden no empatar con un modelo real.
#
# Sigue: [11 · Modelos reales](lesson:11), o directo al [examen](lesson:14).

# %% [markdown] lang="en"
# ## Optional: win it another way
#
# Take out the part that your design leans on most, and get the points back without it. Some winning designs have no notes, some no citation check, and some not even compaction.

# %% [markdown] lang="es"
# ## Opcional: ganalo de otra manera
#
# Sacá la pieza en la que más se apoya tu diseño y recuperá los puntos sin ella. Hay diseños que ganan sin notas, otros sin control de citas y otros hasta sin compactación.
