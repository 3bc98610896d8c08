import { isIP } from 'node:net';
import { hostname } from 'node:os';
const HOST_HEADER = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d+)?$/;
const CONTAINER_NAMES = ['host.docker.internal', 'host.containers.internal'];
export function isLoopback(host) {
    return host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));
}
/** Stops DNS rebinding, which needs a name that the attacker owns. */
export function hostChecker(boundHost, allowedHosts) {
    const isShared = !isLoopback(boundHost);
    const ownNames = isShared ? [boundHost, hostname(), ...CONTAINER_NAMES] : [];
    const names = new Set([...ownNames, ...allowedHosts].map((name) => name.toLowerCase()));
    return (header) => {
        const [, address, name] = HOST_HEADER.exec(header.toLowerCase()) ?? [];
        const host = address ?? name ?? '';
        return isLoopback(host) || names.has(host) || (isShared && isIP(host) !== 0);
    };
}
export function isOwnOrigin(origin, hostHeader) {
    return origin.toLowerCase().replace(/^https?:\/\//, '') === hostHeader.toLowerCase();
}
