import { serverError } from './errors.js';
export function wholeNumber(text, what) {
    if (text === undefined || text === '')
        return undefined;
    if (/^\d{1,15}$/.test(text))
        return Number(text);
    throw serverError('invalid-request', `${what} must be a whole number, from 0.`);
}
