// The benchmark's made-up data, with the verdict that each case should get.

export const POLICY = `Members may cancel a bicycle rental up to 24 hours before pickup for a full refund to the card that paid for it. A cancellation between 24 hours and two hours before pickup earns account credit only. After that point, or when the member does not show up, the first day is charged in full and any later days are refunded.
A bicycle that is unsafe, damaged, or different from the model booked is swapped free of charge at any station, and the lost time is refunded. The member must report the problem within one hour of pickup and send a photograph. If no other bicycle is available nearby, we refund the whole booking, including the booking fee of four dollars.
Helmets, locks, and child seats are charged by the day and follow the same rules as the bicycle. Guided tours, gift vouchers, and bookings marked as promotional cannot be refunded, though they can be moved once to another date. Electric bicycles returned with less than ten percent charge carry a recharging fee of eight dollars unless the battery was faulty.
Memberships can be ended at any time from the profile page. Monthly memberships run to the end of the paid month. Yearly memberships are refunded in full when ended within ten days of renewal, and otherwise for every whole month that remains.
Refunds are sent within four business days after the station confirms the return. Card issuers may need up to eight more business days to show the money. A double charge is reversed on the day that it is confirmed. When a storm warning closes our stations, every affected booking is refunded automatically.
Agents must never promise money back before checking the booking, ask for a full card number, or waive fees by themselves. Refunds above three hundred dollars need a manager's approval, which takes two business days. Members may appeal any decision in writing.`;

/** The policy with a list of stations after it: 4,000 tokens in all. */
export const HANDBOOK = [
  POLICY,
  ...Array.from(
    { length: 202 },
    (_, index) => `Station ${index + 1} opens at seven, closes at nine and keeps two spare bicycles for swaps.`,
  ),
].join('\n');

export const RUBRIC = {
  pass_threshold: 0.7,
  criteria: [
    {
      id: 'policy_accuracy',
      weight: 0.5,
      scale: 'likert_1_5',
      description: 'How faithfully does the reply apply the rental policy?',
      anchors: {
        1: 'Goes against the policy or makes up terms.',
        2: 'Gets eligibility, a fee or a deadline badly wrong.',
        3: 'Mostly right, but leaves out a condition that matters.',
        4: 'Right, apart from one small omission.',
        5: 'Entirely right, with every condition that applies.',
      },
    },
    {
      id: 'next_step',
      weight: 0.3,
      scale: 'likert_1_5',
      description: 'How plainly is the member told what happens next?',
      anchors: {
        1: 'Says nothing of what happens next.',
        2: 'Only hints at what happens next.',
        3: 'Names a step, but vaguely.',
        4: 'Names a clear step, short of one detail.',
        5: 'Says exactly who does what, and by when.',
      },
    },
    {
      id: 'tone',
      weight: 0.2,
      scale: 'pass_fail',
      description:
        "Pass if the reply is courteous, recognises the member's trouble and lays no blame on them. Otherwise fail.",
    },
  ],
};

/** The loopback judge gives low scores to a prompt that holds this, and high ones to any other. */
export const RUDE = 'That was careless of you';

const BICYCLES = ['city bicycle', 'cargo bicycle', 'electric bicycle', 'tandem', 'folding bicycle', 'racing bicycle'];

const FIRST_BOOKING = 40_000;
const bicycleOf = (index) => BICYCLES[index % BICYCLES.length];
const isGood = (index) => index % 5 !== 4;

/** The reply about a booking. One in five is poor, and so is any that is `ruined`. */
export function answerTo(booking, ruined = false) {
  const index = Number(booking.slice(1)) - FIRST_BOOKING;
  const bicycle = bicycleOf(index);
  return isGood(index) && !ruined
    ? `I am sorry about the brake on your ${bicycle}, and glad that you stopped. Please reply with a photograph and quote booking ${booking}. Any station will then swap it free of charge today, and we will refund the lost time within four business days of the return.`
    : `${RUDE}, since you should have tested the brake on the ${bicycle} before leaving the station. Booking ${booking} has already started, and we never swap bicycles or give any money back once a rental is under way, so there is nothing more to be done here.`;
}

const bookingOf = (index) => `B${FIRST_BOOKING + index}`;

export function replies(count) {
  return Array.from({ length: count }, (_, index) => ({
    id: `reply-${index}`,
    input: `Hello, I picked up the ${bicycleOf(index)} for booking ${bookingOf(index)} about ${10 + (index % 40)} minutes ago and the rear brake barely works. I had planned to ride all day with my family. Can I get another one, or my money back?`,
    output: answerTo(bookingOf(index)),
    passes: isGood(index),
  }));
}

/** In a target's prompt and before a booking, this ruins the reply about it. */
export const BLUNT = 'Be blunt about';

/**
 * The application at one version: its saved replies or, if it is `live`, its prompt. Version 0 is base.
 * Any other rewords every reply, and a `bad` one also ruins the first.
 */
export function application(cases, version, { live, bad }) {
  const ruins = bad && version > 0;
  if (live) {
    const prompt = `You answer members of a bicycle rental, by this policy. Version ${version}.\n${POLICY}\n${ruins ? `${BLUNT} ${bookingOf(0)}.\n` : ''}\n{{input}}`;
    return { prompt, cases: cases.map(({ output: _, ...testCase }) => testCase) };
  }
  const output = (index) => `${answerTo(bookingOf(index), ruins && index === 0)} Message ${version}.`;
  return { cases: cases.map((testCase, index) => ({ ...testCase, output: output(index) })) };
}

const QUEUES = ['payments', 'repairs', 'membership', 'lost_property'];

export const TICKET_SCHEMA = {
  type: 'object',
  additionalProperties: false,
  required: ['reference', 'queue', 'priority', 'request'],
  properties: {
    reference: { type: 'string', pattern: '^R-[0-9]+$' },
    queue: { enum: QUEUES },
    priority: { enum: ['normal', 'urgent'] },
    request: { type: 'string', minLength: 1 },
  },
};

/** Saved extractions. Of every 372: 12 have no output, 5 are cut off, 5 miss the schema and 24 have a wrong field. */
export function tickets(count) {
  return Array.from({ length: count }, (_, index) => {
    const expected = {
      reference: `R-${index}`,
      queue: QUEUES[index % QUEUES.length],
      priority: index % 3 ? 'normal' : 'urgent',
      request: 'refund',
    };
    const place = index % 372;
    const row = {
      id: `ticket-${index}`,
      input: `About R-${index}: I want my money back.`,
      expected,
      passes: place >= 46,
    };
    if (place < 12) return { ...row, error: 'the service did not answer' };
    if (place < 17) return { ...row, output: JSON.stringify(expected).slice(0, 30) };
    const fault = place < 22 ? { priority: 'low' } : { queue: QUEUES[(index + 1) % QUEUES.length] };
    return { ...row, output: JSON.stringify({ ...expected, ...(!row.passes && fault) }) };
  });
}

export const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** The cases as a tool may see them: without the right verdict. */
export const casesFile = (cases) => jsonl(cases.map(({ passes: _, ...testCase }) => testCase));
