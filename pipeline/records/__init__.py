"""The shape of everything that is stored or sent."""
