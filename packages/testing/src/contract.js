export function contractCase(name, run) {
    return { name, run: async () => run() };
}
export function check(condition, message) {
    if (!condition)
        throw new Error(message);
}
function findDifference(actual, expected, path) {
    if (Object.is(actual, expected))
        return undefined;
    if (typeof actual !== 'object' || typeof expected !== 'object' || !actual || !expected) {
        return `${path} is ${String(actual)}, not ${String(expected)}`;
    }
    if (Array.isArray(actual) !== Array.isArray(expected))
        return `${path} is of the wrong kind`;
    for (const key of new Set([...Object.keys(actual), ...Object.keys(expected)])) {
        const [left, right] = [Reflect.get(actual, key), Reflect.get(expected, key)];
        const difference = findDifference(left, right, `${path}.${key}`);
        if (difference !== undefined)
            return difference;
    }
    return undefined;
}
/** Compares by structure, in any key order, and names the first difference. */
export function checkEqual(actual, expected, subject) {
    const difference = findDifference(actual, expected, subject);
    if (difference !== undefined)
        throw new Error(difference);
}
/** The error that `action` throws or rejects with. It is a failure if there is none. */
export async function failureOf(action, subject) {
    try {
        await action();
    }
    catch (error) {
        return error;
    }
    throw new Error(`${subject} should have been refused`);
}
