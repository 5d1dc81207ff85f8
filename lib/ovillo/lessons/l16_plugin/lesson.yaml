title: {en: "Switch it on in Claude Code", es: "Activalo en Claude Code"}
notebook: {en: 16_plugin, es: 16_plugin}
topic: plugin
