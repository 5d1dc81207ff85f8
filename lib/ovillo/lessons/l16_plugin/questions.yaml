# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: plugin-01
    difficulty: 2
    use: lesson
    abilities: [3]
    stem:
      en: >-
        This `Stop` hook checks Claude Code's answers about a cider press's code. When Claude cannot
        mend a citation, its answer is sent back again and again. Each answer should go back once at
        most. What do you add?
      es: >-
        Este hook `Stop` revisa las respuestas de Claude Code sobre el código de una sidrera. Cuando
        Claude no logra corregir una cita, su respuesta rebota una y otra vez. Cada respuesta
        tendría que rebotar una vez como máximo. ¿Qué agregás?
    exhibit:
      en: |
        event = json.load(sys.stdin)
        wrong = false_citations(event["last_assistant_message"])
        if wrong:  # send the answer back
            print(json.dumps({"decision": "block", "reason": wrong}))
      es: |
        event = json.load(sys.stdin)
        wrong = false_citations(event["last_assistant_message"])
        if wrong:  # rebota la respuesta
            print(json.dumps({"decision": "block", "reason": wrong}))
    options:
      - text:
          en: "An early exit when the event has `stop_hook_active` set"
          es: "Una salida temprana si el evento trae `stop_hook_active` activo"
        correct: true
        why:
          en: "Claude Code sets it when this answer follows one that a hook sent back."
          es: "Claude Code lo activa cuando esta respuesta viene después de una que un hook rebotó."
      - text:
          en: "A global variable that counts the answers sent back"
          es: "Una variable global que cuente las respuestas que ya rebotaron"
        misconception: volatile_state
        why:
          en: "The script is a new process each time, so the count always starts at zero."
          es: "El script es un proceso nuevo cada vez, así que la cuenta siempre arranca en cero."
      - text:
          en: "A sentence in `reason` that says this is the last try"
          es: "Una frase en `reason` que avise que es el último intento"
        misconception: prompt_as_limit
        why:
          en: >-
            The model reads that sentence. It is the script that decides, and it would block again.
          es: "Esa frase la lee el modelo. Quien decide es el script, y volvería a bloquear."
      - text:
          en: "A marker file that turns the hook off after its first block"
          es: "Un archivo que apague el hook después de su primer bloqueo"
        misconception: hook_contract
        why:
          en: "That allows one block in all, and every later answer goes unchecked."
          es: >-
            Eso permite un solo bloqueo en total, y las respuestas siguientes quedan sin revisar.

  - id: plugin-02
    difficulty: 1
    use: lesson
    abilities: [3]
    stem:
      en: >-
        Your `Stop` hook finds that one of six citations in an answer about a kennel's booking code
        no longer holds, and sends the answer back. Claude gets one more try. Which `reason` gives
        that try the best chance?
      es: >-
        Tu hook `Stop` detecta que una de las seis citas de una respuesta sobre las reservas de una
        guardería canina ya no vale, y rebota la respuesta. Claude tiene un intento más. ¿Qué
        `reason` le da más chances a ese intento?
    options:
      - text:
          en: "The current text of the six files that are cited"
          es: "El texto actual de los seis archivos que se citan"
        misconception: more_output_is_safer
        why:
          en: "That floods the window, and does not say which claim failed."
          es: "Eso inunda la ventana y no dice qué afirmación falló."
      - text:
          en: "An instruction to leave out the citations that may be old"
          es: "La indicación de que omita las citas que puedan ser viejas"
        misconception: citation_is_proof
        why:
          en: "The false claim would stay, with nothing left to check it by."
          es: "La afirmación falsa quedaría, y ya sin nada con qué comprobarla."
      - text:
          en: "A request to think again about whether the answer is right"
          es: "Un pedido de que vuelva a pensar si la respuesta está bien"
        misconception: self_check
        why:
          en: "It would look again at the same outdated read, and agree with itself."
          es: "Volvería a mirar la misma lectura vieja y se daría la razón."
      - text:
          en: "The citation that failed, and those lines as they now stand"
          es: "La cita que falló y esas líneas tal como están ahora"
        correct: true
        why:
          en: >-
            The reason is all that the model learns from the hook. This one says what is wrong and
            supplies the evidence.
          es: >-
            El motivo es todo lo que el modelo recibe del hook. Este dice qué está mal y aporta la
            evidencia.

  - id: plugin-03
    difficulty: 3
    use: lesson
    abilities: [2, 10]
    stem:
      en: >-
        You run the same prompts on the real Claude Code with the plugin and without it. The model
        is a scripted stand-in. Your team wants to know what to expect on its own repo, with Claude.
        What have you shown?
      es: >-
        Corrés los mismos prompts en el Claude Code real, con el plugin y sin él. El modelo es un
        sustituto de respuestas fijas. Tu equipo quiere saber qué esperar en su propio repo, con Claude. ¿Qué
        demostraste?
    exhibit:
      en: |2
                                    without   with
        largest request, tokens      61,000   38,000
        notes in the last request         0        7
        answers that are right       6 of 9   9 of 9
      es: |2
                                       sin      con
        pedido más grande, tokens   61.000   38.000
        notas en el último pedido        0        7
        respuestas correctas        6 de 9   9 de 9
    options:
      - text:
          en: "The hooks run, and change what the model is sent."
          es: "Los hooks corren y cambian lo que recibe el modelo."
        correct: true
        why:
          en: >-
            The requests are real, whoever answers them. What Claude does with them takes sessions
            with Claude to find out.
          es: >-
            Los pedidos son reales, los responda quien los responda. Para saber qué hace Claude con
            ellos hacen falta sesiones con Claude.
      - text:
          en: "Claude will get about 50% more of its answers right."
          es: "Claude va a acertar cerca de un 50% más de respuestas."
        misconception: stand_in_is_claude
        why:
          en: >-
            That row describes the stand-in. Claude might have searched again, and been right
            without help.
          es: >-
            Esa fila describe al sustituto. Claude quizá habría vuelto a buscar y acertado sin
            ayuda.
      - text:
          en: "The plugin has no use while requests fit the window."
          es: "El plugin no sirve mientras los pedidos entren en la ventana."
        misconception: bigger_window
        why:
          en: >-
            Fitting does not keep a read current, or bring a note back. These runs show no such
            thing.
          es: >-
            Que entre no mantiene vigente una lectura ni repone una nota. Estas corridas no muestran
            nada de eso.
      - text:
          en: "The team's requests will be over a third smaller."
          es: "Los pedidos del equipo van a achicarse más de un tercio."
        misconception: stand_in_is_claude
        why:
          en: "The saving depends on which calls the model makes, and a script chose these."
          es: "El ahorro depende de qué llamadas haga el modelo, y acá estaban fijadas de antemano."

  - id: plugin-04
    difficulty: 2
    use: lesson
    abilities: [7]
    stem:
      en: >-
        In Claude Code, your first hour on a boatyard's invoicing bug went well. Your last prompt
        sent Claude down a dead end that added 60,000 tokens and edited nothing. You want those
        gone, and the first hour kept word for word. What do you use?
      es: >-
        En Claude Code, tu primera hora con un bug de facturación de un varadero anduvo bien. Tu
        último prompt mandó a Claude a un callejón sin salida que sumó 60.000 tokens y no editó
        nada. Querés sacarlos y conservar textual la primera hora. ¿Qué usás?
    options:
      - text:
          en: "`/compact`, with a focus on the first hour"
          es: "`/compact`, con foco en lo de la primera hora"
        misconception: focus_is_guarantee
        why:
          en: "The first hour would become a summary too."
          es: "La primera hora también pasaría a ser un resumen."
      - text:
          en: "`/clear`, and then the first prompt again"
          es: "`/clear`, y después otra vez el primer prompt"
        misconception: clear_mid_task
        why:
          en: "That drops the good hour with the dead end."
          es: "Eso descarta la hora buena junto con el callejón."
      - text:
          en: "The Explore subagent, for the rest of the work"
          es: "El subagente Explore, para lo que falta"
        misconception: subagents_wrong_symptom
        why:
          en: >-
            It would have kept that reading out of your window. It cannot remove what is already
            there.
          es: "Habría dejado esa lectura fuera de tu ventana. No puede sacar lo que ya está ahí."
      - text:
          en: "`/rewind`, to the point before you sent it"
          es: "`/rewind`, hasta antes de haberlo mandado"
        correct: true
        why:
          en: "It restores the conversation as it stood then, with nothing summarised."
          es: "Restaura la conversación tal como estaba entonces, sin resumir nada."

  - id: plugin-05
    difficulty: 2
    use: practice
    abilities: [3]
    stem:
      en: >-
        Claude read `tariff.py` in a car park's code, and edited nothing. The plugin's citation
        check let this answer through without a word. What has the check established?
      es: >-
        Claude leyó `tariff.py` en el código de un estacionamiento, y no editó nada. El control de
        citas del plugin dejó pasar esta respuesta sin decir nada. ¿Qué estableció el control?
    exhibit:
      en: |
        `FREE_MINUTES = 15` (tariff.py:8).
        `charge` skips that period for permit holders (tariff.py:20-31).
        Refunds are handled by the payment provider.
      es: |
        `FREE_MINUTES = 15` (tariff.py:8).
        `charge` omite ese período para los abonados (tariff.py:20-31).
        De los reembolsos se ocupa el proveedor de pagos.
    options:
      - text:
          en: "The function named is at the lines given."
          es: "La función nombrada está en las líneas indicadas."
        correct: true
        why:
          en: "The check sees the file, the lines and the name."
          es: "El control ve el archivo, las líneas y el nombre."
      - text:
          en: "Production runs the code at the lines given."
          es: "En producción corre el código de las líneas indicadas."
        misconception: citation_is_proof
        why:
          en: "A citation of a dead copy holds just as well."
          es: "La cita de una copia muerta vale igual."
      - text:
          en: "Permit holders are let off at the lines given."
          es: "A los abonados se los exime en las líneas indicadas."
        misconception: citation_is_proof
        why:
          en: "No hook of the plugin judges a sentence about what the code does. Read those lines."
          es: "Ningún hook del plugin juzga una frase sobre lo que hace el código. Leé esas líneas."
      - text:
          en: "The repo has no code of its own for refunds."
          es: "El repo no tiene código propio de reembolsos."
        misconception: healthy_is_right
        why:
          en: "That sentence cites nothing, so there was nothing to check."
          es: "Esa frase no cita nada, así que no había nada que comprobar."
      - text:
          en: "The constant has that value at the line given."
          es: "La constante tiene ese valor en la línea indicada."
        correct: true
        why:
          en: "A name and a value are compared with the file as it is now."
          es: "El nombre y el valor se comparan con el archivo tal como está ahora."

  - id: plugin-06
    difficulty: 1
    use: practice
    abilities: [2]
    stem:
      en: >-
        With the plugin on, Claude reads a 700-line rate table in a haulier's code, and is told that
        the read was cut at 400 lines. You work with such tables daily and need them whole. Where do
        you raise the limit?
      es: >-
        Con el plugin activo, Claude lee una tabla de tarifas de 700 líneas en el código de una
        transportista, y recibe el aviso de que la lectura se cortó en 400. Trabajás con tablas así
        todos los días y las necesitás enteras. ¿Dónde subís el límite?
    options:
      - text:
          en: "In a `CLAUDE.md` at the top of the repo"
          es: "En un `CLAUDE.md` en la raíz del repo"
        misconception: prompt_as_limit
        why:
          en: "The model reads that file. A hook is a program, and goes by its own settings."
          es: >-
            Ese archivo lo lee el modelo. Un hook es un programa, y se guía por su propia
            configuración.
      - text:
          en: "In an `ovillo.toml` at the top of the repo"
          es: "En un `ovillo.toml` en la raíz del repo"
        misconception: hook_contract
        why:
          en: >-
            The plugin takes no settings from a repo, so that one you clone cannot change what it
            does.
          es: >-
            El plugin no toma configuración de un repo, para que uno que clones no pueda cambiar lo
            que hace.
      - text:
          en: "In an `ovillo.toml` in the plugin's folder"
          es: "En un `ovillo.toml` en la carpeta del plugin"
        correct: true
        why:
          en: >-
            Each technique has its switch and its limits in the plugin's folder, and a change
            applies from the next hook.
          es: >-
            Cada técnica tiene su interruptor y sus límites en la carpeta del plugin, y un cambio
            rige desde el hook siguiente.
      - text:
          en: "In a `CLAUDE.md` in the plugin's folder"
          es: "En un `CLAUDE.md` en la carpeta del plugin"
        misconception: prompt_as_limit
        why:
          en: "No hook reads instructions in prose, wherever they are put."
          es: "Ningún hook lee instrucciones en prosa, estén donde estén."

  - id: plugin-07
    difficulty: 3
    use: practice
    abilities: [8]
    stem:
      en: >-
        With the plugin on, Claude Code was killed while subagents surveyed a cheese exporter's
        code. The code has not changed since. You start a new session in that repo. What is the
        least work that gives a full survey?
      es: >-
        Con el plugin activo, Claude Code murió mientras unos subagentes relevaban el código de un
        exportador de quesos. Desde entonces el código no cambió. Abrís una sesión nueva en ese
        repo. ¿Cuál es el mínimo trabajo que da un relevamiento completo?
    exhibit:
      en: |
        subagent   when the process died
        orders     had sent its report
        stock      had sent its report
        customs    had read 38 of 40 files, and had not reported
        labels     had not been started
      es: |
        subagente   cuando murió el proceso
        orders      había mandado su informe
        stock       había mandado su informe
        customs     había leído 38 de 40 archivos, sin informar
        labels      no se había lanzado
    options:
      - text:
          en: "Survey the four, as a new session has none of the reports."
          es: "Relevar los cuatro, porque una sesión nueva no tiene informes."
        misconception: rerun_everything
        why:
          en: "The finished reports are on disk, and the session is told of them as it starts."
          es: >-
            Los informes terminados están en disco, y a la sesión se le avisa de ellos al empezar.
      - text:
          en: "Read two saved reports, and survey `customs` and `labels`."
          es: "Leer dos informes guardados y relevar `customs` y `labels`."
        correct: true
        why:
          en: >-
            The plugin saves a report when it is final, and tells the new session where. What a
            subagent had only read was not exported.
          es: >-
            El plugin guarda cada informe cuando es definitivo y le dice a la sesión nueva dónde
            está. Lo que un subagente apenas había leído no se exportó.
      - text:
          en: "Survey `labels`, and wait for `customs` to finish."
          es: "Relevar `labels` y esperar a que termine `customs`."
        misconception: resume_restores_all
        why:
          en: "That subagent died with the process, and the plugin restarts nothing."
          es: "Ese subagente murió con el proceso, y el plugin no reinicia nada."
      - text:
          en: "Read two saved reports, and do `labels` and two more files."
          es: "Leer dos informes guardados y hacer `labels` y dos archivos más."
        misconception: resume_without_results
        why:
          en: "No report holds what the first 38 files showed, so the survey would lack them."
          es: >-
            Ningún informe trae lo que mostraron los primeros 38 archivos, así que faltarían en el
            relevamiento.

  - id: plugin-08
    difficulty: 3
    use: practice
    abilities: [3]
    stem:
      en: >-
        With the plugin on, Claude gives this answer about a laundrette's code. The file exists, but
        no tool has shown it, or that name, in this session. What does the citation check do?
      es: >-
        Con el plugin activo, Claude da esta respuesta sobre el código de un lavadero. El archivo
        existe, pero ninguna herramienta lo mostró, ni mostró ese nombre, en esta sesión. ¿Qué hace
        el control de citas?
    exhibit:
      en: |
        answer    `SPIN_LIMIT = 900` (drum/limits.py:12)
        on disk   drum/limits.py:12   SPIN_LIMIT = 1200
      es: |
        respuesta   `SPIN_LIMIT = 900` (drum/limits.py:12)
        en disco    drum/limits.py:12   SPIN_LIMIT = 1200
    options:
      - text:
          en: "It lets the answer stand, with that line unchecked."
          es: "Deja pasar la respuesta, sin verificar esa línea."
        correct: true
        why:
          en: >-
            A hook judges and quotes only what a tool has already shown, so it cannot leak a file
            that Claude may not read. Its silence is no proof.
          es: >-
            Un hook solo juzga y cita lo que una herramienta ya mostró, para no filtrar un archivo
            que Claude no puede leer. Su silencio no prueba nada.
      - text:
          en: "It sends the answer back, with that line quoted."
          es: "Rebota la respuesta, con esa línea transcripta."
        misconception: hook_contract
        why:
          en: >-
            It does so for a file that was read. Quoting this one could get around your permission
            rules.
          es: >-
            Eso hace con un archivo que se leyó. Transcribir este podría saltear tus reglas de
            permisos.
      - text:
          en: "It lets the answer stand, with the value corrected."
          es: "Deja pasar la respuesta, con el valor corregido."
        misconception: hook_contract
        why:
          en: "The hook never rewrites an answer. It can only send one back."
          es: "El hook nunca reescribe una respuesta. Solo puede rebotarla."
      - text:
          en: "It sends the answer back, as the file was never read."
          es: "Rebota la respuesta, porque el archivo nunca se leyó."
        misconception: hook_contract
        why:
          en: >-
            It does so only when a file that was read defines that name. Otherwise the hook has
            nothing to judge by.
          es: >-
            Eso hace solo si un archivo que se leyó define ese nombre. Si no, el hook no tiene con
            qué juzgar.

  - id: plugin-09
    difficulty: 2
    use: practice
    abilities: [2]
    stem:
      en: >-
        The plugin cut Claude's read of a 900-line module in a print shop's code, and showed it the
        first 400 lines and the ending. Claude now calls Write to replace that file with a tidier
        version. What happens?
      es: >-
        El plugin cortó la lectura que hizo Claude de un módulo de 900 líneas del código de una
        imprenta, y le mostró las primeras 400 y el final. Ahora Claude llama a Write para
        reemplazar ese archivo por una versión más prolija. ¿Qué pasa?
    options:
      - text:
          en: "The write runs, and the plugin puts the unseen lines back."
          es: "La escritura se hace, y el plugin repone las líneas no vistas."
        misconception: hook_contract
        why:
          en: "The plugin never edits your code, and could not know where those lines belong."
          es: "El plugin nunca edita tu código, y no podría saber dónde van esas líneas."
      - text:
          en: "The write runs, and Claude is told which lines it never read."
          es: "La escritura se hace, y a Claude se le dice qué líneas no leyó."
        misconception: hook_at_wrong_event
        why:
          en: "By then the middle of the file would be gone. The guard runs before the call."
          es: >-
            Para entonces ya se habría perdido el medio del archivo. La protección corre antes de la
            llamada.
      - text:
          en: "The write is refused until the middle part has been shown."
          es: "La escritura se rechaza hasta que se muestre el medio."
        correct: true
        why:
          en: >-
            A file written from a part of it would lose the rest. The plugin made the cut, so it
            names the lines that are still to be read.
          es: >-
            Un archivo escrito a partir de una parte perdería el resto. El corte lo hizo el plugin,
            así que indica qué líneas falta leer.
      - text:
          en: "The write is refused until you approve it at a prompt."
          es: "La escritura se rechaza hasta que la apruebes en un diálogo."
        misconception: hook_contract
        why:
          en: "The plugin asks you nothing. It tells Claude what to read, and that lifts the guard."
          es: >-
            El plugin no te pregunta nada. Le dice a Claude qué leer, y con eso se levanta la
            protección.
