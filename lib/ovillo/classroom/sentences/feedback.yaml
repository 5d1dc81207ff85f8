title:
  en: "Feedback for {name}"
  es: "Devolución para {name}"
score:
  en: "You passed {score} of {most} exercises, and {core} of the {most_core} core ones."
  es: "Resolviste {score} de {most} ejercicios, y {core} de los {most_core} centrales."
unreadable:
  en: "Your hand-in could not be read, so nothing was graded. Make the zip again and send it."
  es: "Tu entrega no se pudo leer, así que no se corrigió nada. Armá el zip de nuevo y envialo."
absent:
  en: "`{name}` is not in the hand-in."
  es: "`{name}` no está en la entrega."
optional:
  en: "(Optional.)"
  es: "(Opcional.)"
questions:
  en: "Questions"
  es: "Preguntas"
quiz:
  en: "By your own record, you answered {right} of {answered} right at the first try. They are not part of the score."
  es: "Según tu propio registro, respondiste bien {right} de {answered} al primer intento. No cuentan para el puntaje."
think_again:
  en: "Your wrong answers point to these ideas, which are worth a second look:"
  es: "Tus respuestas incorrectas apuntan a estas ideas, que conviene repasar:"
how:
  en: "Each answer was tried again on new cases. If a notebook gives it more than once, the last one counts."
  es: "Cada respuesta se volvió a probar con casos nuevos. Si un notebook la trae más de una vez, cuenta la última."
pending:
  en: "`{name}` is pending: the kit could not judge it, so your teacher will."
  es: "`{name}` está pendiente: el kit no pudo juzgarlo, así que lo hará tu docente."
by_hand:
  en: "Your teacher marked `{name}`: {points}."
  es: "Tu docente corrigió `{name}`: {points}."
