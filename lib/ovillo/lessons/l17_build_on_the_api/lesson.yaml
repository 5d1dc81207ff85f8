title: {en: "Build it on the API", es: "Construilo sobre la API"}
notebook: {en: 17_build_on_the_api, es: 17_construilo_con_la_api}
topic: build_api
