import { renderDocument } from '../../page/document.js';
import type { Report } from '../model.js';

/** The report as one self-contained page. */
export async function renderHtml(report: Report): Promise<string> {
  const { default: assets } = await import('#pages/report');
  const json = JSON.stringify({ ...report, shard: undefined });
  return renderDocument({
    generator: 'Rubric Gate report',
    title: 'Rubric Gate',
    fallback: report.status,
    json,
    assets,
  });
}
