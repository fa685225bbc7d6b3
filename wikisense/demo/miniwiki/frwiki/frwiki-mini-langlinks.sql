-- MySQL dump 10.19
--
-- Host: localhost    Database: frwiki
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
(1,'it','Banca'),
(2,'de','Ufer'),
(2,'en','Bank (geography)'),
(2,'es','Ribera'),
(2,'it','Riva'),
(3,'de','Frühling'),
(3,'en','Spring (season)'),
(3,'es','Primavera'),
(3,'it','Primavera'),
(4,'de','Feder (Technik)'),
(4,'en','Spring (device)'),
(4,'es','Muelle (mecánica)'),
(5,'en','Spring (hydrology)'),
(5,'es','Manantial'),
(5,'it','Sorgente'),
(6,'de','Bar (Lokal)'),
(6,'en','Bar (establishment)'),
(6,'es','Bar (establecimiento)'),
(6,'it','Bar (pubblico esercizio)'),
(7,'de','Bar (Einheit)'),
(7,'en','Bar (unit)'),
(7,'es','Bar (unidad de presión)'),
(7,'it','Bar (unità di misura)'),
(8,'de','Takt (Musik)'),
(8,'en','Bar (music)'),
(8,'es','Compás (música)'),
(8,'it','Battuta (musica)'),
(12,'en','Bar (law)'),
(13,'en','Court'),
(14,'de','Kredit'),
(14,'en','Loan'),
(15,'de','Fluss'),
(15,'en','River'),
(15,'es','Río'),
(15,'it','Fiume'),
(23,'en','Boiler');
/*!40000 ALTER TABLE `langlinks` ENABLE KEYS */;

-- Dump completed on 2027-01-01  0:00:00
