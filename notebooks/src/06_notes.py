# %% [markdown] lang="en"
# # 06 · The notes file
#
# You spend Monday with an agent, learning how refunds work. By the afternoon its window has been compacted several times, and on Tuesday it starts with an empty one. Whatever it knew only in the conversation is gone.
#
# A **notes file** (scratchpad) keeps findings on disk. In about 25 minutes you will see that it helps only when it is consulted, choose which notes the agent gets, and catch one that has stopped being true.

# %% [markdown] lang="es"
# # 06 · El archivo de notas
#
# Pasás el lunes con un agente, averiguando cómo funcionan los reembolsos. A la tarde su ventana ya se compactó varias veces, y el martes arranca con una vacía. Lo que sabía solo por la conversación se perdió.
#
# Un **archivo de notas** (scratchpad) guarda los hallazgos en disco. En unos 25 minutos vas a ver que solo sirve si se consulta, elegir qué notas recibe el agente y detectar una que dejó de ser cierta.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "An agent writes down every finding, and opens the file only for its final report. How are its answers along the way?",
    [
        "Better: writing a fact down fixes it.",
        "The same as with no notes.",
        "Worse: the notes fill the window.",
    ],
)

# %% lang="es" jupyter={"source_hidden": true}
lab.predict(
    "Un agente anota cada hallazgo y abre el archivo solo para el informe final. ¿Cómo son sus respuestas mientras tanto?",
    [
        "Mejores: lo que se anota queda fijado.",
        "Iguales que sin notas.",
        "Peores: las notas llenan la ventana.",
    ],
)

# %% [markdown] lang="en"
# ## Monday's notes
#
# `lab.Notes` is a part that writes after each answer.

# %% [markdown] lang="es"
# ## Las notas del lunes
#
# `lab.Notes` es una pieza que anota después de cada respuesta.

# %% lang="en"
QUESTIONS = [
    "What is the value of `FARE_HOLD_MINUTES`?",
    "Trace `send_money_back` through its dependencies.",
    "Survey `packages/payments/gateways.py`, in at most 130 tokens.",
]

notes = lab.Notes("my_work/NOTES.md")

monday = lab.new_agent(parts=[notes])
for question in QUESTIONS:
    monday.ask(question)

lab.show(notes.file.text(), by=monday)

# %% lang="es"
QUESTIONS = [
    "¿Cuál es el valor de `FARE_HOLD_MINUTES`?",
    "Seguí `send_money_back` a través de sus dependencias.",
    "Relevá `packages/payments/gateways.py`, en 130 tokens como máximo.",
]

notes = lab.Notes("mi_trabajo/NOTES.md")

monday = lab.new_agent(parts=[notes])
for question in QUESTIONS:
    monday.ask(question)

lab.show(notes.file.text(), by=monday)

# %% [markdown] lang="en"
# That is [my_work/NOTES.md](my_work/NOTES.md). Each **finding** makes sense without the conversation: a claim, a path and a line. After the `@` comes a **fingerprint**, a short hash of the cited lines. **Open questions** say where to carry on.
#
# ## Writing is half of it
#
# Three agents work in a small window. The first keeps no notes. The second writes them, for the end. The third also consults them before **each** question.

# %% [markdown] lang="es"
# Es [mi_trabajo/NOTES.md](mi_trabajo/NOTES.md). Cada **hallazgo** se entiende sin la conversación: afirmación, ruta y línea. Después de la `@` va la **huella** (fingerprint), un hash corto de las líneas citadas. Las **preguntas abiertas** dicen por dónde seguir.
#
# ## Anotar es la mitad
#
# Tres agentes trabajan con una ventana chica. El primero no anota. El segundo anota para el final. El tercero, además, consulta sus notas antes de **cada** pregunta.


# %% lang="en"
def session(repo, seed):
    return lab.plan(repo, seed, topics=8, surveys=10, edits=0)


def with_notes(name, **settings):
    return lab.Strategy(name, parts=[lab.Compaction(), lab.Notes(**settings)], window=16_000)


rivals = [
    lab.Strategy("no_notes", parts=[lab.Compaction()], window=16_000),
    with_notes("at_the_end", consult=False),
    with_notes("each_question"),
]

lab.show(lab.compare(rivals, session, seeds=range(2)), "verdicts")


# %% lang="es"
def session(repo, seed):
    return lab.plan(repo, seed, topics=8, surveys=10, edits=0)


def with_notes(name, **settings):
    return lab.Strategy(name, parts=[lab.Compaction(), lab.Notes(**settings)], window=16_000)


