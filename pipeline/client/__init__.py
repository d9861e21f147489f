"""Each operation once, for any interface. Only this room picks a backend."""
