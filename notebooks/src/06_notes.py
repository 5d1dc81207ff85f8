# %% [markdown] lang="en"
# # 06 · The notes file
#
# You spend Monday with an agent, learning how refunds work. By the afternoon its window has been compacted several times, and on Tuesday it starts with an empty one. Whatever it knew only in the conversation is gone.
#
# A **notes file** (scratchpad) keeps findings on disk, out of reach of both. In about 20 minutes you will see when it helps, choose which notes the agent gets, and catch a note that has stopped being true.

# %% [markdown] lang="es"
# # 06 · El archivo de notas
#
# Pasás el lunes con un agente, averiguando cómo funcionan los reembolsos. A la tarde su ventana ya se compactó varias veces, y el martes arranca con una vacía. Lo que sabía solo por la conversación se perdió.
#
# Un **archivo de notas** (scratchpad) guarda los hallazgos en disco, a salvo de las dos cosas. En unos 20 minutos vas a ver cuándo sirve, elegir qué notas recibe el agente y detectar una que dejó de ser cierta.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% lang="en"
lab.predict(
    "An agent writes down every finding, and opens the file only for its final report. How are its answers along the way?",
    [
        "Better: writing a fact down fixes it.",
        "The same as with no notes.",
        "Worse: the notes fill the window.",
    ],
)

# %% lang="es"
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
# `lab.Notes` is a part that writes after each answer, while the evidence is still in view. We ask three things, and then open the file.

# %% [markdown] lang="es"
# ## Las notas del lunes
#
# `lab.Notes` es una pieza que anota después de cada respuesta, mientras la evidencia sigue a la vista. Preguntamos tres cosas y abrimos el archivo.

# %% lang="en"
QUESTIONS = [
    "What is the value of `FARE_HOLD_MINUTES`?",
    "Trace `send_money_back` through its dependencies.",
    "Survey `packages/payments/gateways.py`, in at most 130 tokens.",
]

# %% lang="es"
QUESTIONS = [
    "¿Cuál es el valor de `FARE_HOLD_MINUTES`?",
    "Seguí `send_money_back` a través de sus dependencias.",
    "Relevá `packages/payments/gateways.py`, en 130 tokens como máximo.",
]

# %% lang="en"
notes = lab.Notes("my_work/NOTES.md")

monday = lab.new_agent(parts=[notes])
for question in QUESTIONS:
    monday.ask(question)

mondays_notes = notes.file.text()
lab.show(mondays_notes, by=monday)

# %% lang="es"
notes = lab.Notes("mi_trabajo/NOTES.md")

monday = lab.new_agent(parts=[notes])
for question in QUESTIONS:
    monday.ask(question)

mondays_notes = notes.file.text()
lab.show(mondays_notes, by=monday)

# %% [markdown] lang="en"
# The file is in your workspace, as [my_work/NOTES.md](my_work/NOTES.md). It is plain Markdown, which you can edit too. It holds conclusions, never tool output. Each **finding** makes sense without the conversation: a name, a claim, a path and a line. After the `@` comes a **fingerprint**, a short hash of the cited lines. The **open questions** say where to carry on.
#
# ## Writing is half of it
#
# Three agents go through the same sessions, in a small window that is compacted often. The first keeps no notes. The second writes them and leaves the file for the end. The third also consults it before **each** question.

# %% [markdown] lang="es"
# El archivo está en tu espacio de trabajo: [mi_trabajo/NOTES.md](mi_trabajo/NOTES.md). Es Markdown común, y vos también podés editarlo. Guarda conclusiones, nunca la salida de las herramientas. Cada **hallazgo** se entiende sin la conversación: un nombre, una afirmación, una ruta y una línea. Después de la `@` va la **huella** (fingerprint), un hash corto de las líneas citadas. Las **preguntas abiertas** dicen por dónde seguir; esta sale de un comentario del repo, y por eso está en inglés.
#
# ## Anotar es la mitad
#
# Tres agentes pasan por las mismas sesiones, con una ventana chica que se compacta seguido. El primero no anota nada. El segundo anota y deja el archivo para el final. El tercero, además de anotar, lo consulta antes de **cada** pregunta.


# %%
def session(repo, seed):
    return lab.plan(repo, seed, topics=8, surveys=10, edits=0)


