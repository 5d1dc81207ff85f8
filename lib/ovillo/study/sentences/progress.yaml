unusable:
  en: "Progress cannot be kept in {path}: {cause}. Set OVILLO_HOME to a folder you can write to."
  es: "No se puede guardar el progreso en {path}: {cause}. Apuntá OVILLO_HOME a una carpeta en la que puedas escribir."
set_aside:
  en: "Your progress file was damaged, so a new one was started. The old one is kept as {path}."
  es: "Tu archivo de progreso estaba dañado, así que empezó uno nuevo. El anterior quedó guardado como {path}."
preview:
  en: "Run this cell to see your exercises and quizzes, what is due for review and what to do next. Without widgets, use `print(lab.progress())`."
  es: "Ejecutá esta celda para ver tus ejercicios y cuestionarios, qué toca repasar y por dónde seguir. Sin widgets, usá `print(lab.progress())`."
refresh: {en: "Refresh", es: "Actualizar"}
reset: {en: "Reset progress", es: "Reiniciar el progreso"}
reset_warning:
  en: "This erases your exercise results, answers and mock exams in both languages, and cannot be undone. Your notebooks are not touched."
  es: "Esto borra tus resultados de ejercicios, tus respuestas y tus simulacros en los dos idiomas, y no se puede deshacer. Tus notebooks no se tocan."
keep: {en: "Keep it", es: "Conservarlo"}
confirm: {en: "Erase it all", es: "Borrar todo"}
lesson: {en: "Lesson", es: "Lección"}
core: {en: "Core exercise", es: "Ejercicio central"}
optional: {en: "Optional", es: "Opcionales"}
quiz: {en: "Closing quiz", es: "Cuestionario final"}
unanswered: {en: "{tally} ({count}\u00a0unanswered)", es: "{tally} ({count}\u00a0sin\u00a0responder)"}
topic: {en: "All questions tried", es: "Preguntas intentadas"}
done: {en: "✓ done", es: "✓ lista"}
caption:
  en: "Each question counts by your latest answer. A lesson is done when its core exercise passes and you have answered its quiz."
  es: "De cada pregunta vale tu última respuesta. Una lección está lista cuando pasa su ejercicio central y respondiste su cuestionario."
exams: {en: "Mock exams, oldest first: {scores}.", es: "Simulacros, del primero al último: {scores}."}
no_exams: {en: "You have not finished a mock exam yet.", es: "Todavía no terminaste ningún simulacro."}
review_here:
  en: "`lab.review()` asks them in any notebook."
  es: "`lab.review()` te las hace en cualquier notebook."
next: {en: "Next:", es: "Lo que sigue:"}
next_resume:
  en: "a mock exam is under way. Go back to it with `lab.exam()`."
  es: "tenés un simulacro en curso. Retomalo con `lab.exam()`."
next_review:
  en: "review the questions that are due, with `lab.review()`."
  es: "repasá las preguntas que ya tocan, con `lab.review()`."
next_suggested:
  en: "the lesson that the diagnostic suggests."
  es: "la lección que te sugiere el diagnóstico."
next_lesson:
  en: "the first lesson you have not finished."
  es: "la primera lección que no terminaste."
next_exam:
  en: "take a mock exam, with `lab.exam()`."
  es: "rendí un simulacro, con `lab.exam()`."
next_practise:
  en: "go back over the topic where you have most misses, then use `lab.practice()`."
  es: "volvé al tema en el que más fallaste y después usá `lab.practice()`."
next_own_repo:
  en: "nothing is pending. Try the techniques on your own code."
  es: "no queda nada pendiente. Probá las técnicas con tu propio código."
