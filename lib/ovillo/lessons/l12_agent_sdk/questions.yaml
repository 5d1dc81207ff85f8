# Model-written and unofficial. Ids are permanent: learners' progress refers to them.
questions:
  - id: agent-sdk-01
    difficulty: 2
    use: lesson
    abilities: [2]
    stem:
      en: >-
        You register this `PreToolUse` hook for Grep in an Agent SDK job on a bookbinder's code.
        From then on, no search works. What is wrong?
      es: >-
        Registrás este hook `PreToolUse` para Grep en un trabajo del Agent SDK sobre el código de un
        taller de encuadernación. Desde entonces no funciona ninguna búsqueda. ¿Qué está mal?
    exhibit:
      en: |
        async def cap(data, tool_use_id, context):
            """At most 20 lines a search."""
            return {"hookSpecificOutput": {
                "hookEventName": "PreToolUse",
                "updatedInput": {"head_limit": 20}}}
      es: |
        async def cap(data, tool_use_id, context):
            """Como máximo 20 líneas por búsqueda."""
            return {"hookSpecificOutput": {
                "hookEventName": "PreToolUse",
                "updatedInput": {"head_limit": 20}}}
    options:
      - text:
          en: "It gives no permission decision, which counts as a refusal."
          es: "No da una decisión de permiso, y eso cuenta como un rechazo."
        misconception: hook_contract
        why:
          en: >-
            With no decision, the usual permission rules apply. A cap has no need to grant anything.
          es: >-
            Sin decisión, rigen las reglas de permisos de siempre. Un tope no necesita conceder
            nada.
      - text:
          en: "Grep rejects a limit that is lower than its default of 250."
          es: "Grep rechaza un límite menor que el suyo por defecto, de 250."
        misconception: hook_contract
        why:
          en: "It takes a lower limit. 250 is what it uses when none is given."
          es: "Acepta un límite menor. Usa 250 cuando no le dan ninguno."
      - text:
          en: "Its output replaces Grep's arguments, pattern included."
          es: "Su salida reemplaza los argumentos de Grep, patrón incluido."
        correct: true
        why:
          en: "Start from a copy of `data[\"tool_input\"]`, and change the limit in that."
          es: "Partí de una copia de `data[\"tool_input\"]` y cambiale el límite."
      - text:
          en: "It runs too early, since arguments are set after the call."
          es: "Corre demasiado pronto: los argumentos se fijan tras la llamada."
        misconception: hook_at_wrong_event
        why:
          en: >-
            The model has written the arguments by then, and before the call is the time to change
            them.
          es: >-
            Para entonces el modelo ya escribió los argumentos, y el momento de cambiarlos es antes
            de la llamada.

  - id: agent-sdk-02
    difficulty: 1
    use: lesson
    abilities: [5, 4]
    stem:
      en: >-
        An Agent SDK coordinator has surveyed a tram operator's timetable code. It now starts a
        subagent from an `AgentDefinition`, not a fork. Where can you put the survey's summary so
        that the subagent has it in its first request?
      es: >-
        Un coordinador del Agent SDK relevó el código de horarios de una empresa de tranvías. Ahora
        lanza un subagente a partir de una `AgentDefinition`, que no es un fork. ¿Dónde podés poner
        el resumen del relevamiento para que el subagente lo tenga en su primer pedido?
    options:
      - text:
          en: "In the coordinator's reply before the call"
          es: "En la respuesta previa del coordinador"
        misconception: subagents_inherit
        why:
          en: "None of the coordinator's conversation is passed on."
          es: "De la conversación del coordinador no se pasa nada."
      - text:
          en: "In the `system_prompt` of the session"
          es: "En el `system_prompt` de la sesión"
        misconception: subagents_inherit
        why:
          en: "That belongs to the coordinator. The subagent has a system prompt of its own."
          es: "Ese es del coordinador. El subagente tiene su propio prompt de sistema."
      - text:
          en: "In the `prompt` of the definition"
          es: "En el `prompt` de la definición"
        correct: true
        why:
          en: "That is the subagent's system prompt, so each one started from it has the summary."
          es: >-
            Ese es el prompt de sistema del subagente, así que cada uno que se lance con ella tiene
            el resumen.
      - text:
          en: "In a `NOTES.md` at the root of the repo"
          es: "En un `NOTES.md` en la raíz del repo"
        misconception: notes_load_themselves
        why:
          en: "The subagent could read it if told to, but nothing loads that file by itself."
          es: "El subagente podría leerlo si se lo piden, pero nada carga ese archivo por sí solo."
      - text:
          en: "In the task that the `Agent` call gives it"
          es: "En la tarea que le da la llamada a `Agent`"
        correct: true
        why:
          en: "The task is the subagent's first message."
          es: "La tarea es el primer mensaje del subagente."

  - id: agent-sdk-03
    difficulty: 3
    use: lesson
    abilities: [8]
    stem:
      en: >-
        An Agent SDK job on a cannery's code exports each subagent's report from a `PostToolUse`
        hook on `Agent`. Subagents run in the background, as they do by default. The exported files
        are empty. What do you change?
      es: >-
        Un trabajo del Agent SDK sobre el código de una conservera exporta el informe de cada
        subagente desde un hook `PostToolUse` sobre `Agent`. Los subagentes corren en segundo plano,
        como lo hacen por defecto. Los archivos exportados están vacíos. ¿Qué cambiás?
    exhibit:
      en: |
        10:02:11  Agent call       "Survey packages/labels"
        10:02:11  export hook      status: async_launched
        10:02:11  manifest         labels: done
        10:04:37  notification     the subagent's report arrives
      es: |
        10:02:11  llamada a Agent    "Relevá packages/labels"
        10:02:11  hook que exporta   status: async_launched
        10:02:11  manifiesto         labels: done
        10:04:37  notificación       llega el informe del subagente
    options:
      - text:
          en: "Export the reports together, once the job has ended."
          es: "Exportar los informes juntos, cuando termine el trabajo."
        misconception: save_at_end
        why:
          en: >-
            The files would be full after a clean run, and missing after the crash that they are
            for.
          es: >-
            Los archivos estarían completos tras una corrida normal, y faltarían tras la caída para
            la que se hacen.
      - text:
          en: "Drop the export, and rely on `resume` after a crash."
          es: "Quitar la exportación y confiar en `resume` tras una caída."
        misconception: resume_restores_all
        why:
          en: >-
            That restores a conversation. It gives your code no list of finished tasks and results.
          es: >-
            Eso restaura una conversación. No le da a tu código una lista de tareas terminadas y
            resultados.
      - text:
          en: "Export from `SubagentStart`, which runs for each subagent."
          es: "Exportar desde `SubagentStart`, que corre por cada subagente."
        misconception: hook_at_wrong_event
        why:
          en: "It runs before the subagent's first request, when there is no report either."
          es: "Corre antes del primer pedido del subagente, cuando tampoco hay informe."
      - text:
          en: "Move the hook from that event to `SubagentStop`."
          es: "Pasar el hook de ese evento a `SubagentStop`."
        correct: true
        why:
          en: >-
            The call returns as soon as the subagent is launched. `SubagentStop` runs when it has
            finished, in the background or not.
          es: >-
            La llamada vuelve apenas se lanza el subagente. `SubagentStop` corre cuando terminó, sea
            en segundo plano o no.

  - id: agent-sdk-04
    difficulty: 2
    use: lesson
    abilities: [6, 7]
    stem:
      en: >-
        After each compaction, a `SessionStart` hook returns a seed merchant's entire notes file as
        `additionalContext`. This worked for a week. The file is now 25,000 characters, and the
        agent knows just its first few notes. What do you do?
      es: >-
        Después de cada compactación, un hook `SessionStart` devuelve como `additionalContext` todo
        el archivo de notas sobre el código de una semillería. Funcionó una semana. Ahora el archivo
        tiene 25.000 caracteres, y el agente solo conoce sus primeras notas. ¿Qué hacés?
    options:
      - text:
          en: "Remove the hook, and name the file in the compaction's focus."
          es: "Quitar el hook y nombrar el archivo en el foco de la compactación."
        misconception: notes_load_themselves
        why:
          en: >-
            The summary might keep the file's name. Its content would return only if the agent chose
            to read it.
          es: >-
            El resumen quizá conserve el nombre del archivo. Su contenido volvería solo si el agente
            decidiera leerlo.
      - text:
          en: "Move to a model whose window has room for the file."
          es: "Pasar a un modelo con lugar en la ventana para el archivo."
        misconception: bigger_window
        why:
          en: "The file is about 6,000 tokens. The limit that it hit is on a hook's output."
          es: >-
            El archivo tiene unos 6.000 tokens. El límite con el que chocó es el de la salida de un
            hook.
      - text:
          en: "Send a selection that fits, and say where the other notes are."
          es: "Mandar una selección que entre, con el lugar donde está el resto."
        correct: true
        why:
          en: >-
            Past about 10,000 characters, the model gets only the beginning of a hook's output.
            Under that limit, you choose what arrives.
          es: >-
            Pasados unos 10.000 caracteres, al modelo le llega solo el principio de la salida de un
            hook. Por debajo de ese límite, elegís vos qué llega.
      - text:
          en: "Return the same text from a hook that runs at each prompt."
          es: "Devolver el mismo texto desde un hook que corra en cada prompt."
        misconception: hook_contract
        why:
          en: "That output is cut in the same way, and the same few notes would arrive more often."
          es: "Esa salida se corta igual, y llegarían más seguido las mismas pocas notas."

  - id: agent-sdk-05
    difficulty: 2
    use: practice
    abilities: [2]
    stem:
      en: >-
        An Agent SDK job on Linux explores a glassworks' code with the options below. The model
        searches a great deal, yet `cap_grep` is never called. Why?
      es: >-
        Un trabajo del Agent SDK en Linux explora el código de una cristalería con las opciones de
        abajo. El modelo busca muchísimo, pero `cap_grep` no se llama nunca. ¿Por qué?
    exhibit:
      en: |
        options = ClaudeAgentOptions(
            cwd=repo,  # the tools are left at their defaults
            hooks={"PreToolUse": [
                HookMatcher(matcher="Grep", hooks=[cap_grep])]},
        )
      es: |
        options = ClaudeAgentOptions(
            cwd=repo,  # las herramientas quedan por defecto
            hooks={"PreToolUse": [
                HookMatcher(matcher="Grep", hooks=[cap_grep])]},
        )
    options:
      - text:
          en: "Grep is not on offer by default, so it searches through Bash."
          es: "Grep no se ofrece por defecto, y el modelo busca con Bash."
        correct: true
        why:
          en: >-
            The default tools on Linux and macOS have no Grep. Name it in `tools`, or cap what Bash
            returns.
          es: >-
            Las herramientas por defecto en Linux y macOS no incluyen Grep. Nombrala en `tools`, o
            limitá lo que devuelve Bash.
      - text:
          en: "That event is for tools that change files, and not for searches."
          es: "Ese evento es para herramientas que modifican archivos."
        misconception: hook_at_wrong_event
        why:
          en: "It comes before a call to any tool that the matcher names."
          es: "Ocurre antes de la llamada a cualquier herramienta que nombre el matcher."
      - text:
          en: "The searches are made by subagents, where hooks do not run."
          es: "Las búsquedas las hacen subagentes, donde no corren hooks."
        misconception: hook_at_wrong_event
        why:
          en: "A `PreToolUse` hook runs inside subagents too."
          es: "Un hook `PreToolUse` también corre dentro de los subagentes."
      - text:
          en: "The model has not been told of the hook, so it never calls it."
          es: "Al modelo no se le avisó del hook, así que nunca lo llama."
        misconception: hook_contract
        why:
          en: "The SDK calls a hook. The model has no say in it."
          es: "A un hook lo llama el SDK. El modelo no interviene."

  - id: agent-sdk-06
    difficulty: 1
    use: practice
    abilities: [4]
    stem:
      en: >-
        You want an Agent SDK explorer that cannot change a tannery's code. You set `allowed_tools`
        to Read, Grep and Glob, but its requests still offer Bash, Write and Edit. How do you take
        those away?
      es: >-
        Querés un explorador del Agent SDK que no pueda modificar el código de una curtiembre. Ponés
        Read, Grep y Glob en `allowed_tools`, pero sus pedidos siguen ofreciendo Bash, Write y Edit.
        ¿Cómo se las sacás?
    options:
      - text:
          en: "Reject them in a `PostToolUse` hook."
          es: "Rechazarlas en un hook `PostToolUse`."
        misconception: hook_at_wrong_event
        why:
          en: "It runs after the call, when the file has already changed."
          es: "Corre después de la llamada, cuando el archivo ya cambió."
      - text:
          en: "List the three that it may have in `tools`."
          es: "Listar en `tools` las tres que puede tener."
        correct: true
        why:
          en: "`tools` decides what is offered. `allowed_tools` only approves calls in advance."
          es: "`tools` decide qué se ofrece. `allowed_tools` solo aprueba llamadas de antemano."
      - text:
          en: "Pass an empty list as `setting_sources`."
          es: "Pasar una lista vacía en `setting_sources`."
        misconception: sdk_defaults
        why:
          en: >-
            That keeps settings files and CLAUDE.md out. The built-in tools do not come from them.
          es: >-
            Eso deja afuera los archivos de configuración y CLAUDE.md. Las herramientas incorporadas
            no vienen de ahí.
      - text:
          en: "Forbid changes in its `system_prompt`."
          es: "Prohibir los cambios en su `system_prompt`."
        misconception: prompt_as_limit
        why:
          en: >-
            The tools would still be there, and the model would only have been asked not to use
            them.
          es: >-
            Las herramientas seguirían ahí, y al modelo apenas se le habría pedido que no las use.

  - id: agent-sdk-07
    difficulty: 3
    use: practice
    abilities: [4]
    stem:
      en: >-
        Your script sends prompts through one `ClaudeSDKClient`, and reads `receive_response()` once
        after each. Since the coordinator began to delegate questions on a sawmill's code, the
        answers come one prompt late. What is the fix?
      es: >-
        Tu script manda prompts por un mismo `ClaudeSDKClient` y lee `receive_response()` una vez
        después de cada uno. Desde que el coordinador empezó a delegar preguntas sobre el código de
        un aserradero, las respuestas llegan con un prompt de atraso. ¿Cuál es el arreglo?
    exhibit:
      en: |
        prompt    "Where are logs graded?"
        result    "I have started a subagent to find out."
        prompt    "What is the kiln's time limit?"
        result    "Logs are graded in yard/grade.py:30."
      es: |
        prompt      "¿Dónde se clasifican los troncos?"
        resultado   "Lancé un subagente para averiguarlo."
        prompt      "¿Cuál es el tiempo máximo del horno?"
        resultado   "Los troncos se clasifican en yard/grade.py:30."
    options:
      - text:
          en: "Give the subagent a narrower brief, with a size limit."
          es: "Darle al subagente un encargo más acotado, con límite de tamaño."
        misconception: vague_brief
        why:
          en: "Its report is short and right. However quick it is, nothing waits for it."
          es: "Su informe es corto y correcto. Por rápido que sea, nada lo espera."
      - text:
          en: "Compact between prompts, to clear the earlier question."
          es: "Compactar entre prompts y limpiar la pregunta anterior."
        misconception: every_fault_is_degradation
        why:
          en: "The model has confused nothing. The script is reading the end of the first exchange."
          es: "El modelo no confundió nada. El script está leyendo el final del primer intercambio."
      - text:
          en: "Raise `max_turns`, so that the coordinator can finish."
          es: "Subir `max_turns`, para que el coordinador pueda terminar."
        misconception: sdk_defaults
        why:
          en: "No limit was reached. The coordinator ended its turn while the subagent worked."
          es: >-
            No se alcanzó ningún límite. El coordinador cerró su turno mientras el subagente
            trabajaba.
      - text:
          en: "Make each turn wait for the background subagents."
          es: "Hacer que cada turno espere a sus subagentes en segundo plano."
        correct: true
        why:
          en: >-
            By default a turn ends before the report arrives, and the next read gets the leftover.
            Set `wait_for_background_agents`, and take the last result.
          es: >-
            Por defecto, el turno termina antes de que llegue el informe, y la lectura siguiente
            recibe lo que sobró. Activá `wait_for_background_agents` y tomá el último resultado.
