-- MySQL dump 10.19
--
-- Host: localhost    Database: itwiki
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
(1,'de','Bank (Kreditinstitut)'),
(1,'en','Bank'),
(1,'es','Banco (finanzas)'),
(1,'fr','Banque'),
(2,'de','Ufer'),
(2,'en','Bank (geography)'),
(2,'es','Ribera'),
(2,'fr','Berge'),
(3,'de','Frühling'),
(3,'en','Spring (season)'),
(3,'es','Primavera'),
(3,'fr','Printemps'),
(4,'en','Spring (hydrology)'),
(4,'es','Manantial'),
(4,'fr','Source (hydrologie)'),
(5,'de','Bar (Lokal)'),
(5,'en','Bar (establishment)'),
(5,'es','Bar (establecimiento)'),
(5,'fr','Bar (établissement)'),
(6,'de','Bar (Einheit)'),
(6,'en','Bar (unit)'),
(6,'es','Bar (unidad de presión)'),
(6,'fr','Bar (unité)'),
(7,'de','Takt (Musik)'),
(7,'en','Bar (music)'),
(7,'es','Compás (música)'),
(7,'fr','Mesure (musique)'),
(9,'en','Angling'),
(11,'de','Bank (Möbel)'),
(11,'es','Banco (mueble)'),
(12,'en','Mortgage'),
(12,'es','Hipoteca'),
(16,'en','Coffee'),
(17,'de','Fluss'),
(17,'en','River'),
(17,'es','Río'),
(17,'fr','Rivière'),
(18,'de','See'),
(18,'en','Lake');
/*!40000 ALTER TABLE `langlinks` ENABLE KEYS */;

-- Dump completed on 2027-01-01  0:00:00
