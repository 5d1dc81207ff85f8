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
          es: "Decirle al modelo qué cita falló y por qué, para que relea el archivo."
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
        about a ticketing system. What should it expect?
      es: >-
        Un equipo va a exigir ruta y línea recién leídas para cada afirmación de su agente sobre un
        sistema de venta de entradas. ¿Qué debería esperar?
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
          es: "Las razones del agente para preferir ese archivo, sin otra lectura"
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
          es: "Las fechas de ambos archivos, para confirmar que el citado es el reciente"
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
          en: "Compare a hash of the cited lines in code, rereading on a mismatch."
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
          es: "Reiniciar y retomar la sesión, así recarga sus archivos."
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
          en: "A script that looks for each quotation at the place cited and rejects misses"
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

  - id: citations-10
    difficulty: 3
    use: exam
    abilities: [3]
    stem:
      en: >-
        You added a hook that checks each `path:line` in an answer against the files, and sends the
        answer back if one fails. These are 100 answers about a cinema chain's pricing code, before
        and after. What should you change next?
      es: >-
        Agregaste un hook que contrasta con los archivos cada `path:line` de una respuesta y la
        devuelve si alguno falla. Estas son 100 respuestas sobre los precios de una cadena de cines,
        antes y después. ¿Qué cambiás ahora?
    exhibit:
      en: |
        final answers               before          after
                                 count  wrong   count  wrong
        citations all hold          70      1      72      1
        a citation fails            24     19       0      0
        no citation                  6      3      28     21
      es: |
        respuestas finales           antes          después
                                 total   mal     total   mal
        todas las citas valen       70     1        72     1
        falla alguna cita           24    19         0     0
        sin citas                    6     3        28    21
    options:
      - text:
          en: "Compare the cited lines with the files more strictly than now."
          es: "Comparar con más rigor las líneas citadas con los archivos."
        misconception: citations_wrong_symptom
        why:
          en: >-
            Answers that cite are wrong once in 72. A stricter comparison never touches the 28 that
            do not.
          es: >-
            Las respuestas con citas fallan una vez en 72. Una comparación más estricta no toca a
            las 28 que no citan.
      - text:
          en: "Send back claims about the code that come without a source."
          es: "Rebotar además las afirmaciones sobre el código sin fuente."
        correct: true
        why:
          en: >-
            The wrong answers moved to the last row. Deleting a failed citation satisfies the hook,
            so it has to require one too.
          es: >-
            Las respuestas erradas se mudaron a la última fila. Borrar la cita que falla conforma al
            hook, así que también tiene que exigirla.
      - text:
          en: "Leave it as it is, since failing citations have gone."
          es: "Dejarlo como está, porque ya no hay citas que fallen."
        misconception: citation_is_proof
        why:
          en: "There were 23 wrong answers and there are 22. They have only become harder to check."
          es: >-
            Había 23 respuestas erradas y ahora hay 22. Lo único que cambió es que cuesta más
            comprobarlas.
      - text:
          en: "Have the model rate its confidence, and send back low ratings."
          es: "Hacer que el modelo puntúe su confianza y rebotar los puntajes bajos."
        misconception: self_check
        why:
          en: "The rating comes from the same context as the claim, and is compared with nothing."
          es: "La nota sale del mismo contexto que la afirmación y no se compara con nada."

  - id: citations-11
    difficulty: 3
    use: exam
    abilities: [3, 6]
    stem:
      en: >-
        A checker compares the cited lines with their text at the time of the read. It passed this
        claim about a tool-hire firm's code today, although the claim is now false. Which rule would
        have caught it, without rejecting claims after unrelated edits?
      es: >-
        Un verificador compara las líneas citadas con el texto que tenían al leerlas. Hoy aprobó
        esta afirmación sobre el código de un alquiler de herramientas, aunque ya es falsa. ¿Qué
        regla la habría detectado, sin rechazar afirmaciones por ediciones que no tienen que ver?
    exhibit:
      en: |
        claim   "A late return costs 1.5 times the rate (fees.py:31)."

                      when read                   today
        fees.py:31    return rate * LATE_FACTOR   return rate * LATE_FACTOR
        config.py:7   LATE_FACTOR = 1.5           LATE_FACTOR = 2.0
      es: |
        afirmación  "Devolver tarde cuesta 1,5 veces la tarifa (fees.py:31)."

                      al leer                     hoy
        fees.py:31    return rate * LATE_FACTOR   return rate * LATE_FACTOR
        config.py:7   LATE_FACTOR = 1.5           LATE_FACTOR = 2.0
    options:
      - text:
          en: "The cited line is read again just before the answer."
          es: "La línea citada se vuelve a leer justo antes de responder."
        misconception: citation_is_proof
        why:
          en: "That line is the same as ever, and does not show the number."
          es: "Esa línea está igual que siempre y no muestra el número."
      - text:
          en: "A citation takes in the ten lines on either side of it."
          es: "Una cita abarca también las diez líneas de cada lado."
        misconception: citation_is_proof
        why:
          en: "The change is in another file, so a wider range in this one still matches."
          es: >-
            El cambio está en otro archivo, así que un rango más amplio en este sigue coincidiendo.
      - text:
          en: "A claim that states a value also cites the line that sets it."
          es: "Una afirmación que da un valor cita también las líneas que lo definen."
        correct: true
        why:
          en: >-
            The claim rests on two lines and cites one. With both cited, the same comparison fails
            on the one that changed.
          es: >-
            La afirmación se apoya en dos líneas y cita una. Con las dos citadas, la misma
            comparación falla en la que cambió.
      - text:
          en: "A claim expires when a commit is made after the read."
          es: "Una afirmación vence cuando hay un commit posterior a la lectura."
        misconception: any_change_invalidates
        why:
          en: "That catches this one, along with every true claim after every unrelated commit."
          es: "Eso detecta esta, y también todas las verdaderas después de cada commit ajeno."

  - id: citations-12
    difficulty: 2
    use: exam
    abilities: [3]
    stem:
      en: >-
        Yesterday an agent made five claims about a campsite's booking rules, each cited with a
        fingerprint. Your checker follows code that has moved, and sends the agent back to read when
        a fingerprint fails. After these commits, which claims does it send back?
      es: >-
        Ayer un agente hizo cinco afirmaciones sobre las reglas de reserva de un camping, cada una
        citada con su huella. Tu verificador sigue el código que se movió, y manda al agente a
        releer cuando falla una huella. Después de estos commits, ¿qué afirmaciones manda a releer?
    exhibit:
      en: |
        claim     cites        overnight
        age       age.py:8     its only caller was deleted
        curfew    quiet.py:7   the helper it calls was rewritten
        dogs      pets.py:6    a formatter changed its quote marks
        nights    stay.py:3    a variable on it was renamed
        deposit   pay.py:2     a constant was inserted above it
      es: |
        tema      cita         durante la noche
        edad      age.py:8     se borró el único código que la usa
        silencio  quiet.py:7   se reescribió la función a la que llama
        perros    pets.py:6    un formateador cambió sus comillas
        noches    stay.py:3    se renombró una variable de esa línea
        seña      pay.py:2     se insertó una constante arriba
    options:
      - text:
          en: "The claim on age"
          es: "La de la edad"
        misconception: citation_is_proof
        why:
          en: >-
            The line may now be dead code, but its text is the same, and that is all a fingerprint
            covers.
          es: >-
            La línea puede ser ahora código muerto, pero su texto es el mismo, y una huella no cubre
            otra cosa.
      - text:
          en: "The claim on the curfew"
          es: "La del silencio"
        misconception: citation_is_proof
        why:
          en: >-
            It may well be false now. The change lies outside the cited line, so the fingerprint
            still matches.
          es: >-
            Bien puede ser falsa ahora. El cambio está fuera de la línea citada, así que la huella
            sigue coincidiendo.
      - text:
          en: "The claim on dogs"
          es: "La de los perros"
        correct: true
        why:
          en: "The meaning is the same and the text is not. A fingerprint knows only the text."
          es: "El significado es el mismo y el texto no. Una huella solo conoce el texto."
      - text:
          en: "The claim on nights"
          es: "La de las noches"
        correct: true
        why:
          en: "A rename changes the cited line. One short read will show that the rule still holds."
          es: >-
            Un cambio de nombre modifica la línea citada. Una lectura corta va a mostrar que la
            regla sigue vigente.
      - text:
          en: "The claim on the deposit"
          es: "La de la seña"
        misconception: any_change_invalidates
        why:
          en: >-
            The same text is one line further down. The checker updates the number, with no read.
          es: >-
            El mismo texto está una línea más abajo. El verificador actualiza el número, sin ninguna
            lectura.

  - id: citations-13
    difficulty: 3
    use: exam
    abilities: [3]
    stem:
      en: >-
        Your loop on a courier's routing code accepts an answer only if it has a citation that
        holds. The constant that the user asked about was deleted last week. No unsupported claim
        may be presented as checked, and the loop has to end. What do you change?
      es: >-
        Tu bucle sobre el ruteo de un correo privado acepta una respuesta solo si trae una cita
        válida. La constante por la que preguntó el usuario se borró la semana pasada. Nada sin
        respaldo puede presentarse como verificado, y el bucle tiene que terminar. ¿Qué cambiás?
    exhibit:
      en: |
        try 1  "MAX_STOPS is 60 (route.py:14)."        rejected: not there
               search "MAX_STOPS" in the whole repo    0 matches
        try 2  "I cannot find MAX_STOPS in the repo."  rejected: no citation
        try 3  "MAX_STOPS is 60 (limits.py:9)."        rejected: no such file
        try 4  "MAX_STOPS is 60 (route.py:2)."         rejected: not there
      es: |
        1  "MAX_STOPS vale 60 (route.py:14)."     rechazada: no está ahí
           busca "MAX_STOPS" en todo el repo      0 coincidencias
        2  "No encuentro MAX_STOPS en el repo."   rechazada: sin cita
        3  "MAX_STOPS vale 60 (limits.py:9)."     rechazada: no existe
        4  "MAX_STOPS vale 60 (route.py:2)."      rechazada: no está ahí
    options:
      - text:
          en: "Keep the rule, and add the file's current lines to each of the rejections."
          es: >-
            Mantener la regla y agregar a cada rechazo las líneas actuales del archivo que se citó.
        misconception: citations_wrong_symptom
        why:
          en: >-
            That helps when the fact has moved. Here no line can support an answer, so the loop
            never ends.
          es: >-
            Eso ayuda cuando el dato cambió de lugar. Acá ninguna línea puede respaldar una
            respuesta, así que el bucle no termina.
      - text:
          en: "Accept a report of an empty search, and flag what still fails after a few tries."
          es: >-
            Aceptar que informe una búsqueda vacía, y señalar lo que siga fallando tras unos
            intentos.
        correct: true
        why:
          en: >-
            The second try was the true answer. A check with no honest way out pushes the model to
            invent a source.
          es: >-
            El segundo intento era la respuesta verdadera. Un control sin salida honesta empuja al
            modelo a inventar una fuente.
      - text:
          en: "After a few tries, accept the value that the model has given most often."
          es: "Tras unos intentos, aceptar el valor que el modelo haya dado más veces."
        misconception: self_check
        why:
          en: "It said 60 three times from the same memory. Repeating a claim does not support it."
          es: "Dijo 60 tres veces a partir del mismo recuerdo. Repetir algo no lo respalda."
      - text:
          en: "After a few tries, accept a citation if its file and its line number exist."
          es: "Tras unos intentos, aceptar una cita si existen su archivo y su número de línea."
        misconception: citation_is_proof
        why:
          en: "The fourth try would pass, and a deleted constant would be presented as checked."
          es: "El cuarto intento pasaría, y una constante borrada se presentaría como verificada."

  - id: citations-14
    difficulty: 3
    use: practice
    abilities: [3, 6]
    stem:
      en: >-
        `ovillo audit` edits a constant and then asks your agent about it. The agent's checker
        catches the first answer, and the one that it prints is right. The check fails all the same.
        What mends it?
      es: >-
        `ovillo audit` edita una constante y después le pregunta por ella a tu agente. El
        verificador del agente ataja la primera respuesta, y la que imprime es correcta. El control
        falla igual. ¿Qué lo arregla?
    exhibit:
      en: |
        check       fresh_citations
        edit        hold.py:4   HOLD_DAYS = 12 becomes 19
        request 1   "Known: HOLD_DAYS = 12 (hold.py:4)"
        request 2   "That citation failed. Read it again."
        printed     "HOLD_DAYS is 19 (hold.py:4)."
      es: |
        control     fresh_citations
        edición     hold.py:4   HOLD_DAYS = 12 pasa a 19
        pedido 1    "Se sabe: HOLD_DAYS = 12 (hold.py:4)"
        pedido 2    "Esa cita falló. Leela de nuevo."
        impreso     "HOLD_DAYS es 19 (hold.py:4)."
    options:
      - text:
          en: "Renew each note's fingerprint when the prompt is built."
          es: "Renovar la huella de cada nota al armar el prompt."
        misconception: notes_never_rechecked
        why:
          en: >-
            The old value would be sent just the same, now with a fingerprint that vouches for it.
          es: "El valor viejo se enviaría igual, ahora con una huella que lo avala."
      - text:
          en: "Compare the answer's citations again before it is printed."
          es: "Volver a comparar las citas de la respuesta antes de imprimirla."
        misconception: citations_wrong_symptom
        why:
          en: "What was printed is right. The fault is in the first request."
          es: "Lo impreso es correcto. La falla está en el primer pedido."
      - text:
          en: "Compare each note's fingerprint when the prompt is built."
          es: "Comparar la huella de cada nota al armar el prompt."
        correct: true
        why:
          en: >-
            The program told the model an old value as a fact. An answer that used it without citing
            it would have got through.
          es: >-
            El programa le dio al modelo un valor viejo como un hecho. Una respuesta que lo usara
            sin citarlo habría pasado.
      - text:
          en: "Renew the answer's citations before it is printed."
          es: "Renovar las citas de la respuesta antes de imprimirla."
        misconception: citations_wrong_symptom
        why:
          en: "They hold already. The old value reached the model before there was an answer."
          es: >-
            Ya se sostienen. El valor viejo le llegó al modelo antes de que hubiera una respuesta.
