import { isPageOf, renderDocument } from '../report/page/document.js';
import type { Start } from './start.js';

const GENERATOR = 'Rubric Gate builder';

export function isBuilderPage(file: Buffer): boolean {
  return isPageOf(GENERATOR, file);
}

export async function renderBuilder(start: Start): Promise<string> {
  const { default: assets } = await import('#pages/builder');
  return renderDocument({
    generator: GENERATOR,
    title: 'Rubric builder · Rubric Gate',
    fallback: 'The rubric builder needs JavaScript.',
    json: JSON.stringify(start),
    assets,
  });
}
