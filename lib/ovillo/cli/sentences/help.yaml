# The command line's help: `command`, `command.parameter`, or a parameter that commands share.
ovillo:
  en: "A course on keeping a coding agent from losing the thread. With no command, runs `lab`."
  es: "Un curso para que un agente de programación no pierda el hilo. Sin un comando, ejecuta `lab`."
lang:
  en: "Default: the locale."
  es: "Por defecto, el idioma del sistema."
version:
  en: "Print the version."
  es: "Muestra la versión."
lab:
  en: "Open the course in JupyterLab, making your workspace if it is not there."
  es: "Abre el curso en JupyterLab y, si hace falta, crea tu espacio de trabajo."
lab.folder:
  en: "Default: ./ovillo-workspace."
  es: "Por defecto, ./ovillo-workspace."
lab.port:
  en: "Default: 8888, or the next free one."
  es: "Por defecto, el 8888 o el siguiente que esté libre."
lab.no_browser:
  en: "Only print the address."
  es: "Solo muestra la dirección."
init:
  en: "Copy the notebooks and the sample repo into DIR, replacing nothing."
  es: "Copia los notebooks y el repo de ejemplo en DIR, sin reemplazar nada."
update:
  en: "Bring the lessons in DIR up to date, and keep your answers. Each notebook that you worked in stays beside the new one."
  es: "Pone al día las lecciones de DIR y conserva tus respuestas. Cada notebook en el que trabajaste queda junto al nuevo."
doctor:
  en: "Check the installation, and say how to mend it."
  es: "Revisa la instalación y te dice cómo arreglarla."
search:
  en: "Search a repo, showing the first hits and counting the rest."
  es: "Busca en un repo: muestra los primeros resultados y cuenta el resto."
search.text:
  en: "Literal and case-sensitive, unless --regex."
  es: "Es literal y distingue mayúsculas, salvo que uses --regex."
repo:
  en: "Default: the sample repo."
  es: "Por defecto, el repo de ejemplo."
search.regex:
  en: "TEXT is a regular expression."
  es: "TEXT es una expresión regular."
search.under:
  en: "Only this folder or file of the repo."
  es: "Solo esta carpeta o este archivo del repo."
search.max_hits:
  en: "Show this many lines; count the rest."
  es: "Cuántas líneas mostrar; las demás se cuentan."
search.best_first:
  en: "Definitions, then source, tests, documents and changelogs. Default: by path."
  es: "Primero las definiciones; después el código fuente, las pruebas, los documentos y los historiales de cambios. Por defecto, por ruta."
as_json:
  en: "Print one JSON document."
  es: "Imprime un único documento JSON."
cite:
  en: "Check every path:line citation in a file. Exits with 1 if any is not ok."
  es: "Verifica cada cita ruta:línea de un archivo. Termina con 1 si alguna falla."
cite.file:
  en: "An answer, a report or a notes file."
  es: "Una respuesta, un informe o un archivo de notas."
diagnose:
  en: "Show where a Claude Code session lost the thread. With no file, lists this folder's sessions."
  es: "Muestra dónde perdió el hilo una sesión de Claude Code. Sin un archivo, lista las sesiones de esta carpeta."
diagnose.file:
  en: "A session's .jsonl transcript. It is only read."
  es: "La transcripción .jsonl de una sesión. Solo se lee."
diagnose.code:
  en: "Check the session's citations against this repo. Exits with 1 if any fails."
  es: "Comprueba las citas de la sesión contra este repo. Termina con 1 si alguna falla."
diagnose.html:
  en: "Also write a page with the picture, to this file."
  es: "Además escribe en este archivo una página con el gráfico."
diagnose.force:
  en: "Let --html replace a file that is not an earlier diagnosis."
  es: "Deja que --html reemplace un archivo que no sea un diagnóstico anterior."
diagnose.anonymous:
  en: "Only figures and kinds: no prompt, path or code."
  es: "Solo cifras y tipos: ni prompts, ni rutas, ni código."
audit:
  en: "Test an exploring agent from outside, on the simulator. Exits with 1 unless every check holds."
  es: "Prueba desde afuera un agente explorador, con el simulador. Termina con 1 si algún control no se cumple."
audit.command:
  en: "What starts the agent. It is given REPO STATE, and sometimes a QUESTION."
  es: "Lo que inicia el agente. Recibe REPO STATE y, a veces, una pregunta."
audit.only:
  en: "Only this check, and the runs that it needs. Repeat it for more."
  es: "Solo este control, y las corridas que necesita. Repetilo para elegir más."
audit.timeout:
  en: "The time allowed for each run of the agent."
  es: "El tiempo que puede durar cada corrida del agente."
audit.html:
  en: "Also write a page that draws the runs, to this file."
  es: "Además escribe en este archivo una página que dibuja las corridas."
plugin:
  en: "Write a Claude Code plugin with the course's techniques into DIR. Load it with: claude --plugin-dir DIR"
  es: "Escribe en DIR un plugin de Claude Code con las técnicas del curso. Cargalo con: claude --plugin-dir DIR"
plugin.folder:
  en: "A new or empty folder, or an earlier plugin, whose settings are kept."
  es: "Una carpeta nueva o vacía, o un plugin anterior, que conserva sus opciones."
doctor.folder:
  en: "Check the plugin in this folder, in place of those that `ovillo plugin` wrote."
  es: "Revisa el plugin de esta carpeta, en lugar de los que escribió `ovillo plugin`."
compare:
  en: "Run one exploration under each strategy, and count the results."
  es: "Hace una exploración con cada estrategia y cuenta los resultados."
