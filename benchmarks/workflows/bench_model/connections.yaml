models:
  intent: {model: intent, base_url: "${OPENAI_BASE_URL}", api_key: none}
  draft: {model: draft, base_url: "${OPENAI_BASE_URL}", api_key: none}
