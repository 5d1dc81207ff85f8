# %% [markdown] lang="en"
# # 03 · Citations
#
# The agent tells you how long a fare is held, with a file and a line. While you work on something else, a colleague changes that value. Then you ask again, to put the figure in an email to customers.
#
# A **citation** is the path and line behind a claim. In about 20 minutes you will see that asking for one is not enough, and write the check that makes it worth something.

# %% [markdown] lang="es"
# # 03 · Citas
#
# El agente te dice cuánto tiempo se mantiene una tarifa, con archivo y línea. Mientras hacés otra cosa, alguien del equipo cambia ese valor. Más tarde volvés a preguntar, porque la cifra va en un correo a los clientes.
#
# Una **cita** (citation) es la ruta y la línea que respaldan una afirmación. En unos 20 minutos vas a ver que con pedirla no alcanza, y vas a escribir el control que la hace valer.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% lang="en"
lab.predict(
    "The system prompt demands a path and line for every claim. What is the second answer?",
    [
        "The new value, cited.",
        "The old value, cited.",
        "The old value, with no citation.",
        "A warning that the file has changed.",
    ],
)

# %% lang="es"
lab.predict(
    "El prompt de sistema exige ruta y línea para cada afirmación. ¿Cuál es la segunda respuesta?",
    [
        "El valor nuevo, con cita.",
        "El valor viejo, con cita.",
        "El valor viejo, sin cita.",
        "Un aviso de que el archivo cambió.",
    ],
)

# %% [markdown] lang="en"
# ## The file changes under the agent
#
# We ask, change the value in the file, and ask again. The function takes parts, so that later we can replay the same story with a check.

# %% [markdown] lang="es"
# ## El archivo cambia sin que el agente se entere
#
# Preguntamos, cambiamos el valor en el archivo y volvemos a preguntar. La función acepta piezas, para repetir después la misma historia con un control.


# %% lang="en"
def ask_edit_ask(*parts):
    agent = lab.new_agent(parts=parts)
    agent.ask("What is the value of `FARE_HOLD_MINUTES`?")
    path = "packages/inventory/holds.py"  # the colleague's edit, in our scratch copy
    agent.repo.write(path, agent.repo.text(path).replace("MINUTES = 23", "MINUTES = 45"))
    return agent, agent.ask("What is the value of `FARE_HOLD_MINUTES`?")


agent, answer = ask_edit_ask()
lab.show(agent.trace)


# %% lang="es"
def ask_edit_ask(*parts):
    agent = lab.new_agent(parts=parts)
    agent.ask("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")
    path = "packages/inventory/holds.py"  # el cambio, en nuestra copia de trabajo
    agent.repo.write(path, agent.repo.text(path).replace("MINUTES = 23", "MINUTES = 45"))
    return agent, agent.ask("¿Cuál es el valor de `FARE_HOLD_MINUTES`?")


agent, answer = ask_edit_ask()
lab.show(agent.trace)

# %% [markdown] lang="en"
# No tool was called the second time. The old read is still in the window, and nothing there says that it is old. So the answer is **stale**, and its citation makes it look all the more reliable.
#
# But a citation can be checked, by ordinary code and with no model. `lab.Summary.parse` splits an answer into **findings**, each a claim with its citation. Then we open the file:

# %% [markdown] lang="es"
# La segunda vez no usó ninguna herramienta. La lectura vieja sigue en la ventana, y ahí nada indica que sea vieja. La respuesta quedó **desactualizada** (stale), y la cita la hace parecer todavía más confiable.
#
# Pero una cita se puede comprobar, con código común y sin ningún modelo. `lab.Summary.parse` separa una respuesta en **hallazgos** (findings): cada uno es una afirmación con su cita. Después abrimos el archivo:

# %% lang="en"
finding = lab.Summary.parse(answer).findings[0]
citation = finding.citation

print("The claim:   ", finding.claim)
print("The citation:", citation.path, "from line", citation.start, "to", citation.end)
print("The file now:", agent.repo.lines(citation.path)[citation.start - 1])

# %% lang="es"
finding = lab.Summary.parse(answer).findings[0]
citation = finding.citation

print("La afirmación:    ", finding.claim)
print("La cita:          ", citation.path, "de la línea", citation.start, "a la", citation.end)
print("El archivo, ahora:", agent.repo.lines(citation.path)[citation.start - 1])

