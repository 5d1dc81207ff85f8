design_probe.hint_1:
  en: "Work in two steps, and in this order: clean the noise, then place the evidence among what is left."
  es: "Hacelo en dos pasos y en este orden: primero limpiá el ruido y después ubicá la evidencia entre lo que quedó."
design_probe.hint_2:
  en: "`name in line` also throws out `NAME_V1`, the very line that makes the probe hard. In a regular expression, `\\b` marks the edge of a word, and an underscore is part of a word."
  es: "`name in line` también descarta `NAME_V1`, justo la línea que hace difícil la sonda. En una expresión regular, `\\b` marca el borde de una palabra, y el guion bajo es parte de la palabra."
design_probe.hint_3:
  en: "Keep the lines where `re.search(rf\"\\b{{name}}\\b\", line)` finds nothing. Then `lines.insert(round(depth * len(lines)), evidence)`, and return `lines`."
  es: "Quedate con las líneas en las que `re.search(rf\"\\b{{name}}\\b\", line)` no encuentra nada. Después, `lines.insert(round(depth * len(lines)), evidence)` y devolvé `lines`."
design_probe.first:
  en: "at depth 0 the evidence comes first"
  es: "con profundidad 0, la evidencia va primero"
design_probe.last:
  en: "at depth 1 the evidence comes last"
  es: "con profundidad 1, la evidencia va al final"
design_probe.middle:
  en: "at depth 0.5 half of the noise is on each side"
  es: "con profundidad 0.5, queda la mitad del ruido de cada lado"
design_probe.leak:
  en: "a line of the noise gives the answer away"
  es: "una línea del ruido delata la respuesta"
design_probe.leaks_first:
  en: "depth is measured on the noise that is left"
  es: "la profundidad se mide sobre el ruido que queda"
design_probe.look_alikes:
  en: "look-alike names are not leaks, so they stay"
  es: "los nombres parecidos no delatan nada, así que se quedan"
design_probe.no_noise:
  en: "with no noise, the evidence stands alone"
  es: "sin ruido, la evidencia queda sola"
