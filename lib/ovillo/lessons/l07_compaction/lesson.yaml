title: {en: "Compaction", es: "Compactación"}
notebook: {en: 07_compaction, es: 07_compactacion}
topic: compaction
