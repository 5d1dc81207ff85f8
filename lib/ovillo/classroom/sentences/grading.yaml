# Remarks on a hand-in
newer_counts:
  en: "Handed in more than once: {newer} counts, as it is newer than {older}."
  es: "Hay más de una entrega: cuenta {newer}, que es más nueva que {older}."
copies:
  en: "{file} was taken as one student's folder. It has a lesson more than once, and the best answers count."
  es: "{file} se tomó como la carpeta de una sola persona. Trae una lección más de una vez y cuentan las mejores respuestas."
gathered:
  en: "Work that only {file} has was counted too."
  es: "También se contó el trabajo que solo está en {file}."
taken_as_one:
  en: "{folder} was taken as one student's, with all that is in it ({names}). If that is wrong, name each student's folder after them, or give a roster."
  es: "{folder} se tomó como de una sola persona, con todo lo que contiene ({names}). Si no es así, poné a cada carpeta el nombre de su estudiante o indicá la lista del curso."
nameless:
  en: "Nothing in {file} says whose it is."
  es: "Nada en {file} dice de quién es."
namesake:
  en: "Another row is also \"{name}\". They seem to be two people, and this one is {file}."
  es: "Hay otra fila de \"{name}\". Parecen ser dos personas, y esta es la de {file}."
earlier_release:
  en: "Made with an earlier release of the course, and marked out of the exercises that it had ({count})."
  es: "Se hizo con una versión anterior del curso y se corrige sobre los ejercicios que tenía ({count})."
retired:
  en: "No longer in the course, and so not marked: {names}."
  es: "Ya no están en el curso, así que no se corrigen: {names}."
too_deep:
  en: "{file} was not read: it is inside too many other zips."
  es: "{file} no se leyó: está dentro de demasiados zips."
damaged_zip:
  en: "{file} is damaged or incomplete and could not be opened."
  es: "{file} está dañado o incompleto y no se pudo abrir."
damaged_file:
  en: "{file} is damaged or incomplete and could not be read."
  es: "{file} está dañado o incompleto y no se pudo leer."
too_large:
  en: "{file} was not read: it goes past the limit of {megabytes} MB."
  es: "{file} no se leyó: supera el límite de {megabytes} MB."
outside_name:
  en: "The zip has an entry named {file}, which points outside it. Nothing was written there."
  es: "El zip trae una entrada llamada {file}, que apunta fuera de él. No se escribió nada ahí."
newer_format:
  en: "{file} was made by a later ovillo (format {found}). Upgrade ovillo to grade it."
  es: "{file} se hizo con un ovillo más nuevo (formato {found}). Actualizá ovillo para corregirlo."
no_notebook:
  en: "There is no notebook in {file}."
  es: "En {file} no hay ningún notebook."
signed_as:
  en: "Handed in as \"{name}\"."
  es: "Entregó como \"{name}\"."
not_on_roster:
  en: "Not on the roster."
  es: "No figura en la lista."
ambiguous:
  en: "Ambiguous name: \"{name}\" could be {people}. To settle it, put the file in a folder named with the student's email or full name."
  es: "Nombre ambiguo: \"{name}\" podría ser {people}. Para resolverlo, poné el archivo en una carpeta que lleve por nombre su correo o su nombre completo."
may_be_theirs:
  en: "{file} may be theirs; it has a row of its own."
  es: "{file} podría ser su entrega; tiene una fila aparte."

# The command
running:
  en: "Running answers"
  es: "Ejecutando respuestas"
totals:
  en: "Graded: {graded}. Unreadable: {unreadable}. Missing: {missing}."
  es: "Entregas corregidas: {graded}. Ilegibles: {unreadable}. Faltantes: {missing}."
written:
  en: "The grades are in {sheet}, and each student's feedback is in {feedback}."
  es: "Las notas están en {sheet} y la devolución de cada estudiante, en {feedback}."
ignored:
  en: "Left out, as it is not a hand-in: {file}"
  es: "Se omite porque no es una entrega: {file}"
whose:
  en: "{folder} may be one student's, or may hold several: {names}."
  es: "{folder} puede ser de una sola persona o reunir a varias: {names}."
settle_whose:
  en: "Nothing was graded, so that no row holds two people's work. Give a roster with these students on it. Or else move each student's work out to a folder of its own; if it is all one student's, name its files after their lessons and keep them in one folder."
  es: "No se corrigió nada, para que ninguna fila junte el trabajo de dos personas. Indicá una lista del curso en la que figuren. O sacá el trabajo de cada estudiante a una carpeta propia; si todo es de una persona, poné a los archivos el nombre de su lección y dejalos en una sola carpeta."
no_room:
  en: "Nothing was graded: the folder for temporary files cannot be written ({cause}). Free some space, or set TMPDIR to another folder."
  es: "No se corrigió nada: no se puede escribir en la carpeta de archivos temporales ({cause}). Liberá espacio o indicá otra carpeta en TMPDIR."
