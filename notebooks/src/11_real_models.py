# %% [markdown] lang="en"
# # 11 · Real models
#
# So far a simulator has given nearly every answer, and it was written along with the lessons. You are entitled to ask whether it was built to agree with them.
#
# In about 25 minutes you will see two small real models beside the simulator, find where the simulator is wrong, and design a **probe**: a small experiment that you can run on the model you use at work. You need no key: the real replies were recorded.

# %% [markdown] lang="es"
# # 11 · Modelos reales
#
# Hasta acá, casi todas las respuestas las dio un simulador que se escribió junto con las lecciones. Tenés todo el derecho de preguntarte si no lo armaron para que les diera la razón.
#
# En unos 25 minutos vas a ver dos modelos reales chicos al lado del simulador, encontrar dónde se equivoca el simulador y diseñar una **sonda** (probe): un experimento chico para correr con el modelo que usás en el trabajo. No hace falta ninguna clave: las respuestas reales están grabadas.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## The experiment
#
# The model is SmolLM2, an open one with 1.7 billion parameters that runs on a laptop. The kit searched the sample repo for twenty constants, each of which has a look-alike such as `GATEWAY_TIMEOUT_SECONDS_V1`. Then it asked for each value, after seven different histories. The model had no tools, so it could not look again.
#
# - **Evidence alone:** the twenty lines that define them.
# - **Buried, look-alikes last:** those lines, then their look-alikes.
# - **Buried deeper:** the same, then some other constants.
# - **Buried in unrelated lines:** about as deep, but under search output with no look-alike in it.
# - **Compacted:** only the model's own short summary of the twenty lines. It is a poor one: it gives two facts, and repeats one until it is cut off.
# - **+ note** (two histories): the deeper burial or the summary, then a note with the right value, path and line. This is the best case for notes.

# %% [markdown] lang="es"
# ## El experimento
#
# Usamos SmolLM2, un modelo abierto de 1.700 millones de parámetros que corre en una laptop. El kit buscó en el repo de ejemplo veinte constantes, cada una con otra parecida, como `GATEWAY_TIMEOUT_SECONDS_V1`. Después preguntó cada valor, en inglés, a continuación de siete historiales distintos. El modelo no tenía herramientas, así que no podía volver a buscar.
#
# - **Solo la evidencia:** las veinte líneas que las definen.
# - **Enterrada, parecidas al final:** esas líneas y, después, las de las constantes parecidas.
# - **Enterrada más hondo:** lo mismo y, después, otras constantes.
# - **Enterrada en líneas ajenas:** más o menos igual de hondo, pero bajo resultados de búsqueda sin ninguna parecida.
# - **Compactada:** nada más que un resumen corto de las veinte líneas, escrito por el propio modelo. Le salió mal: trae dos datos y repite uno hasta que se corta.
# - **+ nota** (dos historiales): el más hondo o el resumen y, después, una nota con el valor, la ruta y la línea correctos. Es el mejor caso para las notas.

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "Twenty look-alike lines follow the evidence, which is still in the request. What happens to the right answers?",
    [
        "Nothing: the request is tiny.",
        "One or two are lost.",
        "Most are lost.",
        "The model says that it cannot tell.",
    ],
)

# %% lang="es" jupyter={"source_hidden": true}
lab.predict(
    "A la evidencia, que sigue en el pedido, le siguen veinte líneas parecidas. ¿Qué pasa con los aciertos?",
    [
        "Nada: el pedido es diminuto.",
        "Se pierden uno o dos.",
        "Se pierde la mayoría.",
        "El modelo dice que no sabe.",
    ],
)

# %%
lab.real_result()

