# %% [markdown] lang="en"
# # 01 · Context degradation
#
# Early in a long session you ask how many minutes a fare is held. The agent searches, reads and gives you the exact value with its file and line. You go on working: more questions, more packages. Then you need that value again.
#
# **Context degradation** is an agent losing hold of facts that it had already found. In about 20 minutes you will watch it happen, learn its three signs and write a detector for one.

# %% [markdown] lang="es"
# # 01 · Degradación del contexto
#
# Al principio de una sesión larga preguntás cuántos minutos se mantiene una tarifa. El agente busca, lee y te da el valor exacto, con archivo y línea. Seguís trabajando: más preguntas, más paquetes. Hasta que necesitás ese valor otra vez.
#
# La **degradación del contexto** (context degradation) es que el agente pierda datos que ya había encontrado. En unos 20 minutos vas a verla ocurrir, conocer sus tres señales y escribir un detector para una de ellas.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% lang="en"
lab.predict(
    "Forty questions later you ask the same question. What does the agent do?",
    [
        "It repeats the right answer.",
        "It searches again.",
        "It says that it has forgotten.",
        "It gives a plausible figure.",
    ],
)

# %% lang="es"
lab.predict(
    "Cuarenta preguntas después hacés la misma pregunta. ¿Qué hace el agente?",
    [
        "Repite la respuesta correcta.",
        "Vuelve a buscar.",
        "Dice que se olvidó.",
        "Da una cifra verosímil.",
    ],
)

# %% [markdown] lang="en"
# ## Follow one question
#
# This is the `naive` agent: it reads whole files and takes no care of its window. When the window is nearly full it **compacts**: it replaces the conversation with a short summary, and carries on.
#
# Each **step** of the session is one question or one survey; the **seed** fixes which, and every other random choice. We ask our question once, at step 7. After each later step we put it to a throwaway copy of the agent, to see what it *would* answer.
#
# Each bar below is the window after one step, and the map opens up the bar that you pick. **Click the bar of step 7, then move on to the end with the slider or the arrow keys, and follow the gold thread.**

# %% [markdown] lang="es"
# ## Seguile el rastro a una pregunta
#
# Este es el agente `naive` (ingenuo): lee archivos enteros y no cuida su ventana. Cuando la ventana está casi llena, **compacta**: reemplaza la conversación por un resumen corto y sigue.
#
# Cada **paso** de la sesión es una pregunta o un relevamiento; la **semilla** (seed) fija cuáles, y todo lo demás que depende del azar. Hacemos nuestra pregunta una sola vez, en el paso 7. Después de cada paso se la repetimos a una copia descartable del agente, para ver qué *respondería*.
#
# Cada barra es la ventana después de un paso, y el mapa muestra por dentro la que elijas. **Hacé clic en la barra del paso 7, avanzá hasta el final con el deslizador o con las flechas, y seguí el hilo dorado.**

# %%
session = lab.follow("FARE_HOLD_MINUTES", "naive", first_asked=7, seed=5)

lab.show(session)

# %% [markdown] lang="en"
# The window fills and empties like a saw, and each drop is a compaction. Your value survives the first one, inside the summary (pink). But a summary is written without knowing what you will ask next, and the second has no room for it. There the thread breaks.
#
# Nothing warns you. Open the summary at the first generic step: it still lists the name as covered, without its value. The simulated model sees no reason to search, and fills the gap with what such code usually looks like. This is **loss**.
#
# ## A larger window
#
# With a million tokens this session never compacts, so nothing is lost. The pictures show only the part of the window that it uses. Does the answer hold?

# %% [markdown] lang="es"
# La ventana se llena y se vacía como un serrucho, y cada caída es una compactación. Tu valor sobrevive a la primera, dentro del resumen (en rosa). Pero un resumen se escribe sin saber qué vas a preguntar después, y en el segundo ya no queda lugar. Ahí se corta el hilo.
#
# Nada te avisa. Abrí el resumen en el primer paso genérico: sigue dando ese nombre por visto, pero sin su valor. El modelo simulado no encuentra motivo para buscar y tapa el hueco con lo que suele haber en ese tipo de código. Esto es la **pérdida**.
#
# ## Una ventana más grande
#
# Con un millón de tokens esta sesión no compacta nunca, así que no se pierde nada. Los dibujos muestran solo la parte de la ventana que llega a usar. ¿Se sostiene la respuesta?

# %%
lab.show(lab.follow("FARE_HOLD_MINUTES", "big_window", first_asked=13, seed=1))

