title: {en: "Scoped search", es: "Búsqueda acotada"}
notebook: {en: 02_scoped_search, es: 02_busqueda_acotada}
topic: scoped_search