# %% [markdown] lang="en"
# The thin line under each bar, its **whisker**, is the range of true rates that would fit the result, and twenty questions leave it wide. Believe a gap between two bars whose whiskers are well apart, and do not rank the others.
#
# **Where the real model and the simulator agree** (the table's last two columns). A fact that compaction dropped is gone, for any model, and a note beside the question brings it back. For a fact buried deeper, the note's clear gain is in the real model's citations; the gap in values is too small to trust.
#
# **Where the simulator is wrong.**
#
# - *It is far too good at this length.* It overlooks nothing. The real model gives a look-alike's value for most names when the look-alikes come last, and gets about half of its citations right even with the evidence alone.
# - *What it overlooks depends only on length and position.* The real model **recovered** most of its values, though none of its citations, when more lines came after the look-alikes. For the values, what stands near the question seems to matter more here than how much there is.
# - *It hedges when it guesses,* with a "typically" or a "probably". See next how the real one guesses.

# %% [markdown] lang="es"
# La línea fina debajo de cada barra, su **bigote**, abarca las tasas reales que serían compatibles con el resultado, y con veinte preguntas queda ancha. Creele a la diferencia entre dos barras cuyos bigotes están bien separados, y no ordenes las demás.
#
# **En qué coinciden el modelo real y el simulador** (las dos últimas columnas de la tabla). Un dato que la compactación descartó ya no está, para ningún modelo, y una nota junto a la pregunta lo trae de vuelta. Con el dato enterrado más hondo, lo que la nota mejora claramente son las citas del modelo real; la diferencia en los valores es demasiado chica para creerle.
#
# **En qué se equivoca el simulador.**
#
# - *Con este largo es demasiado bueno.* No se le pasa nada. El modelo real, con las parecidas al final, casi siempre da el valor de una de ellas, y aun con la evidencia sola acierta más o menos la mitad de las citas.
# - *Lo que se le pasa depende únicamente del largo y de la posición.* El modelo real **recuperó** casi todos los valores, aunque ninguna cita, cuando detrás de las parecidas vinieron más líneas. Para los valores, acá parece pesar más qué hay cerca de la pregunta que cuánto hay.
# - *Cuando adivina, se le nota:* dice «suele» o «probablemente». Mirá ahora cómo adivina el real.

# %% [markdown] lang="en"
# ## Read the answers
#
# A score hides how an answer fails. Pick a history, and ask yourself whether you could have told the wrong answers from the right ones without opening the code. Open the whole request to see all that the model was given.

# %% [markdown] lang="es"
# ## Leé las respuestas
#
# Un puntaje esconde cómo falla cada respuesta. Elegí un historial y preguntate si habrías distinguido las incorrectas de las correctas sin abrir el código. Desplegá el pedido completo para ver todo lo que recibió el modelo.

# %%
lab.real_answers()

# %% [markdown] lang="en"
# Seldom. A few are garbled, and some lack a citation, but so do some right ones. The real model never hedged, and never said that it did not know, although the prompt offered it that way out. Under *Compacted*, it borrows another constant's value and path from the summary, or invents a round number, in the same tone as its right answers. Lesson 01's detector of generic answers would catch none of them. It takes lesson 03's check against the file.
#
# ## A real model in the loop
#
# That model only answered. SmolLM3, with 3 billion parameters, can use tools, so we let it drive the kit's own loop. Each row below is twenty trials, on the same twenty constants.
#
# **A stale answer** ([lesson 03](lesson:03)). It looks a value up, the file is edited, and it is asked again.

# %% [markdown] lang="es"
# Casi nunca. Unas pocas salen incoherentes y a otras les falta la cita, pero también les falta a varias correctas. El modelo real nunca dudó ni dijo que no sabía, aunque el prompt le ofrecía esa salida. En *Compactada* toma del resumen el valor y la ruta de otra constante, o inventa un número redondo, con el mismo tono que usa al acertar. El detector de respuestas genéricas de la lección 01 no atraparía ninguna: hay que comprobarlas contra el archivo, como en la lección 03.
#
# ## Un modelo real en el bucle
#
# Ese modelo solo respondía. SmolLM3, de 3.000 millones de parámetros, sabe usar herramientas, así que lo dejamos manejar el bucle del kit. Cada fila de abajo son veinte ensayos, con las mismas veinte constantes.
#
# **Una respuesta desactualizada** ([lección 03](lesson:03)). Busca un valor, alguien edita el archivo y se le vuelve a preguntar.