compare.seed:
  en: "Decides the questions and what is overlooked."
  es: "Decide las preguntas y qué se pasa por alto."
compare.no_dilution:
  en: "The simulator overlooks nothing."
  es: "El simulador no pasa nada por alto."
compare.model:
  en: "Default: OVILLO_MODEL, or simulated."
  es: "Por defecto, OVILLO_MODEL o simulated."
explore:
  en: "Map a repo with one subagent a package. Run it again to resume. Exits with 1 on a gap."
  es: "Arma el mapa de un repo con un subagente por paquete. Repetilo para retomar. Termina con 1 si queda un hueco."
explore.state:
  en: "The folder that keeps the run, outside the repo."
  es: "La carpeta donde se guarda la ejecución, fuera del repo."
explore.goal:
  en: "What you have come to do. Names that share its words come first."
  es: "Qué venís a hacer. Los nombres que comparten sus palabras van primero."
explore.delay:
  en: "Seconds to wait before each model call."
  es: "Segundos de espera antes de cada llamada al modelo."
explore.model:
  en: "simulated, local or claude. Default: OVILLO_MODEL, or simulated."
  es: "simulated, local o claude. Por defecto, OVILLO_MODEL o, si no está, simulated."
serve:
  en: "Serve the simulator on 127.0.0.1, as a Messages API."
  es: "Sirve el simulador en 127.0.0.1, como una Messages API."
serve.port:
  en: "0 takes any free port."
  es: "Con 0 se usa cualquier puerto libre."
serve.seed:
  en: "Decides what is overlooked."
  es: "Decide qué se pasa por alto."
serve.window:
  en: "Longer requests are refused."
  es: "Los pedidos más largos se rechazan."
submit:
  en: "Make one zip of your exercises and quiz results, and show the score that it gets."
  es: "Arma un zip con tus ejercicios y tus respuestas, y muestra el puntaje que obtiene."
submit.name:
  en: "Your name, as on the class list."
  es: "Tu nombre, como figura en la lista del curso."
submit.folder:
  en: "Default: ./ovillo-workspace."
  es: "Por defecto, ./ovillo-workspace."
submit.out:
  en: "Default: ovillo-NAME.zip in DIR."
  es: "Por defecto, ovillo-NAME.zip dentro de DIR."
grade:
  en: "Grade a folder of hand-ins. This runs the students' code, and is not a sandbox."
  es: "Corrige una carpeta de entregas. Ejecuta el código de los estudiantes, sin aislarlo."
grade.folder:
  en: "The hand-ins, as downloaded: a folder or a zip."
  es: "Las entregas, tal como las descargaste: una carpeta o un zip."
grade.out:
  en: "The CSV to write."
  es: "El CSV que se va a escribir."
grade.roster:
  en: "The class list, to see who is missing."
  es: "La lista del curso, para ver quién falta."
grade.lessons:
  en: "Such as 0-3,8. Default: all."
  es: "Por ejemplo, 0-3,8. Por defecto, todas."
grade.core:
  en: "Leave out optional exercises."
  es: "Deja afuera los ejercicios opcionales."
grade.seed:
  en: "Draws the cases. Learners practise on 0."
  es: "Sortea los casos. Los estudiantes practican con la semilla 0."
grade.jobs:
  en: "Default: one a core, up to 8."
  es: "Por defecto, uno por núcleo, hasta 8."
grade.force:
  en: "Replace the CSV even if something in it would be lost."
  es: "Reemplaza el CSV aunque se pierda algo de lo que tiene."
grade.delimiter:
  en: "Default: , in English and ; in Spanish."
  es: "Por defecto, coma en inglés y punto y coma en español."
quiz:
  en: "Export questions, check your own, or print an exam."
  es: "Exporta preguntas, revisa las tuyas o imprime un examen."
quiz_export:
  en: "Write the questions with their answers.\n\nJSON and GIFT hold the whole bank. An Anki deck is for studying, so without --all it leaves out the questions held back for mock exams until you have met them in one."
  es: "Escribe las preguntas con sus respuestas.\n\nJSON y GIFT llevan el banco completo. Un mazo de Anki es para estudiar: sin --all, omite las preguntas reservadas para los simulacros hasta que te toquen en uno."
quiz_export.force:
  en: "Replace the file even if it is not an untouched export."
  es: "Reemplaza el archivo aunque no sea una exportación sin modificar."
quiz_export.out:
  en: "The file to write."
  es: "El archivo que se va a escribir."
questions:
  en: "Your own spreadsheet or YAML file, in place of the kit's questions."
  es: "Tu propia planilla o archivo YAML, en lugar de las preguntas del kit."
everything:
  en: "Include the questions held back for the mock exams."
  es: "Incluye las preguntas reservadas para los simulacros."
quiz_check:
  en: "Check your own questions, in a spreadsheet or YAML. Exits with 1 if any cannot be used."
  es: "Revisa tus preguntas, en una planilla o en YAML. Termina con 1 si alguna no se puede usar."
quiz_paper:
  en: "Write an exam paper as HTML to print, and beside it NAME-key.html with the answers."
  es: "Escribe un examen en HTML para imprimir y, al lado, NAME-key.html con las respuestas."
quiz_paper.out:
  en: "The file to write."
  es: "El archivo que se va a escribir."
quiz_paper.force:
  en: "Replace the files even if they are not an untouched paper and key."
  es: "Reemplaza los archivos aunque no sean un examen y una clave sin modificar."
quiz_paper.count:
  en: "How many questions."
  es: "Cuántas preguntas."
quiz_paper.seed:
  en: "Each seed gives another version of the paper."
  es: "Cada semilla da otra versión del examen."
