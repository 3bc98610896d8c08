export {
  compareRuns,
  listRuns,
  openInput,
  totalRuns,
  type Comparison,
  type Input,
  type InputOptions,
  type ListRunsOptions,
  type ListedRun,
  type RunFigures,
  type RunList,
  type RunSelection,
  type RunTotals,
  type UnreadableRun,
} from '@tidepet/history';
export {
  alertsPlugin,
  companionsIn,
  guardPlugin,
  runCommand,
  type AlertsOptions,
  type ProcessExit,
  type Limits,
  type Run,
  type RunOptions,
  type RunResult,
} from '@tidepet/run';
export { readPetPack } from '@tidepet/packs';
