recorded:
  en: "{name} (recorded)"
  es: "{name} (grabado)"
simulated:
  en: "simulated"
  es: "simulado"
refused:
  en: "The model's server answered {status}: {cause}"
  es: "El servidor del modelo respondió {status}: {cause}"
cut_off:
  en: "The model's reply was cut off at its length limit, so it was not used."
  es: "La respuesta del modelo se cortó al llegar a su límite de longitud, así que no se usó."
no_answer:
  en: "The model stopped without an answer ({reason})."
  es: "El modelo se detuvo sin responder ({reason})."
unknown:
  en: "There is no model called {name!r}. Choose one of: {known}."
  es: "No hay ningún modelo llamado {name!r}. Elegí uno de estos: {known}."
declined:
  en: "The model declined to answer. The conversation is as it was before the question; try other words."
  es: "El modelo se negó a responder. La conversación quedó como estaba antes de la pregunta; probá con otras palabras."

no_key:
  en: "Claude needs an API key. Set ANTHROPIC_API_KEY in your terminal and start ovillo from there. Never paste a key into a notebook."
  es: "Para usar Claude hace falta una clave de API. Definí ANTHROPIC_API_KEY en tu terminal y abrí ovillo desde ahí. Nunca pegues una clave en un notebook."
not_a_workspace:
  en: "That is not a workspace's id. Set ANTHROPIC_WORKSPACE_ID to the one that Anthropic's console shows, which starts with wrkspc_."
  es: "Ese no es el id de un espacio de trabajo (workspace). Poné en ANTHROPIC_WORKSPACE_ID el que muestra la consola de Anthropic, que empieza con wrkspc_."
wrong_key:
  en: "The API key is not valid. Check that ANTHROPIC_API_KEY holds the whole key and that it has not been revoked, then start ovillo again."
  es: "La clave de API no es válida. Fijate que ANTHROPIC_API_KEY tenga la clave entera y que no esté revocada, y volvé a abrir ovillo."
no_such_model:
  en: "The server has no model {name} ({cause}). It may have been retired: name another in OVILLO_CLAUDE_MODEL, or in OVILLO_LOCAL_MODEL for a server of your own."
  es: "El servidor no tiene el modelo {name} ({cause}). Puede que lo hayan retirado: indicá otro en OVILLO_CLAUDE_MODEL o, si el servidor es tuyo, en OVILLO_LOCAL_MODEL."
rate_limited:
  en: "You have reached the server's rate limit ({status}: {cause}). Wait a minute and run it again."
  es: "Llegaste al límite de pedidos del servidor ({status}: {cause}). Esperá un minuto y volvé a ejecutarlo."
overloaded:
  en: "The model's server is overloaded ({status}: {cause}). Nothing is wrong at your end; try again in a few minutes."
  es: "El servidor del modelo está saturado ({status}: {cause}). De tu lado no hay nada mal; probá de nuevo en unos minutos."
server_failed:
  en: "The model's server failed ({status}: {cause}). Try again in a few minutes."
  es: "Falló el servidor del modelo ({status}: {cause}). Probá de nuevo en unos minutos."
too_long:
  en: "The request does not fit the model's window ({cause}). Compact the conversation, or ask for less at once."
  es: "El pedido no entra en la ventana del modelo ({cause}). Compactá la conversación o pedí menos de una vez."
unreachable:
  en: "Could not connect to {host}. Check the address, your connection, and that the server is running."
  es: "No se pudo conectar con {host}. Revisá la dirección, tu conexión y que el servidor esté en marcha."
dropped:
  en: "The connection to {host} broke or timed out before the reply came. Run it again."
  es: "La conexión con {host} se cortó o venció antes de que llegara la respuesta. Volvé a ejecutarlo."
not_messages:
  en: "What {host} sent back is not a Messages API reply. Check the address."
  es: "Lo que devolvió {host} no es una respuesta de la API de mensajes. Revisá la dirección."

cap_reached:
  en: "Stopped by the spending cap of {cap:g} USD: {spent:.3f} is spent, and the next call could cost up to {next:.3f}. To go on, raise it with `cap=` in lab.start, or with OVILLO_CAP."
  es: "Se frenó por el tope de gasto de {cap:g} USD: ya van {spent:.3f} y la próxima llamada podría costar hasta {next:.3f}. Para seguir, subilo con `cap=` en lab.start o con OVILLO_CAP."
not_dollars:
  en: "{typed!r} is not an amount of US dollars. Write a number, such as 0.50."
  es: "{typed!r} no es un monto en dólares. Escribí un número, por ejemplo 0,50."
no_price:
  en: "The spending cap needs a price for {name}. Choose one of {known}, or set OVILLO_CLAUDE_PRICE to the dollars for a million input and output tokens, such as 2/10."
  es: "El tope de gasto necesita el precio de {name}. Elegí entre {known}, o poné en OVILLO_CLAUDE_PRICE los dólares por millón de tokens de entrada y de salida, por ejemplo 2/10."

no_address:
  en: "Set OVILLO_LOCAL_URL to your server's address, such as http://127.0.0.1:8089."
  es: "Poné en OVILLO_LOCAL_URL la dirección de tu servidor, por ejemplo http://127.0.0.1:8089."
