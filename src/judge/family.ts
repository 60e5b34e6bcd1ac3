/** Names that makers share between their models. Any other model is a family of its own. */
const FAMILIES = [
  /\b(chat)?gpt|\bo[134]\b|\bcodex/,
  /claude|\b(opus|sonnet|haiku)\b/,
  /gemini|gemma/,
  /deepseek/,
  /llama/,
  /qwen|\bqwq/,
  /(mis|mix|minis|magis|codes|devs|pix)tral/,
  /grok/,
  /\bphi-?\d/,
  /\bglm/,
  /\bkimi/,
  /\bcommand-/,
  /\bnova-/,
  /granite/,
];

function familyOf(model: string): RegExp | string {
  const name = model.toLowerCase().split('/').at(-1) ?? '';
  return FAMILIES.find((family) => family.test(name)) ?? name;
}

/** Whether two models come from one maker's line. A judge tends to favour text from its own. */
export function sameFamily(modelA: string, modelB: string): boolean {
  return familyOf(modelA) === familyOf(modelB);
}
