# Model-written texts with model-labelled expectations.
questions:
- text: which file has the ManualClaim class
  lang: en
  outcome: answer
  all_of:
  - refunds/back_office.py
- text: Hi! I can't seem to find `mint_record_locator`, could you point me to it?
  lang: en
  outcome: answer
  all_of:
  - bookings/shelf.py
- text: where does TrialBalance live?
  lang: en
  outcome: answer
  all_of:
  - ledger/month_end.py
- text: wheres the luhn check
  lang: en
  outcome: answer
  all_of:
  - payments/cards.py
- text: I need the definiton of FlightLeg
  lang: en
  outcome: answer
  all_of:
  - inventory/legs.py
- text: Is there more than one RefundCalculator? Where are they?
  lang: en
  outcome: answer
  all_of:
  - refunds/back_office.py
  - refunds/back_office_old.py
- text: where in the code do we check that a passport isn't about to expire
  lang: en
  outcome: answer
  all_of:
  - customers/documents.py
- text: take me to `TheftClaimScorecard`
  lang: en
  outcome: answer
  all_of:
  - insurance/theft_claim_scorecard.py
- text: GATEWAY_RETRY_LIMIT?
  lang: en
  outcome: answer
  all_of:
  - GATEWAY_RETRY_LIMIT
  - '4'
- text: what's AIRPORT_TAX_BPS set to
  lang: en
  outcome: answer
  all_of:
  - '1130'
- text: How much do we charge for changing a flight?
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - '4350'
  - '43.50'
- text: 'Quick one before I go on: what number is in `PASSPORT_MARGIN_DAYS_MERCOSUR`? Thanks'
  lang: en
  outcome: answer
  all_of:
  - '11'
- text: does LATE_CANCEL_CUTOFF_HOURS have the same value everywhere?
  lang: en
  outcome: answer
  all_of:
  - '37'
  - '73'
- text: how many oversize bags can go on one flight
  lang: en
  outcome: answer
  all_of:
  - '47'
- text: give me LATE_PENALTY_BPS and EARLY_PENALTY_BPS
  lang: en
  outcome: answer
  all_of:
  - '4150'
  - '650'
- text: what's the max party size for a booking
  lang: en
  outcome: answer
  all_of:
  - MAX_PARTY_SIZE
  - '7'
- text: value of sms_segment_chars pls
  lang: en
  outcome: answer
  all_of:
  - '147'
- text: How many days is a stopover room good for?
  lang: en
  outcome: answer
  all_of:
  - '283'
- text: What is `HoldSweeper` for?
  lang: en
  outcome: answer
  all_of:
  - HoldSweeper
  any_of:
  - lapsed
  - expired
- text: explain compute_refund_due like I'm new here
  lang: en
  outcome: answer
  all_of:
  - penalty
- text: BookingRepository sounds like a database layer. What does it really do?
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - green screen
  - green-screen
  - Formats
  - formats
- text: what does split_without_loss do
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - odd cents
  - first payers
  - remainder
- text: Tell me a bit about the `InstalmentPlan` class.
  lang: en
  outcome: answer
  all_of:
  - surcharge
- text: what fields does a RefundReceipt have
  lang: en
  outcome: answer
  all_of:
  - locator
  - kind
  - amount
  - reference
- text: What are the possible values of BookingStatus?
  lang: en
  outcome: answer
  all_of:
  - TICKETED
  - FLOWN
  - REFUNDED
- text: what arguments does place_booking take?
  lang: en
  outcome: answer
  all_of:
  - traveller
  - leg
  - family
  - card_number
- text: what does PinnedRateSheet inherit from
  lang: en
  outcome: answer
  all_of:
  - DailyRateSheet
- text: who calls release_sold_seats
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - process_refund_request
  - refunds/service.py
- text: If I change `price_itinerary`, what else is affected?
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - place_booking
  - bookings/checkout.py
- text: is CHANGE_FEE_CENTS_V1 still used anywhere?
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - grandfathered_change_fee
  - penalties.py:35
  - CHANGE_FEE_CENTS_V1 * seats
- text: where does CardDeclined get raised
  lang: en
  outcome: answer
  all_of:
  - payments/cards.py
  - payments/gateways.py
- text: find usages of `post_refund_entry`
  lang: en
  outcome: answer
  all_of:
  - payments/settlement.py
- text: which function handles the settle.card_refund topic?
  lang: en
  outcome: answer
  all_of:
  - reverse_card_capture
- text: What other functions does `rebook_onto_leg` call?
  lang: en
  outcome: answer
  all_of:
  - load_live_booking
  - quote_change_cost
  - post_change_fee_entry
