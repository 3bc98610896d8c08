export { firstRecordOf, recogniseFile } from '@tidepet/intake';
export { fileChunks } from '@tidepet/intake/node';
