# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: diagnose-01
    difficulty: 2
    use: lesson
    abilities: [1]
    stem:
      en: >-
        These are two consecutive `assistant` records from a Claude Code transcript of work on a
        locksmith's stock system. How large was the request that they answer?
      es: >-
        Estos son dos registros `assistant` consecutivos de una transcripción de Claude Code sobre
        el sistema de stock de una cerrajería. ¿Qué tamaño tenía el pedido al que responden?
    exhibit:
      en: |2
                                      first record   second record
        message.id                    msg_7Q         msg_7Q
        content                       text           tool_use
        input_tokens                  4              4
        cache_creation_input_tokens   2,000          2,000
        cache_read_input_tokens       88,000         88,000
      es: |2
                                      primer registro   segundo registro
        message.id                    msg_7Q            msg_7Q
        content                       text              tool_use
        input_tokens                  4                 4
        cache_creation_input_tokens   2.000             2.000
        cache_read_input_tokens       88.000            88.000
    options:
      - text:
          en: "2,004 tokens"
          es: "2.004 tokens"
        misconception: usage_misread
        why:
          en: "Tokens read from the cache are cheaper, and take up the window all the same."
          es: "Los tokens leídos de la caché son más baratos, pero ocupan la ventana igual."
      - text:
          en: "88,000 tokens"
          es: "88.000 tokens"
        misconception: usage_misread
        why:
          en: "That is the part that was already in the cache. The new part is in the request too."
          es: "Esa es la parte que ya estaba en la caché. La parte nueva también va en el pedido."
      - text:
          en: "180,008 tokens"
          es: "180.008 tokens"
        misconception: usage_misread
        why:
          en: >-
            That counts one request twice. Each block of a reply is a record, and repeats the usage.
          es: >-
            Eso cuenta dos veces un mismo pedido. Cada bloque de una respuesta es un registro y
            repite el consumo.
      - text:
          en: "90,004 tokens"
          es: "90.004 tokens"
        correct: true
        why:
          en: >-
            The size is the sum of the three counts. The records share an id, so they are one reply
            and count once.
          es: >-
            El tamaño es la suma de las tres cifras. Los registros comparten el id, así que son una
            sola respuesta y cuentan una vez.

  - id: diagnose-02
    difficulty: 3
    use: lesson
    abilities: [2]
    stem:
      en: >-
        A session on a rowing club's booking code made 100 requests, and was compacted once, after
        request 60. The compaction removed every result that came before it. Which of these four
        added most tokens to the session's requests in all?
      es: >-
        Una sesión sobre las reservas de un club de remo hizo 100 pedidos y se compactó una vez,
        después del pedido 60. La compactación quitó todos los resultados anteriores a ella. ¿Cuál
        de estos cuatro sumó más tokens, en total, a los pedidos de la sesión?
    exhibit:
      en: |
        result         arrived after request    tokens
        a search                          10     8,000
        a build log                       55    30,000
        a file read                       70    11,000
        a test run                        98    45,000
      es: |
        resultado             llegó tras el pedido    tokens
        una búsqueda                            10     8.000
        un log del build                        55    30.000
        una lectura                             70    11.000
        una corrida de tests                    98    45.000
    options:
      - text:
          en: "The test run"
          es: "La corrida de tests"
        misconception: size_is_cost
        why:
          en: "It is the largest, but only two requests carried it: 90,000 tokens."
          es: "Es el más grande, pero viajó en apenas dos pedidos: 90.000 tokens."
      - text:
          en: "The file read"
          es: "La lectura"
        misconception: size_is_cost
        why:
          en: "It stayed to the end, which was 30 requests: 330,000 tokens."
          es: "Quedó hasta el final, que fueron 30 pedidos: 330.000 tokens."
      - text:
          en: "The search"
          es: "La búsqueda"
        correct: true
        why:
          en: "It is the smallest, but 50 requests carried it: 400,000 tokens."
          es: "Es el más chico, pero viajó en 50 pedidos: 400.000 tokens."
      - text:
          en: "The build log"
          es: "El log del build"
        misconception: size_is_cost
        why:
          en: "The compaction removed it after five requests: 150,000 tokens."
          es: "La compactación lo quitó después de cinco pedidos: 150.000 tokens."

  - id: diagnose-03
    difficulty: 2
    use: lesson
    abilities: [7, 6]
    stem:
      en: >-
        You diagnose a Claude Code session on a piano tuner's scheduling code. The agent was
        answering questions, and edited nothing. Which remedy fits what happened after the
        compaction?
      es: >-
        Diagnosticás una sesión de Claude Code sobre la agenda de un afinador de pianos. El agente
        respondía preguntas y no editó nada. ¿Qué remedio corresponde a lo que pasó después de la
        compactación?
    exhibit:
      en: |
        compaction at step 74
          files read before it          15
          named in the summary          14
          fetched again afterwards       6, all in the summary
      es: |
        compactación en el paso 74
          archivos leídos antes         15
          nombrados en el resumen       14
          vueltos a leer después         6, todos en el resumen
    options:
      - text:
          en: "A focus that asks for the name of each file read"
          es: "Un foco que pida el nombre de cada archivo leído"
        misconception: named_is_kept
        why:
          en: "Every file that was fetched again had been named already."
          es: "Todos los archivos que se volvieron a leer ya estaban nombrados."
      - text:
          en: "Notes of what each file showed, with the lines"
          es: "Notas de lo que mostró cada archivo, con sus líneas"
        correct: true
        why:
          en: >-
            The names survived and the contents did not. A finding with its location answers the
            question, or makes the next read a short one.
          es: >-
            Sobrevivieron los nombres y no los contenidos. Un hallazgo con su ubicación responde la
            pregunta, o acorta la próxima lectura.
      - text:
          en: "An earlier compaction, while the files are still few"
          es: "Una compactación más temprana, con pocos archivos"
        misconception: compact_is_lossless
        why:
          en: "It would drop the contents of those files sooner."
          es: "Descartaría antes el contenido de esos archivos."
      - text:
          en: "A rule against opening a file that the summary names"
          es: "Una regla que prohíba abrir lo que nombra el resumen"
        misconception: named_is_kept
        why:
          en: "The agent would have a name and no content, and would have to guess."
          es: "El agente tendría un nombre sin contenido, y tendría que adivinar."

  - id: diagnose-04
    difficulty: 1
    use: lesson
    abilities: [3, 1]
    stem:
      en: >-
        You run `ovillo diagnose` on a session about a dairy farm's milking software, with no other
        option, and it reports no symptom. A teammate was editing the repo from another machine at
        the time. What can you conclude about the session's answers?
      es: >-
        Corrés `ovillo diagnose`, sin más opciones, sobre una sesión acerca del software de ordeñe
        de un tambo, y no informa ningún síntoma. Mientras tanto, un colega editaba el repo desde
        otra máquina. ¿Qué podés concluir sobre las respuestas de la sesión?
    options:
      - text:
          en: "Little, until their citations are checked against the code."
          es: "Poco, hasta contrastar sus citas con el código."
        correct: true
        why:
          en: >-
            A transcript shows what the agent did, and may hold no trace of someone else's edit.
            `--repo` checks the citations against today's files.
          es: >-
            Una transcripción muestra qué hizo el agente, y puede no tener rastro de una edición
            ajena. `--repo` contrasta las citas con los archivos de hoy.
      - text:
          en: "They are sound, provided that they have no hedging words."
          es: "Son sólidas, mientras no tengan palabras de duda."
        misconception: fluent_is_right
        why:
          en: "An outdated answer is worded just like a current one."
          es: "Una respuesta vieja se redacta igual que una vigente."
      - text:
          en: "They are current, as an edit would have shown as a symptom."
          es: "Están vigentes, porque una edición habría dado un síntoma."
        misconception: healthy_is_right
        why:
          en: "Only if the transcript recorded the edit."
          es: "Solo si la transcripción hubiera registrado la edición."
      - text:
          en: "They are void, as the repo changed during the session."
          es: "No valen, porque el repo cambió durante la sesión."
        misconception: any_change_invalidates
        why:
          en: "The edits may have touched nothing that the answers rest on."
          es: "Puede que las ediciones no hayan tocado nada en lo que se apoyan las respuestas."

  - id: diagnose-05
    difficulty: 3
    use: practice
    abilities: [10, 3]
    stem:
      en: >-
        A diagnosis of yesterday's session on a toll bridge's billing code lists these symptoms. Its
        conclusions go to a customer in an hour, and you have time to deal with one. Which comes
        first?
      es: >-
        El diagnóstico de la sesión de ayer sobre la facturación de un puente con peaje lista estos
        síntomas. Sus conclusiones salen para un cliente en una hora, y tenés tiempo de ocuparte de
        uno. ¿Cuál va primero?
    exhibit:
      en: |
        step   what the transcript shows                       tokens sent
           6   one search returns 14,000 tokens                  1,120,000
          22   a build log has 9,000 tokens                        576,000
          48   files are read again after a compaction             114,000
          83   a reply quotes a line that a teammate changed             -
      es: |
        paso   qué muestra la transcripción                 tokens enviados
           6   una búsqueda devuelve 14.000 tokens                1.120.000
          22   un log del build tiene 9.000 tokens                  576.000
          48   se releen archivos después de compactar              114.000
          83   una respuesta cita una línea que cambió un colega          -
    options:
      - text:
          en: "The build log at step 22"
          es: "El log del build del paso 22"
        misconception: cost_before_doubt
        why:
          en: "A long log takes room. It is no evidence of a wrong claim."
          es: "Un log largo ocupa lugar. No es evidencia de una afirmación errada."
      - text:
          en: "The quotation at step 83"
          es: "La cita del paso 83"
        correct: true
        why:
          en: >-
            It is the one that may have made a conclusion false. The others cost tokens that are
            already spent.
          es: >-
            Es el único que pudo volver falsa una conclusión. Los otros costaron tokens que ya se
            gastaron.
      - text:
          en: "The search at step 6"
          es: "La búsqueda del paso 6"
        misconception: cost_before_doubt
        why:
          en: >-
            It is the dearest, and worth a cap next time. Curing it changes nothing in what you send
            today.
          es: >-
            Es el más caro y merece un tope la próxima vez. Curarlo no cambia nada de lo que mandás
            hoy.
      - text:
          en: "The second read at step 48"
          es: "La relectura del paso 48"
        misconception: misread_sign
        why:
          en: "It was wasteful, but it gave the agent the current text."
          es: "Fue un desperdicio, pero le dio al agente el texto vigente."

  - id: diagnose-06
    difficulty: 2
    use: practice
    abilities: [4]
    stem:
      en: >-
        You diagnose two sessions that answered the same questions about a ski school's code equally
        well. A teammate reads the main agent's figures, and says that delegating cut the tokens by
        two thirds. Which statements do the figures support?
      es: >-
        Diagnosticás dos sesiones que respondieron igual de bien las mismas preguntas sobre el
        código de una escuela de esquí. Un colega mira las cifras del agente principal y dice que
        delegar bajó los tokens en dos tercios. ¿Qué se puede afirmar con estas cifras?
    exhibit:
      en: |2
                                       alone    delegating
        main agent, largest request   150,000       45,000
        main agent, all requests    3,000,000    1,000,000
        subagents                           0            9
          largest request, median           -       60,000
          report, median                    -          500
      es: |2
                                           solo    delegando
        principal, pedido más grande    150.000       45.000
        principal, todos los pedidos  3.000.000    1.000.000
        subagentes                            0            9
          pedido más grande, mediana          -       60.000
          informe, mediana                    -          500
    options:
      - text:
          en: "The main window stayed much smaller."
          es: "La ventana principal quedó mucho más chica."
        correct: true
        why:
          en: "Its largest request fell from 150,000 tokens to 45,000."
          es: "Su pedido más grande bajó de 150.000 tokens a 45.000."
      - text:
          en: "The reports were too short to be of use."
          es: "Los informes fueron demasiado cortos para servir."
        misconception: raw_output_back
        why:
          en: >-
            The answers were as good. Reading much and reporting little is what a subagent is for.
          es: >-
            Las respuestas fueron igual de buenas. Leer mucho e informar poco es la razón de ser de
            un subagente.
      - text:
          en: "The session as a whole sent a third as much."
          es: "La sesión envió un tercio de los tokens."
        misconception: subagents_are_free
        why:
          en: >-
            That is the main agent's share. The work moved to other windows, and was paid for there.
          es: >-
            Esa es la parte del agente principal. El trabajo se mudó a otras ventanas y se pagó ahí.
      - text:
          en: "The subagents sent about 540,000 tokens."
          es: "Los subagentes enviaron unos 540.000 tokens."
        misconception: size_is_cost
        why:
          en: "That counts one request for each. A subagent sends its window again at every step."
          es: "Eso cuenta un pedido por cada uno. Un subagente reenvía su ventana en cada paso."
      - text:
          en: "The total cannot be told from this table."
          es: "El total no se puede saber con esta tabla."
        correct: true
        why:
          en: "Each subagent made requests of its own, and the table gives only the largest."
          es: "Cada subagente hizo sus propios pedidos, y la tabla da solo el más grande."

  - id: diagnose-07
    difficulty: 1
    use: practice
    abilities: [2]
    stem:
      en: >-
        A session on your employer's private code filled its window, and you want advice from a
        public forum on where the tokens went. No code, path or prompt may leave the company. What
        do you post?
      es: >-
        Una sesión sobre el código privado de tu empresa llenó la ventana, y querés pedir consejo en
        un foro público sobre adónde se fueron los tokens. No puede salir de la empresa nada de
        código, rutas ni prompts. ¿Qué publicás?
    options:
      - text:
          en: "The summary that `/compact` wrote of the session"
          es: "El resumen que `/compact` escribió de la sesión"
        misconception: transcript_is_harmless
        why:
          en: "A summary names files and repeats your requests, and has no sizes."
          es: "Un resumen nombra archivos y repite tus pedidos, y no trae tamaños."
      - text:
          en: "The transcript, with the messages that you typed removed"
          es: "La transcripción, sin los mensajes que escribiste vos"
        misconception: transcript_is_harmless
        why:
          en: "Tool results hold the files that were read, and whatever a command printed."
          es: >-
            Los resultados de herramientas traen los archivos leídos y todo lo que imprimió cada
            comando.
      - text:
          en: "The page from `ovillo diagnose` with `--anonymous`"
          es: "La página de `ovillo diagnose` con `--anonymous`"
        correct: true
        why:
          en: >-
            It keeps the sizes and the kinds of symptom, and drops the text before anything is
            drawn.
          es: >-
            Conserva los tamaños y los tipos de síntoma, y descarta el texto antes de dibujar nada.
      - text:
          en: "The usual page from `ovillo diagnose`, as it has no script"
          es: "La página común de `ovillo diagnose`, que no tiene scripts"
        misconception: transcript_is_harmless
        why:
          en: "It loads nothing, but it quotes the transcript as evidence."
          es: "No carga nada, pero cita la transcripción como evidencia."
