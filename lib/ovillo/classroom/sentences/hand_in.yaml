title:
  en: "Hand in your work"
  es: "Entregá tu trabajo"
save_first:
  en: "Save every open notebook first (File > Save All). The zip takes your exercises as they were last saved, and your quiz results."
  es: "Antes guardá todos los notebooks abiertos (Archivo > Guardar todo). El zip lleva tus ejercicios tal como quedaron guardados y tus resultados en las preguntas."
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
none_answered:
  en: "No exercise is answered in it. If you have answered any, save every notebook (File > Save All) and make the zip again."
  es: "No lleva ningún ejercicio respondido. Si respondiste alguno, guardá todos los notebooks (Archivo > Guardar todo) y armá el zip de nuevo."
name_changed:
  en: "The name has changed. Press the button to make the zip with it."
  es: "Cambió el nombre. Apretá el botón para armar el zip con el nuevo."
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
written:
  en: "Your hand-in is {path}, signed {name}."
  es: "Tu entrega es {path}, firmada por {name}."
score:
  en: "The grader gives it {score} of {most}."
  es: "El corrector le da {score} de {most}."
passed:
  en: "Passed: {names}."
  es: "Resueltos: {names}."
to_read:
  en: "Pending, for your teacher to mark: {names}."
  es: "Pendientes, para que los corrija tu docente: {names}."
files:
  en: "In the zip, with your quiz results: {files}."
  es: "En el zip, junto con tus resultados en las preguntas: {files}."
lost:
  en: "These passed their check once, but as they are in the zip they score nothing: {names}. Run their checks, save every notebook (File > Save All) and make the zip again."
  es: "Estos pasaron su comprobación alguna vez, pero tal como están en el zip no suman: {names}. Ejecutá sus comprobaciones, guardá todos los notebooks (Archivo > Guardar todo) y armá el zip de nuevo."
unsaved:
  en: "Your lessons, as they were last saved, differ from the answers that passed for these: {names}. The zip has those answers too, and they count."
  es: "Tus lecciones, tal como quedaron guardadas, difieren de las respuestas que pasaron en estos: {names}. El zip también lleva esas respuestas, y cuentan."
failed:
  en: "These do not pass, and score nothing: {names}."
  es: "Estos no pasan y no suman: {names}."
grading:
  en: "Grading the zip, as your teacher will…"
  es: "Corrigiendo el zip, como lo va a hacer tu docente…"
