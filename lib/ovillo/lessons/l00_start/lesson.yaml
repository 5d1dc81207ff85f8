title: {en: "Start here", es: "Empezá acá"}
notebook: {en: 00_start, es: 00_inicio}
