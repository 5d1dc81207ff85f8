# %% [markdown] lang="en"
# # 03 · Citations
#
# The agent tells you how long a fare is held, with a file and a line. While you work on something else, a colleague changes that value. Then you ask again, to put the figure in an email to customers.
#
# A **citation** is the path and line behind a claim. In about 25 minutes you will see that asking for one is not enough, and write the check that makes it worth something.

# %% [markdown] lang="es"
# # 03 · Citas
#
# El agente te dice cuánto tiempo se mantiene una tarifa, con archivo y línea. Mientras hacés otra cosa, alguien del equipo cambia ese valor. Más tarde volvés a preguntar, porque la cifra va en un correo a los clientes.
#
# Una **cita** (citation) es la ruta y la línea que respaldan una afirmación. En unos 25 minutos vas a ver que con pedirla no alcanza, y vas a escribir el control que la hace valer.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% lang="en" jupyter={"source_hidden": true}
lab.predict(
    "The system prompt demands a path and line for every claim. What is the second answer?",
    [
        "The new value, cited.",
        "The old value, cited.",
        "The old value, with no citation.",
        "A warning that the file has changed.",
    ],
)

# %% lang="es" jupyter={"source_hidden": true}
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
# `lab.CitationCheck` is a part that runs your function on every answer before you see it. If a finding fails, or nothing is cited, it **bounces** the answer: it tells the model which citation failed, and quotes the lines as they are now. We switch off its other test, `is_fresh`, so that your function alone decides.

# %% [markdown] lang="es"
# `lab.CitationCheck` es una pieza que le aplica tu función a cada respuesta antes de que la veas. Si un hallazgo falla, o no hay citas, **rebota** la respuesta: le dice al modelo qué cita falló y le muestra las líneas como están ahora. Apagamos su otra prueba, `is_fresh`, para que decida solo tu función.

# %%
my_status = lab.use(citation_status)
my_check = lab.CitationCheck(status_of=my_status, is_fresh=lambda read, lines: True)

agent, answer = ask_edit_ask(my_check)
lab.show(agent.trace.turns()[-1])

# %% [markdown] lang="en"
# The model made the same mistake, and this time it never reached you. Quoting the line matters: a small real model that was only told to read again apologised and repeated the old value ([lesson 11](lesson:11)).
#
# ## What freshness costs
#
# Your check acts only when the cited lines disagree. The strict rule, `lab.CitationCheck()` as it comes, accepts only a **fresh read**: one made for this very answer.
#
# Each session asks twice about six names. The measure is **stale answers**, and the price is **extra calls**. **Move the number of edits down to none, then up to six.**

# %% [markdown] lang="es"
# El modelo cometió el mismo error, pero esta vez no llegó hasta vos. Mostrar la línea importa: un modelo real chico, al que solo se le pidió releer, se disculpó y repitió el valor viejo ([lección 11](lesson:11)).
#
# ## Lo que cuesta estar al día
#
# Tu control actúa solo si las líneas citadas no coinciden. La regla estricta, `lab.CitationCheck()` tal como viene, acepta únicamente una **lectura fresca** (fresh read): una hecha para esa misma respuesta.
#
# Cada sesión pregunta dos veces por seis nombres. La medida son las **respuestas desactualizadas**, y el precio, las **llamadas de más**. **Llevá las ediciones a cero y después a seis.**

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
# Both checks stop the stale answers. Yours pays for each edit; the strict rule pays for every repeated question. It earns that price where an answer can change while its cited lines do not, as when someone adds a caller. Neither suits a question with no line to cite, such as a design opinion.
#
# ## Check yourself

# %% [markdown] lang="es"
# Los dos controles frenan las respuestas desactualizadas. El tuyo paga por cada edición; la regla estricta, por cada repregunta. Ese precio se justifica si una respuesta puede cambiar sin que cambien las líneas citadas, como cuando alguien agrega una llamada. Ninguno sirve si no hay línea que citar, como en una opinión de diseño.
#
# ## Ponete a prueba

# %%
lab.quiz("03")

# %% [markdown] lang="en"
# ## Recap
#
# - Demand a path and line, from a fresh read, for every claim about code. A citation from memory can be stale.
# - Check it in code. When it fails, tell the model which citation and why, and show it the lines as they are now.
# - Freshness costs calls. Comparing with the file spends them only where something changed.
#
# **In Claude Code,** a rule in `CLAUDE.md` is an instruction, and a `Stop` hook is a check. **In the Agent SDK,** that hook is a Python function. `ovillo cite FILE` checks the citations in any text.
#
# **Simulated:** that the model answers from memory, and rereads when bounced. **The code** is [citations.py](technique:citations); `lab.techniques.citations??` shows it.
#
# Next: [04 · Subagents](lesson:04)

