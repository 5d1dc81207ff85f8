no_remedy: {en: "Return one of these: {known}.", es: "Devolvé uno de estos: {known}."}
needs.none:
  en: 'None of the four symptoms is here, so the answer is `"none"`. Every remedy has a price.'
  es: 'Acá no hay ninguno de los cuatro síntomas, así que va `"none"`. Todo remedio tiene un precio.'
needs.manifest:
  en: "Finished work was done again. Which remedy records what is finished?"
  es: "Se repitió un trabajo ya terminado. ¿Qué remedio deja registro de lo que se terminó?"
needs.phase_summary:
  en: "The subagent was not told what `main` had found. Which remedy tells it?"
  es: "Al subagente no le contaron lo que `main` ya había encontrado. ¿Qué remedio se lo cuenta?"
needs.notes:
  en: "`main` lost a fact that it once had. Which remedy keeps facts outside the window?"
  es: "`main` perdió un dato que tenía. ¿Qué remedio guarda los datos fuera de la ventana?"
needs.subagents:
  en: "The reading is filling the window of `main`. Which remedy moves the reading elsewhere?"
  es: "La lectura le está llenando la ventana a `main`. ¿Qué remedio la lleva a otra parte?"

diagnose.hint_1:
  en: "Write one `if` for each symptom, in the order given. For its remedy, look back at the trap that showed the same thing."
  es: "Escribí un `if` por síntoma, en el orden dado. Para el remedio, volvé a la trampa en la que pasaba lo mismo."
diagnose.hint_2:
  en: "Sets find repeats. A list has one if `len(set(questions)) < len(questions)`, and `{{call for turn in main for call in turn.calls}}` is all that `main` did."
  es: "Los conjuntos sirven para encontrar repeticiones. Una lista tiene alguna si `len(set(questions)) < len(questions)`, y `{{call for turn in main for call in turn.calls}}` es todo lo que hizo `main`."
diagnose.hint_3:
  en: "`{{turn.question: turn.answer for turn in reversed(main)}}` holds each first answer. In order, the remedies are `manifest`, `phase_summary`, `notes` and `subagents`."
  es: "`{{turn.question: turn.answer for turn in reversed(main)}}` guarda cada primera respuesta. En orden, los remedios son `manifest`, `phase_summary`, `notes` y `subagents`."
diagnose.healthy: {en: "three agents each do a different job", es: "tres agentes hacen cada uno un trabajo distinto"}
diagnose.task_twice: {en: "one task is given out twice", es: "una tarea se encarga dos veces"}
diagnose.call_repeated: {en: "a subagent repeats a search by `main`", es: "un subagente repite una búsqueda de `main`"}
diagnose.answer_changed: {en: "`main` changes an answer with no tool call", es: "`main` cambia una respuesta sin usar herramientas"}
diagnose.main_full: {en: "`main` fills just over half the window", es: "`main` llena apenas más de media ventana"}
diagnose.same_answer: {en: "`main` is asked twice, and says the same", es: "a `main` le preguntan dos veces y dice lo mismo"}
diagnose.reread: {en: "`main` changes an answer after looking again", es: "`main` cambia una respuesta después de volver a mirar"}
diagnose.half_full: {en: "`main` fills exactly half the window", es: "`main` llena justo media ventana"}
diagnose.subagent_full: {en: "only a subagent's window is full", es: "solo se llena la ventana de un subagente"}
diagnose.any_name:
  en: "every agent but `main` is a subagent, whatever its name"
  es: "todo agente que no es `main` es un subagente, se llame como se llame"
diagnose.among_subagents:
  en: "two subagents make the same call, and `main` does not"
  es: "dos subagentes hacen la misma llamada, y `main` no"
diagnose.two_questions:
  en: "`main` gives two answers, to two questions"
  es: "`main` da dos respuestas, a dos preguntas"
diagnose.two_symptoms: {en: "two symptoms at once, of which the first on the list counts", es: "dos síntomas a la vez, y cuenta el primero de la lista"}
diagnose.three_symptoms: {en: "three symptoms at once, of which the first on the list counts", es: "tres síntomas a la vez, y cuenta el primero de la lista"}
