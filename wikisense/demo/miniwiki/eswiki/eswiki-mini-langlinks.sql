-- MySQL dump 10.19
--
-- Host: localhost    Database: eswiki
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
(1,'fr','Banque'),
(1,'it','Banca'),
(2,'de','Bank (Möbel)'),
(2,'it','Panchina'),
(3,'de','Ufer'),
(3,'en','Bank (geography)'),
(3,'fr','Berge'),
(3,'it','Riva'),
(4,'de','Frühling'),
(4,'en','Spring (season)'),
(4,'fr','Printemps'),
(4,'it','Primavera'),
(5,'de','Feder (Technik)'),
(5,'en','Spring (device)'),
(5,'fr','Ressort'),
(7,'en','Spring (hydrology)'),
(7,'fr','Source (hydrologie)'),
(7,'it','Sorgente'),
(8,'de','Bar (Lokal)'),
(8,'en','Bar (establishment)'),
(8,'fr','Bar (établissement)'),
(8,'it','Bar (pubblico esercizio)'),
(9,'de','Bar (Einheit)'),
(9,'en','Bar (unit)'),
(9,'fr','Bar (unité)'),
(9,'it','Bar (unità di misura)'),
(10,'de','Takt (Musik)'),
(10,'en','Bar (music)'),
(10,'fr','Mesure (musique)'),
(10,'it','Battuta (musica)'),
(11,'en','Mortgage'),
(11,'it','Mutuo'),
(14,'de','Fluss'),
(14,'en','River'),
(14,'fr','Rivière'),
(14,'it','Fiume'),
(17,'en','Spa town'),
(20,'en','Ferry'),
(24,'de','Fahrrad');
/*!40000 ALTER TABLE `langlinks` ENABLE KEYS */;

-- Dump completed on 2027-01-01  0:00:00