# %%
lab.real_trials("stale")

# %% [markdown] lang="en"
# Now and then it looks again unasked, but mostly it goes stale, as the lesson says. **Telling it to read again cures nothing**, though the answer is at least marked. Quoting the line does cure it.
#
# **A compaction** (lessons [06](lesson:06) and [07](lesson:07)). It looks up four values, summarises them, and is asked again for one. With no focus its summaries always held the value, but ran past the size that we asked for, so we kept only the lines that fit. The loss is therefore staged. What comes first in the summary, and what happens after a loss, are the model's doing.

# %% [markdown] lang="es"
# De vez en cuando vuelve a mirar sin que se lo pidan, pero casi siempre da el valor viejo, como dice la lección. **Pedirle que relea no arregla nada**, aunque al menos la respuesta queda marcada. Mostrarle la línea sí lo arregla.
#
# **Una compactación** (lecciones [06](lesson:06) y [07](lesson:07)). Busca cuatro valores, los resume y se le vuelve a pedir uno. Sin foco, sus resúmenes siempre traían el valor, pero se pasaban del tamaño pedido, así que nos quedamos solo con las líneas que entraban. La pérdida, entonces, está provocada. Qué va primero en el resumen y qué pasa después de una pérdida sí dependen del modelo.

# %%
lab.real_trials("compaction")

# %% [markdown] lang="en"
# **A focus on the package does next to nothing**, where the simulator would obey it. "Remember" does not help: told that, the model never searched for a lost value, and always made one up. A focus on the name, or a note, leaves no wrong answer. But all these gaps are a few trials wide, and many of the ranges overlap: take them as hints.
#
# **A subagent** ([lesson 05](lesson:05)). After the same four look-ups, a new agent is asked for one of the values.

# %% [markdown] lang="es"
# **Un foco en el paquete casi no hace nada**, y el simulador lo habría obedecido. «Recordá» no ayuda: con esa orden, el modelo nunca buscó un valor perdido y siempre lo inventó. Con un foco en el nombre, o con una nota, no queda ninguna respuesta incorrecta. Pero todas son diferencias de pocos ensayos, y muchos de los rangos se superponen: tomalas como indicios.
#
# **Un subagente** ([lección 05](lesson:05)). Después de esas mismas cuatro consultas, se le pide uno de los valores a un agente nuevo.

# %%
lab.real_trials("subagents")

# %% [markdown] lang="en"
# A phase summary ends the repeated search, and brings a risk of its own: **where it has a gap, this model fills it with an invention.** One more line, telling it to look up whatever the summary does not give, mends most of that.
#
# The last row is a failure that we could not mend. Given the kit's own three lines on how to write the report, this model writes one without looking. What saves the coordinator is the check of [lesson 04](lesson:04): every one of those invented findings fails it, and is dropped.
#
# Pick a trial, and compare the two models word for word.

# %% [markdown] lang="es"
# Un resumen de fase termina con la búsqueda repetida, y trae su propio riesgo: **donde tiene un hueco, este modelo lo llena con un invento.** Una línea más, que le pide buscar lo que el resumen no traiga, arregla casi todo.
#
# La última fila es una falla que no pudimos arreglar. Con las tres líneas del kit sobre cómo escribir el informe, este modelo lo escribe sin mirar. Al coordinador lo salva el control de la [lección 04](lesson:04): ninguno de esos hallazgos inventados lo pasa, y se descartan.
#
# Elegí un ensayo y compará los dos modelos, palabra por palabra.

# %%
lab.real_exchange()

