"""Feeding the journal: by a Faust app on Kafka, and through the port on the embedded store."""
