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
needs_force:
  en: "{path} already exists, and is not something that this command wrote. It was left as it is. Choose another name, or add --force to replace it."
  es: "{path} ya existe y no es algo que haya escrito este comando, así que quedó como estaba. Elegí otro nombre, o agregá --force para reemplazarlo."
not_ours:
  en: "{path} already exists and holds something else. It was left as it is. Choose another name."
  es: "{path} ya existe y tiene otro contenido, así que quedó como estaba. Elegí otro nombre."
