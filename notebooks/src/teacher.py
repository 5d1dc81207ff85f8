# %% [markdown] lang="en"
# # Your class at a glance
#
# This notebook answers three questions before the next class: who is stuck, what do they believe that is not so, and what is worth teaching again?
#
# 1. Each student makes one zip, with the button at the end of [the exam notebook](lesson:14).
# 2. Download the hand-ins from your learning platform. Its zip can stay as it is, and a folder of zips or notebooks works too.
# 3. Drag the zip into the file browser on the left, with your roster if you have one. The roster is a CSV or a spreadsheet, and tells you who is missing.
# 4. Run the next two cells, choose the files and the lessons that you assigned, and press **Grade**. For files that are somewhere else, type the whole path.
#
# **Grading runs your students' code on your machine.** It has limits on time and memory and none of the keys in your environment, but it is not a sandbox: use a spare account or a container if you do not trust the class. The solutions ship with the kit, so a score shows that the code works, not who wrote it.

# %% [markdown] lang="es"
# # Tu curso de un vistazo
#
# Este notebook responde tres preguntas antes de la próxima clase: quién se trabó, qué ideas equivocadas circulan y qué conviene volver a dar.
#
# 1. Cada estudiante arma un zip con el botón que cierra [el notebook del examen](lesson:14).
# 2. Descargá las entregas del campus virtual. El zip puede quedar como viene; también sirve una carpeta con zips o notebooks.
# 3. Arrastrá el zip al explorador de archivos de la izquierda, junto con la lista del curso si la tenés. La lista es un CSV o una planilla, y sirve para saber quién no entregó.
# 4. Ejecutá las dos celdas que siguen, elegí los archivos y las lecciones que pediste, y apretá **Corregir**. Si los archivos están en otro lado, escribí la ruta completa.
#
# **Corregir es ejecutar en tu máquina el código de tus estudiantes.** Corre con límites de tiempo y de memoria y sin las claves de tu entorno, pero no está aislado (no es un sandbox): si no confiás en el grupo, usá una cuenta aparte o un contenedor. Las soluciones vienen con el kit, así que un puntaje dice que el código funciona, no quién lo escribió.

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %%
lab.grade()

# %% [markdown] lang="en"
# The report appears under the form. The grades, and a feedback page for each student, are saved in the workspace, one folder up from this notebook. Give each homework's grades a name of their own.
#
# ## The report, another day
#
# To see it again without grading, name the CSV below. Until you do, it shows a synthetic class.

# %% [markdown] lang="es"
# El informe aparece debajo del formulario. Las notas y la devolución de cada estudiante se guardan en el espacio de trabajo, una carpeta más arriba que este notebook. Ponele otro nombre a las notas de cada tarea.
#
# ## El informe, otro día
#
# Para volver a verlo sin corregir, indicá el CSV acá abajo. Mientras no lo hagas, muestra un curso sintético.

# %% lang="en"
grades = None  # the CSV of an earlier grading, such as "../grades.csv"

lab.class_report(grades)

# %% lang="es"
grades = None  # el CSV de una corrección anterior, por ejemplo "../notas.csv"

lab.class_report(grades)

# %% [markdown] lang="en"
# ## Reading it
#
# | You see | It usually means | Try |
# |---|---|---|
# | A column of crosses | One idea did not land | Open "Each exercise", put the case that stopped most on the board, and have the class predict its answer |
# | A row of crosses | One student needs help with Python more than with agents | Pair them with someone, and go through their feedback page together |
# | A row of dots | The work was not done | Ask before you grade it |
# | A question mark | The kit could not read that text | Read it under "For you to read", put 1 or 0 in the CSV, and grade again |
# | The exercise passed, but the questions went badly | They can write the technique and cannot yet tell when to use it | Run [the four traps](lesson:09) together |
#
# Exercises are run again with cases that the students have not seen, so stored outputs earn nothing. Quiz results come from each student's own machine: plan a class with them, but do not grade with them.

# %% [markdown] lang="es"
# ## Cómo leerlo
#
# | Si ves | Suele significar | Probá |
# |---|---|---|
# | Una columna de cruces | Hay una idea que no llegó | Abrí "Ejercicio por ejercicio", llevá al pizarrón el caso que más falló y pedí que anticipen el resultado |
# | Una fila de cruces | Alguien necesita más ayuda con Python que con agentes | Que trabaje de a dos, y repasen juntos su devolución |
# | Una fila de puntos | No hizo el trabajo | Preguntale antes de poner la nota |
# | Un signo de pregunta | El kit no pudo leer ese texto | Leelo en "Para que las leas vos", poné 1 o 0 en el CSV y corregí de nuevo |
# | El ejercicio salió, pero las preguntas no | Saben escribir la técnica y todavía no distinguen cuándo usarla | Recorran juntos [las cuatro trampas](lesson:09) |
#
# Los ejercicios se vuelven a ejecutar con casos que nadie vio, así que las salidas guardadas no suman. Los resultados de las preguntas vienen de la máquina de cada estudiante: sirven para planificar una clase, no para calificar.
