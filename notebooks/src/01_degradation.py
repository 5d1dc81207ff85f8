# %% [markdown] lang="en"
# # 01 · Context degradation
#
# Early in a long session you ask how many minutes a fare is held. The agent searches, reads and gives you the exact value with its file and line. You go on working: more questions, more packages. Then you need that value again.
#
# **Context degradation** is an agent losing hold of facts that it had already found. In about 25 minutes you will watch it happen, learn its three signs and write a detector for one.

# %% [markdown] lang="es"
# # 01 · Degradación del contexto
#
# Al principio de una sesión larga preguntás cuántos minutos se mantiene una tarifa. El agente busca, lee y te da el valor exacto, con archivo y línea. Seguís trabajando: más preguntas, más paquetes. Hasta que necesitás ese valor otra vez.
#
# La **degradación del contexto** (context degradation) es que el agente pierda datos que ya había encontrado. En unos 25 minutos vas a verla ocurrir, conocer sus tres señales y escribir un detector para una de ellas.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "Forty questions later you ask the same question. What does the agent do?",
    [
        "It repeats the right answer.",
        "It searches again.",
        "It says that it has forgotten.",
        "It gives a plausible figure.",
    ],
)

# %% lang="es" jupyter={"source_hidden": true}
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
# We ask our question at **step** 7 of a session. After each later step we put it to a throwaway copy of the agent, to see what it *would* answer. The **seed** fixes every random choice.
#
# Each bar is the window after one step. **Click the bar of step 7, move on to the end with the slider, and follow the gold thread.**

# %% [markdown] lang="es"
# ## Seguile el rastro a una pregunta
#
# Este es el agente `naive` (ingenuo): lee archivos enteros y no cuida su ventana. Cuando la ventana está casi llena, **compacta**: reemplaza la conversación por un resumen corto y sigue.
#
# Hacemos nuestra pregunta en el **paso** 7 de una sesión. Después de cada paso se la repetimos a una copia descartable del agente, para ver qué *respondería*. La **semilla** (seed) fija todo lo que depende del azar.
#
# Cada barra es la ventana después de un paso. **Hacé clic en la del paso 7, avanzá hasta el final con el deslizador y seguí el hilo dorado.**

# %%
session = lab.follow("FARE_HOLD_MINUTES", "naive", first_asked=7, seed=5)

lab.show(session)

# %% [markdown] lang="en"
# Each drop is a compaction. Your value survives the first, inside the summary (pink). But a summary is written without knowing what you will ask next, and the second has no room for it. Nothing warns you: the simulated model fills the gap with what such code usually looks like. This is **loss**.
#
# ## A larger window
#
# With a million tokens this session never compacts. Does the answer hold?

# %% [markdown] lang="es"
# Cada caída es una compactación. Tu valor sobrevive a la primera, dentro del resumen (en rosa). Pero un resumen se escribe sin saber qué vas a preguntar después, y en el segundo ya no hay lugar. Nada te avisa: el modelo simulado tapa el hueco con lo que suele haber en ese tipo de código. Es la **pérdida**.
#
# ## Una ventana más grande
#
# Con un millón de tokens esta sesión no compacta nunca. ¿Se sostiene la respuesta?

# %%
lab.show(lab.follow("FARE_HOLD_MINUTES", "big_window", first_asked=13, seed=1))

# %% [markdown] lang="en"
# The thread never breaks, and the answer still goes wrong. The evidence is buried in a long request, and a **look-alike** wins: a constant with almost the same name. This is **dilution**. We chose a seed on which it happens; on most it does not, and its rate is our invention.
#
# ## The three signs
#
# At work nobody draws the thread for you. You have only the answers.
#
# **1. Generic answers,** about code in general and not this code.
#
# **2. Different answers to one question.** A fact comes out the same each time; a guess does not. The first session shows both signs:

# %% [markdown] lang="es"
# El hilo no se corta y, aun así, la respuesta sale mal. La evidencia quedó enterrada en un pedido largo y gana una constante **parecida** (look-alike), de nombre casi igual. Es la **dilución**. Elegimos una semilla con la que ocurre; con la mayoría no pasa, y su frecuencia es un invento nuestro.
#
# ## Las tres señales
#
# En el trabajo nadie te dibuja el hilo. Solo tenés las respuestas.
#
# **1. Respuestas genéricas,** sobre el código en general y no sobre este.
#
# **2. Respuestas distintas a una misma pregunta.** Un dato sale siempre igual; una suposición, no. En la primera sesión se ven las dos señales:

# %% lang="en"
rows = list(enumerate(session.answers, start=7))

lab.table(["Step", "Answer"], [rows[0], *rows[-2:]], lab.made_by(session.model, estimated=True))

# %% lang="es"
rows = list(enumerate(session.answers, start=7))

lab.table(["Paso", "Respuesta"], [rows[0], *rows[-2:]], lab.made_by(session.model, estimated=True))

# %% [markdown] lang="en"
# **3. Outdated claims made from memory,** with no tool call. This is **staleness**, and the answer looks perfect. Compare the second answer with the edit.

