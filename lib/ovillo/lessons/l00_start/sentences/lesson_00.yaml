ask.placeholder: {en: "Your question about the code", es: "Tu pregunta sobre el código"}
ask.how: {en: "Type a question, and press Enter.", es: "Escribí una pregunta y apretá Enter."}
ask.run_to_ask:
  en: "Run this cell to get a box for your questions."
  es: "Ejecutá esta celda para tener una caja donde preguntar."

keep_going.hint_1:
  en: "Two things must both be true for the loop to go round again. One is about what the model wants, the other about what you allow."
  es: "Para dar otra vuelta tienen que cumplirse dos cosas a la vez: una depende de lo que quiere el modelo y la otra, de lo que vos le permitís."
keep_going.hint_2:
  en: "Test for the one reason to go on, `tool_use`, instead of listing the reasons to stop. A reply that was cut off or refused has no tool call to answer."
  es: "Preguntá por el único motivo para seguir, `tool_use`, en vez de enumerar los motivos para parar. Una respuesta cortada o rechazada no trae ninguna llamada que atender."
keep_going.hint_3:
  en: "`steps` counts the calls already made. When it equals `max_steps` there is none left, so compare with `<` and join the two tests with `and`."
  es: "`steps` cuenta las llamadas ya hechas. Cuando llega a `max_steps` no queda ninguna: compará con `<` y uní las dos condiciones con `and`."
keep_going.wants_a_tool:
  en: "the model asks for a tool, with steps to spare"
  es: "el modelo pide una herramienta y sobran pasos"
keep_going.has_answered:
  en: "the model has given its answer"
  es: "el modelo ya dio su respuesta"
keep_going.one_step_left:
  en: "the model asks for a tool, with one step left"
  es: "el modelo pide una herramienta y queda un solo paso"
keep_going.at_the_limit:
  en: "the model asks for a tool, but every step is spent"
  es: "el modelo pide una herramienta, pero ya no quedan pasos"
keep_going.past_the_limit:
  en: "the count is already past the limit"
  es: "la cuenta ya pasó el límite"
keep_going.cut_off:
  en: "the reply was cut off at its token limit"
  es: "la respuesta se cortó al llegar a su límite de tokens"
keep_going.refused:
  en: "the model refused"
  es: "el modelo se negó a responder"
keep_going.other_reason:
  en: "the model stops for some other reason"
  es: "el modelo se detiene por algún otro motivo"
keep_going.answered_at_the_limit:
  en: "the model answers on the very last step"
  es: "el modelo responde justo en el último paso"

term.agent_loop: {en: "agent loop", es: "bucle del agente"}
term.agent_loop_is:
  en: "Send the conversation, run the tools the model asks for, add their results, and repeat until it asks for none."
  es: "Enviar la conversación, ejecutar las herramientas que pide el modelo, agregar sus resultados y repetir hasta que no pida ninguna."
term.context_window: {en: "context window", es: "ventana de contexto"}
term.context_window_is:
  en: "The most text, in tokens, that one request and its reply can hold."
  es: "La mayor cantidad de texto, en tokens, que entra en un pedido con su respuesta."
term.request: {en: "request", es: "pedido"}
term.request_is:
  en: "All that is sent to the model in one call."
  es: "Todo lo que se le manda al modelo en una llamada."
term.trace: {en: "trace", es: "traza"}
term.trace_is:
  en: "The record of a run: each request, tool call and answer, in order."
  es: "El registro de una corrida: cada pedido, llamada a herramienta y respuesta, en orden."
