# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: citations-01
    difficulty: 1
    use: lesson
    abilities: [3]
    stem:
      en: >-
        You and an agent are both editing a gym's membership code. It keeps quoting fees that you
        changed after it looked at them. Which rule addresses this?
      es: >-
        Vos y un agente están editando el código de socios de un gimnasio. El agente sigue dando
        cuotas que cambiaste después de que las miró. ¿Qué regla lo resuelve?
    options:
      - text:
          en: "State a confidence level with each claim, and withhold the doubtful ones."
          es: "Indicar un nivel de confianza en cada afirmación y callar las dudosas."
        misconception: self_check
        why:
          en: >-
            It did read that value, so it has good reason to be confident. Nothing in its context
            shows the edit.
          es: >-
            Leyó ese valor, así que tiene motivos para estar seguro. Nada en su contexto muestra la
            edición.
      - text:
          en: "State with each claim the path and line at which the fee was first found."
          es: "Indicar en cada afirmación la ruta y la línea donde vio la cuota por primera vez."
        misconception: once_read_always_true
        why:
          en: "It would give the old fee with a convincing address attached."
          es: "Daría la cuota vieja, ahora con una referencia convincente."
      - text:
          en: "Keep searches and reads short, so that the fees stay easy to recall."
          es: "Hacer búsquedas y lecturas cortas, para que las cuotas sean fáciles de recordar."
        misconception: search_wrong_symptom
        why:
          en: "It recalls them well already. What it recalls is out of date."
          es: "Ya las recuerda bien. Lo que recuerda está desactualizado."
      - text:
          en: "Back each claim with a path and line from a read made for that answer."
          es: "Respaldar cada afirmación con ruta y línea del código que acaba de releer."
        correct: true
        why:
          en: >-
            A new read brings the present value into the context, and the location lets you check
            it.
          es: >-
            Una lectura nueva trae el valor actual al contexto, y la ubicación te permite
            comprobarlo.

  - id: citations-02
    difficulty: 2
    use: lesson
    abilities: [3]
    stem:
      en: >-
        A citation checker accepted this claim about a courier's code. Which further check would
        have rejected it?
      es: >-
        Un verificador de citas aceptó esta afirmación sobre el código de un correo privado. ¿Qué
        control adicional la habría rechazado?
    exhibit:
      en: |
        claim     MAX_PARCEL_KG is 30 (depot/limits.py:14)
        checked   the file exists; it has a line 14
        read      depot/limits.py:14: MAX_PARCEL_KG = 30   (turn 7)
        on disk   depot/limits.py:14: MAX_PARCEL_KG = 25
      es: |
        afirma    MAX_PARCEL_KG vale 30 (depot/limits.py:14)
        controla  el archivo existe; tiene una línea 14
        leyó      depot/limits.py:14: MAX_PARCEL_KG = 30   (turno 7)
        en disco  depot/limits.py:14: MAX_PARCEL_KG = 25
    options:
      - text:
          en: "That the name `MAX_PARCEL_KG` appears on the cited line"
          es: "Que el nombre `MAX_PARCEL_KG` aparezca en la línea citada"
        misconception: citation_is_proof
        why:
          en: "It does appear there. The value is what changed."
          es: "Aparece ahí. Lo que cambió es el valor."
      - text:
          en: "That the agent really opened that file during this session"
          es: "Que el agente haya abierto de verdad ese archivo en esta sesión"
        misconception: once_read_always_true
        why:
          en: "It did, at turn 7. That catches invented citations, but not outdated ones."
          es: "Lo abrió en el turno 7. Eso detecta citas inventadas, pero no las desactualizadas."
      - text:
          en: "That the text the agent last read is still in the file"
          es: "Que el texto leído siga figurando, sin cambios, en ese archivo"
        correct: true
        why:
          en: >-
            The line kept its number and its symbol. Comparing its content, or a fingerprint of it,
            exposes the edit.
          es: >-
            La línea conservó su número y su símbolo. Comparar su contenido, o una huella de él,
            revela la edición.
      - text:
          en: "That the agent gives the same value when asked once more"
          es: "Que el agente dé el mismo valor al preguntarle otra vez"
        misconception: self_check
        why:
          en: "It would repeat 30 from the same old read."
          es: "Repetiría 30, a partir de la misma lectura vieja."

  - id: citations-03
    difficulty: 2
    use: lesson
    abilities: [3]
    stem:
      en: >-
        Your checker finds that an answer about a toll-road system cites lines that were rewritten
        after the agent read them. The user is waiting for a correct answer. What should the agent
        loop do next?
      es: >-
        Tu verificador detecta que una respuesta sobre un sistema de peajes cita líneas que se
        reescribieron después de que el agente las leyó. El usuario espera una respuesta correcta.
        ¿Qué debería hacer ahora el bucle del agente?
    options:
      - text:
          en: "Tell the model which citation failed and why, and let it reread the file."
          es: "Decirle al modelo qué cita falló y por qué, y dejar que relea el archivo."
        correct: true
        why:
          en: >-
            A specific rejection leads to one short read and an answer based on the present code.
          es: >-
            Un rechazo concreto lleva a una lectura corta y a una respuesta basada en el código
            actual.
      - text:
          en: "Discard the reply and send the same request again, until a citation passes."
          es: "Descartar la respuesta y reenviar el mismo pedido hasta que una cita sea válida."
        misconception: just_randomness
        why:
          en: "The request still holds the old text and no hint that it is old."
          es: "El pedido sigue teniendo el texto viejo y ningún indicio de que lo es."
      - text:
          en: "Drop the whole conversation and explore the system again from the top."
          es: "Tirar toda la conversación y explorar el sistema de nuevo desde el principio."
        misconception: any_change_invalidates
        why:
          en: "One passage changed. The rest of the work is not in doubt."
          es: "Cambió un solo pasaje. El resto del trabajo no está en duda."
      - text:
          en: "Point the citation at the rewritten lines and deliver the answer as worded."
          es: "Cambiar la cita por las líneas reescritas y entregar la respuesta tal cual."
        misconception: citation_is_proof
        why:
          en: "That mends the address and leaves a claim that the new code may contradict."
          es: >-
            Eso arregla la referencia y deja una afirmación que el código nuevo puede contradecir.

  - id: citations-04
    difficulty: 2
    use: lesson
    abilities: [3]
    stem:
      en: >-
        A team is about to require a freshly read path and line for every claim that its agent makes
        about a ticketing system. What should it expect? Choose two.
      es: >-
        Un equipo va a exigir ruta y línea recién leídas para cada afirmación de su agente sobre un
        sistema de venta de entradas. ¿Qué debería esperar? Elegí dos.
    options:
      - text:
          en: "More tool calls and tokens for each answer"
          es: "Más llamadas a herramientas y más tokens por respuesta"
        correct: true
        why:
          en: "Freshness is paid for by reading again, even when nothing turns out to have changed."
          es: "Estar al día se paga releyendo, incluso cuando resulta que nada cambió."
      - text:
          en: "Fewer answers that describe an earlier version of a file"
          es: "Menos respuestas que describen una versión anterior de un archivo"
        correct: true
        why:
          en: "The claim now rests on what the file says at the time of the answer."
          es: "Ahora la afirmación se apoya en lo que dice el archivo al momento de responder."
      - text:
          en: "Answers that stay true after later edits to the files"
          es: "Respuestas que siguen valiendo tras ediciones posteriores"
        misconception: once_read_always_true
        why:
          en: "A citation vouches for one moment. A later edit needs a new check."
          es: "Una cita da fe de un momento. Una edición posterior exige otro control."
      - text:
          en: "An end to wrong conclusions drawn from the code"
          es: "El fin de las conclusiones equivocadas sobre el código"
        misconception: citation_is_proof
        why:
          en: "An agent can cite a real, current line and still misread it, or cite a dead copy."
          es: >-
            Un agente puede citar una línea real y vigente e igual interpretarla mal, o citar una
            copia en desuso.
      - text:
          en: "Slower growth of the context over a long session"
          es: "Un contexto que crece más lento en las sesiones largas"
        misconception: citations_wrong_symptom
        why:
          en: "Each new read is appended to the history, so it grows faster."
          es: "Cada lectura nueva se suma al historial, así que crece más rápido."

  - id: citations-05
    difficulty: 2
    use: practice
    abilities: [3]
    stem:
      en: >-
        A licence header was added to every file in a Go repo. An agent's 60 citations are now eight
        lines off, though the text each one quoted is intact. How should a checker treat them?
      es: >-
        Se agregó un encabezado de licencia a todos los archivos de un repo en Go. Las 60 citas de
        un agente quedaron corridas ocho líneas, aunque el texto que citaba cada una sigue intacto.
        ¿Qué debería hacer con ellas un verificador?
    options:
      - text:
          en: "As valid: keep the claims and their existing line numbers."
          es: "Darlas por válidas: conservar lo afirmado y sus números de línea."
        misconception: citation_is_proof
        why:
          en: "They now lead to the wrong lines, so a reader cannot confirm the claims."
          es: "Ahora llevan a otras líneas, y quien las siga no podrá confirmar nada."
      - text:
          en: "As moved: keep the claims and update their line numbers."
          es: "Darlas por desplazadas: conservar lo afirmado y actualizar las líneas."
        correct: true
        why:
          en: >-
            The evidence is the same text in a new place. Matching on content finds it without a
            model call.
          es: >-
            La evidencia es el mismo texto en otro lugar. Buscarla por contenido la encuentra sin
            llamar al modelo.
      - text:
          en: "As too brittle: keep the claims and remove their locations."
          es: "Darlas por frágiles: conservar lo afirmado y quitarle la ubicación."
        misconception: location_is_optional
        why:
          en: "A shift is easy to mend. A claim with no location has to be searched for again."
          es: >-
            Un corrimiento se arregla fácil. Una afirmación sin ubicación hay que buscarla de nuevo.
      - text:
          en: "As stale: discard the claims and investigate each afresh."
          es: "Darlas por vencidas: descartar lo afirmado y volver a investigar las 60."
        misconception: any_change_invalidates
        why:
          en: "That repeats 60 investigations to learn that the cited code did not change."
          es: "Eso repite 60 investigaciones para descubrir que el código citado no cambió."

  - id: citations-06
    difficulty: 3
    use: practice
    abilities: [3]
    stem:
      en: >-
        An agent is asked how many times a failed payment is retried in production. Its citation is
        fresh and passes the checker. What should a reviewer ask for before accepting the answer?
      es: >-
        Le preguntan a un agente cuántas veces se reintenta en producción un pago fallido. Su cita
        está recién leída y el verificador la acepta. ¿Qué debería pedir quien revisa antes de
        aceptar la respuesta?
    exhibit:
      en: |
        search("RETRY_LIMIT =")
        pay/retry.py:5: RETRY_LIMIT = 2
        pay/retry_v2.py:9: RETRY_LIMIT = 6
        read("pay/retry_v2.py", 1, 20)
        answer: "Six times (pay/retry_v2.py:9)."   checker: ok
      es: |
        search("RETRY_LIMIT =")
        pay/retry.py:5: RETRY_LIMIT = 2
        pay/retry_v2.py:9: RETRY_LIMIT = 6
        read("pay/retry_v2.py", 1, 20)
        respuesta: "Seis veces (pay/retry_v2.py:9)."   verificador: ok
    options:
      - text:
          en: "The agent's reasons for preferring that file, without further reads"
          es: "Las razones del agente para preferir ese archivo, sin más lecturas"
        misconception: self_check
        why:
          en: >-
            It has seen nothing that says which module is used, so its reasons would be guesses from
            a file name.
          es: >-
            No vio nada que indique qué módulo se usa: sus razones serían conjeturas a partir de un
            nombre de archivo.
      - text:
          en: "A citation showing which module the live payment path imports"
          es: "Una cita que muestre qué módulo importa el flujo de pagos activo"
        correct: true
        why:
          en: >-
            The checker shows that the line exists and is current. Whether that line runs is a
            second claim, with its own evidence.
          es: >-
            El verificador muestra que la línea existe y está vigente. Que esa línea se ejecute es
            otra afirmación, con su propia evidencia.
      - text:
          en: "A second read of the cited line, to confirm that it still says six"
          es: "Otra lectura de la línea citada, para confirmar que sigue diciendo seis"
        misconception: citation_is_proof
        why:
          en: "Nobody doubts what the line says. It may belong to a module that is never used."
          es: "Nadie duda de lo que dice la línea. Puede ser de un módulo que nunca se usa."
      - text:
          en: "The dates of both files, to confirm that the cited one is the newer"
          es: "Las fechas de ambos archivos, para confirmar que el citado es el más nuevo"
        misconception: citation_is_proof
        why:
          en: "Legacy code is full of newer versions that were never switched on."
          es: "El código heredado está lleno de versiones nuevas que nunca se activaron."

  - id: citations-07
    difficulty: 3
    use: practice
    abilities: [3]
    stem:
      en: >-
        An agent rereads each cited range before every answer, which has doubled its bill. Files in
        the seed bank's inventory repo change a few times a day, at unpredictable moments. Outdated
        claims remain unacceptable. How can you cut the cost?
      es: >-
        Un agente relee cada rango citado antes de cada respuesta, y eso duplicó la factura. Los
        archivos del inventario de un banco de semillas cambian unas pocas veces al día, en
        cualquier momento. Las afirmaciones desactualizadas siguen siendo inaceptables. ¿Cómo bajás
        el costo?
    options:
      - text:
          en: "Reread a range just when the agent's own edit tool has touched that file."
          es: "Releer un rango solo si la herramienta de edición del agente tocó ese archivo."
        misconception: once_read_always_true
        why:
          en: "That misses edits by people, formatters and `git pull`."
          es: "Así se escapan las ediciones de personas, formateadores y `git pull`."
      - text:
          en: "Treat a read as fresh for ten turns, and repeat it once that time is up."
          es: "Dar por vigente una lectura durante diez turnos y repetirla al vencer el plazo."
        misconception: once_read_always_true
        why:
          en: "An edit can land one turn after the read. Age is a poor stand-in for change."
          es: >-
            Una edición puede caer un turno después de la lectura. La antigüedad es un mal sustituto
            del cambio.
      - text:
          en: "Let the model decide, answer by answer, whether its memory needs a refresh."
          es: "Dejar que el modelo decida en cada respuesta si le hace falta releer."
        misconception: self_check
        why:
          en: "An outdated read looks exactly like a current one from inside the context."
          es: "Desde dentro del contexto, una lectura vieja se ve igual que una vigente."
      - text:
          en: "Compare a hash of each cited range in code, rereading on a mismatch."
          es: "Comparar por código un hash de esas líneas, para releerlas solo cuando difiera."
        correct: true
        why:
          en: >-
            The check runs on every answer and uses no tokens. The model reads again just when its
            evidence has changed.
          es: >-
            El control corre en cada respuesta y no gasta tokens. El modelo relee solo cuando cambió
            su evidencia.

  - id: citations-08
    difficulty: 1
    use: exam
    abilities: [3, 1]
    stem:
      en: >-
        In a Claude Code session, you switch Git branches in another terminal. Claude then describes
        a validation function as it was on the previous branch, without using a tool. What is the
        most direct remedy?
      es: >-
        En una sesión de Claude Code, cambiás de rama de Git desde otra terminal. Después Claude
        describe una función de validación tal como era en la rama anterior, sin usar herramientas.
        ¿Cuál es el remedio más directo?
    options:
      - text:
          en: "Run `/compact` focused on validation, and ask again."
          es: "Ejecutar `/compact` con foco en la validación y repreguntar."
        misconception: compact_wrong_symptom
        why:
          en: >-
            A summary is made from the conversation, so the focus would preserve the old
            description.
          es: >-
            El resumen se hace a partir de la conversación, así que el foco conservaría la
            descripción vieja.
      - text:
          en: "Restart and resume the session, so that its files reload."
          es: "Reiniciar y retomar la sesión, para que recargue sus archivos."
        misconception: once_read_always_true
        why:
          en: "Resuming restores the conversation, with the old tool results as they were."
          es: "Retomar restaura la conversación, con los resultados viejos tal como estaban."
      - text:
          en: "Have it answer from a new read, citing the lines."
          es: "Pedirle que relea la función y cite sus líneas."
        correct: true
        why:
          en: "The conversation holds the old text. A read is what brings in the new one."
          es: "La conversación tiene el texto viejo. Lo que trae el nuevo es una lectura."
      - text:
          en: "Ask it to think harder and check its answer for mistakes."
          es: "Pedirle que piense más y revise si su respuesta tiene errores."
        misconception: self_check
        why:
          en: >-
            The answer is faithful to what it read. Thinking cannot reveal text that it has not
            seen.
          es: "La respuesta es fiel a lo que leyó. Pensar no revela un texto que no vio."

  - id: citations-09
    difficulty: 2
    use: exam
    abilities: [3]
    stem:
      en: >-
        A nightly agent writes a 200-claim compliance report on a lender's code. Each claim has a
        path, a line and a quotation, but spot checks find some that were made up. No invented
        reference may reach the auditors, and nobody can review them all. What do you add?
      es: >-
        Un agente nocturno escribe un informe de cumplimiento con 200 afirmaciones sobre el código
        de una financiera. Cada una trae ruta, línea y texto citado, pero un muestreo encuentra
        algunas inventadas. Ninguna referencia inventada puede llegar a los auditores, y nadie puede
        revisarlas todas. ¿Qué agregás?
    options:
      - text:
          en: "A script that looks for each quotation at its location and rejects misses"
          es: "Un script que lea el informe y rechace cada texto que no esté donde dice"
        correct: true
        why:
          en: >-
            Citations are useful because code can check them all against the files, cheaply and the
            same way each time.
          es: >-
            Las citas sirven porque un programa puede contrastarlas todas con los archivos, barato y
            siempre igual.
      - text:
          en: "A second model that reads the finished report and flags implausible claims"
          es: "Un segundo modelo que lea el informe terminado y marque lo inverosímil"
        misconception: self_check
        why:
          en: >-
            Invented references are plausible by construction. The report alone cannot expose them.
          es: >-
            Las referencias inventadas son verosímiles por naturaleza. Con el informe solo no se las
            descubre.
      - text:
          en: "A strict output schema that makes the path, line and quotation mandatory"
          es: "Un esquema de salida estricto con ruta, línea y texto como campos obligatorios"
        misconception: citation_is_proof
        why:
          en: >-
            The invented claims already have all three. A schema checks shape, and these have the
            right shape.
          es: >-
            Las afirmaciones inventadas ya traen los tres. Un esquema controla la forma, y la forma
            está bien.
      - text:
          en: "A firm instruction, with examples, to cite only lines that it has really read"
          es: "Una instrucción firme, con ejemplos, de citar solo líneas que haya leído"
        misconception: prompt_as_limit
        why:
          en: "That may lower the rate, but nothing would stop the ones that remain."
          es: "Puede bajar la frecuencia, pero nada frenaría las que queden."