# %% [markdown] lang="es"
# **3. Afirmaciones desactualizadas, hechas de memoria,** sin usar herramientas. Es la **desactualización** (staleness), y la respuesta parece perfecta. Compará la segunda con el cambio.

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
# Call an answer generic if it holds one of the `HEDGES`, in upper or lower case, **and** cites no line of code. `lab.find_citations(answer)` lists the `path:line` citations in a text.

# %% [markdown] lang="es"
# ## Te toca: detectá una respuesta genérica
#
# Una respuesta es genérica si contiene alguna de las muletillas de `HEDGES`, en mayúsculas o minúsculas, **y** no cita ninguna línea de código. `lab.find_citations(answer)` lista las citas `ruta:línea` de un texto.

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
# Each technique is a **part** that plugs into the loop, and a **strategy** is a choice of parts. This part sends back any answer that your detector flags. The measure is **re-asked accuracy**: a session asks about many names twice, with a few edits in between, and scores the second answers.

# %% [markdown] lang="es"
# Cada técnica es una **pieza** (`Part`) que se enchufa en el bucle, y una **estrategia** es una elección de piezas. Esta devuelve toda respuesta que marque tu detector. La medida es la **exactitud al repreguntar**: una sesión pregunta dos veces por muchos nombres, con algunas ediciones en el medio, y puntúa las segundas respuestas.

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
# The generic answers are gone, at a cost in tokens. Look at what is left: answers that are specific, cited and false. A detector of tone cannot see those, and real models seldom hedge at all. Keeping a session sound is the work of the next lessons.
#
# ## Check yourself

# %% [markdown] lang="es"
# Las respuestas genéricas desaparecen, a costa de tokens. Mirá lo que queda: respuestas concretas, con cita y falsas. Un detector de tono no las ve, y los modelos reales casi nunca usan muletillas. De mantener sana una sesión se ocupan las próximas lecciones.
#
# ## Ponete a prueba

# %%
lab.quiz("01")

# %% [markdown] lang="en"
# ## Recap
#
# - The signs are generic answers, different answers to one question, and outdated claims from memory.
# - The causes are loss (it left the window), dilution (it is buried there) and staleness (the code changed).
# - A larger window puts off loss, and does nothing for the other two.
#
# **In Claude Code,** each drop is an *auto-compact*, and `/context` shows how near the next is. **In the Agent SDK,** it arrives as a `compact_boundary` message.
#
# **Simulated:** the guessing, and the reading again when told.
#
# Next: [02 · Scoped search](lesson:02). On the 90-minute route: [04 · Subagents](lesson:04)

# %% [markdown] lang="es"
# ## En resumen
#
# - Las señales son las respuestas genéricas, las respuestas distintas a una misma pregunta y las afirmaciones desactualizadas hechas de memoria.
# - Las causas son la pérdida (salió de la ventana), la dilución (está enterrado ahí) y la desactualización (el código cambió).
# - Una ventana más grande posterga la pérdida y no hace nada contra las otras dos.
#
# **En Claude Code,** cada caída es un *auto-compact*, y `/context` muestra cuánto falta para el próximo. **En el Agent SDK,** llega como un mensaje `compact_boundary`.
#
# **Es simulado:** que adivine, y que relea cuando se lo piden.
#
# Sigue: [02 · Búsqueda acotada](lesson:02). En el recorrido de 90 minutos: [04 · Subagentes](lesson:04)

# %% [markdown] lang="en"
# ## Optional: a real model
#
# A small real model, SmolLM3, drove this same loop, and was asked again for a value that we had cut from its summary.

# %% [markdown] lang="es"
# ## Opcional: un modelo real
#
# Un modelo real chico, SmolLM3, manejó este mismo bucle, y se le volvió a pedir un valor que le habíamos recortado del resumen.

# %%
lab.real_exchange("compact")

# %% [markdown] lang="en"
# It sometimes searched again. When it did not, it invented a value and a citation, with no word of doubt. [Lesson 11](lesson:11) has more, and a real case of dilution.
#
# ## Optional: detect a contradiction
#
# Take three sets from each answer: the **file names** that it mentions (such as `rules.py`, with or without a line), its **citations**, and its **numbers**, leaving out line numbers.
#
# Two answers to one question contradict each other if, in any of the three, each has something that the other lacks. So other wording is no contradiction, and neither is a detail that only one of them adds.

# %% [markdown] lang="es"
# A veces volvió a buscar. Cuando no, inventó un valor y una cita, sin una palabra de duda. La [lección 11](lesson:11) trae más, y un caso real de dilución.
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
counts = [len(later), sum(clash(first, answer) for answer in later)]

headers = ["Later answers", "That contradict the first"]
lab.table(headers, [counts], lab.made_by(session.model, estimated=True))

# %% lang="es"
clash = lab.use(contradicts)
first, *later = session.answers
counts = [len(later), sum(clash(first, answer) for answer in later)]

headers = ["Respuestas posteriores", "Que contradicen la primera"]
lab.table(headers, [counts], lab.made_by(session.model, estimated=True))

# %% [markdown] lang="en"
# Those are the answers from after the thread broke. You found them without knowing the right value, so this test works on any session, though it cannot say which answer to believe.

# %% [markdown] lang="es"
# Son las respuestas posteriores al corte del hilo. Las encontraste sin conocer el valor correcto, así que la prueba sirve en cualquier sesión, aunque no te dice a cuál creerle.
