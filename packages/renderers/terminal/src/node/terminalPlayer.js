import { emitKeypressEvents } from 'node:readline';
import { Subject, Subscription } from 'rxjs';
import { drawScreen } from '../screen.js';
import { colourModeOf, themeOf } from './colourMode.js';
import { commandFor } from './keys.js';
import { Terminal } from './terminal.js';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
class Player {
    options;
    #commands = new Subject();
    commands$ = this.#commands.asObservable();
    #listeners = new Subscription();
    #terminal;
    #scene;
    constructor(options) {
        this.options = options;
        this.#terminal = new Terminal(options.input, options.output);
        this.#watchStreams();
        this.#watchProcess();
        this.#terminal.take();
        options.input.resume();
    }
    draw(scene) {
        this.#scene = scene;
        this.#redraw();
    }
    close() {
        if (this.#listeners.closed)
            return;
        this.#terminal.restore();
        this.options.input.pause();
        this.#listeners.unsubscribe();
        this.#commands.complete();
    }
    /** While the output is backed up, only the latest scene is kept. */
    #redraw() {
        if (this.#scene === undefined || !this.#terminal.isReady)
            return;
        const { output, showKeys = true } = this.options;
        const { colour = colourModeOf(output), theme = themeOf(process.env) } = this.options;
        const size = { columns: output.columns || 80, rows: output.rows || 24 };
        this.#terminal.show(drawScreen(this.#scene, { ...this.options, ...size, colour, theme, showKeys }));
    }
    #repaint() {
        this.#terminal.forgetScreen();
        this.#redraw();
    }
    #listen(emitter, event, listener) {
        const untyped = listener;
        emitter.prependListener(event, untyped);
        this.#listeners.add(() => emitter.off(event, untyped));
    }
    #watchStreams() {
        const { input, output } = this.options;
        const quit = () => this.#commands.next({ type: 'quit' });
        emitKeypressEvents(input);
        this.#listen(input, 'keypress', (_, key) => this.#press(key));
        this.#listen(input, 'end', quit);
        this.#listen(input, 'error', quit);
        this.#listen(output, 'error', quit);
        this.#listen(output, 'drain', () => this.#redraw());
        this.#listen(output, 'resize', () => this.#repaint());
    }
    #watchProcess() {
        this.#listen(process, 'exit', () => this.#terminal.restore());
        // This runs before Node prints the error, which would be lost with the alternate screen.
        this.#listen(process, 'uncaughtExceptionMonitor', () => this.#terminal.restore());
        for (const signal of ENDING_SIGNALS)
            this.#listen(process, signal, () => this.#end(signal));
        if (process.platform === 'win32')
            return;
        this.#listen(process, 'SIGTSTP', () => this.#suspend(process.pid));
        this.#listen(process, 'SIGCONT', () => this.#resume());
    }
    #press(key) {
        // Raw mode turns Ctrl-Z into a key, so do as the terminal would, and stop the whole job.
        if (key.ctrl && key.name === 'z' && process.platform !== 'win32')
            this.#suspend(0);
        if (key.ctrl && key.name === 'l')
            this.#repaint();
        const command = commandFor(key);
        if (command !== undefined)
            this.#commands.next(command);
    }
    /** A host that handles the signal decides how to end. Otherwise the signal has its usual effect. */
    #end(signal) {
        const isHandledByHost = process.listenerCount(signal) > 1;
        this.#commands.next({ type: 'quit' });
        this.close();
        if (!isHandledByHost)
            process.kill(process.pid, signal);
    }
    #suspend(target) {
        this.#terminal.restore();
        // With no listener, the signal stops the process here, unless no shell could resume it.
        const listeners = process.listeners('SIGTSTP');
        process.removeAllListeners('SIGTSTP');
        process.kill(target, 'SIGTSTP');
        for (const listener of listeners)
            process.on('SIGTSTP', listener);
        this.#resume();
    }
    #resume() {
        this.#terminal.take();
        this.#redraw();
    }
}
/** Takes over the terminal until `close`, and gives it back however the process ends. */
export function openTerminalPlayer(options) {
    return new Player(options);
}