rivals = [
    lab.Strategy("sin_notas", parts=[lab.Compaction()], window=16_000),
    with_notes("al_final", consult=False),
    with_notes("en_cada_pregunta"),
]

lab.show(lab.compare(rivals, session, seeds=range(2)), "verdicts")

# %% [markdown] lang="en"
# The second agent guesses at facts that are in its own file. A model sees only its request, and does not know that it has forgotten. So the *code* consults the notes, every time, and puts this just before the question:

# %% [markdown] lang="es"
# El segundo adivina datos que están en su propio archivo. Un modelo solo ve su pedido, y no sabe que se olvidó. Por eso las notas las consulta el *código*, siempre, y pone esto justo antes de la pregunta:

# %%
lab.show(notes.before_question(monday, QUESTIONS[0]) + "\n" + QUESTIONS[0])

# %% [markdown] lang="en"
# That mends two causes from [lesson 01](lesson:01): loss, since the fact is back in the request, and dilution, since it comes last.
#
# ## Your turn: select the notes for a question
#
# The whole file would fill the window again. Return only the notes that mention one of the question's `subjects`, in their order, for as long as they fit in `max_tokens` together.
#
# `str(note)` is a note's text and `note.tokens` its size. Match whole words: a note on `LIMIT_V1` is not about `LIMIT`. The pattern `rf"\b{re.escape(subject)}\b"` does that.

# %% [markdown] lang="es"
# Eso remedia dos causas de la [lección 01](lesson:01): la pérdida, porque el dato vuelve al pedido, y la dilución, porque queda al final.
#
# ## Te toca: elegí las notas para una pregunta
#
# El archivo entero volvería a llenar la ventana. Devolvé solo las notas que mencionan algún tema de la pregunta (`subjects`), en su orden y mientras entren, juntas, en `max_tokens`.
#
# `str(note)` es el texto de una nota y `note.tokens`, su tamaño. Compará palabras enteras: una nota sobre `LIMIT_V1` no habla de `LIMIT`. Para eso sirve el patrón `rf"\b{re.escape(subject)}\b"`.

# %% lang="en" tags=["exercise:select_notes"]
import re


def select_notes(notes: list[lab.Finding], question: str, max_tokens: int) -> list[lab.Finding]:
    """The notes that bear on this question, within a budget."""
    subjects = re.findall(r'[`"](.+?)[`"]', question)  # whatever is in backticks or quotes
    ...


# %% lang="es" tags=["exercise:select_notes"]
import re


def select_notes(notes: list[lab.Finding], question: str, max_tokens: int) -> list[lab.Finding]:
    """Las notas que sirven para esta pregunta, dentro de un presupuesto."""
    subjects = re.findall(r'[`"](.+?)[`"]', question)  # lo que va entre acentos graves o comillas
    ...


# %%
lab.check(select_notes)

# %% lang="en"
whole_file = with_notes("whole_file", select=lambda notes, question, max_tokens: notes)
selected = with_notes("selected", select=lab.use(select_notes))

lab.show(lab.compare([whole_file, selected], session, seeds=range(2)))

# %% lang="es"
whole_file = with_notes("archivo_entero", select=lambda notes, question, max_tokens: notes)
selected = with_notes("elegidas", select=lab.use(select_notes))

lab.show(lab.compare([whole_file, selected], session, seeds=range(2)))

# %% [markdown] lang="en"
# A few chosen lines do the work of the whole file, which only grows.
#
# ## Tuesday
#
# Two new agents get Monday's questions. One can read the file, though not add to it.

# %% [markdown] lang="es"
# Unas pocas líneas elegidas hacen el trabajo del archivo entero, que no para de crecer.
#
# ## El martes
#
# Dos agentes nuevos reciben las preguntas del lunes. Uno puede leer el archivo, pero no agregarle nada.


# %% lang="en"
def tuesday(**settings):
    return lab.new_agent(parts=[lab.Notes(notes.path, record=lambda repo, found: [], **settings)])


agents = {"Starting afresh": lab.new_agent(), "With the file": tuesday()}
for agent in agents.values():
    for question in QUESTIONS:
        agent.ask(question)

calls = [(name, agent.trace.tool_calls()) for name, agent in agents.items()]
lab.bars("Tool calls", calls, caption=lab.made_by(agent.trace.model, agent.trace.estimated))


# %% lang="es"
def tuesday(**settings):
    return lab.new_agent(parts=[lab.Notes(notes.path, record=lambda repo, found: [], **settings)])


