# The words with which people ask for things, by the part that they play. Any other word is about
# the code. No accents; `conserv*` is any word that starts so, and `dead_end` is a phrase.

# Wanted, or not
"not":
  en: not no never without neither dont doesnt didnt isnt arent wasnt wont cant cannot havent hasnt
    shouldnt rather_than instead_of lack* zero nothing_from nothing_on nothing_about none_of
    no_longer
  es: no sin nunca jamas tampoco ningun* nada_de en_vez_de en_lugar_de nada_sobre
keep:
  en: keep* kept preserv* retain* remember save hold_on hold_onto focus* concentrate prioriti*
    priority includ* want* need* care cares matter matters interest* only just especially above_all
    give gimme tell show* bring send_me report_back collect gather extract write_down mention
    carry_over stay* stick_to hang_on hang_onto going_back go_back back_to next_up pull jot wanted
    point_me important relevant essential return dump_the
  es: conserv* manten* guarda* guardes guarde preserv* reten* recorda* recuerd* acordate quedat*
    quedes quedese quedo enfoc* enfoq* concentr* centra* prioriz* incluy* inclui* quier* quisiera
    necesit* interes* hace_falta hacen_falta solo solamente unicamente sobre_todo especialmente dame
    deme dime deci decime digame decirme mostr* muestr* pasame paseme trae* traig* devolve* inform*
    indic* indiq* anota* anote junta* extrae* contame cuentame me_importa* foco dejame deja dejar
    vuelvo sigo prioridad avisame importante* relevante* sirve sirven devuelveme
drop:
  en: drop* discard* ignor* omit* forget* forgot skip* exclud* lose losing leave_out leave_aside
    leaving_out leaving_aside
    throw* toss ditch scrap avoid* disregard never_mind nevermind dead_end* can_go done_with
    finished_with irrelevant unrelated useless noise red_herring nothing_to_do waste distraction*
    detour* ruled_out leave_any_out leave_anything_out out_of_scope be_dropped get_rid throw
    cut remove delete
  es: descart* ignor* omit* olvid* saltea* salta* exclu* pierd* perder tira tiralo* tirar tires saca
    sacalo* sacar saques desech* evit* afuera de_lado irrelevante* inutil* sobra sobran nada_que_ver
    callejon* pista_falsa ya_termine ruido prescind* chau fuera_con fuera_de_alcance tirala* volalo*
    borralo* tirarl* dejalo_afuera dejala_afuera dejalos_afuera dejalas_afuera borrarl*
    elimin* borra borrar quita* recorta*
except:
  en: except excepting apart_from other_than besides aside_from outside minus
  es: excepto salvo menos fuera_de a_excepcion aparte_de
but:
  en: but however
  es: pero sino
ranks:
  en: prioriti* prefer favour favor
  es: prioriz* preferi
above:
  en: over above ahead_of
  es: por_sobre antes_que por_encima
all:
  en: all every everything each entire whole full complete any anywhere everywhere
  es: todo toda todos todas cada entero* entera* completo* completa*
first:
  en: first
  es: primero primera

# Jobs
where:
  en: where wheres locate located location find defin* declar* live lives look_up lookup come_from
    comes_from coming_from cant_find cannot_find point_me owns belong* more_than_one
  es: donde adonde ubic* encontr* encuentr* defin* declar* vive localiza localizar busc* busq*
    en_que_parte no_encuentro de_donde_sale ubicame
value:
  en: value values set_to equal equals worth default set_at by_default
  es: valor valores vale valen equivale* asignad* seteado* seteada* en_cuanto por_defecto
amount:
  en: how_many how_much how_long how_often how_big how_old number_of count_the
  es: cuanto cuanta cuantos cuantas cantidad_de en_cuanto conta_los conta_las
