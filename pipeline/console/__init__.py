"""The console's pages and the HTTP API."""