def with_notes(name, **settings):
    return lab.Strategy(name, parts=[lab.Compaction(), lab.Notes(**settings)], window=16_000)


# %% lang="en"
rivals = [
    lab.Strategy("no_notes", parts=[lab.Compaction()], window=16_000),
    with_notes("at_the_end", consult=False),
    with_notes("each_question"),
]

lab.show(lab.compare(rivals, session, seeds=range(2)), "verdicts")

# %% lang="es"
rivals = [
    lab.Strategy("sin_notas", parts=[lab.Compaction()], window=16_000),
    with_notes("al_final", consult=False),
    with_notes("en_cada_pregunta"),
]

lab.show(lab.compare(rivals, session, seeds=range(2)), "verdicts")

# %% [markdown] lang="en"
# Writing alone changes nothing: the second agent guesses at facts that are sitting in its own file. A model sees only its request, and a file on disk is no part of it. Nor can you count on it to go and look, because it does not know that it has forgotten. So the *code* consults the notes, every time, and puts this just before the question:

# %% [markdown] lang="es"
# Con anotar no alcanza: el segundo agente responde igual que el primero, y adivina datos que están en su propio archivo. Un modelo ve solamente su pedido, y un archivo en disco no forma parte de él. Tampoco podés contar con que vaya a buscarlo, porque no sabe que se olvidó. Por eso las notas las consulta el *código*, siempre, y pone esto justo antes de la pregunta:

# %%
lab.show(notes.before_question(monday, QUESTIONS[0]) + "\n" + QUESTIONS[0])

# %% [markdown] lang="en"
# That remedies two causes from [lesson 01](lesson:01): loss, since the fact is back in the request, and dilution, since it comes last. So far the model was simulated. Here is a small real one, recorded, without and with such a note:

# %% [markdown] lang="es"
# Eso remedia dos de las causas de la [lección 01](lesson:01): la pérdida, porque el dato vuelve al pedido, y la dilución, porque queda al final. Hasta acá el modelo era simulado. Estas son las respuestas grabadas de uno real y chico, con una nota así y sin ella:

# %%
lab.real_result("notes")

# %% [markdown] lang="en"
# After a compaction, the note is the difference between a guess and the value. When the fact is only buried, the whiskers on the left overlap and prove little. There the clear gain is on the right: with the note, the model can also say where the value comes from.
#
# That model was given perfect notes. This one, SmolLM3, drove the loop itself, and its notes come from its own answers. We have cut the value from its summary:

# %% [markdown] lang="es"
# Después de compactar, la nota es la diferencia entre adivinar y saber el valor. Si el dato solo está enterrado, los bigotes de la izquierda se superponen y prueban poco. En ese caso, la mejora clara está a la derecha: con la nota, el modelo además puede decir de dónde sale el valor.
#
# A ese modelo le dimos notas perfectas. Este, SmolLM3, manejó el bucle por su cuenta, y sus notas salen de sus propias respuestas. Le recortamos el valor del resumen:

# %%
lab.real_exchange("compact_notes")

# %% [markdown] lang="en"
# Without the note, it either searched again or invented a value. So a note saves a search at the least, and sometimes a wrong answer.

# %% [markdown] lang="es"
# Sin la nota, o volvió a buscar o inventó un valor. Así que una nota ahorra por lo menos una búsqueda, y a veces una respuesta falsa.

# %% [markdown] lang="en"
# ## Your turn: select the notes for a question
#
# Pasting the whole file before each question would fill the window again. Return only the notes that mention one of the question's `subjects`, in their order, for as long as they fit in `max_tokens` together.
#
# `str(note)` is a note's text and `note.tokens` its size. Match whole words: a note on `LIMIT_V1` is not about `LIMIT`. In a regular expression, `\b` marks the edge of a word.

# %% [markdown] lang="es"
# ## Te toca: elegí las notas para una pregunta
#
# Pegar el archivo entero antes de cada pregunta volvería a llenar la ventana. Devolvé solo las notas que mencionan alguno de los temas de la pregunta (`subjects`), en su orden y mientras entren, todas juntas, en `max_tokens`.
#
# `str(note)` es el texto de una nota y `note.tokens`, su tamaño. Compará palabras enteras: una nota sobre `LIMIT_V1` no habla de `LIMIT`. En una expresión regular, `\b` marca el borde de una palabra.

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

