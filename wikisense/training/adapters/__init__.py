"""The database work that each family of systems needs. Estimators themselves open no connection."""
