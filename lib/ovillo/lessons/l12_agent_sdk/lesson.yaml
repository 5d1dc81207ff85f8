title: {en: "The Agent SDK", es: "El Agent SDK"}
notebook: {en: 12_agent_sdk, es: 12_agent_sdk}
topic: agent_sdk
