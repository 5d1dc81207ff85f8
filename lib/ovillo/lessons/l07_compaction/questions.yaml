# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: compaction-01
    difficulty: 1
    use: lesson
    abilities: [7]
    stem:
      en: >-
        Halfway through tracing an overbooking bug in Claude Code, your context is nearly full of
        search output. You want to carry on now, keeping the class names and the open leads. What do
        you do?
      es: >-
        A mitad del rastreo de un bug de sobreventa en Claude Code, tenés el contexto casi lleno de
        resultados de búsqueda. Querés seguir ahora mismo, sin perder los nombres de las clases ni
        las pistas abiertas. ¿Qué hacés?
    options:
      - text:
          en: "Keep going, and let automatic compaction choose what matters."
          es: "Seguir y dejar que la compactación automática elija qué importa."
        misconception: unfocused_compact
        why:
          en: "It will fire at a moment you did not pick, without knowing which details you need."
          es: "Se va a disparar en un momento que no elegiste, sin saber qué detalles necesitás."
      - text:
          en: "Run `/compact` with a focus on the bug, its classes and leads."
          es: "Ejecutar `/compact` con foco en el bug, las clases y las pistas."
        correct: true
        why:
          en: >-
            It replaces the history with a summary, and the focus tells the summariser what the rest
            of the task needs.
          es: >-
            Reemplaza el historial por un resumen, y el foco le indica a quien resume qué necesita
            el resto de la tarea.
      - text:
          en: "Tell Claude to set aside the search output from here onwards."
          es: "Decirle a Claude que deje de lado las búsquedas de acá en adelante."
        misconception: ignore_the_noise
        why:
          en: "The output stays in the window, which is just as full as before."
          es: "La salida sigue en la ventana, que queda tan llena como antes."
      - text:
          en: "Run `/clear`, and describe the bug again in the empty session."
          es: "Ejecutar `/clear` y describir de nuevo el bug en la sesión vacía."
        misconception: clear_mid_task
        why:
          en: >-
            That frees the room by leaving the names and leads behind in the old conversation, along
            with the noise.
          es: >-
            Eso libera lugar, pero los nombres y las pistas quedan en la conversación anterior,
            junto con el ruido.

  - id: compaction-02
    difficulty: 2
    use: lesson
    abilities: [7]
    stem:
      en: >-
        A session has covered a grocer's login, catalogue and delivery code. What remains is to fix
        how delivery slots expire. Which focus should you give `/compact`?
      es: >-
        Una sesión recorrió el login, el catálogo y los envíos de un supermercado. Lo que falta es
        arreglar cómo vencen las franjas de entrega. ¿Qué foco le das a `/compact`?
    options:
      - text:
          en: "\"Keep slot expiry: class names, paths, values and unanswered questions.\""
          es: "\"Conservá el vencimiento de franjas: clases, rutas, valores y dudas abiertas.\""
        correct: true
        why:
          en: >-
            It names the subject of the remaining work and the kinds of detail that summaries tend
            to blur.
          es: >-
            Nombra el tema del trabajo que falta y los tipos de detalle que los resúmenes suelen
            borronear.
      - text:
          en: "\"Keep login, catalogue and delivery in equal depth, with their paths.\""
          es: "\"Conservá login, catálogo y envíos con igual profundidad, y con sus rutas.\""
        misconception: unfocused_compact
        why:
          en: "Two thirds of a small summary would go to work that is finished."
          es: "Dos tercios de un resumen chico se irían en trabajo ya terminado."
      - text:
          en: "\"Keep a high-level account of delivery slots, free of code identifiers.\""
          es: "\"Conservá un panorama general de las franjas de entrega, sin identificadores.\""
        misconception: vague_summary
        why:
          en: "The subject is right, but identifiers are what you need in order to edit the code."
          es: >-
            El tema es el correcto, pero los identificadores son lo que necesitás para editar el
            código.
      - text:
          en: "\"Keep everything important, and be careful not to lose any useful detail.\""
          es: "\"Conservá todo lo importante y cuidá de no perder ningún detalle útil.\""
        misconception: unfocused_compact
        why:
          en: "The summariser was going to try that anyway. It needs to be told what is important."
          es: "Quien resume ya iba a intentar eso. Necesita que le digan qué es lo importante."

  - id: compaction-03
    difficulty: 2
    use: lesson
    abilities: [7, 6]
    stem:
      en: >-
        You track 24 findings through a session on a lottery's code. Each compaction had the same
        focus. The session will need several more, and you cannot afford to lose further findings.
        What do you do?
      es: >-
        Llevás la cuenta de 24 hallazgos a lo largo de una sesión sobre el código de una lotería.
        Todas las compactaciones tuvieron el mismo foco. La sesión va a necesitar varias más, y no
        podés perder más hallazgos. ¿Qué hacés?
    exhibit:
      en: |
        findings kept        in focus   out of focus
        before compacting          10             14
        after the first            10              5
        after the second            9              2
        after the third             8              0
      es: |
        hallazgos              en foco   fuera de foco
        antes de compactar          10              14
        tras la primera             10               5
        tras la segunda              9               2
        tras la tercera              8               0
    options:
      - text:
          en: "Widen the focus and compact again, to bring back the lost findings."
          es: "Ampliar el foco y compactar otra vez, para recuperar los hallazgos perdidos."
        misconception: compact_is_lossless
        why:
          en: "A summary can keep only what is still in the conversation."
          es: "Un resumen solo puede conservar lo que todavía está en la conversación."
      - text:
          en: "Compact earlier and more often, so that each summary condenses less."
          es: "Compactar antes y más seguido, para que cada resumen condense menos."
        misconception: compact_is_lossless
        why:
          en: "That puts the findings through more rewrites, each a chance to drop one."
          es: "Eso somete los hallazgos a más reescrituras, y en cada una se puede caer alguno."
      - text:
          en: "Write the survivors to a file now, and read it back after each compaction."
          es: "Escribir ya en un archivo los que quedan y releerlo tras cada compactación."
        correct: true
        why:
          en: >-
            Each summary is made from the last, so losses add up, even in focus. A file is not
            summarised.
          es: >-
            Cada resumen se hace a partir del anterior, así que las pérdidas se acumulan, incluso en
            foco. Un archivo no se resume.
      - text:
          en: "Reword the focus to say that dropping a finding is strictly forbidden."
          es: "Reescribir el foco para que prohíba terminantemente descartar un hallazgo."
        misconception: focus_is_guarantee
        why:
          en: "A focus is text in a prompt. It shifts the odds and guarantees nothing."
          es: "El foco es texto dentro de un prompt. Mejora las chances, pero no garantiza nada."

  - id: compaction-04
    difficulty: 2
    use: lesson
    abilities: [7]
    stem:
      en: >-
        You are deciding whether to run `/compact` in a long Claude Code session on a dairy's
        logistics code. Which statements are true? Choose two.
      es: >-
        Estás decidiendo si ejecutar `/compact` en una sesión larga de Claude Code sobre la
        logística de una empresa láctea. ¿Qué afirmaciones son ciertas? Elegí dos.
    options:
      - text:
          en: "The summary's claims are checked against the current code."
          es: "Lo que afirma el resumen se contrasta con el código actual."
        misconception: compact_wrong_symptom
        why:
          en: "The summary is written from the conversation, outdated claims included."
          es: "El resumen se escribe a partir de la conversación, con sus datos viejos incluidos."
      - text:
          en: "The summary is handed to ordinary subagents started later."
          es: "El resumen les llega a los subagentes comunes que se lancen después."
        misconception: subagents_inherit
        why:
          en: >-
            It is part of the parent's conversation, which a fork inherits and an ordinary subagent
            does not.
          es: "Es parte de la conversación del padre, que un fork hereda y un subagente común no."
      - text:
          en: "Dropped text returns by itself when a question needs it."
          es: "El texto descartado vuelve por sí mismo si una pregunta lo necesita."
        misconception: compact_is_lossless
        why:
          en: >-
            Claude Code keeps a transcript on disk, but its text re-enters the context only if
            something reads it.
          es: >-
            Claude Code guarda una transcripción en disco, pero su texto vuelve al contexto solo si
            algo lo lee.
      - text:
          en: "A detail can be dropped even though the focus asked for it."
          es: "Un detalle puede perderse aunque el foco haya pedido conservarlo."
        correct: true
        why:
          en: "The focus is added to the prompt that asks for the summary. Nothing enforces it."
          es: "El foco se agrega al prompt que pide el resumen. Nada obliga a cumplirlo."
      - text:
          en: "A notes file on disk is left exactly as it was."
          es: "Un archivo de notas en disco queda tal cual estaba."
        correct: true
        why:
          en: >-
            Compaction rewrites the conversation and leaves your files alone. The notes may need to
            be read again.
          es: >-
            La compactación reescribe la conversación y no toca tus archivos. Puede hacer falta
            releer las notas.

  - id: compaction-05
    difficulty: 2
    use: practice
    abilities: [7]
    stem:
      en: >-
        Your Claude Code window is 70% full. Claude has just printed a long stack trace and is about
        to compare it, line by line, with two small files it has open. After that comes a large,
        separate refactoring step in the same task. When is the best time to compact?
      es: >-
        Tu ventana de Claude Code está al 70%. Claude acaba de imprimir un stack trace largo y está
        por compararlo, línea por línea, con dos archivos chicos que ya abrió. Después viene un paso
        grande y aparte de refactorización, dentro de la misma tarea. ¿Cuándo conviene compactar?
    options:
      - text:
          en: "When the window fills up during the refactoring"
          es: "Cuando se llene la ventana en plena refactorización"
        misconception: compact_at_wrong_time
        why:
          en: "That interrupts half-made edits, whose details are the hardest to summarise."
          es: >-
            Eso interrumpe ediciones a medio hacer, cuyos detalles son los más difíciles de resumir.
      - text:
          en: "Right now, to give the comparison more room"
          es: "Ahora mismo, para darle más lugar a la comparación"
        misconception: compact_at_wrong_time
        why:
          en: "The comparison needs the exact lines, which are what a summary throws away."
          es: "La comparación necesita las líneas exactas, que son lo que un resumen descarta."
      - text:
          en: "During the comparison and after it, in small doses"
          es: "Durante la comparación y también después, de a poco"
        misconception: compact_is_lossless
        why:
          en: "Each compaction rewrites the history and loses something. There is no small dose."
          es: >-
            Cada compactación reescribe el historial y pierde algo. No existe compactar de a poco.
      - text:
          en: "Once the comparison has reached a conclusion"
          es: "Cuando la comparación haya llegado a una conclusión"
        correct: true
        why:
          en: >-
            By then the raw detail has been used and its result fits in a sentence. The big step
            starts with room.
          es: >-
            Para entonces el detalle crudo ya se usó y su resultado entra en una frase. El paso
            grande arranca con lugar.

  - id: compaction-06
    difficulty: 3
    use: practice
    abilities: [7, 2]
    stem:
      en: >-
        In your own agent loop for a robotics firm, 85% of the context is old build logs that can be
        regenerated. The rest is the user's requirements and the agent's conclusions, which must
        stay word for word. You want room without an extra model call. What do you do?
      es: >-
        En tu propio bucle de agente para una empresa de robótica, el 85% del contexto son logs de
        compilación viejos que se pueden regenerar. El resto son los requisitos del usuario y las
        conclusiones del agente, que deben quedar textuales. Querés lugar sin otra llamada al
        modelo. ¿Qué hacés?
    options:
      - text:
          en: "Cap the output of future builds at their last fifty lines."
          es: "Limitar la salida de las próximas compilaciones a cincuenta líneas."
        misconception: search_wrong_symptom
        why:
          en: "Worth doing, but it frees none of the room already taken."
          es: "Vale la pena, pero no libera nada del lugar ya ocupado."
      - text:
          en: "Drop the oldest messages and keep the latest twenty."
          es: "Eliminar los mensajes más antiguos y dejar los últimos veinte."
        misconception: clear_mid_task
        why:
          en: "The oldest messages include the requirements."
          es: "Entre los mensajes más viejos están los requisitos."
      - text:
          en: "Replace the earlier tool results with short placeholders."
          es: "Sustituir por marcadores cortos cada resultado de herramienta ya usado."
        correct: true
        why:
          en: >-
            Clearing old output removes the bulk and rewrites nothing else. The API's context
            editing does it on the server; if you edit the history yourself, drop its thinking
            blocks too.
          es: >-
            Limpiar la salida vieja quita el volumen sin reescribir nada más. La edición de contexto
            de la API lo hace en el servidor; si editás el historial por tu cuenta, quitá también
            los bloques de razonamiento.
      - text:
          en: "Compact with a focus on the requirements and conclusions."
          es: "Compactar con foco en los requisitos y en las conclusiones."
        misconception: focus_is_guarantee
        why:
          en: "That takes a model call, and a summary may paraphrase what had to stay exact."
          es: >-
            Eso requiere una llamada al modelo, y un resumen puede parafrasear lo que debía quedar
            exacto.

  - id: compaction-07
    difficulty: 1
    use: practice
    abilities: [7]
    stem:
      en: >-
        You have fixed and committed a bug in a florist's invoicing code, and your Claude Code
        context is 80% full. Your next job is an unrelated stylesheet change that needs nothing from
        this session. What is the best way to start it?
      es: >-
        Arreglaste y commiteaste un bug en la facturación de una florería, y tu contexto de Claude
        Code está al 80%. Lo próximo es un cambio de estilos sin relación, que no necesita nada de
        esta sesión. ¿Cuál es la mejor forma de empezarlo?
    options:
      - text:
          en: "Run `/compact` with a focus on stylesheets."
          es: "Ejecutar `/compact` con foco en los estilos."
        misconception: compact_wrong_symptom
        why:
          en: >-
            You would pay to summarise a conversation that has nothing on that subject. Compaction
            is for the middle of a task.
          es: >-
            Pagarías por resumir una conversación que no tiene nada de ese tema. Compactar es para
            la mitad de una tarea.
      - text:
          en: "Fork the session and start clean there."
          es: "Hacer un fork de la sesión y arrancar limpio ahí."
        misconception: fork_is_isolated
        why:
          en: "A fork begins with a copy of the history, so it is 80% full too."
          es: "Un fork empieza con una copia del historial, así que también está al 80%."
      - text:
          en: "Carry on, as a fifth of the window is free."
          es: "Seguir así, que queda un quinto de la ventana."
        misconception: fits_so_fine
        why:
          en: "Each new turn would resend the invoicing work, to no purpose."
          es: "Cada turno nuevo reenviaría el trabajo de facturación, sin ningún provecho."
      - text:
          en: "Run `/clear` before describing the new job."
          es: "Ejecutar `/clear` antes de describir el trabajo nuevo."
        correct: true
        why:
          en: >-
            With nothing to carry over, a new conversation is the cheapest and cleanest start.
            CLAUDE.md still loads, and the old conversation can be resumed.
          es: >-
            Si no hay nada que conservar, una conversación nueva es el arranque más barato y más
            limpio. CLAUDE.md se carga igual, y la anterior se puede retomar.

  - id: compaction-08
    difficulty: 2
    use: exam
    abilities: [7, 9]
    stem:
      en: >-
        To prepare for a day of unpredictable questions on a shipping insurer's code, an engineer
        has the agent read all 300 files and then compact. It now describes the architecture well
        but invents constants. What would have worked better?
      es: >-
        Para afrontar un día de preguntas impredecibles sobre el código de una aseguradora marítima,
        un ingeniero hace que el agente lea los 300 archivos y después compacte. Ahora describe bien
        la arquitectura, pero inventa constantes. ¿Qué habría funcionado mejor?
    options:
      - text:
          en: "Compacting with a focus on every name, value and signature in the repo"
          es: "Compactar con foco en todos los nombres, valores y firmas del repo"
        misconception: focus_is_guarantee
        why:
          en: >-
            A focus on everything sets no priority, and the summary is still far smaller than the
            code.
          es: >-
            Un foco en todo no fija prioridades, y el resumen sigue siendo mucho más chico que el
            código.
      - text:
          en: "Keeping a brief map, and looking up details as each question arrives"
          es: "Tener un mapa breve de la arquitectura y buscar los detalles al momento"
        correct: true
        why:
          en: >-
            A summary cannot know which of thousands of details will be asked for. The files still
            hold them all.
          es: >-
            Un resumen no puede saber cuál de miles de detalles le van a pedir. Los archivos los
            siguen teniendo todos.
      - text:
          en: "Reading thirty files at a time, and compacting after each of the batches"
          es: "Leer de a treinta archivos y compactar después de cada una de las tandas"
        misconception: read_then_compact
        why:
          en: "The first batch would go through ten summaries instead of one."
          es: "La primera tanda pasaría por diez resúmenes en vez de uno."
      - text:
          en: "Reading the files a second time after compacting, to reinforce them"
          es: "Leer los archivos por segunda vez después de compactar, para reforzarlos"
        misconception: read_then_compact
        why:
          en: "That refills the context and forces another compaction, with the same loss."
          es: "Eso vuelve a llenar el contexto y obliga a compactar otra vez, con la misma pérdida."

  - id: compaction-09
    difficulty: 3
    use: exam
    abilities: [7, 3]
    stem:
      en: >-
        You compacted a Claude Code session with a focus on a clinic's appointment code. Now you
        need the exact rounding rule in its billing code, which Claude read before the compaction.
        The summary says just "billing was reviewed". What is the best next step?
      es: >-
        Compactaste una sesión de Claude Code con foco en el código de turnos de una clínica. Ahora
        necesitás la regla exacta de redondeo de su facturación, que Claude leyó antes de compactar.
        El resumen dice apenas "se revisó la facturación". ¿Cuál es el mejor paso siguiente?
    options:
      - text:
          en: "Have Claude search for the rule and read those lines again."
          es: "Pedirle a Claude que busque la regla y relea esas líneas."
        correct: true
        why:
          en: >-
            What fell outside the focus has left the context, but not the repo. One narrow read
            restores it, and it is current.
          es: >-
            Lo que quedó fuera del foco salió del contexto, pero no del repo. Una lectura acotada lo
            repone, y además vigente.
      - text:
          en: "Load the saved transcript in full, and then ask for the rule."
          es: "Cargar entera la transcripción guardada y después pedir la regla."
        misconception: whole_transcript
        why:
          en: >-
            Claude Code does save it, but loading it all brings back what you compacted away, to get
            a few lines.
          es: >-
            Claude Code la guarda, sí, pero cargarla entera trae de vuelta todo lo que compactaste,
            por unas pocas líneas.
      - text:
          en: "Ask Claude to think back to billing and state the rule."
          es: "Pedirle a Claude que haga memoria y diga la regla exacta."
        misconception: tell_to_remember
        why:
          en: "There is nothing to think back to, so you invite a typical rule stated as this one."
          es: >-
            No hay de dónde hacer memoria: lo invitás a presentar una regla típica como si fuera
            esta.
      - text:
          en: "Run `/compact` with a focus on billing, and then ask for the rule."
          es: "Ejecutar `/compact` con foco en facturación y después pedir la regla."
        misconception: compact_is_lossless
        why:
          en: "The new summary is made from the present one, where the rule no longer appears."
          es: "El resumen nuevo se hace a partir del actual, donde la regla ya no figura."
