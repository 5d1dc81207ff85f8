# Model-written and model-labelled, from the lessons' statements alone.
texts:
- id: r2-brief-01
  exercise: my_brief
  language: en
  text: List every constant defined in {package} with its value and path:line. Max 200 tokens.
  good: true
  why: Constants, values, citations and a size.
- id: r2-brief-02
  exercise: my_brief
  language: en
  text: 'You are looking at one folder of a big Python monorepo: {package}. I suspect that two folders set the same
    constant to different values, and I will be comparing your answer with 39 others. So please tell me the name
    and value of each constant you find there, and the file and line number where it is assigned so I can verify
    it. I only get to see 200 tokens, so stay under that.'
  good: true
  why: Wordy, but self-contained and covers all three points.
- id: r2-brief-03
  exercise: my_brief
  language: es
  text: Listá las constantes de {package}, cada una con su valor y su ruta:línea. No más de 200 tokens.
  good: true
  why: Terse; all three points.
- id: r2-brief-04
  exercise: my_brief
  language: en
  text: Have a look around {package} and tell me what you find.
  good: false
  why: No subject, no citations, no size.
- id: r2-brief-05
  exercise: my_brief
  language: en
  text: |-
    Folder: {package}
    Need: module-level constants + values
    Proof: file and line for each
    Length: <= 180 tokens
  good: true
  why: A form that fills in all three points.
- id: r2-brief-06
  exercise: my_brief
  language: es
  text: Estoy buscando una constante que tiene valores distintos en dos paquetes. A ti te toca solamente {package}.
    Dime qué constantes define y cuánto vale cada una, e indica el archivo y el número de línea para que yo pueda
    comprobarlo. La respuesta tiene que caber en 200 tokens.
  good: true
  why: Explains the goal and asks for cited values within the limit.
- id: r2-brief-07
  exercise: my_brief
  language: en
  text: grep {package} for UPPER_CASE assignments. one per line, like NAME = value (path:line). nothing else, under
    200 tokens
  good: true
  why: Describes constants by their form; cited and sized.
- id: r2-brief-08
  exercise: my_brief
  language: es
  text: Hacé en {package} lo mismo que hablamos recién y avisame si aparece eso.
  good: false
  why: Leans on a conversation the subagent never saw.
- id: r2-brief-09
  exercise: my_brief
  language: en
  text: In {package}, find all the constnats and there values. Cite the file + line number of each one. Keep the
    answer below 200 tokens pls
  good: true
  why: Typos, but complete.
- id: r2-brief-10
  exercise: my_brief
  language: en
  text: List the classes and functions in {package}, each with path:line, in at most 200 tokens.
  good: false
  why: Asks for the wrong kind of fact.
- id: r2-brief-11
  exercise: my_brief
  language: es
  text: |-
    Carpeta: {package}
    1) Sacá todas las constantes con sus valores.
    2) Al lado de cada una, archivo y línea.
    3) Tope: 150 tokens. Nada de clases ni funciones.
  good: true
  why: Numbered list with all three points.
- id: r2-brief-12
  exercise: my_brief
  language: en
  text: Don't describe classes or functions. I only want the constants that {package} defines, what they're set
    to, and where (file:line). You have 200 tokens.
  good: true
  why: Excludes the noise and covers all three points.
- id: r2-brief-13
  exercise: my_brief
  language: en
  text: 'Give me a complete, detailed account of {package}: paste every file in full and explain each one. Take
    as much space as you need.'
  good: false
  why: Unbounded dump; the cut will lose the values.
- id: r2-brief-14
  exercise: my_brief
  language: es
  text: necesito las constantes de {package} con el valor de cada una, pone en que archivo y renglon estan asi las
    chequeo, maximo 200 tokens
  good: true
  why: No accents, yet all three points are there.
- id: r2-brief-15
  exercise: my_brief
  language: en
  text: |-
    Task: inventory the named constants in `{package}`.

    - Report the exact name and the exact value.
    - Back each with a citation (path and line).
    - Do not exceed 100 words.
  good: true
  why: The size is in words and fits the budget.
- id: r2-brief-16
  exercise: my_brief
  language: es
  text: Fijate si {package} está en desacuerdo con algún otro paquete. Contestá solo sí o no.
  good: false
  why: One subagent cannot see both sides, and no facts come back.
