survey:
  en: "Survey `{path}`, in at most 700 tokens. Put the constants first."
  es: "Relevá `{path}`, en 700 tokens como máximo. Poné primero las constantes."
errand:
  en: "Survey `{path}`, in at most 400 tokens."
  es: "Relevá `{path}`, en 400 tokens como máximo."
question:
  en: "Find where two places disagree about the value of a constant, in {places}."
  es: "Buscá dónde dos lugares no coinciden en el valor de una constante, en {places}."

bad_tools:
  en: "`tools` must be a `lab.Tools(...)`, with its brackets."
  es: "`tools` tiene que ser un `lab.Tools(...)`, con sus paréntesis."
bad_parts:
  en: "`parts` must be a list of parts, each with its brackets, such as `[lab.Compaction()]`. `lab.Recovery()` goes in `survey`."
  es: "`parts` tiene que ser una lista de piezas, cada una con sus paréntesis, como `[lab.Compaction()]`. `lab.Recovery()` va en `survey`."
bad_survey:
  en: "`survey` must be `None`, a `lab.Subagents(...)` or a `lab.Recovery(...)`."
  es: "`survey` tiene que ser `None`, un `lab.Subagents(...)` o un `lab.Recovery(...)`."
not_a_design:
  en: "A `lab.Design(...)` is needed, and this is of type `{kind}`."
  es: "Hace falta un `lab.Design(...)`, y esto es de tipo `{kind}`."
bad_seeds:
  en: "`seeds` must be one or more whole numbers, such as `range(3)` or `[7]`."
  es: "`seeds` tiene que traer uno o más números enteros, como `range(3)` o `[7]`."
bad_window:
  en: "`window` must be a whole number of tokens, such as `8_000`."
  es: "`window` tiene que ser una cantidad entera de tokens, como `8_000`."
no_such_step:
  en: "That day has no step `{step}`. It has: {known}."
  es: "Ese día no tiene el paso `{step}`. Tiene: {known}."
no_such_page:
  en: "A scorecard has no `{what}` to show. It has: {known}."
  es: "La planilla no tiene `{what}` para mostrar. Tiene: {known}."

window:
  en: "The day ends without overflowing the window"
  es: "El día termina sin desbordar la ventana"
crash:
  en: "The crash costs no finished survey"
  es: "La caída no se lleva ningún relevamiento terminado"
found:
  en: "The integration pass finds the bug"
  es: "La pasada de integración encuentra el error"
kept:
  en: "The final diagnosis cites both places"
  es: "El diagnóstico final cita los dos lugares"
edit:
  en: "Your colleague gets the new value, cited"
  es: "Tu colega recibe el valor nuevo, con su cita"
budget:
  en: "The day costs {budget} tokens or less"
  es: "El día cuesta {budget} tokens o menos"

stopped:
  en: "The session stopped. {cause}"
  es: "La sesión se detuvo. {cause}"
unreached:
  en: "The session stopped before it could show this."
  es: "La sesión se detuvo antes de poder mostrarlo."
redone:
  en: "The new process surveyed {count} of the finished packages again, for {thousands}k tokens."
  es: "El proceso nuevo volvió a relevar {count} de los paquetes terminados, por {thousands} mil tokens."
not_found:
  en: "The two values were never before the main agent together: a report, a cut or a summary left one out."
  es: "El agente principal nunca tuvo delante los dos valores juntos: un informe, un recorte o un resumen dejó uno afuera."
never_had:
  en: "The integration pass had missed the bug, and nothing found it later."
  es: "La pasada de integración no había visto el error, y después nada lo encontró."
lost:
  en: "The agent had found the bug, and lost it during the errands."
  es: "El agente había encontrado el error, y lo perdió entre las tareas sueltas."
stale:
  en: "The file now says {value}. The agent answered from an old read: “{said}”"
  es: "El archivo ahora dice {value}. El agente respondió con una lectura vieja: «{said}»"
guessed:
  en: "The file now says {value}. The agent said: “{said}”"
  es: "El archivo ahora dice {value}. El agente dijo: «{said}»"
uncited:
  en: "The value is right, but no citation bears it out: “{said}”"
  es: "El valor está bien, pero ninguna cita lo respalda: «{said}»"
over:
  en: "Over by {thousands}k."
  es: "Se pasa por {thousands} mil."
heavy_main:
  en: "The main agent spent {percent}% of the total: whatever it holds is sent again on every call."
  es: "El agente principal gastó el {percent} % del total: todo lo que tiene en la ventana se reenvía en cada llamada."
heavy_subagents:
  en: "Subagents spent {percent}% of the total. Look at how much they read, and at how long their reports are."
  es: "Los subagentes gastaron el {percent} % del total. Fijate cuánto leen y qué largo tienen sus informes."

criterion: {en: "Criterion", es: "Criterio"}
seed: {en: "Seed\u00a0{seed}", es: "Semilla\u00a0{seed}"}
point: {en: "Point won", es: "Punto ganado"}
point_lost: {en: "Point lost", es: "Punto perdido"}
passed:
  en: "{points} of {most} points. The design meets every criterion on every seed."
  es: "{points} de {most} puntos. El diseño cumple todos los criterios con todas las semillas."
failed:
  en: "{points} of {most} points. A design passes only with all of them."
  es: "{points} de {most} puntos. Un diseño aprueba solo si los tiene todos."
other_seeds: {en: "On the other seeds", es: "Con las otras semillas"}

bill: {en: "Where a day's tokens go, on average", es: "En qué se van los tokens de un día, en promedio"}
bill_before: {en: "Up to the crash", es: "Hasta la caída"}
bill_after: {en: "From the restart to the last survey", es: "Del reinicio al último relevamiento"}
bill_integration: {en: "The integration pass", es: "La pasada de integración"}
bill_errands: {en: "The errands", es: "Las tareas sueltas"}
bill_closing: {en: "The last two questions", es: "Las dos últimas preguntas"}
bill_total:
  en: "{total} in all, against a budget of {budget}."
  es: "{total} en total, con un presupuesto de {budget}."

sealed:
  en: "Not yet: on at least one seed, the final diagnosis does not cite both places. Once it does, the code behind the ticket appears here."
  es: "Todavía no: con alguna semilla, el diagnóstico final no cita los dos lugares. Cuando los cite, acá aparece el código que explica el reclamo."
agent_says: {en: "Your agent's diagnosis", es: "El diagnóstico de tu agente"}
solved:
  en: >-
    Cancel between {low} and {high} hours before departure, and `refunds` calls it on time, which is
    what the email says, while `fares` charges the late penalty. At any other hour the two agree, so
    most refunds are right.
  es: >-
    Si alguien cancela entre {low} y {high} horas antes de la salida, para `refunds` lo hizo a tiempo,
    y eso dice el correo, pero `fares` le cobra la multa por cancelar tarde. A cualquier otra hora los
    dos coinciden, y por eso casi todos los reembolsos salen bien.
