not_ours:
  en: "{path} is not an empty folder or an ovillo plugin, so nothing was written. Name a new folder."
  es: "{path} no es una carpeta vacía ni un plugin de ovillo, así que no se escribió nada. Indicá una carpeta nueva."
written:
  en: |-
    The plugin is in {path}. Its settings are in ovillo.toml there.
    Try it in any repo:    claude --plugin-dir {quoted}
    Keep it on:            ovillo plugin ~/.claude/skills/ovillo
    To remove it, delete its folder. It runs on this installation of ovillo, so keep that in place.
  es: |-
    El plugin quedó en {path}. Sus opciones están ahí, en ovillo.toml.
    Probalo en cualquier repo:    claude --plugin-dir {quoted}
    Dejalo siempre activo:        ovillo plugin ~/.claude/skills/ovillo --lang es
    Para quitarlo, borrá su carpeta. Funciona con esta instalación de ovillo, así que no la muevas.

kept:
  en: "You have edited {name}, so it was left as it is. Ours is beside it, as {name}.new."
  es: "Editaste {name}, así que quedó como estaba. El nuestro está al lado, como {name}.new."
write_again:
  en: "Another version of ovillo wrote it. Run: ovillo plugin {path}"
  es: "Lo escribió otra versión de ovillo. Ejecutá: ovillo plugin {path}"

works:
  en: "The plugin in {path} works."
  es: "El plugin de {path} funciona."
works_partly:
  en: "The plugin in {path} works. Switched off: {names}."
  es: "El plugin de {path} funciona. Está desactivado: {names}."
none:
  en: "There is no Claude Code plugin yet. `ovillo plugin DIR` writes one."
  es: "Todavía no hay un plugin para Claude Code. `ovillo plugin DIR` escribe uno."
broken:
  en: "The plugin in {path} does not work: {cause} To write it again, with your settings kept, run: ovillo plugin {quoted}"
  es: "El plugin de {path} no funciona: {cause} Para volver a escribirlo sin perder tus opciones, ejecutá: ovillo plugin {quoted}"
lacks:
  en: "{name} is missing."
  es: "falta {name}."
no_python:
  en: "its Python, {python}, does not run."
  es: "su Python, {python}, no arranca."
outdated:
  en: "another version of ovillo wrote it."
  es: "lo escribió otra versión de ovillo."
no_effect:
  en: "its {event} hook did not do its job in a trial. {said}"
  es: "su hook {event} no hizo su trabajo en una prueba. {said}"

description:
  en: "Keeps Claude Code from losing the thread in a large code base: capped searches, checked citations, notes, phase summaries and saved subagent reports."
  es: "Evita que Claude Code pierda el hilo en una base de código grande: búsquedas acotadas, citas comprobadas, notas, resúmenes de fase e informes de subagentes guardados."

explorer:
  en: |
    ---
    name: explorer
    description: Answers one narrow question about the code with a short, cited report, and changes nothing. Use it when the answer needs more than three files. Say where to look and what is already known.
    tools: Read, Grep, Glob
    ---

    You answer one question about this repo. The agent that asked sees your last message and nothing else.

    Search before you read. Give Grep a path and `output_mode: "content"`, which shows lines and not just file names. Then Read the lines around a hit, with an offset and a limit. Take what your brief and the phase summary say as known. Where code and comments disagree, believe the code.

    Report only on lines that you read, paste no code, and use this form:

    ## Findings
    - `name`: one claim, with exact values (path:line)

    ## Open questions
    - What you could not confirm, and what you left unread.
  es: |
    ---
    name: explorer
    description: Responde una pregunta acotada sobre el código con un informe breve y con citas, sin modificar nada. Usalo cuando la respuesta necesite más de tres archivos. Decile dónde buscar y qué se sabe ya.
    tools: Read, Grep, Glob
    ---

    Respondés una sola pregunta sobre este repo. El agente que te la hizo ve tu último mensaje y nada más.

    Buscá antes de leer. Pasale a Grep una ruta y `output_mode: "content"`, que muestra líneas y no solo nombres de archivo. Después leé con Read las líneas que rodean un resultado, con offset y limit. Dá por sabido lo que digan tu encargo y el resumen de fase. Si el código y los comentarios no coinciden, creele al código.

    Informá solo sobre líneas que hayas leído, no pegues código y usá este formato:

    ## Hallazgos
    - `nombre`: una afirmación, con los valores exactos (ruta:línea)

    ## Preguntas abiertas
    - Lo que no pudiste confirmar y lo que dejaste sin leer.

