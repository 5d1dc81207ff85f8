# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: mixed-01
    difficulty: 1
    use: lesson
    abilities: [9, 10]
    stem:
      en: >-
        An agent on a steelworks' scheduling code is compacted every half hour, and then reads a few
        files again. Colleagues edit those files all day. The team moves it to a window five times
        larger, so that it is seldom compacted. What should they expect of a day's work?
      es: >-
        A un agente que trabaja en la planificación de una acería se lo compacta cada media hora, y
        después relee algunos archivos. Otras personas editan esos archivos todo el día. El equipo
        lo pasa a una ventana cinco veces más grande, para que casi no se compacte. ¿Qué deberían
        esperar de un día de trabajo?
    options:
      - text:
          en: "Fewer tokens sent, and values that are more often outdated"
          es: "Menos tokens enviados, y más valores desactualizados"
        misconception: paid_once
        why:
          en: >-
            Old reads do stay longer. But each request carries the whole history, which outweighs
            the few reads saved.
          es: >-
            Las lecturas viejas sí duran más. Pero cada pedido lleva el historial entero, y eso pesa
            más que las pocas lecturas ahorradas.
      - text:
          en: "Fewer tokens sent, and values that are less often outdated"
          es: "Menos tokens enviados, y menos valores desactualizados"
        misconception: bigger_window
        why:
          en: >-
            Compaction was what kept the requests small, and what made the agent read the files
            again.
          es: >-
            La compactación era lo que mantenía chicos los pedidos, y lo que hacía que el agente
            releyera los archivos.
      - text:
          en: "More tokens sent, and values that are more often outdated"
          es: "Más tokens enviados, y más valores desactualizados"
        correct: true
        why:
          en: >-
            More room puts off loss. It also means more to resend on each turn, and an old read
            stays in use for longer.
          es: >-
            Más lugar posterga la pérdida. También significa más para reenviar en cada turno, y una
            lectura vieja sigue en uso más tiempo.
      - text:
          en: "More tokens sent, and values that are less often outdated"
          es: "Más tokens enviados, y menos valores desactualizados"
        misconception: once_read_always_true
        why:
          en: "The window keeps a file as it was when read. Its size does not bring in later edits."
          es: >-
            La ventana guarda un archivo tal como estaba al leerlo. Su tamaño no trae las ediciones
            posteriores.

  - id: mixed-02
    difficulty: 2
    use: lesson
    abilities: [10, 5]
    stem:
      en: >-
        This is the start of three ordinary subagents' traces in the second phase of a job on a
        charity's donation code. Their results are correct, but the phase is slow. Which remedy
        fits?
      es: >-
        Así empiezan las trazas de tres subagentes comunes en la segunda fase de un trabajo sobre el
        código de donaciones de una ONG. Sus resultados son correctos, pero la fase es lenta. ¿Qué
        remedio corresponde?
    exhibit:
      en: |
        phase 1  coordinator  found make_donor (support/people.py:14)
        phase 2  subagent 1   search "donor", search "def make_", read support/people.py
        phase 2  subagent 2   search "fixture", search "def make_", read support/people.py
        phase 2  subagent 3   search "factory", search "donor", read support/people.py
      es: |
        fase 1  coordinador  encontró make_donor (support/people.py:14)
        fase 2  subagente 1  search "donor", search "def make_", read support/people.py
        fase 2  subagente 2  search "fixture", search "def make_", read support/people.py
        fase 2  subagente 3  search "factory", search "donor", read support/people.py
    options:
      - text:
          en: "Compact the coordinator with a focus on the test helpers."
          es: "Compactar al coordinador con foco en los helpers de test."
        misconception: compact_wrong_symptom
        why:
          en: "The coordinator has the fact already. Its summary would not reach them."
          es: "El coordinador ya tiene el dato. Su resumen no les llegaría."
      - text:
          en: "Lower the cap on the hits that each of their searches returns."
          es: "Bajar el tope de resultados de cada una de sus búsquedas."
        misconception: search_wrong_symptom
        why:
          en: "Each search would be smaller, and still unnecessary."
          es: "Cada búsqueda sería más chica, e igual de innecesaria."
      - text:
          en: "Begin each one's prompt with the facts established so far."
          es: "Incluir en sus prompts iniciales lo que ya se averiguó en la primera fase."
        correct: true
        why:
          en: >-
            New subagents that repeat earlier work were never given it. Unlike forks, they start
            without the coordinator's conversation.
          es: >-
            Si los subagentes nuevos repiten trabajo, es que nadie se lo pasó. A diferencia de un
            fork, arrancan sin la conversación del coordinador.
      - text:
          en: "Mark the first phase as done in a manifest kept on disk."
          es: "Marcar la primera fase como terminada en un manifiesto en disco."
        misconception: manifest_wrong_symptom
        why:
          en: "Nothing crashed, and a status tells the subagents nothing about `make_donor`."
          es: >-
            No hubo ninguna caída, y un estado no les dice nada de `make_donor` a los subagentes.

  - id: mixed-03
    difficulty: 3
    use: lesson
    abilities: [10, 3, 6]
    stem:
      en: >-
        An agent rereads its sources for every answer about a pipeline operator's code, and is
        accurate. But users keep returning to a dozen flows that each cross eight files, and each
        answer retraces the whole flow. Files change now and then. How do you cut the cost and stay
        accurate?
      es: >-
        Un agente relee sus fuentes en cada respuesta sobre el código de un operador de gasoductos,
        y acierta. Pero los usuarios vuelven siempre a una docena de flujos que cruzan ocho archivos
        cada uno, y cada respuesta recorre el flujo entero. Los archivos cambian cada tanto. ¿Cómo
        bajás el costo sin perder exactitud?
    options:
      - text:
          en: "Use a window that holds all the flows, and answer from the earlier reads."
          es: "Usar una ventana donde entren todos los flujos y responder con lo ya leído."
        misconception: bigger_window
        why:
          en: "Each turn resends all those files, and the copies go out of date."
          es: "Cada turno reenvía todos esos archivos, y las copias se desactualizan."
      - text:
          en: "Note each hop with a fingerprint, and reopen the ones that stop matching."
          es: "Anotar cada salto con su huella, para reabrir los que dejen de coincidir."
        correct: true
        why:
          en: >-
            Rereading is cheap for one line and dear for eight hops. Notes keep the chain, and
            fingerprints keep it current.
          es: >-
            Releer es barato para una línea y caro para ocho saltos. Las notas conservan la cadena,
            y las huellas la mantienen vigente.
      - text:
          en: "Note each flow once, and answer from those notes from then onwards."
          es: "Anotar cada flujo una vez y responder con esas notas de ahí en adelante."
        misconception: notes_never_rechecked
        why:
          en: "It is cheap until a file changes, and then wrong with no warning."
          es: "Es barato hasta que cambia un archivo; desde ahí responde mal sin aviso."
      - text:
          en: "Send each question to a new subagent, which traces the flow in isolation."
          es: "Mandar cada pregunta a un subagente nuevo, que recorra el flujo aislado."
        misconception: subagents_wrong_symptom
        why:
          en: "The same eight files are read each time, in another context and with more overhead."
          es: "Se leen los mismos ocho archivos cada vez, en otro contexto y con más costo fijo."

  - id: mixed-04
    difficulty: 2
    use: lesson
    abilities: [9]
    stem:
      en: >-
        An agent will spend hours surveying a ministry's 50-package monorepo with ordinary
        subagents. Its design review turns up five proposals. Which ones should you push back on?
      es: >-
        Un agente va a pasar horas relevando, con subagentes comunes, el monorepo de 50 paquetes de
        un ministerio. En la revisión de su diseño aparecen cinco propuestas. ¿Cuáles deberías
        objetar?
    options:
      - text:
          en: "An interrupted run is discarded, so that its output is consistent."
          es: "Una corrida interrumpida se descarta, para que la salida sea coherente."
        correct: true
        why:
          en: >-
            This is the trap of starting over. Verified exports give a consistent report without
            paying twice.
          es: >-
            Es la trampa de empezar de cero. Las exportaciones verificadas dan un informe coherente
            sin pagar dos veces.
      - text:
          en: "Subagents hand back a short report and none of their tool output."
          es: "Los subagentes entregan un informe breve, sin la salida de sus herramientas."
        misconception: raw_output_back
        why:
          en: >-
            This one is sound. Keeping that output away from the coordinator is the purpose of a
            subagent.
          es: >-
            Esta está bien. Mantener esa salida lejos del coordinador es la razón de ser de un
            subagente.
      - text:
          en: "The coordinator looks up single constants without delegating."
          es: "El coordinador consulta constantes sueltas sin delegar."
        misconception: subagent_for_lookup
        why:
          en: "This one is sound. A one-line result costs less than a brief and a report."
          es: >-
            Esta está bien. Un resultado de una línea cuesta menos que un encargo y un informe.
      - text:
          en: "The coordinator first reads all the source, to write good briefs."
          es: "El coordinador lee primero todo el código, para hacer buenos encargos."
        correct: true
        why:
          en: >-
            This is the trap of a main agent that reads everything: it spends the context that
            delegation was meant to protect.
          es: >-
            Es la trampa del agente principal que lee todo: gasta el contexto que la delegación
            debía proteger.
      - text:
          en: "Each later subagent has the relevant findings repeated in its own prompt."
          es: "A cada subagente posterior se le repiten los hallazgos que le atañen."
        misconception: subagents_inherit
        why:
          en: >-
            It looks redundant, but an ordinary subagent has not seen the conversation that holds
            them.
          es: "Parece redundante, pero un subagente común no vio la conversación donde están."

  - id: mixed-05
    difficulty: 1
    use: practice
    abilities: [10, 6, 1]
    stem:
      en: >-
        Two hours into exploring an unchanged COBOL payroll system, an agent starts describing
        "standard payroll practice" in place of the paragraphs it identified earlier. The process is
        stable and uses no subagents. Which remedy fits?
      es: >-
        A las dos horas de explorar un sistema de sueldos en COBOL que no cambió, un agente empieza
        a describir "la práctica habitual de liquidación" en vez de los párrafos que había
        identificado. El proceso es estable y no usa subagentes. ¿Qué remedio corresponde?
    options:
      - text:
          en: "A file of findings that it consults before answering"
          es: "Un archivo de hallazgos que consulte antes de responder"
        correct: true
        why:
          en: >-
            Generic answers mean that findings have been buried or dropped. Notes outside the
            context bring them back.
          es: >-
            Las respuestas genéricas indican hallazgos enterrados o descartados. Las notas fuera del
            contexto los traen de vuelta.
      - text:
          en: "A system prompt that tells it to retain what it finds"
          es: "Un prompt de sistema que le pida retener lo que encuentre"
        misconception: tell_to_remember
        why:
          en: "The instruction stays in view while the findings slip out of it."
          es: "La instrucción queda a la vista mientras los hallazgos se pierden."
      - text:
          en: "A manifest of finished steps that it loads on restart"
          es: "Un manifiesto de pasos terminados que cargue al reiniciar"
        misconception: manifest_wrong_symptom
        why:
          en: "Nothing is restarting. The loss happens inside a running conversation."
          es: "Nada se está reiniciando. La pérdida ocurre dentro de una conversación en marcha."
      - text:
          en: "A higher `max_tokens`, so that it has room for specifics"
          es: "Un `max_tokens` más alto, para que le entren los detalles"
        misconception: higher_max_tokens
        why:
          en: "The replies are vague, not cut short."
          es: "Las respuestas son vagas, no están cortadas."

  - id: mixed-06
    difficulty: 1
    use: practice
    abilities: [10, 8]
    stem:
      en: >-
        A nightly job surveys 70 repositories for a logistics group. Its answers are precise and its
        contexts small, but a deployment restarts the host most nights and the job begins again.
        Which remedy fits?
      es: >-
        Un proceso nocturno releva 70 repositorios de un grupo logístico. Sus respuestas son
        precisas y sus contextos, chicos, pero casi todas las noches un despliegue reinicia el
        servidor y el proceso vuelve a empezar. ¿Qué remedio corresponde?
    options:
      - text:
          en: "A subagent per repository, and a merge of their reports"
          es: "Un subagente por repositorio y una integración de sus informes"
        misconception: subagents_wrong_symptom
        why:
          en: "Isolating contexts does not protect them from a host restart."
          es: "Aislar los contextos no los protege de un reinicio del servidor."
      - text:
          en: "A supervisor that watches the host and relaunches the job"
          es: "Un supervisor que vigile el servidor y relance el proceso"
        misconception: retries_as_recovery
        why:
          en: "It would start again sooner, and still from the first repository."
          es: "Arrancaría antes, pero igual desde el primer repositorio."
      - text:
          en: "A summary of each repository, passed into the next one's prompt"
          es: "Un resumen de cada repositorio, que se pase al prompt del siguiente"
        misconception: summary_wrong_symptom
        why:
          en: "Prompts live in the process and are lost with it."
          es: "Los prompts viven en el proceso y se pierden con él."
      - text:
          en: "Durable results per repository, and a manifest read at launch"
          es: "Resultados durables por repositorio y un manifiesto que se lea al arrancar"
        correct: true
        why:
          en: >-
            The symptom is lost work after a crash, so the remedy is exported state and a record of
            what is finished.
          es: >-
            El síntoma es trabajo perdido tras una caída, así que el remedio es estado exportado y
            un registro de lo terminado.

  - id: mixed-07
    difficulty: 2
    use: practice
    abilities: [10, 3, 6]
    stem:
      en: >-
        An agent that keeps notes on a ski resort's pass system gave this wrong answer. Which change
        addresses the cause?
      es: >-
        Un agente que toma notas sobre el sistema de pases de un centro de esquí dio esta respuesta
        equivocada. ¿Qué cambio ataca la causa?
    exhibit:
      en: |
        context   9,000 of 200,000 tokens; no compaction
        notes     - `CHILD_MAX_AGE = 11` (packages/passes/ages.py:2@c07a44f9)
        answer    "Child passes go up to age 11 (packages/passes/ages.py:2)."
        on disk   packages/passes/ages.py:2: CHILD_MAX_AGE = 13
      es: |
        contexto   9.000 de 200.000 tokens; sin compactar
        notas      - `CHILD_MAX_AGE = 11` (packages/passes/ages.py:2@c07a44f9)
        respuesta  "El pase infantil es hasta los 11 (packages/passes/ages.py:2)."
        en disco   packages/passes/ages.py:2: CHILD_MAX_AGE = 13
    options:
      - text:
          en: "Put the notes nearer the question, where they get more attention."
          es: "Poner las notas más cerca de la pregunta, donde reciben más atención."
        misconception: notes_wrong_symptom
        why:
          en: "The agent did attend to the note. That is where the 11 came from."
          es: "El agente sí le prestó atención a la nota. De ahí salió el 11."
      - text:
          en: "Compare a note's fingerprint with the file before it is used."
          es: "Comparar la huella de la nota con el archivo antes de usarla."
        correct: true
        why:
          en: >-
            The note was recalled perfectly and is out of date. Its fingerprint helps only if
            something checks it.
          es: >-
            La nota se recordó a la perfección y está desactualizada. Su huella sirve solo si algo
            la controla.
      - text:
          en: "Reject any answer that comes without a path and a line number."
          es: "Rechazar toda respuesta que llegue sin ruta ni número de línea."
        misconception: citation_is_proof
        why:
          en: "This answer has both, copied from the note."
          es: "Esta respuesta trae las dos cosas, copiadas de la nota."
      - text:
          en: "Hand the question and the notes to a subagent with a clean context."
          es: "Pasarle la pregunta y las notas a un subagente con el contexto limpio."
        misconception: subagents_wrong_symptom
        why:
          en: "The context is nearly empty already, and the subagent would get the same old note."
          es: "El contexto ya está casi vacío, y el subagente recibiría la misma nota vieja."

  - id: mixed-08
    difficulty: 2
    use: practice
    abilities: [10, 7, 6]
    stem:
      en: >-
        It is late, your Claude Code window is almost full, and you have an hour left on a race
        condition in a chat server. A colleague will take over tomorrow on her own machine. Which
        steps cover both needs?
      es: >-
        Es tarde, tu ventana de Claude Code está casi llena y te queda una hora con una condición de
        carrera en un servidor de chat. Mañana sigue una colega desde su propia máquina. ¿Qué pasos
        cubren las dos necesidades?
    options:
      - text:
          en: "Run `/compact` with a focus on the race and what is left to check."
          es: "Ejecutar `/compact` con foco en la condición de carrera y sus pistas."
        correct: true
        why:
          en: "That gives you room for the last hour without dropping the thread."
          es: "Eso te da lugar para la última hora sin perder el hilo."
      - text:
          en: "Have the findings and open leads written to a file, and push it."
          es: "Volcar hallazgos y pistas en un archivo para subir al repo."
        correct: true
        why:
          en: >-
            A file reaches another person and another machine. Write it while the details are still
            in the context.
          es: >-
            Un archivo le llega a otra persona y a otra máquina. Escribilo mientras los detalles
            sigan en el contexto.
      - text:
          en: "Ask Claude to keep the investigation in mind for tomorrow."
          es: "Pedirle a Claude que tenga presente la investigación para mañana."
        misconception: tell_to_remember
        why:
          en: "Her session will have none of this conversation."
          es: "La sesión de ella no va a tener nada de esta conversación."
      - text:
          en: "Run `/clear` first, and then ask for a write-up of the findings."
          es: "Ejecutar primero `/clear` y después pedir un informe de los hallazgos."
        misconception: clear_mid_task
        why:
          en: >-
            The new conversation holds none of the findings. You would have to resume the old one,
            as full as before.
          es: >-
            La conversación nueva no tiene ningún hallazgo. Tendrías que retomar la anterior, tan
            llena como estaba.
      - text:
          en: "Send her the session's id, so that she can resume it there."
          es: "Mandarle el id de la sesión y que la retome allá."
        misconception: resume_restores_all
        why:
          en: >-
            A local session's transcript is saved on your disk. The id alone gives her nothing to
            resume.
          es: >-
            La transcripción de una sesión local se guarda en tu disco. Con el id solo, ella no
            tiene qué retomar.

  - id: mixed-09
    difficulty: 3
    use: practice
    abilities: [10, 4, 2]
    stem:
      en: >-
        A coordinator stays small and coherent while surveying a satellite operator's code. One
        subagent, though, returns vague reports that contradict themselves. What should you change?
      es: >-
        Un coordinador se mantiene chico y coherente mientras releva el código de un operador de
        satélites. Sin embargo, un subagente devuelve informes vagos que se contradicen. ¿Qué
        deberías cambiar?
    exhibit:
      en: |
        subagent    files   peak tokens   compactions   citations ok
        telemetry      22        31,000             0          12/12
        uplink         17        26,000             0            9/9
        core          640       195,000             4           3/14
      es: |
        subagente   archivos   pico de tokens   compactaciones   citas ok
        telemetry         22           31.000                0      12/12
        uplink            17           26.000                0        9/9
        core             640          195.000                4       3/14
    options:
      - text:
          en: "Give the `core` subagent a stricter schema and a longer word limit."
          es: "Darle al subagente de `core` un esquema más estricto y más palabras de margen."
        misconception: structure_is_automatic
        why:
          en: "The facts were lost in four compactions, before the report was written."
          es: "Los datos se perdieron en cuatro compactaciones, antes de escribir el informe."
      - text:
          en: "Give the `core` subagent the other two reports as its initial context."
          es: "Darle al subagente de `core` los otros dos informes como contexto inicial."
        misconception: summary_wrong_symptom
        why:
          en: "It is not short of background. It has too much to read."
          es: "No le faltan antecedentes. Le sobra material para leer."
      - text:
          en: "Divide `core` among several narrower tasks, and integrate their findings."
          es: "Dividir `core` en tareas más chicas, con un subagente cada una, e integrar."
        correct: true
        why:
          en: "A subagent has a context too, and degrades like any agent when its task is too big."
          es: >-
            Un subagente también tiene un contexto, y se degrada como cualquier agente si su tarea
            es demasiado grande.
      - text:
          en: "Let the coordinator survey `core` itself, as it has room to spare."
          es: "Dejar que el coordinador releve `core`, ya que le sobra lugar."
        misconception: main_reads_everything
        why:
          en: "The same 640 files would swamp the one context that holds the overview."
          es: >-
            Los mismos 640 archivos inundarían el único contexto que tiene la visión de conjunto.

  - id: mixed-10
    difficulty: 2
    use: practice
    abilities: [10, 2]
    stem:
      en: >-
        On the first question of a new session, one call to a custom search tool fills two thirds of
        the window with matches from a mapping firm's vendored libraries. Nothing has been found or
        forgotten yet. Total token spend matters. What do you fix first?
      es: >-
        En la primera pregunta de una sesión nueva, una sola llamada a una herramienta de búsqueda
        propia llena dos tercios de la ventana con coincidencias de las bibliotecas de terceros de
        una empresa de mapas. Todavía no se halló ni se olvidó nada. Te importa el gasto total de
        tokens. ¿Qué arreglás primero?
    options:
      - text:
          en: "The tool: return capped hits from the firm's own folders."
          es: "La herramienta: devolver pocos resultados, de las carpetas propias."
        correct: true
        why:
          en: "The noise has a single source, and stopping it there is the cheapest remedy."
          es: "El ruido tiene un único origen, y frenarlo ahí es el remedio más barato."
      - text:
          en: "The memory: note the relevant matches in a file on disk."
          es: "La memoria: anotar las coincidencias relevantes en un archivo."
        misconception: notes_wrong_symptom
        why:
          en: "Nothing has been forgotten, and a note frees no room."
          es: "No se olvidó nada, y una nota no libera lugar."
      - text:
          en: "The design: run that same search inside a subagent."
          es: "El diseño: ejecutar esa misma búsqueda dentro de un subagente."
        misconception: subagents_wrong_symptom
        why:
          en: "The flood would move to the subagent, and you would still pay for it."
          es: "La inundación se mudaría al subagente, y la pagarías igual."
      - text:
          en: "The loop: watch the window and compact at half full."
          es: "El bucle: vigilar la ventana y compactar al llegar a la mitad."
        misconception: read_then_compact
        why:
          en: "You would be paying to summarise text that should never have come in."
          es: "Estarías pagando por resumir un texto que nunca debió entrar."

  - id: mixed-11
    difficulty: 3
    use: practice
    abilities: [10, 8, 5]
    stem:
      en: >-
        A run on a credit union's code crashes after its mapping phase. On restart it rightly skips
        the mapping tasks, whose result files verify. But the next phase's subagents now explore
        from scratch, which they never do in an uninterrupted run. What is the likely fault?
      es: >-
        Una corrida sobre el código de una mutual se cae después de la fase de relevamiento. Al
        reiniciar saltea bien esas tareas, cuyos archivos de resultados están intactos. Pero ahora
        los subagentes de la fase siguiente exploran desde cero, algo que nunca hacen si la corrida
        no se corta. ¿Cuál es la falla probable?
    options:
      - text:
          en: "The mapping should have been repeated, as findings do not carry across processes."
          es: >-
            Había que repetir el relevamiento, porque los hallazgos no pasan de un proceso a otro.
        misconception: rerun_everything
        why:
          en: "Findings are text in files. Any process can read them into a prompt."
          es: >-
            Los hallazgos son texto en archivos. Cualquier proceso puede leerlos y ponerlos en un
            prompt.
      - text:
          en: "The mapping tasks were marked as done before their results had reached the disk."
          es: >-
            Las tareas se marcaron como terminadas antes de que sus resultados llegaran al disco.
        misconception: unsafe_write
        why:
          en: "The result files are there and verify."
          es: "Los archivos de resultados existen y están intactos."
      - text:
          en: "They normally inherit the mapping agents' contexts, which the crash destroyed."
          es: "Normalmente heredan los contextos de los agentes anteriores, que la caída destruyó."
        misconception: subagents_inherit
        why:
          en: >-
            A subagent does not inherit an earlier subagent's context. In a normal run the findings
            reach them through a prompt.
          es: >-
            Un subagente no hereda el contexto de un subagente anterior. En una corrida normal, los
            hallazgos les llegan por el prompt.
      - text:
          en: "Their summary is built from results held in memory, which skipped tasks leave empty."
          es: "Su resumen se arma con resultados en memoria, que las tareas salteadas dejan vacíos."
        correct: true
        why:
          en: >-
            Skipping a task is half of recovery. Its saved result must also be loaded into the
            prompts that depend on it.
          es: >-
            Saltear una tarea es la mitad de la recuperación. También hay que cargar su resultado en
            los prompts que dependen de ella.

  - id: mixed-12
    difficulty: 1
    use: practice
    abilities: [9, 10]
    stem:
      en: >-
        A developer wants an agent to rename one function in a six-file script that takes up 3% of
        the window. It will take about five minutes, and nobody else is editing. What context
        management does the job need?
      es: >-
        Un desarrollador quiere que un agente renombre una función en un script de seis archivos que
        ocupa el 3% de la ventana. Va a llevar unos cinco minutos y nadie más está editando. ¿Qué
        manejo del contexto necesita el trabajo?
    options:
      - text:
          en: "A subagent for each file, so that the main context stays clean."
          es: "Un subagente por archivo, para que el contexto principal quede limpio."
        misconception: subagent_for_lookup
        why:
          en: "Six briefs and reports would cost more than reading the script."
          es: "Seis encargos con sus informes costarían más que leer el script."
      - text:
          en: "Two phases: one agent explores and summarises, another edits."
          es: "Dos fases: explorar y después resumir para un agente que edite."
        misconception: summary_wrong_symptom
        why:
          en: >-
            A handover adds a step and a chance of loss where one context holds it all with ease.
          es: >-
            Un traspaso suma un paso y un riesgo de pérdida donde un solo contexto alcanza de sobra.
      - text:
          en: "None to speak of: one agent searches, edits and runs the tests."
          es: "Casi ninguno: un solo agente busca, edita y corre los tests."
        correct: true
        why:
          en: >-
            Each technique has a cost and answers a symptom. A small, short job shows none of the
            symptoms.
          es: >-
            Cada técnica tiene un costo y responde a un síntoma. Un trabajo chico y corto no muestra
            ninguno.
      - text:
          en: "A manifest of edited files, in case the run is interrupted."
          es: "Un manifiesto de archivos editados, por si se corta la corrida."
        misconception: manifest_wrong_symptom
        why:
          en: "Redoing five minutes is cheaper than building recovery for them."
          es: "Rehacer cinco minutos es más barato que armarles una recuperación."

  - id: mixed-13
    difficulty: 3
    use: practice
    abilities: [10, 8, 3]
    stem:
      en: >-
        A survey of a broker's monorepo crashed on Friday with 30 of 40 independent package tasks
        done. Over the weekend, commits changed three of those 30 packages. Monday's report must
        describe the current code at the least cost. What do you run?
      es: >-
        El relevamiento del monorepo de una sociedad de bolsa se cayó el viernes, con 30 de 40
        tareas independientes terminadas, una por paquete. El fin de semana cambiaron tres de esos
        30 paquetes. El informe del lunes debe describir el código actual al menor costo. ¿Qué
        ejecutás?
    options:
      - text:
          en: "The ten unfinished tasks and the three affected ones, then integration"
          es: "Las diez tareas pendientes y las tres afectadas, y después la integración"
        correct: true
        why:
          en: >-
            A saved result is reusable while its inputs are unchanged. That holds for 27 of them.
          es: >-
            Un resultado guardado se puede reutilizar mientras no cambien sus entradas. Eso vale
            para 27.
      - text:
          en: "The ten unfinished tasks, given a summary of Friday's, then integration"
          es: "Las diez pendientes, con un resumen de las del viernes, y después la integración"
        misconception: summary_wrong_symptom
        why:
          en: "Three of Friday's results are outdated, and the summary would spread them."
          es: "Tres resultados del viernes están desactualizados, y el resumen los propagaría."
      - text:
          en: "The ten unfinished tasks and any with a corrupt result, then integration"
          es: "Las diez pendientes y las que tengan el resultado dañado, y después la integración"
        misconception: once_read_always_true
        why:
          en: >-
            An intact result file can describe code that has since changed. Its checksum says
            nothing of the source.
          es: >-
            Un resultado intacto puede describir código que ya cambió. Su checksum no dice nada de
            las fuentes.
      - text:
          en: "All forty tasks, so that they share one commit, and then integration"
          es: "Las cuarenta, para que compartan un mismo commit, y después la integración"
        misconception: rerun_everything
        why:
          en: "Correct, but 27 results would come out describing the very same code."
          es: "Saldría bien, pero 27 resultados volverían a describir exactamente el mismo código."

  - id: mixed-14
    difficulty: 2
    use: practice
    abilities: [10, 1, 6]
    stem:
      en: >-
        After each compaction, an agent on a port authority's code gives a different account of
        which service owns berth locks. The code is not changing, and compactions cannot be avoided.
        Which measures make its answers dependable?
      es: >-
        Tras cada compactación, un agente que trabaja en el código de una administración portuaria
        da otra versión de qué servicio maneja los bloqueos de muelle. El código no cambia y las
        compactaciones son inevitables. ¿Qué medidas hacen confiables sus respuestas?
    options:
      - text:
          en: "Lowering the cap on the results of its later searches"
          es: "Bajar el tope de resultados de sus próximas búsquedas"
        misconception: search_wrong_symptom
        why:
          en: "That puts off the next compaction. It does not restore what the last one dropped."
          es: "Eso posterga la próxima compactación. No repone lo que descartó la última."
      - text:
          en: "Sampling three answers and returning the most common"
          es: "Generar tres respuestas y devolver la mayoritaria"
        misconception: just_randomness
        why:
          en: "Three guesses from one summary contain no more evidence than one."
          es: "Tres conjeturas a partir de un mismo resumen no traen más evidencia que una."
      - text:
          en: "Requiring a fresh read of the source lines behind a claim"
          es: "Exigir otra lectura de las líneas que respaldan cada afirmación"
        correct: true
        why:
          en: "It costs more calls, but each answer then rests on the same code."
          es: "Cuesta más llamadas, pero así todas las respuestas se apoyan en el mismo código."
      - text:
          en: "Instructing it to stay consistent with its earlier answers"
          es: "Indicarle que sea coherente con sus respuestas anteriores"
        misconception: tell_to_remember
        why:
          en: "Those answers were compacted away too, and it could be consistently wrong."
          es: >-
            Esas respuestas también se fueron con la compactación, y además podría ser coherente en
            el error.
      - text:
          en: "Injecting the relevant cited notes along with each question"
          es: "Inyectar con cada pregunta las notas pertinentes, con sus citas"
        correct: true
        why:
          en: "The finding is kept where compaction cannot reach it, and comes back when needed."
          es: "El hallazgo queda donde la compactación no llega, y vuelve cuando hace falta."

  - id: mixed-15
    difficulty: 2
    use: exam
    abilities: [9, 4, 10]
    stem:
      en: >-
        A single agent must assess 35 services at a travel agency for a framework upgrade. It reads
        each in full. Its assessments are sharp for the first few and boilerplate by the twentieth,
        and its final ranking contradicts them. The repo keeps growing. Which redesign helps most?
      es: >-
        Un único agente debe evaluar 35 servicios de una agencia de viajes para actualizar un
        framework. Lee cada uno entero. Sus evaluaciones son precisas en los primeros y genéricas
        hacia el vigésimo, y su ranking final las contradice. El repo sigue creciendo. ¿Qué rediseño
        ayuda más?
    options:
      - text:
          en: "Read the most critical ones first, and rank while they are still fresh."
          es: "Leer primero los más críticos y armar el ranking mientras están frescos."
        misconception: main_reads_everything
        why:
          en: "That changes which services get the poor assessments."
          es: "Eso solo cambia a qué servicios les tocan las evaluaciones malas."
      - text:
          en: "Assess each one in a separate context, and rank from the short reports."
          es: "Evaluarlos en contextos separados, para armar el ranking con informes breves."
        correct: true
        why:
          en: >-
            The last service gets as clean a context as the first, and the ranking is made with all
            the reports in view.
          es: >-
            El último servicio recibe un contexto tan limpio como el primero, y el ranking se arma
            con todos los informes a la vista.
      - text:
          en: "Move to the largest window on offer, and rank with all the code in view."
          es: "Pasar a la ventana más grande que haya y armar el ranking con todo el código."
        misconception: bigger_window
        why:
          en: >-
            Each request gets dearer, the evidence is spread thinner, and a growing repo catches up
            with any window.
          es: >-
            Cada pedido sale más caro, la evidencia se diluye más y un repo que crece alcanza a
            cualquier ventana.
      - text:
          en: "Compact after every five services, and rank from the final summary."
          es: "Compactar cada cinco servicios y armar el ranking con el último resumen."
        misconception: read_then_compact
        why:
          en: >-
            The early assessments would be rewritten up to seven times before the ranking uses them.
          es: >-
            Las primeras evaluaciones se reescribirían hasta siete veces antes de llegar al ranking.

  - id: mixed-16
    difficulty: 3
    use: exam
    abilities: [10, 5, 8]
    stem:
      en: >-
        A pipeline on a hospital's records code already uses capped searches, ordinary subagents and
        fresh citations. Last night's run had these problems. Which additions address them?
      es: >-
        Un pipeline sobre el código de historias clínicas de un hospital ya usa búsquedas con tope,
        subagentes comunes y citas recién leídas. La corrida de anoche tuvo estos problemas. ¿Qué
        agregados los resuelven?
    exhibit:
      en: |
        01:10  phase 1 ends: 12 reports; coordinator at 9% of its window
        01:11  phase 2 starts: 20 subagents, each given one sentence
        01:40  64% of phase 2's reads are of files that phase 1 reported on
        02:05  process killed; 17 of 20 subagents had finished
        02:06  restart: phase 1, task 1
      es: |
        01:10  termina la fase 1: 12 informes; coordinador al 9% de su ventana
        01:11  empieza la fase 2: 20 subagentes, cada uno con una sola frase
        01:40  el 64% de las lecturas de la fase 2 repite archivos de la fase 1
        02:05  el proceso muere; habían terminado 17 de los 20 subagentes
        02:06  reinicio: fase 1, tarea 1
    options:
      - text:
          en: "Exported results, listed task by task in a durable manifest"
          es: "Una exportación por tarea, registrada en un manifiesto en disco"
        correct: true
        why:
          en: "The restart would then have run three tasks instead of all 32."
          es: "Así el reinicio habría ejecutado tres tareas en vez de las 32."
      - text:
          en: "A summary of phase 1, injected into every phase 2 prompt"
          es: "Un resumen de la fase 1 en los prompts de la fase 2"
        correct: true
        why:
          en: "The repeated reads show that phase 2 started without knowing what phase 1 found."
          es: >-
            Las lecturas repetidas muestran que la fase 2 arrancó sin saber qué encontró la fase 1.
      - text:
          en: "A larger window for the subagents of the second phase"
          es: "Una ventana más grande para los subagentes de la segunda fase"
        misconception: bigger_window
        why:
          en: "They would have more room in which to repeat the same reading."
          es: "Tendrían más lugar para repetir las mismas lecturas."
      - text:
          en: "A focused compaction of the coordinator between the phases"
          es: "Una compactación con foco del coordinador entre las dos fases"
        misconception: compact_wrong_symptom
        why:
          en: "At 9% it does not need room, and ordinary subagents would not see the summary."
          es: "Al 9% no necesita lugar, y los subagentes comunes no verían el resumen."
      - text:
          en: "A retry with back-off around each subagent's model calls"
          es: "Reintentos con espera en las llamadas al modelo de cada subagente"
        misconception: retries_as_recovery
        why:
          en: "No call failed. The process that would do the retrying was killed."
          es: "No falló ninguna llamada. Murió el proceso que tendría que reintentar."

  - id: mixed-17
    difficulty: 1
    use: exam
    abilities: [9, 6]
    stem:
      en: >-
        An agent on a music label's royalty code loses early findings whenever its history is
        compacted. Many more compactions lie ahead, and no finding may be lost. Which fix do you
        choose?
      es: >-
        Un agente que trabaja en el código de regalías de un sello discográfico pierde los primeros
        hallazgos cada vez que se compacta su historial. Quedan muchas compactaciones por delante, y
        no se puede perder ningún hallazgo. ¿Qué arreglo elegís?
    options:
      - text:
          en: "Have it end each reply with a list of what it has found."
          es: "Que cierre cada respuesta con la lista de lo que encontró."
        misconception: tell_to_remember
        why:
          en: "Its replies are part of the history that gets summarised."
          es: "Sus respuestas son parte del historial que se resume."
      - text:
          en: "Have subagents do the reading, and report each finding."
          es: "Que lean los subagentes, y que informen cada hallazgo."
        misconception: subagents_wrong_symptom
        why:
          en: >-
            That puts compactions off, but the reports land in the same history and are summarised
            with it.
          es: >-
            Eso posterga las compactaciones, pero los informes caen en el mismo historial y se
            resumen con él.
      - text:
          en: "Have each summary keep the findings, by naming them as its focus."
          es: "Que cada resumen conserve los hallazgos, poniéndolos como foco."
        misconception: focus_is_guarantee
        why:
          en: >-
            A focus improves the odds, and each finding has to survive every one of the summaries.
          es: >-
            El foco mejora las chances, y cada hallazgo tiene que sobrevivir a todos los resúmenes.
      - text:
          en: "Have it append to a file, and reread that during the session."
          es: "Que anote en un archivo, y que lo relea durante la sesión."
        correct: true
        why:
          en: "The file is outside the conversation, so compaction leaves it whole."
          es: "El archivo está fuera de la conversación, así que la compactación lo deja entero."

  - id: mixed-18
    difficulty: 3
    use: exam
    abilities: [10, 4, 5]
    stem:
      en: >-
        A coordinator's ordinary subagents each return a correct, cited report on one package of a
        toll operator's code. Asked later whether any two packages define the same fee differently,
        it cannot tell: the reports describe responsibilities and list no values. Its context must
        stay small. What do you change?
      es: >-
        Los subagentes comunes de un coordinador devuelven informes correctos y con citas, uno por
        paquete del código de una concesionaria de peajes. Al preguntarle después si dos paquetes
        definen distinto una misma tarifa, no sabe: los informes describen responsabilidades y no
        traen valores. Su contexto debe seguir chico. ¿Qué cambiás?
    options:
      - text:
          en: "The return channel, so that each subagent's file reads come with its report"
          es: "La entrega, para que las lecturas de cada subagente lleguen junto con su informe"
        misconception: raw_output_back
        why:
          en: >-
            The values would arrive inside all the source code, and the coordinator would not stay
            small.
          es: >-
            Los valores llegarían dentro de todo el código fuente, y el coordinador dejaría de ser
            chico.
      - text:
          en: "The integration pass, so that a stronger model compares the same reports"
          es: "La integración, para que un modelo más potente compare los mismos informes"
        misconception: blame_the_model
        why:
          en: "No model can compare values that are not in its input."
          es: "Ningún modelo puede comparar valores que no están en su entrada."
      - text:
          en: "The storage, so that the reports are saved and reread before each question"
          es: "El almacenamiento, para que los informes se guarden y se relean ante cada pregunta"
        misconception: notes_wrong_symptom
        why:
          en: "The coordinator has not forgotten the reports. The values were never in them."
          es: "El coordinador no se olvidó de los informes. Los valores nunca estuvieron ahí."
      - text:
          en: "The briefs, so that each asks for the fees defined, with their cited amounts"
          es: "Los encargos, para que pidan cada tarifa definida, con su importe citado"
        correct: true
        why:
          en: >-
            Integration can compare only what the reports carry. Design their fields from the
            question you will ask of them.
          es: >-
            La integración solo puede comparar lo que traen los informes. Diseñá sus campos a partir
            de la pregunta que les vas a hacer.

  - id: mixed-19
    difficulty: 3
    use: exam
    abilities: [10, 4, 5]
    stem:
      en: >-
        This is the profile of a slow phase 2 on a parcel locker network's code. The process did not
        crash, no file changed, and the answers were right. Which changes address what the figures
        show?
      es: >-
        Este es el perfil de una fase 2 lenta sobre el código de una red de casilleros. El proceso
        no se cayó, ningún archivo cambió y las respuestas fueron correctas. ¿Qué cambios atacan lo
        que muestran las cifras?
    exhibit:
      en: |
        the coordinator's window at its peak           tokens
          its own searches and reads                    5,000
          14 subagents' final messages                126,000
          everything else                              19,000

        one ordinary subagent, on average               calls
          on files that phase 1 had explained              21
          on its own task                                   8
          largest single result: 1,100 tokens
      es: |
        la ventana del coordinador en su pico          tokens
          sus propias búsquedas y lecturas              5.000
          mensajes finales de 14 subagentes           126.000
          todo lo demás                                19.000

        un subagente común, en promedio              llamadas
          en archivos que la fase 1 ya explicó             21
          en su propia tarea                                8
          resultado más grande: 1.100 tokens
    options:
      - text:
          en: "Set a size and a structure for what comes back."
          es: "Fijar un tamaño y una estructura para lo que vuelve."
        correct: true
        why:
          en: "Reports of 9,000 tokens each are most of the coordinator's window."
          es: >-
            Los informes, de 9.000 tokens cada uno, son la mayor parte de la ventana del
            coordinador.
      - text:
          en: "Start each task with the earlier phase's findings."
          es: "Empezar cada tarea con los hallazgos de la fase anterior."
        correct: true
        why:
          en: "Nearly three calls in four go to finding again what was already known."
          es: "Casi tres de cada cuatro llamadas se van en volver a encontrar lo que ya se sabía."
      - text:
          en: "Delegate the coordinator's own reading as well."
          es: "Delegar también las lecturas del propio coordinador."
        misconception: subagents_wrong_symptom
        why:
          en: "That is 3% of its window, and it would come back as more reports."
          es: "Son el 3% de su ventana, y volverían en forma de más informes."
      - text:
          en: "Record each task's status in a manifest on disk."
          es: "Registrar el estado de cada tarea en un manifiesto en disco."
        misconception: manifest_wrong_symptom
        why:
          en: "It would help after a crash. It changes neither of these costs."
          es: "Ayudaría después de una caída. No cambia ninguno de estos dos costos."
      - text:
          en: "Put a tighter cap on the subagents' searches."
          es: "Ponerles un tope más bajo a las búsquedas de los subagentes."
        misconception: search_wrong_symptom
        why:
          en: "No result is large. The trouble is how many calls are made, and why."
          es: "Ningún resultado es grande. El problema es cuántas llamadas se hacen, y por qué."

  - id: mixed-20
    difficulty: 3
    use: exam
    abilities: [10]
    stem:
      en: >-
        Three incidents on a water utility's code were all filed as "the agent forgot". You can
        apply one remedy to each. Which set fits them, in the order shown?
      es: >-
        Tres incidentes sobre el código de una empresa de agua se registraron como "el agente se
        olvidó". Podés aplicarle un remedio a cada uno. ¿Qué conjunto les corresponde, en el orden
        en que aparecen?
    exhibit:
      en: |
        Mon  It quotes a limit that a colleague changed an hour ago. Its
             own read of the old line is still in the window.
        Tue  It maps the meter classes in detail. Minutes later, the
             workers that it starts map them again.
        Wed  It surveys 31 of 50 packages. The host reboots, and it
             surveys the same 31 again.
      es: |
        lun  Cita un límite que una colega cambió hace una hora. Su
             lectura de la línea vieja sigue en la ventana.
        mar  Releva en detalle las clases de medidores. Minutos después,
             los subagentes que lanza las relevan de nuevo.
        mié  Releva 31 de 50 paquetes. El servidor se reinicia, y
             releva otra vez los mismos 31.
    options:
      - text:
          en: "Notes of values; a focused compaction; exports with a manifest"
          es: "Notas con los valores; una compactación con foco; exportaciones con manifiesto"
        misconception: notes_wrong_symptom
        why:
          en: >-
            A note would preserve Monday's old limit just as the window did, and compacting passes
            nothing to Tuesday's workers.
          es: >-
            Una nota conservaría el límite viejo del lunes igual que la ventana, y compactar no les
            pasa nada a los subagentes del martes.
      - text:
          en: "Fresh reads; a focused compaction; retries around each task"
          es: "Lecturas nuevas; una compactación con foco; reintentos en cada tarea"
        misconception: compact_wrong_symptom
        why:
          en: >-
            On Tuesday the coordinator had the map, and compacting would not hand it over. On
            Wednesday no process was left to retry.
          es: >-
            El martes el coordinador tenía el mapa, y compactar no lo entrega. El miércoles no quedó
            ningún proceso que reintentara.
      - text:
          en: "Notes of values; a summary in each brief; retries around each task"
          es: "Notas con los valores; un resumen en cada encargo; reintentos en cada tarea"
        misconception: retries_as_recovery
        why:
          en: >-
            On Monday nothing was forgotten: the code changed. On Wednesday the process was gone,
            and its retry loop with it.
          es: >-
            El lunes no se olvidó nada: cambió el código. El miércoles desapareció el proceso, y con
            él su bucle de reintentos.
      - text:
          en: "Fresh reads; a summary in each brief; exports with a manifest"
          es: "Lecturas nuevas; un resumen en cada encargo; exportaciones con manifiesto"
        correct: true
        why:
          en: >-
            The first fact changed, the second was never handed over, and the third died with the
            process.
          es: >-
            El primer dato cambió, el segundo nunca se entregó y el tercero murió con el proceso.

  - id: mixed-21
    difficulty: 3
    use: exam
    abilities: [10, 6, 9]
    stem:
      en: >-
        You are back from a week away, to finish an investigation of a chemist chain's ordering
        code. Its conclusions have to describe today's code. How do you pick it up?
      es: >-
        Volvés después de una semana afuera para terminar una investigación sobre los pedidos de una
        cadena de farmacias. Sus conclusiones tienen que describir el código de hoy. ¿Cómo la
        retomás?
    exhibit:
      en: |
        saved session   160,000 tokens, mostly reads of 44 files
        since then      29 of those files were edited
        NOTES.md        36 findings and 4 open questions
                        fingerprints: 27 match, 9 differ
      es: |
        sesión guardada   160.000 tokens: lecturas de 44 archivos
        desde entonces    se editaron 29 de esos archivos
        NOTES.md          36 hallazgos y 4 preguntas abiertas
                          huellas: 27 coinciden, 9 difieren
    options:
      - text:
          en: "Load the notes in a new session; reread the lines that differ."
          es: "Cargar las notas en una sesión nueva; releer las líneas que difieren."
        correct: true
        why:
          en: >-
            The notes hold the result of the exploration and show which parts to doubt. The outdated
            reads are left behind.
          es: >-
            Las notas guardan el resultado de la exploración y muestran de qué dudar. Las lecturas
            viejas quedan atrás.
      - text:
          en: "Load the notes in a fork of the old one; reread the lines that differ."
          es: "Cargar las notas en un fork de la vieja; releer las líneas que difieren."
        misconception: fork_is_isolated
        why:
          en: >-
            The fork has the same 160,000 tokens. The old text of 29 files is there to be quoted,
            and nine reads refresh little of it.
          es: >-
            El fork tiene los mismos 160.000 tokens. El texto viejo de 29 archivos sigue ahí para
            ser citado, y nueve lecturas renuevan poco.
      - text:
          en: "Load the notes in a fork of the old one; renew the nine fingerprints."
          es: "Cargar las notas en un fork de la vieja; renovar las nueve huellas."
        misconception: fork_is_isolated
        why:
          en: >-
            The fork keeps last week's reads, and new fingerprints hide the one sign of what is
            outdated.
          es: >-
            El fork conserva las lecturas de la semana pasada, y las huellas nuevas tapan la única
            señal de qué quedó viejo.
      - text:
          en: "Load the notes in a new session; renew the nine fingerprints."
          es: "Cargar las notas en una sesión nueva; renovar las nueve huellas."
        misconception: notes_never_rechecked
        why:
          en: >-
            A new fingerprint makes a note pass without anyone having read the line. Nine claims may
            be false.
          es: >-
            Una huella nueva hace pasar una nota sin que nadie haya leído la línea. Nueve
            afirmaciones pueden ser falsas.

  - id: mixed-22
    difficulty: 2
    use: exam
    abilities: [9, 1]
    stem:
      en: >-
        A team moved its agent to a window five times larger, and ran the same 100 questions on a
        lift maker's code while colleagues went on editing it. It sorted the wrong answers by what
        the request held. What should it try next?
      es: >-
        Un equipo pasó su agente a una ventana cinco veces más grande y repitió las mismas 100
        preguntas sobre el código de una fábrica de ascensores, mientras sus colegas lo seguían
        editando. Clasificó las respuestas erradas según lo que había en el pedido. ¿Qué le conviene
        probar ahora?
    exhibit:
      en: |
        wrong answers                            small window   large window
        the evidence had been summarised away              16              0
        it was there, among much other output               3             12
        an earlier version of it was there                  4             10
      es: |
        respuestas erradas                     ventana chica   ventana grande
        la evidencia se perdió en un resumen              16                0
        estaba, entre mucha otra salida                    3               12
        estaba una versión anterior                        4               10
    options:
      - text:
          en: "Enlarging the window again, as it cured the commonest error"
          es: "Agrandar otra vez la ventana, que curó el error más común"
        misconception: bigger_window
        why:
          en: "That error is at zero. The two that remain grew with the window."
          es: "Ese error ya está en cero. Los dos que quedan crecieron con la ventana."
      - text:
          en: "Delegating the bulky reading, and citing from fresh reads"
          es: "Delegar la lectura voluminosa y citar de lecturas nuevas"
        correct: true
        why:
          en: >-
            The errors changed kind and hardly fell. One measure keeps the noise out, and the other
            catches edits.
          es: >-
            Los errores cambiaron de tipo y casi no bajaron. Una medida deja afuera el ruido, y la
            otra detecta las ediciones.
      - text:
          en: "Loading the repo at the start, and answering from that copy"
          es: "Cargar el repo al principio y responder a partir de esa copia"
        misconception: main_reads_everything
        why:
          en: >-
            That adds to the output in which evidence gets lost, and the copy ages with each edit.
          es: >-
            Eso agranda la salida en la que se pierde la evidencia, y la copia envejece con cada
            edición.
      - text:
          en: "Giving compactions a focus, and asking for longer summaries"
          es: "Darles un foco a las compactaciones y pedir resúmenes más largos"
        misconception: compact_wrong_symptom
        why:
          en: "In the large window, no wrong answer comes from a summary."
          es: "En la ventana grande, ninguna respuesta errada viene de un resumen."
