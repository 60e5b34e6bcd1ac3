import type { VNode } from 'preact';
import { grouped } from '../../../core/text.js';
import type { CandidateAnswer } from '../../../model/candidate-answer.js';
import type { CandidateResult, DifferingCase, Standing } from '../../../model/candidates.js';
import type { Result } from '../../../model/report.js';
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
import type { Address } from '../../page/address.js';
import { Blocks, LineView, Paragraph } from '../../page/blocks.js';
import { Badge, type Tone } from '../../page/parts.js';
import { Text, Titled } from '../../page/text.js';
import type { Place } from '../case-filter.js';
import { Axis, Bar } from './bar.js';
import { CaseFolds } from './case-folds.js';
import { Comparison } from './comparison.js';
import { SearchBox, useSearch } from './search.js';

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
  return (
    <table class="measures standings">
      <thead>
        <tr>
          <th>Candidate</th>
          <th class="figure">
            <Text>{label}</Text>
          </th>
          <Axis ticks={[low, (low + high) / 2, high].map(format)} />
        </tr>
      </thead>
      <tbody>
        {suite.candidates.map((candidate) => {
          const average = of(candidate);
          return (
            <tr class={TONES[candidate.standing]}>
              <th scope="row">
                <Text>{candidate.name}</Text>{' '}
                <Badge tone={TONES[candidate.standing]}>
                  <LineView line={standingLine(candidate)} />
                </Badge>
              </th>
              <td class="figure">{averageText(average, format)}</td>
              <td class="chart">
                {average && <Bar kind="mean" range={[low, high]} interval={average.interval} dot={average.mean} />}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function badgeText(result: CandidateResult, suite: RankedSuite): string {
  return `${result.name}: ${resultText(result, suite)}`;
}

/** A report from before candidates had whole results has only their outputs and reasons. */
function resultOf(one: CandidateAnswer): Result {
  return { verdict: one.passes > 0 ? 'pass' : 'fail', stopped_at: null, score: null, checks: [], ...one };
}

/** Each candidate beside the best one, as the gate shows head beside base. */
function Answers({ item, suite }: { item: DifferingCase; suite: RankedSuite }): VNode | null {
  const [best, ...others]: CandidateAnswer[] = item.results;
  if (!best) return null;
  return (
    <>
      <Titled title="Input" text={item.input} />
      <Titled title="Expected" text={item.expected} />
      {others.map((other) => (
        <Comparison
          item={{ differs: other.differs }}
          sides={{ base: resultOf(best), head: resultOf(other) }}
          names={[best.name, other.name]}
          suite={suite}
        />
      ))}
    </>
  );
}

function Differences({ suite, address }: { suite: RankedSuite; address: Address<Place> }): VNode {
  const { differences, differing_cases } = suite;
  const { search } = address.place;
  const found = useSearch(differences, search, ({ results }) => results.map((one) => badgeText(one, suite)).join('\0'));
  const listed =
    differing_cases > differences.length ? `the widest ${grouped(differences.length)} gaps` : 'widest gap first';
  const summary = ({ id, results }: DifferingCase): VNode => (
    <>
      <code class="id">
        <Text>{id}</Text>
      </code>
      <span class="row">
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
      address={address}
      class="differing"
      summary={summary}
      detail={(item) => <Answers item={item} suite={suite} />}
    >
      <SearchBox address={address} />
    </CaseFolds>
  );
}

/** What `compare` found: the standings, every measure, and the answers side by side. */
export function Candidates({ suite, address }: { suite: RankedSuite; address: Address<Place> }): VNode | null {
  if (suite.compared_cases === 0) return null;
  return (
    <>
      <section class="card stack" id="candidates">
        <h2>Candidates</h2>
        <Paragraph class="quiet" line={rankingSummary(suite)} />
        <Standings suite={suite} />
        <Blocks blocks={rankingTable(suite)} />
      </section>
      {suite.differing_cases > 0 && <Differences suite={suite} address={address} />}
    </>
  );
}
