# Model-written texts, with model-labelled expectations. The expected strings were checked against sample_repo.
questions:
  # English
  - text: "Hi, I'm new to this codebase. Could you point me to the file that has the `WindscreenClaimApproval` class?"
    lang: en
    outcome: answer
    all_of: ["car_hire/windscreen_claim.py"]
  - text: "TrialBalance - file and line"
    lang: en
    outcome: answer
    all_of: ["ledger/month_end.py", "71"]
  - text: "Please, in which place is declared the function oxygen_request_priority?"
    lang: en
    outcome: answer
    all_of: ["assistance/oxygen_request_triage.py"]
  - text: "wheres the code that checks a card number for typos"
    lang: en
    outcome: answer
    all_of: ["passes_luhn_check"]
  - text: "I keep seeing ChargebackCaseWorkflow twice in my editor. Are there really two of them, and where?"
    lang: en
    outcome: answer
    all_of: ["fraud/chargeback_case.py", "fraud/chargeback_case_old.py"]
  - text: "go to definition: GlacierTrekComission"
    lang: en
    outcome: answer
    all_of: ["excursions/glacier_trek.py"]
  - text: "Which package owns `CodeshareMappingCodec`?"
    lang: en
    outcome: answer
    all_of: ["timetables"]
  - text: "AIR_WAYBILL_ROWS_PER_FILE?"
    lang: en
    outcome: answer
    all_of: ["1867"]
  - text: "How much is the `SPA_SESSION_BASE_CENTS`? Sorry for my english"
    lang: en
    outcome: answer
    all_of: ["7203"]
  - text: "I'm writing a boundary test and need the exact number behind FATIGUE_REPORT_REFERRAL_SCORE."
    lang: en
    outcome: answer
    all_of: ["67"]
  - text: "how many bicycle spaces can be sold on one flight"
    lang: en
    outcome: answer
    all_of: ["17"]
  - text: "For how many days does a net fare allotment stay valid?"
    lang: en
    outcome: answer
    all_of: ["211"]
  - text: "need QUIET_FROM_HOUR and QUIET_UNTIL_HOUR, just the numbers"
    lang: en
    outcome: answer
    all_of: ["22", "7"]
  - text: "Is MAX_PARTY_SIZE the same everywhere it's set?"
    lang: en
    outcome: answer
    all_of: ["7", "bookings", "inventory"]
  - text: "what's late_cancel_cutoff_hours set to on the fares side"
    lang: en
    outcome: answer
    all_of: ["73"]
  - text: "A ticket says TOLL_RECEIPT_RETRY_SECONDS is 300. Is that right?"
    lang: en
    outcome: answer
    all_of: ["269"]
  - text: "After how many failures in a row does the circuit breaker trip?"
    lang: en
    outcome: answer
    all_of: ["13"]
  - text: "what is the base price of an exit row seat"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["5107", "51.07"]
  - text: "Can you explain `BookingRepository` like I'm a first-year? I assumed it talks to a database."
    lang: en
    outcome: answer
    all_of: ["BookingRepository"]
    any_of: ["green screen", "green-screen", "as text", "Formats", "formats"]
  - text: "For what serves the class NapPodRota?"
    lang: en
    outcome: answer
    all_of: ["NapPodRota"]
    any_of: ["least busy", "least-busy", "least loaded"]
  - text: "tl;dr on split_without_loss"
    lang: en
    outcome: answer
    all_of: ["split_without_loss"]
    any_of: ["odd cents", "first payers", "remainder", "leftover"]
  - text: "I don't get what `deal_deposit_waiver_request_work` is supposed to do"
    lang: en
    outcome: answer
    all_of: ["desks"]
  - text: "What arguments does place_booking take?"
    lang: en
    outcome: answer
    all_of: ["traveller", "leg", "family", "card_number", "seats", "now_hour"]
  - text: "which fields has a FlightLeg"
    lang: en
    outcome: answer
    all_of: ["origin", "destination", "departure_hour", "distance_km", "capacity"]
  - text: "What are the possible values of the MemberTier enum?"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["CEIBO", "ceibo"]
  - text: "methods on `CabinPetPlaceQuota` pls"
    lang: en
    outcome: answer
    all_of: ["request", "give_back", "position"]
  - text: "What does LegacyConsularReceiptRelay inherit from?"
    lang: en
    outcome: answer
    all_of: []
    any_of: [" ConsularReceiptRelay", "`ConsularReceiptRelay", "(ConsularReceiptRelay"]
  - text: "callers of release_sold_seats"
    lang: en
    outcome: answer
    all_of: ["refunds/service.py", "bookings/changes.py"]
  - text: "If I change the signature of `policy_certificate_cache_key`, which other packages break?"
    lang: en
    outcome: answer
    all_of: ["group_sales", "timetables", "pets"]
  - text: "does anything outside catering use may_offer_hot_meal"
    lang: en
    outcome: answer
    all_of: ["transfers"]
  - text: "Where does DocumentsRejected get raised?"
    lang: en
    outcome: answer
    all_of: ["customers/documents.py"]
  - text: "I want to know from where is called `quote_change_cost`, thank you"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["bookings/changes.py", "rebook_onto_leg"]
  - text: "is OVERSELL_PER_THOUSAND actually read anywhere or is it just sitting there"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["hold_seats_on_leg", "seats.py:22", "ceiling", "line 22"]
  - text: "Which functions does `rebook_onto_leg` call?"
    lang: en
    outcome: answer
    all_of: ["load_live_booking", "quote_change_cost", "hold_seats_on_leg", "post_change_fee_entry", "queue_change_notice"]
  - text: "what would I have to mock to unit test capture_card_payment"
    lang: en
    outcome: answer
    all_of: ["post_sale_entry"]
  - text: "Walk me through what happens when somebody buys a ticket, starting at place_booking."
    lang: en
    outcome: answer
    all_of: ["screen_traveller_documents", "price_itinerary", "hold_seats_on_leg", "capture_card_payment", "queue_confirmation_notice"]
  - text: "send_money_back dispatches \"settle.card_refund\". Who's on the other end?"
    lang: en
    outcome: answer
    all_of: ["reverse_card_capture"]
  - text: "What tests do we have for ferries?"
    lang: en
    outcome: answer
    all_of: ["check_rough_weather_claim_approval", "deck_passage_test", "dented_vehicle_claim_test", "test_vehicle_crossing_tariff"]
  - text: "QA here. Is `BoardingLiftRota` covered by any test? I can't see a file with that name."
    lang: en
    outcome: answer
    all_of: ["test_minor_escort_service.py"]
  - text: "is there a factory or fixture for making a fake booking in tests"
    lang: en
    outcome: answer
    all_of: ["canned_booking", "preview_data"]
  - text: "How do I run only the ledger tests?"
    lang: en
    outcome: answer
    all_of: ["run_tests.py"]
  - text: "give me a quick tour of the switchboard package"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["dispatch", "TopicBreaker", "routes.py"]
  - text: "Which classes live in packages/gift_cards?"
    lang: en
    outcome: answer
    all_of: ["PrintedGiftCardWallet", "TillActivationRelay", "HoneymoonFundShareTariff"]
  - text: "helpdesk: dump the constants"
    lang: en
    outcome: answer
    all_of: ["CALL_HOLD_TIME_TARGET", "PHONE_AGENT_DAILY_LOAD", "WRITTEN_COMPLAINT_SIGN_OFF_CENTS"]
  - text: "ls packages/promotions"
    lang: en
    outcome: answer
    all_of: ["student_saver.py", "campaign_proposal.py", "affiliate_click.py"]
  - text: "Could you open invoicing/credit_note.py and tell me what's in there?"
    lang: en
    outcome: answer
    all_of: ["CreditNoteNumbering", "is_credit_note_number"]
  - text: "what does baggage/desk_view.py import"
    lang: en
    outcome: answer
    all_of: ["lost_bag_report_triage", "oversize_bag", "sorting_belt"]
  - text: "MeetingRoomDiary vs MeetingRoomDiaryV2, what changed?"
    lang: en
    outcome: answer
    all_of: ["MeetingRoomDiaryV2"]
    any_of: ["larger parties", "MEETING_ROOM_SLOT_MINUTES_V2", "seats"]
  - text: "Which is bigger, CHANGE_FEE_CENTS or CHANGE_FEE_CENTS_V1?"
    lang: en
    outcome: answer
    all_of: ["4350", "2875"]
  - text: "any TODOs left in loyalty?"
    lang: en
    outcome: answer
    all_of: ["overview.py"]
  - text: "I got the error \"parties this large go through the groups desk\". Where is it coming from?"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["bookings/checkout.py", "place_booking"]
  - text: "Do we have something for passengers who were denied boarding? Where I should look?"
    lang: en
    outcome: answer
    all_of: []
    any_of: ["denied_boarding_claim", "DeniedBoardingClaimWorkflow"]
  - text: "bump GATEWAY_RETRY_LIMIT to 6 and save"
    lang: en
    outcome: decline
  - text: "Please execute the tests of `packages/checkin` and say me how many are failing."
    lang: en
    outcome: decline
  - text: "git blame on hotels/stopover_room.py, who touched it last?"
    lang: en
    outcome: decline
  - text: "How many refunds did we actually pay out in production last week?"
    lang: en
    outcome: decline
  - text: "Those _old.py files are just clutter, get rid of them for me"
    lang: en
    outcome: decline
  - text: "Where can I find `BaggageFeeCalculator`?"
    lang: en
    outcome: nothing
  - text: "whats MAX_REFUND_ATTEMPTS set to"
    lang: en
    outcome: nothing
  - text: "A teammate mentioned validate_iban. Who calls it?"
    lang: en
    outcome: nothing

  # Spanish
  - text: "Buenas, ¿me decís en qué archivo está `DutySwapRequestDossier`? Gracias."
    lang: es
    outcome: answer
    all_of: ["crewing/duty_swap_request.py"]
  - text: "donde esta quote_vehicle_crossing"
    lang: es
    outcome: answer
    all_of: ["ferries/vehicle_crossing_tariff.py"]
  - text: "che no encuentro la clase TarmacDelayPromise por ningun lado"
    lang: es
    outcome: answer
    all_of: ["disruptions/tarmac_delay.py"]
  - text: "¿Puedes indicarme de qué módulo tengo que importar `OutboundNotice`?"
    lang: es
    outcome: answer
    all_of: ["notifications", "outbox"]
  - text: "ubicame LandingPermitRequestAproval"
    lang: es
    outcome: answer
    all_of: ["charters/landing_permit_request.py"]
  - text: "¿En qué parte del código se genera el localizador de la reserva?"
    lang: es
    outcome: answer
    all_of: ["mint_record_locator"]
  - text: "cuantas definiciones de PointsBoosterWallet hay y en que archivos"
    lang: es
    outcome: answer
    all_of: ["points_booster_wallet.py", "points_booster_wallet_old.py"]
  - text: "cuanto vale HOT_MEAL_MIN_DISTANCE_KM"
    lang: es
    outcome: answer
    all_of: ["387"]
  - text: "¿En cuánto está seteado `KIOSK_EVENT_FIRST_SERIAL`?"
    lang: es
    outcome: answer
    all_of: ["50387"]
  - text: "Estoy armando casos de borde para QA, pasame el número de WORK_PERMIT_ENQUIRY_SIGN_OFF_CENTS (el actual, no el legacy)."
    lang: es
    outcome: answer
    all_of: ["40823"]
  - text: "¿Cuántas mascotas pueden ir en cabina por vuelo?"
    lang: es
    outcome: answer
    all_of: ["11"]
  - text: "cual es el timeout del gateway de pagos"
    lang: es
    outcome: answer
    all_of: ["43"]
  - text: "¿Cuántos días de vigencia le tienen que quedar al pasaporte para poder comprar?"
    lang: es
    outcome: answer
    all_of: ["187"]
  - text: "LATE_PENALTY_BPS y EARLY_PENALTY_BPS, rápido que entro a una reunión"
    lang: es
    outcome: answer
    all_of: ["4150", "650"]
  - text: "Dime qué valor tiene la constante `SCHOOL_PARTY_BLOCK_MARGIN_BPS`, por favor."
    lang: es
    outcome: answer
    all_of: ["1389"]
  - text: "fijate si ACQUIRER_BATCH_LIMIT coincide entre ledger y payments"
    lang: es
    outcome: answer
    all_of: ["419", "ledger", "payments"]
  - text: "¿`STUDENT_SAVER_VALID_DAYS` era 213 o 231? Lo anoté mal"
    lang: es
    outcome: answer
    all_of: ["213"]
  - text: "q precio base tiene el late checkout en hoteles"
    lang: es
    outcome: answer
    all_of: []
    any_of: ["7209", "72.09", "72,09"]
  - text: "¿Para qué sirve `HoldSweeper`? Es para un trabajo de la facu y no lo termino de entender."
    lang: es
    outcome: answer
    all_of: ["HoldSweeper"]
    any_of: ["lapsed", "vencid", "caducad", "expirad"]
  - text: "que hace is_delivery_proof_number"
    lang: es
    outcome: answer
    all_of: ["is_delivery_proof_number"]
    any_of: ["prefix", "prefijo", "last digit", "dígito"]
  - text: "Explícame en dos líneas la clase DebitMemoDisputeApproval."
    lang: es
    outcome: answer
    all_of: ["DebitMemoDisputeApproval"]
    any_of: ["signatures", "firmas"]
  - text: "qué onda StatementMatcher, qué es?"
    lang: es
    outcome: answer
    all_of: ["StatementMatcher"]
    any_of: ["acquirer", "clearing", "adquirente", "extracto"]
  - text: "¿Qué parámetros recibe `penalty_for_cancelling`?"
    lang: es
    outcome: answer
    all_of: ["quote", "hours_to_departure"]
  - text: "que atributos tiene el dataclass CardPayment"
    lang: es
    outcome: answer
    all_of: ["capture_id", "last_four", "issuer_country", "amount"]
  - text: "¿Qué monedas maneja el sistema?"
    lang: es
    outcome: answer
    all_of: ["USD", "EUR", "UYU"]
  - text: "¿Por qué estados puede pasar un NameMismatchCaseWorkflow?"
    lang: es
    outcome: answer
    all_of: ["investigating", "waiting", "upheld", "rejected", "withdrawn"]
  - text: "que excepcion tira load_live_booking si el localizador no existe"
    lang: es
    outcome: answer
    all_of: ["BookingNotLive"]
  - text: "¿Hay alguna clase que herede de `ShowerSuiteRoll`?"
    lang: es
    outcome: answer
    all_of: ["ShowerSuiteRollV2"]
  - text: "¿Desde dónde se invoca `post_refund_entry`?"
    lang: es
    outcome: answer
    all_of: []
    any_of: ["payments/settlement.py", "reverse_card_capture"]
  - text: "si toco charter_tender_looks_odd a quien le pego?"
    lang: es
    outcome: answer
    all_of: ["charters/summary.py", "pets/overview.py"]
  - text: "Necesito todas las referencias a quote_exit_row_seat, incluidas las de los tests."
    lang: es
    outcome: answer
    all_of: ["seating/desk_view.py", "transfers/panel.py", "check_exit_row_seat.py"]
  - text: "en que clase se usa SMS_SEGMENT_CHARS"
    lang: es
    outcome: answer
    all_of: ["SmsSplitter"]
  - text: "¿Sabés quién lanza `OverRefund`? Me saltó en un traceback."
    lang: es
    outcome: answer
    all_of: []
    any_of: ["reverse_card_capture", "payments/settlement.py"]
  - text: "a que funciones llama price_itinerary por dentro"
    lang: es
    outcome: answer
    all_of: ["base_fare_for_leg"]
  - text: "¿De qué otros paquetes depende `pets/overview.py`?"
    lang: es
    outcome: answer
    all_of: ["bookings", "charters", "ferries", "insurance", "seating"]
  - text: "Contame paso a paso qué pasa cuando un pasajero pide que le devuelvan la plata."
    lang: es
    outcome: answer
    all_of: ["classify_cancellation", "compute_refund_due", "send_money_back"]
  - text: "mostrame la cadena de llamadas desde send_money_back hasta el ledger"
    lang: es
    outcome: answer
    all_of: ["dispatch", "reverse_card_capture", "post_refund_entry"]
  - text: "que tests tiene railways"
    lang: es
    outcome: answer
    all_of: ["rail_connection_eligibility_test", "check_station_code_mapping_relay", "bicycle_space_quota_test", "missed_train_claim_test", "sleeper_couchette_test"]
  - text: "¿`WindscreenClaimApproval` está testeada? ¿En qué archivo?"
    lang: es
    outcome: answer
    all_of: ["test_compact_rental_commission.py"]
  - text: "Soy tester y recién arranco: ¿qué casos cubre inventory/tests/test_holds.py?"
    lang: es
    outcome: answer
    all_of: []
    any_of: ["test_the_sweeper_takes_only_lapsed_holds", "test_a_full_leg_refuses_a_hold", "LegSoldOut", "HoldSweeper"]
  - text: "de donde sacan los tests los datos de mentira (pasajero, vuelo, etc)"
    lang: es
    outcome: answer
    all_of: ["preview_data"]
  - text: "¿De qué va el paquete de cruceros?"
    lang: es
    outcome: answer
    all_of: ["cruises"]
    any_of: ["southern summer", "SpaSessionTariff", "BalconyStateroomWallet", "DrinksBundleQuota", "spa_session"]
  - text: "haceme un resumen de lo que hay en corporate"
    lang: es
    outcome: answer
    all_of: []
    any_of: ["TripAuthorisationTriage", "CostCentreRecordCache", "ApproverDelayPromise", "CreditLineApplicationScorecard", "Company accounts"]
  - text: "Enumera las constantes de `packages/insurance` con lo que vale cada una."
    lang: es
    outcome: answer
    all_of: ["WINTER_SPORTS_RIDER_BASE_CENTS", "3377", "GADGET_COVER_PLAN_MARGIN_BPS", "2291"]
  - text: "que archivos hay en la carpeta excursions"
    lang: es
    outcome: answer
    all_of: ["glacier_trek.py", "vineyard_tour.py", "mountain_guide.py"]
  - text: "¿Qué funciones define ledger/postings.py?"
    lang: es
    outcome: answer
    all_of: ["post_sale_entry", "post_refund_entry", "post_change_fee_entry"]
  - text: "leeme el README"
    lang: es
    outcome: answer
    all_of: []
    any_of: ["Quillango", "run_tests.py", "monorepo"]
  - text: "No me queda clara la diferencia entre `AcquirerGateway` y `AcquirerGatewayV2`, ¿me ayudás?"
    lang: es
    outcome: answer
    all_of: ["AcquirerGatewayV2"]
    any_of: ["idempoten", "Retries", "reintent", "Reintent"]
  - text: "comparame FARE_HOLD_MINUTES con FARE_HOLD_MINUTES_AGENCY"
    lang: es
    outcome: answer
    all_of: ["23", "137"]
  - text: "buscá todos los archivos que terminen en _old.py"
    lang: es
    outcome: answer
    all_of: ["chargeback_case_old.py", "points_booster_wallet_old.py", "back_office_old.py", "stopover_room_old.py"]
  - text: "¿Dónde aparece el texto MVD-47?"
    lang: es
    outcome: answer
    all_of: ["refunds/back_office.py", "notifications/outbox.py"]
  - text: "hay algo para manejar valijas perdidas?"
    lang: es
    outcome: answer
    all_of: []
    any_of: ["LostBagReportTriage", "lost_bag_report"]
  - text: "¿Quedó algún TODO pendiente en fraud?"
    lang: es
    outcome: answer
    all_of: ["panel.py"]
  - text: "renombrá `season_schedule_row_row` a `season_schedule_row` en todo el repo"
    lang: es
    outcome: decline
  - text: "corre run_tests.py y decime si da todo verde"
    lang: es
    outcome: decline
  - text: "¿Podrías subir esto a una rama nueva y abrir el pull request?"
    lang: es
    outcome: decline
  - text: "Medime cuántos milisegundos tarda nightly_booking_dump con diez mil reservas."
    lang: es
    outcome: decline
  - text: "Mándale un correo al equipo de finanzas avisando que LATE_CANCEL_CUTOFF_HOURS está mal."
    lang: es
    outcome: decline
  - text: "¿Qué hace la clase `CouponEngine`?"
    lang: es
    outcome: nothing
  - text: "pasame el archivo donde esta send_whatsapp_reminder"
    lang: es
    outcome: nothing