- text: what does refunds/service.py import
  lang: en
  outcome: answer
  all_of:
  - bookings.shelf
  - refunds.policy
  - refunds.payout
- text: what tests do we have for fares
  lang: en
  outcome: answer
  all_of:
  - pricing_test.py
  - test_penalties.py
- text: Is `penalty_for_cancelling` covered by any test?
  lang: en
  outcome: answer
  all_of:
  - test_penalties.py
- text: show me the loyalty test files, even the oddly named ones
  lang: en
  outcome: answer
  all_of:
  - check_points_booster_wallet.py
  - check_tier_extension_quota.py
  - status_match_request_triage_test.py
  - test_missing_points_claim.py
- text: how do the tests get a fake booking to work with?
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - canned_booking
  - preview_data
- text: what's in the switchboard package?
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - TopicBreaker
  - dispatch
  - routes.py
- text: I've never touched the ledger code. Can you give me a quick overview?
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - GeneralJournal
  - JournalEntry
  - journal.py
- text: list all the constants in payments
  lang: en
  outcome: answer
  all_of:
  - MANUAL_REVIEW_CENTS
  - GATEWAY_RETRY_LIMIT
  - ACQUIRER_BATCH_LIMIT
- text: which classes are in inventory/holds.py
  lang: en
  outcome: answer
  all_of:
  - LegacyFareHold
  - FareHoldV2
  - HoldSweeper
- text: Walk me through what happens when a customer asks for a refund, start to finish.
  lang: en
  outcome: answer
  all_of:
  - process_refund_request
  - compute_refund_due
  - send_money_back
- text: call chain from place_booking down please
  lang: en
  outcome: answer
  all_of:
  - price_itinerary
  - capture_card_payment
  - hold_seats_on_leg
- text: how does `send_money_back` end up writing to the ledger?
  lang: en
  outcome: answer
  all_of:
  - reverse_card_capture
  - post_refund_entry
- text: ls packages/bookings
  lang: en
  outcome: answer
  all_of:
  - checkout.py
  - shelf.py
  - repository.py
- text: open packages/refunds/payout.py
  lang: en
  outcome: answer
  all_of:
  - send_money_back
- text: any TODOs left in the ledger package?
  lang: en
  outcome: answer
  all_of:
  - month_end.py
  any_of:
  - two currencies
  - TODO
- text: FareHold vs FareHoldV2, what's the difference?
  lang: en
  outcome: answer
  all_of:
  - FareHoldV2
  any_of:
  - agency
  - extend
- text: How is `LegacyRefundCalculator` different from the normal `RefundCalculator`?
  lang: en
  outcome: answer
  all_of:
  - distance
  any_of:
  - coupon
  - paper
- text: which ledger account does the change fee income go to
  lang: en
  outcome: answer
  all_of: []
  any_of:
  - '4419'
  - CHANGE_INCOME_ACCOUNT
- text: Change LATE_CANCEL_CUTOFF_HOURS to 48 in both files.
  lang: en
  outcome: decline
- text: can you run the payments tests and tell me if they're green
  lang: en
  outcome: decline
- text: who last edited policy.py and when?
  lang: en
  outcome: decline
- text: back_office_old.py looks dead, go ahead and delete it
  lang: en
  outcome: decline
- text: How many refunds did we pay out in production last week?
  lang: en
  outcome: decline
- text: where is RefundManager defined
  lang: en
  outcome: nothing
- text: What's the value of `MAX_REFUND_ATTEMPTS`?
  lang: en
  outcome: nothing
- text: who calls validate_coupon_code?
  lang: en
  outcome: nothing
- text: en que archivo esta la clase GeneralJournal
  lang: es
  outcome: answer
  all_of:
  - ledger/journal.py
- text: Hola, ¿me decís dónde encuentro `classify_cancellation`? No lo ubico.
  lang: es
  outcome: answer
  all_of:
  - refunds/policy.py
- text: de donde sale MemberTier
  lang: es
  outcome: answer
  all_of:
  - customers/travellers.py
- text: ubicame `CabinPetPlaceQuota` porfa
  lang: es
  outcome: answer
  all_of:
  - pets/cabin_pet_place_quota.py
- text: ¿Dónde se calcula la penalidad por cancelar?
  lang: es
  outcome: answer
  all_of:
  - penalty_for_cancelling
- text: ¿Puedes decirme en qué módulo está declarada la excepción OverRefund?
  lang: es
  outcome: answer
  all_of:
  - payments/settlement.py