# %% [markdown] lang="en"
# The same sessions again. One agent gets the whole file before each question, and the other only what your function selects.

# %% [markdown] lang="es"
# Repetimos las sesiones. Un agente recibe el archivo entero antes de cada pregunta; el otro, solo lo que elige tu función.

# %% lang="en"
whole_file = with_notes("whole_file", select=lambda notes, question, max_tokens: notes)
selected = with_notes("selected", select=lab.use(select_notes))

lab.show(lab.compare([whole_file, selected], session, seeds=range(2)))

# %% lang="es"
whole_file = with_notes("archivo_entero", select=lambda notes, question, max_tokens: notes)
selected = with_notes("elegidas", select=lab.use(select_notes))

lab.show(lab.compare([whole_file, selected], session, seeds=range(2)))

# %% [markdown] lang="en"
# A few chosen lines do the work of the whole file, for fewer tokens. The saving is small after one short session, but the file only grows.
#
# ## Tuesday
#
# Two new agents start with empty windows. One has nothing from Monday. The other has the file, and gets its open questions in the first request. How much work does it take to get back to Monday's three answers?

# %% [markdown] lang="es"
# Unas pocas líneas bien elegidas hacen el trabajo del archivo entero, con menos tokens. Tras una sesión corta el ahorro es chico, pero el archivo no para de crecer.
#
# ## El martes
#
# Arrancan dos agentes nuevos, con la ventana vacía. Uno no tiene nada del lunes. El otro tiene el archivo, y en su primer pedido recibe las preguntas abiertas. ¿Cuánto trabajo cuesta recuperar las tres respuestas del lunes?

# %%
from pathlib import Path
from tempfile import TemporaryDirectory

folder = TemporaryDirectory()
copy = Path(folder.name, "TUESDAY.md")


def tuesday(**settings):
    copy.write_text(mondays_notes, encoding="utf-8")
    return lab.new_agent(parts=[lab.Notes(copy, **settings)])


blank, informed = lab.new_agent(), tuesday()
for question in QUESTIONS:
    informed.ask(question)
    blank.ask(question)

# %% lang="en"
calls = [
    ("Starting afresh", blank.trace.tool_calls()),
    ("With the file", informed.trace.tool_calls()),
]

lab.bars(
    "Tool calls to get back up to speed",
    calls,
    caption=lab.made_by(blank.trace.model, blank.trace.estimated),
)

# %% lang="es"
calls = [("Desde cero", blank.trace.tool_calls()), ("Con el archivo", informed.trace.tool_calls())]

lab.bars(
    "Llamadas a herramientas para ponerse al día",
    calls,
    caption=lab.made_by(blank.trace.model, blank.trace.estimated),
)

# %% [markdown] lang="en"
# The value and the whole flow come straight from the file. Only the survey goes back to the code: notes say what was found in a place, not that there is nothing more.
#
# ## A note goes stale
#
# Overnight, a colleague changes the hold from 23 minutes to 45, on the same line. **Switch between trusting the notes and checking their fingerprints.**

# %% [markdown] lang="es"
# El valor y el flujo entero salen directo del archivo. Solo el relevamiento vuelve al código: las notas dicen qué se encontró en un lugar, no que no haya nada más.
#
# ## Una nota se desactualiza
#
# Durante la noche, alguien del equipo cambia el plazo de la tarifa de 23 minutos a 45, en la misma línea. **Alterná entre confiar en las notas y comprobar sus huellas.**


# %%
def after_the_edit(recheck):
    agent, path = tuesday(recheck=recheck), "packages/inventory/holds.py"
    agent.repo.write(path, agent.repo.text(path).replace("MINUTES = 23", "MINUTES = 45"))
    agent.ask(QUESTIONS[0])
    lines = copy.read_text(encoding="utf-8").splitlines()
    about_it = [line for line in lines if "FARE_HOLD_MINUTES" in line]
    return lab.side_by_side(
        {"agent.trace": lab.show(agent.trace), copy.name: lab.show("\n".join(about_it))}
    )


# %% lang="en"
lab.chooser(
    "Before using a note", {"Trust it": False, "Check its fingerprint": True}, after_the_edit
)

# %% lang="es"
lab.chooser(
    "Antes de usar una nota", {"Confiar": False, "Comprobar su huella": True}, after_the_edit
)