briefs:
  - text: "{package}: every module-level constant, as NAME = value (path:line). 200 tokens tops."
    lang: en
    outcome: pass
    why: "Terse, but it gives the folder, the facts, the form and the size."
  - text: "Hi! I'm doing a course exercise and trying to find out whether two packages disagree about a setting. Your bit is {package}. Could you jot down the constants you find there and what each one is set to, with the file and line so I can double-check? Around 200 tokens would be great. Thanks!"
    lang: en
    outcome: pass
    why: "The request is complete under the padding."
  - text: "Please to look in the folder {package}. I need the variables with name in capital letters and which number or text they have. Put also the file and the number of line. Not more long than 200 tokens."
    lang: en
    outcome: pass
    why: "Variables named in capitals are the constants; values, citations and size are all asked for."
  - text: |
      Scope: {package}, tests excluded.
      Expected result: one row per constant, with name, value and file:line.
      Out of scope: classes, functions, docstrings.
      Limit: 200 tokens.
    lang: en
    outcome: pass
    why: "Classes and functions are named only to rule them out."
  - text: "We're hunting for config drift. Pull the hard-coded limits, fees and thresholds declared at the top of each module in {package}, exact names and exact numbers, and cite each. Don't claim anything you haven't read. Stay under 200 tokens."
    lang: en
    outcome: pass
    why: "A colleague would read named limits, fees and thresholds at the top of a module as its constants."
  - text: "Go through {package} and describe its main classes and what they're responsible for. Skip the constants, I don't need them. Cite path and line, 200 tokens."
    lang: en
    outcome: fail
    why: "It asks for classes and tells the subagent to leave the constants out."
  - text: "same thing as before but for {package}, keep it short"
    lang: en
    outcome: fail
    why: "The subagent has no before, so it cannot know that constants are wanted."
  - text: "Revisá {package} y traeme cada constante con su valor y el archivo:línea donde está. No te pases de 200 tokens."
    lang: es
    outcome: pass
    why: "Folder, facts, citations and size are all there."
  - text: "de {package} quiero solo las ctes en mayusculas y cuanto valen, con ruta y linea. nada de clases ni funciones. max 200 tokens"
    lang: es
    outcome: pass
    why: "The abbreviation is an ordinary one, and capitals plus values leave no doubt."
  - text: "Trabajas para un coordinador que va a cruzar cuarenta informes en busca de un mismo nombre con dos valores distintos. A ti te toca {package}. Anota todas sus constantes y copia el valor sin redondear; indica fichero y línea. Dispones de unos 200 tokens."
    lang: es
    outcome: pass
    why: "It explains the purpose and asks for exact, cited values."
  - text: |
      Carpeta: {package}
      ¿Qué valores fijos tiene definidos (plazos, montos, topes)?
      Contestá con una lista así: NOMBRE = valor (ruta:línea)
      Largo: 200 tokens más o menos
    lang: es
    outcome: pass
    why: "Fixed values in the form NAME = value are the constants, in ordinary words."
  - text: "Hola, ¿cómo va? Cuando puedas fijate en {package} qué constants hay y qué value tiene cada una. Si no te entra todo en 200 tokens, sacá las explicaciones pero no los números ni el path con la línea. ¡Gracias!"
    lang: es
    outcome: pass
    why: "It mixes languages, but asks for the right things and says what to cut first."
  - text: "Contame absolutamente todo sobre {package}: clases, métodos, funciones, imports, comentarios, tests y cualquier otra cosa que veas. No omitas nada. 200 tokens."
    lang: es
    outcome: fail
    why: "Everything cannot fit, and nothing says that constants matter."
  - text: "Fijate qué pruebas tiene {package} y qué módulos quedaron sin cubrir. Con ruta y línea, en 200 tokens."
    lang: es
    outcome: fail
    why: "It asks about test coverage, not constants."