# %% [markdown] lang="en"
# ## What this says of Claude
#
# **Nothing about the length at which Claude starts to fail.** These models are tiny, were quantised (their weights rounded, to save memory) and were asked in one wording. But published measurements find that larger models, too, miss facts that are in the request:
#
# | Study | Model and task | Less context | More context |
# |---|---|---|---|
# | [Lost in the Middle](https://github.com/nelson-liu/lost-in-the-middle/blob/main/EXPERIMENTS.md) (2023) | LongChat-13B answers from documents | 83% with the right one alone | 69% when it is first of 20; 53% when fifteenth |
# | [NoLiMa](https://github.com/adobe-research/NoLiMa) (2025) | Claude 3.5 Sonnet finds a fact that shares almost no words with the question | 88% at up to 1,000 tokens | 30% at 32,000 |
# | NoLiMa | GPT-4.1, the same task | 97% | 80% at 32,000 |
#
# The last two rows are one task at one length, so the size of the fall belongs to the model. These are older models, and neither study explores code. For your model and your repo, you have to measure.

# %% [markdown] lang="es"
# ## Qué dice esto de Claude
#
# **Nada sobre el largo a partir del cual Claude empieza a fallar.** Estos modelos son diminutos, están cuantizados (se les redondearon los pesos para ahorrar memoria) y se les preguntó con una sola redacción. Pero hay mediciones publicadas en las que también a modelos más grandes se les pasan datos que están en el pedido:
#
# | Estudio | Modelo y tarea | Menos contexto | Más contexto |
# |---|---|---|---|
# | [Lost in the Middle](https://github.com/nelson-liu/lost-in-the-middle/blob/main/EXPERIMENTS.md) (2023) | LongChat-13B responde a partir de documentos | 83 % solo con el correcto | 69 % si es el primero de 20; 53 % si es el decimoquinto |
# | [NoLiMa](https://github.com/adobe-research/NoLiMa) (2025) | Claude 3.5 Sonnet busca un dato que casi no comparte palabras con la pregunta | 88 % con hasta 1.000 tokens | 30 % con 32.000 |
# | NoLiMa | GPT-4.1, la misma tarea | 97 % | 80 % con 32.000 |
#
# Las dos últimas filas son la misma tarea con el mismo largo: el tamaño de la caída depende del modelo. Son modelos más viejos, y ninguno de los dos estudios explora código. Con tu modelo y tu repo, hay que medir.

# %% [markdown] lang="en"
# ## Your turn: design a probe
#
# Does it matter *where* the evidence stands? A fair probe varies that and nothing else. The usual mistake is a leak: the noise is real search output, so some line of it may give the answer away, and then every depth scores well.
#
# Return the lines of the context. Drop each line of `noise` that holds `name` as a whole word, but keep its look-alikes. Then put `evidence` at `depth` among the lines that are left: 0 is first, 0.5 is midway and 1 is last.

# %% [markdown] lang="es"
# ## Te toca: diseñá una sonda
#
# ¿Importa *dónde* está la evidencia? Una sonda bien hecha cambia eso y nada más. El error típico es una filtración: el ruido es la salida de una búsqueda real, así que alguna línea puede delatar la respuesta, y entonces todas las profundidades dan bien.
#
# Devolvé las líneas del contexto. Descartá cada línea de `noise` que tenga `name` como palabra entera, pero dejá las parecidas. Después poné `evidence` a la profundidad `depth` entre las que quedan: 0 es al principio, 0.5 en el medio y 1 al final.


# %% lang="en" tags=["exercise:design_probe"]
def design_probe(name: str, evidence: str, noise: list[str], depth: float) -> list[str]:
    """The lines of a context in which the answer appears exactly once, at `depth`."""
    ...


# %% lang="es" tags=["exercise:design_probe"]
def design_probe(name: str, evidence: str, noise: list[str], depth: float) -> list[str]:
    """Las líneas de un contexto en el que la respuesta aparece una sola vez, a la profundidad `depth`."""
    ...


