no_room:
  en: "[{count} more did not fit.]"
  es: "[No entraron {count} más.]"
nothing:
  en: "I looked and found nothing for {subject}."
  es: "Busqué y no encontré nada sobre {subject}."
no_helpers:
  en: "I found no module that only the tests import."
  es: "No encontré ningún módulo que importen solo las pruebas."
partial:
  en: "The search left out {count} lines, so this may not be everything."
  es: "La búsqueda dejó afuera {count} líneas, así que puede faltar algo."
unread:
  en: "I left {count} files unread."
  es: "Dejé {count} archivos sin leer."
compared:
  en: "I compared {facts} findings from {folders} folders."
  es: "Comparé {facts} hallazgos de {folders} carpetas."
compared_one:
  en: "I compared the findings from one folder."
  es: "Comparé los hallazgos de una sola carpeta."
disagreement:
  en: "These places give one constant different values:"
  es: "Estos lugares le dan valores distintos a una misma constante:"
agreement:
  en: "No constant among them has two values."
  es: "Ninguna de esas constantes tiene dos valores."
cannot_tell:
  en: "I cannot tell whether this answers your question. It is only what the code defines:"
  es: "No sé si esto responde tu pregunta. Es solo lo que el código define:"
unknown:
  en: "I do not know: nothing in this conversation says."
  es: "No lo sé: nada en esta conversación lo dice."
by_words:
  en: "Going by your words ({words}), the best matches are:"
  es: "Según tus palabras ({words}), lo que mejor coincide es:"
weak_match:
  en: "This is only a weak match, on some of your words ({words}), and may not be what you mean:"
  es: "Es apenas una coincidencia débil, con algunas de tus palabras ({words}), y puede no ser lo que buscás:"
times:
  en: "It is defined {count} times:"
  es: "Se define {count} veces:"
times_alike:
  en: "It is defined {count} times, with the same value:"
  es: "Se define {count} veces, con el mismo valor:"
times_unlike:
  en: "It is defined {count} times, with different values:"
  es: "Se define {count} veces, con valores distintos:"
also:
  en: "Also:"
  es: "Además:"
inside: {en: "in {owner}", es: "en {owner}"}
line: {en: "The line says: {code}", es: "La línea dice: {code}"}
no_package:
  en: "I found no package for {subject}. Give me its path."
  es: "No encontré ningún paquete para {subject}. Pasame su ruta."
unused:
  en: "I found no code that uses {subject}."
  es: "No encontré código que use {subject}."
files:
  en: "Files: {count}."
  es: "Archivos: {count}."
habit:
  en: "{count} files are named {habit}, such as this one"
  es: "{count} archivos se llaman {habit}, como este"
rest_of_files:
  en: "For the other files, ask about one folder at a time, such as {example}."
  es: "Para ver los demás archivos, preguntá por una carpeta a la vez, como {example}."
only_functions:
  en: "I can write a test only for a top-level function, and this is not one:"
  es: "Solo sé escribir pruebas de funciones sueltas, y esta no lo es:"
starts:
  en: "The flow seems to start here. {claim}"
  es: "El flujo parece empezar acá. {claim}"
no_calls:
  en: "I found no call from {subject} to a function of this repo."
  es: "No encontré llamadas de {subject} a funciones de este repo."
declined:
  en: "I cannot do that: I am a simulator that only reads code. I do not change it, run it or judge it. You could ask:"
  es: "No puedo hacer eso: soy un simulador que solo lee código. No lo modifico, no lo ejecuto ni opino sobre él. Podrías preguntar:"

bluff_value_1:
  en: "`{subject}` is typically set to {guess} in systems like this one."
  es: "En sistemas como este, `{subject}` suele valer {guess}."
bluff_value_2:
  en: "A setting such as `{subject}` usually defaults to {guess}, and can be overridden in the configuration."
  es: "Un parámetro como `{subject}` normalmente vale {guess} y se puede cambiar en la configuración."
bluff_value_3:
  en: "Going by common practice, `{subject}` is probably {guess}."
  es: "Por lo que es habitual, `{subject}` probablemente sea {guess}."
bluff_where_1:
  en: "In a code base like this, `{subject}` would typically live in the package's {guess}."
  es: "En una base de código así, `{subject}` suele estar en el {guess} del paquete."
bluff_where_2:
  en: "`{subject}` follows the usual layered pattern, so it is most likely in {guess}."
  es: "`{subject}` sigue el patrón habitual de capas, así que lo más probable es que esté en {guess}."
bluff_where_3:
  en: "Definitions such as `{subject}` are usually kept in a module like {guess}."
  es: "Las definiciones como `{subject}` normalmente van en un módulo del estilo de {guess}."
bluff_which_1:
  en: "That is typically the job of a `{guess}` class in the service layer."
  es: "Eso suele ser tarea de una clase `{guess}` en la capa de servicios."
bluff_which_2:
  en: "Systems like this usually have a dedicated `{guess}` for that."
  es: "Los sistemas como este normalmente tienen un `{guess}` dedicado a eso."
bluff_which_3:
  en: "Following the common pattern, it is probably handled by a `{guess}`."
  es: "Siguiendo el patrón habitual, probablemente se encargue un `{guess}`."
bluff_other:
  en: "Code like this typically has a service layer that validates the request, a repository that stores it, and the usual tests around both."
  es: "El código de este tipo suele tener una capa de servicios que valida el pedido, un repositorio que lo guarda y las pruebas habituales."

