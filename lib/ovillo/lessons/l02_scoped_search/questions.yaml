# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: scoped-search-01
    difficulty: 1
    use: lesson
    abilities: [2]
    stem:
      en: >-
        You wrote the search tool for an agent on a retailer's monorepo. Searching for `order`
        returns 2,600 lines, and answers get worse afterwards. The agent uses the tool to decide
        what to open next. What should a search return?
      es: >-
        Escribiste la herramienta de búsqueda de un agente para el monorepo de una cadena de
        tiendas. Buscar `order` devuelve 2.600 líneas, y después las respuestas empeoran. El agente
        la usa para decidir qué abrir. ¿Qué debería devolver una búsqueda?
    options:
      - text:
          en: "Every hit, and a reminder to disregard the ones that are irrelevant"
          es: "Todos los resultados, y un aviso de que descarte los irrelevantes"
        misconception: ignore_the_noise
        why:
          en: "Disregarded lines still occupy the context and are sent again on each turn."
          es: "Las líneas descartadas siguen ocupando contexto y se reenvían en cada turno."
      - text:
          en: "The ten files with most hits, ranked and in full, to save a call"
          es: "Los diez archivos con más coincidencias, ordenados y completos"
        misconception: more_output_is_safer
        why:
          en: "Ten whole files can be a larger flood than the matching lines were."
          es: "Diez archivos enteros pueden inundar más que las líneas coincidentes."
      - text:
          en: "The first few hits as path, line and snippet, and a count of the rest"
          es: "Los primeros resultados con ruta, línea y fragmento, y cuántos faltan"
        correct: true
        why:
          en: >-
            That is enough to choose a read, and the count tells the agent when to narrow the
            search.
          es: >-
            Alcanza para elegir qué leer, y el conteo le avisa al agente cuándo afinar la búsqueda.
      - text:
          en: "The text of the first few hits, with paths stripped to save on tokens"
          es: "El texto de los primeros resultados, sin las rutas, para gastar menos tokens"
        misconception: location_is_optional
        why:
          en: >-
            Without a path and line the agent cannot open the hit, which is what it searched for.
          es: "Sin ruta ni línea el agente no puede abrir el resultado, que es para lo que buscó."

  - id: scoped-search-02
    difficulty: 2
    use: lesson
    abilities: [2]
    stem:
      en: >-
        An agent answering questions about single functions in a freight system fills its window
        quickly. Given this breakdown of its tool output, which change frees most room without
        hiding what it needs?
      es: >-
        Un agente que responde sobre funciones puntuales de un sistema de fletes llena rápido su
        ventana. Con este desglose de la salida de sus herramientas, ¿qué cambio libera más lugar
        sin ocultarle lo que necesita?
    exhibit:
      en: |
        tool     calls   tokens   typical call
        search      41    3,900   search("def quote_leg")
        read        38  171,000   read("routing/legs.py")
        list         6    1,100   list("routing/")
      es: |
        herramienta  llamadas   tokens   llamada típica
        search             41    3.900   search("def quote_leg")
        read               38  171.000   read("routing/legs.py")
        list                6    1.100   list("routing/")
    options:
      - text:
          en: "Read just the line ranges of the functions that it is asked about."
          es: "Leer solo el rango de líneas de las funciones que necesita."
        correct: true
        why:
          en: >-
            Reads are nearly all of the output, and the search has already said where the function
            is.
          es: "Las lecturas son casi toda la salida, y la búsqueda ya indicó dónde está la función."
      - text:
          en: "Remove the read tool and answer from the matching lines."
          es: "Quitar la lectura y responder con las líneas que coinciden."
        misconception: only_swap_grep
        why:
          en: "A matching line gives a function's signature. The agent also needs its body."
          es: >-
            La línea coincidente da la firma de la función. El agente también necesita el cuerpo.
      - text:
          en: "Cut each file off after its first 40 lines when it is read."
          es: "Cortar cada archivo en sus primeras 40 líneas al momento de leerlo."
        misconception: tighter_is_better
        why:
          en: "That saves tokens, but it shows the imports and hides any function further down."
          es: >-
            Ahorra tokens, pero muestra los imports y oculta cualquier función que esté más abajo.
      - text:
          en: "Lower the cap on the search tool and shorten its lines."
          es: "Bajar el tope de la búsqueda y acortar las líneas que devuelve."
        misconception: wrong_flood
        why:
          en: "Search is about 2% of the tokens. Removing it altogether would barely help."
          es: "La búsqueda es cerca del 2% de los tokens. Ni eliminándola se notaría."

  - id: scoped-search-03
    difficulty: 2
    use: lesson
    abilities: [2]
    stem:
      en: >-
        Before changing the signature of `apply_levy`, an agent has to list every caller. The
        function is never aliased, and context is scarce. What should it do after this result?
      es: >-
        Antes de cambiar la firma de `apply_levy`, un agente tiene que listar todos los lugares que
        la llaman. La función no tiene alias y el contexto escasea. ¿Qué debería hacer después de
        este resultado?
    exhibit:
      en: |
        search("apply_levy(", max_hits=3)
        billing/close.py:88: total = apply_levy(total, zone)
        billing/draft.py:41: net = apply_levy(net, zone)
        billing/rebill.py:17: due = apply_levy(due, zone)
        [3 of 19 matches shown; 16 more in billing/, exports/ and kiosk/]
      es: |
        search("apply_levy(", max_hits=3)
        billing/close.py:88: total = apply_levy(total, zone)
        billing/draft.py:41: net = apply_levy(net, zone)
        billing/rebill.py:17: due = apply_levy(due, zone)
        [se muestran 3 de 19; hay 16 más en billing/, exports/ y kiosk/]
    options:
      - text:
          en: "Read the three folders in full, and list the callers from the source."
          es: "Leer enteras las tres carpetas y sacar las llamadas del código."
        misconception: more_output_is_safer
        why:
          en: "It would find them, at the cost of three folders of code to obtain sixteen lines."
          es: "Los encontraría, pero pagando tres carpetas de código para obtener dieciséis líneas."
      - text:
          en: "Repeat the search by folder or with a higher cap, to see every caller."
          es: "Buscar por carpeta o con más tope, hasta ver todos los lugares que la llaman."
        correct: true
        why:
          en: >-
            The task needs the full list, and 19 short lines are cheap. A cap is a default to adjust
            when the notice says so.
          es: >-
            La tarea exige la lista completa, y 19 líneas cortas cuestan poco. El tope es un valor
            inicial que se ajusta cuando el aviso lo pide.
      - text:
          en: "Report the three callers, and note that the rest will be alike."
          es: "Informar las tres llamadas y aclarar que las demás serán parecidas."
        misconception: capped_is_complete
        why:
          en: "Sixteen matches have not been seen, and any of them could break."
          es: "Hay dieciséis coincidencias sin ver, y cualquiera podría romperse."
      - text:
          en: "Search for `levy` with the cap lifted, to get the widest possible view."
          es: "Buscar `levy` sin ningún tope y tener el panorama más amplio posible."
        misconception: more_output_is_safer
        why:
          en: >-
            The pattern was already right. A broader word adds comments and unrelated names to sift
            through.
          es: >-
            El patrón ya era el correcto. Una palabra más amplia suma comentarios y nombres ajenos
            que hay que filtrar.

  - id: scoped-search-04
    difficulty: 1
    use: lesson
    abilities: [2]
    stem:
      en: >-
        An agent needs the definition of the `Meter` class in a water utility's code. Its search for
        `meter` hits the cap, with 1,900 matches left out. Which next steps keep its context small
        and get it closer?
      es: >-
        Un agente necesita la definición de la clase `Meter` en el código de una empresa de agua. Su
        búsqueda de `meter` llega al tope y deja afuera 1.900 coincidencias. ¿Qué pasos lo acercan
        sin agrandar mucho su contexto?
    options:
      - text:
          en: "Take the closest of the hits shown as the definition."
          es: "Tomar como definición el más parecido de los resultados."
        misconception: capped_is_complete
        why:
          en: >-
            The first hits are just the first ones found. The closest may be a mock or a dead copy.
          es: >-
            Los primeros resultados son solo los primeros que aparecieron. El más parecido puede ser
            un mock o una copia en desuso.
      - text:
          en: "Search with a more exact pattern, such as `class Meter`."
          es: "Usar un patrón más exacto, como `class Meter`."
        correct: true
        why:
          en: "A definition has a recognisable form, and few lines match it."
          es: "Una definición tiene una forma reconocible, y pocas líneas coinciden con ella."
      - text:
          en: "Page through the remaining matches twenty at a time."
          es: "Recorrer las coincidencias restantes de a veinte por vez."
        misconception: more_output_is_safer
        why:
          en: "Each page stays in the history, so this is the same flood in instalments."
          es: "Cada página queda en el historial: es la misma inundación, en cuotas."
      - text:
          en: "Restrict the path to the package that holds the domain models."
          es: "Limitar la ruta al paquete que tiene los modelos del dominio."
        correct: true
        why:
          en: >-
            A narrower path removes tests, fixtures and unrelated packages before they cost
            anything.
          es: >-
            Una ruta más acotada deja afuera tests, fixtures y paquetes ajenos antes de que cuesten
            algo.
      - text:
          en: "Fetch the rest, then tell the model to forget the misses."
          es: "Traer el resto y pedirle al modelo que olvide lo que no sirva."
        misconception: ignore_the_noise
        why:
          en: "Asking does not remove text from the context."
          es: "Pedirlo no saca el texto del contexto."

  - id: scoped-search-05
    difficulty: 2
    use: practice
    abilities: [2]
    stem:
      en: >-
        An unattended Agent SDK job is given Grep, and no Bash. Grep's default cap of 250 lines is
        too generous for your budget, and the model sometimes lifts it. No search may exceed 30
        lines, including searches by subagents. What do you add?
      es: >-
        Un proceso desatendido del Agent SDK tiene Grep y no tiene Bash. El tope de 250 líneas que
        trae Grep es demasiado para tu presupuesto, y a veces el modelo lo levanta. Ninguna búsqueda
        puede pasar de 30 líneas, tampoco las de los subagentes. ¿Qué agregás?
    options:
      - text:
          en: "A line in CLAUDE.md, which most subagents load, stating the limit"
          es: "Una línea con el límite en CLAUDE.md, que casi todo subagente carga"
        misconception: prompt_as_limit
        why:
          en: >-
            It can reach subagents, but it is still an instruction, and the requirement allows no
            exception.
          es: >-
            Puede llegarles a los subagentes, pero sigue siendo una instrucción, y el requisito no
            admite excepciones.
      - text:
          en: "A system prompt rule that sets `head_limit` to 30 for every search"
          es: "Una regla en el prompt de sistema que fije `head_limit` en 30 para toda búsqueda"
        misconception: prompt_as_limit
        why:
          en: >-
            The model may not follow it, and ordinary subagents do not get the parent's system
            prompt.
          es: >-
            El modelo puede no seguirla, y los subagentes comunes no reciben el prompt de sistema
            del padre.
      - text:
          en: "A `max_tokens` value low enough to fit about 30 lines of results"
          es: "Un valor de `max_tokens` en el que entren unas 30 líneas de resultados"
        misconception: higher_max_tokens
        why:
          en: "Tool results are input to the model. `max_tokens` limits its output."
          es: >-
            Los resultados de las herramientas son entrada del modelo. `max_tokens` limita su
            salida.
      - text:
          en: "A `PreToolUse` hook that rewrites `head_limit` on each call"
          es: "Un hook `PreToolUse` que reescriba `head_limit` ante cada llamada"
        correct: true
        why:
          en: >-
            Grep has a built-in cap, but the model can override it. The hook runs in code before
            each call, inside subagents too. With the default tools, searches go through Bash
            instead, and this hook would never run.
          es: >-
            Grep trae un tope, pero el modelo puede cambiarlo. El hook corre como código antes de
            cada llamada, también dentro de los subagentes. Con las herramientas por defecto, las
            búsquedas pasan por Bash y este hook no correría nunca.

  - id: scoped-search-06
    difficulty: 3
    use: practice
    abilities: [2]
    stem:
      en: >-
        You try four search caps on questions with known answers about a pharmacy system. The target
        is at least 90% correct at the lowest cost per question, and differences of one point are
        noise. Which conclusion do the results support?
      es: >-
        Probás cuatro topes de búsqueda con preguntas de respuesta conocida sobre un sistema de
        farmacias. La meta es acertar al menos el 90% al menor costo por pregunta, y una diferencia
        de un punto es ruido. ¿Qué conclusión respaldan los resultados?
    exhibit:
      en: |
        cap    needed line shown   correct   tokens per question
        3                    61%       58%                   900
        20                   96%       93%                 2,100
        100                  99%       94%                 7,800
        none                100%       85%                31,000
      es: |
        tope   muestra la línea buscada   aciertos   tokens por pregunta
        3                           61%        58%                   900
        20                          96%        93%                 2.100
        100                         99%        94%                 7.800
        ninguno                    100%        85%                31.000
    options:
      - text:
          en: "Use 20: it shows the needed line nearly every time, and in far less text."
          es: "Usar 20: muestra casi siempre la línea buscada, y con mucho menos texto."
        correct: true
        why:
          en: >-
            It is the cheapest row that meets the target. A cap has to be judged on both what it
            saves and what it misses.
          es: >-
            Es la fila más barata que cumple la meta. Un tope se juzga por lo que ahorra y por lo
            que deja afuera.
      - text:
          en: "Use 3: it buys more correct answers per token than any other setting."
          es: "Usar 3: da más aciertos por token que cualquiera de los otros valores."
        misconception: tighter_is_better
        why:
          en: "The ratio is true, but 58% misses the target because the needed line is often cut."
          es: >-
            La proporción es cierta, pero el 58% no llega a la meta porque la línea buscada suele
            quedar afuera.
      - text:
          en: "Use none, with a larger window: it is the one setting that misses nothing."
          es: "No usar tope y agrandar la ventana: es lo único que no omite nada."
        misconception: bigger_window
        why:
          en: >-
            The line was shown every time and accuracy still fell. More room would not lower the
            cost either.
          es: >-
            La línea apareció siempre y aun así bajó la exactitud. Más lugar tampoco reduciría el
            costo.
      - text:
          en: "Use 100: it shows the needed line more often, and has the best accuracy."
          es: "Usar 100: muestra más seguido la línea buscada y tiene la mejor exactitud."
        misconception: more_output_is_safer
        why:
          en: "The extra point is within the noise and costs well over three times the tokens."
          es: "El punto extra está dentro del ruido y cuesta más del triple de tokens."

  - id: scoped-search-07
    difficulty: 3
    use: practice
    abilities: [2]
    stem:
      en: >-
        Your custom search tool stops at 20 hits, yet one call on a news site's repo added 90,000
        tokens. Its hits were in minified bundles and one-line JSON fixtures, which the agent does
        sometimes need to locate. Which fix addresses the cause?
      es: >-
        Tu herramienta de búsqueda corta en 20 resultados, pero una llamada en el repo de un diario
        sumó 90.000 tokens. Los resultados estaban en bundles minificados y fixtures JSON de una
        sola línea, que el agente a veces necesita ubicar. ¿Qué arreglo ataca la causa?
    options:
      - text:
          en: "Summarise the conversation straight after any call that returns that much."
          es: "Resumir la conversación justo después de cada llamada que devuelva tanto."
        misconception: read_then_compact
        why:
          en: "You pay for the flood first, and then risk earlier findings to get rid of it."
          es: >-
            Primero pagás la inundación y después arriesgás hallazgos anteriores para sacártela de
            encima.
      - text:
          en: "Clip each line to a short span around the match, and mark the cut."
          es: "Recortar cada línea de los resultados a un tramo corto, con el corte marcado."
        correct: true
        why:
          en: >-
            A hit count bounds nothing if one line can be any length. Limit the width as well;
            Claude Code's own Grep swaps a very long line for a placeholder.
          es: >-
            Contar resultados no acota nada si una línea puede medir cualquier cosa. Limitá también
            el ancho: el Grep de Claude Code reemplaza las líneas muy largas por un marcador.
      - text:
          en: "Stop at five hits, and say how many further matches were left out."
          es: "Cortar en cinco resultados y avisar cuántas coincidencias quedaron afuera."
        misconception: tighter_is_better
        why:
          en: "Five such lines are still over 20,000 tokens, and ordinary searches now miss more."
          es: >-
            Cinco líneas así siguen siendo más de 20.000 tokens, y las búsquedas normales ahora
            omiten más.
      - text:
          en: "Exclude `.js` and `.json` files from what the tool is able to search."
          es: "Excluir los archivos `.js` y `.json` de lo que la herramienta puede buscar."
        misconception: tighter_is_better
        why:
          en: "It stops this flood by hiding files that the agent needs to find."
          es: "Frena esta inundación ocultando archivos que el agente necesita encontrar."

  - id: scoped-search-08
    difficulty: 1
    use: exam
    abilities: [2]
    stem:
      en: >-
        To save context in a C++ trading system, a team replaced whole-file reads with a home-made
        grep that prints all matches with 50 surrounding lines. The agent searches for words like
        `price`, and token use has not dropped. What should change?
      es: >-
        Para ahorrar contexto en un sistema bursátil en C++, un equipo reemplazó las lecturas
        enteras por un grep casero que imprime todas las coincidencias con 50 líneas alrededor. El
        agente busca palabras como `price`, y el consumo de tokens no bajó. ¿Qué hay que cambiar?
    options:
      - text:
          en: "Have the agent record the useful matches in a notes file after it searches."
          es: "Hacer que anote las coincidencias útiles en un archivo de notas tras buscar."
        misconception: notes_wrong_symptom
        why:
          en: "Notes keep a finding, but the whole search output has entered the context by then."
          es: >-
            Las notas conservan un hallazgo, pero para entonces toda la salida ya entró al contexto.
      - text:
          en: "Move to a faster engine, such as ripgrep, and keep the output options."
          es: "Pasar a un motor más rápido, como ripgrep, y mantener las opciones."
        misconception: only_swap_grep
        why:
          en: "The same text would arrive sooner. The problem is its volume."
          es: "Llegaría el mismo texto, solo que antes. El problema es el volumen."
      - text:
          en: "Return a limited number of one-line hits, and let the agent read by range."
          es: "Devolver pocos resultados, de una línea cada uno, para que lea por rangos."
        correct: true
        why:
          en: >-
            The saving comes from locating cheaply and then reading a little. Grep without limits
            reprints most of the files.
          es: >-
            El ahorro viene de ubicar barato y después leer poco. Un grep sin límites reimprime casi
            todos los archivos.
      - text:
          en: "Widen the surrounding lines to 200, and save on the follow-up calls."
          es: "Ampliar a 200 las líneas de alrededor y ahorrar llamadas posteriores."
        misconception: more_output_is_safer
        why:
          en: "With a common word, wider excerpts amount to reading every file that contains it."
          es: >-
            Con una palabra común, los extractos más anchos equivalen a leer cada archivo que la
            contiene.

  - id: scoped-search-09
    difficulty: 3
    use: exam
    abilities: [2, 3]
    stem:
      en: >-
        An agent reports that just two services write to a bank's `limits` table. A third one does,
        and a migration breaks it. The trace shows one search, whose pattern does match the third
        service; your tool returned exactly 25 lines and nothing else. Which change best prevents a
        repeat while keeping output bounded?
      es: >-
        Un agente informa que solo dos servicios escriben en la tabla `limits` de un banco. Hay un
        tercero, y una migración lo rompe. La traza muestra una sola búsqueda, cuyo patrón sí
        coincide con el tercero; tu herramienta devolvió exactamente 25 líneas y nada más. ¿Qué
        cambio evita mejor que se repita, con la salida acotada?
    options:
      - text:
          en: "Require a fresh path and line for each of the services named in a report."
          es: "Exigir ruta y línea recién leídas por cada servicio nombrado en un informe."
        misconception: citations_wrong_symptom
        why:
          en: >-
            Both citations would pass. Checking the claims made does not reveal the one that is
            missing.
          es: "Las dos citas pasarían. Verificar lo afirmado no revela lo que falta."
      - text:
          en: "Double the cap to 50 lines, which would have been enough for this table."
          es: "Duplicar el tope a 50 líneas, que para esta tabla habría alcanzado."
        misconception: capped_is_complete
        why:
          en: "The next busier table fails in the same way, and again nobody is told."
          es: "La próxima tabla más usada falla igual, y otra vez nadie se entera."
      - text:
          en: "Have the agent go over the hits a second time before it calls a list complete."
          es: "Hacer que el agente repase los resultados antes de dar una lista por completa."
        misconception: self_check
        why:
          en: "The third service is not in those 25 lines, however carefully they are read."
          es: "El tercer servicio no está en esas 25 líneas, por más atención con que se lean."
      - text:
          en: "End a truncated result by saying how much was omitted, and from which folders."
          es: "Avisar en cada resultado truncado cuánto se omitió y de dónde."
        correct: true
        why:
          en: >-
            A silent cap makes a sample look complete. Told of the cut, the agent can search the
            remainder.
          es: >-
            Un tope silencioso hace que una muestra parezca completa. Si se entera del corte, el
            agente puede buscar en el resto.

  - id: scoped-search-10
    difficulty: 3
    use: exam
    abilities: [2]
    stem:
      en: >-
        A hook runs on each call to the tool that its matcher names. This one works as written, yet
        sessions on a cement maker's code still fill up with search results. The agent needs its
        shell for builds, and the limit has to hold unattended. What do you change?
      es: >-
        Un hook corre en cada llamada a la herramienta que nombra su matcher. Este hook funciona tal
        como está escrito, pero las sesiones sobre el código de una cementera se siguen llenando de
        resultados de búsqueda. El agente necesita la shell para compilar, y el límite tiene que
        cumplirse sin supervisión. ¿Qué cambiás?
    exhibit:
      en: |
        "PreToolUse": [{"matcher": "Grep", "hooks": [
          {"type": "command", "command": "cap-lines 30"}]}]

        calls in one session     count   tokens returned
        Grep                        41            19,000
        Bash: grep -rn, rg           9           112,000
        Bash: make                   6             4,000
        Read                        22            17,000
      es: |
        "PreToolUse": [{"matcher": "Grep", "hooks": [
          {"type": "command", "command": "cap-lines 30"}]}]

        llamadas de una sesión   cantidad   tokens devueltos
        Grep                           41             19.000
        Bash: grep -rn, rg              9            112.000
        Bash: make                      6              4.000
        Read                           22             17.000
    options:
      - text:
          en: "Lower the cap on `Grep`, the tool that is called most often."
          es: "Bajar el tope de `Grep`, la herramienta que más se llama."
        misconception: wrong_flood
        why:
          en: >-
            Its 41 calls are an eighth of the output. A tighter cap may also push more searches to
            the shell.
          es: >-
            Sus 41 llamadas son un octavo de la salida. Además, un tope más bajo puede empujar más
            búsquedas a la shell.
      - text:
          en: "State in the system prompt that searches go through `Grep`."
          es: "Indicar en el prompt de sistema que las búsquedas van por `Grep`."
        misconception: prompt_as_limit
        why:
          en: >-
            That would help on most calls, but one lapse is about 12,000 tokens and nobody is
            watching.
          es: >-
            Ayudaría en la mayoría de las llamadas, pero un solo desliz son unos 12.000 tokens y
            nadie está mirando.
      - text:
          en: "Extend the matcher to `Read`, so that files are capped too."
          es: "Extender el matcher a `Read` y limitar también los archivos."
        misconception: wrong_flood
        why:
          en: "Reads average under 800 tokens here. The shell's searches would stay as they are."
          es: >-
            Acá las lecturas promedian menos de 800 tokens. Las búsquedas de la shell quedarían
            igual.
      - text:
          en: "Add a hook that trims what `Bash` returns from a search."
          es: "Agregar un hook que recorte lo que `Bash` devuelve al buscar."
        correct: true
        why:
          en: >-
            Nine searches took a route that the matcher does not cover, and brought in most of the
            tokens.
          es: >-
            Nueve búsquedas fueron por un camino que el matcher no cubre y trajeron la mayor parte
            de los tokens.

  - id: scoped-search-11
    difficulty: 3
    use: exam
    abilities: [2]
    stem:
      en: >-
        Your wrapper keeps the first 40 lines of any command's output. An agent working on a bakery
        chain's ordering code gave the answer below, although two tests had failed. Failures can be
        printed anywhere in the log, and a full log is 45,000 tokens. How should the wrapper change?
      es: >-
        Tu wrapper conserva las primeras 40 líneas de la salida de cualquier comando. Un agente que
        trabaja en los pedidos de una cadena de panaderías dio la respuesta de abajo, aunque habían
        fallado dos tests. Las fallas pueden aparecer en cualquier parte del log, y un log completo
        tiene 45.000 tokens. ¿Cómo tiene que cambiar el wrapper?
    exhibit:
      en: |
        call     ./run_tests.sh
        result   test_basket_01 ... ok
                 test_basket_02 ... ok
                 (38 more lines like these)
        answer   "The suite passes, so the change is safe to merge."
      es: |
        llamada     ./run_tests.sh
        resultado   test_basket_01 ... ok
                    test_basket_02 ... ok
                    (38 líneas más como estas)
        respuesta   "Los tests pasan, así que el cambio se puede integrar."
    options:
      - text:
          en: "Return the last 40 lines, and the path of a file with the rest."
          es: "Devolver las últimas 40 líneas y la ruta de un archivo con el resto."
        correct: true
        why:
          en: >-
            The output stays small, the verdict always arrives, and each failure is one narrow
            search away.
          es: >-
            La salida queda chica, el veredicto siempre llega, y cada falla está a una búsqueda
            acotada de distancia.
      - text:
          en: "Return the first 400 lines, which covers ten times as many tests."
          es: "Devolver las primeras 400 líneas, que cubren diez veces más tests."
        misconception: more_output_is_safer
        why:
          en: "It costs ten times as much, and hides a failure on line 401 just as silently."
          es: "Cuesta diez veces más y oculta una falla en la línea 401 con el mismo silencio."
      - text:
          en: "Return the first 20 lines, the last 20 and the time taken, joined as one log."
          es: "Devolver las primeras 20 líneas, las últimas 20 y la duración, como un solo log."
        misconception: capped_is_complete
        why:
          en: "A failure in the middle still vanishes, and the result still looks complete."
          es: "Una falla del medio desaparece igual, y el resultado sigue pareciendo completo."
      - text:
          en: "Return the full log, under a line that says to skip the tests that passed."
          es: "Devolver el log completo, con una línea que pida saltear los tests que pasaron."
        misconception: ignore_the_noise
        why:
          en: >-
            Skipped or not, 45,000 tokens enter the context on every run and are sent again
            afterwards.
          es: >-
            Los saltee o no, en cada corrida entran 45.000 tokens al contexto, y después se
            reenvían.

  - id: scoped-search-12
    difficulty: 3
    use: exam
    abilities: [2]
    stem:
      en: >-
        An agent wants to delete a function from a cemetery trust's old system, in which jobs are
        also wired up by name in configuration files and scripts. Its context is nearly full. What
        should it do before it deletes anything?
      es: >-
        Un agente quiere borrar una función del viejo sistema de un cementerio, en el que las tareas
        también se conectan por nombre desde archivos de configuración y scripts. Tiene el contexto
        casi lleno. ¿Qué tiene que hacer antes de borrar nada?
    exhibit:
      en: |
        search   "expire_leases"  path=src/plots  glob=*.py  cap=20
        result   src/plots/leases.py:88: def expire_leases(today):
                 1 match, none left out
        answer   "Nothing calls expire_leases. It is dead code."
      es: |
        búsqueda    "expire_leases"  path=src/plots  glob=*.py  cap=20
        resultado   src/plots/leases.py:88: def expire_leases(today):
                    1 coincidencia, ninguna omitida
        respuesta   "Nada llama a expire_leases. Es código muerto."
    options:
      - text:
          en: "Repeat the search with the cap lifted, in case a caller was cut off."
          es: "Repetir la búsqueda sin tope, por si quedó cortada alguna llamada."
        misconception: more_output_is_safer
        why:
          en: "The cap left nothing out. The path and the file pattern did."
          es: "El tope no dejó nada afuera. Eso lo hicieron la ruta y el patrón de archivos."
      - text:
          en: "Reread the function, so that the claim has a fresh path and line."
          es: "Releer la función, para que la afirmación tenga ruta y línea recientes."
        misconception: citation_is_proof
        why:
          en: "The definition cannot show who calls it, however fresh the read."
          es: "La definición no muestra quién la llama, por reciente que sea la lectura."
      - text:
          en: "Repeat the search over the Python files of the other packages as well."
          es: "Repetir la búsqueda también en los archivos Python de los demás paquetes."
        misconception: capped_is_complete
        why:
          en: >-
            That finds imports, and still misses a job that a configuration file or a script names.
          es: >-
            Eso encuentra los imports, pero sigue sin ver una tarea nombrada en una configuración o
            un script.
      - text:
          en: "Look for the name in the entire repo, listing just the paths that match."
          es: "Buscar el nombre en todo el sistema, para listar solo los archivos que lo contienen."
        correct: true
        why:
          en: >-
            A claim that nothing uses a name is only as wide as the search. A list of paths widens
            it for a few tokens.
          es: >-
            Afirmar que nada usa un nombre vale hasta donde llegó la búsqueda. Una lista de rutas la
            amplía por pocos tokens.

  - id: scoped-search-13
    difficulty: 2
    use: exam
    abilities: [2]
    stem:
      en: >-
        To save context, you capped each read at 200 lines. Asked how one function in a dockyard's
        payroll code rounds overtime, the agent now does this, and uses about as many tokens as
        before. What would cut them most?
      es: >-
        Para ahorrar contexto, limitaste cada lectura a 200 líneas. Cuando le preguntan cómo
        redondea las horas extra una función de los sueldos de un astillero, el agente ahora hace
        esto y gasta más o menos los mismos tokens que antes. ¿Qué los reduciría más?
    exhibit:
      en: |
        question  "How does round_overtime round?"
        read      payroll.py  lines 1-200        2,300 tokens
        read      payroll.py  lines 201-400      2,400 tokens
                  (20 more reads, in order)
        read      payroll.py  lines 4401-4600    2,300 tokens
        answer    "Up to the quarter hour (payroll.py:4512-4519)."
      es: |
        pregunta   "¿Cómo redondea round_overtime?"
        lee        payroll.py  líneas 1-200        2.300 tokens
        lee        payroll.py  líneas 201-400      2.400 tokens
                   (20 lecturas más, en orden)
        lee        payroll.py  líneas 4401-4600    2.300 tokens
        respuesta  "Al cuarto de hora, para arriba (payroll.py:4512-4519)."
    options:
      - text:
          en: "A compaction after each fifth read, to drop the used pages"
          es: "Una compactación cada cinco lecturas, que descarte lo ya visto"
        misconception: read_then_compact
        why:
          en: "Every page is still fetched, and each summary is one more request."
          es: "Todas las páginas se traen igual, y cada resumen es un pedido más."
      - text:
          en: "A lower cap, so that each of the reads brings in less"
          es: "Bajar el tope y que cada lectura traiga menos texto"
        misconception: tighter_is_better
        why:
          en: "The agent would turn more pages to reach the same line."
          es: "El agente pasaría más páginas para llegar a la misma línea."
      - text:
          en: "A search for the function's name, and a read of those lines"
          es: "Una búsqueda del nombre de la función y la lectura de esas líneas"
        correct: true
        why:
          en: >-
            A cap limits one call. Knowing where to look replaces 23 reads with one hit and one
            short read.
          es: >-
            Un tope limita una llamada. Saber dónde mirar reemplaza 23 lecturas por un resultado y
            una lectura corta.
      - text:
          en: "A subagent that pages through the file and reports back"
          es: "Un subagente que recorra el archivo de a páginas e informe"
        misconception: subagents_are_free
        why:
          en: "That moves the same reading to another window, and adds the subagent's overhead."
          es: "Eso muda la misma lectura a otra ventana y le suma el costo fijo del subagente."

  - id: scoped-search-14
    difficulty: 2
    use: practice
    abilities: [2]
    stem:
      en: >-
        An agent on a cheese maker's stock system runs a nine-minute test suite, whose log has
        40,000 tokens. Your tool returns the last 60 lines, and says how many it dropped. Given this
        trace, what should the tool do differently?
      es: >-
        Un agente que trabaja en el stock de una quesería corre una suite de nueve minutos, cuyo log
        tiene 40.000 tokens. Tu herramienta devuelve las últimas 60 líneas y dice cuántas descartó.
        Con esta traza, ¿qué debería cambiar en la herramienta?
    exhibit:
      en: |
        10:00  make test                       "3 failed"
        10:09  make test | grep -A30 test_brine
        10:18  make test | grep -A30 test_rind
        10:27  make test | grep -B5 Warning
      es: |
        10:00  make test                       "fallaron 3"
        10:09  make test | grep -A30 test_brine
        10:18  make test | grep -A30 test_rind
        10:27  make test | grep -B5 Warning
    options:
      - text:
          en: "Return the same, with the first 60 lines added on top."
          es: "Devolver lo mismo, con las primeras 60 líneas arriba."
        misconception: tighter_is_better
        why:
          en: >-
            A log opens with set-up and passing tests. What the agent went back for is in the
            middle.
          es: >-
            Un log empieza con la preparación y los tests que pasan. Lo que el agente fue a buscar
            está en el medio.
      - text:
          en: "Return the same, with the path of a copy on disk."
          es: "Devolver lo mismo, con la ruta de una copia en disco."
        correct: true
        why:
          en: >-
            The end says what failed. With the rest in a file, each further question is a search,
            and not another run.
          es: >-
            El final dice qué falló. Con el resto en un archivo, cada pregunta nueva es una
            búsqueda, y no otra corrida.
      - text:
          en: "Return a model's summary, with the failing tests named."
          es: "Devolver un resumen de un modelo, con los tests que fallan."
        misconception: read_then_compact
        why:
          en: >-
            A summary cannot foresee which lines will be wanted, and getting any that it left out
            takes another run.
          es: >-
            Un resumen no puede prever qué líneas van a hacer falta, y conseguir una que omitió
            exige otra corrida.
      - text:
          en: "Return a model's summary, with the warnings counted."
          es: "Devolver un resumen de un modelo, con los avisos contados."
        misconception: read_then_compact
        why:
          en: "A count does not show a warning's text, so the suite would be run again for it."
          es: >-
            Un conteo no muestra el texto de un aviso, así que habría que volver a correr la suite.

  - id: scoped-search-15
    difficulty: 2
    use: practice
    abilities: [2]
    stem:
      en: >-
        An agent builds a planetarium's software with tools in five languages. Your wrapper saves
        each log to a file, and can return 40 lines of it along with the path. Which lines are the
        likeliest to show how a command turned out, whatever the tool?
      es: >-
        Un agente compila el software de un planetario con herramientas de cinco lenguajes. Tu
        wrapper guarda cada log en un archivo, y puede devolver 40 líneas junto con la ruta. ¿Qué
        líneas tienen más chances de mostrar cómo salió un comando, sea cual sea la herramienta?
    options:
      - text:
          en: "The first 40 that mention an error or a failure"
          es: "Las primeras 40 que mencionen un error o una falla"
        misconception: capped_is_complete
        why:
          en: >-
            A crash may say only "Killed", while passing tests with "error" in their names fill the
            40 lines.
          es: >-
            Una caída puede decir solo "Killed", mientras unos tests que pasan y tienen "error" en
            el nombre llenan las 40 líneas.
      - text:
          en: "Forty taken at even steps through the output"
          es: "Cuarenta tomadas a intervalos parejos"
        misconception: tighter_is_better
        why:
          en: >-
            A sample of a long log is nearly all routine, and breaks up the one passage that
            matters.
          es: >-
            Una muestra de un log largo es casi toda rutina, y parte el único pasaje que importa.
      - text:
          en: "Thirty from the top and ten from the middle"
          es: "Treinta del principio y diez del medio"
        misconception: capped_is_complete
        why:
          en: "Those were printed before the outcome was known."
          es: "Esas se imprimieron antes de que se supiera el resultado."
      - text:
          en: "Ten from the top and thirty from the bottom"
          es: "Diez del principio y treinta del final"
        correct: true
        why:
          en: >-
            A command gives its verdict, or dies, at the end, in whatever words. The top shows what
            was run.
          es: >-
            Un comando da su veredicto, o muere, al final, con las palabras que sea. El principio
            muestra qué se corrió.

  - id: scoped-search-16
    difficulty: 3
    use: practice
    abilities: [2]
    stem:
      en: >-
        Your read tool stops at 400 lines. An agent on a ferry line's code gave this answer, though
        the function is defined at line 2,310 of that file. Reads have to stay small. What should a
        result like this one add?
      es: >-
        Tu herramienta de lectura corta a las 400 líneas. Un agente que trabaja en el código de una
        naviera dio esta respuesta, aunque la función está definida en la línea 2.310 de ese
        archivo. Las lecturas tienen que seguir siendo chicas. ¿Qué debería agregar un resultado
        como este?
    exhibit:
      en: |
        read     fares.py
        result   lines 1 to 400, ending between two functions
        answer   "fares.py has no function for group discounts."
      es: |
        lectura     fares.py
        resultado   líneas 1 a 400; termina entre dos funciones
        respuesta   "fares.py no tiene función de descuento grupal."
    options:
      - text:
          en: "The number of further lines that it did not show"
          es: "La cantidad de líneas que no mostró"
        correct: true
        why:
          en: >-
            The agent took a part for the whole. Told of the cut, it can search the file and read
            the few lines that it needs.
          es: >-
            El agente tomó una parte por el todo. Avisado del corte, puede buscar en el archivo y
            leer las pocas líneas que necesita.
      - text:
          en: "The file's fingerprint, and how to cite it"
          es: "La huella del archivo, y cómo citarlo"
        misconception: citations_wrong_symptom
        why:
          en: "It would show that the file is current, and not that most of it went unread."
          es: "Mostraría que el archivo está vigente, y no que la mayor parte quedó sin leer."
      - text:
          en: "The file's last 30 lines, joined to the first 400"
          es: "Las últimas 30 líneas, pegadas a las 400 primeras"
        misconception: capped_is_complete
        why:
          en: "With no word of the gap, the file looks more complete than before."
          es: "Sin un aviso del hueco, el archivo parece más completo que antes."
      - text:
          en: "A reminder to check what it claims against the text"
          es: "Un pedido de contrastar lo que afirme con el texto"
        misconception: self_check
        why:
          en: "The claim agrees with all the text that the agent was given."
          es: "La afirmación coincide con todo el texto que recibió el agente."

  - id: scoped-search-17
    difficulty: 1
    use: practice
    abilities: [2]
    stem:
      en: >-
        You test your exploring agent with `ovillo audit`, which plays the model. It fails this
        check, although reads are 200 lines by default. What mends it?
      es: >-
        Probás tu agente explorador con `ovillo audit`, que hace de modelo. Falla este control,
        aunque las lecturas son de 200 líneas por defecto. ¿Qué lo arregla?
    exhibit:
      en: |
        check    bounded_output
        call     read(path="rates.py", limit=100000)
        result   61,000 tokens
      es: |
        control     bounded_output
        llamada     read(path="rates.py", limit=100000)
        resultado   61.000 tokens
    options:
      - text:
          en: "Stating a ceiling for `limit` in the tool's description"
          es: "Indicar un techo para `limit` en la descripción de la herramienta"
        misconception: prompt_as_limit
        why:
          en: >-
            A description is a request to the model. The tool would still return whatever it is
            asked for.
          es: >-
            Una descripción es un pedido al modelo. La herramienta seguiría devolviendo lo que se le
            pida.
      - text:
          en: "Cutting the `max_tokens` that each request allows"
          es: "Recortar el `max_tokens` que permite cada pedido"
        misconception: higher_max_tokens
        why:
          en: "That bounds what the model writes. A tool's result is input."
          es: "Eso acota lo que escribe el modelo. El resultado de una herramienta es entrada."
      - text:
          en: "Cutting the text in the function that runs the tool"
          es: "Recortar el texto en la función que ejecuta la herramienta"
        correct: true
        why:
          en: >-
            The model chooses the arguments, so a default bounds nothing. Cut in code, and say what
            was left out.
          es: >-
            El modelo elige los argumentos, así que un valor por defecto no acota nada. Recortá en
            el código, y decí qué quedó afuera.
      - text:
          en: "Setting a ceiling at which the history is compacted"
          es: "Fijar un techo a partir del cual se compacte el historial"
        misconception: read_then_compact
        why:
          en: "The 61,000 tokens are sent at least once, to be summarised."
          es: "Los 61.000 tokens se envían por lo menos una vez, para resumirlos."
