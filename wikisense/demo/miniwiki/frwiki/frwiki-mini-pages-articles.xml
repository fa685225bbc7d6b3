<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="fr">
  <siteinfo>
    <sitename>Miniature wiki (model-written, not Wikipedia's text)</sitename>
    <dbname>frwiki</dbname>
    <base>https://fr.wikipedia.org/wiki/Wikip%C3%A9dia:Accueil_principal</base>
    <generator>MediaWiki 1.43.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Média</namespace>
      <namespace key="-1" case="first-letter">Spécial</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Discussion</namespace>
      <namespace key="2" case="first-letter">Utilisateur</namespace>
      <namespace key="3" case="first-letter">Discussion utilisateur</namespace>
      <namespace key="4" case="first-letter">Wikipédia</namespace>
      <namespace key="5" case="first-letter">Discussion Wikipédia</namespace>
      <namespace key="6" case="first-letter">Fichier</namespace>
      <namespace key="7" case="first-letter">Discussion fichier</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">Discussion MediaWiki</namespace>
      <namespace key="10" case="first-letter">Modèle</namespace>
      <namespace key="11" case="first-letter">Discussion modèle</namespace>
      <namespace key="12" case="first-letter">Aide</namespace>
      <namespace key="13" case="first-letter">Discussion aide</namespace>
      <namespace key="14" case="first-letter">Catégorie</namespace>
      <namespace key="15" case="first-letter">Discussion catégorie</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Banque</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="364" xml:space="preserve">Une '''banque''' est un établissement qui reçoit des dépôts, accorde des [[crédit]]s et gère les moyens de paiement de ses clients.

== Organisation ==
Certaines appartiennent à des actionnaires, d'autres, dites mutualistes, à leurs sociétaires. Toutes doivent détenir des fonds propres à la mesure des risques qu'elles prennent.

[[Catégorie:Finance]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Berge</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="250" xml:space="preserve">La '''berge''' est le talus qui borde une [[rivière]] ou un [[canal]]. Les racines des aulnes et des saules la maintiennent, tandis que les terriers de ragondins et le remous des bateaux finissent par la faire s'effondrer.

[[Catégorie:Hydrologie]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Printemps</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="458" xml:space="preserve">Le '''printemps''' est la saison du réveil de la végétation, entre l'hiver et l'été. En France, il commence vers le 20 mars, souvent sous les giboulées. Le dicton conseille de ne pas se découvrir d'un fil en avril, et les jardiniers attendent la mi-mai pour sortir les plantes fragiles. Stravinsky en a célébré le « sacre » dans un ballet dont la danse finale change de rythme presque à chaque [[Mesure (musique)|mesure]].

[[Catégorie:Saison]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Ressort</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="341" xml:space="preserve">Un '''ressort''' est une pièce qui emmagasine de l'énergie en se déformant et la restitue en se détendant. Il peut être à boudin, à lames ou en spirale. Comme son allongement est proportionnel à la charge, il se prête bien à la [[Mesure (physique)|mesure]] des forces : c'est le principe du dynamomètre.

[[Catégorie:Mécanique]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Source (hydrologie)</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="467" xml:space="preserve">Une '''source''' est l'endroit où une eau souterraine sort naturellement du sol, souvent au contact d'une couche d'argile. La [[Mesure (physique)|mesure]] de son débit peut se faire avec un simple seau et un chronomètre. Bien des villages lui doivent leur emplacement, et parfois leur nom. Le droit d'y puiser a brouillé tant de voisins que plus d'un [[Avocat (métier)|avocat]] de province a passé sa carrière à plaider ces procès.

[[Catégorie:Hydrologie]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (établissement)</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="479" xml:space="preserve">Un '''bar''' est un débit de boissons où l'on consomme au comptoir ou en salle. En France, il lui faut une licence pour servir de l'alcool. À la campagne, il fait volontiers office de bureau de tabac, de dépôt de pain et, depuis que la [[banque]] a fermé son agence, de point de retrait d'argent.

Dans ceux des grands hôtels, un pianiste joue en sourdine des airs que les habitués reconnaissent dès la première [[Mesure (musique)|mesure]].

[[Catégorie:Restauration]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (unité)</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="252" xml:space="preserve">Le '''bar''' est une unité de pression valant cent mille pascals. Son nom vient du mot grec qui désigne le poids. Il reste très employé dans l'industrie et en plongée, où un manomètre en donne la lecture directe.

[[Catégorie:Unité de mesure]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Mesure (musique)</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="284" xml:space="preserve">{{Voir homonymes|Mesure}}
La '''mesure''' est la division d'un morceau en groupes de temps de même durée, séparés sur la portée par des barres verticales. Elle est dite simple quand chaque temps se partage en deux, composée quand il se partage en trois.

[[Catégorie:Solfège]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Mesure (physique)</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="293" xml:space="preserve">La '''mesure''' d'une grandeur consiste à la comparer à une unité prise pour référence. Le résultat n'est jamais exact et doit s'accompagner d'une incertitude. Répéter l'opération réduit l'effet du hasard, mais ne corrige pas un instrument mal étalonné.

[[Catégorie:Métrologie]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Avocat (métier)</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="226" xml:space="preserve">L''''avocat''' est un juriste qui conseille ses clients et les défend en justice. Il prête serment, s'inscrit à un [[barreau]] et reste tenu au secret professionnel. En France, il plaide en robe noire.

[[Catégorie:Droit]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Avocat (fruit)</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="229" xml:space="preserve">L''''avocat''' est le fruit d'un arbre originaire du Mexique et d'Amérique centrale. Sa chair vert pâle, riche en graisses, entoure un gros noyau. Il a la particularité de ne ramollir qu'une fois cueilli.

[[Catégorie:Fruit]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Barreau</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="361" xml:space="preserve">Le '''barreau''' réunit les professionnels admis à plaider auprès d'un même [[tribunal]]. Il est dirigé par un bâtonnier élu, qui tranche les litiges d'honoraires entre un [[Avocat (métier)|avocat]] et son client. Les fonds reçus pour le compte d'autrui sont déposés à la [[banque]] par l'intermédiaire d'une caisse spéciale.

[[Catégorie:Droit]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Tribunal</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="528" xml:space="preserve">Un '''tribunal''' juge les litiges et les infractions. À l'audience pénale, le procureur requiert une peine, puis l'[[Avocat (métier)|avocat]] de la défense plaide l'acquittement ou la clémence. Le prévenu sans ressources a droit à un [[Avocat (métier)|avocat]] payé par l'État.

Dans le couloir, les témoins patientent sur un banc de bois. Lors d'un procès pour excès de vitesse, il arrive que toute la discussion porte sur la précision de la [[Mesure (physique)|mesure]] faite par le radar.

[[Catégorie:Droit]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Crédit</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="458" xml:space="preserve">Un '''crédit''' est une avance d'argent remboursable avec intérêts. Avant de prêter, la [[banque]] examine les revenus de l'emprunteur et ses derniers relevés de compte. Un courtier peut mettre plusieurs [[banque]]s en concurrence pour obtenir un meilleur taux.

Quand les mensualités ne sont plus payées, l'[[établissement bancaire]] confie le dossier à un [[Avocat (métier)|avocat]], qui demande au juge la saisie du bien.

[[Catégorie:Finance]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Rivière</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="559" xml:space="preserve">[[Fichier:Rivière sous les saules.jpg|vignette|Un méandre en été]]
Une '''rivière''' est un cours d'eau qui se jette dans un autre. Mince filet près de sa [[Source (hydrologie)|source]], elle s'élargit à chaque confluent. Au [[printemps]], la fonte des neiges la gonfle au point de noyer ses [[berge]]s et les prés voisins.

Des stations assurent jour et nuit la [[Mesure (physique)|mesure]] du niveau de l'eau, au centimètre près. Le martin-pêcheur creuse son nid dans la [[berge]], assez haut pour échapper aux crues.

[[Catégorie:Hydrologie]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Canal</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="615" xml:space="preserve">Un '''canal''' est une voie d'eau creusée par l'homme. Pour alimenter son point le plus élevé, il faut capter les ruisseaux et les [[Source (hydrologie)|sources]] des collines alentour. Autrefois, des chevaux marchant sur la [[berge]] halaient les péniches. Au pied d'une porte d'écluse qui retient cinq mètres d'eau, la pression est d'un demi-[[Bar (unité)|bar]].

La navigation de plaisance reprend au [[printemps]], après les travaux d'hiver. On amarre alors son bateau à un piquet planté dans la [[rive]] pour aller boire un verre au [[Bar (établissement)|bar]] du village.

[[Catégorie:Hydrologie]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Cresson</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="446" xml:space="preserve">Le '''cresson''' est une plante au goût piquant, cultivée dans des fossés où court l'eau fraîche d'une [[Source (hydrologie)|source]]. On le récolte de l'automne au [[printemps]]. Mieux vaut ne pas cueillir celui qui pousse le long des [[berge]]s, en aval des pâturages, car il peut porter un parasite du foie.

Il se mange en potage, ou en salade avec des noix et des tranches d'[[Avocat (fruit)|avocat]] bien mûr.

[[Catégorie:Plante]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Guacamole</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="376" xml:space="preserve">Le '''guacamole''' est une purée d'[[Avocat (fruit)|avocat]] relevée de piment, d'oignon et de coriandre. Un filet de citron vert empêche la chair de l'[[Avocat (fruit)|avocat]] de noircir à l'air.

Venu du Mexique, il est aujourd'hui servi à l'apéritif dans plus d'un [[Bar (établissement)|bar]] parisien, avec des chips de maïs et une bière.

[[Catégorie:Cuisine]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Verger</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="631" xml:space="preserve">Un '''verger''' est une plantation d'arbres fruitiers. Pommiers et cerisiers fleurissent au [[printemps]], et l'on y apporte alors des ruches. La taille se fait en hiver, avec un sécateur dont le [[ressort]] rouvre les lames après chaque coupe.

Dans le sud de l'Espagne, la mangue et l'[[Avocat (fruit)|avocat]] ont remplacé bien des amandiers. Or il faut des centaines de litres d'eau pour produire un kilo d'[[Avocat (fruit)|avocats]], et les forages ont tari plus d'une [[Source (hydrologie)|source]]. Le goutte-à-goutte, qui se contente d'un [[Bar (unité)|bar]] de pression, limite les pertes.

[[Catégorie:Agriculture]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Marché</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="619" xml:space="preserve">Un '''marché''' rassemble des commerçants sur une place, à jour fixe. Les étals suivent les saisons : asperges et fraises au [[printemps]], cèpes en automne. Les clients tâtent le melon ou l'[[Avocat (fruit)|avocat]] pour savoir s'il est mûr, au grand déplaisir du primeur.

La balance électronique a remplacé le peson à [[ressort]], et un contrôleur vérifie que l'erreur de [[Mesure (physique)|mesure]] ne dépasse pas quelques grammes. Vers treize heures, les forains remballent, prennent un café au [[Bar (établissement)|bar]] d'en face et portent la recette à la [[banque]].

[[Catégorie:Commerce]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Eau minérale</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="576" xml:space="preserve">Une '''eau minérale''' se distingue par sa composition constante. Elle est mise en bouteille tout près de la [[Source (hydrologie)|source]] où elle jaillit, et la [[Mesure (physique)|mesure]] de sa teneur en sels est refaite régulièrement en laboratoire. Lorsqu'elle est gazeuse, la pression sous le bouchon atteint trois ou quatre [[Bar (unité)|bars]].

Au [[Bar (établissement)|bar]], le serveur l'apporte avec une rondelle de citron. Les amateurs de cuisine saine en allongent leurs soupes froides de concombre et d'[[Avocat (fruit)|avocat]].

[[Catégorie:Boisson]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Montre</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="558" xml:space="preserve">La '''montre''' est un instrument portatif de [[Mesure (physique)|mesure]] du temps. Dans un modèle mécanique, tourner la couronne tend un [[ressort]] enroulé dans le barillet ; un second [[ressort]], plus fin qu'un cheveu, règle les oscillations du balancier.

L'étanchéité du boîtier est indiquée au dos. Une résistance de trois [[Bar (unité)|bars]] ne protège que de la pluie, et il en faut dix pour nager sans crainte. Les modèles de plongée sont éprouvés à une pression d'au moins vingt [[Bar (unité)|bars]].

[[Catégorie:Horlogerie]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Chaudière</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="641" xml:space="preserve">Une '''chaudière''' chauffe l'eau qui circule dans les radiateurs. Si l'aiguille du manomètre descend sous un [[Bar (unité)|bar]], il faut remettre de l'eau dans le circuit. À trois [[Bar (unité)|bars]], au contraire, la pression comprime le [[ressort]] de la soupape, qui s'ouvre et laisse fuir le trop-plein.

Les ballons d'eau chaude supportent jusqu'à sept [[Bar (unité)|bars]]. On fait de préférence réviser l'installation au [[printemps]], une fois les derniers froids passés. Le locataire laissé sans chauffage peut charger un [[Avocat (métier)|avocat]] d'assigner son propriétaire en justice.

[[Catégorie:Mécanique]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Accordéon</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="527" xml:space="preserve">L''''accordéon''' est un instrument à soufflet dont chaque bouton, rappelé par un petit [[ressort]], ouvre le passage de l'air vers une anche. Dans la valse musette, la main gauche joue une basse et deux accords par [[Mesure (musique)|mesure]].

Les Auvergnats de Paris l'ont fait entrer dans l'arrière-salle de leurs [[Bar (établissement)|bars]], où l'on dansait entre les tables. Un bon musicien inverse le soufflet à la fin d'une [[Mesure (musique)|mesure]], jamais au milieu d'une note tenue.

[[Catégorie:Musique]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Chorale</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="308" xml:space="preserve">Une '''chorale''' est un ensemble de chanteurs, souvent amateurs. Dans un canon, chaque voix entre une [[Mesure (musique)|mesure]] ou deux après la précédente. Pour reprendre un passage faux, le chef annonce le numéro de la [[Mesure (musique)|mesure]] et redonne la note au piano.

[[Catégorie:Musique]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Java (danse)</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="364" xml:space="preserve">La '''java''' est une danse de bal à petits pas, à trois temps par [[Mesure (musique)|mesure]]. Plus sautillante que la valse, elle demande peu de place, ce qui convenait au parquet exigu d'un [[Bar (établissement)|bar]] de quartier. L'orchestre joue quatre [[Mesure (musique)|mesures]] d'introduction pendant que les couples se forment.

[[Catégorie:Musique]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Mesure</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="150" xml:space="preserve">Le mot '''mesure''' peut désigner :
* [[Mesure (musique)]], un groupe de temps ;
* [[Mesure (physique)]], l'évaluation d'une grandeur.
{{Homonymie}}</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Rive</title>
    <ns>0</ns>
    <id>28</id>
    <redirect title="Berge" />
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" xml:space="preserve">#REDIRECTION [[Berge]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Établissement bancaire</title>
    <ns>0</ns>
    <id>29</id>
    <redirect title="Banque" />
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" xml:space="preserve">#REDIRECTION [[Banque]]</text>
      <sha1 />
    </revision>
  </page>
</mediawiki>
