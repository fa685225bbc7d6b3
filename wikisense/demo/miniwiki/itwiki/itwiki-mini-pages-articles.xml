<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="it">
  <siteinfo>
    <sitename>Miniature wiki (model-written, not Wikipedia's text)</sitename>
    <dbname>itwiki</dbname>
    <base>https://it.wikipedia.org/wiki/Pagina_principale</base>
    <generator>MediaWiki 1.43.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Speciale</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Discussione</namespace>
      <namespace key="2" case="first-letter">Utente</namespace>
      <namespace key="3" case="first-letter">Discussioni utente</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Discussioni Wikipedia</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="7" case="first-letter">Discussioni file</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">Discussioni MediaWiki</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="11" case="first-letter">Discussioni template</namespace>
      <namespace key="12" case="first-letter">Aiuto</namespace>
      <namespace key="13" case="first-letter">Discussioni aiuto</namespace>
      <namespace key="14" case="first-letter">Categoria</namespace>
      <namespace key="15" case="first-letter">Discussioni categoria</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Banca</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="375" xml:space="preserve">La '''banca''' è un'impresa che raccoglie il risparmio del pubblico e concede credito a famiglie e aziende.

== Storia ==
Già nel Medioevo i mercanti toscani e genovesi trasferivano somme da una piazza all'altra con le lettere di cambio, senza spostare le monete. Da quell'attività vengono molte parole che le altre lingue hanno preso dall'italiano.

[[Categoria:Finanza]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Riva</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="249" xml:space="preserve">La '''riva''' o '''sponda''' è la striscia di terra che delimita un [[fiume]] o un [[lago]]. Può essere bassa e ghiaiosa oppure scoscesa, e si sposta nel tempo perché la corrente scava da una parte e deposita dall'altra.

[[Categoria:Idrografia]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Primavera</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="413" xml:space="preserve">La '''primavera''' è la stagione compresa tra l'equinozio di marzo e il solstizio di giugno; a sud dell'equatore cade sei mesi più tardi. I prati rinverdiscono e tornano le rondini, anche se una sola, avverte il proverbio, non basta ad annunciarla. Vivaldi le dedicò un concerto in cui, dopo poche [[Battuta (musica)|battute]] dell'orchestra, tre violini imitano il canto degli uccelli.

[[Categoria:Stagioni]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Sorgente</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="302" xml:space="preserve">Una '''sorgente''' è il punto in cui l'acqua di una falda viene alla luce da sé. Nell'Appennino calcareo ce ne sono di così abbondanti da dissetare intere città. La portata è in genere massima in [[primavera]], quando si sciolgono le nevi, e minima alla fine dell'estate.

[[Categoria:Idrografia]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (pubblico esercizio)</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="329" xml:space="preserve">Il '''bar''' è un locale in cui si consumano caffè, bibite e spuntini, spesso in piedi al bancone. Segue i ritmi della giornata: cappuccino e cornetto al mattino, tramezzini a mezzogiorno, aperitivo verso sera. D'estate molti clienti ordinano un tè freddo al limone o alla [[Pesca (frutto)|pesca]].

[[Categoria:Ristorazione]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (unità di misura)</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="241" xml:space="preserve">Il '''bar''' è un'unità di misura della pressione pari a centomila pascal. Non appartiene al Sistema internazionale, ma è comodo perché corrisponde all'incirca alla pressione dell'aria al livello del mare.

[[Categoria:Unità di misura]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Battuta (musica)</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="267" xml:space="preserve">{{Nota disambigua||Battuta}}
La '''battuta''' o '''misura''' è l'insieme delle note e delle pause comprese fra due stanghette del pentagramma. La sua durata è fissata dalla frazione scritta all'inizio del brano, subito dopo la chiave.

[[Categoria:Teoria musicale]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Battuta (sport)</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="263" xml:space="preserve">La '''battuta''' o '''servizio''' è il colpo con cui si mette in gioco la palla nel [[tennis]], nella [[pallavolo]] e in altri sport con la rete. È l'unico momento in cui l'atleta decide tutto da solo, senza dover rispondere all'avversario.

[[Categoria:Sport]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Pesca (sport)</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="299" xml:space="preserve">La '''pesca''' sportiva è la cattura di pesci per svago, di solito con canna, lenza e amo. Si pratica dalla barca o stando sulla [[riva]], dove l'acqua rallenta dietro un masso o un tronco. Nelle acque interne occorre una licenza, e gli esemplari troppo piccoli vanno liberati.

[[Categoria:Sport]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Pesca (frutto)</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="309" xml:space="preserve">La '''pesca''' è un frutto estivo dalla buccia vellutata e dalla polpa gialla o bianca, che racchiude un nocciolo rugoso. L'albero, originario della Cina, si copre di fiori rosa all'inizio della [[primavera]], prima di mettere le foglie. La varietà a buccia liscia si chiama nettarina.

[[Categoria:Frutta]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Panchina</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="367" xml:space="preserve">La '''panchina''' è un sedile per più persone collocato nei giardini, nelle stazioni e lungo i viali. Nello sport la parola indica anche il posto delle riserve e, per estensione, l'incarico dell'allenatore. Un pallavolista può restarvi seduto quasi tutta la partita ed entrare in campo per un solo turno di [[Battuta (sport)|battuta]].

[[Categoria:Arredo urbano]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Mutuo</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="472" xml:space="preserve">Il '''mutuo''' è il prestito con cui di solito si compra casa. La [[banca]] versa la somma il giorno del rogito e iscrive un'ipoteca sull'immobile, che resta finché il debito non è estinto. Prima di decidere, l'[[istituto di credito]] esamina le buste paga del richiedente.

Il tasso può essere fisso o variabile. Con la surroga il cliente trasferisce senza spese il finanziamento a un'altra [[banca]], se questa gli propone una rata più bassa.

[[Categoria:Finanza]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Frutteto</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="545" xml:space="preserve">Un '''frutteto''' è un terreno coltivato ad alberi da frutto. Il momento più delicato è la [[primavera]], perché una gelata d'aprile può bruciare i fiori in una notte. Più tardi si diradano i rami, in modo che ogni [[Pesca (frutto)|pesca]] rimasta diventi grossa e dolce.

A differenza della mela, che si conserva per mesi, la [[Pesca (frutto)|pesca]] matura va raccolta e venduta in pochi giorni. Un impianto nuovo rende solo dopo alcuni anni, e nel frattempo l'agricoltore dipende dai prestiti della [[banca]].

[[Categoria:Agricoltura]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Confettura</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="322" xml:space="preserve">La '''confettura''' si ottiene cuocendo la frutta con lo zucchero. Quella di [[Pesca (frutto)|pesca]] o di albicocca, ottima per le crostate, si addensa meglio con un po' di succo di limone. Per sbucciare le [[Pesca (frutto)|pesche]] senza sprecare polpa basta tuffarle un minuto nell'acqua bollente.

[[Categoria:Cucina]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Spumante</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="489" xml:space="preserve">Lo '''spumante''' è un vino che all'apertura libera anidride carbonica. Nel metodo classico la seconda fermentazione, avviata in [[primavera]], porta la pressione nella bottiglia a circa sei [[Bar (unità di misura)|bar]]; un vino frizzante non supera invece i due [[Bar (unità di misura)|bar]] e mezzo.

Unito alla polpa frullata di una [[Pesca (frutto)|pesca]] bianca, il prosecco dà il Bellini, un aperitivo nato in un [[Bar (pubblico esercizio)|bar]] di Venezia.

[[Categoria:Vino]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Caffè</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="559" xml:space="preserve">Il '''caffè''' è la bevanda che si ricava dai semi tostati di un arbusto tropicale. In casa si prepara con la moka, nella quale il vapore spinge l'acqua con una pressione inferiore a due [[Bar (unità di misura)|bar]]; la macchina per l'espresso arriva a nove [[Bar (unità di misura)|bar]] e produce la caratteristica crema.

A Napoli chi entra in un [[Bar (pubblico esercizio)|bar]] può pagare una tazzina in più e lasciarla «sospesa» per uno sconosciuto. Il barista la serve con un bicchiere d'acqua e, spesso, con una battuta.

[[Categoria:Bevande]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Fiume</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="520" xml:space="preserve">[[File:Greto in estate.jpg|miniatura|Un greto quasi asciutto]]
Un '''fiume''' è un corso d'acqua perenne che scende dalla [[sorgente]] alla foce ricevendo lungo la strada i suoi affluenti. In pianura scorre fra argini costruiti a una certa distanza dalla [[riva]], così che le piene possano sfogarsi nella golena.

Sul Po si vedono ancora i capanni per la [[Pesca (sport)|pesca]] con la grande rete a bilancia. Dove manca il ponte, una chiatta porta ciclisti e trattori sull'altra [[sponda]].

[[Categoria:Idrografia]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Lago</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="639" xml:space="preserve">Un '''lago''' è una massa d'acqua raccolta in una conca. Quelli vulcanici del Lazio non hanno grandi immissari e sono alimentati dalla pioggia e da qualche [[sorgente]] che sgorga sul fondo. In quello di Bracciano, nel punto più profondo, la pressione supera i quindici [[Bar (unità di misura)|bar]].

Sulle [[riva|rive]] dei laghi prealpini il clima è tanto mite che vi crescono olivi e limoni. Un tempo i paesi vivevano di [[Pesca (sport)|pesca]], oggi praticata soprattutto da dilettanti con la canna; i turisti guardano i battelli da una [[panchina]] o dai tavolini di un [[Bar (pubblico esercizio)|bar]].

[[Categoria:Idrografia]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Trota</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="454" xml:space="preserve">La '''trota''' è un pesce delle acque fredde e ricche di ossigeno, che risale i torrenti fin quasi alla [[sorgente]]. Durante la riproduzione la [[Pesca (sport)|pesca]] è vietata, e riapre soltanto tra la fine dell'inverno e la [[primavera]].

È la preda classica della [[Pesca (sport)|pesca]] con la mosca artificiale. Poiché fugge alla minima ombra, bisogna avvicinarsi alla [[riva]] chinati e lanciare la lenza controcorrente.

[[Categoria:Pesci]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Acquedotto</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="577" xml:space="preserve">Un '''acquedotto''' porta l'acqua potabile ai centri abitati. I Romani sceglievano una [[sorgente]] limpida sui monti e facevano scendere il canale con una pendenza minima, per decine di chilometri. Nelle reti moderne la pressione al rubinetto è di circa tre [[Bar (unità di misura)|bar]].

Intorno alle [[sorgente|sorgenti]] captate è proibito far pascolare il bestiame, e nei bacini artificiali può essere limitata anche la [[Pesca (sport)|pesca]] con la lenza. Per rifare le condotte i gestori si indebitano con le [[banca|banche]] per decenni.

[[Categoria:Idrografia]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Pallavolo</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="531" xml:space="preserve">La '''pallavolo''' si gioca fra due squadre di sei atleti separate da una rete. Ogni azione comincia con la [[Battuta (sport)|battuta]] da dietro la linea di fondo, dopo la quale gli avversari hanno tre tocchi per rimandare la palla.

La squadra che riconquista la [[Battuta (sport)|battuta]] ruota di una posizione in senso orario. Nei finali di set l'allenatore fa talvolta entrare uno specialista della [[Battuta (sport)|battuta]] in salto. Il pallone si gonfia ad appena 0,3 [[Bar (unità di misura)|bar]].

[[Categoria:Sport]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Tennis</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="548" xml:space="preserve">Il '''tennis''' è uno sport di racchetta in cui i giocatori si alternano alla [[Battuta (sport)|battuta]] a ogni game. Chi sbaglia la prima palla ne ha una seconda; se manda in rete anche questa, perde il punto.

Sull'erba una [[Battuta (sport)|battuta]] potente vale più che sulla terra rossa, dove in [[primavera]] si disputano i grandi tornei europei. Al cambio di campo ci si riposa sulla [[panchina]], e nei circoli la partita finisce di regola al [[Bar (pubblico esercizio)|bar]], con una birra offerta da chi ha perso.

[[Categoria:Sport]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Oratorio</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="582" xml:space="preserve">L''''oratorio''' è lo spazio che una parrocchia riserva ai ragazzi. Nel cortile si gioca a pallone, al coperto a ping pong, dove la [[Battuta (sport)|battuta]] cambia ogni due punti e chi perde cede la racchetta. Per merenda il piccolo [[Bar (pubblico esercizio)|bar]] gestito dai volontari offre un panino o un succo di [[Pesca (frutto)|pesca]].

Il sabato prova il coro, che ripete la stessa [[Battuta (musica)|battuta]] finché le chitarre non vanno a tempo. Le offerte raccolte alla festa patronale si versano in [[banca]] e servono a riparare il tetto.

[[Categoria:Società]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Stabilimento balneare</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="554" xml:space="preserve">Uno '''stabilimento balneare''' affitta ombrelloni, lettini e cabine su un tratto di spiaggia. Ha quasi sempre un [[Bar (pubblico esercizio)|bar]] che vende gelati e bibite, e spesso un campo di beach volley, dove il vento può portare fuori la palla già sulla [[Battuta (sport)|battuta]], o un tavolo da ping pong.

Finché ci sono bagnanti in acqua, la [[Pesca (sport)|pesca]] con la canna è vietata. La sera un'orchestrina suona il liscio, e le coppie scendono in pista fin dalla prima [[Battuta (musica)|battuta]] del valzer.

[[Categoria:Turismo]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Solfeggio</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="295" xml:space="preserve">Il '''solfeggio''' insegna a leggere le note a tempo. L'allievo le pronuncia ad alta voce e con la mano divide ogni [[Battuta (musica)|battuta]] in due, tre o quattro movimenti. Se la melodia comincia in levare, la prima [[Battuta (musica)|battuta]] è incompleta.

[[Categoria:Teoria musicale]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Banda musicale</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="426" xml:space="preserve">La '''banda musicale''' è un complesso di fiati e percussioni che accompagna feste e processioni. Nelle marce il passo sinistro cade sul primo tempo della [[Battuta (musica)|battuta]], sottolineato dalla grancassa, e il tema ritorna dopo sedici [[Battuta (musica)|battute]].

Gli strumenti sono spesso comprati con un contributo della [[banca]] locale, che in cambio mette il proprio nome sui manifesti.

[[Categoria:Musica]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Battuta</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="134" xml:space="preserve">* [[Battuta (musica)]] – gruppo di tempi in una partitura
* [[Battuta (sport)]] – colpo che mette in gioco la palla
{{Disambigua}}</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Sponda</title>
    <ns>0</ns>
    <id>28</id>
    <redirect title="Riva" />
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="16" xml:space="preserve">#RINVIA [[Riva]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Istituto di credito</title>
    <ns>0</ns>
    <id>29</id>
    <redirect title="Banca" />
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">#RINVIA [[Banca]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Misura (musica)</title>
    <ns>0</ns>
    <id>30</id>
    <redirect title="Battuta (musica)" />
    <revision>
      <id>1030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" xml:space="preserve">#RINVIA [[Battuta (musica)]]</text>
      <sha1 />
    </revision>
  </page>
</mediawiki>