# %% [markdown] lang="en"
# ## Your turn: verify a citation
#
# A finding has a `claim` and a `citation`. The citation has a `path`, and covers lines `start` to `end`, both included and counted from 1. `repo.files()` lists the paths, and `repo.lines(path)` gives a file's lines as they are now. Return the first of these that applies:
#
# | Return | When |
# |---|---|
# | `"missing_file"` | the repo has no such file |
# | `"out_of_range"` | the file does not have all of those lines |
# | `"mismatch"` | those lines, joined, do not hold what the claim quotes: use `quotes_match` |
# | `"ok"` | otherwise |

# %% [markdown] lang="es"
# ## Te toca: verificá una cita
#
# Un hallazgo tiene `claim` y `citation`. La cita tiene un `path` y abarca las líneas de `start` a `end`, ambas incluidas y contadas desde 1. `repo.files()` lista las rutas y `repo.lines(path)` da las líneas de un archivo tal como está ahora. Devolvé lo primero que corresponda:
#
# | Devolvé | Cuando |
# |---|---|
# | `"missing_file"` | el repo no tiene ese archivo |
# | `"out_of_range"` | al archivo le falta alguna de esas líneas |
# | `"mismatch"` | esas líneas, unidas, no contienen el código que menciona la afirmación: usá `quotes_match` |
# | `"ok"` | en cualquier otro caso |

# %% lang="en" tags=["exercise:citation_status"]
import re


def quotes_match(claim: str, code: str) -> bool:
    """Is all that the claim puts in backticks there in the code, as whole words?"""
    quotes = re.findall(r"`(.+?)`", claim)
    return all(re.search(rf"(?<!\w){re.escape(quote)}(?!\w)", code) for quote in quotes)


def citation_status(repo: lab.Repo, finding: lab.Finding) -> str:
    """Does the code, as it is now, bear out this finding?"""
    ...


# %% lang="es" tags=["exercise:citation_status"]
import re


def quotes_match(claim: str, code: str) -> bool:
    """¿Está en el código, como palabras enteras, todo lo que va entre acentos graves?"""
    quotes = re.findall(r"`(.+?)`", claim)
    return all(re.search(rf"(?<!\w){re.escape(quote)}(?!\w)", code) for quote in quotes)


def citation_status(repo: lab.Repo, finding: lab.Finding) -> str:
    """¿El código, tal como está ahora, respalda este hallazgo?"""
    ...


# %%
lab.check(citation_status)

# %% [markdown] lang="en"
# `lab.CitationCheck` is a part that runs your function on every answer before you see it. If a finding fails, or nothing is cited, it **bounces** the answer: it tells the model which citation failed and why, quotes the lines as they are now, and lets it read again.
#
# It can also object to the age of a read, through `is_fresh`. We switch that off for now, so that your function alone decides.

# %% [markdown] lang="es"
# `lab.CitationCheck` es una pieza que le aplica tu función a cada respuesta antes de que la veas. Si un hallazgo falla, o si no hay ninguna cita, **rebota** la respuesta: le dice al modelo qué cita falló y por qué, le muestra las líneas como están ahora y lo deja volver a leer.
#
# También puede objetar la antigüedad de una lectura, con `is_fresh`. Por ahora eso lo apagamos, para que decida solo tu función.

# %%
my_status = lab.use(citation_status)
my_check = lab.CitationCheck(status_of=my_status, is_fresh=lambda read, lines: True)

agent, answer = ask_edit_ask(my_check)
lab.show(agent.trace.turns()[-1])

# %% [markdown] lang="en"
# The model made the same mistake, and this time it never reached you. The simulator always rereads when it is bounced. A real model may not, so the new answer is checked too.
#
# Here is a small real model in the same story, with a bounce that only tells it to read again:

# %% [markdown] lang="es"
# El modelo cometió el mismo error, pero esta vez no llegó hasta vos. El simulador siempre relee después de un rebote. Un modelo real puede no hacerlo, y por eso la respuesta nueva también pasa por el control.
#
# Este es un modelo real chico en la misma historia, con un rebote que solo le pide volver a leer:

# %%
lab.real_exchange("edit_bounce")

# %% [markdown] lang="en"
# It apologises, reads nothing and repeats the old value, so its answer ends up marked as unverified. That is why the kit's bounce quotes the line as it now stands. With the line in front of it, the same model corrected itself every time ([lesson 11](lesson:11)).

# %% [markdown] lang="es"
# Pide disculpas, no lee nada y repite el valor viejo, así que su respuesta queda marcada como no verificada. Por eso el rebote del kit trae la línea tal como está ahora. Con la línea a la vista, el mismo modelo se corrigió todas las veces ([lección 11](lesson:11)).