uses:
  en: use uses used using usage* reuse* reusing referenc* refer refers mentions mentioned touch*
    occurrence* instantiat* consum* appear* reads uses_of read_anywhere is_read actually_read
    reference references
  es: usa usan usar uses use usen usa* uso usos utiliz* reus* reutiliz* referenci* aparec* instanci*
    menciona mencionan consum* toca tocan toques se_lee referencias los_uses las_uses usarlos
    usarlas
called:
  en: call calls called calling caller* callee* invok* call_site* callers caller decorated
  es: llama llaman llamar llame llamad* invoc* llamadas_a llamadores llevan decorados decoradas
imported:
  en: import imports imported importing imports_of
  es: importa importan importar importad* importen importaciones importes importarlas importarlos
    importalos importalas
raised:
  en: raise raises raised raising throws thrown throw
  es: lanza lanzan lanzad* levanta levantan arroja* tira tiran
inherited:
  en: subclass* inherit* extends derives base_class* parent_class* superclass* extend
    implementations any_implementation
  es: subclase* hered* extiende* clase_base clase_padre superclase* implementaciones
    alguna_implementacion
trace:
  en: trace tracing follow flow flows call_chain call_graph walk* what_happens end_to_end
    step_by_step steps path_of pipeline all_the_way ends_up end_up start_to_finish lifecycle journey
    call_stack call_tree dependencies
  es: segui seguir siga sigue seguime seguile rastre* traza* flujo* cadena_de_llamadas recorrido
    que_pasa que_ocurre que_sucede paso_a_paso pasos circuito camino se_llega hasta_el_fondo
    de_punta_a_punta trace ciclo_de_vida dependencias
survey:
  en: survey explor* map overview outline inventory_of review read look look_at look_in look_into
    scan inspect examine go_through list listing enumerate contain* contents inside tour summar*
    describ* structure whats_in what_is_in open ls pull jot check remaining to_read continue
    carry_on
  es: relev* explor* mapea* recorre* revis* lee leer lea leeme mira mirar mire fijate inspeccion*
    lista listar liste listame listado enumer* contien* contenido dentro panorama resum* describ*
    estructura chequea* abri abre analiz* vistazo pantallazo abrime falta faltan continua segui_con
    leerl* revisal* miral*
compare:
  en: differ* compar* versus vs disagree* agree agrees conflict* inconsisten* discrepan* mismatch*
    same contradict* duplicat* twice clash* bigger larger smaller greater higher changed dont_match
    do_not_match dont_agree do_not_agree
  es: diferen* difier* compar* coincid* discrep* inconsisten* distint* mismo misma mismos iguales
    contradi* duplicad* repetid* desacuerdo dos_veces mayor_que mas_grande cruzar* no_coinciden
    no_coincide no_coincidan
integrate:
  en: integrat* combine merge
  es: integra* combina* uni unir
summary:
  en: summar* compact
  es: resum* compacta*
write:
  en: write add create generate
  es: escrib* agreg* crea crear cree creame genera generame generar arma armame armar anad* hace
    haceme
paste:
  en: paste* verbatim dump copy full_contents whole_file* entire_file*
  es: pega* pegues copia* textual* contenido_completo
change:
  en: fix refactor rename delete remove change edit modify update rewrite implement replace optimi*
    migrate commit push deploy install run execute format move translate convert set make bump
    increase raise_the lower patch clean upgrade revert get_rid send email measure profile benchmark
    time_how open_a_pr open_a_pull rerun build_the publish merge_this test_it debug comment_out undo
  es: arregl* corregi corregir corrige* corrija refactor* renombr* borra borrar borre borrame
    elimin* cambia cambiar cambie cambiame cambiale edita* modific* actualiz* reescrib* implementa
    implementar reemplaz* optimiz* migra migrar commite* despleg* instala* ejecut* corre correr
    corra correme formate* move mover mueve traduc* subile baja_el limpia* pone poner ponele manda
    mandale* mandar envia enviale* enviar medi medime medir mide publica* subir sube deshac* depura*
    comenta comentar traduci* reformate* borralo* arreglalo* probalo* subi
    agregale*
