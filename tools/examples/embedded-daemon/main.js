// Runs a command beside a daemon of its own, and writes a report for each agent that it ran.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createDaemonStore } from 'tidepet/client';
import { startDaemon } from 'tidepet/daemon';
import { openInput } from 'tidepet/node';
import { htmlReport } from 'tidepet/report';

const daemon = await startDaemon({ directory: 'state', port: 0 });
console.log(`Watch at ${daemon.link}`);

// Tidepet's hooks send their events to the daemon that these two variables name.
const { url, token } = daemon.address;
const env = { ...process.env, TIDEPET_URL: url, TIDEPET_TOKEN: token };
const [program = 'claude', ...args] = process.argv.slice(2);
const [code] = await once(spawn(program, args, { env, stdio: 'inherit' }), 'exit');

const names = await createDaemonStore(daemon.address).list();
await daemon.stop();

for (const name of names) {
  const input = await openInput(`state/pets/${name}`);
  await writeFile(`${name}.html`, await htmlReport(input.events(), { title: name }));
  await input.close();
  console.log(`Wrote ${name}.html`);
}
process.exitCode = code ?? 1;
