title: {en: "Phase summaries", es: "Resúmenes de fase"}
notebook: {en: 05_phase_summaries, es: 05_resumenes_de_fase}
topic: phase_summaries
