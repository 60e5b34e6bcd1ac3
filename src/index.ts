// The library. The command line and the Action are built on these same functions.
export type { Position, Problem } from './core/problem.js';
export { type BlameOptions, blame } from './engine/blame.js';
export { calibrate } from './engine/calibrate.js';
export { compare } from './engine/candidates.js';
export { type HistoryOptions, history } from './engine/history.js';
export { type MonitorOptions, monitor } from './engine/monitor.js';
export type { CalibrateOptions, CheckOptions, Options, RunOptions } from './engine/options.js';
export { check, merge } from './engine/pipeline.js';
export { run } from './engine/run.js';
export { validate } from './engine/validate.js';
export type * from './model/calibration.js';
export type * from './model/candidates.js';
export type * from './model/cause.js';
export type * from './model/history.js';
export type * from './model/report.js';
