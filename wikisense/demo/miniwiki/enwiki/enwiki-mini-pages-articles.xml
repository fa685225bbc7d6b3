<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Miniature wiki (model-written, not Wikipedia's text)</sitename>
    <dbname>enwiki</dbname>
    <base>https://en.wikipedia.org/wiki/Main_Page</base>
    <generator>MediaWiki 1.43.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Special</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="2" case="first-letter">User</namespace>
      <namespace key="3" case="first-letter">User talk</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="7" case="first-letter">File talk</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki talk</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="11" case="first-letter">Template talk</namespace>
      <namespace key="12" case="first-letter">Help</namespace>
      <namespace key="13" case="first-letter">Help talk</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
      <namespace key="15" case="first-letter">Category talk</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Bar (establishment)</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="713" xml:space="preserve">{{Short description|Business that serves drinks}}
{{Other uses|Bar}}
[[File:Counter with stools.jpg|thumb|Stools and [[beer]] taps along a counter]]
A '''bar''' is a business that serves alcoholic drinks such as [[beer]], [[wine]] and [[cocktail]]s to be drunk on the premises. It takes its name from the counter at which customers order and pay.

== Kinds ==
Some are little more than a row of stools and a [[bartender]], while others offer food, dancing or live bands. The British [[pub]] is a close relative. In most countries the owner needs a licence, and may bar entry to anyone who is drunk or under age.&lt;ref&gt;Opening hours are usually a condition of the licence.&lt;/ref&gt;

[[Category:Drinking establishments]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (music)</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="453" xml:space="preserve">{{Other uses|Bar}}
In [[musical notation]], a '''bar''' or '''measure''' is a segment of time that holds a set number of beats. Vertical lines across the staff divide one from the next, and the [[time signature]] says how many beats each contains.

Players number the bars of a score so that a rehearsal can start anywhere. The first beat of a bar normally carries the strongest accent, which gives a [[melody]] its pulse.

[[Category:Musical notation]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (unit)</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="548" xml:space="preserve">{{Infobox unit
| name = bar
| quantity = [[Pressure]]
| symbol = bar
}}
The '''bar''' is a metric unit of [[pressure]] equal to 100,000 pascals, slightly less than the average [[atmospheric pressure]] at sea level.

== Conversions ==
{| class="wikitable"
! Unit !! Equal to one bar
|-
| [[Pascal (unit)|kilopascal]] || 100
|-
| standard atmosphere || 0.987
|-
| pound per square inch || 14.5
|}
Although it is not an SI unit, it appears on the gauges of pumps, [[boiler]]s and gas cylinders across much of the world.

[[Category:Units of pressure]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar (law)</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="204" xml:space="preserve">In law, the '''bar''' is the body of lawyers who are qualified to argue cases in a [[court]]. The word recalls the railing that separates the public from the working part of a courtroom.

[[Category:Law]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar, Montenegro</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="273" xml:space="preserve">{{Infobox settlement|name=Bar|country=[[Montenegro]]}}
'''Bar''' is a town on the [[Adriatic Sea]] and the main seaport of [[Montenegro]]. The ruins of the old town stand a few kilometres inland, among [[olive]] groves at the foot of the mountains.

[[Category:Montenegro]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bar</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="240" xml:space="preserve">'''Bar''' may refer to:
* [[Bar (establishment)]], a business that serves drinks
* [[Bar (music)]], a group of beats
* [[Bar (unit)]], a unit of pressure
* [[Bar (law)]], the legal profession
* [[Bar, Montenegro]], a port
{{Disambiguation}}</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bank</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="534" xml:space="preserve">{{About|the financial institution|the side of a river|Bank (geography)}}
A '''bank''' is a financial institution that accepts deposits of [[money]] from the public and makes [[loan]]s. It earns most of its income from the gap between the [[interest]] it charges and the interest it pays.

== Regulation ==
Because only a fraction of the deposits is held as cash, a bank can fail if many customers withdraw at once. Governments therefore insure savings and give a [[central bank]] the task of lending in a crisis.

[[Category:Banking]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bank (geography)</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="351" xml:space="preserve">A '''bank''' is the sloping land along the edge of a [[river]], stream or [[lake]]. The left and right banks are named as seen by someone facing downstream.

Its shape depends on the soil and the current: clay stands in steep walls, whereas sand slumps into the water. Roots slow [[erosion]], so a wooded bank outlasts a bare one.

[[Category:Rivers]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Spring (season)</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="403" xml:space="preserve">'''Spring''' is the temperate [[season]] between [[winter]] and summer, when the days lengthen, the weather warms and plants begin to grow. It runs from about March to May in the Northern Hemisphere, and from September to November in the Southern.

Many cultures greet it with festivals of renewal. Frost can still return on clear nights, so growers cannot bank on an early spring.

[[Category:Seasons]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Spring (device)</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="419" xml:space="preserve">A '''spring''' is an elastic part, usually made of [[steel]], that stores energy when it is compressed, stretched or twisted and returns to its shape when released.

== Types ==
The coil is the most familiar form. Lorries often ride on a stack of curved leaves, and a mechanical [[clock]] may be driven by a flat spiral. Within limits, the force of a spring grows in proportion to its deflection.

[[Category:Machines]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Spring (hydrology)</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="364" xml:space="preserve">A '''spring''' is a place where [[groundwater]] flows out of the earth by itself. It may be a mere seep in a hillside or the full-grown source of a [[river]].

The water often keeps the same temperature all year, and carries minerals dissolved from the rock of its [[aquifer]]. Where it has been heated at depth, it emerges as a hot spring.

[[Category:Hydrology]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bass (fish)</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="262" xml:space="preserve">'''Bass''' is a name shared by many spiny-finned [[fish]] of fresh and salt water, among them the largemouth, the smallmouth, the striped bass and the European sea bass. All are predators, and most are valued for [[angling]] and for the table.

[[Category:Fish]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bass guitar</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="420" xml:space="preserve">The '''bass guitar''', or simply '''bass''', is the lowest-pitched member of the [[guitar]] family. It usually has four thick strings, is plucked with the fingers or a pick, and needs an [[amplifier]] to be heard in a band.

Its part links the harmony of a song with the rhythm of the [[drum kit|drums]]. It is tuned like the double bass, which it has largely replaced in popular music.

[[Category:Musical instruments]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Black box</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="233" xml:space="preserve">In science and engineering, a '''black box''' is a system studied only through its inputs and outputs, with no knowledge of its inner workings. The idea is central to [[control theory]] and [[software testing]].

[[Category:Systems]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Flight recorder</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="247" xml:space="preserve">A '''flight recorder''', popularly called a '''black box''', is an armoured device that stores an [[aircraft]]'s flight data and cockpit sound for use after an accident. In spite of the nickname, it is painted bright orange.

[[Category:Aviation]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Beer</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="636" xml:space="preserve">'''Beer''' is an alcoholic drink brewed from malted grain, water, hops and yeast. It is sold in bottles and cans, but many drinkers would rather order a pint on draught at a [[Bar (establishment)|bar]] or [[Bar (establishment)|tavern]].

== Brewing and serving ==
Breweries were often built beside a [[Spring (hydrology)|spring]], since the minerals in the water shape the flavour. A keg is kept under gas at a pressure of about one [[Bar (unit)|bar]], which pushes the liquid up to the tap.

In a crowded [[Bar (establishment)|bar]], where beer is ordered by the round, the staff may empty several kegs in a night.

[[Category:Drinks]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Wine</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="516" xml:space="preserve">'''Wine''' is fermented grape juice. Restaurants list it by the bottle, whereas [[Bar (establishment)|bar]]s sell most of theirs by the glass to people who meet for a drink after work.

The buds of the vine open in [[Spring (season)|spring]], when a single cold night in April can ruin the harvest. Some of the best vineyards climb the steep [[Bank (geography)|bank]]s of rivers such as the Moselle. A bottle of sparkling wine holds gas at five or six [[Bar (unit)|bar]]s, hence its thick walls.

[[Category:Drinks]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Cocktail</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="413" xml:space="preserve">A '''cocktail''' is a mixed drink of spirits with juice, syrup or bitters. Guests who order one at the [[Bar (establishment)|bar]] can usually watch it being shaken with ice and poured.

The strainer is edged with a coiled wire [[Spring (device)|spring]] that grips the inside of the shaker. Recipes travel quickly, and a drink invented in one bar may be copied across a city within the year.

[[Category:Drinks]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bartender</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="404" xml:space="preserve">A '''bartender''' pours beer, mixes drinks and takes payment from the customers of a [[Bar (establishment)|bar]]. The job calls for a good memory, and for tact with anyone who has had enough.

When the [[Bar (establishment)|bar]] closes for the night, the staff wash the glasses and wipe down the tables. The manager counts the cash and deposits it at the [[bank]] next morning.

[[Category:Occupations]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Hotel</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="456" xml:space="preserve">A '''hotel''' lets furnished rooms by the night. Larger ones have a restaurant and a [[Bar (establishment)|bar]], where travellers sit over a whisky or a beer in the evening; a country inn may double as the village [[pub]].

Resorts in the mountains often shut for a few weeks in [[Spring (season)|spring]], after the snow has melted and before the summer walkers arrive. Rooms are commonly stocked with towels, tea and a bar of soap.

[[Category:Tourism]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Nightlife</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="487" xml:space="preserve">'''Nightlife''' is the entertainment that a town offers after dark. Friends typically start with dinner, go on to drink in a [[Bar (establishment)|bar]] and end up dancing at a club.

Streets lined with [[Bar (establishment)|bar]]s and cafés bring in visitors, but also noise late at night. Neighbours complain most about the thud of the [[Bass guitar|bass]] and drums when a band plays with the doors open. Some councils bar new venues from residential districts.

[[Category:Tourism]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Darts</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="221" xml:space="preserve">'''Darts''' is a game in which small pointed missiles are thrown at a numbered board. It is played in [[pub]]s and [[Bar (establishment)|bar]]s, where by custom the loser buys the next round of drinks.

[[Category:Games]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Pinball</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="301" xml:space="preserve">'''Pinball''' is a coin-operated game in which a steel ball is launched by pulling a plunger back against a [[Spring (device)|spring]] and letting go. The machines once stood in the corner of many a neighbourhood [[Bar (establishment)|bar]], next to the jukebox and the pool table.

[[Category:Games]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Coffee</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="376" xml:space="preserve">'''Coffee''' is a drink made from roasted and ground seeds. In Italy it is commonly ordered at a [[Bar (establishment)|bar]] and drunk standing at the counter.

An espresso machine pumps hot water through the grounds at a pressure of about nine [[Bar (unit)|bar]]s. In older lever models the piston is driven down by a powerful [[Spring (device)|spring]].

[[Category:Drinks]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Chocolate</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="292" xml:space="preserve">'''Chocolate''' is a food made from roasted cacao beans. It was taken as a drink for centuries before the first chocolate bar was moulded, and it is still served hot in cafés, often beside [[coffee]]. Wrapped bars keep well, though heat leaves a pale bloom on the surface.

[[Category:Food]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Melody</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="419" xml:space="preserve">A '''melody''' is a succession of notes heard as a single line. Most tunes fall into phrases of four or eight [[Bar (music)|bar]]s, each ending on a longer note that lets the singer breathe.

A melody often begins with an upbeat just before the first full [[Bar (music)|bar]]. In a rock song it is carried by the voice, while the [[Bass guitar|bass]] plays the roots of the chords underneath.

[[Category:Music theory]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Time signature</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="471" xml:space="preserve">A '''time signature''' is the pair of numbers at the start of a piece that gives the count of beats in each [[Bar (music)|bar]] and the note that stands for one beat.

{| class="wikitable"
|+ Common signatures
! Signature !! Typical use
|-
| 2/4 || march
|-
| 3/4 || [[waltz]]
|-
| 6/8 || jig
|}
A composer may change it for a single [[Bar (music)|measure]], or let the rhythm alternate between [[Bar (music)|bar]]s of five and seven beats.

[[Category:Musical notation]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Musical notation</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="459" xml:space="preserve">'''Musical notation''' records pitch and rhythm as symbols on a staff. A sharp or flat written before a note holds until the end of the [[Bar (music)|bar]], and a rest marks silence.

Music for the [[Bass guitar|bass]] is written an octave higher than the instrument sounds, though many players prefer tablature, which shows strings and frets. Repeat signs spare the copyist from writing the same [[Bar (music)|measure]]s twice.

[[Category:Musical notation]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Waltz</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="418" xml:space="preserve">The '''waltz''' is a turning dance for couples, with three beats to the [[Bar (music)|bar]]. The accompaniment sounds a low note on the first beat and light chords on the second and third.

Concert waltzes open with a slow introduction, so the main theme may not begin until the twentieth [[Bar (music)|bar]] or later. Dancers are taught to rise and fall smoothly rather than spring from the floor.

[[Category:Dance]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Blues</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="432" xml:space="preserve">'''Blues''' is a genre of song that arose among African Americans in the southern United States. Its usual verse lasts twelve [[Bar (music)|bar]]s and uses three chords, with a melody that repeats the first line before answering it.

After moving to the cities, musicians took up electric guitar, [[Bass guitar|bass]] and drums in order to be heard over the drinkers in noisy [[Bar (establishment)|bar]]s.

[[Category:Music genres]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Jazz</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1031</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="394" xml:space="preserve">'''Jazz''' is a music built on swing and improvisation. After the opening tune, the soloists take turns over its chords, sometimes trading four [[Bar (music)|bar]]s each with the drummer.

Fusion groups of the 1970s played electric piano and fretless [[Bass guitar|bass]] at the volume of a rock concert. Their pieces could stay on one chord for sixteen bars or more.

[[Category:Music genres]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Orchestra</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>1032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1032</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="428" xml:space="preserve">An '''orchestra''' is a large ensemble of strings, woodwind, brass and percussion. A trombonist may count a hundred [[Bar (music)|bar]]s of rest before playing a note, and relies on the conductor for the cue.

In rehearsal the violins might repeat the last [[Bar (music)|bar]] of a movement until the tempo is agreed. The concert season generally runs from autumn to late [[Spring (season)|spring]].

[[Category:Musical groups]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Piano</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>1033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1033</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="381" xml:space="preserve">The '''piano''' is a keyboard instrument whose strings are struck by felt hammers. In an upright model, a small metal [[Spring (device)|spring]] pushes each hammer back when the key is released.

Pupils are advised to practise a hard passage slowly, one [[Bar (music)|bar]] at a time, playing the melody with the right hand before adding the left.

[[Category:Musical instruments]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Drum kit</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1034</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="431" xml:space="preserve">A '''drum kit''' is a set of drums and cymbals played by one seated musician. Together with the [[Bass guitar|bass]], it forms the rhythm section of a band.

The drummer keeps the beat and marks the end of a chorus with a fill in its final [[Bar (music)|bar]]. The pedal of the bass drum is pulled back after each stroke by a [[Spring (device)|spring]], whose tension can be adjusted with a screw.

[[Category:Musical instruments]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Guitar</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1035</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="423" xml:space="preserve">The '''guitar''' is a fretted instrument with, as a rule, six strings. Guitarists who learn to play the [[Bass guitar|bass]] find the tuning familiar but the neck much longer.

On some electric models the bridge is balanced by steel [[Spring (device)|spring]]s hidden in the body. Makers use the same woods and pickups for their [[Bass guitar|bass]]es as for their other solid instruments.

[[Category:Musical instruments]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Amplifier</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1036</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="353" xml:space="preserve">An '''amplifier''' increases the power of an electrical signal. A musician who plugs in a [[Bass guitar|bass]] needs more watts and a larger speaker than a guitarist does to sound equally loud on stage.

Circuit designers often treat an amplifier as a [[black box]], described only by the gain between its input and its output.

[[Category:Electronics]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Rock band</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>1037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1037</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="400" xml:space="preserve">A '''rock band''' typically consists of a singer, one or two guitarists, a drummer and someone who plays [[Bass guitar|bass]]. Most start out in garages and local bars.

When an album is recorded, the drums and [[Bass guitar|bass]] are usually taped first, and vocals and solos are added later. A trio may have its singer handle the [[Bass guitar|electric bass]] as well.

[[Category:Musical groups]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Funk</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>1038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1038</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="226" xml:space="preserve">'''Funk''' is a dance music that puts groove before [[melody]]. Its songs are built around a riff on the [[Bass guitar|bass]], whose strings the player may slap with the thumb and snap with a finger.

[[Category:Music genres]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Reggae</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>1039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1039</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="257" xml:space="preserve">'''Reggae''' is a popular music from Jamaica in which the guitar plays short chords off the beat. The [[Bass guitar|bass]] is turned up loud and given a deep, round tone, so that it often serves as the lead instrument of the band.

[[Category:Music genres]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Pressure</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>1040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1040</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="487" xml:space="preserve">'''Pressure''' is force divided by the area on which it acts. Scientists measure it in pascals, but industrial gauges are more often marked in [[Bar (unit)|bar]]s or in pounds per square inch.

A gauge normally shows the excess over the surrounding air, so a reading of zero means an absolute pressure of roughly one [[Bar (unit)|bar]].&lt;ref name="gauge"&gt;Engineers write ''barg'' for gauge readings and ''bara'' for absolute ones.&lt;/ref&gt;

== References ==
{{Reflist}}

[[Category:Physics]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Atmospheric pressure</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>1041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1041</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="424" xml:space="preserve">'''Atmospheric pressure''' is the weight of the air on a unit of surface. It averages 1.013 [[Bar (unit)|bar]] at sea level and falls by half at an altitude of about {{convert|5500|m|ft}}.

The dense atmosphere of Venus presses on the ground at some 92 [[Bar (unit)|bar]]s. An aneroid barometer senses changes with a sealed metal capsule, which a stiff [[Spring (device)|spring]] keeps from collapsing.

[[Category:Physics]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Tyre</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>1042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1042</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="405" xml:space="preserve">A '''tyre''' is a ring of rubber, filled with compressed air, that cushions a wheel. Those of a car are inflated to a little over two [[Bar (unit)|bar]], while a racing bicycle's may be pumped up to seven.

In cold countries, drivers change from winter tyres to summer ones in the [[Spring (season)|spring]]. Even a sound tyre loses about 0.1 [[Bar (unit)|bar]] of pressure a month.

[[Category:Vehicles]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Scuba diving</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>1043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1043</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="466" xml:space="preserve">'''Scuba diving''' is swimming under water with a portable supply of breathing gas. A full tank holds air compressed to 200 [[Bar (unit)|bar]] or more.

The surrounding pressure rises by one [[Bar (unit)|bar]] for every ten metres of depth. Divers exploring a wreck or a rocky reef may meet shoals of [[Bass (fish)|bass]] swimming against the tide, and in Florida they enter flooded caves through clear freshwater [[Spring (hydrology)|spring]]s.

[[Category:Sports]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Boiler</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>1044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1044</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="402" xml:space="preserve">A '''boiler''' is a closed vessel for heating water or raising steam. A household system runs at a pressure of 1 to 2 [[Bar (unit)|bar]], which the owner can check on a dial.

== Safety ==
The safety valve is held shut by a compressed [[Spring (device)|spring]] until the force beneath it becomes too great. On a steam locomotive it might be set to open at 15 [[Bar (unit)|bar]].

[[Category:Machines]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Money</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>1045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1045</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="350" xml:space="preserve">'''Money''' is anything generally accepted in payment. Little of it now exists as coins and notes; most is a balance in an account at a [[bank]].

Merchants once left gold bars with goldsmiths and traded the receipts. Today an employer pays wages straight into the [[bank]], and the worker withdraws cash only when it is needed.

[[Category:Finance]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Loan</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>1046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1046</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="368" xml:space="preserve">A '''loan''' is a sum of money that must be paid back, usually with [[interest]]. Before a [[bank]] lends to a business, it examines the firm's accounts and may ask for security.

Applicants refused credit by one [[bank]] can try another [[Bank|lender]]. Many complain that the scoring model is a [[black box]] whose decisions nobody can explain.

[[Category:Finance]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Interest</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>1047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1047</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="291" xml:space="preserve">'''Interest''' is the price of borrowing [[money]], stated as a yearly percentage. Savers earn it when they open an account and deposit their savings with a [[bank]].

When rates rise, [[bank]]s tend to charge borrowers more at once and to reward depositors only later.

[[Category:Finance]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Mortgage</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>1048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1048</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="307" xml:space="preserve">A '''mortgage''' is a long-term [[loan]] secured on a house. The buyer borrows most of the price from a [[bank]], which may sell the property if the monthly payments stop.

Insurance is harder to obtain for a home that stands on the [[Bank (geography)|bank]] of a river known to flood.

[[Category:Finance]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Central bank</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>1049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1049</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="335" xml:space="preserve">A '''central bank''' issues a country's currency and steers its [[interest]] rates. It supervises commercial [[bank]]s and holds their reserves, partly in the form of government bonds.

If customers queue to withdraw their money from a failing [[bank]], officials must spring into action before the panic spreads.

[[Category:Banking]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Cheque</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>1050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1050</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="286" xml:space="preserve">A '''cheque''' is a written order telling a [[bank]] to pay money out of the signer's account. The person who receives it can cash it or hand it to a teller at a local branch.

Cards and online transfers have made cheques rare, and some banks no longer issue them.

[[Category:Banking]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Cash machine</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>1051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1051</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="338" xml:space="preserve">A '''cash machine''' lets the customers of a [[bank]] withdraw money with a card at any hour. Inside, the notes are pressed against the rollers by a plate mounted on a [[Spring (device)|spring]].

The machines spread as [[bank]]s closed branches and cut staff, and they are now found in stations, shops and [[bar]]s.

[[Category:Banking]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Robbery</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>1052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1052</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="285" xml:space="preserve">'''Robbery''' is theft by force or threat. Armed gangs used to rob [[bank]]s for the cash in their vaults, but time locks and cameras have made the crime unrewarding, and the police catch most who try. A [[court]] will normally put the offender behind bars for years.

[[Category:Law]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Court</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>1053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1053</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="391" xml:space="preserve">A '''court''' is a body that settles legal disputes. In many countries only a lawyer admitted to the [[Bar (law)|bar]] may plead before it, and judges are chosen from among senior members of the [[Bar (law)|bar]].

A civil court can order a [[bank]] to freeze a debtor's account. After an air crash it may hear evidence taken from the plane's [[Flight recorder|black box]].

[[Category:Law]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>River</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>1054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1054</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="699" xml:space="preserve">[[File:Meander from the air.jpg|thumb|upright|A bend, with gravel on the inner [[Bank (geography)|bank]]]]
A '''river''' is a large natural stream of fresh water. Many rise at a [[Spring (hydrology)|spring]] in the hills and gather tributaries on their way to the sea.

== Course ==
On a bend, the current cuts into the outer [[Bank (geography)|bank]] and drops sand and mud on the inner side. A gravel [[Shoal|bar]] may build up in midstream.

== Use ==
Towns grew on the [[Bank (geography)|bank]]s wherever boats could land or the water could be forded. Paths along the [[riverbank]] now attract walkers, and anglers who fish the deep pools for trout and [[Bass (fish)|bass]].

[[Category:Rivers]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Flood</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>1055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1055</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="418" xml:space="preserve">A '''flood''' is an overflow of water onto land that is normally dry. It occurs when a [[river]], swollen by heavy rain, bursts its [[Bank (geography)|bank]]s and spreads over the fields.

In northern countries the worst floods come in [[Spring (season)|spring]], as warm weather melts the winter's snow. Volunteers then pile sandbags along the [[Bank (geography)|bank]] to hold the water back.

[[Category:Hydrology]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Erosion</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>1056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1056</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="310" xml:space="preserve">'''Erosion''' is the wearing away of soil and rock by water, wind or ice. A fast stream undercuts its [[Bank (geography)|bank]] until the turf above collapses, and cattle that come down to drink trample the [[Bank (geography)|riverside]] further. Planting [[willow]]s is a cheap remedy.

[[Category:Hydrology]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Willow</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>1057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1057</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="343" xml:space="preserve">'''Willows''' are trees and shrubs of damp ground. They grow along the [[Bank (geography)|bank]]s of rivers and ponds, trailing their branches in the water.

The catkins appear early in [[Spring (season)|spring]], before the leaves, and feed the first bees of the year. New shoots spring from the stump when a tree is cut.

[[Category:Plants]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Otter</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>1058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1058</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="339" xml:space="preserve">'''Otters''' are swimming mammals that live on [[fish]] and shellfish. The den is dug among tree roots in the muddy [[Bank (geography)|bank]] of a river, sometimes with an entrance under water.

They hunt eels, perch and young [[Bass (fish)|bass]], and carry a large catch to the [[Bank (geography)|shore]] to eat it.

[[Category:Animals]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Canoe</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>1059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1059</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="386" xml:space="preserve">A '''canoe''' is a light, narrow boat driven with a paddle. It can be launched from any low, grassy [[Bank (geography)|bank]] and carried around rapids.

Paddlers on a long trip pull the boat up the [[Bank (geography)|bank]] at dusk and camp beside the river, if possible near a [[Spring (hydrology)|spring]] where they can fill their bottles with drinking water.

[[Category:Vehicles]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bridge</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>1060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1060</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="339" xml:space="preserve">A '''bridge''' carries a road or railway over an obstacle. The simplest is a log laid across a stream from one [[Bank (geography)|bank]] to the other.

Concrete spans are reinforced with steel bars. Where a river is too wide to bridge cheaply, a [[ferry]] takes travellers to the opposite [[Bank (geography)|bank]].

[[Category:Transport]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Lake</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>1061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1061</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="430" xml:space="preserve">A '''lake''' is a body of still water surrounded by land. It may be fed by streams, by rain or by cold [[Spring (hydrology)|spring]]s that bubble up through its bed.

Warm, weedy lakes are often stocked with [[Bass (fish)|bass]], which lie under lily pads and feed on minnows and frogs. Reeds line the [[Bank (geography)|bank]]s, and in cold regions ice covers the surface until [[Spring (season)|spring]].

[[Category:Hydrology]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Angling</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>1062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1062</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="469" xml:space="preserve">'''Angling''' is fishing with a rod, line and hook. Some anglers sit all day on the [[Bank (geography)|bank]] watching a float on the water, while others cast lures from a boat.

== Quarry ==
In North America more people set out to catch [[Bass (fish)|bass]] than any other freshwater fish. A hooked [[Bass (fish)|bass]] fights hard and often leaps clear of the lake. In tournaments, every [[Bass (fish)|bass]] caught is weighed alive and released.

[[Category:Sports]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Fish</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>1063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1063</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="376" xml:space="preserve">'''Fish''' are aquatic animals that breathe with gills and swim with fins. Predators such as pike and [[Bass (fish)|bass]] swallow smaller species whole.

Most freshwater kinds spawn in [[Spring (season)|spring]] or early summer, once the days grow warm. The male [[Bass (fish)|bass]] sweeps out a nest in shallow water and guards the eggs until they hatch.

[[Category:Fish]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Estuary</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>1064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1064</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="338" xml:space="preserve">An '''estuary''' is the tidal mouth of a [[river]], where fresh and salt water mix. It is a nursery for mullet, flounder and [[Bass (fish)|bass]], which fishermen catch with nets and bait as the fish move out to sea.

A sand [[Shoal|bar]] across the entrance can be dangerous to ships, above all during a spring tide.

[[Category:Rivers]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Seafood</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>1065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1065</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="352" xml:space="preserve">'''Seafood''' is [[fish]] and shellfish eaten as food. A whole [[Bass (fish)|bass]] is best grilled or baked in salt and served with lemon, whereas oily fish such as mackerel suit smoking.

Restaurants prize fillets of [[Bass (fish)|bass]] for their firm white flesh. Oysters are often eaten raw, at a counter known as an oyster bar.

[[Category:Food]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Aquaculture</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>1066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1066</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="342" xml:space="preserve">'''Aquaculture''' is the farming of [[fish]], shellfish and seaweed. Bream and [[Bass (fish)|bass]] are reared in floating cages in the Mediterranean and sold at a weight of about a pound.

Trout need cool, clean water, so hatcheries are placed where a [[Spring (hydrology)|spring]] flows steadily from the ground all year.

[[Category:Food]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Groundwater</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>1067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1067</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="472" xml:space="preserve">'''Groundwater''' is the water held in the pores and cracks of rock. It is drawn up through wells, or emerges naturally at [[Spring (hydrology)|spring]]s where the water table meets the surface.

Heavy pumping can make a [[Spring (hydrology)|spring]] dry up, and with it the stream that a village depends on. Hydrologists who know little of the rock below may model a catchment as a [[black box]] that turns an input of rain into an output of flow.

[[Category:Hydrology]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Aquifer</title>
    <ns>0</ns>
    <id>68</id>
    <revision>
      <id>1068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1068</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="312" xml:space="preserve">An '''aquifer''' is a layer of permeable rock that yields [[groundwater]]. In limestone, rain sinks into caves and gushes out again from a [[Spring (hydrology)|spring]] at the foot of a cliff, sometimes many kilometres away. Such a [[Spring (hydrology)|source]] turns cloudy after storms.

[[Category:Hydrology]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Oasis</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>1069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1069</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="255" xml:space="preserve">An '''oasis''' is a fertile spot in a desert, watered by a well or a natural [[Spring (hydrology)|spring]]. Caravans stopped to let their camels drink from the pool, and channels led the rest of the water to date palms and gardens.

[[Category:Hydrology]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Spa town</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>1070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1070</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="451" xml:space="preserve">A '''spa town''' is a resort that grew up around mineral [[Spring (hydrology)|spring]]s, whose waters visitors drank or bathed in for their health. The grandest have parks, a casino and several [[hotel]]s.

In volcanic country the water of a [[Spring (hydrology)|spring]] may come out of the rock too hot to touch and smelling of sulphur. Cold, fresh water from a mountain [[Spring (hydrology)|spring]] is often bottled for sale.

[[Category:Tourism]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Season</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>1071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1071</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="319" xml:space="preserve">A '''season''' is a part of the year marked by its weather and hours of daylight. Temperate lands have four: [[Spring (season)|spring]], summer, autumn and [[winter]]. They are caused by the tilt of the Earth's axis, so that [[Spring (season)|springtime]] in one hemisphere is autumn in the other.

[[Category:Seasons]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Winter</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>1072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1072</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="331" xml:space="preserve">'''Winter''' is the coldest [[season]] of the year. Many trees stand bare, and hedgehogs and bears sleep until the sun warms the ground in [[Spring (season)|spring]].

Ploughs leave a bank of snow beside the road. After a hard winter and a late [[Spring (season)|spring]], the last drifts may linger into May.

[[Category:Seasons]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Garden</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>1073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1073</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="435" xml:space="preserve">A '''garden''' is a plot where flowers, fruit or vegetables are grown. Bulbs such as tulips and daffodils are planted in autumn and bloom the following [[Spring (season)|spring]].

Seeds are sown in [[Spring (season)|spring]], from March onwards, when the trees are in blossom and the frosts are over. Pruning shears have a [[Spring (device)|spring]] between the handles that forces the blades open after each cut.

[[Category:Plants]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Bird migration</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>1074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1074</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="364" xml:space="preserve">'''Bird migration''' is the yearly journey between breeding and wintering grounds. Swallows return north every [[Spring (season)|spring]] to build their nests, and leave again at the end of summer.

Flocks are a hazard near airports. When geese strike an engine, the [[Flight recorder|black box]] shows investigators how the pilots responded.

[[Category:Animals]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Clock</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>1075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1075</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="366" xml:space="preserve">A '''clock''' measures and shows the time. A mechanical one is powered by a falling weight or by a coiled [[Spring (device)|spring]] that is wound with a key and turns a train of gears.

In a watch, a hair-thin [[Spring (device)|spring]] makes the balance wheel swing to and fro. Many countries put their clocks forward by an hour each spring.

[[Category:Machines]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Mattress</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>1076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1076</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="305" xml:space="preserve">A '''mattress''' is a thick pad for sleeping on. The commonest kind contains hundreds of steel [[Spring (device)|spring]]s that compress under the weight of the body.

With age the coils sag and squeak, and a broken [[Spring (device)|spring]] can poke through the cover of the bed.

[[Category:Furniture]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Steel</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>1077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1077</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="362" xml:space="preserve">'''Steel''' is an alloy of iron and carbon, rolled into sheets, bars and wire. Once hardened and tempered it bends without staying bent, which suits it to the [[Spring (device)|spring]]s in a car's suspension.

A shell of stainless steel or titanium protects the memory of an airliner's [[Flight recorder|black box]] from impact and fire.

[[Category:Materials]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Aircraft</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>1078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1078</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="386" xml:space="preserve">An '''aircraft''' is a vehicle that flies by the support of the air. Every large passenger plane must carry two [[Flight recorder|black box]]es, one for flight data and one for voices in the cockpit.

The [[Flight recorder|black box]] is mounted in the tail, the part most likely to survive a crash. To turn, the pilot must bank the aircraft by lowering one wing.

[[Category:Aviation]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Air accident investigation</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>1079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1079</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="479" xml:space="preserve">'''Air accident investigation''' seeks the cause of a crash in order to prevent another. Search teams first comb the wreckage for the [[Flight recorder|black box]].

If the plane went down at sea, ships listen for the beacon of the [[Flight recorder|black box]], which sends out a signal for a month or more. Once recovered, the [[Flight recorder|black box]]es are flown to a laboratory, where the recordings of the last minutes of the flight are read out.

[[Category:Aviation]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Railway</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>1080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1080</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="421" xml:space="preserve">A '''railway''' carries trains on steel tracks. Like an airliner, a modern locomotive has a data recorder modelled on the [[Flight recorder|black box]], which investigators examine after a collision.

One of the most mountainous lines in Europe runs from Belgrade to [[Bar, Montenegro|Bar]] through more than 200 tunnels. Freight landed at [[Bar, Montenegro|Bar]] travels inland by the same route.

[[Category:Transport]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Helicopter</title>
    <ns>0</ns>
    <id>81</id>
    <revision>
      <id>1081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1081</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="244" xml:space="preserve">A '''helicopter''' is an [[aircraft]] lifted by rotors. Small ones have seldom been required to carry a [[Flight recorder|black box]], so the cause of a crash must often be worked out from the wreckage and from witnesses.

[[Category:Aviation]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Software testing</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>1082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1082</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="392" xml:space="preserve">'''Software testing''' checks that a program does what it should. A tester may treat the system as a [[black box]], feeding it inputs and comparing the outputs with the specification, without reading the code.

A library that works as a [[black box]] can be replaced without changing the programs that call it. A progress bar shows how much of a long test run remains.

[[Category:Computing]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Machine learning</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>1083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1083</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="441" xml:space="preserve">'''Machine learning''' builds models from examples rather than from written rules. A large neural network is often called a [[black box]], because even its designers cannot say how it reaches a prediction.

Researchers try to open such [[black box]]es by changing one input at a time and watching the output. Where an algorithm affects people's lives, a simple model may be preferred to a more accurate [[black box]].

[[Category:Computing]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Control theory</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>1084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1084</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="336" xml:space="preserve">'''Control theory''' studies how feedback keeps a system near a desired state. When the equations of a process are unknown, the engineer regards it as a [[black box]] and fits a model to its measured response.

Several [[black box]]es can be joined in a diagram, the output of one serving as the input of the next.

[[Category:Systems]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Behaviourism</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>1085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1085</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="222" xml:space="preserve">'''Behaviourism''' is a school of psychology that studies only what can be observed. It treats the mind as a [[black box]] between stimulus and response, and offers no theory of its internal workings.

[[Category:Systems]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Montenegro</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>1086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1086</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="356" xml:space="preserve">'''Montenegro''' is a mountainous country in south-eastern Europe. Its capital is Podgorica, and its chief port is [[Bar, Montenegro|Bar]].

== Coast ==
The coast road passes through Budva and [[Bar, Montenegro|Bar]] on the way to Ulcinj. A tunnel under the mountains shortens the drive from Lake Skadar to [[Bar, Montenegro|Bar]].

[[Category:Montenegro]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Adriatic Sea</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>1087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1087</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="338" xml:space="preserve">The '''Adriatic Sea''' is the arm of the Mediterranean between Italy and the Balkans. Its ports include Trieste, Split, [[Bar, Montenegro|Bar]] and Durrës.

Venice long ruled much of the eastern shore, and knew the town of [[Bar, Montenegro|Bar]] as Antivari. Local boats land sardines, squid and [[Bass (fish)|bass]].

[[Category:Seas]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Ferry</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>1088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1088</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="364" xml:space="preserve">A '''ferry''' carries passengers and vehicles across water on a fixed route. Overnight ships, such as those that have linked Bari with [[Bar, Montenegro|Bar]], offer cabins, a restaurant and a [[Bar (establishment)|bar]] that serves drinks until midnight. From the harbour at [[Bar, Montenegro|Bar]], travellers can continue by [[railway]].

[[Category:Transport]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Olive</title>
    <ns>0</ns>
    <id>89</id>
    <revision>
      <id>1089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1089</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="291" xml:space="preserve">The '''olive''' is an evergreen tree grown for its fruit and oil. It flowers in late spring and can live to a great age: one near [[Bar, Montenegro|Bar]] is claimed to be two thousand years old. The groves around [[Bar, Montenegro|Bar]] are still harvested every autumn.

[[Category:Plants]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Pub</title>
    <ns>0</ns>
    <id>90</id>
    <redirect title="Public house" />
    <revision>
      <id>1090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1090</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" xml:space="preserve">#REDIRECT [[Public house]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Public house</title>
    <ns>0</ns>
    <id>91</id>
    <redirect title="Bar (establishment)" />
    <revision>
      <id>1091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1091</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" xml:space="preserve">#REDIRECT [[Bar (establishment)]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Riverbank</title>
    <ns>0</ns>
    <id>92</id>
    <redirect title="Bank (geography)" />
    <revision>
      <id>1092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1092</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" xml:space="preserve">#REDIRECT [[Bank (geography)]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Measure (music)</title>
    <ns>0</ns>
    <id>93</id>
    <redirect title="Bar (music)" />
    <revision>
      <id>1093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1093</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" xml:space="preserve">#REDIRECT [[Bar (music)]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Electric bass</title>
    <ns>0</ns>
    <id>94</id>
    <redirect title="Bass guitar" />
    <revision>
      <id>1094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1094</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" xml:space="preserve">#REDIRECT [[Bass guitar]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Tire</title>
    <ns>0</ns>
    <id>95</id>
    <redirect title="Tyre" />
    <revision>
      <id>1095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1095</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" xml:space="preserve">#REDIRECT [[Tyre]]</text>
      <sha1 />
    </revision>
  </page>
  <page>
    <title>Coil spring</title>
    <ns>0</ns>
    <id>96</id>
    <redirect title="Spring (device)" />
    <revision>
      <id>1096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1096</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" xml:space="preserve">#REDIRECT [[Spring (device)#Types]]</text>
      <sha1 />
    </revision>
  </page>
</mediawiki>
