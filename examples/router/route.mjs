// The first team with a word in the message gets it.
const TEAMS = [
  ['shipping', ['parcel', 'tracking', 'delivery']],
  ['billing', ['charged', 'invoice', 'refund']],
  ['account', ['password', 'log in', 'account']],
  ['defect', ['broken', 'faulty', 'cracked']],
];

export function route({ input }) {
  const message = input.toLowerCase();
  const match = TEAMS.find(([, words]) => words.some((word) => message.includes(word)));
  return match ? match[0] : 'unknown';
}