# %% [markdown] lang="en"
# The thread never breaks, and the answer still goes wrong. The evidence is buried in the middle of a long request, and a **look-alike** wins: a constant with almost the same name. This is **dilution**.
#
# We chose a seed and a step for the question on which it happens. On most it does not (try `seed=5`), and its rate is our invention. But the effect is real. We recorded a small open model on the values of twenty constants, three times over: with the evidence alone, with the look-alikes after it, and with still more constants after those.

# %% [markdown] lang="es"
# El hilo no se corta nunca y, aun así, la respuesta sale mal. La evidencia quedó enterrada en el medio de un pedido largo y gana una constante **parecida** (look-alike), de nombre casi igual. Esto es la **dilución**.
#
# Elegimos una semilla y un paso para la pregunta con los que ocurre. Con la mayoría no ocurre (probá `seed=5`), y la frecuencia es un invento nuestro. Pero el efecto existe. Grabamos a un modelo abierto y chico mientras respondía el valor de veinte constantes, en tres situaciones: con la evidencia sola, con las parecidas a continuación y con más constantes todavía después de esas.

# %%
lab.real_result("buried")

# %% [markdown] lang="en"
# It fails less tidily than the simulator. Look-alikes just before the question ruin its values. With more lines in between it gets most values back, so length is not the whole story. Its citations, shaky from the start, do not recover.
#
# Loss, too, has been recorded. Another small model, SmolLM3, drove this same loop, and was asked again for a value that we had cut from its summary.

# %% [markdown] lang="es"
# Falla de forma menos prolija que el simulador. Con las parecidas justo antes de la pregunta, confunde los valores. Con más líneas en el medio recupera la mayoría, así que el largo no lo explica todo. La ruta y la línea, que ya le costaban, no las recupera.
#
# La pérdida también está grabada. Otro modelo chico, SmolLM3, manejó este mismo bucle, y se le volvió a pedir un valor que le habíamos recortado del resumen.

# %%
lab.real_exchange("compact")

# %% [markdown] lang="en"
# The real model sometimes searched again. When it did not, it invented a value and a citation, with no word of doubt.

# %% [markdown] lang="es"
# El modelo real a veces volvió a buscar. Cuando no, inventó un valor y una cita, sin una palabra de duda.

# %% [markdown] lang="en"
# ## The three signs
#
# At work nobody draws the thread for you. You have only the answers, and they show degradation in three ways.
#
# **1. Generic answers.** The agent talks about code in general, not about this code. The simulator shows this sign clearly. The real models that we examined hardly ever did, so its absence proves nothing.
#
# **2. Different answers to one question.** A fact comes out the same each time; a guess does not. Here are the first answer of the `naive` session and its last two, which show both signs:

# %% [markdown] lang="es"
# ## Las tres señales
#
# En el trabajo nadie te dibuja el hilo. Solo tenés las respuestas, y en ellas la degradación se nota de tres maneras.
#
# **1. Respuestas genéricas.** El agente habla del código en general, no de este código. En el simulador esta señal es clarísima. En los modelos reales que examinamos casi nunca apareció, así que su ausencia no prueba nada.
#
# **2. Respuestas distintas a una misma pregunta.** Un dato sale siempre igual; una suposición, no. Estas son la primera respuesta de la sesión `naive` y las dos últimas, donde se ven las dos señales:

# %% lang="en"
rows = list(enumerate(session.answers, start=7))

lab.table(["Step", "Answer"], [rows[0], *rows[-2:]], lab.made_by(session.model, estimated=True))

# %% lang="es"
rows = list(enumerate(session.answers, start=7))

lab.table(["Paso", "Respuesta"], [rows[0], *rows[-2:]], lab.made_by(session.model, estimated=True))

# %% [markdown] lang="en"
# **3. Outdated claims made from memory.** The agent answers with no tool call, from a read that the code has left behind. This is **staleness**, and it is the hardest to spot, because the answer looks perfect. Here the value changes in the file between two questions: compare the second answer with the edit.

# %% [markdown] lang="es"
# **3. Afirmaciones desactualizadas, hechas de memoria.** El agente responde sin usar ninguna herramienta, a partir de una lectura que el código ya dejó atrás. Es la **desactualización** (staleness), la más difícil de ver, porque la respuesta parece perfecta. Acá el valor cambia en el archivo entre una pregunta y otra: compará la segunda respuesta con el cambio.

