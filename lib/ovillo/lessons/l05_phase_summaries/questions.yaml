# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: phase-summaries-01
    difficulty: 1
    use: lesson
    abilities: [5, 10]
    stem:
      en: >-
        In phase 1, a coordinator learns where a vet clinic's test helpers live. In phase 2 it
        starts ordinary subagents, not forks, with "Write tests for this module". They hunt for
        helpers again, and some write their own. What fixes this?
      es: >-
        En la fase 1, un coordinador averigua dónde están los helpers de test de una veterinaria. En
        la fase 2 lanza subagentes comunes, no forks, con "Escribí tests para este módulo". Vuelven
        a buscar los helpers, y algunos escriben los suyos. ¿Qué lo arregla?
    options:
      - text:
          en: "Start each task with a short list of the helpers, giving their import paths."
          es: >-
            Encabezar cada tarea con una lista breve de los helpers, con sus rutas de importación.
        correct: true
        why:
          en: >-
            An ordinary subagent has none of the coordinator's conversation; a fork would. What it
            needs goes in its initial context.
          es: >-
            Un subagente común no tiene la conversación del coordinador; un fork sí. Lo que necesita
            va en su contexto inicial (initial context).
      - text:
          en: >-
            Add "Reuse the helpers that were found in phase 1" to each starting prompt.
          es: >-
            Agregar "Reutilizá los helpers hallados en la fase 1" a cada prompt inicial.
        misconception: subagents_inherit
        why:
          en: "For the subagent there was no phase 1. It still has to search for them."
          es: "Para el subagente no hubo fase 1. Igual tiene que salir a buscarlos."
      - text:
          en: "Allow each subagent more turns, so that its hunt has time to succeed."
          es: "Darle más turnos a cada subagente y que su búsqueda llegue a buen puerto."
        misconception: explore_again
        why:
          en: "Each would pay to rediscover a known fact, and some would still miss it."
          es: "Cada uno pagaría por redescubrir algo sabido, y algunos igual no lo encontrarían."
      - text:
          en: "Have the coordinator recap its findings in its reply, and then delegate."
          es: "Hacer que el coordinador repase sus hallazgos en su respuesta y después delegue."
        misconception: subagents_inherit
        why:
          en: "The recap stays in the coordinator's conversation, which the subagents never see."
          es: "El repaso queda en la conversación del coordinador, que los subagentes nunca ven."

  - id: phase-summaries-02
    difficulty: 2
    use: lesson
    abilities: [5]
    stem:
      en: >-
        Subagents given this summary of phase 1 still spend their first dozen calls searching a wine
        exporter's repo. How should it be rewritten?
      es: >-
        Los subagentes que reciben este resumen de la fase 1 igual gastan su primera docena de
        llamadas buscando en el repo de una exportadora de vinos. ¿Cómo habría que reescribirlo?
    exhibit:
      en: |
        ## Phase 1
        We explored the test suite thoroughly and reviewed 64 files.
        There are useful factories for shipments and a fake clock.
        Some older helpers should be avoided.
      es: |
        ## Fase 1
        Exploramos a fondo los tests y revisamos 64 archivos.
        Hay factories útiles para los envíos y un reloj falso.
        Conviene evitar algunos helpers viejos.
    options:
      - text:
          en: "Append the output of the searches and reads that led to these conclusions."
          es: "Agregar la salida de las búsquedas y lecturas que llevaron a estas conclusiones."
        misconception: whole_transcript
        why:
          en: "The names would be in there, buried under 64 files in each subagent's context."
          es: >-
            Los nombres estarían ahí, enterrados bajo 64 archivos en el contexto de cada subagente.
      - text:
          en: "Name each helper with its import path, marking the obsolete ones."
          es: "Nombrar cada helper con su ruta de importación y decir cuáles son obsoletos."
        correct: true
        why:
          en: >-
            The summary says that things exist but not what or where they are. Exact names replace
            the search.
          es: >-
            El resumen dice que hay cosas, pero no cuáles ni dónde. Los nombres exactos reemplazan a
            la búsqueda.
      - text:
          en: "List the 64 files reviewed, in the order in which they were opened."
          es: "Listar los 64 archivos revisados, en el orden en que se fueron abriendo."
        misconception: vague_summary
        why:
          en: "That records the activity. The reader must still open them to find the helpers."
          es: >-
            Eso registra la actividad. Quien lo lea igual tiene que abrirlos para dar con los
            helpers.
      - text:
          en: "State that exploration is over and that further searching is not needed."
          es: "Aclarar que la exploración terminó y que no hace falta seguir buscando."
        misconception: prompt_as_limit
        why:
          en: >-
            They search because they lack the names. If they stop, they will have to invent them.
          es: >-
            Buscan porque les faltan los nombres. Si dejan de buscar, van a tener que inventarlos.

  - id: phase-summaries-03
    difficulty: 2
    use: lesson
    abilities: [5, 9]
    stem:
      en: >-
        To stop 15 subagents from repeating an exploration of a port's berth planner, you paste the
        whole 110,000-token phase 1 transcript into each. They stop repeating it, but costs soar and
        some follow ideas that phase 1 later abandoned. What should they get instead?
      es: >-
        Para que 15 subagentes no repitan la exploración del planificador de muelles de un puerto,
        les pegás a todos la transcripción entera de la fase 1, de 110.000 tokens. Ya no la repiten,
        pero el costo se dispara y algunos siguen ideas que la fase 1 terminó descartando. ¿Qué
        deberían recibir?
    options:
      - text:
          en: "The last 10,000 tokens, where the thinking had settled"
          es: "Los últimos 10.000 tokens, donde las ideas ya habían decantado"
        misconception: whole_transcript
        why:
          en: >-
            Findings are spread through the exploration. The tail holds whatever happened to be read
            last.
          es: >-
            Los hallazgos están repartidos por toda la exploración. El final tiene lo último que
            tocó leer.
      - text:
          en: "The same text, cached and shared so that it costs less"
          es: "El mismo texto, en caché y compartido para que cueste menos"
        misconception: whole_transcript
        why:
          en: "Caching lowers the price. The abandoned ideas are still in each context."
          es: "La caché baja el precio. Las ideas descartadas siguen en cada contexto."
      - text:
          en: "The confirmed findings and decisions, each with its location"
          es: "Los hallazgos y las decisiones de la fase 1, con su ubicación"
        correct: true
        why:
          en: "A summary keeps the conclusions and leaves out the wrong turns and the tool output."
          es: >-
            Un resumen conserva las conclusiones y deja afuera los desvíos y la salida de las
            herramientas.
      - text:
          en: "Just their task and the tools, for an unbiased view"
          es: "Solo su tarea y las herramientas, para evitar sesgos"
        misconception: explore_again
        why:
          en: "That brings back the original problem: fifteen repeats of the same exploration."
          es: >-
            Eso trae de vuelta el problema original: quince repeticiones de la misma exploración.

  - id: phase-summaries-04
    difficulty: 2
    use: lesson
    abilities: [5]
    stem:
      en: >-
        You have 300 tokens to hand over from an exploration of a school's enrolment code to
        subagents that will write its tests. Which items earn a place?
      es: >-
        Tenés 300 tokens para pasarles lo explorado en el sistema de inscripciones de una escuela a
        los subagentes que van a escribir sus tests. ¿Qué vale la pena incluir?
    options:
      - text:
          en: "A reminder of the usual good practices for unit tests"
          es: "Un recordatorio de las buenas prácticas de testing"
        misconception: vague_summary
        why:
          en: "The model knows these already. Spend the budget on what is peculiar to this repo."
          es: "El modelo ya las conoce. Gastá el presupuesto en lo propio de este repo."
      - text:
          en: "As much of the longest test file as the budget allows"
          es: "Todo lo que entre del archivo de test más largo del repo"
        misconception: whole_transcript
        why:
          en: "A raw excerpt would use up the budget and might hold nothing they need."
          es: >-
            Un extracto crudo agotaría el presupuesto y podría no traer nada de lo que necesitan.
      - text:
          en: "The finding that the real mailer has to be stubbed out"
          es: "El hallazgo de que el envío de correos se tiene que simular"
        correct: true
        why:
          en: >-
            It is a constraint on their work that they could not guess and would learn the hard way.
          es: >-
            Es una restricción de su trabajo que no pueden adivinar y que aprenderían a los golpes.
      - text:
          en: "The signature and module of the existing factory for students"
          es: "La firma y el módulo de la factory de alumnos que ya existe"
        correct: true
        why:
          en: "With that, a subagent can import and call it without a search."
          es: "Con eso, un subagente puede importarla y llamarla sin buscar nada."
      - text:
          en: "The search patterns that were tried, with their hit counts"
          es: "Los patrones de búsqueda probados, con su cantidad de resultados"
        misconception: vague_summary
        why:
          en: "That is how the facts were found. The next phase needs the facts."
          es: "Así se encontraron los datos. La fase siguiente necesita los datos."

  - id: phase-summaries-05
    difficulty: 3
    use: practice
    abilities: [5, 4]
    stem:
      en: >-
        After a long, noisy Claude Code session on a payments gateway, you want a reviewer that
        knows your five agreed design constraints but is not swayed by the abandoned attempts. Both
        forked and ordinary subagents are available. Which do you start?
      es: >-
        Tras una sesión larga y ruidosa de Claude Code sobre una pasarela de pagos, querés un
        revisor que conozca las cinco restricciones de diseño acordadas, sin dejarse llevar por los
        intentos abandonados. Podés usar forks o subagentes comunes. ¿Cuál lanzás?
    options:
      - text:
          en: "An ordinary one, told to honour the constraints agreed above"
          es: "Uno común, con la orden de respetar lo acordado hasta acá"
        misconception: subagents_inherit
        why:
          en: >-
            For an ordinary subagent there is no "above". It would review without the constraints.
          es: >-
            Para un subagente común no existe "más arriba". Revisaría sin conocer las restricciones.
      - text:
          en: "A fork, told to disregard everything except the five points"
          es: "Un fork, con la orden de ignorar todo salvo los cinco puntos"
        misconception: ignore_the_noise
        why:
          en: "The attempts remain in its context, where they can still sway it."
          es: "Los intentos siguen en su contexto, desde donde igual pueden sesgarlo."
      - text:
          en: "A fork, since it gets the decisions without the tool output"
          es: "Un fork, porque recibe las decisiones sin la salida de herramientas"
        misconception: fork_is_isolated
        why:
          en: "A fork copies the whole conversation, tool output and abandoned attempts included."
          es: >-
            Un fork copia toda la conversación, con la salida de herramientas y los intentos
            abandonados.
      - text:
          en: "An ordinary one, with the five points written out in its task"
          es: "Uno común, con los cinco puntos escritos en su tarea"
        correct: true
        why:
          en: >-
            It starts without the conversation, so of that it sees just what you select. A fork
            would inherit all of it.
          es: >-
            Arranca sin la conversación, así que de ella ve solo lo que elegís. Un fork la heredaría
            entera.

  - id: phase-summaries-06
    difficulty: 2
    use: practice
    abilities: [5]
    stem:
      en: >-
        A pipeline migrating a radio station's PHP code injects a phase summary into each rewriting
        subagent, yet they all map the database schema for themselves. What does this log suggest
        you change?
      es: >-
        Un pipeline que migra el código PHP de una radio inyecta un resumen de fase en cada
        subagente de reescritura, pero todos relevan el esquema de la base por su cuenta. ¿Qué
        cambio sugiere este log?
    exhibit:
      en: |
        00:00  start   map-schema
        00:01  build   phase 1 summary (0 findings)
        00:01  start   rewrite-playlists, rewrite-adverts, rewrite-rota
        03:40  finish  map-schema (17 findings)
      es: |
        00:00  inicia   map-schema
        00:01  arma     resumen de la fase 1 (0 hallazgos)
        00:01  inicia   rewrite-playlists, rewrite-adverts, rewrite-rota
        03:40  termina  map-schema (17 hallazgos)
    options:
      - text:
          en: "Add the findings to the coordinator's history as soon as they arrive."
          es: "Sumar los hallazgos al historial del coordinador apenas lleguen."
        misconception: subagents_inherit
        why:
          en: >-
            Running subagents do not see the coordinator's history, and they have been exploring for
            minutes by then.
          es: >-
            Los subagentes en marcha no ven el historial del coordinador, y para entonces llevan
            minutos explorando.
      - text:
          en: "Hold the rewrites until the finished mapping has been summarised."
          es: "Demorar las reescrituras hasta haber resumido el relevamiento ya terminado."
        correct: true
        why:
          en: >-
            The summary was built before there was anything to put in it. Dependent phases have to
            run in order.
          es: >-
            El resumen se armó antes de que hubiera algo que poner. Las fases dependientes tienen
            que correr en orden.
      - text:
          en: "Move the summary into their system prompts, where it carries more weight."
          es: "Mover el resumen a sus prompts de sistema, donde tiene más peso."
        misconception: vague_summary
        why:
          en: "An empty summary is empty wherever it goes."
          es: "Un resumen vacío está vacío lo pongas donde lo pongas."
      - text:
          en: "Raise the summary's token budget, so that all 17 findings fit in it."
          es: "Subir el presupuesto de tokens del resumen, para que entren los 17 hallazgos."
        misconception: summary_too_early
        why:
          en: "Nothing was cut for size. The findings did not exist yet."
          es: "No se recortó nada por tamaño. Los hallazgos todavía no existían."

  - id: phase-summaries-07
    difficulty: 3
    use: practice
    abilities: [5]
    stem:
      en: >-
        Phase 1 on an energy retailer's monorepo produced 300 cited findings: ten repo-wide
        conventions, and the rest about single packages. Each of 30 phase 2 subagents will edit one
        package and has room for about 40 findings. What goes in its initial context?
      es: >-
        La fase 1 sobre el monorepo de una distribuidora eléctrica dejó 300 hallazgos con cita: diez
        convenciones generales y el resto sobre paquetes puntuales. Cada uno de los 30 subagentes de
        la fase 2 va a editar un paquete y tiene lugar para unos 40 hallazgos. ¿Qué va en su
        contexto inicial?
    options:
      - text:
          en: "The 40 findings that phase 1 mentioned most often, the same for everyone"
          es: "Los 40 hallazgos más mencionados en la fase 1, los mismos para todos"
        misconception: vague_summary
        why:
          en: >-
            Most would concern other packages, and a quiet package would get nothing about itself.
          es: >-
            La mayoría sería de otros paquetes, y un paquete poco mencionado no recibiría nada
            propio.
      - text:
          en: "All 300, shortened to a few words each by dropping names and paths"
          es: "Los 300, reducidos a pocas palabras cada uno, sin nombres ni rutas"
        misconception: vague_summary
        why:
          en: "Names and paths are the part that saves a search."
          es: "Los nombres y las rutas son justo lo que ahorra una búsqueda."
      - text:
          en: "The ten conventions, leaving it to survey its own package from scratch"
          es: "Las diez convenciones, y que releve su propio paquete desde cero"
        misconception: explore_again
        why:
          en: "There is room for its package's findings, and they have already been paid for."
          es: "Hay lugar para los hallazgos de su paquete, y ya están pagos."
      - text:
          en: "The conventions, plus findings on its package and those it calls"
          es: "Las convenciones, más los hallazgos de su paquete y de los que usa"
        correct: true
        why:
          en: >-
            A summary is written for its reader. Choosing by task keeps the exact facts and stays
            within the budget.
          es: >-
            Un resumen se escribe para quien lo lee. Elegir según la tarea conserva los datos
            exactos y respeta el presupuesto.

  - id: phase-summaries-08
    difficulty: 1
    use: exam
    abilities: [5, 9]
    stem:
      en: >-
        An Agent SDK coordinator has established that a publisher's `stock_v1` module is dead code.
        It then starts a subagent from an `AgentDefinition`, not a fork, with the task "Add logging
        to the stock module". The subagent edits `stock_v1`. Why?
      es: >-
        Un coordinador del Agent SDK determinó que el módulo `stock_v1` de una editorial es código
        muerto. Después lanza un subagente a partir de una `AgentDefinition`, no un fork, con la
        tarea "Agregá logs al módulo de stock". El subagente edita `stock_v1`. ¿Por qué?
    options:
      - text:
          en: "The finding was never part of anything that the subagent received."
          es: "El hallazgo nunca formó parte de lo que recibió el subagente."
        correct: true
        why:
          en: >-
            It gets its own system prompt, the task and project context such as CLAUDE.md. The
            parent's conversation goes only to a fork.
          es: >-
            Recibe su propio prompt de sistema, la tarea y contexto del proyecto como CLAUDE.md. La
            conversación del padre solo le llega a un fork.
      - text:
          en: "The finding was buried in the middle of the history that it inherited."
          es: "El hallazgo quedó enterrado en medio del historial que heredó."
        misconception: subagents_inherit
        why:
          en: "It inherited no history. The finding was absent, not overlooked."
          es: "No heredó ningún historial. El hallazgo no estaba; no es que lo pasó por alto."
      - text:
          en: "The SDK's automatic summary of the parent left the finding out."
          es: "El resumen del padre que arma el SDK dejó afuera el hallazgo."
        misconception: subagents_inherit
        why:
          en: >-
            The SDK makes no such summary. Handing findings over is up to whoever writes the task.
          es: >-
            El SDK no arma ese resumen. Transmitir los hallazgos le toca a quien escribe la tarea.
      - text:
          en: "The coordinator had not been told to remember what it found."
          es: "Nadie le había dicho al coordinador que recordara lo que encontró."
        misconception: tell_to_remember
        why:
          en: >-
            The coordinator can remember perfectly and still leave the fact out of the task, as it
            did here.
          es: >-
            El coordinador puede recordar todo y aun así dejar el dato fuera de la tarea, como pasó
            acá.

  - id: phase-summaries-09
    difficulty: 3
    use: exam
    abilities: [5, 3]
    stem:
      en: >-
        Phase 1 guessed from a comment that a lab system stores timestamps in UTC. Its summary said
        "Timestamps are UTC", and eight phase 2 subagents built on that. They are in local time.
        What change to future summaries guards against this without repeating phase 1?
      es: >-
        La fase 1 dedujo de un comentario que un sistema de laboratorio guarda las fechas en UTC. Su
        resumen decía "Las fechas están en UTC", y ocho subagentes de la fase 2 se basaron en eso.
        Están en hora local. ¿Qué cambio en los próximos resúmenes lo previene sin repetir la fase
        1?
    options:
      - text:
          en: "Have a second model review the text and remove any vague wording."
          es: "Hacer que otro modelo revise el texto y quite toda frase imprecisa."
        misconception: self_check
        why:
          en: "The sentence was already crisp. Polishing makes guesses sound even more like facts."
          es: >-
            La frase ya era tajante. Pulir hace que las suposiciones suenen todavía más a hechos.
      - text:
          en: "Attach the transcript, and let readers audit how each fact arose."
          es: "Adjuntar la transcripción y dejar que auditen el origen de cada dato."
        misconception: whole_transcript
        why:
          en: >-
            The doubt would be somewhere in a flood of output, with nothing to direct anyone to it.
          es: >-
            La duda quedaría en algún lugar de una avalancha de salida, sin nada que lleve hasta
            ella.
      - text:
          en: "Separate what the code was seen to do from what was inferred."
          es: "Distinguir entre comportamiento comprobado en código y suposiciones."
        correct: true
        why:
          en: >-
            Readers cannot see how a statement was reached. Marking the unconfirmed ones tells them
            what to check.
          es: >-
            Quien lee no ve cómo se llegó a cada afirmación. Marcar las no confirmadas le indica qué
            revisar.
      - text:
          en: "Call the summary provisional, and have readers confirm it all."
          es: "Declarar provisorio el resumen y que cada lector lo confirme todo."
        misconception: explore_again
        why:
          en: >-
            With no sign of which are doubtful or where to look, each of the eight redoes phase 1.
          es: "Sin saber cuáles son dudosas ni dónde mirar, cada uno de los ocho rehace la fase 1."

  - id: phase-summaries-10
    difficulty: 3
    use: exam
    abilities: [5]
    stem:
      en: >-
        This hook puts a file in the first request of each ordinary subagent. In phase 3 of a
        migration at a grain exchange, the subagents keep writing code for `QueueV1`. They need each
        fact below that still holds. What should the hook give them?
      es: >-
        Este hook pone un archivo en el primer pedido de cada subagente común. En la fase 3 de una
        migración en una bolsa de cereales, los subagentes siguen escribiendo código para `QueueV1`.
        Necesitan cada dato de abajo que siga vigente. ¿Qué les tiene que dar el hook?
    exhibit:
      en: |
        "SubagentStart": [{"hooks": [
          {"type": "command", "command": "inject phase1.md"}]}]

        phase1.md   Amounts are integer cents (money.py:12).
                    Publish through QueueV1 (bus/v1.py:30).
        phase2.md   QueueV1 loses messages. Use Outbox (bus/outbox.py:18).
      es: |
        "SubagentStart": [{"hooks": [
          {"type": "command", "command": "inject phase1.md"}]}]

        phase1.md   Los importes son centavos enteros (money.py:12).
                    Publicar con QueueV1 (bus/v1.py:30).
        phase2.md   QueueV1 pierde mensajes. Usar Outbox (bus/outbox.py:18).
    options:
      - text:
          en: "The same file, followed by the transcript of phase 2"
          es: "El mismo archivo, seguido de la transcripción de la fase 2"
        misconception: whole_transcript
        why:
          en: >-
            The correction would be buried in tool output, under a clear instruction to do the
            opposite.
          es: >-
            La corrección quedaría enterrada en salida de herramientas, debajo de una instrucción
            clara de hacer lo contrario.
      - text:
          en: "The same file, once the coordinator has read the second"
          es: "El mismo archivo, una vez que el coordinador lea el segundo"
        misconception: subagents_inherit
        why:
          en: >-
            What the coordinator reads stays in its own conversation. The hook would go on
            recommending the old queue.
          es: >-
            Lo que lee el coordinador queda en su conversación. El hook seguiría recomendando la
            cola vieja.
      - text:
          en: "The summary of the latest phase, in place of the first"
          es: "El resumen de la última fase, en lugar del primero"
        misconception: subagents_inherit
        why:
          en: >-
            The queue would be right, but a new subagent has no other way to know that amounts are
            in cents.
          es: >-
            La cola quedaría bien, pero un subagente nuevo no tiene otra forma de saber que los
            importes van en centavos.
      - text:
          en: "One running summary, revised whenever a phase ends"
          es: "Un resumen acumulado, revisado al cerrar cada fase"
        correct: true
        why:
          en: "It keeps the rule about cents and replaces the decision that was reversed."
          es: "Conserva la regla de los centavos y reemplaza la decisión que se revirtió."

  - id: phase-summaries-11
    difficulty: 2
    use: exam
    abilities: [5, 4]
    stem:
      en: >-
        A coordinator on a dental chain's code, with the project's settings loaded, is about to hand
        a fix to a subagent that you defined. It is not a fork. Five rules bear on the fix. Which
        will the subagent lack unless the task states them?
      es: >-
        Un coordinador que trabaja en el código de una cadena de clínicas dentales, con la
        configuración del proyecto cargada, está por encargarle un arreglo a un subagente que
        definiste vos. No es un fork. Hay cinco reglas que afectan al arreglo. ¿Cuáles le van a
        faltar al subagente si la tarea no las dice?
    exhibit:
      en: |
        rule on      is written in
        dates        the project's CLAUDE.md
        retries      the coordinator's system prompt
        logging      the prompt of the subagent's definition
        tests        the output of a SubagentStart hook
        consent      the summary of the last compaction
      es: |
        regla de         está escrita en
        fechas           el CLAUDE.md del proyecto
        reintentos       el prompt de sistema del coordinador
        logs             el prompt de la definición del subagente
        tests            la salida de un hook de SubagentStart
        consentimiento   el resumen de la última compactación
    options:
      - text:
          en: "The rule on dates"
          es: "La regla de las fechas"
        misconception: subagent_starts_blank
        why:
          en: "A subagent that you define gets the project's CLAUDE.md, as the coordinator does."
          es: >-
            Un subagente que definís vos recibe el CLAUDE.md del proyecto, igual que el coordinador.
      - text:
          en: "The rule on retries"
          es: "La regla de los reintentos"
        correct: true
        why:
          en: "The subagent has a system prompt of its own, and is not sent the coordinator's."
          es: "El subagente tiene su propio prompt de sistema, y no recibe el del coordinador."
      - text:
          en: "The rule on logging"
          es: "La regla de los logs"
        misconception: subagent_starts_blank
        why:
          en: "That text is the subagent's system prompt."
          es: "Ese texto es el prompt de sistema del subagente."
      - text:
          en: "The rule on tests"
          es: "La regla de los tests"
        misconception: subagent_starts_blank
        why:
          en: "That hook's output goes into the subagent's first request."
          es: "La salida de ese hook entra en el primer pedido del subagente."
      - text:
          en: "The rule on consent"
          es: "La regla del consentimiento"
        correct: true
        why:
          en: >-
            A compaction's summary is part of the coordinator's conversation, and none of that is
            passed on.
          es: >-
            El resumen de una compactación es parte de la conversación del coordinador, y de ella no
            se transmite nada.

  - id: phase-summaries-12
    difficulty: 3
    use: exam
    abilities: [5]
    stem:
      en: >-
        Phase 1 on a weather service's code established, after a long hunt, that the repo has no
        retry helper. Its summary lists what does exist, with locations. Each of twelve phase 2
        subagents then starts like this. What would save most of these calls?
      es: >-
        En la fase 1 sobre el código de un servicio meteorológico se estableció, tras mucho buscar,
        que el repo no tiene ninguna utilidad de reintentos. Su resumen lista lo que sí existe, con
        ubicaciones. Después, cada uno de los doce subagentes de la fase 2 empieza así. ¿Qué
        ahorraría la mayoría de estas llamadas?
    exhibit:
      en: |
        task    "Make the radar feed survive a dropped connection."
        read    net/client.py:20-64      (named in the summary)
        search  "retry"                  0 matches
        search  "backoff"                0 matches
        search  "attempts"               31 matches, none relevant
                (9 more searches and reads for a helper)
      es: |
        tarea   "Hacé que el radar sobreviva a un corte de conexión."
        lee     net/client.py:20-64      (figura en el resumen)
        busca   "retry"                  0 coincidencias
        busca   "backoff"                0 coincidencias
        busca   "attempts"               31 coincidencias, ninguna sirve
                (9 búsquedas y lecturas más, en busca de una utilidad)
    options:
      - text:
          en: "Adding the source of the files that the summary names"
          es: "Agregar el código de los archivos que nombra el resumen"
        misconception: more_output_is_safer
        why:
          en: "That saves the one useful read, and does not say whether a helper exists elsewhere."
          es: "Eso ahorra la única lectura útil y no dice si hay una utilidad en otro lado."
      - text:
          en: "Lowering the cap on the matches that a search returns"
          es: "Bajar el tope de coincidencias que devuelve una búsqueda"
        misconception: search_wrong_symptom
        why:
          en: "The searches return little as it is. The waste is that they are made at all."
          es: "Las búsquedas ya devuelven poco. El desperdicio es que se hagan."
      - text:
          en: "Adding to the summary the things ruled out, and where"
          es: "Agregar al resumen lo que se descartó y dónde se buscó"
        correct: true
        why:
          en: >-
            An absence is a finding, and an expensive one. A summary that is silent about it leaves
            each subagent to prove it again.
          es: >-
            Una ausencia es un hallazgo, y de los caros. Si el resumen no la menciona, cada
            subagente la vuelve a demostrar.
      - text:
          en: "Running the subagents in turn, so that later ones benefit"
          es: "Correr los subagentes de a uno y beneficiar a los últimos"
        misconception: subagents_inherit
        why:
          en: "A later subagent starts as empty as the first, unless something hands it the result."
          es: >-
            Un subagente posterior arranca tan vacío como el primero, salvo que algo le pase el
            resultado.

  - id: phase-summaries-13
    difficulty: 3
    use: exam
    abilities: [5]
    stem:
      en: >-
        You can put a 3,000-token summary of an estate agency's data model in the initial context of
        phase 2 subagents. For one subagent of each kind, the table gives the tokens that it would
        no longer send for exploring, over all requests, and the requests left. For which kind does
        the summary lower the total sent?
      es: >-
        Podés poner un resumen de 3.000 tokens del modelo de datos de una inmobiliaria en el
        contexto inicial de los subagentes de la fase 2. Para un subagente de cada tipo, la tabla da
        los tokens que dejaría de enviar por explorar, sumando todos los pedidos, y los pedidos que
        le quedan. ¿Para qué tipo baja el total enviado con el resumen?
    exhibit:
      en: |
        task        exploring spared   requests left
        migration             90,000              40
        report                45,000              20
        labels                 5,000               2
        query                 24,000               5
      es: |
        tarea       exploración evitada   pedidos restantes
        migración                90.000                  40
        informe                  45.000                  20
        etiquetas                 5.000                   2
        consulta                 24.000                   5
    options:
      - text:
          en: "The one that writes a migration"
          es: "El que escribe una migración"
        misconception: paid_once
        why:
          en: >-
            It is spared the most, but 40 requests carry the summary: 120,000 tokens, to save
            90,000.
          es: >-
            Es el que más se evita, pero 40 pedidos llevan el resumen: 120.000 tokens para ahorrar
            90.000.
      - text:
          en: "The one that builds a report"
          es: "El que arma un informe"
        misconception: paid_once
        why:
          en: "Twenty requests carry the summary: 60,000 tokens, to save 45,000."
          es: "Veinte pedidos llevan el resumen: 60.000 tokens para ahorrar 45.000."
      - text:
          en: "The one that translates labels"
          es: "El que traduce etiquetas"
        misconception: paid_once
        why:
          en: "Even two requests carry 6,000 tokens of summary, to save 5,000."
          es: "Aun con dos pedidos, son 6.000 tokens de resumen para ahorrar 5.000."
      - text:
          en: "The one that writes a query"
          es: "El que escribe una consulta"
        correct: true
        why:
          en: >-
            A summary is sent again in every request. Five carry 15,000 tokens and save 24,000; the
            other kinds need a shorter one.
          es: >-
            El resumen se reenvía en cada pedido. Cinco llevan 15.000 tokens y ahorran 24.000; los
            otros tipos necesitan uno más corto.

  - id: phase-summaries-14
    difficulty: 3
    use: exam
    abilities: [5]
    stem:
      en: >-
        In a pipeline on a ticket agency's code, a model writes each phase's summary from the
        previous summary and the new reports. A phase 4 subagent has just renamed a public endpoint.
        Summaries have to stay short. What prevents this kind of mistake most reliably?
      es: >-
        En un pipeline sobre el código de una ticketera, un modelo escribe el resumen de cada fase a
        partir del resumen anterior y de los informes nuevos. Un subagente de la fase 4 acaba de
        renombrar un endpoint público. Los resúmenes tienen que seguir siendo cortos. ¿Qué evita con
        más seguridad este tipo de error?
    exhibit:
      en: |
        the user        "Do not rename or remove anything under /v2/."
        after phase 1   "Nothing under /v2/ may be renamed or removed. ..."
        after phase 2   "Keep the API stable where possible. ..."
        after phase 3   "Goal: a cleaner, more consistent API. ..."
      es: |
        el usuario       "No renombres ni borres nada de /v2/."
        tras la fase 1   "Nada de /v2/ se puede renombrar ni borrar. ..."
        tras la fase 2   "Mantener la API estable si se puede. ..."
        tras la fase 3   "Objetivo: una API más limpia y pareja. ..."
    options:
      - text:
          en: "Have code copy such rules into each phase's tasks, word for word."
          es: "Que un script copie textuales las reglas del usuario en cada tarea."
        correct: true
        why:
          en: >-
            Each rewrite weakened the rule. Text that is copied and never summarised cannot drift.
          es: >-
            Cada reescritura debilitó la regla. Un texto que se copia y nunca se resume no puede
            desviarse.
      - text:
          en: "Pin the user's constraints in the system prompt of the coordinator."
          es: "Fijar las restricciones del usuario en el prompt de sistema del coordinador."
        misconception: subagents_inherit
        why:
          en: >-
            The subagents make the edits, and they do not receive the coordinator's system prompt.
          es: >-
            Las ediciones las hacen los subagentes, que no reciben el prompt de sistema del
            coordinador.
      - text:
          en: "Tell the summariser to take special care over the user's constraints."
          es: "Pedirle a quien resume especial cuidado con las restricciones del usuario."
        misconception: focus_is_guarantee
        why:
          en: >-
            That improves the odds at each rewrite, and the rule still has to survive all of them.
          es: >-
            Eso mejora las chances en cada reescritura, pero la regla igual tiene que sobrevivir a
            todas.
      - text:
          en: "Have each subagent confirm that its edits agree with its summary."
          es: "Hacer que cada subagente confirme que sus ediciones respetan su resumen."
        misconception: self_check
        why:
          en: "The rename does agree with the last summary, which no longer has the rule."
          es: "El cambio de nombre respeta el último resumen, que ya no trae la regla."

  - id: phase-summaries-15
    difficulty: 2
    use: practice
    abilities: [5, 7]
    stem:
      en: >-
        In one long Claude Code session you have finished and committed a change to a vineyard's
        invoices. The next task will take all afternoon, in other files, and depends on two
        decisions that exist only in this conversation. The history has reached 240,000 tokens. How
        do you go on?
      es: >-
        En una sesión larga de Claude Code terminaste un cambio en las facturas de una bodega e
        hiciste el commit. La tarea siguiente va a llevar toda la tarde, en otros archivos, y
        depende de dos decisiones que solo existen en esta conversación. El historial ya llega a
        240.000 tokens. ¿Cómo seguís?
    options:
      - text:
          en: "Ask for a hand-over, then fork and paste it in."
          es: "Pedir un traspaso, hacer un fork y pegarlo."
        misconception: fork_is_isolated
        why:
          en: "A fork copies the 240,000 tokens, and every request of the afternoon carries them."
          es: "Un fork copia los 240.000 tokens, y cada pedido de la tarde los lleva."
      - text:
          en: "Run `/clear`, then ask for a hand-over to work from."
          es: "Ejecutar `/clear` y pedir un traspaso del que partir."
        misconception: clear_mid_task
        why:
          en: >-
            By then the decisions have left the context. The hand-over has to be written while they
            are there.
          es: >-
            Para entonces las decisiones ya salieron del contexto. El traspaso se escribe mientras
            están ahí.
      - text:
          en: "Ask for a hand-over, then run `/clear` and paste it in."
          es: "Pedir un traspaso, ejecutar `/clear` y pegarlo."
        correct: true
        why:
          en: >-
            Two tasks are two phases. A few lines carry what the second needs, and the finished work
            stops being sent.
          es: >-
            Dos tareas son dos fases. Unas líneas llevan lo que necesita la segunda, y el trabajo
            terminado deja de enviarse.
      - text:
          en: "Fork, then ask for a hand-over to work from."
          es: "Hacer un fork y pedir un traspaso del que partir."
        misconception: fork_is_isolated
        why:
          en: >-
            The fork can write it, because it has the whole history. It goes on sending that history
            too.
          es: >-
            El fork puede escribirlo, porque tiene el historial entero. También sigue enviando ese
            historial.

  - id: phase-summaries-16
    difficulty: 1
    use: practice
    abilities: [5]
    stem:
      en: >-
        You have committed a fix to a swimming pool's ticketing, and will start the next task, on
        refunds, after `/clear`. You want a short hand-over. All five items below bear on refunds.
        Which belong in it?
      es: >-
        Hiciste el commit de un arreglo en las entradas de un natatorio, y vas a empezar la tarea
        siguiente, sobre reembolsos, después de `/clear`. Querés un traspaso corto. Los cinco
        elementos tienen que ver con los reembolsos. ¿Cuáles van en él?
    options:
      - text:
          en: "The fix that you chose, as its commit's diff"
          es: "El arreglo que elegiste, como diff de su commit"
        misconception: whole_transcript
        why:
          en: "Git has it, and the commit's id is enough to fetch any part."
          es: "Git lo tiene, y alcanza con el id del commit para traer cualquier parte."
      - text:
          en: "The rounding that you settled on in the chat"
          es: "El redondeo que acordaron en el chat"
        correct: true
        why:
          en: "It exists only in the conversation that you are about to leave."
          es: "Solo existe en la conversación que estás por dejar."
      - text:
          en: "The way to test that was agreed in CLAUDE.md"
          es: "La forma de probar que se fijó en CLAUDE.md"
        misconception: subagent_starts_blank
        why:
          en: "CLAUDE.md is loaded again after `/clear`."
          es: "CLAUDE.md se vuelve a cargar después de `/clear`."
      - text:
          en: "The library that was tried and then taken out"
          es: "La biblioteca que se probó y después se sacó"
        correct: true
        why:
          en: "A dead end leaves no trace in the code, so the next task could walk into it again."
          es: >-
            Un callejón sin salida no deja rastro en el código, y la tarea siguiente podría volver a
            meterse en él.
      - text:
          en: "The source of what Claude opened most often"
          es: "El código de lo que Claude abrió más veces"
        misconception: whole_transcript
        why:
          en: "Those files are on disk. Their paths will do, and a new read is current."
          es: >-
            Esos archivos están en disco. Alcanza con sus rutas, y una lectura nueva está al día.

  - id: phase-summaries-17
    difficulty: 3
    use: practice
    abilities: [5]
    stem:
      en: >-
        To follow up a mismatch, your program appends the integration's finding to the conversation
        that surveyed that package, and goes on from there. The answers are right, but `ovillo
        audit` fails it. How should a follow-up begin?
      es: >-
        Para investigar una discrepancia, tu programa agrega el hallazgo de la integración a la
        conversación que relevó ese paquete, y sigue desde ahí. Las respuestas son correctas, pero
        `ovillo audit` lo reprueba. ¿Cómo debería empezar un seguimiento?
    exhibit:
      en: |
        check        hand_over
        request 20   the first of phase 2, with 5 tool results
      es: |
        control     hand_over
        pedido 20   el primero de la fase 2, con 5 resultados
    options:
      - text:
          en: "With a copy of that history, and the cited finding"
          es: "Con una copia de ese historial, y el hallazgo citado"
        misconception: fork_is_isolated
        why:
          en: "A copy carries the same raw output as the original."
          es: "Una copia lleva la misma salida cruda que el original."
      - text:
          en: "With an empty history, and the cited finding"
          es: "Con un historial vacío, y el hallazgo citado"
        correct: true
        why:
          en: >-
            The next phase needs what was concluded and where to check it. The survey's tool output
            stays behind.
          es: >-
            La fase siguiente necesita qué se concluyó y dónde comprobarlo. La salida de
            herramientas del relevamiento queda atrás.
      - text:
          en: "With an empty history, and the package's report"
          es: "Con un historial vacío, y el informe del paquete"
        misconception: explore_again
        why:
          en: "It starts clean, and without the mismatch, which only the integration saw."
          es: "Arranca limpio, y sin la discrepancia, que solo vio la integración."
      - text:
          en: "With a copy of that history, and the package's report"
          es: "Con una copia de ese historial, y el informe del paquete"
        misconception: explore_again
        why:
          en: >-
            It keeps the raw output and loses the mismatch, which no single package's report shows.
          es: >-
            Conserva la salida cruda y pierde la discrepancia, que no aparece en el informe de
            ningún paquete.
