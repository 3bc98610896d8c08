import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDirectory } from '../harness/scratch.js';

/** It is started as the daemon is, and only parses each body and syncs it to its sender's file. */
const SCRIPT = `
const fs = require('node:fs');
const directory = process.argv[process.argv.indexOf('--dir') + 1];
const { O_APPEND, O_CREAT, O_DSYNC, O_WRONLY } = fs.constants;
const files = new Map();

function fileOf(url) {
  const path = directory + '/' + files.size;
  if (!files.has(url)) files.set(url, fs.openSync(path, O_APPEND | O_CREAT | O_DSYNC | O_WRONLY));
  return files.get(url);
}

const server = require('node:http').createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    const body = Buffer.concat(chunks);
    JSON.parse(body);
    fs.write(fileOf(request.url), body, () => response.end('{}'));
  });
});
server.listen(0, '127.0.0.1', () => {
  const url = 'http://127.0.0.1:' + server.address().port;
  fs.writeFileSync(directory + '/daemon.json', JSON.stringify({ url, token: '' }));
  console.log(url);
});
process.on('SIGTERM', () => process.exit());
`;

/** A command for `startDaemonProcess` that shows the most that Node and this disk can take. */
export function bareServerCommand(): string {
  const path = join(scratchDirectory(), 'bare.cjs');
  writeFileSync(path, SCRIPT);
  return path;
}
