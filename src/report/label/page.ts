import { isPageOf, renderDocument } from '../page/document.js';
import type { LabelPage } from './data.js';

const GENERATOR = 'Rubric Gate labelling';

export function isLabelPage(file: Buffer): boolean {
  return isPageOf(GENERATOR, file);
}

export async function renderLabelPage(page: LabelPage): Promise<string> {
  const { default: assets } = await import('#pages/label');
  return renderDocument({
    generator: GENERATOR,
    title: `Label ${page.suite.name} · Rubric Gate`,
    fallback: 'Labelling needs JavaScript. Open this file in a browser.',
    json: JSON.stringify(page),
    assets,
  });
}
