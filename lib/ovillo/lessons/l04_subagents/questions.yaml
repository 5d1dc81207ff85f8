# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: subagents-01
    difficulty: 1
    use: lesson
    abilities: [4]
    stem:
      en: >-
        An agent is planning a redesign of a hotel system. It needs an inventory of 180 test files,
        but reading them would crowd out the design discussion it must keep using. How should it get
        the inventory?
      es: >-
        Un agente planifica el rediseño de un sistema hotelero. Necesita un inventario de 180
        archivos de test, pero leerlos desplazaría la discusión de diseño que tiene que seguir
        usando. ¿Cómo debería obtenerlo?
    options:
      - text:
          en: "Get a subagent to collect the files, then go through their contents itself."
          es: "Pedirle a un subagente el contenido de los archivos y recorrerlo él mismo."
        misconception: raw_output_back
        why:
          en: "The same text lands in the coordinator's context, after being paid for twice."
          es: "El mismo texto termina en el contexto del coordinador, después de pagarlo dos veces."
      - text:
          en: "Go through the files itself, ten at a time, listing each batch as it goes."
          es: "Recorrer él mismo los archivos, de a diez, e ir listando cada tanda."
        misconception: main_reads_everything
        why:
          en: "Batches accumulate in one history. By the end it holds all 180 files."
          es: "Las tandas se acumulan en un mismo historial. Al final tiene los 180 archivos."
      - text:
          en: "Have a subagent go through the test files and return a short list."
          es: "Hacer que un subagente recorra los archivos de test y devuelva un inventario."
        correct: true
        why:
          en: >-
            The reading happens in another context. The coordinator pays for the list and keeps its
            overview.
          es: >-
            La lectura ocurre en otro contexto. El coordinador paga solo la lista y conserva la
            visión de conjunto.
      - text:
          en: "Mark the design discussion as important, then go through the files itself."
          es: "Marcar como importante la discusión de diseño y recorrer él mismo los archivos."
        misconception: tell_to_remember
        why:
          en: "Calling something important reserves no room for it."
          es: "Decir que algo es importante no le reserva lugar."

  - id: subagents-02
    difficulty: 2
    use: lesson
    abilities: [4]
    stem:
      en: >-
        A coordinator needs to know how a cancellation reaches the ledger in a car-hire monorepo. It
        is about to start an ordinary subagent, which is not a fork of the conversation. Which brief
        is best?
      es: >-
        Un coordinador necesita saber cómo llega una cancelación al libro contable en el monorepo de
        una empresa de alquiler de autos. Va a lanzar un subagente común, que no es un fork de la
        conversación. ¿Cuál es el mejor encargo?
    options:
      - text:
          en: >-
            "Follow the flow we discussed to the ledger. List each hop with path and line, in 200
            words."
          es: >-
            "Seguí hasta el libro contable el flujo del que hablamos. Listá cada salto con ruta y
            línea, en 200 palabras."
        misconception: subagents_inherit
        why:
          en: >-
            An ordinary subagent was not there for the discussion. A fork would have been, but this
            is not one.
          es: >-
            Un subagente común no presenció esa charla. Un fork sí la tendría, pero este no lo es.
      - text:
          en: >-
            "Study the rental and ledger packages in depth. Report whatever seems important, in 200
            words."
          es: >-
            "Estudiá a fondo los paquetes de alquileres y contabilidad. Informá lo que te parezca
            importante, en 200 palabras."
        misconception: vague_brief
        why:
          en: "It never asks the question, so the 200 words may be about something else."
          es: "Nunca hace la pregunta, así que las 200 palabras pueden tratar de otra cosa."
      - text:
          en: >-
            "Follow `cancel_rental` to the ledger. Include each file you open, so that I can check
            your work."
          es: >-
            "Seguí `cancel_rental` hasta el libro contable. Incluí cada archivo que abras, así puedo
            revisar tu trabajo."
        misconception: raw_output_back
        why:
          en: "Returning the files undoes the isolation. A path and line are enough for checking."
          es: "Devolver los archivos anula el aislamiento. Para revisar alcanza con ruta y línea."
      - text:
          en: >-
            "Follow `cancel_rental` until it posts an entry. List each hop with path and line, in
            200 words."
          es: >-
            "Seguí `cancel_rental` hasta que registre un asiento. Listá cada salto con ruta y línea,
            en 200 palabras."
        correct: true
        why:
          en: >-
            It gives a starting point, an end, a format and a size, and it makes sense to someone
            who has seen nothing else.
          es: >-
            Da un punto de partida, un final, un formato y un tamaño, y se entiende sin haber visto
            nada más.

  - id: subagents-03
    difficulty: 2
    use: lesson
    abilities: [4]
    stem:
      en: >-
        The same survey of a mining company's code was run in two ways, with equally good answers.
        What do these figures show about delegation here?
      es: >-
        El mismo relevamiento del código de una minera se hizo de dos maneras, con respuestas igual
        de buenas. ¿Qué muestran estas cifras sobre la delegación en este caso?
    exhibit:
      en: |
        design          main agent's peak   tokens, all agents
        one agent                 148,000              610,000
        12 subagents               11,000              790,000
      es: |
        diseño          pico del agente principal   tokens entre todos
        un agente                         148.000              610.000
        12 subagentes                      11.000              790.000
    options:
      - text:
          en: "It was set up wrongly, since isolating work lowers both columns."
          es: "Se configuró mal, porque aislar el trabajo baja las dos columnas."
        misconception: subagents_are_free
        why:
          en: "Nothing promises a lower total. A small peak is what working isolation looks like."
          es: >-
            Nada promete un total menor. Un pico chico es justamente la señal de que el aislamiento
            funciona.
      - text:
          en: "It left the coordinator with room to go on, at a higher total spend."
          es: "Le dejó lugar al coordinador para seguir, con un gasto total mayor."
        correct: true
        why:
          en: >-
            Isolation lowers the peak. The total can go either way, since each subagent has its own
            prompt and reading.
          es: >-
            El aislamiento baja el pico. El total puede subir o bajar, porque cada subagente tiene
            su propio prompt y sus lecturas.
      - text:
          en: "It moved the subagents' file reads into the coordinator's own context."
          es: "Trasladó las lecturas de los subagentes al contexto del coordinador."
        misconception: raw_output_back
        why:
          en: "A peak of 11,000 tokens could not hold them. They stayed with the subagents."
          es: "En un pico de 11.000 tokens no entrarían. Se quedaron en los subagentes."
      - text:
          en: "It cut the tokens to be paid for by more than nine tenths."
          es: "Redujo en más de nueve décimos los tokens que hay que pagar."
        misconception: subagents_are_free
        why:
          en: "That is the fall in the peak. The bill covers all agents, and that column went up."
          es: >-
            Esa es la caída del pico. La factura abarca a todos los agentes, y esa columna subió.

  - id: subagents-04
    difficulty: 3
    use: lesson
    abilities: [4]
    stem:
      en: >-
        One subagent per package looked for reasons why a bike-share system frees reserved bikes too
        early. These are their reports. What should the coordinator do next?
      es: >-
        Un subagente por paquete buscó por qué un sistema de bicis públicas libera antes de tiempo
        las bicis reservadas. Estos son sus informes. ¿Qué debería hacer ahora el coordinador?
    exhibit:
      en: |
        app    No fault found. Publishes `hold_for` = 15, in minutes (app/reserve.py:31)
        queue  No fault found. Forwards messages unchanged (queue/relay.py:12)
        docks  No fault found. Frees a bike after `hold_for` seconds (docks/timer.py:58)
      es: |
        app    Sin fallas. Publica `hold_for` = 15, en minutos (app/reserve.py:31)
        queue  Sin fallas. Reenvía los mensajes sin cambios (queue/relay.py:12)
        docks  Sin fallas. Libera la bici tras `hold_for` segundos (docks/timer.py:58)
    options:
      - text:
          en: "Set the three reports against each other, and reread the lines that they cite."
          es: "Cruzar los tres informes entre sí, con una nueva lectura de las líneas que citan."
        correct: true
        why:
          en: >-
            One side sends minutes and the other reads seconds. No single package is wrong, so it
            takes an integration pass to see it.
          es: >-
            Un lado envía minutos y el otro lee segundos. Ningún paquete está mal por sí solo: hace
            falta una pasada de integración para verlo.
      - text:
          en: "Repeat the three tasks on a stronger model, since each of them missed the fault."
          es: "Repetir las tres tareas con un modelo más potente, ya que ninguna vio la falla."
        misconception: blame_the_model
        why:
          en: "Each did its job. A stronger model confined to one package would still see one side."
          es: >-
            Cada una hizo su trabajo. Un modelo más potente, limitado a un paquete, seguiría viendo
            un solo lado.
      - text:
          en: "Record the three packages as cleared, and send subagents to the remaining ones."
          es: "Dar por revisados los tres paquetes y mandar subagentes a los que quedan."
        misconception: skip_integration
        why:
          en: >-
            Three clean verdicts do not clear the interfaces between them, and the cause is already
            in these lines.
          es: >-
            Tres veredictos limpios no cubren las interfaces entre ellos, y la causa ya está en
            estas líneas.
      - text:
          en: "Read the three packages in full itself, since summaries have proved too thin."
          es: "Leer él mismo los tres paquetes enteros, ya que los resúmenes se quedaron cortos."
        misconception: main_reads_everything
        why:
          en: "The summaries hold both halves of the answer. Two short reads will confirm it."
          es: >-
            Los resúmenes traen las dos mitades de la respuesta. Dos lecturas cortas la confirman.

  - id: subagents-05
    difficulty: 1
    use: practice
    abilities: [4, 2]
    stem:
      en: >-
        Early in a session, with the window nearly empty, an agent needs the value of `PAGE_SIZE`.
        It knows that the constant is in `api/settings.py`. You care about speed and cost. What
        should it do?
      es: >-
        Al principio de una sesión, con la ventana casi vacía, un agente necesita el valor de
        `PAGE_SIZE`. Sabe que la constante está en `api/settings.py`. Te importan la velocidad y el
        costo. ¿Qué debería hacer?
    options:
      - text:
          en: "Search that file for the name itself."
          es: "Buscar él mismo el nombre en ese archivo."
        correct: true
        why:
          en: "One call returns one line. There is no bulky output to isolate."
          es: "Una llamada devuelve una línea. No hay salida voluminosa que aislar."
      - text:
          en: "Read the `api` package for context."
          es: "Leer el paquete `api` para tener contexto."
        misconception: more_output_is_safer
        why:
          en: "The question is about one line. The rest would be resent on each later turn."
          es: "La pregunta es sobre una línea. El resto se reenviaría en cada turno posterior."
      - text:
          en: "Assume the framework's default value."
          es: "Suponer el valor por defecto del framework."
        misconception: fluent_is_right
        why:
          en: "A typical value is a generic answer, and the real one is a single call away."
          es: >-
            Un valor típico es una respuesta genérica, y el real está a una llamada de distancia.
      - text:
          en: "Give a subagent that one narrow question."
          es: "Darle esa única pregunta a un subagente."
        misconception: subagent_for_lookup
        why:
          en: >-
            The brief and the report alone are longer than the line, and the subagent adds its own
            prompt and calls.
          es: >-
            El encargo y el informe ya son más largos que la línea, y el subagente suma su propio
            prompt y sus llamadas.

  - id: subagents-06
    difficulty: 2
    use: practice
    abilities: [4]
    stem:
      en: >-
        An Agent SDK coordinator merges reports from 30 ordinary subagents on an airline's crew
        software. Some come back as 4,000-word essays and others omit locations, so the merge breaks
        and the context swells. Which changes fix this?
      es: >-
        Un coordinador del Agent SDK combina informes de 30 subagentes comunes sobre el software de
        tripulaciones de una aerolínea. Algunos llegan como ensayos de 4.000 palabras y otros omiten
        ubicaciones, así que la combinación falla y el contexto se infla. ¿Qué cambios lo arreglan?
    options:
      - text:
          en: "Validate each report in code, and send back the ones that fail."
          es: "Validar cada informe por código y devolver los que no pasen."
        correct: true
        why:
          en: >-
            Asking makes the right shape likely. Checking keeps the wrong one out of the
            coordinator's context.
          es: >-
            Pedirlo hace probable el formato correcto. Validarlo deja al incorrecto fuera del
            contexto del coordinador.
      - text:
          en: "Describe the report format in the coordinator's system prompt alone."
          es: "Describir el formato solo en el prompt de sistema del coordinador."
        misconception: subagents_inherit
        why:
          en: >-
            Ordinary subagents do not receive that prompt, so this relies on the coordinator
            happening to pass it on.
          es: >-
            Los subagentes comunes no reciben ese prompt: dependés de que al coordinador se le
            ocurra transmitirlo.
      - text:
          en: "State the required fields and a size limit in each brief."
          es: "Indicar en cada encargo los campos requeridos y un tamaño máximo."
        correct: true
        why:
          en: "A subagent returns its last message as free text. Any structure has to be asked for."
          es: >-
            Un subagente devuelve su último mensaje como texto libre. La estructura hay que pedirla.
      - text:
          en: "Keep the first 200 words of each report and drop the rest."
          es: "Quedarse con las primeras 200 palabras de cada informe."
        misconception: structure_is_automatic
        why:
          en: >-
            A blind cut may keep the preamble and lose the findings, and it supplies no missing
            location.
          es: >-
            Un corte a ciegas puede conservar el preámbulo y perder los hallazgos, y no aporta las
            ubicaciones que faltan.
      - text:
          en: "Attach each subagent's tool results, to recover the locations."
          es: "Adjuntar la salida de herramientas de cada uno y recuperar ubicaciones."
        misconception: raw_output_back
        why:
          en: "That brings in the very output that delegation was keeping out."
          es: "Eso trae justo la salida que la delegación mantenía afuera."

  - id: subagents-07
    difficulty: 2
    use: practice
    abilities: [4]
    stem:
      en: >-
        You must document what each of 24 packages in a tax authority's monorepo exposes and depends
        on. Any one package fits easily in a window; the repo does not. How do you divide the work
        among subagents?
      es: >-
        Tenés que documentar qué expone y de qué depende cada uno de los 24 paquetes del monorepo de
        un organismo recaudador. Cualquier paquete entra cómodo en una ventana; el repo, no. ¿Cómo
        repartís el trabajo entre subagentes?
    options:
      - text:
          en: "One for each source file, with the coordinator reading all the reports"
          es: "Uno por archivo fuente, y que el coordinador lea todos los informes"
        misconception: subagents_are_free
        why:
          en: >-
            You pay the overhead per file, and the mass of reports becomes the coordinator's new
            flood.
          es: >-
            Pagás el costo fijo por archivo, y la masa de informes pasa a ser la nueva inundación
            del coordinador.
      - text:
          en: "One for each package, then a pass that cross-checks the reports"
          es: "Uno por paquete, y después una pasada que cruce lo que informó cada uno"
        correct: true
        why:
          en: >-
            A package can be understood on its own, and the last pass links one's imports to
            another's exports.
          es: >-
            Un paquete se entiende por sí solo, y la última pasada une los imports de uno con lo que
            expone otro.
      - text:
          en: "One for each equal slice of files sorted by size, then a merging pass"
          es: "Uno por cada porción igual de archivos ordenados por tamaño, y después unirlas"
        misconception: arbitrary_split
        why:
          en: "The load is even, but each package is scattered, so nobody can say what it exposes."
          es: >-
            La carga queda pareja, pero cada paquete queda desparramado y nadie puede decir qué
            expone.
      - text:
          en: "Three that each cover the whole repo, then a vote where they differ"
          es: "Tres que cubran cada uno el repo entero, y una votación donde difieran"
        misconception: vague_brief
        why:
          en: >-
            Each would overflow just as a single agent does. Voting among degraded answers does not
            mend them.
          es: >-
            Cada uno se desbordaría igual que un agente solo. Votar entre respuestas degradadas no
            las arregla.

  - id: subagents-08
    difficulty: 2
    use: exam
    abilities: [4, 9]
    stem:
      en: >-
        A coordinator hands questions about a streaming service's code to subagents, yet its own
        context still fills up and its plan drifts. Given this trace, which change helps most?
      es: >-
        Un coordinador delega en subagentes preguntas sobre el código de un servicio de streaming,
        pero igual se le llena el contexto y pierde el rumbo. Según esta traza, ¿qué cambio ayuda
        más?
    exhibit:
      en: |
        coordinator's step                          tokens added
        report from subagent "playback"                      420
        reads the 9 files it cites, in full               38,000
        report from subagent "licensing"                     390
        reads the 11 files it cites, in full              44,000
      es: |
        paso del coordinador                         tokens sumados
        informe del subagente "playback"                        420
        lee enteros los 9 archivos citados                   38.000
        informe del subagente "licensing"                       390
        lee enteros los 11 archivos citados                  44.000
    options:
      - text:
          en: "Have subagents attach the cited files, and skip those calls."
          es: "Pedir que los subagentes adjunten lo citado y ahorrar llamadas."
        misconception: raw_output_back
        why:
          en: "Fewer calls would carry the same 82,000 tokens into the same context."
          es: "Menos llamadas llevarían los mismos 82.000 tokens al mismo contexto."
      - text:
          en: "Halve the size limit on reports, and reject any that run over."
          es: "Reducir a la mitad el límite de los informes y rechazar los largos."
        misconception: wrong_flood
        why:
          en: "The reports are about 1% of the growth."
          es: "Los informes son cerca del 1% del crecimiento."
      - text:
          en: "Verify citations in code, and read just the doubtful ranges."
          es: "Verificar las citas por código y abrir un rango si algo genera dudas."
        correct: true
        why:
          en: >-
            The coordinator is redoing the reading it delegated. A citation can be checked without
            loading its file into the context.
          es: >-
            El coordinador está rehaciendo la lectura que delegó. Una cita se puede comprobar sin
            cargar el archivo en el contexto.
      - text:
          en: "Split each question in two, and give each half to its own subagent."
          es: "Partir cada pregunta en dos y darle cada mitad a un subagente."
        misconception: subagents_wrong_symptom
        why:
          en: "The subagents are coping. The coordinator would still open every file they cite."
          es: "Los subagentes andan bien. El coordinador seguiría abriendo cada archivo que citen."

  - id: subagents-09
    difficulty: 3
    use: exam
    abilities: [4]
    stem:
      en: >-
        Two subagents report on a ferry operator's code. One says that refunds round down, citing
        `fares/money.py:40`; the other says half up, citing `refunds/calc.py:77`. Both citations
        check out. The coordinator must give one answer and has little room. What should it do?
      es: >-
        Dos subagentes informan sobre el código de una empresa de ferris. Uno dice que los
        reembolsos se redondean hacia abajo y cita `fares/money.py:40`; el otro, que al más cercano,
        y cita `refunds/calc.py:77`. Las dos citas son correctas. El coordinador debe dar una sola
        respuesta y tiene poco lugar. ¿Qué hace?
    options:
      - text:
          en: "Have both subagents score their confidence, and go with the higher one."
          es: "Pedirles a ambos que puntúen su confianza y quedarse con la más alta."
        misconception: self_check
        why:
          en: "Each is right about the lines it saw. Neither has looked at how the two connect."
          es: "Cada uno tiene razón sobre las líneas que vio. Ninguno miró cómo se conectan."
      - text:
          en: "Accept the second claim, as its citation is inside the refunds package."
          es: "Aceptar la segunda afirmación, porque su cita está dentro del paquete de reembolsos."
        misconception: citation_is_proof
        why:
          en: >-
            A folder name does not show what runs. That function may be dead, or receive an amount
            already rounded.
          es: >-
            El nombre de una carpeta no muestra qué se ejecuta. Esa función puede estar en desuso o
            recibir un importe ya redondeado.
      - text:
          en: "Load both packages itself, and work the behaviour out from the source."
          es: "Cargar él mismo los dos paquetes y deducir el comportamiento a partir del código."
        misconception: main_reads_everything
        why:
          en: >-
            It could find the answer, but it has little room and would spend its overview on one
            detail.
          es: >-
            Podría hallar la respuesta, pero tiene poco lugar y gastaría su visión de conjunto en un
            detalle.
      - text:
          en: "Have another subagent trace which of the two a refund really runs."
          es: >-
            Encargarle a otro subagente que rastree cuál de los dos cálculos se usa al reembolsar.
        correct: true
        why:
          en: >-
            The conflict is a new narrow question. Tracing the calls settles it, and the reading
            stays out of the coordinator.
          es: >-
            El conflicto es una nueva pregunta acotada. Seguir las llamadas lo resuelve, y la
            lectura queda fuera del coordinador.

  - id: subagents-10
    difficulty: 2
    use: exam
    abilities: [4]
    stem:
      en: >-
        A coordinator with 50,000 tokens to spare has five jobs ahead on a fish market's auction
        code. Starting a subagent costs about 8,000 tokens, and total spend matters too. Which jobs
        should it delegate?
      es: >-
        Un coordinador con 50.000 tokens libres tiene por delante cinco trabajos en el código de
        remates de un mercado de pescado. Lanzar un subagente cuesta unos 8.000 tokens, y el gasto
        total también importa. ¿Cuáles tiene que delegar?
    exhibit:
      en: |
        job        tokens to read   what the coordinator needs from it
        logs               70,000   the first error and its time
        bids                9,000   every line, to edit it with the user
        timeout               200   one value, from a known file
        licences           55,000   the names of those that are not MIT
        diff                6,000   a verdict; it is already in the window
      es: |
        trabajo    tokens a leer   qué necesita el coordinador
        logs              70.000   el primer error y su hora
        ofertas            9.000   cada línea, para editarla con el usuario
        timeout              200   un valor, de un archivo conocido
        licencias         55.000   los nombres de las que no son MIT
        diff               6.000   un veredicto; ya está en la ventana
    options:
      - text:
          en: "Going through the logs"
          es: "Recorrer los logs"
        correct: true
        why:
          en: "The reading would not fit, and one line of it is needed."
          es: "La lectura no entraría, y de ella hace falta una sola línea."
      - text:
          en: "Finding the timeout"
          es: "Averiguar el timeout"
        misconception: subagent_for_lookup
        why:
          en: "That spends 8,000 tokens to keep 200 out of the window."
          es: "Eso gasta 8.000 tokens para dejar 200 fuera de la ventana."
      - text:
          en: "Reading the code for bids"
          es: "Leer el código de ofertas"
        misconception: raw_output_back
        why:
          en: >-
            Every line has to come back, so the coordinator saves nothing and the text is paid for
            twice.
          es: >-
            Tienen que volver todas las líneas, así que el coordinador no ahorra nada y el texto se
            paga dos veces.
      - text:
          en: "Checking the licences"
          es: "Revisar las licencias"
        correct: true
        why:
          en: "It reads more than the coordinator has room for, and returns a short list."
          es: "Lee más de lo que le entra al coordinador y devuelve una lista corta."
      - text:
          en: "Judging the diff"
          es: "Evaluar el diff"
        misconception: subagents_are_free
        why:
          en: "Its tokens are already in the window, and delegating does not take them out."
          es: "Sus tokens ya están en la ventana, y delegar no los saca."

  - id: subagents-11
    difficulty: 3
    use: exam
    abilities: [4]
    stem:
      en: >-
        A coordinator asked one subagent per package whether a blood bank's code still calls
        `legacy_match`. It is about to tell the user that only `donors` does. No calling package may be
        missed, at the least extra cost. Which package needs another look?
      es: >-
        Un coordinador lanzó un subagente en cada paquete para saber si el código de un banco de
        sangre todavía llama a `legacy_match`. Está por decirle al usuario que solo lo hace
        `donors`. No puede faltar ningún paquete que la llame, con el menor costo extra. ¿Qué paquete hay
        que volver a mirar?
    exhibit:
      en: |
        package    steps   last stop reason   last text
        donors         9   max_tokens         "2 calls: intake.py:4"
        stock          1   end_turn           "0 hits in stock/."
        dispatch      12   tool_use           "No calls found."
        billing       14   end_turn           "Only in a comment."
      es: |
        paquete       pasos   motivo de fin   último texto
        donors            9   max_tokens      "2 usos: intake.py:4"
        stock             1   end_turn        "0 en todo stock/."
        dispatch         12   tool_use        "No encontré usos."
        billing          14   end_turn        "Solo un comentario."
    options:
      - text:
          en: "The `stock` package"
          es: "El paquete `stock`"
        misconception: more_output_is_safer
        why:
          en: >-
            One search of the whole package settles a question about a name. Its subagent finished.
          es: >-
            Una búsqueda en todo el paquete resuelve una pregunta sobre un nombre. Su subagente
            terminó.
      - text:
          en: "The `donors` package"
          es: "El paquete `donors`"
        misconception: citations_wrong_symptom
        why:
          en: >-
            Its report was cut short, but it has already settled that this package calls the
            function.
          es: "Su informe se cortó, pero ya dejó claro que este paquete llama a la función."
      - text:
          en: "The `billing` package"
          es: "El paquete `billing`"
        misconception: rerun_everything
        why:
          en: "Its subagent took the most steps, ended by itself and explained its one hit."
          es: >-
            Su subagente dio la mayor cantidad de pasos, terminó solo y explicó su único resultado.
      - text:
          en: "The `dispatch` package"
          es: "El paquete `dispatch`"
        correct: true
        why:
          en: >-
            Its subagent was asking for another tool when it was stopped. That text is a remark
            along the way, and no report.
          es: >-
            Su subagente estaba pidiendo otra herramienta cuando lo cortaron. Ese texto es un
            comentario al pasar, y no un informe.

  - id: subagents-12
    difficulty: 3
    use: exam
    abilities: [4]
    stem:
      en: >-
        You need the exact order of steps in three flows of a pawnbroker's system: pledge, renewal
        and sale. Each flow touches about ten files, and jumps between packages at almost every
        call. One subagent per package gave these reports, which the coordinator cannot piece
        together. How do you divide the work instead?
      es: >-
        Necesitás el orden exacto de los pasos de tres flujos del sistema de una casa de empeños:
        empeño, renovación y venta. Cada flujo toca unos diez archivos y salta de paquete en casi
        todas las llamadas. Un subagente por paquete dio estos informes, que el coordinador no logra
        unir. ¿Cómo repartís el trabajo, entonces?
    exhibit:
      en: |
        web      "Three handlers call core.dispatch(). Beyond that is
                  outside my scope."
        core     "dispatch() picks one of 40 actions from its arguments.
                  I cannot tell which the callers pass."
        storage  "62 write functions. I cannot tell which flow uses which."
      es: |
        web      "Tres manejadores llaman a core.dispatch(). Lo que sigue
                  queda fuera de mi alcance."
        core     "dispatch() elige entre 40 acciones según sus argumentos.
                  No sé cuáles le pasan."
        storage  "62 funciones de escritura. No sé qué flujo usa cuál."
    options:
      - text:
          en: "One subagent for each entry point, free to follow the calls anywhere"
          es: "Un subagente por punto de entrada, libre de seguirlo adonde lleve"
        correct: true
        why:
          en: >-
            The question runs across the packages, so the split should too. Ten files fit in one
            window, and each report is a whole chain.
          es: >-
            La pregunta atraviesa los paquetes, y el reparto tiene que hacer lo mismo. Diez archivos
            entran en una ventana, y cada informe es una cadena entera.
      - text:
          en: "The same three subagents, with a shared JSON schema for their reports"
          es: "Los mismos tres subagentes, con un esquema JSON común para sus informes"
        misconception: structure_is_automatic
        why:
          en: "A common shape cannot supply links that no subagent was able to see."
          es: "Un formato común no aporta los vínculos que ningún subagente pudo ver."
      - text:
          en: "The same three subagents, each returning the source of its functions"
          es: "Los mismos tres subagentes, y que cada uno devuelva el código de sus funciones"
        misconception: raw_output_back
        why:
          en: >-
            The coordinator would do the tracing itself, in a window filled with all three packages.
          es: "El coordinador haría el rastreo él mismo, con la ventana llena de los tres paquetes."
      - text:
          en: "One subagent for each folder, so that each report goes into more detail"
          es: "Un subagente por carpeta, para que cada informe entre en más detalle"
        misconception: arbitrary_split
        why:
          en: "Smaller scopes cut each flow in more places."
          es: "Los alcances más chicos cortan cada flujo en más lugares."

  - id: subagents-13
    difficulty: 3
    use: exam
    abilities: [4, 9]
    stem:
      en: >-
        A survey of a railway's monorepo has outgrown its coordinator. The reports are already as
        short as they can usefully be. You need one account of the dependencies within and between
        domains, and each cited detail has to stay retrievable. Which design fits?
      es: >-
        El relevamiento del monorepo de un ferrocarril ya le queda grande a su coordinador. Los
        informes no se pueden acortar más sin que dejen de servir. Necesitás un panorama único de
        las dependencias dentro de cada dominio y entre dominios, y cada detalle citado tiene que
        poder recuperarse. ¿Qué diseño sirve?
    exhibit:
      en: |
        packages                 240, in 8 domains of 30
        one package's report     1,500 tokens
        all reports              360,000 tokens
        budget of any one agent  100,000 tokens
      es: |
        paquetes                     240, en 8 dominios de 30
        informe de un paquete        1.500 tokens
        todos los informes           360.000 tokens
        presupuesto de cada agente   100.000 tokens
    options:
      - text:
          en: "Store the reports, condense them by domain, and integrate those eight."
          es: "Archivar los informes, hacer condensar los de cada dominio e integrar esos ocho."
        correct: true
        why:
          en: >-
            A domain's reports are 45,000 tokens, which one subagent can hold. The coordinator
            compares eight digests, and the detail stays on disk.
          es: >-
            Los informes de un dominio son 45.000 tokens, que entran en un subagente. El coordinador
            cruza ocho síntesis, y el detalle queda en disco.
      - text:
          en: "Store the reports, have each domain written up, and join the texts end to end."
          es: "Guardar los informes, hacer redactar cada dominio y pegar los textos uno tras otro."
        misconception: skip_integration
        why:
          en: "It fits the budget, but nobody compares one domain with another."
          es: "Entra en el presupuesto, pero nadie cruza un dominio con otro."
      - text:
          en: "Use one subagent for each domain, which returns its 30 reports together."
          es: "Usar un subagente por dominio, que devuelva juntos sus 30 informes."
        misconception: raw_output_back
        why:
          en: "The same 360,000 tokens reach the coordinator, in eight parcels."
          es: "Al coordinador le llegan los mismos 360.000 tokens, en ocho bultos."
      - text:
          en: "Feed the reports to the coordinator, and compact after each domain."
          es: "Pasarle los informes al coordinador y compactar después de cada dominio."
        misconception: read_then_compact
        why:
          en: >-
            The first domain goes through eight summaries, and its citations are kept nowhere else.
          es: >-
            El primer dominio pasa por ocho resúmenes, y sus citas no quedan en ningún otro lado.

  - id: subagents-14
    difficulty: 3
    use: exam
    abilities: [4]
    stem:
      en: >-
        A review of a franchise's 200 shop configuration files starts one ordinary subagent for
        each. Each reads its file and reports, with no other call. The findings are good, and the
        bill is not. Which change cuts the total tokens most?
      es: >-
        Una revisión de los 200 archivos de configuración de los locales de una franquicia lanza un
        subagente común por archivo. Cada uno lee su archivo e informa, sin más llamadas. Los
        hallazgos son buenos, pero la factura no. ¿Qué cambio baja más el total de tokens?
    exhibit:
      en: |2
                                              tokens
        one file                                 400
        one brief and its report                 100
        the coordinator's largest request     29,000
        the subagents, all requests        3,700,000
      es: |2
                                              tokens
        un archivo                               400
        un encargo y su informe                  100
        el mayor pedido del coordinador       29.000
        los subagentes, todos los pedidos  3.700.000
    options:
      - text:
          en: "Compact the coordinator before it writes each brief."
          es: "Compactar al coordinador antes de cada encargo."
        misconception: subagents_inherit
        why:
          en: >-
            Ordinary subagents are not sent the coordinator's history, so shrinking it leaves their
            requests as they are.
          es: >-
            Los subagentes comunes no reciben el historial del coordinador: achicarlo deja sus
            pedidos como están.
      - text:
          en: "Start a tenth as many, with twenty apiece to do."
          es: "Lanzar la décima parte, con veinte para cada uno."
        correct: true
        why:
          en: >-
            Nearly all of the cost is the system prompt and tools that each subagent is sent. Ten
            subagents pay for those in place of 200.
          es: >-
            Casi todo el costo son el prompt de sistema y las herramientas que recibe cada
            subagente. Los pagan diez subagentes en lugar de 200.
      - text:
          en: "Start them as forks, which share one set-up."
          es: "Lanzarlos como forks, que comparten la preparación."
        misconception: fork_is_isolated
        why:
          en: >-
            Each fork is sent the coordinator's whole context, which is more than a subagent gets
            now.
          es: >-
            Cada fork recibe todo el contexto del coordinador, que es más de lo que hoy recibe un
            subagente.
      - text:
          en: "Swap each whole read for a scoped search."
          es: "Cambiar cada lectura entera por una búsqueda acotada."
        misconception: wrong_flood
        why:
          en: "The 200 files come to 80,000 tokens, about 2% of the total."
          es: "Los 200 archivos suman 80.000 tokens, cerca del 2% del total."

  - id: subagents-15
    difficulty: 2
    use: practice
    abilities: [4]
    stem:
      en: >-
        Your program calls the Messages API to survey each package, and `ovillo audit` reports this
        of it. Which mistake would produce it?
      es: >-
        Tu programa llama a la API de mensajes para relevar cada paquete, y `ovillo audit` informa
        esto. ¿Qué error lo produciría?
    exhibit:
      en: |
        check       isolation
        request 9   the first on the package "orders"
        it holds    4 tool results from the package "accounts"
      es: |
        control    isolation
        pedido 9   el primero sobre el paquete "orders"
        contiene   4 resultados de herramientas de "accounts"
    options:
      - text:
          en: "The surveys share one client object."
          es: "Los relevamientos comparten un objeto cliente."
        misconception: api_keeps_history
        why:
          en: "A client holds a key and connections. It adds no earlier message to a request."
          es: >-
            Un cliente guarda una clave y conexiones. No le agrega mensajes anteriores a un pedido.
      - text:
          en: "The surveys share one cached prefix."
          es: "Los relevamientos comparten un prefijo en caché."
        misconception: cache_misread
        why:
          en: >-
            The cache makes text that you send again cheaper. It never adds text that you did not
            send.
          es: "La caché abarata el texto que reenviás. Nunca agrega texto que no enviaste."
      - text:
          en: "The surveys share one pool of threads."
          es: "Los relevamientos comparten un grupo de hilos."
        misconception: api_keeps_history
        why:
          en: >-
            Requests that run side by side stay apart, as long as each is built from its own
            history.
          es: >-
            Los pedidos que corren a la vez no se mezclan, mientras cada uno se arme con su propio
            historial.
      - text:
          en: "The surveys share one list of turns."
          es: "Los relevamientos comparten una lista de turnos."
        correct: true
        why:
          en: >-
            A conversation is the list that you send. A subagent is isolated by starting a new one.
          es: >-
            Una conversación es la lista que enviás. Un subagente queda aislado cuando empieza una
            nueva.

  - id: subagents-16
    difficulty: 2
    use: practice
    abilities: [4]
    stem:
      en: >-
        Your program integrates three reports of 400 tokens each by updating a running summary, one
        report at a time. `ovillo audit` fails it, and it misses a mismatch between the first
        package and the last. What do you change?
      es: >-
        Tu programa integra tres informes de 400 tokens actualizando un resumen acumulado, de a un
        informe por vez. `ovillo audit` lo reprueba, y se le escapa una discrepancia entre el primer
        paquete y el último. ¿Qué cambiás?
    exhibit:
      en: |
        check        integration
        request 13   the summary so far, and the third report
        it holds     findings from 2 of the 3 packages
      es: |
        control     integration
        pedido 13   el resumen acumulado y el tercer informe
        contiene    hallazgos de 2 de los 3 paquetes
    options:
      - text:
          en: "Make one request, with the three texts unchanged."
          es: "Hacer un único pedido, con los tres textos sin cambios."
        correct: true
        why:
          en: >-
            They come to 1,200 tokens. Side by side in one request, any two can be compared, and
            none has been rewritten.
          es: >-
            Suman 1.200 tokens. Juntos en un pedido, se pueden comparar dos cualesquiera, y ninguno
            fue reescrito.
      - text:
          en: "Make one request a report, with a focus on conflicts."
          es: "Hacer un pedido por informe, con foco en lo que se contradice."
        misconception: focus_is_guarantee
        why:
          en: >-
            The first package's value conflicts with nothing until the last report arrives, and it
            is gone by then.
          es: >-
            El valor del primer paquete no contradice nada hasta que llega el último informe, y para
            entonces ya no está.
      - text:
          en: "Make no request, and join the three reports unchanged."
          es: "No hacer ningún pedido, y unir los tres informes sin cambios."
        misconception: skip_integration
        why:
          en: "Nothing is lost, and nothing is compared."
          es: "No se pierde nada, y no se compara nada."
      - text:
          en: "Make one request a report, with the largest package first."
          es: "Hacer un pedido por informe, desde el paquete mayor."
        misconception: compact_is_lossless
        why:
          en: "That changes which findings go through the most rewrites."
          es: "Eso cambia qué hallazgos pasan por más reescrituras."
