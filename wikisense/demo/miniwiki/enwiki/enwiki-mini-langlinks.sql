-- MySQL dump 10.19
--
-- Host: localhost    Database: enwiki
-- ------------------------------------------------------
-- Model-written rows for the miniature wiki.

/*!40101 SET NAMES utf8mb4 */;

--
-- Table structure for table `langlinks`
--

DROP TABLE IF EXISTS `langlinks`;
CREATE TABLE `langlinks` (
  `ll_from` int(10) unsigned NOT NULL DEFAULT 0,
  `ll_lang` varbinary(35) NOT NULL DEFAULT '',
  `ll_title` varbinary(255) NOT NULL DEFAULT '',
  PRIMARY KEY (`ll_from`,`ll_lang`),
  KEY `ll_lang` (`ll_lang`,`ll_title`)
) ENGINE=InnoDB DEFAULT CHARSET=binary;

--
-- Dumping data for table `langlinks`
--

/*!40000 ALTER TABLE `langlinks` DISABLE KEYS */;
INSERT INTO `langlinks` VALUES
(1,'de','Bar (Lokal)'),
(1,'es','Bar (establecimiento)'),
(1,'fr','Bar (établissement)'),
(1,'it','Bar (pubblico esercizio)'),
(2,'de','Takt (Musik)'),
(2,'es','Compás (música)'),
(2,'fr','Mesure (musique)'),
(2,'it','Battuta (musica)'),
(3,'de','Bar (Einheit)'),
(3,'es','Bar (unidad de presión)'),
(3,'fr','Bar (unité)'),
(3,'it','Bar (unità di misura)'),
(4,'fr','Barreau'),
(5,'de','Bar (Montenegro)'),
(5,'es','Bar (Montenegro)'),
(5,'fr','Bar (Monténégro)'),
(5,'it','Antivari'),
(7,'de','Bank (Kreditinstitut)'),
(7,'es','Banco (finanzas)'),
(7,'fr','Banque'),
(7,'it','Banca'),
(8,'de','Ufer'),
(8,'es','Ribera'),
(8,'fr','Berge'),
(8,'it','Riva'),
(9,'de','Frühling'),
(9,'es','Primavera'),
(9,'it','Primavera'),
(10,'de','Feder (Technik)'),
(10,'es','Resorte'),
(10,'fr','Ressort'),
(11,'es','Manantial'),
(11,'fr','Source (hydrologie)'),
(11,'it','Sorgente'),
(12,'de','Barsch'),
(12,'es','Lubina'),
(12,'fr','Achigan'),
(13,'de','E-Bass'),
(13,'es','Bajo eléctrico'),
(13,'fr','Guitare basse'),
(13,'it','Basso elettrico'),
(14,'de','Black Box (Systemtheorie)'),
(14,'es','Caja negra (sistemas)'),
(14,'fr','Boîte noire (système)'),
(14,'it','Modello black box'),
(15,'de','Flugschreiber'),
(15,'es','Caja negra'),
(15,'fr','Enregistreur de vol'),
(15,'it','Scatola nera'),
(20,'de','Hotel'),
(24,'it','Caffè'),
(33,'de','Klavier'),
(44,'fr','Chaudière'),
(46,'de','Kredit'),
(46,'fr','Crédit'),
(48,'es','Hipoteca'),
(48,'it','Mutuo'),
(53,'fr','Tribunal'),
(54,'de','Fluss'),
(54,'es','Río'),
(54,'fr','Rivière'),
(54,'it','Fiume'),
(55,'de','Hochwasser'),
(61,'de','See'),
(61,'it','Lago'),
(62,'it','Pesca (sport)'),
(70,'es','Balneario'),
(88,'es','Transbordador');
/*!40000 ALTER TABLE `langlinks` ENABLE KEYS */;

-- Dump completed on 2027-01-01  0:00:00
