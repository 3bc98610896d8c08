// For Tidepet's own packages and apps. This entry is not published.
export { connectPlugins } from './connectPlugins.js';
export { hostWithDefaults, printWarning } from './defaults.js';
export { isServerUrl, isStoreUrl, locateLog, openStore, providerOf } from './input/address.js';
export { logInMemory, STANDARD_STREAM } from './input/openInput.js';
export { petSetAt } from './input/petSetAt.js';
export { hasLimits } from './guards/limits.js';
export { readProcessFile } from './run/process/processTable.js';
export { MAX_SIBLINGS, siblingOf } from './sibling.js';
export { describeSystemError, systemCodeOf } from './systemError.js';
export { createNotifier, type NotifySettings } from './alerts/notifier.js';
export { agentProfilesOf, isSourceOf, movedFolder, userFolder } from './follow/agentFolders.js';
export { FolderWatches } from './follow/folderWatches.js';
export { FollowedSession, notFollowed, type FilePositions } from './follow/followedSession.js';
export { sessionFolders, type SessionFolder } from './follow/sessionFolder.js';
export { defaultDirectory } from './daemonFolder/defaultDirectory.js';
export { petNameOf } from './daemonFolder/petName.js';
export { groupRuns, localDayOf, selectRuns, sortRuns } from './history/arrangeRuns.js';
export type { RunGroup, SortKey } from './history/arrangeRuns.js';
