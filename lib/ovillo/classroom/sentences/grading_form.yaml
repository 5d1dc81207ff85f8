title: {en: "Grade the class", es: "Corregí el curso"}
static:
  en: "Run this cell to get the form."
  es: "Ejecutá esta celda para ver el formulario."
folder: {en: "Hand-ins", es: "Entregas"}
folder_hint:
  en: "Choose a zip or a folder, or type its path"
  es: "Elegí un zip o una carpeta, o escribí su ruta"
roster: {en: "Roster", es: "Lista del curso"}
roster_hint:
  en: "Optional: a CSV or a spreadsheet"
  es: "Opcional: un CSV o una planilla"
lessons: {en: "Lessons", es: "Lecciones"}
lessons_hint:
  en: "Those you assigned, such as 0-3,8. Empty means all"
  es: "Las que pediste, por ejemplo 0-3,8. En blanco, todas"
seed: {en: "Seed for the cases", es: "Semilla de los casos"}
out: {en: "Save the grades as", es: "Guardar las notas en"}
out_hint: {en: "grades.csv", es: "notas.csv"}
core: {en: "Core exercises only", es: "Solo los ejercicios centrales"}
start: {en: "Grade", es: "Corregir"}
stop: {en: "Stop", es: "Detener"}
reading: {en: "Reading the hand-ins…", es: "Leyendo las entregas…"}
progress:
  en: "Answers run: {done} of {total}"
  es: "Respuestas ejecutadas: {done} de {total}"
no_folder:
  en: "Choose the zip or the folder that holds the hand-ins."
  es: "Elegí el zip o la carpeta donde están las entregas."
stopped:
  en: "Grading was stopped, and nothing was written."
  es: "La corrección se detuvo y no se escribió nada."
read_the_remarks:
  en: "Students with remarks: {count}. Read them, at the end of the report, before you use the grades."
  es: "Estudiantes con observaciones: {count}. Leelas, al final del informe, antes de usar las notas."