agents = {"Desde cero": lab.new_agent(), "Con el archivo": tuesday()}
for agent in agents.values():
    for question in QUESTIONS:
        agent.ask(question)

calls = [(name, agent.trace.tool_calls()) for name, agent in agents.items()]
lab.bars(
    "Llamadas a herramientas", calls, caption=lab.made_by(agent.trace.model, agent.trace.estimated)
)

# %% [markdown] lang="en"
# Only the survey goes back to the code. But what if a colleague changed a value overnight? **Switch between trusting the note and checking it.**

# %% [markdown] lang="es"
# Solo el relevamiento vuelve al código. Pero ¿y si de noche alguien cambió un valor? **Alterná entre confiar en la nota y comprobarla.**


# %% lang="en"
def after_the_edit(recheck):
    agent, path = tuesday(recheck=recheck), "packages/inventory/holds.py"
    agent.repo.write(path, agent.repo.text(path).replace("MINUTES = 23", "MINUTES = 45"))
    agent.ask(QUESTIONS[0])
    return lab.show(agent.trace)


lab.chooser(
    "Before using a note", {"Trust it": False, "Check its fingerprint": True}, after_the_edit
)


# %% lang="es"
def after_the_edit(recheck):
    agent, path = tuesday(recheck=recheck), "packages/inventory/holds.py"
    agent.repo.write(path, agent.repo.text(path).replace("MINUTES = 23", "MINUTES = 45"))
    agent.ask(QUESTIONS[0])
    return lab.show(agent.trace)


lab.chooser(
    "Antes de usar una nota", {"Confiar": False, "Comprobar su huella": True}, after_the_edit
)

# %% [markdown] lang="en"
# A trusted note gives the old value, with a perfect citation. Comparing fingerprints costs no tokens: if the line has changed, the note is withheld and the agent reads again. Still, a note vouches only for its lines: before you change code, read it. And for a fact that one search finds, there is little to save.
#
# ## Check yourself

# %% [markdown] lang="es"
# Si confiás en la nota, sale el valor viejo con una cita impecable. Comparar huellas no gasta tokens: si la línea cambió, la nota no se entrega y el agente relee. Aun así, una nota responde solo por sus líneas: antes de cambiar código, leelo. Y si el dato sale de una búsqueda, hay poco que ahorrar.
#
# ## Ponete a prueba

# %%
lab.quiz("06")

# %% [markdown] lang="en"
# ## Recap
#
# - Write confirmed findings, with path and lines, and open questions to a file as they come up.
# - Consult it before each question, and first thing in a new session. Written and unread, it does nothing.
# - Notes go stale. Keep a fingerprint with each, and reread only what has changed.
#
# **In Claude Code,** *auto memory* is notes that Claude writes unasked; their index is loaded when a session starts. **In the API,** the *memory tool* (`memory_20250818`) lets the model keep files that your code stores. In both, the model chooses what to save and when to look, and nothing ties a memory to a line of code. They suit preferences and habits; findings need citations.
#
# **Simulated:** that the model guesses without a note. **The code** is [notes.py](technique:notes); `lab.techniques.notes??` shows it.
#
# Next: [07 · Compaction](lesson:07). The 90-minute route ends here; to see these signs in a session of your own, take [lesson 15](lesson:15).

# %% [markdown] lang="es"
# ## En resumen
#
# - Anotá en un archivo, a medida que aparecen, los hallazgos confirmados (con ruta y líneas) y las preguntas abiertas.
# - Consultalo antes de cada pregunta y al empezar una sesión nueva. Si nadie lo lee, no sirve de nada.
# - Las notas se desactualizan. Guardá una huella con cada una y releé solo lo que cambió.
#
# **En Claude Code,** la *auto memory* son notas que Claude escribe por su cuenta; su índice se carga al empezar cada sesión. **En la API,** con la *memory tool* (`memory_20250818`) el modelo mantiene archivos que guarda tu código. En las dos, el modelo elige qué guardar y cuándo mirar, y nada ata un recuerdo a una línea de código. Sirven para preferencias y costumbres; los hallazgos necesitan citas.
#
# **Es simulado:** que el modelo adivine sin notas. **El código** es [notes.py](technique:notes); lo ves con `lab.techniques.notes??`.
#
# Sigue: [07 · Compactación](lesson:07). El recorrido de 90 minutos termina acá; para buscar estas señales en una sesión tuya, hacé la [lección 15](lesson:15).

