# %% [markdown] lang="en"
# # 14 · Exam preparation
#
# Having followed a lesson is not the same as recognising its problem in someone else's system, with
# three plausible remedies beside the right one. This notebook finds out what you do not know yet, and
# brings it back until you do. **Practise** by topic, sit a **mock exam**, then **review** your misses
# over the next few days.
#
# The questions are model-written and unofficial. They cover this one subject, which is a small part of
# any certification exam, so your result here predicts no exam score.
#
# Run every cell now: no clock starts until you press a button. Once you have clicked on a question or
# reached it with Tab, a letter chooses that option, Enter goes on, and Esc returns to the notebook.
#
# The exam covers nothing that comes after it. When you are done here, the last lesson is at your own
# desk: [15 · Diagnose your own session](lesson:15).

# %% [markdown] lang="es"
# # 14 · Preparación del examen
#
# Una cosa es haber seguido una lección, y otra reconocer su problema en un sistema ajeno, con tres
# remedios creíbles al lado del correcto. Este notebook averigua qué no sabés todavía y te lo vuelve a
# traer hasta que lo sepas. **Practicá** por tema, rendí un **simulacro** y, en los días siguientes,
# **repasá** lo que fallaste.
#
# Las preguntas las escribió un modelo y no son oficiales. Cubren este único tema, que es una parte chica
# de cualquier examen de certificación, así que tu resultado acá no predice ninguna nota.
#
# Ejecutá ahora todas las celdas: ningún reloj arranca hasta que aprietes un botón. Después de hacer clic en
# una pregunta, o de llegar a ella con Tab, una letra elige esa opción, Enter avanza y Esc vuelve al notebook.
#
# En el examen no entra nada de lo que viene después. Cuando termines acá, la última lección es con tu
# propio trabajo: [15 · Diagnosticá tu propia sesión](lesson:15).

# %% lang="en"
from ovillo import lab

lab.start("en")

# %% lang="es"
from ovillo import lab

lab.start("es")

# %% [markdown] lang="en"
# ## Practise
#
# Before you read the options, name the symptom and the constraint in the scenario, and decide what you
# would do. Afterwards read why the other options fail, even when you were right: most of them are a good
# remedy for a different problem.
#
# New questions come first, then the ones you missed. If you would be guessing, press *I don't know*. A
# lucky guess keeps a question out of your review.

# %% [markdown] lang="es"
# ## Practicá
#
# Antes de leer las opciones, identificá el síntoma y la restricción del escenario, y decidí qué harías.
# Después leé por qué fallan las otras, aunque hayas acertado: casi todas son un buen remedio para otro
# problema.
#
# Primero salen las preguntas nuevas y después las que fallaste. Si vas a adivinar, apretá *No sé*: un
# acierto de casualidad deja la pregunta fuera de tu repaso.

# %%
lab.practice(count=5)

# %% [markdown] lang="en"
# ## Sit a mock exam
#
# Your first three mock exams use questions that no lesson or practice round has shown you, so they are
# your clean measurements. Keep them for when you have done lessons 01 to 09 and have the time free. Later
# exams take the questions that you have met least, and the result says how many were repeats.
#
# You get two minutes a question; change the limit if you need more, or want none. If a question is
# taking long, choose something, flag it and move on. Should the kernel restart, run the first cell and
# this one again, and you will be back where you were.

# %% [markdown] lang="es"
# ## Rendí un simulacro
#
# Tus primeros tres simulacros usan preguntas que no viste en ninguna lección ni en la práctica, así que son
# tus mediciones limpias. Guardalos para cuando hayas hecho las lecciones 01 a 09 y tengas el rato libre. Los
# siguientes toman las preguntas que menos viste, y el resultado dice cuántas eran repetidas.
#
# Tenés dos minutos por pregunta; cambiá el límite si necesitás más, o si no querés ninguno. Si una
# pregunta se te hace larga, elegí algo, marcala y seguí. Si se reinicia el kernel, volvé a ejecutar la
# primera celda y esta, y quedás donde estabas.

# %%
lab.exam()

