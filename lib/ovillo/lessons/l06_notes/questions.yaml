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
        - `BERTH_DEPOSIT = 140` (packages/berths/fees.py:6@9c41d7e2)  [unchanged]
        - `HOLD_HOURS = 36` (packages/holds/rules.py:3@5be0a913)  [changed]
        - `class TideGate` (packages/access/gate.py:18-44@e27f60bc)  [unchanged]
      es: |
        ## Hallazgos
        - `BERTH_DEPOSIT = 140` (packages/berths/fees.py:6@9c41d7e2)  [igual]
        - `HOLD_HOURS = 36` (packages/holds/rules.py:3@5be0a913)  [cambió]
        - `class TideGate` (packages/access/gate.py:18-44@e27f60bc)  [igual]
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
          en: "The lines behind two of the three have just been shown to be unchanged."
          es: "Se acaba de comprobar que las líneas de dos de las tres no cambiaron."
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
          en: >-
            "`clamp_surge` caps the multiplier at 2.4 (fares/surge.py:51-58)."
          es: >-
            "`clamp_surge` limita el multiplicador a 2,4 (fares/surge.py:51-58)."
        correct: true
        why:
          en: "It states the fact, and says where a short read can confirm it."
          es: "Dice cuál es el dato y dónde confirmarlo con una lectura corta."
      - text:
          en: >-
            "For the surge cap, see the output of my third search, further up."
          es: >-
            "Para el límite de la tarifa, ver arriba la salida de mi tercera búsqueda."
        misconception: notes_load_themselves
        why:
          en: "It points into a conversation that a new session will not have."
          es: "Remite a una conversación que la sesión nueva no va a tener."
      - text:
          en: >-
            "Went through fares/surge.py with care; the cap is now fully understood."
          es: >-
            "Revisé con cuidado fares/surge.py; el límite ya quedó del todo claro."
        misconception: vague_summary
        why:
          en: "Tomorrow's session does not share that understanding and has to read the file again."
          es: "La sesión de mañana no tiene esa claridad y deberá leer el archivo otra vez."
      - text:
          en: >-
            "The multiplier is capped at 2.4; checked twice, no need to look again."
          es: >-
            "El multiplicador tiene un límite de 2,4; lo vi dos veces, no hace falta revisar."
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
        agent has no built-in memory feature. Which habits let it pick up where it left off?
      es: >-
        Una auditoría de una semana sobre el código contable de una cooperativa abre una sesión
        nueva cada mañana. El agente no trae una función de memoria. ¿Qué hábitos le permiten seguir
        donde dejó?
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
          en: "Writing up findings and questions from memory each evening"
          es: "Redactar de memoria hallazgos y preguntas al cerrar el día"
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
          es: "Conservar el archivo entero y cargar lo más afín a lo que se pregunta."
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
          es: "Mover el archivo a la raíz del repo y que se cargue automáticamente."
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
            `SessionStart` hook matching `compact` can add it, up to about 10,000 characters; from a
            longer file it has to choose.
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
          es: "Anotar cada salto, con su ubicación, en un archivo para leer al empezar."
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

  - id: notes-10
    difficulty: 3
    use: exam
    abilities: [6]
    stem:
      en: >-
        An agent on a laundry chain's code loads these notes before each question. It names
        sometimes one class and sometimes the other as the one that prices an order. No file has
        changed, and both fingerprints match. Which habit would have prevented this?
      es: >-
        Un agente que trabaja en el código de una cadena de lavanderías carga estas notas antes de
        cada pregunta. A veces nombra una clase y a veces la otra como la que cotiza un pedido.
        Ningún archivo cambió, y las dos huellas coinciden. ¿Qué hábito lo habría evitado?
    exhibit:
      en: |
        line 14   Orders are priced by PriceBook (pricing/book.py:22-58).
                  ...
        line 171  Orders are priced by Tariff (tariff/core.py:9-40), which
                  the checkout imports. The older class has no callers.
      es: |
        línea 14   Los pedidos los cotiza PriceBook (pricing/book.py:22-58).
                   ...
        línea 171  Los pedidos los cotiza Tariff (tariff/core.py:9-40), que es
                   la que importa la caja. A la clase vieja nadie la llama.
    options:
      - text:
          en: "Loading just the entries that match the question"
          es: "Cargar solo las entradas que coinciden con la pregunta"
        misconception: notes_wrong_symptom
        why:
          en: "Both entries match a question about pricing, so both would be loaded."
          es: >-
            Las dos entradas coinciden con una pregunta sobre precios, así que se cargarían las dos.
      - text:
          en: "Pasting the source of each class under its entry"
          es: "Pegar el código de cada clase debajo de su entrada"
        misconception: notes_as_dump
        why:
          en: >-
            Both classes look like pricing code. The notes would be longer and would still disagree.
          es: >-
            Las dos clases parecen código de precios. Las notas serían más largas y se seguirían
            contradiciendo.
      - text:
          en: "Rewriting an entry when a later finding overturns it"
          es: "Reescribir una entrada cuando el hallazgo nuevo la desmiente"
        correct: true
        why:
          en: >-
            The file asserts both things, so reading it brings the contradiction back each time. The
            first entry should now say that its class is dead.
          es: >-
            El archivo afirma las dos cosas, así que leerlo trae la contradicción cada vez. La
            entrada vieja tendría que decir que su clase es código muerto.
      - text:
          en: "Checking the fingerprints before each answer is given"
          es: "Comprobar las huellas antes de dar cada respuesta"
        misconception: citation_is_proof
        why:
          en: >-
            Both match. A fingerprint shows that the lines are unchanged, and not that the
            conclusion was right.
          es: >-
            Las dos coinciden. Una huella muestra que las líneas no cambiaron, y no que la
            conclusión fuera correcta.

  - id: notes-11
    difficulty: 3
    use: exam
    abilities: [6, 7]
    stem:
      en: >-
        On a vineyard's harvest system, one hook has a model write the notes from the current
        context when a session ends, and another loads them when a session starts. Both ran without
        error, yet today's session lacks most of yesterday's findings. What do you change?
      es: >-
        En el sistema de cosecha de un viñedo, un hook hace que un modelo escriba las notas a partir
        del contexto actual cuando termina una sesión, y otro las carga cuando empieza una. Los dos
        corrieron sin errores, pero a la sesión de hoy le falta la mayoría de los hallazgos de ayer.
        ¿Qué cambiás?
    exhibit:
      en: |
        "SessionEnd":   [{"hooks": [{"command": "write-notes", ...}]}]
        "SessionStart": [{"hooks": [{"command": "load-notes", ...}]}]

        yesterday 09:00-12:10   19 findings confirmed
                  12:10         automatic compaction; 4 are in the summary
                  12:10-15:00   6 more confirmed
                  15:00         write-notes: 10 findings written
        today     09:00         load-notes: 10 findings loaded
      es: |
        "SessionEnd":   [{"hooks": [{"command": "write-notes", ...}]}]
        "SessionStart": [{"hooks": [{"command": "load-notes", ...}]}]

        ayer  09:00-12:10   19 hallazgos confirmados
              12:10         compactación automática; 4 quedan en el resumen
              12:10-15:00   6 más confirmados
              15:00         write-notes: 10 hallazgos escritos
        hoy   09:00         load-notes: 10 hallazgos cargados
    options:
      - text:
          en: "Ask for a longer and more detailed file when the session ends."
          es: "Pedir un archivo más largo y detallado al terminar la sesión."
        misconception: notes_at_end
        why:
          en: "The writer saved all ten that it could see."
          es: "Quien escribe guardó los diez que podía ver."
      - text:
          en: "Add to the notes after each answer that confirms findings."
          es: "Agregar a las notas los hallazgos que confirme cada respuesta."
        correct: true
        why:
          en: >-
            Fifteen findings had left the context three hours before anything was written. They have
            to be saved while they are there.
          es: >-
            Quince hallazgos habían salido del contexto tres horas antes de que se escribiera nada.
            Hay que guardarlos mientras están.
      - text:
          en: "Load the notes before each question as well as at the start."
          es: "Cargar las notas antes de cada pregunta, además de al empezar."
        misconception: notes_wrong_symptom
        why:
          en: "A good habit, but the missing findings never reached the file."
          es: "Es un buen hábito, pero los hallazgos que faltan nunca llegaron al archivo."
      - text:
          en: "Write the notes right after each compaction as well."
          es: "Escribir las notas también justo después de cada compactación."
        misconception: compact_is_lossless
        why:
          en: "By then the context is the summary, which held 4 of the 19."
          es: "Para entonces el contexto es el resumen, que tenía 4 de los 19."

  - id: notes-12
    difficulty: 3
    use: exam
    abilities: [6, 3]
    stem:
      en: >-
        Each note on a bus operator's code has a fingerprint of its cited lines, which is checked
        before the note is used. To quiet the warnings, someone added a nightly job. The agent now
        states an outdated fare with confidence. What should the job do when a fingerprint differs?
      es: >-
        Cada nota sobre el código de una empresa de colectivos tiene una huella de sus líneas
        citadas, que se comprueba antes de usarla. Para acallar los avisos, alguien agregó una tarea
        nocturna. Ahora el agente afirma con seguridad una tarifa vieja. ¿Qué tiene que hacer esa
        tarea cuando una huella difiere?
    exhibit:
      en: |
        Mon 16:00  note    NIGHT_FARE is 340 (fares.py:12)   fingerprint 9c1e
        Tue 11:00  commit  fares.py:12  NIGHT_FARE = 390
        Wed 02:00  job     fares.py:12  fingerprint 9c1e -> 47ab, saved
        Wed 09:30  check   fingerprint 47ab matches
        Wed 09:30  answer  "NIGHT_FARE is 340 (fares.py:12)."
      es: |
        lun 16:00  nota       NIGHT_FARE vale 340 (fares.py:12)   huella 9c1e
        mar 11:00  commit     fares.py:12  NIGHT_FARE = 390
        mié 02:00  tarea      fares.py:12  huella 9c1e -> 47ab, guardada
        mié 09:30  control    la huella 47ab coincide
        mié 09:30  respuesta  "NIGHT_FARE vale 340 (fares.py:12)."
    options:
      - text:
          en: "Save the new one as soon as the commit lands, without waiting for night."
          es: "Guardar la nueva apenas entra el commit, sin esperar a la noche."
        misconception: notes_never_rechecked
        why:
          en: "That hides the change sooner."
          es: "Eso oculta el cambio más temprano."
      - text:
          en: "Save the new one if the cited line still has the name of the constant."
          es: "Guardar la nueva si la línea citada todavía trae el nombre de la constante."
        misconception: citation_is_proof
        why:
          en: "It does have the name here. What changed is the value."
          es: "Acá trae el nombre. Lo que cambió es el valor."
      - text:
          en: "Empty the notes file, so that the agent explores the code afresh."
          es: "Vaciar el archivo de notas y que el agente explore el código de cero."
        misconception: any_change_invalidates
        why:
          en: "One changed line would cost every finding that is still true."
          es: "Una línea cambiada costaría todos los hallazgos que siguen siendo ciertos."
      - text:
          en: "Keep the entry marked as stale until its claim is confirmed or corrected."
          es: "Dejar esa entrada como vencida hasta que se confirme o corrija lo que afirma."
        correct: true
        why:
          en: >-
            A fingerprint ties a claim to the text that supported it. Renewing it alone vouches for
            a claim that nobody has looked at.
          es: >-
            La huella ata una afirmación al texto que la respaldaba. Renovarla sola avala una
            afirmación que nadie miró.

  - id: notes-13
    difficulty: 3
    use: exam
    abilities: [6, 3]
    stem:
      en: >-
        You return to a canteen's till software after a month of other people's commits. These notes
        were true when written, and each is shown with the line that it cites. The four fingerprints
        match. Which note still has to be confirmed?
      es: >-
        Volvés al software de caja de un comedor después de un mes de commits ajenos. Estas notas
        eran ciertas al escribirlas, y cada una aparece con la línea que cita. Las cuatro huellas
        coinciden. ¿Qué nota todavía hay que confirmar?
    exhibit:
      en: |
        coins    COINS is defined as 5, 10 and 50.
                 COINS = (5, 10, 50)
        tips     cap_tip never returns more than 20.
                 def cap_tip(n): return min(n, 20)
        totals   The till rounds every total with to_cents.
                 def to_cents(total): return round(total, 2)
        cash     The default of open_till is 200.
                 def open_till(cash=200):
      es: |
        monedas   COINS se define como 5, 10 y 50.
                  COINS = (5, 10, 50)
        propinas  cap_tip nunca devuelve más de 20.
                  def cap_tip(n): return min(n, 20)
        totales   La caja redondea cada total con to_cents.
                  def to_cents(total): return round(total, 2)
        fondo     El valor por defecto de open_till es 200.
                  def open_till(cash=200):
    options:
      - text:
          en: "The note on the coins"
          es: "La nota de las monedas"
        misconception: any_change_invalidates
        why:
          en: "The whole definition is in the cited line, so the fingerprint covers it."
          es: "Toda la definición está en la línea citada, así que la huella la cubre."
      - text:
          en: "The note on the tips"
          es: "La nota de las propinas"
        misconception: any_change_invalidates
        why:
          en: "It says what the cited line does, and that line is unchanged."
          es: "Dice qué hace la línea citada, y esa línea no cambió."
      - text:
          en: "The note on the totals"
          es: "La nota de los totales"
        correct: true
        why:
          en: >-
            It is a claim about the callers, and cites the definition. They may have moved to
            another function and left this line untouched.
          es: >-
            Es una afirmación sobre quienes llaman a la función, y cita la definición. Pueden haber
            pasado a otra sin tocar esta línea.
      - text:
          en: "The note on the cash"
          es: "La nota del fondo"
        misconception: any_change_invalidates
        why:
          en: "A new caller may pass another amount, but cannot change the default."
          es: "Una llamada nueva puede pasar otro importe, pero no cambiar el valor por defecto."

  - id: notes-14
    difficulty: 2
    use: exam
    abilities: [6]
    stem:
      en: >-
        An agent is listing the ways in which a hostel's system can cancel a booking. Yesterday it
        ran out of time. Today's new session loaded the notes, found that their fingerprints match,
        and declared the list complete. What should the agent have done yesterday?
      es: >-
        Un agente está listando las formas en que el sistema de un hostel puede cancelar una
        reserva. Ayer se quedó sin tiempo. La sesión nueva de hoy cargó las notas, vio que sus
        huellas coinciden y dio la lista por completa. ¿Qué tendría que haber hecho ayer el agente?
    exhibit:
      en: |
        yesterday's last search, for "cancel"
          web/stay.py:61   desk/void.py:15
          jobs/no_show.py:9   partners/hooks.py:44

        NOTES.md, under Findings
          - A guest cancels in cancel_stay (web/stay.py:61-80).
          - Staff cancel in void_booking (desk/void.py:15-33).
      es: |
        última búsqueda de ayer, de "cancel"
          web/stay.py:61   desk/void.py:15
          jobs/no_show.py:9   partners/hooks.py:44

        NOTES.md, bajo Hallazgos
          - El huésped cancela en cancel_stay (web/stay.py:61-80).
          - El personal cancela en void_booking (desk/void.py:15-33).
    options:
      - text:
          en: "Written the other two hits down as questions"
          es: "Anotar los otros dos resultados como preguntas"
        correct: true
        why:
          en: >-
            Findings say what is known. Without the open questions, a half-finished list reads like
            a finished one.
          es: >-
            Los hallazgos dicen qué se sabe. Sin las preguntas abiertas, una lista a medias se lee
            como una terminada.
      - text:
          en: "Compacted with a focus on the two cited findings"
          es: "Compactar con foco en los dos hallazgos citados"
        misconception: compact_wrong_symptom
        why:
          en: "Those are safe in the notes already, and a summary does not reach a new session."
          es: "Esos ya están a salvo en las notas, y un resumen no llega a una sesión nueva."
      - text:
          en: "Written the other two hits down as cited findings"
          es: "Anotar los otros dos resultados como hallazgos citados"
        misconception: guesses_as_findings
        why:
          en: >-
            A hit shows that a word is there. Today's session would report both as ways to cancel,
            and either may be wrong.
          es: >-
            Un resultado muestra que ahí hay una palabra. La sesión de hoy informaría los dos como
            formas de cancelar, y cualquiera puede ser falso.
      - text:
          en: "Compacted with a focus on what was still open"
          es: "Compactar con foco en las pistas todavía abiertas"
        misconception: compact_wrong_symptom
        why:
          en: "That summary stays in yesterday's conversation, and today's is a new one."
          es: "Ese resumen queda en la conversación de ayer, y la de hoy es nueva."

  - id: notes-15
    difficulty: 2
    use: practice
    abilities: [6]
    stem:
      en: >-
        You replace the notes file of an agent on a tailor's order system with the API's memory
        tool. Which jobs are still your program's?
      es: >-
        Reemplazás el archivo de notas de un agente que trabaja en los pedidos de una sastrería por
        la herramienta de memoria (memory tool) de la API. ¿Qué tareas le siguen tocando a tu
        programa?
    exhibit:
      en: |
        tools=[{"type": "memory_20250818", "name": "memory"}]
      es: |
        tools=[{"type": "memory_20250818", "name": "memory"}]  # en el pedido
    options:
      - text:
          en: "Keeping the files from one session to the next"
          es: "Conservar los archivos de una sesión a la otra"
        correct: true
        why:
          en: >-
            Claude only asks for file operations. Your code runs them, on storage that you provide.
          es: >-
            Claude solo pide operaciones sobre archivos. Tu código las ejecuta, en un almacenamiento
            que ponés vos.
      - text:
          en: "Writing the schema of the tool's commands"
          es: "Escribir el esquema de los comandos de la herramienta"
        misconception: memory_misread
        why:
          en: "The tool's type brings its commands and their schema with it."
          es: "El tipo de la herramienta ya trae sus comandos y su esquema."
      - text:
          en: "Prompting Claude to look there before a task"
          es: "Indicarle a Claude que mire ahí antes de una tarea"
        misconception: memory_misread
        why:
          en: "With the tool on, Claude is already told to look at its memory folder first."
          es: >-
            Con la herramienta activa, a Claude ya se le indica que mire primero su carpeta de
            memoria.
      - text:
          en: "Noticing that a cited line has been edited"
          es: "Detectar que se editó una línea citada"
        correct: true
        why:
          en: >-
            A memory is text that the model wrote. Nothing compares it with the repo unless you do.
          es: >-
            Una memoria es texto que escribió el modelo. Nada la compara con el repo si no lo hacés
            vos.
      - text:
          en: "Deciding which file each finding goes in"
          es: "Decidir en qué archivo va cada hallazgo"
        misconception: memory_misread
        why:
          en: "Claude names and arranges the files itself."
          es: "Claude nombra y ordena los archivos por su cuenta."

  - id: notes-16
    difficulty: 1
    use: practice
    abilities: [6]
    stem:
      en: >-
        A developer tracing a bug in a choir's membership system has Claude Code's auto memory on,
        with its default settings. She wonders why she should also keep findings in a `NOTES.md` in
        the repo. What can that file do that auto memory does not?
      es: >-
        Una desarrolladora que rastrea un bug en el padrón de un coro tiene activa la memoria
        automática (auto memory) de Claude Code, con su configuración por defecto. Se pregunta para
        qué llevar además los hallazgos en un `NOTES.md` del repo. ¿Qué puede hacer ese archivo que
        la memoria automática no?
    options:
      - text:
          en: "Outlast a `/clear` in the middle of the week"
          es: "Sobrevivir a un `/clear` a mitad de semana"
        misconception: memory_misread
        why:
          en: "Both are files on disk, and both outlast it."
          es: "Las dos cosas son archivos en disco, y las dos sobreviven."
      - text:
          en: "Enter the context at start-up with no set-up"
          es: "Entrar al contexto al arrancar, sin configurar nada"
        misconception: notes_load_themselves
        why:
          en: >-
            It is the other way round. Auto memory's index is loaded by itself, and a notes file
            needs a read or a hook.
          es: >-
            Es al revés. El índice de la memoria automática se carga solo, y un archivo de notas
            necesita una lectura o un hook.
      - text:
          en: "Take corrections that she makes in an editor"
          es: "Aceptar correcciones que ella haga en un editor"
        misconception: memory_misread
        why:
          en: "Auto memory is plain Markdown too, and she can edit or delete it."
          es: "La memoria automática también es Markdown común, y ella la puede editar o borrar."
      - text:
          en: "Serve a session on her other computer"
          es: "Servirle a una sesión en su otra computadora"
        correct: true
        why:
          en: >-
            Auto memory is kept in her Claude Code folder on one machine. A file in the repo travels
            with the code, to her and to her team.
          es: >-
            La memoria automática se guarda en su carpeta de Claude Code, en una sola máquina. Un
            archivo del repo viaja con el código, para ella y para su equipo.

  - id: notes-17
    difficulty: 2
    use: practice
    abilities: [6]
    stem:
      en: >-
        Your program saves its findings, and offers the model a tool to read them. `ovillo audit`
        asks it a question in a new run, and reports this. The model has to have the answer before
        it calls a tool, and on a real repo the notes will run to thousands of lines. What do you
        put in that request?
      es: >-
        Tu programa guarda sus hallazgos, y le ofrece al modelo una herramienta para leerlos.
        `ovillo audit` le hace una pregunta en una corrida nueva, e informa esto. El modelo tiene
        que tener la respuesta antes de llamar a una herramienta, y en un repo real las notas van a
        tener miles de líneas. ¿Qué ponés en ese pedido?
    exhibit:
      en: |
        check       notes
        request 1   the question, the tools, and no finding
      es: |
        control    notes
        pedido 1   la pregunta, las herramientas y ningún hallazgo
    options:
      - text:
          en: "The file's path, with a rule to open it first"
          es: "La ruta del archivo, con la regla de abrirlo primero"
        misconception: notes_load_themselves
        why:
          en: >-
            That leaves it to the model whether the notes are read, and then brings in all of them.
          es: "Eso deja en manos del modelo que se lean las notas, y después las trae todas."
      - text:
          en: "The file itself, in a cached system prompt"
          es: "El archivo mismo, en un prompt de sistema en caché"
        misconception: notes_as_dump
        why:
          en: >-
            It would be cheap to resend, and the one finding that matters would lie among thousands.
          es: "Sería barato reenviarlo, y el único hallazgo que importa quedaría entre miles."
      - text:
          en: "A few lines that sum up the file, package by package"
          es: "Unas líneas que resuman el archivo, paquete por paquete"
        misconception: vague_summary
        why:
          en: >-
            A line for a package leaves out the name, the value and the place that a question asks
            for.
          es: >-
            Una línea por paquete deja afuera el nombre, el valor y el lugar que pide una pregunta.
      - text:
          en: "The lines of the file that a word match picks out"
          es: "Las entradas del archivo con palabras en común"
        correct: true
        why:
          en: >-
            Code chooses the findings that bear on the question, so they always arrive and the rest
            stay on disk.
          es: >-
            El código elige los hallazgos que tienen que ver con la pregunta: siempre llegan, y el
            resto queda en disco.