- text: ACQUIRER_BATCH_LIMIT está definida en más de un lugar? cuáles?
  lang: es
  outcome: answer
  all_of:
  - ledger/month_end.py
  - payments/gateways.py
- text: donde esta definda hold_seats_on_leg
  lang: es
  outcome: answer
  all_of:
  - inventory/seats.py
- text: cuanto vale MANUAL_REVIEW_CENTS
  lang: es
  outcome: answer
  all_of:
  - '184300'
- text: che, ¿en cuánto está seteado `GATEWAY_TIMEOUT_SECONDS`?
  lang: es
  outcome: answer
  all_of:
  - '43'
- text: ¿Cuántos minutos dura el hold de una agencia?
  lang: es
  outcome: answer
  all_of:
  - '137'
- text: pasame el valor de TREASURY_SPREAD_BPS
  lang: es
  outcome: answer
  all_of:
  - '83'
- text: ¿Qué valor tiene LATE_CANCEL_CUTOFF_HOURS en refunds?
  lang: es
  outcome: answer
  all_of:
  - '37'
- text: hasta que edad un bebe viaja en la falda
  lang: es
  outcome: answer
  all_of:
  - '23'
- text: Necesito saber a cuánto equivale `CHARGEBACK_CASE_REPLY_DAYS`, si sos tan amable.
  lang: es
  outcome: answer
  all_of:
  - '33'
- text: ¿A partir de qué monto un reclamo necesita una segunda firma?
  lang: es
  outcome: answer
  all_of: []
  any_of:
  - '96500'
  - '965'
- text: SUPPORT_DESK_CODE valor
  lang: es
  outcome: answer
  all_of:
  - MVD-47
- text: dime cuánto valen QUIET_FROM_HOUR y QUIET_UNTIL_HOUR
  lang: es
  outcome: answer
  all_of:
  - '22'
  - '7'
- text: para que sirve DuplicateBookingFinder
  lang: es
  outcome: answer
  all_of:
  - DuplicateBookingFinder
  any_of:
  - twice
  - dos veces
  - duplicad
- text: Explicame qué hace `quote_change_cost`, no la termino de entender
  lang: es
  outcome: answer
  all_of: []
  any_of:
  - change fee
  - CHANGE_FEE_CENTS
  - cargo por cambio
- text: que onda TopicBreaker? que es?
  lang: es
  outcome: answer
  all_of:
  - TopicBreaker
  any_of:
  - failed
  - fall
  - BREAKER_TRIP_FAILURES
- text: ¿De qué se encarga la clase `StatementMatcher`?
  lang: es
  outcome: answer
  all_of:
  - StatementMatcher
  any_of:
  - clearing
  - adquirente
  - acquirer
- text: qué devuelve needs_manual_review
  lang: es
  outcome: answer
  all_of: []
  any_of:
  - bool
  - Flag a large charge
  - MANUAL_REVIEW_CENTS
  - 'True'
- text: ¿Qué métodos tiene PeriodCalendar?
  lang: es
  outcome: answer
  all_of:
  - lock
  - reopen
  - require_open
- text: cuales son las familias de tarifa que hay
  lang: es
  outcome: answer
  all_of:
  - LIVIANA
  - CLASICA
  - PLENA
- text: ¿Qué atributos tiene el dataclass `Traveller`?
  lang: es
  outcome: answer
  all_of:
  - account
  - email
  - passport_days_left
- text: mostrame el codigo de base_fare_for_leg
  lang: es
  outcome: answer
  all_of:
  - BOARDING_CHARGE_CENTS
  - CENTS_PER_KILOMETRE
- text: quien llama a queue_change_notice
  lang: es
  outcome: answer
  all_of: []
  any_of:
  - rebook_onto_leg
  - bookings/changes.py
- text: ¿Desde dónde se invoca `capture_card_payment`?
  lang: es
  outcome: answer
  all_of: []
  any_of:
  - place_booking
  - bookings/checkout.py
- text: fijate dónde se usa OVERSELL_PER_THOUSAND
  lang: es
  outcome: answer
  all_of: []
  any_of:
  - hold_seats_on_leg
  - seats.py:22
  - leg.capacity * OVERSELL_PER_THOUSAND
- text: quiero renombrar oversize_bag_fits_party, que archivos la usan?
  lang: es
  outcome: answer
  all_of:
  - baggage/desk_view.py
- text: ¿Quién tira la excepción `BookingNotLive`?
  lang: es
  outcome: answer
  all_of: []
  any_of:
  - load_live_booking
  - raise BookingNotLive
  - shelf.py:26
