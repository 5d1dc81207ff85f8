title: {en: "Crash recovery", es: "Recuperación tras una caída"}
notebook: {en: 08_crash_recovery, es: 08_recuperacion}
topic: crash_recovery
