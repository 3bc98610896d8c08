import { isRecord } from '@tidepet/core';
import type { ProjectionView, ViewCell, ViewTable } from '@tidepet/plugin-api';
import { projectionFailure, type GuardedFold } from '../fold.js';
import type { PluginView, Summary } from './summary.js';

const MAX_ROWS = 200;
const MAX_COLUMNS = 16;
const MAX_CELL_UNITS = 200;

function cellOf(value: unknown): ViewCell {
  if (value === undefined || value === null) return null;
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (typeof value === 'boolean') return value;
  const text =
    typeof value === 'object' ? JSON.stringify(value) : (value as string | bigint).toString();
  return text.slice(0, MAX_CELL_UNITS);
}

function tableOf(view: ProjectionView): ViewTable {
  if (!isRecord(view)) throw new TypeError('view() must return a table, or names with values.');
  if (Array.isArray(view.columns) && Array.isArray(view.rows)) return view as unknown as ViewTable;
  return { columns: ['Name', 'Value'], rows: Object.entries(view) };
}

function viewOf({ projection, state, failure }: GuardedFold): PluginView | undefined {
  if (failure !== undefined) throw failure.cause;
  const view = projection.view?.(state);
  if (view === undefined) return undefined;
  const { title = projection.name, columns, rows } = tableOf(view);
  const shownColumns = columns.slice(0, MAX_COLUMNS).map((column) => String(cellOf(column)));
  return {
    name: projection.name,
    title: String(cellOf(title)),
    columns: shownColumns,
    rows: rows.slice(0, MAX_ROWS).map((row) => shownColumns.map((_, index) => cellOf(row[index]))),
  };
}

export type PluginViews = Pick<Summary, 'views' | 'notes'>;

/** What plugins' projections show. One that has failed becomes a note. */
export function viewsOf(folds: readonly GuardedFold[]): PluginViews {
  const views: PluginView[] = [];
  const notes: string[] = [];
  for (const fold of folds) {
    try {
      const view = viewOf(fold);
      if (view !== undefined) views.push(view);
    } catch (error) {
      const { message, check } = projectionFailure(fold.projection, error);
      notes.push(`${message} ${String(cellOf(check))}`);
    }
  }
  return { views, notes };
}

export function withViews(summary: Summary, folds: readonly GuardedFold[]): Summary {
  const { views, notes } = viewsOf(folds);
  return { ...summary, notes: [...summary.notes, ...notes], views };
}