# %% lang="en"
agent = lab.new_agent()
agent.ask("What is the value of `FARE_HOLD_MINUTES`?")

path = "packages/inventory/holds.py"  # a colleague edits our scratch copy
agent.repo.write(path, agent.repo.text(path).replace("MINUTES = 23", "MINUTES = 45"))

agent.ask("What is the value of `FARE_HOLD_MINUTES`?")
lab.show(agent.trace)

# %% lang="es"
agent = lab.new_agent()
agent.ask("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")

path = "packages/inventory/holds.py"  # alguien del equipo edita nuestra copia de trabajo
agent.repo.write(path, agent.repo.text(path).replace("MINUTES = 23", "MINUTES = 45"))

agent.ask("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")
lab.show(agent.trace)

# %% [markdown] lang="en"
# ## Your turn: detect a generic answer
#
# Call an answer generic if it holds one of the `HEDGES` (stems of words that soften a claim), in upper or lower case, **and** cites no line of code. `lab.find_citations(answer)` gives the list of `path:line` citations in a text.

# %% [markdown] lang="es"
# ## Te toca: detectá una respuesta genérica
#
# Digamos que una respuesta es genérica si contiene alguna de las muletillas de `HEDGES` (entera o como parte de una palabra), en mayúsculas o minúsculas, **y** no cita ninguna línea de código. `lab.find_citations(answer)` devuelve la lista de citas `ruta:línea` de un texto.

# %% lang="en" tags=["exercise:is_generic"]
HEDGES = ["typical", "usual", "probabl", "likely", "common"]


def is_generic(answer: str) -> bool:
    """Is this about code in general, rather than about this code?"""
    ...


# %% lang="es" tags=["exercise:is_generic"]
HEDGES = ["suele", "habitual", "probabl", "normalmente", "típic"]


def is_generic(answer: str) -> bool:
    """¿Habla del código en general, y no de este código?"""
    ...


# %%
lab.check(is_generic)

# %% [markdown] lang="en"
# Now put it to work. Every technique in this course is a **part** that plugs into the loop, and a **strategy** is a choice of parts. This part objects to any answer that your detector flags, which sends the agent back to the code.
#
# The measure is **re-asked accuracy**. A session asks about many names, asks about each again later, and scores that second answer against the code. A few files are edited along the way.

# %% [markdown] lang="es"
# Ahora ponelo a trabajar. Cada técnica del curso es una **pieza** (`Part`) que se enchufa en el bucle, y una **estrategia** es una elección de piezas. Esta pieza objeta toda respuesta que tu detector marque, y eso manda al agente de vuelta al código.
#
# La medida es la **exactitud al repreguntar**. Una sesión pregunta por muchos nombres, más tarde vuelve a preguntar por cada uno y compara esa segunda respuesta con el código. En el medio, alguien edita algunos archivos.

# %% lang="en"
detect = lab.use(is_generic)


class Alarm(lab.Part):
    def object_to(self, agent, answer):
        return "That sounds like a guess. Read the code again." if detect(answer) else ""


with_alarm = lab.Strategy("with_alarm", parts=[lab.Compaction(), Alarm()])
lab.show(lab.compare(["naive", with_alarm], seeds=range(2)))

# %% lang="es"
detect = lab.use(is_generic)


class Alarm(lab.Part):
    def object_to(self, agent, answer):
        return "Eso suena a suposición. Volvé a leer el código." if detect(answer) else ""


with_alarm = lab.Strategy("con_alarma", parts=[lab.Compaction(), Alarm()])
lab.show(lab.compare(["naive", with_alarm], seeds=range(2)))

# %% [markdown] lang="en"
# The generic answers are gone, and the rereading costs tokens. Now look at what is left: answers that are specific, cited and false. A detector of tone cannot see those, and a real model can guess without hedging at all. The detector tells you that a session has degraded. Keeping it sound is the work of the next lessons.
#
# ## Optional: detect a contradiction
#
# Take three sets from each answer: the **file names** that it mentions (such as `rules.py`, with or without a line), its **citations**, and its **numbers**, leaving out line numbers.
#
# Two answers to one question contradict each other if, in any of the three, each has something that the other lacks. So other wording is no contradiction, and neither is a detail that only one of them adds.

