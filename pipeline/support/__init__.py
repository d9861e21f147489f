"""What only a help desk needs: intents, the knowledge base, required details and risk rules."""
