import type { Skin } from '@tidepet/dots';
import { answersMarkup, summaryMarkup } from '@tidepet/report/internal/page';
import type { Summary } from '@tidepet/runtime';
import { element } from '../dom.js';
import type { SummaryPanels } from '../pets/pet.js';
import { renderMarkup } from './renderMarkup.js';

export function emptyPanels(): SummaryPanels {
  return {
    answers: element('div', { class: 'answers' }),
    details: element('div', { class: 'summary' }),
  };
}

export function writeSummary(panels: SummaryPanels, summary: Summary, skin: Skin): void {
  renderMarkup(answersMarkup(summary, skin), panels.answers);
  renderMarkup(summaryMarkup(summary, skin), panels.details);
}
