helpers: {en: "Find the test helpers.", es: "Buscá los auxiliares de las pruebas."}
test:
  en: "Write a test for `{name}`, with the existing helpers."
  es: "Escribí una prueba para `{name}`, con los auxiliares que ya existen."

agent: {en: "Agent", es: "Agente"}
exchange: {en: "Question, and the start of its answer", es: "Pregunta y comienzo de la respuesta"}
calls: {en: "Tool calls", es: "Llamadas a herramientas"}
peak: {en: "Peak tokens", es: "Pico de tokens"}
window: {en: "The main agent's window holds {tokens} tokens.", es: "En la ventana del agente principal entran {tokens} tokens."}
tasks_redone: {en: "tasks done twice", es: "tareas hechas dos veces"}
calls_repeated: {en: "repeated tool calls", es: "llamadas repetidas"}
total_calls: {en: "tool calls", es: "llamadas a herramientas"}
answers_changed: {en: "answers that change", es: "respuestas que cambian"}
main_peak: {en: "the main agent's peak, in tokens", es: "pico del agente principal, en tokens"}
no_remedy:
  en: "There is no remedy called {name}. Choose one of: {known}."
  es: "No hay ningún remedio llamado {name}. Elegí uno de estos: {known}."
