import { loadContext, type GlobalOptions } from '../context.js';
import { warn } from '../io/messages.js';
import { keepHeapModest } from '../io/modestHeap.js';
import { AgentProcess, endAs } from '../run/agentProcess.js';
import { RunRecording, type RunOptions } from '../run/runRecording.js';

/** A disk or a server that hangs must not hold up the job. */
const FINISH_LIMIT_MS = 120_000;

function notRecorded(error: unknown): undefined {
  warn(error);
  warn('The command is not being recorded.');
}

function giveUpAfter(limitMs: number): Promise<void> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(warn('Gave up waiting for the log to be finished.'));
    setTimeout(giveUp, limitMs).unref();
  });
}

/** Whatever happens to the recorder, the command runs, and this process ends as it does. */
export async function runAgent(
  command: readonly string[],
  options: RunOptions & GlobalOptions,
): Promise<void> {
  const recording = await loadContext(options)
    .then((context) => new RunRecording(context, options, command))
    .catch(notRecorded);
  // A plugin's stray fault would otherwise end this process, and the command's output with it.
  process.on('uncaughtException', warn);
  const agent = new AgentProcess(command, (chunk) => recording?.write(chunk));
  keepHeapModest();
  const ending = await agent.ended;
  if (ending.hasStarted && recording !== undefined) {
    await Promise.race([
      recording.finish().catch(warn),
      giveUpAfter(FINISH_LIMIT_MS + (options.shipWait ?? 0)),
    ]);
  }
  await endAs(ending);
}
