design_exploration.hint_1:
  en: "Take one row of the scorecard at a time, and leave the budget for last. Start with the crash: only what is on disk outlives a process."
  es: "Encará la planilla de a una fila y dejá el presupuesto para el final. Empezá por la caída: a un proceso solo lo sobrevive lo que está en disco."
design_exploration.hint_2:
  en: "A finding gets through the errands if it is written down, if the focus names it, or if the errands never enter the window. An edit is caught by a fingerprint or by a citation check."
  es: "Un hallazgo sobrevive a las tareas sueltas si está anotado, si el foco lo nombra o si esas tareas nunca entran en la ventana. Una edición se detecta con una huella o con un control de citas."
design_exploration.hint_3:
  en: "During the errands, the main agent pays for the old reports on every call. Make reports shorter, as in `lab.Recovery(lab.Subagents(max_tokens=300))`. Then either hand the errands to subagents like those, or make room sooner, with `when=` and fewer `summary_tokens`."
  es: "Durante las tareas sueltas, el agente principal paga los informes viejos en cada llamada. Acortá los informes, como en `lab.Recovery(lab.Subagents(max_tokens=300))`. Después, pasales esas tareas a subagentes así, o hacé lugar antes, con `when=` y menos `summary_tokens`."
design_exploration.day:
  en: "`seeds=[{seed}], window={window}`"
  es: "`seeds=[{seed}], window={window}`"
design_exploration.miss:
  en: "{why} (Lessons to review: {lessons}.)"
  es: "{why} (Lecciones para repasar: {lessons}.)"
