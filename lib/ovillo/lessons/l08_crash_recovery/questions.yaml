# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: crash-recovery-01
    difficulty: 1
    use: lesson
    abilities: [8, 10]
    stem:
      en: >-
        A coordinator surveys 40 packages of a bank's code, one subagent each, and holds the results
        in a list. The system kills it for lack of memory at package 33, and the next run starts at
        package 1. What makes a kill cost just the unfinished work?
      es: >-
        Un coordinador releva 40 paquetes del código de un banco, con un subagente para cada uno, y
        guarda los resultados en una lista. El sistema lo mata por falta de memoria en el paquete
        33, y la corrida siguiente arranca por el 1. ¿Qué hace que una caída cueste solo lo que
        faltaba?
    options:
      - text:
          en: "Wrapping each subagent call in retries, with a growing delay between them"
          es: "Envolver cada llamada a un subagente en reintentos, con esperas crecientes"
        misconception: retries_as_recovery
        why:
          en: "The retry loop dies with the process."
          es: "El bucle de reintentos muere con el proceso."
      - text:
          en: "Exporting each result as it arrives, with a stored record of what is done"
          es: "Guardar en disco el resultado de cada paquete, con un registro de lo que falta"
        correct: true
        why:
          en: "The exports keep the work, and the manifest tells the next run what it can skip."
          es: >-
            Las exportaciones conservan el trabajo, y el manifiesto (manifest) le dice a la próxima
            corrida qué puede saltear.
      - text:
          en: "Wrapping the main loop in a `finally` block that writes out the list"
          es: "Envolver el bucle principal en un `finally` que escriba la lista en disco"
        misconception: save_at_end
        why:
          en: "A process killed this way runs no clean-up code."
          es: "Un proceso que muere así no ejecuta ningún código de limpieza."
      - text:
          en: "Logging the name and time of each package as its survey is completed"
          es: "Dejar en el log el nombre y la hora de cada paquete que se completa"
        misconception: logs_as_recovery
        why:
          en: "You would know which 32 were finished, and have none of their results."
          es: "Sabrías cuáles 32 se terminaron, pero no tendrías ninguno de sus resultados."

  - id: crash-recovery-02
    difficulty: 2
    use: lesson
    abilities: [8]
    stem:
      en: >-
        A survey of a theatre's box-office code was killed, and no worker is still alive. This is
        its manifest; the checksums of the stored results match. The report must cover all five
        tasks. Which should the next run execute?
      es: >-
        Un relevamiento del código de boletería de un teatro se cortó de golpe, y no queda ningún
        proceso vivo. Este es su manifiesto; los checksums de los resultados guardados coinciden. El
        informe debe cubrir las cinco tareas. ¿Cuáles debería ejecutar la próxima corrida?
    exhibit:
      en: |
        task      status    result                 checksum
        seats     done      results/seats.json     4f1c9a07
        prices    done      results/prices.json    b2e85d31
        vouchers  failed    -                      -
        printing  running   -                      -
        reports   pending   -                      -
      es: |
        tarea     estado    resultado              checksum
        seats     done      results/seats.json     4f1c9a07
        prices    done      results/prices.json    b2e85d31
        vouchers  failed    -                      -
        printing  running   -                      -
        reports   pending   -                      -
    options:
      - text:
          en: "`vouchers` and `reports`"
          es: "`vouchers` y `reports`"
        misconception: done_without_evidence
        why:
          en: "No worker is alive, so `printing` will never finish by itself."
          es: "No queda ningún proceso vivo, así que `printing` nunca va a terminar sola."
      - text:
          en: "`reports`, the one not yet started"
          es: "`reports`, la que no llegó a empezar"
        misconception: done_without_evidence
        why:
          en: >-
            `vouchers` and `printing` were started, but left no result. Skipping them leaves holes
            in the report.
          es: >-
            `vouchers` y `printing` empezaron, pero no dejaron resultado. Saltearlas deja huecos en
            el informe.
      - text:
          en: "Each of them, from `seats` to `reports`"
          es: "Todas, desde `seats` hasta `reports`"
        misconception: rerun_everything
        why:
          en: "Two results are stored and verified. The crash did not touch them."
          es: "Hay dos resultados guardados y verificados. La caída no los afectó."
      - text:
          en: "`vouchers`, `printing` and `reports`"
          es: "`vouchers`, `printing` y `reports`"
        correct: true
        why:
          en: >-
            Whatever lacks a verified result is unfinished. After a crash, "running" means
            interrupted.
          es: >-
            Todo lo que no tiene un resultado verificado está sin terminar. Tras una caída,
            "running" significa interrumpida.

  - id: crash-recovery-03
    difficulty: 3
    use: lesson
    abilities: [8]
    stem:
      en: >-
        A worker that analyses a farm co-op's code can be killed between any two instructions. A
        restarted run trusts the manifest. How should the worker record a finished task?
      es: >-
        Un proceso que analiza el código de una cooperativa agrícola puede morir entre dos
        instrucciones cualesquiera. La corrida que se reinicia confía en el manifiesto. ¿Cómo
        debería registrar una tarea terminada?
    options:
      - text:
          en: "Mark the task done in the manifest at once, then write out its result."
          es: "Marcar enseguida la tarea en el manifiesto y después escribir su resultado."
        misconception: unsafe_write
        why:
          en: >-
            A kill between the two leaves a task marked done with no result, and it is skipped for
            ever.
          es: >-
            Una caída entre ambos pasos deja una tarea terminada sin resultado, que se saltea para
            siempre.
      - text:
          en: "Write out its result, then overwrite the manifest in place and flush it."
          es: "Escribir su resultado, pisar el manifiesto en el mismo archivo y vaciar el búfer."
        misconception: unsafe_write
        why:
          en: "The order is right, but a kill during the overwrite can leave a truncated manifest."
          es: >-
            El orden está bien, pero una caída durante la sobrescritura puede dejar el manifiesto
            truncado.
      - text:
          en: "Publish the result by atomic rename, then the manifest in the same way."
          es: "Publicar con renombrados atómicos: primero el resultado, luego el manifiesto."
        correct: true
        why:
          en: >-
            Each step is all or nothing, and "done" is never written before its evidence. At worst
            one task is repeated.
          es: >-
            Cada paso ocurre entero o no ocurre, y "done" nunca se escribe antes que su evidencia. A
            lo sumo se repite una tarea.
      - text:
          en: "Hold the result in memory, then publish everything atomically at the end."
          es: "Retener el resultado en memoria y publicar todo junto, de forma atómica, al final."
        misconception: save_at_end
        why:
          en: "A kill at any earlier moment loses every task finished so far."
          es: >-
            Una caída en cualquier momento anterior pierde todas las tareas terminadas hasta ahí.

  - id: crash-recovery-04
    difficulty: 2
    use: lesson
    abilities: [8, 5]
    stem:
      en: >-
        After a crash, a run on a newspaper's subscription code restarts a half-finished task with a
        new subagent. The task builds on two finished ones. What belongs in its prompt, besides the
        task itself?
      es: >-
        Tras una caída, una corrida sobre el código de suscripciones de un diario reinicia con un
        subagente nuevo una tarea que quedó a medias. La tarea se apoya en otras dos ya terminadas.
        ¿Qué va en su prompt, además de la tarea?
    options:
      - text:
          en: "The coordinator's debug log, up to the moment of the crash"
          es: "El log de depuración del coordinador, hasta el momento de la caída"
        misconception: logs_as_recovery
        why:
          en: "It is long, covers other tasks and records events instead of findings."
          es: "Es largo, abarca otras tareas y registra eventos en vez de hallazgos."
      - text:
          en: "An instruction to redo the two finished tasks first"
          es: "La instrucción de rehacer primero las dos tareas terminadas"
        misconception: rerun_everything
        why:
          en: "Their results were exported precisely so that nobody has to."
          es: "Sus resultados se exportaron justamente para que nadie tenga que hacerlo."
      - text:
          en: "The state its predecessor saved: files covered, leads open"
          es: "El estado que guardó su antecesor: archivos vistos y pistas abiertas"
        correct: true
        why:
          en: "With that it continues from where the work stopped instead of from the top."
          es: "Con eso sigue desde donde se cortó el trabajo, y no desde el principio."
      - text:
          en: "A request to carry on from wherever it had got to earlier"
          es: "Un pedido de que siga desde donde había llegado antes"
        misconception: resume_without_results
        why:
          en: "This agent is new. For it there is no earlier."
          es: "Este agente es nuevo. Para él no hay un antes."
      - text:
          en: "The exported findings of the tasks that it depends on"
          es: "Los hallazgos exportados de las tareas de las que depende"
        correct: true
        why:
          en: "Results on disk help a new agent once they are in its context."
          es: "Los resultados en disco le sirven a un agente nuevo cuando están en su contexto."

  - id: crash-recovery-05
    difficulty: 2
    use: practice
    abilities: [8]
    stem:
      en: >-
        A code audit runs in a container that is replaced whenever its node is reclaimed. It writes
        results and a manifest atomically to `/scratch/run`. Recovery works when you kill the
        process on your laptop, but in production each restart begins from nothing. What do you
        change?
      es: >-
        Una auditoría de código corre en un contenedor que se reemplaza cada vez que le quitan el
        nodo. Escribe resultados y manifiesto de forma atómica en `/scratch/run`. La recuperación
        anda cuando matás el proceso en tu máquina, pero en producción cada reinicio arranca de
        cero. ¿Qué cambiás?
    options:
      - text:
          en: "Keep both on a volume that outlives the container."
          es: "Poner ambos en un volumen que sobreviva al contenedor."
        correct: true
        why:
          en: >-
            State has to survive the failure you actually have. Here the disk goes along with the
            process.
          es: >-
            El estado tiene que sobrevivir a la falla que realmente tenés. Acá el disco se va junto
            con el proceso.
      - text:
          en: "Move the manifest to a database, but not the results."
          es: "Llevar el manifiesto a una base y dejar los resultados donde están."
        misconception: volatile_state
        why:
          en: "The next run would know what had been finished and have none of the results."
          es: "La próxima corrida sabría qué se terminó, pero no tendría ningún resultado."
      - text:
          en: "Call `fsync` after each write, so nothing stays buffered."
          es: "Llamar a `fsync` tras cada escritura y así vaciar el búfer."
        misconception: volatile_state
        why:
          en: "The data would be safely on a disk that is then thrown away."
          es: "Los datos quedarían bien escritos en un disco que después se descarta."
      - text:
          en: "Resume the Agent SDK session by its id on start-up."
          es: "Retomar por su id la sesión del Agent SDK al arrancar."
        misconception: resume_restores_all
        why:
          en: >-
            By default the transcript is saved on that same container's disk, and vanishes with it.
          es: >-
            Por defecto la transcripción se guarda en el disco de ese mismo contenedor, y desaparece
            con él.

  - id: crash-recovery-06
    difficulty: 3
    use: practice
    abilities: [8]
    stem:
      en: >-
        A restarted run on an auction house's code checks its manifest against the disk. The tasks
        are independent, and the code has not changed. What should it do?
      es: >-
        Una corrida reiniciada sobre el código de una casa de remates contrasta su manifiesto con el
        disco. Las tareas son independientes y el código no cambió. ¿Qué debería hacer?
    exhibit:
      en: |
        task     status   result               checksum   checksum of the file now
        bids     done     results/bids.json    7d02c6e1   7d02c6e1
        lots     done     results/lots.json    a94b3f58   03e7d1cc
        payouts  done     results/payouts.json 5c6e80b2   5c6e80b2
        alerts   pending  -                    -          -
      es: |
        tarea    estado   resultado            checksum   checksum actual del archivo
        bids     done     results/bids.json    7d02c6e1   7d02c6e1
        lots     done     results/lots.json    a94b3f58   03e7d1cc
        payouts  done     results/payouts.json 5c6e80b2   5c6e80b2
        alerts   pending  -                    -          -
    options:
      - text:
          en: "Run `alerts`, and record the new checksum for `lots`."
          es: "Ejecutar `alerts` y registrar el checksum nuevo de `lots`."
        misconception: done_without_evidence
        why:
          en: "That approves a changed or damaged file without knowing what is in it."
          es: "Eso aprueba un archivo alterado o dañado sin saber qué contiene."
      - text:
          en: "Run `lots` and `alerts`, and reuse the other two results."
          es: "Ejecutar `lots` y `alerts`, y reutilizar los otros dos resultados."
        correct: true
        why:
          en: >-
            The file for `lots` is not the one that was recorded, so that task has no trustworthy
            result. The other two verify.
          es: >-
            El archivo de `lots` no es el que se registró, así que esa tarea no tiene un resultado
            confiable. En las otras dos, el checksum coincide.
      - text:
          en: "Run `alerts`, and reuse the three results marked as done."
          es: "Ejecutar `alerts` y reutilizar los tres resultados marcados como listos."
        misconception: done_without_evidence
        why:
          en: "The status is a claim, and for `lots` the checksum contradicts it."
          es: "El estado es una afirmación, y en `lots` el checksum la contradice."
      - text:
          en: "Run all four, since one mismatch discredits the manifest."
          es: "Ejecutar las cuatro, porque una diferencia desacredita el manifiesto."
        misconception: rerun_everything
        why:
          en: "A checksum per task confines the damage to that task."
          es: "Un checksum por tarea limita el daño a esa tarea."

  - id: crash-recovery-07
    difficulty: 1
    use: practice
    abilities: [8]
    stem:
      en: >-
        A pipeline marks a task as done when it launches the subagent, and changes that to failed if
        an exception comes back. After a power cut and a restart, its report on a water board's code
        reads well but omits five packages. What is the fix?
      es: >-
        Un pipeline marca una tarea como terminada al lanzar el subagente, y la pasa a fallida si
        vuelve una excepción. Tras un corte de luz y un reinicio, su informe sobre el código de una
        empresa de aguas se lee bien, pero omite cinco paquetes. ¿Cuál es el arreglo?
    options:
      - text:
          en: "Have the model reread its report and judge if it is complete."
          es: "Hacer que el modelo relea su informe y juzgue si está completo."
        misconception: self_check
        why:
          en: >-
            The report reads well. It might flag a gap, but the five tasks would still count as
            done.
          es: >-
            El informe se lee bien. Quizá note un hueco, pero las cinco tareas seguirían figurando
            como terminadas.
      - text:
          en: "Catch a wider range of exceptions around each subagent."
          es: "Capturar más tipos de excepciones alrededor de cada subagente."
        misconception: retries_as_recovery
        why:
          en: "No handler runs when the power goes."
          es: "Cuando se corta la luz no corre ningún manejador."
      - text:
          en: "Wipe the saved statuses whenever a run ends unexpectedly."
          es: "Borrar los estados guardados cada vez que una corrida se corte."
        misconception: rerun_everything
        why:
          en: "The report would be complete, at the price of losing all recovery."
          es: "El informe saldría completo, al precio de quedarte sin recuperación."
      - text:
          en: "Set that status after the result has been validated and stored."
          es: "Marcarla como terminada tras validar y guardar su resultado."
        correct: true
        why:
          en: "A killed task raises nothing. Completion needs positive evidence."
          es: >-
            Una tarea que muere no lanza ninguna excepción. Para darla por terminada hace falta
            evidencia positiva.

  - id: crash-recovery-08
    difficulty: 3
    use: exam
    abilities: [8, 9]
    stem:
      en: >-
        Your Python script runs 60 separate Agent SDK sessions, one per service of a telecom, and
        merges their results from a dictionary. It gets a SIGKILL near the end; the disk survives. A
        colleague says that saved transcripts make further recovery work unnecessary. What is still
        missing?
      es: >-
        Tu script de Python ejecuta 60 sesiones separadas del Agent SDK, una por servicio de una
        telefónica, y combina sus resultados desde un diccionario. Recibe un SIGKILL cerca del
        final; el disco sobrevive. Un colega dice que con las transcripciones guardadas no hace
        falta más para recuperarse. ¿Qué sigue faltando?
    options:
      - text:
          en: "A durable record that links each finished service to its validated result"
          es: "Un registro durable que asocie cada servicio terminado con el resultado válido"
        correct: true
        why:
          en: >-
            The SDK does save each conversation. Which session id belongs to which service, and
            whether its result was accepted, lived in your script's memory.
          es: >-
            El SDK sí guarda cada conversación. Pero qué id de sesión le tocó a cada servicio, y si
            se aceptó su resultado, estaba solo en la memoria de tu script.
      - text:
          en: "A shutdown handler that writes the dictionary to disk as the script exits"
          es: "Un manejador de cierre que escriba el diccionario en disco al salir el script"
        misconception: save_at_end
        why:
          en: "SIGKILL gives no handler a chance to run."
          es: "Con SIGKILL no llega a correr ningún manejador."
      - text:
          en: "A call that resumes the latest session, which brings the other 59 back too"
          es: "Una llamada que retome la última sesión, que trae de vuelta a las otras 59"
        misconception: resume_restores_all
        why:
          en: >-
            Resuming restores one conversation. It knows nothing of the others or of your
            dictionary.
          es: "Retomar restaura una conversación. No sabe nada de las demás ni de tu diccionario."
      - text:
          en: "A start-up check that skips each service for which a transcript exists"
          es: "Un control inicial que saltee cada servicio que ya tenga transcripción"
        misconception: done_without_evidence
        why:
          en: "Interrupted and failed sessions leave transcripts too."
          es: "Las sesiones interrumpidas y las fallidas también dejan transcripción."

  - id: crash-recovery-09
    difficulty: 2
    use: exam
    abilities: [8]
    stem:
      en: >-
        A six-hour analysis of a carmaker's firmware runs on machines that can vanish without
        warning. A replacement machine must lose no more than the tasks in progress. Which measures
        are needed?
      es: >-
        Un análisis de seis horas del firmware de una automotriz corre en máquinas que pueden
        desaparecer sin aviso. La máquina de reemplazo no puede perder más que las tareas en curso.
        ¿Qué medidas hacen falta?
    options:
      - text:
          en: "The coordinator loads a stored index of task statuses at start-up."
          es: "El coordinador carga al arrancar un índice guardado con el estado de las tareas."
        correct: true
        why:
          en: "That is the manifest. It is how the replacement knows what to reuse and what to run."
          es: "Ese es el manifiesto. Así sabe el reemplazo qué reutilizar y qué ejecutar."
      - text:
          en: "Agents export their results to a bucket as they finish."
          es: "Al terminar, cada agente exporta su resultado a un bucket."
        correct: true
        why:
          en: "Finished work then exists somewhere other than the machine that did it."
          es: "Así el trabajo terminado existe fuera de la máquina que lo hizo."
      - text:
          en: "The coordinator compacts its conversation after each finished task."
          es: "El coordinador compacta su conversación tras cada tarea terminada."
        misconception: compact_wrong_symptom
        why:
          en: "A shorter conversation vanishes with the machine just as a long one does."
          es: "Una conversación más corta desaparece con la máquina igual que una larga."
      - text:
          en: "The coordinator uploads a snapshot of all results once an hour."
          es: "El coordinador sube una copia de todos los resultados una vez por hora."
        misconception: save_at_end
        why:
          en: "Up to an hour of finished tasks would be lost, which is more than is allowed."
          es: "Se perdería hasta una hora de tareas terminadas, que es más de lo permitido."
      - text:
          en: "The API client retries failed requests up to ten times each."
          es: "El cliente de la API reintenta hasta diez veces cada pedido fallido."
        misconception: retries_as_recovery
        why:
          en: "That handles a passing error on a machine that is still there."
          es: "Eso cubre un error pasajero en una máquina que sigue existiendo."

  - id: crash-recovery-10
    difficulty: 3
    use: exam
    abilities: [8]
    stem:
      en: >-
        A run on a mutual insurer's code was killed shortly after `schema` had been redone. Each
        task records the checksum of the result that it was built from, and the stored files match
        the manifest. The final results have to be consistent. What is the least that the restart
        can run?
      es: >-
        Una corrida sobre el código de una mutual murió poco después de que se rehiciera `schema`.
        Cada tarea registra el checksum del resultado del que partió, y los archivos guardados
        coinciden con el manifiesto. Los resultados finales tienen que ser coherentes. ¿Qué es lo
        mínimo que puede ejecutar el reinicio?
    exhibit:
      en: |
        task      status    checksum   built from
        schema    done      e7a2       -
        routes    done      51bc       -
        queries   done      0d94       schema 3f60
        forms     done      a8e1       schema e7a2
        access    done      77c3       routes 51bc
        indexes   pending   -          (needs queries)
      es: |
        tarea     estado    checksum   partió de
        schema    done      e7a2       -
        routes    done      51bc       -
        queries   done      0d94       schema 3f60
        forms     done      a8e1       schema e7a2
        access    done      77c3       routes 51bc
        indexes   pending   -          (necesita queries)
    options:
      - text:
          en: "`queries` and `forms`, then `indexes`"
          es: "`queries` y `forms`, después `indexes`"
        misconception: rerun_everything
        why:
          en: "`forms` was built from the present schema, as its record shows."
          es: "`forms` partió del esquema actual, como muestra su registro."
      - text:
          en: "`indexes`, with the stored results"
          es: "`indexes`, con lo ya guardado"
        misconception: done_without_evidence
        why:
          en: "It would build on `queries`, whose file is intact but describes the earlier schema."
          es: "Partiría de `queries`, cuyo archivo está intacto pero describe el esquema anterior."
      - text:
          en: "`queries`, then `indexes`"
          es: "`queries`, después `indexes`"
        correct: true
        why:
          en: >-
            One finished task was built from a schema that has since been replaced. It is redone
            before the task that needs it.
          es: >-
            Una tarea terminada partió de un esquema que después se reemplazó. Se rehace antes de la
            tarea que la necesita.
      - text:
          en: "`schema` and `queries`, then `indexes`"
          es: "`schema` y `queries`, después `indexes`"
        misconception: rerun_everything
        why:
          en: "`schema` is finished and verifies. Running it again could also outdate `forms`."
          es: >-
            `schema` está terminada y verificada. Repetirla podría, además, dejar vieja a `forms`.

  - id: crash-recovery-11
    difficulty: 3
    use: exam
    abilities: [8]
    stem:
      en: >-
        A worker writes its result to a temporary file, validates it, renames it, and then updates
        the manifest. A survey of a zoo's feeding software was killed in this state. No worker is
        alive, and the code has not changed. What is the cheapest safe restart?
      es: >-
        Cada proceso escribe su resultado en un archivo temporal, lo valida, lo renombra y después
        actualiza el manifiesto. Un relevamiento del software de alimentación de un zoológico murió
        en este estado. No queda ningún proceso vivo, y el código no cambió. ¿Cuál es el reinicio
        seguro más barato?
    exhibit:
      en: |
        manifest            results/ (empty when this run began)
        diets    done       diets.json       18 kB   valid
        stock    running    stock.json       22 kB   valid
        vets     running    vets.json.tmp    31 kB   ends in mid-string
      es: |
        manifiesto          results/ (vacía al empezar esta corrida)
        diets    done       diets.json       18 kB   válido
        stock    running    stock.json       22 kB   válido
        vets     running    vets.json.tmp    31 kB   cortado en un texto
    options:
      - text:
          en: "Record `stock` as done, and run `vets` again."
          es: "Registrar `stock` como terminada y repetir `vets`."
        correct: true
        why:
          en: >-
            A file gets its final name only when it is whole and valid, so that kill fell between
            the rename and the manifest.
          es: >-
            Un archivo recibe su nombre final solo cuando está entero y validado, así que esa caída
            fue entre el renombrado y el manifiesto.
      - text:
          en: "Discard both files, and run `stock` and `vets` again."
          es: "Descartar los dos archivos y repetir `stock` y `vets`."
        misconception: rerun_everything
        why:
          en: "That is safe, but it pays again for a result that is known to be complete."
          es: "Es seguro, pero vuelve a pagar un resultado que se sabe completo."
      - text:
          en: "Leave both as running, and wait for their results."
          es: "Dejar las dos en curso y esperar sus resultados."
        misconception: done_without_evidence
        why:
          en: "The status was written by workers that no longer exist."
          es: "Ese estado lo escribieron procesos que ya no existen."
      - text:
          en: "Repair the JSON of `vets`, and record both as done."
          es: "Reparar el JSON de `vets` y dar las dos por terminadas."
        misconception: done_without_evidence
        why:
          en: "Closing the brackets makes it parse. Whatever had not been written is still missing."
          es: "Cerrar los corchetes lo vuelve legible. Lo que no se había escrito sigue faltando."

  - id: crash-recovery-12
    difficulty: 3
    use: exam
    abilities: [8]
    stem:
      en: >-
        A supervisor restarts a survey of a mapping agency's 40 packages whenever it dies. The
        survey takes the first task that is not done, and writes to the manifest only when a task
        ends. By morning you need as many results as possible, with any gap stated. Which change
        achieves that?
      es: >-
        Un supervisor reinicia el relevamiento de los 40 paquetes de un instituto cartográfico cada
        vez que muere. El relevamiento toma la primera tarea sin terminar y escribe en el manifiesto
        solo cuando una tarea termina. A la mañana necesitás la mayor cantidad posible de
        resultados, con los faltantes declarados. ¿Qué cambio lo logra?
    exhibit:
      en: |
        01:10  start   11 done, 29 pending   begins "tiles"
        01:19  SIGKILL (out of memory)
        01:20  start   11 done, 29 pending   begins "tiles"
        01:29  SIGKILL (out of memory)
        01:30  start   11 done, 29 pending   begins "tiles"
      es: |
        01:10  arranca   11 hechas, 29 pendientes   empieza "tiles"
        01:19  SIGKILL (sin memoria)
        01:20  arranca   11 hechas, 29 pendientes   empieza "tiles"
        01:29  SIGKILL (sin memoria)
        01:30  arranca   11 hechas, 29 pendientes   empieza "tiles"
    options:
      - text:
          en: "Wrapping each task in an exception handler, which marks it failed and moves on"
          es: "Envolver cada tarea en un manejador de excepciones que la dé por fallida y siga"
        misconception: retries_as_recovery
        why:
          en: "No handler runs on a SIGKILL."
          es: "Con un SIGKILL no corre ningún manejador."
      - text:
          en: "Keeping each task tried in a set in memory, so that none is tried twice"
          es: "Llevar en memoria un conjunto con cada tarea ya intentada, para no repetirla"
        misconception: volatile_state
        why:
          en: "The set dies with the process, and each restart begins with an empty one."
          es: "El conjunto muere con el proceso, y cada reinicio empieza con uno vacío."
      - text:
          en: "Counting attempts on disk before they start, and giving a task up as failed at three"
          es: >-
            Contar los intentos en disco antes de empezarlos y, al tercero, dar la tarea por fallida
        correct: true
        why:
          en: >-
            A killed process records nothing, so the attempt has to be on disk first. The other 28
            then run, and the manifest names the gap.
          es: >-
            Un proceso matado no registra nada, así que el intento tiene que estar antes en disco.
            Después corren las otras 28, y el manifiesto nombra el faltante.
      - text:
          en: "Marking each task as done when it begins, so that a restart goes past it"
          es: "Marcar cada tarea como terminada al empezarla, para que el reinicio la saltee"
        misconception: done_without_evidence
        why:
          en: "The run would finish, and would count a package with no result as covered."
          es: "La corrida terminaría, y contaría como cubierto un paquete sin resultado."

  - id: crash-recovery-13
    difficulty: 3
    use: exam
    abilities: [8]
    stem:
      en: >-
        A subagent was killed while auditing 200 stored procedures for a building society. Its
        successor was given the exported state, and finished without error. Yet the report omits the
        problems that the first had found. What should the export do differently?
      es: >-
        Un subagente murió mientras auditaba 200 procedimientos almacenados de una caja de ahorro.
        Su sucesor recibió el estado exportado y terminó sin errores. Sin embargo, el informe omite
        los problemas que había encontrado el primero. ¿Qué tiene que hacer distinto la exportación?
    exhibit:
      en: |
        state.json, replaced atomically after each procedure
          {"task": "audit", "next": 141, "total": 200}

        first subagent    procedures 1-140     17 problems seen
        second subagent   procedures 141-200    6 problems seen
        report            "200 audited, 6 problems."
      es: |
        state.json, reemplazado atómicamente tras cada procedimiento
          {"task": "audit", "next": 141, "total": 200}

        primer subagente    procedimientos 1-140     17 problemas vistos
        segundo subagente   procedimientos 141-200    6 problemas vistos
        informe             "200 auditados, 6 problemas."
    options:
      - text:
          en: "Add a line that tells the successor to include the earlier problems."
          es: "Agregar una línea que le pida al sucesor incluir los problemas anteriores."
        misconception: tell_to_remember
        why:
          en: "It has never seen them, and they are stored nowhere."
          es: "Nunca los vio, y no están guardados en ningún lado."
      - text:
          en: "Save the findings so far in the same write as the position."
          es: "Guardar los hallazgos en la misma escritura que la posición."
        correct: true
        why:
          en: >-
            The state said that 140 were covered, while their results were only in a context that
            died. Saved together, the two cannot disagree.
          es: >-
            El estado daba 140 por cubiertos, pero sus resultados estaban solo en un contexto que
            murió. Guardados juntos, no pueden discrepar.
      - text:
          en: "List the procedures covered by name, in place of a number."
          es: "Listar por nombre los procedimientos cubiertos, en vez de un número."
        misconception: resume_without_results
        why:
          en: "The successor would skip the same 140, and still not know what was wrong with them."
          es: "El sucesor saltearía los mismos 140, y seguiría sin saber qué tenían de malo."
      - text:
          en: "Save the findings in a second file when the task ends."
          es: "Guardar los hallazgos en otro archivo al terminar la tarea."
        misconception: save_at_end
        why:
          en: "The first subagent never reached the end."
          es: "El primer subagente nunca llegó al final."

  - id: crash-recovery-14
    difficulty: 3
    use: exam
    abilities: [8]
    stem:
      en: >-
        A survey of a florist network's monorepo numbers its tasks by listing the packages in
        alphabetical order. It was killed, a teammate added the package `billing`, and it was
        restarted. The other packages did not change. What goes wrong, and what fixes it?
      es: >-
        El relevamiento del monorepo de una red de florerías numera sus tareas listando los paquetes
        en orden alfabético. El proceso se cayó, un colega agregó el paquete `billing` y se lo
        reinició. Los demás paquetes no cambiaron. ¿Qué sale mal y qué lo arregla?
    exhibit:
      en: |
        manifest          first listing   listing at restart
        task-1  done      accounts        accounts
        task-2  done      catalog         billing
        task-3  done      delivery        catalog
        task-4  pending   orders          delivery
                                          orders
      es: |
        manifiesto        primer listado   listado al reiniciar
        task-1  done      accounts         accounts
        task-2  done      catalog          billing
        task-3  done      delivery         catalog
        task-4  pending   orders           delivery
                                           orders
    options:
      - text:
          en: "`billing` is skipped; identify each task by its package."
          es: "Se saltea `billing`; identificar cada tarea por su paquete."
        correct: true
        why:
          en: >-
            The new package takes a number that is marked done, and `delivery` is surveyed twice. A
            name means the same work in every run.
          es: >-
            El paquete nuevo toma un número que figura como terminado, y `delivery` se releva dos
            veces. Un nombre significa el mismo trabajo en cada corrida.
      - text:
          en: "`catalog` is skipped; identify each task by its package."
          es: "Se saltea `catalog`; identificar cada tarea por su paquete."
        misconception: done_without_evidence
        why:
          en: >-
            The remedy is right, but `catalog` has a result from the first run. It is the new
            package that has none.
          es: >-
            El remedio es correcto, pero `catalog` tiene un resultado de la primera corrida. El que
            no tiene es el paquete nuevo.
      - text:
          en: "`catalog` is skipped; verify each result's checksum."
          es: "Se saltea `catalog`; verificar el checksum de cada resultado."
        misconception: done_without_evidence
        why:
          en: >-
            `catalog` has a result from the first run, under its old number, and every stored file
            is intact.
          es: >-
            `catalog` tiene un resultado de la primera corrida, con su número anterior, y todos los
            archivos están intactos.
      - text:
          en: "`billing` is skipped; verify each result's checksum."
          es: "Se saltea `billing`; verificar el checksum de cada resultado."
        misconception: done_without_evidence
        why:
          en: >-
            The stored file of the second task is intact, so it passes. It describes another
            package.
          es: >-
            El archivo guardado de la segunda tarea está intacto, así que pasa. Describe otro
            paquete.

  - id: crash-recovery-15
    difficulty: 2
    use: practice
    abilities: [8]
    stem:
      en: >-
        `ovillo audit` kills your program with SIGKILL when two of three surveys have finished, and
        runs it again. It surveys all three, so the `resume` check fails. What do you change in this
        code?
      es: >-
        `ovillo audit` mata tu programa con SIGKILL cuando terminaron dos de tres relevamientos, y
        lo vuelve a correr. Releva los tres, así que falla el control `resume`. ¿Qué cambiás en este
        código?
    exhibit:
      en: |
        todo = manifest.unfinished()   # read from disk
        reports = await asyncio.gather(*map(survey, todo))
        for package, report in zip(todo, reports):
            save_atomically(package, report)
            manifest.mark_done(package)
      es: |
        todo = manifest.unfinished()   # se lee del disco
        reports = await asyncio.gather(*map(survey, todo))
        for package, report in zip(todo, reports):
            save_atomically(package, report)
            manifest.mark_done(package)
    options:
      - text:
          en: "Move the loop's body into a `finally`."
          es: "Pasar el cuerpo del bucle a un `finally`."
        misconception: retries_as_recovery
        why:
          en: "A process that gets SIGKILL runs no clean-up code."
          es: "Un proceso que recibe SIGKILL no ejecuta código de limpieza."
      - text:
          en: "Move the loop's body into `survey`."
          es: "Pasar el cuerpo del bucle a `survey`."
        correct: true
        why:
          en: >-
            `gather` returns when the slowest survey does. Until then the two reports are only in
            memory.
          es: >-
            `gather` vuelve cuando termina el relevamiento más lento. Hasta entonces, los dos
            informes están solo en memoria.
      - text:
          en: "Reverse the order of the loop's body."
          es: "Invertir el orden del cuerpo del bucle."
        misconception: unsafe_write
        why:
          en: >-
            The loop was never reached. In that order, a kill could also leave a task done with no
            report.
          es: >-
            Nunca se llegó al bucle. En ese orden, además, una caída podría dejar una tarea
            terminada y sin informe.
      - text:
          en: "Have `survey` catch its own exceptions."
          es: "Hacer que `survey` atrape sus excepciones."
        misconception: save_at_end
        why:
          en: >-
            That helps when one survey raises. `gather` still waits for all three, and a kill raises
            nothing.
          es: >-
            Eso sirve cuando un relevamiento lanza una excepción. `gather` igual espera a los tres,
            y una caída no lanza nada.

  - id: crash-recovery-16
    difficulty: 2
    use: practice
    abilities: [8]
    stem:
      en: >-
        `ovillo audit` answers every request about one package with error 529 for a whole run. It
        then runs your program again, with the API healthy, and the `failed_task` check fails. What
        should the `except` block do?
      es: >-
        `ovillo audit` contesta con el error 529 todos los pedidos sobre un paquete durante una
        corrida entera. Después vuelve a correr tu programa, con la API sana, y falla el control
        `failed_task`. ¿Qué debería hacer el bloque `except`?
    exhibit:
      en: |
        try:   # for each package that is not done
            report = survey(package)
        except anthropic.APIError:
            report = Report(findings=[])
        save_atomically(package, report)
        manifest.mark_done(package)
      es: |
        try:   # por cada paquete sin terminar
            report = survey(package)
        except anthropic.APIError:
            report = Report(findings=[])
        save_atomically(package, report)
        manifest.mark_done(package)
    options:
      - text:
          en: "Try three more times with back-off, then go on as now."
          es: "Probar tres veces más con espera, y seguir como ahora."
        misconception: retries_as_recovery
        why:
          en: "The error outlasts the retries, and the package is then marked done as before."
          es: >-
            El error dura más que los reintentos, y el paquete queda marcado como terminado, igual
            que antes.
      - text:
          en: "Put what went wrong in the report, then go on as now."
          es: "Anotar en el informe qué salió mal, y seguir como ahora."
        misconception: logs_as_recovery
        why:
          en: "A person could see the gap. The next run goes by the manifest, which says done."
          es: >-
            Una persona podría ver el hueco. La corrida siguiente se guía por el manifiesto, que
            dice terminado.
      - text:
          en: "Mark it done with no report, then `continue`."
          es: "Marcarlo como terminado sin informe, y `continue`."
        misconception: done_without_evidence
        why:
          en: "No false report is saved, and the next run still skips the package."
          es: "No se guarda un informe falso, y la corrida siguiente igual saltea el paquete."
      - text:
          en: "Print a warning for the user, then `continue`."
          es: "Imprimir un aviso para el usuario, y `continue`."
        correct: true
        why:
          en: >-
            With no report and no mark, the task stays unfinished and the next run takes it. An
            empty report would say that there was nothing to find.
          es: >-
            Sin informe ni marca, la tarea sigue sin terminar y la toma la corrida siguiente. Un
            informe vacío diría que no había nada que encontrar.
