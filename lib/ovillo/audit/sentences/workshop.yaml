folder: {en: "my_work", es: "mi_trabajo"}
todo:
  en: "TODO: a first draft. Replace what follows with your own."
  es: "TODO: es un primer borrador. Reemplazá lo que sigue por tu versión."
ready:
  en: "Your program is `{path}`. Running this cell again never changes it."
  es: "Tu programa es `{path}`. Volver a ejecutar esta celda nunca lo modifica."
no_sdk:
  en: "This needs the Claude Agent SDK (about 300 MB). Run the line below in a new cell, and then this cell again."
  es: "Para esto hace falta el Claude Agent SDK (unos 300 MB). Ejecutá la línea de abajo en una celda nueva, y después otra vez esta celda."
unknown:
  en: "“{name}” is not one of these: {known}."
  es: "«{name}» no es ninguna de estas opciones: {known}."
is_draft:
  en: "`{name}` is still the first draft. If you have rewritten it, save the file."
  es: "`{name}` sigue siendo el primer borrador. Si ya la reescribiste, guardá el archivo."
borrowed:
  en: "This run used ours for what you have not written yet: `{names}`."
  es: "En esta corrida usamos lo nuestro para lo que todavía no escribiste: `{names}`."
solution: {en: "Show our solution", es: "Ver nuestra solución"}
how_to_take:
  en: "Stuck? `project.take(\"{name}\")` puts ours in your file, and keeps a copy of yours."
  es: "¿Te trabaste? `project.take(\"{name}\")` pone la nuestra en tu archivo y guarda una copia de la tuya."
taken:
  en: "Your file now has our `{name}`, and `{copy}` is the file as it was. If it is open in the editor, go there and choose File > Reload Python File from Disk."
  es: "Tu archivo ya tiene nuestra `{name}`, y en `{copy}` quedó como estaba. Si lo tenés abierto en el editor, andá ahí y recargalo desde el disco con el menú Archivo."
syntax:
  en: "Python cannot read {place}: {cause}. Mend that line, and save the file."
  es: "Python no puede leer {place}: {cause}. Corregí esa línea y guardá el archivo."
gone:
  en: "{path} has no function called {name}."
  es: "{path} no tiene ninguna función que se llame {name}."
no_requests: {en: "It sent no request.", es: "No mandó ningún pedido."}
