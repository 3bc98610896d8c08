import { createHash } from 'node:crypto';
import { whale, type Skin } from '@tidepet/dots';
import { plainText, type EventStream } from '@tidepet/runtime';
import {
  REPORT_DATA_ID,
  summaryIdOf,
  summaryMarkup,
  tag,
  toHtml,
  type Markup,
  type ReportData,
  type ReportPet,
} from '@tidepet/web/report';
import { packLog } from './packLog.js';

export interface ReportOptions {
  /** Each pet's events are read once, in turn. */
  readonly pets: readonly { readonly title: string; readonly events: EventStream }[];
  readonly skin?: Skin | undefined;
  /** The text of dist/report/player.js and player.css. */
  readonly assets: { readonly script: string; readonly style: string };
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
export async function reportHtml({ pets, skin = whale, assets }: ReportOptions): Promise<string> {
  const packed: ReportPet[] = [];
  const sections: Markup[] = [];
  for (const [index, pet] of pets.entries()) {
    const title = plainText(pet.title);
    const { log, summary } = await packLog(pet.events);
    packed.push({ title, errors: summary.errors, playbackMs: summary.playbackMs, log });
    const blocks = summaryMarkup(summary, skin);
    const body = tag('div', { id: summaryIdOf(index), class: 'summary' }, ...blocks);
    sections.push(tag('section', {}, tag('h2', {}, title), body));
  }
  const data: ReportData = { pets: packed, skin: skin === whale ? undefined : skin };
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const script = withUnixLines(assets.script).replace(/<(?=\/script|!--)/gi, '\\x3c');
  const style = withUnixLines(assets.style);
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
