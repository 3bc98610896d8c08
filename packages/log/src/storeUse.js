/** Runs `action`. If it fails, the resource is closed and the first failure is the one thrown. */
export async function closeOnFailure(resource, action) {
    try {
        return await action();
    }
    catch (error) {
        await resource.close().catch(() => undefined);
        throw error;
    }
}
export async function firstFrame(reader) {
    for await (const [frame] of reader.read()) {
        if (frame !== undefined)
            return frame;
    }
    return undefined;
}
