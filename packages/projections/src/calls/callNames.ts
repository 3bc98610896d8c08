import type { CallActivity, EndedSpan, Span } from '@tidepet/core';
import { mainActivity, resultOf } from './activities.js';

/** The word that people are shown for an activity. */
export function activityName(activity: CallActivity): string {
  return activity === 'test' ? 'tests' : activity;
}

/** A shell's name says nothing of a command, so a command is named by what it did, if known. */
export function callName(span: Span): string {
  const activity = span.channel === 'code' ? mainActivity(span) : undefined;
  return activity === undefined ? span.label : activityName(activity);
}

/** The activities that failed, also where a pipe hid that from the call's exit code. */
export function failedActivities(span: EndedSpan): CallActivity[] {
  return span.activities?.filter((activity) => resultOf(span, activity) === 'failed') ?? [];
}

/** Of a command with several parts, the part that failed gives the name. */
export function failureName(span: EndedSpan): string {
  const activities = failedActivities(span);
  return callName(activities.length > 0 ? { ...span, activities } : span);
}
