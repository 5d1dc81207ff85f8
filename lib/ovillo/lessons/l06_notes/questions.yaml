# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: notes-01
    difficulty: 1
    use: lesson
    abilities: [6]
    stem:
      en: >-
        An agent exploring a pension fund's code records each finding in a notes file, and opens the
        file when it writes its final report. The report is accurate, but its answers along the way
        turn generic. What should change?
      es: >-
        Un agente que explora el código de una caja de jubilaciones anota cada hallazgo en un
        archivo de notas (scratchpad), y lo abre cuando escribe el informe final. El informe sale
        bien, pero las respuestas intermedias se vuelven genéricas. ¿Qué hay que cambiar?
    options:
      - text:
          en: "It should record its findings at greater length, so that they stick."
          es: "Tiene que anotar sus hallazgos con más detalle, para que se le fijen."
        misconception: notes_load_themselves
        why:
          en: >-
            The notes are good enough, as the report shows. They do nothing while they sit unread.
          es: "Las notas alcanzan, como muestra el informe. No hacen nada mientras nadie las lee."
      - text:
          en: "It should be told to keep in mind whatever it has written down."
          es: "Hay que decirle que tenga presente todo lo que fue anotando."
        misconception: tell_to_remember
        why:
          en: >-
            Once that text is buried or dropped from the context, an instruction cannot bring it
            back.
          es: >-
            Cuando ese texto queda enterrado o sale del contexto, una instrucción no lo trae de
            vuelta.
      - text:
          en: "It should consult the file before answering each new question."
          es: "Tiene que consultar el archivo antes de encarar cada pregunta nueva."
        correct: true
        why:
          en: >-
            The report is good because the notes were in the request when it was written. Each
            answer needs the same.
          es: >-
            El informe sale bien porque las notas estaban en el pedido al escribirlo. Cada respuesta
            necesita lo mismo.
      - text:
          en: "It should put off note-taking until the end, to save on context."
          es: "Tiene que dejar las notas para el final, así ahorra contexto."
        misconception: notes_at_end
        why:
          en: "By the end the early findings have faded, so the report would turn generic too."
          es: >-
            Al final los primeros hallazgos ya se desdibujaron, y el informe también saldría
            genérico.

  - id: notes-02
    difficulty: 2
    use: lesson
    abilities: [6, 3]
    stem:
      en: >-
        An agent resumes work on a marina's booking code the next morning. It checks each note's
        fingerprint against the files and gets the statuses in brackets. How should it proceed?
      es: >-
        Un agente retoma a la mañana siguiente el código de reservas de un puerto deportivo. Compara
        la huella de cada nota con los archivos y obtiene los estados entre corchetes. ¿Cómo debería
        seguir?
    exhibit:
      en: |
        ## Findings
        - `BERTH_DEPOSIT = 140` (packages/berths/fees.py:6@9c41d7e2)  [ok]
        - `HOLD_HOURS = 36` (packages/holds/rules.py:3@5be0a913)  [stale]
        - `class TideGate` (packages/access/gate.py:18-44@e27f60bc)  [ok]
      es: |
        ## Hallazgos
        - `BERTH_DEPOSIT = 140` (packages/berths/fees.py:6@9c41d7e2)  [ok]
        - `HOLD_HOURS = 36` (packages/holds/rules.py:3@5be0a913)  [stale]
        - `class TideGate` (packages/access/gate.py:18-44@e27f60bc)  [ok]
    options:
      - text:
          en: "Recompute the fingerprint of `HOLD_HOURS`, so that all three notes pass again."
          es: "Recalcular la huella de `HOLD_HOURS`, para que las tres notas figuren al día."
        misconception: notes_never_rechecked
        why:
          en: "That silences the warning and certifies a value that nobody has looked at."
          es: "Eso apaga la alarma y certifica un valor que nadie miró."
      - text:
          en: "Use two of the notes, and reread the source of `HOLD_HOURS` to update it."
          es: "Usar dos de las notas y releer la fuente de `HOLD_HOURS` para actualizarla."
        correct: true
        why:
          en: >-
            Fingerprints say which evidence changed, so one short read brings the notes up to date.
          es: >-
            Las huellas indican qué evidencia cambió, así que una lectura corta pone las notas al
            día.
      - text:
          en: "Discard the notes and explore again, since the code has moved on."
          es: "Descartar las notas y explorar de nuevo, porque el código ya cambió."
        misconception: any_change_invalidates
        why:
          en: "Two of the three have just been shown to hold."
          es: "Se acaba de comprobar que dos de las tres siguen valiendo."
      - text:
          en: "Use all three notes, since each was confirmed in the code when written."
          es: "Usar las tres notas, porque cada una se confirmó en el código al escribirla."
        misconception: notes_never_rechecked
        why:
          en: "That was yesterday. The line behind `HOLD_HOURS` has since been edited."
          es: "Eso fue ayer. Desde entonces se editó la línea de `HOLD_HOURS`."

  - id: notes-03
    difficulty: 1
    use: lesson
    abilities: [6]
    stem:
      en: >-
        An agent has just confirmed how a taxi firm's code caps surge pricing. Which note will be
        most useful to a new session tomorrow?
      es: >-
        Un agente acaba de confirmar cómo limita la tarifa dinámica el código de una empresa de
        taxis. ¿Qué nota le va a servir más a una sesión nueva mañana?
    options:
      - text:
          en: "\"`clamp_surge` caps the multiplier at 2.4 (fares/surge.py:51-58).\""
          es: "\"`clamp_surge` limita el multiplicador a 2,4 (fares/surge.py:51-58).\""
        correct: true
        why:
          en: "It states the fact, and says where a short read can confirm it."
          es: "Dice cuál es el dato y dónde confirmarlo con una lectura corta."
      - text:
          en: "\"For the surge cap, see the output of my third search, further up.\""
          es: "\"Para el límite de la tarifa, ver más arriba la salida de mi tercera búsqueda.\""
        misconception: notes_load_themselves
        why:
          en: "It points into a conversation that a new session will not have."
          es: "Remite a una conversación que la sesión nueva no va a tener."
      - text:
          en: "\"Went through fares/surge.py with care; the cap is now fully understood.\""
          es: "\"Revisé con cuidado fares/surge.py; el límite ya quedó del todo claro.\""
        misconception: vague_summary
        why:
          en: "Tomorrow's session does not share that understanding and has to read the file again."
          es: "La sesión de mañana no tiene esa claridad y deberá leer el archivo otra vez."
      - text:
          en: "\"The multiplier is capped at 2.4; checked twice, no need to look again.\""
          es: "\"El multiplicador tiene un límite de 2,4; lo vi dos veces, no hace falta revisar.\""
        misconception: location_is_optional
        why:
          en: "With no location it cannot be checked cheaply if the code changes overnight."
          es: >-
            Sin ubicación no hay forma barata de comprobarlo si el código cambia durante la noche.

  - id: notes-04
    difficulty: 2
    use: lesson
    abilities: [6]
    stem:
      en: >-
        A week-long audit of a cooperative's accounting code starts a new session each morning. The
        agent has no built-in memory feature. Which habits let it pick up where it left off? Choose
        two.
      es: >-
        Una auditoría de una semana sobre el código contable de una cooperativa abre una sesión
        nueva cada mañana. El agente no trae una función de memoria. ¿Qué hábitos le permiten seguir
        donde dejó? Elegí dos.
    options:
      - text:
          en: "Writing down findings and open questions as they come up"
          es: "Anotar hallazgos y preguntas abiertas a medida que aparecen"
        correct: true
        why:
          en: "They are recorded while exact, and the open questions say what to do next."
          es: >-
            Quedan registrados mientras son exactos, y las preguntas abiertas indican por dónde
            seguir.
      - text:
          en: "Loading the notes file as the first step of the day"
          es: "Cargar el archivo de notas como primer paso del día"
        correct: true
        why:
          en: "The file outlives the session, but it has to be read to enter the new context."
          es: >-
            El archivo sobrevive a la sesión, pero hay que leerlo para que entre al contexto nuevo.
      - text:
          en: "Writing up the day's findings from memory each evening"
          es: "Redactar de memoria los hallazgos al final de cada jornada"
        misconception: notes_at_end
        why:
          en: "By evening the morning's details are the ones most likely to be lost or blurred."
          es: >-
            A la tarde, los detalles de la mañana son los que más probablemente se perdieron o se
            desdibujaron.
      - text:
          en: "Closing each session by asking it to retain what it learnt"
          es: "Cerrar cada sesión pidiéndole que retenga lo que aprendió"
        misconception: tell_to_remember
        why:
          en: >-
            Unless something is written where the next session will read it, nothing carries over.
            Claude Code's auto memory works because it writes and loads files.
          es: >-
            Si no se escribe nada donde la próxima sesión lo lea, no se conserva nada. La memoria
            automática de Claude Code funciona porque escribe y carga archivos.
      - text:
          en: "Appending each tool result to the notes, unedited"
          es: "Agregar a las notas cada resultado, sin editar"
        misconception: notes_as_dump
        why:
          en: "Loading that file would rebuild yesterday's crowded context."
          es: "Cargar ese archivo reconstruiría el contexto saturado de ayer."

  - id: notes-05
    difficulty: 2
    use: practice
    abilities: [6]
    stem:
      en: >-
        While chasing one bug, a developer has Claude Code append each finding to the project's
        committed CLAUDE.md. It is now 900 lines long, and teammates' unrelated sessions start
        bloated and quote outdated line numbers. The hunt will last several more days. What should
        she do?
      es: >-
        Mientras persigue un bug, una desarrolladora hace que Claude Code agregue cada hallazgo al
        CLAUDE.md versionado del proyecto. Ya tiene 900 líneas, y las sesiones de sus compañeros,
        ajenas al tema, arrancan infladas y citan líneas viejas. La búsqueda va a durar varios días
        más. ¿Qué le conviene hacer?
    options:
      - text:
          en: "Delete them, and keep one session going with `/compact`."
          es: "Borrarlos y mantener viva una única sesión con `/compact`."
        misconception: compact_is_lossless
        why:
          en: >-
            That helps the teammates, but leaves days of findings to a series of lossy summaries.
          es: >-
            Eso alivia a los compañeros, pero deja días de hallazgos a merced de resúmenes sucesivos
            que pierden datos.
      - text:
          en: "Keep them there, under a heading that tells other sessions to skip them."
          es: "Dejarlos ahí, bajo un título que les diga a las otras sesiones que los salteen."
        misconception: claude_md_findings
        why:
          en: "The section is loaded whether or not it is skipped."
          es: "La sección se carga igual, la salteen o no."
      - text:
          en: "Move them to a file that CLAUDE.md imports at start-up."
          es: "Pasarlos a un archivo que CLAUDE.md importe al arrancar."
        misconception: claude_md_findings
        why:
          en: >-
            An imported file is loaded too. CLAUDE.md looks shorter and the context is the same
            size.
          es: >-
            Un archivo importado también se carga. CLAUDE.md parece más corto y el contexto pesa lo
            mismo.
      - text:
          en: "Move the findings to a separate file that is read for this task."
          es: "Pasar los hallazgos a un archivo aparte que se lea para esta tarea."
        correct: true
        why:
          en: >-
            CLAUDE.md is loaded into every session, which suits lasting instructions. Working
            findings should load on demand.
          es: >-
            CLAUDE.md se carga en todas las sesiones, y eso sirve para instrucciones duraderas. Los
            hallazgos de trabajo se cargan cuando hacen falta.

  - id: notes-06
    difficulty: 3
    use: practice
    abilities: [6, 3]
    stem:
      en: >-
        An agent that consults these notes before each question keeps asserting that duplicate
        orders are filtered out by the queue. No such code has ever existed. Which rule would have
        prevented this?
      es: >-
        Un agente que consulta estas notas antes de cada pregunta insiste en que la cola filtra las
        compras duplicadas. Ese código nunca existió. ¿Qué regla lo habría evitado?
    exhibit:
      en: |
        ## Findings
        - `MAX_BASKET = 60` (packages/cart/limits.py:4@71c0de5a)
        - `class OrderRelay` (packages/relay/core.py:12-70@b83f19d4)
        - The queue filters out duplicate orders

        ## Open questions
        - Who retries a failed dispatch?
      es: |
        ## Hallazgos
        - `MAX_BASKET = 60` (packages/cart/limits.py:4@71c0de5a)
        - `class OrderRelay` (packages/relay/core.py:12-70@b83f19d4)
        - La cola filtra las compras duplicadas

        ## Preguntas abiertas
        - ¿Quién reintenta un despacho fallido?
    options:
      - text:
          en: "An entry with no code cited to back it is filed as an open question."
          es: "Una entrada sin código que la respalde se anota como pregunta abierta."
        correct: true
        why:
          en: >-
            The false entry is the one without a citation. Notes repeat a guess as faithfully as a
            fact, so it belonged under open questions.
          es: >-
            La entrada falsa es la que no tiene cita. Las notas repiten una suposición con la misma
            fidelidad que un hecho; iba en preguntas abiertas.
      - text:
          en: "An entry is kept once the agent has stated it in two separate answers."
          es: "Una entrada se conserva cuando el agente la afirmó en dos respuestas distintas."
        misconception: self_check
        why:
          en: "An agent readily repeats its own guess. Repetition adds no evidence."
          es: "Un agente repite con facilidad su propia suposición. Repetir no suma evidencia."
      - text:
          en: "An entry is dropped when the lines that it cites have been edited."
          es: "Una entrada se elimina cuando se editan las líneas que cita."
        misconception: guesses_as_findings
        why:
          en: >-
            A good rule for staleness, but this entry cites nothing, so it would never be dropped.
          es: >-
            Es una buena regla contra los datos viejos, pero esta entrada no cita nada y nunca se
            eliminaría.
      - text:
          en: "The notes are consulted just once, when the final report is written."
          es: "Las notas se consultan una sola vez, al escribir el informe final."
        misconception: notes_at_end
        why:
          en: >-
            The false entry would go into the report, and the true ones would stop helping along the
            way.
          es: "La entrada falsa iría al informe, y las verdaderas dejarían de ayudar en el camino."

  - id: notes-07
    difficulty: 3
    use: practice
    abilities: [6]
    stem:
      en: >-
        After a month on a railway's signalling code, an agent's notes hold 1,400 valid, cited
        findings. Injecting them before each question takes half the window, and answers are
        slipping again. Any finding may be needed some day. What do you do?
      es: >-
        Tras un mes sobre el código de señalización de un ferrocarril, las notas de un agente tienen
        1.400 hallazgos válidos y con cita. Inyectarlos antes de cada pregunta ocupa media ventana,
        y las respuestas vuelven a empeorar. Cualquier hallazgo puede hacer falta algún día. ¿Qué
        hacés?
    options:
      - text:
          en: "Sort the file by date, and inject the latest hundred entries each time."
          es: "Ordenar el archivo por fecha e inyectar cada vez las últimas cien entradas."
        misconception: tighter_is_better
        why:
          en: "Recent is not the same as relevant. The oldest findings are often the foundations."
          es: >-
            Reciente no es lo mismo que relevante. Los hallazgos más viejos suelen ser los
            cimientos.
      - text:
          en: "Replace the file with a two-page digest, and inject that each time."
          es: "Reemplazar el archivo por una síntesis de dos páginas e inyectar eso cada vez."
        misconception: compact_is_lossless
        why:
          en: "Most of the 1,400 findings would be gone for good."
          es: "La mayoría de los 1.400 hallazgos se perdería para siempre."
      - text:
          en: "Inject the file once, at the start of a session, instead of repeatedly."
          es: "Inyectar el archivo una sola vez, al inicio de la sesión, y no a cada rato."
        misconception: notes_as_dump
        why:
          en: "It stays in the history, so it still takes half the window on each call."
          es: "Queda en el historial, así que sigue ocupando media ventana en cada llamada."
      - text:
          en: "Keep the file whole, and load the entries that match what is being asked."
          es: "Conservar el archivo entero y cargar las entradas afines a lo que se pregunta."
        correct: true
        why:
          en: >-
            The disk can hold everything. The context needs just the part that bears on this
            question.
          es: >-
            En el disco entra todo. El contexto necesita solo la parte que tiene que ver con esta
            pregunta.

  - id: notes-08
    difficulty: 2
    use: exam
    abilities: [6, 7]
    stem:
      en: >-
        An Agent SDK job on a museum's collections system writes accurate findings to `findings.md`.
        After each automatic compaction it answers vaguely about things that are in that file, and
        the trace shows no read of it. What is the most reliable fix?
      es: >-
        Un proceso del Agent SDK sobre el sistema de colecciones de un museo escribe hallazgos
        correctos en `findings.md`. Tras cada compactación automática responde con vaguedades sobre
        cosas que están en ese archivo, y la traza no muestra que lo lea. ¿Cuál es el arreglo más
        confiable?
    options:
      - text:
          en: "Move the file to the repo's root, so that it is picked up automatically."
          es: "Mover el archivo a la raíz del repo, para que se cargue automáticamente."
        misconception: notes_load_themselves
        why:
          en: "An arbitrary Markdown file is not loaded because of where it sits."
          es: "Un Markdown cualquiera no se carga por el lugar donde está."
      - text:
          en: "Use a hook to reinject the file's content after each compaction."
          es: "Usar un hook que reponga el contenido del archivo tras cada compactación."
        correct: true
        why:
          en: >-
            The file survives compaction, but its content is not sure to return by itself. A
            `SessionStart` hook matching `compact` can add it, up to about 10,000 characters; from
            a longer file it has to choose.
          es: >-
            El archivo sobrevive a la compactación, pero nada asegura que su contenido vuelva solo.
            Un hook `SessionStart` con el matcher `compact` puede agregarlo, hasta unos 10.000
            caracteres; si es más largo, tiene que elegir.
      - text:
          en: "Use a hook to flush the file to disk just before the history is summarised."
          es: "Usar un hook que vuelque el archivo a disco justo antes de resumir el historial."
        misconception: notes_load_themselves
        why:
          en: "The file is already safe and accurate. The missing step is reading it."
          es: "El archivo ya está a salvo y es correcto. El paso que falta es leerlo."
      - text:
          en: "Instruct the summariser to retain everything that the agent has noted."
          es: "Indicarle a quien resume que retenga todo lo que anotó el agente."
        misconception: focus_is_guarantee
        why:
          en: "That is a request to a lossy step, when an exact copy is waiting on disk."
          es: >-
            Es un pedido a un paso que pierde datos, cuando hay una copia exacta esperando en disco.

  - id: notes-09
    difficulty: 1
    use: exam
    abilities: [6, 10]
    stem:
      en: >-
        You will spend three days tracing how a customs fee is computed across nine packages, in a
        new session each day. Yesterday's chain of calls took 70 tool calls to work out. What is the
        cheapest dependable way to have it tomorrow?
      es: >-
        Vas a pasar tres días rastreando cómo se calcula una tasa aduanera a través de nueve
        paquetes, con una sesión nueva por día. Reconstruir la cadena de llamadas de ayer llevó 70
        usos de herramientas. ¿Cuál es la forma confiable más barata de tenerla mañana?
    options:
      - text:
          en: "Export the whole conversation, and paste it in as tomorrow's first message."
          es: "Exportar toda la conversación y pegarla como primer mensaje de mañana."
        misconception: whole_transcript
        why:
          en: "You would start the day with the output of 70 calls to get at nine hops."
          es: "Arrancarías el día con la salida de 70 llamadas para llegar a nueve saltos."
      - text:
          en: "Have a subagent trace the chain each morning, away from the main context."
          es: "Hacer que un subagente rastree la cadena cada mañana, fuera del contexto principal."
        misconception: subagents_wrong_symptom
        why:
          en: "The main context stays clean, but you pay for the 70 calls each day."
          es: "El contexto principal queda limpio, pero pagás las 70 llamadas todos los días."
      - text:
          en: "Save each hop, with its location, in a file that you load first tomorrow."
          es: "Guardar cada salto, con su ubicación, en un archivo para leer al empezar."
        correct: true
        why:
          en: "One read replaces 70 calls, and each hop can be rechecked where it is cited."
          es: >-
            Una lectura reemplaza 70 llamadas, y cada salto se puede comprobar donde está citado.
      - text:
          en: "Run `/compact` with a focus on the fee before you close for the evening."
          es: "Ejecutar `/compact` con foco en la tasa antes de cerrar la jornada."
        misconception: compact_wrong_symptom
        why:
          en: "The summary belongs to that conversation. A new session does not get it."
          es: "El resumen pertenece a esa conversación. Una sesión nueva no lo recibe."
