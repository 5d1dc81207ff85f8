# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: build-sdk-01
    difficulty: 1
    use: lesson
    abilities: [4]
    stem:
      en: >-
        Your Agent SDK program surveys a brewery's 300 packages, with one `query` for each, passed
        together to `asyncio.gather`. Within seconds the machine runs out of memory. Each package
        needs a window of its own. What do you change?
      es: >-
        Tu programa con el Agent SDK releva los 300 paquetes de una cervecería, con un `query` para
        cada uno, pasados juntos a `asyncio.gather`. En segundos la máquina se queda sin memoria.
        Cada paquete necesita su propia ventana. ¿Qué cambiás?
    options:
      - text:
          en: "Have each wait its turn at a shared semaphore."
          es: "Hacer que cada uno espere en un semáforo común."
        correct: true
        why:
          en: "Each conversation is a process, so the number that exist at once has to be bounded."
          es: "Cada conversación es un proceso, así que hay que acotar cuántas existen a la vez."
      - text:
          en: "Lower `max_turns`, so that each ends sooner."
          es: "Bajar `max_turns`, para que terminen antes."
        misconception: sdk_defaults
        why:
          en: "All 300 processes would still start at the same moment."
          es: "Los 300 procesos igual arrancarían en el mismo momento."
      - text:
          en: "Send the packages one by one through a single session."
          es: "Pasar los paquetes de a uno por una misma sesión."
        misconception: main_reads_everything
        why:
          en: "That saves memory by putting every package's raw output in one window."
          es: "Eso ahorra memoria a costa de juntar en una ventana la salida de todos los paquetes."
      - text:
          en: "Cap Read and Grep at fewer lines."
          es: "Acotar Read y Grep a menos líneas."
        misconception: search_wrong_symptom
        why:
          en: "The memory goes on the processes themselves, before they have read anything."
          es: "La memoria se va en los procesos mismos, antes de que lean nada."

  - id: build-sdk-02
    difficulty: 2
    use: lesson
    abilities: [8]
    stem:
      en: >-
        During an outage, a survey of a quarry's code ends with this message. Your program saves the
        task as done, and later runs skip it. What should it require before it saves a task?
      es: >-
        Durante un corte del servicio, un relevamiento del código de una cantera termina con este
        mensaje. Tu programa guarda la tarea como hecha, y las corridas siguientes la saltean. ¿Qué
        tendría que exigir antes de guardar una tarea?
    exhibit:
      en: |
        ResultMessage(
          subtype="success", is_error=True, num_turns=3,
          total_cost_usd=0.02, structured_output=None,
          result="API Error: 529")  # the last message
      es: |
        ResultMessage(
          subtype="success", is_error=True, num_turns=3,
          total_cost_usd=0.02, structured_output=None,
          result="API Error: 529")  # el último mensaje
    options:
      - text:
          en: "That the subtype does not name a limit"
          es: "Que el subtipo no nombre ningún límite"
        misconception: done_without_evidence
        why:
          en: "This one says success, although the API failed."
          es: "Este dice que salió bien, aunque la API falló."
      - text:
          en: "That some money was spent, over several turns"
          es: "Que se haya gastado algo, en varios turnos"
        misconception: done_without_evidence
        why:
          en: "That shows that the work began. This survey did both, and reported nothing."
          es: >-
            Eso muestra que el trabajo empezó. Este relevamiento cumple las dos cosas y no informó
            nada.
      - text:
          en: "That the error flag is off, and a report came"
          es: "Que no marque error y traiga un informe"
        correct: true
        why:
          en: "A task is done when you hold its result. Go by `is_error` and `structured_output`."
          es: >-
            Una tarea está hecha cuando tenés su resultado. Guiate por `is_error` y
            `structured_output`.
      - text:
          en: "That the options had asked for a schema"
          es: "Que las opciones hayan pedido un esquema"
        misconception: structure_is_automatic
        why:
          en: "A schema shapes a report if there is one. It cannot make one arrive."
          es: "Un esquema le da forma al informe, si lo hay. No puede hacer que llegue."

  - id: build-sdk-03
    difficulty: 3
    use: lesson
    abilities: [8]
    stem:
      en: >-
        A scheduler ends your Agent SDK job on a cinema chain's code with SIGKILL, sent to the
        Python process alone. You cannot change that. For minutes afterwards the API goes on getting
        its requests. What stops them soonest?
      es: >-
        Un planificador termina tu trabajo del Agent SDK sobre el código de una cadena de cines con
        SIGKILL, solo al proceso de Python. Eso no lo podés cambiar. Durante varios minutos la API
        sigue recibiendo sus pedidos. ¿Qué los corta antes?
    options:
      - text:
          en: "A `finally` block that closes the open conversations"
          es: "Un bloque `finally` que cierre las conversaciones abiertas"
        misconception: retries_as_recovery
        why:
          en: "No code of yours runs after SIGKILL."
          es: "Después de un SIGKILL no corre nada de tu código."
      - text:
          en: "A callback hook that refuses tools once a flag is set"
          es: "Un hook de Python que rechace herramientas tras un aviso"
        misconception: hook_contract
        why:
          en: "A callback lives in the process that was killed, and the child goes on without it."
          es: "Esa función vive en el proceso que murió, y el hijo sigue sin ella."
      - text:
          en: "A manifest that marks the tasks under way as failed"
          es: "Un manifiesto que dé por fallidas las tareas en curso"
        misconception: manifest_wrong_symptom
        why:
          en: "The next run reads the manifest. The children of this one never do."
          es: "El manifiesto lo lee la corrida siguiente. Los hijos de esta, nunca."
      - text:
          en: "A command hook that checks whether the parent exists"
          es: "Un hook de comando que mire si el padre sigue vivo"
        correct: true
        why:
          en: >-
            The child runs a command for itself, so it can find that it is alone and stop before the
            next request.
          es: >-
            El hijo ejecuta el comando por su cuenta, así que puede ver que quedó solo y frenar
            antes del próximo pedido.

  - id: build-sdk-04
    difficulty: 2
    use: lesson
    abilities: [4, 8]
    stem:
      en: >-
        An insurer has a list of 200 services, and each one has to be checked for a retired library.
        The job runs overnight on a machine that may be restarted, and it must miss none. Who should
        start the subagents?
      es: >-
        Una aseguradora tiene una lista de 200 servicios, y hay que revisar en cada uno si usa una
        biblioteca retirada. El trabajo corre de noche en una máquina que puede reiniciarse, y no
        puede saltearse ninguno. ¿Quién tendría que lanzar los subagentes?
    options:
      - text:
          en: "A coordinating model, told firmly to skip nothing"
          es: "Un modelo coordinador, con orden de no saltear nada"
        misconception: prompt_as_limit
        why:
          en: "An instruction guarantees nothing, and a restart loses its record of what is done."
          es: "Una instrucción no garantiza nada, y un reinicio se lleva su registro de lo hecho."
      - text:
          en: "A loop in your program, which saves each report"
          es: "Un bucle de tu programa, que guarde cada informe"
        correct: true
        why:
          en: >-
            The tasks are known and all are needed, so code can guarantee them and record each one.
          es: >-
            Las tareas se conocen y hacen falta todas, así que el código puede garantizarlas y
            registrar cada una.
      - text:
          en: "A coordinating model, whose session you resume"
          es: "Un modelo coordinador, cuya sesión puedas retomar"
        misconception: resume_restores_all
        why:
          en: >-
            A transcript is no list of verified results, and the model could still skip a service.
          es: >-
            Una transcripción no es una lista de resultados verificados, y el modelo igual podría
            saltear un servicio.
      - text:
          en: "A model with a window that holds the 200 reports"
          es: "Un modelo con ventana para los 200 informes"
        misconception: bigger_window
        why:
          en: "Room for the reports neither makes it start every task nor survives a restart."
          es: >-
            Tener lugar para los informes no lo obliga a lanzar cada tarea ni sobrevive a un
            reinicio.

  - id: build-sdk-05
    difficulty: 2
    use: practice
    abilities: [2, 4, 8]
    stem:
      en: >-
        A subagent surveying a pharmacy's stock code wandered into a folder of generated files,
        filled its window with them, and reached `max_turns`. The package itself is small. How do
        you retry it?
      es: >-
        Un subagente que relevaba el código de stock de una farmacia se metió en una carpeta de
        archivos generados, llenó su ventana con ellos y llegó a `max_turns`. El paquete en sí es
        chico. ¿Cómo lo reintentás?
    options:
      - text:
          en: "Start a new conversation, whose brief rules that folder out."
          es: "Con una conversación nueva, cuyo encargo excluya esa carpeta."
        correct: true
        why:
          en: "The window is what went wrong, so leave it behind and remove the cause."
          es: "Lo que salió mal es la ventana, así que conviene dejarla atrás y sacar la causa."
      - text:
          en: "Resume its session, and allow it twenty more turns."
          es: "Retomando su sesión, con veinte turnos más."
        misconception: resume_restores_all
        why:
          en: "Every new turn would carry the generated files again."
          es: "Cada turno nuevo volvería a cargar con los archivos generados."
      - text:
          en: "Repeat the same brief on a model with a larger window."
          es: "Con el mismo encargo, en un modelo de ventana más grande."
        misconception: bigger_window
        why:
          en: "It would have more room to wander in, and the same number of turns."
          es: "Tendría más lugar para perderse, y la misma cantidad de turnos."
      - text:
          en: "Clear the manifest, and survey the repo from the start."
          es: "Borrando el manifiesto y relevando el repo desde cero."
        misconception: rerun_everything
        why:
          en: "One task failed. The other reports are good, and this one could fail the same way."
          es: "Falló una sola tarea. Los demás informes están bien, y esta podría fallar igual."

  - id: build-sdk-06
    difficulty: 3
    use: practice
    abilities: [4]
    stem:
      en: >-
        You mean a run on an airline's 40 packages to cost about 5 dollars at most. You set
        `max_budget_usd=5` in the options that you give to each package's `query`. The run costs 31,
        and no conversation reports an error. What mends it?
      es: >-
        Querés que una corrida sobre los 40 paquetes de una aerolínea cueste unos 5 dólares como
        mucho. Ponés `max_budget_usd=5` en las opciones que le das al `query` de cada paquete. La
        corrida cuesta 31, y ninguna conversación informa un error. ¿Cómo se arregla?
    options:
      - text:
          en: "Share one options object among the conversations."
          es: "Compartir un mismo objeto de opciones entre todas."
        misconception: sdk_defaults
        why:
          en: "The options are copied to each process, which counts only its own spending."
          es: "Las opciones se copian a cada proceso, que cuenta solo su propio gasto."
      - text:
          en: "Keep a total, and give each a part of what is left."
          es: "Llevar un total y darle a cada una parte del saldo."
        correct: true
        why:
          en: >-
            The option bounds one conversation. Only your program sees them all, through each
            `total_cost_usd`.
          es: >-
            La opción acota una conversación. Solo tu programa las ve todas, por cada
            `total_cost_usd`.
      - text:
          en: "Run the conversations one at a time."
          es: "Ejecutar las conversaciones de a una."
        misconception: subagents_are_free
        why:
          en: "The same 40 conversations cost the same, in any order."
          es: "Las mismas 40 conversaciones cuestan lo mismo, en cualquier orden."
      - text:
          en: "State the limit for the run in the system prompt."
          es: "Poner el límite de la corrida en el prompt de sistema."
        misconception: prompt_as_limit
        why:
          en: "No subagent knows what the others have spent, and a prompt enforces nothing."
          es: "Ningún subagente sabe cuánto gastaron los demás, y un prompt no impone nada."

  - id: build-sdk-07
    difficulty: 1
    use: practice
    abilities: [2]
    stem:
      en: >-
        This `PreToolUse` callback should cap Read in an Agent SDK job on a library's catalogue
        code. Calls that give a `limit` are capped. Those that give none return thousands of lines,
        and the job goes on. Why?
      es: >-
        Este hook `PreToolUse` tendría que acotar Read en un trabajo del Agent SDK sobre el catálogo
        de una biblioteca. Las llamadas que traen `limit` quedan acotadas. Las que no lo traen
        devuelven miles de líneas, y el trabajo sigue. ¿Por qué?
    exhibit:
      en: |
        async def cap(call, tool_use_id, context):
            """At most 80 lines a read."""
            asked = dict(call["tool_input"])
            asked["limit"] = min(asked["limit"], 80)
            return {"hookSpecificOutput": {
                "hookEventName": "PreToolUse", "updatedInput": asked}}
      es: |
        async def cap(call, tool_use_id, context):
            """Como máximo 80 líneas por lectura."""
            asked = dict(call["tool_input"])
            asked["limit"] = min(asked["limit"], 80)
            return {"hookSpecificOutput": {
                "hookEventName": "PreToolUse", "updatedInput": asked}}
    options:
      - text:
          en: "A hook may change an argument, but not add one."
          es: "Un hook puede cambiar un argumento, pero no agregarlo."
        misconception: hook_contract
        why:
          en: "What it returns replaces the arguments, and may hold new ones."
          es: "Lo que devuelve reemplaza los argumentos, y puede traer otros nuevos."
      - text:
          en: "For a whole file, it runs after the read."
          es: "Con un archivo entero, corre después de leer."
        misconception: hook_at_wrong_event
        why:
          en: "This event comes before the call, whatever the arguments."
          es: "Este evento llega antes de la llamada, sean cuales sean los argumentos."
      - text:
          en: "Plain reads are approved in advance, so they skip it."
          es: "Las lecturas simples ya están aprobadas y lo saltean."
        misconception: sdk_defaults
        why:
          en: "Approval settles permission. The hook is called all the same."
          es: "La aprobación resuelve el permiso. Al hook se lo llama igual."
      - text:
          en: "It raises, and the call goes ahead as it was."
          es: "Lanza una excepción, y la llamada sigue como estaba."
        correct: true
        why:
          en: >-
            A missing key is a `KeyError`, and a callback that fails blocks nothing. Test a hook by
            calling it yourself.
          es: >-
            Una clave que falta da `KeyError`, y un hook que falla no bloquea nada. Probá cada hook
            llamándolo vos.
