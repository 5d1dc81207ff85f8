empty:
  en: "There is no text to read in {path}. Give the folder that holds the code."
  es: "En {path} no hay texto para leer. Indicá la carpeta donde está el código."
inside_repo:
  en: "{path} leads inside the repo, which is never written to. Choose a folder outside it."
  es: "{path} lleva adentro del repo, y ahí nunca se escribe. Elegí una carpeta que quede afuera."
holds_repo:
  en: "{path} holds the repo, so a CLAUDE.md there would apply to it before you had read it. Choose a folder beside the repo."
  es: "{path} contiene el repo, así que un CLAUDE.md puesto ahí regiría antes de que lo leas. Elegí una carpeta al lado del repo."
not_a_folder:
  en: "{path} exists and is not a folder. Choose another name."
  es: "{path} ya existe y no es una carpeta. Elegí otro nombre."
incomplete:
  en: "The map has gaps, so nothing was written. Run `map_repo` again: it retries only those."
  es: "El mapa tiene huecos, así que no se escribió nada. Volvé a ejecutar `map_repo`: reintenta solo esos."

repo: {en: "Repo", es: "Repo"}
packages: {en: "Packages", es: "Paquetes"}
files: {en: "Files", es: "Archivos"}
lines: {en: "Lines", es: "Líneas"}
tokens: {en: "Tokens (estimated)", es: "Tokens (estimados)"}
largest: {en: "Tokens in the largest packages", es: "Tokens de los paquetes más grandes"}
window: {en: "The lab's window", es: "La ventana del laboratorio"}
temporary:
  en: "Your files go to a temporary folder, which is deleted when the kernel stops. Set `FOLDER` to keep them."
  es: "Tus archivos van a una carpeta temporal, que se borra cuando se detiene el kernel. Completá `FOLDER` para conservarlos."

by_path: {en: "In the order of the paths", es: "En el orden de las rutas"}
best_first: {en: "Definitions and source first", es: "Primero las definiciones y el código fuente"}
left_out:
  en: "Matching lines that each leaves out: {count}."
  es: "Líneas que coinciden y que cada una deja afuera: {count}."

graph: {en: "What uses what", es: "Qué usa a qué"}
graph_key:
  en: "These are the packages that matter most, or the files, if one folder holds most of the code. An arrow leads to what each uses, and is thicker the more files do. An arrow down is left out if others already lead there. From the parser, with no model."
  es: "Estos son los paquetes que más importan, o los archivos, si casi todo el código está en una carpeta. Cada flecha va hacia lo que usan, y es más gruesa cuantos más archivos lo hacen. Una flecha hacia abajo se omite si otras ya llevan hasta ahí. Sale del analizador, sin ningún modelo."
graph_cycles:
  en: "The arrows on the left point back up: each closes a cycle."
  es: "Las flechas de la izquierda vuelven hacia arriba: cada una cierra un ciclo."
graph_table: {en: "Every use, as a table", es: "Todos los usos, en una tabla"}
package: {en: "Package", es: "Paquete"}
uses: {en: "Uses (from how many files)", es: "Usa (desde cuántos archivos)"}
no_graph:
  en: "No package was seen to use another, so there is no graph to draw."
  es: "No se vio que ningún paquete use a otro, así que no hay un grafo para dibujar."

file: {en: "File", es: "Archivo"}
holds: {en: "What it holds", es: "Qué contiene"}
state: {en: "State", es: "Estado"}
about_map: {en: "The first screen, then each package or a link to it", es: "La primera pantalla y, después, cada paquete o un enlace a él"}
about_pages: {en: "A page for each package, with cited findings", es: "Una página por paquete, con sus hallazgos y sus citas"}
about_notes: {en: "The names nearest your goal and the central ones, to add to as you work", es: "Los nombres más cercanos a tu objetivo y los centrales, para ir sumando"}
about_rules: {en: "Your goal, the repo's layout, and the course's techniques as rules", es: "Tu objetivo, la organización del repo y las técnicas del curso como reglas"}
about_explorer: {en: "A subagent that can only read, and reports briefly", es: "Un subagente que solo puede leer y que informa en pocas líneas"}
about_focus: {en: "A `/compact` line with your goal, to paste", es: "Una línea de `/compact` con tu objetivo, para pegar"}
ready: {en: "ready", es: "listo"}
kept: {en: "left as it was", es: "quedó como estaba"}
where: {en: "Your files are in `{path}`.", es: "Tus archivos están en `{path}`."}
why_kept:
  en: "A file that is already there is never replaced. For a new one, rename the old one and run this cell again."
  es: "Un archivo que ya existe nunca se reemplaza. Si querés uno nuevo, cambiale el nombre al viejo y volvé a ejecutar esta celda."

