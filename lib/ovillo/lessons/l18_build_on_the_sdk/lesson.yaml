title: {en: "Build it on the Agent SDK", es: "Construilo sobre el Agent SDK"}
notebook: {en: 18_build_on_the_sdk, es: 18_construilo_con_el_sdk}
topic: build_sdk