# %% [markdown] lang="en"
# ## What freshness costs
#
# Your check sends the agent back only when the cited lines do not bear the claim out. The stricter rule, which is `lab.CitationCheck()` as it comes, accepts only a **fresh read**: one made for this very answer.
#
# Each session below asks about six names and later asks again. The measure is **stale answers**, and the price is **extra calls**. In between, edits change some of the answers, and the slider sets how many. Move it down to none, then up to six.

# %% [markdown] lang="es"
# ## Lo que cuesta estar al día
#
# Tu control manda al agente a releer solo cuando las líneas citadas no respaldan la afirmación. La regla más estricta, que es `lab.CitationCheck()` tal como viene, acepta únicamente una **lectura fresca** (fresh read): una hecha para esa misma respuesta.
#
# Cada sesión pregunta por seis nombres y más tarde repregunta. La medida son las **respuestas desactualizadas**, y el precio, las **llamadas de más**. En el medio, alguien edita el código, y el deslizador fija cuántas respuestas cambian. Llevalo a cero y después a seis.

# %% lang="en"
no_check = lab.Strategy("no_check", lab.Tools(), parts=[])
if_changed = lab.Strategy("reread_if_changed", lab.Tools(), parts=[my_check])
always = lab.Strategy("always_reread", lab.Tools(), parts=[lab.CitationCheck()])


def sessions(edits, strategies, seeds=(0, 1)):
    def script(repo, seed):
        return lab.plan(repo, seed, topics=6, surveys=0, edits=edits)

    return lab.compare(strategies, script, seeds=seeds)


def compare_with(edits, strategies=(no_check, if_changed, always)):
    return lab.show(sessions(edits, strategies), "stale", "tool_calls")


lab.chooser("Answers that an edit changes", range(7), compare_with, start=2)

# %% lang="es"
no_check = lab.Strategy("sin_control", lab.Tools(), parts=[])
if_changed = lab.Strategy("releer_si_cambia", lab.Tools(), parts=[my_check])
always = lab.Strategy("releer_siempre", lab.Tools(), parts=[lab.CitationCheck()])


def sessions(edits, strategies, seeds=(0, 1)):
    def script(repo, seed):
        return lab.plan(repo, seed, topics=6, surveys=0, edits=edits)

    return lab.compare(strategies, script, seeds=seeds)


def compare_with(edits, strategies=(no_check, if_changed, always)):
    return lab.show(sessions(edits, strategies), "stale", "tool_calls")


lab.chooser("Respuestas que una edición cambia", range(7), compare_with, start=2)

# %% [markdown] lang="en"
# Both checks stop the stale answers. Yours pays for each edit. The strict rule pays for every repeated question, even when nothing has changed, and each reread also takes room in the window. It earns that price where an answer can change while its cited lines do not, as when someone adds a new caller. It is also the one that you can ask for in a prompt, with no code to look at the file.
#
# Neither is the tool for a question with no line to cite, such as a design opinion or an honest "not found". After two bounces the loop gives up, and marks the answer as unverified.
#
# ## What gets past the check
#
# Here are three findings about the edited file, where the value is now 45. Suppose that each was given as the answer to our question.

# %% [markdown] lang="es"
# Los dos controles frenan las respuestas desactualizadas. El tuyo paga por cada edición. La regla estricta paga por cada repregunta, aunque no haya cambiado nada, y cada relectura además ocupa ventana. Ese precio se justifica cuando una respuesta puede cambiar sin que cambien las líneas citadas: por ejemplo, si alguien agrega otra llamada a una función. Además, es la que podés pedir en un prompt, sin código que mire el archivo.
#
# Ninguno sirve cuando no hay una línea que citar, como en una opinión de diseño o en un honesto «no lo encontré». Tras dos rebotes, el bucle se rinde y marca la respuesta como no verificada.
#
# ## Lo que se le escapa al control
#
# Estos son tres hallazgos sobre el archivo editado, donde el valor ahora es 45. Suponé que cada uno fue la respuesta a nuestra pregunta.

# %% lang="en"
findings = lab.Summary.parse("""
`FARE_HOLD_MINUTES = 23` (packages/inventory/holds.py:7)
`FARE_HOLD_MINUTES` is 23 minutes (packages/inventory/holds.py:7)
`FARE_HOLD_MINUTES_V1 = 47` (packages/inventory/holds.py:8)
""").findings

lab.table(
    ["Claim", "Status"], [[finding.claim, my_status(agent.repo, finding)] for finding in findings]
)

# %% lang="es"
findings = lab.Summary.parse("""
`FARE_HOLD_MINUTES = 23` (packages/inventory/holds.py:7)
`FARE_HOLD_MINUTES` vale 23 minutos (packages/inventory/holds.py:7)
`FARE_HOLD_MINUTES_V1 = 47` (packages/inventory/holds.py:8)
""").findings

