import { CANARY } from '../scenario.js';
export const PROMPT = /CANARY_PROMPT_\w+/g;
export function promptOf(turn) {
    return `${CANARY}_PROMPT_${turn}`;
}
/** Puts a scenario into one agent's own tools. */
export function scriptOf(agent, scenario, project) {
    const script = new Map();
    function callsOf(step, place) {
        if (step.tool === 'shell')
            return [agent.tools.shell(step)];
        if (step.tool !== 'subagent')
            return [agent.tools[step.tool](project)];
        add(place, step.steps, true);
        return agent.tools.subagent(promptOf(place));
    }
    function add(turn, steps, isSubagent) {
        const lines = steps.flatMap((step, index) => {
            if ('apiError' in step)
                return [{ ...step, isSubagent }];
            const outcome = (step.tool === 'shell' && step.outcome) || 'ok';
            const isAsked = 'answer' in step;
            return callsOf(step, `${turn}_${index}`).map((call) => ({
                call,
                outcome,
                isAsked,
                isSubagent,
            }));
        });
        const call = isSubagent ? agent.tools.subagentEnd : undefined;
        script.set(promptOf(turn), [...lines, { call, outcome: call && 'ok', isSubagent }]);
    }
    scenario.turns.forEach((steps, turn) => add(String(turn), steps, false));
    return script;
}
