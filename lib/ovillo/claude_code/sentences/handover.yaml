latest: {en: "Keep what bears on the task under way. The latest request was: “{request}”", es: "Conservá lo que sirva para la tarea en curso. El último pedido fue: «{request}»"}
began: {en: "It began with: “{request}”", es: "Empezó con: «{request}»"}
files: {en: "Keep what was learnt or changed in {files}.", es: "Conservá lo que se averiguó o se cambió en {files}."}
tasks: {en: "Still to do: {tasks}.", es: "Falta hacer: {tasks}."}
details:
  en: "Keep exact names and values with their path:line, and every open question. Drop search results, file contents and logs."
  es: "Conservá los nombres y valores exactos con su ruta:línea, y todas las preguntas abiertas. Descartá los resultados de búsqueda, el contenido de los archivos y los logs."
notes:
  en: "# Notes\n\n## Findings\n{findings}\n## Open questions\n{questions}"
  es: "# Notas\n\n## Hallazgos\n{findings}\n## Preguntas abiertas\n{questions}"
