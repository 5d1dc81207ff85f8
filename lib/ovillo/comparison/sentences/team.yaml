totals:
  en: "Peak of the main agent: <b>{peak}</b> tokens. Total for all agents: <b>{total}</b> tokens in {requests} requests."
  es: "Pico del agente principal: <b>{peak}</b> tokens. Total de todos los agentes: <b>{total}</b> tokens en {requests} pedidos."
coordinator: {en: "coordinator", es: "coordinador"}
room: {en: "Its whole window: {window} tokens", es: "Toda su ventana: {window} tokens"}
edge:
  en: "a window of {window} tokens would end here"
  es: "acá terminaría una ventana de {window} tokens"
scale:
  en: "Each window at its fullest, all to one scale. Of a subagent's window, only the part in use is drawn."
  es: "Cada ventana en su momento más lleno, todas a la misma escala. De la de un subagente se dibuja solo la parte usada."
first: {en: "The first subagent, `{name}`. {reading}", es: "El primer subagente, `{name}`. {reading}"}
report:
  en: "Tool calls: {calls}. Its window reached {peak} tokens, and it handed back {tokens}."
  es: "Llamadas a herramientas: {calls}. Su ventana llegó a {peak} tokens y devolvió {tokens}."