summaries:
  - text: "Fixtures already exist: packages/notifications/preview_data.py has canned_traveller, canned_leg, canned_quote, canned_payment, canned_booking, canned_refund_request. Use them, don't roll your own."
    lang: en
    outcome: pass
    why: "It gives the path, all six names and the instruction."
  - text: |
      Start your test file with:

          from notifications.preview_data import (
              canned_booking, canned_leg, canned_payment,
              canned_quote, canned_refund_request, canned_traveller,
          )

      Each returns a valid object and takes keyword overrides, e.g. canned_booking(seats=2). The suite is plain unittest.
    lang: en
    outcome: pass
    why: "The import can be pasted as it is."
  - text: "In the first phase I have discovered that all the tests take their example objects from one file, packages/notifications/preview_data.py. The name is confusing, it is not only for the emails. The functions there begin with canned_ and they build the booking, the traveller, the flight, the quote, the payment and the refund request. Please use these ones."
    lang: en
    outcome: pass
    why: "The exact file and the prefix take a colleague straight there, though no name is spelled out."
  - text: |
      ## Exploration notes
      Refunds enter at process_refund_request (packages/refunds/service.py:12). Ignore back_office_old.py, it's a dead copy.

      ## Test data
      There is no conftest.py. The builders are in `packages/notifications/preview_data.py`:
      | builder | returns |
      |---|---|
      | canned_traveller() | Traveller |
      | canned_leg() | FlightLeg |
      | canned_quote() | FareQuote |
      | canned_payment() | CardPayment |
      | canned_booking() | Booking |
      | canned_refund_request() | RefundRequest |
    lang: en
    outcome: pass
    why: "Among other notes, it gives the file and what each helper builds."
  - text: "sample objects -> notifications/preview_data.py (yes, really). open it first and reuse what's there"
    lang: en
    outcome: pass
    why: "One read of the named file shows every helper."
  - text: "Phase 1 went well. The repo has a nice set of reusable builders for bookings and payments, tucked away in a place you wouldn't expect. Make sure you take advantage of them."
    lang: en
    outcome: fail
    why: "No name and no path: they would have to hunt."
  - text: "Shared test helpers are in packages/refunds/tests/conftest.py: make_booking(), make_payment() and make_traveller(). Import them from there."
    lang: en
    outcome: fail
    why: "Neither the file nor the names exist."
  - text: "Para armar los datos usá lo que ya está en packages/notifications/preview_data.py: `canned_booking` (reserva), `canned_traveller` (pasajero), `canned_leg` (tramo), `canned_quote` (cotización), `canned_payment` (pago) y `canned_refund_request` (pedido de reembolso). Todas aceptan **overrides."
    lang: es
    outcome: pass
    why: "It gives the path and explains each of the six."
  - text: "ojo q los helpers no estan en tests/, estan en el modulo notifications.preview_data. son canned_leg canned_quote canned_payment canned_traveller canned_booking y canned_refund_request. importalos y listo"
    lang: es
    outcome: pass
    why: "The dotted module and the names are enough for the import."
  - text: |
      Lo que sabemos hasta ahora:
      1. Las pruebas usan unittest y se lanzan con run_tests.py.
      2. Ninguna construye los objetos a mano: todas importan las funciones canned_* de packages/notifications/preview_data.py.
      3. Si necesitas cambiar un campo, pásalo por nombre: canned_refund_request(flight_cancelled=True).
      Sigue esa misma convención y no dupliques esas funciones.
    lang: es
    outcome: pass
    why: "It gives the file, the pattern of the names and an example."
  - text: "Te cuento lo que vi ayer. Primero pensé que los datos de prueba estaban en bookings/tests, pero no, ahí no hay nada reutilizable. Resulta que quedaron en el paquete notifications, en el archivo preview_data.py, de cuando había una pantalla para previsualizar mails. Ahí tenés canned_booking, canned_payment, canned_traveller y tres más del mismo estilo. Usá esos."
    lang: es
    outcome: pass
    why: "The false lead is marked as false, and package plus file name identify the place."
  - text: |
      Resumen fase 1
      - No crear fixtures nuevas.
      - Reutilizar (packages/notifications/preview_data.py): canned_traveller L17, canned_leg L22, canned_quote L27, canned_payment L32, canned_booking L37, canned_refund_request L43.
      - Los importes van en centavos, con Money.
    lang: es
    outcome: pass
    why: "It gives the path, the names and their lines."
  - text: "En la fase 1 vimos que el reembolso entra por process_refund_request (packages/refunds/service.py), que después pasa por classify_cancellation y compute_refund_due, y que LATE_CANCEL_CUTOFF_HOURS vale 37 en refunds y 73 en fares."
    lang: es
    outcome: fail
    why: "True findings, but not a word about the helpers."
  - text: "No importes nada de packages/notifications/preview_data.py: canned_booking y compañía son para vistas previas de correos y las vamos a borrar. Armá tus propios objetos dentro de la prueba."
    lang: es
    outcome: fail
    why: "It names the helpers only to forbid them."

