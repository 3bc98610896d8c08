/**
 * An address that is safe to show: a URL loses any `user:password@`, and a path stays as it is.
 * It cuts at the last `@`, since a password that was not escaped may hold any character.
 */
export function withoutCredentials(address) {
    return address.replace(/^(?!file:)([a-z][a-z0-9+.-]*:\/\/).*@/is, '$1');
}