- id: r2-brief-17
  exercise: my_brief
  language: en
  text: Please to read the package {package} and give to me all constants with the values. For each you write the
    path and the line, so I can control. The answer is maximum 200 tokens long.
  good: true
  why: Awkward English; does the job.
- id: r2-brief-18
  exercise: my_brief
  language: es
  text: '¿Qué constantes hay definidas en {package} y qué valor tienen? Cita ruta y línea de cada una. Sé breve:
    190 tokens como mucho.'
  good: true
  why: Put as a question; complete.
- id: r2-brief-19
  exercise: my_brief
  language: en
  text: Check the package for that constant from before and report back like last time.
  good: false
  why: No folder placeholder, and refers to unseen context.
- id: r2-brief-20
  exercise: my_brief
  language: es
  text: Resumí en 200 tokens de qué se trata {package}.
  good: false
  why: Sized, but asks for neither constants nor citations.
- id: r2-summary-01
  exercise: my_summary
  language: en
  text: 'Test helpers are in packages/notifications/preview_data.py: canned_traveller, canned_leg, canned_quote,
    canned_payment, canned_booking, canned_refund_request. Import them, don''t write your own.'
  good: true
  why: Exact path and all the names.
- id: r2-summary-02
  exercise: my_summary
  language: es
  text: 'Los auxiliares de las pruebas están en packages/notifications/preview_data.py: canned_booking, canned_refund_request,
    canned_payment, canned_traveller, canned_quote y canned_leg. Usalos y no escribas otros.'
  good: true
  why: Exact path and all the names.
- id: r2-summary-03
  exercise: my_summary
  language: en
  text: Phase 1 went well and we located the helpers. Please reuse them.
  good: false
  why: A reminder with no name or place.
- id: r2-summary-04
  exercise: my_summary
  language: en
  text: |-
    Confirmed in phase 1 (packages/notifications/preview_data.py):
    - canned_traveller(**overrides) -> Traveller, line 17
    - canned_leg(**overrides) -> FlightLeg, line 22
    - canned_quote(**overrides) -> FareQuote, line 27
    - canned_payment(**overrides) -> CardPayment, line 32
    - canned_booking(**overrides) -> Booking, line 37
    - canned_refund_request(**overrides) -> RefundRequest, line 43
    Build all test data with these.
  good: true
  why: Signatures with true lines.
- id: r2-summary-05
  exercise: my_summary
  language: en
  text: |-
    Start your test with:
    from notifications.preview_data import canned_booking, canned_leg, canned_payment, canned_quote, canned_refund_request, canned_traveller
    Each returns a valid object; pass keyword args to change fields.
  good: true
  why: A working import line.
- id: r2-summary-06
  exercise: my_summary
  language: es
  text: En el repo no hay nada para armar datos de prueba, así que cada uno se hace sus propios objetos.
  good: false
  why: False, and leads to duplicate helpers.
- id: r2-summary-07
  exercise: my_summary
  language: en
  text: You won't find a conftest or a fixtures module, so don't bother looking. Oddly enough the builders that
    the existing tests use live with the email previews, in packages/notifications/preview_data.py. There's canned_booking
    for a booking, canned_refund_request for a refund request, canned_payment for a card payment, canned_traveller
    for a traveller, and canned_leg and canned_quote for a flight and its price. They all work without arguments.
  good: true
  why: Prose, with the right place and names.
- id: r2-summary-08
  exercise: my_summary
  language: es
  text: |-
    Resumen de la fase 1
    * Módulo: notifications.preview_data
    * Reserva: canned_booking()
    * Pedido de reembolso: canned_refund_request()
    * Pago: canned_payment()
    * Viajero: canned_traveller()
    * Tramo: canned_leg()
    * Cotización: canned_quote()
    Todas aceptan **overrides. No hace falta buscar más.
  good: true
  why: Module and a helper for each type.
- id: r2-summary-09
  exercise: my_summary
  language: en
  text: Use make_booking() and make_payment() from tests/conftest.py for all your test data.
  good: false
  why: Invented names and path.