# %% [markdown] lang="en"
# ## Optional: notes of your own
#
# Write in your own words, and cite a line: what has no `(path:line)` is not added. One of these two is false.

# %% [markdown] lang="es"
# ## Opcional: tus propias notas
#
# Escribí con tus palabras y citá una línea: lo que no trae `(ruta:línea)` no se agrega. Una de estas es falsa.

# %% lang="en"
mine = """
- The paper ticket fee is 1935 cents (packages/refunds/back_office.py:13)
- A paper ticket costs 2000 cents (`PAPER_TICKET_FEE_CENTS`) (packages/refunds/back_office.py:13)
"""
notes.add(monday.repo, lab.Summary.parse(mine))
lab.show(notes)

# %% lang="es"
mine = """
- El cargo por pasaje en papel es de 1935 centavos (packages/refunds/back_office.py:13)
- Un pasaje en papel cuesta 2000 centavos (`PAPER_TICKET_FEE_CENTS`) (packages/refunds/back_office.py:13)
"""
notes.add(monday.repo, lab.Summary.parse(mine))
lab.show(notes)

# %% [markdown] lang="en"
# The kit cannot tell whether a sentence is true, so it ticks neither. It puts the cited line beside each, for you and for the agent, and there the false one shows.

# %% [markdown] lang="es"
# El kit no puede saber si una oración es cierta, así que no aprueba ninguna. Pone la línea citada junto a cada una, para vos y para el agente, y ahí se nota la falsa.

# %% lang="en"
reader = tuesday()
reader.ask("What is the value of `PAPER_TICKET_FEE_CENTS`?")
lab.show(reader.trace)

# %% lang="es"
reader = tuesday()
reader.ask("¿Cuál es el valor de `PAPER_TICKET_FEE_CENTS`?")
lab.show(reader.trace)

# %% [markdown] lang="en"
# The right value, with no tool call: the simulated model believes the line over the sentence.
#
# ## Optional: a real model
#
# A small real model, recorded without and with a note. After a compaction, the note is the difference between a guess and the value.

# %% [markdown] lang="es"
# El valor correcto, sin usar herramientas: el modelo simulado le cree más a la línea que a la oración.
#
# ## Opcional: un modelo real
#
# Un modelo real chico, grabado sin nota y con ella. Después de compactar, la nota es la diferencia entre adivinar y saber el valor.

# %%
lab.real_result("notes")

# %% [markdown] lang="en"
# ## Optional: decide what gets written
#
# A guess that reaches the file comes back tomorrow looking like a fact. Keep a finding only if its `citation` has a `symbol` (the name that it is about), its `path` is in `repo.files()`, and the symbol appears in lines `start` to `end` (counted from 1, both included) of `repo.lines(path)`.
#
# Return each as a new `lab.Finding(claim, citation)`, whose citation is `replace(citation, fingerprint=lab.fingerprint(cited_lines))`. Pass `cited_lines` as a list, not joined into one string.

# %% [markdown] lang="es"
# ## Opcional: decidí qué se anota
#
# Una suposición que llega al archivo vuelve mañana con cara de dato. Conservá un hallazgo solo si su `citation` tiene `symbol` (el nombre del que habla), su `path` está en `repo.files()` y el símbolo aparece entre las líneas `start` y `end` (contadas desde 1, las dos incluidas) de `repo.lines(path)`.
#
# Devolvé cada uno como un nuevo `lab.Finding(claim, citation)`, cuya cita sea `replace(citation, fingerprint=lab.fingerprint(cited_lines))`. En `cited_lines` va la lista de las líneas citadas, sin unirlas.

# %% lang="en" tags=["exercise:record_findings"]
from dataclasses import replace


def record_findings(repo: lab.Repo, findings: list[lab.Finding]) -> list[lab.Finding]:
    """The findings that the code bears out, each with a fingerprint."""
    ...


# %% lang="es" tags=["exercise:record_findings"]
from dataclasses import replace


def record_findings(repo: lab.Repo, findings: list[lab.Finding]) -> list[lab.Finding]:
    """Los hallazgos que el código respalda, cada uno con su huella."""
    ...


# %%
lab.check(record_findings)

# %% lang="en"
scribe = lab.new_agent(parts=[lab.Notes(notes.path, record=lab.use(record_findings))])
scribe.ask("What is the value of `CHANGE_FEE_CENTS`?")

lab.show("\n".join(line for line in notes.file.text().splitlines() if "CHANGE_FEE" in line))

