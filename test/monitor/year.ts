import { createHash } from 'node:crypto';
import { RecordFolder } from '../../src/base/record-folder.js';
import { seededRandom } from '../../src/stats/random.js';

const hex = (text) => createHash('sha1').update(text).digest('hex');
const score = (id, kind, label = id) => ({ id, kind, unit: 'score', label });

/** Nightly records with noise, a rubric edit a third of the way in, and a new model that drifts and is accepted. */
export function writeNights(store, { nights, cases, name = 'refunds', id = (index) => `case-${index}` }) {
  const random = seededRandom('nights');
  const file = `${name.replace(/\W/g, '')}.eval.yml`;
  const [edit, drift, accept] = [0.33, 0.7, 0.75].map((share) => Math.floor(nights * share));
  const usual = Array.from({ length: cases }, () => 0.7 + 0.4 * random());
  const keys = usual.map((_, index) => hex(`${index}`).slice(0, 12));
  for (let night = 0; night < nights; night++) {
    const date = new Date(Date.UTC(2026, 0, 1 + night, 3, 17)).toISOString();
    const sample = (index) => {
      const quality = usual[index] - (night >= edit ? 0.05 : 0) - (night >= drift && index % 4 === 0 ? 0.5 : 0);
      const [a, b] = [0, 0].map(() => Math.round(4 * Math.min(1, Math.max(0, quality + 0.3 * (random() - 0.5)))) / 4);
      return [Number((a + b) / 2 >= 0.7), (a + b) / 2, a, b, Math.round((night >= drift ? 600 : 900) + 400 * random())];
    };
    RecordFolder.of(store, file).append({
      ...{ version: 1, suite: name, file, date, trigger: 'monitor', application: 'app' },
      name: `${date.replace(/[-:.]/g, '')}-0-monitor`,
      commit: { sha: hex(`commit ${night}`), subject: `${name}: change ${night}` },
      series: night < edit ? 'first' : 'second',
      drift: night >= drift && night < accept ? 'target' : undefined,
      accepted: night === accept || undefined,
      models: { target: [night < drift ? 'app-spring' : 'app-autumn'], judge: ['judge'] },
      measures: [
        score('pass_rate', 'total', 'pass rate'),
        score('score', 'total'),
        score('accuracy', 'criterion'),
        score('tone', 'criterion'),
        { id: 'latency_ms', kind: 'metric', unit: 'ms', label: 'latency' },
      ],
      cases: keys.map((key, index) => [id(index), key, 'abcdef', [sample(index)]]),
    });
  }
  return store;
}
