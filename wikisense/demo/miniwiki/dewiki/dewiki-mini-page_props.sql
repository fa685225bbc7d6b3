-- MySQL dump 10.19
--
-- Host: localhost    Database: dewiki
-- ------------------------------------------------------
-- Model-written rows for the miniature wiki.

/*!40101 SET NAMES utf8mb4 */;

--
-- Table structure for table `page_props`
--

DROP TABLE IF EXISTS `page_props`;
CREATE TABLE `page_props` (
  `pp_page` int(10) unsigned NOT NULL,
  `pp_propname` varbinary(60) NOT NULL,
  `pp_value` blob NOT NULL,
  `pp_sortkey` float DEFAULT NULL,
  PRIMARY KEY (`pp_page`,`pp_propname`)
) ENGINE=InnoDB DEFAULT CHARSET=binary;

--
-- Dumping data for table `page_props`
--

/*!40000 ALTER TABLE `page_props` DISABLE KEYS */;
INSERT INTO `page_props` VALUES
(26,'disambiguation','',NULL);
/*!40000 ALTER TABLE `page_props` ENABLE KEYS */;

-- Dump completed on 2027-01-01  0:00:00