not_a_window:
  en: "OVILLO_LOCAL_WINDOW must be a number of tokens, such as 8192, and it is {typed!r}."
  es: "OVILLO_LOCAL_WINDOW tiene que ser una cantidad de tokens, por ejemplo 8192, y vale {typed!r}."
not_on_or_off:
  en: "OVILLO_LOCAL_EXAMPLE must be on or off, and it is {typed!r}."
  es: "OVILLO_LOCAL_EXAMPLE tiene que ser on u off, y vale {typed!r}."
local_key:
  en: "Your server wants a key, or refuses the one that it was given. Put its key in OVILLO_LOCAL_KEY, then start ovillo again."
  es: "Tu servidor pide una clave, o rechaza la que recibió. Poné su clave en OVILLO_LOCAL_KEY y volvé a abrir ovillo."
over_window:
  en: "The request, of about {tokens} tokens, was not sent: OVILLO_LOCAL_WINDOW is {window}. Ask for less at once, compact the conversation, or give the server a larger window."
  es: "El pedido, de unos {tokens} tokens, no se envió: OVILLO_LOCAL_WINDOW vale {window}. Pedí menos de una vez, compactá la conversación o dale al servidor una ventana más grande."
truncated:
  en: "The server read only {counted} tokens of a request of about {sent}, and dropped the rest without saying so. Its reply was not used. Give the server a larger window (in Ollama, OLLAMA_CONTEXT_LENGTH), and set OVILLO_LOCAL_WINDOW to the same number."
  es: "El servidor leyó solo {counted} tokens de un pedido de unos {sent} y descartó el resto sin avisar. Su respuesta no se usó. Dale al servidor una ventana más grande (en Ollama, OLLAMA_CONTEXT_LENGTH) y poné el mismo número en OVILLO_LOCAL_WINDOW."
no_count:
  en: "The server does not count the tokens that it reads, so the kit cannot tell whether it cuts long requests. Set OVILLO_LOCAL_WINDOW to the server's window, and do not trust the token figures."
  es: "El servidor no cuenta los tokens que lee, así que el kit no puede saber si recorta los pedidos largos. Poné en OVILLO_LOCAL_WINDOW la ventana del servidor y no te fíes de las cifras de tokens."
only_thought:
  en: "The model thought for {tokens} tokens and never finished an answer. Switch its thinking off in the server, or choose a model that does not think."
  es: "El modelo pensó durante {tokens} tokens y no llegó a terminar una respuesta. Desactivale el razonamiento en el servidor o elegí un modelo que no razone."
call_as_text:
  en: "The model tried to call a tool, and the server passed on only text: {text!r}. It needs a chat template that supports tools."
  es: "El modelo quiso llamar a una herramienta y el servidor pasó solo texto: {text!r}. Le hace falta una plantilla de chat que admita herramientas."
example_question:
  en: "What is the value of `{name}`?"
  es: "¿Cuál es el valor de `{name}`?"
example_rule:
  en: "Never guess: if you have not been shown it, call a tool."
  es: "Nunca adivines: si no te lo mostraron, llamá a una herramienta."
not_recorded:
  en: "This request was never recorded, so nobody knows what the model would say. The recording covers only the twenty questions and seven histories of lesson 11, word for word. For any other, use the model simulated, local or claude."
  es: "Este pedido nunca se grabó, así que nadie sabe qué diría el modelo. La grabación cubre solo las veinte preguntas y los siete historiales de la lección 11, palabra por palabra. Para cualquier otro, usá el modelo simulated, local o claude."

estimate:
  en: "On {model} this run should take about {calls} calls and cost roughly {cost:.3f} USD; {left:.3f} is left under the cap."
  es: "Con {model}, esta corrida debería llevar unas {calls} llamadas y costar cerca de {cost:.3f} USD; quedan {left:.3f} antes del tope."
not_begun:
  en: "It was not begun, and nothing was spent on it. Raise the cap with `cap=` in lab.start, or with OVILLO_CAP."
  es: "No se empezó y no se gastó nada en ella. Subí el tope con `cap=` en lab.start o con OVILLO_CAP."
offer_small:
  en: "For a smaller run, give lab.start `size=\"small\"`, or set OVILLO_SIZE=small."
  es: "Para una corrida más chica, pasale `size=\"small\"` a lab.start o definí OVILLO_SIZE=small."
no_such_size:
  en: "A run's size is full or small, and {size!r} is neither."
  es: "El tamaño de una corrida es full o small, y {size!r} no es ninguno de los dos."
chosen:
  en: "This lesson now runs on {model}. Its text describes the simulator's results, so yours may differ."
  es: "Esta lección ahora corre con {model}. El texto describe los resultados del simulador, así que los tuyos pueden ser otros."
terms:
  en: "Calls are paid for with your key, up to {cap} USD in this kernel at the list prices of {date}; {spent} is spent. Each long run shows its estimate first."
  es: "Las llamadas se pagan con tu clave, hasta {cap} USD en este kernel según los precios de lista del {date}; ya van {spent}. Cada corrida larga muestra antes su estimación."
