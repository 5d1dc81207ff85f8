missing:
  en: "The Agent SDK is not installed, so the cells that need it show their stored results. The exercises and the questions work all the same. To run it for real (about 300 MB), put this in a new cell, and then run the lesson from the top:"
  es: "El Agent SDK no está instalado, así que las celdas que lo necesitan muestran su resultado guardado. Los ejercicios y las preguntas funcionan igual. Para correrlo de verdad (unos 300 MB), poné esto en una celda nueva y después ejecutá la lección desde el principio:"
stored:
  en: "Stored result. This cell needs the Agent SDK, and was not run."
  es: "Resultado guardado. Esta celda necesita el Agent SDK y no se ejecutó."
not_run:
  en: "This cell needs the Agent SDK, and was not run."
  es: "Esta celda necesita el Agent SDK y no se ejecutó."
other_version:
  en: "You have version {found} of the Agent SDK, and this lesson was written for {known}, so some cells may behave differently. To get that one, put this in a new cell and then restart the kernel:"
  es: "Tenés la versión {found} del Agent SDK y esta lección se escribió para la {known}, así que algunas celdas pueden comportarse distinto. Para instalar esa, poné esto en una celda nueva y después reiniciá el kernel:"
no_cli:
  en: "The Agent SDK's own copy of Claude Code is missing. Install it with: pip install --force-reinstall --only-binary claude-agent-sdk {requirement}"
  es: "Falta la copia de Claude Code que trae el Agent SDK. Instalala con: pip install --force-reinstall --only-binary claude-agent-sdk {requirement}"
no_session:
  en: "This bench has no session with the id {session}."
  es: "Este banco de pruebas no tiene una sesión con el id {session}."
wrong_model:
  en: "The Agent SDK lesson runs on `simulated` or `claude`, and the chosen model is {model}. Name one of the two with `model=` in lab.start."
  es: "La lección del Agent SDK corre con `simulated` o con `claude`, y el modelo elegido es {model}. Indicá uno de los dos con `model=` en lab.start."
other_model:
  en: "The SDK asked for {asked}, but the spending cap is set up for {chosen}. Choose the model with OVILLO_CLAUDE_MODEL."
  es: "El SDK pidió {asked}, pero el tope de gasto está armado para {chosen}. Elegí el modelo con OVILLO_CLAUDE_MODEL."

made_by:
  en: "Model: {model}, through the real Agent SDK."
  es: "Modelo: {model}, a través del Agent SDK real."
row_tool: {en: "tools", es: "herramientas"}
row_subagent: {en: "in the subagent", es: "en el subagente"}
row_answer: {en: "answer", es: "respuesta"}
row_compacted: {en: "compacted", es: "compactación"}
row_sent_back: {en: "sent back", es: "devuelta"}
row_failed: {en: "failed", es: "falló"}
row_denied: {en: "denied", es: "denegada"}
row_crashed: {en: "hook", es: "hook"}
row_reading: {en: "simulator", es: "simulador"}
function_crashed:
  en: "A {event} hook raised an error or gave an invalid answer, and the SDK went on without it."
  es: "Un hook {event} lanzó un error o dio una respuesta inválida, y el SDK siguió sin él."
script_crashed:
  en: "A {event} hook crashed, and Claude Code went on without it: {said}"
  es: "Un hook {event} falló, y Claude Code siguió sin él: {said}"
row_environment: {en: "environment", es: "entorno"}
calls: {en: "{count} calls", es: "{count} llamadas"}
line: {en: "{count} line", es: "{count} línea"}
lines: {en: "{count} lines", es: "{count} líneas"}
summary: {en: "The summary that replaced the conversation", es: "El resumen que reemplazó a la conversación"}
standing:
  en: "Followed by the SDK's standing instructions for subagents."
  es: "Siguen las instrucciones fijas que el SDK les da a los subagentes."
environment:
  en: "The working folder, the operating system, the model's name and the date."
  es: "La carpeta de trabajo, el sistema operativo, el nombre del modelo y la fecha."