lab.table(
    ["Afirmación", "Estado"],
    [[finding.claim, my_status(agent.repo, finding)] for finding in findings],
)

# %% [markdown] lang="en"
# The first is caught, as before. The third is true, and about the wrong constant. A check shows that the code says so, not that the question was answered.
#
# The second is false and passes, because the line kept its number and its name, and the old value is only in the prose. The kit's own check reads the usual ways of giving a value, and would catch this one, but no rule reads every wording. To be sure, leave the claim aside and compare **the text that the agent last read** with the file. A short hash of that text, a **fingerprint**, does the same job in less room; [lesson 06](lesson:06) keeps one with each note.
#
# ## Optional: decide if a read is fresh
#
# A `lab.Read` is the agent's last sight of one line: its number `line`, counted from 1, and its `text`. Write a cheaper rule than the strict one: however old the read is, count it as fresh if the file's `lines` still have that text at that number. Ignore spaces at either end. The file may have become shorter.

# %% [markdown] lang="es"
# El primero no pasa, igual que antes. El tercero es cierto, pero habla de otra constante. El control demuestra que el código dice eso, no que la pregunta quedó respondida.
#
# El segundo es falso y pasa, porque la línea conservó su número y su nombre, y el valor viejo está solo en la prosa. El control del kit lee las formas habituales de dar un valor y a este lo atraparía, pero ninguna regla entiende todas las redacciones. Para no depender de eso, dejá de lado la afirmación y compará con el archivo **el último texto que leyó el agente**. Un hash corto de ese texto, su **huella** (fingerprint), hace lo mismo en menos espacio; la [lección 06](lesson:06) guarda una con cada nota.
#
# ## Opcional: decidí si una lectura sigue vigente
#
# Un `lab.Read` es lo último que el agente vio de una línea: su número `line`, contado desde 1, y su `text`. Escribí una regla más barata que la estricta: por vieja que sea, la lectura sigue vigente si las `lines` del archivo todavía tienen ese texto en ese número. Ignorá los espacios de los extremos. Puede que el archivo se haya acortado.


# %% lang="en" tags=["exercise:is_fresh"]
def is_fresh(read: lab.Read, lines: list[str]) -> bool:
    """Does the file still say what the agent saw?"""
    ...


# %% lang="es" tags=["exercise:is_fresh"]
def is_fresh(read: lab.Read, lines: list[str]) -> bool:
    """¿El archivo sigue diciendo lo que vio el agente?"""
    ...


# %%
lab.check(is_fresh)

# %% [markdown] lang="en"
# This time we switch the other half off. The check never looks at what is claimed, so no wording can hide an edit from it.

# %% [markdown] lang="es"
# Esta vez apagamos la otra mitad. El control ni mira qué se afirma, así que ninguna redacción puede ocultarle un cambio.

# %% lang="en"
by_read = lab.CitationCheck(status_of=lambda repo, finding: "ok", is_fresh=lab.use(is_fresh))
by_last_read = lab.Strategy("by_last_read", lab.Tools(), parts=[by_read])

compare_with(2, [no_check, by_last_read])

# %% lang="es"
by_read = lab.CitationCheck(status_of=lambda repo, finding: "ok", is_fresh=lab.use(is_fresh))
by_last_read = lab.Strategy("por_ultima_lectura", lab.Tools(), parts=[by_read])

compare_with(2, [no_check, by_last_read])

# %% [markdown] lang="en"
# No stale answers, and rereads only where a line changed: the same price as your first check, without its blind spot for prose.
#
# ## Check yourself

# %% [markdown] lang="es"
# Ninguna respuesta desactualizada, y relecturas solo donde cambió una línea: el mismo precio que tu primer control, sin que se le escape lo dicho en prosa.
#
# ## Ponete a prueba

# %%
lab.quiz("03")

# %% [markdown] lang="en"
# ## What this rests on
#
# **True of any model:** nothing in the request shows that a file has changed, and code can tell that a citation no longer holds.
#
# **Simulated:** that it answers a second time without looking (`answers_from_memory`), and reads again when its answer is sent back (`rereads_when_told`). To see the lesson with a habit the other way, add `flip="answers_from_memory"` to `lab.start` and run it all again.

# %% [markdown] lang="es"
# ## En qué se apoya esto
#
# **Vale para cualquier modelo:** nada en el pedido muestra que un archivo cambió, y el código puede detectar que una cita ya no vale.
#
# **Es simulado:** que conteste la segunda vez sin mirar (`answers_from_memory`) y que relea cuando le devuelven la respuesta (`rereads_when_told`). Para ver la lección con un hábito invertido, agregá `flip="answers_from_memory"` a `lab.start` y volvé a ejecutar todo.

