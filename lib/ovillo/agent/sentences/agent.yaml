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
  en: "[{count} more matching lines left out. Narrow the pattern or the path.]"
  es: "[Quedaron afuera {count} coincidencias más. Acotá el patrón o la ruta.]"
more_files:
  en: "[{count} more files left out. Narrow the path.]"
  es: "[Quedaron afuera {count} archivos más. Acotá la ruta.]"
file_length:
  en: "[The file has {count} lines.]"
  es: "[El archivo tiene {count} líneas.]"

findings:
  en: "## Findings"
  es: "## Hallazgos"
open_questions:
  en: "## Open questions"
  es: "## Preguntas abiertas"
left_out:
  en: "[{count} more left out for lack of room.]"
  es: "[Quedaron afuera {count} más por falta de espacio.]"

bounce:
  en: "<check>\n{problems}\n</check>\nThat answer failed the citation check. Read the code again, then answer with a path and line for each claim."
  es: "<check>\n{problems}\n</check>\nEsa respuesta no pasó el control de citas. Volvé a leer el código y respondé con ruta y línea para cada afirmación."
lines_now:
  en: "The code now reads:"
  es: "Ahora el código dice:"
uncited:
  en: "It cites no path and line."
  es: "No cita ninguna ruta ni línea."
bad_citation:
  en: "{status}: what you say of line {line} in {path}"
  es: "{status}: lo que decís de la línea {line} en {path}"
old_read:
  en: "No fresh read of line {line} in {path}"
  es: "No hay una lectura fresca de la línea {line} en {path}"

summarise:
  en: >-
    Summarise the conversation so far in at most {tokens} tokens. The summary will replace it.
    Give each finding on a line of its own, with its path and line.
  es: >-
    Resumí la conversación hasta ahora en {tokens} tokens como máximo. El resumen la va a
    reemplazar. Poné cada hallazgo en su propia línea, con su ruta y su línea.
focus:
  en: "Focus: {focus}"
  es: "Foco: {focus}"
compacted:
  en: "<summary>\n{summary}\n</summary>\nThis summary replaces the earlier conversation."
  es: "<summary>\n{summary}\n</summary>\nEste resumen reemplaza la conversación anterior."
cut:
  en: "[{count} more lines cut to fit the window.]"
  es: "[Se recortaron {count} líneas más para que entre en la ventana.]"
cleared:
  en: "[Old output cleared.]"
  es: "[Salida vieja borrada.]"

empty_notes:
  en: "# Notes\n<!-- ovillo notes, format {format} -->\n\n## Findings\n\n## Open questions\n"
  es: "# Notas\n<!-- ovillo notes, format {format} -->\n\n## Hallazgos\n\n## Preguntas abiertas\n"
notes_not_text:
  en: "{path} is not plain text, so it cannot be a notes file. Save it as Markdown in UTF-8, or choose another path."
  es: "{path} no es texto plano, así que no sirve como archivo de notas. Guardalo como Markdown en UTF-8 o elegí otra ruta."
stale_note:
  en: "The code behind one of your notes has changed. Read it again before you answer."
  es: "Cambió el código que respaldaba una de tus notas. Volvé a leerlo antes de responder."
wrong_note:
  en: "The code does not bear out one of your notes. Read it again before you answer."
  es: "El código no respalda una de tus notas. Volvé a leerlo antes de responder."
note_left_out:
  en: "The note on line {line} of {file} was left out of the agent's findings. {why}"
  es: "La nota de la línea {line} de {file} quedó fuera de los hallazgos del agente. {why}"
note_uncited:
  en: "It has no citation, so it cannot be checked. Add its path and line, as in (rates.py:4)."
  es: "No tiene cita, así que no se puede comprobar. Agregale la ruta y la línea, por ejemplo (rates.py:4)."
note_not_chosen:
  en: "It was not among those selected for this question, within max_tokens={tokens}."
  es: "No quedó entre las elegidas para esta pregunta, con max_tokens={tokens}."

brief:
  en: |-
    {question}
    Your reply is all that the coordinator will see, so keep it within {tokens} tokens.
    Give one finding a line: the name in backticks, then (path:line) from your own reading.
    End with whatever you could not settle, under the heading "Open questions".
  es: |-
    {question}
    Tu respuesta es lo único que va a ver el coordinador: que no pase de {tokens} tokens.
    Poné un hallazgo por línea: el nombre entre acentos graves y (ruta:línea), según lo que leíste.
    Cerrá con lo que no pudiste resolver, bajo el título "Preguntas abiertas".
may_have_gaps:
  en: "If the context does not give what is asked, call a tool."
  es: "Si el contexto no trae lo que se pide, usá una herramienta."
gap:
  en: "Gap: the task {task} failed, so nothing is known of it."
  es: "Hueco: la tarea {task} falló, así que no se sabe nada de ella."
integrate:
  en: "Integrate the findings so far. Say where two of them disagree, with the path and line of each."
  es: "Integrá los hallazgos reunidos hasta ahora. Decí dónde dos de ellos no coinciden, con la ruta y la línea de cada uno."
subagent:
  en: "subagent-{number}"
  es: "subagente-{number}"