any_goal: {en: "the task in hand", es: "la tarea en curso"}
focus:
  en: "Keep what bears on this goal: {goal}. Keep exact names, values and path:line citations, the files changed so far, and every open question. Drop search results, file contents and test logs."
  es: "Conservá lo que sirva para este objetivo: {goal}. Conservá los nombres y valores exactos, las citas ruta:línea, los archivos ya modificados y todas las preguntas abiertas. Descartá los resultados de búsqueda, el contenido de los archivos y la salida de las pruebas."

fact_goal: {en: "- The goal: {value}.", es: "- El objetivo: {value}."}
fact_goal_files: {en: "- Files whose names suggest the goal: {value}.", es: "- Archivos cuyos nombres apuntan al objetivo: {value}."}
fact_languages: {en: "- Written in {value}.", es: "- Está escrito en {value}."}
fact_core: {en: "- The packages that matter most: {value}.", es: "- Los paquetes que más importan: {value}."}
fact_entry_points: {en: "- Files with signs of an entry point: {value}.", es: "- Archivos con indicios de un punto de entrada: {value}."}
fact_tests: {en: "- Named like tests: {value}.", es: "- Con nombre de pruebas: {value}."}
fact_runners: {en: "- To run the tests (not tried): {value}.", es: "- Para ejecutar las pruebas (no se probó): {value}."}

rules:
  en: |
    # About {name}

    {facts}- MAP.md gives the central names, and which package uses which. It is short: read it first.

    # Exploring this repo

    - Before each new question, search NOTES.md for the names in it. Of the pages that MAP.md links to, open only those that bear on it.
    - At the start of a session and after a compaction, read the open questions in NOTES.md.
    - Search one folder at a time, for at most 20 hits. Read line ranges, not whole files.
    - Give every claim about code a `path:line` that you read for this question. A note only says where to look.
    - Hand any question that needs more than three files to the `explorer` subagent, one package each. It has not seen this conversation: tell it the goal and what is already known.
    - When several explorers report, compare their findings before you conclude.
    - Add each confirmed finding to NOTES.md at once, as ``- `name`: the claim (path:line)``. Put doubts under its open questions, and ~~strike out~~ what no longer holds.

    # Compact instructions

    {focus}
  es: |
    # Acerca de {name}

    {facts}- MAP.md da los nombres centrales y qué paquete usa a cuál. Es corto: leelo primero.

    # Cómo explorar este repo

    - Antes de cada pregunta nueva, buscá sus nombres en NOTES.md. De las páginas que enlaza MAP.md, abrí solo las que tengan que ver con ella.
    - Al empezar una sesión y después de cada compactación, leé las preguntas abiertas de NOTES.md.
    - Buscá en una carpeta por vez, con 20 resultados como máximo. Leé rangos de líneas, no archivos enteros.
    - Respaldá cada afirmación sobre el código con una `ruta:línea` que hayas leído para esta pregunta. Una nota solo dice dónde mirar.
    - Si una pregunta necesita más de tres archivos, encargásela al subagente `explorer`, uno por paquete. No vio esta conversación: contale el objetivo y lo que ya se sabe.
    - Cuando informen varios subagentes, compará sus hallazgos antes de sacar conclusiones.
    - Anotá enseguida cada hallazgo confirmado en NOTES.md, así: ``- `nombre`: la afirmación (ruta:línea)``. Las dudas van en las preguntas abiertas; ~~tachá~~ lo que ya no valga.

    # Instrucciones para compactar (compact instructions)

    {focus}
explorer:
  en: |
    ---
    name: explorer
    description: Answers one narrow question about one package, with cited findings. Use it for anything that needs more than three files.
    tools: Read, Grep, Glob
    ---

    You answer one question about this repo. Only your last message reaches the agent that asked.

    Search before you read: give Grep a path, `output_mode: "content"` (or it lists only file names) and a `head_limit` of 20, then Read the lines around a hit. Do not explore again what the brief says is known. Trust code over comments.

    Reply in at most 400 words, with these two sections and no pasted code. Report only lines that you read.

    ## Findings
    - `name`: one claim, with exact values (path:line)

    ## Open questions
    - What you could not confirm, and what you left unread.
  es: |
    ---
    name: explorer
    description: Responde una pregunta acotada sobre un paquete, con hallazgos citados. Usalo para todo lo que necesite más de tres archivos.
    tools: Read, Grep, Glob
    ---

    Respondés una sola pregunta sobre este repo. Al agente que te la hizo solo le llega tu último mensaje.

    Buscá antes de leer: pasale a Grep una ruta, `output_mode: "content"` (si no, solo lista nombres de archivo) y un `head_limit` de 20, y después leé con Read las líneas que rodean un resultado. No vuelvas a explorar lo que el encargo da por sabido. Creele al código antes que a los comentarios.

    Respondé en 400 palabras como máximo, con estas dos secciones y sin pegar código. Informá solo sobre líneas que hayas leído.

    ## Hallazgos
    - `nombre`: una afirmación, con los valores exactos (ruta:línea)

    ## Preguntas abiertas
    - Lo que no pudiste confirmar y lo que dejaste sin leer.