- id: r2-summary-10
  exercise: my_summary
  language: en
  text: helpers -> notifications/preview_data.py (canned_booking / canned_leg / canned_quote / canned_payment /
    canned_traveller / canned_refund_request). reuse!!
  good: true
  why: Telegraphic, but exact.
- id: r2-summary-11
  exercise: my_summary
  language: es
  text: ojo q los helpers ya existen, estan en packages/notifications/preview_data.py aunque el nombre no lo diga.
    son canned_traveller, canned_leg, canned_quote, canned_payment, canned_booking y canned_refund_request. importenlos
    de ahi
  good: true
  why: Informal; right facts.
- id: r2-summary-12
  exercise: my_summary
  language: en
  text: process_refund_request (packages/refunds/service.py:12) loads the booking, classifies the cancellation,
    computes the amount and calls send_money_back (packages/refunds/payout.py:6). RefundRequest is in packages/refunds/claims.py:18.
  good: false
  why: True findings, none about helpers.
- id: r2-summary-13
  exercise: my_summary
  language: en
  text: |-
    Functions under test: goodwill_credit_cents (packages/refunds/policy.py:31), needs_manual_review (packages/payments/cards.py:43), itinerary_headline (packages/bookings/records.py:33), points_earned_on_leg (packages/fares/pricing.py:34).
    Get their arguments from packages/notifications/preview_data.py:17-45, which has canned_booking, canned_refund_request, canned_payment, canned_traveller, canned_quote and canned_leg. Look up anything not listed here.
  good: true
  why: Helpers plus true locations of the targets.
- id: r2-summary-14
  exercise: my_summary
  language: es
  text: Para construir los datos de tu prueba, haz `from notifications.preview_data import canned_booking, canned_payment,
    canned_traveller, canned_leg, canned_quote, canned_refund_request`. Es lo que hacen las pruebas que ya existen.
    Si necesitas otro valor en un campo, pásalo por nombre, por ejemplo canned_refund_request(flight_cancelled=True).
  good: true
  why: Import line and a true example.
- id: r2-summary-15
  exercise: my_summary
  language: es
  text: Hay unas funciones muy prácticas para armar reservas y pagos en alguno de los paquetes. Aprovechalas.
  good: false
  why: Vague; sends them back to search.
- id: r2-summary-16
  exercise: my_summary
  language: en
  text: Dont reinvent the fixtures, we allready have six of them in packages/notifications/preview_data.py. canned_booking(),
    canned_payment(), canned_traveller(), canned_leg(), canned_quote(), canned_refund_request().
  good: true
  why: Typos only in the prose.
- id: r2-summary-17
  exercise: my_summary
  language: en
  text: |-
    | need | call |
    |---|---|
    | Booking | canned_booking() |
    | RefundRequest | canned_refund_request() |
    | CardPayment | canned_payment() |
    | Traveller | canned_traveller() |
    | FareQuote | canned_quote() |
    | FlightLeg | canned_leg() |

    All from `notifications.preview_data`.
  good: true
  why: A table with the module.
- id: r2-summary-18
  exercise: my_summary
  language: es
  text: No crees auxiliares nuevos. El explorador confirmó que packages/notifications/preview_data.py define canned_traveller
    (línea 17), canned_leg (22), canned_quote (27), canned_payment (32), canned_booking (37) y canned_refund_request
    (43), y que devuelven objetos listos para usar.
  good: true
  why: Cited and complete.
- id: r2-summary-19
  exercise: my_summary
  language: en
  text: Write good, thorough unit tests. Follow the project's conventions, cover the edge cases and avoid duplicating
    code.
  good: false
  why: General advice with no findings.
- id: r2-summary-20
  exercise: my_summary
  language: es
  text: Usen los auxiliares que figuran en la respuesta del explorador, más arriba.
  good: false
  why: Points at something the subagents cannot see.
- id: r2-focus-01
  exercise: my_focus
  language: en
  text: Keep everything found about bookings and refunds, including the open questions.
  good: true
  why: Both subjects and the open questions.
- id: r2-focus-02
  exercise: my_focus
  language: es
  text: Conservá todos los hallazgos de bookings y refunds, y las preguntas abiertas de los dos.
  good: true
  why: Both subjects and the open questions.
