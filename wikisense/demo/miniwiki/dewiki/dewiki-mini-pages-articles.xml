<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="de">
  <siteinfo>
    <sitename>Miniature wiki (model-written, not Wikipedia's text)</sitename>
    <dbname>dewiki</dbname>
    <base>https://de.wikipedia.org/wiki/Wikipedia:Hauptseite</base>
    <generator>MediaWiki 1.43.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Medium</namespace>
      <namespace key="-1" case="first-letter">Spezial</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Diskussion</namespace>
      <namespace key="2" case="first-letter">Benutzer</namespace>
      <namespace key="3" case="first-letter">Benutzer Diskussion</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia Diskussion</namespace>
      <namespace key="6" case="first-letter">Datei</namespace>
      <namespace key="7" case="first-letter">Datei Diskussion</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki Diskussion</namespace>
      <namespace key="10" case="first-letter">Vorlage</namespace>
      <namespace key="11" case="first-letter">Vorlage Diskussion</namespace>
      <namespace key="12" case="first-letter">Hilfe</namespace>
      <namespace key="13" case="first-letter">Hilfe Diskussion</namespace>
      <namespace key="14" case="first-letter">Kategorie</namespace>
      <namespace key="15" case="first-letter">Kategorie Diskussion</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Bank (Kreditinstitut)</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="483" xml:space="preserve">{{Dieser Artikel|behandelt das Unternehmen. Zu weiteren Bedeutungen siehe [[Bank]].}}
Eine '''Bank''' ist ein Unternehmen, das Konten führt, Spareinlagen verwahrt und [[Kredit]]e vergibt. Wer solche Geschäfte betreiben will, braucht eine staatliche Erlaubnis und genügend Eigenkapital.

== Deutschland ==
Neben den privaten Häusern gibt es Sparkassen und genossenschaftliche Institute. Auf dem Land ist ihre Filiale oft die einzige Bank weit und breit.

[[Kategorie:Finanzwesen]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bank (Möbel)</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="250" xml:space="preserve">Eine '''Bank''' ist ein längliches Sitzmöbel, auf dem mehrere Menschen nebeneinander Platz finden. Sie kann aus Holz, Stein oder Eisen bestehen und kommt auch ohne Lehne aus. In der Bauernstube lief sie rund um den Kachelofen.

[[Kategorie:Möbel]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Ufer</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="243" xml:space="preserve">Das '''Ufer''' ist der Streifen Land, der unmittelbar an einen [[Fluss]] oder [[See]] grenzt. Wo es nicht mit Steinen befestigt ist, verändert es sich mit jedem [[Hochwasser]]. Am Meer spricht man eher von der Küste.

[[Kategorie:Gewässer]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Frühling</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="460" xml:space="preserve">Der '''Frühling''', auch '''Frühjahr''' oder dichterisch '''Lenz''', folgt auf den Winter. Für die Meteorologen beginnt er auf der Nordhalbkugel am 1. März, für die Astronomen erst mit der Tagundnachtgleiche knapp drei Wochen später.

Als seine Vorboten gelten Schneeglöckchen und blühende Haselsträucher. An den ersten milden Tagen ist im [[Park]] kaum eine [[Bank (Möbel)|Bank]] frei, weil alle in der Sonne sitzen wollen.

[[Kategorie:Jahreszeit]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Feder (Technik)</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="357" xml:space="preserve">Eine '''Feder''' ist ein Bauteil, das unter Last nachgibt und danach seine alte Form wieder annimmt. Meist wird sie aus gehärtetem Stahldraht gewickelt.

== Bauformen ==
Nach der Beanspruchung unterscheidet man Zug-, Druck-, Biege- und Torsionsfedern. Wird eine Feder überdehnt, bleibt sie verformt und muss ersetzt werden.

[[Kategorie:Maschinenelement]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Feder (Vogel)</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="285" xml:space="preserve">Die '''Feder''' ist ein Gebilde aus Keratin, das aus der Haut der Vögel wächst. Von einem Schaft zweigen feine Äste ab, die sich mit winzigen Häkchen zu einer Fläche verbinden. Den Daunen fehlen diese Häkchen; sie dienen nicht dem Flug, sondern halten warm.

[[Kategorie:Vögel]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (Lokal)</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="375" xml:space="preserve">Eine '''Bar''' ist ein Lokal, das vor allem abends öffnet und Getränke am Tresen ausschenkt. Von der Kneipe unterscheidet sie sich durch gedämpftes Licht, eine lange Cocktailkarte und meist auch durch die Preise. Da viele Gäste bar zahlen, bringt der Wirt die Einnahmen regelmäßig zur [[Bank (Kreditinstitut)|Bank]] und holt dort Wechselgeld.

[[Kategorie:Gastronomie]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (Einheit)</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="281" xml:space="preserve">Das '''Bar''' ist eine Einheit des Drucks und entspricht 100.000 Pascal. Im Alltag hat es die technische Atmosphäre abgelöst, von der es nur um etwa zwei Prozent abweicht. Die Wetterdienste geben den Luftdruck heute in Hektopascal statt in Millibar an.

[[Kategorie:Maßeinheit]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Takt (Musik)</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="262" xml:space="preserve">Der '''Takt''' fasst betonte und unbetonte Schläge zu einer Gruppe zusammen, die sich regelmäßig wiederholt. Anfänger üben gern mit dem Metronom, dessen Pendel von einer aufgezogenen [[Feder (Technik)|Feder]] in Gang gehalten wird.

[[Kategorie:Musiklehre]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Kredit</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="475" xml:space="preserve">Bei einem '''Kredit''' wird Geld auf Zeit überlassen. Bevor die [[Bank (Kreditinstitut)|Bank]] den Vertrag unterschreibt, lässt sie sich Gehaltsnachweise zeigen und prüft, ob der Kunde schon anderswo Schulden hat.

Wer ein Haus baut, sollte die Zinsen mehrerer [[Bank (Kreditinstitut)|Banken]] vergleichen, denn schon ein Zehntelprozent macht über die Jahre viel aus. Bleiben die Raten aus, darf das [[Geldinstitut]] die Sicherheiten verwerten.

[[Kategorie:Finanzwesen]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Girokonto</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="339" xml:space="preserve">Über das '''Girokonto''' laufen Gehalt, Miete und die meisten anderen Zahlungen eines Haushalts. Für die Kontoführung verlangt die [[Bank (Kreditinstitut)|Bank]] häufig eine monatliche Gebühr, für das Überziehen hohe Zinsen. Das Sperren einer verlorenen Karte sollte man nicht auf die lange Bank schieben.

[[Kategorie:Finanzwesen]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Inflation</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="408" xml:space="preserve">'''Inflation''' ist ein anhaltender Anstieg der Preise. Sie trifft besonders die Sparer, deren Guthaben bei der [[Bank (Kreditinstitut)|Bank]] weniger Zinsen bringt, als das Geld an Wert verliert.

Im Herbst 1923 wurden die Löhne in Deutschland oft täglich ausgezahlt, und die [[Bank (Kreditinstitut)|Banken]] mussten zusätzliches Personal einstellen, um die Scheine zu zählen.

[[Kategorie:Finanzwesen]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Fluss</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="470" xml:space="preserve">[[Datei:Flussschleife im Herbst.jpg|mini|Eine Schleife mit Kiesbank]]
Ein '''Fluss''' führt das Wasser seines Einzugsgebiets von der Quelle zur Mündung. Im Flachland windet er sich in weiten Bögen, wobei die Strömung das äußere [[Ufer]] unterspült.

Im 19. Jahrhundert wurden viele Läufe für die Schifffahrt begradigt. Heute entfernt man die Steinschüttungen mancherorts wieder, damit am [[Flussufer]] Weiden und Erlen wachsen können.

[[Kategorie:Gewässer]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Hochwasser</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="547" xml:space="preserve">Bei '''Hochwasser''' steigt der Pegel weit über den mittleren Stand, bis der [[Fluss]] über die [[Ufer]] tritt und Wiesen, Straßen und Keller überschwemmt. Besonders groß ist die Gefahr im [[Frühling]], wenn warmer Regen auf tauenden Schnee fällt.

Ist das Wasser abgelaufen, spritzt die Feuerwehr den Schlamm mit fünf [[Bar (Einheit)|Bar]] Druck vom Pflaster. Nicht jedes Gebäude ist gegen solche Schäden versichert. Für den Wiederaufbau bleibt dann oft nur ein Darlehen von der [[Bank (Kreditinstitut)|Bank]].

[[Kategorie:Gewässer]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>See</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="456" xml:space="preserve">Ein '''See''' ist ein stehendes Binnengewässer. Im seichten Wasser vor dem [[Ufer]] wächst Schilf, in dem Fische laichen und Haubentaucher brüten. Nach der Eisschmelze im [[Frühling]] durchmischt der Wind das Wasser bis zum Grund.

Um viele Badeseen führt ein Rundweg, an dem hier und da eine [[Bank (Möbel)|Bank]] zur Rast einlädt. Taucher spüren schon in zehn Metern Tiefe einen Druck von rund zwei [[Bar (Einheit)|Bar]].

[[Kategorie:Gewässer]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Park</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="514" xml:space="preserve">Ein '''Park''' ist eine große, gestaltete Grünanlage. Entlang der Wege stehen im Schatten alter Bäume [[Bank (Möbel)|Bänke]], auf denen Spaziergänger ausruhen oder Zeitung lesen. Im [[Frühling]] blühen auf den Rasenflächen Krokusse und Narzissen.

Mancher Bürger stiftet eine [[Bank (Möbel)|Bank]] und lässt ein Messingschild an die Lehne schrauben. Auf dem Spielplatz schaukeln die Kleinsten auf Wipptieren, die auf einer dicken stählernen [[Feder (Technik)|Feder]] sitzen.

[[Kategorie:Gartenkunst]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Biergarten</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="541" xml:space="preserve">Der '''Biergarten''' entstand in Bayern über den Lagerkellern der Brauereien, die man mit Kastanien beschattete. Man sitzt an langen Holztischen und rückt auf der [[Bank (Möbel)|Bank]] zusammen, wenn Fremde dazukommen. Anders als in einer [[Bar (Lokal)|Bar]] dürfen die Gäste ihr Essen oft selbst mitbringen.

Die Saison beginnt mit den ersten warmen Wochenenden im [[Frühjahr]]. Wo nicht aus dem Holzfass gezapft wird, treibt Kohlensäure das Bier mit ein bis zwei [[Bar (Einheit)|Bar]] Überdruck zum Hahn.

[[Kategorie:Gastronomie]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Hotel</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="511" xml:space="preserve">Ein '''Hotel''' bietet Reisenden gegen Bezahlung Zimmer und Frühstück. Wer spät ankommt und das Restaurant geschlossen findet, bekommt an der [[Bar (Lokal)|Bar]] meist noch ein Glas Wein und eine Kleinigkeit zu essen.

Über kaum etwas wird so oft geklagt wie über das Bett: Mal quietscht in der Matratze eine [[Feder (Technik)|Feder]], mal ist das Kissen zu weich. Allergiker können Bettzeug verlangen, das nicht mit Daunen und [[Feder (Vogel)|Federn]] von Gänsen gefüllt ist.

[[Kategorie:Gastronomie]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Schwan</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="419" xml:space="preserve">'''Schwäne''' sind die größten Entenvögel. Das Paar baut im [[Frühling]] nahe am [[Ufer]] ein Nest aus Halmen und Zweigen und verteidigt es fauchend gegen jeden, der zu nahe kommt.

Beim Putzen zieht der Vogel jede einzelne [[Feder (Vogel)|Feder]] durch den Schnabel und fettet sie ein. Die Jungen sind zunächst grau; erst im zweiten Lebensjahr sind alle ihre [[Feder (Vogel)|Federn]] weiß.

[[Kategorie:Vögel]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Mauser</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="521" xml:space="preserve">In der '''Mauser''' erneuert ein Vogel sein Gefieder. Eine ausgewachsene [[Feder (Vogel)|Feder]] ist totes Gewebe und kann nicht heilen, wenn Sonne und Gestrüpp ihr zugesetzt haben. Greifvögel werfen an jedem Flügel immer nur die eine oder andere [[Feder (Vogel)|Feder]] ab und können deshalb weiter jagen.

Enten dagegen sind einige Wochen flugunfähig und verstecken sich im Röhricht am [[Ufer]]. Bei vielen Singvögeln zeigt das Männchen seine kräftigsten Farben zur Balz im [[Frühling]].

[[Kategorie:Vögel]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Schreibgerät</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="526" xml:space="preserve">Ein '''Schreibgerät''' bringt Zeichen auf Papier oder einen anderen Untergrund. Jahrhundertelang nahm man dazu eine [[Feder (Vogel)|Feder]] aus dem Flügel einer Gans, härtete den Kiel in heißem Sand und schnitt ihn schräg zu.

Im Kugelschreiber sitzt eine kleine [[Feder (Technik)|Feder]] aus Draht, welche die Mine auf Knopfdruck ins Gehäuse zurückschnellen lässt. Am Schalter der [[Bank (Kreditinstitut)|Bank]], wo die Kunden ihre Überweisungen unterschreiben, hängt er oft an einer Kette.

[[Kategorie:Schreiben]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Fahrrad</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="476" xml:space="preserve">Das '''Fahrrad''' wird über Pedale mit Muskelkraft angetrieben. In die schmalen Reifen eines Rennrads pumpt man sechs [[Bar (Einheit)|Bar]] und mehr, während im Gelände schon zwei [[Bar (Einheit)|Bar]] Luftdruck genügen.

Unter dem Ledersattel eines Tourenrads fangen zwei kräftige [[Feder (Technik)|Federn]] die Stöße ab. Auch in der Felgenbremse steckt eine [[Schraubenfeder|Feder]], die den Belag zurückzieht, sobald man den Hebel loslässt.

[[Kategorie:Fahrzeug]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Espresso</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="506" xml:space="preserve">'''Espresso''' ist ein starker Kaffee, für den heißes Wasser mit etwa neun [[Bar (Einheit)|Bar]] durch fein gemahlenes Pulver gepresst wird. Dass manche Hersteller mit Pumpen für fünfzehn [[Bar (Einheit)|Bar]] werben, sagt über den Geschmack wenig.

Urlauber lernten ihn in Italien kennen, wo man auf dem Weg zur Arbeit kurz in einer [[Bar (Lokal)|Bar]] einkehrt. Mit Wodka und Likör geschüttelt, steht er inzwischen in mancher [[Bar (Lokal)|Bar]] auch auf der Cocktailkarte.

[[Kategorie:Getränk]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Klavier</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="614" xml:space="preserve">Das '''Klavier''' ist ein Tasteninstrument mit 88 Tasten. Vor dem Spielen stellt man die gepolsterte [[Bank (Möbel)|Bank]] so ein, dass die Unterarme im Sitzen waagerecht liegen. Beim älteren Cembalo wurde die Saite noch mit dem Kiel einer [[Feder (Vogel)|Feder]] angerissen, die meist aus einem Rabenflügel stammte.

Schwierige Stellen übt man [[Takt (Musik)|Takt]] für Takt, zunächst mit jeder Hand allein. Wer abends in einer [[Bar (Lokal)|Bar]] für die Gäste spielt, muss einen Schlager schon nach wenigen gesummten [[Takt (Musik)|Takten]] erkennen und begleiten können.

[[Kategorie:Musikinstrument]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Tango</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="456" xml:space="preserve">Der '''Tango''' ist ein Paartanz vom Río de la Plata. Bevor er die Ballsäle Europas eroberte, tanzte man ihn nachts in den Hinterhöfen und [[Bar (Lokal)|Bars]] der Hafenviertel.

Ältere Stücke haben zwei Viertel in jedem [[Takt (Musik)|Takt]], jüngere meist vier. Die Melodie gliedert sich in Abschnitte von acht [[Takt (Musik)|Takten]], und auf dem ersten Schlag des letzten [[Takt (Musik)|Taktes]] kommt das Paar oft zum Stehen.

[[Kategorie:Tanz]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bank</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="150" xml:space="preserve">'''Bank''' steht für:
* [[Bank (Kreditinstitut)]], ein Unternehmen für Geldgeschäfte
* [[Bank (Möbel)]], eine Sitzgelegenheit
{{Begriffsklärung}}</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Geldinstitut</title>
    <ns>0</ns>
    <id>27</id>
    <redirect title="Bank (Kreditinstitut)" />
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="40" xml:space="preserve">#WEITERLEITUNG [[Bank (Kreditinstitut)]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Flussufer</title>
    <ns>0</ns>
    <id>28</id>
    <redirect title="Ufer" />
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" xml:space="preserve">#WEITERLEITUNG [[Ufer]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Frühjahr</title>
    <ns>0</ns>
    <id>29</id>
    <redirect title="Frühling" />
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" xml:space="preserve">#WEITERLEITUNG [[Frühling]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Schraubenfeder</title>
    <ns>0</ns>
    <id>30</id>
    <redirect title="Feder (Technik)" />
    <revision>
      <id>1030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="44" xml:space="preserve">#WEITERLEITUNG [[Feder (Technik)#Bauformen]]</text>
      <sha1 />
    </revision>
  </page>
</mediawiki>
