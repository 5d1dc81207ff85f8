# %% [markdown] lang="en"
# # 13 · Your own repo
#
# On Monday you open a code base that is not ours. In about 15 minutes you will have a cited map of its packages, a notes file, and the files that make Claude Code work the way this course does. **Your repo is only read: nothing is written there, and none of its code is run.**
#
# A parser finds what is defined and what uses it, on this machine, in Python, JavaScript, TypeScript, Go, Java, Kotlin, C#, Rust, C, C++, Ruby and PHP. A model then adds what it can:
#
# | Model | What it adds | Where your code goes |
# |---|---|---|
# | The simulator (default) | In Python only: docstrings, to-do comments, and constants that disagree. It cannot explain a design or find a bug | Nowhere. It stays on this machine |
# | `lab.start("en", model="claude")` | What a real model makes of the code, in any language, at a price ([lesson 11](lesson:11)) | **Paths and whatever the agent reads are sent to Anthropic** |
#
# Before you choose `claude`, make sure that you may share this code. Files such as `.env` and private keys are never read. A password in ordinary source is masked in the files that the kit writes, but the model reads it.

# %% [markdown] lang="es"
# # 13 · Tu propio repo
#
# El lunes vas a abrir un código que no es el nuestro. En unos 15 minutos vas a tener un mapa de sus paquetes con citas, un archivo de notas y los archivos que hacen que Claude Code trabaje como en este curso. **Tu repo solo se lee: ahí no se escribe nada, y tampoco se ejecuta su código.**
#
# Un analizador sintáctico (parser) encuentra qué se define y quién lo usa, sin salir de esta máquina, en Python, JavaScript, TypeScript, Go, Java, Kotlin, C#, Rust, C, C++, Ruby y PHP. Después, un modelo agrega lo que puede:
#
# | Modelo | Qué agrega | Adónde va tu código |
# |---|---|---|
# | El simulador (por defecto) | Solo en Python: docstrings, comentarios con tareas pendientes y constantes que no coinciden. No sabe explicar un diseño ni encontrar un error | A ningún lado. Queda en esta máquina |
# | `lab.start("es", model="claude")` | Lo que un modelo real entienda del código, en cualquier lenguaje, y se paga ([lección 11](lesson:11)) | **Las rutas y todo lo que lea el agente se envían a Anthropic** |
#
# Antes de elegir `claude`, asegurate de que podés compartir este código. Los archivos como `.env` y las claves privadas nunca se leen. Una contraseña escrita en el código se oculta en los archivos que escribe el kit, pero el modelo la lee.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## Point it at your code
#
# Fill in these three lines and run the notebook from here. While `REPO` is empty, it uses the sample repo.

# %% [markdown] lang="es"
# ## Apuntá a tu código
#
# Completá estas tres líneas y ejecutá el notebook desde acá. Mientras `REPO` esté vacío, se usa el repo de ejemplo.

# %% lang="en"
REPO = r""  # your code, such as ~/code/shop or C:\code\shop
FOLDER = r""  # a new folder outside it, such as ~/shop-starter
GOAL = "find why refunds are rounded down"  # what you are there to do

# %% lang="es"
REPO = r""  # tu código, por ejemplo ~/codigo/tienda o C:\codigo\tienda
FOLDER = r""  # una carpeta nueva, fuera del repo, por ejemplo ~/tienda-kit
GOAL = "ver por qué falla el rounding de los refunds"  # qué venís a hacer, con palabras del código

# %%
mine = lab.project(REPO, FOLDER)

lab.show(mine)

# %% [markdown] lang="en"
# A large package has been divided into parts, and from here on each part counts as a package. Compare them with the last bar, the window. One that is far longer needs several subagents, or narrower questions. If generated or copied code tops the chart, list it in a `.ignore` file at the root of your repo (it is written like `.gitignore`), and it will not be read.
#
# ## Search before you read
#
# A cap keeps the window small ([lesson 02](lesson:02)), but the order decides what gets in, and `CHANGELOG.md` sorts before `src/`. Put in a name that you know, and see which of the two lists holds its definition.

# %% [markdown] lang="es"
# Los paquetes grandes ya están divididos en partes, y de acá en más cada parte cuenta como un paquete. Comparalos con la última barra, la de la ventana. Si uno es mucho más largo, necesita varios subagentes o preguntas más acotadas. Si el gráfico lo encabeza código generado o copiado, anotalo en un archivo `.ignore` en la raíz de tu repo (se escribe como un `.gitignore`) y no se va a leer.
#
# ## Buscá antes de leer
#
# Un tope mantiene chica la ventana ([lección 02](lesson:02)), pero es el orden el que decide qué entra, y `CHANGELOG.md` va antes que `src/`. Poné un nombre que conozcas y fijate en cuál de las dos listas aparece su definición.