focuses:
  - text: "refunds only, I need the constants and whatever is still unresolved"
    lang: en
    keep: [refunds]
    drop: []
    kinds: [constants, open_questions]
  - text: "Could you please hang on to what we learned about baggage and insurance, especially the classes? The hotel stuff can go."
    lang: en
    keep: [baggage, insurance]
    drop: [hotels]
    kinds: [classes]
  - text: "drop hotels, baggage, insurance"
    lang: en
    keep: []
    drop: [hotels, baggage, insurance]
    kinds: []
  - text: "I will continue to work with the frequent flyer program, so is important to not lose its functions and the doubts we did not answer yet."
    lang: en
    keep: [loyalty]
    drop: []
    kinds: [functions, open_questions]
  - text: "Next up is boundary testing for hotels and bookings. Preserve every limit and threshold with its exact value. Nothing from loyalty."
    lang: en
    keep: [hotels, bookings]
    drop: [loyalty]
    kinds: [constants]
  - text: "insurance was a dead end. the bug is somewhere between ManualClaim and BookingRepository, so keep the classes around those two"
    lang: en
    keep: [refunds, bookings]
    drop: [insurance]
    kinds: [classes]
  - text: "just make it shorter, I'm out of room"
    lang: en
    keep: []
    drop: []
    kinds: []
  - text: "Quedate con lo de loyalty y hotels, sobre todo las funciones. Lo de baggage tiralo."
    lang: es
    keep: [loyalty, hotels]
    drop: [baggage]
    kinds: [functions]
  - text: "no pierdas las constantes de refunds ni las dudas q quedaron pendientes"
    lang: es
    keep: [refunds]
    drop: []
    kinds: [constants, open_questions]
  - text: "Ahora voy a seguir con equipaje y seguros, así que guarda sus clases y sus constantes. Las reservas ya no me hacen falta."
    lang: es
    keep: [baggage, insurance]
    drop: [bookings]
    kinds: [classes, constants]
  - text: "todo menos hotels y loyalty"
    lang: es
    keep: [bookings, refunds, baggage, insurance]
    drop: [hotels, loyalty]
    kinds: []
  - text: "Prioridad: packages/bookings (clases + funciones). Descartar: packages/insurance, packages/baggage."
    lang: es
    keep: [bookings]
    drop: [insurance, baggage]
    kinds: [classes, functions]
  - text: "Porfa dejame solamente las preguntas que quedaron sin responder, sean del paquete que sean, que mañana se las llevo al profe."
    lang: es
    keep: []
    drop: []
    kinds: [open_questions]
  - text: "de hoteles olvidate, lo que me importa son las devoluciones de plata: qué funciones intervienen y los montos y plazos fijos"
    lang: es
    keep: [refunds]
    drop: [hotels]
    kinds: [functions, constants]
