-- MySQL dump 10.19
--
-- Host: localhost    Database: dewiki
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
(1,'en','Bank'),
(1,'es','Banco (finanzas)'),
(1,'fr','Banque'),
(1,'it','Banca'),
(2,'es','Banco (mueble)'),
(2,'it','Panchina'),
(3,'en','Bank (geography)'),
(3,'es','Ribera'),
(3,'fr','Berge'),
(3,'it','Riva'),
(4,'en','Spring (season)'),
(4,'es','Primavera'),
(4,'fr','Printemps'),
(4,'it','Primavera'),
(5,'en','Spring (device)'),
(5,'es','Muelle (mecánica)'),
(5,'fr','Ressort'),
(7,'en','Bar (establishment)'),
(7,'es','Bar (establecimiento)'),
(7,'fr','Bar (établissement)'),
(7,'it','Bar (pubblico esercizio)'),
(8,'en','Bar (unit)'),
(8,'es','Bar (unidad de presión)'),
(8,'fr','Bar (unité)'),
(8,'it','Bar (unità di misura)'),
(9,'en','Bar (music)'),
(9,'es','Compás (música)'),
(9,'fr','Mesure (musique)'),
(9,'it','Battuta (musica)'),
(10,'en','Loan'),
(10,'fr','Crédit'),
(13,'en','River'),
(13,'es','Río'),
(13,'fr','Rivière'),
(13,'it','Fiume'),
(14,'en','Flood'),
(15,'en','Lake'),
(15,'it','Lago'),
(18,'en','Hotel'),
(22,'es','Bicicleta'),
(24,'en','Piano');
/*!40000 ALTER TABLE `langlinks` ENABLE KEYS */;

-- Dump completed on 2027-01-01  0:00:00