# %% [markdown] lang="en"
# A trusted note gives the old value, with a perfect citation. The check is a hash comparison in ordinary code, so it costs no tokens, and it has three outcomes:
#
# | The cited lines are | So the note is |
# |---|---|
# | unchanged, where they were | used |
# | unchanged, elsewhere in the file | used, with its new line number |
# | changed | withheld; the agent reads again, and the old note is struck out |
#
# ## Notes of your own
#
# You can write in the file too, in your own words. Your notes have no fingerprint, so the check looks for the name, and any value that you give it, in the lines that you cite. Here are three, all about one file. **Mend the two that are left out, and run the cell again.** If you cite the wrong line, the check tells you the right one.

# %% [markdown] lang="es"
# Si confiás en la nota, sale el valor viejo con una cita impecable. La comprobación compara dos hashes con código común, así que no gasta tokens, y tiene tres resultados:
#
# | Las líneas citadas | Entonces la nota |
# |---|---|
# | están iguales, donde estaban | se usa |
# | están iguales, en otra parte del archivo | se usa, con su nuevo número de línea |
# | cambiaron | no se entrega; el agente vuelve a leer y la nota vieja se tacha |
#
# ## Tus propias notas
#
# Vos también podés escribir en el archivo, con tus palabras. Tus notas no tienen huella, así que la comprobación busca el nombre, y el valor que le des, en las líneas que citás. Acá hay tres, todas del mismo archivo. **Corregí las dos que quedan afuera y volvé a ejecutar la celda.** Si citás mal la línea, la comprobación te dice cuál es.

# %% lang="en"
by_hand = """
- `PAPER_TICKET_FEE_CENTS` is 1935 (packages/refunds/back_office.py:13)
- `SECOND_SIGNATURE_CENTS` is 96500 (packages/refunds/back_office.py:9)
- `SUPPORT_DESK_CODE` is the desk that takes the paper tickets
"""
copy.write_text(mondays_notes + by_hand, encoding="utf-8")
lab.show(lab.Notes(copy))

# %% lang="es"
by_hand = """
- `PAPER_TICKET_FEE_CENTS` vale 1935 (packages/refunds/back_office.py:13)
- `SECOND_SIGNATURE_CENTS` vale 96500 (packages/refunds/back_office.py:9)
- `SUPPORT_DESK_CODE` es la oficina que recibe los pasajes en papel
"""
copy.write_text(mondays_notes + by_hand, encoding="utf-8")
lab.show(lab.Notes(copy))

# %% [markdown] lang="en"
# The agent does not get a note that the code does not back. It stays in the file as you wrote it, and you are told whenever a question would have used it. For a repo of your own, `ovillo cite NOTES.md --repo FOLDER` makes the same check.
#
# ## Restart, and see it used
#
# Those were copies. Now use the real file, and make the agent forget everything.
#
# 1. Run the cell below. The agent has no note on this constant, so it searches and reads.
# 2. In the file browser on the left, open `my_work` and double-click `NOTES.md` ([a link](my_work/NOTES.md) only shows it). Under *Findings*, add the first of the three notes above, in your own words if you like. Save the file.
# 3. Choose Kernel > Restart Kernel. Run this lesson's first code cell, and then the one below again.

# %% [markdown] lang="es"
# El agente no recibe una nota que el código no respalda. La nota queda en el archivo tal como la escribiste, y te llega un aviso cada vez que una pregunta la habría usado. En un repo tuyo, `ovillo cite NOTES.md --repo CARPETA` hace la misma comprobación.
#
# ## Reiniciá y mirá cómo se usa
#
# Esas eran copias. Ahora usá el archivo de verdad, y hacé que el agente se olvide de todo.
#
# 1. Ejecutá la celda de abajo. El agente no tiene ninguna nota sobre esta constante, así que busca y lee.
# 2. En el explorador de archivos de la izquierda, abrí `mi_trabajo` y hacé doble clic en `NOTES.md` ([un enlace](mi_trabajo/NOTES.md) solo lo muestra). Debajo del primer subtítulo agregá la primera de las tres notas de arriba, con tus palabras si querés. Guardá el archivo.
# 3. En el menú, elegí Reiniciar el intérprete. Ejecutá la primera celda de código de esta lección, y después otra vez la de abajo.

