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
          en: "Keep going, and let automatic compaction pick the leads."
          es: "Seguir y dejar que la compactación automática elija las pistas."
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
          en: >-
            "Keep slot expiry: class names, paths, values and unanswered questions."
          es: >-
            "Conservá el vencimiento de franjas: clases, rutas, valores y dudas abiertas."
        correct: true
        why:
          en: >-
            It names the subject of the remaining work and the kinds of detail that summaries tend
            to blur.
          es: >-
            Nombra el tema del trabajo que falta y los tipos de detalle que los resúmenes suelen
            borronear.
      - text:
          en: >-
            "Keep login, catalogue and delivery in equal depth, with their questions."
          es: >-
            "Conservá login, catálogo y envíos con igual profundidad, y con sus dudas."
        misconception: unfocused_compact
        why:
          en: "Two thirds of a small summary would go to work that is finished."
          es: "Dos tercios de un resumen chico se irían en trabajo ya terminado."
      - text:
          en: >-
            "Keep a high-level account of delivery slots, free of code identifiers."
          es: >-
            "Conservá un panorama general de las franjas de entrega, sin identificadores."
        misconception: vague_summary
        why:
          en: "The subject is right, but identifiers are what you need in order to edit the code."
          es: >-
            El tema es el correcto, pero los identificadores son lo que necesitás para editar el
            código.
      - text:
          en: >-
            "Keep everything important, and be careful not to lose any useful detail."
          es: >-
            "Conservá todo lo importante y cuidá de no perder ningún detalle útil."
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
          es: "Ampliar el foco y compactar otra vez, hasta recuperar los hallazgos perdidos."
        misconception: compact_is_lossless
        why:
          en: "A summary can keep only what is still in the conversation."
          es: "Un resumen solo puede conservar lo que todavía está en la conversación."
      - text:
          en: "Compact earlier and more often, so that each summary condenses less."
          es: "Compactar antes y a menudo, así cada resumen condensa menos."
        misconception: compact_is_lossless
        why:
          en: "That puts the findings through more rewrites, each a chance to drop one."
          es: "Eso somete los hallazgos a más reescrituras, y en cada una se puede caer alguno."
      - text:
          en: "Write the survivors to a file now, and read it back after each compaction."
          es: "Escribir ya en un archivo los que quedan, para releerlo tras cada compactación."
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
        logistics code. Which statements are true?
      es: >-
        Estás decidiendo si ejecutar `/compact` en una sesión larga de Claude Code sobre la
        logística de una empresa láctea. ¿Qué afirmaciones son ciertas?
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
          es: "Ahora mismo, y así hacerle lugar a la comparación"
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
          en: "Keeping a brief map, and looking up the details as each question arrives"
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

  - id: compaction-10
    difficulty: 3
    use: exam
    abilities: [7, 6]
    stem:
      en: >-
        An agent on a shipyard's parts catalogue compacts when its context reaches 100,000 tokens,
        and a hook then puts its notes back. It now compacts every few steps, and loses track of
        what it was doing. Which change gives it the most working room?
      es: >-
        Un agente que trabaja en el catálogo de repuestos de un astillero compacta cuando su
        contexto llega a 100.000 tokens, y después un hook le repone las notas. Ahora compacta cada
        pocos pasos y pierde el hilo de lo que hacía. ¿Qué cambio le da más lugar para trabajar?
    exhibit:
      en: |
        first request after a compaction    tokens
        system prompt and tools             14,000
        the summary                          3,000
        NOTES.md, from the hook             71,000
        total                               88,000

        a typical step adds 2,500
      es: |
        primer pedido tras compactar        tokens
        prompt de sistema y herramientas    14.000
        el resumen                           3.000
        NOTES.md, del hook                  71.000
        total                               88.000

        un paso típico agrega 2.500
    options:
      - text:
          en: "Move the notes into the system prompt, where no hook is needed."
          es: "Mudar las notas al prompt de sistema, donde no hace falta un hook."
        misconception: claude_md_findings
        why:
          en: "The same 71,000 tokens would be in every request, under another heading."
          es: "Los mismos 71.000 tokens estarían en cada pedido, con otro rótulo."
      - text:
          en: "Restore the entries on the current task, and leave the others on disk."
          es: "Reponer las entradas de la tarea actual; el resto queda en el disco."
        correct: true
        why:
          en: >-
            The hook refills most of what the compaction frees, leaving room for five steps. The
            rest of the file can be searched when needed.
          es: >-
            El hook vuelve a llenar casi todo lo que libera la compactación y deja lugar para cinco
            pasos. El resto del archivo se puede buscar cuando haga falta.
      - text:
          en: "Give the compaction a tight focus, so that its summary is half as long."
          es: "Darle a la compactación un foco estricto, para que el resumen mida la mitad."
        misconception: wrong_flood
        why:
          en: "That frees 1,500 tokens, which is less than one step."
          es: "Eso libera 1.500 tokens, que es menos de un paso."
      - text:
          en: "Cap the tools' output, so that a step adds half as much."
          es: "Limitar la salida de las herramientas, para que un paso agregue la mitad."
        misconception: wrong_flood
        why:
          en: "Five steps become ten, in the same 12,000 tokens of room."
          es: "Los cinco pasos pasan a ser diez, en los mismos 12.000 tokens de lugar."

  - id: compaction-11
    difficulty: 2
    use: exam
    abilities: [7, 6]
    stem:
      en: >-
        Two things were lost in this session on a port's customs code. The rule applies to the whole
        team for good; the finding matters for this week's bug. CLAUDE.md is shared, and is loaded
        in every session and after each compaction. Which steps fit?
      es: >-
        En esta sesión sobre el código aduanero de un puerto se perdieron dos cosas. La regla vale
        para todo el equipo y para siempre; el hallazgo importa para el bug de esta semana.
        CLAUDE.md es compartido, y se carga en cada sesión y después de cada compactación. ¿Qué
        medidas corresponden?
    exhibit:
      en: |
        step 3    user        "Never edit gen/. It is generated."
        step 27   agent       "The duty is rounded twice (duty.py:88, :131)."
        step 58   compaction  "Investigating a duty mismatch."
        step 61   agent       searches for where the duty is rounded
        step 66   agent       edits gen/tariff_codes.py
      es: |
        paso 3    usuario       "Nunca edites gen/. Es código generado."
        paso 27   agente        "Se redondea dos veces (duty.py:88, :131)."
        paso 58   compactación  "Se investiga una diferencia de aranceles."
        paso 61   agente        busca dónde se redondea el arancel
        paso 66   agente        edita gen/tariff_codes.py
    options:
      - text:
          en: "Compact again now, with the rule and the finding in focus."
          es: "Compactar de nuevo ahora, con foco en la regla y el hallazgo."
        misconception: compact_is_lossless
        why:
          en: "Neither is in the conversation any more, so no focus can keep them."
          es: "Ya ninguna está en la conversación, así que ningún foco puede conservarlas."
      - text:
          en: "State the rule in capitals at the start of each session."
          es: "Decir la regla en mayúsculas al empezar cada sesión."
        misconception: tell_to_remember
        why:
          en: "It is still a message in the history, which the next summary may leave out."
          es: "Sigue siendo un mensaje del historial, que el próximo resumen puede omitir."
      - text:
          en: "Put the line about generated code in CLAUDE.md."
          es: "Poner en CLAUDE.md lo del código generado."
        correct: true
        why:
          en: >-
            A short, lasting instruction for everyone is what that file is for, and it does not
            depend on a summary.
          es: >-
            Ese archivo está para las instrucciones cortas, duraderas y de todos, y no depende de un
            resumen.
      - text:
          en: "Keep the double rounding in notes that the agent rereads."
          es: "Guardar el doble redondeo en notas que el agente relea."
        correct: true
        why:
          en: "It survives the compaction there, and costs nothing to sessions on other work."
          es: >-
            Ahí sobrevive a la compactación y no les cuesta nada a las sesiones de otros trabajos.
      - text:
          en: "Put the double rounding, with its lines, in CLAUDE.md."
          es: "Poner en CLAUDE.md el doble redondeo, con sus líneas."
        misconception: claude_md_findings
        why:
          en: >-
            Every teammate's session would carry it, long after the bug is fixed and the lines have
            moved.
          es: >-
            Lo cargarían las sesiones de todo el equipo, mucho después de arreglado el bug y
            corridas las líneas.

  - id: compaction-12
    difficulty: 3
    use: exam
    abilities: [7]
    stem:
      en: >-
        What this hook prints is added to the focus of each compaction. It was written last month,
        for another task on the same wholesaler's code. The agent runs unattended, and keeps its
        current task and open questions in a file. What is the best fix?
      es: >-
        Lo que imprime este hook se agrega al foco de cada compactación. Se escribió el mes pasado,
        para otra tarea en el código del mismo mayorista. El agente corre sin supervisión y lleva en
        un archivo su tarea actual y sus preguntas abiertas. ¿Cuál es el mejor arreglo?
    exhibit:
      en: |
        "PreCompact": [{"hooks": [{"type": "command",
          "command": "echo Keep names, paths and values on VAT rounding."}]}]

        today's task   find why stock reservations deadlock
        the summary    "VAT: round_vat (tax/vat.py:40) was opened once, and
                        rounds half up. Some locking code was also read."
      es: |
        "PreCompact": [{"hooks": [{"type": "command",
          "command": "echo Conservá nombres, rutas y valores del IVA."}]}]

        tarea de hoy   averiguar por qué se traban las reservas de stock
        el resumen     "IVA: round_vat (tax/vat.py:40) se abrió una vez y
                        redondea para arriba. También se leyeron unos locks."
    options:
      - text:
          en: "Have the hook ask for names, paths and values on each subject that came up."
          es: "Hacer que el hook pida nombres, rutas y valores de cada tema que haya aparecido."
        misconception: unfocused_compact
        why:
          en: >-
            A focus on every subject gives the deadlock no more room than a file that was opened
            once.
          es: >-
            Un foco en todos los temas no le da al bloqueo más lugar que a un archivo abierto una
            vez.
      - text:
          en: "Have the hook print the task and the doubts that remain at the time."
          es: "Hacer que el hook imprima la tarea y las preguntas abiertas al compactar."
        correct: true
        why:
          en: >-
            The summary obeyed the focus, and the focus was out of date. One drawn from the file
            follows the task.
          es: >-
            El resumen obedeció al foco, y el foco estaba viejo. Uno sacado del archivo acompaña a
            la tarea.
      - text:
          en: "Compact at half the present size, so that there is less to leave out."
          es: "Compactar con la mitad del tamaño actual, para que haya menos que omitir."
        misconception: compact_at_wrong_time
        why:
          en: "There would be more summaries, each steered to the wrong subject."
          es: "Habría más resúmenes, todos orientados al tema equivocado."
      - text:
          en: "Add deadlocks to the hook's text, and extend the list with each new task."
          es: "Sumar los bloqueos al texto del hook y alargar la lista con cada tarea nueva."
        misconception: unfocused_compact
        why:
          en: >-
            It works today. Then finished subjects pile up and compete for the summary, and someone
            has to keep the list.
          es: >-
            Hoy funciona. Después los temas terminados se acumulan y compiten por el resumen, y
            alguien tiene que mantener la lista.

  - id: compaction-13
    difficulty: 3
    use: exam
    abilities: [7, 2]
    stem:
      en: >-
        Your own loop on a quarry's weighbridge code compacts when its context passes a threshold.
        It usually works, but now and then a run ends like this. No step adds more than the one
        shown. Which change prevents it?
      es: >-
        Tu propio bucle sobre el código de la balanza de una cantera compacta cuando el contexto
        pasa un umbral. Suele funcionar, pero cada tanto una corrida termina así. Ningún paso agrega
        más que el que se ve. ¿Qué cambio lo evita?
    exhibit:
      en: |
        window 100,000   threshold 90,000   summary up to 4,000

        step 41      context  88,000
        step 42      context 113,000
        compaction   error 400: prompt is too long
      es: |
        ventana 100.000   umbral 90.000   resumen de hasta 4.000

        paso 41        contexto  88.000
        paso 42        contexto 113.000
        compactación   error 400: prompt is too long
    options:
      - text:
          en: "Narrow the compaction's focus to the last 10 steps."
          es: "Acotar el foco de la compactación a los últimos 10 pasos."
        misconception: focus_is_guarantee
        why:
          en: >-
            A focus steers what the summariser writes. It is sent the whole history all the same.
          es: "El foco orienta lo que escribe quien resume. Igual recibe el historial entero."
      - text:
          en: "Lower the summary's `max_tokens` to 1,000."
          es: "Bajar a 1.000 el `max_tokens` del resumen."
        misconception: higher_max_tokens
        why:
          en: "That shortens the reply. The input alone is 13,000 tokens over the window."
          es: "Eso acorta la respuesta. La entrada sola ya supera la ventana por 13.000 tokens."
      - text:
          en: "Write 20,000 tokens of it to notes beforehand."
          es: "Escribir antes 20.000 tokens en las notas."
        misconception: notes_wrong_symptom
        why:
          en: "Writing a note copies a finding. It takes nothing out of the history."
          es: "Escribir una nota copia un hallazgo. No saca nada del historial."
      - text:
          en: "Lower the trigger by a further 20,000 tokens."
          es: "Bajar el umbral otros 20.000 tokens."
        correct: true
        why:
          en: >-
            A compaction is a request that holds the whole history. The threshold has to leave room
            for the largest step and for the summary.
          es: >-
            Una compactación es un pedido que lleva el historial entero. El umbral tiene que dejar
            lugar para el paso más grande y para el resumen.

  - id: compaction-14
    difficulty: 3
    use: practice
    abilities: [7]
    stem:
      en: >-
        An agent on a bus depot's rota code uses prompt caching, and works without pauses. To save
        money, its team made it compact much sooner. The same job now sends far fewer tokens and
        costs more. Why?
      es: >-
        Un agente que trabaja en los horarios de una terminal de ómnibus usa la caché de prompts
        (prompt caching), y trabaja sin pausas. Para ahorrar, su equipo lo hizo compactar mucho
        antes. El mismo trabajo ahora envía muchos menos tokens y cuesta más. ¿Por qué?
    exhibit:
      en: |
        compacts at   compactions   input tokens    bill
        200,000                 1     20,300,000   $3.35
         40,000                20      6,900,000   $4.45
      es: |
        compacta a   compactaciones   tokens de entrada   factura
        200.000                   1          20.300.000   US$ 3,35
         40.000                  20           6.900.000   US$ 4,45
    options:
      - text:
          en: "Shorter requests miss the cache, which favours long ones."
          es: "Los pedidos cortos no usan la caché, que favorece a los largos."
        misconception: cache_misread
        why:
          en: "The cache has a minimum length, and it is far below these requests."
          es: "La caché tiene un largo mínimo, y está muy por debajo de estos pedidos."
      - text:
          en: "Summaries and the rereads after them are billed as new text."
          es: "Los resúmenes y las relecturas se cobran como texto nuevo."
        correct: true
        why:
          en: >-
            A cached history is resent at a small share of the price. Each compaction pays for
            output, and for writing a new prefix to the cache.
          es: >-
            Un historial en caché se reenvía a una fracción del precio. Cada compactación paga
            salida, y la escritura de un prefijo nuevo en la caché.
      - text:
          en: "A dropped history stays cached, which is billed by the minute."
          es: "Un historial descartado queda en caché, que se cobra por minuto."
        misconception: cache_misread
        why:
          en: >-
            You pay to write an entry and to read it. One that is not used again costs nothing more.
          es: >-
            Pagás por escribir una entrada y por leerla. Una que no se vuelve a usar no cuesta nada
            más.
      - text:
          en: "A summary is not cached, as the model wrote it."
          es: "Un resumen no entra en la caché, porque lo escribió el modelo."
        misconception: cache_misread
        why:
          en: "The new history is cached like any other, once it has been paid for."
          es: "El historial nuevo entra en la caché como cualquier otro, una vez que se pagó."

  - id: compaction-15
    difficulty: 3
    use: practice
    abilities: [7]
    stem:
      en: >-
        At every step, your loop on a garden centre's code replaces the tool result of 20 steps ago
        with a placeholder. Steps are seconds apart, and prompt caching is on. Since you added this,
        requests are smaller and dearer. Which change brings the price down?
      es: >-
        En cada paso, tu bucle sobre el código de un vivero reemplaza por un marcador el resultado
        de herramienta de 20 pasos atrás. Entre pasos hay segundos, y la caché de prompts está
        activa. Desde que agregaste esto, los pedidos son más chicos y más caros. ¿Qué cambio baja
        el precio?
    exhibit:
      en: |
        a typical request               before    after
        cache_read_input_tokens        118,000    9,000
        cache_creation_input_tokens      2,000   40,000
      es: |
        un pedido típico                 antes   después
        cache_read_input_tokens        118.000     9.000
        cache_creation_input_tokens      2.000    40.000
    options:
      - text:
          en: "Let old results pile up, and replace thirty at a time."
          es: "Dejar que se junten más resultados, y reemplazar de a treinta."
        correct: true
        why:
          en: >-
            The cache holds a prefix, so an edit makes everything after it new. One large edit pays
            for that once in thirty steps.
          es: >-
            La caché guarda un prefijo, así que una edición vuelve nuevo todo lo que sigue. Una
            edición grande paga eso una vez cada treinta pasos.
      - text:
          en: "Keep the cache for an hour, in place of five minutes."
          es: "Mantener la caché una hora, en vez de cinco minutos."
        misconception: cache_misread
        why:
          en: >-
            Nothing is expiring. The prefix changes at each step, and the longer lifetime makes each
            write dearer.
          es: >-
            No vence nada. El prefijo cambia en cada paso, y la duración mayor encarece cada
            escritura.
      - text:
          en: "Wait longer, and replace the result of 40 steps ago."
          es: "Esperar más, y reemplazar el resultado de 40 pasos atrás."
        misconception: cache_misread
        why:
          en: "The prefix still changes at every step, and twice as much comes after the edit."
          es: "El prefijo igual cambia en cada paso, y después de la edición viene el doble."
      - text:
          en: "Mark each of the later results for caching on its own."
          es: "Marcar cada resultado posterior para la caché, por separado."
        misconception: cache_misread
        why:
          en: >-
            A block is not cached on its own. Its entry covers all that comes before it, the edit
            included.
          es: >-
            Un bloque no entra solo en la caché. Su entrada abarca todo lo anterior, incluida la
            edición.

  - id: compaction-16
    difficulty: 3
    use: practice
    abilities: [7]
    stem:
      en: >-
        An agent on a foundry's code has the API clear its old tool output, with this edit in
        `context_management`. At step 40 the trigger is passed and the edit is applied. What can the
        model still see?
      es: >-
        Un agente que trabaja en el código de una fundición hace que la API borre los resultados
        viejos de sus herramientas, con esta regla en `context_management`. En el paso 40 se pasa el
        umbral y la regla se aplica. ¿Qué puede ver todavía el modelo?
    exhibit:
      en: |
        {"type": "clear_tool_uses_20250919",
         "trigger": {"type": "input_tokens", "value": 100000},
         "keep": {"type": "tool_uses", "value": 3},
         "clear_at_least": {"type": "input_tokens", "value": 20000},
         "exclude_tools": ["notes"]}   # one tool call a step
      es: |
        {"type": "clear_tool_uses_20250919",
         "trigger": {"type": "input_tokens", "value": 100000},
         "keep": {"type": "tool_uses", "value": 3},
         "clear_at_least": {"type": "input_tokens", "value": 20000},
         "exclude_tools": ["notes"]}   # una llamada por paso
    options:
      - text:
          en: "The listing that `ls` returned at step 2"
          es: "El listado que devolvió `ls` en el paso 2"
        misconception: api_edit_misread
        why:
          en: "`keep` spares the three latest tool uses, and not the first three."
          es: "`keep` conserva los tres últimos usos de herramientas, y no los tres primeros."
      - text:
          en: "The notes that `read` returned at step 4"
          es: "Las notas que devolvió `read` en el paso 4"
        misconception: api_edit_misread
        why:
          en: "`exclude_tools` goes by the tool's name, whatever file a call opened."
          es: >-
            `exclude_tools` se guía por el nombre de la herramienta, sin importar qué archivo abrió
            la llamada.
      - text:
          en: "The conclusion that it wrote at step 6"
          es: "La conclusión que escribió en el paso 6"
        correct: true
        why:
          en: "Clearing removes tool results. The model's own text stays word for word."
          es: >-
            El borrado quita resultados de herramientas. El texto propio del modelo queda palabra
            por palabra.
      - text:
          en: "The summary that the API wrote at step 40"
          es: "El resumen que escribió la API en el paso 40"
        misconception: api_edit_misread
        why:
          en: >-
            Clearing leaves a placeholder and calls no model. Summarising is the job of
            `compact_20260112`.
          es: >-
            El borrado deja un marcador y no llama a ningún modelo. Resumir es tarea de
            `compact_20260112`.
      - text:
          en: "The log that `bash` returned at step 39"
          es: "El log que devolvió `bash` en el paso 39"
        correct: true
        why:
          en: "It is one of the three latest tool uses, which `keep` spares whatever their size."
          es: >-
            Es uno de los tres últimos usos de herramientas, que `keep` conserva sea cual sea su
            tamaño.

  - id: compaction-17
    difficulty: 2
    use: practice
    abilities: [7]
    stem:
      en: >-
        In Claude Code, `/compact Keep the refund constants` served you well on a theatre's code.
        Your own loop passes the same words to the API's compaction on demand. Its summaries have
        the constants, and lose the task and the next steps. What do you change?
      es: >-
        En Claude Code, `/compact Keep the refund constants` te funcionó bien con el código de un
        teatro. Tu propio bucle le pasa las mismas palabras a la compactación bajo demanda de la
        API. Sus resúmenes traen las constantes, y pierden la tarea y los pasos siguientes. ¿Qué
        cambiás?
    exhibit:
      en: |
        compaction={"type": "summarize",
                    "instructions": "Keep the refund constants"}
      es: |
        compaction={"type": "summarize",  # bajo demanda
                    "instructions": "Keep the refund constants"}
    options:
      - text:
          en: "Add a `trigger`, so that it runs while the task is recent."
          es: "Agregar un `trigger`, para que corra con la tarea todavía reciente."
        misconception: api_edit_misread
        why:
          en: >-
            A trigger belongs to compaction at a threshold. The task was in the history; the
            summariser was not asked for it.
          es: >-
            El umbral es de la otra compactación, `compact_20260112`. La tarea estaba en el
            historial; a quien resume no se la pidieron.
      - text:
          en: "Shorten `instructions`, so that the default prompt weighs more."
          es: "Acortar `instructions`, así pesa más el prompt por defecto."
        misconception: api_edit_misread
        why:
          en: "There is no default prompt left to weigh. The instructions have taken its place."
          es: "No queda ningún prompt por defecto que pese. Las instrucciones ocuparon su lugar."
      - text:
          en: "Spell out the rest of the summary, as those words are taken alone."
          es: "Detallar todo lo que se quiere, porque el texto se usa solo."
        correct: true
        why:
          en: >-
            Here the instructions replace the default prompt. A `/compact` focus is added to one
            that already asks for the task and the next steps.
          es: >-
            Acá las instrucciones reemplazan al prompt por defecto. El foco de `/compact` se suma a
            uno que ya pide la tarea y los pasos siguientes.
      - text:
          en: "Raise `max_tokens`, so that the summary has room for the rest."
          es: "Subir `max_tokens`, para que el resumen tenga lugar para el resto."
        misconception: higher_max_tokens
        why:
          en: "More room does not make a summary cover what its prompt leaves out."
          es: "Más lugar no hace que un resumen cubra lo que su prompt omite."