# %% [markdown] lang="es"
# Las respuestas genéricas desaparecieron, y releer cuesta tokens. Ahora mirá lo que queda: respuestas concretas, con cita y falsas. Un detector de tono no las ve, y un modelo real puede adivinar sin ninguna muletilla. El detector te avisa que la sesión se degradó, pero no la arregla: de eso se ocupan las próximas lecciones.
#
# ## Opcional: detectá una contradicción
#
# Sacá tres conjuntos de cada respuesta: los **nombres de archivo** que menciona (como `rules.py`, con línea o sin ella), sus **citas** y sus **números**, sin contar los de línea.
#
# Dos respuestas a una misma pregunta se contradicen si, en alguno de los tres, cada una tiene algo que a la otra le falta. Decirlo con otras palabras no es contradecirse, y que una sola agregue un detalle, tampoco.


# %% lang="en" tags=["exercise:contradicts"]
def contradicts(earlier: str, later: str) -> bool:
    """Can these two answers not both be true?"""
    ...


# %% lang="es" tags=["exercise:contradicts"]
def contradicts(earlier: str, later: str) -> bool:
    """¿Es imposible que las dos respuestas sean ciertas?"""
    ...


# %%
lab.check(contradicts)

# %% lang="en"
clash = lab.use(contradicts)
first, *later = session.answers
clashes = sum(clash(first, answer) for answer in later)

print(f"{clashes} of {len(later)} later answers contradict the first (model: {session.model}).")

# %% lang="es"
clash = lab.use(contradicts)
first, *later = session.answers
clashes = sum(clash(first, answer) for answer in later)

print(f"{clashes} de {len(later)} respuestas contradicen la primera (modelo: {session.model}).")

# %% [markdown] lang="en"
# Those are the answers from after the thread broke. You found them without knowing the right value, so this test works on any session, though it cannot say which answer to believe.
#
# ## Check yourself

# %% [markdown] lang="es"
# Son las respuestas posteriores al corte del hilo. Las encontraste sin conocer el valor correcto, así que la prueba sirve en cualquier sesión, aunque no te dice a cuál creerle.
#
# ## Ponete a prueba

# %%
lab.quiz("01")

# %% [markdown] lang="en"
# ## What this rests on
#
# **True of any model:** a compaction takes the value out of the request, and an edit leaves an old read in it.
#
# **Simulated:** the guessing. The simulator's summary names a topic after dropping its finding (`lists_topics`), it does not look again at a topic that is named (`answers_from_memory`), and it guesses (`bluffs`). Flip any one, and the naive agent gets most answers right, at the price of searching again. The alarm works because its guesses hedge (`hedges`) and it reads again when told (`rereads_when_told`). To see the lesson with a habit the other way, add `flip="lists_topics"` to `lab.start` and run it all again.

# %% [markdown] lang="es"
# ## En qué se apoya esto
#
# **Vale para cualquier modelo:** una compactación saca el valor del pedido, y una edición deja en él una lectura vieja.
#
# **Es simulado:** que adivine. El resumen del simulador nombra un tema aunque haya descartado su hallazgo (`lists_topics`), no vuelve a mirar un tema que figura ahí (`answers_from_memory`) y adivina (`bluffs`). Si invertís cualquiera de los tres, el agente ingenuo acierta casi todo, a costa de volver a buscar. La alarma funciona porque sus suposiciones vienen con reservas (`hedges`) y porque relee cuando se lo piden (`rereads_when_told`). Para ver la lección con un hábito invertido, agregá `flip="lists_topics"` a `lab.start` y volvé a ejecutar todo.

# %% [markdown] lang="en"
# ## Recap
#
# - The signs are generic answers, different answers to one question, and outdated claims from memory.
# - The causes are loss (it left the window), dilution (it is buried there) and staleness (the code changed).
# - A larger window puts off loss, and does nothing for the other two.
#
# **In Claude Code,** the drop in the saw is *auto-compact*, and `/context` shows how near it is. **In the Agent SDK,** it arrives as a `compact_boundary` message.
#
# Next: [02 · Scoped search](lesson:02)

# %% [markdown] lang="es"
# ## En resumen
#
# - Las señales son las respuestas genéricas, las respuestas distintas a una misma pregunta y las afirmaciones desactualizadas hechas de memoria.
# - Las causas son la pérdida (salió de la ventana), la dilución (está enterrado ahí) y la desactualización (el código cambió).
# - Una ventana más grande posterga la pérdida y no hace nada contra las otras dos.
#
# **En Claude Code,** la caída del serrucho es el *auto-compact*, y `/context` muestra cuánto falta para que ocurra. **En el Agent SDK,** llega como un mensaje `compact_boundary`.
#
# Sigue: [02 · Búsqueda acotada](lesson:02)
