// Records a command as `tidepet run` does, and prints its summary as Markdown.
import process from 'node:process';
import { openInput, runCommand } from 'tidepet/node';
import { markdownReport } from 'tidepet/report';

const run = runCommand(process.argv.slice(2), { out: 'wrapped', output: process.stderr });
process.on('SIGTERM', () => run.kill());
const { code, log, startError } = await run.finished;

if (startError) console.error(startError.message);
if (log) {
  const input = await openInput(log);
  console.log(await markdownReport(input.events()));
  await input.close();
}
process.exitCode = code;
