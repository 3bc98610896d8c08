import { MAX_LABEL_UNITS, MAX_TICK, tickToMs } from '@tidepet/core';
import { InvalidArgumentError } from 'commander';
const UNIT_MS = {
    ms: 1,
    s: 1000,
    m: 60000,
    min: 60000,
    h: 3600000,
    d: 86400000,
    w: 604800000,
};
const PLAIN_SECONDS = /^\d+(\.\d+)?$/;
const CLOCK = /^\d+(:[0-5]?\d){1,2}(\.\d+)?$/;
const AMOUNT = /(\d+(?:\.\d+)?) ?(ms|min|s|m|h|d|w) ?/gy;
/** Leaves room for the labels of the CI job. */
const MAX_GIVEN_LABELS = 12;
function sumOfAmounts(text) {
    const amounts = [...text.matchAll(AMOUNT)];
    if (amounts.length === 0 || amounts.map(([whole]) => whole).join('') !== text)
        return NaN;
    return amounts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNIT_MS[unit] ?? NaN), 0);
}
/** `90`, `1:30`, `1m30s` or `7d`, in milliseconds. */
export function parseTimeMs(text) {
    const isClock = PLAIN_SECONDS.test(text) || CLOCK.test(text);
    const timeMs = isClock
        ? 1000 * text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0)
        : sumOfAmounts(text);
    if (timeMs <= tickToMs(MAX_TICK))
        return timeMs;
    throw new InvalidArgumentError('Give a time such as 90, 1:30, 1m30s or 7d, under 100 years.');
}
export function numberBetween(least, most) {
    return (text) => {
        const value = text.trim() === '' ? NaN : Number(text);
        if (value >= least && value <= most)
            return value;
        throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
    };
}
export function wholeNumberBetween(least, most) {
    return (text) => {
        const value = /^\d+$/.test(text) ? Number(text) : NaN;
        if (value >= least && value <= most)
            return value;
        throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    };
}
export function listOf(words) {
    return (text, earlier = []) => {
        const given = text.split(',').map((word) => word.trim());
        if (given.every((word) => words.includes(word)))
            return [...new Set([...earlier, ...given])];
        throw new InvalidArgumentError(`Choose from: ${words.join(', ')}.`);
    };
}
export function collect(text, earlier = []) {
    return [...earlier, text];
}
export function collectLabel(text, earlier = {}) {
    const [, key, value = ''] = /^([A-Za-z][\w.-]{0,39})=(.*)$/s.exec(text) ?? [];
    if (key === undefined || value.length > MAX_LABEL_UNITS) {
        throw new InvalidArgumentError(`Give KEY=VALUE, with at most ${MAX_LABEL_UNITS} characters.`);
    }
    const labels = { ...earlier, [key]: value };
    if (Object.keys(labels).length <= MAX_GIVEN_LABELS)
        return labels;
    throw new InvalidArgumentError(`Give at most ${MAX_GIVEN_LABELS} labels.`);
}
