verdicts:
  en: "Answers to questions asked a second time, and the share that is correct"
  es: "Respuestas a preguntas hechas por segunda vez, y qué parte es correcta"
correct: {en: "Correct answers per session", es: "Respuestas correctas por sesión"}
generic: {en: "Generic answers per session", es: "Respuestas genéricas por sesión"}
wrong: {en: "Wrong answers per session", es: "Respuestas erróneas por sesión"}
stale: {en: "Stale answers per session", es: "Respuestas desactualizadas por sesión"}
peak_tokens:
  en: "The main agent's largest request, in thousands of tokens"
  es: "El pedido más grande del agente principal, en miles de tokens"
total_tokens:
  en: "Tokens sent and received per session, in thousands"
  es: "Tokens enviados y recibidos por sesión, en miles"
tool_calls: {en: "Tool calls per session", es: "Llamadas a herramientas por sesión"}
seeds:
  en: "Over {count} sessions, one for each seed. The small figures are the lowest and the highest."
  es: "Sobre {count} sesiones, una por semilla. Las cifras chicas son la mínima y la máxima."
one_seed:
  en: "One session. Another seed gives other figures."
  es: "Una sola sesión. Con otra semilla, las cifras cambian."
no_strategy:
  en: "There is no strategy called {name!r}. Choose one of: {known}."
  es: "No hay ninguna estrategia llamada {name!r}. Elegí una de estas: {known}."
nothing_to_compare:
  en: "A comparison needs at least one strategy and one seed."
  es: "Para comparar hacen falta al menos una estrategia y una semilla."
no_measure:
  en: "There is no measure called {name!r}. Choose from: {known}."
  es: "No hay ninguna medida llamada {name!r}. Elegí entre estas: {known}."

running: {en: "Exploring with {name}…", es: "Explorando con {name}…"}
dilution_is_simulated:
  en: "--no-dilution is a switch of the simulator. A real model has none."
  es: "--no-dilution es un ajuste del simulador. Un modelo real no lo tiene."
column_strategy: {en: "strategy", es: "estrategia"}
column_reasked: {en: "re-asked", es: "repreguntas"}
column_correct: {en: "correct", es: "correctas"}
column_generic: {en: "generic", es: "genéricas"}
column_wrong: {en: "wrong", es: "erróneas"}
column_stale: {en: "stale", es: "viejas"}
column_peak_tokens: {en: "peak tokens", es: "pico"}
column_total_tokens: {en: "total tokens", es: "tokens totales"}
column_tool_calls: {en: "tool calls", es: "herramientas"}
strategy_naive: {en: "`naive`", es: "ingenuo (`naive`)"}
strategy_big_window: {en: "`big_window`", es: "ventana grande (`big_window`)"}
strategy_scoped: {en: "`scoped`", es: "acotado (`scoped`)"}
strategy_cited: {en: "`cited`", es: "con citas (`cited`)"}
strategy_notes: {en: "`notes`", es: "con notas (`notes`)"}
strategy_subagents: {en: "`subagents`", es: "con subagentes (`subagents`)"}
strategy_all: {en: "`all`", es: "con todo (`all`)"}
