synthetic:
  en: "This class is synthetic: there are no such students, and their results are random draws."
  es: "Este curso es sintético: sus estudiantes no existen y los resultados salen de un sorteo."
made_up:
  en: "Synthetic {n:02}"
  es: "Sintético {n:02}"
not_graded:
  en: "There are no results for {path}. Grade the class first, with the form or `ovillo grade`. Then give the CSV that was written, and keep its .ovillo.json file beside it."
  es: "No hay resultados para {path}. Corregí primero el curso, con el formulario o con `ovillo grade`. Después indicá el CSV que se escribió y dejá a su lado el archivo .ovillo.json."
grid:
  en: "Exercises, by lesson ({graded} of {students} students graded)"
  es: "Ejercicios por lección (entregas corregidas: {graded} de {students})"
score: {en: "Passed", es: "Resueltos"}
legend:
  en: "✓ passed, ✗ tried and failed, · not tried, ? pending. Squares are core exercises and circles optional ones. Point at a mark for its exercise and the case that failed."
  es: "✓ resuelto, ✗ con errores, · sin intentar, ? pendiente. Los cuadrados son ejercicios centrales y los círculos, opcionales. Pasá el cursor por una marca para ver el ejercicio y el caso que falló."
not_in_their_release:
  en: "This exercise was not in the release that they used."
  es: "Este ejercicio no estaba en la versión que usó."
teach_again: {en: "What to teach again", es: "Qué conviene volver a dar"}
nothing_weak:
  en: "No assigned lesson that the class has tried is below {share}, in its core exercise or its questions."
  es: "Ninguna de las lecciones pedidas y trabajadas queda por debajo del {share}, ni en su ejercicio central ni en sus preguntas."
weak_means:
  en: "The weakest of the lessons below {share} on either count. The point comes from each lesson's commonest misconception."
  es: "Las más flojas entre las lecciones que no llegan al {share} en alguna de las dos medidas. Lo que conviene reforzar sale de la idea equivocada más común en cada una."
lesson: {en: "Lesson", es: "Lección"}
core: {en: "Core exercise: passed/tried", es: "Ejercicio central: bien/intentos"}
quiz: {en: "Questions right first time", es: "Preguntas bien al primer intento"}
point: {en: "The point to make", es: "La idea para reforzar"}
undo:
  en: "Correct this belief: {belief}"
  es: "Corregí esta idea equivocada: {belief}"
own_questions: {en: "Your own questions", es: "Tus propias preguntas"}
question: {en: "Question", es: "Pregunta"}
topic: {en: "Topic", es: "Tema"}
right: {en: "Right first time", es: "Bien al primer intento"}
belief: {en: "Commonest misconception", es: "Idea equivocada más común"}
own_means:
  en: "The hardest first, among the students who answered each. These results are self-reported."
  es: "Primero las más difíciles, sobre quienes respondieron cada una. Son datos autoinformados."
misconceptions: {en: "The commonest misconceptions", es: "Las ideas equivocadas más comunes"}
no_misconceptions:
  en: "None is on record. Quiz results come only in the zip that `ovillo submit` or the button makes."
  es: "No hay ninguna registrada. Los resultados de las preguntas solo llegan en el zip que arma `ovillo submit` o el botón."
self_reported:
  en: "Students who showed it at a first try, of the {count} who sent quiz results. These results are self-reported."
  es: "Estudiantes que la mostraron en un primer intento, de {count} que enviaron sus respuestas. Son datos autoinformados."
by_exercise: {en: "Each exercise", es: "Ejercicio por ejercicio"}
exercise: {en: "Exercise", es: "Ejercicio"}
passed: {en: "Passed", es: "Resuelto"}
failed: {en: "Failed", es: "Con errores"}
stumble: {en: "The case that stopped most", es: "El caso que más falló"}
remarks: {en: "Remarks on hand-ins ({count})", es: "Observaciones sobre las entregas ({count})"}
to_read:
  en: "For you to read"
  es: "Para que las leas vos"
to_read_means:
  en: "The kit could not judge these. Put 1 or 0 in place of \"pending\" in the sheet."
  es: "El kit no pudo juzgar estas respuestas. Poné 1 o 0 en lugar de «pendiente» en la planilla."