# %% lang="en"
read_only = lab.Notes("my_work/NOTES.md", record=lambda repo, findings: [])

newcomer = lab.new_agent(parts=[read_only])
newcomer.ask("What is the value of `PAPER_TICKET_FEE_CENTS`?")
lab.show(newcomer.trace)

# %% lang="es"
read_only = lab.Notes("mi_trabajo/NOTES.md", record=lambda repo, findings: [])

newcomer = lab.new_agent(parts=[read_only])
newcomer.ask("¿Cuál es el valor de `PAPER_TICKET_FEE_CENTS`?")
lab.show(newcomer.trace)

# %% [markdown] lang="en"
# With your note, it answers with no tool call. The restart wiped every agent, and the file was all that it needed. Before you go on, choose Run > Run All Above Selected Cell.
#
# ## When notes are the wrong tool
#
# - A fingerprint vouches only for the lines it covers. "`a` calls `b`", cited at `b`'s definition, still passes after `a` stops calling it. Before you change code, read it.
# - Notes do not keep tool output out of the window. That takes a scoped search or a subagent.
# - In a short session, or for a fact that one search finds, there is little to save.
#
# ## Optional: decide what gets written
#
# A guess that reaches the file comes back tomorrow looking like a fact. Keep a finding only if its `citation` has a `symbol` (the name that it is about), its `path` is in `repo.files()`, and the symbol appears in lines `start` to `end` (counted from 1, both included) of `repo.lines(path)`.
#
# Return each as a new `lab.Finding(claim, citation)`, whose citation is `replace(citation, fingerprint=lab.fingerprint(cited_lines))`. Pass `cited_lines` as a list, not joined into one string.

# %% [markdown] lang="es"
# Con tu nota, responde sin llamar a ninguna herramienta. El reinicio borró a todos los agentes, y le alcanzó con el archivo. Antes de seguir, elegí Ejecutar > Ejecutar todo por encima de la celda seleccionada.
#
# ## Cuándo las notas no son la herramienta
#
# - Una huella responde solo por las líneas que cubre. «`a` llama a `b`», citada en la definición de `b`, sigue pasando cuando `a` deja de llamarla. Antes de cambiar código, leelo.
# - Las notas no evitan que la salida de las herramientas entre en la ventana. Para eso están la búsqueda acotada y los subagentes.
# - En una sesión corta, o con un dato que sale de una sola búsqueda, hay poco que ahorrar.
#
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

# %% [markdown] lang="en"
# Now your function stands between the agent and the file. These findings are all true, so each should get in, with its fingerprint.

# %% [markdown] lang="es"
# Ahora tu función decide qué llega al archivo. Estos hallazgos son todos ciertos, así que tienen que entrar todos, cada uno con su huella.

# %%
yours = lab.Notes(Path(folder.name, "YOURS.md"), record=lab.use(record_findings))
yours.file.path.unlink(missing_ok=True)

scribe = lab.new_agent(parts=[yours])
scribe.ask(QUESTIONS[1])
lab.show(yours.file.text(), by=scribe)

# %% [markdown] lang="en"
# ## Check yourself

# %% [markdown] lang="es"
# ## Ponete a prueba

# %%
lab.quiz("06")

# %% [markdown] lang="en"
# ## What this rests on
#
# **True of any model:** a file outlasts a compaction and a restart, and helps only once it is put in the request.
#
# **Simulated:** that an agent with no note guesses (`bluffs`, `lists_topics`), and that one with a note trusts it (`answers_from_memory`). For a model that searches again, notes save calls and not answers. To see the lesson with a habit the other way, add `flip="bluffs"` to `lab.start` and run it all again.

# %% [markdown] lang="es"
# ## En qué se apoya esto
#
# **Vale para cualquier modelo:** un archivo sobrevive a una compactación y a un reinicio, y solo sirve cuando entra en el pedido.
#
# **Es simulado:** que un agente sin notas adivine (`bluffs`, `lists_topics`) y que uno con notas confíe en ellas (`answers_from_memory`). Con un modelo que vuelve a buscar, las notas ahorran llamadas, no errores. Para ver la lección con un hábito invertido, agregá `flip="bluffs"` a `lab.start` y volvé a ejecutar todo.

