# Copy this into your workflow folder, and add `notify: private_note` to its human_review node.
#
# Zendesk honours Idempotency-Key only when a ticket is created, so both tools keep the effect `once`.
# It takes 100 ticket updates a minute from an account, which they share.
# It has placeholders, such as {{ticket.comments_formatted}}: a space after each brace keeps a text from holding one.
tools:
  send_reply:
    method: PUT
    url: "${ZENDESK_URL}/api/v2/tickets/{{ id }}"
    headers: {Authorization: "Bearer ${ZENDESK_TOKEN}"}
    requests_per_minute: 70
    body:
      ticket:
        comment: {public: true, body: "{{ args.text | replace('{', '{ ') }}"}

  private_note:
    method: PUT
    url: "${ZENDESK_URL}/api/v2/tickets/{{ id }}"
    headers: {Authorization: "Bearer ${ZENDESK_TOKEN}"}
    requests_per_minute: 30
    body:
      ticket:
        comment:
          public: false
          body: |-
            Please answer this one: {{ args.reason | replace('{', '{ ') }}

            Draft: {{ (args.draft or 'none') | replace('{', '{ ') }}
