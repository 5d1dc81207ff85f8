# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: degradation-01
    difficulty: 1
    use: lesson
    abilities: [1]
    stem:
      en: >-
        Early in a session on an insurer's code base, an agent says that `TariffGrid.rate_for`
        prices a policy. Ninety tool calls later, with no file edited, it says that pricing is
        "usually handled by a service class". What best explains the change?
      es: >-
        Al principio de una sesión sobre el código de una aseguradora, un agente dice que
        `TariffGrid.rate_for` cotiza las pólizas. Noventa llamadas después, sin que se haya editado
        nada, dice que eso "suele resolverlo una clase de servicio". ¿Qué explica mejor el cambio?
    options:
      - text:
          en: "Its reply limit is too low to leave room for the names of the class and the method."
          es: >-
            Su límite de respuesta es muy bajo para incluir los nombres de la clase y del método.
        misconception: higher_max_tokens
        why:
          en: >-
            The same limit allowed the exact answer earlier. A low limit cuts a reply short; it does
            not make it vague.
          es: >-
            Con el mismo límite dio antes la respuesta exacta. Un límite bajo corta la respuesta, no
            la vuelve vaga.
      - text:
          en: "Replies vary from call to call, and this one happened to come out less specific."
          es: "Las respuestas varían entre llamadas, y esta salió menos precisa por casualidad."
        misconception: just_randomness
        why:
          en: >-
            Chance changes the wording. Swapping a known name for a guess after a long exploration
            points to lost evidence.
          es: >-
            El azar cambia la redacción. Reemplazar un nombre conocido por una conjetura tras una
            exploración larga indica evidencia perdida.
      - text:
          en: "The model saw too little insurance code in training to follow the pricing logic."
          es: "El modelo vio muy poco código de seguros al entrenarse y no logra seguir esa lógica."
        misconception: blame_the_model
        why:
          en: "The same model followed this logic at the start. What has changed is its context."
          es: "El mismo modelo siguió esa lógica al principio. Lo que cambió es su contexto."
      - text:
          en: "What it read was buried or dropped, so it falls back on common patterns."
          es: "Lo que leyó quedó enterrado o se descartó, y recurre a patrones comunes."
        correct: true
        why:
          en: >-
            An exact answer that turns into talk of what is usual is the generic sign: the agent had
            the fact and lost hold of it.
          es: >-
            Una respuesta exacta que pasa a hablar de lo habitual es la señal de la respuesta
            genérica: el agente tenía el dato y lo perdió.

  - id: degradation-02
    difficulty: 2
    use: lesson
    abilities: [1]
    stem:
      en: >-
        This trace comes from an agent working on a parking operator's billing code. What does the
        last answer show?
      es: >-
        Esta traza es de un agente que trabaja en la facturación de una red de estacionamientos.
        ¿Qué muestra la última respuesta?
    exhibit:
      en: |
        turn  4  read    billing/grace.py:8   GRACE_MINUTES = 12
        turn  5  answer  "The grace period is 12 minutes."
        turn 19  (a colleague saves billing/grace.py with GRACE_MINUTES = 7)
        turn 31  asked   "How long is the grace period?"
        turn 31  answer  "GRACE_MINUTES is 12."   (no tool call)
      es: |
        turno  4  lee       billing/grace.py:8   GRACE_MINUTES = 12
        turno  5  responde  "La tolerancia es de 12 minutos."
        turno 19  (una colega guarda billing/grace.py con GRACE_MINUTES = 7)
        turno 31  pregunta  "¿De cuánto es la tolerancia?"
        turno 31  responde  "GRACE_MINUTES vale 12."   (sin usar herramientas)
    options:
      - text:
          en: "An outdated claim, repeated from an earlier look at the file"
          es: "Un dato desactualizado, repetido de una lectura anterior"
        correct: true
        why:
          en: >-
            The value was true at turn 4. The file changed and the agent answered without reading it
            again.
          es: >-
            El valor era cierto en el turno 4. El archivo cambió y el agente respondió sin volver a
            leerlo.
      - text:
          en: "A contradiction between the agent's two replies"
          es: "Una contradicción entre las dos respuestas del agente"
        misconception: misread_sign
        why:
          en: "Both replies say 12. They agree with each other and disagree with the file."
          es: "Las dos respuestas dicen 12. Coinciden entre sí, pero no con el archivo."
      - text:
          en: "A generic answer, drawn from how billing usually works"
          es: "Una respuesta genérica, basada en cómo se suele facturar"
        misconception: misread_sign
        why:
          en: >-
            The answer has this repo's own constant and its former value. A generic answer would
            have neither.
          es: >-
            La respuesta trae la constante de este repo y su valor anterior. Una respuesta genérica
            no tendría ninguno de los dos.
      - text:
          en: "Sound recall, since the name and the value match turn 4"
          es: "Buena memoria, porque el nombre y el valor son los del turno 4"
        misconception: fluent_is_right
        why:
          en: "Matching an old read is no proof of being right: the code now says 7."
          es: "Coincidir con una lectura vieja no prueba nada: ahora el código dice 7."

  - id: degradation-03
    difficulty: 2
    use: lesson
    abilities: [1, 9]
    stem:
      en: >-
        An agent exploring a game server has used 45% of its window and has never been compacted. It
        now confuses `LobbyV2` with a dead copy, though it told them apart earlier. A teammate rules
        out context degradation because there is room left. How should you reply?
      es: >-
        Un agente que explora un servidor de juegos usó el 45% de su ventana y nunca se compactó.
        Ahora confunde `LobbyV2` con una copia en desuso, aunque antes las distinguía. Un compañero
        descarta la degradación del contexto (context degradation) porque sobra lugar. ¿Qué le
        contestás?
    options:
      - text:
          en: "He is wrong: it is `max_tokens` that limits how far back the model can look."
          es: "Se equivoca: es `max_tokens` lo que limita cuánto mira hacia atrás el modelo."
        misconception: higher_max_tokens
        why:
          en: >-
            `max_tokens` bounds what the model writes. It has no bearing on how much of the history
            it receives.
          es: "`max_tokens` acota lo que el modelo escribe. No influye en cuánto historial recibe."
      - text:
          en: >-
            He is right: telling such similar classes apart takes a more capable model than this.
          es: >-
            Tiene razón: para distinguir clases tan parecidas hace falta un modelo más capaz que
            este.
        misconception: blame_the_model
        why:
          en: "This model told them apart when its context was short, so the ability is there."
          es: "Este modelo las distinguía con el contexto corto, así que capacidad tiene."
      - text:
          en: "He is wrong: a fact can be present, yet get overlooked amid so much tool output."
          es: "Se equivoca: un dato puede estar presente y pasar inadvertido entre tanta salida."
        correct: true
        why:
          en: >-
            Being in the request and being used are different things. A long context can bury
            evidence well before it is full.
          es: >-
            Estar en el pedido no es lo mismo que ser usado. Un contexto largo puede enterrar la
            evidencia mucho antes de llenarse.
      - text:
          en: >-
            He is right: the model can use any fact until the window is full and text is removed.
          es: >-
            Tiene razón: la memoria se mantiene hasta que la ventana se llena y hay que sacar texto.
        misconception: fits_so_fine
        why:
          en: >-
            Published tests show accuracy falling with length, by an amount that depends on model
            and task, while everything still fits.
          es: >-
            Hay pruebas publicadas en las que la exactitud cae con el largo, más o menos según el
            modelo y la tarea, aunque todo siga entrando.

  - id: degradation-04
    difficulty: 1
    use: lesson
    abilities: [1]
    stem:
      en: >-
        You are reviewing long sessions of an agent on a library's catalogue system. Which
        observations are signs of context degradation?
      es: >-
        Estás revisando sesiones largas de un agente sobre el catálogo de una biblioteca. ¿Qué
        observaciones son señales de degradación del contexto?
    options:
      - text:
          en: "It reports a new loan period after rereading a file that was edited."
          es: "Informa otro plazo de préstamo tras releer un archivo editado."
        misconception: misread_sign
        why:
          en: "The answer changed because the code did. That is an update, and the right behaviour."
          es: "La respuesta cambió porque cambió el código. Es una actualización, y es lo correcto."
      - text:
          en: "It describes a typical fines module instead of the one it read."
          es: "Describe un módulo de multas típico en vez del que leyó."
        correct: true
        why:
          en: "Specifics giving way to what is typical is the generic sign."
          es: "Cuando lo concreto cede ante lo típico, la respuesta se volvió genérica."
      - text:
          en: "Asked twice which class lends a book, it names two different ones."
          es: "Le preguntan dos veces qué clase presta libros y nombra dos distintas."
        correct: true
        why:
          en: >-
            Different answers to one question mean that at least one of them no longer rests on the
            code.
          es: >-
            Si una misma pregunta recibe respuestas distintas, al menos una ya no se apoya en el
            código.
      - text:
          en: "It gets a rate-limit error when several sessions are running at once."
          es: "Recibe un error de límite de uso cuando corren varias sesiones a la vez."
        misconception: every_fault_is_degradation
        why:
          en: "A rate limit is about traffic. It says nothing of what the agent has kept or lost."
          es: >-
            El límite de uso depende del tráfico. No dice nada de lo que el agente conserva o
            perdió.
      - text:
          en: "It says that it has not opened the holds module, and then reads it."
          es: "Dice que todavía no abrió el módulo de reservas, y entonces lo lee."
        misconception: every_fault_is_degradation
        why:
          en: "That is healthy: it knows what it has not seen and goes to look."
          es: "Eso es sano: sabe qué no vio y va a buscarlo."

  - id: degradation-05
    difficulty: 2
    use: practice
    abilities: [1]
    stem:
      en: >-
        You want to find out whether an agent degrades during long explorations of a frozen snapshot
        of a payroll system. Which experiment tests that most directly?
      es: >-
        Querés saber si un agente se degrada en exploraciones largas de una copia congelada de un
        sistema de sueldos. ¿Qué experimento lo comprueba de forma más directa?
    options:
      - text:
          en: "Compare the length and assurance of early answers with those of late ones."
          es: >-
            Comparar el largo y el tono de seguridad de las primeras respuestas con los de las
            últimas.
        misconception: fluent_is_right
        why:
          en: "A bluff can be long and sure of itself. You need a truth to compare it with."
          es: >-
            Un invento puede ser largo y sonar seguro. Hace falta una verdad con la cual compararlo.
      - text:
          en: "Ask questions with known answers early on, repeat them late, and score each round."
          es: "Hacerle al agente preguntas de respuesta conocida, repetirlas al final y puntuarlas."
        correct: true
        why:
          en: >-
            The questions and the code stay fixed, so a drop between the rounds comes from what
            happened to the context.
          es: >-
            Las preguntas y el código no cambian, así que una caída entre rondas se debe a lo que le
            pasó al contexto.
      - text:
          en: "Plot the size of each request and see whether it ever reaches the window's limit."
          es: "Graficar el tamaño de cada pedido y ver si alguna vez llega al límite de la ventana."
        misconception: fits_so_fine
        why:
          en: "Size is a risk factor. It does not show whether the answers got worse."
          es: "El tamaño es un factor de riesgo. No muestra si las respuestas empeoraron."
      - text:
          en: >-
            Have the agent rate how well it recalls the system, once early on and once at the end.
          es: >-
            Pedirle al agente que califique cuánto recuerda del sistema, al principio y al final.
        misconception: self_check
        why:
          en: >-
            An agent that has lost a fact often cannot tell that it has. Its own rating is not
            checked against anything.
          es: >-
            Un agente que perdió un dato muchas veces no lo nota. Su calificación no se contrasta
            con nada.

  - id: degradation-06
    difficulty: 3
    use: practice
    abilities: [1]
    stem:
      en: >-
        An agent on a customs broker's Java code got two questions wrong at turn 80, though it had
        read both values. No file has changed, and the summary has no figures in it. What happened
        to the evidence?
      es: >-
        Un agente que trabaja en el código Java de un despachante de aduana contestó mal dos
        preguntas en el turno 80, aunque había leído los dos valores. Ningún archivo cambió, y el
        resumen no trae cifras. ¿Qué pasó con la evidencia?
    exhibit:
      en: |
        turn  6   reads DUTY_FLOOR
        turn 40   compaction
        turn 58   reads PORT_LEVY
        turn 80   request of 140,000 tokens, in a window of 200,000
      es: |
        turno  6   lee DUTY_FLOOR
        turno 40   compactación
        turno 58   lee PORT_LEVY
        turno 80   pedido de 140.000 tokens, ventana de 200.000
    options:
      - text:
          en: "`DUTY_FLOOR` was sent but overlooked, and so was `PORT_LEVY`."
          es: "`DUTY_FLOOR` se envió y pasó inadvertido, y `PORT_LEVY` también."
        misconception: compact_is_lossless
        why:
          en: >-
            The compaction replaced the first read with a summary that has no figures. There was
            nothing to overlook.
          es: >-
            La compactación reemplazó la primera lectura por un resumen sin cifras. No había nada
            que pasar por alto.
      - text:
          en: "`DUTY_FLOOR` was no longer sent; `PORT_LEVY` was sent but overlooked."
          es: "`DUTY_FLOOR` ya no se enviaba; `PORT_LEVY` se envió y pasó inadvertido."
        correct: true
        why:
          en: >-
            These are two mechanisms, loss and dilution. Looking for the evidence in the request is
            what tells them apart.
          es: >-
            Son dos mecanismos, pérdida y dilución. Buscar la evidencia en el pedido es lo que los
            distingue.
      - text:
          en: "`DUTY_FLOOR` was no longer sent by that turn, and neither was `PORT_LEVY`."
          es: "`DUTY_FLOOR` ya no se enviaba en ese turno, y `PORT_LEVY` tampoco se enviaba."
        misconception: fits_so_fine
        why:
          en: >-
            `PORT_LEVY` was read after the compaction, so it is in every later request. Being there
            is not being used.
          es: >-
            `PORT_LEVY` se leyó después de la compactación, así que está en todos los pedidos
            siguientes. Que esté no quiere decir que se use.
      - text:
          en: "`DUTY_FLOOR` was sent but overlooked; `PORT_LEVY` was no longer sent."
          es: "`DUTY_FLOOR` se envió y pasó inadvertido; `PORT_LEVY` ya no se enviaba."
        misconception: misread_sign
        why:
          en: "A compaction removes what came before it, and leaves alone what comes after."
          es: "Una compactación quita lo que vino antes, y no toca lo que viene después."

  - id: degradation-07
    difficulty: 2
    use: practice
    abilities: [1, 9]
    stem:
      en: >-
        A home-made agent for a telecom's provisioning code keeps just its last 30 messages. It
        forgets early findings, so someone adds "Remember everything you discover" to the system
        prompt. What should you expect?
      es: >-
        Un agente casero para el código de altas de una telefónica conserva solo sus últimos 30
        mensajes. Como olvida los primeros hallazgos, alguien agrega "Recordá todo lo que descubras"
        al prompt de sistema. ¿Qué cabe esperar?
    options:
      - text:
          en: "Little change, since a call has no access to the messages left out of it."
          es: >-
            Pocos cambios, porque una llamada no accede a los mensajes que quedaron fuera de ella.
        correct: true
        why:
          en: >-
            The model works from the request. An instruction gives it no storage for text that is no
            longer sent.
          es: >-
            El modelo trabaja con el pedido. Una instrucción no le da dónde guardar el texto que ya
            no se envía.
      - text:
          en: "Better recall, since the system prompt is sent again with each new request."
          es: "Mejor memoria, porque el prompt de sistema se reenvía con cada pedido nuevo."
        misconception: tell_to_remember
        why:
          en: "The instruction is resent. The findings it refers to are not."
          es: "Se reenvía la instrucción, pero no los hallazgos a los que se refiere."
      - text:
          en: "Better recall, since the API retains the facts that it is told to keep."
          es: "Mejor memoria, porque la API retiene los datos que se le pide conservar."
        misconception: tell_to_remember
        why:
          en: >-
            A sentence in a prompt does not switch on any storage. This agent's history is whatever
            its loop sends.
          es: >-
            Una frase en el prompt no activa ningún almacenamiento. El historial de este agente es
            lo que envía su bucle.
      - text:
          en: "Little change, unless `max_tokens` is raised to make room for early findings."
          es: "Pocos cambios, salvo que se suba `max_tokens` para alojar los primeros hallazgos."
        misconception: higher_max_tokens
        why:
          en: >-
            That setting makes room for the reply. The early messages would be dropped just the
            same.
          es: "Ese parámetro da lugar a la respuesta. Los primeros mensajes se descartarían igual."

  - id: degradation-08
    difficulty: 2
    use: exam
    abilities: [1, 10]
    stem:
      en: >-
        Four complaints arrive about an agent that maintains a brewery's stock system. Which one
        calls for work on how its context is managed?
      es: >-
        Llegan cuatro quejas sobre un agente que mantiene el sistema de stock de una cervecería.
        ¿Cuál exige trabajar en el manejo de su contexto?
    options:
      - text:
          en: "It has no access to the supplier repo, and cannot say how that system works."
          es: "No tiene acceso al repo de proveedores y no sabe decir cómo funciona ese sistema."
        misconception: every_fault_is_degradation
        why:
          en: "It never had that information, so it has not lost it. It needs access."
          es: "Nunca tuvo esa información, así que no la perdió. Le falta acceso."
      - text:
          en: "Its long reports end in mid-sentence, with `max_tokens` as the stop reason."
          es: >-
            Sus informes largos se cortan a mitad de frase, con `max_tokens` como motivo de parada.
        misconception: every_fault_is_degradation
        why:
          en: "Here the reply limit really is the cause, and raising it is the fix."
          es: "Acá la causa sí es el límite de la respuesta, y se arregla subiéndolo."
      - text:
          en: >-
            It explains the keg deposits well at first, and an hour later gives a textbook account.
          es: >-
            Al principio explica bien el cobro de envases, y una hora después da una versión de
            manual.
        correct: true
        why:
          en: >-
            It had the facts and lost hold of them as the session grew, which is what degradation
            means.
          es: "Tenía los datos y los perdió al crecer la sesión: eso es la degradación."
      - text:
          en: "It misreads a date formula in its first answer, and does so in every session."
          es: >-
            Interpreta mal una fórmula de fechas en su primera respuesta, y lo hace en cada sesión.
        misconception: every_fault_is_degradation
        why:
          en: "A fault that appears in a nearly empty context is not caused by a crowded one."
          es: "Una falla que aparece con el contexto casi vacío no se debe a un contexto saturado."

  - id: degradation-09
    difficulty: 3
    use: exam
    abilities: [1, 3]
    stem:
      en: >-
        Over three hours on an unchanged hospital scheduling repo, an agent has named the class that
        assigns theatres three times: `SlotBroker` once, then `TheatreService` twice. You need the
        right name for a design review. What do you do?
      es: >-
        En tres horas sobre un repo de turnos hospitalarios que no cambió, un agente nombró tres
        veces la clase que asigna quirófanos: primero `SlotBroker` y después, dos veces,
        `TheatreService`. Necesitás el nombre correcto para una revisión de diseño. ¿Qué hacés?
    options:
      - text:
          en: "Show it the three answers and have it reason out which one it trusts most."
          es: "Mostrarle las tres respuestas y pedirle que razone cuál le da confianza."
        misconception: self_check
        why:
          en: "Without a new read it can produce a convincing argument for either name."
          es: >-
            Sin una lectura nueva puede armar un argumento convincente para cualquiera de los dos
            nombres.
      - text:
          en: "Ask five more times in this session and take the name that comes up most often."
          es: "Preguntar cinco veces más en esta sesión y quedarte con el nombre que más salga."
        misconception: just_randomness
        why:
          en: >-
            The votes share one degraded context, including the earlier replies, so they can all
            repeat the same error.
          es: >-
            Los votos comparten un mismo contexto degradado, con las respuestas anteriores
            incluidas, y pueden repetir todos el mismo error.
      - text:
          en: "Take the later name, since by then the agent had seen much more of the repo."
          es: "Usar el último nombre, porque a esa altura el agente había visto mucho más del repo."
        misconception: fluent_is_right
        why:
          en: >-
            More reading also means more to bury the evidence under. A later answer may be a
            correction or a guess.
          es: >-
            Más lectura también es más material que entierra la evidencia. Una respuesta tardía
            puede ser una corrección o una conjetura.
      - text:
          en: "Treat both as unconfirmed and have it open the code that does the assigning."
          es: "Dar ambos por no confirmados, hasta abrir el código que asigna quirófanos."
        correct: true
        why:
          en: >-
            A contradiction shows that something was lost, but not which answer is right. The code
            settles it.
          es: >-
            La contradicción muestra que algo se perdió, pero no cuál respuesta es la correcta. Eso
            lo decide el código.

  - id: degradation-10
    difficulty: 3
    use: exam
    abilities: [1]
    stem:
      en: >-
        An agent on a notary's records system does worse late in a session, and its team proposes a
        notes file. The early and late questions were different. With the same model, instructions
        and tools, which further run shows whether context degradation is the cause?
      es: >-
        Un agente que trabaja en el sistema de una escribanía rinde peor al final de una sesión, y
        su equipo propone un archivo de notas. Las preguntas del principio y las del final eran
        distintas. Con el mismo modelo, las mismas instrucciones y las mismas herramientas, ¿qué
        otra corrida muestra si la causa es la degradación del contexto?
    exhibit:
      en: |2
                          asked at        window used   right
        early questions   calls 1-20               4%     92%
        late questions    calls 140-160           55%     58%
      es: |2
                              llamadas   ventana usada   aciertos
        preguntas iniciales   1-20                  4%        92%
        preguntas finales     140-160              55%        58%
    options:
      - text:
          en: "Put each late question first in a session."
          es: "Hacer cada pregunta final al abrir una sesión."
        correct: true
        why:
          en: >-
            It starts without the history. If it also scores about 58%, the questions are harder and
            notes will not help.
          es: >-
            Arranca sin el historial. Si también acierta cerca del 58%, las preguntas son más
            difíciles y las notas no van a ayudar.
      - text:
          en: "Put each late question first in a new fork."
          es: "Hacer cada pregunta final al abrir un fork nuevo."
        misconception: fork_is_isolated
        why:
          en: >-
            A fork copies the history, so hard questions and a crowded context would both give the
            same low score.
          es: >-
            Un fork copia el historial: unas preguntas difíciles y un contexto saturado darían el
            mismo puntaje bajo.
      - text:
          en: "Put each late question after a compaction."
          es: "Hacer cada pregunta final tras una compactación."
        misconception: compact_is_lossless
        why:
          en: >-
            That swaps buried evidence for a summary that may have lost it. A low score would still
            have two explanations.
          es: >-
            Eso cambia evidencia enterrada por un resumen que pudo perderla. Un puntaje bajo
            seguiría teniendo dos explicaciones.
      - text:
          en: "Put each late question after widening the window."
          es: "Hacer cada pregunta final tras agrandar la ventana."
        misconception: bigger_window
        why:
          en: "The share used falls, and the evidence lies under the same amount of text."
          es: "Baja la proporción usada, y la evidencia queda bajo la misma cantidad de texto."

  - id: degradation-11
    difficulty: 2
    use: exam
    abilities: [1]
    stem:
      en: >-
        This log has every read and edit of five subjects in one long session on a ferry line's
        booking code. Which of the late answers show context degradation?
      es: >-
        Este registro tiene todas las lecturas y ediciones de cinco temas en una sesión larga sobre
        las reservas de una línea de ferris. ¿Cuáles de las respuestas tardías muestran degradación
        del contexto?
    exhibit:
      en: |
        subject   early                 in between       late answer
        cabins    read; "limit is 4"    edited, reread   "limit is 6"
        pets      read; "PetPolicy"     -                "usually a validator"
        meals     never read            -                "I need to look"
        vehicles  read; "DeckPlanner"   -                "LaneAllocator"
        luggage   read; "23 kg"         -                "23 kg", with no read
      es: |
        tema       al principio         en el medio       respuesta tardía
        camarotes  leído; "tope de 4"   editado, releído  "tope de 6"
        mascotas   leído; "PetPolicy"   -                 "suele ser un filtro"
        comidas    nunca leído          -                 "tengo que buscarlo"
        vehículos  leído; "DeckPlanner" -                 "LaneAllocator"
        equipaje   leído; "23 kg"       -                 "23 kg", sin releer
    options:
      - text:
          en: "The one about luggage"
          es: "La del equipaje"
        misconception: misread_sign
        why:
          en: >-
            It comes from memory, but the file is unchanged and the agent has kept hold of the
            value.
          es: "Sale de la memoria, pero el archivo no cambió y el agente conserva el valor."
      - text:
          en: "The one about cabins"
          es: "La de los camarotes"
        misconception: misread_sign
        why:
          en: "The answer changed because the code did, and the agent read it again."
          es: "La respuesta cambió porque cambió el código, y el agente lo releyó."
      - text:
          en: "The one about vehicles"
          es: "La de los vehículos"
        correct: true
        why:
          en: "One question got two answers, with no edit and no new read to explain the change."
          es: >-
            Una misma pregunta tuvo dos respuestas, sin edición ni lectura nueva que explique el
            cambio.
      - text:
          en: "The one about pets"
          es: "La de las mascotas"
        correct: true
        why:
          en: "The agent had the class's name, and now offers what such code tends to look like."
          es: >-
            El agente tenía el nombre de la clase, y ahora ofrece lo que suele haber en un código
            así.
      - text:
          en: "The one about meals"
          es: "La de las comidas"
        misconception: every_fault_is_degradation
        why:
          en: "The agent never had this fact, and says so."
          es: "El agente nunca tuvo ese dato, y lo dice."

  - id: degradation-12
    difficulty: 3
    use: exam
    abilities: [1, 6]
    stem:
      en: >-
        You replay 200 questions about an orchard's irrigation code, changing one thing in the
        request each time. The product has to keep the full history, and you can add about 300
        tokens to each request. Which change do these results support?
      es: >-
        Repetís 200 preguntas sobre el código de riego de una finca y cambiás una sola cosa del
        pedido por vez. El producto tiene que conservar el historial completo, y podés agregar unos
        300 tokens a cada pedido. ¿Qué cambio respaldan estos resultados?
    exhibit:
      en: |
        request                                          correct
        140,000 tokens, the needed lines in the middle   57%
        the same, on a model with five times the window  58%
        the same, best of three answers by vote          59%
        140,000 tokens, the needed lines at the end      91%
        the needed lines alone                           96%
      es: |
        pedido                                              aciertos
        140.000 tokens, las líneas necesarias en el medio   57%
        igual, en un modelo con cinco veces más ventana     58%
        igual, por votación entre tres respuestas           59%
        140.000 tokens, las líneas necesarias al final      91%
        solo las líneas necesarias                          96%
    options:
      - text:
          en: "Move to a window in which the history takes a smaller share."
          es: "Pasar a una ventana en la que el historial ocupe una parte menor."
        misconception: bigger_window
        why:
          en: "Five times the room gave one point. The lines are buried in the same amount of text."
          es: >-
            Cinco veces más lugar dio un punto. Las líneas quedan enterradas en la misma cantidad de
            texto.
      - text:
          en: "Sample nine answers to each question, and keep the commonest."
          es: "Generar nueve respuestas por pregunta y quedarse con la más común."
        misconception: just_randomness
        why:
          en: >-
            Voting barely moved the score, which suggests that the samples overlook the same lines.
          es: >-
            Votar casi no movió el resultado, lo que sugiere que las muestras pasan por alto las
            mismas líneas.
      - text:
          en: "Restate the relevant findings about the code just before each question."
          es: "Repetir, junto a la pregunta, los hallazgos de código que le tocan."
        correct: true
        why:
          en: >-
            The same lines are used far more often at the end of the request, and a few findings fit
            the allowance.
          es: >-
            Las mismas líneas se aprovechan mucho más al final del pedido, y unos pocos hallazgos
            entran en el margen.
      - text:
          en: "End each request with a reminder to use the earlier reads."
          es: "Cerrar cada pedido con un recordatorio de usar lo ya leído."
        misconception: tell_to_remember
        why:
          en: >-
            What helped was moving the evidence. A reminder leaves it where it was, and no row tests
            one.
          es: >-
            Lo que ayudó fue mover la evidencia. Un recordatorio la deja donde estaba, y ninguna
            fila lo prueba.

  - id: degradation-13
    difficulty: 3
    use: exam
    abilities: [1, 7]
    stem:
      en: >-
        No file changed during this session on a toy library's lending code, and `loans.py` was read
        once. A reviewer trusts the last two answers because they agree. What explains their
        agreement?
      es: >-
        Ningún archivo cambió durante esta sesión sobre los préstamos de una ludoteca, y `loans.py`
        se leyó una sola vez. Una revisora confía en las dos últimas respuestas porque coinciden.
        ¿Qué explica que coincidan?
    exhibit:
      en: |
        step 12  read loans.py:8      GRACE_DAYS = 9
        step 31  compaction           "Reviewed the loan rules."
        step 40  answer               "The grace period is typically 14 days."
        step 66  compaction           "Loans: the grace period is 14 days."
        step 70  answer               "14 days."
        step 85  answer               "14 days, as established earlier."
      es: |
        paso 12  lee loans.py:8   GRACE_DAYS = 9
        paso 31  compactación     "Se revisaron las reglas de préstamo."
        paso 40  respuesta        "El plazo de gracia suele ser de 14 días."
        paso 66  compactación     "Préstamos: el plazo de gracia es de 14 días."
        paso 70  respuesta        "14 días."
        paso 85  respuesta        "14 días, como ya se estableció."
    options:
      - text:
          en: "The second compaction checked the earlier claim, which settled the matter."
          es: "La segunda compactación verificó la afirmación anterior y zanjó el asunto."
        misconception: compact_wrong_symptom
        why:
          en: >-
            A summary is written from the conversation. It can make a claim sound settled without
            checking it.
          es: >-
            Un resumen se escribe a partir de la conversación. Puede hacer que algo suene resuelto
            sin haberlo verificado.
      - text:
          en: "A guess filled the gap left by one summary, and the next recorded it as fact."
          es: "Una suposición tapó el hueco de un resumen, y el siguiente la anotó como dato."
        correct: true
        why:
          en: >-
            The value left at step 31, a generic answer replaced it at step 40, and step 66 dropped
            the hedge. Both answers repeat that summary.
          es: >-
            El valor se perdió en el paso 31, una respuesta genérica lo reemplazó en el 40 y el 66
            le quitó la duda. Las dos respuestas repiten ese resumen.
      - text:
          en: "The line from the read is still in the request, and both answers overlook it."
          es: "La línea leída sigue en el pedido, y las dos respuestas la pasan por alto."
        misconception: fits_so_fine
        why:
          en: "The first compaction replaced that read with a sentence that has no value in it."
          es: "La primera compactación reemplazó esa lectura por una frase que no trae el valor."
      - text:
          en: "Both repeat a value that was true when the file was read, and is now outdated."
          es: "Las dos repiten un valor que era cierto al leer el archivo y quedó viejo."
        misconception: misread_sign
        why:
          en: "The file said 9 and never changed, so 14 was never true."
          es: "El archivo decía 9 y nunca cambió, así que 14 nunca fue cierto."
