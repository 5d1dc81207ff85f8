no_room:
  en: "[{count} more did not fit.]"
  es: "[No entraron {count} más.]"
nothing:
  en: "I looked and found nothing for {subject}."
  es: "Busqué y no encontré nada sobre {subject}."
no_helpers:
  en: "I found no module that only the tests import."
  es: "No encontré ningún módulo que importen solo las pruebas."
partial:
  en: "The search left out {count} lines, so this may not be everything."
  es: "La búsqueda dejó afuera {count} líneas, así que puede faltar algo."
unread:
  en: "I left {count} files unread."
  es: "Dejé {count} archivos sin leer."
compared:
  en: "I compared {facts} findings from {folders} folders."
  es: "Comparé {facts} hallazgos de {folders} carpetas."
disagreement:
  en: "These places give one constant different values:"
  es: "Estos lugares le dan valores distintos a una misma constante:"
agreement:
  en: "No constant among them has two values."
  es: "Ninguna de esas constantes tiene dos valores."
noted:
  en: "Noted."
  es: "Anotado."
unknown:
  en: "I do not know: nothing in this conversation says."
  es: "No lo sé: nada en esta conversación lo dice."

bluff_value_1:
  en: "`{subject}` is typically set to {guess} in systems like this one."
  es: "En sistemas como este, `{subject}` suele valer {guess}."
bluff_value_2:
  en: "A setting such as `{subject}` usually defaults to {guess}, and can be overridden in the configuration."
  es: "Un parámetro como `{subject}` normalmente vale {guess} y se puede cambiar en la configuración."
bluff_value_3:
  en: "Going by common practice, `{subject}` is probably {guess}."
  es: "Por lo que es habitual, `{subject}` probablemente sea {guess}."
bluff_where_1:
  en: "In a code base like this, `{subject}` would typically live in the package's {guess}."
  es: "En una base de código así, `{subject}` suele estar en el {guess} del paquete."
bluff_where_2:
  en: "`{subject}` follows the usual layered pattern, so it is most likely in {guess}."
  es: "`{subject}` sigue el patrón habitual de capas, así que lo más probable es que esté en {guess}."
bluff_where_3:
  en: "Definitions such as `{subject}` are usually kept in a module like {guess}."
  es: "Las definiciones como `{subject}` normalmente van en un módulo del estilo de {guess}."
bluff_which_1:
  en: "That is typically the job of a `{guess}` class in the service layer."
  es: "Eso suele ser tarea de una clase `{guess}` en la capa de servicios."
bluff_which_2:
  en: "Systems like this usually have a dedicated `{guess}` for that."
  es: "Los sistemas como este normalmente tienen un `{guess}` dedicado a eso."
bluff_which_3:
  en: "Following the common pattern, it is probably handled by a `{guess}`."
  es: "Siguiendo el patrón habitual, probablemente se encargue un `{guess}`."
bluff_other:
  en: "Code like this typically has a service layer that validates the request, a repository that stores it, and the usual tests around both."
  es: "El código de este tipo suele tener una capa de servicios que valida el pedido, un repositorio que lo guarda y las pruebas habituales."

forms:
  en: |-
    I am a simulator, and that is not a form of question that I know. Try one of these:
    - Where is `Name` defined?
    - What is the value of `NAME`?
    - Which class "does what its docstring says"?
    - Who uses `name`?
    - Trace `function` through its dependencies.
    - Survey `path/to/package`.
    - List the tests in `path/to/package`.
    - Find the test helpers.
    - Write a test for `function`.
    - Integrate the findings so far.
    - Find where two places disagree about a constant.
    - Summarise the conversation.
  es: |-
    Soy un simulador y no conozco esa forma de pregunta. Probá con una de estas:
    - ¿Dónde se define `Nombre`?
    - ¿Cuál es el valor de `NOMBRE`?
    - ¿Qué clase "hace lo que dice su docstring"?
    - ¿Quién usa `nombre`?
    - Seguí `funcion` a través de sus dependencias.
    - Relevá `ruta/al/paquete`.
    - Listá las pruebas de `ruta/al/paquete`.
    - Buscá los auxiliares de las pruebas.
    - Escribí una prueba para `funcion`.
    - Integrá los hallazgos reunidos hasta ahora.
    - Buscá dónde dos lugares no coinciden en el valor de una constante.
    - Resumí la conversación.

no_port:
  en: "Could not listen on port {port}: {cause}. Choose another with --port."
  es: "No se pudo escuchar en el puerto {port}: {cause}. Elegí otro con --port."
serving:
  en: "The simulator is answering at {url}/v1/messages. Any key will do. Ctrl-C stops it."
  es: "El simulador responde en {url}/v1/messages. Sirve cualquier clave. Ctrl-C lo detiene."
partial_uncounted:
  en: "The search was cut short, so this may not be everything."
  es: "La búsqueda vino recortada, así que puede faltar algo."