# %%
lab.check(design_probe)

# %%
probe = lab.use(design_probe)
lab.run_probe(probe, tokens=16_000)

# %% [markdown] lang="en"
# On the simulator, a dip in the middle is no discovery: it is one of its assumptions, read back to you. And the whiskers overlap, so twenty questions could not establish a dip this small on any model.
#
# Nor can the recording help. It holds only the seven histories above, and it will not guess:

# %% [markdown] lang="es"
# En el simulador, un bajón en el medio no es ningún descubrimiento: es uno de sus supuestos, que vuelve como resultado. Además los bigotes se superponen: con veinte preguntas no se puede demostrar un bajón tan chico en ningún modelo.
#
# La grabación tampoco sirve. Solo tiene los siete historiales de arriba, y no va a adivinar:

# %%
try:
    lab.run_probe(probe, tokens=1_000, model="recorded")
except lab.OvilloError as miss:
    display(lab.show(str(miss)))

# %% [markdown] lang="en"
# ## Run it on a live model
#
# Change the first cell of this lesson, or of any other, and run the notebook again. Here the table gains a column, and your probe goes to that model.
#
# | First cell | Set in the terminal before you start ovillo |
# |---|---|
# | `lab.start("en", model="claude", size="small")` | `ANTHROPIC_API_KEY`. Never paste it into a notebook |
# | `lab.start("en", model="local", size="small")` | `OVILLO_LOCAL_URL`, the address of a server such as llama.cpp's, Ollama's or LM Studio's, and `OVILLO_LOCAL_WINDOW`, its context size |
#
# `size="small"` asks a live model for five constants instead of twenty: enough to try the set-up, too few to conclude anything.
#
# Claude costs money. Each run shows an estimate first, and a kernel stops before it passes 1 USD unless you raise `cap=`. The kit's Claude path has been tested against a stand-in server, and not against the real API.
#
# If every bar is full, you have learned that this task is easy at this length. Raise `tokens` towards the size of your own sessions.
#
# ## Recap
#
# - A small real model misses facts that are still in its request, and does not say so. A note beside the question restored dropped values and buried citations.
# - A quoted line or a note worked every time. Instructions were less sure: one helped, and others did nothing or did harm.
# - The simulator is right about loss, too tidy about dilution, and too obedient. Its rates are invented, and a small model's are not Claude's.
# - To know where your model fails, vary one thing, stop the leaks, and report n with an interval.
#
# **In Claude Code,** `/context` tells you how long your sessions really get. **In the Agent SDK and the API,** add the cached tokens in `usage` to `input_tokens`: they cost less, and fill the window just the same.
#
# Next: [12 · The Agent SDK](lesson:12)

