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
