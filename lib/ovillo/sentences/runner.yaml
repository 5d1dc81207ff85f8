timed_out:
  en: "It was still running after {seconds:g} seconds, so it was stopped."
  es: "Seguía corriendo después de {seconds:g} segundos, así que se detuvo."
out_of_memory:
  en: "It used more than {megabytes} MB of memory, so it was stopped."
  es: "Usó más de {megabytes} MB de memoria, así que se detuvo."
died:
  en: "Its process ended before it gave a result."
  es: "Su proceso terminó antes de dar un resultado."
unsendable:
  en: "The function uses something that cannot be sent to another process ({cause}). Create that object inside the function."
  es: "La función usa algo que no se puede enviar a otro proceso ({cause}). Creá ese objeto dentro de la función."
cannot_start:
  en: "This machine could not start a process to run the code ({path}: {cause}). The code is not at fault."
  es: "Esta máquina no pudo iniciar un proceso para ejecutar el código ({path}: {cause}). No es un problema del código."
no_reply:
  en: "The code ran, but its result could not be written in {path}. Check that the disk is not full."
  es: "El código corrió, pero su resultado no se pudo escribir en {path}. Fijate que el disco no esté lleno."
