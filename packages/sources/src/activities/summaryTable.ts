import type { CheckName } from '@tidepet/core';

/** How one runner sums up. Each pattern is tried on single lines, with colours and prefixes gone. */
export interface Runner {
  readonly check: CheckName;
  /** The programs that print this, which are its key in a table. */
  readonly programs: readonly string[];
  /** All of them must be seen. They fit only a run in which something passed. */
  readonly passed?: readonly RegExp[];
  readonly failed: RegExp;
  /** It stopped before any test ran. A linter or a build in the same command prints the same. */
  readonly broken?: RegExp;
  /** It ran and had nothing to do. */
  readonly empty?: RegExp;
  /** The lines that would tell of a failure. If `grep` would drop one, a pass proves nothing. */
  readonly failureLines?: readonly string[];
  /** One run prints a summary for each package. */
  readonly sumsEachPackage?: boolean;
  /** Other programs print such lines too, so they count only if the command names this one. */
  readonly isVague?: boolean;
  /** A run that is stopped between two packages looks like one that is over. */
  readonly hasNoEnd?: boolean;
  /** Its last lines do not tell of an earlier package's failure. */
  readonly forgetsFailures?: boolean;
}

type Table = Readonly<Record<string, Omit<Runner, 'check' | 'programs'>>>;