# %% [markdown] lang="en"
# ## Recap
#
# - Demand a path and line, from a fresh read, for every claim about code. A citation from memory can be stale.
# - Check it in code. When it fails, tell the model which citation and why, and show it the lines as they are now.
# - Freshness costs calls. Comparing the last read with the file spends them only where something changed.
#
# **In Claude Code,** a rule in `CLAUDE.md` is an instruction, and a `Stop` hook is a check. **In the Agent SDK,** that hook is a Python function. `ovillo cite FILE` checks the citations in any text.
#
# ## The same in Claude Code
#
# A **hook** is a command that Claude Code runs at a fixed moment, with the event as JSON on its input. `Stop` runs after each answer. Add these to your repo, and to any settings that it has.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "Stop": [{"hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/cite.py\""}
#   ]}]
# }}
# ```
#
# `.claude/hooks/cite.py`
#
# ```python
# import json, os, subprocess, sys, tempfile
# from pathlib import Path
#
# event = json.load(sys.stdin.buffer)
# with tempfile.TemporaryDirectory() as folder:
#     answer = Path(folder, "answer.md")
#     answer.write_text(event.get("last_assistant_message", ""), "utf-8")
#     command = ["ovillo", "cite", answer, "--repo", os.environ["CLAUDE_PROJECT_DIR"]]
#     check = subprocess.run(command, stdout=subprocess.PIPE, errors="replace")
# if check.returncode == 1 and not event["stop_hook_active"]:  # only once
#     wrong = [line for line in check.stdout.splitlines() if not line.startswith("ok ")]
#     reason = "Read these lines again, and correct your answer:\n" + "\n".join(wrong)
#     print(json.dumps({"decision": "block", "reason": reason}))
# ```
#
# An answer with a false citation goes back once, with the cause. One with no citations passes, so ask for them in `CLAUDE.md`. `ovillo` has to be on your `PATH`, or else write its full path. On Windows, write `python` for `python3`, here and in the next lessons.
#
# Next: [04 · Subagents](lesson:04)

# %% [markdown] lang="es"
# ## En resumen
#
# - Exigí ruta y línea, de una lectura fresca, para cada afirmación sobre el código. Una cita de memoria puede estar desactualizada.
# - Comprobala con código. Si falla, decile al modelo cuál y por qué, y mostrale las líneas como están ahora.
# - Estar al día cuesta llamadas. Si comparás la última lectura con el archivo, las gastás solo donde algo cambió.
#
# **En Claude Code,** una regla en `CLAUDE.md` es una indicación, y un hook `Stop` es un control. **En el Agent SDK,** ese hook es una función de Python. `ovillo cite ARCHIVO` comprueba las citas de cualquier texto.
#
# ## Lo mismo en Claude Code
#
# Un **hook** es un comando que Claude Code ejecuta en un momento fijo, y que recibe el evento como JSON por su entrada. `Stop` corre después de cada respuesta. Sumá esto a tu repo y a la configuración que ya tenga.
#
# `.claude/settings.json`
#
# ```json
# {"hooks": {
#   "Stop": [{"hooks": [
#     {"type": "command", "command": "python3 \"$CLAUDE_PROJECT_DIR/.claude/hooks/cite.py\""}
#   ]}]
# }}
# ```
#
# `.claude/hooks/cite.py`
#
# ```python
# import json, os, subprocess, sys, tempfile
# from pathlib import Path
#
# event = json.load(sys.stdin.buffer)
# with tempfile.TemporaryDirectory() as folder:
#     answer = Path(folder, "answer.md")
#     answer.write_text(event.get("last_assistant_message", ""), "utf-8")
#     command = ["ovillo", "cite", answer, "--repo", os.environ["CLAUDE_PROJECT_DIR"]]
#     check = subprocess.run(command, stdout=subprocess.PIPE, errors="replace")
# if check.returncode == 1 and not event["stop_hook_active"]:  # una sola vez
#     wrong = [line for line in check.stdout.splitlines() if not line.startswith("ok ")]
#     reason = "Volvé a leer estas líneas y corregí tu respuesta:\n" + "\n".join(wrong)
#     print(json.dumps({"decision": "block", "reason": reason}))
# ```
#
# Una respuesta con una cita falsa rebota una vez, con el motivo. Si no trae citas pasa, así que pedilas en `CLAUDE.md`. `ovillo` tiene que estar en tu `PATH`; si no, escribí su ruta completa. En Windows, poné `python` en vez de `python3`, acá y en las lecciones que siguen.
#
# Sigue: [04 · Subagentes](lesson:04)