# %% [markdown] lang="es"
# ## Correla con un modelo en vivo
#
# Cambiá la primera celda de esta lección, o de cualquier otra, y volvé a ejecutar el notebook. Acá la tabla suma una columna y tu sonda va a ese modelo.
#
# | Primera celda | Qué definir en la terminal antes de abrir ovillo |
# |---|---|
# | `lab.start("es", model="claude", size="small")` | `ANTHROPIC_API_KEY`. Nunca la pegues en un notebook |
# | `lab.start("es", model="local", size="small")` | `OVILLO_LOCAL_URL`, la dirección de un servidor como llama.cpp, Ollama o LM Studio, y `OVILLO_LOCAL_WINDOW`, su tamaño de contexto |
#
# Con `size="small"`, al modelo en vivo se le preguntan cinco constantes en vez de veinte: alcanza para ver que todo anda, no para sacar conclusiones.
#
# Claude cuesta plata. Cada corrida muestra antes una estimación, y un kernel frena antes de pasar 1 USD, salvo que subas `cap=`. La conexión del kit con Claude se probó contra un servidor que imita la API, no contra la real.
#
# Si todas las barras dan llenas, aprendiste que esta tarea es fácil con este largo. Subí `tokens` hasta acercarte al tamaño de tus propias sesiones.
#
# ## En resumen
#
# - A un modelo real chico se le pasan datos que siguen en su pedido, y no avisa. Una nota junto a la pregunta recuperó los valores descartados y las citas enterradas.
# - Mostrar la línea o una nota funcionó siempre. Las instrucciones fueron menos seguras: una ayudó, y otras no hicieron nada o hicieron daño.
# - El simulador acierta con la pérdida, simplifica demasiado la dilución y es demasiado obediente. Sus tasas son inventadas, y las de un modelo chico no son las de Claude.
# - Para saber dónde falla tu modelo, cambiá una sola cosa, evitá las filtraciones e informá n con su intervalo.
#
# **En Claude Code,** `/context` te dice hasta dónde llegan de verdad tus sesiones. **En el Agent SDK y en la API,** sumale a `input_tokens` los tokens en caché que figuran en `usage`: cuestan menos, pero llenan la ventana igual.
#
# Sigue: [12 · El Agent SDK](lesson:12)

# %% [markdown] lang="en"
# ## Optional: the simulator's assumptions
#
# None of these was measured, so each has a switch. To see a lesson with a habit the other way, add `flip="bluffs"`, say, to its `lab.start`, and run it all again. If a result survives, it did not rest on that habit.
#
# | The simulator | Switch | Try lesson |
# |---|---|---|
# | can overlook facts in the middle of a long request | `dilution` | 01, 04 |
# | does not look again at what it seems to have covered | `answers_from_memory` | 01, 03 |
# | guesses when the evidence is gone | `bluffs` | 01, 06, 09 |
# | hedges when it guesses | `hedges` | 01 |
# | names a topic in a summary after dropping its finding | `lists_topics` | 01, 06 |
# | acts on a notice that hits were left out | `heeds_notices` | 02 |
# | reads again when it is told to | `rereads_when_told` | 03, 10 |
# | puts first what a brief or a focus asks for | `follows_focus` | 04, 07 |
# | keeps to the length that it is given | `keeps_budget` | 04, 07 |
# | opens the helpers that a summary names | `follows_leads` | 05 |
# | lists the whole repo to find helpers | `lists_repo` | 05 |
#
# `lab.Assumptions??` shows the rest.

# %% [markdown] lang="es"
# ## Opcional: los supuestos del simulador
#
# Ninguno se midió, así que cada uno tiene su interruptor. Para ver una lección con un hábito invertido, agregá, por ejemplo, `flip="bluffs"` a su `lab.start` y volvé a ejecutar todo. Si un resultado se mantiene, no dependía de ese hábito.
#
# | El simulador | Interruptor | Probá en la lección |
# |---|---|---|
# | puede pasar por alto datos en el medio de un pedido largo | `dilution` | 01, 04 |
# | no vuelve a mirar lo que parece haber visto | `answers_from_memory` | 01, 03 |
# | adivina cuando la evidencia ya no está | `bluffs` | 01, 06, 09 |
# | usa muletillas cuando adivina | `hedges` | 01 |
# | nombra un tema en el resumen aunque descartó su hallazgo | `lists_topics` | 01, 06 |
# | atiende el aviso de que faltan coincidencias | `heeds_notices` | 02 |
# | relee cuando se lo piden | `rereads_when_told` | 03, 10 |
# | pone primero lo que pide un encargo o un foco | `follows_focus` | 04, 07 |
# | respeta el largo que le dan | `keeps_budget` | 04, 07 |
# | abre los auxiliares que nombra un resumen | `follows_leads` | 05 |
# | lista el repo entero para encontrar auxiliares | `lists_repo` | 05 |
#
# El resto lo ves con `lab.Assumptions??`.
