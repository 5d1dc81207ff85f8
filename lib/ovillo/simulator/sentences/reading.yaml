line: {en: "Read as: {reading}.", es: "Leído como: {reading}."}
unknown: {en: "Not understood: {words}.", es: "Sin entender: {words}."}
scope: {en: ", in {places}", es: ", en {places}"}
keep: {en: "keep {things}", es: "conservar {things}"}
drop: {en: "drop {things}", es: "descartar {things}"}
budget: {en: "at most {tokens} tokens", es: "{tokens} tokens como máximo"}
form: {en: "report with {form}", es: "informar con {form}"}
by_shape:
  en: "That is a guess: the words alone did not say."
  es: "Es una suposición: las palabras solas no lo decían."

kind_class: {en: "classes", es: "clases"}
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
job_users: {en: "find the uses of {about}", es: "encontrar los usos de {about}"}
job_called: {en: "find the calls to {about}", es: "encontrar las llamadas a {about}"}
job_imported: {en: "find the imports of {about}", es: "encontrar dónde se importa {about}"}
job_inherited: {en: "find what extends {about}", es: "encontrar qué extiende {about}"}
job_raised: {en: "find what raises {about}", es: "encontrar qué lanza {about}"}
job_trace: {en: "follow the calls from {about}", es: "seguir las llamadas desde {about}"}
job_survey: {en: "list the definitions", es: "listar las definiciones"}
job_test_files: {en: "list the test files", es: "listar los archivos de pruebas"}
job_helpers: {en: "find the test helpers", es: "encontrar los auxiliares de las pruebas"}
job_write_test: {en: "write a test for {about}", es: "escribir una prueba para {about}"}
job_integrate: {en: "compare the findings", es: "comparar los hallazgos"}
job_combine: {en: "combine the reports and name their conflicts", es: "combinar los informes y señalar sus conflictos"}
job_follow: {en: "follow the leads to {about}", es: "seguir las pistas sobre {about}"}
job_delegate: {en: "delegate to {about}", es: "delegar en {about}"}
job_recap: {en: "list the findings so far", es: "listar los hallazgos reunidos"}
job_disagree: {en: "find a constant with two values", es: "buscar una constante con dos valores"}
job_summarise: {en: "summarise the conversation", es: "resumir la conversación"}
