system:
  en: >-
    You answer questions about a code base. Use the tools to look at it. Be brief, and put each
    claim on a line of its own: the name in backticks, then its path and line in brackets.
    Write a constant together with its value, as NAME = value.
  es: >-
    Respondés preguntas sobre una base de código. Usá las herramientas para mirarla. Sé breve y
    poné cada afirmación en su propia línea: el nombre entre acentos graves y, entre paréntesis,
    ruta:línea. Escribí cada constante con su valor, como NOMBRE = valor.
out_of_steps:
  en: "The agent was stopped after {steps} calls while it was still asking for tools."
  es: "El agente se detuvo tras {steps} llamadas, cuando todavía pedía herramientas."
unverified:
  en: "Unverified: the last answer to “{question}” still failed its check."
  es: "Sin verificar: la última respuesta a «{question}» tampoco pasó el control."
empty_question:
  en: "The question is empty."
  es: "La pregunta está vacía."
not_a_function:
  en: "{name} must be a function, given by its name and with no brackets after it. It is {value!r}."
  es: "{name} tiene que ser una función, indicada por su nombre y sin paréntesis. Es {value!r}."
bad_when:
  en: "when must be a share of the window, such as 0.5, or a function of (tokens, window, mid_question). It is {value!r}."
  es: "when tiene que ser una fracción de la ventana, como 0.5, o una función de (tokens, window, mid_question). Es {value!r}."
bad_number:
  en: "{name} must be a whole number of at least 1. It is {value!r}."
  es: "{name} tiene que ser un entero de 1 en adelante. Es {value!r}."
bad_cap:
  en: "{name} must be a whole number of at least {least}, or None for no cap. It is {cap!r}."
  es: "{name} tiene que ser un entero de {least} en adelante, o None para no poner tope. Es {cap!r}."
not_tasks:
  en: "Subagents take a list of tasks, such as [lab.Task(name, question)]."
  es: "Los subagentes reciben una lista de tareas, como [lab.Task(nombre, pregunta)]."

search:
  en: "Find the lines that hold `pattern`, as path:line:text. `path` narrows it to a folder or file."
  es: "Busca las líneas que contienen `pattern`, como ruta:línea:texto. `path` acota a una carpeta o un archivo."
read_whole:
  en: "Read a whole file, with line numbers."
  es: "Lee un archivo entero, con números de línea."
read_range:
  en: "Read lines `start` to `end` of a file, at most {max_lines} lines a call."
  es: "Lee las líneas de `start` a `end` de un archivo, hasta {max_lines} líneas por llamada."
list_files:
  en: "List the files under a folder. An empty `path` is the whole repo."
  es: "Lista los archivos de una carpeta. Con `path` vacío, todo el repo."
no_such_tool:
  en: "There is no tool called {name}."
  es: "No hay ninguna herramienta llamada {name}."
bad_argument:
  en: "That does not fit the schema of {name}: `{key}` must be of type {kind}, and it is {value}."
  es: "Eso no respeta el esquema de {name}: `{key}` tiene que ser de tipo {kind} y vale {value}."
no_match:
  en: "[Nothing found.]"
  es: "[Sin resultados.]"
more_hits:
  prompt: search.MORE_HITS
  es: "[Quedaron afuera {count} coincidencias más. Acotá el patrón o la ruta.]"
more_files:
  en: "[{count} more files left out. Narrow the path.]"
  es: "[Quedaron afuera {count} archivos más. Acotá la ruta.]"
file_length:
  en: "[The file has {count} lines.]"
  es: "[El archivo tiene {count} líneas.]"

open_questions:
  prompt: findings.OPEN_QUESTIONS
  es: "## Preguntas abiertas"
left_out:
  prompt: findings.LEFT_OUT
  es: "[Quedaron afuera {count} más por falta de espacio.]"

bounce:
  prompt: citations.BOUNCE
  es: "Esa respuesta no pasó el control de citas. Volvé a leer el código y respondé con ruta y línea para cada afirmación."
lines_now:
  prompt: citations.LINES_NOW
  es: "Ahora el código dice:"
uncited:
  en: "It cites no path and line."
  es: "No cita ninguna ruta ni línea."
bad_citation:
  prompt: citations.PROBLEM
  es: "{status}: lo que decís de la línea {line} en {path}"
old_read:
  en: "No fresh read of line {line} in {path}"
  es: "No hay una lectura fresca de la línea {line} en {path}"

summarise:
  prompt: compaction.SUMMARISE
  es: >-
    Resumí la conversación hasta ahora en {tokens} tokens como máximo. El resumen la va a
    reemplazar. Poné cada hallazgo en su propia línea, con su ruta y su línea.
focus:
  prompt: compaction.FOCUS
  es: "Foco: {focus}"
compacted:
  prompt: compaction.COMPACTED
  es: "<summary>\n{summary}\n</summary>\nEste resumen reemplaza la conversación anterior."
cut:
  prompt: compaction.CUT
  es: "[Se recortaron {count} líneas más para que entre en la ventana.]"
cleared:
  prompt: compaction.CLEARED
  es: "[Salida vieja borrada.]"

empty_notes:
  prompt: notes.EMPTY
  es: "# Notas\n<!-- ovillo notes, format 1 -->\n\n## Hallazgos\n\n## Preguntas abiertas\n"
notes_not_text:
  en: "{path} is not plain text, so it cannot be a notes file. Save it as Markdown in UTF-8, or choose another path."
  es: "{path} no es texto plano, así que no sirve como archivo de notas. Guardalo como Markdown en UTF-8 o elegí otra ruta."
stale_note:
  prompt: notes.STALE
  es: "Cambió el código que respaldaba una de tus notas. Volvé a leerlo antes de responder."
note_left_out:
  en: "The note on line {line} of {file} was left out of the agent's findings. {why}"
  es: "La nota de la línea {line} de {file} quedó fuera de los hallazgos del agente. {why}"
note_uncited:
  en: "It has no citation, so there is no line to show with it. Add its path and line, as in (rates.py:4)."
  es: "No tiene cita, así que no hay una línea para mostrar con ella. Agregale la ruta y la línea, por ejemplo (rates.py:4)."
note_not_chosen:
  en: "It was not among those selected for this question, within max_tokens={tokens}."
  es: "No quedó entre las elegidas para esta pregunta, con max_tokens={tokens}."

brief:
  prompt: subagents.BRIEF
  es: |-
    {question}
    Tu respuesta es lo único que va a ver el coordinador: que no pase de {tokens} tokens.
    Poné un hallazgo por línea: el nombre entre acentos graves y (ruta:línea), según lo que leíste.
    Cerrá con lo que no pudiste resolver, bajo el título "Preguntas abiertas".
may_have_gaps:
  prompt: phases.MAY_HAVE_GAPS
  es: "Si el contexto no trae lo que se pide, usá una herramienta."
gap:
  prompt: subagents.GAP
  es: "Hueco: la tarea {task} falló, así que no se sabe nada de ella."
integrate:
  prompt: subagents.INTEGRATE
  es: "Integrá los hallazgos reunidos hasta ahora. Decí dónde dos de ellos no coinciden, con la ruta y la línea de cada uno."
subagent:
  en: "subagent-{number}"
  es: "subagente-{number}"