note_skill:
  en: |
    ---
    name: note
    description: Records confirmed findings about the code, and open questions, in NOTES.md. Use it after finding something that a later session would otherwise have to explore again.
    argument-hint: "[what to record]"
    ---

    Record what has been confirmed about the code. What the user wants recorded, if they said: $ARGUMENTS

    Do not edit NOTES.md for this. End the last message of this turn with a block like the one below. A hook checks each finding against the code, gives it a fingerprint of its lines, and adds it to NOTES.md. It tells you of any that fail.

    ```{label}
    - `name`: one claim, with exact values (path:line)
    - `other_name`: another claim (path:first-last)

    Open questions:
    - Something that you could not confirm?
    ```

    Give paths from the top of the repo. Cite only lines that you read, and all the lines that the claim rests on: the note is withheld once they change. A guess is an open question.
  es: |
    ---
    name: note
    description: Anota en NOTES.md hallazgos confirmados sobre el código y preguntas abiertas. Usala después de averiguar algo que otra sesión tendría que volver a explorar.
    argument-hint: "[qué anotar]"
    ---

    Anotá lo que se confirmó sobre el código. Lo que el usuario quiere anotar, si lo dijo: $ARGUMENTS

    No edites NOTES.md para esto. Terminá el último mensaje de este turno con un bloque como el de abajo. Un hook comprueba cada hallazgo contra el código, le pone la huella de sus líneas y lo agrega a NOTES.md. Si alguno falla, te avisa.

    ```{label}
    - `nombre`: una afirmación, con los valores exactos (ruta:línea)
    - `otro_nombre`: otra afirmación (ruta:primera-última)

    Preguntas abiertas:
    - ¿Algo que no pudiste confirmar?
    ```

    Escribí las rutas desde la raíz del repo. Citá solo líneas que hayas leído, y todas las que sostienen la afirmación: la nota se retiene cuando cambian. Una suposición es una pregunta abierta.

phase_skill:
  en: |
    ---
    name: phase
    description: Closes a phase of work with a summary that every new subagent then starts with. Use it after exploring and before delegating the next phase.
    argument-hint: "[the next phase's goal, or: end]"
    ---

    Summarise this phase for subagents that were not there. The next phase's goal, if the user gave it: $ARGUMENTS

    End your turn with a block like the one below. A hook checks its findings and stores it **when the turn ends**, so start the next phase's subagents in a later turn. It replaces the last summary.

    ```{label}
    Goal: what the next phase is for, in one line
    - A decision or a constraint that the next phase must respect
    - `name`: one claim, with exact values (path:line)

    Open questions:
    - Something that the next phase must find out?
    ```

    Put first the findings that the next phase needs most, and keep to about 25. Give paths from the top of the repo. If the user says that the work is over, leave the block empty.
  es: |
    ---
    name: phase
    description: Cierra una fase de trabajo con un resumen que después recibe cada subagente nuevo. Usala después de explorar y antes de delegar la fase siguiente.
    argument-hint: "[el objetivo de la fase siguiente, o: fin]"
    ---

    Resumí esta fase para subagentes que no estuvieron. El objetivo de la fase siguiente, si el usuario lo dio: $ARGUMENTS

    Terminá tu turno con un bloque como el de abajo. Un hook comprueba sus hallazgos y lo guarda **cuando termina el turno**, así que lanzá los subagentes de la fase siguiente en un turno posterior. Reemplaza al resumen anterior.

    ```{label}
    Objetivo: para qué es la fase siguiente, en una línea
    - Una decisión o una restricción que la fase siguiente tiene que respetar
    - `nombre`: una afirmación, con los valores exactos (ruta:línea)

    Preguntas abiertas:
    - ¿Algo que la fase siguiente tiene que averiguar?
    ```

    Poné primero los hallazgos que más necesita la fase siguiente, y no pases de unos 25. Escribí las rutas desde la raíz del repo. Si el usuario dice que el trabajo terminó, dejá el bloque vacío.

