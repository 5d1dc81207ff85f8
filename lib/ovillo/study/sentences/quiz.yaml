topic_mixed: {en: "From symptom to remedy", es: "Del síntoma al remedio"}
topic_own: {en: "Class questions", es: "Preguntas de la clase"}
unofficial:
  en: "These questions are model-written and unofficial. They predict no exam score."
  es: "Estas preguntas las escribió un modelo y no son oficiales. No predicen la nota de ningún examen."
unknown_topic:
  en: "There are no questions on \"{name}\". The topics are: {known}."
  es: "No hay preguntas sobre «{name}». Los temas son: {known}."
bad_count:
  en: "The number of questions must be a whole number from 1 up, not {count}."
  es: "La cantidad de preguntas tiene que ser un entero de 1 en adelante, no {count}."
over:
  en: "This round has no question left. Run the cell that made it to start another."
  es: "A esta ronda no le quedan preguntas. Ejecutá la celda que la creó para empezar otra."
bad_reply:
  en: "\"{reply}\" does not name the options. Reply with letters, such as \"B\" or \"A, C\", or with \"?\" if you don't know."
  es: "«{reply}» no nombra las opciones. Respondé con letras, como \"B\" o \"A, C\", o con \"?\" si no sabés."
not_answerable:
  en: "`lab.answer` needs what `lab.quiz`, `lab.diagnostic`, `lab.practice`, `lab.review` or `lab.exam` returned."
  es: "`lab.answer` necesita lo que devolvió `lab.quiz`, `lab.diagnostic`, `lab.practice`, `lab.review` o `lab.exam`."
run_to_answer:
  en: "Run the cell to answer. If no buttons appear, `help(lab.answer)` shows another way."
  es: "Ejecutá la celda para responder. Si no aparecen los botones, `help(lab.answer)` muestra otra forma."

question_of: {en: "Question {number} of {total}", es: "Pregunta {number} de {total}"}
other_questions: {en: "The other questions", es: "Las demás preguntas"}
choose_one: {en: "Choose one answer.", es: "Elegí una respuesta."}
choose_many: {en: "Choose {count} answers.", es: "Elegí {count} respuestas."}
every_topic: {en: "Every topic", es: "Todos los temas"}
check: {en: "Check", es: "Comprobar"}
dont_know: {en: "I don't know", es: "No sé"}
next: {en: "Next question", es: "Pregunta siguiente"}
see_result: {en: "See the result", es: "Ver el resultado"}
again_lesson: {en: "Try again", es: "Intentar de nuevo"}
again_diagnostic: {en: "Take it again", es: "Hacerlo de nuevo"}
again_practice: {en: "Another round", es: "Otra ronda"}
again_review: {en: "Review what is due", es: "Repasar lo que toca"}

right: {en: "Right.", es: "Correcto."}
wrong: {en: "Not this time. Best answer: {key}.", es: "Esta vez no. Mejor respuesta: {key}."}
passed: {en: "Not answered. Best answer: {key}.", es: "Sin responder. Mejor respuesta: {key}."}
mark_right: {en: "✓ Correct", es: "✓ Correcta"}
mark_wrong: {en: "✗ Incorrect", es: "✗ Incorrecta"}
mark_chosen: {en: "your choice", es: "la que elegiste"}
line_right: {en: "{number}. ✓ Right · {topic}", es: "{number}. ✓ Bien · {topic}"}
line_wrong: {en: "{number}. ✗ Wrong · {topic}", es: "{number}. ✗ Mal · {topic}"}
line_blank: {en: "{number}. ✗ Not answered · {topic}", es: "{number}. ✗ Sin responder · {topic}"}

score: {en: "You got {right} of {asked} right.", es: "Acertaste {right} de {asked}."}
topic: {en: "Topic", es: "Tema"}
right_answers: {en: "Right", es: "Aciertos"}
go_back_to: {en: "Where to look", es: "Dónde verlo"}
misconception: {en: "Misconception", es: "Idea equivocada"}
times: {en: "Times", es: "Veces"}
instead: {en: "Instead", es: "En su lugar"}
misses_return:
  en: "What you missed will come back in `lab.review()`."
  es: "Lo que fallaste va a volver en `lab.review()`."

advice_all_right:
  en: "You know the ideas. Go on to see the traps fail, then try the capstone and a mock exam:"
  es: "Las ideas ya las tenés. Pasá a ver cómo fallan las trampas, y después probá el proyecto final y un simulacro:"
advice_in_order:
  en: "Much of this is new to you, which is what the course is for. Take the lessons in order, from:"
  es: "Mucho de esto te resulta nuevo, y para eso está el curso. Hacé las lecciones en orden, desde:"
advice_these_first:
  en: "Each lesson stands alone. If time is short, begin with:"
  es: "Cada lección se entiende sola. Si tenés poco tiempo, empezá por:"
rough_guide:
  en: "One question a topic is only a rough guide: a lucky guess can hide a gap."
  es: "Una pregunta por tema orienta, nada más: un acierto de casualidad puede tapar un hueco."

review_preview:
  en: "Run this cell to review the questions you missed, each when it falls due."
  es: "Ejecutá esta celda para repasar las preguntas que fallaste, cada una cuando le toca."
corrected:
  en: "Your teacher has corrected the key of questions that you answered ({count}), so they are back."
  es: "Tu docente corrigió la respuesta de preguntas que ya contestaste ({count}), y por eso vuelven."
nothing_missed:
  en: "Nothing to review: you have not missed a question yet."
  es: "No hay nada para repasar: todavía no fallaste ninguna pregunta."
due_now: {en: "Questions due for review: {count}.", es: "Preguntas que toca repasar: {count}."}
due_later:
  en: "The next review is in {wait}. Questions that will come back, then or later: {count}. To see them now, use `lab.review(early=True)`."
  es: "El próximo repaso es dentro de {wait}. Preguntas que van a volver, entonces o más adelante: {count}. Para verlas ahora, usá `lab.review(early=True)`."
minutes: {en: "{count} min", es: "{count} min"}
some_hours: {en: "a few hours", es: "unas horas"}
a_day: {en: "about a day", es: "un día, más o menos"}
days: {en: "{count} days", es: "{count} días"}

predict: {en: "Predict.", es: "Hacé tu predicción."}
predict_hint:
  en: "Pick one before you go on. It is not graded."
  es: "Elegí una antes de seguir. No lleva nota."
predicted:
  en: "That is your prediction. Now run the next cell and compare."
  es: "Esa es tu predicción. Ahora ejecutá la celda siguiente y compará."
predict_options:
  en: "A prediction needs a list of 2 to {most} options."
  es: "Una predicción necesita una lista de 2 a {most} opciones."