nor:
  en: nor
  es: ni

# Kinds of thing
class:
  en: class classes dataclass* enum enums
  es: clase clases
function:
  en: function functions def defs func funcs
  es: funcion funciones
method:
  en: method methods
  es: metodo metodos
constant:
  en: constant constants const consts hard_coded hardcoded magic_number* globals global_variable*
    uppercase upper_case all_caps capitals settings limits thresholds numbers capital_letters
    config_values knobs threshold
  es: constante constantes variable_global variables_globales mayuscula* numeros_magicos hardcodead*
    ctes cte valores_fijos topes umbrales limites montos plazos umbral
test:
  en: test tests testing tested unittest* spec specs cover covers covered covering coverage
  es: prueba pruebas teste* cubre cubren cubiert* probad* prueban cobertura_de
helper:
  en: helper* fixture* builder* factory factories test_utilit* test_utils test_data fake fakes dummy
    sample_data sample_objects example_objects
  es: auxiliar* ayudante* constructores utilidades_de datos_de_prueba fabricas datos_de_mentira
    datos_falsos objetos_de_prueba datos_de_ejemplo
question:
  en: question questions qs unresolved unanswered unsettled doubt* todo_comment* fixme* loose_end*
    open_issue* open_item* open_point* open_thread* still_open unknowns not_answered did_not_answer
    open_ones pending any_todos the_todos all_todos to_find_out left_open open_question*
    havent_resolved not_resolved havent_answered havent_settled not_settled
  es: pregunta preguntas duda dudas pendientes sin_resolver sin_responder cabos_sueltos
    interrogante* incognita* pendiente sin_contestar pregunta_abierta preguntas_abiertas
    dudas_abiertas por_averiguar por_resolver quedo_abierto no_resolvimos
file:
  en: file files script scripts
  es: archivo archivos fichero*
package:
  en: package packages pkg folder folders directory directories dir module modules area areas
    subpackage* submodule* libraries
  es: paquete paquetes carpeta carpetas directorio* modulo modulos subpaquete* submodulo* librerias
    bibliotecas
finding:
  en: finding findings reports summaries
  es: hallazgo* informes resumenes
conversation:
  en: conversation transcript session chat
  es: conversacion transcripcion sesion charla

# About the reply
cite:
  en: cite cited citing citation* path paths line lines where_it_is where_each location locations
    line_number* file_line reference_each source_line*
  es: cita citas cita* ruta rutas linea lineas renglon* ubicacion* numero_de_linea
size:
  en: token tokens words brief briefly short concise* budget at_most max maximum_of reply bullet* heading
    tops prose
  es: token tokens palabras breve* corto cortito* concis* presupuesto como_maximo responde* respuesta titulo
    formato
floor:
  en: at_least minimum min no_less_than no_fewer_than or_more
  es: al_menos por_lo_menos minimo como_minimo no_menos_de o_mas
earlier:
  en: earlier previous* we_discussed we_talked we_saw we_found i_mentioned as_discussed last_time
  es: anterior* recien hablamos dijimos que_vimos te_dije de_antes la_otra_vez
writer:
  en: i im ill ive we were weve someone somebody coordinator
  es: yo estoy estamos voy vamos alguien coordinador buscamos busco
you:
  en: you youre
  es: vos tu
that:
  en: that which whose
  es: que cuyo* cuya*
own:
  en: your_own their_own its_own yourself by_hand from_scratch
  es: propio* propia* a_mano desde_cero los_tuyos las_tuyas
already:
  en: already so_far are_done is_done done finished was_read were_read been_read covered_earlier
  es: ya_le* ya_relev* ya_est* ya_vi* ya_revis* ya_fue* ya_los* ya_se hechos listos leidos leido
    revisados terminados
again:
  en: again
  es: volve_a vuelve_a de_nuevo otra_vez
reread:
  en: reread re_read
  es: relee*

