unwritable:
  en: "Could not write {path}: {cause}. What was stored before is unchanged."
  es: "No se pudo escribir {path}: {cause}. Lo que ya estaba guardado sigue igual."
unreadable:
  en: "Could not read {path}: {cause}."
  es: "No se pudo leer {path}: {cause}."
damaged:
  en: "{path} is damaged: it is not a file that ovillo can read."
  es: "{path} está dañado: no es un archivo que ovillo pueda leer."
newer:
  en: "{path} is in format {found}, and this ovillo reads up to format {known}. Upgrade ovillo to open it."
  es: "{path} está en el formato {found} y este ovillo lee hasta el formato {known}. Actualizá ovillo para abrirlo."
bad_quotes:
  en: "line {line}: a cell opens with a quotation mark and does not end with one. Inside a quoted cell, write the mark twice."
  es: "línea {line}: una celda abre con comillas y no termina con comillas. Dentro de una celda entre comillas, escribilas dobles."
