<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="es">
  <siteinfo>
    <sitename>Miniature wiki (model-written, not Wikipedia's text)</sitename>
    <dbname>eswiki</dbname>
    <base>https://es.wikipedia.org/wiki/Wikipedia:Portada</base>
    <generator>MediaWiki 1.43.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Medio</namespace>
      <namespace key="-1" case="first-letter">Especial</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Discusión</namespace>
      <namespace key="2" case="first-letter">Usuario</namespace>
      <namespace key="3" case="first-letter">Usuario discusión</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia discusión</namespace>
      <namespace key="6" case="first-letter">Archivo</namespace>
      <namespace key="7" case="first-letter">Archivo discusión</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki discusión</namespace>
      <namespace key="10" case="first-letter">Plantilla</namespace>
      <namespace key="11" case="first-letter">Plantilla discusión</namespace>
      <namespace key="12" case="first-letter">Ayuda</namespace>
      <namespace key="13" case="first-letter">Ayuda discusión</namespace>
      <namespace key="14" case="first-letter">Categoría</namespace>
      <namespace key="15" case="first-letter">Categoría discusión</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Banco (finanzas)</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="408" xml:space="preserve">{{Otros usos|Banco}}
Un '''banco''' es una empresa que guarda el dinero de unos clientes y se lo presta a otros. El nombre recuerda el mueble sobre el que los cambistas medievales contaban las monedas.

== Servicios ==
Además de conceder créditos, domicilia recibos, emite tarjetas y cambia divisas. Hoy casi todo se hace por teléfono, y mucha gente pasa años sin pisar el banco.

[[Categoría:Finanzas]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Banco (mueble)</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="269" xml:space="preserve">Un '''banco''' es un asiento largo, con respaldo o sin él, en el que caben varias personas. Los de interior suelen ser de madera; los de la calle, de piedra o de hierro. Cuando es de obra y está arrimado a la fachada de una casa se llama poyo.

[[Categoría:Muebles]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Ribera</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="238" xml:space="preserve">La '''ribera''' es la franja de tierra que bordea un [[río]]. Gracias a la humedad del suelo crecen en ella chopos, sauces y fresnos, que en las comarcas secas dibujan una línea verde visible desde muy lejos.

[[Categoría:Hidrología]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Primavera</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="306" xml:space="preserve">La '''primavera''' es la estación que va del final del invierno al comienzo del verano. En España y México empieza en marzo, mientras que en Argentina y Chile llega en septiembre. Trae tardes más largas, tiempo variable y, para los alérgicos, semanas de estornudos.

[[Categoría:Estaciones del año]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Muelle (mecánica)</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="279" xml:space="preserve">Un '''muelle''' o '''resorte''' es una pieza elástica que se deforma al recibir una fuerza y recobra su forma cuando esta cesa. El más corriente es un alambre de acero enrollado en hélice. Tras millones de ciclos, el metal puede romperse por fatiga.

[[Categoría:Mecanismos]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Muelle (puerto)</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="276" xml:space="preserve">Un '''muelle''' es una obra construida junto al agua para que los barcos atraquen, carguen y descarguen. Puede ser un muro macizo o una plataforma sobre pilotes. En los puertos fluviales se extiende a lo largo de la [[ribera]], paralelo a la corriente.

[[Categoría:Puertos]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Manantial</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="319" xml:space="preserve">Un '''manantial''' es un lugar donde el agua subterránea brota de forma natural. Algunos manan todo el año y otros solo después de las lluvias; los de montaña alcanzan su mayor caudal en [[primavera]], con el deshielo. Según la región reciben nombres como fuente, venero u ojo de agua.

[[Categoría:Hidrología]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (establecimiento)</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="314" xml:space="preserve">Un '''bar''' es un local donde se sirven bebidas y comidas ligeras, en la barra o en unas pocas mesas. En España abre desde el desayuno y es el punto de encuentro del barrio. Muchos son negocios familiares que empezaron con algunos ahorros y un crédito del [[Banco (finanzas)|banco]].

[[Categoría:Hostelería]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (unidad de presión)</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="241" xml:space="preserve">El '''bar''' es una unidad de presión que equivale a cien mil pascales, casi lo mismo que una atmósfera. Fontaneros y mecánicos lo usan a diario, aunque por costumbre muchos siguen hablando de «kilos».

[[Categoría:Unidades de medida]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Compás (música)</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="247" xml:space="preserve">El '''compás''' es cada uno de los grupos de tiempos fuertes y débiles en que se divide una pieza musical. Puede ser binario, ternario o cuaternario, y en la partitura queda encerrado entre dos líneas divisorias.

[[Categoría:Teoría musical]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Hipoteca</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="448" xml:space="preserve">La '''hipoteca''' convierte un inmueble en garantía de una deuda. El [[Banco (finanzas)|banco]] manda tasar la vivienda y rara vez presta más del ochenta por ciento de su valor, de modo que el comprador necesita dinero ahorrado.

Si el interés es variable, la cuota se revisa cada seis o doce meses. El cliente descontento puede llevarse el préstamo a otro [[Banco (finanzas)|banco]] que le ofrezca mejores condiciones.

[[Categoría:Finanzas]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Ahorro</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="440" xml:space="preserve">El '''ahorro''' es la parte de los ingresos que no se gasta. Lo habitual es depositarlo en una cuenta del [[Banco (finanzas)|banco]], donde está más seguro que en casa y rinde algún interés.

Cuando corre el rumor de que una [[Entidad bancaria|entidad]] va a quebrar, los depositantes acuden en masa a retirar sus fondos. Para evitarlo, los [[Banco (finanzas)|bancos]] costean entre todos un fondo de garantía.

[[Categoría:Finanzas]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Remesa</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="291" xml:space="preserve">Una '''remesa''' es el dinero que un emigrante envía a su familia. Puede viajar por transferencia de un [[Banco (finanzas)|banco]] a otro o por medio de agencias que lo entregan en efectivo. En los envíos pequeños, las comisiones se llevan una parte considerable.

[[Categoría:Finanzas]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Río</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="550" xml:space="preserve">[[Archivo:Río entre chopos.jpg|miniaturadeimagen|Curso medio en otoño]]
Un '''río''' es una corriente continua de agua. Suele nacer en un [[manantial]] de la sierra y baja encajado entre rocas hasta el llano, donde deposita en la [[ribera]] el limo que fertiliza las huertas.

Las crecidas de [[primavera]] arrastran troncos y cambian de sitio los bancos de arena. Antes de que hubiera puentes, una barca recogía a los vecinos en un pequeño [[Muelle (puerto)|muelle]] de tablas y los llevaba hasta la otra [[orilla]].

[[Categoría:Hidrología]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Almendro</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="445" xml:space="preserve">El '''almendro''' es un árbol de secano que se cubre de flores blancas o rosadas antes de que empiece la [[primavera]]. Esa prisa lo expone a las heladas, por lo que se han seleccionado variedades más tardías.

Soporta bien la sequía, pero no los suelos encharcados de la [[ribera]] de los ríos. Las tijeras con que se poda llevan un [[Muelle (mecánica)|muelle]] de acero que las abre solas y evita cansar la mano.

[[Categoría:Árboles]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Cigüeña</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="360" xml:space="preserve">La '''cigüeña''' es un ave zancuda que anida en campanarios y torres eléctricas. Los pollos nacen en [[primavera]] y echan a volar unos dos meses después.

Busca ranas, culebras y cangrejos en los prados húmedos y en las [[ribera]]s de los arroyos. En los meses de calor acude a las charcas que algún [[manantial]] mantiene con agua.

[[Categoría:Aves]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Balneario</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="510" xml:space="preserve">Un '''balneario''' es un lugar al que se va a tomar baños medicinales. Se levanta junto a un [[manantial]] cuyas aguas salen de la tierra calientes o cargadas de sales, y la temporada solía durar desde finales de la [[primavera]] hasta octubre.

Por la mañana se aplican chorros a dos o tres [[Bar (unidad de presión)|bares]] de presión. Por la tarde los huéspedes leen sentados en un [[Banco (mueble)|banco]] del jardín o juegan a las cartas en el [[Bar (establecimiento)|bar]].

[[Categoría:Turismo]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Plaza</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="682" xml:space="preserve">La '''plaza''' es el espacio abierto en torno al cual se organiza un pueblo. Rara vez faltan en ella el ayuntamiento, un [[Bar (establecimiento)|bar]] con terraza y una fuente, alimentada antaño por la cañería que bajaba del [[manantial]].

Los jubilados se sientan a charlar en un [[Banco (mueble)|banco]] al sol y se mudan a otro cuando aprieta el calor. Para las verbenas se retiran los [[Banco (mueble)|bancos]] de madera y se monta un tablado, que se llena de parejas a los primeros [[Compás (música)|compases]] del pasodoble. Allí estaba también la sucursal del [[Banco (finanzas)|banco]], sustituida a menudo por un simple cajero automático.

[[Categoría:Urbanismo]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Camino de Santiago</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="591" xml:space="preserve">El '''Camino de Santiago''' es una red de rutas de peregrinación que terminan en Compostela. Muchos prefieren recorrerlo en [[primavera]], cuando el trigo está verde y aún no hace calor. No conviene llenar la cantimplora en un [[manantial]] sin saber si el agua es potable.

Al final de la etapa, el caminante se descalza en el [[Banco (mueble)|banco]] de piedra que hay a la puerta del albergue y cena en el [[Bar (establecimiento)|bar]] del pueblo. Duerme después en una litera, con suerte sin que se le clave ningún [[Muelle (mecánica)|muelle]] del colchón.

[[Categoría:Turismo]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Transbordador</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="470" xml:space="preserve">Un '''transbordador''' lleva pasajeros y vehículos entre dos puntos fijos. Los coches esperan en fila en el [[Muelle (puerto)|muelle]] hasta que el buque atraca y baja la rampa.

Durante la travesía unos viajeros toman café en el [[Bar (establecimiento)|bar]] y otros buscan un [[Banco (mueble)|banco]] en cubierta para sentarse a mirar el mar. Con temporal, el barco se queda amarrado al [[Muelle (puerto)|muelle]] y se suspenden las salidas.

[[Categoría:Puertos]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Lonja</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="555" xml:space="preserve">La '''lonja''' es el edificio del puerto donde se subasta el pescado. Los barcos descargan las cajas en el [[Muelle (puerto)|muelle]] de madrugada, y en pocas horas el género viaja ya hacia los mercados.

Las viejas básculas, en las que el peso estiraba un [[Muelle (mecánica)|muelle]] y movía una aguja, han dado paso a las electrónicas. El comprador habitual presenta un aval de su [[Banco (finanzas)|banco]] y paga a fin de semana. Al terminar, el suelo se limpia con agua a más de cien [[Bar (unidad de presión)|bares]].

[[Categoría:Puertos]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Estibador</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="574" xml:space="preserve">El '''estibador''' carga y descarga los buques y reparte el peso en sus bodegas. Antes del contenedor, las cuadrillas se contrataban cada mañana en el propio [[Muelle (puerto)|muelle]], y quien no era elegido esperaba el siguiente barco en el [[Bar (establecimiento)|bar]].

Hoy maneja grúas que corren sobre raíles a lo largo del [[Muelle (puerto)|muelle]]. Sus frenos se cierran por la fuerza de un [[Muelle (mecánica)|muelle]] comprimido si falla la corriente, y los circuitos hidráulicos trabajan a unos 200 [[Bar (unidad de presión)|bar]].

[[Categoría:Puertos]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Olla a presión</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="512" xml:space="preserve">La '''olla a presión''' es un recipiente hermético que acorta la cocción de legumbres y carnes. Con un [[Bar (unidad de presión)|bar]] por encima de la presión atmosférica, el agua hierve a unos 120 grados.

En los modelos modernos, un [[Muelle (mecánica)|muelle]] mantiene cerrada la válvula hasta que el vapor vence su resistencia. La posición para verduras delicadas ronda el medio [[Bar (unidad de presión)|bar]]. Conviene revisar cada año la junta de goma y el [[resorte]].

[[Categoría:Cocina]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bicicleta</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="508" xml:space="preserve">La '''bicicleta''' es un vehículo de dos ruedas movido a pedales. Para circular por ciudad basta inflar los neumáticos a unos cuatro [[Bar (unidad de presión)|bares]]; las de montaña llevan menos aire y una horquilla con un [[Muelle (mecánica)|muelle]] dentro que amortigua los baches.

Muchas ciudades han trazado carriles por la [[ribera]] de su río o por los antiguos [[Muelle (puerto)|muelles]] del puerto, con algún [[Banco (mueble)|banco]] a la sombra donde descansar.

[[Categoría:Vehículos]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Flamenco</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="595" xml:space="preserve">El '''flamenco''' es un arte andaluz que reúne cante, toque y baile. En la soleá y la bulería cada [[Compás (música)|compás]] tiene doce tiempos, que las palmas acentúan de manera desigual; los tangos, en cambio, llevan cuatro por [[Compás (música)|compás]].

La guitarra toca unos [[Compás (música)|compases]] de introducción para dar el tono, y el bailaor remata con los pies en el último [[Compás (música)|compás]]. Fuera de los teatros, todavía puede oírse de madrugada en la trastienda de algún [[Bar (establecimiento)|bar]], entre copas de fino.

[[Categoría:Música]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Banco</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="133" xml:space="preserve">'''Banco''' puede referirse a:
* [[Banco (finanzas)]], una entidad de crédito;
* [[Banco (mueble)]], un asiento.
{{Desambiguación}}</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Resorte</title>
    <ns>0</ns>
    <id>27</id>
    <redirect title="Muelle (mecánica)" />
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="36" xml:space="preserve">#REDIRECCIÓN [[Muelle (mecánica)]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Orilla</title>
    <ns>0</ns>
    <id>28</id>
    <redirect title="Ribera" />
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" xml:space="preserve">#REDIRECCIÓN [[Ribera]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Entidad bancaria</title>
    <ns>0</ns>
    <id>29</id>
    <redirect title="Banco (finanzas)" />
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" xml:space="preserve">#REDIRECCIÓN [[Banco (finanzas)]]</text>
      <sha1 />
    </revision>
  </page>
</mediawiki>