# Small words
ask:
  en: what whats which who whos whom why is_there are_there do_we whether
  es: que q cual cuales quien quienes por_que hay_algo hay_algun hay_alguna
does:
  en: does do did
  es: hace
passive:
  en: is are was were been get gets
  es: se es esta son estan
holds:
  en: has have
  es: tiene tienen hay
to:
  en: upon
  es: a al
in:
  en: in from within inside under of for
  es: en de del desde dentro_de
article:
  en: the
  es: el la los las
them:
  en: they them those these it
  es: esos esas estos estas usarlos usarlas los_uses las_uses importarlas importarlos
and:
  en: and also
  es: y tambien ademas
please:
  en: can could would please pls want need just i_need i_want want_to need_to like_to going_to
    about_to planning_to i_plan id_like
  es: quiero necesito quisiera podes puedes podria* podrias voy_a tengo_que estoy_por pienso
filler:
  en: a an this that thats there theres here i im ive id me my we weve were our us you your u ur he
    she they theyre their its of on at to for with into onto over under up out off as so if then
    than when while because since or both either some something someone such other others another
    more most less very really quite exactly actually basically currently still now yet ever even
    too please pls plz kindly thanks thank thx hi hello hey sorry ok okay yes well quick quickly
    would will shall may might must be being am had having got go goes going gone let lets know
    knows see seen like way ways thing things stuff bit one ones two few couple lot own main key
    name names named code python source piece part parts place places spot kind kinds sort deal
    deals handle handles represent* support* exist exists available supposed seem seems wonder*
    curious help understand start begin new_here plain simple terms english rest else learned learnt
    found discovered detail details info information through across around between among per via
    back along down again_and whether whatever given get above below after before says say said etc
    eg ie nothing none put puts sure maybe probably right mainly mostly top level logic involved
    related behind responsible idea trying want_to far about regarding related_to concerning can
    could should good great best better nice here_is yours mine somewhere somebody anymore longer
    left any_more true sort_of kind_of mentioned told statement* claim_backed backed verify double
    each_one exact possible current actual useful bits public module_level next quick_question
    how why explain* work works repo codebase project cut_off
    one_question several bug bugs going_to about_to planning_to i_plan id_like
  es: a al lo le les un una unos unas este esto ese esa eso aquel aca aqui ahi alla yo vos tu usted
    nosotros me te nos mi mis tus su sus nuestro* nuestra* con para pa desde hasta entre hacia segun
    tras o u e si porque pues aunque cuando mientras tal tan tanto muy mas bastante algo algun
    alguna algunos algunas alguno otro otra otros otras demas resto uno dos par bien bueno buenas
    buenos buen_dia buenos_dias buenas_tardes buenas_noches hola che porfa porfis favor gracias
    muchas mucho disculp* perdon dale ya ahora todavia aun exactamente realmente basicamente rapido
    ser soy sos era fue fueron sea estar estoy estas estamos estaba haber ha han he hemos hay_que
    tener tengo tenes tenemos tenga hacer hago haga puede pueden puedo podes puedes podria* podrias
    va van vas voy vamos ir ver veo ves saber sabes sabe entend* entiend* ayud* empez* empiez*
    recien cosa cosas tema temas parte partes lugar lugares lado nombre nombres codigo principal*
    tipo tipos existe* representa* soporta* ocupa ocupan acerca respecto traves asi igual nada
    despues antes luego parece creo detalle* datos_sobre informacion aprend* descubr* vimos sabemos
    reunid* logica criollo palabras_simples poco tenga_que_ver tiene_que_ver sobre acerca_de
    relacionad* deberia* mejor te_toca a_vos a_ti algun_lado ningun_lado posibles exacto* exacta*
    actual quedo quedaron quedan toca dijeron publicas publicos ok listo sean duda_rapida una_duda
    una_pregunta por_favor puedas varios varias bug al_error del_error el_error unico unica
    como por explic* repo proyecto funciona
    por_arriba voy_a tengo_que estoy_por pienso
