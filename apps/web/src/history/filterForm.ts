import type { HistoryRow } from '@tidepet/report/internal/history';
import { element } from '../dom.js';
import { WITH_REPLAY, type Filters } from './choice.js';

export function createFilterForm(
  rows: readonly HistoryRow[],
  initial: Filters,
  onChange: (filters: Filters) => void,
): HTMLElement {
  const outcomes = [...new Set(rows.map(({ outcome }) => outcome))].sort();
  const search = element('input', { type: 'search', placeholder: 'name or label' });
  const show = element(
    'select',
    {},
    element('option', { value: '' }, 'all runs'),
    ...outcomes.map((outcome) => element('option', {}, outcome)),
    element('option', { value: WITH_REPLAY }, 'with a replay'),
  );
  const [from, to] = [element('input', { type: 'date' }), element('input', { type: 'date' })];
  const fields = { search, show, from, to };
  for (const [name, field] of Object.entries(fields)) field.value = initial[name as keyof Filters];
  const labelled = Object.entries({ Search: search, Show: show, From: from, To: to }).map(
    ([title, field]) => element('label', {}, element('span', {}, title), field),
  );
  const form = element('div', { role: 'search', class: 'filters' }, ...labelled);
  form.addEventListener('input', () => {
    onChange({ search: search.value, show: show.value, from: from.value, to: to.value });
  });
  return form;
}