const TEST_RUNNERS: Table = {
  jest: {
    // A suite that does not load has no failed test, so the line of tests is not enough.
    passed: [/^Test Suites: +(?:\d+ skipped, )?[1-9]\d* passed/, /^Tests: .*\b[1-9]\d* passed/],
    failed:
      /^(?:Test Suites|Tests): +[1-9]\d* failed|^Jest: .*threshold|^FAIL +(?:\S+ +)?\S+\.[cm]?[jt]sx?\b/,
    empty: /^No tests found|^Tests: +(?:\d+ (?:skipped|todo), )*\d+ total/,
  },
  vitest: {
    passed: [/^Test Files +[1-9]\d* passed/, /^Tests +[1-9]\d* passed/],
    failed:
      /^(?:Test Files|Tests) +[1-9]\d* failed|^Errors +[1-9]\d* errors?$|^ERROR: Coverage for /,
    empty: /^No test files found|^Tests +(?:no tests|\d+ (?:skipped|todo))/,
  },
  mocha: {
    // The count of failures and their traces come after the line of passes.
    passed: [/^[1-9]\d* passing \(\d+\w+\)$/],
    failed: /^[1-9]\d* failing$/,
    empty: /^0 passing \(|^Error: No test files found/,
    failureLines: ['  1 failing'],
  },
  node: {
    passed: [/^[#ℹ] pass +[1-9]/, /^[#ℹ] fail +0$/],
    failed: /^[#ℹ] (?:fail|cancelled) +[1-9]|^✖ failing tests:$/,
    empty: /^[#ℹ] pass +0$/,
  },
  ava: {
    passed: [/^[1-9]\d* tests? passed$/],
    failed: /^[1-9]\d* (?:tests? failed|uncaught exceptions?|unhandled rejections?)$/,
    failureLines: ['  1 test failed'],
  },
  bun: { passed: [/^[1-9]\d* pass$/, /^0 fail$/], failed: /^[1-9]\d* fail$/, empty: /^0 pass$/ },
  deno: {
    passed: [/^ok \| [1-9]\d* passed/],
    failed: /^FAILED \| \d+ passed/,
    empty: /^ok \| 0 passed|^error: No test modules found/,
  },
  playwright: {
    // Its failures are listed above this line, where `tail` may cut them off.
    passed: [/^[1-9]\d* passed \([\d.]+\w+\)$/],
    failed: /^[1-9]\d* (?:failed|interrupted)$|^\d+ errors? \w+ not a part of any test/,
    empty: /^Error: No tests found/,
    failureLines: ['  1 failed'],
    forgetsFailures: true,
  },
  cypress: { passed: [/^✔ +All specs passed!/], failed: /^✖ +\d+ of \d+ failed/ },
  karma: {
    passed: [/^TOTAL: [1-9]\d* SUCCESS$/],
    failed: /^TOTAL: [1-9]\d* FAILED|Executed \d+ of \d+ \([1-9]\d* FAILED\)/,
  },
  pytest: {
    passed: [/^(?:=+ )?[1-9]\d* passed(?:, \d+ [a-z ]+)* in [\d.]+ ?s/],
    failed:
      /^(?:=+ )?(?:\d+ [a-z ]+, )*[1-9]\d* (?:failed|errors?)(?:, \d+ [a-z ]+)* in [\d.]+ ?s|^(?:FAILED|ERROR) \S+\.py(?:::| - |$)|^(?:FAIL Required test coverage|ERROR: Coverage failure)/,
    empty:
      /^(?:=+ )?(?:no tests ran|\d+ (?:deselected|skipped|warnings?)(?:, \d+ [a-z]+)*) in [\d.]+ ?s/,
  },
  unittest: {
    passed: [/^Ran [1-9]\d* tests? in /, /^OK(?: \((?:skipped|expected failures)=.*\))?$/],
    failed: /^FAILED \((?:failures|errors|unexpected successes)=/,
    empty: /^Ran 0 tests in |^NO TESTS RAN/,
  },
  go: {
    passed: [/^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*\[no tests to run\])/],
    failed: /^FAIL(?:$|\s+\S+\s+(?:[\d.]+s|\[\w+ failed\]))|^--- FAIL: |"Action":"fail"/,
    empty: /\[no test(?: files|s to run)\]$|^no packages to test/,
    failureLines: ['FAIL\tpackage\t0.1s'],
    sumsEachPackage: true,
    hasNoEnd: true,
  },
  gotestsum: {
    passed: [/^DONE [1-9]\d* tests(?:, \d+ skipped)? in /],
    failed: /^DONE (?:\d+ runs, )?\d+ tests.*, \d+ (?:failure|error)/,
    empty: /^DONE 0 tests/,
  },
  cargo: {
    passed: [/^test result: ok\. [1-9]\d* passed/],
    failed: /^test result: FAILED|^error: (?:(?:doc)?test (?:run )?failed|\d+ targets? failed)/,
    broken: /^error: could not compile /,
    empty: /^test result: ok\. 0 passed/,
    failureLines: ['test result: FAILED. 2 passed; 1 failed; 0 ignored'],
    sumsEachPackage: true,
  },
  'cargo nextest': {
    passed: [/^Summary \[.*\] +\d+ tests? run: [1-9]\d* passed/],
    failed: /^Summary \[.*\] .* [1-9]\d* (?:failed|timed out)/,
    empty: /^Summary \[.*\] +0 tests run/,
  },
  'mvn mvnw': {
    // Each class and module has a line of its own, so only the build's result is final.
    passed: [
      /^(?:\[\w+\] )?BUILD SUCCESS$/,
      /^(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: 0, Errors: 0/,
    ],
    failed:
      /^(?:\[\w+\] )?Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])|There are test failures/,
    broken: /^(?:\[\w+\] )?(?:BUILD FAILURE$|Failed to execute goal )/,
    empty: /^(?:\[\w+\] )?(?:No tests to run|Tests are skipped|Tests run: 0,)/,
  },
  'gradle gradlew': {
    passed: [/^BUILD SUCCESSFUL in /, /^> Task \S*:\w*[tT]est(?: UP-TO-DATE| FROM-CACHE)?$/],
    failed:
      /^\d+ tests? completed, [1-9]\d* failed|^> Task \S*:\w*[tT]est\w* FAILED|^> There were failing tests/,
    broken: /^BUILD FAILED in /,
    empty: /^> Task \S*:test (?:NO-SOURCE|SKIPPED)|No tests found for given includes/,
  },
  'rspec jasmine bats mix': {
    passed: [/^[1-9]\d* (?:example|spec|test)s?, 0 failures/],
    failed: /^\d+ (?:example|spec|test)s?, (?:[1-9]\d* failures?|.*errors? occurred)/,
    empty: /^0 (?:example|spec|test)s, 0 failures|^No (?:examples|specs) found/,
  },
  minitest: {
    passed: [/^[1-9]\d* (?:runs|tests), \d+ assertions, 0 failures, 0 errors/],
    failed: /^\d+ (?:runs|tests), \d+ assertions, (?:[1-9]|0 failures, [1-9])/,
    empty: /^0 (?:runs|tests), 0 assertions/,
  },
  dotnet: {
    passed: [
      /^Passed! +- Failed: +0, Passed: +[1-9]|^Test summary: total: \d+[,;] failed: 0[,;] succeeded: [1-9]|^Test Run Successful\.$|^Test run summary: Passed!/,
    ],
    failed:
      /^Failed! +- Failed:|^Test summary: total: \d+[,;] failed: [1-9]|^Test Run (?:Failed|Aborted)|^Test run summary: Failed!/,
    broken: /: error (?:CS|MSB|NU)\d+:/,
    empty: /^No test (?:is available|matches the given)/,
    failureLines: ['Failed!  - Failed:     1, Passed:     2, Skipped:     0, Total:     3'],
    sumsEachPackage: true,
    hasNoEnd: true,
    forgetsFailures: true,
  },
  phpunit: {
    passed: [/^OK \([1-9]\d* tests?, \d+ assertions?\)|^OK, but /],
    failed: /^(?:FAILURES|ERRORS)!$|^Tests: \d+, Assertions: \d+,.* (?:Failures|Errors): [1-9]/,
    empty: /^No tests executed!/,
  },
  pest: {
    passed: [/^Tests: +(?:\d+ [a-z]+, )*[1-9]\d* passed(?: \(\d+ assertions?\))?$/],
    failed: /^Tests: +(?:\d+ [a-z]+, )*[1-9]\d* failed/,
  },
  ctest: {
    passed: [/^100% tests passed(?:, 0 tests failed)? out of [1-9]/],
    failed:
      /^\d+% tests passed, [1-9]\d* tests? failed|^The following tests FAILED|^Errors while running CTest/,
    empty: /^No test(?:s were| configuration file) found/,
  },
  googletest: {
    passed: [/^\[ {2}PASSED {2}\] [1-9]\d* tests?\./],
    failed: /^\[ {2}FAILED {2}\] |^\d+ FAILED TESTS?$/,
    empty: /^\[ {2}PASSED {2}\] 0 tests/,
    failureLines: ['[  FAILED  ] 1 test, listed below:'],
  },
  catch2: {
    passed: [/^All tests passed \([1-9]|^(?:\[doctest\] )?test cases: .*\| +[1-9]\d* passed/],
    failed: /^(?:\[doctest\] )?test cases: .*\b[1-9]\d* failed(?! as expected)/,
    empty: /^No tests ran/,
  },
  'meson automake': {
    passed: [/^(?:Ok|# PASS): +[1-9]/, /^(?:Fail|# FAIL): +0$/],
    failed: /^(?:Fail|Timeout|# FAIL|# ERROR): +[1-9]/,
    empty: /^No tests defined/,
  },
  make: { failed: /^g?make\S*: \[.*\btest\] Error \d+ \(ignored\)/ },
  prove: { passed: [/^Result: PASS$/], failed: /^Result: FAIL$/, empty: /^Result: NOTESTS$/ },
};

const LINTERS: Table = {
  eslint: {
    passed: [/^✖ \d+ problems? \(0 errors/],
    failed: /^✖ \d+ problems? \([1-9]|^ESLint found too many warnings/,
  },
  prettier: {
    passed: [/^All matched files use Prettier code style/],
    failed: /^\[warn\] Code style issues found/,
  },
  biome: {
    passed: [/^Checked [1-9]\d* files? in .*No fixes applied\.$/],
    failed: /Some errors were emitted/,
    failureLines: ['Found 1 error.'],
  },
  'gofmt goimports gofumpt': { failed: /^[\w./-]+\.go$/, isVague: true },
  'ruff tsc mypy ty': {
    passed: [/^All checks passed!$|^Success: no issues found in |^\d+ files? already formatted$/],
    failed:
      /^Found [1-9]\d* errors?\b(?!.*\b0 remaining)|\berror TS\d+: |^\d+ files? would be reformatted/,
  },
  pyright: { passed: [/^0 errors, \d+ warnings?, /], failed: /^[1-9]\d* errors?, \d+ warnings?, / },
  cargo: {
    passed: [/^Finished .* target\(s\) in /],
    failed: /^error: could not compile /,
    failureLines: ['error: could not compile'],
  },
  'go golangci-lint': { failed: /^vet: |^[1-9]\d* issues:$/, passed: [/^0 issues\.$/] },
  rubocop: {
    passed: [/^\d+ files? inspected, no offenses/],
    failed: /^\d+ files? inspected, [1-9]\d* offenses? detected(?!.* corrected)/,
  },
  phpstan: { passed: [/^\[OK\] No errors/], failed: /^\[ERROR\] Found \d+ errors?/ },
};

const BUILDERS: Table = {
  cargo: { passed: [/^Finished .* target\(s\) in /], failed: /^error: could not compile / },
  'mvn mvnw gradle gradlew dotnet': {
    passed: [/^(?:\[INFO\] )?BUILD SUCCESS|^Build succeeded/],
    failed: /COMPILATION ERROR|^> Task \S*:compile\w* FAILED|^Build FAILED/,
  },
  'vite webpack next': {
    passed: [/^✓ built in |^webpack .* compiled successfully/],
    failed: /^error during build|^Failed to compile|^webpack .* compiled with \d+ errors?/,
  },
  'tsc gcc go ninja': {
    failed:
      /\berror TS\d+: |^\S+:\d+:\d+: (?:fatal )?error: |^\S+\.go:\d+:\d+: |^ninja: build stopped/,
  },
};

function runnersOf(check: CheckName, table: Table): Runner[] {
  return Object.entries(table).map(([key, row]) => ({ ...row, check, programs: key.split(' ') }));
}

export const RUNNERS: readonly Runner[] = [
  ...runnersOf('test', TEST_RUNNERS),
  ...runnersOf('lint', LINTERS),
  ...runnersOf('build', BUILDERS),
];

/** Summaries that read as a pass, though every test was skipped. */
export const ALL_SKIPPED = [
  /^Ran (\d+) tests? in .*\n+OK \(skipped=\1\)/m,
  /^(\d+) (?:example|spec|test)s?, 0 failures, \1 (?:pending|skipped)/m,
  /^(\d+) runs, 0 assertions, 0 failures, 0 errors, \1 skips/m,
  /^Tests: (\d+), Assertions: 0, Skipped: \1\./m,
  /Tests run: (\d+), Failures: 0, Errors: 0, Skipped: \1$/m,
  /^DONE (\d+) tests, \1 skipped/m,
  /^testing: warning: no tests to run\nPASS\nok\s+\S+\s+[\d.]+s$/m,
  /^(?![^]*--- PASS)[^]*--- SKIP/,
];

/** A task runner says that something failed, which may be a step after the one that passed. */
export const TASK_FAILED =
  /^(?:g?make(?:\[\d+\])?: (?:\*\*\*|Target .* not remade)|Script .* returned with error code|\[[\w:-]+\] ERROR|npm (?:error|ERR!) |ELIFECYCLE|ERR_PNPM_|error Command failed|error: (?:Recipe|script) .* (?:failed|exited)|task: Failed|ERROR +(?:run|task) failed|rake aborted|evaluation failed|Failed tasks:|nox > Session .* failed)/;

/** A process died, or was cut short. */
export const CRASHED =
  /^(?:Aborted|Killed|Terminated|Fatal Python error|FATAL ERROR: |!{4,} )|Segmentation fault|\(core dumped\)/;

/** How programs that are in no table tell of a failure. Passing tests may log the same words. */
export const TROUBLE =
  /^(?:\w*(?:Error|Exception)\b|Traceback |panic: |not ok\b|FAIL|[✗✘×] |error(?:\[E\d+\]|: could not)|Node\.js v\d|[Uu]sage: )|\b[1-9]\d* (?:tests? )?(?:failed(?! as expected)|failing|failures?)\b|\b[Tt]ests? failed\b|\bfail(?:ed|ures): *[1-9]/;

/** How programs that are in no table say that they ran no test. */
export const NO_TESTS =
  /\b(?:no|0|zero) (?:\w+ )?(?:tests?|specs?|examples|scenarios)\b(?! fail| skip)|\bskipping (?:\w+ )?tests\b|\btests (?:\w+ )?(?:skipped|disabled)\b|\bnothing to (?:do|test|run)\b|^No projects matched|^None of the selected packages|\bexecuted 0 of|\bnot implemented\b/i;

/** The check was never begun, so its exit code is not its verdict. */
export const NOT_BEGUN =
  /: (?:command )?not found$|\bcommand not found: |\bcd: .*(?:No such file|can't cd)|\bcd:\d*:? no such file|^npm (?:error|ERR!) (?:Missing script|enoent)|: No module named \w+$|^error Command ".*" not found|ERR_PNPM_NO_SCRIPT|^error: Script not found|No rule to make target|: directory not found$|^no Go files in |matched no packages|^go: .*(?:go\.mod|main module)|^error: (?:could not find .Cargo|no test target|package ID spec|Justfile does not)|Nothing to be done for .(?:test|check|lint)|^make.*: .(?:test|check|lint)s?. is up to date|^Error: no test specified|^No tasks were (?:run|executed)|^ERROR: (?:file or directory )?not found|error: unrecognized arguments|^\S+: SKIP \(|^[Nn]o tests? (?:yet|specified|configured|defined)|^(?:<tool_use_error>|Blocked: )/;

/** What agents add to the output of a command that they stopped, or left running. */
export const NOT_FINISHED =
  /^(?:Error: )?Command (?:timed out|was automatically cancelled|running in background|moved to background|did not complete|was manually backgrounded)|^command timed out|terminated command after exceeding timeout|^Process running with session ID|^Background (?:shell|command) started/;

/** What agents put where they have cut a long output. */
export const CUT_MARK = /\btruncated\b|^\[Showing (?:last|lines) /i;
/** Only the start of the output follows. */
export const PREVIEW_MARK = /^Preview \(first |telemetry preview truncated/;
