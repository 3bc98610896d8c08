import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { whale, type Skin } from '@tidepet/dots';
import { plainText } from '@tidepet/projections';
import type { PackedRun } from './packLog.js';
import { tag, type Markup } from './page/markup.js';
import { REPORT_DATA_ID, summaryIdOf, type ReportData, type ReportPet } from './page/reportData.js';
import { summaryMarkup } from './page/summaryMarkup.js';
import { toHtml } from './page/toHtml.js';

export interface TitledRun extends PackedRun {
  /** The default is the `job` label, else the format. */
  readonly title?: string | undefined;
}

/** The player is built from the browser UI, and ships in the package. */
function readPlayerFile(name: string): Promise<string> {
  const manifest = createRequire(import.meta.url).resolve('tidepet/package.json');
  return readFile(join(manifest, '../dist/report', name), 'utf8');
}

/** A browser hashes an element's text after it has normalised the line ends. */
function withUnixLines(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function headTags(title: string, script: string, style: string): Markup[] {
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return [
    tag('meta', { charset: 'utf-8' }),
    tag('meta', { 'http-equiv': 'Content-Security-Policy', content: policy.join('; ') }),
    tag('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    tag('link', { rel: 'icon', href: 'data:,' }),
    tag('title', {}, title),
  ];
}

/** What is left when scripts are off. The player moves each summary into its own panel. */
function staticPage(sections: readonly Markup[]): Markup {
  const note = sections.length > 0 ? 'Allow scripts to watch the replay.' : 'Nothing was recorded.';
  const heading = [tag('h1', {}, 'Tidepet report'), tag('p', { class: 'note' }, note)];
  return tag('main', { class: 'static' }, ...heading, ...sections);
}

/** One self-contained page that holds each pet's summary and replay, and loads nothing. */
export async function reportPage(runs: readonly TitledRun[], skin: Skin = whale): Promise<string> {
  const packed: ReportPet[] = [];
  const sections: Markup[] = [];
  for (const [index, run] of runs.entries()) {
    const { log, summary } = run;
    const title = plainText(run.title ?? summary.labels.job ?? summary.format);
    const durationMs = summary.durationMs ?? summary.playbackMs;
    packed.push({ title, errors: summary.errors, durationMs, log });
    const blocks = summaryMarkup(summary, skin);
    const body = tag('div', { id: summaryIdOf(index), class: 'summary' }, ...blocks);
    sections.push(tag('section', {}, tag('h2', {}, title), body));
  }
  const data: ReportData = { pets: packed, skin: skin === whale ? undefined : skin };
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const player = withUnixLines(await readPlayerFile('player.js'));
  const script = player.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const style = withUnixLines(await readPlayerFile('player.css'));
  const title = packed.length === 1 ? `${packed[0]?.title} · Tidepet report` : 'Tidepet report';
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    ...headTags(title, script, style).map(toHtml),
    `<style>${style}</style>`,
    '</head>',
    '<body>',
    toHtml(staticPage(sections)),
    `<script type="application/json" id="${REPORT_DATA_ID}">${json}</script>`,
    `<script>${script}</script>`,
    '</body>',
    '</html>',
    '',
  ].join('\n');
}