# %%
lab.show(mine.search("Money"))

# %% [markdown] lang="en"
# ## Map it
#
# Each package gets its own subagents ([lesson 04](lesson:04)), and every citation that they report is checked against your code. The run is saved as it goes ([lesson 08](lesson:08)). A large repo takes minutes: you can interrupt the cell and run it again, and after an edit only the changed packages are redone.

# %% [markdown] lang="es"
# ## Hacé el mapa
#
# Cada paquete tiene sus propios subagentes ([lección 04](lesson:04)), y cada cita que informan se comprueba contra tu código. La corrida se guarda sobre la marcha ([lección 08](lesson:08)). Un repo grande lleva minutos: podés interrumpir la celda y volver a ejecutarla, y después de una edición solo se rehacen los paquetes que cambiaron.

# %%
found = lab.map_repo(mine.folder / "run", mine.repo, goal=GOAL)

lab.show(found)

# %% [markdown] lang="en"
# Before you look at the map's first screen, say which three names you would show to a new colleague. Are they there?

# %% [markdown] lang="es"
# Antes de mirar la primera pantalla del mapa, pensá qué tres nombres le mostrarías a alguien que recién entra al equipo. ¿Están?

# %%
lab.show(found.overview)

# %% [markdown] lang="en"
# A name is central when many files use it, when much code lies behind it, and when the project exports it. No model was needed for that: do not spend a window on what a parser can count.
#
# The goal is matched by its words, not by its meaning. If its names miss the point, change `GOAL` and run the cells again, which calls no model. The whole map is in `found.report`, and it would flood a window too. So the file that an agent is told to read, `MAP.md`, stays short, and links to a page for each package.
#
# Now the same dependencies as a picture.

# %% [markdown] lang="es"
# Un nombre es central cuando lo usan muchos archivos, cuando tiene mucho código detrás y cuando el proyecto lo exporta. Para eso no hizo falta ningún modelo: no gastes una ventana en lo que un analizador puede contar.
#
# El objetivo se compara por sus palabras, no por su significado. Si los nombres no dan en el clavo, cambiá `GOAL` y volvé a ejecutar las celdas, que no llaman de nuevo al modelo. El mapa entero está en `found.report`, y también inundaría una ventana. Por eso el archivo que se le da a leer a un agente, `MAP.md`, es corto y enlaza una página por paquete.
#
# Ahora, las mismas dependencias en un dibujo.

# %%
lab.show(found.overview, graph=True)

# %% [markdown] lang="en"
# Use it to divide the work. A package near the bottom can go to a subagent by itself, and what that finds belongs in the briefs for the packages above it ([lesson 05](lesson:05)). Packages in a cycle are hard to understand apart, so give them to one subagent.
#
# ## Take it with you

# %% [markdown] lang="es"
# Usalo para repartir el trabajo. Un paquete de los de abajo puede ir solo a un subagente, y lo que encuentre va en los encargos de los paquetes de arriba ([lección 05](lesson:05)). Los paquetes que forman un ciclo se entienden mal por separado, así que dáselos a un mismo subagente.
#
# ## Llevátelo

# %%
lab.show(mine.write_starter(found, GOAL))

# %% [markdown] lang="en"
# Claude Code puts `CLAUDE.md` in the window of every session, so it holds only what every session needs: your goal, the repo's layout, and rules. Findings go in the notes. As you read it, name the lesson behind each rule.

# %% [markdown] lang="es"
# Claude Code pone `CLAUDE.md` en la ventana de todas las sesiones; por eso lleva solo lo que todas necesitan: tu objetivo, la organización del repo y las reglas. Los hallazgos van en las notas. Mientras lo leés, fijate de qué lección sale cada regla.

# %%
lab.show(mine.text("CLAUDE.md"))

# %% [markdown] lang="en"
# Those rules only ask, and a model can overlook them. The explorer's `tools` line is different: Claude Code enforces it, so this subagent cannot edit a file or run a command.

# %% [markdown] lang="es"
# Esas reglas son solo indicaciones, y un modelo puede pasarlas por alto. La línea `tools` del explorador es otra cosa: Claude Code la hace cumplir, así que este subagente no puede editar archivos ni ejecutar comandos.

# %%
lab.show(mine.text(".claude/agents/explorer.md"))

# %% [markdown] lang="en"
# ## Come back tomorrow
#
# Here is a new agent, with an empty window and your notes ([lesson 06](lesson:06)). Asked about a name that is in them, it needs no search, because the kit checks the note's fingerprint first. (Claude Code does not, so the rules above have it reread.) Change `name` to one that is not: it looks, and adds what it finds to `NOTES.md`.

