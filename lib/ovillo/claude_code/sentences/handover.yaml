goal: {en: "Keep what bears on this request: “{goal}”.", es: "Conservá lo que sirva para este pedido: «{goal}»."}
files: {en: "Keep what was learnt or changed in {files}.", es: "Conservá lo que se averiguó o se cambió en {files}."}
tasks: {en: "Still to do: {tasks}.", es: "Falta hacer: {tasks}."}
details:
  en: "Keep exact names and values with their path:line, and every open question. Drop search results, file contents and logs."
  es: "Conservá los nombres y valores exactos con su ruta:línea, y todas las preguntas abiertas. Descartá los resultados de búsqueda, el contenido de los archivos y los logs."
changed: {en: "The last edit to this file wrote `{code}` ({place})", es: "La última edición de este archivo escribió `{code}` ({place})"}
what_of: {en: "What should the next session know about `{path}`?", es: "¿Qué tiene que saber la próxima sesión sobre `{path}`?"}
notes:
  en: "# Notes\n\n## Findings\n{findings}\n## Open questions\n{questions}"
  es: "# Notas\n\n## Hallazgos\n{findings}\n## Preguntas abiertas\n{questions}"
