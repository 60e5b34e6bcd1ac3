// A test that buys trials in steps. Only a p-value at a look's level proves a fall, and the looks divide alpha, so looking
// often adds no false blocks. Giving up early cannot cause one either, so the rules for that are free to save calls.

export interface Look {
  /** How many trials of each case it reads. */
  trials: number;
  /** A p-value up to this is proof. At 0 the look is only a chance to give up. */
  level: number;
}

export abstract class SequentialTest<L extends Look = Look> {
  /** The latest look. */
  protected look?: L;
  private proven = false;

  constructor(protected readonly looks: readonly L[]) {}

  /** `inconclusive` still looked real at the last look. */
  get outcome(): 'open' | 'proven' | 'faded' | 'inconclusive' {
    if (this.proven) return 'proven';
    if (this.look && !this.isPromising(this.look)) return 'faded';
    return this.nextLook() ? 'open' : 'inconclusive';
  }

  /** Takes the next look, which costs one round of calls. */
  async step(): Promise<void> {
    const look = this.nextLook();
    if (!look) return;
    await this.buy(look);
    this.look = look;
    this.proven = this.proves(look);
  }

  async finish(): Promise<void> {
    while (this.outcome === 'open') await this.step();
  }

  protected nextLook(): L | undefined {
    return this.looks[this.look ? this.looks.indexOf(this.look) + 1 : 0];
  }

  protected abstract buy(look: L): Promise<void>;
  protected abstract proves(look: L): boolean;
  /** Whether another look is worth paying for. */
  protected abstract isPromising(look: L): boolean;
}