# %% [markdown] lang="es"
# ## Volvé mañana
#
# Este es un agente nuevo, con la ventana vacía y tus notas ([lección 06](lesson:06)). Si le preguntás por un nombre que figura en ellas, no necesita buscar, porque el kit comprueba antes la huella de la nota. (Claude Code no lo hace, y por eso las reglas de arriba le piden releer.) Cambiá `name` por uno que no figure: lo busca y agrega a `NOTES.md` lo que encuentre.

# %% lang="en"
notes = lab.Notes(mine.folder / "NOTES.md")
name = next((cited.symbol for cited in lab.find_citations(mine.text("NOTES.md"))), "main")

agent = lab.new_agent(parts=[notes], repo=mine.repo)
agent.ask(f"Where is `{name}` defined?")
lab.show(agent.trace)

# %% lang="es"
notes = lab.Notes(mine.folder / "NOTES.md")
name = next((cited.symbol for cited in lab.find_citations(mine.text("NOTES.md"))), "main")

agent = lab.new_agent(parts=[notes], repo=mine.repo)
agent.ask(f"¿Dónde se define `{name}`?")
lab.show(agent.trace)

# %% [markdown] lang="en"
# ## Optional: the long session, on your code
#
# This is the experiment of [lesson 01](lesson:01), with questions drawn from your Python and edits made to a copy in memory. `naive` is that lesson's agent; `all` adds scoped tools, notes, subagents and the citation check. With too little Python the cell says so and stops; your files are already written. On a paid model, this is by far the dearest cell.

# %% [markdown] lang="es"
# ## Opcional: la sesión larga, sobre tu código
#
# Es el experimento de la [lección 01](lesson:01), con preguntas sacadas de tu Python y ediciones hechas sobre una copia en memoria. `naive` es el agente de esa lección; `all` le suma herramientas acotadas, notas, subagentes y el control de citas. Si hay muy poco Python, la celda lo avisa y se detiene; tus archivos ya están escritos. Con un modelo pago, es por lejos la celda más cara.

# %%
lab.show(lab.compare(["naive", "all"], seeds=[0], repo=mine.repo))

# %% [markdown] lang="en"
# A line that begins `Unverified` is the citation check ([lesson 03](lesson:03)) giving up on one answer, and the session goes on. On the simulator, the generic answers show whether files like yours push evidence out of a small window. It does not predict how often Claude will be wrong about them.
#
# ## On Monday
#
# 1. Read the files in the table above, then copy them to the root of your repo (`.claude` is a hidden folder). If you already have a `CLAUDE.md`, paste these rules into it.
# 2. Start Claude Code there, and ask: *Use the explorer subagent to find out how…* When the window fills, paste the line from `compact-focus.txt`.
# 3. After others have changed the code, see which notes still hold. From the course's folder: `python start.py cite path/to/NOTES.md --repo path/to/repo`
# 4. Rules only ask. To have searches capped, citations checked and these notes put back by hooks, add the plugin of [lesson 16](lesson:16): `python start.py plugin ~/ovillo-plugin`
#
# To map the repo again with another model, choose a new `FOLDER`.
#
# Next: [14 · Exam preparation](lesson:14)

# %% [markdown] lang="es"
# Si aparece una línea que empieza con `Sin verificar`, es que el control de citas ([lección 03](lesson:03)) no pudo confirmar una respuesta, y la sesión sigue. Con el simulador, las respuestas genéricas muestran si unos archivos como los tuyos llegan a sacar la evidencia de una ventana chica. No predice cuántas veces se va a equivocar Claude con ellos.
#
# ## El lunes
#
# 1. Leé los archivos de la tabla de arriba y copialos a la raíz de tu repo (`.claude` es una carpeta oculta). Si ya tenés un `CLAUDE.md`, pegale estas reglas.
# 2. Abrí Claude Code ahí y pedile: *Usá el subagente explorer para averiguar cómo…* Cuando se llene la ventana, pegá la línea de `compact-focus.txt`.
# 3. Cuando otras personas hayan cambiado el código, fijate qué notas siguen valiendo. Desde la carpeta del curso: `python start.py cite ruta/a/NOTES.md --repo ruta/al/repo`
# 4. Las reglas solo piden. Para que unos hooks acoten las búsquedas, comprueben las citas y repongan estas notas, sumá el plugin de la [lección 16](lesson:16): `python start.py plugin ~/ovillo-plugin --lang es`
#
# Para rehacer el mapa con otro modelo, elegí otra carpeta en `FOLDER`.
#
# Sigue: [14 · Preparación del examen](lesson:14)
