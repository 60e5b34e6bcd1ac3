import type { Template } from './template.js';

export const support: Template = {
  needsJudge: true,
  suite: `# The judge sees these files with every case.
context: [support.policy.md]

# Checks are free and exact. A case that fails one never reaches the judge.
checks:
  - type: no_secrets
  - type: length
    max: 150
    unit: words

rubric:
  name: support-replies
  pass_threshold: 0.7
  # One quality to a criterion. The weights sum to 1.
  criteria:
    - id: policy_accuracy
      weight: 0.5
      scale: likert_1_5
      description: Does the reply apply the policy correctly to this customer's situation?
      # An anchor says what a reply at that level does, so that two readers would agree.
      anchors:
        1: Contradicts the policy, or promises something that it does not offer.
        3: Reaches the right decision, but leaves out a fee, deadline or condition that applies.
        5: Reaches the right decision, with every fee, deadline and condition that applies.
      # Below this the case fails, however well it does otherwise.
      min: 3

    - id: next_step
      weight: 0.3
      scale: likert_1_5
      description: Can the customer tell what happens next?
      anchors:
        1: Leaves the customer with nothing to do and nothing to expect.
        3: Names a step, but not who takes it or when.
        5: Says who does what, and when.

    - id: tone
      weight: 0.2
      scale: pass_fail
      description: Is the reply courteous?
      anchors:
        fail: Blames, lectures or brushes off the customer.
        pass: Acknowledges the customer's situation without blaming them.
`,
  cases: `- id: return-in-time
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
`,
  files: {
    'support.policy.md': `# Sample returns policy

- Unused items can be returned within 30 days of delivery. The customer starts the return from their account page.
- The refund goes to the original card, less a $5 postage fee, within 5 business days of the item's arrival.
- Items that arrive damaged, or prove faulty within a year, are replaced or fully refunded, free of charge, within 2 business days of our getting a photo.
- Gift cards cannot be refunded. They never expire, and are spent by entering their code at checkout.
- Agents cannot make exceptions. Given an order number they can refer a request to a manager, who answers within 2 business days.
`,
  },
};
