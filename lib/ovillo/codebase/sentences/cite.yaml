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
  en: "Only the range was checked: the claim has no name in backticks and no fingerprint."
  es: "Solo se revisó el rango: la afirmación no trae un nombre entre comillas invertidas ni una huella."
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
