title: {en: "Four traps", es: "Cuatro trampas"}
notebook: {en: 09_traps, es: 09_trampas}
topic: mixed