# %% lang="es"
scribe = lab.new_agent(parts=[lab.Notes(notes.path, record=lab.use(record_findings))])
scribe.ask("¿Cuál es el valor de `CHANGE_FEE_CENTS`?")

lab.show("\n".join(line for line in notes.file.text().splitlines() if "CHANGE_FEE" in line))

# %% [markdown] lang="en"
# ## Optional: edit the file, and restart
#
# Run the cell below: the agent has to search. Double-click `my_work/NOTES.md` in the file browser, delete the false note, add one on this constant, and save. Restart the kernel, and run the first code cell and this one again.

# %% [markdown] lang="es"
# ## Opcional: editá el archivo y reiniciá
#
# Ejecutá la celda de abajo: el agente tiene que buscar. En el explorador de archivos, hacé doble clic en `mi_trabajo/NOTES.md`, borrá la nota falsa, agregá una sobre esta constante y guardá. Reiniciá el intérprete (kernel) y volvé a ejecutar la primera celda de código y esta.

# %% lang="en"
read_only = lab.Notes("my_work/NOTES.md", record=lambda repo, findings: [])

newcomer = lab.new_agent(parts=[read_only])
newcomer.ask("What is the value of `CLAIM_ESCALATION_DAYS`?")
lab.show(newcomer.trace)

# %% lang="es"
read_only = lab.Notes("mi_trabajo/NOTES.md", record=lambda repo, findings: [])

newcomer = lab.new_agent(parts=[read_only])
newcomer.ask("¿Cuál es el valor de `CLAIM_ESCALATION_DAYS`?")
lab.show(newcomer.trace)

# %% [markdown] lang="en"
# ## The same in Claude Code
#
# A rule has the notes written, and a hook consults them. Copy your workspace's `techniques` folder beside it. For `PYTHON`, write the path that `import sys; sys.executable` gives.
#
# `CLAUDE.md`
#
# ```markdown
# - Add each confirmed finding to NOTES.md at once, on one line, with its (path:line).
# ```
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {"UserPromptSubmit": [{"hooks": [
#   {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/notes.py"]}
# ]}]}}
# ```
#
# `.claude/hooks/notes.py`
#
# ```python
# import json, os, sys
# from pathlib import Path
#
# from techniques.notes import bearing_on
#
# file = Path(os.environ["CLAUDE_PROJECT_DIR"], "NOTES.md")
# notes = file.read_text("utf-8", "replace").splitlines() if file.exists() else []
# if best := bearing_on(json.load(sys.stdin.buffer)["prompt"], notes)[:20]:
#     sys.stdout.reconfigure(encoding="utf-8")
#     print(f"{len(best)} of the {len(notes)} lines in NOTES.md. Reread the code before you rely on one.")
#     print(*(note[:400] for note in best), sep="\n")  # a hook's output is cut near 10,000 characters
# ```
#
# The plugin of [lesson 16](lesson:16) also checks fingerprints.

# %% [markdown] lang="es"
# ## Lo mismo en Claude Code
#
# Una regla hace que se anote, y un hook consulta las notas. Copiá a su lado la carpeta `techniques` de tu espacio de trabajo. En vez de `PYTHON`, poné la ruta que da `import sys; sys.executable`.
#
# `CLAUDE.md`
#
# ```markdown
# - Anotá enseguida cada hallazgo confirmado en NOTES.md, en una línea y con su (ruta:línea).
# ```
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {"UserPromptSubmit": [{"hooks": [
#   {"type": "command", "command": "PYTHON", "args": ["${CLAUDE_PROJECT_DIR}/.claude/hooks/notes.py"]}
# ]}]}}
# ```
#
# `.claude/hooks/notes.py`
#
# ```python
# import json, os, sys
# from pathlib import Path
#
# from techniques.notes import bearing_on
#
# file = Path(os.environ["CLAUDE_PROJECT_DIR"], "NOTES.md")
# notes = file.read_text("utf-8", "replace").splitlines() if file.exists() else []
# if best := bearing_on(json.load(sys.stdin.buffer)["prompt"], notes)[:20]:
#     sys.stdout.reconfigure(encoding="utf-8")
#     print(f"{len(best)} de las {len(notes)} líneas de NOTES.md. Releé el código antes de confiar en una.")
#     print(*(note[:400] for note in best), sep="\n")  # la salida de un hook se corta cerca de los 10.000 caracteres
# ```
#
# El plugin de la [lección 16](lesson:16) además comprueba las huellas.
