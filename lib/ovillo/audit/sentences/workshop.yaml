folder: {en: "my_work", es: "mi_trabajo"}
todo:
  en: "TODO: a first draft. The lesson says what it lacks."
  es: "TODO: es un primer borrador. La lección dice qué le falta."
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
  es: "`{name}` sigue siendo el primer borrador. Si ya lo reescribiste, guardá el archivo."
borrowed:
  en: "This run used ours for what you have not written yet: `{names}`."
  es: "En esta corrida usamos lo nuestro para lo que todavía no escribiste: `{names}`."
tests_pass: {en: "`{name}` passes its tests.", es: "`{name}` pasa sus tests."}
test_fails:
  en: "`{name}` fails a test in `test_explorer.py`, beside your file. The test's name says what it expects."
  es: "`{name}` no pasa un test de `test_explorer.py`, que está junto a tu archivo. El nombre del test dice, en inglés, qué espera."
solution: {en: "Show our solution", es: "Ver nuestra solución"}
how_to_take:
  en: "Stuck? `project.take(\"{name}\")` puts ours in your file, and keeps a copy of yours."
  es: "¿Te trabaste? `project.take(\"{name}\")` pone la nuestra en tu archivo y guarda una copia de la tuya."
taken:
  en: "Your file now has our `{name}`, and `{copy}` is the file as it was, with your own version. If it is open in the editor, go there and choose File > Reload Python File from Disk."
  es: "Tu archivo ya tiene nuestra versión de `{name}`, y en `{copy}` quedó como estaba, con la tuya. Si lo tenés abierto en el editor, andá ahí y recargalo desde el disco con el menú Archivo."
already_ours: {en: "Your file already has our `{name}`.", es: "Tu archivo ya tenía nuestra versión de `{name}`."}
syntax:
  en: "Python cannot read {place}: {cause}. Mend that line, and save the file."
  es: "Python no puede leer {place}: {cause}. Corregí esa línea y guardá el archivo."
gone:
  en: "{file} has no function or class called {name}."
  es: "{file} no tiene ninguna función ni clase que se llame {name}."
no_requests: {en: "It sent no request.", es: "No mandó ningún pedido."}
