export function bytesOfBase64(text) {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++)
        bytes[index] = binary.charCodeAt(index);
    return bytes;
}
