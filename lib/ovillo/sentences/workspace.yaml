unwritable:
  en: "The workspace cannot be made at {path}: {cause}. Name a folder you can write to."
  es: "No se puede crear el espacio de trabajo en {path}: {cause}. Indicá una carpeta donde puedas escribir."
added:
  en: "Your workspace is {path}. Files added: {count}; none replaced."
  es: "Tu espacio de trabajo es {path}. Archivos agregados: {count}; no se reemplazó ninguno."
complete:
  en: "Your workspace is {path}. It is as you left it."
  es: "Tu espacio de trabajo es {path}. Está como lo dejaste."
open_it:
  en: "To open it, pass that folder to: ovillo lab"
  es: "Para abrirlo, pasale esa carpeta a: ovillo lab"
running:
  en: "JupyterLab is at this address. Press Ctrl-C here to stop it.\n\n    {url}\n"
  es: "JupyterLab está en esta dirección. Para cerrarlo, apretá Ctrl-C acá.\n\n    {url}\n"
port_taken:
  en: "Port {port} cannot be used: {cause}. Leave out --port and a free one is chosen."
  es: "No se puede usar el puerto {port}: {cause}. Si omitís --port, se elige uno libre."
no_language:
  en: 'There is no edition in {name!r}. Choose "en" or "es".'
  es: 'No hay una edición en {name!r}. Elegí "en" o "es".'