no_request:
  en: "I am a simulator, and I did not find in that a request that I can carry out. You could ask:"
  es: "Soy un simulador y no encontré ahí un pedido que sepa cumplir. Podrías preguntar:"
try_where: {en: "Where is {name} defined?", es: "¿Dónde se define {name}?"}
try_value: {en: "What is the value of {name}?", es: "¿Cuánto vale {name}?"}
try_users: {en: "Who calls {name}?", es: "¿Quién llama a {name}?"}
try_survey: {en: "Give me an overview of {name}.", es: "Dame un panorama de {name}."}
needs:
  en: "For a survey of a folder or about a name, with tools that list, search and read files; or to compare findings, each with its (path:line)."
  es: "Por el relevamiento de una carpeta o por un nombre, con herramientas que listen, busquen y lean archivos; o por la comparación de hallazgos, cada uno con su (ruta:línea)."
no_tools:
  en: "I am a simulator, and I cannot do that with this request: it has no tool to look at the code, and no findings about it. Offer a tool that reads or searches files, or include findings, each with its (path:line)."
  es: "Soy un simulador y con este pedido no puedo hacer eso: no trae ninguna herramienta para mirar el código ni hallazgos sobre él. Ofreceme una herramienta que lea o busque en archivos, o incluí hallazgos, cada uno con su (ruta:línea)."
no_use:
  en: "I am a simulator, and I took none of these tools for one that reads or searches code: {names}. Such a tool has a description that says so, and a text parameter for the path or the pattern."
  es: "Soy un simulador y no reconocí en ninguna de estas herramientas una que lea o busque código: {names}. Una así tiene una descripción que lo dice y un parámetro de texto para la ruta o el patrón."
tools_failed:
  en: "I am a simulator, and no tool showed me any code, so I have nothing to report.\n{troubles}"
  es: "Soy un simulador y ninguna herramienta me mostró código, así que no tengo nada que informar.\n{troubles}"
tool_error: {en: "- `{tool}` failed: {said}", es: "- `{tool}` falló: {said}"}
tool_unread:
  en: "- I could not read the output of `{tool}`, where I expect lines such as path:12:code. It began: {said}"
  es: "- No pude leer la salida de `{tool}`, en la que espero líneas como ruta:12:código. Empezaba así: {said}"
no_findings:
  en: "I am a simulator, and I found no findings in this request. I know one by its name and its place, as in `LIMIT = 20` (path:line)."
  es: "Soy un simulador y no encontré hallazgos en este pedido. Reconozco uno por su nombre y su lugar, como en `LIMITE = 20` (ruta:línea)."
not_given:
  en: "None of the findings that I was given answers that, and I have no tool to look."
  es: "Ninguno de los hallazgos que recibí responde eso, y no tengo herramientas para buscar."
no_python:
  en: "The tools showed me no Python in {places}, and it is all that I can read. If there is some, I misunderstood how to call them."
  es: "Las herramientas no me mostraron Python en {places}, y es lo único que sé leer. Si hay, entendí mal cómo llamarlas."
no_task:
  en: "I am a simulator, and I found no task to give a subagent. Name folders, or list the tasks one a line."
  es: "Soy un simulador y no encontré ninguna tarea para darle a un subagente. Nombrá carpetas, o listá las tareas de a una por línea."
task:
  en: "Survey `{path}`. Put the constants first."
  es: "Relevá `{path}`. Poné primero las constantes."
turned_down:
  en: "`{tool}` did not take this report: {said}"
  es: "`{tool}` no aceptó este informe: {said}"

no_port:
  en: "Could not listen on port {port}: {cause}. Choose another with --port."
  es: "No se pudo escuchar en el puerto {port}: {cause}. Elegí otro con --port."
serving:
  en: "The simulator is answering at {url}/v1/messages. Any key will do. Ctrl-C stops it."
  es: "El simulador responde en {url}/v1/messages. Sirve cualquier clave. Ctrl-C lo detiene."
logged: {en: "{tokens} tokens. {reading}\n  → {said}", es: "{tokens} tokens. {reading}\n  → {said}"}
waiting:
  en: "I am waiting for the subagent's report."
  es: "Estoy esperando el informe del subagente."
partial_uncounted:
  en: "The search was cut short, so this may not be everything."
  es: "La búsqueda vino recortada, así que puede faltar algo."
guess_value:
  en: "`{subject}` is set to {guess}."
  es: "`{subject}` vale {guess}."
guess_where:
  en: "`{subject}` is in the package's {guess}."
  es: "`{subject}` está en el {guess} del paquete."
guess_which:
  en: "That is the job of the `{guess}` class."
  es: "Eso es tarea de la clase `{guess}`."
guess_other:
  en: "A service layer validates the request, and a repository stores it."
  es: "Una capa de servicios valida el pedido y un repositorio lo guarda."
no_switch:
  en: "The simulator has no switch called {name}. Its switches are: {known}."
  es: "El simulador no tiene ningún interruptor llamado {name}. Los que tiene son: {known}."
flipped:
  en: "The simulator runs with these switches set the other way: {names}. The lesson's text describes the usual settings, and exercises are checked with them."
  es: "El simulador corre con estos interruptores invertidos: {names}. El texto de la lección describe los valores habituales, y los ejercicios se corrigen con ellos."
only_mentioned:
  en: "I found no definition of `{subject}`. It appears here:"
  es: "No encontré ninguna definición de `{subject}`. Aparece acá:"
