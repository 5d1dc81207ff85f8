# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: build-api-01
    difficulty: 1
    use: lesson
    abilities: [4]
    stem:
      en: >-
        Your first loop on the Messages API explores a bakery's ordering code. The model asks for a
        search, your code runs it, and the next request gets a 400. This is all that the request
        holds. What mends it?
      es: >-
        Tu primer bucle sobre la API de mensajes explora el código de pedidos de una panadería. El
        modelo pide una búsqueda, tu código la ejecuta y el pedido siguiente recibe un 400. Esto es
        todo lo que trae ese pedido. ¿Cómo se arregla?
    exhibit:
      en: |
        messages = [
          {"role": "user", "content": [
            {"type": "tool_result", "tool_use_id": "toolu_01",
             "content": "oven.py:4:BATCH = 24"}]}]
      es: |
        messages = [
          {"role": "user", "content": [
            {"type": "tool_result", "tool_use_id": "toolu_01",
             "content": "horno.py:4:TANDA = 24"}]}]
    options:
      - text:
          en: "Reuse the client that made the first request."
          es: "Reusar el cliente que mandó el primer pedido."
        misconception: api_keeps_history
        why:
          en: "A client holds a connection and a key. It keeps none of the conversation."
          es: "Un cliente guarda una conexión y una clave. De la conversación no guarda nada."
      - text:
          en: "Put the brief and the model's reply before it."
          es: "Poner antes el encargo y la respuesta del modelo."
        correct: true
        why:
          en: >-
            A result answers a call in the message just before it, so each request carries the
            conversation so far.
          es: >-
            Un resultado contesta una llamada del mensaje anterior, así que cada pedido lleva la
            conversación hasta ahí.
      - text:
          en: "Turn on caching, so that the earlier turns are kept."
          es: "Activar la caché, para que queden los turnos previos."
        misconception: cache_misread
        why:
          en: "The cache makes a prefix cheaper to send again. You still have to send it."
          es: "La caché abarata reenviar un prefijo. Igual hay que mandarlo."
      - text:
          en: "Raise `max_tokens`, so that the result fits."
          es: "Subir `max_tokens`, para que entre el resultado."
        misconception: higher_max_tokens
        why:
          en: "That limits the reply. The request is refused for a result that answers no call."
          es: >-
            Eso limita la respuesta. El pedido se rechaza por un resultado que no contesta ninguna
            llamada.

  - id: build-api-02
    difficulty: 2
    use: lesson
    abilities: [3, 4]
    stem:
      en: >-
        Your subagents survey a ferry line's code, and answer through a report tool. Every report
        matches its schema, yet one finding in ten cites a line that says something else. None of
        those may reach the integration. What do you add?
      es: >-
        Tus subagentes relevan el código de una línea de ferris y responden con una herramienta de
        informe. Todos los informes cumplen el esquema, pero uno de cada diez hallazgos cita una
        línea que dice otra cosa. Ninguno de esos puede llegar a la integración. ¿Qué agregás?
    options:
      - text:
          en: "A stricter schema, with a minimum for the line number"
          es: "Un esquema más estricto, con un mínimo para la línea"
        misconception: structure_is_automatic
        why:
          en: "A schema sees only the shape, and a wrong line is a perfectly good integer."
          es: >-
            Un esquema solo ve la forma, y una línea equivocada es un entero perfectamente válido.
      - text:
          en: "A field in which the model rates its confidence"
          es: "Un campo donde el modelo califique su confianza"
        misconception: self_check
        why:
          en: "The rating comes from the same context that produced the mistake."
          es: "La calificación sale del mismo contexto que produjo el error."
      - text:
          en: "A warning about accuracy in the tool's description"
          es: "Una advertencia sobre la exactitud en la descripción"
        misconception: prompt_as_limit
        why:
          en: "It may lower the rate, but it stops no finding from getting through."
          es: "Puede bajar la tasa, pero no impide que pase ningún hallazgo."
      - text:
          en: "A function that looks up each cited place on disk"
          es: "Una función que busque en el disco cada lugar citado"
        correct: true
        why:
          en: >-
            Only the file can say whether a citation holds. Drop what fails, or send it back with
            the true line.
          es: >-
            Solo el archivo puede decir si una cita vale. Descartá lo que falle, o devolvelo con la
            línea verdadera.

  - id: build-api-03
    difficulty: 3
    use: lesson
    abilities: [4]
    stem:
      en: >-
        Your agent caches its prompts, and adds up `input_tokens` and `output_tokens`, at their
        prices, to stop at 5 dollars. On a dairy's code it stopped at that figure, and the bill was
        14. This is a typical reply. What should the budget count?
      es: >-
        Tu agente usa la caché de prompts y suma `input_tokens` y `output_tokens`, a sus precios,
        para frenar en 5 dólares. Con el código de un tambo frenó en esa cifra, y la factura fue de
        14. Esta es una respuesta típica. ¿Qué tendría que contar el presupuesto?
    exhibit:
      en: |
        usage
          input_tokens                      12
          cache_creation_input_tokens    1,900
          cache_read_input_tokens       31,000
          output_tokens                    450
      es: |
        usage
          input_tokens                      12
          cache_creation_input_tokens    1.900
          cache_read_input_tokens       31.000
          output_tokens                    450
    options:
      - text:
          en: "The four figures of each reply, weighted by price"
          es: "Las cuatro cifras de cada respuesta, según su precio"
        correct: true
        why:
          en: "With caching, nearly all the input is in the two cache counts, and both are billed."
          es: >-
            Con caché, casi toda la entrada está en las dos cifras de la caché, y las dos se cobran.
      - text:
          en: "The writes to the cache too, since reads from it are free"
          es: "También lo escrito en la caché, ya que leerla es gratis"
        misconception: cache_misread
        why:
          en: "A read is cheap but not free, and it is paid again on every turn."
          es: "Leerla es barato, pero no gratis, y se vuelve a pagar en cada turno."
      - text:
          en: "The four figures of each conversation's last reply"
          es: "Las cuatro cifras del último turno de cada conversación"
        misconception: paid_once
        why:
          en: "That gives the size of the window. Each earlier request was billed as well."
          es: "Eso da el tamaño de la ventana. Cada pedido anterior también se cobró."
      - text:
          en: "The request's `max_tokens`, in place of the output"
          es: "El `max_tokens` del pedido, en lugar de la salida"
        misconception: higher_max_tokens
        why:
          en: "You pay for the output that was written. The missing money is on the input side."
          es: "Se paga la salida que se escribió. La plata que falta está del lado de la entrada."

  - id: build-api-04
    difficulty: 2
    use: lesson
    abilities: [4, 8]
    stem:
      en: >-
        Your agent passes the eight checks of `ovillo audit`, in which the simulator plays the
        model. A colleague wants to run it with Claude on a shipyard's code. What can you promise?
      es: >-
        Tu agente pasa los ocho controles de `ovillo audit`, donde el simulador hace de modelo. Una
        colega quiere usarlo con Claude sobre el código de un astillero. ¿Qué le podés asegurar?
    options:
      - text:
          en: "Claude will spot the same contradictions."
          es: "Claude va a notar las mismas contradicciones."
        misconception: stand_in_is_claude
        why:
          en: >-
            The audit shows that the reports reach one request. What Claude makes of them was not
            tested.
          es: >-
            La auditoría muestra que los informes llegan a un mismo pedido. No probó qué hace Claude
            con ellos.
      - text:
          en: "A survey will take about as many tokens."
          es: "Un relevamiento va a usar más o menos los mismos tokens."
        misconception: stand_in_is_claude
        why:
          en: "Another model takes other turns, on other code. That is what the budget is for."
          es: "Otro modelo da otros pasos, sobre otro código. Para eso está el presupuesto."
      - text:
          en: "A kill will not cost the surveys that had finished."
          es: "Una caída no se lleva lo que ya estaba relevado."
        correct: true
        why:
          en: >-
            Saving and loading reports is your code's doing, and is the same whichever model wrote
            them.
          es: >-
            Guardar y cargar informes es obra de tu código, y no depende de qué modelo los escribió.
      - text:
          en: "The briefs will suit that code as they are."
          es: "Los encargos sirven tal cual para ese código."
        misconception: vague_brief
        why:
          en: >-
            They were tried on three packages of constants. Another repo may call for other
            questions.
          es: "Se probaron con tres paquetes de constantes. Otro repo puede pedir otras preguntas."

  - id: build-api-05
    difficulty: 1
    use: practice
    abilities: [2, 4]
    stem:
      en: >-
        Ten turns into a survey of a vineyard's code, the model asks to read a path that does not
        exist. Your tool raises, and the conversation is lost. It happens in a few surveys of each
        run. What do you change?
      es: >-
        A los diez turnos de relevar el código de un viñedo, el modelo pide leer una ruta que no
        existe. Tu herramienta lanza una excepción y la conversación se pierde. Pasa en algunos
        relevamientos de cada corrida. ¿Qué cambiás?
    options:
      - text:
          en: "Say in the description that paths have to exist."
          es: "Aclarar en la descripción que las rutas deben existir."
        misconception: prompt_as_limit
        why:
          en: "The model believed that this one did. Your code has to cope with a mistaken call."
          es: >-
            El modelo creía que esta existía. Tu código tiene que bancarse una llamada equivocada.
      - text:
          en: "Catch it, and begin that survey again."
          es: "Atraparla y volver a empezar ese relevamiento."
        misconception: rerun_everything
        why:
          en: "That pays for ten turns again, to undo a slip that one turn would mend."
          es: "Así pagás otra vez diez turnos por un desliz que se arregla en uno."
      - text:
          en: "Move to a model that guesses less often."
          es: "Pasar a un modelo que adivine menos."
        misconception: blame_the_model
        why:
          en: "Any model will sometimes name a wrong path, and the loop would still fall over."
          es: >-
            Cualquier modelo nombra alguna vez una ruta equivocada, y el bucle se seguiría cayendo.
      - text:
          en: "Send the error back as the call's result."
          es: "Devolver el error como resultado de la llamada."
        correct: true
        why:
          en: "Marked with `is_error`, it lets the model correct itself and keep what it has read."
          es: "Marcado con `is_error`, le permite al modelo corregirse y conservar lo que leyó."

  - id: build-api-06
    difficulty: 2
    use: practice
    abilities: [4, 8]
    stem:
      en: >-
        The API was overloaded for one of a laundry's twelve packages, so your program integrated
        the other eleven. It printed that the packages agree, and a reader took that for the whole
        repo. You need a result today, even a partial one. What should the integration be given?
      es: >-
        La API estuvo sobrecargada para uno de los doce paquetes de un lavadero, así que tu programa
        integró los otros once. Imprimió que los paquetes coinciden, y alguien lo tomó como válido
        para todo el repo. Necesitás un resultado hoy, aunque sea parcial. ¿Qué tendría que recibir
        la integración?
    options:
      - text:
          en: "The eleven reports, and an empty one for the twelfth"
          es: "Los once informes, y uno vacío por el que falta"
        misconception: done_without_evidence
        why:
          en: "An empty report says that somebody looked and found nothing."
          es: "Un informe vacío dice que alguien miró y no encontró nada."
      - text:
          en: "The eleven reports, and the name of the package that failed"
          es: "Los once informes, y el nombre del paquete que falló"
        correct: true
        why:
          en: "Then the result can say what it does not cover, and a later run can fill the gap."
          es: >-
            Así el resultado puede decir qué no abarca, y una corrida posterior puede llenar el
            hueco.
      - text:
          en: "The eleven reports, and an order to be cautious"
          es: "Los once informes, y la orden de ser prudente"
        misconception: prompt_as_limit
        why:
          en: "Caution cannot tell it that a twelfth package exists."
          es: "La prudencia no le dice que existe un paquete más."
      - text:
          en: "Twelve new reports, from a run begun afresh"
          es: "Doce informes nuevos, de una corrida desde cero"
        misconception: rerun_everything
        why:
          en: "Eleven of them are already good, and the API may fail you again."
          es: "Once ya están bien, y la API puede volver a fallar."

  - id: build-api-07
    difficulty: 3
    use: practice
    abilities: [4]
    stem:
      en: >-
        Your agent surveys a foundry's code in eight threads. Before each request it checks that
        less than 5 dollars is spent, and after each it adds the cost, with every count at its right
        price. A run ends at 5.40. Why?
      es: >-
        Tu agente releva el código de una fundición en ocho hilos. Antes de cada pedido controla que
        se hayan gastado menos de 5 dólares, y después suma el costo, con cada cantidad a su precio.
        Una corrida termina en 5,40. ¿Por qué?
    options:
      - text:
          en: "A cached prefix is billed again when it expires."
          es: "Un prefijo en caché se vuelve a cobrar al vencer."
        misconception: cache_misread
        why:
          en: "Expiry costs nothing. Writing it again does, and that shows in a reply's counts."
          es: >-
            Que venza no cuesta nada. Volver a escribirlo sí, y eso figura en las cantidades de una
            respuesta.
      - text:
          en: "Tool results are billed apart from the usage."
          es: "Los resultados de herramientas se cobran aparte."
        misconception: usage_misread
        why:
          en: "They are input of the next request, and are in its counts."
          es: "Son entrada del pedido siguiente, y están en sus cantidades."
      - text:
          en: "Several requests were under way at the limit."
          es: "Había varios pedidos en curso al llegar al límite."
        correct: true
        why:
          en: >-
            A cost is known only when its reply comes, so each thread can pass the limit by one
            request.
          es: >-
            Un costo se conoce recién con la respuesta, así que cada hilo puede pasarse del límite
            por un pedido.
      - text:
          en: "Unused room in `max_tokens` is charged for."
          es: "Se cobra lo que quedó sin usar de `max_tokens`."
        misconception: higher_max_tokens
        why:
          en: "It is a ceiling on the reply. Only the tokens that were written are billed."
          es: "Es un techo para la respuesta. Solo se cobran los tokens que se escribieron."
