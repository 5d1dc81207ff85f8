title: {en: "Citations", es: "Citas"}
notebook: {en: 03_citations, es: 03_citas}
topic: citations
