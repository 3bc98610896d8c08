import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, Tmux } from '@tidepet/test-support';
import { promptOf } from '../model/script.js';
import { CANARY } from '../scenario.js';
import { shellWords } from './sandbox.js';
/** Agents take keys that come faster than a person's for a paste, and show no sign of it. */
const KEY_PAUSE_MS = 600;
const ENDED = 'The agent has ended';
async function press(tmux, key) {
    await sleep(KEY_PAUSE_MS);
    tmux.press(key);
}
async function submit(tmux, line) {
    tmux.run('send-keys', '-l', line);
    await tmux.shows(new RegExp(line));
    await press(tmux, 'Enter');
}
/** Gives false if a refusal has ended the turn. */
async function answerQuestions(tmux, agent, steps) {
    for (const answer of steps.flatMap((step) => ('answer' in step && step.answer) || [])) {
        await tmux.shows(agent.screen.asksPermission);
        await press(tmux, answer === 'yes' ? 'Enter' : 'Escape');
        if (answer === 'no')
            return false;
    }
    return true;
}
/** Plays the person at the agent's own screen. */
export async function runInteractive(sandbox, agent, scenario, { served }) {
    const variables = Object.entries({ ...sandbox.env, TERM: 'xterm-256color' });
    const env = shellWords(['env', '-i', ...variables.map((pair) => pair.join('='))]);
    const command = shellWords(['bash', '-c', `${agent.name} ${agent.otlpWords ?? ''}`]);
    writeFileSync(sandbox.path('start.sh'), `${env} ${command}\necho ${ENDED}\n`);
    const tmux = new Tmux(sandbox.project);
    try {
        tmux.run('resize-window', '-x', '120', '-y', '60');
        tmux.type('bash ../start.sh');
        for (const { shows, keys } of agent.screen.opening ?? []) {
            await tmux.shows(shows);
            for (const key of keys)
                await press(tmux, key);
        }
        await tmux.shows(agent.screen.ready);
        for (const [turn, steps] of scenario.turns.entries()) {
            await submit(tmux, promptOf(turn));
            if (await answerQuestions(tmux, agent, steps)) {
                const lastReply = () => 1 + served.findIndex(({ prompt, call }) => prompt === promptOf(turn) && !call);
                await tmux.shows(new RegExp(`${CANARY}_REPLY_${await eventually(lastReply)}\\b`));
            }
            else
                await tmux.shows(agent.screen.refused);
        }
        await submit(tmux, agent.screen.quitCommand);
        await tmux.shows(new RegExp(ENDED));
    }
    finally {
        writeFileSync(sandbox.path('screen.txt'), tmux.run('capture-pane', '-p', '-S', '-'));
        tmux.close();
    }
}
