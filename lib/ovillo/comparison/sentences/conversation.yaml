Asked: {en: "question", es: "pregunta"}
Called: {en: "model", es: "modelo"}
UsedTool: {en: "tool", es: "herramienta"}
Bounced: {en: "bounced", es: "rebotada"}
Answered: {en: "answer", es: "respuesta"}
Compacted: {en: "compaction", es: "compactación"}
Edited: {en: "meanwhile", es: "mientras tanto"}
system: {en: "system prompt", es: "prompt de sistema"}
tools: {en: "tools", es: "herramientas"}
user: {en: "user", es: "usuario"}
assistant: {en: "model", es: "modelo"}
called:
  en: "is sent {tokens} tokens, and stops with `{reason}`"
  es: "recibe {tokens} tokens y se detiene con `{reason}`"
edited:
  en: "Somebody edits `{path}`. The agent is not told."
  es: "Alguien edita `{path}`. Al agente nadie le avisa."
unverified:
  en: "This answer never passed the check."
  es: "Esta respuesta nunca pasó el control."
more_lines: {en: "{count} more lines", es: "{count} líneas más"}
more_events: {en: "… {count} more events …", es: "… {count} eventos más …"}
totals:
  en: "Model calls: {calls} · tool calls: {tools} · tokens in all: {tokens}"
  es: "Llamadas al modelo: {calls} · a herramientas: {tools} · tokens en total: {tokens}"
size:
  en: "Messages: {messages} · estimated tokens: {tokens}"
  es: "Mensajes: {messages} · tokens estimados: {tokens}"