# %% [markdown] lang="en"
# In the result, look at the **misconceptions** before the score. Two or three questions a topic say
# little about that topic. The same wrong belief chosen twice says a lot, and its link takes you to the
# lesson where you can watch it fail.
#
# ## Review
#
# A question you missed, here or in any lesson, comes back ten minutes later. Each time you get it right
# it stays away for longer: days, then weeks. The options are shuffled each time, so remembering a letter
# is no help.

# %% [markdown] lang="es"
# En el resultado, mirá las **ideas equivocadas** antes que el puntaje. Dos o tres preguntas por tema dicen
# poco de ese tema. Haber elegido dos veces la misma idea equivocada dice mucho, y su enlace te lleva a la
# lección donde podés verla fallar.
#
# ## Repasá
#
# Una pregunta que fallaste, acá o en cualquier lección, vuelve a los diez minutos. Cada vez que la acertás
# tarda más en volver: días, después semanas. Las opciones se mezclan cada vez, así que acordarse de la
# letra no sirve.

# %%
lab.review()

# %% [markdown] lang="en"
# ## Where you stand
#
# Your progress is shared by every notebook, in both languages. This table follows it as you answer.

# %% [markdown] lang="es"
# ## Cómo venís
#
# Tu progreso es el mismo en todos los notebooks y en los dos idiomas. Esta tabla se actualiza a
# medida que respondés.

# %%
lab.progress()

# %% [markdown] lang="en"
# ## The course on one page
#
# Test yourself with it: cover the last two columns, read a symptom, and say the remedy and its limit. For
# a copy to print, run `lab.cheat_sheet(save="cheat-sheet.html")`.

# %% [markdown] lang="es"
# ## El curso en una página
#
# Usá esta hoja para tomarte examen: tapá las dos últimas columnas, leé un síntoma y decí el remedio y su límite.
# Para tener una copia imprimible, ejecutá `lab.cheat_sheet(save="resumen.html")`.

# %%
lab.cheat_sheet()

# %% [markdown] lang="en"
# ## Glossary

# %% [markdown] lang="es"
# ## Glosario
#
# La documentación y el examen usan los términos en inglés, así que conviene reconocerlos.

# %%
lab.glossary()

# %% [markdown] lang="en"
# ## Other ways to study
#
# **Without widgets.** If no buttons appear, or you prefer text, any quiz or exam can be taken with a
# plain function, and counts the same:
#
# ```python
# quiz = lab.practice("subagents")
# lab.answer(quiz)         # prints the question
# lab.answer(quiz, "B")    # prints the feedback, then the next question
# ```
#
# **With your teacher's questions.** Put the file beside this notebook and run
# `lab.practice(questions="week3.csv")` or `lab.exam(questions="week3.csv")`.
#
# **On your phone.** In a JupyterLab terminal (File > New > Terminal),
# `ovillo quiz export --format anki --out ovillo.txt` writes a deck that
# Anki can import.

# %% [markdown] lang="es"
# ## Otras formas de estudiar
#
# **Sin widgets.** Si no aparecen los botones, o preferís texto, cualquier cuestionario o simulacro se
# puede hacer con una función común, y cuenta igual:
#
# ```python
# quiz = lab.practice("subagentes")
# lab.answer(quiz)         # muestra la pregunta
# lab.answer(quiz, "B")    # muestra la devolución y la pregunta siguiente
# ```
#
# **Con las preguntas de tu docente.** Poné el archivo al lado de este notebook y ejecutá
# `lab.practice(questions="semana3.csv")` o `lab.exam(questions="semana3.csv")`.
#
# **En el celular.** En una terminal de JupyterLab (Archivo > Nuevo > Terminal),
# `ovillo quiz export --format anki --lang es --out ovillo.txt` escribe
# un mazo que Anki puede importar.

# %% [markdown] lang="en"
# ## Taking this course in a class?
#
# The button packs your exercises from every lesson into one zip, for you to send to your teacher. It
# sends nothing by itself. In that terminal, `ovillo submit --name "Your Name"` makes the same file.

# %% [markdown] lang="es"
# ## ¿Cursás con docente?
#
# El botón junta tus ejercicios de todas las lecciones en un solo zip, para que lo entregues vos: no
# manda nada por su cuenta. En esa terminal, `ovillo submit --name "Tu Nombre"` arma el mismo archivo.

# %%
lab.hand_in()
