import { expect, test } from '@jest/globals';
import { isFatal, NEW_TEXT } from '../scenario.js';
/** If the agent left the script, then the script is not the truth, and no other check holds. */
export const checkScript = ({ scenario, run }) => {
    test('the agent follows the script', () => {
        const { unserved, sandbox, results } = run();
        expect(unserved.filter(({ call }) => call)).toEqual([]);
        const isEdited = scenario.turns.flat().some((step) => 'tool' in step && step.tool === 'edit');
        expect(sandbox.editedText() === NEW_TEXT).toBe(isEdited);
        // Some agents exit 0 on SIGTERM.
        if (scenario.terminateAtFile !== undefined)
            return;
        for (const { code } of results)
            expect(code !== 0).toBe(isFatal(scenario));
    });
};
