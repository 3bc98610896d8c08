import { spawn } from 'node:child_process';
const OPENERS = {
    darwin: ['open'],
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};
/** Only for a person at a desktop. A failure is no fault, since the link is printed too. */
export function openBrowser(link) {
    const { env, platform, stdout } = process;
    const hasDesktop = platform in OPENERS || env.DISPLAY || env.WAYLAND_DISPLAY;
    if (!stdout.isTTY || !hasDesktop)
        return;
    const [command, ...args] = OPENERS[platform] ?? ['xdg-open'];
    spawn(command, [...args, link], { detached: true, stdio: 'ignore' })
        .on('error', () => undefined)
        .unref();
}
