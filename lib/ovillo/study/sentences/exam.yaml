title: {en: "Mock exam", es: "Simulacro de examen"}
rules:
  en: "Questions: {count}, spread over the topics. You can flag any of them and go back. There is no feedback until you hand in, and no partial credit. Each answer is saved as you give it; the clock keeps running if you close the notebook."
  es: "Preguntas: {count}, repartidas entre los temas. Podés marcar cualquiera y volver atrás. No hay devolución hasta que entregues, ni puntaje parcial. Cada respuesta se guarda en el momento; el reloj sigue corriendo aunque cierres el notebook."
run_to_start:
  en: "Run the cell to start or resume. If no buttons appear, `help(lab.answer)` shows another way."
  es: "Ejecutá la celda para empezar o retomar. Si no aparecen los botones, `help(lab.answer)` muestra otra forma."
minutes: {en: "Minutes (0: no limit)", es: "Minutos (0: sin límite)"}
start: {en: "Start the exam", es: "Empezar el simulacro"}
next: {en: "Next", es: "Siguiente"}
previous: {en: "Previous", es: "Anterior"}
flag: {en: "Flag", es: "Marcar"}
unflag: {en: "Remove flag", es: "Desmarcar"}
hand_in: {en: "Hand in", es: "Entregar"}
confirm: {en: "Yes, hand in now", es: "Sí, entregar ahora"}
go_back: {en: "Not yet", es: "Todavía no"}
keys:
  en: "By keyboard: a letter chooses that option, Enter goes on, Tab reaches the other buttons, and Esc returns to the notebook."
  es: "Con el teclado: una letra elige esa opción, Enter avanza, Tab lleva a los demás botones y Esc vuelve al notebook."
legend: {en: "{answered} answered, {flagged} flagged", es: "{answered} respondida, {flagged} marcada"}
time_left: {en: "{time} left", es: "Quedan {time}"}
no_limit: {en: "No time limit", es: "Sin límite de tiempo"}
your_answer: {en: "Your answer: {chosen}.", es: "Tu respuesta: {chosen}."}
incomplete_one: {en: "Question {numbers} is still to answer.", es: "Falta responder la pregunta {numbers}."}
incomplete_many:
  en: "Questions {numbers} are still to answer."
  es: "Falta responder las preguntas {numbers}."
flagged_one: {en: "You flagged question {numbers}.", es: "Marcaste la pregunta {numbers}."}
flagged_many: {en: "You flagged questions {numbers}.", es: "Marcaste las preguntas {numbers}."}
final:
  en: "Once you hand in, no answer can be changed."
  es: "Una vez que entregues, no vas a poder cambiar ninguna respuesta."
handed_in:
  en: "Your last exam was handed in after {time} min."
  es: "Tu último simulacro te llevó {time} min."
timed_out:
  en: "Time ran out after {time} min, and your last exam was marked as it stood."
  es: "El tiempo se terminó a los {time} min y tu último simulacro se corrigió tal como estaba."
no_repeats:
  en: "No question was a repeat: all were new to you."
  es: "No hubo preguntas repetidas: todas eran nuevas para vos."
repeats:
  en: "Repeats: {count} of {total}, of which you got {right} right. You had met them before, so they partly measure your memory."
  es: "Preguntas repetidas: {count} de {total}, de las que acertaste {right}. Ya las habías visto, así que en parte miden tu memoria."
from_kit: {en: "the kit's questions", es: "las preguntas del kit"}
from_file: {en: "the questions in \"{name}\"", es: "las preguntas de «{name}»"}
from_earlier: {en: "an earlier version of \"{name}\"", es: "una versión anterior de «{name}»"}
other_running:
  en: "This is an exam that you began earlier, on {found}. One exam runs at a time: hand it in, and you can then start the one on {wanted}."
  es: "Este es un simulacro que empezaste antes, con {found}. Hay uno solo en curso a la vez: entregalo y vas a poder empezar otro con {wanted}."
other_result:
  en: "This result is from an exam on {found}. The one that you start here will be on {wanted}."
  es: "Este resultado es de un simulacro con {found}. El que empieces acá va a ser con {wanted}."
walkthrough: {en: "Question by question", es: "Pregunta por pregunta"}

word_start: {en: "start", es: "empezar"}
word_flag: {en: "flag", es: "marcar"}
word_finish: {en: "finish", es: "entregar"}
say_start: {en: "Reply \"start\" to begin.", es: "Respondé \"empezar\" para arrancar."}
not_running:
  en: "No exam is running: it was handed in, its time ran out, or it has not begun. Reply \"start\" to begin one."
  es: "No hay ningún simulacro en curso: ya se entregó, se le terminó el tiempo o no empezó. Respondé \"empezar\" para arrancar uno."
bad_reply:
  en: "\"{reply}\" is not a reply. Use letters, such as \"B\" or \"A, C\"; a question's number; \"flag\"; or \"finish\"."
  es: "«{reply}» no es una respuesta. Usá letras, como \"B\" o \"A, C\"; el número de una pregunta; \"marcar\"; o \"entregar\"."
no_such_question:
  en: "The questions of this exam are numbered from 1 to {total}."
  es: "Las preguntas de este simulacro van del 1 al {total}."
bad_minutes:
  en: "The time limit must be a number of minutes, or 0 for no limit, not {minutes}."
  es: "El límite de tiempo tiene que ser una cantidad de minutos, o 0 para que no haya límite, no {minutes}."

paper_title:
  en: "Managing context in a large code base · version {version}"
  es: "Manejo del contexto en una base de código grande · versión {version}"
key_title: {en: "Answer key: {paper}", es: "Clave de corrección: {paper}"}
paper_name: {en: "Name:", es: "Nombre:"}
paper_rules:
  en: "Questions: {count}. Time: {minutes} minutes. Circle your answers. Where more than one is asked for, all of them must be right."
  es: "Preguntas: {count}. Tiempo: {minutes} minutos. Encerrá tus respuestas con un círculo. Donde se pide más de una, todas tienen que estar bien."
paper_is_html:
  en: "The paper is a web page, so {path} must end in .html. For a PDF, print it from a browser."
  es: "El examen es una página web, así que {path} tiene que terminar en .html. Para tener un PDF, imprimila desde un navegador."
paper_written:
  en: "Wrote {path} (questions: {count}) and its key, {key}. Print them from a browser."
  es: "Quedaron escritos {path} (preguntas: {count}) y su clave, {key}. Imprimilos desde un navegador."
