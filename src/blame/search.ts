// A bisection that allows for noise. It only ranks the edits: a contrast then proves or clears the leader.
import { mean, sum } from '../stats/numbers.js';
import type { Edit } from './edits.js';
import { type FallenCase, fallOf, type Run } from './lab.js';

/** The runs of one round. Each round may cost a checkout and a `setup`. */
const ROUND = { fewest: 3, most: 6 };
/** The search ends when one suspect has this share of the weight, or after so many rounds for each halving. */
const CLEAR_LEAD = 0.97;
const ROUNDS_A_HALVING = 8;
/** Trying every two of the edits that cannot be undone alone takes starts by their square. */
const MOST_TO_PAIR = 8;

/** An edit with those that must be undone with it, and the log of its weight. */
interface Suspect {
  edits: Edit[];
  evidence: number;
}

export class Search {
  private suspects: Suspect[];
  private isGrouped = false;
  private turn = 0;
  /** How many runs each variant has had of each case. */
  private readonly runs = new Map<string, number>();

  /** `undone` stays undone throughout. */
  constructor(
    private readonly edits: readonly Edit[],
    private readonly cases: readonly FallenCase[],
    private readonly run: Run,
    private readonly undone: readonly Edit[],
  ) {
    this.suspects = edits.map((edit) => ({ edits: [edit], evidence: 0 }));
  }

  /** The likeliest suspect that has not been given yet. The target starts with its edits undone. */
  async next(): Promise<Edit[] | undefined> {
    const rounds = ROUNDS_A_HALVING * Math.ceil(Math.log2(this.suspects.length));
    for (let round = 0; round < rounds && (this.shares()[0] ?? 1) < CLEAR_LEAD; round++) await this.round();
    this.shares();
    const [leader] = this.suspects;
    if (leader && !(await this.starts(leader.edits)) && (await this.group())) return this.next();
    return this.suspects.shift()?.edits;
  }

  /** Sorts the suspects, likeliest first, and gives each one's share of the weight. */
  private shares(): number[] {
    this.suspects.sort((a, b) => b.evidence - a.evidence || a.edits.length - b.edits.length);
    const weights = this.suspects.map(({ evidence }) => Math.exp(evidence - (this.suspects[0]?.evidence ?? 0)));
    return weights.map((weight) => weight / sum(weights));
  }

  /** Undoes the likelier half by weight. Scores nearer to base's count against those edits, and others for them. */
  private async round(): Promise<void> {
    const shares = this.shares();
    const half = this.suspects.filter((_, index) => index === 0 || sum(shares.slice(0, index + 1)) <= 0.51);
    let edits = this.edits.filter((edit) => half.some((suspect) => suspect.edits.includes(edit)));
    if (!(await this.starts(edits))) {
      if (await this.group()) return;
      edits = half[0]?.edits ?? [];
    }
    const { cases } = this;
    const scale = mean(cases.map((one) => fallOf(one) ** 2)) / 2;
    const size = Math.max(ROUND.fewest, Math.min(ROUND.most, cases.length));
    const readings = Array.from({ length: size }, async () => {
      const one = cases[this.turn++ % cases.length] as FallenCase;
      const key = JSON.stringify([one.id, edits.map((edit) => this.edits.indexOf(edit))]);
      const number = this.runs.get(key) ?? 0;
      this.runs.set(key, number + 1);
      const { score } = await this.run([...this.undone, ...edits], one.id, number);
      return score === null ? 0 : (fallOf(one) * (score - (one.base + one.head) / 2)) / scale;
    });
    const evidence = sum(await Promise.all(readings));
    for (const suspect of this.suspects)
      if (suspect.edits.every((edit) => edits.includes(edit))) suspect.evidence += evidence;
  }

  private async starts(edits: readonly Edit[]): Promise<boolean> {
    const { id } = this.cases[this.turn % this.cases.length] as FallenCase;
    const inOrder = this.edits.filter((edit) => edits.includes(edit));
    return (await this.run([...this.undone, ...inOrder], id, 0)).score !== null;
  }

  /** Joins each edit that cannot be undone alone, such as half of a rename, to others with which it can. Only once. */
  private async group(): Promise<boolean> {
    if (this.isGrouped) return false;
    this.isGrouped = true;
    const bound: Edit[] = [];
    for (const edit of this.edits) if (!(await this.starts([edit]))) bound.push(edit);
    this.suspects = this.suspects.filter(({ edits }) => !edits.some((edit) => bound.includes(edit)));
    const groups: Edit[][] = [];
    for (const edit of bound) {
      if (groups.some((group) => group.length === 2 && group.includes(edit))) continue;
      const others = bound.length > MOST_TO_PAIR ? [] : [...bound, ...this.edits];
      const pairs = others.map((other) => this.edits.filter((one) => one === edit || one === other));
      const inFile = [bound, this.edits].map((some) => some.filter(({ file }) => file === edit.file));
      for (const group of [...pairs, ...inFile, bound]) {
        if (!(await this.starts(group))) continue;
        if (!groups.some((known) => known.length === group.length && group.every((one) => known.includes(one))))
          groups.push(group);
        break;
      }
    }
    this.suspects.push(...groups.map((edits) => ({ edits, evidence: 0 })));
    for (const suspect of this.suspects) suspect.evidence = 0;
    return true;
  }
}
