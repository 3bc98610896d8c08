import { EXIT_FAILED } from '../io/exit.js';
import { counted, say, shellWord } from '../io/messages.js';
/** Gives the exit code. An outage of the store never fails a job, and a lost end does. */
export function sayStopped(paths, report) {
    const { closedPets, failedPets, unshipped } = report;
    say(`The daemon has stopped, with ${counted(closedPets, 'live pet')}. Logs: ${paths.pets}`);
    if (unshipped.length > 0) {
        say(`tidepet: warning: not wholly shipped: ${counted(unshipped.length, 'log')}.`);
        say('  next: Start the daemon with --store again, or run this with the URL of the store:');
        say(`  tidepet push ${shellWord(paths.directory)} URL`);
    }
    if (failedPets === 0)
        return 0;
    say(`tidepet: ${counted(failedPets, 'log')} could not be ended. What was acknowledged is safe.`);
    say("  next: Read the daemon's messages, and check the logs with `tidepet verify`.");
    return EXIT_FAILED;
}
