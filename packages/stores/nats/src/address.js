import { natsError } from './errors.js';
const DEFAULT_PORT = 4222;
const MAX_PORT = 65535;
const ADDRESS = /^nats:\/\/(?:(?<user>.*)@)?(?<servers>[^/]*)(?:\/(?<path>.*))?$/is;
const SERVER = /^(?:\[(?<ipv6>[0-9a-f:.]+)\]|(?<host>[\w.-]+))(?::(?<port>\d{1,5}))?$/i;
export function parseServer(text) {
    const parts = SERVER.exec(text)?.groups;
    const host = parts?.ipv6 ?? parts?.host;
    const port = Number(parts?.port ?? DEFAULT_PORT);
    return host !== undefined && port > 0 && port <= MAX_PORT ? { host, port } : undefined;
}
export function formatServer({ host, port }) {
    return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}
/** A percent sign that starts no escape stands for itself. */
function unescaped(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
function credentialsOf(userInfo) {
    const colon = userInfo.indexOf(':');
    if (colon < 0)
        return { token: unescaped(userInfo) };
    const [user, password] = [userInfo.slice(0, colon), userInfo.slice(colon + 1)];
    return { user: unescaped(user), password: unescaped(password) };
}
/** In `nats://host/@scope/job`, the credentials could be `host/`, and the server `scope`. */
function mayEndInName(userInfo) {
    const slash = userInfo.indexOf('/');
    if (slash < 0)
        return false;
    const serverList = userInfo.slice(userInfo.lastIndexOf('@', slash) + 1, slash);
    return serverList.split(',').every(parseServer);
}
/** No error quotes the address, since it may hold a password. */
export function parseAddress(address) {
    const parts = ADDRESS.exec(address.replaceAll(/,nats:\/\//gi, ','))?.groups;
    if (parts === undefined)
        throw natsError('nats-bad-address', 'It must start with nats://.');
    const { user, servers: serverList = '', path = '' } = parts;
    if (user !== undefined && mayEndInName(user)) {
        throw natsError('nats-bad-address', "Write @ in a pet's name as %40, and / in a secret as %2F.");
    }
    if (/[?#]/.test(serverList + path)) {
        throw natsError('nats-bad-address', 'It takes no ? or #. Settings come from the environment.');
    }
    const servers = serverList.split(',').map(parseServer);
    if (!servers.every((server) => server !== undefined)) {
        throw natsError('nats-bad-address', `It needs a host, and any port from 1 to ${MAX_PORT}.`);
    }
    return {
        servers,
        credentials: user ? credentialsOf(user) : undefined,
        name: unescaped(path.replace(/\/$/, '')),
        storeAddress: `nats://${user ? `${user}@` : ''}${serverList}`,
    };
}
