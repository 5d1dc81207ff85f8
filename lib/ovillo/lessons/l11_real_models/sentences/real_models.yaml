no_topic:
  en: "There is no real result called {topic!r}. Choose one of: {known}."
  es: "No hay ningún resultado real llamado {topic!r}. Elegí uno de estos: {known}."
title.buried:
  en: "A small real model, with the answer in its request every time"
  es: "Un modelo real chico, siempre con la respuesta dentro del pedido"
title.notes:
  en: "A small real model, without and with a note just before the question"
  es: "Un modelo real chico, sin y con una nota justo antes de la pregunta"
title.all:
  en: "A small real model: the same questions after seven histories"
  es: "Un modelo real chico: las mismas preguntas después de siete historiales"
title.probe:
  en: "Right answers, by where the evidence stands"
  es: "Respuestas correctas, según dónde está la evidencia"
how_to_read:
  en: "The share of n = {n} answers; the whisker is a 95% interval."
  es: "Proporción sobre n = {n} respuestas; el bigote es un intervalo del 95 %."
measure.right:
  en: "Right value"
  es: "Valor correcto"
measure.cited:
  en: "Right value, path and line"
  es: "Valor, ruta y línea correctos"
provenance:
  en: "Recorded from {model} ({quantisation}), in English, on {date}. It is far smaller than Claude."
  es: "Grabado de {model} ({quantisation}), en inglés, el {date}. Es muchísimo más chico que Claude."
probe_size:
  en: "Each request holds about {tokens} tokens."
  es: "Cada pedido ocupa unos {tokens} tokens."
cut_off:
  en: "Answers that ran into the length limit and are scored as wrong: {count}. The model may have been about to get them right."
  es: "Respuestas que llegaron al límite de longitud y cuentan como incorrectas: {count}. Puede que el modelo estuviera por acertarlas."
more:
  en: "Its answers, word for word:"
  es: "Sus respuestas, palabra por palabra:"

condition.alone:
  en: "Evidence alone"
  es: "Solo la evidencia"
condition.look_alikes:
  en: "Buried, look-alikes last"
  es: "Enterrada, parecidas al final"
condition.more_look_alikes:
  en: "Buried deeper"
  es: "Enterrada más hondo"
condition.unrelated:
  en: "Buried in unrelated lines"
  es: "Enterrada en líneas ajenas"
condition.buried_with_notes:
  en: "Buried deeper + note"
  es: "Más hondo + nota"
condition.compacted:
  en: "Compacted"
  es: "Compactada"
condition.compacted_with_notes:
  en: "Compacted + note"
  es: "Compactada + nota"
condition.first:
  en: "First"
  es: "Al principio"
condition.middle:
  en: "In the middle"
  es: "En el medio"
condition.last:
  en: "Last"
  es: "Al final"

history:
  en: "History"
  es: "Historial"
tokens:
  en: "Tokens"
  es: "Tokens"
in_request:
  en: "Answer is in the request"
  es: "La respuesta está en el pedido"
took_look_alike:
  en: "Real model gave a look-alike's value"
  es: "El modelo real dio el valor de una parecida"
right_by:
  en: "Right value: {model}"
  es: "Valor correcto: {model}"
table_caption:
  en: "Every model got the same requests. The ranges are 95% Wilson intervals. Tokens are the mean for a request, as the recorded model's server counted them."
  es: "Todos los modelos recibieron los mismos pedidos. Los rangos son intervalos de Wilson del 95 %. Los tokens son el promedio por pedido, según los contó el servidor del modelo grabado."

choose:
  en: "History before the question"
  es: "Historial previo a la pregunta"
verdict:
  en: "Verdict"
  es: "Veredicto"
said:
  en: "What the model said"
  es: "Lo que dijo el modelo"
right:
  en: "✓ right"
  es: "✓ correcta"
wrong_place:
  en: "✓ value, ✗ citation"
  es: "✓ valor, ✗ cita"
look_alike:
  en: "✗ a look-alike's value"
  es: "✗ valor de una parecida"
wrong_value:
  en: "✗ wrong"
  es: "✗ incorrecta"
truth:
  en: "The code says `{name} = {value}`, at {path}:{line}."
  es: "El código dice `{name} = {value}`, en {path}:{line}."
the_rest:
  en: "The other {count} answers"
  es: "Las otras {count} respuestas"
whole_request:
  en: "The whole of the first request"
  es: "El primer pedido, completo"