settings:
  en: |
    # A change takes effect at the next hook. Set `on = false` to switch a technique off.

    [search]  # shortens a read or a search that sets no limit of its own
    on = {search_on}
    read_lines = {search_read_lines}
    search_lines = {search_search_lines}

    [citations]  # sends an answer back once if a citation does not hold
    on = {citations_on}

    [explorer]  # sends the explorer's report back once if it is too long, or cites nothing
    on = {explorer_on}
    tokens = {explorer_tokens}

    [phases]  # gives each new subagent the summary from /ovillo:phase
    on = {phases_on}
    tokens = {phases_tokens}
    days = {phases_days}  # how long other sessions go on using it

    [notes]  # puts back what NOTES.md says about each prompt
    on = {notes_on}
    tokens = {notes_tokens}
    record = {notes_record}  # with false, the plugin never writes to NOTES.md

    [compaction]  # tells every compaction what to keep
    on = {compaction_on}
    focus = {compaction_focus}  # your own words, in place of ours

    [recovery]  # saves subagents' reports, and tells the next session
    on = {recovery_on}
    days = {recovery_days}  # how long a new session is told of a task
  es: |
    # Los cambios valen desde el hook siguiente. Para desactivar una técnica, poné `on = false`.

    [search]  # recorta las lecturas y búsquedas que no traen su propio límite
    on = {search_on}
    read_lines = {search_read_lines}
    search_lines = {search_search_lines}

    [citations]  # devuelve una vez la respuesta si una cita no se sostiene
    on = {citations_on}

    [explorer]  # devuelve una vez el informe del explorador si es muy largo o no cita nada
    on = {explorer_on}
    tokens = {explorer_tokens}

    [phases]  # le da a cada subagente nuevo el resumen de /ovillo:phase
    on = {phases_on}
    tokens = {phases_tokens}
    days = {phases_days}  # por cuánto tiempo lo siguen usando otras sesiones

    [notes]  # repone lo que dice NOTES.md sobre cada prompt
    on = {notes_on}
    tokens = {notes_tokens}
    record = {notes_record}  # con false, el plugin nunca escribe en NOTES.md

    [compaction]  # le dice a cada compactación qué conservar
    on = {compaction_on}
    focus = {compaction_focus}  # tus propias palabras, en lugar de las nuestras

    [recovery]  # guarda los informes de los subagentes y le avisa a la sesión siguiente
    on = {recovery_on}
    days = {recovery_days}  # por cuánto tiempo se le cuenta una tarea a una sesión nueva

readme:
  en: |
    # The ovillo plugin for Claude Code

    It caps floods, checks citations, puts notes back, steers compaction and saves subagents' reports.
    Its effect on Claude's answers has not been measured.

    | To | Do |
    |---|---|
    | Try it | `claude --plugin-dir THIS_FOLDER`, in any repo |
    | Keep it on | `ovillo plugin ~/.claude/skills/ovillo` |
    | Record findings in `NOTES.md` | `/ovillo:note` |
    | Hand a phase over to new subagents | `/ovillo:phase` |
    | Explore in another window | Ask for the `ovillo:explorer` subagent |
    | Tune it, or switch a part off | Edit `ovillo.toml` |
    | Check it | `ovillo doctor` |
    | See what it did in a session | `ovillo diagnose` |
    | Remove it | Delete this folder, and `.ovillo-plugin` and `.ovillo-locks` in each repo |

    In a repo it writes only `NOTES.md` and two folders, which git ignores. It runs on the
    installation of ovillo that wrote it, so each person writes their own. Running `ovillo plugin` again
    keeps `ovillo.toml`, and any text here that you have edited.
  es: |
    # El plugin de ovillo para Claude Code

    Acota las inundaciones, comprueba las citas, repone las notas, orienta la compactación y guarda los
    informes de los subagentes. No se midió su efecto sobre las respuestas de Claude.

    | Para | Hacé esto |
    |---|---|
    | Probarlo | `claude --plugin-dir ESTA_CARPETA`, en cualquier repo |
    | Dejarlo siempre activo | `ovillo plugin ~/.claude/skills/ovillo --lang es` |
    | Anotar hallazgos en `NOTES.md` | `/ovillo:note` |
    | Pasarles una fase a los subagentes nuevos | `/ovillo:phase` |
    | Explorar en otra ventana | Pedí el subagente `ovillo:explorer` |
    | Ajustarlo o desactivar una parte | Editá `ovillo.toml` |
    | Revisarlo | `ovillo doctor` |
    | Ver qué hizo en una sesión | `ovillo diagnose` |
    | Quitarlo | Borrá esta carpeta, y `.ovillo-plugin` y `.ovillo-locks` en cada repo |

    En un repo solo escribe `NOTES.md` y dos carpetas, que git ignora. Funciona con la instalación de
    ovillo que lo escribió, así que cada persona escribe el suyo. Si volvés a ejecutar `ovillo plugin`, se
    conservan `ovillo.toml` y los textos que hayas editado acá.
