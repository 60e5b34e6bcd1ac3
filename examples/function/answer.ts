import { ARTICLES } from './articles';

/** Answers from the help articles. A real application would give the ones that it found to a model. */
export async function answer({ input }: { input: string }): Promise<{ output: string; context: string[] }> {
  const question = input.toLowerCase();
  const found = ARTICLES.filter(({ keywords }) => keywords.some((keyword) => question.includes(keyword)));
  console.log(`Found ${found.length} articles.`);
  return { output: found[0]?.text ?? "Sorry, I don't know.", context: found.map(({ text }) => text) };
}
