summary:
  en: "Citations checked: {total}. With a problem: {problems}."
  es: "Citas revisadas: {total}. Con problemas: {problems}."
none:
  en: "{path} holds no citation. A citation looks like rates.py:4 or rates.py:4-5."
  es: "{path} no tiene ninguna cita. Una cita se escribe así: rates.py:4 o rates.py:4-5."
not_text:
  en: "{path} is not a plain text file. Save it as text or Markdown."
  es: "{path} no es un archivo de texto plano. Guardalo como texto o como Markdown."
why_ok:
  en: "The lines are as they were when they were read."
  es: "Las líneas están igual que cuando se leyeron."
why_ok_symbol:
  en: "{symbol} is there."
  es: "{symbol} está ahí."
why_ok_range:
  en: "Only the range was checked: the claim has no name to look for, and no fingerprint."
  es: "Solo se revisó el rango: la afirmación no trae un nombre para buscar ni una huella."
why_ok_aside:
  en: "Only the range was checked: {symbol} is not there, but the claim seems to name it in passing."
  es: "Solo se revisó el rango: {symbol} no está ahí, pero la afirmación parece nombrarlo de pasada."
why_moved:
  en: "Those lines are now at {moved}."
  es: "Esas líneas ahora están en {moved}."
why_moved_symbol:
  en: "{symbol} is not there, but at {moved}."
  es: "{symbol} no está ahí, sino en {moved}."
why_stale:
  en: "Those lines have changed since they were read. Read them again."
  es: "Esas líneas cambiaron desde que se leyeron. Volvé a leerlas."
why_mismatch:
  en: "{symbol} is nowhere in that file."
  es: "{symbol} no aparece en ese archivo."
why_out_of_range:
  en: "That is not a range of the file, whose last line is {length}."
  es: "Ese rango no existe en el archivo, que termina en la línea {length}."
why_ambiguous:
  en: "{count} files fit that path: {files}. Write more of it."
  es: "Hay {count} archivos que coinciden con esa ruta: {files}. Escribila más completa."
why_elsewhere:
  en: "There is no file at that path. With that name, there is: {files}."
  es: "No hay ningún archivo en esa ruta. Con ese nombre, hay: {files}."
why_value:
  en: "The code says {symbol} = {value}, not {said}."
  es: "El código dice {symbol} = {value}, no {said}."
why_quote:
  en: "Those lines have other values than {quote}."
  es: "Esas líneas tienen otros valores que {quote}."
value_now:
  en: "They now say {symbol} = {value}."
  es: "Ahora dicen {symbol} = {value}."
value_right:
  en: "The value is right."
  es: "El valor es correcto."
value_unchecked:
  en: "The value was not checked: it is computed, or set somewhere else."
  es: "El valor no se revisó: se calcula, o se fija en otro lado."
unread:
  en: "Line {line} gives a place that was not read as a citation, so it was not checked: {text}"
  es: "La línea {line} indica un lugar que no se leyó como cita, así que no se revisó: {text}"
unchecked:
  en: "Lines not checked: {count}. A citation looks like rates.py:4 or rates.py:4-5."
  es: "Líneas sin revisar: {count}. Una cita se escribe así: rates.py:4 o rates.py:4-5."
uncited:
  en: "Line {line} has no citation, so the agent does not get it as a finding: {text}"
  es: "La línea {line} no tiene cita, así que el agente no la recibe como hallazgo: {text}"
