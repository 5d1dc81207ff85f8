title: {en: "Your own repo", es: "Tu propio repo"}
notebook: {en: 13_your_repo, es: 13_tu_repo}
