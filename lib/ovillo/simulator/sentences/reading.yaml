line: {en: "Read as: {reading}.", es: "Leído como: {reading}."}
unknown: {en: "Not understood: {words}.", es: "Sin entender: {words}."}
scope: {en: ", in {places}", es: ", en {places}"}
keep: {en: "keep {things}", es: "conservar {things}"}
drop: {en: "drop {things}", es: "descartar {things}"}
budget: {en: "at most {tokens} tokens", es: "{tokens} tokens como máximo"}
form: {en: "report with {form}", es: "informar con {form}"}
by_shape:
  en: "That is from the request's shape, and its other words were passed over."
  es: "Eso sale de la forma del pedido, y sus demás palabras quedaron sin leer."

kind_class: {en: "classes", es: "clases"}
kind_exception: {en: "exceptions", es: "excepciones"}
kind_function: {en: "functions", es: "funciones"}
kind_method: {en: "methods", es: "métodos"}
kind_constant: {en: "constants", es: "constantes"}
kind_test: {en: "tests", es: "pruebas"}
kind_helper: {en: "test helpers", es: "auxiliares de pruebas"}
kind_question: {en: "open questions", es: "preguntas abiertas"}

job_none: {en: "no request that I know", es: "ningún pedido que yo conozca"}
job_decline: {en: "something other than reading code", es: "algo que no es leer código"}
job_where: {en: "find {about}", es: "encontrar {about}"}
job_value: {en: "give the value of {about}", es: "dar el valor de {about}"}
job_which: {en: "find the class for {about}", es: "encontrar la clase de {about}"}
job_explain: {en: "describe {about}", es: "describir {about}"}
job_users: {en: "find the uses of {about}", es: "encontrar los usos de {about}"}
job_users_calls: {en: "find the calls to {about}", es: "encontrar las llamadas a {about}"}
job_users_imports: {en: "find the imports of {about}", es: "encontrar dónde se importa {about}"}
job_users_raises: {en: "find what raises {about}", es: "encontrar qué lanza {about}"}
job_callees: {en: "list what {about} calls", es: "listar a qué llama {about}"}
job_trace: {en: "follow the calls from {about}", es: "seguir las llamadas desde {about}"}
job_dependencies: {en: "list the imports", es: "listar las importaciones"}
job_dependants: {en: "find what imports {about}", es: "encontrar qué importa {about}"}
job_survey: {en: "list the definitions", es: "listar las definiciones"}
job_paste: {en: "paste the code", es: "pegar el código"}
job_files: {en: "list the files", es: "listar los archivos"}
job_test_files: {en: "list the test files", es: "listar los archivos de pruebas"}
job_packages: {en: "list the packages", es: "listar los paquetes"}
job_search: {en: "search for {about}", es: "buscar {about}"}
job_todos: {en: "list the TODO comments", es: "listar los comentarios TODO"}
job_tests: {en: "list the tests", es: "listar las pruebas"}
job_covering: {en: "find the tests that use {about}", es: "encontrar las pruebas que usan {about}"}
job_untested: {en: "list the functions that no test names", es: "listar las funciones que ninguna prueba nombra"}
job_helpers: {en: "find the test helpers", es: "encontrar los auxiliares de las pruebas"}
job_write_test: {en: "write a test for {about}", es: "escribir una prueba para {about}"}
job_integrate: {en: "compare the findings", es: "comparar los hallazgos"}
job_combine: {en: "combine the reports and name their conflicts", es: "combinar los informes y señalar sus conflictos"}
job_recall: {en: "answer from the findings given, on {about}", es: "responder con los hallazgos recibidos, sobre {about}"}
job_follow: {en: "follow the leads to {about}", es: "seguir las pistas sobre {about}"}
job_delegate: {en: "delegate to {about}", es: "delegar en {about}"}
job_recap: {en: "list the findings so far", es: "listar los hallazgos reunidos"}
job_disagree: {en: "find a constant with two values", es: "buscar una constante con dos valores"}
job_summarise: {en: "summarise the conversation", es: "resumir la conversación"}
job_documents: {en: "quote {about}", es: "citar {about}"}