# %% [markdown] lang="en"
# ## Recap
#
# - Write confirmed findings, with path and lines, and open questions to a file as they come up.
# - Consult it before each question, and first thing in a new session. Written and unread, it does nothing.
# - Notes go stale. Keep a fingerprint with each, and reread only what has changed.
#
# **In Claude Code,** ask for this habit in `CLAUDE.md`, which is loaded in every session and again after a compaction. The notes file itself is not: something has to read it. **In the Agent SDK,** a `SessionStart` hook with the matcher `compact` can put back up to about 10,000 characters of it, as `additionalContext`.
#
# ## The same in Claude Code
#
# A rule asks for the notes to be written, and a hook consults them before each prompt.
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
# {"hooks": {
#   "UserPromptSubmit": [{"hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/notes.py\""}
#   ]}]
# }}
# ```
#
# `.claude/hooks/notes.py`
#
# ```python
# import json, os, re, sys
# from collections import Counter
# from pathlib import Path
#
# file = Path(os.environ["CLAUDE_PROJECT_DIR"], "NOTES.md")
# notes = file.read_text("utf-8", "replace").splitlines() if file.exists() else []
# asked = set(re.findall(r"\w{4,}", json.load(sys.stdin.buffer)["prompt"].lower()))
# shared = {note: asked.intersection(re.findall(r"\w+", note.lower())) for note in notes}
# uses = Counter(word for words in shared.values() for word in words)
# score = {note: sum(1 / uses[word] for word in words) for note, words in shared.items() if words}
# if best := sorted(score, key=score.get, reverse=True)[:20]:  # rare words count most
#     sys.stdout.reconfigure(encoding="utf-8")
#     print(f"{len(best)} of the {len(notes)} lines in NOTES.md. Reread the code before you rely on one.")
#     print(*(note if len(note) < 400 else note[:400] + "…" for note in best), sep="\n")
# ```
#
# It picks a few notes because a hook's output is cut near 10,000 characters, so printing a long file would deliver only its start. It checks no fingerprints.
#
# Next: [07 · Compaction](lesson:07)

# %% [markdown] lang="es"
# ## En resumen
#
# - Anotá en un archivo, a medida que aparecen, los hallazgos confirmados (con ruta y líneas) y las preguntas abiertas.
# - Consultalo antes de cada pregunta y al empezar una sesión nueva. Si nadie lo lee, no sirve de nada.
# - Las notas se desactualizan. Guardá una huella con cada una y releé solo lo que cambió.
#
# **En Claude Code,** pedí este hábito en `CLAUDE.md`, que se carga en cada sesión y de nuevo después de compactar. El archivo de notas, no: algo tiene que leerlo. **En el Agent SDK,** un hook `SessionStart` con el matcher `compact` puede reponer hasta unos 10.000 caracteres, como `additionalContext`.
#
# ## Lo mismo en Claude Code
#
# Una regla pide que se escriban las notas, y un hook las consulta antes de cada prompt.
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
# {"hooks": {
#   "UserPromptSubmit": [{"hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/notes.py\""}
#   ]}]
# }}
# ```
#
# `.claude/hooks/notes.py`
#
# ```python
# import json, os, re, sys
# from collections import Counter
# from pathlib import Path
#
# file = Path(os.environ["CLAUDE_PROJECT_DIR"], "NOTES.md")
# notes = file.read_text("utf-8", "replace").splitlines() if file.exists() else []
# asked = set(re.findall(r"\w{4,}", json.load(sys.stdin.buffer)["prompt"].lower()))
# shared = {note: asked.intersection(re.findall(r"\w+", note.lower())) for note in notes}
# uses = Counter(word for words in shared.values() for word in words)
# score = {note: sum(1 / uses[word] for word in words) for note, words in shared.items() if words}
# if best := sorted(score, key=score.get, reverse=True)[:20]:  # las palabras raras pesan más
#     sys.stdout.reconfigure(encoding="utf-8")
#     print(f"{len(best)} de las {len(notes)} líneas de NOTES.md. Releé el código antes de confiar en una.")
#     print(*(note if len(note) < 400 else note[:400] + "…" for note in best), sep="\n")
# ```
#
# Elige unas pocas notas porque la salida de un hook se corta cerca de los 10.000 caracteres: de un archivo largo llegaría solo el principio. No comprueba las huellas.
#
# Sigue: [07 · Compactación](lesson:07)