ours_fails:
  en: "Nothing was graded: the kit's own solution to `{name}` fails on this machine, so a student's would too. {cause} Run `ovillo doctor`."
  es: "No se corrigió nada: la solución de `{name}` que trae el kit falla en esta máquina, así que la de un estudiante también fallaría. {cause} Ejecutá `ovillo doctor`."
not_a_folder:
  en: "{path} is not a folder or a zip. Name the one that holds the hand-ins."
  es: "{path} no es una carpeta ni un zip. Indicá dónde están las entregas."
no_such_lesson:
  en: "\"{lesson}\" names no lesson: they go from {first} to {last}. Write them like 0-3,8."
  es: "\"{lesson}\" no indica ninguna lección: van de la {first} a la {last}. Escribilas así: 0-3,8."
past_the_end:
  en: "\"{lessons}\" runs past the last lesson, which is {last}."
  es: "\"{lessons}\" se pasa de la última lección, que es la {last}."
no_hand_ins:
  en: "{path} holds no hand-ins: no zip, no notebook and no student's folder."
  es: "En {path} no hay entregas: ni zips, ni notebooks, ni carpetas de estudiantes."
no_such_lessons:
  en: "\"{lessons}\" does not name lessons that have exercises. Write them like 0-3,8."
  es: "\"{lessons}\" no indica lecciones con ejercicios. Escribilas así: 0-3,8."
not_a_csv:
  en: "The grades are written as CSV, so they cannot go to {path}. Give a name such as grades.csv."
  es: "Las notas se escriben como CSV, así que no pueden ir a {path}. Indicá un nombre como notas.csv."
out_is_roster:
  en: "{path} is the roster, and the grades would replace it. Give the grades another name."
  es: "{path} es la lista del curso y las notas la reemplazarían. Indicá otro nombre para las notas."

# The CSV
status_graded: {en: "graded", es: "corregida"}
status_unreadable: {en: "unreadable", es: "ilegible"}
status_missing: {en: "missing", es: "sin entrega"}
column_name: {en: "Name", es: "Nombre"}
column_email: {en: "Email", es: "Correo"}
column_status: {en: "Status", es: "Estado"}
column_score: {en: "Score", es: "Puntaje"}
column_max_score: {en: "Max score", es: "Puntaje máximo"}
column_core_score: {en: "Core score", es: "Puntaje en los centrales"}
column_core_max: {en: "Max core score", es: "Máximo en los centrales"}
column_quiz_right:
  en: "Questions right first time (self-reported)"
  es: "Preguntas bien al primer intento (autoinformado)"
column_quiz_answered:
  en: "Questions answered (self-reported)"
  es: "Preguntas respondidas (autoinformado)"
column_files: {en: "Files", es: "Archivos"}
column_remarks: {en: "Remarks", es: "Observaciones"}
receipt_differs:
  en: "By their own receipt, these passed on their machine, and they do not here: {names}."
  es: "Según su comprobante, estos pasaban en su máquina, y acá no pasan: {names}."
marked_before:
  en: "The marks that were given by hand were for an earlier hand-in."
  es: "Los puntos puestos a mano eran de una entrega anterior."
pending:
  en: "pending"
  es: "pendiente"
to_read:
  en: "Points pending, for you to mark: {count}. The class report and the feedback pages show them. Put 1 or 0 in place of each \"pending\" in the sheet, and grade again to update the scores."
  es: "Puntos pendientes, para que los decidas vos: {count}. Están en el informe del curso y en las devoluciones. Poné 1 o 0 en lugar de cada «pendiente» de la planilla, y corregí de nuevo para actualizar los puntajes."
other_homework:
  en: "{path} holds the grades of other hand-ins or other lessons, so it was left alone."
  es: "{path} tiene las notas de otras entregas o de otras lecciones, así que no se tocó."
other_headings:
  en: "{path} no longer has the headings that it was written with."
  es: "{path} ya no tiene los encabezados con los que se escribió."
row_not_carried:
  en: "{path}, {place}: this row has a change that a new grading would lose. It keeps a 1 or a 0 under an exercise, remarks, and columns with headings of their own."
  es: "{path}, {place}: esta fila tiene un cambio que una nueva corrección perdería. Se conservan un 1 o un 0 bajo un ejercicio, las observaciones y las columnas con encabezado propio."
edits_not_carried:
  en: "{path} has what you wrote for {name}, and the new grading has no sure place for it."
  es: "{path} tiene lo que escribiste para {name}, y la nueva corrección no tiene un lugar seguro para eso."
choose_another:
  en: "Save these grades under another name."
  es: "Guardá estas notas con otro nombre."
or_force:
  en: "Save these grades under another name, or add --force to replace it."
  es: "Guardá estas notas con otro nombre, o agregá --force para reemplazarlo."
needs_sdk:
  en: "The machine that graded it does not have the Agent SDK."
  es: "La máquina en la que se corrigió no tiene el Agent SDK."
see_the_audit:
  en: "The audit in its lesson says why."
  es: "La auditoría de su lección dice por qué."
by_name_alone:
  en: "Nothing but its name says that each of these is one student's: {files}. A roster would check them."
  es: "Solo el nombre dice que cada uno de estos es de una persona: {files}. Con la lista del curso se podría comprobar."
