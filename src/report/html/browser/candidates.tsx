import type { VNode } from 'preact';
import { grouped } from '../../../core/text.js';
import type { CandidateAnswer } from '../../../model/candidate-answer.js';
import type { CandidateResult, DifferingCase, Standing } from '../../../model/candidates.js';
import type { Result } from '../../../model/report.js';
import { plainText } from '../../outline/blocks.js';
import {
  averageText,
  differencesTitle,
  type RankedSuite,
  rankedMeasure,
  rankingSummary,
  rankingTable,
  resultText,
  standingLine,
} from '../../outline/candidates.js';
import { Blocks, Paragraph, Table } from '../../page/blocks.js';
import { Badge, type Tone } from '../../page/parts.js';
import { Ticks } from '../../page/plot.js';
import { Text } from '../../page/text.js';
import { Bar } from './bar.js';
import { CaseFolds } from './case-folds.js';
import { Comparison } from './comparison.js';
import { SearchBox, useSearch } from './search.js';
import { useSuite } from './suite-context.js';
import { TextRow } from './text-row.js';

const TONES: Record<Standing, Tone> = {
  winner: 'good',
  ahead: 'warning',
  close: 'warning',
  behind: 'neutral',
  not_compared: 'bad',
};

/** Each candidate's mean as a dot, and its interval as a bar, on one axis. */
function Standings({ suite }: { suite: RankedSuite }): VNode {
  const { label, format, of } = rankedMeasure(suite);
  const ends = suite.candidates.flatMap((one) => [of(one)?.mean ?? 0, ...(of(one)?.interval ?? [])]);
  const [low, high] = [Math.min(0, ...ends), Math.max(1, ...ends)];
  const columns = [
    { title: 'Candidate' },
    { title: <Text>{label}</Text>, class: 'figure capital' },
    { title: <Ticks ticks={[low, (low + high) / 2, high].map(format)} />, class: 'chart' },
  ];
  const rows = suite.candidates.map((candidate) => {
    const [average, tone] = [of(candidate), TONES[candidate.standing]];
    const name = (
      <>
        <Text>{candidate.name}</Text> <Badge tone={tone}>{plainText(standingLine(candidate))}</Badge>
      </>
    );
    const bar = average ? <Bar range={[low, high]} interval={average.interval} dot={average.mean} /> : [];
    return { class: tone, cells: [name, [averageText(average, format)], bar] };
  });
  return <Table class="measures standings" columns={columns} rows={rows} />;
}

function badgeText(result: CandidateResult, suite: RankedSuite): string {
  return `${result.name}: ${resultText(result, suite)}`;
}

/** Each candidate beside the best one, as the gate shows head beside base. */
function Answers({ item }: { item: DifferingCase }): VNode | null {
  // Only a stored report can lack whole results, and a page is never made from one.
  const [best, ...others] = item.results as (CandidateAnswer & Result)[];
  if (!best) return null;
  return (
    <>
      <TextRow title="Input" texts={[item.input]} />
      <TextRow title="Expected" texts={[item.expected]} />
      {others.map((other) => (
        <Comparison
          item={{ differs: other.differs }}
          sides={{ base: best, head: other }}
          names={[best.name, other.name]}
        />
      ))}
    </>
  );
}

function Differences({ suite }: { suite: RankedSuite }): VNode {
  const { differences, differing_cases } = suite;
  const { search } = useSuite().address.place;
  const found = useSearch(differences, ({ results }) => results.map((one) => badgeText(one, suite)).join('\0'));
  const listed =
    differing_cases > differences.length ? `the widest ${grouped(differences.length)} gaps` : 'widest gap first';
  const summary = ({ id, results }: DifferingCase): VNode => (
    <>
      <code class="id">
        <Text>{id}</Text>
      </code>
      <span class="row results">
        {results.map((one) => (
          <Badge tone={one.passes === one.trials ? 'good' : one.passes === 0 ? 'bad' : 'warning'}>
            <Text>{badgeText(one, suite)}</Text>
          </Badge>
        ))}
      </span>
    </>
  );
  return (
    <CaseFolds
      title={differencesTitle(suite)}
      tally={search ? `${grouped(found.length)} found` : listed}
      found={found}
      class="differing"
      summary={summary}
      detail={(item) => <Answers item={item} />}
    >
      <SearchBox />
    </CaseFolds>
  );
}

/** What `compare` found: the standings, every measure, and the answers side by side. */
export function Candidates({ suite }: { suite: RankedSuite }): VNode | null {
  if (suite.compared_cases === 0) return null;
  return (
    <>
      <section class="card stack" id="candidates">
        <h2>Candidates</h2>
        <Paragraph class="quiet" line={rankingSummary(suite)} />
        <Standings suite={suite} />
        <Blocks blocks={rankingTable(suite)} />
      </section>
      {suite.differing_cases > 0 && <Differences suite={suite} />}
    </>
  );
}
