import type { Inspector } from '../checks/inspector.js';
import type { Suite } from '../model/suite.js';
import type { Target } from '../targets/target.js';

/** A suite whose checks and target are validated and ready to use. */
export interface PreparedSuite {
  suite: Suite;
  inspector: Inspector;
  target?: Target;
}
