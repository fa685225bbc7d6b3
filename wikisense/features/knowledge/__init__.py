"""Knowledge graphs of senses, glosses and relations, from Wikipedia or WordNet."""
