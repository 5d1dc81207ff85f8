title:
  en: "Hand in your work"
  es: "Entregá tu trabajo"
save_first:
  en: "Save every open notebook first (File > Save All). The zip takes your exercises as they were last saved, and your quiz results."
  es: "Antes guardá todos los notebooks abiertos (File > Save All). El zip lleva tus ejercicios tal como quedaron guardados y tus resultados en las preguntas."
your_name:
  en: "Your name, as on the class list"
  es: "Tu nombre, como figura en la lista"
make:
  en: "Make the zip"
  es: "Armar el zip"
static:
  en: "Run this cell to get the button."
  es: "Ejecutá esta celda para ver el botón."
download:
  en: "Download {file}"
  es: "Descargar {file}"
written:
  en: "Your hand-in is {path}. Notebooks in it: {count}."
  es: "Tu entrega es {path}. Notebooks que incluye: {count}."
damaged:
  en: "{file} cannot be read as a notebook and was left out."
  es: "{file} no se puede leer como notebook y quedó afuera."
no_name:
  en: "Give your name, as it is on the class list."
  es: "Poné tu nombre tal como figura en la lista del curso."
no_workspace:
  en: "{path} is not a folder. Name the workspace that holds your notebooks."
  es: "{path} no es una carpeta. Indicá el espacio de trabajo donde están tus notebooks."
no_notebooks:
  en: "{path} holds no readable notebook with an exercise, so there is nothing to hand in."
  es: "En {path} no hay ningún notebook legible con ejercicios, así que no hay nada que entregar."
in_the_way:
  en: "{path} already exists and is not an earlier hand-in, so it was left alone. Choose another name."
  es: "{path} ya existe y no es una entrega anterior, así que no se tocó. Elegí otro nombre."
