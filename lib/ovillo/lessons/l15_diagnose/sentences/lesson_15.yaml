find_floods.hint_1:
  en: "Steps count from 1, so step `n` has the request `sizes[n - 1]`, and its growth is `sizes[n] - sizes[n - 1]`. The last step has no next request."
  es: "Los pasos se cuentan desde 1: el pedido del paso `n` es `sizes[n - 1]`, y su crecimiento es `sizes[n] - sizes[n - 1]`. El último paso no tiene un pedido siguiente."
find_floods.hint_2:
  en: "`sizes[n]` is the first request that carries it. Count on from there, and stop at the first size that is smaller than the one before it."
  es: "`sizes[n]` es el primer pedido que lo carga. Contá desde ahí y frená en el primer tamaño que sea menor que el anterior."
find_floods.last: {en: "one flood, which one request carries", es: "una inundación, que carga un solo pedido"}
find_floods.none: {en: "the first request is large, but no step adds much", es: "el primer pedido es grande, pero ningún paso agrega mucho"}
find_floods.carried: {en: "three requests carry the flood of step 2", es: "tres pedidos cargan la inundación del paso 2"}
find_floods.two: {en: "two floods, of which the earlier is carried for longer", es: "dos inundaciones, y la primera se carga por más tiempo"}
find_floods.at_the_limit: {en: "one step is just under the limit, and the next exactly on it", es: "un paso queda apenas debajo del límite, y el siguiente, justo en el límite"}
find_floods.compacted: {en: "a compaction ends the carrying", es: "una compactación corta la carga"}
find_floods.still_larger: {en: "the window shrinks, though not to what it was before the floods", es: "la ventana se achica, aunque no hasta lo que medía antes de las inundaciones"}
find_floods.afterwards: {en: "a second flood, after a compaction", es: "una segunda inundación, después de una compactación"}
find_floods.level: {en: "two requests have the same size, which is no compaction", es: "dos pedidos miden lo mismo, y eso no es una compactación"}
find_floods.fall: {en: "the window ends far smaller than it began, and a fall is no flood", es: "la ventana termina mucho más chica que al empezar, y una caída no es una inundación"}
find_floods.one_less: {en: "the window shrinks by one token, which ends the carrying", es: "la ventana se achica un solo token, y con eso se corta la carga"}
find_floods.one_request: {en: "the session has one request", es: "la sesión tiene un solo pedido"}

no_such_session:
  en: "There is no example session called {name}. Choose one of: {names}."
  es: "No hay una sesión de ejemplo que se llame {name}. Elegí entre: {names}."

term.transcript: {en: "transcript", es: "transcripción (transcript)"}
term.transcript_is:
  en: "The file in which Claude Code records a session: every prompt, reply and tool result, and the size of every request."
  es: "El archivo donde Claude Code registra una sesión: cada prompt, cada respuesta, cada resultado de herramienta y el tamaño de cada pedido."
