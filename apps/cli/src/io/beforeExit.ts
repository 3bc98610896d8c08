const tasks: (() => Promise<void>)[] = [];

/** The task must not reject, and must take no harm from a second call. */
export function beforeExit(task: () => Promise<void>): void {
  tasks.push(task);
}

/** Each way in which a command ends the process waits for this first. False if there was no task. */
export async function prepareExit(): Promise<boolean> {
  await Promise.all(tasks.map((task) => task()));
  return tasks.length > 0;
}