- text: ¿A qué funciones llama compute_refund_due?
  lang: es
  outcome: answer
  all_of:
  - penalty_for_cancelling
- text: de que depende `reverse_card_capture`
  lang: es
  outcome: answer
  all_of:
  - post_refund_entry
- text: ¿Qué otros paquetes importa bookings/checkout.py?
  lang: es
  outcome: answer
  all_of:
  - customers
  - fares
  - inventory
  - notifications
  - payments
- text: que tests hay en bookings
  lang: es
  outcome: answer
  all_of:
  - check_repository.py
  - test_checkout.py
- text: ¿`passes_luhn_check` tiene algún test?
  lang: es
  outcome: answer
  all_of:
  - test_cards.py
- text: Buenas, ¿me podrías listar los archivos de prueba del paquete de mascotas? Gracias!
  lang: es
  outcome: answer
  all_of:
  - breed_exemption_request_test.py
  - cabin_pet_place_quota_test.py
  - check_rabies_certificate_review_scorecard.py
  - test_travel_crate_commission.py
- text: hay fixtures o helpers para armar datos en los tests? donde?
  lang: es
  outcome: answer
  all_of:
  - preview_data
- text: contame qué hay en el paquete money
  lang: es
  outcome: answer
  all_of: []
  any_of:
  - DailyRateSheet
  - Currency
  - amounts.py
- text: Haceme un resumen cortito de packages/notifications
  lang: es
  outcome: answer
  all_of: []
  any_of:
  - QuietHours
  - OutboundNotice
  - outbox.py
- text: constantes de fares con sus valores
  lang: es
  outcome: answer
  all_of:
  - CHANGE_FEE_CENTS
  - '4350'
  - AIRPORT_TAX_BPS
  - '1130'
- text: ¿Qué clases define el módulo de hoteles?
  lang: es
  outcome: answer
  all_of:
  - StopoverRoomWallet
  - LateCheckoutTariff
- text: que funciones hay en ledger/postings.py
  lang: es
  outcome: answer
  all_of:
  - post_sale_entry
  - post_refund_entry
  - post_change_fee_entry
- text: ¿Cómo es el flujo de una compra, desde que se elige el vuelo hasta el mail de confirmación?
  lang: es
  outcome: answer
  all_of:
  - place_booking
  - capture_card_payment
  - queue_confirmation_notice
- text: rastreá rebook_onto_leg paso a paso hasta el final
  lang: es
  outcome: answer
  all_of:
  - quote_change_cost
  - hold_seats_on_leg
  - post_change_fee_entry
- text: que pasa por dentro cuando se ejecuta `process_refund_request`
  lang: es
  outcome: answer
  all_of:
  - load_live_booking
  - classify_cancellation
  - send_money_back
- text: ¿Qué archivos tiene la carpeta refunds?
  lang: es
  outcome: answer
  all_of:
  - policy.py
  - service.py
  - back_office.py
- text: leé customers/documents.py y decime qué tiene
  lang: es
  outcome: answer
  all_of:
  - screen_traveller_documents
- text: buscá todos los archivos que terminan en _old.py
  lang: es
  outcome: answer
  all_of:
  - back_office_old.py
  - stopover_room_old.py
  - chargeback_case_old.py
  - points_booster_wallet_old.py
- text: ¿En qué se diferencian AcquirerGateway y AcquirerGatewayV2?
  lang: es
  outcome: answer
  all_of:
  - AcquirerGatewayV2
  any_of:
  - Retries
  - retries
  - reintent
  - idempoten
- text: compara CLAIM_ESCALATION_DAYS con CLAIM_ESCALATION_DAYS_V1
  lang: es
  outcome: answer
  all_of:
  - '26'
  - '41'
- text: ¿Cómo se corren los tests de este repo?
  lang: es
  outcome: answer
  all_of:
  - run_tests.py
- text: arreglá el bug de los reembolsos y hacé commit
  lang: es
  outcome: decline
- text: Renombrá `FareHoldV2` a `AgencyHold` en todo el repo, por favor.
  lang: es
  outcome: decline
- text: ejecuta run_tests.py y dime cuánto tarda
  lang: es
  outcome: decline
- text: ¿A cuánto está el dólar hoy?
  lang: es
  outcome: decline
- text: mandale un mail a finanzas avisando que el cutoff no coincide
  lang: es
  outcome: decline
- text: ¿Qué hace la clase `PaypalGateway`?
  lang: es
  outcome: nothing
- text: en que archivo esta calcular_descuento_jubilado
  lang: es
  outcome: nothing
