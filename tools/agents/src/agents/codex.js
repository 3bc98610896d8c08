import { responses } from '../model/responses.js';
import { CANARY, FILE, NEW_TEXT, OLD_TEXT } from '../scenario.js';
import { MADE_UP_KEY } from './agent.js';
const PATCH = `*** Begin Patch\n*** Update File: ${FILE}\n@@\n-${OLD_TEXT}\n+${NEW_TEXT}\n*** End Patch\n`;
const RULES = `prefix_rule(pattern=["rm"], decision="forbidden")\n`;
function config({ modelUrl, project }, hasRules) {
    const granted = `sandbox_mode = "workspace-write"
projects.${JSON.stringify(project)}.trust_level = "trusted"`;
    return `model_provider = "stand-in"
check_for_update_on_startup = false
${hasRules ? granted : ''}

[model_providers.stand-in]
name = "Stand-in"
base_url = "${modelUrl}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"

[analytics]
enabled = false

[features]
plugins = false
apps = false
daemon_auto_start = false
daemon_updates = false
`;
}
/** The default model calls every tool from JavaScript, inside one tool named `exec`. */
function inExec(tool, input) {
    return { name: 'exec', input: `text(await tools.${tool}(${JSON.stringify(input)}));` };
}
function collaboration(name, input) {
    return { namespace: 'collaboration', name, input };
}
export const codex = {
    name: 'codex',
    wire: responses,
    setup: (place, hasRules) => ({
        env: { OPENAI_API_KEY: MADE_UP_KEY },
        files: {
            '.codex/config.toml': config(place, hasRules),
            '.codex/rules/default.rules': hasRules ? RULES : '',
        },
    }),
    headless: (prompt, isResume) => [
        ...['exec', '--json', '--dangerously-bypass-hook-trust'],
        ...(isResume ? ['resume', '--last'] : []),
        prompt,
    ],
    otlpWords: '-c "$TIDEPET_CODEX_OTEL"',
    asksToTrustHooks: true,
    sessionFile: /^\.codex\/sessions\/.*\.jsonl$/,
    tools: {
        read: () => inExec('exec_command', { cmd: `cat ${FILE}` }),
        edit: () => inExec('apply_patch', PATCH),
        shell: ({ command, answer }) => inExec('exec_command', {
            cmd: command,
            ...(answer && { sandbox_permissions: 'require_escalated', justification: CANARY }),
        }),
        subagent: (message) => [
            collaboration('spawn_agent', { task_name: 'canary', message, fork_turns: 'none' }),
            collaboration('wait_agent', { timeout_ms: 120000 }),
        ],
    },
    screen: {
        opening: [{ shows: /Trust all/, keys: ['Down', 'Enter'] }],
        ready: /for shortcuts/,
        asksPermission: /Would you like to run/,
        refused: /interrupted/,
        quitCommand: '/quit',
    },
};
