import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { describeNeeding, eventually, Tmux } from '@tidepet/test-support';
import { hookEvent, Machine } from '@tidepet/test-support/daemon';
import { PNG } from 'pngjs';
import { rowsShownIn, writePack } from '@tidepet/test-support/pack';

const machine = new Machine();
let daemon;

beforeAll(async () => {
  for (const name of ['usual', 'own']) writePack(join(machine.home, name));
  const config = join(machine.home, 'settings.json');
  writeFileSync(
    config,
    JSON.stringify({ skin: './usual', skins: { projects: { shop: './own' } } }),
  );
  daemon = await machine.startDaemon(['--config', config]);
  for (const project of ['shop', 'docs']) {
    await daemon.post(
      '/v1/hooks/claude',
      hookEvent(project, 'UserPromptSubmit', { cwd: `/work/${project}` }),
    );
  }
});

test("each of the daemon's logs remembers its project's skin, or else the daemon's", async () => {
  const skins = (await daemon.pets()).map(({ project, labels }) => [project, labels.skin]);
  expect(Object.fromEntries(skins)).toEqual({ shop: 'own', docs: 'usual' });
});

describeNeeding(['tmux'], "watch, with none of the daemon's settings", () => {
  const watch = `HOME='${machine.home}' tidepet watch --dir '${machine.directory}'`;

  test('it draws both packs in half blocks', async () => {
    const tmux = new Tmux(machine.home);
    try {
      tmux.type(watch);
      expect(
        await tmux.shows(/(docs|shop) +claude.*▀{6}[^]*(docs|shop) +claude.*▀{6}/),
      ).toBeTruthy();
      tmux.press('q');
      await tmux.shows(/ready>/);
    } finally {
      tmux.close();
    }
  });

  test('in kitty it sends them as pictures, and deletes those as it ends', async () => {
    const tmux = new Tmux(machine.home);
    const raw = join(machine.home, 'raw');
    const sent = () => (existsSync(raw) ? readFileSync(raw, 'utf8') : '');
    const rowsOfPictures = () =>
      [...sent().matchAll(/_Ga=T,[^;]*;(.*?)\p{Cc}\\\p{Cc}\[/gu)].flatMap(([, pieces]) => {
        const png = Buffer.from(pieces.replace(/\p{Cc}\\\p{Cc}_Gm=\d;/gu, ''), 'base64');
        return [...rowsShownIn(PNG.sync.read(png).data).keys()];
      });
    try {
      tmux.run('pipe-pane', `cat > '${raw}'`);
      tmux.type(`TERM=xterm-kitty ${watch}`);
      await eventually(() => rowsOfPictures().includes(8));
      tmux.press('q');
      await eventually(() => sent().includes('_Ga=d,d=I,i=2'));
      expect(sent()).not.toContain('▀');
    } finally {
      tmux.close();
    }
  });
});
