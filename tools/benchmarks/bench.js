import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installIfStale, ROOT } from '../bootstrap/prepareCheckout.js';
import { describeMachine, formatTable } from './table.js';
import { writeFigures } from './writeFigures.js';

const SOURCE = join(ROOT, 'tools/benchmarks/src');
const OUT = join(ROOT, 'tools/benchmarks/dist');
const REQUIRE_SHIM = `import { createRequire as createRowRequire } from 'node:module';
const require = createRowRequire(import.meta.url);`;

function rowNames() {
  const files = readdirSync(join(SOURCE, 'rows')).filter((file) => /^[^.]+\.ts$/.test(file));
  return files.map((file) => file.slice(0, -'.ts'.length)).sort();
}

async function loadEsbuild() {
  try {
    return await import('esbuild');
  } catch {
    installIfStale();
    return import('esbuild');
  }
}

async function bundle(name) {
  const { build } = await loadEsbuild();
  const outfile = join(OUT, `${name}.js`);
  const contents = `import { runRow } from './harness/runRow.js';
    import { measure } from './rows/${name}.js';
    await runRow(measure);`;
  await build({
    stdin: { contents, resolveDir: SOURCE },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['esbuild', 'fs-native-extensions', 'msgpackr-extract', 'playwright-core'],
    banner: { js: REQUIRE_SHIM },
  });
  return outfile;
}

async function runRow(name, { cpu, profile, tenfold }) {
  const resultsPath = join(OUT, `${name}.json`);
  const profiling = ['--cpu-prof', `--cpu-prof-dir=${OUT}`, `--cpu-prof-name=${name}.cpuprofile`];
  const args = ['--expose-gc', ...(profile ? profiling : []), await bundle(name), resultsPath];
  const env = {
    ...process.env,
    TIDEPET_BENCH_CLOCK: cpu ? 'cpu' : 'wall',
    TIDEPET_BENCH_TENFOLD: tenfold ? 'yes' : 'no',
  };
  rmSync(resultsPath, { force: true });
  // Standard output is kept for the table.
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`it exited with ${status ?? 'a signal'}`);
  return JSON.parse(readFileSync(resultsPath, 'utf8'));
}

async function runRows(names, options) {
  const results = [];
  for (const name of names) {
    console.error(`bench: ${name}…`);
    const startMs = performance.now();
    try {
      const measured = await runRow(name, options);
      results.push(...measured);
      if (options.write) await writeFigures(measured);
      console.error(`bench: ${name} took ${Math.ceil((performance.now() - startMs) / 1000)} s`);
    } catch (error) {
      console.error(`bench: ${name} failed: ${error.message}`);
      process.exitCode = 1;
    }
  }
  console.log(`${formatTable(results)}\n\n${describeMachine(options)}`);
}

const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  options: { cpu: flag, profile: flag, list: flag, tenfold: flag, write: flag },
  allowPositionals: true,
});
const known = rowNames();
const unknown = positionals.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`bench: there is no row "${unknown}". The rows are: ${known.join(', ')}.`);
  process.exitCode = 2;
} else if (values.list) {
  console.log(known.join('\n'));
} else {
  await runRows(positionals.length > 0 ? positionals : known, values);
}
