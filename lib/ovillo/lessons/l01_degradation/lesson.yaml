title: {en: "Context degradation", es: "Degradación del contexto"}
notebook: {en: 01_degradation, es: 01_degradacion}
topic: degradation
