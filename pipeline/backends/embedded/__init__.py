"""The same topics and rows in one SQLite file. Any process may append; one runs the stages."""
