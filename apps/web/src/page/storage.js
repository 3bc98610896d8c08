/** A sandboxed report, or a browser set to keep nothing, has no storage. */
export function withStorage(use) {
    try {
        return use(localStorage);
    }
    catch {
        return undefined;
    }
}
