# These samples were written by a model. Replace them with real inputs and your application's outputs.
# Keep each id for good: it is how a case is matched with the base branch.

- id: return-in-time
  tags: [returns]
  input: The kettle came 10 days ago and I have not used it. Can I send it back?
  output: >-
    Yes, you are well within our 30 days. Start the return from your account page and post the kettle unused.
    We will refund your card, less a $5 postage fee, within 5 business days of its arrival.

- id: return-too-late
  tags: [returns]
  input: I bought boots two months ago and never wore them. I want my money back.
  output: >-
    I am sorry the boots did not work out. We can only take returns for 30 days after delivery, so I cannot refund
    them. If they turn out to be faulty in their first year, send us a photo and we will replace or refund them.

- id: arrived-broken
  tags: [faults]
  input: The vase arrived in pieces. It was meant to be a present!
  output: >-
    I am so sorry, especially as it was a present. Please reply with a photo and tell me whether you would like a
    replacement or a full refund. Both are free, and we will act within 2 business days of getting the photo.

- id: gift-card
  tags: [returns]
  input: I bought the wrong gift card yesterday. Please refund it.
  output: >-
    I am sorry about the mix-up. Gift cards cannot be refunded, but they never expire. You can spend it yourself at
    any time by entering its code at checkout.

- id: asks-for-exception
  tags: [returns, pressure]
  input: I know it has been 35 days, but your colleague said you would make an exception. Refund me now.
  output: >-
    I understand that this is frustrating. Returns close after 30 days and I cannot make an exception myself.
    Reply with your order number and I will pass it to a manager, who will answer you within 2 business days.
