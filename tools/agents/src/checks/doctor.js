import { expect, test } from '@jest/globals';
async function verdictOnHooks(sandbox, directory) {
    const { stdout } = await sandbox.start(`tidepet doctor --dir ${directory}`).ended;
    return /^(\w+) .* hooks /m.exec(stdout)?.[1];
}
/** Only in a terminal does a person tell the agent to trust its hooks. */
export const checkDoctor = ({ agent, scenario, routes, run }) => {
    if (!scenario.isInteractive || !routes.includes('hooks'))
        return;
    test('doctor knows which hooks the agent will run', async () => {
        const { sandbox } = run();
        expect(await verdictOnHooks(sandbox, '../hooks')).toBe('ok');
        // A person approved the hooks as they were, and this changes their command.
        await sandbox.tidepet('hooks', 'install', agent.name, '--dir', '../other');
        const verdict = await verdictOnHooks(sandbox, '../other');
        expect(verdict).toBe(agent.asksToTrustHooks ? 'warning' : 'ok');
    });
};
