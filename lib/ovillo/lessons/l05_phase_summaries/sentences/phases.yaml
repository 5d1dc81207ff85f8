brief:
  en: |-
    {question}
    Reply with one Python code block, for unittest. The folder packages is on the import path.
  es: |-
    {question}
    Respondé con un solo bloque de código Python, para unittest. La carpeta packages está en la ruta de importación.
no_test: {en: "The reply holds no test.", es: "La respuesta no trae ninguna prueba."}

handed_over: {en: "Handed over", es: "Qué reciben"}
tool_calls: {en: "Tool calls", es: "Llamadas a herramientas"}
repeated_calls: {en: "Repeated from phase\u00a01", es: "Repetidas de la fase\u00a01"}
helpers_reused: {en: "Helpers reused", es: "Auxiliares reusados"}
helpers_reinvented: {en: "Helpers reinvented", es: "Auxiliares reinventados"}
passed: {en: "Tests that pass", es: "Pruebas que pasan"}
total_tokens: {en: "Total tokens", es: "Tokens en total"}
passes: {en: "✓ `{task}` passes", es: "✓ `{task}` pasa"}
fails: {en: "✗ `{task}` fails: {why}", es: "✗ `{task}` falla: {why}"}
not_run: {en: "`{task}` was not run", es: "`{task}` no se ejecutó"}
read_first:
  en: "A real model wrote these tests, so they have not been run. Read them first. `lab.show(result.run())`, where `result` is what `lab.write_tests` returned, runs this same code with your permissions."
  es: "Estas pruebas las escribió un modelo real, así que no se ejecutaron. Primero leelas. `lab.show(resultado.run())`, donde `resultado` es lo que devolvió `lab.write_tests`, ejecuta este mismo código con tus permisos."
not_named:
  en: "Give each list of tasks a name, as in lab.write_tests(explorer, {{'nothing': tasks}})."
  es: "Ponele un nombre a cada lista de tareas, como en lab.write_tests(explorer, {{'nada': tasks}})."
the_tests: {en: "The tests: {name}", es: "Las pruebas: {name}"}