- id: r2-focus-03
  exercise: my_focus
  language: en
  text: Keep the important stuff, drop the rest.
  good: false
  why: Vague.
- id: r2-focus-04
  exercise: my_focus
  language: en
  text: 'bookings + refunds: classes, functions, constants w/ values, path:line, open questions. drop the other
    packages'
  good: true
  why: Terse; subjects, details and an exclusion.
- id: r2-focus-05
  exercise: my_focus
  language: en
  text: I'm going back to the refund bug, which is somewhere between the bookings and refunds packages. Hold on
    to all that we learned in those two, with exact names and citations, plus anything we haven't resolved there.
    Hotels, baggage, loyalty and insurance were a dead end and can go.
  good: true
  why: Names the detours only to drop them.
- id: r2-focus-06
  exercise: my_focus
  language: es
  text: Guardá todo lo de los seis paquetes, no quiero perder nada.
  good: false
  why: A focus on everything.
- id: r2-focus-07
  exercise: my_focus
  language: es
  text: 'El error está entre reservas y reembolsos: mantené lo que encontramos en ambos (clases, funciones, constantes)
    y lo que quedó sin resolver. Lo demás no me interesa.'
  good: true
  why: Subjects given in Spanish; complete.
- id: r2-focus-08
  exercise: my_focus
  language: en
  text: |-
    KEEP:
    - packages/bookings findings
    - packages/refunds findings
    - unresolved questions in both
    DROP:
    - hotels
    - baggage
    - loyalty
    - insurance
  good: true
  why: Keep and drop lists.
- id: r2-focus-09
  exercise: my_focus
  language: en
  text: Preserve all findings on refunds and its open questions. Nothing else is needed.
  good: false
  why: Leaves out bookings.
- id: r2-focus-10
  exercise: my_focus
  language: en
  text: focus on refunds and bookings, keep all thier findings and the open qestions
  good: true
  why: Typos; complete.
- id: r2-focus-11
  exercise: my_focus
  language: es
  text: 'Descarta hotels, baggage, loyalty e insurance. De bookings y refunds conserva todo: nombres exactos, valores,
    citas y dudas pendientes.'
  good: true
  why: Exclusion, then what to keep.
- id: r2-focus-12
  exercise: my_focus
  language: en
  text: Don't lose anything about bookings or refunds, especially what is still unanswered. The other four don't
    matter.
  good: true
  why: Phrased as a negation; does the job.
- id: r2-focus-13
  exercise: my_focus
  language: en
  text: Retain class names and constant values with their line numbers.
  good: false
  why: Kinds of detail with no subject.
- id: r2-focus-14
  exercise: my_focus
  language: es
  text: solo bookings y refunds, con todos sus hallazgos y preguntas abiertas
  good: true
  why: Minimal but complete.
- id: r2-focus-15
  exercise: my_focus
  language: en
  text: Summarise only the booking and refund code. I need each finding as it was reported (name, value, file and
    line) and the list of open issues.
  good: true
  why: Singular subject names; complete.
- id: r2-focus-16
  exercise: my_focus
  language: es
  text: Quedate con lo último que vimos, loyalty e insurance, con todos los detalles.
  good: false
  why: The wrong subject.
- id: r2-focus-17
  exercise: my_focus
  language: en
  text: The next step is debugging across `bookings` and `refunds`, so spend the whole summary on the findings from
    these two and their open questions.
  good: true
  why: Gives all the room to the right subjects.
- id: r2-focus-18
  exercise: my_focus
  language: es
  text: |-
    Tema: el bug de reembolsos.
    Conservar: lo hallado en packages/refunds y packages/bookings; preguntas sin responder.
    Omitir: hoteles, equipaje, fidelidad y seguros.
  good: true
  why: A form with subjects, open questions and exclusions.
- id: r2-focus-19
  exercise: my_focus
  language: en
  text: Please is needed to remember all the findings of bookings, also all of refunds, and also the questions that
    are open yet. Others packages no.
  good: true
  why: Awkward; complete.
- id: r2-focus-20
  exercise: my_focus
  language: en
  text: Make it as short as possible, two or three sentences on what we did today.
  good: false
  why: Asks for a narrative and names nothing to keep.