# %% [markdown] lang="es"
# ## En resumen
#
# - Exigí ruta y línea, de una lectura fresca, para cada afirmación sobre el código. Una cita de memoria puede estar desactualizada.
# - Comprobala con código. Si falla, decile al modelo cuál y por qué, y mostrale las líneas como están ahora.
# - Estar al día cuesta llamadas. Si comparás con el archivo, las gastás solo donde algo cambió.
#
# **En Claude Code,** una regla en `CLAUDE.md` es una indicación, y un hook `Stop` es un control. **En el Agent SDK,** ese hook es una función de Python. `ovillo cite ARCHIVO` comprueba las citas de cualquier texto.
#
# **Es simulado:** que el modelo conteste de memoria y relea tras un rebote. **El código** es [citations.py](technique:citations); lo ves con `lab.techniques.citations??`.
#
# Sigue: [04 · Subagentes](lesson:04)

# %% [markdown] lang="en"
# ## Optional: what gets past the check
#
# The value is now 45. Suppose that each of these was the answer to our question.

# %% [markdown] lang="es"
# ## Opcional: lo que se le escapa al control
#
# El valor ahora es 45. Suponé que cada una de estas fue la respuesta a nuestra pregunta.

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
# The third is true, and about the wrong constant: a check shows that the code says so, not that the question was answered. The second is false and passes, because its old value is only in the prose. No rule reads every wording, so leave the claim aside, and compare **the text that the agent last read** with the file.
#
# ## Optional: decide if a read is fresh
#
# A `lab.Read` is the agent's last sight of one line: its number `line`, counted from 1, and its `text`. Count it as fresh, however old, if the file's `lines` still have that text at that number. Ignore spaces at either end. The file may have become shorter.

# %% [markdown] lang="es"
# La tercera es cierta, pero habla de otra constante: el control demuestra que el código dice eso, no que se respondió la pregunta. La segunda es falsa y pasa, porque el valor viejo está solo en la prosa. Ninguna regla entiende todas las redacciones, así que dejá de lado la afirmación y compará con el archivo **el último texto que leyó el agente**.
#
# ## Opcional: decidí si una lectura sigue vigente
#
# Un `lab.Read` es lo último que el agente vio de una línea: su número `line`, contado desde 1, y su `text`. Por vieja que sea, sigue vigente si las `lines` del archivo todavía tienen ese texto en ese número. Ignorá los espacios de los extremos. El archivo puede haberse acortado.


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

# %% lang="en"
by_read = lab.CitationCheck(status_of=lambda repo, finding: "ok", is_fresh=lab.use(is_fresh))
by_last_read = lab.Strategy("by_last_read", lab.Tools(), parts=[by_read])

compare_with(2, [no_check, by_last_read])

# %% lang="es"
by_read = lab.CitationCheck(status_of=lambda repo, finding: "ok", is_fresh=lab.use(is_fresh))
by_last_read = lab.Strategy("por_ultima_lectura", lab.Tools(), parts=[by_read])

compare_with(2, [no_check, by_last_read])

# %% [markdown] lang="en"
# This check never looks at the claim, so no wording can hide an edit from it.
#
# ## The same in Claude Code
#
# Ask for citations:
#
# `CLAUDE.md`
#
# ```markdown
# - End each claim about code with its (path:line), from a read made for that answer.
# ```
#
# To enforce that takes a **hook**: a program that Claude Code runs at a fixed moment. A hook has your permissions, so one that quotes any cited file would hand the model even your `.env`. The plugin of [lesson 16](lesson:16) quotes only what a tool has already shown.

# %% [markdown] lang="es"
# Este control ni mira la afirmación, así que ninguna redacción puede ocultarle un cambio.
#
# ## Lo mismo en Claude Code
#
# Pedí las citas:
#
# `CLAUDE.md`
#
# ```markdown
# - Terminá cada afirmación sobre el código con su (ruta:línea), de una lectura hecha para esa respuesta.
# ```
#
# Para hacerlo cumplir hace falta un **hook**: un programa que Claude Code ejecuta en un momento fijo. Un hook tiene tus permisos: si muestra cualquier archivo citado, le entrega al modelo hasta tu `.env`. El plugin de la [lección 16](lesson:16) solo muestra lo que ya mostró una herramienta.
