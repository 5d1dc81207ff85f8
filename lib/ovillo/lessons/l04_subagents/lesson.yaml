title: {en: "Subagents", es: "Subagentes"}
notebook: {en: 04_subagents, es: 04_subagentes}
topic: subagents
